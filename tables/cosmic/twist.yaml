cost:
  include: [common/twist/cost]
  when:
    search study:
      - "you understand it, and now cannot stop understanding it => condition <@pc>: Knows Too Much"
    search study, object document:
      - the sense comes clear, and you find that you have been reading aloud => clock Something Heard You Reading
    search examine, not target, not object body:
      - you learn what you wanted, and one detail that ought to be impossible
    search watch or search look:
      - you get what you wanted, and feel something a long way off take notice => clock A Vast Attention Turns Your Way
    talk persuade or talk bargain or talk command or talk threaten, not line wordless, not target beast, not target machine:
      - <@target> goes along with it, but with a dreamy calm that you do not like at all
      - <@target> gives way, but murmurs a few words in no language that you know => clock <@target.title> Tells the Cult
    sneak:
      - "you get away with it, but find a small spiral on your wrist that was not there before => condition <@pc>: Marked with a Spiral"
    move travel or move flee:
      - you get there, but cannot quite account for the way that you came
    fight:
      - it works, and you hear yourself shouting words in a language that you never learned
    cast:
      - it works, and takes the memory of one whole summer as its fee
      - "it works, and leaves the world a little thinner here => condition Scene: Reality Worn Thin"
    endure nerve:
      - "you hold steady, by deciding that part of it never happened => condition <@pc>: In Denial"
    tend rest:
      - you are rested, but find wet sand in your hair
    make build or make repair, object device:
      - it works, though your hands added a part that you cannot explain

lining:
  include: [common/twist/lining]
  when:
    search study:
      - the meaning escapes you, and something tells you that this is a mercy
    search study, object document:
      - you cannot follow it, but an earlier reader has marked the part that matters
    search:
      - you get no answer, but notice one detail that is subtly wrong, and worth coming back to
    talk persuade or talk bargain or talk command or talk threaten, not line wordless, not target beast, not target machine:
      - <@target> will not budge, but uses one odd phrase that is worth remembering
    talk ask, not target beast, not target machine:
      - <@target> will not say, but is plainly afraid of being overheard by something
    sneak, not alone:
      - you are noticed, but nothing is done about it, which is strange
    move travel:
      - you lose the way, but come upon a carved sign that points somewhere
    fight:
      - you come off worse, but the next attack bends aside in the air
    cast:
      - nothing comes, and you feel how narrowly something else missed the call
    endure nerve:
      - your nerve goes, and in the blank moment you glimpse how it all connects
    tend rest:
      - you get no rest, but the dream shows you a place that you could find

bonus:
  include: [common/twist/bonus]
  when:
    search study, object document:
      - you also work out when it will matter, and there is still time
      - "in the margin, somebody has noted a way to guard against it => gear <@pc>: Formula of Dismissal"
    search look or search examine, not target:
      - "you also notice a small sign, cut or drawn, that you will know again => condition <@pc>: Knows the Sign"
    talk, not target enemy, not target ally, not target friendly, not line wordless, not target beast, not target machine:
      - "it works, and <@target> admits to having felt that something is badly wrong => stance <@target>: friendly"
    talk ask, not target beast, not target machine:
      - <@target> answers, and adds one detail that you wish you had not heard
    sneak eavesdrop:
      - you also catch one word that is said with particular care
    move, not move force, not move catch:
      - it is over sooner than the distance should allow, and you have time in hand
    fight:
      - for an instant you see the next few seconds laid out, and where to stand
    cast ward:
      - "the sign burns itself in, and will hold after you have gone => condition Scene: Warded"
    cast:
      - it comes so easily that it is almost as if you had done it before
    endure nerve:
      - "you feel how small you are, and find it steadying => condition <@pc>: Calm Before the Infinite"
    tend comfort or tend rest:
      - for a while, the dread lifts altogether

worse:
  include: [common/twist/worse]
  when:
    search study:
      - "you make nothing of it, but it goes on working in your head => condition <@pc>: Words That Will Not Leave"
    search study, about madness, object document:
      - "one line gets in, and something that held your mind together lets go => condition <@pc>: Sanity Fraying"
    search:
      - you get nothing, and come to yourself with no idea how long you have been at it
    talk, not line wordless, not target beast, not target machine:
      - you hear yourself say something that you never meant to, in a voice not quite yours, and <@target> recoils
    talk, not target ally, not line wordless, not target beast, not target machine:
      - it goes wrong, and <@target> falls silent, as if listening to something else => clock Something Works on <@target.title>
    sneak:
      - you give yourself away, and feel something turn its attention on you => clock The Hunter from Outside Closes In
    move flee or move travel:
      - the way bends, and delivers you back to where you started
    move swim, about drowning:
      - something far below takes a gentle hold of your ankle
    fight:
      - "you are hurt, and what comes out is not quite the right colour => condition <@pc>: Bleeding Strangely"
    cast:
      - the wrong thing answers, and starts on its way => clock The Wrong Thing Draws Near
    endure nerve:
      - "you grasp for one second how large it all is => condition <@pc>: Crushed by the Infinite"
    tend heal:
      - the hurt begins to close by itself, in a pattern like writing

turn:
  include: [common/twist/turn]
  rows:
    - the cult has been keeping it asleep, and you have been hindering them
    - the book is a way of breeding, and each reader is a copy
    - your own family tree leads straight to it
    - the calendar was miscounted, and the alignment is tonight
    - it has no plan at all; these horrors are only its turning over
    - the warnings come from you, many years from now
    - <@npc> has been someone else since the night of the dream
    - <@npc> is drawn on a wall that was buried before mankind
  when:
    light:
      - the dreadful signal turns out to be an invitation to a birthday
      - the vast thing is lost, and far more frightened than you are
    wry:
      - the ritual has never done anything, and the god comes for the buffet
      - the prophecy concerns somebody else with your initials
    grim:
      - the cure you have been spreading is how it spreads
      - you did not get out of that place; this is what it feeds you
    epic:
      - the god is itself a seal, and something greater is behind it
      - mankind was made as a weapon for this hour, and is waking
