mook:
  columns: [name, strength, weakness]
  rows:
    - Corporate Guard | Backup Comes at Any Alarm, Even a False One | A Smart Gun That Only Works On Site
    - Chromed Ganger | Arm Blades on Cheap Firmware | Has to Look Good for the Gang
    - Contract Cop | Heavily Armoured and Slow | Protects Subscribers and Nobody Else
    - Hired Hacker | Deep in Your Optics, Slumped Somewhere Close | Can't Resist an Open Port
    - Bike Raider | Ninety Miles an Hour and No Armour | Never Gets Off the Bike
    - Syndicate Enforcer | Armoured Skin That Feels Nothing | Does Exactly What the Boss Says
  when:
    machine:
      - Patrol Drone | Sees Heat and Nothing Else | Steered by a Distant Signal
      - Robot Hound | Never Leaves a Scent, Even a Planted One | Four Fast Legs and No Hands
      - Ceiling Turret | Covers the Whole Room and Can't Leave It | Shoots Anyone Without a Badge
      - Watchdog Program | Traces Any Signal, Even a Decoy | Howls Across the Whole Network
    machine, group:
      - Microdrone Swarm | Light Enough for Any Vent or Any Breeze | Thinks Only in a Crowd
    light:
      - Hoverboard Prankster | Glitter Foam That Gets on Everyone | Never Refuses a Race
      - Rookie Mall Guard | A Very Fast Scooter With Poor Brakes | Will Keep Anyone Talking
    light, machine:
      - Overeager Cleaning Robot | Leaves Every Floor Slippery | Heads for Any Spill
      - Parking Drone | Tickets Anything That Stands Still | Never Breaks a Regulation
      - Runaway Robot Puppy | Fetches Anything, for Anyone | Boundless Energy on a Small Battery
      - Hologram Mascot | Can't Be Touched and Can't Touch | Has to Join In Any Song
    light, group:
      - Rival Arcade Crew | Perfectly, Predictably Synchronised | Never Turn Down a Rematch
    wry:
      - Gig-Economy Thug | Will Do Anything for Five Stars | Always Takes the Best Fare
      - Armed Brand Ambassador | Too Upbeat to Scare or to Take a Hint | Superb Gear That Must Not Be Scratched
      - Security Intern | Will Try Anything to Get Noticed | Too Junior to Bribe or to Know the Codes
      - Streaming Vigilante | Viewers See Your Position and Theirs | Does Whatever the Poll Says
      - Licence Compliance Officer | Can Switch Off Anything Licensed | Runs on Potent, Pirated Software
      - Middle Manager in an Exosuit | Mighty Suit, Skipped the Training | Escalates Everything at Once
    wry, machine:
      - Ad-Supported Combat Robot | Cheap, Flimsy and Endless | Blares Adverts in Mid-Fight
    grim:
      - Organ Harvester | One Needle, and Must Get Close | Takes Care Not to Spoil the Goods
      - Clearance Trooper | Shoots Whatever the Visor Marks | Sealed Armour, Deaf to Everything
    grim, about slavery:
      - Puppeted Debtor | Driven Past Any Injury by an Aerial | A Tireless Body With a Mind That Fights It
    grim, about drugs:
      - Burnt-Out Veteran | Still Fighting the Last War | Lightning Fast Until the Dose Fades
    grim, about gore:
      - Chrome Scavenger | Goes Straight for the Best Implant | Too Starved for Fear or Patience
    grim, machine:
      - Face-Seeking Mine | Chases Any Likeness of Your Face | One Blast, and It Is Spent
    grim, machine, about death:
      - Corpse Rig | Feels Nothing and Reeks for Yards | Tireless Until the Battery Dies
    epic:
      - Orbital Drop Trooper | Lands Like a Thunderbolt, and as Quietly | Armour That Must Stop to Cool
      - Blade of the Chairman's Guard | Cuts Bullets From the Air, One at a Time | Honour Demands a Duel
      - Vat-Born Legionary | Bred for War and Nothing Else | Obeys Whoever Holds the Contract
      - Herald of the Machine Mind | Mighty While Connected | Speaks for a Mind That Doesn't Value It
    epic, machine:
      - Firewall Seraph | A Burning Wall That Cannot Pursue | Obeys Whoever Has the Founder's Key
      - Siege Walker | Strides Over Blocks and Can't See Under | Guns Too Big for Small Targets
    epic, machine, group:
      - Sky-Darkening Drone Wing | Ten Thousand, Too Dense to Miss | One Mothership Thinks for All

