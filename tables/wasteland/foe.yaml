mook:
  columns: [name, strength, weakness]
  rows:
    - Fuel Siphoner | Under Your Wagon Before You Wake | Soaked in Something Flammable
    - Raider Recruit | Desperate to Earn a Road Name | Only Joined for the Meals
    - Toll Bully | Holds the Only Way Through | Can't Read the Passes
    - Ruin Dog | Never the Only One | Some Part of It Remembers Fetch
    - Dust Biker | Strikes From Inside the Cloud | Running on Fumes
    - Claim Jumper | Has Already Rigged the Ruin | Won't Let Go of the Haul
    - Patrol Drone | Sees Body Heat in the Dark | Drowsy Without Direct Sun
    - Cistern Rat | Gnaws Through Any Waterskin | Bolts From a Banged Pan
    - Pylon Slinger | Rains Wheel Nuts From Above | Only One Way Down
    - Tribute Runner | One Whistle Brings the Warband | Has Been Skimming the Take
    - False Castaway | Looks Exactly Like Someone in Need | Far Too Well Watered
    - Feral Ostrich | A Kick That Dents Doors | Chases Anything Shiny
    - Bunker Sentry | Armour Fresh From the Crate | Terrified of a Torn Suit
    - Machine Breaker | Goes Straight for Your Gear | Won't Come Near a Lit Screen
    - Shelf Stacker | Steel Arms That Never Tire | Must Stop to Tidy a Spill
    - Salt Mine Guard | Handy With a Catch Pole | Deeper in Debt Than the Diggers
    - Tarmac Viper | Looks Like a Strip of Old Tyre | Sluggish Until the Road Warms
    - Thirsty Deserter | Nothing Left to Lose | Would Change Sides for a Cupful
    - Convoy Boarder | Leaps Between Moving Lorries | Always Tied to a Safety Line
    - Landfill Boar | Charges Through Sheet Metal | Led Entirely by Its Nose
tough:
  columns: [name, strength, weakness]
  rows:
    - The Sluice Baron | Can Turn Off a Whole Valley | The Reservoir Is Secretly Empty
    - Mother Overtake | Forty Riders Who Call Her Mum | Cannot Refuse a Race
    - The Combine | Harvests Whatever Stands Upright | Never Crosses the Field Boundary
    - The Repossessor | Has Tracked Debts Across Three Deserts | Bound by the Small Print
    - The Sixth Colonel | Inherited a Working Tank | Nobody Has Ever Tested the Gun
    - The Rain Prophet | Crowds Will Do Anything for a Cloud | Depends on a Hidden Barometer
    - Old Ticket-Eater | A Zoo-Bred Lion Wise to Every Trap | Still Comes to the Feeding Bell
    - The Facilities Manager | Commands Every Door and Air Vent | Must Obey a Fire Drill
    - Water Tower Sniper | Owns Everything Within a Mile | Lonely Enough to Answer the Radio
    - The Seed Miser | Holds Next Year's Harvest Hostage | Dares Not Risk a Fire
    - Scrapyard Champion | Wears Most of a Bulldozer | Cooks Inside It by Noon
    - The Kindly Host | Something Drowsy in the Sweet Water | Keeps Every Guest's Boots on Show
    - Border Walker | Four Legs and a Century of Ammunition | Salutes the Old Flag
    - The Flats Admiral | Faster Than Anything With an Engine | Helpless When the Wind Drops
    - Doctor Cordon | One Word Condemns a Town | Hiding a Rash of Their Own
    - The Early Riser | Thawed Out With All the Access Codes | Thinks Money Still Works
    - Spillway Crocodile | Lies in the Only Water for Miles | Slow and Clumsy on Hot Concrete
    - The Road Train | Six Armoured Trailers at Full Speed | Needs a Mile to Turn
    - The Stubble Burner | Always Arrives Upwind | One Farm Is Always Spared
    - The Demolisher | Knows Where Every Ruin Wants to Fall | Has to Stay and Watch
