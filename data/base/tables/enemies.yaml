# Whom each state is fighting from 3070 on, where Against the Bot stops.

faction.enemy-capellan-confederation:
  title: Enemy of the Capellans, from 3070
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3070..3078:
      {1..4: rebels, 5..10: word-of-blake, 11..16: federated-suns, 17..19: free-worlds-league,
       20: others}
    3079..3080:
      {1..4: rebels, 5..7: word-of-blake, 8..13: federated-suns, 14..16: oriente-protectorate,
       17..19: duchy-of-andurien, 20: others}
    3081..3138:
      {1..4: rebels, 5..10: republic-of-the-sphere, 11..15: federated-suns,
       16..17: oriente-protectorate, 18..19: duchy-of-andurien, 20: others}
    3139..3150:
      {1..4: rebels, 5..11: federated-suns, 12..15: republic-of-the-sphere,
       16..17: free-worlds-league, 18..19: duchy-of-andurien, 20: others}
    3151..3152:
      {1..4: rebels, 5..10: federated-suns, 11..14: duchy-of-andurien, 15..17: free-worlds-league,
       18..19: star-league, 20: others}
  labels:
    value: Enemy
    republic-of-the-sphere: Republic of the Sphere
    word-of-blake: Word of Blake

faction.enemy-draconis-combine:
  title: Enemy of the Combine, from 3070
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3070..3080:
      {1..4: rebels, 5..11: word-of-blake, 12..16: federated-suns, 17..18: clan-ghost-bear,
       19: lyran-commonwealth, 20: others}
    3081..3102:
      {1..4: rebels, 5..12: federated-suns, 13..16: clan-ghost-bear, 17..19: republic-of-the-sphere,
       20: others}
    3103..3138:
      {1..4: rebels, 5..12: federated-suns, 13..16: rasalhague-dominion,
       17..19: republic-of-the-sphere, 20: others}
    3139..3150:
      {1..4: rebels, 5..13: federated-suns, 14..16: republic-of-the-sphere,
       17..18: rasalhague-dominion, 19: raven-alliance, 20: others}
    3151..3152:
      {1..4: rebels, 5..15: federated-suns, 16..17: rasalhague-dominion, 18: raven-alliance,
       19: star-league, 20: others}
  labels:
    value: Enemy
    republic-of-the-sphere: Republic of the Sphere
    word-of-blake: Word of Blake

faction.enemy-federated-suns:
  title: Enemy of the Suns, from 3070
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3070..3080:
      {1..4: rebels, 5..10: word-of-blake, 11..14: capellan-confederation,
       15..17: taurian-concordat, 18..19: draconis-combine, 20: others}
    3081..3138:
      {1..4: rebels, 5..10: capellan-confederation, 11..16: draconis-combine,
       17..18: taurian-concordat, 19: filtvelt-coalition, 20: others}
    3139..3150:
      {1..4: rebels, 5..11: draconis-combine, 12..17: capellan-confederation, 18: raven-alliance,
       19: taurian-concordat, 20: others}
    3151..3152:
      {1..4: rebels, 5..12: draconis-combine, 13..16: capellan-confederation,
       17..18: taurian-concordat, 19: raven-alliance, 20: others}
  labels:
    value: Enemy
    word-of-blake: Word of Blake

faction.enemy-free-worlds-league:
  title: Enemy of the League, from 3070
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3070..3138:
      {1..4: rebels, 5..10: lyran-commonwealth, 11..14: word-of-blake,
       15..17: capellan-confederation, 18..19: marian-hegemony, 20: others}
    3139..3141:
      {1..4: rebels, 5..9: clan-wolf, 10..12: lyran-commonwealth, 13..14: regulan-fiefs,
       15..16: duchy-of-andurien, 17..18: capellan-confederation, 19: marian-hegemony, 20: others}
    3142..3147:
      {1..4: rebels, 5..9: wolf-empire, 10..12: lyran-commonwealth, 13..14: regulan-fiefs,
       15..16: duchy-of-andurien, 17..18: capellan-confederation, 19: marian-hegemony, 20: others}
    3148..3150:
      {1..4: rebels, 5..11: wolf-empire, 12..14: lyran-commonwealth, 15..16: duchy-of-andurien,
       17..18: capellan-confederation, 19: marian-hegemony, 20: others}
    3151..3152:
      {1..4: rebels, 5..10: wolf-empire, 11..13: duchy-of-andurien, 14..16: capellan-confederation,
       17..18: lyran-commonwealth, 19: marian-hegemony, 20: others}
  labels:
    value: Enemy
    word-of-blake: Word of Blake

