# Missions for one MechWarrior. The enemy is of that 'Mech's class unless a row says otherwise.

special.type:
  title: Special mission
  source: Against the Bot
  status: reconstructed
  note: Blank cells placed as in MekHQ.
  when: Roll when an event calls for one. Cadre Duty and Security Duty read Other.
  dice: 1d20
  by: contract
  columns:
    raid:
      1: officer-duel
      2: ace-duel
      3..6: ambush
      7: civilian-help
      8: allied-traitors
      9..12: prison-break
      13..16: cache-1
      17..20: cache-2
    garrison-duty:
      1..2: officer-duel
      3..4: ace-duel
      5..6: ambush
      7..10: civilian-help
      11..12: allied-traitors
      13..16: cache-1
      17..20: cache-2
    riot-duty:
      1: officer-duel
      2..3: ace-duel
      4..7: ambush
      8: civilian-help
      9..12: allied-traitors
      13..16: cache-1
      17..20: cache-2
    pirate-hunting:
      1: officer-duel
      2..4: ace-duel
      5..7: ambush
      8..11: civilian-help
      12: allied-traitors
      13..16: cache-1
      17..20: cache-2
    other:
      1..2: officer-duel
      3..4: ace-duel
      5..6: ambush
      7..8: civilian-help
      9..10: allied-traitors
      11..12: prison-break
      13..16: cache-1
      17..20: cache-2
  labels: {cache-1: Star League Cache 1, cache-2: Star League Cache 2}

special.officer-duel:
  title: Officer Duel
  source: Against the Bot
  status: sourced
  when: An enemy champion calls out one of the company’s officers.
  rows:
    who: {label: Who goes, value: officer}
    enemies: {label: Enemy ’Mechs, value: 1}
    enemy-shift: {label: "Their class, beside yours", value: 1}
    skill-shift: {label: Their skill level, value: 1}
    destroy: {label: "To win: enemies to destroy", value: 1/1}
    own-zone: {label: You start at, value: edge}
    enemy-zone: {label: The enemy starts at, value: opposite}
    field: {label: The field is kept by, value: winner}
    width: {label: "Map width, in hexes", value: 20}
    height: {label: "Map depth, in hexes", value: 20}
    template: {label: Lie of the land, value: savannah}
    light: {label: Light, value: daylight}
    weather: {label: Weather, value: clear}
  labels:
    officer: An officer
    enemy-shift.1: One heavier
    skill-shift.1: One higher
    1/1: All
    edge: Rolled edge
    opposite: Far edge

special.ace-duel:
  title: Ace Duel
  source: Against the Bot
  status: sourced
  when: An enemy ace wants single combat.
  rows:
    who: {label: Who goes, value: non-officer}
    enemies: {label: Enemy ’Mechs, value: 1}
    enemy-shift: {label: "Their class, beside yours", value: 1}
    skill-shift: {label: Their skill level, value: 1}
    destroy: {label: "To win: enemies to destroy", value: 1/1}
    own-zone: {label: You start at, value: edge}
    enemy-zone: {label: The enemy starts at, value: opposite}
    field: {label: The field is kept by, value: winner}
    width: {label: "Map width, in hexes", value: 20}
    height: {label: "Map depth, in hexes", value: 20}
    template: {label: Lie of the land, value: savannah}
    light: {label: Light, value: daylight}
    weather: {label: Weather, value: clear}
  labels:
    non-officer: Not an officer
    enemy-shift.1: One heavier
    skill-shift.1: One higher
    1/1: All
    edge: Rolled edge
    opposite: Far edge

special.ambush:
  title: Ambush
  source: Against the Bot
  status: sourced
  when: A lone ’Mech is jumped at close quarters.
  rows:
    enemies: {label: Enemy ’Mechs, value: 3}
    enemies-against-light: {label: Enemy ’Mechs against a Light, value: 2}
    enemy-shift: {label: "Their class, beside yours", value: -1}
    destroy: {label: "To win: enemies to destroy", value: 2}
    own-zone: {label: You start at, value: centre}
    enemy-zone: {label: The enemy starts at, value: centre}
    field: {label: The field is kept by, value: winner}
    width: {label: "Map width, in hexes", value: 20}
    height: {label: "Map depth, in hexes", value: 20}
  labels:
    enemy-shift.-1: One lighter

special.civilian-help:
  title: Civilian Help
  source: Against the Bot
  status: sourced
  when: An officer stands between the locals and a raiding party.
  rows:
    who: {label: Who goes, value: officer}
    enemies: {label: Enemy ’Mechs, value: 3}
    civilians: {label: Friendly civilians, value: 4}
    destroy: {label: "To win: enemies to destroy", value: 2}
    keep-civilians: {label: "To win: civilians kept alive", value: 1}
    bonus-per-civilian: {label: Bonus rolls per civilian saved, value: 1}
    own-zone: {label: You start at, value: edge}
    enemy-zone: {label: The enemy starts at, value: opposite}
    field: {label: The field is kept by, value: winner}
    width: {label: "Map width, in hexes", value: 20}
    height: {label: "Map depth, in hexes", value: 20}
  labels:
    officer: An officer
    edge: Rolled edge
    opposite: Far edge

