- task_id: math/market-stall-profit
  task: math
  question: >-
    Odile bakes 80 loaves for a market, and the ingredients cost her $2 a loaf. She sells 75% of the loaves
    in the morning at $7 each. In the afternoon she sells all the rest at $3 off that price. Her only other
    expense is a stall fee of $45. What is her profit, in dollars?
  answer: |-
    Morning loaves: 80 * 75 / 100 = 60
    Takings: 60 * 7 + (80 - 60) * (7 - 3) = 500
    Profit: 500 - 80 * 2 - 45 = 295
    #### 295
  shards:
  - shard_id: 1
    shard: what profit did Odile make at the market, in dollars?
  - shard_id: 2
    shard: she baked 80 loaves to sell there
  - shard_id: 3
    shard: ingredients ran her $2 a loaf
  - shard_id: 4
    shard: in the morning she sold 75% of the loaves
  - shard_id: 5
    shard: the morning price was $7 a loaf
  - shard_id: 6
    shard: all the rest sold in the afternoon, at $3 off the morning price
  - shard_id: 7
    shard: her only other expense was the $45 stall fee
  premises: {loaves: 80, cost: 2, morning: 75, price: 7, markdown: 3, fee: 45}
  formula: >-
    loaves * morning / 100 * price + (loaves - loaves * morning / 100) * (price - markdown) - loaves * cost
    - fee
  changes:
  - requirement: the morning price of a loaf
    old: $7
    new: $8
    after_shard: 5
    revised:
      question: >-
        Odile bakes 80 loaves for a market, and the ingredients cost her $2 a loaf. She sells 75% of the loaves
        in the morning at $8 each. In the afternoon she sells all the rest at $3 off that price. Her only
        other expense is a stall fee of $45. What is her profit, in dollars?
      answer: '#### 375'
      premises: {loaves: 80, cost: 2, morning: 75, price: 8, markdown: 3, fee: 45}
  - requirement: the share of the loaves sold in the morning
    old: 75%
    new: 80%
    after_shard: 4
    revised:
      question: >-
        Odile bakes 80 loaves for a market, and the ingredients cost her $2 a loaf. She sells 80% of the loaves
        in the morning at $7 each. In the afternoon she sells all the rest at $3 off that price. Her only
        other expense is a stall fee of $45. What is her profit, in dollars?
      answer: '#### 307'
      premises: {loaves: 80, cost: 2, morning: 80, price: 7, markdown: 3, fee: 45}
  - requirement: the stall fee
    old: $45
    new: $50
    after_shard: 7
    revised:
      question: >-
        Odile bakes 80 loaves for a market, and the ingredients cost her $2 a loaf. She sells 75% of the loaves
        in the morning at $7 each. In the afternoon she sells all the rest at $3 off that price. Her only
        other expense is a stall fee of $50. What is her profit, in dollars?
      answer: '#### 290'
      premises: {loaves: 80, cost: 2, morning: 75, price: 7, markdown: 3, fee: 50}
  - requirement: the number of loaves she baked
    old: '80'
    new: '100'
    after_shard: 2
    revised:
      question: >-
        Odile bakes 100 loaves for a market, and the ingredients cost her $2 a loaf. She sells 75% of the
        loaves in the morning at $7 each. In the afternoon she sells all the rest at $3 off that price. Her
        only other expense is a stall fee of $45. What is her profit, in dollars?
      answer: '#### 380'
      premises: {loaves: 100, cost: 2, morning: 75, price: 7, markdown: 3, fee: 45}

