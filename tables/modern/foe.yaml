mook:
  columns: [name, strength, weakness]
  rows:
    - Agency Guard | Backup Is One Button Away | Not Paid Enough for This
    - Club Bouncer | Fills the Entire Doorway | Can't Leave the Door
    - Moped Thief | Gone Before You Turn Round | Helpless on Foot
    - Rookie Constable | Does Everything by the Book | Terrified of a Complaint
    - Paparazzo | Shoots Forty Frames a Second | Drops You for Anyone More Famous
    - Loan Shark's Nephew | Nobody Dares Hit Back | Has Never Had a Real Fight
    - Football Hooligan | One Whistle Brings Twenty More | Rises to Any Taunt
    - Wheel Clamper | Has Heard Every Excuse | Takes Cash on the Quiet
    - Online Troll | Has Found Your Home Address | Crumbles Face to Face
    - Junior Associate | Armed with an Injunction | Hasn't Read Past Page One
    - Street Lookout | Spots a Stranger at Two Blocks | Scared of One Particular Grandmother
    - Scrapyard Dog | Faster than You to the Fence | Anyone's Friend for a Kebab
    - Cut-Price Tail | Utterly Forgettable Face | Clocks Off at Five
    - Eviction Heavy | Brought a Crowbar and a Permit | Behaves Whenever a Camera Appears
    - Middle Manager | Can Revoke Your Access | Folds Before Any Senior Title
    - Nosy Neighbour | Logs Every Coming and Going | Can't Resist Better Gossip
    - Party Loyalist | Shouts Down Any Question | Lost Without the Talking Points
    - Panicking Robber | Waving a Loaded Gun | Desperate for a Way Out
    - Street Racer | Takes Corners Nobody Else Would | Can't Bear a Scratch on the Paint
    - Hotel Doorkeeper | Remembers Everyone Ever Thrown Out | Dazzled by Expensive Luggage
tough:
  columns: [name, strength, weakness]
  rows:
    - Bent Inspector | Can Make Evidence Appear | Lives Far Beyond a Police Salary
    - Corporate Fixer | Has Already Bought Your Friends | Disowned the Moment It Goes Public
    - Contract Killer | Makes It Look Like an Accident | Stops When the Payments Stop
    - Crime Matriarch | Four Sons and Forty Years of Favours | Blind to the Youngest's Lies
    - Star Prosecutor | Turns Allies into Witnesses | Won't Risk a Perfect Record
    - Head of Security | Once Robbed Places Like This | Hid That from the Employer
    - Five-Term Mayor | Appointed Everyone You Could Complain To | Needs to Be Loved in Public
    - Tech Billionaire | Owns the Phone in Your Pocket | Hasn't Heard No in Years
    - Tabloid Editor | Can Ruin You by Breakfast | Prints Before Checking
    - Rival Mastermind | Planned for Your Plan | Has to Explain How It Was Done
    - Foreign Attaché | Covered by Diplomatic Immunity | Dreads Being Recalled Home
    - Former Partner | Taught You Everything You Know | Still Hopes You'll Come Back
    - Ransomware Broker | Inside Your Accounts for Months | Reused One Old Username
    - Slum Landlord | Holds a Key to Every Door | Every Tenant Would Love to Help You
    - Insurance Investigator | Notices the One Wrong Detail | Wants the Goods, Not the Culprit
    - Mercenary Captain | Drilled Team, Military Kit | A Stranger to These Streets
    - Celebrity Guru | A Million Followers Take It Personally | The Life Story Is Invented
    - Divorce Lawyer | Finds Whatever You've Hidden | Would Always Rather Settle
    - Cage Champion | Ends Most Fights in One Hold | Ashamed of Working for Crooks
    - Favourite Sibling | The Whole Family Believes Them | Has Been Emptying Dad's Account
