chaos.steps:
  title: Contract steps
  source: Public Chaos Campaign programs
  status: reconstructed
  note: Two or more authors agree on it.
  when: Numbers are percentages. A dash is a dead step, which counts as distance but cannot be agreed.
  rows:
    1: {pay: 50, support: None, transport: –, salvage: None, command: –}
    2: {pay: 55, support: Straight 20, transport: –, salvage: –, command: –}
    3: {pay: 60, support: Straight 40, transport: –, salvage: Exchange, command: Integrated}
    4: {pay: 70, support: Straight 60, transport: –, salvage: 10, command: –}
    5: {pay: 80, support: Straight 70, transport: 0, salvage: 20, command: –}
    6: {pay: 90, support: Straight 80, transport: 25, salvage: 30, command: –}
    7: {pay: 100, support: Straight 90, transport: 50, salvage: 40, command: House}
    8: {pay: 110, support: Straight 100, transport: 75, salvage: 50, command: Liaison}
    9: {pay: 120, support: Battle 10, transport: 100, salvage: 60, command: –}
    10: {pay: 130, support: Battle 20, transport: –, salvage: 70, command: –}
    11: {pay: 140, support: Battle 30, transport: –, salvage: 80, command: Independent}
    12: {pay: 150, support: Battle 40, transport: –, salvage: 90, command: –}
    13: {pay: 160, support: Battle 50, transport: –, salvage: 100, command: –}
    14: {pay: 170, support: Battle 75, transport: –, salvage: –, command: –}
    15: {pay: 180, support: Battle 100, transport: –, salvage: –, command: –}
    16: {pay: 190, support: –, transport: –, salvage: –, command: –}
    17: {pay: 200, support: –, transport: –, salvage: –, command: –}
  labels: {key: Step}

chaos.steps-hinterlands:
  title: Contract steps in Hinterlands
  source: Public Chaos Campaign programs
  status: reconstructed
  note: Two or more authors agree on it.
  when: Numbers are percentages. A dash is a dead step, which counts as distance but cannot be agreed.
  rows:
    1: {pay: 50, support: None, transport: –, salvage: None, command: –}
    2: {pay: 55, support: Straight 20, transport: –, salvage: –, command: –}
    3: {pay: 60, support: Straight 40, transport: –, salvage: Exchange, command: Integrated}
    4: {pay: 70, support: Straight 60, transport: –, salvage: 10, command: –}
    5: {pay: 80, support: Straight 80, transport: 0, salvage: 20, command: –}
    6: {pay: 90, support: Straight 100, transport: 25, salvage: 30, command: –}
    7: {pay: 100, support: Battle 10, transport: 50, salvage: 40, command: House}
    8: {pay: 110, support: Battle 20, transport: 75, salvage: 50, command: Liaison}
    9: {pay: 120, support: Battle 30, transport: 100, salvage: 60, command: –}
    10: {pay: 130, support: Battle 40, transport: –, salvage: 70, command: –}
    11: {pay: 150, support: Battle 50, transport: –, salvage: 80, command: Independent}
    12: {pay: 175, support: Battle 75, transport: –, salvage: 90, command: –}
    13: {pay: 200, support: Battle 100, transport: –, salvage: 100, command: –}
  labels: {key: Step}

chaos.negotiate:
  title: Bargaining
  source: Public Chaos Campaign programs
  status: reconstructed
  note: Two or more authors agree on it.
  when: Before signing.
  rows:
    raises: {label: "Most steps from Reputation, × Scale", value: 2}
    one-term: {label: "Most steps in one term, × Scale", value: 1}
    trades: {label: Trades at most, value: 2}
    given: {label: Steps given up in a trade for one, value: 2}

chaos.type:
  title: Type of contract
  source: Public Chaos Campaign programs
  status: reconstructed
  note: "One source: that a hall may add or subtract 1."
  when: Roll first for each offer.
  next: chaos.variant
  dice: 2d6
  rows: {..4: expedition, 5..6: garrison, 7..9: raid, 10..: invasion}
  labels: {value: Type}

chaos.variant:
  title: Variant
  source: Public Chaos Campaign programs
  status: reconstructed
  note: Two or more authors agree on it.
  when: Roll for an Expedition or a Garrison.
  next: chaos.employer
  dice: 2d6
  by: type
  columns:
    expedition: {2..8: expedition, 9..11: pirate-hunt, 12: guerrilla}
    garrison: {2..5: cadre-duty, 6..12: garrison}

