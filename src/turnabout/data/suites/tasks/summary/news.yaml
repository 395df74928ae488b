# Model-written documents, with model-labelled sources. The people, places and figures are invented.
- task_id: summary/tram-line
  task: summary
  domain: news
  topic: The first year of the tram line in Corrowby.
  query: What effects has the tram had on the town?
  documents:
  - document_index: 6
    document_text: The auditor's report on the tram is mostly kind. Ridership reached 5.2 million in year one,
      where 4 million was expected. It does fault the council for overlooking the trade that shops lost during
      the works, for which it is now paying out £600,000.
  - document_index: 13
    document_text: Cyclists have asked for rubber strips where the rails cross Quay Road, after several falls.
      Their chairwoman stressed that the group supports the tram, which has taken 18% of the car traffic off
      Mill Street. A trial of the strips may begin next year.
  - document_index: 16
    document_text: Corrowby Transit marked the tram's first birthday with free rides and a brass band. Its
      director said that 5.2 million journeys had been made, against the 4 million that planners predicted.
      Two more vehicles are on order, and the drivers will get new green uniforms in the spring.
  - document_index: 23
    document_text: For twenty months the pavement outside Dunn's hardware shop was a trench. Like its neighbours,
      it lost many customers while the tracks were laid. On Tuesday councillors approved £600,000 to compensate
      shops on the route. The same meeting put off a decision on the swimming pool's roof.
  - document_index: 31
    document_text: Was it worth it? Sceptics called the forecast of 4 million riders a fantasy, yet the first
      year brought 5.2 million. Some of them have plainly left the car at home, since traffic on Mill Street
      is down 18%. The council should now settle the route of a second line.
  - document_index: 33
    document_text: The trams that run in Corrowby were built in a former shipyard and delivered by road at
      night. Each is 32 metres long and named after a local river. A retired signwriter painted the names by
      hand, and a book of his sketches is on sale at the depot.
  - document_index: 34
    document_text: The tenants' union held a rally at the Market Cross stop on Saturday. Speakers cited figures
      showing an 11% rise in rents near tram stops, twice the rate in other districts. They also asked for
      faster repairs in council flats. About two hundred people came, despite the rain.
  - document_index: 36
    document_text: 'Mill Street is quieter these days: the council''s counters show 18% fewer cars than before
      the tram. The calm has a price. Letting agents report that rents within a short walk of a stop are up
      11%, double the rise elsewhere in Corrowby.'
  insights:
  - insight_id: a
    insight: The tram carried 5.2 million passengers in its first year, well above the forecast of 4 million.
  - insight_id: b
    insight: Car traffic on Mill Street has fallen by 18% since the tram opened.
  - insight_id: c
    insight: Shops on the route lost trade during construction, and the council is paying them £600,000 in
      compensation.
  - insight_id: d
    insight: Rents near tram stops have risen by 11%, twice as fast as in the rest of the town.
  insightid2ref_citations:
    a: [6, 16, 31]
    b: [13, 31, 36]
    c: [6, 23]
    d: [34, 36]
  shards:
  - shard_id: 1
    shard: ''
    doc_idxs: [16, 13]
  - shard_id: 2
    shard: ''
    doc_idxs: [34, 36]
  - shard_id: 3
    shard: ''
    doc_idxs: [31, 33]
  - shard_id: 4
    shard: ''
    doc_idxs: [6, 23]

