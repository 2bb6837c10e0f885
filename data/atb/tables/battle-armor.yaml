# Where battle armor turns up, besides the Clans' Novas.

battle-armor.supply:
  title: Battle armor in the markets and the field
  source: kitgen ruling
  status: house
  when: Against the Bot has battle armor only in a Clan Nova.
  rows:
    sold-from: {label: First year in the markets, value: 3055}
    squads: {label: Squads in each market but the auction, value: 1d6-4}
    fielded-from: {label: First year in which any enemy may bring it, value: 3070}

battle-armor.escort:
  title: An enemy lance’s battle armor
  source: kitgen ruling
  status: house
  when: In later years, roll for each enemy lance that is not a Clan’s.
  dice: 1d12
  rows: {1..10: 0, 11: 1, 12: 2}
  labels: {value: Squads}
