# Who hires mercenaries from 3070 on, where Against the Bot stops.

faction.employer:
  title: Employer, from 3070
  source: kitgen ruling
  status: house
  when: Roll once for each offer. Others are local powers, companies and private people.
  dice: 1d100
  by: year
  columns:
    3070..3071:
      1..9: capellan-confederation
      10..22: draconis-combine
      23..43: federated-suns
      44..57: free-worlds-league
      58..76: lyran-commonwealth
      77..81: comstar
      82..87: word-of-blake
      88..90: magistracy-of-canopus
      91: marian-hegemony
      92: outworlds-alliance
      93..96: taurian-concordat
      97: fronc-reaches
      98..100: others
    3072..3078:
      1..9: capellan-confederation
      10..22: draconis-combine
      23..42: federated-suns
      43..55: free-worlds-league
      56..73: lyran-commonwealth
      74..78: comstar
      79..84: word-of-blake
      85..87: magistracy-of-canopus
      88: marian-hegemony
      89: outworlds-alliance
      90..93: taurian-concordat
      94..95: filtvelt-coalition
      96: calderon-protectorate
      97: fronc-reaches
      98..100: others
    3079..3080:
      1..10: capellan-confederation
      11..23: draconis-combine
      24..43: federated-suns
      44..62: lyran-commonwealth
      63..65: comstar
      66..70: marik-stewart-commonwealth
      71..74: oriente-protectorate
      75..78: regulan-fiefs
      79..81: duchy-of-andurien
      82..83: duchy-of-tamarind-abbey
      84..87: magistracy-of-canopus
      88..89: marian-hegemony
      90: outworlds-alliance
      91..93: taurian-concordat
      94..95: filtvelt-coalition
      96: calderon-protectorate
      97: fronc-reaches
      98..100: others
    3081..3138:
      1..11: capellan-confederation
      12..19: draconis-combine
      20..36: federated-suns
      37..53: lyran-commonwealth
      54..58: republic-of-the-sphere
      59..64: marik-stewart-commonwealth
      65..69: oriente-protectorate
      70..73: regulan-fiefs
      74..77: duchy-of-andurien
      78..81: duchy-of-tamarind-abbey
      82..83: rim-commonality
      84..87: magistracy-of-canopus
      88..89: marian-hegemony
      90..92: taurian-concordat
      93..94: filtvelt-coalition
      95: calderon-protectorate
      96..97: fronc-reaches
      98..100: others
    3139..3147:
      1..12: capellan-confederation
      13..25: draconis-combine
      26..44: federated-suns
      45..56: free-worlds-league
      57..73: lyran-commonwealth
      74..77: republic-of-the-sphere
      78..80: regulan-fiefs
      81..83: duchy-of-andurien
      84..86: magistracy-of-canopus
      87..88: marian-hegemony
      89..90: taurian-concordat
      91..92: filtvelt-coalition
      93: calderon-protectorate
      94: fronc-reaches
      95: raven-alliance
      96..97: clan-sea-fox
      98..100: others
    3148..3150:
      1..12: capellan-confederation
      13..25: draconis-combine
      26..44: federated-suns
      45..58: free-worlds-league
      59..75: lyran-commonwealth
      76..78: republic-of-the-sphere
      79..81: duchy-of-andurien
      82..84: magistracy-of-canopus
      85..86: marian-hegemony
      87..88: taurian-concordat
      89..90: filtvelt-coalition
      91: calderon-protectorate
      92: fronc-reaches
      93..94: galatean-league
      95: raven-alliance
      96..97: clan-sea-fox
      98..100: others
    3151:
      1..9: capellan-confederation
      10..19: draconis-combine
      20..33: federated-suns
      34..45: free-worlds-league
      46..59: lyran-commonwealth
      60..62: duchy-of-andurien
      63..65: magistracy-of-canopus
      66..67: marian-hegemony
      68..69: taurian-concordat
      70: filtvelt-coalition
      71: calderon-protectorate
      72..77: tamar-pact
      78..81: vesper-marches
      82..85: alyina-mercantile-league
      86..88: arc-royal-liberty-coalition
      89: galatean-league
      90..92: wolf-empire
      93: raven-alliance
      94: rasalhague-dominion
      95..97: clan-sea-fox
      98..100: others
    3152:
      1..9: capellan-confederation
      10..19: draconis-combine
      20..33: federated-suns
      34..45: free-worlds-league
      46..58: lyran-commonwealth
      59..61: duchy-of-andurien
      62..64: magistracy-of-canopus
      65..66: marian-hegemony
      67..68: taurian-concordat
      69: filtvelt-coalition
      70: calderon-protectorate
      71..76: tamar-pact
      77..80: vesper-marches
      81..84: alyina-mercantile-league
      85..87: arc-royal-liberty-coalition
      88..89: isle-of-skye
      90..92: wolf-empire
      93: raven-alliance
      94: rasalhague-dominion
      95..97: clan-sea-fox
      98..100: others
  labels:
    value: Employer
    arc-royal-liberty-coalition: Arc-Royal Liberty Coalition
    comstar: ComStar
    duchy-of-tamarind-abbey: Duchy of Tamarind-Abbey
    marik-stewart-commonwealth: Marik-Stewart Commonwealth
    republic-of-the-sphere: Republic of the Sphere
    word-of-blake: Word of Blake
