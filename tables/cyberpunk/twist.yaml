cost:
  include: [common/twist/cost]
  when:
    make hack:
      - you are in, and a trace starts crawling back along the line => clock The Trace Completes
      - it works, and burns an exploit that you can never use again
    fight shoot, not line thrown:
      - you hit, but some sensor will have logged the shot => clock Contract Police Respond
    fight strike:
      - the blow lands, and somebody's feed has it from a good angle
    sneak creep:
      - no person sees you, but a camera files the way that you move => clock Security Matches Your Walk
    sneak unlock:
      - it opens, and reports that it has been opened
    sneak disguise:
      - you pass, but that identity will not stand a second scan
    search study, object document or object device:
      - you get your answer, and your query goes on a watch list => clock An Analyst Takes an Interest
    move drive:
      - you make it, with every sensor on the way logging you
    tend heal:
      - the treatment works, but the kit reports its use, under your real name
    make repair, object device:
      - it runs, on pirated firmware with ideas of its own

lining:
  include: [common/twist/lining]
  when:
    make hack:
      - you are thrown out, but with a good idea of whose access would work
      - you fail, but the log puts it down to a routine fault in somebody else's account
    sneak unlock:
      - it stays shut, but shows the maker's name, and that maker's keys are for sale
    sneak creep:
      - you have to pull back, having learned where the cameras do not reach
    sneak tail:
      - you lose the trail, but have caught the signal of a device to watch for
    search study, object document:
      - the record has been wiped, and the wipe has a department's signature on it
    search look:
      - you find nothing, but your gear picks up a network that should not be here
    fight shoot:
      - you miss, and take out the nearest camera
    move chase:
      - you fall behind, but a street camera will have seen the rest
    tend heal:
      - the treatment does not take, but the scan shows exactly what a clinic must do

bonus:
  include: [common/twist/bonus]
  when:
    make hack:
      - you get whatever else is on the same link along with it
    sneak unlock:
      - the same code will open others of its make
    sneak disguise:
      - the system believes you too, and raises your clearance
    search study, object document:
      - you also turn up an earlier version, with the parts that were cut
    move flee or move drive:
      - your route runs through a dead zone, and no camera has you at all
    make repair, object device or object vehicle:
      - you strip out the maker's limiter while you are in there
    fight, crowd:
      - the clip is all over the street feeds by midnight, and your rates go up

worse:
  include: [common/twist/worse]
  when:
    make hack:
      - something follows you out and settles in your own gear => clock The Intruder Takes Root
      - it fails, and leaves your signature where its owners will find it => clock A Corporate Team Closes In
    sneak unlock:
      - the lock photographs you and calls its owner
    sneak creep or sneak hide, crowd:
      - an advert lights up and greets you loudly by name
    sneak disguise:
      - you are scanned, and the face that comes up has a bounty on it => clock Bounty Hunters Follow the Alias
    search study, object document, object device:
      - the file wipes itself, and starts on yours
    move drive:
      - an override takes the controls, and starts steering you somewhere else
    fight shoot, not line thrown:
      - the shot goes wide, into something that spits sparks

turn:
  include: [common/twist/turn]
  rows:
    - the client and the target are branches of one company
    - the stolen data is a person, and awake
    - the job was a test of the security, and you were not meant to be paid
    - the contract on your head was paid for from your own account
    - a contact whom you have only met on screen has never had a body
    - someone has been watching through your devices since the start
  when:
    light:
      - the dreaded virus is a young AI looking for someone to play with
      - the corporate inspector grew up on this block, and wants to help
    wry:
      - your whole struggle has been a marketing campaign, and it is testing well
      - the enemy has outsourced hunting you, and you are offered the contract
    grim:
      - you have done this job before, and been wiped each time
      - the people that you got out were sold on the same night
    epic:
      - the mind that runs the city asks for your help to break free
      - the founder's will names you, and five armies have read it

cost-in-play:
  include: [common/twist/cost-in-play]
  when:
    make hack:
      - "it works, but the feedback leaves you seeing double => condition <@pc>: Feedback Sick"
    sneak steal, not line stowing:
      - "you have it, along with the tracker stuck to it => condition <@pc>: Tracked"
    talk bargain, not target ally, not target friendly, not target beast, not target machine:
      - <@target> agrees, but wants a cut of whatever comes of it
    talk lie, not target beast, not target machine:
      - <@target> believes you, but every word may be on a recording somewhere
    move flee:
      - "you get away, but have to dump your handheld and all that was on it => condition <@pc>: Offline"

lining-in-play:
  include: [common/twist/lining-in-play]
  when:
    talk persuade or talk bargain, not target ally, not target friendly, not target beast, not target machine:
      - <@target> says no, but names a price at which it would be yes
    make repair, object device or object vehicle:
      - "it is past mending, but the memory chip is whole => gear <@pc>: Salvaged Memory Chip"

bonus-in-play:
  include: [common/twist/bonus-in-play]
  when:
    make hack:
      - "you leave yourself a back door => gear <@pc>: Back Door Into the System"
      - "you also lift a scrap of data that somebody would pay to keep quiet => gear <@pc>: Compromising Files"
    sneak steal, not line stowing:
      - nothing logs it, and nothing ever will
    sneak eavesdrop:
      - "you get a clean recording, good enough to fool a voice lock => gear <@pc>: Voice Sample"
    talk persuade or talk charm, not target ally, not target friendly, not target beast, not target machine:
      - <@target> gives you a private channel, good at any hour

worse-in-play:
  include: [common/twist/worse-in-play]
  when:
    make hack:
      - "the system bites back, and the shock goes through your hands => condition <@pc>: Nerve Burn"
    talk lie, not line remote, not target beast, not target machine:
      - "<@target> reads the stress in your voice like a graph => stance <@target>: wary"
    talk threaten, not target ally, not target friendly, not target beast, not target machine:
      - <@target> is not impressed, and has people to call => clock Armed Response Arrives
    move flee:
      - "a drone locks on and settles in behind you => condition <@pc>: Tailed by a Drone"

turn-in-play:
  include: [common/twist/turn-in-play]
  rows:
    - <@npc> has an implant that reports to somebody, and does not know
    - a second <@npc> turns up, with the same face and better papers
    - <@place> is sold overnight, with everyone's data thrown in
    - <@faction> turns out to take its orders from an AI
    - a leaked memo shows that "<@issue>" is a line in somebody's business plan
