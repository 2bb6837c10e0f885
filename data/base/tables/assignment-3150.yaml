# Assignment tables for 3150 to 3152. A higher roll gives a newer or a better machine.

rat.kurita-3150:
  title: Kurita ’Mechs, 3150–3152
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
      7: Venom SDR-9K
      8..9: Raptor RTX1-O
      10..11: Hitman HM-1
      12..13: Owens OW-1
      14..16: Wight WGT-1LAW/SC
    medium:
      2..4: Lynx LNX-9Q
      5..6: Daimyo DMO-1K
      7: Komodo KIM-2
      8..9: Apollo APL-1M
      10..11: Blackjack BJ2-O
      12..13: Chimera CMA-1S
      14..16: Ryoken (Stormcrow) Prime
    heavy:
      2..4: Orion ON1-M
      5..6: Daikyu DAI-01
      7: Maelstrom MTR-5K
      8..9: Ninja-To NJT-2
      10..11: No-Dachi NDA-1K
      12..13: Warhammer WHM-8D
      14..16: Cauldron-Born (Ebon Jaguar) Prime
    assault:
      2..4: Charger CGR-3K
      5..6: Highlander HGN-732
      7: Naginata NG-C3A
      8..9: Atlas AS7-K
      10..11: Sunder SD1-O
      12..13: Akuma AKU-1X
      14..16: Supernova

rat.davion-3150:
  title: Davion ’Mechs, 3150–3152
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
      5..6: Talon TLN-5W
      7: Valkyrie VLK-QD
      8..9: Garm GRM-01A
      10..11: Scarabus SCB-9A
      12..13: Osiris OSR-3D
      14..16: Puma (Adder) A
    medium:
      2..4: Stealth STH-1D
      5..6: Watchman WTC-4M
      7: Hellspawn HSN-7D
      8..9: Starslayer STY-3C
      10..11: Enforcer III ENF-6M
      12..13: Uziel UZL-2S
      14..16: Ryoken (Stormcrow) A
    heavy:
      2..4: Guillotine GLT-5M
      5..6: Bandersnatch BNDR-01A
      7: Falconer FLC-8R
      8..9: Argus AGS-4D
      10..11: Thanatos TNS-4S
      12..13: Rifleman RFL-8D
      14..16: Marauder MAD-7D
    assault:
      2..4: Highlander HGN-732
      5..6: Nightstar NSR-9J
      7: Salamander PPR-5S
      8..9: Cerberus MR-V2
      10..11: Devastator DVS-2
      12..13: Longbow LGB-7V
      14..16: Templar TLR1-O

rat.steiner-3150:
  title: Steiner ’Mechs, 3150–3152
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
      5..6: Locust LCT-1V
      7: Talon TLN-5W
      8..9: Wolfhound WLF-2
      10..11: Scarabus SCB-9A
      12..13: Wight WGT-1LAW/SC
      14..16: Puma (Adder) Prime
    medium:
      2..4: Nightsky NGS-4S
      5..6: Firestarter FS9-O
      7: Lynx LNX-9Q
      8..9: Chimera CMA-1S
      10..11: Starslayer STY-3C
      12..13: Uziel UZL-2S
      14..16: Fenris (Ice Ferret) Prime
    heavy:
      2..4: Crusader CRD-5S
      5..6: War Dog WR-DG-02FC
      7: Avatar AV1-O
      8..9: Falconer FLC-8R
      10..11: Maelstrom MTR-5K
      12..13: Barghest BGS-1T
      14..16: Thanatos TNS-4S
    assault:
      2..4: Emperor EMP-6A
      5..6: Nightstar NSR-9J
      7: Thunder Hawk TDK-7X
      8..9: Berserker BRZ-A3
      10..11: Devastator DVS-2
      12..13: Hauptmann HA1-O
      14..16: Highlander IIC

