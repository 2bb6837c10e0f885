# Clan 'Mechs, by MegaMek name. Prices exclude ammunition.
# `ammo: 0` marks a model that carries none.
# `estimated: [price]` marks a price of kitgen’s own: the median for the chassis, or else the median
# by the ton for models of its kind, technology and weight, built from 3050 on.
# The figures are facts of the game, checked against MegaMek's data by The MegaMek Team.

# Light
Baboon (Howler): {chassis: Baboon (Howler), kind: mech, tons: 20, year: 2871, bv: 645, price: 1718240, walk: 7, jump: 0, tech: clan, aliases: [Baboon, Howler]}
Bear Cub: {chassis: Bear Cub, kind: mech, tons: 25, year: 3068, bv: 1052, price: 3415729, walk: 8, jump: 0, tech: clan}
Commando IIC: {chassis: Commando IIC, kind: mech, tons: 25, year: 2856, bv: 978, price: 2305000, walk: 6, jump: 0, tech: clan}
Cougar A: {chassis: Cougar, kind: mech, tons: 35, year: 3058, bv: 1697, price: 6514313, walk: 5, jump: 0, tech: clan, omni: true}
Cougar Prime: {chassis: Cougar, kind: mech, tons: 35, year: 3058, bv: 1485, price: 5964188, walk: 5, jump: 0, tech: clan, omni: true}
Cougar T: {chassis: Cougar, kind: mech, tons: 35, year: 3142, bv: 1748, price: 6050000, walk: 5, jump: 0, tech: clan, omni: true, estimated: [price]}
Crimson Hawk: {chassis: Crimson Hawk, kind: mech, tons: 25, year: 3071, bv: 1285, price: 3134167, walk: 5, jump: 5, tech: clan, ammo: 0}
Dasher (Fire Moth) A: {chassis: Dasher (Fire Moth), kind: mech, tons: 20, year: 2874, bv: 639, price: 4337800, walk: 10, jump: 0, tech: clan, omni: true}
Dasher (Fire Moth) D: {chassis: Dasher (Fire Moth), kind: mech, tons: 20, year: 2874, bv: 2307, price: 4154050, walk: 10, jump: 0, tech: clan, ammo: 0, omni: true}
Dasher (Fire Moth) Prime: {chassis: Dasher (Fire Moth), kind: mech, tons: 20, year: 2874, bv: 1251, price: 4127800, walk: 10, jump: 0, tech: clan, omni: true, aliases: [Dasher Prime, Fire Moth Prime]}
Dasher (Fire Moth) T: {chassis: Dasher (Fire Moth), kind: mech, tons: 20, year: 3142, bv: 1305, price: 4180000, walk: 10, jump: 0, tech: clan, omni: true, estimated: [price]}
Eyrie: {chassis: Eyrie, kind: mech, tons: 35, year: 3087, bv: 1401, price: 5674590, walk: 6, jump: 5, tech: clan}
Fire Falcon Prime: {chassis: Fire Falcon, kind: mech, tons: 25, year: 3052, bv: 1451, price: 4622396, walk: 8, jump: 0, tech: clan, omni: true}
Hankyu (Arctic Cheetah) A: {chassis: Hankyu (Arctic Cheetah), kind: mech, tons: 30, year: 3037, bv: 1117, price: 6487488, walk: 8, jump: 6, tech: clan, omni: true}
Hankyu (Arctic Cheetah) Prime: {chassis: Hankyu (Arctic Cheetah), kind: mech, tons: 30, year: 3037, bv: 1334, price: 7160238, walk: 8, jump: 6, tech: clan, omni: true, aliases: [Hankyu Prime, Arctic Cheetah Prime]}
Hellion Prime: {chassis: Hellion, kind: mech, tons: 30, year: 3059, bv: 1873, price: 6457588, walk: 7, jump: 0, tech: clan, omni: true}
Jackalope JLP-BD: {chassis: Jackalope, kind: mech, tons: 30, year: 3134, bv: 1395, price: 5569200, walk: 8, jump: 8, tech: clan}
Jenner IIC: {chassis: Jenner IIC, kind: mech, tons: 35, year: 3042, bv: 1047, price: 7344675, walk: 9, jump: 7, tech: clan}
Koshi (Mist Lynx) A: {chassis: Koshi (Mist Lynx), kind: mech, tons: 25, year: 2926, bv: 608, price: 4790885, walk: 7, jump: 6, tech: clan, omni: true}
Koshi (Mist Lynx) Prime: {chassis: Koshi (Mist Lynx), kind: mech, tons: 25, year: 2926, bv: 871, price: 4680729, walk: 7, jump: 6, tech: clan, omni: true, aliases: [Koshi Prime, Mist Lynx Prime]}
Koshi (Mist Lynx) T: {chassis: Koshi (Mist Lynx), kind: mech, tons: 25, year: 3142, bv: 971, price: 4650000, walk: 7, jump: 6, tech: clan, omni: true, estimated: [price]}
Koshi (Standard): {chassis: Koshi (Standard), kind: mech, tons: 25, year: 3091, bv: 760, price: 3844583, walk: 7, jump: 6, tech: clan}
Locust IIC: {chassis: Locust IIC, kind: mech, tons: 25, year: 2832, bv: 1100, price: 2044792, walk: 8, jump: 0, tech: clan, ammo: 0}
Locust IIC 4: {chassis: Locust IIC, kind: mech, tons: 25, year: 3064, bv: 795, price: 2122292, walk: 8, jump: 0, tech: clan, ammo: 0}
Morrigan: {chassis: Morrigan, kind: mech, tons: 35, year: 3083, bv: 1523, price: 6584130, walk: 8, jump: 0, tech: clan}
Ocelot: {chassis: Ocelot, kind: mech, tons: 35, year: 3067, bv: 1439, price: 5719410, walk: 6, jump: 6, tech: clan, ammo: 0}
Pack Hunter: {chassis: Pack Hunter, kind: mech, tons: 30, year: 3059, bv: 1369, price: 3206840, walk: 7, jump: 7, tech: clan, ammo: 0}
Peregrine (Horned Owl): {chassis: Peregrine (Horned Owl), kind: mech, tons: 35, year: 2835, bv: 1434, price: 3487860, walk: 6, jump: 6, tech: clan, ammo: 0, aliases: [Peregrine, Horned Owl]}
Piranha: {chassis: Piranha, kind: mech, tons: 20, year: 3051, bv: 998, price: 2779740, walk: 9, jump: 0, tech: clan}
Puma (Adder) A: {chassis: Puma (Adder), kind: mech, tons: 35, year: 3012, bv: 1437, price: 7030294, walk: 6, jump: 0, tech: clan, omni: true, aliases: [Puma A, Adder A]}
Puma (Adder) B: {chassis: Puma (Adder), kind: mech, tons: 35, year: 3010, bv: 1422, price: 7027678, walk: 6, jump: 0, tech: clan, omni: true}
Puma (Adder) D: {chassis: Puma (Adder), kind: mech, tons: 35, year: 3010, bv: 1255, price: 6934866, walk: 6, jump: 0, tech: clan, omni: true}
Puma (Adder) Prime: {chassis: Puma (Adder), kind: mech, tons: 35, year: 3010, bv: 2083, price: 7021688, walk: 6, jump: 0, tech: clan, ammo: 0, omni: true, aliases: [Puma Prime, Adder Prime]}
Puma (Adder) T: {chassis: Puma (Adder), kind: mech, tons: 35, year: 3142, bv: 2182, price: 6890000, walk: 6, jump: 0, tech: clan, omni: true, estimated: [price]}
Solitaire: {chassis: Solitaire, kind: mech, tons: 25, year: 3064, bv: 1284, price: 4507083, walk: 10, jump: 0, tech: clan, ammo: 0}
Tiburon: {chassis: Tiburon, kind: mech, tons: 35, year: 3099, bv: 1841, price: 6724035, walk: 7, jump: 0, tech: clan}
Uller (Kit Fox) A: {chassis: Uller (Kit Fox), kind: mech, tons: 30, year: 2890, bv: 1310, price: 5100713, walk: 6, jump: 0, tech: clan, omni: true, aliases: [Uller A, Kit Fox A]}
Uller (Kit Fox) D: {chassis: Uller (Kit Fox), kind: mech, tons: 30, year: 2890, bv: 1142, price: 5302050, walk: 6, jump: 0, tech: clan, omni: true}
Uller (Kit Fox) Prime: {chassis: Uller (Kit Fox), kind: mech, tons: 30, year: 2890, bv: 1085, price: 5256713, walk: 6, jump: 0, tech: clan, omni: true, aliases: [Uller Prime, Kit Fox Prime]}
Uller (Kit Fox) T: {chassis: Uller (Kit Fox), kind: mech, tons: 30, year: 3142, bv: 1397, price: 5310000, walk: 6, jump: 0, tech: clan, omni: true, estimated: [price]}
UrbanMech IIC: {chassis: UrbanMech IIC, kind: mech, tons: 30, year: 2849, bv: 798, price: 1799525, walk: 3, jump: 3, tech: clan}
Vixen (Incubus): {chassis: Vixen (Incubus), kind: mech, tons: 30, year: 2954, bv: 1596, price: 5314140, walk: 9, jump: 0, tech: clan, aliases: [Vixen, Incubus]}
Wulfen (Prime): {chassis: Wulfen, kind: mech, tons: 30, year: 3137, bv: 983, price: 24015713, walk: 10, jump: 0, tech: clan, omni: true}

