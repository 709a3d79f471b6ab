# Stories of one kind, each written as a whole. docs/adventures.md says what the parts are for.
contest:
  parts:
    thread: Win the contest for <@patron>
    place: <kit.haven>
    ward-role: <@opponent>'s champion
    opponent-role: <kit.villain>
    pitch: <@patron> has staked everything on a public contest of skill against <@opponent>, a/an <kit.villain>, and has just lost a champion to a suspicious accident. The prize is the <kit.prize>. <@patron> asks you to stand in, against the unbeaten <@ward>.
    drive: Wants to win the wager, but will not trust to skill, so will buy the judges.
    clock: <@opponent>'s Fix
    omen: One of the three judges is seen leaving <kit.lair>, with a parcel from <@opponent>.
    preparation: <@opponent> has the rules amended, in a way that happens to suit <@ward>.
    attempt: A second judge moves into a better house, and <@opponent> starts taking bets at any odds.
    outcome: <@opponent> owns all three judges, and the result is written down before the last round.
    hook: <@patron> enters your name | There are three rounds, and as the newcomer you may choose what the first will test. <@ward> comes over to shake hands, and seems to mean it.
    lead: The first round, at <kit.haven> | The crowd is all for <@ward>. Just as you are called, you find that somebody has been at your equipment.
    trouble: The second round, on <@opponent>'s ground | It is a race through <kit.lair>, and <@ward> has practised there. Halfway round, out of sight of the judges, two <kit.guards> are waiting.
    turn: The night before the last round | <@ward> comes to you at night, having just found out that every victory was bought. <@ward> wants one honest match, and <@opponent> will ruin whoever gives it.
    approach: The honest judge | One judge might still be reached, and is being kept from all visitors, behind <kit.lock>.
    climax: The last round | It is level, and <@ward> is better than you feared. Then you see one of <@opponent>'s people readying a trick, and it is aimed at <@ward>, for disobeying.
    won: <@patron> holds up the <kit.prize>, and <@opponent> has to applaud. <@ward> asks you for a rematch every year.
    lost: <@opponent> collects on the wager to the last spoon, and <@patron> goes to work for wages.
    lesson: Would Rather Lose Than Cheat
election:
  parts:
    thread: Keep <@opponent> from taking over <kit.haven>
    place: <kit.haven>
    ward-role: an elder whose word sways the vote
    opponent-role: <kit.villain>
    pitch: The people of <kit.haven> are about to choose a leader. <@opponent>, a/an <kit.villain>, is buying the vote, and only <@patron> is standing in the way. <@patron> is honest and a dreadful speaker, and asks for your help.
    drive: Wants to run <kit.haven>, but is not liked, so will buy half the votes and frighten the rest.
    clock: <@opponent>'s Majority
    omen: <@opponent> gives a free feast at <kit.haven>, and has somebody note who stays away.
    preparation: Two of <@patron>'s loudest supporters change sides on the same morning, and cannot meet your eye.
    attempt: <@opponent>'s <kit.guards> volunteer to look after the counting.
    outcome: So many are pledged to <@opponent> that the vote is called off as needless.
    hook: <@patron> rehearses a speech | It is very bad. A third of the votes will go wherever old <@ward> says, and <@ward> has not spoken to <@patron> since a quarrel that neither will explain.
    lead: Calling on <@ward> | <@ward> has no use for promises. There is one thing at <kit.haven> that has needed putting right for years, and <@ward> will be watching to see who does it.
    trouble: The debate at <kit.haven> | <@opponent> has packed the front with <kit.guards>, and <@patron> dries up in the first minute. Somebody shouts that you should speak instead.
    turn: <@opponent>'s last card | <@opponent> is about to reveal, truly, that <@patron> once sold the <kit.prize>, which belonged to everybody. The money went to save <@ward>, who has never been told.
    approach: <@opponent>'s list of bought votes | It is kept at <kit.lair>, behind <kit.lock>. To publish it would finish <@opponent>, and shame forty people who were only hungry.
    climax: The day of the vote | <@opponent> makes the accusation, and <@patron> will not answer it. <@ward> is getting up to leave, and you have the floor for as long as you can hold it.
    won: <@patron> wins by six votes, and governs as dully and as fairly as everybody feared.
    lost: <@opponent> takes the chair at <kit.haven>, and it is the last vote held there for a long time.
    lesson: Cannot Stay Out of an Argument
