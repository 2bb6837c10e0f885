# Settling a battle without playing it.

auto.strength:
  title: Skill multiplier
  source: TechManual
  status: sourced
  when: Gunnery runs down the side, and Piloting across the top.
  by: piloting
  columns:
    0: {0: 2.42, 1: 2.21, 2: 1.93, 3: 1.66, 4: 1.38, 5: 1.31, 6: 1.24, 7: 1.17, 8: 1.10}
    1: {0: 2.31, 1: 2.11, 2: 1.85, 3: 1.58, 4: 1.32, 5: 1.19, 6: 1.12, 7: 1.06, 8: 0.99}
    2: {0: 2.21, 1: 2.02, 2: 1.76, 3: 1.51, 4: 1.26, 5: 1.13, 6: 1.07, 7: 1.01, 8: 0.95}
    3: {0: 2.10, 1: 1.92, 2: 1.68, 3: 1.44, 4: 1.20, 5: 1.08, 6: 1.02, 7: 0.96, 8: 0.90}
    4: {0: 1.93, 1: 1.76, 2: 1.54, 3: 1.32, 4: 1.10, 5: 0.99, 6: 0.94, 7: 0.88, 8: 0.83}
    5: {0: 1.75, 1: 1.60, 2: 1.40, 3: 1.20, 4: 1.00, 5: 0.90, 6: 0.85, 7: 0.80, 8: 0.75}
    6: {0: 1.68, 1: 1.54, 2: 1.35, 3: 1.16, 4: 0.95, 5: 0.86, 6: 0.81, 7: 0.76, 8: 0.71}
    7: {0: 1.59, 1: 1.46, 2: 1.28, 3: 1.10, 4: 0.90, 5: 0.81, 6: 0.77, 7: 0.72, 8: 0.68}
    8: {0: 1.50, 1: 1.38, 2: 1.21, 3: 1.04, 4: 0.85, 5: 0.77, 6: 0.72, 7: 0.68, 8: 0.64}
  labels: {key: Gunnery}

auto.factors:
  title: Strength and odds
  source: kitgen ruling
  status: house
  when: For working out each side’s strength.
  rows:
    damaged: {label: "Strength with Heavy damage, ×", value: 0.75}
    reinforcement: {label: "Strength of a reinforcement, without early entry, ×", value: 0.5}
    rivals: {label: "Strength of each of two hostile forces, ×", value: 0.5}
    turret: {label: Battle value of a turret, value: 150}
    elementals: {label: Battle value of an Elemental Point, value: 400}
    able-commander: {label: Tactics and Leadership that make an able commander, value: 2}
    default-kills: {label: Share of the enemy put out when the goal names none, value: 1/4}

auto.odds:
  title: Odds
  source: kitgen ruling
  status: house
  when: The modifier to the outcome.
  next: auto.result
  rows:
    ..27: -4
    28..34: -3
    35..43: -2
    44..54: -1
    55..69: 0
    70..87: 1
    88..109: 2
    110..139: 3
    140..: 4
  labels: {key: "Odds, %", value: Modifier}

auto.result:
  title: Outcome off the table
  source: kitgen ruling
  status: house
  when: Roll once for the battle. Round kills down and civilians up.
  next: auto.damage
  dice: 2d6
  modifiers:
    able-commander: {label: Able commander, value: 1}
    opfor-limit: {label: The OpFor limit is on, value: -2}
  rows:
    ..2: {result: rout, wins: "no", kills: 0, extra: 0, damage: 3, civilians: 0}
    3..5: {result: defeat, wins: "no", kills: 1/2, extra: 0, damage: 1, civilians: 0}
    6..8: {result: narrow-victory, wins: "yes", kills: 1, extra: 0, damage: -1, civilians: 1/2}
    9..11: {result: victory, wins: "yes", kills: 1, extra: 0, damage: -2, civilians: 3/4}
    12..: {result: decisive-victory, wins: "yes", kills: 1, extra: 1, damage: -4, civilians: 1}
  labels:
    kills: Kills × K
    extra: Extra kills
    damage: Damage modifier
    civilians: Civilians alive
    value: Outcome
    wins: Company wins

auto.wreck:
  title: An enemy put out
  source: kitgen ruling
  status: house
  when: Roll for each enemy that is killed.
  dice: 1d6
  rows: {1..3: destroyed, 4..6: inoperable}
  labels: {value: State}

auto.damage:
  title: Damage off the table
  source: kitgen ruling
  status: house
  when: >-
    Add the outcome’s damage modifier. A victory leaves no unit worse than Crippled, and no unit
    comes out better than it went in.
  next: auto.hits
  dice: 2d6
  modifiers:
    reinforcement: {label: Came as a reinforcement, value: -2}
  rows:
    ..2: undamaged
    3..7: light
    8..9: heavy
    10..11: crippled
    12..13: inoperable
    14..: destroyed
  labels: {value: State}

auto.hits:
  title: Pilot hits off the table
  source: kitgen ruling
  status: house
  when: Add these to the pilot’s hits, by the state rolled.
  rows: {undamaged: 0, light: 0, heavy: 1, crippled: 2, inoperable: 1d6-1, destroyed: 1d6}
  labels: {key: State, value: Hits}
