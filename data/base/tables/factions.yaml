# The factions, their capitals and the hiring halls.

faction.list:
  title: Factions
  source: kitgen ruling
  status: house
  when: Each faction’s class as an employer, and where its units come from.
  rows:
    capellan-confederation: {kind: is-house, units: liao}
    draconis-combine: {kind: is-house, units: kurita}
    federated-commonwealth: {kind: is-house, units: davion}
    federated-suns: {kind: is-house, units: davion}
    free-rasalhague-republic: {kind: is-house, units: rasalhague}
    free-worlds-league: {kind: is-house, units: marik}
    lyran-commonwealth: {kind: is-house, units: steiner}
    magistracy-of-canopus: {kind: minor-faction, units: major-periphery}
    marian-hegemony: {kind: minor-faction, units: major-periphery}
    outworlds-alliance: {kind: minor-faction, units: major-periphery}
    taurian-concordat: {kind: minor-faction, units: major-periphery}
    arc-royal-defense-cordon: {label: Arc-Royal Defense Cordon, kind: minor-faction, units: steiner}
    chaos-march: {kind: minor-faction, units: periphery}
    circinus-federation: {kind: minor-faction, units: periphery}
    duchy-of-andurien: {kind: minor-faction, units: marik}
    illyrian-palatinate: {kind: minor-faction, units: periphery}
    lothian-league: {kind: minor-faction, units: periphery}
    niops-association: {kind: minor-faction, units: periphery}
    rim-collection: {kind: minor-faction, units: periphery}
    st-ives-compact: {label: St. Ives Compact, kind: minor-faction, units: liao}
    clan-ghost-bear: {kind: clan, units: clan-second}
    clan-jade-falcon: {kind: clan, units: clan-second}
    clan-nova-cat: {kind: clan, units: clan-second}
    clan-smoke-jaguar: {kind: clan, units: clan-second}
    clan-steel-viper: {kind: clan, units: clan-second}
    clan-wolf: {kind: clan, units: clan-second}
    rebels: {kind: rebels, units: periphery}
    pirates: {kind: pirates, units: periphery}
    corporation: {kind: corporation, units: periphery}
    mercenary: {label: Mercenary Command, kind: mercenary, units: periphery}
    minor-faction: {kind: minor-faction, units: periphery}
    planetary-government: {kind: planetary-government, units: periphery}
    private-citizen: {kind: private-citizen, units: periphery}
    regional-government: {kind: regional-government, units: periphery}
  labels:
    is-house: IS House
    units: Unit table
    key: Faction
    kind: Class
    clan-second: "Clan, by its line"

faction.changes:
  title: Factions that change
  source: kitgen ruling
  status: house
  when: From the year given, these replace what the list of factions says.
  rows:
    free-rasalhague-republic: {from: 3050, kind: minor-faction}
    lyran-commonwealth: {from: 3057, name: Lyran Alliance}
  labels: {key: Faction, kind: Class}

contract.hiring-halls:
  title: Hiring halls
  source: MekHQ
  status: reconstructed
  note: The source names no halls.
  when: A hall improves the roll for offers while it is open.
  rows:
    Galatea: {opens: 2650-01-01}
    Solaris: {opens: 2700-01-01}
    Westerhand: {opens: 3000-01-01}
    Herotitus: {opens: 3020-01-01}
    Outreach: {opens: 3031-01-01, closes: 3067-10-15}
    Arc-Royal: {opens: 3057-01-01}
    Northwind: {opens: 3057-01-01, closes: 3081-03-15}
    Fletcher: {opens: 3058-01-01, closes: 3081-03-15}
  labels: {key: World}

world.capitals:
  title: Capitals
  source: kitgen
  status: house
  when: A company that waits on one of these gets more offers.
  by: year
  columns:
    ..3034:
      Sian: capellan-confederation
      Luthien: draconis-combine
      New Avalon: federated-suns
      Tharkad: lyran-commonwealth
      Atreus: free-worlds-league
      Canopus IV: magistracy-of-canopus
      Alphard: marian-hegemony
      Alpheratz: outworlds-alliance
      Taurus: taurian-concordat
    3035..3039:
      Sian: capellan-confederation
      Luthien: draconis-combine
      New Avalon: federated-suns
      Tharkad: lyran-commonwealth
      Atreus: free-worlds-league
      Canopus IV: magistracy-of-canopus
      Alphard: marian-hegemony
      Alpheratz: outworlds-alliance
      Taurus: taurian-concordat
      Rasalhague: free-rasalhague-republic
    3040..3050:
      Sian: capellan-confederation
      Luthien: draconis-combine
      New Avalon: federated-commonwealth
      Tharkad: federated-commonwealth
      Atreus: free-worlds-league
      Canopus IV: magistracy-of-canopus
      Alphard: marian-hegemony
      Alpheratz: outworlds-alliance
      Taurus: taurian-concordat
      Rasalhague: free-rasalhague-republic
    3051..3059:
      Sian: capellan-confederation
      Luthien: draconis-combine
      New Avalon: federated-commonwealth
      Tharkad: federated-commonwealth
      Atreus: free-worlds-league
      Canopus IV: magistracy-of-canopus
      Alphard: marian-hegemony
      Alpheratz: outworlds-alliance
      Taurus: taurian-concordat
      Orestes: free-rasalhague-republic
    3060..:
      Sian: capellan-confederation
      Luthien: draconis-combine
      New Avalon: federated-suns
      Tharkad: lyran-commonwealth
      Atreus: free-worlds-league
      Canopus IV: magistracy-of-canopus
      Alphard: marian-hegemony
      Alpheratz: outworlds-alliance
      Taurus: taurian-concordat
      Orestes: free-rasalhague-republic
  labels: {key: World, value: Faction}

market.house:
  title: A random House
  source: kitgen ruling
  status: house
  when: >-
    Once a month for each market that draws on any House, or on a world of unknown owner. Also for
    each unit of a Minor Faction.
  dice: 1d10
  rows: {1..2: davion, 3..4: kurita, 5..6: liao, 7..8: marik, 9..10: steiner}
