role:
  rows:
    - torchbearer for hire
    - ferry keeper on an underground river
  when:
    light:
      - goblin pastry cook
      - glow-worm herder
      - nanny to a baby dragon
      - troll who runs a tea stall
      - keeper of the dungeon's lost property
      - kobold inventor of harmless traps
      - polisher of skeletons
      - toadstool gardener
      - minotaur who gives directions
    wry:
      - shop steward of the goblin guards
      - restocker of treasure chests
      - writer of ominous inscriptions
      - professional rescued prisoner
    wry, lawful:
      - dungeon safety inspector
    wry, trading:
      - dragon's bookkeeper
      - agent for out-of-work henchmen
      - seller of resurrection insurance
      - letting agent for lairs
    grim:
      - necromancer's bone-picker
      - last of a lost expedition
      - feeder of the thing in the well
      - convict used for finding traps
    grim, about death:
      - corpse-hauler paid by the head
    grim, about death, criminal:
      - buyer of dead delvers' boots
    grim, about religion, devout:
      - cultist who chooses the sacrifice
    grim, lawful:
      - jailer of the lowest cells
    grim, learned:
      - surgeon at the pit mouth
    epic, about religion, grand, martial:
      - paladin leading the last descent
    epic, grand:
      - keeper of the titan's chains
      - herald of the dragon
    epic, grand, learned:
      - smith of the world's first forge
      - archmage who bound a titan
      - seer of the bottomless stair
    epic, grand, martial:
      - exiled monarch of a dwarf hold
      - warlord of all the goblin nations
      - slayer of the elder wyrms
    about religion, devout, grand:
      - priest who lays the undead
    city:
      - sewer guide
    city, criminal:
      - fence of catacomb silver
    cold:
      - cutter of steps in the ice caves
      - thawer of frozen tomb doors
    criminal:
      - kobold trap-setter
    criminal, not light:
      - tomb robber
    desert:
      - digger of sand-choked tombs
      - water carrier to the pyramid gangs
    forest or jungle:
      - finder of overgrown ruins
    forest or jungle, martial:
      - ranger who watches the goblin holes
    grand:
      - dwarf tunnel engineer
    lawful:
      - keeper of the dungeon gate
    learned, grand:
      - wizard hunting a lost spell
    martial:
      - goblin scout
    martial, grand:
      - captain of a rival party
    martial, not light, grand:
      - orc deserter
    mountain:
      - muleteer on the mine road
      - rope-rigger of the great shaft
    not light:
      - prisoner just out of the cells
    sea or marsh:
      - diver in flooded vaults
      - guide who knows when the tide clears the caves
    trading:
      - seller of dungeon maps
      - pedlar of rope and lamp oil
    village or plains:
      - shepherd who found the barrow door
    village or plains, trading:
      - innkeeper who holds delvers' wills

look:
  rows:
    - a helmet crusted with candle stubs
    - chalk dust to the elbows
    - armour from three different tombs
    - a coil of rope worn like a sash
    - eyebrows lost to a fire trap
    - a belt of keys, each wrapped in rag
    - a squint from years of torchlight
    - boots half eaten by slime
    - a route tattooed down one forearm
    - a pack with a broken arrow still in it
    - knees and elbows padded with sacking
  when:
    light:
      - a tiny toadstool growing from the hat
      - a very long scarf, knitted by goblins
      - a bat asleep in one pocket
      - a colander for a helmet, brightly polished
      - floury handprints on a leather jerkin
      - a lantern painted with daisies
      - a sooty, beaming face
      - hair turned sky blue by a potion
      - a backpack jingling with teacups
    wry:
      - spotless armour with the dents painted on
      - a tabard with three overlords' badges unpicked
      - ten magic rings, at least one genuine
      - a cloak chosen for billowing
      - a guild licence worn where monsters can see it
      - a horned helmet, sawn short for corridors
      - running shoes under ceremonial robes
      - a dragon-tooth necklace with a maker's stamp
      - a jeweller's glass on a well-worn string
    grim:
      - fingernails worn away on stone
      - a bandage that is never taken off
      - skin as white as a cave fish
      - manacle scars on both wrists
      - a coat cut from a shroud
      - teeth loose from months below
      - a ghoul's bite, burned shut
    grim, about death:
      - a string of dead companions' name tags
    grim, about gore:
      - a cheek melted by acid
    epic:
      - runes that burn beneath the skin
      - eyes like forge coals
    epic, grand:
      - a cloak of red dragon scales
      - a circlet from a kingdom under the stone
      - braids ringed with the gold of nine hoards
      - a demon's handprint on the breastplate
    epic, grand, martial:
      - a shield scorched in the shape of wings
      - mail that shines like noon in the dark
      - a war hammer carved with a hundred victories

