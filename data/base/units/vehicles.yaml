# Combat vehicles and VTOLs, by MegaMek name. Prices exclude ammunition.
# `ammo: 0` marks a model that carries none.
# The figures are facts of the game, checked against MegaMek's data by The MegaMek Team.

# Light
Cavalry Attack Helicopter: {chassis: Cavalry Attack Helicopter, kind: vtol, motive: vtol, tons: 25, year: 3054, bv: 503, price: 606528, walk: 10, jump: 0, tech: introductory, aliases: [Cavalry]}
Ferret Light Scout VTOL: {chassis: Ferret Light Scout VTOL, kind: vtol, motive: vtol, tons: 5, year: 2904, bv: 58, price: 49097, walk: 15, jump: 0, tech: introductory, aliases: [Ferret]}
Galleon Light Tank GAL-100: {chassis: Galleon Light Tank, kind: vehicle, motive: tracked, tons: 30, year: 2692, bv: 309, price: 331500, walk: 6, jump: 0, tech: introductory, ammo: 0, aliases: [Galleon]}
Galleon Light Tank GAL-102: {chassis: Galleon Light Tank, kind: vehicle, motive: tracked, tons: 30, year: 3048, bv: 651, price: 1205750, walk: 7, jump: 0, tech: advanced, ammo: 0}
Harasser Missile Platform: {chassis: Harasser Missile Platform, kind: vehicle, motive: hover, tons: 25, year: 2811, bv: 413, price: 480000, walk: 10, jump: 0, tech: introductory, aliases: [Harasser]}
Hunter Light Support Tank: {chassis: Hunter Light Support Tank, kind: vehicle, motive: tracked, tons: 35, year: 2937, bv: 648, price: 1054125, walk: 5, jump: 0, tech: introductory, aliases: [Hunter]}
Hunter Light Support Tank (3054 Upgrade): {chassis: Hunter Light Support Tank, kind: vehicle, motive: tracked, tons: 35, year: 3054, bv: 641, price: 1365750, walk: 4, jump: 0, tech: advanced}
J. Edgar Light Hover Tank: {chassis: J. Edgar Light Hover Tank, kind: vehicle, motive: hover, tons: 25, year: 2722, bv: 544, price: 688750, walk: 11, jump: 0, tech: introductory, aliases: [J. Edgar]}
Karnov UR Transport: {chassis: Karnov UR Transport, kind: vtol, motive: vtol, tons: 30, year: 2600, bv: 125, price: 550000, walk: 11, jump: 0, tech: introductory, ammo: 0, aliases: [Karnov]}
Lightning Attack Hovercraft: {chassis: Lightning Attack Hovercraft, kind: vehicle, motive: hover, tons: 35, year: 2696, bv: 510, price: 1470500, walk: 11, jump: 0, tech: advanced, aliases: [Lightning]}
Packrat LRPV PKR-T5: {chassis: Packrat LRPV, kind: vehicle, motive: wheeled, tons: 20, year: 2650, bv: 344, price: 349250, walk: 7, jump: 0, tech: introductory, aliases: [Packrat]}
Pegasus Scout Hover Tank: {chassis: Pegasus Scout Hover Tank, kind: vehicle, motive: hover, tons: 35, year: 2791, bv: 640, price: 802825, walk: 8, jump: 0, tech: introductory, aliases: [Pegasus]}
Pegasus Scout Hover Tank (3058 Upgrade): {chassis: Pegasus Scout Hover Tank, kind: vehicle, motive: hover, tons: 35, year: 3058, bv: 706, price: 2068333, walk: 9, jump: 0, tech: advanced}
Plainsman Medium Hovertank: {chassis: Plainsman Medium Hovertank, kind: vehicle, motive: hover, tons: 35, year: 3030, bv: 600, price: 733833, walk: 9, jump: 0, tech: introductory, aliases: [Plainsman]}
Saladin Assault Hover Tank: {chassis: Saladin Assault Hover Tank, kind: vehicle, motive: hover, tons: 35, year: 2942, bv: 596, price: 1173000, walk: 8, jump: 0, tech: introductory, aliases: [Saladin]}
Saracen Medium Hover Tank: {chassis: Saracen Medium Hover Tank, kind: vehicle, motive: hover, tons: 35, year: 2932, bv: 673, price: 665125, walk: 8, jump: 0, tech: introductory, aliases: [Saracen]}
Savannah Master Hovercraft: {chassis: Savannah Master Hovercraft, kind: vehicle, motive: hover, tons: 5, year: 3025, bv: 215, price: 91667, walk: 13, jump: 0, tech: introductory, ammo: 0, aliases: [Savannah Master]}
Scimitar Medium Hover Tank: {chassis: Scimitar Medium Hover Tank, kind: vehicle, motive: hover, tons: 35, year: 2937, bv: 532, price: 673625, walk: 8, jump: 0, tech: introductory, aliases: [Scimitar]}
Scorpion Light Tank: {chassis: Scorpion Light Tank, kind: vehicle, motive: tracked, tons: 25, year: 2807, bv: 306, price: 320833, walk: 4, jump: 0, tech: introductory, aliases: [Scorpion Tank]}
Skulker Wheeled Scout Tank: {chassis: Skulker Wheeled Scout Tank, kind: vehicle, motive: wheeled, tons: 20, year: 2659, bv: 314, price: 188100, walk: 7, jump: 0, tech: introductory, ammo: 0, aliases: [Skulker]}
Striker Light Tank: {chassis: Striker Light Tank, kind: vehicle, motive: wheeled, tons: 35, year: 3006, bv: 564, price: 464615, walk: 5, jump: 0, tech: introductory, aliases: [Striker]}
Warrior Attack Helicopter H-7: {chassis: Warrior Attack Helicopter, kind: vtol, motive: vtol, tons: 21, year: 2957, bv: 295, price: 515950, walk: 9, jump: 0, tech: advanced, aliases: [Warrior H-7]}
Yellow Jacket Gunship: {chassis: Yellow Jacket Gunship, kind: vtol, motive: vtol, tons: 30, year: 3058, bv: 782, price: 1040000, walk: 6, jump: 0, tech: advanced, aliases: [Yellow Jacket]}

