concept:
  rows:
    - Surveyor Who Must Measure Every Wrong Room
    - Photographer Whose Camera Sees Too Much
    - Locksmith Who Can't Leave a Door Unopened
    - Innkeeper's Child Guarded and Bound by the Old Rules
    - Picture Restorer Who Always Digs a Layer Deeper
    - Newlywed With an Old Family's Name and Curse
    - Poltergeist Child, Grown Up and Still Attended
  when:
    light:
      - Landlady to Five Helpful, Noisy Ghosts
      - Village Witch Whose Spells All Come Out as Jam
      - Ghost Tour Guide Whom No Ghost Will Leave Alone
      - Apprentice Monster Catcher, All Nerve and No Practice
      - Baker Adored and Besieged by the Undead
      - Small-Town Vet on Call to Grateful Werewolves
    wry:
      - Smooth Fake Medium Whom the Dead Now Answer
      - Obituary Writer Who Hears of Deaths Suspiciously Early
      - Song Collector Who Knows the Old Charms and Hums Them
      - Gravedigger at Ease With Anyone but the Living
      - Executor With the Keys and Debts of a Cursed Estate
      - Twin Who Shares a Dead Sibling's Sight and Nightmares
      - Postal Clerk Who Must Deliver, Even to the Dead
      - Dowser Who Always Finds Something, Seldom Water
      - Stage Conjuror Whose Vanishings Sometimes Stick
      - Midwife Shunned for Spotting Changelings
      - Mapmaker Who Knows the Village That Wants Forgetting
      - Smooth-Talking Bible Seller With No Faith to Call On
      - Hypnotist Who Goes Under as Easily as the Clients
      - Bell-Ringer With Strong Arms and Dead Ears
      - Gamekeeper Who Tracks Anything and Smells of Bait
      - Able Engineer Hated by a Drowned Valley
      - Carnival Runaway Who Knows Its Tricks and Is Wanted Back
      - Rat-Catcher Who Flees Whenever the Rats Do
      - Sleeper Train Guard, Sharp All Night and Useless by Day
      - Mayor's Heir, Privy to the Pact and Bound by It
    wry or light:
      - Piano Tuner Who Hears Every Whisper and Can't Bear Noise
      - Vet Who Trusts Animals Over People
      - Ghost Story Writer Who Always Imagines the Worst
      - Beekeeper Who Gets the News From Bees and Must Tell Them All
      - Nanny Trailed by a Protective Imaginary Friend
      - Poor Relation Whom Nobody Notices or Heeds
      - Hedge-Layer Whose Wards Hold Only While Tended
    wry or light, criminal:
      - Burglar Who Fears No Ghost and Should
    wry, about death:
      - Retired Executioner With Steady Hands and a Dreaded Name
      - Undertaker Whose Grateful Clients Keep Calling
      - Paid Mourner Mobbed by the Grateful Dead
    wry, about death, lawful:
      - Coroner's Clerk Who Kept Some Dangerous Carbons
    wry, about drowning:
      - Operator Who Takes Tips and Pleas From the Drowned
    wry, about religion, devout:
      - Brave Young Curate, Wholly Unprepared
    wry, learned:
      - Sleep Researcher Who Walks in Dreams and Dozes by Day
      - Lawyer Who Would Argue Terms With the Devil
    wry, mountain:
      - Peerless Guide Who Owes the Mountain a Client
    wry, sea:
      - Watchful Lighthouse Keeper, Unused to Company
      - Salvage Diver Who No Longer Needs Air or Likes It
    wry, trading:
      - Insurance Assessor Who Doubts Every Story
      - Auctioneer Who Knows Cursed Goods and Can't Resist Them
    wry, village:
      - Census Taker Who Counts Everyone and Asks Too Much
    grim:
      - Schoolteacher Who Will Follow a Lost Child Anywhere
      - Hardy, Haunted Survivor of the Winter Expedition
      - Sin-Eater Who Knows Every Secret and Is Nearly Full
      - Cave Rescuer Who Answers Any Cry in the Dark
      - Camp Survivor Who Jumps at Every Twig
      - Vampire's Servant, Strong Until the Next Drop Is Due
      - Werewolf With a Keen Nose and a Weak Chain
    grim, about death:
      - The Masked Killer's Twin, Feared on Sight
    grim, about death, criminal:
      - Grave Robber Who Knows Every Crypt and Smells of Them
    grim, about religion, devout:
      - Seasoned Exorcist Shaken by the Last Patient
    grim, learned:
      - Trusted Doctor Who Signed the False Certificates
    grim, martial:
      - Veteran Guarded and Haunted by a Dead Platoon
    grim, village:
      - Harvest Offering Who Walked Home, Holy and Hated
    epic, grand:
      - Witch Whose Great Spells Draw the Dark
      - Half-Blood Heir to the Vampire Throne
    epic, grand, devout:
      - Saint Who Won't Stay Dead and Can't Pass Unnoticed
    epic, grand, martial:
      - Ninth-Generation Hunter Whom Every Vampire Knows
      - Knight of Hell's Gate, Forbidden to Retreat
      - Bearer of a Wolf-Slaying Sword That Wolves Can Smell
    about death:
      - Sound Recordist Who Hears the Dead and Little Else
    about religion, devout:
      - Runaway Whom the Congregation Still Obeys and Hunts
    about religion, devout, grand:
      - Exorcist's Driver With All the Kit and Half the Words
    about religion, learned:
      - Bishop's Archivist, Learned and Sworn to Silence
    grand:
      - Last Heir to a Rich and Dreaded House
    lawful, not light:
      - Dogged Detective Stripped of the Badge
    learned:
      - Professional Debunker Who Won't Believe or Panic
      - Archaeologist Who Can Read Any Curse and Has Earned Several
      - Widowed Scholar Who Would Follow Any Ghost
      - Genealogist Who Knows Every Family's Shame
      - Translator Learning Too Much From a Bad Book
    learned, not light:
      - Night Nurse Trusted With Dangerous Last Words
    not light:
      - Vanished Child, Back With Strange Gifts and No Papers
    village:
      - Village Witch With All the Power and No Lessons

