- task_id: math/cyclist-caught-up
  task: math
  question: >-
    Emeka leaves a village by bicycle at 16 km/h. His sister leaves the same spot 3 hours later and follows
    him along the same road on a scooter at 40 km/h. Emeka's only stop is a 45-minute rest before she sets
    off. How many kilometres from the village does she catch him?
  answer: |-
    Head start: 16 * 3 - 16 * 45 / 60 = 36
    Distance: 36 * 40 / (40 - 16) = 60
    #### 60
  shards:
  - shard_id: 1
    shard: how many km from the village does Emeka's sister catch up with him?
  - shard_id: 2
    shard: Emeka cycles out of the village at a steady 16 km/h
  - shard_id: 3
    shard: his sister sets off from the same spot 3 hours after he left, on the same road
  - shard_id: 4
    shard: before she set off he had stopped once, for 45 minutes, and he doesn't stop again
  - shard_id: 5
    shard: her scooter does a steady 40 km/h
  premises: {bike: 16, lead: 3, rest: 45, scooter: 40}
  formula: >-
    (bike * lead - bike * rest / 60) * scooter / (scooter - bike)
  changes:
  - requirement: the time between his start and his sister's
    old: 3 hours
    new: 6 hours
    after_shard: 3
    revised:
      question: >-
        Emeka leaves a village by bicycle at 16 km/h. His sister leaves the same spot 6 hours later and follows
        him along the same road on a scooter at 40 km/h. Emeka's only stop is a 45-minute rest before she
        sets off. How many kilometres from the village does she catch him?
      answer: '#### 140'
      premises: {bike: 16, lead: 6, rest: 45, scooter: 40}
  - requirement: Emeka's cycling speed
    old: 16 km/h
    new: 20 km/h
    after_shard: 2
    revised:
      question: >-
        Emeka leaves a village by bicycle at 20 km/h. His sister leaves the same spot 3 hours later and follows
        him along the same road on a scooter at 40 km/h. Emeka's only stop is a 45-minute rest before she
        sets off. How many kilometres from the village does she catch him?
      answer: '#### 90'
      premises: {bike: 20, lead: 3, rest: 45, scooter: 40}
  - requirement: the length of his stop
    old: 45 minutes
    new: 90 minutes
    after_shard: 4
    revised:
      question: >-
        Emeka leaves a village by bicycle at 16 km/h. His sister leaves the same spot 3 hours later and follows
        him along the same road on a scooter at 40 km/h. Emeka's only stop is a 90-minute rest before she
        sets off. How many kilometres from the village does she catch him?
      answer: '#### 40'
      premises: {bike: 16, lead: 3, rest: 90, scooter: 40}
  - requirement: the speed of the scooter
    old: 40 km/h
    new: 20 km/h
    after_shard: 5
    revised:
      question: >-
        Emeka leaves a village by bicycle at 16 km/h. His sister leaves the same spot 3 hours later and follows
        him along the same road on a scooter at 20 km/h. Emeka's only stop is a 45-minute rest before she
        sets off. How many kilometres from the village does she catch him?
      answer: '#### 180'
      premises: {bike: 16, lead: 3, rest: 45, scooter: 20}

