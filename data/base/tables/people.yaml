# Skills, experience, ranks and lances.

skill.levels:
  title: Skills of a new person
  source: Against the Bot and MekHQ
  status: reconstructed
  note: The combat skills are MekHQ’s.
  when: Read a warrior’s two skills, or the one skill of a tech, doctor or admin.
  rows:
    ultra-green: {gunnery: 7, piloting: 8, support: 10}
    green: {gunnery: 6, piloting: 7, support: 9}
    regular: {gunnery: 4, piloting: 5, support: 7}
    veteran: {gunnery: 3, piloting: 4, support: 6}
    elite: {gunnery: 2, piloting: 3, support: 5}
  labels: {ultra-green: Ultra-green, key: Level}

skill.experience-level:
  title: What a skill counts as
  source: MekHQ
  status: reconstructed
  note: The source leaves this to MekHQ.
  when: A warrior’s level is midway between the levels of the two skills. Round towards Green.
  by: skill
  columns:
    gunnery: {0..2: elite, 3: veteran, 4: regular, 5..6: green, 7..8: ultra-green}
    piloting: {0..3: elite, 4: veteran, 5: regular, 6..7: green, 8: ultra-green}
  labels: {ultra-green: Ultra-green, value: Level}

xp.awards:
  title: Experience
  source: Against the Bot
  status: sourced
  when: Award these as they are earned.
  rows:
    battle: {label: Each battle fought, value: 1}
    kill: {label: Each unit destroyed, value: 1}
    training: {label: Each week as a Green member of a Training lance, value: 1}
    tasks: {label: Tech or doctor, value: 1, per: 25}
    new-contract: {label: "Each function’s admin, on signing", value: 2}
    command: {label: "Command admin, for Liaison or Independent rights", value: 1}
    transport: {label: "Transport admin, for good terms", value: 1, from-percent: 55}
    logistics: {label: "Logistics admin, for battle-loss cover", value: 1, from-percent: 10}
    contract-end: {label: "Each function’s admin, at a contract’s end", value: 1}
  labels: {value: XP, per: Per tasks, from-percent: From %, key: For}

company.admin-modifier:
  title: Admin modifier
  source: Against the Bot
  status: sourced
  when: Add it to the roll for that admin’s clause.
  rows: {none: -2, ultra-green: -2, green: -1, regular: 0, veteran: 1, elite: 2}
  labels: {ultra-green: Ultra-green, key: Admin, value: Modifier}

company.max-rank:
  title: Highest rank
  source: Against the Bot
  status: sourced
  when: The commander’s rank, by the number of units with a crew.
  rows: {0..3: 2, 4..11: 3, 12..35: 4, 36..: 5}
  labels: {key: Units, value: Rank}

company.ranks:
  title: Ranks
  source: kitgen ruling
  status: house
  when: A new officer starts at the lowest.
  rows:
    1: {label: Second Lieutenant, short: 2nd Lt.}
    2: {label: Lieutenant, short: Lt.}
    3: {label: Captain, short: Capt.}
    4: {label: Major, short: Maj.}
    5..: {label: Colonel, short: Col.}
  labels: {key: Rank, value: Title}

officer.skills:
  title: Officers
  source: Against the Bot
  status: sourced
  when: The limits of command.
  rows:
    warriors-per-officer: {label: Combat personnel for each officer, value: 3}
    people-led: {label: People in each group that a commander can manage, value: 12}
    people-per-leadership: {label: And for each point of Leadership, value: 6}
    percent-per-leadership: {label: "Staying power for each point of Leadership, percent", value: 5}
    lances: {label: Fight and Scout lances before Strategy, value: 3}

recruit.terms:
  title: Recruiting figures
  source: Against the Bot
  status: sourced
  when: When recruits are sought or hired.
  rows:
    search: {label: "A week of paid recruiting, C-bills", value: 100000}
    unit-percent: {label: "Paid for an employee’s machine, percent of its price", value: 50}
    crew: {label: People in a crew that brings no vehicle, value: 1d6}
    tons-per-crew: {label: Tons of a vehicle for each of its crew, value: 15}

lance.composition:
  title: Lance weight
  source: Against the Bot
  status: sourced
  when: Add the tons of the company’s own units that are fit to fight.
  rows: {0..130: light, 131..200: medium, 201..280: heavy, 281..390: assault, 391..: too-heavy}
  labels: {too-heavy: Cannot deploy, key: Tons, value: Class}

lance.size:
  title: Lance size
  source: Against the Bot
  status: sourced
  when: Check it each Monday.
  rows:
    least: {label: "Fewest units, attached ones included", value: 3}
    most: {label: "Most units, attached ones included", value: 6}

xp.costs:
  title: Improving Gunnery or Piloting
  source: Against the Bot
  status: sourced
  when: The XP to reach each number from the one above it. The first is for learning the skill.
  rows: {0: 100, 1: 60, 2: 40, 3: 20, 4: 10, 5..7: 5, 8: 5}
  labels: {key: New skill, value: XP}

xp.support-costs:
  title: Improving a tech, doctor or admin
  source: Against the Bot
  status: sourced
  when: The XP to reach each level from the one below. Green is also the price of learning the job.
  rows: {green: 5, regular: 10, veteran: 20, elite: 40}
  labels: {key: New level, value: XP}

xp.negotiation:
  title: Improving Negotiation
  source: MekHQ
  status: reconstructed
  note: The source leaves these prices to MekHQ. The second point’s is a ruling, so that none is free.
  when: The XP for each point in turn.
  rows: {1: 5, 2: 5, 3: 10, 4: 20, 5: 40}
  labels: {key: Point, value: XP}

xp.other-costs:
  title: Officer skills and Edge
  source: Against the Bot
  status: sourced
  when: Only officers may buy Leadership, Tactics and Strategy.
  rows:
    officer-first: {label: The first point of an officer skill, value: 10}
    officer-each: {label: "A later one, for each point already held", value: 10}
    officer-most: {label: Most points in an officer skill, value: 10}
    edge: {label: A point of Edge, value: 10}

xp.level-up:
  title: Reaching a new level
  source: Against the Bot
  status: sourced
  when: A MechWarrior rolls the abilities, and a shareholder gains the shares.
  rows:
    green: {abilities: 0, shares: 0}
    regular: {abilities: 0, shares: 1}
    veteran: {abilities: 1, shares: 1}
    elite: {abilities: 1, shares: 1}
  labels: {key: Level}
