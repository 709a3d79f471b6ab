concept:
  rows:
    - Newsreel Camera Operator, Always Too Close
    - Airship Rigger with Too Little Fear of Heights
    - Salvage Diver Who Always Goes One Fathom Deeper
    - Wireless Operator Who Overhears Too Much
  when:
    light:
      - Stowaway Turned Navigator, All Luck and No Lessons
      - Junior Reporter Whom Nobody Suspects or Believes
      - Garden-Shed Rocketeer, Still Working on Landings
      - Circus Acrobat Who Must Have an Audience
      - Flying Vet Who Stops for Any Wounded Beast
      - Librarian Who Knows Adventure Only From Books
      - Airmail Mechanic Whose Fixes Last One Flight
      - Contest Winner With Free Tickets and a Sponsor in Tow
    wry:
      - Serial Star Mistaken for a Real Hero
      - Explorer's Ghostwriter Who Knows It All on Paper
      - Heir to a Grand Name and an Empty Vault
    wry, criminal:
      - Seasoned Henchman, Lost Without Orders
      - Museum Guard With a Jewel Thief's Skills and Urges
    wry, learned:
      - Famous Explorer Who Finds Things by Getting Lost
      - Brilliant Professor Who Forgets Everything Else
    wry, trading:
      - Loss Adjuster Who Knows Every Death Ray and Its Owner
    grim:
      - Lone Survivor Who Knows the Way and Dreads It
      - Escaped Serum Subject, Strong and Hunted
    grim, criminal:
      - Gunrunner With Customers and Enemies on Both Sides
      - Cursed Tomb Robber With Nothing Left to Lose
    grim, learned:
      - Master Chemist Hated for the Yellow Gas
    grim, martial:
      - Fighter Ace Who No Longer Cares About Landing
      - Masked Avenger Feared by Crooks and Police
      - Hardened Legion Deserter with a Price on Every Wall
    epic, grand:
      - Stratosphere Pioneer, Mobbed at Every Airfield
      - Heir to the Inner World's Throne and Its Wars
      - Explorer Who Can't Leave Anyone Behind
    epic, grand, learned:
      - Genius Inventor Every Empire Wants to Kidnap
    epic, grand, martial:
      - Airship Captain Who Bows to No Flag
      - Champion of a Hidden City, Sworn to Its Silence
      - Rocket-Borne Avenger, Audible for Miles
      - Heir to the Silver Mask's Fame and Foes
    grand:
      - Daredevil Barnstormer with a Mortgaged Biplane
    learned, grand:
      - Archaeologist Too Scrupulous to Take a Thing
      - Heir to a Notorious Inventor's Tricks and Name
    martial:
      - Prizefighter Who Won't Go Down, Even When Told To

