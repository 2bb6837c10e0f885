# Assignment tables: Vehicles. The selection and the odds are kitgen's own.
# Roll 2d6 plus quality in the weight's column; better and rarer machines sit higher.

rat.vehicles-3000:
  title: Vehicles, 3000–3029
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..3: Skulker Wheeled Scout Tank
      4..5: Galleon Light Tank GAL-100
      6: Harasser Missile Platform
      7..8: Scorpion Light Tank
      9: J. Edgar Light Hover Tank
      10: Hunter Light Support Tank
      11..12: Saracen Medium Hover Tank
      13..14: Pegasus Scout Hover Tank
      15..16: Saladin Assault Hover Tank
    medium:
      2..4: Vedette Medium Tank (AC2)
      5..6: Hetzer Wheeled Assault Gun
      7: Goblin Medium Tank
      8..9: Vedette Medium Tank
      10..11: Goblin Medium Tank (LRM)
      12..13: Maxim Heavy Hover Transport
      14..16: Condor Heavy Hover Tank
    heavy:
      2..4: AC/2 Carrier
      5..6: SRM Carrier
      7: LRM Carrier
      8..9: Bulldog Medium Tank
      10..11: Pike Support Vehicle
      12..13: Manticore Heavy Tank
      14..16: Von Luckner Heavy Tank VNL-K65N
    assault:
      2..4: Schrek AC Carrier
      5..6: Ontos Heavy Tank
      7: Partisan Heavy Tank
      8..9: Demolisher Heavy Tank (Defensive)
      10..11: Schrek PPC Carrier
      12..13: Behemoth Heavy Tank
      14..16: Rhino Fire Support Tank

rat.vehicles-3030:
  title: Vehicles, 3030–3049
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
      7: Striker Light Tank
      8..9: Scorpion Light Tank
      10: Hunter Light Support Tank
      11..12: Scimitar Medium Hover Tank
      13..14: Pegasus Scout Hover Tank
      15..16: Saladin Assault Hover Tank
    medium:
      2..4: Vedette Medium Tank (AC2)
      5..6: Hetzer Wheeled Assault Gun
      7: Goblin Medium Tank
      8..9: Vedette Medium Tank
      10..11: Maxim Heavy Hover Transport
      12..13: Condor Heavy Hover Tank
      14..16: Drillson Heavy Hover Tank
    heavy:
      2..3: Pike Support Vehicle
      4..5: SRM Carrier
      6: LRM Carrier
      7..8: Bulldog Medium Tank
      9: Manticore Heavy Tank
      10: Brutus Assault Tank
      11..12: Von Luckner Heavy Tank VNL-K65N
      13..14: Patton Tank
      15..16: Rommel Tank
    assault:
      2..4: Schrek AC Carrier
      5..6: Ontos Heavy Tank
      7: Partisan Heavy Tank
      8..9: Demolisher Heavy Tank (Defensive)
      10..11: Schrek PPC Carrier
      12..13: SturmFeur Heavy Tank
      14..16: Behemoth Heavy Tank

rat.vehicles-3050:
  title: Vehicles, 3050–3059
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Harasser Missile Platform
      5..6: Scorpion Light Tank
      7: Plainsman Medium Hovertank
      8..9: Striker Light Tank
      10: Saracen Medium Hover Tank
      11..12: Pegasus Scout Hover Tank
      13..14: Galleon Light Tank GAL-102
      15..16: Lightning Attack Hovercraft
    medium:
      2..4: Hetzer Wheeled Assault Gun
      5..6: Goblin Medium Tank
      7: Maxim Heavy Hover Transport
      8..9: Vedette Medium Tank
      10..11: Condor Heavy Hover Tank
      12..13: Drillson Heavy Hover Tank
      14..16: Zephyr Hovertank
    heavy:
      2..3: SRM Carrier
      4..5: LRM Carrier
      6: Bulldog Medium Tank
      7..8: Manticore Heavy Tank
      9: Po Heavy Tank
      10: Zhukov Heavy Tank
      11..12: Patton Tank
      13..14: Rommel Tank
      15..16: Burke Defense Tank
    assault:
      2..4: Partisan Heavy Tank
      5..6: Ontos Heavy Tank
      7: Schrek PPC Carrier
      8..9: Demolisher Heavy Tank (Defensive)
      10..11: SturmFeur Heavy Tank
      12..13: Behemoth Heavy Tank
      14..16: Alacorn Heavy Tank Mk VI

rat.vehicles-3060:
  title: Vehicles, 3060–3069
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Scorpion Light Tank
      5..6: Striker Light Tank
      7: Saracen Medium Hover Tank
      8..9: Galleon Light Tank GAL-102
      10..11: Saladin Assault Hover Tank
      12..13: Hunter Light Support Tank (3054 Upgrade)
      14..16: Pegasus Scout Hover Tank (3058 Upgrade)
    medium:
      2..4: Hetzer Wheeled Assault Gun
      5..6: Vedette Medium Tank
      7: Goblin Infantry Support Vehicle
      8..9: Vedette Medium Tank (Ultra)
      10: Myrmidon Medium Tank
      11..12: Drillson Heavy Hover Tank
      13..14: Fulcrum Heavy Hovertank
      15..16: Regulator Hovertank
    heavy:
      2..4: Bulldog Medium Tank
      5..6: LRM Carrier
      7: Po Heavy Tank
      8..9: Manticore Heavy Tank
      10: Patton Tank
      11..12: Tokugawa Heavy Tank
      13..14: Typhoon Urban Assault Vehicle
      15..16: Rommel Tank (Gauss)
    assault:
      2..4: Partisan Heavy Tank
      5..6: Heavy LRM Carrier
      7: Schrek PPC Carrier
      8..9: Ontos Heavy Tank (3053 Upgrade)
      10: Demolisher Heavy Tank (Gauss)
      11..12: Demolisher II Heavy Tank
      13..14: Challenger MBT X
      15..16: Alacorn Heavy Tank Mk VI
