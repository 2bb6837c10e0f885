name: Number Four Pump
after: start of salt-road
days: 2
scenario: hold-the-line
side: defending
against: The Toll Gang
villain: Ysolde Marrack
terrain: flatlands
light: daylight
weather: clear
briefing: |
  The Cooperative has refused to pay, and the Tollkeeper has come to make an example. If Number
  Four stops, the sea takes back the pans. **Stand in front of it.**

  Put a light building in the centre of the map. That is the pump house.
notes: |
  Marrack wants to see what the Cooperative has bought, and will not die for a pump. She leaves by
  her own edge as soon as any of her armour is breached. Her fastest unit goes for the pump house.
objectives:
  - goal: Keep the pump house standing
    effects: {cash: 150000, score: 1}
