# Assignment tables for 3140 to 3149. A higher roll gives a newer or a better machine.

rat.kurita-3140:
  title: Kurita ’Mechs, 3140–3149
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Spider SDR-5K
      5..6: Jenner JR7-F
      7: Panther PNT-10K
      8..9: Raptor RTX1-O
      10..11: Hitman HM-1
      12..13: Owens OW-1
      14..16: Wight WGT-1LAW/SC
    medium:
      2..4: Phoenix Hawk PXH-1K
      5..6: Shadow Hawk SHD-2K
      7: Wolf Trap (Tora) WFT-1
      8..9: Kintaro KTO-20
      10..11: Komodo KIM-2
      12..13: Blackjack BJ2-O
      14..16: Chimera CMA-1S
    heavy:
      2..4: Grand Dragon DRG-1G
      5..6: Dragon DRG-5N
      7: Rifleman RFL-5M
      8..9: Marauder MAD-5D
      10..11: Daikyu DAI-01
      12..13: Ninja-To NJT-2
      14..16: Maelstrom MTR-5K
    assault:
      2..4: Hatamoto-Chi HTM-27T
      5..6: Mauler MAL-1R
      7: Victor VTR-9K
      8..9: Atlas AS7-K
      10..11: Charger CGR-3K
      12..13: Naginata NG-C3A
      14..16: Akuma AKU-1X

rat.davion-3140:
  title: Davion ’Mechs, 3140–3149
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Hornet HNT-151
      5..6: Wasp WSP-1D
      7: Valkyrie VLK-QA
      8..9: Talon TLN-5W
      10..11: Wolfhound WLF-2
      12..13: Scarabus SCB-9A
      14..16: Osiris OSR-3D
    medium:
      2..4: Wyvern WVE-5N
      5..6: Kintaro KTO-18
      7: Nightsky NGS-4S
      8..9: Stealth STH-1D
      10..11: Hellspawn HSN-7D
      12..13: Enforcer III ENF-6M
      14..16: Uziel UZL-2S
    heavy:
      2..4: Warhammer WHM-7S
      5..6: Rakshasa MDG-1A
      7: Falconer FLC-8R
      8..9: Argus AGS-4D
      10..11: Thanatos TNS-4S
      12..13: Rifleman RFL-8D
      14..16: Marauder MAD-7D
    assault:
      2..4: Longbow LGB-0W
      5..6: Atlas AS7-RS
      7: Salamander PPR-5S
      8..9: Sunder SD1-O
      10..11: Devastator DVS-2
      12..13: Templar TLR1-O
      14..16: Sagittaire SGT-8R

rat.steiner-3140:
  title: Steiner ’Mechs, 3140–3149
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Stinger STG-3G
      5..6: Commando COM-3A
      7: Locust LCT-3S
      8..9: Wolfhound WLF-1
      10..11: Firestarter FS9-S
      12..13: Hollander BZK-F3
      14..16: Wight WGT-1LAW/SC
    medium:
      2..4: Sentinel STN-3L
      5..6: Hatchetman HCT-3F
      7: Griffin GRF-1S
      8..9: Phoenix Hawk PXH-3S
      10..11: Stealth STH-1D
      12..13: Firestarter FS9-O
      14..16: Uziel UZL-2S
    heavy:
      2..4: Thunderbolt TDR-5SS
      5..6: Crusader CRD-5S
      7: Orion ON1-M
      8..9: Bandersnatch BNDR-01A
      10..11: Maelstrom MTR-5K
      12..13: Barghest BGS-1T
      14..16: Thanatos TNS-4S
    assault:
      2..4: Nightstar NSR-9J
      5..6: Highlander HGN-733
      7: Banshee BNC-3S
      8..9: BattleMaster BLR-3S
      10..11: Thunder Hawk TDK-7X
      12..13: Longbow LGB-7V
      14..16: Hauptmann HA1-O

