group:
  columns: [name, about, drive]
  rows:
    - Evergreen Atmospherics | the company that owns the air | Wants its monopoly renewed, but a colony has learned to make its own, so will buy the plant and break it.
    - Dockers' Local Nine | a union of cargo handlers | Wants hazard pay, but robots would break any strike, so will sign the robots up.
    - The Unmoored | a flotilla of ships that own themselves | Wants legal standing, but only humans may file suit, so will press a passenger into service.
    - The Office of Contact | an overcautious diplomatic agency | Wants one voice to speak for humanity, but traders keep chatting to the aliens, so will seize every private transmitter.
    - Far Harbour Mutual | an insurer with its own gunboats | Wants to avoid a ruinous payout, but there were survivors, so will see that they never reach port.
    - The First Footers | the families of the original landing | Wants to keep the best land, but an older deed is arriving by sleeper ship, so will move the landing beacon.
    - The Thawed | a mutual aid club for cold sleepers | Wants its members' savings back, but the bank declared them dead, so will rob it as dead people.
    - The Mayday Rota | a volunteer rescue service | Wants to answer every call, but has no fuel, so will siphon it from ships in dock.
    - Leave It Barren | a movement against terraforming | Wants the old desert preserved, but the first comet is on its way, so will hijack the tug that steers it.
    - The Toll Collectors | a pirate band that issues receipts | Wants recognition as a government, but has no citizens, so will capture a passenger liner.
    - The Unrelieved | a squadron that disputes the armistice | Wants orders it can trust, but its admiral is long dead, so will steal the admiral's backup.
    - The Congregation of the Dish | a church that listens to a distant signal | Wants to hear the end of the message, but traffic drowns it out, so will black out the port for a night.
    - Open Pattern | a ring of printer bootleggers | Wants medicine free to copy, but the master files are kept offline, so will plant a thief in your crew.
    - The Slow Post | a guild of sworn couriers | Wants to stay indispensable, but someone has invented a faster-than-light radio, so will lose the inventor in transit.
    - Batch Forty | a family of clones who left the factory | Wants no more copies made, but the template is still alive, so will kidnap them very politely.
    - The Receivers | a firm that winds up bankrupt colonies | Wants to sell a moon with vacant possession, but the settlers won't go, so will remove one machine a day.
    - The Gleaners | a cooperative of debris salvagers | Wants rights to the great battlefield, but it is a war grave, so will nudge the wrecks over the boundary.
    - The Visiting Party | a small alien delegation | Wants to meet an ordinary human, but is shown only diplomats, so will borrow one without asking.
    - Hands On | a league of pilots replaced by software | Wants a human at every helm, but the autopilots never crash, so will arrange a near miss.
    - The Dockside Aunties | a savings circle turned lending empire | Wants a runaway borrower home, but never leaves the station, so will call in your debt instead.
    - Bright Acre Settlements | a seller of colony plots | Wants to hide that its planet is uninhabitable, but the survey team is returning, so will have it quarantined.
    - The Ninth Generation | a faction of ship-born who refuse to land | Wants to fly on, but the engines now power the colony, so will take them back by night.
    - The Far Side Institute | a university out of reach of ethics boards | Wants to switch on an alien engine, but it needs a living pilot, so will advertise an easy, well-paid job.
    - The Circuit Marshals | a thinly spread frontier police force | Wants to arrest a company director, but has six officers, so will deputise anyone in the cells.
    - The Icewater Clans | a kinship of comet haulers | Wants a fair price for water, but the buyers have formed a cartel, so will park a year's supply just out of reach.
