title: Border Patrol
credit: A campaign system made up for the tests.
system: default
requires: [base]
chapters: [patrols]
commands:
  job: Work on the border.
