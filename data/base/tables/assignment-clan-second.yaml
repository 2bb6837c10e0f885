# Assignment tables: Clan second-line 'Mechs. The selection and the odds are kitgen's own.
# Roll 2d6 plus quality in the weight's column; better and rarer machines sit higher.

rat.clan-second-3000:
  title: Clan second-line ’Mechs, up to 3059
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: UrbanMech IIC
      5..6: Baboon (Howler)
      7: Commando IIC
      8..9: Locust IIC
      10..11: Jenner IIC
      12..13: Peregrine (Horned Owl)
      14..16: Vixen (Incubus)
    medium:
      2..4: Wyvern IIC
      5..6: Clint IIC
      7: Hunchback IIC
      8..9: Griffin IIC
      10..11: Shadow Hawk IIC
      12..13: Hellhound (Conjurer)
      14..16: Goshawk (Vapor Eagle)
    heavy:
      2..4: Champion C
      5..6: Galahad (Glass Spider)
      7: Thresher
      8..9: Rifleman IIC
      10..11: Guillotine IIC
      12..13: Grizzly
      14..16: Orion IIC
    assault:
      2..4: Phoenix Hawk IIC
      5..6: Kraken (Bane)
      7: Supernova
      8..9: Warhammer IIC
      10..11: Highlander IIC
      12..13: Behemoth (Stone Rhino)
      14..16: Kodiak

rat.clan-second-3060:
  title: Clan second-line ’Mechs, 3060–3069
  source: kitgen
  status: house
  when: Roll for each unit, in the column for its weight.
  dice: 2d6
  modifiers:
    quality: {label: Quality, values: {A: 4, B: 3, C: 2, D: 1, F: 0}}
  by: weight
  columns:
    light:
      2..4: Baboon (Howler)
      5..6: Piranha
      7: Locust IIC
      8..9: Jenner IIC
      10..11: Peregrine (Horned Owl)
      12..13: Pack Hunter
      14..16: Vixen (Incubus)
    medium:
      2..4: Hunchback IIC
      5..6: Shadow Hawk IIC
      7: Griffin IIC
      8..9: Hellhound (Conjurer)
      10..11: Ursus
      12..13: Arctic Wolf
      14..16: Goshawk (Vapor Eagle)
    heavy:
      2..4: Ha Otoko
      5..6: Galahad (Glass Spider)
      7: Guillotine IIC
      8..9: Rifleman IIC
      10..11: Grizzly
      12..13: Orion IIC
      14..16: Viper (Black Python)
    assault:
      2..4: Phoenix Hawk IIC
      5..6: Supernova
      7: Highlander IIC
      8..9: Warhammer IIC
      10..11: Behemoth (Stone Rhino)
      12..13: Blood Kite
      14..16: Kodiak
