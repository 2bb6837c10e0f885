# What units are worth and cost to keep, and loans.

money.rates:
  title: Rates and fees
  source: MekHQ
  status: sourced
  when: The figures behind this chapter.
  rows:
    hiring-fee: {label: "Hiring fee, months of salary", value: 2}
    overhead: {label: "Overhead, percent of payroll", value: 5}
    weeks-a-month: {label: Weeks of maintenance in a month, value: 4}
    weeks-a-year: {label: Weeks in a year, value: 52}
    squad: {label: Soldiers in a squad, value: 7}
    mothballed: {label: "Maintenance when mothballed, percent", value: 10}
    contract-base: {label: "Monthly base pay, percent of the units’ value", value: 5}
    dropship-base: {label: "Monthly base pay, percent of the DropShips’ value", value: 1}
    board-fee: {label: "Review board fee, percent of gross", value: 5}
    advance: {label: "Advance, percent of net", value: 25}
    signing-bonus: {label: "Signing bonus, percent of gross", value: 0}
    fares-paid: {label: Trips that the Transport clause covers, value: 2}

money.unit-value:
  title: Sale value by condition
  source: kitgen ruling
  status: house
  when: >-
    A unit’s value is its price, less its damage, times this factor. Condition is D unless you rule
    otherwise.
  rows: {A: 0.1, B: 0.2, C: 0.3, D: 0.5, E: 0.7, F: 0.9}
  labels: {key: Condition, value: Factor}

money.maintenance:
  title: Maintenance
  source: MekHQ
  status: sourced
  when: A yearly share of the unit’s value or, by option, a flat weekly sum.
  rows:
    mech: {label: ’Mech, percent: 2, flat: 75, flat-omni: 100}
    vehicle: {percent: 1.5, flat: 25, flat-omni: 25}
    vtol: {label: VTOL, percent: 2, flat: 65, flat-omni: 65}
    fighter: {percent: 4, flat: 65, flat-omni: 125}
    infantry: {label: "Infantry (flat: each squad)", percent: 0.5, flat: 10, flat-omni: 10}
    battle-armor: {label: "Battle armor (flat: each suit)", percent: 3, flat: 50, flat-omni: 50}
    dropship: {label: DropShip, percent: 5, flat: 500, flat-omni: 500}
    jumpship: {label: JumpShip, percent: 6, flat: 800, flat-omni: 800}
    warship: {label: WarShip, percent: 7, flat: 5000, flat-omni: 5000}
  labels: {percent: "% a year", flat: Flat a week, flat-omni: Omni, key: Unit}

loan.limit:
  title: Loans
  source: Against the Bot; the interest is kitgen’s
  status: reconstructed
  note: The source names no interest.
  when: Use the rating on the day of signing.
  rows:
    A: {ceiling: 100, interest: 6}
    B: {ceiling: 75, interest: 8}
    C: {ceiling: 50, interest: 10}
    D: {ceiling: 25, interest: 12}
    F: {ceiling: 0}
  labels: {key: Rating, ceiling: "Ceiling, % of net worth", interest: "Interest, % a year"}

loan.terms:
  title: Loan figures
  source: kitgen ruling
  status: house
  when: For every loan.
  rows:
    step: {label: Round the ceiling down to a multiple of, value: 1000000}
    usual-years: {label: "Usual term, years", value: 3}
    most-years: {label: "Longest term, years", value: 5}
