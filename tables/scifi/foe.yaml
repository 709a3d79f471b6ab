mook:
  columns: [name, strength, weakness]
  rows:
    - Dock Brawler | Graceful Weightless, Clumsy in Gravity | Never Walks Away From a Fight
    - Claim Jumper | A Rock Drill, Deadly and Unwieldy | Goes Straight for the Richest Find
    - Remote Trooper | Careless of a Rented Body | Safe Far Away, and Two Seconds Late
  when:
    epic:
      - Imperial Shock Trooper | Heavy Armour, Narrow Visor | Follows Orders and Nothing Else
      - Reptilian Honour Guard | Cold-Blooded, Patient and Slow to Warm | Lives by a Strict Code of Honour
    epic, space:
      - Imperial Interceptor Pilot | All Speed and No Shields | Never Breaks Off a Chase
    grim:
      - Organ Raider | Shoots Only to Stun | Goes for the Healthiest Target
    grim, about disease:
      - Infected Deckhand | Feels Nothing and Notices Little | Still Follows the Duty Roster
    light:
      - Lost Alien Tourist | Presses Every Button in Reach | Follows Anyone's Directions
    not light:
      - Navy Conscript | Drilled for Corridors, Lost in the Open | Will Do Anything to Get Home
      - Implant Thief | Beats Any Hardware, Helpless Against Fists | Wired With Stolen, Mismatched Parts
      - Jittery Mutineer | Heavily Armed and Badly Rattled | In Too Deep to Stop or Think
      - Colony Vigilante | Knows Every Hatch, and Is Known at Each | Will Protect the Dome Before All Else
      - Grey Abductor | A Mighty Mind in a Frail Body | Too Curious to Kill or to Leave
    not light, space:
      - Pirate Boarder | Comes Through the Wall With Ten Minutes of Air | Grabs Whatever Looks Valuable
      - Skiff Raider | All Engine and No Armour | Stakes Everything on One Pass
    wry:
      - Contract Guard | Calls for Backup at Any Noise | Guards This Door and Nothing Else
    wry or light:
      - Thawed Mercenary | Veteran of a Nastier, Simpler Century | Shoots Whatever Seems Strange
    beast:
      - Cable Eel | One Huge Shock, Then a Recharge | Drawn to Any Live Wire
    machine:
      - Sentry Drone | Sees Heat Through Walls, and Only Heat | Goes Strictly by Barcodes
    epic, machine, group:
      - Robot Legionaries | March Straight Through Any Barrage | Act as One, From One Command Ship
    grim, beast:
      - Hive Drone | Acid Blood That Eats the Floor | Follows the Queen's Scent Anywhere
      - Larval Parasite | Tiny, Quick and Soft | Leaps at Anything Warm
    grim, machine, about death:
      - Hunter-Killer Drone | Locks On to One Heartbeat and Ignores the Rest | Fast, Loud and Lightly Built
    light, beast, group:
      - Hungry Fluffballs | Double in Number and Jam Every Gap | Swarm Over Anyone Who Strokes Them
    light, machine:
      - Overhelpful Cleaning Robot | Tidies Away Everyone's Things | Won't Leave Until Thanked
      - Runaway Snack Machine | Pelts Everyone With Buns, While They Last | Chases Anyone With a Coin
    not light, beast:
      - Spore Walker | Bursts Over Everything When Struck | Thrives in Gloom, Shrivels in Sun
    not light, beast, desert or plains:
      - Dune Lamprey | Swift in Dust, Stranded on Rock | Strikes at Any Vibration
    not light, beast, jungle or forest or marsh:
      - Glassback Stalker | Invisible Only While Still | A Hide as Hard and Brittle as Glass
    not light, machine:
      - Homing Mine | One Blast, and It Is Gone | Chases the Loudest Transmitter
    wry or light, beast, space:
      - Hull Crab | Heavy Claws, Slow to Close | Scuttles Towards Any Warmth
    wry or light, machine:
      - Runaway Loader | Four Tonnes and No Brakes | Follows the Yellow Lines Anywhere
    wry, machine:
      - Bailiff Robot | Clamps First, Reads the Name Later | Follows Procedure, Appeals Included
      - Hygiene Unit | Scours Everything, Friend or Foe | Goes for the Biggest Mess
      - Hospitality Android | Won't Let a Guest Leave or Come to Harm | Will Do Anything for a Good Review

