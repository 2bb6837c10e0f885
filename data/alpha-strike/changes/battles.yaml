# Inches, points and a quicker turn. The table’s size follows from the forces, and not the scenario.

battle.*: {without: [width, height, map-bonus]}
big.*: {without: [width, height]}
special.*: {without: [width, height]}
pirates.*: {without: [width, height]}

# A card names no weapons.
big.civilian-riot: {without: [weapons]}

villain.grudge:
  rows: {"0": {conduct: Withdraws once it takes structure damage or a critical hit.}}

pirates.arenas:
  status: house
  when: In inches. Roll the terrain as for any battle.
  rows: {duel: {across: 24, down: 24}, contest: {across: 48, down: 24}}

evening.time:
  rows: {fighter: {value: 0.75}, bystander: {value: 0.25}, most: {value: 12}}

evening.limits:
  without: [approach, race]
  rows:
    pursuit-walk: {label: "Walk that half a lance needs to give chase, or to outrun one"}
    going: {label: Share of its sprint that a unit gains each turn}

fit.terms:
  rows: {race-walk: {label: "In a race, another model is no slower, or has this walk"}}

map.sheets:
  title: Terrain to set out
  when: Agree on the pieces before either side sets up.
  rows:
    hills: A hill to every two square feet, and a few woods
    badlands: Rough ground or a crater to every two square feet
    wetlands: Shallow water over a quarter, and a few woods
    light-urban: Six buildings near the middle, open ground around
    flatlands: Open ground, with three low hills or woods
    wooded: Woods over a third of the table
    heavy-urban: Two buildings to every square foot
    coastal: Water along a side, and a few hills and woods
    mountains: High hills over a third, with passes between
  labels: {value: Pieces}

table.weather:
  without: [piloting]
  source: kitgen ruling
  rows:
    moderate-gale: {attacks: +1 at long range}
    ice-storm: {attacks: +1 at long range}
    strong-gale: {attacks: "+1, or +2 at long range"}
    storm: {attacks: "+2, or +3 at long range"}
    tornado: {attacks: "+3"}
    tornado-f4: {attacks: "+3, and only at short range"}
    heavy-fog: {attacks: +1 beyond short range}

# At thirty of Classic’s points to one PV.
coopers.off-table:
  rows: {enemy: {value: 0.05}, foot: {value: 3}, kills: {value: 50}}

auto.factors:
  rows:
    turret: {label: Stand-in strength of a turret}
    elementals: {label: Stand-in strength of an Elemental Point}

infantry.weapons:
  when: A platoon’s price is that of its weapons plus that of its movement.
