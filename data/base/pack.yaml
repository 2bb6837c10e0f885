title: Bookkeeping

commands:
  adventure: The GM's linked contracts and battles.
  handout: The GM's letters, orders, reports and news sheets.
  villain: Enemies who are remembered from battle to battle.
  maps: The mapsheets that the group owns.

options:
  unit-value:
    default: sale
    choices: [sale, stock]
    help: Base pay, maintenance and compensation on sale value, or on full stock price.
  maintenance:
    default: percent
    choices: [percent, flat]
    help: Charge maintenance as a share of each unit’s value, or as a flat weekly sum.
  faction-years:
    default: "on"
    as-written: "off"
    help: A faction hires and fights only in the years in which it exists.
  rank-names:
    default: mercenary
    choices:
      [mercenary, star-league, davion, fedcom, steiner, lyran-alliance, marik, liao,
       warrior-house, kurita, clan, comstar, canopus, taurian, marian, outworlds,
       rasalhague]
    help: The army whose titles the officers go by. It changes no rule.
  auto-xp:
    default: "off"
    help: On the 1st, everyone without a player spends XP on their main skills.
  players-survive:
    default: "on"
    as-written: "off"
    help: Away from the table, dice never kill a player’s character or destroy their ’Mech.
  repair-limit:
    default: "10"
    as-written: "100"
    most: 100
    help: A repair that costs more than this percentage of the cash waits for a yes. 100 never asks.
  sheet-limit:
    default: "6"
    least: 1
    most: 100
    help: The most mapsheets that fit on your table.
  mild-weather:
    default: "on"
    as-written: "off"
    help: Reroll light and weather that would stop the shooting.
  early-entry:
    default: "on"
    as-written: "off"
    help: Nobody waits more than two turns to enter a battle.
  turn-limits:
    default: "on"
    as-written: "off"
    help: Every battle has a turn limit that fits your time, and a way to judge it then.
  close-maps:
    default: "on"
    as-written: "off"
    help: Cut the map down until the forces meet, and a race can be run, in the time.
  players:
    default: "4"
    least: 1
    most: 20
    help: How many play, apart from the GM.
  game-minutes:
    default: "180"
    least: 60
    most: 720
    help: How long you have for a battle. Fitting your table works out mini-limit from it.
  mini-limit:
    default: "12"
    as-written: "0"
    most: 200
    help: The most miniatures in a battle, counting both sides and everything else. 0 is no limit.
  opfor-limit:
    default: "on"
    as-written: "off"
    help: Fit the enemy to a fair fight, for when a person runs it.
  opfor-share:
    default: "100"
    least: 25
    most: 400
    help: With opfor-limit, the enemy’s strength after an average roll, as a percentage of the players’.
  enemy-commanders:
    default: "on"
    as-written: "off"
    help: Each contract has an opposing commander, who may take the field, get away and return.
  shelf-swaps:
    default: "on"
    help: With a shelf, an enemy that you have no mini for becomes one of its class that you have.
