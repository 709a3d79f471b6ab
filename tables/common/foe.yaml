mook:
  columns: [name, strength, weakness]
  rows:
    - Bored Sentry | Notices Anything New | Desperate for Conversation
    - Hired Bruiser | Fills the Whole Doorway | Paid Only Until Midnight
    - Cutpurse | Gone Before You Feel It | Can't Resist a Second Pocket
    - Raw Recruit | Too Keen to Back Down | Obeys Any Confident Voice
    - Guard Dog | Hears You Change Your Mind | Nobody Has Ever Been Kind to It
    - Toll Bandit | Chose This Spot Carefully | The Friends in Hiding Are Dummies
    - Angry Neighbour | Can Raise the Whole Street | Mostly Wants to Be Listened To
    - Petty Official | A Rule for Every Occasion | Terrified of Being Named in a Complaint
    - Young Aristocrat | Expensively Taught to Fight | Has Never Been Hit Back
    - Hungry Deserter | Nothing Left to Lose | Bolts at the Sight of a Uniform
    - Paid Informer | Just Another Face in the Queue | Open to a Better Offer
    - Fresh Convert | Glad to Suffer for the Cause | Hazy on the Actual Teachings
    - Rooftop Lookout | Deadly With a Loose Tile | Only One Way Down
    - Scavenger | Fights With Whatever Is Lying About | Won't Drop the Sack
    - Brawling Reveller | Won't Feel It Until Tomorrow | Joins In With Any Song
    - Poacher | Snares Already Set | Dare Not Make a Noise
    - Loyal Servant | Knows Every Passage in the Place | Will Dive to Save the Crockery
    - Runaway Beast | Tramples What It Can't Go Round | Still Answers the Feeding Call
    - Press Ganger | Quick With a Sack and Cord | Needs You Undamaged
    - Boss's Favourite | Nobody Dares Leave a Bruise | Boasts the Whole Plan
tough:
  columns: [name, strength, weakness]
  rows:
    - Veteran Tracker | Already Waiting Where You're Going | Trusts a Trail Too Much
    - Undefeated Duellist | Punishes the First Mistake | Lost Without Rules
    - Beloved Tyrant | Bystanders Leap to Their Defence | Can't Be Cruel in Public
    - Household Poisoner | It Was in the Earlier Cup | Keeps the Antidote on Their Person
    - Honest Magistrate | Can't Be Bought or Frightened | Must Follow the Evidence Anywhere
    - Mercenary Captain | Has Seen That Trick Before | The Troops Are Owed Three Months
    - Former Mentor | Taught You Everything You Know | Still Proud of You
    - Scarred Predator | Has Learned How Hunters Think | Always Returns to the Same Lair
    - Gang Elder | A Grandchild on Every Corner | Won't Hear a Word Against the Heir
    - Spymaster | Owns Someone You Trust | Can't Believe a Simple Truth
    - Armoured Champion | Blows Just Slide Off | Slowly Cooking in There
    - Grieving Avenger | Will Pay Any Price to Reach You | Has One Fact Wrong
    - Firebrand Preacher | Turns a Queue Into a Mob | Named a Date for the Miracle
    - Master Impostor | Was Your Ally an Hour Ago | Lingers to Hear the Reviews
    - Chief Creditor | Holds Everybody's Debts | It's All in One Ledger
    - Siege Builder | Sees Where Anything Will Break | Helpless When Hurried
    - Raider Chief | Strikes and Is Gone by Morning | Must Accept Any Open Challenge
    - Weary Assassin | Has Never Needed a Second Try | Looking for a Reason to Stop
    - Prison Governor | Controls Every Door | Would Hide an Escape Sooner Than Report It
    - Twin Enforcers | One Is Always Behind You | Each Thinks They Are in Charge
