gear:
  rows:
    - Home-Built Hacking Deck That Runs Hot
    - Smart Pistol With a Stranger's Settings
    - Armoured Raincoat That Trips Scanners
    - Palm-Sized Drone With One Bad Rotor
    - Fake Identity, Good for a Glance
    - Jammer That Deafens Friends Too
    - Thumbnail Wire Blade That Snags
    - Electric Bike With No Plates
    - Mask That Scrambles Cameras and Alarms Guards
    - Bag of Burner Phones, Some Already Burned
    - Trauma Patches, Past Their Date
    - Cloned Executive Keycard That Logs Each Door
    - Camouflage Poncho That Hates Rain
    - Pulse Grenade That Spares No Implant
  when:
    light:
      - Lockpicking Robot Cat That Wanders Off
      - Grandpa's Soldering Iron, Slow to Cool
      - Light-Up Hover Skates
      - Noodle Flask That Everyone Can Smell
      - Pocket Projector of Disguises, All Silly
      - Foam Blaster in Sherbet Colours
    wry:
      - Pistol With a Monthly Bullet Allowance
      - High-Visibility Vest That Gets You In and Given Jobs
      - Advert Blocker That Also Hides Warnings
      - Lawyer on a Chip, Trial Version
      - Showy Katana, Never Sharpened
      - Ambulance Pass That Reports Your Location
    grim:
      - Implant Extractor, Never Quite Clean
      - A Clever Friend's Mind on a Cracked Drive
      - Pain Switch That Hides How Bad It Is
      - Shotgun With Three Murders on Its Record
    grim, about drugs:
      - Combat Pills With a Nine-Hour Crash
    grim, about gore:
      - An Executive's Eye, Good Until It Spoils
    epic, grand:
      - Legendary Deck That Every Bank Can Recognise
      - Gunship Railgun, Barely Portable
      - Blade That Cuts Anything, Sheath Included
      - Transmitter That Seizes Every Screen and Is Easily Traced
      - Drop-Suit Wings With No Brakes
      - A Free AI in a Pendant, With Its Own Plans

loot:
  rows:
    - a credit chip with <2d6> thousand on it and no name
    - a cybernetic arm, still in the maker's foam
    - a security badge that is good until the morning shift
    - a data shard labelled only with tomorrow's date
    - a case of smart bullets, unregistered
    - a clean identity with a flat and a dog attached
    - a drone's memory card, showing who paid whom
    - a skill chip for flying a gunship
    - the key to a capsule hotel locker
    - a pair of military optics in a jar of saline
    - a list of camera blind spots, sold by the installer
    - a phone with one contact, who is calling
  when:
    light:
      - a punnet of real strawberries
      - a robot kitten with one ear on backwards
      - a golden token, good at every arcade in the city
      - a year of free noodles, on a hand-drawn card
      - a jacket that plays your own theme tune
      - a packet of sunflower seeds from before the towers
      - a tiny AI that knows only compliments
      - a lost mixtape that the whole block has been hunting for
      - a hologram of a garden, with working birdsong
    wry:
      - a million in a currency that collapsed at lunchtime
      - the chief executive's password, on a sticky note
      - an Employee of the Month award with a microphone in it
      - a month without adverts, transferable
      - the apology for next week's accident, already approved
      - a crate of rebel T-shirts with a megacorp's washing label
      - the direct number of a human in customer service
      - a top-secret prototype, the same as last year's but thinner
      - a gift card for most of a kidney
    grim:
      - the detonator for a stranger's neck
      - a clearance order for a block that is still lived in
      - a month's medicine, taken from someone who needed it
      - the deeds to eleven people's debts
      - a wedding day, cut from a memory and priced
    grim, about gore:
      - a cool box of kidneys, labelled with flat numbers
      - a bag of implants with hair caught in them
    grim, about death:
      - a recording of somebody's last four minutes, much replayed
    grim, about children:
      - a child-sized work implant, worn out
    epic:
      - the root key to the city's grid
      - firing codes for an orbital cannon
      - the source code of the first free AI
      - the deciding share in the greatest megacorp on Earth
      - the only backup of a legendary rebel
      - proof of who began the corporate wars, ready to broadcast
      - a combat frame built for an emperor of industry
      - the master ledger of forty million debts
      - a map of the net beyond the last firewall
