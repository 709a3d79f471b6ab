mook:
  columns: [name, strength, weakness]
  rows:
    - Contract Guard | Backup Is One Button Away | Not Paid for Anything Past This Door
    - Sentry Drone | Sees Heat Through Walls | Trusts Anyone With a Barcode
    - Dock Brawler | Grew Up Fighting Weightless | Clumsy in Full Gravity
    - Pirate Boarder | Comes In Through the Wall | Ten Minutes of Air in the Tank
    - Hull Crab | Claws That Peel Plating | Scuttles Towards Any Warmth
    - Bailiff Robot | Clamps First, Reads the Name Later | Must Pause to Hear an Appeal
    - Claim Jumper | Handy With a Rock Drill | Drops Everything for a Richer Find
    - Runaway Loader | Four Tonnes and No Brakes | Only Follows the Yellow Lines
    - Navy Conscript | Drilled for Corridor Fighting | Just Wants to Go Home
    - Cable Eel | Bites With Stolen Voltage | Sluggish After a Big Charge
    - Implant Thief | Switches Off Your Hardware | Helpless Against Bare Fists
    - Remote Trooper | Risks Only a Rented Body | Acts Two Seconds Late
    - Jittery Mutineer | Has the Armoury Key | Already Having Second Thoughts
    - Hygiene Unit | Classes You as Contamination | Cannot Pass a Spill
    - Homing Mine | Silent Until It Is Close | Chases the Loudest Transmitter
    - Spore Walker | Bursts When Struck | Shrivels Under Ultraviolet
    - Colony Vigilante | Knows Every Hatch in the Dome | Dares Not Shoot Near the Glass
    - Skiff Raider | All Engine and Nerve | Fuel for One Pass
    - Hospitality Android | Will Not Let a Guest Leave | Terrified of a Bad Review
    - Thawed Mercenary | Veteran of a Nastier Century | Baffled by Modern Controls

tough:
  columns: [name, strength, weakness]
  rows:
    - Asset Recovery Agent | Holds the Override to Everything You Own | Stops the Moment It Is Unprofitable
    - Station Mind | Every Door and Vent Obeys | Cannot Harm a Registered Resident
    - Pirate Commodore | An Informer on Every Dock | The Crew Can Call a Vote
    - Armoured Marine | Wears a Small Tank | The Suit Has to Stop and Cool
    - Derelict Warship | Guns Still Perfectly Maintained | Longs to Be Relieved of Duty
    - Reprinted Assassin | Comes Back From Backup | Forgets Everything Since the Last Save
    - Alien Champion | Moves in Ways Joints Should Not | Must Answer Any Formal Gesture
    - Mining Swarm | Takes Anything Apart for Ore | One Foreman Unit Does the Thinking
    - Regional Director | Can Cancel Your Air With a Memo | An Audit Would End Everything
    - Vacuum Stalker | Hunts Along the Outside of Hulls | Senses Only Vibration
    - Your Licensed Copy | Has Thought of That Too | Shares Your Softest Spot
    - Quarantine Commander | Authorised to Burn the Whole Deck | Has Family Inside the Cordon
    - Terraforming Engine | Throws Weather at Intruders | Keeps to a Published Schedule
    - Interceptor Ace | Pulls Turns That Flatten Others | Can Barely Stand Outside the Cockpit
    - Linked Squad | Six Bodies, One Intention | Strangers to Each Other When Jammed
    - Ice Leviathan | Strikes Up Through the Floor | Dazzled by the Faintest Light
    - Forecast Engine | Sent Its Agents Here Yesterday | Has No Model for Generosity
    - Undying Founder | Two Centuries of Favours Owed | Can Only Stay Thawed an Hour
    - Mimic Probe | Wears the Voice of Anyone It Hears | Can Only Reuse Your Words
    - Rogue Chief Engineer | Has Rigged Every System Aboard | Can't Bear to See the Engines Hurt
