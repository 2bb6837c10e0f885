# Variation in skills, and the monthly roll for experience.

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
