# Assignment tables: Steiner 'Mechs. The selection and the odds are kitgen's own.
# Roll 2d6 plus quality in the weight's column; better and rarer machines sit higher.

rat.steiner-3000:
  title: Steiner ’Mechs, 3000–3029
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
      5..6: Stinger STG-3R
      7: Locust LCT-1S
      8..9: Commando COM-2D
      10..11: Firestarter FS9-H
      12..13: Javelin JVN-10N
      14..16: Ostscout OTT-7J
    medium:
      2..4: Scorpion SCP-1N
      5..6: Vulcan VL-2T
      7: Phoenix Hawk PXH-1
      8..9: Griffin GRF-1N
      10..11: Griffin GRF-1S
      12..13: Hunchback HBK-4G
      14..16: Wolverine WVR-6R
    heavy:
      2..4: Rifleman RFL-3N
      5..6: Crusader CRD-3R
      7: Archer ARC-2S
      8..9: Thunderbolt TDR-5S
      10..11: Warhammer WHM-6R
      12..13: Thunderbolt TDR-5SS
      14..16: Marauder MAD-3R
    assault:
      2..4: Banshee BNC-3E
      5..6: Victor VTR-9B
      7: Stalker STK-3F
      8..9: Zeus ZEU-6S
      10..11: BattleMaster BLR-1G
      12..13: Awesome AWS-8Q
      14..16: Atlas AS7-D

rat.steiner-3030:
  title: Steiner ’Mechs, 3030–3049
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
      5..6: Locust LCT-1S
      7: Firestarter FS9-H
      8..9: Commando COM-2D
      10..11: Valkyrie VLK-QA
      12..13: Commando COM-3A
      14..16: Wolfhound WLF-1
    medium:
      2..4: Vulcan VL-2T
      5..6: Phoenix Hawk PXH-1
      7: Hatchetman HCT-3F
      8..9: Griffin GRF-1S
      10..11: Griffin GRF-1N
      12..13: Hunchback HBK-4G
      14..16: Enforcer ENF-4R
    heavy:
      2..4: Rifleman RFL-3N
      5..6: Crusader CRD-3R
      7: Archer ARC-2S
      8..9: Thunderbolt TDR-5SS
      10..11: Warhammer WHM-6R
      12..13: Marauder MAD-3R
      14..16: Flashman FLS-7K
    assault:
      2..4: Banshee BNC-3E
      5..6: Stalker STK-3F
      7: BattleMaster BLR-1G
      8..9: Zeus ZEU-6S
      10..11: Zeus ZEU-6T
      12..13: Atlas AS7-D
      14..16: Banshee BNC-3S

rat.steiner-3050:
  title: Steiner ’Mechs, 3050–3059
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
      5..6: Commando COM-2D
      7: Firestarter FS9-H
      8..9: Commando COM-5S
      10..11: Wolfhound WLF-1
      12..13: Locust LCT-3S
      14..16: Firestarter FS9-S
    medium:
      2..4: Hatchetman HCT-3F
      5..6: Griffin GRF-1S
      7: Phoenix Hawk PXH-3S
      8..9: Hatchetman HCT-5S
      10..11: Griffin GRF-1DS
      12..13: Enforcer ENF-5D
      14..16: Wolverine WVR-7D
    heavy:
      2..4: Archer ARC-2S
      5..6: Thunderbolt TDR-5SS
      7: Crusader CRD-5S
      8..9: Warhammer WHM-7S
      10..11: Axman AXM-1N
      12..13: Thunderbolt TDR-9S
      14..16: Caesar CES-3R
    assault:
      2..4: Banshee BNC-3E
      5..6: Stalker STK-3F
      7: Zeus ZEU-6S
      8..9: Zeus ZEU-9S
      10..11: Banshee BNC-3S
      12..13: BattleMaster BLR-3S
      14..16: Atlas AS7-S

rat.steiner-3060:
  title: Steiner ’Mechs, 3060–3069
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Commando COM-2D
      5..6: Locust LCT-3S
      7: Commando COM-5S
      8..9: Wolfhound WLF-2
      10..11: Hollander BZK-F3
      12..13: Firestarter FS9-S
      14..16: Talon TLN-5W
    medium:
      2..4: Griffin GRF-1S
      5..6: Hatchetman HCT-5S
      7: Griffin GRF-1DS
      8..9: Bushwacker BSW-X1
      10..11: Nightsky NGS-4S
      12..13: Starslayer STY-3C
      14..16: Lynx LNX-9Q
    heavy:
      2..4: Archer ARC-2S
      5..6: Axman AXM-1N
      7: Thunderbolt TDR-9S
      8..9: Warhammer WHM-7S
      10..11: Barghest BGS-1T
      12..13: Falconer FLC-8R
      14..16: Maelstrom MTR-5K
    assault:
      2..4: Zeus ZEU-6S
      5..6: Atlas AS7-S
      7: Banshee BNC-5S
      8..9: Zeus ZEU-9S
      10: Salamander PPR-5S
      11..12: Berserker BRZ-A3
      13..14: Thunder Hawk TDK-7X
      15..16: Hauptmann HA1-O
