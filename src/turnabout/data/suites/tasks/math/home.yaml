- task_id: math/bedroom-paint
  task: math
  question: >-
    A room is 6 m long, 4 m wide and 3 m high. Its four walls get 2 coats of paint, except for 8 square metres
    of doors and windows. One can covers 15 square metres with one coat and costs $27. Only whole cans are
    sold. How many dollars does the paint cost?
  answer: |-
    Wall area: 2 * (6 + 4) * 3 - 8 = 52
    Cans: ceil(52 * 2 / 15) = 7
    Cost: 7 * 27 = 189
    #### 189
  shards:
  - shard_id: 1
    shard: how much will the paint for my room cost?
  - shard_id: 2
    shard: the room is a rectangle, 6 m long and 4 m wide
  - shard_id: 3
    shard: the walls are 3 m high, and I'm painting all of them but not the ceiling
  - shard_id: 4
    shard: doors and windows take up 8 square metres, which don't get painted
  - shard_id: 5
    shard: I want 2 coats
  - shard_id: 6
    shard: one can does 15 square metres of a single coat
  - shard_id: 7
    shard: cans are $27 each and I can only buy whole ones
  premises: {length: 6, width: 4, height: 3, openings: 8, coats: 2, coverage: 15, can: 27}
  formula: >-
    ceil((2 * (length + width) * height - openings) * coats / coverage) * can
  changes:
  - requirement: the number of coats
    old: '2'
    new: '3'
    after_shard: 5
    revised:
      question: >-
        A room is 6 m long, 4 m wide and 3 m high. Its four walls get 3 coats of paint, except for 8 square
        metres of doors and windows. One can covers 15 square metres with one coat and costs $27. Only whole
        cans are sold. How many dollars does the paint cost?
      answer: '#### 297'
      premises: {length: 6, width: 4, height: 3, openings: 8, coats: 3, coverage: 15, can: 27}
  - requirement: the price of a can
    old: $27
    new: $28
    after_shard: 7
    revised:
      question: >-
        A room is 6 m long, 4 m wide and 3 m high. Its four walls get 2 coats of paint, except for 8 square
        metres of doors and windows. One can covers 15 square metres with one coat and costs $28. Only whole
        cans are sold. How many dollars does the paint cost?
      answer: '#### 196'
      premises: {length: 6, width: 4, height: 3, openings: 8, coats: 2, coverage: 15, can: 28}
  - requirement: the length of the room
    old: 6 m
    new: 7 m
    after_shard: 2
    revised:
      question: >-
        A room is 7 m long, 4 m wide and 3 m high. Its four walls get 2 coats of paint, except for 8 square
        metres of doors and windows. One can covers 15 square metres with one coat and costs $27. Only whole
        cans are sold. How many dollars does the paint cost?
      answer: '#### 216'
      premises: {length: 7, width: 4, height: 3, openings: 8, coats: 2, coverage: 15, can: 27}
  - requirement: the area that a can covers
    old: 15 square metres
    new: 18 square metres
    after_shard: 6
    revised:
      question: >-
        A room is 6 m long, 4 m wide and 3 m high. Its four walls get 2 coats of paint, except for 8 square
        metres of doors and windows. One can covers 18 square metres with one coat and costs $27. Only whole
        cans are sold. How many dollars does the paint cost?
      answer: '#### 162'
      premises: {length: 6, width: 4, height: 3, openings: 8, coats: 2, coverage: 18, can: 27}

