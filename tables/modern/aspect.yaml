concept:
  rows:
    - Locksmith With a Burglar's Training and Surname
    - Bike Courier Who Stops for Nothing
    - Court Interpreter Who Bends a Word When It Matters
    - Minister's Nanny Who Knows Too Much
    - Social Worker Known to the Whole Estate Since Birth
  when:
    light:
      - Café Owner Who Hears and Repeats Everything
      - Newcomer Bookseller With Big Ideas and No Contacts
      - Dog Walker With Everyone's Keys and Six Dogs in Tow
      - Five-a-Side Coach Who Never Knows When It's Lost
      - Home Baker Too Famous to Shop in Peace
      - Librarian Who Fixes Lives Without Being Asked
    wry:
      - Underworld Wedding Planner, Well Connected and Watched
      - Gifted Restorer with Three Fakes in Museums
      - Hard-Nosed Bailiff, Behind on the Rent
      - Former Child Star Whom Everyone Half Recognises
      - Union Organiser Married to Management
      - Stunt Double, Fearless and Full of Old Breaks
      - Crime Podcaster With a Million Fans and a Libel Suit
      - Concierge Who Gets Anything and Owes Everyone
      - Insurance Investigator Who Thinks Like a Thief and Likes Them
      - Store Detective With a Pickpocket's Eye and Record
      - Goalkeeper Too Honest for the Fixers' Liking
      - Speechwriter Secretly Working Both Campaigns
      - Cleaner with Every Key, Always the First Suspect
      - Paparazzo Who Gets In Anywhere and Is Loathed There
      - Flight Attendant Who Carries Envelopes, No Questions Asked
      - Poker Professional Who Reads Anyone and Can't Fold
      - Lottery Winner Whom Everyone Still Thinks Rich
      - Gangster's Ghostwriter, Protected and Knowing Too Much
      - Food Critic With a Sharp Eye and a Sharper Tongue
      - Estate Agent Who Can Sell Anything and Is Never Believed
      - Boxing Coach Who Steps Into Every Fight
      - Diplomat's Child With Grand Friends and No Immunity
      - Alarm Designer With a Well-Known Grudge
      - Cheap, Dogged Private Eye with a One-Star Rating
      - Trusted Museum Guard With Sticky Fingers
      - Card-Counting Teacher Barred from Every Casino
      - House-Sitter Passing for the Wealthy Owner
      - Crisis Publicist Who Spins Everything, Even to Friends
      - Tow Truck Driver, Waved In Anywhere and Hated There
      - Probate Researcher Who Digs Up Every Family's Secrets
    wry or light:
      - Retired Spy Who Sees Plots in the Residents' Association
      - Office Temp Mistaken for the New Director
      - Heir to a Beloved Noodle Shop and Its Debts
      - Pirate Radio Host, Loved by Listeners and Sought by Police
      - Children's Magician With Quick Hands and a Loud Act
      - Old Hand at Heists, With a New Hip
    wry or light, criminal:
      - Driving Instructor With a Getaway Driver's Habits
    wry or light, trading:
      - Pawnbroker Who Can't Resist a Sad Story
      - Market Trader Who Holds the Whole Street's Cash
    wry, about religion:
      - Prison Chaplain Who Hears Everything and May Tell Nothing
    wry, city:
      - Window Cleaner Who Sees Too Much
      - Busker Who Hears the Street and Is Known to Sell It
    wry, criminal:
      - Con Artist Who Grows Fond of Every Mark
    wry, lawful:
      - Councillor With Real Power and a Majority of One
      - Hostage Negotiator Who Can't Stop Handling People
      - Tax Inspector Too Thorough to Have Friends
    wry, trading:
      - Brilliant Founder Whom Nobody Can Work With
    grim:
      - Gifted Chemist Who Will Do Anything for Three Siblings
      - Content Moderator, Unshockable and Numb
      - Trafficking Survivor Who Knows the Ring, and Is Known
    grim, about death:
      - Undertaker Who Reads Bodies and Asks Awkward Questions
    grim, about drugs, learned:
      - Crack Paramedic Running on Stolen Pills
    grim, criminal:
      - Cartel Accountant Who Knows Enough to Be Hunted
      - Gang Courier Who Looks Harmless and Has Kids to Lose
    grim, lawful:
      - Detective Who Always Gets a Conviction, Somehow
    grim, martial:
      - Bodyguard Who Sees a Threat in Everyone
      - Soldier Whose Reflexes Never Came Home
    epic, grand:
      - Face of a Revolution Watched by Billions
    epic, grand, learned:
      - Hacker Whom Every Government Fears and Hunts
      - World's Leading Scientist, Hopeless at Being Believed
    epic, grand, martial:
      - Elite Agent, Disavowed by Every Side
      - Test Pilot Who Pushes Everything Past Its Limit
      - Bodyguard Who Will Take Any Bullet
    criminal, not light:
      - Gifted Hacker Banned from the Internet
    grand:
      - Aid Worker, Superb in a Crisis and Lost Without One
    lawful:
      - Unbuyable Building Inspector With No Friends Left
      - Customs Officer from a Smuggling Dynasty
    lawful, not light, grand:
      - Undercover Cop With a Perfect Cover and No Way Out
    learned:
      - Forensic Accountant Who Can't Let a Penny Go
      - Last Local Reporter, Known to All and Backed by None
      - Cab Driver With a Surgeon's Hands and No Licence
      - Legal Aid Lawyer Too Good to Get a Night Off
    learned, not light:
      - Night Nurse Owed Favours by Wanted Patients
      - Paramedic Who Runs Towards Every Scream
    martial, not light, grand:
      - Army Engineer Who Solves Things With Explosives
    not light:
      - Protected Witness With Police on Call and a Price Out
      - Ex-Juror Who Questions Everything and Lets Nothing Drop
      - Whistleblower, Trusted by the Public and Hired by Nobody
      - Emergency Dispatcher, So Calm That It Seems Cold