- task_id: math/phone-bill-overage
  task: math
  question: >-
    Tariq's phone plan costs $32 a month and includes 15 GB of data. Extra data is sold only in whole blocks
    of 4 GB, at $9 a block. Last month he used 29 GB. A loyalty credit of $6 came off the bill, and there
    is no tax. What was last month's bill, in dollars?
  answer: |-
    Blocks: ceil((29 - 15) / 4) = 4
    Bill: 32 + 4 * 9 - 6 = 62
    #### 62
  shards:
  - shard_id: 1
    shard: help me work out Tariq's phone bill for last month
  - shard_id: 2
    shard: his plan is $32 a month, tax included
  - shard_id: 3
    shard: that covers 15 GB of data
  - shard_id: 4
    shard: he actually used 29 GB
  - shard_id: 5
    shard: extra data only comes in whole blocks of 4 GB
  - shard_id: 6
    shard: each of those blocks is $9
  - shard_id: 7
    shard: he also had a $6 loyalty credit taken off the bill
  premises: {base: 32, included: 15, used: 29, block: 4, block_price: 9, credit: 6}
  formula: >-
    base + ceil((used - included) / block) * block_price - credit
  changes:
  - requirement: the price of a block of extra data
    old: $9
    new: $10
    after_shard: 6
    revised:
      question: >-
        Tariq's phone plan costs $32 a month and includes 15 GB of data. Extra data is sold only in whole
        blocks of 4 GB, at $10 a block. Last month he used 29 GB. A loyalty credit of $6 came off the bill,
        and there is no tax. What was last month's bill, in dollars?
      answer: '#### 66'
      premises: {base: 32, included: 15, used: 29, block: 4, block_price: 10, credit: 6}
  - requirement: the monthly price of the plan
    old: $32
    new: $33
    after_shard: 2
    revised:
      question: >-
        Tariq's phone plan costs $33 a month and includes 15 GB of data. Extra data is sold only in whole
        blocks of 4 GB, at $9 a block. Last month he used 29 GB. A loyalty credit of $6 came off the bill,
        and there is no tax. What was last month's bill, in dollars?
      answer: '#### 63'
      premises: {base: 33, included: 15, used: 29, block: 4, block_price: 9, credit: 6}
  - requirement: the amount of data he used
    old: 29 GB
    new: 27 GB
    after_shard: 4
    revised:
      question: >-
        Tariq's phone plan costs $32 a month and includes 15 GB of data. Extra data is sold only in whole
        blocks of 4 GB, at $9 a block. Last month he used 27 GB. A loyalty credit of $6 came off the bill,
        and there is no tax. What was last month's bill, in dollars?
      answer: '#### 53'
      premises: {base: 32, included: 15, used: 27, block: 4, block_price: 9, credit: 6}
  - requirement: the size of a block of extra data
    old: 4 GB
    new: 3 GB
    after_shard: 5
    revised:
      question: >-
        Tariq's phone plan costs $32 a month and includes 15 GB of data. Extra data is sold only in whole
        blocks of 3 GB, at $9 a block. Last month he used 29 GB. A loyalty credit of $6 came off the bill,
        and there is no tax. What was last month's bill, in dollars?
      answer: '#### 71'
      premises: {base: 32, included: 15, used: 29, block: 3, block_price: 9, credit: 6}

