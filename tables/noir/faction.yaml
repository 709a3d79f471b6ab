group:
  columns: [name, about, drive]
  rows:
    - The Third Ward Regulars | a political machine that hands out coal and jobs | Wants one more term, but its voters are moving away, so will register the cemetery.
    - The Brotherhood of Wharf Hands | a dockers' union with crooks at the top | Wants a quiet contract vote, but a rebel slate is gaining, so will frame its leader for pilfering.
    - The Morning Sentinel | a crusading paper deep in debt | Wants to expose the mayor, but its creditors dine at City Hall, so will leak the story through you.
    - The Back Stairs Squad | a team of detectives who answer to nobody | Wants to keep its cut of the gambling, but an inquiry is coming, so will run the witnesses out of town.
    - The Steerage Mutual | a savings and burial society for immigrants | Wants its stolen funds back, but fears a run if word spreads, so will hunt its treasurer in secret.
    - Consolidated Ice and Coal | a crime syndicate with a delivery fleet | Wants to go legitimate, but its old hands know too much, so will retire them one at a time.
    - The Clean Streets League | a reform movement of well-off neighbours | Wants the waterfront clubs shut, but cannot get evidence, so will pay someone to start a brawl in each.
    - Northern Crown Lines | a fading family shipping firm | Wants to stay solvent, but its fleet is rotten, so will lose an insured ship with the crew unwarned.
    - The Mop and Bucket Club | a network of night office cleaners | Wants a pension fund, but no employer will pay in, so will auction what it finds in the wastepaper.
    - The Committee for Return | a government in exile above a bakery | Wants its country back, but has no army, so will buy a shipload of rifles with the national jewels.
    - The Tin Roof Saints | a street gang of dockers' children | Wants to be taken seriously, but the syndicate laughs, so will steal the boss's car with whatever is in it.
    - Tomorrow Development Company | a property firm with a beautiful scale model | Wants the old quarter cleared, but the tenants have leases, so will get it condemned house by house.
    - The Stairwell Committee | a tenants' union run from six kitchens | Wants the heating fixed, but cannot learn who owns the block, so will hold the rent collector until told.
    - The Special Rackets Commission | a band of investigators from the capital | Wants a big arrest, but its funds end in a month, so will squeeze small people until one invents something.
    - The Penny Bank | a numbers lottery that funds the neighbourhood | Wants to stay independent, but a rigged number has drained it, so will raid the syndicate that did the rigging.
    - Night Owl Cabs | a drivers' co-operative that sees everything | Wants a driver's killer caught, but the police have lost interest, so will tail every suspect in shifts.
    - The Sisters of the Landing | an order of nuns who meet the boats | Wants to halt the deportations, but the appeals have failed, so will forge baptism records by the hundred.
    - Argus Protective | a detective agency that breaks strikes | Wants its dock contract renewed, but the docks are calm, so will plant a bomb and then discover it.
    - The Last Convoy Club | a brotherhood of merchant navy veterans | Wants the maker of their faulty lifeboats tried, but the case is sealed, so will hold the trial themselves.
    - Melody Amusements | a jukebox firm that owns singers too | Wants a machine in every bar, but one street refuses, so will cut off its beer and then its lights.
    - The Lantern Street Merchants | an alliance of shopkeepers from nine countries | Wants an end to shakedowns, but the police are the ones collecting, so will pay in marked notes and call the press.
    - The Low Tide Fleet | a clan of fishing families who smuggle | Wants to stick to brandy and nylons, but a new partner insists on guns, so will dump the cargo and blame a stranger.
    - Keyhole Weekly | a scandal sheet paid mostly not to print | Wants a hold on the new prosecutor, but can find no vice, so will hire someone to become one.
    - The Harbour Trust | an unelected board of old families | Wants to hide forty years of skimming, but a clerk has fled with the minutes, so will have every pier watched.
    - The After Hours Guild | a fellowship of nightclub musicians | Wants its members' work permits restored, but the licence chief wants cash, so will record the demand and air it.
