name: The Causeway
after: end of pumps
days: 10
scenario: breakthrough
side: attacking
against: The Toll Gang
terrain: coastal
light: dusk
weather: clear
map: causeway.png
briefing: |
  The convoy was to cross in secret, on the dawn ebb. The gang is already waiting at the far end.
  **Break through before the tide turns,** and the wagons will follow you.

  Somebody told them. Their lightest unit carries the gang’s messages, so try to stop it.
notes: |
  Marrack stays at the tollhouse. Tell the players at set-up which unit is the courier. It keeps to
  the rear, and runs once its side has lost a unit.
objectives:
  - goal: Put the courier out of action
    effects: {xp: 1, handout: courier}
  - goal: Lose no unit on the causeway
    effects: {cash: 100000}
