site:
  columns: [name, about, aspect]
  rows:
    - The Paper Heron | a basement jazz club | The Band Signals Every Cop or Snoop Who Enters
    - The Marmara Baths | a tiled steam bath where deals are made | Nowhere to Hide a Gun or a Wire
    - <name/last> Investigations | two rooms behind a frosted glass door | Clients and Gunmen Both Know the Address
    - The <name/place> Arms | an apartment house with thin walls | The Neighbours Hear Everything, and Tell Anyone
  when:
    light:
      - <name/last>'s Soda Fountain | a marble counter where cases are solved over sundaes | Every Booth Can Hear the Next
      - The Friendly Eye Agency | a one-desk detective office above a bakery | Clients Tell Everything and Stay All Day
      - The <name/place> Ballroom | a dance hall with paper stars and a swing band | Partners Change Every Chorus, Mid-Question or Not
      - The Red Herring | a mystery bookshop with a fat cat | Every Customer Has a Theory, One in Ten Right
      - <name/last>'s Boarding House | a warm lodging for retired safecrackers | No Lock Stays Locked, Yours Included
    light, cold or mountain or forest:
      - The <name/place> Skating Lodge | a log hotel where guests swap theories by the fire | Snow Keeps the Suspects In and the Police Out
    light, marsh or jungle:
      - The Lazy Heron | a paddle steamer with a band and a missing tiara | Nobody Can Get Off Until Sunday, You Included
    light, outdoors, wild:
      - <name/place> Bandstand | a park corner where informers feed the ducks | Any Tip for a Sandwich, Even About You
    wry:
      - <name/last>'s Loan Office | a pawnshop three rooms deep | Anything Can Be Bought Here, and Traced
      - <name/last>'s Gym | a boxing gym over a cheese importer | The Fix Is Known Here, and Dangerous to Know
      - The Alcazar | a picture palace that never closes | Dark Enough to Hide You and Your Tail
      - <name/last>'s Portrait Studio | a photographer's shop with a busy back room | Anyone Can Leave With a New Face and Name
      - Clean Slate Steam Laundry | a plant that washes for all the hotels | Its Vans Carry Anyone Anywhere, Unsearched
      - The County Courthouse | a marble pile that cost triple the estimate | Any Case Can Be Bought, by Either Side
    wry or light:
      - The Second Shift | an all-night diner by the dock gates | Cops and Crooks Both in Earshot
      - Starlight Gardens | a ballroom that charges by the dance | A Ticket Buys Three Private Minutes, and No More
      - Café Interim | a coffee house full of exiles | Every Table Has Contacts and an Informer
    wry or light, city:
      - Concord Buildings | a tenement block round one courtyard | Forty Families See Everything, You Included
    wry or light, outdoors, sea, deserted:
      - Jubilee Pier | an amusement park shut for the winter | One Switch Starts Every Ride and Wakes the Watchman
    wry, city:
      - Hotel Esperanto | a residential hotel for the newly landed | Old Mail Holds Secrets, and the Clerk Counts It
      - Ninth Precinct House | a soot-black police station | The Desk Sergeant Sells to Either Side
      - The Four Counties Hall | a Cantonese family association's meeting rooms | Every Door Opens With an Introduction, None Without
      - The Anchor Club | a private dining club for the city's owners | Nobody Looks at a Waiter, or Listens to One
    wry, city, deserted:
      - The Municipal Annexe | a warehouse of deeds and court records | Anything Can Be Misfiled or Found, for a Fee
    wry, outdoors, deserted, wild:
      - All Nations Cemetery | a hillside burial ground divided by homeland | Nobody Fights Here, and Everybody Sees Who Came
    wry, outdoors, sea, wild:
      - Pier Nineteen | a cargo wharf under a tin roof | One Crate in Ten Goes Astray, Maybe Yours
    wry, sea:
      - Saint Brendan's Mission | a hostel for stranded sailors | No Names Asked, of You or Your Quarry
      - The Fair Margin | a gambling ship anchored past the limit | Beyond the Law, With One Launch Home
      - Gull's Rest | a shipping magnate's cliff-top mansion | The Unpaid Servants Will Talk to Anyone
      - Haddock Row Market | a fish market that opens at three in the morning | Anything Can Be Hidden Under the Ice, by Anyone
      - Local Forty-Four | a dockers' hiring hall | A Nod From the Boss Opens or Shuts the Docks
    grim:
      - Mercy Receiving | an overrun charity hospital | Too Busy to Ask Questions or Answer Them
      - <name/place> Penitentiary | a stone prison with an electric chair | The Gangs Can Open Any Door, or Lock It
      - The <name/last> Street Annexe | a police cellar with no booking desk | Nothing Done Here Is on Record, by You or to You
    grim, about death:
      - Cold Street Mortuary | the city morgue | The Lonely Night Staff Tell All and Remember You
    grim, about drugs:
      - The Hotel <name/last> | a flophouse where addicts go to vanish | No Guest Remembers You, or Anything Useful
    grim, deserted:
      - <name/last> Packing | a meat plant that the mob borrows at night | The Saws Cover Break-Ins and Screams
      - <name/last>'s Garage | a repair shop where seven men were shot | Fast Cars and Guns That the Mob Will Miss
    grim, outdoors, deserted, wild:
      - <name/place> Quarry | a flooded pit where the syndicate sinks cars | Hides Any Evidence, Yours or Theirs
    grim, outdoors, sea, deserted:
      - The Mothball Fleet | a backwater of rusting troopships | Miles of Corridor to Hide or Get Lost In
    grim, sea:
      - Gannet Island | an immigration detention station | One Stamp Frees or Holds Anyone
    epic, city, grand:
      - <name/last> Tower | eighty floors from which one boss rules the city | Eighty Floors of Guards, to Shield or Stop You
    epic, grand:
      - The Grand <name/place> Hotel | a palace where the national syndicate holds its council | No Weapon May Be Drawn
      - The <name/place> Reserve | a granite fortress holding a nation's gold | So Sure of Its Vault That the Guards Doze
      - The High Court of <name/place> | a domed hall readied for the trial of the century | Every Word Goes Out to the Nation
    epic, outdoors, grand, wild:
      - Liberty Square | a vast plaza where governments have fallen | One Voice Can Turn the Crowd, Either Way
      - The <name/place> Span | a mile of steel bridge between two gang empires | Neither Gang Dares Cross, to Chase or to Help
    city:
      - Central Exchange | the city's telephone switchroom | Any Call Can Be Overheard, Yours Too
    city, grand:
      - <name/place> Terminal | a railway station with a grimy glass roof | Crowds Enough to Lose a Tail or a Suspect
    cold:
      - The Northern Lights Tavern | the only warm bar on a frozen dock | Friend and Foe Must Share the One Stove
      - <name/place> Border Post | a customs hut in the drifts | One Bored Officer, Easy to Bribe and Keen to Chat
    cold, not light, deserted:
      - <name/last>'s Fur Store | a locked warehouse behind the snowbanks | Every Visitor Leaves Tracks
    cold, outdoors, not light, deserted, wild:
      - The <name/place> Ice Road | a smugglers' track across a frozen lake | Holds a Car but Not a Truck
    desert:
      - The <name/place> Sands | a new casino alone on the highway | Eyes Above Every Table Catch Cheats and Snoops
      - The Last Chance Motel | six cabins and a dry pool | Headlamps Show Ten Miles Off
    desert, deserted:
      - <name/last> Pumping Station | the valve house for a stolen river | One Wheel Turns Off a Town, and Brings It Running
    desert, outdoors, not light, deserted, wild:
      - <name/place> Dry Lake | a salt flat where planes land unlit | No Cover and No Witnesses
    marsh or jungle:
      - <name/last>'s Landing | a juke joint on stilts | No Road In for Police or Help
    marsh or jungle, outdoors, deserted, wild:
      - The <name/place> Levee | a dirt road between river and swamp | One Lane, So Nobody Can Pass or Turn
    mountain or forest:
      - <name/last> Sawmill | a timber yard that hides a distillery | Sawdust and Fumes, So Nobody Dares Shoot
    not light:
      - The Tollgate Motor Court | a row of cabins on the road out of town | Everyone Signs as Smith, You and Your Quarry
      - The <Blue|Velvet|Silver> <Note|Slipper|Moon> | a nightclub with a mirror behind the bar | The Mirror Shows Every Table, Yours Too
      - <name/last>'s Billiards | a pool hall with a telephone at the back | Anyone Can Be Hired Here, for You or Against
    not light, grand:
      - The Evening Courier | a newspaper building with presses in the basement | Anything Said Here May Be Printed
    not light, marsh or jungle:
      - The Fruit Company Club | a screened veranda for the foreign managers | Powerful Friends to Make, and Plots to Overhear at Your Peril
    not light, marsh or jungle, deserted:
      - The <name/last> Plantation | a rotting mansion with a shuttered wing | The Sheriff Does Whatever the Family Says
    not light, mountain or forest:
      - <name/place> Lodge | a lakeside hideout among the pines | One Road Up, Easy to Watch and to Block
      - Pinecrest Sanatorium | a private clinic for inconvenient heirs | Anyone Can Pass for a Patient, and Be Kept as One
    not light, mountain or forest, outdoors, deserted, wild:
      - The <name/place> Switchbacks | a cliff road with a broken rail | Anything Here Looks Like an Accident
    outdoors, village or plains, deserted, wild:
      - <name/place> Junction | a water tower where the freights slow down | Anyone Can Hop a Freight Unasked
    outdoors, wild:
      - <name/place> Downs | a shabby racetrack | The Stable Hands Sell Tips, Half of Them True
    sea:
      - Radio Harbour | a broadcasting studio on a warehouse roof | Any Microphone May Be Live
    village or plains:
      - <name/last>'s Roadhouse | a dance floor astride the county line | Either County's Law Stops Mid-Floor
      - <name/place> Farmers' Bank | a brick bank fat with harvest money | The Tellers Know Every Face and Notice Strangers
      - The <name/place> County Jail | three cells behind the sheriff's kitchen | The Keys Hang by the Stove, Beside the Sheriff
