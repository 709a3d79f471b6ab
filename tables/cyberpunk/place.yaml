site:
  columns: [name, about, aspect]
  rows:
    - The <name/place> Night Market | stalls of stolen tech under a flyover | Vanishes in Sixty Seconds, With Your Tail or Your Money
    - The <name/place> Stacks | shipping containers piled into a town | A Maze of Ladders That Loses Police and Guests
    - <name/place> Interchange | a maglev station on six levels | A Train Out Every Minute, for You or Your Quarry
    - The Dead Mall | a shut shopping centre where hackers meet behind hologram masks | Anyone Can Wear Any Face
  when:
    light:
      - <name/first>'s Noodles | eight stools and a robot who remembers your order | The Regulars Protect Their Own and Quiz Strangers
      - The Second Boot | a rest home for obsolete robots | Full of Old Skills and Loose Screws
      - <name/last>'s Pixel Palace | an arcade with a clubhouse behind the cabinets | Any Quarrel Is Won or Lost by High Score
      - The Warm Aisle | a bathhouse heated by a server farm | All the Gossip, None of the Gadgets
      - The <name/place> Tool Library | a workshop that lends out arms and drones | Borrow Anything, Owe a Favour
    light, wild:
      - The <name/place> Sky Allotments | gardens across eleven rooftops | Everyone Lends a Hand and Asks Why
    wry:
      - The Authentic Slum Experience | a themed district for executives on holiday | Real Crime Passes for the Show, Even Against You
      - <name/last> Customer Care | a fortress with a moat and a ticket machine | Nobody Gets Through, to Help or to Harm
      - The Hideout | a co-working space for mercenaries | Rival Crews Read Each Other's Printouts
      - The <name/last> Innovation Campus | beanbags inside a minefield | Nobody Knows Who Belongs or Where Anything Is
      - <name/last>'s Discount Limbs | a drive-through implant outlet | Fitted in Ten Minutes, Tested Never
    wry, wild:
      - <name/place> Public Park | one tree, with tiered access | Too Well Guarded for Any Ambush or Any Secret
    grim:
      - Sublevel Forty | streets that were roofed over with people in them | Off Every Map, for Bailiffs and Medics
      - The <name/place> Rinse | a clinic that wipes witnesses | Any Memory Can Be Bought or Taken Here
      - Trial Ward Six | a sealed block where implants are tested | The Subjects Could Break Out and Turn on Anyone
    grim, about death:
      - The <name/place> Reclamation Plant | where the uninsured are taken apart | Nobody Counts Who Comes In, or Who Leaves
    grim, about slavery, deserted:
      - <name/last> Debtors' Residence | racks of sleepers whose brains are rented out | The Sleepers Know Secrets and Wake Screaming
    grim, wild:
      - The <name/place> Runoff | a shanty on a lake of factory waste | No Patrol or Medic Will Wade In
    epic, grand:
      - The <name/last> Spire | a tower whose summit is above the weather | Whoever Holds the Top Rules the City and Is Its Target
      - The Last Firewall | a fortress exchange that walls off the wild net | Any Breach Lets You Out and Vast Things In
      - The Free Republic of <name/place> | a barricaded district that has beaten three armies | Every Window Is a Sentry, for You or Against
      - The Skyhook | the ground station of the lift to orbit | Endless Wealth Passes Through, Under Endless Guns
    epic, grand, deserted:
      - The Heart of the Grid | a mile-deep hall where the city's mind is housed | Reach Any System From Here, and Be Felt Doing It
      - The Fallen Arcology | a city in one building, toppled in the corporate war | Full Arsenals Under Collapsing Floors
    cold, deserted:
      - The <name/place> Server Fields | data halls steaming on the ice | The Only Warmth for Miles, and It Is Watched
    desert:
      - The <name/place> Mirror Farm | a solar estate with a shanty in its shade | Anyone Can Aim the Mirrors
    deserted:
      - Hotel <name/last> | nine hundred sleeping capsules and no staff | Anonymous, With Thin Walls
    forest or jungle, deserted, wild:
      - The <name/last> Gene Reserve | a forest in which every leaf is patented | The Wildlife Films Hunter and Hunted
    mountain or underground, deserted:
      - The <name/place> Deep Archive | a bunker of executives' stored minds | The Backups Sell Secrets and Want Your Body
    not light:
      - Doctor <name/last>'s | an implant clinic behind a launderette | No Names and No Guarantees
      - Club <Static|Latency|Afterimage> | a nightclub where fixers hold court | Too Loud for Bugs or Warnings
    not light, deserted:
      - <name/last>'s Cold Room | a data haven in an old meat store | Keeps Anyone's Secrets Until Outbid
    not light, grand:
      - <name/last> Tower | a megacorp's headquarters, two hundred floors high | The Right Badge Opens Everything and Logs It
    sea or marsh:
      - Old <name/place> | flooded office towers joined by boats and cable | The Tide Opens and Shuts the Streets
      - The <name/last> Rig | an oil platform turned offshore data bank | Beyond All Warrants and All Rescue
    space:
      - The <name/last> Orbital | a boardroom and spa above all law | The Air Itself Serves Rank and Stints the Rest
    village or plains:
      - <name/place> Charging Halt | a truck stop among robot wheatfields | Convoys Bring News and Take Fugitives
