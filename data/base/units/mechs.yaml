# Inner Sphere and Star League 'Mechs, by MegaMek name. Prices exclude ammunition.
# `ammo: 0` marks a model that carries none.
# `estimated: [price]` marks a price of kitgen’s own: the median for the chassis, or else the median
# by the ton for models of its kind, technology and weight, built from 3050 on.
# The figures are facts of the game, checked against MegaMek's data by The MegaMek Team.

# Light
Anubis ABS-3L: {chassis: Anubis, kind: mech, tons: 30, year: 3063, bv: 951, price: 5114525, walk: 8, jump: 0, tech: advanced}
Blade BLD-XL: {chassis: Blade, kind: mech, tons: 35, year: 3087, bv: 1314, price: 6134018, walk: 7, jump: 0, tech: advanced}
Brigand LDT-1: {chassis: Brigand, kind: mech, tons: 25, year: 3065, bv: 771, price: 2286250, walk: 6, jump: 6, tech: advanced, ammo: 0}
Cadaver CVR-A1: {chassis: Cadaver, kind: mech, tons: 30, year: 3094, bv: 962, price: 7501390, walk: 8, jump: 0, tech: advanced}
Commando COM-1B: {chassis: Commando, kind: mech, tons: 25, year: 3015, bv: 616, price: 1786250, walk: 6, jump: 0, tech: introductory}
Commando COM-2D: {chassis: Commando, kind: mech, tons: 25, year: 2486, bv: 541, price: 1823750, walk: 6, jump: 0, tech: introductory}
Commando COM-3A: {chassis: Commando, kind: mech, tons: 25, year: 3025, bv: 540, price: 1845625, walk: 6, jump: 0, tech: introductory}
Commando COM-5S: {chassis: Commando, kind: mech, tons: 25, year: 3050, bv: 557, price: 2017500, walk: 6, jump: 0, tech: advanced}
Commando COM-7S: {chassis: Commando, kind: mech, tons: 25, year: 3060, bv: 658, price: 2830000, walk: 6, jump: 0, tech: advanced}
Commando COM-9S: {chassis: Commando, kind: mech, tons: 25, year: 3146, bv: 719, price: 2380000, walk: 7, jump: 0, tech: advanced, estimated: [price]}
Cossack C-SK1: {chassis: Cossack, kind: mech, tons: 20, year: 3060, bv: 465, price: 2330040, walk: 6, jump: 6, tech: advanced}
Duan Gung D9-G9: {chassis: Duan Gung, kind: mech, tons: 25, year: 3058, bv: 737, price: 3307083, walk: 7, jump: 6, tech: advanced}
Eagle EGL-2M: {chassis: Eagle, kind: mech, tons: 25, year: 3058, bv: 800, price: 2237917, walk: 5, jump: 5, tech: advanced, ammo: 0}
Falcon FLC-4N: {chassis: Falcon, kind: mech, tons: 30, year: 2582, bv: 610, price: 2248090, walk: 6, jump: 6, tech: introductory}
Firebee FRB-2E: {chassis: Firebee, kind: mech, tons: 35, year: 2524, bv: 808, price: 2463930, walk: 5, jump: 5, tech: introductory}
Firefly FFL-4A: {chassis: Firefly, kind: mech, tons: 30, year: 2801, bv: 831, price: 2164500, walk: 5, jump: 4, tech: introductory}
Firefly FFL-4C: {chassis: Firefly, kind: mech, tons: 30, year: 3048, bv: 806, price: 3803800, walk: 5, jump: 4, tech: advanced}
Firestarter FS9-A: {chassis: Firestarter, kind: mech, tons: 35, year: 2550, bv: 773, price: 3075975, walk: 6, jump: 6, tech: introductory, ammo: 0}
Firestarter FS9-H: {chassis: Firestarter, kind: mech, tons: 35, year: 2703, bv: 694, price: 3045600, walk: 6, jump: 6, tech: introductory}
Firestarter FS9-M2: {chassis: Firestarter, kind: mech, tons: 35, year: 3101, bv: 751, price: 3218400, walk: 6, jump: 6, tech: advanced, ammo: 0}
Firestarter FS9-S: {chassis: Firestarter, kind: mech, tons: 35, year: 3049, bv: 754, price: 3508988, walk: 6, jump: 6, tech: advanced}
Flea FLE-15: {chassis: Flea, kind: mech, tons: 20, year: 2523, bv: 430, price: 1519200, walk: 6, jump: 0, tech: introductory}
Flea FLE-17: {chassis: Flea, kind: mech, tons: 20, year: 3049, bv: 510, price: 1728000, walk: 6, jump: 0, tech: advanced, ammo: 0}
Flea FLE-4: {chassis: Flea, kind: mech, tons: 20, year: 2501, bv: 432, price: 1519200, walk: 6, jump: 0, tech: introductory, ammo: 0}
Garm GRM-01A: {chassis: Garm, kind: mech, tons: 35, year: 3058, bv: 701, price: 2821410, walk: 5, jump: 5, tech: advanced}
Gunsmith CH11-NG: {chassis: Gunsmith, kind: mech, tons: 25, year: 3131, bv: 1465, price: 15641667, walk: 10, jump: 0, tech: advanced, ammo: 0}
Gurkha GUR-2G: {chassis: Gurkha, kind: mech, tons: 35, year: 3063, bv: 1101, price: 6646410, walk: 7, jump: 0, tech: advanced, ammo: 0}
Gùn GN-2O: {chassis: Gùn, kind: mech, tons: 20, year: 3134, bv: 775, price: 3670000, walk: 5, jump: 0, tech: advanced, ammo: 0, omni: true, estimated: [price]}
Hammer HMR-3M: {chassis: Hammer, kind: mech, tons: 30, year: 3053, bv: 787, price: 2333240, walk: 5, jump: 0, tech: advanced}
Havoc HVC-P6: {chassis: Havoc, kind: mech, tons: 35, year: 3112, bv: 1255, price: 6650010, walk: 8, jump: 5, tech: advanced}
Hermes HER-1A: {chassis: Hermes, kind: mech, tons: 30, year: 2856, bv: 601, price: 2569970, walk: 9, jump: 0, tech: introductory, ammo: 0}
Hermes HER-1S: {chassis: Hermes, kind: mech, tons: 30, year: 2632, bv: 716, price: 2701270, walk: 9, jump: 0, tech: advanced, ammo: 0, lostech: true}
Hermes HER-3S: {chassis: Hermes, kind: mech, tons: 30, year: 3047, bv: 649, price: 3588520, walk: 9, jump: 0, tech: advanced, ammo: 0}
Hitman HM-1: {chassis: Hitman, kind: mech, tons: 30, year: 3055, bv: 925, price: 5460520, walk: 7, jump: 0, tech: advanced}
Hollander BZK-F3: {chassis: Hollander, kind: mech, tons: 35, year: 3054, bv: 953, price: 2531160, walk: 5, jump: 0, tech: advanced}
Hornet HNT-151: {chassis: Hornet, kind: mech, tons: 20, year: 2760, bv: 488, price: 1212700, walk: 5, jump: 5, tech: introductory}
Hussar HSR-200-D: {chassis: Hussar, kind: mech, tons: 30, year: 2620, bv: 636, price: 2790840, walk: 9, jump: 0, tech: advanced, ammo: 0, lostech: true}
Javelin JVN-10F 'Fire Javelin': {chassis: Javelin, kind: mech, tons: 30, year: 2819, bv: 835, price: 2361840, walk: 6, jump: 6, tech: introductory, ammo: 0, aliases: [Javelin JVN-10F]}
Javelin JVN-10N: {chassis: Javelin, kind: mech, tons: 30, year: 2751, bv: 594, price: 2330640, walk: 6, jump: 6, tech: introductory}
Javelin JVN-10P: {chassis: Javelin, kind: mech, tons: 30, year: 3049, bv: 590, price: 2265640, walk: 6, jump: 6, tech: advanced}
Javelin JVN-12N: {chassis: Javelin, kind: mech, tons: 30, year: 3121, bv: 795, price: 2800000, walk: 8, jump: 8, tech: advanced, estimated: [price]}
Jenner JR7-C2: {chassis: Jenner, kind: mech, tons: 35, year: 3071, bv: 769, price: 6394500, walk: 7, jump: 6, tech: advanced}
Jenner JR7-D: {chassis: Jenner, kind: mech, tons: 35, year: 2785, bv: 875, price: 3161925, walk: 7, jump: 5, tech: introductory}
Jenner JR7-F: {chassis: Jenner, kind: mech, tons: 35, year: 2784, bv: 1011, price: 3121425, walk: 7, jump: 5, tech: introductory, ammo: 0}
Jenner JR7-K: {chassis: Jenner, kind: mech, tons: 35, year: 3047, bv: 889, price: 3269925, walk: 7, jump: 5, tech: advanced}
Jenner JR7-N: {chassis: Jenner, kind: mech, tons: 35, year: 3120, bv: 1233, price: 3800000, walk: 7, jump: 7, tech: advanced, estimated: [price]}
Locust LCT-1E: {chassis: Locust, kind: mech, tons: 20, year: 2811, bv: 553, price: 1574200, walk: 8, jump: 0, tech: introductory, ammo: 0}
Locust LCT-1M: {chassis: Locust, kind: mech, tons: 20, year: 2571, bv: 424, price: 1535200, walk: 8, jump: 0, tech: introductory}
Locust LCT-1S: {chassis: Locust, kind: mech, tons: 20, year: 2567, bv: 440, price: 1511200, walk: 8, jump: 0, tech: introductory}
Locust LCT-1V: {chassis: Locust, kind: mech, tons: 20, year: 2499, bv: 432, price: 1511200, walk: 8, jump: 0, tech: introductory}
Locust LCT-1Vb: {chassis: Locust, kind: mech, tons: 20, year: 2610, bv: 642, price: 2598400, walk: 8, jump: 0, tech: advanced, ammo: 0, lostech: true}
Locust LCT-3D: {chassis: Locust, kind: mech, tons: 20, year: 3049, bv: 436, price: 1624000, walk: 8, jump: 0, tech: advanced}
Locust LCT-3M: {chassis: Locust, kind: mech, tons: 20, year: 3050, bv: 522, price: 1786000, walk: 8, jump: 0, tech: advanced}
Locust LCT-3S: {chassis: Locust, kind: mech, tons: 20, year: 3049, bv: 483, price: 1636000, walk: 8, jump: 0, tech: advanced}
Locust LCT-3V: {chassis: Locust, kind: mech, tons: 20, year: 3004, bv: 490, price: 1553200, walk: 8, jump: 0, tech: introductory}
Locust LCT-5M: {chassis: Locust, kind: mech, tons: 20, year: 3066, bv: 719, price: 3318000, walk: 12, jump: 0, tech: advanced, ammo: 0}
Locust LCT-6M: {chassis: Locust, kind: mech, tons: 20, year: 3071, bv: 956, price: 4277500, walk: 14, jump: 0, tech: advanced, ammo: 0}
Locust LCT-7S: {chassis: Locust, kind: mech, tons: 20, year: 3128, bv: 706, price: 3120000, walk: 12, jump: 0, tech: advanced, estimated: [price]}
Locust LCT-7V: {chassis: Locust, kind: mech, tons: 20, year: 3102, bv: 585, price: 3120000, walk: 10, jump: 0, tech: advanced, estimated: [price]}
Malak C-MK-O Invictus: {chassis: Malak, kind: mech, tons: 30, year: 3069, bv: 792, price: 6565488, walk: 7, jump: 0, tech: advanced, omni: true}
Mercury MCY-99: {chassis: Mercury, kind: mech, tons: 20, year: 2742, bv: 586, price: 1796440, walk: 8, jump: 0, tech: advanced, ammo: 0, lostech: true}
Mjolnir MLR-B2: {chassis: Mjolnir, kind: mech, tons: 25, year: 3077, bv: 670, price: 2600313, walk: 6, jump: 6, tech: advanced, ammo: 0}
Mongoose MON-66: {chassis: Mongoose, kind: mech, tons: 25, year: 2660, bv: 758, price: 2229479, walk: 8, jump: 0, tech: advanced, ammo: 0, lostech: true}
Nexus NXS1-A: {chassis: Nexus, kind: mech, tons: 25, year: 3054, bv: 643, price: 2211458, walk: 7, jump: 4, tech: advanced}
Nyx NX-80: {chassis: Nyx, kind: mech, tons: 30, year: 3076, bv: 924, price: 5663125, walk: 10, jump: 0, tech: advanced}
Osiris OSR-3D: {chassis: Osiris, kind: mech, tons: 30, year: 3063, bv: 1138, price: 5194800, walk: 8, jump: 4, tech: advanced}
Ostscout OTT-7J: {chassis: Ostscout, kind: mech, tons: 35, year: 2600, bv: 596, price: 3416760, walk: 8, jump: 8, tech: introductory, ammo: 0}
Ostscout OTT-8J: {chassis: Ostscout, kind: mech, tons: 35, year: 3145, bv: 894, price: 7720000, walk: 8, jump: 8, tech: advanced, ammo: 0, estimated: [price]}
Owens OW-1: {chassis: Owens, kind: mech, tons: 35, year: 3056, bv: 839, price: 7832250, walk: 8, jump: 0, tech: advanced, omni: true}
Panther PNT-10K: {chassis: Panther, kind: mech, tons: 35, year: 3051, bv: 838, price: 2843460, walk: 4, jump: 4, tech: advanced}
Panther PNT-12A: {chassis: Panther, kind: mech, tons: 35, year: 3064, bv: 982, price: 2808360, walk: 4, jump: 4, tech: advanced}
Panther PNT-13K: {chassis: Panther, kind: mech, tons: 35, year: 3076, bv: 996, price: 5923710, walk: 5, jump: 8, tech: advanced}
Panther PNT-14R: {chassis: Panther, kind: mech, tons: 35, year: 3140, bv: 1291, price: 2890000, walk: 4, jump: 4, tech: advanced, estimated: [price]}
Panther PNT-9R: {chassis: Panther, kind: mech, tons: 35, year: 2759, bv: 769, price: 2449260, walk: 4, jump: 4, tech: introductory}
Phoenix Hawk L 'Fenikkusu Taka' PXH-11K: {chassis: Phoenix Hawk L, kind: mech, tons: 35, year: 3116, bv: 1563, price: 5150000, walk: 6, jump: 6, tech: advanced, estimated: [price], aliases: [Phoenix Hawk L PXH-11K]}
Prey Seeker PY-SR10: {chassis: Prey Seeker, kind: mech, tons: 15, year: 3136, bv: 595, price: 5717110, walk: 12, jump: 0, tech: advanced, ammo: 0}
Raptor RTX1-O: {chassis: Raptor, kind: mech, tons: 25, year: 3052, bv: 721, price: 3869792, walk: 7, jump: 0, tech: advanced, omni: true}
Raven RVN-2X: {chassis: Raven, kind: mech, tons: 35, year: 3030, bv: 887, price: 2393325, walk: 5, jump: 0, tech: introductory}
Raven RVN-3L: {chassis: Raven, kind: mech, tons: 35, year: 3048, bv: 708, price: 5599125, walk: 6, jump: 0, tech: advanced}
Raven RVN-4L: {chassis: Raven, kind: mech, tons: 35, year: 3063, bv: 873, price: 6001425, walk: 6, jump: 0, tech: advanced}
Raven RVN-5L: {chassis: Raven, kind: mech, tons: 35, year: 3125, bv: 1035, price: 5820000, walk: 8, jump: 0, tech: advanced, estimated: [price]}
Red Shift RDS-2A: {chassis: Red Shift, kind: mech, tons: 20, year: 3062, bv: 626, price: 2942400, walk: 9, jump: 0, tech: advanced, ammo: 0}
Rokurokubi RK-4K: {chassis: Rokurokubi, kind: mech, tons: 35, year: 3135, bv: 1286, price: 6049035, walk: 7, jump: 0, tech: advanced, ammo: 0}
Scarabus SCB-9A: {chassis: Scarabus, kind: mech, tons: 30, year: 3053, bv: 846, price: 5489770, walk: 10, jump: 0, tech: advanced, ammo: 0}
Spector SPR-5F: {chassis: Spector, kind: mech, tons: 35, year: 3053, bv: 1183, price: 6136718, walk: 7, jump: 7, tech: advanced, ammo: 0}
Spider SDR-10K: {chassis: Spider, kind: mech, tons: 30, year: 3143, bv: 824, price: 5303090, walk: 8, jump: 8, tech: advanced, ammo: 0}
Spider SDR-5K: {chassis: Spider, kind: mech, tons: 30, year: 2850, bv: 503, price: 2727140, walk: 8, jump: 6, tech: introductory}
Spider SDR-5V: {chassis: Spider, kind: mech, tons: 30, year: 2650, bv: 622, price: 2984540, walk: 8, jump: 8, tech: introductory, ammo: 0}
Spider SDR-7M: {chassis: Spider, kind: mech, tons: 30, year: 3051, bv: 621, price: 3115840, walk: 8, jump: 8, tech: advanced, ammo: 0}
Spider SDR-8M: {chassis: Spider, kind: mech, tons: 30, year: 3060, bv: 621, price: 3193840, walk: 8, jump: 8, tech: advanced, ammo: 0}
Stinger STG-3G: {chassis: Stinger, kind: mech, tons: 20, year: 2581, bv: 497, price: 1662240, walk: 6, jump: 6, tech: introductory, ammo: 0}
Stinger STG-3R: {chassis: Stinger, kind: mech, tons: 20, year: 2479, bv: 359, price: 1614240, walk: 6, jump: 6, tech: introductory}
Stinger STG-5M: {chassis: Stinger, kind: mech, tons: 20, year: 3050, bv: 432, price: 1766040, walk: 6, jump: 6, tech: advanced}
Stinger STG-5R: {chassis: Stinger, kind: mech, tons: 20, year: 3067, bv: 492, price: 3828240, walk: 6, jump: 6, tech: advanced, ammo: 0}
Stinger STG-6G: {chassis: Stinger, kind: mech, tons: 20, year: 3103, bv: 503, price: 4270000, walk: 7, jump: 7, tech: advanced, estimated: [price]}
Stinger STG-6M: {chassis: Stinger, kind: mech, tons: 20, year: 3097, bv: 503, price: 4270000, walk: 6, jump: 6, tech: advanced, estimated: [price]}
Storm Raider STM-R3: {chassis: Storm Raider, kind: mech, tons: 35, year: 3106, bv: 791, price: 5658660, walk: 6, jump: 0, tech: advanced}
Talon TLN-5W: {chassis: Talon, kind: mech, tons: 35, year: 2760, bv: 1175, price: 6034275, walk: 8, jump: 0, tech: advanced, ammo: 0, lostech: true}
Thorn THE-N: {chassis: Thorn, kind: mech, tons: 20, year: 2549, bv: 546, price: 1617120, walk: 6, jump: 0, tech: advanced, lostech: true}
Toro TR-A-6: {chassis: Toro, kind: mech, tons: 35, year: 2548, bv: 864, price: 2396430, walk: 5, jump: 0, tech: introductory}
UrbanMech UM-R60: {chassis: UrbanMech, kind: mech, tons: 30, year: 2675, bv: 504, price: 1464125, walk: 2, jump: 2, tech: introductory}
UrbanMech UM-R60L: {chassis: UrbanMech, kind: mech, tons: 30, year: 2925, bv: 470, price: 1568125, walk: 2, jump: 2, tech: introductory}
UrbanMech UM-R63: {chassis: UrbanMech, kind: mech, tons: 30, year: 3050, bv: 540, price: 1744925, walk: 2, jump: 2, tech: advanced}
UrbanMech UM-R80: {chassis: UrbanMech, kind: mech, tons: 30, year: 3076, bv: 699, price: 2344225, walk: 2, jump: 3, tech: advanced, ammo: 0}
UrbanMech UM-R96: {chassis: UrbanMech, kind: mech, tons: 30, year: 3149, bv: 852, price: 1740000, walk: 2, jump: 3, tech: advanced, ammo: 0, estimated: [price]}
Valkyrie VLK-QA: {chassis: Valkyrie, kind: mech, tons: 30, year: 2787, bv: 723, price: 2166320, walk: 5, jump: 5, tech: introductory}
Valkyrie VLK-QD: {chassis: Valkyrie, kind: mech, tons: 30, year: 3049, bv: 807, price: 2509520, walk: 5, jump: 5, tech: advanced}
Valkyrie VLK-QD1: {chassis: Valkyrie, kind: mech, tons: 30, year: 3067, bv: 878, price: 5993520, walk: 5, jump: 5, tech: advanced}
Valkyrie VLK-QD6: {chassis: Valkyrie, kind: mech, tons: 30, year: 3102, bv: 827, price: 5950000, walk: 5, jump: 5, tech: advanced, estimated: [price]}
Venom SDR-9K: {chassis: Venom, kind: mech, tons: 35, year: 3050, bv: 798, price: 6371910, walk: 8, jump: 8, tech: advanced, ammo: 0}
Wasp WSP-1A: {chassis: Wasp, kind: mech, tons: 20, year: 2471, bv: 384, price: 1614240, walk: 6, jump: 6, tech: introductory}
Wasp WSP-1D: {chassis: Wasp, kind: mech, tons: 20, year: 2823, bv: 403, price: 1638240, walk: 6, jump: 6, tech: introductory, ammo: 0}
Wasp WSP-1K: {chassis: Wasp, kind: mech, tons: 20, year: 2818, bv: 376, price: 1614240, walk: 6, jump: 6, tech: introductory}
Wasp WSP-1L: {chassis: Wasp, kind: mech, tons: 20, year: 2799, bv: 335, price: 1624320, walk: 6, jump: 6, tech: introductory}
Wasp WSP-3L: {chassis: Wasp, kind: mech, tons: 20, year: 3067, bv: 534, price: 4209120, walk: 6, jump: 6, tech: advanced, ammo: 0}
Wasp WSP-3M: {chassis: Wasp, kind: mech, tons: 20, year: 3051, bv: 394, price: 1749120, walk: 6, jump: 6, tech: advanced}
Wasp WSP-5A: {chassis: Wasp, kind: mech, tons: 20, year: 3114, bv: 517, price: 3870000, walk: 8, jump: 8, tech: advanced, estimated: [price]}
Wight WGT-1LAW/SC: {chassis: Wight, kind: mech, tons: 35, year: 3069, bv: 1142, price: 3389535, walk: 5, jump: 0, tech: advanced, ammo: 0}
Wolfhound WLF-1: {chassis: Wolfhound, kind: mech, tons: 35, year: 3028, bv: 949, price: 2925180, walk: 6, jump: 0, tech: introductory, ammo: 0}
Wolfhound WLF-2: {chassis: Wolfhound, kind: mech, tons: 35, year: 3052, bv: 1061, price: 3141180, walk: 6, jump: 0, tech: advanced, ammo: 0}
Wolfhound WLF-4W: {chassis: Wolfhound, kind: mech, tons: 35, year: 3069, bv: 1090, price: 3442568, walk: 6, jump: 0, tech: advanced, ammo: 0}
Wolfhound WLF-5: {chassis: Wolfhound, kind: mech, tons: 35, year: 3079, bv: 1290, price: 8930880, walk: 7, jump: 0, tech: advanced, ammo: 0}
Wolfhound WLF-6S: {chassis: Wolfhound, kind: mech, tons: 35, year: 3133, bv: 1266, price: 6730000, walk: 7, jump: 0, tech: advanced, ammo: 0, estimated: [price]}
Yinghuochong YHC-3E: {chassis: Yinghuochong, kind: mech, tons: 35, year: 3137, bv: 1401, price: 7041060, walk: 6, jump: 8, tech: advanced, ammo: 0}

