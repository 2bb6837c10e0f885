title: Coopers World
summary: >-
  An umpire runs several rival companies on one world. They haggle for missions and send sealed
  bids for troops, and their Honour and Notoriety decide who will deal with them.
credit: >-
  Coopers World is a fan-made mercenary campaign, written for another science-fiction miniatures
  game. The terms for BattleTech, the prices and the suppliers are kitgen’s own.
system: optional
requires: [base]
after: [atb, camops, keep]
conflicts: [nobles, pirates, pbp, life]
chapters:
  - coopers-world
  - coopers-missions
  - coopers-reputation
  - coopers-troops
  - coopers-equipment
  - coopers-upkeep
  - credits
references:
  ext.coopers.missions.*.secret.applications.*.companies.*: companies
commands:
  mission: Missions that the umpire posts, from application to tally.
  wire: Veteran and Elite troops, and the sealed bids for them.
  troop: Hiring, reassigning and pooling troop units.
  supplier: Suppliers, their catalogues and orders.
  workshop: Modifications and overhauls.
  reputation: Honour and Notoriety.
  orders: A company’s order form.
options:
  cr-value:
    default: "1000"
    least: 1
    most: 1000000
    fixed: money
    help: C-bills to one credit (Cr), in which Coopers World keeps its prices.
  troop-upkeep:
    default: "10"
    most: 100
    help: A troop unit’s monthly upkeep, as a percentage of its hiring fee.
demo:
  settings: {cash: "0"}
  rivals: [Harrow’s Hussars, Iron Jackals, Tolliver Free Lancers]
