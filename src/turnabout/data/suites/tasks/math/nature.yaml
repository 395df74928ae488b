- task_id: math/orchard-cider
  task: math
  question: >-
    An orchard has 8 rows of 15 trees, but 20 of the trees are too young to bear fruit. Each other tree gives
    45 kg of apples. The farmer sells 60% of the apples fresh and presses the rest, using 3 kg for a litre
    of juice. The juice goes into 4-litre jugs. How many jugs can be filled completely?
  answer: |-
    Apples: (8 * 15 - 20) * 45 = 4500
    Litres: (4500 - 4500 * 60 / 100) / 3 = 600
    Jugs: floor(600 / 4) = 150
    #### 150
  shards:
  - shard_id: 1
    shard: how many full jugs of juice will the orchard make?
  - shard_id: 2
    shard: it has 8 rows of apple trees
  - shard_id: 3
    shard: with 15 trees in each row
  - shard_id: 4
    shard: 20 trees in the whole orchard are too young to give any fruit
  - shard_id: 5
    shard: each of the others gives 45 kg of apples
  - shard_id: 6
    shard: 60% of the apples get sold fresh, and the rest are pressed
  - shard_id: 7
    shard: it takes 3 kg of apples to make a litre of juice
  - shard_id: 8
    shard: each jug holds 4 litres
  premises: {rows: 8, trees: 15, young: 20, yield_kg: 45, fresh: 60, per_litre: 3, jug: 4}
  formula: >-
    floor(((rows * trees - young) * yield_kg - (rows * trees - young) * yield_kg * fresh / 100) / per_litre
    / jug)
  changes:
  - requirement: the crop of a fruiting tree
    old: 45 kg
    new: 60 kg
    after_shard: 5
    revised:
      question: >-
        An orchard has 8 rows of 15 trees, but 20 of the trees are too young to bear fruit. Each other tree
        gives 60 kg of apples. The farmer sells 60% of the apples fresh and presses the rest, using 3 kg for
        a litre of juice. The juice goes into 4-litre jugs. How many jugs can be filled completely?
      answer: '#### 200'
      premises: {rows: 8, trees: 15, young: 20, yield_kg: 60, fresh: 60, per_litre: 3, jug: 4}
  - requirement: the share of apples sold fresh
    old: 60%
    new: 70%
    after_shard: 6
    revised:
      question: >-
        An orchard has 8 rows of 15 trees, but 20 of the trees are too young to bear fruit. Each other tree
        gives 45 kg of apples. The farmer sells 70% of the apples fresh and presses the rest, using 3 kg for
        a litre of juice. The juice goes into 4-litre jugs. How many jugs can be filled completely?
      answer: '#### 112'
      premises: {rows: 8, trees: 15, young: 20, yield_kg: 45, fresh: 70, per_litre: 3, jug: 4}
  - requirement: the size of a jug
    old: 4 litres
    new: 5 litres
    after_shard: 8
    revised:
      question: >-
        An orchard has 8 rows of 15 trees, but 20 of the trees are too young to bear fruit. Each other tree
        gives 45 kg of apples. The farmer sells 60% of the apples fresh and presses the rest, using 3 kg for
        a litre of juice. The juice goes into 5-litre jugs. How many jugs can be filled completely?
      answer: '#### 120'
      premises: {rows: 8, trees: 15, young: 20, yield_kg: 45, fresh: 60, per_litre: 3, jug: 5}
  - requirement: the number of trees in each row
    old: '15'
    new: '16'
    after_shard: 3
    revised:
      question: >-
        An orchard has 8 rows of 16 trees, but 20 of the trees are too young to bear fruit. Each other tree
        gives 45 kg of apples. The farmer sells 60% of the apples fresh and presses the rest, using 3 kg for
        a litre of juice. The juice goes into 4-litre jugs. How many jugs can be filled completely?
      answer: '#### 162'
      premises: {rows: 8, trees: 16, young: 20, yield_kg: 45, fresh: 60, per_litre: 3, jug: 4}

