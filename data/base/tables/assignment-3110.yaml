# Assignment tables for 3110 to 3139. A higher roll gives a newer or a better machine.

rat.kurita-3110:
  title: Kurita ’Mechs, 3110–3139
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
      5..6: Stinger STG-5M
      7: Venom SDR-9K
      8..9: Jenner JR7-K
      10..11: Raptor RTX1-O
      12..13: Owens OW-1
      14..16: Wight WGT-1LAW/SC
    medium:
      2..4: Hunchback HBK-4SP
      5..6: Wolf Trap (Tora) WFT-1
      7: Daimyo DMO-1K
      8..9: Komodo KIM-2
      10..11: Strider SR1-O
      12..13: Wraith TR1
      14..16: Chimera CMA-1S
    heavy:
      2..4: Archer ARC-2K
      5..6: Dragon DRG-5N
      7: Quickdraw QKD-5K
      8..9: Orion ON1-M
      10..11: Daikyu DAI-01
      12..13: Ninja-To NJT-2
      14..16: No-Dachi NDA-1K
    assault:
      2..4: Hatamoto-Chi HTM-27T
      5..6: Mauler MAL-1R
      7: Charger CGR-3K
      8..9: Naginata NG-C3A
      10..11: Atlas AS7-K
      12..13: Sunder SD1-O
      14..16: Akuma AKU-1X

rat.davion-3110:
  title: Davion ’Mechs, 3110–3139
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
      5..6: Hornet HNT-151
      7: Locust LCT-3D
      8..9: Valkyrie VLK-QD
      10..11: Scarabus SCB-9A
      12..13: Garm GRM-01A
      14..16: Osiris OSR-3D
    medium:
      2..4: Wyvern WVE-5N
      5..6: Centurion CN9-AH
      7: Watchman WTC-4M
      8..9: Nightsky NGS-4S
      10..11: Hellspawn HSN-7D
      12..13: Enforcer III ENF-6M
      14..16: Uziel UZL-2S
    heavy:
      2..4: Warhammer WHM-6D
      5..6: War Dog WR-DG-02FC
      7: Maelstrom MTR-5K
      8..9: Argus AGS-4D
      10..11: Thanatos TNS-4S
      12..13: Rifleman RFL-8D
      14..16: Marauder MAD-7D
    assault:
      2..4: BattleMaster BLR-1D
      5..6: Victor VTR-9D
      7: Devastator DVS-2
      8..9: Salamander PPR-5S
      10..11: Longbow LGB-7V
      12..13: Templar TLR1-O
      14..16: Sagittaire SGT-8R

rat.steiner-3110:
  title: Steiner ’Mechs, 3110–3139
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Locust LCT-1S
      5..6: Hussar HSR-200-D
      7: Firestarter FS9-S
      8..9: Commando COM-5S
      10..11: Wolfhound WLF-2
      12..13: Hollander BZK-F3
      14..16: Wight WGT-1LAW/SC
    medium:
      2..4: Hatchetman HCT-5S
      5..6: Griffin GRF-1S
      7: Phoenix Hawk PXH-3S
      8..9: Stealth STH-1D
      10..11: Firestarter FS9-O
      12..13: Chimera CMA-1S
      14..16: Uziel UZL-2S
    heavy:
      2..4: Axman AXM-1N
      5..6: Crusader CRD-5S
      7: Bandersnatch BNDR-01A
      8..9: Maelstrom MTR-5K
      10..11: Falconer FLC-8R
      12..13: Barghest BGS-1T
      14..16: Warhammer WHM-8D
    assault:
      2..4: Longbow LGB-7Q
      5..6: Zeus ZEU-9S
      7: BattleMaster BLR-3S
      8..9: Victor VTR-9D
      10..11: Berserker BRZ-A3
      12..13: Gunslinger GUN-1ERD
      14..16: Hauptmann HA1-O

rat.marik-3110:
  title: Marik ’Mechs, 3110–3139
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
      5..6: Locust LCT-3M
      7: Talon TLN-5W
      8..9: Venom SDR-9K
      10..11: Hammer HMR-3M
      12..13: Eagle EGL-2M
      14..16: Wight WGT-1LAW/SC
    medium:
      2..4: Cicada CDA-3M
      5..6: Wolverine WVR-6M
      7: Hermes II HER-5S
      8..9: Griffin GRF-3M
      10..11: Snake SNK-1V
      12..13: Blackjack BJ2-O
      14..16: Huron Warrior HUR-WO-R4L
    heavy:
      2..4: Guillotine GLT-4L
      5..6: Crusader CRD-5M
      7: Marauder MAD-5M
      8..9: Anvil ANV-3M
      10..11: Perseus P1
      12..13: Tempest TMP-3M
      14..16: Warhammer WHM-8D
    assault:
      2..4: Awesome AWS-9M
      5..6: Victor VTR-9K
      7: Stalker STK-5M
      8..9: BattleMaster BLR-3M
      10..11: Albatross ALB-3U
      12..13: Grand Titan T-IT-N10M
      14..16: Berserker BRZ-A3

rat.liao-3110:
  title: Liao ’Mechs, 3110–3139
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
      5..6: UrbanMech UM-R63
      7: Raven RVN-3L
      8..9: Spider SDR-7M
      10..11: Cossack C-SK1
      12..13: Duan Gung D9-G9
      14..16: Anubis ABS-3L
    medium:
      2..4: Vindicator VND-1R
      5..6: Hunchback HBK-4J
      7: Clint CLNT-2-3U
      8..9: Apollo APL-1M
      10..11: Marshal MHL-X1
      12..13: Men Shen MS1-O
      14..16: Sha Yu SYU-2B
    heavy:
      2..4: JagerMech JM6-S
      5..6: Warhammer WHM-6L
      7: Cataphract CTF-3L
      8..9: Penetrator PTR-4D
      10..11: Jinggau JN-G8A
      12..13: Lao Hu LHU-2B
      14..16: Marauder MAD-5L
    assault:
      2..4: Charger CGR-1A5
      5..6: Highlander HGN-733
      7: Stalker STK-5M
      8..9: Sunder SD1-O
      10..11: Cerberus MR-V2
      12..13: Awesome AWS-9Q
      14..16: Yu Huang Y-H9G

