# Combat vehicles and VTOLs, by MegaMek name. Prices exclude ammunition.
# `ammo: 0` marks a model that carries none.
# `estimated: [price]` marks a price of kitgen’s own: the median for the chassis, or else the median
# by the ton for models of its kind, technology and weight, built from 3050 on.
# The figures are facts of the game, checked against MegaMek's data by The MegaMek Team.

# Light
Balac Strike VTOL: {chassis: Balac Strike VTOL, kind: vtol, motive: vtol, tons: 25, year: 3079, bv: 1271, price: 2695000, walk: 11, jump: 0, tech: clan, aliases: [Balac]}
Cavalry Attack Helicopter: {chassis: Cavalry Attack Helicopter, kind: vtol, motive: vtol, tons: 25, year: 3054, bv: 503, price: 606528, walk: 10, jump: 0, tech: introductory, aliases: [Cavalry]}
Donar Assault Helicopter: {chassis: Donar Assault Helicopter, kind: vtol, motive: vtol, tons: 21, year: 3017, bv: 915, price: 935000, walk: 9, jump: 0, tech: clan, aliases: [Donar]}
Ferret Light Scout VTOL: {chassis: Ferret Light Scout VTOL, kind: vtol, motive: vtol, tons: 5, year: 2904, bv: 58, price: 49097, walk: 15, jump: 0, tech: introductory, aliases: [Ferret]}
Fox Armored Car: {chassis: Fox Armored Car, kind: vehicle, motive: hover, tons: 20, year: 3084, bv: 549, price: 1791300, walk: 14, jump: 0, tech: advanced, ammo: 0}
Galleon Light Tank GAL-100: {chassis: Galleon Light Tank, kind: vehicle, motive: tracked, tons: 30, year: 2692, bv: 309, price: 331500, walk: 6, jump: 0, tech: introductory, ammo: 0, aliases: [Galleon]}
Galleon Light Tank GAL-102: {chassis: Galleon Light Tank, kind: vehicle, motive: tracked, tons: 30, year: 3048, bv: 651, price: 1205750, walk: 7, jump: 0, tech: advanced, ammo: 0}
Harasser Missile Platform: {chassis: Harasser Missile Platform, kind: vehicle, motive: hover, tons: 25, year: 2811, bv: 413, price: 480000, walk: 10, jump: 0, tech: introductory, aliases: [Harasser]}
Hawk Moth Gunship: {chassis: Hawk Moth Gunship, kind: vtol, motive: vtol, tons: 25, year: 3060, bv: 492, price: 861667, walk: 8, jump: 0, tech: advanced, aliases: [Hawk Moth]}
Hunter Light Support Tank: {chassis: Hunter Light Support Tank, kind: vehicle, motive: tracked, tons: 35, year: 2937, bv: 648, price: 1054125, walk: 5, jump: 0, tech: introductory, aliases: [Hunter]}
Hunter Light Support Tank (3054 Upgrade): {chassis: Hunter Light Support Tank, kind: vehicle, motive: tracked, tons: 35, year: 3054, bv: 641, price: 1365750, walk: 4, jump: 0, tech: advanced}
J. Edgar Light Hover Tank: {chassis: J. Edgar Light Hover Tank, kind: vehicle, motive: hover, tons: 25, year: 2722, bv: 544, price: 688750, walk: 11, jump: 0, tech: introductory, aliases: [J. Edgar]}
Karnov UR Transport: {chassis: Karnov UR Transport, kind: vtol, motive: vtol, tons: 30, year: 2600, bv: 125, price: 550000, walk: 11, jump: 0, tech: introductory, ammo: 0, aliases: [Karnov]}
Lightning Attack Hovercraft: {chassis: Lightning Attack Hovercraft, kind: vehicle, motive: hover, tons: 35, year: 2696, bv: 510, price: 1470500, walk: 11, jump: 0, tech: advanced, aliases: [Lightning]}
MASH Truck: {chassis: MASH Truck, kind: vehicle, motive: wheeled, tons: 20, year: 2671, bv: 220, price: 304333, walk: 5, jump: 0, tech: advanced, ammo: 0, aliases: [MASH]}
Main Gauche Light Support Tank: {chassis: Main Gauche Light Support Tank, kind: vehicle, motive: tracked, tons: 30, year: 3064, bv: 464, price: 806000, walk: 4, jump: 0, tech: advanced, aliases: [Main Gauche]}
Minion Advanced Tactical Vehicle: {chassis: Minion Advanced Tactical Vehicle, kind: vehicle, motive: hover, tons: 20, year: 3064, bv: 456, price: 870333, walk: 9, jump: 0, tech: advanced, ammo: 0, aliases: [Minion]}
Mobile Headquarters: {chassis: Mobile Headquarters, kind: vehicle, motive: wheeled, tons: 25, year: 2620, bv: 319, price: 392812, walk: 6, jump: 0, tech: advanced, ammo: 0, aliases: [Mobile HQ]}
Packrat LRPV PKR-T5: {chassis: Packrat LRPV, kind: vehicle, motive: wheeled, tons: 20, year: 2650, bv: 344, price: 349250, walk: 7, jump: 0, tech: introductory, aliases: [Packrat]}
Pegasus Scout Hover Tank: {chassis: Pegasus Scout Hover Tank, kind: vehicle, motive: hover, tons: 35, year: 2791, bv: 640, price: 802825, walk: 8, jump: 0, tech: introductory, aliases: [Pegasus]}
Pegasus Scout Hover Tank (3058 Upgrade): {chassis: Pegasus Scout Hover Tank, kind: vehicle, motive: hover, tons: 35, year: 3058, bv: 706, price: 2068333, walk: 9, jump: 0, tech: advanced}
Plainsman Medium Hovertank: {chassis: Plainsman Medium Hovertank, kind: vehicle, motive: hover, tons: 35, year: 3030, bv: 600, price: 733833, walk: 9, jump: 0, tech: introductory, aliases: [Plainsman]}
Saladin Assault Hover Tank: {chassis: Saladin Assault Hover Tank, kind: vehicle, motive: hover, tons: 35, year: 2942, bv: 596, price: 1173000, walk: 8, jump: 0, tech: introductory, aliases: [Saladin]}
Saladin Mk II HCV: {chassis: Saladin Mk II HCV, kind: vehicle, motive: hover, tons: 35, year: 3137, bv: 862, price: 1803417, walk: 10, jump: 0, tech: advanced, aliases: [Saladin Mk II]}
Saracen Medium Hover Tank: {chassis: Saracen Medium Hover Tank, kind: vehicle, motive: hover, tons: 35, year: 2932, bv: 673, price: 665125, walk: 8, jump: 0, tech: introductory, aliases: [Saracen]}
Savannah Master Hovercraft: {chassis: Savannah Master Hovercraft, kind: vehicle, motive: hover, tons: 5, year: 3025, bv: 215, price: 91667, walk: 13, jump: 0, tech: introductory, ammo: 0, aliases: [Savannah Master]}
Scimitar Medium Hover Tank: {chassis: Scimitar Medium Hover Tank, kind: vehicle, motive: hover, tons: 35, year: 2937, bv: 532, price: 673625, walk: 8, jump: 0, tech: introductory, aliases: [Scimitar]}
Scimitar Mk II HCV: {chassis: Scimitar Mk II HCV, kind: vehicle, motive: hover, tons: 35, year: 3105, bv: 631, price: 1576042, walk: 10, jump: 0, tech: advanced, aliases: [Scimitar Mk II]}
Scorpion Light Tank: {chassis: Scorpion Light Tank, kind: vehicle, motive: tracked, tons: 25, year: 2807, bv: 306, price: 320833, walk: 4, jump: 0, tech: introductory, aliases: [Scorpion Tank]}
Shandra Advanced Scout Vehicle: {chassis: Shandra Advanced Scout Vehicle, kind: vehicle, motive: wheeled, tons: 25, year: 3089, bv: 417, price: 743906, walk: 8, jump: 0, tech: advanced, aliases: [Shandra]}
Skanda Light Tank: {chassis: Skanda Light Tank, kind: vehicle, motive: tracked, tons: 35, year: 3094, bv: 1078, price: 3944250, walk: 7, jump: 0, tech: clan, aliases: [Skanda]}
Skulker Wheeled Scout Tank: {chassis: Skulker Wheeled Scout Tank, kind: vehicle, motive: wheeled, tons: 20, year: 2659, bv: 314, price: 188100, walk: 7, jump: 0, tech: introductory, ammo: 0, aliases: [Skulker]}
Striker Light Tank: {chassis: Striker Light Tank, kind: vehicle, motive: wheeled, tons: 35, year: 3006, bv: 564, price: 464615, walk: 5, jump: 0, tech: introductory, aliases: [Striker]}
Svantovit Infantry Fighting Vehicle: {chassis: Svantovit Infantry Fighting Vehicle, kind: vehicle, motive: hover, tons: 35, year: 2870, bv: 698, price: 1267917, walk: 10, jump: 0, tech: clan, aliases: [Svantovit]}
Tamerlane Strike Sled: {chassis: Tamerlane Strike Sled, kind: vehicle, motive: hover, tons: 20, year: 3071, bv: 403, price: 558833, walk: 12, jump: 0, tech: advanced, aliases: [Tamerlane]}
Warrior Attack Helicopter H-7: {chassis: Warrior Attack Helicopter, kind: vtol, motive: vtol, tons: 21, year: 2957, bv: 295, price: 515950, walk: 9, jump: 0, tech: advanced, aliases: [Warrior H-7]}
Warrior Attack Helicopter H-8: {chassis: Warrior Attack Helicopter, kind: vtol, motive: vtol, tons: 20, year: 3054, bv: 419, price: 600000, walk: 10, jump: 0, tech: advanced}
Yasha VTOL: {chassis: Yasha VTOL, kind: vtol, motive: vtol, tons: 30, year: 3085, bv: 799, price: 2755000, walk: 7, jump: 0, tech: advanced, aliases: [Yasha]}
Yellow Jacket Gunship: {chassis: Yellow Jacket Gunship, kind: vtol, motive: vtol, tons: 30, year: 3058, bv: 782, price: 1040000, walk: 6, jump: 0, tech: advanced, aliases: [Yellow Jacket]}
Zorya Light Tank: {chassis: Zorya Light Tank, kind: vehicle, motive: tracked, tons: 35, year: 2842, bv: 562, price: 1183500, walk: 4, jump: 0, tech: clan, aliases: [Zorya]}

