- task_id: math/warehouse-overtime
  task: math
  question: >-
    Dagny earns $20 an hour for her first 38 hours in a week, and 1.5 times that rate for any further hours.
    Last week she worked 5 shifts of 10 hours each. Then 25% of her gross pay was withheld for tax. How many
    dollars did she take home?
  answer: |-
    Gross: 38 * 20 + (5 * 10 - 38) * 20 * 1.5 = 1120
    Take home: 1120 - 1120 * 25 / 100 = 840
    #### 840
  shards:
  - shard_id: 1
    shard: what was Dagny's take-home pay last week?
  - shard_id: 2
    shard: her normal rate is $20 an hour
  - shard_id: 3
    shard: that applies to the first 38 hours of the week
  - shard_id: 4
    shard: any hours past that pay 1.5 times the normal rate
  - shard_id: 5
    shard: she worked 5 shifts last week
  - shard_id: 6
    shard: each shift was 10 hours, all paid
  - shard_id: 7
    shard: the only deduction is 25% of her gross pay for tax
  premises: {wage: 20, regular: 38, overtime: 1.5, shifts: 5, length: 10, tax: 25}
  formula: >-
    regular * wage + (shifts * length - regular) * wage * overtime - (regular * wage + (shifts * length -
    regular) * wage * overtime) * tax / 100
  changes:
  - requirement: the length of each shift
    old: 10 hours
    new: 12 hours
    after_shard: 6
    revised:
      question: >-
        Dagny earns $20 an hour for her first 38 hours in a week, and 1.5 times that rate for any further
        hours. Last week she worked 5 shifts of 12 hours each. Then 25% of her gross pay was withheld for
        tax. How many dollars did she take home?
      answer: '#### 1065'
      premises: {wage: 20, regular: 38, overtime: 1.5, shifts: 5, length: 12, tax: 25}
  - requirement: the tax deduction
    old: 25%
    new: 30%
    after_shard: 7
    revised:
      question: >-
        Dagny earns $20 an hour for her first 38 hours in a week, and 1.5 times that rate for any further
        hours. Last week she worked 5 shifts of 10 hours each. Then 30% of her gross pay was withheld for
        tax. How many dollars did she take home?
      answer: '#### 784'
      premises: {wage: 20, regular: 38, overtime: 1.5, shifts: 5, length: 10, tax: 30}
  - requirement: her normal hourly rate
    old: $20
    new: $25
    after_shard: 2
    revised:
      question: >-
        Dagny earns $25 an hour for her first 38 hours in a week, and 1.5 times that rate for any further
        hours. Last week she worked 5 shifts of 10 hours each. Then 25% of her gross pay was withheld for
        tax. How many dollars did she take home?
      answer: '#### 1050'
      premises: {wage: 25, regular: 38, overtime: 1.5, shifts: 5, length: 10, tax: 25}
  - requirement: the weekly hours paid at the normal rate
    old: 38 hours
    new: 40 hours
    after_shard: 3
    revised:
      question: >-
        Dagny earns $20 an hour for her first 40 hours in a week, and 1.5 times that rate for any further
        hours. Last week she worked 5 shifts of 10 hours each. Then 25% of her gross pay was withheld for
        tax. How many dollars did she take home?
      answer: '#### 825'
      premises: {wage: 20, regular: 40, overtime: 1.5, shifts: 5, length: 10, tax: 25}

