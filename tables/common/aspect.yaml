concept:
  rows:
    - Expert Guide Mistrusted for Coming Back Alone
    - Midwife Feared for Knowing Whose Child Is Whose
    - Hostage Raised Fondly by the Enemy
    - Hunter Sworn to Bring Them Back Alive
    - Last Pupil of a Banned School
    - Dogged Farmer Who Guards the Last Seed Above All
    - Beloved Singer Exiled for One Verse
    - Apprentice Passing as the Master
    - Scavenger With an Eye for Heirlooms
    - Polished Envoy From a Country That Is Gone
    - Gifted Actor Who Can't Drop the Role
    - Hardy Castaway, Eleven Years Out of Touch
    - Wise Hermit Who Has Forgotten Manners
    - Miner Who Can Dig Out of Anything and Dreads the Dark
    - Twin Living on the Other's Name and Oaths
    - Acrobat From a Family of Burglars
    - Foundling Claimed by Two Great Houses
    - Rat Catcher Let In Everywhere, Welcome Nowhere
    - Herder Who Follows Strays Anywhere
  when:
    grim:
      - Wary Survivor of the Burned Town
    light:
      - Baker Who Hears Everybody's Troubles and Takes Them On
      - Tea Shop Newcomer With Fresh Eyes and No Contacts
      - Neighbour Who Can Mend Anything, Eventually
    not light:
      - A Dead Ruler's Out-of-Work Double
      - Brilliant Builder Known for the Bridge That Fell
      - Jailer Who Left With the Prisoners
      - Weaponsmith Whose Mark Is on Too Many Blades
      - Mutineer Who Would Do It Again
      - Witness Too Stubborn to Be Silenced
    not light, about death:
      - Gravedigger Trusted With Too Many Last Requests
    wry:
      - Trained Spy Whose Masters Have Forgotten Them
      - Food Taster Who Suspects Every Dish
      - Victorious Rebel Who Still Can't Take an Order
      - Tax Assessor Turned Folk Hero and Outlaw
    wry or light:
      - Courier Who Always Delivers, Years Late
      - Spare Heir With the Name and None of the Training
      - Cook to Both Sides of the War
      - Champion Wrestler Known to Have Thrown a Match
      - Matchmaker Who Reads Hearts and Can't Help Meddling
      - Tough Old Tracker With Bad Knees
      - Lucky Gambler Who Never Leaves the Table
      - Animal Tamer Baffled by People
      - Ransom Negotiator With Friends Among Kidnappers
      - Servant Who Really Ran the Household
      - Brilliant Tinkerer Banned From Three Workshops
      - Great Hero's Porter, Strong and Always Overlooked
      - Former Child Ruler, Still Used to Being Obeyed
    wry, about death:
      - Hired Mourner Who Notices Too Much
    learned:
      - Healer Trained by a Poisoner
      - Mapmaker Who Can't Leave a Blank Alone
      - Stargazer, Always Right and Never Welcome
      - Chronicler Who Can't Stay Out of It
    lawful:
      - Famous Judge Who Doubts Every Verdict Now
      - Sharp Investigator in the Chief Suspect's Pay
    criminal:
      - Smuggler Going Straight by Small Steps
    martial:
      - Deadly Duellist Sworn to a Year of Peace
    sea:
      - Captain With No Ship, Still Giving Orders
    about religion, devout:
      - Pilgrim Welcome at Any Door and Hedged by Vows
    epic, martial, grand:
      - Champion of an Exiled People, Barred From Every Border
      - Rebel Whose Name Is a Battle Cry
    epic, grand:
      - Explorer Who Has Never Learned to Turn Back
    grim, martial:
      - Soldier Who Follows Any Order
    grim, about death, criminal:
      - Killer Trying to Buy Back a Life
    not light, martial:
      - Crack Bodyguard With Three Dead Employers
      - Deserter Honoured as a Fallen Hero
    not light, learned:
      - The Tyrant's Old Tutor, Heeded and Hated
      - Army Surgeon Who Can't Pass a Wounded Enemy
    not light, criminal:
      - Skilled Convict on a Short Leash
    not light, about death, lawful:
      - Dreaded Executioner Who Now Insists on Proof
    wry, learned:
      - Interpreter Who Improves on What Was Said
    wry, trading:
      - Feared Debt Collector, Deep in Debt
    wry, devout:
      - False Prophet Who Keeps Being Right
    wry, criminal:
      - Bandit Supporting Eleven Relatives
      - Master Forger Too Vain Not to Sign
    wry or light, criminal:
      - Retired Thief With Quick Hands and a New Conscience
    wry or light, martial:
      - Sentry Who Hasn't Dared Sleep Since
    wry or light, trading:
      - Silver-Tongued Pedlar Running Out of New Towns
      - Innkeeper Who Never Forgets a Face or Forgives a Bill
    wry or light, about religion, devout:
      - Trusted Priest With Growing Doubts

