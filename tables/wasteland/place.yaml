site:
  columns: [name, about, aspect]
  rows:
    - The Big Ear | a radio telescope used to catch rain | Hears Every Radio for Miles, and Is Seen as Far
    - The Three Kettles | a set of cooling towers full of pigeon lofts | All News Roosts Here First, Yours Too
    - The Boneyard Forge | a smithy among rows of grounded bombers | Live Bombs to Salvage or Set Off
    - Old Thirsty | a refinery coaxed into life once a year | Fuel for an Army, One Spark From a Blaze
    - Fort <name/place> | a trading post walled with shipping containers | Guns Are Left at the Gate
    - <name/last>'s Pumps | a fortified filling station | Nobody Dares Shoot Near the Tanks
  when:
    light:
      - <name/last>'s Bus Stop Café | a double-decker serving dandelion coffee | Pay With a Story, and It Gets Retold
      - Rusty's Rest | a retirement yard for gentle robots | The Robots Insist on Helping Everyone
      - The Swap Shed | a market where junk finds someone to love it | Cheap Marvels, and Nobody Knows What They Do
      - The Toy Mine | a buried toyshop, dug out a shelf at a time | Everything Squeaks Under Anyone's Feet
    light, outdoors, wild:
      - The <name/place> Allotments | bean rows on an old runway | Everyone Is Fed and Handed a Hoe
      - <name/place> Lido | a flooded crater with a diving board and ducks | Weapons and Clothes Stay on the Bank
    wry:
      - Departures | an airport settled by the descendants of passengers | Everyone Is Packed and Will Follow Any Promise
      - Quiet Please | a library held by armed archivists | Any Answer, for a Secret of Your Own
      - Saint Outpatient's | a hospital run as a monastery | Sound Medicine, After Hours of Ritual
      - Forty Days | a quarantine camp that became a town | Nobody Asks What You Carry, or What They Do
    wry or light:
      - The Deep End | a market in a drained swimming pool | Nobody May Run, to Chase or to Flee
      - Halfway Bridge | an inn at the end of a broken span | One Winch Keeps Raiders Out and Guests In
      - The Glasshouse | a botanical garden under patched domes | Rare Cures, and Every Leaf Is Counted
      - Wonderland Halt | a funfair used as a lookout post | The Big Wheel Sees and Is Seen for Miles
      - Lost Property | a depot where people leave word for the missing | Anyone Can Be Traced Here, You Included
    wry or light, city:
      - Home End | a stadium terraced with barley | Any Dispute Is Won or Lost on Penalties
    wry or light, outdoors:
      - Starlight Screen | a drive-in where convoys meet under truce | Friend and Foe Park Side by Side
    wry or light, outdoors, plains, wild:
      - The Eighteen | a golf course turned common pasture | Old Sprinklers Give Water and Give Away Prowlers
    wry or light, outdoors, wild:
      - Lazy Acre | an orchard at the bottom of a crater | Splendid Fruit With Surprising Effects
    wry, city:
      - Long Stay | a town stacked in a multi-storey car park | One Ramp, Easy to Hold and Slow to Climb
    wry, deserted:
      - The Show Home | a perfect old-world house kept as a shrine | Perfect Old-World Goods, All Sacred
      - Goods Inward | a warehouse still worked by its robots | The Robots Shelve Anything That Stands Still
    wry, mountain:
      - Cloud Comb | a ridge hamlet hung with fog nets | Fog Hides Everyone Until Noon
      - Top Lift | a ski resort that has forgotten snow | The Chairs Carry You Up, and Stop With the Wind
    wry, underground:
      - Level Minus Four | a bunker that opened only last year | Rich in Stores and Terrified of Strangers
      - Mind the Gap | a mushroom farm in an underground station | No Lamps Allowed, So Nobody Is Seen
    wry, village, about death:
      - Tailback | a village built along a dead traffic jam | One Lane Wide, So Nobody Slips Past
    grim:
      - Exact Change | a toll plaza turned raider court | Anyone Can Buy Passage, or Buy Yours
      - The Grinder | a raider arena made of crushed cars | Win Three Fights and Walk Free
    grim, about death, about gore:
      - <name/last>'s Larder | a cold store run by cannibals | Guests Are Fed Very Well, for a Reason
    grim, about slavery:
      - The <name/place> Pens | a slave market in a cattle yard | Anyone Can Be Bought Here, You Included
    grim, deserted:
      - Shelter <Nine|Twelve|Forty> | a bunker whose people became something else | Stout Doors That Lock You In With the Tenants
      - <name/place> General | a hospital ruin where the mutants breed | An Untouched Pharmacy, Right Behind the Nest
    grim, outdoors, about death, deserted, wild:
      - The <name/place> Crater | a glassy pit that kills in a day | Untouched Salvage, and an Hour to Take It
    epic, grand:
      - Fortress <name/place> | a refinery walled with a thousand wrecked tanks | Fuel for Any Who Kneel, Guns for the Rest
      - New <name/place> | the first true city raised since the bombs | Each Tribe's Gate Shelters You From the Others
      - The Fallen Titan | a war machine so vast that a town lives in its chest | Its Warm Heart Powers the Town and May Wake
    epic, grand, deserted:
      - The <name/place> Ark | a buried vault holding every living thing in seed | Life for a Whole Land, and It Opens Only Once
      - The Sky Stair | the stump of a lift that once reached orbit | Something at the Top Grants Requests and Takes Aim
      - The Doomsday Mountain | the hollow peak from which the last war was run | Its Weapons Obey Anyone and Want a Target
    city:
      - <name/last> Tower | an office block with a tribe on each floor | Each Floor Shelters You From the Next, for a Toll
    city, outdoors, deserted:
      - The Glass Canyon | a main street knee-deep in fallen windows | Nobody Crosses Quietly
    cold:
      - <name/place> Boiler | a town huddled round one furnace | Warmth for the Favoured, Frost for the Rest
    cold, deserted:
      - The Icebreaker | a nuclear ship stuck fast and still warm | The Heat Comes With a Dose
      - <name/place> Radar Station | white domes above the ash-grey snow | Shows Whatever Is Coming, and Draws It
    desert:
      - <name/place> Well | a convoy halt around a hand-dug shaft | Water for All, So Friend and Foe Stop Here
    desert, deserted:
      - The Patient Margaret | a cargo ship stranded on a dry seabed | Sealed Containers of Treasure or Poison
      - Bitter Tap | a desalination works far from today's shore | Pipes to Hide In, Where Every Sound Carries
      - Steeple Dune | a buried village entered through its belfry | Unlooted Streets Under Shifting Sand
    desert, outdoors, deserted:
      - Sunflower | a field of mirrors around a solar tower | The Turning Mirrors Burn Whoever Is in Line
    forest:
      - <name/last>'s Lookout | a fire tower ringed with traps | The Traps Guard Guests and Catch Them
    forest, deserted:
      - Treetop <name/place> | a suburb lifted by its own oaks | Safe Among Branches, With a Long Way to Fall
    forest, outdoors, deserted:
      - The Overgrown Depot | army lorries with birches through them | Live Shells to Harvest or Step On
    grand:
      - Mother Wall | a fortified dam with a shrinking lake | Whoever Holds the Wheel Decides Who Drinks
    marsh or jungle:
      - <name/place> Stilts | a village above a chemical swamp | The Water Eats Pursuers' Boats, and Yours
      - The Gasworks | a bog camp that bottles the bubbles | Nobody Dares Strike a Light or Fire a Gun
    marsh or jungle, deserted:
      - The Green Mall | a shopping centre strangled by mutant vines | The Vines Close Behind Hunter and Hunted
    marsh or jungle, outdoors, not light, deserted, wild:
      - The Warm Lagoon | a reactor pond full of enormous fish | Good Eating, in Small Amounts
    mountain or underground:
      - The <name/place> Tunnel | a road bore with a town in the middle | Safe in the Middle, With a Toll at Both Ends
      - End of the Line | a metro depot barricaded against the deep tunnels | Safe While the Lights Stay On
    mountain, grand, deserted:
      - Cold Cupboard | a seed vault cut into a mountainside | Borrow One Handful, Return Two
    not light, cold, outdoors, deserted, wild:
      - The Frozen Mile | a refugee column locked in ice | Supplies for Thousands, Under Treacherous Ice
    not light, forest, outdoors, deserted, wild:
      - The Rust Wood | red pines round a burst reactor | Plenty of Game, Some of It Hunting You
    outdoors:
      - The <name/place> Interchange | a knot of flyovers with a camp on top | Sees Every Road, Seen From Every Road
    outdoors, deserted:
      - <name/last>'s Scrapyard | ten acres of stacked wrecks | Any Part, Under a Stack That May Fall
    outdoors, plains, wild:
      - The Stockade at <name/place> | a corral for six-horned cattle | One Bang Starts a Stampede Over Anyone
    outdoors, village:
      - <name/place> Stockade | thirty huts behind a wall of buses | Shelter for Anyone Who Stands a Watch
    plains:
      - The <name/place> Silos | grain towers held like a castle | Full of Food and Explosive Dust
      - Turbine Town | a village in a wind farm | Power for Lights and Fences, Only While It Blows
    sea:
      - The Raft | a floating town of lashed bottles and hulls | The Streets Shift Under Hunter and Hunted
      - The Carrier | a beached warship farmed from bow to stern | Sealed Decks Hold Weapons and Their Guards
    sea, deserted:
      - Old <name/place> | tower tops standing out of the tide | Rich Salvage, Ten Floors Under Water
    sea, grand:
      - <name/place> Rig | an oil platform turned sea fort | One Ladder to Defend or Escape By
    underground, about death, grand, deserted:
      - The Upright Grave | a missile silo used as a cistern | Sweet Water Over a Live Warhead
    underground, not light:
      - Lower Landfill | a mining camp tunnelled into old rubbish | Rich Seams and Bad Air
    village:
      - <name/last>'s Mill | a wind pump that grinds, saws and charges batteries | Free Power, and the Whole Village Guards It
      - The Meeting Hangar | a council hall under an old aeroplane's wing | Whoever Grabs the Spanner Must Be Heard