rat.marik-3140:
  title: Marik ’Mechs, 3140–3149
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Locust LCT-1Vb
      5..6: Hermes HER-3S
      7: Spider SDR-7M
      8..9: Raven RVN-3L
      10..11: Hammer HMR-3M
      12..13: Scarabus SCB-9A
      14..16: Eagle EGL-2M
    medium:
      2..4: Phoenix Hawk PXH-1
      5..6: Hunchback HBK-4SP
      7: Apollo APL-1M
      8..9: Strider SR1-O
      10..11: Wraith TR1
      12..13: Huron Warrior HUR-WO-R4L
      14..16: Chimera CMA-1S
    heavy:
      2..4: Warhammer WHM-6R
      5..6: Guillotine GLT-4L
      7: Flashman FLS-8K
      8..9: Marauder MAD-5M
      10..11: Anvil ANV-3M
      12..13: Tempest TMP-3M
      14..16: Perseus P1
    assault:
      2..4: Thug THG-11E
      5..6: Stalker STK-3F
      7: BattleMaster BLR-3M
      8..9: Albatross ALB-3U
      10..11: Grand Titan T-IT-N10M
      12..13: Berserker BRZ-A3
      14..16: Awesome AWS-9Q

rat.liao-3140:
  title: Liao ’Mechs, 3140–3149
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
      5..6: Spider SDR-5V
      7: Locust LCT-1E
      8..9: UrbanMech UM-R63
      10..11: Cossack C-SK1
      12..13: Duan Gung D9-G9
      14..16: Anubis ABS-3L
    medium:
      2..4: Trebuchet TBT-5N
      5..6: Cicada CDA-3M
      7: Vindicator VND-1R
      8..9: Snake SNK-1V
      10..11: Marshal MHL-X1
      12..13: Men Shen MS1-O
      14..16: Sha Yu SYU-2B
    heavy:
      2..4: Catapult CPLT-C1
      5..6: Warhammer WHM-6L
      7: Crusader CRD-4L
      8..9: Ti Ts'ang TSG-9H
      10..11: Lao Hu LHU-2B
      12..13: Jinggau JN-G8A
      14..16: Marauder MAD-5L
    assault:
      2..4: Goliath GOL-1H
      5..6: Charger CGR-1A5
      7: Highlander HGN-732
      8..9: Victor VTR-9D
      10..11: Stalker STK-5M
      12..13: Awesome AWS-9M
      14..16: Yu Huang Y-H9G

rat.periphery-3140:
  title: Mercenary and Periphery ’Mechs, 3140–3149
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
      5..6: Hussar HSR-200-D
      7: Stinger STG-5M
      8..9: Flea FLE-17
      10: Jenner JR7-D
      11..12: Commando COM-5S
      13..14: Garm GRM-01A
      15..16: Brigand LDT-1
    medium:
      2..4: Blackjack BJ-1
      5..6: Centurion CN9-AL
      7: Hatchetman HCT-5S
      8..9: Hermes II HER-5S
      10: Wolverine WVR-7K
      11..12: Bushwacker BSW-X1
      13..14: Grim Reaper GRM-R-PR29
      15..16: Starslayer STY-3C
    heavy:
      2..4: Ostroc OSR-2C
      5..6: Marauder MAD-3M
      7: Penetrator PTR-4D
      8..9: War Dog WR-DG-02FC
      10: No-Dachi NDA-1K
      11..12: Argus AGS-4D
      13..14: Rifleman RFL-8D
      15..16: Warhammer WHM-8D
    assault:
      2..4: Victor VTR-9B
      5..6: Zeus ZEU-6S
      7: BattleMaster BLR-1G
      8..9: Atlas AS7-S
      10: Banshee BNC-5S
      11..12: Awesome AWS-9Q
      13..14: Berserker BRZ-A3
      15..16: Viking VKG-2F

rat.major-periphery-3140:
  title: Major Periphery state ’Mechs, 3140–3149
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
      5..6: Locust LCT-3M
      7: Raven RVN-3L
      8..9: Garm GRM-01A
      10..11: Panther PNT-10K
      12..13: Eagle EGL-2M
      14..16: Brigand LDT-1
    medium:
      2..4: Griffin GRF-2N
      5..6: Dervish DV-7D
      7: Trebuchet TBT-7M
      8..9: Vindicator VND-3L
      10..11: Strider SR1-O
      12..13: Wolverine WVR-7M
      14..16: Sha Yu SYU-2B
    heavy:
      2..4: Thunderbolt TDR-5S
      5..6: Crusader CRD-4L
      7: Orion ON1-K
      8..9: Quickdraw QKD-5M
      10..11: Lao Hu LHU-2B
      12..13: Warhammer WHM-8D
      14..16: Marauder MAD-5L
    assault:
      2..4: Banshee BNC-3M
      5..6: Highlander HGN-733
      7: Zeus ZEU-9S
      8..9: King Crab KGC-001
      10..11: Cerberus MR-V2
      12..13: Longbow LGB-7V
      14..16: Yu Huang Y-H9G