trouble:
  rows:
    - Can't Leave a Wager on the Table
    - Takes In Every Stray
    - A Powerful Patron Who Will Name the Price Later
    - Needs Nobody, and Would Sink Before Asking
    - Opens Things Marked Private
    - Trusted Because Sworn Never to Strike First
    - Mistaken for Someone Far More Dangerous
    - Sides With Whoever Is Losing
    - Believes Every Hard-Luck Story
    - Volunteers Before Hearing the Job
    - Has to See It to Believe It
    - Shelters Anyone on the Run, and Word Gets Round
    - Sticks to the Plan, Whatever Happens
    - Treats Every Warning as a Dare
    - Goes Back for Whatever Was Left Behind
    - Obeys Orders to the Letter
    - Too Curious About How the Trap Works
    - Every Gift Must Be Repaid Double
    - Assumes Kindness Is the Bait
    - Takes the Blame, and Is Loved and Punished for It
  when:
    epic:
      - Never Refuses a Hopeless Cause
      - Famous Enough to Draw Armies
      - An Iron Oath That Outranks Every Friend
    grim:
      - Solves Problems Permanently
    light:
      - Cannot Leave a Neighbour in a Muddle
      - Everybody's First Call for a Favour
    not light:
      - An Informer's Contacts and Reputation
      - Known to Avenge the Smallest Insult
      - Has Mother's Friends and Mother's Enemies
      - Always Gets Away, Usually Without the Partner
      - First to Run, and Known for It
      - Keeps a Promise Though It Ruins Them
    wry:
      - Can Borrow From Anyone, and Has
      - Claimed as a Spy by Both Sides
    wry or light:
      - Promises Everyone Just What They Want
      - Comes Running Whenever a Friend Calls
      - A Big Family That Helps and Interferes
      - Slips Away Just Before It Gets Hard
      - Spurred and Distracted by a Rival
      - Lies Big, and Has to Keep It Up
      - Pockets Things Without Noticing
      - Runs Everyone's Errands and Is Always Late
      - Would Do Anything for Someone From Home
      - Utterly Sure of Winning
      - Sleeps Lightly, and Never Under a Stranger's Roof
      - Fixes Everything, Even What Was Working
      - Such a Famous Jinx That Nobody Dares Come Close
      - Plays the Hero Whenever Anyone Is Watching
      - Needs to Be Liked, Even by Enemies
      - Bound by No Oath, and Everybody Knows It
      - Can Sell Anything, Whoever Owns It
      - Heeds Every Omen, Good or Bad
      - Forgives Anyone, Again and Again
      - Keeps Every Scrap of Evidence, Even Against Themselves
    wry or light, about romance:
      - Falls in Love on Arrival, and Is Often Loved Back
    beast:
      - Chases Whatever Runs
      - Well Trained by an Owner Who Wants It Back
      - Bites First When Frightened
    criminal:
      - The Old Gang Helps Out and Expects a Share
    subplot:
      - Chases Down Every Rumour of a Lost Sister
      - Hunted So Long That No Tail Goes Unnoticed
      - Admired for Humbling Someone Now Powerful
    grim, not lawful:
      - A Bounty Big Enough to Awe Thugs and Tempt Friends
    grim, subplot:
      - Protected by a Monster, and Shunned for It
    not light, subplot:
      - The Real Culprit Sends Tips and Threats
      - A Spotless Name That One Convict Could Ruin
      - Fierce In-Laws Who Come With a Blood Feud
      - Owed a Life by a Notorious Villain
      - Named in a Tyrant's Will, Courted and Cursed
      - Taught by a Master Who Now Sells Their Tricks
      - Knows Who Set the Fire, and They Know It
      - Honoured for a Dead Friend's Deed, and Asked to Repeat It
    not light, about death, subplot:
      - Holds a Secret Worth Paying or Killing For
    wry, subplot:
      - Officially Dead, Beyond Warrants and Wages
      - Knows This Place Well, Being Banished From It
      - Engaged Into a Powerful, Demanding Family
      - Looked After by a Doting Blackmailer
    wry or light, subplot:
      - A Brother's Exploits Get Pinned on Them
      - The Hero of a Popular, Libellous Song
      - An Admirer Who Commits Crimes to Help
    wry or light, devout or learned:
      - Trailed by Eager, Noisy Disciples

