# Model-written documents, with model-labelled sources. The people, places and figures are invented.
- task_id: summary/warehouse-software
  task: summary
  domain: conv
  topic: Staff at a parts distributor discuss their new warehouse software.
  query: What problems with the new software come up?
  documents:
  - document_index: 2
    document_text: |-
      [Carl] Have you seen the new dashboard?
      [Ruth] Yes, I like the colours. I put it on the big screen.
      [Carl] Finance wants the holiday forms by Friday, by the way.
      [Ruth] Mine's in. I'm taking the first week of August.
  - document_index: 8
    document_text: |-
      [Priya] A customer got the same gaskets twice.
      [Tom] The overnight stock sync is running two times, and it duplicates orders.
      [Priya] And another parcel came back undelivered.
      [Tom] That's the labels. They chop any address after 35 characters.
  - document_index: 10
    document_text: |-
      [Lena] Why are there paper pick lists in the bin?
      [Omar] Nights still use them. Nobody ever trained that shift on the new system.
      [Lena] I had no idea. Is the forklift back from its service?
      [Omar] Tomorrow, they say.
  - document_index: 12
    document_text: |-
      [Omar] Nights never had the training, so we're sticking to paper lists.
      [Ruth] Has anyone on your shift tried a scanner?
      [Omar] Once. It lost the wireless in aisle 12, down by the cold store.
      [Ruth] I'll raise it on Monday.
  - document_index: 20
    document_text: |-
      [Driver] This one says Unit 4, Hollowbrook Industrial Esta, and then nothing.
      [Mina] The new labels stop at 35 characters. I'll write the rest on.
      [Driver] Thanks. The ring road's shut, so I'll be late this afternoon.
  - document_index: 30
    document_text: |-
      [Accounts] We've issued nine credit notes this week.
      [Tom] All duplicate orders. The stock sync goes off twice overnight.
      [Accounts] Please copy me in on the ticket. And I still need your mileage claim for May.
  - document_index: 31
    document_text: |-
      [Vendor] What are your top tickets?
      [Dev] Scanners losing Wi-Fi in aisle 12 by the cold store. Then the stock sync, which fires twice every night and leaves duplicate orders.
      [Vendor] I'll pass those on. Your renewal quote is in the post.
  - document_index: 37
    document_text: |-
      [Dev] How was the morning?
      [Mina] Slow. My scanner drops off the Wi-Fi whenever I'm in aisle 12, next to the cold store.
      [Dev] I'll log it. Are you coming to Carl's leaving lunch?
      [Mina] If the Bexley order is out by then.
  insights:
  - insight_id: a
    insight: Handheld scanners lose their Wi-Fi connection in aisle 12, beside the cold store.
  - insight_id: b
    insight: The overnight stock sync runs twice, so some orders are duplicated.
  - insight_id: c
    insight: Shipping labels cut off addresses that are longer than 35 characters.
  - insight_id: d
    insight: The night shift received no training and still uses paper pick lists.
  insightid2ref_citations:
    a: [12, 31, 37]
    b: [8, 30, 31]
    c: [8, 20]
    d: [10, 12]
  shards:
  - shard_id: 1
    shard: ''
    doc_idxs: [37, 30]
  - shard_id: 2
    shard: ''
    doc_idxs: [31, 20]
  - shard_id: 3
    shard: ''
    doc_idxs: [10, 8]
  - shard_id: 4
    shard: ''
    doc_idxs: [2, 12]

