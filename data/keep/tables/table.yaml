# What the players look up in the middle of a game.

keep.artemis:
  title: Artemis IV
  source: kitgen ruling
  status: house
  note: The source’s list is lost. This is the narrowest that fits the standard game.
  when: It guides these alone, one-shot forms too, and only with standard missiles.
  rows:
    lrm: {label: LRM, sizes: "5, 10, 15, 20"}
    srm: {label: SRM, sizes: "2, 4, 6"}
  labels: {key: Launcher}

keep.table-figures:
  title: Figures for the table
  source: The Keep
  status: sourced
  when: The rules for play quote these.
  rows:
    explosion-hits: {label: Hits on a MechWarrior from ammunition in one turn, value: 2}
    cover: {label: To hit a target in partial cover, value: "+1"}
    hidden: {label: Whole locations hidden for a ’Mech’s partial cover, value: 3}
    heat: {label: The top of the printed heat scale, value: 30}

keep.fork:
  title: A fork in excess damage
  source: kitgen ruling
  status: house
  when: Roll when damage can go two ways.
  dice: 1d6
  rows:
    1..3: {result: first, label: "Left torso, or arm"}
    4..6: {result: second, label: "Right torso, or leg"}

keep.scale:
  title: Scale
  source: The Keep
  status: sourced
  when: For play without hexes.
  rows:
    metres: {label: Metres in an inch, value: 10}
    hex: {label: Inches in a hex, value: 3}
    free-turn: {label: "The free turn, in degrees", value: 30}
    range-zero: {label: "Range 0 for infantry, in inches", value: 1.5}
    contact: {label: "Hex-to-hex contact, in inches", value: 3}
