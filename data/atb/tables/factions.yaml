# Who fights whom, and the classes of employer.

contract.enemy:
  title: Which enemy table
  source: Against the Bot
  status: sourced
  when: Find the employer, or its host.
  next: contract.force-rating
  rows:
    capellan-confederation: contract.enemy-capellan-confederation
    draconis-combine: contract.enemy-draconis-combine
    federated-commonwealth: contract.enemy-federated-commonwealth
    federated-suns: contract.enemy-federated-suns
    free-rasalhague-republic: contract.enemy-free-rasalhague-republic
    free-worlds-league: contract.enemy-free-worlds-league
    lyran-commonwealth: contract.enemy-lyran
    magistracy-of-canopus: contract.enemy-magistracy-of-canopus
    marian-hegemony: contract.enemy-marian-hegemony
    outworlds-alliance: contract.enemy-outworlds-alliance
    taurian-concordat: contract.enemy-taurian-concordat
    corporation: contract.enemy-corporate
  labels: {key: Employer, value: Roll on}

contract.employer-class:
  title: Classes of employer
  source: kitgen ruling
  status: house
  when: How each class of employer reads the tables for the mission and the forces.
  rows:
    is-house: {label: IS House, missions: is-house}
    minor-faction: {missions: minor-others, forces: minor-employer}
    corporation: {missions: minor-others, forces: other-employer}
    mercenary: {missions: minor-others, forces: other-employer}
    planetary-government: {missions: minor-others, forces: other-employer}
    regional-government: {missions: minor-others, forces: other-employer}
    private-citizen: {missions: minor-others, forces: other-employer}
  labels:
    key: Employer
    missions: Mission column
    forces: Force modifier
    missions.is-house: IS House
    missions.minor-others: Any other
    forces.minor-employer: Employer is a minor power
    forces.other-employer: Employer is Other
