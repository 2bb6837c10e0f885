# Assignment tables: ComStar and Word of Blake 'Mechs. The selection and the odds are kitgen's own.
# Roll 2d6 plus quality in the weight's column; better and rarer machines sit higher.

rat.comstar-3000:
  title: ComStar and Word of Blake ’Mechs, 3000–3059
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
      5..6: Thorn THE-N
      7..8: Hussar HSR-200-D
      9..10: Mercury MCY-99
      11..12: Hermes HER-1S
      13..16: Mongoose MON-66
    medium:
      2..4: Phoenix Hawk PXH-1
      5..6: Wyvern WVE-5N
      7..8: Sentinel STN-3L
      9..10: Crab CRB-27
      11..12: Kintaro KTO-19
      13..16: Griffin GRF-2N
    heavy:
      2..4: Warhammer WHM-6R
      5..6: Champion CHP-1N
      7: Bombardier BMB-12D
      8..9: Black Knight BL-6-KNT
      10: Lancelot LNC25-01
      11..12: Guillotine GLT-3N
      13..14: Flashman FLS-8K
      15..16: Exterminator EXT-4D
    assault:
      2..4: Stalker STK-3F
      5..6: Atlas AS7-D
      7..8: Crockett CRK-5003-1
      9..10: Thug THG-11E
      11..12: Highlander HGN-732
      13..16: King Crab KGC-000

rat.comstar-3060:
  title: ComStar and Word of Blake ’Mechs, 3060–3069
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Thorn THE-N
      5..6: Hermes HER-1S
      7..8: Mercury MCY-99
      9..10: Nexus NXS1-A
      11..12: Hussar HSR-200-D
      13..16: Mongoose MON-66
    medium:
      2..4: Sentinel STN-3L
      5..6: Wyvern WVE-5N
      7: Crab CRB-27
      8..9: Raijin RJN-101-A
      10..11: Grim Reaper GRM-R-PR29
      12..13: Kintaro KTO-19
      14..16: Beowulf BEO-12
    heavy:
      2..4: Champion CHP-1N
      5..6: Lancelot LNC25-01
      7: Excalibur EXC-B2
      8..9: Black Knight BL-6-KNT
      10..11: Shootist ST-8A
      12..13: Flashman FLS-8K
      14..16: Toyama TYM-1A
    assault:
      2..4: Crockett CRK-5003-1
      5..6: Thug THG-11E
      7: Grand Crusader GRN-D-01
      8..9: Highlander HGN-732
      10..11: King Crab KGC-000
      12..13: Viking VKG-2F
      14..16: King Crab KGC-001
