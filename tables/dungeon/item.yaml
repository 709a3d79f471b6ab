gear:
  rows:
    - Ten-Foot Pole That Jams in Corners
    - Shuttered Lantern That Rattles
    - Sixty Feet of Rope, Fraying
    - Iron Spikes and a Loud Mallet
    - Fine Lockpicks With the Thieves' Guild Mark
    - Half-Finished Map of the Third Level
    - Stout Crowbar That Clangs
    - Shield Too Wide for Crawlways
    - Mirror on a Stick That Catches the Light
    - Three Flasks of Leaky Lamp Oil
    - Bone-Breaking Mace, Slow to Swing
    - Unlabelled Red Potion
    - Grapnel That Never Lets Go
    - Damp Scroll of Fire
  when:
    light:
      - Frying Pan That Rings Like a Gong
      - Jar of Glow-Worms That Won't Go Dark
      - Refilling Picnic Basket That Monsters Can Smell
      - Ball of Wool That Leads Anyone Home
      - Goblin Phrase Book, Mostly Compliments
      - Woolly Helmet That Muffles Blows and Warnings
    wry:
      - Delving Permit, Nearly Current
      - Sword That Detects Evil in Everyone
      - Reversible Minion's Tabard
      - Huge Loot Sack That Clanks
      - Guidebook Three Overlords Out of Date
      - Hireling Contracts That Bind Both Parties
    grim:
      - Bone Saw That Saves Lives and Scares Patients
      - Corpse Candle That Shows the Dead and Draws Them
      - Ghoul-Hide Cloak That Fools Ghouls and Guards
      - Coffin Nails That Seal a Door for Good
    grim, about death:
      - Dead Friend's Mail, Still Holed
      - A Draught of Courage That Dulls the Wits
    epic, grand:
      - Axe of the Mountain Kings, Claimed by Every Dwarf
      - Dragon-Scale Shield That Dragons Resent
      - Lamp of the First Sunrise, Impossible to Shade
      - Horn That Throws Down Gates and Ceilings
      - Staff That Commands Stone, Slowly
      - Titan-Slaying Sword, Broken at the Hilt

loot:
  rows:
    - <3d6> gold coins sewn into a goblin's belt
    - a ruby prised from an idol, with the chisel marks on it
    - an iron key as long as a forearm
    - a map of the next level, with one room scratched out
    - a healing potion with a third gone
    - a silver dagger wrapped in grave linen
    - six dry torches and a tinderbox
    - a wand with three notches, two crossed through
    - a locked coffer with a needle hole by the catch
    - a dwarf-made mail shirt without a speck of rust
    - a scroll that unlocks one door and every other in earshot
    - a gold candlestick too tall for any sack
  when:
    light:
      - a speckled egg, warm and beginning to wobble
      - a goblin grandmother's recipe for toadstool pie
      - a chest of chocolate coins, hoarded by a very young dragon
      - slippers that let you walk up walls, with pompoms
      - a teapot that is always just brewed
      - a thank-you card signed by eleven skeletons
      - a small slime in a jam jar, pleased to see you
      - a potion that tastes of strawberries and makes you bounce
      - a troll's lost teddy bear, with a reward on the label
    wry:
      - nine thousand copper pieces, loose
      - a chest holding a note of apology from an earlier party
      - a ring of invisibility that works on the ring
      - the overlord's staff rota, with breaks marked
      - a voucher for a tenth resurrection free
      - a priceless throne, two inches wider than the door
      - a crown stamped on the inside with the name of a theatre
      - a trap's warranty, with a diagram and a week to run
      - a dragon's promissory note
    grim:
      - a delver's diary that goes on for nine days after the candles
      - a healing draught that takes its years from someone nearby
      - a rope, cleanly cut from above
      - salt meat that nobody should ask about
    grim, about gore:
      - a pouch of gold teeth, some with the roots
      - a wedding ring, on a finger gnawed at one end
      - a spellbook bound in skin that still bruises
    grim, about death:
      - a full waterskin, hidden from companions who died of thirst
      - the coins from forty pairs of eyes
    epic:
      - the crown of the nine deep kingdoms
      - a dragon's heartstone, hot enough to light a city
      - a sword that wakes and speaks your lineage
      - the hammer that forged the gates of the underworld
      - a war banner under which dead legions will march once more
      - a diamond with a living star inside
      - the true name of a demon prince, cut in adamant
      - an emperor's ransom in gold, heaped on forty shields
      - one arrow, made to bring down the eldest wyrm