- task_id: math/paddock-fence
  task: math
  question: >-
    A rectangular paddock is 85 m by 40 m. It is fenced all round, apart from one gate 4 m wide that costs
    $190. The fence has 5 strands of wire, which is sold in whole rolls of 200 m at $64 a roll. The posts
    are already in place. How many dollars do the wire and the gate cost together?
  answer: |-
    Wire: (2 * (85 + 40) - 4) * 5 = 1230
    Rolls: ceil(1230 / 200) = 7
    Cost: 7 * 64 + 190 = 638
    #### 638
  shards:
  - shard_id: 1
    shard: what will it cost to finish fencing the paddock? the posts are already in
  - shard_id: 2
    shard: it's a rectangle, 85 m long
  - shard_id: 3
    shard: and 40 m wide
  - shard_id: 4
    shard: the fence goes all the way round except for one gate, 4 m wide
  - shard_id: 5
    shard: I have to buy that gate, for $190
  - shard_id: 6
    shard: the fence needs 5 strands of wire along its whole length
  - shard_id: 7
    shard: wire comes in whole rolls of 200 m, and offcuts can be joined
  - shard_id: 8
    shard: a roll costs $64
  premises: {length: 85, width: 40, gate: 4, gate_price: 190, strands: 5, roll: 200, roll_price: 64}
  formula: >-
    ceil((2 * (length + width) - gate) * strands / roll) * roll_price + gate_price
  changes:
  - requirement: the number of strands of wire
    old: '5'
    new: '7'
    after_shard: 6
    revised:
      question: >-
        A rectangular paddock is 85 m by 40 m. It is fenced all round, apart from one gate 4 m wide that costs
        $190. The fence has 7 strands of wire, which is sold in whole rolls of 200 m at $64 a roll. The posts
        are already in place. How many dollars do the wire and the gate cost together?
      answer: '#### 766'
      premises: {length: 85, width: 40, gate: 4, gate_price: 190, strands: 7, roll: 200, roll_price: 64}
  - requirement: the price of a roll of wire
    old: $64
    new: $65
    after_shard: 8
    revised:
      question: >-
        A rectangular paddock is 85 m by 40 m. It is fenced all round, apart from one gate 4 m wide that costs
        $190. The fence has 5 strands of wire, which is sold in whole rolls of 200 m at $65 a roll. The posts
        are already in place. How many dollars do the wire and the gate cost together?
      answer: '#### 645'
      premises: {length: 85, width: 40, gate: 4, gate_price: 190, strands: 5, roll: 200, roll_price: 65}
  - requirement: the length of the paddock
    old: 85 m
    new: 105 m
    after_shard: 2
    revised:
      question: >-
        A rectangular paddock is 105 m by 40 m. It is fenced all round, apart from one gate 4 m wide that
        costs $190. The fence has 5 strands of wire, which is sold in whole rolls of 200 m at $64 a roll.
        The posts are already in place. How many dollars do the wire and the gate cost together?
      answer: '#### 702'
      premises: {length: 105, width: 40, gate: 4, gate_price: 190, strands: 5, roll: 200, roll_price: 64}
  - requirement: the price of the gate
    old: $190
    new: $200
    after_shard: 5
    revised:
      question: >-
        A rectangular paddock is 85 m by 40 m. It is fenced all round, apart from one gate 4 m wide that costs
        $200. The fence has 5 strands of wire, which is sold in whole rolls of 200 m at $64 a roll. The posts
        are already in place. How many dollars do the wire and the gate cost together?
      answer: '#### 648'
      premises: {length: 85, width: 40, gate: 4, gate_price: 200, strands: 5, roll: 200, roll_price: 64}

