# Picks the assignment table for a family of factions in a given year.
# Before 3030 Rasalhague is a Combine district, so it uses the Kurita table.
# From 3070 it is ruled by the Ghost Bears, and uses the Clans' second line.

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
    3070..3080:
      kurita: rat.kurita-3070
      davion: rat.davion-3070
      steiner: rat.steiner-3070
      marik: rat.marik-3070
      liao: rat.liao-3070
      periphery: rat.periphery-3070
      major-periphery: rat.major-periphery-3070
      rasalhague: rat.clan-second-3070
      comstar: rat.comstar-3070
      republic: rat.comstar-3070
      clan-front: rat.clan-front-3070
      clan-second: rat.clan-second-3070
      star-league: rat.star-league
      vehicles: rat.vehicles-3070
    3081..3109:
      kurita: rat.kurita-3081
      davion: rat.davion-3081
      steiner: rat.steiner-3081
      marik: rat.marik-3081
      liao: rat.liao-3081
      periphery: rat.periphery-3081
      major-periphery: rat.major-periphery-3081
      rasalhague: rat.clan-second-3081
      comstar: rat.comstar-3070
      republic: rat.republic-3081
      clan-front: rat.clan-front-3081
      clan-second: rat.clan-second-3081
      star-league: rat.star-league
      vehicles: rat.vehicles-3081
    3110..3139:
      kurita: rat.kurita-3110
      davion: rat.davion-3110
      steiner: rat.steiner-3110
      marik: rat.marik-3110
      liao: rat.liao-3110
      periphery: rat.periphery-3110
      major-periphery: rat.major-periphery-3110
      rasalhague: rat.clan-second-3110
      comstar: rat.comstar-3070
      republic: rat.republic-3110
      clan-front: rat.clan-front-3110
      clan-second: rat.clan-second-3110
      star-league: rat.star-league
      vehicles: rat.vehicles-3110
    3140..3149:
      kurita: rat.kurita-3140
      davion: rat.davion-3140
      steiner: rat.steiner-3140
      marik: rat.marik-3140
      liao: rat.liao-3140
      periphery: rat.periphery-3140
      major-periphery: rat.major-periphery-3140
      rasalhague: rat.clan-second-3140
      comstar: rat.comstar-3070
      republic: rat.republic-3140
      clan-front: rat.clan-front-3140
      clan-second: rat.clan-second-3140
      star-league: rat.star-league
      vehicles: rat.vehicles-3140
    3150..3152:
      kurita: rat.kurita-3150
      davion: rat.davion-3150
      steiner: rat.steiner-3150
      marik: rat.marik-3150
      liao: rat.liao-3150
      periphery: rat.periphery-3150
      major-periphery: rat.major-periphery-3150
      rasalhague: rat.clan-second-3150
      comstar: rat.comstar-3070
      republic: rat.republic-3140
      clan-front: rat.clan-front-3150
      clan-second: rat.clan-second-3150
      star-league: rat.star-league
      vehicles: rat.vehicles-3150
  labels:
    key: Unit table
    value: Roll on
    comstar: ComStar
    clan-front: Clan front line
    clan-second: Clan second line