- task_id: math/winter-hay
  task: math
  question: >-
    A farm has 300 bales of hay of 25 kg each. Its 9 cows each eat 12 kg a day, and its 14 goats each eat
    3 kg a day. After 20 days it sells 4 of the cows. For how many more whole days can the remaining hay feed
    the animals that are left?
  answer: |-
    Daily: 9 * 12 + 14 * 3 = 150
    Hay left: 300 * 25 - 150 * 20 = 4500
    More days: floor(4500 / (150 - 4 * 12)) = 44
    #### 44
  shards:
  - shard_id: 1
    shard: after the farm's cow sale, how many more whole days will its hay last?
  - shard_id: 2
    shard: winter starts with 300 bales in the barn
  - shard_id: 3
    shard: a bale weighs 25 kg
  - shard_id: 4
    shard: there are 9 cows at the start
  - shard_id: 5
    shard: each cow eats 12 kg a day
  - shard_id: 6
    shard: there are also 14 goats
  - shard_id: 7
    shard: each goat eats 3 kg a day
  - shard_id: 8
    shard: the sale happens after 20 full days of feeding
  - shard_id: 9
    shard: 4 cows get sold, and all the other animals stay
  premises: {bales: 300, weight: 25, cows: 9, cow_eats: 12, goats: 14, goat_eats: 3, days: 20, sold: 4}
  formula: >-
    floor((bales * weight - (cows * cow_eats + goats * goat_eats) * days) / (cows * cow_eats + goats * goat_eats
    - sold * cow_eats))
  changes:
  - requirement: the time before the sale
    old: 20 days
    new: 25 days
    after_shard: 8
    revised:
      question: >-
        A farm has 300 bales of hay of 25 kg each. Its 9 cows each eat 12 kg a day, and its 14 goats each
        eat 3 kg a day. After 25 days it sells 4 of the cows. For how many more whole days can the remaining
        hay feed the animals that are left?
      answer: '#### 36'
      premises: {bales: 300, weight: 25, cows: 9, cow_eats: 12, goats: 14, goat_eats: 3, days: 25, sold: 4}
  - requirement: the number of goats
    old: '14'
    new: '15'
    after_shard: 6
    revised:
      question: >-
        A farm has 300 bales of hay of 25 kg each. Its 9 cows each eat 12 kg a day, and its 15 goats each
        eat 3 kg a day. After 20 days it sells 4 of the cows. For how many more whole days can the remaining
        hay feed the animals that are left?
      answer: '#### 42'
      premises: {bales: 300, weight: 25, cows: 9, cow_eats: 12, goats: 15, goat_eats: 3, days: 20, sold: 4}
  - requirement: the number of bales at the start
    old: '300'
    new: '350'
    after_shard: 2
    revised:
      question: >-
        A farm has 350 bales of hay of 25 kg each. Its 9 cows each eat 12 kg a day, and its 14 goats each
        eat 3 kg a day. After 20 days it sells 4 of the cows. For how many more whole days can the remaining
        hay feed the animals that are left?
      answer: '#### 56'
      premises: {bales: 350, weight: 25, cows: 9, cow_eats: 12, goats: 14, goat_eats: 3, days: 20, sold: 4}
  - requirement: the number of cows sold
    old: '4'
    new: '5'
    after_shard: 9
    revised:
      question: >-
        A farm has 300 bales of hay of 25 kg each. Its 9 cows each eat 12 kg a day, and its 14 goats each
        eat 3 kg a day. After 20 days it sells 5 of the cows. For how many more whole days can the remaining
        hay feed the animals that are left?
      answer: '#### 50'
      premises: {bales: 300, weight: 25, cows: 9, cow_eats: 12, goats: 14, goat_eats: 3, days: 20, sold: 5}

