# Fitting a rolled battle to a real table.

fit.size:
  title: Miniatures in an evening
  source: kitgen ruling
  status: house
  when: Work out the limit once, from your group’s hours, mapsheets and players.
  rows:
    per-hour: {label: Miniatures for each hour of play, value: 4}
    per-mapsheet: {label: "But at most, for each mapsheet", value: 8}
    per-player: {label: "And at least, for each player", value: 2}