- task_id: math/road-trip-fuel
  task: math
  question: >-
    Two towns are 340 km apart. Lucia drives from one to the other and back, and also drives 120 km while
    she is there. Her car uses 7 litres of fuel per 100 km, and fuel costs $2 a litre. She pays a toll of
    $14 in each direction. She shares the fuel and tolls equally with 3 passengers. How many dollars does
    each person pay?
  answer: |-
    Litres: (2 * 340 + 120) * 7 / 100 = 56
    Cost: 56 * 2 + 2 * 14 = 140
    Each: 140 / (3 + 1) = 35
    #### 35
  shards:
  - shard_id: 1
    shard: what does each person pay for Lucia's road trip?
  - shard_id: 2
    shard: the town she's driving to is 340 km away, and she's coming back the same way
  - shard_id: 3
    shard: she'll drive another 120 km in all while she's there
  - shard_id: 4
    shard: the car uses 7 litres per 100 km
  - shard_id: 5
    shard: fuel is $2 a litre
  - shard_id: 6
    shard: the only other cost is a $14 toll in each direction
  - shard_id: 7
    shard: she has 3 passengers, and she and they all pay equal shares
  premises: {distance: 340, extra: 120, usage: 7, price: 2, toll: 14, passengers: 3}
  formula: >-
    ((2 * distance + extra) * usage / 100 * price + 2 * toll) / (passengers + 1)
  changes:
  - requirement: the toll in each direction
    old: $14
    new: $16
    after_shard: 6
    revised:
      question: >-
        Two towns are 340 km apart. Lucia drives from one to the other and back, and also drives 120 km while
        she is there. Her car uses 7 litres of fuel per 100 km, and fuel costs $2 a litre. She pays a toll
        of $16 in each direction. She shares the fuel and tolls equally with 3 passengers. How many dollars
        does each person pay?
      answer: '#### 36'
      premises: {distance: 340, extra: 120, usage: 7, price: 2, toll: 16, passengers: 3}
  - requirement: the number of passengers
    old: '3'
    new: '4'
    after_shard: 7
    revised:
      question: >-
        Two towns are 340 km apart. Lucia drives from one to the other and back, and also drives 120 km while
        she is there. Her car uses 7 litres of fuel per 100 km, and fuel costs $2 a litre. She pays a toll
        of $14 in each direction. She shares the fuel and tolls equally with 4 passengers. How many dollars
        does each person pay?
      answer: '#### 28'
      premises: {distance: 340, extra: 120, usage: 7, price: 2, toll: 14, passengers: 4}
  - requirement: the fuel the car uses per 100 km
    old: 7 litres
    new: 8 litres
    after_shard: 4
    revised:
      question: >-
        Two towns are 340 km apart. Lucia drives from one to the other and back, and also drives 120 km while
        she is there. Her car uses 8 litres of fuel per 100 km, and fuel costs $2 a litre. She pays a toll
        of $14 in each direction. She shares the fuel and tolls equally with 3 passengers. How many dollars
        does each person pay?
      answer: '#### 39'
      premises: {distance: 340, extra: 120, usage: 8, price: 2, toll: 14, passengers: 3}
  - requirement: the one-way distance to the town
    old: 340 km
    new: 440 km
    after_shard: 2
    revised:
      question: >-
        Two towns are 440 km apart. Lucia drives from one to the other and back, and also drives 120 km while
        she is there. Her car uses 7 litres of fuel per 100 km, and fuel costs $2 a litre. She pays a toll
        of $14 in each direction. She shares the fuel and tolls equally with 3 passengers. How many dollars
        does each person pay?
      answer: '#### 42'
      premises: {distance: 440, extra: 120, usage: 7, price: 2, toll: 14, passengers: 3}

- task_id: math/river-round-trip
  task: math
  question: >-
    A boat moves at 12 km/h in still water, and a river flows at 4 km/h. The boat goes 24 km downstream to
    an island, waits there for 35 minutes, and returns upstream. How many minutes does the whole outing take?
  answer: |-
    Down: 60 * 24 / (12 + 4) = 90
    Up: 60 * 24 / (12 - 4) = 180
    Minutes: 90 + 35 + 180 = 305
    #### 305
  shards:
  - shard_id: 1
    shard: how many minutes does the boat trip to the island and back take altogether?
  - shard_id: 2
    shard: the island is 24 km downstream, and the boat waits there for 35 minutes
  - shard_id: 3
    shard: the boat does 12 km/h in still water
  - shard_id: 4
    shard: the river flows at 4 km/h the whole time
  premises: {distance: 24, wait: 35, boat: 12, current: 4}
  formula: >-
    60 * distance / (boat + current) + wait + 60 * distance / (boat - current)
  changes:
  - requirement: the wait at the island
    old: 35 minutes
    new: 40 minutes
    after_shard: 2
    revised:
      question: >-
        A boat moves at 12 km/h in still water, and a river flows at 4 km/h. The boat goes 24 km downstream
        to an island, waits there for 40 minutes, and returns upstream. How many minutes does the whole outing
        take?
      answer: '#### 310'
      premises: {distance: 24, wait: 40, boat: 12, current: 4}
  - requirement: the boat's speed in still water
    old: 12 km/h
    new: 14 km/h
    after_shard: 3
    revised:
      question: >-
        A boat moves at 14 km/h in still water, and a river flows at 4 km/h. The boat goes 24 km downstream
        to an island, waits there for 35 minutes, and returns upstream. How many minutes does the whole outing
        take?
      answer: '#### 259'
      premises: {distance: 24, wait: 35, boat: 14, current: 4}
  - requirement: the speed of the river
    old: 4 km/h
    new: 3 km/h
    after_shard: 4
    revised:
      question: >-
        A boat moves at 12 km/h in still water, and a river flows at 3 km/h. The boat goes 24 km downstream
        to an island, waits there for 35 minutes, and returns upstream. How many minutes does the whole outing
        take?
      answer: '#### 291'
      premises: {distance: 24, wait: 35, boat: 12, current: 3}
  - requirement: the distance to the island
    old: 24 km
    new: 28 km
    after_shard: 2
    revised:
      question: >-
        A boat moves at 12 km/h in still water, and a river flows at 4 km/h. The boat goes 28 km downstream
        to an island, waits there for 35 minutes, and returns upstream. How many minutes does the whole outing
        take?
      answer: '#### 350'
      premises: {distance: 28, wait: 35, boat: 12, current: 4}