- task_id: math/pond-path-slabs
  task: math
  question: >-
    A rectangular pond is 9 m long and 5 m wide. A path 2 m wide runs all the way round it, with square corners.
    Paving takes 4 slabs for each square metre, and Greer already has 70 slabs. How many more slabs does she
    need?
  answer: |-
    Path area: (9 + 2 * 2) * (5 + 2 * 2) - 9 * 5 = 72
    Needed: 72 * 4 - 70 = 218
    #### 218
  shards:
  - shard_id: 1
    shard: how many more slabs does Greer need for the path round her pond?
  - shard_id: 2
    shard: the pond is a rectangle, 9 m long and 5 m wide
  - shard_id: 3
    shard: the path runs right round its edge, 2 m wide, with square corners
  - shard_id: 4
    shard: it takes 4 slabs to pave a square metre
  - shard_id: 5
    shard: she already has 70 slabs
  premises: {length: 9, width: 5, path: 2, slabs: 4, owned: 70}
  formula: >-
    ((length + 2 * path) * (width + 2 * path) - length * width) * slabs - owned
  changes:
  - requirement: the length of the pond
    old: 9 m
    new: 10 m
    after_shard: 2
    revised:
      question: >-
        A rectangular pond is 10 m long and 5 m wide. A path 2 m wide runs all the way round it, with square
        corners. Paving takes 4 slabs for each square metre, and Greer already has 70 slabs. How many more
        slabs does she need?
      answer: '#### 234'
      premises: {length: 10, width: 5, path: 2, slabs: 4, owned: 70}
  - requirement: the width of the path
    old: 2 m
    new: 3 m
    after_shard: 3
    revised:
      question: >-
        A rectangular pond is 9 m long and 5 m wide. A path 3 m wide runs all the way round it, with square
        corners. Paving takes 4 slabs for each square metre, and Greer already has 70 slabs. How many more
        slabs does she need?
      answer: '#### 410'
      premises: {length: 9, width: 5, path: 3, slabs: 4, owned: 70}
  - requirement: the number of slabs she already has
    old: '70'
    new: '80'
    after_shard: 5
    revised:
      question: >-
        A rectangular pond is 9 m long and 5 m wide. A path 2 m wide runs all the way round it, with square
        corners. Paving takes 4 slabs for each square metre, and Greer already has 80 slabs. How many more
        slabs does she need?
      answer: '#### 208'
      premises: {length: 9, width: 5, path: 2, slabs: 4, owned: 80}
  - requirement: the number of slabs for a square metre
    old: '4'
    new: '3'
    after_shard: 4
    revised:
      question: >-
        A rectangular pond is 9 m long and 5 m wide. A path 2 m wide runs all the way round it, with square
        corners. Paving takes 3 slabs for each square metre, and Greer already has 70 slabs. How many more
        slabs does she need?
      answer: '#### 146'
      premises: {length: 9, width: 5, path: 2, slabs: 3, owned: 70}

- task_id: math/leaky-cistern
  task: math
  question: >-
    A cistern holds 1200 litres and is 30% full. A hose adds 20 litres a minute while a crack lets out 5 litres
    a minute. After 16 minutes the crack is sealed, and the hose keeps running. How many minutes after the
    hose was turned on is the cistern full?
  answer: |-
    Space left: 1200 - 1200 * 30 / 100 - (20 - 5) * 16 = 600
    Minutes: 16 + 600 / 20 = 46
    #### 46
  shards:
  - shard_id: 1
    shard: how many minutes after I turn on the hose will the cistern be full?
  - shard_id: 2
    shard: it holds 1200 litres
  - shard_id: 3
    shard: it's 30% full when the hose goes on
  - shard_id: 4
    shard: the hose adds 20 litres a minute
  - shard_id: 5
    shard: but a crack lets out 5 litres a minute
  - shard_id: 6
    shard: I get the crack sealed 16 minutes after turning on the hose, which keeps running
  premises: {capacity: 1200, full: 30, hose: 20, leak: 5, patched: 16}
  formula: >-
    patched + (capacity - capacity * full / 100 - (hose - leak) * patched) / hose
  changes:
  - requirement: the flow of the hose
    old: 20 litres a minute
    new: 10 litres a minute
    after_shard: 4
    revised:
      question: >-
        A cistern holds 1200 litres and is 30% full. A hose adds 10 litres a minute while a crack lets out
        5 litres a minute. After 16 minutes the crack is sealed, and the hose keeps running. How many minutes
        after the hose was turned on is the cistern full?
      answer: '#### 92'
      premises: {capacity: 1200, full: 30, hose: 10, leak: 5, patched: 16}
  - requirement: the cistern's starting level
    old: 30%
    new: 35%
    after_shard: 3
    revised:
      question: >-
        A cistern holds 1200 litres and is 35% full. A hose adds 20 litres a minute while a crack lets out
        5 litres a minute. After 16 minutes the crack is sealed, and the hose keeps running. How many minutes
        after the hose was turned on is the cistern full?
      answer: '#### 43'
      premises: {capacity: 1200, full: 35, hose: 20, leak: 5, patched: 16}
  - requirement: the capacity of the cistern
    old: 1200 litres
    new: 1400 litres
    after_shard: 2
    revised:
      question: >-
        A cistern holds 1400 litres and is 30% full. A hose adds 20 litres a minute while a crack lets out
        5 litres a minute. After 16 minutes the crack is sealed, and the hose keeps running. How many minutes
        after the hose was turned on is the cistern full?
      answer: '#### 53'
      premises: {capacity: 1400, full: 30, hose: 20, leak: 5, patched: 16}
  - requirement: the flow through the crack
    old: 5 litres a minute
    new: 10 litres a minute
    after_shard: 5
    revised:
      question: >-
        A cistern holds 1200 litres and is 30% full. A hose adds 20 litres a minute while a crack lets out
        10 litres a minute. After 16 minutes the crack is sealed, and the hose keeps running. How many minutes
        after the hose was turned on is the cistern full?
      answer: '#### 50'
      premises: {capacity: 1200, full: 30, hose: 20, leak: 10, patched: 16}

