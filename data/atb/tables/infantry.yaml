# What platoons can do outside a lance.

infantry.support:
  title: Weekly operations
  source: Against the Bot
  status: reconstructed
  note: Pieced together from columns that spill across the sheet.
  when: Roll each Monday on contract, for each platoon on Patrol or Sabotage.
  dice: 1d6
  by: operation
  columns:
    patrol: {1..5: nothing, 6: victory}
    sabotage: {1: lost, 2..5: nothing, 6: bonus}
  labels: {victory: One battle won unplayed, lost: The platoon is lost, bonus: A bonus roll}

infantry.limits:
  title: Limits on operations
  source: kitgen ruling
  status: house
  when: The size of a squad is a ruling. The rest is Against the Bot’s.
  rows:
    per-strategy: {label: Operations for each point of the commander’s Strategy, value: 1}
    squad: {label: "Most soldiers in a squad, which cannot run one", value: 10}
    rescued-hits: {label: Hits on a rescued MechWarrior, value: 5}