chaos.opposing:
  title: The opposing contract
  source: Public Chaos Campaign programs
  status: reconstructed
  note: Two or more authors agree on it.
  when: A second command rolls its type in the column of the first command’s.
  dice: 2d6
  by: type
  columns:
    expedition: {..8: garrison, 9..: raid}
    garrison: {..4: expedition, 5..8: raid, 9..: invasion}
    raid: {..7: expedition, 8..10: garrison, 11: raid, 12: invasion}
    invasion: {..4: expedition, 5..8: garrison, 9: raid, 10..: invasion}

chaos.missions:
  title: Each type of contract
  source: Public Chaos Campaign programs
  status: reconstructed
  note: Two or more authors agree on it.
  when: Its months, and what it adds to each term’s step.
  rows:
    expedition: {months: 3, hinterlands: 6, pay: 0, support: 1, transport: 0, salvage: 0, command: 2}
    garrison: {months: 6, hinterlands: 6, pay: 1, support: 0, transport: 1, salvage: -2, command: 0}
    raid: {months: 3, hinterlands: 3, pay: 0, support: 0, transport: 0, salvage: -1, command: 0}
    invasion: {months: 6, hinterlands: 6, pay: -1, support: 2, transport: -1, salvage: 1, command: -2}
  labels: {key: Type, hinterlands: In Hinterlands}

chaos.variants:
  title: The variants
  source: Public Chaos Campaign programs
  status: reconstructed
  note: "One source: the whole table. Where Cadre Duty’s quarter applies is our ruling."
  when: A variant is its type in every other way.
  rows:
    pirate-hunt: {type: expedition, running: 2}
    guerrilla: {type: expedition, costs: 2, held-back: 2}
    cadre-duty: {type: garrison, combat-pay: 0.25, simulated: "yes"}

chaos.employer:
  title: Employer
  source: Public Chaos Campaign programs
  status: reconstructed
  note: Two or more authors agree on it.
  when: Roll for each offer.
  next: chaos.terms
  dice: 2d6
  rows:
    2: civilian-group
    3: planetary-government
    4: mercenary-subcontract
    5: corporation
    6..7: house
    8: noble
    9: corporation
    10: planetary-government
    11: house
    12: mercenary-subcontract
  labels: {value: Employer}

chaos.hinterlands:
  title: Who hires in the Hinterlands
  source: kitgen ruling
  status: house
  when: Roll for each offer from 3151, if the campaign keeps to the Hinterlands.
  dice: 1d6
  rows:
    1..2: tamar-pact
    3..4: vesper-marches
    5: alyina-mercantile-league
    6: arc-royal-liberty-coalition
  labels: {value: State, arc-royal-liberty-coalition: Arc-Royal Liberty Coalition}

chaos.employers:
  title: Each employer
  source: Public Chaos Campaign programs
  status: reconstructed
  note: Two or more authors agree on it.
  when: What it adds to each term’s step.
  rows:
    civilian-group: {pay: -2, support: -2, transport: -1, salvage: 4, command: 4, called: Citizens of WORLD}
    planetary-government: {pay: 0, support: 1, transport: 0, salvage: 1, command: 0, called: Government of WORLD}
    mercenary-subcontract: {pay: -1, support: 0, transport: 0, salvage: 0, command: 3, called: NAME’s Irregulars}
    corporation: {pay: 2, support: -2, transport: 1, salvage: 2, command: 0, called: NAME Industries}
    house: {pay: 1, support: 2, transport: 1, salvage: -2, command: -3, called: STATE}
    noble: {pay: 0, support: 0, transport: 0, salvage: 0, command: 0, called: Baron NAME}
  labels: {key: Employer}

