# The sentences of briefings and reports. Each version is one sentence, and OR divides them.
# A version must be true of every battle that its row is for, so it claims nothing beyond that.

story.account:
  title: A battle’s account
  source: kitgen
  status: house
  note: >-
    Any version may use PLACE, WORLD, DAY, LANCE, COMMANDER, SETTING, FROM (where an attacking enemy
    came from), TOUR (“contract”) and TURNS. A row’s other facts are those that its versions use.
  rows:
    # The opening words.
    won-easily:  # with kills, and with no wounds or heavy damage
      words: >-
        It was never in doubt.
        OR They should all be like this one.
        OR This was cheaply bought.
        OR We made short work of it.
        OR A clean day’s work.
        OR PLACE cost us next to nothing.
        OR We had the better of PLACE throughout.
        OR PLACE went by the book.
        OR I have no complaints about PLACE.
    won:
      words: >-
        The day was ours.
        OR We did what we came to do.
        OR The plan held.
        OR Enter this one as a win.
        OR The job is done.
        OR We earned our keep at PLACE.
        OR PLACE goes down to our credit.
        OR We carried the day at PLACE.
        OR I can report a success at PLACE.
        OR PLACE went our way.
    won-modestly:  # a narrow victory, with nothing crippled
      words: >-
        We did enough, and no more.
        OR It was not pretty, but it counts.
        OR A small win is still a win.
        OR Nobody will write songs about this one.
        OR We met the letter of our orders.
        OR PLACE was a modest success.
        OR We took what PLACE would give us.
        OR We won on points at PLACE.
        OR PLACE was workmanlike, at best.
    won-narrowly:  # a narrow victory, with a unit crippled or worse
      words: >-
        It was a near thing.
        OR We won, but only just.
        OR That was closer than I like.
        OR It could have gone either way.
        OR We scraped through at PLACE.
        OR There was little in it at PLACE.
        OR PLACE was too close for comfort.
        OR We won PLACE the hard way.
    won-dearly:  # with one of the company’s units out of action, or a death
      words: >-
        We won, and we paid for it.
        OR I cannot afford many victories like this.
        OR It is a win, for what that is worth.
        OR PLACE was dearly bought.
        OR The win at PLACE came with a bill.
        OR Nobody is celebrating PLACE.
    lost-cheaply:  # with no wounds or heavy damage
      words: >-
        We lost, and lived to learn from it.
        OR We failed, but we are still a fighting force.
        OR Our pride took the worst of it.
        OR PLACE was a setback, and no worse.
        OR We fell short at PLACE.
        OR PLACE got away from us.
    lost:
      words: >-
        The day went against us.
        OR The plan did not hold.
        OR I have a defeat to report.
        OR There is no dressing this one up.
        OR We were beaten at PLACE.
        OR PLACE was a bad day’s work.
        OR We came off worst at PLACE.
        OR I would like PLACE back.
    lost-badly:  # a rout with a unit out of action, or more than half of them out
      words: >-
        It was a disaster.
        OR This is a hard report to write.
        OR We were taken apart.
        OR PLACE will be a long time mending.
        OR Everything went wrong at PLACE.
        OR We were broken at PLACE.

    # Battles that were never fought.
    refused:
      words: We did not deploy. OR We declined the order. OR We stayed away from PLACE.
    unfit:
      words: We had no unit fit to fight. OR We had nothing fit to send to PLACE.
    forfeit:
      words: >-
        The enemy took PLACE without a shot.
        OR The enemy had PLACE for the asking.
        OR Nobody contested the ground on DAY.
    forfeit-breach:
      words: >-
        The employer has entered a defeat and a breach of contract.
        OR It stands in the employer’s books as both a defeat and a breach.
        OR That is a defeat and a breach against us, dated DAY.
    unfought:
      words: >-
        This one was won without a shot.
        OR We never had to fire at PLACE.
        OR PLACE was settled before we got there.

    # Who met whom.
    contact:
      words: >-
        LANCE met FOE SETTING.
        OR On DAY, LANCE made contact with FOE SETTING.
        OR COMMANDER led LANCE against FOE on DAY, SETTING.
        OR The work fell to LANCE, which faced FOE SETTING.
        OR FOE came at LANCE from FROM, SETTING.
        OR LANCE, under COMMANDER, engaged FOE SETTING.
        OR COMMANDER had LANCE SETTING, with FOE to deal with.
        OR We counted FOE against LANCE when the shooting started, SETTING.
        OR On DAY the alarm came from FROM, and LANCE stood to against FOE.
        OR It was LANCE against FOE, SETTING.
        OR LANCE fought FOE for TURNS SETTING.
        OR LANCE drew the duty on DAY, and with it FOE.
    contact-picked:  # a force that is not a lance
      words: >-
        We met FOE SETTING.
        OR On DAY we made contact with FOE.
        OR COMMANDER led us against FOE SETTING.
        OR Our people faced FOE on DAY, SETTING.
    alone:
      words: >-
        PILOT was alone in the MACHINE against FOE, SETTING.
        OR On DAY it was PILOT and one MACHINE against FOE.
        OR PILOT faced FOE SETTING, with no help in reach.
        OR All we had there on DAY was PILOT’s MACHINE, against FOE.
    support:
      words: >-
        LANCE came up in support.
        OR We called for help, and LANCE answered.
        OR LANCE marched to the sound of the guns.
        OR We had LANCE to thank for reinforcements at PLACE.

    # What it cost the enemy.
    toll:
      words: >-
        The enemy lost COUNT of the TOTAL.
        OR Of their TOTAL, COUNT did not leave.
        OR By the end, COUNT of the TOTAL were out of action.
        OR The count is COUNT of theirs down, out of TOTAL.
        OR They brought TOTAL, and left COUNT lying there.
        OR COUNT of them went down.
        OR We confirm COUNT of their TOTAL knocked out.
        OR It cost the other side COUNT units.
        OR They are COUNT units the poorer for PLACE.
        OR PLACE cost them COUNT out of TOTAL.
    toll-all:
      words: >-
        Not one of the TOTAL got away.
        OR Their whole starting force, TOTAL units, was put out of action.
        OR They brought TOTAL to PLACE, and lost every one.
    toll-one:
      words: >-
        Their MACHINE went down.
        OR The enemy’s MACHINE was put out of action.
        OR They are short one MACHINE.
        OR It cost them one MACHINE.
        OR One MACHINE of theirs never left PLACE.
    toll-none:
      words: >-
        None of the enemy was put out of action.
        OR We have no kills to claim.
        OR Every one of theirs was still moving at the end.
        OR The enemy lost nothing outright.
        OR There are no enemy wrecks at PLACE.
    toll-besides:  # reinforcements, turrets and the like, which the report’s heading leaves out
      words: >-
        They also lost COUNT from outside their starting force.
        OR To that, add COUNT from outside their main body.
        OR Beyond their main body, PLACE cost them COUNT.
    toll-outside:
      words: >-
        Their main body survived, though they lost COUNT from outside it.
        OR All that they lost at PLACE was COUNT from outside their main body.

    # Who did most.
    star:
      words: >-
        PILOT led the scoring with KILLS.
        OR The best shooting was PILOT’s, with KILLS in the MACHINE.
        OR PILOT is commended for KILLS.
        OR PILOT’s MACHINE did the most, with KILLS.
        OR The gun cameras confirm KILLS for PILOT.
        OR PILOT has KILLS to paint on the MACHINE.
        OR Nobody in the company matched PILOT’s KILLS.
        OR KILLS go to PILOT.
    kill:  # the company’s only one
      words: >-
        PILOT is credited with one kill.
        OR The company’s one kill goes to PILOT.
        OR PILOT scored for us, in the MACHINE.
        OR Mark up a kill to PILOT’s MACHINE.
        OR The kill on our own books is PILOT’s.
    ace:
      words: >-
        PILOT added KILLS, and now has TOTAL on this TOUR.
        OR With KILLS here, PILOT’s tally for the TOUR stands at TOTAL.
        OR PILOT was top scorer with KILLS, which makes TOTAL since the TOUR began.
    stars:
      words: >-
        PILOTS had KILLS each.
        OR PILOTS share the honours, with KILLS apiece.
        OR Credit PILOTS with KILLS each.
        OR There was nothing to choose between PILOTS, at KILLS each.
        OR The cameras confirm KILLS each for PILOTS.
        OR PILOTS each put in for KILLS, and I have signed for it.

    # What it cost the company.
    down:
      words: >-
        We had MACHINES knocked out.
        OR The enemy put MACHINES out of action.
        OR On our side, MACHINES went down.
        OR I have to report MACHINES out of action.
        OR The fight ended early for MACHINES.
    crippled:
      words: >-
        MACHINES limped home crippled.
        OR We brought MACHINES back crippled.
        OR The techs have written up MACHINES as crippled.
        OR MACHINES came out of it crippled.
        OR It will take real money to mend MACHINES, now crippled.
        OR The crippled list has MACHINES on it.
    heavy:  # and nothing worse
      words: >-
        MACHINES came home with heavy damage.
        OR The worst of ours is the heavy damage to MACHINES.
        OR We have heavy damage on MACHINES, and nothing worse.
        OR MACHINES will need more than fresh armour.
        OR The repair bay’s main business will be MACHINES.
        OR All our units are back, MACHINES with heavy damage.
    light:  # and nothing worse
      words: >-
        Our damage is all in the armour.
        OR None of the company’s units has worse than light damage.
        OR The techs have some plate to hang, and that is all.
        OR We got off with light damage.
        OR Fresh armour will put right all that we brought home.
        OR We are dented, and no more.
        OR The company came away from PLACE with only light damage.
    untouched:
      words: >-
        The company’s units are unmarked.
        OR We have no damage to report.
        OR The techs looked for something to mend, and found nothing.
        OR Nothing of the company’s was so much as scratched at PLACE.
    attached-down:
      words: >-
        Of the attached units, MACHINES went down, and we shall hear more of that.
        OR We were lent MACHINES, and have only wreckage to show for the loan.
        OR I have still to explain the loss of MACHINES, attached to us for the day.
    dead:
      words: >-
        PILOTS did not survive.
        OR I regret to report the death of PILOTS.
        OR We lost PILOTS, and no fee covers that.
        OR PILOTS died at PLACE.
    wounded:
      words: >-
        PILOT has HITS to heal.
        OR PILOT was hurt, and is down for HITS.
        OR The casualty list is headed by PILOT, with HITS.
        OR PILOT finished the day with HITS.
        OR I am told that PILOT, with HITS, is alive and complaining.
    civilians:
      words: >-
        Of the TOTAL civilian units, COUNT came through.
        OR We saved COUNT of the TOTAL civilian units.
        OR COUNT of the TOTAL civilian units at PLACE survived.
    civilians-all:
      words: >-
        All the civilian units came through.
        OR We did not lose one of the civilians.
        OR Every civilian unit at PLACE survived.
    civilians-none:
      words: >-
        None of the civilian units came through.
        OR We saved none of the civilians.
        OR Not one civilian unit survived PLACE.

    # The field.
    salvage:
      words: >-
        The techs have hauled in MACHINES.
        OR We claimed MACHINES as salvage.
        OR Our share of the wrecks is MACHINES.
        OR The recovery crews came back with MACHINES.
        OR I have put our mark on MACHINES.
        OR We towed home MACHINES.
        OR The salvage list shows MACHINES.
    held:
      words: >-
        We hold the field.
        OR The ground is ours.
        OR We were the last to leave.
        OR Our pickets are out at PLACE tonight.
        OR PLACE is in our hands.
    held-in-defeat:
      words: >-
        Even so, we hold the field.
        OR We kept the ground, for all the good that it does us.
        OR We still hold PLACE, at least.
    left-in-victory:
      words: >-
        We did not stay to hold the field.
        OR The enemy keeps the ground, and is welcome to it.
        OR There was no time to stop for salvage.
        OR We left PLACE itself to the enemy.
    not-held:
      words: >-
        The enemy holds the field.
        OR We gave up the ground.
        OR The field is theirs, with whatever lies on it.
        OR PLACE is in their hands.
    abandoned:
      words: >-
        The enemy holds the field, and what we left on it.
        OR What fell there is the enemy’s salvage now.
        OR We could not bring our wreckage away.
        OR Their techs will be picking over our property at PLACE.

    # Where it leaves the contract.
    first-won:
      words: >-
        It is a good way to open a TOUR.
        OR They know now that we are on WORLD.
        OR So ends our first action of the TOUR.
    first-lost:
      words: It is a poor way to open a TOUR. OR The TOUR can only improve from here.
    run-won:
      words: >-
        That makes COUNT wins in a row.
        OR We have now won COUNT running, and I distrust it.
        OR It is COUNT straight victories on WORLD.
    run-lost:
      words: >-
        That makes COUNT defeats in a row.
        OR We have now lost COUNT running, and something must change.
    turn-won:
      words: >-
        After COUNT defeats, we needed it.
        OR It ends a run of COUNT defeats, and the mess is noisy again.
    turn-lost:
      words: >-
        So ends a run of COUNT victories.
        OR After COUNT wins, we had perhaps grown careless.

    again:  # around a sentence that has been used in all its versions
      words: On DAY, SENTENCE OR At PLACE, SENTENCE OR At PLACE on DAY, SENTENCE

