# The platoons that a company can raise. The figures are facts of the game.

Foot Rifle Platoon: {pv: 7, size: 1, move: 2f, tmm: 0, damage: "1/0/0", armor: 2, structure: 1, role: Ambusher, specials: "AM, CAR3"}
Foot Machine Gun Platoon: {pv: 7, size: 1, move: 2f, tmm: 0, damage: "1/0/0", armor: 2, structure: 1, role: Ambusher, specials: "AM, CAR3"}
Foot Flamer Platoon: {pv: 8, size: 1, move: 2f, tmm: 0, damage: "1/0/0", armor: 2, structure: 1, role: Ambusher, specials: "AM, CAR3, HT1/-/-"}
Foot SRM Platoon: {pv: 9, size: 1, move: 2f, tmm: 0, damage: "1/1/0", armor: 2, structure: 1, role: Ambusher, specials: "AM, CAR3"}
Foot LRM Platoon: {pv: 7, size: 1, move: 2f, tmm: 0, damage: "1/1/0", armor: 1, structure: 1, role: Ambusher, specials: "AM, CAR3"}
Foot Laser Platoon: {pv: 9, size: 1, move: 2f, tmm: 0, damage: "1/1/0", armor: 2, structure: 1, role: Ambusher, specials: "AM, CAR3"}
Motorized Rifle Platoon: {pv: 8, size: 1, move: 6m, tmm: 1, damage: "1/0/0", armor: 2, structure: 1, role: Ambusher, specials: "AM, CAR6"}
Motorized Machine Gun Platoon: {pv: 8, size: 1, move: 4m, tmm: 0, damage: "1/0/0", armor: 2, structure: 1, role: Ambusher, specials: "AM, CAR6"}
Motorized Flamer Platoon: {pv: 9, size: 1, move: 4m, tmm: 0, damage: "1/0/0", armor: 2, structure: 1, role: Ambusher, specials: "AM, CAR6, HT1/-/-"}
Motorized SRM Platoon: {pv: 10, size: 1, move: 4m, tmm: 0, damage: "1/1/0", armor: 2, structure: 1, role: Ambusher, specials: "AM, CAR6"}
Motorized LRM Platoon: {pv: 8, size: 1, move: 4m, tmm: 0, damage: "1/1/0", armor: 1, structure: 1, role: Ambusher, specials: "AM, CAR6"}
Motorized Laser Platoon: {pv: 10, size: 1, move: 6m, tmm: 1, damage: "1/1/0", armor: 2, structure: 1, role: Ambusher, specials: "AM, CAR6"}
Jump Rifle Platoon: {pv: 9, size: 1, move: 6j, tmm: 1, damage: "1/0/0", armor: 2, structure: 1, role: Ambusher, specials: "AM, CAR4"}
Jump Machine Gun Platoon: {pv: 7, size: 1, move: 4j, tmm: 0, damage: "1/0/0", armor: 1, structure: 1, role: Ambusher, specials: "AM, CAR4"}
Jump Flamer Platoon: {pv: 8, size: 1, move: 4j, tmm: 0, damage: "1/0/0", armor: 1, structure: 1, role: Ambusher, specials: "AM, CAR4, HT1/-/-"}
Jump SRM Platoon: {pv: 9, size: 1, move: 4j, tmm: 0, damage: "1/1/0", armor: 1, structure: 1, role: Ambusher, specials: "AM, CAR4"}
Jump LRM Platoon: {pv: 9, size: 1, move: 4j, tmm: 0, damage: "1/1/0", armor: 1, structure: 1, role: Ambusher, specials: "AM, CAR4"}
Jump Laser Platoon: {pv: 8, size: 1, move: 6j, tmm: 1, damage: "0*/0*/0", armor: 1, structure: 1, role: Ambusher, specials: "AM, CAR4"}
Mechanized Rifle Platoon: {pv: 5, size: 1, move: 6t, tmm: 1, damage: "1/0/0", armor: 1, structure: 1, role: Ambusher, specials: "CAR28"}
Mechanized Machine Gun Platoon: {pv: 5, size: 1, move: 6t, tmm: 1, damage: "1/0/0", armor: 1, structure: 1, role: Ambusher, specials: "CAR28"}
Mechanized Flamer Platoon: {pv: 5, size: 1, move: 6t, tmm: 1, damage: "1/0/0", armor: 1, structure: 1, role: Ambusher, specials: "CAR28, HT1/-/-"}
Mechanized SRM Platoon: {pv: 8, size: 1, move: 6t, tmm: 1, damage: "1/1/0", armor: 1, structure: 1, role: Ambusher, specials: "CAR28"}
Mechanized LRM Platoon: {pv: 8, size: 1, move: 6t, tmm: 1, damage: "1/1/0", armor: 1, structure: 1, role: Ambusher, specials: "CAR28"}
Mechanized Laser Platoon: {pv: 8, size: 1, move: 6t, tmm: 1, damage: "1/1/0", armor: 1, structure: 1, role: Ambusher, specials: "CAR28"}
