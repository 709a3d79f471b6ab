concept:
  rows:
    - Painter Whose Visions Are True and Exhausting
    - Sea-Blooded Heir, Strong in Water and Stared At Ashore
  when:
    light:
      - Village Librarian Whose Odd Shelf Answers and Bites
      - Pen Friend to Something Wise and Clingy Beyond Saturn
      - Stargazer Who Waves at Everything, and Gets Answers
      - Seasoned Dream Traveller Who Nods Off Anywhere
      - Lighthouse Keeper Trusted by the Deep, Not the Village
      - Baker Who Folds Space, Not Always on Purpose
      - Foster Parent to a Small, Protective Unnameable
      - Curious Soul Too Fond of Tentacles to Flee
    wry:
      - Lapsed Cultist Who Knows the Passwords and Is Still Expected
      - Dogged Collector of Overdue Books, Hated by Sorcerers
      - Surveyor at Home in Wrong Angles, Lost in Right Ones
    wry, devout:
      - Reserve Chosen Vessel, Pampered and Closely Watched
      - Prophet Who Is Always Right but for the Date
    wry, learned:
      - Junior Lecturer Who Knows Just Enough to Try It
      - Proofreader Who Spots Every Error and Reads It Aloud
    wry, not devout:
      - Professional Sceptic, Too Sure to Panic or Run
    grim:
      - Polar Survivor Who Knows the Signs and Sounds Mad
      - Host to Something That Protects Its Lodgings
      - Returned Sacrifice Whom Neither Gods Nor Neighbours Will Touch
    grim, about madness, learned:
      - Asylum Doctor Who Believes the Patients, to Colleagues' Alarm
    grim, lawful:
      - Dogged Detective Who Has Seen Too Much to Sleep
    grim, learned:
      - Surgeon Who Can Spot the Infested and Suspects Everyone
      - Brilliant Mathematician, Past Fear and Past Hope
    grim, martial:
      - Book Burner Who Destroys Evil and Evidence Alike
    epic, grand:
      - Great Dreamer, Seldom Wholly Awake
      - Bearer of a Sign the Stars Obey and Resent
      - Humanity's Advocate, Heard and Watched by the Outer Dark
      - Exile Who Knows the Far Future and Not the Date
      - Heir to an Old Order's Weapons and Enemies
      - Navigator of the Gulfs, Lost on Earth
    epic, grand, martial:
      - Last Warden of the Seals, Mighty and Never Off Duty
      - Captain Who Rammed a God and Would Ram Anything
    learned:
      - Keeper of Forbidden Books, Who Has Read Too Many
      - Geologist Who Always Digs a Little Deeper
    learned, grand:
      - Astronomer Who Watches the Stars and Is Watched Back
      - Translator of a Tongue That Hurts to Speak
    not light:
      - Raised in the Cult, Fluent and Hunted
      - Heir to a Scholar's Library and Its Visitors

