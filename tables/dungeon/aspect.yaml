concept:
  rows:
    - Dwarf Sapper Too Fond of Blasting
    - Torchbearer With a Hero's Sword and No Training
    - Mapmaker Who Must See Every Room
    - Goblin Turncoat Who Knows the Back Ways
    - Rat-Catcher Who Knows the Drains and Smells of Them
  when:
    light:
      - Camp Cook Who Will Stew Any Monster
      - Foundling With a Kobold's Tricks and Manners
      - Mushroom Expert Who Has Never Held a Sword
      - Postie Welcome on Nine Levels, Never Off Duty
      - Healer Who Patches Up the Monsters Too
      - Halfling Too Small to Notice or to Reach Things
    light, learned:
      - Wizard's Apprentice With One Good Spell
    light, martial:
      - Knight Who Would Rather Make Friends
    wry:
      - Former Henchman Whom Every Villain Knows
      - Retired Trap Salesman, Wanted by Customers
      - Bard Who Can't Help Improving the Facts
      - Reserve Chosen One, Half Trained and Half Expected
    wry, about religion, martial:
      - Zealous Paladin on a Final Written Warning
    wry, criminal:
      - Tomb Robber With a Scholar's Licence
    wry, martial:
      - Barbarian Who Stops to Read the Contract
    wry, trading:
      - Loot Appraiser With a Fine Eye and Soft Hands
    grim:
      - Sole Survivor of Three Expeditions, and Nobody Will Join a Fourth
    grim, about confinement, criminal:
      - Deft Grave Thief Who Dreads a Closed Lid
    grim, about death:
      - Corpse-Hauler Who Knows Every Pit and Reeks of Them
    grim, about religion:
      - Escaped Sacrifice, Still Holy and Still Wanted
    grim, criminal:
      - Hardened Convict in a Clanking Leg Iron
    grim, learned:
      - Necromancer's Runaway Apprentice
    grim, martial:
      - Ghoul Hunter Whose Hidden Bite Smells Them Out and Spreads
      - Sellsword Who Seals the Door Behind
    epic, grand, devout:
      - Bearer of a Flame That Cannot Be Dimmed
    epic, grand, learned:
      - Archmage Hated by All Behind the Seven Seals
      - Master Runesmith Who Will Not Be Hurried
    epic, grand, martial:
      - Heir to the Mountain Throne, Hailed and Hunted
      - Dragonslayer Whom Every Wyrm Knows by Scent
      - Last Knight of the Sunken Gate, Sworn Never to Yield
      - Mighty Champion, a Thousand Years Out of Date
      - Hero Who Walked Out of Hell and Still Smells of It
    about religion, devout, grand:
      - Priest Who Must Lay Every Corpse to Rest
    criminal:
      - Trap-Finder With Eight Fingers Left
      - Master Locksmith Who Can't Leave a Door Shut
    learned, grand:
      - Hedge Wizard With a Looted, Half-Read Spellbook
    martial, grand:
      - Keen-Eyed Elf Archer Who Hates a Ceiling
      - Shield-Bearer Who Always Goes First
    martial, not light:
      - Pit Fighter Who Knows Only One Way to Settle Things