person:
  rows:
    - Finds Every Exit, Trusts No Room
    - Too Merciful to Lack Friends or Enemies
    - Animals Take Their Side, Asked or Not
    - Learned Medicine by Getting Hurt, and Still Limps
    - Calm Only in Emergencies
    - Grew Up on Both Sides of the Border
    - Always Packed, Never Settled
    - Copies Anything Seen Twice, Mistakes Included
    - Children Tell Them Everything and Tag Along
    - Throws Nothing Away
    - Smells Trouble and Heads Towards It
    - Has Never Broken a Confidence
    - Better With Knots Than With People
    - A Different Name in Every Town
    - Climbs First, Plans the Descent Later
    - Knows What Everything Would Fetch
    - Finishes Every Job, Even the Doomed Ones
    - No Guest Is Ever Turned Away
    - Hears the One Wrong Note and Says So
    - Mothers Everyone, Like It or Not
    - Tests Friends Without Telling Them
    - Sharp-Eyed by Night, Dazzled by Day
    - Can't Be Bought, Even When Broke
    - Overhears in Six Languages, Blushes in All
    - Can't Pass a Puzzle Unsolved
    - First at Every Disaster, and First Suspected
    - Easily Forgotten, by Foes and Friends
    - Takes the Long, Safe Way Everywhere
    - Makes Peace, Even When a Fight Is Needed
    - Supplies Buried Everywhere, Locations Hazy
    - Trusted by Thieves, and Known for It
    - Keeps the Old Customs, All of Them
    - Would Cross a Desert for a Friend
    - Too Stubborn to Give Up, Even When Beaten
    - Understands Anything After Wrecking It
    - Plans Years Ahead and Tells Nobody
    - Brought Up to Fear Outsiders, and Curious
    - Works Unnoticed and Goes Unrewarded
    - Goes Further Than Anyone Can Follow
    - Scrupulously Fair, Even to Enemies
    - Robs Their Own Purse for the Wronged
    - Expects the Worst and Packs for It
    - Honest Whatever the Damage
    - Befriends Whoever Everyone Else Avoids
    - Studies Enemies Until Fond of Them
    - Hears Every Footstep and Never Sleeps
    - Admitted Anywhere as the Bearer of Bad News
  when:
    epic:
      - Crowds Follow Wherever They Lead
      - Has Never Once Surrendered
      - Bears a Name Out of Legend
    grim:
      - Has Stopped Feeling Much
      - Feared by Those They Protect
      - Survives, Whatever It Costs Others
    light:
      - Knows Everybody, and Stops to Talk
      - Trusts People Into Behaving Well
      - Generous to the Last Crumb
    not light:
      - Hero or Traitor, Depending Who Tells It
      - The Siege Taught Them to Hoard
      - Pardoned, Though Not Forgiven
      - Quick With a Blade and Itching to Prove It
      - Owed a Favour by Someone Dreadful
      - Good in a Fight, Sick Afterwards
      - Fought for the Losing Side, Twice
      - Survives Every Wreck, and People Wonder How
      - Quick Hands, Slow Conscience
    not light, about death:
      - Rumoured to Have Killed a Tyrant
    wry:
      - Knows Every Rule and Can't Break One
      - Loyal to the Post, Whoever Holds It
      - Takes Up Every Friend's Grudge
      - Patient Enough to Miss the Moment
    wry or light:
      - A Cousin in Every Kitchen, All Owed Favours
      - Remembers Faces, Misplaces Names
      - Always Rested, Having Slept Through the Alarm
      - Cooks Superbly Instead of Apologising
      - Liked by Everyone, Put First by Nobody
      - A Brilliant Cheat Who Pities the Loser
      - Knows Who Sneaks Home, and They Know It
      - Writes Verses That Delight Crowds and Enrage Their Targets
      - Famous for a Lucky Throw, and Asked to Repeat It
      - Iron Stomach, Open to Any Dare
      - Finds North Anywhere, Loses Everything Else
      - Charms Their Way In, Gets Thrown Out
      - Dances Well Enough to Cause Talk
      - Godparent to Half the District, With Duties to Match
      - Wise in Ways Fifty Years Out of Date
      - Has Tried Every Trade for a Month
    beast:
      - Hears Everything and Announces It
      - Devoted to One Person Only
      - Too Clever for Any Latch
      - Half Wild Still
    not lawful:
      - Raised by Travelling Swindlers
      - Spots a Fake, Being a Known Faker
    subplot:
      - Skills and Enemies From Seven Missing Years
      - Taught by the Best, Expelled by the Same
      - Shared a Cradle With Someone Powerful and Hated
      - Married Into the Opposition
      - Left a Strict Order, Kept the Habits
    learned or trading:
      - Does the Sums and Tells the Unwelcome Answer
    grand:
      - Trained to Rule and Nothing Else
    not grand:
      - Learns Plenty From Rubbish Heaps, and Smells of Them
    learned:
      - Remedies as Drastic as They Are Quick
    about romance, subplot:
      - Trusted by Forbidden Lovers, Hunted by Their Families
    not light, subplot:
      - Heir to a Traitor's Name and Friends
      - Courted and Hunted for the Founder's Secret
    not light, about disease, subplot:
      - Loved and Shunned for Nursing the Fever
    wry or light, subplot, not lawful:
      - Conspicuously Friendly With Their Old Jailer