- task_id: math/trout-pond
  task: math
  question: >-
    A pond is stocked with 800 trout. Each spring the population grows by 25%, and each autumn anglers take
    160 trout. After the first autumn's catch, and only then, the owner adds 120 trout. How many trout are
    in the pond just after the second autumn's catch?
  answer: |-
    After first year: 800 + 800 * 25 / 100 - 160 + 120 = 960
    Trout: 960 + 960 * 25 / 100 - 160 = 1040
    #### 1040
  shards:
  - shard_id: 1
    shard: how many trout are in the pond right after the second autumn's fishing?
  - shard_id: 2
    shard: it starts with 800 trout, just before the first spring
  - shard_id: 3
    shard: every spring the population grows by 25%
  - shard_id: 4
    shard: every autumn anglers take out 160 trout
  - shard_id: 5
    shard: one time only, just after the first autumn's fishing, the owner adds 120 more
  premises: {stock: 800, growth: 25, catch: 160, added: 120}
  formula: >-
    stock + stock * growth / 100 - catch + added + (stock + stock * growth / 100 - catch + added) * growth
    / 100 - catch
  changes:
  - requirement: the starting number of trout
    old: '800'
    new: '1200'
    after_shard: 2
    revised:
      question: >-
        A pond is stocked with 1200 trout. Each spring the population grows by 25%, and each autumn anglers
        take 160 trout. After the first autumn's catch, and only then, the owner adds 120 trout. How many
        trout are in the pond just after the second autumn's catch?
      answer: '#### 1665'
      premises: {stock: 1200, growth: 25, catch: 160, added: 120}
  - requirement: the number of trout taken each autumn
    old: '160'
    new: '180'
    after_shard: 4
    revised:
      question: >-
        A pond is stocked with 800 trout. Each spring the population grows by 25%, and each autumn anglers
        take 180 trout. After the first autumn's catch, and only then, the owner adds 120 trout. How many
        trout are in the pond just after the second autumn's catch?
      answer: '#### 995'
      premises: {stock: 800, growth: 25, catch: 180, added: 120}
  - requirement: the growth each spring
    old: 25%
    new: 30%
    after_shard: 3
    revised:
      question: >-
        A pond is stocked with 800 trout. Each spring the population grows by 30%, and each autumn anglers
        take 160 trout. After the first autumn's catch, and only then, the owner adds 120 trout. How many
        trout are in the pond just after the second autumn's catch?
      answer: '#### 1140'
      premises: {stock: 800, growth: 30, catch: 160, added: 120}
  - requirement: the number of trout the owner adds
    old: '120'
    new: '140'
    after_shard: 5
    revised:
      question: >-
        A pond is stocked with 800 trout. Each spring the population grows by 25%, and each autumn anglers
        take 160 trout. After the first autumn's catch, and only then, the owner adds 140 trout. How many
        trout are in the pond just after the second autumn's catch?
      answer: '#### 1065'
      premises: {stock: 800, growth: 25, catch: 160, added: 140}

- task_id: math/honey-jars
  task: math
  question: >-
    A beekeeper has 6 strong hives that each give 32 kg of honey and 3 weak hives that each give half as much.
    She leaves 10 kg of that in every hive for the winter and puts the rest in 500 g jars. She gives away
    24 jars and sells the others at $9 each. How many dollars does she take in?
  answer: |-
    Harvest: 6 * 32 + 3 * 32 / 2 - (6 + 3) * 10 = 150
    Jars: 150 * 1000 / 500 = 300
    Takings: (300 - 24) * 9 = 2484
    #### 2484
  shards:
  - shard_id: 1
    shard: how much money will the beekeeper take in from her honey?
  - shard_id: 2
    shard: she has 6 strong hives
  - shard_id: 3
    shard: a strong hive makes 32 kg of honey
  - shard_id: 4
    shard: she also has 3 weak hives, which each make half as much as a strong one
  - shard_id: 5
    shard: she leaves 10 kg of the honey in every hive for the winter
  - shard_id: 6
    shard: the rest goes into jars of 500 g
  - shard_id: 7
    shard: she gives 24 jars away
  - shard_id: 8
    shard: and sells all the others at $9 a jar
  premises: {strong: 6, strong_kg: 32, weak: 3, winter: 10, jar: 500, gifts: 24, price: 9}
  formula: >-
    ((strong * strong_kg + weak * strong_kg / 2 - (strong + weak) * winter) * 1000 / jar - gifts) * price
  changes:
  - requirement: the size of a jar
    old: 500 g
    new: 600 g
    after_shard: 6
    revised:
      question: >-
        A beekeeper has 6 strong hives that each give 32 kg of honey and 3 weak hives that each give half
        as much. She leaves 10 kg of that in every hive for the winter and puts the rest in 600 g jars. She
        gives away 24 jars and sells the others at $9 each. How many dollars does she take in?
      answer: '#### 2034'
      premises: {strong: 6, strong_kg: 32, weak: 3, winter: 10, jar: 600, gifts: 24, price: 9}
  - requirement: the number of jars she gives away
    old: '24'
    new: '25'
    after_shard: 7
    revised:
      question: >-
        A beekeeper has 6 strong hives that each give 32 kg of honey and 3 weak hives that each give half
        as much. She leaves 10 kg of that in every hive for the winter and puts the rest in 500 g jars. She
        gives away 25 jars and sells the others at $9 each. How many dollars does she take in?
      answer: '#### 2475'
      premises: {strong: 6, strong_kg: 32, weak: 3, winter: 10, jar: 500, gifts: 25, price: 9}
  - requirement: the number of strong hives
    old: '6'
    new: '7'
    after_shard: 2
    revised:
      question: >-
        A beekeeper has 7 strong hives that each give 32 kg of honey and 3 weak hives that each give half
        as much. She leaves 10 kg of that in every hive for the winter and puts the rest in 500 g jars. She
        gives away 24 jars and sells the others at $9 each. How many dollars does she take in?
      answer: '#### 2880'
      premises: {strong: 7, strong_kg: 32, weak: 3, winter: 10, jar: 500, gifts: 24, price: 9}
  - requirement: the honey left in each hive for the winter
    old: 10 kg
    new: 11 kg
    after_shard: 5
    revised:
      question: >-
        A beekeeper has 6 strong hives that each give 32 kg of honey and 3 weak hives that each give half
        as much. She leaves 11 kg of that in every hive for the winter and puts the rest in 500 g jars. She
        gives away 24 jars and sells the others at $9 each. How many dollars does she take in?
      answer: '#### 2322'
      premises: {strong: 6, strong_kg: 32, weak: 3, winter: 11, jar: 500, gifts: 24, price: 9}