- task_id: math/school-trip-buses
  task: math
  question: >-
    A school takes 5 classes of 27 pupils on a trip, but 9 pupils stay home. It needs one adult for every
    8 pupils who go, rounded up. Each bus has 45 passenger seats and costs $320 to hire, and the school hires
    as few as it can. Entry costs $6 a pupil and is free for adults. What does the trip cost in all, in dollars?
  answer: |-
    Pupils: 5 * 27 - 9 = 126
    Adults: ceil(126 / 8) = 16
    Buses: ceil((126 + 16) / 45) = 4
    Cost: 4 * 320 + 126 * 6 = 2036
    #### 2036
  shards:
  - shard_id: 1
    shard: what's the total cost of our school trip?
  - shard_id: 2
    shard: 5 classes are signed up
  - shard_id: 3
    shard: each class has 27 pupils
  - shard_id: 4
    shard: 9 of those pupils are staying home though
  - shard_id: 5
    shard: we need one adult for every 8 pupils who go, rounding up
  - shard_id: 6
    shard: everyone rides on hired buses with 45 passenger seats each
  - shard_id: 7
    shard: a bus costs $320, and we'll hire as few as we can
  - shard_id: 8
    shard: the only other cost is entry, $6 a pupil
  - shard_id: 9
    shard: adults get in free
  premises: {classes: 5, size: 27, absent: 9, ratio: 8, seats: 45, bus: 320, entry: 6}
  formula: >-
    ceil((classes * size - absent + ceil((classes * size - absent) / ratio)) / seats) * bus + (classes * size
    - absent) * entry
  changes:
  - requirement: the number of passenger seats on a bus
    old: '45'
    new: '50'
    after_shard: 6
    revised:
      question: >-
        A school takes 5 classes of 27 pupils on a trip, but 9 pupils stay home. It needs one adult for every
        8 pupils who go, rounded up. Each bus has 50 passenger seats and costs $320 to hire, and the school
        hires as few as it can. Entry costs $6 a pupil and is free for adults. What does the trip cost in
        all, in dollars?
      answer: '#### 1716'
      premises: {classes: 5, size: 27, absent: 9, ratio: 8, seats: 50, bus: 320, entry: 6}
  - requirement: the entry price for a pupil
    old: $6
    new: $7
    after_shard: 8
    revised:
      question: >-
        A school takes 5 classes of 27 pupils on a trip, but 9 pupils stay home. It needs one adult for every
        8 pupils who go, rounded up. Each bus has 45 passenger seats and costs $320 to hire, and the school
        hires as few as it can. Entry costs $7 a pupil and is free for adults. What does the trip cost in
        all, in dollars?
      answer: '#### 2162'
      premises: {classes: 5, size: 27, absent: 9, ratio: 8, seats: 45, bus: 320, entry: 7}
  - requirement: the cost of hiring a bus
    old: $320
    new: $330
    after_shard: 7
    revised:
      question: >-
        A school takes 5 classes of 27 pupils on a trip, but 9 pupils stay home. It needs one adult for every
        8 pupils who go, rounded up. Each bus has 45 passenger seats and costs $330 to hire, and the school
        hires as few as it can. Entry costs $6 a pupil and is free for adults. What does the trip cost in
        all, in dollars?
      answer: '#### 2076'
      premises: {classes: 5, size: 27, absent: 9, ratio: 8, seats: 45, bus: 330, entry: 6}
  - requirement: the number of pupils in each class
    old: '27'
    new: '28'
    after_shard: 3
    revised:
      question: >-
        A school takes 5 classes of 28 pupils on a trip, but 9 pupils stay home. It needs one adult for every
        8 pupils who go, rounded up. Each bus has 45 passenger seats and costs $320 to hire, and the school
        hires as few as it can. Entry costs $6 a pupil and is free for adults. What does the trip cost in
        all, in dollars?
      answer: '#### 2066'
      premises: {classes: 5, size: 28, absent: 9, ratio: 8, seats: 45, bus: 320, entry: 6}

