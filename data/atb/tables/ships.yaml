# The search for a ship.

ship.search:
  title: Searching for a ship
  source: Against the Bot
  status: sourced
  when: Between contracts, once a month. Name the kind first, and add the Logistics admin’s modifier.
  dice: 2d6
  modifiers:
    rating: {label: Rating, values: {A*: 3, A: 2, B: 1, C: 0, D: -1, F: -2}}
  by: kind
  columns:
    dropship: {..9: nothing, 10: for-hire, 11..: for-sale}
    jumpship: {..11: nothing, 12: for-hire, 13..: for-sale}
  labels: {dropship: DropShip, jumpship: JumpShip, for-hire: For hire, for-sale: For sale}

ship.terms:
  title: Ship figures
  source: Against the Bot
  status: sourced
  when: For searches, hires and bays.
  rows:
    search: {label: "A search, C-bills", value: 100000}
    years: {label: Years of a hire, value: 1d6}
    hire: {label: "Percent of the weekly rate that it costs", value: 50}
    light-bay: {label: "Heaviest vehicle in a light bay, tons", value: 50}