- task_id: math/snail-on-a-wall
  task: math
  question: >-
    A snail starts at the foot of a wall 410 cm high. Each day it climbs 50 cm, and each night it slips back
    20 cm. On the second night only, rain makes it slip an extra 25 cm. On which day does it first reach the
    top?
  answer: |-
    Nights: ceil((410 + 25 - 50) / (50 - 20)) = 13
    Day: 13 + 1 = 14
    #### 14
  shards:
  - shard_id: 1
    shard: on which day does the snail first reach the top of the wall? give me the day's number
  - shard_id: 2
    shard: it starts at the bottom on the first morning, and the wall is 410 cm high
  - shard_id: 3
    shard: it climbs 50 cm during each day but slips back 20 cm each night
  - shard_id: 4
    shard: on the second night only, rain makes it slip an extra 25 cm
  premises: {height: 410, climb: 50, slip: 20, rain: 25}
  formula: >-
    ceil((height + rain - climb) / (climb - slip)) + 1
  changes:
  - requirement: the extra slip in the rain
    old: 25 cm
    new: 35 cm
    after_shard: 4
    revised:
      question: >-
        A snail starts at the foot of a wall 410 cm high. Each day it climbs 50 cm, and each night it slips
        back 20 cm. On the second night only, rain makes it slip an extra 35 cm. On which day does it first
        reach the top?
      answer: '#### 15'
      premises: {height: 410, climb: 50, slip: 20, rain: 35}
  - requirement: the distance it climbs each day
    old: 50 cm
    new: 60 cm
    after_shard: 3
    revised:
      question: >-
        A snail starts at the foot of a wall 410 cm high. Each day it climbs 60 cm, and each night it slips
        back 20 cm. On the second night only, rain makes it slip an extra 25 cm. On which day does it first
        reach the top?
      answer: '#### 11'
      premises: {height: 410, climb: 60, slip: 20, rain: 25}
  - requirement: the distance it slips on an ordinary night
    old: 20 cm
    new: 15 cm
    after_shard: 3
    revised:
      question: >-
        A snail starts at the foot of a wall 410 cm high. Each day it climbs 50 cm, and each night it slips
        back 15 cm. On the second night only, rain makes it slip an extra 25 cm. On which day does it first
        reach the top?
      answer: '#### 12'
      premises: {height: 410, climb: 50, slip: 15, rain: 25}
  - requirement: the height of the wall
    old: 410 cm
    new: 480 cm
    after_shard: 2
    revised:
      question: >-
        A snail starts at the foot of a wall 480 cm high. Each day it climbs 50 cm, and each night it slips
        back 20 cm. On the second night only, rain makes it slip an extra 25 cm. On which day does it first
        reach the top?
      answer: '#### 17'
      premises: {height: 480, climb: 50, slip: 20, rain: 25}