trouble:
  rows:
    - Has to Know What the Lever Does
    - The Goblins Fear and Hate That Face
    - Trusts the Map Over Plain Sight
    - Never Caught in the Dark, Never Unseen
    - Goes Back for Every Straggler
    - Sees a Trap in Every Flagstone
    - Reads Every Inscription Aloud
  when:
    light:
      - Adopts Every Baby Monster
      - Always Rested, Having Stopped for Tea on Every Level
      - So Polite That Monsters Listen, and Too Polite to Sneak
      - Followed by a Devoted, Corrosive Slime
      - Buys Friends by Giving Away the Treasure
      - Will Taste Any Potion Once
      - Cannot Walk Past a Riddle
      - Believes Every Goblin's Sad Story
      - Whistles Up Courage, and Company
      - Packs for Every Possible Picnic
      - Picks Up a Souvenir in Every Room
    wry:
      - Charming Enough to Sell One Map Eleven Times
      - Drives a Hard Bargain, Even Mid-Fight
      - So Visibly Cursed That Monsters and Innkeepers Back Away
      - Stabs All Furniture, Just in Case
      - Gets Hirelings Cheap, and They Compare Notes
      - Owns a Fine Sword With Loud Opinions
      - Knows the Delvers' Rules and Won't Bend One
      - Cannot Resist a Sign Saying Keep Out
    wry, subplot:
      - Creditors Keep Paying to Bring Them Back to Life
      - Famous for Somebody Else's Dragon
      - A Lich Needs Them Alive for the Lawsuit
    grim:
      - The Dead Whisper Warnings and Won't Stop
      - The Lost Party Knocks Warnings and Allows No Sleep
      - Will Brave Anything for Gold
      - At Home in the Dark, Blind by Day
      - Counts Companions as Supplies
    grim, about gore, subplot:
      - Can Stomach Anything, and Companions Know It
    grim, martial or criminal:
      - Sleeps With a Knife and Wakes Swinging
    grim, subplot:
      - Survives by Spiking Doors Shut on Friends
      - The Bite Is Black and Feels No Pain
      - The Pit Protects Its Debtor, for Now
      - Untouchable, Being Reserved for the Ghoul Queen
    epic:
      - Too Proud to Enter by the Back Way
    epic, grand:
      - Blazes Like a Beacon to the Undead
    epic, grand, martial:
      - Sworn Never to Retreat a Single Stair
      - Must Answer Every Champion's Challenge
      - Bears a Blade That Thirsts for Glory
    epic, grand, subplot:
      - The Dragon Respects That Name and Listens for It
      - Every Sealed Door Opens for Them, Wanted or Not
      - Carries a Key That Opens Anything and Draws All Hell
      - The Lich King's Blood Awes the Dead and Alarms the Living
      - Heir to a Fallen Hold and All Its Feuds
      - The Deep Throne Guides Them, Always Downwards
    martial or criminal:
      - Kicks the Door First and Listens After
    not grand:
      - Never Leaves a Coin Behind
      - Always Wants One More Room
      - Races a Rival Party, Fast and Careless
    not light, subplot:
      - Armed From the Wrong Tomb
    subplot:
      - Wears a Ring of Power That Won't Come Off

person:
  rows:
    - Slow, Safe and Tapping Every Flagstone
    - Speaks Goblin Suspiciously Well
    - Smells Gold and Follows It
    - Sees in the Dark, Squints by Torchlight
    - Clanks With One of Everything
    - Chalks a Trail That Anyone Can Follow
    - Wakes at the Smallest Drip
    - Admires Traps Enough to Spot and Try Them
    - Solves Most Things With Lamp Oil
    - Known by Name on the Lower Levels
    - Hands That Open Things Unasked
    - Well Armed From Tombs That Want It Back
  when:
    light:
      - Everybody's Friend, Even the Ogre's
      - Smells of Buns, to Friend and Ogre Alike
      - Glows Softly Since the Mushroom Soup
      - Knocks Before Entering Any Lair
      - Sings to Keep the Dark Cheerful
      - Bats Bring Them Gossip and Spread Theirs
      - Sure That Every Monster Is Just Hungry
      - Befriends Skeletons, Who Then Tag Along
      - Honorary Cousin to Half the Dungeon
      - Tumbles Into Secret Doors by Accident
      - Keeps a Pocket Dragon for Lighting Stoves
      - Brave as Long as Someone Holds the Lantern
      - Spots Every Trap and Stops to Applaud
      - Shares Out the Rations to Make Friends
      - Invited to Every Goblin Party, and Can't Refuse
    wry:
      - Unscathed and Unloved for Leading From the Rear
      - Prices Everything, Including Colleagues
      - Arrested Often Enough to Know Every Jailer
      - Has Surrendered to All the Best Monsters
      - Plays Dead Well Enough to Be Left Behind
      - Guild Backing, Guild Rules
      - Haggles Well and Mid-Battle
      - Too Scrawny to Eat or to Lift Much
      - Has Worked Both Sides of the Portcullis
      - Finds Loopholes That Infuriate Demons
      - Steals the Doorknobs Too
      - Looks Exactly Like a Minion
      - Quick to Spot Danger and Slow to Mention It
      - Reads Any Dead Tongue, Always Aloud
      - Reckless Since Prepaying a Resurrection
    grim:
      - Smells So Much of Graves That Ghouls Pass By
      - Knows When to Leave the Wounded
      - Will Eat Whatever the Dark Provides
      - Past Feeling Fear or Much Else
      - Hears What the Bones Remember
      - Always Comes Back, Suspiciously Alone
      - A Tomb-Breaker's Skills and Brand
      - Stops to Make Sure the Fallen Stay Down
      - Weeps Black Near the Undead
      - Trusts No Voice Beyond the Torchlight
    grim, about death:
      - Strips a Corpse Before It Cools
    grim, about gore:
      - Saves Lives at the Cost of Limbs
    grim, learned:
      - Pays for Spells in Blood
    grim, subplot:
      - Forty Days of Dark Sharpened Ears and Frayed Nerves
      - The Crypt Well Gave Them Sight and Thirst
    epic:
      - Shines With the Light of the First Dawn
      - Keeps an Oath Though the Mountain Fall
      - Will Stand Between Anyone and the Dark
    epic, grand:
      - Ancient Doors Open at That Name, Cages Too
      - Dead Kings Rise to Salute and Give Orders
      - Outstared a Demon Lord, Who Remembers
      - Songs Go Ahead Into the Deepest Halls
      - Giant-Forged Arms, Too Big for Corridors
    epic, grand, learned:
      - Their Voice Splits Stone, Ceilings Included
    epic, grand, martial:
      - Every Orc Fears Them and Wants Their Head
      - A War Cry That Shakes Nine Levels
      - Too Strong for Anything Delicate
      - Where That Banner Goes, Armies Follow
    epic, grand, subplot:
      - Dragon's Blood Armours All but One Spot
      - Foretold on Every Tomb, and So Expected
    learned:
      - Has One Spell and Uses It for Everything
    martial:
      - First Through Every Door
      - Holds Any Doorway Long Past Time to Run
    not grand:
      - Fits Through Any Gap, and Tries To
      - Knows Monsters Chiefly From Books
      - Never Drops the Loot

