# The adventure begins here. With no 'after', this is offered as soon as the company is free.
employer: Brine Cooperative
mission: pirate-hunting
enemy: pirates
world: Saltmarch
jumps: 0
months: 1
command: independent
salvage: 60
support: blc 50
enemy_skill: regular
enemy_quality: D
only_own_battles: yes
briefing: |
  Saltmarch has one export and one road to carry it. Since the spring, a pirate who calls herself
  **the Tollkeeper** has taken a third of every load, and burned the wagons of those who argue.

  The year’s last convoy must reach the port within the month. Keep the pumps running, see the
  convoy over the causeway, and then close the tollhouse for good.
notes: |
  Three battles follow, ten days apart, whether the company wins or loses. The Tollkeeper always
  knows where the salt is, because the Cooperative’s own weighmaster tells her. The players find
  that out if they take her courier at the causeway.
