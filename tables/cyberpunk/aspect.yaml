concept:
  rows:
    - Ace Drone Pilot, Helpless Outside the Van
  when:
    light:
      - Noodle Cook Who Hacks for Anyone Who Asks
      - Robot Mender Mobbed by Strays
      - Rooftop Gardener With Unruly Drones
      - Arcade Champion Who Thinks It's All a Game
      - Delivery Skater Known and Hailed on Every Street
      - Babysitter With Combat Chrome and Combat Reflexes
      - Hologram Painter Who Can't Do Subtle
      - Pirate DJ of the Night Market
    wry:
      - Rebel With a Sponsor's Money and Script
      - Help-Desk Veteran With Every Password, All Logged
      - Cyborg on the Free Plan, Strong Between Adverts
      - Famous Face of a Recalled Product
    wry, learned:
      - Lawyer Who Reads All the Terms, However Urgent
    wry, martial:
      - Cheap Mercenary Who Will Do Anything for a Rating
    wry, trading:
      - Personnel Officer With Everyone's File and No Friends
      - Consultant Paid and Watched by Both Sides
    grim:
      - Runaway Clone With a Tycoon's Face and Prints
      - Informer Who Knows Everyone and Has Sold Most
    grim, about death, martial:
      - Assassin With No Memories to Confess or Learn From
    grim, about slavery, learned:
      - Runaway Coder Who Knows the Firm's Back Doors and Is Its Property
    grim, learned:
      - Repo Surgeon With Quick Hands and a Hated Face
      - Test Subject With Gifts That Misfire
    grim, martial:
      - Soldier in a Superb Body That the Army Still Owns
      - Ex-Riot Cop Whose Footage Is Shield and Target
    epic, grand:
      - Voice of the Rising, Known to Every Scanner
      - Champion of a Free AI That Never Stops Watching
    epic, grand, criminal:
      - Legend Loved and Hated for Crashing the Net
    epic, grand, learned:
      - Architect of the Grid, Which Knows Its Maker
    epic, grand, martial:
      - Last Blade of a Street Clan, Bound by Its Code
      - Prototype That Outfights Armies and Draws Them
      - Blockade Rider Who Never Brakes
    epic, grand, trading:
      - Rebel Heir With the Family's Codes and Face
    criminal:
      - Fixer Who Knows and Owes Everyone
      - Getaway Rider, Peerless on the Bike and Lame Off It
    criminal, not light:
      - Face Forger Who Knows Too Many Clients
    criminal, not light, grand:
      - Elite Hacker With a Burned Handle
    grand:
      - Courier Whose Skull Is Too Valuable to Shoot or Ignore
    lawful, not light:
      - Detective With the Old Instincts and No Badge
    learned, grand:
      - Pirate Newscaster Whose Eye Is Always Live
    learned, not light:
      - Gifted Street Surgeon, Struck Off Twice
    martial, not light:
      - Cage Fighter in Mighty, Glitching Chrome
    martial, not light, grand:
      - Ex-Corporate Bodyguard With the Training and the Tracker
    trading:
      - Fallen Executive With Top-Floor Contacts and Manners

