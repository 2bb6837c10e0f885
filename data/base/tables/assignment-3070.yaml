# Assignment tables for 3070 to 3080. A higher roll gives a newer or a better machine.

rat.kurita-3070:
  title: Kurita ’Mechs, 3070–3080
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
      5..6: Jenner JR7-F
      7: Spider SDR-7M
      8..9: Raptor RTX1-O
      10..11: Hitman HM-1
      12..13: Owens OW-1
      14..16: Wight WGT-1LAW/SC
    medium:
      2..4: Trebuchet TBT-7K
      5..6: Kintaro KTO-18
      7: Wolf Trap (Tora) WFT-1
      8..9: Phoenix Hawk PXH-3K
      10..11: Daimyo DMO-1K
      12..13: Watchman WTC-4M
      14..16: Grim Reaper GRM-R-PR29
    heavy:
      2..4: Catapult CPLT-K2
      5..6: Quickdraw QKD-5K
      7: Marauder MAD-5D
      8..9: Daikyu DAI-01
      10..11: Maelstrom MTR-5K
      12..13: Ninja-To NJT-2
      14..16: No-Dachi NDA-1K
    assault:
      2..4: Hatamoto-Chi HTM-27T
      5..6: Mauler MAL-1R
      7: Charger CGR-3K
      8..9: Naginata NG-C3A
      10..11: Gunslinger GUN-1ERD
      12..13: Sunder SD1-O
      14..16: Akuma AKU-1X

rat.davion-3070:
  title: Davion ’Mechs, 3070–3080
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Wasp WSP-1D
      5..6: Locust LCT-3D
      7: Javelin JVN-10P
      8..9: Scarabus SCB-9A
      10..11: Hollander BZK-F3
      12..13: Garm GRM-01A
      14..16: Osiris OSR-3D
    medium:
      2..4: Centurion CN9-AH
      5..6: Phoenix Hawk PXH-3D
      7: Hellspawn HSN-7D
      8..9: Starslayer STY-3C
      10..11: Enforcer III ENF-6M
      12..13: Chimera CMA-1S
      14..16: Uziel UZL-2S
    heavy:
      2..4: Crusader CRD-3D
      5..6: Warhammer WHM-6D
      7: Black Hawk-KU BHKU-O
      8..9: Argus AGS-4D
      10..11: Thanatos TNS-4S
      12..13: Rifleman RFL-8D
      14..16: Marauder MAD-7D
    assault:
      2..4: BattleMaster BLR-1D
      5..6: Nightstar NSR-9J
      7: Banshee BNC-5S
      8..9: Salamander PPR-5S
      10..11: Templar TLR1-O
      12..13: Berserker BRZ-A3
      14..16: Sagittaire SGT-8R

rat.steiner-3070:
  title: Steiner ’Mechs, 3070–3080
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Locust LCT-3S
      5..6: Hussar HSR-200-D
      7: Commando COM-5S
      8..9: Wolfhound WLF-2
      10..11: Scarabus SCB-9A
      12..13: Osiris OSR-3D
      14..16: Wight WGT-1LAW/SC
    medium:
      2..4: Enforcer ENF-4R
      5..6: Phoenix Hawk PXH-3S
      7: Bushwacker BSW-X1
      8..9: Wolverine WVR-7D
      10..11: Nightsky NGS-4S
      12..13: Chimera CMA-1S
      14..16: Uziel UZL-2S
    heavy:
      2..4: Archer ARC-2S
      5..6: Flashman FLS-7K
      7: Crusader CRD-5S
      8..9: Warhammer WHM-7S
      10..11: Rakshasa MDG-1A
      12..13: Rifleman RFL-8D
      14..16: Thanatos TNS-4S
    assault:
      2..4: Highlander HGN-733
      5..6: BattleMaster BLR-3S
      7: Devastator DVS-2
      8..9: Sunder SD1-O
      10..11: Awesome AWS-9Q
      12..13: Hauptmann HA1-O
      14..16: Fafnir FNR-5

rat.marik-3070:
  title: Marik ’Mechs, 3070–3080
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Hermes HER-3S
      5..6: Flea FLE-17
      7: Venom SDR-9K
      8..9: Spider SDR-7M
      10..11: Owens OW-1
      12..13: Eagle EGL-2M
      14..16: Wight WGT-1LAW/SC
    medium:
      2..4: Centurion CN9-A
      5..6: Snake SNK-1V
      7: Wolverine WVR-6M
      8..9: Firestarter FS9-O
      10..11: Huron Warrior HUR-WO-R4L
      12..13: Strider SR1-O
      14..16: Blackjack BJ2-O
    heavy:
      2..4: Black Knight BL-7-KNT
      5..6: Quickdraw QKD-5M
      7: Guillotine GLT-5M
      8..9: Anvil ANV-3M
      10..11: Perseus P1
      12..13: Tempest TMP-3M
      14..16: Warhammer WHM-8D
    assault:
      2..4: Thug THG-10E
      5..6: Victor VTR-9K
      7: Stalker STK-5M
      8..9: Atlas AS7-K
      10..11: Grand Crusader GRN-D-01
      12..13: Albatross ALB-3U
      14..16: Longbow LGB-7V

