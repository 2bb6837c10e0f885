title: The Keep
summary: >-
  House rules for miniatures without hexes: a card for the table, briefings in inches, ammunition
  by the bin, stores by weight, and limits on refits.
credit: >-
  The Keep was a miniatures campaign of 1999. Its changes to the BattleTech Compendium are restated
  here, with kitgen’s own figures where its tables are lost.
requires: [base]
after: [atb, camops, pirates]
conflicts: [pbp]
chapters: [keep-table, keep-stores]
commands:
  stores: Ammunition, fuel and jump jets, by weight and price.
options:
  miniatures:
    default: "on"
    help: Play without hexes. The card has the miniatures rules, and briefings give inches.
  aerospace:
    default: "off"
    help: The company’s aerospace fighters may take the field.
demo:
  settings: {name: Keep Wardens}
