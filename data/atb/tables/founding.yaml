# Founding a company.

company.personnel:
  title: A new company
  source: Against the Bot
  status: sourced
  when: What a company starts with.
  next: company.skill-level
  rows:
    mechwarriors: {label: MechWarriors, value: 12}
    officers: {label: "Officers among them, with the commander", value: 4}
    staff: {label: Support staff, value: 12}
    doctors: {label: Suggested doctors, value: 1}
    admins: {label: Suggested admins, value: 1}

company.starting-funds:
  title: Starting cash
  source: kitgen ruling
  status: house
  when: The source gives a company no cash, and expects it to borrow. The desk suggests this sum.
  rows:
    suggested: {label: Suggested C-bills, value: 3000000}

company.assistants:
  title: Assistants
  source: Against the Bot
  status: sourced
  when: They come with their chief, and are paid as a group.
  rows:
    tech: {label: Astechs for each tech, value: 6}
    doctor: {label: Medics for each doctor, value: 4}
    admin: {label: For each admin, value: 0}

company.skill-level:
  title: Skill level
  source: Against the Bot
  status: reconstructed
  note: The table is split across two pages of the source.
  when: Roll once for each new person.
  next: skill.levels
  dice: 2d6
  rows: {..2: ultra-green, 3..5: green, 6..9: regular, 10..11: veteran, 12..: elite}
  labels: {ultra-green: Ultra-green, value: Level}

company.officers:
  title: Founding officers
  source: Against the Bot
  status: sourced
  when: >-
    Improve that many combat skills by one, the weaker first. Add the last figure to both rolls for
    the ’Mech.
  next: company.officer-skill-roll
  rows:
    commander: {skills-improved: 2, skill-rolls: 2, mech-bonus: 2}
    officer: {skills-improved: 1, skill-rolls: 1, mech-bonus: 1}
  labels:
    mech-bonus: ’Mech rolls
    skills-improved: Skills improved
    skill-rolls: Officer skill rolls

company.officer-skill-roll:
  title: Officer skill
  source: kitgen ruling
  status: house
  when: Each roll gives an officer one point.
  dice: 1d3
  rows: {1: leadership, 2: tactics, 3: strategy}
  labels: {value: Skill}

company.bonus-abilities:
  title: Abilities on joining
  source: Against the Bot
  status: sourced
  when: How many special abilities a new warrior rolls.
  next: company.abilities
  rows: {ultra-green: 0, green: 0, regular: 0, veteran: 1, elite: 2}
  labels: {ultra-green: Ultra-green, key: Level, value: Abilities}

company.native-abilities:
  title: Native abilities
  source: MekHQ
  status: reconstructed
  note: The source leaves this roll to MekHQ.
  when: With the native-abilities option, roll for each new warrior.
  dice: 2d6
  modifiers:
    level: {label: Level, values: {ultra-green: -10, green: -10, regular: -2, veteran: 0, elite: 1}}
  rows: {..9: 0, 10..11: 1, 12..: 2}
  labels: {ultra-green: Ultra-green, value: More abilities}

company.origin:
  title: Origin
  source: Against the Bot
  status: sourced
  note: The columns from 3079 on are kitgen’s rulings.
  when: >-
    With the origins option, roll for each new MechWarrior. Without it, all use the Periphery
    table. A custom ’Mech may be refitted freely.
  next: company.random-mech
  dice: 1d20
  by: year
  columns:
    ..3055:
      1..6: periphery
      7: major-periphery
      8: mercenary
      9..10: lyran-commonwealth
      11..12: free-worlds-league
      13..14: capellan-confederation
      15..16: federated-suns
      17..18: draconis-combine
      19..20: mercenary
    3056..3078:
      1..6: periphery
      7: major-periphery
      8: mercenary
      9..10: lyran-commonwealth
      11..12: free-worlds-league
      13..14: capellan-confederation
      15..16: federated-suns
      17..18: draconis-combine
      19: comstar
      20: clans
    3079..3080:
      1..6: periphery
      7: major-periphery
      8: mercenary
      9..10: lyran-commonwealth
      11..12: marik-states
      13..14: capellan-confederation
      15..16: federated-suns
      17..18: draconis-combine
      19: comstar
      20: clans
    3081..3138:
      1..6: periphery
      7: major-periphery
      8: mercenary
      9..10: lyran-commonwealth
      11..12: marik-states
      13..14: capellan-confederation
      15..16: federated-suns
      17..18: draconis-combine
      19: republic
      20: clans
    3139..:
      1..6: periphery
      7: major-periphery
      8: mercenary
      9..10: lyran-commonwealth
      11..12: free-worlds-league
      13..14: capellan-confederation
      15..16: federated-suns
      17..18: draconis-combine
      19: republic
      20: clans
  results:
    periphery: {values: {units: periphery}}
    major-periphery: {values: {units: major-periphery}}
    mercenary: {values: {units: periphery, custom: "yes", recruit: Solaris VII}}
    lyran-commonwealth: {values: {units: steiner}}
    free-worlds-league: {values: {units: marik}}
    capellan-confederation: {values: {units: liao}}
    federated-suns: {values: {units: davion}}
    draconis-combine: {values: {units: kurita}}
    comstar: {label: ComStar or Word of Blake, values: {units: comstar}}
    marik-states: {label: A former League state, values: {units: marik}}
    republic: {label: The worlds around Terra, values: {units: republic}}
    clans: {values: {units: clan-second, special: clan-front}}
  labels: {value: Origin, units: Unit table, custom: Custom ’Mech, special: On a Special,
    recruit: For a recruit}

company.random-mech:
  title: Founder’s ’Mech
  source: Against the Bot
  status: reconstructed
  note: The table is split across two pages of the source.
  when: >-
    Roll once in each column. None leaves the warrior without a ’Mech. On either Special, use the
    Star League table, or front-line Clan for a Clan origin, and reroll the weight until it is a
    class. A Special quality is A.
  next: rat.tables
  dice: 2d6
  by: roll
  columns:
    weight: {..3: none, 4..6: light, 7..9: medium, 10..11: heavy, 12: assault, 13..: special}
    quality: {..5: F, 6..8: D, 9..10: C, 11: B, 12: A, 13..: special}

company.shares:
  title: Shares on joining
  source: Against the Bot
  status: sourced
  when: In a company with shares, add every line that fits a new shareholder.
  rows:
    base: 1
    founder: 1
    ultra-green: {label: Ultra-green, value: -1}
    green: -1
    regular: 0
    veteran: 1
    elite: 2
    officer: 1
    light: {label: Brings a Light ’Mech, value: 1}
    medium: {label: Brings a Medium ’Mech, value: 1}
    heavy: {label: Brings a Heavy ’Mech, value: 2}
    assault: {label: Brings an Assault ’Mech, value: 2}
    advanced: {label: It has advanced technology, value: 1}
    clan: {label: It has Clan technology, value: 2}
  labels: {value: Shares, base: Every shareholder}

company.share-payout:
  title: The shareholders’ cut
  source: Against the Bot
  status: sourced
  when: The players choose it when they sign a contract.
  rows:
    least: {label: "Least, percent", value: 20}
    most: {label: "Most, percent", value: 50}
    step: {label: In steps of, value: 10}
