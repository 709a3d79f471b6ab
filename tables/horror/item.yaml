gear:
  rows:
    - Storm Lantern That Shows Too Much
    - Camera That Catches Extra Guests
    - Grandfather's Shotgun, Loaded with Salt
    - Iron Poker That Hurts Ghosts and Draws Them
    - Hagstone You Can Be Seen Through
    - Recording Machine That Adds a Voice
    - Pocket Watch That Stops Near Ghosts
    - Stolen Procession Mask
    - Hazel Rods That Won't Be Ignored
    - Chalk That Holds Until It Rains
    - Witch Bottle with a Hairline Crack
    - Electric Torch with a Nervous Flicker
    - Church Nails That Bar a Door Both Ways
    - Tonic That Puts Off Sleep, with Interest
    - Pen That Writes While You Doze
    - Tuning Fork That Shakes Out Secrets, Loudly
  when:
    light:
      - Second-Hand Broomstick, Afraid of Heights
      - Tin of Biscuits That Monsters Can Smell
      - Jam Jar With a Chatty Wisp in It
    wry:
      - Skeleton Key That Never Locks Again
      - Prayer Book with Unapproved Additions
      - Spirit Board with a Regular Caller
      - Flask of Possibly Holy Water
      - Sexton's Spade, Keen to Dig
      - Ball of Red Wool, Tugged from the Far End
      - Shaving Mirror Five Seconds Ahead
      - Doctor's Bag with the Labels Soaked Off
      - Map That Shows Lost Villages and No New Roads
      - Crowbar Known to the Police
      - Clerical Collar That Opens Doors and Draws Pleas
      - Smelling Salts That Wake Anything
      - Long Rope With the Bell Still On
      - Tarot Pack That Doesn't Spare Feelings
      - Measuring Tape That Tells the Awful Truth
      - Stethoscope That Hears Too Much Through Walls
      - Field Glasses That Attract Attention
      - Master Keys to a Condemned Hotel
      - Saint's Knucklebone, Wanted Back
    wry or light:
      - Music Box That Puts Everyone to Sleep
      - Whistle for a Dead Dog That Bites Anyone
      - Bicycle That Takes Its Own Short Cuts
      - Canary That Faints at the Uncanny
      - Quilt That Keeps Out Horrors and Air
    wry, about drowning:
      - Drowned Sailor's Warm, Dripping Coat
    grim:
      - Revolver with One Wedding-Ring Bullet
      - Candle That Burns Your Own Hours
      - Harvest Sickle with a Reputation
      - Corn Doll That Takes Your Wounds and Burns Easily
      - Chainsaw That Starts on the Third Pull
      - Mallet and Stakes, Hard to Explain
      - Bear Trap That Doesn't Care Who Steps in It
    grim, about death:
      - Mourning Veil That Passes You as Dead
      - Ferry Coins That the Dead Want Back
    epic, grand:
      - Silver Sword That Sings Near the Undead
      - Dawn Lantern That Can't Be Shuttered
    epic, about death, grand:
      - Horn That Summons Dead Hunters, Once
    about death:
      - Handbell That Calls All the Dead in Earshot
      - Compass That Points Only to Graves
      - Dead Investigator's Coded Notebook

loot:
  rows:
    - a school photograph with one face pricked out by a pin
    - a child's drawing of you, yellow with age
    - a black pebble sewn into the lining of a glove
    - a purse of gold coins, wet and smelling of pondweed
    - a wedding ring grown into a length of root
    - a doll's house door, with tiny scratches on the inner side
    - a diary whose last nine entries all bear the same date
    - a floor plan corrected in five different inks
    - a stoppered bottle that mists from within
    - a page of hymn music marked "never the third verse"
    - a warning in your own handwriting, ending mid-word
  when:
    light:
      - a bag of toffees that whisper compliments
      - a ghost's best sheet, freshly ironed
      - knitted fang warmers
      - a spell book with jam on the best pages
      - a thank-you card from under the bed
      - a tiny pumpkin that purrs
    wry:
      - a hotel key for a floor that was never built
      - a return ticket, clipped for the way back only
      - a wax doll, carefully bandaged and kept warm
      - a tenancy agreement reserving one room for the previous occupant
      - a bell clapper wrapped in a baby's blanket
      - a rota of local names headed "sitting up with it"
      - a silver christening cup, the name changed three times
      - a tin of seed corn that stirs towards your hand
      - an invitation to dine at a house pulled down years ago
      - a locket holding a portrait of the back of someone's head
      - a doctor's note reading "no pulse, otherwise well"
    wry, about death:
      - a receipt for six coffins, paid a year ahead
    wry, about death, about romance:
      - a bundle of love letters, the later ones postmarked after the funeral
    grim:
      - a recipe for festival cake with one ingredient cut out
      - a dog's collar, unbuckled and neatly coiled
      - a mask sewn from a human face
      - a necklace of fingers, one with a ring you know
      - a silver bullet dug out of a neighbour
      - a jar of blood, labelled with tomorrow's victim
      - a camera whose last picture is all teeth
      - a sacrificial knife, still wet
    grim, about children:
      - a jar of milk teeth, far too many for one family
    grim, about death:
      - a coffin plate, unscrewed from the inside
      - a death mask with the eyes open
    epic:
      - the iron crown of the vampire kings
      - a saint's heart, burning and unconsumed
      - the Devil's own copy of a nation's pact
      - a key to the gate of Hell
      - a phial of sunlight, saved for the last battle
      - the war banner of the first hunters
    about death:
      - a funeral card with your name and the date left blank
