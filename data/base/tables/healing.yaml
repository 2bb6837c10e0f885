# Wounds and permanent injuries.

heal.rate:
  title: Days to heal a hit
  source: kitgen ruling
  status: house
  when: By the level of the patient’s doctor.
  rows: {none: 15, ultra-green: 7, green: 7, regular: 5, veteran: 4, elite: 3}
  labels: {none: No doctor, ultra-green: Ultra-green, value: Days, key: Doctor}

heal.limits:
  title: Wounds and doctors
  source: kitgen ruling
  status: house
  when: Patients beyond the doctors’ limit heal as if they had none.
  rows:
    unfit: {label: Hits that keep a warrior out of battle, value: 3}
    patients: {label: People that one doctor tends, value: 25}
    tasks: {label: Tasks for each hit healed, value: 1}

injury.permanent:
  title: Permanent injury
  source: kitgen ruling
  status: house
  when: Roll for anyone who ends a battle with this many hits.
  next: injury.kind
  dice: 1d6
  by: hits
  columns:
    4: {1: injured, 2..6: spared}
    5: {1..2: injured, 3..6: spared}

injury.kind:
  title: What the injury costs
  source: kitgen ruling
  status: house
  when: This skill is one worse in battle until the injury is cured.
  dice: 1d6
  rows: {1..3: gunnery, 4..6: piloting}
  labels: {value: Skill}
