# Assignment tables: Star League 'Mechs. The selection and the odds are kitgen's own.
# Roll 2d6 plus quality in the weight's column; better and rarer machines sit higher.

rat.star-league:
  title: Star League ’Mechs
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
      5..6: Mercury MCY-99
      7: Hussar HSR-200-D
      8..9: Mongoose MON-66
      10..11: Hermes HER-1S
      12..13: Locust LCT-1Vb
      14..16: Talon TLN-5W
    medium:
      2..4: Wyvern WVE-5N
      5..6: Sentinel STN-3L
      7: Kintaro KTO-19
      8..9: Crab CRB-27
      10..11: Phoenix Hawk PXH-2
      12..13: Griffin GRF-2N
      14..16: Lynx LNX-9Q
    heavy:
      2..4: Champion CHP-1N
      5..6: Bombardier BMB-12D
      7: Lancelot LNC25-01
      8..9: Guillotine GLT-3N
      10: Black Knight BL-6-KNT
      11..12: Flashman FLS-8K
      13..14: Excalibur EXC-B2
      15..16: Marauder MAD-1R
    assault:
      2..4: Crockett CRK-5003-1
      5..6: Emperor EMP-6A
      7: Thug THG-11E
      8..9: Highlander HGN-732
      10..11: King Crab KGC-000
      12..13: Pillager PLG-3Z
      14..16: Nightstar NSR-9J