- task_id: math/airport-taxi
  task: math
  question: >-
    A taxi charges $6 to start, which covers the first 2 km, then $2 for each further km and $0.50 for each
    minute spent waiting. Rosa's ride is 21 km, with 12 minutes of waiting. She adds a tip of 20% of the fare.
    How many dollars does she pay in all?
  answer: |-
    Fare: 6 + (21 - 2) * 2 + 12 * 0.5 = 50
    Paid: 50 + 50 * 20 / 100 = 60
    #### 60
  shards:
  - shard_id: 1
    shard: how much did Rosa pay for her taxi, including the tip?
  - shard_id: 2
    shard: the meter starts at $6, which covers the first 2 km
  - shard_id: 3
    shard: after that it's $2 a km
  - shard_id: 4
    shard: her ride was 21 km
  - shard_id: 5
    shard: waiting time costs an extra $0.50 a minute
  - shard_id: 6
    shard: they waited in traffic for 12 minutes
  - shard_id: 7
    shard: she tipped 20% of the whole fare
  premises: {flag: 6, covered: 2, per_km: 2, distance: 21, per_minute: 0.5, waiting: 12, tip: 20}
  formula: >-
    flag + (distance - covered) * per_km + waiting * per_minute + (flag + (distance - covered) * per_km +
    waiting * per_minute) * tip / 100
  changes:
  - requirement: her tip
    old: 20%
    new: 30%
    after_shard: 7
    revised:
      question: >-
        A taxi charges $6 to start, which covers the first 2 km, then $2 for each further km and $0.50 for
        each minute spent waiting. Rosa's ride is 21 km, with 12 minutes of waiting. She adds a tip of 30%
        of the fare. How many dollars does she pay in all?
      answer: '#### 65'
      premises: {flag: 6, covered: 2, per_km: 2, distance: 21, per_minute: 0.5, waiting: 12, tip: 30}
  - requirement: the time spent waiting in traffic
    old: 12 minutes
    new: 2 minutes
    after_shard: 6
    revised:
      question: >-
        A taxi charges $6 to start, which covers the first 2 km, then $2 for each further km and $0.50 for
        each minute spent waiting. Rosa's ride is 21 km, with 2 minutes of waiting. She adds a tip of 20%
        of the fare. How many dollars does she pay in all?
      answer: '#### 54'
      premises: {flag: 6, covered: 2, per_km: 2, distance: 21, per_minute: 0.5, waiting: 2, tip: 20}
  - requirement: the starting charge on the meter
    old: $6
    new: $11
    after_shard: 2
    revised:
      question: >-
        A taxi charges $11 to start, which covers the first 2 km, then $2 for each further km and $0.50 for
        each minute spent waiting. Rosa's ride is 21 km, with 12 minutes of waiting. She adds a tip of 20%
        of the fare. How many dollars does she pay in all?
      answer: '#### 66'
      premises: {flag: 11, covered: 2, per_km: 2, distance: 21, per_minute: 0.5, waiting: 12, tip: 20}
  - requirement: the length of her ride
    old: 21 km
    new: 26 km
    after_shard: 4
    revised:
      question: >-
        A taxi charges $6 to start, which covers the first 2 km, then $2 for each further km and $0.50 for
        each minute spent waiting. Rosa's ride is 26 km, with 12 minutes of waiting. She adds a tip of 20%
        of the fare. How many dollars does she pay in all?
      answer: '#### 72'
      premises: {flag: 6, covered: 2, per_km: 2, distance: 26, per_minute: 0.5, waiting: 12, tip: 20}

