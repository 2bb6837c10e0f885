# One Skill, and abilities as they play on a card.

skill.levels:
  without: [piloting]
  note: A warrior’s Skills are Alpha Strike’s.
  when: Read a warrior’s Skill, or that of a tech, doctor or admin.
  rows: {ultra-green: {gunnery: 6}, green: {gunnery: 5}}
  labels: {gunnery: Warrior}

skill.variation:
  when: With the skill-variation option, roll for a new warrior’s Skill.

injury.kind:
  when: Every lasting injury is to Skill.
  rows: {4..6: gunnery}
  labels: {gunnery: Skill}

special.duellist:
  without: [piloting]
  rows:
    gunnery: {label: Skill above Elite}
    against-assault: {label: "Against an Assault ’Mech, it is better by"}

# Half a point lower than for two skills, whose average for a Regular is 4.5.
rating.experience:
  status: house
  when: Average the Skill of every unit’s crew, and take the first line that it reaches.
  rows: {green: {from-average: 5}, regular: {from-average: 3.5}, veteran: {from-average: 2.25}}

rating.weights:
  when: Each crew counts by its weight.

camops.reputation-experience:
  when: Average Skill over the crewed units. Round halves down.

company.abilities:
  labels: {natural-aptitude: Natural Aptitude}

company.ability-upgrades:
  labels:
    gunnery-ballistic: Ballistic Master
    gunnery-laser: Laser Master
    gunnery-missile: Missile Master

company.ability-needs:
  rows: {long-range: {label: Damage at long range}}

company.ability-effects:
  without: [natural-aptitude-piloting]
  source: kitgen ruling
  rows:
    all-weather: Ignore any to-hit penalty for weather.
    ballistic-specialist: −1 to hit at medium range, and +1 at the others.
    dodge: Give up your attack, and physical attacks against you are at +2.
    edge: Each point, once a battle, rerolls a critical hit against you.
    gunnery-ballistic: −1 to hit at medium range.
    gunnery-laser: −1 to hit at short range.
    gunnery-missile: −1 to hit at long range.
    hopping-jack: Jumping adds 1 to your to-hit numbers, not 2.
    hot-dog: Count your heat as one level lower. You still shut down at S.
    iron-man: Once a battle, ignore an Ammo Hit critical.
    jumping-jack: Jumping adds nothing to your to-hit numbers.
    laser-specialist: −1 to hit at short range, and +1 at the others.
    maneuvering-ace: Woods cost you no extra movement.
    melee-master: Your physical attacks do 1 more damage again.
    melee-specialist: Your physical attacks are at −1 to hit, and do 1 more damage.
    missile-specialist: −1 to hit at long range, and +1 at the others.
    multi-tasker: You may attack two targets, each for half your damage, rounded down but at least 1.
    pain-resistance: Once a battle, ignore a Fire Control critical.
    single-weapon-specialist: An attack that misses by 1 does half damage, rounded down.
  labels:
    gunnery-ballistic: Ballistic Master
    gunnery-laser: Laser Master
    gunnery-missile: Missile Master
    natural-aptitude: Natural Aptitude
