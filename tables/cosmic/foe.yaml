mook:
  columns: [name, strength, weakness]
  rows:
    - Hooded Cultist | Glad to Die for the Stars | Mighty Only While the Chant Lasts
    - Gilled Townsman | Strong in Water, Gasping in Air | Huge Eyes That Never Close
    - Sleepwalking Thrall | Fearless Until Woken | Steered by a Vast, Distracted Mind
    - Obsessed Scholar | Knows One Real Incantation, Roughly | Will Do Anything for the Book
  when:
    light:
      - Overkeen Junior Cultist | Summons Things by Accident | In a Tearing Hurry to Be Home for Tea
    light, beast:
      - Baby Star-Squid | Hugs With Every Arm and Won't Let Go | Wails When Tired, Then Drops Off
      - Runaway Grimoire | Sheds Spells on Friend and Foe | Flaps After Anyone Who Reads Aloud
    light, beast, about insects:
      - Moon Moth | Its Dust Sets Everyone Dreaming | Follows Any Lamp
    wry:
      - Weekend Acolyte | Well Connected, With a Reputation to Lose | Anonymous and Half Blind in the Hood
      - Restricted-Stacks Porter | Too Stolid to Scare or to Hurry | Obeys a Signed Chit and Nothing Else
    wry, beast:
      - Lesser Abomination | Too Hideous to Look At or to Miss | Flies Into a Rage at the Word Lesser
    grim, about death:
      - Altar Butcher | Expert With a Knife on Anything Tied Down | Never Strays From the Rite
    grim, about gore:
      - Hollowed Neighbour | Has a Friend's Voice and Some of the Feelings | Light, Empty and Easily Torn
    grim, beast, about animals:
      - Blighted Hound | Sheds the Blight as It Crumbles | Still Comes to a Whistle
    grim, beast, about gore:
      - Skull Borer | Tiny Enough to Enter an Ear or a Jar | Drawn to the Loudest Thoughts
    epic:
      - Knight of the Black Sun | Armoured in Night, Stark by Day | Has Never Learned to Retreat
      - Priest of a Devoured World | A Billion Voices, Heard for Miles | Driven and Undone by Grief for Home
    epic, beast:
      - Gulf Wing | Vast Wings That Need Open Sky | Obeys Whoever Holds the Elder Seal
    epic, machine:
      - Sentinel of the Elder Race | Tireless, and a Million Years Out of Date | Heeds Anyone Who Speaks Its Makers' Tongue
    beast:
      - Thing from the Corners | Steps Out of Any Angle, Baffled by Curves | Never Leaves a Scent Once Taken
      - Unseen Feeder | Invisible Only While Hungry | Goes Straight for Blood, Anyone's
    beast, sea or marsh:
      - Tide Spawn | Pours Through Any Gap and Down Any Drain | Comes and Goes With the Tide
    beast, cold or mountain:
      - Thawed Specimen | Becomes Whatever It Eats, Flaws Included | Quick When Warm, Sluggish When Cold
    beast, desert or underground:
      - Blind Tunneller | Feels Every Footfall and Sees Nothing | Bores Straight Through, Props and All

tough:
  columns: [name, strength, weakness]
  rows:
    - The Hierophant of the Returning Star | Half the Town Kneels, and Any Might Talk | Mighty Only Under Clear Stars
    - Professor <name/last>, Who Read It All | Folds Space, Given Time to Do the Sum | Spots Every Error and Must Correct It
    - The Ancestor in the Heir's Body | Three Centuries of Sorcery and Habit | A Young Body Whose Owner Fights Back
  when:
    light:
      - The Visitor from Outside Time | Rearranges Your Week, Sometimes for the Better | Desperate Not to Be a Bother
      - The Great-Aunt from the Deep | Brings the Tide Wherever She Goes | Will Do Anything for the Family
    light, beast:
      - The Toddler of the Gulfs | Puts Everything in Its Mouth | Vast, Cross and Overdue for a Nap
      - The Lonely Leviathan | Too Big to Escape or to Follow You Indoors | Clings to Anyone With a Kind Word
    wry:
      - The Acting High Priest | Commands Horrors, but Only by Memorandum | Desperate to Prove Worthy of the Post
      - The Emeritus Thing | Immovable in Eleven Dimensions | Will Go Anywhere for a Citation
      - Counsel for the Outer Dark | Enforces Small Print and Is Bound by It | Has to Win Every Argument
    grim:
      - The Surgeon of New Shapes | Remakes Any Flesh, and Has Overdone Its Own | Wants You Alive and Undamaged
      - The Wearer of Faces | A Perfect Likeness That Forgets to Breathe | Has Your Friend's Memories and Fondness
    grim, beast:
      - The Mass in the Cellar | Too Big to Wound or to Leave the Cellar | Every Mouth It Ate Still Talks
      - The Shining Blight | Drinks Whole Valleys From One Well | A Glow That Maddens and Gives It Away
    grim, about madness:
      - The Whisperer of the Proof | Deadly to All Who Hear, Harmless to the Rest | Must Finish the Argument
    epic:
      - The Herald of the Last Night | Unmakes Whatever It Can Name | Too Proud to Refuse Any Challenge
      - The Fallen First Warden | Knows Every Seal and Is Bound by the First | Hates and Misses the Order
      - The Sovereign of Nightmare | Almighty in Dreams, Nothing to the Waking | Wields Every Fear and Feels Them All
    epic, beast:
      - The Sleeper, Half Awake | Too Drowsy to Notice Wounds or Intruders | Rises and Sinks With the Stars
      - The Eater of Suns | Too Vast to Hurt or to See You | Goes Straight for the Brightest Light
    sea:
      - The Matriarch Under the Reef | Served by Drowned Sailors Who Long for Home | Keeps the Old Bargain to the Letter
    beast, cold or mountain:
      - The Strider on the Aurora | Supreme Above the Snowline, Barred Below | Wrapped in Lights That Dazzle and Forewarn
    beast, forest or jungle:
      - The Grove That Walks | A Thousand Limbs, All Slow and Wooden | Roots Itself Wherever It Stops
    city:
      - The Author of the Play | All Must Follow the Script, the Author Too | Cannot Bear to Miss a Performance
