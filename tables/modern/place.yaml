site:
  columns: [name, about, aspect]
  rows:
    - Southpaw Social | a boxing gym under the railway | Any Quarrel Can Be Won or Lost in the Ring
    - Kilometre Ninety | a motorway lorry stop | A Lift to Anywhere, for a Price
    - Mercado de Madrugada | a wholesale market open only before dawn | All Cash, So No Records and No Refunds
    - <name/last> Motors | a repair garage with a yard behind | A Car for Cash Today, Probably Stolen
    - The <name/place> Retail Park | superstores round a vast car park | Nobody Remembers a Face, Yours or Theirs
  when:
    light:
      - <name/last>'s Bakery | a warm shop with a queue of regulars | Hear All the News, and Become It
      - The Purring Bean | a café with eleven adoptable cats | The Cats Pin Down Whoever Sits
      - Second Chapter | a bookshop with sofas and a sleepy dog | Nobody Is Ever Asked to Leave, Even Your Tail
      - The Fix-It Club | a hall where neighbours mend toasters | Anything Gets Mended, by Three Nosy Helpers
    light, outdoors, wild:
      - <name/place> Community Garden | raised beds and a shared shed | The Gardeners Know Everything and Ask the Rest
    wry:
      - Hotel Continuación | a faded grand hotel | The Staff Can Fix Anything or Freeze You Out
      - Committee Room Four | the dullest room in the town hall | Too Dull for Anyone to Watch, or to Stay Awake In
      - The <name/last> Baths | an old neighbourhood steam bath | No Phones, No Pockets, No Witnesses
      - Kitchen Unit Twelve | a delivery kitchen behind thirty brand names | Anyone in a Helmet Can Come and Go
      - The Larches | an expensive retirement home | Old Ministers Spill Secrets and Muddle Them
      - The Ninth Green | a golf club restaurant | The Caddies Hear Everything and Sell It
      - Window Nineteen | a visa office waiting hall | The Queue Protects Its Own and Punishes Pushers
      - <name/last>'s Loans | a third-generation pawnshop | The Ledger Knows Every Family's Secrets, Yours Too
    wry or light:
      - Last Sock Laundry | an all-night launderette | A Message Drop That Anyone Might Open
      - Auntie Bisi's | a canteen beside the law courts | Judges and Defendants Share Tables
      - Palacio de Novias | a wedding hall on the ring road | Three Receptions to Blend Into or Be Dragged Into
      - Moonbeam Karaoke | six floors of private singing booths | Soundproof Rooms with Windows in the Doors
      - Cinema Roxana | a squatted picture house | Barricaded Against Police and Fire Brigade Alike
    wry or light, city:
      - Transit Lost Property | a basement beneath the central station | Whoever Describes It Best Can Claim It
    wry or light, outdoors, wild:
      - Sidings Allotments | vegetable plots between two railway lines | Nobody Questions Fresh Digging, Yours or Theirs
    wry, about death:
      - <name/last> and Daughters | a family funeral parlour | Its Cars Are Never Stopped and Never Hurry
    wry, city:
      - The Hatchery | a co-working loft | Nobody Knows Who Belongs Here and Who Doesn't
    wry, city, about death:
      - Paradise Galleria | a dying shopping centre | Two Guards, Too Few to Catch or Save You
    wry, city, deserted:
      - Penthouse Sixty | a show flat nobody has bought | Looks Like Money, and Nothing in It Works
    wry, deserted:
      - Terminal Zero | a finished airport that never opened | Miles of Empty Hall, With the Cameras Still On
    wry, outdoors, deserted:
      - Municipal Pound Two | a yard for towed cars | Unsearched Cars Behind a Very Good Fence
    wry, outdoors, sea:
      - <name/place> Marina | a harbour for very large yachts | The Unpaid Crews Will Help Anyone With Cash
    grim:
      - <name/place> Remand | a crowded prison | News Travels Fast Inside, Yours Included
      - <name/last> Hand Car Wash | a front where trafficked workers sleep in the back | Everyone Is Too Scared to Talk, to You or About You
      - <name/place> Removal Centre | a private prison for migrants | The Cameras Fail at Anyone's Request
    grim, about drugs:
      - The <name/place> Estate | tower blocks run by a drug gang | Lookouts Warn of Police and Report Strangers
      - The Sunset Motel | rooms by the hour and an overdose a week | Cash, No Names, No Help
    grim, city:
      - Harmony Towers | a condemned housing block | The Last Tenants Know Every Way In and Trust Nobody
    grim, deserted:
      - Unit Thirteen | a lock-up lined with plastic sheeting | Soundproof, Whoever Is Screaming
    grim, outdoors, wild:
      - The <name/place> Underpass | a tent camp where people vanish unreported | Somebody Always Saw, Them or You
    epic, grand:
      - The World Assembly | the hall where two hundred nations meet | One Speech Can Stop a War or Start One
      - The <name/last> Spire | the tallest building on earth | A View of Everything and a Kilometre to Fall
      - Deep Command | a war room under a mountain | Whoever Holds This Room Holds Every Missile
      - The <name/place> Collider | a ring of machinery the size of a city | Power Enough for Anything, One Fault From Blackout
    epic, outdoors, grand:
      - <name/place> Spaceport | a launch site with a rocket on the pad | The Countdown Stops for Neither Side
      - Republic Square | a plaza holding a million protesters and a line of tanks | The Whole World Is Watching
    city:
      - Lucky Eight Arcade | a warren of electronics stalls | Any Phone Unlocked, Every Phone Copied
    cold:
      - <name/place> Research Station | heated cabins on the ice | One Flight a Month, for Pursuit or Escape
      - The <name/place> Ice Hotel | a resort rebuilt every winter | Any Wall Can Be Melted Through
      - <name/last>'s Truck Stop | the last diesel before the ice road | The Storm Shuts Friend and Foe In Together
    cold, outdoors, not light:
      - <name/place> Crossing | a snowbound border post | Thermal Cameras Spot Smugglers and the Lost
    desert:
      - The Mirage Resort | a golf hotel in the dunes | Whoever Holds the One Pipe Holds the Place
      - <name/last>'s Roadhouse | fuel and beds, four hours from anywhere | The Only Signal for Miles, and Easily Tapped
    desert, outdoors, deserted:
      - <name/place> Solar Park | ten square miles of mirrors | The Glare Blinds Hunter and Hunted
      - The Aircraft Boneyard | rows of retired airliners | A Thousand Hulls to Hide In or Search
    deserted:
      - Keepwell Storage | a self-storage depot | Nobody Asks What Is in Any Unit
    forest or mountain:
      - <name/place> Ranger Station | a cabin with a radio and a wall of maps | Logs Everyone Who Goes In, You Included
    forest or mountain, deserted:
      - The <name/last> Chalet | a glass holiday home above the pines | One Road, Easily Watched and Easily Closed
    forest or mountain, outdoors, deserted:
      - <name/place> Dam | a wall of concrete with a road on top | Tunnels to Slip Through or Drown In
    forest or mountain, outdoors, wild:
      - Tall Pines Campsite | pitches at the end of a forestry track | No Signal and No Register
    grand:
      - <name/place> International | an airport that never closes | Easy to Hide In, Hard to Leave
    marsh or jungle:
      - <name/place> Eco Lodge | cabins on stilts with satellite internet | The Guides Know Who Is Out There and Tell Anyone
    marsh or jungle, deserted:
      - <name/place> Pumping Station | the machines that keep a district dry | One Switch Floods the Road for Everyone
    marsh or jungle, outdoors, deserted, wild:
      - The Wetland Reserve | boardwalks and bird hides | Long Lenses Surprise Nobody, Yours or Theirs
    marsh or jungle, outdoors, not light, deserted, wild:
      - The <name/last> Airstrip | a gap in the green that is on no chart | No Flight Is Logged, or Searched For
    not light:
      - Freeport Annex C | a tax-free art warehouse | Priceless Crates, None of Them Labelled
      - The <name/last> Bank | a private bank without a sign | Too Discreet to Call the Police, Even for You
      - <name/place> General | an overstretched hospital | Anyone Hurrying Is Assumed to Belong
      - <name/place> Police Station | a concrete block with a busy front desk | Every Word Is Recorded, Theirs and Yours
    not light, grand, deserted:
      - Cloudbank One | a windowless data centre | Doors That Keep Intruders Out or In
    outdoors:
      - <name/place> Stadium | a crumbling football ground | The North Stand Shields Its Own and Mobs the Rest
    outdoors, sea, not light, grand:
      - Platform <name/place> | a gas rig beyond sight of land | One Helicopter, for Pursuit or Escape
    outdoors, village or plains, deserted:
      - <name/place> Wind Farm | forty turbines and a locked hut | A Perfect View, After a Long Climb in Plain Sight
    sea:
      - The Harbour Examiner | a half-empty newsroom | Every Secret Is in the Clippings, None of It Indexed
      - <name/place> Lifeboat Station | a boathouse with a volunteer crew | The Crew Will Rescue Anyone and Report It
      - The <name/place> Ferry | an overnight car boat | Neither Hunter Nor Hunted Can Leave Until Morning
    village or plains:
      - The <name/place> Co-op | a shop, post office and fuel pump in one | Every Stranger Is Discussed, You Included
      - <name/last> Farm | steel barns and driverless tractors | Visitors Show a Mile Off, You Included
      - <name/place> Village Hall | a room for yoga, voting and emergencies | Half the Parish Has a Key
    light, outdoors:
      - The <name/place> Lido | an outdoor pool saved by its swimmers | Nowhere to Hide a Phone or a Weapon