place:
  rows:
    - Every Sound Carries Three Rooms
    - A Secret Door That Opens From Both Sides
    - A Shaft Offers a Very Quick Way Down
    - Draughts Snuff Any Torch and Point to the Exit
    - Hollow Walls Hide You or Something Else
  when:
    light:
      - A Soft Glow Leaves No Shadows to Fear or Hide In
      - A Ghost Tidies Away Tracks and Dropped Gear
      - Toadstools Break Falls and Bounce You Anywhere
      - The Echo Shouts Good Advice to Everyone
    light, not deserted:
      - Kobold Pups Know Every Hiding Place, Even Yours
      - Fights and Escapes All Stop for Tea
    light, not wild:
      - The Doors Open for Anyone With a Riddle
      - The Traps Only Tickle, and Giggles Carry
      - The Gargoyles Gossip to You and About You
    wry:
      - Two Monster Landlords to Dodge or Play Off
      - Easy to Storm, Hopeless to Hold
    wry, deserted:
      - Restocked Weekly With Loot and Monsters
      - Officially Cleared, So No Rivals and No Rescue
    wry, not deserted:
      - Guided Tours Give Cover and Get in the Way
    wry, not wild:
      - The Secret Door Is Signposted for All
      - Half the Fittings Are Mimics, and Bite Anyone
      - Anyone Can Read the Password Off the Door
    grim:
      - Crawlspaces to Hide In, Full of Rattling Bones
    grim, about confinement, not wild:
      - The Walled-Up Whisper Secrets and Beg Aloud
    grim, deserted:
      - Good Gear Lies Where Something Got Its Owners
      - The Fallen Get Up Again, Friend or Foe
      - Bad Air Chokes Pursuer and Pursued
      - Too Foul for Monsters to Follow or You to Rest
      - Something Hunts Whoever Is Loudest
      - Scratched Warnings Guide You and Break Your Nerve
    grim, not wild:
      - The Doors Open for Anyone's Blood
    epic:
      - Giant Stairs Slow You, Giant Cracks Hide You
      - Runes Arm the Worthy and Burn the Rest
      - One Fighter Can Hold the Door, Theirs or Yours
      - Oaths Sworn Here Bind for Ever
    epic, grand:
      - A Chained Demon Sells Answers by the Link
      - Stone Kings Judge All Who Pass
      - Every Spell Here Strikes Tenfold
      - A Bottomless Chasm at Everybody's Back
      - The Dragon Hears All That Is Said Here
    deserted:
      - Goblin Boltholes for Escape or Ambush
      - Old Traps Await Whoever Steps First
      - Dust That Keeps Every Footprint
    not grand:
      - One Kicked Prop Brings Down the Roof
    not grand, deserted:
      - Chalk Directions, Some Left by Rivals
    not wild:
      - Doors That Bar From Either Side
      - Spyholes That Work From Either Side
      - Unlabelled Levers Work Doors and Traps
    wry, not wild, built:
      - Cheap Traps That Fire Late, on Whoever Is Next

