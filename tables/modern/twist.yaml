cost:
  include: [common/twist/cost]
  when:
    fight, crowd:
      - somebody gets the whole thing on video => clock The Video of Your Fight Spreads
    sneak creep or sneak steal, indoors:
      - nobody sees you, but a camera may have => clock Somebody Checks the Footage
    sneak unlock or sneak steal:
      - you manage it, but leave a perfect set of fingerprints behind => clock Your Fingerprints Are Matched
    search study, object document:
      - you get it, but it will be plain to the next person that you were looking
    search:
      - you get there, but only by letting everything else on your plate slide
    move drive:
      - you make it, but somebody will report how you did it
    make hack:
      - it works, from a connection that is in your name
    tend heal:
      - it will do for now, but it needs a real doctor within a day

lining:
  include: [common/twist/lining]
  when:
    fight, crowd:
      - you come off worse, but every witness will say that you were the victim
    sneak unlock, object door:
      - it stays shut, but you notice where a spare key might be kept
    sneak creep, indoors:
      - you have to turn back, but now know which way is not overlooked
    search study, object document:
      - what you want is missing, but there is a note of who had it last
    make hack:
      - you cannot get in, but the hint that it gives you is very revealing
    make repair, object device or object vehicle:
      - you cannot fix it, but the part that it needs is a common one
    tend heal:
      - you cannot treat it, but you know what to tell somebody who can
    endure, crowd:
      - you give way, and a passer-by stops to help

bonus:
  include: [common/twist/bonus]
  when:
    fight, crowd:
      - it is over too quickly for anybody to film it
    sneak creep or sneak steal or sneak unlock, indoors:
      - nobody and nothing is looking your way, not even a camera
    search study, object document:
      - you also see who stands to gain from it
    move drive, city:
      - every light is with you, and you gain whole minutes
    make repair, object device or object vehicle:
      - it would pass an inspection, too
    tend heal:
      - there will be no need for a hospital, or its questions
    endure:
      - you come through looking as if nothing had happened

worse:
  include: [common/twist/worse]
  when:
    sneak:
      - "something falls from your pocket, with a clatter => condition Scene: Alarm Raised"
    sneak unlock:
      - you trip a silent alarm => clock The Police Answer the Alarm
    search study, object document:
      - you get nowhere, and somebody is told that you were looking => clock Your Search Is Followed Up
    search look, indoors:
      - you find nothing, and leave your prints on everything
    move drive:
      - you hit something, and it will be reported
    tend heal:
      - it is now a matter for an ambulance, and a report

turn:
  include: [common/twist/turn]
  rows:
    - a recent misfortune was arranged for the insurance
    - a company mixed up in all this is registered in your name
    - a second crew is after the same thing tonight
    - the money was gone long before anyone came looking
    - your family has been paying someone to protect you
    - an officer who has been asking about you is on no police roll
    - the firm that pays you has just been bought by your enemy
    - a recording of you is going round; it is a fake, and a good one
    - you were picked because you would make a believable culprit
    - two public rivals have had a private deal for years
    - a prisoner with a grudge against you has been released early
    - something that you said in private is on the evening news
    - your phone has been reporting your position to somebody for weeks
    - one mistyped address started the whole affair

cost-in-play:
  include: [common/twist/cost-in-play]
  when:
    fight:
      - "it works, but your clothes are ripped in the scuffle => condition <@pc>: Torn Coat"
    talk persuade or talk bargain, not target ally, not target friendly, not target beast, not target machine:
      - <@target> agrees, but only if you will cover for it should anybody ask
    talk lie, not target known, not line familiar, not target ally, not target friendly, not target beast, not target machine:
      - <@target> believes you, but may well look you up later => clock <@target.title> Looks You Up
    move climb or move squeeze:
      - "you manage it, and ruin your only presentable clothes => condition <@pc>: Dishevelled"
    endure:
      - "you get through it, and will feel it tomorrow => condition <@pc>: Wrung Out"

lining-in-play:
  include: [common/twist/lining-in-play]
  when:
    fight, city, not target beast:
      - "you come off worse, but a siren nearby makes <@target> hesitate => condition <@target>: Hesitant"
    talk ask or talk persuade or talk bargain, not target known, not line familiar, not target ally, not target friendly, not line remote, not line wordless, not target beast, not target machine:
      - <@target> gives you nothing now, but does not say never
    talk ask, not target known, not line familiar, not target ally, not target friendly, not target beast, not target machine:
      - <@target> will not comment, but hints at where else you might look
    search look, indoors:
      - "you find only a receipt, but it has a time and an address on it => gear <@pc>: Receipt"
    move chase:
      - you are left behind, but get one good look that you will not forget

bonus-in-play:
  include: [common/twist/bonus-in-play]
  when:
    fight, target person:
      - "<@target>'s phone skids across the ground to your feet, unlocked => gear <@pc>: <@target.title>'s Phone"
    sneak disguise:
      - "you are waved through, and handed a pass that is good all day => gear <@pc>: Visitor's Pass"
    talk ask or talk persuade or talk bargain, not target known, not line familiar, not target ally, not target friendly, not line wordless, not target beast, not target machine:
      - <@target> obliges, and waves away your thanks
    talk ask, not target beast, not target machine:
      - <@target> gives you what you asked for, and answers your next question before you put it
    search look, indoors:
      - "you also find a phone number that somebody should not have written down => gear <@pc>: Scribbled Number"
    search examine:
      - you get the telling detail so clearly that you could swear to it
    make hack:
      - you also find something private that the owner left open

worse-in-play:
  include: [common/twist/worse-in-play]
  when:
    fight:
      - "<@target> hurts you badly enough to need stitches => condition <@pc>: Needs Stitches"
    fight, crowd:
      - "you are hurt, and the clip going round shows you starting it => condition <@pc>: Hurt"
    talk lie or talk threaten, not target ally, not target friendly, not target beast, not target machine:
      - <@target> does not give an inch, and will remember every word => clock <@target.title> Holds It Against You
    talk ask or talk threaten, not target ally, not target friendly, not line wordless, not target beast, not target machine:
      - <@target> ends it there, and threatens to take it further
    move climb or move jump:
      - "you fall, and land on your wrist => condition <@pc>: Sprained Wrist"
    make hack:
      - "you get nothing, and your own accounts are locked within the minute => condition <@pc>: Locked Out"
    endure, crowd:
      - "you go to pieces in public, and somebody films it => condition <@pc>: Humiliated"

turn-in-play:
  include: [common/twist/turn-in-play]
  rows:
    - someone else has been answering <@npc>'s messages
    - <@npc> is arrested for something unrelated
    - <@npc> has a second family, who have just turned up
    - an assistant nobody notices has been running <@faction>
    - <@place> has been sold to a developer
  when:
    npc ally:
      - <@npc> has been recording your conversations since the start
    npc enemy:
      - <@npc> asks for help getting into witness protection