trouble:
  rows:
    - Hears Every Whisper of My Name, and Has to Answer
    - Has to See What's in the Cellar
    - Can't Refuse a Crying Child
    - There Must Be a Rational Explanation
    - No Dog Will Come Near Me
    - Would Give Anything for One More Goodbye
    - Lamps Go Out Around Me
    - Always Finds the Way Home, Even When Fleeing It
    - My Shadow Wanders Off and Sees Things
    - Uncanny Enough to Pass Among Them and Balk at Running Water
    - Needs Proof More Than Safety
    - Something Braver Takes Over at Dusk
    - Pities the Monster Every Time
    - Knows the Tune That Calls Them, and Hums It
    - Opens Other People's Locked Rooms
    - Goes Towards the Noise
    - Knows the Truth and Sounds Mad
    - Something Followed Me Home and Guards Me Jealously
  when:
    light:
      - Keeps Adopting Small Monsters
      - Laughs Off Any Fright, Loudly
      - Sneezes Near Anything Spooky
      - My Broomstick Is Fast and Has Opinions
      - Every Ghost in Town Owes Me or Is Owed
      - A Helpful Poltergeist Throws Me Things
      - Too Kind to Stay Home, However Scared
    light, subplot:
      - A Ghostly Aunt Looks Out for Me and Meddles
      - Turns Into a Rather Friendly Dog at Full Moon
    wry:
      - Raises the Alarm at Every Creak
      - A Welcome Guest in All the Worst Houses
      - Too Scornful of Old Tales to Fear or Heed Them
      - Never Sleeps Twice Where Friend or Foe Could Find Me
      - Unwelcome in Churches, Welcome Where Priests Won't Go
      - At Home in Haunted Houses, Uneasy Anywhere Else
      - Tells People What They Want to Hear
      - My Lies Come True, Never Quite as Told
    wry or light:
      - A Jealous Ghost Vets My Friends
      - Too Polite to Offend or to Leave
      - Works Best Alone, and Keeps Splitting Off
      - Can Read Any Inscription, but Only Aloud
    wry or light, subplot:
      - Crows Fear Me and Cry My Coming
    wry, about death, subplot:
      - Will Keep a Deathbed Promise at Any Cost
      - Legally Dead, So Hard to Sue or to Employ
      - Mother Sends Warnings and Orders From the Grave
      - Shares a Name With a Dreaded Murderer
      - Grandfather's Dead Creditors Need Me Alive
    wry, about religion, subplot:
      - The Congregation Thinks I'm the One
    wry, sea, subplot:
      - My Drowned Betrothed Guards Me Jealously
    wry, subplot:
      - A Reporter Digs Up Everything, for Me and About Me
      - The Family Will Shield Me Until Harvest
      - The Spirit Board Still Answers, Asked or Not
      - Lied at the Inquest for Powerful Friends
      - Cheated Death Once, and Feels It Coming Everywhere
      - Ate Under the Hill, and Has Its Sight and Its Hunger
    grim:
      - Always Near When Someone Dies, as Witness and Suspect
      - Fearless After the Third Drink
      - Always Gets Out, Whoever Is Left Inside
      - Whoever Gets Close Comes to Grief, Friend or Foe
      - Fading From the Memory of Friend and Foe
      - What I Bury Comes Back, Wanted or Not
      - The Cure Is Fading and the Strength Returning
      - Something Fights for Me When I Black Out
      - Quick to Lock the Door, Whoever Is Screaming
      - A Hunger That Makes Me Strong and Hard to Trust
    grim, about death:
      - Fears Nothing, with the Grave Already Dug
      - Hears the Murdered, and They Never Stop
    grim, about death, subplot:
      - Safe for Now, as the Killer Is Saving Me for Last
    grim, sea, about drowning, subplot:
      - Only the Sea May Kill Me, and It Is Trying
    grim, subplot:
      - Promised at Birth to Something That Guards Its Own
      - Seven Years of Devil's Luck, and This Is the Seventh
      - Knows the Way Out, and Left a Friend to Find It
      - Always Finds Someone to Go in My Place
      - My Brother the Monster Comes When I Call, and When I Don't
      - Bitten, Stronger, and Hiding It
      - Something Strong Borrows My Body at Night
      - My Risen Beloved Guards Me and Must Be Fed
      - Marked for Sacrifice, So None Dares Harm or Help Me
    epic:
      - Cannot Turn Away From Any Cursed Town
    epic, grand:
      - The Lord of Vampires Fears and Hunts Me
      - Every Holy Victory Costs a Year of Life
    epic, grand, martial or devout:
      - Sworn to Hunt Until the Last of Them Is Dust
    epic, grand, subplot:
      - Foretold to Open the Gate or Seal It
      - The Devil Protects and Owns My Bloodline
      - Carries a Demon's Strength and Its Whispers
      - Hunted So Long That Nothing Can Outride Me
      - The Queen of the Night Still Loves Me, Jealously
    about death:
      - Talks to the Dead and Can't Tell Them From the Living
    not light:
      - It Comes When I Invite It, and Stays
      - A Possessive Witch Watches Over Me
    not light, not grand, subplot:
      - The Thing Under the Stairs Obeys While It Is Fed
      - The Doll Finds Me Anywhere and Hates My Enemies and Friends
    not light, subplot:
      - The River Tells Me Things and Wants Me Nearer
      - Heals Overnight, at a Price Not Yet Named
    subplot:
      - My Double Gives Me Alibis and Enemies
      - Carries a Barrow King's Lucky Ring, and He Wants It
      - The Image of the Dreaded Founder's Portrait
      - Something Writes Cruel Truths in My Diary
    wry, about death, criminal:
      - Knows What Fresh Graves Fetch, and Who Pays