- task_id: math/solar-power-bill
  task: math
  question: >-
    A house uses 32 kWh of electricity a day. It has 6 solar panels, each making 2 kWh a day, all of which
    the house uses, and it buys the rest. In a 30-day billing period, the first 400 kWh bought cost 15 cents
    each and any more cost 25 cents each. There is also a fixed charge of $18. What is the bill, in dollars?
  answer: |-
    Bought: (32 - 6 * 2) * 30 = 600
    Bill: (400 * 15 + (600 - 400) * 25) / 100 + 18 = 128
    #### 128
  shards:
  - shard_id: 1
    shard: what will our electricity bill be, in dollars?
  - shard_id: 2
    shard: the house uses 32 kWh a day
  - shard_id: 3
    shard: we have 6 solar panels
  - shard_id: 4
    shard: each one makes 2 kWh a day
  - shard_id: 5
    shard: we use everything they make, and buy the rest
  - shard_id: 6
    shard: the bill covers 30 days
  - shard_id: 7
    shard: the first 400 kWh we buy on a bill cost 15 cents each
  - shard_id: 8
    shard: anything beyond that is 25 cents a kWh
  - shard_id: 9
    shard: and there's a fixed charge of $18 on the bill
  premises: {usage: 32, panels: 6, output: 2, days: 30, tier: 400, low: 15, high: 25, fixed: 18}
  formula: >-
    (tier * low + ((usage - panels * output) * days - tier) * high) / 100 + fixed
  changes:
  - requirement: the fixed charge
    old: $18
    new: $19
    after_shard: 9
    revised:
      question: >-
        A house uses 32 kWh of electricity a day. It has 6 solar panels, each making 2 kWh a day, all of which
        the house uses, and it buys the rest. In a 30-day billing period, the first 400 kWh bought cost 15
        cents each and any more cost 25 cents each. There is also a fixed charge of $19. What is the bill,
        in dollars?
      answer: '#### 129'
      premises: {usage: 32, panels: 6, output: 2, days: 30, tier: 400, low: 15, high: 25, fixed: 19}
  - requirement: the number of solar panels
    old: '6'
    new: '7'
    after_shard: 3
    revised:
      question: >-
        A house uses 32 kWh of electricity a day. It has 7 solar panels, each making 2 kWh a day, all of which
        the house uses, and it buys the rest. In a 30-day billing period, the first 400 kWh bought cost 15
        cents each and any more cost 25 cents each. There is also a fixed charge of $18. What is the bill,
        in dollars?
      answer: '#### 113'
      premises: {usage: 32, panels: 7, output: 2, days: 30, tier: 400, low: 15, high: 25, fixed: 18}
  - requirement: the electricity the house uses a day
    old: 32 kWh
    new: 34 kWh
    after_shard: 2
    revised:
      question: >-
        A house uses 34 kWh of electricity a day. It has 6 solar panels, each making 2 kWh a day, all of which
        the house uses, and it buys the rest. In a 30-day billing period, the first 400 kWh bought cost 15
        cents each and any more cost 25 cents each. There is also a fixed charge of $18. What is the bill,
        in dollars?
      answer: '#### 143'
      premises: {usage: 34, panels: 6, output: 2, days: 30, tier: 400, low: 15, high: 25, fixed: 18}
  - requirement: the higher price for a kWh
    old: 25 cents
    new: 30 cents
    after_shard: 8
    revised:
      question: >-
        A house uses 32 kWh of electricity a day. It has 6 solar panels, each making 2 kWh a day, all of which
        the house uses, and it buys the rest. In a 30-day billing period, the first 400 kWh bought cost 15
        cents each and any more cost 30 cents each. There is also a fixed charge of $18. What is the bill,
        in dollars?
      answer: '#### 138'
      premises: {usage: 32, panels: 6, output: 2, days: 30, tier: 400, low: 15, high: 30, fixed: 18}

