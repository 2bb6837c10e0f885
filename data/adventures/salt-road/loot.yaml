house.loot:
  title: What the gang left behind
  trigger: victory
  during: salt-road
  dice: 1d6
  rows: {1..2: nothing, 3: brandy, 4: mine, 5..6: toll-box}
  results:
    nothing: {label: Only salt}
    brandy: {label: Brandy and a night of war stories, effects: {xp: 1}}
    mine: {label: A strongbox with a tripwire, effects: {cash: 40000, wounds: 1}}
    toll-box: {label: A week of tolls, effects: {cash: 100000}}