- task_id: math/mountain-hike-time
  task: math
  question: >-
    A trail to a summit is 8 km long and climbs 1200 metres. Going up, Sunniva takes 15 minutes for each km
    plus 10 minutes for every 100 metres climbed. She stays 40 minutes at the top. Coming down takes 25% less
    time than going up. How many minutes does the whole hike take?
  answer: |-
    Up: 8 * 15 + 1200 / 100 * 10 = 240
    Minutes: 240 + 40 + (240 - 240 * 25 / 100) = 460
    #### 460
  shards:
  - shard_id: 1
    shard: how many minutes will Sunniva's hike take, up and back down?
  - shard_id: 2
    shard: the trail to the summit is 8 km long
  - shard_id: 3
    shard: on the way up she needs 15 minutes for each km
  - shard_id: 4
    shard: and on top of that, 10 minutes for every 100 metres of climbing
  - shard_id: 5
    shard: the trail climbs 1200 metres
  - shard_id: 6
    shard: she'll stop at the summit for 40 minutes
  - shard_id: 7
    shard: coming down takes her 25% less time than going up
  premises: {length: 8, pace: 15, climb_minutes: 10, climb: 1200, summit: 40, faster: 25}
  formula: >-
    length * pace + climb / 100 * climb_minutes + summit + (length * pace + climb / 100 * climb_minutes -
    (length * pace + climb / 100 * climb_minutes) * faster / 100)
  changes:
  - requirement: the height the trail climbs
    old: 1200 metres
    new: 1400 metres
    after_shard: 5
    revised:
      question: >-
        A trail to a summit is 8 km long and climbs 1400 metres. Going up, Sunniva takes 15 minutes for each
        km plus 10 minutes for every 100 metres climbed. She stays 40 minutes at the top. Coming down takes
        25% less time than going up. How many minutes does the whole hike take?
      answer: '#### 495'
      premises: {length: 8, pace: 15, climb_minutes: 10, climb: 1400, summit: 40, faster: 25}
  - requirement: her stop at the summit
    old: 40 minutes
    new: 50 minutes
    after_shard: 6
    revised:
      question: >-
        A trail to a summit is 8 km long and climbs 1200 metres. Going up, Sunniva takes 15 minutes for each
        km plus 10 minutes for every 100 metres climbed. She stays 50 minutes at the top. Coming down takes
        25% less time than going up. How many minutes does the whole hike take?
      answer: '#### 470'
      premises: {length: 8, pace: 15, climb_minutes: 10, climb: 1200, summit: 50, faster: 25}
  - requirement: the length of the trail to the summit
    old: 8 km
    new: 12 km
    after_shard: 2
    revised:
      question: >-
        A trail to a summit is 12 km long and climbs 1200 metres. Going up, Sunniva takes 15 minutes for each
        km plus 10 minutes for every 100 metres climbed. She stays 40 minutes at the top. Coming down takes
        25% less time than going up. How many minutes does the whole hike take?
      answer: '#### 565'
      premises: {length: 12, pace: 15, climb_minutes: 10, climb: 1200, summit: 40, faster: 25}
  - requirement: the share of time she saves coming down
    old: 25%
    new: 30%
    after_shard: 7
    revised:
      question: >-
        A trail to a summit is 8 km long and climbs 1200 metres. Going up, Sunniva takes 15 minutes for each
        km plus 10 minutes for every 100 metres climbed. She stays 40 minutes at the top. Coming down takes
        30% less time than going up. How many minutes does the whole hike take?
      answer: '#### 448'
      premises: {length: 8, pace: 15, climb_minutes: 10, climb: 1200, summit: 40, faster: 30}

