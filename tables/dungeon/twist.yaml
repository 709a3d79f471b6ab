cost:
  include: [fantasy/twist/cost]
  when:
    fight strike:
      - it lands, and the noise of it echoes a long way => clock Something Comes to the Noise
    fight shoot, not line thrown:
      - you hit, with the last shot that you can be sure is sound
    sneak unlock:
      - it opens, and you hear a counterweight start to run somewhere => clock The Counterweight Drops
    sneak creep, indoors:
      - "you get by, but only by keeping to the dark, and lose your bearings => condition <@pc>: Disoriented"
    sneak steal, not line stowing:
      - you get away with it, but it feels unlucky in your hand => clock The Owner's Curse Takes Hold
    search look, indoors, object place:
      - you find what you want, but the search takes far longer than is safe down here => clock The Torches Run Out
    search study, object document:
      - you make out the meaning, and find that you have read the last line aloud
    move climb:
      - you make it, but something from your pack falls, and is lost
    move squeeze, not line bound:
      - you manage it, but only by leaving your pack behind
    move force, indoors, object door or object container:
      - it gives, and so does something in the ceiling => clock The Roof Gives Way
    make sabotage, line disarming:
      - it works, but your best tool stays jammed in it
    cast spell:
      - the spell works, and something long buried feels it => clock The Buried Thing Wakes

lining:
  include: [fantasy/twist/lining]
  when:
    sneak unlock:
      - it stays shut, but you spot the needle that was waiting for you
    search look, indoors, not object container, not object body, not object document, not object device:
      - you find nothing, but feel a draught where there should be none
    search track:
      - you lose the trail, but at another delver's chalk mark, which means "safe way"
    search study, object document:
      - the sense escapes you, but someone has sketched a floor plan at the edge
    move climb:
      - you slide back, but spot an old iron spike that would take a rope
    move force, object door or object container:
      - it holds, but rings hollow at one corner
    make sabotage, line disarming:
      - you cannot spoil it, but now see exactly what sets it off
    tend rest:
      - you get no sleep, and so learn the hours at which things prowl
    cast spell:
      - the spell fails, but its sparks cling to anything enchanted nearby

bonus:
  include: [fantasy/twist/bonus]
  when:
    sneak unlock:
      - you can lock it again behind you, with the works set to jam
    sneak eavesdrop:
      - you also catch a word that sounds very like a password
    search look, indoors, not object container, not object body, not object document, not object device:
      - you also find the outline of a hidden door => thread Learn where the secret door leads
    search study, object document:
      - it also warns of one danger ahead, and how to avoid it
    move climb:
      - you find old spikes left by an earlier climber, so the way back will be easy
    make light:
      - it burns so cleanly that your fuel will last twice as long
    cast ward:
      - "the ward sinks into the ground, and will hold here after you leave => condition Scene: Warded Ground"

worse:
  include: [fantasy/twist/worse]
  when:
    sneak unlock:
      - "green gas hisses out of the works => condition Scene: Poison Gas"
    sneak creep:
      - you walk into a string of bones hung up as an alarm => clock The Warren Is Roused
    search look, indoors, not object container, not object body, not object document, not object device:
      - you find nothing, and something under your foot sinks with a click
    move squeeze, not line bound:
      - you stick fast, and hear something coming to see what the noise is
    move force, indoors, object door or object container:
      - "the shock brings a slab down across the way back => condition Scene: Way Back Blocked"
    move flee:
      - you take a wrong turning, towards the sound of something large
    tend rest:
      - you wake to find small bare footprints all round you, and the food gone
    cast spell:
      - the magic drains into the ground, and old bones begin to knit => clock The Dead Get Up
    make light:
      - you waste half your tinder in trying => clock The Torches Run Out

turn:
  include: [common/twist/turn]
  rows:
    - the map was drawn by something that wants visitors
    - the traps all face inward, to keep something from leaving
    - the goblins have been holding back what lives below them
    - the treasure has been moved one level down, and recently
    - the lowest known level is the roof of another dungeon
    - another party has been using you to spring the traps
  when:
    light:
      - the dreaded monster has only been trying to return something
      - the treasure is an egg, and it has chosen you
    wry:
      - whoever hired you also owns the dungeon, and it is insured
      - the overlord wants to be defeated, and has been leaving doors unlocked
    grim:
      - parties are sent down to feed it, and the gold is only bait
      - the way out was sealed the hour that you went in
    epic:
      - the dragon is the last guard on a far greater evil
      - the empty throne at the bottom was carved for you

cost-in-play:
  include: [common/twist/cost-in-play]
  when:
    sneak unlock:
      - "it opens, and a needle in the catch finds your thumb => condition <@pc>: Needle-Poisoned"
    move flee:
      - "you get clear, and have no idea which turnings you took => condition <@pc>: Lost"
    tend rest:
      - "you rest, and rats get into the rations => condition <@pc>: Short of Food"
    talk bargain, not target beast, not target machine:
      - <@target> agrees, for first pick of whatever treasure you find

lining-in-play:
  include: [common/twist/lining-in-play]
  when:
    move jump:
      - you fall short, but catch an edge, and hang on
    talk persuade or talk bargain, not target beast, not target machine:
      - <@target> refuses, but would think again for a share of any treasure
    fight strike, target:
      - you miss, and see where <@target> is unprotected

bonus-in-play:
  include: [common/twist/bonus-in-play]
  when:
    sneak steal, not line stowing:
      - "an iron key comes away in your hand as well => gear <@pc>: Unexplained Iron Key"
    search look, indoors, not object container, not object body, not object document, not object device:
      - "you also find a delver's cache of oil and candles => gear <@pc>: Spare Oil and Candles"
    search examine, not target, not object body:
      - you also notice something that everybody before you has missed
    make sabotage, line disarming:
      - "you come away with the spring and trigger, fit to use again => gear <@pc>: Makings of a Trap"
    talk ask, not target ally, not target friendly, not line remote, not target beast, not target machine:
      - "<@target> scratches you a rough map as well => gear <@pc>: Rough Map"

worse-in-play:
  include: [common/twist/worse-in-play]
  when:
    search examine, not target, not object body:
      - "you learn nothing, and touch something that you should have left alone => condition <@pc>: Stinging Hand"
    search study, object document:
      - "one of the signs was put there to blind whoever reads it => condition <@pc>: Rune-Dazzled"
    move climb or move jump:
      - "you fall on your pack, and hear something smash => condition <@pc>: Broken Gear"

turn-in-play:
  include: [common/twist/turn-in-play]
  rows:
    - <@npc> has been down to the vault before, and came back alone
    - <@npc> carries the key that everyone is digging for
    - a tunnel is found that comes up inside <@place>
    - <@faction> has struck a bargain with the thing on the lowest level
    - the cause of "<@issue>" lies behind a door that delvers opened