trouble:
  rows:
    - Can't Walk Past a Bully
    - Falls for People on the Other Side
    - Reads Other People's Messages
    - Plans Everything and Lets Nobody Help
    - Certain I Can Talk Them Round
    - A Powerful Mentor Who Calls In Favours
    - Always Reachable, Never Off Call
    - My Whole Life Is on My Phone
    - Family Comes Running, and Expects the Same
  when:
    light:
      - Has Volunteered for Every Committee
      - Overshares, and Strangers Share Back
      - Can't Refuse Anything Small and Helpless
      - Endearingly Tongue-Tied
      - Gran Knows Everyone and Rings Hourly
      - Knows All the Trivia and Has to Win
      - Too Open to Suspect or to Keep a Secret
      - Bakes When Nervous, Winning Friends and Losing Hours
      - Too Nice to Refuse or Be Suspected
    wry:
      - Will Vouch for Anyone in the Family, and They for Me
      - Bluffed Into the Job and Still Bluffing
      - Posts Everything at Once, to a Huge Following
      - Says Yes Fast and Reads It Later
      - Never Backs Down or Apologises
      - Improvises Brilliantly, Even When the Plan Was Working
      - Rich In-Laws Pay for Everything and Want a Say
      - Keeps Every Receipt, Even the Damning Ones
      - Takes the Credit, and So Gets the Blame
      - Grandad Comes Along, Wise and Slow
      - Smells a Scandal Everywhere
      - Burns Bridges with Magnificent Speeches
      - Never Gives Up Anything That Is Mine
      - Spots Every Plot, and Some That Aren't There
      - First to Know When to Quit, and Often Early
    wry or light:
      - Mum Always Knows Where I Am
      - Copies Everyone In on Everything
      - Keeps Every Promise, Even to Be Home by Six
      - Everybody's Emergency Contact
      - Popular for Picking Up Every Bill
      - Dad Has a Contact and a Scheme for Everything
      - Never Loses a Feud or Ends One
      - Always Late, So Never Where Expected
      - Trusts Everyone, and Most Repay It
      - Driven to Outdo Everyone in the Room
    wry or light, common-folk:
      - Has Kept Up One Big Lie for Years, Flawlessly So Far
      - Works Every Shift, Knows Everyone, Never Sleeps
    wry or light, subplot:
      - My Teenager Can Find Out Anything, Even About Me
    wry, about death, subplot:
      - Dead on the Database, So No Fines and No Bank
    wry, criminal:
      - Light-Fingered, and Has to Take a Souvenir
    wry, not criminal:
      - Reports Things to the Proper Authorities
    wry, not lawful, subplot:
      - My Old Cellmate Has Useful Skills and My Sofa
    wry, subplot:
      - Shares a Name With Someone Rich and Wanted
      - Runs Two Lives on One Calendar
      - A Journalist Digs for Me and About Me
      - Holds the Purse Strings of a Feuding Family
      - On Paper, Director of a Rich and Crooked Firm
      - Famous for Humiliating the Mayor
      - Six Years of Divorce Taught Me Every Dirty Trick
    grim:
      - Godchild of a Loan Shark
      - Hears Sirens First, and Bolts
      - Six Days Clean, and Knows Every Supplier
    grim, about death, subplot:
      - Feared for a Killing Caught on Video
    grim, about drugs, subplot:
      - Abandons Nobody Since a Friend's Overdose
    grim, common-folk:
      - Too Ill to Care About Consequences
    grim, criminal or martial:
      - Goes Straight to Violence, and Is Good at It
    grim, not lawful:
      - Owes a Gang Too Much to Be Let Die
    grim, subplot:
      - Always Gets Away, Whoever Is Left Bleeding
      - My Blackmailer Protects the Investment
      - The Cartel Guards My Kids, as a Warning
      - Stalked So Long I Check Every Exit Twice
      - The Police Want Me Silent, Not Arrested
    epic:
      - Will Risk the Mission to Save One Stranger
      - Swore to Bring Everyone Home
    epic, grand:
      - Wanted by Every Intelligence Service on Earth
      - The Whole World Knows My Face
    epic, grand, subplot:
      - Framed as the World's Deadliest Assassin
      - The Launch Codes Are in My Head
      - My Mentor Runs the Global Conspiracy
      - A Nation Rises or Falls on My Testimony
      - A Billionaire's Private Army Is One Flight Behind
    common-folk, not grand:
      - Half My Pay Goes Home, and a Village Owes Me
    criminal, not light, subplot:
      - The Old Crew Still Comes When Called, and When Not
    not lawful, not light:
      - A Detective Is Always Close Behind, for Better or Worse
    not lawful, not light, not grand:
      - Known to Every Court Clerk, for Bad Reasons
    not light:
      - Bets Everything on the Long Shot
      - Flagged at Every Border, So Knows the Back Roads
    subplot:
      - Known to Nine Million From That Video
      - A Crook Uses My Name, and It Opens Doors
      - My Sister Married the Enemy, So News Goes Both Ways
      - In the Background of a Photo That Proves Too Much
    subplot, not light:
      - Trusted by Police, Hated Back Home
      - A Crook Owes Me for a False Alibi
      - My Best Friend Tells the Police Everything, and Me Too
      - Rich on a Settlement, and Gagged by It
    not grand, subplot:
      - The Ex and I Know Each Other's Passwords
      - Flush with Money I Was Only Minding
    not lawful, not light, common-folk, subplot:
      - A Powerful Sponsor Holds My Visa