- task_id: math/sofa-instalments
  task: math
  question: >-
    A sofa is listed at $1500. The shop takes 20% off, then adds 5% sales tax to the reduced price. Wen pays
    $180 up front and the rest in 12 equal monthly payments with no interest. How many dollars is each monthly
    payment?
  answer: |-
    Reduced: 1500 - 1500 * 20 / 100 = 1200
    With tax: 1200 + 1200 * 5 / 100 = 1260
    Payment: (1260 - 180) / 12 = 90
    #### 90
  shards:
  - shard_id: 1
    shard: how big will Wen's monthly payment on the sofa be?
  - shard_id: 2
    shard: the sofa is listed at $1500
  - shard_id: 3
    shard: the shop is taking 20% off
  - shard_id: 4
    shard: then 5% sales tax goes on the reduced price
  - shard_id: 5
    shard: Wen pays $180 of the total up front
  - shard_id: 6
    shard: the rest is split into 12 equal monthly payments, no interest
  premises: {listed: 1500, discount: 20, tax: 5, deposit: 180, months: 12}
  formula: >-
    (listed - listed * discount / 100 + (listed - listed * discount / 100) * tax / 100 - deposit) / months
  changes:
  - requirement: the shop's discount
    old: 20%
    new: 36%
    after_shard: 3
    revised:
      question: >-
        A sofa is listed at $1500. The shop takes 36% off, then adds 5% sales tax to the reduced price. Wen
        pays $180 up front and the rest in 12 equal monthly payments with no interest. How many dollars is
        each monthly payment?
      answer: '#### 69'
      premises: {listed: 1500, discount: 36, tax: 5, deposit: 180, months: 12}
  - requirement: the number of monthly payments
    old: '12'
    new: '10'
    after_shard: 6
    revised:
      question: >-
        A sofa is listed at $1500. The shop takes 20% off, then adds 5% sales tax to the reduced price. Wen
        pays $180 up front and the rest in 10 equal monthly payments with no interest. How many dollars is
        each monthly payment?
      answer: '#### 108'
      premises: {listed: 1500, discount: 20, tax: 5, deposit: 180, months: 10}
  - requirement: the sales tax
    old: 5%
    new: 6%
    after_shard: 4
    revised:
      question: >-
        A sofa is listed at $1500. The shop takes 20% off, then adds 6% sales tax to the reduced price. Wen
        pays $180 up front and the rest in 12 equal monthly payments with no interest. How many dollars is
        each monthly payment?
      answer: '#### 91'
      premises: {listed: 1500, discount: 20, tax: 6, deposit: 180, months: 12}
  - requirement: the up-front payment
    old: $180
    new: $240
    after_shard: 5
    revised:
      question: >-
        A sofa is listed at $1500. The shop takes 20% off, then adds 5% sales tax to the reduced price. Wen
        pays $240 up front and the rest in 12 equal monthly payments with no interest. How many dollars is
        each monthly payment?
      answer: '#### 85'
      premises: {listed: 1500, discount: 20, tax: 5, deposit: 240, months: 12}

- task_id: math/saving-for-a-cello
  task: math
  question: >-
    Ines wants a cello that costs $1340 and has $260 saved. Each week she tutors for 6 hours at $18 an hour,
    spends $35 of that pay, and saves the rest. After how many whole weeks can she first afford the cello?
  answer: |-
    Weekly saving: 6 * 18 - 35 = 73
    Weeks: ceil((1340 - 260) / 73) = 15
    #### 15
  shards:
  - shard_id: 1
    shard: how many whole weeks until Ines can afford her cello?
  - shard_id: 2
    shard: the one she wants is $1340
  - shard_id: 3
    shard: she already has $260 put away
  - shard_id: 4
    shard: her only income is tutoring, 6 hours a week
  - shard_id: 5
    shard: she charges $18 an hour
  - shard_id: 6
    shard: she spends $35 a week and saves everything else
  premises: {cello: 1340, saved: 260, hours: 6, rate: 18, spending: 35}
  formula: >-
    ceil((cello - saved) / (hours * rate - spending))
  changes:
  - requirement: her weekly tutoring time
    old: 6 hours
    new: 7 hours
    after_shard: 4
    revised:
      question: >-
        Ines wants a cello that costs $1340 and has $260 saved. Each week she tutors for 7 hours at $18 an
        hour, spends $35 of that pay, and saves the rest. After how many whole weeks can she first afford
        the cello?
      answer: '#### 12'
      premises: {cello: 1340, saved: 260, hours: 7, rate: 18, spending: 35}
  - requirement: her hourly tutoring rate
    old: $18
    new: $24
    after_shard: 5
    revised:
      question: >-
        Ines wants a cello that costs $1340 and has $260 saved. Each week she tutors for 6 hours at $24 an
        hour, spends $35 of that pay, and saves the rest. After how many whole weeks can she first afford
        the cello?
      answer: '#### 10'
      premises: {cello: 1340, saved: 260, hours: 6, rate: 24, spending: 35}
  - requirement: the price of the cello
    old: $1340
    new: $1500
    after_shard: 2
    revised:
      question: >-
        Ines wants a cello that costs $1500 and has $260 saved. Each week she tutors for 6 hours at $18 an
        hour, spends $35 of that pay, and saves the rest. After how many whole weeks can she first afford
        the cello?
      answer: '#### 17'
      premises: {cello: 1500, saved: 260, hours: 6, rate: 18, spending: 35}
  - requirement: the amount she has already saved
    old: $260
    new: $400
    after_shard: 3
    revised:
      question: >-
        Ines wants a cello that costs $1340 and has $400 saved. Each week she tutors for 6 hours at $18 an
        hour, spends $35 of that pay, and saves the rest. After how many whole weeks can she first afford
        the cello?
      answer: '#### 13'
      premises: {cello: 1340, saved: 400, hours: 6, rate: 18, spending: 35}

