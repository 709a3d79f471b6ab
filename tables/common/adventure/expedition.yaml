# Stories of one kind, each written as a whole. docs/adventures.md says what the parts are for.
race:
  parts:
    thread: Reach the lost <kit.prize> first
    place: the forgotten vault
    ward-role: last member of an earlier expedition
    opponent-role: <kit.villain>
    pitch: <@patron> has worked out where the lost <kit.prize> lies, in a forgotten vault beyond <wilds.name>. Last night the notes were stolen by <@opponent>, a/an <kit.villain> who is fitting out a party. <@patron> offers <kit.pay> if you get there first.
    drive: Wants the <kit.prize>, but has only stolen notes, so will get there by force of numbers.
    clock: <@opponent>'s Expedition
    omen: <@opponent>'s party sets out, thirty strong, having bought up every spare supply.
    preparation: <@opponent>'s scouts find the first landmark, and destroy it behind them.
    attempt: <@opponent> makes camp at the vault, and starts to break in from above.
    outcome: <@opponent> carries the <kit.prize> out, and brings the vault down on the way.
    hook: <@patron> remembers what was not in the notes | One page was elsewhere, and it names <@ward>, who went there once and came back alone. <@ward> is usually to be found at <kit.haven>.
    lead: Persuading <@ward> | <@ward> will not speak of the place, and has kept a bag packed for it for eleven years. One of <@opponent>'s <kit.guards> is here too, with a better offer.
    trouble: <@opponent>'s leavings in <wilds.name> | You come on two of <@opponent>'s porters, left behind with no supplies. Helping them will cost a day, and a/an <kit.beast> has been circling.
    turn: The entrance to the vault | At the entrance, <@ward> tells you. The <kit.prize> was not lost but put away, and to lift it brings the roof down. That warning is on the page that <@opponent> does not have.
    approach: Inside the forgotten vault | The old party's marks lead as far as <kit.lock>. Beyond it you can hear <@opponent>'s people digging, and dust is already sifting down.
    climax: <@opponent> reaches for the <kit.prize> | There are twenty people under that roof. <@opponent> takes your warning for a trick, and <@ward> has gone to stand by the only prop.
    won: You come home with a story that few believe. <@patron> writes it all down, and <@ward> at last unpacks.
    lost: There is a hollow in <wilds.name> where the vault used to be. <@patron> takes up another subject.
    lesson: Reads the Warning First
silence:
  parts:
    thread: Find out why the outpost fell silent
    place: the silent outpost
    ward-role: keeper of the outpost
    opponent-role: <kit.villain>
    pitch: Nothing has been heard for a month from <@patron>'s outpost in <wilds.name>, or from its keeper, <@ward>. <@opponent>, a/an <kit.villain>, is oddly eager to have it written off. <@patron> offers <kit.pay> if you go and look.
    drive: Wants the outpost, but has no right to it, so will have the place declared abandoned.
    clock: <@opponent>'s Salvage Claim
    omen: <@opponent> files a claim to the outpost, dated a week before it fell silent.
    preparation: <@opponent> pays the families of the outpost's crew, in return for their signatures.
    attempt: <@opponent> sends heavy digging gear into <wilds.name>.
    outcome: The outpost is declared abandoned, and <@opponent> fences it off and strips it.
    hook: <@patron> reads you the last report | It is all routine, but for a request for more rope, and a line that has been scratched out. The carrier who brought it has since come into money.
    lead: The carrier's route through <wilds.name> | A month of supplies is dumped beside the way, unopened. Under it is a bag of letters from the outpost, which were never delivered.
    trouble: Nobody at the outpost | The table is laid, and the door was barred from within. Ropes lead down a new hole in the floor, and a/an <kit.beast> has moved into the storeroom.
    turn: Searching below the outpost | <@ward> and the crew are all down there, alive. They found the <kit.prize>, one of them told <@opponent>, and they have kept silent on purpose ever since, not knowing which.
    approach: Finding <@opponent>'s informer | There are five of them, and somebody has signalled since you came. Lights are moving in <wilds.name>, a few hours off.
    climax: <@opponent> comes to take possession | <@opponent> has brought <kit.guards>, and an official who has been told that nobody lives here. <@opponent>'s people are moving to cover the hole before the official sees it.
    won: The reports start coming again, as dull as ever. Each ends with greetings to you.
    lost: <@patron> takes the outpost's pin out of the map, and keeps it in a drawer.
    lesson: Goes and Looks
