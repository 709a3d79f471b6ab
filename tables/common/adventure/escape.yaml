# Stories of one kind, each written as a whole. docs/adventures.md says what the parts are for.
lockup:
  parts:
    thread: Get <@patron>'s people out of <kit.lair>
    place: <kit.lair>
    ward-role: spokesperson for those held by <@opponent>
    opponent-role: <kit.villain>
    pitch: <@opponent>, a/an <kit.villain>, keeps a dozen of <@patron>'s people at <kit.lair>, working off debts that only grow. It can only be opened from within. <@patron> asks you to get yourself taken on, and lead them out.
    drive: Wants workers who cannot leave, but questions are being asked, so will move them all somewhere remote.
    clock: <@opponent>'s Transfer
    omen: <@opponent> has everybody at <kit.lair> counted twice a day, and gives no reason.
    preparation: <@opponent> begins packing up the works, and the first crates leave.
    attempt: <@opponent>'s transport arrives, with seats for all and no windows.
    outcome: <@opponent> moves every worker out by night, to a place that is on no map.
    hook: <@patron> arranges your debt | The paper is ready, in a false name, and the collectors will come to <kit.haven> within the hour. You can hide one small thing on you. Inside, you are to ask for <@ward>.
    lead: First day inside <kit.lair> | The only way out is past <kit.lock>. <@ward> has watched the <kit.guards> for a year and knows their every habit, and thinks that you are <@opponent>'s spy.
    trouble: A search of the sleeping quarters | The <kit.guards> go straight to the right bed. They find half of what you need, and say that nobody eats until its owner steps forward.
    turn: A word with <@ward>, after lights out | <@ward> is the informer, and has been giving <@opponent> small plans, to be trusted with a key for the great one. It was nearly time, and your coming has made <@opponent> wary.
    approach: The night of the breakout | The key turns. But three of the dozen are too frightened to come, and any who stay will be made to answer for the rest.
    climax: <@opponent> at the last gate | The open air is ten steps away. <@opponent> stands there with the book of debts, and offers to strike out the name of whoever turns back first.
    won: They come out in a line, holding one another's coats. The book of debts is torn up at <kit.haven>, a page each.
    lost: Some get out, and some do not. <@patron> keeps a list of the second sort, and goes on trying.
    lesson: No Lock Looks Final to Me
dragnet:
  parts:
    thread: Slip <@opponent>'s cordon
    place: <kit.haven>
    ward-role: a smuggler of people
    opponent-role: <kit.villain>
    pitch: <@opponent>, a/an <kit.villain>, has blamed you and <@patron> for the theft of the <kit.prize>, and is closing every way out. <@patron> knows of a smuggler, <@ward>, who can get two people away through <wilds.name>.
    drive: Wants the loss of the <kit.prize> pinned on somebody, but the story is thin, so will catch the accused before they can answer.
    clock: <@opponent>'s Cordon
    omen: <@opponent> has your likeness put up everywhere. It is a good one.
    preparation: <@opponent>'s <kit.guards> begin going from door to door, and the reward is doubled.
    attempt: <@opponent> has everybody who ever helped you brought in for questions.
    outcome: <@opponent> has you condemned in your absence, and the last way out is shut.
    hook: <@patron> brings the warning | <@patron> is out of breath, and only minutes ahead of the <kit.guards>. There is time to take what you can carry, and to leave one message.
    lead: Finding <@ward> at <kit.haven> | <@ward> has seen the reward, and mentions the figure. The fare is more than you have, or else one small errand on the way.
    trouble: The checkpoint | <@ward>'s papers got the people ahead of you through. Then the officer is relieved, by one who knows your face.
    turn: A night's talk with <@ward> | <@ward> carried the <kit.prize>, last week, from <kit.lair> to a hiding place in <wilds.name>, and was paid by <@opponent>. It was never stolen, and your way out goes right past it.
    approach: The hiding place in <wilds.name> | It lies behind <kit.lock>, with two bored <kit.guards>. Freedom is an hour farther on, and <@ward> will not wait long.
    climax: <@opponent> catches up | <@opponent> arrives with an honest officer, who believes the charge. The way out is open behind you, and the proof is almost in reach.
    won: The likenesses come down, all but one, which you keep. <@opponent>'s goes up in their place.
    lost: You are not caught, and you are not cleared. There is one more place where you cannot use your name.
    lesson: Always Half Packed