# Medium
Arctic Wolf: {chassis: Arctic Wolf, kind: mech, tons: 40, year: 3059, bv: 1330, price: 7457893, walk: 7, jump: 0, tech: clan}
Battle Cobra Prime: {chassis: Battle Cobra, kind: mech, tons: 40, year: 2873, bv: 1487, price: 4595500, walk: 6, jump: 0, tech: clan, ammo: 0, omni: true}
Black Hawk (Nova) A: {chassis: Black Hawk (Nova), kind: mech, tons: 50, year: 2870, bv: 2422, price: 11423125, walk: 5, jump: 5, tech: clan, omni: true}
Black Hawk (Nova) B: {chassis: Black Hawk (Nova), kind: mech, tons: 50, year: 2870, bv: 1543, price: 10659531, walk: 5, jump: 5, tech: clan, omni: true}
Black Hawk (Nova) Prime: {chassis: Black Hawk (Nova), kind: mech, tons: 50, year: 2870, bv: 2663, price: 11586250, walk: 5, jump: 5, tech: clan, ammo: 0, omni: true, aliases: [Black Hawk Prime, Nova Prime]}
Black Hawk (Nova) S: {chassis: Black Hawk (Nova), kind: mech, tons: 50, year: 3050, bv: 2056, price: 11203750, walk: 5, jump: 5, tech: clan, omni: true}
Black Hawk (Nova) T: {chassis: Black Hawk (Nova), kind: mech, tons: 50, year: 3142, bv: 1579, price: 12272500, walk: 5, jump: 5, tech: clan, omni: true}
Black Hawk (Standard): {chassis: Black Hawk (Standard), kind: mech, tons: 50, year: 3073, bv: 2183, price: 9150500, walk: 5, jump: 5, tech: clan}
Black Lanner Prime: {chassis: Black Lanner, kind: mech, tons: 55, year: 3052, bv: 2268, price: 17988073, walk: 7, jump: 0, tech: clan, omni: true}
Clint IIC: {chassis: Clint IIC, kind: mech, tons: 40, year: 2842, bv: 1395, price: 6923280, walk: 6, jump: 6, tech: clan}
Coyotl Prime: {chassis: Coyotl, kind: mech, tons: 40, year: 2854, bv: 1974, price: 9099417, walk: 7, jump: 0, tech: clan, omni: true}
Dark Crow: {chassis: Dark Crow, kind: mech, tons: 55, year: 3084, bv: 1594, price: 11729625, walk: 6, jump: 0, tech: clan}
Dragonfly (Viper) A: {chassis: Dragonfly (Viper), kind: mech, tons: 40, year: 2940, bv: 1989, price: 11332533, walk: 8, jump: 8, tech: clan, omni: true}
Dragonfly (Viper) Prime: {chassis: Dragonfly (Viper), kind: mech, tons: 40, year: 2940, bv: 1450, price: 11000033, walk: 8, jump: 8, tech: clan, omni: true, aliases: [Dragonfly Prime, Viper Prime]}
Dragonfly (Viper) T: {chassis: Dragonfly (Viper), kind: mech, tons: 40, year: 3142, bv: 1704, price: 11190000, walk: 8, jump: 8, tech: clan, omni: true, estimated: [price]}
Fenris (Ice Ferret) A: {chassis: Fenris (Ice Ferret), kind: mech, tons: 45, year: 2948, bv: 1323, price: 12325634, walk: 8, jump: 0, tech: clan, omni: true}
Fenris (Ice Ferret) D: {chassis: Fenris (Ice Ferret), kind: mech, tons: 45, year: 2948, bv: 1653, price: 12118738, walk: 8, jump: 0, tech: clan, omni: true}
Fenris (Ice Ferret) Prime: {chassis: Fenris (Ice Ferret), kind: mech, tons: 45, year: 2948, bv: 1678, price: 12445713, walk: 8, jump: 0, tech: clan, omni: true, aliases: [Fenris Prime, Ice Ferret Prime]}
Fenris (Ice Ferret) T: {chassis: Fenris (Ice Ferret), kind: mech, tons: 45, year: 3142, bv: 1825, price: 12140000, walk: 8, jump: 0, tech: clan, omni: true, estimated: [price]}
Goshawk (Vapor Eagle): {chassis: Goshawk (Vapor Eagle), kind: mech, tons: 55, year: 2863, bv: 2368, price: 12143320, walk: 6, jump: 6, tech: clan, aliases: [Goshawk, Vapor Eagle]}
Goshawk II: {chassis: Goshawk II, kind: mech, tons: 45, year: 3086, bv: 1849, price: 9640470, walk: 7, jump: 7, tech: clan, ammo: 0}
Grendel (Mongrel) A: {chassis: Grendel (Mongrel), kind: mech, tons: 45, year: 3053, bv: 2031, price: 12144838, walk: 7, jump: 7, tech: clan, omni: true}
Grendel (Mongrel) B: {chassis: Grendel (Mongrel), kind: mech, tons: 45, year: 3053, bv: 1903, price: 12036088, walk: 7, jump: 7, tech: clan, omni: true}
Grendel (Mongrel) Prime: {chassis: Grendel (Mongrel), kind: mech, tons: 45, year: 3052, bv: 2290, price: 12347838, walk: 7, jump: 7, tech: clan, omni: true, aliases: [Grendel Prime, Mongrel Prime]}
Grendel (Mongrel) T: {chassis: Grendel (Mongrel), kind: mech, tons: 45, year: 3142, bv: 1936, price: 12260000, walk: 7, jump: 7, tech: clan, omni: true, estimated: [price]}
Griffin IIC: {chassis: Griffin IIC, kind: mech, tons: 40, year: 2852, bv: 1608, price: 4171510, walk: 6, jump: 6, tech: clan}
Griffin IIC 4: {chassis: Griffin IIC, kind: mech, tons: 40, year: 3060, bv: 1475, price: 4143510, walk: 6, jump: 6, tech: clan}
Gyrfalcon: {chassis: Gyrfalcon, kind: mech, tons: 55, year: 3112, bv: 2367, price: 11937842, walk: 5, jump: 5, tech: clan}
Hammerhead: {chassis: Hammerhead, kind: mech, tons: 45, year: 3146, bv: 1686, price: 8300000, walk: 6, jump: 0, tech: clan, estimated: [price]}
Hellhound (Conjurer): {chassis: Hellhound (Conjurer), kind: mech, tons: 50, year: 2829, bv: 1813, price: 5239500, walk: 6, jump: 6, tech: clan, aliases: [Hellhound, Conjurer]}
Hunchback IIC: {chassis: Hunchback IIC, kind: mech, tons: 50, year: 2856, bv: 1679, price: 8050000, walk: 4, jump: 4, tech: clan}
Mongrel MGL-T1: {chassis: Mongrel, kind: mech, tons: 50, year: 3092, bv: 1860, price: 10917250, walk: 7, jump: 0, tech: clan}
Nobori-nin (Huntsman) Prime: {chassis: Nobori-nin (Huntsman), kind: mech, tons: 50, year: 3049, bv: 2108, price: 12415000, walk: 5, jump: 5, tech: clan, omni: true, aliases: [Nobori-nin Prime, Huntsman Prime]}
Pouncer A: {chassis: Pouncer, kind: mech, tons: 40, year: 3050, bv: 2081, price: 9018888, walk: 6, jump: 5, tech: clan, omni: true}
Pouncer Prime: {chassis: Pouncer, kind: mech, tons: 40, year: 3050, bv: 2557, price: 8755688, walk: 6, jump: 5, tech: clan, ammo: 0, omni: true}
Pouncer T: {chassis: Pouncer, kind: mech, tons: 40, year: 3142, bv: 1573, price: 8940000, walk: 6, jump: 5, tech: clan, ammo: 0, omni: true, estimated: [price]}
Ryoken (Stormcrow) A: {chassis: Ryoken (Stormcrow), kind: mech, tons: 55, year: 2930, bv: 2319, price: 15096613, walk: 6, jump: 0, tech: clan, omni: true, aliases: [Ryoken A, Stormcrow A]}
Ryoken (Stormcrow) B: {chassis: Ryoken (Stormcrow), kind: mech, tons: 55, year: 2930, bv: 2281, price: 15369509, walk: 6, jump: 0, tech: clan, omni: true}
Ryoken (Stormcrow) C: {chassis: Ryoken (Stormcrow), kind: mech, tons: 55, year: 2930, bv: 1881, price: 14821197, walk: 6, jump: 0, tech: clan, omni: true}
Ryoken (Stormcrow) Prime: {chassis: Ryoken (Stormcrow), kind: mech, tons: 55, year: 2930, bv: 2073, price: 14771113, walk: 6, jump: 0, tech: clan, ammo: 0, omni: true, aliases: [Ryoken Prime, Stormcrow Prime]}
Ryoken (Stormcrow) T: {chassis: Ryoken (Stormcrow), kind: mech, tons: 55, year: 3142, bv: 2280, price: 15300000, walk: 6, jump: 0, tech: clan, ammo: 0, estimated: [price]}
Shadow Cat A: {chassis: Shadow Cat, kind: mech, tons: 45, year: 3003, bv: 2220, price: 11843781, walk: 6, jump: 6, tech: clan, omni: true}
Shadow Cat Prime: {chassis: Shadow Cat, kind: mech, tons: 45, year: 3003, bv: 2156, price: 11713009, walk: 6, jump: 6, tech: clan, omni: true}
Shadow Cat T: {chassis: Shadow Cat, kind: mech, tons: 45, year: 3142, bv: 1852, price: 11870000, walk: 6, jump: 6, tech: clan, omni: true, estimated: [price]}
Shadow Hawk IIC: {chassis: Shadow Hawk IIC, kind: mech, tons: 45, year: 2831, bv: 1732, price: 4595703, walk: 6, jump: 6, tech: clan}
Sun Cobra: {chassis: Sun Cobra, kind: mech, tons: 55, year: 3074, bv: 1677, price: 8725983, walk: 4, jump: 0, tech: clan}
Ursus: {chassis: Ursus, kind: mech, tons: 50, year: 3059, bv: 1778, price: 4450000, walk: 4, jump: 0, tech: clan}
Wendigo (Prime): {chassis: Wendigo, kind: mech, tons: 50, year: 3135, bv: 2122, price: 13507500, walk: 6, jump: 0, tech: clan, omni: true}
Wyvern IIC: {chassis: Wyvern IIC, kind: mech, tons: 45, year: 2843, bv: 1624, price: 3893540, walk: 4, jump: 4, tech: clan}

