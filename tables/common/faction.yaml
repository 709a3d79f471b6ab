group:
  columns: [name, about, drive]
  when:
    common-folk:
      - The Back Stairs | a secret union of servants | Wants a cruel employer ruined, but cannot be seen to act, so will feed secrets to an outsider.
      - The Clean Slate | a movement of young debtors | Wants every record of debt destroyed, but cannot find the vault, so will follow whoever borrows next.
    devout:
      - The Menders | a sect that holds repair sacred | Wants to restore an ancient weapon, but the parts are in daily use, so will take them regardless.
    trading:
      - The Far Side Company | a band of explorers and their creditors | Wants to launch a second expedition, but the first never returned, so will fake good news from it.
    epic, learned:
      - The <name/last> Expedition | five hundred volunteers bound past the edge of the map | Means to find a new home for a failing nation, or not return.
    epic, martial:
      - The Free Army of <name/place> | farmers and exiles under one banner | Wants the capital before winter, and must first win over its oldest enemy.
    grim, criminal:
      - <name/last>'s Dogs | a gang that owns the food supply | Wants the last free market shut, and breaks one trader's hands each week.
    grim, martial:
      - The <name/place> Garrison | occupiers whom their own country has forgotten | Has sworn to execute ten for each soldier lost, and has just lost three.
    light, common-folk:
      - The <name/place> Supper Club | neighbours who take turns to cook | Wants the recluse at the end of the lane to come, just once.
      - The Friends of <name/place> Hall | volunteers with a leaking roof | Is putting on a play to pay for repairs, and has no leading actor.
    not light, common-folk:
      - The Upstream Families | a clan that controls the water | Wants to hide that the source is failing, but surveyors are coming, so will see that they get lost.
      - The Good Neighbours | a street patrol that got out of hand | Wants to catch one elusive thief, but will not suspect its own, so will search every stranger.
      - The Empty Chairs | a league of missing soldiers' families | Wants the truth about a lost company, but the commanders are silent, so will kidnap one.
      - The Latecomers | a convoy of displaced families | Wants the ground it was promised, but others live there, so will build overnight and refuse to move.
    not light, common-folk, about death:
      - The Decent Burial Club | a funeral society with deep savings | Wants its dead brought home, but they lie in enemy ground, so will finance a raid.
      - The Grandmothers | an unofficial court of elders | Wants a killer handed over, but the law protects them, so will have the whole district stop work.
    not light, martial:
      - The Unpaid | a mercenary company stranded by the peace | Wants its wages, but its employer has fallen, so will seize the crossing and collect them in tolls.
    wry or light, common-folk:
      - The Open Hand | a charity that feeds thousands | Wants to keep its kitchens going, but the donors have gone, so will rob them.
      - The Third Verse | a banned choir | Wants its leader out of prison, but has no fighters, so will draw a crowd too big to arrest.
      - The Sparrows | a gang of child messengers | Wants a home of its own, but no adult will deal with it, so will hold back every message until one does.
      - The Old Ditchers | a fellowship of drain workers | Wants the foundations repaired, but nobody upstairs cares, so will let one fine house sink.
    wry, common-folk:
      - The Cheap Seats | the followers of a champion athlete | Wants its hero in power, but the hero refuses, so will issue orders in the hero's name.
      - The Bucket Line | a volunteer fire brigade | Wants proper funding, but nothing has burned for years, so will let the next blaze spread a little.
    wry, criminal:
      - The Ninth Table | a dining club of retired criminals | Wants a peaceful old age, but a member is dictating memoirs, so will hunt down every copy.
      - The Night Carriers | a smuggling cooperative | Wants the border kept shut, but peace talks are going well, so will provoke an incident.
    wry, lawful:
      - The Go-Betweens | an order of professional mediators | Wants its great treaty to hold, but one side has broken it, so will silence the witnesses.
      - The Rightful Court | a government in exile above a shop | Wants its country back, but has eleven subjects, so will grant titles to anyone with a weapon.
      - The Office of Quiet | a ruler's network of informers | Wants to justify its size, but has run out of plots, so will start one and recruit strangers to it.
    wry, learned, about death:
      - The College of Doubt | a school of quarrelsome scholars | Wants to disprove the founding legend, but the evidence is in a tomb, so will hire someone to open it.
    wry, trading:
      - House <name/last> | a trading family past its peak | Wants one last great contract, but its stores are empty, so will borrow other people's cargo for show.
      - The Level Measure | a guild of weighers and assessors | Wants one standard everywhere, but the markets refuse, so will close them one by one.
