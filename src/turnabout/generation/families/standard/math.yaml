change-due:
  slots: {who: people, good: goods, other: goods, count: 2..9, price: 3..18, extra: 2..7, cost: 2..15,
    voucher: 5..25 by 5, paid: [50, 100, 150, 200]}
  shards: |
    How many dollars does <who> get back {in change|from the cashier}?
    <who> {buys|picks up} <count> <good.2>.
    {Each|Every} <good> costs $<price>.
    <who> {takes|gets} <extra> <other.2> at $<cost> each.
    A voucher takes $<voucher> off the whole bill.
    <who> {hands over|pays with} $<paid> in cash.
  formula: paid - (count * price + extra * cost - voucher)
  positive: [count * price + extra * cost - voucher + 50 - paid]  # Nobody hands over a note too many.
  changes: {count: the number of <good.2>, price: 'the price of a <good> = $#', extra: the number of <other.2>,
    cost: 'the price of a <other> = $#', voucher: 'the value of the voucher = $#'}

percent-chain:
  slots: {event: [lecture, concert, workshop, film night], sent: 200..1200 by 100, replied: 40..90 by 10,
    accepted: [20, 25, 40, 50, 60, 75, 80], absent: 2..19, walk_ins: 3..40}
  shards: |
    How many {guests|people} attend the <event>?
    <sent> people are invited to the <event>.
    Of those invited, <replied>% {reply|send a reply}.
    + Of those who reply, <accepted>% say yes, and no other invited person comes.
    + On the day, <absent> of those who said yes {stay away|fail to turn up}.
    <walk_ins> people who were never invited {come along too|are let in at the door}.
  formula: sent * replied / 100 * accepted / 100 - absent + walk_ins
  changes: {sent: the number of people invited, replied: 'the share who reply = #%',
    accepted: 'the share of replies that say yes = #%', absent: the number who say yes but don't come,
    walk_ins: the number of uninvited guests}

ratio-share:
  slots: {who: people, other: people, thing: things, total: 60..300 by 5, broken: 2..24, mine: 2..5,
    theirs: 2..7, owned: 4..40}
  shards: |
    How many <thing.2> does <who> {end up with|have in the end}?
    <who> and <other> {are given|find} a box of <total> <thing.2>.
    + They throw away <broken> of those, which are damaged.
    + They share out the rest so that <who> gets <mine> for every <theirs> that <other> gets.
    <who> already {had|owned} <owned> <thing.2> at home, and keeps them.
  formula: (total - broken) / (mine + theirs) * mine + owned
  changes: {total: the number of <thing.2> in the box, broken: the number of damaged <thing.2>,
    mine: <who>'s part of the ratio, theirs: <other>'s part of the ratio,
    owned: the number of <thing.2> that <who> already had}

sum-and-difference:
  slots: {load: [sand, gravel, salt, grain, coal], gross: 120..400 by 2, empty: 4..15, gap: 6..40 by 2,
    price: 2..9}
  shards: |
    How many dollars is the <load> in the heavier barrel worth?
    A pair of barrels of <load> weigh <gross> kg together, barrels included.
    Each barrel weighs <empty> kg when it is empty.
    The heavier barrel {holds|contains} <gap> kg more <load> than the lighter barrel.
    The <load> {is worth|sells for} $<price> per kg.
  formula: (gross - 2 * empty + gap) / 2 * price
  changes: {gross: 'the combined weight = # kg', empty: 'the weight of an empty barrel = # kg',
    gap: 'the difference between the barrels = # kg', price: 'the value per kg = $#'}

weighted-mean:
  slots: {fruit: [apples, pears, peaches, oranges], many: 10..40 by 5, light: 100..150 by 5, few: 5..30 by 5,
    heavy: 160..240 by 5}
  shards: |
    What is the mean weight, in grams, of all the <fruit> in the basket and the crate together?
    The basket {holds|contains} <many> <fruit>.
    The <fruit> in the basket weigh <light> grams on average.
    The crate {holds|contains} <few> <fruit>.
    The <fruit> in the crate weigh <heavy> grams on average.
  formula: (many * light + few * heavy) / (many + few)
  changes: {many: the number of <fruit> in the basket, light: 'the average in the basket = # grams',
    few: the number of <fruit> in the crate, heavy: 'the average in the crate = # grams'}

