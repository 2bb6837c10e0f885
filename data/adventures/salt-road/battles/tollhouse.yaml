name: The Tollhouse
after: end of causeway
days: 10
scenario: stand-up
side: attacking
against: The Toll Gang
villain: Ysolde Marrack
terrain: badlands
light: daylight
weather: clear
briefing: |
  The gang has nowhere left to go but its den, an old customs post above the road. A year of tolls
  lies in its cellar, and so do the drivers who could not pay. **Close it.**

  Put a medium building near the middle of the enemy’s edge. That is the tollhouse.
notes: |
  This time Marrack does not run. If the players have read the courier’s papers and say the name
  Orrin Pell over the radio, she knows that she is blind, and her side loses the first initiative.
  If she is dead or a prisoner by now, the gang fights on without her, and the name works on them.
objectives:
  - goal: End a turn beside the tollhouse, and free the drivers
    effects: {score: 1, person: {name: Wenna Crake, role: mechwarrior, skill: green}}
