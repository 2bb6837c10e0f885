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
      10..11: Owens OW-1
      12..13: Panther PNT-12A
      14..16: Wight WGT-1LAW/SC
    medium:
      2..4: Trebuchet TBT-7K
      5..6: Kintaro KTO-18
      7: Wolf Trap (Tora) WFT-1
      8..9: Daimyo DMO-1K
      10..11: Watchman WTC-4M
      12..13: Griffin GRF-6S
      14..16: Phoenix Hawk PXH-7K
    heavy:
      2..4: Catapult CPLT-K2
      5..6: Quickdraw QKD-5K
      7: Daikyu DAI-01
      8..9: Ninja-To NJT-2
      10..11: Dragon Fire DGR-3F
      12..13: Archer ARC-8M
      14..16: Grasshopper GHR-7K
    assault:
      2..4: Hatamoto-Chi HTM-27T
      5..6: Mauler MAL-1R
      7: Charger CGR-3K
      8..9: Longbow LGB-14C
      10..11: Naginata NG-C3A
      12..13: Gunslinger GUN-1ERD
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
      7: Hollander BZK-F3
      8..9: Hitman HM-1
      10..11: Garm GRM-01A
      12..13: Valkyrie VLK-QD1
      14..16: Osiris OSR-3D
    medium:
      2..4: Blackjack BJ-1DB
      5..6: Phoenix Hawk PXH-3D
      7: Hellspawn HSN-7D
      8..9: Enforcer III ENF-6M
      10..11: Chimera CMA-1S
      12..13: Uziel UZL-2S
      14..16: Wolverine WVR-9D
    heavy:
      2..4: Warhammer WHM-6D
      5..6: Rifleman RFL-3C
      7: Black Hawk-KU BHKU-O
      8..9: Argus AGS-4D
      10..11: Thanatos TNS-4S
      12..13: Caesar CES-4S
      14..16: Marauder MAD-7D
    assault:
      2..4: BattleMaster BLR-1D
      5..6: Nightstar NSR-9J
      7: Stalker STK-7D
      8..9: Templar TLR1-O
      10..11: Longbow LGB-14C
      12..13: Victor VTR-10D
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
      2..4: Commando COM-1B
      5..6: Locust LCT-3S
      7: Scarabus SCB-9A
      8..9: Osiris OSR-3D
      10..11: Spector SPR-5F
      12..13: Wolfhound WLF-4W
      14..16: Wight WGT-1LAW/SC
    medium:
      2..4: Enforcer ENF-4R
      5..6: Phoenix Hawk PXH-3S
      7: Wolverine WVR-7D
      8..9: Bushwacker BSW-S2
      10..11: Chimera CMA-1S
      12..13: Uziel UZL-2S
      14..16: Shadow Hawk SHD-5D
    heavy:
      2..4: Flashman FLS-7K
      5..6: Thunderbolt TDR-9SE
      7: Archer ARC-5W
      8..9: Maelstrom MTR-5K
      10..11: Rakshasa MDG-1A
      12..13: Rifleman RFL-8D
      14..16: Caesar CES-4S
    assault:
      2..4: Highlander HGN-733
      5..6: BattleMaster BLR-1S
      7: Hauptmann HA1-O
      8..9: Atlas AS7-S2
      10..11: Stalker STK-8S
      12..13: Fafnir FNR-5
      14..16: Banshee BNC-8S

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
      2..4: Flea FLE-15
      5..6: Hermes HER-3S
      7: Venom SDR-9K
      8..9: Spider SDR-8M
      10..11: Owens OW-1
      12..13: Eagle EGL-2M
      14..16: Locust LCT-5M
    medium:
      2..4: Icarus II ICR-1S
      5..6: Wolverine WVR-6M
      7: Snake SNK-1V
      8..9: Buccaneer BCN-3R
      10..11: Griffin GRF-5M
      12..13: Huron Warrior HUR-WO-R4L
      14..16: Shadow Hawk SHD-7M
    heavy:
      2..4: Black Knight BL-7-KNT
      5..6: Guillotine GLT-5M
      7: Ostsol OTL-5M
      8..9: Marauder MAD-9M
      10..11: Archer ARC-8M
      12..13: Patriot PKM-2C
      14..16: Thunderbolt TDR-11SE
    assault:
      2..4: Mackie MSK-6S
      5..6: Thug THG-10E
      7: Atlas AS7-K
      8..9: Grand Crusader GRN-D-01
      10..11: Albatross ALB-3U
      12..13: Longbow LGB-12C
      14..16: Marauder II MAD-4S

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
      7: Hammer HMR-3M
      8..9: Duan Gung D9-G9
      10..11: Stinger STG-5R
      12..13: Anubis ABS-3L
      14..16: Raven RVN-4L
    medium:
      2..4: Hermes II HER-2S
      5..6: Trebuchet TBT-7M
      7: Marshal MHL-X1
      8..9: Starslayer STY-3C
      10..11: Men Shen MS1-O
      12..13: Vindicator VND-4L
      14..16: Sha Yu SYU-2B
    heavy:
      2..4: Crusader CRD-3L
      5..6: Warhammer WHM-6L
      7: Ti Ts'ang TSG-9H
      8..9: Lao Hu LHU-2B
      10..11: Jinggau JN-G8A
      12..13: Catapult CPLT-C2
      14..16: Marauder MAD-5L
    assault:
      2..4: Charger CGR-1L
      5..6: Goliath GOL-3M
      7: Victor VTR-9D
      8..9: Devastator DVS-2
      10..11: Sunder SD1-O
      12..13: Longbow LGB-12C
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
      5..6: Wolfhound WLF-1
      7: Valkyrie VLK-QD
      8..9: Firestarter FS9-S
      10: Brigand LDT-1
      11..12: Panther PNT-10K
      13..14: Locust LCT-5M
      15..16: Wight WGT-1LAW/SC
    medium:
      2..4: Whitworth WTH-1
      5..6: Gladiator GLD-4R
      7: Apollo APL-1M
      8..9: Firestarter FS9-O
      10: Strider SR1-O
      11..12: Griffin GRF-2N
      13..14: Wraith TR2
      15..16: Wolverine WVR-8K
    heavy:
      2..4: Ostwar OWR-2M
      5..6: Grasshopper GHR-5H
      7: Thunderbolt TDR-7M
      8..9: Anvil ANV-3M
      10: Thunder THR-1L
      11..12: Gallowglas GAL-1GLS
      13..14: Helios HEL-3D
      15..16: Warhammer WHM-8D
    assault:
      2..4: Banshee BNC-3E
      5..6: Victor VTR-9K
      7: Highlander HGN-732
      8..9: Grand Titan T-IT-N10M
      10: King Crab KGC-001
      11..12: Awesome AWS-9Q
      13..14: Zeus ZEU-9T
      15..16: BattleMaster BLR-4S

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
      5..6: Jenner JR7-K
      7: Raven RVN-3L
      8..9: Wasp WSP-3L
      10..11: Stinger STG-5R
      12..13: Anubis ABS-3L
      14..16: Valkyrie VLK-QD1
    medium:
      2..4: Vindicator VND-1AA 'Avenging Angel'
      5..6: Trebuchet TBT-5S
      7: Shadow Hawk SHD-5M
      8..9: Blackjack BJ2-O
      10..11: Wraith TR1
      12..13: Sha Yu SYU-2B
      14..16: Phoenix Hawk PXH-4L
    heavy:
      2..4: Orion ON1-V
      5..6: Catapult CPLT-C4
      7: Marauder MAD-3M
      8..9: War Dog WR-DG-02FC
      10..11: Gallowglas GAL-1GLS
      12..13: Helios HEL-3D
      14..16: Warhammer WHM-8D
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
      5..6: Nexus NXS1-A
      7: Firefly FFL-4C
      8..9: Red Shift RDS-2A
      10..11: Commando COM-7S
      12..13: Gurkha GUR-2G
      14..16: Malak C-MK-O Invictus
    medium:
      2..4: Crab CRB-27b
      5..6: Kintaro KTO-20
      7: Raijin RJN-101-A
      8..9: Beowulf BEO-12
      10..11: Hunchback HBK-6N
      12..13: Preta C-PRT-O Invictus
      14..16: Lightray LGH-4W
    heavy:
      2..4: Excalibur EXC-B2
      5..6: Exterminator EXT-4D
      7: No-Dachi NDA-1K
      8..9: White Flame WHF-3B
      10..11: Grigori C-GRG-O Invictus
      12..13: Deva C-DVA-O Invictus
      14..16: Cataphract CTF-4L
    assault:
      2..4: Spartan SPT-N2
      5..6: Highlander HGN-732b
      7: Vanquisher VQR-2A
      8..9: Legacy LGC-01
      10..11: Seraph C-SRP-O Invictus
      12..13: Archangel C-ANG-O Invictus
      14..16: Banshee BNC-8S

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
      2..4: Koshi (Mist Lynx) Prime
      5..6: Puma (Adder) D
      7: Dasher (Fire Moth) D
      8..9: Hankyu (Arctic Cheetah) A
      10..11: Fire Falcon Prime
      12..13: Cougar Prime
      14..16: Hellion Prime
    medium:
      2..4: Fenris (Ice Ferret) Prime
      5..6: Ryoken (Stormcrow) A
      7: Shadow Cat A
      8..9: Pouncer A
      10..11: Black Hawk (Nova) S
      12..13: Black Lanner Prime
      14..16: Grendel (Mongrel) Prime
    heavy:
      2..4: Vulture (Mad Dog) B
      5..6: Cauldron-Born (Ebon Jaguar) Prime
      7: Thor (Summoner) D
      8..9: Mad Cat (Timber Wolf) S
      10..11: Linebacker Prime
      12..13: Night Gyr A
      14..16: Nova Cat Prime
    assault:
      2..4: Kingfisher Prime
      5..6: Masakari (Warhawk) A
      7: Man O' War (Gargoyle) C
      8..9: Daishi (Dire Wolf) B
      10..11: Gladiator (Executioner) D
      12..13: Turkina Prime
      14..16: Star Adder (Blood Asp) Prime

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
      2..4: Commando IIC
      5..6: Baboon (Howler)
      7: Jenner IIC
      8..9: Locust IIC 4
      10..11: Piranha
      12..13: Solitaire
      14..16: Bear Cub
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
      7: Champion C
      8..9: Guillotine IIC
      10..11: Ha Otoko
      12..13: Viper (Black Python)
      14..16: Arcas
    assault:
      2..4: Kraken (Bane)
      5..6: Marauder IIC
      7: Atlas C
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
      2..4: Skulker Wheeled Scout Tank
      5..6: Galleon Light Tank GAL-100
      7: Scorpion Light Tank
      8..9: J. Edgar Light Hover Tank
      10: Savannah Master Hovercraft
      11..12: Harasser Missile Platform
      13..14: Hunter Light Support Tank
      15..16: Hunter Light Support Tank (3054 Upgrade)
    medium:
      2..4: Goblin Medium Tank
      5..6: Goblin Medium Tank (LRM)
      7: Vedette Medium Tank
      8..9: Vedette Medium Tank (AC2)
      10: Zephyr Hovertank
      11..12: Vedette Medium Tank (Ultra)
      13..14: Drillson Heavy Hover Tank
      15..16: Goblin II Infantry Support Vehicle
    heavy:
      2..4: LRM Carrier
      5..6: SRM Carrier
      7: Pike Support Vehicle
      8..9: Von Luckner Heavy Tank VNL-K65N
      10: Rommel Tank
      11..12: Patton Tank
      13..14: Manticore Heavy Tank (3055 Upgrade)
      15..16: Manteuffel Attack Tank Prime
    assault:
      2..4: Partisan Heavy Tank
      5..6: Demolisher Heavy Tank (Defensive)
      7: Rhino Fire Support Tank
      8..9: Schrek AC Carrier
      10: Behemoth Heavy Tank
      11..12: Ontos Heavy Tank (3053 Upgrade)
      13..14: Schiltron Mobile Fire-Support Platform Prime
      15..16: Ajax Assault Tank Prime
