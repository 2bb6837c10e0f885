# One Skill, and what it does to a unit’s Point Value.

points.skill:
  title: Skill and Point Value
  source: Alpha Strike
  note: Worked out from two public army builders, which agree.
  status: reconstructed
  when: >-
    Each point of Skill better or worse than the usual changes a unit’s PV by a step. A step is 1,
    and 1 more for every whole band by which the printed PV passes the start. No unit falls below 1.
  rows:
    usual: {label: The Skill of a printed PV, value: 4}
    better: {label: Each point better adds a step, start: 3, band: 5}
    worse: {label: Each point worse takes off a step, start: 5, band: 10}

skill.experience-level:
  replaces: true
  title: What a Skill counts as
  source: Alpha Strike
  status: reconstructed
  note: Alpha Strike has more names for its best and worst Skills.
  when: A warrior’s level follows from Skill.
  by: skill
  columns:
    gunnery: {0..2: elite, 3: veteran, 4: regular, 5: green, 6..8: ultra-green}
  labels: {ultra-green: Ultra-green, value: Level, gunnery: Level, key: Skill}

xp.costs:
  replaces: true
  title: Improving Skill
  source: kitgen ruling
  status: house
  note: Each step costs what Against the Bot asks for a step in both of its skills.
  when: The XP to reach each number from the one above it. The last is for learning the job.
  rows: {0: 160, 1: 100, 2: 60, 3: 30, 4: 15, 5..7: 10, 8: 10}
  labels: {key: New Skill, value: XP}
