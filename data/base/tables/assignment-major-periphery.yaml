# Assignment tables: Major Periphery state 'Mechs. The selection and the odds are kitgen's own.
# Roll 2d6 plus quality in the weight's column; better and rarer machines sit higher.

rat.major-periphery-3000:
  title: Major Periphery state ’Mechs, 3000–3029
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: UrbanMech UM-R60
      5..6: Wasp WSP-1A
      7: Stinger STG-3R
      8..9: Locust LCT-1V
      10..11: Commando COM-2D
      12..13: Locust LCT-1E
      14..16: Firestarter FS9-H
    medium:
      2..4: Clint CLNT-2-3T
      5..6: Vulcan VL-2T
      7: Phoenix Hawk PXH-1
      8..9: Shadow Hawk SHD-2H
      10..11: Griffin GRF-1N
      12..13: Hunchback HBK-4G
      14..16: Wolverine WVR-6R
    heavy:
      2..4: Rifleman RFL-3N
      5..6: Ostroc OSR-2C
      7: Archer ARC-2R
      8..9: Thunderbolt TDR-5S
      10..11: Warhammer WHM-6R
      12..13: Crusader CRD-3R
      14..16: Marauder MAD-3R
    assault:
      2..4: Charger CGR-1A1
      5..6: Banshee BNC-3E
      7: Longbow LGB-0W
      8..9: Stalker STK-3F
      10..11: Victor VTR-9B
      12..13: Awesome AWS-8Q
      14..16: BattleMaster BLR-1G

rat.major-periphery-3030:
  title: Major Periphery state ’Mechs, 3030–3059
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: UrbanMech UM-R60
      5..6: Wasp WSP-1A
      7: Stinger STG-3R
      8..9: Locust LCT-1V
      10..11: Commando COM-2D
      12..13: Javelin JVN-10N
      14..16: Jenner JR7-D
    medium:
      2..4: Cicada CDA-2A
      5..6: Blackjack BJ-1
      7: Phoenix Hawk PXH-1
      8..9: Shadow Hawk SHD-2H
      10..11: Griffin GRF-1N
      12..13: Vindicator VND-1R
      14..16: Wolverine WVR-6R
    heavy:
      2..4: Rifleman RFL-3N
      5..6: Archer ARC-2R
      7: Merlin MLN-1A
      8..9: Thunderbolt TDR-5S
      10..11: Warhammer WHM-6R
      12..13: Catapult CPLT-C1
      14..16: Marauder MAD-3R
    assault:
      2..4: Charger CGR-1A1
      5..6: Longbow LGB-0W
      7: Banshee BNC-3E
      8..9: Stalker STK-3F
      10..11: Awesome AWS-8Q
      12..13: BattleMaster BLR-1G
      14..16: Atlas AS7-D

rat.major-periphery-3060:
  title: Major Periphery state ’Mechs, 3060–3069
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
      8..9: Commando COM-2D
      10..11: Stinger STG-5M
      12..13: Locust LCT-3M
      14..16: Raven RVN-3L
    medium:
      2..4: Phoenix Hawk PXH-1
      5..6: Griffin GRF-1N
      7: Shadow Hawk SHD-2H
      8..9: Marshal MHL-X1
      10..11: Vindicator VND-3L
      12..13: Shadow Hawk SHD-5M
      14..16: Snake SNK-1V
    heavy:
      2..4: Rifleman RFL-3N
      5..6: Merlin MLN-1A
      7: Thunderbolt TDR-5S
      8..9: Warhammer WHM-6R
      10..11: Marauder MAD-3R
      12..13: Archer ARC-4M
      14..16: Cataphract CTF-3L
    assault:
      2..4: Banshee BNC-3E
      5..6: Longbow LGB-0W
      7: Awesome AWS-8Q
      8..9: Stalker STK-3F
      10..11: BattleMaster BLR-1G
      12..13: Stalker STK-5M
      14..16: Awesome AWS-9M