person:
  rows:
    - A Second Phone Full of Useful, Damning Numbers
    - Cash Only, on Principle
    - A Local Hero Who Can't Go Unrecognised
    - Steady Sponsor to Three Who Ring at All Hours
    - Records Every Call, Even the Damning Ones
    - Can Rally Any Crowd, Can't Cross a Picket
    - A Judge Owes Them and Resents It
    - Researches Everyone and Lets It Slip
    - Calm in a Crisis, Lost on Holiday
    - Loyal Long After It Stops Making Sense
    - Photographs Everything, Deletes Nothing
    - Lives Off the Grid, Hard to Trace or Reach
    - Always Online, Informed and Traceable
    - Says Exactly What Happened
    - Good in a Fight, Bad in a Meeting
    - Never Lets a Message Go Unanswered
    - Trusts Data Over People
    - Has Money and Is Known to Have It
    - Takes Charge Without Being Asked
  when:
    light:
      - Remembers Everything About You, Alarmingly
      - Hears All on a Group Chat That Never Sleeps
      - Bakes a Way In Anywhere, an Hour Late
      - Every Dog Greets Them, Even When Hiding
      - Utterly Incapable of Embarrassment
      - Has the Whole Street's Keys and Chores
      - Calms Any Crisis by Stopping for Tea
      - Makes Friends in Every Queue and Tells Them Everything
      - Too Soft-Hearted to Distrust or to Bluff
    wry:
      - Reads All the Small Print While Everyone Waits
      - The Family's Interpreter, Always on Call
      - Picks Locks Absent-Mindedly, in Public
      - Can Crash Any Party and Never Leaves in Time
      - Writes Reviews That Make Careers and Enemies
      - Untraceable and Unreachable at Weekends
      - Spots a Fake Anywhere and Has to Say So
      - Keeps a Spreadsheet of Favours and Grudges
      - Looks for the Cameras Like a Burglar
      - Climbs Anything, Permitted or Not
      - Never Rushed Into Anything, Even Escape
      - Notes Down Everything for a Tell-All Novel
      - Can Talk Anyone Down, Can't Hang Up
      - Haggles Brilliantly, Even With Friends
      - Can't Stop Lip-Reading Other People's Secrets
      - Finds Secrets in Skips and Smells of It
      - A Lanyard for Every Building, All Expired
      - Knows Every Hotel's Back Way, Being Barred
      - Known and Dreaded at Every Council Desk
      - Gets the Best Gossip on Forty a Day
      - Has Friends and Enemies From Five Excellent Schools
    wry or light:
      - Knows Every Takeaway Regular and Is Known Back
      - A Cousin in Every Department, All Owed Favours
      - Explains Everything Fully in Forwardable Voice Notes
      - Holds Spare Keys and Gets Blamed for Burglaries
      - Runs the Neighbourhood Gossip Page
      - Helpful Exes Everywhere, All Comparing Notes
      - Friends at Every Ground, Gone Every Saturday
      - Charms Every Receptionist and Is Remembered
      - Broke From Paying Grateful Neighbours' Rent
      - Guard Dogs Adore Them, Noisily
      - Always Brings a Friend, Even to Secret Meetings
      - Tells Shrewd, Chatty Grandma Everything
      - Commands an Online Army With No Brakes
      - The Centre of Attention, Even Undercover
    wry or light, subplot:
      - One Old Hit Opens Doors and Blows Cover
      - Knows Every Rooftop From Years of Trespass
    wry, common-folk:
      - Survives Every Layoff, and Colleagues Wonder How
    wry, subplot:
      - The Old Boss Owes Them a Kidney and Hates It
      - A Paper Marriage With Real Benefits and Inspectors
      - Sued the City and Won, and Officials Remember
      - Commune-Raised, Handy and Hopeless With Money
      - A Face That Everybody Half Remembers
      - Friends in Every Port, a Stranger at Home
      - Talks Out of Trouble and Straight Back In
      - Knows Embassy Secrets, and Embassies Know It
      - Too Sceptical for Scams or Good Offers
      - A Rich New Half-Sibling With Expectations
      - Famously, Inconveniently Honest
      - Inherited an Old Enemy's Secrets and Creditors
      - Coached by a Convicted Spy, and Watched for It
      - Knows When to Walk Out, Never Says Goodbye
    grim:
      - Too Paranoid to Ambush or Befriend
      - Knows Every Dealer by First Name
      - Stopped Feeling Anything on the Night Shift
      - Keeps a Gun in the Glovebox
      - Got Out of a Violent Home and Reads Every Mood
    grim, about death:
      - Too Used to Bodies to Flinch or to Comfort
    grim, about death, subplot:
      - A Dead Friend's Phone Brings Tips and Threats
      - Holds a Confession That Could Ruin or Kill
    grim, common-folk:
      - Will Do Anything to Make the Rent
    grim, not lawful:
      - Learned in Prison to Hit First
      - Wears a Gang's Ink for Life
    grim, subplot:
      - The Earthquake Left Nothing to Lose or Fall Back On
    epic:
      - Stood Before the Tanks, and the Regime Remembers
      - The Best Alive, and Every Rival Knows It
      - Runs Towards the Explosion
    epic, grand:
      - Three Presidents Take Their Calls and Tap Them
      - Trained and Disowned by a Secret Agency
      - One Post Raises a Crowd Nobody Can Stop
      - A Safe House and an Enemy in Every Capital
    epic, grand, subplot:
      - A Hero Pilot Recognised Everywhere
      - Saved the World and Knows Too Much
    common-folk:
      - A Trained Medic With No Licence
    common-folk, not grand:
      - Two Jobs, Twice the Contacts, No Sleep
    not criminal:
      - Too Close to the Police Chief for Some Company
    not grand:
      - Trusted by Inmates, Logged by Their Guards
      - The Local Troublemakers Come Running, Asked or Not
      - Grew Up Here and Can't Go Unnoticed
    not lawful:
      - Ex-Police, and Still Looks It
    not lawful, not light:
      - Did Two Years and Named Nobody
      - Untouchable in Court, Guilty in the Street
      - Learned Law in a Prison Library
    not light:
      - Two Passports That Must Never Meet
      - No Past Online to Trace or to Vouch for Them
    not light, subplot:
      - Was a Hostage Once, and Watches Every Door
      - A Clean New Name That One Photo Would Undo
    subplot:
      - Dating a Prosecutor Who Shares Tips and Asks Questions
      - Godparent on Both Sides of a Feud
      - An Identical Twin Supplies Alibis and Enemies
    learned or common-folk:
      - Has a Nose for Stories and a Name for Leaks
    wry, not lawful:
      - A Gifted Forger Who Likes to Show Off
    grim, criminal or martial, martial:
      - Classified Skills, Classified Nightmares

