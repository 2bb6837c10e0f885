chaos.found:
  title: A new command
  source: Public Chaos Campaign programs
  status: reconstructed
  note: "One source: the number of named pilots, and their Support Points."
  when: At the founding.
  rows:
    warchest: {label: Support Points, value: 3000}
    reputation: {label: Reputation, value: 1}
    scale: {label: Scale, value: 1}
    units: {label: Units at most, value: 2}
    named: {label: Named pilots, value: 2}
    pilot-points: {label: Support Points for each of them to place, value: 150}

chaos.scale:
  title: Each point of Scale
  source: Public Chaos Campaign programs
  status: reconstructed
  note: >-
    One source: the cap on units, and Alpha Strike’s support points. One program reads half as many points again in
    Draconis Reach, and one league allows two units.
  when: Multiply by the contract’s Scale, for each side.
  by: game
  columns:
    classic: {points: 3000, units: 3, support: 32}
    alpha-strike: {points: 100, units: 3, support: 5}
  labels: {points: BV or PV, units: Units at most, support: Battlefield Support Points}

chaos.month:
  title: Each month
  source: Public Chaos Campaign programs
  status: reconstructed
  note: "One source: all that concerns debt. The highest Scale is our ruling."
  when: On the 1st, pay maintenance and then take base pay.
  rows:
    maintenance: {label: "Maintenance, × Scale", value: 500}
    base-pay: {label: "Base pay, × Scale × the Pay term", value: 500}
    highest-scale: {label: Highest Scale, value: 4}
    filled: {label: Share of its Scale that a command should fill, value: 2/3}
    debt-months: {label: Months to get out of debt, value: 6}

chaos.hall:
  title: Idle at a hiring hall
  source: A public Hinterlands league
  status: reconstructed
  note: "One source: the whole table. The offer away from a hall is our ruling."
  when: For a command with no contract.
  rows:
    maintenance: {label: Maintenance at any Scale, value: 50}
    months: {label: Months running at that price, value: 6}
    restored: {label: Full-price months that restore them, value: 3}
    offers: {label: Offers a month, value: 1}
    offers-away: {label: Offers a month away from a hall, value: 1}

chaos.hall-grades:
  title: Grades of hall
  source: A public Hinterlands league
  status: reconstructed
  note: "One source: the whole table."
  when: What an idle command pays there for repairs and healing.
  rows: {A: 50, B: 50, C: 75, D: 100}
  labels: {key: Grade, value: "Price, %"}

chaos.halls:
  title: The halls
  source: kitgen ruling
  status: house
  when: Each hall’s grade, and what it adds to the roll for a contract’s type.
  rows:
    Galatea: {grade: A, type: 0}
    Outreach: {grade: A, type: 0}
    Northwind: {grade: B, type: 0}
    other: {label: Any other, grade: C, type: 0}
  labels: {key: World}

chaos.transport:
  title: A trip
  source: Public Chaos Campaign programs
  status: reconstructed
  note: "One source: the figures for the star map."
  when: At signing, and for a move between contracts. Multiply the cost by Scale.
  rows:
    flat: {label: Flat fare, value: 300}
    fixed: {label: "By the star map, to start with", value: 50}
    jump: {label: And for each jump, value: 50}
    jumps-a-month: {label: Jumps in a month, value: 4}

chaos.reputation:
  title: Reputation
  source: Public Chaos Campaign programs
  status: reconstructed
  note: "One source: the half lost in Draconis Reach, the tracks needed, and the penalty for debt."
  when: When a contract ends, and while the warchest is overdrawn.
  by: book
  columns:
    draconis-reach:
      {needed: 1/2, success: 1, failure: 0, broken: -3, broken-share: 1/2, broken-weak: -1, debt: -1, debt-months: 6}
    hinterlands:
      {needed: 1/2, success: 1, failure: 0, broken: -3, broken-share: 0, broken-weak: -1, debt: -1, debt-months: 6}
  labels:
    needed: Share of tracks won for success
    broken: Contract broken
    broken-share: "Or this share of it, if more"
    broken-weak: Broken while under strength
    debt: While in debt
    debt-months: And again after every so many months

chaos.repairs:
  title: Repairs
  source: Public Chaos Campaign programs
  status: reconstructed
  note: "One source: the Mercenaries box, which we read as having no dearer repair than structure."
  when: Pay only for the worst that applies.
  rows:
    light: {label: "Light: armour only", ton: 0.5, box: 1}
    heavy: {label: "Heavy: structure or critical hits", ton: 2, box: 2}
    crippled: {label: Crippled, ton: 3, box: 2}
    inoperable: {label: "Inoperable, and recovered", ton: 5, box: 2}
  labels: {key: Damage, ton: SP a ton, box: "SP a ton, in the box"}

chaos.costs:
  title: Other costs
  source: Public Chaos Campaign programs
  status: reconstructed
  note: "One source: the Mercenaries box’s prices. One league charges 20 for advanced munitions."
  when: Between tracks. Charges round up, and credits round down.
  rows:
    clan: {label: "Repairs to Clan technology, ×", value: 1.5}
    vehicle: {label: "Repairs to vehicles and battle armor, ×", value: 0.5}
    omni: {label: "An Omni’s new configuration, a ton", value: 0.5}
    advanced: {label: "Advanced munitions, a ton", value: 100}
    wound: {label: Healing a wound, value: 30}
    trooper-healed: {label: Healing a battle armor trooper, value: 10}
    trooper-hired: {label: Hiring a battle armor trooper, value: 20}
    crew: {label: Hiring a crew, value: 100}
    named: {label: Hiring a named pilot, value: 150}
    box-buy: {label: "Buying with the box’s prices, a ton", value: 20}
    box-sell: {label: "Selling with the box’s prices, a ton", value: 10}

