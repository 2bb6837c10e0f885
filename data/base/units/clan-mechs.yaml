# Clan 'Mechs, by MegaMek name. Prices exclude ammunition.
# `ammo: 0` marks a model that carries none.
# The figures are facts of the game, checked against MegaMek's data by The MegaMek Team.

# Light
Baboon (Howler): {chassis: Baboon (Howler), kind: mech, tons: 20, year: 2871, bv: 645, price: 1718240, walk: 7, jump: 0, tech: clan, aliases: [Baboon, Howler]}
Commando IIC: {chassis: Commando IIC, kind: mech, tons: 25, year: 2856, bv: 978, price: 2305000, walk: 6, jump: 0, tech: clan}
Cougar Prime: {chassis: Cougar, kind: mech, tons: 35, year: 3058, bv: 1485, price: 5964188, walk: 5, jump: 0, tech: clan, omni: true}
Dasher (Fire Moth) Prime: {chassis: Dasher (Fire Moth), kind: mech, tons: 20, year: 2874, bv: 1251, price: 4127800, walk: 10, jump: 0, tech: clan, omni: true, aliases: [Dasher Prime, Fire Moth Prime]}
Fire Falcon Prime: {chassis: Fire Falcon, kind: mech, tons: 25, year: 3052, bv: 1451, price: 4622396, walk: 8, jump: 0, tech: clan, omni: true}
Hankyu (Arctic Cheetah) Prime: {chassis: Hankyu (Arctic Cheetah), kind: mech, tons: 30, year: 3037, bv: 1334, price: 7160238, walk: 8, jump: 6, tech: clan, omni: true, aliases: [Hankyu Prime, Arctic Cheetah Prime]}
Jenner IIC: {chassis: Jenner IIC, kind: mech, tons: 35, year: 3042, bv: 1047, price: 7344675, walk: 9, jump: 7, tech: clan}
Koshi (Mist Lynx) Prime: {chassis: Koshi (Mist Lynx), kind: mech, tons: 25, year: 2926, bv: 871, price: 4680729, walk: 7, jump: 6, tech: clan, omni: true, aliases: [Koshi Prime, Mist Lynx Prime]}
Locust IIC: {chassis: Locust IIC, kind: mech, tons: 25, year: 2832, bv: 1100, price: 2044792, walk: 8, jump: 0, tech: clan, ammo: 0}
Pack Hunter: {chassis: Pack Hunter, kind: mech, tons: 30, year: 3059, bv: 1369, price: 3206840, walk: 7, jump: 7, tech: clan, ammo: 0}
Peregrine (Horned Owl): {chassis: Peregrine (Horned Owl), kind: mech, tons: 35, year: 2835, bv: 1434, price: 3487860, walk: 6, jump: 6, tech: clan, ammo: 0, aliases: [Peregrine, Horned Owl]}
Piranha: {chassis: Piranha, kind: mech, tons: 20, year: 3051, bv: 998, price: 2779740, walk: 9, jump: 0, tech: clan}
Puma (Adder) A: {chassis: Puma (Adder), kind: mech, tons: 35, year: 3012, bv: 1437, price: 7030294, walk: 6, jump: 0, tech: clan, omni: true, aliases: [Puma A, Adder A]}
Puma (Adder) Prime: {chassis: Puma (Adder), kind: mech, tons: 35, year: 3010, bv: 2083, price: 7021688, walk: 6, jump: 0, tech: clan, ammo: 0, omni: true, aliases: [Puma Prime, Adder Prime]}
Solitaire: {chassis: Solitaire, kind: mech, tons: 25, year: 3064, bv: 1284, price: 4507083, walk: 10, jump: 0, tech: clan, ammo: 0}
Uller (Kit Fox) A: {chassis: Uller (Kit Fox), kind: mech, tons: 30, year: 2890, bv: 1310, price: 5100713, walk: 6, jump: 0, tech: clan, omni: true, aliases: [Uller A, Kit Fox A]}
Uller (Kit Fox) Prime: {chassis: Uller (Kit Fox), kind: mech, tons: 30, year: 2890, bv: 1085, price: 5256713, walk: 6, jump: 0, tech: clan, omni: true, aliases: [Uller Prime, Kit Fox Prime]}
UrbanMech IIC: {chassis: UrbanMech IIC, kind: mech, tons: 30, year: 2849, bv: 798, price: 1799525, walk: 3, jump: 3, tech: clan}
Vixen (Incubus): {chassis: Vixen (Incubus), kind: mech, tons: 30, year: 2954, bv: 1596, price: 5314140, walk: 9, jump: 0, tech: clan, aliases: [Vixen, Incubus]}

