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
      5..6: Raptor RTX1-O
      7: Nyx NX-80
      8..9: Firestarter FS9-M2
      10..11: Cadaver CVR-A1
      12..13: Stinger STG-6G
      14..16: Valkyrie VLK-QD6
    medium:
      2..4: Hunchback HBK-4SP
      5..6: Phoenix Hawk PXH-7K
      7: Komodo KIM-2
      8..9: Thunder Fox TFT-A9
      10..11: Wolverine WVR-9R
      12..13: Shadow Hawk SHD-7H
      14..16: Griffin GRF-3N
    heavy:
      2..4: Archer ARC-2K
      5..6: Dragon DRG-5N
      7: Catapult CPLT-K6
      8..9: Dragon II DRG-11K
      10..11: Grasshopper GHR-8K
      12..13: Warhammer WHM-9K
      14..16: Marauder MAD-7R
    assault:
      2..4: Hatamoto-Chi HTM-27T
      5..6: Mauler MAL-1R
      7: Akuma AKU-1X
      8..9: BattleMaster BLR-K4
      10..11: Orochi OR-2I
      12..13: Peacekeeper PKP-1A
      14..16: Tenshi TN-10-O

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
      2..4: Hornet HNT-151
      5..6: Wasp WSP-1D
      7: Mjolnir MLR-B2
      8..9: Wolfhound WLF-5
      10..11: Valkyrie VLK-QD6
      12..13: Blade BLD-XL
      14..16: Locust LCT-7V
    medium:
      2..4: Wyvern WVE-5N
      5..6: Centurion CN9-AH
      7: Wolverine WVR-9D
      8..9: Hatchetman HCT-7D
      10..11: Scarecrow UCU-F4
      12..13: Blackjack BJ-5
      14..16: Enforcer III ENF-7D
    heavy:
      2..4: Warhammer WHM-6D
      5..6: War Dog WR-DG-02FC
      7: Rifleman RFL-8D
      8..9: Caesar CES-4S
      10..11: Hound HD-2F
      12..13: Archer ARC-4M2
      14..16: Marauder MAD-7D
    assault:
      2..4: BattleMaster BLR-1D
      5..6: Sagittaire SGT-8R
      7: Devastator DVS-2
      8..9: Atlas AS7-K2
      10..11: Pendragon PDG-1R
      12..13: Orochi OR-2I
      14..16: Templar III TLR2-O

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
      7: Wight WGT-1LAW/SC
      8..9: Stinger STG-6M
      10..11: Wolfhound WLF-5
      12..13: Cadaver CVR-A1
      14..16: Storm Raider STM-R3
    medium:
      2..4: Griffin GRF-1S
      5..6: Stealth STH-1D
      7: Violator VT-U1
      8..9: Eisenfaust EFT-7X
      10..11: Uziel UZL-8S
      12..13: Blackjack BJ-5
      14..16: Shadow Hawk SHD-7H
    heavy:
      2..4: Axman AXM-1N
      5..6: Crusader CRD-5S
      7: Maelstrom MTR-5K
      8..9: Barghest BGS-1T
      10..11: Thunderbolt TDR-11SE
      12..13: Warhammer WHM-8R
      14..16: Marauder MAD-7R
    assault:
      2..4: BattleMaster BLR-1S
      5..6: Victor VTR-9D
      7: Berserker BRZ-A3
      8..9: Zeus ZEU-9T
      10..11: Atlas AS7-S2
      12..13: King Crab KGC-009
      14..16: Banshee BNC-8S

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
      5..6: Venom SDR-9K
      7: UrbanMech UM-R80
      8..9: Nyx NX-80
      10..11: Stinger STG-6M
      12..13: Cadaver CVR-A1
      14..16: Firestarter FS9-M2
    medium:
      2..4: Wolverine WVR-6M
      5..6: Cicada CDA-3M
      7: Buccaneer BCN-3R
      8..9: Wraith TR2
      10..11: Shockwave SKW-2F
      12..13: Violator VT-U1
      14..16: Griffin GRF-3N
    heavy:
      2..4: Guillotine GLT-4L
      5..6: Marauder MAD-5M
      7: Orion ON3-M
      8..9: Crusader CRD-7M
      10..11: Prefect PRF-1R
      12..13: Anzu ZU-G60
      14..16: Carronade CRN-7M
    assault:
      2..4: Mackie MSK-6S
      5..6: Longbow LGB-7Q
      7: Grand Titan T-IT-N10M
      8..9: Banshee BNC-8S
      10..11: Trebaruna TR-XB
      12..13: Atlas AS7-K2
      14..16: BattleMaster BLR-6G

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
      5..6: Raven RVN-3L
      7: Wasp WSP-3L
      8..9: Anubis ABS-3L
      10..11: Stinger STG-6G
      12..13: Blade BLD-XL
      14..16: Cadaver CVR-A1
    medium:
      2..4: Hunchback HBK-4J
      5..6: Blackjack BJ-3
      7: Men Shen MS1-O
      8..9: Osprey OSP-26
      10..11: Violator VT-U1
      12..13: Yao Lien YOL-4C
      14..16: Agrotera AGT-1A
    heavy:
      2..4: JagerMech JM6-S
      5..6: Thunderbolt TDR-7M
      7: Crusader CRD-8L
      8..9: Catapult CPLT-K6
      10..11: Orion ON3-M
      12..13: Tian-Zong TNZ-N1
      14..16: Marauder MAD-7R
    assault:
      2..4: Highlander HGN-733
      5..6: Charger CGR-1A5
      7: Yu Huang Y-H9G
      8..9: Cyclops CP-11-B
      10..11: BattleMaster BLR-6G
      12..13: Trebaruna TR-XB
      14..16: Lu Wei Bing LN-4B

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
      2..4: Spider SDR-5V
      5..6: Locust LCT-3D
      7: Talon TLN-5W
      8..9: Firestarter FS9-M2
      10: Wolfhound WLF-4W
      11..12: Stinger STG-6G
      13..14: Valkyrie VLK-QD6
      15..16: Storm Raider STM-R3
    medium:
      2..4: Shadow Hawk SHD-2H
      5..6: Enforcer ENF-4R
      7: Wolverine WVR-7K
      8..9: Hunchback HBK-7R
      10: Ghost GST-10
      11..12: Hatchetman HCT-7D
      13..14: Blackjack BJ-5
      15..16: Enforcer III ENF-7D
    heavy:
      2..4: Guillotine GLT-3N
      5..6: JagerMech JM6-DD
      7: Grasshopper GHR-5H
      8..9: Thunderbolt TDR-10M
      10: Archer ARC-9M
      11..12: Carronade CRN-7M
      13..14: Warhammer WHM-9K
      15..16: Marauder MAD-7R
    assault:
      2..4: BattleMaster BLR-1G
      5..6: Annihilator ANH-2A
      7: Charger CGR-3K
      8..9: Longbow LGB-14C
      10: Cerberus MR-V2
      11..12: Victor VTR-10D
      13..14: Cyclops CP-11-B
      15..16: Atlas AS8-D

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
      7: Wolfhound WLF-1
      8..9: Spider SDR-8M
      10..11: Raven RVN-4L
      12..13: Brigand LDT-1
      14..16: Firestarter FS9-M2
    medium:
      2..4: Trebuchet TBT-5S
      5..6: Snake SNK-1V
      7: Wolverine WVR-7M
      8..9: Phoenix Hawk PXH-4L
      10..11: Blackjack BJ-5
      12..13: Ghost GST-10
      14..16: Agrotera AGT-1A
    heavy:
      2..4: Warhammer WHM-6L
      5..6: Crusader CRD-4L
      7: Marauder MAD-5M
      8..9: Ostroc OSR-5C
      10..11: Penthesilea PEN-2H
      12..13: Hound HD-2F
      14..16: Tian-Zong TNZ-N1
    assault:
      2..4: Highlander HGN-733
      5..6: Emperor EMP-6A
      7: Grand Titan T-IT-N10M
      8..9: Longbow LGB-12C
      10..11: Yu Huang Y-H9G
      12..13: Cyclops CP-11-B
      14..16: Atlas AS7-K2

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
      2..4: Venom SDR-9K
      5..6: Spector SPR-5F
      7: Panther PNT-12A
      8..9: Jenner JR7-C2
      10..11: Mjolnir MLR-B2
      12..13: Locust LCT-7V
      14..16: Blade BLD-XL
    medium:
      2..4: Nightsky NGS-4S
      5..6: Apollo APL-1M
      7: Griffin GRF-5M
      8..9: Wolverine WVR-8K
      10..11: Thunder Fox TFT-A9
      12..13: Hunchback HBK-7R
      14..16: Enforcer III ENF-7D
    heavy:
      2..4: Shootist ST-8A
      5..6: Bandersnatch BNDR-01A
      7: Grasshopper GHR-7K
      8..9: Warhammer WHM-9D
      10..11: Thunderbolt TDR-10M
      12..13: Crusader CRD-7M
      14..16: Prefect PRF-1R
    assault:
      2..4: King Crab KGC-000
      5..6: Atlas II AS7-D-H
      7: Hauptmann HA1-O
      8..9: Fafnir FNR-5
      10..11: BattleMaster BLR-K4
      12..13: Atlas AS8-D
      14..16: Peacekeeper PKP-1A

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
      2..4: Uller (Kit Fox) A
      5..6: Koshi (Mist Lynx) A
      7: Puma (Adder) B
      8..9: Hankyu (Arctic Cheetah) Prime
      10..11: Fire Falcon Prime
      12..13: Cougar Prime
      14..16: Hellion Prime
    medium:
      2..4: Coyotl Prime
      5..6: Dragonfly (Viper) Prime
      7: Shadow Cat A
      8..9: Pouncer A
      10..11: Black Hawk (Nova) S
      12..13: Grendel (Mongrel) Prime
      14..16: Black Lanner Prime
    heavy:
      2..4: Loki (Hellbringer) A
      5..6: Linebacker A
      7: Balius Prime
      8..9: Night Gyr A
      10..11: Flamberge Prime
      12..13: Karhu Prime
      14..16: Thor II (Grand Summoner) (Prime)
    assault:
      2..4: Kingfisher Prime
      5..6: Man O' War (Gargoyle) Prime
      7: Daishi (Dire Wolf) B
      8..9: Turkina Prime
      10..11: Star Adder (Blood Asp) Prime
      12..13: Tomahawk II (Prime)
      14..16: Gladiator (Executioner) I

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
      5..6: Jenner IIC
      7: Solitaire
      8..9: Bear Cub
      10..11: Koshi (Standard)
      12..13: Crimson Hawk
      14..16: Eyrie
    medium:
      2..4: Wyvern IIC
      5..6: Arctic Wolf
      7: Goshawk (Vapor Eagle)
      8..9: Sun Cobra
      10..11: Black Hawk (Standard)
      12..13: Goshawk II
      14..16: Mongrel MGL-T1
    heavy:
      2..4: Champion C
      5..6: Ha Otoko
      7: Grizzly
      8..9: Shadow Cat II
      10..11: Arcas
      12..13: Thunderbolt IIC
      14..16: Tundra Wolf
    assault:
      2..4: Kraken (Bane)
      5..6: Behemoth (Stone Rhino)
      7: Jupiter
      8..9: Mad Cat Mk II
      10..11: Viking IIC
      12..13: Hellstar
      14..16: Kodiak II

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
      2..4: Skulker Wheeled Scout Tank
      5..6: Galleon Light Tank GAL-100
      7: Savannah Master Hovercraft
      8..9: J. Edgar Light Hover Tank
      10: Tamerlane Strike Sled
      11..12: Hunter Light Support Tank (3054 Upgrade)
      13..14: Shandra Advanced Scout Vehicle
      15..16: Scimitar Mk II HCV
    medium:
      2..4: Goblin Medium Tank (LRM)
      5..6: Goblin Medium Tank
      7: Vedette Medium Tank (AC2)
      8..9: Zephyr Hovertank
      10: Vedette Medium Tank (Ultra)
      11..12: Drillson Heavy Hover Tank
      13..14: Goblin II Infantry Support Vehicle
      15..16: Hasek Mechanized Combat Vehicle
    heavy:
      2..4: LRM Carrier
      5..6: Manticore Heavy Tank
      7: Von Luckner Heavy Tank VNL-K65N
      8..9: Patton Tank
      10: Rommel Tank (Gauss)
      11..12: Po II Heavy Tank
      13..14: Manteuffel Attack Tank Prime
      15..16: Pixiu Heavy Tank
    assault:
      2..4: Schrek AC Carrier
      5..6: Rhino Fire Support Tank
      7: Demolisher Heavy Tank (Gauss)
      8..9: Schiltron Mobile Fire-Support Platform Prime
      10: Narukami Heavy Tank NK-1C
      11..12: Gürteltier MBT
      13..14: Behemoth II Heavy Tank
      15..16: Kelswa Assault Tank
