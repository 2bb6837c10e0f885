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
      2..4: Raptor RTX1-O
      5..6: Venom SDR-9K
      7: Hitman HM-1
      8..9: Jenner JR7-C2
      10..11: Panther PNT-12A
      12..13: UrbanMech UM-R80
      14..16: Nyx NX-80
    medium:
      2..4: Hunchback HBK-4SP
      5..6: Blackjack BJ2-O
      7: Komodo KIM-2
      8..9: Phoenix Hawk PXH-7K
      10..11: Wolverine WVR-8K
      12..13: Griffin GRF-4R
      14..16: Thunder Fox TFT-A9
    heavy:
      2..4: Quickdraw QKD-5K
      5..6: Daikyu DAI-01
      7: Maelstrom MTR-5K
      8..9: Ninja-To NJT-2
      10..11: Dragon Fire DGR-3F
      12..13: Grasshopper GHR-7K
      14..16: Archer ARC-9M
    assault:
      2..4: Mauler MAL-1R
      5..6: Naginata NG-C3A
      7: Atlas AS7-K
      8..9: Sunder SD1-O
      10..11: Akuma AKU-1X
      12..13: Cyclops CP-11-B
      14..16: BattleMaster BLR-K4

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
      5..6: Scarabus SCB-9A
      7: Garm GRM-01A
      8..9: Valkyrie VLK-QD1
      10..11: Mjolnir MLR-B2
      12..13: Nyx NX-80
      14..16: Wolfhound WLF-5
    medium:
      2..4: Centurion CN9-A
      5..6: Wolverine WVR-7D
      7: Hellspawn HSN-7D
      8..9: Shadow Hawk SHD-5D
      10..11: Legionnaire LGN-2D
      12..13: Griffin GRF-6S
      14..16: Uziel UZL-8S
    heavy:
      2..4: Crusader CRD-5M
      5..6: Warhammer WHM-7S
      7: Argus AGS-4D
      8..9: Caesar CES-4S
      10..11: Rifleman RFL-8D
      12..13: Marauder MAD-7D
      14..16: Thunderbolt TDR-11SE
    assault:
      2..4: Longbow LGB-7Q
      5..6: Nightstar NSR-9J
      7: Templar TLR1-O
      8..9: Victor VTR-10D
      10..11: Sagittaire SGT-8R
      12..13: BattleMaster BLR-10S
      14..16: Atlas AS8-D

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
      5..6: Hollander BZK-F3
      7: Commando COM-7S
      8..9: Spector SPR-5F
      10..11: Wight WGT-1LAW/SC
      12..13: Mjolnir MLR-B2
      14..16: Wolfhound WLF-4W
    medium:
      2..4: Nightsky NGS-4S
      5..6: Griffin GRF-1DS
      7: Firestarter FS9-O
      8..9: Bushwacker BSW-S2
      10..11: Eisenfaust EFT-7X
      12..13: Uziel UZL-2S
      14..16: Thunder Fox TFT-A9
    heavy:
      2..4: Axman AXM-1N
      5..6: Crusader CRD-5S
      7: Marauder MAD-5S
      8..9: Caesar CES-4S
      10..11: Thanatos TNS-4S
      12..13: Thunderbolt TDR-11SE
      14..16: Archer ARC-9M
    assault:
      2..4: BattleMaster BLR-1S
      5..6: Annihilator ANH-2A
      7: Berserker BRZ-A3
      8..9: Zeus ZEU-9T
      10..11: Hauptmann HA1-O
      12..13: Stalker STK-8S
      14..16: Banshee BNC-8S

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
      7: Spider SDR-8M
      8..9: Hammer HMR-3M
      10..11: Wight WGT-1LAW/SC
      12..13: Locust LCT-6M
      14..16: UrbanMech UM-R80
    medium:
      2..4: Phoenix Hawk PXH-3M
      5..6: Chimera CMA-1S
      7: Buccaneer BCN-3R
      8..9: Griffin GRF-5M
      10..11: Shadow Hawk SHD-7M
      12..13: Uziel UZL-8S
      14..16: Ghost GST-10
    heavy:
      2..4: Ostsol OTL-5M
      5..6: Guillotine GLT-5M
      7: Marauder MAD-5M
      8..9: Catapult CPLT-C2
      10..11: Perseus P1
      12..13: Patriot PKM-2C
      14..16: Archer ARC-8M
    assault:
      2..4: Mackie MSK-6S
      5..6: Goliath GOL-1H
      7: Grand Titan T-IT-N10M
      8..9: Berserker BRZ-A3
      10..11: Longbow LGB-7V
      12..13: Banshee BNC-8S
      14..16: Trebaruna TR-XB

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
      5..6: Cossack C-SK1
      7: Eagle EGL-2M
      8..9: Wasp WSP-3L
      10..11: Anubis ABS-3L
      12..13: Stinger STG-5R
      14..16: Raven RVN-4L
    medium:
      2..4: Shadow Hawk SHD-5M
      5..6: Wraith TR1
      7: Marshal MHL-X1
      8..9: Hunchback HBK-6N
      10..11: Vindicator VND-4L
      12..13: Men Shen MS1-O
      14..16: Osprey OSP-26
    heavy:
      2..4: Crusader CRD-4L
      5..6: Helios HEL-3D
      7: Ti Ts'ang TSG-9H
      8..9: Lao Hu LHU-2B
      10..11: Jinggau JN-G8A
      12..13: Cataphract CTF-4L
      14..16: Marauder MAD-5L
    assault:
      2..4: Charger CGR-1A5
      5..6: Pillager PLG-3Z
      7: Stalker STK-5M
      8..9: Sunder SD1-O
      10..11: Longbow LGB-14C
      12..13: Yu Huang Y-H9G
      14..16: Trebaruna TR-XB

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
      2..4: Locust LCT-1Vb
      5..6: Firestarter FS9-S
      7: Panther PNT-10K
      8..9: Stinger STG-5R
      10: Duan Gung D9-G9
      11..12: Owens OW-1
      13..14: Mjolnir MLR-B2
      15..16: Wolfhound WLF-5
    medium:
      2..4: Kintaro KTO-18
      5..6: Vindicator VND-1R
      7: Hunchback HBK-4P
      8..9: Enforcer III ENF-6M
      10: Eisenfaust EFT-7X
      11..12: Hatchetman HCT-6D
      13..14: Ghost GST-10
      15..16: Thunder Fox TFT-A9
    heavy:
      2..4: Warhammer WHM-7M
      5..6: Thunderbolt TDR-9S
      7: Bandersnatch BNDR-01A
      8..9: Gallowglas GAL-1GLS
      10: No-Dachi NDA-1K
      11..12: Thanatos TNS-4S
      13..14: Orion ON2-M
      15..16: Rifleman RFL-8D
    assault:
      2..4: Stalker STK-3H
      5..6: Zeus ZEU-6T
      7: Charger CGR-3K
      8..9: Banshee BNC-5S
      10: Cerberus MR-V2
      11..12: Longbow LGB-12C
      13..14: BattleMaster BLR-4S
      15..16: Trebaruna TR-XB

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
      2..4: Raven RVN-3L
      5..6: UrbanMech UM-R63
      7: Javelin JVN-10F 'Fire Javelin'
      8..9: Eagle EGL-2M
      10..11: Wasp WSP-3L
      12..13: Brigand LDT-1
      14..16: Anubis ABS-3L
    medium:
      2..4: Snake SNK-1V
      5..6: Wolverine WVR-7M
      7: Huron Warrior HUR-WO-R4L
      8..9: Vindicator VND-4L
      10..11: Starslayer STY-3C
      12..13: Shadow Hawk SHD-7M
      14..16: Phoenix Hawk PXH-4L
    heavy:
      2..4: Orion ON1-V
      5..6: Ostroc OSR-3C
      7: Quickdraw QKD-5M
      8..9: Lao Hu LHU-2B
      10..11: Archer ARC-8M
      12..13: Cataphract CTF-4L
      14..16: Warhammer WHM-10T
    assault:
      2..4: Emperor EMP-6A
      5..6: Thug THG-10E
      7: Pillager PLG-3Z
      8..9: Yu Huang Y-H9G
      10..11: Longbow LGB-12C
      12..13: Atlas AS7-S2
      14..16: Cyclops CP-11-B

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
      5..6: Hitman HM-1
      7: Valkyrie VLK-QD1
      8..9: Osiris OSR-3D
      10..11: Panther PNT-12A
      12..13: Locust LCT-6M
      14..16: Nyx NX-80
    medium:
      2..4: Daimyo DMO-1K
      5..6: Beowulf BEO-12
      7: Griffin GRF-5M
      8..9: Legionnaire LGN-2D
      10..11: Eisenfaust EFT-7X
      12..13: Osprey OSP-26
      14..16: Thunder Fox TFT-A9
    heavy:
      2..4: Shootist ST-8A
      5..6: Archer ARC-4M
      7: Anvil ANV-3M
      8..9: No-Dachi NDA-1K
      10..11: Warhammer WHM-9D
      12..13: Marauder MAD-7D
      14..16: Grasshopper GHR-7K
    assault:
      2..4: Salamander PPR-5S
      5..6: Viking VKG-2F
      7: Zeus ZEU-9T
      8..9: Stalker STK-8S
      10..11: Fafnir FNR-5
      12..13: BattleMaster BLR-K4
      14..16: Atlas AS8-D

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
      2..4: Koshi (Mist Lynx) A
      5..6: Puma (Adder) D
      7: Dasher (Fire Moth) D
      8..9: Hankyu (Arctic Cheetah) A
      10..11: Fire Falcon Prime
      12..13: Cougar Prime
      14..16: Hellion Prime
    medium:
      2..4: Battle Cobra Prime
      5..6: Fenris (Ice Ferret) A
      7: Shadow Cat Prime
      8..9: Pouncer A
      10..11: Black Hawk (Nova) S
      12..13: Grendel (Mongrel) A
      14..16: Black Lanner Prime
    heavy:
      2..4: Cauldron-Born (Ebon Jaguar) A
      5..6: Linebacker Prime
      7: Balius Prime
      8..9: Night Gyr Prime
      10..11: Flamberge Prime
      12..13: Nova Cat Prime
      14..16: Karhu Prime
    assault:
      2..4: Kingfisher Prime
      5..6: Man O' War (Gargoyle) Prime
      7: Daishi (Dire Wolf) B
      8..9: Gladiator (Executioner) Prime
      10..11: Turkina A
      12..13: Star Adder (Blood Asp) Prime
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
      5..6: Jenner IIC
      7: Locust IIC 4
      8..9: Solitaire
      10..11: Bear Cub
      12..13: Ocelot
      14..16: Crimson Hawk
    medium:
      2..4: Wyvern IIC
      5..6: Hellhound (Conjurer)
      7: Arctic Wolf
      8..9: Hunchback IIC
      10..11: Ursus
      12..13: Sun Cobra
      14..16: Black Hawk (Standard)
    heavy:
      2..4: Orion IIC
      5..6: Champion C
      7: Ha Otoko
      8..9: Ryoken II
      10..11: Arcas
      12..13: Shadow Cat II
      14..16: Tundra Wolf
    assault:
      2..4: Kraken (Bane)
      5..6: Marauder IIC
      7: Supernova
      8..9: Kodiak
      10..11: Jupiter
      12..13: Mad Cat Mk II
      14..16: Hellstar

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
      2..4: Skulker Wheeled Scout Tank
      5..6: Galleon Light Tank GAL-100
      7: Scorpion Light Tank
      8..9: J. Edgar Light Hover Tank
      10: Savannah Master Hovercraft
      11..12: Harasser Missile Platform
      13..14: Tamerlane Strike Sled
      15..16: Hunter Light Support Tank (3054 Upgrade)
    medium:
      2..4: Goblin Medium Tank (LRM)
      5..6: Goblin Medium Tank
      7: Vedette Medium Tank
      8..9: Vedette Medium Tank (AC2)
      10: Zephyr Hovertank
      11..12: Vedette Medium Tank (Ultra)
      13..14: Drillson Heavy Hover Tank
      15..16: Goblin II Infantry Support Vehicle
    heavy:
      2..4: SRM Carrier
      5..6: LRM Carrier
      7: Bulldog Medium Tank
      8..9: Rommel Tank
      10: Patton Tank
      11..12: Manticore Heavy Tank (3055 Upgrade)
      13..14: Manteuffel Attack Tank Prime
      15..16: Po II Heavy Tank
    assault:
      2..4: Partisan Heavy Tank
      5..6: Rhino Fire Support Tank
      7: Demolisher Heavy Tank (Defensive)
      8..9: Schrek AC Carrier
      10: Ontos Heavy Tank (3053 Upgrade)
      11..12: Schiltron Mobile Fire-Support Platform Prime
      13..14: Ajax Assault Tank Prime
      15..16: Gürteltier MBT
