mook:
  columns: [name, strength, weakness]
  rows:
    - Field Scarecrow | Moves Only When Unwatched | Straw That Feels Nothing and Burns Well
    - Sleepwalker | Feels No Fear Until Woken | Walks Straight On Through Anything
    - Nursery Doll | Small Enough to Hide or Be Thrown | Never Stops Looking for Its Child
    - Eager Initiate | Will Do Anything to Prove Their Faith | Too New to Know Secrets or Fear
    - Spare Shadow | Strongest in Bright Light, Gone Without It | Copies Your Every Move
    - Waxwork | Passes for Living While It Keeps Still | Bloodless Wax That Softens Near Flame
    - Hedge Creeper | Long Thorny Arms That Snag on Everything | Unseen in a Hedge, Plain Anywhere Else
    - Poltergeist | Throws Whatever Is Loose, at Anyone | Follows One Unhappy Person Everywhere
  when:
    light:
      - Sock-Stealing Boggart | Hides Everything, and Forgets Where | Too Giggly to Scare or to Stay Hidden
      - Trainee Ghost | Pops Out of Anything, Often Too Soon | Shrieks the House Down When Startled
    light, beast:
      - Witch's Cat in a Mood | Always Exactly Underfoot | Demands the Attention of Everyone Present
    light, group:
      - Runaway Pumpkins | Roll Fast, but Only Downhill | Grins That Glow in the Dark
    wry:
      - Helpful Neighbour | Has Your Key, and Always Knocks First | Too Polite to Suspect or to Make a Scene
      - Wall Knocker | Safe Behind the Plaster, and Stuck There | Answers Every Knock
      - Obliging Constable | Does Whatever the Town Wants | Will Do Anything to Avoid an Inquiry
    wry or light:
      - Dust Sheet | Silent, Weightless and Easily Snagged | Drapes Itself Over Anything That Moves
      - Ghostly Playmate | Never Tires of a Game | Keeps to the Rules and Makes You Keep Them
    wry or light, beast:
      - Tattling Crow | Calls the Flock at Anything That Moves | Snatches Whatever Is Bright
    wry, about death:
      - Dead Servant | Shuts Every Door, Even on Itself | Comes to Any Bell
      - Uninvited Mourner | Weeping That Saps the Will and Gives It Away | Will Follow Any Coffin
    grim:
      - Masked Reveller | Sweeps You Into the Dance and Can't Stop | Fearless Until Unmasked
      - Starving Ghoul | Jaws That Lock and Won't Let Go | Goes for the Nearest Meat
    grim, about madness:
      - Newly Risen Vampire | Strong, Fast and Blind With Thirst | Has Not Yet Learned What to Fear
    grim, beast, group, about death:
      - Graveyard Rats | A Tide of Tiny, Crushable Bodies | Swarm to Any Smell of Meat
    grim, group:
      - Sack-Masked Cultists | Nameless and Half Blind in Their Sacks | Do Nothing Without the Leader's Word
    grim, group, about death:
      - The Parish Dead | Never Stop and Never Hurry | Drawn to Any Noise
    grim, sea, about drowning:
      - Drowned Deckhand | Strong While Wet | Drags Everything Towards the Sea
    epic:
      - Knight of the Blood Court | Five Centuries of Outdated Swordplay | Answers Every Challenge
      - Cathedral Gargoyle | Dives Like a Stone and Climbs Like One | Guards One Roof and Never Leaves It
    epic, beast, group:
      - Hounds of Hell | Never Leave a Scent, Even a False One | Baying That Freezes the Blood and Warns for Miles
    epic, group, about death:
      - The Legion of the Barrows | Rank on Rank, Too Many to Turn | Follow Their Banner, Whoever Holds It
    about death:
      - Grave Robber | Handy With a Spade, Laden With Loot | So Scared as to Swing at Anything
    beast, about death:
      - Churchyard Hound | Hunts Whoever Is Guiltiest | Tireless as Far as the Lychgate
    beast, forest or cold or mountain, group:
      - Winter Wolves | Circle Patiently, Slow to Close | Too Hungry to Leave Any Bait
    group:
      - Torch-Bearing Mob | Too Many to Reason With or to Sneak | Follows the Loudest Voice
    marsh:
      - Marsh Light | Looks Like Rescue, and Can't Go Dark | Swift Over Bog, Halted by Dry Ground

