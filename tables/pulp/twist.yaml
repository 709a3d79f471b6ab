cost:
  include: [common/twist/cost]
  when:
    fight strike:
      - "you land it, and jar your hand to the bone => condition <@pc>: Split Knuckles"
    fight shoot, not line thrown:
      - the shot tells, and the next pull finds the weapon empty
    fight:
      - "you come out on top, with one eye swelling shut => condition <@pc>: Black Eye"
    sneak:
      - you manage it, but drop something with your initials on it => clock A Spy Traces Your Initials
    talk persuade or talk bargain or talk command or talk threaten, not target ally, not target friendly, not line wordless, not target beast, not target machine:
      - <@target> goes along with it, for a share of whatever you get out of this
      - <@target> gives way, but only on your word of honour to return the favour
    search look or search examine or search study:
      - you get your answer, and it spells more trouble than you had bargained for
    search study, object document:
      - you work it out, all but the line that is plainly a warning
    move climb or move jump:
      - you make it by your fingertips, and hang there a moment too long for comfort
    move drive:
      - you get there with nothing at all in reserve
    move flee, not line aboard:
      - you get clear, leaving half your jacket behind, and what was in the pocket
    make repair or make build, object device or object vehicle:
      - it works, with a shower of sparks that says it will not work for long
    endure body:
      - "you stay up on sheer grit, and the world keeps tilting => condition <@pc>: Punch-Drunk"
    tend heal:
      - the patching holds, but only just, and will need doing properly

lining:
  include: [common/twist/lining]
  when:
    fight, target person:
      - you come off worse, but <@target> gloats, and lets part of the plan slip
    fight:
      - you go sprawling, right beside something heavy enough to swing
    sneak, not alone:
      - you are spotted, but taken for somebody who is expected
    sneak unlock:
      - it stays shut, but you know the maker's mark, and who sold it
    talk persuade or talk bargain or talk command or talk threaten, not target ally, not target friendly, not line wordless, not target beast, not target machine:
      - <@target> refuses, but likes your nerve
    search look, not object container, not object body, not object document, not object device:
      - you draw a blank, except for one small thing that has no business being there
    search study:
      - the sense escapes you, but one odd detail sticks, and may be the key
    move climb:
      - you slip, but fetch up on a good hold that you had not seen
    move chase:
      - you are left behind, but see which way the chase is heading
    make, object device or object vehicle:
      - it fails with a bang, and a handy quantity of smoke
    endure, not alone:
      - you buckle, and look so finished that nobody would think you a threat

bonus:
  include: [common/twist/bonus]
  when:
    fight strike, target person:
      - <@target> spins clean round, and drops something that you can use
    fight shoot, not line thrown:
      - the same shot brings something crashing down, just where you want it
    sneak:
      - it goes so smoothly that you could almost whistle
    sneak disguise:
      - you are so convincing that you are asked for your orders
    talk ask or talk persuade or talk bargain, not target ally, not target friendly, not line wordless, not target beast, not target machine:
      - <@target> comes through handsomely, and wishes you luck
    talk persuade, not target enemy, not target ally, not target friendly, not line remote, not target beast, not target machine:
      - "<@target> agrees with a will, and offers to see it through with you => stance <@target>: friendly"
    search study or search examine, object document:
      - it also gives away a clue to where to go next
    search look, indoors, not object container, not object body, not object document, not object device:
      - you also lean on just the right spot, and a hidden panel slides back
    move jump or move cross:
      - you finish with a flourish fit for the newsreels, and are off and running
    move drive:
      - you handle it in a way that its makers never dreamed of
    make repair or make build, object device or object vehicle:
      - it runs better than the drawings said, with a useful part left over
    endure:
      - "you come up grinning, with your second wind => condition <@pc>: Second Wind"

worse:
  include: [common/twist/worse]
  when:
    fight:
      - "you take one square on the jaw, and your knees turn to string => condition <@pc>: Seeing Stars"
    fight shoot, not line thrown:
      - the shot goes wide, into something that starts to hiss
    sneak, indoors:
      - an alarm bell starts, and others take it up => clock The Guards Turn Out
    talk lie, not target beast, not target machine:
      - <@target> saw through it from the first word, and has been enjoying the performance
    talk, not target ally, not target friendly, not line wordless, not target known, not line familiar, not target beast, not target machine:
      - <@target> decides that your enemies would pay to hear of this => clock <@target.title> Sells You Out
    search look or search examine, object place:
      - you find nothing, and set off something that was better left alone
    search study:
      - you get it exactly backwards, and are quite sure of it
    move climb:
      - "your hold comes away, and leaves you dangling by one hand => condition <@pc>: Dangling"
    move drive:
      - it gets away from you altogether, at the worst moment
    move flee:
      - you run straight into more trouble, coming the other way
    make repair or make build, object device or object vehicle:
      - it starts up by itself, and the means of stopping it comes off in your hand
    endure body:
      - everything goes black, and you lose an hour that you needed

turn:
  include: [common/twist/turn]
  rows:
    - the map is genuine, and was planted so that you would clear the traps
    - the kidnapped professor is running the whole operation
    - the lost city is thriving, and has had agents watching you for years
    - the treasure is one part of a machine, and somebody has the rest
    - the villain who fell from the airship was wearing a parachute
    - your backer has been paying for the rival expedition too
    - <@npc> has been sending wireless messages after dark
    - <@npc> carries the missing piece, and thinks it only a keepsake
  when:
    light:
      - the monster is guarding an egg, and would be glad of some help
      - your rival is stranded, and sheepishly proposes teaming up
    wry:
      - the priceless relic is the box that you threw away
      - the mastermind is an actor, hired by the henchmen
    grim:
      - your own government sold the weapon, and wants the witnesses gone
      - the rescue party has orders to bring back only the notebooks
    epic:
      - the conqueror is arming against something greater, which is nearly here
      - the whole lost city is a ship, and its engines have started