rat.republic-3140:
  title: Republic ’Mechs, 3140–3152
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Valkyrie VLK-QD
      5..6: Venom SDR-9K
      7: Scarabus SCB-9A
      8..9: Owens OW-1
      10..11: Hitman HM-1
      12..13: Osiris OSR-3D
      14..16: Puma (Adder) Prime
    medium:
      2..4: Wyvern WVE-5N
      5..6: Crab CRB-27
      7: Daimyo DMO-1K
      8..9: Lynx LNX-9Q
      10..11: Griffin GRF-1DS
      12..13: Strider SR1-O
      14..16: Beowulf BEO-12
    heavy:
      2..4: Shootist ST-8A
      5..6: Gallowglas GAL-1GLS
      7: War Dog WR-DG-02FC
      8..9: Barghest BGS-1T
      10..11: No-Dachi NDA-1K
      12..13: Perseus P1
      14..16: Marauder MAD-7D
    assault:
      2..4: Thug THG-11E
      5..6: King Crab KGC-000
      7: Viking VKG-2F
      8..9: Nightstar NSR-9J
      10..11: Hauptmann HA1-O
      12..13: Fafnir FNR-5
      14..16: Jupiter

rat.clan-front-3140:
  title: Clan front-line ’Mechs, 3140–3149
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
      5..6: Uller (Kit Fox) A
      7: Koshi (Mist Lynx) Prime
      8..9: Puma (Adder) A
      10..11: Hankyu (Arctic Cheetah) Prime
      12..13: Fire Falcon Prime
      14..16: Cougar Prime
    medium:
      2..4: Ryoken (Stormcrow) Prime
      5..6: Dragonfly (Viper) Prime
      7: Black Hawk (Nova) Prime
      8..9: Fenris (Ice Ferret) Prime
      10..11: Shadow Cat Prime
      12..13: Grendel (Mongrel) Prime
      14..16: Black Lanner Prime
    heavy:
      2..4: Loki (Hellbringer) Prime
      5..6: Vulture (Mad Dog) Prime
      7: Cauldron-Born (Ebon Jaguar) Prime
      8..9: Mad Cat (Timber Wolf) A
      10..11: Linebacker Prime
      12..13: Night Gyr Prime
      14..16: Nova Cat Prime
    assault:
      2..4: Kingfisher Prime
      5..6: Man O' War (Gargoyle) Prime
      7: Man O' War (Gargoyle) A
      8..9: Gladiator (Executioner) Prime
      10..11: Daishi (Dire Wolf) Prime
      12..13: Daishi (Dire Wolf) A
      14..16: Turkina Prime

rat.clan-second-3140:
  title: Clan second-line ’Mechs, 3140–3149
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
      5..6: Baboon (Howler)
      7: Peregrine (Horned Owl)
      8..9: Jenner IIC
      10..11: Piranha
      12..13: Vixen (Incubus)
      14..16: Solitaire
    medium:
      2..4: Wyvern IIC
      5..6: Hellhound (Conjurer)
      7: Griffin IIC
      8..9: Hunchback IIC
      10..11: Arctic Wolf
      12..13: Goshawk (Vapor Eagle)
      14..16: Ursus
    heavy:
      2..4: Rifleman IIC
      5..6: Orion IIC
      7: Champion C
      8..9: Thresher
      10..11: Grizzly
      12..13: Ha Otoko
      14..16: Guillotine IIC
    assault:
      2..4: Kraken (Bane)
      5..6: Supernova
      7: Behemoth (Stone Rhino)
      8..9: Highlander IIC
      10..11: Kodiak
      12..13: Jupiter
      14..16: Mad Cat Mk II

rat.vehicles-3140:
  title: Vehicles, 3140–3149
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
      11..12: Patton Tank
      13..14: Rommel Tank
      15..16: Rommel Tank (Gauss)
    assault:
      2..4: Partisan Heavy Tank
      5..6: Rhino Fire Support Tank
      7: Demolisher Heavy Tank (Defensive)
      8..9: Schrek AC Carrier
      10: Ontos Heavy Tank
      11..12: Behemoth Heavy Tank
      13..14: Ontos Heavy Tank (3053 Upgrade)
      15..16: Demolisher Heavy Tank (Gauss)