rat.liao-3070:
  title: Liao ’Mechs, 3070–3080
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
      5..6: Locust LCT-1E
      7: UrbanMech UM-R63
      8..9: Hammer HMR-3M
      10..11: Cossack C-SK1
      12..13: Duan Gung D9-G9
      14..16: Anubis ABS-3L
    medium:
      2..4: Hermes II HER-2S
      5..6: Trebuchet TBT-7M
      7: Vindicator VND-3L
      8..9: Marshal MHL-X1
      10..11: Starslayer STY-3C
      12..13: Men Shen MS1-O
      14..16: Sha Yu SYU-2B
    heavy:
      2..4: Crusader CRD-3L
      5..6: Warhammer WHM-6L
      7: Cataphract CTF-3L
      8..9: Ti Ts'ang TSG-9H
      10..11: Lao Hu LHU-2B
      12..13: Jinggau JN-G8A
      14..16: Marauder MAD-5L
    assault:
      2..4: Charger CGR-1L
      5..6: Goliath GOL-3M
      7: Victor VTR-9D
      8..9: Devastator DVS-2
      10..11: Sunder SD1-O
      12..13: King Crab KGC-001
      14..16: Yu Huang Y-H9G

rat.periphery-3070:
  title: Mercenary and Periphery ’Mechs, 3070–3080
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
      5..6: Valkyrie VLK-QD
      7: Firestarter FS9-S
      8..9: Stinger STG-5M
      10: Wolfhound WLF-1
      11..12: Panther PNT-10K
      13..14: Brigand LDT-1
      15..16: Hitman HM-1
    medium:
      2..4: Whitworth WTH-1
      5..6: Hunchback HBK-4P
      7: Griffin GRF-2N
      8..9: Apollo APL-1M
      10: Komodo KIM-2
      11..12: Stealth STH-1D
      13..14: Firestarter FS9-O
      15..16: Enforcer III ENF-6M
    heavy:
      2..4: Quickdraw QKD-4G
      5..6: Grasshopper GHR-5H
      7: Orion ON1-M
      8..9: Archer ARC-5R
      10: Bandersnatch BNDR-01A
      11..12: Thunder THR-1L
      13..14: Marauder MAD-5S
      15..16: Gallowglas GAL-1GLS
    assault:
      2..4: Banshee BNC-3E
      5..6: Thug THG-11E
      7: Annihilator ANH-2A
      8..9: Highlander HGN-732
      10: BattleMaster BLR-3M
      11..12: Grand Titan T-IT-N10M
      13..14: King Crab KGC-001
      15..16: Cerberus MR-V2

rat.major-periphery-3070:
  title: Major Periphery state ’Mechs, 3070–3080
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Wolfhound WLF-1
      5..6: Raven RVN-3L
      7: Jenner JR7-K
      8..9: Locust LCT-3M
      10..11: Hammer HMR-3M
      12..13: Brigand LDT-1
      14..16: Anubis ABS-3L
    medium:
      2..4: Vindicator VND-1R
      5..6: Hunchback HBK-5M
      7: Shadow Hawk SHD-5M
      8..9: Wraith TR1
      10..11: Watchman WTC-4M
      12..13: Blackjack BJ2-O
      14..16: Sha Yu SYU-2B
    heavy:
      2..4: Catapult CPLT-C4
      5..6: Marauder MAD-3M
      7: Black Knight BL-6-KNT
      8..9: War Dog WR-DG-02FC
      10..11: Gallowglas GAL-1GLS
      12..13: Warhammer WHM-8D
      14..16: Jinggau JN-G8A
    assault:
      2..4: Banshee BNC-3S
      5..6: Zeus ZEU-9S
      7: Emperor EMP-6A
      8..9: Stalker STK-5M
      10..11: Atlas AS7-S
      12..13: Longbow LGB-7V
      14..16: Cerberus MR-V2

