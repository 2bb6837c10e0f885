chaos.track-type:
  title: Type of track
  source: Public Chaos Campaign programs
  status: reconstructed
  note: Both sources are for Hinterlands.
  when: Roll for each track.
  next: chaos.attacker
  dice: 1d6
  by: type
  columns:
    raid: {1: pushback, 2: breakthrough, 3: recon, 4: strike, 5..6: objective-raid}
    expedition: {1..2: recon, 3: pursuit, 4: flank, 5: strike, 6: retreat}
    garrison: {1: pursuit, 2: meeting, 3: recon, 4: pushback, 5: strike, 6: pursuit}
    invasion: {1: assault, 2: breakthrough, 3: flank, 4..5: meeting, 6: pushback}

chaos.attacker:
  title: The command’s side
  source: Public Chaos Campaign programs
  status: reconstructed
  note: Two or more authors agree on it.
  when: Roll for each track. On an Expedition the track decides.
  dice: 1d6
  by: type
  columns:
    raid: {1: defending, 2..6: attacking}
    garrison: {1: attacking, 2..6: defending}
    invasion: {1..2: defending, 3..6: attacking}

chaos.terrain:
  title: Terrain
  source: A public Hinterlands program
  status: reconstructed
  note: "One source: the whole table."
  when: Roll for each track.
  dice: 2d6
  rows:
    2: {result: badlands, label: Desert}
    3: {result: wetlands, label: Wetland}
    4: {result: light-urban, label: Light urban}
    5: {result: hills, label: Hills}
    6: {result: wooded, label: Woods}
    7: {result: flatlands, label: Grassland}
    8: {result: flatlands, label: Savannah}
    9: {result: heavy-urban, label: Urban}
    10: {result: mountains, label: Mountains}
    11: {result: heavy-urban, label: Urban}
    12: {result: badlands, label: Alien}
  labels: {value: Terrain}

battle.track:
  title: Setting up a track
  source: kitgen ruling
  status: house
  when: The sources disagree on the set-up, so this one is ours. Use your book’s if you have it open.
  by: side
  columns:
    attacking: {attacker: south, defender: opposite, terrain: chaos.terrain, light: daylight, weather: clear, width: 32, height: 34}
    defending: {attacker: south, defender: opposite, terrain: chaos.terrain, light: daylight, weather: clear, width: 32, height: 34}

chaos.tracks:
  title: The tracks
  source: Public Chaos Campaign programs
  status: reconstructed
  note: The sources differ on the turns and salvage of Flank and Meeting.
  when: How long each lasts, and who may salvage.
  rows:
    assault: {classic: 10, alpha-strike: 8, salvage: winner}
    breakthrough: {classic: 10, alpha-strike: 8, salvage: pool}
    defend: {classic: 6, alpha-strike: 6, from-scale-2: 8, salvage: winner}
    flank: {classic: 10, alpha-strike: 8, salvage: winner}
    meeting: {classic: 8, alpha-strike: 6, salvage: nobody}
    objective-raid: {classic: 12, alpha-strike: 10, salvage: winning-defender}
    pursuit: {classic: 10, alpha-strike: 10, salvage: winning-attacker}
    pushback: {classic: 10, alpha-strike: 8, salvage: pool}
    recon: {classic: 8, alpha-strike: 8, salvage: nobody, expedition: attacking}
    retreat: {classic: 10, alpha-strike: 10, salvage: winning-attacker}
    strike: {classic: 10, alpha-strike: 8, salvage: pool, expedition: attacking}
  labels: {key: Track, classic: Turns, alpha-strike: Turns in Alpha Strike}