# Medium
Agrotera AGT-1A: {chassis: Agrotera, kind: mech, tons: 50, year: 3108, bv: 1578, price: 10605000, walk: 6, jump: 6, tech: advanced, ammo: 0}
Antlion LK-3D: {chassis: Antlion, kind: mech, tons: 45, year: 3117, bv: 859, price: 8096075, walk: 5, jump: 0, tech: advanced}
Apollo APL-1M: {chassis: Apollo, kind: mech, tons: 55, year: 3054, bv: 1207, price: 4680173, walk: 4, jump: 0, tech: advanced}
Assassin ASN-21: {chassis: Assassin, kind: mech, tons: 40, year: 2676, bv: 749, price: 3686013, walk: 7, jump: 7, tech: introductory}
Beowulf BEO-12: {chassis: Beowulf, kind: mech, tons: 45, year: 3059, bv: 1319, price: 9180240, walk: 6, jump: 6, tech: advanced, ammo: 0}
Blackjack BJ-1: {chassis: Blackjack, kind: mech, tons: 45, year: 2757, bv: 949, price: 3145775, walk: 4, jump: 4, tech: introductory}
Blackjack BJ-1DB: {chassis: Blackjack, kind: mech, tons: 45, year: 3023, bv: 1015, price: 3105175, walk: 4, jump: 4, tech: introductory, ammo: 0}
Blackjack BJ-2: {chassis: Blackjack, kind: mech, tons: 45, year: 3052, bv: 1148, price: 3456075, walk: 4, jump: 4, tech: advanced}
Blackjack BJ-3: {chassis: Blackjack, kind: mech, tons: 45, year: 3042, bv: 1271, price: 3592375, walk: 4, jump: 4, tech: advanced, ammo: 0}
Blackjack BJ-5: {chassis: Blackjack, kind: mech, tons: 45, year: 3107, bv: 1165, price: 3570000, walk: 4, jump: 4, tech: advanced, estimated: [price]}
Blackjack BJ2-O: {chassis: Blackjack, kind: mech, tons: 50, year: 3057, bv: 1201, price: 8881250, walk: 4, jump: 4, tech: advanced, omni: true}
Buccaneer BCN-3R: {chassis: Buccaneer, kind: mech, tons: 55, year: 3055, bv: 1434, price: 11580670, walk: 6, jump: 0, tech: advanced}
Bushwacker BSW-S2: {chassis: Bushwacker, kind: mech, tons: 55, year: 3056, bv: 1293, price: 10308637, walk: 5, jump: 0, tech: advanced}
Bushwacker BSW-X1: {chassis: Bushwacker, kind: mech, tons: 55, year: 3053, bv: 1223, price: 9766137, walk: 5, jump: 0, tech: advanced}
Calliope CAL-1MAF: {chassis: Calliope, kind: mech, tons: 40, year: 3127, bv: 1125, price: 4039747, walk: 5, jump: 0, tech: advanced}
Centurion CN11-O: {chassis: Centurion, kind: mech, tons: 50, year: 3111, bv: 1236, price: 12759063, walk: 5, jump: 0, tech: advanced, omni: true}
Centurion CN9-A: {chassis: Centurion, kind: mech, tons: 50, year: 2801, bv: 945, price: 3383500, walk: 4, jump: 0, tech: introductory}
Centurion CN9-AH: {chassis: Centurion, kind: mech, tons: 50, year: 2874, bv: 945, price: 3409750, walk: 4, jump: 0, tech: introductory}
Centurion CN9-AL: {chassis: Centurion, kind: mech, tons: 50, year: 2915, bv: 1057, price: 3305875, walk: 4, jump: 0, tech: introductory}
Centurion CN9-D: {chassis: Centurion, kind: mech, tons: 50, year: 3049, bv: 1130, price: 9448500, walk: 6, jump: 0, tech: advanced}
Centurion CN9-YLW 'Yen Lo Wang': {chassis: Centurion, kind: mech, tons: 50, year: 3027, bv: 957, price: 3409750, walk: 4, jump: 0, tech: introductory, aliases: [Yen-Lo-Wang, Centurion CN9-YLW]}
Chameleon CLN-7V: {chassis: Chameleon, kind: mech, tons: 50, year: 3056, bv: 1042, price: 4622625, walk: 6, jump: 6, tech: introductory}
Chameleon TRC-4B: {chassis: Chameleon, kind: mech, tons: 50, year: 2510, bv: 999, price: 4624500, walk: 6, jump: 6, tech: introductory}
Chimera CMA-1S: {chassis: Chimera, kind: mech, tons: 40, year: 3063, bv: 1173, price: 6722800, walk: 6, jump: 6, tech: advanced}
Cicada CDA-2A: {chassis: Cicada, kind: mech, tons: 40, year: 2740, bv: 659, price: 3705217, walk: 8, jump: 0, tech: introductory, ammo: 0}
Cicada CDA-3M: {chassis: Cicada, kind: mech, tons: 40, year: 3049, bv: 812, price: 7645867, walk: 8, jump: 0, tech: advanced}
Clint CLNT-2-3T: {chassis: Clint, kind: mech, tons: 40, year: 2608, bv: 770, price: 3566080, walk: 6, jump: 6, tech: introductory}
Clint CLNT-2-3U: {chassis: Clint, kind: mech, tons: 40, year: 3050, bv: 1081, price: 3951080, walk: 6, jump: 6, tech: advanced, ammo: 0}
Crab CRB-20: {chassis: Crab, kind: mech, tons: 50, year: 2810, bv: 1143, price: 3921875, walk: 5, jump: 0, tech: introductory, ammo: 0}
Crab CRB-27: {chassis: Crab, kind: mech, tons: 50, year: 2719, bv: 1198, price: 4050875, walk: 5, jump: 0, tech: advanced, ammo: 0, lostech: true}
Crab CRB-27b: {chassis: Crab, kind: mech, tons: 50, year: 2719, bv: 1308, price: 4470875, walk: 5, jump: 0, tech: advanced, ammo: 0, lostech: true}
Daimyo DMO-1K: {chassis: Daimyo, kind: mech, tons: 40, year: 3053, bv: 1148, price: 3189947, walk: 5, jump: 0, tech: advanced}
Dervish DV-6M: {chassis: Dervish, kind: mech, tons: 55, year: 2570, bv: 1146, price: 4813267, walk: 5, jump: 5, tech: introductory}
Dervish DV-7D: {chassis: Dervish, kind: mech, tons: 55, year: 3047, bv: 1412, price: 5310817, walk: 5, jump: 5, tech: advanced}
Eisenfaust EFT-7X: {chassis: Eisenfaust, kind: mech, tons: 45, year: 3076, bv: 1203, price: 5844370, walk: 4, jump: 0, tech: advanced, ammo: 0}
Enforcer ENF-4R: {chassis: Enforcer, kind: mech, tons: 50, year: 2777, bv: 1032, price: 3527875, walk: 4, jump: 4, tech: introductory}
Enforcer ENF-5D: {chassis: Enforcer, kind: mech, tons: 50, year: 3050, bv: 1308, price: 8772875, walk: 5, jump: 5, tech: advanced}
Enforcer III ENF-6M: {chassis: Enforcer III, kind: mech, tons: 50, year: 3059, bv: 1460, price: 8649875, walk: 5, jump: 5, tech: advanced}
Enforcer III ENF-7D: {chassis: Enforcer III, kind: mech, tons: 50, year: 3104, bv: 1495, price: 10066250, walk: 5, jump: 5, tech: advanced}
Exhumer EXR-2X: {chassis: Exhumer, kind: mech, tons: 55, year: 3129, bv: 1468, price: 11824640, walk: 6, jump: 0, tech: advanced}
Firestarter FS9-O: {chassis: Firestarter, kind: mech, tons: 45, year: 3056, bv: 1144, price: 10146375, walk: 6, jump: 6, tech: advanced, ammo: 0, omni: true}
Gauntlet GTL-1O: {chassis: Gauntlet, kind: mech, tons: 55, year: 3128, bv: 1846, price: 17035469, walk: 5, jump: 0, tech: advanced, omni: true}
Ghost GST-10: {chassis: Ghost, kind: mech, tons: 50, year: 3077, bv: 1353, price: 10360500, walk: 6, jump: 0, tech: advanced}
Gladiator GLD-4R: {chassis: Gladiator, kind: mech, tons: 55, year: 2495, bv: 1291, price: 4960207, walk: 5, jump: 5, tech: introductory}
Griffin GRF-1DS: {chassis: Griffin, kind: mech, tons: 55, year: 3049, bv: 1285, price: 9948107, walk: 5, jump: 5, tech: advanced}
Griffin GRF-1N: {chassis: Griffin, kind: mech, tons: 55, year: 2492, bv: 1272, price: 4864107, walk: 5, jump: 5, tech: introductory}
Griffin GRF-1S: {chassis: Griffin, kind: mech, tons: 55, year: 2857, bv: 1253, price: 4737007, walk: 5, jump: 5, tech: introductory}
Griffin GRF-2N: {chassis: Griffin, kind: mech, tons: 55, year: 2751, bv: 1606, price: 5860757, walk: 5, jump: 5, tech: advanced, lostech: true}
Griffin GRF-3M: {chassis: Griffin, kind: mech, tons: 55, year: 3049, bv: 1521, price: 10157744, walk: 5, jump: 5, tech: advanced}
Griffin GRF-3N: {chassis: Griffin, kind: mech, tons: 55, year: 3093, bv: 1560, price: 12460000, walk: 5, jump: 5, tech: advanced, estimated: [price]}
Griffin GRF-4R: {chassis: Griffin, kind: mech, tons: 55, year: 3076, bv: 1412, price: 14748715, walk: 6, jump: 9, tech: advanced}
Griffin GRF-5M: {chassis: Griffin, kind: mech, tons: 55, year: 3066, bv: 1224, price: 12560244, walk: 5, jump: 5, tech: advanced}
Griffin GRF-6S: {chassis: Griffin, kind: mech, tons: 55, year: 3066, bv: 1781, price: 11643290, walk: 5, jump: 5, tech: advanced}
Grim Reaper GRM-R-PR29: {chassis: Grim Reaper, kind: mech, tons: 55, year: 3052, bv: 1469, price: 10073657, walk: 5, jump: 0, tech: advanced}
Hatchetman HCT-3F: {chassis: Hatchetman, kind: mech, tons: 45, year: 3023, bv: 854, price: 3111990, walk: 4, jump: 4, tech: introductory}
Hatchetman HCT-5S: {chassis: Hatchetman, kind: mech, tons: 45, year: 3049, bv: 1039, price: 6117840, walk: 4, jump: 4, tech: advanced}
Hatchetman HCT-6D: {chassis: Hatchetman, kind: mech, tons: 45, year: 3062, bv: 1611, price: 7633090, walk: 5, jump: 5, tech: advanced}
Hatchetman HCT-7D: {chassis: Hatchetman, kind: mech, tons: 45, year: 3092, bv: 1296, price: 6940000, walk: 5, jump: 0, tech: advanced, ammo: 0, estimated: [price]}
Hellspawn HSN-7D: {chassis: Hellspawn, kind: mech, tons: 45, year: 3062, bv: 1220, price: 8288200, walk: 6, jump: 6, tech: advanced}
Hermes II HER-2S: {chassis: Hermes II, kind: mech, tons: 40, year: 2798, bv: 784, price: 3159380, walk: 6, jump: 0, tech: introductory}
Hermes II HER-5S: {chassis: Hermes II, kind: mech, tons: 40, year: 3050, bv: 857, price: 3443580, walk: 6, jump: 0, tech: advanced}
Hitotsume Kozo HKZ-1F: {chassis: Hitotsume Kozo, kind: mech, tons: 55, year: 3136, bv: 1998, price: 13372315, walk: 6, jump: 4, tech: advanced, ammo: 0}
Hoplite HOP-4D: {chassis: Hoplite, kind: mech, tons: 55, year: 3050, bv: 1022, price: 4348008, walk: 4, jump: 0, tech: advanced}
Hunchback HBK-4G: {chassis: Hunchback, kind: mech, tons: 50, year: 2572, bv: 1041, price: 3437875, walk: 4, jump: 0, tech: introductory}
Hunchback HBK-4H: {chassis: Hunchback, kind: mech, tons: 50, year: 2819, bv: 1067, price: 3407875, walk: 4, jump: 0, tech: introductory}
Hunchback HBK-4J: {chassis: Hunchback, kind: mech, tons: 50, year: 2856, bv: 1143, price: 3470875, walk: 4, jump: 0, tech: introductory}
Hunchback HBK-4P: {chassis: Hunchback, kind: mech, tons: 50, year: 2937, bv: 1138, price: 3377875, walk: 4, jump: 0, tech: introductory, ammo: 0}
Hunchback HBK-4SP: {chassis: Hunchback, kind: mech, tons: 50, year: 3025, bv: 1043, price: 3365875, walk: 4, jump: 0, tech: introductory}
Hunchback HBK-5M: {chassis: Hunchback, kind: mech, tons: 50, year: 3046, bv: 1056, price: 3628000, walk: 4, jump: 0, tech: advanced}
Hunchback HBK-6N: {chassis: Hunchback, kind: mech, tons: 50, year: 3059, bv: 1130, price: 3601000, walk: 4, jump: 0, tech: advanced}
Hunchback HBK-7R: {chassis: Hunchback, kind: mech, tons: 50, year: 3085, bv: 1248, price: 7814500, walk: 4, jump: 0, tech: advanced}
Huron Warrior HUR-WO-R4L: {chassis: Huron Warrior, kind: mech, tons: 50, year: 3055, bv: 1530, price: 8219000, walk: 5, jump: 0, tech: advanced}
Icarus II ICR-1S: {chassis: Icarus II, kind: mech, tons: 40, year: 2518, bv: 869, price: 2786163, walk: 4, jump: 4, tech: introductory}
Kheper KHP-7R: {chassis: Kheper, kind: mech, tons: 55, year: 3135, bv: 1568, price: 9880000, walk: 5, jump: 0, tech: advanced, estimated: [price]}
Kintaro KTO-18: {chassis: Kintaro, kind: mech, tons: 55, year: 2792, bv: 1187, price: 4532407, walk: 5, jump: 0, tech: introductory}
Kintaro KTO-19: {chassis: Kintaro, kind: mech, tons: 55, year: 2587, bv: 1160, price: 4702907, walk: 5, jump: 0, tech: advanced, lostech: true}
Kintaro KTO-20: {chassis: Kintaro, kind: mech, tons: 55, year: 3035, bv: 1357, price: 4795907, walk: 5, jump: 0, tech: advanced}
Komodo KIM-2: {chassis: Komodo, kind: mech, tons: 45, year: 3053, bv: 1533, price: 7734590, walk: 5, jump: 5, tech: advanced}
Legionnaire LGN-2D: {chassis: Legionnaire, kind: mech, tons: 50, year: 3073, bv: 1386, price: 10372000, walk: 7, jump: 0, tech: advanced}
Lightray LGH-4W: {chassis: Lightray, kind: mech, tons: 55, year: 3065, bv: 1450, price: 12577811, walk: 7, jump: 0, tech: advanced, ammo: 0}
Lynx LNX-9Q: {chassis: Lynx, kind: mech, tons: 55, year: 2761, bv: 1725, price: 10105742, walk: 5, jump: 5, tech: advanced, ammo: 0, lostech: true}
Marshal MHL-X1: {chassis: Marshal, kind: mech, tons: 55, year: 3059, bv: 1163, price: 4498048, walk: 4, jump: 4, tech: advanced}
Men Shen MS1-O: {chassis: Men Shen, kind: mech, tons: 55, year: 3060, bv: 1550, price: 16512344, walk: 6, jump: 0, tech: advanced, omni: true}
Night Stalker NSR-K3: {chassis: Night Stalker, kind: mech, tons: 40, year: 3135, bv: 1028, price: 8955777, walk: 8, jump: 0, tech: advanced}
Nightsky NGS-4S: {chassis: Nightsky, kind: mech, tons: 50, year: 3053, bv: 1159, price: 9420000, walk: 6, jump: 6, tech: advanced, ammo: 0}
Osprey OSP-26: {chassis: Osprey, kind: mech, tons: 55, year: 3076, bv: 1541, price: 9154946, walk: 4, jump: 4, tech: advanced}
Phoenix Hawk PXH-1: {chassis: Phoenix Hawk, kind: mech, tons: 45, year: 2568, bv: 1041, price: 4066090, walk: 6, jump: 6, tech: introductory}
Phoenix Hawk PXH-1D: {chassis: Phoenix Hawk, kind: mech, tons: 45, year: 2586, bv: 1083, price: 4057390, walk: 6, jump: 6, tech: introductory, ammo: 0}
Phoenix Hawk PXH-1K: {chassis: Phoenix Hawk, kind: mech, tons: 45, year: 2603, bv: 1073, price: 3628553, walk: 6, jump: 0, tech: introductory, ammo: 0}
Phoenix Hawk PXH-2: {chassis: Phoenix Hawk, kind: mech, tons: 45, year: 2599, bv: 1145, price: 4348840, walk: 6, jump: 6, tech: advanced, ammo: 0, lostech: true}
Phoenix Hawk PXH-3D: {chassis: Phoenix Hawk, kind: mech, tons: 45, year: 3048, bv: 1315, price: 8388540, walk: 6, jump: 6, tech: advanced}
Phoenix Hawk PXH-3K: {chassis: Phoenix Hawk, kind: mech, tons: 45, year: 3050, bv: 1359, price: 8288490, walk: 6, jump: 6, tech: advanced, ammo: 0}
Phoenix Hawk PXH-3M: {chassis: Phoenix Hawk, kind: mech, tons: 45, year: 3045, bv: 1307, price: 8450890, walk: 6, jump: 6, tech: advanced}
Phoenix Hawk PXH-3S: {chassis: Phoenix Hawk, kind: mech, tons: 45, year: 3042, bv: 1237, price: 8901840, walk: 6, jump: 6, tech: advanced}
Phoenix Hawk PXH-4L: {chassis: Phoenix Hawk, kind: mech, tons: 45, year: 3066, bv: 1282, price: 7756340, walk: 6, jump: 6, tech: advanced}
Phoenix Hawk PXH-7K: {chassis: Phoenix Hawk, kind: mech, tons: 45, year: 3070, bv: 1241, price: 11961340, walk: 6, jump: 9, tech: advanced, ammo: 0}
Phoenix Hawk PXH-9: {chassis: Phoenix Hawk, kind: mech, tons: 45, year: 3140, bv: 1244, price: 10380000, walk: 6, jump: 8, tech: advanced, estimated: [price]}
Preta C-PRT-O Invictus: {chassis: Preta, kind: mech, tons: 45, year: 3069, bv: 1067, price: 9786322, walk: 6, jump: 0, tech: advanced, omni: true}
Quasimodo QSM-3D: {chassis: Quasimodo, kind: mech, tons: 55, year: 3140, bv: 1575, price: 13181794, walk: 5, jump: 5, tech: advanced}
Raijin RJN-101-A: {chassis: Raijin, kind: mech, tons: 50, year: 3053, bv: 1350, price: 9825000, walk: 6, jump: 6, tech: advanced}
Sarath SRTH-1O: {chassis: Sarath, kind: mech, tons: 50, year: 3122, bv: 1630, price: 12088281, walk: 5, jump: 0, tech: advanced, ammo: 0, omni: true}
Scarecrow UCU-F4: {chassis: Scarecrow, kind: mech, tons: 40, year: 3099, bv: 1472, price: 8164567, walk: 5, jump: 3, tech: advanced}
Scorpion SCP-1N: {chassis: Scorpion, kind: mech, tons: 55, year: 2570, bv: 1019, price: 5159950, walk: 6, jump: 0, tech: introductory}
Sentinel STN-3L: {chassis: Sentinel, kind: mech, tons: 40, year: 2652, bv: 717, price: 3203830, walk: 6, jump: 0, tech: advanced, lostech: true}
Sha Yu SYU-2B: {chassis: Sha Yu, kind: mech, tons: 40, year: 3063, bv: 1379, price: 7859133, walk: 7, jump: 0, tech: advanced, ammo: 0}
Shadow Hawk SHD-2D: {chassis: Shadow Hawk, kind: mech, tons: 55, year: 2796, bv: 899, price: 4450257, walk: 5, jump: 3, tech: introductory}
Shadow Hawk SHD-2H: {chassis: Shadow Hawk, kind: mech, tons: 55, year: 2550, bv: 1064, price: 4444057, walk: 5, jump: 3, tech: introductory}
Shadow Hawk SHD-2K: {chassis: Shadow Hawk, kind: mech, tons: 55, year: 2803, bv: 1147, price: 4498307, walk: 5, jump: 3, tech: introductory}
Shadow Hawk SHD-5D: {chassis: Shadow Hawk, kind: mech, tons: 55, year: 3066, bv: 1684, price: 8176457, walk: 5, jump: 5, tech: advanced}
Shadow Hawk SHD-5M: {chassis: Shadow Hawk, kind: mech, tons: 55, year: 3048, bv: 1430, price: 10152707, walk: 5, jump: 5, tech: advanced}
Shadow Hawk SHD-7H: {chassis: Shadow Hawk, kind: mech, tons: 55, year: 3097, bv: 1394, price: 12830000, walk: 5, jump: 5, tech: advanced, estimated: [price]}
Shadow Hawk SHD-7M: {chassis: Shadow Hawk, kind: mech, tons: 55, year: 3066, bv: 1447, price: 12826457, walk: 5, jump: 5, tech: advanced}
Shockwave SKW-2F: {chassis: Shockwave, kind: mech, tons: 50, year: 3082, bv: 1453, price: 8493500, walk: 5, jump: 0, tech: advanced}
Snake SNK-1V: {chassis: Snake, kind: mech, tons: 45, year: 3053, bv: 980, price: 7181270, walk: 5, jump: 5, tech: advanced}
Starslayer STY-3C: {chassis: Starslayer, kind: mech, tons: 50, year: 3056, bv: 1508, price: 4833125, walk: 5, jump: 5, tech: advanced}
Stealth STH-1D: {chassis: Stealth, kind: mech, tons: 45, year: 3054, bv: 1231, price: 10338790, walk: 7, jump: 7, tech: advanced}
Strider SR1-O: {chassis: Strider, kind: mech, tons: 40, year: 3057, bv: 867, price: 4893438, walk: 6, jump: 0, tech: advanced, omni: true}
Thunder Fox TFT-A9: {chassis: Thunder Fox, kind: mech, tons: 55, year: 3077, bv: 1325, price: 4953671, walk: 4, jump: 3, tech: advanced}
Trebuchet TBT-5N: {chassis: Trebuchet, kind: mech, tons: 50, year: 2799, bv: 1191, price: 4203500, walk: 5, jump: 0, tech: introductory}
Trebuchet TBT-5S: {chassis: Trebuchet, kind: mech, tons: 50, year: 2864, bv: 984, price: 3942500, walk: 5, jump: 0, tech: introductory}
Trebuchet TBT-7K: {chassis: Trebuchet, kind: mech, tons: 50, year: 3025, bv: 996, price: 4004000, walk: 5, jump: 0, tech: introductory}
Trebuchet TBT-7M: {chassis: Trebuchet, kind: mech, tons: 50, year: 3048, bv: 1348, price: 8808500, walk: 5, jump: 5, tech: advanced}
Trebuchet TBT-9N: {chassis: Trebuchet, kind: mech, tons: 50, year: 3136, bv: 1550, price: 8890000, walk: 6, jump: 0, tech: advanced, estimated: [price]}
Uziel UZL-2S: {chassis: Uziel, kind: mech, tons: 50, year: 3063, bv: 1352, price: 9997500, walk: 6, jump: 6, tech: advanced}
Uziel UZL-8S: {chassis: Uziel, kind: mech, tons: 50, year: 3075, bv: 1393, price: 10710500, walk: 5, jump: 8, tech: advanced}
Vindicator VND-1AA 'Avenging Angel': {chassis: Vindicator, kind: mech, tons: 45, year: 2863, bv: 966, price: 3820533, walk: 5, jump: 5, tech: introductory, aliases: [Vindicator VND-1AA]}
Vindicator VND-1R: {chassis: Vindicator, kind: mech, tons: 45, year: 2826, bv: 1024, price: 3137583, walk: 4, jump: 4, tech: introductory}
Vindicator VND-3L: {chassis: Vindicator, kind: mech, tons: 45, year: 3051, bv: 1105, price: 3480870, walk: 4, jump: 4, tech: advanced}
Vindicator VND-4L: {chassis: Vindicator, kind: mech, tons: 45, year: 3063, bv: 1411, price: 8075920, walk: 5, jump: 5, tech: advanced}
Vindicator VND-7L: {chassis: Vindicator, kind: mech, tons: 45, year: 3147, bv: 1566, price: 4640000, walk: 4, jump: 4, tech: advanced, estimated: [price]}
Violator VT-U1: {chassis: Violator, kind: mech, tons: 45, year: 3097, bv: 928, price: 4119450, walk: 5, jump: 0, tech: advanced}
Vulcan VL-2T: {chassis: Vulcan, kind: mech, tons: 40, year: 2777, bv: 642, price: 3460100, walk: 6, jump: 6, tech: introductory}
Watchman WTC-4M: {chassis: Watchman, kind: mech, tons: 40, year: 3055, bv: 1067, price: 2988627, walk: 5, jump: 5, tech: advanced}
Whitworth WTH-1: {chassis: Whitworth, kind: mech, tons: 40, year: 2689, bv: 982, price: 2828933, walk: 4, jump: 4, tech: introductory}
Whitworth WTH-2: {chassis: Whitworth, kind: mech, tons: 40, year: 3050, bv: 936, price: 2996933, walk: 4, jump: 4, tech: advanced}
Wolf Trap (Tora) WFT-1: {chassis: Wolf Trap (Tora), kind: mech, tons: 45, year: 3051, bv: 1070, price: 7820358, walk: 6, jump: 0, tech: advanced, aliases: [Wolf Trap WFT-1, Tora WFT-1]}
Wolverine WVR-6K: {chassis: Wolverine, kind: mech, tons: 55, year: 2598, bv: 1248, price: 4430494, walk: 5, jump: 0, tech: introductory}
Wolverine WVR-6M: {chassis: Wolverine, kind: mech, tons: 55, year: 2816, bv: 1291, price: 4823807, walk: 5, jump: 5, tech: introductory}
Wolverine WVR-6R: {chassis: Wolverine, kind: mech, tons: 55, year: 2575, bv: 1101, price: 4778857, walk: 5, jump: 5, tech: introductory}
Wolverine WVR-7D: {chassis: Wolverine, kind: mech, tons: 55, year: 3050, bv: 1314, price: 11214457, walk: 5, jump: 5, tech: advanced}
Wolverine WVR-7K: {chassis: Wolverine, kind: mech, tons: 55, year: 3050, bv: 1331, price: 9878357, walk: 5, jump: 5, tech: advanced}
Wolverine WVR-7M: {chassis: Wolverine, kind: mech, tons: 55, year: 3050, bv: 1673, price: 11409757, walk: 5, jump: 5, tech: advanced}
Wolverine WVR-8K: {chassis: Wolverine, kind: mech, tons: 55, year: 3064, bv: 1576, price: 10205407, walk: 5, jump: 5, tech: advanced}
Wolverine WVR-9D: {chassis: Wolverine, kind: mech, tons: 55, year: 3066, bv: 1369, price: 10985057, walk: 5, jump: 0, tech: advanced}
Wolverine WVR-9R: {chassis: Wolverine, kind: mech, tons: 55, year: 3089, bv: 1481, price: 11100000, walk: 5, jump: 5, tech: advanced, estimated: [price]}
Wraith TR1: {chassis: Wraith, kind: mech, tons: 55, year: 3055, bv: 1287, price: 13225323, walk: 7, jump: 7, tech: advanced, ammo: 0}
Wraith TR2: {chassis: Wraith, kind: mech, tons: 55, year: 3057, bv: 1485, price: 13419073, walk: 7, jump: 7, tech: advanced, ammo: 0}
Wraith TR5: {chassis: Wraith, kind: mech, tons: 55, year: 3140, bv: 1581, price: 13420000, walk: 6, jump: 7, tech: advanced, ammo: 0, estimated: [price]}
Wyvern WVE-5N: {chassis: Wyvern, kind: mech, tons: 45, year: 2660, bv: 1089, price: 3392565, walk: 4, jump: 4, tech: advanced, lostech: true}
Yao Lien YOL-4C: {chassis: Yao Lien, kind: mech, tons: 55, year: 3086, bv: 1586, price: 7995262, walk: 5, jump: 7, tech: advanced, ammo: 0}

