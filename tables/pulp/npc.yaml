role:
  rows:
    - newsreel reporter
    - wireless operator
    - aircraft mechanic
    - expedition interpreter
    - maker of aerial maps
  when:
    light:
      - wing walker with a flying circus
      - airship pastry cook
      - host of a wireless adventure club
      - keeper of an orphaned dinosaur
      - round-the-world balloonist
      - drawer of adventure comics
      - butterfly collector with an autogyro
      - trainer of expedition carrier pigeons
      - builder of clockwork pets
    light, learned:
      - inventor of helpful contraptions
    wry:
      - stunt double for a serial star
      - spy for whichever embassy paid last
    wry, criminal:
      - installer of trapdoors
      - forger of treasure maps
      - recruiter of henchmen
      - mastermind's social secretary
    wry, lawful:
      - deposed monarch working as a tour guide
    wry, learned:
      - professional discoverer of Atlantis
    wry, trading:
      - press agent to a famous explorer
      - death ray sales representative
    grim:
      - sole survivor of a lost expedition
      - smuggler of refugees by night flight
    grim, criminal:
      - gunrunner to both sides
      - escaped prison-island convict
      - tomb robber who works with dynamite
      - assassin for a munitions trust
    grim, lawful:
      - colonel of the secret police
    grim, learned:
      - surgeon struck off for serum experiments
      - poison gas chemist
    grim, martial:
      - mercenary bomber pilot
    epic, grand:
      - first aviator over both poles
    epic, grand, criminal:
      - sky pirate commodore
    epic, grand, lawful:
      - envoy of a hidden city
      - exiled ruler of the inner world
    epic, grand, learned:
      - rocket pioneer
      - last engineer of Atlantis
      - guardian of the sun engine
    epic, grand, martial:
      - admiral of a free air fleet
      - masked champion of the oppressed
      - leader of a continent's resistance
    city:
      - skyscraper riveter
    city, learned:
      - night curator of a great museum
    city, not light:
      - nightclub singer who passes codes
    cold:
      - ski-plane pilot
      - polar weather observer
      - sledge driver for the relief expedition
    desert:
      - caravan guide with a motor lorry
      - foreman of a tomb excavation
      - surveyor of lost oases
    forest:
      - fire lookout who logs strange aircraft
    grand:
      - airmail pilot
      - airship navigator
    jungle:
      - river steamer pilot
      - hereditary warden of a temple city
    jungle, learned:
      - botanist mapping the canopy
    lawful, not light, grand:
      - secret service courier
    learned:
      - expedition doctor
    learned, grand:
      - field archaeologist
    marsh:
      - floatplane trader
    martial:
      - retired prizefighter
    mountain:
      - high-altitude climbing guide
      - cable car engineer
    plains:
      - air-race refueller
    plains, learned:
      - fossil hunter
    sea:
      - tramp steamer captain
      - brass-helmet salvage diver
      - flying boat purser
    trading:
      - dealer in antiquities
    underground:
      - driver of a boring machine
      - ferry pilot on a sunless sea
    village:
      - blacksmith who mends aeroplanes

look:
  rows:
    - a flying jacket cracked at the elbows
    - pale rings where goggles usually sit
    - a pith helmet with a dart still in it
    - skinned knuckles and a good wristwatch
    - riding boots patched with tyre rubber
    - a map case worn on a chain
    - a white linen suit with oil on the cuffs
    - a trench coat smelling of aviation spirit
  when:
    light:
      - a hand-knitted flying scarf, much too long
      - a grin with engine soot all round it
      - a sash of explorers' club badges
      - eyebrows just growing back after an experiment
      - a marmoset asleep in one pocket
      - a sunburnt nose and enormous binoculars
      - a bright yellow flying suit, home-made
      - a satchel bulging with sandwiches and string
    wry:
      - expedition khakis with the price tag on
      - a monocle of plain glass
      - an eyepatch that changes sides
      - hair that no explosion has yet disturbed
      - a shirt torn in just the place for photographs
      - medals from countries that have since closed
      - evening dress under a parachute harness
      - a cigarette holder long enough to need steering
    grim:
      - gas burns from jaw to collar
      - a steel hand in a black glove
      - a painted tin mask over half the face
      - veins stained blue by some serum
      - a string of other people's identity discs
    grim, martial:
      - a greatcoat with the insignia cut off
      - a bandolier with three rounds left
    grim, not lawful:
      - shackle scars on both wrists
    epic:
      - a lightning scar that forks down one cheek
      - eyes narrowed by a thousand horizons
    epic, grand:
      - a silver-finned helmet under one arm
      - a cloak cut from a tyrant's war banner
      - a breastplate of a metal unknown to science
      - a tyrannosaur's tooth worn as a dagger
      - a scarlet coat known in every sky
      - a sun disc blazing at the throat