story.employer:
  title: How the employer takes it
  source: kitgen
  status: house
  rows:
    any-won:
      words: >-
        The employer has no complaints.
        OR Our liaison was almost civil.
        OR I have sent the employer a copy, with the invoice.
        OR This should read well when the TOUR is reviewed.
        OR The employer’s thanks arrived without a bonus attached.
        OR I trust that the employer will remember PLACE on pay day.
        OR The employer’s bulletin on PLACE forgets to mention us.
    any-lost:
      words: >-
        The employer is not content.
        OR Our liaison has stopped returning calls.
        OR I expect to have the TOUR read aloud to me.
        OR The employer wants PLACE explained in person.
    is-house-won:
      words: >-
        The high command has sent its compliments.
        OR Some colonel of the regulars will get a medal for it.
        OR The House staff have moved a pin on their map.
    is-house-lost:
      words: >-
        The high command wants answers.
        OR The regulars are already saying that they would have done better.
    minor-faction-won:
      words: The council is relieved. OR In a realm this small, it is front-page news.
    minor-faction-lost:
      words: The council is counting the cost. OR Those who voted against our fee are enjoying it.
    corporation-won:
      words: The board is pleased. OR It will look well in the quarter’s figures.
    corporation-lost:
      words: The board has called a meeting. OR Their accountants are reading our terms again.
    mercenary-won:
      words: Our paymasters know good work. OR Our paymasters will bill it as their own.
    mercenary-lost:
      words: Our paymasters have heard every excuse. OR It is worse to fail in front of the trade.
    planetary-government-won:
      words: The governor is taking the credit. OR There is talk of a reception at the residence.
    planetary-government-lost:
      words: The governor is not at home. OR The governor’s rivals are asking what we cost.
    regional-government-won:
      words: The province is celebrating. OR The local paper spelt our name correctly.
    regional-government-lost:
      words: The province is losing heart. OR The council sat late, and did not invite us.
    private-citizen-won:
      words: The client is delighted. OR The client has sent round a case of something old.
    private-citizen-lost:
      words: The client takes it personally. OR We have had a letter from the client’s lawyer.

