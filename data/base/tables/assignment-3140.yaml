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
      5..6: Raptor RTX1-O
      7: Wasp WSP-5A
      8..9: Jenner JR7-N
      10..11: Phoenix Hawk L 'Fenikkusu Taka' PXH-11K
      12..13: Rokurokubi RK-4K
      14..16: Panther PNT-14R
    medium:
      2..4: Phoenix Hawk PXH-1K
      5..6: Shadow Hawk SHD-2K
      7: Centurion CN11-O
      8..9: Griffin GRF-3N
      10..11: Exhumer EXR-2X
      12..13: Hitotsume Kozo HKZ-1F
      14..16: Wendigo (Prime)
    heavy:
      2..4: Daikyu DAI-01
      5..6: Ninja-To NJT-2
      7: Dragon II DRG-11K
      8..9: Grand Dragon DRG-10K
      10..11: Vulpes VLP-1D
      12..13: Shiro SH-1V
      14..16: Black Knight BLK-NT-5H
    assault:
      2..4: Naginata NG-C3A
      5..6: Akuma AKU-1X
      7: Sagittaire SGT-14D
      8..9: Marauder II MAD-6A
      10..11: Hatamoto-Godai HTM-30Z
      12..13: Thug THG-13U
      14..16: Atlas III AS7-D3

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
      2..4: Wasp WSP-1D
      5..6: Scarabus SCB-9A
      7: Valkyrie VLK-QD6
      8..9: Javelin JVN-12N
      10..11: Havoc HVC-P6
      12..13: Prey Seeker PY-SR10
      14..16: Gunsmith CH11-NG
    medium:
      2..4: Stealth STH-1D
      5..6: Wolverine WVR-9D
      7: Antlion LK-3D
      8..9: Scarecrow UCU-F4
      10..11: Night Stalker NSR-K3
      12..13: Enforcer III ENF-7D
      14..16: Phoenix Hawk PXH-9
    heavy:
      2..4: BattleAxe BKX-7K
      5..6: Rifleman RFL-8D
      7: Thunderbolt TDR-12R
      8..9: Cataphract CTF-5L
      10..11: Vulpes VLP-1D
      12..13: Black Knight BLK-NT-5H
      14..16: Marauder MAD-11D
    assault:
      2..4: Pendragon PDG-1R
      5..6: Orochi OR-2I
      7: Victor VTR-12D
      8..9: Templar III TLR2-O
      10..11: Sagittaire SGT-14D
      12..13: Marauder II MAD-6A
      14..16: Atlas III AS7-D3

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
      2..4: Spector SPR-5F
      5..6: Stinger STG-6M
      7: Hollander BZK-F3
      8..9: Storm Raider STM-R3
      10..11: Locust LCT-7S
      12..13: Havoc HVC-P6
      14..16: Wolfhound WLF-6S
    medium:
      2..4: Griffin GRF-1S
      5..6: Blackjack BJ-5
      7: Bushwacker BSW-S2
      8..9: Centurion CN11-O
      10..11: Night Stalker NSR-K3
      12..13: Gauntlet GTL-1O
      14..16: Phoenix Hawk PXH-9
    heavy:
      2..4: Thunderbolt TDR-5SS
      5..6: Caesar CES-4S
      7: Archer ARC-7C
      8..9: Ursa URA-2A
      10..11: Scourge SCG-WF1
      12..13: Götterdämmerung GTD-20S
      14..16: Mad Cat Mk IV (Savage Wolf) (Prime)
    assault:
      2..4: Hauptmann HA1-O
      5..6: Nightstar NSR-9J
      7: Neanderthal NTL-AG
      8..9: King Crab KGC-009
      10..11: Zeus ZEU-11S
      12..13: Atlas AS8-S
      14..16: Banshee BNC-12S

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
      2..4: Hermes HER-3S
      5..6: Hammer HMR-3M
      7: Locust LCT-7V
      8..9: Cadaver CVR-A1
      10..11: Havoc HVC-P6
      12..13: Phoenix Hawk L 'Fenikkusu Taka' PXH-11K
      14..16: Jackalope JLP-BD
    medium:
      2..4: Buccaneer BCN-3R
      5..6: Phoenix Hawk PXH-7K
      7: Sarath SRTH-1O
      8..9: Trebuchet TBT-9N
      10..11: Quasimodo QSM-3D
      12..13: Wraith TR5
      14..16: Wendigo (Prime)
    heavy:
      2..4: Marauder MAD-9M
      5..6: Patriot PKM-2C
      7: Crusader CRD-9R
      8..9: Rifleman RFL-7N
      10..11: Scourge SCG-WF1
      12..13: Black Knight BLK-NT-5H
      14..16: Vulture Mk IV (Mad Dog Mk IV) Prime
    assault:
      2..4: Mackie MSK-6S
      5..6: Juliano JLN-5A
      7: Banshee BNC-8S
      8..9: Neanderthal NTL-AG
      10..11: Stalker II STK-9A
      12..13: Marauder II MAD-6A
      14..16: Warhammer IIC 10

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
      5..6: Raven RVN-4L
      7: Stinger STG-6G
      8..9: Cadaver CVR-A1
      10..11: Gùn GN-2O
      12..13: Yinghuochong YHC-3E
      14..16: Jackalope JLP-BD
    medium:
      2..4: Sha Yu SYU-2B
      5..6: Phoenix Hawk PXH-4L
      7: Calliope CAL-1MAF
      8..9: Yao Lien YOL-4C
      10..11: Agrotera AGT-1A
      12..13: Trebuchet TBT-9N
      14..16: Wraith TR5
    heavy:
      2..4: Crusader CRD-4L
      5..6: Ti Ts'ang TSG-9H
      7: Thunderbolt TDR-12R
      8..9: Rifleman RFL-7N
      10..11: Cataphract CTF-5L
      12..13: Catapult II CPLT-L7
      14..16: Mad Cat Mk IV (Savage Wolf) (Prime)
    assault:
      2..4: Victor VTR-9D
      5..6: Yu Huang Y-H9G
      7: Lu Wei Bing LN-4B
      8..9: Trebaruna TR-XB
      10..11: Highlander HGN-740
      12..13: Marauder II MAD-6A
      14..16: Warhammer IIC 10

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
      5..6: Locust LCT-1E
      7: Jenner JR7-D
      8..9: Wasp WSP-5A
      10: Valkyrie VLK-QD6
      11..12: Javelin JVN-12N
      13..14: Wolfhound WLF-6S
      15..16: Jackalope JLP-BD
    medium:
      2..4: Hatchetman HCT-5S
      5..6: Kintaro KTO-20
      7: Bushwacker BSW-X1
      8..9: Calliope CAL-1MAF
      10: Exhumer EXR-2X
      11..12: Phoenix Hawk PXH-9
      13..14: Trebuchet TBT-9N
      15..16: Wraith TR5
    heavy:
      2..4: Ostroc OSR-2C
      5..6: Marauder MAD-3M
      7: Penetrator PTR-4D
      8..9: Rifleman RFL-7N
      10: Ursa URA-2A
      11..12: Catapult II CPLT-L7
      13..14: Götterdämmerung GTD-20S
      15..16: Vulture Mk IV (Mad Dog Mk IV) Prime
    assault:
      2..4: Stalker STK-3F
      5..6: Zeus ZEU-6S
      7: Banshee BNC-5S
      8..9: Victor VTR-12D
      10: Highlander HGN-740
      11..12: Malice MAL-XT
      13..14: Stalker II STK-9A
      15..16: Atlas III AS7-D3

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
      5..6: Wasp WSP-3L
      7: Brigand LDT-1
      8..9: Firestarter FS9-M2
      10..11: Locust LCT-7V
      12..13: Gùn GN-2O
      14..16: Koshi (Standard)
    medium:
      2..4: Strider SR1-O
      5..6: Osprey OSP-26
      7: Ghost GST-10
      8..9: Blackjack BJ-5
      10..11: Calliope CAL-1MAF
      12..13: Agrotera AGT-1A
      14..16: Trebuchet TBT-9N
    heavy:
      2..4: Lao Hu LHU-2B
      5..6: Cataphract CTF-4L
      7: Ostroc OSR-5C
      8..9: Penthesilea PEN-2H
      10..11: Hound HD-2F
      12..13: Tian-Zong TNZ-N1
      14..16: Vulture Mk IV (Mad Dog Mk IV) Prime
    assault:
      2..4: Highlander HGN-733
      5..6: Longbow LGB-12C
      7: Yu Huang Y-H9G
      8..9: Cyclops CP-11-B
      10..11: Atlas AS7-K2
      12..13: Stalker II STK-9A
      14..16: Warhammer IIC 10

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
      2..4: Osiris OSR-3D
      5..6: Panther PNT-12A
      7: Javelin JVN-12N
      8..9: Blade BLD-XL
      10..11: Locust LCT-7S
      12..13: Havoc HVC-P6
      14..16: Jackalope JLP-BD
    medium:
      2..4: Wyvern WVE-5N
      5..6: Beowulf BEO-12
      7: Centurion CN11-O
      8..9: Enforcer III ENF-7D
      10..11: Night Stalker NSR-K3
      12..13: Kheper KHP-7R
      14..16: Phoenix Hawk PXH-9
    heavy:
      2..4: Barghest BGS-1T
      5..6: Grasshopper GHR-7K
      7: Crusader CRD-9R
      8..9: Lament LMT-2R
      10..11: Thunderbolt TDR-12R
      12..13: Uraeus UAE-7R
      14..16: Cataphract CTF-5L
    assault:
      2..4: BattleMaster BLR-4S
      5..6: Fafnir FNR-5
      7: Doloire DLR-O
      8..9: Victor VTR-12D
      10..11: Malice MAL-XT
      12..13: Peacekeeper PKP-1A
      14..16: Atlas III AS7-D3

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
      2..4: Koshi (Mist Lynx) Prime
      5..6: Uller (Kit Fox) A
      7: Dasher (Fire Moth) D
      8..9: Puma (Adder) D
      10..11: Hankyu (Arctic Cheetah) A
      12..13: Wulfen (Prime)
      14..16: Fire Falcon Prime
    medium:
      2..4: Battle Cobra Prime
      5..6: Coyotl Prime
      7: Fenris (Ice Ferret) D
      8..9: Shadow Cat A
      10..11: Pouncer Prime
      12..13: Black Hawk (Nova) S
      14..16: Grendel (Mongrel) A
    heavy:
      2..4: Balius Prime
      5..6: Flamberge Prime
      7: Loki Mk II (Hel) (Prime)
      8..9: Karhu Prime
      10..11: Vulture Mk IV (Mad Dog Mk IV) Prime
      12..13: Mad Cat Mk IV (Savage Wolf) (Prime)
      14..16: Warwolf (Prime)
    assault:
      2..4: Kingfisher Prime
      5..6: Man O' War (Gargoyle) Prime
      7: Daishi (Dire Wolf) Prime
      8..9: Star Adder (Blood Asp) Prime
      10..11: Turkina A
      12..13: Tomahawk II (Prime)
      14..16: Gladiator (Executioner) I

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
      2..4: Solitaire
      5..6: Bear Cub
      7: Ocelot
      8..9: Crimson Hawk
      10..11: Koshi (Standard)
      12..13: Eyrie
      14..16: Jackalope JLP-BD
    medium:
      2..4: Arctic Wolf
      5..6: Ursus
      7: Sun Cobra
      8..9: Black Hawk (Standard)
      10..11: Goshawk II
      12..13: Mongrel MGL-T1
      14..16: Gyrfalcon
    heavy:
      2..4: Champion C
      5..6: Grizzly
      7: Ryoken II
      8..9: Shadow Cat II
      10..11: Arcas
      12..13: Thunderbolt IIC
      14..16: Tundra Wolf
    assault:
      2..4: Kraken (Bane)
      5..6: Marauder IIC
      7: Jupiter
      8..9: Viking IIC
      10..11: Kodiak II
      12..13: Warhammer IIC 10
      14..16: Shrike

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
      2..4: Skulker Wheeled Scout Tank
      5..6: Galleon Light Tank GAL-100
      7: Harasser Missile Platform
      8..9: Tamerlane Strike Sled
      10: Shandra Advanced Scout Vehicle
      11..12: Scimitar Mk II HCV
      13..14: Saladin Mk II HCV
      15..16: Skanda Light Tank
    medium:
      2..4: Goblin Medium Tank (LRM)
      5..6: Vedette Medium Tank
      7: Vedette Medium Tank (AC2)
      8..9: Zephyr Hovertank
      10: Drillson Heavy Hover Tank
      11..12: Goblin II Infantry Support Vehicle
      13..14: Hasek Mechanized Combat Vehicle
      15..16: SM Tank Destroyer SM1
    heavy:
      2..4: LRM Carrier
      5..6: SRM Carrier
      7: Pike Support Vehicle
      8..9: Patton Tank
      10: Po II Heavy Tank
      11..12: Manteuffel Attack Tank Prime
      13..14: Pixiu Heavy Tank
      15..16: Manticore II Heavy Tank
    assault:
      2..4: Schrek AC Carrier
      5..6: Rhino Fire Support Tank
      7: Schiltron Mobile Fire-Support Platform Prime
      8..9: Narukami Heavy Tank NK-1C
      10: Gürteltier MBT
      11..12: DI Schmitt Tank
      13..14: Behemoth II Heavy Tank
      15..16: Kelswa Assault Tank