- task_id: math/shelf-planks
  task: math
  question: >-
    Anselm builds 3 bookcases, each with 5 shelves that are 70 cm long. He cuts the shelves from planks 300
    cm long, losing nothing to the saw, and never joins offcuts. A plank costs $19. Each shelf also needs
    4 brackets at $2 each. How many dollars do the planks and brackets cost?
  answer: |-
    Shelves needed: 3 * 5 = 15
    Planks: ceil(15 / floor(300 / 70)) = 4
    Cost: 4 * 19 + 15 * 4 * 2 = 196
    #### 196
  shards:
  - shard_id: 1
    shard: what will Anselm spend on planks and brackets for his shelves?
  - shard_id: 2
    shard: he's fitting out 3 bookcases
  - shard_id: 3
    shard: each one gets 5 shelves
  - shard_id: 4
    shard: every shelf is 70 cm long
  - shard_id: 5
    shard: he cuts them from 300 cm planks; ignore the saw's width, and offcuts can't be joined
  - shard_id: 6
    shard: a plank costs $19
  - shard_id: 7
    shard: each shelf also needs 4 brackets
  - shard_id: 8
    shard: brackets are $2 apiece
  premises: {cases: 3, shelves: 5, shelf: 70, plank: 300, price: 19, brackets: 4, bracket: 2}
  formula: >-
    ceil(cases * shelves / floor(plank / shelf)) * price + cases * shelves * brackets * bracket
  changes:
  - requirement: the length of a shelf
    old: 70 cm
    new: 80 cm
    after_shard: 4
    revised:
      question: >-
        Anselm builds 3 bookcases, each with 5 shelves that are 80 cm long. He cuts the shelves from planks
        300 cm long, losing nothing to the saw, and never joins offcuts. A plank costs $19. Each shelf also
        needs 4 brackets at $2 each. How many dollars do the planks and brackets cost?
      answer: '#### 215'
      premises: {cases: 3, shelves: 5, shelf: 80, plank: 300, price: 19, brackets: 4, bracket: 2}
  - requirement: the price of a plank
    old: $19
    new: $20
    after_shard: 6
    revised:
      question: >-
        Anselm builds 3 bookcases, each with 5 shelves that are 70 cm long. He cuts the shelves from planks
        300 cm long, losing nothing to the saw, and never joins offcuts. A plank costs $20. Each shelf also
        needs 4 brackets at $2 each. How many dollars do the planks and brackets cost?
      answer: '#### 200'
      premises: {cases: 3, shelves: 5, shelf: 70, plank: 300, price: 20, brackets: 4, bracket: 2}
  - requirement: the number of bookcases
    old: '3'
    new: '6'
    after_shard: 2
    revised:
      question: >-
        Anselm builds 6 bookcases, each with 5 shelves that are 70 cm long. He cuts the shelves from planks
        300 cm long, losing nothing to the saw, and never joins offcuts. A plank costs $19. Each shelf also
        needs 4 brackets at $2 each. How many dollars do the planks and brackets cost?
      answer: '#### 392'
      premises: {cases: 6, shelves: 5, shelf: 70, plank: 300, price: 19, brackets: 4, bracket: 2}
  - requirement: the number of brackets for each shelf
    old: '4'
    new: '6'
    after_shard: 7
    revised:
      question: >-
        Anselm builds 3 bookcases, each with 5 shelves that are 70 cm long. He cuts the shelves from planks
        300 cm long, losing nothing to the saw, and never joins offcuts. A plank costs $19. Each shelf also
        needs 6 brackets at $2 each. How many dollars do the planks and brackets cost?
      answer: '#### 256'
      premises: {cases: 3, shelves: 5, shelf: 70, plank: 300, price: 19, brackets: 6, bracket: 2}