# Medium
Bellona Hover Tank: {chassis: Bellona Hover Tank, kind: vehicle, motive: hover, tons: 45, year: 3070, bv: 1018, price: 2199250, walk: 9, jump: 0, tech: clan, aliases: [Bellona]}
Condor Heavy Hover Tank: {chassis: Condor Heavy Hover Tank, kind: vehicle, motive: hover, tons: 50, year: 2564, bv: 653, price: 1219000, walk: 8, jump: 0, tech: introductory, aliases: [Condor]}
Condor Multi-Purpose Tank: {chassis: Condor Multi-Purpose Tank, kind: vehicle, motive: tracked, tons: 50, year: 3083, bv: 811, price: 6870000, walk: 6, jump: 0, tech: advanced}
Demon Medium Tank: {chassis: Demon Medium Tank, kind: vehicle, motive: wheeled, tons: 45, year: 3077, bv: 454, price: 1442438, walk: 7, jump: 0, tech: advanced, aliases: [Demon]}
Drillson Heavy Hover Tank: {chassis: Drillson Heavy Hover Tank, kind: vehicle, motive: hover, tons: 50, year: 3025, bv: 949, price: 2383333, walk: 9, jump: 0, tech: introductory, aliases: [Drillson]}
Enyo Strike Tank: {chassis: Enyo Strike Tank, kind: vehicle, motive: tracked, tons: 55, year: 3063, bv: 1504, price: 8796250, walk: 6, jump: 0, tech: clan, aliases: [Enyo]}
Epona Pursuit Tank Prime: {chassis: Epona Pursuit Tank, kind: vehicle, motive: hover, tons: 50, year: 2884, bv: 1477, price: 3471667, walk: 9, jump: 0, tech: clan, omni: true, aliases: [Epona Pursuit Tank, Epona]}
Fulcrum Heavy Hovertank: {chassis: Fulcrum Heavy Hovertank, kind: vehicle, motive: hover, tons: 50, year: 3057, bv: 1167, price: 8615667, walk: 10, jump: 0, tech: advanced, aliases: [Fulcrum]}
Giggins APC: {chassis: Giggins APC, kind: vehicle, motive: wheeled, tons: 40, year: 3085, bv: 476, price: 1232000, walk: 6, jump: 0, tech: advanced, aliases: [Giggins]}
Goblin II Infantry Support Vehicle: {chassis: Goblin II Infantry Support Vehicle, kind: vehicle, motive: tracked, tons: 45, year: 3068, bv: 839, price: 1703750, walk: 4, jump: 0, tech: advanced, aliases: [Goblin II]}
Goblin Infantry Support Vehicle: {chassis: Goblin Infantry Support Vehicle, kind: vehicle, motive: tracked, tons: 45, year: 3053, bv: 790, price: 1696500, walk: 4, jump: 0, tech: advanced}
Goblin Medium Tank: {chassis: Goblin Medium Tank, kind: vehicle, motive: tracked, tons: 45, year: 2500, bv: 555, price: 606825, walk: 4, jump: 0, tech: introductory, aliases: [Goblin]}
Goblin Medium Tank (LRM): {chassis: Goblin Medium Tank, kind: vehicle, motive: tracked, tons: 45, year: 2500, bv: 656, price: 717750, walk: 4, jump: 0, tech: introductory}
Hasek Mechanized Combat Vehicle: {chassis: Hasek Mechanized Combat Vehicle, kind: vehicle, motive: tracked, tons: 40, year: 3101, bv: 841, price: 2954000, walk: 5, jump: 0, tech: advanced, ammo: 0, aliases: [Hasek]}
Hetzer Wheeled Assault Gun: {chassis: Hetzer Wheeled Assault Gun, kind: vehicle, motive: wheeled, tons: 40, year: 2887, bv: 574, price: 616000, walk: 4, jump: 0, tech: introductory, aliases: [Hetzer]}
JES I Tactical Missile Carrier: {chassis: JES I Tactical Missile Carrier, kind: vehicle, motive: hover, tons: 50, year: 3075, bv: 752, price: 1537500, walk: 5, jump: 0, tech: advanced, aliases: [JES I]}
Joust Medium Tank BE700: {chassis: Joust Medium Tank, kind: vehicle, motive: tracked, tons: 40, year: 3077, bv: 1315, price: 4112267, walk: 5, jump: 0, tech: clan, aliases: [Joust Medium Tank, Joust]}
Maxim Heavy Hover Transport: {chassis: Maxim Heavy Hover Transport, kind: vehicle, motive: hover, tons: 50, year: 2689, bv: 764, price: 1150000, walk: 8, jump: 0, tech: introductory, aliases: [Maxim]}
Maxim Heavy Hover Transport (3052 Upgrade): {chassis: Maxim Heavy Hover Transport, kind: vehicle, motive: hover, tons: 50, year: 3052, bv: 794, price: 1330000, walk: 8, jump: 0, tech: advanced}
Maxim Mk II Transport: {chassis: Maxim Mk II Transport, kind: vehicle, motive: hover, tons: 50, year: 3083, bv: 476, price: 2010000, walk: 8, jump: 0, tech: advanced, aliases: [Maxim Mk II]}
Musketeer Hover Tank: {chassis: Musketeer Hover Tank, kind: vehicle, motive: hover, tons: 50, year: 3065, bv: 1120, price: 1666667, walk: 7, jump: 0, tech: advanced, aliases: [Musketeer]}
Myrmidon Medium Tank: {chassis: Myrmidon Medium Tank, kind: vehicle, motive: tracked, tons: 40, year: 3060, bv: 815, price: 1355667, walk: 5, jump: 0, tech: introductory, aliases: [Myrmidon]}
Regulator Hovertank: {chassis: Regulator Hovertank, kind: vehicle, motive: hover, tons: 45, year: 3057, bv: 1212, price: 2085250, walk: 9, jump: 0, tech: advanced, aliases: [Regulator]}
Regulator II Hovertank: {chassis: Regulator II Hovertank, kind: vehicle, motive: hover, tons: 50, year: 3076, bv: 1426, price: 8456667, walk: 10, jump: 0, tech: advanced}
SM Tank Destroyer SM1: {chassis: SM Tank Destroyer, kind: vehicle, motive: hover, tons: 50, year: 3068, bv: 1585, price: 5140000, walk: 8, jump: 0, tech: clan, estimated: [price], aliases: [SM1, SM1 Tank Destroyer, SM Tank Destroyer, SM]}
Vedette Medium Tank: {chassis: Vedette Medium Tank, kind: vehicle, motive: tracked, tons: 50, year: 2943, bv: 475, price: 717500, walk: 5, jump: 0, tech: introductory, aliases: [Vedette]}
Vedette Medium Tank (AC2): {chassis: Vedette Medium Tank, kind: vehicle, motive: tracked, tons: 50, year: 2962, bv: 458, price: 657500, walk: 5, jump: 0, tech: introductory}
Vedette Medium Tank (Ultra): {chassis: Vedette Medium Tank, kind: vehicle, motive: tracked, tons: 50, year: 3054, bv: 590, price: 927500, walk: 5, jump: 0, tech: advanced}
Zephyr Hovertank: {chassis: Zephyr Hovertank, kind: vehicle, motive: hover, tons: 40, year: 2621, bv: 904, price: 2226750, walk: 9, jump: 0, tech: advanced, aliases: [Zephyr]}