trouble:
  rows:
    - Punches First, Translates Later
    - Cannot Leave a Lever Unpulled
    - Never Lets Go of the Prize
    - First off the Ground, Fuel Unchecked
    - Would Cross an Ocean on a Dare
  when:
    light:
      - Stops the Chase to Help a Bystander
      - Believes Every Treasure Map
      - Too Sporting to Hit from Behind
      - A Junior Fan Club Helps and Follows Everywhere
      - Improves Machines While They Are Running
      - Sure That Every Villain Just Needs a Friend
      - Writes Home From Every Port, So Anyone Can Find Me
      - Adopts Whatever Hatches
      - Whoops Rally Friends and Alert Guards
      - Makes Sworn Chums of Total Strangers
      - Learned It All from Adventure Comics
      - Volunteers Before Hearing the Plan
    wry:
      - Walks Away from Every Crash, and Causes Most
      - Impeccably Dressed, Even in Quicksand
      - Will Do Anything for the Front Page
      - Has Everything, Somewhere in Fourteen Trunks
    wry, criminal:
      - A Brilliant Planner Who Has to Explain the Plan
    wry, criminal, subplot:
      - Smooth Enough to Sell One Idol to Three Angry Museums
    wry, learned:
      - Speaks Six Languages, All Extinct
    wry, not criminal:
      - Captured So Often the Guards Say Hello
    wry, not criminal, subplot:
      - On Dining Terms with the Archenemy
    wry, subplot:
      - Famous for Somebody Else's Exploits, and Asked to Repeat Them
      - Funded and Bossed About by a Tooth Powder
      - Declared Lost, So Nobody Hunts Me or Sends Money
    grim:
      - Would Throw Anyone Out to Gain Height
      - Sleeps with the Pistol Cocked
      - Radium in the Bones, and Nothing to Lose
      - Hunts One Enemy Across Every Border
      - Gold Fever Burns Hotter Than Fear
    grim, about drugs, subplot:
      - Strong Only While the Serum Lasts
    grim, martial:
      - Never Left the Trenches, and Never Caught Napping
      - Still Has the Dictator's Uniform and the Stain of It
      - Takes No Prisoners Since the Ambush
    grim, subplot:
      - Bears a Tomb's Mark, Feared and Hunted
      - Knows Where the Lost Expedition Lies, and Others Know That
      - A Serum Made Me Strong, and Its Maker Wants Me Back
    epic:
      - Must Be First to Every Horizon
      - Always Last off the Burning Ship
      - Word Once Given Is Iron
      - Meets Every Tyrant Face to Face
      - Will Not Kill, Though the Sky Fall
    epic, grand:
      - A Whole Nation Cheers and Follows My Every Move
    epic, grand, not criminal, subplot:
      - The Master of the World Fears and Hunts Me
    epic, grand, subplot:
      - A Lost City Hails Me as Its Promised Sacrifice
      - Bears a Key That Opens Wonders and Draws Armies
      - The Greatest Villain's Child, Feared and Mistrusted
      - Struck by the Meteor, and Still Crackling
    epic, not criminal:
      - Never Refuses a Call for Help
    not light, subplot:
      - Carries a Formula That Three Governments Would Buy or Steal
    subplot:
      - Bound to a Gifted Rival by Half a Map Each
    not light:
      - A Newsreel Face, Welcomed and Recognised

person:
  rows:
    - Flies Anything, Lands Most of It
    - A Right Hook Known in Every Port
    - Trusts the Hunch over the Compass
    - Jumps First and Finds the Ripcord Later
    - At Home on Any Ship, Lost in Any Drawing Room
  when:
    light:
      - Too Plucky to Know When to Run
      - Has Every Scouting Badge and Obeys Every Rule
      - Makes Chums with Anyone, Spies Included
      - Equipped for Every Peril, and Staggering Under It
      - Pockets Full of Gadgets That Nearly Work
      - Tells Everything to Pen Pals on Six Continents
      - Tries Any Stunt Seen on Rocket Patrol
      - Starts a Sing-Song in Any Tight Spot
      - Strange Beasts Adore Me and Won't Stay Behind
      - Will Cheerfully Jump off Anything
      - Fights So Fairly That Foes Admire and Exploit It
      - Lucky as a Cabin Cat, and as Nosy
    wry:
      - Escapes Any Death Trap, So Walks into Them All
      - Has a Forged Permit for Every Ruin
      - Too Suave to Hurry or Spill a Drop
      - A Front-Page Face, Hopeless Undercover
      - Tells It Better Than It Happened
      - Bluffs In Anywhere, in a Uniform That Doesn't Fit
      - Can Price Any Idol and Can't Leave One Behind
      - Has a Quip for Every Gun Barrel
      - Presumed Dead Most Years
      - A Bottomless Expense Account, Closely Audited
    wry, criminal:
      - Has Worked for Both Sides, with References
    wry, learned:
      - Knows Better Than the Villain, and Says So
    grim:
      - Lived by Leaving the Slow Ones Behind
      - Rations So Strictly That All Survive and Resent It
      - Lets Someone Else Step into the Tomb First
      - Every Gunrunner Gives Me Credit, and Collects
      - Tells Nothing to Interrogators or Friends
      - Smells Gas Before Anyone, Real or Not
      - Finishes Fights So They Stay Finished
      - Survives Every Crash, So No Crew Will Sign
      - Trusts Nothing but a Loaded Revolver
    grim, martial:
      - The Trenches Left Steady Hands and No Mercy
    grim, not lawful, subplot:
      - Broke Out of the Prison Island, Still Wanted
    grim, subplot:
      - Feels No Pain Since the Laboratory
    epic:
      - Only Truly Alive When the Sky Is Burning
      - Crews Follow Me Anywhere, Even When I Am Wrong
      - The Greater the Odds, the Wider the Grin
    epic, grand:
      - Plans in Continents, Trips Over Details
      - A Voice That Rallies Nations and Can't Be Disguised
      - Tyrants Fear My Name and Post It at Every Border
    epic, grand, martial:
      - Would Board a Sky Dreadnought Single-Handed
      - Bears the Banner That Draws Allies and Fire
    epic, grand, subplot:
      - Polar Hero, Mobbed in Every Port
      - Knows the Inner World's Ways, and Is Called a Crank
      - Honoured by Seven Hidden Cities, and Sworn to Each
      - Knows Atlantean Secrets That Empires Covet
    learned:
      - Works Out Any Inscription, Aloud and Without Thinking
      - Too Daring for Any Danger or Any Club
    not grand:
      - Takes Every Gadget Apart
      - An Old Partner at Every Airfield, Each Owed Money
    not light:
      - Never Without a Stick of Dynamite