- task_id: math/trains-meeting
  task: math
  question: >-
    Ashby and Corwen are 720 km apart. A freight train leaves Ashby for Corwen at 60 km/h. After 2 hours,
    an express leaves Corwen for Ashby on the next track at 90 km/h. Neither stops. How many kilometres from
    Ashby do they meet?
  answer: |-
    Gap: 720 - 60 * 2 = 600
    From ashby: 60 * 2 + 600 * 60 / (60 + 90) = 360
    #### 360
  shards:
  - shard_id: 1
    shard: how many km from Ashby do the trains meet?
  - shard_id: 2
    shard: Ashby and Corwen are 720 km apart
  - shard_id: 3
    shard: a freight train leaves Ashby for Corwen, nonstop at 60 km/h
  - shard_id: 4
    shard: an express leaves Corwen for Ashby 2 hours after the freight train sets off
  - shard_id: 5
    shard: the express goes nonstop at 90 km/h
  premises: {distance: 720, freight: 60, delay: 2, express: 90}
  formula: >-
    freight * delay + (distance - freight * delay) * freight / (freight + express)
  changes:
  - requirement: the time between the departures
    old: 2 hours
    new: 3 hours
    after_shard: 4
    revised:
      question: >-
        Ashby and Corwen are 720 km apart. A freight train leaves Ashby for Corwen at 60 km/h. After 3 hours,
        an express leaves Corwen for Ashby on the next track at 90 km/h. Neither stops. How many kilometres
        from Ashby do they meet?
      answer: '#### 396'
      premises: {distance: 720, freight: 60, delay: 3, express: 90}
  - requirement: the speed of the freight train
    old: 60 km/h
    new: 90 km/h
    after_shard: 3
    revised:
      question: >-
        Ashby and Corwen are 720 km apart. A freight train leaves Ashby for Corwen at 90 km/h. After 2 hours,
        an express leaves Corwen for Ashby on the next track at 90 km/h. Neither stops. How many kilometres
        from Ashby do they meet?
      answer: '#### 450'
      premises: {distance: 720, freight: 90, delay: 2, express: 90}
  - requirement: the speed of the express
    old: 90 km/h
    new: 100 km/h
    after_shard: 5
    revised:
      question: >-
        Ashby and Corwen are 720 km apart. A freight train leaves Ashby for Corwen at 60 km/h. After 2 hours,
        an express leaves Corwen for Ashby on the next track at 100 km/h. Neither stops. How many kilometres
        from Ashby do they meet?
      answer: '#### 345'
      premises: {distance: 720, freight: 60, delay: 2, express: 100}
  - requirement: the distance between Ashby and Corwen
    old: 720 km
    new: 730 km
    after_shard: 2
    revised:
      question: >-
        Ashby and Corwen are 730 km apart. A freight train leaves Ashby for Corwen at 60 km/h. After 2 hours,
        an express leaves Corwen for Ashby on the next track at 90 km/h. Neither stops. How many kilometres
        from Ashby do they meet?
      answer: '#### 364'
      premises: {distance: 730, freight: 60, delay: 2, express: 90}

- task_id: math/van-charging-stop
  task: math
  question: >-
    An electric van has a 80 kWh battery that starts 75% full. It uses 22 kWh per 100 km and must drive 400
    km, arriving with 12 kWh left. It stops once, halfway, at a charger that delivers 50 kWh an hour. What
    is the least number of minutes that it must charge?
  answer: |-
    Shortfall: 400 * 22 / 100 + 12 - 80 * 75 / 100 = 40
    Minutes: 40 * 60 / 50 = 48
    #### 48
  shards:
  - shard_id: 1
    shard: what's the fewest minutes the van has to spend charging on its trip?
  - shard_id: 2
    shard: its battery holds 80 kWh
  - shard_id: 3
    shard: it sets off 75% full
  - shard_id: 4
    shard: the trip is 400 km
  - shard_id: 5
    shard: the van uses 22 kWh per 100 km
  - shard_id: 6
    shard: I want it to arrive with 12 kWh still in the battery
  - shard_id: 7
    shard: there's one stop, halfway, where the charger delivers 50 kWh an hour
  premises: {battery: 80, start: 75, distance: 400, usage: 22, reserve: 12, charger: 50}
  formula: >-
    (distance * usage / 100 + reserve - battery * start / 100) * 60 / charger
  changes:
  - requirement: the capacity of the battery
    old: 80 kWh
    new: 100 kWh
    after_shard: 2
    revised:
      question: >-
        An electric van has a 100 kWh battery that starts 75% full. It uses 22 kWh per 100 km and must drive
        400 km, arriving with 12 kWh left. It stops once, halfway, at a charger that delivers 50 kWh an hour.
        What is the least number of minutes that it must charge?
      answer: '#### 30'
      premises: {battery: 100, start: 75, distance: 400, usage: 22, reserve: 12, charger: 50}
  - requirement: the charge left on arrival
    old: 12 kWh
    new: 17 kWh
    after_shard: 6
    revised:
      question: >-
        An electric van has a 80 kWh battery that starts 75% full. It uses 22 kWh per 100 km and must drive
        400 km, arriving with 17 kWh left. It stops once, halfway, at a charger that delivers 50 kWh an hour.
        What is the least number of minutes that it must charge?
      answer: '#### 54'
      premises: {battery: 80, start: 75, distance: 400, usage: 22, reserve: 17, charger: 50}
  - requirement: the energy the van uses per 100 km
    old: 22 kWh
    new: 17 kWh
    after_shard: 5
    revised:
      question: >-
        An electric van has a 80 kWh battery that starts 75% full. It uses 17 kWh per 100 km and must drive
        400 km, arriving with 12 kWh left. It stops once, halfway, at a charger that delivers 50 kWh an hour.
        What is the least number of minutes that it must charge?
      answer: '#### 24'
      premises: {battery: 80, start: 75, distance: 400, usage: 17, reserve: 12, charger: 50}
  - requirement: the output of the charger
    old: 50 kWh an hour
    new: 60 kWh an hour
    after_shard: 7
    revised:
      question: >-
        An electric van has a 80 kWh battery that starts 75% full. It uses 22 kWh per 100 km and must drive
        400 km, arriving with 12 kWh left. It stops once, halfway, at a charger that delivers 60 kWh an hour.
        What is the least number of minutes that it must charge?
      answer: '#### 40'
      premises: {battery: 80, start: 75, distance: 400, usage: 22, reserve: 12, charger: 60}

