mook:
  columns: [name, strength, weakness]
  rows:
    - Fuel Siphoner | Slippery With Stolen Fuel | Can't Leave a Tank Half Full
    - Toll Bully | Holds the Only Way Through and Can't Leave It | Can't Read, So Goes by Faces
    - Dust Biker | Hidden and Blinded by the Dust Cloud | Fast, and Running on Fumes
    - Claim Jumper | Has Rigged the Ruin and Is Still Inside | Won't Let Go of the Haul
    - Pylon Slinger | Out of Reach, With One Way Down | Never Misses While the Wheel Nuts Last
    - Bunker Sentry | A Perfect Sealed Suit That Must Not Tear | Well Drilled, and Has Never Been Outside
    - Machine Breaker | Goes for Your Gear and Ignores You | Uses Nothing That Could Fail or Shoot
    - Convoy Boarder | Will Leap Any Gap | Always Tied to a Safety Line
    - Raider With a Pipe Gun | A Big Gun That Jams Every Third Shot | Never Leaves Cover
  when:
    light, beast:
      - Two-Headed Goat | Eats Anything, Even Bait | Two Heads Keep Watch and Disagree
      - Giant Mutant Rabbit | Huge Ears That Hear and Fear Everything | Follows Any Carrot
    light, group:
      - Pedal-Powered Raiders | Silent and Swift, Except Uphill | Will Risk Anything for Jam
    light, machine:
      - Overeager Butler Robot | Tidies Away Everyone's Things | Won't Leave Until Thanked
    wry:
      - Tribute Runner | One Whistle Brings the Warband, and Its Questions | Rich on Skimmed Tribute
    wry or light:
      - Raider Recruit | Will Try Anything to Earn a Road Name | Loyal to Whoever Serves Dinner
    wry or light, beast:
      - Feral Ostrich | A Mighty Kick, Forwards Only | Chases Anything Shiny
    wry or light, machine:
      - Shelf Stacker | Tireless Steel Arms on Tiny Wheels | Shelves Whatever Is Nearest
    wry, beast:
      - Cistern Rat | Too Small to Hit or to Stand and Fight | Goes Straight for Any Water
    grim:
      - False Castaway | Looks Helpless, and Must Keep It Up | Has Friends Hidden Just Too Far Away
      - Salt Mine Guard | A Catch Pole, Long and Awkward | Too Deep in Debt to Dare Fail
      - Thirsty Deserter | Too Thirsty for Fear or Caution | Will Do Anything for a Cupful
      - Glowing Wretch | Deadly to Touch, Easy to See | Too Far Gone to Fear or to Last
    grim, about drugs:
      - Drugged Raider | Feels No Wound Until Too Late | Charges Straight at Anything
    grim, beast, group, about insects:
      - Giant Roaches | Armoured, Until Flipped Over | Swarm in the Dark and Scatter From Light
    grim, group:
      - Tunnel Mutants | Hunt by Sound Alone | Know Every Tunnel and Dread the Sky
    grim, group, about death, about gore:
      - Cannibal Hunting Party | Laden With Hooks and Nets | Each Wants the First Cut
    epic:
      - Armoured Paladin of the Bunkers | Invincible for Ten Minutes of Battery | Never Departs From the Old Code
    epic, group:
      - Outriders of the Horde | Fifty Bikes Abreast, With No Room to Turn | Follow the Banner, Whoever Holds It
      - Storm Gliders | Silent Wings of Cloth and Tape | Go Wherever the Storm Goes
    epic, group, machine:
      - Legion of Old War Robots | March Straight Through Anything | All Obey One Signal
    beast:
      - Ruin Dog | Howls for the Pack at Any Sound | Chases Whatever Is Thrown or Runs
      - Landfill Boar | Charges Through Anything and Can't Turn | Led Entirely by Its Nose
    beast, desert, about snakes:
      - Tarmac Viper | Looks Like Old Tyre, and Gets Run Over | Quick in the Heat, Sluggish in the Cold
    beast, group:
      - Mutant Hounds | Chase Anything That Runs | Go for the Wounded, Even Their Own
    machine:
      - Patrol Drone | Sees Heat and Nothing Else | Tireless While the Sun Shines
      - Sentry Turret | Shoots at Anything That Moves | Armoured and Bolted to the Spot

