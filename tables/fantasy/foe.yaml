mook:
  columns: [name, strength, weakness]
  rows:
    - Goblin Raider | Small, Quick and Easily Flung | Brave While the Biggest One Stands
    - Kobold Trapper | Has Rigged Every Step, Its Own Retreat Too | At Home in Holes, Lost in the Open
  when:
    about religion:
      - River Pirate | Nimble Afloat, Clumsy Ashore | Obeys Every Omen of the River God
    marsh:
      - Marsh Light | A Lovely Lure, Visible for Miles | Small Enough for Any Gap or Jar
    epic:
      - Black Legion Spearman | Locked Shields That Cannot Turn | Moves Only by the Dark Lord's Will
      - Harpy of the Storm | Deadly Aloft, Helpless Grounded | A Shriek That Stuns and Forewarns
    grim:
      - Orc Reaver | Wounds Make It Wilder | Answers Every Insult With a Charge
      - Starving Deserter | Too Desperate to Scare or to Plan | Will Do Anything for Bread
    grim, about death:
      - Barrow Skeleton | Bare Bones That Arrows Miss and Hammers Break | Guards Its Grave and Never Leaves It
    light:
      - Pantry Pixie | Too Tiny to Catch or to Lift Much | Will Go Anywhere for Jam
      - Grumpy Garden Gnome | Has Left Rakes in All the Grass | Fiercely Vain About the Roses
    light, group:
      - Gingerbread Runaways | Fast, Light and Brittle | Must Stop to Taunt Whoever Chases
    not light:
      - Hungry Ghost | Passes Through Walls and Can Hold Nothing | Drawn to Any Offering
      - Bone Archer | Perfect Aim, Brittle Arms | Obeys the Old Drum, Whoever Beats It
      - Peasant Conscript | Solid Only While the Line Holds | Will Do Anything to Get Home
    not light, about snakes, about religion:
      - Serpent Cultist | Venom on Every Blade, and No Antidote | Sees Signs in Everything
    not light, cold or sea:
      - Draugr Oarsman | Frozen Hard and Stiff | Strong Only in Sight of Water
    wry:
      - Palace Guard | Shouts for Twenty More at Any Noise | Bows to Rank and to Nothing Else
      - Guild Enforcer | Backed by the Guild and Known by Its Badge | Keeps to the Letter of the Contract
    wry or light:
      - Toll Bandit | Knows This Road and No Other | A Farmer's Arms and a Farmer's Conscience
      - Hearth Imp | Leaps From Flame to Flame, and Needs One | Must Finish Whatever It Starts
      - Young Duellist | Superbly Taught, Never Tested | Fights for the Audience
      - Fox Cub Trickster | Wears Any Face, With the Tail Showing | Can't Resist One More Prank
      - Sorcerer's Drudge | Pockets Full of Half-Read Spells | Will Do Anything for Praise
    wry or light, desert:
      - Dust Devil | Blinds Everyone, Itself Included | Too Light to Hit or to Fight the Wind
    beast, desert, about death, about insects:
      - Tomb Scorpion | Small Enough to Hide or Be Stepped On | Sharp in the Dark, Dazed by Day
    machine:
      - Clay Soldier | Hard, Painless and Brittle | Follows Orders Without a Thought
    epic, beast:
      - Fire Drake Whelp | Breathes Fire Until It Runs Out of Puff | Too Young to Know Fear
    grim, beast, about death:
      - Graveyard Ghoul | Numbing Claws, No Thought of Defence | Always Goes for the Nearest Meat
    light, beast:
      - Enchanted Goose | Fears Nothing, However Large | Chases Anyone With Cake
    not light, beast, about death:
      - Grave Jackal | Borrows Loved Voices, Knows Few Words | Too Wary to Trap or to Stand and Fight
    not light, beast, forest or jungle or underground, about spiders:
      - Giant Spider | Feels Every Tremor, Even a Thrown Stone | Hangs Out of Reach by One Thread
    not light, beast, group:
      - Dire Wolf Pack | Spreads Wide to Surround You | Follows Its Leader Anywhere
    not light, machine, about death:
      - Paper Assassin | Slides Under Doors and Blows Away | Does Whatever Is Written on It
    wry or light, beast, jungle or city, about religion:
      - Temple Monkey | Snatches Anything Shiny, Even Bait | Never Lets Go of a Prize
    wry or light, machine:
      - Walking Scarecrow | Straw Feels No Blow and Burns Well | Chases Anything That Flaps