- task_id: math/two-printers
  task: math
  question: >-
    A print shop must print 150 copies of a 24-page booklet. The old printer prints 30 pages a minute and
    runs alone for the first 20 minutes. Then a new printer, which prints 45 pages a minute, joins it until
    the job is done. How many minutes does the whole job take?
  answer: |-
    Pages left: 150 * 24 - 30 * 20 = 3000
    Minutes: 20 + 3000 / (30 + 45) = 60
    #### 60
  shards:
  - shard_id: 1
    shard: how many minutes will the print job take from start to finish?
  - shard_id: 2
    shard: it's 150 copies of a booklet
  - shard_id: 3
    shard: the booklet has 24 pages
  - shard_id: 4
    shard: the old printer does 30 pages a minute and runs the whole time
  - shard_id: 5
    shard: it works alone for the first 20 minutes
  - shard_id: 6
    shard: then the new printer joins in at 45 pages a minute until the job's done
  premises: {copies: 150, pages: 24, old_speed: 30, head_start: 20, new_speed: 45}
  formula: >-
    head_start + (copies * pages - old_speed * head_start) / (old_speed + new_speed)
  changes:
  - requirement: the time the old printer works alone
    old: 20 minutes
    new: 25 minutes
    after_shard: 5
    revised:
      question: >-
        A print shop must print 150 copies of a 24-page booklet. The old printer prints 30 pages a minute
        and runs alone for the first 25 minutes. Then a new printer, which prints 45 pages a minute, joins
        it until the job is done. How many minutes does the whole job take?
      answer: '#### 63'
      premises: {copies: 150, pages: 24, old_speed: 30, head_start: 25, new_speed: 45}
  - requirement: the number of copies
    old: '150'
    new: '175'
    after_shard: 2
    revised:
      question: >-
        A print shop must print 175 copies of a 24-page booklet. The old printer prints 30 pages a minute
        and runs alone for the first 20 minutes. Then a new printer, which prints 45 pages a minute, joins
        it until the job is done. How many minutes does the whole job take?
      answer: '#### 68'
      premises: {copies: 175, pages: 24, old_speed: 30, head_start: 20, new_speed: 45}
  - requirement: the length of the booklet
    old: 24 pages
    new: 25 pages
    after_shard: 3
    revised:
      question: >-
        A print shop must print 150 copies of a 25-page booklet. The old printer prints 30 pages a minute
        and runs alone for the first 20 minutes. Then a new printer, which prints 45 pages a minute, joins
        it until the job is done. How many minutes does the whole job take?
      answer: '#### 62'
      premises: {copies: 150, pages: 25, old_speed: 30, head_start: 20, new_speed: 45}
  - requirement: the speed of the new printer
    old: 45 pages a minute
    new: 30 pages a minute
    after_shard: 6
    revised:
      question: >-
        A print shop must print 150 copies of a 24-page booklet. The old printer prints 30 pages a minute
        and runs alone for the first 20 minutes. Then a new printer, which prints 30 pages a minute, joins
        it until the job is done. How many minutes does the whole job take?
      answer: '#### 70'
      premises: {copies: 150, pages: 24, old_speed: 30, head_start: 20, new_speed: 30}