trouble:
  rows:
    - Has to Read the Next Page
    - Dreams of What Is Coming and Wakes Screaming
    - The Sea Whispers Secrets and Calls Me In
    - Sees the Extra Corners and Walks Into the Real Ones
    - Writes Down Secrets While Asleep, Mine Included
  when:
    light:
      - Says Hello to Whatever Looks Back
      - Something Small and Many-Eyed Keeps Watch and Squeaks
      - Nods Off and Wakes in Other Worlds
      - Shares Any Book With Anyone
      - So Polite That Horrors Soften, and Too Polite to Leave
      - Feels Sorry for Lonely Old Gods
      - Glows a Little at High Tide
      - Gets Answers by Asking One Question Too Many
      - Takes Short Cuts Through Time and Arrives Whenever
      - Feeds the Void, Which Brings Me Presents
      - Hums a Tune That Brings Comets, Wanted or Not
    light, subplot:
      - The Deep-Sea Cousins Come to Help and Never Leave
    wry:
      - Pronounces Unspeakable Names Correctly
      - Records Everything, Even While Fleeing
      - Too Dull to Possess or to Listen To
      - Faints Before Seeing the Worst
      - Named in the Prophecy, So Cults Bow and Follow
    wry, devout:
      - Has Excellent Contacts, All of Them Cultists
    wry, devout, subplot:
      - Two Rival Gods Guard Their Claim on My Soul
    wry, learned:
      - Will Dare Anything for Tenure
      - Reads Fast by Skipping the Warnings
    wry, not devout:
      - Has a Rational Explanation for Everything
      - Too Bored by the Abyss to Fear or Respect It
    wry, subplot:
      - Keeps Inheriting Fortunes With Ghastly Strings
    grim:
      - Knows When It All Ends, So Fears and Plans Nothing
      - Knows Strong Spells That Eat Memories
      - Sees People as Meat, Which Steadies the Hand
      - Whoever Learns My Secret Is Taken, Friend or Foe
    grim, about drugs:
      - Hears the Stars Unless Drugged
    grim, about madness:
      - Knows the Truth, and Is Certified Insane
    grim, devout:
      - Knows the Rites by Heart and Longs to Join In
    grim, not devout:
      - Will Do Anything to Keep the Book Shut
    grim, subplot:
      - The Change Makes Me Strong and Is Starting to Show
      - They Spare Me and Take Whoever Stands Nearest
      - The Thing Inside Keeps Me Alive and Wants Feeding
      - Slips Through Time, Leaving a Scent
    epic:
      - Will Not Kneel, Even to the Infinite
      - Must See What Lies Beyond the Last Gate
    epic, grand:
      - Feels Every Gate That Opens, and Must Go to It
      - Burns with the Fire of a Dead Sun
      - Star-Born, and Every Cult Can Tell
      - An Oath That Will Not Let Me Die or Rest
    epic, grand, subplot:
      - Bears the Last Seal, Which Horrors Fear and Covet
      - A God Will Let Nobody Else Destroy Me
      - A Monarch in Dreams, Half Absent by Day
      - Remembers How Nine Worlds Fell, and Cannot Forget
      - The Herald of the End Calls Me Kin, in Public
      - Knows a Word That Ends Anything, Speaker Included
    not light:
      - Something Vast Watches Me, and Lesser Things Flee
    not light, subplot:
      - A Year Possessed Left Me Strange Skills and Enemies
    subplot:
      - The Cult Thinks I Am Holy and Won't Leave Me Be

person:
  rows:
    - Knows the Missing Chapter and Can't Stop Reciting It
    - Passes for a Cultist, Even with the Police
    - Waxes and Sickens with the Planets
    - Spies on the Sunken City in Dreams, and Is Seen
    - Spots Every Wrong Angle and Must Stop to Measure
    - Breathes Well Underwater and Badly Ashore
    - Leaves a Trail of Chalked Wards
    - Sees a Colour That Warns and Dazzles
  when:
    light:
      - Too Fond of the Vast Unknown to Run from It
      - Offers Tea to Anything with a Mouth
      - Wins Over Monsters with Knitwear, and They Stay
      - The Nameless Ones Do Favours and Drop In
      - Dream Cats Trade Me Secrets for Endless Errands
      - Old Books Confide in Me and Follow Me Home
      - Delighted by Anything Inexplicable
      - Speaks Just Enough Abyssal to Charm or Insult
      - Assumes That Every Entity Means Well
      - Misses Nothing by Night, Yawns All Day
      - Keeps Useful, Escape-Prone Things from Elsewhere
      - Hums Gods to Sleep, and Everyone Else
    wry:
      - Observes Exactly and Records at Fatal Length
      - Too Unimaginative to Panic or to Guess
      - Finds Every Loophole, Given All Afternoon
      - Steady Against Any Dread After the Third Sherry
      - Survives by Letting Colleagues Open Things
      - Takes Perfect Minutes Instead of Cover
      - Nothing Matters, So Nothing Frightens or Hurries Me
    wry, devout:
      - Has Robes for Every Cult, and Mixes Them Up
    wry, learned:
      - Unimpressed by Gods, and Tells Them So
      - Knows Every Grimoire and Has Insulted Every Author
      - Famous Among Sorcerers as a Nuisance
    wry, not devout:
      - Knows All the Best Cults as a Deserter
    grim:
      - Past All Fear, and All Caution
      - Safe from the Dreams, Wrecked by Staying Awake
      - Checks Every Friend for Gills
      - Heals Overnight, a Little Differently
      - Saw Its True Face, and Now Sees Little Else
      - Counts Lives Against the Whole Species
      - The Swallowed Ones Call Out Warnings and Pleas
    grim, about death:
      - Will Do the Merciful Killing, a Little Too Soon
    grim, about gore:
      - Warded by Carvings That Never Stop Bleeding
    grim, devout:
      - Knows the Rites from Having Held the Knife
    grim, not devout, subplot:
      - Burned a Town to Stop the Spread
    grim, subplot:
      - The Sacrifice That the Cult Still Needs Alive
    epic:
      - Too Stubborn for Gods or Friends to Move
      - Others Follow Me to the Edge of the Abyss
      - Shines Like a Beacon to Things Beyond
      - Fights for Every Dawn as if It Were the Last
    epic, grand:
      - Outstared a Star, and Cannot Back Down
      - Speaks the Binding Tongue, and Gods Overhear
      - More at Home Between Suns Than Among People
      - Thinks Like the Elder Race and Baffles Humans
    epic, grand, subplot:
      - Held the Gate Once, and the Void Remembers
      - Crowned in Dreams, and Often Called Back
      - Holds a Devoured World's Wisdom and Its Grief
      - Owed One True Answer, Bearable or Not
    learned, not grand:
      - Too Well Known in the Restricted Stacks
    not grand:
      - Corresponds with Dangerous Scholars

