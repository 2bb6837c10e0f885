# The battlefield.

map.terrain:
  title: Terrain
  source: Against the Bot
  status: sourced
  when: Roll for each battle. Reroll terrain that the battle forbids.
  next: map.template
  dice: 2d6
  rows:
    2: hills
    3: badlands
    4: wetlands
    5: light-urban
    6: hills
    7: flatlands
    8: wooded
    9: heavy-urban
    10: coastal
    11: wooded
    12: mountains
  labels: {value: Terrain}

map.base-terrain:
  title: Terrain of a base
  source: kitgen ruling
  status: house
  when: Roll here instead for a Base Attack.
  dice: 1d6
  rows: {1..3: light-urban, 4..6: heavy-urban}
  labels: {value: Terrain}

map.sheets:
  title: Mapsheets to choose
  source: kitgen ruling
  status: house
  when: What to look for on your shelf.
  rows:
    hills: Rolling hills
    badlands: Desert, craters or rough ground
    wetlands: Lakes and marsh
    light-urban: One town sheet, open ground around
    flatlands: Open ground
    wooded: Forest
    heavy-urban: City on every sheet
    coastal: River or shore
    mountains: Peaks and canyons
  labels: {key: Terrain, value: Mapsheets}

map.template:
  title: Lie of the land
  source: Against the Bot
  status: reconstructed
  note: Scattered columns rejoined; MekHQ agrees.
  when: Roll once more to describe the terrain.
  next: map.size
  dice: 1d6
  by: terrain
  columns:
    badlands:
      1: sandy-valley
      2: rocky-valley
      3: light-craters
      4: heavy-craters
      5: rubble-mountain
      6: cliffs
    coastal:
      1: river-huge
      2: woods-river
      3: sandy-river
      4: rubble-river
      5: seaport
      6: river-wetlands
    flatlands:
      1: savannah
      2: dust-bowl
      3: sandy-hills
      4: town-ruin
      5: town-generic
      6: some-trees
    heavy-urban:
      1: fortress-city
      2: fortress-city
      3: town-concrete
      4: town-concrete
      5: city-high
      6: city-dense
    hills:
      1: sandy-hills
      2: hills-craters
      3: hills
      4: wooded-hills
      5: cliffs
      6: town-hills
    light-urban:
      1: town-mining
      2: town-wooded
      3: town-generic
      4: town-farming
      5: town-ruin
      6: town-mountain
    mountains:
      1: mountain-lake
      2: cliffs-lake
      3: rubble-mountain
      4: cliffs
      5: mountain-medium
      6: mountain-high
    wetlands:
      1: muddy-swamp
      2: lake-marsh
      3: lake-high
      4: wooded-lake
      5: swamp
      6: wooded-swamp
    wooded:
      1: some-trees
      2: wooded-lake
      3: woods-medium
      4: wooded-hills
      5: woods-deep
      6: wooded-valley
  labels:
    river-huge: Wide River
    woods-river: Wooded River
    rubble-river: River and Rubble
    rubble-mountain: Mountain Rubble
    town-ruin: Ruined Town
    town-generic: Town
    town-concrete: Paved Town
    town-hills: Hill Town
    town-mining: Mining Town
    town-wooded: Wooded Town
    town-farming: Farming Town
    town-mountain: Mountain Town
    city-high: High-rise City
    city-dense: Dense City
    hills-craters: Cratered Hills
    cliffs-lake: Lake and Cliffs
    mountain-medium: Mountains
    mountain-high: High Mountains
    lake-marsh: Lake and Marsh
    lake-high: Large Lake
    woods-medium: Woodland
    woods-deep: Deep Woods

map.fixed:
  title: Fixed ground
  source: kitgen ruling
  status: house
  when: The terrain of a battle that names its own lie of the land.
  rows:
    savannah: flatlands
    brian-cache: light-urban
    ally-rescue: light-urban
    convoy: wooded
  labels: {key: Lie of the land, value: Terrain}

map.size:
  title: Map size
  source: Against the Bot
  status: sourced
  when: >-
    Roll unless the battle fixes its map. Then add hexes for every lance that starts, on either
    side.
  next: table.mapsheets
  dice: 1d20
  rows:
    1..5: {result: 20x10, label: 20 × 10, width: 20, height: 10}
    6..10: {result: 10x20, label: 10 × 20, width: 10, height: 20}
    11..12: {result: 30x10, label: 30 × 10, width: 30, height: 10}
    13..14: {result: 10x30, label: 10 × 30, width: 10, height: 30}
    15..18: {result: 20x20, label: 20 × 20, width: 20, height: 20}
    19: {result: 40x10, label: 40 × 10, width: 40, height: 10}
    20: {result: 10x40, label: 10 × 40, width: 10, height: 40}
  labels: {value: Hexes}

