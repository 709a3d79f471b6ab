ground:
  columns: [title, zones, conditions]
  rows:
    - On the hull of a ship under way | Airlock Lip = The Last Good Tether Point; Antenna Farm = Cover That Snags Every Line; Radiator Fins = Glowing Cherry Red | Hard Vacuum; Unfiltered Sunlight; Sudden Course Change; Drifting Debris
    - A cargo hold with the gravity off | Container Stacks = Gaps That Open and Close; Open Middle = Nothing to Push Against; Crane Cab = Controls With the Key Left In | Zero Gravity; Snapping Straps; Doors Opening; Spilled Ball Bearings
    - The reactor deck during a shutdown | Control Gallery = Every Switch Matters; Coolant Walk = Pipes Ready to Burst; Core Shield = Nobody Dares Shoot Here | Radiation Spike; Scalding Steam; Klaxons Blaring; Power Failing
    - A farm dome at night | Crop Rows = Taller Than Your Head; Fish Tanks = Narrow Planks Over Green Water; Lamp Gantry = Noon at the Pull of a Lever | Sprinklers On; Cracked Glass; Angry Bees; Pitch Dark
    - A space lift car, halfway up | Passenger Lounge = Full of Nervous Witnesses; Freight Deck = Other People's Useful Luggage; Roof = The Cable Screaming Past | Weight Ebbing Away; Emergency Braking; Swaying Floor
    - A derelict tumbling end over end | Broken Spine = Open to the Stars; Crew Quarters = A Blizzard of Belongings; Bridge = One Console Still Awake | Slow Tumble; Jagged Edges; Helmet Lamps Only; Sentries Armed
    - The customs hall at rush hour | Queue Maze = Nobody Will Give Up Their Place; Scanner Arches = All Secrets on the Big Screen; Seized Goods Cage = A Little of Everything Illegal | Surging Crowd; Shutters Descending; Stun Gas; Cameras Tracking
    - A vault of cold sleepers | Pod Aisles = Every Stray Shot Wakes Someone; Revival Room = Drugs and Warm Blankets | Freezing Fog; Iced-Over Surfaces; Backup Power Only; Confused Sleepers
    - A chase through a planet's rings | Clear Gap = Full Speed in Full View; Ice Field = Boulders the Size of Houses; Shepherd Moon = A Shadow to Hide In | Sensor Ghosts; Fuel Running Low; Hail on the Hull; Planet Blocking Comms
    - Inside an alien structure | Threshold = It Measures All Who Enter; Spiral Gallery = Down Is Wherever You Step; Bright Chamber = Copies Any Sound or Gesture | Shifting Walls; Instruments Useless; Unbreathable Air; Rising Hum
    - An ore crawler in a dust storm | Driver's Cab = Nobody at the Wheel; Conveyor = Everything Heads for the Crusher; Track Guards = A Short Jump to the Ground | Blinding Dust; Static Discharge; Lurching Deck; Cliff Ahead
    - A shipyard with a launch due | Scaffold = Held On by Temporary Bolts; Unfinished Hull = Corridors That End in Space; Engine Bell = Perfect Shelter Until Ignition | Welding Glare; Swinging Girders; Countdown Running; Busy Robots
    - The core of a machine mind | Security Lobby = A Reasonable Voice Offers Terms; Memory Stacks = Each Broken Rack Is a Year Forgotten; Cooling Pool = The Off Switch Is at the Bottom | Lying Holograms; Roaring Fans; Arcing Cables; Oxygen Being Removed
    - A skimming rig in a gas giant's clouds | Landing Pad = One Shuttle, Poorly Tied Down; Tank Catwalks = A Spark Would Be Enough; Balloon Rigging = Everything Hangs From Here | Screaming Wind; Lightning Below; Losing Height; Fuel Vapour
