join:
  slots: {who: people, thing: things, had: 2..45, got: 2..25}
  shards: |
    How many <thing.2> does <who> have {now|in the end}?
    <who> {had|started with} <had> <thing.2>.
    <who> {was given|found|bought} <got> more <thing.2>.
  formula: had + got
  changes: {had: the number of <thing.2> at the start, got: the number of extra <thing.2>}

separate:
  slots: {who: people, thing: things, had: 5..50, gone: 2..25}
  shards: |
    How many <thing.2> does <who> have left?
    <who> {had|started with} <had> <thing.2>.
    <who> {gave away|lost|sold} <gone> <thing.2>.
  formula: had - gone
  changes: {had: the number of <thing.2> at the start, gone: the number of <thing.2> that are gone}

two-kinds:
  slots: {one: &animals [ducks, goats, hens, cows, pigs, horses], other: *animals, first: 2..45, second: 2..25}
  shards: |
    How many <one> and <other> are on the farm {in total|altogether}?
    {The farm has|There are} <first> <one>.
    {The farm has|There are} <second> <other>.
  formula: first + second
  changes: {first: the number of <one>, second: the number of <other>}

difference:
  slots: {who: people, rival: people, more: 5..50, fewer: 2..25}
  shards: |
    How many more points did <who> score than <rival>?
    <who> {scored|got} <more> points.
    <rival> {scored|got} <fewer> points.
  formula: more - fewer
  changes: {more: <who>'s score, fewer: <rival>'s score}

older:
  slots: {who: people, other: people, age: 4..45, gap: 2..20}
  shards: |
    {How old is <who>|What is <who>'s age}?
    <other> is <age> years old.
    <who> is <gap> years older than <other>.
  formula: age + gap
  changes: {age: <other>'s age, gap: 'the age gap = # years'}

price-cut:
  slots: {good: goods, price: 6..50, cut: 2..20}
  shards: |
    How many dollars does the <good> cost {now|after the discount}?
    The {usual|normal} price of the <good> is $<price>.
    The shop {takes $<cut> off|gives a discount of $<cut>}.
  formula: price - cut
  changes: {price: 'the price before the discount = $#', cut: 'the discount = $#'}

start-unknown:
  slots: {who: people, spent: 2..25, left: 2..45}
  shards: |
    How many dollars did <who> have {at first|before shopping}?
    <who> spent $<spent> at the {market|shop|fair}.
    <who> has $<left> left.
  formula: spent + left
  changes: {spent: 'the amount spent = $#', left: 'the amount left = $#'}

missing-part:
  slots: {who: people, book: [book, comic, story, magazine], pages: 8..50, read: 2..25}
  shards: |
    How many pages does <who> {still have|have left} to read?
    <who>'s <book> {has <pages> pages|is <pages> pages long}.
    <who> has {read|finished} <read> pages.
  formula: pages - read
  changes: {pages: the number of pages in the <book>, read: the number of pages read}

equal-groups:
  slots: {thing: things, holder: holders, groups: 2..12, each: 2..12}
  shards: |
    How many <thing.2> are there {in total|in all|altogether}?
    There are <groups> <holder.2>.
    Each <holder> {holds|has|contains} <each> <thing.2>.
  formula: groups * each
  changes: {groups: the number of <holder.2>, each: the number of <thing.2> in each <holder>}

unit-price:
  slots: {who: people, good: goods, count: 2..10, price: 2..20}
  shards: |
    How many dollars does <who> {pay|spend}?
    <who> buys <count> <good.2>.
    {Each|Every} <good> costs $<price>.
  formula: count * price
  changes: {count: the number of <good.2>, price: 'the price of a <good> = $#'}

fair-share:
  slots: {thing: things, total: 6..60, children: 2..6}
  shards: |
    How many <thing.2> does each child get?
    There are <total> <thing.2> to {share|hand out}.
    The <thing.2> are {shared|split} equally among <children> children.
  formula: total / children
  changes: {total: the number of <thing.2>, children: the number of children}

rectangle-area:
  slots: {place: [garden, room, stage, patio, hall], length: 3..20, width: 2..10}
  shards: |
    What is the area of the rectangular <place>, in square metres?
    The <place> is <length> metres long.
    The <place> is <width> metres wide.
  formula: length * width
  positive: [length - width]
  changes: {length: 'the length = # metres', width: 'the width = # metres'}

steady-speed:
  slots: {who: people, speed: 5..20, hours: 2..8}
  shards: |
    How many kilometres does <who> {cycle|ride}?
    <who> cycles at <speed> kilometres per hour.
    The {ride|trip} {takes|lasts} <hours> hours.
  formula: speed * hours
  changes: {speed: 'the speed = # kilometres per hour', hours: 'the time = # hours'}