# Medium
Arctic Wolf: {chassis: Arctic Wolf, kind: mech, tons: 40, year: 3059, bv: 1330, price: 7457893, walk: 7, jump: 0, tech: clan}
Black Hawk (Nova) Prime: {chassis: Black Hawk (Nova), kind: mech, tons: 50, year: 2870, bv: 2663, price: 11586250, walk: 5, jump: 5, tech: clan, ammo: 0, omni: true, aliases: [Black Hawk Prime, Nova Prime]}
Black Lanner Prime: {chassis: Black Lanner, kind: mech, tons: 55, year: 3052, bv: 2268, price: 17988073, walk: 7, jump: 0, tech: clan, omni: true}
Clint IIC: {chassis: Clint IIC, kind: mech, tons: 40, year: 2842, bv: 1395, price: 6923280, walk: 6, jump: 6, tech: clan}
Dragonfly (Viper) Prime: {chassis: Dragonfly (Viper), kind: mech, tons: 40, year: 2940, bv: 1450, price: 11000033, walk: 8, jump: 8, tech: clan, omni: true, aliases: [Dragonfly Prime, Viper Prime]}
Fenris (Ice Ferret) Prime: {chassis: Fenris (Ice Ferret), kind: mech, tons: 45, year: 2948, bv: 1678, price: 12445713, walk: 8, jump: 0, tech: clan, omni: true, aliases: [Fenris Prime, Ice Ferret Prime]}
Goshawk (Vapor Eagle): {chassis: Goshawk (Vapor Eagle), kind: mech, tons: 55, year: 2863, bv: 2368, price: 12143320, walk: 6, jump: 6, tech: clan, aliases: [Goshawk, Vapor Eagle]}
Grendel (Mongrel) Prime: {chassis: Grendel (Mongrel), kind: mech, tons: 45, year: 3052, bv: 2290, price: 12347838, walk: 7, jump: 7, tech: clan, omni: true, aliases: [Grendel Prime, Mongrel Prime]}
Griffin IIC: {chassis: Griffin IIC, kind: mech, tons: 40, year: 2852, bv: 1608, price: 4171510, walk: 6, jump: 6, tech: clan}
Hellhound (Conjurer): {chassis: Hellhound (Conjurer), kind: mech, tons: 50, year: 2829, bv: 1813, price: 5239500, walk: 6, jump: 6, tech: clan, aliases: [Hellhound, Conjurer]}
Hunchback IIC: {chassis: Hunchback IIC, kind: mech, tons: 50, year: 2856, bv: 1679, price: 8050000, walk: 4, jump: 4, tech: clan}
Nobori-nin (Huntsman) Prime: {chassis: Nobori-nin (Huntsman), kind: mech, tons: 50, year: 3049, bv: 2108, price: 12415000, walk: 5, jump: 5, tech: clan, omni: true, aliases: [Nobori-nin Prime, Huntsman Prime]}
Ryoken (Stormcrow) A: {chassis: Ryoken (Stormcrow), kind: mech, tons: 55, year: 2930, bv: 2319, price: 15096613, walk: 6, jump: 0, tech: clan, omni: true, aliases: [Ryoken A, Stormcrow A]}
Ryoken (Stormcrow) Prime: {chassis: Ryoken (Stormcrow), kind: mech, tons: 55, year: 2930, bv: 2073, price: 14771113, walk: 6, jump: 0, tech: clan, ammo: 0, omni: true, aliases: [Ryoken Prime, Stormcrow Prime]}
Shadow Cat Prime: {chassis: Shadow Cat, kind: mech, tons: 45, year: 3003, bv: 2156, price: 11713009, walk: 6, jump: 6, tech: clan, omni: true}
Shadow Hawk IIC: {chassis: Shadow Hawk IIC, kind: mech, tons: 45, year: 2831, bv: 1732, price: 4595703, walk: 6, jump: 6, tech: clan}
Ursus: {chassis: Ursus, kind: mech, tons: 50, year: 3059, bv: 1778, price: 4450000, walk: 4, jump: 0, tech: clan}
Wyvern IIC: {chassis: Wyvern IIC, kind: mech, tons: 45, year: 2843, bv: 1624, price: 3893540, walk: 4, jump: 4, tech: clan}