# SCALE×2 stands for twice the Scale, and POINTS for BV or PV.
chaos.objectives:
  title: Objectives
  source: Public Chaos Campaign programs
  status: reconstructed
  note: The sources differ on Recon’s defender and Strike’s last. The opening task is our ruling.
  when: Down means destroyed or crippled.
  by: track
  columns:
    every:
      opening: {side: both, vp: 50, text: "Half of your units make an attack or cross the centre line"}
    assault:
      half: {side: both, vp: 200, text: "Down half of the enemy’s POINTS"}
      clear: {side: both, vp: 100, text: "Leave no enemy on the field"}
    breakthrough:
      through: {side: attacker, vp: 300, text: "Take half of your POINTS off the far edge"}
      stop: {side: defender, vp: 300, text: "Down half of the enemy’s POINTS before half has left by your edge"}
      maul: {side: both, vp: 100, text: "Damage the structure of every enemy"}
    defend:
      centre: {side: both, vp: 250, text: "End with more uncrippled POINTS near the centre than the enemy"}
      commander: {side: both, vp: 150, text: "Down the other side’s commander"}
    flank:
      half: {side: attacker, vp: 150, text: "Down half of the enemy’s POINTS"}
      emplacements: {side: attacker, vp: 150, text: "Wreck all of the defender’s emplacements"}
      edge: {side: attacker, vp: 150, text: "Keep SCALE×1 of your ’Mechs at the defender’s edge for two turns"}
      bleed: {side: defender, vp: 150, text: "Down half of the enemy’s POINTS"}
      withdraw: {side: defender, vp: 150, text: "After that, withdraw half of your POINTS"}
    meeting:
      first: {side: both, vp: 200, text: "Be first to down a third of the enemy’s POINTS"}
      maul: {side: both, vp: 100, text: "Damage the structure of every enemy"}
    objective-raid:
      load: {side: attacker, vp: 100, each: "yes", text: "Carry a load home from the two buildings"}
      raider: {side: defender, vp: 100, each: "yes", text: "Down a raider"}
    pursuit:
      stop: {side: attacker, vp: 300, text: "Stop three quarters of the enemy’s POINTS from leaving"}
      all: {side: attacker, vp: 100, text: "Down every enemy"}
      half: {side: defender, vp: 300, text: "Take half of your POINTS off the far edge"}
      most: {side: defender, vp: 100, text: "Take three quarters of your POINTS off the far edge"}
    pushback:
      push: {side: attacker, vp: 200, text: "Have three quarters of your POINTS in the defender’s half after turn 4"}
      third: {side: attacker, vp: 400, text: "Down a third of the enemy’s POINTS"}
      most: {side: attacker, vp: 150, text: "Down three quarters of the enemy’s POINTS"}
      withdraw: {side: defender, vp: 200, text: "Withdraw half of your POINTS on turn 6 or later"}
      half: {side: defender, vp: 400, text: "Down half of the enemy’s POINTS"}
      whole: {side: defender, vp: 150, text: "Do both of those, with your commander alive"}
    recon:
      scan: {side: attacker, vp: 100, text: "Scan two thirds of the enemy’s units"}
      quarter: {side: attacker, vp: 100, text: "Down a quarter of the enemy’s POINTS"}
      home: {side: attacker, vp: 100, text: "Take half of your POINTS off your own edge after turn 4"}
      unseen: {side: defender, vp: 100, text: "Have fewer than two thirds of your units scanned"}
      whole: {side: defender, vp: 100, text: "Have less than a quarter of your POINTS downed"}
      trap: {side: defender, vp: 100, text: "Let less than half of the enemy’s POINTS get home after turn 4"}
    retreat:
      scan: {side: attacker, vp: 200, text: "Scan two thirds of the enemy’s units"}
      escape: {side: defender, vp: 200, text: "Take half of your units off the far edge"}
      first: {side: both, vp: 100, text: "Be first to down a quarter of the enemy’s POINTS"}
    strike:
      headquarters: {side: attacker, vp: 200, text: "Find the headquarters among four buildings by scanning, then destroy it"}
      commander: {side: defender, vp: 200, text: "Down the other side’s commander"}
      half: {side: both, vp: 100, text: "Down half of the enemy’s POINTS"}
  labels: {every: Every track, vp: VP}

chaos.props:
  title: What a track needs on the table
  source: kitgen ruling
  status: house
  note: The range of a scan and the loads carried are from the sources. The rest is ours.
  when: For a table with no book open. NEAR, SCAN and STRONG are in the rows of that name.
  by: game
  columns:
    classic:
      near: {text: 4 hexes}
      scan: {text: 2 hexes}
      strong: {text: CF 40}
    alpha-strike:
      near: {text: 8 inches}
      scan: {text: 4 inches}
      strong: {text: CF 4}

chaos.set-up:
  title: Special set-up
  source: kitgen ruling
  status: house
  when: For a table with no book open.
  rows:
    breakthrough: {text: "The attacker runs for the defender’s home edge, and may leave by it."}
    defend: {text: "Near the centre means within NEAR of it. Each side names its commander’s unit."}
    flank: {text: "The defender places SCALE×2 unarmed emplacements (STRONG) in its own half, and withdraws by its own edge."}
    objective-raid: {text: "The defender places two buildings (STRONG) in its half, NEAR or more from its edge. A ’Mech that ends a turn beside one takes 1 load if light, 2 if medium, 3 if heavy and 4 if assault, and scores them by leaving at its own edge."}
    pursuit: {text: "The defender runs for the attacker’s home edge, and may leave by it from turn 4."}
    pushback: {text: "The defender names its commander’s unit, and withdraws by its own edge."}
    recon: {text: "To scan, a unit ends its move within SCAN of the target and makes no attack."}
    retreat: {text: "The defender runs for the attacker’s home edge. To scan, a unit ends its move within SCAN of the target and makes no attack."}
    strike: {text: "The defender places four buildings (STRONG) in its half and secretly notes the headquarters. The attacker names its commander’s unit. To scan, a unit ends its move within SCAN of a building and makes no attack."}
  labels: {key: Track, text: Set-up}

