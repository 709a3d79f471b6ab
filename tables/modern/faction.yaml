group:
  columns: [name, about, drive]
  rows:
    - Evergreen Quarter Holdings | a luxury property developer | Wants the whole waterfront, but one café won't sell, so will buy up the owner's debts.
    - The Red Light Runners | an unofficial union of delivery riders | Wants fair pay, but the app has no office to picket, so will blockade its investors' dinner.
    - The Wednesday Swimmers | a club of retired bank robbers | Wants to pay for a member's care, but modern alarms are beyond them, so will recruit an insider.
    - Task Force Heron | an anti-corruption police unit | Wants one big arrest, but loses its funding in a month, so will lean on innocent bystanders.
    - The Karalis Family | a feuding shipping dynasty | Wants a smooth succession, but the heir has run off, so will pay anyone to fetch them home.
    - Block Nine Tenants | a battle-hardened residents' committee | Wants the heating fixed, but the owner hides behind shell firms, so will occupy the agent's office.
    - Quillon Risk | a corporate intelligence firm | Wants a leak plugged, but can't identify the source, so will wreck the life of each suspect in turn.
    - The Steady Hands List | the party that has run the city for thirty years | Wants one more term, but the polls have turned, so will fund a spoiler candidate.
    - Open Drawer | a collective that publishes leaks | Wants to release a bank's files, but has only half the key, so will trick its holder into a meeting.
    - The Night Market Guild | an association of street traders | Wants permanent licences, but the official's price has doubled, so will film the next bribe.
    - Brightpath Living | a self-improvement empire | Wants a stock market listing, but former members are talking, so will send friends to spy on them.
    - Curva Vecchia | a football supporters' firm | Wants the club's owner gone, but is banned from the ground, so will steal the trophy.
    - Mothers of Canal Street | a campaign of bereaved families | Wants an inquiry into the fire, but the files are sealed, so will follow the mayor everywhere.
    - Apex Sanitation | a refuse firm with a criminal board | Wants the city contract, but was underbid, so will see that the winner's lorries never start.
    - The Return Desk | a crew that steals looted art | Wants a royal bronze sent home, but its owner never shows it, so will cater the owner's birthday.
    - Hopscotch Mobility | a ride-hailing start-up | Wants to survive the quarter, but the money has gone, so will sell its passengers' journeys.
    - The Saturday Pot | a neighbourhood savings circle | Wants its stolen fund back, but none of it was declared, so will track the thief through relatives.
    - Office of Trade Statistics | a foreign spy station | Wants a defector silenced, but can't risk an incident, so will hire locals who don't know the client.
    - Last Reservoir | a band of water activists | Wants a bottling plant shut, but lost in court, so will seize the pumping station.
    - Lindqvist Rao Partners | a law firm for the very rich | Wants a client's trial to collapse, but the evidence is sound, so will compromise a juror.
    - The Lamplight Trust | a fashionable charity | Wants to keep its shelters open, but its chief donor is a fraud, so will help bury the story.
    - Friends of Hillcrest | a suburban neighbourhood watch | Wants a burglar caught, but the police have lost interest, so will set up its own roadblocks.
    - The Morning Shift | a network of office cleaners | Wants pensions for its members, but the agency refuses, so will auction what it finds in the bins.
    - Customer Care | a telephone fraud ring | Wants a runaway employee back, but has only a first name, so will ring the family posing as police.
    - Radio Azotea | a rooftop pirate station | Wants to air a damning tape, but its mast was seized, so will break into the state broadcaster.
