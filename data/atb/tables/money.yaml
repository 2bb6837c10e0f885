# Salaries and travel.

money.salary:
  title: Monthly salary
  source: MekHQ
  status: sourced
  when: Multiply by the salary factors, except for assistants.
  rows:
    mechwarrior: {label: MechWarrior, value: 1500}
    vehicle-crew: {label: "Vehicle crew, each", value: 900}
    aerospace-pilot: {label: Aerospace pilot, value: 1500}
    infantry: {label: "Infantry, each", value: 750}
    battle-armor: {label: "Battle armor, each", value: 960}
    ship-crew: {label: "Ship’s crew, each", value: 1000}
    dependent: 0
    tech: 800
    doctor: 1500
    admin: 500
    assistant: {label: Astech or medic, value: 400}
  labels: {key: Role, value: C-bills}

money.salary-factor:
  title: Salary factors
  source: MekHQ
  status: sourced
  when: Use the person’s level, and any other line that fits.
  rows:
    ultra-green: 0.6
    green: 0.6
    regular: 1.0
    veteran: 1.6
    elite: 3.2
    officer: 1.2
    secondary: {label: "A secondary role, at its own base and level", value: 0.5}
    anti-mech: {label: Infantry with Anti-’Mech training, value: 1.5}
  labels: {ultra-green: Ultra-green, value: Factor}

money.travel-time:
  title: Travel time
  source: kitgen ruling
  status: house
  when: For each leg of a journey.
  rows:
    leg: {label: "Days to the jump point, to recharge, or to land", value: 7}

money.transport-cost:
  title: Hired transport, per jump
  source: MekHQ
  status: sourced
  when: Use the standard price. With the camops option, divide the lease by its jumps instead.
  rows:
    union: {carries: 12, fighters: 2, cargo: 75, standard: 150000, camops: 1450000, jumps: 4.2}
    overlord: {carries: 36, fighters: 6, cargo: 120, standard: 400000, camops: 1750000, jumps: 4.2}
    gazelle: {carries: 15, cargo: 65, standard: 40000, camops: 900000, jumps: 4.2}
    triumph: {carries: 50, cargo: 750, standard: 430000, camops: 1750000, jumps: 4.2}
    leopard-cv: {label: Leopard CV, carries: 6, cargo: 90, standard: 80000, camops: 900000, jumps: 4.2}
    buccaneer: {carries: 2300, standard: 250000, camops: 550000, jumps: 4.2}
    mule: {carries: 8000, standard: 800000, camops: 750000, jumps: 4.2}
    collar: {label: JumpShip collar, carries: 1, standard: 50000, camops: 100000, jumps: 1}
  labels:
    camops: CamOps lease
    jumps: Jumps a lease
    key: Ship
    fighters: Also fighters
    cargo: Also tons