place:
  rows:
    - Low Jets Cover Break-Ins and Cries for Help
    - The Alarm Brings Help in Three Minutes, for Either Side
    - Too Little Signal to Be Tracked or Call Out
    - Satnavs Mislead Pursuers and Ambulances
    - Hobby Drones Film Everyone Who Comes
    - One Main Entrance, Easy to Watch and to Block
    - Help and the Police Are Equally Far Off
  when:
    light:
      - A Permanent Party to Hide In and Shout Over
    light, not deserted:
      - Kind Regulars Offer Cake and Ask Everything
      - The Cat's Webcam Catches Everyone
      - Everyone Knows Your Name by the Second Visit
      - Volunteers Help With Anything and Check Nothing
      - The Noticeboard Tells Everyone's Business
      - No Wi-Fi, So Everyone Talks and Listens In
    wry:
      - Anyone With a Parcel Is Waved Through
      - No Owner to Object or to Fix Anything
      - Storm Drains Offer a Way In Until It Rains
      - A Boundary Runs Through It, So Neither Force Comes
      - The Owner Ignores Break-Ins and Fire Hazards
    wry or light:
      - Television Fans Give Cover and Take Photos
      - The Caretaker Can Open Anything and Tells Everyone
    wry or light, not deserted:
      - Somebody's Aunt Sees Every Burglar, and You
    wry or light, not deserted, not wild:
      - The Cleaners Know All and Trade It Both Ways
    wry or light, not outdoors:
      - Pigeons Burst Out at Any Intruder
    wry or light, not wild:
      - Too Old-Fashioned to Hack or to Rely On
    wry, city:
      - Nobody Can Park Here, Police or Getaway
      - A Crumbling Metro Tunnel Leads In and Out
    wry, city, not wild:
      - Two Hundred Balconies of Witnesses, For or Against
      - Passing Trains Mask Any Noise or Warning
    wry, not deserted:
      - Off-Duty Police Talk Freely and Remember Faces
      - Taken for the Contractor, Let In and Given Jobs
      - Neither Family Allows a Fight, Even Yours
      - Protesters Block the Gate and Busy the Guards
      - Influencers Catch Everyone in the Background
      - So Spotless That Anyone's Traces Show
      - The School Run Gives Cover and Blocks Every Exit
    wry, not outdoors:
      - One Yanked Wire Blacks Out Everything
      - Every Answer Is in the Files, Badly Sorted
    wry, not outdoors, not deserted:
      - Illegal Tenants Who Won't Call Police, Ever
    wry, not wild:
      - Anyone Can Read the Door Code Off the Wall
      - The Locks Open or Jam Whenever the App Crashes
      - One Guard, Too Idle to Stop or Save You
      - Old Locks and Older Floors, All Ready to Give
      - Free Wi-Fi That Logs Everybody
    grim:
      - Mourners Keep a Vigil and See Everything
      - Smashed Cameras, So No Proof Either Way
      - A Hidden Gun for Whoever Finds It First
      - Broken Glass Announces Every Footstep
    grim, deserted:
      - Fire-Weakened Walls Give Way to a Shove
      - Police Tape Keeps Others Out and Makes You a Suspect
    grim, not deserted:
      - Under Gang Protection and Gang Rules
      - No Uniform Dares Enter, Not Even a Paramedic
      - Captives Here Know Everything and Will Slow You Down
      - Nobody Talks, About You or to You
    epic:
      - Special Forces Will Storm It, Whoever Is Inside
    epic, grand:
      - Satellites Record Every Move by Every Side
      - Whatever Happens Here, the World Sees Live
      - A Shot From Either Side Means War
      - Cut One Cable and Everyone Goes Dark
      - Any Speech Here Raises a Crowd and the Army
    epic, not wild:
      - Blast Doors Seal Danger Out and You In
    city, not outdoors:
      - A Risky Jump to the Next Roof
    not deserted:
      - The Visitors' Book Has Their Names and Wants Yours
      - Anyone Dressed as a Courier Gets In
      - Regulars Notice Every Stranger, You Included
      - Busy Enough to Lose a Tail or a Friend
      - No Witnesses After Six, and No Help
    not grand:
      - Somebody Will Sell the Way In to Anyone
    not grand, not wild:
      - Scaffolding Lets Anyone Reach Any Window
      - Nobody Heeds the Alarm, False or Real
    not light, not grand:
      - A Surveillance Van Deters Thugs and Logs You
    not light, not grand, deserted:
      - Condemned, Unguarded and Unsafe
    not outdoors:
      - Rooms Missing From the Plans Hide Anybody
      - Motion Lights Betray Whoever Moves First
      - Glass Walls, So See and Be Seen
      - Shutters Lock Everyone In or Out at Ten
      - Your Pass Opens Every Door and Logs It
      - Power Cuts Blind the Cameras and Stall the Lifts
      - The Vents Carry Every Word Both Ways
      - Nobody Leaves Without Being Buzzed Out
    not outdoors, not deserted:
      - Music Too Loud for Eavesdropping or Warnings
    not outdoors, not grand:
      - Shares a Thin Wall and an Alarm With a Jeweller
      - Every Old Key Still Works, Whoever Has It
    not outdoors, not grand, not deserted:
      - Smokers Prop the Back Door and Watch Who Uses It
    not wild:
      - One Camera Blind Spot, Known to Every Thief
      - No Signal to Track You or Call for Help
      - Floodlit, So No Ambush and No Cover
    not wild, not light:
      - Cameras Prove Your Alibi or Your Guilt
    wry, grand:
      - Foreign Soil, Beyond Warrants and Rights
    wry or light, not deserted, not outdoors:
      - Its Regulars Defend It and Want a Say
    wry, not deserted, not grand:
      - Hired by the Hour, to Anyone, No Questions
    wry, not outdoors, not grand:
      - Shoddy Walls Give Way to Anyone's Shove
    wry, not wild, not grand:
      - Building Work Leaves Gaps to Slip or Fall Through
      - A Baffling Layout That Loses Everybody
    wry, not wild, grand:
      - A Bunker as Hard to Leave as to Enter
    grim, not deserted, not grand, not light:
      - Dealers Keep Out Police and Search Visitors

