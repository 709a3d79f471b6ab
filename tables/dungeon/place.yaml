site:
  columns: [name, about, aspect]
  rows:
    - The Warrens Under <name/place> | a goblin town dug through old cellars | Too Low for Long Swords, Theirs or Yours
    - The <name/place> Truce Market | a cavern where delvers and monsters trade | No Steel Drawn While the Lamp Burns
  when:
    light:
      - The Toadstool and Tankard | a snug inn on the second level | Monsters Share Your Table and Overhear You
      - <name/first>'s Glow-Worm Grotto | a cave farm that lights half the dungeon | Brightens When Anyone Laughs, Even in Hiding
      - The <name/place> Hot Springs | steamy caves where trolls take their holidays | Armour Is Left at the Door
      - The <name/place> Hatchery | a warm vault where young dragons are minded | The Hatchlings Chew Through Ropes, Locks and Boots
      - The Crypt Lending Library | shelves kept by kindly skeletons | Any Noise Brings the Librarians Down on Its Maker
      - <name/last>'s Burrow Bakery | goblin ovens built over a lava vent | The Smell Draws Friends and Ogres
    wry:
      - The Lost Tomb of <name/place> | a much-visited crypt with a gift stall | Tourists Give Cover and Block the Real Door
      - <name/last>'s Nearly New Armour | a cave shop just past the first trap | Buys Anything Unasked, Including What Was Yours
      - The Minions' Mess | where the dungeon's guards go to complain | Anyone in a Helmet Gets Served
      - The <name/place> Assay Office | a counter at the dungeon's exit, where loot is taxed | Nothing Gets Past It, Thief or Hero
    wry, deserted:
      - The Vault of Certain Doom | a treasury that relies on its name | Unguarded, Unless the Name Is True
      - <name/last>'s Folly | a dungeon whose builder ran out of money | Half the Doors and Pits Are Only Painted On
    grim, about confinement, deserted:
      - <name/last>'s Oubliette | cells that open only from above | Forgotten Prisoners Trade Secrets and Shout for More
      - The Throat | a crawl of three hundred yards, with no room to turn | Nothing Large Can Follow, and Nobody Can Turn Back
    grim, about disease, deserted:
      - The <name/place> Charnel Pits | shafts where a city tipped its plague dead | A Soft Heap to Climb, Crawling With Plague
    grim, about gore, deserted:
      - The Larder | a cold cave where ghouls hang their catch | The Hanging Can Still Talk, and Scream
    grim, about religion, deserted:
      - The Red Chapel of <name/place> | a buried altar with gutters | Every Offering Is Answered, by Something Hungry
    grim, deserted:
      - Camp Nine | an expedition's last barricade in the tunnels | Stocked for Twenty, and Their Killer Is Near
    epic, grand:
      - The Thousand Pillars of <name/place> | the throne hall of the dwarf kings | Its Shadows Could Hide You, or an Army
      - The Titan's Ribs | a fortress built inside a fallen giant | Its Daily Heartbeat Throws Down Friend and Foe
    epic, grand, deserted:
      - The Worldroot Forge | an anvil on an island in a lake of fire | Can Make or Unmake Anything, and Wakes What Guards It
      - The Hoard of <name/place> | a cavern heaped with the gold of nine realms | Untold Gold, and Its Owner Knows Every Coin
      - The Last Gate | doors a mile high, shut against the abyss | Opens to One Word, Whoever Says It
      - The Necropolis of <name/place> | a buried capital where emperors lie in state | Dead Legions Will Obey Anyone in a Crown
    city, deserted:
      - The Old Drains of <name/place> | sewers laid through a forgotten palace | A Grating Under Every Street, to Spy or Be Spotted
    cold, deserted:
      - The Rime Vaults of <name/place> | halls swallowed by a glacier | Any Flame Thaws Treasure, or Its Guards
      - The Frost Giant's Cellar | a storeroom cut in blue ice | Clear Ice Hides Nobody and Trips Everybody
    desert, deserted:
      - The Dry Wells | shafts that join a buried city's streets | The Only Cool Shelter, and Everything Else Knows It
    desert, grand, deserted:
      - The Sunken Pyramid of <name/place> | a king's tomb entered by its tip | Any Breach Lets You In, and the Sand After
    deserted:
      - The <name/place> Undercroft | the first level, picked over and still not safe | Busy With Delvers to Help or Rob You
      - <name/last>'s Last Delve | a mine that broke into a buried hall | Mine Carts Run Down Fast, With No Brakes
      - The Cistern of <name/place> | a pillared lake with one boat | Ripples Give Away Whatever Moves
      - <name/last>'s Laboratory | a vanished wizard's buried workrooms | Live Experiments to Use or Blunder Into
    forest or jungle, about religion, about snakes, grand, deserted:
      - The Serpent Steps | a vine-choked temple that goes down as far as up | The Carvings Spit Darts at Whoever Leads
    forest or jungle, deserted:
      - The Root-Split Halls of <name/place> | a ruin gripped by one vast tree | Roots Make Ladders and Bars
    grand, deserted:
      - The <Rusted|Weeping|Goblin> Stair | a spiral that links five levels | Whoever Is Higher Has the Edge
      - The Turning Halls | a maze whose rooms move on great gears | The Rooms Shift Under Hunter and Hunted
    mountain, grand, deserted:
      - The <name/place> Deeps | a dwarf mine behind a cliff door | Quick Lifts That Nearly Work
    not light, deserted:
      - The Tomb of <name/first> the <Cruel|Builder|Unsleeping> | a burial vault behind three false ones | The Richer the Room, the Worse the Trap
    sea or marsh, deserted:
      - The Tide Crypts of <name/place> | tombs that open at low water | The Tide Hides Your Trail and Cuts Off Your Return
      - The Sinking Keep | a castle with four floors below the mud | Any Door Can Be Opened to Flood Friend or Foe
    village or plains, deserted:
      - The <name/place> Barrows | nine grassy mounds joined underneath | The Sleepers Keep Old Bargains and Enforce Them
