cost:
  include: [common/twist/cost]
  when:
    sneak hide, not line stowing:
      - you stay hidden, and hear breathing close by that is not yours
    sneak unlock:
      - it opens, and you wonder too late whether it was fastened to keep something in
    search look:
      - you find what you want so easily that you feel you were expected
    move travel or move climb or move cross or move squeeze:
      - you manage it, but it has taken far longer than you can account for
    make repair, object device or object vehicle:
      - it works again, and now and then when nobody is touching it
    tend rest:
      - you sleep well, and wake with dirt under your nails
    endure nerve:
      - you hold on, and a small, happy memory is gone when you next reach for it
    cast:
      - it works, and you hear your name repeated, carefully, as if being learnt => clock Something Learns Your Name

lining:
  include: [common/twist/lining]
  when:
    sneak unlock, object door:
      - it stays shut, and from the sound behind it you are glad
    sneak creep:
      - you have to stop, and something passes just where you would have been
    search look:
      - you do not find it, but do find a sign that somebody else was afraid here
    search study, object document:
      - most of it defeats you, but one warning is underlined three times
    search examine:
      - you cannot explain it, but you are sure that you are not imagining it
    make:
      - it fails, but the fright of it leaves you sharp and listening
    tend rest:
      - you cannot sleep, and so you hear what moves here at night
    endure nerve:
      - you break, and in breaking see the thing clearly for an instant
    cast:
      - it fails, and you see with a chill what success would have let in

bonus:
  include: [common/twist/bonus]
  when:
    sneak hide, not line stowing:
      - "you are so well hidden that even the dread seems to pass you by => condition Scene: Safe Hiding Place"
    search study:
      - you also see one thing that might be done about it
    move flee:
      - "you get clear, and feel the dread lift all at once, as if you had crossed a line => condition Scene: Safe for Now"
    make light:
      - "the dark draws back further than the flame should send it => condition Scene: Circle of Light"
    endure nerve:
      - you keep your head, and notice one thing that it shies away from
    cast ward:
      - somewhere close, something takes a step back

worse:
  include: [common/twist/worse]
  when:
    sneak hide, not line stowing:
      - you are not the only thing hiding there
    sneak creep:
      - "everything goes quiet, and you know that you have been heard => condition Scene: Something Is Listening"
    sneak unlock, object door:
      - the lock holds, and something on the other side tries it too
    search look:
      - you find nothing, and when you turn round, things have been moved
    search study, object document:
      - you realise that you have been reading it aloud => clock What You Read Aloud Answers
    move flee:
      - "you run, and the way out is not where it was => condition Scene: No Way Back"
    make light:
      - "the flame leans away from something, and dies => condition Scene: Utter Dark"
    tend rest:
      - you wake somewhere other than where you lay down
    cast:
      - what you just did counts as an invitation => clock The Invited Thing Arrives

turn:
  include: [common/twist/turn]
  rows:
    - the thing that haunts you has been trying to keep you out of danger
    - you have been here before, and you asked to forget
    - a dreadful local custom really does hold something back
    - whatever drew you here was not sent by any living person
    - the missing are hiding, and from you
    - your family's name is first on an old agreement
    - a hoaxer confesses, terrified, to only half of what has happened
    - somebody you meant to save volunteered, and resents being rescued
    - there are two of them, and you have met the gentle one
    - the old protections here all face inwards
    - the loudest sceptic has been feeding it for years
    - a ceremony took place last night, and people say that you attended
    - warnings begin to reach you, in your own handwriting
    - something wants out of an old bargain as badly as its victims do
    - everyone else believes it is a different year
  when:
    about death:
      - the wrong body is in a recent grave

cost-in-play:
  include: [common/twist/cost-in-play]
  when:
    fight strike:
      - "the blow lands, and the feel of it will be with you for nights => condition <@pc>: Sickened"
    fight defend, not target ally, not target friendly:
      - "<@target> only brushes you, and the place goes cold and stays cold => condition <@pc>: Cold Spot"
    sneak creep:
      - "you go unseen, but something seems to be keeping pace with you => condition <@pc>: Jumpy"
    talk ask, not target ally, not target friendly, not target beast, not target machine:
      - "<@target> tells you, and then begs you to forget it => condition <@target>: Terrified"
    talk persuade or talk bargain or talk command or talk threaten, not line remote, not line wordless, not target beast, not target machine:
      - <@target> goes along with it, but is badly frightened, and may not hold to it
    search study:
      - "you understand it, and will dream of it tonight => condition <@pc>: Bad Dreams"
    search examine:
      - "you learn what you wanted, and the warmth goes out of your hands => condition <@pc>: Cold Hands"

lining-in-play:
  include: [common/twist/lining-in-play]
  when:
    fight:
      - you come off worse, but notice the one thing that <@target> avoids
    talk ask or talk persuade, not target ally, not target friendly, not target enemy, not target beast, not target machine:
      - <@target> gives you nothing, except a warning that sounds sincere
    talk ask or talk persuade or talk bargain, not line remote, not line wordless, not target beast, not target machine:
      - <@target> gives you nothing, but you can tell that it is from fear, and not ill will
    move:
      - "you fail, and the fright clears your head like cold water => condition <@pc>: Wide Awake"

bonus-in-play:
  include: [common/twist/bonus-in-play]
  when:
    fight:
      - "<@target> draws back, and for once it is you that is feared => condition <@pc>: Emboldened"
    fight strike:
      - "it proves that <@target> can be hurt, and your fear loosens => condition <@pc>: Emboldened"
    sneak, not other:
      - "the sense of being watched lifts, for the first time in a long while => condition <@pc>: Unwatched"
    talk ask or talk persuade, not target ally, not target friendly, not target beast, not target machine:
      - <@target> comes round, and adds a warning, very low
    talk, not target ally, not target enemy, not line wordless, not target beast, not target machine:
      - "it works, and <@target> admits to having felt that something is wrong => stance <@target>: friendly"
    search look, not object body:
      - "you also find a keepsake that somebody hid here in a hurry => gear <@pc>: Hidden Keepsake"
    search examine:
      - "you come away with proof that you are not imagining it => gear <@pc>: Proof"
    tend, not other:
      - "for a little while, everything feels ordinary again => condition <@pc>: Steady"

worse-in-play:
  include: [common/twist/worse-in-play]
  when:
    fight:
      - "<@target> hurts you, and the mark left behind is the wrong colour => condition <@pc>: Spreading Mark"
    talk, not line wordless, not target ally, not target friendly, not line familiar, not target beast, not target machine:
      - <@target> goes quiet in a way that makes your skin crawl
    talk ask, not target ally, not target friendly, not line familiar, not target beast, not target machine:
      - <@target> says nothing, and the silence goes on much too long
    search examine:
      - "you learn nothing, and are left with a creeping sense that you have been noticed => condition <@pc>: Marked"
    endure nerve, about madness:
      - "you hear somebody laughing, and it is you => condition <@pc>: Unravelling"

turn-in-play:
  include: [common/twist/turn-in-play]
  rows:
    - it was never a place that was haunted, but <@npc>
    - <@npc> has been seen in two places at once
    - there is a door at <@place> that was not there before
  when:
    about death:
      - there is a grave with <@npc>'s name on it, and it is not new
    npc enemy:
      - <@npc> comes to you, terrified, asking to stay the night
