group:
  columns: [name, about, drive]
  rows:
    - The Bucket Line | a volunteer fire brigade | Wants proper funding, but nothing has burned for years, so will let the next blaze spread a little.
    - The Empty Chairs | a league of missing soldiers' families | Wants the truth about a lost company, but the commanders are silent, so will kidnap one.
    - House Amankwah | a trading family past its peak | Wants one last great contract, but its stores are empty, so will borrow other people's cargo for show.
    - The Level Measure | a guild of weighers and assessors | Wants one standard everywhere, but the markets refuse, so will close them one by one.
    - The Back Stairs | a secret union of servants | Wants a cruel employer ruined, but cannot be seen to act, so will feed secrets to an outsider.
    - The Unpaid | a mercenary company stranded by the peace | Wants its wages, but its employer has fallen, so will seize the crossing and collect them in tolls.
    - The Decent Burial Club | a funeral society with deep savings | Wants its dead brought home, but they lie in enemy ground, so will finance a raid.
    - The Rightful Court | a government in exile above a shop | Wants its country back, but has eleven subjects, so will grant titles to anyone with a weapon.
    - The Open Hand | a charity that feeds thousands | Wants to keep its kitchens going, but the donors have gone, so will rob them.
    - The Upstream Families | a clan that controls the water | Wants to hide that the source is failing, but surveyors are coming, so will see that they get lost.
    - The Sparrows | a gang of child messengers | Wants a home of its own, but no adult will deal with it, so will hold back every message until one does.
    - The Third Verse | a banned choir | Wants its leader out of prison, but has no fighters, so will draw a crowd too big to arrest.
    - The Old Ditchers | a fellowship of drain workers | Wants the foundations repaired, but nobody upstairs cares, so will let one fine house sink.
    - The Office of Quiet | a ruler's network of informers | Wants to justify its size, but has run out of plots, so will start one and recruit strangers to it.
    - The Latecomers | a convoy of displaced families | Wants the ground it was promised, but others live there, so will build overnight and refuse to move.
    - The Ninth Table | a dining club of retired criminals | Wants a peaceful old age, but a member is dictating memoirs, so will hunt down every copy.
    - The Menders | a sect that holds repair sacred | Wants to restore an ancient weapon, but the parts are in daily use, so will take them regardless.
    - The Go-Betweens | an order of professional mediators | Wants its great treaty to hold, but one side has broken it, so will silence the witnesses.
    - The Far Side Company | a band of explorers and their creditors | Wants to launch a second expedition, but the first never returned, so will fake good news from it.
    - The Grandmothers | an unofficial court of elders | Wants a killer handed over, but the law protects them, so will have the whole district stop work.
    - The Night Carriers | a smuggling cooperative | Wants the border kept shut, but peace talks are going well, so will provoke an incident.
    - The Clean Slate | a movement of young debtors | Wants every record of debt destroyed, but cannot find the vault, so will follow whoever borrows next.
    - The Cheap Seats | the followers of a champion athlete | Wants its hero in power, but the hero refuses, so will issue orders in the hero's name.
    - The College of Doubt | a school of quarrelsome scholars | Wants to disprove the founding legend, but the evidence is in a tomb, so will hire someone to open it.
    - The Good Neighbours | a street patrol that got out of hand | Wants to catch one elusive thief, but will not suspect its own, so will search every stranger.
