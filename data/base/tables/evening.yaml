# What makes a battle worth an evening. The rules as written use only the record sheets.

evening.limits:
  title: A game worth playing
  source: kitgen ruling
  status: house
  when: For setting up a battle that people will play.
  rows:
    to-hit: {label: Most that light and weather together add to hit, value: 1}
    main-force: {label: A main force is on the map by turn, value: 2}
    latecomers: {label: Reinforcements and cargo are on the map by turn, value: 3}
    pursuit-walk: {label: "Walk MP that half a lance needs to give chase, or to outrun one", value: 6}
    approach: {label: Most mapsheets between the two home edges, value: 2}
    race: {label: Most mapsheets to cross in a Chase or Breakthrough, value: 3}
    going: {label: Share of its run MP that a unit gains each turn, value: 3/4}
    last-dash: {label: Turns of running that count when time is called, value: 2}

evening.time:
  title: The turn limit
  source: kitgen ruling
  status: house
  when: Take the setting up from your time, and divide the rest by the minutes that a turn takes.
  rows:
    setting-up: {label: Minutes to set up and to fill in the form, value: 30}
    fighter: {label: Minutes in a turn for each unit that fights, value: 1.5}
    bystander: {label: "Minutes for each civilian, turret or platoon", value: 0.5}
    unseen: {label: "Units to allow for enemy reinforcements, whether or not any come", value: 2}
    fewest: {label: Fewest turns, value: 5}
    most: {label: Most turns, value: 14}

evening.record-sheets:
  title: Without a record sheet
  source: kitgen ruling
  status: house
  when: >-
    A turret is an immobile target, one level high, that fires all round and ignores heat and
    ammunition. If a damaged unit has no marked sheet, cross off a share of each location’s armour.
  rows:
    turret: {label: Damage that destroys a turret, value: 40}
    light: {label: Armour that is gone after light damage, value: 1/4}
    heavy: {label: Armour that is gone after heavy damage, value: 1/2}

evening.sheets:
  title: Mapsheets for the forces
  source: kitgen ruling
  status: house
  when: The most mapsheets for a battle that is not a race.
  rows: {..4: 1, 5..8: 2, 9..16: 4, 17..: 6}
  labels: {key: Miniatures in view, value: Mapsheets}
