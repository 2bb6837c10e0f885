title: Alpha Strike
summary: >-
  The fast game for miniatures: one Skill, Point Values, inches, and a card for every unit.
credit: >-
  Alpha Strike is published by Catalyst Game Labs, and you need its rulebook. Fitting a campaign to
  it is kitgen’s own work.
game: true
requires: [base]
refuses:
  keep: Its house rules change Classic’s hexes, heat and ammunition.
  life: Its paths train Gunnery and Piloting apart, and Alpha Strike has one Skill.
  pbp: Its missions, artillery and characters are written for Classic’s hexes and two skills.
withdraws: [sheet-limit, baronet-tie]
hides: [bv]
chapters: [alpha-strike]
terms:
  battle value: Point Value
  BV: PV
  Gunnery or Piloting: Skill
  Gunnery and Piloting: Skills
  Gunnery plus Piloting: Skill
  Gunnery alone: Skill, as any crew does
  Gunnery: Skill
  Skills: Skill
  skills: Skill
  skills are: Skill is
  skills of: a Skill of
  each of a new warrior’s two skills: a new warrior’s Skill
  mapsheets: pieces
  Sheets: Table
  record sheet: card
  walk MP: walk
  MP: Move
  a weapon that reaches 15 hexes: a card with damage at long range
  2 × crews: crews
  the ordinary BattleTech rules: the rules of Alpha Strike
  one skill: Skill
  both skills: its Skill
  "terrain, size": terrain
options:
  table-length:
    default: "72"
    least: 24
    most: 144
    help: The length of your table, in inches.
  table-width:
    default: "48"
    least: 24
    most: 144
    help: The width of your table, in inches.
  mini-limit:
    default: "24"
    as-written: "0"
    most: 200
    help: The most miniatures in a battle, counting both sides and everything else. 0 is no limit.
