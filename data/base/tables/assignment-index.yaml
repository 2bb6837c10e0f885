# Picks the assignment table for a family of factions in a given year.
# Before 3030 Rasalhague is a Combine district, so it uses the Kurita table.

rat.tables:
  title: Which assignment table
  source: kitgen
  status: house
  when: Find the unit table of the faction or origin.
  by: year
  columns:
    3000..3029:
      kurita: rat.kurita-3000
      davion: rat.davion-3000
      steiner: rat.steiner-3000
      marik: rat.marik-3000
      liao: rat.liao-3000
      periphery: rat.periphery-3000
      major-periphery: rat.major-periphery-3000
      rasalhague: rat.kurita-3000
      comstar: rat.comstar-3000
      clan-front: rat.clan-front-3000
      clan-second: rat.clan-second-3000
      star-league: rat.star-league
      vehicles: rat.vehicles-3000
    3030..3049:
      kurita: rat.kurita-3030
      davion: rat.davion-3030
      steiner: rat.steiner-3030
      marik: rat.marik-3030
      liao: rat.liao-3030
      periphery: rat.periphery-3030
      major-periphery: rat.major-periphery-3030
      rasalhague: rat.rasalhague-3030
      comstar: rat.comstar-3000
      clan-front: rat.clan-front-3000
      clan-second: rat.clan-second-3000
      star-league: rat.star-league
      vehicles: rat.vehicles-3030
    3050..3059:
      kurita: rat.kurita-3050
      davion: rat.davion-3050
      steiner: rat.steiner-3050
      marik: rat.marik-3050
      liao: rat.liao-3050
      periphery: rat.periphery-3050
      major-periphery: rat.major-periphery-3030
      rasalhague: rat.rasalhague-3050
      comstar: rat.comstar-3000
      clan-front: rat.clan-front-3000
      clan-second: rat.clan-second-3000
      star-league: rat.star-league
      vehicles: rat.vehicles-3050
    3060..3069:
      kurita: rat.kurita-3060
      davion: rat.davion-3060
      steiner: rat.steiner-3060
      marik: rat.marik-3060
      liao: rat.liao-3060
      periphery: rat.periphery-3060
      major-periphery: rat.major-periphery-3060
      rasalhague: rat.rasalhague-3060
      comstar: rat.comstar-3060
      clan-front: rat.clan-front-3060
      clan-second: rat.clan-second-3060
      star-league: rat.star-league
      vehicles: rat.vehicles-3060
  labels:
    key: Unit table
    value: Roll on
    comstar: ComStar
    clan-front: Clan front line
    clan-second: Clan second line
