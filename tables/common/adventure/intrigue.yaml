# Stories of one kind, each written as a whole. docs/adventures.md says what the parts are for.
mole:
  parts:
    thread: Unmask <@opponent>'s spy
    place: <kit.lair>
    ward-role: <@patron>'s trusted deputy
    opponent-role: <kit.villain>
    pitch: Whatever <@patron> plans, <@opponent>, a/an <kit.villain>, knows by morning. Only three people could be telling, who are the cook, the clerk and the deputy, <@ward>. <@patron> offers <kit.pay> if you find out which, before the <kit.prize> is moved.
    drive: Wants the <kit.prize>, but it is too well hidden, so will learn from a spy when it is to be moved.
    clock: <@opponent>'s Ambush
    omen: <@opponent> outbids <@patron> on a private deal, by the smallest possible sum.
    preparation: <@opponent>'s <kit.guards> are seen pacing out the route by which the <kit.prize> will go.
    attempt: <@opponent> learns the day, and calls in every hand.
    outcome: <@opponent> takes the <kit.prize> on the way, without a blow struck.
    hook: <@patron> introduces you as a cousin | All three are at the meal. The cook listens at doors, the clerk has new boots, and <@ward> is the only one who asks you nothing.
    lead: Three false stories | Each of the three can be told a different secret, to see which one <@opponent> acts on. Then the clerk slips out toward <kit.haven>, hours before the usual time.
    trouble: Waiting for the bait to be taken | <@opponent>'s <kit.guards> turn up at a place that you mentioned only to <@patron>, in private, and you are there when they do. Who else could have heard?
    turn: A knock at your door, after midnight | It is <@ward>, come to confess. <@ward> listens through the wall, and has done for a year. <@opponent> holds a paper that would ruin <@ward>'s family, and <@ward> offers to carry one last message, of your choosing.
    approach: The paper at <kit.lair> | If the false message works, <@opponent> will take most of the <kit.guards> out tonight. That leaves a few, and <kit.lock>.
    climax: Getting out with the paper | <@opponent> smelled the trick and is back early, dragging <@ward> along by the collar. You have the paper in your hand, and <@opponent> proposes a trade.
    won: The <kit.prize> arrives safely, and <@opponent>'s luck is never so good again. What becomes of <@ward> is left to you.
    lost: <@patron> dismisses the whole household, to be safe, and eats alone.
    lesson: Notices Who Asks Nothing
blackmail:
  parts:
    thread: Break <@opponent>'s hold on <@patron>
    place: <kit.lair>
    ward-role: another of <@opponent>'s victims
    opponent-role: <kit.villain>
    pitch: <@opponent>, a/an <kit.villain>, has a letter that would disgrace <@patron>, and has been paid for a year. Now the demand is for the <kit.prize>, which <@patron> only holds in trust. <@patron> asks you to end it.
    drive: Wants the <kit.prize>, but cannot buy it, so will squeeze its keeper with an old letter.
    clock: <@opponent>'s Demand
    omen: <@opponent> sends <@patron> a copy of the first line of the letter, with compliments.
    preparation: <@opponent> drops a hint in company, and people begin to look at <@patron> oddly.
    attempt: <@opponent> has fifty copies made, and addressed.
    outcome: <@opponent> sends out the letter, and by evening no door is open to <@patron>.
    hook: <@patron> will not say what is in the letter | The next payment is to be left at <kit.haven> today. <@patron> has never dared to stay and see who collects it.
    lead: Following the money | The collector makes six more calls, so <@patron> is not the only one. At the last door, somebody named <@ward> refuses to pay, and the collector whistles up two <kit.guards>.
    trouble: An invitation from <@opponent> | <@opponent> receives you at <kit.lair>, within sight of <kit.lock>, and is charming. <@opponent> has been looking into your past too, and reads you a little.
    turn: What the letter says | <@ward> has seen it. <@patron> once let somebody else be punished for a mistake of <@patron>'s own, and that somebody was <@ward>, who wants it published.
    approach: A meeting of <@opponent>'s victims | Seven come to <kit.haven>, hiding their faces. Between them they have all that is needed to get into <kit.lair>, and one of them will certainly tell.
    climax: <@opponent>'s cabinet of secrets | It is open, with everybody's shame in it, and <@ward> has hold of the letter. <@opponent> comes in, and points out how much good you could do with the rest.
    won: Seven people sleep well for the first time in years. <@patron> goes to see <@ward>, without being made to.
    lost: <@patron> goes on paying, in one way or another, and <@opponent> starts a page for you.
    lesson: Keeps Other People's Secrets
