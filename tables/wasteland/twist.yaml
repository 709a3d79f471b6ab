cost:
  include: [common/twist/cost]
  when:
    sneak, outdoors:
      - you go unseen, but leave traces that any tracker could read
    sneak unlock:
      - it opens, with a shriek of rust
    search forage:
      - you find enough, in a spot with the old warning signs all round it
    move drive:
      - "you make it, but wear out a part that will be hard to replace => condition Scene: Worn Part"
    make repair or make build:
      - it works, and takes your best piece of salvage

lining:
  include: [common/twist/lining]
  when:
    sneak, outdoors:
      - you are spotted, but a gust of dust hides which way you go
    sneak unlock:
      - the lock holds, but the rust around it would not stand a crowbar
    search forage:
      - you find nothing, but see fresh signs of life, so there is some not far off
    search study, object document:
      - most of it defeats you, but one diagram is plain enough to follow
    move travel:
      - you fall short, but find a traveller's chalk mark pointing to shelter
    move drive:
      - it does not come off, but nothing is broken that you cannot mend
    tend heal:
      - you cannot treat it, but it is clean, and will keep until you find somebody who can
    endure body, outdoors:
      - you drop, but in the only shelter for a long way round

bonus:
  include: [common/twist/bonus]
  when:
    fight shoot, not line thrown:
      - one shot is all it takes, and out here every shot saved is wealth
    sneak, outdoors:
      - the wind wipes out every trace of you
    sneak unlock, object door or object container:
      - the seal was still good, so nothing inside has been touched since the old days
    search study, object document:
      - it also hints at something that may never have been looted
    move drive:
      - you nurse it so well that it will go twice as far before it needs work
    move travel:
      - you pass a wreck that nobody has stripped yet
    tend heal:
      - it comes right with scraps and rags, and your good supplies stay in the bag
    endure body:
      - you come through on half the water that you expected

worse:
  include: [common/twist/worse]
  when:
    sneak creep:
      - "you walk into a string of tin cans => condition Scene: Alarm Raised"
    sneak unlock:
      - "an old security system draws its first power in years => condition Scene: Old Defences Awake"
    make repair, object device or object vehicle:
      - you snap a part that nobody makes any more
    tend heal:
      - what you use is not clean, and does harm of its own

turn:
  include: [common/twist/turn]
  rows:
    - the raiders are running from something
    - the water has been coming from somewhere else all along
    - a silly old ritual turns out to be a vital safety procedure
    - a lost convoy rolls in, years late and fully laden
    - a cargo that people have died for is not what the manifest says
    - a voice on the radio is much nearer than it claimed
    - the drought is somebody's decision
    - a town given up for dead is thriving and wants no visitors
    - the last good seed has already been planted, in secret
    - a piece of junk you carry is the key to something vast
    - an old machine mistakes you for its supervisor
    - the rains come, and every bargain struck in thirst is off
    - your home was founded on a stolen well
    - an old-world warning siren starts up, and it is counting down
    - someone left behind on the road has caught up
    - a stranger arrives from a place where the lights never went out
    - the one person who understands the pump has vanished
    - two settlements have been sold the same salvage

cost-in-play:
  include: [common/twist/cost-in-play]
  when:
    fight shoot, not line thrown:
      - "you hit, with a shot that you cannot replace => condition <@pc>: Low on Ammunition"
    fight:
      - "it works, but your canteen is holed => condition <@pc>: Leaking Canteen"
    talk persuade or talk bargain or talk ask, not other, not target ally, not target friendly, not line remote, not line familiar, not target beast, not target machine:
      - "<@target> comes round, for the price of a day's water => condition <@pc>: Short of Water"
    talk persuade or talk bargain or talk command or talk threaten, not target ally, not target friendly, not line remote, not line wordless, not target beast, not target machine:
      - <@target> goes along with it, and takes careful stock of what you carry
    search look:
      - "you find what you want, and a scratch from something rusty starts to throb => condition <@pc>: Rusty Scratch"
    move, not move drive, not move swim:
      - "you manage it, but it is thirsty work, and you drink tomorrow's share => condition <@pc>: Short of Water"
    tend heal, not other:
      - "it works, and takes the last of the clean water => condition <@pc>: Short of Water"
    endure body:
      - "you last, with cracked lips and a cough that stays => condition <@pc>: Dust Cough"

lining-in-play:
  include: [common/twist/lining-in-play]
  when:
    fight, target person:
      - "you come off worse, but see that <@target> is half starved, and cannot keep this up => condition <@target>: Tiring"
    talk ask or talk persuade or talk bargain, not target ally, not target friendly, not line remote, not line wordless, not target beast, not target machine:
      - <@target> gives you nothing for words, but would listen to an offer of food or fuel
    talk ask, not target ally, not target friendly, not target beast, not target machine:
      - <@target> does not say, but hints that the answer could be traded for
    search look, not other, object place:
      - "you do not find it, but turn up a length of good wire => gear <@pc>: Copper Wire"
    make repair, not other, object device or object vehicle:
      - it is not mended, but you can see what scrap would do the job

bonus-in-play:
  include: [common/twist/bonus-in-play]
  when:
    fight, target person, not other:
      - "<@target> drops a canteen in the scuffle, and it is full => gear <@pc>: Full Canteen"
    talk ask or talk persuade or talk bargain, not target ally, not target enemy, not line remote, not line wordless, not target friendly, not target beast, not target machine:
      - "<@target> comes through, and throws in a little water for the road => gear <@pc>: Spare Water"
    talk ask, not target beast, not target machine:
      - <@target> tells you, and asks nothing for it, which is rare out here
    search look or search forage, not other:
      - "an unopened tin turns up too, label and all => gear <@pc>: Unopened Tin"
    search examine, object device:
      - you work out what the old world really used <@object> for
    make repair:
      - "you do it with scrap, and keep the good part for trade => gear <@pc>: Good Spare Part"

worse-in-play:
  include: [common/twist/worse-in-play]
  when:
    fight:
      - "<@target> lays you open, and the wound is full of grit => condition <@pc>: Dirty Wound"
    fight shoot, not line thrown:
      - "your worn-out weapon fails in your grip, and tears your hand => condition <@pc>: Torn Hand"
    talk, not target ally, not target friendly, not line wordless, not target beast, not target machine:
      - <@target> will see that your name is mud for miles around => clock <@target.title> Spreads the Word
    talk bargain or talk threaten, not target ally, not target friendly, not target beast, not target machine:
      - <@target> gives nothing, and now has a good idea of what you have to lose => clock <@target.title> Comes to Rob You
    search look, not object container, not object body, not object document, not object device:
      - "you find nothing, and something clicks under your boot => condition <@pc>: Standing on a Trigger"
    search forage, about disease:
      - "you find nothing, and breathe in a lot of bad dust while you look => condition <@pc>: Contaminated"
    move travel:
      - "you lose the way, and find that your water has been leaking => condition <@pc>: Short of Water"
    move climb or move cross:
      - "something rotten gives way, and opens your leg => condition <@pc>: Gashed Leg"
    endure body:
      - "you go down, and spill your water as you fall => condition <@pc>: Short of Water"

turn-in-play:
  include: [common/twist/turn-in-play]
  rows:
    - <@npc> was born in a bunker, and still reports to it
    - the water at <@place> has turned bad
  when:
    npc enemy:
      - <@npc> is keeping a great many children fed
