# The first three stages: how many offers, from whom, and for what.

camops.force-types:
  title: Kinds of force
  source: Campaign Operations, through MekHQ
  status: reconstructed
  note: The fixed terms are MekHQ’s for pirates, and rulings for governments.
  when: What each kind of force has in place of a roll.
  by: force
  columns:
    mercenary:
      hall: local
      offers: roll
      command: roll
      salvage: roll
      support: roll
      transport: roll
    pirate:
      hall: no-hall
      offers: roll
      command: independent
      salvage: 100%
      support: none
      transport: none
    government:
      hall: great
      offers: 1
      command: integrated
      salvage: none
      support: roll
      transport: roll
  labels: {key: Step, hall: Hiring hall, no-hall: No hall, local: The local one}

camops.check:
  title: The negotiator’s check
  source: Campaign Operations, through MekHQ
  status: reconstructed
  note: Rebuilt from MekHQ.
  when: Roll 2d6 and add the best Negotiation in the force. The margin is the total less the target.
  rows:
    target: {label: Target number, value: 8}
    opponent: {label: "The employer’s Negotiation, in bargaining", value: 5}
    share: {label: Divide a difference in bargaining by, value: 2}

camops.hiring-hall:
  title: Classes of hiring hall
  source: Campaign Operations, through MekHQ
  status: reconstructed
  note: Rebuilt from MekHQ.
  when: Add to the first three stages. A listed hall is Standard unless the GM classes it.
  rows:
    no-hall: {label: No hall, offers: -3, employer: -2, mission: -2}
    questionable: {offers: 0, employer: -2, mission: -2}
    minor: {offers: 1, employer: 0, mission: 0}
    standard: {offers: 2, employer: 1, mission: 1}
    great: {offers: 3, employer: 2, mission: 2}
  labels: {key: Hall}

camops.offers:
  title: Offers by margin
  source: Campaign Operations, through MekHQ
  status: reconstructed
  note: Rebuilt from MekHQ.
  when: Make a check on the 1st, adding the hall and the reputation modifier.
  next: camops.employer
  rows: {..0: 0, 1..2: 1, 3..5: 2, 6..8: 3, 9..10: 4, 11..12: 5, 13..: 6}
  labels: {key: Margin, value: Offers}

camops.employer:
  title: Class of employer
  source: Campaign Operations, through MekHQ
  status: reconstructed
  note: Rebuilt from MekHQ.
  when: Roll for each offer, adding the hall and the reputation modifier. You may take a lower row.
  next: camops.mission
  dice: 2d6
  rows: {..5: independent, 6..7: minor-power, 8..10: major-power, 11..: superpower}
  labels: {value: Employer}

camops.employer-independent:
  title: Independent employer
  source: Campaign Operations, through MekHQ
  status: reconstructed
  note: Rebuilt from MekHQ.
  when: Roll anew, with the same modifiers. You may take a lower row.
  next: camops.mission
  dice: 2d6
  rows:
    ..3: noble
    4..5: planetary-government
    6: mercenary
    7..8: major-periphery
    9..10: minor-periphery
    11..: corporation
  labels: {value: Employer}

camops.employer-class:
  title: How each employer reads the tables
  source: kitgen ruling
  status: house
  when: Find its column for the mission, and its row for the terms.
  rows:
    noble: {missions: independent, terms: independent}
    planetary-government: {missions: independent, terms: independent}
    mercenary: {missions: independent, terms: corporation-or-mercenary}
    major-periphery: {missions: independent, terms: minor-power}
    minor-periphery: {missions: independent, terms: independent}
    corporation: {missions: corporation, terms: corporation-or-mercenary}
    minor-power: {missions: power, terms: minor-power}
    major-power: {missions: power, terms: major-power}
    superpower: {missions: power, terms: superpower}
  labels: {key: Employer, missions: Column, corporation-or-mercenary: Corporation or Mercenary}

camops.employer-faction:
  title: Members of each class
  source: kitgen ruling
  status: house
  when: Pick one of those that exist this year, or roll evenly among them.
  rows:
    federated-commonwealth: {class: superpower, from: 3040, to: 3059}
    capellan-confederation: {class: major-power}
    draconis-combine: {class: major-power}
    federated-suns: {class: major-power, unless: federated-commonwealth}
    free-worlds-league: {class: major-power}
    lyran-commonwealth: {class: major-power, unless: federated-commonwealth}
    republic-of-the-sphere: {label: Republic of the Sphere, class: major-power, from: 3081, to: 3150}
    comstar: {label: ComStar, class: minor-power, to: 3080}
    word-of-blake: {label: Word of Blake, class: minor-power, from: 3070, to: 3078}
    duchy-of-andurien: {class: minor-power, from: 3030, to: 3039, again: 3079}
    free-rasalhague-republic: {class: minor-power, from: 3034}
    st-ives-compact: {label: St. Ives Compact, class: minor-power, from: 3029, to: 3062}
    duchy-of-tamarind-abbey: {label: Duchy of Tamarind-Abbey, class: minor-power, from: 3079}
    marik-stewart-commonwealth: {label: Marik-Stewart Commonwealth, class: minor-power, from: 3079}
    oriente-protectorate: {class: minor-power, from: 3079}
    regulan-fiefs: {class: minor-power, from: 3079}
    arc-royal-liberty-coalition: {label: Arc-Royal Liberty Coalition, class: minor-power, from: 3151}
    tamar-pact: {class: minor-power, from: 3151}
    vesper-marches: {class: minor-power, from: 3151}
    magistracy-of-canopus: {class: major-periphery}
    outworlds-alliance: {class: major-periphery}
    taurian-concordat: {class: major-periphery}
    circinus-federation: {class: minor-periphery}
    illyrian-palatinate: {class: minor-periphery, to: 3062}
    lothian-league: {class: minor-periphery, to: 3054}
    marian-hegemony: {class: minor-periphery}
    calderon-protectorate: {class: minor-periphery, from: 3070}
    filtvelt-coalition: {class: minor-periphery, from: 3072}
    fronc-reaches: {class: minor-periphery, from: 3070}
  labels: {key: Faction, unless: Except during, unless.federated-commonwealth: FedCom}