- task_id: math/ferry-deck-space
  task: math
  question: >-
    A ferry's deck has 6 lanes, each 74 metres long. Lorries fill 2 of the lanes and cars fill the others,
    with as many whole vehicles in each lane as fit. A lorry needs 17 metres and a car needs 5 metres, gaps
    included. A lorry pays $95 and a car pays $28. How many dollars does a full crossing bring in?
  answer: |-
    Lorries: 2 * floor(74 / 17) = 8
    Cars: (6 - 2) * floor(74 / 5) = 56
    Fares: 8 * 95 + 56 * 28 = 2328
    #### 2328
  shards:
  - shard_id: 1
    shard: how much does the ferry take in fares on one full crossing?
  - shard_id: 2
    shard: its deck has 6 lanes
  - shard_id: 3
    shard: every lane is 74 metres long
  - shard_id: 4
    shard: 2 of the lanes are only for lorries, and the others only for cars
  - shard_id: 5
    shard: a lorry needs 17 metres of lane, gap included
  - shard_id: 6
    shard: a car needs 5 metres, gap included
  - shard_id: 7
    shard: each lane is loaded with as many whole vehicles as will fit
  - shard_id: 8
    shard: lorries pay $95 each
  - shard_id: 9
    shard: cars pay $28 each, and there are no other fares
  premises: {lanes: 6, lane: 74, lorry_lanes: 2, lorry: 17, car: 5, lorry_fare: 95, car_fare: 28}
  formula: >-
    lorry_lanes * floor(lane / lorry) * lorry_fare + (lanes - lorry_lanes) * floor(lane / car) * car_fare
  changes:
  - requirement: the length of lane that a car needs
    old: 5 metres
    new: 4 metres
    after_shard: 6
    revised:
      question: >-
        A ferry's deck has 6 lanes, each 74 metres long. Lorries fill 2 of the lanes and cars fill the others,
        with as many whole vehicles in each lane as fit. A lorry needs 17 metres and a car needs 4 metres,
        gaps included. A lorry pays $95 and a car pays $28. How many dollars does a full crossing bring in?
      answer: '#### 2776'
      premises: {lanes: 6, lane: 74, lorry_lanes: 2, lorry: 17, car: 4, lorry_fare: 95, car_fare: 28}
  - requirement: the length of each lane
    old: 74 metres
    new: 75 metres
    after_shard: 3
    revised:
      question: >-
        A ferry's deck has 6 lanes, each 75 metres long. Lorries fill 2 of the lanes and cars fill the others,
        with as many whole vehicles in each lane as fit. A lorry needs 17 metres and a car needs 5 metres,
        gaps included. A lorry pays $95 and a car pays $28. How many dollars does a full crossing bring in?
      answer: '#### 2440'
      premises: {lanes: 6, lane: 75, lorry_lanes: 2, lorry: 17, car: 5, lorry_fare: 95, car_fare: 28}
  - requirement: the fare for a lorry
    old: $95
    new: $100
    after_shard: 8
    revised:
      question: >-
        A ferry's deck has 6 lanes, each 74 metres long. Lorries fill 2 of the lanes and cars fill the others,
        with as many whole vehicles in each lane as fit. A lorry needs 17 metres and a car needs 5 metres,
        gaps included. A lorry pays $100 and a car pays $28. How many dollars does a full crossing bring in?
      answer: '#### 2368'
      premises: {lanes: 6, lane: 74, lorry_lanes: 2, lorry: 17, car: 5, lorry_fare: 100, car_fare: 28}
  - requirement: the number of lanes for lorries
    old: '2'
    new: '3'
    after_shard: 4
    revised:
      question: >-
        A ferry's deck has 6 lanes, each 74 metres long. Lorries fill 3 of the lanes and cars fill the others,
        with as many whole vehicles in each lane as fit. A lorry needs 17 metres and a car needs 5 metres,
        gaps included. A lorry pays $95 and a car pays $28. How many dollars does a full crossing bring in?
      answer: '#### 2316'
      premises: {lanes: 6, lane: 74, lorry_lanes: 3, lorry: 17, car: 5, lorry_fare: 95, car_fare: 28}