table.mapsheets:
  title: Hexes and mapsheets
  source: Against the Bot and kitgen
  status: house
  when: For sizing the map and laying it out.
  rows:
    per-lance: {label: Hexes added each way for each lance, value: 5}
    least: {label: Smallest side, value: 20}
    sheet-width: {label: Hexes across a mapsheet, value: 16}
    sheet-height: {label: Hexes down a mapsheet, value: 17}
    edge-rows: {label: Rows in an edge zone, value: 3}
    centre: {label: "The centre zone’s share of the map, each way", value: 1/3}

map.start:
  title: Starting edge
  source: Against the Bot
  status: sourced
  when: Roll for the attacker when a battle says “rolled edge”. Reroll Centre and Anywhere.
  dice: 1d10
  rows:
    1: north
    2: north-east
    3: east
    4: south-east
    5: south
    6: south-west
    7: west
    8: north-west
    9: centre
    10: anywhere
  labels:
    north-east: North-east
    south-east: South-east
    south-west: South-west
    north-west: North-west

map.light:
  title: Light
  source: Against the Bot
  status: sourced
  when: Roll for each battle. The modifier applies without a searchlight.
  next: map.weather
  dice: 1d10
  rows:
    1..5: {result: daylight, to-hit: 0}
    6..7: {result: dusk, label: Dusk or dawn, to-hit: 1}
    8: {result: full-moon, label: Full moon, to-hit: 2}
    9: {result: moonless-night, label: Moonless night, to-hit: 3}
    10: {result: pitch-black, label: Pitch black, to-hit: 4}
  labels: {to-hit: To hit, value: Light}

map.weather:
  title: Weather
  source: Against the Bot
  status: sourced
  when: Roll for each battle. Unless it is clear, roll its strength.
  next: map.weather-strength
  dice: 1d10
  rows: {1..5: clear, 6: rain, 7: snow, 8: gale, 9: storm, 10: fog}
  labels: {value: Weather}

map.weather-strength:
  title: Strength of the weather
  source: Against the Bot
  status: reconstructed
  note: Scattered columns rejoined; MekHQ agrees.
  when: Reroll weather that is too much for any unit in the battle.
  next: table.weather
  dice: 1d6
  by: weather
  columns:
    rain: {1..3: light-rain, 4..5: moderate-rain, 6: heavy-rain}
    snow: {1..3: light-snow, 4..5: moderate-snow, 6: heavy-snow}
    gale: {1..3: light-gale, 4..5: moderate-gale, 6: strong-gale}
    storm: {1: storm, 2: torrential-downpour, 3: sleet, 4: ice-storm, 5: tornado, 6: tornado-f4}
    fog: {1..4: light-fog, 5..6: heavy-fog}
  labels: {tornado: Tornado F1–F3}

table.weather:
  title: What the weather does
  source: Tactical Operations
  status: house
  when: A reminder of the modifiers. Weather that is not listed has none.
  rows:
    light-rain: {attacks: +1 for conventional infantry, worst: 0}
    light-snow: {attacks: +1 for conventional infantry, worst: 0}
    moderate-rain: {worst: 1, attacks: "+1"}
    moderate-snow: {worst: 1, attacks: "+1"}
    sleet: {worst: 1, attacks: "+1"}
    heavy-rain: {worst: 1, attacks: "+1", piloting: "+1"}
    heavy-snow: {worst: 1, attacks: "+1", piloting: "+1"}
    torrential-downpour: {worst: 2, attacks: "+2", piloting: "+2"}
    moderate-gale: {worst: 1, attacks: missiles +1}
    ice-storm: {worst: 1, attacks: missiles +1}
    strong-gale: {worst: 2, attacks: "ballistic +1, missiles +2", piloting: "+1"}
    storm: {worst: 3, attacks: "ballistic +2, missiles +3", piloting: "+3", too-much-for: infantry}
    tornado:
      label: Tornado F1–F3
      worst: 3
      attacks: energy +2, ballistic +3, no missiles
      piloting: "+3"
      too-much-for: infantry, hover, vtol
    tornado-f4:
      worst: 3
      attacks: energy +3, nothing else fires
      piloting: "+5"
      too-much-for: infantry, vehicle, vtol, battle-armor, fighter, turret, dropship
    heavy-fog: {worst: 1, attacks: energy +1}
  labels:
    key: Weather
    attacks: To hit
    worst: Counts as
    too-much-for: Too much for
    too-much-for.infantry: infantry
    "too-much-for.infantry, hover, vtol": "infantry, hovercraft, VTOLs"
    "too-much-for.infantry, vehicle, vtol, battle-armor, fighter, turret, dropship": all but ’Mechs
