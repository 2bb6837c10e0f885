# Enemies who are remembered.

villain.terms:
  title: A villain’s figures
  source: kitgen ruling
  status: house
  when: For an enemy with a name, who can come back.
  rows:
    better: {label: Skill levels above the rest of the force, value: 1}
    most: {label: "Stays away if stronger than this % of the company’s force", value: 60}
    mend-days: {label: Days to mend one state of damage, value: 30}
    heal-days: {label: Days to heal one hit, value: 10}
    beaten: {label: Grudge for losing a battle, value: 1}
    mauled: {label: Grudge for a machine Crippled or worse, value: 1}

villain.command:
  title: The opposing commander
  source: kitgen ruling
  status: house
  when: Roll at signing, if a villain of this enemy has fought the company and is at large.
  dice: 1d6
  rows: {1..3: newcomer, 4..6: old-foe}
  labels: {newcomer: A newcomer, old-foe: The one with the deepest grudge}

villain.appears:
  title: A villain takes the field
  source: kitgen ruling
  status: house
  when: >-
    Before a standard battle, roll for the opposing commander. Failing that, roll for the bitterest
    other villain of this enemy.
  dice: 1d6
  modifiers:
    commander: {label: The opposing commander, value: 1}
  rows: {..5: stays-away, 6..: appears}

villain.grudge:
  title: Grudges
  source: kitgen ruling
  status: house
  when: A villain blames whoever had the most kills when the grudge last grew.
  rows:
    "0":
      returns: 0
      says: has no quarrel with
      conduct: Withdraws once heavily damaged.
    1..2:
      returns: 1
      says: has a score to settle with
      conduct: Goes for that warrior when it is safe, and withdraws once crippled.
    3..4:
      returns: 1
      says: has sworn revenge on
      conduct: Attacks that warrior whenever it is possible, and withdraws once crippled.
    5..:
      returns: 2
      says: lives only to destroy
      conduct: Attacks that warrior whenever it is possible, and never withdraws.
  labels: {key: Grudge, returns: To appear, says: The villain, conduct: On the table}

villain.fate:
  title: A villain’s fate
  source: kitgen ruling
  status: house
  when: Roll if a living villain’s machine is out of action, unless the game has settled it.
  dice: 1d6
  modifiers:
    trapped: {label: "Destroyed, and did not eject", value: -1}
  by: field
  columns:
    held: {..0: killed, 1..2: captured, 3..: escaped}
    lost: {..0: killed, 1..: escaped}
  labels: {held: You hold the field, lost: The enemy holds it}