- task_id: math/bike-sales-commission
  task: math
  question: >-
    Pilar is paid a base of $1800 a month. She also gets 4% of her first $10000 of sales in the month and
    7% of any sales above that. In May she sold 26 bikes at $700 each, but 3 of them were returned and do
    not count as sales. What was her pay for May, in dollars?
  answer: |-
    Sales: (26 - 3) * 700 = 16100
    Pay: 1800 + 10000 * 4 / 100 + (16100 - 10000) * 7 / 100 = 2627
    #### 2627
  shards:
  - shard_id: 1
    shard: figure out Pilar's pay for May at the bike shop
  - shard_id: 2
    shard: her base pay is $1800 a month
  - shard_id: 3
    shard: she gets 4% commission on her first $10000 of sales in a month
  - shard_id: 4
    shard: on anything above that she gets 7% instead
  - shard_id: 5
    shard: she sold 26 bikes in May, and nothing else
  - shard_id: 6
    shard: they were $700 each
  - shard_id: 7
    shard: but 3 of them got returned, and those don't count as sales
  premises: {base: 1800, low_rate: 4, threshold: 10000, high_rate: 7, bikes: 26, price: 700, returned: 3}
  formula: >-
    base + threshold * low_rate / 100 + ((bikes - returned) * price - threshold) * high_rate / 100
  changes:
  - requirement: her monthly base pay
    old: $1800
    new: $1900
    after_shard: 2
    revised:
      question: >-
        Pilar is paid a base of $1900 a month. She also gets 4% of her first $10000 of sales in the month
        and 7% of any sales above that. In May she sold 26 bikes at $700 each, but 3 of them were returned
        and do not count as sales. What was her pay for May, in dollars?
      answer: '#### 2727'
      premises: {base: 1900, low_rate: 4, threshold: 10000, high_rate: 7, bikes: 26, price: 700, returned: 3}
  - requirement: the price of a bike
    old: $700
    new: $800
    after_shard: 6
    revised:
      question: >-
        Pilar is paid a base of $1800 a month. She also gets 4% of her first $10000 of sales in the month
        and 7% of any sales above that. In May she sold 26 bikes at $800 each, but 3 of them were returned
        and do not count as sales. What was her pay for May, in dollars?
      answer: '#### 2788'
      premises: {base: 1800, low_rate: 4, threshold: 10000, high_rate: 7, bikes: 26, price: 800, returned: 3}
  - requirement: her higher commission rate
    old: 7%
    new: 8%
    after_shard: 4
    revised:
      question: >-
        Pilar is paid a base of $1800 a month. She also gets 4% of her first $10000 of sales in the month
        and 8% of any sales above that. In May she sold 26 bikes at $700 each, but 3 of them were returned
        and do not count as sales. What was her pay for May, in dollars?
      answer: '#### 2688'
      premises: {base: 1800, low_rate: 4, threshold: 10000, high_rate: 8, bikes: 26, price: 700, returned: 3}
  - requirement: the number of bikes she sold before any returns
    old: '26'
    new: '27'
    after_shard: 5
    revised:
      question: >-
        Pilar is paid a base of $1800 a month. She also gets 4% of her first $10000 of sales in the month
        and 7% of any sales above that. In May she sold 27 bikes at $700 each, but 3 of them were returned
        and do not count as sales. What was her pay for May, in dollars?
      answer: '#### 2676'
      premises: {base: 1800, low_rate: 4, threshold: 10000, high_rate: 7, bikes: 27, price: 700, returned: 3}

- task_id: math/mug-factory-cartons
  task: math
  question: >-
    A pottery has 3 kilns, and each is fired 2 times a day with 50 mugs in each firing. It runs for 6 days.
    Of all the mugs fired, 8% crack and are thrown out. It keeps 30 good mugs as samples and packs the rest
    in cartons of 24. How many cartons can it fill completely?
  answer: |-
    Fired: 3 * 2 * 50 * 6 = 1800
    To pack: 1800 - 1800 * 8 / 100 - 30 = 1626
    Cartons: floor(1626 / 24) = 67
    #### 67
  shards:
  - shard_id: 1
    shard: how many full cartons of mugs will the pottery have?
  - shard_id: 2
    shard: they've got 3 kilns
  - shard_id: 3
    shard: each kiln is fired 2 times a day
  - shard_id: 4
    shard: one firing holds 50 mugs, and it's always full
  - shard_id: 5
    shard: the production run lasts 6 days
  - shard_id: 6
    shard: 8% of the mugs crack and get thrown out
  - shard_id: 7
    shard: they keep 30 of the good ones as samples
  - shard_id: 8
    shard: the rest are packed 24 to a carton, and a part-filled carton doesn't count
  premises: {kilns: 3, firings: 2, load: 50, days: 6, cracked: 8, samples: 30, carton: 24}
  formula: >-
    floor((kilns * firings * load * days - kilns * firings * load * days * cracked / 100 - samples) / carton)
  changes:
  - requirement: the share of mugs that crack
    old: 8%
    new: 7%
    after_shard: 6
    revised:
      question: >-
        A pottery has 3 kilns, and each is fired 2 times a day with 50 mugs in each firing. It runs for 6
        days. Of all the mugs fired, 7% crack and are thrown out. It keeps 30 good mugs as samples and packs
        the rest in cartons of 24. How many cartons can it fill completely?
      answer: '#### 68'
      premises: {kilns: 3, firings: 2, load: 50, days: 6, cracked: 7, samples: 30, carton: 24}
  - requirement: the length of the production run
    old: 6 days
    new: 7 days
    after_shard: 5
    revised:
      question: >-
        A pottery has 3 kilns, and each is fired 2 times a day with 50 mugs in each firing. It runs for 7
        days. Of all the mugs fired, 8% crack and are thrown out. It keeps 30 good mugs as samples and packs
        the rest in cartons of 24. How many cartons can it fill completely?
      answer: '#### 79'
      premises: {kilns: 3, firings: 2, load: 50, days: 7, cracked: 8, samples: 30, carton: 24}
  - requirement: the number of kilns
    old: '3'
    new: '4'
    after_shard: 2
    revised:
      question: >-
        A pottery has 4 kilns, and each is fired 2 times a day with 50 mugs in each firing. It runs for 6
        days. Of all the mugs fired, 8% crack and are thrown out. It keeps 30 good mugs as samples and packs
        the rest in cartons of 24. How many cartons can it fill completely?
      answer: '#### 90'
      premises: {kilns: 4, firings: 2, load: 50, days: 6, cracked: 8, samples: 30, carton: 24}
  - requirement: the number of mugs in a carton
    old: '24'
    new: '25'
    after_shard: 8
    revised:
      question: >-
        A pottery has 3 kilns, and each is fired 2 times a day with 50 mugs in each firing. It runs for 6
        days. Of all the mugs fired, 8% crack and are thrown out. It keeps 30 good mugs as samples and packs
        the rest in cartons of 25. How many cartons can it fill completely?
      answer: '#### 65'
      premises: {kilns: 3, firings: 2, load: 50, days: 6, cracked: 8, samples: 30, carton: 25}