person:
  rows:
    - Born With Second Sight and No Way to Shut It
    - Won't Go On Until Every Threshold Is Salted
    - Trusts Grandmother's Rhymes, Right or Wrong
    - Knows Every Prayer and Believes None
    - Dreams Other People's Secrets and Wakes Screaming
    - Sees in the Dark, Squints by Day
    - Believed by Children and Nobody Else
    - Senses Every Presence, Drowns in a Crowd
    - Stops to Write Down Every Detail
    - Spots Every Hoax and Suspects the Real Thing
    - Guarded by Three Faiths, Bound by All Their Rules
    - Finds Lost Things, Even Those Best Left Lost
    - Owes Nothing, Because All Help Is Refused
    - More Curious Than Frightened, So Far
    - Loyal to the Old Family, Living or Not
    - First to Volunteer for Any Search
    - Keeps a Clear Head by Believing Nothing
    - Heeds Every Old Warning, True or Not
    - Too Light a Sleeper to Surprise or to Rest
    - Feels When Something Is Near, and Freezes
  when:
    light:
      - Greets Every Ghost, and They All Want to Chat
      - Thinks Most Monsters Just Need a Biscuit
      - A Phantom Cat Guides Me, Purring Loudly
      - So Fond of Spooks That Nothing Seems a Threat
      - Grandma's Spells Work, More or Less
      - A Shy Vampire Sends Advice and Needs Errands Run
      - Always Well Equipped, Always Lends It Out
      - Bats Bring Me News at Awkward Moments
      - Can't Hear a Creak Without Offering Help
    wry:
      - Feeds an Unseen Guest Who Repays It Oddly
      - No Camera Can Catch Me or Prove My Alibi
      - Will Brave Any Crypt for a Bet
      - Godchild of a Witch Whom the Town Fears
      - Half the Churchyard Is Family, and Meddles
      - Keeps the Wards Strong, So Can Never Stay Away
      - Crackles Since the Lightning, Ruining Lamps and Spirits
      - Laughs at Terrors, Who Take Offence
      - Watches Strangers So Closely That They Notice
      - Opens the Door to Any Lost Soul
      - Never Ill, and the Neighbours Whisper
      - Burns Every Letter, Leaving No Trail and No Proof
      - A Seventh Child, Pestered for Cures
      - Safe Behind Rowan, Terrified Without It
      - Goes Still as Stone When Frightened
      - Stronger and Worse Company as the Moon Fills
      - Holds Everyone to the Letter, Self Included
      - Boarding School Taught Me to Hide and Never Tell
      - A Blinding Toothache Warns of Danger
      - An Unseen Chess Partner Trades Hints for Forfeits
      - Knows the Tunnels as They Were Thirty Years Ago
      - Sings a Lullaby That Fells Friend and Foe
      - Reads the Cards Truly, Then Lies to Be Kind
      - Relies on an Exhausted Guardian Angel
      - Knows Suspiciously Much About Fires
      - Fog Parts for Them, in Front of Everybody
    wry or light:
      - Every Cat Brings Gossip and Demands
      - The Grey Lady Confides in Me, Publicly
      - Believes Absolutely Everyone
      - Calms Everyone With Tea When They Should Be Running
      - Will Go Back for the Dog
      - Leaves Milk Out for Helpers Who Take Liberties
      - Guarded by Jealous Bees
      - Holds Any Room With Other People's Secrets
      - Scolds Ghosts, Who Obey or Sulk
      - Knits Strong Charms With Dropped Stitches
    wry, about death:
      - At Ease With the Dead, Awkward With the Living
      - Writes in Dead People's Hands, Not Always by Choice
      - Sent For and Suspected Whenever Someone Dies Strangely
      - Knows the Corpse Road, and Is Known on It
    wry, about death, subplot:
      - Knows Which Graves Are Empty, and the Tenants Object
      - Officially Dead, So Neither Hunted Nor Helped
    wry, subplot:
      - The Flooded Village Calls Me Home and Tells Me Things
      - Keeps the Secret Register That Everyone Wants Burnt
      - Once the Procession's Hare, Still Swift and Still Hunted
      - Rich and Suspected After Three Spouses
      - Tutored by a Voice That Wants Its Fee
      - Came Back From the Woods Unnervingly Charming
      - A Foundling Claimed by Both Church and Storm
      - Remembers the Erased, and Is Called a Liar
      - A Condemned Poisoner Advises Me, for Favours
    grim:
      - Knows Every Missing Name and Can't Give One Up
      - Can Talk to Monsters, Can't Bear to Harm Them
      - Runs Fast and Never Looks Back for Anyone
      - Lucky Whenever Someone Else Isn't
      - Can Put Down Anyone, and Friends Know It
      - Smells Blood Through Walls, and Drools
      - No Longer Feels Pain or Pity
      - Sleeps With an Axe and Wakes Swinging
    grim, about death:
      - Survives by Playing Dead While Others Fight
      - Will Burn a House to Kill What Is In It
      - Thinks Like the Killer, More Each Day
    grim, about death, subplot:
      - Holds a Killer's Secret and Shares the Guilt
      - Back From the Grave, Tireless and Cold
    grim, subplot:
      - The House Spared Me and Expects Thanks
      - Knows the Whole Truth, Under Oath of Silence
      - Has a Vampire's Favour and Craves the Bite
    epic:
      - Blood That Burns the Unholy and Draws Them
      - Faith That Shines Like a Beacon in the Dark
      - Has Never Abandoned a Soul to the Night
    epic, about death, grand:
      - Holds Back the Dead and Never Learned to Retreat
      - Death Owes Me One Life and Hates a Debt
    epic, grand:
      - Monsters Flee My Name or Come to Test It
      - Speaks for a Hundred Martyrs Who Expect One More
    epic, grand, subplot:
      - Knows the Way Out of Hell, and Hell Wants It Closed
      - Heir to the First Witch's Power and Enemies
    about death:
      - Trusted With Last Words and Last Requests
      - Foretells Funerals and Gets the Blame
      - The Dead Repay Kindness in Dreadful Ways
      - Sees the Dead, and They Can Tell
    about drowning:
      - Drowned Once, Needs No Air, Always Drips
    not grand:
      - Holds Every Spare Key, First to Be Suspected
      - Good at Not Seeing Things
      - Openly Defies the Custom, and Doubters Notice
    not grand, subplot:
      - Knows That House, and That House Knows Me
    not light:
      - Acquitted, and Still Feared
      - Escaped It Once, and It Has Learned the Trick
    not light, subplot:
      - Four Old Friends Will Do Anything to Keep Me Quiet
    wry, learned:
      - Learned Much From a Book That Read Me Back

