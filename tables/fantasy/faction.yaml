group:
  columns: [name, about, drive]
  rows:
    - The Worshipful Lamplighters | a guild that keeps the night's things off the streets | Wants its back pay, but the treasury is empty, so will let one district go dark.
    - The Salt Mothers | a league of caravan owners | Wants the desert wells to itself, but each has a guardian spirit, so will marry its heirs to them.
    - The Ministry of Omens | an imperial office of diviners | Wants to keep its perfect record, but it foretold a rebellion, so will start one.
    - The Unpaid Company | a band of mercenaries, some of them dead | Wants wages for a war long lost, but the debtor's line has ended, so will crown someone to bill.
    - The Ditch Gods' Union | an alliance of very minor deities | Wants a proper temple, but the great gods own every plot, so will stop all small blessings.
    - The House of the Ninth Son | a cadet branch of the royal family | Wants the throne, but eight lines stand ahead, so will send each on a glorious quest.
    - The Reed Knives | a fleet of marsh rebels | Wants the drainage stopped, but cannot face the army, so will wake the thing in the mud.
    - The Barefoot College | a school of wandering sorcerers | Wants its scattered library back, but the pages are sold as charms, so will rob every wearer.
    - The Keepers of the Long Nap | an order of monks who sing to a sleeping dragon | Wants fresh voices, but nobody volunteers, so will carry off the best singers in the land.
    - The Left Sleeve | a fellowship of pickpockets and fences | Wants a guild charter, but the council refuses, so will steal the city's luck and bargain.
    - The Horsetail Banners | a confederacy of steppe clans | Wants its sacred mare returned, but the emperor rides her, so will close the roads until he walks.
    - The Ancestors' Bench | a council of the dead and their mediums | Wants the old customs kept, but the young have stopped listening, so will haunt every wedding.
    - The Pepper Admirals | a cartel of monsoon traders | Wants the winds to run on time, but the storm god is unbribable, so will fund a replacement.
    - The Clay Siblings | a commune of masterless temple guardians | Wants children, but the making-word is lost, so will dig up every potter's grave.
    - The Office of Lost Heirs | a charity that raises foundlings | Wants a grateful monarch, but has no royal child, so will forge a birthmark and a prophecy.
    - The Red Umbrellas | a troupe of actors who spy for hire | Wants to quit the trade, but knows too much, so will put every secret into one last play.
    - The Court Under the Lake | a drowned dynasty that never abdicated | Wants its subjects back, but they live on dry land, so will raise the water.
    - The Honest Weights | a sect of reforming market inspectors | Wants magic out of commerce, but everyone uses it, so will break every charm in the bazaar.
    - The Tiger's In-Laws | a hill clan with shapeshifting relatives | Wants the royal hunt ended, but petitions go unread, so will hunt the hunters.
    - The Midwives' Knot | a quiet network that reaches every household | Wants a marked baby kept safe, but soldiers are searching, so will swap every cradle in the province.
    - The Ashen Smiths | a lodge that forges holy weapons | Wants star iron, but none has fallen in years, so will pull down a star.
    - The Road Menders | a pilgrim order with picks and shovels | Wants one straight road to heaven, but a city is in the way, so will undermine it politely.
    - The Dowager's Sewing Circle | the true government of the realm | Wants peace to last, but the young king craves glory, so will invent a distant enemy.
    - The Gleaners | a host of peasants displaced by war | Wants land, but all of it is owned, so will settle the forbidden valley and break its seal.
    - The Hundredth-Year Club | a society of household objects come alive | Wants an honoured retirement, but owners keep discarding its members, so will walk out in one night.