- task_id: math/translator-deadline
  task: math
  question: >-
    Yusuf must translate a report of 90 pages with 400 words a page. He translates 500 words an hour. Afterwards
    he proofreads, which takes 10 minutes a page. He works 7 hours a day. How many working days does he need,
    counting a part day as a whole one?
  answer: |-
    Hours: 90 * 400 / 500 + 90 * 10 / 60 = 87
    Days: ceil(87 / 7) = 13
    #### 13
  shards:
  - shard_id: 1
    shard: how many working days does Yusuf need for the report? count a part day as a whole one
  - shard_id: 2
    shard: he has to translate 90 pages
  - shard_id: 3
    shard: there are 400 words on each page
  - shard_id: 4
    shard: he translates 500 words an hour
  - shard_id: 5
    shard: afterwards he proofreads it all, at 10 minutes a page
  - shard_id: 6
    shard: he puts in 7 hours a day
  premises: {pages: 90, words: 400, speed: 500, proofing: 10, daily: 7}
  formula: >-
    ceil((pages * words / speed + pages * proofing / 60) / daily)
  changes:
  - requirement: the length of his working day
    old: 7 hours
    new: 6 hours
    after_shard: 6
    revised:
      question: >-
        Yusuf must translate a report of 90 pages with 400 words a page. He translates 500 words an hour.
        Afterwards he proofreads, which takes 10 minutes a page. He works 6 hours a day. How many working
        days does he need, counting a part day as a whole one?
      answer: '#### 15'
      premises: {pages: 90, words: 400, speed: 500, proofing: 10, daily: 6}
  - requirement: his translation speed
    old: 500 words an hour
    new: 600 words an hour
    after_shard: 4
    revised:
      question: >-
        Yusuf must translate a report of 90 pages with 400 words a page. He translates 600 words an hour.
        Afterwards he proofreads, which takes 10 minutes a page. He works 7 hours a day. How many working
        days does he need, counting a part day as a whole one?
      answer: '#### 11'
      premises: {pages: 90, words: 400, speed: 600, proofing: 10, daily: 7}
  - requirement: the length of the report
    old: 90 pages
    new: 120 pages
    after_shard: 2
    revised:
      question: >-
        Yusuf must translate a report of 120 pages with 400 words a page. He translates 500 words an hour.
        Afterwards he proofreads, which takes 10 minutes a page. He works 7 hours a day. How many working
        days does he need, counting a part day as a whole one?
      answer: '#### 17'
      premises: {pages: 120, words: 400, speed: 500, proofing: 10, daily: 7}
  - requirement: the proofreading time for a page
    old: 10 minutes
    new: 8 minutes
    after_shard: 5
    revised:
      question: >-
        Yusuf must translate a report of 90 pages with 400 words a page. He translates 500 words an hour.
        Afterwards he proofreads, which takes 8 minutes a page. He works 7 hours a day. How many working days
        does he need, counting a part day as a whole one?
      answer: '#### 12'
      premises: {pages: 90, words: 400, speed: 500, proofing: 8, daily: 7}