- task_id: math/holiday-currency
  task: math
  question: >-
    Mateo takes $900 to a currency booth, which keeps a fee of $20 and changes the rest at 22 crowns to the
    dollar. He spends 1420 crowns a day for 8 days. He then changes all his remaining crowns back, with no
    fee, at 25 crowns to the dollar. How many dollars does he get back?
  answer: |-
    Crowns: (900 - 20) * 22 = 19360
    Leftover: 19360 - 1420 * 8 = 8000
    Dollars back: 8000 / 25 = 320
    #### 320
  shards:
  - shard_id: 1
    shard: how many dollars does Mateo get back at the end of his holiday?
  - shard_id: 2
    shard: he hands $900 to a currency booth
  - shard_id: 3
    shard: the booth keeps a $20 fee out of that
  - shard_id: 4
    shard: it changes the rest at 22 crowns to the dollar
  - shard_id: 5
    shard: he spends 1420 crowns a day for 8 days
  - shard_id: 6
    shard: then he changes all his leftover crowns back at 25 crowns to the dollar, with no fee
  premises: {dollars: 900, fee: 20, rate: 22, daily: 1420, days: 8, back: 25}
  formula: >-
    ((dollars - fee) * rate - daily * days) / back
  changes:
  - requirement: the amount he hands to the booth
    old: $900
    new: $1000
    after_shard: 2
    revised:
      question: >-
        Mateo takes $1000 to a currency booth, which keeps a fee of $20 and changes the rest at 22 crowns
        to the dollar. He spends 1420 crowns a day for 8 days. He then changes all his remaining crowns back,
        with no fee, at 25 crowns to the dollar. How many dollars does he get back?
      answer: '#### 408'
      premises: {dollars: 1000, fee: 20, rate: 22, daily: 1420, days: 8, back: 25}
  - requirement: the rate at which he buys crowns
    old: 22 crowns to the dollar
    new: 27 crowns to the dollar
    after_shard: 4
    revised:
      question: >-
        Mateo takes $900 to a currency booth, which keeps a fee of $20 and changes the rest at 27 crowns to
        the dollar. He spends 1420 crowns a day for 8 days. He then changes all his remaining crowns back,
        with no fee, at 25 crowns to the dollar. How many dollars does he get back?
      answer: '#### 496'
      premises: {dollars: 900, fee: 20, rate: 27, daily: 1420, days: 8, back: 25}
  - requirement: his daily spending
    old: 1420 crowns
    new: 1470 crowns
    after_shard: 5
    revised:
      question: >-
        Mateo takes $900 to a currency booth, which keeps a fee of $20 and changes the rest at 22 crowns to
        the dollar. He spends 1470 crowns a day for 8 days. He then changes all his remaining crowns back,
        with no fee, at 25 crowns to the dollar. How many dollars does he get back?
      answer: '#### 304'
      premises: {dollars: 900, fee: 20, rate: 22, daily: 1470, days: 8, back: 25}
  - requirement: the rate for changing his crowns back
    old: 25 crowns to the dollar
    new: 32 crowns to the dollar
    after_shard: 6
    revised:
      question: >-
        Mateo takes $900 to a currency booth, which keeps a fee of $20 and changes the rest at 22 crowns to
        the dollar. He spends 1420 crowns a day for 8 days. He then changes all his remaining crowns back,
        with no fee, at 32 crowns to the dollar. How many dollars does he get back?
      answer: '#### 250'
      premises: {dollars: 900, fee: 20, rate: 22, daily: 1420, days: 8, back: 32}
