site:
  columns: [name, about, aspect]
  when:
    light, indoors:
      - <name/last>'s Bakery | a crooked shop with a salamander in the oven | The Bread Passes On the Baker's Mood, Good or Bad
      - The Dozing Dragon | an inn built around its snoring namesake | Always Warm, but Keep Your Voice Down
      - The Bookworm's Burrow | a library among the roots of a hill | Books Follow Readers They Like, Flapping
    light, outdoors, deserted, wild:
      - <name/place> Orchard | apple trees tended by a shy dryad | The Trees Pass On All They Hear
    wry:
      - Hen's Tooth Fort | a border stronghold with a garrison of six | Its Straw Soldiers Fool Everyone Until Tested
    wry or light, city, indoors, about religion:
      - The Copper Carp | a gambling house run by a retired luck god | The Dice Favour Whoever Is Most Desperate
    wry or light, deserted:
      - The Sorcerer's Stump | the bottom third of an exploded tower | Invisible Stairs That Mostly Bear Weight
    wry or light, indoors:
      - The Listening Cave | an oracle's grotto behind a waterfall | Answers Truly, but the Previous Visitor's Question
    wry or light, indoors, about insects:
      - The Termite Library | an archive of palm-leaf books | The Termites Know Every Book and Have Eaten Most
    wry or light, indoors, about religion:
      - Saint Jackal's Rest | a hospice on the pilgrim road | Shelters Anyone Unasked, Your Enemies Too
    wry or light, mountain, indoors:
      - The Second Cup | a teahouse at a mountain crossroads | Everyone You Seek or Flee Stops Here
    wry or light, outdoors, deserted:
      - The Brass Menagerie | a dead inventor's pleasure garden | Clockwork Lions Guard Whoever Wound Them Last
    wry or light, outdoors, wild:
      - Three Aunts Ferry | a rope crossing on a wide brown river | The Fare Is Gossip, and It Gets Passed On
    wry or light, plains or jungle, outdoors, wild:
      - Old Mother Baobab | a hollow tree that serves as a law court | Drops Fruit on Any Liar, You Included
    wry or light, sea, outdoors:
      - Grandfather Turtle | a fishing village on a living island | Dives When Upset, Taking Friend and Foe
    wry, city:
      - Tamarind Gate | a customs post in the city wall | Finds Every Hidden Curse and Charm, Yours Too
      - Beggars' Mint | a thieves' quarter under an aqueduct | Safe for the Ragged, Deadly for the Well Dressed
    wry, city, indoors:
      - The Rat's Portion | a royal granary of towering mud brick | The Rats See All and Sell It for Grain
    wry, indoors, about death, deserted:
      - The Unfinished Tomb | a mausoleum for a king who will not die | Half-Built Traps That Anyone Can Set or Spring
    wry, indoors, about religion:
      - The House of Spare Gods | a temple for deities with no worshippers left | Every Prayer Gets Forty Answers
    grim, indoors:
      - The Weeping Gaol of <name/place> | the witch finders' cellars | No Spell Works Behind This Iron
    grim, indoors, deserted:
      - Castle <name/last> | a shuttered keep whose lord dines after dark | Guests Are Kept Safe, Like Cattle
    grim, outdoors, about death, deserted, wild:
      - The Gibbet Fields of <name/place> | a battleground that nobody came back to clear | Good Steel Among the Restless Dead
    grim, outdoors, about disease, deserted:
      - <name/place> Pits | a plague village inside a ring of lime | No Pursuer or Healer Will Follow You In
    epic, indoors, grand:
      - The Hall of Kings at <name/place> | a throne room roofed with dragon ribs | Every Vow Made Here Is Heard by the Realm
      - The <White|Starward|Thunder> Spire of <name/place> | an archmage's tower above the clouds | Sees All Lands and Is Seen by Them
    epic, mountain, grand:
      - The Widow's Anvil | a smithy in a volcano's flank | Forges Wonders Whenever the Mountain Erupts
      - The Moon's Doorstep | a mountaintop observatory | Things Fall Slowly Here, Arrows Included
    epic, outdoors, grand:
      - The Gates of <name/place> | a wall raised by giants against the Shadow | Cannot Be Stormed, and One Traitor Can Open It
    epic, plains, grand:
      - The Felt Palace | a nomad queen's city of tents | Too Often Moved for Armies or Messengers to Find
    city, grand:
      - The Court of Peacocks | a summer palace of tiled gardens | Rank Opens or Bars Every Path
    city, indoors:
      - The Blue Hands Hall | the headquarters of the dyers' guild | Every Visitor Leaves Marked, You and Your Quarry
    city, outdoors:
      - Lanternmouth | a night market on moored boats | Anything Can Be Had, for Something Dearer Than Money
    cold:
      - <name/last>'s Mead Hall | a turf-roofed hall half buried in snow | A Boast Wins the Hall and Must Be Made Good
      - <name/place> Sledge Post | the last stockade before the ice | The Dogs Announce Everybody
    cold, deserted, wild:
      - <name/place> Hot Springs | steaming pools among the drifts | Trolls Keep the Peace and Take Offence Easily
      - The Aurora Stones | a ring of menhirs on the tundra | Spells Carry for Miles and Are Seen as Far
    cold, grand, deserted, wild:
      - The Rime Stair | a glacier cut into steps by frost giants | The Quick Way, While the Ice Holds
    desert:
      - The Ninth Well | a caravanserai at the desert's edge | Nobody May Fight Here, Whatever the Cause
    desert, deserted:
      - The Brass City | a ruin that the sand uncovers once a year | Rich Pickings Until the Wind Turns
    desert, deserted, wild:
      - The Sphinx Gate of <name/place> | a gorge with a patient guardian | Passage for a True Answer, Teeth for a False One
    desert, grand, deserted, wild:
      - The Glass Waste | dunes melted by a wizards' duel | Nothing Crosses It Unseen
    desert, wild:
      - <name/place> Oasis | date palms round a djinn's pool | Each Drink Heals and Leaves a Favour Owed
    forest:
      - The Witch's Coppice | a cottage that is never in the same clearing | Found Only in Real Need, by Anyone
    forest, deserted, wild:
      - The Toadstool Ring | a glade where the fair folk dance | A Short Cut to Anywhere, Seldom the Same Year
    forest, grand:
      - The Elf Court of <name/place> | halls woven among living branches | A Night's Refuge Here Costs a Month Outside
    forest, not light, deserted:
      - The Thorn Tower | a keep swallowed by briars | The Hedge Stops Whomever It Dislikes
    forest, not light, wild:
      - <name/last>'s Hollow | an outlaw camp in a dry ravine | Lookouts in Every Tree, for You or Against
    jungle:
      - <name/place> Stilts | a river market high above the flood | Ladders Go Up at Dusk, Whoever Is Below
    jungle, deserted, wild:
      - The Wyvern Falls | a cataract with nests behind it | The Roar Covers Everything
      - The Orchid Well | a sinkhole hung with flowers | The Scent Brings Sleep and True Dreams
    marsh:
      - <name/place> Crannog | an eel fishers' fort on a made island | Hidden Stepping Stones Baffle Raiders and Guests
    marsh, deserted, wild:
      - The Hag's Causeway | a log road through black water | The Lights Lead to Safety or the Deep
    marsh, not light, deserted:
      - The Sunken Keep of <name/place> | a castle up to its battlements in mud | Sealed Rooms Hold Treasure and Hold Back the Mud
    marsh, not light, deserted, wild:
      - The Whispering Peat | a bog that keeps whatever it is given | Hides Anything Until the Next Rain
    marsh, wild:
      - The Heron Moot | a reed island where lizardfolk hold council | Nothing Heavy Can Reach It, Horse or Armour
    mountain, about religion:
      - Cloudfoot Monastery | a cloister bolted to a cliff | One Basket Is the Only Way Up or Down
    mountain, deserted:
      - Giant's Thimble | a lone iron watchtower | Rings Like a Bell at Anyone's Step
    mountain, grand:
      - <name/place> Hold | a dwarven gate in a cliff face | Safe for Kin and Guests, Shut to All Others
    mountain, outdoors, deserted, wild:
      - Seven Falls Bridge | a span of woven grass above a gorge | One Knife Could Drop It, Whoever Is On It
    not light, about insects, about religion, deserted:
      - Moth Abbey | a ruined convent of silk weavers | The Looms Weave Tomorrow's News for Anyone to Read
    not light, jungle, grand, deserted:
      - The Green Ziggurat of <name/place> | a sorcerer king's palace under the vines | Its Stone Guards Obey Any Crown
      - The Jaguar's Porch | a stepped pyramid lost in the forest | Its Keeper Hunts Whoever Boasts
    not light, outdoors, about death, deserted, wild:
      - The Ash Orchard | a burial ground planted with apricots | The Fruit Gives You the Dead's Memories and Griefs
    not light, outdoors, deserted, wild:
      - The Field of Spears | an old battleground where the shafts took root | Spears for the Picking, and They Fight Back
    not light, underground, indoors:
      - The Weeping Mine | a salt working carved into chapels | Nothing Here Decays, and No Wound Closes
    outdoors:
      - Kingfisher Locks | a flight of gates on the imperial canal | Whoever Holds the Crank Holds the Town
    outdoors, wild:
      - Champions' Dust | a wrestling ground ringed with drums | Any Quarrel Can Be Won or Lost in Three Falls
    plains, deserted, wild:
      - The Khan's Mound | a lone green hill in a sea of grass | See and Be Seen for a Day's Ride
      - <name/last>'s Ford | the only crossing for the great herds | Everyone You Seek or Flee Must Cross Here
    plains, wild:
      - The Horse Stones of <name/place> | the centaurs' gathering ground | Whoever Runs Faster Wins Any Dispute
    sea, about religion, about drowning, deserted:
      - Low Tide Chapel | a shrine on a drowned causeway | The Tide Shuts Out Pursuers and Shuts You In
    sea, about snakes:
      - <name/last>'s Light | a beacon fed with dragon oil | Draws Ships and Serpents Alike
    sea, deserted, wild:
      - The Mermaids' Steps | a reef where the sea folk come to trade | Bargains Bind Both Sides, but Only Until the Ebb
    sea, not light:
      - <name/place> Haven | a corsairs' harbour inside a sea cave | No Way In or Out at High Tide
    underground:
      - The Goblin Market Under <name/place> | stalls along a dry riverbed | Anything Lost Is Sold Here, Your Things Too
    underground, deserted, wild:
      - The Glowcap Wood | a cavern of tree-high mushrooms | Lights Up Wherever Anything Moves
    underground, grand:
      - The Deep Forge | a dwarven foundry over living lava | Hot Enough to Unmake Anything, or Anyone
    underground, wild:
      - The Sunless Ferry | a landing on a black lake | Sound Carries to Every Shore
    village:
      - <name/place> Mill | a watermill with a nixie in the race | The Nixie Grants Favours and Keeps the Singer
      - <name/last>'s Smithy | a forge hung with fairy horseshoes | Cold Iron Stops Every Charm, Yours Too
      - The Wyvern and Wheatsheaf | the only alehouse for ten miles | Strangers Get Free Ale and No Privacy
      - The Tithe Barn at <name/place> | the one stone building in the parish | Stout Walls, and Everybody Runs Here in Trouble
    village, wild:
      - <name/place> Green | a common with a wishing well | Nothing Happens Here Unwatched
    not light, deserted:
      - The Heron's Stair | a stepwell deeper than anyone has counted | Each Landing Is a Century Older, and Harder to Leave