- task_id: math/painters-leave
  task: math
  question: >-
    A crew of 12 painters, who all work at the same steady rate, could paint a school in 20 days. After 8
    days, 4 of them leave and the others finish the job. How many days does the job take in all?
  answer: |-
    Painter days left: 12 * (20 - 8) = 144
    Days: 8 + 144 / (12 - 4) = 26
    #### 26
  shards:
  - shard_id: 1
    shard: how many days did painting the school take in total?
  - shard_id: 2
    shard: the full crew of 12 painters, who all work at the same pace, would have needed 20 days
  - shard_id: 3
    shard: they all worked for the first 8 days
  - shard_id: 4
    shard: then 4 of them left and the others finished the job
  premises: {crew: 12, planned: 20, worked: 8, leaving: 4}
  formula: >-
    worked + crew * (planned - worked) / (crew - leaving)
  changes:
  - requirement: the size of the full crew
    old: 12 painters
    new: 10 painters
    after_shard: 2
    revised:
      question: >-
        A crew of 10 painters, who all work at the same steady rate, could paint a school in 20 days. After
        8 days, 4 of them leave and the others finish the job. How many days does the job take in all?
      answer: '#### 28'
      premises: {crew: 10, planned: 20, worked: 8, leaving: 4}
  - requirement: the time the whole crew worked together
    old: 8 days
    new: 10 days
    after_shard: 3
    revised:
      question: >-
        A crew of 12 painters, who all work at the same steady rate, could paint a school in 20 days. After
        10 days, 4 of them leave and the others finish the job. How many days does the job take in all?
      answer: '#### 25'
      premises: {crew: 12, planned: 20, worked: 10, leaving: 4}
  - requirement: the time the full crew would have needed
    old: 20 days
    new: 30 days
    after_shard: 2
    revised:
      question: >-
        A crew of 12 painters, who all work at the same steady rate, could paint a school in 30 days. After
        8 days, 4 of them leave and the others finish the job. How many days does the job take in all?
      answer: '#### 41'
      premises: {crew: 12, planned: 30, worked: 8, leaving: 4}
  - requirement: the number of painters who left
    old: '4'
    new: '3'
    after_shard: 4
    revised:
      question: >-
        A crew of 12 painters, who all work at the same steady rate, could paint a school in 20 days. After
        8 days, 3 of them leave and the others finish the job. How many days does the job take in all?
      answer: '#### 24'
      premises: {crew: 12, planned: 20, worked: 8, leaving: 3}

