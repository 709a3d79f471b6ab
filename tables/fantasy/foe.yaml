mook:
  columns: [name, strength, weakness]
  rows:
    - Toll Bandit | Picked This Spot With Care | Would Rather Be Farming
    - Hungry Ghost | Slips Through Any Wall | Stops for Any Offering
    - Palace Guard | One Shout Brings Twenty More | Dreads Offending Someone Important
    - Clay Soldier | Feels Neither Pain nor Doubt | Never Properly Fired
    - Temple Monkey | Steals It Right Out of Your Hand | Cannot Let Go of Fruit
    - Guild Enforcer | Knows Where You Lodge | Does Nothing Outside the Contract
    - Paper Assassin | Slides Under Any Door | Ruined by a Splash
    - Grave Jackal | Calls in a Loved One's Voice | Bolts From Anything Brave
    - Marsh Light | Makes Deep Water Look Like Road | Easily Trapped in a Jar
    - Hearth Imp | Leaps From Flame to Flame | Must Finish Any Chore Begun
    - Serpent Cultist | Venom on Every Blade | Sees Signs in Everything
    - Young Duellist | Trained by the Best Money Can Buy | Announces Each Move by Name
    - Walking Scarecrow | Gets Up However Often It Falls | Held Together by One String
    - River Pirate | Aboard Before You Hear the Oars | Terrified of the River's God
    - Bone Archer | Has Had Centuries to Practise | Still Obeys the Old Drum Signals
    - Dust Devil | Flings Grit in Every Eye | Can Only Turn Left
    - Fox Cub Trickster | Wears the Face of a Friend | Always Forgets the Tail
    - Sorcerer's Drudge | Pockets Full of Stolen Spells | Longs for a Word of Praise
    - Tomb Scorpion | Strikes From the Smallest Crack | Dazed by Daylight
    - Peasant Conscript | Solid While the Line Holds | Looking for an Excuse to Run

tough:
  columns: [name, strength, weakness]
  rows:
    - Tiger Magistrate | Both the Law and the Claws | Bound by Its Own Verdicts
    - Drought Serpent | Has Swallowed Seven Rivers | Too Full to Turn Quickly
    - Heartless Sorcerer | Cannot Die While the Heart Stays Hidden | Keeps Glancing at the Hiding Place
    - Ogre Grandmother | Smells a Lie Across a Valley | Cannot Harm Anyone She Has Fed
    - Unbeaten Champion | Has Seen Every Trick of the Sword | Secretly Longs to Lose
    - Brass Elephant | Walks Through Barred City Gates | The Winding Key Is Within Reach
    - Embalmed King | Commands All Who Lie Buried | Nobody Has Told Him He Is Dead
    - Smoke Djinn | Takes Any Shape at Any Size | Vain Enough to Demonstrate
    - Spider Diplomat | Every Promise Becomes a Thread | Cannot Resist an Unfinished Story
    - Bandit Queen | Every Village Hides Her Riders | Will Not Abandon a Follower
    - Forgotten God | Miracles With Nothing Left to Lose | Undone by One Sincere Prayer
    - Storm Roc | Wingbeats That Flatten Houses | One Egg in an Unguarded Nest
    - Royal Poisoner | Got to Your Cup an Hour Ago | Trusts No Food and Is Starving
    - Drowned Admiral | Brings the Tide Indoors | Must Leave With the Ebb
    - Mask Thief | Fights With the Skills of Stolen Faces | Each Face Wants to Go Home
    - Mountain Hag | The Paths Move at Her Word | Never Refuses a Wager
    - Crocodile Prince | Unmatched in the Water | A Sash Could Tie Those Jaws Shut
    - Demon Creditor | Owns a Piece of Everyone Present | Helpless Before a Drafting Error
    - Winter's Herald | Freezes Words in the Mouth | Melts at Honest Hospitality
    - Three-Headed Dragon | Fire From Three Directions | The Heads Are Not on Speaking Terms