camops.mission:
  title: Mission by employer
  source: Campaign Operations, through MekHQ
  status: reconstructed
  note: Rebuilt from MekHQ.
  when: Make a check with the hall’s modifier. Then roll here, and add the check’s margin.
  next: camops.terms-by-mission
  dice: 2d6
  by: employer
  columns:
    power:
      ..2: covert
      3: special
      4: pirate-hunting
      5: planetary-assault
      6..7: objective-raid
      8: extraction-raid
      9: recon-raid
      10: garrison-duty
      11: cadre-duty
      12..: special
    independent:
      ..2: covert
      3: special
      4: planetary-assault
      5: objective-raid
      6: extraction-raid
      7: pirate-hunting
      8: security-duty
      9: objective-raid
      10: garrison-duty
      11: cadre-duty
      12..: special
    corporation:
      ..3: covert
      4: special
      5: objective-raid
      6: extraction-raid
      7: recon-raid
      8: objective-raid
      9: security-duty
      10: garrison-duty
      11: cadre-duty-or-garrison-duty
      12..: special
    pirate: {..5: recon-raid, 6..: objective-raid}
  labels:
    power: Power or Clan
    cadre-duty-or-garrison-duty: Cadre Duty or Garrison Duty

camops.mission-special:
  title: Special and covert missions
  source: Campaign Operations, through MekHQ
  status: reconstructed
  note: Rebuilt from MekHQ.
  when: Roll anew, and add the same margin.
  next: camops.terms-by-mission
  dice: 2d6
  by: kind
  columns:
    special:
      ..2: covert
      3: guerrilla-then-planetary-assault
      4: guerrilla
      5: recon-raid-then-planetary-assault
      6: extraction-raid
      7: retainer
      8: recon-raid
      9: relief-duty
      10: diversionary-raid-then-planetary-assault
      11: riot-duty-or-garrison-duty
      12..: cadre-duty-or-garrison-duty
    covert:
      ..2: terrorism
      3..4: assassination
      5: espionage
      6: sabotage
      7: guerrilla
      8: recon-raid
      9: diversionary-raid
      10: observation-raid
      11: mole-hunting
      12..: security-duty
  labels:
    guerrilla-then-planetary-assault: "Guerrilla, then Planetary Assault"
    recon-raid-then-planetary-assault: "Recon Raid, then Planetary Assault"
    diversionary-raid-then-planetary-assault: "Diversionary Raid, then Planetary Assault"
    riot-duty-or-garrison-duty: Riot Duty or Garrison Duty
    cadre-duty-or-garrison-duty: Cadre Duty or Garrison Duty

camops.fought-as:
  title: The new missions in battle
  source: kitgen ruling
  status: house
  when: For lance roles, battles, events and repairs, read the mission on the right.
  rows:
    assassination: objective-raid
    espionage: recon-raid
    mole-hunting: security-duty
    observation-raid: recon-raid
    retainer: garrison-duty
    sabotage: guerrilla
    terrorism: diversionary-raid
  labels: {key: Mission, value: Fought as}

camops.briefing:
  title: Briefings for the new missions
  source: kitgen
  status: house
  when: Read it out, with the offer’s world and enemy in place of WORLD and ENEMY.
  rows:
    assassination:
      words: >-
        One officer holds the defence together, and is due on WORLD. Get through the escort that
        ENEMY will provide, and make sure.
    espionage:
      words: >-
        Your papers say mining security, and they should last a year. Settle on WORLD and learn what
        ENEMY would least like known.
    mole-hunting:
      words: >-
        Somebody talks, and ENEMY can read the orders before the garrison of WORLD does. Find the
        leak, and be ready when its friends come for it.
    observation-raid:
      words: >-
        Land quietly, and stay quiet. Watch the roads of WORLD, note all that ENEMY may move along
        them and fire only if you are found.
    retainer:
      words: >-
        There is no war yet, and you are paid to be near when it comes. Stand ready on WORLD, where
        ENEMY can see you.
    sabotage:
      words: >-
        Things are to go wrong, slowly, all over WORLD. Break what ENEMY can least afford to mend,
        and let it look like bad luck.
    terrorism:
      words: >-
        The target is nerve, and no soldier will thank you. Show the people of WORLD that ENEMY
        cannot protect them.
    pirate:
      label: A pirate’s target
      words: >-
        A drunk purser swears to it, and he has been right before. There are pickings on WORLD,
        with only ENEMY to mind them.
  labels: {key: Mission}