- task_id: math/punch-dilution
  task: math
  question: >-
    Priya has 20 litres of a drink that is 45% juice. She adds 3 litres of pure juice, then enough water to
    make the mixture 30% juice. How many litres of water does she add?
  answer: |-
    All juice: 20 * 45 / 100 + 3 = 12
    Water: 12 * 100 / 30 - 20 - 3 = 17
    #### 17
  shards:
  - shard_id: 1
    shard: how many litres of water does Priya need to add to her punch?
  - shard_id: 2
    shard: she starts with 20 litres of punch that's 45% juice, then pours in 3 litres of pure juice
  - shard_id: 3
    shard: after that she adds only water, until the mix is 30% juice
  premises: {litres: 20, strong: 45, juice: 3, target: 30}
  formula: >-
    (litres * strong / 100 + juice) * 100 / target - litres - juice
  changes:
  - requirement: the amount of pure juice she pours in
    old: 3 litres
    new: 6 litres
    after_shard: 2
    revised:
      question: >-
        Priya has 20 litres of a drink that is 45% juice. She adds 6 litres of pure juice, then enough water
        to make the mixture 30% juice. How many litres of water does she add?
      answer: '#### 24'
      premises: {litres: 20, strong: 45, juice: 6, target: 30}
  - requirement: the share of juice in the starting punch
    old: 45%
    new: 30%
    after_shard: 2
    revised:
      question: >-
        Priya has 20 litres of a drink that is 30% juice. She adds 3 litres of pure juice, then enough water
        to make the mixture 30% juice. How many litres of water does she add?
      answer: '#### 7'
      premises: {litres: 20, strong: 30, juice: 3, target: 30}
  - requirement: the share of juice in the final mix
    old: 30%
    new: 25%
    after_shard: 3
    revised:
      question: >-
        Priya has 20 litres of a drink that is 45% juice. She adds 3 litres of pure juice, then enough water
        to make the mixture 25% juice. How many litres of water does she add?
      answer: '#### 25'
      premises: {litres: 20, strong: 45, juice: 3, target: 25}
  - requirement: the amount of punch she starts with
    old: 20 litres
    new: 40 litres
    after_shard: 2
    revised:
      question: >-
        Priya has 40 litres of a drink that is 45% juice. She adds 3 litres of pure juice, then enough water
        to make the mixture 30% juice. How many litres of water does she add?
      answer: '#### 27'
      premises: {litres: 40, strong: 45, juice: 3, target: 30}

- task_id: math/dinner-dumplings
  task: math
  question: >-
    A dinner has 14 adults, who each eat 9 dumplings, and 6 children, who each eat 4 fewer than an adult.
    The cook wants at least 20 spare dumplings as well. A batch of 32 dumplings takes 350 g of flour, and
    she makes as few whole batches as she can. She has 900 g of flour. How many more grams does she need?
  answer: |-
    Dumplings: 14 * 9 + 6 * (9 - 4) + 20 = 176
    Batches: ceil(176 / 32) = 6
    To buy: 6 * 350 - 900 = 1200
    #### 1200
  shards:
  - shard_id: 1
    shard: how many more grams of flour do I need for the dumpling dinner?
  - shard_id: 2
    shard: there'll be 14 adults, counting me
  - shard_id: 3
    shard: each adult eats 9 dumplings
  - shard_id: 4
    shard: there'll also be 6 children
  - shard_id: 5
    shard: a child eats 4 fewer dumplings than an adult
  - shard_id: 6
    shard: I want at least 20 spare dumplings on top of that
  - shard_id: 7
    shard: my recipe makes 32 dumplings a batch
  - shard_id: 8
    shard: I only make whole batches, and no more than I have to
  - shard_id: 9
    shard: each batch takes 350 g of flour
  - shard_id: 10
    shard: I've already got 900 g in the pantry
  premises: {adults: 14, adult_eats: 9, children: 6, fewer: 4, spare: 20, batch: 32, flour: 350, pantry: 900}
  formula: >-
    ceil((adults * adult_eats + children * (adult_eats - fewer) + spare) / batch) * flour - pantry
  changes:
  - requirement: the number of adults
    old: '14'
    new: '16'
    after_shard: 2
    revised:
      question: >-
        A dinner has 16 adults, who each eat 9 dumplings, and 6 children, who each eat 4 fewer than an adult.
        The cook wants at least 20 spare dumplings as well. A batch of 32 dumplings takes 350 g of flour,
        and she makes as few whole batches as she can. She has 900 g of flour. How many more grams does she
        need?
      answer: '#### 1550'
      premises: {adults: 16, adult_eats: 9, children: 6, fewer: 4, spare: 20, batch: 32, flour: 350, pantry: 900}
  - requirement: the amount of flour already in the pantry
    old: 900 g
    new: 1000 g
    after_shard: 10
    revised:
      question: >-
        A dinner has 14 adults, who each eat 9 dumplings, and 6 children, who each eat 4 fewer than an adult.
        The cook wants at least 20 spare dumplings as well. A batch of 32 dumplings takes 350 g of flour,
        and she makes as few whole batches as she can. She has 1000 g of flour. How many more grams does she
        need?
      answer: '#### 1100'
      premises: {adults: 14, adult_eats: 9, children: 6, fewer: 4, spare: 20, batch: 32, flour: 350, pantry: 1000}
  - requirement: the flour for each batch
    old: 350 g
    new: 400 g
    after_shard: 9
    revised:
      question: >-
        A dinner has 14 adults, who each eat 9 dumplings, and 6 children, who each eat 4 fewer than an adult.
        The cook wants at least 20 spare dumplings as well. A batch of 32 dumplings takes 400 g of flour,
        and she makes as few whole batches as she can. She has 900 g of flour. How many more grams does she
        need?
      answer: '#### 1500'
      premises: {adults: 14, adult_eats: 9, children: 6, fewer: 4, spare: 20, batch: 32, flour: 400, pantry: 900}
  - requirement: the number of dumplings in a batch
    old: '32'
    new: '36'
    after_shard: 7
    revised:
      question: >-
        A dinner has 14 adults, who each eat 9 dumplings, and 6 children, who each eat 4 fewer than an adult.
        The cook wants at least 20 spare dumplings as well. A batch of 36 dumplings takes 350 g of flour,
        and she makes as few whole batches as she can. She has 900 g of flour. How many more grams does she
        need?
      answer: '#### 850'
      premises: {adults: 14, adult_eats: 9, children: 6, fewer: 4, spare: 20, batch: 36, flour: 350, pantry: 900}

