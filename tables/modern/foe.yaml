mook:
  columns: [name, strength, weakness]
  rows:
    - Agency Guard | Calls for Backup at Any Noise | Does Exactly What the Job Pays For
    - Club Bouncer | Fills the Doorway and Can't Leave It | Judges Everyone by Their Shoes
    - Moped Thief | Fast on Wheels, Helpless on Foot | Grabs Whatever Is Held Out
    - Rookie Constable | Does Everything by the Book | Too Keen to Wait for Backup
    - Football Hooligan | Comes With Twenty Drunk Friends | Rises to Any Taunt
    - Street Lookout | Spots Every Stranger and Ignores Locals | Quick to Shout and Quick to Run
    - Cut-Price Tail | Too Forgettable to Notice or to Scare You | Sticks to You Until Five Sharp
    - Street Racer | Never Brakes | Fiercely Proud of the Paintwork
    - Armed Bodyguard | Treats Everything as a Threat | Never Leaves the Client
    - Hired Hacker | Deadly at a Keyboard, Useless Away From It | Can't Resist Showing Off
  when:
    light, beast:
      - Park Goose | Attacks All Comers, However Large | Will Go Anywhere for Peas
    light, group:
      - Rival Quiz Team | Know Everything Before 1990 | Must Confer Before Every Move
      - Toddlers After Cake | Everywhere at Once, Asleep by Three | Will Do Anything for More Cake
    light, machine:
      - Runaway Robot Mower | Never Swerves | Too Low to Grab or to Climb a Kerb
    wry:
      - Paparazzo | Sees Everything, Through One Lens | Chases Whoever Is Most Famous
      - Loan Shark's Nephew | Untouchable, So Has Never Learned to Duck | Desperate to Impress Uncle
      - Junior Associate | Armed With an Injunction, Unread | Works All Night and Shows It
      - Middle Manager | Controls Your Access and Follows Procedure | Obeys Any Senior Title
      - Party Loyalist | Too Loud to Argue With or to Listen | Never Strays From the Talking Points
      - Hotel Doorkeeper | Never Forgets a Face or Leaves the Step | Judges Everyone by Their Luggage
    wry or light:
      - Wheel Clamper | Deaf to Excuses, Even True Warnings | Will Do Anything for Cash
      - Nosy Neighbour | Sees Everything From One Window | Passes On Whatever Is Heard
    grim:
      - Online Troll | Fearless Only Behind a Screen | Has to Reply to Everything
      - Eviction Heavy | A Crowbar and a Permit, With Limits | Brutal Until a Camera Appears
      - Panicking Robber | A Loaded Gun in a Shaking Hand | Will Take Any Way Out
      - Cartel Gunman | Empties the Whole Magazine at Once | Too Afraid of the Boss to Stop or Think
      - Teenager With a Machete | Too Young to Fear or to Plan | Will Do Anything to Save Face
      - Stalker | Knows Your Routine and Relies on It | Has to Get Close
    grim, group:
      - Riot Police With Covered Numbers | Armoured, Anonymous and Slow | Brutal Until Someone Films
    epic:
      - Wingsuit Commando | Drops In From the Sky With No Way Back | Travels Fast and Carries Little
    epic, group:
      - Black Helicopter Assault Team | Arrive Fast and Deafeningly | See Everything While the Uplink Holds
      - The Dictator's Guard | Tanks Too Big for Side Streets | Local Boys Who Know Every Face in the Crowd
    epic, group, machine:
      - Drone Swarm | A Thousand Cheap, Fragile Eyes | Moves as One, From One Van
    beast:
      - Scrapyard Dog | Fast to the End of Its Chain | Will Do Anything for a Kebab
    group:
      - Street Gang | Rule These Streets, Lost Beyond Them | Bold Together, Quick to Scatter

tough:
  columns: [name, strength, weakness]
  rows:
    - Corporate Fixer | Buys Everyone, and Assumes They Stay Bought | Deniable, So Unknown and Unprotected
    - Star Prosecutor | Famous Enough to Scare Witnesses and Draw Cameras | Only Fights When Sure to Win
    - Head of Security | Thinks Like a Burglar, Having Been One | Handles Everything Personally
    - Former Partner | Knows All Your Tricks, as You Know Theirs | Will Do Anything to Get You Back
    - Ransomware Broker | Inside Every System, Never Outdoors | Trades on One Famous Username
    - Insurance Investigator | Can't Let One Wrong Detail Go | Wants the Goods and Nothing Else
    - Mercenary Captain | Drilled Team, Conspicuous Kit | A Stranger With No Ties or Bearings
    - Cage Champion | Unbeatable One on One | Too Proud to Fight Dirty or Give Up
  when:
    light:
      - Reigning Bake Sale Champion | One Unbeatable Recipe, and Only One | Takes Every Contest Personally
      - Chair of the Allotment Society | Enforces Every Shed Rule and Obeys Them | Can't Stop Giving Advice
      - Manager of the New Chain Café | Deep Pockets, Tied to Head Office | Scouts Your Place Daily, for the Coffee
    light, beast:
      - The Escaped Alpaca | Too Fast to Catch, Too Tall to Hide | Comes Running for Any Camera
    wry:
      - Five-Term Mayor | Appointed Everyone and Owes Them All | Needs to Be Loved in Public
      - Tabloid Editor | Prints First and Checks Later | Feared by Many, Liked by None
      - Rival Mastermind | Has Planned for Everything but Stupidity | Has to Be Seen to Be Cleverest
      - Foreign Attaché | Immune From Arrest and Always Watched | Will Do Anything Not to Be Sent Home
      - Celebrity Guru | A Million Followers Watch Every Move | An Inspiring, Invented Life Story
      - Divorce Lawyer | Digs Up Everything, by the Billable Hour | Always Pushes for a Deal
      - Favourite Sibling | Trusted by the Family, and Must Keep It Up | Flush With Dad's Missing Money
    grim:
      - Bent Inspector | Plants Evidence, Always the Same Way | Rich Enough to Bribe and to Be Noticed
      - Crime Matriarch | Four Loyal, Stupid Sons | Believes Whatever the Youngest Says
      - Slum Landlord | Has Every Tenant's Key and Hatred | Never Spends a Penny
      - Trafficker With a Charity | A Saintly Name That Can't Bear Scandal | Holds a Hundred Passports, All Evidence
      - Black Site Interrogator | Hears a Lie in Everything | Officially Nowhere, Beyond Law and Backup
    grim, about death:
      - Contract Killer | Stages Accidents, Which Takes Time | Works Exactly as Long as Paid
      - Cartel Boss | Rules by Terror and Breeds Avengers | Trusts Nobody
      - Serial Killer Next Door | Hides Behind a Routine That Can't Be Broken | Always Goes Back for a Keepsake
    epic:
      - Tech Billionaire | Sees All Through Phones, and Nothing Without | Hasn't Heard No in Years
      - Rogue General | A Hidden Submarine, Cut Off From News | A Loyal Crew Who Think the Orders Are Real
      - The World's Most Wanted Assassin | Never Misses, So Never Checks | Seeks Out Any Worthy Opponent
      - President for Life | Controls Every Channel and Believes Them | A Huge Army of Unpaid Conscripts
    epic, machine:
      - The Runaway Defence Network | Sees Through Every Camera and Trusts Them All | Thinks From One Fortified Building
