site:
  columns: [name, about, aspect]
  rows:
    - The Hare and Lantern | a moorland inn with no ground-floor windows | Nobody Is Turned Away After Dark, Whatever They Are
  when:
    light:
      - The Cauldron and Crumpet | a tea room run by three kindly witches | The Tea Leaves Tell Your Fortune to the Whole Room
      - <name/last>'s Guest House | a snug inn with a ghost in every room | The Ghosts Guard Guests and Won't Let Them Stay Up
      - The Midnight Library | a reading room for spirits, with a good fire | The Right Book Finds You and Won't Leave
      - The <name/place> Belfry | a warm loft full of sociable bats | The Bats Tell You Everything, and Tell on You
      - Little Fangs | a night nursery for young monsters | The Little Ones Find Anyone Who Hides
    light, cold or mountain:
      - The Yeti's Rest | a mountain hut kept by someone large, shy and furry | Safe and Warm, and Nobody Is Let Out in Bad Weather
    light, desert or plains:
      - <name/place> Ghost Town | a main street whose spirits still hold a Saturday dance | The Spirits Tell All to a Partner and Never Sit Down
    light, forest or marsh or jungle:
      - The Toadstool Post Office | a hollow tree where wisps sort the mail | Letters Arrive Before They Are Sent, Regretted or Not
    light, outdoors, deserted, wild:
      - <name/last>'s Pumpkin Patch | a field where the lanterns carve themselves | The Scarecrow Sees All and Tells Anyone
    wry:
      - The Halfway Rooms | a roadside lodging on a bypassed highway | Guests From Other Years Know Much and Confuse More
      - Sunnyside Close | a new estate on ground nobody would farm | Identical Houses Lose Hunter and Hunted
    wry or light:
      - The <name/last> Collection | a private museum of rural curiosities | Every Exhibit Is Potent and Mislabelled
    wry or light, deserted:
      - Foxglove End | a dead herbalist's cottage, still well tended | Cures and Poisons Share a Shelf
    wry, about death:
      - <name/last> and Daughters | an undertaker's shop with a night bell | They Know Who Dies Next and Have Your Measurements
    wry, city:
      - <name/last>'s Emporium | a department store with a dwindling staff | Mannequins to Hide Among, Some of Them Watching
    wry, city, deserted:
      - Number Twelve Alder Row | a terraced house that is always to let | Extra Stairs Lead Down, Away From Pursuit and Rescue
      - The Corporation Baths | a tiled swimming hall, drained years ago | Muffles Footsteps and Screams Alike
    wry, deserted:
      - The County Record Annexe | a basement archive of withdrawn certificates | The Files Expose the Guilty, You Included
      - <name/last>'s Folly | a tower built without a door | Shows What Is Coming, and Shows It You
    wry, outdoors, about death, deserted, wild:
      - The Strangers' Corner | a walled plot for those who died passing through | The Dead Here Help Any Stranger Who Will Carry Them Home
    wry, outdoors, plains, deserted, wild:
      - Tithe Acre | a field that is sown but never reaped | Tall Wheat Hides You and Whatever Parts It
    wry, outdoors, sea, deserted:
      - Paradise Pier | a pleasure pier cut off from the shore | The Fortune Machine Is Never Wrong or Kind
    wry, outdoors, sea, deserted, wild:
      - The Bride's Causeway | a tidal road marked with white poles | The Tide Comes for Whoever Calls It
    wry, sea:
      - Skerrow Light | a lighthouse whose beam points inland | The Beam Freezes Whatever It Falls On
    wry, sea, deserted:
      - The Hotel Belvoir | a seaside hotel closed for the winter | Ghostly Staff Bring Anything and Present the Bill
      - The Constant Anne | a ferry found adrift and towed home | Sails Itself, Always Back to Where It Was Found
    wry, underground, deserted:
      - The Long Pantry | an ice house dug into a burial mound | Nothing Down Here Rots, or Quite Dies
    wry, village, deserted:
      - Wether Lane School | a one-room school with no pupils enrolled | Tomorrow Is on the Blackboard, for Anyone to Read
    grim:
      - The <name/last> Farm | a farmhouse with a smokehouse and no livestock | The Family Feeds Guests Well and Keeps Them
    grim, about death, deserted:
      - The <name/last> Vault | a crypt whose coffins are lined with fresh earth | Its Sleepers Are Helpless Until Sunset
      - <name/place> Abattoir | a shut slaughterhouse where the chains still run | Hooks and Saws for Whoever Grabs Them First
    grim, about madness:
      - <name/place> Asylum | a madhouse where the patients hold the keys | Anyone in a White Coat Is Obeyed
    grim, city, deserted:
      - The Alhambra | a theatre dark since the matinee fire | An Unseen Audience Applauds Whoever Sneaks
    grim, deserted:
      - Lullay House | a shuttered manor with nine nurseries | The Cradles Rock Near Danger, and Wake It
    grim, forest, outdoors, deserted:
      - Camp Evergreen | a lakeside holiday camp left in mid-season | Roll Call Summons Everyone, Living or Not
    grim, mountain, deserted:
      - Larchmount Rest | a mountain sanatorium with no patients left | Call Bells Ring Wherever Anything Moves
    grim, outdoors, about death:
      - Camp <name/place> | lakeside cabins reopened ten years after the killings | A Hundred Paths to Flee By, and the Killer Knows Them
    grim, outdoors, about death, deserted, wild:
      - Gallows Hill | a bare mound where thirty witches were hanged | Any Curse Spoken Here Takes Hold
    grim, underground, deserted:
      - The Hopewell Deep | a tin mine sealed with the shift inside | Tapping Leads to the Way Out, or to the Shift
    grim, village:
      - The Jubilee Hall | a village hall with a drain in the dance floor | Costumes That Hide You and Cast You in the Rite
    epic, grand:
      - Castle <name/last> | a vampire king's fortress of a hundred black towers | A Thousand Hiding Places, and Its Master Feels Each Step
      - The Cathedral of <name/place> | a vast church raised to stopper the mouth of Hell | Safe While the Deafening Bells Keep Ringing
      - The Hunters' Hall at <name/place> | a citadel roofed with silver and hung with fangs | Any Weapon Is Yours, With an Oath Attached
    epic, outdoors, about death, grand:
      - The Necropolis of <name/place> | a city of tombs with its own dead queen | The Living Have Safe Conduct Until Dawn
    epic, outdoors, grand, deserted, wild:
      - The Field of Ten Thousand | a battleground where both armies rise each night | The Dead Follow Whoever Lifts the Banner
      - The Witches' Crown | a ring of giant stones where all the covens meet | Any Spell Is Magnified and Heard Across the World
    about drowning, deserted:
      - St Osyth-under-Water | a drowned church that surfaces in dry summers | Still Holy Ground, and the Water Is Returning
      - Mercy Mill | a watermill that turns in a dry stream | Loud Enough to Drown Footsteps and Prayers
    cold, about death, not light, deserted:
      - The <name/place> Winter House | a shed where the dead are stacked until the thaw | The Cold Keeps the Dead Quiet and Numbs the Living
    desert, about death, not light, deserted:
      - The Salt Tombs | rock chambers of perfectly dried dead | Rich Dead Who Wake at the Smell of Water
    desert, outdoors, deserted:
      - <name/place> Diggings | a ghost town where the piano still plays | The Dead Townsfolk Return at Sundown, Talkative and Touchy
    deserted:
      - The Old <name/place> Rectory | an empty house where a lamp is seen | Its Ghost Gives True Warnings, Violently
    forest, outdoors, about children, not light, deserted, wild:
      - Candlemas Wood | an old coppice hung with children's shoes | Paths Open Only to the Lost
    grand:
      - <name/last> Hall | a dark mansion with one wing shut up | Passages Behind the Panelling, for You or Them
    marsh or jungle:
      - The Bottle House | a conjurer's stilt hut hung with blue glass | Any Broken Bottle Frees a Helper or a Horror
    marsh or jungle, outdoors, about death, deserted, wild:
      - Corpse Candle Fen | a reed maze lit by wandering flames | The Lights Lead to Treasure or to Drowning
    marsh or jungle, outdoors, not light, deserted, wild:
      - The Strangler Shrine | an old altar in the grip of a fig tree | The Roots Grant Favours and Take More Than Is Offered
    marsh, outdoors, not light, deserted, wild:
      - Widow's Moss | a peat bog crossed by ancient planks | The Bog Faces Give Directions and Grab Ankles
    mountain, deserted:
      - The <name/last> Silver Mine | old workings that werewolves shun | Safe From Wolves, Home to Something Else
    not light, cold:
      - The Hotel <name/place> | a grand resort cut off by snow | Two Hundred Rooms to Hide In or Search
    not light, cold, deserted:
      - <name/last>'s Trapline Hut | a cabin with claw marks on the roof | Stout Walls, and Firewood for Only One Night
    not light, cold, outdoors, deserted, wild:
      - <name/place> Mere | a frozen lake with faces under the ice | The Ice Barely Bears Hunter or Hunted
    not light, desert:
      - The Mission of <name/place> | an adobe church barred from the outside | Thick Walls, and the Only Well Is in the Crypt
      - <name/last>'s Last Stop | a filling station with a yard of travellers' cars | Cars for the Taking, Keys Behind the Owner
    not light, forest, deserted:
      - The <name/last> Cabin | a holiday shack with a chained trapdoor | Miles From Any Help or Witness
    not light, forest, outdoors, deserted, wild:
      - The Wicker Grove | a clearing of woven figures, each big enough to hold someone | No Beast Will Enter, and the Figures Want Filling
    not light, marsh or jungle, deserted:
      - The <name/last> Place | a pillared mansion sinking into the swamp | Flooded Floors Slow You and Whatever Follows
    not light, mountain, grand:
      - The Abbey of <name/place> | a cliff monastery whose monks are never seen eating | One Basket Keeps Danger Out and Guests In
    not light, mountain, outdoors, deserted, wild:
      - <name/place> Pass | a wolf-haunted road lined with crosses | Nobody Stops After Dark, to Rob or to Help
    not light, plains:
      - The Revival Tent | a canvas church that never moves on | Heals Anyone, and the Healed Cannot Leave
    outdoors, deserted:
      - <name/place> Halt | a railway platform miles from any village | Unlisted Trains Will Take You Away, Somewhere
    outdoors, deserted, wild:
      - Lammas Orchard | a walled orchard where each tree has a surname | Each Fruit Holds a Family's Secrets and Its Grief
      - <name/place> Churchyard | leaning stones under an old yew | Holy Ground, Except One Corner
      - The <name/place> Crossroads | a meeting of four lanes by a gibbet post | Someone Always Comes to Bargain, at a Price
    outdoors, grand, deserted, wild:
      - The Patient Sisters | a ring of stones with a gap in it | The Ring Protects Whoever Fills the Gap, and Keeps Them
    outdoors, plains, deserted, wild:
      - <name/last>'s Maize | a thousand acres of corn, higher than a rider | The Rows Close Behind Hunter and Hunted
    outdoors, village, deserted, wild:
      - Nan's Kettle | a warm spring where the village leaves pins | Grants the Wish You Didn't Say
    plains, deserted:
      - The <name/place> Silo | a grain tower that the farmers bow to | Shows You the Whole Plain, and Watches You Back
    underground, deserted:
      - Blackmouth Tunnel | a canal tunnel too low for standing | Too Low for Anything to Chase You, or for You to Run
    village:
      - The <name/place> Arms | an inn hung with garlic, where talk stops for strangers | Barred From Dusk to Dawn, Whoever Knocks
