# The cure for a permanent injury.

injury.search:
  title: Seeking a cure
  source: Against the Bot
  status: sourced
  when: Off contract, at a capital or hiring hall, once a month for each injury.
  next: injury.cure
  dice: 1d6
  rows: {..5: nothing, 6..: found}
  labels: {value: Treatment}

injury.cure:
  title: The treatment
  source: Against the Bot
  status: sourced
  when: Roll once the treatment is paid for.
  dice: 1d6
  rows:
    ..1: {result: dies, label: The patient dies}
    2: {result: no-effect, label: No effect}
    3..: cured
  labels: {value: Outcome}

injury.fees:
  title: Medical fees
  source: Against the Bot
  status: sourced
  when: For each search, and for a treatment that is found.
  rows:
    search: {label: "A search, C-bills", value: 100000}
    dice: {label: Roll for a treatment’s price, value: 2d6}
    price: {label: "Times, C-bills", value: 100000}

injury.clinics:
  title: The best hospitals
  source: Against the Bot
  status: sourced
  when: On these worlds, add this to the rolls for search, price and treatment.
  rows: {Terra: 1, Canopus IV: 1}
  labels: {key: World, value: Modifier}
