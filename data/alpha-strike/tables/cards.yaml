# What is on a unit’s card, and what its marks amount to.

strike.ranges:
  title: Ranges
  source: Alpha Strike
  status: sourced
  when: Add the modifier to Skill. Only fighters have a damage value at extreme range.
  rows:
    short: {inches: 6, to-hit: 0}
    medium: {inches: 24, to-hit: 2}
    long: {inches: 42, to-hit: 4}
    extreme: {inches: beyond, to-hit: 6}
  labels: {key: Range, inches: "Up to, inches", to-hit: To hit}

strike.criticals:
  title: Critical hits on a card
  source: Alpha Strike
  status: reconstructed
  note: From the cards of public army builders. Turrets and DropShips are kitgen’s ruling.
  when: These stay marked until the unit is repaired. An engine’s last box puts the unit out.
  by: kind
  columns:
    mech:
      engine: {boxes: 2, effect: "Engine: +1 heat"}
      fire-control: {boxes: 4, effect: "Fire control: +2 to hit"}
      mp: {label: MP, boxes: 4, effect: "½ move and TMM"}
      weapons: {boxes: 4, effect: "Weapons: −1 damage"}
    vehicle:
      engine: {boxes: 2, effect: "Engine: ½ move, dmg"}
      fire-control: {boxes: 4, effect: "Fire control: +2 to hit"}
      weapons: {boxes: 4, effect: "Weapons: −1 damage"}
      slowed: {boxes: 2, effect: "Motive: −2″, −1 TMM"}
      mp: {label: MP, boxes: 2, effect: "Motive: ½ move, TMM"}
      immobile: {boxes: 1, effect: "Motive: immobile"}
    fighter:
      engine: {boxes: 2, effect: "Engine: ½ thrust"}
      fire-control: {boxes: 4, effect: "Fire control: +2 to hit"}
      weapons: {boxes: 4, effect: "Weapons: −1 damage"}
      thruster: {boxes: 1, effect: "Thruster: −1 thrust"}
    fixed:
      fire-control: {boxes: 4, effect: "Fire control: +2 to hit"}
      weapons: {boxes: 4, effect: "Weapons: −1 damage"}
  labels: {mech: BattleMech, fixed: Turret or DropShip}

repair.meanings:
  replaces: true
  title: What the states of damage mean
  source: kitgen ruling
  status: house
  when: Give each unit the worst state that fits its card.
  rows:
    light: only armor is marked
    heavy: structure or a critical hit is marked
    crippled: >-
      it is down to half of its structure, rounded up, or has no armor over its only point; or it
      can no longer move, or do damage beyond short range
    inoperable: its structure is gone, or a second engine hit or a dead crew has stopped it
    destroyed: an ammunition explosion or a Unit Destroyed critical left nothing to rebuild
  labels: {key: State, value: Meaning}

strike.old-damage:
  title: Marking damage that was not played
  source: kitgen ruling
  status: house
  when: >-
    For a unit whose damage came by dice, mark these shares of its card. Round armor up and
    structure down.
  rows:
    light: {armor: 1/4, structure: 0}
    heavy: {armor: 1/2, structure: 1/4}
    crippled: {armor: 1, structure: 1/2}
  labels: {key: State}

strike.wounds:
  title: Hits on a crew
  source: kitgen ruling
  status: house
  when: >-
    After a battle, add these to the crew of a unit that has come to this state. They never kill:
    only a Crew Killed critical does.
  rows: {crippled: 1, inoperable: 2, destroyed: 4}
  labels: {key: State, value: Hits}

strike.stand-ins:
  title: Units with no published card
  source: kitgen ruling
  status: house
  when: Use these for any such unit whose figures you lack.
  rows:
    turret: {pv: 7, size: 2, move: 0, tmm: -4, damage: 1/1/1, armor: 2, structure: 2}
    dropship: {label: DropShip, pv: 90, size: 5, move: 0, tmm: -4, damage: 4/4/3, armor: 18, structure: 6}
    infantry: {pv: 7, size: 1, move: 2f, tmm: 0, damage: 1/0/0, armor: 2, structure: 1}
  labels: {key: Unit, pv: PV, tmm: TMM}

strike.rulings:
  title: Turrets and DropShips
  source: kitgen ruling
  status: house
  when: Their cards repeat this.
  rows:
    turret: Immobile, 1″ tall, and fires all round. It takes critical hits as a vehicle, but ignores engine and motive hits.
    dropship: {label: DropShip, value: "Landed: immobile, 6″ across and 6″ tall. It makes two attacks a turn, all round, and takes only these critical hits, on the ’Mech table."}
  labels: {key: Unit, value: Ruling}

strike.estimates:
  title: Estimated figures
  source: kitgen ruling
  status: house
  note: These are the middle figures of each class among Inner Sphere designs up to 3067.
  when: For a model that is on no list. Its Move is twice its walk.
  by: kind
  columns:
    mech:
      light: {pv: 23, size: 1, damage: 2/2/0, armor: 3, structure: 2}
      medium: {pv: 31, size: 2, damage: 3/3/1, armor: 5, structure: 3}
      heavy: {pv: 37, size: 3, damage: 3/3/2, armor: 6, structure: 5}
      assault: {pv: 45, size: 4, damage: 4/4/2, armor: 8, structure: 6}
    other:
      light: {pv: 18, size: 1, damage: 1/1/0, armor: 2, structure: 2}
      medium: {pv: 26, size: 2, damage: 2/2/0, armor: 4, structure: 3}
      heavy: {pv: 28, size: 3, damage: 3/3/1, armor: 6, structure: 3}
      assault: {pv: 36, size: 4, damage: 3/4/2, armor: 7, structure: 4}
  labels: {key: Class, pv: PV, mech: BattleMechs, other: Other units}
