# The classes of ship.

ship.dropship:
  title: DropShips
  source: Against the Bot
  status: reconstructed
  note: Scattered columns rejoined. The Seeker’s crew is a ruling.
  when: Roll for the ship that a search finds.
  dice: 1d20
  rows:
    1: {result: buccaneer, mechs: 0, vehicles: 0, cargo: 2308, crew: 12, hire: 12000}
    2..7: {result: mule, mechs: 0, vehicles: 0, cargo: 8144, crew: 20, hire: 40000}
    8: {result: seeker, mechs: 0, vehicles: 40, cargo: 1632, crew: 20, hire: 45000}
    9..12: {result: gazelle, mechs: 0, vehicles: 15, cargo: 68, crew: 10, hire: 30000}
    13: {result: excalibur, mechs: 12, vehicles: 90, cargo: 440, crew: 50, hire: 300000}
    14..15: {result: leopard, mechs: 4, vehicles: 0, cargo: 34, crew: 9, hire: 40000}
    16..19: {result: union, mechs: 12, vehicles: 0, cargo: 74, crew: 14, hire: 120000}
    20: {result: overlord, mechs: 36, vehicles: 0, cargo: 132, crew: 43, hire: 360000}
  labels: {mechs: ’Mechs, cargo: Cargo tons, hire: Hire a week, value: Class}

ship.jumpship:
  title: JumpShips
  source: Against the Bot
  status: reconstructed
  note: Scattered columns rejoined.
  when: Roll for the ship that a search finds.
  dice: 1d6
  rows:
    1: {result: scout, collars: 1, crew: 17, hire: 70000}
    2..3: {result: merchant, collars: 2, crew: 18, hire: 120000}
    4..6: {result: invader, collars: 3, crew: 24, hire: 150000}
  labels: {hire: Hire a week, value: Class}

ship.hulls:
  title: Ship prices and other bays
  source: kitgen ruling
  status: house
  note: The source gives none of these. The prices are round estimates, so prefer your own books’.
  when: For a ship that the company buys or hires.
  rows:
    buccaneer: {tons: 3500, price: 75000000}
    mule: {tons: 11200, price: 160000000}
    seeker: {tons: 3700, price: 100000000, platoons: 4, light-only: "yes"}
    gazelle: {tons: 2400, price: 96000000}
    excalibur: {tons: 16000, price: 750000000, platoons: 12}
    leopard: {tons: 1900, price: 60000000, fighters: 2}
    union: {tons: 3600, price: 160000000, fighters: 2}
    overlord: {tons: 9700, price: 430000000, fighters: 6}
    scout: {tons: 90000, price: 300000000}
    merchant: {tons: 120000, price: 400000000}
    invader: {tons: 152000, price: 500000000}
  labels: {key: Class, light-only: Light vehicles only}

ship.classes:
  title: Ship classes
  source: MegaMek’s unit files
  status: sourced
  note: A class with no tonnage here has it under “Ship prices and other bays”.
  when: For a ship that comes from a roster or a MegaMek file. One that no search finds is priced by weight, from the nearest that a search does.
  rows:
    achilles: {kind: dropship, year: 2582, tons: 4500, shape: aerodyne}
    avenger: {kind: dropship, year: 2816, tons: 1400, shape: aerodyne}
    behemoth: {kind: dropship, year: 2658, tons: 100000, shape: spheroid}
    broadsword: {kind: dropship, year: 2979, tons: 1900, shape: aerodyne}
    buccaneer: {kind: dropship, year: 2708, shape: aerodyne}
    condor: {kind: dropship, year: 2801, tons: 4500, shape: aerodyne}
    confederate: {kind: dropship, year: 2602, tons: 1900, shape: spheroid}
    excalibur: {kind: dropship, year: 2786, shape: spheroid}
    fortress: {kind: dropship, year: 2613, tons: 6000, shape: spheroid}
    fury: {kind: dropship, year: 2638, tons: 1900, shape: aerodyne}
    gazelle: {kind: dropship, year: 2531, shape: aerodyne}
    intruder: {kind: dropship, year: 2655, tons: 3000, shape: spheroid}
    leopard: {kind: dropship, year: 2537, shape: aerodyne}
    leopard-cv: {label: Leopard CV, kind: dropship, year: 2581, tons: 1900, shape: aerodyne}
    lion: {kind: dropship, year: 2595, tons: 7300, shape: spheroid}
    mammoth: {kind: dropship, year: 2658, tons: 52000, shape: spheroid}
    monarch: {kind: dropship, year: 2759, tons: 5000, shape: aerodyne}
    mule: {kind: dropship, year: 2737, shape: spheroid}
    overlord: {kind: dropship, year: 2762, shape: spheroid}
    overlord-c: {label: Overlord C, kind: dropship, year: 2818, tons: 11600, shape: spheroid}
    seeker: {kind: dropship, year: 2815, shape: spheroid}
    titan: {kind: dropship, year: 2647, tons: 12000, shape: aerodyne}
    triumph: {kind: dropship, year: 2593, tons: 8600, shape: aerodyne}
    union: {kind: dropship, year: 2708, shape: spheroid}
    union-c: {label: Union C, kind: dropship, year: 2829, tons: 4700, shape: spheroid}
    vengeance: {kind: dropship, year: 2682, tons: 11400, shape: aerodyne}
    invader: {kind: jumpship, year: 2631, megamek: Invader Jumpship}
    merchant: {kind: jumpship, year: 2503, megamek: Merchant Jumpship}
    monolith: {kind: jumpship, year: 2776, tons: 430000, megamek: Monolith Jumpship}
    scout: {kind: jumpship, year: 2712, megamek: Scout JumpShip}
    star-lord: {label: Star Lord, kind: jumpship, year: 2590, tons: 274000, megamek: Star Lord JumpShip}
    tramp: {kind: jumpship, year: 2754, tons: 250000, megamek: Tramp JumpShip}
  labels: {key: Class, dropship: DropShip, jumpship: JumpShip, year: First built, megamek: In MegaMek}