- task_id: math/seedling-trays
  task: math
  question: >-
    A nursery must deliver 540 tomato plants. Only 75% of seeds sprout, and 80% of the sprouts survive to
    be delivered. The nursery has 130 seeds already and buys the rest in whole packets of 40. What is the
    least number of packets that it must buy?
  answer: |-
    Sprouts: 540 * 100 / 80 = 675
    Seeds: 675 * 100 / 75 = 900
    Packets: ceil((900 - 130) / 40) = 20
    #### 20
  shards:
  - shard_id: 1
    shard: what's the fewest seed packets the nursery has to buy to fill its order?
  - shard_id: 2
    shard: the order is for 540 tomato plants
  - shard_id: 3
    shard: only 75% of the seeds sprout
  - shard_id: 4
    shard: and of the sprouts, 80% survive to be delivered
  - shard_id: 5
    shard: they already have 130 seeds
  - shard_id: 6
    shard: seeds come in whole packets of 40
  premises: {order: 540, sprout: 75, survive: 80, owned: 130, packet: 40}
  formula: >-
    ceil((order * 100 / survive * 100 / sprout - owned) / packet)
  changes:
  - requirement: the share of seeds that sprout
    old: 75%
    new: 90%
    after_shard: 3
    revised:
      question: >-
        A nursery must deliver 540 tomato plants. Only 90% of seeds sprout, and 80% of the sprouts survive
        to be delivered. The nursery has 130 seeds already and buys the rest in whole packets of 40. What
        is the least number of packets that it must buy?
      answer: '#### 16'
      premises: {order: 540, sprout: 90, survive: 80, owned: 130, packet: 40}
  - requirement: the number of seeds in a packet
    old: '40'
    new: '30'
    after_shard: 6
    revised:
      question: >-
        A nursery must deliver 540 tomato plants. Only 75% of seeds sprout, and 80% of the sprouts survive
        to be delivered. The nursery has 130 seeds already and buys the rest in whole packets of 30. What
        is the least number of packets that it must buy?
      answer: '#### 26'
      premises: {order: 540, sprout: 75, survive: 80, owned: 130, packet: 30}
  - requirement: the size of the order
    old: 540 plants
    new: 600 plants
    after_shard: 2
    revised:
      question: >-
        A nursery must deliver 600 tomato plants. Only 75% of seeds sprout, and 80% of the sprouts survive
        to be delivered. The nursery has 130 seeds already and buys the rest in whole packets of 40. What
        is the least number of packets that it must buy?
      answer: '#### 22'
      premises: {order: 600, sprout: 75, survive: 80, owned: 130, packet: 40}
  - requirement: the share of sprouts that survive
    old: 80%
    new: 90%
    after_shard: 4
    revised:
      question: >-
        A nursery must deliver 540 tomato plants. Only 75% of seeds sprout, and 90% of the sprouts survive
        to be delivered. The nursery has 130 seeds already and buys the rest in whole packets of 40. What
        is the least number of packets that it must buy?
      answer: '#### 17'
      premises: {order: 540, sprout: 75, survive: 90, owned: 130, packet: 40}