rat.comstar-3070:
  title: ComStar and Word of Blake ’Mechs, 3070–3080
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Hermes HER-1S
      5..6: Valkyrie VLK-QA
      7: Raptor RTX1-O
      8..9: Nexus NXS1-A
      10..11: Cossack C-SK1
      12..13: Scarabus SCB-9A
      14..16: Hammer HMR-3M
    medium:
      2..4: Wyvern WVE-5N
      5..6: Kintaro KTO-20
      7: Hermes II HER-5S
      8..9: Wolverine WVR-7M
      10..11: Raijin RJN-101-A
      12..13: Beowulf BEO-12
      14..16: Huron Warrior HUR-WO-R4L
    heavy:
      2..4: Exterminator EXT-4D
      5..6: Excalibur EXC-B2
      7: Grand Dragon DRG-5K
      8..9: No-Dachi NDA-1K
      10..11: Ninja-To NJT-2
      12..13: Perseus P1
      14..16: Marauder MAD-5L
    assault:
      2..4: Crockett CRK-5003-1
      5..6: Grand Crusader GRN-D-01
      7: Nightstar NSR-9J
      8..9: Akuma AKU-1X
      10..11: Viking VKG-2F
      12..13: Vanquisher VQR-2A
      14..16: Legacy LGC-01

rat.clan-front-3070:
  title: Clan front-line ’Mechs, 3070–3080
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
      8..9: Puma (Adder) A
      10..11: Hankyu (Arctic Cheetah) Prime
      12..13: Fire Falcon Prime
      14..16: Cougar Prime
    medium:
      2..4: Dragonfly (Viper) Prime
      5..6: Black Hawk (Nova) Prime
      7: Ryoken (Stormcrow) A
      8..9: Fenris (Ice Ferret) Prime
      10..11: Shadow Cat Prime
      12..13: Black Lanner Prime
      14..16: Grendel (Mongrel) Prime
    heavy:
      2..4: Thor (Summoner) Prime
      5..6: Vulture (Mad Dog) A
      7: Mad Cat (Timber Wolf) Prime
      8..9: Cauldron-Born (Ebon Jaguar) Prime
      10..11: Linebacker Prime
      12..13: Night Gyr Prime
      14..16: Nova Cat Prime
    assault:
      2..4: Kingfisher Prime
      5..6: Man O' War (Gargoyle) A
      7: Gladiator (Executioner) Prime
      8..9: Daishi (Dire Wolf) Prime
      10..11: Masakari (Warhawk) Prime
      12..13: Daishi (Dire Wolf) A
      14..16: Turkina Prime

rat.clan-second-3070:
  title: Clan second-line ’Mechs, 3070–3080
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: UrbanMech IIC
      5..6: Locust IIC
      7: Commando IIC
      8..9: Baboon (Howler)
      10..11: Jenner IIC
      12..13: Piranha
      14..16: Solitaire
    medium:
      2..4: Griffin IIC
      5..6: Hellhound (Conjurer)
      7: Shadow Hawk IIC
      8..9: Hunchback IIC
      10..11: Arctic Wolf
      12..13: Goshawk (Vapor Eagle)
      14..16: Ursus
    heavy:
      2..4: Galahad (Glass Spider)
      5..6: Orion IIC
      7: Rifleman IIC
      8..9: Champion C
      10..11: Guillotine IIC
      12..13: Ha Otoko
      14..16: Viper (Black Python)
    assault:
      2..4: Kraken (Bane)
      5..6: Supernova
      7: Behemoth (Stone Rhino)
      8..9: Highlander IIC
      10..11: Kodiak
      12..13: Jupiter
      14..16: Mad Cat Mk II

rat.vehicles-3070:
  title: Vehicles, 3070–3080
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Packrat LRPV PKR-T5
      5..6: Skulker Wheeled Scout Tank
      7: Galleon Light Tank GAL-100
      8..9: Scorpion Light Tank
      10..11: J. Edgar Light Hover Tank
      12..13: Harasser Missile Platform
      14..16: Hunter Light Support Tank
    medium:
      2..4: Goblin Medium Tank
      5..6: Condor Heavy Hover Tank
      7: Vedette Medium Tank
      8..9: Zephyr Hovertank
      10..12: Vedette Medium Tank (AC2)
      13..16: Drillson Heavy Hover Tank
    heavy:
      2..4: LRM Carrier
      5..6: SRM Carrier
      7: Bulldog Medium Tank
      8..9: Pike Support Vehicle
      10: Manticore Heavy Tank
      11..12: Rommel Tank
      13..14: Patton Tank
      15..16: Rommel Tank (Gauss)
    assault:
      2..4: Partisan Heavy Tank
      5..6: Demolisher Heavy Tank (Defensive)
      7: Rhino Fire Support Tank
      8..9: Schrek AC Carrier
      10: Ontos Heavy Tank
      11..12: Behemoth Heavy Tank
      13..14: Ontos Heavy Tank (3053 Upgrade)
      15..16: Demolisher Heavy Tank (Gauss)
