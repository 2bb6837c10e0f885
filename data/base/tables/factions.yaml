# The factions, their capitals and the hiring halls.

faction.list:
  title: Factions
  source: kitgen ruling
  status: house
  note: A Clan’s years are those in which it can be met in the Inner Sphere.
  when: >-
    Each faction’s class as an employer, where its units come from, the years in which it exists,
    and who takes its place after them.
  rows:
    capellan-confederation: {kind: is-house, units: liao, years: 2367..}
    draconis-combine: {kind: is-house, units: kurita, years: 2319..}
    federated-commonwealth: {kind: is-house, units: davion, years: 3028..3067, heir: federated-suns}
    federated-suns: {kind: is-house, units: davion, years: 2317..}
    free-rasalhague-republic:
      {kind: is-house, units: rasalhague, years: 3034..3069, heir: clan-ghost-bear}
    free-worlds-league:
      {kind: is-house, units: marik, years: 2271..3078 3139.., heir: marik-stewart-commonwealth}
    lyran-commonwealth: {kind: is-house, units: steiner, years: 2341..}
    republic-of-the-sphere:
      {label: Republic of the Sphere, kind: is-house, units: republic, years: 3081..3151, heir: star-league}
    magistracy-of-canopus: {kind: minor-faction, units: major-periphery, years: 2530..}
    marian-hegemony: {kind: minor-faction, units: major-periphery, years: 2920..}
    outworlds-alliance:
      {kind: minor-faction, units: major-periphery, years: 2413..3082, heir: raven-alliance}
    taurian-concordat: {kind: minor-faction, units: major-periphery, years: 2335..}
    arc-royal-defense-cordon:
      {label: Arc-Royal Defense Cordon, kind: minor-faction, units: steiner, years: 3058..3067, heir: lyran-commonwealth}
    chaos-march: {kind: minor-faction, units: periphery, years: 3057..3069}
    circinus-federation: {kind: minor-faction, units: periphery, years: 2785..3080}
    duchy-of-andurien:
      {kind: minor-faction, units: marik, years: 3030..3039 3079.., heir: free-worlds-league}
    illyrian-palatinate:
      {kind: minor-faction, units: periphery, years: 2350..3062, heir: marian-hegemony}
    lothian-league:
      {kind: minor-faction, units: periphery, years: 2691..3054 3087.., heir: marian-hegemony}
    niops-association: {kind: minor-faction, units: periphery, years: 2760..}
    rim-collection:
      {kind: minor-faction, units: periphery, years: 3048..3147, heir: timbuktu-collective}
    st-ives-compact:
      {label: St. Ives Compact, kind: minor-faction, units: liao, years: 3029..3062, heir: capellan-confederation}
    comstar: {label: ComStar, kind: minor-faction, units: comstar, years: 2788..3140}
    word-of-blake: {label: Word of Blake, kind: minor-faction, units: comstar, years: 3052..3080}
    calderon-protectorate: {kind: minor-faction, units: major-periphery, years: 3066..}
    filtvelt-coalition: {kind: minor-faction, units: periphery, years: 3072..}
    fronc-reaches: {kind: minor-faction, units: periphery, years: 3066..}
    duchy-of-tamarind-abbey:
      {label: Duchy of Tamarind-Abbey, kind: minor-faction, units: marik, years: 3079..3138, heir: free-worlds-league}
    marik-stewart-commonwealth:
      {label: Marik-Stewart Commonwealth, kind: minor-faction, units: marik, years: 3079..3138, heir: free-worlds-league}
    oriente-protectorate:
      {kind: minor-faction, units: marik, years: 3079..3138, heir: free-worlds-league}
    regulan-fiefs: {kind: minor-faction, units: marik, years: 3079..3147, heir: free-worlds-league}
    rim-commonality:
      {kind: minor-faction, units: marik, years: 3079..3138, heir: free-worlds-league}
    galatean-league: {kind: minor-faction, units: periphery, years: 3144..3151, heir: isle-of-skye}
    timbuktu-collective: {kind: minor-faction, units: periphery, years: 3148..}
    arc-royal-liberty-coalition:
      {label: Arc-Royal Liberty Coalition, kind: minor-faction, units: steiner, years: 3151..}
    isle-of-skye: {kind: minor-faction, units: steiner, years: 3152..}
    malthus-confederation: {kind: minor-faction, units: periphery, years: 3151..}
    tamar-pact: {kind: minor-faction, units: steiner, years: 3151..}
    vesper-marches: {kind: minor-faction, units: steiner, years: 3151..}
    star-league: {kind: minor-faction, units: star-league, years: 2571..2780 3151..}
    clan-ghost-bear: {kind: clan, units: clan-second, years: 3049..3102, heir: rasalhague-dominion}
    clan-hells-horses: {label: Clan Hell’s Horses, kind: clan, units: clan-second, years: 3060..}
    clan-jade-falcon: {kind: clan, units: clan-second, years: 3049..}
    clan-nova-cat: {kind: clan, units: clan-second, years: 3049..3143}
    clan-sea-fox: {kind: clan, units: clan-second, years: 3049..}
    clan-smoke-jaguar: {kind: clan, units: clan-second, years: 3049..3060}
    clan-steel-viper: {kind: clan, units: clan-second, years: 3049..3075}
    clan-wolf: {kind: clan, units: clan-second, years: 3049..}
    clan-wolf-in-exile:
      {label: Clan Wolf-in-Exile, kind: clan, units: clan-second, years: 3057..3150, heir: clan-wolf}
    alyina-mercantile-league: {kind: clan, units: clan-second, years: 3151..}
    rasalhague-dominion: {kind: clan, units: clan-second, years: 3103..}
    raven-alliance: {kind: clan, units: clan-second, years: 3083..}
    wolf-empire: {kind: clan, units: clan-second, years: 3142..}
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
  when: In the years given, these replace what the list of factions says.
  rows:
    free-rasalhague-republic: {from: 3050, kind: minor-faction}
    lyran-commonwealth: {from: 3057, to: 3084, name: Lyran Alliance}
    word-of-blake: {from: 3068, kind: is-house}
    marik-stewart-commonwealth: {to: 3081, name: Marik Commonwealth}
    oriente-protectorate: {to: 3085, name: Duchy of Oriente}
    regulan-fiefs: {to: 3085, name: Principality of Regulus}
    clan-sea-fox: {to: 3099, name: Clan Diamond Shark}
    star-league: {from: 3151, kind: clan, units: clan-second}
  labels: {key: Faction, kind: Class, units: Unit table}

