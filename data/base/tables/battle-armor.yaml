# Squads of battle armor.

battle-armor.suits:
  title: A suit of battle armor
  source: kitgen ruling
  status: house
  when: >-
    A squad’s price is that of its suits. Use the other figures when you have none for the model.
  rows:
    inner-sphere: {label: Inner Sphere, price: 400000, suits: 4, bv: 60, walk: 1}
    clan: {price: 500000, suits: 5, bv: 90, walk: 1}
  labels: {key: Built by, price: Price a suit, suits: Suits in a squad, bv: BV a suit}

battle-armor.terms:
  title: Battle armor figures
  source: MekHQ for the hours and the bay; the rest is kitgen’s
  status: house
  when: For a squad that the company owns.
  rows:
    replacement: {label: "Replacing a lost suit, percent of its price", value: 50}
    armor: {label: Armor points that a suit is taken to have, value: 10}
    hours: {label: Tech hours for each point of armor, value: 2}
    bay: {label: Suits that fill a ship’s infantry bay, value: 5}

battle-armor.model:
  title: Models of battle armor
  source: kitgen ruling
  status: house
  when: >-
    Roll for each squad, in the general column if its makers have none. Roll again for a model that
    is still to be built.
  dice: 1d6
  by: maker
  columns:
    general:
      1..2: IS Standard
      3: Gray Death Standard
      4: Gray Death Scout
      5: Ravager
      6: Marauder Battle Armor
    davion: {1..2: IS Standard, 3: Cavalier, 4: Infiltrator Mk. II, 5: Grenadier, 6: Hauberk}
    kurita: {1: IS Standard, 2..3: Raiden, 4: Kage, 5: Kanazuchi, 6: Void}
    liao: {1..2: IS Standard, 3..5: Fa Shih, 6: Amazon}
    marik: {1..2: IS Standard, 3..4: Longinus, 5..6: Achileus}
    steiner:
      1..2: IS Standard
      3: Gray Death Standard
      4: Infiltrator Mk. I
      5: Sloth
      6: Fenrir
    comstar: {1..2: IS Standard, 3: Longinus, 4..6: Purifier}
    republic: {1..2: IS Standard, 3: Purifier, 4..5: Angerona, 6: Taranis}
    clan: {1..3: Elemental, 4: Gnome, 5: Golem, 6: Black Wolf}
  labels: {comstar: ComStar}