faction.enemy-lyran-commonwealth:
  title: Enemy of the Lyrans, from 3070
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3070..3078:
      {1..4: rebels, 5..10: word-of-blake, 11..14: free-worlds-league, 15..18: clan-jade-falcon,
       19: circinus-federation, 20: others}
    3079..3080:
      {1..4: rebels, 5..7: word-of-blake, 8..13: clan-jade-falcon, 14..16: duchy-of-tamarind-abbey,
       17..18: marik-stewart-commonwealth, 19: circinus-federation, 20: others}
    3081..3138:
      {1..4: rebels, 5..10: clan-jade-falcon, 11..13: duchy-of-tamarind-abbey,
       14..16: marik-stewart-commonwealth, 17..18: clan-wolf, 19: republic-of-the-sphere,
       20: others}
    3139..3141:
      {1..4: rebels, 5..11: clan-jade-falcon, 12..17: clan-wolf, 18..19: free-worlds-league,
       20: others}
    3142..3150:
      {1..4: rebels, 5..11: clan-jade-falcon, 12..17: wolf-empire, 18..19: free-worlds-league,
       20: others}
    3151..3152:
      {1..4: rebels, 5..8: wolf-empire, 9..11: free-worlds-league, 12..14: vesper-marches,
       15..17: tamar-pact, 18..19: timbuktu-collective, 20: others}
  labels:
    value: Enemy
    duchy-of-tamarind-abbey: Duchy of Tamarind-Abbey
    marik-stewart-commonwealth: Marik-Stewart Commonwealth
    republic-of-the-sphere: Republic of the Sphere
    word-of-blake: Word of Blake

faction.enemy-magistracy-of-canopus:
  title: Enemy of the Canopians, from 3070
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3070..3078:
      {1..4: rebels, 5..10: word-of-blake, 11..15: free-worlds-league, 16..19: marian-hegemony,
       20: others}
    3079..3080:
      {1..4: rebels, 5..10: marian-hegemony, 11..15: duchy-of-andurien, 16..19: rim-commonality,
       20: others}
    3081..3138:
      {1..4: rebels, 5..11: marian-hegemony, 12..15: duchy-of-andurien, 16..19: rim-commonality,
       20: others}
    3139..3152:
      {1..4: rebels, 5..12: marian-hegemony, 13..17: free-worlds-league, 18..19: duchy-of-andurien,
       20: others}
  labels:
    value: Enemy
    word-of-blake: Word of Blake

faction.enemy-marian-hegemony:
  title: Enemy of the Marians, from 3070
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3070..3078:
      {1..4: rebels, 5..10: circinus-federation, 11..15: free-worlds-league,
       16..19: magistracy-of-canopus, 20: others}
    3079..3080:
      {1..4: rebels, 5..9: circinus-federation, 10..13: duchy-of-tamarind-abbey,
       14..16: rim-commonality, 17..19: magistracy-of-canopus, 20: others}
    3081..3086:
      {1..4: rebels, 5..12: duchy-of-tamarind-abbey, 13..16: magistracy-of-canopus,
       17..19: rim-commonality, 20: others}
    3087..3138:
      {1..4: rebels, 5..9: duchy-of-tamarind-abbey, 10..13: magistracy-of-canopus,
       14..16: lothian-league, 17..19: rim-commonality, 20: others}
    3139..3152:
      {1..4: rebels, 5..10: magistracy-of-canopus, 11..15: free-worlds-league,
       16..19: lothian-league, 20: others}
  labels:
    value: Enemy
    duchy-of-tamarind-abbey: Duchy of Tamarind-Abbey

faction.enemy-outworlds-alliance:
  title: Enemy of the Outworlds, from 3070
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3070..3082: {1..4: rebels, 5..12: draconis-combine, 13..19: federated-suns, 20: others}
  labels: {value: Enemy}

