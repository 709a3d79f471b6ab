# Stories of one kind, each written as a whole. docs/adventures.md says what the parts are for.
vault:
  parts:
    thread: Steal the <kit.prize>
    place: <kit.lair>
    opponent-role: <kit.villain>
    pitch: <@opponent>, a/an <kit.villain>, cheated <@patron> out of the <kit.prize>, and keeps it at <kit.lair> until a buyer comes. <@patron> offers <kit.pay> if you steal it back first.
    drive: Wants a fortune for the <kit.prize>, but cannot sell it openly, so will bring a buyer in secret.
    clock: <@opponent>'s Sale
    omen: <@opponent>'s buyer sends an expert ahead, who pronounces the <kit.prize> genuine.
    preparation: <@opponent> hires more <kit.guards>, and has the best rooms at <kit.lair> made ready for a guest.
    attempt: <@opponent>'s buyer arrives, with the payment and a large escort.
    outcome: <@opponent> closes the sale, and the <kit.prize> leaves with a stranger.
    hook: <@patron> draws a plan of <kit.lair> | The drawing is from memory, and has a blank in the middle, behind <kit.lock>. <@patron> knows of one person who has been inside, and who now drinks at <kit.haven>.
    lead: The one who built <@opponent>'s defences | <@opponent> never paid for the work, and its maker will tell you the flaw in it, on condition of coming along. Those hands are not as steady as they were.
    trouble: A dry run at <kit.lair> | You get in among the day's visitors, as far as <kit.lock>. One of the <kit.guards> is sure of having seen you before, and comes over to work out where.
    turn: One more look at the doors | Another thief has been studying the same doors, and proves that the <kit.prize> was stolen from their family, by <@patron>. They are going in tomorrow, with you or against you.
    approach: The night of the job | The flaw is just where you were told. But the <kit.guards> have changed their rounds, and you have half the time that you planned for.
    climax: The <kit.prize>, and <@opponent> | It is within reach, and <@opponent> is sitting beside it in the dark, unable to sleep. <@opponent> has one hand on the alarm, and would like to know your price.
    won: <@opponent> cannot report the loss without explaining how the <kit.prize> was come by, and has to smile at you in public.
    lost: The <kit.prize> is never seen again, and <@opponent> has your description put up at every door.
    lesson: Always Counts the Exits
switch:
  parts:
    thread: Swap the <kit.prize> for a fake
    place: <kit.lair>
    opponent-role: <kit.villain>
    pitch: <@opponent>, a/an <kit.villain>, will show off the <kit.prize> at a grand reception, to win backers who would ruin <@patron>. <@patron> wants it swapped for a bad copy before the unveiling, and offers <kit.pay>.
    drive: Wants powerful backers, but is not trusted, so will dazzle them with the <kit.prize>.
    clock: <@opponent>'s Reception
    omen: <@opponent>'s invitations go out, and everybody who matters accepts.
    preparation: <@opponent> has the guest list checked name by name, and two servants are dismissed.
    attempt: <@opponent>'s most important guest arrives early, and asks for a private viewing.
    outcome: <@opponent> unveils the <kit.prize> to applause, and has every backer signed by midnight.
    hook: <@patron> has half a plan | <@patron> has one invitation, in somebody else's name, and no copy yet. The only forger good enough works behind <kit.haven>, and owes <@opponent> money.
    lead: The forger's terms | The forger can do it in two days, but needs a close look at the real thing, and wants the debt to <@opponent> to disappear as part of the job.
    trouble: Measuring the <kit.prize> | Tradespeople are in and out of <kit.lair> all day. You get past <kit.lock> among them, and are at once handed a job by somebody who will be back to check.
    turn: Back to the forger | The forger studies what you brought back, and laughs. <@opponent>'s <kit.prize> is itself a copy. Somebody in <@opponent>'s household sold the real one, and <@opponent> does not know.
    approach: Among <@opponent>'s guests | The reception is under way. The steward who sold the real one has guessed what you know, and is steering two <kit.guards> toward you through the crowd.
    climax: The unveiling | <@opponent> calls for silence, and for a volunteer to examine the <kit.prize>. One word would ruin <@opponent>, and would also finish the steward, who is looking at you.
    won: The story of <@opponent>'s reception is told for years, and gets better each time. The backers call on <@patron> instead.
    lost: <@opponent> gets the backers after all, and <@patron> sells up and moves somewhere smaller.
    lesson: Can Smell a Fake
