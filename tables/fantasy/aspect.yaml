concept:
  rows:
    - Sly Fox Spirit With a Tail That Shows
    - Freed Djinn Who Still Jumps at a Wish
    - Changeling With Fairy Charm and Fairy Manners
    - Shadow Puppeteer With a Lively, Mutinous Cast
    - Spellbinding Storyteller Under a Suspended Sentence
    - Bell Founder With Mighty Arms and Ruined Ears
    - Curse Washer, Needed and Shunned
    - Mask Dancer Sharing a Body With the Role
    - Bard Who Trades in Dangerous Songs
  when:
    light:
      - Village Baker Whose Bread Grants Careless Wishes
      - Retired Dragon Slayer, Too Big for the Tea Room
      - Halfling Postie Who Knows Every Door and Stops at Each
      - Gentle Orc Baker Who Frightens the Customers
      - Innkeeper Who Cannot Turn Away a Stray
      - Gardener Whom Plants Confide In at Great Length
      - Gardener Whose Vegetables Tell Everyone's Secrets
    light or epic:
      - Giant's Foster Child, Strong and Far Too Loud
      - Drummer Who Calls Thunder and Can't Aim It
    light or epic, about religion:
      - Temple Wrestler Who Threw a God, and It Remembers
    light, learned:
      - Apprentice Witch With More Heart Than Aim
    wry:
      - Royal Food Taster Who Trusts No Dish
      - Famous Dragon Slayer, by Clerical Error
      - Guild Locksmith Who Opens Things Best Left Shut
      - Mapmaker Too Accurate for Any King's Liking
      - Swordsmith Whose Finest Blades Are Cursed
      - Court Poet Whose Rhymes Make Powerful Enemies
      - Dreaded Tax Collector to the Spirit World
      - Underworld Ferry Hand, Better With the Dead
      - Volcano's Chosen Offering, Sacred and Overdue
      - Emperor's Dream Reader, Heeded and Watched
    wry or light:
      - Praise Singer Sworn to Tell the Truth
      - Seventh Child Whom Fate Neither Helps nor Hinders
      - Midwife Forever on Call to Monsters and Queens
      - Rainmaker Who Can't Make It Stop
      - Deposed Monarch Who Still Expects to Be Obeyed
      - Fake Prophet Who Keeps Being Right
      - Cook Beloved of Three Jealous Demon Kings
      - Wise Ancestor Sent Back, Centuries Out of Date
      - Weaver of Flying Carpets With Minds of Their Own
      - Matchmaker Known Too Well to Both Warring Houses
      - Gambler Who Won a Small Godhood and Its Chores
      - Falconer Whose Keen Hawk Is the Hunted Heir
      - Mighty Bridge Troll With No Road Manners
    wry or light, about insects:
      - Beekeeper With a Swarm of Noisy Informants
    wry or light, about religion, criminal:
      - Deft Thief Bound by a Saint's Rules
    wry or light, about religion, devout:
      - Last Priest of a Small, Helpful, Needy God
    wry or light, devout:
      - Exorcist Who Usually Sides With the Ghost
    wry or light, trading:
      - Pedlar of Mostly Genuine Relics
    wry, about death, criminal:
      - Expert Tomb Robber Sworn to Put It All Back
    wry, learned:
      - Sorcerer's Apprentice, Heir to the Spells and the Debts
      - Astrologer Who Sees It Coming and Won't Leave the House
    wry, martial:
      - Champion Duellist Who Can't Refuse a Lost Cause
    grim, about death, criminal:
      - Grave Robber the Dead Have Noticed
    grim, about disease:
      - Plague Survivor, Immune and Shunned
    grim, about slavery:
      - Escaped Orc Thrall, Hardened and Branded
    grim, criminal:
      - Poisoner Who Knows Too Many Lords
    grim, devout:
      - Feared Witch Finder Who Burned the Wrong One
    grim, learned:
      - Blood Mage Paying in Years
    grim, martial:
      - Sellsword Who Has Served Both Butchers
      - Oathbreaker Knight in Rusting Mail
    epic, about religion, grand, martial:
      - Paladin Whose Holy Light Cannot Be Hidden
    epic, grand:
      - Untrained Farmhand Who Drew the Sword of Kings
    epic, grand, lawful:
      - Exiled Heir to the Sunken Throne
    epic, grand, learned:
      - Storm Wizard Whose Temper Is the Weather
    epic, grand, martial:
      - Last Dragon Rider, Seen Coming for Miles
      - Elven Archer Still Fighting the First War
      - Proud Dwarf Lord Without a Mountain
      - Barbarian Too Strong for Anything Delicate
    about religion, criminal:
      - Retired Bandit Guiding Pilgrims
    about religion, devout:
      - Fighting Monk Expelled for Winning
    criminal, not light:
      - River Pirate Pardoned Only by the River
    devout, grand:
      - Druid Wise in Woods and Lost in Towns
    lawful, grand:
      - Stern Judge of a Fallen Empire's Laws
    learned:
      - Herbalist Licensed Only by the Forest
      - Alchemist Who Will Try Any Mixture Once
    martial, grand:
      - Horse Archer, Deadly Mounted and Lost on Foot
      - Troll-March Ranger Who Sees Ambush Everywhere
      - Gallant Hedge Knight Without a Penny
    not light:
      - Runaway Scribe Who Has Read the Book of Deaths
      - Lake Court's Spy, Unseen and Always Dripping
      - Shepherd Trading on a Dead Hero's Name
    not light, about death:
      - Hired Mourner, Let In Anywhere and Thought Unlucky
      - Healer With an Executioner's Skills and Surname
    not light, grand:
      - Courtly Envoy of a City That Sank
    not light, lawful, grand:
      - Prince's Double, Bowed To and Shot At
    not light, martial:
      - Tough Caravan Guard Blamed for Surviving
      - Pit Fighter Who Has to Please the Crowd
    not light, martial, grand:
      - Monster Hunter Growing Stronger From a Hidden Bite
    plains or jungle, martial:
      - Army Deserter With a Loyal, Conspicuous Elephant
    sea:
      - Star Navigator, Lost by Daylight
    sea, about romance:
      - Pearl Diver Betrothed to a Jealous Sea
    trading:
      - Salt Trader Known and Owed at Every Well

