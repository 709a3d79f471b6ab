mook:
  columns: [name, strength, weakness]
  rows:
    - Debt Collector | Knows Where Your Mother Shops | Skimming and Scared It Shows
    - Bent Patrolman | Can Arrest You for Anything | Open to a Better Offer
    - Club Bouncer | Fills the Door Exactly | Forbidden to Upset the Paying Guests
    - Washed-Up Boxer | The Left Hook Hasn't Aged | Melts When Somebody Remembers the Title Fight
    - Eager Gunman | Itching to Make a Name | Has Only Ever Shot Bottles
    - Hired Tail | A Face Like Everyone Else's | Clocks Off at Midnight Sharp
    - Strikebreaker | Brought an Axe Handle and Friends | Got Off the Bus This Morning
    - Getaway Driver | Has Timed Every Traffic Light | Can't Bear a Scratch on the Car
    - Scandal Photographer | Catches Your Worst Half Second | Helpless While Changing Bulbs
    - House Detective | Has a Key to Your Room | Dreads a Scene in the Lobby
    - Corner Tough | One Whistle Brings the Whole Block | Grandmother Is Watching From the Window
    - Warehouse Guard | Knows the Aisles in the Dark | Not Paid Enough to Bleed
    - Scrapyard Dog | Silent Until the Last Yard | Nobody Has Ever Been Kind to It
    - Stool Pigeon | A Coin Always Ready for the Phone | Passes On Anything, True or Not
    - Ward Heeler | Can Get Your Licence Pulled | Desperate to Be on the Winning Side
    - Pool Hall Hustler | Handy With the Thick End of a Cue | Can't Refuse a Side Bet
    - Cut-Price Firebug | Already Poured the Petrol | You Can Smell Them Coming
    - Brawling Deckhand | Has Cleared Bars in Thirty Ports | The Ship Sails in an Hour
    - Boss's Nephew | Nobody Dares Hit Back | Boasts About the Whole Plan
    - Repossession Agent | Gone With Your Car in a Minute | Stopped Cold by Official-Looking Paper
tough:
  columns: [name, strength, weakness]
  rows:
    - Precinct Captain | Two Hundred Badges Do as They're Told | Every Payoff Noted in One Pocket Diary
    - Out-of-Town Specialist | Patient, Polite and Paid in Advance | Has Only a Bad Photograph to Go On
    - Waterfront Boss | Can Stop the Port With a Nod | The Rank and File Are Counting the Days
    - Syndicate Lawyer | Has Dined With Every Judge | Knows Too Much to Be Allowed to Lose
    - Press Baron | Can Convict You by Breakfast | The Printers Are Ready to Walk Out
    - Society Blackmailer | Holds a Letter From Everyone Who Matters | All of It Sits in a Single Safe
    - Ambitious Prosecutor | A Drawer Full of Blank Subpoenas | Made a Career on One False Conviction
    - Loan Shark | Owns a Piece of All Your Friends | Lending Money That Belongs to Someone Worse
    - Old Enforcer | Has Seen Every Trick Tried Twice | Promised a Grandchild It Was Over
    - Nightclub Owner | Hears What Is Said at Every Table | Hopelessly in Love With the Singer
    - Beloved Alderman | The Whole Ward Would Swear an Alibi | Can't Resist a Microphone
    - Runaway Collaborator | Learned Interrogation From Experts | Someone in This City Knows the Face
    - Deportation Chief | One Signature Empties a House | Own Birth Certificate Is a Forgery
    - Shipping Magnate | Buys Whatever Stands in the Way | The Fortune Is All Borrowed
    - Heist Planner | Rehearsed This a Week Ago | Lost Once the Timetable Slips
    - Obliging Coroner | Can Make Anything an Accident | Keeps the True Reports Out of Pride
    - Confidence Artist | Your Friends Like Them Better | Three Different Lives in One Small City
    - Syndicate Heir | Bound by None of the Old Truces | The Old Guard Wants to See a Stumble
    - Relentless Inspector | Can't Be Bought, Tired or Shaken Off | Will Follow the Evidence Even Upstairs
    - Crooked Coroner | Decides What Counts as Murder | Kept the Real Reports
