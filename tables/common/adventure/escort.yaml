# Stories of one kind, each written as a whole. docs/adventures.md says what the parts are for.
witness:
  parts:
    thread: Get <@ward> to the hearing
    place: <kit.lair>
    ward-role: the only witness against <@opponent>
    opponent-role: <kit.villain>
    pitch: <@ward> saw what <@opponent>, a/an <kit.villain>, did at <kit.lair>, and will say so at a hearing on the far side of <wilds.name>. <@patron> offers <kit.pay> if you get the witness there in time.
    drive: Wants the hearing to find nothing, but there is a witness, so will see that the witness never arrives.
    clock: <@opponent>'s Net
    omen: <@opponent>'s <kit.guards> are seen at every stopping place, showing a likeness of <@ward>.
    preparation: <@opponent> has the hearing brought forward by two days.
    attempt: <@opponent>'s advocate moves to close the case, and is granted one last morning.
    outcome: The hearing closes with no witness, and <@opponent> is cleared of everything.
    hook: <@patron> introduces <@ward> | <@ward> has too much luggage and has told several people goodbye. Across the way, somebody who has been idling for an hour suddenly leaves.
    lead: Two ways through <wilds.name> | The quick way has a checkpoint, run by <@opponent>'s <kit.guards>. The slow way needs a guide, and the only one to be had recognises <@ward>.
    trouble: A night's lodging | You wake to quiet footsteps on both sides. You told nobody of this place, and <@ward>'s bed is empty.
    turn: Keeping watch with <@ward> | <@ward> has been leaving a trail, half hoping to be stopped. <@ward> did not only watch that night, but helped, and to testify is to confess.
    approach: The last mile to the hearing | <@opponent>'s people are at every entrance, dressed as ushers. There is a way in through the kitchens, and <@ward> has stopped walking.
    climax: <@ward> is called to speak | <@opponent> stands, and offers before everybody to forgive an old servant's debts. <@ward> turns to look at you, and the <kit.guards> are moving down the aisle.
    won: <@ward> tells all of it, and takes a share of the blame. <@opponent> takes the rest, and it is a great deal.
    lost: <@opponent> goes home to <kit.lair>, and those who spoke up begin, one by one, to move away.
    lesson: Sleeps Facing the Door
cargo:
  parts:
    thread: Deliver the <kit.prize>
    place: <kit.lair>
    ward-role: <@patron>'s courier
    opponent-role: <kit.villain>
    pitch: <@patron> has promised the <kit.prize> to an ally across <wilds.name>, to seal a pact against <@opponent>, a/an <kit.villain> who means it never to arrive. You are offered <kit.pay> to guard it and its courier, <@ward>.
    drive: Wants two enemies kept apart, but they are about to make a pact, so will make each think the other faithless.
    clock: <@opponent>'s Whispers
    omen: <@opponent>'s envoy reaches the ally first, with presents and regrets about <@patron>.
    preparation: A rumour, begun by <@opponent>, says that the <kit.prize> has already been sold elsewhere.
    attempt: The ally tires of waiting, and agrees to dine with <@opponent>.
    outcome: The ally signs with <@opponent>, and <@patron> stands alone.
    hook: <@patron> seals the case | <@ward> is to carry it, and you are not to open it. As you make ready, a porter whom nobody hired is found loading your bags.
    lead: A toll in <wilds.name> | Some of <@opponent>'s <kit.guards> have put a barrier across the only way, and are opening everything. A large, noisy family ahead of you offers to let you travel as cousins.
    trouble: Travellers in trouble | Somebody is calling for help, just off your way, at a perfect spot for an ambush. It sounds real, and <@ward> is already going.
    turn: A stumble on the road | The case falls open, and holds only a stone. You are the decoy. <@ward> knew, and has just had word that the real <kit.prize> was taken yesterday, to <kit.lair>.
    approach: Calling at <kit.lair> | <@opponent>'s people think that they have won, and are celebrating. The <kit.prize> is behind <kit.lock>, and you have a case that looks just like its own.
    climax: Late to the ally's table | <@opponent> is in the seat of honour, and the pen is out. You are filthy and unannounced, and <@opponent> asks the company whether they will take the word of a thief.
    won: The pact is sealed. <@patron> apologises for the stone, and you keep it as a doorstop.
    lost: There is no pact. <@opponent> deals with the two of them separately, and takes no great time about it.
    lesson: Always Looks in the Box