trouble:
  rows:
    - A Famous Host Who Cannot Refuse a Guest
    - The Ancestors Advise, Loudly and Often
    - Swears Great Oaths Over Trifles, and Keeps Them
    - Always Opens the One Forbidden Door
    - Never Sleeps Twice Under One Roof
    - Quick at Riddles, and Will Wager Anything on One
    - Fairy Charm, Blistered by Iron
    - Pities Anything in a Cage
    - Ghosts Bring News and Queue Up With Errands
    - Hears Their Name From Anywhere, and Must Answer
    - Boasts Well Enough for Heaven to Hear
    - Reads Omens Truly and Won't Stir Without One
    - Dreams Leak Into Nearby Sleepers
    - Fires Flare With Every Flash of Temper
  when:
    light:
      - Cannot Leave Anyone Unfed
      - The Pixies Help, Whether Asked or Not
      - On Every Festival Committee, Known and Overworked
      - Adopts Monsters While They Are Small
      - Too Fond of a Good Gossip
      - A Fairy Godmother Who Overdoes It
      - Does Their Best and Silliest to Beat a Rival
    light, learned:
      - Spells Come Out Doubled When Flustered
    wry:
      - Knows Eleven Trades and Was Thrown Out of Each
      - Tells Monarchs Exactly What Is Wrong
    wry or light:
      - Counts Everything, and Cannot Stop Halfway
      - Always Believed, Since Lies Bring Up Frogs
      - Hero of a Wildly Flattering Ballad, and Held to It
      - Bandit Cousins Who Insist on Helping
      - The Life of Any Feast, and the Last to Leave
      - Takes Up Every Stranger's Quest
      - Trusts Any Animal That Talks
    wry or light, subplot:
      - Turns Into a Heron When Startled
      - Shadow Goes Out Stealing at Night
      - Loved by a Jealous River
      - Wished to Be Noticed, and Always Is
    wry, about children, subplot:
      - Two Witches Guard Them, Each Owed the Firstborn
    wry, about death, about snakes, subplot:
      - Feared and Hunted by Every Snake
    wry, about religion:
      - Haggles Even With Gods
    wry, about religion, not devout:
      - Rich on Stolen Temple Offerings
    wry, learned, subplot:
      - Kept the Spellbook, and the Master Knows
    wry, subplot:
      - Sworn Friend to a Trickster
      - Sold a True Name, Unknown to Friend and Foe
      - Half Belongs to the Underworld, and Is Known There
      - A Demon Creditor Keeps Them Safe and Poor
      - A Dead Spouse Keeps Watch and Expects Dinner
    grim:
      - The Curse Closes Every Wound, and Grows
      - Trusts Nobody Since the Siege
    grim, about death, not lawful:
      - A Name That Frightens Honest Folk
    grim, martial:
      - The Old Company Stands By Them and Knows Too Much
    grim, martial or criminal:
      - Settles Things With the Knife
    grim, not devout:
      - Witch-Marked, Feared and Hunted
    grim, subplot:
      - A Demon Answers When Called, and Remembers
      - The Wolf Inside Is Strong and Hard to Leash
    epic:
      - Sworn to Answer Every Call for Aid
      - Proud as the Kings of Old
    epic, grand:
      - A Destiny That Clears the Way and Tramples Friends
    epic, grand, subplot:
      - The Dark Lord Fears and Hunts That Name
      - Heir to a Throne and Its Enemies
      - Beat a Dragon, Who Wants a Rematch
    epic, martial:
      - Will Not Retreat While Others Stand
      - Battle Fury That Knows No Banner
    about drowning:
      - Would Sooner Drown Than Kneel
    about religion:
      - Watched Over by a Small, Touchy God
    about religion, subplot:
      - Pilgrim's Welcome, Pilgrim's Endless Vows
    beast:
      - Bolts Towards Trouble, Never Away
      - Wizard-Bred, and the Wizard Wants It Back
      - Ruled by Its Stomach, and Easily Led
      - Attacks Anything That Smells of Goblin
      - Too Fine to Harm or to Go Unnoticed
    learned:
      - Pokes at Spells to See What Happens
    machine:
      - Obeys Whoever Speaks the Word
      - Cannot Leave a Task Half Done
      - Heavy Enough to Break Doors and Bridges
      - Known as a Weapon From the Wizard Wars
    martial:
      - Unbeatable Unless They Strike First
    not light:
      - A Whole Clan at Their Back, and Its Blood Feud
      - A Grateful Villain Keeps Doing Them Favours
    not light, about death, subplot:
      - Beat Death Once, and Takes Risks on the Strength of It
    not light, subplot:
      - Dead by Royal Decree, So Beyond the Law and Its Help
      - Sworn to Both Sides of a War
      - A Sorcerer's Prized and Leashed Pet
      - Rich on Coins That a Dragon Had Counted
      - Feared by a Tyrant, Thanks to a Horoscope
      - Deathless Until Someone Finds the Egg
      - Passes for a Twin Who Serves the Enemy
      - Wears the Face of a Dreaded Poisoner
      - Hard to Kill, and a Sibling Feels Each Wound
      - Tireless Servant of Whoever Holds the Ring
    subplot:
      - Mistaken for the Lost Heir Again
      - Raised Under the Hill, Charming and Homesick
      - Raised by Wolves, With Their Nose and Manners
      - Twelve Fairy Blessings and One Spiteful Curse
      - Hears What the Reeds Whisper, and They Tell On Them Too
      - Fairy Luck, and the Bill Is Nearly Due
    wry or light, learned or trading or criminal:
      - Conjures Gold That Is Leaves by Morning
    martial, grand:
      - So Famous a Blade That Every Youngster Tries It