place:
  rows:
    - Rich Old Vaults Under a Thin Floor
    - Neutral Ground by Long Custom
    - A Maze to Invaders and Rescuers Alike
    - Scratched With Directions, Half of Them True
    - Nesting Birds Announce Every Arrival
    - A Long Drop on One Side
    - On No Map, for Hunters or Rescuers
    - Too Sacred to Fight In or Search
    - Hiding Places Everywhere, Some of Them Taken
    - Beyond the Reach of Help or the Law
    - Too Big to Search or to Guard
    - Old Diggings to Hide In or Fall Down
    - Lost Things Turn Up, and So Do Their Owners
    - Belongs to Whoever Took It Last
    - See Everyone, Be Seen by Everyone
  when:
    about romance:
      - Plotters Pass for Lovers Here
    indoors:
      - Every Sound Carries to the Far End
      - One Door to Guard, One Door to Flee By
      - Too Many Corners for the Light
      - Weapons Are Left at the Entrance
      - No Room to Pass Without Touching
      - A Forbidden Wing Where Nobody Would Look
      - Polished Walls Show Round Every Corner
    indoors, not desert, not jungle:
      - Cold Enough to Keep Meat and Numb Fingers
    not desert:
      - Sudden Floods Sweep Away Tracks and Gear
    outdoors:
      - Thorny Creepers Strong Enough to Climb
      - A Fine Lookout, Visible for Miles
      - The Only Good Water, and Everyone Knows It
    epic:
      - Commands the Frontier and Draws Every Army
      - Its Legend Draws Allies and Armies
      - Never Taken, So Barely Watched
    grim:
      - Nobody Comes, Whoever Screams
    grim, about death:
      - Nobody Looks Here, or Helps, Since the Massacre
    light:
      - Callers Bring Cake and News at Awkward Moments
    light, indoors:
      - Too Cosy to Leave in a Hurry
    not light:
      - As Hard to Leave as to Storm
      - Old Traps Await Whoever Goes First
      - Under the Protection of Someone Feared
      - Scrubbed of Everyone's Traces Nightly
      - No Witnesses After Dark, and No Help
    not light, about death:
      - Full of Clues the Mourners Won't Let You Touch
    wry:
      - Handy Tunnels the Smugglers Still Use
      - So Like Next Door That Friends and Foes Miss It
    wry or light:
      - Two Owners to Please or Play Off
      - Children Know All the Ways In
      - Everybody's Favourite Short Cut, Pursuers Included
      - Strangers Are Assumed to Be Inspectors
      - Wrong Signs Mislead Guest and Pursuer
    wry or light, indoors:
      - A Sloping Floor Favours Whoever Is Uphill
    wry or light, outdoors:
      - Guard Geese That Take No Side
    built:
      - Builders Left Their Tools and Their Holes
      - A Secret Lodger Sees Everything
      - Built of Salvage That Pulls Apart Easily
      - Well Stocked, and Worth Fighting Over
    peopled:
      - The Neighbours Miss Nothing
      - Crowds to Hide In and Wade Through
      - A Din That Covers Anything
      - The Law Stops Just Outside
      - A Routine You Can Predict and Can't Bend
      - Any Fugitive Is Safe Here, Even Yours
    deserted:
      - Reached by a Ladder Anyone Can Pull Up
      - Ground That Holds Only the Light-Footed
    built, not grand:
      - Teetering Heaps of Useful Junk
      - Shaky Enough to Bring Down With a Kick
    indoors, deserted:
      - The Dust Records Every Visitor
    grim, peopled:
      - Safe While You Amuse the Tyrant
    not light, built, not grand:
      - Squatters Shield Friends and Stone Strangers
    not light, built:
      - Old Barricades Give Cover and Block Escape
    not light, not jungle, not marsh, not sea, built:
      - Stacked With Fuel, One Spark From Ruin
    wry, built:
      - Grand Enough to Impress, Too Rotten to Lean On
    wry or light, built, not grand:
      - Kick One Prop and It All Comes Down
    wry or light, built, peopled:
      - The Caretaker Misses Nothing and Forgives Less
    wry or light, peopled:
      - Nosy Sightseers Make Good Cover
      - Locals Defend It, Even From Repairs