place:
  rows:
    - Good Supplies, Whose Owner Will Be Back for Them
    - A Numbing Cold Marks Where the Ghost Stands
    - It Shelters Guests and Hates to Let Them Go
    - Flames Lean Towards Whoever Is Hiding
    - Holy Enough to Burn Anyone With a Guilty Heart
    - Something Patrols It, Strictly to Schedule
    - The Way Out Takes Longer, for Pursuers Too
    - Safe Until the Lamp Goes Out
    - You Know the Way From a Nightmare That Ended Badly
    - Sleep Takes Guards and Guests Alike
    - Echoes Repeat Whatever Was Said Yesterday
    - Carved Faces Cry Out at Any Approach
    - Every Way Stands Open, Because You Are Expected
    - Every Sound Carries in the Dark
    - A Refuge by Day, a Trap by Night
    - Mist Hides the Hunter and the Hunted
    - Animals Give Warning, Then Bolt
    - Early Dark Hides Whatever Needs Hiding
  when:
    light:
      - The Resident Ghost Guides Visitors and Won't Let Them Rest
      - Things Go Bump Whenever Anyone Sneaks
      - Pumpkin Lanterns Light Themselves for Guests
      - Lost Things Are Returned at Midnight, Loudly
      - A Black Cat Guides Some Visitors and Trips Others
      - Phantom Baking Lures Everyone From Their Posts
      - The Bats Pass On All the News
    wry:
      - Sound Comes Too Late to Warn Anyone
      - Something Unseen Trades Gifts for Keepsakes
      - Hours Are Gained and Lost Here
      - Safe for Those Who Keep Its Absurd Rules
      - A Stupefying Scent of Lilies Warns of Trouble
      - Scratched Names Tell Everyone Who Is Next
      - Nothing Rots Here, and Nothing Heals
      - Chalk Marks Show a Safe Way, to You and to It
      - Every Lie Rings Like a Bell, Yours Too
      - Fond of Children, Hard on Adults
      - Sudden Drops Await Hunter and Hunted
    wry or light:
      - Faint Music Sets Everyone Dancing, Foes Included
    wry or light, not wild:
      - An Unseen Caretaker Mends Things and Locks Up
      - Tidies Away Tracks and Clues Alike
    wry, not deserted:
      - The Neighbours Help and Miss Nothing
    wry, not outdoors:
      - A Room to Hide In That Vanishes at Dawn
      - The Mirrors Show What Is Hidden, and Let It Out
      - Good Hiding Places, Some Occupied
      - The Walls Are Warm, Soft and Easily Woken
      - Built of Gravestones That Ward and Whisper
      - A Second Way Out, Through the Worst of the Cellar
      - Fresh Paint Hides Answers and Holds Them In
      - Crooked Corners Hide Whoever Stands There
    wry, not outdoors, deserted:
      - Dust Shows Where Anyone Has Been
    wry, not wild:
      - Older Tunnels Lead Out, and Further Down
      - Too Sodden to Burn or to Bear Weight
      - A Secret Way In That Won't Lock
      - A Ghostly Wedding Welcomes Guests and Needs a Groom
      - Sinking, and Opening New Cracks
      - Stocked for a Siege by Someone Coming Back
    wry, not wild, deserted:
      - Every Clue Preserved, and Something Minds if You Touch
      - Off Every Map, for Hunters and Rescuers
    grim:
      - Hooks and Blades Within Easy Reach
      - No Scream Carries Beyond It, Yours or Theirs
      - Spilt Blood Wakes Something That Takes No Side
    grim, about death:
      - The Murder Replays, With Clues, and You as Victim
    grim, not outdoors:
      - Every Room Can Be Bolted From Outside
      - Spyholes That Work Both Ways
      - Man-Shaped Mould Makes Decoys of Every Wall
    grim, not outdoors, about confinement:
      - Loose Bricks Hide the Answer and Something Hungry
    epic:
      - Every Oath Sworn Here Binds the Soul
      - An Endless Storm Bars Siege and Rescue
    epic, about death, grand:
      - A Dead Army Will Obey Whoever Speaks First
    epic, grand:
      - Hell's Sealed Gate Lends Power and Loosens
      - Hallowed Ground That Demands a Hunter's Oath
      - A Century of Night Hides Rebels and Vampires
      - The Strongest Ward on Earth, and the Most Besieged
    about death:
      - The Dead Answer Here, and Ask in Return
    not grand:
      - Jackdaws Announce All Comers
    not light:
      - Black Water Swallows Whatever Falls In
    not light, not grand, deserted:
      - The Last Investigators' Kit Lies Out Like Bait
    not light, not wild, deserted:
      - Old Barricades Block Attack and Escape
    not outdoors:
      - Hollow Walls That Anything Can Crawl Through
      - Iron Nails Snag Spirits and Sleeves
      - Bells on Strings Betray Anyone Who Moves
    not wild:
      - Salt Keeps Spirits Out, or In
      - Roots to Climb, Which Sometimes Grip Back
      - One Undying Light Guides Friends and Fiends
    not wild, deserted:
      - Locals Won't Come Past the Gate
    wry, deserted:
      - No Living Thing Comes Near, to Hunt or Help
    wry, built:
      - Doors Slam and Open as the Place Breathes
    wry, sea, not wild, not outdoors:
      - Stout Shutters Keep the Sea Out and You Blind
    grim, built:
      - Crawlways Too Small for Anything Big to Follow, or for You to Turn In
    grim, deserted:
      - Warm Shelter, as Long as It Stays Asleep
      - Something Feeds Here, and Is Sleeping It Off
      - Drag Marks Lead to the Missing, and to What Took Them
      - Bones Crack Under Every Step
    grim, about fire, built:
      - Its Old Fire Returns to Burn Whoever Is Inside
    not light, deserted:
      - Valuables Lie in Reach, and Something Has Counted Them

