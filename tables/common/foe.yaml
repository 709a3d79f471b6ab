mook:
  columns: [name, strength, weakness]
  rows:
    - Cutpurse | Too Slight to Notice or to Fight | Can't Resist a Second Pocket
    - Raw Recruit | Too Keen to Back Down | Drilled to Obey Any Confident Voice
    - Toll Bandit | Deadly on This Spot, Lost Off It | Bluffs With a Band of Dummies
    - Paid Informer | Too Ordinary to Spot or to Scare You | Works for the Best Offer
    - Rooftop Lookout | Out of Reach, With One Way Down | Hurls the Very Tiles Underfoot
    - Scavenger | Fights With Junk That Soon Breaks | Won't Let Go of Anything
    - Poacher | Snares Set Everywhere, Some Forgotten | Silent, and Dares Not Call for Help
  when:
    epic:
      - Tyrant's Elite Guard | Never Gives a Step, Even When Flanked | Guards the Tyrant and Nothing Else
    grim:
      - Cutthroat | Deadly From Behind, Timid Face to Face | Will Do Anything for a Purse
      - Occupying Soldier | Above the Law and Hated for It | Never Goes Anywhere Alone
    not light:
      - Hired Bruiser | Big Enough to Block a Door or Stick in It | Does Just What Was Paid For
      - Hungry Deserter | Too Hungry for Fear or Caution | Watches for Uniforms and Bolts at One
      - Press Ganger | Quick With a Sack, Careful Not to Maim | Grabs Whoever Is Nearest
    wry:
      - Petty Official | Armed With Every Rule and Bound by Each | Runs to a Superior at Once
      - Fresh Convert | Glad to Suffer for the Cause | Believes Anything Said With Fervour
    wry or light:
      - Bored Sentry | Drawn to Anything New | Will Keep Anyone Talking
      - Angry Neighbour | Loud Enough to Raise the Street and Miss a Whisper | Won't Leave Until Heard Out
      - Young Aristocrat | Fences Beautifully, and Only by the Rules | Too Proud to Yield or Call for Help
      - Brawling Reveller | Too Drunk to Feel Pain or Aim | Drags Everyone Into Any Song
      - Loyal Servant | Knows Every Passage and Won't Leave the House | Will Dive to Save the Crockery
      - Boss's Favourite | Untouchable, and So Never Ducks | Knows the Whole Plan and Boasts of It
    beast:
      - Guard Dog | Goes for Any Sound at All | Devoted to Whoever Feeds It
      - Runaway Beast | Tramples Everything and Can't Turn | Charges Towards Any Feeding Call
    grim, beast, group:
      - Starving Dogs | Chase Whatever Runs | So Hungry They Will Fight Anything, Even Each Other
    light, beast:
      - Escaped Goat | Gets Into Anything, Including Traps | Will Go Anywhere After a Cabbage

tough:
  columns: [name, strength, weakness]
  rows:
    - Honest Magistrate | Can't Be Bought, Won't Cut a Corner | Follows the Evidence Anywhere
    - Former Mentor | Knows Your Every Move, as You Know Theirs | Too Proud of You to Go Easy or to Finish It
    - Master Impostor | Plays Any Part, and Can't Break Character | Always Lingers to Hear the Reviews
  when:
    group:
      - Twin Enforcers | Deadly Together, Lost Apart | Each Strives to Outdo the Other
    epic:
      - Undefeated Duellist | Flawless Within the Rules | Too Used to Winning to Retreat
      - Armoured Champion | Sealed in Plate, Safe and Slowly Cooking | Accepts Every Challenge
      - Siege Builder | Can Break Anything, Given Time | Trusts Sums Over Scouts
      - Conqueror of Nine Nations | A Vast Army That Expects Miracles | Leads Every Charge in Person
    grim:
      - Warlord's Butcher | Feared by Foes, Hated by Followers | Always Takes the Bloodiest Way
    light:
      - Formidable Committee Chair | Runs Everything and Can't Delegate | Will Do Anything to Be Thanked
    not light:
      - Veteran Tracker | Follows Any Trail, Even a False One | Works Alone and in Silence
      - Household Poisoner | Patient, Subtle and No Use in a Brawl | Always Carries the Antidote
      - Mercenary Captain | Ready for Every Old Trick, and No New One | Hard Troops, Three Months Unpaid
      - Spymaster | Has Agents Everywhere, Some of Them Double | Believes Nothing, Even the Truth
      - Grieving Avenger | Will Pay Any Price to Reach You | Too Certain to Hear Any Story
      - Firebrand Preacher | Raises Mobs That Nobody Can Steer | Has Staked All on a Promised Miracle
      - Raider Chief | Travels Fast by Travelling Light | Rules by Meeting Every Challenge
      - Prison Governor | Holds Every Key, on One Ring | Will Do Anything to Avoid a Scandal
    not light, about death:
      - Weary Assassin | Plans One Perfect Stroke and No Second | Too Tired to Fear or to Hurry
    wry:
      - Beloved Tyrant | Shielded by Admirers Who Must See No Cruelty | Takes Every Slight to Heart
      - Gang Elder | A Chatty Grandchild on Every Corner | Backs the Heir, Right or Wrong
      - Chief Creditor | Holds Everyone's Debts in One Ledger | Needs You Alive and Earning
    grim, beast:
      - Man-Eater | Always Takes the Last in Line | An Old Wound Makes It Savage and Slow
    not light, beast:
      - Scarred Predator | Wary of Every Trap, Even Imagined Ones | Will Never Give Up Its Lair
