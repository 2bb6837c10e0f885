patrol.money:
  title: Money on the border
  source: Border Patrol
  status: house
  when: Each month, and after each victory.
  rows:
    salary: {label: Salary, value: 1000}
    bounty: {label: Bounty for a victory, value: 50000}

battle.patrol:
  title: Patrol
  source: Border Patrol
  status: house
  when: Every Monday, the first lance meets raiders.
  by: side
  columns:
    attacking: {destroy: 1/2, lose: 1/2, attacker: edge, defender: opposite}
