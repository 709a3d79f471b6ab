gear:
  rows:
    - Fine Rifle With Three Bullets
    - Water Filter That Takes All Night
    - Wind-Up Radio With a Squealing Crank
    - Stop Sign Shield, Visible for Miles
    - Motorbike That Drinks Cooking Oil
    - Leaf-Spring Crossbow, Slow to Wind
    - Gas Mask on Its Last Filter
    - Binoculars With One Good Side
    - Bolt Cutters as Long as a Leg
    - Seed Belt Too Precious to Eat
    - Armour of Hot Black Tyre Tread
    - Flare Pistol That Summons All Sorts
    - Medical Kit, Decades out of Date
    - Cutting Torch That Eats Its Fuel
    - Hazard Suit With One Small Patch
    - Seat-Belt Rope, Strong and Full of Buckles
    - Tame Drone With a Homing Urge
    - Canteen Bearing a Raider Crest
    - Night Goggles Good for Ten Minutes
    - Dust Cloak That Hides You From Friends Too
    - Well Digger's Elderly Dynamite
    - Convoy Pass in Another Name
    - Signal Mirror Anyone Can Read
    - Parachute Tent in Rescue Orange
  when:
    light:
      - Pocket Robot That Beeps Encouragement
      - Solar Kettle That Draws a Crowd
      - Slow Tricycle With a Herb Garden on the Back
    wry:
      - Road Atlas of a Wetter Country
      - Geiger Counter Prone to Exaggeration
      - Solar Blanket Everybody Wants to Borrow
      - Sharpened Spade, Loose in the Handle
      - Metal Detector Excited by Every Nail
      - Loudhailer Stuck on Full
      - Socket Set Missing the Useful Size
      - Car Jack That Lets Go Without Warning
      - Loader's Exoskeleton, Left Arm Only
      - Siphon Hose That Marks You as a Thief
      - Very Convincing Wooden Shotgun
      - Cattle Prod Charged by Pedalling
      - Burning Lens, Useless Under Cloud
      - Surveyor's Stilts for Soft Ground
      - Fire Extinguisher, Contents Unknown
    wry or light:
      - Talking Navigator, Sure of Lost Roads
      - Mule Who Refuses Bad Water and Bridges
      - Encyclopaedia, Volume M to P
      - Pressure Cooker With a Temper
      - Hive in a Rucksack
      - Accordion Patched With Inner Tube
      - Ancient Sourdough That Must Be Fed Daily
    wry, desert:
      - Sail Cart With No Brakes
      - Dew Net That Snags on Everything
    grim:
      - Nail-Studded Bat That Sticks in Bone
      - Radiation Pills That Rot the Gut
      - Flamethrower With a Weeping Tank
    epic, grand:
      - Powered Armour That Every Warlord Covets
      - The Last Great Engine, Heard for Ten Miles
      - Beacon That Calls Fire From Orbit, Roughly
    about death:
      - Master Keycard That Wakes Every Alarm It Opens

loot:
  rows:
    - six unlabelled tins, one of which rattles
    - a bottle of water, still cold
    - a pump valve stamped with the name of a town that needs it
    - a ration book for a settlement on no map
    - a walkie-talkie on which someone is reading out names
    - a fresh apple, a hundred miles from any known tree
    - a convoy timetable with one night halt circled
    - a pair of new boots, made in a factory
    - a charged battery with a rental number on it
    - a minefield plan with no mark for north
    - a wristband that counts your steps towards something
    - a recent photograph of the land, taken from very high up
  when:
    light:
      - a tin of peaches with a bow on it
      - a box of crayons with every colour still there
      - a wind-up duck in working order
      - a robot's hand-drawn thank-you card
      - a jar of honey that glows very slightly
      - a picture book of animals, with the new ones added in pencil
    wry:
      - a snow globe of the ruin on the horizon, showing an extra tower
      - a bag of water tokens, all with the same serial number
      - a rain gauge log that proves the wet years come in cycles
      - a jar of coffee with a plea for rescue under the lid
      - a mailbag holding one town's answer to an ultimatum
      - a vine cutting wrapped in a stolen flag
    wry or light:
      - a seed packet with next spring's date pencilled on it
      - a child's drawing of a waterfall, with mileposts
      - a jar of live earthworms, recently fed
      - a warlord's love letter, badly spelled and never sent
      - three warm eggs in a motorcycle helmet
      - a tractor manual with a family's births recorded in the back
      - a fishing rod, still wet
    grim:
      - a bunker door key, tagged "do not let them back in"
      - half a course of antibiotics and a note of apology
      - a lead box with a warning in five languages and a broken seal
      - a can of petrol with sugar crusted round the cap
      - dried meat with a tattoo on it
      - a dosimeter gone black, pinned to a small coat
      - a bag of gold teeth and two bullets
      - a raider's map with your settlement crossed out
      - a syringe marked "for when they get in"
    grim, about slavery:
      - a slave collar and its detonator
    epic:
      - a deed to a reservoir, witnessed by people still living
      - one of the two keys that ended the world
      - a reactor core that could light a city for a century
      - the god-king's chrome war mask
      - a map of every sealed vault on the continent
      - a canister of seed that grows in fallout
      - the founding charter of a new nation, awaiting names