object:
  rows:
    - Bears a Famous Family's Mark
    - Heavy Enough to Break Doors and Backs
    - Easily Mended and Often Broken
    - Leads to Its Twin, and Its Twin to It
    - Too Shabby to Steal or to Sell
    - Rattles Loudly When Danger Is Near
    - Awkward for Anyone, Thieves Included
    - Flashes Like a Signal, Meant or Not
    - One Mighty Use Left in It
    - Contraband Worth Triple Over the Border
    - Quick to Take Apart and Hide, Slow to Rebuild
    - Too Beautiful to Go Unnoticed
    - Its Reek Repels Beasts and Company
    - Sharp at Every Edge, Handle Included
    - A Rich Prize the Loser Wants Back
    - Tough Enough to Outlast Six Unlucky Owners
    - Flawless Until It Gets Wet
    - Too Common to Trace or to Prove Yours
    - Stains Every Hand, the Thief's and Yours
    - Rings Like a Bell When Knocked
    - Bears Half the Directions to a Fortune
    - A Masterpiece Only the Maker Can Repair
    - Its Secret Hollow Is Known to Smugglers
    - Splendid to Show, Flimsy to Use
    - Carrying It Means You're in Charge
    - Hidden Gold Under Flaking Paint
    - Priceless, and Officially Destroyed
    - Too Slippery for Anyone to Keep Hold Of
    - Official Seals Stop Searches and Start Questions
    - Brings Luck and Attracts Thieves
    - Repays Daily Oiling, Punishes Neglect
  when:
    about death:
      - Proof of a Murder, and You're Holding It
    about religion:
      - Holy to a Small, Determined Sect
    epic:
      - Whoever Holds It May Raise the Army
    grim, about death:
      - Feared on Sight as a Killer's Property
    light:
      - So Charming That Everybody Stops to Ask
    not light:
      - Well Made and Plainly Enemy Issue
      - A Work of Genius, Never Finished
      - Will Stop One More Blow and Shatter
    not light, about death:
      - Costly, and Obviously From a Grave
    wry:
      - A Copy That Fools All but Experts
      - Good for a Loan, Already Pledged for Three
      - A Lavish Gift With Strings Attached
    wry or light:
      - The Very Best, and Due Back Tomorrow
      - Attracts Every Animal, Wanted or Not
      - Inscribed With Someone Powerful's Secret Love
      - Never Fails After a Noisy Thump
      - An Apprentice's Brilliant, Unstable Experiment
      - Its Knack Baffles Thieves and Friends
      - A Child Would Do Anything to Get It Back
      - Unbreakable and Unwieldy
      - Does a Dozen Jobs, All Badly
      - Proof of an Embarrassing Friendship