- task_id: math/cabin-cost-split
  task: math
  question: >-
    A group of 5 friends rents a cabin for 4 nights at $210 a night, plus a one-off cleaning fee of $85. They
    also spend $125 on groceries. They share all these costs equally. Bram, one of the group, has already
    paid for all the groceries and nothing else. How many more dollars does Bram have to pay to cover his
    share?
  answer: |-
    Total: 4 * 210 + 85 + 125 = 1050
    Share: 1050 / 5 = 210
    Still owed: 210 - 125 = 85
    #### 85
  shards:
  - shard_id: 1
    shard: how much does Bram still owe for the cabin trip?
  - shard_id: 2
    shard: there are 5 friends going, counting Bram, and they split every cost equally
  - shard_id: 3
    shard: they're staying 4 nights
  - shard_id: 4
    shard: the cabin is $210 a night
  - shard_id: 5
    shard: there's a one-off $85 cleaning fee too
  - shard_id: 6
    shard: the only other cost is groceries, which came to $125
  - shard_id: 7
    shard: Bram paid for all the groceries himself, and nothing else so far
  premises: {friends: 5, nights: 4, nightly: 210, cleaning: 85, groceries: 125}
  formula: >-
    (nights * nightly + cleaning + groceries) / friends - groceries
  changes:
  - requirement: the cost of the groceries
    old: $125
    new: $150
    after_shard: 6
    revised:
      question: >-
        A group of 5 friends rents a cabin for 4 nights at $210 a night, plus a one-off cleaning fee of $85.
        They also spend $150 on groceries. They share all these costs equally. Bram, one of the group, has
        already paid for all the groceries and nothing else. How many more dollars does Bram have to pay to
        cover his share?
      answer: '#### 65'
      premises: {friends: 5, nights: 4, nightly: 210, cleaning: 85, groceries: 150}
  - requirement: the cleaning fee
    old: $85
    new: $90
    after_shard: 5
    revised:
      question: >-
        A group of 5 friends rents a cabin for 4 nights at $210 a night, plus a one-off cleaning fee of $90.
        They also spend $125 on groceries. They share all these costs equally. Bram, one of the group, has
        already paid for all the groceries and nothing else. How many more dollars does Bram have to pay to
        cover his share?
      answer: '#### 86'
      premises: {friends: 5, nights: 4, nightly: 210, cleaning: 90, groceries: 125}
  - requirement: the nightly price of the cabin
    old: $210
    new: $220
    after_shard: 4
    revised:
      question: >-
        A group of 5 friends rents a cabin for 4 nights at $220 a night, plus a one-off cleaning fee of $85.
        They also spend $125 on groceries. They share all these costs equally. Bram, one of the group, has
        already paid for all the groceries and nothing else. How many more dollars does Bram have to pay to
        cover his share?
      answer: '#### 93'
      premises: {friends: 5, nights: 4, nightly: 220, cleaning: 85, groceries: 125}
  - requirement: the length of the stay
    old: 4 nights
    new: 3 nights
    after_shard: 3
    revised:
      question: >-
        A group of 5 friends rents a cabin for 3 nights at $210 a night, plus a one-off cleaning fee of $85.
        They also spend $125 on groceries. They share all these costs equally. Bram, one of the group, has
        already paid for all the groceries and nothing else. How many more dollars does Bram have to pay to
        cover his share?
      answer: '#### 43'
      premises: {friends: 5, nights: 3, nightly: 210, cleaning: 85, groceries: 125}