- task_id: summary/orchard-frost
  task: summary
  domain: news
  topic: A late frost in the fruit-growing Vale of Essen Cross.
  query: How were growers affected, and how are they responding?
  documents:
  - document_index: 1
    document_text: The Essen Cross harvest fair will go ahead on the second weekend of October, with a tractor
      parade and a pie contest. Parking moves to the school field this year. Stallholders should book by the
      end of August, and volunteers are wanted for the gate.
  - document_index: 2
    document_text: 'Insurance is no longer the answer, says the Vale''s farm adviser: since premiums doubled,
      only a fifth of growers have bought a frost policy. He prefers prevention, and praised the cooperative''s
      order of 15 wind machines for its members'' common use.'
  - document_index: 4
    document_text: Thermometers in the Vale fell to minus 6 on the night of 23 April, and by noon some 70%
      of the apple blossom had turned brown. Few will be paid for the loss. Premiums have doubled, and just
      one grower in five still held frost cover.
  - document_index: 15
    document_text: Hartop Nursery has sold out of Late Amber saplings. Growers across the Vale are replanting
      with the variety because it blossoms two weeks later than the usual ones. The nursery, which also sells
      roses and hedging, is to open a tea room in June.
  - document_index: 18
    document_text: At its annual meeting the growers' cooperative voted to buy 15 wind machines, which members
      will share. The fans pull warmer air down among the trees. Members also re-elected their treasurer and
      agreed on a new label for the juice bottles.
  - document_index: 23
    document_text: A visitor to the Vale next spring will notice two changes. Fifteen wind machines, bought
      by the cooperative to be shared, will stand over the rows. And many old trees will have given way to
      Late Amber, whose flowers open two weeks later.
  - document_index: 26
    document_text: April was a month of extremes. It began with the warmest Easter in a decade, and on the
      23rd brought a frost of minus 6 that wiped out roughly 70% of the apple blossom in the Vale. Rainfall
      was close to average, and reservoirs are full.
  - document_index: 34
    document_text: Rosa Imrie has farmed here for thirty years and never saw a night like 23 April, when minus
      6 degrees killed around seven-tenths of the Vale's apple blossom. She is now replanting her lowest field
      with Late Amber, which flowers a fortnight after her old trees.
  insights:
  - insight_id: a
    insight: A frost of minus 6 degrees on 23 April destroyed about 70% of the apple blossom.
  - insight_id: b
    insight: Only one grower in five had frost insurance, because premiums had doubled.
  - insight_id: c
    insight: The growers' cooperative is buying 15 wind machines to share among its members.
  - insight_id: d
    insight: Growers are replanting with Late Amber, a variety that flowers two weeks later.
  insightid2ref_citations:
    a: [4, 26, 34]
    b: [2, 4]
    c: [2, 18, 23]
    d: [15, 23, 34]
  shards:
  - shard_id: 1
    shard: ''
    doc_idxs: [18, 23]
  - shard_id: 2
    shard: ''
    doc_idxs: [1, 26]
  - shard_id: 3
    shard: ''
    doc_idxs: [2, 15]
  - shard_id: 4
    shard: ''
    doc_idxs: [4, 34]

- task_id: summary/library-hours
  task: summary
  domain: news
  topic: Changes at the public libraries of Stannard County.
  query: What has changed for borrowers, and with what results?
  documents:
  - document_index: 5
    document_text: The county librarian told councillors that ending fines had brought 9,000 long-missing books
      back to the shelves. She added that unstaffed evening opening at three branches, where a library card
      unlocks the door until ten, had passed without trouble.
  - document_index: 9
    document_text: 'For students, the best news is that three branches stay open until 10 pm with no staff:
      just swipe your library card. Don''t count on borrowing set texts digitally, however. Dearer licences
      have stretched the queue for popular e-books to 14 weeks.'
  - document_index: 13
    document_text: Readers who reserve a popular e-book now wait 14 weeks. The head of collections blames the
      rising price of licences, which means that she can afford fewer copies. She suggested trying the classics,
      and reminded readers of the poetry evening on Thursday.
  - document_index: 14
    document_text: A sailing manual borrowed in 1998 is among 9,000 long-overdue books that have come back
      since Stannard County scrapped late fines. It arrived with a note of apology. Staff plan to show the
      oldest returns in a glass case at the central library.
  - document_index: 17
    document_text: The county's library budget gives with one hand and takes with the other. Card holders can
      now let themselves into three branches, unstaffed, until 10 pm. To save money, though, the mobile library
      calls at only 26 rural stops, where it used to call at 40.
  - document_index: 25
    document_text: Stannard's central library was built in 1907 with money left by a wool merchant. Its reading
      room has a stained-glass ceiling that was hidden under boards for fifty years. Guided tours take place
      on the first Saturday of each month.
  - document_index: 30
    document_text: 'To the editor: Our village is one of those dropped when the library van''s round was cut
      from 40 stops to 26. I understand that the county must economise, but I am 84 and the bus runs twice
      a week. I have also written about the potholes.'
  - document_index: 31
    document_text: The Friends of the Library newsletter welcomes the 9,000 long-overdue books returned since
      fines were dropped. It is less happy about the 14-week wait for popular e-books, caused by higher licence
      fees. The Friends' plant sale raised a record sum.
  insights:
  - insight_id: a
    insight: After late fines were abolished, 9,000 long-overdue books were returned.
  - insight_id: b
    insight: Three branches now open without staff until 10 pm, with entry by library card.
  - insight_id: c
    insight: The mobile library's rural stops were cut from 40 to 26 to save money.
  - insight_id: d
    insight: Waits for popular e-books have grown to 14 weeks because licences cost more.
  insightid2ref_citations:
    a: [5, 14, 31]
    b: [5, 9, 17]
    c: [17, 30]
    d: [9, 13, 31]
  shards:
  - shard_id: 1
    shard: ''
    doc_idxs: [25, 13]
  - shard_id: 2
    shard: ''
    doc_idxs: [17, 14]
  - shard_id: 3
    shard: ''
    doc_idxs: [31, 9]
  - shard_id: 4
    shard: ''
    doc_idxs: [30, 5]