# Medium
Condor Heavy Hover Tank: {chassis: Condor Heavy Hover Tank, kind: vehicle, motive: hover, tons: 50, year: 2564, bv: 653, price: 1219000, walk: 8, jump: 0, tech: introductory, aliases: [Condor]}
Drillson Heavy Hover Tank: {chassis: Drillson Heavy Hover Tank, kind: vehicle, motive: hover, tons: 50, year: 3025, bv: 949, price: 2383333, walk: 9, jump: 0, tech: introductory, aliases: [Drillson]}
Fulcrum Heavy Hovertank: {chassis: Fulcrum Heavy Hovertank, kind: vehicle, motive: hover, tons: 50, year: 3057, bv: 1167, price: 8615667, walk: 10, jump: 0, tech: advanced, aliases: [Fulcrum]}
Goblin Infantry Support Vehicle: {chassis: Goblin Infantry Support Vehicle, kind: vehicle, motive: tracked, tons: 45, year: 3053, bv: 790, price: 1696500, walk: 4, jump: 0, tech: advanced}
Goblin Medium Tank: {chassis: Goblin Medium Tank, kind: vehicle, motive: tracked, tons: 45, year: 2500, bv: 555, price: 606825, walk: 4, jump: 0, tech: introductory, aliases: [Goblin]}
Goblin Medium Tank (LRM): {chassis: Goblin Medium Tank, kind: vehicle, motive: tracked, tons: 45, year: 2500, bv: 656, price: 717750, walk: 4, jump: 0, tech: introductory}
Hetzer Wheeled Assault Gun: {chassis: Hetzer Wheeled Assault Gun, kind: vehicle, motive: wheeled, tons: 40, year: 2887, bv: 574, price: 616000, walk: 4, jump: 0, tech: introductory, aliases: [Hetzer]}
Maxim Heavy Hover Transport: {chassis: Maxim Heavy Hover Transport, kind: vehicle, motive: hover, tons: 50, year: 2689, bv: 764, price: 1150000, walk: 8, jump: 0, tech: introductory, aliases: [Maxim]}
Myrmidon Medium Tank: {chassis: Myrmidon Medium Tank, kind: vehicle, motive: tracked, tons: 40, year: 3060, bv: 815, price: 1355667, walk: 5, jump: 0, tech: introductory, aliases: [Myrmidon]}
Regulator Hovertank: {chassis: Regulator Hovertank, kind: vehicle, motive: hover, tons: 45, year: 3057, bv: 1212, price: 2085250, walk: 9, jump: 0, tech: advanced, aliases: [Regulator]}
Vedette Medium Tank: {chassis: Vedette Medium Tank, kind: vehicle, motive: tracked, tons: 50, year: 2943, bv: 475, price: 717500, walk: 5, jump: 0, tech: introductory, aliases: [Vedette]}
Vedette Medium Tank (AC2): {chassis: Vedette Medium Tank, kind: vehicle, motive: tracked, tons: 50, year: 2962, bv: 458, price: 657500, walk: 5, jump: 0, tech: introductory}
Vedette Medium Tank (Ultra): {chassis: Vedette Medium Tank, kind: vehicle, motive: tracked, tons: 50, year: 3054, bv: 590, price: 927500, walk: 5, jump: 0, tech: advanced}
Zephyr Hovertank: {chassis: Zephyr Hovertank, kind: vehicle, motive: hover, tons: 40, year: 2621, bv: 904, price: 2226750, walk: 9, jump: 0, tech: advanced, aliases: [Zephyr]}