- task_id: summary/puppy-visits
  task: summary
  domain: conv
  topic: Vets talk with the owners of new puppies.
  query: What advice on feeding and exercise do the vets give?
  documents:
  - document_index: 2
    document_text: |-
      [owner] I bought a different kibble and now he has an upset stomach.
      [vet] Change foods slowly, mixing in more of the new one over seven days.
      [owner] Right. Can you check his microchip too?
      [vet] Of course. There it is.
  - document_index: 6
    document_text: |-
      [owner] He gulps his dinner and then he's sick.
      [vet] He's only ten weeks. Split the food into four small meals a day, up to four months of age.
      [owner] My neighbour can do lunchtime. Is insurance worth having?
      [vet] Compare a few policies.
  - document_index: 11
    document_text: |-
      [owner] We use cheese for training, on long walks.
      [vet] Treats should be ten percent of her daily calories at most. And shorten the walks: five minutes per month of age, two times a day.
      [owner] I'll write that down.
  - document_index: 15
    document_text: |-
      [owner] The breeder's food is expensive. May I switch?
      [vet] Yes, but do it bit by bit across a week. Stay on four little meals daily until he reaches four months.
      [owner] And the chewing?
      [vet] That's teething. It passes.
  - document_index: 18
    document_text: |-
      [vet] Pepper is three months old, so fifteen minutes, twice a day. It's five minutes of walking for every month.
      [owner] And can she meet other dogs?
      [vet] Our puppy class is on Wednesdays. There's a list at the desk.
  - document_index: 23
    document_text: |-
      [vet] How often does Biscuit eat?
      [owner] Morning and evening, and lots of treats.
      [vet] Make it four small meals a day until she's four months old. And keep treats under a tenth of her calories.
      [owner] The children won't like that.
  - document_index: 31
    document_text: |-
      [vet] That's his second vaccination done.
      [owner] He didn't even notice. When is the next one?
      [vet] In a year. Reception will send a reminder.
      [owner] Do you sell those tick removers?
      [vet] They're by the till.
  - document_index: 36
    document_text: |-
      [owner] Can Juno come running with me?
      [vet] Not yet. Allow five minutes' walking for each month of her age, twice a day.
      [owner] That's hardly anything.
      [vet] Her joints are still growing. Now, let's look at those ears.
  insights:
  - insight_id: a
    insight: Puppies should have four small meals a day until they are four months old.
  - insight_id: b
    insight: Any change of food should be made gradually over seven days.
  - insight_id: c
    insight: Walks should last five minutes for each month of the puppy's age, twice a day.
  - insight_id: d
    insight: Treats should make up no more than a tenth of the daily calories.
  insightid2ref_citations:
    a: [6, 15, 23]
    b: [2, 15]
    c: [11, 18, 36]
    d: [11, 23]
  shards:
  - shard_id: 1
    shard: ''
    doc_idxs: [15, 11]
  - shard_id: 2
    shard: ''
    doc_idxs: [36, 2]
  - shard_id: 3
    shard: ''
    doc_idxs: [23, 18]
  - shard_id: 4
    shard: ''
    doc_idxs: [31, 6]

- task_id: summary/festival-planning
  task: summary
  domain: conv
  topic: Volunteers plan a riverside music festival.
  query: What is decided about safety and access?
  documents:
  - document_index: 10
    document_text: |-
      [Officer] What have you decided on crowd size?
      [Clare] A daily cap of 2,500.
      [Officer] And the river?
      [Clare] Temporary fencing along 300 metres of the bank.
      [Officer] Send me that with the licence fee.
  - document_index: 11
    document_text: |-
      [Asha] Could we sell more tickets this year?
      [Ben] No, it's settled: 2,500 people a day at most.
      [Asha] Then we need another sponsor.
      [Ben] The brewery hasn't said no yet.
  - document_index: 12
    document_text: |-
      [Eli] The folk trio want to play on Sunday instead.
      [Asha] Swap them with the choir.
      [Eli] And the posters, blue or orange?
      [Asha] Orange. The printer needs the file by Thursday.
  - document_index: 27
    document_text: |-
      [Ben] My mother can't walk from the train.
      [Fay] She won't have to. We've booked a free shuttle from the station, every quarter of an hour.
      [Ben] Lovely. Who's doing the coffee stall?
      [Fay] Same people as last year.
  - document_index: 28
    document_text: |-
      [Treasurer] I've budgeted on the limit we fixed, 2,500 a day.
      [Asha] Is the station shuttle in there?
      [Treasurer] Yes, free to ride and every fifteen minutes. T-shirts are the only thing over budget.
  - document_index: 30
    document_text: |-
      [Dan] The hire firm has confirmed the temporary fence, all 300 metres along the riverbank.
      [Eli] Did they quote for bunting?
      [Dan] They don't do bunting.
      [Eli] I'll ask the sewing circle.
  - document_index: 34
    document_text: |-
      [Gus] What shall I put on the access page?
      [Fay] The raised platform for 20 wheelchair users at the main stage, and the free bus from the station every 15 minutes.
      [Gus] Done. The photo gallery is still broken, by the way.
  - document_index: 37
    document_text: |-
      [Clare] Two things were agreed last night. We fence 300 metres of the riverbank for the weekend.
      [Dan] Good. And the other?
      [Clare] A raised platform beside the main stage, with room for twenty wheelchairs.
      [Dan] I'll ring the scaffolders.
  insights:
  - insight_id: a
    insight: Attendance will be capped at 2,500 people a day.
  - insight_id: b
    insight: A temporary fence will run along 300 metres of the riverbank.
  - insight_id: c
    insight: A raised viewing platform for 20 wheelchair users will be built by the main stage.
  - insight_id: d
    insight: A free shuttle bus will run from the station every 15 minutes.
  insightid2ref_citations:
    a: [10, 11, 28]
    b: [10, 30, 37]
    c: [34, 37]
    d: [27, 28, 34]
  shards:
  - shard_id: 1
    shard: ''
    doc_idxs: [28, 30]
  - shard_id: 2
    shard: ''
    doc_idxs: [37, 11]
  - shard_id: 3
    shard: ''
    doc_idxs: [34, 27]
  - shard_id: 4
    shard: ''
    doc_idxs: [12, 10]

