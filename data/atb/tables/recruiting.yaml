# Recruits and dependents.

recruit.type:
  title: This week’s recruit
  source: Against the Bot
  status: sourced
  when: Roll every Monday, on contract or off.
  next: company.skill-level
  dice: 2d6
  rows:
    2: admin
    3: tech
    4: mechwarrior
    5: {result: aerospace-pilot, fields: fighter, otherwise: vehicle-crew}
    6: infantry
    7: none
    8: infantry
    9: vehicle-crew
    10: mechwarrior
    11: tech
    12: doctor
  labels: {mechwarrior: MechWarrior, value: Recruit, fields: If you field}

recruit.tech-type:
  title: A tech’s trade
  source: Against the Bot
  status: reconstructed
  note: The column had spilled in the source.
  when: Roll for each tech who applies.
  dice: 1d6
  rows:
    1: {result: battle-armor-tech, fields: battle-armor, otherwise: mechanic}
    2..3: mechanic
    4: {result: aerospace-tech, fields: fighter, otherwise: mech-tech}
    5..6: mech-tech
  labels:
    value: Trade
    fields: If you field
    battle-armor-tech: Battle armour tech
    battle-armor: Battle armour
    aerospace-tech: Aerospace tech
    mech-tech: ’Mech tech

recruit.skill:
  title: Recruiting under contract
  source: Against the Bot
  status: reconstructed
  note: The column had spilled in the source.
  when: During a contract, add this to each recruit’s roll for skill level.
  rows: {none: -4, ultra-green: -4, green: -3, regular: -2, veteran: -1, elite: 0}
  labels: {ultra-green: Ultra-green, key: Human Resources admin, value: Modifier}

recruit.unit:
  title: A recruit’s own machine
  source: Against the Bot
  status: reconstructed
  note: The column had spilled in the source.
  when: Roll for each MechWarrior or vehicle crew who applies.
  next: company.origin
  dice: 2d6
  rows: {..7: none, 8..9: light, 10..11: medium, 12..: heavy}
  labels: {value: Weight}

recruit.age:
  title: Age
  source: kitgen ruling
  status: house
  when: Roll the age of each new person, by level.
  rows:
    ultra-green: {years: 1d6+17}
    green: {years: 2d6+17}
    regular: {years: 3d6+19}
    veteran: {years: 4d6+24}
    elite: {years: 4d6+29}
    dependent: {years: 4d10+12}
  labels: {ultra-green: Ultra-green, key: Level}

recruit.paid:
  title: Paid recruiting
  source: Against the Bot
  status: reconstructed
  note: The column had spilled in the source.
  when: >-
    Off contract, once a week, name a role and pay the fee. Also add the Human Resources admin’s
    modifier.
  dice: 2d6
  modifiers:
    role: {label: Seeking, values: {infantry: 2, tech: 1, doctor: 1, mechwarrior: -2}}
    rating: {label: Rating, values: {"A*": 3, A: 2, B: 1, C: 0, D: -1, F: -2}}
    debt: {label: In debt, value: -3}
  rows: {..3: 0, 4..5: 1, 6..8: 2, 9..10: 3, 11..12: 4, 13..15: 5, 16..: 6}
  labels: {mechwarrior: MechWarrior, value: Recruits}

dependents.roll:
  title: Dependents
  source: Against the Bot
  status: sourced
  when: Roll on 1 January. Take this share of the head count, to the nearest person.
  dice: 2d6
  modifiers:
    rating: {label: Rating, values: {A: 2, B: 1, C: 0, D: -1, F: -2}}
  rows: {..2: -3, 3: -2, 4: -1, 5: 0, 6: 1, 7: 2, 8: 3, 9: 4, 10: 5, 11: 6, 12..: 7}
  labels: {value: "Change, %"}