chaos.command:
  title: Number of complications
  source: A public Hinterlands league
  status: reconstructed
  note: "One source: the whole table."
  when: Each command rolls before each track.
  next: chaos.complications
  dice: 1d6
  modifiers:
    rights: {label: Command rights, values: {liaison: 1, house: 2, integrated: 3}}
  rows: {..4: 0, 5..8: 1, 9..: 2}
  labels: {value: Complications}

chaos.complications:
  title: Complications
  source: kitgen
  status: house
  when: Roll for each one. They are ours, and suit both games.
  dice: 1d12
  rows:
    1: {result: late-orders, text: "Your fastest unit enters from your home edge on turn 2."}
    2: {result: borrowed-maps, text: "You lose the initiative on turns 1 and 2."}
    3: {result: jammed-net, text: "Take 1 from your initiative rolls."}
    4: {result: hold-fire, text: "None of your units may attack until an enemy has attacked, or until turn 3."}
    5: {result: thin-support, text: "You have half of your Battlefield Support Points, rounded down."}
    6: {result: forced-march, text: "None of your units may jump, run or sprint on turn 1."}
    7: {result: bad-calibration, text: "The enemy picks one of your units. Its attacks are at +1 until the end of turn 3."}
    8: {result: observer-aboard, text: "Pick a unit to carry an observer. It must withdraw once its structure is damaged."}
    9: {result: leaked-plan, text: "Set up your whole force first. The enemy may then move one unit before turn 1."}
    10: {result: smoke-screen, text: "The employer’s smoke drifts. All attacks at long range are at +1 until the end of turn 4."}
    11: {result: marked-target, text: "The enemy picks one of its units. Your attacks on any other are at +1 while it is in sight."}
    12: {result: spotter-on-loan, text: "For once it helps. Reroll one of your initiative rolls."}
  labels: {value: Complication, text: Effect}

chaos.combat-pay:
  title: Combat pay
  source: Public Chaos Campaign programs
  status: reconstructed
  note: Two or more authors agree on it.
  when: After each track, take the best line that applies.
  rows:
    every: {label: All of your objectives met, value: 750}
    win: {label: More victory points than the enemy, value: 500}
    other: {label: Any other result, value: 250}
    forfeit: {label: Not fought, value: 0}
  labels: {key: Result, value: SP × Scale}

chaos.salvage:
  title: Salvage
  source: Public Chaos Campaign programs
  status: reconstructed
  note: "One source: the rolls to recover a wreck."
  when: Roll 2d6 for each destroyed unit of either side.
  rows:
    mech: {label: A ’Mech is recovered on, value: 4}
    vehicle: {label: A vehicle or any other unit, value: 6}
    battle-armor: {label: Battle armor, value: 7}
    exchange: {label: "Exchange pays, %", value: 25}
    keep: {label: "Lowest share that may keep a wreck, %", value: 10}

chaos.enemy:
  title: Weight of an enemy
  source: kitgen ruling
  status: house
  when: With no opposing command, roll for each enemy unit, and then on its faction’s table.
  dice: 1d6
  rows: {1..2: light, 3..4: medium, 5: heavy, 6: assault}
  labels: {value: Class}

chaos.auto:
  title: A track off the table
  source: kitgen ruling
  status: house
  when: Add the modifier for the odds. Then roll each unit’s damage, with its side’s modifier.
  dice: 2d6
  rows:
    ..4: {result: rout, ours: 2, theirs: -3}
    5..8: {result: defeat, ours: 1, theirs: -1}
    9: {result: draw, ours: 0, theirs: 0}
    10..13: {result: victory, ours: -1, theirs: 1}
    14..: {result: sweep, label: Every objective, ours: -3, theirs: 2}
  labels: {value: Result, ours: Our damage, theirs: Their damage}

chaos.unattended:
  title: A command left to itself
  source: kitgen ruling
  status: house
  when: For play that nobody attends, and for forecasts.
  rows:
    reserve: {label: "Support Points kept in hand, × Scale", value: 1000}
    units: {label: Units that it buys up to, value: 6}