object:
  rows:
    - Can't Be Lost, Stolen or Got Rid Of
    - Safe While Tied Shut, Useful Only Open
    - Drives Off Wolves, Dogs and Your Own Horse
    - Points to Its Twin, Which Points Back
    - Works Only With Every Light Out
    - Finds the Restless Dead by Dragging You to Them
    - Lends You Its Last Owner's Skills and Vices
    - The Whole Town Knows It and Fears the Bearer
    - Ticks Loudly When Danger Nears
    - Can't Be Knocked From Your Hand, or Put Down
    - Gives a Light That Can't Be Covered
    - Draws Spirits, Helpful or Not
    - A Stolen Relic That Guards and Accuses
    - One Great Blessing, With a Curse Sealed In Beside It
    - Marks the Bearer as One of a Hated Family
    - Grants Three Wishes and Collects After the Last
    - Blackens at Any Lie, Including Yours
    - A Loving Gift That You Would Risk Anything to Keep
    - Can Stop the Ceremony or Complete It
  when:
    light:
      - Haunted by Someone Loudly Encouraging
      - Floats When Happy, Taking You Along
      - Glows in the Dark, Like It or Not
    wry:
      - Obeys Only You, and Bears Your Name for All to See
      - Mightier and Heavier the Further From Home
      - Spares Its Bearer From the Fires It Starts
      - Vital Evidence That the Police Want Back
      - Proves Your Claim to a Cursed Estate
      - Someone Small Guards It, and Wants It Back
      - A Chimney Charm That Draws Every Curse Into Itself
      - Its Monstrous Shadow Scares Friend and Foe
      - A Fake That Works When Least Expected
      - Never Fails if All Nine Warnings Are Obeyed
      - Wins Every Fight and Picks the Next
      - Cannot Be Broken, Even When It Must Be
      - Leaves a Trail of Earth That Anyone Can Follow
    wry or light:
      - Hums Hymns at Evil, Even When You Are Hiding
      - Hides From Strangers, Even When Needed
      - Serves Devotedly and Breaks Its Rivals
    wry, about death:
      - A Dead Relative Comes With It, Advising and Nagging
      - Its Coffin Nails Hurt the Dead and Call Them
    wry, about religion:
      - Blessed, but Only as Strong as Your Faith
    grim:
      - Brings Its Buried Owner Running
      - Its Pulse Races Near Danger, and So Does Yours
      - Works Wonders and Takes Its Payment in Sleep
      - Gives Its Keeper True Nightmares
      - Strikes Like an Expert, and Sometimes Unasked
      - Never Fails When Fed Your Blood
      - Its Binding of Skin Whispers Answers and Screams
    grim, about death:
      - A Collector Would Pay a Fortune or Kill for It
      - Perfect Bait for the Killer Who Wants It Back
    epic:
      - Slays Any Vampire, and They All Feel It Coming
      - Commands Demons and Cracks With Each Command
      - Blazes at the Unholy, Blinding Everyone
    about death:
      - Warns of the Dead by Freezing to Your Hand