faction:
  rows:
    - Slow to Vote, Solid Once It Has
    - Runs on a Missing Founder's Good Name
    - Nobody Is Left Behind, Ever
    - Rich in Favours, Short of Food
    - Two Able Heirs Outbidding Each Other
    - Too Beloved to Dare Be Ruthless
    - Its Young Are Brave and Past Restraining
    - Richly Funded by Someone Who Will Collect
    - A Bargain Is Kept to the Letter
    - Growing Faster Than It Can Train
    - Buys Loyalty With Food It Can't Spare
    - Led by the Strongest, Until the Next Challenge
    - Feared for Numbers It Doesn't Have
    - Has Friends on Both Sides of Every War
    - Too Rootless to Catch or to Hold Ground
    - An Insult to One Brings Them All
    - Owns a Method Everyone Wants to Steal
    - Leaders Chosen by Lot, Unbribed and Untrained
    - Its Outposts Need No Orders and Take None
    - Trusted Because It Will Shed No Blood
    - Spends Its Last Coin on Its Loyal Widows
    - One Genius Holds It All Together
    - Exiles Who Still Hold Keys to the City
    - Every Newcomer Surrenders a Secret
    - Despised for Work Nobody Can Do Without
  when:
    criminal:
      - Members Know Only Two Others
      - Outlawed but Indispensable
    devout:
      - Unshakeable, and Idle Until the Sign Comes
    martial:
      - Perfectly Drilled for the Last War
    trading:
      - Would Rather Buy Than Fight
      - One Venture From Riches or Ruin
    epic:
      - Carries the Hopes of a Nation
      - Has Sworn to Win or Perish
    grim:
      - Obeyed and Hated for Its Examples
      - Loyal for as Long as It Holds the Hostages
    light:
      - Wins Everyone Over With Endless Suppers
      - More Goodwill Than Know-How
    not light:
      - Hard Recruits Fresh From the Prisons
      - Nobody May Resign, So Traitors Stay Too
      - Bound Together by a Shared Crime
      - Its Best Pupils Are Its Enemies' Children
      - Harsh Discipline Breeds Order and Grudges
    not light, martial:
      - Hardened and Haunted by the Same Defeat
    wry:
      - Records Everyone's Sins, Its Own Included
      - Its Informers Carry News Both Ways
      - Led by Its Wisest and Sleepiest
      - Too Respectable to Fight Dirty
      - Pays Well and Late
      - Feared and Hunted for Things It Never Did
    wry or light:
      - All Related by Marriage
      - Superbly Fed and Ruled by Its Cooks
      - Knows Its Rival as Only Bitter Kin Can
      - Victorious and Without a Plan
      - So Welcoming That Spies Walk In
      - Nobody Takes It Seriously Enough to Stop or Join
    wry or light, martial:
      - Awes on Parade, Untried in the Field

region:
  rows:
    - News Outruns Any Traveller
    - Any Guest Is Safe Three Days, Even Your Enemy
    - Easy Money From a Failing Mine
    - Nobody Asks Questions or Answers Them
    - Tunnels Let Anyone Turn Up Anywhere
    - Wild Enough to Feed You or Eat You
    - Its Mutineers Shelter Anyone and Obey No One
    - One Family's Favour Opens or Shuts Every Door
    - Empty Streets by Day, All Eyes by Night
    - Boom Wages, Boom Prices
    - Coin Buys Nothing, Junk Buys Plenty
    - The Old Regime's Papers Still Work, and Only Those
    - Stocked Shelters, Open to Any Bandit
    - Tremors Open New Paths and Close Old Ones
    - Full Granaries and Hungry Neighbours
    - Every Home Is a Small Fort
    - One Fast Road, Watched All the Way
    - Towns Move On, With Your Debts and Your Friends
    - Pursuit Stops at Borders Only Locals Can See
    - Rich Ruins That Fall on Their Looters
  when:
    cold or mountain or sea:
      - Half the Year Nobody Gets In or Out
    desert:
      - A Cup of Water Buys Anything, If You Can Spare It
    mountain:
      - Every Ledge Is a Lookout and a Long Fall
    plains or desert:
      - Nobody Can Hide or Sneak Up for Miles
    epic:
      - Unmapped and Unclaimed Beyond the Ridge
    grim:
      - Too Bare to Feed an Army, or You
    light:
      - Every Door Is Unlocked, Every Visit Long
    not light:
      - Only the Old Remain, Wise and Frail
      - Littered With Weapons That Might Still Work
      - Peaceful Since the Hostages Were Swapped
      - Homes Free for the Taking, and Nobody Says Why
    not light, about death:
      - The Tombs Offer Shelter on Pain of Death
    not light, about disease:
      - Quarantine Keeps Out the Law and the Doctors
    wry:
      - Three Rulers Claim It, None Protect or Police It
      - Safe Roads at Ruinous Tolls
      - Bandits Keep Good Order, for a Cut
      - Three Names for Every Town Baffle Guest and Bailiff
    wry or light:
      - The Maps Are Wrong, Your Pursuers' Too
      - Help or Cross One and All the Cousins Hear
      - Your Accent Makes or Loses Friends Each Mile
      - Free Feasts Daily, So No Work Gets Done
      - Herds Block the Roads and Trample All Tracks
      - Smugglers Will Carry or Sell Anyone