# Heavy
AC/2 Carrier: {chassis: AC/2 Carrier, kind: vehicle, motive: tracked, tons: 60, year: 2520, bv: 403, price: 1080000, walk: 3, jump: 0, tech: introductory}
Brutus Assault Tank: {chassis: Brutus Assault Tank, kind: vehicle, motive: tracked, tons: 75, year: 2998, bv: 1115, price: 3442250, walk: 3, jump: 0, tech: introductory, aliases: [Brutus]}
Bulldog Medium Tank: {chassis: Bulldog Medium Tank, kind: vehicle, motive: tracked, tons: 60, year: 2673, bv: 605, price: 1041600, walk: 4, jump: 0, tech: introductory, aliases: [Bulldog]}
Burke Defense Tank: {chassis: Burke Defense Tank, kind: vehicle, motive: tracked, tons: 75, year: 2580, bv: 815, price: 3023125, walk: 2, jump: 0, tech: advanced, aliases: [Burke]}
LRM Carrier: {chassis: LRM Carrier, kind: vehicle, motive: tracked, tons: 60, year: 2470, bv: 833, price: 1680000, walk: 3, jump: 0, tech: introductory}
Manticore Heavy Tank: {chassis: Manticore Heavy Tank, kind: vehicle, motive: tracked, tons: 60, year: 2575, bv: 993, price: 2549600, walk: 4, jump: 0, tech: introductory, aliases: [Manticore]}
Patton Tank: {chassis: Patton Tank, kind: vehicle, motive: tracked, tons: 65, year: 3027, bv: 961, price: 2686063, walk: 4, jump: 0, tech: introductory, aliases: [Patton]}
Pike Support Vehicle: {chassis: Pike Support Vehicle, kind: vehicle, motive: tracked, tons: 60, year: 2987, bv: 648, price: 984000, walk: 3, jump: 0, tech: introductory, aliases: [Pike]}
Po Heavy Tank: {chassis: Po Heavy Tank, kind: vehicle, motive: tracked, tons: 60, year: 3031, bv: 719, price: 1044000, walk: 4, jump: 0, tech: introductory, aliases: [Po]}
Rommel Tank: {chassis: Rommel Tank, kind: vehicle, motive: tracked, tons: 65, year: 3027, bv: 933, price: 2785063, walk: 4, jump: 0, tech: introductory, aliases: [Rommel]}
Rommel Tank (Gauss): {chassis: Rommel Tank, kind: vehicle, motive: tracked, tons: 65, year: 3054, bv: 1178, price: 3055250, walk: 4, jump: 0, tech: advanced}
SRM Carrier: {chassis: SRM Carrier, kind: vehicle, motive: tracked, tons: 60, year: 2470, bv: 816, price: 1760000, walk: 3, jump: 0, tech: introductory}
Tokugawa Heavy Tank: {chassis: Tokugawa Heavy Tank, kind: vehicle, motive: wheeled, tons: 60, year: 3053, bv: 912, price: 2317250, walk: 4, jump: 0, tech: advanced}
Typhoon Urban Assault Vehicle: {chassis: Typhoon Urban Assault Vehicle, kind: vehicle, motive: wheeled, tons: 70, year: 3057, bv: 1104, price: 2700225, walk: 3, jump: 0, tech: advanced, aliases: [Typhoon]}
Von Luckner Heavy Tank VNL-K65N: {chassis: Von Luckner Heavy Tank, kind: vehicle, motive: tracked, tons: 75, year: 2612, bv: 1100, price: 3491250, walk: 3, jump: 0, tech: introductory, aliases: [Von Luckner]}
Zhukov Heavy Tank: {chassis: Zhukov Heavy Tank, kind: vehicle, motive: tracked, tons: 75, year: 3030, bv: 920, price: 1747813, walk: 3, jump: 0, tech: introductory, aliases: [Zhukov]}