faction.enemy-taurian-concordat:
  title: Enemy of the Taurians, from 3070
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3070..3080: {1..4: rebels, 5..16: federated-suns, 17..19: calderon-protectorate, 20: others}
    3081..3152:
      {1..4: rebels, 5..12: federated-suns, 13..17: calderon-protectorate,
       18..19: capellan-confederation, 20: others}
  labels: {value: Enemy}

faction.enemy-comstar:
  title: Enemy of ComStar, from 3070
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3070..3080: {1..4: rebels, 5..19: word-of-blake, 20: others}
  labels:
    value: Enemy
    word-of-blake: Word of Blake

faction.enemy-word-of-blake:
  title: Enemy of the Word of Blake, from 3070
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3070..3078:
      {1..4: rebels, 5..8: federated-suns, 9..12: lyran-commonwealth, 13..15: draconis-combine,
       16..17: capellan-confederation, 18..19: comstar, 20: others}
  labels:
    value: Enemy
    comstar: ComStar

faction.enemy-republic-of-the-sphere:
  title: Enemy of the Republic, from 3081
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3081..3138:
      {1..4: rebels, 5..12: capellan-confederation, 13..15: draconis-combine,
       16..17: marik-stewart-commonwealth, 18: oriente-protectorate, 19: lyran-commonwealth,
       20: others}
    3139..3141:
      {1..4: rebels, 5..9: capellan-confederation, 10..13: draconis-combine, 14..16: clan-wolf,
       17..19: clan-jade-falcon, 20: others}
    3142..3150:
      {1..4: rebels, 5..9: capellan-confederation, 10..13: draconis-combine, 14..16: wolf-empire,
       17..19: clan-jade-falcon, 20: others}
  labels:
    value: Enemy
    marik-stewart-commonwealth: Marik-Stewart Commonwealth

faction.enemy-marik-stewart-commonwealth:
  title: Enemy of Marik-Stewart, from 3079
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3079..3080:
      {1..4: rebels, 5..11: lyran-commonwealth, 12..16: regulan-fiefs, 17..19: oriente-protectorate,
       20: others}
    3081..3138:
      {1..4: rebels, 5..9: lyran-commonwealth, 10..14: regulan-fiefs, 15..17: oriente-protectorate,
       18..19: republic-of-the-sphere, 20: others}
  labels:
    value: Enemy
    republic-of-the-sphere: Republic of the Sphere

faction.enemy-oriente-protectorate:
  title: Enemy of Oriente, from 3079
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3079..3138:
      {1..4: rebels, 5..9: capellan-confederation, 10..13: duchy-of-andurien, 14..17: regulan-fiefs,
       18..19: marik-stewart-commonwealth, 20: others}
  labels:
    value: Enemy
    marik-stewart-commonwealth: Marik-Stewart Commonwealth

faction.enemy-regulan-fiefs:
  title: Enemy of Regulus, from 3079
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3079..3138:
      {1..4: rebels, 5..11: marik-stewart-commonwealth, 12..17: oriente-protectorate,
       18..19: rim-commonality, 20: others}
    3139..3147: {1..4: rebels, 5..16: free-worlds-league, 17..19: duchy-of-andurien, 20: others}
  labels:
    value: Enemy
    marik-stewart-commonwealth: Marik-Stewart Commonwealth

faction.enemy-duchy-of-andurien:
  title: Enemy of Andurien, from 3079
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3079..3138:
      {1..4: rebels, 5..11: oriente-protectorate, 12..17: capellan-confederation,
       18..19: magistracy-of-canopus, 20: others}
    3139..3152:
      {1..4: rebels, 5..11: capellan-confederation, 12..17: free-worlds-league,
       18..19: magistracy-of-canopus, 20: others}
  labels: {value: Enemy}

faction.enemy-duchy-of-tamarind-abbey:
  title: Enemy of Tamarind-Abbey, from 3079
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3079..3138: {1..4: rebels, 5..13: lyran-commonwealth, 14..19: marian-hegemony, 20: others}
  labels: {value: Enemy}

faction.enemy-rim-commonality:
  title: Enemy of the Rim Commonality, from 3079
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3079..3138:
      {1..4: rebels, 5..11: marian-hegemony, 12..16: regulan-fiefs, 17..19: magistracy-of-canopus,
       20: others}
  labels: {value: Enemy}

