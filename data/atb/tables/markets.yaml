# The unit markets.

market.generate:
  title: The markets
  source: Against the Bot; the qualities are MekHQ’s
  status: reconstructed
  note: The source gives the markets no quality.
  when: >-
    On the 1st, roll for the ’Mechs in each market that is open to the company, and again for its
    vehicles.
  next: market.weight
  rows:
    open: {units: inner-sphere, quality: F, roll: 1d6-2, times: 1, target: 7}
    employer: {units: employer, quality: D, roll: 1d6-3, times: 1, target: 7}
    auction: {units: periphery, quality: C, roll: 1d6-3, times: 3, target: 5}
    factory: {label: Factory line, units: owner, quality: A, roll: 1d6-3, times: 1, target: 6}
    black: {label: Black market, units: inner-sphere, quality: C, roll: 1d6-3, times: 2, target: 6}
  labels:
    key: Market
    units: Unit table
    roll: Units
    target: Price target
    inner-sphere: Any House
    owner: World’s owner

market.weight:
  title: Random weight
  source: MekHQ
  status: house
  when: For each unit on sale, and wherever a rule asks for a random weight.
  dice: 1d10
  rows: {1..3: light, 4..7: medium, 8..9: heavy, 10: assault}

market.price:
  title: Market figures
  source: Against the Bot
  status: sourced
  when: For buying and selling.
  rows:
    roll: {label: The price roll, value: 2d6}
    step: {label: Percent of price for each point from the target, value: 5}
    more-vehicles: {label: Extra vehicles in each market, value: 1}
    civilian-mechs: {label: Civilian ’Mechs each month, value: 1d6}
    lot: {label: Fewest units in a lot at auction, value: 3}
    lostech: {label: Added to the roll to sell a Star League ’Mech, value: 4}
    lostech-before: {label: That bonus ends with the coming of, value: 3040}
    company-store: {label: Prices under Company Store are multiplied by, value: 2}

market.damage:
  title: Damage at auction
  source: Against the Bot
  status: reconstructed
  note: The source takes these off the target, which would make wrecks dearer.
  when: Add this to the roll to sell.
  rows: {undamaged: 0, light: -1, heavy: -2, crippled: -3, inoperable: -4}
  labels: {key: State, value: Modifier}

market.black:
  title: Black market deals
  source: Against the Bot
  status: sourced
  when: Roll for each unit once the deal is struck. A seller always parts with the unit.
  dice: 1d6
  rows:
    1: {result: robbed, buyer-pays: 100, delivered: "no", seller-gets: 0}
    2: {result: cheated, buyer-pays: 50, delivered: "no", seller-gets: 50}
    3..6: {result: honest, buyer-pays: 100, delivered: "yes", seller-gets: 100}
  labels: {buyer-pays: A buyer pays %, delivered: And gets the unit, seller-gets: A seller gets %}

unit.quirks:
  title: Quirks in the books
  source: Against the Bot and MekHQ
  status: sourced
  when: For a unit that has one. Round its tech hours up.
  rows:
    bad-reputation: {buying: 1, selling: -1, hours: 1}
    difficult-to-maintain: {buying: 0, selling: 0, hours: 1.2}
    easy-to-maintain: {buying: 0, selling: 0, hours: 0.8}
  labels: {key: Quirk, buying: Roll to buy, selling: Roll to sell, hours: Tech hours ×}
