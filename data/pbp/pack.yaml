title: Play by Post
summary: >-
  A forum game in which each player is one MechWarrior, with ratings, a rank and a purse. The company
  earns unit points, rolls for what it buys or salvages, and posts its sheets as Markdown or BBCode.
credit: >-
  Play by Post follows the draft house rules of a fan-run BattleTech forum game. Its missing
  character rules are rebuilt by kitgen.
requires: [atb]
after: [camops]
conflicts: [pirates, nobles, coopers, life, keep]
chapters: [forum-characters, forum-missions]
commands:
  mission: Guests, support and the fire plan for a waiting battle.
  salvage: Rolls and claims for the wrecks of today's battle.
  bookkeeping: Purchases and promotions between contracts.
  freelancer: Characters who belong to no company.
  perk: What pilots develop in their own 'Mechs.
options:
  purses:
    default: "on"
    help: Each character’s salary, and their part of the shareholders’ cut, go into their own purse.
  rolled-characters:
    default: "off"
    fixed: founding
    help: A new company rolls its founders’ ratings and savings, and a first pool of freelancers.
demo:
  options: {rolled-characters: "on"}