chaos.prices:
  title: Costs that differ by game
  source: Public Chaos Campaign programs
  status: reconstructed
  note: "One source: Alpha Strike’s tons, its one wound, and that it rearms by the unit."
  when: Prices go by the printed BV or PV, with no adjustment for skill.
  by: game
  columns:
    classic: {buy: 1, sell: 0.5, rearm-ton: 10, rearm-unit: 0, size-tons: 0, wounds: 2}
    alpha-strike: {buy: 40, sell: 20, rearm-ton: 0, rearm-unit: 20, size-tons: 20, wounds: 1}
  labels:
    buy: "Buying, a point"
    sell: "Selling or salvage, a point"
    rearm-ton: "Rearming, a ton"
    rearm-unit: "Rearming, a unit"
    size-tons: Tons for each point of Size
    wounds: Wounds healed in a month

chaos.training:
  title: Training the command
  source: Public Chaos Campaign programs
  status: reconstructed
  note: Two or more authors agree on it.
  when: Your book has the formations and abilities. kitgen charges for them and lists them.
  rows:
    formation: {label: Training a formation commander, value: 500}
    new-formation: {label: Changing the formation, value: 250}
    ability-1: {label: First command ability, value: 250}
    ability-2: {label: Second command ability, value: 500}
    ability-3: {label: Third command ability, value: 750}
    swap: {label: Swapping an ability, value: 250}
  labels: {key: Training, value: SP}

chaos.repair-time:
  title: Between two tracks of one month
  source: A public Hinterlands league
  status: reconstructed
  note: "One source: the whole table."
  when: Roll before the second track, for what is ready by then. All else is ready on the 1st.
  dice: 2d6
  rows:
    2: {result: no-rest, label: "Light repairs only, and the same units fight again", mended: light, same: "yes", healing: "no"}
    3..9: {result: armour, label: Light repairs only, mended: light, same: "no", healing: "no"}
    10..11: {result: structure, label: Light and heavy repairs, mended: heavy, same: "no", healing: "no"}
    12: {result: everything, label: "Those, crippled units and the month’s healing", mended: crippled, same: "no", healing: "yes"}
  labels: {value: Ready}

chaos.pilots:
  title: Named pilots
  source: Public Chaos Campaign programs
  status: reconstructed
  note: "One source: that shares are equal, and all that concerns handicap."
  when: After each track, and for the handicap before it.
  rows:
    most: {label: Named pilots at most, value: 4}
    pool: {label: "Combat pay that may go to them, × Scale", value: 200}
    each: {label: And to each at most, value: 100}
    best: {label: Free to the best of the track, value: 20}
    handicap: {label: BV for each point between the sides’ handicaps, value: 10}
    counted-from: {label: BV from which a plain crew counts, value: 500}
    bv-support: {label: BV to a support point, value: 20}
    bv-pv: {label: BV to a PV, value: 30}

chaos.edge:
  title: Edge
  source: A public Hinterlands league
  status: reconstructed
  note: "One source: the whole table."
  when: For the papers. Add a row for each ability whose effect you want printed.
  rows:
    edge: A token adds 1 to an attack roll, rerolls a critical or motive roll, or sets off an ability.

chaos.ladders:
  title: What a pilot’s points buy
  source: Public Chaos Campaign programs
  status: reconstructed
  note: Alpha Strike’s Skill is our ruling, borrowed from a related campaign.
  when: Each figure is the total placed in that column. Handicap is the sum of the steps reached.
  by: column
  columns:
    gunnery:
      to-3: {label: "3", sp: 300, gives: 3, handicap: 12}
      to-2: {label: "2", sp: 700, gives: 2, handicap: 28}
      to-1: {label: "1", sp: 1200, gives: 1, handicap: 48}
      to-0: {label: "0", sp: 2200, gives: 0, handicap: 88}
    piloting:
      to-4: {label: "4", sp: 100, gives: 4, handicap: 4}
      to-3: {label: "3", sp: 200, gives: 3, handicap: 8}
      to-2: {label: "2", sp: 700, gives: 2, handicap: 28}
      to-1: {label: "1", sp: 1200, gives: 1, handicap: 48}
    skill:
      to-3: {label: "3", sp: 400, gives: 3, handicap: 16}
      to-2: {label: "2", sp: 900, gives: 2, handicap: 36}
      to-1: {label: "1", sp: 1900, gives: 1, handicap: 76}
      to-0: {label: "0", sp: 3400, gives: 0, handicap: 136}
    edge:
      to-1: {label: "1", sp: 0, gives: 1, handicap: 0}
      to-2: {label: "2", sp: 60, gives: 2, handicap: 2}
      to-3: {label: "3", sp: 120, gives: 3, handicap: 5}
      to-4: {label: "4", sp: 200, gives: 4, handicap: 8}
      to-5: {label: "5", sp: 300, gives: 5, handicap: 13}
      to-6: {label: "6", sp: 420, gives: 6, handicap: 17}
      to-7: {label: "7", sp: 560, gives: 7, handicap: 22}
      to-8: {label: "8", sp: 720, gives: 8, handicap: 29}
      to-9: {label: "9", sp: 900, gives: 9, handicap: 36}
      to-10: {label: "10", sp: 1100, gives: 10, handicap: 44}
    ability:
      to-1: {label: "1", sp: 60, gives: 1, handicap: 2}
      to-2: {label: "2", sp: 180, gives: 2, handicap: 8}
      to-3: {label: "3", sp: 360, gives: 3, handicap: 14}
      to-4: {label: "4", sp: 600, gives: 4, handicap: 24}
      to-5: {label: "5", sp: 900, gives: 5, handicap: 36}
  labels: {edge: Edge tokens, ability: Edge abilities, sp: SP}