# Heavy
Anvil ANV-3M: {chassis: Anvil, kind: mech, tons: 60, year: 3055, bv: 1441, price: 5856960, walk: 5, jump: 3, tech: advanced, ammo: 0}
Anzu ZU-G60: {chassis: Anzu, kind: mech, tons: 60, year: 3098, bv: 1503, price: 10836800, walk: 4, jump: 4, tech: advanced}
Archer ARC-2K: {chassis: Archer, kind: mech, tons: 70, year: 2856, bv: 1356, price: 5966773, walk: 4, jump: 0, tech: introductory}
Archer ARC-2R: {chassis: Archer, kind: mech, tons: 70, year: 2474, bv: 1477, price: 6180973, walk: 4, jump: 0, tech: introductory}
Archer ARC-2S: {chassis: Archer, kind: mech, tons: 70, year: 2915, bv: 1393, price: 6129973, walk: 4, jump: 0, tech: introductory}
Archer ARC-4M: {chassis: Archer, kind: mech, tons: 70, year: 3049, bv: 1705, price: 6944273, walk: 4, jump: 0, tech: advanced}
Archer ARC-4M2: {chassis: Archer, kind: mech, tons: 70, year: 3086, bv: 1742, price: 7350000, walk: 4, jump: 0, tech: advanced, estimated: [price]}
Archer ARC-5R: {chassis: Archer, kind: mech, tons: 70, year: 3050, bv: 1672, price: 7083673, walk: 4, jump: 0, tech: advanced}
Archer ARC-5W: {chassis: Archer, kind: mech, tons: 70, year: 3050, bv: 1337, price: 13218973, walk: 4, jump: 0, tech: advanced}
Archer ARC-7C: {chassis: Archer, kind: mech, tons: 70, year: 3119, bv: 2408, price: 7350000, walk: 5, jump: 0, tech: advanced, estimated: [price]}
Archer ARC-8M: {chassis: Archer, kind: mech, tons: 70, year: 3067, bv: 1759, price: 7185673, walk: 4, jump: 0, tech: advanced}
Archer ARC-9M: {chassis: Archer, kind: mech, tons: 70, year: 3076, bv: 1811, price: 11371640, walk: 3, jump: 5, tech: advanced}
Argus AGS-4D: {chassis: Argus, kind: mech, tons: 60, year: 3062, bv: 1638, price: 11843200, walk: 5, jump: 0, tech: advanced}
Avatar AV1-O: {chassis: Avatar, kind: mech, tons: 70, year: 3056, bv: 1395, price: 17087479, walk: 4, jump: 0, tech: advanced, omni: true}
Axman AXM-1N: {chassis: Axman, kind: mech, tons: 65, year: 3048, bv: 1374, price: 11807510, walk: 4, jump: 4, tech: advanced}
Axman AXM-2N: {chassis: Axman, kind: mech, tons: 65, year: 3049, bv: 1458, price: 11890010, walk: 4, jump: 4, tech: advanced}
Axman AXM-5N: {chassis: Axman, kind: mech, tons: 65, year: 3148, bv: 2575, price: 13510000, walk: 4, jump: 4, tech: advanced, estimated: [price]}
Bandersnatch BNDR-01A: {chassis: Bandersnatch, kind: mech, tons: 75, year: 3052, bv: 1478, price: 15671250, walk: 4, jump: 0, tech: advanced}
Barghest BGS-1T: {chassis: Barghest, kind: mech, tons: 70, year: 3058, bv: 1787, price: 16284867, walk: 5, jump: 0, tech: advanced}
BattleAxe BKX-7K: {chassis: BattleAxe, kind: mech, tons: 70, year: 2475, bv: 1329, price: 6287733, walk: 4, jump: 4, tech: introductory}
Black Hawk-KU BHKU-O: {chassis: Black Hawk-KU, kind: mech, tons: 60, year: 3055, bv: 1731, price: 14595000, walk: 5, jump: 5, tech: advanced, ammo: 0, omni: true}
Black Knight BL-6-KNT: {chassis: Black Knight, kind: mech, tons: 75, year: 2578, bv: 1551, price: 7136938, walk: 4, jump: 0, tech: advanced, ammo: 0, lostech: true}
Black Knight BL-7-KNT: {chassis: Black Knight, kind: mech, tons: 75, year: 2809, bv: 1443, price: 6594438, walk: 4, jump: 0, tech: introductory, ammo: 0}
Black Knight BLK-NT-5H: {chassis: Black Knight, kind: mech, tons: 75, year: 3138, bv: 2423, price: 13241375, walk: 4, jump: 0, tech: advanced, ammo: 0}
Bombardier BMB-12D: {chassis: Bombardier, kind: mech, tons: 65, year: 2735, bv: 1480, price: 13760560, walk: 5, jump: 0, tech: advanced, lostech: true}
Caesar CES-3R: {chassis: Caesar, kind: mech, tons: 70, year: 3049, bv: 1578, price: 13356673, walk: 4, jump: 0, tech: advanced}
Caesar CES-4S: {chassis: Caesar, kind: mech, tons: 70, year: 3064, bv: 1739, price: 11458340, walk: 4, jump: 0, tech: advanced}
Caesar CES-5R: {chassis: Caesar, kind: mech, tons: 70, year: 3148, bv: 2192, price: 13490000, walk: 4, jump: 0, tech: advanced, estimated: [price]}
Carronade CRN-7M: {chassis: Carronade, kind: mech, tons: 70, year: 3102, bv: 1799, price: 14084273, walk: 4, jump: 0, tech: advanced}
Cataphract CTF-1X: {chassis: Cataphract, kind: mech, tons: 70, year: 3025, bv: 1316, price: 5987853, walk: 4, jump: 0, tech: introductory}
Cataphract CTF-3D: {chassis: Cataphract, kind: mech, tons: 70, year: 3050, bv: 1325, price: 13542653, walk: 4, jump: 4, tech: advanced}
Cataphract CTF-3L: {chassis: Cataphract, kind: mech, tons: 70, year: 3050, bv: 1545, price: 15338703, walk: 4, jump: 0, tech: advanced}
Cataphract CTF-4L: {chassis: Cataphract, kind: mech, tons: 70, year: 3067, bv: 2002, price: 7952883, walk: 4, jump: 0, tech: advanced}
Cataphract CTF-5L: {chassis: Cataphract, kind: mech, tons: 70, year: 3132, bv: 2090, price: 13930000, walk: 4, jump: 0, tech: advanced, estimated: [price]}
Catapult CPLT-A1: {chassis: Catapult, kind: mech, tons: 65, year: 2563, bv: 1285, price: 5460125, walk: 4, jump: 4, tech: introductory}
Catapult CPLT-C1: {chassis: Catapult, kind: mech, tons: 65, year: 2561, bv: 1399, price: 5691125, walk: 4, jump: 4, tech: introductory}
Catapult CPLT-C2: {chassis: Catapult, kind: mech, tons: 65, year: 3062, bv: 1346, price: 12065075, walk: 4, jump: 4, tech: advanced}
Catapult CPLT-C4: {chassis: Catapult, kind: mech, tons: 65, year: 2565, bv: 1358, price: 5695250, walk: 4, jump: 4, tech: introductory}
Catapult CPLT-K2: {chassis: Catapult, kind: mech, tons: 65, year: 2603, bv: 1319, price: 5347925, walk: 4, jump: 0, tech: introductory}
Catapult CPLT-K3: {chassis: Catapult, kind: mech, tons: 65, year: 3047, bv: 1437, price: 5842925, walk: 4, jump: 0, tech: advanced}
Catapult CPLT-K6: {chassis: Catapult, kind: mech, tons: 65, year: 3086, bv: 1619, price: 6640000, walk: 3, jump: 3, tech: advanced, estimated: [price]}
Catapult II CPLT-L7: {chassis: Catapult II, kind: mech, tons: 70, year: 3135, bv: 2574, price: 16117133, walk: 4, jump: 4, tech: advanced}
Champion CHP-1N: {chassis: Champion, kind: mech, tons: 60, year: 2602, bv: 1233, price: 5616800, walk: 5, jump: 0, tech: advanced, lostech: true}
Crusader CRD-3D: {chassis: Crusader, kind: mech, tons: 65, year: 2756, bv: 1338, price: 5471510, walk: 4, jump: 0, tech: introductory}
Crusader CRD-3K: {chassis: Crusader, kind: mech, tons: 65, year: 2765, bv: 1290, price: 5296610, walk: 4, jump: 0, tech: introductory}
Crusader CRD-3L: {chassis: Crusader, kind: mech, tons: 65, year: 2753, bv: 1297, price: 5577110, walk: 4, jump: 4, tech: introductory}
Crusader CRD-3R: {chassis: Crusader, kind: mech, tons: 65, year: 2752, bv: 1317, price: 5540810, walk: 4, jump: 0, tech: introductory}
Crusader CRD-4L: {chassis: Crusader, kind: mech, tons: 65, year: 3049, bv: 1309, price: 5385710, walk: 4, jump: 0, tech: advanced}
Crusader CRD-5M: {chassis: Crusader, kind: mech, tons: 65, year: 3049, bv: 1408, price: 11700755, walk: 4, jump: 4, tech: advanced}
Crusader CRD-5S: {chassis: Crusader, kind: mech, tons: 65, year: 3049, bv: 1446, price: 5792105, walk: 4, jump: 0, tech: advanced}
Crusader CRD-7M: {chassis: Crusader, kind: mech, tons: 65, year: 3087, bv: 1502, price: 12050000, walk: 4, jump: 4, tech: advanced, estimated: [price]}
Crusader CRD-8L: {chassis: Crusader, kind: mech, tons: 65, year: 3083, bv: 1701, price: 14334760, walk: 5, jump: 0, tech: advanced}
Crusader CRD-9R: {chassis: Crusader, kind: mech, tons: 65, year: 3129, bv: 1612, price: 12050000, walk: 5, jump: 0, tech: advanced, estimated: [price]}
Daikyu DAI-01: {chassis: Daikyu, kind: mech, tons: 70, year: 3055, bv: 1603, price: 16086307, walk: 5, jump: 0, tech: advanced}
Deva C-DVA-O Invictus: {chassis: Deva, kind: mech, tons: 70, year: 3069, bv: 1584, price: 19996463, walk: 4, jump: 0, tech: advanced, omni: true}
Dragon DRG-1C: {chassis: Dragon, kind: mech, tons: 60, year: 2752, bv: 1215, price: 4894400, walk: 5, jump: 0, tech: introductory}
Dragon DRG-1N: {chassis: Dragon, kind: mech, tons: 60, year: 2754, bv: 1125, price: 4926400, walk: 5, jump: 0, tech: introductory}
Dragon DRG-5N: {chassis: Dragon, kind: mech, tons: 60, year: 3047, bv: 1223, price: 5150080, walk: 5, jump: 0, tech: advanced}
Dragon Fire DGR-3F: {chassis: Dragon Fire, kind: mech, tons: 75, year: 3058, bv: 1855, price: 15771875, walk: 4, jump: 0, tech: advanced}
Dragon II DRG-11K: {chassis: Dragon II, kind: mech, tons: 65, year: 3099, bv: 1598, price: 8074055, walk: 4, jump: 0, tech: advanced}
Excalibur EXC-B2: {chassis: Excalibur, kind: mech, tons: 70, year: 2620, bv: 1533, price: 15799687, walk: 5, jump: 0, tech: advanced, lostech: true}
Exterminator EXT-4D: {chassis: Exterminator, kind: mech, tons: 65, year: 2630, bv: 1385, price: 15799823, walk: 6, jump: 6, tech: advanced, lostech: true}
Falconer FLC-8R: {chassis: Falconer, kind: mech, tons: 75, year: 3053, bv: 2231, price: 18821250, walk: 5, jump: 5, tech: advanced}
Flashman FLS-7K: {chassis: Flashman, kind: mech, tons: 75, year: 2796, bv: 1480, price: 6341125, walk: 4, jump: 0, tech: introductory, ammo: 0}
Flashman FLS-8K: {chassis: Flashman, kind: mech, tons: 75, year: 2701, bv: 1779, price: 17828125, walk: 5, jump: 0, tech: advanced, lostech: true}
Gallowglas GAL-1GLS: {chassis: Gallowglas, kind: mech, tons: 70, year: 3055, bv: 1695, price: 6646178, walk: 4, jump: 3, tech: advanced, ammo: 0}
Grand Dragon DRG-10K: {chassis: Grand Dragon, kind: mech, tons: 60, year: 3114, bv: 1603, price: 13873280, walk: 6, jump: 0, tech: advanced}
Grand Dragon DRG-1G: {chassis: Grand Dragon, kind: mech, tons: 60, year: 3024, bv: 1300, price: 5116800, walk: 5, jump: 0, tech: introductory}
Grand Dragon DRG-5K: {chassis: Grand Dragon, kind: mech, tons: 60, year: 3050, bv: 1358, price: 13258880, walk: 6, jump: 0, tech: advanced}
Grasshopper GHR-5H: {chassis: Grasshopper, kind: mech, tons: 70, year: 2780, bv: 1427, price: 5973573, walk: 4, jump: 4, tech: introductory}
Grasshopper GHR-5J: {chassis: Grasshopper, kind: mech, tons: 70, year: 3049, bv: 1354, price: 6152073, walk: 4, jump: 4, tech: advanced}
Grasshopper GHR-5N: {chassis: Grasshopper, kind: mech, tons: 70, year: 3040, bv: 1511, price: 6160573, walk: 4, jump: 4, tech: introductory, ammo: 0}
Grasshopper GHR-7K: {chassis: Grasshopper, kind: mech, tons: 70, year: 3068, bv: 1806, price: 8176773, walk: 4, jump: 4, tech: advanced, ammo: 0}
Grasshopper GHR-8K: {chassis: Grasshopper, kind: mech, tons: 70, year: 3091, bv: 1754, price: 7720000, walk: 4, jump: 4, tech: advanced, estimated: [price]}
Grigori C-GRG-O Invictus: {chassis: Grigori, kind: mech, tons: 60, year: 3069, bv: 1245, price: 12327600, walk: 4, jump: 0, tech: advanced, omni: true}
Guillotine GLT-3N: {chassis: Guillotine, kind: mech, tons: 70, year: 2499, bv: 1418, price: 6254583, walk: 4, jump: 4, tech: advanced, lostech: true}
Guillotine GLT-4L: {chassis: Guillotine, kind: mech, tons: 70, year: 2825, bv: 1400, price: 6016583, walk: 4, jump: 4, tech: introductory}
Guillotine GLT-5M: {chassis: Guillotine, kind: mech, tons: 70, year: 3049, bv: 1472, price: 6424583, walk: 4, jump: 4, tech: advanced}
Götterdämmerung GTD-20S: {chassis: Götterdämmerung, kind: mech, tons: 75, year: 3138, bv: 1727, price: 15040000, walk: 4, jump: 0, tech: advanced, estimated: [price]}
Helios HEL-3D: {chassis: Helios, kind: mech, tons: 60, year: 3058, bv: 1618, price: 5628800, walk: 4, jump: 4, tech: advanced}
Hound HD-2F: {chassis: Hound, kind: mech, tons: 70, year: 3098, bv: 1389, price: 6435973, walk: 4, jump: 0, tech: advanced}
JagerMech JM6-DD: {chassis: JagerMech, kind: mech, tons: 65, year: 3049, bv: 965, price: 11386925, walk: 4, jump: 0, tech: advanced}
JagerMech JM6-S: {chassis: JagerMech, kind: mech, tons: 65, year: 2774, bv: 901, price: 5215925, walk: 4, jump: 0, tech: introductory}
Jinggau JN-G8A: {chassis: Jinggau, kind: mech, tons: 65, year: 3060, bv: 2072, price: 14361325, walk: 5, jump: 5, tech: advanced}
Lament LMT-2R: {chassis: Lament, kind: mech, tons: 65, year: 3126, bv: 1999, price: 14981725, walk: 5, jump: 0, tech: advanced, ammo: 0}
Lancelot LNC25-01: {chassis: Lancelot, kind: mech, tons: 60, year: 2581, bv: 1422, price: 13025600, walk: 6, jump: 0, tech: advanced, ammo: 0, lostech: true}
Lao Hu LHU-2B: {chassis: Lao Hu, kind: mech, tons: 75, year: 3062, bv: 1771, price: 18569688, walk: 5, jump: 0, tech: advanced}
Maelstrom MTR-5K: {chassis: Maelstrom, kind: mech, tons: 75, year: 3056, bv: 1694, price: 18016688, walk: 5, jump: 0, tech: advanced, ammo: 0}
Marauder MAD-11D: {chassis: Marauder, kind: mech, tons: 75, year: 3140, bv: 2263, price: 15590000, walk: 4, jump: 0, tech: advanced, estimated: [price]}
Marauder MAD-1R: {chassis: Marauder, kind: mech, tons: 75, year: 2612, bv: 1420, price: 6898500, walk: 4, jump: 0, tech: advanced, lostech: true}
Marauder MAD-3D: {chassis: Marauder, kind: mech, tons: 75, year: 2834, bv: 1470, price: 6597500, walk: 4, jump: 0, tech: introductory, ammo: 0}
Marauder MAD-3L: {chassis: Marauder, kind: mech, tons: 75, year: 2905, bv: 1369, price: 6459250, walk: 4, jump: 0, tech: introductory}
Marauder MAD-3M: {chassis: Marauder, kind: mech, tons: 75, year: 2873, bv: 1335, price: 6291250, walk: 4, jump: 0, tech: introductory}
Marauder MAD-3R: {chassis: Marauder, kind: mech, tons: 75, year: 2819, bv: 1363, price: 6627250, walk: 4, jump: 0, tech: introductory}
Marauder MAD-5D: {chassis: Marauder, kind: mech, tons: 75, year: 3047, bv: 1787, price: 15734250, walk: 4, jump: 4, tech: advanced}
Marauder MAD-5L: {chassis: Marauder, kind: mech, tons: 75, year: 3067, bv: 2244, price: 10452750, walk: 4, jump: 0, tech: advanced, ammo: 0}
Marauder MAD-5M: {chassis: Marauder, kind: mech, tons: 75, year: 3051, bv: 1471, price: 15620500, walk: 4, jump: 4, tech: advanced}
Marauder MAD-5S: {chassis: Marauder, kind: mech, tons: 75, year: 3051, bv: 1799, price: 15463000, walk: 4, jump: 0, tech: advanced}
Marauder MAD-7D: {chassis: Marauder, kind: mech, tons: 75, year: 3068, bv: 1986, price: 15638000, walk: 4, jump: 0, tech: advanced}
Marauder MAD-7R: {chassis: Marauder, kind: mech, tons: 75, year: 3103, bv: 1832, price: 15590000, walk: 4, jump: 0, tech: advanced, estimated: [price]}
Marauder MAD-9M: {chassis: Marauder, kind: mech, tons: 75, year: 3068, bv: 1704, price: 16084250, walk: 4, jump: 0, tech: advanced}
Merlin MLN-1A: {chassis: Merlin, kind: mech, tons: 60, year: 3010, bv: 1217, price: 4911200, walk: 4, jump: 4, tech: introductory}
Ninja-To NJT-2: {chassis: Ninja-To, kind: mech, tons: 65, year: 3062, bv: 1527, price: 16072650, walk: 6, jump: 0, tech: advanced}
No-Dachi NDA-1K: {chassis: No-Dachi, kind: mech, tons: 70, year: 3058, bv: 1708, price: 17520087, walk: 5, jump: 0, tech: advanced}
Orion ON1-K: {chassis: Orion, kind: mech, tons: 75, year: 2525, bv: 1429, price: 6501250, walk: 4, jump: 0, tech: introductory}
Orion ON1-M: {chassis: Orion, kind: mech, tons: 75, year: 3049, bv: 1414, price: 15314250, walk: 4, jump: 0, tech: advanced}
Orion ON1-V: {chassis: Orion, kind: mech, tons: 75, year: 2799, bv: 1298, price: 6553750, walk: 4, jump: 0, tech: introductory}
Orion ON2-M: {chassis: Orion, kind: mech, tons: 75, year: 3063, bv: 1828, price: 7455000, walk: 4, jump: 0, tech: advanced}
Orion ON3-M: {chassis: Orion, kind: mech, tons: 75, year: 3083, bv: 1826, price: 15688750, walk: 4, jump: 0, tech: advanced}
Ostroc OSR-2C: {chassis: Ostroc, kind: mech, tons: 60, year: 2511, bv: 1228, price: 4997760, walk: 5, jump: 0, tech: introductory}
Ostroc OSR-3C: {chassis: Ostroc, kind: mech, tons: 60, year: 2876, bv: 1288, price: 4933760, walk: 5, jump: 0, tech: introductory, ammo: 0}
Ostroc OSR-5C: {chassis: Ostroc, kind: mech, tons: 60, year: 3082, bv: 1788, price: 13980160, walk: 6, jump: 5, tech: advanced, ammo: 0}
Ostsol OTL-4D: {chassis: Ostsol, kind: mech, tons: 60, year: 2694, bv: 1277, price: 5032960, walk: 5, jump: 0, tech: introductory, ammo: 0}
Ostsol OTL-5M: {chassis: Ostsol, kind: mech, tons: 60, year: 3050, bv: 1245, price: 11455360, walk: 5, jump: 0, tech: advanced}
Ostsol OTL-8E: {chassis: Ostsol, kind: mech, tons: 60, year: 3144, bv: 1552, price: 11720000, walk: 5, jump: 0, tech: advanced, ammo: 0, estimated: [price]}
Ostwar OWR-2M: {chassis: Ostwar, kind: mech, tons: 65, year: 2470, bv: 1205, price: 4555375, walk: 3, jump: 0, tech: advanced, lostech: true}
Patriot PKM-2C: {chassis: Patriot, kind: mech, tons: 65, year: 3070, bv: 1613, price: 15618350, walk: 4, jump: 0, tech: advanced}
Penetrator PTR-4D: {chassis: Penetrator, kind: mech, tons: 75, year: 3053, bv: 1687, price: 7624750, walk: 4, jump: 4, tech: advanced}
Penthesilea PEN-2H: {chassis: Penthesilea, kind: mech, tons: 75, year: 3083, bv: 1899, price: 9853375, walk: 4, jump: 3, tech: advanced}
Perseus P1: {chassis: Perseus, kind: mech, tons: 75, year: 3058, bv: 1713, price: 20061016, walk: 4, jump: 0, tech: advanced, omni: true}
Prefect PRF-1R: {chassis: Prefect, kind: mech, tons: 75, year: 3085, bv: 1847, price: 15617438, walk: 5, jump: 0, tech: advanced, ammo: 0}
Quickdraw QKD-4G: {chassis: Quickdraw, kind: mech, tons: 60, year: 2779, bv: 1192, price: 5423360, walk: 5, jump: 5, tech: introductory}
Quickdraw QKD-5A: {chassis: Quickdraw, kind: mech, tons: 60, year: 3002, bv: 1196, price: 5404160, walk: 5, jump: 5, tech: introductory}
Quickdraw QKD-5K: {chassis: Quickdraw, kind: mech, tons: 60, year: 3049, bv: 1265, price: 5672960, walk: 5, jump: 5, tech: advanced}
Quickdraw QKD-5M: {chassis: Quickdraw, kind: mech, tons: 60, year: 3049, bv: 1237, price: 5698560, walk: 5, jump: 5, tech: advanced}
Quickdraw QKD-8X: {chassis: Quickdraw, kind: mech, tons: 60, year: 3073, bv: 1612, price: 9983360, walk: 5, jump: 0, tech: advanced, ammo: 0}
Rakshasa MDG-1A: {chassis: Rakshasa, kind: mech, tons: 75, year: 3055, bv: 1795, price: 18733750, walk: 5, jump: 0, tech: advanced}
Rifleman RFL-3C: {chassis: Rifleman, kind: mech, tons: 60, year: 3026, bv: 1066, price: 4788800, walk: 4, jump: 0, tech: introductory}
Rifleman RFL-3N: {chassis: Rifleman, kind: mech, tons: 60, year: 2770, bv: 1039, price: 4852800, walk: 4, jump: 0, tech: introductory}
Rifleman RFL-4D: {chassis: Rifleman, kind: mech, tons: 60, year: 3021, bv: 1173, price: 4980800, walk: 4, jump: 0, tech: introductory, ammo: 0}
Rifleman RFL-5D: {chassis: Rifleman, kind: mech, tons: 60, year: 3050, bv: 1395, price: 10208000, walk: 4, jump: 0, tech: advanced, ammo: 0}
Rifleman RFL-5M: {chassis: Rifleman, kind: mech, tons: 60, year: 3049, bv: 1227, price: 9912000, walk: 4, jump: 0, tech: advanced}
Rifleman RFL-7N: {chassis: Rifleman, kind: mech, tons: 60, year: 3133, bv: 1398, price: 10350000, walk: 4, jump: 0, tech: advanced, estimated: [price]}
Rifleman RFL-8D: {chassis: Rifleman, kind: mech, tons: 60, year: 3064, bv: 1777, price: 10348800, walk: 4, jump: 4, tech: advanced}
Scourge SCG-WF1: {chassis: Scourge, kind: mech, tons: 65, year: 3133, bv: 2172, price: 14327087, walk: 5, jump: 4, tech: advanced}
Shiro SH-1V: {chassis: Shiro, kind: mech, tons: 75, year: 3135, bv: 2016, price: 19113500, walk: 5, jump: 0, tech: advanced}
Shootist ST-8A: {chassis: Shootist, kind: mech, tons: 70, year: 2621, bv: 1507, price: 6521228, walk: 4, jump: 0, tech: advanced, lostech: true}
Stalker STK-4P: {chassis: Stalker, kind: mech, tons: 75, year: 2998, bv: 1461, price: 6033125, walk: 3, jump: 0, tech: introductory}
Tempest TMP-3M: {chassis: Tempest, kind: mech, tons: 65, year: 3055, bv: 1786, price: 11813450, walk: 4, jump: 4, tech: advanced}
Thanatos TNS-4S: {chassis: Thanatos, kind: mech, tons: 75, year: 3061, bv: 1844, price: 19321750, walk: 5, jump: 5, tech: advanced}
Thunder THR-1L: {chassis: Thunder, kind: mech, tons: 70, year: 3055, bv: 1471, price: 15511537, walk: 5, jump: 0, tech: advanced}
Thunderbolt TDR-10M: {chassis: Thunderbolt, kind: mech, tons: 65, year: 3082, bv: 1727, price: 10296660, walk: 4, jump: 4, tech: advanced}
Thunderbolt TDR-11SE: {chassis: Thunderbolt, kind: mech, tons: 65, year: 3069, bv: 1754, price: 11961510, walk: 4, jump: 6, tech: advanced}
Thunderbolt TDR-12R: {chassis: Thunderbolt, kind: mech, tons: 65, year: 3127, bv: 1975, price: 11960000, walk: 3, jump: 0, tech: advanced, estimated: [price]}
Thunderbolt TDR-5S: {chassis: Thunderbolt, kind: mech, tons: 65, year: 2505, bv: 1335, price: 5268560, walk: 4, jump: 0, tech: introductory}
Thunderbolt TDR-5SE: {chassis: Thunderbolt, kind: mech, tons: 65, year: 3000, bv: 1414, price: 5461610, walk: 4, jump: 4, tech: introductory}
Thunderbolt TDR-5SS: {chassis: Thunderbolt, kind: mech, tons: 65, year: 2930, bv: 1337, price: 5275985, walk: 4, jump: 0, tech: introductory}
Thunderbolt TDR-7M: {chassis: Thunderbolt, kind: mech, tons: 65, year: 3049, bv: 1495, price: 5903810, walk: 4, jump: 0, tech: advanced}
Thunderbolt TDR-9S: {chassis: Thunderbolt, kind: mech, tons: 65, year: 3050, bv: 1494, price: 5920310, walk: 4, jump: 0, tech: advanced}
Thunderbolt TDR-9SE: {chassis: Thunderbolt, kind: mech, tons: 65, year: 3049, bv: 1439, price: 5801510, walk: 4, jump: 4, tech: advanced}
Ti Ts'ang TSG-9H: {chassis: Ti Ts'ang, kind: mech, tons: 60, year: 3059, bv: 1880, price: 15361280, walk: 6, jump: 6, tech: advanced, ammo: 0}
Tian-Zong TNZ-N1: {chassis: Tian-Zong, kind: mech, tons: 75, year: 3090, bv: 2167, price: 17559500, walk: 4, jump: 0, tech: advanced}
Toyama TYM-1A: {chassis: Toyama, kind: mech, tons: 75, year: 3057, bv: 1714, price: 16120125, walk: 4, jump: 0, tech: advanced}
Uraeus UAE-7R: {chassis: Uraeus, kind: mech, tons: 75, year: 3135, bv: 1843, price: 10545500, walk: 4, jump: 0, tech: advanced}
Ursa URA-2A: {chassis: Ursa, kind: mech, tons: 65, year: 3122, bv: 1887, price: 15891700, walk: 5, jump: 0, tech: advanced}
Vandal LI-O: {chassis: Vandal, kind: mech, tons: 65, year: 3142, bv: 1881, price: 28188359, walk: 5, jump: 0, tech: advanced, omni: true}
Vulpes VLP-1D: {chassis: Vulpes, kind: mech, tons: 60, year: 3133, bv: 2225, price: 44828160, walk: 5, jump: 0, tech: advanced}
War Dog WR-DG-02FC: {chassis: War Dog, kind: mech, tons: 75, year: 3052, bv: 1814, price: 15377250, walk: 4, jump: 0, tech: advanced}
Warhammer WHM-10T: {chassis: Warhammer, kind: mech, tons: 70, year: 3073, bv: 1891, price: 18566267, walk: 5, jump: 7, tech: advanced, ammo: 0}
Warhammer WHM-6D: {chassis: Warhammer, kind: mech, tons: 70, year: 2835, bv: 1471, price: 5945183, walk: 4, jump: 0, tech: introductory, ammo: 0}
Warhammer WHM-6K: {chassis: Warhammer, kind: mech, tons: 70, year: 2830, bv: 1305, price: 6013183, walk: 4, jump: 0, tech: introductory}
Warhammer WHM-6L: {chassis: Warhammer, kind: mech, tons: 70, year: 2825, bv: 1311, price: 6031883, walk: 4, jump: 0, tech: introductory}
Warhammer WHM-6R: {chassis: Warhammer, kind: mech, tons: 70, year: 2515, bv: 1299, price: 6023383, walk: 4, jump: 0, tech: introductory}
Warhammer WHM-7M: {chassis: Warhammer, kind: mech, tons: 70, year: 3047, bv: 1487, price: 6643033, walk: 4, jump: 0, tech: advanced}
Warhammer WHM-7S: {chassis: Warhammer, kind: mech, tons: 70, year: 3050, bv: 1477, price: 6485783, walk: 4, jump: 0, tech: advanced}
Warhammer WHM-8D: {chassis: Warhammer, kind: mech, tons: 70, year: 3066, bv: 1744, price: 7408883, walk: 4, jump: 0, tech: advanced}
Warhammer WHM-8R: {chassis: Warhammer, kind: mech, tons: 70, year: 3090, bv: 1697, price: 7710000, walk: 4, jump: 0, tech: advanced, estimated: [price]}
Warhammer WHM-9D: {chassis: Warhammer, kind: mech, tons: 70, year: 3067, bv: 2152, price: 16344367, walk: 5, jump: 3, tech: advanced, ammo: 0}
Warhammer WHM-9K: {chassis: Warhammer, kind: mech, tons: 70, year: 3105, bv: 1744, price: 7710000, walk: 4, jump: 0, tech: advanced, estimated: [price]}
White Flame WHF-3B: {chassis: White Flame, kind: mech, tons: 70, year: 3065, bv: 1637, price: 14706700, walk: 5, jump: 5, tech: advanced}

