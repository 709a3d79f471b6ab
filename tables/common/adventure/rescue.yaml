# Stories of one kind, each written as a whole. docs/adventures.md says what the parts are for.
ransom:
  parts:
    thread: Rescue <@ward>
    place: <kit.lair>
    ward-role: <@patron>'s oldest friend
    opponent-role: <kit.villain>
    pitch: <@opponent>, a/an <kit.villain>, is holding <@patron>'s friend <@ward> at <kit.lair>, and demands the <kit.prize> in exchange. <@patron> no longer has it, and begs you to get <@ward> out.
    drive: Wants the <kit.prize>, but cannot find it, so will hold a hostage until it is handed over.
    clock: <@opponent>'s Deadline
    omen: <@opponent> sends <@patron> the coat that <@ward> was wearing, with a note that gives three more days.
    preparation: <@opponent> doubles the watch at <kit.lair>, and has <@ward> moved to an inner room.
    attempt: <@opponent> stops answering messages, and arranges transport for one passenger, one way.
    outcome: <@opponent>'s patience runs out. <@ward> is sent away under guard, and only <@opponent> knows where.
    hook: <@patron> shows you the ransom note | The note was left at <kit.haven> an hour ago, and whoever brought it is still outside, waiting for an answer.
    lead: The one who carries <@ward>'s meals | A cook goes into <kit.lair> every day, and has seen <@ward>. The cook is willing to talk, but one of the <kit.guards> is never far behind.
    trouble: Scouting <kit.lair> | The only way in is past <kit.lock>. While you watch, the <kit.guards> change shifts early, and two of them start toward your hiding place.
    turn: A message from <@ward> | A scrap is smuggled out to you. <@ward> hid the <kit.prize>, knows what <@opponent> would do with it, and will not leave without a second prisoner, who cannot walk.
    approach: Into <kit.lair> | A delivery is expected tonight, and nobody counts the porters going in. They are counted coming out.
    climax: <@opponent> bars the way out | You reach <@ward> and the other prisoner, and turn to find <@opponent> in the doorway. <@opponent> will let all of you walk out, in return for where the <kit.prize> is hidden.
    won: <@ward> comes home thinner and talking too fast, and <@patron> sets a place for you at that table from then on.
    lost: <@patron> keeps <@ward>'s room just as it was, and is always polite to you.
    lesson: Leaves Nobody Behind
runaway:
  parts:
    thread: Bring <@ward> home
    place: <kit.lair>
    ward-role: <@patron>'s <former pupil|younger cousin|business partner>
    opponent-role: <kit.villain>
    pitch: <@ward> went to work for <@opponent>, a/an <kit.villain>, and has not been seen since. The letters home are cheerful, and in the wrong handwriting. <@patron> offers <kit.pay> if you bring <@ward> back from <kit.lair>.
    drive: Wants to keep <@ward> close, but friends are asking questions, so will see that nobody believes a word <@ward> says.
    clock: <@opponent>'s Hold
    omen: <@opponent> mentions in public, with sorrow, that things have been going missing since <@ward> came.
    preparation: <@opponent> has <@ward>'s name written into the accounts, beside sums that <@ward> never saw.
    attempt: <@opponent> invites the authorities to <kit.lair>, for an announcement in two days.
    outcome: <@ward> signs <@opponent>'s confession, and is taken away to answer for all of it.
    hook: <@patron> lays out the letters | There are five. In the last, somebody has pricked tiny holes under certain words, and they spell out a day and the name of <kit.haven>.
    lead: Waiting for <@ward> at <kit.haven> | <@ward> does come, between two <kit.guards>, and looks straight through you. On leaving, <@ward> drops a glove with something stiff inside it.
    trouble: A tour of <kit.lair> | <@opponent> is delighted to show a visitor round, all but the part behind <kit.lock>. Then <@opponent> asks, pleasantly, who sent you.
    turn: Within reach of <@ward> | You get a minute alone with <@ward>, who refuses to come. <@opponent> holds proof of an old crime of <@patron>'s, and will use it the day that <@ward> leaves.
    approach: <@opponent>'s private papers | The proof is kept in the room where <@opponent> sleeps. Tonight <@opponent> is entertaining, and the <kit.guards> have been given the leftovers to drink.
    climax: The confession on the table | <@ward> has the pen in hand, in front of witnesses, and <@opponent> is smiling. Whatever you say to stop it, <@opponent> will answer with what <@patron> once did.
    won: <@ward> comes home, and has a long talk with <@patron> behind a closed door. Afterwards both of them look younger.
    lost: The letters stop. <@patron> still reads the old ones, holding them up to the light.
    lesson: Reads Between the Lines