tough:
  columns: [name, strength, weakness]
  rows:
    - The Harvest Bride | Strong While One Sheaf Still Stands | Will Have a Groom, and Any Will Do
    - Your Fetch | Knows Your Next Move, as You Know Its | Does Everything in Mirror Image
    - The Borrowed Voice | Speaks as Your Dead, in Words It Has Overheard | No Body to Strike or to Strike With
    - The Spreading Damp | In Every Wall, and Slow as Mould | Thrives on Cold and Shrinks From Fire
    - The Well Dweller | Knows Your Wish and Must Grant It | Holds You for as Long as It Holds Your Coin
    - The Vampire | A Gaze That Holds One Victim at a Time | Unstoppable Once Invited, Helpless Until Then
    - The Grey Widow | Walks Through Walls, and Stopped Clocks Show Where | Goes Wherever Her Portrait Goes
  when:
    light:
      - The Sulking Count | Bursts Into Bats When Upset | Turns Up to Anything He Is Invited To
      - The Great-Aunt in the Attic | Rearranges the House and Loses Things | Never Stops Once Asked for Advice
      - The Bogeyman | In Every Wardrobe, and Only There | Knows All About Fear, Being Scared of the Dark
      - The Witch Next Door | Turns Rivals Into Frogs, Who Hop Off | Has to Win Every Baking Contest
    wry:
      - The Previous Tenant | Commands the House and Cannot Leave It | Enforces the Lease and Is Bound by It
      - The Tithe Collector | Takes Exactly What Is Owed | Never Forgets a Debt or Disputes a Receipt
      - The Perpetual Mayor | Raises a Mob That Expects Results | Immortal Until One Payment Is Missed
      - The Late Coachman | Always Arrives First, and Only by Road | Must Leave With a Passenger, Any Passenger
      - The Founder's Portrait | Sees Through Every Descendant, and Only Them | Ageless Oil on Dry Canvas
    wry, about death:
      - The Occupied Medium | A Dozen Dead Talents, All Quarrelling | Any Spirit Can Get In
    grim:
      - The Kindly Doctor | Too Trusted to Accuse, Too Known to Hide | Writes Everything in the Casebook
      - The Night Nanny | A Lullaby That Fells Friend and Foe | Goes Straight to Any Crying Child
      - The Marionettist | Strings That Can Be Pulled From Either End | Must Have an Audience
      - The Grieving Anatomist | Strong Creations With Minds of Their Own | Will Do Anything for the Beloved
      - The Man in the Pig Mask | Always Gets Up, Never Runs | Obeys His Mother's Voice, Whoever Uses It
      - The Werewolf | Tears Through Anything in a Blind Rage | A Nose That Follows Any Blood
      - The Skin Wearer | A Perfect Disguise That Rots in Three Days | Keeps Each Victim's Memories and Habits
      - The Stitched Man | Six Men's Strength, Badly Sewn | Goes Berserk at the Sight of Fire
    grim, about drowning:
      - The Drowned Girl | Drowns You From Afar and Leaves Wet Footprints | Always Returns to Her Bones
    epic:
      - The Hanging Judge | Sentences Come True, Once Fully Spoken | Misses No Crime and Must Hear Every Appeal
      - The Mother of Witches | Curses That Never Fail and Can't Be Recalled | Hears Her Name Anywhere and Must Come
      - A Duke of Hell | Forty Legions, Every One Treacherous | Never Refuses or Breaks a Wager
    epic, about death:
      - The King of All Vampires | Commands the Night, and Only the Night | Deathless While His Heart Lies in Its Grave
    epic, beast:
      - The First Wolf | Too Huge to Stop or to Hide | Maddened by an Old Silver Wound
    about drowning, about religion:
      - The Drowned Parson | Brings the Flood Indoors, and Wades in It | Will Finish Any Prayer Begun
    cold:
      - The Winter Guest | Draws Off All Warmth, So You Feel It Coming | Claims a Guest's Rights and Keeps a Guest's Rules
    desert:
      - The Unwrapped King | Dries All He Touches, and Is Dry as Tinder | Cannot Die Unless a Jar Is Broken
    forest:
      - The Antlered Warden | Rules Every Path in the Wood and None Outside | Avenges Any Guest and May Harm None
    marsh:
      - The Bog King | Too Leathery to Cut or to Bend | Wields the Rope That Can Still Bind Him