- task_id: summary/harbour-wind
  task: summary
  domain: news
  topic: A planned offshore wind farm near the port of Kilbrannock.
  query: What concerns have been raised about the plan?
  documents:
  - document_index: 2
    document_text: At a packed meeting in the lifeboat station, fishers repeated that one third of their scallop
      beds lie inside the site. Nor were they won over by talk of work, since just 60 of the 900 jobs would
      be lasting and local. Tea was served afterwards.
  - document_index: 10
    document_text: The posters promise 900 jobs. Councillor Baird, who has read the appendix, complains that
      a mere 60 would be permanent posts in the area. The rest go to visiting construction crews. She is standing
      for re-election in May.
  - document_index: 15
    document_text: Two objections stood out on the inquiry's first day. An ecologist showed that 12,000 nesting
      kittiwakes fly through the site to feed. Then the network operator admitted that the grid link cannot
      be finished before 2034, two years later than the turbines.
  - document_index: 17
    document_text: The marine agency's response runs to 200 pages. It accepts the fleet's claim that a third
      of its scallop grounds would be covered, and warns that the array would block the feeding flights of
      12,000 nesting kittiwakes. A decision is expected next winter.
  - document_index: 18
    document_text: Twenty boats sounded their horns in Kilbrannock harbour as the developer's survey ship arrived.
      Skippers say that the wind farm would take a third of their scallop grounds. The protest ended at noon,
      and the island ferry left on time.
  - document_index: 23
    document_text: The wind farm would have 54 turbines, each taller than the cathedral spire. A scale model
      is on show in the town hall until Friday. Pupils at the primary school have been invited to suggest a
      name, and the winner gets a boat trip.
  - document_index: 30
    document_text: Shares in the developer slipped on Monday. Analysts fear that its Kilbrannock turbines will
      stand idle for two years, as the connection to the grid is not due until 2034. The firm's solar division
      reported a good quarter.
  - document_index: 39
    document_text: Volunteers have finished this year's count on the Brannock cliffs. Puffins are holding steady.
      The bird society remains worried that the planned turbines lie across the route by which the colony's
      12,000 nesting kittiwakes reach their food.
  insights:
  - insight_id: a
    insight: Fishers say the site covers a third of their scallop grounds.
  - insight_id: b
    insight: The turbines would stand on the feeding route of 12,000 nesting kittiwakes.
  - insight_id: c
    insight: The grid connection will not be ready until 2034, two years after the turbines.
  - insight_id: d
    insight: Only 60 of the 900 promised jobs would be permanent and local.
  insightid2ref_citations:
    a: [2, 17, 18]
    b: [15, 17, 39]
    c: [15, 30]
    d: [2, 10]
  shards:
  - shard_id: 1
    shard: ''
    doc_idxs: [17, 15]
  - shard_id: 2
    shard: ''
    doc_idxs: [30, 39]
  - shard_id: 3
    shard: ''
    doc_idxs: [18, 2]
  - shard_id: 4
    shard: ''
    doc_idxs: [10, 23]

