title: Against the Bot
summary: >-
  The usual choice. A mercenary company takes contracts, pays its people and repairs its machines,
  in C-bills, and the dice bring it battles week by week.
credit: >-
  Against the Bot is a fan-made set of campaign rules (Official AtB TT Rules 2.31). The figures
  that it leaves open follow MekHQ, by The MegaMek Team.
system: default
requires: [base]
chapters:
  - using-this-book
  - the-month
  - founding
  - rating
  - finding-work
  - pay-and-travel
  - events
  - lances
  - recruiting
  - nine-battles
  - setting-up
  - your-table
  - special-missions
  - big-battles
  - off-the-table
  - after-the-battle
  - workshop
  - contract-end
  - experience
  - staying-and-leaving
  - markets
  - units-and-names
  - distances
  - infantry
  - ships-and-loans
  - parts
  - odd-units
  - mapsheets
  - names
  - credits
# The booklet's words for every table with `by: side`, a house table too.
labels:
  side:
    key: The company is
    destroy: "To win: enemies to destroy"
    destroy-civilians: "To win: civilians to destroy"
    destroy-base: "To win: base units to destroy"
    keep: "To win: own units kept alive"
    keep-civilians: "To win: civilians kept alive"
    keep-base: "To win: base units kept alive"
    exit: "To win: own units to exit"
    scout-turns: "To win: turns at the far edge"
    lose: "Defeat: own units destroyed"
    enemy-exit: "Defeat: enemies that exit"
    turns: Turn limit
    attacker: Attacker starts at
    defender: Defender starts at
    attacker-home: Attacker’s home edge
    defender-home: Defender’s home edge
    defender-reinforces: Defender is reinforced from
    enter: Enter on this turn, less walk MP
    field: The field is kept by
    lance-rolls: Rolls for enemy lances
    lance-bonus: Add to the roll for enemy lances
    lance-shift: Enemy lances’ weight class
    heavy-becomes: Each enemy Heavy becomes
    assault-becomes: Each enemy Assault becomes
    allied-lances: Allied lances
    allied-shift: Allies’ class, beside yours
    civilians: Civilian units
    civilians-with: The civilians side with
    turrets: Defender’s turrets
    terrain: Terrain
    no-terrain: Reroll this terrain
    width: Map width, in hexes
    height: Map depth, in hexes
    map-bonus: Hexes added each way
    bonus-per-civilian: Bonus rolls per civilian saved
    bonus-dice: Bonus rolls for a victory
    odds: Modifier off the table
    edge: Rolled edge
    opposite: Far edge
    any-edge: Any edge
    1/1: All
    LM: Light + Medium
    MM: Two Mediums
    field.defender: Defender
    civilians-with.attacker: Attacker
    civilians-with.defender: Defender
    lance-shift.-1: One lighter
    allied-shift.-1: One lighter
    map-bonus.10: "+10"
    odds.1: "+1"
    odds.2: "+2"
    wetlands coastal flatlands: Wetlands, Coastal, Flatlands
references:
  contracts.*.mission: contract.missions
  contracts.*.employer.kind: contract.terms-by-employer
  battles.*.scenario: tables
options:
  origins:
    default: "on"
    help: Roll where each founder and recruit comes from, which picks the table for their ’Mech.
  native-abilities:
    default: "off"
    help: Founders and recruits also roll for abilities that they were born with.
  skill-variation:
    default: "off"
    help: Each combat skill of a new person may be one better or one worse.
  count-assistants:
    default: "off"
    help: Astechs and medics supply hours, and count as people, in the unit rating.
  recruit-stops:
    default: replacements
    choices: [replacements, mechwarriors, all]
    help: The weekly recruits that the calendar stops for. It always stops for a replacement.
  recruits-wait:
    default: month
    as-written: week
    choices: [month, week]
    help: Recruits and bonuses wait at least until the stop on the 1st, or only as long as printed.
  retention-rolls:
    default: spaced
    as-written: every-contract
    choices: [spaced, every-contract]
    help: Skip the roll to stay after a recent one or before an extension, or roll at every contract’s end.
  class-price:
    default: value
    as-written: stock
    choices: [value, stock]
    help: A leaver who is owed a ’Mech takes cash for it at about sale value, or at MekHQ’s higher figure.
  resale:
    default: value
    as-written: stock
    choices: [value, stock]
    help: Markets pay a share of sale value, so that wrecks make no profit, or of stock price.
  transport-rate:
    default: standard
    choices: [standard, camops]
    help: The price list for hired DropShips and collars.
  nearest-world:
    default: "1"
    most: 50
    help: From a world that is not on the map, jumps to the nearest that suits a contract.
  enemy-vehicles:
    default: "off"
    help: Enemy lances may be vehicles, two for each ’Mech.
  regional-lances:
    default: "off"
    help: Kurita, Steiner and Marik lances lean towards their favourite weights.
  reinforce-by-speed:
    default: "off"
    help: Enemy reinforcements arrive one by one, the fastest first.
  size-limit:
    default: "off"
    help: A company that is large for its rating is offered worse clauses.
  fatigue:
    default: "off"
    help: Hard service tires the company, which makes people likelier to leave.
  players-stay:
    default: "on"
    help: Characters who have a player never roll to retire.
  dropships:
    default: "off"
    help: Some battles begin with a combat drop.
  even-score:
    default: "on"
    as-written: "off"
    help: A victory scores more and a defeat costs less, since fair fights are often lost.
  battle-choice:
    default: best
    as-written: first
    choices: [best, first]
    help: Under battle-cap, play the battles that matter most to the players, or the first to come.
  battle-cap:
    default: "2"
    as-written: "0"
    most: 31
    help: The most battles played in a month. Dice settle the rest. 0 is no cap.