- task_id: math/tagged-frogs
  task: math
  question: >-
    Biologists tag 90 frogs in a marsh and release them. Later they catch 120 frogs and find that 18 have
    tags. They assume that this catch has the same share of tagged frogs as the whole marsh. If 45% of the
    marsh's frogs are female, how many females do they estimate there are?
  answer: |-
    Frogs: 90 * 120 / 18 = 600
    Females: 600 * 45 / 100 = 270
    #### 270
  shards:
  - shard_id: 1
    shard: how many female frogs should we estimate for the marsh?
  - shard_id: 2
    shard: we tagged and released 90 frogs, and we assume a later catch has the same share of tagged frogs
      as the whole marsh
  - shard_id: 3
    shard: that later catch was 120 frogs, of which 18 had tags
  - shard_id: 4
    shard: 45% of the frogs in the marsh are female
  premises: {tagged: 90, caught: 120, recaught: 18, female: 45}
  formula: >-
    tagged * caught / recaught * female / 100
  changes:
  - requirement: the size of the later catch
    old: 120 frogs
    new: 140 frogs
    after_shard: 3
    revised:
      question: >-
        Biologists tag 90 frogs in a marsh and release them. Later they catch 140 frogs and find that 18 have
        tags. They assume that this catch has the same share of tagged frogs as the whole marsh. If 45% of
        the marsh's frogs are female, how many females do they estimate there are?
      answer: '#### 315'
      premises: {tagged: 90, caught: 140, recaught: 18, female: 45}
  - requirement: the number of frogs tagged and released
    old: '90'
    new: '120'
    after_shard: 2
    revised:
      question: >-
        Biologists tag 120 frogs in a marsh and release them. Later they catch 120 frogs and find that 18
        have tags. They assume that this catch has the same share of tagged frogs as the whole marsh. If 45%
        of the marsh's frogs are female, how many females do they estimate there are?
      answer: '#### 360'
      premises: {tagged: 120, caught: 120, recaught: 18, female: 45}
  - requirement: the share of frogs that are female
    old: 45%
    new: 50%
    after_shard: 4
    revised:
      question: >-
        Biologists tag 90 frogs in a marsh and release them. Later they catch 120 frogs and find that 18 have
        tags. They assume that this catch has the same share of tagged frogs as the whole marsh. If 50% of
        the marsh's frogs are female, how many females do they estimate there are?
      answer: '#### 300'
      premises: {tagged: 90, caught: 120, recaught: 18, female: 50}
  - requirement: the number of tagged frogs in the later catch
    old: '18'
    new: '20'
    after_shard: 3
    revised:
      question: >-
        Biologists tag 90 frogs in a marsh and release them. Later they catch 120 frogs and find that 20 have
        tags. They assume that this catch has the same share of tagged frogs as the whole marsh. If 45% of
        the marsh's frogs are female, how many females do they estimate there are?
      answer: '#### 243'
      premises: {tagged: 90, caught: 120, recaught: 20, female: 45}

- task_id: math/drying-apricots
  task: math
  question: >-
    Fresh apricots are 85% water by weight, and dried ones are 25% water. Drying removes only water. Zeynep
    picks 230 kg of apricots, discards 30 kg of stones and bruised fruit, and dries the rest. How many kilograms
    of dried apricots does she get?
  answer: |-
    Solids: (230 - 30) * (100 - 85) / 100 = 30
    Dried: 30 * 100 / (100 - 25) = 40
    #### 40
  shards:
  - shard_id: 1
    shard: how many kg of dried apricots will Zeynep end up with?
  - shard_id: 2
    shard: she picked 230 kg, and throws out 30 kg of stones and bruised fruit before drying the rest
  - shard_id: 3
    shard: what she dries starts out 85% water by weight and ends up 25% water, and nothing but water is lost
  premises: {picked: 230, stones: 30, wet: 85, dry: 25}
  formula: >-
    (picked - stones) * (100 - wet) / 100 * 100 / (100 - dry)
  changes:
  - requirement: the weight she picked
    old: 230 kg
    new: 250 kg
    after_shard: 2
    revised:
      question: >-
        Fresh apricots are 85% water by weight, and dried ones are 25% water. Drying removes only water. Zeynep
        picks 250 kg of apricots, discards 30 kg of stones and bruised fruit, and dries the rest. How many
        kilograms of dried apricots does she get?
      answer: '#### 44'
      premises: {picked: 250, stones: 30, wet: 85, dry: 25}
  - requirement: the share of water after drying
    old: 25%
    new: 40%
    after_shard: 3
    revised:
      question: >-
        Fresh apricots are 85% water by weight, and dried ones are 40% water. Drying removes only water. Zeynep
        picks 230 kg of apricots, discards 30 kg of stones and bruised fruit, and dries the rest. How many
        kilograms of dried apricots does she get?
      answer: '#### 50'
      premises: {picked: 230, stones: 30, wet: 85, dry: 40}
  - requirement: the weight she throws out
    old: 30 kg
    new: 50 kg
    after_shard: 2
    revised:
      question: >-
        Fresh apricots are 85% water by weight, and dried ones are 25% water. Drying removes only water. Zeynep
        picks 230 kg of apricots, discards 50 kg of stones and bruised fruit, and dries the rest. How many
        kilograms of dried apricots does she get?
      answer: '#### 36'
      premises: {picked: 230, stones: 50, wet: 85, dry: 25}
  - requirement: the share of water before drying
    old: 85%
    new: 70%
    after_shard: 3
    revised:
      question: >-
        Fresh apricots are 70% water by weight, and dried ones are 25% water. Drying removes only water. Zeynep
        picks 230 kg of apricots, discards 30 kg of stones and bruised fruit, and dries the rest. How many
        kilograms of dried apricots does she get?
      answer: '#### 80'
      premises: {picked: 230, stones: 30, wet: 70, dry: 25}