- task_id: math/moving-day-trips
  task: math
  question: >-
    The Okafors must move 110 boxes in a van that holds 24. Loading and unloading together take 2 minutes
    a box. The drive between the homes takes 25 minutes each way. They start at the old home, make as few
    trips as they can, and do not drive back after the last load. How many minutes does the move take?
  answer: |-
    Trips: ceil(110 / 24) = 5
    Minutes: 110 * 2 + (2 * 5 - 1) * 25 = 445
    #### 445
  shards:
  - shard_id: 1
    shard: how many minutes will the Okafors' move take?
  - shard_id: 2
    shard: they have 110 boxes to get from the old home to the new one
  - shard_id: 3
    shard: their van holds 24 boxes, and they'll make as few trips as possible
  - shard_id: 4
    shard: handling takes 2 minutes a box, which covers both loading and unloading
  - shard_id: 5
    shard: the drive is 25 minutes each way
  - shard_id: 6
    shard: they start at the old home, and don't drive back after the last load
  premises: {boxes: 110, van: 24, loading: 2, drive: 25}
  formula: >-
    boxes * loading + (2 * ceil(boxes / van) - 1) * drive
  changes:
  - requirement: the handling time for a box
    old: 2 minutes
    new: 3 minutes
    after_shard: 4
    revised:
      question: >-
        The Okafors must move 110 boxes in a van that holds 24. Loading and unloading together take 3 minutes
        a box. The drive between the homes takes 25 minutes each way. They start at the old home, make as
        few trips as they can, and do not drive back after the last load. How many minutes does the move take?
      answer: '#### 555'
      premises: {boxes: 110, van: 24, loading: 3, drive: 25}
  - requirement: the number of boxes to move
    old: '110'
    new: '120'
    after_shard: 2
    revised:
      question: >-
        The Okafors must move 120 boxes in a van that holds 24. Loading and unloading together take 2 minutes
        a box. The drive between the homes takes 25 minutes each way. They start at the old home, make as
        few trips as they can, and do not drive back after the last load. How many minutes does the move take?
      answer: '#### 465'
      premises: {boxes: 120, van: 24, loading: 2, drive: 25}
  - requirement: the number of boxes the van holds
    old: '24'
    new: '21'
    after_shard: 3
    revised:
      question: >-
        The Okafors must move 110 boxes in a van that holds 21. Loading and unloading together take 2 minutes
        a box. The drive between the homes takes 25 minutes each way. They start at the old home, make as
        few trips as they can, and do not drive back after the last load. How many minutes does the move take?
      answer: '#### 495'
      premises: {boxes: 110, van: 21, loading: 2, drive: 25}
  - requirement: the driving time each way
    old: 25 minutes
    new: 30 minutes
    after_shard: 5
    revised:
      question: >-
        The Okafors must move 110 boxes in a van that holds 24. Loading and unloading together take 2 minutes
        a box. The drive between the homes takes 30 minutes each way. They start at the old home, make as
        few trips as they can, and do not drive back after the last load. How many minutes does the move take?
      answer: '#### 490'
      premises: {boxes: 110, van: 24, loading: 2, drive: 30}