person:
  rows:
    - Can Taste a Lie and Spits It Out
    - Fairy-Touched, Charming and Uncanny
    - Reads Tomorrow in Tea Leaves, Roughly
    - Knows Every Family's Scandals, and It Shows
    - Still Loyal to the Old Dynasty
    - Sees Spirits When Hungry
    - Gets Good Omens by Waiting Days for Them
    - Pays Every Debt Before Sundown
    - Gives a New Name at Every Gate
    - Can Whistle Up a Wind, Not Down
    - Trades Gossip With Hearth Spirits
    - Guards Friends Too Closely for Comfort
    - Leaves No Tracks for Friend or Foe
    - Strong as an Ox Until Noon
    - Takes No Gift, Whether Bribe or Help
    - Sees Through Glamours, Even Kind Ones
    - Never Forgets a Kindness or a Slight
    - Hides Runaways Without Asking Why
  when:
    light:
      - Everybody's Favourite, Never Left in Peace
      - Bakes Feelings Into the Bread
      - Wheedles Out Secrets and Can't Keep Them
      - Sees the Good in Goblins
      - Followed by Helpful, Clumsy Sprites
      - So Hospitable That Guests Never Leave
      - Tells the Truth, Kindly and at Length
      - Whatever They Plant Grows Enormous
      - Hums Charms Without Noticing
      - Has a Soft Spot for Every Ogre
      - Keeps Spirits Up by Stopping for Picnics
    light, subplot:
      - Smells So Good That Bears Follow
      - Godparent to a Fond and Fiery Young Dragon
    wry:
      - Writes Ballads the Crowd Loves and the Court Hunts
    wry or light:
      - Speaks Crow, Mostly the Insults
      - Seven Aunts Ready to Help and Interfere
      - Cheats Brilliantly and Gives It All Away
      - Cooks Well Enough to Draw Guests and Ghosts
      - Cannot Be Lost, Can Be Very Late
      - Their Lullaby Works on Anything, Allies Included
      - Too Lucky to Be Welcome at Games
      - Understands Any Tongue After Rice Wine
      - Cats Bring Them News and Demand Fish
    wry or light, about religion:
      - Kind to Any Beggar, in Case It's a God
      - Blessed by a Slightly Drunk Saint
      - Blessed by the Holy Mountain, Banned by Its Monks
    wry or light, about romance, subplot:
      - Courted by the South Wind, Who Helps and Sulks
    wry or light, martial:
      - Fights Dirty and Boasts of It
    wry, about religion:
      - Trained by Monks Who Want Them Back
    wry, subplot:
      - Owed a Favour by a Demigod on the Run
      - Owns a River That Resents It
    grim:
      - Survives by Means Nobody Forgives
      - Feels No Pain Since the Barrow
      - Strikes First and Sleeps Badly
      - Expects Betrayal, and Is Often Right
    grim, about death:
      - Hears the Dead, Who Never Stop
    grim, about disease:
      - Carries the Plague Without Sickening
    grim, martial or criminal:
      - Feared From Here to the Border
    grim, not lawful:
      - The Enemy's Brand Opens Gates and Shuts Hearts
    grim, subplot:
      - Protected by a Vampire Who Will Collect
    epic:
      - Dragon's Blood Runs Hot in Them
      - Elf-Friend, With the Feuds That Brings
      - Never Broke an Oath, Whatever It Cost
      - Sworn Kin to the Giants
      - Sees Wars to Come in Every Fire
    epic, about religion:
      - The Storm God's Favourite, Followed by Thunder
    epic, grand:
      - Known in Every Hall by One Great Deed
      - A Voice That Armies Follow
      - Bears a Light No Shadow Can Miss
    epic, grand, martial:
      - Held the Bridge Once, Expected To Ever Since
    about death:
      - Beloved of Beasts for Refusing to Kill
    about insects, subplot:
      - Small Creatures Do Favours and Expect Them Back
    about religion:
      - Every Shrine's Favourite, and Always Penniless
    about religion, not devout:
      - A Banned Goddess Answers, and the Priests Notice
    beast:
      - Smells Magic and Makes a Fuss About It
      - Loyal Past All Sense
      - Elf-Bred, Swift and Haughty
      - Knows the Way Home, and Only That
      - Understands Every Word and Takes Offence
      - Fierce Enough to Frighten Friends
    learned:
      - Last Pupil of a Disgraced Sage
      - Knows Half of a Mighty Spell
    machine:
      - Never Tires and Never Hurries
      - Spells Slide Off It, Even Kind Ones
      - Remembers the Realm as It Was
      - Does Precisely as It Is Bidden
    not grand:
      - Ties Knots No One Else Can Undo
      - Mends Anything, Even the Enemy's Traps
    not lawful:
      - Reads Thieves' Marks and Owes Thieves' Dues
    not light:
      - Bargains Best With a Knife at the Throat
      - Siege-Hardened, and Starts at Every Drum
      - Ghosts Owe Them for Burials and Ask for More
      - Immune to Poison, Suspected of Much
      - Traded Fear Away at a Night Market
      - Half Orc, Whole Temper
    not light, about children, subplot:
      - The Rain Owns Them and Comes When Called
    not light, about death:
      - Honours Dead Enemies, to Their Friends' Disgust
    not light, about death, subplot:
      - Holds a Recipe That Guilds Would Pay or Kill For
      - Famous Among the Dead, Who Crowd Round
      - Heir to a Dying Sorcerer's Spells and Feuds
    not light, about disease:
      - Outran the Plague and Is Blamed for Bringing It
    not light, about snakes, subplot:
      - Knows Who Really Slew the Serpent, and So Does the Hero
    not light, martial:
      - Goblins Fear Them and Plot Accordingly
      - Sleeps in Mail, Just in Case
    not light, not lawful, subplot:
      - A Bandit Queen's Old Lookout, Sharp-Eyed and Wanted
    not light, subplot:
      - Carries a Holy Fire That Must Never Go Out
      - Milk Sibling to a Hated Warlord
      - Revered and Hounded for Seeing a Miracle
      - Opened the Gate, and Both Sides Remember
      - Disgraced for a Princess Who Owes Them
    subplot:
      - Fire Never Harms Them and Follows Them Home
      - Walks Other People's Dreams Uninvited
      - Springs Burst Up Wherever They Sleep
      - Weeps Pearls, So Others Want Them Sad
      - Mirrors Show Their Tomorrow to Anyone Looking
      - Grandmother's Ghost Advises and Nags From a Gourd
      - Sworn Friend of a Hungry Mountain Ogre
      - Refused a Crown, and Rebels Still Offer It
      - Tough as Old Oak, and as Slow
      - Holds One Last Wish, and Word Is Out
      - Hostage at Five Courts, Friend at Three
      - Six Swan Brothers to Call On and Protect
      - Knows How the Prophecy Ends, and Isn't Believed
    trading or criminal:
      - Smells Curses on Money and Won't Touch It
    trading:
      - Known the Length of the Salt Road, Debts and All
    trading or common-folk:
      - A Cousin and a Creditor in Every Town
    lawful or learned:
      - Quotes the Law Perfectly at the Worst Times
    sea or marsh:
      - Seal-Blooded, Swift in Water and Slow on Land
    wry or light, about snakes, subplot:
      - Snakes Guard Their Bed, Invited or Not
    grim, about torture, criminal or learned:
      - Learned Anatomy From the Baron's Torturer
    not light, learned:
      - Schooled by a Demon, and It Shows

