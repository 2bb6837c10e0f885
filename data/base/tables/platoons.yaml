# A platoon’s equipment.

infantry.type:
  title: A new platoon
  source: Against the Bot
  status: sourced
  when: Roll once in each column.
  dice: 1d6
  by: feature
  columns:
    movement: {1..3: foot, 4..5: motorized, 6: jump}
    weapon: {1: rifle, 2: machine-gun, 3: flamer, 4: srm, 5: lrm, 6: laser}
  labels: {srm: SRM, lrm: LRM}

infantry.equipment:
  title: Parts levels for infantry
  source: Against the Bot
  status: reconstructed
  note: Pieced together from a column that spills across the sheet.
  when: The company needs this parts level to buy the item for a platoon.
  rows:
    foot: {label: No transport, value: 0}
    rifle: {label: Rifles, value: 0}
    machine-gun: {label: Machine guns, value: 0}
    motorized: {label: Motorized transport, value: 1}
    flamer: {label: Flamers, value: 1}
    mechanized: {label: Mechanized transport, value: 2}
    srm: {label: SRMs, value: 2}
    lrm: {label: LRMs, value: 2}
    jump: {label: Jump packs, value: 3}
    laser: {label: Lasers, value: 3}
  labels: {key: Equipment, value: Parts level}

infantry.weapons:
  title: Platoon weapons
  source: kitgen ruling
  status: house
  when: A platoon’s price and battle value are those of its weapons plus those of its movement.
  rows:
    rifle: {price: 5000, bv: 60}
    machine-gun: {price: 15000, bv: 80}
    flamer: {price: 10000, bv: 70}
    srm: {label: SRM, price: 30000, bv: 90}
    lrm: {label: LRM, price: 40000, bv: 80}
    laser: {price: 35000, bv: 90}
  labels: {key: Weapon, bv: BV}

infantry.movement:
  title: Platoon movement
  source: kitgen ruling
  status: house
  when: Use the number of soldiers for a newly rolled platoon.
  rows:
    foot: {price: 0, bv: 0, soldiers: 28, tons: 3, walk: 1, jump: 0}
    motorized: {price: 30000, bv: 20, soldiers: 28, tons: 6, walk: 3, jump: 0}
    jump: {price: 45000, bv: 10, soldiers: 21, tons: 4, walk: 1, jump: 3}
    mechanized: {price: 200000, bv: 30, soldiers: 28, tons: 20, walk: 3, jump: 0}
  labels: {key: Movement, bv: BV}