faction.enemy-filtvelt-coalition:
  title: Enemy of Filtvelt, from 3072
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3072..3152: {1..4: rebels, 5..13: pirates, 14..19: federated-suns, 20: others}
  labels: {value: Enemy}

faction.enemy-calderon-protectorate:
  title: Enemy of the Calderons, from 3070
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3070..3152:
      {1..4: rebels, 5..11: taurian-concordat, 12..17: pirates, 18..19: federated-suns, 20: others}
  labels: {value: Enemy}

faction.enemy-fronc-reaches:
  title: Enemy of the Fronc Reaches, from 3070
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3070..3152:
      {1..4: rebels, 5..12: pirates, 13..15: capellan-confederation, 16..17: taurian-concordat,
       18..19: magistracy-of-canopus, 20: others}
  labels: {value: Enemy}

faction.enemy-raven-alliance:
  title: Enemy of the Ravens, from 3083
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3083..3152:
      {1..4: rebels, 5..11: draconis-combine, 12..16: federated-suns, 17..19: pirates, 20: others}
  labels: {value: Enemy}

faction.enemy-rasalhague-dominion:
  title: Enemy of the Dominion, from 3103
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3103..3152:
      {1..4: rebels, 5..12: draconis-combine, 13..17: clan-hells-horses, 18..19: pirates,
       20: others}
  labels:
    value: Enemy
    clan-hells-horses: Clan Hell’s Horses

faction.enemy-clan-sea-fox:
  title: Enemy of the Sea Foxes, from 3070
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3070..3150:
      {1..4: rebels, 5..11: pirates, 12..15: clan-jade-falcon, 16..19: draconis-combine, 20: others}
    3151..3152:
      {1..4: rebels, 5..10: pirates, 11..15: alyina-mercantile-league, 16..19: clan-hells-horses,
       20: others}
  labels:
    value: Enemy
    clan-hells-horses: Clan Hell’s Horses

faction.enemy-wolf-empire:
  title: Enemy of the Wolf Empire, from 3142
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3142..3152: {1..4: rebels, 5..13: free-worlds-league, 14..19: lyran-commonwealth, 20: others}
  labels: {value: Enemy}

faction.enemy-galatean-league:
  title: Enemy of the Galatean League, from 3144
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3144..3151:
      {1..4: rebels, 5..11: clan-jade-falcon, 12..16: pirates, 17..19: wolf-empire, 20: others}
  labels: {value: Enemy}

faction.enemy-isle-of-skye:
  title: Enemy of the Isle of Skye, from 3152
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3152:
      {1..4: rebels, 5..11: pirates, 12..16: wolf-empire, 17..19: rasalhague-dominion, 20: others}
  labels: {value: Enemy}

faction.enemy-tamar-pact:
  title: Enemy of the Tamar Pact, from 3151
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3151..3152:
      {1..4: rebels, 5..8: lyran-commonwealth, 9..11: clan-hells-horses, 12..14: clan-jade-falcon,
       15..17: malthus-confederation, 18..19: arc-royal-liberty-coalition, 20: others}
  labels:
    value: Enemy
    arc-royal-liberty-coalition: Arc-Royal Liberty Coalition
    clan-hells-horses: Clan Hell’s Horses

faction.enemy-vesper-marches:
  title: Enemy of the Vesper Marches, from 3151
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3151..3152:
      {1..4: rebels, 5..11: lyran-commonwealth, 12..15: alyina-mercantile-league, 16..19: pirates,
       20: others}
  labels: {value: Enemy}

faction.enemy-alyina-mercantile-league:
  title: Enemy of Alyina, from 3151
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3151..3152:
      {1..4: rebels, 5..9: clan-jade-falcon, 10..13: clan-hells-horses, 14..16: vesper-marches,
       17..19: clan-sea-fox, 20: others}
  labels:
    value: Enemy
    clan-hells-horses: Clan Hell’s Horses

faction.enemy-arc-royal-liberty-coalition:
  title: Enemy of Arc-Royal, from 3151
  source: kitgen ruling
  status: house
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3151..3152:
      {1..4: rebels, 5..8: clan-jade-falcon, 9..12: pirates, 13..15: malthus-confederation,
       16..17: lyran-commonwealth, 18..19: tamar-pact, 20: others}
  labels: {value: Enemy}