trouble:
  rows:
    - So Striking That Every Camera Turns
    - Always Has the Latest Upgrade, Untested
    - More at Home Online Than in the Room
    - Trusts Nothing With a Signal
  when:
    light:
      - Takes Home Every Broken Robot
      - Fixes Everyone's Gadgets for Free
      - Forty Aunties Help and Pry by Group Chat
      - Hair That Lights the Way and Shows Every Feeling
      - Can Beat Any Game and Can't Pass One
      - A Lovestruck Drone Brings Gifts and Follows Everywhere
      - Knows Every Food Stall and Detours to Each
      - Upgrades Things That Were Working Fine
      - Too Honest to Doubt or to Go Undercover
      - Streams Everything to a Shrewd, Chatty Grandma
    light, criminal:
      - A Famous Hacker Who Has to Sign the Work
    wry:
      - Superb Eyes, Supported by Advertising
      - Will Do Anything for a Five-Star Review
      - Accepted All the Terms, Perks and Trackers Included
      - Implants That Gain and Lose Features Without Warning
      - Well Funded, and Obliged to Mention the Sponsor
      - Too Stylish to Ignore or to Take Cover
      - Runs Gear Too Obscure to Hack or Repair
    wry, subplot:
      - Legally a Subsidiary, With Its Lawyers and Its Owners
      - Deleted From Every Record, Good and Bad
      - Recognised Everywhere for the Wrong Thing
      - The Enemy's Platinum Customer, Pampered and Tracked
    grim:
      - More Chrome Than the Body Can Stand
      - Sold Every Memory, So Has Nothing to Confess or Recall
      - Feels Less With Every Implant
      - Built From Superb Parts That Are Worth Killing For
    grim, about death, subplot:
      - A Dead Partner's Recording Advises and Haunts
    grim, about drugs:
      - Runs Hot on a Dose Only the Company Makes
    grim, criminal:
      - Always Walks Free, and Crews Know How
    grim, subplot:
      - Protected Company Property, With a Kill Switch
      - Company Credit, With Family as Collateral
      - A Night Tenant Leaves the Body Skills and Enemies
    epic:
      - Burns Brighter Than the Hardware Can Bear
      - Will Not Leave One Soul to the Corps
      - Cannot Hide and Will Not Kneel
    epic, grand:
      - Most Wanted in Nine Megacities, and a Hero in Each
      - The Streets Shelter Their Saviour and Expect Miracles
    epic, grand, criminal or martial:
      - So Fast a Gun That Every Youngster Wants a Duel
    epic, grand, learned or criminal, subplot:
      - Carries the Key to the Net, and Everyone Is Looking
    epic, grand, not trading:
      - Sworn Foe of the Tallest Tower, With Its Enemies for Friends
    epic, grand, subplot:
      - A City-Sized Mind Protects Them for Its Own Ends
      - Identical to the Enemy's Leader
    epic, grand, trading, subplot:
      - The Chairman's Disowned Heir, Still on the Door List
    criminal:
      - Cannot Leave a System Uncracked
    criminal or martial:
      - Reflexes Fire Before Thought
    criminal, not grand:
      - The Old Gang Still Helps and Still Calls
    not grand:
      - Top-Grade Implants, Not Paid For
    not grand, subplot, not light:
      - A Stolen Identity With Good Credit and Bad Enemies
    not light:
      - Shares Access Codes With an Old Employer, Both Ways
    not light, subplot:
      - Carrying Data Worth a Fortune and a Manhunt
      - Something in the Headware Helps and Takes Over
    not trading:
      - Never Turns Down a Job Against the Corps
    grim, martial:
      - Combat Software That Will Not Stand Down

