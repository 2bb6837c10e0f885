# Special abilities.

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
