# Assignment tables: Liao 'Mechs. The selection and the odds are kitgen's own.
# Roll 2d6 plus quality in the weight's column; better and rarer machines sit higher.

rat.liao-3000:
  title: Liao ’Mechs, 3000–3029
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
      5..6: Wasp WSP-1L
      7: Stinger STG-3R
      8..9: Locust LCT-1V
      10..11: Javelin JVN-10N
      12..13: Firestarter FS9-H
      14..16: Jenner JR7-D
    medium:
      2..4: Cicada CDA-2A
      5..6: Clint CLNT-2-3T
      7: Blackjack BJ-1
      8..9: Vindicator VND-1R
      10..11: Phoenix Hawk PXH-1
      12..13: Griffin GRF-1N
      14..16: Wolverine WVR-6R
    heavy:
      2..4: Rifleman RFL-3N
      5..6: Ostroc OSR-2C
      7: Crusader CRD-3L
      8..9: Catapult CPLT-C1
      10..11: Thunderbolt TDR-5S
      12..13: Warhammer WHM-6L
      14..16: Marauder MAD-3L
    assault:
      2..4: Charger CGR-1A1
      5..6: Goliath GOL-1H
      7: Stalker STK-3F
      8..9: Victor VTR-9B
      10..11: Awesome AWS-8Q
      12..13: BattleMaster BLR-1G
      14..16: Highlander HGN-733

rat.liao-3030:
  title: Liao ’Mechs, 3030–3049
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
      5..6: Wasp WSP-1L
      7: Stinger STG-3R
      8..9: Locust LCT-1V
      10..11: Spider SDR-5V
      12..13: Jenner JR7-D
      14..16: Raven RVN-2X
    medium:
      2..4: Clint CLNT-2-3T
      5..6: Assassin ASN-21
      7: Blackjack BJ-1
      8..9: Vindicator VND-1R
      10..11: Phoenix Hawk PXH-1
      12..13: Hunchback HBK-4G
      14..16: Wolverine WVR-6R
    heavy:
      2..4: Ostroc OSR-2C
      5..6: Crusader CRD-3L
      7: Catapult CPLT-C1
      8..9: Cataphract CTF-1X
      10..11: Warhammer WHM-6L
      12..13: Thunderbolt TDR-5S
      14..16: Marauder MAD-3L
    assault:
      2..4: Charger CGR-1A1
      5..6: Charger CGR-1L
      7: Stalker STK-3F
      8..9: Victor VTR-9B
      10..11: Awesome AWS-8Q
      12..13: Charger CGR-1A5
      14..16: Highlander HGN-733

rat.liao-3050:
  title: Liao ’Mechs, 3050–3059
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
      5..6: Wasp WSP-1L
      7: Locust LCT-1V
      8..9: Raven RVN-3L
      10..11: UrbanMech UM-R63
      12..13: Flea FLE-17
      14..16: Locust LCT-3M
    medium:
      2..4: Blackjack BJ-1
      5..6: Clint CLNT-2-3T
      7: Phoenix Hawk PXH-1
      8..9: Vindicator VND-1R
      10..11: Clint CLNT-2-3U
      12..13: Hunchback HBK-5M
      14..16: Griffin GRF-3M
    heavy:
      2..4: Crusader CRD-3L
      5..6: Catapult CPLT-C1
      7: Cataphract CTF-1X
      8..9: Cataphract CTF-3L
      10..11: Crusader CRD-4L
      12..13: Grasshopper GHR-5J
      14..16: Archer ARC-4M
    assault:
      2..4: Charger CGR-1A1
      5..6: Victor VTR-9B
      7: Awesome AWS-8Q
      8..9: Stalker STK-3F
      10..11: Cyclops CP-11-A
      12..13: Stalker STK-5M
      14..16: Awesome AWS-9M

rat.liao-3060:
  title: Liao ’Mechs, 3060–3069
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Wasp WSP-1L
      5..6: UrbanMech UM-R63
      7: Cossack C-SK1
      8..9: Raven RVN-3L
      10..11: Duan Gung D9-G9
      12..13: Locust LCT-3M
      14..16: Spider SDR-7M
    medium:
      2..4: Vindicator VND-1R
      5..6: Clint CLNT-2-3U
      7: Snake SNK-1V
      8..9: Vindicator VND-3L
      10..11: Huron Warrior HUR-WO-R4L
      12..13: Wraith TR1
      14..16: Men Shen MS1-O
    heavy:
      2..4: Catapult CPLT-C1
      5..6: Crusader CRD-4L
      7: Thunder THR-1L
      8..9: Cataphract CTF-3L
      10..11: Ti Ts'ang TSG-9H
      12..13: Marauder MAD-5M
      14..16: Jinggau JN-G8A
    assault:
      2..4: Charger CGR-1A1
      5..6: Stalker STK-3F
      7: Awesome AWS-9M
      8..9: Stalker STK-5M
      10..11: Emperor EMP-6A
      12..13: Yu Huang Y-H9G
      14..16: Pillager PLG-3Z
