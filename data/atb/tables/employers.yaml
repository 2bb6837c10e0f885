# Who is hiring.

contract.employer:
  title: Employer
  source: Against the Bot
  status: reconstructed
  note: In 3050–3054 the source gives 21 to two employers. It goes to the Combine.
  when: Roll once for each offer. On Others, go to the next table.
  next: contract.mission-type
  dice: 1d100
  by: year
  columns:
    3000..3029:
      1..10: capellan-confederation
      11..30: draconis-combine
      31..54: federated-suns
      55..70: free-worlds-league
      71..90: lyran-commonwealth
      91..92: magistracy-of-canopus
      93: marian-hegemony
      94..95: outworlds-alliance
      96..97: taurian-concordat
      98..100: others
    3030..3034:
      1..5: capellan-confederation
      6..23: draconis-combine
      24..49: federated-suns
      50..64: free-worlds-league
      65..88: lyran-commonwealth
      89..91: magistracy-of-canopus
      92: marian-hegemony
      93..94: outworlds-alliance
      95..97: taurian-concordat
      98..100: others
    3035..3039:
      1..5: capellan-confederation
      6..21: draconis-combine
      22..47: federated-suns
      48..51: free-rasalhague-republic
      52..66: free-worlds-league
      67..88: lyran-commonwealth
      89..91: magistracy-of-canopus
      92: marian-hegemony
      93..94: outworlds-alliance
      95..97: taurian-concordat
      98..100: others
    3040..3049:
      1..5: capellan-confederation
      6..21: draconis-combine
      22..70: federated-commonwealth
      71..74: free-rasalhague-republic
      75..89: free-worlds-league
      90..91: magistracy-of-canopus
      92: marian-hegemony
      93..94: outworlds-alliance
      95..97: taurian-concordat
      98..100: others
    3050..3054:
      1..6: capellan-confederation
      7..21: draconis-combine
      22..71: federated-commonwealth
      72..73: free-rasalhague-republic
      74..89: free-worlds-league
      90..91: magistracy-of-canopus
      92: marian-hegemony
      93..94: outworlds-alliance
      95..97: taurian-concordat
      98..100: others
    3055..3059:
      1..7: capellan-confederation
      8..23: draconis-combine
      24..69: federated-commonwealth
      70..89: free-worlds-league
      90..91: magistracy-of-canopus
      92: marian-hegemony
      93..94: outworlds-alliance
      95..97: taurian-concordat
      98..100: others
    3060..3069:
      1..8: capellan-confederation
      9..25: draconis-combine
      26..51: federated-suns
      52..69: free-worlds-league
      70..89: lyran-commonwealth
      90..91: magistracy-of-canopus
      92: marian-hegemony
      93..94: outworlds-alliance
      95..97: taurian-concordat
      98..100: others
    3070..3152: faction.employer
  labels: {value: Employer}

contract.employer-others:
  title: Other employers
  source: Against the Bot
  status: sourced
  when: Roll when an employer or an enemy comes up as Others.
  dice: 1d6
  rows:
    1: private-citizen
    2: regional-government
    3: planetary-government
    4: minor-faction
    5: mercenary
    6: corporation
  labels: {mercenary: Mercenary Command}

contract.planetary-government:
  title: A planetary government’s ties
  source: kitgen ruling
  status: house
  when: Roll once for its host, and again for its enemy. An independent enemy is a rival world.
  dice: 1d2
  rows: {1: independent, 2: faction}
  labels: {independent: An independent world, faction: A faction}