object:
  rows:
    - Untraceable and Illegal to Carry
    - Signed Out to a Colleague Who Will Come Asking
    - Key Evidence the Police Are Missing
    - A Counterfeit Good for Anything but Close Inspection
    - Its Tracker Tells You and Them Where It Is
    - Solid Enough to Stop Bullets and Trip Scanners
    - Looks Too Cheap to Steal or to Sell
    - Famous Enough to Ransom, Too Famous to Carry
    - A Brilliant Prototype, Never Tested
    - Carries the Culprit's Fingerprints and Yours
    - One of Millions, Easily Replaced and Easily Swapped
    - Draws Every Sniffer Dog, Wherever You Plant It
    - Its Company Logo Opens Doors and Attracts Complaints
    - Home-Modified to Double the Power and the Risk
    - Legal Here, Worth Triple Where It Isn't
    - Has a Secret Compartment Customs Knows About
    - Its Papers Hold Up Until Someone Phones
    - Bears a Number That Brings Help, at a Price
    - Looks Official Enough to Obey and to Remember
  when:
    light:
      - Its Knitted Cover Disarms Suspicion and Jams the Works
      - The Neighbour's Best, Wanted Back Spotless
      - A Beloved Meme, Recognised Everywhere
    wry:
      - Top of the Range and About to Be Repossessed
      - Engraved With Proof of Someone Else's Affair
      - Recalled for Being Far Too Powerful
      - Valuable, and Two-Thirds Your Siblings'
      - Brand New, With the Security Tag Still On
      - Tough Army Surplus, No Spares Anywhere
      - Officially Destroyed, So Never Sought or Shown
      - Collectors Would Pay or Steal for It
      - Always Pawnable, and Every Broker Knows It's Yours
      - A Handsome Gift From the Accused
      - Somebody Else's Luggage, Full of Cash
      - Indestructible and Weighs a Ton
      - Free to Use Until Monday's Stocktake
      - A Disgraced Champion's, Prized and Spat On
      - Folds Down to Pocket Size, Eventually
      - Sell It Sealed or Use It Once
      - The Best Ever Made, and No Parts Left
      - Reeks Enough for Anyone to Track
      - Prison-Made, Easy to Hide and Hard to Explain
      - Both Sides of the Divorce Will Pay or Sue for It
      - A Bargain Whose Old Owner Is Out on Parole
    wry or light:
      - Cable Ties Make It Quick to Fix and to Break
      - Too Covered in Stickers to Suspect or Respect
      - Does Everything, If You Read Finnish
      - Gift-Wrapped, So Unsearched and Out of Reach
      - A Film Prop, Convincing Until Used
      - Grandma's Heirloom, Reliable and Too Dear to Risk
    grim:
      - Survived the Fire and Proves Who Set It
      - Worth a Fortune and Stained With Bank Dye
      - Cartel Property, Feared and Missed
      - The Only Video, and You're in It Too
    grim, about death:
      - Solves a Killing and Frames Whoever Holds It
    epic:
      - Three Superpowers Would Pay or Invade for It
      - Opens Any System on Earth, Once
    epic, about death:
      - Carries a Dead President's Authority and Enemies