# Heavy
AC/2 Carrier: {chassis: AC/2 Carrier, kind: vehicle, motive: tracked, tons: 60, year: 2520, bv: 403, price: 1080000, walk: 3, jump: 0, tech: introductory}
Athena Combat Vehicle: {chassis: Athena Combat Vehicle, kind: vehicle, motive: tracked, tons: 75, year: 3008, bv: 1855, price: 4239375, walk: 3, jump: 0, tech: clan, aliases: [Athena]}
Bolla Stealth Tank Invictus: {chassis: Bolla Stealth Tank, kind: vehicle, motive: wheeled, tons: 60, year: 3074, bv: 968, price: 10257813, walk: 5, jump: 0, tech: advanced, omni: true, aliases: [Bolla Stealth Tank, Bolla]}
Brutus Assault Tank: {chassis: Brutus Assault Tank, kind: vehicle, motive: tracked, tons: 75, year: 2998, bv: 1115, price: 3442250, walk: 3, jump: 0, tech: introductory, aliases: [Brutus]}
Bulldog Medium Tank: {chassis: Bulldog Medium Tank, kind: vehicle, motive: tracked, tons: 60, year: 2673, bv: 605, price: 1041600, walk: 4, jump: 0, tech: introductory, aliases: [Bulldog]}
Burke Defense Tank: {chassis: Burke Defense Tank, kind: vehicle, motive: tracked, tons: 75, year: 2580, bv: 815, price: 3023125, walk: 2, jump: 0, tech: advanced, aliases: [Burke]}
Kinnol MBT: {chassis: Kinnol MBT, kind: vehicle, motive: tracked, tons: 70, year: 3083, bv: 1226, price: 12861917, walk: 5, jump: 0, tech: advanced, aliases: [Kinnol]}
LRM Carrier: {chassis: LRM Carrier, kind: vehicle, motive: tracked, tons: 60, year: 2470, bv: 833, price: 1680000, walk: 3, jump: 0, tech: introductory}
Manteuffel Attack Tank Prime: {chassis: Manteuffel Attack Tank, kind: vehicle, motive: tracked, tons: 70, year: 3062, bv: 1504, price: 16789271, walk: 5, jump: 0, tech: advanced, omni: true, aliases: [Manteuffel Attack Tank, Manteuffel]}
Manticore Heavy Tank: {chassis: Manticore Heavy Tank, kind: vehicle, motive: tracked, tons: 60, year: 2575, bv: 993, price: 2549600, walk: 4, jump: 0, tech: introductory, aliases: [Manticore]}
Manticore Heavy Tank (3055 Upgrade): {chassis: Manticore Heavy Tank, kind: vehicle, motive: tracked, tons: 60, year: 3055, bv: 957, price: 2924000, walk: 4, jump: 0, tech: advanced}
Manticore II Heavy Tank: {chassis: Manticore II Heavy Tank, kind: vehicle, motive: tracked, tons: 70, year: 3112, bv: 1435, price: 45948167, walk: 4, jump: 0, tech: advanced, aliases: [Manticore II]}
Merkava Heavy Tank Mk VIII: {chassis: Merkava Heavy Tank, kind: vehicle, motive: tracked, tons: 75, year: 2465, bv: 879, price: 3666250, walk: 4, jump: 0, tech: introductory, aliases: [Merkava Heavy Tank, Merkava]}
Mobile Long Tom Artillery LT-MOB-25: {chassis: Mobile Long Tom Artillery, kind: vehicle, motive: tracked, tons: 75, year: 2602, bv: 835, price: 1585938, walk: 3, jump: 0, tech: advanced, aliases: [Mobile Long Tom, Long Tom, Mobile Long Tom Artillery]}
Moltke MBT M1: {chassis: Moltke MBT, kind: vehicle, motive: tracked, tons: 75, year: 3076, bv: 1355, price: 12572000, walk: 4, jump: 0, tech: advanced, aliases: [Moltke MBT, Moltke]}
Oro Heavy Tank: {chassis: Oro Heavy Tank, kind: vehicle, motive: tracked, tons: 60, year: 2844, bv: 1116, price: 3336000, walk: 4, jump: 0, tech: clan, aliases: [Oro]}
Patton Tank: {chassis: Patton Tank, kind: vehicle, motive: tracked, tons: 65, year: 3027, bv: 961, price: 2686063, walk: 4, jump: 0, tech: introductory, aliases: [Patton]}
Pike Support Vehicle: {chassis: Pike Support Vehicle, kind: vehicle, motive: tracked, tons: 60, year: 2987, bv: 648, price: 984000, walk: 3, jump: 0, tech: introductory, aliases: [Pike]}
Pixiu Heavy Tank: {chassis: Pixiu Heavy Tank, kind: vehicle, motive: tracked, tons: 70, year: 3093, bv: 1450, price: 13184917, walk: 5, jump: 0, tech: advanced, aliases: [Pixiu]}
Po Heavy Tank: {chassis: Po Heavy Tank, kind: vehicle, motive: tracked, tons: 60, year: 3031, bv: 719, price: 1044000, walk: 4, jump: 0, tech: introductory, aliases: [Po]}
Po II Heavy Tank: {chassis: Po II Heavy Tank, kind: vehicle, motive: tracked, tons: 60, year: 3077, bv: 1181, price: 7412000, walk: 4, jump: 0, tech: advanced, aliases: [Po II]}
Rommel Tank: {chassis: Rommel Tank, kind: vehicle, motive: tracked, tons: 65, year: 3027, bv: 933, price: 2785063, walk: 4, jump: 0, tech: introductory, aliases: [Rommel]}
Rommel Tank (Gauss): {chassis: Rommel Tank, kind: vehicle, motive: tracked, tons: 65, year: 3054, bv: 1178, price: 3055250, walk: 4, jump: 0, tech: advanced}
SRM Carrier: {chassis: SRM Carrier, kind: vehicle, motive: tracked, tons: 60, year: 2470, bv: 816, price: 1760000, walk: 3, jump: 0, tech: introductory}
Tokugawa Heavy Tank: {chassis: Tokugawa Heavy Tank, kind: vehicle, motive: wheeled, tons: 60, year: 3053, bv: 912, price: 2317250, walk: 4, jump: 0, tech: advanced}
Typhoon Urban Assault Vehicle: {chassis: Typhoon Urban Assault Vehicle, kind: vehicle, motive: wheeled, tons: 70, year: 3057, bv: 1104, price: 2700225, walk: 3, jump: 0, tech: advanced, aliases: [Typhoon]}
Von Luckner Heavy Tank VNL-K65N: {chassis: Von Luckner Heavy Tank, kind: vehicle, motive: tracked, tons: 75, year: 2612, bv: 1100, price: 3491250, walk: 3, jump: 0, tech: introductory, aliases: [Von Luckner]}
Winston Combat Vehicle: {chassis: Winston Combat Vehicle, kind: vehicle, motive: tracked, tons: 70, year: 3086, bv: 1551, price: 7407750, walk: 3, jump: 0, tech: advanced, aliases: [Winston]}
Zhukov Heavy Tank: {chassis: Zhukov Heavy Tank, kind: vehicle, motive: tracked, tons: 75, year: 3030, bv: 920, price: 1747813, walk: 3, jump: 0, tech: introductory, aliases: [Zhukov]}