rat.marik-3150:
  title: Marik ’Mechs, 3150–3152
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Flea FLE-17
      5..6: Locust LCT-3M
      7: Stinger STG-5M
      8..9: Hammer HMR-3M
      10..11: Owens OW-1
      12..13: Eagle EGL-2M
      14..16: Wight WGT-1LAW/SC
    medium:
      2..4: Phoenix Hawk PXH-3M
      5..6: Shadow Hawk SHD-5M
      7: Trebuchet TBT-7M
      8..9: Griffin GRF-3M
      10..11: Apollo APL-1M
      12..13: Wolverine WVR-7M
      14..16: Nobori-nin (Huntsman) Prime
    heavy:
      2..4: Crusader CRD-5M
      5..6: Archer ARC-4M
      7: Marauder MAD-5M
      8..9: Anvil ANV-3M
      10..11: Tempest TMP-3M
      12..13: Perseus P1
      14..16: Rifleman IIC
    assault:
      2..4: Stalker STK-3F
      5..6: BattleMaster BLR-3M
      7: Albatross ALB-3U
      8..9: Awesome AWS-9M
      10..11: Grand Titan T-IT-N10M
      12..13: Gunslinger GUN-1ERD
      14..16: Berserker BRZ-A3

rat.liao-3150:
  title: Liao ’Mechs, 3150–3152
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
      5..6: Stinger STG-3R
      7: Locust LCT-1Vb
      8..9: Flea FLE-17
      10..11: Duan Gung D9-G9
      12..13: Cossack C-SK1
      14..16: Cougar Prime
    medium:
      2..4: Clint CLNT-2-3U
      5..6: Snake SNK-1V
      7: Strider SR1-O
      8..9: Wraith TR1
      10..11: Firestarter FS9-O
      12..13: Marshal MHL-X1
      14..16: Sha Yu SYU-2B
    heavy:
      2..4: Penetrator PTR-4D
      5..6: Black Hawk-KU BHKU-O
      7: Jinggau JN-G8A
      8..9: Lao Hu LHU-2B
      10..11: Warhammer WHM-8D
      12..13: Marauder MAD-5L
      14..16: Cauldron-Born (Ebon Jaguar) Prime
    assault:
      2..4: Victor VTR-9D
      5..6: Highlander HGN-732
      7: Pillager PLG-3Z
      8..9: Awesome AWS-9M
      10..11: Sunder SD1-O
      12..13: King Crab KGC-001
      14..16: Yu Huang Y-H9G

rat.periphery-3150:
  title: Mercenary and Periphery ’Mechs, 3150–3152
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Commando COM-2D
      5..6: Ostscout OTT-7J
      7: Locust LCT-1Vb
      8..9: Firestarter FS9-H
      10: Stinger STG-5M
      11..12: Panther PNT-10K
      13..14: Brigand LDT-1
      15..16: Jenner IIC
    medium:
      2..4: Shadow Hawk SHD-2H
      5..6: Griffin GRF-1N
      7: Cicada CDA-3M
      8..9: Wyvern WVE-5N
      10: Hatchetman HCT-5S
      11..12: Whitworth WTH-2
      13..14: Hermes II HER-5S
      15..16: Wolverine WVR-7D
    heavy:
      2..4: Crusader CRD-3R
      5..6: Rifleman RFL-5M
      7: Marauder MAD-3R
      8..9: Guillotine GLT-4L
      10: Grasshopper GHR-5J
      11..12: Grand Dragon DRG-5K
      13..14: Bandersnatch BNDR-01A
      15..16: Rakshasa MDG-1A
    assault:
      2..4: Longbow LGB-0W
      5..6: BattleMaster BLR-1G
      7: Highlander HGN-733
      8..9: Atlas AS7-D
      10: Victor VTR-9K
      11..12: Stalker STK-5M
      13..14: Awesome AWS-9Q
      15..16: Man O' War (Gargoyle) Prime