person:
  rows:
    - Wiped From the Citizen Register
    - Never Quite Logged Off
    - Eyes That Record Everything
    - Has Credit and Debts in Every Back-Alley Clinic
    - Runs on Home-Made Firmware
    - Trusts Paper Over Any Screen
    - Guarded and Given Away by a Hovering Drone
    - Expert at Anything, One Chip at a Time
    - Hears Every Signal and Cannot Tune Out
    - A Different Name Each Month
  when:
    light:
      - Vending Machines Greet Them Loudly With Gifts
      - The Whole Block's Tech Support
      - Builds Wonders Out of Scrap and Stickers
      - Has Kitchen Tools Instead of Fingers
      - Too Polite to Alarm a Guard or Jump a Queue
      - Trailed by a Flock of Mended Drones
      - An Arcade Legend Who Can't Refuse a Challenge
      - Fed and Fussed Over at Every Noodle Stall
      - Glows in the Dark, on Purpose
      - Sure That Any AI Can Be Talked Round
      - Sure on the Rooftops, Lost in the Streets
      - Draws a Happy Crowd, Even When Hiding
      - Popular for Illegally Real Tomatoes
      - Does Favours for Every Robot and Is Owed Them
      - Everyone's Emergency Contact
    wry:
      - Has a Lanyard for Everywhere, Mostly Expired
      - Too Dull to Be Suspected or Listened To
      - Runs Firmware Too Old to Hack or Update
      - Complains Until Somebody Senior Takes Notice
      - Too Cool to Be Seen Running
      - Outsources Small Talk to an Implant
      - Reads All the Small Print, However Urgent
      - Keeps Written Proof of Every Shady Deal
      - Two Million Followers Watch Every Move
    wry, not trading:
      - A Famous Rebel With a Sponsor to Please
      - Lives Entirely on Free Trials
    wry, subplot:
      - Still on a Former Employer's Payroll
    wry, trading:
      - Apologises Too Smoothly to Be Believed
    wry, trading or learned or martial:
      - Expenses Everything, Even Ransoms
    wry, trading or learned or martial, subplot:
      - Has Passes and Duties at Three Rival Firms
    grim:
      - Had the Pain Nerves Taken Out
      - Sizes People Up as Parts, and It Shows
      - Flatlined Twice and Came Back Colder
      - Can Switch Off Conscience for an Hour
      - Never Sleeps and Is Starting to Fray
      - Knows Enough About the Company to Bargain or Vanish
      - Keeps Blackmail on Every Friend
      - Breathes Poison Easily and Chokes on Clean Air
      - Deletes Whatever Hurts
      - Does What the Contract Says
    grim, about death, subplot:
      - Wears a Dead Stranger's Implants and Enemies
      - The Massacre's Only Witness, Sheltered and Hunted
    grim, criminal or martial:
      - More Weapon Than Person Now
    grim, not trading:
      - Dormitory-Raised, Tireless and Quick to Obey
      - Nothing Left to Repossess or to Spend
    epic:
      - Trusted by the Erased and Hunted for Their Names
    epic, criminal:
      - Never Once Broke Faith With a Crew
    epic, criminal or martial:
      - Moves Faster Than Second Thoughts
      - Built From Priceless, Irreplaceable War Chrome
      - Carries a Blade That Every Duellist Covets
    epic, criminal or martial, subplot:
      - Famous for Always Taking the Front Door
    epic, grand:
      - A Face on Ten Thousand Walls
      - Every Gang Owes Them and Resents It
      - Wild AIs Help Them Without Asking First
      - Can Start a Riot but Never Stop One
      - Has a Satellite on Call and Always Watching
      - The City's Lights Salute Them, Even in Hiding
    epic, grand, learned or criminal:
      - Unstoppable on the Net and Impossible to Miss
      - A Mind That No Firewall Can Hold or Shield
    epic, grand, trading, subplot:
      - Admired and Marked for Refusing the Board
    criminal:
      - Leaves a Back Door in Everything
    criminal or martial:
      - Reflexes Tuned Past the Legal Limit
    criminal or martial, not light:
      - Military Chrome, Serial Numbers Intact
      - Armour Under the Skin Trips Every Scanner
    criminal, not light:
      - Wears Gang Colours Under the Coat
    not trading, not grand:
      - Deals Only in Cash and Favours
    subplot:
      - Shares a Skull With a Talkative AI
    trading:
      - Still Talks Like the Ninetieth Floor

place:
  rows:
    - Cameras Serve Whoever Hacks Them First
    - One Network Runs Every Lock, Yours Included
    - Dead Spots Stop Traces and Calls for Help
    - Scanners Reveal Everyone's Hidden Weapons
    - Anyone's Drone Can Enter Unquestioned
    - Live Cables to Tap or Blunder Into
    - Neon Glare Leaves Shadows for Anyone
    - Passing Drones Offer Rides and Record Faces
    - Interference Blinds Every Sensor, Yours Too
    - Two Corporations Claim It and Neither Patrols
  when:
    light:
      - The Resident AI Helps Absolutely Anyone
      - Tomato Vines Hide Cameras and Climbers
      - Hologram Fish Guide and Give Away Newcomers
      - Taped Together, Quick to Break and Mend
    light, not deserted:
      - Everyone Knows Everyone, So Strangers Stand Out
      - Somebody's Gran Watches All the Cameras
      - Karaoke Covers Secrets and Drowns Warnings
    light, not wild:
      - Cleaning Robots Guard Visitors and Won't Let Go
      - Cats Trip the Alarms So Often That Nobody Comes
    wry:
      - Two Feuding Owners Cancel Each Other's Passes
      - Anyone's Bad Rating Gets Anyone Thrown Out
    wry, not deserted:
      - Adverts Greet Everyone by Name
      - Influencers Film Every Crime, Yours Too
    wry, not wild:
      - The Doors Open for Whoever Pays Most
      - Smart Doors Lock Out Whoever Seems Upset
      - On No Map That Police or Medics Use
    grim:
      - The Turrets Shoot Whoever Draws First
      - What Happens Here Is Wiped at Dawn
    grim, not deserted:
      - Nobody Here Reports a Scream
      - Anyone Here Will Sell Anyone for a Meal
      - Abandoned by Bailiffs and Ambulances
      - Scavengers Finish Off Whichever Side Falls
    grim, not wild:
      - The Drains Swallow Everybody's Evidence
      - Old Combat Code Attacks Whoever Plugs In
    epic:
      - Every Deed Done Here Becomes Street Legend
    epic, grand:
      - A Nation's Power, One Fault From Overload
      - A Direct Line to the Whole Net, Both Ways
      - Too Precious to Shell or Leave Unwatched
    epic, grand, not wild:
      - A Vast Mind Answers Questions and Asks Its Own
    epic, not wild:
      - A Fortress as Hard to Leave as to Enter
    not grand:
      - Free Power Until the Company Traces It
    not light:
      - No Police Come, to Arrest or to Help
    not light, not grand, not deserted:
      - A Gang Takes Its Cut and Keeps the Peace
    not wild:
      - Hologram Walls Hide You and Your Stalker
      - Service Ducts Let Anyone In or Out
      - Any Alarm Locks Pursuers Out and You In
    wry, built:
      - Cheap Security Stops Neither You nor Them
    wry, not wild, not grand:
      - Its Locks Still Have the Factory Password
    grim, wild:
      - Acid Air Eats Cameras and Lungs
    epic, peopled:
      - A Rebel Shrine, Full of Allies and Informers
    epic, grand, not deserted:
      - The Whole City Sees Whatever Anyone Does Here
    epic, grand, peopled:
      - An Orbital Gun Enforces the Truce on Everyone

