# The words that open a dossier. A GM's own briefing on a contract replaces them.

dossier.mission:
  title: What the employer wants
  source: kitgen
  status: house
  when: >-
    Read out one version, with the offer’s world and enemy in place of WORLD and ENEMY. A dossier
    picks one for you.
  rows:
    cadre-duty:
      words: >-
        The militia is untried, and ENEMY will not wait for it to learn. Drill the garrison of WORLD,
        take it into the field and bring it home alive. OR Teachers are wanted on WORLD, where the
        recruits have machines and little else. Make soldiers of them before ENEMY can set the
        examination.
    garrison-duty:
      words: >-
        The regulars are leaving WORLD, and somebody must hold it against ENEMY. Expect long quiet
        months and a few very loud days. OR The border is restless, and WORLD lies within easy reach
        of ENEMY. Dig in, learn the ground and still be there when relief arrives.
    security-duty:
      words: >-
        Something on WORLD is worth stealing, and word of it has reached ENEMY. Guard the site and
        its people, and do not ask what they make. OR Threats have been made, and the trail leads to
        ENEMY. Walk the perimeter on WORLD and see that the work goes on undisturbed.
    riot-duty:
      words: >-
        The streets are burning on WORLD, and ENEMY can call on more than bottles. Restore order,
        and leave a city worth governing. OR The police have given up, and whole districts of WORLD
        now answer to ENEMY. Take them back, and mind where you tread.
    diversionary-raid:
      words: >-
        The real blow falls elsewhere, and you will not be told where. Land on WORLD, look like a
        regiment and keep ENEMY facing the wrong way. OR Noise is the objective, and the more the
        better. Draw ENEMY to WORLD, hold their attention and be gone before they count you.
    extraction-raid:
      words: >-
        Someone wants to leave WORLD, and ENEMY would rather bury them there. Find the passenger,
        break the cordon and keep a road open to the DropShip. OR The cargo is under guard,
        somewhere on WORLD. Take it from ENEMY in one piece, and deliver it with the seals unbroken.
    objective-raid:
      words: >-
        The depots are filling on WORLD, and an offensive will follow. Find them, burn what cannot
        be carried and keep ENEMY busy until recalled. OR One factory matters, and it stands on
        WORLD. Get past ENEMY, stop the line and make sure that it stays stopped.
    recon-raid:
      words: >-
        The agents have gone quiet on WORLD, and the maps are years old. Make ENEMY show their
        strength, count it and live to report. OR DropShips keep landing on WORLD, and none is seen
        to leave. Learn what ENEMY may be gathering there, and fight only for a better look.
    guerrilla:
      words: >-
        No relief is coming, and no front line will shelter you. Go to ground on WORLD and make
        ENEMY pay for every road and bridge. OR The resistance needs armour, and has only hills to
        offer in return. Live off WORLD, strike where you are not expected and wear ENEMY down.
    pirate-hunting:
      words: >-
        Another harvest is gone, and WORLD cannot spare a third. Track ENEMY to their lair and put
        them out of business. OR The convoys are not arriving, and WORLD is running short of
        everything. Sweep the back country until you have run ENEMY to earth.
    planetary-assault:
      words: >-
        The invasion is ordered, and you are in the first wave. Seize a landing ground on WORLD,
        break out and drive ENEMY from the capital. OR The map is to be redrawn, starting with
        WORLD. Meet ENEMY in the open, take the ports and hold them for the army that follows.
    relief-duty:
      words: >-
        The garrison still holds on WORLD, but it counts its ammunition by the round. Cut a way
        through ENEMY and lift the siege. OR The last message was brief, and WORLD has sent none
        since. Land, rally whoever is left and throw ENEMY back.
    other:
      words: >-
        There is work on WORLD, and ENEMY will try to prevent it. Your orders will be waiting when
        you land. OR The orders are sealed, and you will open them on WORLD. Come ready to meet
        ENEMY.
  labels: {key: Mission, other: Any other}

dossier.employer:
  title: How the employer deals
  source: kitgen
  status: house
  when: Add one version to the briefing.
  rows:
    is-house:
      words: >-
        A Great House pays on time and forgets nothing. OR The order bears three seals, and none of
        them will take the blame. OR The high command has regiments to spare, but none that it cares
        to lose. OR Serve well, and your name will be heard at court. OR The liaison officer is
        somebody’s nephew, so be civil.
    minor-faction:
      words: >-
        This is a small realm, and your fee was argued over in council. OR They have few regiments
        of their own, and none to spare.
    corporation:
      words: >-
        The board expects results by the quarter. OR You appear in the accounts under maintenance.
    mercenary:
      words: >-
        Another command took on more than it can hold, and knows what you cost. OR Your paymasters
        are in the trade, so spare them the excuses.
    planetary-government:
      words: >-
        The governor has staked a career on hiring you. OR A whole world was taxed for this, and it
        will be watching.
    regional-government:
      words: >-
        The province has stopped waiting for help from the capital. OR The council found the money
        by a single vote.
    private-citizen:
      words: >-
        The client pays from a private purse and gives no reasons. OR For the client, this is
        personal.
    other:
      words: >-
        The money is lodged with the review board. OR The review board vouches for the money, and
        for nothing else.
  labels: {key: Employer, is-house: IS House, other: Any other}

dossier.verdict:
  title: How it ended
  source: kitgen
  status: house
  when: Once a contract has ended, one version takes the place of how the employer deals.
  rows:
    success:
      words: >-
        So ran the orders, and they were carried out. OR It was done, and the employer paid in full.
    failure:
      words: >-
        So ran the orders, and they proved too much. OR It was not done, and the board took note.
    breached:
      words: >-
        So ran the orders, until the company walked away. OR The board has recorded a breach.
    other:
      words: So ran the orders, and some were carried out. OR Both sides called it half done.
  labels: {key: Verdict, other: Any other}