# Heavy
Cauldron-Born (Ebon Jaguar) Prime: {chassis: Cauldron-Born (Ebon Jaguar), kind: mech, tons: 65, year: 3049, bv: 1952, price: 17972281, walk: 5, jump: 0, tech: clan, omni: true, aliases: [Cauldron-Born Prime, Ebon Jaguar Prime]}
Champion C: {chassis: Champion, kind: mech, tons: 60, year: 2867, bv: 2191, price: 12512000, walk: 5, jump: 5, tech: clan}
Galahad (Glass Spider): {chassis: Galahad (Glass Spider), kind: mech, tons: 60, year: 2834, bv: 1825, price: 5552000, walk: 4, jump: 0, tech: clan, aliases: [Glass Spider]}
Grizzly: {chassis: Grizzly, kind: mech, tons: 70, year: 2947, bv: 2219, price: 6961953, walk: 4, jump: 4, tech: clan}
Guillotine IIC: {chassis: Guillotine IIC, kind: mech, tons: 70, year: 2889, bv: 2377, price: 7307733, walk: 4, jump: 4, tech: clan}
Ha Otoko: {chassis: Ha Otoko, kind: mech, tons: 65, year: 3060, bv: 1873, price: 6062210, walk: 4, jump: 0, tech: clan}
Linebacker Prime: {chassis: Linebacker, kind: mech, tons: 65, year: 3052, bv: 2390, price: 20104734, walk: 6, jump: 0, tech: clan, omni: true}
Loki (Hellbringer) Prime: {chassis: Loki (Hellbringer), kind: mech, tons: 65, year: 2926, bv: 2654, price: 18958156, walk: 5, jump: 0, tech: clan, omni: true, aliases: [Loki Prime, Hellbringer Prime]}
Mad Cat (Timber Wolf) A: {chassis: Mad Cat (Timber Wolf), kind: mech, tons: 75, year: 2945, bv: 2854, price: 23534766, walk: 5, jump: 0, tech: clan, omni: true, aliases: [Mad Cat A, Timber Wolf A]}
Mad Cat (Timber Wolf) Prime: {chassis: Mad Cat (Timber Wolf), kind: mech, tons: 75, year: 2945, bv: 2737, price: 24099688, walk: 5, jump: 0, tech: clan, omni: true, aliases: [Mad Cat Prime, Timber Wolf Prime]}
Night Gyr Prime: {chassis: Night Gyr, kind: mech, tons: 75, year: 3052, bv: 2830, price: 20513281, walk: 4, jump: 4, tech: clan, omni: true}
Nova Cat Prime: {chassis: Nova Cat, kind: mech, tons: 70, year: 3059, bv: 2530, price: 17672917, walk: 4, jump: 0, tech: clan, ammo: 0, omni: true}
Orion IIC: {chassis: Orion IIC, kind: mech, tons: 75, year: 2841, bv: 2392, price: 7992250, walk: 4, jump: 0, tech: clan}
Rifleman IIC: {chassis: Rifleman IIC, kind: mech, tons: 65, year: 2845, bv: 2307, price: 5741588, walk: 3, jump: 3, tech: clan, ammo: 0}
Thor (Summoner) Prime: {chassis: Thor (Summoner), kind: mech, tons: 70, year: 2872, bv: 2298, price: 21150833, walk: 5, jump: 5, tech: clan, omni: true, aliases: [Thor Prime, Summoner Prime]}
Thresher: {chassis: Thresher, kind: mech, tons: 60, year: 2849, bv: 2314, price: 13198400, walk: 5, jump: 5, tech: clan}
Viper (Black Python): {chassis: Viper (Black Python), kind: mech, tons: 75, year: 3051, bv: 2813, price: 18826500, walk: 5, jump: 5, tech: clan, aliases: [Black Python]}
Vulture (Mad Dog) A: {chassis: Vulture (Mad Dog), kind: mech, tons: 60, year: 2963, bv: 1923, price: 15380000, walk: 5, jump: 0, tech: clan, omni: true, aliases: [Vulture A, Mad Dog A]}
Vulture (Mad Dog) Prime: {chassis: Vulture (Mad Dog), kind: mech, tons: 60, year: 2963, bv: 2351, price: 15172000, walk: 5, jump: 0, tech: clan, omni: true, aliases: [Vulture Prime, Mad Dog Prime]}