rat.major-periphery-3150:
  title: Major Periphery state ’Mechs, 3150–3152
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Ostscout OTT-7J
      5..6: Spider SDR-5V
      7: Locust LCT-3M
      8..9: Wolfhound WLF-1
      10..11: Eagle EGL-2M
      12..13: Brigand LDT-1
      14..16: Anubis ABS-3L
    medium:
      2..4: Blackjack BJ-1
      5..6: Griffin GRF-2N
      7: Enforcer ENF-5D
      8..9: Snake SNK-1V
      10..11: Wolverine WVR-7M
      12..13: Huron Warrior HUR-WO-R4L
      14..16: Sha Yu SYU-2B
    heavy:
      2..4: Thunderbolt TDR-5S
      5..6: Orion ON1-K
      7: Warhammer WHM-6L
      8..9: Caesar CES-3R
      10..11: Cataphract CTF-3L
      12..13: Thunder THR-1L
      14..16: Marauder MAD-5L
    assault:
      2..4: Highlander HGN-733
      5..6: Pillager PLG-3Z
      7: Zeus ZEU-9S
      8..9: Emperor EMP-6A
      10..11: Atlas AS7-S
      12..13: Grand Titan T-IT-N10M
      14..16: Yu Huang Y-H9G

rat.clan-front-3150:
  title: Clan front-line ’Mechs, 3150–3152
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
      5..6: Uller (Kit Fox) Prime
      7: Koshi (Mist Lynx) Prime
      8..9: Puma (Adder) A
      10..11: Hankyu (Arctic Cheetah) Prime
      12..13: Fire Falcon Prime
      14..16: Cougar Prime
    medium:
      2..4: Dragonfly (Viper) Prime
      5..6: Ryoken (Stormcrow) Prime
      7: Black Hawk (Nova) Prime
      8..9: Fenris (Ice Ferret) Prime
      10..11: Shadow Cat Prime
      12..13: Black Lanner Prime
      14..16: Grendel (Mongrel) Prime
    heavy:
      2..4: Thor (Summoner) Prime
      5..6: Loki (Hellbringer) Prime
      7: Vulture (Mad Dog) Prime
      8..9: Mad Cat (Timber Wolf) A
      10..11: Linebacker Prime
      12..13: Night Gyr Prime
      14..16: Nova Cat Prime
    assault:
      2..4: Kingfisher Prime
      5..6: Man O' War (Gargoyle) A
      7: Man O' War (Gargoyle) Prime
      8..9: Gladiator (Executioner) Prime
      10..11: Daishi (Dire Wolf) Prime
      12..13: Daishi (Dire Wolf) A
      14..16: Turkina Prime

rat.clan-second-3150:
  title: Clan second-line ’Mechs, 3150–3152
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Locust IIC
      5..6: UrbanMech IIC
      7: Baboon (Howler)
      8..9: Peregrine (Horned Owl)
      10..11: Jenner IIC
      12..13: Piranha
      14..16: Solitaire
    medium:
      2..4: Hellhound (Conjurer)
      5..6: Wyvern IIC
      7: Shadow Hawk IIC
      8..9: Griffin IIC
      10..11: Hunchback IIC
      12..13: Ursus
      14..16: Goshawk (Vapor Eagle)
    heavy:
      2..4: Galahad (Glass Spider)
      5..6: Champion C
      7: Rifleman IIC
      8..9: Grizzly
      10..12: Ha Otoko
      13..16: Guillotine IIC
    assault:
      2..4: Kraken (Bane)
      5..6: Supernova
      7: Phoenix Hawk IIC
      8..9: Behemoth (Stone Rhino)
      10..11: Kodiak
      12..13: Jupiter
      14..16: Mad Cat Mk II

rat.vehicles-3150:
  title: Vehicles, 3150–3152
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
      10: J. Edgar Light Hover Tank
      11..12: Harasser Missile Platform
      13..14: Hunter Light Support Tank
      15..16: Hunter Light Support Tank (3054 Upgrade)
    medium:
      2..4: Condor Heavy Hover Tank
      5..6: Zephyr Hovertank
      7: Vedette Medium Tank
      8..9: Vedette Medium Tank (AC2)
      10..12: Drillson Heavy Hover Tank
      13..16: Fulcrum Heavy Hovertank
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
      5..6: Rhino Fire Support Tank
      7: Demolisher Heavy Tank (Defensive)
      8..9: Behemoth Heavy Tank
      10..12: Ontos Heavy Tank (3053 Upgrade)
      13..16: Demolisher Heavy Tank (Gauss)
