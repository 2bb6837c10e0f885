# Assignment tables: Kurita 'Mechs. The selection and the odds are kitgen's own.
# Roll 2d6 plus quality in the weight's column; better and rarer machines sit higher.

rat.kurita-3000:
  title: Kurita ’Mechs, 3000–3029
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
      5..6: Wasp WSP-1K
      7: Locust LCT-1V
      8..9: Panther PNT-9R
      10..11: Jenner JR7-D
      12..13: Spider SDR-5K
      14..16: Jenner JR7-F
    medium:
      2..4: Cicada CDA-2A
      5..6: Whitworth WTH-1
      7: Shadow Hawk SHD-2K
      8..9: Phoenix Hawk PXH-1K
      10..11: Griffin GRF-1N
      12..13: Hunchback HBK-4G
      14..16: Wolverine WVR-6K
    heavy:
      2..4: Rifleman RFL-3N
      5..6: Quickdraw QKD-4G
      7: Crusader CRD-3K
      8..9: Dragon DRG-1N
      10: Archer ARC-2K
      11..12: Catapult CPLT-K2
      13..14: Warhammer WHM-6K
      15..16: Marauder MAD-3R
    assault:
      2..4: Cyclops CP-10-Z
      5..6: Victor VTR-9B
      7: Stalker STK-3F
      8..9: Charger CGR-1A1
      10..11: Awesome AWS-8Q
      12..13: BattleMaster BLR-1G
      14..16: Atlas AS7-D

rat.kurita-3030:
  title: Kurita ’Mechs, 3030–3049
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Wasp WSP-1K
      5..6: Locust LCT-1V
      7: Spider SDR-5V
      8..9: Panther PNT-9R
      10..11: Jenner JR7-D
      12..13: Firestarter FS9-H
      14..16: Jenner JR7-F
    medium:
      2..4: Whitworth WTH-1
      5..6: Shadow Hawk SHD-2K
      7: Trebuchet TBT-7K
      8..9: Phoenix Hawk PXH-1K
      10..11: Griffin GRF-1N
      12..13: Wolverine WVR-6K
      14..16: Crab CRB-20
    heavy:
      2..4: Quickdraw QKD-4G
      5..6: Crusader CRD-3K
      7: Archer ARC-2K
      8..9: Dragon DRG-1N
      10: Grand Dragon DRG-1G
      11..12: Catapult CPLT-K2
      13..14: Warhammer WHM-6K
      15..16: Grasshopper GHR-5H
    assault:
      2..4: Charger CGR-1A1
      5..6: Cyclops CP-10-Z
      7: Victor VTR-9B
      8..9: Stalker STK-3F
      10: Awesome AWS-8Q
      11..12: BattleMaster BLR-1G
      13..14: Thug THG-10E
      15..16: Atlas AS7-D

rat.kurita-3050:
  title: Kurita ’Mechs, 3050–3059
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Wasp WSP-1K
      5..6: Locust LCT-1V
      7: Jenner JR7-D
      8..9: Panther PNT-9R
      10..11: Jenner JR7-K
      12..13: Venom SDR-9K
      14..16: Mongoose MON-66
    medium:
      2..4: Shadow Hawk SHD-2K
      5..6: Whitworth WTH-1
      7: Wolverine WVR-6K
      8..9: Phoenix Hawk PXH-3K
      10..11: Whitworth WTH-2
      12..13: Kintaro KTO-20
      14..16: Wolverine WVR-7K
    heavy:
      2..4: Dragon DRG-1N
      5..6: Warhammer WHM-6K
      7: Quickdraw QKD-5K
      8..9: Grand Dragon DRG-5K
      10..11: Dragon DRG-5N
      12..13: Archer ARC-5R
      14..16: Marauder MAD-5D
    assault:
      2..4: Charger CGR-1A1
      5..6: Stalker STK-3F
      7: Charger CGR-3K
      8..9: Hatamoto-Chi HTM-27T
      10..11: Victor VTR-9K
      12..13: Mauler MAL-1R
      14..16: Atlas AS7-K

rat.kurita-3060:
  title: Kurita ’Mechs, 3060–3069
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Panther PNT-9R
      5..6: Jenner JR7-D
      7: Jenner JR7-K
      8..9: Panther PNT-10K
      10..11: Raptor RTX1-O
      12..13: Hitman HM-1
      14..16: Owens OW-1
    medium:
      2..4: Phoenix Hawk PXH-1K
      5..6: Wolf Trap (Tora) WFT-1
      7: Daimyo DMO-1K
      8..9: Strider SR1-O
      10: Wolverine WVR-7K
      11..12: Komodo KIM-2
      13..14: Firestarter FS9-O
      15..16: Blackjack BJ2-O
    heavy:
      2..4: Dragon DRG-1N
      5..6: Quickdraw QKD-5K
      7: Daikyu DAI-01
      8..9: Grand Dragon DRG-5K
      10..11: No-Dachi NDA-1K
      12..13: Avatar AV1-O
      14..16: Black Hawk-KU BHKU-O
    assault:
      2..4: Charger CGR-3K
      5..6: Victor VTR-9K
      7: Mauler MAL-1R
      8..9: Hatamoto-Chi HTM-27T
      10: Atlas AS7-K
      11..12: Naginata NG-C3A
      13..14: Akuma AKU-1X
      15..16: Sunder SD1-O