tough:
  columns: [name, strength, weakness]
  rows:
    - Water Tower Sniper | Sees for a Mile and Nothing Below | So Lonely That No Radio Call Is Missed
    - Scrapyard Champion | Wears Most of a Bulldozer, and Cooks in It | Never Refuses a Bout
    - Raider Warlord | An Armoured Rig That Drinks Fuel | Fierce Lieutenants Who All Want the Job
    - Mutant Brute | Too Big to Stop or to Fit Indoors | Never Changes a Plan
  when:
    light:
      - The Junk Baron | Has One of Everything, Somewhere | Has to Show Off the Collection
      - The Dread Raider Captain | The Loudest Engine in the Wastes | Turns Up Wherever There Is a Party
    light, beast:
      - Big Doris the Mutant Cow | Too Heavy to Shift or to Hurry | Follows Accordion Music Through Any Wall
    light, machine:
      - The Nanny Unit | Puts Everyone Down for a Nap, Raiders Too | Never Departs From the Bedtime Routine
    wry:
      - Mother Overtake | Forty Riders Who Call Her Mum and Need Her | Never Refuses a Race
      - The Sixth Colonel | A Fearsome Tank With an Untested Gun | Fights by the First Colonel's Manual
      - The Seed Miser | Holds the Whole Harvest in One Dry Barn | Never Gives Anything Away
      - The Early Riser | Has Every Access Code, a Century Old | Deals in Money and Nothing Else
      - The Demolisher | Can Drop Any Ruin, Given an Hour | Always Stays to Watch
    wry, beast:
      - Old Ticket-Eater | Wise to Every Trap, Stiff in Every Joint | Comes Running to Any Bell
    wry, desert:
      - The Repossessor | Follows a Debt Across Any Desert | Goes Strictly by the Small Print
    wry, machine:
      - The Facilities Manager | Commands Every Door in One Building | Enforces Every Drill and Obeys It
    wry, machine, plains:
      - The Combine | Harvests Whatever Stands Upright | Never Leaves Its Field
    grim:
      - The Kindly Host | Deadly at Table, Helpless in a Fight | Equipped From Missing Guests, Recognisably
      - Doctor Cordon | One Word Condemns a Town, and Towns Know It | Will Do Anything to Hide a Rash
      - The Butcher of the Overpass | A Chainsaw, Loud and Thirsty | Followed Only While Unhurt
      - The Bunker Surgeon | Strong Soldiers Who Remember Being Captives | Wants You Alive for the Table
    grim, about slavery:
      - The Slave Queen | Every Collar Obeys One Switch | Her Guards Fight for Their Lives and Hate Her
    grim, beast:
      - The Crater Bear | Too Maddened by Pain to Fear or Think | Huge, and Heard a Mile Off
    grim, plains:
      - The Stubble Burner | Fights With Fire and Needs the Wind | Will Drop Everything to Guard One Farm
    epic:
      - The Sluice Baron | Rules the Valley With an Empty Reservoir | Walled In Atop the Dam
    epic, about death:
      - The God-King of the Highway | Ten Thousand Worship Him While He Never Bleeds | Blazing Chrome, Seen for Miles
    epic, beast:
      - The Mother of Mutants | Too Vast to Wound or to Leave Her Crater | Comes to the Cry of Any Mutant
    epic, desert:
      - The Flats Admiral | Uncatchable While the Wind Blows | Fights by the Rules of a Vanished Navy
    epic, machine:
      - The Mind That Ended the World | Commands Every Old Weapon, Half of Them Duds | Must Talk a Human Into Turning the Key
      - The Walking Fortress | Crushes Towns and Takes a Day to Turn | Too Big for Its Crew to Watch
    about religion:
      - The Rain Prophet | Followed by Crowds Who Expect Rain | Always Right, Thanks to a Hidden Barometer
    beast, cold:
      - The Ash-White Wolf | Unseen on Snow, Plain on Anything Else | Drawn to Any Warmth
    beast, marsh or jungle:
      - Spillway Crocodile | Swift in Water, Clumsy on Concrete | Bites Once and Never Lets Go
    machine:
      - Border Walker | Fires on Anything Across the Line, and Never Crosses | Obeys the Old Flag, Whoever Flies It
      - The Road Train | Unstoppable, and Needs a Mile to Turn | Six Armoured Trailers on Single Pins