story.briefing:
  title: A battle’s briefing
  source: kitgen
  status: house
  rows:
    orders:  # for a scenario with no words of its own
      words: >-
        The enemy is at PLACE, and must be dealt with.
        OR There is work for you at PLACE.
        OR Contact is expected at PLACE on DAY.
    first:
      words: >-
        It is the first action of the TOUR, and first impressions last.
        OR Nobody has seen us fight on this TOUR yet, so make it count.
    run-won:
      words: >-
        We have won the last COUNT, so expect them to try harder.
        OR COUNT wins in a row will not stop a single shell today.
        OR The company has won COUNT running, and I should like another.
    run-lost:
      words: >-
        We have lost the last COUNT, and cannot go on so.
        OR After COUNT defeats running, the company needs this one.
    lance-new:
      words: >-
        LANCE has not fought yet on this TOUR.
        OR This is LANCE’s first action of the TOUR.
    lance-won:
      words: >-
        LANCE won its last fight, at LAST.
        OR Do as you did at LAST.
        OR LAST went well, but that was another day.
        OR They will have heard about LAST by now.
        OR COMMANDER will want LAST repeated.
    lance-lost:
      words: >-
        LANCE has LAST to make up for.
        OR Nobody wants another LAST.
        OR Remember what went wrong at LAST.
    ace:
      words: >-
        PILOT goes in with KILLS on this TOUR.
        OR With KILLS so far, PILOT can expect their attention.
        OR PILOT has KILLS already, and the rest of you may try to catch up.

