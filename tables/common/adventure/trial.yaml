# Stories of one kind, each written as a whole. docs/adventures.md says what the parts are for.
accused:
  parts:
    thread: Clear <@ward>'s name
    place: <kit.lair>
    ward-role: <@patron>'s friend, accused of theft
    opponent-role: <kit.villain>
    pitch: <@patron>'s friend <@ward> is to be tried for stealing the <kit.prize>, on the word of <@opponent>, a/an <kit.villain>, and will not say a thing in defence. <@patron> is sure that it is a lie, and asks you to prove it.
    drive: Wants to be paid for the loss of the <kit.prize>, but needs a culprit, so will press for a quick conviction.
    clock: <@opponent>'s Case
    omen: <@opponent> produces a second witness, who remembers everything perfectly.
    preparation: <@opponent> dines with the judge, and the trial is brought forward.
    attempt: <@ward>'s advocate resigns, and is next seen working for <@opponent>.
    outcome: <@ward> is found guilty in ten minutes, and <@opponent> is awarded the full value.
    hook: <@patron> gets you five minutes with <@ward> | <@ward> asks you to leave it alone. On the night in question <@ward> came home at dawn, with a ribbon from <kit.haven> that is still wound round one wrist.
    lead: The scene of the theft, at <kit.lair> | The thief is supposed to have got past <kit.lock>. All the damage is on the inner side, and one of the <kit.guards> sees you notice.
    trouble: Calling on the witness | The servant who swore to seeing <@ward> has bolted into <wilds.name>. Two of <@opponent>'s people set out an hour before you.
    turn: Where <@ward> was that night | <@ward> was at <kit.haven>, helping <@opponent>'s own heir to run away. To say so would clear <@ward>, and tell <@opponent> where to look.
    approach: Another look for the <kit.prize> | The servant saw it put under the floor of <@opponent>'s own room. It is to be moved tonight, and the trial is in the morning.
    climax: The trial of <@ward> | <@opponent> is calm, and the judge is bored. You are allowed one witness and one exhibit, and the heir has just slipped in at the back, meaning to speak.
    won: <@ward> walks out into the daylight. The same court sits again the next week, for <@opponent>.
    lost: <@ward> serves the sentence without complaint, and somebody far away sends a ribbon every year.
    lesson: Doubts Every Open-and-Shut Case
deed:
  parts:
    thread: Prove who owns <kit.haven>
    place: <kit.lair>
    ward-role: a retired keeper of records
    opponent-role: <kit.villain>
    pitch: <@opponent>, a/an <kit.villain>, has produced an old deed to <kit.haven>, and an arbiter will rule on it within the week. <@patron> stands to lose a home with all the rest, and asks you to show that it is forged.
    drive: Wants <kit.haven> cleared and sold, but has no title to it, so will have a doubtful deed upheld.
    clock: <@opponent>'s Lawsuit
    omen: <@opponent>'s surveyors come to <kit.haven>, and chalk numbers on the doors.
    preparation: The shelf of records that might have settled it is found empty, after a visit from <@opponent>.
    attempt: <@opponent> offers a small sum to anybody who leaves before the ruling, and some take it.
    outcome: The arbiter finds for <@opponent>, and the <kit.guards> arrive with the notices.
    hook: <@patron> has a copy of the deed | It looks perfect. It was witnessed by three people, of whom only <@ward> is still to be found, living alone somewhere in <wilds.name>.
    lead: Looking for <@ward> in <wilds.name> | The door is open, and the place has been searched. <@ward> is watching from cover nearby, and takes you for one of those who did it.
    trouble: <@opponent>'s people come back | There are five <kit.guards>, with a paper that says <@ward> is not fit to live alone. <@ward> cannot run, but knows every inch of this ground.
    turn: Showing <@ward> the deed | It is genuine, and <@ward> did witness it. But there was a second page, which gives <kit.haven> to whoever has kept it in repair for twenty years, and <@opponent> has that page.
    approach: The second page, at <kit.lair> | <@opponent> could not bear to destroy it, as it also proves the title to <kit.lair>. It is kept behind <kit.lock>.
    climax: The arbiter sits at <kit.haven> | <@opponent> has three advocates. You have an old witness whose memory comes and goes, and you must explain how you came by your evidence.
    won: The second page is framed and hung at <kit.haven>. People have taken to mending things there with some pride.
    lost: They have a month to leave. <@patron> takes the front door along, having made it.
    lesson: Always Asks for the Second Page
