# Civilian vehicles, APCs, and industrial and primitive 'Mechs, by MegaMek name. Prices exclude ammunition.
# `ammo: 0` marks a model that carries none.
# The figures are facts of the game, checked against MegaMek's data by The MegaMek Team.

# Light
Armored Personnel Carrier (Hover LRM): {chassis: Armored Personnel Carrier, kind: vehicle, motive: hover, tons: 10, year: 2500, bv: 193, price: 108000, walk: 10, jump: 0, tech: introductory}
Armored Personnel Carrier (Hover MG): {chassis: Armored Personnel Carrier, kind: vehicle, motive: hover, tons: 10, year: 2500, bv: 114, price: 93000, walk: 10, jump: 0, tech: introductory}
Armored Personnel Carrier (Hover SRM): {chassis: Armored Personnel Carrier, kind: vehicle, motive: hover, tons: 10, year: 2500, bv: 131, price: 84000, walk: 10, jump: 0, tech: introductory}
Armored Personnel Carrier (Tracked LRM): {chassis: Armored Personnel Carrier, kind: vehicle, motive: tracked, tons: 10, year: 2500, bv: 208, price: 88000, walk: 6, jump: 0, tech: introductory}
Armored Personnel Carrier (Tracked MG): {chassis: Armored Personnel Carrier, kind: vehicle, motive: tracked, tons: 10, year: 2500, bv: 157, price: 74250, walk: 6, jump: 0, tech: introductory}
Armored Personnel Carrier (Tracked SRM): {chassis: Armored Personnel Carrier, kind: vehicle, motive: tracked, tons: 10, year: 2500, bv: 168, price: 66000, walk: 6, jump: 0, tech: introductory}
Armored Personnel Carrier (Wheeled LRM): {chassis: Armored Personnel Carrier, kind: vehicle, motive: wheeled, tons: 10, year: 2500, bv: 194, price: 80500, walk: 6, jump: 0, tech: introductory}
Armored Personnel Carrier (Wheeled MG): {chassis: Armored Personnel Carrier, kind: vehicle, motive: wheeled, tons: 10, year: 2500, bv: 172, price: 77875, walk: 6, jump: 0, tech: introductory}
Armored Personnel Carrier (Wheeled SRM): {chassis: Armored Personnel Carrier, kind: vehicle, motive: wheeled, tons: 10, year: 2500, bv: 176, price: 67375, walk: 6, jump: 0, tech: introductory}
Carbine CON-1 ConstructionMech (RL): {chassis: Carbine, kind: mech, tons: 30, year: 2801, bv: 281, price: 1204000, walk: 4, jump: 0, tech: primitive}
Commando COM-1A: {chassis: Commando, kind: mech, tons: 25, year: 2463, bv: 475, price: 1705000, walk: 5, jump: 0, tech: primitive, ammo: 0}
Coolant Truck (Hover): {chassis: Coolant Truck, kind: vehicle, motive: hover, tons: 30, year: 2602, bv: 347, price: 396000, walk: 8, jump: 0, tech: introductory}
Coolant Truck (Tracked): {chassis: Coolant Truck, kind: vehicle, motive: tracked, tons: 30, year: 2592, bv: 357, price: 250250, walk: 4, jump: 0, tech: introductory}
Coolant Truck 135-K: {chassis: Coolant Truck, kind: vehicle, motive: wheeled, tons: 30, year: 2583, bv: 321, price: 209875, walk: 4, jump: 0, tech: introductory}
Crosscut ED-X2 (Flamer): {chassis: Crosscut, kind: mech, tons: 30, year: 2810, bv: 168, price: 917405, walk: 3, jump: 0, tech: primitive}
Crosscut ED-X2 LoggerMech (RL): {chassis: Crosscut, kind: mech, tons: 30, year: 2810, bv: 406, walk: 3, jump: 0, tech: primitive}
Firebee FRB-1E (WAM-B): {chassis: Firebee, kind: mech, tons: 35, year: 2483, bv: 514, price: 2196585, walk: 5, jump: 0, tech: primitive}
Flatbed Truck (AC): {chassis: Flatbed Truck, kind: vehicle, motive: wheeled, tons: 10, year: 2580, bv: 78, price: 103250, walk: 4, jump: 0, tech: advanced}
Flatbed Truck (LRM): {chassis: Flatbed Truck, kind: vehicle, motive: wheeled, tons: 10, year: 2801, bv: 172, price: 131250, walk: 5, jump: 0, tech: introductory}
Flatbed Truck (RL): {chassis: Flatbed Truck, kind: vehicle, motive: wheeled, tons: 10, year: 2801, bv: 232, price: 173250, walk: 5, jump: 0, tech: advanced}
Flatbed Truck (SRM): {chassis: Flatbed Truck, kind: vehicle, motive: wheeled, tons: 10, year: 2580, bv: 67, price: 36750, walk: 5, jump: 0, tech: introductory}
Harvester Ant KIC-3M AgroMech (MG): {chassis: Harvester Ant, kind: mech, tons: 20, year: 2801, bv: 127, price: 739200, walk: 3, jump: 0, tech: primitive}
Harvester Ant KIC-3M-B AgroMech (LRM): {chassis: Harvester Ant, kind: mech, tons: 20, year: 2801, bv: 214, price: 770700, walk: 3, jump: 0, tech: primitive}
Heavy Hover APC (LRM): {chassis: Heavy Hover APC, kind: vehicle, motive: hover, tons: 20, year: 2470, bv: 284, price: 238000, walk: 8, jump: 0, tech: introductory}
Heavy Hover APC (MG): {chassis: Heavy Hover APC, kind: vehicle, motive: hover, tons: 20, year: 2470, bv: 218, price: 224000, walk: 8, jump: 0, tech: introductory}
Heavy Hover APC (SRM): {chassis: Heavy Hover APC, kind: vehicle, motive: hover, tons: 20, year: 2470, bv: 271, price: 280000, walk: 8, jump: 0, tech: introductory}
Heavy Tracked APC (LRM): {chassis: Heavy Tracked APC, kind: vehicle, motive: tracked, tons: 20, year: 2470, bv: 276, price: 166000, walk: 5, jump: 0, tech: introductory}
Heavy Tracked APC (MG): {chassis: Heavy Tracked APC, kind: vehicle, motive: tracked, tons: 20, year: 2470, bv: 228, price: 154000, walk: 5, jump: 0, tech: introductory}
Heavy Tracked APC (SRM): {chassis: Heavy Tracked APC, kind: vehicle, motive: tracked, tons: 20, year: 2470, bv: 266, price: 202000, walk: 5, jump: 0, tech: introductory}
Heavy Wheeled APC (LRM): {chassis: Heavy Wheeled APC, kind: vehicle, motive: wheeled, tons: 20, year: 2470, bv: 265, price: 152167, walk: 6, jump: 0, tech: introductory}
Heavy Wheeled APC (MG): {chassis: Heavy Wheeled APC, kind: vehicle, motive: wheeled, tons: 20, year: 2470, bv: 213, price: 141167, walk: 6, jump: 0, tech: introductory}
Heavy Wheeled APC (SRM): {chassis: Heavy Wheeled APC, kind: vehicle, motive: wheeled, tons: 20, year: 2470, bv: 255, price: 185167, walk: 6, jump: 0, tech: introductory}
J-27 Ordnance Transport: {chassis: J-27 Ordnance Transport, kind: vehicle, motive: tracked, tons: 10, year: 2650, bv: 47, price: 39417, walk: 5, jump: 0, tech: advanced}
J-27 Ordnance Transport K-27 'Killjoy': {chassis: J-27 Ordnance Transport, kind: vehicle, motive: tracked, tons: 10, year: 2847, bv: 170, price: 116417, walk: 5, jump: 0, tech: advanced}
Powerman SC XI-M LoaderMech MOD: {chassis: Powerman, kind: mech, tons: 35, year: 2801, bv: 294, price: 1312903, walk: 4, jump: 0, tech: primitive}
Powerman SC XI-M-B LoaderMech MOD: {chassis: Powerman, kind: mech, tons: 35, year: 2801, bv: 277, price: 1344440, walk: 4, jump: 0, tech: primitive}
Toro TR-A-1: {chassis: Toro, kind: mech, tons: 35, year: 2481, bv: 671, price: 2174805, walk: 4, jump: 0, tech: primitive}
Wasp WSP-1: {chassis: Wasp, kind: mech, tons: 20, year: 2464, bv: 314, price: 1172520, walk: 5, jump: 5, tech: primitive, ammo: 0}