place:
  rows:
    - Wrong Angles Make Short Cuts and Dead Ends
    - Strange Stars Light the Way and Look Back
    - Worn Wards That Will Hold Just Once More
    - An Hour's Refuge Here Costs a Day Outside
    - Nothing Dares Make a Noise Near the Sleeper
    - Distances Shrink When Nobody Is Looking
    - A Low Hum Covers Every Other Sound
    - Instruments Show Tomorrow and Are Useless for Today
    - Thoughts Carry Here Like Voices
  when:
    light:
      - A Shy Tentacle Fetches Things and Borrows Others
      - Moon Cats Give Lifts, Seldom Back
      - The Local Entity Spoils Visitors and Hates Goodbyes
      - Naps Here Bring Answers and Last for Days
      - Small Stars Light Up Anyone Who Moves
      - A Wrong Turn Here Leads to Yesterday
      - Curious Eyes See Everything and Tell Anyone
    light, not deserted:
      - Nothing Alarms the Neighbours, Even Cries for Help
    light, not wild:
      - Room Inside to Hide Anything or Lose It
      - The Old One's Purr Lulls Guards and Guests
    wry:
      - Officially Nothing Happens Here, So No Charges and No Help
      - Wards in a Dead Language, Easy to Set Off
    wry, deserted:
      - Past Visitors Left Diaries, Helpful Until the Raving Starts
    wry, not deserted:
      - Two Cults Have Booked It, and Each Thinks You Are the Other
      - Research Students Know Everything and Touch Everything
      - Constant Chanting Covers Any Noise
    wry, not wild:
      - A Working Portal That Nobody May Board Up
      - Sheer Drops for Whatever Needs Losing, or Whoever Slips
      - Neither Law Nor Geometry Applies
    grim:
      - Screams Come Early, Warning Everyone
      - No Signal Gets Out, Theirs or Yours
    grim, about madness:
      - Truth Comes Here, and Minds Give Way
    grim, deserted:
      - It Lets Pass Whoever Brings Blood
      - It Feeds on Whoever Is Most Afraid
      - A Grey Blight Crumbles Locks, Ropes and Boots
      - The Stain Hunts Whoever Is Bleeding Most
      - The Last Investigators Are Part of It, and Can Talk
    grim, not deserted:
      - Staying Here Makes You Stronger and Less Human
    epic:
      - Any Age of the Earth Can Be Reached, or Reach You
      - Dreams Turn Solid Here, Nightmares Too
    epic, grand:
      - Its Seal Stops All Sorcery, Yours Included
      - A Gate to a Thousand Worlds, Open Both Ways
      - A Dying God Grants Wishes and Lashes Out
      - What Is Spoken Here Is Heard Among the Stars
      - Fate Draws Every Champion and Horror to This Ground
      - Giant Chains to Climb, and Something Feels Each Tug
      - Any Small Act Here Shakes the Cosmos
    epic, grand, not wild:
      - Elder Engines Repel the Dark and Feed on the Living
    not deserted:
      - Everyone Here Shares Dreams, So No Secret Lasts
    not light:
      - The Cult Keeps It Safe and Keeps It Watched
    not wild:
      - Stout Walls Keep Things Out, and In
    wry, not deserted, grand:
      - The Unspeakable Takes Questions in Visiting Hours, and Visitors
    grim, deserted, built:
      - The Cordon Shoots Pursuers and Escapers

