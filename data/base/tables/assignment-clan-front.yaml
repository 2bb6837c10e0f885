# Assignment tables: Clan front-line 'Mechs. The selection and the odds are kitgen's own.
# Roll 2d6 plus quality in the weight's column; better and rarer machines sit higher.

rat.clan-front-3000:
  title: Clan front-line ’Mechs, up to 3059
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Dasher (Fire Moth) Prime
      5..6: Koshi (Mist Lynx) Prime
      7: Uller (Kit Fox) A
      8..9: Uller (Kit Fox) Prime
      10..11: Puma (Adder) Prime
      12..13: Hankyu (Arctic Cheetah) Prime
      14..16: Puma (Adder) A
    medium:
      2..4: Fenris (Ice Ferret) Prime
      5..6: Dragonfly (Viper) Prime
      7: Black Hawk (Nova) Prime
      8..9: Ryoken (Stormcrow) Prime
      10..11: Shadow Cat Prime
      12..13: Nobori-nin (Huntsman) Prime
      14..16: Ryoken (Stormcrow) A
    heavy:
      2..4: Loki (Hellbringer) Prime
      5..6: Vulture (Mad Dog) A
      7: Vulture (Mad Dog) Prime
      8..9: Thor (Summoner) Prime
      10..11: Mad Cat (Timber Wolf) Prime
      12..13: Cauldron-Born (Ebon Jaguar) Prime
      14..16: Mad Cat (Timber Wolf) A
    assault:
      2..4: Man O' War (Gargoyle) Prime
      5..6: Man O' War (Gargoyle) A
      7: Gladiator (Executioner) Prime
      8..9: Masakari (Warhawk) Prime
      10..11: Daishi (Dire Wolf) Prime
      12..13: Masakari (Warhawk) C
      14..16: Daishi (Dire Wolf) A

rat.clan-front-3060:
  title: Clan front-line ’Mechs, 3060–3069
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Dasher (Fire Moth) Prime
      5..6: Koshi (Mist Lynx) Prime
      7: Uller (Kit Fox) Prime
      8..9: Puma (Adder) Prime
      10..11: Fire Falcon Prime
      12..13: Hankyu (Arctic Cheetah) Prime
      14..16: Cougar Prime
    medium:
      2..4: Fenris (Ice Ferret) Prime
      5..6: Black Hawk (Nova) Prime
      7: Shadow Cat Prime
      8..9: Ryoken (Stormcrow) Prime
      10..11: Black Lanner Prime
      12..13: Grendel (Mongrel) Prime
      14..16: Nobori-nin (Huntsman) Prime
    heavy:
      2..4: Loki (Hellbringer) Prime
      5..6: Linebacker Prime
      7: Vulture (Mad Dog) Prime
      8..9: Thor (Summoner) Prime
      10: Mad Cat (Timber Wolf) Prime
      11..12: Cauldron-Born (Ebon Jaguar) Prime
      13..14: Nova Cat Prime
      15..16: Night Gyr Prime
    assault:
      2..4: Man O' War (Gargoyle) Prime
      5..6: Kingfisher Prime
      7: Gladiator (Executioner) Prime
      8..9: Masakari (Warhawk) Prime
      10..11: Daishi (Dire Wolf) Prime
      12..13: Turkina Prime
      14..16: Daishi (Dire Wolf) A