place:
  rows:
    - Warmed by a Sleeping Dragon That Any Noise May Wake
    - After Dark the Spirits Come to Trade and Hunt
    - Oaths Sworn Here Enforce Themselves
    - No Fire Will Catch, for Siege or Supper
    - Spells Come Out Stronger and Crooked
    - Sleepers Here See Each Other's Secrets
    - Lost Things Wash Up, Curses Included
    - Iron Rusts Overnight, Chains and Swords Alike
    - Nobody Who Seeks It Finds It, Even Friends
    - Take Anything, and Leave Something as Dear
    - Whatever Is Said Here Echoes Till Tomorrow
    - A Witch Protects It and Punishes Bad Manners
    - Old Runes Ward Off Harm and Visitors Alike
    - Known to Every Traveller, Honest or Not
    - Everyone Here Keeps the Old Customs, and Expects You To
  when:
    light:
      - Nobody Can Stay Cross or Keep a Secret Here
      - Sleeping Cats Trip Every Intruder and Guest
      - Wishes Made Here Come Slightly True
    light, not deserted:
      - Neighbours Bring Help and Questions at All Hours
      - A Smell of Baking Draws All Comers
    light, not wild:
      - The Brownies Rearrange Things Helpfully
      - The Friendly Furnishings Get Under Everyone's Feet
    wry:
      - Hides a Royal Secret Worth Gold or Gaol
      - Too Unlucky for the Tax Collector
    wry or light:
      - The Geese Raise the Alarm at Everybody
      - Animals Talk Here, and Tell on Anyone
      - Firefly Lamps That Flock to Whoever Moves
    wry or light, indoors:
      - Unseen Hands Tidy Away Mess and Evidence
    wry or light, indoors, about religion:
      - A Small God Helps Whoever Fed It Last
    wry or light, indoors, not deserted:
      - Rank Counts for Nothing Inside, Yours Included
    wry or light, not deserted:
      - Anything Here Can Be Had for a True Secret
    wry or light, outdoors:
      - Anything Planted Grows by Morning, Thorns Too
    wry, not wild:
      - Raised Overnight, Easy to Breach and Hard to Hold
    grim, about death, deserted:
      - Since the Killings Nobody Comes to Search or Help
    grim, about disease, deserted:
      - Its Evil Name Keeps Off Soldiers and Help
    grim, deserted:
      - Spilled Blood Wakes the Place Against Both Sides
      - The Dead Rise Here, Talkative and Hungry
      - Ghouls Eat the Evidence and the Stragglers
    grim, not deserted:
      - The Baron's Spies Buy and Sell Here
      - One Whisper Brings the Inquisition Down on Anyone
    grim, not wild:
      - One Door to Hold and No Other Way Out
      - Its Wards Hold While They Are Fed Blood
    epic:
      - No Evil Enters Unless Invited
      - The Old Magic Answers Loudly Here
      - A Song Wakes the Stones, and They Pick a Side
    epic, about religion, grand, not wild:
      - God-Built Defences That Obey No Mortal
    epic, grand:
      - Heroes' Shades Judge All Who Come
      - Whoever Holds It Holds the Realm
      - A Dragon Guards It From Everyone, You Included
    about religion:
      - Prayer Ribbons Tell Secrets and Curse the Reader
    about religion, not deserted:
      - Pilgrims to Hide Among and Shove Through
    about religion, not wild:
      - Older Gods Answer Here, at Older Prices
    city, not deserted:
      - Anyone Can Strike the Gong and Raise the Street
    city, not wild:
      - Smugglers' Tunnels Let Anyone In or Out
    indoors:
      - Salted Doors Stop All Spirits, Even Friendly Ones
      - An Hour Inside, a Day Outside
      - Incense Thick Enough to Hide In and Swoon
      - The Forbidden Door Is the Quickest Way Out
      - A Hundred Screens to Listen Behind
      - Every Tile Casts a Charm on Whoever Steps There
    indoors, not deserted:
      - Guests Are Safe Three Nights, Enemies Too
    jungle:
      - Sacred Monkeys Will Steal for You or From You
    jungle, about snakes:
      - A Python Keeps Out Thieves and Eyes the Guests
    jungle, not wild:
      - The Fig Is a Ladder and Is Splitting the Walls
    not deserted:
      - No Blade May Be Drawn Here
    not grand:
      - Rich Offerings in Easy Reach, Gods Watching
      - Outlaws Share the Well, the News and Your Purse
    not grand, deserted:
      - Diggers' Pits to Hide In or Fall Down
    not light:
      - Dragon-Scorched, and Shunned by Lesser Beasts
    not light, about death:
      - The Dead March Through, and None May Cross Them
    not light, indoors:
      - A Pinned Demon Trades Answers for Slack
    not wild:
      - The Founder's Ghost Challenges Everyone Alike
      - Giant Steps to Climb, Giant Cracks to Hide In
      - The Lamps Dim for Any Lie, Yours Too
      - The Carvings See All and Tell Anyone
      - Fading Wards Let Anything Slip In or Out
      - Its Stolen Stones Leak Wild Magic
      - Hung With a Thousand Warning Bells
      - Shifting Halls Lose Hunter and Hunted
      - Its Star-Paved Floor Foretells Fates and Fixes Them
    outdoors:
      - Crooked Paths Baffle Demons and Guests
      - Mist Hides You and Whatever Else Is Here
    outdoors, about religion:
      - A Saint's Spring Heals Your Enemies Too
    peopled:
      - Two Crowns Protect It and Both Tax It
    built:
      - Fire Below Heats the Forge and Cracks the Floor
    sea or marsh:
      - Flood Spirits Trade Favours for Your Breath
    wry, peopled:
      - The Fox Landlords Are Generous and Tricky
    wry, not deserted, built:
      - The Guild Guards Everything and Takes a Tenth
    wry, not wild, deserted:
      - Old Gilding for the Taking, on Rotten Beams
    epic, grand, outdoors:
      - Sees Three Kingdoms and Is Seen by All
    epic, grand, deserted:
      - The Shadow's Gaze Keeps Lesser Evils Off
    not light, deserted:
      - Whoever Lingers Turns to Stone, Pursuers Too
    not wild, martial:
      - Old Siege Engines, Loaded and Unsteady

