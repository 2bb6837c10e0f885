title: Chaos Campaign
summary: >-
  The campaign of the Hot Spots books. A small command keeps one warchest of Support Points, bargains
  over five terms, and fights tracks for objectives. Several commands can hold opposing contracts.
credit: >-
  Chaos Campaign is published by Catalyst Game Labs. This is an unofficial play aid for owners of its
  books. Its figures were rebuilt from public programs, and have not been checked against the books.
system: optional
requires: [base]
refuses:
  atb: Each is a whole campaign system, with its own money.
  coopers: Each is a whole campaign system, with its own money.
  camops: It changes the contracts of Against the Bot, which this system replaces.
  keep: Its parts, stores and salvage have no price in Support Points.
  life: It founds a company of Against the Bot, which this system replaces.
  nobles: It changes Against the Bot, which this system replaces.
  pbp: It changes Against the Bot, which this system replaces.
  pirates: It changes Against the Bot, which this system replaces.
withdraws: [auto-xp, repair-limit, enemy-commanders]
chapters: [chaos-command, chaos-contracts, chaos-tracks, chaos-upkeep, chaos-pilots, credits]
commands:
  contract: Offers, bargaining and contracts.
options:
  book:
    default: draconis-reach
    choices: [draconis-reach, hinterlands]
    labels: {draconis-reach: Draconis Reach}
    fixed: founding
    asked: true
    help: Whose contract steps, length of an Expedition and penalty for a broken contract to use.
  region:
    default: anywhere
    choices: [anywhere, hinterlands]
    asked: true
    help: Where the employers are. The states of the Hinterlands hire from 3151.
  box-prices:
    default: "off"
    help: Price repairs, purchases and sales by tonnage, as the Mercenaries box does.
  travel-by-jumps:
    default: "off"
    help: A trip’s cost and length follow the star map, in place of one flat fare.
  quiet-contracts:
    default: "off"
    as-written: "on"
    help: A Garrison may have no tracks at all. When this is off, that result is rolled again.
  opposed-offers:
    default: "on"
    help: Commands that are free in the same month are paired, and offered opposing contracts.
demo:
  settings: {cash: "3000"}
  rivals: [Iron Jackals]
