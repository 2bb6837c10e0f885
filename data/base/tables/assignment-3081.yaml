# Assignment tables for 3081 to 3109. A higher roll gives a newer or a better machine.

rat.kurita-3081:
  title: Kurita ’Mechs, 3081–3109
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Venom SDR-9K
      5..6: Jenner JR7-K
      7: Spider SDR-7M
      8..9: Raptor RTX1-O
      10..11: Hitman HM-1
      12..13: Owens OW-1
      14..16: Wight WGT-1LAW/SC
    medium:
      2..4: Hunchback HBK-4SP
      5..6: Daimyo DMO-1K
      7: Komodo KIM-2
      8..9: Strider SR1-O
      10..11: Apollo APL-1M
      12..13: Blackjack BJ2-O
      14..16: Chimera CMA-1S
    heavy:
      2..4: Dragon DRG-5N
      5..6: Quickdraw QKD-5K
      7: Rifleman RFL-5M
      8..9: Marauder MAD-5D
      10..11: Daikyu DAI-01
      12..13: Ninja-To NJT-2
      14..16: Maelstrom MTR-5K
    assault:
      2..4: Mauler MAL-1R
      5..6: Victor VTR-9K
      7: Charger CGR-3K
      8..9: Atlas AS7-K
      10..11: Naginata NG-C3A
      12..13: Sunder SD1-O
      14..16: Akuma AKU-1X

rat.davion-3081:
  title: Davion ’Mechs, 3081–3109
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Locust LCT-3D
      5..6: Stinger STG-5M
      7: Valkyrie VLK-QD
      8..9: Wolfhound WLF-2
      10..11: Scarabus SCB-9A
      12..13: Garm GRM-01A
      14..16: Osiris OSR-3D
    medium:
      2..4: Centurion CN9-A
      5..6: Wolverine WVR-7D
      7: Stealth STH-1D
      8..9: Hellspawn HSN-7D
      10..11: Starslayer STY-3C
      12..13: Enforcer III ENF-6M
      14..16: Uziel UZL-2S
    heavy:
      2..4: Crusader CRD-5M
      5..6: Warhammer WHM-7S
      7: Thunderbolt TDR-9S
      8..9: Argus AGS-4D
      10..11: Falconer FLC-8R
      12..13: Rifleman RFL-8D
      14..16: Marauder MAD-7D
    assault:
      2..4: Longbow LGB-7Q
      5..6: Nightstar NSR-9J
      7: Salamander PPR-5S
      8..9: Devastator DVS-2
      10..11: Awesome AWS-9Q
      12..13: Templar TLR1-O
      14..16: Sagittaire SGT-8R

rat.steiner-3081:
  title: Steiner ’Mechs, 3081–3109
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
      5..6: Javelin JVN-10P
      7: Commando COM-5S
      8..9: Firestarter FS9-S
      10..11: Scarabus SCB-9A
      12..13: Hollander BZK-F3
      14..16: Wight WGT-1LAW/SC
    medium:
      2..4: Sentinel STN-3L
      5..6: Phoenix Hawk PXH-3S
      7: Hatchetman HCT-5S
      8..9: Griffin GRF-1DS
      10..11: Nightsky NGS-4S
      12..13: Firestarter FS9-O
      14..16: Uziel UZL-2S
    heavy:
      2..4: Axman AXM-1N
      5..6: Crusader CRD-5S
      7: Bandersnatch BNDR-01A
      8..9: Marauder MAD-5S
      10..11: Barghest BGS-1T
      12..13: Warhammer WHM-8D
      14..16: Thanatos TNS-4S
    assault:
      2..4: Annihilator ANH-2A
      5..6: BattleMaster BLR-3S
      7: Awesome AWS-9M
      8..9: Banshee BNC-5S
      10..11: Berserker BRZ-A3
      12..13: Longbow LGB-7V
      14..16: Hauptmann HA1-O