# Heavy
Arcas: {chassis: Arcas, kind: mech, tons: 65, year: 3061, bv: 2484, price: 14688850, walk: 5, jump: 5, tech: clan}
Balius Prime: {chassis: Balius, kind: mech, tons: 65, year: 3075, bv: 2157, price: 19834031, walk: 6, jump: 0, tech: clan, ammo: 0, omni: true}
Cauldron-Born (Ebon Jaguar) A: {chassis: Cauldron-Born (Ebon Jaguar), kind: mech, tons: 65, year: 3049, bv: 2429, price: 18606500, walk: 5, jump: 0, tech: clan, omni: true}
Cauldron-Born (Ebon Jaguar) Prime: {chassis: Cauldron-Born (Ebon Jaguar), kind: mech, tons: 65, year: 3049, bv: 1952, price: 17972281, walk: 5, jump: 0, tech: clan, omni: true, aliases: [Cauldron-Born Prime, Ebon Jaguar Prime]}
Cave Lion: {chassis: Cave Lion, kind: mech, tons: 75, year: 3122, bv: 3044, price: 20315750, walk: 5, jump: 0, tech: clan}
Champion C: {chassis: Champion, kind: mech, tons: 60, year: 2867, bv: 2191, price: 12512000, walk: 5, jump: 5, tech: clan}
Crossbow Prime: {chassis: Crossbow, kind: mech, tons: 65, year: 2870, bv: 1829, price: 8640500, walk: 5, jump: 0, tech: clan, omni: true}
Dominator: {chassis: Dominator, kind: mech, tons: 65, year: 3148, bv: 3018, price: 15600000, walk: 5, jump: 5, tech: clan, estimated: [price]}
Flamberge Prime: {chassis: Flamberge, kind: mech, tons: 70, year: 3077, bv: 2266, price: 19517842, walk: 4, jump: 6, tech: clan, omni: true}
Galahad (Glass Spider): {chassis: Galahad (Glass Spider), kind: mech, tons: 60, year: 2834, bv: 1825, price: 5552000, walk: 4, jump: 0, tech: clan, aliases: [Glass Spider]}
Grizzly: {chassis: Grizzly, kind: mech, tons: 70, year: 2947, bv: 2219, price: 6961953, walk: 4, jump: 4, tech: clan}
Guillotine IIC: {chassis: Guillotine IIC, kind: mech, tons: 70, year: 2889, bv: 2377, price: 7307733, walk: 4, jump: 4, tech: clan}
Ha Otoko: {chassis: Ha Otoko, kind: mech, tons: 65, year: 3060, bv: 1873, price: 6062210, walk: 4, jump: 0, tech: clan}
Jade Hawk JHK-03: {chassis: Jade Hawk, kind: mech, tons: 75, year: 3135, bv: 2160, price: 26927250, walk: 5, jump: 4, tech: clan}
Karhu Prime: {chassis: Karhu, kind: mech, tons: 65, year: 3079, bv: 2488, price: 21323741, walk: 5, jump: 7, tech: clan, ammo: 0, omni: true}
Linebacker A: {chassis: Linebacker, kind: mech, tons: 65, year: 3052, bv: 2264, price: 20209200, walk: 6, jump: 0, tech: clan, omni: true}
Linebacker Prime: {chassis: Linebacker, kind: mech, tons: 65, year: 3052, bv: 2390, price: 20104734, walk: 6, jump: 0, tech: clan, omni: true}
Loki (Hellbringer) A: {chassis: Loki (Hellbringer), kind: mech, tons: 65, year: 2926, bv: 1948, price: 18622484, walk: 5, jump: 0, tech: clan, omni: true}
Loki (Hellbringer) B: {chassis: Loki (Hellbringer), kind: mech, tons: 65, year: 2926, bv: 1592, price: 17855234, walk: 5, jump: 0, tech: clan, omni: true}
Loki (Hellbringer) Prime: {chassis: Loki (Hellbringer), kind: mech, tons: 65, year: 2926, bv: 2654, price: 18958156, walk: 5, jump: 0, tech: clan, omni: true, aliases: [Loki Prime, Hellbringer Prime]}
Loki (Hellbringer) T: {chassis: Loki (Hellbringer), kind: mech, tons: 65, year: 3142, bv: 2444, price: 18360000, walk: 5, jump: 0, tech: clan, omni: true, estimated: [price]}
Loki Mk II (Hel) (Prime): {chassis: Loki Mk II (Hel), kind: mech, tons: 65, year: 3121, bv: 2189, price: 15584594, walk: 4, jump: 0, tech: clan, omni: true}
Mad Cat (Timber Wolf) A: {chassis: Mad Cat (Timber Wolf), kind: mech, tons: 75, year: 2945, bv: 2854, price: 23534766, walk: 5, jump: 0, tech: clan, omni: true, aliases: [Mad Cat A, Timber Wolf A]}
Mad Cat (Timber Wolf) B: {chassis: Mad Cat (Timber Wolf), kind: mech, tons: 75, year: 2945, bv: 2224, price: 23564297, walk: 5, jump: 0, tech: clan, omni: true}
Mad Cat (Timber Wolf) C: {chassis: Mad Cat (Timber Wolf), kind: mech, tons: 75, year: 2945, bv: 2500, price: 24174609, walk: 5, jump: 0, tech: clan, omni: true}
Mad Cat (Timber Wolf) D: {chassis: Mad Cat (Timber Wolf), kind: mech, tons: 75, year: 2945, bv: 2682, price: 23972266, walk: 5, jump: 0, tech: clan, omni: true}
Mad Cat (Timber Wolf) Prime: {chassis: Mad Cat (Timber Wolf), kind: mech, tons: 75, year: 2945, bv: 2737, price: 24099688, walk: 5, jump: 0, tech: clan, omni: true, aliases: [Mad Cat Prime, Timber Wolf Prime]}
Mad Cat (Timber Wolf) S: {chassis: Mad Cat (Timber Wolf), kind: mech, tons: 75, year: 3050, bv: 2462, price: 23936172, walk: 5, jump: 5, tech: clan, omni: true}
Mad Cat (Timber Wolf) T: {chassis: Mad Cat (Timber Wolf), kind: mech, tons: 75, year: 3142, bv: 2714, price: 24290000, walk: 5, jump: 0, tech: clan, omni: true, estimated: [price]}
Mad Cat Mk IV (Savage Wolf) (Prime): {chassis: Mad Cat Mk IV (Savage Wolf), kind: mech, tons: 75, year: 3136, bv: 2681, price: 91611406, walk: 5, jump: 0, tech: clan, omni: true, aliases: [Mad Cat IV Prime]}
Night Gyr A: {chassis: Night Gyr, kind: mech, tons: 75, year: 3052, bv: 2680, price: 20515469, walk: 4, jump: 4, tech: clan, omni: true}
Night Gyr Prime: {chassis: Night Gyr, kind: mech, tons: 75, year: 3052, bv: 2830, price: 20513281, walk: 4, jump: 4, tech: clan, omni: true}
Nova Cat A: {chassis: Nova Cat, kind: mech, tons: 70, year: 3059, bv: 2629, price: 17383917, walk: 4, jump: 4, tech: clan, ammo: 0, omni: true}
Nova Cat Prime: {chassis: Nova Cat, kind: mech, tons: 70, year: 3059, bv: 2530, price: 17672917, walk: 4, jump: 0, tech: clan, ammo: 0, omni: true}
Orion IIC: {chassis: Orion IIC, kind: mech, tons: 75, year: 2841, bv: 2392, price: 7992250, walk: 4, jump: 0, tech: clan}
Rifleman IIC: {chassis: Rifleman IIC, kind: mech, tons: 65, year: 2845, bv: 2307, price: 5741588, walk: 3, jump: 3, tech: clan, ammo: 0}
Ryoken II: {chassis: Ryoken II, kind: mech, tons: 75, year: 3075, bv: 1801, price: 18728500, walk: 5, jump: 0, tech: clan}
Shadow Cat II: {chassis: Shadow Cat II, kind: mech, tons: 60, year: 3076, bv: 2064, price: 14447680, walk: 6, jump: 6, tech: clan}
Thor (Summoner) A: {chassis: Thor (Summoner), kind: mech, tons: 70, year: 2872, bv: 2145, price: 20478271, walk: 5, jump: 5, tech: clan, omni: true}
Thor (Summoner) B: {chassis: Thor (Summoner), kind: mech, tons: 70, year: 2872, bv: 2159, price: 21155083, walk: 5, jump: 5, tech: clan, omni: true}
Thor (Summoner) D: {chassis: Thor (Summoner), kind: mech, tons: 70, year: 2872, bv: 2643, price: 20955333, walk: 5, jump: 5, tech: clan, omni: true}
Thor (Summoner) Prime: {chassis: Thor (Summoner), kind: mech, tons: 70, year: 2872, bv: 2298, price: 21150833, walk: 5, jump: 5, tech: clan, omni: true, aliases: [Thor Prime, Summoner Prime]}
Thor (Summoner) T: {chassis: Thor (Summoner), kind: mech, tons: 70, year: 3142, bv: 2355, price: 20970000, walk: 5, jump: 5, tech: clan, omni: true, estimated: [price]}
Thor II (Grand Summoner) (Prime): {chassis: Thor II (Grand Summoner), kind: mech, tons: 70, year: 3093, bv: 2554, price: 21499333, walk: 5, jump: 5, tech: clan, omni: true}
Thresher: {chassis: Thresher, kind: mech, tons: 60, year: 2849, bv: 2314, price: 13198400, walk: 5, jump: 5, tech: clan}
Thunderbolt IIC: {chassis: Thunderbolt IIC, kind: mech, tons: 70, year: 3085, bv: 2475, price: 17466707, walk: 5, jump: 0, tech: clan}
Tundra Wolf: {chassis: Tundra Wolf, kind: mech, tons: 75, year: 3076, bv: 3131, price: 18317250, walk: 4, jump: 4, tech: clan}
Viper (Black Python): {chassis: Viper (Black Python), kind: mech, tons: 75, year: 3051, bv: 2813, price: 18826500, walk: 5, jump: 5, tech: clan, aliases: [Black Python]}
Vulture (Mad Dog) A: {chassis: Vulture (Mad Dog), kind: mech, tons: 60, year: 2963, bv: 1923, price: 15380000, walk: 5, jump: 0, tech: clan, omni: true, aliases: [Vulture A, Mad Dog A]}
Vulture (Mad Dog) B: {chassis: Vulture (Mad Dog), kind: mech, tons: 60, year: 2963, bv: 2284, price: 15591200, walk: 5, jump: 0, tech: clan, omni: true}
Vulture (Mad Dog) C: {chassis: Vulture (Mad Dog), kind: mech, tons: 60, year: 2963, bv: 1892, price: 14420000, walk: 5, jump: 0, tech: clan, omni: true}
Vulture (Mad Dog) Prime: {chassis: Vulture (Mad Dog), kind: mech, tons: 60, year: 2963, bv: 2351, price: 15172000, walk: 5, jump: 0, tech: clan, omni: true, aliases: [Vulture Prime, Mad Dog Prime]}
Vulture (Mad Dog) T: {chassis: Vulture (Mad Dog), kind: mech, tons: 60, year: 3142, bv: 2555, price: 15460000, walk: 5, jump: 0, tech: clan, omni: true, estimated: [price]}
Vulture Mk IV (Mad Dog Mk IV) Prime: {chassis: Vulture Mk IV (Mad Dog Mk IV), kind: mech, tons: 60, year: 3137, bv: 2110, price: 15999000, walk: 5, jump: 0, tech: clan, omni: true, aliases: [Mad Dog IV Prime, Vulture IV Prime]}
Warwolf (Prime): {chassis: Warwolf, kind: mech, tons: 75, year: 3138, bv: 2706, price: 24625234, walk: 5, jump: 3, tech: clan, omni: true}