- task_id: math/two-year-deposit
  task: math
  question: >-
    Halima deposits $4000 in an empty account that pays 5% interest at the end of each year on the whole balance.
    Right after the first year's interest is paid, she adds $800. Right after the second year's interest is
    paid, she withdraws $1300. How many dollars are then in the account?
  answer: |-
    After top up: 4000 + 4000 * 5 / 100 + 800 = 5000
    Balance: 5000 + 5000 * 5 / 100 - 1300 = 3950
    #### 3950
  shards:
  - shard_id: 1
    shard: what's Halima's account balance after her withdrawal?
  - shard_id: 2
    shard: she opened the account with $4000
  - shard_id: 3
    shard: it pays 5% on the whole balance at the end of each year
  - shard_id: 4
    shard: right after the first year's interest came in, she added $800
  - shard_id: 5
    shard: right after the second year's interest came in, she withdrew $1300
  premises: {deposit: 4000, interest: 5, top_up: 800, withdrawal: 1300}
  formula: >-
    deposit + deposit * interest / 100 + top_up + (deposit + deposit * interest / 100 + top_up) * interest
    / 100 - withdrawal
  changes:
  - requirement: the yearly interest rate
    old: 5%
    new: 10%
    after_shard: 3
    revised:
      question: >-
        Halima deposits $4000 in an empty account that pays 10% interest at the end of each year on the whole
        balance. Right after the first year's interest is paid, she adds $800. Right after the second year's
        interest is paid, she withdraws $1300. How many dollars are then in the account?
      answer: '#### 4420'
      premises: {deposit: 4000, interest: 10, top_up: 800, withdrawal: 1300}
  - requirement: the amount she withdrew
    old: $1300
    new: $1400
    after_shard: 5
    revised:
      question: >-
        Halima deposits $4000 in an empty account that pays 5% interest at the end of each year on the whole
        balance. Right after the first year's interest is paid, she adds $800. Right after the second year's
        interest is paid, she withdraws $1400. How many dollars are then in the account?
      answer: '#### 3850'
      premises: {deposit: 4000, interest: 5, top_up: 800, withdrawal: 1400}
  - requirement: the amount she added
    old: $800
    new: $900
    after_shard: 4
    revised:
      question: >-
        Halima deposits $4000 in an empty account that pays 5% interest at the end of each year on the whole
        balance. Right after the first year's interest is paid, she adds $900. Right after the second year's
        interest is paid, she withdraws $1300. How many dollars are then in the account?
      answer: '#### 4055'
      premises: {deposit: 4000, interest: 5, top_up: 900, withdrawal: 1300}
  - requirement: her opening deposit
    old: $4000
    new: $6000
    after_shard: 2
    revised:
      question: >-
        Halima deposits $6000 in an empty account that pays 5% interest at the end of each year on the whole
        balance. Right after the first year's interest is paid, she adds $800. Right after the second year's
        interest is paid, she withdraws $1300. How many dollars are then in the account?
      answer: '#### 6155'
      premises: {deposit: 6000, interest: 5, top_up: 800, withdrawal: 1300}