rat.marik-3081:
  title: Marik ’Mechs, 3081–3109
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
      5..6: Hermes HER-3S
      7: Raven RVN-3L
      8..9: Spider SDR-7M
      10..11: Hammer HMR-3M
      12..13: Eagle EGL-2M
      14..16: Wight WGT-1LAW/SC
    medium:
      2..4: Phoenix Hawk PXH-3M
      5..6: Cicada CDA-3M
      7: Griffin GRF-3M
      8..9: Snake SNK-1V
      10..11: Wolverine WVR-7M
      12..13: Wraith TR1
      14..16: Chimera CMA-1S
    heavy:
      2..4: Orion ON1-M
      5..6: Guillotine GLT-5M
      7: Marauder MAD-5M
      8..9: Anvil ANV-3M
      10..11: Tempest TMP-3M
      12..13: Black Hawk-KU BHKU-O
      14..16: Perseus P1
    assault:
      2..4: Goliath GOL-1H
      5..6: BattleMaster BLR-3M
      7: Albatross ALB-3U
      8..9: Grand Titan T-IT-N10M
      10..11: Gunslinger GUN-1ERD
      12..13: Berserker BRZ-A3
      14..16: Longbow LGB-7V

rat.liao-3081:
  title: Liao ’Mechs, 3081–3109
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Spider SDR-5V
      5..6: Flea FLE-17
      7: Locust LCT-3M
      8..9: Cossack C-SK1
      10..11: Eagle EGL-2M
      12..13: Duan Gung D9-G9
      14..16: Anubis ABS-3L
    medium:
      2..4: Vindicator VND-3L
      5..6: Shadow Hawk SHD-5M
      7: Firestarter FS9-O
      8..9: Wraith TR1
      10..11: Marshal MHL-X1
      12..13: Men Shen MS1-O
      14..16: Sha Yu SYU-2B
    heavy:
      2..4: Crusader CRD-4L
      5..6: Penetrator PTR-4D
      7: Thunder THR-1L
      8..9: Ti Ts'ang TSG-9H
      10..11: Lao Hu LHU-2B
      12..13: Jinggau JN-G8A
      14..16: Marauder MAD-5L
    assault:
      2..4: Charger CGR-1A5
      5..6: Pillager PLG-3Z
      7: Victor VTR-9D
      8..9: Stalker STK-5M
      10..11: Cerberus MR-V2
      12..13: Sunder SD1-O
      14..16: Yu Huang Y-H9G

rat.periphery-3081:
  title: Mercenary and Periphery ’Mechs, 3081–3109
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
      5..6: Locust LCT-1Vb
      7: Panther PNT-10K
      8..9: Duan Gung D9-G9
      10: Cossack C-SK1
      11..12: Owens OW-1
      13..14: Garm GRM-01A
      15..16: Brigand LDT-1
    medium:
      2..4: Vindicator VND-1R
      5..6: Kintaro KTO-18
      7: Whitworth WTH-2
      8..9: Hunchback HBK-4P
      10: Wolf Trap (Tora) WFT-1
      11..12: Bushwacker BSW-X1
      13..14: Huron Warrior HUR-WO-R4L
      15..16: Hellspawn HSN-7D
    heavy:
      2..4: Grasshopper GHR-5H
      5..6: Stalker STK-4P
      7: Gallowglas GAL-1GLS
      8..9: No-Dachi NDA-1K
      10: Argus AGS-4D
      11..12: Thanatos TNS-4S
      13..14: Rifleman RFL-8D
      15..16: Warhammer WHM-8D
    assault:
      2..4: Victor VTR-9B
      5..6: Stalker STK-3H
      7: Zeus ZEU-6T
      8..9: Charger CGR-3K
      10: Awesome AWS-9M
      11..12: Atlas AS7-S
      13..14: Banshee BNC-5S
      15..16: Cerberus MR-V2