scene:
  rows:
    - Dusk Is Hiding Friend and Foe
    - Everyone Is Watching the Front Door
    - A Child Sees All and Will Tell Anyone
    - A Delivery Holds the Gate Open and Jams It
    - One Noise Will Wake the Person in Charge
    - Twice the Guards, All Busy Changing Over
    - Slick Footing for Chaser and Chased
    - A Quarrel Draws Eyes and Guards
    - Smoke Thick Enough to Hide and Choke In
    - Everyone Is Too Tired to Be Careful
    - A Procession to Hide In or Be Stuck Behind
    - Dinner Has Everyone in One Place
    - The Trail Is Warm and Its Maker Close
    - So Quiet That Nobody Moves Unheard
    - One Rope Holds a Load Over Everyone
    - The New Chief Is Gullible and Keen
    - Everything Is Crated, Portable and Unlabelled
    - A Head Count Will Expose Every Impostor
    - Rising Water Is Driving Everyone Out
    - Whoever Holds the One Light Is Seen by All
    - The Crowd Will Back Whoever It Bet On
    - The Gate Stands Open for Anyone
    - Guards Everywhere, Hunting Someone Else
    - Sharp Tools in Everybody's Reach
    - One Last Ride Out, and No Way Back
    - Nobody Can Question You or Understand You
    - Soft Ground Takes Everyone's Tracks
    - Breakables Make Everyone Move Gently
    - Spilled Valuables Have Started a Scramble
    - An Angry Swarm That Takes No Sides
    - Fresh Trenches Give Cover and Cut the Way
    - A Stench That Clears Out Guards and Friends
    - One Word Would Start a Brawl
    - Someone Here Can Vouch for You or Expose You
    - Nobody Can See Through the Dust
    - Unguarded Until the Owner's Return, Any Minute
    - They'll Believe Any Rumour, Even About You
    - Glare Blinds Whoever Faces It
    - Free Drink Loosens Tongues and Fists
    - A Strike Has Idled Guards and Porters Alike
    - Only One Can Cross at a Time
    - Voices Carry Both Ways
    - An Unclaimed Bundle, Prize or Bait
  when:
    about drowning:
      - Hammering Drowns Footsteps and Warnings
    about religion:
      - All Heads Are Bowed, and Yours Must Be
    epic:
      - Thousands Will Charge at Anyone's Signal
      - An Hour to Battle, and All Ranks Are Open
    grim:
      - The Wounded's Cries Bring Help and Hunters
      - An Informer Will Pass On Whatever You Say
    light:
      - A Surprise Party Will Pounce on Whoever Enters
      - Kittens Underfoot Distract Everybody
    not light:
      - A Truce Ties Everyone's Hands for Minutes More
      - A Standoff Pins Them Down, and You
      - Whoever Has Food Has Friends and Enemies
      - All Eyes Are on the Ledge, Your Way Out
      - Stretcher Bearers Pass Freely and Get Put to Work
    not light, about death:
      - Nobody Questions a Mourner or Lets One Leave
    wry:
      - Two Rivals, and Pleasing One Offends the Other
      - Nobody Believes the Alarm Any More
      - The Queue Will Turn on Anyone You Point At, or You
      - The Clerk's List Is an Alibi and a Trail
      - Anyone Can Give Orders, and Everyone Is
    wry or light:
      - Mistaken for the Expected Guests
      - A Loose Animal Scatters Guards and Plans
      - Wet Paint Marks Whoever Passes
      - Anything You Do Passes for Rehearsal, Even Screaming
      - Everyone Is Too Happy to Check or to Listen
      - Neither Side Dares Wake the Baby
      - Everyone Is in Costume
      - An Eager Helper Knows the Way and Won't Hush
      - Sleeping Revellers to Hide Among or Trip Over
      - Washing Hung Across Every Sightline
      - A Ball Game Sweeps Up Guards and Bystanders
      - All Eyes Are on the Couple Blocking the Door
      - Both Sides' Lookouts Are Busy Flirting
      - Anyone With a Broom Is Let In and Put to Work

any:
  include: [concept, trouble, person, place, object, faction, region, scene]
