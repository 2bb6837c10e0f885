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

fit.share:
  title: How hard the fight is
  source: kitgen ruling
  status: house
  when: >-
    Look up the odds as they were rolled. Fit the enemy to this percentage of the company’s
    strength.
  rows:
    ..29: {share: 120, roll: very hard}
    30..44: {share: 110, roll: hard}
    45..69: {share: 100, roll: average}
    70..99: {share: 92, roll: easy}
    100..: {share: 85, roll: very easy}
  labels: {key: "Rolled odds, %", share: "Enemy’s strength, %", roll: The roll was}

fit.terms:
  title: Fitting a battle
  source: kitgen ruling
  status: house
  when: For cutting a rolled battle to your table.
  rows:
    task-force: {label: Share of the limit for a big battle’s own force, value: 1/3}
    own-side: {label: Share of the limit that your reinforcements may fill your side to, value: 3/5}
    kept: {label: "Civilians, or allies that a goal names, to keep if there is room", value: 2}
    main-force: {label: Starting enemies to keep before any reinforcement, value: 3}
    fewest: {label: "Fewest enemies for each of your units, if they can be fair", value: 1/2}
    most: {label: Most enemies for each of your units, value: 2}
    near: {label: "Near enough to the strength wanted, ± %", value: 4}
    fair: {label: "Change numbers or skills only when farther off than, ± %", value: 8}
    skill-steps: {label: Most points by which a skill is changed, value: 3}
    race-walk: {label: "In a race, another model is no slower, or has this walk MP", value: 5}
    least-kills: {label: "Fewest kills that win, against a force of more units than that", value: 2}
    least-odds: {label: "A fair fight has odds from, %", value: 75}
    most-odds: {label: "Up to, %", value: 135}
    group: {label: Most units listed as one lance, value: 6}
    larger: {label: "A larger or smaller battle, ± miniatures", value: 2}
    harder: {label: "A harder or easier battle, ± % of the company’s strength", value: 15}
