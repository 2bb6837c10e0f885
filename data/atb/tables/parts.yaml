# The parts level on a mission, single parts and refits.

parts.table:
  title: Parts
  source: Against the Bot
  status: reconstructed
  note: The levels and years are matched to the parts in the order that the source lists them.
  when: For a company that tracks single parts. A part with no year is always made.
  rows:
    industrial-armor: {label: Commercial or industrial armour, level: 0}
    flamer: {level: 0}
    hatchet: {label: Hatchet or retractable blade, level: 0}
    machine-gun: {label: Machine gun, level: 0}
    searchlight: {level: 0}
    sword: {level: 0, year: 3058}
    autocannon: {level: 1}
    actuator: {level: 1}
    armor: {label: Standard armour, level: 1}
    cockpit: {level: 1}
    ice-engine: {label: ICE engine, level: 1}
    heat-sink: {label: Heat sink, level: 1}
    life-support: {label: Life support, level: 1}
    machine-gun-array: {label: Machine gun array, level: 1, year: 3068}
    limb: {label: ’Mech limb or head, level: 1}
    rocket-launcher: {label: Rocket launcher, level: 1, year: 3064}
    sensors: {level: 1}
    ferro-fibrous: {label: Ferro-fibrous armour, level: 2, year: 3040}
    small-cockpit: {label: Small cockpit, level: 2, year: 3067}
    fuel-cell: {label: Fuel cell engine, level: 2}
    gauss-rifle: {label: Gauss rifle, level: 2, year: 3040}
    gyro: {label: Standard gyro, level: 2}
    double-heat-sink: {label: Double heat sink, level: 2, year: 3040}
    jump-jet: {label: Jump jet, level: 2}
    lb-10-x: {label: LB 10-X, level: 2, year: 3035}
    lb-x: {label: "LB 2-X, 5-X or 20-X", level: 2, year: 3058}
    lrm: {label: LRM launcher, level: 2}
    endo-steel: {label: Endo-steel limb, level: 2, year: 3035}
    rotary-autocannon: {label: Rotary autocannon, level: 2, year: 3062}
    one-shot: {label: One-shot launcher, level: 2, year: 3030}
    srm: {label: SRM launcher, level: 2}
    ultra-ac-2: {label: Ultra AC/2, level: 2, year: 3057}
    ultra-ac-5: {label: Ultra AC/5, level: 2, year: 3035}
    ultra-ac-10: {label: Ultra AC/10, level: 2, year: 3057}
    ultra-ac-20: {label: Ultra AC/20, level: 2, year: 3060}
    active-probe: {label: Active probe, level: 3, year: 3045}
    ams: {label: AMS, level: 3, year: 3040}
    arrow-iv: {label: Arrow IV, level: 3, year: 3044}
    c3: {label: C3, level: 3, year: 3050}
    case: {label: CASE, level: 3, year: 3036}
    fusion-engine: {label: Fusion engine, level: 3}
    heavy-gauss: {label: Heavy Gauss rifle, level: 3, year: 3061}
    light-gauss: {label: Light Gauss rifle, level: 3, year: 3056}
    compact-gyro: {label: Compact gyro, level: 3, year: 3068}
    xl-gyro: {label: XL or heavy-duty gyro, level: 3, year: 3067}
    laser: {label: "Small, medium or large laser", level: 3}
    masc: {label: MASC, level: 3, year: 3035}
    mrm: {label: MRM launcher, level: 3, year: 3058}
    narc: {level: 3, year: 3035}
    streak-srm-2: {label: Streak SRM 2, level: 3, year: 3035}
    streak-srm: {label: Streak SRM 4 or 6, level: 3, year: 3058}
    tag: {label: TAG, level: 3, year: 3033}
    improved-c3: {label: Improved C3, level: 4, year: 3062}
    xl-engine: {label: XL engine, level: 4, year: 3035}
    er-large-laser: {label: ER large laser, level: 4, year: 3037}
    er-laser: {label: ER medium or small laser, level: 4, year: 3058}
    pulse-laser: {label: Pulse laser, level: 4, year: 3037}
    improved-narc: {label: Improved Narc, level: 4, year: 3062}
    ppc: {label: PPC, level: 4}
    targeting-computer: {label: Targeting computer, level: 4, year: 3062}
    compact-engine: {label: Compact engine, level: 5, year: 3068}
    light-engine: {label: Light engine, level: 5, year: 3062}
    er-ppc: {label: ER PPC, level: 5, year: 3037}
    new-ppc: {label: "Heavy, light or snub-nose PPC", level: 5, year: 3067}
  labels: {key: Part, year: Released}

parts.adjustments:
  title: Part levels that differ
  source: Against the Bot
  status: sourced
  when: Special munitions have their weapon’s level.
  rows:
    ammunition: {label: "Ammunition, beside its weapon", value: -1}
    primitive: {label: A primitive part, value: -1}
    lostech: {label: "A part that is not yet on sale, for a Star League unit", value: 2}
    clan: {label: The level of every Clan part, value: 5}
    wait: {label: Years from release until mercenaries can buy, value: 5}

parts.industrial:
  title: Industrial worlds
  source: Against the Bot
  status: sourced
  when: These sell parts of any level. The GM may add others.
  rows: {Outreach: "yes"}
  labels: {key: World, value: Industrial}

parts.acquire:
  title: Finding a part
  source: Against the Bot; the target is kitgen’s
  status: reconstructed
  note: The source leaves the target to MekHQ.
  when: Roll against the admin’s skill.
  rows:
    roll: {label: The roll, value: 2d6}
    tries: {label: Tries a day for each admin, value: 2}
    clan: {label: Added to the roll for a Clan part, value: -2}
    delivery: {label: "Days to deliver, less the margin of success", value: 2d6}
    soonest: {label: Fewest days, value: 1}

repair.refit:
  title: Refits
  source: kitgen ruling
  status: house
  when: Take the lowest line that the refit touches.
  rows:
    equipment: {label: Weapons or equipment, workshop: 3, days: 7}
    systems: {label: "Engine, gyro, armour type or heat sink type", workshop: 4, days: 14}
    structure: {workshop: 5, days: 28}
  labels: {key: What changes, workshop: Workshop step, days: Base days}

repair.refit-tech:
  title: Refits by tech
  source: Against the Bot
  status: sourced
  when: A better tech makes do with a lesser workshop.
  rows: {ultra-green: 0, green: 0, regular: 0, veteran: 1, elite: 2}
  labels: {ultra-green: Ultra-green, key: Tech, value: Steps saved}

parts.level:
  title: Workshop and parts on contract
  source: Against the Bot
  status: reconstructed
  note: Scattered columns rejoined; MekHQ has the same levels.
  when: Use this during a contract. The rating may add a workshop step.
  rows:
    guerrilla: {workshop: 1, parts: 0}
    diversionary-raid: {workshop: 1, parts: 1}
    extraction-raid: {workshop: 1, parts: 1}
    objective-raid: {workshop: 1, parts: 1}
    recon-raid: {workshop: 1, parts: 1}
    planetary-assault: {workshop: 2, parts: 2}
    relief-duty: {workshop: 2, parts: 2}
    pirate-hunting: {workshop: 2, parts: 3}
    other: {label: Any other, workshop: 3, parts: 4}
  labels: {key: Mission, workshop: Workshop step, parts: Parts level}