# Assault
Behemoth (Stone Rhino): {chassis: Behemoth (Stone Rhino), kind: mech, tons: 100, year: 2847, bv: 3001, price: 10352000, walk: 3, jump: 3, tech: clan, aliases: [Stone Rhino]}
Blood Kite: {chassis: Blood Kite, kind: mech, tons: 85, year: 2907, bv: 2776, price: 9308275, walk: 3, jump: 3, tech: clan}
Daishi (Dire Wolf) A: {chassis: Daishi (Dire Wolf), kind: mech, tons: 100, year: 3010, bv: 2855, price: 28290000, walk: 3, jump: 0, tech: clan, omni: true, aliases: [Daishi A, Dire Wolf A]}
Daishi (Dire Wolf) Prime: {chassis: Daishi (Dire Wolf), kind: mech, tons: 100, year: 3010, bv: 2712, price: 29230000, walk: 3, jump: 0, tech: clan, omni: true, aliases: [Daishi Prime, Dire Wolf Prime]}
Gladiator (Executioner) Prime: {chassis: Gladiator (Executioner), kind: mech, tons: 95, year: 3001, bv: 2749, price: 35613134, walk: 4, jump: 4, tech: clan, omni: true, aliases: [Gladiator Prime, Executioner Prime]}
Highlander IIC: {chassis: Highlander IIC, kind: mech, tons: 90, year: 2858, bv: 2979, price: 9418680, walk: 3, jump: 3, tech: clan}
Jupiter: {chassis: Jupiter, kind: mech, tons: 100, year: 3068, bv: 2784, price: 23946000, walk: 3, jump: 0, tech: clan}
Kingfisher Prime: {chassis: Kingfisher, kind: mech, tons: 90, year: 2887, bv: 2401, price: 12818469, walk: 4, jump: 0, tech: clan, omni: true}
Kodiak: {chassis: Kodiak, kind: mech, tons: 100, year: 3001, bv: 2927, price: 29495333, walk: 4, jump: 0, tech: clan}
Kraken (Bane): {chassis: Kraken (Bane), kind: mech, tons: 100, year: 2827, bv: 1950, price: 22500000, walk: 3, jump: 0, tech: clan, aliases: [Kraken, Bane]}
Mad Cat Mk II: {chassis: Mad Cat Mk II, kind: mech, tons: 90, year: 3062, bv: 3135, price: 23751900, walk: 4, jump: 3, tech: clan}
Man O' War (Gargoyle) A: {chassis: Man O' War (Gargoyle), kind: mech, tons: 80, year: 2945, bv: 2689, price: 26234963, walk: 5, jump: 0, tech: clan, ammo: 0, omni: true, aliases: [Man O' War A, Gargoyle A]}
Man O' War (Gargoyle) Prime: {chassis: Man O' War (Gargoyle), kind: mech, tons: 80, year: 2945, bv: 1537, price: 25862813, walk: 5, jump: 0, tech: clan, omni: true, aliases: [Man O' War Prime, Gargoyle Prime]}
Masakari (Warhawk) C: {chassis: Masakari (Warhawk), kind: mech, tons: 85, year: 2999, bv: 2998, price: 25499745, walk: 4, jump: 0, tech: clan, ammo: 0, omni: true, aliases: [Masakari C, Warhawk C]}
Masakari (Warhawk) Prime: {chassis: Masakari (Warhawk), kind: mech, tons: 85, year: 2999, bv: 3194, price: 26355948, walk: 4, jump: 0, tech: clan, omni: true, aliases: [Masakari Prime, Warhawk Prime]}
Phoenix Hawk IIC: {chassis: Phoenix Hawk IIC, kind: mech, tons: 80, year: 2851, bv: 2057, price: 21499440, walk: 5, jump: 5, tech: clan}
Supernova: {chassis: Supernova, kind: mech, tons: 90, year: 2846, bv: 2801, price: 9346100, walk: 3, jump: 3, tech: clan, ammo: 0}
Turkina Prime: {chassis: Turkina, kind: mech, tons: 95, year: 3052, bv: 2944, price: 26662594, walk: 3, jump: 3, tech: clan, omni: true}
Warhammer IIC: {chassis: Warhammer IIC, kind: mech, tons: 80, year: 2829, bv: 2570, price: 9134400, walk: 4, jump: 0, tech: clan}
