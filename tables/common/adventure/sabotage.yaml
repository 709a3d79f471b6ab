# Stories of one kind, each written as a whole. docs/adventures.md says what the parts are for.
engine:
  parts:
    thread: Wreck <@opponent>'s great work
    place: <kit.lair>
    ward-role: the designer of <@opponent>'s great work
    opponent-role: <kit.villain>
    pitch: At <kit.lair>, <@opponent>, a/an <kit.villain>, is building something that will put <kit.haven> at its mercy. It runs on the <kit.prize>. <@patron> has seen the plans, and asks you to make sure that it never works.
    drive: Wants <kit.haven> to obey, but has too few <kit.guards>, so will build a weapon that needs none.
    clock: <@opponent>'s Great Work
    omen: A low hum comes from <kit.lair> all night, and cups walk off the shelves at <kit.haven>.
    preparation: <@opponent> tries the thing at a tenth of its strength, and an empty building falls down.
    attempt: <@opponent> sends <kit.haven> a list of demands, and a date.
    outcome: <@opponent>'s weapon is finished, and after one showing <kit.haven> agrees to everything.
    hook: <@patron> shows you a stolen drawing | It is one sheet of nine, and is signed by somebody called <@ward>. In the margin, very small, is a plea for help.
    lead: A load bound for <kit.lair> | Parts go in every third day, by way of <wilds.name>. The carrier is behind time and short of hands, and does not look closely at faces.
    trouble: On the floor of the works | The thing is far bigger than the drawing, and its heart is behind <kit.lock>. An overseer takes you for the expert who was sent for, and asks your opinion.
    turn: A minute alone with <@ward> | <@ward> wants it finished, having built it to do good, and it still could. If it is simply smashed, it will take <kit.lair> with it, and sixty workers who sleep there.
    approach: Clearing <kit.lair> | The workers must be got out without the <kit.guards> noticing. Their forewoman will do it, if somebody makes up their lost wages.
    climax: The last hour at the works | The hum rises through the floor. The <kit.prize> can be pulled out by hand, by somebody standing where <@opponent> is standing now.
    won: The hum stops. <@ward> builds a much smaller one, which is a great help at <kit.haven> and frightens nobody.
    lost: The thing stands over <kit.haven> and is hardly ever used. It does not need to be.
    lesson: Sees the Weak Point in Everything
alliance:
  parts:
    thread: Split <@opponent> from <@ward>
    place: <kit.lair>
    ward-role: commander of a hired company
    opponent-role: <kit.villain>
    pitch: <@opponent>, a/an <kit.villain>, has hired <@ward>'s company, and with it will be strong enough to take <kit.haven>. <@patron> cannot fight them both, and offers <kit.pay> if you set them against each other.
    drive: Wants to take <kit.haven>, but lacks the strength, so will hire a company that has never lost.
    clock: <@opponent>'s Muster
    omen: The first of <@ward>'s company reach <kit.lair>, and <@opponent> reviews them.
    preparation: <@opponent> has maps of <kit.haven> handed out, with certain doors marked.
    attempt: <@opponent> gives the order to be ready at dawn.
    outcome: <@opponent> and <@ward> move together, and <kit.haven> gives in within the hour.
    hook: <@patron> tells you what is known of <@ward> | <@ward> has never broken a contract, and never forgiven a late payment. The company is taking on hands today, in <wilds.name>.
    lead: In <@ward>'s camp | The company and <@opponent>'s own <kit.guards> already dislike each other. A quarrel over rations needs only a word, but <@ward> is watching the newcomers closely.
    trouble: The pay chest | It is kept at <kit.lair>, behind <kit.lock>, and nobody has seen it open. Just as you get near, so does somebody else, with a lamp.
    turn: Lifting the lid | The chest holds sand. <@opponent> means to pay the company with whatever it can carry off from <kit.haven>, so if you only expose this, <@ward> will have more reason to attack.
    approach: Finding the company's wages | The people of <kit.haven> might raise half, if they can be talked into paying their enemy. The rest would have to be <@opponent>'s own <kit.prize>.
    climax: Before <@ward>, with <@opponent> listening | The company is drawn up and ready. <@ward> gives you as long as it takes to finish a drink, and <@opponent> has just recognised you.
    won: The company marches away, with most of <@opponent>'s furniture. <@ward> leaves word that there is a place for you in it.
    lost: The company is paid, in the end, by <kit.haven>. It takes everything that is not nailed down.
    lesson: Knows What Everybody Is Owed