place:
  rows:
    - No Compass or Wireless Works, Theirs or Yours
    - Spare Fuel for the Taking, or the Igniting
    - Glyphs Show the Way, and Some Are Lures
    - Easily Spotted by Rescuers and Bombers
    - Sudden Drops and Handy Handholds
    - Sudden Storms Ground Friend and Foe
  when:
    light:
      - A Tame Pterodactyl Fetches Things, Unasked
      - Parrots Repeat Every Password
    light, not deserted:
      - A Brass Band Announces Every Arrival
      - Junior Explorers Find Everything, Including You
      - Eager Volunteers Who Won't Be Left Behind
      - The Air Race Brings Fast Planes and Thick Crowds
    light, not wild:
      - Half-Finished Inventions to Use or Set Off
      - The Founder Left Clues, and Pranks
      - The Slide Out Is Quick and Strictly One-Way
      - A Clockwork Butler Obeys Anyone, Literally
    wry, deserted:
      - A Famous Explorer Left Supplies and Will Sue
    wry, not deserted:
      - Every Spy Knows Every Other
      - Curious Onlookers Hide a Tail and Block a Chase
      - Talk of a Curse Scares Off Thieves and Porters
      - Off-Duty Henchmen Talk Freely and Know Faces
      - Maps for Sale, One of Them True
    wry, not wild:
      - Its Showy Trimmings Are Easy to Break and Unsafe to Climb
      - Trapdoors Everywhere, Levers Unlabelled
      - Self-Destruct Lever at Elbow Height
      - The Owner Would Let Anyone Blow It Up
    grim:
      - Screams Bring Nobody, Guards or Rescuers
      - Radium Lights the Way, and Burns
    grim, about death, deserted:
      - The Last Expedition Left Its Supplies, and What Killed It
    grim, deserted:
      - Old Mines Wait for Pursuer and Pursued
      - Gas Keeps the Patrols from the Low Places
      - The Doctor's Failures Maul Any Intruder, His Men First
      - Sweating Dynamite, Stacked and Forgotten
    grim, not deserted:
      - Informers Sell to You, Then Sell You
    grim, not wild, deserted:
      - One Good Shove Would Bring It Down on Anyone
    epic:
      - Lightning Enough to Power Anything or Fry Anyone
      - Perfect for a Last Stand, with No Way Out
      - Great Airships Pass Close Enough to Board
    epic, grand:
      - Three Empires Guard It from Each Other
      - The Eclipse Opens It, Then Seals It Again
      - Weak Gravity Lengthens Every Leap and Fall
    epic, grand, not wild:
      - Colossal Engines Wake for Any Hand
      - Ancient Defences Strike Whoever Draws First
      - Its Beacon Can Be Seen from Another Continent
      - Throbs With Power to Tap or Be Burned By
    deserted:
      - Rivals Got Here First and Sprang Half the Traps
      - Uncharted, So Neither Foe Nor Rescue Comes
    not light, not wild, deserted:
      - The Old Traps Still Work, on Anybody
    not wild:
      - Secret Passages, for You or for Them
      - Old Ropes to Swing On, Some Rotten
    peopled:
      - Spies Come Here to Sell and to Listen
    grim, not wild, peopled:
      - Searchlights Leave Deep Shadows