- task_id: math/museum-ticket-mix
  task: math
  question: >-
    A museum sold 140 tickets on Sunday, each an adult ticket at $15 or a child ticket at $9. The tickets
    brought in $1740 altogether. How many child tickets were sold?
  answer: |-
    Shortfall: 140 * 15 - 1740 = 360
    Child tickets: 360 / (15 - 9) = 60
    #### 60
  shards:
  - shard_id: 1
    shard: how many child tickets did the museum sell on Sunday?
  - shard_id: 2
    shard: they sold 140 tickets in all, only adult and child ones
  - shard_id: 3
    shard: adults pay $15 and children pay $9
  - shard_id: 4
    shard: the day's ticket takings were $1740
  premises: {tickets: 140, adult: 15, child: 9, takings: 1740}
  formula: >-
    (tickets * adult - takings) / (adult - child)
  changes:
  - requirement: the price of a child ticket
    old: $9
    new: $10
    after_shard: 3
    revised:
      question: >-
        A museum sold 140 tickets on Sunday, each an adult ticket at $15 or a child ticket at $10. The tickets
        brought in $1740 altogether. How many child tickets were sold?
      answer: '#### 72'
      premises: {tickets: 140, adult: 15, child: 10, takings: 1740}
  - requirement: the price of an adult ticket
    old: $15
    new: $14
    after_shard: 3
    revised:
      question: >-
        A museum sold 140 tickets on Sunday, each an adult ticket at $14 or a child ticket at $9. The tickets
        brought in $1740 altogether. How many child tickets were sold?
      answer: '#### 44'
      premises: {tickets: 140, adult: 14, child: 9, takings: 1740}
  - requirement: the day's ticket takings
    old: $1740
    new: $1800
    after_shard: 4
    revised:
      question: >-
        A museum sold 140 tickets on Sunday, each an adult ticket at $15 or a child ticket at $9. The tickets
        brought in $1800 altogether. How many child tickets were sold?
      answer: '#### 50'
      premises: {tickets: 140, adult: 15, child: 9, takings: 1800}
  - requirement: the total number of tickets sold
    old: '140'
    new: '150'
    after_shard: 2
    revised:
      question: >-
        A museum sold 150 tickets on Sunday, each an adult ticket at $15 or a child ticket at $9. The tickets
        brought in $1740 altogether. How many child tickets were sold?
      answer: '#### 85'
      premises: {tickets: 150, adult: 15, child: 9, takings: 1740}

