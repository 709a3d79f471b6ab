mook:
  columns: [name, strength, weakness]
  rows:
    - Debt Collector | Knows Every Door and Is Known at Each | Skims the Take and Must Make It Up
    - Bent Patrolman | A Badge That Scares People and Has a Number | Works for the Best Offer
    - Club Bouncer | Fills the Door and Can't Leave It | Rough With Anyone but a Paying Guest
    - Hired Tail | A Face That Nobody Notices or Fears | Follows Wherever You Lead
    - Getaway Driver | Has Timed One Route to the Second | Never Leaves the Car
    - House Detective | Has Every Key, and They Jingle | Will Do Anything to Avoid a Scene
    - Warehouse Guard | Walks the Same Round, Even Blind | Quick to Ring the Alarm and Run
    - Lookout With a Pistol | Watches the Street and Never Looks Behind | Shoots at the First Fright
  when:
    light:
      - Butterfingered Burglar | Gets In Anywhere and Drops Things | Too Clumsy to Predict
      - Soft-Hearted Heavy | Can Lift You, Couldn't Bear to Hurt You | Believes Whatever the Boss Says Last
    light, beast:
      - The Boss's Dachshund | Barks at Everyone, Guilty or Not | Will Go Anywhere for a Sausage
    light, group:
      - Junior Pickpockets | Too Small to Catch or to Reach Far | Will Do Anything for a Dare
    wry:
      - Eager Gunman | Itching to Make a Name | A Crack Shot, at Bottles
      - Scandal Photographer | One Blinding Flash, Then a Bulb to Change | Goes Wherever the Scandal Is
      - Stool Pigeon | Hears Everything and Runs for a Phone | Passes On Anything, True or Not
      - Ward Heeler | Trades in Favours and Owes Plenty | Always Joins the Winning Side
      - Repossession Agent | Gone With Any Car, Sometimes the Wrong One | Goes Strictly by the Paperwork
    wry or light:
      - Washed-Up Boxer | One Great Left Hook, and No Legs | Fights Every Bout as the Title Fight
      - Corner Tough | King of This Block, Nobody on the Next | Can't Back Down With People Watching
      - Pool Hall Hustler | Handy With a Cue, Given Room | Never Refuses a Bet
      - Boss's Nephew | Untouchable, and Has Never Learned to Duck | Knows the Whole Plan and Boasts of It
    wry, beast:
      - Scrapyard Dog | Attacks in Silence and Raises No Alarm | Loyal to Whoever Feeds It
    wry, sea:
      - Brawling Deckhand | Fights Best and Thinks Worst When Drunk | In a Hurry to Make the Tide
    grim:
      - Strikebreaker | Swings an Axe Handle at Anyone | New in Town, Unknown and Lost
      - Syndicate Gunman | Shoots Through the Door Without Looking | Brave Only in Company
      - Razor Artist | Deadly Up Close, Harmless at Ten Feet | Too Vain of the Work to Hurry
    grim, about drugs:
      - Dope-Sick Stick-Up Artist | Too Desperate to Scare or to Think | A Hair Trigger in a Shaking Hand
    grim, about fire:
      - Cut-Price Firebug | Free With the Petrol, and Soaked in It | Always Stays to Watch
    grim, group:
      - Third-Degree Detectives | Always Get a Confession, True or Not | Bound Together by What Each Could Tell
    epic:
      - Sworn Bodyguard of the Five Crowns | Steps in Front of Any Threat, Real or Not | Lives by the Old Code
    epic, group:
      - The Kingpin's Hundred | Tommy Guns Everywhere, and No Aim | Brave While the Boss Stands
      - Armoured Motorcade | Too Heavy to Stop or to Turn | Sealed In Behind Thick Glass
      - The Governor's Riot Troops | A Wall of Shields That Faces One Way | Know the Crowd, Being Kin to It
    beast:
      - Police Dog | Never Leaves a Scent, Even a Planted One | Obeys Anyone Who Knows the Word
    group:
      - Carload of Hoods | All in One Fast Car | Come Out Shooting, Whoever Is There

tough:
  columns: [name, strength, weakness]
  rows:
    - Precinct Captain | Two Hundred Badges Obey, and Some Take Notes | Keeps Every Payoff in a Pocket Diary
    - Society Blackmailer | Holds Everyone's Letters, in One Safe | Invited Everywhere and Loathed There
    - Ambitious Prosecutor | Charges First and Finds Proof Later | Will Do Anything for a Headline
    - Loan Shark | Owed by Everyone, Mourned by None | Backed and Pressed by Someone Worse
    - Heist Planner | Has Rehearsed Everything but a Surprise | Keeps to the Timetable
    - Confidence Artist | Charms Everyone and Can't Stop Lying | Three Lives to Hide In and Keep Straight
    - Relentless Inspector | Can't Be Bought and Won't Bend a Rule | Follows the Evidence Anywhere
  when:
    light:
      - The Velvet Glove | Too Polite to Suspect or to Shove | A Famous Thief Who Must Leave a Note
      - The Rival Sleuth | Always First to the Clue, Even a Planted One | Brilliant, and Has to Explain
      - The Pastry Racketeer | Has Cornered Every Éclair, and They Won't Keep | Does Whatever Mother Says
      - The Counterfeit Countess | Charms Whole Ballrooms and Is Remembered | Has Six Accents and Mixes Them
    wry:
      - Syndicate Lawyer | Has Dined With Every Judge, on the Record | Knows Too Much to Be Allowed to Lose
      - Beloved Alderman | Loved by a Ward That Watches Every Step | Never Passes a Microphone
    wry, about death:
      - Obliging Coroner | Can Call Anything an Accident, but Has to Sign It | Too Proud of the Work to Burn the True Reports
    wry, sea:
      - Shipping Magnate | Buys Every Obstacle, on Borrowed Money | Too Big a Name to Touch or to Hide
    grim:
      - Out-of-Town Specialist | Patient Enough to Miss the Moment | A Stranger Here, Unknown and Unguided
      - Old Enforcer | Knows Every Old Trick and No New One | Wants It Over Quickly
      - Runaway Collaborator | Trained by Experts Whose Methods Are Known | Will Do Anything Not to Be Recognised
      - Deportation Chief | Can Do Anything With the Right Form | Ruthless in Guarding a Forged Past
      - Syndicate Heir | Bound and Shielded by No Truce | Out to Prove Something
      - The Grieving Widow | Works Only Through Lovesick Accomplices | Pitied and Watched by the Whole Town
    grim, about death:
      - The Ice Pick | Never Hurries | One Perfect Method, Never Varied
    grim, about drugs:
      - The Heroin King | Served by Addicts, Devoted and Unreliable | Fearless on the Merchandise
    grim, about torture:
      - Torturer With a Badge | Gets Any Answer at All, True or Not | Shielded by the Badge, Known by Its Number
    epic:
      - Press Baron | Prints Any Story and Comes to Believe It | Mighty While the Printers Stay at Work
      - The Emperor of the Rackets | An Army in Every City, Each With Ambitions | Trusts Only One Person
      - The Governor for Life | Owns the Courts and Hears Only Flattery | Never Misses a Public Occasion
      - The Fastest Gun the Mob Ever Had | Draws Before Thinking | Never Refuses a Fair Duel
      - The Unseen Chairman | So Secret That Anyone Could Fake the Orders | Plans in Decades, Slow to React
    epic, sea:
      - Waterfront Boss | Can Stop the Port, and the Takings With It | An Army of Resentful Dockers
    about romance:
      - Nightclub Owner | Hears Every Table and Believes Too Much | Would Do Anything for the Singer