contract.hiring-halls:
  title: Hiring halls
  source: MekHQ
  status: reconstructed
  note: The source names no halls. The dates after 3069 are kitgen’s rulings.
  when: A hall improves the roll for offers while it is open.
  rows:
    Galatea: {opens: 2650-01-01}
    Solaris: {opens: 2700-01-01}
    Westerhand: {opens: 3000-01-01}
    Herotitus: {opens: 3020-01-01}
    Outreach: {opens: 3031-01-01, closes: 3067-10-15}
    Arc-Royal: {opens: 3057-01-01, closes: 3146-06-30, reopens: 3151-01-01}
    Northwind: {opens: 3057-01-01, closes: 3081-03-15}
    Fletcher: {opens: 3058-01-01, closes: 3081-03-15}
    Antallos: {opens: 3070-01-01}
    Noisiel: {opens: 3070-01-01}
    Astrokaszy: {opens: 3081-01-01}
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
    3060..3069:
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
    3070..3078:
      Sian: capellan-confederation
      Luthien: draconis-combine
      Tharkad: lyran-commonwealth
      New Avalon: federated-suns
      Atreus: free-worlds-league
      Alpheratz: outworlds-alliance
      Canopus IV: magistracy-of-canopus
      Alphard: marian-hegemony
      Taurus: taurian-concordat
    3079..3080:
      Sian: capellan-confederation
      Luthien: draconis-combine
      Tharkad: lyran-commonwealth
      New Avalon: federated-suns
      Canopus IV: magistracy-of-canopus
      Alphard: marian-hegemony
      Taurus: taurian-concordat
    3081..3138:
      Sian: capellan-confederation
      Luthien: draconis-combine
      Tharkad: lyran-commonwealth
      New Avalon: federated-suns
      Terra: republic-of-the-sphere
      Oriente: oriente-protectorate
      Regulus: regulan-fiefs
      Marik: marik-stewart-commonwealth
      Tamarind: duchy-of-tamarind-abbey
      Andurien: duchy-of-andurien
      Canopus IV: magistracy-of-canopus
      Alphard: marian-hegemony
      Taurus: taurian-concordat
    3139..3150:
      Sian: capellan-confederation
      Luthien: draconis-combine
      Tharkad: lyran-commonwealth
      New Avalon: federated-suns
      Terra: republic-of-the-sphere
      Oriente: free-worlds-league
      Andurien: duchy-of-andurien
      Canopus IV: magistracy-of-canopus
      Alphard: marian-hegemony
      Taurus: taurian-concordat
    3151..:
      Sian: capellan-confederation
      Luthien: draconis-combine
      Tharkad: lyran-commonwealth
      Atreus: free-worlds-league
      Andurien: duchy-of-andurien
      Arcturus: tamar-pact
      Melissia: vesper-marches
      Alyina: alyina-mercantile-league
      Canopus IV: magistracy-of-canopus
      Alphard: marian-hegemony
      Taurus: taurian-concordat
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
