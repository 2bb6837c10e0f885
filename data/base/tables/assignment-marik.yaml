# Assignment tables: Marik 'Mechs. The selection and the odds are kitgen's own.
# Roll 2d6 plus quality in the weight's column; better and rarer machines sit higher.

rat.marik-3000:
  title: Marik ’Mechs, 3000–3029
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Flea FLE-4
      5..6: Wasp WSP-1A
      7: Stinger STG-3R
      8..9: Locust LCT-1V
      10..11: Spider SDR-5V
      12..13: Firestarter FS9-H
      14..16: Ostscout OTT-7J
    medium:
      2..4: Cicada CDA-2A
      5..6: Vulcan VL-2T
      7: Trebuchet TBT-5N
      8..9: Hermes II HER-2S
      10: Hunchback HBK-4G
      11..12: Phoenix Hawk PXH-1
      13..14: Griffin GRF-1N
      15..16: Wolverine WVR-6M
    heavy:
      2..4: Quickdraw QKD-4G
      5..6: Ostsol OTL-4D
      7: Archer ARC-2R
      8..9: Orion ON1-K
      10..11: Thunderbolt TDR-5S
      12..13: Warhammer WHM-6R
      14..16: Marauder MAD-3M
    assault:
      2..4: Goliath GOL-1H
      5..6: Banshee BNC-3M
      7: Stalker STK-3F
      8..9: Awesome AWS-8Q
      10..11: Longbow LGB-7Q
      12..13: BattleMaster BLR-1G
      14..16: Atlas AS7-D

rat.marik-3030:
  title: Marik ’Mechs, 3030–3049
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Flea FLE-4
      5..6: Stinger STG-3R
      7: Wasp WSP-1A
      8..9: Locust LCT-1V
      10..11: Spider SDR-5V
      12..13: Hermes HER-1A
      14..16: Jenner JR7-D
    medium:
      2..4: Cicada CDA-2A
      5..6: Hermes II HER-2S
      7: Trebuchet TBT-5N
      8..9: Hunchback HBK-4G
      10: Wolverine WVR-6M
      11..12: Phoenix Hawk PXH-1
      13..14: Hunchback HBK-4P
      15..16: Hunchback HBK-4SP
    heavy:
      2..4: Rifleman RFL-3N
      5..6: Quickdraw QKD-4G
      7: Archer ARC-2R
      8..9: Orion ON1-K
      10..11: Warhammer WHM-6R
      12..13: Guillotine GLT-4L
      14..16: Marauder MAD-3M
    assault:
      2..4: Goliath GOL-1H
      5..6: Longbow LGB-0W
      7: Stalker STK-3F
      8..9: Awesome AWS-8Q
      10..11: BattleMaster BLR-1G
      12..13: Awesome AWS-8T
      14..16: Thug THG-10E

rat.marik-3050:
  title: Marik ’Mechs, 3050–3059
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
      7: Stinger STG-5M
      8..9: Locust LCT-3M
      10..11: Hermes HER-3S
      12..13: Spider SDR-5V
      14..16: Flea FLE-17
    medium:
      2..4: Hermes II HER-2S
      5..6: Hunchback HBK-4G
      7: Cicada CDA-3M
      8..9: Hermes II HER-5S
      10: Trebuchet TBT-7M
      11..12: Shadow Hawk SHD-5M
      13..14: Griffin GRF-3M
      15..16: Wolverine WVR-7M
    heavy:
      2..4: Orion ON1-K
      5..6: Quickdraw QKD-5M
      7: Rifleman RFL-5M
      8..9: Orion ON1-M
      10..11: Archer ARC-4M
      12..13: Crusader CRD-5M
      14..16: Guillotine GLT-5M
    assault:
      2..4: Stalker STK-3F
      5..6: Goliath GOL-3M
      7: Awesome AWS-8Q
      8..9: Awesome AWS-9M
      10..11: Stalker STK-5M
      12..13: BattleMaster BLR-3M
      14..16: Thug THG-11E

rat.marik-3060:
  title: Marik ’Mechs, 3060–3069
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Locust LCT-1V
      5..6: Stinger STG-5M
      7: Locust LCT-3M
      8..9: Hermes HER-3S
      10..11: Hammer HMR-3M
      12..13: Spider SDR-7M
      14..16: Eagle EGL-2M
    medium:
      2..4: Hermes II HER-5S
      5..6: Hunchback HBK-5M
      7: Trebuchet TBT-7M
      8..9: Apollo APL-1M
      10..11: Griffin GRF-3M
      12..13: Wolverine WVR-7M
      14..16: Wraith TR1
    heavy:
      2..4: Quickdraw QKD-5M
      5..6: Archer ARC-4M
      7: Anvil ANV-3M
      8..9: Orion ON1-M
      10..11: Marauder MAD-5M
      12..13: Tempest TMP-3M
      14..16: Perseus P1
    assault:
      2..4: Awesome AWS-8Q
      5..6: Stalker STK-5M
      7: BattleMaster BLR-3M
      8..9: Awesome AWS-9M
      10: Albatross ALB-3U
      11..12: Cerberus MR-V2
      13..14: Grand Titan T-IT-N10M
      15..16: Awesome AWS-9Q