faction:
  rows:
    - Nothing on Paper to Seize or to Rely On
    - Two Wings Racing to Outdo Each Other
    - Growing Faster than It Can Vet
    - Well Connected and Closely Watched
    - Moves Fast and Checks Later
    - Follows One Leader Anywhere, Right or Wrong
  when:
    light:
      - Matching T-Shirts Rally Friends and Ruin Stealth
      - Meetings Share All the News and Decide Nothing
      - Its Beloved Mascot Upstages the Cause
    light, common-folk:
      - Remembers Everyone and Can't Leave Them Alone
      - Bake Sales Keep It Loved and Broke
      - Anyone Who Turns Up Is a Member
    wry:
      - The Brilliant Founder Won't Let Go
      - Accounts Frozen, Spirits High
      - Led by an Ailing Genius
    wry or light:
      - One Old Victory Brings Respect and Challengers
    wry, common-folk:
      - Money and Meddling From Well-Wishers
      - Every Union Backs It, Every Picket Stops It
    wry, criminal or martial:
      - Sacked Detectives Bring It Skills and Grudges
    wry, trading:
      - Hits Every Target, Whatever It Breaks
      - Three Able Deputies, All After the Top Job
      - Rich in Property, Short of Cash
    grim:
      - Endless Recruits, All Desperate and Untrained
    grim, criminal:
      - Pays for Silence, at Ruinous Cost
      - Its Public Punishments Are Terror and Evidence
      - Young Runners Escape Prison and Crack Under Questions
      - Holds Its Members' Passports and Their Hatred
    grim, criminal or martial:
      - Armed Well Enough to Bring In the Army
    grim, criminal or trading or lawful:
      - Clean Hands, Loose-Lipped Contractors
      - Silence Bought From Bitter Ex-Members
    grim, criminal, about drugs:
      - Awash With Drug Money It Can't Bank
    epic, common-folk, grand:
      - A Hundred Million Followers, Impossible to Steer
    epic, grand:
      - Has Branches Everywhere, Each With Its Own Plan
    epic, trading or lawful or martial, grand:
      - Topples Governments, So All of Them Watch It
      - Sees All by Satellite and Trusts Nothing Else
    common-folk:
      - Can Fill a Street by Noon, Can't Empty It
      - Its Young Are Fearless and Won't Wait
    common-folk, not grand:
      - Slow to Vote, United Afterwards
      - Day Jobs Give It Access and No Time
    criminal or trading or lawful:
      - Safe From Prosecution While It Stays Useful
    not grand:
      - Lavishly Funded by One Fickle Donor
      - Its Wizard of a Treasurer Knows Too Much
    not light:
      - Its Police Informer Carries News Both Ways
      - Its Files Would Ruin Its Critics, and Itself
    trading or criminal:
      - Rich on a Second Set of Books
    not common-folk:
      - Its Lawyers Win Everything and Allow Nothing
      - Rich Bosses Abroad, Asleep When Needed
    not criminal:
      - A Spotless Image It Dares Not Risk
    criminal:
      - Members Can't Betray or Recognise Each Other
    wry, not common-folk:
      - A Shiny New Name Over a Shallow Scandal
      - Bought Its Good Name and Must Keep Paying
      - Old Schoolmates, Loyal and Closed to Advice
      - Doubled in Size by Merging With Its Enemy
      - Pays Late and Pays Double
    wry, trading or learned or lawful:
      - Runs Cheaply on Juniors Who Talk
    wry, not criminal:
      - A Film Crew Brings Fame and Misses Nothing
      - A Huge Mailing List, Recently Leaked
    wry, not trading:
      - Too Informal to Trace or to Hurry
    wry, trading or lawful:
      - A Court Monitor Vouches for It and Reads Everything
      - The Best Staff Money Can Buy, or Outbid
    wry or light, not grand:
      - Its Group Chat Is Instant and Screenshotted
    wry or light, not lawful, not learned:
      - All In-Laws, Loyal and Feuding
    wry or light, common-folk:
      - United, but Only Free at Weekends
    wry or light, trading or learned:
      - Looks Bigger Than It Is
    wry or light, learned or lawful:
      - Always First on the Scene, Ready or Not
    wry or light, not criminal:
      - Anyone Can Pass as a Member
    wry, criminal, not light:
      - Going Legitimate, With Old Friends on Call
    grim, criminal or trading or lawful, not lawful:
      - Owns a Deputy Mayor Under Investigation
    grim, criminal or trading:
      - Its Critics' Accidents Scare Most and Alert Police
    epic, lawful or martial:
      - Given Every Power and Every Catastrophe
    epic, grand, not lawful:
      - No Nation Commands or Protects It

