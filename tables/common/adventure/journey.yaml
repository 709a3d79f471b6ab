# Stories of one kind, each written as a whole. docs/adventures.md says what the parts are for.
remedy:
  parts:
    thread: Bring help back across <wilds.name>
    place: <kit.lair>
    ward-role: a guide who knows <wilds.name>
    opponent-role: <kit.villain>
    pitch: The stores at <kit.haven> have spoiled, and <@opponent>, a/an <kit.villain>, is selling the only others at ten times their worth. <@patron> knows of an old depot beyond <wilds.name>, and asks you to reach it, with <@ward> as guide.
    drive: Wants everybody at <kit.haven> in debt, but they have heard of other supplies, so will see that none arrive.
    clock: <@opponent>'s Prices
    omen: <@opponent> doubles the price again, and starts accepting tools and furniture.
    preparation: <@opponent> offers credit to everybody at <kit.haven>, with their homes as the pledge.
    attempt: <@opponent> announces that you have been lost in <wilds.name>, and many believe it.
    outcome: The people of <kit.haven> sign all that they own over to <@opponent>, for a month's supplies.
    hook: <@patron> unfolds an old map | It is forty years old, and <@ward> says that one of its two routes no longer exists. You can carry enough to get there, but not to get back.
    lead: Into <wilds.name> | The first marker is where it should be, but has been turned to point the wrong way, and lately. <@ward> wants to leave the known way altogether.
    trouble: The crossing | The only way over has been cut from the far side. There is a worse place farther down, where a/an <kit.beast> has its den.
    turn: The depot at last | It is lived in. Thirty people whom <@opponent> drove out years ago have made a home of it. They have enough to share, and they remember that nobody at <kit.haven> spoke up for them.
    approach: The way back, loaded | With all that weight there is only one route, and it runs under the walls of <kit.lair>. The <kit.guards> have been told to expect you.
    climax: <@opponent> blocks the last mile | You are in sight of <kit.haven>. <@opponent> has a paper that claims the whole load, and the <kit.guards> to take it, and people are coming out to watch.
    won: Everybody eats. The way across <wilds.name> is marked afresh, and is soon worn smooth in both directions.
    lost: They get through the season at <kit.haven>, on <@opponent>'s terms, and will be paying for it for twenty years.
    lesson: Knows There Is Always Another Way Round
homecoming:
  parts:
    thread: Take <@ward> home across <wilds.name>
    place: <kit.lair>
    ward-role: an old exile, and rightful owner of <kit.lair>
    opponent-role: <kit.villain>
    pitch: <@patron>'s old teacher <@ward> wants to see <kit.lair> once more, after thirty years of exile. It lies beyond <wilds.name>, and is now held by <@opponent>, a/an <kit.villain> who has forbidden it. <@patron> offers <kit.pay> if you go too.
    drive: Wants to keep <kit.lair> for good, but its true owner still lives, so will have the claim declared lapsed.
    clock: <@opponent>'s Claim
    omen: <@opponent> posts notice that any claim to <kit.lair> must be made in person, this month.
    preparation: <@opponent> has <@ward>'s name chiselled off the gate, and out of the records.
    attempt: <@opponent> sends for an official, to witness that nobody has come.
    outcome: The term runs out, and <kit.lair> is <@opponent>'s beyond all appeal.
    hook: <@patron> sees you off | <@ward> is frailer than you were told, and will not be parted from one heavy box. <@patron> takes you aside, to say that <@ward> must not be allowed to hurry.
    lead: An old stopping place in <wilds.name> | <@ward> remembers a friend here. The friend's heir runs it now, is very welcoming, and sends somebody off with a message as soon as you sit down.
    trouble: <@ward> cannot go on today | The worst stretch is ahead, and <@ward> is grey with tiredness. Some of <@opponent>'s <kit.guards> are half a day behind you, and not tired at all.
    turn: What is in <@ward>'s box | It is the <kit.prize>. <@ward> was not wronged, but stole it and ran, and let <@opponent>'s family take the blame. This journey is to give it back.
    approach: The old way into <kit.lair> | The front is shut by <kit.lock>. <@ward> remembers another way, from thirty years ago, that is now somebody's bedroom.
    climax: <@ward> and <@opponent> meet | <@opponent> has hated this face for a lifetime, and has the <kit.guards> ready. <@ward> gets as far as opening the box, and then cannot speak, and looks to you.
    won: <@ward> is given a small room at <kit.lair>, with the old view. <@opponent> visits on most days, to argue.
    lost: <@ward> sees the roof of <kit.lair> from a distance, and says that it is enough. It is not.
    lesson: Believes It Is Never Too Late