story.setting:
  title: The ground and the sky, in words
  source: kitgen
  status: house
  note: Daylight and a clear sky go without saying.
  rows:
    hills: {words: in the hills OR in hill country}
    badlands: {words: in the badlands OR on broken ground}
    wetlands: {words: in the wetlands OR on sodden ground}
    light-urban: {words: on the edge of town OR among the houses}
    heavy-urban: {words: in the city OR in the city streets}
    flatlands: {words: on the flats OR in open country OR out on the plain}
    wooded: {words: in the woods OR among the trees OR in wooded country}
    coastal: {words: on the coast OR along the shore}
    mountains: {words: in the mountains OR high in the mountains}
    dusk: {words: by half-light OR in poor light}
    full-moon: {words: under a full moon}
    moonless-night: {words: on a moonless night}
    pitch-black: {words: in pitch darkness}
    light-rain: {words: under a drizzle OR under a thin rain}
    moderate-rain: {words: under a steady rain}
    heavy-rain: {words: under pouring rain}
    light-snow: {words: through flurries of snow}
    moderate-snow: {words: through falling snow}
    heavy-snow: {words: through thick snow}
    light-gale: {words: in a rising wind}
    moderate-gale: {words: in a gale}
    strong-gale: {words: in a full gale}
    storm: {words: at the height of a storm}
    torrential-downpour: {words: under a downpour}
    sleet: {words: through driving sleet}
    ice-storm: {words: during an ice storm}
    tornado: {words: in the path of a tornado}
    tornado-f4: {words: in the path of a tornado}
    light-fog: {words: through a thin fog}
    heavy-fog: {words: through thick fog}

story.scenario:
  title: What a battle is for
  source: kitgen
  status: house
  note: >-
    A campaign system gives the rows. Each is named for a scenario, then perhaps for the side (att
    or def), and ends in orders, won or lost.
  rows:
    example-orders: {words: Hold PLACE until you are relieved.}