region:
  rows:
    - The Motorway Is a Fast Exit and a Wall
    - Idle Hands Will Take Any Job, From Anyone
    - Guards Keep Trouble Out and Log Your Every Trip
    - One Employer Opens or Shuts Every Door
    - Endless Warehouses to Hide In or Search
    - No Witnesses by Day, No Privacy by Night
    - Doorbell Cameras Catch Them and You
    - Rolling Blackouts Stop Alarms and Lifts
    - An Easy Border for You and Whoever Follows
  when:
    light:
      - Street Parties Give Cover and Close Roads
      - Neighbours Lend Anything and Ask Why
      - Everyone Stops to Help and Stays to Chat
    wry:
      - Politicians Grant Anything Here, and Reporters Watch
      - Too Far Out for Help or Interference
      - Empty Stadiums, Free to Use and Falling Down
      - Empty Mansions With Watchful Relatives
      - Doomed by the Airport, So Cheap and Unpoliced
      - Identical Streets Lose Your Tail and Your Way
      - No Taxes Inside the Fence, and No Rights
      - Night Work for Anyone, No Papers and No Protection
      - One Bridge, So Nobody Slips In or Out
      - Anything Can Be Copied by Morning, Even Your Keys
      - Holiday Lets, Where Nobody Knows or Helps You
    wry or light:
      - Either Team's Colours Win Half the Town
      - Students Will Join Anything and Post It
      - Pensioners See Everything and Report It
      - Shopkeepers Deal Out Swift, Biased Justice
    wry, city:
      - New Money Brings Work and Evictions
      - Empty Towers to Squat In, Alarms Still Live
      - Lanes Too Narrow for Police or Ambulance
      - Gridlock Stops Pursuit and Escape
      - Embassies Offer Asylum and Attract Spies
      - High Walkways, Quick and Exposed
    wry, mountain:
      - Cable Cars Beat the Traffic and Trap the Rider
    wry, sea:
      - Crowds Hide You in Summer, Nothing Does in Winter
      - Tides Cut the Roads for Friend and Foe
    grim:
      - After Dark Nobody Follows You In or Drives You Out
      - Unmapped Streets, Beyond Bailiffs and Ambulances
      - Bottled Water Buys Favours and Invites Robbery
      - One Slogan Could Restart the Riots, for Anyone
      - Either Gang's Shelter Makes You the Other's Target
      - Pills Buy Any Secret, Yours Included
      - Police Come Rarely, and Then in Armour
    grim, about fire:
      - Wildfire Smoke Grounds Drones and Closes Roads
    epic:
      - A Border Where Neither Army Dares Shoot or Help
      - The Evacuation Empties Vaults of Guards and Jams Roads
      - Revolution Has Unlocked Every Door and Cell
    city:
      - Forty Languages, So Nobody Stands Out or Follows You
      - After Office Hours No Witnesses and No Help

