# Worlds that contracts fall on in a game with no star map.

world.frontier:
  title: Contested worlds
  source: kitgen
  status: house
  when: >-
    With no star map, roll for each offer on the line of the side whose world it is. A side with no
    line uses Independent.
  dice: 1d10
  by: owner
  columns:
    capellan-confederation:
      1: Ares
      2: Betelgeuse
      3: Capella
      4: Gei-Fu
      5: Grand Base
      6: Holloway
      7: Menke
      8: Minnacora
      9: Prix
      10: Relevow
    draconis-combine:
      1: Al Na’ir
      2: Altair
      3: Buckminster
      4: Dieron
      5: Kervil
      6: Kessel
      7: Matsuida
      8: Misery
      9: Proserpina
      10: Vega
    federated-suns:
      1: Addicks
      2: Hoff
      3: Kathil
      4: Kentares IV
      5: Le Blanc
      6: Raman
      7: Redfield
      8: Ridgebrook
      9: Robinson
      10: Tancredi IV
    federated-commonwealth:
      1: Addicks
      2: Bolan
      3: Hesperus II
      4: Hoff
      5: Kathil
      6: Robinson
      7: Sarna
      8: Skye
      9: Summer
      10: Tikonov
    free-worlds-league:
      1: Autumn Wind
      2: Berenson
      3: Dalton
      4: Gibson
      5: Irian
      6: Kalidasa
      7: Oriente
      8: Savannah
      9: Stewart
      10: Tamarind
    lyran-commonwealth:
      1: Bolan
      2: Coventry
      3: Ford
      4: Hesperus II
      5: Loric
      6: Poulsbo
      7: Rahne
      8: Skye
      9: Summer
      10: Zaniah
    free-rasalhague-republic:
      1: Al Hillah
      2..3: Dehgolan
      4..5: Grumium
      6: Karbala
      7..8: Tukayyid
      9..10: Ueda
    magistracy-of-canopus:
      1: Bass
      2: Dunianshire
      3: Early Dawn
      4: Fanardir
      5: Gambilon
      6: Hardcore
      7: Harminous
      8: Lindenmarle
      9: Luxen
      10: Palladix
    marian-hegemony:
      1: Addhara
      2..3: Ballalaba
      4..5: Horatius
      6: Islington
      7..8: Pompey
      9..10: Suetonius
    outworlds-alliance:
      1: Baliggora
      2: Cerberus
      3: Dneiper
      4: Loparri
      5: Lushann
      6: Mitchella
      7: Praxton
      8: Ramora
      9: Sevon
      10: Tellman IV
    taurian-concordat:
      1: Amber Grove
      2: Atreus Prime
      3: Celentaro
      4: Illiushin
      5: Laconis
      6: Mithron
      7: Organo
      8: Perdition
      9: Pinard
      10: Renfield
    st-ives-compact:
      1: Armaxa
      2: Brighton
      3: Denbar
      4: Indicass
      5: Milos
      6: Nashuar
      7: Teng
      8: Texlos
      9: Vestallas
      10: Warlock
    duchy-of-andurien:
      1: Conquista
      2: Cursa
      3: Deschenes
      4: El Giza
      5: Kanata
      6: Lopez
      7: Ryerson
      8: Sadurni
      9: Shiro III
      10: Xanthe III
    chaos-march:
      1: Acamar
      2: Arboris
      3: Bryant
      4: Caph
      5: Genoa
      6: Hall
      7: Hsien
      8: Keid
      9: New Home
      10: Sheratan
    circinus-federation:
      1..5: Maximillian
      6..10: Zorn’s Keep
    illyrian-palatinate:
      1..3: Reykavis
      4..6: Trasjkis
      7..10: Trondheimal
    lothian-league:
      1: Leximon
      2..3: Lindassa
      4..5: Logan Prime
      6: Lordinax
      7..8: Lummatii
      9..10: Paulinus
    niops-association:
      1..10: Niops
    rim-collection:
      1..2: All Dawn
      3..4: Caldarium
      5..6: Otisberg
      7..8: Slewis
      9..10: Waypoint
    arc-royal-defense-cordon:
      1: A Place
      2: Babaeski
      3: Graceland
      4..5: Koniz
      6: Morges
      7: Pasig
      8: Yeguas
      9..10: Zanderij
    clan-wolf:
      1: Diosd
      2: Hainfeld
      3: Kandis
      4: Laurent
      5: Ramsau
      6: Rastaban
      7: Sevren
      8: Thun
      9: Vulcan
      10: Weingarten
    clan-jade-falcon:
      1: Alyina
      2: Antares
      3: Apolakkia
      4: Baker 3
      5: Butler
      6: Denizli
      7: Hot Springs
      8: Roadside
      9..10: Zoetermeer
    clan-ghost-bear:
      1: Ardoz
      2: Damian
      3: Kaesong
      4: Maule
      5: Predlitz
      6: Spittal
      7: Thessalonika
      8: Thule
      9: Toffen
      10: Utrecht
    clan-smoke-jaguar:
      1: Albiero
      2: Asgard
      3: Garstedt
      4: Hyner
      5: Kabah
      6: Luzerne
      7: Port Arthur
      8: Schuyler
      9: Tarazed
      10: Turtle Bay
    clan-nova-cat:
      1: Avon
      2: Caripare
      3: Chupadero
      4: Cyrenaica
      5: Itabaiana
      6: Jeanette
      7: Mualang
      8: Sawyer
      9: Tarnby
      10: Teniente
    clan-steel-viper:
      1..2: Goat Path
      3..5: Jabuka
      6..7: Twycross
      8..10: Waldorff
    independent:
      1..2: Detroit
      3..5: Portland
      6..7: Rockwellawan
      8..10: Spencer
  labels:
    st-ives-compact: St. Ives Compact
    arc-royal-defense-cordon: Arc-Royal Defense Cordon