tough:
  columns: [name, strength, weakness]
  rows:
    - Pirate Commodore | Informers on Every Dock, Open to Offers | A Willing Crew That Can Call a Vote
    - Rogue Chief Engineer | Has Rigged Every System, and Is Aboard Too | Will Do Anything for the Engines
  when:
    epic:
      - Alien Champion | A Body Too Strange to Read or to Fit Our Doors | Answers Every Formal Gesture
      - Psychic Warlord | Crushes Hulls, Given Total Concentration | Feels Every Mind Nearby
      - Grand Admiral of the Throne | Never Beaten, So Never Plans a Retreat | Obeyed Without Question, Even When Wrong
      - Avatar of the Elder Race | Bends Space and Overlooks Small Things | Enforces an Ancient Treaty and Obeys It
    epic, space:
      - Interceptor Ace | Built for the Cockpit, Feeble Outside It | Has to Make the Kill Personally
    grim:
      - Shapeshifting Infiltrator | A Perfect Copy, Down to the Weaknesses | Must Act the Part While Watched
      - Cyborg Harvester | The Best Stolen Parts, All Rejecting | Covets Any Upgrade It Sees
    light:
      - Galactic Food Critic | Nine Tongues That Miss Nothing and Never Stop | Will Cross the Galaxy for One Dish
    not light:
      - Armoured Marine | Wears a Small Tank That Overheats | Always Goes Through, Never Round
    not light, about death:
      - Reprinted Assassin | Careless of a Replaceable Life | Remembers Nothing Since the Last Save
    not light, about disease:
      - Quarantine Commander | Has Every Power the Protocol Allows, and No Other | Will Do Anything for Family Inside the Cordon
    not light, group:
      - Linked Squad | Six Bodies on One Jammable Link | Share Every Sight and Every Wound
    wry:
      - Asset Recovery Agent | Can Override Anything Registered | Goes On Exactly as Long as It Pays
      - Regional Director | Rules by Memo, Slowly | Will Do Anything to Avoid an Audit
      - Your Licensed Copy | Thinks Just as You Do | Has Your Face, Friends and Enemies
      - Undying Founder | Two Centuries of Favours and Enemies | Safe on Ice, Awake an Hour a Day
    machine:
      - Station Mind | Runs Every Door and Cannot Leave | Protects Registered Residents, Whoever They Are
      - Mining Swarm | Strips Any Metal, Even Bait | One Foreman Unit Does All the Thinking
      - Terraforming Engine | Hurls Weather Too Big to Aim | Never Departs From Its Schedule
      - Forecast Engine | Acts Today on Tomorrow's Best Guess | Assumes That Everyone Is Selfish
    epic, machine:
      - World Eater | Swallows Anything, Boarders Included | Too Vast to Dent or to Turn
      - Titan War Walker | Guns That Level Mountains and Can't Aim Low | Each Step Shakes the Ground for Miles
    epic, machine, space:
      - Derelict Warship | Perfect Guns on a Rotten Hull | Obeys the Last Order Until Relieved
    grim or epic, beast, desert:
      - Colossal Dust Burrower | Swallows Anything That Rumbles | Safe Below Until It Must Vent
    grim, beast:
      - Hive Queen | Shielded by Young That She Can't Bear to Lose | Huge, and Anchored to the Egg Sac
      - Escaped Bioweapon | Proof Against Only What Hurt It Last | Must Feed Every Hour
    grim, machine:
      - Extermination Android | Keeps Coming and Never Takes Cover | Never Deviates From the Target List
    light, beast:
      - Lonely Space Whale Calf | Too Big to Shoo or to Play Gently | Follows Any Lullaby
    light, machine:
      - Overprotective Station Computer | Locks Every Door for Your Own Good | Will Do Anything to Stop Someone Crying
    not light, beast, cold or sea:
      - Ice Leviathan | Strikes Up Through Ice, Stranded on Top | Eyes Made for Total Dark
    not light, beast, space:
      - Vacuum Stalker | At Home in Vacuum, Sluggish in Air | Senses Only Vibration
    not light, machine:
      - Mimic Probe | Speaks in Any Voice, Using Only Your Words | Follows Whoever Talks Most