faction:
  rows:
    - Its Ablest Young Members Have Doubts
    - Known to Each Other by a Tune Anyone Could Learn
    - Saw the Truth and Can't Agree What It Was
    - Never Breaks the Letter of a Promise
    - Will Not Harm Anyone Who Has Shared Bread
    - Has Always Been Here, and Everyone Knows Where
    - Meets After Dark, Unseen and Half Asleep
    - Keeps Careful Records That Would Damn It
  when:
    light:
      - Welcomes Any Ghost, However Troublesome
      - Too Silly to Be Feared or Suspected
      - Befriends Every Monster, Ready or Not
      - Led by Cats, Wisely and When They Feel Like It
    light, devout:
      - Strong Spells That Land Slightly to One Side
    light, devout or common-folk:
      - Popular for Its Cake, Rusty at Ritual
    wry:
      - The Late Founder Sends Wise, Outdated Orders
      - Draws Lots, So Nobody Can Predict or Steer It
      - Forgets Nothing, and It Is All in the Minutes
      - An Unseen Patron Protects It and Has a Veto
      - Too Respectable to Accuse or to Risk a Scandal
      - One Extra Member, Helpful and Unaccounted For
      - Too Well Mannered to Strike Without Warning
      - Lavishly Funded by One Grieving Patron
      - Strong at Full Number, Lost With One Missing
    wry or light:
      - So Kind to Newcomers That Spies Walk In
    wry, about death:
      - First at Every Funeral, and People Have Noticed
      - Has a Friend in Office Who Is Losing His Nerve
    wry, devout:
      - Their Rites Work, Which Terrifies Them
      - Ready for the End, Laughed At for It
    wry, devout or common-folk:
      - Its Messengers Go Anywhere and Tell Anyone
      - Only Three of Them Know the Whole Truth
    grim:
      - Bound Together by What One Spade Could Dig Up
      - Fearless in Masks, Cowards Without
      - Never Loses a Member, However Unwilling
      - So Close-Knit That Outsiders Notice
      - Buries Its Mistakes Too Fast to Learn From Them
      - Obedient Until Something Scares Them More
    grim, about death:
      - Recruits the Grieving, Devoted and Unsteady
    grim, criminal or martial or devout:
      - Dangerous Together, Lost Alone
    grim, devout:
      - Trusts No Outsider, and Is Running Out of Friends
    grim, devout or common-folk, about death:
      - Bound by an Old Guilt, and Open to Blackmail
    epic:
      - A Thousand Years of Skill and Stale Tactics
      - Named in Every Old Tale, Weaknesses and All
    epic, about death, grand:
      - Can Raise Every Grave and Lay None to Rest
    epic, grand:
      - Kings Obey It and Long to Be Rid of It
      - Holds the One Relic That All the Night Wants
      - Saving Its Vast Strength for the Last Eclipse
    not grand:
      - Watchers at Every Curtain, Gossips Every One
      - Supreme Within the Parish, Powerless Beyond
    devout or common-folk:
      - Share One Dream, and No Secrets
    criminal:
      - Unstoppable by Night, Helpless at Cockcrow
    devout or criminal:
      - Strongest on Nights That Anyone Can Look Up
      - Served by Crows Who Can Be Bribed
    not lawful, not trading:
      - Meets Masked, So Anyone Might Belong
    not criminal, not grand:
      - Knows What Is Out There, and Nobody Believes It
    wry, lawful or devout:
      - Power Passes Down With the Family Curse
    wry, lawful or trading:
      - Suspiciously Rich in Every Bad Year
    wry, devout or learned:
      - Has Stirred Up More Than It Can Handle
    wry or light, devout or criminal:
      - Half Are Innocent Cover and No Use at All
    wry, about death, trading or lawful:
      - Has Dead Clients, Who Pay in Secrets and Complain
    wry, devout or common-folk, not grand:
      - Protected by Customs It Dare Not Break
    grim, not martial:
      - Mighty on Credit, and One Payment Behind
    grim, about death, devout:
      - Its Dead Serve On, Tireless and Slow
    grim, criminal or martial:
      - Strongest When Starving, and Least Careful
    epic, grand, not martial:
      - Strongholds Everywhere, All Thinly Held
    about death, not martial:
      - Dead Members Still Serve, and Still Vote
    devout:
      - Draws Its Power From a Book None Dares Finish
      - Their Cures Work by Passing the Sickness On
    not light, not criminal:
      - Tolerated and Drained by Holding Back Something Worse
    not light, devout or criminal:
      - Rules by Locks of Hair, All Kept in One Box
      - The Voice Under the Floor Is Wise and Greedy
      - Will Obey Any Stranger With the Right Mark
    not light, devout or criminal or martial:
      - Sworn to Share Every Fortune and Misfortune
    not trading, criminal or devout:
      - Irresistible Once Invited, Helpless Until Then

