gear:
  rows:
    - Sabre That Will Not Strike the Unarmed
    - Flying Carpet With a Bald Patch
    - Grandmother's Spear, Grandmother's Advice
    - Sandals That Know Only the Scenic Route
    - Bow Too Famous to Carry Quietly
    - Rice Pot That Never Knows When to Stop
    - Cloak of Feathers, Moulting
    - Drum Heard in Both Worlds
    - Shield Polished to a Blinding Shine
    - Rope That Climbs by Itself, When Rested
    - Gourd With a Gale Corked Inside
    - Map Drawn by a Crane, Ignoring Walls
    - Dagger That Rattles Near Enemies and Kin
    - Comb That Becomes a Thicket Whenever Dropped
    - Obsidian Blade, Keen and Brittle
    - Parasol Reserved for Royalty
    - Waterskin Joined to a Distant Swamp
    - Iron Staff as Heavy as Your Conscience
    - Trickster's Dice That Win Suspiciously
    - Helmet That Translates Birds, Constantly
    - Net That Catches Spirits, Friendly or Not
    - Brush Whose Drawings Wander Off
    - Key That Opens Anything but Locks Nothing
    - Healing Salve That Reeks of Goat
    - Horn That Calls Whoever Is Nearest
    - Mirror That Tells the Tactless Truth
    - Cap of Invisibility, Child's Size
    - Sling That Always Hits Something
    - Tent Larger Inside, and Not Empty
    - Needle That Sews Wounds Shut, and Promises Binding
    - War Fan That Stirs Real Storms
    - Paper Horse, Good Until It Rains
    - Fine Astrolabe Set for Another Sky
    - Begging Bowl No One Can Ignore
    - Undying Ember That Scorches Any Pouch
    - Ring With a Very Junior Djinn
    - Boots That Flee Before You Decide To
  when:
    about death:
      - Lantern That Shows the Dead, and You to Them
    about religion:
      - Pocket Shrine With a God in Residence
    about snakes:
      - Flute That Charms Every Snake for Miles
    epic, grand:
      - Sword of Kings, Known to Every Foe
      - Dragonbone Bow That Few Can Bend
      - Banner That Rallies Friends and Draws Arrows
      - Staff Holding a Barely Tamed Storm
    grim:
      - Blade That Must Taste Blood Once Drawn
      - Witch Finder's Badge, Hated Everywhere
      - Grimoire That Takes Its Price in Flesh
    grim, about death:
      - Hanged Man's Hand That Opens Locks and Wanders
    light:
      - Rolling Pin That Picks Its Own Fights
      - Picnic Basket That Attracts Company
      - Kettle That Whistles at Fibs
      - Elderly Broomstick, Steady but Slow
    not light:
      - Mask That Is Slow to Come Off
      - Thunder's Own Axe, Deafening
      - Tiger Skin With Some Tiger Left in It
      - Chain Mail Bearing a Traitor's Crest
    not light, about death:
      - Jade Burial Armour, Splendid and Stiff
    wry:
      - Guild Seal of a Master Ten Years Dead
      - Safe Conduct From the Previous Khan
      - Spellbook Annotated by a Liar
      - Coin That Returns, With Its Last Owner
    wry, about death:
      - Keen Headsman's Sword That Everyone Knows

loot:
  rows:
    - a purse of coins showing next year's king
    - half a bronze tally that commands a garrison
    - a ruby still warm from an idol's brow
    - a wedding contract with one name scraped away
    - a cricket in a gold cage, wearing a tiny crown
    - a brick of tea with a key pressed inside
    - a pawn ticket for somebody's voice
    - three seeds in a packet marked not indoors
    - a bolt of silk in the colour only the empress may wear
    - a knotted cord recording a treasury's missing half
    - an egg of blue stone that turns itself over at night
    - a clay soldier, thumb-sized, who salutes you
    - a drinking horn engraved with tomorrow's toast
    - a string of cowries, each with a sleeper's breath in it
    - a dragon scale with an arrowhead stuck through it
    - a phial of rain from a country that has had none since
    - a baby's rattle the size of a war club, lately dropped
    - a silver bridle, wet, with weed in the buckles
    - a pardon, signed and sealed, with the name left blank
    - a slab of salt with a road map scratched underneath
    - a potion of healing in a chipped flask
    - a scroll of one spell, in a hurried hand
    - a goblin's sack of stolen silver spoons
    - an elven arrow that has never missed or been fired
  when:
    about religion:
      - a small god, wrapped in a sock for travelling
    about romance:
      - a bundle of love letters from a mountain
    epic:
      - a shard of the sword that wounded the Dark Lord
      - the lost crown of the dwarf kings, cold and heavy
      - a phoenix feather that lights the whole room
      - a horn that the sleeping heroes are sworn to answer
      - a dragon's egg, hot as a forge
      - a giant's war ring, wide enough to wear as a belt
    grim:
      - a purse of silver, each coin taken from a dead man's eye
      - a list of villagers, with the burned ones crossed out
      - a phial of vampire's blood, still moving
      - an iron collar with a noble's crest inside
      - a goblin's trophy string, with a ring that you know on it
      - a warrant for burning, with the name left to the bearer
    light:
      - a jar of bottled summer afternoon, for opening at midwinter
      - a recipe card in a fairy's tiny handwriting
      - a warm speckled egg in a knitted cosy
      - a tin of biscuits that is never quite empty
      - a pair of mittens knitted for something with claws
      - a honey pot with a polite note from a bear
    not light:
      - a chess piece that resembles the vizier, with a pin in it
      - a recipe for an antidote, with the poison's delivery date
      - a palm-leaf book whose last leaf describes you
      - a guild master's chain, cut through from behind
    not light, about death:
      - a pouch of saffron under a murdered trader's seal
      - a ferry token for the river of the dead, return half only
      - a turquoise anklet that tugs towards the nearest tomb
    not light, about religion:
      - a jar of honey sealed with a temple's curse
