gear:
  rows:
    - Revolver the Police Have a Bullet From
    - Camera With a Blinding Flash
    - Hotel Pass Key, Reported Missing
    - Wire Recorder the Size of a Suitcase
    - Lockpicks That Mean Five Years if Found
    - Lineman's Handset That Clicks
    - Brass Knuckles That Stick on the Hand
    - Bulletproof Vest as Heavy as a Stove
    - Crowbar Stamped by the Fire Department
    - Sewer Map From Before the Subway
    - Handcuffs Without a Key
    - Trombone Case That Every Cop Wants Opened
    - Police Whistle That Brings the Real Thing
    - Miniature Camera With Three Frames Left
    - Motorcycle You Can Hear for Ten Blocks
    - Fingerprint Kit That Dusts Everything
  when:
    light:
      - Flask of Cocoa That Everyone Wants a Share Of
      - Mail-Order Disguise Kit
      - Bloodhound Puppy, Easily Distracted
    wry:
      - Press Card From a Paper That Folded
      - Trench Coat Everyone Can Describe
      - Borrowed Cab With a Talkative Radio
      - Fat Bankroll, Mostly Newspaper
      - Typewriter With a Telltale Crooked E
      - Flask of Tongue-Loosening Plum Brandy
      - Little Black Book, Five Years Stale
      - Search Warrant With the Address Left Blank
      - Doctor's Bag With Half the Bottles Empty
      - Pearl-Handled Pistol, Accurate to a Yard
      - Alderman's Card Marked "Extend Courtesy"
      - Safecracker's Stethoscope, Hard to Explain
      - U-Boat Binoculars, One Lens Cracked
      - Lighter That Flares Like a Beacon
      - Loaded Dice That Win Too Plainly
      - Clerical Collar That Invites Confessions
      - Notary's Seal, Commission Expired
      - Gas Company Overalls, Reeking of It
      - Chequebook on a Very Thin Account
      - Grandfather's Razor, Too Dear to Ditch
      - Ringside Seats Beside the Wrong People
      - Untaxed Cigarettes, Good for Bribes and Arrests
    wry or light:
      - Passport Good in a Dim Light
      - Evening Suit Due Back by Nine
      - Phrase Book, Fluent and Filthy
      - Starting Pistol That Looks the Part
      - Sock Full of Tram Tokens, Heavy and Jingling
      - Leaded Umbrella That Won't Open
    wry, sea:
      - Docker's Hook With a Union Number
    grim:
      - Black Saloon Car With a Gangster's Plates
      - Knockout Drops With a Bitter Taste
      - Sawn-Off Shotgun That Spares Nobody Nearby
    grim, about death:
      - Dead Detective's Badge, Number and All
      - Silenced Pistol From an Unsolved Killing
    grim, about drugs:
      - Morphine Kit, Half for the Pain
    epic, grand:
      - Tommy Gun Known to the Whole Underworld
      - Federal Commission That Outranks and Enrages Mayors
      - The Old Boss's Limousine, Bulletproof and Famous
    sea:
      - Fast Launch Known to the Coastguard

loot:
  rows:
    - a left-luggage ticket, still damp
    - half a banknote, cut with pinking shears
    - five passports with the same photograph
    - a jury list with seven names ticked
    - two steamer tickets, one torn across
    - a home-cut record labelled "play if I am late"
    - a sack of letters to the old country, all steamed open
    - a shorthand notebook that stops in mid-sentence
    - one plate for printing twenties, the back only
  when:
    light:
      - a cherry pie with a note baked into it
      - a decoder ring and half a message
      - a dance card with one name circled in hearts
      - a stolen garden gnome, with postcards from its travels
      - a false moustache in a labelled envelope
      - a ransom note for a teddy bear, asking for toffee
    wry:
      - a roll of undeveloped film inside a baby's shoe
      - a wedding ring engraved with next month's date
      - a winning betting slip nobody dared to cash
      - a judge's IOU on the back of a menu
      - a mink coat with a house key sewn into the hem
      - a box of ballots, already marked
      - a cigarette case inscribed "for saying nothing"
      - a prayer book with cargo weights in the margins
    wry or light:
      - a matchbook from a club that has not opened yet
      - a tin of olive oil that rattles with gold coins
      - a pawn ticket for a violin, with a plea written on it
    grim:
      - a bundle of ransom notes, practice drafts
      - a police badge wrapped in a child's drawing
      - a city map with next year's fires circled
      - a regimental photograph with all but two faces crossed out
      - a life insurance policy on you, recently taken out
      - a carton of penicillin meant for the charity ward
      - an unsent telegram reading "it was not an accident"
      - a revolver with two shots fired and hair on the butt
      - a hit list with your name next
      - a roll of banknotes stuck together with blood
      - a pair of pliers and a signed confession
    grim, about death:
      - tomorrow's front page in proof, reporting a death tonight
      - the second, different report of one post-mortem
      - photographs of a murder, taken by someone who was waiting
    grim, about drowning:
      - a pay envelope for a docker who drowned last year
    grim, about drugs:
      - a brick of heroin in a police evidence bag
    epic:
      - the syndicate's master ledger, naming a dozen senators
      - the treaty that divided the country among five bosses
      - plans of the national gold vault
      - a pardon signed by the president, with the name left blank
      - the badge of the first chief who defied the mob
      - a diamond that three governments have hunted
