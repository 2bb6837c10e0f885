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

company.abilities:
  title: Special ability
  source: Against the Bot
  status: sourced
  when: >-
    Roll for each ability. One that the warrior has, or has outgrown, gives a point of Edge instead.
  dice: 1d100
  rows:
    1..10: {result: dodge, xp: 20}
    11..20: {result: iron-man, xp: 20}
    21..30: {result: hopping-jack, xp: 20, needs: jump-jets}
    31..40: {result: melee-specialist, xp: 20, needs: melee}
    41..50: {result: pain-resistance, xp: 20}
    51..60: {result: single-weapon-specialist, xp: 20, needs: that-weapon}
    61..65: {result: hot-dog, xp: 40}
    66..70: {result: maneuvering-ace, xp: 40, needs: speed}
    71..74: {result: ballistic-specialist, xp: 40, needs: ballistic}
    75..78: {result: laser-specialist, xp: 40, needs: energy}
    79..82: {result: missile-specialist, xp: 40, needs: missile}
    83..86: {result: multi-tasker, xp: 40}
    87..88: {result: blind-fighter, xp: 60}
    89..90: {result: weathered, xp: 60}
    91..92: {result: all-weather, xp: 60}
    93..94: {result: jumping-jack, xp: 60, needs: jump-jets}
    95..96: {result: oblique-attacker, xp: 60, needs: indirect}
    97..98: {result: sniper, xp: 60, needs: long-range}
    99: natural-aptitude
    100: tactical-genius
  labels:
    multi-tasker: Multi-Tasker
    natural-aptitude: Natural Aptitude (Gunnery)
    value: Ability
    xp: XP
    needs: To buy it

company.ability-upgrades:
  title: Abilities that build on others
  source: Against the Bot
  status: sourced
  when: The price for a warrior who has the earlier ability.
  rows:
    melee-master: {after: melee-specialist, xp: 20, replaces: "no"}
    jumping-jack: {after: hopping-jack, xp: 40, replaces: "yes"}
    gunnery-ballistic: {after: ballistic-specialist, xp: 40, replaces: "yes"}
    gunnery-laser: {after: laser-specialist, xp: 40, replaces: "yes"}
    gunnery-missile: {after: missile-specialist, xp: 40, replaces: "yes"}
  labels:
    key: Ability
    xp: XP
    replaces: Replaces it
    gunnery-ballistic: Gunnery/Ballistic
    gunnery-laser: Gunnery/Laser
    gunnery-missile: Gunnery/Missile

company.ability-effects:
  title: What the abilities do
  source: kitgen’s summary of the abilities as MegaMek plays them
  status: house
  when: In a battle. Briefings print those of the pilots who fight.
  rows:
    all-weather: Weather adds nothing to your Piloting rolls.
    ballistic-specialist: −1 to hit with ballistic weapons, and +1 with all others.
    blind-fighter: Take 1 off any to-hit penalty for darkness.
    dodge: "Give up your physical attack, and those against you are at +2. Say so when you fire."
    edge: Each point, once a battle, rerolls a head hit, a through-armour critical or a blackout.
    gunnery-ballistic: −1 to hit with ballistic weapons.
    gunnery-laser: −1 to hit with energy weapons.
    gunnery-missile: −1 to hit with missiles.
    hopping-jack: Jumping adds 2 to your to-hit numbers, not 3.
    hot-dog: Every roll to avoid an effect of heat is 1 easier.
    iron-man: An ammunition explosion gives you one hit, not two.
    jumping-jack: Jumping adds 1 to your to-hit numbers, not 3.
    laser-specialist: −1 to hit with energy weapons, and +1 with all others.
    maneuvering-ace: You may sidestep as a quad does, and rolls against skidding are 1 easier.
    melee-master: One more punch, kick or club attack each turn, at the same target.
    melee-specialist: Your physical attacks are at −1 to hit, and do 1 more damage.
    missile-specialist: −1 to hit with missiles, and +1 with all other weapons.
    multi-tasker: Take 1 off the penalty for a secondary target.
    natural-aptitude: Roll 3d6 to hit, and keep the best two.
    natural-aptitude-piloting: Roll 3d6 for Piloting, and keep the best two.
    oblique-attacker: Take 1 off the penalty for indirect fire.
    pain-resistance: +1 on consciousness rolls, and an ammunition explosion gives you only one hit.
    single-weapon-specialist: −2 to hit with one model of weapon, chosen for good.
    sniper: "Range modifiers are halved: +1 at medium range, and +2 at long."
    tactical-genius: Once a turn your side may reroll initiative, and must keep the new roll.
    weathered: Take 1 off any to-hit penalty for weather.
  labels:
    key: Ability
    value: Effect
    all-weather: All Weather
    gunnery-ballistic: Gunnery/Ballistic
    gunnery-laser: Gunnery/Laser
    gunnery-missile: Gunnery/Missile
    multi-tasker: Multi-Tasker
    natural-aptitude: Natural Aptitude (Gunnery)
    natural-aptitude-piloting: Natural Aptitude (Piloting)

company.ability-needs:
  title: What an ability needs
  source: Against the Bot
  status: sourced
  when: The buyer’s ’Mech must have one of these.
  rows:
    jump-jets: {label: Jump jets, jump: 1}
    speed: {walk: 6}
    melee: {weapons: "melee, hand, sword, hatchet"}
    ballistic: {weapons: "ballistic, autocannon, ac, lb-10-x, gauss, machine-gun"}
    energy: {weapons: "energy, laser, ppc, flamer"}
    missile: {weapons: "missile, lrm, srm, mrm"}
    indirect: {weapons: "lrm, artillery"}
    long-range:
      label: Range 15 or more
      weapons: "long-range, lrm, mrm, ppc, gauss, large-laser, ac-2, ac-5, ac-10, lb-10-x"
  labels: {key: Need}

company.origin:
  title: Origin
  source: Against the Bot
  status: sourced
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
    3056..:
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