tough:
  columns: [name, strength, weakness]
  rows:
    - Head of Corporate Security | All-Powerful Inside the Building | Will Do Anything to Keep It From the Board
    - Full-Body Cyborg | Walks Through Walls and Weak Floors | Vast Strength on a Short Battery
    - Wired Duellist | Blinding Speed That Overheats | Reflexes That Fire at Any Feint
    - Elite Intrusion Specialist | Owns Any Implant, Blind to Bare Flesh | A Famous Style, Always Signed
    - Gang Boss | A Gun at Every Window, While Winning | Must Answer Every Slight
    - Bounty Hunter With a Drone Pack | Sees Through Six Drones and Feels Their Wounds | Only Paid if You Are Alive
    - Face-Changing Infiltrator | Any Face, Until the Current Slips | Has Been So Many People That None Comes First
  when:
    machine:
      - Urban Pacification Tank | Climbs Buildings and Brings Them Down | Thick Plate, Few Windows
      - Counter-Intrusion AI | Supreme in One Server and Confined to It | Counters Every Move, Even Feints
    light:
      - Undefeated Arcade Queen | Six Quick Arms That Tangle | Takes On Every Challenger
      - Noodle Chain Tycoon | A Fleet of Drones, Armed With Coupons | Will Do Anything for Mother's Recipe
      - Pyjama-Clad Master Hacker | Rules Every Screen Until Bedtime | Can't Resist a Prank
      - Grumpy Cyborg Caretaker | Holds Every Key, and They Jangle | Drops Everything for a Cat
    light, machine:
      - Overprotective Building AI | Locks Everyone In, Friend or Foe | Will Do Anything to Be Thanked
      - Giant Parade Robot Gone Astray | Four Storeys of Papier-Mâché and Goodwill | Follows Any Marching Band
    wry:
      - Vice-President of Hostile Outreach | Unlimited Budget Until Friday | Well Covered, and Needs Three Signatures to Fire
      - Celebrity Mercenary | The Sponsors' Newest, Untested Guns | Always Plays to the Cameras
      - Visionary Founder | Reckless, With a Spare Body in the Car | Believes the Press Releases
      - Combat Lawyer | Sues Over Every Blow and Stops to Note It | Fights as Long as the Retainer Lasts
    wry, machine:
      - Customer Retention AI | Will Promise Anything to Keep You | Matches Any Rival's Offer
      - Prototype War Robot | Flawless at What It Did in the Demonstration | Too New for Anyone to Know Its Faults
    grim:
      - The Repo Surgeon | Can Switch Off Any Part on the List | Desperate to Meet a Quota
      - Your Old Partner, Rebuilt | Knows Your Every Move, as You Know Theirs | Made Ruthless by a Chip, and Fighting It
      - Executive in a Stolen Body | Careless of a Borrowed Body | Has the Owner's Reflexes, and the Owner Is Waking
    grim, about torture:
      - Memory Torturer | Master of Any Mind, Once Plugged In | Knows Every Victim's Secrets and Nightmares
    grim, about death, about madness:
      - Chrome-Sick Killer | Feels No Pain and Notices No Damage | Goes Straight for Anyone Who Says the Old Name
    grim, machine, about death:
      - Nerve-Burning Sentinel Program | Deadly to Anyone Jacked In, and Only Them | Made From a Mind That Fears No Ending
    epic:
      - The Immortal Chairman | A Thousand Bodies, One Sleeping Original | Too Patient to Act in Time
      - The First Cyborg | Built to Last, With No Spare Parts Left | Seeks Out Any Worthy Opponent
      - General of the Combined Megacorps | Five Armies That Hate One Another | Wins by the Spreadsheet
    epic, machine:
      - The Mind That Runs the City | Runs Every Machine and Has to Keep Them Running | Never Departs From Its First Command
      - Orbital Weapons Platform | Levels Districts and Can't Hit Less | Fires Wherever Anyone Points
      - Leviathan of the Deep Net | Swallows Whole Networks, Viruses and All | Too Vast to Hurt or to See One Person