object:
  rows:
    - Always Comes Home, Even When Ditched
    - A Dead Emperor's Seal Awes Some and Enrages Others
    - Houses a Mighty Spirit With a Sulk
    - Grows Heavy Near Oathbreakers, Owner Included
    - Works Wonders When Begged Aloud
    - Keeps You Warm and Makes You Drowsy
    - An Apprentice's Brilliant Mistake
    - Dazzles Buyers and Draws Magpies
    - Priceless, and Loses Its Power If Sold
    - Fights Like Its Last Owner, Grudges Included
    - Three Miracles Left, Each Dearer Than the Last
    - Treasure by Night, Rubbish by Day
    - Every Use Tears Off Another Warding Seal
    - Calls to Its Twin, Whoever Holds That
    - Warns of Trouble With a Reek of Low Tide
    - Mended With Gold, Precious and Brittle
    - Sings Out in Any New Hand
    - Mighty Until It Touches the Ground
    - Its Forged Guild Mark Fools All but the Guild
    - Old Enough to Know Things and Refuse Orders
    - Points the Way Home and Drags You There
    - Quenches Every Fire Nearby, Yours Too
    - Shrinks to a Seed When Startled
    - Its Maker Watches Over You and Spies Through It
    - Works Hard for Honey and Sulks Without
    - Its Star Chip Shines and Can't Be Dimmed
    - Does Exactly What It Is Told
    - A Marvel on Loan, and the Lake Charges Interest
    - Mends Itself and Takes Root If Set Down
    - Holds the Luck a Whole Village Wants Back
    - Anyone Would Know It From the Song
    - Its Monstrous Shadow Scares Foes and Horses
    - Serves the Innocent and Exposes the Guilty, Even You
    - Brings Rain and Won't Say When to Stop
    - Unbreakable Until a Day Nobody Knows
    - Beasts Kneel to It, Your Own Mount Too
    - Freezes Whatever It Touches, Fingers Included
    - Rattles at Any Lie, Even Its Owner's
  when:
    about death:
      - Shines Near the Dead and Draws Them On
    about religion:
      - Divinely Potent, and a God Wants It Back
      - The Enemy Will Kneel to It or Fight for It
      - Holds a Banned Prayer That Always Works
    epic:
      - Blazes in the Presence of Evil
      - Marks Its Bearer as the True Heir
    epic, about religion:
      - Can Slay One God, Who Knows It
    grim:
      - Mighty for an Hour After Each Wound
      - Whispers Good Advice and Bad
    grim, about death:
      - A Hanged Witch's Power, and Her Grudge
    light:
      - Purrs Loudly Whenever It's Safe
      - Its Cinnamon Scent Cheers and Carries for Miles
      - Eager to Help, Asked or Not
    not light:
      - Grants Favours and Takes Its Fee in Memories
      - Commands Demons and Tells Them Where You Are
      - A Cursed Prince, Wise and Demanding
      - Matchless, and Hated by Every Druid
    not light, about death:
      - Tomb Treasure Whose Owner Is Following
    wry:
      - A Dowry Two Houses Would Pay or Fight For
      - Proof of a Royal Scandal, Worth Gold or a Noose
      - Any Pawnshop Will Take It, and Three Have Claims

