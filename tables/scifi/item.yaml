gear:
  rows:
    - Vacuum Suit With Three Owners' Patches
    - Stun Pistol That Logs Every Shot
    - A Dead Admiral's Command Codes
    - Brass Sextant, Slow and Unjammable
    - Sealant Gun That Sets in a Second
    - Distress Beacon Anyone Can Hear
    - Rifle Too Powerful to Fire Indoors
    - Alien Tool of Uncertain Purpose
    - Invisible Tether That Trips Everyone
    - Jammer That Deafens Friend and Foe
    - Algae Rebreather That Needs Daylight
    - Mining Charges Past Their Date
    - Heat-Tile Shield, Fireproof and Brittle
    - Star Charts With Smugglers' Corrections
    - Thermal Goggles That Can't Read Screens
    - Torpedo Power Cell, Still Touchy
    - Face Printer With Three Faces Left
    - Neural Cable That Works Both Ways
    - Armour With the Old Regiment's Colours
  when:
    epic, grand:
      - Plasma Blade of an Outlawed Order
      - Starfighter Known to the Whole Empire
      - Gate Key That Calls to Its Makers
      - Shield Belt That Blazes Like a Nova
    grim:
      - Flamer That Eats the Air You Breathe
      - Motion Tracker With a Loud Ping
      - Combat Injector, Three Doses From Lethal
      - Living Armour That Feeds on You
    light:
      - Pocket Robot Who Tries Very Hard
      - Picnic Hamper That Flies Ahead of You
      - Sourdough Starter From Old Earth, Lively
      - Translator That Makes Everyone Sound Fond
    not light:
      - One-Person Re-Entry Bag, Used Once
    not light, about drugs:
      - Stimulants Borrowed Against Tomorrow
    wry:
      - Medical Kit That Bills the Patient
      - Camouflage Cloak With Advert Breaks
      - Legal Adviser in a Cracked Earpiece
      - Forged Inspector's Tablet
      - Company Card, Every Purchase Queried
    wry or light:
      - Cutting Torch That Won't Turn Down
      - Translator Trained on Love Songs
      - Survey Drone With a Wandering Mind
      - Mag Boots That Hate to Let Go
      - Master Key From a Bankrupt Shipyard
      - Cargo Exoskeleton, One Size Too Big
      - Pocket Printer Low on Feedstock
      - Thruster Pack With a Leftward Pull
      - Scanner That Reports Absolutely Everything
      - Inflatable Airlock, Slightly Perished
      - Rover That Brakes for Interesting Rocks
      - Spanner as Long as Your Leg
      - Holographic Decoy With a Slight Flicker
      - Backup of Yourself at Nineteen, Keen and Clueless
      - Repair Swarm That Improves Things Unasked
      - Diplomatic Pouch of a Tiny Moon
      - Robot Mule Loyal to Its Last Owner
      - Folding Cold Sleep Pod With No Timer
      - Grapple Line With an Eager Winch
      - Lie Detector That Includes the Wearer
      - Signal Laser Needing a Steady Hand
      - Gravity Dial With No Middle Setting
      - Ship's Cat That Finds Leaks and Chews Wires
      - Shuttle Still Wearing Police Markings

loot:
  rows:
    - a flight recorder from a ship that is still flying
    - a tray of apple seedlings under a forged permit
    - a memory chip labelled with your name and a question mark
    - ten years of air credit on an unsigned card
    - a child's drawing of a species not yet announced
    - an ore sample with a machined edge
    - a captain's key, one of a pair that must turn together
    - a wedding ring engraved with an orbit
    - a paper atlas of Earth with one town circled
    - a jar of sand that arranges itself when spoken to
    - a pirate's account book, listing an insurer as a partner
    - a suit glove holding a warm blue stone
    - a radio tuned to someone counting down the days
    - a stack of platinum ingots, each pitted by vacuum and tagged as ballast
    - a fully charged blaster of alien make
    - a jump drive coil, worth more than most ships
    - a pirate's chart of unwatched routes
    - a medical pack with one dose of nanites
  when:
    epic:
      - the plans of the imperial flagship, with one flaw ringed
      - a crystal holding a dead civilisation's whole memory
      - a star map that shows a way out of the galaxy
      - the signet of the last free senate
      - a seed that will grow into a starship
      - the surrender of an empire, signed and never delivered
    grim:
      - a leathery egg in a cracked specimen jar
      - company orders listing the crew as test material
      - a helmet camera whose last minute is all screaming
      - a cooler of human eyes, priced
      - a key to the lifeboats, and a list of who is not to have a seat
      - a syringe labelled as the cure, already used
    light:
      - a punnet of the first strawberries grown off Earth
      - a thank-you card signed in eleven alien scripts
      - a wind-up robot that waters plants
      - a recipe for cake that rises in any gravity
      - a pair of alien baby shoes, in a set of six
      - a snow globe of a planet, with live weather
    not light:
      - a sack of undelivered post from an evacuated colony
      - a flask of embryos with two days of battery left
      - a casualty list dated next week
      - six doses of a vaccine the company says is unnecessary
      - an artificial eye, still transmitting
      - the only spare valve for somebody's oxygen plant
      - a medal from a battle both navies deny
    wry:
      - a bearer share in a moon that is about to be mined
      - a robot's head, asking to be taken to a lawyer
      - a resignation letter signed by a navigation computer
      - the original colony contract, one page longer than the copies
    wry or light:
      - a kilo of real coffee with something rattling inside
      - a first-class sleep berth ticket, departing tonight
      - a transponder that claims to be a hospital ship
      - a printer pattern for the governor's right hand
      - a bottle of launch-day champagne, to be opened on arrival