object:
  rows:
    - One Third of a Key, and the Other Holders Are Coming
    - Experimental Rocket Pack with No Brakes
    - Solid Gold and Twice as Heavy as It Looks
    - Finds Meteoric Iron by Howling
    - Stamped with the Enemy's Crest
    - Its Makers' Heirs Will Reward or Rob the Bearer
  when:
    light:
      - Does Something New with Every Wind
      - Looks Like a Toy, So Nobody Steals It or Fears It
      - Never Fails, and Plays a Loud March
      - Easily Mended with Toffee, Easily Broken Again
    wry:
      - Five Perfect Copies Confuse Thieves and Owner
      - So Advanced That Three Inventors Claim It
      - Its Famous Curse Scares Thieves and Buyers
      - Works Miracles if You Guess the Hieroglyphs
    grim:
      - Leads to the Treasure That Finished Its Last Owner
      - Burns Through Anything, Including Its Box
      - Its Poisoned Catch Pricks Thief and Owner Alike
    grim, about torture:
      - Perfected on Prisoners, Who Want Revenge
    epic:
      - The Power That Raised Atlantis, and Sank It
      - Its Bearer Rules the Hidden City and Must Fight All Claimants
      - Star Metal That Cuts Anything and Draws Lightning
      - Good for One Shot That Could Split a Mountain

faction:
  rows:
    - Act First and Wire for Permission Later
    - Know Every Back Route and Won't Take a Straight One
    - Never Abandon a Member or a Grudge
  when:
    light:
      - Anyone with a Decoder Ring Can Join
      - More Pluck Than Petrol
      - Will Drop Everything for a Rescue
      - Fair Play Is Rule One
      - All Inventors, and Nothing Is Tested
      - Their Lucky Mascot Barks on Every Mission
      - Sing to Keep Their Courage Up, Even Sneaking
      - Somebody's Aunt Knows Everybody and Tells Them Everything
    wry, criminal or martial:
      - Splendid Uniforms, Visible for Miles
      - Brilliant Deputies, All Plotting a Promotion
      - Unbeatable in the Lair, Lost Outside It
      - Terrify the World by Announcing Every Scheme
      - Hire by the Dozen, Without References
    wry, not common-folk:
      - Believe Their Own Glorious Newsreels
    grim:
      - Crack Veterans Who Can't Stop Fighting
      - Hardened by Losing Half Their Number
      - Armed to the Teeth and Deep in Debt
      - Too Suspicious for Spies or Allies
    grim, criminal or martial:
      - Feared and Wanted in Three Countries
      - Too Afraid to Fail, or to Report It
      - Take Poison Sooner Than Talk or Await Rescue
      - Armed by a Patron Who May Turn on Them
      - Silence Everyone They Hire, So Few Will Sign
      - Loyal Only While the Hostages Are Held
      - A Faceless Leader Whom Anyone Could Impersonate
    epic:
      - Invincible While Their Aged Hero Lives
      - Stake Everything on One Great Stroke
      - Known on Every Continent, and Watched on Each
      - Think So Big That They Miss the Small Things
    epic, grand:
      - A Solemn Oath Unites Them and Ties Their Hands
      - No Nation Commands or Shelters Them
      - Keepers of a Secret Too Great to Use
      - One Signal Summons Them All, Whoever Sends It
    epic, martial:
      - Have Never Struck Their Colours
    epic, martial, grand:
      - Their Fleet Darkens the Sky and Drinks Oceans of Fuel
    learned or criminal or martial or lawful:
      - Always First to the Dig, and Careless
      - Machines Ten Years Ahead of Any Spare Part
    not common-folk:
      - Agents at Every Aerodrome, Some of Them Double
      - A Signet Ring Commands Them, Even a Stolen One
      - Backed by a Millionaire with Whims
      - Orders Come Instantly, on a Band Anyone Can Hear
    not grand, martial or criminal or trading:
      - One Magnificent, Unreliable Flying Machine
    learned or criminal:
      - Hold Half the Map, and Are Hunted for It
    not criminal, not lawful:
      - Newsreel Darlings Who Can't Go Unnoticed
    not learned:
      - Brilliant Mechanics with Worn-Out Machines
    light, not grand:
      - Fastest in the Sky, and Can't Resist Proving It
    wry, criminal or trading:
      - Easy for Recruits to Find, and for Enemies
    wry, learned or trading:
      - Find Marvels, Never the Ones They Were Sent For
    wry, not common-folk, not criminal:
      - Adored by the Press, Which Follows Them Everywhere
    grim, martial:
      - Shoot First Since the Massacre
      - Burn Everything Behind Them, Retreat Included
    grim, martial, about drugs:
      - Superhuman Until the Daily Serum Runs Out
    epic, grand, not common-folk:
      - Wield Atlantean Machines They Cannot Repair