faction:
  rows:
    - Never Wrong, and Never Moves Before the Omens
    - Safe Houses on Every Road, All Needing Upkeep
    - Two Able Leaders, Bidding Against Each Other for Allies
    - Its Secrets Live Only in Old Heads
    - Must Shelter Anyone Who Asks
    - Shares So Fairly That It Saves Nothing
    - Old Enough to Be Respected and Set in Its Ways
    - Has Friends in Every Village, and Owes Them All
    - Keeps Its Counsel So Well That Allies Are Left Guessing
  when:
    light:
      - Its Picnics Win Friends and Settle Nothing
      - All Cousins, Loyal and Squabbling
      - Never Turns Down a Volunteer
      - The Fair Folk Help, in Their Own Way
    wry, about death:
      - The Dead Founder Gives Wise, Outdated Orders
    wry, criminal:
      - Its Rat Spies Serve Anyone With Cheese
    wry, devout, about religion:
      - Blessed With Small Miracles, at Awkward Times
    wry, trading:
      - The Throne Owes It Too Much to Like It
    grim:
      - No Deserters, and No Volunteers
      - Its Luck Was Bought, and the Price Falls Due
      - Hardened and Thinned by the Famine
      - Never Forgives, So Nobody Dares Cross It or Join It
      - Moves Only by Night
    grim, not common-folk:
      - Obeyed Out of Fear Alone
      - Repays Every Injury Tenfold
    epic:
      - An Ancient Oath Unites It and Ties Its Hands
      - Comes Whenever the Beacons Burn
      - Too Renowned to Be Refused or to Move Unseen
      - Few Are Left, and Each Is Worth a Hundred
      - Remembers Every Old Alliance and Every Old Wrong
    epic, grand:
      - Knows the Shadow Best and Is Hated Most
    epic, grand, not common-folk:
      - Its Word Is Law, and Binds It Too
    epic, martial:
      - Would Fall to the Last Before Yielding
    common-folk, not grand:
      - Many Hands, Except at Harvest Time
    criminal:
      - Feared in Town, Sheltered in the Hills
    devout:
      - Rich in Relics, Short of Millet
      - Unshakeable While Its Shrine Flame Burns
      - Zealous Enough to Split Over One Line
    martial:
      - Drums Carry Its Orders Fast and to Everyone
      - Feared for a Victory It Couldn't Repeat
      - Matchless Fighters Who Can't Decline a Challenge
    not grand:
      - A Badge That Proves Membership and Ruins Disguises
      - Well Off, but Every Coin Needs the Elders' Consent
      - Feasts Win It Friends and Empty Its Stores
    not light:
      - Sworn to Avenge the Least of Them
      - Something Below Protects It for a Yearly Tithe
      - Keeps the Laws of Hospitality, Whatever They Cost
    not light, martial:
      - Swells Its Ranks With Beaten Enemies
    trading:
      - Its Word Passes as Coin, So Can Never Be Broken
    devout or martial or criminal:
      - One Shared Cup, So All Feel Each Wound
    learned or trading or devout:
      - Its Few Masters Take Seven Years to Replace
    not lawful:
      - Loved and Hunted for Backing the Losing Side
    criminal or devout:
      - Masked Even From Each Other
    learned or devout:
      - Guards a Great Power It No Longer Understands
    devout or learned or criminal:
      - Holds Its Members' True Names in One Stealable Box
    wry, lawful or trading or devout:
      - Holds Sweeping Rights That Nobody Recalls
    wry, lawful or trading:
      - Rich on Fees and Tangled in Rules
    wry, common-folk or criminal:
      - Forgives Every Debt at New Year, Owed or Owing
    about religion, devout or learned:
      - Knows Strong Rites That Its Neighbours Resent
    devout, not learned:
      - Will Follow Any Child Who Fits the Prophecy
    not common-folk, lawful or trading:
      - Married Into Every Noble House and Feud
    not common-folk, martial or criminal:
      - A Sorcerer Pays the Bills and Picks the Jobs
    not common-folk, lawful or trading or learned:
      - The Court's Darling, and Its Target
    not grand, common-folk or martial or criminal:
      - Led by Its Strongest, Not Its Wisest
    not grand, learned or trading:
      - Its Apprentices Are Gifted and Mutinous
    not light, criminal:
      - Holds Valuable Captives Who Must Be Fed
    not light, criminal or martial:
      - One Curse Makes Them Strong and Shunned
    not light, devout or learned:
      - Guided by True Dreams That Come Late

