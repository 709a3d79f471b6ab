cost:
  include: [common/twist/cost]
  when:
    fight shoot, not line thrown:
      - you hit, and leave a slug that can be matched => clock The Police Match Your Bullet
    sneak unlock or sneak steal:
      - you leave a set of prints that any rookie could lift => clock The Police Match Your Prints
    sneak creep, city, outdoors:
      - nobody sees you but a drunk, who will tell anyone for the price of a drink
    search look, indoors:
      - you find what you want, and now your prints are at the scene
    search study:
      - you get the story, and somebody decent comes out of it badly
    move flee or move chase, not line aboard:
      - you manage it, but lose your hat, with your name in the band
    make forge, line fake:
      - it will pass, and it is worth five years if it ever doesn't

lining:
  include: [common/twist/lining]
  when:
    fight, target person:
      - you come off worse, but you know police training when you meet it
    sneak tail:
      - you lose your mark, but only a few blocks from wherever the trip was going
    sneak unlock:
      - you can't crack it, and the scratches say that a professional couldn't either
    search study, object document:
      - the page you want is gone, but the next one took the impression
    move drive or move travel, city:
      - you get there late, and so miss the police raid
    make:
      - you botch it, but you have botched worse, and know what to try next
    tend heal:
      - it needs a doctor, and you know one who lost his licence and his curiosity
    endure body:
      - you go under, and hear a name spoken while you are thought to be out

bonus:
  include: [common/twist/bonus]
  when:
    fight, crowd:
      - everybody who saw it will swear they were tying a shoelace
    sneak tail:
      - you get an address, and the name on the bell
    sneak unlock:
      - you leave it so clean that the police would call it an inside job
    search study, object document:
      - you also notice the same initials, turning up again and again
    search examine:
      - what you find would stand up in court
    move drive or move flee, city:
      - you come out two streets from anywhere that they would think to look
    make forge, line fake:
      - it would fool the person whose name is on it
    tend heal:
      - no doctor need hear of it, and so no policeman will

worse:
  include: [common/twist/worse]
  when:
    sneak:
      - you are made, and by somebody with a good memory for faces
    sneak unlock or sneak creep:
      - you were meant to try this, and now the frame fits => clock The Frame Closes on You
    search look, object place:
      - the only thing to find is something of yours, planted there => thread Who is planting evidence against me?
    search study, object document:
      - you get nowhere, and by morning the wrong people know what you were reading
    make forge, line fake:
      - it is bad enough to be evidence, and good enough to show intent
    tend heal:
      - it will take a hospital now, and hospitals call the police

turn:
  include: [common/twist/turn]
  rows:
    - the police and the gang are waiting on the same shipment
    - your debt has been sold to the person you are after
    - the money was counterfeit from the start
    - it all goes back to something that happened on the boat over
    - the paper had the whole story a year ago and sat on it
    - a go-between has been changing what both sides said
    - your own family's start in this city came from dirty money
    - a blackmailer comes to you, being blackmailed
    - the city's great reformer wants the racket, not the end of it
    - you are offered a real job, with a pension, to drop it
    - somebody ran for good reason, and you are leading the hunters in
    - two sworn enemies turn out to be quietly married
    - stolen money has been keeping a clinic open
    - federal agents take over, and free the likeliest suspect
    - the crime was a mistake, meant for the same number on another street
  when:
    about death:
      - somebody you took for dead is alive, and has been paying your fee
      - the person everyone fears has been dead for weeks

cost-in-play:
  include: [common/twist/cost-in-play]
  when:
    fight strike, target person:
      - "you land it, and come away marked in a way that any cop could read => condition <@pc>: Split Knuckles"
    talk ask or talk persuade, not target ally, not target friendly, not target known, not line familiar, not line remote, not target beast, not target machine:
      - "<@target> comes across, but it takes most of what is in your wallet => condition <@pc>: Broke"
    talk ask or talk persuade or talk bargain, not target ally, not target friendly, not line wordless, not line familiar, not target beast, not target machine:
      - <@target> plays along, but would sell the conversation to the first bidder => clock <@target.title> Sells You Out
    talk threaten:
      - "it works, just the way it does for the people you despise => condition <@pc>: Sick of Yourself"
    tend heal, about drugs, not other:
      - "it holds, with the help of the rest of the bottle => condition <@pc>: Half Drunk"
    endure:
      - "you take it, and look like a week of bad nights => condition <@pc>: Haggard"

lining-in-play:
  include: [common/twist/lining-in-play]
  when:
    fight, target person:
      - <@target> could finish it and doesn't; somebody wants you able to talk
    talk ask, not target beast, not target machine:
      - <@target> says that there is nothing to tell, too quickly, and you know that there is
    talk ask or talk threaten, not target ally, not target friendly, not line wordless, not line familiar, not target known, not target beast, not target machine:
      - <@target> won't play, but is rattled enough to tell you plenty by it
    search look:
      - "all you turn up is a matchbook, but it has a number inside => gear <@pc>: Matchbook with a Number"
    move chase, not line aboard:
      - you are left standing, but with a good enough look to know that coat again

bonus-in-play:
  include: [common/twist/bonus-in-play]
  when:
    fight, target person:
      - <@target>'s wallet hits the ground, and falls open at something interesting
    sneak steal, not other, not line stowing:
      - "an envelope of cash comes with it, which nobody can report missing => gear <@pc>: Envelope of Cash"
    talk ask or talk threaten, not target ally, not target friendly, not target beast, not target machine:
      - <@target> comes across, and throws in something that was never meant to get out
    talk ask or talk persuade or talk bargain, not target known, not line familiar, not target ally, not target friendly, not line remote, not line wordless, not target beast, not target machine:
      - <@target> comes through, and will do it again if you keep it quiet
    search look, indoors:
      - "you also find a photograph that somebody should have burned => gear <@pc>: Compromising Photograph"
    endure:
      - "you take it without a flicker, and word will get round => condition <@pc>: Known to Be Tough"

worse-in-play:
  include: [common/twist/worse-in-play]
  when:
    fight, target person:
      - "<@target> works you over slowly, like somebody paid by the hour => condition <@pc>: Badly Beaten"
    fight, city, outdoors:
      - "you go down hurt, just as a patrol car turns the corner => condition <@pc>: Hurt"
    talk, not target ally, not target friendly, not line remote, not line wordless, not target beast, not target machine:
      - it gets you nowhere, and <@target> will use it against you at the first chance => clock <@target.title> Uses It Against You
    talk ask, not target ally, not target friendly, not target beast, not target machine:
      - "<@target> clams up, and has you down as an informer => condition <@pc>: Taken for an Informer"
    move flee, city:
      - "you pick the one alley with a wall at the end => condition <@pc>: Cornered"
    move drive:
      - "you crack it up, and are thrown hard against the wheel => condition <@pc>: Badly Bruised"
    endure body:
      - "you black out, and come round with your pockets turned out => condition <@pc>: Robbed"

turn-in-play:
  include: [common/twist/turn-in-play]
  rows:
    - <@npc> has been using a dead person's name
    - the police have their culprit, and it is <@npc>
    - the police raid <@place>, and find just what they brought with them
  when:
    npc ally:
      - <@npc> has been filing reports on you, and softening them
