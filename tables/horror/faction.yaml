group:
  columns: [name, about, drive]
  rows:
    - The Harvest Committee | a cheerful body that runs the autumn fair | Wants another fat year, but no local will wear the crown, so will advertise for a guest of honour.
    - The Thursday Sitters | a parlour circle of bereaved parents | Wants its children back, but something else keeps answering, so will offer it a body to guide them home.
    - The Provident Burial Club | a savings society whose members never claim | Wants to keep its members alive, but the deaths must go somewhere, so will enrol the poor for free.
    - The Society for Plain Explanations | a dining club of wealthy sceptics | Wants every haunting disproved, but one house defeats it, so will lock volunteers in until it has a result.
    - The Dunmarrow Ringers | a band of bell-ringers who work in shifts | Wants the thing under the tower asleep, but the tenor bell has cracked, so will steal another parish's.
    - The Low Water Chapel | a congregation that worships on the mudflats | Wants to join its drowned saints, but they will not come past the wall, so will open the sea gates.
    - The Sallow Family | an old dynasty with only one face | Wants an heir for the ancestor to wear, but the line is failing, so will trace every distant cousin.
    - The Office of Disused Land | a government department with no public address | Wants certain villages forgotten, but former residents keep meeting, so will rehouse them one by one.
    - The Good Neighbours' League | a welcoming committee with keys to every house | Wants everyone happy, but some people will keep grieving, so will take away what they remember.
    - The Straw Players | a troupe of mummers never seen unmasked | Wants to finish its play at last, but lacks someone to be slain, so will cast from the audience.
    - Merriman's Travelling Fair | a funfair that arrives without using the roads | Wants to release its oldest hands, but each needs a replacement, so will let the locals win on credit.
    - The Class of the Long Winter | the grown survivors of a snowed-in school | Wants its promise forgotten, but the one they left outside is writing, so will hold a reunion as bait.
    - The Upper Valley Water Company | a utility that owns three drowned parishes | Wants the reservoir kept full, but something is drinking it, so will flood a fourth village.
    - The Sisters of the Latch | a nursing order that guards one locked ward | Wants its patient kept in, but has had no novices for years, so will detain suitable visitors.
    - Crake, Crake and Nephew | a law firm acting for the deceased | Wants its clients' homes restored, but the living are in them, so will evict under very old statutes.
    - The Lantern Walk | a volunteer search party that never disbanded | Wants to find one lost child, but sixty years have passed, so will bring home any child out after dusk.
    - The Barrow Field Club | a society of weekend antiquaries | Wants the great mound opened, but the farmer stands guard, so will tunnel from the inn cellar.
    - The Wakeful | a fellowship of people who fled the same dream | Wants never to dream it again, but sleep is winning, so will hunt down whoever dreamt it first.
    - The Stillwater Institute | a private clinic studying the moment of death | Wants a map of the other side, but its subjects return too soon, so will keep the next one under for a day.
    - The Marlpit Hunt | a hunt that rides where there are no foxes | Wants its ancient quarry caught, but it has taken human shape, so will run down each newcomer in turn.
    - The Residents of Tanner's Court | a tenants' association with very low rents | Wants the building content, but it hates an empty flat, so will see that nobody gives notice.
    - The Hemming Circle | a sewing group that makes shrouds in advance | Wants to prevent a disaster, but has already sewn forty shrouds, so will choose who fills them.
    - The Back Lane Gang | the town's children, who know what is going on | Wants the real grown-ups back, but nobody outside listens, so will trap one of the copies to show.
    - The Friends of the Old House | a preservation trust of uncommon devotion | Wants the house exactly as it was, but the family is dead, so will recruit people who look the part.
    - The Salt Carriers | a loose network of pedlars who renew old wards | Wants the county line to hold, but a new road cuts through it, so will wreck the works by night.