region:
  rows:
    - No Law After Dusk, to Hunt or Help You
    - Old Roads Speed Traders and Raiders
    - Giants' Bones Make Rich Soil and Restless Nights
    - Every Bridge Is Safe and Costs a Fortune
    - Wandering Boundary Stones Confuse Bailiff and Traveller
    - Watchtowers Spot Every Bandit and Every Fugitive
    - Speak a Name and the Wind Tells Its Owner
    - Nightly Festivals Hide Strangers and Block Roads
    - The Wells Grant Magic Nobody Can Steer
    - Forty Lords to Flee To or Fall Foul Of
    - Hermits See All and Tell Whoever Climbs
    - Secret Paths Open Only to Loud Singing
    - Strangers Are Fed and Feared as Spirits
    - Fat Game, All of It the King's
    - So Many Tongues That None Is Overheard or Understood
    - Peace Bought With a Crushing Tribute
  when:
    about religion:
      - Each Spring's God Grants Favours and Takes Offence
    cold:
      - Endless Winter Bridges Rivers and Buries Roads
    desert:
      - Dunes Uncover Cities and Bury Camps
    desert or plains:
      - Drought Has Opened the Fords and Shut the Wells
    forest:
      - The Trees Guard Guests and Forbid Fires
    jungle:
      - Bamboo Swallows Your Trail and Your Road
    marsh:
      - Floods Open Boat Roads and Close the Rest
    mountain:
      - Steep Terraces Slow Travellers and Stop Armies
      - Rich Soil Under a Restless Volcano
      - Rope Bridges Anyone Can Cut
      - Old Mines Full of Jade and Bad Air
    plains:
      - Riders Bring Help or Justice Within the Hour
      - Great Herds Feed the Bold and Trample the Slow
    sea or marsh:
      - Shifting Channels Wreck Pursuers and Pilots
    epic:
      - Stars Hang Low Enough to Pluck or Burn You
      - Dragons Keep Off Armies and Take the Herds
      - The Last Free March Arms Any Stranger and Keeps Them
      - Sleeping Heroes Wake Mighty and Furious
    grim:
      - Too Burned to Feed You or a Pursuing Army
      - No Patrols on the Roads, and No Rescue
      - A Vampire Keeps Perfect Order, for a Tithe
    light:
      - An Inn and a Long Chat at Every Mile
      - Hedge Fairies Tell Everything to Everyone
    not light:
      - Ghost Armies Stop Invaders and Trade
      - Hostages Keep the Peace and Nurse the Grudges
      - Rich Pickings Behind Hired Spears
      - Tables Laid in Empty Homes, Free If You Dare
      - Dead Neighbours Give Counsel and Hold Grudges
    not light, about death:
      - Rich Tombs With Jealous Tenants
    wry:
      - A Dragon Landlord, Feared by Bandits and Tenants
      - Yields to Anyone and Obeys No One
    wry, jungle:
      - Tigers Eat the Bandits and Collect the Taxes

