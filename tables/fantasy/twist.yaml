cost:
  include: [common/twist/cost]
  when:
    sneak, outdoors:
      - nobody sees you but a crow, which flies off with a purpose => clock The Crow Tells Its Master
    sneak unlock:
      - as the lock turns, a rune beside it glows and fades => clock The Rune's Maker Comes to See
    search look:
      - you find what you want, and beside it a sign that warns you off
    make build or make repair, company, city:
      - it is good work, and guild work, and you have no guild mark
    endure, not light:
      - you come through, but it leaves a streak of white in your hair

lining:
  include: [common/twist/lining]
  when:
    fight defend:
      - it gets through, but some old blessing takes the edge off it
    sneak creep:
      - you have to stop short, but luck is with you, and you are not yet seen
    sneak unlock:
      - it will not open, but you can tell that it wants more than a pick
    search look:
      - you find nothing, but catch the flicker of a glamour, so something is hidden here
    search study, object document:
      - you cannot make sense of it, but can tell what kind of learning it would take
    move travel:
      - you go astray, but come on an old waymark that sets you right
    make build or make repair, object device or object weapon:
      - it fails, but you see why, and the flaw is in the materials
    tend heal:
      - no common remedy will serve, but you know the herb that would
    endure:
      - it is too much for you, but for a moment you see things very clearly
    cast spell:
      - the spell fails, but makes a hidden enchantment nearby glimmer
    cast pray:
      - your god is silent, but some smaller spirit seems to be listening

bonus:
  include: [common/twist/bonus]
  when:
    sneak unlock:
      - you spot a warding rune by the lock, and scratch it out unharmed
    search study, object document:
      - you find a true name, written very small, that was meant to stay hidden
    move travel:
      - you strike an old way, easy going and on no map
    make build or make repair:
      - the work is so true that it seems to bring luck
    tend heal:
      - an old healers' rhyme comes back to you, and the hurt mends twice as fast
    cast pray:
      - a clear omen follows, pointing the way

worse:
  include: [common/twist/worse]
  when:
    sneak creep:
      - "you give yourself away, by the worst of luck, as if you had been cursed => condition Scene: Alarm Raised"
    sneak unlock:
      - "the lock wakes, and screams for its owner => condition Scene: Alarm Raised"
    search look, object place, indoors:
      - you find nothing, and scuff out a chalk line that was keeping something in => clock The Bound Thing Gets Loose
    search study, object document:
      - you sound out a line to get its sense, and something hears you => clock What You Named Comes Looking
    tend heal:
      - the hurt darkens as you work, and will need more than common healing now
    cast spell:
      - your true name slips out in the casting, where it can be heard => thread Who heard my true name?
    cast:
      - something that has slept for a dynasty opens one eye => clock The Old Sleeper Wakes

turn:
  include: [common/twist/turn]
  rows:
    - someone you have been rude to is a god in disguise
    - a monster that people are hunting is a missing heir
    - a prophecy that everybody relies on was mistranslated in one word
    - a treasure that many are seeking is alive, and has plans of its own
    - far more time has passed than you thought
    - a curse on your family has been protecting you from something
    - two guilds at war turn out to have one master
    - you were promised to someone before you were born
    - somebody is faithfully carrying out a wish that you once made in anger
    - the local god has quit and left you the keys
    - a holy relic is a fake, and its miracles are not
    - this all happened in a past life, and you were the traitor
    - an army is on its way, convinced that it is coming to rescue you
    - the hero of an old tale is still alive, and has been lying about it
    - a dragon has been sighted, for the first time in living memory
  when:
    about death:
      - the ruler has died, and every promise with them
      - the dead want the same thing you do, for other reasons