object:
  rows:
    - Works Wonders, Clumsily with Only Five Fingers
    - So Old That Scholars Will Beg or Steal for It
    - Teaches in Dreams and Allows No Rest
    - Pours Seawater Without End
    - Every Cult Bows to It and Wants It
    - Guides You by a Star That Is Watching
  when:
    light:
      - Purrs Loudly When Anything Uncanny Is Near
      - Flies You Anywhere, Veering Towards Its Home Galaxy
      - Eager to Help, Unclear on Humans
      - Holds a Houseful and Returns It in Any Order
    wry:
      - Full of Answers, Three Centuries Overdue
      - Abridged to All the Spells and None of the Warnings
      - Indestructible, and Too Hideous to Go Unnoticed
      - Unspeakably Valuable, Uninsurably So
    grim:
      - Opens Any Way for a Mouthful of You
      - Never Dropped, Because It Grows into the Hand
      - Shows the Truth, and It Cannot Be Unseen
      - Six Past Owners Advise from Inside, and Want Company
    epic:
      - A Shard That Binds Horrors and Cuts the Bearer
      - Has Wounded a God, Who Remembers
      - Opens Any Gate and Closes None
      - Its Light Routs the Dark and Can Never Be Refilled

faction:
  rows:
    - Ancient, Entrenched and Centuries Out of Date
    - Have Seen Enough to Believe Any Story
    - Too Strange to Be Believed or Investigated
    - Know the Signs, and See Them Everywhere
  when:
    light:
      - Members of Every Shape, Few Fit to Be Seen
      - Know Every Cosmic Secret and Can't Keep One
      - Meet Safely in Dreams and Forget Half by Breakfast
      - Take In Any Stray, From Any Dimension
      - More Curious Than Careful
    light, devout:
      - Their Rites Work, Provided There Is Cake
      - Their Patron Is Vast, Doting and Clumsy
      - Their Lovely Chanting Draws Crowds and Other Things
      - Too Cosy-Looking to Be Suspected or Obeyed
    wry:
      - Formidable, if the Committee Ever Agrees
      - Their Dinners Win Friends and Spill Secrets
      - Too Small for Gods or Allies to Notice
    wry, devout:
      - Two Zealous Wings, Each Racing to Outdo the Other
      - Unnoticed by Their God, for Good and Ill
      - Too Sure of Doom to Fear or Plan
      - Impeccable Accounts Fund the Rites and Record Them
      - All Mighty High Priests, Nobody to Take Orders
      - Real Power from a Bad Translation
    wry, lawful:
      - Ready for Any Horror Once the Form Is Signed
      - Deny Everything So Well That No Help Is Sent
    grim:
      - Pay for Each Answer with a Member
      - Have Seen the End, So Fear Nothing and Save Nothing
      - Silence Whole Households, and the Gaps Show
      - All Changed by What They Have Seen, for Better and Worse
      - Know So Much That Everyone Wants Them Caged
      - Stay Pure by Killing Their Own
    grim, devout:
      - Their Wise Elders Are Too Changed to Go Out
      - Share One Mind and All Its Blind Spots
      - Too Eager to Be Eaten to Threaten or Protect
      - Their Mighty Gifts Rot the Flesh
    grim, devout or criminal:
      - Sworn to Silence, They Can Neither Betray Nor Warn
    grim, martial or lawful or learned:
      - Will Burn a City to Be Sure
    epic:
      - Unbeaten Since the Ice Age, and Bone Weary
      - Plan for Aeons and Overlook Today
      - Sworn Never to Retreat, Even When They Should
      - Older Than Any Nation, and Answerable to None
    epic, devout, grand:
      - A God Answers Their Call and Takes What It Likes
    epic, grand:
      - Mighty Allies on Other Worlds, Years Away
      - Hold a Seal That Arms Them and Draws Every Horror
      - Invincible in Dreams, and Easily Woken
    devout:
      - Trust Anyone Who Makes the Crooked Sign
      - Their Orders Come in Dreams, Untraceable and Vague
      - Unstoppable When the Stars Are Right, Idle Till Then
      - No Member Knows Enough to Betray or to Help
    learned:
      - Miss Nothing in the Sky and Everything on the Ground
      - Own the Only Copy, and Every Thief Knows It
    not grand, learned:
      - Shielded by Patrons Who Can Cut Them Off
    not light, devout:
      - Their Inhuman Leaders Are Mighty and Can't Be Shown
    learned or devout or lawful:
      - Their Archive Has Every Answer and Ruins Its Readers
    learned or devout:
      - Rich, and Will Trade It All for a Missing Page
    wry, trading:
      - Undercut the Abyss, and It Has Noticed
    epic, grand, not martial:
      - Put Out a Star, and Its Kin Remember
    epic, grand, learned or martial:
      - Guided by Warnings From a Future That Keeps Changing

