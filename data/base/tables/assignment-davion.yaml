# Assignment tables: Davion 'Mechs. The selection and the odds are kitgen's own.
# Roll 2d6 plus quality in the weight's column; better and rarer machines sit higher.

rat.davion-3000:
  title: Davion ’Mechs, 3000–3029
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Wasp WSP-1D
      5..6: Stinger STG-3R
      7: Locust LCT-1V
      8..9: Valkyrie VLK-QA
      10..11: Javelin JVN-10N
      12..13: Firestarter FS9-H
      14..16: Jenner JR7-D
    medium:
      2..4: Dervish DV-6M
      5..6: Blackjack BJ-1
      7: Centurion CN9-A
      8..9: Enforcer ENF-4R
      10: Shadow Hawk SHD-2H
      11..12: Phoenix Hawk PXH-1D
      13..14: Griffin GRF-1N
      15..16: Wolverine WVR-6R
    heavy:
      2..4: Quickdraw QKD-4G
      5..6: JagerMech JM6-S
      7: Archer ARC-2R
      8..9: Rifleman RFL-3N
      10..11: Crusader CRD-3D
      12..13: Warhammer WHM-6D
      14..16: Marauder MAD-3D
    assault:
      2..4: Cyclops CP-10-Z
      5..6: Longbow LGB-0W
      7: Stalker STK-3F
      8..9: Victor VTR-9B
      10..11: Awesome AWS-8Q
      12..13: BattleMaster BLR-1D
      14..16: Atlas AS7-D

rat.davion-3030:
  title: Davion ’Mechs, 3030–3049
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Wasp WSP-1A
      5..6: Locust LCT-1V
      7: Javelin JVN-10N
      8..9: Valkyrie VLK-QA
      10..11: Commando COM-2D
      12..13: Jenner JR7-D
      14..16: Wolfhound WLF-1
    medium:
      2..4: Blackjack BJ-1
      5..6: Dervish DV-6M
      7: Centurion CN9-A
      8..9: Enforcer ENF-4R
      10: Hatchetman HCT-3F
      11..12: Phoenix Hawk PXH-1D
      13..14: Centurion CN9-AL
      15..16: Griffin GRF-1N
    heavy:
      2..4: Rifleman RFL-3N
      5..6: JagerMech JM6-S
      7: Crusader CRD-3D
      8..9: Warhammer WHM-6D
      10..11: Archer ARC-2R
      12..13: Cataphract CTF-1X
      14..16: Marauder MAD-3D
    assault:
      2..4: Cyclops CP-10-Z
      5..6: Longbow LGB-7Q
      7: Stalker STK-3F
      8..9: Victor VTR-9B
      10..11: BattleMaster BLR-1D
      12..13: Awesome AWS-8Q
      14..16: Atlas AS7-D

rat.davion-3050:
  title: Davion ’Mechs, 3050–3059
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Stinger STG-3R
      5..6: Valkyrie VLK-QA
      7: Javelin JVN-10P
      8..9: Valkyrie VLK-QD
      10..11: Locust LCT-3D
      12..13: Wolfhound WLF-1
      14..16: Commando COM-5S
    medium:
      2..4: Centurion CN9-A
      5..6: Enforcer ENF-4R
      7: Centurion CN9-D
      8..9: Enforcer ENF-5D
      10..11: Dervish DV-7D
      12..13: Phoenix Hawk PXH-3D
      14..16: Wolverine WVR-7D
    heavy:
      2..4: Rifleman RFL-3N
      5..6: Warhammer WHM-6D
      7: JagerMech JM6-DD
      8..9: Caesar CES-3R
      10..11: Axman AXM-1N
      12..13: Cataphract CTF-3D
      14..16: Marauder MAD-5D
    assault:
      2..4: Stalker STK-3F
      5..6: BattleMaster BLR-1D
      7: Victor VTR-9B
      8..9: Victor VTR-9D
      10..11: Awesome AWS-9M
      12..13: Atlas AS7-S
      14..16: Devastator DVS-2

rat.davion-3060:
  title: Davion ’Mechs, 3060–3069
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Valkyrie VLK-QA
      5..6: Javelin JVN-10P
      7: Garm GRM-01A
      8..9: Valkyrie VLK-QD
      10..11: Locust LCT-3D
      12..13: Scarabus SCB-9A
      14..16: Wolfhound WLF-2
    medium:
      2..4: Watchman WTC-4M
      5..6: Centurion CN9-D
      7: Enforcer ENF-5D
      8..9: Enforcer III ENF-6M
      10..11: Nightsky NGS-4S
      12..13: Bushwacker BSW-X1
      14..16: Stealth STH-1D
    heavy:
      2..4: JagerMech JM6-DD
      5..6: Caesar CES-3R
      7: Cataphract CTF-3D
      8..9: Marauder MAD-5D
      10..11: Penetrator PTR-4D
      12..13: Falconer FLC-8R
      14..16: Rakshasa MDG-1A
    assault:
      2..4: Victor VTR-9B
      5..6: Atlas AS7-D
      7: Longbow LGB-7V
      8..9: Victor VTR-9D
      10..11: Gunslinger GUN-1ERD
      12..13: Devastator DVS-2
      14..16: Nightstar NSR-9J
