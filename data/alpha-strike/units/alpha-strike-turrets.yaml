# Turrets have no published cards, so these figures are kitgen’s ruling.

Small laser turret: {pv: 4, size: 2, move: 0, tmm: -4, damage: "0*/0/0", armor: 2, structure: 2}
Dual Small laser turret: {pv: 5, size: 2, move: 0, tmm: -4, damage: "1/0/0", armor: 2, structure: 2}
AC/2 turret: {pv: 6, size: 2, move: 0, tmm: -4, damage: "0*/0*/0*", armor: 2, structure: 2}
Dual AC/2 turret: {pv: 6, size: 2, move: 0, tmm: -4, damage: "0*/0*/0*", armor: 2, structure: 2}
SRM 2 turret: {pv: 5, size: 2, move: 0, tmm: -4, damage: "0*/0*/0", armor: 2, structure: 2}
Dual SRM 2 turret: {pv: 6, size: 2, move: 0, tmm: -4, damage: "1/1/0", armor: 2, structure: 2}
AC/5 turret: {pv: 6, size: 2, move: 0, tmm: -4, damage: "0*/1/1", armor: 2, structure: 2}
Dual AC/5 turret: {pv: 7, size: 2, move: 0, tmm: -4, damage: "1/1/1", armor: 2, structure: 2}
SRM 4 turret: {pv: 6, size: 2, move: 0, tmm: -4, damage: "1/1/0", armor: 2, structure: 2}
Dual SRM 4 turret: {pv: 8, size: 2, move: 0, tmm: -4, damage: "2/2/0", armor: 2, structure: 2}
Medium laser turret: {pv: 6, size: 2, move: 0, tmm: -4, damage: "1/1/0", armor: 2, structure: 2}
Dual Medium laser turret: {pv: 6, size: 2, move: 0, tmm: -4, damage: "1/1/0", armor: 2, structure: 2}
LRM 5 turret: {pv: 6, size: 2, move: 0, tmm: -4, damage: "0*/0*/0*", armor: 2, structure: 2}
Dual LRM 5 turret: {pv: 6, size: 2, move: 0, tmm: -4, damage: "0*/1/1", armor: 2, structure: 2}
SRM 6 turret: {pv: 6, size: 2, move: 0, tmm: -4, damage: "1/1/0", armor: 2, structure: 2}
Dual SRM 6 turret: {pv: 8, size: 2, move: 0, tmm: -4, damage: "2/2/0", armor: 2, structure: 2}
AC/10 turret: {pv: 6, size: 2, move: 0, tmm: -4, damage: "1/1/0", armor: 2, structure: 2}
Dual AC/10 turret: {pv: 8, size: 2, move: 0, tmm: -4, damage: "2/2/0", armor: 2, structure: 2}
LRM 10 turret: {pv: 6, size: 2, move: 0, tmm: -4, damage: "0*/1/1", armor: 2, structure: 2}
Dual LRM 10 turret: {pv: 9, size: 2, move: 0, tmm: -4, damage: "1/2/2", armor: 2, structure: 2}
Large laser turret: {pv: 6, size: 2, move: 0, tmm: -4, damage: "1/1/0", armor: 2, structure: 2}
Dual Large laser turret: {pv: 8, size: 2, move: 0, tmm: -4, damage: "2/2/0", armor: 2, structure: 2}
LRM 15 turret: {pv: 7, size: 2, move: 0, tmm: -4, damage: "1/1/1", armor: 2, structure: 2}
Dual LRM 15 turret: {pv: 9, size: 2, move: 0, tmm: -4, damage: "1/2/2", armor: 2, structure: 2}
LRM 20 turret: {pv: 9, size: 2, move: 0, tmm: -4, damage: "1/2/2", armor: 2, structure: 2}
Dual LRM 20 turret: {pv: 12, size: 2, move: 0, tmm: -4, damage: "2/3/3", armor: 2, structure: 2}