- task_id: math/helpdesk-backlog
  task: math
  question: >-
    A help desk starts with a backlog of 540 tickets, and 85 new tickets arrive each morning. It has 4 senior
    agents who each close 19 tickets a day and 3 junior agents who each close 11 a day. At the end of which
    day, counting the first as day one, is the queue first empty?
  answer: |-
    Daily gain: 4 * 19 + 3 * 11 - 85 = 24
    Days: ceil(540 / 24) = 23
    #### 23
  shards:
  - shard_id: 1
    shard: how many days will the help desk need to get its queue down to nothing? round up to whole days
  - shard_id: 2
    shard: right now there's a backlog of 540 tickets
  - shard_id: 3
    shard: another 85 come in every morning
  - shard_id: 4
    shard: there are 4 senior agents
  - shard_id: 5
    shard: each senior closes 19 tickets a day
  - shard_id: 6
    shard: the rest of the team is 3 junior agents
  - shard_id: 7
    shard: each junior closes 11 a day
  premises: {backlog: 540, arriving: 85, seniors: 4, senior_rate: 19, juniors: 3, junior_rate: 11}
  formula: >-
    ceil(backlog / (seniors * senior_rate + juniors * junior_rate - arriving))
  changes:
  - requirement: the number of junior agents
    old: '3'
    new: '2'
    after_shard: 6
    revised:
      question: >-
        A help desk starts with a backlog of 540 tickets, and 85 new tickets arrive each morning. It has 4
        senior agents who each close 19 tickets a day and 2 junior agents who each close 11 a day. At the
        end of which day, counting the first as day one, is the queue first empty?
      answer: '#### 42'
      premises: {backlog: 540, arriving: 85, seniors: 4, senior_rate: 19, juniors: 2, junior_rate: 11}
  - requirement: the number of tickets a senior agent closes a day
    old: '19'
    new: '20'
    after_shard: 5
    revised:
      question: >-
        A help desk starts with a backlog of 540 tickets, and 85 new tickets arrive each morning. It has 4
        senior agents who each close 20 tickets a day and 3 junior agents who each close 11 a day. At the
        end of which day, counting the first as day one, is the queue first empty?
      answer: '#### 20'
      premises: {backlog: 540, arriving: 85, seniors: 4, senior_rate: 20, juniors: 3, junior_rate: 11}
  - requirement: the number of new tickets each morning
    old: '85'
    new: '90'
    after_shard: 3
    revised:
      question: >-
        A help desk starts with a backlog of 540 tickets, and 90 new tickets arrive each morning. It has 4
        senior agents who each close 19 tickets a day and 3 junior agents who each close 11 a day. At the
        end of which day, counting the first as day one, is the queue first empty?
      answer: '#### 29'
      premises: {backlog: 540, arriving: 90, seniors: 4, senior_rate: 19, juniors: 3, junior_rate: 11}
  - requirement: the starting backlog
    old: 540 tickets
    new: 600 tickets
    after_shard: 2
    revised:
      question: >-
        A help desk starts with a backlog of 600 tickets, and 85 new tickets arrive each morning. It has 4
        senior agents who each close 19 tickets a day and 3 junior agents who each close 11 a day. At the
        end of which day, counting the first as day one, is the queue first empty?
      answer: '#### 25'
      premises: {backlog: 600, arriving: 85, seniors: 4, senior_rate: 19, juniors: 3, junior_rate: 11}

- task_id: math/wedding-photo-quote
  task: math
  question: >-
    A photographer charges $110 an hour for a 6-hour shoot. She takes 150 photos an hour and keeps 20% of
    them. Editing takes 4 minutes for each kept photo and is billed at $45 an hour. The venue is 35 miles
    away, and she bills $0.60 a mile both there and back. What is her total bill, in dollars?
  answer: |-
    Photos kept: 6 * 150 * 20 / 100 = 180
    Editing fee: 180 * 4 / 60 * 45 = 540
    Bill: 6 * 110 + 540 + 2 * 35 * 0.6 = 1242
    #### 1242
  shards:
  - shard_id: 1
    shard: what's the photographer's total bill going to be?
  - shard_id: 2
    shard: the shoot runs 6 hours
  - shard_id: 3
    shard: she charges $110 an hour for shooting
  - shard_id: 4
    shard: she takes 150 photos an hour
  - shard_id: 5
    shard: she only keeps 20% of them
  - shard_id: 6
    shard: each photo she keeps takes 4 minutes to edit
  - shard_id: 7
    shard: editing is billed at $45 an hour
  - shard_id: 8
    shard: the venue is 35 miles from her studio
  - shard_id: 9
    shard: and the last item is travel, $0.60 a mile both there and back
  premises: {shoot: 6, hourly: 110, per_hour: 150, kept: 20, editing: 4, edit_rate: 45, distance: 35, mileage: 0.6}
  formula: >-
    shoot * hourly + shoot * per_hour * kept / 100 * editing / 60 * edit_rate + 2 * distance * mileage
  changes:
  - requirement: the length of the shoot
    old: 6 hours
    new: 7 hours
    after_shard: 2
    revised:
      question: >-
        A photographer charges $110 an hour for a 7-hour shoot. She takes 150 photos an hour and keeps 20%
        of them. Editing takes 4 minutes for each kept photo and is billed at $45 an hour. The venue is 35
        miles away, and she bills $0.60 a mile both there and back. What is her total bill, in dollars?
      answer: '#### 1442'
      premises: {shoot: 7, hourly: 110, per_hour: 150, kept: 20, editing: 4, edit_rate: 45, distance: 35,
        mileage: 0.6}
  - requirement: the hourly rate for editing
    old: $45
    new: $50
    after_shard: 7
    revised:
      question: >-
        A photographer charges $110 an hour for a 6-hour shoot. She takes 150 photos an hour and keeps 20%
        of them. Editing takes 4 minutes for each kept photo and is billed at $50 an hour. The venue is 35
        miles away, and she bills $0.60 a mile both there and back. What is her total bill, in dollars?
      answer: '#### 1302'
      premises: {shoot: 6, hourly: 110, per_hour: 150, kept: 20, editing: 4, edit_rate: 50, distance: 35,
        mileage: 0.6}
  - requirement: the distance to the venue
    old: 35 miles
    new: 40 miles
    after_shard: 8
    revised:
      question: >-
        A photographer charges $110 an hour for a 6-hour shoot. She takes 150 photos an hour and keeps 20%
        of them. Editing takes 4 minutes for each kept photo and is billed at $45 an hour. The venue is 40
        miles away, and she bills $0.60 a mile both there and back. What is her total bill, in dollars?
      answer: '#### 1248'
      premises: {shoot: 6, hourly: 110, per_hour: 150, kept: 20, editing: 4, edit_rate: 45, distance: 40,
        mileage: 0.6}
  - requirement: the share of photos she keeps
    old: 20%
    new: 25%
    after_shard: 5
    revised:
      question: >-
        A photographer charges $110 an hour for a 6-hour shoot. She takes 150 photos an hour and keeps 25%
        of them. Editing takes 4 minutes for each kept photo and is billed at $45 an hour. The venue is 35
        miles away, and she bills $0.60 a mile both there and back. What is her total bill, in dollars?
      answer: '#### 1377'
      premises: {shoot: 6, hourly: 110, per_hour: 150, kept: 25, editing: 4, edit_rate: 45, distance: 35,
        mileage: 0.6}