rat.periphery-3110:
  title: Mercenary and Periphery ’Mechs, 3110–3139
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
      5..6: Spider SDR-5V
      7: Javelin JVN-10N
      8..9: Panther PNT-10K
      10: Garm GRM-01A
      11..12: Hitman HM-1
      13..14: Brigand LDT-1
      15..16: Osiris OSR-3D
    medium:
      2..4: Shadow Hawk SHD-2H
      5..6: Enforcer ENF-4R
      7: Trebuchet TBT-7M
      8..9: Wolverine WVR-7K
      10: Bushwacker BSW-X1
      11..12: Phoenix Hawk PXH-3K
      13..14: Hellspawn HSN-7D
      15..16: Enforcer III ENF-6M
    heavy:
      2..4: Guillotine GLT-3N
      5..6: JagerMech JM6-DD
      7: Grasshopper GHR-5H
      8..9: Quickdraw QKD-5M
      10: Warhammer WHM-7S
      11..12: Anvil ANV-3M
      13..14: Rakshasa MDG-1A
      15..16: Rifleman RFL-8D
    assault:
      2..4: BattleMaster BLR-1G
      5..6: Cyclops CP-11-A
      7: Atlas AS7-D
      8..9: Annihilator ANH-2A
      10: Grand Titan T-IT-N10M
      11..12: King Crab KGC-001
      13..14: Cerberus MR-V2
      15..16: Viking VKG-2F

rat.major-periphery-3110:
  title: Major Periphery state ’Mechs, 3110–3139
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
      7: Stinger STG-5M
      8..9: Wolfhound WLF-1
      10..11: Duan Gung D9-G9
      12..13: Anubis ABS-3L
      14..16: Brigand LDT-1
    medium:
      2..4: Phoenix Hawk PXH-1
      5..6: Blackjack BJ-1
      7: Snake SNK-1V
      8..9: Wolverine WVR-7M
      10..11: Huron Warrior HUR-WO-R4L
      12..13: Starslayer STY-3C
      14..16: Sha Yu SYU-2B
    heavy:
      2..4: Cataphract CTF-1X
      5..6: Crusader CRD-4L
      7: Rifleman RFL-5M
      8..9: Marauder MAD-5M
      10..11: Jinggau JN-G8A
      12..13: Lao Hu LHU-2B
      14..16: Warhammer WHM-8D
    assault:
      2..4: Longbow LGB-0W
      5..6: Highlander HGN-733
      7: Emperor EMP-6A
      8..9: Grand Titan T-IT-N10M
      10..11: Awesome AWS-9Q
      12..13: Cerberus MR-V2
      14..16: Yu Huang Y-H9G

rat.republic-3110:
  title: Republic ’Mechs, 3110–3139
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
      5..6: Flea FLE-17
      7: Valkyrie VLK-QD
      8..9: Venom SDR-9K
      10..11: Scarabus SCB-9A
      12..13: Hitman HM-1
      14..16: Owens OW-1
    medium:
      2..4: Crab CRB-27
      5..6: Nightsky NGS-4S
      7: Griffin GRF-1DS
      8..9: Grim Reaper GRM-R-PR29
      10..11: Apollo APL-1M
      12..13: Chimera CMA-1S
      14..16: Beowulf BEO-12
    heavy:
      2..4: Shootist ST-8A
      5..6: Bandersnatch BNDR-01A
      7: War Dog WR-DG-02FC
      8..9: Gallowglas GAL-1GLS
      10..11: Perseus P1
      12..13: No-Dachi NDA-1K
      14..16: Marauder MAD-7D
    assault:
      2..4: Zeus ZEU-6S
      5..6: King Crab KGC-000
      7: Salamander PPR-5S
      8..9: Sunder SD1-O
      10..11: Viking VKG-2F
      12..13: Hauptmann HA1-O
      14..16: Fafnir FNR-5

rat.clan-front-3110:
  title: Clan front-line ’Mechs, 3110–3139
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
      8..9: Hankyu (Arctic Cheetah) Prime
      10..11: Puma (Adder) Prime
      12..13: Fire Falcon Prime
      14..16: Cougar Prime
    medium:
      2..4: Dragonfly (Viper) Prime
      5..6: Ryoken (Stormcrow) Prime
      7: Black Hawk (Nova) Prime
      8..9: Fenris (Ice Ferret) Prime
      10..11: Shadow Cat Prime
      12..13: Grendel (Mongrel) Prime
      14..16: Black Lanner Prime
    heavy:
      2..4: Thor (Summoner) Prime
      5..6: Vulture (Mad Dog) A
      7: Loki (Hellbringer) Prime
      8..9: Cauldron-Born (Ebon Jaguar) Prime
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

rat.clan-second-3110:
  title: Clan second-line ’Mechs, 3110–3139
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
      7: Shadow Hawk IIC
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

rat.vehicles-3110:
  title: Vehicles, 3110–3139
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
      8..9: Schrek AC Carrier
      10: Ontos Heavy Tank
      11..12: Behemoth Heavy Tank
      13..14: Demolisher Heavy Tank (Gauss)
      15..16: Ontos Heavy Tank (3053 Upgrade)
