site:
  columns: [name, about, aspect]
  rows:
    - Old Vigilance | a watchtower facing a forgotten enemy | Sees Everything One Way, Nothing the Other
    - Last Blanket | a travellers' shelter at the edge of the map | Take One Thing, Leave One Thing
  when:
    city:
      - The Underneath | a night market below the main thoroughfare | Vanishes at the First Whistle, Sellers and All
    city, outdoors:
      - The Nine Hundred Steps | a stairway with homes on every landing | News Climbs Faster Than You or Your Pursuers
      - Madder Row | a lane of dyers' workshops | Dyed Feet Show Where Anyone Has Been
      - The Sift | a rubbish heap worked by rival families | Everyone's Secrets End Up Here, Yours Too
    cold, outdoors:
      - <name/last>'s Winter Camp | huts dug into the drifts | Its Smoke Guides Friends and Raiders
    desert, outdoors:
      - <name/place> Wells | three shafts and a guard hut | Hunter and Hunted Must Both Stop Here
    forest, outdoors:
      - <name/last>'s Clearing | a logging camp deep among old trees | One Kicked Wedge Sends the Logs Down on Anyone
    indoors:
      - The Ear | a round assembly hall | A Murmur Reaches Every Seat
      - Small Mercies | a free hospital | Treats Anyone, Then Keeps Them to Work
    indoors, about religion:
      - Lodgers' Shrine | a temple shared by a dozen faiths | Always Somebody's Holy Hour, So No Fights and No Business
    jungle:
      - <name/place> Trading Post | a tin-roofed store at the head of the river | Sells Everything, at Last-Chance Prices
    marsh:
      - <name/place> Staithe | houses on stilts among the reeds | No Way In or Out Without a Guide
    mountain:
      - <name/place> Refuge | a stone hut just under the pass | Nobody May Be Turned Away, Even Your Pursuer
    outdoors:
      - Physic Walk | a walled garden of medicinal plants | Cures and Poisons Share a Bed
      - The Sandpit | an arena where disputes are wrestled out | The Crowd Is the Final Judge
    sea:
      - Keel Yard | a breaking ground for worn-out vessels | A Spare Part for Anything, Under Tons of Wreckage
      - <name/place> Rock | a beacon on a tidal island | The Tide Cuts Off Pursuit and Escape
    space:
      - <name/place> Dock | a repair berth at the end of the supply run | Everything Is Shared, Including Whatever You Brought
    underground, indoors:
      - The Pale Acres | a mushroom farm in old tunnels | Pitch Dark, and the Workers Need No Light
    village:
      - <name/place> Store | shop, post office and parliament in one | Credit for Anyone Who Tells Their Business
    grim:
      - The Pens at <name/place> | a camp for those whom nobody will ransom | The Guards Can Be Bought, and Outbid
    light, indoors:
      - <name/last>'s Tea Rooms | six tables and a famous seed cake | Every Table Can Hear the Others
    light, outdoors:
      - <name/place> Allotments | a patchwork of lovingly tended plots | Advice and Questions Come Over Every Fence
    not light, about death:
      - Widows' Market | a bazaar for the belongings of the dead | Fine Bargains That Somebody Will Recognise
    not light, about disease:
      - Forty Days | a quarantine camp that became a village | Takes In Anyone and Lets Nobody Out
    not light, indoors:
      - Cinder Court | a foundry whose furnace has never gone out | Heat Enough to Melt Anything, or Anyone
    wry:
      - <name/place> Gate | a border post shared by two hostile powers | Two Sets of Rules to Obey or Play Off
    wry or light:
      - Slate End | a school for children expelled elsewhere | The Pupils Spy on Anyone for Sweets
    wry or light, city, indoors:
      - The Gilded Goat | a theatre living on past glories | Trapdoors to Vanish Through or Fall Down
    wry or light, indoors:
      - The Second Attempt | an inn rebuilt on its own ashes | So Afraid of Fire That Any Shout Empties It
      - Auntie <name/last>'s | an eating house with a single long table | You Sit Where You're Put, by Friend or Foe
      - The Kettle | a public bathhouse | No Rank and No Weapons in the Steam
    wry or light, outdoors:
      - <name/place> Landing | a dock where the ferry is always late | The Long Queue Knows Everything and Notices You
    wry, indoors:
      - Lean Year House | an emergency food store | False Sacks Hide Much and Feed Nobody
      - The Guest Wing | a comfortable prison for valuable hostages | The Inmates Pull Strings, for You or Against
      - Tally Hall | an archive of debts and promises | Holds Every Record, in an Order One Clerk Knows
      - Three Knocks | a gaming den that deals only in favours | Win a Great Favour or Owe One
      - The Embassy | a lodging house claimed as foreign soil | Local Law and Local Help End at the Doormat
    wry, indoors, about death:
      - Founder's Rest | a grand tomb with nobody in it | A Perfect Hiding Place With Watchful Attendants
    wry, outdoors:
      - The Apology | a bridge built as war reparations | Built to Fall When One Stone Is Pulled
    deserted:
      - The Long Thirst | a vast cistern, nearly dry | Falling Water Bares Relics and Deep Mud
    cold, outdoors, deserted, wild:
      - The <name/place> Ice Road | a marked way over a frozen lake | Fast for Light Loads, Fatal for Heavy Ones
    desert, outdoors, deserted, wild:
      - The White Pan | a dry lake of blinding salt | Anyone's Tracks Last for Years
    forest, outdoors, deserted, wild:
      - The Split Oak | a meeting place older than any road | Messages Left Here Reach Friends and Spies
    jungle, deserted, outdoors:
      - The Swallowed City | streets and stairs beneath the roots | Cover Everywhere, for Everyone
    marsh, deserted:
      - The Old Sluice | the gate that keeps the fen from the fields | One Strong Arm Could Flood Friend and Foe
    mountain, deserted, wild, outdoors:
      - <name/last>'s Ladder | iron rungs up a sheer face | Saves Three Days, Exposed All the Way
    outdoors, deserted, wild:
      - Truce Orchard | a grove planted by two armies | Buried Weapons for Whoever Will Break the Truce
    plains, outdoors, wild:
      - <name/last>'s Tank | a watering place for the great herds | Dust Announces Every Visitor
    plains, outdoors, deserted, wild:
      - Lone Tree | the only landmark in four days' travel | Friend and Foe All Steer by It
    sea, deserted:
      - The Wreck of the <name/first> | a hulk upright on a reef | A Rich Hold, Dry Only at Low Water
    underground, deserted, wild:
      - The <name/place> Squeeze | a crawl between two great caverns | Nothing Large Can Follow, or Be Carried Through
    epic, grand:
      - The Citadel of <name/place> | a fortress that has outlasted three empires | One Gate to Hold, One Gate to Be Trapped Behind
    epic, grand, outdoors:
      - The Colossus of <name/place> | a monument with a town in its shadow | Whatever Is Said Here, the Nation Hears
    grim, deserted, outdoors:
      - What Was <name/place> | a settlement burned with its doors barred | Nobody Comes Here to Search or to Help
    not light, underground or mountain, indoors, deserted:
      - Number Four Deep | a mine closed without explanation | Rich Seams Under Rotten Props
    wry, deserted:
      - The Governor's Mistake | a palace abandoned half built | Grand Stairs Lead Hunter and Hunted to Sheer Drops
    wry or light, deserted:
      - The Late Collector's | a private menagerie gone half wild | Loose Beasts Chase Whoever Runs
