# Stories of one kind, each written as a whole. docs/adventures.md says what the parts are for.
beast:
  parts:
    thread: Track down the <kit.beast>
    place: <kit.lair>
    opponent-role: <kit.villain>
    pitch: A/an <kit.beast> has been raiding <kit.haven>, and <@patron> offers <kit.pay> to have it stopped. <@opponent>, a/an <kit.villain>, has offered protection instead, at a price that would leave the people there owning nothing.
    drive: Wants to own <kit.haven>, but nobody will sell, so will offer protection until they are frightened enough to take it.
    clock: <@opponent>'s Protection
    omen: The <kit.beast> strikes again, at the home of somebody who spoke against <@opponent>.
    preparation: Two families sign <@opponent>'s terms, and are left in peace that very night.
    attempt: <@opponent> calls a meeting at <kit.haven>, with the papers ready for everybody to sign.
    outcome: The last holdout signs, and <kit.haven> belongs to <@opponent>. The raids stop at once.
    hook: <@patron> shows you the damage | The marks are fresh. The <kit.beast> went past two easier doors to reach this one, and the door has been smeared with something sweet.
    lead: The trail through <wilds.name> | The tracks are easy to follow, and so are the boot prints that run beside them. A trapper who has been watching you wants to know whose side you are on.
    trouble: First sight of the <kit.beast> | It finds you first, on bad ground. It is bigger than you were told, and something glints at its neck.
    turn: Where the <kit.beast> slept | You find a broken link from a collar, stamped with <@opponent>'s mark. The creature is kept at <kit.lair>, and let out wherever the bait has been laid.
    approach: The pens at <kit.lair> | Behind <kit.lock> are the bait, the chain and a list of addresses. The keeper hates the work, and the <kit.guards> are due back at any moment.
    climax: The <kit.beast> is loosed | <@opponent> has had the bait put on you. The creature stands between you, with its chain off, and it knows very well who held that chain.
    won: The nights are quiet again at <kit.haven>. The collar hangs over a door there, and nobody will deal with <@opponent>.
    lost: People at <kit.haven> pay <@opponent> every month, and have stopped talking about the <kit.beast>.
    lesson: Asks Who Holds the Leash
fugitive:
  parts:
    thread: Find <@ward> first
    place: <kit.lair>
    ward-role: <@opponent>'s runaway bookkeeper
    opponent-role: <kit.villain>
    pitch: <@ward> kept the books for <@opponent>, a/an <kit.villain>, and has fled with the <kit.prize>. <@patron> stood surety for <@ward>, will be ruined unless the runaway is found, and offers <kit.pay>. <@opponent>'s <kit.guards> are already looking.
    drive: Wants a runaway bookkeeper silenced, but has lost the trail, so will pay for every sighting.
    clock: <@opponent>'s Manhunt
    omen: <@opponent> posts a reward for <@ward>, large enough to tempt a friend.
    preparation: <@opponent>'s <kit.guards> turn <kit.haven> upside down, and leave with a name.
    attempt: <@opponent>'s searchers close every way out of <wilds.name>, and begin to work inward.
    outcome: <@opponent>'s people find <@ward>, who is not seen in public again.
    hook: <@patron> lets you into <@ward>'s room | It has been searched once already, badly. Warm clothes are gone, the money is not, and somebody is still coming in to water the plant.
    lead: <@ward>'s one friend | The friend works at <kit.haven>, and lies to you at once, and not well. A parcel of food is packed and ready behind the counter.
    trouble: A cold camp in <wilds.name> | <@ward> was here last night. So are three of <@opponent>'s <kit.guards> now, and they suggest that you all search together.
    turn: Footsteps behind you | <@ward> finds you first, and swears to having taken the <kit.prize> only because it proves what <@opponent> has been doing, and to whom. The other half of the proof is still at <kit.lair>, and <@ward> will not run without it.
    approach: Back to <kit.lair> | It is the one place where nobody is searching. <@ward> knows the way past <kit.lock>, unless it has been changed.
    climax: <@opponent> makes an offer for <@ward> | You have both halves, and <@opponent> has the exits. <@opponent> will cancel <@patron>'s bond and double your fee, and all you need do is leave alone.
    won: <@ward> reads the figures aloud to people who matter. It takes two hours, and by the end <@opponent> has no friends.
    lost: The matter is closed, the books balance, and nobody mentions <@ward> again.
    lesson: Hears the Quarry's Side First
