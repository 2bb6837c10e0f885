# Subcontracts, retainers, extensions, sequels and the size limit.

contract.subcontract:
  title: Is there a subcontract?
  source: Against the Bot
  status: sourced
  when: >-
    On Garrison Duty, roll on the 1st while under the limit. Add the Human Resources admin’s
    modifier.
  dice: 2d6
  rows: {..9: none, 10..: offered}
  labels: {offered: One is on offer, value: Subcontract}

contract.subcontract-limit:
  title: Subcontracts at once
  source: Against the Bot
  status: sourced
  when: The most that may run together.
  rows: {A: 3, B: 2, C: 1, D: 0, F: 0}
  labels: {key: Rating, value: Limit}

contract.special-terms:
  title: Figures for special contracts
  source: Against the Bot
  status: sourced
  when: The figures behind this chapter.
  rows:
    retainer-balance: {label: Successes over failures for a retainer, value: 6}
    emergency-pay: {label: Pay factor of an emergency extension, value: 1.5}
    size-step: {label: Units over the size limit for each penalty, value: 2}
    size-penalty: {label: Size penalty to a random clause, value: -1}

contract.emergency:
  title: Emergency extension
  source: Against the Bot
  status: sourced
  when: >-
    Roll when a contract runs its term while the employer is in a major war. Round down, to no less
    than a month.
  dice: 1d6
  rows:
    1: {result: half, label: Half the first term, percent: 50}
    2: {result: month, label: One month, months: 1}
    3..6: none
  labels: {value: Extension, percent: "% of the first term"}

contract.major-wars:
  title: Major wars
  source: Against the Bot
  status: reconstructed
  note: >-
    The source dates the Fourth Succession War from 3026. The end of the Jihad, and the wars after
    it, are kitgen’s rulings.
  when: Both years count. An employer from the Others table is at war only when all are.
  rows:
    fourth-succession-war:
      from: 3026
      to: 3030
      factions: >-
        Capellan Confederation, Draconis Combine, Federated Commonwealth, Federated Suns, Lyran
        Commonwealth
    andurien-wars:
      from: 3030
      to: 3040
      factions: >-
        Capellan Confederation, Duchy of Andurien, Free Worlds League, Magistracy of Canopus
    ronin-wars: {from: 3034, to: 3034, factions: "Draconis Combine, Free Rasalhague Republic"}
    war-of-3039:
      from: 3039
      to: 3040
      factions: Draconis Combine, Federated Commonwealth, Federated Suns, Lyran Commonwealth
    clan-invasion:
      from: 3049
      to: 3052
      factions: >-
        Draconis Combine, Federated Commonwealth, Free Rasalhague Republic, Lyran Commonwealth,
        Clan Diamond Shark, Clan Ghost Bear, Clan Jade Falcon, Clan Nova Cat, Clan Smoke Jaguar,
        Clan Steel Viper, Clan Wolf
    war-of-3057:
      from: 3057
      to: 3057
      factions: >-
        Capellan Confederation, Federated Commonwealth, Federated Suns, Free Worlds League, Lyran
        Commonwealth
    capellan-st-ives-war:
      label: Capellan–St. Ives War
      from: 3060
      to: 3063
      factions: Capellan Confederation, St. Ives Compact
    fedcom-civil-war:
      label: FedCom Civil War
      from: 3062
      to: 3067
      factions: Federated Commonwealth, Federated Suns, Lyran Commonwealth, Clan Jade Falcon
    word-of-blake-jihad: {label: Word of Blake Jihad, from: 3067, to: 3080, factions: All}
    second-combine-dominion-war:
      label: Second Combine–Dominion War
      from: 3098
      to: 3101
      factions: Draconis Combine, Clan Ghost Bear
    victoria-war: {from: 3103, to: 3104, factions: "Capellan Confederation, Federated Suns"}
    capellan-crusades:
      from: 3111
      to: 3113
      factions: Capellan Confederation, Republic of the Sphere
    wars-of-the-blackout:
      label: Wars of the Blackout
      from: 3134
      to: 3150
      factions: Capellan Confederation, Draconis Combine, Republic of the Sphere
    invasion-of-the-marik-states:
      label: Invasion of the Marik states
      from: 3137
      to: 3138
      factions: Lyran Commonwealth, Marik-Stewart Commonwealth, Duchy of Tamarind-Abbey, Clan Wolf
    invasion-of-the-commonwealth:
      label: Invasion of the Commonwealth
      from: 3140
      to: 3148
      factions: Lyran Commonwealth, Clan Jade Falcon, Clan Wolf
    war-for-the-suns:
      label: War for the Suns
      from: 3144
      to: 3152
      factions: Capellan Confederation, Draconis Combine, Federated Suns
    war-for-the-wolf-empire:
      label: War for the Wolf Empire
      from: 3151
      to: 3152
      factions: Free Worlds League, Wolf Empire
  labels: {key: War}

contract.sequels:
  title: What may follow a mission
  source: Against the Bot
  status: sourced
  when: Look here when a contract ends.
  rows:
    diversionary-raid: {follow-up: objective-raid, extends: "yes"}
    recon-raid: {follow-up: planetary-assault, extends: "yes"}
    riot-duty: {follow-up: garrison-duty, extends: "no"}
    pirate-hunting: {extends: "no"}
  labels: {key: Mission, follow-up: Follow-up, extends: Can be extended}

contract.follow-up:
  title: Is there a follow-up?
  source: Against the Bot
  status: sourced
  when: Roll after a success in a mission that has one.
  dice: 1d6
  rows: {1..5: none, 6: offered}
  labels: {offered: One is on offer, value: Follow-up}

contract.corporate-repeat:
  title: Does the corporation return?
  source: Against the Bot
  status: sourced
  when: Roll after a success for a corporation.
  dice: 1d2
  rows: {1: offered, 2: none}
  labels: {offered: An extra offer next month, value: Offer}

contract.size-limit:
  title: Size limit
  source: Against the Bot
  status: sourced
  when: With the size-limit option, check it as each offer is rolled. Rating A has no limit.
  rows: {B: 48, C: 36, D: 24, F: 12}
  labels: {key: Rating, value: Units}
