# What each scenario is for, as a briefing and a report put it. A report's version says only whether
# that was done, since losses and the field have sentences of their own.

story.scenario:
  title: What a battle is for
  replaces: true
  source: kitgen
  status: house
  note: >-
    Each row is named for a scenario, then perhaps for the side (att or def), and ends in orders,
    won or lost.
  rows:
    stand-up-orders:
      words: >-
        They are in the open at PLACE, and neither side has orders to give way.
        OR There is nothing clever about PLACE: find their line and break it.
        OR The enemy means to fight for PLACE, so oblige them.
        OR PLACE will go to whoever can stand the most punishment.
    stand-up-won:
      words: >-
        They flinched first.
        OR It was a straight exchange of fire, and ours told.
        OR We stood, and in the end they did not.
        OR Neither side tried anything clever at PLACE.
        OR They had had enough of PLACE before we had.
    stand-up-lost:
      words: >-
        We flinched first.
        OR It was a straight exchange of fire, and theirs told.
        OR We could not outlast them at PLACE.
    probe-orders:
      words: >-
        Patrols have brushed at PLACE, so sting them and do not get drawn in.
        OR Find out how much they want PLACE, without paying much for the answer.
        OR Both sides are feeling their way at PLACE, and the first to be hurt will leave.
        OR Keep it short at PLACE: a bloody nose will send them home.
    probe-won:
      words: >-
        They felt our strength and drew off.
        OR It was only a patrol clash, but we had the last word.
        OR They had no stomach for a second pass.
        OR We know more about PLACE now than they would like.
        OR Their patrol thought better of PLACE.
    probe-lost:
      words: >-
        We felt their strength and drew off.
        OR A patrol is not meant to stand that kind of fire.
        OR PLACE was more strongly held than a patrol could manage.
    hide-and-seek-att-orders:
      words: >-
        They have gone to ground at PLACE, and you are to dig them out.
        OR Sweep PLACE, and assume that they will see you first.
        OR Somewhere in PLACE the enemy is keeping very still.
    hide-and-seek-att-won:
      words: >-
        We flushed them out.
        OR Their cover was good, but not good enough.
        OR There is nobody hiding at PLACE now.
    hide-and-seek-att-lost:
      words: >-
        They saw us first.
        OR We beat the bushes, and the bushes shot back.
        OR We never did dig them out of PLACE.
    hide-and-seek-def-orders:
      words: >-
        They are combing PLACE for you, so make them sorry to find you.
        OR Lie up at PLACE, and pick your moment.
        OR The hunt is closing on PLACE, and cover is your best friend.
    hide-and-seek-def-won:
      words: >-
        They found us, and regretted it.
        OR We let the searchers come close before we showed ourselves.
        OR The hunt at PLACE ended badly for the hunters.
        OR They will search PLACE more carefully next time.
    hide-and-seek-def-lost:
      words: >-
        They dug us out of cover.
        OR We ran out of places to hide.
        OR PLACE had less cover than we needed.
    hold-the-line-att-orders:
      words: >-
        Their line runs through PLACE, and you are to break it.
        OR They have promised somebody that PLACE will hold.
        OR The way forward is through their position at PLACE.
    hold-the-line-att-won:
      words: >-
        Their line broke.
        OR We leaned on the position until it gave.
        OR There is a hole in their line at PLACE.
    hold-the-line-att-lost:
      words: >-
        Their line would not break.
        OR The position was too strong for us.
        OR Their line still runs through PLACE.
    hold-the-line-def-orders:
      words: >-
        The line runs through PLACE, and it is not to move.
        OR They are coming for PLACE, and there is nobody behind you.
        OR Dig in at PLACE, and make the attack too dear to finish.
    hold-the-line-def-won:
      words: >-
        The line held.
        OR The attack spent itself in front of us.
        OR The line at PLACE is where it was this morning.
    hold-the-line-def-lost:
      words: >-
        The line gave way.
        OR They kept coming until we could not stop them.
        OR The line no longer runs through PLACE.
    extraction-att-orders:
      words: >-
        There are people at PLACE who must be brought out alive.
        OR Get to the civilians at PLACE, and keep the enemy off them.
        OR The pick-up is at PLACE, and the enemy is in the way.
    extraction-att-won:
      words: >-
        We made the pick-up.
        OR We kept the enemy busy for as long as the pick-up needed.
        OR The pick-up at PLACE went through.
    extraction-att-lost:
      words: >-
        The pick-up failed.
        OR We could not cover the pick-up for long enough.
        OR The pick-up at PLACE came to nothing.
    extraction-def-orders:
      words: >-
        The enemy is coming to PLACE to fetch somebody, and must leave without them.
        OR Nobody is to be lifted out of PLACE.
        OR They want their people back from PLACE, and you are in between.
    extraction-def-won:
      words: >-
        Their people never got out.
        OR Their rescue party went home without its passengers.
        OR Nobody was lifted out of PLACE.
    extraction-def-lost:
      words: >-
        We could not stop their pick-up.
        OR They got what they came for.
        OR Their pick-up at PLACE went ahead in spite of us.
    breakthrough-att-orders:
      words: >-
        The only way out is through PLACE, so do not stop to fight.
        OR They have closed the road at PLACE, and you are to open it at speed.
        OR What counts at PLACE is how many of you reach the far side.
    breakthrough-att-won:
      words: >-
        We punched through.
        OR We went through them without stopping to argue.
        OR Their block at PLACE did not hold us.
    breakthrough-att-lost:
      words: >-
        Too few of us got through.
        OR The gap closed before we were through it.
        OR The road through PLACE stayed shut to us.
    breakthrough-def-orders:
      words: >-
        They will try to rush PLACE, and you are the cork in the bottle.
        OR Close the road at PLACE, and shoot for the legs.
        OR The enemy needs to get past PLACE more than to beat you.
    breakthrough-def-won:
      words: >-
        The road stayed shut.
        OR Their rush broke up in front of us.
        OR They will need another way round PLACE.
    breakthrough-def-lost:
      words: >-
        They forced the road.
        OR Too many of them slipped past.
        OR We could not close the road at PLACE.
    chase-att-orders:
      words: >-
        They are on your heels at PLACE, and speed is worth more than firepower.
        OR Get clear of PLACE, and let them have the last shot.
        OR It is a race through PLACE, and you need only finish it.
    chase-att-won:
      words: >-
        We outran the pursuit.
        OR They chased us until it stopped being worth their while.
        OR We shook them off beyond PLACE.
        OR The pursuit got no further than PLACE.
    chase-att-lost:
      words: >-
        They ran us down.
        OR We were not fast enough.
        OR The pursuit caught up with us at PLACE.
    chase-def-orders:
      words: >-
        They are running for home through PLACE, and must not get there.
        OR Catch them at PLACE, for there will be no second chance.
        OR The enemy has a start on you at PLACE, so waste no time.
    chase-def-won:
      words: >-
        We ran them down.
        OR They were quick, but not quick enough.
        OR Their run ended at PLACE.
    chase-def-lost:
      words: >-
        They outran us.
        OR Too many of them had the legs of us.
        OR They were through PLACE before we could stop them.
    recon-raid-att-orders:
      words: >-
        Headquarters wants a look at PLACE, and somebody back alive to describe it.
        OR Go and see what they have at PLACE, and fight only if you must.
        OR The maps say nothing useful about PLACE, and you are to mend that.
    recon-raid-att-won:
      words: >-
        We saw what we came to see.
        OR The pictures are with headquarters.
        OR Headquarters now knows what is at PLACE.
        OR We had our look at PLACE, and brought it home.
    recon-raid-att-lost:
      words: >-
        The scouting came to nothing.
        OR We have nothing to show headquarters.
        OR We know little more about PLACE than we did.
    recon-raid-def-orders:
      words: >-
        Their scouts are making for PLACE, and must not go home to talk about it.
        OR Somebody is curious about PLACE, so discourage them.
        OR Screen PLACE, and be quick, because scouts do not linger.
    recon-raid-def-won:
      words: >-
        Their scouts paid for the look.
        OR Their reconnaissance broke on our screen.
        OR They will have to guess what is at PLACE.
    recon-raid-def-lost:
      words: >-
        Their scouts got their look.
        OR Our screen was too thin.
        OR We must assume that they know all about PLACE.
    base-attack-att-orders:
      words: >-
        We have found their base at PLACE, and this is the chance to finish it.
        OR Everything that keeps them in the field is at PLACE.
    base-attack-att-won:
      words: >-
        Their base is finished.
        OR They have no base at PLACE any more.
    base-attack-att-lost:
      words: >-
        Their base still stands.
        OR The base at PLACE was too much for us.
    base-attack-def-orders:
      words: >-
        They have found our base at PLACE, and there is nowhere to fall back to.
        OR Everything that we own is behind you at PLACE.
    base-attack-def-won:
      words: >-
        The base is still ours.
        OR We still have a home at PLACE.
    base-attack-def-lost:
      words: >-
        The base has fallen.
        OR We could not save the base at PLACE.
    officer-duel-orders:
      words: >-
        Their champion has called you out by name, and waits at PLACE.
        OR The challenge came on an open channel, so everyone will be watching PLACE.
    officer-duel-won:
      words: >-
        Their champion was beaten.
        OR The challenge at PLACE has had its answer.
    officer-duel-lost:
      words: >-
        Their champion had the better of it.
        OR The duel at PLACE went to the challenger.
    ace-duel-orders:
      words: >-
        An enemy ace wants another kill mark, and has chosen PLACE to get it.
        OR One of their best is waiting for you at PLACE.
    ace-duel-won:
      words: >-
        Their ace was beaten.
        OR Their ace picked the wrong opponent at PLACE.
    ace-duel-lost:
      words: >-
        Their ace had the better of it.
        OR Their ace will be boasting about PLACE.
    ambush-orders:
      words: >-
        It was meant to be a quiet walk back through PLACE.
        OR They were waiting at PLACE, and you are on your own.
    ambush-won:
      words: >-
        The trap closed on the trappers.
        OR The ambush at PLACE caught more than it could hold.
    ambush-lost:
      words: >-
        The trap was well laid.
        OR They chose their spot well at PLACE.
    civilian-help-orders:
      words: >-
        Raiders are loose at PLACE, and you are all that the locals have.
        OR The people of PLACE have asked for help, and you are nearest.
    civilian-help-won:
      words: >-
        The raiders were seen off.
        OR The raiders will think twice about PLACE.
    civilian-help-lost:
      words: >-
        The raiders had their way.
        OR We could not keep the raiders out of PLACE.
    allied-traitors-orders:
      words: >-
        Your escort at PLACE has had a better offer.
        OR The friendly machines at PLACE have just locked on to you.
    allied-traitors-won:
      words: >-
        The traitors are dealt with.
        OR Changing sides at PLACE did them no good.
    allied-traitors-lost:
      words: >-
        The traitors had the better of it.
        OR The turncoats at PLACE earned their price.
    prison-break-orders:
      words: >-
        The fence is down at PLACE, and the prisoners need time to run.
        OR Keep the guards at PLACE looking at you.
    prison-break-won:
      words: >-
        The break-out succeeded.
        OR The guards at PLACE will come up short at roll call.
    prison-break-lost:
      words: >-
        The break-out failed.
        OR The guards at PLACE were too quick.
    cache-1-orders:
      words: >-
        Something very old is starting up at PLACE, and the enemy has heard.
        OR There is a Star League cache at PLACE, if you can keep it.
    cache-1-won:
      words: >-
        The cache was won.
        OR The rumour about PLACE was true, and we got there first.
    cache-1-lost:
      words: >-
        The cache was lost.
        OR The find at PLACE slipped through our fingers.
    cache-2-orders:
      words: >-
        The enemy reached the cache at PLACE first, and is already in the cockpit.
        OR A Star League machine is walking at PLACE, with the wrong pilot.
    cache-2-won:
      words: >-
        The cache was won.
        OR Their pilot had little time to enjoy the find at PLACE.
    cache-2-lost:
      words: >-
        The cache was lost.
        OR The find at PLACE stays with the enemy.
    ally-rescue-orders:
      words: >-
        The regulars are pinned at PLACE, and shouting for help.
        OR Our allies cannot last much longer at PLACE.
    ally-rescue-won:
      words: >-
        We reached the allies in time.
        OR The regulars owe us for PLACE.
    ally-rescue-lost:
      words: >-
        The rescue failed.
        OR We could not relieve the allies at PLACE.
    civilian-riot-orders:
      words: >-
        The mob is out at PLACE, with rebel ’Mechs behind it.
        OR Restore order at PLACE, and mind where you tread.
    civilian-riot-won:
      words: >-
        The streets are quiet.
        OR Order is restored at PLACE, after a fashion.
    civilian-riot-lost:
      words: >-
        The mob has the streets.
        OR PLACE is still in uproar.
    convoy-rescue-orders:
      words: >-
        A month’s supplies are caught on the road at PLACE.
        OR The convoy at PLACE cannot run and cannot fight, so hurry.
    convoy-rescue-won:
      words: >-
        The convoy rolls on.
        OR The road through PLACE is open again.
    convoy-rescue-lost:
      words: >-
        We could not bring the convoy through.
        OR The convoy got no further than PLACE.
    convoy-attack-orders:
      words: >-
        Their convoy passes PLACE today, and none of it may arrive.
        OR Stop the trucks at PLACE, and never mind the escort.
    convoy-attack-won:
      words: >-
        Their convoy will not arrive.
        OR Their supplies got as far as PLACE.
    convoy-attack-lost:
      words: >-
        Their convoy got through.
        OR We could not stop the convoy at PLACE.
    pirate-free-for-all-orders:
      words: >-
        Pirates have joined the party at PLACE, and are shooting at everyone.
        OR There are three sides at PLACE, and two of them are not yours.
    pirate-free-for-all-won:
      words: >-
        We outlasted them all.
        OR Three sides went into PLACE, and ours came out on top.
    pirate-free-for-all-lost:
      words: >-
        Two enemies were one too many.
        OR There were too many sides at PLACE.

story.dossier:
  title: What a dossier adds to the employer’s words
  source: kitgen
  status: house
  note: The enemy’s reported skill until the contract ends, and then the company’s record.
  rows:
    green:
      words: >-
        The opposition is said to be raw.
        OR Reports make the enemy green, and reports are sometimes right.
        OR You are promised beginners.
    regular:
      words: >-
        The opposition is said to know its trade.
        OR Reports speak of ordinary line troops.
        OR Expect regulars, no better and no worse.
    veteran:
      words: >-
        The opposition is said to have done this before.
        OR Reports speak of veterans.
        OR You are warned to expect old hands.
    elite:
      words: >-
        The opposition is said to be the best that they have.
        OR Reports speak of elite troops, so read the terms twice.
    record:
      words: The company won COUNT of its TOTAL battles. OR Of TOTAL battles, the company won COUNT.
    unbeaten:
      words: The company never lost a battle. OR No battle was lost.
    winless:
      words: The company did not win a battle. OR No battle was won.