# Assault
Ajax Assault Tank Prime: {chassis: Ajax Assault Tank, kind: vehicle, motive: tracked, tons: 90, year: 3065, bv: 1789, price: 18887188, walk: 3, jump: 0, tech: advanced, omni: true, aliases: [Ajax Assault Tank, Ajax]}
Alacorn Heavy Tank Mk VI: {chassis: Alacorn Heavy Tank, kind: vehicle, motive: tracked, tons: 95, year: 2590, bv: 1850, price: 16414125, walk: 3, jump: 0, tech: advanced, aliases: [Alacorn]}
Behemoth Heavy Tank: {chassis: Behemoth Heavy Tank, kind: vehicle, motive: tracked, tons: 100, year: 2952, bv: 1173, price: 2736667, walk: 2, jump: 0, tech: introductory, aliases: [Behemoth Tank]}
Behemoth II Heavy Tank: {chassis: Behemoth II Heavy Tank, kind: vehicle, motive: tracked, tons: 100, year: 3102, bv: 1903, price: 18465000, walk: 3, jump: 0, tech: advanced, aliases: [Behemoth II]}
Carnivore Assault Tank: {chassis: Carnivore Assault Tank, kind: vehicle, motive: tracked, tons: 80, year: 3082, bv: 1997, price: 14740500, walk: 4, jump: 0, tech: clan, aliases: [Carnivore]}
Challenger MBT X: {chassis: Challenger MBT, kind: vehicle, motive: tracked, tons: 90, year: 3057, bv: 1710, price: 15349150, walk: 3, jump: 0, tech: advanced, aliases: [Challenger]}
DI Morgan Assault Tank: {chassis: DI Morgan Assault Tank, kind: vehicle, motive: tracked, tons: 100, year: 3073, bv: 1390, price: 18810000, walk: 3, jump: 0, tech: advanced, aliases: [DI Morgan]}
DI Schmitt Tank: {chassis: DI Schmitt Tank, kind: vehicle, motive: wheeled, tons: 80, year: 3115, bv: 1457, price: 8280767, walk: 3, jump: 0, tech: advanced, aliases: [DI Schmitt]}
Demolisher Heavy Tank (Defensive): {chassis: Demolisher Heavy Tank, kind: vehicle, motive: tracked, tons: 80, year: 2823, bv: 891, price: 2070000, walk: 3, jump: 0, tech: introductory, aliases: [Demolisher]}
Demolisher Heavy Tank (Gauss): {chassis: Demolisher Heavy Tank, kind: vehicle, motive: tracked, tons: 80, year: 3053, bv: 1529, price: 4171500, walk: 3, jump: 0, tech: advanced}
Demolisher II Heavy Tank: {chassis: Demolisher II Heavy Tank, kind: vehicle, motive: tracked, tons: 100, year: 3059, bv: 1619, price: 7190000, walk: 3, jump: 0, tech: advanced, aliases: [Demolisher II]}
Gürteltier MBT: {chassis: Gürteltier MBT, kind: vehicle, motive: tracked, tons: 100, year: 3081, bv: 2125, price: 7920000, walk: 3, jump: 0, tech: advanced, estimated: [price], aliases: [Gürteltier]}
Heavy LRM Carrier: {chassis: Heavy LRM Carrier, kind: vehicle, motive: tracked, tons: 80, year: 3058, bv: 948, price: 2508000, walk: 2, jump: 0, tech: introductory}
JES II Strategic Missile Carrier: {chassis: JES II Strategic Missile Carrier, kind: vehicle, motive: tracked, tons: 95, year: 3079, bv: 1349, price: 5720000, walk: 2, jump: 0, tech: advanced, aliases: [JES II]}
Kelswa Assault Tank: {chassis: Kelswa Assault Tank, kind: vehicle, motive: tracked, tons: 95, year: 3105, bv: 1748, price: 6030375, walk: 3, jump: 0, tech: advanced, aliases: [Kelswa]}
Marksman MBT M1: {chassis: Marksman MBT, kind: vehicle, motive: tracked, tons: 95, year: 3088, bv: 1474, price: 5767125, walk: 3, jump: 0, tech: advanced, aliases: [Marksman MBT, Marksman]}
Mars Assault Vehicle: {chassis: Mars Assault Vehicle, kind: vehicle, motive: tracked, tons: 100, year: 2871, bv: 2076, price: 8004667, walk: 2, jump: 0, tech: clan, aliases: [Mars]}
Morrigu Fire Support Vehicle: {chassis: Morrigu Fire Support Vehicle, kind: vehicle, motive: tracked, tons: 80, year: 3064, bv: 1685, price: 4653900, walk: 3, jump: 0, tech: clan, aliases: [Morrigu]}
Narukami Heavy Tank NK-1C: {chassis: Narukami Heavy Tank, kind: vehicle, motive: tracked, tons: 90, year: 3097, bv: 1719, price: 14938750, walk: 3, jump: 0, tech: advanced, aliases: [Narukami Heavy Tank, Narukami]}
Ontos Heavy Tank: {chassis: Ontos Heavy Tank, kind: vehicle, motive: tracked, tons: 95, year: 2832, bv: 938, price: 2206913, walk: 3, jump: 0, tech: introductory, aliases: [Ontos]}
Ontos Heavy Tank (3053 Upgrade): {chassis: Ontos Heavy Tank, kind: vehicle, motive: tracked, tons: 95, year: 3053, bv: 1242, price: 6211725, walk: 3, jump: 0, tech: advanced}
Partisan Heavy Tank: {chassis: Partisan Heavy Tank, kind: vehicle, motive: tracked, tons: 80, year: 2791, bv: 673, price: 1849500, walk: 3, jump: 0, tech: introductory, aliases: [Partisan]}
Rhino Fire Support Tank: {chassis: Rhino Fire Support Tank, kind: vehicle, motive: tracked, tons: 80, year: 2669, bv: 1463, price: 4072500, walk: 3, jump: 0, tech: introductory, aliases: [Rhino]}
Schiltron Mobile Fire-Support Platform Prime: {chassis: Schiltron Mobile Fire-Support Platform, kind: vehicle, motive: wheeled, tons: 80, year: 3059, bv: 1434, price: 13546458, walk: 3, jump: 0, tech: advanced, omni: true, aliases: [Schiltron Mobile Fire-Support Platform, Schiltron]}
Schrek AC Carrier: {chassis: Schrek AC Carrier, kind: vehicle, motive: tracked, tons: 80, year: 2916, bv: 773, price: 1728000, walk: 3, jump: 0, tech: introductory}
Schrek PPC Carrier: {chassis: Schrek PPC Carrier, kind: vehicle, motive: tracked, tons: 80, year: 2813, bv: 935, price: 3820500, walk: 3, jump: 0, tech: introductory, ammo: 0, aliases: [Schrek]}
SturmFeur Heavy Tank: {chassis: SturmFeur Heavy Tank, kind: vehicle, motive: tracked, tons: 85, year: 3018, bv: 1400, price: 2226938, walk: 3, jump: 0, tech: introductory, aliases: [SturmFeur]}