- task_id: math/team-shirt-order
  task: math
  question: >-
    A club orders shirts for 22 players and 3 coaches, one each. A shirt costs $16. Printing a name costs
    $5 a shirt, and only the players' shirts get names. The supplier takes 10% off the cost of the shirts
    and the printing, then adds $24 for shipping. A sponsor pays $150 of the bill. How many dollars does the
    club pay?
  answer: |-
    Goods: (22 + 3) * 16 + 22 * 5 = 510
    Club pays: 510 - 510 * 10 / 100 + 24 - 150 = 333
    #### 333
  shards:
  - shard_id: 1
    shard: what does our club end up paying for the new shirts?
  - shard_id: 2
    shard: we've got 22 players
  - shard_id: 3
    shard: plus 3 coaches, and every player and coach gets one shirt
  - shard_id: 4
    shard: a plain shirt is $16
  - shard_id: 5
    shard: only the players get their names printed, which is $5 extra a shirt
  - shard_id: 6
    shard: the supplier gives us 10% off both the shirts and the printing
  - shard_id: 7
    shard: shipping is $24 on top, with no discount on that
  - shard_id: 8
    shard: a sponsor is covering $150 of the bill
  premises: {players: 22, coaches: 3, shirt: 16, printing: 5, discount: 10, shipping: 24, sponsor: 150}
  formula: >-
    (players + coaches) * shirt + players * printing - ((players + coaches) * shirt + players * printing)
    * discount / 100 + shipping - sponsor
  changes:
  - requirement: the price of a plain shirt
    old: $16
    new: $18
    after_shard: 4
    revised:
      question: >-
        A club orders shirts for 22 players and 3 coaches, one each. A shirt costs $18. Printing a name costs
        $5 a shirt, and only the players' shirts get names. The supplier takes 10% off the cost of the shirts
        and the printing, then adds $24 for shipping. A sponsor pays $150 of the bill. How many dollars does
        the club pay?
      answer: '#### 378'
      premises: {players: 22, coaches: 3, shirt: 18, printing: 5, discount: 10, shipping: 24, sponsor: 150}
  - requirement: the sponsor's contribution
    old: $150
    new: $175
    after_shard: 8
    revised:
      question: >-
        A club orders shirts for 22 players and 3 coaches, one each. A shirt costs $16. Printing a name costs
        $5 a shirt, and only the players' shirts get names. The supplier takes 10% off the cost of the shirts
        and the printing, then adds $24 for shipping. A sponsor pays $175 of the bill. How many dollars does
        the club pay?
      answer: '#### 308'
      premises: {players: 22, coaches: 3, shirt: 16, printing: 5, discount: 10, shipping: 24, sponsor: 175}
  - requirement: the supplier's discount
    old: 10%
    new: 20%
    after_shard: 6
    revised:
      question: >-
        A club orders shirts for 22 players and 3 coaches, one each. A shirt costs $16. Printing a name costs
        $5 a shirt, and only the players' shirts get names. The supplier takes 20% off the cost of the shirts
        and the printing, then adds $24 for shipping. A sponsor pays $150 of the bill. How many dollars does
        the club pay?
      answer: '#### 282'
      premises: {players: 22, coaches: 3, shirt: 16, printing: 5, discount: 20, shipping: 24, sponsor: 150}
  - requirement: the shipping charge
    old: $24
    new: $25
    after_shard: 7
    revised:
      question: >-
        A club orders shirts for 22 players and 3 coaches, one each. A shirt costs $16. Printing a name costs
        $5 a shirt, and only the players' shirts get names. The supplier takes 10% off the cost of the shirts
        and the printing, then adds $25 for shipping. A sponsor pays $150 of the bill. How many dollars does
        the club pay?
      answer: '#### 334'
      premises: {players: 22, coaches: 3, shirt: 16, printing: 5, discount: 10, shipping: 25, sponsor: 150}

- task_id: math/gym-plan-saving
  task: math
  question: >-
    Noor will go to a climbing gym 7 times a month for 9 months. Without a membership each visit costs $14,
    plus $4 to rent shoes. A membership costs a one-off $55 plus $68 a month, and covers all visits and shoes.
    How many dollars does she save over the whole period with a membership?
  answer: |-
    Without: 7 * 9 * (14 + 4) = 1134
    With membership: 55 + 9 * 68 = 667
    Saving: 1134 - 667 = 467
    #### 467
  shards:
  - shard_id: 1
    shard: how much would Noor save overall by getting a climbing gym membership?
  - shard_id: 2
    shard: she plans to go 7 times a month
  - shard_id: 3
    shard: and she'll keep that up for 9 months, which is the period I care about
  - shard_id: 4
    shard: without a membership it's $14 a visit
  - shard_id: 5
    shard: non-members also pay $4 for shoe rental each visit, and she'd need that
  - shard_id: 6
    shard: membership is $68 a month, with all visits and shoes included
  - shard_id: 7
    shard: members pay a one-off $55 joining fee as well
  premises: {visits: 7, months: 9, day_pass: 14, shoes: 4, monthly: 68, joining: 55}
  formula: >-
    visits * months * (day_pass + shoes) - (joining + months * monthly)
  changes:
  - requirement: the shoe rental fee
    old: $4
    new: $3
    after_shard: 5
    revised:
      question: >-
        Noor will go to a climbing gym 7 times a month for 9 months. Without a membership each visit costs
        $14, plus $3 to rent shoes. A membership costs a one-off $55 plus $68 a month, and covers all visits
        and shoes. How many dollars does she save over the whole period with a membership?
      answer: '#### 404'
      premises: {visits: 7, months: 9, day_pass: 14, shoes: 3, monthly: 68, joining: 55}
  - requirement: the number of visits she makes a month
    old: '7'
    new: '8'
    after_shard: 2
    revised:
      question: >-
        Noor will go to a climbing gym 8 times a month for 9 months. Without a membership each visit costs
        $14, plus $4 to rent shoes. A membership costs a one-off $55 plus $68 a month, and covers all visits
        and shoes. How many dollars does she save over the whole period with a membership?
      answer: '#### 629'
      premises: {visits: 8, months: 9, day_pass: 14, shoes: 4, monthly: 68, joining: 55}
  - requirement: the price of a visit for non-members
    old: $14
    new: $15
    after_shard: 4
    revised:
      question: >-
        Noor will go to a climbing gym 7 times a month for 9 months. Without a membership each visit costs
        $15, plus $4 to rent shoes. A membership costs a one-off $55 plus $68 a month, and covers all visits
        and shoes. How many dollars does she save over the whole period with a membership?
      answer: '#### 530'
      premises: {visits: 7, months: 9, day_pass: 15, shoes: 4, monthly: 68, joining: 55}
  - requirement: the monthly membership price
    old: $68
    new: $69
    after_shard: 6
    revised:
      question: >-
        Noor will go to a climbing gym 7 times a month for 9 months. Without a membership each visit costs
        $14, plus $4 to rent shoes. A membership costs a one-off $55 plus $69 a month, and covers all visits
        and shoes. How many dollars does she save over the whole period with a membership?
      answer: '#### 458'
      premises: {visits: 7, months: 9, day_pass: 14, shoes: 4, monthly: 69, joining: 55}