comparison-chain:
  slots: {who: people, second: people, third: people, last: people, thing: things, base: 6..40, factor: 3..7,
    fewer: 2..25, more: 2..30}
  shards: |
    How many <thing.2> do <who>, <second>, <third> and <last> have {altogether|between them}?
    <who> {has|owns} <base> <thing.2>.
    <second> has <factor> times as many <thing.2> as <who>.
    <third> has <fewer> fewer <thing.2> than <second>.
    <last> has <more> more <thing.2> than <who>.
  formula: base + base * factor + (base * factor - fewer) + (base + more)
  changes: {base: the number of <thing.2> that <who> has,
    factor: "<second>'s number compared with <who>'s = # times as many",
    fewer: the gap between <third> and <second>, more: the gap between <last> and <who>}

leftover:
  slots: {who: people, bake: [rolls, muffins, biscuits, scones], trays: 4..14, each: 12..30, burnt: 2..15,
    kept: 3..12, pack: 7..16}
  shards: |
    How many <bake> that were meant for sale are left over after <who> fills as many bags as possible?
    <who> bakes <trays> trays of <bake>.
    Each tray {holds|has} <each> <bake>.
    <burnt> of the <bake> {burn|are dropped} and get thrown away.
    <who> keeps <kept> good <bake> for the family, and the other good ones are for sale.
    A full bag {holds|takes} <pack> <bake>.
  formula: (trays * each - burnt - kept) % pack
  changes: {trays: the number of trays, each: the number of <bake> on a tray, burnt: the number thrown away,
    kept: the number kept for the family, pack: the number of <bake> in a bag}

growth-with-losses:
  slots: {plant: [duckweed plants, water ferns, lily pads], start: 8..60, factor: 2..5, first: 3..30,
    second: 5..60, added: 4..25}
  shards: |
    How many <plant> are in the pond at the very end of July?
    At the start of June, a pond has <start> <plant>.
    Over each month, the number of <plant> is multiplied by <factor>.
    At the end of June, after that month's growth, <first> <plant> are {taken out|removed}.
    At the end of July, after that month's growth, <second> <plant> are {taken out|removed}.
    + Right after that, <added> new ones are put in.
  formula: (start * factor - first) * factor - second + added
  changes: {start: the number at the start of June, factor: the monthly multiplier,
    first: the number removed in June, second: the number removed in July, added: the number put in}