# Assault
Alpha Wolf Prime: {chassis: Alpha Wolf, kind: mech, tons: 90, year: 3150, bv: 2966, price: 26110000, walk: 4, jump: 0, tech: clan, omni: true, estimated: [price]}
Atlas C: {chassis: Atlas, kind: mech, tons: 100, year: 2830, bv: 2340, price: 9852000, walk: 3, jump: 0, tech: clan}
Behemoth (Stone Rhino): {chassis: Behemoth (Stone Rhino), kind: mech, tons: 100, year: 2847, bv: 3001, price: 10352000, walk: 3, jump: 3, tech: clan, aliases: [Stone Rhino]}
Blood Kite: {chassis: Blood Kite, kind: mech, tons: 85, year: 2907, bv: 2776, price: 9308275, walk: 3, jump: 3, tech: clan}
Daishi (Dire Wolf) A: {chassis: Daishi (Dire Wolf), kind: mech, tons: 100, year: 3010, bv: 2855, price: 28290000, walk: 3, jump: 0, tech: clan, omni: true, aliases: [Daishi A, Dire Wolf A]}
Daishi (Dire Wolf) B: {chassis: Daishi (Dire Wolf), kind: mech, tons: 100, year: 3010, bv: 2609, price: 29303125, walk: 3, jump: 0, tech: clan, omni: true}
Daishi (Dire Wolf) Prime: {chassis: Daishi (Dire Wolf), kind: mech, tons: 100, year: 3010, bv: 2712, price: 29230000, walk: 3, jump: 0, tech: clan, omni: true, aliases: [Daishi Prime, Dire Wolf Prime]}
Daishi (Dire Wolf) T: {chassis: Daishi (Dire Wolf), kind: mech, tons: 100, year: 3142, bv: 3317, price: 29000000, walk: 3, jump: 0, tech: clan, omni: true, estimated: [price]}
Gladiator (Executioner) A: {chassis: Gladiator (Executioner), kind: mech, tons: 95, year: 3001, bv: 3112, price: 35826172, walk: 4, jump: 4, tech: clan, omni: true}
Gladiator (Executioner) B: {chassis: Gladiator (Executioner), kind: mech, tons: 95, year: 3001, bv: 2940, price: 36192406, walk: 4, jump: 4, tech: clan, omni: true}
Gladiator (Executioner) D: {chassis: Gladiator (Executioner), kind: mech, tons: 95, year: 3001, bv: 2698, price: 35238369, walk: 4, jump: 4, tech: clan, omni: true}
Gladiator (Executioner) I: {chassis: Gladiator (Executioner), kind: mech, tons: 95, year: 3101, bv: 3339, price: 46016384, walk: 4, jump: 4, tech: clan, omni: true}
Gladiator (Executioner) Prime: {chassis: Gladiator (Executioner), kind: mech, tons: 95, year: 3001, bv: 2749, price: 35613134, walk: 4, jump: 4, tech: clan, omni: true, aliases: [Gladiator Prime, Executioner Prime]}
Hellstar: {chassis: Hellstar, kind: mech, tons: 95, year: 3079, bv: 3084, price: 25873900, walk: 4, jump: 0, tech: clan, ammo: 0}
Highlander IIC: {chassis: Highlander IIC, kind: mech, tons: 90, year: 2858, bv: 2979, price: 9418680, walk: 3, jump: 3, tech: clan}
Jade Phoenix Prime: {chassis: Jade Phoenix, kind: mech, tons: 85, year: 3148, bv: 3277, price: 24660000, walk: 4, jump: 4, tech: clan, omni: true, estimated: [price]}
Jupiter: {chassis: Jupiter, kind: mech, tons: 100, year: 3068, bv: 2784, price: 23946000, walk: 3, jump: 0, tech: clan}
Kingfisher Prime: {chassis: Kingfisher, kind: mech, tons: 90, year: 2887, bv: 2401, price: 12818469, walk: 4, jump: 0, tech: clan, omni: true}
Kodiak: {chassis: Kodiak, kind: mech, tons: 100, year: 3001, bv: 2927, price: 29495333, walk: 4, jump: 0, tech: clan}
Kodiak II: {chassis: Kodiak II, kind: mech, tons: 100, year: 3095, bv: 3066, price: 28993333, walk: 4, jump: 0, tech: clan}
Kraken (Bane): {chassis: Kraken (Bane), kind: mech, tons: 100, year: 2827, bv: 1950, price: 22500000, walk: 3, jump: 0, tech: clan, aliases: [Kraken, Bane]}
Mad Cat Mk II: {chassis: Mad Cat Mk II, kind: mech, tons: 90, year: 3062, bv: 3135, price: 23751900, walk: 4, jump: 3, tech: clan}
Man O' War (Gargoyle) A: {chassis: Man O' War (Gargoyle), kind: mech, tons: 80, year: 2945, bv: 2689, price: 26234963, walk: 5, jump: 0, tech: clan, ammo: 0, omni: true, aliases: [Man O' War A, Gargoyle A]}
Man O' War (Gargoyle) C: {chassis: Man O' War (Gargoyle), kind: mech, tons: 80, year: 2945, bv: 2417, price: 26433525, walk: 5, jump: 0, tech: clan, omni: true}
Man O' War (Gargoyle) Prime: {chassis: Man O' War (Gargoyle), kind: mech, tons: 80, year: 2945, bv: 1537, price: 25862813, walk: 5, jump: 0, tech: clan, omni: true, aliases: [Man O' War Prime, Gargoyle Prime]}
Man O' War (Gargoyle) T: {chassis: Man O' War (Gargoyle), kind: mech, tons: 80, year: 3142, bv: 1635, price: 28168500, walk: 5, jump: 0, tech: clan, omni: true}
Marauder IIC: {chassis: Marauder IIC, kind: mech, tons: 85, year: 2828, bv: 2680, price: 13660000, walk: 4, jump: 0, tech: clan, ammo: 0, estimated: [price]}
Marauder IIC 10: {chassis: Marauder IIC, kind: mech, tons: 85, year: 3140, bv: 2877, price: 13660000, walk: 4, jump: 6, tech: clan, ammo: 0, estimated: [price]}
Masakari (Warhawk) A: {chassis: Masakari (Warhawk), kind: mech, tons: 85, year: 2999, bv: 2399, price: 25984214, walk: 4, jump: 0, tech: clan, omni: true}
Masakari (Warhawk) B: {chassis: Masakari (Warhawk), kind: mech, tons: 85, year: 2999, bv: 2320, price: 25443667, walk: 4, jump: 0, tech: clan, omni: true}
Masakari (Warhawk) C: {chassis: Masakari (Warhawk), kind: mech, tons: 85, year: 2999, bv: 2998, price: 25499745, walk: 4, jump: 0, tech: clan, ammo: 0, omni: true, aliases: [Masakari C, Warhawk C]}
Masakari (Warhawk) Prime: {chassis: Masakari (Warhawk), kind: mech, tons: 85, year: 2999, bv: 3194, price: 26355948, walk: 4, jump: 0, tech: clan, omni: true, aliases: [Masakari Prime, Warhawk Prime]}
Masakari (Warhawk) T: {chassis: Masakari (Warhawk), kind: mech, tons: 85, year: 3142, bv: 2938, price: 25840000, walk: 4, jump: 0, tech: clan, ammo: 0, omni: true, estimated: [price]}
Mastodon Prime: {chassis: Mastodon, kind: mech, tons: 95, year: 3148, bv: 3109, price: 27560000, walk: 3, jump: 0, tech: clan, omni: true, estimated: [price]}
Omen: {chassis: Omen, kind: mech, tons: 85, year: 3087, bv: 2750, price: 17149500, walk: 3, jump: 3, tech: clan}
Phoenix Hawk IIC: {chassis: Phoenix Hawk IIC, kind: mech, tons: 80, year: 2851, bv: 2057, price: 21499440, walk: 5, jump: 5, tech: clan}
Regent A: {chassis: Regent, kind: mech, tons: 90, year: 3145, bv: 3419, price: 26110000, walk: 3, jump: 0, tech: clan, omni: true, estimated: [price]}
Regent Prime: {chassis: Regent, kind: mech, tons: 90, year: 3145, bv: 2437, price: 26110000, walk: 3, jump: 0, tech: clan, omni: true, estimated: [price]}
Shrike: {chassis: Shrike, kind: mech, tons: 95, year: 3113, bv: 2969, price: 26690170, walk: 4, jump: 4, tech: clan}
Star Adder (Blood Asp) A: {chassis: Star Adder (Blood Asp), kind: mech, tons: 90, year: 3060, bv: 3452, price: 26110000, walk: 4, jump: 3, tech: clan, ammo: 0, omni: true, estimated: [price]}
Star Adder (Blood Asp) Prime: {chassis: Star Adder (Blood Asp), kind: mech, tons: 90, year: 3060, bv: 2654, price: 26110000, walk: 4, jump: 0, tech: clan, omni: true, estimated: [price]}
Supernova: {chassis: Supernova, kind: mech, tons: 90, year: 2846, bv: 2801, price: 9346100, walk: 3, jump: 3, tech: clan, ammo: 0}
Tomahawk II (Prime): {chassis: Tomahawk II, kind: mech, tons: 100, year: 3088, bv: 3334, price: 31040000, walk: 3, jump: 0, tech: clan, omni: true}
Turkina A: {chassis: Turkina, kind: mech, tons: 95, year: 3052, bv: 2906, price: 25872844, walk: 3, jump: 3, tech: clan, omni: true}
Turkina Prime: {chassis: Turkina, kind: mech, tons: 95, year: 3052, bv: 2944, price: 26662594, walk: 3, jump: 3, tech: clan, omni: true}
Viking IIC: {chassis: Viking IIC, kind: mech, tons: 90, year: 3095, bv: 2780, price: 11829400, walk: 3, jump: 0, tech: clan}
Warhammer IIC: {chassis: Warhammer IIC, kind: mech, tons: 80, year: 2829, bv: 2570, price: 9134400, walk: 4, jump: 0, tech: clan}
Warhammer IIC 10: {chassis: Warhammer IIC, kind: mech, tons: 80, year: 3120, bv: 2290, price: 9226650, walk: 4, jump: 0, tech: clan}
