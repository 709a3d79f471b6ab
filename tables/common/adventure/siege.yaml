# Stories of one kind, each written as a whole. docs/adventures.md says what the parts are for.
holdout:
  parts:
    thread: Hold <kit.haven>
    place: <kit.haven>
    ward-role: leader of the defenders
    opponent-role: <kit.villain>
    pitch: <@opponent>, a/an <kit.villain>, has given everybody at <kit.haven> three days to clear out, and has the <kit.guards> to enforce it. <@patron> will not go, and asks you to lead the defence until help comes.
    drive: Wants <kit.haven> emptied, but its people will not go, so will cut them off and then take it by force.
    clock: <@opponent>'s Assault
    omen: <@opponent>'s <kit.guards> close the last way in, and turn back the food.
    preparation: <@opponent> is joined by reinforcements, who make sure of being seen.
    attempt: <@opponent> sends a last offer, good until dawn, and some of the defenders want to take it.
    outcome: <@opponent>'s people break in, and <kit.haven> is cleared by noon.
    hook: <@patron> counts the defenders | There are nineteen, and <@ward> is the only one who has ever been in a fight. The place has three ways in, and they can hold only two.
    lead: Supplies for <kit.haven> | All that the defenders lack is stacked in <@opponent>'s forward camp, lightly guarded. <@ward> wants to go tonight, before they think of that.
    trouble: <@opponent> tests the defences | A dozen <kit.guards> rush the front, loudly. It is a little too loud, and nobody is watching the back.
    turn: Watching the road with <@ward> | No help is coming. <@ward> shows you the answer, which came two days ago and was hidden. It also says why <@opponent> wants the place. The <kit.prize> lies buried under it.
    approach: Digging under <kit.haven> | The <kit.prize> is there, behind <kit.lock>. It might buy everybody's safety, or make <@opponent> unstoppable, and the defenders are split on which.
    climax: <@opponent> comes in person | The barricade is giving way, and <@opponent> walks up to it to watch. For a moment <@opponent> is well ahead of the <kit.guards>, who have not been paid this week.
    won: The barricade is left standing at <kit.haven>, and every year there is a supper on it, with a chair for you.
    lost: The people of <kit.haven> scatter. You meet one now and then, and neither of you brings it up.
    lesson: Does Not Give Ground
sanctuary:
  parts:
    thread: Keep <@ward> from being handed over
    place: <kit.haven>
    ward-role: a fugitive from <@opponent>
    opponent-role: <kit.villain>
    pitch: <@ward> has taken refuge at <kit.haven>, and <@opponent>, a/an <kit.villain>, has surrounded it. <@patron> has given a promise of shelter until a judge can come, and needs you to make that promise good.
    drive: Wants a fugitive handed over, but dares not be seen to use force, so will make the neighbours do it.
    clock: <@opponent>'s Ultimatum
    omen: <@opponent> lets it be known that nobody inside will work again, unless <@ward> is put out.
    preparation: <@opponent> buys the debts of three people inside, and sends each a note.
    attempt: <@opponent> has the judge delayed on the way, and moves the <kit.guards> up to the doors.
    outcome: Somebody inside unbars a door, and <@opponent> takes <@ward> without a blow.
    hook: <@patron> bars the doors | <@ward> sits in a corner and will not say what it is about. A dozen others were here when the doors shut, and one of them is already asking to leave.
    lead: A parley with <@opponent> | <@opponent> is reasonable, and brings food for everybody. According to <@opponent>, <@ward> stole the <kit.prize>, and a search of one bag would prove it.
    trouble: Somebody has loosened a shutter | It was done from the inside, within the hour, and two <kit.guards> are in the storeroom. Everybody has an account of where they were.
    turn: <@ward>'s side of the story | <@ward> shows you the <kit.prize>, and the names of all those whom <@opponent> ruined to get it. Four of them are in this room, and do not know.
    approach: A way out to the judge | One person might get through <@opponent>'s line and bring the judge by a back way. Whoever stays must keep a frightened room from voting.
    climax: The doors of <kit.haven> open | <@opponent> has lost patience, and the crowd outside is watching to see what is allowed. <@ward> offers to walk out, to spare the rest.
    won: The judge comes, hears everybody, and leaves with <@opponent>. It is said afterwards that nobody is ever turned away from <kit.haven>.
    lost: <@patron> takes down the sign of welcome at <kit.haven>, and does not put up another.
    lesson: My Word Is a Locked Door
