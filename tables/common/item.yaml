gear:
  rows:
    - Long Rope With One Doubtful Splice
    - Lamp Too Bright to Hide
    - Fine Knife That Everyone Recognises
    - Safe Conduct in Another Name
    - Shield Painted With the Losing Side
    - Whistle That Brings Everyone
    - Armour That Takes Two to Remove
    - Sleeping Draught of Uncertain Strength
    - Mask of a Well-Loved Outlaw
    - Net That Catches Everything Nearby
    - Staff Too Long for Indoors
    - Fat Purse of Enemy Currency
    - Smoke Pots With Short Fuses
    - Drum Heard Three Miles Off
    - Notebook of Other People's Secrets
    - Gloves Too Thick to Feel Anything
    - Manacles Without a Key
    - Ointment That Numbs the Whole Limb
    - Reversible Cloak of Two Rival Houses
    - Bait That Attracts Bigger Things Too
  when:
    about religion:
      - Pilgrim's Robe, Vows Included
    epic:
      - Standard of the Lost Legion
      - Hero's Weapon, and the Feud That Goes With It
    grim:
      - Poison With No Antidote
      - Uniform of the Hated Side
    light:
      - Basket of Buns That Everyone Can Smell
    not light:
      - Dead Officer's Warm Coat, Insignia and All
      - Crowbar Wanted as Evidence
    not light, about death:
      - Good Spade With a Grave Robber's Mark
    wry:
      - Map Annotated by a Liar
      - Seal of an Abolished Office
      - Magnificent Blade, Purely Ceremonial
      - Scales That Favour the Seller
    wry or light:
      - Boots That Announce Their Owner
      - Healer's Kit With the Labels Gone
      - Flask of Something Flammable and Delicious
      - Dice That Win Too Often
      - Tent in Festival Colours
      - Grandmother's Enormous Cooking Pot
      - Lockpicks Disguised as Showy Jewellery
      - Phrase Book Fifty Years Out of Date
      - Ladder That Folds Without Being Asked
      - Pack Animal With Firm Opinions
      - Everlasting Rations That Nobody Can Stomach
      - Perfume That Lingers for Days
      - Hammer With a Flying Head
      - Glue That Never Lets Go
      - One Splendid Outfit, Slightly Stolen
      - Grappling Hook That Won't Come Back Down
      - Handcart With a Screaming Wheel
      - Signal Mirror That Flashes Unbidden
      - Bird That Repeats What It Hears
      - Trunk Big Enough to Hide In
      - Sack of Pepper, Loosely Tied
      - Forty Keys and No Labels

loot:
  rows:
    - a wedding ring with three names inside, two scratched out
    - a packed meal for two, still warm
    - a key cast in wax, ready for copying
    - a child's shoe stuffed with gemstones
    - half a token, snapped to match another
    - a jar of seeds from a plant thought lost
    - a pardon, properly sealed, with the name left blank
    - a model of a nearby building, with one room too many
    - a collar for a very large animal, chewed through
    - a bar of precious metal with the owner's mark half filed off
    - a doll with a route stitched under its dress
    - paid passage for one, leaving tomorrow
    - a tool you lost years ago, well cared for since
    - a lump of rich ore wrapped in a local baker's cloth
    - a month's medicine, labelled for someone a long way off
  when:
    about romance:
      - a bundle of love letters between two sworn enemies
    epic:
      - the lost seal of a fallen nation
      - a chart of the way through the impassable country
    grim:
      - a bag of wedding rings, some cut through
      - an order to leave no prisoners, signed by a friend
    light:
      - a family recipe with one ingredient given only as a wink
      - a bundle of thank-you notes, never delivered
    not light:
      - a good likeness of you, drawn while you slept
      - a list of five addresses, the first three burned down
      - a guard's uniform with a neat hole in the back
      - a ransom demand that was never sent
      - a bottle of antidote with one dose gone
      - a medal for a battle that officially never happened
    not light, about death:
      - a purse holding exactly the local price of a killing
      - a funeral speech for someone in excellent health
    wry:
      - an invitation for tonight, admitting the bearer and one prisoner
      - a set of merchant's weights, each slightly hollow
      - a tally of bribes in a beautiful script
    wry or light:
      - a large egg, carefully wrapped and beginning to tap
      - the missing hand of a famous statue
      - a wig, a false scar and notes on how someone walks