chaos.terms:
  title: The step of each term
  source: Public Chaos Campaign programs
  status: reconstructed
  note: Two or more authors agree on it.
  when: Roll for each term, and add the employer’s and the type’s modifiers to the step.
  next: chaos.intensity
  dice: 2d6
  by: term
  columns:
    pay: {2..3: 3, 4..5: 4, 6..7: 5, 8..9: 6, 10..11: 7, 12: 8}
    support: {2..3: 3, 4..5: 3, 6..7: 4, 8..9: 5, 10..11: 6, 12: 7}
    transport: {2..3: 5, 4..5: 5, 6..7: 6, 8..9: 7, 10..11: 8, 12: 9}
    salvage: {2..3: 3, 4..5: 3, 6..7: 4, 8..9: 5, 10..11: 6, 12: 7}
    command: {2..3: 3, 4..5: 3, 6..7: 7, 8..9: 8, 10..11: 11, 12: 11}

chaos.dead-steps:
  title: A rolled term on a dead step
  source: Public Chaos Campaign programs
  status: reconstructed
  note: Two or more authors agree on it.
  when: It moves to this step. Beyond either end of its column, it moves to that end.
  rows:
    command-4: 7
    command-5: 7
    command-6: 7
    command-9: 8
    command-10: 8
    salvage-2: 1
  labels: {key: Rolled, value: Becomes}

chaos.intensity:
  title: Number of tracks
  source: Public Chaos Campaign programs
  status: reconstructed
  note: Two or more authors agree on it.
  when: Roll for each offer.
  next: chaos.schedule
  dice: 2d6
  by: type
  columns:
    raid: {..8: 1, 9..11: 2, 12: 3}
    expedition: {..8: 1, 9..11: 2, 12: 3}
    garrison: {..4: 0, 5..6: 1, 7..8: 2, 9: 3, 10..11: 4, 12: 5}
    invasion: {..5: 2, 6..7: 3, 8..9: 4, 10..11: 5, 12: 6}

chaos.schedule:
  title: Schedule
  source: Public Chaos Campaign programs
  status: reconstructed
  note: Two or more authors agree on it.
  when: Roll in the column for the contract’s tracks and months. Each digit is one month’s tracks.
  dice: 1d6
  by: tracks
  columns:
    1-in-3: {1: "0 1 0", 2: "0 1 0", 3: "0 1 0", 4: "0 0 1", 5: "0 0 1", 6: "1 0 0"}
    2-in-3: {1: "0 1 1", 2: "0 1 1", 3: "0 1 1", 4: "1 0 1", 5: "0 0 2", 6: "0 2 0"}
    3-in-3: {1: "0 1 2", 2: "1 1 1", 3: "1 1 1", 4: "0 2 1", 5: "2 0 1", 6: "2 1 0"}
    1-in-6: {1: "0 0 1 0 0 0", 2: "0 0 0 0 1 0", 3: "0 1 0 0 0 0", 4: "1 0 0 0 0 0", 5: "0 0 0 0 0 1", 6: "0 0 0 1 0 0"}
    2-in-6: {1: "0 1 0 1 0 0", 2: "0 0 1 0 1 0", 3: "0 0 1 0 0 1", 4: "0 1 1 0 0 0", 5: "0 0 0 1 1 0", 6: "0 0 2 0 0 0"}
    3-in-6: {1: "0 1 0 1 0 1", 2: "0 1 0 1 1 0", 3: "0 1 1 1 0 0", 4: "0 0 0 1 1 1", 5: "0 2 0 1 0 0", 6: "0 0 0 2 1 0"}
    4-in-6: {1: "0 1 0 1 1 1", 2: "0 1 1 1 1 0", 3: "0 0 1 1 1 1", 4: "0 2 0 1 0 1", 5: "0 0 2 0 1 1", 6: "0 2 1 0 1 0"}
    5-in-6: {1: "0 1 1 1 1 1", 2: "0 1 1 1 0 2", 3: "0 2 0 2 0 1", 4: "0 2 1 0 1 1", 5: "0 2 2 1 0 0", 6: "0 0 0 2 2 1"}
    6-in-6: {1: "1 1 1 1 1 1", 2: "0 2 1 1 1 1", 3: "0 0 2 1 1 2", 4: "0 1 1 2 1 1", 5: "0 1 1 2 0 2", 6: "0 1 2 2 1 0"}
  labels: {1-in-3: 1 in 3 months, 2-in-3: 2 in 3 months, 3-in-3: 3 in 3 months, 1-in-6: 1 in 6 months, 2-in-6: 2 in 6 months, 3-in-6: 3 in 6 months, 4-in-6: 4 in 6 months, 5-in-6: 5 in 6 months, 6-in-6: 6 in 6 months}