manner:
  rows:
    - acts out dogfights with both hands
    - taps out Morse while thinking
    - sketches maps on whatever is nearest
    - talks as if over an engine
    - tests every floor with one heel
    - speaks in clipped telegrams
    - names any aircraft by its sound
    - holds every trinket up to a magnifying glass
  when:
    light:
      - says "Jumping jackrabbits!" at the least surprise
      - hands round barley sugar in a crisis
      - gives everybody a dashing nickname
      - calls every disaster a splendid bit of luck
      - hums a serial's theme tune when hurrying
      - pats machines and tells them well done
      - salutes with a cheerful wink
      - bounces at the mention of treasure
    wry:
      - dictates memoirs during the events
      - turns the better profile to any camera
      - rates each ambush against earlier ones
      - pauses for a gasp that never comes
      - asks for a receipt when held up
      - rehearses a sinister laugh under their breath
      - sighs and raises both hands before being asked
      - slips a sponsor's name into every warning
    grim:
      - goes rigid at the drone of bombers
      - reloads by touch without looking away
      - recites the names of a dead crew
      - speaks of people as so many days' rations
      - makes somebody else drink first
      - coughs from old gas and hides the cloth
      - states the odds of survival, flatly
      - watches your hands and never your face
    epic:
      - stands fists on hips, facing the wind
      - swears oaths by all seven seas
      - laughs aloud at impossible odds
      - salutes a worthy enemy
      - points at the horizon when deciding
      - grows calmer as the explosions come nearer
    epic, grand:
      - addresses any three people as if they were a nation
      - makes plans with a hand spread over a globe

drive:
  rows:
    - Wants to find a parent whose plane vanished in 1926, and has just heard its call sign.
    - Wants a stolen idol back in its own temple, and will burgle any museum to do it.
    - Has memorised a kidnapped professor's formula, and must deliver it before forgetting a line.
    - Wants a kidnapped friend back, and has one torn airship ticket to go on.
    - Wants the plans that a masked thief took, before they can be built.
  when:
    light:
      - Wants to win the round-the-world air race, in a machine built from bicycles.
      - Wants to get a dinosaur egg home to its mother, and it has started tapping.
      - Wants to join the Explorers' Club, and needs just one small discovery by Friday.
      - Wants to save the family airfield, and is sure that Grandmother's treasure map is real.
      - Wants to reunite the old airship crew, in time for the captain's birthday.
      - Has promised to deliver one parcel to the remotest address on Earth.
      - Is building a moon rocket as a surprise for a friend, and needs three more parts.
      - Hopes to talk a lonely mastermind into taking up a nicer hobby.
      - Is following a trail of riddles left by a favourite uncle, and is happily stuck on the fourth.
    wry:
      - Wants to be kidnapped by someone newsworthy, and keeps standing near open windows.
      - Wants to return a cursed ruby, but the temple is delighted to be rid of it.
      - Is spying for four powers, and needs a secret to sell that none of them made up.
      - Has sworn to stay missing until the reward goes up.
    wry, criminal:
      - Wants the deposit back on a secret volcano base, which was described as dormant.
      - Is organising the henchmen of three masterminds to strike for handrails.
    wry, learned:
      - Wants to discover something by spring, having already sold the book about it.
      - Made up a lost city in a bar, and must find one before the expedition notices.
    wry, not criminal:
      - Wants a better class of archenemy, and has placed an advertisement.
    grim:
      - Wants the pilot who bombed their town, and has traced the plane's number.
      - Wants the tomb sealed for good, whoever is still inside.
      - Wants the gold that the expedition died for, and knows which grave holds the map.
      - Left six companions in the ruins, and must silence the one who has walked out.
      - Has sworn to burn the gas factory, with no plan for getting away.
      - Is dying of the idol's radium, and means to put it in the dictator's hands first.
    grim, about drugs:
      - Wants another month of the serum, and will hand the doctor anyone to get it.
    grim, not lawful:
      - Wants to get their family over the border, and the price is a stolen bombsight.
      - Fears that the secret police have the list, and is racing to warn each name on it.
    epic, grand:
      - Wants to raise Atlantis, and holds two of its three great keys.
      - Wants to be first to the Moon, so that no tyrant can claim it.
      - Wants to free the cities of the inner world, and is gathering heroes to go down.
      - Wants to turn aside the comet, with an engine that will take the power of a continent.
      - Has sworn before a hidden throne to bring the stolen sun crystal home.
      - Guards the last secret of a drowned empire, and seeks somebody worthy to bear it.
      - Is leading ten thousand exiles to a valley that no map shows.
    epic, grand, martial:
      - Wants to unite the free squadrons of every nation, before the iron fleet takes the sky.
      - Means to meet the Master of the World in single combat above the clouds.
    learned:
      - Wants to reach the lost city before a rival does, and has half a map and a day's start.
    learned, not grand:
      - Means to prove that a living dinosaur ate the evidence last time.
    not light, not grand:
      - Wants a seat on the next airship out, and will not say what is in the hatbox.
    not pc:
      - Has seen your face carved in a lost temple, and means to take you there.
    not grand:
      - Has sworn to finish a lost partner's last journey, and needs a crew.
    not light, not grand, not lawful:
      - Is secretly reporting to a foreign embassy, and is looking for a way to stop.
    not pc, not grand:
      - Wants you to fly a crate over the border, and asks you to ignore the breathing.