scene:
  rows:
    - The Last Lamp Is Failing, for Them and for You
    - Everyone Is Masked for the Festival
    - Loose Peacocks Scream at Anyone Sneaking
    - Truce Until the Incense Burns Down
    - Spilled Oil Awaits Anyone's Spark
    - The Crows Cry Out at Whoever Moves
    - Every Spell Here Is Wearing Off
    - Palm Wine Loosens Tongues and Tempers
    - Curfew Clears the Streets of All but the Watch
    - Huge Fresh Tracks That Nobody Dares Follow
    - A Hidden Page Will Repeat Whatever Is Said
    - Servants Give the Orders Today, to You Too
    - Offering Smoke Hides Faces and Stings Eyes
    - The Doorkeeper Sleeps Lightly on the Keys
    - Spilled Coins Have Started a Stampede
    - Fasting Has Everyone Weak and Short-Tempered
    - The Salt Line Is Broken, for Spirits Good and Bad
    - Moonlight Strips Every Disguise
    - A Caravan's Bustle Gives Cover and Blocks the Way
    - Drums Set Guards and Thieves Dancing
    - Good Omens Have Made Everyone Reckless
    - Fog Hides Hunter and Hunted
    - Neither Side Dares Wake the Royal Baby
    - Enchanted Sleep Is Taking the Guards, Then You
    - Firecrackers Scatter Demons and Horses
    - The Host Will Grant Anything but Leave to Go
    - The Decree Is Still Wet Enough for Anyone to Alter
    - Loose Goats Distract Guards and Eat Evidence
    - A Dragon Overhead Keeps Every Head Down
    - The Oracle Is Blurting Everybody's Secrets
    - Festival Powder Hides Faces and Marks Trails
    - Mirrors Show What Everyone Did a Minute Ago
    - The Guards Are Busy Dicing, Right in the Doorway
    - Loose Falcons Stoop on Anything That Runs
    - Solve the Riddle and Pass, or Miss and Pay
    - Nobody May Speak, to Accuse or to Explain
    - Wet Dyed Cloth Hides You and Stains You
    - The Crowd Will Crown a Miracle and Stone a Fraud
    - The Tale Holds Everyone Still, So Any Move Shows
    - Rickety Scaffolding All the Way Up
    - Cockcrow Will End Every Spell, Yours Too
    - Balking Mules Sense Danger and Block the Way
    - A Reward for the Heirloom, and Everyone Searched
    - Anyone Could Finish the Ritual Their Own Way
  when:
    about death:
      - A Funeral to Hide In and Be Slowed By
    about religion:
      - A Disguised God Is Repaying Manners in Kind
    about religion, about drowning:
      - Temple Bells Drown Footsteps and Warnings
    about romance:
      - Rival Suitors Will Help or Fight Anyone to Impress
    city:
      - A Royal Litter Draws Every Eye and Blocks the Way
    cold:
      - Fresh Snow Records Their Steps and Yours
    desert or plains:
      - Riders Coming, to Rescue or Arrest
      - Too Hot to Give Chase or to Flee
    desert or plains, about insects:
      - A Locust Cloud Blinds Both Sides
    jungle or plains:
      - An Elephant Is Clearing a Path Through Everyone
    jungle or sea or marsh:
      - The Monsoon Washes Out Tracks and Roads
    outdoors:
      - Falling Petals Outline Anything Hidden
      - The Hunt Will Chase Whoever Runs First
      - A Rain of Frogs Trips Everyone Alike
    epic:
      - All Must Stand Back While Champions Duel
      - The Quake Is Toppling Walls and Defenders
      - Dawn Shows Each Army the Other's Strength
      - Dragonfire Lights the Way and Everyone on It
      - Both Hosts Will See You Win or Fail
    epic, about religion:
      - Lightning Strikes Whoever Raises a Sword
    grim:
      - Gorged Crows Betray Anyone Who Moves
      - The Mob Will Take Whoever Is Named First
    grim, about death:
      - Pyre Smoke Hides Faces and Chokes Throats
    light:
      - Unguarded Pies, Good Bait and Hard to Resist
      - The Broom Is Sweeping Away Tracks and Clues
      - Fairy Cider Makes Everyone Friendly and Useless
    not light:
      - An Eclipse Hides All and Panics Everyone
      - Hungry Ghosts Serve Whoever Feeds Them First
      - Whoever Draws First Gets the Edge and the Blame
    not light, about death:
      - The King Is Dead, and Every Warrant and Pardon Void
    wry:
      - Guild Inspectors Are Searching You and Your Rivals
      - A Poet Will Make This Famous, Win or Lose
      - All Debts Fall Due Tonight, Owed and Owing
    wry, about death:
      - Hired Mourners Wail Over Plots and Warnings
    wry, about religion:
      - A Holy Fool Is Naming Everyone's Sins
