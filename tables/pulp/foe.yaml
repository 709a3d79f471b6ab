mook:
  columns: [name, strength, weakness]
  rows:
    - Goggled Henchman | One of Dozens, All in the Same Disguise | Charges In Chin First
    - Sky Pirate | Swings In on a Rope That Anyone Can Cut | Goes Straight for the Loot
    - Rival's Hired Digger | Free and Careless With Dynamite | Knows Every Curse and Believes Them
    - Trench-Coated Spy | Always Exactly One Step Behind You | Follows Written Orders, and Carries Them
  when:
    light:
      - Bumbling Air Bandit | A Huge Net That Catches Anyone, Even Him | Too Clumsy to Predict
      - Circus Strongman Gone Astray | Strong Enough to Lift You, Too Gentle to Squeeze | Can't Resist Showing Off
    light, beast:
      - Thieving Temple Monkey | Snatches Anything, Useful or Not | Will Do Anything for a Mango
    light, machine:
      - Wind-Up Sentry | Marches Dead Straight Through Anything | Tireless Until the Key Runs Down
    wry:
      - Agency Henchman | Knows Every Standard Lair and No Other | Works Hard Until Five Sharp
      - Society Big-Game Bore | An Enormous Gun, Never Yet Fired | Can Pin Anyone Down With an Anecdote
      - Sinister Waiter | A Pistol Under the Dish Cover, Both Hands Full | Never Breaks Character
    grim:
      - Gas-Masked Trooper | Safe From Gas, Half Blind Behind the Lenses | Advances Whatever Happens
      - Secret Police Gunman | Feared and Known on Sight | Follows Orders and Nothing Else
      - Serum Brute | Unstoppable for Five Minutes | Too Enraged to Tell Friend From Foe
    epic:
      - Rocket Legionary | Sixty Seconds of Blazing Flight | Armoured, With Fuel Strapped On Behind
      - Lancer of the Inner World | Rides a Reptile That Can't Be Stopped | Keen-Eyed in Gloom, Dazzled by Sky
    epic, machine:
      - Bronze Temple Guardian | Holds the Gate and Cannot Leave It | Solid Bronze, and as Slow
    epic, beast:
      - War Pterodactyl | Deadly Aloft, Clumsy on the Ground | Dives at Anything That Glints
    machine:
      - Riveted Robot | Pile-Driver Fists, Slow to Reset | Obeys Any Signal on Its Band
    beast, jungle or marsh:
      - Sacred Crocodile | Lies Still as a Stone, Even When Stepped On | Jaws That Never Let Go
    beast, about snakes:
      - Tomb Cobra | Strikes at Whatever Moves | Never Leaves the Treasure
    beast, desert, about insects:
      - Giant Scorpion | Armoured Everywhere but Beneath | Bursts Up Under Any Footstep
    sea:
      - Harpoon Diver | Safe Below, on the End of an Air Hose | One Heavy Harpoon, Slow to Reload
    cold or mountain:
      - Ski Trooper | Swift Downhill, Helpless Up | Dressed in White, Unseen Only on Snow

tough:
  columns: [name, strength, weakness]
  rows:
    - Professor <name/last>, Rival Archaeologist | Follows Your Trail, Wherever You Lay It | Will Do Anything to Keep a Relic Whole
    - The Iron-Jawed Stoker | Shrugs Off Punches, So Never Ducks | Plays to Any Audience
    - The Spy with Nine Passports | Has Friends and Warrants in Nine Countries | Trusted by Your Party, and Half Fond of It
  when:
    light:
      - Captain <name/last>, Courteous Sky Pirate | The Finest Flier, and Must Prove It | Always Plays Fair
      - The Marvellous Magneteer | Attracts All Iron, Wanted or Not | Will Try Anything for Applause
    light, machine:
      - The Runaway Robot Housekeeper | Tidies Away Everyone, Friend or Foe | Obeys Whoever Says Please
    light, beast:
      - Half-Grown Brontosaurus | Too Big to Stop or to Hide | Follows Anyone With Cabbages
    wry:
      - Doctor Ultimatum | Trapdoors Everywhere, Even Under the Throne | A Genius Who Must Explain How It Works
      - The World's Most Famous Explorer | Believed and Followed by Every Newspaper | Bluffs Superbly and Knows Nothing
      - The Mastermind's Accountant | Fights With Mortgages, Helpless Against Fists | Counts Every Penny and Bullet
    grim:
      - Colonel <name/last> of the Secret Police | Rules by Hostages, Who Need Guarding | Obeyed and Hated by Every Soldier
      - The Burnt Ace | Always Comes Back to Finish a Kill | Watches for Fire Above All Else
    grim, about torture:
      - The Grafting Surgeon | Guarded by Mighty, Resentful Patients | Superhuman Between Hourly Injections
    grim, machine:
      - The Brain in the Tank | Seizes One Mind at a Time | Ageless While One Pump Runs
    grim, about death:
      - The Walking Mummy | A Crushing Grip in Tinder-Dry Wrappings | Never Stops and Never Hurries
    epic:
      - The Master of the World | A Flying Throne That Draws Lightning | Too Proud to Refuse a Duel
      - The Undying Sovereign of Atlantis | Commands the Sea, and Nothing Inland | Immortal Beside the Blue Flame
      - The Warlord of the Red Planet | A Ray That Melts Ships and Takes a Minute to Warm | Knows Earth Only From the Wireless
    epic, machine:
      - The Iron Colossus | Too Tall to Stop or to See Its Feet | Obeys Whoever Sits in Its Head
    epic, beast:
      - The Tyrant Lizard | Huge Jaws, Tiny Arms | Charges Anything That Roars Back
    beast, sea:
      - Giant Octopus | Grabs Everything and Lets Nothing Go | Master of Its Wreck, and Won't Leave It
    beast, cold or mountain:
      - Thawed Sabre-Tooth | Silent on Snow, Plain on Rock | Has Never Learned to Fear a Gun
    jungle:
      - The Orchid Breeder | Vines That Snare Anyone, Even Their Keeper | Would Do Anything for a Bloom
    city:
      - The Phantom of the Ninetieth Floor | Magnetic Boots That Climb and Clank | Confident Enough to Telephone First