- task_id: math/bulb-payback
  task: math
  question: >-
    A workshop replaces 25 bulbs of 60 watts with LED bulbs of 12 watts that cost $7 each. The lights are
    on for 10 hours a day, and electricity costs 20 cents a kWh. After how many whole days have the savings
    first covered the cost of the LED bulbs?
  answer: |-
    Daily cents: 25 * (60 - 12) * 10 * 20 / 1000 = 240
    Days: ceil(25 * 7 * 100 / 240) = 73
    #### 73
  shards:
  - shard_id: 1
    shard: after how many whole days will the workshop's new LED bulbs have paid for themselves?
  - shard_id: 2
    shard: we're swapping out 25 bulbs, one for one
  - shard_id: 3
    shard: the old ones draw 60 watts each
  - shard_id: 4
    shard: the LEDs draw 12 watts each
  - shard_id: 5
    shard: each LED bulb costs $7
  - shard_id: 6
    shard: the lights are on 10 hours every day
  - shard_id: 7
    shard: electricity is 20 cents a kWh
  premises: {bulbs: 25, old_watts: 60, new_watts: 12, price: 7, hours: 10, cents: 20}
  formula: >-
    ceil(bulbs * price * 100 / (bulbs * (old_watts - new_watts) * hours * cents / 1000))
  changes:
  - requirement: the power of an old bulb
    old: 60 watts
    new: 70 watts
    after_shard: 3
    revised:
      question: >-
        A workshop replaces 25 bulbs of 70 watts with LED bulbs of 12 watts that cost $7 each. The lights
        are on for 10 hours a day, and electricity costs 20 cents a kWh. After how many whole days have the
        savings first covered the cost of the LED bulbs?
      answer: '#### 61'
      premises: {bulbs: 25, old_watts: 70, new_watts: 12, price: 7, hours: 10, cents: 20}
  - requirement: the price of an LED bulb
    old: $7
    new: $8
    after_shard: 5
    revised:
      question: >-
        A workshop replaces 25 bulbs of 60 watts with LED bulbs of 12 watts that cost $8 each. The lights
        are on for 10 hours a day, and electricity costs 20 cents a kWh. After how many whole days have the
        savings first covered the cost of the LED bulbs?
      answer: '#### 84'
      premises: {bulbs: 25, old_watts: 60, new_watts: 12, price: 8, hours: 10, cents: 20}
  - requirement: the time the lights are on each day
    old: 10 hours
    new: 11 hours
    after_shard: 6
    revised:
      question: >-
        A workshop replaces 25 bulbs of 60 watts with LED bulbs of 12 watts that cost $7 each. The lights
        are on for 11 hours a day, and electricity costs 20 cents a kWh. After how many whole days have the
        savings first covered the cost of the LED bulbs?
      answer: '#### 67'
      premises: {bulbs: 25, old_watts: 60, new_watts: 12, price: 7, hours: 11, cents: 20}
  - requirement: the price of a kWh
    old: 20 cents
    new: 25 cents
    after_shard: 7
    revised:
      question: >-
        A workshop replaces 25 bulbs of 60 watts with LED bulbs of 12 watts that cost $7 each. The lights
        are on for 10 hours a day, and electricity costs 25 cents a kWh. After how many whole days have the
        savings first covered the cost of the LED bulbs?
      answer: '#### 59'
      premises: {bulbs: 25, old_watts: 60, new_watts: 12, price: 7, hours: 10, cents: 25}
