# Assignment tables: Mercenary and Periphery 'Mechs. The selection and the odds are kitgen's own.
# Roll 2d6 plus quality in the weight's column; better and rarer machines sit higher.

rat.periphery-3000:
  title: Mercenary and Periphery ’Mechs, 3000–3029
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..3: UrbanMech UM-R60
      4..5: Stinger STG-3R
      6: Wasp WSP-1A
      7..8: Locust LCT-1V
      9: Commando COM-2D
      10: Javelin JVN-10N
      11..12: Panther PNT-9R
      13..14: Firestarter FS9-H
      15..16: Jenner JR7-D
    medium:
      2..3: Assassin ASN-21
      4..5: Clint CLNT-2-3T
      6: Centurion CN9-A
      7..8: Shadow Hawk SHD-2H
      9: Phoenix Hawk PXH-1
      10: Griffin GRF-1N
      11..12: Hunchback HBK-4G
      13..14: Wolverine WVR-6R
      15..16: Crab CRB-20
    heavy:
      2..3: Quickdraw QKD-4G
      4..5: Rifleman RFL-3N
      6: Crusader CRD-3R
      7..8: Archer ARC-2R
      9: Warhammer WHM-6R
      10: Thunderbolt TDR-5S
      11..12: Orion ON1-K
      13..14: Grasshopper GHR-5H
      15..16: Marauder MAD-3R
    assault:
      2..4: Charger CGR-1A1
      5..6: Banshee BNC-3E
      7: Victor VTR-9B
      8..9: Stalker STK-3F
      10: Cyclops CP-10-Z
      11..12: Awesome AWS-8Q
      13..14: BattleMaster BLR-1G
      15..16: Atlas AS7-D

rat.periphery-3030:
  title: Mercenary and Periphery ’Mechs, 3030–3049
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..3: UrbanMech UM-R60
      4..5: Stinger STG-3R
      6: Wasp WSP-1A
      7..8: Locust LCT-1V
      9: Valkyrie VLK-QA
      10: Locust LCT-1E
      11..12: Panther PNT-9R
      13..14: Firestarter FS9-H
      15..16: Jenner JR7-D
    medium:
      2..3: Whitworth WTH-1
      4..5: Dervish DV-6M
      6: Trebuchet TBT-5N
      7..8: Shadow Hawk SHD-2H
      9: Phoenix Hawk PXH-1
      10: Griffin GRF-1N
      11..12: Hunchback HBK-4G
      13..14: Wolverine WVR-6R
      15..16: Wolverine WVR-6M
    heavy:
      2..3: JagerMech JM6-S
      4..5: Rifleman RFL-3N
      6: Crusader CRD-3R
      7..8: Archer ARC-2R
      9: Warhammer WHM-6R
      10: Merlin MLN-1A
      11..12: Catapult CPLT-C1
      13..14: Thunderbolt TDR-5S
      15..16: Marauder MAD-3R
    assault:
      2..3: Charger CGR-1A1
      4..5: Banshee BNC-3E
      6: Victor VTR-9B
      7..8: Stalker STK-3F
      9: Zeus ZEU-6S
      10: Awesome AWS-8Q
      11..12: BattleMaster BLR-1G
      13..14: Atlas AS7-D
      15..16: Marauder II MAD-4A

rat.periphery-3050:
  title: Mercenary and Periphery ’Mechs, 3050–3059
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
      5..6: Wasp WSP-1A
      7: Locust LCT-1V
      8..9: Javelin JVN-10N
      10: Panther PNT-9R
      11..12: Jenner JR7-D
      13..14: Commando COM-5S
      15..16: Wolfhound WLF-1
    medium:
      2..4: Vulcan VL-2T
      5..6: Centurion CN9-A
      7: Shadow Hawk SHD-2H
      8..9: Phoenix Hawk PXH-1
      10: Griffin GRF-1N
      11..12: Wolverine WVR-6R
      13..14: Centurion CN9-D
      15..16: Griffin GRF-3M
    heavy:
      2..4: Rifleman RFL-3N
      5..6: Crusader CRD-3R
      7: Archer ARC-2R
      8..9: Warhammer WHM-6R
      10: Thunderbolt TDR-5S
      11..12: Marauder MAD-3R
      13..14: Cataphract CTF-3D
      15..16: Warhammer WHM-7S
    assault:
      2..4: Banshee BNC-3E
      5..6: Victor VTR-9B
      7: Stalker STK-3F
      8..9: Awesome AWS-8Q
      10: BattleMaster BLR-1G
      11..12: Atlas AS7-D
      13..14: Zeus ZEU-9S
      15..16: Marauder II MAD-5A

rat.periphery-3060:
  title: Mercenary and Periphery ’Mechs, 3060–3069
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
      7: Firestarter FS9-H
      8..9: Jenner JR7-D
      10: Locust LCT-3M
      11..12: Commando COM-5S
      13..14: Raven RVN-3L
      15..16: Wolfhound WLF-2
    medium:
      2..4: Shadow Hawk SHD-2H
      5..6: Phoenix Hawk PXH-1
      7: Griffin GRF-1N
      8..9: Centurion CN9-D
      10: Hunchback HBK-5M
      11..12: Shadow Hawk SHD-5M
      13..14: Wolverine WVR-7M
      15..16: Starslayer STY-3C
    heavy:
      2..4: Rifleman RFL-3N
      5..6: Merlin MLN-1A
      7: Warhammer WHM-6R
      8..9: Archer ARC-4M
      10: Marauder MAD-3R
      11..12: Bandersnatch BNDR-01A
      13..14: War Dog WR-DG-02FC
      15..16: Gallowglas GAL-1GLS
    assault:
      2..4: Banshee BNC-3E
      5..6: Victor VTR-9B
      7: Stalker STK-3F
      8..9: Atlas AS7-D
      10: Awesome AWS-9M
      11..12: BattleMaster BLR-3M
      13..14: Annihilator ANH-2A
      15..16: Marauder II MAD-5A