limiting-part:
  slots: {who: people, item: [bracelet = bracelets, necklace = necklaces, key ring = key rings],
    beads: 80..300 by 5, per_beads: 6..18, cord: 300..900 by 20, per_cord: 20..60 by 5, price: 3..15}
  shards: |
    How many dollars does <who> take in by making and selling as many whole <item.2> as possible?
    <who> has <beads> beads.
    Each <item> {needs|uses} <per_beads> beads.
    <who> has <cord> cm of cord.
    Each <item> {needs|takes} <per_cord> cm of cord.
    A <item> sells for $<price>.
  formula: min(beads // per_beads, cord // per_cord) * price
  changes: {beads: the number of beads in stock, per_beads: the number of beads in a <item>,
    cord: 'the cord in stock = # cm', per_cord: 'the cord for a <item> = # cm',
    price: 'the price of a <item> = $#'}

open-box:
  slots: {who: people, stuff: [card, tin, copper], length: 30..70 by 2, width: 16..40 by 2, corner: 3..9,
    boxes: 2..8}
  shards: |
    How many cubic centimetres do <who>'s trays hold {altogether|in total}, ignoring the thickness of the <stuff>?
    <who> makes <boxes> identical open trays, each from its own rectangular sheet of <stuff>.
    Each sheet of <stuff> is <length> cm long.
    Each sheet of <stuff> is <width> cm wide.
    A square with sides of <corner> cm is cut from every corner of a sheet.
    + The flaps are then folded straight up to form the tray's walls.
  formula: (length - 2 * corner) * (width - 2 * corner) * corner * boxes
  positive: [length - width]
  changes: {boxes: the number of trays, length: 'the length of a sheet = # cm',
    width: 'the width of a sheet = # cm', corner: 'the side of each cut square = # cm'}

posts-and-gaps:
  slots: {post: [lamp = lamps, tree = trees, flagpole = flagpoles], length: 120..900 by 60,
    gap: [10, 12, 15, 20, 30, 60], price: 40..150 by 5, donated: 2..9, delivery: 50..300 by 25}
  shards: |
    How many dollars does the town {pay|spend} to line the avenue with <post.2>?
    The avenue is straight and <length> metres long.
    The <post.2> go along both sides of the avenue, and each row has a <post> at either end.
    + In each row they stand <gap> metres apart.
    A local firm {donates|gives the town} <donated> of the <post.2> that are needed.
    Each <post> that the town buys costs $<price>.
    Delivery is a {single|flat} charge of $<delivery>.
  formula: (2 * (length / gap + 1) - donated) * price + delivery
  changes: {length: 'the length of the avenue = # metres', gap: 'the spacing = # metres',
    donated: the number of donated <post.2>, price: 'the price of a <post> = $#',
    delivery: 'the delivery charge = $#'}

map-scale:
  slots: {who: people, scale: 2..9, out: 3..16, onward: 2..14, lift: 3..20, pace: 3..8}
  shards: |
    How many minutes does <who> spend cycling on the way from the camp to the {lake|coast|castle}?
    On <who>'s map, each centimetre stands for <scale> km.
    The route's opening stretch, from the camp to a bridge, measures <out> cm on the map.
    + The rest of the route measures <onward> cm.
    <who> covers <lift> km of the route by bus and cycles all the rest.
    Cycling takes <who> <pace> minutes per km.
  formula: ((out + onward) * scale - lift) * pace
  changes: {scale: 'the distance that a centimetre stands for = # km',
    out: 'the map length from the camp to the bridge = # cm', onward: 'the map length after the bridge = # cm',
    lift: 'the distance by bus = # km', pace: 'the cycling time per km = # minutes'}

barter-chain:
  slots: {who: people, start: things, middle: things, end: things, owned: 24..120 by 6, give: 2..6, get: 3..9,
    pay: 2..8, receive: 3..12}
  shards: |
    How many <end.2> does <who> have after {all the swaps|trading}?
    <who> goes to a swap meet with <owned> <start.2> and nothing else.
    At the meet, <give> <start.2> can be swapped for <get> <middle.2>.
    At the meet, <pay> <middle.2> can be swapped for <receive> <end.2>.
    <who> swaps all the <start.2> for <middle.2>, and then all the <middle.2> for <end.2>.
  formula: owned / give * get / pay * receive
  changes: {owned: the number of <start.2> at the start, give: the number of <start.2> given in each swap,
    get: the number of <middle.2> received in each swap, pay: the number of <middle.2> given in each swap,
    receive: the number of <end.2> received in each swap}

counting-choices:
  slots: {place: [cafe, canteen, bistro], starters: 3..9, mains: 6..14, sold_out: 2..5, cakes: 2..8, ices: 2..9}
  shards: |
    How many different meals can {be ordered|a guest order} at the <place> today?
    A meal at the <place> is exactly a starter, a main course and a dessert.
    There is a choice of <starters> starters.
    The menu lists <mains> main courses.
    + Today, <sold_out> of those are {sold out|unavailable}.
    The dessert is either a cake or an ice cream, and there are <cakes> kinds of cake.
    + There are <ices> kinds of ice cream.
  formula: starters * (mains - sold_out) * (cakes + ices)
  changes: {starters: the number of starters, mains: the number of main courses on the menu,
    sold_out: the number of main courses that can't be had, cakes: the number of kinds of cake,
    ices: the number of kinds of ice cream}
