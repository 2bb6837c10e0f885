# The unit rating: the Dragoons method, as MekHQ works it out.

rating.letter:
  title: Rating
  source: MekHQ
  status: reconstructed
  note: The source leaves the rating to MekHQ.
  when: Read the total here.
  rows: {..-1: F, 0..45: D, 46..85: C, 86..120: B, 121..150: A, 151..: A*}
  labels: {key: Points, value: Rating}

rating.experience:
  title: Rating for experience
  source: MekHQ
  status: sourced
  when: >-
    Average the Gunnery and Piloting of every unit’s crew, and take the first line that it reaches.
  rows:
    green: {from-average: 5.5, points: 5}
    regular: {from-average: 4.0, points: 10}
    veteran: {from-average: 2.5, points: 20}
    elite: {from-average: 0, points: 40}
  labels: {key: Level, from-average: "Average, at least"}

rating.weights:
  title: Weights in the average
  source: MekHQ
  status: sourced
  when: Infantry counts its Gunnery alone.
  rows:
    squad: {label: A lone squad of infantry, value: 0.25}
    other: {label: Any other unit, value: 1}
  labels: {key: Unit, value: Weight}

rating.record:
  title: Rating for contracts
  source: MekHQ
  status: sourced
  when: Count every contract that has ended.
  rows: {success: 5, partial: 0, failure: -10, breached: -25}
  labels: {key: Verdict, value: Points}

rating.technology:
  title: Rating for technology
  source: MekHQ
  status: sourced
  when: >-
    Count the advanced and Clan units as a percentage of all units but infantry, up to the whole.
    Round down.
  rows:
    advanced: {label: An advanced unit counts as, value: 1}
    clan: {label: A Clan unit counts as, value: 2}
    above: {label: Percent of the company that earns nothing, value: 30}
    per: {label: Percent above that for each point, value: 2}

rating.support:
  title: Rating for support
  source: MekHQ
  status: sourced
  when: >-
    For each kind, take the hours supplied as a percentage of those needed, up to the whole. Score
    each full step above the threshold.
  rows:
    tech: {label: Technical, above: 60, per: 10, points: 5, most: 20}
    doctor: {label: Medical, above: 75, per: 5, points: 2, most: 10}
    admin: {label: Administrative, above: 60, per: 10, points: 1, most: 4}
  labels: {above: Above %, per: Each full %}

rating.hours-supplied:
  title: Hours supplied
  source: MekHQ
  status: sourced
  when: For each tech, doctor and admin. Assistants count only with the count-assistants option.
  rows:
    ultra-green: 20
    green: 30
    regular: 40
    veteran: 45
    elite: 50
    assistant: 20
    secondary: {label: "In a secondary role, divide by", value: 2}
  labels: {ultra-green: Ultra-green, key: Level, value: Hours}

rating.hours-needed:
  title: Hours that people need
  source: MekHQ
  status: sourced
  when: Everyone needs a doctor. Admins serve everyone but themselves. Round to the nearest hour.
  rows:
    squad: {label: People in a medical group, value: 7}
    squad-hours: {label: Medical hours for a full group, value: 4}
    remainder-hours: {label: Medical hours for those left over, value: 3}
    remainder-per: {label: And one more hour for this many of them, value: 5}
    admin-per: {label: People and tech hours for each admin hour, value: 30}

rating.tech-hours:
  title: Hours that units need
  source: MekHQ
  status: sourced
  when: Each unit needs its base hours, and more for its weight. Round down.
  rows:
    mech: {label: ’Mech, hours: 40, tons-per-hour: 5}
    vehicle: {hours: 20, tons-per-hour: 5}
    vtol: {label: VTOL, hours: 30, tons-per-hour: 5}
    fighter: {hours: 40, tons-per-hour: 2.5}
    infantry: {hours: 0}
    battle-armor: {label: "Battle armor, before its armor", hours: 5}
  labels: {key: Unit, hours: Base hours, tons-per-hour: Tons for each extra hour}

rating.ship-hours:
  title: Hours that ships need
  source: MekHQ
  status: sourced
  when: These count towards the admins’ work, and not the techs’. Round down.
  rows:
    small-dropship: {label: DropShip, from-tons: 0, hours: 80, tons-per-hour: 10}
    large-dropship: {label: Large DropShip, from-tons: 16000, hours: 40, tons-per-hour: 25}
    huge-dropship: {label: Huge DropShip, from-tons: 50000, hours: 20, tons-per-hour: 50}
    jumpship: {label: JumpShip, hours: 800}
    warship: {label: WarShip, hours: 5000}
  labels:
    key: Ship
    from-tons: From tons
    hours: Base hours
    tons-per-hour: Tons for each extra hour

rating.transport:
  title: Rating for transport
  source: MekHQ
  status: sourced
  when: >-
    Take the share of units that fit the company’s bays, to the nearest percent. If it reaches the
    threshold, add the best ship too.
  rows:
    above: {label: "Threshold, percent", value: 50}
    per: {label: Percent above it for each step, value: 10}
    points: {label: Points for each full step, value: 5}
    most: {label: Most points for steps, value: 25}
    jumpship: {label: A JumpShip, value: 10}
    warship: {label: A WarShip, value: 20}
    warship-collars: {label: A WarShip with docking collars, value: 30}

rating.finances:
  title: Rating for finances
  source: MekHQ
  status: sourced
  when: A default is never forgotten. The others last until the money is paid.
  rows:
    debt: {label: Each year or part year in debt, value: -10}
    default: {label: Each default on a loan, value: -25}
    collateral: {label: Each defaulted loan that is still owed, value: -10}