- task_id: math/tip-pool
  task: math
  question: >-
    A restaurant collected $900 in tips. The kitchen gets 20% of that, and the rest is shared among three
    servers in proportion to their hours. Ana worked 7 hours, Bo worked 5 hours and Cy worked 6 hours. How
    many dollars does Cy get?
  answer: |-
    For servers: 900 - 900 * 20 / 100 = 720
    Share: 720 * 6 / (7 + 5 + 6) = 240
    #### 240
  shards:
  - shard_id: 1
    shard: how much of tonight's tip pool does Cy get?
  - shard_id: 2
    shard: the pool is $900
  - shard_id: 3
    shard: the kitchen takes 20% off the top
  - shard_id: 4
    shard: the rest is shared by the servers Ana, Bo and Cy, in proportion to their hours
  - shard_id: 5
    shard: Ana worked 7 hours, Bo worked 5 and Cy worked 6
  premises: {tips: 900, kitchen: 20, ana: 7, bo: 5, cy: 6}
  formula: >-
    (tips - tips * kitchen / 100) * cy / (ana + bo + cy)
  changes:
  - requirement: the kitchen's cut
    old: 20%
    new: 25%
    after_shard: 3
    revised:
      question: >-
        A restaurant collected $900 in tips. The kitchen gets 25% of that, and the rest is shared among three
        servers in proportion to their hours. Ana worked 7 hours, Bo worked 5 hours and Cy worked 6 hours.
        How many dollars does Cy get?
      answer: '#### 225'
      premises: {tips: 900, kitchen: 25, ana: 7, bo: 5, cy: 6}
  - requirement: the size of the tip pool
    old: $900
    new: $1200
    after_shard: 2
    revised:
      question: >-
        A restaurant collected $1200 in tips. The kitchen gets 20% of that, and the rest is shared among three
        servers in proportion to their hours. Ana worked 7 hours, Bo worked 5 hours and Cy worked 6 hours.
        How many dollars does Cy get?
      answer: '#### 320'
      premises: {tips: 1200, kitchen: 20, ana: 7, bo: 5, cy: 6}
  - requirement: the time Ana worked
    old: 7 hours
    new: 9 hours
    after_shard: 5
    revised:
      question: >-
        A restaurant collected $900 in tips. The kitchen gets 20% of that, and the rest is shared among three
        servers in proportion to their hours. Ana worked 9 hours, Bo worked 5 hours and Cy worked 6 hours.
        How many dollars does Cy get?
      answer: '#### 216'
      premises: {tips: 900, kitchen: 20, ana: 9, bo: 5, cy: 6}
  - requirement: the time Cy worked
    old: 6 hours
    new: 8 hours
    after_shard: 5
    revised:
      question: >-
        A restaurant collected $900 in tips. The kitchen gets 20% of that, and the rest is shared among three
        servers in proportion to their hours. Ana worked 7 hours, Bo worked 5 hours and Cy worked 8 hours.
        How many dollars does Cy get?
      answer: '#### 288'
      premises: {tips: 900, kitchen: 20, ana: 7, bo: 5, cy: 8}