- task_id: summary/exit-interviews
  task: summary
  domain: conv
  topic: Exit interviews at a chain of garden centres.
  query: Why are employees leaving?
  documents:
  - document_index: 7
    document_text: |-
      [HR] Where are you off to?
      [Joel] The supermarket up the road. It's £1.40 an hour more.
      [HR] Is pay the only reason?
      [Joel] No. I spent all summer in the outdoor plant area with no shade and nowhere to get drinking water.
  - document_index: 20
    document_text: |-
      [HR] What tipped the balance?
      [Kit] July, outside with the plants. No shade, no water to drink. Then they hired another supervisor from outside. That's two years without one promotion.
      [HR] And the training?
      [Kit] That was fine.
  - document_index: 22
    document_text: |-
      [HR] Thanks for coming in on your last day.
      [Arthur] I wanted to say goodbye to everyone.
      [HR] Your final payslip will come by post. Is the address the same?
      [Arthur] Yes. And I've left my apron in the office.
  - document_index: 23
    document_text: |-
      [Sofia] Three days' notice of shifts doesn't work when you've childcare to sort out.
      [HR] Have you found something else?
      [Sofia] At the supermarket nearby, for one pound forty more an hour.
      [HR] We'll send a reference.
  - document_index: 25
    document_text: |-
      [HR] What made you decide to go?
      [Nadia] The rota comes out three days ahead. I can't book a childminder on that notice.
      [HR] Anything you'll miss?
      [Nadia] The regulars, and the staff discount on bulbs.
  - document_index: 28
    document_text: |-
      [Luis] I like it here, honestly. But the supermarket next door pays £1.40 more per hour, and my rent's gone up.
      [HR] Would you come back one day?
      [Luis] Perhaps. Look after the fish for me.
  - document_index: 32
    document_text: |-
      [Wen] I'm leaving because there's no way up. Every supervisor job goes to an outsider. Not one of us has been promoted in two years.
      [HR] I'm sorry to hear it. Could you return your locker key?
      [Wen] It's at the desk.
  - document_index: 38
    document_text: |-
      [HR] You've been with us five years.
      [Bryony] And for the last two nobody's been promoted; supervisors are always brought in. Add rotas posted three days before, with twins to find care for, and I'm done.
      [HR] I understand.
  insights:
  - insight_id: a
    insight: Rotas are published only three days ahead, which makes childcare hard to arrange.
  - insight_id: b
    insight: A nearby supermarket pays £1.40 more an hour.
  - insight_id: c
    insight: Supervisor posts go to outside candidates, and nobody has been promoted in two years.
  - insight_id: d
    insight: The outdoor plant area has no shade or drinking water in summer.
  insightid2ref_citations:
    a: [23, 25, 38]
    b: [7, 23, 28]
    c: [20, 32, 38]
    d: [7, 20]
  shards:
  - shard_id: 1
    shard: ''
    doc_idxs: [25, 23]
  - shard_id: 2
    shard: ''
    doc_idxs: [28, 38]
  - shard_id: 3
    shard: ''
    doc_idxs: [7, 32]
  - shard_id: 4
    shard: ''
    doc_idxs: [20, 22]
