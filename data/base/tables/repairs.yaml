# Damage, workshops and repairs.

repair.meanings:
  title: What the states of damage mean
  source: kitgen ruling
  status: house
  when: Give each unit the worst state that fits its record sheet.
  rows:
    light: only armour is marked
    heavy: structure is marked, or it took a critical hit
    crippled: it has lost a limb, a side torso or every weapon, or has a gyro hit or two engine hits
    inoperable: it cannot move or fight, but can be rebuilt
    destroyed: the centre torso is gone, or any location of a vehicle but its turret
  labels: {key: State, value: Meaning}

repair.states:
  title: States of damage
  source: kitgen ruling
  status: house
  when: >-
    What each state costs to mend, and the tasks that it earns the tech. A Destroyed unit is past
    repair.
  rows:
    undamaged: {deploys: "yes", percent: 0, days: 0, parts: 0, delivery: 0, tasks: 0}
    light: {deploys: "yes", percent: 1, days: 1, parts: 1, delivery: 0, tasks: 5}
    heavy: {deploys: "yes", percent: 5, days: 4, parts: 1, delivery: 0, tasks: 10}
    crippled: {deploys: "no", percent: 15, days: 10, parts: 2, delivery: 7, tasks: 15}
    inoperable: {deploys: "no", percent: 30, days: 20, parts: 3, delivery: 7, tasks: 25}
    destroyed: {deploys: "no", percent: 90}
  labels:
    percent: "% of price"
    days: Base days
    parts: Parts level
    delivery: Delivery days
    key: State
    deploys: Can fight

repair.location:
  title: Workshops
  source: Against the Bot; the factors are kitgen’s
  status: house
  when: The workshop’s step sets the pace of every job.
  rows:
    1: {result: field, label: In the Field, days: 2}
    2: {result: field-workshop, days: 1.5}
    3: {result: transport-bay, days: 1}
    4: {result: maintenance-facility, days: 0.75}
    5: {result: factory, days: 0.5}
  labels: {days: Days ×, key: Step, value: Workshop}

parts.level-by-rating:
  title: Workshop and parts by rating
  source: Against the Bot
  status: sourced
  when: >-
    Use the first two figures between contracts, and add the Logistics admin’s modifier to the parts
    level.
  rows:
    A: {workshop: 5, parts: 4, contract-bonus: 1}
    B: {workshop: 4, parts: 3, contract-bonus: 1}
    C: {workshop: 3, parts: 2, contract-bonus: 0}
    D: {workshop: 3, parts: 1, contract-bonus: 0}
    F: {workshop: 3, parts: 0, contract-bonus: 0}
  labels:
    contract-bonus: Workshop steps on contract
    key: Rating
    workshop: Workshop step
    parts: Parts level

parts.level-by-year:
  title: Parts by year
  source: Against the Bot
  status: sourced
  when: Always add this. A parts level is never below zero.
  rows: {..2949: 0, 2950..3040: -1, 3041..: 0}
  labels: {key: Year, value: Parts level}

repair.job:
  title: Repair figures
  source: kitgen ruling
  status: house
  when: Limits and surcharges.
  rows:
    best-field-workshop: {label: Best workshop step on contract, value: 3}
    support-dropship: {label: Workshop steps for a support DropShip, value: 1}
    advanced-parts: {label: "Extra parts levels for an advanced unit, Heavy or worse", value: 2}
    clan-parts: {label: "Parts level for a Clan unit, Heavy or worse", value: 5}
    shortfall-percent: {label: "Extra cost for each level short, percent", value: 50}
    shortfall-days: {label: Extra days for each level short, value: 3}
    refit-percent: {label: "A refit, percent of the new price", value: 5}
    rearm: {label: "Rearming, for each ton of ammunition", value: 10000}

repair.tech-speed:
  title: Days by tech
  source: kitgen ruling
  status: house
  when: The tech’s level sets the pace too.
  rows: {ultra-green: 2, green: 1.5, regular: 1, veteran: 0.75, elite: 0.5}
  labels: {ultra-green: Ultra-green, value: Days ×, key: Tech}