- task_id: math/egg-stand
  task: math
  question: >-
    A farm has 60 hens, and 85% of them are laying. Each laying hen gives 5 eggs a week. Each week the family
    eats 20 eggs and sells the rest in full boxes of a dozen at $6 a box; loose eggs left over are given away
    that week. Feed costs $0.75 a week for every hen, laying or not. What is the profit over 8 weeks, in dollars?
  answer: |-
    Boxes: floor((60 * 85 / 100 * 5 - 20) / 12) = 19
    Profit: (19 * 6 - 60 * 0.75) * 8 = 552
    #### 552
  shards:
  - shard_id: 1
    shard: what profit will our egg stand make?
  - shard_id: 2
    shard: I'm looking at a stretch of 8 weeks
  - shard_id: 3
    shard: we keep 60 hens
  - shard_id: 4
    shard: only 85% of them are laying
  - shard_id: 5
    shard: each laying hen gives 5 eggs a week
  - shard_id: 6
    shard: we eat 20 eggs a week ourselves
  - shard_id: 7
    shard: the rest are sold in full boxes of a dozen, and any loose ones are given away that same week
  - shard_id: 8
    shard: a box sells for $6
  - shard_id: 9
    shard: our only cost is feed, $0.75 a week for every hen, laying or not
  premises: {weeks: 8, hens: 60, laying: 85, eggs: 5, eaten: 20, box: 6, feed: 0.75}
  formula: >-
    (floor((hens * laying / 100 * eggs - eaten) / 12) * box - hens * feed) * weeks
  changes:
  - requirement: the price of a box
    old: $6
    new: $7
    after_shard: 8
    revised:
      question: >-
        A farm has 60 hens, and 85% of them are laying. Each laying hen gives 5 eggs a week. Each week the
        family eats 20 eggs and sells the rest in full boxes of a dozen at $7 a box; loose eggs left over
        are given away that week. Feed costs $0.75 a week for every hen, laying or not. What is the profit
        over 8 weeks, in dollars?
      answer: '#### 704'
      premises: {weeks: 8, hens: 60, laying: 85, eggs: 5, eaten: 20, box: 7, feed: 0.75}
  - requirement: the share of hens that are laying
    old: 85%
    new: 90%
    after_shard: 4
    revised:
      question: >-
        A farm has 60 hens, and 90% of them are laying. Each laying hen gives 5 eggs a week. Each week the
        family eats 20 eggs and sells the rest in full boxes of a dozen at $6 a box; loose eggs left over
        are given away that week. Feed costs $0.75 a week for every hen, laying or not. What is the profit
        over 8 weeks, in dollars?
      answer: '#### 600'
      premises: {weeks: 8, hens: 60, laying: 90, eggs: 5, eaten: 20, box: 6, feed: 0.75}
  - requirement: the length of the period
    old: 8 weeks
    new: 9 weeks
    after_shard: 2
    revised:
      question: >-
        A farm has 60 hens, and 85% of them are laying. Each laying hen gives 5 eggs a week. Each week the
        family eats 20 eggs and sells the rest in full boxes of a dozen at $6 a box; loose eggs left over
        are given away that week. Feed costs $0.75 a week for every hen, laying or not. What is the profit
        over 9 weeks, in dollars?
      answer: '#### 621'
      premises: {weeks: 9, hens: 60, laying: 85, eggs: 5, eaten: 20, box: 6, feed: 0.75}
  - requirement: the number of eggs a laying hen gives a week
    old: '5'
    new: '4'
    after_shard: 5
    revised:
      question: >-
        A farm has 60 hens, and 85% of them are laying. Each laying hen gives 4 eggs a week. Each week the
        family eats 20 eggs and sells the rest in full boxes of a dozen at $6 a box; loose eggs left over
        are given away that week. Feed costs $0.75 a week for every hen, laying or not. What is the profit
        over 8 weeks, in dollars?
      answer: '#### 360'
      premises: {weeks: 8, hens: 60, laying: 85, eggs: 4, eaten: 20, box: 6, feed: 0.75}

