# Defending the landhold, and winning more.

nobles.enemy:
  title: The year’s enemy
  source: Against the Bot, Noble sheet
  status: sourced
  when: Roll at the founding and on each 1 January.
  next: contract.force-rating
  dice: 1d6
  rows: {1..2: rebels, 3..4: pirates, 5: minor-faction, 6: major-faction}
  labels: {value: Enemy}

nobles.battles:
  title: What a region draws
  source: Against the Bot, Noble sheet
  status: reconstructed
  note: The sheet adds 10 for each facility, as if to a d100. The same share of a d20 is 2.
  when: The region, and not its garrison, picks the column for enemy lances.
  next: opfor.lances
  rows:
    neither: {label: "Not urban, and no facility", value: light}
    one: {label: "Urban or with a facility, not both", value: medium}
    both: {label: Urban and with a facility, value: heavy}
    per-facility: {label: Added to that roll for each facility after the first, value: 2}
  labels: {key: Region, value: Counts as}

nobles.region-loss:
  title: Defeat in a region
  source: Against the Bot, Noble sheet
  status: sourced
  when: Roll after losing a region’s battle.
  dice: 1d6
  rows: {1: lost, 2..6: held}
  labels: {lost: The region is lost, held: The region is held}

nobles.events:
  title: Unrest
  source: Against the Bot, Noble sheet
  status: reconstructed
  note: Names and effects are paired by order. That each is a Stand Up is a kitgen ruling.
  when: At home, these events are battles instead, against civilian units or rebel lances.
  rows:
    civil-disturbance: {where: random, civilians: 4}
    sporadic-uprisings: {where: random, lance: light}
    rebellion: {where: capitol, lance: rolled}
  labels:
    key: Event
    civilians: Civilians
    lance: Lances
    lance.light: One Light
    lance.rolled: Rolled

nobles.crusade:
  title: Terms of a crusade
  source: Against the Bot, Noble sheet
  status: reconstructed
  note: Clauses and values are paired by order.
  rows:
    share: {label: "Least share of the house’s units, %", value: 20}
    multiplier: {label: Payment multiplier, value: 1}
    command: {label: Command rights, value: integrated}
    overhead: {label: "Overhead, %", value: 0}
    transport: {label: "Transport, %", value: 100}
    battle-loss: {label: "Battle loss compensation, %", value: 0}
    support: {label: "Straight support, %", value: 100}
    salvage: {label: "Salvage, %", value: 50}
    fee: {label: "Review board fee, %", value: 0}

nobles.crusade-award:
  title: The liege’s reward
  source: Against the Bot, Noble sheet
  status: reconstructed
  note: Rejoined across the sheet’s pages.
  when: Roll when a crusade ends in success.
  next: nobles.terrain
  dice: 1d6
  rows: {1..5: nothing, 6: region}
  results:
    nothing: {label: Nothing}
    region: {label: A new region, values: {light-urban: 2}}
  labels: {value: Reward, light-urban: Light Urban regions needed to keep a Heavy Urban}