region:
  rows:
    - Fog That Hides Whoever It Fancies
    - Old Mines Offer Short Cuts and Long Falls
    - After the Evening Bell, No Witnesses and No Help
    - Roadside Shrines Protect Only Those Who Pay
    - Hill Lights Lead to Shelter or Over a Cliff
    - No Guest May Be Refused, or Refuse
    - A Black Dog Escorts Travellers and Keeps the Stragglers
    - The Wind Carries Every Voice for Miles
    - Hilltop Bonfires Keep Off the Dark and Show Who Moves
    - The Law Is Too Far Off to Help or Hinder
    - The Wells Answer Questions if You Dare Uncap Them
  when:
    light:
      - Free Cider Loosens Every Tongue
      - Every Cottage Ghost Is a Witness and a Gossip
      - Will-o'-the-Wisps Know Short Cuts and Love a Prank
    wry:
      - Sunken Bells Warn of Danger and Lure the Listener
      - Plenty for All Who Help Pay for the Harvest
      - Blue Doors Keep Out Spirits and Strangers
      - Turned Signposts Lose Pursuers and Guests
      - The Standing Stones Move Travellers Miles, Somewhere
      - Beyond the Railway, Out of Everyone's Reach
      - Off Season, With Every Bed Empty and Every Shop Shut
      - A Long-Gone Landlord Protects Those Who Pay
      - Every Path Leads to the Lake, for Hunter and Hunted
      - Tall Hedges Hide You and What Follows
      - Nothing Follows You Onto the Other Tenant's Acres
      - The Chalk Giant Turns to Point at Whoever Hides
      - Endless Dusk Holds Off Both Night and Morning
    wry, city:
      - Drawn Curtains, So Nobody Sees or Helps
    wry, forest:
      - The Forest Closes Over Tracks and Roads
    wry, marsh:
      - The Bog Keeps Secrets, Then Gives Them Back
    wry, plains:
      - Any Scarecrow Could Be a Decoy or a Watcher
      - Ploughs Turn Up Old Weapons and Their Owners
      - So Flat That You See It Coming and It Sees You
    wry, sea:
      - High Tide Stops Anything Coming or Going
    wry, sea, about death:
      - The Sea Opens Graves, Freeing Gold and Tenants
    wry, village:
      - Every Lane Leads Back, So Nobody Is Lost or Gets Away
      - Befriend or Offend One, and the Whole Valley Follows
      - Each Village Will Tell on the Next, Truly or Not
    grim:
      - So Silent That Any Footstep Carries
      - The Burning Seam Gives Warmth, Cover and Bad Air
      - The Wolves Here Bargain Before They Bite
      - Every Family Wants Revenge and Fears to Be Next
      - No Search Party Dares Come, for Good or Ill
    grim, about disease:
      - The Fever Left Full Larders and Foul Air
    grim, cold:
      - Winter Spares Whoever Gives What It Asks
    epic:
      - The Vampire's Peace Is Perfect, and Taxed in Blood
      - One Bridge to Hold, and No Other Way Out
    epic, about death:
      - Under a Saint's Curse, Nobody Here Can Die or Heal
    about death:
      - Coffin Paths Are the Fastest Roads, and the Dead Use Them