special.allied-traitors:
  title: Allied Traitors
  source: Against the Bot
  status: sourced
  when: Two of the employer’s MechWarriors change sides.
  rows:
    enemies: {label: Enemy ’Mechs, value: 2}
    enemy-from: {label: They come from, value: allies}
    destroy: {label: "To win: enemies to destroy", value: 1/1}
    own-zone: {label: You start at, value: centre}
    enemy-zone: {label: The enemy starts at, value: centre}
    field: {label: The field is kept by, value: winner}
    width: {label: "Map width, in hexes", value: 20}
    height: {label: "Map depth, in hexes", value: 20}
  labels:
    1/1: All

special.prison-break:
  title: Prison Break
  source: Against the Bot
  status: sourced
  when: The company holds the field only if every guard is destroyed in time.
  rows:
    classes: {label: Classes that may go, value: LM}
    enemies: {label: Enemy ’Mechs, value: 3}
    civilians: {label: Friendly civilians, value: 4}
    civilians-are: {label: They are, value: prisoners}
    keep-civilians: {label: "To win: civilians kept alive", value: 1}
    turns: {label: "To win: turns to survive", value: 8}
    bonus-per-civilian: {label: Bonus rolls per civilian saved, value: 1}
    bonus-in-defeat: {label: Earned in defeat too, value: "yes"}
    own-zone: {label: You start at, value: centre}
    enemy-zone: {label: The enemy starts at, value: edge}
    field: {label: The field is kept by, value: defender}
    width: {label: "Map width, in hexes", value: 20}
    height: {label: "Map depth, in hexes", value: 30}
    odds: {label: Modifier off the table, value: 2}
  labels:
    LM: Light or Medium
    edge: Rolled edge
    field.defender: The guards

special.cache-1:
  title: Star League Cache 1
  source: Against the Bot
  status: sourced
  when: A Green pilot starts up the find while the enemy closes in.
  rows:
    cache: {label: The Star League ’Mech is, value: ally}
    enemies: {label: Enemy ’Mechs, value: 3}
    destroy: {label: "To win: enemies to destroy", value: 1/1}
    own-zone: {label: You start at, value: centre}
    enemy-zone: {label: The enemy starts at, value: north}
    field: {label: The field is kept by, value: winner}
    width: {label: "Map width, in hexes", value: 20}
    height: {label: "Map depth, in hexes", value: 35}
    template: {label: Lie of the land, value: brian-cache}
  labels:
    1/1: All
    brian-cache: Brian Cache

special.cache-2:
  title: Star League Cache 2
  source: Against the Bot
  status: sourced
  when: The enemy got there first, and is in the cockpit.
  rows:
    cache: {label: The Star League ’Mech is, value: enemy}
    destroy: {label: "To win: enemies to destroy", value: 1/1}
    own-zone: {label: You start at, value: north}
    enemy-zone: {label: The enemy starts at, value: south}
    field: {label: The field is kept by, value: winner}
    width: {label: "Map width, in hexes", value: 20}
    height: {label: "Map depth, in hexes", value: 35}
    template: {label: Lie of the land, value: brian-cache}
  labels:
    1/1: All
    brian-cache: Brian Cache

special.duellist:
  title: Duellists
  source: Against the Bot and kitgen
  status: house
  when: For when there is no higher skill level or heavier class to go to.
  rows:
    gunnery: {label: Gunnery above Elite, value: 1}
    piloting: {label: Piloting above Elite, value: 2}
    against-assault: {label: "Against an Assault ’Mech, each skill is better by", value: 1}

special.cache:
  title: What the cache holds
  source: Against the Bot
  status: sourced
  when: Roll on the day. A primitive ’Mech is the company’s to keep, with no battle.
  dice: 1d6
  by: mission
  columns:
    cache-1: {1: primitive, 2..5: star-league, 6: royal}
    cache-2: {1..5: star-league, 6: royal}

special.claim:
  title: The employer’s claim
  source: Against the Bot
  status: sourced
  when: For a Star League ’Mech won from a cache.
  rows:
    through: {label: The last year in which it is claimed, value: 3050}
    breaches: {label: Minor breaches for keeping it, value: 1}

special.royal:
  title: Royal ’Mechs
  source: kitgen
  status: house
  when: Roll for a Royal find, in the column for its class.
  dice: 1d4
  by: weight
  columns:
    light:
      1: {result: Locust LCT-1Vb, tons: 20, year: 2610}
      2: {result: Thorn THE-Nb, tons: 20, year: 2743}
      3: {result: Mongoose MON-66b, tons: 25, year: 2740}
      4: {result: Hermes HER-1Sb, tons: 30, year: 2740}
    medium:
      1: {result: Sentinel STN-3Lb, tons: 40, year: 2715}
      2: {result: Crab CRB-27b, tons: 50, year: 2719}
      3: {result: Kintaro KTO-19b, tons: 55, year: 2731}
      4: {result: Shadow Hawk SHD-2Hb, tons: 55, year: 2752}
    heavy:
      1: {result: Thunderbolt TDR-5Sb, tons: 65, year: 2753}
      2: {result: Archer ARC-2Rb, tons: 70, year: 2752}
      3: {result: Warhammer WHM-6Rb, tons: 70, year: 2599}
      4: {result: Black Knight BL-6b-KNT, tons: 75, year: 2751}
    assault:
      1: {result: Thug THG-11Eb, tons: 80, year: 2760}
      2: {result: Stalker STK-3Fb, tons: 85, year: 2705}
      3: {result: Highlander HGN-732b, tons: 90, year: 2598}
      4: {result: King Crab KGC-000b, tons: 100, year: 2743}
