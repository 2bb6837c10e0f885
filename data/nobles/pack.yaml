title: Noble House
summary: >-
  Head a vassal family of a Great House, with a landhold, knights and squires. Live on taxes, defend
  your regions, and win more land on crusades for your liege.
credit: >-
  The noble house follows the Noble sheet of the Against the Bot workbook (Official AtB TT Rules
  2.31).
requires: [atb]
after: [camops, keep]
conflicts: [pirates, coopers, pbp]
chapters: [landhold, household, defence-and-crusade]
references:
  companies.*.ext.nobles.liege: nobles.lieges
  companies.*.ext.nobles.title: nobles.titles
  companies.*.ext.nobles.regions.*.terrain: nobles.terrain
  companies.*.ext.nobles.regions.*.facilities.*: nobles.facilities
commands:
  landhold: A noble house’s regions, facilities and garrisons.
  household: A noble house’s knights and squires.
  crusade: Serving the liege, for land.
options:
  liege:
    default: davion
    choices: [davion, kurita, liao, marik, steiner]
    fixed: start
    help: The Great House that a new noble house serves.
  family-knights:
    default: "1"
    most: 2
    fixed: start
    help: How many of the founding knights are the noble’s family. The rest are vassals.
  baronet-tie:
    default: gunnery
    choices: [gunnery, piloting]
    fixed: founding
    help: The skill that the founding Baronet improves when the two are equal.
  land-loss:
    default: eased
    as-written: harsh
    choices: [eased, harsh]
    help: A defeat in the Capitol rolls for its land like any other, or always costs a region.
demo:
  settings: {name: House Ashgrove, world: Kentares IV, seed: "8"}