region:
  rows:
    - Off the Charts, Beyond Pursuit and Rescue
    - Friend and Foe Must Share the Only Airstrip
    - Relics in Every Field, and Looters After Them
    - Three Flags to Shelter Under, Three Armies to Dodge
  when:
    light:
      - Every Farmer Refuels You and Telephones the News
      - Air Race Fever Opens Hangars and Jams Roads
      - Small Dinosaurs Carry Loads and Eat Them
    wry:
      - Rival Expeditions to Borrow from and Race
      - A Moving Border Strands Police and Fugitives
      - Every Volcano Hides a Mastermind Who Hates the Next
    grim:
      - Secret Weapons Lie About, Unexploded
      - Nobody Comes Looking, to Arrest or to Save
      - Company Guns Keep the Roads Safe for Those Who Pay
    epic:
      - Great Reptiles Hunt Whichever Party Is Louder
      - A Ring of Storms Keeps Armies Out and Visitors In
      - One Golden Road, Swift and Watched by Ten Kings
    jungle:
      - The Canopy Hides You from Bombers and Rescuers
    desert:
      - Each Sandstorm Opens One Ruin and Buries Another
    cold:
      - Warm Valleys Shelter Travellers and Sabretooths
    sea:
      - New Islands Offer Harbour and Sink Without Notice
    mountain:
      - No Plane Can Follow You Up, or Fetch You Down
    city:
      - Any Rooftop Is a Getaway or a Boarding Point
    underground:
      - Cavern Storms Cover Tracks and Flood Paths

scene:
  rows:
    - A Lit Fuse Has Both Sides Running
    - A Plane Ready to Go, Its Propeller Blocking the Way
    - Teetering Crates to Hide Behind or Topple
    - The Rope Will Bear Just One More Crossing
    - Flagstones Fire Darts at Whoever Steps Wrong
    - The Coils Strike Whoever Carries Most Metal
    - Flashbulbs Blind Everyone and Record Everything
  when:
    light:
      - A Runaway Invention to Ride or Be Flattened By
      - Cheering Onlookers Help and Get in the Way
      - A Monkey Has the Key and Takes Bribes
      - Bunting to Swing from and Get Tangled In
      - A Huge Hatchling Will Follow Whoever It Sees First
    wry:
      - While the Mastermind Gloats, the Fuse Burns
      - Everyone Is in the Same Disguise
      - Two Ambushes, Each Spoiling the Other
      - Everyone Thinks the Fight Is Staged for the Newsreel
      - Nobody Dares Shoot Among the Priceless Vases
    grim:
      - A Machine Gun for Whoever Reaches It First
      - The Gas Will Drop Everyone Without a Mask
      - Spilt Petrol, So Nobody Dares Fire
      - Both Sides Are Pinned Down with Their Wounded
      - Searchlights Dazzle Guards and Catch Runners
    epic:
      - The Eclipse Brings Darkness and Panic to Both Sides
      - Warplanes Strafe Anything That Moves, Either Side
      - The Colossus Obeys Whoever Climbs to Its Head
      - The Whole World Will Hear You Win or Fail
      - The Splitting Mountain Opens Paths and Swallows Them
