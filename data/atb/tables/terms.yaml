# A contract's length, pay, clauses and score.

contract.terms-by-mission:
  title: Terms by mission
  source: Against the Bot
  status: reconstructed
  note: Blank clause modifiers placed as in MekHQ.
  when: The contract’s length, its pay factor and the modifier to each clause.
  rows:
    cadre-duty: {months: 12, pay: 0.8, command: 0, salvage: 1, support: -1, transport: -3}
    garrison-duty: {months: 18, pay: 1.0, command: 1, salvage: 0, support: 1, transport: 0}
    security-duty: {months: 6, pay: 1.2, command: -3, salvage: 0, support: 2, transport: 1}
    diversionary-raid: {months: 3, pay: 1.8, command: 0, salvage: 2, support: 2, transport: 1}
    extraction-raid: {months: 3, pay: 1.6, command: -1, salvage: -1, support: 2, transport: 1}
    guerrilla: {months: 24, pay: 2.1, command: -2, salvage: 3, support: -2, transport: -1}
    objective-raid: {months: 3, pay: 1.6, command: -1, salvage: 0, support: 1, transport: 2}
    pirate-hunting: {months: 6, pay: 1.0, command: 2, salvage: 2, support: -1, transport: -1}
    planetary-assault: {months: 9, pay: 1.5, command: -2, salvage: 0, support: 2, transport: 3}
    recon-raid: {months: 3, pay: 1.6, command: -1, salvage: -2, support: 1, transport: -1}
    relief-duty: {months: 9, pay: 1.4, command: -1, salvage: 1, support: 1, transport: 1}
    riot-duty: {months: 4, pay: 1.0, command: -2, salvage: 1, support: -1, transport: -1}
  labels: {key: Mission, pay: Pay ×}

contract.terms-by-employer:
  title: Terms by employer
  source: Against the Bot
  status: reconstructed
  note: Blank clause modifiers placed from the workbook.
  when: The employer’s pay factor and the modifier to each clause.
  rows:
    is-house: {label: IS House, pay: 1.2, command: 0, salvage: -1, support: 0, transport: 1}
    minor-faction: {pay: 1.1, command: 0, salvage: -2, support: 0, transport: 0}
    corporation: {pay: 1.1, command: -1, salvage: 2, support: 1, transport: 1}
    mercenary: {pay: 1.1, command: -1, salvage: 2, support: 1, transport: 1}
    planetary-government: {pay: 1.0, command: 0, salvage: -1, support: -1, transport: 0}
    regional-government: {pay: 0.9, command: 0, salvage: -1, support: -1, transport: -1}
    private-citizen: {pay: 0.8, command: 1, salvage: 2, support: -3, transport: -2}
  labels: {key: Employer, pay: Pay ×}

contract.terms-by-rating:
  title: Terms by rating
  source: Against the Bot
  status: sourced
  when: The rating multiplies the pay, and modifies some clauses picked at random.
  rows:
    A: {pay: 2.0, picks: 2, each: 1}
    B: {pay: 1.5, picks: 1, each: 1}
    C: {pay: 1.0, picks: 0, each: 0}
    D: {pay: 0.8, picks: 1, each: -1}
    F: {pay: 0.5, picks: 2, each: -1}
  labels: {picks: Random clauses, each: Modifier to each, key: Rating, pay: Pay ×}

contract.overhead:
  title: Overhead paid
  source: Against the Bot
  status: sourced
  when: How much of the company’s overhead the employer pays.
  rows:
    0..12: {label: Full, percent: 100}
    13..48: {label: Half, percent: 50}
    49..: {label: None, percent: 0}
  labels: {key: Units, value: Share}

contract.unit-count:
  title: Counting units
  source: Against the Bot
  status: reconstructed
  note: Fighters are counted as in MekHQ.
  when: For overhead and the size limit. Infantry, ships, scrap and stored units do not count.
  rows:
    mech: {label: ’Mech, value: 1}
    vehicle: 1
    vtol: {label: VTOL, value: 1}
    fighter: 1
  labels: {key: Unit, value: Counts as}

contract.clauses:
  title: Clauses
  source: Against the Bot
  status: sourced
  when: Roll once in each column. Add the modifiers for mission, employer, enemy, rating and admin.
  next: contract.location
  dice: 2d6
  by: clause
  columns:
    command: {..2: integrated, 3..7: house, 8..11: liaison, 12..: independent}
    salvage:
      ..1: none
      2..3: exchange
      4: 10%
      5: 20%
      6: 30%
      7: 40%
      8: 50%
      9: 60%
      10: 70%
      11: 80%
      12: 90%
      13..: 100%
    support:
      ..2: none
      3: Straight 20%
      4: Straight 40%
      5: Straight 60%
      6: Straight 80%
      7: Straight 100%
      8: BLC 10%
      9: BLC 20%
      10: BLC 40%
      11: BLC 60%
      12: BLC 80%
      13..: BLC 100%
    transport:
      ..1: none
      2: 20%
      3: 25%
      4: 30%
      5: 35%
      6: 45%
      7: 50%
      8: 55%
      9: 60%
      10..: 100%

contract.clause-modifiers:
  title: Other clause modifiers
  source: Against the Bot
  status: sourced
  when: Go by the enemy as reported. Against a Clan, ignore its skill.
  rows:
    veteran: {label: Veteran enemy, picks: 1, each: 1}
    elite: {label: Elite enemy, picks: 2, each: 1}
    clan: {label: Clan enemy, command: 1, salvage: -2, support: 1, transport: 1}
    retainer: {command: 1, salvage: 1, support: 1, transport: 1}
  labels: {picks: Random clauses, each: Modifier to each}

contract.random-clause:
  title: Random clause
  source: kitgen ruling
  status: house
  when: Roll for each random clause. Reroll one that the same cause has picked.
  dice: 1d4
  rows: {1: command, 2: salvage, 3: support, 4: transport}
  labels: {value: Clause}

company.admin-functions:
  title: Who bargains for which clause
  source: Against the Bot
  status: sourced
  when: No admin bargains for salvage.
  rows: {command: command, support: logistics, transport: transport}
  labels: {key: Clause, value: Admin}

contract.score:
  title: Contract score
  source: Against the Bot
  status: sourced
  when: >-
    Keep a running total. Refusing a battle, or having no unit fit for it, is both a defeat and a
    breach.
  next: contract.verdict
  rows:
    victory: {label: Victory, value: 1, even: 2}
    defeat: {label: Defeat, value: -2, even: -1}
    special-victory: {label: Victory in a special mission, value: 0}
    special-defeat: {label: Defeat in a special mission, value: -1}
    breach: {label: Minor breach by the company, value: -1}
    employer-breach: {label: Minor breach by the employer, value: 1}
    early-victory: {label: Early victory, value: 4}
    no-battles: {label: No battle in the whole contract, value: 1}
  labels: {value: Points, even: In even fights}

contract.verdict:
  title: Verdict
  source: Against the Bot
  status: sourced
  when: Read it when the contract ends.
  next: rating.letter
  rows: {..0: failure, 1..: success}
  labels: {key: Score, value: Verdict}
