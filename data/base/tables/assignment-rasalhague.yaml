# Assignment tables: Rasalhague 'Mechs. The selection and the odds are kitgen's own.
# Roll 2d6 plus quality in the weight's column; better and rarer machines sit higher.

rat.rasalhague-3030:
  title: Rasalhague ’Mechs, 3030–3049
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
      10..11: Commando COM-2D
      12..13: Spider SDR-5V
      14..16: Jenner JR7-D
    medium:
      2..4: Whitworth WTH-1
      5..6: Shadow Hawk SHD-2K
      7: Griffin GRF-1N
      8..9: Phoenix Hawk PXH-1K
      10..11: Hunchback HBK-4G
      12..13: Trebuchet TBT-5N
      14..16: Wolverine WVR-6K
    heavy:
      2..4: Quickdraw QKD-4G
      5..6: Rifleman RFL-3N
      7: Archer ARC-2K
      8..9: Dragon DRG-1N
      10..11: Thunderbolt TDR-5S
      12..13: Warhammer WHM-6K
      14..16: Marauder MAD-3R
    assault:
      2..4: Charger CGR-1A1
      5..6: Banshee BNC-3E
      7: Victor VTR-9B
      8..9: Stalker STK-3F
      10..11: Zeus ZEU-6S
      12..13: Awesome AWS-8Q
      14..16: Atlas AS7-D

rat.rasalhague-3050:
  title: Rasalhague ’Mechs, 3050–3059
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
      7: Locust LCT-1V
      8..9: Panther PNT-9R
      10..11: Jenner JR7-D
      12..13: Locust LCT-3M
      14..16: Jenner JR7-K
    medium:
      2..4: Shadow Hawk SHD-2K
      5..6: Phoenix Hawk PXH-1K
      7: Griffin GRF-1N
      8..9: Hunchback HBK-4G
      10..11: Wolverine WVR-6K
      12..13: Phoenix Hawk PXH-3K
      14..16: Crab CRB-27
    heavy:
      2..4: Quickdraw QKD-4G
      5..6: Archer ARC-2K
      7: Warhammer WHM-6R
      8..9: Dragon DRG-1N
      10..11: Grand Dragon DRG-1G
      12..13: Archer ARC-5R
      14..16: Grand Dragon DRG-5K
    assault:
      2..4: Charger CGR-1A1
      5..6: Victor VTR-9B
      7: Zeus ZEU-6S
      8..9: Stalker STK-3F
      10..11: Atlas AS7-D
      12..13: Hatamoto-Chi HTM-27T
      14..16: Atlas AS7-K

rat.rasalhague-3060:
  title: Rasalhague ’Mechs, 3060–3069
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
      5..6: Panther PNT-9R
      7: Jenner JR7-D
      8..9: Panther PNT-10K
      10..11: Jenner JR7-K
      12..13: Hussar HSR-200-D
      14..16: Mongoose MON-66
    medium:
      2..4: Griffin GRF-1N
      5..6: Hunchback HBK-4G
      7: Phoenix Hawk PXH-3K
      8..9: Beowulf BEO-12
      10..11: Wolverine WVR-7K
      12..13: Crab CRB-27
      14..16: Kintaro KTO-19
    heavy:
      2..4: Dragon DRG-1N
      5..6: Warhammer WHM-6R
      7: Archer ARC-5R
      8..9: Grand Dragon DRG-5K
      10..11: Guillotine GLT-3N
      12..13: Black Knight BL-6-KNT
      14..16: Black Hawk-KU BHKU-O
    assault:
      2..4: Zeus ZEU-6S
      5..6: Stalker STK-3F
      7: Hatamoto-Chi HTM-27T
      8..9: Viking VKG-2F
      10..11: Atlas AS7-K
      12..13: Thug THG-11E
      14..16: Highlander HGN-732