cost-in-play:
  include: [common/twist/cost-in-play]
  when:
    fight strike, target person:
      - "<@target> spits a curse as the blow lands, and you feel it settle => condition <@pc>: Ill-Wished"
    fight defend:
      - "you are unhurt, but a strap bursts, and your gear hangs loose => condition <@pc>: Loose Gear"
    sneak steal, not object place, not object container, not line stowing:
      - "you get <@object>, and feel ill luck come with the prize => condition <@pc>: Thief's Curse"
    talk persuade or talk bargain, not target beast, not target machine:
      - <@target> agrees, once you have sworn an oath that will bind you => thread Keep the oath sworn to <@target>
    talk lie, not target beast, not target machine:
      - "<@target> believes you, but only once you have sworn by a god who may be listening => condition <@pc>: Forsworn"
    search study, object document:
      - "you grasp it, and one line goes on whispering in your head => condition <@pc>: Whispering Words"
    move travel:
      - "you get there by crossing ground that is sacred to somebody => condition <@pc>: Trespasser's Mark"
    tend heal:
      - "it works, and a little of the hurt passes into you => condition <@pc>: Borrowed Pain"
    cast spell:
      - "it works, and your shadow comes away a little torn => condition <@pc>: Torn Shadow"
    cast:
      - "it works, on luck that you will miss later => condition <@pc>: Luck Spent"

lining-in-play:
  include: [common/twist/lining-in-play]
  when:
    fight, not target person, not target machine:
      - you come off worse, but see what makes <@target> flinch
    talk persuade or talk bargain or talk command or talk threaten, not line wordless, not target ally, not target friendly, not target beast, not target machine:
      - <@target> will not be moved, but hints at an old promise that stands in the way
    talk ask, not target beast, not target machine:
      - <@target> gives no plain answer, only an old saying that seems to bear on it

bonus-in-play:
  include: [common/twist/bonus-in-play]
  when:
    fight strike:
      - "it lands with a sound like a bell, and <@target> quails => condition <@target>: Cowed"
    fight defend:
      - "the attack turns aside as if a charm were on you, and the luck lingers => condition <@pc>: Charmed Luck"
    sneak, not sneak disguise:
      - "the shadows seem to lean your way, and will for a while yet => condition <@pc>: Wrapped in Shadow"
    talk persuade or talk bargain or talk command or talk threaten, not line wordless, not target beast, not target machine:
      - "<@target> gives in, and swears an oath on it that will not be broken => condition <@target>: Oath-Bound"
    talk ask or talk persuade or talk bargain, not target ally, not target enemy, not line remote, not line wordless, not target beast, not target machine:
      - "<@target> gives you what you ask, and a blessing to go with it => condition <@pc>: Blessed"
    search look, object:
      - "you also turn up a small charm that somebody once valued => gear <@pc>: Old Charm"
    search examine:
      - you can also tell whether any enchantment has touched <@object>
    endure:
      - "you feel your ancestors at your back, and stand straighter => condition <@pc>: Ancestors' Favour"
    cast spell:
      - "a small spirit, drawn by the magic, stays to serve you => gear <@pc>: Small Helpful Spirit"

worse-in-play:
  include: [common/twist/worse-in-play]
  when:
    fight:
      - "<@target> wounds you, and the wound is cold and will not close => condition <@pc>: Unclosing Wound"
    fight strike:
      - "you miss, and <@target> drives your own gear into your ribs => condition <@pc>: Cracked Ribs"
    talk, not target ally, not target enemy, not line wordless, not target beast, not target machine:
      - "you give offence, on a point that <@target> holds sacred => stance <@target>: wary"
    talk threaten, not target beast, not target machine:
      - "<@target> makes a sign against you, and you feel your luck turn => condition <@pc>: Ill-Wished"
    move travel:
      - "you stray on to a path that is not for mortals, and it will not let you off => condition <@pc>: Led Astray"
    make:
      - "it goes wrong, and you feel your luck turn against you => condition <@pc>: Jinxed"
    endure:
      - "it is too much for you, and something cold finds the gap => condition <@pc>: Spirit-Ridden"

turn-in-play:
  include: [common/twist/turn-in-play]
  rows:
    - <@npc> has been a shapeshifter all along
    - <@beast> is under an enchantment, and was not always an animal
    - something has woken under <@place>
  when:
    npc ally:
      - <@npc> is bound by an older oath to the other side
    npc enemy:
      - <@npc> claims guest right, and custom is on that side
