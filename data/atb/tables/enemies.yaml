# Whom each employer is fighting.

contract.enemy-capellan-confederation:
  title: Enemy of the Capellans
  source: Against the Bot
  status: reconstructed
  note: Blank cells restored from the workbook.
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3000..3029:
      1..4: rebels
      5: draconis-combine
      6..14: federated-suns
      15..18: free-worlds-league
      19: lyran-commonwealth
      20: others
    3030..3034:
      1..4: rebels
      5..8: duchy-of-andurien
      9..12: federated-suns
      13..15: free-worlds-league
      16..17: magistracy-of-canopus
      18..19: st-ives-compact
      20: others
    3035..3039:
      1..4: rebels
      5..6: duchy-of-andurien
      7..12: federated-suns
      13..17: free-worlds-league
      18..19: st-ives-compact
      20: others
    3040..3054:
      1..4: rebels
      5..10: federated-commonwealth
      11..16: free-worlds-league
      17..19: st-ives-compact
      20: others
    3055..3059:
      1..4: rebels
      5: chaos-march
      6..10: federated-commonwealth
      11..16: free-worlds-league
      17..19: st-ives-compact
      20: others
    3060..3069:
      1..4: rebels
      5..7: chaos-march
      8..12: federated-commonwealth
      13..18: free-worlds-league
      19: st-ives-compact
      20: others
    3070..3152: faction.enemy-capellan-confederation
  labels:
    value: Enemy
    st-ives-compact: St. Ives Compact

contract.enemy-draconis-combine:
  title: Enemy of the Combine
  source: Against the Bot
  status: reconstructed
  note: Blank cells restored from the workbook.
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3000..3029:
      1..4: rebels
      5: capellan-confederation
      6..11: federated-suns
      12..19: lyran-commonwealth
      20: others
    3030..3034:
      1..4: rebels
      5..11: federated-suns
      12..19: lyran-commonwealth
      20: others
    3035..3039:
      1..4: rebels
      5..11: federated-suns
      12..14: free-rasalhague-republic
      15..19: lyran-commonwealth
      20: others
    3040..3049:
      1..4: rebels
      5..15: federated-commonwealth
      16..19: free-rasalhague-republic
      20: others
    3050..3054:
      1..4: rebels
      5..6: clan-nova-cat
      7..8: clan-smoke-jaguar
      9..16: federated-commonwealth
      17..18: free-rasalhague-republic
      19: clan-ghost-bear
      20: others
    3055..3059:
      1..4: rebels
      5..6: clan-nova-cat
      7..8: clan-smoke-jaguar
      9..17: federated-commonwealth
      18..19: clan-ghost-bear
      20: others
    3060..3069:
      1..4: rebels
      5: chaos-march
      6..11: federated-suns
      12..14: clan-ghost-bear
      15..19: lyran-commonwealth
      20: others
    3070..3152: faction.enemy-draconis-combine
  labels: {value: Enemy}

contract.enemy-federated-commonwealth:
  title: Enemy of the FedCom
  source: Against the Bot
  status: reconstructed
  note: Blank cells restored from the workbook.
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3040..3049:
      1..4: rebels
      5..8: capellan-confederation
      9..13: draconis-combine
      14..15: free-rasalhague-republic
      16..18: free-worlds-league
      19: taurian-concordat
      20: others
    3050..3054:
      1..4: rebels
      5..8: capellan-confederation
      9: clan-jade-falcon
      10: clan-steel-viper
      11..14: draconis-combine
      15: free-rasalhague-republic
      16..18: free-worlds-league
      19: taurian-concordat
      20: others
    3055..3059:
      1..4: rebels
      5..9: capellan-confederation
      10: chaos-march
      11: clan-nova-cat
      12..15: draconis-combine
      16: free-rasalhague-republic
      17..18: free-worlds-league
      19: taurian-concordat
      20: others
  labels: {value: Enemy}

contract.enemy-federated-suns:
  title: Enemy of the Suns
  source: Against the Bot
  status: reconstructed
  note: Blank cells restored from the workbook.
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3000..3029:
      1..4: rebels
      5..13: capellan-confederation
      14..18: draconis-combine
      19: taurian-concordat
      20: others
    3030..3039:
      1..4: rebels
      5..11: capellan-confederation
      12..16: draconis-combine
      17..18: free-worlds-league
      19: taurian-concordat
      20: others
    3040..3059: contract.enemy-federated-commonwealth
    3060..3069:
      1..4: rebels
      5..13: capellan-confederation
      14: chaos-march
      15: clan-nova-cat
      16..17: draconis-combine
      18..19: taurian-concordat
      20: others
    3070..3152: faction.enemy-federated-suns
  labels: {value: Enemy}

contract.enemy-free-rasalhague-republic:
  title: Enemy of Rasalhague
  source: Against the Bot
  status: reconstructed
  note: Blank cells restored from the workbook.
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3035..3039:
      1..4: rebels
      5..8: draconis-combine
      9..19: lyran-commonwealth
      20: others
    3040..3049:
      1..4: rebels
      5..8: draconis-combine
      9..19: federated-commonwealth
      20: others
    3050..3054:
      1..4: rebels
      5: clan-jade-falcon
      6: clan-steel-viper
      7..8: clan-wolf
      9..12: draconis-combine
      13..18: federated-commonwealth
      19: clan-ghost-bear
      20: others
    3055..3059:
      1..4: rebels
      5: clan-jade-falcon
      6..8: clan-steel-viper
      9..11: clan-wolf
      12..14: draconis-combine
      15..19: federated-commonwealth
      20: others
    3060..3069:
      1..4: rebels
      5..6: clan-jade-falcon
      7: clan-nova-cat
      8: clan-steel-viper
      9..11: clan-wolf
      12..13: draconis-combine
      14: clan-ghost-bear
      15..19: lyran-commonwealth
      20: others
  labels: {value: Enemy}

