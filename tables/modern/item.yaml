gear:
  rows:
    - Burner Phone That Strangers Keep Ringing
    - Press Card Two Years Out of Date
    - Lockpicks That Are a Crime to Carry
    - Keycard Cloned from a Sacked Manager
    - Camera Drone with a Nine-Minute Battery
    - Company Card Someone Else Checks
    - Scooter Tuned Well Past Legal
    - Stab Vest That Shows Under a Shirt
    - Passport of a Near Lookalike
    - Laptop Full of Stolen, Traceable Logins
    - Telephoto Lens as Long as an Arm
    - Paramedic's Bag, Never Restocked
    - Recording Pen That Blinks
    - Convincing Replica Pistol
    - Signal Jammer That Spares Nobody
    - Dashcam That Uploads Everything
    - Climbing Rope with One Bad Fall in It
    - Blueprints from Before the Refit
    - Cordless Grinder That Wakes the Street
    - Magnetic Tracker Registered to You
    - Detective's Badge, Reported Lost
    - Satellite Phone Billed by the Second
  when:
    light:
      - Cargo Bike That Everyone Wants a Ride In
      - Tin of Brownies Meant for Someone Else
      - Ukulele That Starts Singalongs
    wry:
      - Hi-Vis Vest from a Bankrupt Firm
      - Unmarked Van That Hates Cold Mornings
      - Evening Wear Due Back by Noon
      - Police Scanner with No Volume Knob
      - Bolt Cutters in a Bulky Cello Case
      - Delivery Box Big Enough to Hide In
      - Forty Unlabelled Master Keys
      - Councillor's Parking Permit, Name and All
      - Earpieces That Pick Up Taxi Calls
      - Roll of Notes, Real on the Outside
      - Megaphone With No Quiet Setting
      - Thermal Camera on Loan from a Plumber
      - Smuggler's Pram That Strangers Coo Into
      - Grandmother's Gold, Worn Where Thieves Can See
      - Pepper Spray of Uncertain Age
      - Ladder That Gets You In Anywhere but a Lift
      - Card Printer That Smudges Surnames
      - Briefcase with a Jammed Handcuff
      - Wig Too Good to Forget
      - Notary's Stamp from a House Clearance
      - Signed Baseball Bat, Too Dear to Lose
      - Club Umbrella That Members Recognise
    wry or light:
      - Late Father's Address Book, Friends and Creditors Mixed
      - Folding Bike That Folds Unasked
      - Translation App with a Rude Streak
      - Conspicuously Classic Convertible
      - Slow Camper Van That Is Also Home
      - Baby Monitor That Works Both Ways
    grim:
      - Holdall of Cartel Cash
    grim, about death:
      - Handgun With Somebody Else's Murders on It
    grim, about drugs:
      - Overdose Kit With One Dose Left
    epic, grand:
      - Prototype Jet That Two Air Forces Want
      - Tapped Phone That Reaches Any Head of State
      - Diplomatic Passport From a Fallen Government

loot:
  rows:
    - a left-luggage ticket that expires at midnight
    - a memory stick labelled in your own mother's handwriting
    - three passports with the same photograph
    - a car key that makes something beep on the level below
    - twelve random words stamped on a steel plate
    - a guard rota with one night circled
    - two one-way plane tickets, one in your name
    - a police notebook with one afternoon torn out
    - the honest version of a bridge safety report
    - a hotel keycard wrapped in a note saying come alone
  when:
    light:
      - a coffee loyalty card with one stamp to go
      - a lost teddy with a phone number on its foot
      - a playlist written out for someone special
      - a jar of sourdough starter with a name tag
      - two tickets to a sold-out gig, marked "take a friend"
      - a tub of still-warm cookies
    wry:
      - a brick of banknotes in a currency withdrawn next week
      - a phone showing forty missed calls from the mayor's office
      - a diamond ring inside a tub of frozen soup
      - a signed resignation letter dated next month
      - a sealed ballot box, still full
      - a small oil painting that is also hanging in the city gallery
      - a payroll listing six people who don't exist
      - a winning betting slip, torn neatly in half
      - an unopened paternity result addressed to a judge
      - a wedding photo in which both sides of a lawsuit are dancing
      - the deeds to a flat on a floor the building doesn't have
      - a luxury watch engraved with thanks for your vote
      - tomorrow's exam papers in a pizza box
      - a casino chip too large to cash without questions
      - a pedigree cat in a carrier, with a ransom note
      - a gala invitation for a guest nobody there has met
    grim:
      - a child's drawing of a room with a safe in it
      - a cool bag of medicine that someone needs by tomorrow
      - a stack of unsent letters to a prisoner
      - a dashcam card from a taxi that was pulled out of the canal
      - twelve passports held together by a rubber band
      - cable ties, tape and a printout of your timetable
      - a police body camera that was reported lost
    grim, about death:
      - a phone with a killing on it
    grim, about drugs:
      - a kilo of fentanyl in a child's rucksack
    grim, about gore:
      - a pistol wrapped in a bloody hoodie
    epic:
      - a briefcase holding a nuclear power's launch codes
      - a drive naming every spy on earth
      - the only vial of a vaccine that the world needs
      - a peace treaty lacking one signature
      - the master key to a satellite fleet
      - a recording of a president ordering a coup
