site:
  columns: [name, about, aspect]
  rows:
    - <name/last> and Daughters | a family shipbreaking yard | Any Part You Like, if You Cut It Out Yourself
    - The Quiet Side | a radio observatory behind a moon | Hears Everything, and Nobody May Transmit
  when:
    light, indoors:
      - <name/last>'s Orbit Bakery | a warm shop where the rolls float out of the oven | The Smell Draws Friends and Inspectors
      - The Many Hands Café | a tea room with a chair for every body plan | Hear Everyone's Business, and They Hear Yours
      - The Robot Rescue | a shelter for unwanted household machines | The Robots Help Anyone and Follow Them Home
      - The Puddle | a weightless swimming pool shaped like a ball | The Water Pulls Everyone to the Middle
    wry:
      - Object Twelve | an alien structure with a gift shop | New Doors Open on Marvels and Hazards
      - Fort Adequate | an underfunded navy picket post | One Big Gun, and Only One Shell
    wry or light, indoors:
      - Auntie <name/last>'s | a noodle counter and unofficial hiring hall | Reputation Gets You a Job or the Door
      - The Nursery | a factory where new minds are schooled | The Young Minds Believe Whatever Anyone Says
    wry or light, space:
      - Hotel Perihelion | a resort skimming close to the sun | Whoever Controls the Parasol Holds Everyone Hostage
    wry or light, space, indoors:
      - The Hub Market | a weightless bazaar at a station's axis | Drifting Stalls Hide Thieves and Fugitives
    wry or light, space, indoors, deserted:
      - The Rest Home | a server vault for retired ships' minds | The Old Minds Know Everything and Never Get to the Point
    wry or light, village:
      - Camp Provisional | an evacuee settlement in its sixtieth year | Packing-Case Walls That Anyone Can Kick Through
    wry, city, indoors:
      - Dividend House | a company's regional head office | Rank Opens Doors and Rations the Air
    wry, indoors:
      - Small Claims | an automated courthouse on an asteroid | Instant Verdicts, With No Appeal for Either Side
    wry, indoors, about disease:
      - Forty Days | a quarantine hotel | Nobody Can Get In at You, and You Can't Get Out
    wry, indoors, deserted:
      - The Dormitory | a warehouse of unclaimed cold sleepers | Thaw Any Expert, and Answer for Them
    wry, space, outdoors, deserted:
      - The Pound | a parking orbit for repossessed ships | Fuelled Ships for the Taking, All Tracked
    wry, village:
      - Brochure Bay | a colony's first and only town | Desperate for Settlers, and Slow to Let Them Leave
    grim, indoors, about death:
      - Reclamation Nine | a plant that renders the dead into rations | Nobody Checks What Goes In, or Who
    grim, indoors, deserted:
      - <name/place> Research Annex | a laboratory with every cage open | The Lockdown Keeps Things In and Out
      - The Larder | a colony hall where the swarm stores its catch | The Cocooned Can Talk, and Wake the Swarm
    grim, space, deserted:
      - Penal Hulk <name/last> | a prison ship that the guards have left | Whoever Holds the Air Plant Rules
    epic, indoors, grand:
      - The Senate of Suns | a chamber with a balcony for every world | One Speech Can Start or End a War
    epic, outdoors, grand, deserted:
      - The World Engine of <name/place> | a machine that once moved this planet | Boundless Power, Waking a Little With Each Use
    epic, space, about death, grand, deserted:
      - The Graveyard of Admirals | ten thousand wrecks from the last galactic war | Some Guns Still Work, and Some Still Aim
    epic, space, grand, deserted:
      - The <name/place> Gate | a ring the size of a moon, built by the elder race | Opens on Any Star, for Anyone
    city:
      - Anchor Foot | the freight town under a space lift | Cargo Enough to Hide In, and Queues to Match
      - The Methane Quarter | a sealed district for alien residents | Masks Hide Every Human Face
    city, grand:
      - The <name/place> Arcology | a city in one tower, three kilometres high | The Right Floor Opens Doors, the Wrong One Shuts Them
    cold:
      - <name/place> Heat Well | a town huddled round a reactor in the ice | Its Warmth Draws Traders and Predators
    cold, deserted, grand:
      - <name/last>'s Find | an alien ship frozen into a glacier | Thawing Frees Its Treasures and Its Crew
    cold, deserted, wild:
      - The Geyser Fields | a plain of vents that throw ice into orbit | Eruptions Blind Their Sensors and Yours
    cold, indoors, deserted:
      - The Pantry | a seed vault in a polar crater | Priceless Seed Behind Three Slow Locks
    desert:
      - <name/place> Dew Farm | a homestead ringed with condenser towers | Water Enough to Trade and to Be Raided For
      - The Ribs | a scavenger market inside a fallen starship | Everything Works, Nothing Is Safe
    desert, outdoors, deserted:
      - The Mirror Sea | a solar array from one horizon to the other | The Glare Blinds Pursuers and Guides
    forest or jungle:
      - Canopy Station <name/last> | a research post slung between alien trees | Safe Aloft, Deadly on the Ground
    forest or jungle, deserted:
      - The Overgrown Lander | the first expedition's ship, lifted by vines | The Vines Work Its Systems, for Whoever They Like
    forest or jungle, deserted, wild:
      - The Lantern Grove | trees that signal to each other in light | The Trees Signal Everyone's Footsteps
      - The Seed Cannon | a plant that fires its pods into orbit | A Free Launch With No Steering
    forest or jungle, wild:
      - <name/place> Fence | a clearing held by sonic pylons | The Noise Keeps Beasts Out and Drowns Warnings
    grand:
      - Kettle One | a terraforming plant the size of a mountain | Its Storms Hide Approaches and Down Fliers
    indoors:
      - The Last Gasp | a bar just inside the main airlock | Everyone Is Suited, Anonymous and Ready to Leave
      - The Long Table | a chamber built for talks with aliens | Half the Room Is Poison to Each Side
      - <name/place> Mercy | a charity hospital in an old troopship | Treats Anyone, Short of Everything
    marsh:
      - <name/place> Gasworks | a refinery on stilts in a methane fen | Nobody Dares Fire, Them or You
      - The Sinking Field | a spaceport built on what looked like rock | Whole Ships to Salvage, in Mud That Swallows More
      - Pump House <name/last> | the machine that keeps the colony dry | One Lever Floods Friend and Foe
    marsh, deserted, wild:
      - The Spawning Pools | warm shallows where the natives raise their young | Guests Are Sacred and Watched
      - The Grey Mat | a living crust over deep slime | Bears Weight While You Keep Moving
    mountain:
      - <name/place> Array | radio dishes on a peak above the air | Hears Every Signal and Can Be Seen From Anywhere
      - The Caldera Tap | a power station inside a volcano | Limitless Power on a Short Fuse
    mountain, deserted, wild:
      - The Drifting Peaks | magnetic crags that hang in the air | No Instruments Work, Theirs or Yours
      - The High Lock | a pass where the breathable air ends | Nobody Can Follow or Flee Without a Suit
    mountain, wild, not light:
      - <name/last>'s Perch | a smugglers' landing ledge | Room for One Ship, Yours or Theirs
    not light, city, indoors:
      - Second Opinion | a back-corridor implant clinic | Cheap Implants With Their Last Owners' Habits
    not light, cold or sea, indoors:
      - Undershelf | a research base beneath a frozen sea | Too Deep for Pursuit or Rescue
    not light, cold or underground, indoors, deserted:
      - Shaft Eleven | an ice mine closed without explanation | Working Drills and Rich Ice, Left for a Reason
    not light, space, outdoors, about death, deserted:
      - The Slow Garden | a cemetery of coffins in orbit | Nobody Scans the Coffins, or Hears a Mayday
    not light, village:
      - Old Thunder | a crashed battleship turned village | Live Shells to Use or Set Off
    plains:
      - <name/place> Grain Port | silos and a launch rail in endless wheat | The Harvesters Give Cover and Stop for Nobody
      - <name/last> Ranch | a station for herding house-sized grazers | The Herd Is Good Cover Until It Stampedes
    plains or desert:
      - Dawn Chaser | a mining town on caterpillar tracks | Always Rolling, Hard to Catch and Hard to Leave
    plains or desert, outdoors:
      - The Sling | a magnetic cargo launcher across a plain | Throws Anything Into Orbit, Ready or Not
    plains, deserted, wild, grand:
      - The Black Pillars | alien monoliths in a line across the prairie | No Machine Works Between Them, Theirs or Yours
    sea:
      - <name/place> Float | a raft city on a world with no land | Its Streets Drift Apart Under Hunter and Hunted
      - Trench Station <name/last> | a laboratory nine kilometres down | Three Days' Decompression From Pursuit or Rescue
      - <name/place> Splashdown | a floating pad where capsules are fished out | Rich Cargo Falls Hourly, on Whoever Is Below
    sea, deserted, wild:
      - The Singing Reef | an alien colony that thinks in tides | Repeats Whatever It Is Told, to Anyone
    space:
      - Turnover Station | a fuel stop at the midpoint of a long haul | Nobody Stays Long Enough to Remember or Help You
      - The Ladle | a gas-skimming rig above a giant planet | Four Old Balloons, So Nobody Dares Shoot
      - New <name/place> | a thriving ring of welded-together freighters | Each Hull's Law Stops at Its Hatch
      - Relay Nineteen | a lonely message repeater | Every Message Can Be Read Here, Yours Too
    space, grand:
      - The Patient Margaret | a generation ship parked in orbit | Its Crew Know Every Duct and Believe No Outsider
    space, indoors, deserted:
      - Green Deck | a station's overgrown farm level | Maize Hides You and Whatever Else Lives There
    underground:
      - The <name/place> Tubes | a town in a lava tunnel | Safe From the Sky, Short of Exits
      - Bore Head Six | a camp behind a tunnelling machine | Always Moving On, With or Without You
    underground, deserted, grand:
      - The Builders' Vault | alien halls below the deepest mine | Its Doors Open and Shut for Reasons of Their Own
    underground, deserted, wild:
      - The Crystal Gallery | a cavern that stores sound like a memory bank | Replays Anything Said Here, Your Words Too
    village:
      - <name/last>'s Landing | twelve domes round the ship that brought them | Everyone Is Too Vital to Arrest or to Spare
      - <name/place> Print Shop | the settlement's only fabricator | Makes Anything, and Posts the List
