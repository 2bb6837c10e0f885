name: Ysolde Marrack
unit: Griffin GRF-1N
commands: Saltmarch
returns: written
reputation: She is called the Tollkeeper. She gives a receipt for everything that she steals.
notes: |
  She was the Cooperative’s own guard captain, until it paid her lance in salt. She has kept the
  account ever since, and would stop if anyone settled it.
bounty: 250000