rat.major-periphery-3081:
  title: Major Periphery state ’Mechs, 3081–3109
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Valkyrie VLK-QA
      5..6: Raven RVN-3L
      7: Javelin JVN-10P
      8..9: UrbanMech UM-R63
      10..11: Eagle EGL-2M
      12..13: Anubis ABS-3L
      14..16: Brigand LDT-1
    medium:
      2..4: Hermes II HER-5S
      5..6: Trebuchet TBT-7M
      7: Snake SNK-1V
      8..9: Blackjack BJ2-O
      10..11: Huron Warrior HUR-WO-R4L
      12..13: Starslayer STY-3C
      14..16: Sha Yu SYU-2B
    heavy:
      2..4: Orion ON1-K
      5..6: Quickdraw QKD-5M
      7: Cataphract CTF-3L
      8..9: Jinggau JN-G8A
      10..11: Lao Hu LHU-2B
      12..13: Warhammer WHM-8D
      14..16: Marauder MAD-5L
    assault:
      2..4: Thug THG-10E
      5..6: Emperor EMP-6A
      7: Pillager PLG-3Z
      8..9: Stalker STK-5M
      10..11: Grand Titan T-IT-N10M
      12..13: King Crab KGC-001
      14..16: Yu Huang Y-H9G

rat.republic-3081:
  title: Republic ’Mechs, 3081–3109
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
      5..6: Valkyrie VLK-QD
      7: Venom SDR-9K
      8..9: Scarabus SCB-9A
      10..11: Hitman HM-1
      12..13: Owens OW-1
      14..16: Osiris OSR-3D
    medium:
      2..4: Daimyo DMO-1K
      5..6: Grim Reaper GRM-R-PR29
      7: Strider SR1-O
      8..9: Apollo APL-1M
      10..11: Blackjack BJ2-O
      12..13: Beowulf BEO-12
      14..16: Uziel UZL-2S
    heavy:
      2..4: Shootist ST-8A
      5..6: Grand Dragon DRG-5K
      7: Archer ARC-4M
      8..9: Gallowglas GAL-1GLS
      10..11: No-Dachi NDA-1K
      12..13: Thanatos TNS-4S
      14..16: Marauder MAD-7D
    assault:
      2..4: BattleMaster BLR-3M
      5..6: Thunder Hawk TDK-7X
      7: Salamander PPR-5S
      8..9: Awesome AWS-9Q
      10..11: Viking VKG-2F
      12..13: Hauptmann HA1-O
      14..16: Fafnir FNR-5

rat.clan-front-3081:
  title: Clan front-line ’Mechs, 3081–3109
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
      5..6: Black Hawk (Nova) Prime
      7: Fenris (Ice Ferret) Prime
      8..9: Ryoken (Stormcrow) A
      10..11: Shadow Cat Prime
      12..13: Grendel (Mongrel) Prime
      14..16: Black Lanner Prime
    heavy:
      2..4: Thor (Summoner) Prime
      5..6: Cauldron-Born (Ebon Jaguar) Prime
      7: Vulture (Mad Dog) Prime
      8..9: Mad Cat (Timber Wolf) A
      10..11: Linebacker Prime
      12..13: Night Gyr Prime
      14..16: Nova Cat Prime
    assault:
      2..4: Kingfisher Prime
      5..6: Man O' War (Gargoyle) Prime
      7: Man O' War (Gargoyle) A
      8..9: Gladiator (Executioner) Prime
      10..11: Daishi (Dire Wolf) A
      12..13: Daishi (Dire Wolf) Prime
      14..16: Turkina Prime

rat.clan-second-3081:
  title: Clan second-line ’Mechs, 3081–3109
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
      2..4: Hellhound (Conjurer)
      5..6: Wyvern IIC
      7: Shadow Hawk IIC
      8..9: Hunchback IIC
      10..11: Arctic Wolf
      12..13: Goshawk (Vapor Eagle)
      14..16: Ursus
    heavy:
      2..4: Galahad (Glass Spider)
      5..6: Orion IIC
      7: Champion C
      8..9: Thresher
      10..11: Ha Otoko
      12..13: Grizzly
      14..16: Guillotine IIC
    assault:
      2..4: Kraken (Bane)
      5..6: Supernova
      7: Phoenix Hawk IIC
      8..9: Behemoth (Stone Rhino)
      10..11: Kodiak
      12..13: Jupiter
      14..16: Mad Cat Mk II

rat.vehicles-3081:
  title: Vehicles, 3081–3109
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
      5..6: Vedette Medium Tank
      7: Zephyr Hovertank
      8..9: Vedette Medium Tank (AC2)
      10..12: Drillson Heavy Hover Tank
      13..16: Fulcrum Heavy Hovertank
    heavy:
      2..4: SRM Carrier
      5..6: LRM Carrier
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