object:
  rows:
    - Knows Everything and Phones It Home
    - Military Grade and Plainly Stolen
    - Carries an Executive's Clearance and Tracker
    - Analogue, Bulky and Untraceable
    - Prototype With No Safety Limits
    - Cheap Plastic That Fools Scanners and Cracks
    - Jailbroken and Running Hot
    - So Secure That It Locks Out Its Owner
  when:
    light:
      - Chirps a Warning That Everyone Hears
      - Too Covered in Stickers to Lose or Disown
      - The Whole Block Mends It and Borrows It
      - Eager to Help Before It Is Asked
    wry:
      - Works Perfectly After a Loud Advert
      - Counterfeit, With Extra Features
      - Recalled for Being Too Powerful
      - Top of the Range and Billed by the Second
    grim:
      - Never Misses and Burns a Nerve Each Time
      - Run by a Trapped, Resentful Genius
    grim, about gore:
      - Superb Chrome Cut From Someone With Friends
    grim, about death:
      - Feared on Sight and Wanted for Eleven Murders
    epic:
      - Any Megacorp Would Pay or Go to War for It
      - Opens Any System, Once
      - A Rebel Relic That Rallies Crowds and Police
      - Holds a Newborn Mind, Brilliant and Wilful

faction:
  rows:
    - Runs Its Own Network, Slow and Private
    - Protects Its Own, Even the Traitors
  when:
    light:
      - Settles Every Quarrel Over Very Slow Noodles
      - Its Tireless Robots Have Ideas of Their Own
      - One Group Chat Rallies Everyone and Leaks Everything
      - Light-Up Jackets That Friend and Foe Can Spot
      - Never Sends Anyone Away Unmended
      - Run by Wise, Immovable Old Hands
      - Builds Anything From Salvage, Nothing That Lasts
      - Turns Every Job Into a Street Party
    wry:
      - So Full of Spies That It Hears and Leaks Everything
      - So Fashionable That Anyone Can Pass as a Member
      - Never Errs or Acts Without a Meeting
    wry, not common-folk:
      - Sheds Its Scandals and Its Fans With Each Rebrand
      - Its Contractors Are Expert, Deniable and Disloyal
      - Always Wins in Court and Always Waits for Court
      - Has No Owner to Sue or to Give Orders
      - Measures Everything, Understands Little
    grim, about death, not common-folk:
      - Run by Tireless, Glitching Copies of Its Dead
    grim, about drugs, criminal or trading:
      - Its People Are Loyal While the Doses Last
    grim, criminal or martial or trading:
      - Erases So Many Witnesses That Nobody Will Deal
      - Burns a Block to Find One Traitor
    grim, criminal or trading:
      - Rich on Other People's Ruin and Hated for It
    grim, not common-folk:
      - One Detonator Commands All Its Members
      - Its Wiped Agents Can Neither Confess nor Learn
    grim, not trading:
      - Its Recruits Are Too Desperate for Fear or Caution
    epic:
      - Has Staked Everything on One Night
      - Its Signal Can't Be Silenced or Hidden
    epic, grand:
      - Can Black Out a Continent, Itself Included
      - Its Leader Is Never Seen, So Anyone Could Give Orders
      - Backed by Something in the Deep Net With Plans of Its Own
    epic, grand, not trading:
      - A Million Masks Answer, and Anyone Can Wear One
    epic, not trading:
      - Sworn to Fight to the Last Rooftop
    not common-folk:
      - Obeys a Brilliant, Predictable Algorithm
      - Members Share One Live Feed
      - Owes Its Edge to One Stolen Program
      - Sees Through Every Camera and Believes Them All
      - Lavishly Funded by a Stranger With Demands
      - Supreme in One District, Lost Outside It
      - A Drone Army That One Jammer Could Ground
      - Its Logo Opens Doors and Draws Fire
    not grand, not common-folk:
      - The Best Hardware, All on Credit
    not trading:
      - No Cell Knows What the Next Is Doing
    not light:
      - Keeps Its Secrets Offline, Beyond Leaks or Backup
    epic, grand, martial or criminal:
      - Hardened Veterans Still Fighting the Last War

