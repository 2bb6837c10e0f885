# Published mapsheets, under the names of MegaMek's boards. Each is 16 hexes by 17.

map.published:
  title: Published mapsheets
  source: kitgen ruling
  status: house
  when: Lay sheets that suit the terrain. The first terrain that a sheet names suits it best.
  rows:
    grassland-2:
      {label: Grassland 2, box: A Game of Armored Combat, suits: "hills, flatlands", back: desert-2}
    grassland-3:
      {label: Grassland 3, box: A Game of Armored Combat, suits: "wooded, flatlands", back: desert-3}
    desert-2:
      {label: Desert 2, box: A Game of Armored Combat, suits: "badlands", back: grassland-2}
    desert-3:
      {label: Desert 3, box: A Game of Armored Combat, suits: "badlands", back: grassland-3}
    grassland-1: {label: Grassland 1, box: Beginner Box, suits: "flatlands, wooded"}
    desert-1: {label: Desert 1, box: Beginner Box, suits: "badlands, flatlands"}
    open-terrain-2: {label: Open Terrain 2, box: Grasslands, suits: "flatlands"}
    open-terrain-3: {label: Open Terrain 3, box: Grasslands, suits: "flatlands"}
    rolling-hills-3: {label: Rolling Hills 3, box: Grasslands, suits: "hills"}
    rolling-hills-4: {label: Rolling Hills 4, box: Grasslands, suits: "hills"}
    foothills-1: {label: Foothills 1, box: Grasslands, suits: "mountains, hills"}
    foothills-2: {label: Foothills 2, box: Grasslands, suits: "mountains, hills"}
    lakes: {label: Lakes, box: Grasslands, suits: "wetlands, coastal"}
    streams: {label: Streams, box: Grasslands, suits: "wetlands, coastal"}
    river-commcenter: {label: River CommCenter, box: Grasslands, suits: "light-urban, coastal"}
    forward-base: {label: Forward Base, box: Grasslands, suits: "light-urban"}
    badlands-1: {label: Badlands 1, box: Deserts, suits: "badlands"}
    badlands-2: {label: Badlands 2, box: Deserts, suits: "badlands"}
    washout-1: {label: Washout 1, box: Deserts, suits: "badlands"}
    washout-2: {label: Washout 2, box: Deserts, suits: "badlands"}
    sand-drift-1: {label: Sand Drift 1, box: Deserts, suits: "flatlands, badlands"}
    sand-drift-2: {label: Sand Drift 2, box: Deserts, suits: "flatlands, badlands"}
    mines-1: {label: Mines 1, box: Deserts, suits: "light-urban, badlands"}
    mines-2: {label: Mines 2, box: Deserts, suits: "light-urban, badlands"}
    oasis: {label: Oasis, box: Deserts, suits: "wetlands"}
    battletech-savannah: {label: BattleTech, box: Savannahs, suits: "flatlands, hills"}
    woodland-savannah: {label: Woodland, box: Savannahs, suits: "wooded"}
    city-ruins-savannah: {label: City Ruins, box: Savannahs, suits: "light-urban"}
    lake-area-savannah: {label: Lake Area, box: Savannahs, suits: "wetlands, coastal"}
    wide-river-savannah: {label: Wide River, box: Savannahs, suits: "coastal"}
    mountain-lake-savannah: {label: Mountain Lake, box: Savannahs, suits: "mountains"}
    sinkhole-1-savannah: {label: Sinkhole 1, box: Savannahs, suits: "badlands"}
    sinkhole-2-savannah: {label: Sinkhole 2, box: Savannahs, suits: "badlands"}
    battletech: {label: BattleTech, box: Map Set 2, suits: "flatlands, hills"}
    scattered-woods: {label: Scattered Woods, box: Map Set 2, suits: "wooded, flatlands"}
    desert-hills: {label: Desert Hills, box: Map Set 2, suits: "badlands, hills"}
    lake-area: {label: Lake Area, box: Map Set 2, suits: "wetlands, coastal"}
    river-valley: {label: River Valley, box: Map Set 2, suits: "coastal, hills"}
    mountain-lake: {label: Mountain Lake, box: Map Set 2, suits: "mountains"}
    city-ruins: {label: City Ruins, box: Map Set 2, suits: "light-urban"}
    rolling-hills-1: {label: Rolling Hills 1, box: Map Set 3, suits: "hills"}
    rolling-hills-2: {label: Rolling Hills 2, box: Map Set 3, suits: "hills"}
    desert-mountain-1: {label: Desert Mountain 1, box: Map Set 3, suits: "mountains, badlands"}
    desert-mountain-2: {label: Desert Mountain 2, box: Map Set 3, suits: "mountains, badlands"}
    desert-sinkhole-1: {label: Desert Sinkhole 1, box: Map Set 3, suits: "badlands"}
    desert-sinkhole-2: {label: Desert Sinkhole 2, box: Map Set 3, suits: "badlands"}
    city-hills-residential-1:
      {label: City Hills Residential 1, box: Map Set 3, suits: "light-urban, heavy-urban"}
    city-hills-residential-2:
      {label: City Hills Residential 2, box: Map Set 3, suits: "light-urban, heavy-urban"}
    heavy-forest-1: {label: Heavy Forest 1, box: Map Set 4, suits: "wooded"}
    heavy-forest-2: {label: Heavy Forest 2, box: Map Set 4, suits: "wooded"}
    river-delta-1: {label: River Delta 1, box: Map Set 4, suits: "wetlands, coastal"}
    river-delta-2: {label: River Delta 2, box: Map Set 4, suits: "wetlands, coastal"}
    city-street-grid-park-1:
      {label: City Street Grid-Park 1, box: Map Set 4, suits: "heavy-urban, light-urban"}
    city-street-grid-park-2:
      {label: City Street Grid-Park 2, box: Map Set 4, suits: "heavy-urban, light-urban"}
    open-terrain-1: {label: Open Terrain 1, box: Map Set 5, suits: "flatlands"}
    open-terrain-2-classic: {label: Open Terrain 2, box: Map Set 5, suits: "flatlands"}
    large-mountain-1: {label: Large Mountain 1, box: Map Set 5, suits: "mountains"}
    large-mountain-2: {label: Large Mountain 2, box: Map Set 5, suits: "mountains"}
    moonscape-1: {label: Moonscape 1, box: Map Set 5, suits: "badlands"}
    moonscape-2: {label: Moonscape 2, box: Map Set 5, suits: "badlands"}
    woodland: {label: Woodland, box: Map Set 6, suits: "wooded"}
    wide-river: {label: Wide River, box: Map Set 6, suits: "coastal"}
    box-canyon: {label: Box Canyon, box: Map Set 6, suits: "mountains, badlands"}
    city-suburbs: {label: City (Suburbs), box: Map Set 6, suits: "light-urban, heavy-urban"}
    city-residential:
      {label: City (Residential), box: Map Set 6, suits: "heavy-urban, light-urban"}
    city-downtown: {label: City (Downtown), box: Map Set 6, suits: "heavy-urban"}
    city-skyscraper: {label: City (Skyscraper), box: Map Set 6, suits: "heavy-urban"}
    coast-1: {label: Coast 1, box: Map Set 7, suits: "coastal"}
    coast-2: {label: Coast 2, box: Map Set 7, suits: "coastal"}
    seaport: {label: Seaport, box: Map Set 7, suits: "coastal, light-urban"}
    military-base-1: {label: Military Base 1, box: Map Set 7, suits: "light-urban, heavy-urban"}
    military-base-2: {label: Military Base 2, box: Map Set 7, suits: "light-urban, heavy-urban"}
  labels: {key: Mapsheet, box: Found in, back: Backs on}

map.alike:
  title: The next best ground
  source: kitgen ruling
  status: house
  when: When you have too few sheets that suit the terrain, take these in order.
  rows:
    hills: mountains, flatlands, wooded
    badlands: hills, mountains, flatlands
    wetlands: coastal, wooded, flatlands
    light-urban: flatlands, hills, wooded
    flatlands: hills, wooded, badlands
    wooded: hills, flatlands, wetlands
    heavy-urban: light-urban, flatlands, hills
    coastal: wetlands, flatlands, wooded
    mountains: hills, badlands, wooded
  labels: {key: Terrain, value: Next best}