scene:
  rows:
    - One Match to See It By, and Be Seen
    - One Stout Door Between You, It and the Exit
    - So Quiet That Every Whisper Carries
    - A Wet Floor Shows Every Footprint
    - Shadows Betray Whatever Hides, You Included
    - At Midnight Every Spell Breaks, Wards Too
    - The Dog Smells It First and Won't Stop Barking
    - Sudden Cold Shows Every Hidden Breath
    - A Jumpy, Well-Armed Search Party Close Behind
    - Waist-High Fog Hides Crawlers and Pitfalls
    - Lightning Shows Everyone in Flashes
    - The Tolling Bell Calls Everyone, Living or Not
    - A Sleepwalker Knows the Way and Mustn't Be Woken
    - It Can Only See What Moves
    - The Candles Lean Towards It and Are Going Out
    - A Ringing Telephone Draws It Away, or Nearer
    - The Singing Tells You Where It Is and Pulls You There
    - Fresh-Turned Earth, Easy to Dig and to Sink In
    - Dawn Is Close, and It Is Getting Desperate
    - The Beams Are About to Fall on Someone
    - The Passages Shift Under Hunter and Hunted
    - Rising Water Hides Your Scent and Slows Your Legs
    - A Half-Done Rite That Anyone Could Finish
    - A Hundred Crows Will Rise at Any Movement
    - Quiet Enough to Hear a Heartbeat
    - The Lamp Holds It Off and Shows It Where You Are
    - Reflections Give Away Everyone's Next Move
    - Spilt Lamp Oil Awaits Anyone's Match
    - Anyone Could Be Possessed, and Any Accusation Will Stick
    - The Moon Keeps Hiding and Revealing Everyone
    - A Loved One's Voice Gives Directions, True or False
    - The Spirit Answers Anyone, in Deafening Knocks
    - Every Door Stands Open, for You and for It
    - Blue Flames Reveal the Spirits and Invite Them
    - The Past Shows Through and Hides the Present
    - Safe While Nobody Lets Go of a Hand
  when:
    light:
      - Trick-or-Treaters to Hide Among, Some Real
      - A Clumsy Ghost Helps Whoever Looks Worried
      - Spilt Toffee Sticks Everyone to the Spot
      - All Hidden Under One Blanket, and Nobody Can See Out
    wry:
      - Parents Are Out Searching Every Hiding Place
      - Everyone Here Is Masked
      - Nobody Will React, to Stop You or to Help
      - A Child Sees Everything and Will Tell Anyone
      - Festival Smoke Hides Every Face and Exit
      - A Hot Meal Laid Out for Someone Due Back
      - This Has Happened Before, and It Remembers Too
      - Mistaken for the Guest of Honour
      - The Constable Is Detaining Friend and Foe
      - A Truce Until the Burial
      - Panicking Livestock Scatter Both Sides
      - The Dance Sweeps Up Pursuer and Pursued
      - Chosen by Lot, and Untouchable Until the Rite
      - The Last Transport Takes Whoever Reaches It
      - Everyone Has Just Guessed the Truth, Including the Culprit
      - Every Eye Is Shut, and Every Ear Open
      - Falling Ash Muffles Steps and Shows Tracks
      - Tremors Open New Ways and Close Old Ones
      - It Keeps Its Eyes Shut Until a Hundred
      - Grief Has Loosened Every Tongue
    wry or light:
      - Nobody Dares Make a Sound Near the Baby
      - Nobody May Leave or Quarrel Until Tea Is Over
      - A Sceptic Has Drawn a Crowd and Wants Proof
    wry, about death:
      - A Passing Funeral Blocks the Way and Offers Cover
    grim:
      - Guards and Friends Alike Are Dead on Their Feet
      - Rain Loud Enough to Hide a Scream
      - Lanterns Closing In, Rescuers or a Mob
      - It Is Sluggish From Feeding, and Lying Across the Exit
      - Broad Daylight Leaves Nowhere for Anything to Hide
      - Fresh Blood Makes a Trail That Anything Can Follow
      - The Bitten One Is Getting Very Strong
      - Someone Else's Screams Are Drawing It Off
    grim, about death:
      - The Killer Blocks the Exit, Facing the Other Way
    grim, about insects:
      - A Blinding Cloud of Flies Marks the Spot
    epic:
      - The Blood Moon Doubles Every Spell
      - The Cracking Seal Spills Power for Any Taker
      - One Narrow Stair to Hold Till Sunrise, and No Retreat
    epic, about death:
      - The Graves Give Up Old Friends and Old Enemies
    about spiders:
      - Cobwebs Hide You and Tremble at a Touch
    cold:
      - Snow Shows Every Track