manner:
  rows:
    - listens at every door before opening it
    - counts paces under the breath
    - looks at the ceiling first in any room
    - tells the time in torches
    - bites every coin
    - never speaks above a tunnel whisper
    - tosses a pebble ahead before each step
    - sketches a map while talking
    - wedges doors open out of habit
    - swears in Goblin
    - stops mid-sentence to sniff the air
  when:
    light:
      - offers everyone a toasted mushroom
      - says good morning to every statue
      - claps on finding a secret door
      - gives each monster a pet name
      - tells riddles and blurts the answers
      - wipes both feet before entering a lair
      - hums along with the dripping
      - hands out spare candles like sweets
      - apologises to traps for setting them off
    wry:
      - says "after you" at every doorway
      - rates each dungeon against a better one
      - asks who gets your boots, purely in case
      - sighs at ancient prophecies
      - calls looting "conservation"
      - bills for advice by the corridor
      - prods chairs before sitting
      - never learns a hireling's name before the third day
      - reviews traps aloud, as a connoisseur
    grim:
      - eats fast, with one arm round the food
      - calls the living by the names of the lost
      - watches your torch, and not your face
      - checks everyone for bites
      - pinches out any candle not strictly needed
      - speaks of the wounded in the past tense
      - sits only against solid rock
      - goes rigid at the sound of scratching
      - sharpens a blade already worn thin
    epic:
      - declares name and lineage at every gate
      - salutes the tombs of worthy foes
      - swears by the roots of the mountain
      - sings the old war songs into the dark
      - strides where others would creep
      - lays a palm on the stone and hears its history
      - grants every enemy one chance to kneel
    epic, grand:
      - speaks as though to a hall of thousands
      - names dragons as others name neighbours

drive:
  rows:
    - Has sworn to map the bottom level, and will join any party that is heading down.
    - Who keeps lighting the torches on the sealed level? Means to hide there and see.
    - Fears that the water is rising through the levels, and is trying to find the sluice.
  when:
    light:
      - Wants to open a tea room on the third level, if the troll can be talked into sharing the spring.
      - Wants a lost baby dragon taken home, and is running out of fireproof blankets.
      - Wants the goblins invited to the harvest dance, and is teaching them the steps in secret.
      - Wants to win the great mushroom show, and has heard of a marvel growing past the maze.
      - Wants a first real treasure to show the family, however small.
      - Is planning a surprise party for the whole third level, and cannot keep it from the bats.
      - Has promised a skeleton to find its missing leg before the ball.
      - Is secretly scared of the dark, and means to hang a lantern in every tunnel.
      - Who leaves warm scones in the treasure chests? Means to find out and say thank you.
    wry:
      - Wants the dragon left alive, having borrowed heavily against its hoard.
      - Wants a hero's reputation, and is pricing second-hand monster heads.
      - Wants a refund on a magic sword, and will follow the seller to the lowest level.
      - Wants the overlord's job, chiefly for the rooms, and keeps giving heroes directions.
      - Wants to be declared legally alive again, which takes the signature of the ogre responsible.
      - Lost the legendary amulet at cards, and must win it back before the prophecy falls due.
      - Has sold shares in one treasure to five parties, and is arranging for none to find it.
      - Is moving the same chest from room to room, and claiming a finder's fee each time.
    wry, martial:
      - Has sworn to slay the lich, and is working hard on getting an extension.
    grim:
      - Wants a cure before the bite turns, and has about four days.
      - Wants the door on the fifth level kept shut, because those left behind it could still talk.
      - Wants to see the sun once more, and will sell out anyone for the way up.
      - Wants the captain who cut the rope, alone, at the edge of the same pit.
    grim, about death:
      - Wants a sibling's body back from the ghouls, and will trade a living stranger for it.
      - Has sworn to burn every body in the catacombs before it can be raised.
    epic, grand:
      - Wants the shattered sunblade reforged, and has three of its five shards.
      - Wants the deep nations united under one banner before the abyss opens.
      - Wants a hero's soul back from the underworld, and will break its gates to get it.
      - Has vowed to carry a living flame to the bottom of the world.
      - Is the last of the blood that can close the great seal, and is going down to do it.
      - Woke the titan by mistake, and will spend a kingdom's gold to chain it again.
      - What were the first kings digging towards? Is raising an army to finish the shaft.
    epic, grand, martial:
      - Wants the mountain throne won back from the dragon, and is calling in the oaths of seven clans.
      - Wants to face the Lich Emperor alone, so that no army need follow.
    not grand:
      - Wants the other half of a vault key, and knows which goblin wears it.
      - Wants a partner brought up from the fourth level, and has saved nearly enough to hire swords.
      - Wants a cursed bracelet off, which means putting it back on the wrist it came from.
      - Knows of a secret door that is on no map, and is looking for someone to go through it first.
    not light:
      - Wants the lower stair collapsed before the orcs find it, and is stealing powder by the cupful.
    not light, not grand:
      - Wants one haul big enough to retire on, and has stopped caring whose tomb it is.
      - Sells delvers' routes to the goblins, and means to stop after one more payment.
    grim, not martial:
      - Leads one stranger a month to the thing in the well, and is late this month.
    grim, about death, not martial:
      - Keeps a risen spouse chained in a side tunnel, and must find it food.
      - Fears having come back as something else, and is searching the pit for a corpse with the same face.
