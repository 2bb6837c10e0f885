# Lances, their roles, and the employer's units that join them.

lance.roles:
  title: Lance roles
  source: Against the Bot
  status: sourced
  when: >-
    The weight of a lance’s attached units, and the least roll that lets it join another’s battle.
  rows:
    fight: {attached: medium, reinforces-on: 6}
    defend: {attached: medium}
    scout: {attached: light, reinforces-on: 5}
    training: {attached: light}
  labels: {key: Role, attached: Attached units, reinforces-on: Reinforces on}

reinforce.player:
  title: Calling a lance to another’s battle
  source: Against the Bot
  status: sourced
  when: The numbers are under Lance roles.
  rows:
    dice: {label: Roll against the role’s number, value: 1d6}

lance.attached:
  title: Attached units
  source: Against the Bot
  status: sourced
  when: How many join each lance, by the contract’s command clause.
  rows:
    integrated: {units: 2, run-by: gm}
    house: {units: 1, run-by: gm}
    liaison: {units: 1, run-by: players}
    independent: {units: 0}
    cadre-duty: {label: "Cadre Duty, any rights", units: 3, run-by: players}
  labels: {gm: GM, key: Command, run-by: Run by}

lance.required:
  title: Required lances
  source: Against the Bot
  status: sourced
  when: Count the units on the contract’s first day, and round down.
  rows:
    units-per-lance: {label: Units for each required lance, value: 6}
    least: {label: Fewest required, value: 1}
    lances-per-role: {label: Required lances for each one in the contract’s role, value: 2}

battle.entry-turn:
  title: Late arrivals
  source: Against the Bot
  status: sourced
  when: >-
    A unit enters on this turn less its walk MP. If two delays apply, use the later. Jump jets count
    in a Chase, and for the reinforce-by-speed option.
  rows:
    scout: {label: A unit of a Scout lance, value: 6}
    reinforcement: {label: Reinforcements, value: 12}
    jump-jets: {label: "Turns sooner with jump jets, where they count", value: 1}
  labels: {value: "Turn, less walk MP"}