region:
  rows:
    - Warrants and Rights End at Every Corner
    - Endless Shadow Hides Runners and Muggers
    - Scrip Buys Anything and Logs Everything
    - Checkpoints Slow Hunter and Hunted
    - Ten Million Faces to Hide Among or Search
    - Flooded Tunnels Go Everywhere at Low Tide
    - Nightly Blackouts Stop Cameras and Lifts
    - Anyone Can Print a Key to Anything
  when:
    light:
      - Rickety Rope Bridges Bypass Every Gate
      - The Neighbours Run a Free and Nosy Network
      - Night Markets Sell Everything and Block Every Stair
      - Stray Robots Help Whether Asked or Not
    wry:
      - Anyone With Money Can Order a Storm
      - The Right Badge Puts Anyone Above the Law
      - New Money Brings Easy Marks and Private Guards
      - Any Subscriber May Rob or Be Robbed
    grim:
      - Toxic Smog Puts a Mask on Every Face
      - No Patrol or Ambulance Comes Unpaid
      - Walled Off From Both Police and Supplies
      - Everyone Is Indebted Enough to Be Bought by Anyone
    epic:
      - Towers Too Tall to Search or Escape Quickly
      - Anyone's Spark Could Start the Revolution
      - Five Warring Megacorps Hire and Hunt Everyone
      - The Waking City Picks Favourites and Enemies

scene:
  rows:
    - An Open Trace Runs Both Ways
    - One Hijacked Feed Distracts Guards and Allies
    - Looped Cameras Hide You and Whoever Follows
    - A Police Drone Records Both Sides
    - Rain and Steam Blur Every Face
    - Bass Too Loud for Microphones or Warnings
    - The Prize Is Downloading and Cannot Be Moved
    - Someone Is Streaming Both Sides
    - A Blackout Drops Every Lock and Light
    - A Shift-Change Crowd Hides You and Slows You
  when:
    light:
      - A Robot Parade Gives Cover and Blocks the Road
      - Hologram Kittens Swamp Everyone's Sensors
      - Free Noodles Lure Away Guards and Allies
      - The Whole Block Is Helping, All at Once
      - Every Drone Is Too Busy Dancing, Yours Too
      - Translators Make Everything Charming and Unclear
    wry:
      - An Unskippable Advert Freezes Both Sides
      - Every Alarm and Implant Is Restarting
      - A Second Crew to Blame or Bump Into
      - Everyone Thinks This Is a Team-Building Game
      - Nobody Can Afford to Get Hurt at Surge Prices
      - Both Sides Must Behave for the Training Video
    grim:
      - The Clean-Up Squad Is Shooting at Both Sides
      - Rolling Gas Hides and Chokes Everyone
      - A Berserk Cyborg Attacks Whoever Is Nearest
      - Harvesters Will Patch Up or Cut Up the Fallen
      - Welded Doors Keep Them Out and You In
      - A Sniper Waits for Whoever Draws First
    epic:
      - A Million Marchers Shield You and Sweep You Along
      - Gunships Fire on Whoever Stands Out
      - The Firewall's Fall Bares Every Secret, Yours Too
      - Every Screen on Earth Will Show You Win or Fail
      - A Mile-High Ledge Where Anyone Can Be Pushed
      - The City's AI Will Side With the Best Argument
