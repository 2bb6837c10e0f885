# The ground, in inches.

strike.table:
  title: Table for the forces
  source: kitgen ruling
  status: house
  when: Count the miniatures that both sides can see. Depth runs between the home edges.
  rows:
    ..4: {breadth: 30, depth: 30}
    5..8: {breadth: 36, depth: 36}
    9..14: {breadth: 48, depth: 36}
    15..: {breadth: 72, depth: 48}
  labels: {key: Miniatures, breadth: "Breadth, inches", depth: "Depth, inches"}

strike.scale:
  title: Inches
  source: kitgen ruling
  status: house
  when: For laying out the table.
  rows:
    inches: {label: Inches of Move for each point of walk, value: 2}
    zone: {label: Depth of an edge zone, value: 4}
    centre: {label: "The centre zone’s share of the table, each way", value: 1/4}
    surrounded: {label: "Least length of a side, if a force starts in the centre", value: 48}
    race: {label: Depth for a Chase or Breakthrough, value: 60}
    step: {label: "Take off this much at a time, until the race can be run in time", value: 6}
    least: {label: Least depth, value: 24}

fit.size:
  replaces: true
  title: Miniatures in an evening
  source: kitgen ruling
  status: house
  when: Work out the limit once, from your group’s hours, table and players.
  rows:
    per-hour: {label: Miniatures for each hour of play, value: 8}
    per-square-foot: {label: "But at most, for each square foot of table", value: 2}
    per-player: {label: "And at least, for each player", value: 2}