- task_id: math/wallet-backwards
  task: math
  question: >-
    Kofi spent 40% of the money in his wallet on a jacket, then $18 on lunch, and then half of what remained
    on a book. That left him $27. How many dollars did he start with?
  answer: |-
    After jacket: 2 * 27 + 18 = 72
    Start: 72 * 100 / (100 - 40) = 120
    #### 120
  shards:
  - shard_id: 1
    shard: how much money did Kofi have in his wallet to begin with?
  - shard_id: 2
    shard: first he spent 40% of it on a jacket, and then $18 on lunch
  - shard_id: 3
    shard: after that, half of what remained went on a book, which left him with $27
  premises: {share: 40, lunch: 18, left: 27}
  formula: >-
    (2 * left + lunch) * 100 / (100 - share)
  changes:
  - requirement: the share of his money spent on the jacket
    old: 40%
    new: 25%
    after_shard: 2
    revised:
      question: >-
        Kofi spent 25% of the money in his wallet on a jacket, then $18 on lunch, and then half of what remained
        on a book. That left him $27. How many dollars did he start with?
      answer: '#### 96'
      premises: {share: 25, lunch: 18, left: 27}
  - requirement: the amount he had left at the end
    old: $27
    new: $30
    after_shard: 3
    revised:
      question: >-
        Kofi spent 40% of the money in his wallet on a jacket, then $18 on lunch, and then half of what remained
        on a book. That left him $30. How many dollars did he start with?
      answer: '#### 130'
      premises: {share: 40, lunch: 18, left: 30}
  - requirement: the share of his money spent on the jacket
    old: 40%
    new: 50%
    after_shard: 2
    revised:
      question: >-
        Kofi spent 50% of the money in his wallet on a jacket, then $18 on lunch, and then half of what remained
        on a book. That left him $27. How many dollars did he start with?
      answer: '#### 144'
      premises: {share: 50, lunch: 18, left: 27}
  - requirement: the cost of lunch
    old: $18
    new: $21
    after_shard: 2
    revised:
      question: >-
        Kofi spent 40% of the money in his wallet on a jacket, then $21 on lunch, and then half of what remained
        on a book. That left him $27. How many dollars did he start with?
      answer: '#### 125'
      premises: {share: 40, lunch: 21, left: 27}
