mook:
  columns: [name, strength, weakness]
  rows:
    - Goblin Spearman | Bold in a Mob, Useless Alone | A Spear Too Long for Corners
    - Goblin Archer | Shoots From Holes With No Way Out | Sharp in the Dark, Dazzled by Light
    - Skeleton Guard | Arrows Pass Through, Hammers Don't | Never Leaves Its Post
    - Kobold Trapper | Has Rigged This Floor, and Must Cross It Too | Too Small to Hit or to Hit Hard
    - Orc Raider | Swings With Everything, Guard Wide Open | Charges at Any Taunt
    - Tomb Robber | Knows the Pits and Watches Only the Floor | Will Not Let Go of the Sack
    - Shambling Zombie | Feels No Wound and Dodges None | Walks Straight at You Through Anything
  when:
    beast:
      - Giant Rat | Fits Any Crack and Flees Down It | Follows Any Smell of Food
      - Green Ooze | Eats Through Anything, Even the Floor | Too Soft to Cut, Too Slow to Chase
    beast, about spiders:
      - Cave Spider | Drops in Silence on a Thin Thread | Rushes to Any Tug on the Web
    beast, group:
      - Blood Bats | Too Many to Fight, Too Frail to Last | Hunt by Ear Alone
    light:
      - Goblin in a Saucepan Helmet | A Stout Helmet That Covers the Eyes | Far Too Keen to Wait
      - Butterfingered Skeleton | Falls Apart Easily and Pops Back Together | Its Loose Head Sees From Odd Places
      - Sock-Stealing Kobold | Quick as a Wink and as Light | Will Brave Anything for a Sock
    light, group:
      - Toadstool Toddlers | Spores That Set Everyone Sneezing | Fierce and Sleepy for Want of a Nap
    light, beast:
      - Pudding Slime | Sticks to Everything | Follows Anyone With a Biscuit
      - Dragon Hatchling | Hiccups Sparks in All Directions | Chases Anything Shiny
    light, machine:
      - Runaway Broom | Sweeps Everything Aside, Allies Too | Goes Straight for Any Mess
    wry:
      - Underpaid Henchman | Has Outlived Six Overlords by Ducking | Works for Whoever Pays
      - Goblin Toll Clerk | Safe Behind the Portcullis, and Stuck There | Obeys a Seal and Nothing Else
      - Agency Skeleton | Cheap, Flimsy and Replaced Within the Hour | Guards Just What the Contract Says
      - Rival Party's Intern | Will Try Anything to Impress | Carrying Everybody's Gear
      - Ornamental Gargoyle | Solid Stone, Cemented to the Plinth | Too Eager After Centuries of Waiting
    wry, about religion:
      - Trainee Cultist | Knows One Real Curse and Can't Aim It | A Robe That Hides Knives and Trips Feet
    wry, beast:
      - Chest With Teeth | A Perfect Disguise With No Legs | Bites Whatever Touches It
    grim:
      - Starveling Ghoul | Too Starved for Fear or Patience | Drags Off the Fallen, Friend or Foe
      - Blind Cave Cannibal | Hunts by Ear Alone | Knows These Tunnels and No Others
    grim, about death:
      - Risen Torchbearer | Wears a Face You Knew, and Half Remembers You | Still Carries the Light That Shows You Both
    grim, about gore:
      - Flayed Crawler | Slick Enough for Any Drain, Raw All Over | Screams Loud Enough to Bring Everything
    grim, about religion:
      - Knife Cultist | Glad to Bleed | Will Finish the Chant, Whatever Happens
    grim, about disease:
      - Spore-Ridden Miner | Bursts Over Anyone Near When Struck | Still Digs Straight Ahead
    grim, beast, group, about death, about insects:
      - Corpse Maggots | Small Enough to Get Under Armour or a Boot | Crawl Towards Any Warmth
    epic:
      - Legionary of the Lich King | An Unbreakable Line That Cannot Turn | Follows the Standard, Whoever Holds It
      - Dragon-Sworn Zealot | Walks Through Flame and Scorns All Cover | Obeys Any Dragon's Roar
      - Abyssal Vanguard | Great Wings, Useless in Tunnels | Mighty in the Dark, Seared by Dawn
      - Orc Warlord's Chosen | Always First Through the Breach | Never Refuses Single Combat
      - Shade of a Fallen Hero | Fights Exactly as the Songs Tell | Seeks a Worthy End
    epic, machine:
      - Bronze Sentinel | Bronze That Turns Blades and Rings at Every Step | Obeys Whatever Rune Is Cut on It
    epic, beast:
      - Magma Hound | Melts the Floor It Runs On | Glows Too Hot to Touch or to Hide
    cold:
      - Rime Skeleton | Armoured in Ice That Any Fire Melts | Slides Fast and Can't Stop
    desert, beast, group, about insects:
      - Tomb Scarabs | A Flood of Tiny, Crushable Shells | Swarm to Any Moisture
    sea or marsh:
      - Fish-Eyed Lurker | Strong in Water, Gasping on Stone | Huge Eyes, Made for the Dark
    forest or jungle, beast:
      - Strangling Root | Reaches Through Masonry and Brings It Down | Grips and Never Lets Go