contract.enemy-free-worlds-league:
  title: Enemy of the League
  source: Against the Bot
  status: reconstructed
  note: Blank cells restored from the workbook.
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3000..3029:
      1..4: rebels
      5..11: capellan-confederation
      12..18: lyran-commonwealth
      19: magistracy-of-canopus
      20: others
    3030..3034:
      1..4: rebels
      5..7: capellan-confederation
      8..9: duchy-of-andurien
      10..11: federated-suns
      12..18: lyran-commonwealth
      19: magistracy-of-canopus
      20: others
    3035..3039:
      1..4: rebels
      5..7: capellan-confederation
      8..10: duchy-of-andurien
      11..12: federated-suns
      13..18: lyran-commonwealth
      19: magistracy-of-canopus
      20: others
    3040..3059:
      1..4: rebels
      5..8: capellan-confederation
      9..18: federated-commonwealth
      19: magistracy-of-canopus
      20: others
    3060..3069:
      1..4: rebels
      5..9: capellan-confederation
      10: chaos-march
      11: circinus-federation
      12..18: lyran-commonwealth
      19: magistracy-of-canopus
      20: others
    3070..3152: faction.enemy-free-worlds-league
  labels: {value: Enemy}

contract.enemy-lyran:
  title: Enemy of the Lyrans
  source: Against the Bot
  status: reconstructed
  note: Blank cells restored from the workbook.
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3000..3029:
      1..4: rebels
      5: capellan-confederation
      6: circinus-federation
      7..15: draconis-combine
      16..19: free-worlds-league
      20: others
    3030..3034:
      1..4: rebels
      5: circinus-federation
      6..16: draconis-combine
      17..19: free-worlds-league
      20: others
    3035..3039:
      1..4: rebels
      5: circinus-federation
      6..10: draconis-combine
      11..15: free-rasalhague-republic
      16..19: free-worlds-league
      20: others
    3040..3059: contract.enemy-federated-commonwealth
    3060..3069:
      1..4: rebels
      5: arc-royal-defense-cordon
      6: circinus-federation
      7..8: clan-jade-falcon
      9: clan-nova-cat
      10: clan-wolf
      11..12: draconis-combine
      13: free-rasalhague-republic
      14..18: free-worlds-league
      19: rim-collection
      20: others
    3070..3152: faction.enemy-lyran-commonwealth
  labels:
    value: Enemy
    arc-royal-defense-cordon: Arc-Royal Defense Cordon

contract.enemy-magistracy-of-canopus:
  title: Enemy of the Canopians
  source: Against the Bot
  status: reconstructed
  note: Blank cells restored from the workbook.
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3000..3029:
      1..4: rebels
      5..19: free-worlds-league
      20: others
    3030..3034:
      1..4: rebels
      5..8: capellan-confederation
      9..10: duchy-of-andurien
      11..19: free-worlds-league
      20: others
    3035..3069:
      1..4: rebels
      5..19: free-worlds-league
      20: others
    3070..3152: faction.enemy-magistracy-of-canopus
  labels: {value: Enemy}

contract.enemy-marian-hegemony:
  title: Enemy of the Marians
  source: Against the Bot
  status: reconstructed
  note: Blank cells restored from the workbook.
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3000..3054:
      1..4: rebels
      5..12: lothian-league
      13..19: niops-association
      20: others
    3055..3059:
      1..4: rebels
      5..6: circinus-federation
      7..17: illyrian-palatinate
      18..19: niops-association
      20: others
    3060..3069:
      1..4: rebels
      5..9: circinus-federation
      10..15: free-worlds-league
      16..18: illyrian-palatinate
      19: niops-association
      20: others
    3070..3152: faction.enemy-marian-hegemony
  labels: {value: Enemy}

contract.enemy-outworlds-alliance:
  title: Enemy of the Outworlds
  source: Against the Bot
  status: reconstructed
  note: Blank cells restored from the workbook.
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3000..3039:
      1..4: rebels
      5..12: draconis-combine
      13..19: federated-suns
      20: others
    3040..3059:
      1..4: rebels
      5..12: draconis-combine
      13..19: federated-commonwealth
      20: others
    3060..3069:
      1..4: rebels
      5..8: clan-nova-cat
      9..14: draconis-combine
      15..19: federated-suns
      20: others
    3070..3082: faction.enemy-outworlds-alliance
  labels: {value: Enemy}

contract.enemy-taurian-concordat:
  title: Enemy of the Taurians
  source: Against the Bot
  status: reconstructed
  note: Blank cells restored from the workbook.
  when: Roll once for the offer.
  dice: 1d20
  by: year
  columns:
    3000..3039:
      1..4: rebels
      5..9: capellan-confederation
      10..19: federated-suns
      20: others
    3040..3059:
      1..4: rebels
      5..9: capellan-confederation
      10..19: federated-commonwealth
      20: others
    3060..3069:
      1..4: rebels
      5..6: capellan-confederation
      7..19: federated-suns
      20: others
    3070..3152: faction.enemy-taurian-concordat
  labels: {value: Enemy}

contract.enemy-corporate:
  title: Enemy of a corporation
  source: Against the Bot
  status: sourced
  when: Roll once for the offer.
  dice: 1d6
  rows: {1..3: corporation, 4: pirates, 5: planetary-government, 6: minor-faction}
  labels:
    corporation: Another corporation
    planetary-government: Independent planet
    value: Enemy