object:
  rows:
    - Glows Near Goblins, Who Can See It Too
    - Solid Gold and Just as Heavy
    - A Mighty Relic Whose Tomb Wants It Back
    - Opens Any Door and Never Shuts One
    - Dwarf-Made, and Dwarves Will Notice
    - Powerful Runes Nobody Can Read
    - One Huge Charge Left, Perhaps
    - Tugs Towards Treasure by the Worst Route
  when:
    light:
      - Purrs Loudly Near Treasure
      - Hops Noisily After Its Owner, Never Lost
      - Baby Dragons Adore It, and Mothers Follow
      - Giggles Loudly When a Trap Is Close
    wry:
      - Lucky for You, Unlucky for Your Friends
      - Priceless, and Loudly Says So
      - Looks Legendary Until Used
      - A Superb Blade That Defects to Better Fighters
    grim:
      - Wins Every Fight and Has Outlived Eleven Owners
      - Works Best When Fed Blood
      - Commands the Dead and Draws Them for Miles
      - Can't Be Dropped, Stolen or Put Down
    epic:
      - Can Slay One Dragon, Who Knows It
      - Kings Would Kneel to It or March for It
      - A Spark of the Sun, Too Bright to Hide
      - A Seal That Binds Demons and Draws Their Servants

faction:
  rows:
    - Holds the One Safe Stair That Everyone Wants
    - Knows Every Crawlway, Trusts No Open Hall
    - Traps Everything, Even Its Own Doors
    - Has the Best Maps, and Everybody Wants Them
    - Knows Its Own Level Blind, and No Other
    - Feared Below, Unwelcome Above
    - Lives on What It Finds, Feast or Famine
  when:
    light:
      - Feasts End Its Quarrels and Empty Its Larder
      - Takes In Any Lost Monster
      - Marches to Songs That Cheer It and Warn Everyone
      - Everyone Gets a Turn as Chief, Genius or Fool
      - Cousins on Every Level to Call On and Bail Out
      - Guarded by a Pet Slime It Would Never Risk
      - Generous Gifts, Compulsory Visits
      - Its Famous Pies Win Friends and Draw Ogres
    wry:
      - Changes Plans Too Fast for Spies or Members
      - Splits Loot Fairly, Over Several Weeks
      - Recruits and Raiders Find Its Lair Easily
      - Its Officers Are Lucky, Tough and Untrained
    wry, not common-folk:
      - Union Minions Fight Well and Stop at Five
      - Rich and Loathed for Its Invoices
    grim:
      - Feeds the Pit to Be Left Alone
      - Cornered, and Past All Scruple
      - Repays Each Wound Tenfold
      - Takes True and Cruel Counsel From Something Below
      - Its Members Would Die Before They Talk, Even to Warn It
    grim, about confinement, not common-folk:
      - Nobody Dares Fail It or Bring Bad News
    grim, not common-folk:
      - Captives Find Its Traps and Learn Its Routes
    epic:
      - An Oath in Stone Unites It and Ties Its Hands
      - Too Mighty to Ignore or to Move Quickly
      - Has Waited an Age and Will Not Wait Longer
    epic, grand:
      - Armed From Vaults the Dead Kings Want Back
      - Will Follow Anyone Who Fits the Prophecy
      - Guards a Weapon Too Great to Use
    epic, grand, martial or lawful:
      - Unbeaten on Its Own Ground, and Slow to Leave It
      - Its Horn Summons Every Hall, Friend or Foe
    epic, martial or lawful:
      - Never Yields a Hall, Even a Worthless One
    not common-folk:
      - Rich in Gold and Short of Friends
    not grand:
      - Forty Torches, Never Ambushed and Never Unseen
    martial or common-folk:
      - Signals by Drum, Fast and for All to Hear
    not light:
      - A Costly Truce Guards Its Back
    wry, trading:
      - Sells Supplies to Heroes and Monsters Alike
    wry, not criminal:
      - Has a Procedure for Everything and Must Follow It
    grim, devout:
      - Its Dead Fight On, Tireless and Witless
    epic, grand, not common-folk, not martial:
      - A Dragon Guards It and Takes Half
    not common-folk, martial:
      - Unstoppable, and Obeys Whoever Holds the Key
    not grand, not common-folk, martial or criminal:
      - Keeps a Troll on a Thin Chain