tough:
  columns: [name, strength, weakness]
  rows:
    - Cave Troll | Heals Too Fast to Bother Dodging | Follows Its Nose Anywhere
    - Goblin King | Ringed by Guards Who All Want the Throne | Too Greedy to Miss or Refuse a Deal
    - Minotaur | Master of the Maze, Lost Outside | Cannot Stop a Charge
    - Barrow Wight | A Freezing Grip, Slow to Close | Follows Its Grave Gold Anywhere
    - Ogre Jailer | Swings a Cell Door Too Big for Corridors | Too Simple to Bribe or to Spot a Lie
    - Necromancer | Bone Soldiers Who Need Every Order Spoken | Always Stays Well Behind the Ranks
  when:
    beast:
      - Basilisk | A Stare That Petrifies, Even in a Mirror | Thick-Scaled and Sluggish
    beast, about spiders:
      - Spider Matriarch | Rushes to Any Step on Her Threads | Will Do Anything for the Eggs
    machine:
      - Stone Golem | Too Heavy to Hurt or to Hurry | Obeys Its Orders to the Letter
    light:
      - Grumpy Bridge Troll | Fills the Whole Bridge and Can't Turn Round | So Lonely That Nobody May Leave
      - Dragon With a Head Cold | Enormous Sneezes, Aimed Nowhere | Will Go Anywhere for Soup
      - Riddle-Loving Sphinx | Lets Nobody Pass Without a Riddle | So Keen to Play That It Gives Hints
      - Ogre Head Cook | Deadly With a Dumpling, While They Last | Fiercely Proud of the Cooking
      - Pillow-Hoarding Wyrm | Yawns That Put Everyone to Sleep, Itself Too | Keeps Anyone Who Has a Story
    light, beast:
      - Enormous Three-Headed Puppy | Too Big to Play Gently or to Fit Through Doors | Three Heads, All After One Ball
    wry:
      - Semi-Retired Lich | Has Seen Every Plan and Stopped Listening | Has Hidden Its Soul and Forgotten Where
      - Acting Dark Lord | A Superb Arsenal, Manuals Unread | A Brilliant Scheme That Must Be Explained
      - Dragon of Independent Means | Buys Its Way Out of Every Fight | Knows Every Coin and Must Recount Them
      - Two-Headed Ogre | Two Heads Keep Watch and Disagree | Hits Hard and Thinks Later
      - Demon on a Fixed Contract | Invulnerable in Office Hours Only | Enforces Every Clause and Obeys Them
    wry, about religion:
      - Celebrity Paladin | Dazzling Armour, Seen for Miles | Magnificent Only When Watched
    grim:
      - The Ghoul Queen | Knows All Her Meals Knew, and Their Fears | Too Gorged to Wound or to Move
      - The Thing That Borrows Voices | Calls in Loved Voices, Always the Same Words | Strong in the Dark, Withered by Light
      - Crypt Vampire | Snuffs Every Flame, So You Know It Is Near | Always Rises Again From the Same Coffin
    grim, about gore:
      - Stitched Colossus | Six Parties' Strength on Rotten Seams | Remembers All Their Skills and Friends
    grim, about torture:
      - Dungeon Torturer | Knows How to Hurt and Takes Too Long | Feared and Hated in Every Cell
    grim, about disease:
      - Plague Mummy | A Touch That Rots, on Tinder-Dry Hands | Plods After One Victim for Ever
    epic:
      - The Wyrm Beneath the Mountain | Breath That Melts Gates and Ceilings | An Old Wound Keeps It Watchful and Lame
      - The Lich Emperor | Commands Nine Dead Kingdoms That Hate Him | Deathless While the Crown Is On
      - Demon of the Last Seal | Wreathed in Fire That Shows Its Every Move | Straining With All Its Might at One Chain
      - The Chained Titan | Each Shrug Brings Down the Roof | Keeps Any Oath, of Peace or Vengeance
    epic, beast:
      - World-Boring Worm | Swallows Whatever Is Ahead, Even Poison | Follows Any Drumbeat
    epic, about religion:
      - The First Paladin, Fallen | Unbeaten With a Sword, and Will Use Nothing Else | Enraged and Shamed by the Old Banner
