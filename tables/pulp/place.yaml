site:
  columns: [name, about, aspect]
  rows:
    - <name/place> Aerodrome | a cinder strip, a windsock and a bar full of pilots | Anyone With Cash Can Fly Anywhere
    - <name/last>'s Laboratory | a hall of coils, switches and shrouded machines | Live Machines to Use or Blunder Into
    - The <name/place> Express | a sleeper train that crosses five borders in three nights | The Roof Is the Quick Way Along, Until the Tunnel
  when:
    light:
      - <name/last>'s Flying Circus | striped tents and six patched biplanes | The Pilots Will Try Any Stunt, Wise or Not
      - The Rocket Shed at <name/place> | an inventors' clubhouse with a much-mended roof | Fast Rockets, None of Them Tested
      - The Cloud Nine Tearoom | a cafe slung under a tethered balloon | Drifts Out of Reach of Pursuers and Friends
      - <name/place> Hatchery | a sunny refuge for very small dinosaurs | The Hatchlings Pounce on Whoever Runs
      - The <name/last> Museum of Marvels | one family's souvenirs from a century of adventures | Every Exhibit Still Works, Unpredictably
    light, deserted:
      - The Puzzle Temple of <name/place> | a ruin built by people who loved a good joke | Right Answers Open Doors, Wrong Ones Soak You
    wry:
      - The Lost City of <name/place> | a legendary ruin with a bus stop | The Residents Know Every Secret and Hate Explorers
      - Hotel Incognito | a grand hotel where every guest is a spy | Every Wall Has a Listener, for You or on You
      - The <name/place> Explorers' Club | armchairs, trophies and a strict rule against checking stories | A Good Boast Wins Backers and Becomes a Wager
      - Lair Number Four | a secret base, to let, with shark tank | Superb Defences, and the Last Tenant Kept a Key
      - <name/last> Pictures Backlot | a plaster temple, hired out between serials | Some Props Are Loaded, and Nobody Knows Which
      - The <name/place> Antiquities Works | a workshop turning out ancient relics to order | Perfect Fakes Fool Your Rivals and You
    grim:
      - The <name/last> Clinic | a private hospital with barred windows and its own furnace | The Patients Could Break Out and Attack Anyone
      - Factory Nineteen | a dye works that ships gas shells by night | Nobody Dares Fire a Shot, Theirs or Yours
    grim, about death, deserted:
      - Fort <name/place> | a garrison where dead sentries are propped at the walls | Its Dead Sentries Fool Raiders and Rescuers
      - The Tomb of the Flayed King | a shaft grave that has killed four expeditions | The Dead Mark Some Traps and Hide Others
    grim, about slavery:
      - The <name/place> Radium Mine | a guarded pit worked by political prisoners | One Spark From a Revolt That Nobody Could Steer
    grim, deserted:
      - The Wreck of the <Valiant|Imperator|Resolute> | a burnt airship's ribs, with the strongroom still shut | A Full Strongroom Under Groaning Girders
    epic, grand:
      - The Sky Citadel | a fortress held above the clouds by a hundred propellers | Its Guns Serve Whoever Holds the Bridge
      - The Golden City of <the Dawn|Seven Gates|the First Kings> | a living city of the ancients, lit by a captive sun | Strangers Are Honoured or Caged After One Trial
      - The <name/last> Moon Gun | a mile of gleaming barrel aimed at the heavens | Can Hit Anything, but Only Once
      - Freeport Aloft | forty airships lashed into a city of the free | Any Captain May Shelter You or Sell You
    epic, grand, deserted:
      - The Hall of Bronze Titans | a thousand giant automata standing in ranks | They Obey Whoever Sounds the Gong
    epic, grand, deserted, wild:
      - The Gate of the Inner World | a shaft ten miles wide with daylight at the bottom | Winds That Lift You Up or Dash You Down
    city:
      - The Zeppelin Room | a rooftop nightclub where relics change hands | The Band Covers Any Noise
    city, grand:
      - The <name/last> Building | ninety floors of chrome with an airship mast on top | A Secret Floor to Hide On or Be Trapped On
    cold:
      - Ice Station <name/last> | huts and a wireless mast above something metal in the glacier | The Drill Is Nearly Through to a Prize or a Horror
    cold, grand, deserted, wild:
      - The Steaming Valley | green ferns and mammoths behind a wall of ice | Warm Fog Hides You and the Mammoths
    desert, grand, deserted:
      - The Buried Library of <Brass|the Nine Kings|the Astronomers> | a dome just showing above the dunes | Dig Anywhere for Treasure, and the Sand Pours In
    desert, wild:
      - <name/place> Wells | a palm-shaded fuel dump on the airmail route | Nobody May Fight at the Water
    forest, deserted:
      - Hangar Zero | an airship shed hidden under nets and living pines | Big Enough to Hide or Get Lost In
    grand:
      - The Airship <Meridian|Halcyon|Corona> | a silver liner with a promenade deck and miles of catwalk | Neither Hunter Nor Hunted Gets Off Until It Lands
    jungle:
      - <name/last>'s Landing | the last fuel and quinine on the river | All News Passes This Jetty, Yours Too
    jungle, epic, grand, deserted, wild:
      - Thunder Plateau | a cliff-walled forest where the great reptiles still reign | Giant Beasts Trample Hunter and Hunted
    jungle, grand, deserted:
      - The Temple of <a Thousand Steps|the Green Moon|the Rain Kings> | a pyramid split by roots, with a clean-swept stair | Its Keepers Aid the Respectful and Hunt the Rest
    marsh, deserted:
      - The Sinking Palace of <name/place> | gilded roofs among reeds and crocodiles | Gold for the Taking, on Floors That Sink
    mountain:
      - The Eyrie at <name/place> | a clifftop observatory reached by one cable car | Sees Everyone Coming and Has One Way Down
    mountain, deserted:
      - The Bridge of <name/place> | three hundred feet of old rope before a carved gate | Bears Only Two, Pursuers or Friends
    plains, wild:
      - <name/last>'s Bone Quarry | a fossil dig with a runway mown beside it | Fresh Bones Draw Scholars and Whatever Left Them
    sea:
      - The Steamer <Marigold|Corsair|Perseverance> | a rusty tramp with a seaplane under canvas | Fast Enough to Outrun Anything, Until the Boiler Goes
    sea, deserted:
      - <name/place> Lagoon | a flying boat stop with marble columns under the water | Low Tide Opens the Doors, High Tide Seals Them
    sea, grim:
      - The Rock of <name/place> | a prison island with a submarine pen beneath it | Sharks Keep Pursuers Out and You In
    underground, grand, wild:
      - The Sunless Harbour | stone quays on a sea beneath the crust | The Crystals Brighten at Any Sound
    village:
      - The <name/place> Garage | a village forge with a rocket car under a sheet | The Whole Street Keeps the Secret and Watches Strangers
    wild, outdoors:
      - The <name/last> Dig | trenches and tents around a newly found stone door | Every Spadeful Is Watched by Guards and Spies
