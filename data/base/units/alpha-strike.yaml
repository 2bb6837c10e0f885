# Alpha Strike’s figures for the units on our list. PV is at Skill 4, and moves are in inches.
# The figures are facts of the game, checked against the Master Unit List’s. TMM follows from the move.
# `estimated: true` marks kitgen’s own, judged from the Classic figures and the nearest variant.

AC/2 Carrier: {pv: 12, size: 3, move: 6t, tmm: 1, damage: 1/1/1, armor: 2, structure: 3, role: Sniper, specials: "AC1/1/1, EE, SRCH"}
"Achileus Light Battle Armor [Laser](Sqd4)": {pv: 15, size: 1, move: 6j, tmm: 1, damage: 2/0/0, armor: 1, structure: 2, role: Ambusher, specials: "AM, CAR4, MEC, STL"}
Afreet Medium Battle Armor (Sqd5): {pv: 17, size: 1, move: 8j, tmm: 1, damage: 1/1/0, armor: 1, structure: 2, role: Scout, specials: "AM, CAR5, MEC, RCN"}
Agrotera AGT-1A: {pv: 37, size: 2, move: 12/16j, tmm: 2, damage: 3/2/2, overheat: 1, armor: 5, structure: 2, role: Striker, specials: "ENE, JMPS1, TAG"}
Ajax Assault Tank Prime: {pv: 50, size: 4, move: 6t, tmm: 1, damage: 5/6/3, armor: 10, structure: 5, role: Juggernaut, specials: "C3S, CASE, MHQ1, OMNI, SRCH, TUR(5/6/3)"}
Akuma AKU-1X: {pv: 49, size: 4, move: 6, tmm: 1, damage: 5/5/2, overheat: 2, armor: 9, structure: 7, role: Juggernaut, specials: FLK1/1/1}
Alacorn Heavy Tank Mk VI: {pv: 39, size: 4, move: 6t, tmm: 1, damage: 4/5/5, armor: 7, structure: 5, role: Sniper, specials: "SRCH, TUR(4/5/5)"}
Albatross ALB-3U: {pv: 41, size: 4, move: 8, tmm: 1, damage: 4/4/3, overheat: 2, armor: 7, structure: 4, role: Brawler, specials: "CASE, FLK1/1/1, IF1"}
Alpha Wolf Prime: {pv: 59, size: 4, move: 8, tmm: 1, damage: 6/6/6, armor: 9, structure: 5, role: Sniper, specials: "CASE, ECM, IF2, LRM2/2/2, OMNI, STL"}
"Amazon Battle Armor [MRR](Sqd4)": {pv: 18, size: 1, move: 6j, tmm: 1, damage: 2/2/0, armor: 1, structure: 2, role: Ambusher, specials: "AM, CAR4, MEC"}
Angerona Scout Suit (Sqd4): {pv: 16, size: 1, move: 6f, tmm: 1, damage: 1/1/0, armor: 1, structure: 2, role: Ambusher, specials: "AM, CAR4, LMAS, MEC, STL"}
Annihilator ANH-1A: {pv: 31, size: 4, move: 4, tmm: 0, damage: 5/5/0, overheat: 1, armor: 7, structure: 8, role: Juggernaut, specials: AC3/3/-}
Annihilator ANH-2A: {pv: 41, size: 4, move: 4, tmm: 0, damage: 4/4/3, overheat: 2, armor: 7, structure: 8, role: Juggernaut, specials: "CASE, FLK2/2/3"}
Antlion LK-3D: {pv: 33, size: 2, move: 10, tmm: 2, damage: 1/2/2, armor: 5, structure: 4, role: Missile Boat, specials: "BH, CASEII, IF1, RCN, RSD1"}
Anubis ABS-3L: {pv: 30, size: 1, move: 16, tmm: 3, damage: 1/2/1, armor: 3, structure: 1, role: Missile Boat, specials: "ECM, IF1, STL"}
Anvil ANV-3M: {pv: 35, size: 3, move: 10/6j, tmm: 2, damage: 3/3/0, armor: 5, structure: 5, role: Skirmisher, specials: "ECM, ENE, JMPW1"}
Anzu ZU-G60: {pv: 34, size: 3, move: 8j, tmm: 1, damage: 3/3/3, overheat: 1, armor: 6, structure: 3, role: Sniper, specials: "CASEII, IF1, TAG"}
Apollo APL-1M: {pv: 34, size: 2, move: 8, tmm: 1, damage: 2/3/3, armor: 6, structure: 5, role: Missile Boat, specials: IF2}
Arcas: {pv: 44, size: 3, move: 10j, tmm: 2, damage: 4/4/2, overheat: 2, armor: 7, structure: 4, role: Skirmisher, specials: CASE}
Archangel C-ANG-O Invictus: {pv: 54, size: 4, move: 6j, tmm: 1, damage: 3/3/2, armor: 10, structure: 10, role: Sniper, specials: "C3I, ECM, ENE, MEL, MHQ2, OMNI, SAW"}
Archer ARC-2K: {pv: 34, size: 3, move: 8, tmm: 1, damage: 2/2/2, overheat: 2, armor: 6, structure: 6, role: Missile Boat, specials: IF2}
Archer ARC-2R: {pv: 39, size: 3, move: 8, tmm: 1, damage: 2/3/3, overheat: 1, armor: 7, structure: 6, role: Missile Boat, specials: "IF2, LRM1/2/2, REAR1/1/-"}
Archer ARC-2S: {pv: 36, size: 3, move: 8, tmm: 1, damage: 2/2/2, overheat: 2, armor: 7, structure: 6, role: Missile Boat, specials: "IF2, REAR1/1/-"}
Archer ARC-4M: {pv: 44, size: 3, move: 8, tmm: 1, damage: 3/5/4, armor: 7, structure: 6, role: Missile Boat, specials: "CASE, IF2, REAR1/1/-"}
Archer ARC-4M2: {pv: 44, size: 3, move: 8, tmm: 1, damage: 3/5/4, armor: 7, structure: 6, role: Missile Boat, specials: "CASE, IF2, REAR1/1/-"}
Archer ARC-5R: {pv: 37, size: 3, move: 8, tmm: 1, damage: 3/3/3, overheat: 1, armor: 6, structure: 6, role: Missile Boat, specials: "CASE, IF1, OVL"}
Archer ARC-5W: {pv: 38, size: 3, move: 8, tmm: 1, damage: 3/4/3, armor: 7, structure: 3, role: Missile Boat, specials: "CASE, IF2, LRM1/2/2, SNARC, SRM1/1"}
Archer ARC-7C: {pv: 49, size: 3, move: 10, tmm: 2, damage: 5/5/4, armor: 7, structure: 3, role: Missile Boat, specials: "CASEII, IF2, REAR2/2/-"}
Archer ARC-8M: {pv: 43, size: 3, move: 8, tmm: 1, damage: 3/4/4, overheat: 1, armor: 7, structure: 6, role: Missile Boat, specials: "CASE, IF2"}
Archer ARC-9M: {pv: 42, size: 3, move: 6/10j, tmm: 1, damage: 3/4/4, overheat: 1, armor: 6, structure: 4, role: Missile Boat, specials: "CASE, IF2, JMPS1"}
Arctic Wolf: {pv: 39, size: 2, move: 14, tmm: 3, damage: 4/4/0, overheat: 1, armor: 3, structure: 2, role: Striker, specials: "CASE, SNARC, SRM4/4"}
Argus AGS-4D: {pv: 42, size: 3, move: 10, tmm: 2, damage: 4/4/1, armor: 6, structure: 3, role: Skirmisher, specials: "CASE, IF1, PRB, RCN"}
Armored Personnel Carrier (Hover LRM): {pv: 12, size: 1, move: 20h, tmm: 4, damage: 0*/0*/0*, armor: 1, structure: 1, role: Missile Boat, specials: "EE, IF0*, SRCH"}
Armored Personnel Carrier (Hover MG): {pv: 11, size: 1, move: 20h, tmm: 4, damage: 1/0/0, armor: 1, structure: 1, role: Scout, specials: "EE, SRCH, TUR(1/-/-)"}
Armored Personnel Carrier (Hover SRM): {pv: 11, size: 1, move: 20h, tmm: 4, damage: 0*/0*/0, armor: 1, structure: 1, role: Scout, specials: "EE, IT1, SRCH"}
Armored Personnel Carrier (Tracked LRM): {pv: 8, size: 1, move: 12t, tmm: 2, damage: 0*/0*/0*, armor: 1, structure: 1, role: Missile Boat, specials: "EE, IF0*, SRCH"}
Armored Personnel Carrier (Tracked MG): {pv: 6, size: 1, move: 12t, tmm: 2, damage: 1/0/0, armor: 1, structure: 1, role: Scout, specials: "EE, SRCH, TUR(1/-/-)"}
Armored Personnel Carrier (Tracked SRM): {pv: 7, size: 1, move: 12t, tmm: 2, damage: 0*/0*/0, armor: 1, structure: 1, role: Scout, specials: "EE, IT1, SRCH"}
Armored Personnel Carrier (Wheeled LRM): {pv: 8, size: 1, move: 12w, tmm: 2, damage: 0*/0*/0*, armor: 1, structure: 1, role: Missile Boat, specials: "EE, IF0*, SRCH"}
Armored Personnel Carrier (Wheeled MG): {pv: 8, size: 1, move: 12w, tmm: 2, damage: 1/0/0, armor: 2, structure: 1, role: Scout, specials: "EE, SRCH, TUR(1/-/-)"}
Armored Personnel Carrier (Wheeled SRM): {pv: 9, size: 1, move: 12w, tmm: 2, damage: 0*/0*/0, armor: 2, structure: 1, role: Scout, specials: "EE, IT1, SRCH, TUR(0*/0*/-)"}
Assassin ASN-21: {pv: 22, size: 2, move: 14j, tmm: 3, damage: 1/1/0*, armor: 2, structure: 3, role: Scout, specials: IF0*}
Asura Medium Battle Armor (Sqd6): {pv: 21, size: 1, move: 6j, tmm: 1, damage: 3/3/0, armor: 1, structure: 2, role: Ambusher, specials: "AM, CAR6, MEC"}
Athena Combat Vehicle: {pv: 38, size: 3, move: 6t, tmm: 1, damage: 6/6/4, armor: 5, structure: 4, role: Juggernaut, specials: "CASE, IF1, SRCH, TUR(2/2/-)"}
Atlas AS7-D: {pv: 52, size: 4, move: 6, tmm: 1, damage: 5/5/2, armor: 10, structure: 8, role: Juggernaut, specials: "AC2/2/-, IF1, LRM1/1/1, REAR1/1/-"}
Atlas AS7-K: {pv: 45, size: 4, move: 6, tmm: 1, damage: 3/3/3, overheat: 2, armor: 10, structure: 4, role: Sniper, specials: "AMS, CASE, IF1, OVL, REAR1/1/-"}
Atlas AS7-K2: {pv: 48, size: 4, move: 8, tmm: 1, damage: 4/4/2, overheat: 2, armor: 10, structure: 4, role: Sniper, specials: "CASE, ECM, OVL"}
Atlas AS7-RS: {pv: 48, size: 4, move: 6, tmm: 1, damage: 3/4/1, overheat: 1, armor: 10, structure: 8, role: Juggernaut, specials: IF1}
Atlas AS7-S: {pv: 52, size: 4, move: 6, tmm: 1, damage: 5/5/2, armor: 10, structure: 8, role: Juggernaut, specials: "AC2/2/-, IF1, LRM1/1/1, REAR2/2/-"}
Atlas AS7-S2: {pv: 51, size: 4, move: 6, tmm: 1, damage: 4/5/4, armor: 10, structure: 5, role: Sniper, specials: "CASE, ECM, IF1"}
Atlas AS8-D: {pv: 54, size: 4, move: 6, tmm: 1, damage: 5/5/2, overheat: 1, armor: 10, structure: 8, role: Juggernaut, specials: "CASE, IF1, TSM"}
Atlas AS8-S: {pv: 56, size: 4, move: 6, tmm: 1, damage: 6/6/5, armor: 10, structure: 5, role: Sniper, specials: "CASEII, ECM, IF0*, REAR1/1/-"}
Atlas C: {pv: 55, size: 4, move: 6, tmm: 1, damage: 6/6/2, armor: 10, structure: 8, role: Juggernaut, specials: "CASE, IF1, LRM1/1/1, REAR1/1/-"}
Atlas II AS7-D-H: {pv: 52, size: 4, move: 6, tmm: 1, damage: 4/4/4, overheat: 2, armor: 10, structure: 8, role: Juggernaut, specials: "CASE, FLK1/1/1, IF1"}
Atlas III AS7-D3: {pv: 58, size: 4, move: 6, tmm: 1, damage: 5/5/3, overheat: 2, armor: 10, structure: 8, role: Juggernaut, specials: "AECM, ARM, CASEII, MEL, RHS, SHLD"}
Avatar AV1-O: {pv: 37, size: 3, move: 8, tmm: 1, damage: 4/5/3, armor: 6, structure: 3, role: Brawler, specials: "CASE, FLK1/1/1, IF1, OMNI"}
Awesome AWS-11H: {pv: 46, size: 4, move: 6, tmm: 1, damage: 4/5/5, armor: 8, structure: 6, role: Sniper, specials: ENE}
Awesome AWS-11M: {pv: 42, size: 4, move: 6, tmm: 1, damage: 3/4/4, armor: 8, structure: 6, role: Sniper, specials: ENE}
Awesome AWS-8Q: {pv: 39, size: 4, move: 6, tmm: 1, damage: 3/3/3, armor: 8, structure: 6, role: Sniper, specials: ENE}
Awesome AWS-8R: {pv: 38, size: 4, move: 6, tmm: 1, damage: 2/3/2, armor: 8, structure: 6, role: Missile Boat, specials: "IF1, LRM1/1/1"}
Awesome AWS-8T: {pv: 39, size: 4, move: 6, tmm: 1, damage: 3/3/2, armor: 8, structure: 6, role: Missile Boat, specials: "IF1, LRM1/1/1"}
Awesome AWS-8V: {pv: 39, size: 4, move: 6, tmm: 1, damage: 3/3/2, armor: 8, structure: 6, role: Sniper, specials: IF1}
Awesome AWS-9M: {pv: 41, size: 4, move: 8, tmm: 1, damage: 4/4/3, overheat: 1, armor: 8, structure: 4, role: Brawler}
Awesome AWS-9Q: {pv: 45, size: 4, move: 6, tmm: 1, damage: 4/4/4, armor: 8, structure: 6, role: Sniper, specials: "ECM, ENE"}
Axman AXM-1N: {pv: 33, size: 3, move: 8j, tmm: 1, damage: 4/4/0, overheat: 1, armor: 6, structure: 3, role: Skirmisher, specials: "AC2/2/-, CASE, MEL"}
Axman AXM-2N: {pv: 33, size: 3, move: 8j, tmm: 1, damage: 3/3/2, overheat: 1, armor: 6, structure: 3, role: Skirmisher, specials: "CASE, IF1, LRM1/1/1, MEL"}
Axman AXM-5N: {pv: 39, size: 3, move: 8j, tmm: 1, damage: 3/3/3, overheat: 2, armor: 7, structure: 3, role: Skirmisher, specials: "CASEII, ECM, FLK1/1/1, MEL, TSM"}
Baboon (Howler): {pv: 20, size: 1, move: 14, tmm: 3, damage: 1/1/1, armor: 2, structure: 2, role: Missile Boat, specials: "CASE, IF1"}
Balac Strike VTOL: {pv: 34, size: 1, move: 22v, tmm: 4, damage: 4/3/1, armor: 2, structure: 2, role: Striker, specials: "ATMO, CASE, SRCH"}
Balius Prime: {pv: 43, size: 3, move: 12, tmm: 2, damage: 4/4/2, armor: 7, structure: 4, role: Skirmisher, specials: "ENE, OMNI, REAR2/2/-"}
Bandersnatch BNDR-01A: {pv: 37, size: 3, move: 8, tmm: 1, damage: 4/5/3, armor: 6, structure: 3, role: Brawler, specials: "CASE, FLK1/1/1, IF1, REAR1/1/-"}
Banshee BNC-12S: {pv: 49, size: 4, move: 8, tmm: 1, damage: 4/4/4, overheat: 4, armor: 10, structure: 5, role: Brawler, specials: CASE}
Banshee BNC-3E: {pv: 38, size: 4, move: 8, tmm: 1, damage: 2/2/2, armor: 8, structure: 8, role: Sniper}
Banshee BNC-3M: {pv: 39, size: 4, move: 8, tmm: 1, damage: 2/2/2, overheat: 1, armor: 8, structure: 8, role: Brawler, specials: ENE}
Banshee BNC-3S: {pv: 45, size: 4, move: 6, tmm: 1, damage: 4/4/2, overheat: 2, armor: 8, structure: 8, role: Juggernaut}
Banshee BNC-5S: {pv: 42, size: 4, move: 8, tmm: 1, damage: 4/4/4, overheat: 1, armor: 8, structure: 4, role: Sniper, specials: REAR1/1/-}
Banshee BNC-8S: {pv: 50, size: 4, move: 8, tmm: 1, damage: 4/3/2, overheat: 2, armor: 10, structure: 4, role: Brawler, specials: "C3S, CASE, ECM, FLK0*/0*/1, MEL, MHQ1, TSM"}
Barghest BGS-1T: {pv: 37, size: 3, move: 10, tmm: 2, damage: 3/3/2, armor: 7, structure: 3, role: Sniper, specials: FLK1/1/-}
Battle Cobra Prime: {pv: 31, size: 2, move: 12, tmm: 2, damage: 3/3/3, armor: 4, structure: 3, role: Sniper, specials: "ENE, OMNI"}
BattleAxe BKX-7K: {pv: 31, size: 3, move: 8j, tmm: 1, damage: 2/2/2, overheat: 2, armor: 5, structure: 6, role: Sniper, specials: "IF0*, OVL"}
BattleMaster BLR-10S: {pv: 50, size: 4, move: 6, tmm: 1, damage: 5/5/1, armor: 9, structure: 9, role: Juggernaut, specials: "CASE, ECM, REAR0*/0*/-"}
BattleMaster BLR-1D: {pv: 40, size: 4, move: 8, tmm: 1, damage: 4/3/1, armor: 8, structure: 7, role: Brawler}
BattleMaster BLR-1G: {pv: 40, size: 4, move: 8, tmm: 1, damage: 3/3/1, overheat: 1, armor: 8, structure: 7, role: Brawler, specials: REAR1/1/-}
BattleMaster BLR-1S: {pv: 42, size: 4, move: 8, tmm: 1, damage: 3/4/1, armor: 8, structure: 7, role: Brawler, specials: "IF1, LRM1/1/1"}
BattleMaster BLR-3M: {pv: 42, size: 4, move: 8, tmm: 1, damage: 4/4/1, armor: 8, structure: 7, role: Brawler, specials: "CASE, REAR1/1/-"}
BattleMaster BLR-3S: {pv: 40, size: 4, move: 8, tmm: 1, damage: 4/5/2, armor: 7, structure: 4, role: Brawler, specials: "CASE, IF1, LRM1/1/1, REAR1/1/-"}
BattleMaster BLR-4S: {pv: 44, size: 4, move: 8, tmm: 1, damage: 5/5/2, overheat: 1, armor: 8, structure: 5, role: Brawler, specials: CASE}
BattleMaster BLR-6G: {pv: 44, size: 4, move: 8, tmm: 1, damage: 4/4/4, overheat: 2, armor: 8, structure: 5, role: Brawler, specials: "CASEII, REAR1/1/-"}
BattleMaster BLR-K4: {pv: 44, size: 4, move: 6/10j, tmm: 1, damage: 4/4/2, overheat: 1, armor: 8, structure: 4, role: Skirmisher, specials: JMPS1}
Bear Cub: {pv: 28, size: 1, move: 16, tmm: 3, damage: 3/3/0*, armor: 2, structure: 1, role: Striker, specials: "CASE, IF0*"}
Behemoth (Stone Rhino): {pv: 56, size: 4, move: 6j, tmm: 1, damage: 5/5/5, overheat: 1, armor: 10, structure: 8, role: Sniper, specials: "CASE, OVL"}
Behemoth Heavy Tank: {pv: 39, size: 4, move: 4t, tmm: 0, damage: 6/6/2, armor: 7, structure: 5, role: Juggernaut, specials: "AC2/2/-, EE, IF1, LRM1/1/1, SRCH, SRM2/2, TUR(4/4/-,SRM2/2,AC2/2/-)"}
Behemoth II Heavy Tank: {pv: 50, size: 4, move: 6t, tmm: 1, damage: 4/6/6, armor: 9, structure: 5, role: Missile Boat, specials: "SRCH, IF4, TUR(4/6/6,IF4)"}
Bellona Hover Tank: {pv: 32, size: 2, move: 18h, tmm: 3, damage: 3/2/2, armor: 4, structure: 3, role: Striker, specials: "CASE, SRCH, TUR(2/2/2)"}
Beowulf BEO-12: {pv: 38, size: 2, move: 16/12j, tmm: 3, damage: 2/2/0, armor: 5, structure: 2, role: Skirmisher, specials: "ENE, JMPW1, PRB, RCN, TAG"}
Berserker BRZ-A3: {pv: 49, size: 4, move: 10, tmm: 2, damage: 3/3/1, armor: 10, structure: 4, role: Juggernaut, specials: "AMS, ECM, MEL"}
Black Hawk (Nova) A: {pv: 35, size: 2, move: 10j, tmm: 2, damage: 3/3/3, overheat: 1, armor: 5, structure: 3, role: Sniper, specials: "AMS, CASE, OMNI"}
Black Hawk (Nova) B: {pv: 32, size: 2, move: 10j, tmm: 2, damage: 3/3/2, armor: 5, structure: 3, role: Sniper, specials: "CASE, OMNI"}
Black Hawk (Nova) Prime: {pv: 41, size: 2, move: 10j, tmm: 2, damage: 5/5/0, overheat: 4, armor: 5, structure: 3, role: Skirmisher, specials: "ENE, OMNI"}
Black Hawk (Nova) S: {pv: 43, size: 2, move: 10j, tmm: 2, damage: 6/5/0, armor: 5, structure: 3, role: Skirmisher, specials: "AMS, CASE, OMNI, PRB, RCN"}
Black Hawk (Nova) T: {pv: 42, size: 2, move: 10j, tmm: 2, damage: 6/6/0, armor: 5, structure: 3, role: Skirmisher, specials: "CASE, OMNI"}
Black Hawk (Standard): {pv: 38, size: 2, move: 10j, tmm: 2, damage: 4/4/2, overheat: 2, armor: 5, structure: 3, role: Skirmisher, specials: CASE}
Black Hawk-KU BHKU-O: {pv: 46, size: 3, move: 10j, tmm: 2, damage: 6/5/0, overheat: 1, armor: 7, structure: 3, role: Skirmisher, specials: "ENE, OMNI"}
Black Knight BL-6-KNT: {pv: 39, size: 3, move: 8, tmm: 1, damage: 3/3/1, overheat: 2, armor: 7, structure: 6, role: Brawler, specials: "ENE, PRB, RCN"}
Black Knight BL-7-KNT: {pv: 34, size: 3, move: 8, tmm: 1, damage: 3/3/1, overheat: 2, armor: 6, structure: 6, role: Brawler, specials: ENE}
Black Knight BLK-NT-5H: {pv: 43, size: 3, move: 6, tmm: 1, damage: 5/5/4, overheat: 3, armor: 7, structure: 4, role: Juggernaut, specials: "ENE, MEL, SHLD"}
Black Lanner Prime: {pv: 47, size: 2, move: 18, tmm: 3, damage: 3/3/2, overheat: 1, armor: 5, structure: 3, role: Skirmisher, specials: "CASE, ECM, IF1, OMNI"}
"Black Wolf Battle Armor [ERSPL](Sqd5)": {pv: 16, size: 1, move: 2j, tmm: 0, damage: 2/2/0, armor: 2, structure: 2, role: Ambusher, specials: "CAR5, MEC, RCA"}
Blackjack BJ-1: {pv: 26, size: 2, move: 8j, tmm: 1, damage: 2/2/0*, overheat: 1, armor: 5, structure: 4, role: Sniper}
Blackjack BJ-1DB: {pv: 25, size: 2, move: 8j, tmm: 1, damage: 3/3/0, armor: 4, structure: 4, role: Brawler, specials: ENE}
Blackjack BJ-2: {pv: 30, size: 2, move: 8j, tmm: 1, damage: 3/3/2, overheat: 1, armor: 5, structure: 4, role: Sniper}
Blackjack BJ-3: {pv: 30, size: 2, move: 8j, tmm: 1, damage: 3/3/2, overheat: 1, armor: 5, structure: 4, role: Brawler, specials: ENE}
Blackjack BJ-5: {pv: 27, size: 2, move: 8j, tmm: 1, damage: 2/3/3, armor: 5, structure: 2, role: Sniper, specials: CASEII}
Blackjack BJ2-O: {pv: 31, size: 2, move: 8j, tmm: 1, damage: 5/4/2, armor: 5, structure: 2, role: Brawler, specials: OMNI}
Blade BLD-XL: {pv: 35, size: 1, move: 14, tmm: 3, damage: 3/3/0, armor: 4, structure: 2, role: Striker, specials: CASE}
Blood Kite: {pv: 56, size: 4, move: 6j, tmm: 1, damage: 6/6/5, overheat: 2, armor: 8, structure: 7, role: Sniper, specials: "CASE, IF2, LRM2/2/2, OVL, SRM1/1"}
Bolla Stealth Tank Invictus: {pv: 41, size: 3, move: 10w, tmm: 2, damage: 3/2/1, armor: 6, structure: 3, role: Missile Boat, specials: "C3I, ECM, IF1, IT6, MHQ2, OMNI, SRCH, STL, TUR(3/2/1,IF1)"}
Bombardier BMB-12D: {pv: 39, size: 3, move: 10, tmm: 2, damage: 2/3/2, armor: 7, structure: 3, role: Missile Boat, specials: "AMS, CASE, IF2, LRM1/2/2"}
Brigand LDT-1: {pv: 22, size: 1, move: 12j, tmm: 2, damage: 3/3/0, armor: 2, structure: 2, role: Striker, specials: ENE}
Brutus Assault Tank: {pv: 32, size: 3, move: 6t, tmm: 1, damage: 4/5/2, armor: 5, structure: 4, role: Juggernaut, specials: "IF1, LRM1/1/1, SRCH, SRM1/1, TUR(3/3/2,IF1,LRM1/1/1)"}
Buccaneer BCN-3R: {pv: 36, size: 2, move: 12, tmm: 2, damage: 3/3/1, overheat: 2, armor: 6, structure: 3, role: Skirmisher, specials: MEL}
Bulldog Medium Tank: {pv: 17, size: 3, move: 8t, tmm: 1, damage: 3/2/0, armor: 3, structure: 3, role: Brawler, specials: "EE, SRCH, SRM1/1, TUR(2/2/-,SRM1/1)"}
Burke Defense Tank: {pv: 26, size: 3, move: 4t, tmm: 0, damage: 3/4/4, armor: 3, structure: 4, role: Sniper, specials: "IF1, SRCH, TUR(3/3/3)"}
Bushwacker BSW-S2: {pv: 33, size: 2, move: 10, tmm: 2, damage: 3/3/2, armor: 5, structure: 3, role: Sniper, specials: "AMS, CASE, FLK1/1/1, SRM1/1"}
Bushwacker BSW-X1: {pv: 33, size: 2, move: 10, tmm: 2, damage: 3/3/2, armor: 5, structure: 3, role: Skirmisher, specials: "AC1/1/-, CASE, IF1"}
Buster BC XV-M HaulerMech MOD: {pv: 14, size: 2, move: 6, tmm: 1, damage: 1/2/2, armor: 2, structure: 4, role: Sniper, specials: "AFC, BAR, EE, IF1"}
Buster BC XV-M-B HaulerMech MOD: {pv: 10, size: 2, move: 6, tmm: 1, damage: 1/1/1, armor: 2, structure: 4, role: Sniper, specials: "AFC, BAR, CT2, EE, ENE"}
Cadaver CVR-A1: {pv: 31, size: 1, move: 16, tmm: 3, damage: 2/2/0, armor: 4, structure: 1, role: Striker, specials: "CASEII, ECM"}
Caesar CES-3R: {pv: 34, size: 3, move: 8, tmm: 1, damage: 4/4/3, armor: 6, structure: 3, role: Brawler, specials: "CASE, REAR1/1/-"}
Caesar CES-4S: {pv: 37, size: 3, move: 8, tmm: 1, damage: 5/5/1, overheat: 1, armor: 6, structure: 4, role: Brawler, specials: CASE}
Caesar CES-5R: {pv: 51, size: 3, move: 6, tmm: 1, damage: 4/4/2, armor: 14, structure: 3, role: Brawler, specials: "CASEII, CR, REAR1/1/-"}
Calliope CAL-1MAF: {pv: 25, size: 2, move: 10, tmm: 2, damage: 2/2/1, armor: 4, structure: 3, role: Brawler, specials: "CASE, IF1"}
Carbine CON-1 ConstructionMech (RL): {pv: 8, size: 1, move: 8, tmm: 1, damage: 1/1/0, armor: 1, structure: 3, role: Ambusher, specials: "BFC, EE, ENE"}
Carnivore Assault Tank: {pv: 41, size: 4, move: 8t, tmm: 1, damage: 5/5/3, armor: 8, structure: 4, role: Brawler, specials: "CASE, ECM, SRCH, TUR(3/3/3)"}
Carronade CRN-7M: {pv: 36, size: 3, move: 8, tmm: 1, damage: 4/4/3, armor: 7, structure: 3, role: Sniper, specials: "CASEII, FLK1/1/1"}
Cataphract CTF-1X: {pv: 33, size: 3, move: 8, tmm: 1, damage: 3/3/1, armor: 6, structure: 6, role: Brawler, specials: "AC1/1/-, REAR1/1/-"}
Cataphract CTF-3D: {pv: 31, size: 3, move: 8j, tmm: 1, damage: 3/3/2, armor: 6, structure: 3, role: Sniper, specials: "CASE, FLK1/1/1, REAR1/1/-"}
Cataphract CTF-3L: {pv: 35, size: 3, move: 10, tmm: 2, damage: 3/3/2, armor: 6, structure: 3, role: Sniper, specials: "FLK1/1/1, REAR1/1/-"}
Cataphract CTF-4L: {pv: 42, size: 3, move: 8, tmm: 1, damage: 3/3/3, overheat: 1, armor: 7, structure: 6, role: Sniper, specials: "CASE, ECM, STL"}
Cataphract CTF-5L: {pv: 40, size: 3, move: 8, tmm: 1, damage: 4/4/3, armor: 7, structure: 6, role: Sniper, specials: "CASE, REAR1/1/-, RFA"}
Catapult CPLT-A1: {pv: 31, size: 3, move: 8j, tmm: 1, damage: 1/2/2, armor: 6, structure: 5, role: Missile Boat, specials: "IF2, LRM1/2/2"}
Catapult CPLT-C1: {pv: 32, size: 3, move: 8j, tmm: 1, damage: 2/3/2, overheat: 1, armor: 5, structure: 5, role: Missile Boat, specials: "IF1, LRM1/1/1"}
Catapult CPLT-C2: {pv: 33, size: 3, move: 8j, tmm: 1, damage: 2/3/3, armor: 6, structure: 3, role: Missile Boat, specials: "FLK0*/0*/0*, IF2"}
Catapult CPLT-C4: {pv: 31, size: 3, move: 8j, tmm: 1, damage: 2/2/2, overheat: 1, armor: 5, structure: 5, role: Missile Boat, specials: "IF2, LRM1/2/2, OVL"}
Catapult CPLT-K2: {pv: 32, size: 3, move: 8, tmm: 1, damage: 3/3/2, armor: 6, structure: 5, role: Sniper}
Catapult CPLT-K3: {pv: 33, size: 3, move: 8, tmm: 1, damage: 4/3/2, armor: 6, structure: 5, role: Sniper}
Catapult CPLT-K6: {pv: 34, size: 3, move: 6j, tmm: 1, damage: 2/3/2, overheat: 1, armor: 7, structure: 3, role: Missile Boat, specials: IF2}
Catapult II CPLT-L7: {pv: 42, size: 3, move: 8j, tmm: 1, damage: 2/2/3, overheat: 2, armor: 6, structure: 3, role: Missile Boat, specials: "IF2, LRM1/1/2, TSEMP2"}
Cauldron-Born (Ebon Jaguar) A: {pv: 41, size: 3, move: 10, tmm: 2, damage: 4/4/2, overheat: 2, armor: 6, structure: 4, role: Skirmisher, specials: "CASE, OMNI, REAR1/1/-"}
Cauldron-Born (Ebon Jaguar) Prime: {pv: 41, size: 3, move: 10, tmm: 2, damage: 3/4/3, armor: 6, structure: 4, role: Skirmisher, specials: "CASE, FLK0*/0*/0*, IF1, OMNI"}
"Cavalier Battle Armor [Laser](Sqd4)": {pv: 14, size: 1, move: 6j, tmm: 1, damage: 2/0/0, armor: 1, structure: 2, role: Ambusher, specials: "AM, CAR4, MEC"}
Cavalry Attack Helicopter: {pv: 26, size: 1, move: 20v, tmm: 4, damage: 2/2/0, armor: 2, structure: 2, role: Striker, specials: "ATMO, EE, SRCH, SRM1/1"}
Cave Lion: {pv: 50, size: 3, move: 10, tmm: 2, damage: 5/5/4, overheat: 2, armor: 6, structure: 4, role: Skirmisher, specials: "AECM, CASE, RFA"}
Centurion CN11-O: {pv: 28, size: 2, move: 10, tmm: 2, damage: 2/2/2, armor: 5, structure: 2, role: Brawler, specials: "CASEII, FLK1/1/1, IF1, OMNI, REAR1/1/-"}
Centurion CN9-A: {pv: 28, size: 2, move: 8, tmm: 1, damage: 2/3/1, armor: 5, structure: 4, role: Brawler, specials: "AC1/1/-, IF1, REAR1/1/-"}
Centurion CN9-AH: {pv: 29, size: 2, move: 8, tmm: 1, damage: 3/3/1, armor: 5, structure: 4, role: Juggernaut, specials: "AC2/2/-, IF1"}
Centurion CN9-AL: {pv: 28, size: 2, move: 8, tmm: 1, damage: 2/2/1, armor: 6, structure: 4, role: Brawler, specials: "IF1, REAR1/1/-"}
Centurion CN9-D: {pv: 28, size: 2, move: 12, tmm: 2, damage: 2/2/2, armor: 5, structure: 2, role: Skirmisher, specials: "CASE, FLK1/1/1, IF1, REAR1/1/-"}
Centurion CN9-YLW 'Yen Lo Wang': {pv: 27, size: 2, move: 8, tmm: 1, damage: 3/3/0, armor: 5, structure: 4, role: Juggernaut, specials: "AC2/2/-, MEL, REAR1/1/-"}
Cerberus MR-V2: {pv: 45, size: 4, move: 8, tmm: 1, damage: 6/6/3, armor: 7, structure: 4, role: Brawler, specials: "AMS, REAR0*/-/-"}
Challenger MBT X: {pv: 44, size: 4, move: 6t, tmm: 1, damage: 5/6/3, armor: 8, structure: 5, role: Juggernaut, specials: "AMS, FLK1/1/1, IF1, REAR0*/-/-, SRCH, TUR(3/3/3,AMS,FLK1/1/1,IF1)"}
Chameleon CLN-7V: {pv: 24, size: 2, move: 12j, tmm: 2, damage: 2/1/0, overheat: 1, armor: 4, structure: 4, role: Scout}
Chameleon TRC-4B: {pv: 21, size: 2, move: 12j, tmm: 2, damage: 2/1/0, overheat: 1, armor: 3, structure: 4, role: Scout}
Champion C: {pv: 40, size: 3, move: 10j, tmm: 2, damage: 4/4/1, overheat: 2, armor: 6, structure: 3, role: Skirmisher, specials: "CASE, FLK1/1/1"}
Champion CHP-1N: {pv: 34, size: 3, move: 10, tmm: 2, damage: 3/3/1, armor: 5, structure: 5, role: Skirmisher, specials: FLK1/1/1}
Charger CGR-1A1: {pv: 18, size: 4, move: 10, tmm: 2, damage: 2/0/0, armor: 5, structure: 6, role: Scout, specials: ENE}
Charger CGR-1A5: {pv: 38, size: 4, move: 8, tmm: 1, damage: 4/3/0, overheat: 1, armor: 8, structure: 6, role: Juggernaut, specials: "AC2/2/-, SRM1/1"}
Charger CGR-1L: {pv: 26, size: 4, move: 10, tmm: 2, damage: 2/2/0, armor: 3, structure: 6, role: Skirmisher, specials: ENE}
Charger CGR-3K: {pv: 45, size: 4, move: 10j, tmm: 2, damage: 4/5/2, armor: 6, structure: 4, role: Skirmisher, specials: "CASE, IF1"}
Chimera CMA-1S: {pv: 26, size: 2, move: 12j, tmm: 2, damage: 3/2/1, overheat: 1, armor: 4, structure: 2, role: Striker}
Cicada CDA-2A: {pv: 22, size: 2, move: 16, tmm: 3, damage: 2/1/0, armor: 2, structure: 3, role: Scout, specials: ENE}
Cicada CDA-3M: {pv: 25, size: 2, move: 16, tmm: 3, damage: 2/2/1, armor: 2, structure: 2, role: Striker, specials: CASE}
Clint CLNT-2-3T: {pv: 21, size: 2, move: 12j, tmm: 2, damage: 2/2/1, armor: 2, structure: 3, role: Striker}
Clint CLNT-2-3U: {pv: 22, size: 2, move: 12j, tmm: 2, damage: 2/2/1, overheat: 1, armor: 2, structure: 3, role: Striker, specials: ENE}
Clint IIC: {pv: 25, size: 2, move: 12j, tmm: 2, damage: 2/2/1, overheat: 1, armor: 4, structure: 2, role: Striker, specials: "CASE, FLK1/1/1"}
Commando COM-1A: {pv: 13, size: 1, move: 10, tmm: 2, damage: 1/1/0, armor: 2, structure: 2, role: Scout, specials: ENE}
Commando COM-1B: {pv: 17, size: 1, move: 12, tmm: 2, damage: 2/2/0, armor: 2, structure: 2, role: Striker}
Commando COM-2D: {pv: 17, size: 1, move: 12, tmm: 2, damage: 2/2/0, armor: 2, structure: 2, role: Striker, specials: SRM1/1}
Commando COM-3A: {pv: 17, size: 1, move: 12, tmm: 2, damage: 2/2/0, armor: 2, structure: 2, role: Striker, specials: SRM1/1}
Commando COM-5S: {pv: 17, size: 1, move: 12, tmm: 2, damage: 2/2/0, armor: 2, structure: 2, role: Striker, specials: CASE}
Commando COM-7S: {pv: 20, size: 1, move: 12, tmm: 2, damage: 3/3/0, armor: 2, structure: 1, role: Striker, specials: CASE}
Commando COM-9S: {pv: 23, size: 1, move: 18, tmm: 3, damage: 2/2/1, armor: 2, structure: 1, role: Striker, specials: "CASEII, IF0*"}
Commando IIC: {pv: 25, size: 1, move: 12, tmm: 2, damage: 4/4/0, armor: 2, structure: 2, role: Striker, specials: "CASE, SRM2/2"}
Condor Heavy Hover Tank: {pv: 27, size: 2, move: 16h, tmm: 3, damage: 2/2/1, armor: 3, structure: 3, role: Striker, specials: "EE, SRCH, TUR(2/2/1)"}
Condor Multi-Purpose Tank: {pv: 23, size: 2, move: 12t, tmm: 2, damage: 2/2/2, armor: 3, structure: 3, role: Striker, specials: "FLK0*/0*/0*, IF1, SRCH, TUR(1/1/1,IF1)"}
Coolant Truck (Hover): {pv: 19, size: 1, move: 16h, tmm: 3, damage: 0*/0/0, armor: 4, structure: 2, specials: "CT5, EE, SRCH, TUR(0*/-/-)"}
Coolant Truck (Tracked): {pv: 9, size: 1, move: 8t, tmm: 1, damage: 0*/0/0, armor: 4, structure: 2, specials: "CT6, EE, SRCH, TUR(0*/-/-)"}
Coolant Truck 135-K: {pv: 8, size: 1, move: 8w, tmm: 1, damage: 0*/0/0, armor: 4, structure: 2, role: Ambusher, specials: "CT8, EE, SRCH, TUR(0*/-/-)"}
Corona Heavy Battle Armor (Sqd5): {pv: 16, size: 1, move: 4f, tmm: 0, damage: 3/3/0, armor: 1, structure: 2, role: Ambusher, specials: "CAR5, MEC"}
Cossack C-SK1: {pv: 17, size: 1, move: 12j, tmm: 2, damage: 2/2/0, armor: 2, structure: 1, role: Striker}
Cougar A: {pv: 40, size: 1, move: 10, tmm: 2, damage: 5/5/4, armor: 4, structure: 2, role: Missile Boat, specials: "CASE, IF2, OMNI"}
Cougar Prime: {pv: 31, size: 1, move: 10, tmm: 2, damage: 3/3/3, overheat: 1, armor: 4, structure: 2, role: Sniper, specials: "CASE, IF1, LRM1/1/1, OMNI, OVL"}
Cougar T: {pv: 37, size: 1, move: 12, tmm: 2, damage: 4/4/2, armor: 4, structure: 2, role: Brawler, specials: "CASE, ECM, LPRB, OMNI, RCN, WAT"}
Coyotl Prime: {pv: 48, size: 2, move: 14, tmm: 3, damage: 4/4/3, armor: 5, structure: 2, role: Striker, specials: "CASE, IF1, OMNI"}
Crab CRB-20: {pv: 29, size: 2, move: 10, tmm: 2, damage: 3/2/0, overheat: 1, armor: 5, structure: 4, role: Skirmisher, specials: ENE}
Crab CRB-27: {pv: 29, size: 2, move: 10, tmm: 2, damage: 3/2/0, overheat: 1, armor: 5, structure: 4, role: Skirmisher, specials: ENE}
Crab CRB-27b: {pv: 33, size: 2, move: 10, tmm: 2, damage: 3/3/2, armor: 5, structure: 4, role: Sniper, specials: ENE}
Crimson Hawk: {pv: 21, size: 1, move: 10j, tmm: 2, damage: 2/2/2, armor: 3, structure: 1, role: Sniper, specials: ENE}
Crockett CRK-5003-1: {pv: 46, size: 4, move: 6j, tmm: 1, damage: 4/4/3, armor: 9, structure: 7, role: Sniper, specials: "FLK1/1/1, SRM1/1"}
Crossbow Prime: {pv: 45, size: 3, move: 10, tmm: 2, damage: 4/4/4, armor: 6, structure: 5, role: Missile Boat, specials: "CASE, IF2, OMNI"}
Crosscut ED-X2 (Flamer): {pv: 6, size: 1, move: 6, tmm: 1, damage: 0*/0/0, armor: 2, structure: 3, role: Ambusher, specials: "AFC, CT1.5, EE, MEL, SAW"}
Crosscut ED-X2 LoggerMech (RL): {pv: 11, size: 1, move: 6, tmm: 1, damage: 1/1/1, armor: 2, structure: 3, role: Ambusher, specials: "AFC, EE, ENE"}
Crusader CRD-3D: {pv: 34, size: 3, move: 8, tmm: 1, damage: 3/3/2, overheat: 1, armor: 6, structure: 5, role: Missile Boat, specials: "IF1, LRM1/1/1"}
Crusader CRD-3K: {pv: 34, size: 3, move: 8, tmm: 1, damage: 3/3/2, overheat: 1, armor: 6, structure: 5, role: Missile Boat, specials: "IF1, LRM1/1/1, SRM1/1"}
Crusader CRD-3L: {pv: 34, size: 3, move: 8j, tmm: 1, damage: 2/3/2, overheat: 1, armor: 6, structure: 5, role: Missile Boat, specials: IF1}
Crusader CRD-3R: {pv: 32, size: 3, move: 8, tmm: 1, damage: 2/2/2, overheat: 2, armor: 6, structure: 5, role: Missile Boat, specials: IF1}
Crusader CRD-4L: {pv: 33, size: 3, move: 8, tmm: 1, damage: 2/3/2, overheat: 1, armor: 6, structure: 5, role: Missile Boat, specials: IF1}
Crusader CRD-5M: {pv: 35, size: 3, move: 8j, tmm: 1, damage: 3/4/2, armor: 6, structure: 3, role: Skirmisher, specials: "AMS, CASE, IF1, LRM1/1/1"}
Crusader CRD-5S: {pv: 34, size: 3, move: 8, tmm: 1, damage: 3/3/2, overheat: 1, armor: 6, structure: 5, role: Missile Boat, specials: "CASE, IF1, LRM1/1/1, SRM1/1"}
Crusader CRD-7M: {pv: 38, size: 3, move: 8j, tmm: 1, damage: 4/4/3, overheat: 1, armor: 6, structure: 3, role: Brawler, specials: "AMS, CASEII, IF1"}
Crusader CRD-8L: {pv: 38, size: 3, move: 10, tmm: 2, damage: 3/3/1, overheat: 2, armor: 6, structure: 3, role: Skirmisher, specials: "CASE, HT1/1/-, IF1"}
Crusader CRD-9R: {pv: 37, size: 3, move: 10, tmm: 2, damage: 3/3/3, overheat: 1, armor: 6, structure: 2, role: Missile Boat, specials: "CASEII, IF1, LRM1/1/1, SRM1/1"}
Cyclops CP-10-Z: {pv: 34, size: 4, move: 8, tmm: 1, damage: 3/3/1, overheat: 2, armor: 5, structure: 7, role: Juggernaut, specials: "AC1/1/-, IF1"}
Cyclops CP-11-A: {pv: 38, size: 4, move: 8, tmm: 1, damage: 4/4/3, armor: 5, structure: 7, role: Sniper, specials: IF1}
Cyclops CP-11-B: {pv: 50, size: 4, move: 6, tmm: 1, damage: 5/6/4, armor: 8, structure: 7, role: Juggernaut, specials: "CASE, IF1"}
DI Morgan Assault Tank: {pv: 33, size: 4, move: 6t, tmm: 1, damage: 4/3/3, armor: 7, structure: 5, role: Sniper, specials: "SRCH, TUR(3/3/3)"}
DI Schmitt Tank: {pv: 36, size: 4, move: 6w, tmm: 1, damage: 7/6/1, armor: 5, structure: 4, role: Juggernaut, specials: "IF1, SRCH, TUR(6/6/1,IF1)"}
Daikyu DAI-01: {pv: 39, size: 3, move: 10, tmm: 2, damage: 3/4/3, armor: 6, structure: 3, role: Sniper, specials: "CASE, IF0*"}
Daimyo DMO-1K: {pv: 28, size: 2, move: 10, tmm: 2, damage: 3/3/1, armor: 4, structure: 3, role: Brawler}
Daishi (Dire Wolf) A: {pv: 59, size: 4, move: 6, tmm: 1, damage: 7/8/5, armor: 10, structure: 5, role: Juggernaut, specials: "AMS, CASE, OMNI"}
Daishi (Dire Wolf) B: {pv: 51, size: 4, move: 6, tmm: 1, damage: 5/5/4, overheat: 2, armor: 10, structure: 5, role: Sniper, specials: "CASE, FLK0*/0*/0*, OMNI, OVL"}
Daishi (Dire Wolf) Prime: {pv: 56, size: 4, move: 6, tmm: 1, damage: 6/6/4, overheat: 4, armor: 10, structure: 5, role: Juggernaut, specials: "CASE, IF0*, OMNI, OVL"}
Daishi (Dire Wolf) T: {pv: 66, size: 4, move: 8, tmm: 1, damage: 9/9/4, overheat: 1, armor: 10, structure: 5, role: Juggernaut, specials: "CASE, FLK2/2/2, LPRB, OMNI, RCN"}
Dark Crow: {pv: 35, size: 2, move: 12, tmm: 2, damage: 4/4/3, armor: 4, structure: 3, role: Sniper, specials: CASE}
Dasher (Fire Moth) A: {pv: 20, size: 1, move: 26, tmm: 4, damage: 1/1/0, armor: 1, structure: 1, role: Scout, specials: "AMS, CASE, OMNI, PRB, RCN, TAG"}
Dasher (Fire Moth) D: {pv: 30, size: 1, move: 26, tmm: 4, damage: 4/3/0, overheat: 1, armor: 1, structure: 1, role: Striker, specials: "ENE, OMNI"}
Dasher (Fire Moth) Prime: {pv: 28, size: 1, move: 26, tmm: 4, damage: 3/3/0, armor: 1, structure: 1, role: Striker, specials: "CASE, OMNI, SRM1/1"}
Dasher (Fire Moth) T: {pv: 28, size: 1, move: 30, tmm: 4, damage: 3/3/0, armor: 1, structure: 1, role: Striker, specials: "CASE, OMNI"}
Demolisher Heavy Tank (Defensive): {pv: 26, size: 4, move: 6t, tmm: 1, damage: 5/4/0, armor: 4, structure: 4, role: Juggernaut, specials: "AC4/4/-, EE, REAR0*/-/-, SRCH, TUR(4/4/-,AC4/4/-)"}
Demolisher Heavy Tank (Gauss): {pv: 34, size: 4, move: 6t, tmm: 1, damage: 4/4/3, armor: 7, structure: 4, role: Sniper, specials: "SRCH, TUR(4/4/3)"}
Demolisher II Heavy Tank: {pv: 39, size: 4, move: 6t, tmm: 1, damage: 5/5/0, armor: 9, structure: 5, role: Juggernaut, specials: "CASE, FLK1/1/-, SRCH, TUR(5/5/-,FLK1/1/-)"}
Demon Medium Tank: {pv: 23, size: 2, move: 14w, tmm: 3, damage: 2/2/0, armor: 2, structure: 3, role: Striker, specials: "SRCH, TUR(2/2/-)"}
Dervish DV-1S: {pv: 25, size: 2, move: 8/6j, tmm: 1, damage: 1/2/2, armor: 4, structure: 5, role: Missile Boat, specials: "IF1, LRM1/1/1"}
Dervish DV-6M: {pv: 30, size: 2, move: 10j, tmm: 2, damage: 2/2/2, overheat: 1, armor: 4, structure: 5, role: Missile Boat, specials: IF1}
Dervish DV-7D: {pv: 36, size: 2, move: 10j, tmm: 2, damage: 3/3/2, armor: 5, structure: 5, role: Missile Boat, specials: "CASE, IF1, LRM1/1/1"}
Deva C-DVA-O Invictus: {pv: 39, size: 3, move: 8, tmm: 1, damage: 3/3/3, armor: 7, structure: 4, role: Sniper, specials: "C3I, CASE, MEL, MHQ2, OMNI, SAW"}
Devastator DVS-10: {pv: 49, size: 4, move: 12, tmm: 2, damage: 4/4/0, armor: 10, structure: 4, role: Juggernaut, specials: "ARM, ENE, REL"}
Devastator DVS-2: {pv: 54, size: 4, move: 6, tmm: 1, damage: 6/7/5, armor: 10, structure: 4, role: Juggernaut, specials: REAR1/1/-}
Doloire DLR-O: {pv: 49, size: 4, move: 8, tmm: 1, damage: 5/6/4, armor: 8, structure: 4, role: Brawler, specials: "AECM, OMNI"}
Dominator: {pv: 44, size: 3, move: 12/10j, tmm: 2, damage: 4/4/3, armor: 7, structure: 4, role: Skirmisher, specials: "CASE, REAR1/1/-"}
Donar Assault Helicopter: {pv: 23, size: 1, move: 18v, tmm: 3, damage: 2/2/1, armor: 2, structure: 2, role: Striker, specials: "ATMO, CASE, SRCH"}
Dragon DRG-1C: {pv: 35, size: 3, move: 10, tmm: 2, damage: 1/2/1, armor: 7, structure: 5, role: Skirmisher, specials: "IF1, REAR1/1/-"}
Dragon DRG-1N: {pv: 32, size: 3, move: 10, tmm: 2, damage: 2/2/2, armor: 5, structure: 5, role: Skirmisher, specials: "IF1, REAR1/1/-"}
Dragon DRG-5N: {pv: 32, size: 3, move: 10, tmm: 2, damage: 2/2/2, armor: 5, structure: 5, role: Skirmisher, specials: "CASE, IF1"}
Dragon Fire DGR-3F: {pv: 43, size: 3, move: 8, tmm: 1, damage: 4/5/3, armor: 8, structure: 3, role: Brawler, specials: "CASE, ECM, FLK1/1/1"}
Dragon II DRG-11K: {pv: 43, size: 3, move: 8, tmm: 1, damage: 2/2/1, armor: 7, structure: 5, role: Missile Boat, specials: "ARTAIS-1, CASEII"}
Dragonfly (Viper) A: {pv: 38, size: 2, move: 16j, tmm: 3, damage: 3/3/0, overheat: 2, armor: 4, structure: 2, role: Striker, specials: "CASE, OMNI"}
Dragonfly (Viper) Prime: {pv: 37, size: 2, move: 16j, tmm: 3, damage: 3/3/0, armor: 4, structure: 2, role: Scout, specials: "AMS, CASE, OMNI"}
Dragonfly (Viper) T: {pv: 40, size: 2, move: 16j, tmm: 3, damage: 3/3/0, armor: 4, structure: 2, role: Scout, specials: "AMS, CASE, LPRB, OMNI, RCN"}
Drillson Heavy Hover Tank: {pv: 28, size: 2, move: 18h, tmm: 3, damage: 2/2/1, armor: 3, structure: 3, role: Striker, specials: "IF1, SRCH, TUR(2/2/-)"}
Duan Gung D9-G9: {pv: 24, size: 1, move: 14/12j, tmm: 3, damage: 2/2/1, armor: 2, structure: 1, role: Missile Boat, specials: "IF1, JMPW1"}
Eagle EGL-2M: {pv: 21, size: 1, move: 10j, tmm: 2, damage: 2/2/1, armor: 3, structure: 2, role: Brawler, specials: "ENE, TAG"}
Eisenfaust EFT-7X: {pv: 28, size: 2, move: 8, tmm: 1, damage: 4/4/1, armor: 5, structure: 2, role: Brawler, specials: ENE}
"Elemental Battle Armor [AP Gauss](Sqd5)": {pv: 21, size: 1, move: 6j, tmm: 1, damage: 2/2/0, armor: 2, structure: 2, role: Ambusher, specials: "AM, CAR5, MEC"}
"Elemental Battle Armor [Flamer](Sqd5)": {pv: 20, size: 1, move: 6j, tmm: 1, damage: 2/1/0, armor: 2, structure: 2, role: Ambusher, specials: "AM, CAR5, HT1/-/-, MEC"}
"Elemental Battle Armor [Laser](Sqd4)": {pv: 16, size: 1, move: 6j, tmm: 1, damage: 2/1/0, armor: 1, structure: 2, role: Ambusher, specials: "AM, CAR4, MEC"}
"Elemental Battle Armor [Laser](Sqd5)": {pv: 19, size: 1, move: 6j, tmm: 1, damage: 2/1/0, armor: 2, structure: 2, role: Ambusher, specials: "AM, CAR5, MEC"}
"Elemental Battle Armor [MG](Sqd5)": {pv: 19, size: 1, move: 6j, tmm: 1, damage: 2/1/0, armor: 2, structure: 2, role: Ambusher, specials: "AM, CAR5, MEC"}
Emperor EMP-6A: {pv: 42, size: 4, move: 6j, tmm: 1, damage: 4/4/2, overheat: 1, armor: 9, structure: 4, role: Juggernaut, specials: "CASE, FLK1/1/1"}
Enforcer ENF-4R: {pv: 25, size: 2, move: 8j, tmm: 1, damage: 3/2/0, armor: 5, structure: 4, role: Skirmisher, specials: AC1/1/-}
Enforcer ENF-5D: {pv: 27, size: 2, move: 10j, tmm: 2, damage: 2/2/2, armor: 5, structure: 2, role: Skirmisher, specials: "CASE, FLK1/1/1"}
Enforcer III ENF-6M: {pv: 32, size: 2, move: 10j, tmm: 2, damage: 3/3/3, armor: 5, structure: 2, role: Sniper}
Enforcer III ENF-7D: {pv: 27, size: 2, move: 10j, tmm: 2, damage: 2/2/2, armor: 5, structure: 2, role: Sniper, specials: "CASEII, FLK1/1/1"}
Enyo Strike Tank: {pv: 39, size: 2, move: 12t, tmm: 2, damage: 6/5/2, armor: 5, structure: 3, role: Skirmisher, specials: "CASE, SRCH, TUR(3/3/2)"}
Epona Pursuit Tank Prime: {pv: 36, size: 2, move: 18h, tmm: 3, damage: 4/4/0, armor: 3, structure: 3, role: Striker, specials: "CASE, OMNI, SRCH, TUR(4/4/-)"}
Excalibur EXC-B2: {pv: 37, size: 3, move: 10, tmm: 2, damage: 3/4/4, armor: 4, structure: 3, role: Skirmisher, specials: "AMS, CASE, IF1"}
Exhumer EXR-2X: {pv: 36, size: 2, move: 12, tmm: 2, damage: 2/3/3, armor: 6, structure: 3, role: Sniper, specials: "CASEII, IF1"}
Exterminator EXT-4D: {pv: 37, size: 3, move: 12j, tmm: 2, damage: 3/3/1, armor: 6, structure: 3, role: Skirmisher, specials: "AMS, IF1"}
Eyrie: {pv: 35, size: 1, move: 12/14j, tmm: 2, damage: 4/3/0*, armor: 4, structure: 2, role: Striker, specials: "CASE, JMPS1, MEL"}
"Fa Shih Battle Armor [Laser](Sqd4)": {pv: 15, size: 1, move: 6j, tmm: 1, damage: 2/0/0, armor: 1, structure: 2, role: Ambusher, specials: "AM, CAR4, MDS1, MSW, XMEC"}
Fafnir FNR-5: {pv: 55, size: 4, move: 6, tmm: 1, damage: 5/6/2, armor: 10, structure: 8, role: Juggernaut, specials: "CASE, ECM"}
Falcon FLC-4N: {pv: 19, size: 1, move: 12j, tmm: 2, damage: 2/1/0, armor: 3, structure: 3, role: Scout, specials: REAR0*/-/-}
Falconer FLC-8R: {pv: 40, size: 3, move: 10j, tmm: 2, damage: 3/4/3, overheat: 1, armor: 6, structure: 3, role: Skirmisher}
"Fenrir Battle Armor [SPL](Sqd4)": {pv: 11, size: 1, move: 8f, tmm: 1, damage: 3/0/0, armor: 1, structure: 2, role: Scout, specials: CAR4}
Fenris (Ice Ferret) A: {pv: 36, size: 2, move: 16, tmm: 3, damage: 2/2/0*, armor: 5, structure: 2, role: Striker, specials: "AMS, CASE, FLK0*/0*/0*, OMNI"}
Fenris (Ice Ferret) D: {pv: 45, size: 2, move: 16, tmm: 3, damage: 4/4/0, armor: 5, structure: 2, role: Striker, specials: "AMS, CASE, OMNI"}
Fenris (Ice Ferret) Prime: {pv: 44, size: 2, move: 16, tmm: 3, damage: 3/3/2, armor: 5, structure: 2, role: Striker, specials: "CASE, OMNI, PRB, RCN"}
Fenris (Ice Ferret) T: {pv: 49, size: 2, move: 20, tmm: 4, damage: 3/3/0, armor: 5, structure: 2, role: Scout, specials: "CASE, OMNI, PRB, RCN"}
Ferret Light Scout VTOL: {pv: 8, size: 1, move: 30v, tmm: 4, damage: 0*/0/0, armor: 0, structure: 1, role: Scout, specials: "ATMO, EE, IT1, SRCH"}
Fire Falcon Prime: {pv: 40, size: 1, move: 16, tmm: 3, damage: 5/5/0, armor: 3, structure: 1, role: Striker, specials: "CASE, OMNI"}
Firebee FRB-1E (WAM-B): {pv: 15, size: 1, move: 10, tmm: 2, damage: 1/1/0*, armor: 2, structure: 3, role: Brawler, specials: IF0*}
Firebee FRB-2E: {pv: 18, size: 1, move: 10j, tmm: 2, damage: 1/1/0, overheat: 1, armor: 3, structure: 3, role: Brawler}
Firefly FFL-4A: {pv: 22, size: 1, move: 10/8j, tmm: 2, damage: 2/2/0*, armor: 3, structure: 3, role: Striker, specials: "IF0*, JMPW1"}
Firefly FFL-4C: {pv: 25, size: 1, move: 10/8j, tmm: 2, damage: 3/3/0*, armor: 3, structure: 1, role: Striker, specials: "AMS, CASE, IF0*, JMPW1"}
Firestarter FS9-A: {pv: 20, size: 1, move: 12j, tmm: 2, damage: 2/1/0, armor: 3, structure: 3, role: Scout, specials: "ENE, HT1/-/-, REAR0*/-/-"}
Firestarter FS9-H: {pv: 20, size: 1, move: 12j, tmm: 2, damage: 2/1/0, armor: 3, structure: 3, role: Scout, specials: "HT1/-/-, REAR0*/-/-"}
Firestarter FS9-M2: {pv: 23, size: 1, move: 12j, tmm: 2, damage: 2/1/0, armor: 4, structure: 3, role: Scout, specials: "ENE, HT2/-/-"}
Firestarter FS9-O: {pv: 30, size: 2, move: 12j, tmm: 2, damage: 2/2/0, armor: 5, structure: 2, role: Striker, specials: "ENE, HT1/-/-, OMNI, PRB, RCN, REAR0*/-/-"}
Firestarter FS9-S: {pv: 23, size: 1, move: 12j, tmm: 2, damage: 1/1/0, armor: 3, structure: 3, role: Scout, specials: "AMS, HT1/-/-, PRB, RCN, REAR0*/-/-"}
Flamberge Prime: {pv: 51, size: 3, move: 8/12j, tmm: 1, damage: 8/7/1, armor: 7, structure: 4, role: Skirmisher, specials: "CASE, JMPS1, OMNI, SRM2/2"}
Flashman FLS-7K: {pv: 36, size: 3, move: 8, tmm: 1, damage: 4/3/0, overheat: 1, armor: 7, structure: 6, role: Brawler, specials: "ENE, REAR1/1/-"}
Flashman FLS-8K: {pv: 41, size: 3, move: 10, tmm: 2, damage: 4/4/0, overheat: 1, armor: 7, structure: 3, role: Skirmisher, specials: "AMS, REAR1/1/-"}
Flatbed Truck (AC): {pv: 2, size: 1, move: 10w, tmm: 2, damage: 0/0/0, armor: 0, structure: 1, role: Scout, specials: "CT6, EE, ENE, SRCH"}
Flatbed Truck (LRM): {pv: 8, size: 1, move: 10w, tmm: 2, damage: 0*/1/1, armor: 0, structure: 1, role: Missile Boat, specials: "EE, IF1, SRCH"}
Flatbed Truck (RL): {pv: 6, size: 1, move: 10w, tmm: 2, damage: 0*/0*/0, armor: 1, structure: 1, role: Scout, specials: "EE, ENE, SRCH"}
Flatbed Truck (SRM): {pv: 4, size: 1, move: 10w, tmm: 2, damage: 0*/0*/0, armor: 0, structure: 1, role: Scout, specials: "CT4, EE, SRCH"}
Flea FLE-15: {pv: 14, size: 1, move: 12, tmm: 2, damage: 2/1/0, armor: 2, structure: 2, role: Scout, specials: REAR1/-/-}
Flea FLE-17: {pv: 23, size: 1, move: 16, tmm: 3, damage: 2/2/0, armor: 2, structure: 2, role: Striker, specials: "ENE, REAR1/-/-"}
Flea FLE-4: {pv: 12, size: 1, move: 12, tmm: 2, damage: 2/1/0, armor: 1, structure: 2, role: Scout, specials: "ENE, REAR0*/-/-"}
Fox Armored Car: {pv: 23, size: 1, move: 28h, tmm: 4, damage: 2/1/0, armor: 3, structure: 1, role: Scout, specials: "ENE, SRCH, TUR(2/1/-)"}
Fulcrum Heavy Hovertank: {pv: 42, size: 2, move: 20h, tmm: 4, damage: 2/2/1, armor: 5, structure: 3, role: Striker, specials: "ECM, IF1, SRCH, TAG, TUR(2/2/1,IF1)"}
Galahad (Glass Spider): {pv: 36, size: 3, move: 8, tmm: 1, damage: 3/3/3, armor: 7, structure: 5, role: Sniper, specials: CASE}
Galleon Light Tank GAL-100: {pv: 13, size: 1, move: 12t, tmm: 2, damage: 2/1/0, armor: 2, structure: 2, role: Scout, specials: "EE, ENE, SRCH, TUR(1/1/-)"}
Galleon Light Tank GAL-102: {pv: 31, size: 1, move: 14t, tmm: 3, damage: 2/2/0, armor: 4, structure: 2, role: Striker, specials: "ENE, PRB, RCN, SRCH, TUR(1/1/-)"}
Gallowglas GAL-1GLS: {pv: 36, size: 3, move: 8/6j, tmm: 1, damage: 4/4/1, armor: 6, structure: 6, role: Brawler, specials: ENE}
Garm GRM-01A: {pv: 17, size: 1, move: 10j, tmm: 2, damage: 1/1/1, armor: 2, structure: 3, role: Missile Boat, specials: "FLK0*/0*/0*, IF1"}
Gauntlet GTL-1O: {pv: 48, size: 2, move: 16, tmm: 3, damage: 2/3/3, armor: 6, structure: 3, role: Skirmisher, specials: "CASE, IF1, OMNI"}
Ghost GST-10: {pv: 47, size: 2, move: 12, tmm: 2, damage: 3/3/2, armor: 6, structure: 2, role: Sniper, specials: "ECM, IF0*, PRB, RCN, STL"}
Giggins APC: {pv: 15, size: 2, move: 12w, tmm: 2, damage: 1/0/0, armor: 4, structure: 2, role: Skirmisher, specials: "ECM, IT8, SRCH, TUR(1/-/-)"}
Gladiator (Executioner) A: {pv: 57, size: 4, move: 10/8j, tmm: 2, damage: 5/5/4, overheat: 2, armor: 9, structure: 5, role: Skirmisher, specials: "CASE, JMPW1, OMNI"}
Gladiator (Executioner) B: {pv: 54, size: 4, move: 10/8j, tmm: 2, damage: 5/5/2, armor: 9, structure: 5, role: Skirmisher, specials: "AMS, CASE, JMPW1, OMNI"}
Gladiator (Executioner) D: {pv: 62, size: 4, move: 10/8j, tmm: 2, damage: 7/7/2, overheat: 1, armor: 9, structure: 5, role: Skirmisher, specials: "CASE, JMPW1, OMNI, SRM2/2"}
Gladiator (Executioner) I: {pv: 58, size: 4, move: 12/8j, tmm: 2, damage: 6/6/0, armor: 9, structure: 5, role: Skirmisher, specials: "CASE, ECM, OMNI, JMPW1"}
Gladiator (Executioner) Prime: {pv: 51, size: 4, move: 10/8j, tmm: 2, damage: 4/4/4, armor: 9, structure: 5, role: Sniper, specials: "CASE, JMPW1, OMNI"}
Gladiator GLD-1R: {pv: 27, size: 2, move: 8, tmm: 1, damage: 2/2/0, armor: 6, structure: 5, role: Brawler, specials: ENE}
Gladiator GLD-4R: {pv: 31, size: 2, move: 10j, tmm: 2, damage: 2/2/1, overheat: 1, armor: 5, structure: 5, role: Skirmisher}
Gnome Battle Armor (Sqd5): {pv: 20, size: 1, move: 4j, tmm: 0, damage: 3/3/0, armor: 2, structure: 2, role: Juggernaut, specials: "CAR5, MEC"}
Goblin II Infantry Support Vehicle: {pv: 25, size: 2, move: 8t, tmm: 1, damage: 2/2/1, armor: 6, structure: 3, role: Missile Boat, specials: "AMS, IF1, IT3, SRCH, TUR(2/2/1,IF1)"}
Goblin Infantry Support Vehicle: {pv: 24, size: 2, move: 8t, tmm: 1, damage: 3/2/0, armor: 6, structure: 3, role: Juggernaut, specials: "AMS, IT3, SRCH, TUR(2/2/-)"}
Goblin Medium Tank: {pv: 16, size: 2, move: 8t, tmm: 1, damage: 1/1/0, armor: 4, structure: 3, role: Brawler, specials: "EE, IT1, SRCH, TUR(1/1/-)", estimated: true}
Goblin Medium Tank (LRM): {pv: 20, size: 2, move: 8t, tmm: 1, damage: 1/1/1, armor: 4, structure: 3, role: Missile Boat, specials: "EE, IF1, IT1, SRCH, TUR(1/1/1,IF1)", estimated: true}
Golem Assault Armor (Sqd5): {pv: 20, size: 1, move: 4f, tmm: 0, damage: 4/2/0, armor: 3, structure: 2, role: Juggernaut, specials: "CAR5, FR"}
Goliath GOL-1H: {pv: 39, size: 4, move: 8, tmm: 1, damage: 2/3/3, armor: 8, structure: 6, role: Sniper, specials: "IF1, LRM1/1/1"}
Goliath GOL-3M: {pv: 37, size: 4, move: 8, tmm: 1, damage: 2/3/3, armor: 8, structure: 4, role: Sniper, specials: "CASE, IF1, LRM1/1/1"}
Goshawk (Vapor Eagle): {pv: 41, size: 2, move: 12j, tmm: 2, damage: 5/4/2, overheat: 1, armor: 6, structure: 3, role: Skirmisher, specials: CASE}
Goshawk II: {pv: 40, size: 2, move: 14j, tmm: 3, damage: 4/2/2, armor: 5, structure: 2, role: Striker, specials: "ECM, ENE"}
Grand Crusader GRN-D-01: {pv: 45, size: 4, move: 6, tmm: 1, damage: 3/4/4, overheat: 3, armor: 8, structure: 4, role: Missile Boat, specials: "AMS, IF2"}
Grand Dragon DRG-10K: {pv: 34, size: 3, move: 12, tmm: 2, damage: 3/3/0, armor: 6, structure: 3, role: Skirmisher, specials: "ABA, CASE"}
Grand Dragon DRG-1G: {pv: 33, size: 3, move: 10, tmm: 2, damage: 2/2/2, overheat: 1, armor: 5, structure: 5, role: Skirmisher, specials: "IF1, REAR1/1/-"}
Grand Dragon DRG-5K: {pv: 33, size: 3, move: 12, tmm: 2, damage: 2/3/2, armor: 5, structure: 3, role: Skirmisher, specials: "CASE, IF1, REAR1/1/-"}
Grand Titan T-IT-N10M: {pv: 48, size: 4, move: 8, tmm: 1, damage: 4/4/2, overheat: 3, armor: 10, structure: 4, role: Brawler, specials: "AMS, IF1, REAR1/-/-"}
Grasshopper GHR-5H: {pv: 37, size: 3, move: 8j, tmm: 1, damage: 3/4/0*, armor: 7, structure: 6, role: Skirmisher, specials: IF0*}
Grasshopper GHR-5J: {pv: 36, size: 3, move: 8j, tmm: 1, damage: 3/3/1, armor: 7, structure: 6, role: Skirmisher, specials: AMS}
Grasshopper GHR-5N: {pv: 37, size: 3, move: 8j, tmm: 1, damage: 3/4/1, armor: 7, structure: 6, role: Skirmisher, specials: ENE}
Grasshopper GHR-7K: {pv: 40, size: 3, move: 8j, tmm: 1, damage: 3/3/1, armor: 7, structure: 6, role: Skirmisher, specials: "C3S, ECM, ENE, MHQ1"}
Grasshopper GHR-8K: {pv: 39, size: 3, move: 8j, tmm: 1, damage: 3/3/3, overheat: 1, armor: 7, structure: 6, role: Skirmisher, specials: "CASEII, IF0*, OVL"}
Gray Death Scout Suit (Sqd4): {pv: 16, size: 1, move: 8j, tmm: 1, damage: 0*/0/0, armor: 1, structure: 2, role: Scout, specials: "AM, CAR4, MEC, LPRB, RCN"}
"Gray Death Standard Suit [Laser](Sqd4)": {pv: 12, size: 1, move: 6f, tmm: 1, damage: 2/0/0, armor: 1, structure: 2, role: Ambusher, specials: "AM, CAR4, MEC, RCN"}
"Grenadier Battle Armor [LRR](Sqd4)": {pv: 17, size: 1, move: 4f, tmm: 0, damage: 3/3/0, armor: 1, structure: 2, role: Ambusher, specials: "CAR4, STL"}
Grendel (Mongrel) A: {pv: 48, size: 2, move: 14j, tmm: 3, damage: 4/4/2, armor: 5, structure: 2, role: Missile Boat, specials: "CASE, IF2, LRM2/2/2, OMNI"}
Grendel (Mongrel) B: {pv: 45, size: 2, move: 14j, tmm: 3, damage: 4/4/1, armor: 5, structure: 2, role: Striker, specials: "CASE, OMNI"}
Grendel (Mongrel) Prime: {pv: 46, size: 2, move: 14j, tmm: 3, damage: 4/4/1, overheat: 1, armor: 5, structure: 2, role: Striker, specials: "CASE, OMNI"}
Grendel (Mongrel) T: {pv: 44, size: 2, move: 14j, tmm: 3, damage: 4/3/2, overheat: 2, armor: 5, structure: 2, role: Striker, specials: "CASE, OMNI"}
Griffin GRF-1DS: {pv: 32, size: 2, move: 10j, tmm: 2, damage: 2/3/2, armor: 5, structure: 3, role: Missile Boat, specials: "CASE, IF1, LRM1/1/1"}
Griffin GRF-1N: {pv: 31, size: 2, move: 10j, tmm: 2, damage: 1/2/2, armor: 5, structure: 5, role: Sniper, specials: IF1}
Griffin GRF-1S: {pv: 31, size: 2, move: 10j, tmm: 2, damage: 2/2/0*, overheat: 1, armor: 5, structure: 5, role: Skirmisher, specials: IF0*}
Griffin GRF-2N: {pv: 38, size: 2, move: 10j, tmm: 2, damage: 3/3/1, armor: 6, structure: 5, role: Skirmisher, specials: "CASE, ECM, SRM2/2"}
Griffin GRF-3M: {pv: 33, size: 2, move: 10j, tmm: 2, damage: 2/3/3, armor: 5, structure: 3, role: Sniper, specials: "CASE, IF1, LRM1/1/1"}
Griffin GRF-3N: {pv: 34, size: 2, move: 10j, tmm: 2, damage: 2/2/2, armor: 6, structure: 5, role: Sniper, specials: "CASEII, IF1"}
Griffin GRF-4R: {pv: 39, size: 2, move: 12/18j, tmm: 2, damage: 3/2/0*, armor: 6, structure: 3, role: Striker, specials: "IF0*, JMPS1"}
Griffin GRF-5M: {pv: 29, size: 2, move: 10j, tmm: 2, damage: 2/2/2, armor: 5, structure: 3, role: Missile Boat, specials: "CASE, IF1"}
Griffin GRF-6S: {pv: 37, size: 2, move: 10j, tmm: 2, damage: 2/3/3, overheat: 1, armor: 6, structure: 3, role: Sniper, specials: "CASE, IF1"}
Griffin IIC: {pv: 31, size: 2, move: 12j, tmm: 2, damage: 3/3/2, armor: 4, structure: 3, role: Missile Boat, specials: "CASE, IF1, LRM1/1/1"}
Griffin IIC 4: {pv: 30, size: 2, move: 12j, tmm: 2, damage: 3/3/2, armor: 4, structure: 3, role: Striker, specials: CASE}
Grigori C-GRG-O Invictus: {pv: 37, size: 3, move: 8, tmm: 1, damage: 3/4/2, armor: 6, structure: 3, role: Brawler, specials: "C3I, CASE, IF1, MEL, MHQ2, OMNI, SAW"}
Grim Reaper GRM-R-PR29: {pv: 37, size: 2, move: 10, tmm: 2, damage: 3/3/2, overheat: 1, armor: 6, structure: 3, role: Skirmisher, specials: "AMS, CASE, IF1, LRM1/1/1"}
Grizzly: {pv: 45, size: 3, move: 8j, tmm: 1, damage: 5/5/4, armor: 7, structure: 6, role: Skirmisher, specials: "CASE, IF1"}
Guillotine GLT-3N: {pv: 35, size: 3, move: 8j, tmm: 1, damage: 4/4/0, armor: 6, structure: 6, role: Skirmisher, specials: CASE}
Guillotine GLT-4L: {pv: 35, size: 3, move: 8j, tmm: 1, damage: 4/4/0, armor: 6, structure: 6, role: Skirmisher}
Guillotine GLT-5M: {pv: 36, size: 3, move: 8j, tmm: 1, damage: 4/4/1, armor: 6, structure: 6, role: Skirmisher, specials: CASE}
Guillotine IIC: {pv: 41, size: 3, move: 8j, tmm: 1, damage: 4/4/4, overheat: 2, armor: 6, structure: 6, role: Skirmisher, specials: CASE}
Gunslinger GUN-1ERD: {pv: 48, size: 4, move: 6/4j, tmm: 1, damage: 5/5/3, armor: 8, structure: 4, role: Juggernaut, specials: "ECM, JMPW1, PRB, RCN, REAR1/1/-"}
Gunsmith CH11-NG: {pv: 36, size: 1, move: 26, tmm: 4, damage: 3/3/0, armor: 3, structure: 1, role: Striker, specials: "ENE, RFA"}
Gurkha GUR-2G: {pv: 40, size: 1, move: 14, tmm: 3, damage: 3/3/1, armor: 4, structure: 2, role: Striker, specials: "C3I, ENE, MEL, MHQ2"}
Gyrfalcon: {pv: 40, size: 2, move: 12/14j, tmm: 2, damage: 2/2/2, overheat: 1, armor: 5, structure: 3, role: Skirmisher, specials: "CASE, FLK0*/0*/0*, JMPS1, LPRB, OVL, RCN, RFA"}
Götterdämmerung GTD-20S: {pv: 43, size: 3, move: 8, tmm: 1, damage: 3/3/2, overheat: 2, armor: 8, structure: 8, role: Brawler, specials: IF1}
Gùn GN-2O: {pv: 17, size: 1, move: 10, tmm: 2, damage: 2/2/0, armor: 2, structure: 2, role: Striker, specials: "ENE, OMNI"}
Gürteltier MBT: {pv: 54, size: 4, move: 6t, tmm: 1, damage: 4/4/4, armor: 13, structure: 5, role: Sniper, specials: "C3S, CASE, ECM, IF0*, MHQ1, REAR0*/-/-, SRCH, TUR(4/4/4,IF0*)"}
Ha Otoko: {pv: 40, size: 3, move: 8, tmm: 1, damage: 3/3/3, overheat: 1, armor: 7, structure: 5, role: Missile Boat, specials: "CASE, IF3, LRM3/3/3, OVL"}
Hammer HMR-3M: {pv: 26, size: 1, move: 10, tmm: 2, damage: 2/3/1, armor: 3, structure: 3, role: Striker, specials: IF1}
Hammerhead: {pv: 38, size: 2, move: 10, tmm: 2, damage: 3/3/2, armor: 8, structure: 2, role: Skirmisher, specials: "CASE, CR"}
Hankyu (Arctic Cheetah) A: {pv: 32, size: 1, move: 16/12j, tmm: 3, damage: 3/3/0, armor: 3, structure: 2, role: Striker, specials: "CASE, OMNI, JMPW1"}
Hankyu (Arctic Cheetah) Prime: {pv: 36, size: 1, move: 16/12j, tmm: 3, damage: 3/2/1, armor: 3, structure: 2, role: Striker, specials: "CASE, ECM, IF1, OMNI, PRB, RCN, TAG, JMPW1"}
Harasser Missile Platform: {pv: 22, size: 1, move: 20h, tmm: 4, damage: 2/2/0, armor: 1, structure: 2, role: Striker, specials: "EE, SRCH, SRM2/2, TUR(2/2/-,SRM2/2)"}
Harvester Ant KIC-3M AgroMech (MG): {pv: 5, size: 1, move: 6, tmm: 1, damage: 1/0*/0, armor: 1, structure: 2, role: Ambusher, specials: "AFC, BAR, EE"}
Harvester Ant KIC-3M-B AgroMech (LRM): {pv: 8, size: 1, move: 6, tmm: 1, damage: 0*/1/1, armor: 1, structure: 2, role: Missile Boat, specials: "AFC, BAR, EE, IF1"}
Hasek Mechanized Combat Vehicle: {pv: 23, size: 2, move: 10t, tmm: 2, damage: 2/1/1, armor: 6, structure: 2, role: Sniper, specials: "ENE, IT4, SRCH, TUR(2/1/1)"}
Hatamoto-Chi HTM-27T: {pv: 39, size: 4, move: 8, tmm: 1, damage: 3/3/2, overheat: 1, armor: 8, structure: 6, role: Brawler, specials: "CASE, SRM1/1"}
Hatamoto-Godai HTM-30Z: {pv: 52, size: 4, move: 6, tmm: 1, damage: 2/3/1, armor: 7, structure: 6, role: Juggernaut, specials: "AMS, ARM, BH, BRA, C3BSM2, ECM, IF1, MHQ13, RCN, TAG"}
Hatchetman HCT-3F: {pv: 20, size: 2, move: 8j, tmm: 1, damage: 2/2/0, armor: 3, structure: 4, role: Brawler, specials: "AC1/1/-, MEL"}
Hatchetman HCT-5S: {pv: 24, size: 2, move: 8j, tmm: 1, damage: 2/2/1, overheat: 1, armor: 5, structure: 2, role: Brawler, specials: "CASE, FLK1/1/1, MEL"}
Hatchetman HCT-6D: {pv: 32, size: 2, move: 10j, tmm: 2, damage: 3/3/0, armor: 5, structure: 2, role: Skirmisher, specials: "ECM, MEL"}
Hatchetman HCT-7D: {pv: 34, size: 2, move: 10, tmm: 2, damage: 3/3/0, armor: 5, structure: 4, role: Skirmisher, specials: "ARM, ECM, ENE, MEL"}
Hauberk Battle Armor (Sqd4): {pv: 13, size: 1, move: 2f, tmm: 0, damage: 2/1/1, armor: 1, structure: 2, role: Missile Boat, specials: "CAR4, IF1, STL"}
Hauptmann HA1-O: {pv: 54, size: 4, move: 6, tmm: 1, damage: 5/5/2, overheat: 1, armor: 10, structure: 8, role: Juggernaut, specials: "CASE, ECM, FLK1/1/-, OMNI"}
Havoc HVC-P6: {pv: 36, size: 1, move: 16/10j, tmm: 3, damage: 3/3/0, armor: 4, structure: 2, role: Striker, specials: "CASEII, JMPW1"}
Hawk Moth Gunship: {pv: 15, size: 1, move: 16v, tmm: 3, damage: 1/1/1, armor: 1, structure: 2, role: Sniper, specials: "ATMO, EE, SRCH"}
Heavy Hover APC (LRM): {pv: 14, size: 1, move: 16h, tmm: 3, damage: 1/0*/0*, armor: 2, structure: 1, role: Scout, specials: "EE, IF0*, IT3, SRCH"}
Heavy Hover APC (MG): {pv: 12, size: 1, move: 16h, tmm: 3, damage: 1/0/0, armor: 2, structure: 1, role: Scout, specials: "EE, IT3, REAR0*/-/-, SRCH"}
Heavy Hover APC (SRM): {pv: 15, size: 1, move: 16h, tmm: 3, damage: 1/1/0, armor: 2, structure: 1, role: Scout, specials: "EE, IT3, SRCH"}
Heavy LRM Carrier: {pv: 31, size: 4, move: 4t, tmm: 0, damage: 3/5/5, armor: 2, structure: 4, role: Missile Boat, specials: "EE, IF5, LRM2/5/5, SRCH, TUR(3/5/5,LRM2/5/5,IF5)"}
Heavy Tracked APC (LRM): {pv: 10, size: 1, move: 10t, tmm: 2, damage: 1/0*/0*, armor: 2, structure: 1, role: Scout, specials: "EE, IF0*, IT3, SRCH"}
Heavy Tracked APC (MG): {pv: 6, size: 1, move: 10t, tmm: 2, damage: 1/0/0, armor: 2, structure: 1, role: Scout, specials: "EE, IT3, REAR0*/-/-, SRCH"}
Heavy Tracked APC (SRM): {pv: 11, size: 1, move: 10t, tmm: 2, damage: 1/1/0, armor: 2, structure: 1, role: Scout, specials: "EE, IT3, SRCH"}
Heavy Wheeled APC (LRM): {pv: 11, size: 1, move: 12w, tmm: 2, damage: 1/0*/0*, armor: 2, structure: 1, role: Scout, specials: "EE, IF0*, IT3, SRCH"}
Heavy Wheeled APC (MG): {pv: 8, size: 1, move: 12w, tmm: 2, damage: 1/0/0, armor: 2, structure: 1, role: Scout, specials: "EE, IT3, REAR0*/-/-, SRCH"}
Heavy Wheeled APC (SRM): {pv: 11, size: 1, move: 12w, tmm: 2, damage: 1/1/0, armor: 2, structure: 1, role: Scout, specials: "EE, IT3, SRCH"}
Helios HEL-3D: {pv: 34, size: 3, move: 8j, tmm: 1, damage: 4/4/2, armor: 5, structure: 5, role: Skirmisher, specials: "CASE, SRM1/1"}
Hellhound (Conjurer): {pv: 35, size: 2, move: 12j, tmm: 2, damage: 3/3/2, overheat: 1, armor: 5, structure: 4, role: Skirmisher, specials: CASE}
Hellion Prime: {pv: 43, size: 1, move: 18, tmm: 3, damage: 4/4/1, overheat: 1, armor: 4, structure: 2, role: Striker, specials: "CASE, IF1, OMNI"}
Hellspawn HSN-7D: {pv: 31, size: 2, move: 12j, tmm: 2, damage: 3/3/2, overheat: 1, armor: 3, structure: 2, role: Missile Boat, specials: "ECM, IF1, LRM1/1/1"}
Hellstar: {pv: 55, size: 4, move: 8, tmm: 1, damage: 6/6/6, armor: 10, structure: 5, role: Sniper, specials: ENE}
Hermes HER-1A: {pv: 21, size: 1, move: 18, tmm: 3, damage: 2/1/0, armor: 2, structure: 3, role: Scout, specials: ENE}
Hermes HER-1S: {pv: 25, size: 1, move: 18, tmm: 3, damage: 2/1/0, armor: 3, structure: 3, role: Scout, specials: ENE}
Hermes HER-3S: {pv: 22, size: 1, move: 22, tmm: 4, damage: 1/1/0, armor: 1, structure: 3, role: Scout, specials: "ENE, PRB, RCN"}
Hermes II HER-2S: {pv: 22, size: 2, move: 12, tmm: 2, damage: 2/1/1, armor: 4, structure: 3, role: Scout}
Hermes II HER-5S: {pv: 25, size: 2, move: 12, tmm: 2, damage: 2/2/1, armor: 4, structure: 3, role: Striker}
Hetzer Wheeled Assault Gun: {pv: 15, size: 2, move: 8w, tmm: 1, damage: 2/2/0, armor: 3, structure: 2, role: Ambusher, specials: "AC2/2/-, EE, SRCH"}
Highlander HGN-732: {pv: 47, size: 4, move: 6j, tmm: 1, damage: 3/4/3, overheat: 1, armor: 9, structure: 7, role: Sniper, specials: "CASE, IF1"}
Highlander HGN-732b: {pv: 53, size: 4, move: 6j, tmm: 1, damage: 5/6/4, armor: 9, structure: 7, role: Sniper, specials: "CASE, IF1"}
Highlander HGN-733: {pv: 44, size: 4, move: 6j, tmm: 1, damage: 3/3/2, overheat: 1, armor: 9, structure: 7, role: Juggernaut, specials: IF1}
Highlander HGN-740: {pv: 49, size: 4, move: 6j, tmm: 1, damage: 4/5/3, armor: 9, structure: 7, role: Sniper, specials: "CASEII, IF1"}
Highlander IIC: {pv: 58, size: 4, move: 6j, tmm: 1, damage: 7/7/4, overheat: 1, armor: 9, structure: 7, role: Missile Boat, specials: "CASE, IF1"}
Hitman HM-1: {pv: 32, size: 1, move: 18, tmm: 3, damage: 2/2/0*, armor: 3, structure: 1, role: Striker, specials: "ECM, IF0*, PRB, RCN, TAG"}
Hitotsume Kozo HKZ-1F: {pv: 42, size: 2, move: 10/8j, tmm: 2, damage: 3/3/2, armor: 8, structure: 3, role: Brawler, specials: "CR, ENE, MEL, TSM, JMPW1"}
Hollander BZK-F3: {pv: 20, size: 1, move: 10, tmm: 2, damage: 2/2/2, armor: 2, structure: 3, role: Sniper}
Hoplite HOP-4D: {pv: 25, size: 2, move: 8, tmm: 1, damage: 1/1/1, armor: 6, structure: 5, role: Sniper, specials: "FLK1/1/1, IF0*"}
Hornet HNT-151: {pv: 14, size: 1, move: 10j, tmm: 2, damage: 1/1/0*, armor: 2, structure: 2, role: Striker, specials: IF0*}
Hound HD-2F: {pv: 36, size: 3, move: 8, tmm: 1, damage: 3/3/2, armor: 7, structure: 6, role: Sniper, specials: FLK1/1/1}
Hunchback HBK-4G: {pv: 28, size: 2, move: 8, tmm: 1, damage: 4/3/0, armor: 5, structure: 4, role: Juggernaut, specials: AC2/2/-}
Hunchback HBK-4H: {pv: 28, size: 2, move: 8, tmm: 1, damage: 4/3/0, armor: 5, structure: 4, role: Juggernaut, specials: AC1/1/-}
Hunchback HBK-4J: {pv: 31, size: 2, move: 8, tmm: 1, damage: 3/3/2, overheat: 1, armor: 5, structure: 4, role: Missile Boat, specials: IF1}
Hunchback HBK-4P: {pv: 31, size: 2, move: 8, tmm: 1, damage: 5/4/0, armor: 5, structure: 4, role: Juggernaut, specials: ENE}
Hunchback HBK-4SP: {pv: 30, size: 2, move: 8, tmm: 1, damage: 4/4/0, armor: 5, structure: 4, role: Juggernaut, specials: SRM2/2}
Hunchback HBK-5M: {pv: 27, size: 2, move: 8, tmm: 1, damage: 3/3/0, armor: 5, structure: 4, role: Juggernaut, specials: "AC2/2/-, CASE"}
Hunchback HBK-6N: {pv: 28, size: 2, move: 8, tmm: 1, damage: 4/3/0, armor: 5, structure: 4, role: Juggernaut, specials: "AC2/2/-, CASE"}
Hunchback HBK-7R: {pv: 33, size: 2, move: 8, tmm: 1, damage: 3/3/2, armor: 6, structure: 4, role: Brawler, specials: "CASEII, ECM, TAG"}
Hunchback IIC: {pv: 26, size: 2, move: 8j, tmm: 1, damage: 4/4/0, overheat: 2, armor: 3, structure: 3, role: Ambusher, specials: CASE}
Hunter Light Support Tank: {pv: 20, size: 1, move: 10t, tmm: 2, damage: 1/2/2, armor: 3, structure: 2, role: Missile Boat, specials: "IF1, LRM1/1/1, REAR0*/-/-, SRCH"}
Hunter Light Support Tank (3054 Upgrade): {pv: 16, size: 1, move: 8t, tmm: 1, damage: 1/2/2, armor: 2, structure: 2, role: Missile Boat, specials: "IF2, SRCH"}
Huron Warrior HUR-WO-R4L: {pv: 31, size: 2, move: 10, tmm: 2, damage: 2/3/3, armor: 5, structure: 2, role: Skirmisher}
Hussar HSR-200-D: {pv: 18, size: 1, move: 18, tmm: 3, damage: 1/1/1, armor: 1, structure: 3, role: Scout, specials: ENE}
"IS Standard Battle Armor [Flamer](Sqd4)": {pv: 14, size: 1, move: 6j, tmm: 1, damage: 1/0/0, armor: 1, structure: 2, role: Ambusher, specials: "AM, HT1/-/-, CAR4, MEC"}
"IS Standard Battle Armor [LRR](Sqd4)": {pv: 15, size: 1, move: 6j, tmm: 1, damage: 1/1/0, armor: 1, structure: 2, role: Ambusher, specials: "AM, CAR4, MEC"}
"IS Standard Battle Armor [Laser](Sqd4)": {pv: 14, size: 1, move: 6j, tmm: 1, damage: 2/0/0, armor: 1, structure: 2, role: Ambusher, specials: "AM, CAR4, MEC"}
"IS Standard Battle Armor [MG](Sqd4)": {pv: 13, size: 1, move: 6j, tmm: 1, damage: 1/0/0, armor: 1, structure: 2, role: Ambusher, specials: "AM, CAR4, MEC"}
Icarus II ICR-1S: {pv: 22, size: 2, move: 8j, tmm: 1, damage: 3/2/0, armor: 4, structure: 3, role: Brawler, specials: AC1/1/-}
Imp IMP-2E: {pv: 53, size: 4, move: 6, tmm: 1, damage: 4/5/3, overheat: 1, armor: 10, structure: 8, role: Juggernaut, specials: IF1}
Infiltrator Mk. I Battle Armor 'Waddle'(Sqd4): {pv: 8, size: 1, move: 4f, tmm: 0, damage: 0*/0/0, armor: 1, structure: 2, role: Ambusher, specials: "CAR4, MEC, STL"}
Infiltrator Mk. II Battle Armor 'Puma'(Sqd4): {pv: 17, size: 1, move: 6j, tmm: 1, damage: 1/1/0, armor: 1, structure: 2, role: Ambusher, specials: "AM, CAR4, LECM, MEC, PAR, STL"}
Ironhold Assault Battle Armor (Sqd5): {pv: 22, size: 1, move: 4j, tmm: 0, damage: 3/3/0, armor: 3, structure: 2, role: Juggernaut, specials: CAR5}
J-27 Ordnance Transport: {pv: 2, size: 1, move: 10t, tmm: 2, damage: 0*/0/0, armor: 0, structure: 1, specials: "CT3, EE, HTC, SRCH, TUR(0*/-/-)"}
J-27 Ordnance Transport K-27 'Killjoy': {pv: 9, size: 1, move: 10t, tmm: 2, damage: 1/1/0, armor: 1, structure: 1, role: Ambusher, specials: "EE, HTC, SRCH, TUR(1/1/-)"}
J. Edgar Light Hover Tank: {pv: 23, size: 1, move: 22h, tmm: 4, damage: 1/1/0, armor: 3, structure: 2, role: Scout, specials: "SRCH, TUR(1/1/-)"}
JES I Tactical Missile Carrier: {pv: 33, size: 2, move: 10h, tmm: 2, damage: 6/6/0, armor: 2, structure: 3, role: Striker, specials: "SRCH, SRM5/5, TUR(1/1/-)"}
JES II Strategic Missile Carrier: {pv: 48, size: 4, move: 4t, tmm: 0, damage: 5/6/5, armor: 6, structure: 4, role: Missile Boat, specials: "C3S, ECM, IF5, LRM2/4/5, MHQ1, SRCH"}
Jackalope JLP-BD: {pv: 37, size: 1, move: 16j, tmm: 3, damage: 3/3/1, armor: 3, structure: 2, role: Striker, specials: "AMS, CASE, LPRB, RCN"}
Jade Hawk JHK-03: {pv: 47, size: 3, move: 12/8j, tmm: 2, damage: 5/5/0, armor: 7, structure: 4, role: Skirmisher, specials: "CASE, JMPW1, MEL, SRM2/2, TSM"}
Jade Phoenix Prime: {pv: 53, size: 4, move: 8/10j, tmm: 1, damage: 5/5/5, armor: 9, structure: 5, role: Sniper, specials: "CASE, FLK2/2/2, JMPS1, OMNI"}
JagerMech JM6-DD: {pv: 27, size: 3, move: 8, tmm: 1, damage: 3/3/2, overheat: 1, armor: 4, structure: 3, role: Sniper, specials: CASE}
JagerMech JM6-S: {pv: 26, size: 3, move: 8, tmm: 1, damage: 3/3/2, armor: 3, structure: 5, role: Sniper, specials: AC1/1/1}
Javelin JVN-10F 'Fire Javelin': {pv: 22, size: 1, move: 12j, tmm: 2, damage: 2/2/0, armor: 3, structure: 3, role: Striker, specials: ENE}
Javelin JVN-10N: {pv: 19, size: 1, move: 12j, tmm: 2, damage: 2/2/0, armor: 2, structure: 3, role: Striker, specials: SRM2/2}
Javelin JVN-10P: {pv: 19, size: 1, move: 12j, tmm: 2, damage: 2/2/0, armor: 2, structure: 3, role: Striker}
Javelin JVN-12N: {pv: 26, size: 1, move: 16j, tmm: 3, damage: 2/2/0, armor: 3, structure: 1, role: Scout, specials: "CASEII, SRM2/2, TAG"}
Jenner IIC: {pv: 29, size: 1, move: 18/14j, tmm: 3, damage: 3/3/0, armor: 2, structure: 2, role: Striker, specials: "CASE, SRM2/2"}
Jenner JR7-C2: {pv: 35, size: 1, move: 14/12j, tmm: 3, damage: 2/2/1, armor: 4, structure: 2, role: Missile Boat, specials: "C3S, CASE, IF1, MHQ1, JMPW1"}
Jenner JR7-D: {pv: 26, size: 1, move: 14/10j, tmm: 3, damage: 2/2/0, overheat: 1, armor: 2, structure: 3, role: Striker, specials: JMPW1}
Jenner JR7-F: {pv: 32, size: 1, move: 14/10j, tmm: 3, damage: 2/2/0, armor: 4, structure: 3, role: Striker, specials: "ENE, JMPW1"}
Jenner JR7-K: {pv: 26, size: 1, move: 14/10j, tmm: 3, damage: 2/2/0, overheat: 1, armor: 2, structure: 3, role: Striker, specials: "CASE, JMPW1"}
Jenner JR7-N: {pv: 38, size: 1, move: 14j, tmm: 3, damage: 3/3/0, armor: 4, structure: 2, role: Striker, specials: "CASEII, PRB, RCN"}
Jinggau JN-G8A: {pv: 42, size: 3, move: 10j, tmm: 2, damage: 4/5/2, armor: 6, structure: 3, role: Skirmisher}
Joust Medium Tank BE700: {pv: 35, size: 2, move: 10t, tmm: 2, damage: 4/3/2, armor: 6, structure: 2, role: Skirmisher, specials: "CASE, LPRB, RCN, SRCH, TUR(4/3/2)"}
Juliano JLN-5A: {pv: 48, size: 4, move: 8, tmm: 1, damage: 5/5/3, overheat: 4, armor: 9, structure: 4, role: Brawler, specials: "ARM, CASEII"}
Jupiter: {pv: 57, size: 4, move: 6, tmm: 1, damage: 6/6/6, overheat: 2, armor: 10, structure: 5, role: Sniper, specials: "CASE, IF1, LRM1/1/1, OVL"}
"Kage Light Battle Armor [Laser](Sqd4)": {pv: 14, size: 1, move: 8j, tmm: 1, damage: 0*/0/0, armor: 1, structure: 2, role: Scout, specials: "AM, CAR4, MEC, STL"}
"Kanazuchi Assault Battle Armor [Battle Claw](Sqd4)": {pv: 16, size: 1, move: 2f, tmm: 0, damage: 3/2/0, armor: 2, structure: 2, role: Juggernaut, specials: CAR4}
Karhu Prime: {pv: 49, size: 3, move: 10/14j, tmm: 2, damage: 2/2/2, overheat: 1, armor: 7, structure: 4, role: Skirmisher, specials: "ECM, ENE, HT1/1/1, JMPS1, MEL, OMNI, SAW"}
Karnov UR Transport: {pv: 10, size: 1, move: 22v, tmm: 4, damage: 0/0/0, armor: 1, structure: 2, specials: "ATMO, CT6, EE, ENE, SRCH", estimated: true}
Kelswa Assault Tank: {pv: 38, size: 4, move: 6t, tmm: 1, damage: 5/4/3, armor: 8, structure: 5, role: Sniper, specials: "CASE, SRCH, TUR(4/3/3)"}
Kheper KHP-7R: {pv: 36, size: 2, move: 10, tmm: 2, damage: 4/4/2, armor: 5, structure: 3, role: Brawler, specials: "CASEII, IF0*"}
King Crab KGC-000: {pv: 46, size: 4, move: 6, tmm: 1, damage: 3/3/1, overheat: 2, armor: 10, structure: 8, role: Juggernaut, specials: "AC2/2/-, CASE, IF1"}
King Crab KGC-0000: {pv: 44, size: 4, move: 6, tmm: 1, damage: 3/3/1, overheat: 2, armor: 9, structure: 8, role: Juggernaut, specials: "AC2/2/-, IF1"}
King Crab KGC-001: {pv: 48, size: 4, move: 6, tmm: 1, damage: 4/4/4, overheat: 2, armor: 10, structure: 4, role: Juggernaut, specials: "CASE, IF1"}
King Crab KGC-009: {pv: 55, size: 4, move: 6, tmm: 1, damage: 5/5/1, overheat: 1, armor: 10, structure: 8, role: Juggernaut, specials: "CASE, ECM, HT1/1/-, IF1"}
Kingfisher Prime: {pv: 54, size: 4, move: 8, tmm: 1, damage: 6/6/3, overheat: 1, armor: 9, structure: 7, role: Brawler, specials: "CASE, IF1, OMNI"}
Kinnol MBT: {pv: 36, size: 3, move: 10t, tmm: 2, damage: 3/3/2, armor: 7, structure: 4, role: Skirmisher, specials: "CASE, FLK1/1/1, IF1, SRCH, TUR(2/2/1,FLK1/1/1)"}
Kintaro KTO-18: {pv: 36, size: 2, move: 10, tmm: 2, damage: 2/3/0*, overheat: 1, armor: 6, structure: 5, role: Skirmisher, specials: "IF0*, SRM1/1"}
Kintaro KTO-19: {pv: 36, size: 2, move: 10, tmm: 2, damage: 2/3/0*, armor: 6, structure: 5, role: Skirmisher, specials: "IF0*, SNARC, SRM1/1"}
Kintaro KTO-20: {pv: 40, size: 2, move: 10, tmm: 2, damage: 4/4/0*, armor: 6, structure: 5, role: Skirmisher, specials: "IF0*, SRM2/2"}
Kodiak: {pv: 53, size: 4, move: 8, tmm: 1, damage: 7/7/1, overheat: 4, armor: 9, structure: 5, role: Brawler, specials: CASE}
Kodiak II: {pv: 68, size: 4, move: 8, tmm: 1, damage: 9/9/6, overheat: 2, armor: 10, structure: 5, role: Missile Boat, specials: "CASE, IF3"}
Komodo KIM-2: {pv: 38, size: 2, move: 10j, tmm: 2, damage: 5/5/0, armor: 4, structure: 2, role: Striker, specials: "AMS, ECM, TAG"}
Koshi (Mist Lynx) A: {pv: 18, size: 1, move: 14/12j, tmm: 3, damage: 1/0/0, armor: 2, structure: 1, role: Scout, specials: "AMS, CASE, OMNI, PRB, RCN, TAG, JMPW1"}
Koshi (Mist Lynx) Prime: {pv: 27, size: 1, move: 14/12j, tmm: 3, damage: 2/2/1, armor: 2, structure: 1, role: Scout, specials: "CASE, IF1, OMNI, PRB, RCN, JMPW1"}
Koshi (Mist Lynx) T: {pv: 34, size: 1, move: 14/12j, tmm: 3, damage: 3/3/1, armor: 2, structure: 1, role: Striker, specials: "CASE, ECM, IF1, JMPW1, OMNI, PRB, RCN"}
Koshi (Standard): {pv: 30, size: 1, move: 14/12j, tmm: 3, damage: 3/3/0, armor: 2, structure: 1, role: Striker, specials: "CASE, JMPW1, LTAG, PRB, RCN, SRM2/2"}
Kraken (Bane): {pv: 42, size: 4, move: 6, tmm: 1, damage: 3/3/3, armor: 10, structure: 5, role: Sniper, specials: CASE}
Kyudo KY2-D-01: {pv: 21, size: 2, move: 8, tmm: 1, damage: 2/2/1, armor: 3, structure: 4, role: Missile Boat, specials: IF1}
LRM Carrier: {pv: 22, size: 3, move: 6t, tmm: 1, damage: 2/3/3, armor: 2, structure: 3, role: Missile Boat, specials: "EE, IF3, LRM1/3/3, SRCH"}
Lament LMT-2R: {pv: 43, size: 3, move: 10, tmm: 2, damage: 3/4/3, overheat: 1, armor: 7, structure: 3, role: Brawler, specials: "ENE, RHS"}
Lancelot LNC25-01: {pv: 33, size: 3, move: 12, tmm: 2, damage: 3/3/1, overheat: 1, armor: 5, structure: 3, role: Skirmisher, specials: ENE}
Lao Hu LHU-2B: {pv: 38, size: 3, move: 10, tmm: 2, damage: 3/3/2, armor: 7, structure: 3, role: Skirmisher, specials: "FLK1/1/-, IF1"}
Legacy LGC-01: {pv: 48, size: 4, move: 6j, tmm: 1, damage: 4/4/3, overheat: 2, armor: 8, structure: 6, role: Juggernaut, specials: "C3I, CASE, MHQ2"}
Legionnaire LGN-2D: {pv: 39, size: 2, move: 14, tmm: 3, damage: 3/3/0, armor: 5, structure: 2, role: Striker}
Lightning Attack Hovercraft: {pv: 26, size: 1, move: 22h, tmm: 4, damage: 2/2/0, armor: 2, structure: 2, role: Striker, specials: "ENE, SRCH"}
Lightray LGH-4W: {pv: 44, size: 2, move: 14, tmm: 3, damage: 3/3/0, armor: 6, structure: 3, role: Skirmisher, specials: ENE}
Linebacker A: {pv: 44, size: 3, move: 12, tmm: 2, damage: 4/4/4, overheat: 1, armor: 6, structure: 4, role: Sniper, specials: "CASE, IF1, OMNI"}
Linebacker Prime: {pv: 44, size: 3, move: 12, tmm: 2, damage: 4/4/4, overheat: 1, armor: 6, structure: 4, role: Skirmisher, specials: "CASE, IF0*, OMNI, REAR1/1/-"}
Locust IIC: {pv: 42, size: 1, move: 16, tmm: 3, damage: 5/5/0, armor: 3, structure: 2, role: Striker, specials: ENE}
Locust IIC 4: {pv: 26, size: 1, move: 16, tmm: 3, damage: 5/1/0, armor: 3, structure: 2, role: Scout, specials: ENE}
Locust LCT-1E: {pv: 19, size: 1, move: 16, tmm: 3, damage: 2/1/0, armor: 2, structure: 2, role: Scout, specials: ENE}
Locust LCT-1M: {pv: 21, size: 1, move: 16, tmm: 3, damage: 1/2/1, armor: 1, structure: 2, role: Missile Boat, specials: IF1}
Locust LCT-1S: {pv: 18, size: 1, move: 16, tmm: 3, damage: 1/1/0, armor: 2, structure: 2, role: Scout}
Locust LCT-1V: {pv: 18, size: 1, move: 16, tmm: 3, damage: 1/1/0, armor: 2, structure: 2, role: Scout}
Locust LCT-1Vb: {pv: 23, size: 1, move: 16, tmm: 3, damage: 3/2/0, armor: 2, structure: 1, role: Striker, specials: ENE}
Locust LCT-3D: {pv: 16, size: 1, move: 16, tmm: 3, damage: 0*/1/1, armor: 1, structure: 2, role: Missile Boat, specials: "CASE, IF1"}
Locust LCT-3M: {pv: 20, size: 1, move: 16, tmm: 3, damage: 2/1/0, armor: 2, structure: 2, role: Scout, specials: "AMS, CASE"}
Locust LCT-3S: {pv: 20, size: 1, move: 16, tmm: 3, damage: 2/2/0, armor: 1, structure: 2, role: Striker, specials: CASE}
Locust LCT-3V: {pv: 19, size: 1, move: 16, tmm: 3, damage: 2/1/0, armor: 2, structure: 2, role: Scout}
Locust LCT-5M: {pv: 26, size: 1, move: 24, tmm: 4, damage: 2/2/0, armor: 2, structure: 1, role: Striker, specials: ENE}
Locust LCT-6M: {pv: 31, size: 1, move: 36, tmm: 5, damage: 2/2/0, armor: 2, structure: 1, role: Striker, specials: ENE}
Locust LCT-7S: {pv: 21, size: 1, move: 24, tmm: 4, damage: 2/1/0, armor: 2, structure: 1, role: Scout, specials: CASE}
Locust LCT-7V: {pv: 25, size: 1, move: 20, tmm: 4, damage: 2/2/0, armor: 2, structure: 1, role: Scout}
Loki (Hellbringer) A: {pv: 43, size: 3, move: 10, tmm: 2, damage: 4/4/4, overheat: 1, armor: 4, structure: 4, role: Striker, specials: "CASE, IF1, OMNI, PRB, RCN, SNARC"}
Loki (Hellbringer) B: {pv: 35, size: 3, move: 10, tmm: 2, damage: 4/4/2, armor: 4, structure: 4, role: Striker, specials: "CASE, FLK0*/0*/0*, OMNI"}
Loki (Hellbringer) Prime: {pv: 45, size: 3, move: 10, tmm: 2, damage: 4/4/4, overheat: 3, armor: 4, structure: 4, role: Striker, specials: "AMS, CASE, ECM, OMNI, PRB, RCN"}
Loki (Hellbringer) T: {pv: 44, size: 3, move: 10, tmm: 2, damage: 5/5/4, overheat: 2, armor: 4, structure: 4, role: Sniper, specials: "AMS, CASEII, OMNI"}
Loki Mk II (Hel) (Prime): {pv: 42, size: 3, move: 8, tmm: 1, damage: 5/6/5, armor: 6, structure: 4, role: Sniper, specials: "CASE, OMNI"}
Longbow LGB-0W: {pv: 36, size: 4, move: 8, tmm: 1, damage: 2/3/3, armor: 5, structure: 7, role: Missile Boat, specials: "IF3, LRM1/3/3"}
Longbow LGB-12C: {pv: 50, size: 4, move: 6, tmm: 1, damage: 4/6/6, overheat: 1, armor: 7, structure: 4, role: Missile Boat, specials: "CASE, IF4"}
Longbow LGB-14C: {pv: 40, size: 4, move: 6, tmm: 1, damage: 4/3/3, overheat: 3, armor: 7, structure: 4, role: Missile Boat, specials: "CASE, IF2, LRM-/1/2, SRM3/1"}
Longbow LGB-7Q: {pv: 45, size: 4, move: 6, tmm: 1, damage: 3/4/3, armor: 8, structure: 7, role: Missile Boat, specials: "IF3, LRM2/3/3"}
Longbow LGB-7V: {pv: 49, size: 4, move: 6, tmm: 1, damage: 4/5/4, overheat: 3, armor: 9, structure: 4, role: Missile Boat, specials: "CASE, IF2"}
"Longinus Battle Armor [Laser](Sqd4)": {pv: 15, size: 1, move: 6j, tmm: 1, damage: 2/0*/0, armor: 1, structure: 2, role: Ambusher, specials: "AM, CAR4, MEC"}
Lu Wei Bing LN-4B: {pv: 44, size: 4, move: 8j, tmm: 1, damage: 3/3/2, armor: 9, structure: 5, role: Brawler, specials: "AECM, ARM, CASEII, FLK1/1/-, IF0*"}
Lumberjack LM4/P: {pv: 19, size: 3, move: 6, tmm: 1, damage: 0*/1/1, armor: 4, structure: 6, role: Missile Boat, specials: "BFC, CT5, EE, IF1, MEL, SAW"}
Lynx LNX-9Q: {pv: 38, size: 2, move: 10j, tmm: 2, damage: 4/4/1, armor: 6, structure: 3, role: Skirmisher, specials: ENE}
MASH Truck: {pv: 6, size: 1, move: 10w, tmm: 2, damage: 1/0/0, armor: 2, structure: 1, specials: "ENE, MASH5, SRCH, TUR(1/-/-)"}
Mackie MSK-6S: {pv: 36, size: 4, move: 6, tmm: 1, damage: 2/3/1, armor: 7, structure: 8, role: Juggernaut}
Mackie MSK-9H: {pv: 51, size: 4, move: 6, tmm: 1, damage: 3/4/2, overheat: 1, armor: 10, structure: 8, role: Juggernaut, specials: "AC1/1/-, CASE, PRB, RCN"}
Mad Cat (Timber Wolf) A: {pv: 59, size: 3, move: 10, tmm: 2, damage: 7/7/3, overheat: 1, armor: 8, structure: 4, role: Skirmisher, specials: "CASE, OMNI"}
Mad Cat (Timber Wolf) B: {pv: 48, size: 3, move: 10, tmm: 2, damage: 4/4/4, armor: 8, structure: 4, role: Sniper, specials: "CASE, IF1, OMNI"}
Mad Cat (Timber Wolf) C: {pv: 50, size: 3, move: 10, tmm: 2, damage: 4/4/4, overheat: 1, armor: 8, structure: 4, role: Sniper, specials: "AMS, CASE, IF1, LRM1/1/1, OMNI, OVL"}
Mad Cat (Timber Wolf) D: {pv: 51, size: 3, move: 10, tmm: 2, damage: 5/5/3, overheat: 1, armor: 8, structure: 4, role: Skirmisher, specials: "CASE, OMNI, REAR2/2/-"}
Mad Cat (Timber Wolf) Prime: {pv: 54, size: 3, move: 10, tmm: 2, damage: 5/5/4, overheat: 1, armor: 8, structure: 4, role: Brawler, specials: "CASE, IF2, LRM1/1/2, OMNI"}
Mad Cat (Timber Wolf) S: {pv: 54, size: 3, move: 10j, tmm: 2, damage: 6/6/2, overheat: 1, armor: 8, structure: 4, role: Skirmisher, specials: "CASE, OMNI, SRM3/3"}
Mad Cat (Timber Wolf) T: {pv: 62, size: 3, move: 10, tmm: 2, damage: 7/7/4, overheat: 2, armor: 8, structure: 4, role: Missile Boat, specials: "CASE, IF2, OMNI"}
Mad Cat Mk II: {pv: 54, size: 4, move: 8/6j, tmm: 1, damage: 7/7/5, armor: 8, structure: 5, role: Brawler, specials: "CASE, IF1, LRM1/1/1"}
Mad Cat Mk IV (Savage Wolf) (Prime): {pv: 52, size: 3, move: 10, tmm: 2, damage: 5/5/3, armor: 9, structure: 3, role: Skirmisher, specials: "ARM, CASE, CR, OMNI, REAR2/2/-"}
Maelstrom MTR-5K: {pv: 44, size: 3, move: 10, tmm: 2, damage: 4/4/2, armor: 8, structure: 3, role: Skirmisher, specials: "ENE, TAG"}
Main Gauche Light Support Tank: {pv: 13, size: 1, move: 8t, tmm: 1, damage: 1/1/1, armor: 3, structure: 2, role: Sniper, specials: SRCH}
Malak C-MK-O Invictus: {pv: 31, size: 1, move: 14, tmm: 3, damage: 2/2/1, armor: 3, structure: 2, role: Striker, specials: "C3I, CASE, MEL, MHQ2, OMNI, SAW"}
Malice MAL-XT: {pv: 43, size: 4, move: 8, tmm: 1, damage: 3/4/2, armor: 10, structure: 4, role: Juggernaut, specials: FLK1/1/1}
Man O' War (Gargoyle) A: {pv: 47, size: 4, move: 10, tmm: 2, damage: 4/4/3, overheat: 3, armor: 7, structure: 4, role: Skirmisher, specials: "ENE, OMNI, OVL"}
Man O' War (Gargoyle) C: {pv: 46, size: 4, move: 10, tmm: 2, damage: 5/5/0, overheat: 2, armor: 7, structure: 4, role: Skirmisher, specials: "CASE, OMNI"}
Man O' War (Gargoyle) Prime: {pv: 38, size: 4, move: 10, tmm: 2, damage: 3/3/1, armor: 7, structure: 4, role: Skirmisher, specials: "CASE, FLK0*/1/1, OMNI, SRM2/2"}
Man O' War (Gargoyle) T: {pv: 45, size: 4, move: 10, tmm: 2, damage: 5/5/0, armor: 7, structure: 4, role: Skirmisher, specials: "AC2/2/-, CASE, OMNI"}
Manteuffel Attack Tank Prime: {pv: 42, size: 3, move: 10t, tmm: 2, damage: 4/4/0, armor: 7, structure: 4, role: Skirmisher, specials: "C3S, CASE, ECM, MHQ1, OMNI, SRCH, TUR(4/4/-)"}
Manticore Heavy Tank: {pv: 28, size: 3, move: 8t, tmm: 1, damage: 3/3/2, armor: 6, structure: 3, role: Brawler, specials: "IF1, SRCH, TUR(2/3/2,IF1)"}
Manticore Heavy Tank (3055 Upgrade): {pv: 29, size: 3, move: 8t, tmm: 1, damage: 3/4/1, armor: 6, structure: 3, role: Brawler, specials: "IF1, SRCH, TUR(3/3/1,IF1)"}
Manticore II Heavy Tank: {pv: 31, size: 3, move: 8t, tmm: 1, damage: 3/3/3, armor: 6, structure: 4, role: Brawler, specials: "AMP, IF1, SRCH, LRM1/1/1, TUR(3/3/3,IF1,LRM1/1/1)"}
Marauder Battle Armor (Sqd4): {pv: 16, size: 1, move: 2f, tmm: 0, damage: 3/3/0, armor: 1, structure: 2, role: Ambusher, specials: "CAR4, LTAG, XMEC"}
Marauder II MAD-4A: {pv: 47, size: 4, move: 6j, tmm: 1, damage: 3/4/2, armor: 10, structure: 8, role: Juggernaut, specials: ENE}
Marauder II MAD-4S: {pv: 47, size: 4, move: 6j, tmm: 1, damage: 4/4/3, overheat: 1, armor: 10, structure: 5, role: Juggernaut}
Marauder II MAD-5A: {pv: 43, size: 4, move: 6j, tmm: 1, damage: 3/3/3, overheat: 1, armor: 10, structure: 4, role: Sniper, specials: FLK1/1/1}
Marauder II MAD-6A: {pv: 48, size: 4, move: 6j, tmm: 1, damage: 4/4/4, overheat: 1, armor: 10, structure: 5, role: Sniper, specials: CASE}
Marauder IIC: {pv: 51, size: 4, move: 8, tmm: 1, damage: 6/6/5, overheat: 3, armor: 7, structure: 7, role: Brawler, specials: ENE}
Marauder IIC 10: {pv: 52, size: 4, move: 8/12j, tmm: 1, damage: 6/6/4, overheat: 1, armor: 7, structure: 5, role: Skirmisher, specials: "ENE, JMPS1"}
Marauder MAD-11D: {pv: 41, size: 3, move: 8, tmm: 1, damage: 5/5/4, overheat: 1, armor: 7, structure: 3, role: Sniper, specials: "CASEII, FLK1/1/1"}
Marauder MAD-1R: {pv: 37, size: 3, move: 8, tmm: 1, damage: 2/3/3, overheat: 1, armor: 7, structure: 6, role: Sniper, specials: CASE}
Marauder MAD-3D: {pv: 35, size: 3, move: 8, tmm: 1, damage: 3/3/2, overheat: 1, armor: 6, structure: 6, role: Brawler, specials: ENE}
Marauder MAD-3L: {pv: 35, size: 3, move: 8, tmm: 1, damage: 3/3/2, overheat: 1, armor: 6, structure: 6, role: Brawler}
Marauder MAD-3M: {pv: 34, size: 3, move: 8, tmm: 1, damage: 3/3/1, overheat: 1, armor: 6, structure: 6, role: Brawler}
Marauder MAD-3R: {pv: 35, size: 3, move: 8, tmm: 1, damage: 2/3/3, overheat: 1, armor: 6, structure: 6, role: Sniper}
Marauder MAD-5D: {pv: 37, size: 3, move: 8j, tmm: 1, damage: 4/4/2, overheat: 1, armor: 7, structure: 3, role: Skirmisher, specials: CASE}
Marauder MAD-5L: {pv: 42, size: 3, move: 8, tmm: 1, damage: 3/3/2, overheat: 1, armor: 7, structure: 6, role: Sniper, specials: "ECM, ENE, OVL, STL, TSM"}
Marauder MAD-5M: {pv: 33, size: 3, move: 8j, tmm: 1, damage: 4/4/1, armor: 6, structure: 3, role: Skirmisher, specials: "CASE, FLK1/1/1"}
Marauder MAD-5S: {pv: 36, size: 3, move: 8, tmm: 1, damage: 4/4/4, overheat: 1, armor: 6, structure: 3, role: Sniper, specials: CASE}
Marauder MAD-7D: {pv: 38, size: 3, move: 8, tmm: 1, damage: 4/4/2, overheat: 1, armor: 7, structure: 3, role: Brawler, specials: "CASE, ECM"}
Marauder MAD-7R: {pv: 38, size: 3, move: 8, tmm: 1, damage: 3/4/3, overheat: 1, armor: 7, structure: 3, role: Sniper, specials: "CASEII, ECM"}
Marauder MAD-9M: {pv: 40, size: 3, move: 8, tmm: 1, damage: 4/4/2, overheat: 2, armor: 7, structure: 3, role: Brawler, specials: "ECM, OVL, TAG"}
Marksman MBT M1: {pv: 40, size: 4, move: 6t, tmm: 1, damage: 6/6/2, armor: 7, structure: 5, role: Juggernaut, specials: "SRCH, SRM1/1, TUR(6/6/2,SRM1/1)"}
Mars Assault Vehicle: {pv: 56, size: 4, move: 4t, tmm: 0, damage: 9/9/6, armor: 7, structure: 5, role: Missile Boat, specials: "CASE, ECM, FLK1/1/1, IF3, SRCH, TUR(3/3/3)"}
Marshal MHL-X1: {pv: 31, size: 2, move: 8j, tmm: 1, damage: 3/3/0*, armor: 6, structure: 5, role: Skirmisher, specials: IF0*}
Masakari (Warhawk) A: {pv: 49, size: 4, move: 8, tmm: 1, damage: 5/5/4, armor: 9, structure: 5, role: Sniper, specials: "CASE, FLK1/1/1, IF1, OMNI"}
Masakari (Warhawk) B: {pv: 52, size: 4, move: 8, tmm: 1, damage: 6/7/2, armor: 9, structure: 5, role: Brawler, specials: "CASE, OMNI, SNARC, SRM2/2"}
Masakari (Warhawk) C: {pv: 53, size: 4, move: 8, tmm: 1, damage: 6/6/6, armor: 9, structure: 5, role: Sniper, specials: "ENE, OMNI"}
Masakari (Warhawk) Prime: {pv: 52, size: 4, move: 8, tmm: 1, damage: 5/5/5, overheat: 3, armor: 9, structure: 5, role: Sniper, specials: "CASE, IF0*, OMNI, OVL"}
Masakari (Warhawk) T: {pv: 50, size: 4, move: 8, tmm: 1, damage: 5/5/4, overheat: 1, armor: 9, structure: 5, role: Brawler, specials: "ENE, HT1/1/-, OMNI"}
Mastodon Prime: {pv: 64, size: 4, move: 6, tmm: 1, damage: 7/7/7, armor: 10, structure: 10, role: Sniper, specials: "CASEII, OMNI"}
Mauler MAL-1R: {pv: 37, size: 4, move: 6, tmm: 1, damage: 2/3/3, overheat: 2, armor: 7, structure: 4, role: Sniper, specials: "CASE, IF1, LRM1/1/1, OVL"}
Maxim Heavy Hover Transport: {pv: 29, size: 2, move: 16h, tmm: 3, damage: 3/2/1, armor: 3, structure: 3, role: Striker, specials: "EE, IF1, IT3, SRCH, SRM1/1, TUR(2/1/-)"}
Maxim Heavy Hover Transport (3052 Upgrade): {pv: 37, size: 2, move: 16h, tmm: 3, damage: 3/3/1, armor: 4, structure: 3, role: Striker, specials: "EE, IF1, IT3, SRCH, TAG, TUR(2/1/-,TAG)"}
Maxim Mk II Transport: {pv: 25, size: 2, move: 16h, tmm: 3, damage: 1/1/0*, armor: 4, structure: 3, role: Striker, specials: "CASE, IF0*, IT16, SRCH, TUR(1/1/0*,IF0*)"}
Men Shen MS1-O: {pv: 55, size: 2, move: 16, tmm: 3, damage: 4/4/1, armor: 6, structure: 3, role: Striker, specials: "IF1, OMNI, PRB, RCN"}
Mercury MCY-99: {pv: 22, size: 1, move: 20, tmm: 4, damage: 2/1/0, armor: 2, structure: 2, role: Scout, specials: ENE}
Merkava Heavy Tank Mk VIII: {pv: 25, size: 3, move: 8t, tmm: 1, damage: 2/2/2, armor: 5, structure: 4, role: Missile Boat, specials: "IF1, SRCH, TUR(2/2/2,IF1)"}
Merlin MLN-1A: {pv: 31, size: 3, move: 8j, tmm: 1, damage: 2/2/2, overheat: 1, armor: 6, structure: 5, role: Brawler, specials: IF0*}
Minion Advanced Tactical Vehicle: {pv: 25, size: 1, move: 18h, tmm: 3, damage: 2/2/0, armor: 3, structure: 1, role: Striker, specials: "C3S, ENE, MHQ1, SRCH"}
Mjolnir MLR-B2: {pv: 18, size: 1, move: 12j, tmm: 2, damage: 1/1/0, armor: 3, structure: 2, role: Scout, specials: "ENE, MEL, TSM"}
Mobile Headquarters: {pv: 21, size: 1, move: 12w, tmm: 2, damage: 1/1/0, armor: 3, structure: 2, specials: "CT0.5, ENE, MHQ7, RCN, SRCH, TUR(1/1/-)"}
Mobile Long Tom Artillery LT-MOB-25: {pv: 37, size: 2, move: 4t, tmm: 0, damage: 1/0/0, armor: 2, structure: 3, role: Missile Boat, specials: "ARTLT-1, EE, HTC, MHQ2, SRCH"}
Moltke MBT M1: {pv: 32, size: 3, move: 8t, tmm: 1, damage: 2/3/3, armor: 8, structure: 4, role: Sniper, specials: "SRCH, TUR(2/3/3)"}
Mongoose MON-66: {pv: 30, size: 1, move: 16, tmm: 3, damage: 2/2/0, armor: 3, structure: 2, role: Scout, specials: "ENE, PRB, RCN"}
Mongrel MGL-T1: {pv: 48, size: 2, move: 14, tmm: 3, damage: 3/3/1, armor: 6, structure: 3, role: Striker, specials: "CASE, MEL, RCA, SAW"}
Morrigan: {pv: 40, size: 1, move: 16, tmm: 3, damage: 4/3/1, armor: 4, structure: 2, role: Striker, specials: "CASE, PRB, RCN"}
Morrigu Fire Support Vehicle: {pv: 42, size: 4, move: 6t, tmm: 1, damage: 5/5/4, armor: 7, structure: 4, role: Missile Boat, specials: "CASE, ECM, IF2, LRM2/2/2, SRCH, TUR(4/4/4,LRM2/2/2,IF2)"}
Musketeer Hover Tank: {pv: 34, size: 2, move: 14h, tmm: 3, damage: 3/3/0, armor: 4, structure: 3, role: Striker, specials: "CASE, EE, SRCH, TAG, TUR(3/3/-)"}
Myrmidon Medium Tank: {pv: 23, size: 2, move: 10t, tmm: 2, damage: 2/2/1, armor: 5, structure: 2, role: Skirmisher, specials: "SRCH, TUR(2/2/1)"}
Naginata NG-C3A: {pv: 58, size: 4, move: 6, tmm: 1, damage: 3/5/5, armor: 8, structure: 8, role: Missile Boat, specials: "C3M, CASE, IF3, MHQ5, TAG"}
Narukami Heavy Tank NK-1C: {pv: 41, size: 4, move: 6t, tmm: 1, damage: 3/4/4, armor: 9, structure: 5, role: Sniper, specials: "AMS, CASE, CR, SRCH, TUR(3/4/4,AMS)"}
Neanderthal NTL-AG: {pv: 39, size: 4, move: 10, tmm: 2, damage: 2/2/0, armor: 8, structure: 4, role: Juggernaut, specials: "ECM, MEL, TSM"}
Nexus NXS1-A: {pv: 22, size: 1, move: 14/8j, tmm: 3, damage: 3/2/0, armor: 1, structure: 2, role: Striker, specials: "AMS, JMPW2"}
Night Gyr A: {pv: 45, size: 3, move: 8j, tmm: 1, damage: 6/6/2, overheat: 2, armor: 7, structure: 4, role: Skirmisher, specials: "CASE, OMNI"}
Night Gyr Prime: {pv: 47, size: 3, move: 8j, tmm: 1, damage: 6/6/5, overheat: 1, armor: 7, structure: 4, role: Skirmisher, specials: "CASE, OMNI"}
Night Stalker NSR-K3: {pv: 40, size: 2, move: 16, tmm: 3, damage: 3/3/0, armor: 4, structure: 2, role: Scout, specials: "MEL, PRB, RCN, TAG"}
Nightsky NGS-4S: {pv: 30, size: 2, move: 12j, tmm: 2, damage: 3/3/0, armor: 5, structure: 2, role: Striker, specials: "ENE, MEL"}
Nightstar NSR-9J: {pv: 51, size: 4, move: 6, tmm: 1, damage: 6/6/4, armor: 10, structure: 4, role: Juggernaut}
Ninja-To NJT-2: {pv: 39, size: 3, move: 12, tmm: 2, damage: 3/3/2, overheat: 1, armor: 6, structure: 3, role: Skirmisher, specials: "C3S, CASE, MHQ1"}
No-Dachi NDA-1K: {pv: 37, size: 3, move: 10, tmm: 2, damage: 3/3/1, overheat: 2, armor: 6, structure: 3, role: Brawler, specials: "MEL, TSM"}
Nobori-nin (Huntsman) Prime: {pv: 42, size: 2, move: 10j, tmm: 2, damage: 3/3/2, overheat: 3, armor: 6, structure: 3, role: Skirmisher, specials: "AMS, CASE, IF1, OMNI, PRB, RCN, TAG"}
Nova Cat A: {pv: 43, size: 3, move: 8j, tmm: 1, damage: 5/5/5, armor: 7, structure: 4, role: Sniper, specials: "ENE, OMNI"}
Nova Cat Prime: {pv: 44, size: 3, move: 8, tmm: 1, damage: 5/5/5, overheat: 1, armor: 7, structure: 4, role: Sniper, specials: "ENE, OMNI, OVL"}
Nyx NX-80: {pv: 38, size: 1, move: 20, tmm: 4, damage: 3/3/0, armor: 3, structure: 1, role: Striker, specials: "PRB, RCN"}
Ocelot: {pv: 30, size: 1, move: 12j, tmm: 2, damage: 3/3/0, armor: 4, structure: 2, role: Striker, specials: "ENE, LPRB, RCN"}
Omen: {pv: 55, size: 4, move: 6j, tmm: 1, damage: 8/7/3, armor: 9, structure: 5, role: Juggernaut, specials: "AMS, CASE, FLK1/1/1"}
Ontos Heavy Tank: {pv: 31, size: 4, move: 6t, tmm: 1, damage: 5/5/1, armor: 4, structure: 5, role: Juggernaut, specials: "EE, IF1, SRCH, TUR(5/5/1,IF1)"}
Ontos Heavy Tank (3053 Upgrade): {pv: 42, size: 4, move: 6t, tmm: 1, damage: 7/7/2, armor: 6, structure: 5, role: Juggernaut, specials: "CASE, IF1, SRCH, TUR(7/7/2,IF1)"}
Orion IIC: {pv: 46, size: 3, move: 8, tmm: 1, damage: 4/4/4, overheat: 2, armor: 8, structure: 6, role: Sniper, specials: "CASE, IF1, OVL"}
Orion ON1-K: {pv: 39, size: 3, move: 8, tmm: 1, damage: 3/3/1, overheat: 1, armor: 8, structure: 6, role: Brawler, specials: IF1}
Orion ON1-M: {pv: 36, size: 3, move: 8, tmm: 1, damage: 3/4/2, armor: 7, structure: 3, role: Brawler, specials: "CASE, FLK1/1/1, IF1, LRM1/1/1, SNARC"}
Orion ON1-V: {pv: 35, size: 3, move: 8, tmm: 1, damage: 3/3/1, overheat: 2, armor: 6, structure: 6, role: Brawler, specials: IF1}
Orion ON2-M: {pv: 43, size: 3, move: 8, tmm: 1, damage: 4/5/3, armor: 7, structure: 6, role: Brawler, specials: "CASE, IF1"}
Orion ON3-M: {pv: 37, size: 3, move: 8, tmm: 1, damage: 3/4/3, armor: 7, structure: 3, role: Sniper, specials: "CASEII, IF1, TAG"}
Oro Heavy Tank: {pv: 26, size: 3, move: 8t, tmm: 1, damage: 4/4/2, armor: 4, structure: 3, role: Brawler, specials: "CASE, FLK1/1/-, SRCH, TUR(3/3/2,FLK1/1/-)"}
Orochi OR-2I: {pv: 47, size: 4, move: 8, tmm: 1, damage: 4/5/3, armor: 9, structure: 4, role: Missile Boat, specials: IF3}
Osiris OSR-3D: {pv: 32, size: 1, move: 16/8j, tmm: 3, damage: 3/3/0, overheat: 1, armor: 3, structure: 1, role: Striker, specials: JMPW2}
Osprey OSP-26: {pv: 37, size: 2, move: 8j, tmm: 1, damage: 4/4/2, armor: 6, structure: 3, role: Skirmisher, specials: "CASE, IF0*, PRB, RCN"}
Ostroc OSR-2C: {pv: 34, size: 3, move: 10, tmm: 2, damage: 3/3/0, overheat: 1, armor: 5, structure: 5, role: Skirmisher}
Ostroc OSR-3C: {pv: 30, size: 3, move: 10, tmm: 2, damage: 2/2/0, overheat: 1, armor: 5, structure: 5, role: Skirmisher, specials: ENE}
Ostroc OSR-5C: {pv: 37, size: 3, move: 12/10j, tmm: 2, damage: 3/3/2, overheat: 1, armor: 6, structure: 3, role: Skirmisher, specials: ENE}
Ostscout OTT-7J: {pv: 21, size: 1, move: 16j, tmm: 3, damage: 1/1/0, armor: 2, structure: 3, role: Scout, specials: ENE}
Ostscout OTT-8J: {pv: 33, size: 1, move: 16j, tmm: 3, damage: 1/1/0, armor: 4, structure: 2, role: Scout, specials: "AECM, BH, ENE, RCN"}
Ostsol OTL-4D: {pv: 33, size: 3, move: 10, tmm: 2, damage: 3/3/0, armor: 5, structure: 5, role: Skirmisher, specials: "ENE, REAR1/1/-"}
Ostsol OTL-5M: {pv: 35, size: 3, move: 10, tmm: 2, damage: 4/4/0, armor: 5, structure: 3, role: Skirmisher, specials: "AMS, REAR1/1/-"}
Ostsol OTL-8E: {pv: 36, size: 3, move: 10, tmm: 2, damage: 3/3/0, overheat: 1, armor: 7, structure: 3, role: Skirmisher, specials: "ENE, REAR1/1/-"}
Ostwar OWR-2M: {pv: 34, size: 3, move: 6, tmm: 1, damage: 3/3/2, overheat: 1, armor: 6, structure: 5, role: Juggernaut, specials: IF1}
Owens OW-1: {pv: 38, size: 1, move: 16, tmm: 3, damage: 2/2/1, armor: 4, structure: 2, role: Missile Boat, specials: "C3S, IF1, MHQ1, OMNI, PRB, RCN, TAG"}
Pack Hunter: {pv: 27, size: 1, move: 14j, tmm: 3, damage: 2/2/2, armor: 2, structure: 3, role: Striker, specials: ENE}
Packrat LRPV PKR-T5: {pv: 14, size: 1, move: 14w, tmm: 3, damage: 1/1/0, armor: 2, structure: 1, role: Scout, specials: "IT1, REAR0*/-/-, SRCH"}
Panther PNT-10K: {pv: 19, size: 1, move: 8j, tmm: 1, damage: 2/2/1, armor: 3, structure: 3, role: Brawler, specials: CASE}
Panther PNT-12A: {pv: 24, size: 1, move: 8j, tmm: 1, damage: 3/3/1, armor: 4, structure: 3, role: Brawler, specials: CASE}
Panther PNT-13K: {pv: 25, size: 1, move: 10/16j, tmm: 2, damage: 2/2/0, armor: 3, structure: 2, role: Striker, specials: JMPS1}
Panther PNT-14R: {pv: 25, size: 1, move: 10/8j, tmm: 2, damage: 2/2/1, armor: 4, structure: 3, role: Brawler, specials: "BRA, CASEII, JMPW1"}
Panther PNT-9R: {pv: 19, size: 1, move: 8j, tmm: 1, damage: 2/2/1, armor: 3, structure: 3, role: Brawler}
Partisan Heavy Tank: {pv: 19, size: 4, move: 6t, tmm: 1, damage: 2/2/2, armor: 3, structure: 4, role: Sniper, specials: "AC2/2/2, EE, SRCH, TUR(2/2/2,AC2/2/2)"}
Patriot PKM-2C: {pv: 42, size: 3, move: 8, tmm: 1, damage: 1/2/2, armor: 6, structure: 3, role: Missile Boat, specials: "AMS, ARTAIS-1, CASE, ECM, TAG"}
Patton Tank: {pv: 28, size: 3, move: 8t, tmm: 1, damage: 2/2/0*, armor: 8, structure: 4, role: Brawler, specials: "AC1/1/-, SRCH, TUR(2/2/0*,AC1/1/-)"}
Peacekeeper PKP-1A: {pv: 47, size: 4, move: 8/6j, tmm: 1, damage: 3/3/2, overheat: 2, armor: 10, structure: 4, role: Sniper, specials: "C3S, CASE, MHQ1, OVL, TSM"}
Pegasus Scout Hover Tank: {pv: 25, size: 1, move: 16h, tmm: 3, damage: 2/2/0, armor: 3, structure: 2, role: Striker, specials: "EE, SRCH, SRM1/1, TUR(2/2/-,SRM1/1)"}
Pegasus Scout Hover Tank (3058 Upgrade): {pv: 30, size: 1, move: 18h, tmm: 3, damage: 2/2/0, armor: 3, structure: 2, role: Striker, specials: "ECM, PRB, RCN, SRCH, SRM1/1, TAG, TUR(2/2,SRM1/1)"}
Pendragon PDG-1R: {pv: 45, size: 4, move: 8, tmm: 1, damage: 2/3/3, overheat: 2, armor: 10, structure: 2, role: Missile Boat, specials: "C3S, CASEII, IF2, MHQ1"}
Penetrator PTR-4D: {pv: 39, size: 3, move: 8j, tmm: 1, damage: 3/3/2, overheat: 3, armor: 7, structure: 6, role: Skirmisher, specials: AMS}
Penthesilea PEN-2H: {pv: 38, size: 3, move: 8/6j, tmm: 1, damage: 3/3/3, overheat: 1, armor: 7, structure: 6, role: Brawler, specials: "CASE, FLK1/1/1"}
Peregrine (Horned Owl): {pv: 28, size: 1, move: 12j, tmm: 2, damage: 3/3/2, armor: 3, structure: 3, role: Striker, specials: ENE}
Perseus P1: {pv: 40, size: 3, move: 8, tmm: 1, damage: 4/4/4, overheat: 3, armor: 7, structure: 3, role: Brawler, specials: "CASE, IF1, OMNI"}
Phoenix Hawk IIC: {pv: 41, size: 4, move: 10j, tmm: 2, damage: 4/3/3, armor: 7, structure: 4, role: Sniper, specials: CASE}
Phoenix Hawk L 'Fenikkusu Taka' PXH-11K: {pv: 23, size: 1, move: 12j, tmm: 2, damage: 2/1/0*, armor: 3, structure: 2, role: Scout, specials: "CASE, IF0*, TSEMP1"}
Phoenix Hawk PXH-1: {pv: 26, size: 2, move: 12j, tmm: 2, damage: 2/2/0, armor: 4, structure: 4, role: Skirmisher}
Phoenix Hawk PXH-1D: {pv: 26, size: 2, move: 12j, tmm: 2, damage: 2/2/0, armor: 4, structure: 4, role: Skirmisher, specials: ENE}
Phoenix Hawk PXH-1K: {pv: 29, size: 2, move: 12, tmm: 2, damage: 3/2/0, armor: 5, structure: 4, role: Skirmisher, specials: ENE}
Phoenix Hawk PXH-2: {pv: 30, size: 2, move: 12j, tmm: 2, damage: 2/2/0, armor: 5, structure: 4, role: Striker, specials: "ECM, ENE"}
Phoenix Hawk PXH-3D: {pv: 30, size: 2, move: 12j, tmm: 2, damage: 3/3/2, armor: 4, structure: 2, role: Striker, specials: AMS}
Phoenix Hawk PXH-3K: {pv: 32, size: 2, move: 12j, tmm: 2, damage: 3/3/2, armor: 5, structure: 2, role: Striker, specials: ENE}
Phoenix Hawk PXH-3M: {pv: 27, size: 2, move: 12j, tmm: 2, damage: 2/2/2, overheat: 1, armor: 4, structure: 2, role: Striker, specials: "AMS, CASE"}
Phoenix Hawk PXH-3S: {pv: 37, size: 2, move: 16/12j, tmm: 3, damage: 3/2/0, armor: 5, structure: 2, role: Striker, specials: "AMS, CASE, JMPW1"}
Phoenix Hawk PXH-4L: {pv: 35, size: 2, move: 12j, tmm: 2, damage: 2/2/1, armor: 4, structure: 4, role: Striker, specials: "ECM, STL"}
Phoenix Hawk PXH-7K: {pv: 35, size: 2, move: 12/18j, tmm: 2, damage: 2/2/0, armor: 5, structure: 2, role: Striker, specials: "C3S, ENE, JMPS1, MHQ1"}
Phoenix Hawk PXH-9: {pv: 37, size: 2, move: 12/16j, tmm: 2, damage: 3/3/0, armor: 5, structure: 2, role: Striker, specials: "CASEII, JMPS1"}
Phoenix PX-1R: {pv: 21, size: 2, move: 8j, tmm: 1, damage: 1/1/1, overheat: 1, armor: 4, structure: 4, role: Brawler}
Pike Support Vehicle: {pv: 18, size: 3, move: 6t, tmm: 1, damage: 1/1/1, armor: 5, structure: 3, role: Sniper, specials: "EE, SRCH, TUR(0*/1/1)"}
Pillager PLG-3Z: {pv: 51, size: 4, move: 6j, tmm: 1, damage: 6/6/3, armor: 10, structure: 4, role: Juggernaut}
Piranha: {pv: 25, size: 1, move: 18, tmm: 3, damage: 5/2/0, armor: 2, structure: 1, role: Striker, specials: CASE}
Pixiu Heavy Tank: {pv: 40, size: 3, move: 10t, tmm: 2, damage: 2/2/2, armor: 6, structure: 4, role: Sniper, specials: "ECM, IF1, SRCH, STL, TUR(2/2/2,IF1)"}
Plainsman Medium Hovertank: {pv: 25, size: 1, move: 18h, tmm: 3, damage: 2/2/0, armor: 3, structure: 2, role: Striker, specials: "EE, SRCH, SRM2/2, TUR(2/2/-,SRM2/2)"}
Po Heavy Tank: {pv: 20, size: 3, move: 8t, tmm: 1, damage: 2/1/0, armor: 6, structure: 3, role: Brawler, specials: "AC1/1/-, EE, SRCH, TUR(2/1/-,AC1/1/-)"}
Po II Heavy Tank: {pv: 30, size: 3, move: 8t, tmm: 1, damage: 4/4/1, armor: 6, structure: 3, role: Brawler, specials: "IF1, SRCH, TUR(4/4/1,IF1)"}
Pouncer A: {pv: 36, size: 2, move: 12/10j, tmm: 2, damage: 4/4/2, overheat: 1, armor: 4, structure: 2, role: Missile Boat, specials: "CASE, IF2, LRM1/1/2, OMNI, REAR1/1/-"}
Pouncer Prime: {pv: 31, size: 2, move: 12/10j, tmm: 2, damage: 3/3/3, overheat: 1, armor: 4, structure: 2, role: Sniper, specials: "ENE, OMNI, OVL"}
Pouncer T: {pv: 29, size: 2, move: 12/10j, tmm: 2, damage: 3/3/0, armor: 4, structure: 2, role: Scout, specials: "ENE, HT1/1/-, OMNI"}
Powerman SC XI-M LoaderMech MOD: {pv: 9, size: 1, move: 8, tmm: 1, damage: 2/1/0, armor: 1, structure: 3, role: Brawler, specials: "AFC, BAR, CT1, EE"}
Powerman SC XI-M-B LoaderMech MOD: {pv: 11, size: 1, move: 8, tmm: 1, damage: 2/2/0, armor: 1, structure: 3, role: Brawler, specials: "AFC, BAR, CT2, EE, SRM1/1"}
Prefect PRF-1R: {pv: 42, size: 3, move: 10, tmm: 2, damage: 4/4/2, armor: 7, structure: 4, role: Skirmisher, specials: ENE}
Preta C-PRT-O Invictus: {pv: 31, size: 2, move: 12, tmm: 2, damage: 2/2/1, armor: 5, structure: 2, role: Skirmisher, specials: "AMS, C3I, CASE, MEL, MHQ2, OMNI, SAW"}
Prey Seeker PY-SR10: {pv: 26, size: 1, move: 24, tmm: 4, damage: 2/2/0, armor: 2, structure: 1, role: Striker, specials: "ENE, REL"}
Puma (Adder) A: {pv: 35, size: 1, move: 12, tmm: 2, damage: 4/4/3, armor: 4, structure: 2, role: Missile Boat, specials: "CASE, IF2, LRM2/2/2, OMNI"}
Puma (Adder) B: {pv: 28, size: 1, move: 12, tmm: 2, damage: 3/3/2, armor: 4, structure: 2, role: Sniper, specials: "CASE, OMNI, FLK0*/0*/0*"}
Puma (Adder) D: {pv: 28, size: 1, move: 12, tmm: 2, damage: 3/3/2, armor: 4, structure: 2, role: Sniper, specials: "CASE, OMNI"}
Puma (Adder) Prime: {pv: 30, size: 1, move: 12, tmm: 2, damage: 3/3/3, overheat: 1, armor: 4, structure: 2, role: Sniper, specials: "ENE, OMNI, OVL"}
Puma (Adder) T: {pv: 24, size: 1, move: 12, tmm: 2, damage: 2/2/2, armor: 4, structure: 2, role: Sniper, specials: "CASE, OMNI"}
"Purifier Adaptive Battle Armor [Laser](Sqd4)": {pv: 19, size: 1, move: 6j, tmm: 1, damage: 2/2/0, armor: 1, structure: 2, role: Ambusher, specials: "AM, CAR4, MAS, MEC"}
"Purifier Adaptive Battle Armor [Laser](Sqd6)": {pv: 19, size: 1, move: 6j, tmm: 1, damage: 2/2/0, armor: 1, structure: 2, role: Ambusher, specials: "AM, CAR6, MAS, MEC"}
Quasimodo QSM-3D: {pv: 36, size: 2, move: 10j, tmm: 2, damage: 4/3/0, overheat: 1, armor: 6, structure: 3, role: Skirmisher, specials: TSM}
Quasit QUA-51T MilitiaMech: {pv: 22, size: 2, move: 10, tmm: 2, damage: 2/2/0*, armor: 4, structure: 4, role: Brawler, specials: "BFC, IF0*, SEAL, SOA"}
Quickdraw QKD-4G: {pv: 32, size: 3, move: 10j, tmm: 2, damage: 2/3/1, armor: 4, structure: 5, role: Skirmisher, specials: "IF1, REAR1/1/-"}
Quickdraw QKD-5A: {pv: 31, size: 3, move: 10j, tmm: 2, damage: 3/3/0, armor: 4, structure: 5, role: Skirmisher, specials: REAR1/1/-}
Quickdraw QKD-5K: {pv: 33, size: 3, move: 10j, tmm: 2, damage: 3/3/0, armor: 5, structure: 5, role: Skirmisher, specials: REAR1/1/-}
Quickdraw QKD-5M: {pv: 31, size: 3, move: 10j, tmm: 2, damage: 2/2/1, armor: 5, structure: 5, role: Skirmisher, specials: "CASE, IF1, REAR1/1/-"}
Quickdraw QKD-8X: {pv: 41, size: 3, move: 10, tmm: 2, damage: 1/1/1, armor: 6, structure: 5, role: Sniper, specials: "ECM, ENE, REAR1/1/-, STL, TAG, TSM, TUR(1/1/1)"}
"Raiden Battle Armor [Laser](Sqd4)": {pv: 14, size: 1, move: 6j, tmm: 1, damage: 2/0/0, armor: 1, structure: 2, role: Ambusher, specials: "AM, CAR4, MEC"}
Raijin RJN-101-A: {pv: 30, size: 2, move: 12j, tmm: 2, damage: 3/3/1, overheat: 2, armor: 4, structure: 2, role: Striker}
Rakshasa MDG-1A: {pv: 45, size: 3, move: 10, tmm: 2, damage: 4/4/4, overheat: 1, armor: 7, structure: 3, role: Skirmisher, specials: IF1}
Raptor RTX1-O: {pv: 24, size: 1, move: 14, tmm: 3, damage: 3/2/1, armor: 2, structure: 1, role: Missile Boat, specials: "IF1, OMNI"}
Ravager Assault Battle Armor (Sqd4): {pv: 16, size: 1, move: 4f, tmm: 0, damage: 2/2/0, armor: 2, structure: 2, role: Juggernaut, specials: CAR4}
Raven RVN-2X: {pv: 22, size: 1, move: 10, tmm: 2, damage: 2/2/0, overheat: 1, armor: 3, structure: 3, role: Striker}
Raven RVN-3L: {pv: 26, size: 1, move: 12, tmm: 2, damage: 2/2/0, armor: 3, structure: 2, role: Scout, specials: "CASE, ECM, PRB, RCN, SNARC, TAG"}
Raven RVN-4L: {pv: 31, size: 1, move: 12, tmm: 2, damage: 2/2/0, armor: 3, structure: 2, role: Scout, specials: "ECM, PRB, RCN, SNARC, STL, TAG"}
Raven RVN-5L: {pv: 33, size: 1, move: 16, tmm: 3, damage: 2/2/0, armor: 3, structure: 2, role: Scout, specials: "AECM, INARC, STL, TAG"}
Red Shift RDS-2A: {pv: 24, size: 1, move: 18, tmm: 3, damage: 2/2/0, armor: 2, structure: 1, role: Striker, specials: "ECM, ENE, TAG"}
Regent A: {pv: 49, size: 4, move: 6, tmm: 1, damage: 5/5/4, armor: 9, structure: 7, role: Sniper, specials: "CASE, OMNI"}
Regent Prime: {pv: 51, size: 4, move: 6, tmm: 1, damage: 6/5/3, overheat: 2, armor: 9, structure: 7, role: Juggernaut, specials: "CASEII, FLK1/1/-, OMNI"}
Regulator Hovertank: {pv: 31, size: 2, move: 18h, tmm: 3, damage: 2/2/2, armor: 4, structure: 3, role: Sniper, specials: "SRCH, TUR(2/2/2)"}
Regulator II Hovertank: {pv: 43, size: 2, move: 20h, tmm: 4, damage: 2/2/2, armor: 6, structure: 3, role: Sniper, specials: "SRCH, TUR(2/2/2)"}
Rhino Fire Support Tank: {pv: 39, size: 4, move: 6t, tmm: 1, damage: 3/4/3, armor: 9, structure: 4, role: Missile Boat, specials: "IF2, LRM1/2/2, SRCH, TUR(2/3/2,LRM1/2/2,IF2)"}
Rifleman IIC: {pv: 47, size: 3, move: 6j, tmm: 1, damage: 5/5/5, armor: 7, structure: 5, role: Sniper, specials: "ENE, PRB, RCN"}
Rifleman RFL-3C: {pv: 28, size: 3, move: 8, tmm: 1, damage: 3/3/0, armor: 5, structure: 5, role: Brawler, specials: AC2/2/-}
Rifleman RFL-3N: {pv: 26, size: 3, move: 8, tmm: 1, damage: 2/2/1, overheat: 2, armor: 4, structure: 5, role: Sniper}
Rifleman RFL-4D: {pv: 27, size: 3, move: 8, tmm: 1, damage: 2/2/2, overheat: 2, armor: 4, structure: 5, role: Sniper, specials: ENE}
Rifleman RFL-5D: {pv: 32, size: 3, move: 8, tmm: 1, damage: 4/4/2, overheat: 1, armor: 5, structure: 3, role: Brawler, specials: ENE}
Rifleman RFL-5M: {pv: 31, size: 3, move: 8, tmm: 1, damage: 4/4/2, armor: 5, structure: 3, role: Brawler, specials: CASE}
Rifleman RFL-7N: {pv: 32, size: 3, move: 8, tmm: 1, damage: 3/3/3, overheat: 1, armor: 6, structure: 3, role: Sniper, specials: "CASEII, FLK0*/1/1"}
Rifleman RFL-8D: {pv: 35, size: 3, move: 8j, tmm: 1, damage: 5/5/0, armor: 6, structure: 3, role: Skirmisher}
Rokurokubi RK-4K: {pv: 27, size: 1, move: 12, tmm: 2, damage: 1/1/1, armor: 7, structure: 2, role: Striker, specials: "CR, ENE, MEL"}
Rommel Tank: {pv: 27, size: 3, move: 8t, tmm: 1, damage: 3/3/0*, armor: 6, structure: 4, role: Juggernaut, specials: "AC2/2/-, SRCH, TUR(3/3/0*,AC2/2/-)"}
Rommel Tank (Gauss): {pv: 30, size: 3, move: 8t, tmm: 1, damage: 4/3/2, armor: 6, structure: 4, role: Brawler, specials: "REAR0*/-/-, SRCH, TUR(3/3/2)"}
Ryoken (Stormcrow) A: {pv: 45, size: 2, move: 12, tmm: 2, damage: 5/5/2, overheat: 2, armor: 6, structure: 3, role: Striker, specials: "CASE, IF1, OMNI"}
Ryoken (Stormcrow) B: {pv: 39, size: 2, move: 12, tmm: 2, damage: 4/4/0, overheat: 3, armor: 6, structure: 3, role: Striker, specials: "CASE, OMNI"}
Ryoken (Stormcrow) C: {pv: 39, size: 2, move: 12, tmm: 2, damage: 4/4/2, armor: 6, structure: 3, role: Striker, specials: "CASE, FLK1/1/1, OMNI"}
Ryoken (Stormcrow) Prime: {pv: 43, size: 2, move: 12, tmm: 2, damage: 5/5/2, armor: 6, structure: 3, role: Striker, specials: "ENE, OMNI"}
Ryoken (Stormcrow) T: {pv: 61, size: 2, move: 16, tmm: 3, damage: 5/5/3, armor: 6, structure: 3, role: Striker, specials: "ENE, LPRB, OMNI, RCN"}
Ryoken II: {pv: 35, size: 3, move: 10, tmm: 2, damage: 2/2/2, armor: 7, structure: 4, role: Sniper, specials: "CASE, FLK0*/1/1, IF1, LRM1/1/1"}
SM Tank Destroyer SM1: {pv: 42, size: 2, move: 16h, tmm: 3, damage: 4/4/0, armor: 5, structure: 3, role: Striker, specials: "CASE, SRCH, TUR(0*/0*/-)"}
SRM Carrier: {pv: 26, size: 3, move: 6t, tmm: 1, damage: 6/6/0, armor: 2, structure: 3, role: Ambusher, specials: "EE, SRCH, SRM6/6"}
Sagittaire SGT-14D: {pv: 48, size: 4, move: 6j, tmm: 1, damage: 4/3/1, overheat: 3, armor: 10, structure: 5, role: Juggernaut, specials: "C3BSS, ENE, MHQ2, RHS, REL"}
Sagittaire SGT-8R: {pv: 46, size: 4, move: 6j, tmm: 1, damage: 5/4/2, overheat: 2, armor: 10, structure: 4, role: Juggernaut, specials: "ENE, REAR1/1/-"}
Saladin Assault Hover Tank: {pv: 19, size: 1, move: 16h, tmm: 3, damage: 2/2/0, armor: 1, structure: 2, role: Striker, specials: "AC2/2/-, EE, SRCH"}
Saladin Mk II HCV: {pv: 32, size: 1, move: 20h, tmm: 4, damage: 2/2/0, armor: 4, structure: 2, role: Striker, specials: SRCH}
Salamander Battle Armor (Sqd5): {pv: 17, size: 1, move: 6j, tmm: 1, damage: 2/0*/0, armor: 1, structure: 2, role: Ambusher, specials: "AM, CAR5, FR, HT2/-/-, MEC"}
Salamander PPR-5S: {pv: 46, size: 4, move: 8, tmm: 1, damage: 3/5/4, armor: 8, structure: 4, role: Missile Boat, specials: "CASE, IF4, LRM2/3/4"}
Saracen Medium Hover Tank: {pv: 29, size: 1, move: 16h, tmm: 3, damage: 1/2/1, armor: 4, structure: 2, role: Striker, specials: "EE, IF1, SRCH, TUR(1/2/1,IF1)"}
Sarath SRTH-1O: {pv: 38, size: 2, move: 10, tmm: 2, damage: 2/3/2, overheat: 1, armor: 6, structure: 2, role: Skirmisher, specials: "ENE, MEL, OMNI, PRB, RCN, TSM, TUR(2/2/2)"}
Savannah Master Hovercraft: {pv: 15, size: 1, move: 26h, tmm: 4, damage: 1/1/0, armor: 1, structure: 1, role: Scout, specials: "ENE, SRCH"}
Scarabus SCB-9A: {pv: 27, size: 1, move: 20, tmm: 4, damage: 2/1/0, armor: 3, structure: 1, role: Scout, specials: "ECM, ENE, MEL, TAG"}
Scarecrow UCU-F4: {pv: 40, size: 2, move: 10/6j, tmm: 2, damage: 3/3/0, overheat: 2, armor: 4, structure: 2, role: Brawler, specials: "BH, CASEII, ECM, RCN, STL, JMPW1"}
Schiltron Mobile Fire-Support Platform Prime: {pv: 55, size: 4, move: 6w, tmm: 1, damage: 3/1/0, armor: 6, structure: 4, role: Missile Boat, specials: "ARTAIS-2, C3M, ECM, MHQ5, OMNI, SRCH, TAG, TUR(3/1/-)"}
Schrek AC Carrier: {pv: 24, size: 4, move: 6t, tmm: 1, damage: 3/2/2, armor: 5, structure: 4, role: Sniper, specials: "AC1/2/2, EE, SRCH, TUR(2/2/2,AC1/2/2)"}
Schrek PPC Carrier: {pv: 25, size: 4, move: 6t, tmm: 1, damage: 3/3/3, armor: 4, structure: 4, role: Sniper, specials: "ENE, SRCH, TUR(3/3/3)"}
Scimitar Medium Hover Tank: {pv: 21, size: 1, move: 16h, tmm: 3, damage: 1/1/1, armor: 3, structure: 2, role: Striker, specials: "EE, SRCH, TUR(1/1/1)"}
Scimitar Mk II HCV: {pv: 27, size: 1, move: 20h, tmm: 4, damage: 3/1/0, armor: 3, structure: 2, role: Scout, specials: "ECM, SRCH, TUR(1/1/-)"}
Scorpion Light Tank: {pv: 11, size: 1, move: 8t, tmm: 1, damage: 1/1/1, armor: 2, structure: 2, role: Brawler, specials: "EE, SRCH, TUR(1/1/1)"}
Scorpion SCP-1N: {pv: 27, size: 2, move: 12, tmm: 2, damage: 2/2/1, armor: 4, structure: 5, role: Skirmisher}
Scourge SCG-WF1: {pv: 43, size: 3, move: 10/8j, tmm: 2, damage: 4/4/2, overheat: 1, armor: 7, structure: 3, role: Skirmisher, specials: JMPW1}
Sentinel STN-3L: {pv: 23, size: 2, move: 12, tmm: 2, damage: 2/2/1, armor: 3, structure: 3, role: Striker}
Seraph C-SRP-O Invictus: {pv: 52, size: 4, move: 6, tmm: 1, damage: 5/4/3, overheat: 1, armor: 9, structure: 5, role: Juggernaut, specials: "C3I, CASE, IF1, MEL, MHQ2, OMNI, SAW, TSM"}
Sha Yu SYU-2B: {pv: 34, size: 2, move: 14, tmm: 3, damage: 2/2/2, overheat: 1, armor: 3, structure: 2, role: Sniper, specials: "ECM, ENE, STL, TAG"}
Shadow Cat A: {pv: 42, size: 2, move: 16/12j, tmm: 3, damage: 3/3/2, overheat: 1, armor: 4, structure: 2, role: Sniper, specials: "CASE, OMNI, PRB, RCN, JMPW1"}
Shadow Cat II: {pv: 39, size: 3, move: 12j, tmm: 2, damage: 4/4/3, armor: 5, structure: 3, role: Skirmisher, specials: "CASE, FLK1/1/1, IF1, LRM1/1/1"}
Shadow Cat Prime: {pv: 41, size: 2, move: 16/12j, tmm: 3, damage: 3/3/2, armor: 4, structure: 2, role: Striker, specials: "CASE, OMNI, PRB, RCN, JMPW1"}
Shadow Cat T: {pv: 46, size: 2, move: 16/12j, tmm: 3, damage: 4/4/2, armor: 4, structure: 2, role: Scout, specials: "CASE, JMPW1, OMNI, PRB, RCN"}
Shadow Hawk IIC: {pv: 37, size: 2, move: 12j, tmm: 2, damage: 4/4/0, overheat: 1, armor: 5, structure: 4, role: Striker, specials: CASE}
Shadow Hawk SHD-1R: {pv: 22, size: 2, move: 8/6j, tmm: 1, damage: 1/1/1, armor: 5, structure: 4, role: Sniper}
Shadow Hawk SHD-2D: {pv: 26, size: 2, move: 10/6j, tmm: 2, damage: 2/3/1, armor: 2, structure: 5, role: Striker, specials: "IF0*, JMPW1"}
Shadow Hawk SHD-2H: {pv: 30, size: 2, move: 10/6j, tmm: 2, damage: 2/2/1, armor: 5, structure: 5, role: Skirmisher, specials: "IF0*, JMPW1"}
Shadow Hawk SHD-2K: {pv: 30, size: 2, move: 10/6j, tmm: 2, damage: 1/2/2, armor: 5, structure: 5, role: Sniper, specials: "IF0*, JMPW1"}
Shadow Hawk SHD-5D: {pv: 39, size: 2, move: 10j, tmm: 2, damage: 4/4/0, armor: 6, structure: 5, role: Skirmisher, specials: CASE}
Shadow Hawk SHD-5M: {pv: 35, size: 2, move: 10j, tmm: 2, damage: 2/3/2, armor: 6, structure: 3, role: Missile Boat, specials: "CASE, IF1"}
Shadow Hawk SHD-7H: {pv: 30, size: 2, move: 10j, tmm: 2, damage: 2/2/1, armor: 6, structure: 3, role: Skirmisher, specials: "CASEII, FLK1/1/1, IF0*"}
Shadow Hawk SHD-7M: {pv: 35, size: 2, move: 10j, tmm: 2, damage: 2/3/2, armor: 6, structure: 3, role: Missile Boat, specials: "CASE, IF1"}
Shandra Advanced Scout Vehicle: {pv: 19, size: 1, move: 16w, tmm: 3, damage: 1/1/0, armor: 2, structure: 2, role: Scout, specials: "ECM, REAR0*/-/-, SRCH"}
Shiro SH-1V: {pv: 43, size: 3, move: 8, tmm: 1, damage: 2/2/2, armor: 11, structure: 3, role: Missile Boat, specials: "CR, ECM, FLK0*/0*/0*, IF2, LRM2/2/2, MEL"}
Shockwave SKW-2F: {pv: 35, size: 2, move: 10, tmm: 2, damage: 3/4/2, armor: 5, structure: 2, role: Skirmisher, specials: IF1}
Shogun SHG-2E: {pv: 43, size: 4, move: 6j, tmm: 1, damage: 2/3/3, overheat: 1, armor: 8, structure: 7, role: Missile Boat, specials: "CASE, IF2, LRM1/1/2, SRM1/1"}
Shootist ST-8A: {pv: 41, size: 3, move: 8, tmm: 1, damage: 5/5/1, armor: 7, structure: 6, role: Brawler, specials: "AC2/2/-, CASE"}
Shrike: {pv: 53, size: 4, move: 8/10j, tmm: 1, damage: 4/4/4, overheat: 1, armor: 10, structure: 5, role: Sniper, specials: "CASE, IF1, JMPS1, OVL"}
Skanda Light Tank: {pv: 29, size: 1, move: 14t, tmm: 3, damage: 2/2/1, armor: 4, structure: 2, role: Striker, specials: "CASE, SRCH"}
Skulker Wheeled Scout Tank: {pv: 14, size: 1, move: 14w, tmm: 3, damage: 1/1/0, armor: 2, structure: 1, role: Scout, specials: "EE, ENE, SRCH"}
Sloth Battle Armor (Sqd4): {pv: 12, size: 1, move: 6f, tmm: 1, damage: 3/0/0, armor: 1, structure: 2, role: Ambusher, specials: "CAR4, MDS1"}
Snake SNK-1V: {pv: 24, size: 2, move: 10j, tmm: 2, damage: 2/2/1, armor: 4, structure: 2, role: Striker, specials: "CASE, FLK1/1/1"}
Solitaire: {pv: 36, size: 1, move: 20, tmm: 4, damage: 3/3/0, overheat: 1, armor: 3, structure: 1, role: Striker, specials: ENE}
Spartan SPT-N2: {pv: 43, size: 4, move: 10, tmm: 2, damage: 4/4/1, armor: 7, structure: 4, role: Skirmisher, specials: "AMS, TAG"}
Spector SPR-5F: {pv: 33, size: 1, move: 14j, tmm: 3, damage: 3/2/0, armor: 4, structure: 2, role: Striker, specials: "ECM, ENE"}
Spider SDR-10K: {pv: 17, size: 1, move: 16j, tmm: 3, damage: 1/1/0, armor: 2, structure: 1, role: Scout, specials: "BRA, ENE, REL"}
Spider SDR-5K: {pv: 21, size: 1, move: 16/12j, tmm: 3, damage: 1/1/0, armor: 2, structure: 3, role: Scout, specials: JMPW1}
Spider SDR-5V: {pv: 21, size: 1, move: 16j, tmm: 3, damage: 1/1/0, armor: 2, structure: 3, role: Scout, specials: ENE}
Spider SDR-7M: {pv: 26, size: 1, move: 16j, tmm: 3, damage: 2/2/0, armor: 2, structure: 3, role: Striker, specials: ENE}
Spider SDR-8M: {pv: 26, size: 1, move: 16j, tmm: 3, damage: 2/2/0, armor: 2, structure: 3, role: Striker, specials: ENE}
Stalker II STK-9A: {pv: 53, size: 4, move: 4, tmm: 0, damage: 3/4/2, overheat: 2, armor: 14, structure: 7, role: Juggernaut, specials: "CASEII, CR, IF1"}
Stalker STK-3F: {pv: 42, size: 4, move: 6, tmm: 1, damage: 3/4/2, overheat: 3, armor: 7, structure: 7, role: Juggernaut, specials: IF1}
Stalker STK-3H: {pv: 42, size: 4, move: 6, tmm: 1, damage: 3/4/2, overheat: 2, armor: 7, structure: 7, role: Missile Boat, specials: "IF2, LRM1/1/2, SRM1/1"}
Stalker STK-4P: {pv: 39, size: 3, move: 6, tmm: 1, damage: 3/4/1, overheat: 2, armor: 7, structure: 6, role: Juggernaut, specials: IF1}
Stalker STK-5M: {pv: 49, size: 4, move: 6, tmm: 1, damage: 5/6/2, armor: 8, structure: 7, role: Juggernaut, specials: "IF1, LRM1/1/1, SNARC, SRM2/2"}
Stalker STK-7D: {pv: 45, size: 4, move: 6, tmm: 1, damage: 5/5/3, overheat: 2, armor: 7, structure: 7, role: Juggernaut, specials: CASE}
Stalker STK-8S: {pv: 42, size: 4, move: 6, tmm: 1, damage: 4/5/3, overheat: 2, armor: 7, structure: 5, role: Juggernaut}
Star Adder (Blood Asp) A: {pv: 54, size: 4, move: 8/6j, tmm: 1, damage: 6/6/4, overheat: 1, armor: 9, structure: 5, role: Brawler, specials: "ECM, ENE, OMNI"}
Star Adder (Blood Asp) Prime: {pv: 57, size: 4, move: 8, tmm: 1, damage: 8/8/3, overheat: 1, armor: 9, structure: 5, role: Brawler, specials: "CASE, OMNI"}
Starslayer STY-3C: {pv: 35, size: 2, move: 10j, tmm: 2, damage: 3/3/0, overheat: 1, armor: 6, structure: 4, role: Skirmisher, specials: "CASE, REAR0*/-/-"}
Stealth STH-1D: {pv: 43, size: 2, move: 18/14j, tmm: 3, damage: 3/3/0, armor: 5, structure: 2, role: Striker, specials: "PRB, RCN"}
Stinger STG-3G: {pv: 14, size: 1, move: 12j, tmm: 2, damage: 1/1/0, armor: 2, structure: 2, role: Scout, specials: ENE}
Stinger STG-3R: {pv: 14, size: 1, move: 12j, tmm: 2, damage: 1/1/0, armor: 2, structure: 2, role: Scout}
Stinger STG-5M: {pv: 15, size: 1, move: 12j, tmm: 2, damage: 1/1/0, armor: 2, structure: 2, role: Scout, specials: AMS}
Stinger STG-5R: {pv: 14, size: 1, move: 12j, tmm: 2, damage: 1/1/0, armor: 2, structure: 2, role: Scout, specials: ENE}
Stinger STG-6G: {pv: 18, size: 1, move: 14j, tmm: 3, damage: 2/1/0, armor: 2, structure: 1, role: Scout}
Stinger STG-6M: {pv: 15, size: 1, move: 12j, tmm: 2, damage: 1/1/0, armor: 2, structure: 2, role: Scout, specials: "AMS, ENE"}
Storm Raider STM-R3: {pv: 27, size: 1, move: 16, tmm: 3, damage: 1/1/1, armor: 4, structure: 2, role: Scout, specials: "CASE, MEL"}
Strider SR1-O: {pv: 28, size: 2, move: 12, tmm: 2, damage: 3/2/0, armor: 4, structure: 3, role: Striker, specials: "CASE, OMNI, PRB, RCN"}
Striker Light Tank: {pv: 20, size: 1, move: 10w, tmm: 2, damage: 2/2/1, armor: 3, structure: 2, role: Missile Boat, specials: "EE, IF1, SRCH, TUR(2/2/1,IF1)"}
SturmFeur Heavy Tank: {pv: 36, size: 4, move: 6t, tmm: 1, damage: 2/2/2, armor: 10, structure: 5, role: Missile Boat, specials: "EE, IF2, LRM1/2/2, SRCH, TUR(1/1/1,LRM1/1/1,IF1)"}
Sun Cobra: {pv: 29, size: 2, move: 8, tmm: 1, damage: 3/4/4, armor: 4, structure: 3, role: Sniper, specials: CASE}
Sunder SD1-O: {pv: 46, size: 4, move: 8, tmm: 1, damage: 6/6/0, overheat: 1, armor: 9, structure: 4, role: Brawler, specials: "AC2/2/-, OMNI, SRM2/2"}
Supernova: {pv: 50, size: 4, move: 6j, tmm: 1, damage: 5/5/5, overheat: 1, armor: 8, structure: 7, role: Sniper, specials: "ENE, OVL"}
Svantovit Infantry Fighting Vehicle: {pv: 28, size: 1, move: 20h, tmm: 4, damage: 2/2/1, armor: 2, structure: 2, role: Missile Boat, specials: "CASE, IF1, IT5, SRCH, TUR(1/1/-)"}
Talon TLN-5W: {pv: 31, size: 1, move: 16, tmm: 3, damage: 2/2/1, armor: 4, structure: 2, role: Striker, specials: ENE}
Tamerlane Strike Sled: {pv: 18, size: 1, move: 24h, tmm: 4, damage: 1/1/0, armor: 2, structure: 1, role: Scout, specials: "SRCH, TUR(1/1/-)"}
Taranis Battle Armor (Sqd4): {pv: 22, size: 1, move: 4f, tmm: 0, damage: 3/3/0, armor: 1, structure: 2, role: Ambusher, specials: "CAR4, MAS, MEC"}
Tempest TMP-3M: {pv: 39, size: 3, move: 8j, tmm: 1, damage: 5/5/2, armor: 7, structure: 3, role: Brawler}
Templar III TLR2-O: {pv: 45, size: 4, move: 8, tmm: 1, damage: 4/4/3, overheat: 1, armor: 9, structure: 5, role: Brawler, specials: "CASE, OMNI"}
Templar TLR1-O: {pv: 47, size: 4, move: 8, tmm: 1, damage: 6/6/2, armor: 9, structure: 4, role: Brawler, specials: "CASE, OMNI"}
Tenshi TN-10-O: {pv: 52, size: 4, move: 8, tmm: 1, damage: 4/5/5, armor: 10, structure: 5, role: Sniper, specials: "ECM, OMNI"}
Thanatos TNS-4S: {pv: 46, size: 3, move: 10j, tmm: 2, damage: 4/4/1, armor: 7, structure: 3, role: Skirmisher, specials: "C3S, ECM, MHQ1"}
Thor (Summoner) A: {pv: 40, size: 3, move: 10j, tmm: 2, damage: 3/4/3, armor: 6, structure: 4, role: Sniper, specials: "CASE, OMNI"}
Thor (Summoner) B: {pv: 45, size: 3, move: 10j, tmm: 2, damage: 4/4/3, armor: 6, structure: 4, role: Missile Boat, specials: "AMS, CASE, IF2, LRM2/2/2, OMNI, SNARC, SRM1/1"}
Thor (Summoner) D: {pv: 43, size: 3, move: 10j, tmm: 2, damage: 5/4/3, armor: 6, structure: 4, role: Sniper, specials: "AMS, CASE, OMNI"}
Thor (Summoner) Prime: {pv: 43, size: 3, move: 10j, tmm: 2, damage: 4/4/4, armor: 6, structure: 4, role: Sniper, specials: "CASE, FLK1/1/1, IF1, OMNI"}
Thor (Summoner) T: {pv: 41, size: 3, move: 10j, tmm: 2, damage: 4/4/3, armor: 6, structure: 4, role: Sniper, specials: "CASE, OMNI"}
Thor II (Grand Summoner) (Prime): {pv: 47, size: 3, move: 10j, tmm: 2, damage: 5/5/3, overheat: 1, armor: 6, structure: 4, role: Skirmisher, specials: "CASE, IF1, OMNI"}
Thorn THE-N: {pv: 18, size: 1, move: 12, tmm: 2, damage: 2/2/0*, armor: 2, structure: 2, role: Striker, specials: "CASE, IF0*"}
Thresher: {pv: 42, size: 3, move: 12/10j, tmm: 2, damage: 5/5/2, overheat: 1, armor: 5, structure: 3, role: Skirmisher, specials: "CASE, SRM2/2"}
Thug THG-10E: {pv: 39, size: 4, move: 8, tmm: 1, damage: 3/3/2, overheat: 1, armor: 8, structure: 6, role: Brawler, specials: SRM1/1}
Thug THG-11E: {pv: 41, size: 4, move: 8, tmm: 1, damage: 4/4/2, armor: 8, structure: 6, role: Brawler, specials: "CASE, SRM2/2"}
Thug THG-13U: {pv: 47, size: 4, move: 10, tmm: 2, damage: 4/3/1, armor: 8, structure: 6, role: Juggernaut, specials: "BRA, CASEII, IF1, TSM"}
Thunder Fox TFT-A9: {pv: 30, size: 2, move: 8/6j, tmm: 1, damage: 3/3/2, armor: 5, structure: 5, role: Sniper, specials: CASE}
Thunder Hawk TDK-7X: {pv: 51, size: 4, move: 6, tmm: 1, damage: 5/5/5, overheat: 2, armor: 10, structure: 4, role: Sniper}
Thunder THR-1L: {pv: 44, size: 3, move: 10, tmm: 2, damage: 5/5/0*, armor: 7, structure: 3, role: Skirmisher, specials: "AC2/2/-, CASE, IF0*"}
Thunderbolt IIC: {pv: 48, size: 3, move: 10, tmm: 2, damage: 5/5/2, overheat: 2, armor: 7, structure: 4, role: Brawler, specials: CASEII}
Thunderbolt TDR-10M: {pv: 37, size: 3, move: 8j, tmm: 1, damage: 3/3/3, overheat: 1, armor: 7, structure: 4, role: Sniper, specials: IF0*}
Thunderbolt TDR-11SE: {pv: 38, size: 3, move: 8/12j, tmm: 1, damage: 3/3/0*, armor: 7, structure: 4, role: Skirmisher, specials: "CASE, ECM, IF0*, JMPS1"}
Thunderbolt TDR-12R: {pv: 41, size: 3, move: 6, tmm: 1, damage: 4/4/2, overheat: 2, armor: 7, structure: 5, role: Juggernaut, specials: "CASEII, IF2, RFA"}
Thunderbolt TDR-5S: {pv: 36, size: 3, move: 8, tmm: 1, damage: 3/3/1, overheat: 1, armor: 7, structure: 5, role: Brawler, specials: IF1}
Thunderbolt TDR-5SE: {pv: 35, size: 3, move: 8j, tmm: 1, damage: 3/3/1, armor: 7, structure: 5, role: Skirmisher, specials: IF1}
Thunderbolt TDR-5SS: {pv: 35, size: 3, move: 8, tmm: 1, damage: 3/3/1, overheat: 1, armor: 7, structure: 5, role: Brawler}
Thunderbolt TDR-7M: {pv: 39, size: 3, move: 8, tmm: 1, damage: 4/4/2, armor: 7, structure: 5, role: Brawler, specials: "CASE, IF1"}
Thunderbolt TDR-9S: {pv: 37, size: 3, move: 8, tmm: 1, damage: 4/3/1, overheat: 1, armor: 7, structure: 5, role: Brawler, specials: "AMS, CASE"}
Thunderbolt TDR-9SE: {pv: 37, size: 3, move: 8j, tmm: 1, damage: 3/4/1, armor: 7, structure: 5, role: Skirmisher, specials: "CASE, IF1"}
Ti Ts'ang TSG-9H: {pv: 39, size: 3, move: 12j, tmm: 2, damage: 3/3/0, overheat: 1, armor: 7, structure: 3, role: Skirmisher, specials: "ENE, MEL, TAG, TSM"}
Tian-Zong TNZ-N1: {pv: 41, size: 3, move: 8, tmm: 1, damage: 4/4/3, armor: 7, structure: 3, role: Sniper, specials: "AECM, STL"}
Tiburon: {pv: 50, size: 1, move: 14, tmm: 3, damage: 5/5/0, armor: 4, structure: 2, role: Striker, specials: "CASEII, ECM, LPRB, RCN, WAT"}
Tokugawa Heavy Tank: {pv: 26, size: 3, move: 8w, tmm: 1, damage: 3/3/1, armor: 6, structure: 3, role: Brawler, specials: "FLK1/1/1, SRCH, TUR(2/2/1,FLK1/1/1)"}
Tomahawk II (Prime): {pv: 56, size: 4, move: 6, tmm: 1, damage: 6/6/5, overheat: 3, armor: 10, structure: 5, role: Sniper, specials: "CASEII, FLK3/2/2, OMNI, OVL"}
Toro TR-A-1: {pv: 20, size: 1, move: 8, tmm: 1, damage: 2/2/0, armor: 4, structure: 3, role: Brawler}
Toro TR-A-6: {pv: 23, size: 1, move: 10, tmm: 2, damage: 1/2/2, armor: 3, structure: 3, role: Missile Boat, specials: IF1}
Toyama TYM-1A: {pv: 39, size: 3, move: 8, tmm: 1, damage: 4/4/4, overheat: 1, armor: 6, structure: 3, role: Sniper, specials: "ECM, FLK1/1/1, IF1"}
Trebaruna TR-XB: {pv: 47, size: 4, move: 6/8j, tmm: 1, damage: 3/4/4, armor: 9, structure: 8, role: Sniper, specials: CASE}
Trebuchet TBT-5N: {pv: 29, size: 2, move: 10, tmm: 2, damage: 2/2/2, overheat: 1, armor: 4, structure: 4, role: Missile Boat, specials: IF1}
Trebuchet TBT-5S: {pv: 33, size: 2, move: 10, tmm: 2, damage: 4/4/0, armor: 4, structure: 4, role: Skirmisher, specials: SRM2/2}
Trebuchet TBT-7K: {pv: 27, size: 2, move: 10, tmm: 2, damage: 2/2/2, armor: 4, structure: 4, role: Sniper}
Trebuchet TBT-7M: {pv: 31, size: 2, move: 10j, tmm: 2, damage: 3/3/2, armor: 4, structure: 2, role: Missile Boat, specials: "CASE, IF1, LRM1/1/1, SNARC"}
Trebuchet TBT-9N: {pv: 35, size: 2, move: 12, tmm: 2, damage: 4/3/2, overheat: 1, armor: 5, structure: 2, role: Missile Boat, specials: "CASEII, IF2, LRM1/1/2"}
Tundra Wolf: {pv: 59, size: 3, move: 10/8j, tmm: 2, damage: 6/6/3, overheat: 2, armor: 8, structure: 4, role: Brawler, specials: "CASE, ECM, IF1, JMPW1"}
Turkina A: {pv: 56, size: 4, move: 6j, tmm: 1, damage: 5/6/6, armor: 10, structure: 5, role: Missile Boat, specials: "CASE, IF2, LRM2/2/2, OMNI"}
Turkina Prime: {pv: 56, size: 4, move: 6j, tmm: 1, damage: 5/6/6, armor: 10, structure: 5, role: Sniper, specials: "CASE, FLK1/1/1, IF2, LRM2/2/2, OMNI"}
Typhoon Urban Assault Vehicle: {pv: 39, size: 3, move: 6w, tmm: 1, damage: 6/6/0, armor: 7, structure: 4, role: Juggernaut, specials: "AC2/2/-, PRB, RCN, REAR0*/-/-, SRCH, TUR(5/5/-,AC2/2/-)"}
Uller (Kit Fox) A: {pv: 26, size: 1, move: 12, tmm: 2, damage: 3/3/2, armor: 3, structure: 2, role: Sniper, specials: "CASE, OMNI"}
Uller (Kit Fox) D: {pv: 30, size: 1, move: 12, tmm: 2, damage: 3/3/3, armor: 3, structure: 2, role: Missile Boat, specials: "CASE, IF2, LRM2/2/2, OMNI, SNARC"}
Uller (Kit Fox) Prime: {pv: 26, size: 1, move: 12, tmm: 2, damage: 3/3/2, armor: 3, structure: 2, role: Sniper, specials: "CASE, FLK0*/0*/0*, OMNI"}
Uller (Kit Fox) T: {pv: 36, size: 1, move: 16, tmm: 3, damage: 3/3/1, armor: 3, structure: 2, role: Scout, specials: "CASE, OMNI, PRB, RCN"}
Uraeus UAE-7R: {pv: 41, size: 3, move: 8, tmm: 1, damage: 4/4/2, armor: 7, structure: 6, role: Brawler, specials: "ARM, CASEII, MEL, TSM, TUR(1/1/-)"}
UrbanMech IIC: {pv: 20, size: 1, move: 6j, tmm: 1, damage: 2/2/2, armor: 3, structure: 3, role: Sniper, specials: CASE}
UrbanMech UM-R60: {pv: 11, size: 1, move: 4j, tmm: 0, damage: 2/1/0, armor: 3, structure: 3, role: Ambusher, specials: AC1/1/-}
UrbanMech UM-R60L: {pv: 11, size: 1, move: 4j, tmm: 0, damage: 2/2/0, armor: 2, structure: 3, role: Ambusher, specials: AC2/2/-}
UrbanMech UM-R63: {pv: 16, size: 1, move: 4j, tmm: 0, damage: 2/1/1, armor: 3, structure: 3, role: Sniper, specials: FLK1/1/1}
UrbanMech UM-R80: {pv: 21, size: 1, move: 4/6j, tmm: 0, damage: 2/1/0, armor: 3, structure: 3, role: Ambusher, specials: "ECM, ENE, JMPS1, PRB, RCN, TAG"}
UrbanMech UM-R96: {pv: 22, size: 1, move: 2/6j, tmm: 0, damage: 2/1/0, armor: 6, structure: 3, role: Ambusher, specials: "CR, ENE, JMPS1"}
Ursa URA-2A: {pv: 39, size: 3, move: 12, tmm: 2, damage: 3/3/2, overheat: 2, armor: 7, structure: 3, role: Skirmisher}
Ursus: {pv: 39, size: 2, move: 8, tmm: 1, damage: 5/5/2, overheat: 1, armor: 5, structure: 4, role: Brawler, specials: "CASE, ECM, IF1"}
Uziel UZL-2S: {pv: 32, size: 2, move: 12j, tmm: 2, damage: 3/3/2, armor: 4, structure: 2, role: Striker, specials: "PRB, RCN"}
Uziel UZL-8S: {pv: 43, size: 2, move: 10/16j, tmm: 2, damage: 4/4/0, armor: 5, structure: 2, role: Striker, specials: "ECM, JMPS1"}
Valkyrie VLK-QA: {pv: 22, size: 1, move: 10j, tmm: 2, damage: 1/2/1, armor: 3, structure: 3, role: Missile Boat, specials: IF1}
Valkyrie VLK-QD: {pv: 25, size: 1, move: 10j, tmm: 2, damage: 2/2/1, armor: 4, structure: 3, role: Missile Boat, specials: "CASE, IF1"}
Valkyrie VLK-QD1: {pv: 22, size: 1, move: 10j, tmm: 2, damage: 2/2/2, armor: 3, structure: 1, role: Missile Boat, specials: IF1}
Valkyrie VLK-QD6: {pv: 22, size: 1, move: 10j, tmm: 2, damage: 1/2/1, armor: 4, structure: 1, role: Missile Boat, specials: "CASE, IF1"}
Vandal LI-O: {pv: 43, size: 3, move: 12, tmm: 2, damage: 4/3/0, armor: 7, structure: 3, role: Skirmisher, specials: "AECM, C3BSS, CASEII, MHQ2, OMNI"}
Vanquisher VQR-2A: {pv: 55, size: 4, move: 6, tmm: 1, damage: 4/4/4, overheat: 1, armor: 10, structure: 8, role: Sniper, specials: "C3I, CASE, MHQ2"}
Vedette Medium Tank: {pv: 16, size: 2, move: 10t, tmm: 2, damage: 1/1/1, armor: 3, structure: 3, role: Brawler, specials: "EE, SRCH, TUR(0*/1/1)"}
Vedette Medium Tank (AC2): {pv: 14, size: 2, move: 10t, tmm: 2, damage: 1/0*/0*, armor: 3, structure: 3, role: Brawler, specials: "EE, SRCH, TUR(0*/0*/0*)"}
Vedette Medium Tank (Ultra): {pv: 18, size: 2, move: 10t, tmm: 2, damage: 1/1/1, armor: 4, structure: 3, role: Sniper, specials: "EE, SRCH, TUR(1/1/1)"}
Venom SDR-9K: {pv: 25, size: 1, move: 16j, tmm: 3, damage: 2/2/0, overheat: 1, armor: 2, structure: 2, role: Striker, specials: ENE}
Victor VTR-10D: {pv: 39, size: 4, move: 8j, tmm: 1, damage: 4/4/0, overheat: 1, armor: 7, structure: 6, role: Skirmisher, specials: CASE}
Victor VTR-12D: {pv: 38, size: 4, move: 8j, tmm: 1, damage: 4/4/2, armor: 7, structure: 4, role: Skirmisher, specials: "CASEII, REL"}
Victor VTR-9B: {pv: 36, size: 4, move: 8j, tmm: 1, damage: 4/4/0, armor: 6, structure: 6, role: Skirmisher, specials: AC2/2/-}
Victor VTR-9D: {pv: 40, size: 4, move: 8j, tmm: 1, damage: 4/4/2, armor: 7, structure: 6, role: Skirmisher, specials: CASE}
Victor VTR-9K: {pv: 40, size: 4, move: 8j, tmm: 1, damage: 4/4/2, armor: 7, structure: 6, role: Skirmisher, specials: CASE}
Viking IIC: {pv: 74, size: 4, move: 4, tmm: 0, damage: 8/6/6, armor: 17, structure: 7, role: Missile Boat, specials: "CASEII, CR, IF4"}
Viking VKG-2F: {pv: 54, size: 4, move: 6, tmm: 1, damage: 4/6/6, armor: 8, structure: 7, role: Missile Boat, specials: "CASE, IF4"}
Vindicator VND-1AA 'Avenging Angel': {pv: 23, size: 2, move: 10j, tmm: 2, damage: 2/2/2, armor: 2, structure: 4, role: Skirmisher, specials: IF0*}
Vindicator VND-1R: {pv: 27, size: 2, move: 8j, tmm: 1, damage: 2/2/2, armor: 5, structure: 4, role: Brawler, specials: IF0*}
Vindicator VND-3L: {pv: 27, size: 2, move: 8j, tmm: 1, damage: 2/2/2, armor: 5, structure: 4, role: Brawler, specials: "CASE, IF0*"}
Vindicator VND-4L: {pv: 37, size: 2, move: 10j, tmm: 2, damage: 2/2/2, overheat: 1, armor: 5, structure: 2, role: Skirmisher, specials: "CASE, ECM, IF0*, STL"}
Vindicator VND-7L: {pv: 34, size: 2, move: 8j, tmm: 1, damage: 3/3/2, armor: 5, structure: 8, role: Brawler, specials: "CASEII, IF0*"}
Violator VT-U1: {pv: 28, size: 2, move: 10, tmm: 2, damage: 2/2/0, armor: 5, structure: 4, role: Skirmisher, specials: "ARM, CASE, ENG, MEL"}
Viper (Black Python): {pv: 46, size: 3, move: 10j, tmm: 2, damage: 5/4/3, overheat: 2, armor: 7, structure: 4, role: Skirmisher, specials: CASE}
Vixen (Incubus): {pv: 38, size: 1, move: 18, tmm: 3, damage: 4/3/2, armor: 4, structure: 2, role: Striker, specials: CASE}
Void Medium Battle Armor (Sqd4): {pv: 17, size: 1, move: 8j, tmm: 1, damage: 1/1/0, armor: 1, structure: 2, role: Scout, specials: "AM, CAR4, MEC, STL"}
Von Luckner Heavy Tank VNL-K65N: {pv: 30, size: 3, move: 6t, tmm: 1, damage: 5/4/0, armor: 6, structure: 4, role: Juggernaut, specials: "AC2/2/-, REAR0*/1/1, SRCH, SRM2/2, TUR(4/4/-,SRM2/2,AC2/2/-)"}
Vulcan VL-2T: {pv: 20, size: 2, move: 12j, tmm: 2, damage: 2/1/0*, armor: 3, structure: 3, role: Scout}
Vulpes VLP-1D: {pv: 50, size: 3, move: 12, tmm: 2, damage: 3/3/2, overheat: 1, armor: 7, structure: 3, role: Skirmisher, specials: "CASE, ECM, STL"}
Vulture (Mad Dog) A: {pv: 42, size: 3, move: 10, tmm: 2, damage: 5/5/2, overheat: 2, armor: 5, structure: 3, role: Skirmisher, specials: "CASE, FLK0*/0*/0*, OMNI, SRM3/3"}
Vulture (Mad Dog) B: {pv: 41, size: 3, move: 10, tmm: 2, damage: 4/4/2, overheat: 4, armor: 5, structure: 3, role: Skirmisher, specials: "CASE, IF1, OMNI, OVL"}
Vulture (Mad Dog) C: {pv: 33, size: 3, move: 10, tmm: 2, damage: 3/3/3, armor: 5, structure: 3, role: Sniper, specials: "CASE, OMNI"}
Vulture (Mad Dog) Prime: {pv: 42, size: 3, move: 10, tmm: 2, damage: 4/4/4, overheat: 2, armor: 5, structure: 3, role: Missile Boat, specials: "CASE, IF2, LRM1/1/2, OMNI"}
Vulture (Mad Dog) T: {pv: 43, size: 3, move: 10, tmm: 2, damage: 4/4/4, overheat: 3, armor: 5, structure: 3, role: Missile Boat, specials: "CASE, IF2, OMNI, OVL"}
Vulture Mk IV (Mad Dog Mk IV) Prime: {pv: 46, size: 3, move: 10, tmm: 2, damage: 4/4/2, overheat: 2, armor: 8, structure: 3, role: Brawler, specials: "CASE, CR, FLK0*/0*/0*, OMNI, SRM2/2"}
War Dog WR-DG-02FC: {pv: 38, size: 3, move: 8, tmm: 1, damage: 4/4/2, armor: 7, structure: 3, role: Brawler, specials: "AMS, ECM, REAR0*/-/-"}
Warhammer IIC: {pv: 50, size: 4, move: 8, tmm: 1, damage: 6/6/3, overheat: 2, armor: 8, structure: 6, role: Brawler, specials: CASE}
Warhammer IIC 10: {pv: 50, size: 4, move: 8, tmm: 1, damage: 6/6/4, overheat: 1, armor: 8, structure: 6, role: Sniper, specials: "CASE, SRM1/1"}
Warhammer WHM-10T: {pv: 46, size: 3, move: 10/14j, tmm: 2, damage: 2/3/2, armor: 7, structure: 3, role: Skirmisher, specials: "ENE, JMPS1"}
Warhammer WHM-6D: {pv: 36, size: 3, move: 8, tmm: 1, damage: 3/3/2, armor: 7, structure: 6, role: Brawler, specials: ENE}
Warhammer WHM-6K: {pv: 32, size: 3, move: 8, tmm: 1, damage: 3/3/2, overheat: 1, armor: 5, structure: 6, role: Brawler}
Warhammer WHM-6L: {pv: 31, size: 3, move: 8, tmm: 1, damage: 3/2/2, overheat: 2, armor: 5, structure: 6, role: Brawler}
Warhammer WHM-6R: {pv: 32, size: 3, move: 8, tmm: 1, damage: 3/3/2, overheat: 1, armor: 5, structure: 6, role: Brawler}
Warhammer WHM-7M: {pv: 35, size: 3, move: 8, tmm: 1, damage: 4/4/2, armor: 5, structure: 6, role: Brawler, specials: AMS}
Warhammer WHM-7S: {pv: 36, size: 3, move: 8, tmm: 1, damage: 5/4/2, overheat: 1, armor: 5, structure: 6, role: Brawler}
Warhammer WHM-8D: {pv: 43, size: 3, move: 8, tmm: 1, damage: 4/4/2, overheat: 1, armor: 7, structure: 6, role: Brawler, specials: "C3S, CASE, MHQ1"}
Warhammer WHM-8R: {pv: 40, size: 3, move: 8, tmm: 1, damage: 4/4/2, overheat: 1, armor: 7, structure: 6, role: Brawler, specials: CASEII}
Warhammer WHM-9D: {pv: 43, size: 3, move: 10/6j, tmm: 2, damage: 4/4/3, armor: 7, structure: 3, role: Sniper, specials: "ENE, JMPW1"}
Warhammer WHM-9K: {pv: 40, size: 3, move: 8, tmm: 1, damage: 4/4/4, armor: 7, structure: 4, role: Brawler, specials: "CASEII, IF1"}
Warrior Attack Helicopter H-7: {pv: 15, size: 1, move: 18v, tmm: 3, damage: 1/1/0*, armor: 1, structure: 2, role: Scout, specials: "ATMO, EE, SRCH"}
Warrior Attack Helicopter H-8: {pv: 20, size: 1, move: 20v, tmm: 4, damage: 1/2/0*, armor: 1, structure: 1, role: Striker, specials: "ATMO, IF0*, SRCH"}
Warwolf (Prime): {pv: 47, size: 3, move: 10/6j, tmm: 2, damage: 3/3/3, armor: 8, structure: 4, role: Brawler, specials: "AMS, CASEII, IF1, LRM1/1/1, OMNI, RCA, TAG, JMPW1"}
Wasp WSP-1: {pv: 11, size: 1, move: 10j, tmm: 2, damage: 1/1/0, armor: 1, structure: 2, role: Scout, specials: ENE}
Wasp WSP-1A: {pv: 14, size: 1, move: 12j, tmm: 2, damage: 1/1/0, armor: 2, structure: 2, role: Scout}
Wasp WSP-1D: {pv: 15, size: 1, move: 12j, tmm: 2, damage: 2/1/0, armor: 2, structure: 2, role: Scout, specials: ENE}
Wasp WSP-1K: {pv: 14, size: 1, move: 12j, tmm: 2, damage: 1/1/0, armor: 2, structure: 2, role: Scout}
Wasp WSP-1L: {pv: 14, size: 1, move: 12j, tmm: 2, damage: 1/1/0, armor: 2, structure: 2, role: Scout}
Wasp WSP-3L: {pv: 18, size: 1, move: 12j, tmm: 2, damage: 0*/0*/0*, armor: 2, structure: 2, role: Scout, specials: "ECM, ENE, STL"}
Wasp WSP-3M: {pv: 12, size: 1, move: 12j, tmm: 2, damage: 1/1/0, armor: 1, structure: 2, role: Scout, specials: CASE}
Wasp WSP-5A: {pv: 17, size: 1, move: 16j, tmm: 3, damage: 1/1/0, armor: 2, structure: 1, role: Scout, specials: CASEII}
Watchman WTC-4M: {pv: 26, size: 2, move: 10j, tmm: 2, damage: 2/2/0, armor: 5, structure: 3, role: Skirmisher, specials: CASE}
Wendigo (Prime): {pv: 40, size: 2, move: 12, tmm: 2, damage: 5/5/1, armor: 5, structure: 3, role: Skirmisher, specials: "CASE, IF1, OMNI, RFA"}
White Flame WHF-3B: {pv: 44, size: 3, move: 10j, tmm: 2, damage: 3/3/0, armor: 8, structure: 4, role: Skirmisher, specials: "AMS, C3I, MHQ2"}
Whitworth WTH-1: {pv: 25, size: 2, move: 8j, tmm: 1, damage: 2/2/2, overheat: 1, armor: 4, structure: 3, role: Missile Boat, specials: IF1}
Whitworth WTH-2: {pv: 25, size: 2, move: 8j, tmm: 1, damage: 2/2/2, overheat: 1, armor: 4, structure: 3, role: Missile Boat, specials: IF1}
Wight WGT-1LAW/SC: {pv: 29, size: 1, move: 10, tmm: 2, damage: 2/3/2, armor: 4, structure: 4, role: Sniper, specials: ENE}
Winston Combat Vehicle: {pv: 44, size: 3, move: 6t, tmm: 1, damage: 3/5/3, armor: 10, structure: 4, role: Missile Boat, specials: "AMS, CASE, IF2, LRM1/2/2, SRCH, TUR(2/3/3,AMS,LRM1/2/2,IF2)"}
Wolf Trap (Tora) WFT-1: {pv: 29, size: 2, move: 12, tmm: 2, damage: 2/3/2, armor: 4, structure: 2, role: Striker, specials: "CASE, FLK1/1/1, IF1"}
Wolfhound WLF-1: {pv: 24, size: 1, move: 12, tmm: 2, damage: 2/2/0, overheat: 1, armor: 4, structure: 3, role: Striker, specials: "ENE, REAR1/1/-"}
Wolfhound WLF-2: {pv: 28, size: 1, move: 12, tmm: 2, damage: 3/3/1, armor: 4, structure: 3, role: Striker, specials: "ENE, REAR1/1/-"}
Wolfhound WLF-4W: {pv: 28, size: 1, move: 12, tmm: 2, damage: 2/3/2, armor: 4, structure: 3, role: Sniper, specials: ENE}
Wolfhound WLF-5: {pv: 31, size: 1, move: 18, tmm: 3, damage: 2/2/1, armor: 4, structure: 2, role: Striker, specials: ENE}
Wolfhound WLF-6S: {pv: 35, size: 1, move: 14, tmm: 3, damage: 3/3/0, armor: 4, structure: 2, role: Striker, specials: "ENE, REAR0*/0*/-, REL"}
Wolverine WVR-6K: {pv: 35, size: 2, move: 10, tmm: 2, damage: 3/3/0, armor: 6, structure: 5, role: Skirmisher}
Wolverine WVR-6M: {pv: 32, size: 2, move: 10j, tmm: 2, damage: 2/2/0, overheat: 1, armor: 6, structure: 5, role: Skirmisher}
Wolverine WVR-6R: {pv: 30, size: 2, move: 10j, tmm: 2, damage: 2/2/1, armor: 5, structure: 5, role: Skirmisher}
Wolverine WVR-7D: {pv: 34, size: 2, move: 12/10j, tmm: 2, damage: 3/3/1, armor: 6, structure: 3, role: Skirmisher, specials: CASE}
Wolverine WVR-7K: {pv: 37, size: 2, move: 10j, tmm: 2, damage: 4/4/0, armor: 6, structure: 3, role: Skirmisher, specials: SRM2/2}
Wolverine WVR-7M: {pv: 34, size: 2, move: 12/10j, tmm: 2, damage: 3/3/2, overheat: 1, armor: 5, structure: 3, role: Skirmisher}
Wolverine WVR-8K: {pv: 38, size: 2, move: 10j, tmm: 2, damage: 4/4/1, armor: 6, structure: 3, role: Skirmisher, specials: CASE}
Wolverine WVR-9D: {pv: 38, size: 2, move: 12, tmm: 2, damage: 4/4/1, armor: 6, structure: 3, role: Skirmisher, specials: "CASE, TAG"}
Wolverine WVR-9R: {pv: 39, size: 2, move: 10j, tmm: 2, damage: 4/4/2, armor: 6, structure: 3, role: Skirmisher, specials: CASE}
Wraith TR1: {pv: 41, size: 2, move: 14j, tmm: 3, damage: 3/3/0, armor: 5, structure: 3, role: Skirmisher, specials: ENE}
Wraith TR2: {pv: 38, size: 2, move: 14j, tmm: 3, damage: 2/2/1, overheat: 1, armor: 5, structure: 3, role: Skirmisher, specials: ENE}
Wraith TR5: {pv: 42, size: 2, move: 16/14j, tmm: 3, damage: 3/3/0, armor: 5, structure: 3, role: Skirmisher, specials: ENE}
Wulfen (Prime): {pv: 28, size: 1, move: 20, tmm: 4, damage: 1/1/1, armor: 3, structure: 1, role: Scout, specials: "CASEII, CT0.5, ECM, OMNI, STL"}
Wyvern IIC: {pv: 34, size: 2, move: 8j, tmm: 1, damage: 4/4/2, overheat: 1, armor: 5, structure: 4, role: Skirmisher, specials: "CASE, IF1"}
Wyvern WVE-5N: {pv: 27, size: 2, move: 8j, tmm: 1, damage: 2/2/1, overheat: 1, armor: 5, structure: 4, role: Brawler, specials: "CASE, IF1"}
Yao Lien YOL-4C: {pv: 45, size: 2, move: 10/14j, tmm: 2, damage: 2/2/0, armor: 6, structure: 5, role: Striker, specials: "C3S, ECM, ENE, JMPS1, MHQ1"}
Yasha VTOL: {pv: 26, size: 1, move: 14v, tmm: 3, damage: 2/2/2, armor: 2, structure: 2, role: Scout, specials: "ATMO, C3S, CASE, MHQ1, SRCH"}
Yellow Jacket Gunship: {pv: 21, size: 1, move: 12v, tmm: 2, damage: 2/2/2, armor: 2, structure: 2, role: Sniper, specials: "ATMO, EE, SRCH"}
Yinghuochong YHC-3E: {pv: 33, size: 1, move: 12/16j, tmm: 2, damage: 2/2/2, armor: 4, structure: 2, role: Striker, specials: "ENE, JMPS1, RCN, RSD1, TAG"}
Ymir BWP-2B: {pv: 36, size: 4, move: 8, tmm: 1, damage: 3/3/2, armor: 6, structure: 7, role: Missile Boat, specials: IF1}
Yu Huang Y-H9G: {pv: 44, size: 4, move: 8j, tmm: 1, damage: 4/4/2, overheat: 1, armor: 9, structure: 4, role: Skirmisher, specials: "FLK1/1/-, IF1"}
Zephyr Hovertank: {pv: 35, size: 2, move: 18h, tmm: 3, damage: 3/3/0, armor: 4, structure: 2, role: Striker, specials: "ECM, REAR0*/-/-, SRCH, TAG, TUR(2/2/-,TAG)"}
Zeus ZEU-11S: {pv: 48, size: 4, move: 8, tmm: 1, damage: 5/5/4, armor: 8, structure: 4, role: Sniper, specials: "CASEII, IF1, PRB, REAR1/1/-, RCN"}
Zeus ZEU-6S: {pv: 35, size: 4, move: 8, tmm: 1, damage: 3/3/2, armor: 6, structure: 6, role: Sniper, specials: "IF1, REAR1/1/-"}
Zeus ZEU-6T: {pv: 34, size: 4, move: 8, tmm: 1, damage: 2/3/2, armor: 6, structure: 6, role: Sniper, specials: "IF1, REAR1/1/-"}
Zeus ZEU-9S: {pv: 40, size: 4, move: 8, tmm: 1, damage: 3/4/3, armor: 7, structure: 6, role: Sniper, specials: "CASE, IF1, REAR1/1/-"}
Zeus ZEU-9T: {pv: 42, size: 4, move: 8, tmm: 1, damage: 4/4/3, overheat: 1, armor: 8, structure: 4, role: Brawler, specials: "CASE, IF1"}
Zhukov Heavy Tank: {pv: 26, size: 3, move: 6t, tmm: 1, damage: 3/3/0, armor: 6, structure: 4, role: Juggernaut, specials: "AC2/2/-, EE, SRCH, TUR(2/2/-,AC2/2/-)"}
Zorya Light Tank: {pv: 18, size: 1, move: 8t, tmm: 1, damage: 2/2/2, armor: 2, structure: 2, role: Missile Boat, specials: "CASE, ECM, EE, FLK0*/0*/0*, IF1, SRCH, TUR(2/2/2,IF1,FLK0*/0*/0*)"}
