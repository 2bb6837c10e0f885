# Experience, and what it buys.

skill.variation:
  title: Skill variation
  source: MekHQ
  status: reconstructed
  note: An option of MekHQ’s.
  when: With the skill-variation option, roll for each of a new warrior’s two skills.
  dice: 1d6
  rows:
    1: {result: worse, label: One worse, change: 1}
    2..5: {result: unchanged, change: 0}
    6: {result: better, label: One better, change: -1}

xp.monthly:
  title: Monthly experience
  source: Against the Bot
  status: sourced
  when: Roll for everyone on the 1st.
  dice: 2d6
  rows: {..9: 0, 10..: 1}
  labels: {value: XP}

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
