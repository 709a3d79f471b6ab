site:
  columns: [name, about, aspect]
  rows:
    - The <name/last> Collection | a university's locked room of books | Every Answer Is Here, and Reads You Back
    - The Hall of the Patient Star | a former chapel with its roof cut open to the sky | Newcomers Are Told Everything and Never Let Go
  when:
    light:
      - The Tentacle and Teapot | a snug cafe with a regular in the cistern | Any Shape Is Welcome, Even What Is Chasing You
      - <name/last>'s Books and Beyond | a shop whose back shelves run on into other worlds | The Right Book Follows You Home, Wanted or Not
      - The Dream Ferry at <name/place> | a lantern-lit jetty reached by dozing off | Sails Anywhere, if the Cats Like You
      - <name/place> Sub-Post Office | a village counter that takes parcels for other galaxies | Replies Come Before You Write, and Commit You
    light, deserted, wild:
      - <name/place> Star Meadow | a picnic spot where young comets come to rest | The Comets Chase Anything Thrown, or Running
      - The Old One's Nursery | a warm cavern where a tiny god is sleeping off the creation | Nobody Dares Raise a Voice or a Hand
    wry:
      - The <name/last> Faculty of Forbidden Studies | a damp annexe with a high turnover of staff | Nothing Can Happen Without a Form, Good or Bad
      - <name/place> Assembly Rooms | a hall shared by four cults and a badminton club | A Portal Is Always Left Open, Both Ways
      - The Shunned House, <name/place> | a blasphemous ruin, now six flats | The Tenants Are Too Jaded to Scream or Help
      - The Office of Ordinary Explanations | a ministry basement full of labelled impossibilities | Whatever Is Filed Here Never Happened, Alibis Too
      - The Bottomless Pit of <name/place> | an abyss with a turnstile and a tea kiosk | Swallows Anything for Good, Dropped or Thrown
      - <name/last> and Nephew, Auctioneers | a saleroom for the effects of vanished scholars | Any Gesture May Win a Treasure or Summon Its Owner
    grim:
      - The <name/place> Cannery | a works with no boats, and a chute down to the water | The Night Shift Asks Nothing and Answers Nothing
    grim, about death, deserted, wild:
      - The Feeding Pit | a shaft ringed with worn kneeling places and shoes | It Answers One Question for Each Life
    grim, about gore, deserted:
      - The <name/last> Dissecting Rooms | tiled cellars where the specimen has outlived the staff | The Specimen Hears Everything and Will Trade It
    grim, about madness:
      - <name/place> Asylum | locked wards where every patient draws the same door | The Ravings Are All True, and Catching
    grim, deserted:
      - <name/place> Cordon | an emptied town behind army wire | The Wire Keeps Pursuers Out and the Changed In
    grim, deserted, wild:
      - The <name/last> Farm | grey fields round a well that shines at night | The Shining Well Gives Strength and Takes Your Shape
    epic, grand:
      - The Harbour of the Gulfs | quays on the rim of the world, where ships put out for the stars | Ships Sail Anywhere, and Every Voyage Costs an Age
    epic, grand, deserted:
      - The Risen City | miles of green-black towers, streaming with the sea they have left | Elder Treasures Lie Around a Stirring God
      - The Library at the End of Time | every book of every vanished race, under a dying sun | Any Answer, in Exchange for Your Memories
    epic, grand, deserted, wild:
      - The Seventh Gate | an arch as high as the clouds, with alien stars inside | One Soul Can Hold It, From Either Side
      - The Onyx Throne of Dream | a mountain carved into a seat for something absent | Whoever Sits Commands All Sleepers and Cannot Wake
      - The Godfall at <name/place> | a ribcage forty miles long, with pilgrims' roads through it | The Marrow Gives Power and Burns the Taker
    city, deserted:
      - The Line Below <name/place> | an underground railway that broke into older tunnels | Comes Out Under Any Cellar, and So Do Its Tenants
    city, not light, deserted:
      - The Theatre Obscure | a playhouse shut since one performance of one play | Whatever Is Acted Here Comes True
    cold, not light, deserted:
      - Camp <name/last> | polar huts beside a trench of thawing specimens | The Dogs Howl at Anything That Stirs, You Included
    cold, not light, grand, deserted:
      - The Walls Under the Glacier | five-sided streets seen through blue ice | The Murals Teach Everything and Crack the Mind
    desert, not light, deserted, wild:
      - The Glass of <name/place> | a fused plain where something once landed | Its Reflection Shows What Is Hidden, You Included
    desert, not light, grand, deserted:
      - The Low City | ruins with doorways made for things that crawled | Crawlways Too Low to Be Chased or to Stand In
    deserted:
      - <name/place> Observatory | a dome whose telescope is bolted toward one empty patch of sky | The Logbooks Tell What Is Coming, and It Notices Readers
      - <name/last>'s Attic | a lodging where the ceiling meets the wall in too many places | One Corner Leads Elsewhere, Both Ways
    forest, deserted, wild:
      - <name/last>'s Clearing | a circle of trees bent flat from above | Buzzing Voices Repeat Whatever Anyone Says
    jungle, not light, deserted, wild:
      - The Sunken Dome of <name/place> | basalt that no vine will touch | No Beast Will Enter, Not Even Your Mule
    marsh, not light, deserted, wild:
      - The Idol of <name/place> Fen | a squat monolith on an island of trampled mud | The Moving Paths Lose Hunter and Hunted
    mountain, grand, deserted, wild:
      - The Listening Peak | a summit bored through with organ-pipe tunnels | Each Gale Drowns All Noise and Summons Something
    not light, grand, deserted, wild:
      - The Stones of <name/place> | a ring of pillars carved before there were hands | Whatever Is Called Here Comes, and Stays
    plains, deserted, wild:
      - <name/place> Crater | a bowl of giant, bitter wheat | Everything Grows Fast Here, Crops and Wounds Alike
    sea, not light, deserted:
      - The Survey Ship <Plummet|Diligence|Fathom> | a vessel adrift with nine miles of cable out | Something Answers Questions up the Line, and Climbs
    sea, not light, deserted, wild:
      - <name/place> Reef | black rocks with steps going down on the seaward side | Those Below Keep Their Bargains and Collect
    space, not light, grand, deserted, wild:
      - The Unlit Moon | a body on no chart, warm to the touch | Warm Enough to Live On, and Awake
    underground, not light, grand, deserted:
      - The Stair of Long Steps | a descent cut for legs nine feet high | Each Landing Is an Older Age, With Its Wonders and Beasts
    village, about religion:
      - <name/place> Parish Church | a small tower on a very much older foundation | The Crypt's Congregation Shelters Anyone Who Will Kneel
