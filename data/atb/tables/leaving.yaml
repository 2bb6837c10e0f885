# Who leaves a company, and what they take.

retention.roll:
  title: Retention
  source: Against the Bot
  status: reconstructed
  note: The modifiers are matched to their labels in order.
  when: Roll for each person when a contract ends, or after a year without a roll.
  next: payout.cash
  dice: 2d6
  modifiers:
    rating: {label: Rating, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
    level: {label: Level, values: {ultra-green: 0, green: -1, regular: -2, veteran: -3, elite: -4}}
    failed: {label: The last contract failed, value: -1}
    pirate: {label: Pirate company, value: -1}
    officer: {label: Officer, value: 1}
    ageing: {label: Getting old, value: -1}
    bonus: {label: Bonus paid, value: 1}
    shares: {label: "Shareholders’ cut, %", values: {30: 1, 40: 2, 50: 3}}
    platoon: {label: Infantry platoon, value: 1}
    genius: {label: Tactical Genius without a commission, value: -1}
    injuries: {label: Each permanent injury, value: -1}
    leadership: {label: Leadership limit, values: {exceeded: -1, doubled: -2}}
    fatigue: {label: Every ten points of fatigue, value: -1, per: 10}
  rows: {..4: leaves, 5..: stays}
  labels: {ultra-green: Ultra-green, value: Decision}

retention.terms:
  title: Figures for leaving
  source: Against the Bot and MekHQ
  status: reconstructed
  note: The price of a class is MekHQ’s, and the days are a ruling.
  when: For retention rolls and payouts.
  rows:
    months: {label: Most months between two rounds of rolls, value: 12}
    age: {label: Age at which someone is getting old, value: 50}
    days: {label: Days after a round in which admins may change function, value: 7}
    officer: {label: An officer’s payout is multiplied by, value: 2}
    platoon: {label: "A platoon’s payout, C-bills", value: 50000}
    class-short: {label: "At stock prices, a class of ’Mech not handed over, C-bills", value: 3000000}

retention.eased:
  title: Easier terms for leaving
  source: kitgen ruling
  status: house
  note: Without them, one round of rolls can cost several times a contract’s pay.
  when: For the options retention-rolls and class-price.
  rows:
    months: {label: Fewest months between two rounds of rolls, value: 6}
    class-short: {label: "At sale value, a class of ’Mech not handed over, C-bills", value: 1000000}

payout.cash:
  title: Payouts and bonuses
  source: Against the Bot
  status: sourced
  when: Pay whoever leaves or dies. A retention bonus is the same figure, never doubled.
  next: payout.unit
  rows:
    ultra-green: {warrior: 20000, other: 10000}
    green: {warrior: 20000, other: 10000}
    regular: {warrior: 50000, other: 20000}
    veteran: {warrior: 150000, other: 50000}
    elite: {warrior: 300000, other: 100000}
  labels: {ultra-green: Ultra-green, key: Level, warrior: MechWarrior or pilot, other: Anyone else}

payout.unit:
  title: A leaver’s ’Mech
  source: Against the Bot
  status: sourced
  when: >-
    Roll for each MechWarrior who leaves a company on wages. The dead take no modifiers, and reroll
    a theft.
  dice: 1d6
  modifiers:
    level: {label: Level, values: {ultra-green: -1, green: -1, regular: 0, veteran: 1, elite: 2}}
    officer: {label: Officer, value: 1}
  rows:
    ..1: {result: lighter, label: One class lighter, classes: -1}
    2..4: {result: same, label: The same class, classes: 0}
    5: {result: heavier, label: One class heavier, classes: 1}
    6..: {result: theft, label: "Steals one, and gets no cash"}
  labels: {ultra-green: Ultra-green, value: Takes}

payout.theft:
  title: The stolen ’Mech
  source: Against the Bot
  status: sourced
  when: Roll for a theft. If there is no such ’Mech, the thief takes the other kind.
  dice: 1d6
  rows:
    1..3: {result: spare, label: "One without a pilot, at random"}
    4..6: {result: own, label: Their own}
  labels: {value: Takes}

payout.class:
  title: A ’Mech’s class
  source: Against the Bot
  status: sourced
  when: Add every line that fits.
  rows:
    light: 1
    medium: 2
    heavy: 3
    assault: 4
    advanced: {label: Advanced technology, value: 1}
    clan: {label: Clan technology, value: 1}
    inoperable: -1
  labels: {value: Class}

payout.killed:
  title: After a death
  source: Against the Bot
  status: sourced
  when: Roll for each person killed in battle.
  dice: 1d6
  rows:
    1: nothing
    2: {result: dependent, label: A dependent joins, dependents: 1}
    3: {result: family, label: A family joins, dependents: 1d6}
    4..5: {result: recruit, label: "A recruit applies, other than infantry"}
    6: {result: heir, label: An heir steps forward}
  labels: {value: Aftermath}

assignment.check:
  title: What a ’Mech is worth to its pilot
  source: Against the Bot
  status: sourced
  when: Add every line that fits, for the old ’Mech and for the new.
  rows:
    light: 1
    medium: 2
    heavy: 3
    assault: 4
    primitive: {label: Primitive or industrial, value: 0}
    introductory: {label: Introductory technology, value: 1}
    advanced: {label: Advanced technology, value: 2}
    omni: {label: Inner Sphere OmniMech, value: 3}
    clan: {label: Clan ’Mech, value: 3}
    clan-omni: {label: Clan OmniMech, value: 4}
    bad-reputation: -1
    no-ejection-mechanism: -1
    hard-to-pilot: -1
    cramped-cockpit: -1
    full-head-ejection: {label: Full-Head Ejection, value: 1}
    improved-life-support: 1
    easy-to-pilot: {label: "Easy to Pilot, unless Elite", value: 1}
    no-arms: {label: "No or minimal arms, for a Melee Specialist", value: -1}
    suited: {label: Each ability that the ’Mech suits, value: 1}
  labels: {value: Points}

fatigue.month:
  title: Fatigue
  source: Against the Bot
  status: sourced
  when: With the fatigue option, apply this on the 1st, once for each active contract.
  rows:
    resting: {label: Off contract and at rest, value: -2}
    travelling: 0
    garrison-duty: -1
    cadre-duty: -1
    security-duty: -1
    guerrilla: 1
    pirate-hunting: 1
    riot-duty: 1
    planetary-assault: 2
    relief-duty: 2
    diversionary-raid: 3
    extraction-raid: 3
    objective-raid: 3
    recon-raid: 3
  labels: {key: Situation, value: Change}