# Assault
Alacorn Heavy Tank Mk VI: {chassis: Alacorn Heavy Tank, kind: vehicle, motive: tracked, tons: 95, year: 2590, bv: 1850, price: 16414125, walk: 3, jump: 0, tech: advanced, aliases: [Alacorn]}
Behemoth Heavy Tank: {chassis: Behemoth Heavy Tank, kind: vehicle, motive: tracked, tons: 100, year: 2952, bv: 1173, price: 2736667, walk: 2, jump: 0, tech: introductory, aliases: [Behemoth Tank]}
Challenger MBT X: {chassis: Challenger MBT, kind: vehicle, motive: tracked, tons: 90, year: 3057, bv: 1710, price: 15349150, walk: 3, jump: 0, tech: advanced, aliases: [Challenger]}
Demolisher Heavy Tank (Defensive): {chassis: Demolisher Heavy Tank, kind: vehicle, motive: tracked, tons: 80, year: 2823, bv: 891, price: 2070000, walk: 3, jump: 0, tech: introductory, aliases: [Demolisher]}
Demolisher Heavy Tank (Gauss): {chassis: Demolisher Heavy Tank, kind: vehicle, motive: tracked, tons: 80, year: 3053, bv: 1529, price: 4171500, walk: 3, jump: 0, tech: advanced}
Demolisher II Heavy Tank: {chassis: Demolisher II Heavy Tank, kind: vehicle, motive: tracked, tons: 100, year: 3059, bv: 1619, price: 7190000, walk: 3, jump: 0, tech: advanced, aliases: [Demolisher II]}
Heavy LRM Carrier: {chassis: Heavy LRM Carrier, kind: vehicle, motive: tracked, tons: 80, year: 3058, bv: 948, price: 2508000, walk: 2, jump: 0, tech: introductory}
Ontos Heavy Tank: {chassis: Ontos Heavy Tank, kind: vehicle, motive: tracked, tons: 95, year: 2832, bv: 938, price: 2206913, walk: 3, jump: 0, tech: introductory, aliases: [Ontos]}
Ontos Heavy Tank (3053 Upgrade): {chassis: Ontos Heavy Tank, kind: vehicle, motive: tracked, tons: 95, year: 3053, bv: 1242, price: 6211725, walk: 3, jump: 0, tech: advanced}
Partisan Heavy Tank: {chassis: Partisan Heavy Tank, kind: vehicle, motive: tracked, tons: 80, year: 2791, bv: 673, price: 1849500, walk: 3, jump: 0, tech: introductory, aliases: [Partisan]}
Rhino Fire Support Tank: {chassis: Rhino Fire Support Tank, kind: vehicle, motive: tracked, tons: 80, year: 2669, bv: 1463, price: 4072500, walk: 3, jump: 0, tech: introductory, aliases: [Rhino]}
Schrek AC Carrier: {chassis: Schrek AC Carrier, kind: vehicle, motive: tracked, tons: 80, year: 2916, bv: 773, price: 1728000, walk: 3, jump: 0, tech: introductory}
Schrek PPC Carrier: {chassis: Schrek PPC Carrier, kind: vehicle, motive: tracked, tons: 80, year: 2813, bv: 935, price: 3820500, walk: 3, jump: 0, tech: introductory, ammo: 0, aliases: [Schrek]}
SturmFeur Heavy Tank: {chassis: SturmFeur Heavy Tank, kind: vehicle, motive: tracked, tons: 85, year: 3018, bv: 1400, price: 2226938, walk: 3, jump: 0, tech: introductory, aliases: [SturmFeur]}