# Medium
Buster BC XV-M HaulerMech MOD: {chassis: Buster, kind: mech, tons: 50, year: 2801, bv: 443, price: 1659375, walk: 3, jump: 0, tech: primitive}
Buster BC XV-M-B HaulerMech MOD: {chassis: Buster, kind: mech, tons: 50, year: 2801, bv: 475, price: 1642500, walk: 3, jump: 0, tech: primitive, ammo: 0}
Dervish DV-1S: {chassis: Dervish, kind: mech, tons: 55, year: 2520, bv: 864, price: 4320883, walk: 4, jump: 3, tech: primitive}
Gladiator GLD-1R: {chassis: Gladiator, kind: mech, tons: 55, year: 2468, bv: 1027, price: 4181848, walk: 4, jump: 0, tech: primitive, ammo: 0}
Kyudo KY2-D-01: {chassis: Kyudo, kind: mech, tons: 45, year: 2443, bv: 748, price: 2911745, walk: 4, jump: 0, tech: primitive}
Phoenix PX-1R: {chassis: Phoenix, kind: mech, tons: 50, year: 2474, bv: 917, price: 3443250, walk: 4, jump: 3, tech: primitive}
Quasit QUA-51T MilitiaMech: {chassis: Quasit, kind: mech, tons: 45, year: 2517, bv: 696, walk: 5, jump: 0, tech: primitive}
Shadow Hawk SHD-1R: {chassis: Shadow Hawk, kind: mech, tons: 50, year: 2467, bv: 851, price: 3379500, walk: 4, jump: 3, tech: primitive}

# Heavy
Lumberjack LM4/P: {chassis: Lumberjack, kind: mech, tons: 70, year: 2811, bv: 651, price: 2455280, walk: 3, jump: 0, tech: primitive}
