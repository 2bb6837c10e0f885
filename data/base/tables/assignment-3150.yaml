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
      2..4: Venom SDR-9K
      5..6: Raptor RTX1-O
      7: Jenner JR7-N
      8..9: Rokurokubi RK-4K
      10..11: Spider SDR-10K
      12..13: Panther PNT-14R
      14..16: Ostscout OTT-8J
    medium:
      2..4: Komodo KIM-2
      5..6: Thunder Fox TFT-A9
      7: Exhumer EXR-2X
      8..9: Phoenix Hawk PXH-9
      10..11: Quasimodo QSM-3D
      12..13: Hitotsume Kozo HKZ-1F
      14..16: Shadow Cat T
    heavy:
      2..4: Grasshopper GHR-7K
      5..6: Catapult CPLT-K6
      7: Grand Dragon DRG-10K
      8..9: Vulpes VLP-1D
      10..11: Shiro SH-1V
      12..13: Ostsol OTL-8E
      14..16: Black Knight BLK-NT-5H
    assault:
      2..4: Charger CGR-3K
      5..6: Naginata NG-C3A
      7: Sagittaire SGT-14D
      8..9: Thug THG-13U
      10..11: Hatamoto-Godai HTM-30Z
      12..13: Atlas III AS7-D3
      14..16: Regent A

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
      2..4: Mjolnir MLR-B2
      5..6: Wolfhound WLF-5
      7: Javelin JVN-12N
      8..9: Prey Seeker PY-SR10
      10..11: Gunsmith CH11-NG
      12..13: Ostscout OTT-8J
      14..16: Puma (Adder) T
    medium:
      2..4: Hellspawn HSN-7D
      5..6: Wolverine WVR-9D
      7: Antlion LK-3D
      8..9: Blackjack BJ-5
      10..11: Enforcer III ENF-7D
      12..13: Night Stalker NSR-K3
      14..16: Ryoken (Stormcrow) T
    heavy:
      2..4: Marauder MAD-7D
      5..6: Falconer FLC-8R
      7: Thunderbolt TDR-12R
      8..9: Ostsol OTL-8E
      10..11: Vulpes VLP-1D
      12..13: Caesar CES-5R
      14..16: Axman AXM-5N
    assault:
      2..4: Devastator DVS-2
      5..6: Victor VTR-12D
      7: Pendragon PDG-1R
      8..9: Sagittaire SGT-14D
      10..11: Malice MAL-XT
      12..13: Awesome AWS-11H
      14..16: Atlas III AS7-D3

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
      2..4: Wolfhound WLF-2
      5..6: Wasp WSP-5A
      7: Wight WGT-1LAW/SC
      8..9: Storm Raider STM-R3
      10..11: Locust LCT-7S
      12..13: Commando COM-9S
      14..16: Cougar T
    medium:
      2..4: Bushwacker BSW-S2
      5..6: Centurion CN11-O
      7: Griffin GRF-6S
      8..9: Night Stalker NSR-K3
      10..11: Gauntlet GTL-1O
      12..13: Phoenix Hawk PXH-9
      14..16: Fenris (Ice Ferret) T
    heavy:
      2..4: Crusader CRD-5S
      5..6: Caesar CES-4S
      7: Ursa URA-2A
      8..9: Archer ARC-7C
      10..11: Götterdämmerung GTD-20S
      12..13: Scourge SCG-WF1
      14..16: Loki (Hellbringer) T
    assault:
      2..4: Hauptmann HA1-O
      5..6: Neanderthal NTL-AG
      7: Atlas AS7-S2
      8..9: Highlander HGN-740
      10..11: Zeus ZEU-11S
      12..13: Awesome AWS-11H
      14..16: Banshee BNC-12S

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
      2..4: Hammer HMR-3M
      5..6: Locust LCT-5M
      7: Stinger STG-6M
      8..9: Wasp WSP-5A
      10..11: Havoc HVC-P6
      12..13: Phoenix Hawk L 'Fenikkusu Taka' PXH-11K
      14..16: Jackalope JLP-BD
    medium:
      2..4: Griffin GRF-5M
      5..6: Wolverine WVR-7M
      7: Trebuchet TBT-9N
      8..9: Sarath SRTH-1O
      10..11: Quasimodo QSM-3D
      12..13: Wraith TR5
      14..16: Shadow Cat T
    heavy:
      2..4: Perseus P1
      5..6: Patriot PKM-2C
      7: Anzu ZU-G60
      8..9: Crusader CRD-9R
      10..11: Scourge SCG-WF1
      12..13: Black Knight BLK-NT-5H
      14..16: Caesar CES-5R
    assault:
      2..4: Grand Titan T-IT-N10M
      5..6: Trebaruna TR-XB
      7: Juliano JLN-5A
      8..9: Awesome AWS-11H
      10..11: Marauder II MAD-6A
      12..13: Stalker II STK-9A
      14..16: Regent Prime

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
      2..4: Flea FLE-17
      5..6: Cossack C-SK1
      7: Stinger STG-6G
      8..9: Raven RVN-5L
      10..11: Gùn GN-2O
      12..13: Yinghuochong YHC-3E
      14..16: UrbanMech UM-R96
    medium:
      2..4: Marshal MHL-X1
      5..6: Calliope CAL-1MAF
      7: Yao Lien YOL-4C
      8..9: Agrotera AGT-1A
      10..11: Trebuchet TBT-9N
      12..13: Vindicator VND-7L
      14..16: Wraith TR5
    heavy:
      2..4: Orion ON3-M
      5..6: Crusader CRD-8L
      7: Thunderbolt TDR-12R
      8..9: Rifleman RFL-7N
      10..11: Cataphract CTF-5L
      12..13: Vandal LI-O
      14..16: Catapult II CPLT-L7
    assault:
      2..4: Highlander HGN-732
      5..6: Malice MAL-XT
      7: Lu Wei Bing LN-4B
      8..9: Pillager PLG-3Z
      10..11: Awesome AWS-11H
      12..13: Marauder II MAD-6A
      14..16: Regent Prime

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
      2..4: Stinger STG-5M
      5..6: Brigand LDT-1
      7: Locust LCT-7V
      8..9: Wasp WSP-5A
      10: Wolfhound WLF-4W
      11..12: Javelin JVN-12N
      13..14: UrbanMech UM-R96
      15..16: Koshi (Mist Lynx) T
    medium:
      2..4: Wyvern WVE-5N
      5..6: Starslayer STY-3C
      7: Uziel UZL-8S
      8..9: Exhumer EXR-2X
      10: Phoenix Hawk PXH-9
      11..12: Kheper KHP-7R
      13..14: Wraith TR5
      15..16: Pouncer T
    heavy:
      2..4: Guillotine GLT-4L
      5..6: Thunderbolt TDR-7M
      7: Rifleman RFL-5M
      8..9: Lament LMT-2R
      10: Uraeus UAE-7R
      11..12: Götterdämmerung GTD-20S
      13..14: Catapult II CPLT-L7
      15..16: Marauder MAD-11D
    assault:
      2..4: Highlander HGN-733
      5..6: Nightstar NSR-9J
      7: Stalker STK-8S
      8..9: Victor VTR-12D
      10: Neanderthal NTL-AG
      11..12: Doloire DLR-O
      13..14: Stalker II STK-9A
      15..16: Jade Phoenix Prime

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
      5..6: Eagle EGL-2M
      7: Raven RVN-4L
      8..9: Stinger STG-6G
      10..11: Cadaver CVR-A1
      12..13: Gùn GN-2O
      14..16: Koshi (Standard)
    medium:
      2..4: Sha Yu SYU-2B
      5..6: Ghost GST-10
      7: Osprey OSP-26
      8..9: Blackjack BJ-5
      10..11: Calliope CAL-1MAF
      12..13: Agrotera AGT-1A
      14..16: Trebuchet TBT-9N
    heavy:
      2..4: Orion ON1-K
      5..6: Warhammer WHM-6L
      7: Ostroc OSR-5C
      8..9: Rifleman RFL-7N
      10..11: Tian-Zong TNZ-N1
      12..13: Vandal LI-O
      14..16: Vulture Mk IV (Mad Dog Mk IV) Prime
    assault:
      2..4: Grand Titan T-IT-N10M
      5..6: Yu Huang Y-H9G
      7: Pillager PLG-3Z
      8..9: Highlander HGN-740
      10..11: Awesome AWS-11H
      12..13: Stalker II STK-9A
      14..16: Warhammer IIC 10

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
      2..4: Hankyu (Arctic Cheetah) A
      5..6: Wulfen (Prime)
      7: Dasher (Fire Moth) T
      8..9: Uller (Kit Fox) T
      10..11: Koshi (Mist Lynx) T
      12..13: Puma (Adder) T
      14..16: Cougar T
    medium:
      2..4: Dragonfly (Viper) Prime
      5..6: Black Hawk (Nova) T
      7: Wendigo (Prime)
      8..9: Pouncer T
      10..11: Grendel (Mongrel) T
      12..13: Fenris (Ice Ferret) T
      14..16: Shadow Cat T
    heavy:
      2..4: Balius Prime
      5..6: Mad Cat Mk IV (Savage Wolf) (Prime)
      7: Loki (Hellbringer) T
      8..9: Warwolf (Prime)
      10..11: Thor (Summoner) T
      12..13: Vulture (Mad Dog) T
      14..16: Mad Cat (Timber Wolf) T
    assault:
      2..4: Daishi (Dire Wolf) Prime
      5..6: Man O' War (Gargoyle) T
      7: Tomahawk II (Prime)
      8..9: Gladiator (Executioner) I
      10..11: Mastodon Prime
      12..13: Alpha Wolf Prime
      14..16: Regent A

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
      2..4: UrbanMech IIC
      5..6: Jenner IIC
      7: Locust IIC 4
      8..9: Solitaire
      10..11: Bear Cub
      12..13: Ocelot
      14..16: Eyrie
    medium:
      2..4: Ursus
      5..6: Goshawk (Vapor Eagle)
      7: Goshawk II
      8..9: Mongrel MGL-T1
      10..11: Hammerhead
      12..13: Gyrfalcon
      14..16: Ryoken (Stormcrow) T
    heavy:
      2..4: Champion C
      5..6: Ryoken II
      7: Grizzly
      8..9: Shadow Cat II
      10..11: Thunderbolt IIC
      12..13: Tundra Wolf
      14..16: Dominator
    assault:
      2..4: Kraken (Bane)
      5..6: Supernova
      7: Viking IIC
      8..9: Kodiak II
      10..11: Warhammer IIC 10
      12..13: Shrike
      14..16: Marauder IIC 10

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
      2..4: Galleon Light Tank GAL-100
      5..6: Harasser Missile Platform
      7: Tamerlane Strike Sled
      8..9: Hunter Light Support Tank (3054 Upgrade)
      10: Shandra Advanced Scout Vehicle
      11..12: Scimitar Mk II HCV
      13..14: Saladin Mk II HCV
      15..16: Skanda Light Tank
    medium:
      2..4: Vedette Medium Tank (AC2)
      5..6: Zephyr Hovertank
      7: Vedette Medium Tank (Ultra)
      8..9: Drillson Heavy Hover Tank
      10: Demon Medium Tank
      11..12: Goblin II Infantry Support Vehicle
      13..14: Hasek Mechanized Combat Vehicle
      15..16: Joust Medium Tank BE700
    heavy:
      2..4: LRM Carrier
      5..6: Pike Support Vehicle
      7: Rommel Tank
      8..9: Manticore Heavy Tank (3055 Upgrade)
      10: Po II Heavy Tank
      11..12: Winston Combat Vehicle
      13..14: Pixiu Heavy Tank
      15..16: Manticore II Heavy Tank
    assault:
      2..4: Demolisher Heavy Tank (Defensive)
      5..6: Ontos Heavy Tank
      7: Behemoth Heavy Tank
      8..9: Narukami Heavy Tank NK-1C
      10: Gürteltier MBT
      11..12: Behemoth II Heavy Tank
      13..14: DI Schmitt Tank
      15..16: Kelswa Assault Tank