# Assault
Akuma AKU-1X: {chassis: Akuma, kind: mech, tons: 90, year: 3058, bv: 1959, price: 9232480, walk: 3, jump: 0, tech: advanced}
Albatross ALB-3U: {chassis: Albatross, kind: mech, tons: 95, year: 3053, bv: 1668, price: 25376650, walk: 4, jump: 0, tech: advanced}
Annihilator ANH-1A: {chassis: Annihilator, kind: mech, tons: 100, year: 3009, bv: 1434, price: 7648667, walk: 2, jump: 0, tech: introductory}
Annihilator ANH-2A: {chassis: Annihilator, kind: mech, tons: 100, year: 3048, bv: 1595, price: 9604667, walk: 2, jump: 0, tech: advanced}
Archangel C-ANG-O Invictus: {chassis: Archangel, kind: mech, tons: 100, year: 3069, bv: 2237, price: 21752500, walk: 3, jump: 3, tech: advanced, ammo: 0, omni: true}
Atlas AS7-D: {chassis: Atlas, kind: mech, tons: 100, year: 2755, bv: 1897, price: 9412000, walk: 3, jump: 0, tech: introductory}
Atlas AS7-K: {chassis: Atlas, kind: mech, tons: 100, year: 3049, bv: 2175, price: 22372000, walk: 3, jump: 0, tech: advanced}
Atlas AS7-K2: {chassis: Atlas, kind: mech, tons: 100, year: 3082, bv: 2160, price: 28505333, walk: 4, jump: 0, tech: advanced}
Atlas AS7-RS: {chassis: Atlas, kind: mech, tons: 100, year: 2892, bv: 1849, price: 9102000, walk: 3, jump: 0, tech: introductory}
Atlas AS7-S: {chassis: Atlas, kind: mech, tons: 100, year: 3050, bv: 1929, price: 9612000, walk: 3, jump: 0, tech: advanced}
Atlas AS7-S2: {chassis: Atlas, kind: mech, tons: 100, year: 3061, bv: 2378, price: 18934000, walk: 3, jump: 0, tech: advanced}
Atlas AS8-D: {chassis: Atlas, kind: mech, tons: 100, year: 3074, bv: 2432, price: 13210000, walk: 3, jump: 0, tech: advanced}
Atlas AS8-S: {chassis: Atlas, kind: mech, tons: 100, year: 3138, bv: 2789, price: 23000000, walk: 3, jump: 0, tech: advanced, estimated: [price]}
Atlas II AS7-D-H: {chassis: Atlas II, kind: mech, tons: 100, year: 2765, bv: 2169, price: 10960000, walk: 3, jump: 0, tech: advanced, lostech: true}
Atlas III AS7-D3: {chassis: Atlas III, kind: mech, tons: 100, year: 3137, bv: 2564, price: 14056000, walk: 3, jump: 0, tech: advanced}
Awesome AWS-11H: {chassis: Awesome, kind: mech, tons: 80, year: 3142, bv: 2036, price: 11530000, walk: 3, jump: 0, tech: advanced, ammo: 0, estimated: [price]}
Awesome AWS-11M: {chassis: Awesome, kind: mech, tons: 80, year: 3079, bv: 1801, price: 10520640, walk: 3, jump: 0, tech: advanced, ammo: 0}
Awesome AWS-8Q: {chassis: Awesome, kind: mech, tons: 80, year: 2665, bv: 1605, price: 6598170, walk: 3, jump: 0, tech: introductory, ammo: 0}
Awesome AWS-8R: {chassis: Awesome, kind: mech, tons: 80, year: 2683, bv: 1470, price: 6328170, walk: 3, jump: 0, tech: introductory}
Awesome AWS-8T: {chassis: Awesome, kind: mech, tons: 80, year: 2815, bv: 1593, price: 6490170, walk: 3, jump: 0, tech: introductory}
Awesome AWS-8V: {chassis: Awesome, kind: mech, tons: 80, year: 2980, bv: 1510, price: 6373170, walk: 3, jump: 0, tech: introductory}
Awesome AWS-9M: {chassis: Awesome, kind: mech, tons: 80, year: 3049, bv: 1812, price: 17992920, walk: 4, jump: 0, tech: advanced}
Awesome AWS-9Q: {chassis: Awesome, kind: mech, tons: 80, year: 3057, bv: 1875, price: 7456050, walk: 3, jump: 0, tech: advanced, ammo: 0}
Banshee BNC-12S: {chassis: Banshee, kind: mech, tons: 95, year: 3138, bv: 2562, price: 20660000, walk: 4, jump: 0, tech: advanced, estimated: [price]}
Banshee BNC-3E: {chassis: Banshee, kind: mech, tons: 95, year: 2475, bv: 1422, price: 9522077, walk: 4, jump: 0, tech: introductory}
Banshee BNC-3M: {chassis: Banshee, kind: mech, tons: 95, year: 2579, bv: 1595, price: 9824327, walk: 4, jump: 0, tech: introductory, ammo: 0}
Banshee BNC-3S: {chassis: Banshee, kind: mech, tons: 95, year: 3026, bv: 1751, price: 8794695, walk: 3, jump: 0, tech: introductory}
Banshee BNC-5S: {chassis: Banshee, kind: mech, tons: 95, year: 3053, bv: 2065, price: 25337845, walk: 4, jump: 0, tech: advanced}
Banshee BNC-8S: {chassis: Banshee, kind: mech, tons: 95, year: 3070, bv: 2408, price: 29621215, walk: 4, jump: 0, tech: advanced}
BattleMaster BLR-10S: {chassis: BattleMaster, kind: mech, tons: 85, year: 3070, bv: 1927, price: 14850043, walk: 3, jump: 0, tech: advanced}
BattleMaster BLR-1D: {chassis: BattleMaster, kind: mech, tons: 85, year: 2867, bv: 1522, price: 8144193, walk: 4, jump: 0, tech: introductory}
BattleMaster BLR-1G: {chassis: BattleMaster, kind: mech, tons: 85, year: 2633, bv: 1519, price: 8399493, walk: 4, jump: 0, tech: introductory}
BattleMaster BLR-1S: {chassis: BattleMaster, kind: mech, tons: 85, year: 3025, bv: 1507, price: 8138643, walk: 4, jump: 0, tech: introductory}
BattleMaster BLR-3M: {chassis: BattleMaster, kind: mech, tons: 85, year: 3049, bv: 1679, price: 8837943, walk: 4, jump: 0, tech: advanced}
BattleMaster BLR-3S: {chassis: BattleMaster, kind: mech, tons: 85, year: 3050, bv: 1441, price: 19579043, walk: 4, jump: 0, tech: advanced}
BattleMaster BLR-4S: {chassis: BattleMaster, kind: mech, tons: 85, year: 3062, bv: 2018, price: 16673310, walk: 4, jump: 0, tech: advanced}
BattleMaster BLR-6G: {chassis: BattleMaster, kind: mech, tons: 85, year: 3088, bv: 1960, price: 16900000, walk: 4, jump: 0, tech: advanced, estimated: [price]}
BattleMaster BLR-K4: {chassis: BattleMaster, kind: mech, tons: 85, year: 3073, bv: 2232, price: 21708085, walk: 3, jump: 5, tech: advanced}
Berserker BRZ-A3: {chassis: Berserker, kind: mech, tons: 100, year: 3056, bv: 2117, price: 32116333, walk: 4, jump: 0, tech: advanced}
Cerberus MR-V2: {chassis: Cerberus, kind: mech, tons: 95, year: 3054, bv: 2001, price: 25021750, walk: 4, jump: 0, tech: advanced}
Charger CGR-1A1: {chassis: Charger, kind: mech, tons: 80, year: 2665, bv: 981, price: 7520370, walk: 5, jump: 0, tech: introductory, ammo: 0}
Charger CGR-1A5: {chassis: Charger, kind: mech, tons: 80, year: 3023, bv: 1468, price: 7672170, walk: 4, jump: 0, tech: introductory}
Charger CGR-1L: {chassis: Charger, kind: mech, tons: 80, year: 3022, bv: 980, price: 7662120, walk: 5, jump: 0, tech: introductory, ammo: 0}
Charger CGR-3K: {chassis: Charger, kind: mech, tons: 80, year: 3049, bv: 1656, price: 21120720, walk: 5, jump: 5, tech: advanced}
Crockett CRK-5003-1: {chassis: Crockett, kind: mech, tons: 85, year: 2735, bv: 1923, price: 8222325, walk: 3, jump: 3, tech: advanced, lostech: true}
Cyclops CP-10-Z: {chassis: Cyclops, kind: mech, tons: 90, year: 2710, bv: 1317, price: 9033360, walk: 4, jump: 0, tech: introductory}
Cyclops CP-11-A: {chassis: Cyclops, kind: mech, tons: 90, year: 3045, bv: 1547, price: 9033360, walk: 4, jump: 0, tech: advanced}
Cyclops CP-11-B: {chassis: Cyclops, kind: mech, tons: 90, year: 3071, bv: 2145, price: 8626760, walk: 3, jump: 0, tech: advanced}
Devastator DVS-10: {chassis: Devastator, kind: mech, tons: 100, year: 3142, bv: 2204, price: 22030000, walk: 4, jump: 0, tech: advanced, ammo: 0, estimated: [price]}
Devastator DVS-2: {chassis: Devastator, kind: mech, tons: 100, year: 3048, bv: 2481, price: 22238000, walk: 3, jump: 0, tech: advanced}
Doloire DLR-O: {chassis: Doloire, kind: mech, tons: 80, year: 3121, bv: 2561, price: 24330750, walk: 4, jump: 0, tech: advanced, omni: true}
Emperor EMP-6A: {chassis: Emperor, kind: mech, tons: 90, year: 2612, bv: 1969, price: 18591500, walk: 3, jump: 3, tech: advanced, lostech: true}
Fafnir FNR-5: {chassis: Fafnir, kind: mech, tons: 100, year: 3063, bv: 2636, price: 11150000, walk: 3, jump: 0, tech: advanced}
Goliath GOL-1H: {chassis: Goliath, kind: mech, tons: 80, year: 2652, bv: 1449, price: 7541400, walk: 4, jump: 0, tech: introductory}
Goliath GOL-3M: {chassis: Goliath, kind: mech, tons: 80, year: 3047, bv: 1537, price: 17036400, walk: 4, jump: 0, tech: advanced}
Grand Crusader GRN-D-01: {chassis: Grand Crusader, kind: mech, tons: 80, year: 3053, bv: 1758, price: 14895000, walk: 3, jump: 0, tech: advanced}
Grand Titan T-IT-N10M: {chassis: Grand Titan, kind: mech, tons: 100, year: 3054, bv: 1817, price: 28563333, walk: 4, jump: 0, tech: advanced}
Gunslinger GUN-1ERD: {chassis: Gunslinger, kind: mech, tons: 85, year: 3053, bv: 2286, price: 16582013, walk: 3, jump: 2, tech: advanced}
Hatamoto-Chi HTM-27T: {chassis: Hatamoto-Chi, kind: mech, tons: 80, year: 3042, bv: 1607, price: 8139720, walk: 4, jump: 0, tech: advanced}
Hatamoto-Godai HTM-30Z: {chassis: Hatamoto-Godai, kind: mech, tons: 80, year: 3140, bv: 1899, price: 21061620, walk: 3, jump: 0, tech: advanced}
Hauptmann HA1-O: {chassis: Hauptmann, kind: mech, tons: 95, year: 3060, bv: 2157, price: 12592734, walk: 3, jump: 0, tech: advanced, omni: true}
Highlander HGN-732: {chassis: Highlander, kind: mech, tons: 90, year: 2592, bv: 2227, price: 8643480, walk: 3, jump: 3, tech: advanced, lostech: true}
Highlander HGN-732b: {chassis: Highlander, kind: mech, tons: 90, year: 2598, bv: 2335, price: 9205880, walk: 3, jump: 3, tech: advanced, lostech: true}
Highlander HGN-733: {chassis: Highlander, kind: mech, tons: 90, year: 2866, bv: 1801, price: 8010780, walk: 3, jump: 3, tech: introductory}
Highlander HGN-740: {chassis: Highlander, kind: mech, tons: 90, year: 3115, bv: 2232, price: 12690000, walk: 3, jump: 3, tech: advanced, estimated: [price]}
Imp IMP-2E: {chassis: Imp, kind: mech, tons: 100, year: 3005, bv: 1969, price: 9360000, walk: 3, jump: 0, tech: introductory}
Juliano JLN-5A: {chassis: Juliano, kind: mech, tons: 90, year: 3116, bv: 2105, price: 24683850, walk: 4, jump: 0, tech: advanced}
King Crab KGC-000: {chassis: King Crab, kind: mech, tons: 100, year: 2743, bv: 1906, price: 10022000, walk: 3, jump: 0, tech: advanced, lostech: true}
King Crab KGC-0000: {chassis: King Crab, kind: mech, tons: 100, year: 2815, bv: 1810, price: 9522000, walk: 3, jump: 0, tech: introductory}
King Crab KGC-001: {chassis: King Crab, kind: mech, tons: 100, year: 3052, bv: 2221, price: 22192000, walk: 3, jump: 0, tech: advanced}
King Crab KGC-009: {chassis: King Crab, kind: mech, tons: 100, year: 3104, bv: 2260, price: 15128000, walk: 3, jump: 0, tech: advanced}
Legacy LGC-01: {chassis: Legacy, kind: mech, tons: 80, year: 3064, bv: 1967, price: 9145890, walk: 3, jump: 3, tech: advanced}
Longbow LGB-0W: {chassis: Longbow, kind: mech, tons: 85, year: 2529, bv: 1337, price: 8314671, walk: 4, jump: 0, tech: introductory}
Longbow LGB-12C: {chassis: Longbow, kind: mech, tons: 85, year: 3061, bv: 1686, price: 16578313, walk: 3, jump: 0, tech: advanced}
Longbow LGB-14C: {chassis: Longbow, kind: mech, tons: 85, year: 3070, bv: 1421, price: 16040425, walk: 3, jump: 0, tech: advanced}
Longbow LGB-7Q: {chassis: Longbow, kind: mech, tons: 85, year: 2610, bv: 1618, price: 7130825, walk: 3, jump: 0, tech: introductory}
Longbow LGB-7V: {chassis: Longbow, kind: mech, tons: 85, year: 3056, bv: 1816, price: 16510325, walk: 3, jump: 0, tech: advanced}
Lu Wei Bing LN-4B: {chassis: Lu Wei Bing, kind: mech, tons: 85, year: 3110, bv: 2045, price: 19120768, walk: 4, jump: 4, tech: advanced}
Mackie MSK-6S: {chassis: Mackie, kind: mech, tons: 100, year: 2443, bv: 1438, price: 9340000, walk: 3, jump: 0, tech: primitive}
Mackie MSK-9H: {chassis: Mackie, kind: mech, tons: 100, year: 2576, bv: 2022, price: 9850000, walk: 3, jump: 0, tech: advanced, lostech: true}
Malice MAL-XT: {chassis: Malice, kind: mech, tons: 100, year: 3134, bv: 1852, price: 28707333, walk: 4, jump: 0, tech: advanced}
Marauder II MAD-4A: {chassis: Marauder II, kind: mech, tons: 100, year: 3012, bv: 2073, price: 9356000, walk: 3, jump: 3, tech: introductory, ammo: 0}
Marauder II MAD-4S: {chassis: Marauder II, kind: mech, tons: 100, year: 3064, bv: 2623, price: 18842000, walk: 3, jump: 3, tech: advanced}
Marauder II MAD-5A: {chassis: Marauder II, kind: mech, tons: 100, year: 3049, bv: 2058, price: 22456000, walk: 3, jump: 3, tech: advanced}
Marauder II MAD-6A: {chassis: Marauder II, kind: mech, tons: 100, year: 3134, bv: 2367, price: 18760000, walk: 3, jump: 3, tech: advanced, estimated: [price]}
Mauler MAL-1R: {chassis: Mauler, kind: mech, tons: 90, year: 3048, bv: 1460, price: 18167800, walk: 3, jump: 0, tech: advanced}
Naginata NG-C3A: {chassis: Naginata, kind: mech, tons: 95, year: 3055, bv: 1954, price: 12559170, walk: 3, jump: 0, tech: advanced}
Neanderthal NTL-AG: {chassis: Neanderthal, kind: mech, tons: 80, year: 3128, bv: 2020, price: 23439840, walk: 5, jump: 0, tech: advanced}
Nightstar NSR-9J: {chassis: Nightstar, kind: mech, tons: 95, year: 2767, bv: 2399, price: 19886978, walk: 3, jump: 0, tech: advanced, lostech: true}
Orochi OR-2I: {chassis: Orochi, kind: mech, tons: 90, year: 3084, bv: 2077, price: 22802375, walk: 4, jump: 0, tech: advanced}
Peacekeeper PKP-1A: {chassis: Peacekeeper, kind: mech, tons: 95, year: 3086, bv: 2824, price: 28831075, walk: 4, jump: 3, tech: advanced}
Pendragon PDG-1R: {chassis: Pendragon, kind: mech, tons: 95, year: 3083, bv: 2151, price: 27491425, walk: 4, jump: 0, tech: advanced}
Pillager PLG-3Z: {chassis: Pillager, kind: mech, tons: 100, year: 2594, bv: 2697, price: 22050000, walk: 3, jump: 3, tech: advanced, lostech: true}
Sagittaire SGT-14D: {chassis: Sagittaire, kind: mech, tons: 95, year: 3134, bv: 1960, price: 19313775, walk: 3, jump: 3, tech: advanced, ammo: 0}
Sagittaire SGT-8R: {chassis: Sagittaire, kind: mech, tons: 95, year: 3063, bv: 2088, price: 20226375, walk: 3, jump: 3, tech: advanced, ammo: 0}
Salamander PPR-5S: {chassis: Salamander, kind: mech, tons: 80, year: 3055, bv: 1769, price: 17920920, walk: 4, jump: 0, tech: advanced}
Seraph C-SRP-O Invictus: {chassis: Seraph, kind: mech, tons: 85, year: 3069, bv: 1810, price: 21028834, walk: 3, jump: 0, tech: advanced, omni: true}
Shogun SHG-2E: {chassis: Shogun, kind: mech, tons: 85, year: 3005, bv: 1823, price: 7744100, walk: 3, jump: 3, tech: advanced}
Spartan SPT-N2: {chassis: Spartan, kind: mech, tons: 80, year: 2765, bv: 1605, price: 20351040, walk: 5, jump: 0, tech: advanced, lostech: true}
Stalker II STK-9A: {chassis: Stalker II, kind: mech, tons: 85, year: 3137, bv: 2261, price: 11382125, walk: 3, jump: 0, tech: advanced}
Stalker STK-3F: {chassis: Stalker, kind: mech, tons: 85, year: 2594, bv: 1559, price: 7252925, walk: 3, jump: 0, tech: introductory}
Stalker STK-3H: {chassis: Stalker, kind: mech, tons: 85, year: 2638, bv: 1624, price: 7437925, walk: 3, jump: 0, tech: introductory}
Stalker STK-5M: {chassis: Stalker, kind: mech, tons: 85, year: 3050, bv: 1655, price: 7608125, walk: 3, jump: 0, tech: advanced}
Stalker STK-7D: {chassis: Stalker, kind: mech, tons: 85, year: 3062, bv: 1872, price: 8195038, walk: 3, jump: 0, tech: advanced}
Stalker STK-8S: {chassis: Stalker, kind: mech, tons: 85, year: 3064, bv: 2020, price: 13961025, walk: 3, jump: 0, tech: advanced}
Sunder SD1-O: {chassis: Sunder, kind: mech, tons: 90, year: 3056, bv: 1747, price: 27517938, walk: 4, jump: 0, tech: advanced, omni: true}
Templar III TLR2-O: {chassis: Templar III, kind: mech, tons: 85, year: 3100, bv: 2028, price: 27269000, walk: 4, jump: 0, tech: advanced, omni: true}
Templar TLR1-O: {chassis: Templar, kind: mech, tons: 85, year: 3062, bv: 2045, price: 25121073, walk: 4, jump: 0, tech: advanced, omni: true}
Tenshi TN-10-O: {chassis: Tenshi, kind: mech, tons: 95, year: 3101, bv: 2542, price: 30989156, walk: 3, jump: 0, tech: advanced, omni: true}
Thug THG-10E: {chassis: Thug, kind: mech, tons: 80, year: 2835, bv: 1501, price: 7712040, walk: 4, jump: 0, tech: introductory}
Thug THG-11E: {chassis: Thug, kind: mech, tons: 80, year: 2572, bv: 1640, price: 8316840, walk: 4, jump: 0, tech: advanced, lostech: true}
Thug THG-13U: {chassis: Thug, kind: mech, tons: 80, year: 3137, bv: 2545, price: 9930000, walk: 4, jump: 0, tech: advanced, estimated: [price]}
Thunder Hawk TDK-7X: {chassis: Thunder Hawk, kind: mech, tons: 100, year: 2771, bv: 2577, price: 21922000, walk: 3, jump: 0, tech: advanced, lostech: true}
Trebaruna TR-XB: {chassis: Trebaruna, kind: mech, tons: 95, year: 3081, bv: 2223, price: 10863450, walk: 3, jump: 4, tech: advanced}
Vanquisher VQR-2A: {chassis: Vanquisher, kind: mech, tons: 100, year: 3063, bv: 2234, price: 12262000, walk: 3, jump: 0, tech: advanced}
Victor VTR-10D: {chassis: Victor, kind: mech, tons: 80, year: 3064, bv: 1894, price: 8865120, walk: 4, jump: 4, tech: advanced}
Victor VTR-12D: {chassis: Victor, kind: mech, tons: 80, year: 3132, bv: 1935, price: 9820000, walk: 4, jump: 4, tech: advanced, estimated: [price]}
Victor VTR-9B: {chassis: Victor, kind: mech, tons: 80, year: 2510, bv: 1378, price: 7941720, walk: 4, jump: 4, tech: introductory}
Victor VTR-9D: {chassis: Victor, kind: mech, tons: 80, year: 3049, bv: 1717, price: 8391720, walk: 4, jump: 4, tech: advanced}
Victor VTR-9K: {chassis: Victor, kind: mech, tons: 80, year: 3049, bv: 1717, price: 8391720, walk: 4, jump: 4, tech: advanced}
Viking VKG-2F: {chassis: Viking, kind: mech, tons: 90, year: 3059, bv: 2079, price: 9428750, walk: 3, jump: 0, tech: advanced}
Ymir BWP-2B: {chassis: Ymir, kind: mech, tons: 90, year: 2475, bv: 1289, price: 8657255, walk: 4, jump: 0, tech: introductory}
Yu Huang Y-H9G: {chassis: Yu Huang, kind: mech, tons: 90, year: 3060, bv: 2074, price: 23484000, walk: 4, jump: 4, tech: advanced}
Zeus ZEU-11S: {chassis: Zeus, kind: mech, tons: 80, year: 3130, bv: 2280, price: 16740000, walk: 4, jump: 0, tech: advanced, estimated: [price]}
Zeus ZEU-6S: {chassis: Zeus, kind: mech, tons: 80, year: 2898, bv: 1348, price: 7555800, walk: 4, jump: 0, tech: introductory}
Zeus ZEU-6T: {chassis: Zeus, kind: mech, tons: 80, year: 3026, bv: 1436, price: 7698000, walk: 4, jump: 0, tech: introductory}
Zeus ZEU-9S: {chassis: Zeus, kind: mech, tons: 80, year: 3048, bv: 1639, price: 8560200, walk: 4, jump: 0, tech: advanced}
Zeus ZEU-9T: {chassis: Zeus, kind: mech, tons: 80, year: 3062, bv: 1832, price: 15118200, walk: 4, jump: 0, tech: advanced}