- task_id: math/aquarium-stocking
  task: math
  question: >-
    An aquarium is 120 cm long, 50 cm wide and 55 cm tall, and it is filled to 5 cm below the rim. Rocks take
    the place of 28 litres of the water. It holds 4 angelfish that each need 35 litres. Each tetra needs 6
    litres. What is the largest number of tetras that can be added?
  answer: |-
    Water: 120 * 50 * (55 - 5) / 1000 - 28 = 272
    Tetras: floor((272 - 4 * 35) / 6) = 22
    #### 22
  shards:
  - shard_id: 1
    shard: what's the most tetras I can add to my aquarium?
  - shard_id: 2
    shard: inside, the tank is 120 cm long and 50 cm wide
  - shard_id: 3
    shard: it's 55 cm tall
  - shard_id: 4
    shard: the water line is 5 cm below the rim
  - shard_id: 5
    shard: rocks under the water take up 28 litres of that space
  - shard_id: 6
    shard: the only fish in there now are 4 angelfish
  - shard_id: 7
    shard: each angelfish needs 35 litres of water to itself
  - shard_id: 8
    shard: each tetra needs 6 litres to itself
  premises: {length: 120, width: 50, height: 55, gap: 5, rocks: 28, angelfish: 4, angel_needs: 35, tetra_needs: 6}
  formula: >-
    floor((length * width * (height - gap) / 1000 - rocks - angelfish * angel_needs) / tetra_needs)
  changes:
  - requirement: the space the rocks take up
    old: 28 litres
    new: 29 litres
    after_shard: 5
    revised:
      question: >-
        An aquarium is 120 cm long, 50 cm wide and 55 cm tall, and it is filled to 5 cm below the rim. Rocks
        take the place of 29 litres of the water. It holds 4 angelfish that each need 35 litres. Each tetra
        needs 6 litres. What is the largest number of tetras that can be added?
      answer: '#### 21'
      premises: {length: 120, width: 50, height: 55, gap: 5, rocks: 29, angelfish: 4, angel_needs: 35, tetra_needs: 6}
  - requirement: the number of angelfish
    old: '4'
    new: '3'
    after_shard: 6
    revised:
      question: >-
        An aquarium is 120 cm long, 50 cm wide and 55 cm tall, and it is filled to 5 cm below the rim. Rocks
        take the place of 28 litres of the water. It holds 3 angelfish that each need 35 litres. Each tetra
        needs 6 litres. What is the largest number of tetras that can be added?
      answer: '#### 27'
      premises: {length: 120, width: 50, height: 55, gap: 5, rocks: 28, angelfish: 3, angel_needs: 35, tetra_needs: 6}
  - requirement: the length of the tank
    old: 120 cm
    new: 130 cm
    after_shard: 2
    revised:
      question: >-
        An aquarium is 130 cm long, 50 cm wide and 55 cm tall, and it is filled to 5 cm below the rim. Rocks
        take the place of 28 litres of the water. It holds 4 angelfish that each need 35 litres. Each tetra
        needs 6 litres. What is the largest number of tetras that can be added?
      answer: '#### 26'
      premises: {length: 130, width: 50, height: 55, gap: 5, rocks: 28, angelfish: 4, angel_needs: 35, tetra_needs: 6}
  - requirement: the water that each tetra needs
    old: 6 litres
    new: 7 litres
    after_shard: 8
    revised:
      question: >-
        An aquarium is 120 cm long, 50 cm wide and 55 cm tall, and it is filled to 5 cm below the rim. Rocks
        take the place of 28 litres of the water. It holds 4 angelfish that each need 35 litres. Each tetra
        needs 7 litres. What is the largest number of tetras that can be added?
      answer: '#### 18'
      premises: {length: 120, width: 50, height: 55, gap: 5, rocks: 28, angelfish: 4, angel_needs: 35, tetra_needs: 7}
