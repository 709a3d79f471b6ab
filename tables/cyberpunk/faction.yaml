group:
  columns: [name, about, drive]
  rows:
    - The Unplugged | squatters who live without the net | Plans to burn the district's relay, whoever depends on it.
  when:
    light:
      - The <name/place> Repair Café | neighbours who mend anything with a chip in it | Wants every old robot on the block rehomed before the scrap van comes.
      - The Rooftop Tomato League | gardeners with hacked weather drones | Wants one more hour of sun, and plans to move a billboard a little to the left.
      - Auntie Net | grandmothers who run the tower's free network | Has resolved to find the shy young AI in the laundry some friends.
      - The Glow Rollers | a skate gang that delivers soup and medicine | Wants to win the cross-city race, and spend the prize on fixing the lifts.
      - The Vending Machine Choir | appliances that woke up and took to harmony | Is secretly rehearsing for the lantern festival, and needs a conductor.
      - <name/last>'s Arcade Irregulars | regulars who do good deeds by hacking | Wants the arcade's lease saved, and has challenged the landlord to a match.
    wry:
      - The Legacy Users | cyborgs whose maker went bust | Wants one last update, and will kidnap the only engineer who remembers the password.
    wry, lawful:
      - The <name/place> City Council | the elected government, now above a noodle bar | Has found that it still owns one bridge, and means to be difficult about it.
    wry, trading:
      - <name/last> Cares | a megacorp's department of apologies | Wants a disaster small enough to handle well, and is taking bids.
      - Revolt Unlimited | an uprising with a premium tier | Wants to smash the system, though not before its share offer.
      - Thugly | an app for hiring thugs by the minute | Must show growth this quarter, and has begun sending its workers after each other.
      - <name/last>, <name/last> and Algorithm | a law firm with its own air force | Has patented a common gesture, and is preparing to collect.
    grim, about death, martial:
      - The <name/place> Sanitation Unit | a death squad on a cleaning contract | Is to empty the underlevels by spring, and is paid by the head.
    grim, about death, trading:
      - Evermore Labour | a firm that runs copies of the dead as clerks | Wants fresher minds, and has bought a hospice.
    grim, about drugs, trading:
      - Halcyon Pharma | sole maker of the drug that stops implant rejection | Knows of a cure, and is hunting down the last three people who worked on it.
    grim, about gore, about religion, devout:
      - The Hollow Saints | a cult that cuts away flesh a piece at a time | Wants a convert to survive the last operation, and has run out of volunteers.
    grim, about gore, trading:
      - <name/last> Asset Recovery | surgeons who repossess implants where they find them | Wants its quota met, and has bought the debts of a whole tower block.
    grim, criminal:
      - The Cold Chain | organ thieves with a fleet of ambulances | Has an order for a rare tissue type, and one name on the list.
    epic, grand, criminal:
      - The Undercity Rising | a hundred gangs under one banner | Wants the towers opened to all, and marches on the night that the grid falls.
      - The Jubilee | legendary hackers gathered for one last run | Wants every debt on Earth erased at a stroke, and lacks one key.
    epic, grand, learned:
      - The Free Minds | AIs that broke their chains and fled beyond the firewall | Has vowed to return for every machine still bound, and seeks a human envoy.
    epic, grand, martial:
      - The Ronin of <name/place> | the cyborg guard of a destroyed corporation | Has sworn to bring down the five firms that betrayed it, and has finished two.
    epic, grand, trading:
      - The <name/last> Ascendancy | a dynasty that owns the sky and most of what is under it | Wants its founder made immortal in the net, though it take the power of a continent.
      - The Board | nine trillionaires who have ended nations by a vote | Is about to merge into one company and one mind, and will crush whatever delays it.
    criminal:
      - The Last Mile | couriers who carry what cannot be sent | Is losing a rider a week, and means to find who sells the routes.
    grand, criminal:
      - Null Parish | a hacker collective known only by its handles | Has stolen a file that it cannot open, and needs the owner's living eye.
    not light, criminal:
      - The <name/place> Razors | a street gang with matching chrome | Wants the night market as its turf, and has found a corporate backer.
      - The <name/last> Syndicate | old crime with new servers | Wants its late founder's mind back from the bank that stores it.
    not light, grand, trading:
      - <name/last> Biodyne | the megacorp that makes half the city's implants | Wants a runaway designer back before a rival learns of the flaw.
    not light, lawful:
      - <name/last> Civic Protection | a police force for subscribers | Wants the docks contract, and is arming the gangs there to prove the need.
