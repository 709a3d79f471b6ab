group:
  columns: [name, about, drive]
  when:
    light, common-folk:
      - The <name/place> Haunting Society | ghosts who meet to practise their moans | Wants to win Best Haunted Village, just once.
      - The Full Moon Ramblers | werewolves who enjoy a good walk | Wants the park left open late one night a month.
      - The Torchlight Club | young monster spotters with a tree house | Has promised to get a lost bogeyman back to his own wardrobe.
    light, devout:
      - The Stitch and Witch | a coven that mostly knits | Is making a scarf for every gargoyle before the frost.
    wry or light, common-folk:
      - The Friends of the Old House | a preservation trust of uncommon devotion | Wants the house exactly as it was, but the family is dead, so will recruit people who look the part.
    wry, city, common-folk:
      - The Residents of Tanner's Court | a tenants' association with very low rents | Wants the building content, but it hates an empty flat, so will see that nobody gives notice.
    wry, common-folk:
      - The Good Neighbours' League | a welcoming committee with keys to every house | Wants everyone happy, but some people will keep grieving, so will take away what they remember.
    wry, common-folk, about death:
      - The Hemming Circle | a sewing group that makes shrouds in advance | Wants to prevent a disaster, but has already sewn forty shrouds, so will choose who fills them.
    wry, devout, sea, about drowning, about religion:
      - The Low Water Chapel | a congregation that worships on the mudflats | Wants to join its drowned saints, but they will not come past the wall, so will open the sea gates.
    wry, lawful:
      - The Office of Disused Land | a government department with no public address | Wants certain villages forgotten, but former residents keep meeting, so will rehouse them one by one.
    wry, learned:
      - The Society for Plain Explanations | a dining club of wealthy sceptics, sworn against all magic and ghosts | Wants every haunting disproved, but one house defeats it, so will lock volunteers in until it has a result.
      - Crake, Crake and Nephew | a law firm acting for the deceased | Wants its clients' homes restored, but the living are in them, so will evict under very old statutes.
    wry, trading:
      - Merriman's Travelling Fair | a funfair that arrives without using the roads | Wants to release its oldest hands, but each needs a replacement, so will let the locals win on credit.
    wry, trading, about death:
      - The Provident Burial Club | a savings society whose members never claim | Wants to keep its members alive, but the deaths must go somewhere, so will enrol the poor for free.
    wry, trading, about drowning:
      - The Upper Valley Water Company | a utility that owns three drowned parishes | Wants the reservoir kept full, but something is drinking it, so will flood a fourth village.
    grim, common-folk:
      - The Class of the Long Winter | the grown survivors of a snowed-in school | Wants its promise forgotten, but the one they left outside is writing, so will hold a reunion as bait.
    grim, common-folk, about children:
      - The Lantern Walk | a volunteer search party that never disbanded | Wants to find one lost child, but sixty years have passed, so will bring home any child out after dusk.
    grim, common-folk, about death:
      - The Straw Players | a troupe of mummers never seen unmasked | Wants to finish its play at last, but lacks someone to be slain, so will cast from the audience.
    grim, common-folk, village:
      - The Harvest Committee | a cheerful body that runs the autumn fair | Wants another fat year, but no local will wear the crown, so will advertise for a guest of honour.
    grim, criminal:
      - The <name/last> Brood | a nest of vampires that farms one town | Wants fresh stock, having bled the old families thin.
    grim, devout:
      - The Cleansing Flame | witch burners who have never acquitted anyone | Is working through the parish, one household a night.
    grim, devout, about children:
      - The Thursday Sitters | a parlour circle of bereaved parents | Wants its children back, but something else keeps answering, so will offer it a body to guide them home.
    grim, devout, about religion:
      - The Red Harvest | a cult that waters its fields with blood | Has chosen this year's victim, and is closing the roads.
    grim, lawful:
      - The Sallow Family | an old dynasty with only one face | Wants an heir for the ancestor to wear, but the line is failing, so will trace every distant cousin.
    grim, learned, about death:
      - The Stillwater Institute | a private clinic studying the moment of death | Wants a map of the other side, but its subjects return too soon, so will keep the next one under for a day.
    grim, martial:
      - The Marlpit Hunt | a hunt that rides where there are no foxes | Wants its ancient quarry caught, but it has taken human shape, so will run down each newcomer in turn.
      - The <name/place> Pack | werewolves who hunt people for sport | Wants the one who got away, before the bite takes.
    epic, devout, grand:
      - The Thirteen Covens of <name/place> | witches who hold the wards of a whole country | Is calling every daughter home for the final working.
    epic, lawful, grand:
      - The Court of Endless Night | the vampire princes of every nation | Wants the sun put out, and holds six of the seven relics.
    epic, martial, about death, grand:
      - The Wild Hunt | a host of dead kings that rides the storm | Seeks a mortal to lead it against the gates of Hell.
    epic, martial, grand:
      - The Order of the Last Dawn | knights who have hunted the undead for a thousand years | Has sworn to storm the vampire king's castle before the eclipse.
    common-folk:
      - The Wakeful | a fellowship of people who fled the same dream | Wants never to dream it again, but sleep is winning, so will hunt down whoever dreamt it first.
      - The Back Lane Gang | the town's children, who know what is going on | Wants the real grown-ups back, but nobody outside listens, so will trap one of the copies to show.
    common-folk, village:
      - The <name/place> Ringers | a band of bell-ringers who work in shifts | Wants the thing under the tower asleep, but the tenor bell has cracked, so will steal another parish's.
    devout, not light:
      - The Sisters of the Latch | a nursing order that guards one locked ward | Wants its patient kept in, but has had no novices for years, so will detain suitable visitors.
    lawful, not light, grand:
      - House <name/last> | an old family that is never seen by day | Is searching for a runaway heir who knows its secret.
    learned:
      - The Barrow Field Club | a society of weekend antiquaries | Wants the great mound opened, but the farmer stands guard, so will tunnel from the inn cellar.
    martial, grand:
      - The <name/place> Night Watch | neighbours who patrol with lanterns and stakes | Wants to find where it sleeps before it wakes again.
    trading:
      - The Salt Carriers | a loose network of pedlars who renew old wards | Wants the county line to hold, but a new road cuts through it, so will wreck the works by night.