- task_id: summary/school-start
  task: summary
  domain: news
  topic: A trial of a later start to the day at Redfern High School.
  query: What did the trial find?
  documents:
  - document_index: 4
    document_text: A sleep doctor told local radio that teenagers' body clocks run late. She cited Redfern,
      where pupils have gained 34 minutes a night on average since the bell moved to a quarter past nine. She
      also took calls about snoring.
  - document_index: 6
    document_text: The bus company is to keep its revised timetable on route 7. It noted that Redfern High
      has recorded 40% fewer late arrivals in the trial year. Fares will rise by ten pence in September, and
      route 12 will be diverted for gas works.
  - document_index: 7
    document_text: 'Redfern High''s move to a 9:15 start has given pupils an extra 34 minutes of sleep a night,
      wrist monitors show. The office has noticed too: late arrivals are down by 40%. The governors will vote
      in June on whether to keep the timetable.'
  - document_index: 12
    document_text: Those who hoped that a lie-in would lift grades will be disappointed. The evaluators found
      no measurable difference in Redfern's exam results. The head teacher said that one year was a short time,
      and pointed to the new science block.
  - document_index: 24
    document_text: The hockey coach can barely field a side. Since the school day shifted, practice runs on
      after dark, and the sports teams have lost a quarter of their members. Parents are raising money for
      new goals with a quiz night.
  - document_index: 26
    document_text: 'I used to be late all the time, writes a pupil in the school paper, and I''m not the only
      one to reform: lateness has dropped 40% in the trial. But I gave up football, as training now ends in
      the dark. A quarter of all team members have quit.'
  - document_index: 28
    document_text: The university's report on the Redfern trial was published today. With lessons starting
      at 9:15, average sleep rose by 34 minutes a night. Examination scores, however, did not measurably move.
      The team next plans to study primary schools.
  - document_index: 31
    document_text: Redfern High's drama club will stage a musical about the town's old biscuit factory in March.
      Sixty pupils are taking part, and the costumes were sewn by grandparents. Tickets are available from
      the school office.
  insights:
  - insight_id: a
    insight: Pupils slept 34 minutes longer a night on average once school began at 9:15.
  - insight_id: b
    insight: Late arrivals fell by 40% during the trial.
  - insight_id: c
    insight: Exam results showed no measurable change.
  - insight_id: d
    insight: Membership of after-school sports teams dropped by a quarter, as practice ran into darkness.
  insightid2ref_citations:
    a: [4, 7, 28]
    b: [6, 7, 26]
    c: [12, 28]
    d: [24, 26]
  shards:
  - shard_id: 1
    shard: ''
    doc_idxs: [7, 26]
  - shard_id: 2
    shard: ''
    doc_idxs: [24, 31]
  - shard_id: 3
    shard: ''
    doc_idxs: [28, 12]
  - shard_id: 4
    shard: ''
    doc_idxs: [6, 4]

- task_id: summary/shipwreck
  task: summary
  domain: news
  topic: The excavation of a medieval ship found at Oudhaven.
  query: What have researchers learned about the ship?
  documents:
  - document_index: 4
    document_text: Archaeologists have lifted the last of 80 barrels of salted herring, the ship's final cargo.
      Beneath them they reached the galley, where the planks are badly scorched. They think that a cooking
      fire got out of hand and sent the vessel down.
  - document_index: 12
    document_text: The laboratory has dated the Oudhaven wreck. The rings in its oak planks match trees cut
      in 1387 close to the Baltic coast. Builders found the hull last year while digging a car park, which
      will now open eighteen months late.
  - document_index: 14
    document_text: Oudhaven's fish festival takes a historical turn this year, in honour of the 80 barrels
      of salted herring that went down with the medieval ship. Cooks will try recipes of the period, and there
      will be a rowing race at four.
  - document_index: 16
    document_text: In a public lecture, the site's timber specialist explained how tree rings traced the oak
      to the Baltic coast and a felling date of 1387. The vessel sank laden with eighty barrels of salt herring,
      she said. The talk will be repeated next month.
  - document_index: 27
    document_text: 'Was it pirates? A new television programme would like to think so. The excavators are unmoved:
      burn marks on the planks around the galley point to a cooking fire as the cause of the wreck. The programme
      airs on Sunday.'
  - document_index: 31
    document_text: Our young readers asked about the old ship. Scientists counted tree rings and learned that
      its oak was chopped down in 1387, near the Baltic Sea. They also found a toy horse and a child's shoe,
      so a family probably lived on it. Send us your drawings!
  - document_index: 32
    document_text: The council cannot agree where to put the Oudhaven ship. A new hall on the quay would cost
      nine million euros, while the old rope factory needs a roof. Meanwhile a bakery has begun selling boat-shaped
      loaves.
  - document_index: 39
    document_text: 'The smallest finds are the most touching: a child''s leather shoe and a carved toy horse.
      The dig''s director takes them as a sign that a family made its home aboard. Both go on show at the town
      museum in the autumn.'
  insights:
  - insight_id: a
    insight: Tree rings show that the ship's oak was felled in 1387 near the Baltic coast.
  - insight_id: b
    insight: The ship was carrying 80 barrels of salted herring when it sank.
  - insight_id: c
    insight: Scorched planks around the galley suggest that a cooking fire caused the sinking.
  - insight_id: d
    insight: A child's shoe and a toy horse suggest that a family lived on board.
  insightid2ref_citations:
    a: [12, 16, 31]
    b: [4, 14, 16]
    c: [4, 27]
    d: [31, 39]
  shards:
  - shard_id: 1
    shard: ''
    doc_idxs: [31, 32]
  - shard_id: 2
    shard: ''
    doc_idxs: [14, 39]
  - shard_id: 3
    shard: ''
    doc_idxs: [16, 12]
  - shard_id: 4
    shard: ''
    doc_idxs: [27, 4]