scene:
  rows:
    - Someone Is Filming Both Sides
    - Every Phone Is Dying, Theirs and Yours
    - Shift Change Doubles the Guards and Distracts Them
    - A Searchlight Picks Out Whoever Runs
    - The Boss Is Within Reach, and So Are the Bodyguards
    - A Child Hears All and Will Repeat It
    - Road Drills Cover Break-Ins and Warnings
    - An Alert Has Everyone Distracted and Jumpy
    - A Motorcade Halts Chaser and Chased
    - One Last Train, for You or for Them
    - A Car Alarm Covers Noise and Draws Eyes
    - Engine Running, Owner Steps Away
    - Fireworks Cover Gunshots and Cries for Help
    - Too Few Staff to Stop You or Help You
    - An Ambulance Draws All Eyes and Blocks the Exit
    - Every Bag Gets Searched, Theirs and Yours
    - Sleepless Guards, Slow and Short-Tempered
    - A Drone Streams Everything to Anyone
    - Identical Bags, Easy to Swap or Mix Up
    - A Burst Main Is Flushing Everybody Out
    - Frantic Packing Hides Thefts and Buries Clues
    - A Gas Leak, So Nobody Dares Shoot
    - A March to Vanish Into or Be Kettled With
    - Cameras Off, So No Proof Either Way
    - A Stranger's Ringing Phone, Clue or Giveaway
  when:
    light:
      - Loose Puppies Distract and Trip Everybody
      - Free Samples Lure the Guards and Jam the Aisle
      - Sing Along and Blend In, or Stand Out
      - Everyone Makes Way for the Cake You Mustn't Tilt
    wry:
      - A Fire Drill Empties Offices and Counts Heads
      - Cash Only, So No Trail and No Credit
      - A Live Microphone Catches Everybody
      - Two Officers in Earshot of Either Side
      - A Waiting Taxi, for Whoever Gets There First
      - Waved In as the Delivery and Expected to Deliver
      - An Ex Who Could Vouch for You or Sink You
      - Auditors Are Opening Everyone's Books
      - Wet Cement Takes Everybody's Footprints
      - An Update Has Frozen Alarms and Doors
      - Removal Crews Prop Every Door and Block the Stairs
      - Bored Reporters Will Run Anyone's Story
      - Uncollected Bins Hold Everyone's Secrets, Yours Too
      - A Minute's Silence Freezes Them and You
      - Their Lawyer Restrains Them and Records You
      - The New Guard Knows No Faces and Checks Every Pass
      - A Free Bar Loosens Every Tongue
      - A Family Row Distracts Everyone and Drags You In
      - Canvassers Get Every Door Opened, Yours Next
      - Payday Crowds, Generous and Rowdy
      - Loose Banknotes Have Started a Scramble
      - No Interpreter, So No Questions and No Explaining
      - Nobody Can Tell the Extras From the Police
      - Locked In, With the Trouble Locked Out
      - An Open House Lets Anyone Walk In
      - A Warden Is Clamping Their Car and Eyeing Yours
      - The Result Will Start a Party or a Riot
      - A Celebrity Draws Every Eye and Camera
      - A Sacked Clerk Will Tell Anyone Anything
      - Fumigation Leaves It Unguarded and Unbreathable
      - Nobody Stops a Hearse, or Gets Past One
      - Take Any Name Badge and Hope They Don't Turn Up
    wry or light:
      - Everyone Is Watching Penalties, Your Lookout Too
      - A Wedding Party Hides You and Sweeps You Along
      - Leaving Drinks, Loose Talk and No Slipping Away
      - A School Trip Keeps Both Sides Polite
      - Everyone Is in Fancy Dress
      - The Marathon Blocks Cars and Hides Runners
      - A Choir Covers Whispers and Warnings
      - A Loose Dog Chases Whoever Runs
      - All Eyes Are on a Proposal in the Doorway
      - Strangers Are Welcome at the Feast and Must Stay
      - Party Guests in Hiding Make Cover and Witnesses
    grim:
      - A Dropped Knife in Everybody's Reach
      - No Sirens Coming, to Arrest or to Save
      - Armed Police Will Shoot Whoever Moves First
      - A Panicking Hostage Distracts and Provokes the Gunman
    epic:
      - Four Billion Will See You Win or Fail
      - The Countdown Has Scattered the Guards
      - Jets Will Down Anything That Flies, Theirs or Yours
      - A General Strike Stops Police and Trains