region:
  rows:
    - Stone Rings Offer Passage to Anyone, from Anywhere
    - The Old Families Guard Their Guests and Keep Them
    - Meteor Crops Feed You Well and Change You
    - No Map Holds True, for You or Your Pursuers
  when:
    light:
      - Any Stile May Lead to Dreamland, Wanted or Not
      - Each Parish Has a Dear, Overprotective Monstrosity
      - Stars Come Down to Drink, and Light Everything
    wry:
      - Any Cult Will Hide You from the Rest, if You Join
      - So Shunned That Nobody Follows or Delivers
      - Locals Will Do Anything to Help You Leave
    grim:
      - Villages Empty Overnight, Leaving Supplies and No Help
      - The Herds Tell Your Future to Anyone
      - The Army Lets Nothing In or Out
    epic:
      - The Hills Are a Sleeping God, and No Army Dares March
      - Strewn with Elder Weapons, Still Live
      - The Void Frontier Arms All Comers and Drafts Them
    sea:
      - The Nets Bring Up Gold, and Its Owners Follow
    cold or mountain:
      - Hollow Peaks Give Shelter and Have Tenants
    desert:
      - The Wind Teaches Spells to All Who Can't Stop Their Ears
    forest or jungle:
      - Every Tree Points the Way to What Is Waiting
    city:
      - Short Cuts by Streets That Vanish at Dawn
    marsh:
      - Lights Below Guide Any Lantern, Across or Under

scene:
  rows:
    - The Chant Holds Every Eye and Is Nearly Done
    - The Book Lies Open to Whoever Dares Read
    - The Chalk Circle Shields Whoever Stays Put
    - Down Keeps Changing for Everybody
    - The Stars Are Close Enough to Hear Any Plea
    - Dream Rules Apply, for the Monsters Too
    - Every Corner Is a Door, for You and for Them
  when:
    light:
      - A Baby Entity Copies Whatever Anyone Does
      - Everything Floats, Friend and Foe Alike
      - The Void Grants Wishes, Clumsily
      - Sticky Starlight Slows Everyone and Shows Everything
      - Nobody Dares Shout While the Old One Naps
    wry:
      - Everyone Looks the Same in a Hood
      - The Wrong God Has Answered and Is Open to Offers
      - Both Sides Must Hide This from the Dean
      - Nobody Knows the Ritual, So Anyone Can Ad-Lib
      - All Present Are Too Polite to Notice Anything
    grim:
      - It Sees Only Those Who Look
      - The Impostor Must Keep Helping to Stay Hidden
      - The Altar Rewards Whoever Feeds It
      - The Walls Digest Ropes, Locks and Skin
      - It Has a Dead Friend's Voice, and Some of the Loyalty
    epic:
      - The Aligned Planets Magnify Every Spell and Slip
      - The Split Sky Lets Anything Through, Either Way
      - A Vast Eye Freezes Whoever It Turns On
      - The Past Can Be Changed from Here, by Anyone
      - The Last Seal Burns Horrors and Heroes Alike