tough:
  columns: [name, strength, weakness]
  when:
    cold:
      - Winter's Herald | Freezes All Around, and Leaves a Trail of It | Bound by the Laws of Guest and Host
    epic:
      - Unbeaten Champion | Knows Every Sword Trick and Scorns All Else | Seeks Out Anyone Who Might Win
      - Elder Red Dragon | Too Vast to Wound or to Follow You In | Will Burn a Kingdom for One Stolen Cup
      - The Shadow's First Captain | A Helm That Routs Armies and Draws Every Arrow | Fears No Named Hero and Heeds No Other
      - Lich Emperor | Knows Every Old Spell and No New One | Deathless While the Crown Is Whole
    epic, about religion:
      - Forgotten God | Works Miracles, Each One Nearer the Last | Must Answer Any Sincere Prayer
    epic, cold or mountain:
      - Frost Giant Jarl | Huge, Slow and Hard as Ice | Never Refuses Single Combat
    grim:
      - Vampire Count | Rules the Night and Must Flee the Dawn | Served by Thralls Too Drained to Think
      - Barrow Wight | A Withering Grip, Slow to Close | Follows Its Gold Wherever It Goes
      - Flesh-Eating Troll | Heals So Fast That It Never Dodges | Led Everywhere by Its Stomach
    grim, about death, about disease:
      - Plague Necromancer | An Army of Corpses, Tireless and Witless | Each Great Spell Rots the Caster
    light:
      - Dragon With a Head Cold | Fiery Sneezes That It Cannot Aim | Won't Let Any Nurse Leave
      - Fairy Queen in a Huff | A Temper That Curdles Milk and Judgement | Turns Up Wherever She Is Invited
      - Prizewinning Pastry Wizard | Perfect Spells That Need an Hour to Rise | Has to Win Every Contest
    not light:
      - Heartless Sorcerer | Cannot Die While the Heart Stays Hidden | Feels No Pity and Foresees None
      - Bandit Queen | Every Village Hides Her and Knows Her Face | Never Abandons a Follower
      - Mask Thief | Stolen Faces Lend Their Skills and Their Wills | Can't Resist a New Face
    not light, sea, about drowning:
      - Drowned Admiral | Comes In With the Tide and Must Leave With It | Will Never Strike His Colours
    wry:
      - Tiger Magistrate | Its Word Is Law, and Binds It Too | A Tiger's Claws and a Tiger's Temper
      - Embalmed King | Commands the Dead, Who Are Very Slow | Too Sure He Is Alive to Lie Down
      - Royal Poisoner | Strikes an Hour Ahead, Helpless in the Moment | Trusts No Food and No Friend
      - Demon Creditor | Owns a Piece of Everyone, and All Resent It | Enforces the Contract to the Letter
    wry or light:
      - Ogre Grandmother | Smells Any Lie, and Believes Any Truth | Feeds All Comers and Can't Harm the Fed
      - Three-Headed Dragon | Three Heads, Three Fires, Three Opinions | Too Big to Stop or to Hide
    wry or light, desert:
      - Smoke Djinn | Takes Any Shape, and Loves to Prove It | Smoke That No Blade Cuts and Any Wind Moves
    wry or light, marsh or jungle:
      - Crocodile Prince | Unmatched in Water, Waddling Ashore | Too Royal to Flee or to Ask Directions
    wry or light, mountain:
      - Mountain Hag | Moves the Paths and Never Leaves Her Peak | Never Refuses a Wager
    wry, about spiders:
      - Spider Diplomat | Every Promise Is a Thread, Binding Both Ends | Has to Hear How Any Story Ends
    machine:
      - Brass Elephant | Breaks Gates and Bridges Alike | Tireless Until the Key Runs Down
    epic, beast:
      - Storm Roc | Too Vast for Arrows or for Narrow Places | Will Do Anything for Its Egg
      - Nine-Headed Hydra | Every Cut Adds Heads and Quarrels | One Huge, Slow Body
    epic, beast, desert or plains, about snakes:
      - Drought Serpent | Swollen With Seven Rivers | Goes Straight for Any Water
    grim or epic, beast, sea:
      - Kraken | Grabs Whatever Floats, Even Bait | Safe in the Deep, and Blind There
    grim, beast:
      - Werewolf | Fears No Steel, So Never Dodges | Hunts Those It Once Loved
    not light, beast:
      - Basilisk | A Glance That Petrifies Anything, Itself Included | Armoured and Very Slow