region:
  rows:
    - Every Hill Hides a Refuge or a Lair
    - Old Mines Let Anything Travel Unseen
    - Tomb Gold Is Plentiful and Cursed
    - After Sundown Goblins Rule and Bailiffs Hide
    - One Swift River Links All Levels, One Way
    - The Deeper, the Richer, the Worse
    - Each Quake Opens One Door and Buries Another
    - Lamp Oil Sells for a Fortune, If You Can Spare It
  when:
    light:
      - On Market Day Nobody May Fight, Even Monsters
      - Cellar Creatures Help Out and Raid the Larder
      - Glowing Mushrooms Light the Way and the Walker
      - Every Burrow Takes Guests and Hates to Let Them Go
    wry:
      - Cheap Gear From Locals Who Hope You Fail
      - Every Ruin Has Two Owners to Pay or Play Off
      - Overlords Everywhere, All Hiring and All Feuding
      - Treasure Maps in Every Tavern, One in Ten True
    grim:
      - Rich Tombs With Wakeful Tenants
      - Safe Villages That Pay the Dark in Strangers
      - Below the First Stair No Law Hunts or Helps You
      - The Buried Rise to Talk or Feed
    epic:
      - Nine Kingdoms' Treasure Under Nine Kingdoms' Curses
      - Every Peak Holds a Hoard and a Light Sleeper
      - Titan Roads Speed Heroes and Hordes
      - The Underworld's Gates Let Anyone In or Out

scene:
  rows:
    - The Last Torch Shows the Way and Shows You
    - The Trap Is Armed for Whoever Moves First
    - Drums Cover Footsteps and Call the Horde
    - The Portcullis Will Cut Off Whoever Is Last
    - A Fortune Sliding Noisily Underfoot
    - A Dozing Ogre Will Grab Whoever Wakes It
    - Roped Together, to Be Saved or Dragged Down
    - The Way Is Clear Until the Patrol Returns
    - One Shout Would Drop the Roof on Anyone
    - Caught Between Warbands That Hate Each Other More
  when:
    light:
      - Every Goblin Is at the Party, Right by the Stairs
      - A Baby Dragon Hiccups Fire Wherever It's Pointing
      - The Soup Is Luring Everyone From Their Posts to Here
      - Everything Floats, Including You
      - Dancing Skeletons Ignore Anyone Who Keeps Step
      - Glow-Worms Show Up Every Trap and Sneak
    wry:
      - The Villain's Speech Buys Time for Both Sides
      - The Guards Are Off Duty and All in One Room
      - Another Party Will Share the Fight and the Loot
      - The Trap Is Off While the Repair Crew Watches
      - Unagreed Shares Make Everyone Keen and Jumpy
      - A Full Chest, Suspiciously Unguarded
    grim:
      - The Bodies Are Rising Against Both Sides
      - Screams Cover Your Noise and Draw the Hungry
      - Blood Enough to Track Them, or You
      - The Wounded Call Out to Rescuers and Ghouls
    grim, about gore:
      - The Ghouls Are Busy Feeding, Across the Exit
    grim, about confinement:
      - An Hour of Air, for Them as for You
    epic:
      - The Bridge Will Bear Only the First Across
      - The Cracking Seal Spills Power for Anyone to Seize
      - Ten Thousand Orcs Will Follow Whoever Wins
      - The Dragon's Wingbeats Flatten Friend and Foe
      - Dead Heroes Aid the Brave and Smite Cowards
      - The Waking Mountain Opens Ways and Crushes Others