- task_id: math/soap-break-even
  task: math
  question: >-
    Mirela spends $860 on soap-making equipment and $120 on a licence. Each batch of 25 bars costs $70 in
    materials. She sells each bar for $8, of which the website keeps 15%. How many whole batches must she
    make and sell to at least cover all her costs?
  answer: |-
    Sales per batch: 25 * 8 = 200
    Margin: 200 - 200 * 15 / 100 - 70 = 100
    Batches: ceil((860 + 120) / 100) = 10
    #### 10
  shards:
  - shard_id: 1
    shard: how many whole batches of soap does Mirela have to sell to at least break even?
  - shard_id: 2
    shard: her start-up costs are $860 for equipment and $120 for a licence
  - shard_id: 3
    shard: a batch makes 25 bars
  - shard_id: 4
    shard: materials cost $70 a batch
  - shard_id: 5
    shard: she sells each bar for $8
  - shard_id: 6
    shard: the website keeps 15% of every sale
  premises: {equipment: 860, licence: 120, batch: 25, batch_cost: 70, price: 8, cut: 15}
  formula: >-
    ceil((equipment + licence) / (batch * price - batch * price * cut / 100 - batch_cost))
  changes:
  - requirement: the number of bars in a batch
    old: '25'
    new: '30'
    after_shard: 3
    revised:
      question: >-
        Mirela spends $860 on soap-making equipment and $120 on a licence. Each batch of 30 bars costs $70
        in materials. She sells each bar for $8, of which the website keeps 15%. How many whole batches must
        she make and sell to at least cover all her costs?
      answer: '#### 8'
      premises: {equipment: 860, licence: 120, batch: 30, batch_cost: 70, price: 8, cut: 15}
  - requirement: the cost of materials for a batch
    old: $70
    new: $80
    after_shard: 4
    revised:
      question: >-
        Mirela spends $860 on soap-making equipment and $120 on a licence. Each batch of 25 bars costs $80
        in materials. She sells each bar for $8, of which the website keeps 15%. How many whole batches must
        she make and sell to at least cover all her costs?
      answer: '#### 11'
      premises: {equipment: 860, licence: 120, batch: 25, batch_cost: 80, price: 8, cut: 15}
  - requirement: the cost of the equipment
    old: $860
    new: $1100
    after_shard: 2
    revised:
      question: >-
        Mirela spends $1100 on soap-making equipment and $120 on a licence. Each batch of 25 bars costs $70
        in materials. She sells each bar for $8, of which the website keeps 15%. How many whole batches must
        she make and sell to at least cover all her costs?
      answer: '#### 13'
      premises: {equipment: 1100, licence: 120, batch: 25, batch_cost: 70, price: 8, cut: 15}
  - requirement: the selling price of a bar
    old: $8
    new: $12
    after_shard: 5
    revised:
      question: >-
        Mirela spends $860 on soap-making equipment and $120 on a licence. Each batch of 25 bars costs $70
        in materials. She sells each bar for $12, of which the website keeps 15%. How many whole batches must
        she make and sell to at least cover all her costs?
      answer: '#### 6'
      premises: {equipment: 860, licence: 120, batch: 25, batch_cost: 70, price: 12, cut: 15}
