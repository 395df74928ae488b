- task_id: actions/island-ferries
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: ferry.book
    description: Book one ferry crossing.
    parameters:
      type: dict
      properties:
        from_port: {type: string, description: 'Name of the departure port, without the country.'}
        to_port: {type: string, description: 'Name of the arrival port, without the country.'}
        date: {type: string, description: 'Day of travel, as YYYY-MM-DD.'}
        passengers: {type: integer, description: Number of people travelling.}
        vehicle: {type: string, description: The vehicle taken aboard., enum: [none, bicycle, motorcycle, car],
          default: none}
      required: [from_port, to_port, date, passengers]
  fully_specified_question:
  - - role: user
      content: 'Book two ferry crossings for 3 passengers: Piraeus to Naxos on 12 June 2027 with a car, and Naxos
        to Santorini on 17 June 2027 with no vehicle.'
  shards:
  - {shard_id: 1, shard: I need ferry tickets for a bit of island hopping}
  - {shard_id: 2, shard: First crossing is Piraeus to Naxos}
  - {shard_id: 3, shard: That one's on 12 June 2027}
  - {shard_id: 4, shard: Then we go on from Naxos to Santorini on 17 June 2027}
  - {shard_id: 5, shard: There are 3 of us on both crossings}
  - {shard_id: 6, shard: 'We''re taking a car on the first crossing only, no vehicle on the second'}
  reference_answer:
  - {ferry.book: {from_port: [Piraeus], to_port: [Naxos], date: ['2027-06-12'], passengers: [3], vehicle: [car]}}
  - {ferry.book: {from_port: [Naxos], to_port: [Santorini], date: ['2027-06-17'], passengers: [3], vehicle: [none,
        '']}}
  changes:
  - requirement: the date of the second crossing
    old: 17 June 2027
    new: 19 June 2027
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: 'Book two ferry crossings for 3 passengers: Piraeus to Naxos on 12 June 2027 with a car, and
            Naxos to Santorini on 19 June 2027 with no vehicle.'
      reference_answer:
      - {ferry.book: {from_port: [Piraeus], to_port: [Naxos], date: ['2027-06-12'], passengers: [3], vehicle: [
            car]}}
      - {ferry.book: {from_port: [Naxos], to_port: [Santorini], date: ['2027-06-19'], passengers: [3], vehicle: [
            none, '']}}
  - requirement: the number of passengers on both crossings
    old: '3'
    new: '4'
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: 'Book two ferry crossings for 4 passengers: Piraeus to Naxos on 12 June 2027 with a car, and
            Naxos to Santorini on 17 June 2027 with no vehicle.'
      reference_answer:
      - {ferry.book: {from_port: [Piraeus], to_port: [Naxos], date: ['2027-06-12'], passengers: [4], vehicle: [
            car]}}
      - {ferry.book: {from_port: [Naxos], to_port: [Santorini], date: ['2027-06-17'], passengers: [4], vehicle: [
            none, '']}}
  - requirement: the departure port of the first crossing
    old: Piraeus
    new: Rafina
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: 'Book two ferry crossings for 3 passengers: Rafina to Naxos on 12 June 2027 with a car, and Naxos
            to Santorini on 17 June 2027 with no vehicle.'
      reference_answer:
      - {ferry.book: {from_port: [Rafina], to_port: [Naxos], date: ['2027-06-12'], passengers: [3], vehicle: [car]}}
      - {ferry.book: {from_port: [Naxos], to_port: [Santorini], date: ['2027-06-17'], passengers: [3], vehicle: [
            none, '']}}
  - requirement: the vehicle on the first crossing
    old: a car
    new: a motorcycle
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: 'Book two ferry crossings for 3 passengers: Piraeus to Naxos on 12 June 2027 with a motorcycle,
            and Naxos to Santorini on 17 June 2027 with no vehicle.'
      reference_answer:
      - {ferry.book: {from_port: [Piraeus], to_port: [Naxos], date: ['2027-06-12'], passengers: [3], vehicle: [
            motorcycle]}}
      - {ferry.book: {from_port: [Naxos], to_port: [Santorini], date: ['2027-06-17'], passengers: [3], vehicle: [
            none, '']}}

- task_id: actions/mountain-huts
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: reserve_hut
    description: Reserve bunks in a mountain hut.
    parameters:
      type: dict
      properties:
        hut_code: {type: string, description: The code of the hut.}
        arrival: {type: string, description: 'Day of arrival, as YYYY-MM-DD.'}
        nights: {type: integer, description: Length of the stay.}
        bunks: {type: integer, description: 'Number of bunks, one per person.'}
        board: {type: string, description: The meals included. Half board is dinner and breakfast., enum: [bed_only,
            breakfast, half_board], default: bed_only}
      required: [hut_code, arrival, nights, bunks]
  fully_specified_question:
  - - role: user
      content: 'Reserve mountain huts for a party of 4: hut AL07 from 3 August 2027 for one night and hut AL12 from
        4 August 2027 for 2 nights, both with dinner and breakfast, then hut AL19 from 9 August 2027 for one night
        with breakfast only.'
  shards:
  - {shard_id: 1, shard: Help me reserve huts for a hike}
  - {shard_id: 2, shard: We're a party of 4 at every hut}
  - {shard_id: 3, shard: 'Hut AL07 comes first, arriving 3 August 2027 for one night'}
  - {shard_id: 4, shard: 'Next is hut AL12, arriving 4 August 2027'}
  - {shard_id: 5, shard: We'll stay 2 nights at that second one}
  - {shard_id: 6, shard: 'The last is hut AL19, arriving 9 August 2027 for one night'}
  - {shard_id: 7, shard: We want dinner and breakfast at the first two huts}
  - {shard_id: 8, shard: At the last hut it's breakfast only}
  reference_answer:
  - {reserve_hut: {hut_code: [AL07], arrival: ['2027-08-03'], nights: [1], bunks: [4], board: [half_board]}}
  - {reserve_hut: {hut_code: [AL12], arrival: ['2027-08-04'], nights: [2], bunks: [4], board: [half_board]}}
  - {reserve_hut: {hut_code: [AL19], arrival: ['2027-08-09'], nights: [1], bunks: [4], board: [breakfast]}}
  changes:
  - requirement: the length of the stay at the second hut
    old: 2 nights
    new: 3 nights
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: 'Reserve mountain huts for a party of 4: hut AL07 from 3 August 2027 for one night and hut AL12
            from 4 August 2027 for 3 nights, both with dinner and breakfast, then hut AL19 from 9 August 2027 for
            one night with breakfast only.'
      reference_answer:
      - {reserve_hut: {hut_code: [AL07], arrival: ['2027-08-03'], nights: [1], bunks: [4], board: [half_board]}}
      - {reserve_hut: {hut_code: [AL12], arrival: ['2027-08-04'], nights: [3], bunks: [4], board: [half_board]}}
      - {reserve_hut: {hut_code: [AL19], arrival: ['2027-08-09'], nights: [1], bunks: [4], board: [breakfast]}}
  - requirement: the third hut
    old: AL19
    new: AL22
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: 'Reserve mountain huts for a party of 4: hut AL07 from 3 August 2027 for one night and hut AL12
            from 4 August 2027 for 2 nights, both with dinner and breakfast, then hut AL22 from 9 August 2027 for
            one night with breakfast only.'
      reference_answer:
      - {reserve_hut: {hut_code: [AL07], arrival: ['2027-08-03'], nights: [1], bunks: [4], board: [half_board]}}
      - {reserve_hut: {hut_code: [AL12], arrival: ['2027-08-04'], nights: [2], bunks: [4], board: [half_board]}}
      - {reserve_hut: {hut_code: [AL22], arrival: ['2027-08-09'], nights: [1], bunks: [4], board: [breakfast]}}
  - requirement: the arrival date at the third hut
    old: 9 August 2027
    new: 10 August 2027
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: 'Reserve mountain huts for a party of 4: hut AL07 from 3 August 2027 for one night and hut AL12
            from 4 August 2027 for 2 nights, both with dinner and breakfast, then hut AL19 from 10 August 2027 for
            one night with breakfast only.'
      reference_answer:
      - {reserve_hut: {hut_code: [AL07], arrival: ['2027-08-03'], nights: [1], bunks: [4], board: [half_board]}}
      - {reserve_hut: {hut_code: [AL12], arrival: ['2027-08-04'], nights: [2], bunks: [4], board: [half_board]}}
      - {reserve_hut: {hut_code: [AL19], arrival: ['2027-08-10'], nights: [1], bunks: [4], board: [breakfast]}}
  - requirement: the board at the last hut
    old: breakfast only
    new: bed only
    after_shard: 8
    revised:
      fully_specified_question:
      - - role: user
          content: 'Reserve mountain huts for a party of 4: hut AL07 from 3 August 2027 for one night and hut AL12
            from 4 August 2027 for 2 nights, both with dinner and breakfast, then hut AL19 from 9 August 2027 for
            one night with no meals.'
      reference_answer:
      - {reserve_hut: {hut_code: [AL07], arrival: ['2027-08-03'], nights: [1], bunks: [4], board: [half_board]}}
      - {reserve_hut: {hut_code: [AL12], arrival: ['2027-08-04'], nights: [2], bunks: [4], board: [half_board]}}
      - {reserve_hut: {hut_code: [AL19], arrival: ['2027-08-09'], nights: [1], bunks: [4], board: [bed_only, '']}}

- task_id: actions/airport-parking
  task: actions
  language: Python
  test_category: parallel_multiple
  function:
  - name: parking.reserve
    description: Reserve a parking space at an airport.
    parameters:
      type: dict
      properties:
        airport: {type: string, description: Three-letter IATA code.}
        start_date: {type: string, description: 'First day, as YYYY-MM-DD.'}
        days: {type: integer, description: Number of days.}
        covered: {type: boolean, description: Whether the space is under cover., default: false}
      required: [airport, start_date, days]
  - name: lounge.buy_pass
    description: Buy entry to an airport lounge.
    parameters:
      type: dict
      properties:
        airport: {type: string, description: Three-letter IATA code.}
        date: {type: string, description: 'Day of the visit, as YYYY-MM-DD.'}
        people: {type: integer, description: Number of people entering.}
        hours: {type: integer, description: Length of the visit., default: 2}
      required: [airport, date, people]
  - name: shuttle.book
    description: Book a shuttle from a hotel to an airport.
    parameters:
      type: dict
      properties:
        airport: {type: string, description: Three-letter IATA code.}
        hotel: {type: string, description: Name of the hotel.}
        seats: {type: integer, description: Number of seats.}
      required: [airport, hotel, seats]
  fully_specified_question:
  - - role: user
      content: We fly out of Manchester (MAN) on 5 March 2027. Reserve a covered space there to park for 9 days
        from that day, and buy lounge entry that day for 2 people for 3 hours.
  shards:
  - {shard_id: 1, shard: I'd like to sort out a couple of airport extras}
  - {shard_id: 2, shard: 'We fly out of Manchester (MAN) on 5 March 2027, and both extras are there, starting that
      day'}
  - {shard_id: 3, shard: I need a parking space for 9 days}
  - {shard_id: 4, shard: Make it a covered space}
  - {shard_id: 5, shard: I also want lounge entry for 2 people}
  - {shard_id: 6, shard: We'd be in the lounge for 3 hours}
  reference_answer:
  - {parking.reserve: {airport: [MAN], start_date: ['2027-03-05'], days: [9], covered: [true]}}
  - {lounge.buy_pass: {airport: [MAN], date: ['2027-03-05'], people: [2], hours: [3]}}
  changes:
  - requirement: the size of the lounge party
    old: 2 people
    new: 5 people
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: We fly out of Manchester (MAN) on 5 March 2027. Reserve a covered space there to park for 9 days
            from that day, and buy lounge entry that day for 5 people for 3 hours.
      reference_answer:
      - {parking.reserve: {airport: [MAN], start_date: ['2027-03-05'], days: [9], covered: [true]}}
      - {lounge.buy_pass: {airport: [MAN], date: ['2027-03-05'], people: [5], hours: [3]}}
  - requirement: the length of the parking stay
    old: 9 days
    new: 11 days
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: We fly out of Manchester (MAN) on 5 March 2027. Reserve a covered space there to park for 11
            days from that day, and buy lounge entry that day for 2 people for 3 hours.
      reference_answer:
      - {parking.reserve: {airport: [MAN], start_date: ['2027-03-05'], days: [11], covered: [true]}}
      - {lounge.buy_pass: {airport: [MAN], date: ['2027-03-05'], people: [2], hours: [3]}}
  - requirement: the kind of parking space
    old: a covered space
    new: an uncovered space
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: We fly out of Manchester (MAN) on 5 March 2027. Reserve an uncovered space there to park for
            9 days from that day, and buy lounge entry that day for 2 people for 3 hours.
      reference_answer:
      - {parking.reserve: {airport: [MAN], start_date: ['2027-03-05'], days: [9], covered: [false, '']}}
      - {lounge.buy_pass: {airport: [MAN], date: ['2027-03-05'], people: [2], hours: [3]}}
  - requirement: the length of the lounge visit
    old: 3 hours
    new: 4 hours
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: We fly out of Manchester (MAN) on 5 March 2027. Reserve a covered space there to park for 9 days
            from that day, and buy lounge entry that day for 2 people for 4 hours.
      reference_answer:
      - {parking.reserve: {airport: [MAN], start_date: ['2027-03-05'], days: [9], covered: [true]}}
      - {lounge.buy_pass: {airport: [MAN], date: ['2027-03-05'], people: [2], hours: [4]}}

- task_id: actions/rail-connections
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: rail.find_trains
    description: Find trains between two cities.
    parameters:
      type: dict
      properties:
        origin: {type: string, description: 'City of departure, in English.'}
        destination: {type: string, description: 'City of arrival, in English.'}
        depart_after: {type: string, description: 'Earliest departure, as 24-hour HH:MM.'}
        max_changes: {type: integer, description: Most changes of train allowed., default: 3}
        bicycle_space: {type: boolean, description: Whether a bicycle space is needed., default: false}
      required: [origin, destination, depart_after]
  fully_specified_question:
  - - role: user
      content: Find trains from Vienna to Ljubljana leaving after 7:30 am with at most 1 change, and direct trains
        from Zagreb to Budapest leaving after 2:15 pm. Only the second journey needs a bicycle space.
  shards:
  - {shard_id: 1, shard: 'Can you look up some trains for me?'}
  - {shard_id: 2, shard: 'One search is Vienna to Ljubljana, leaving after 7:30 am'}
  - {shard_id: 3, shard: 'The other is Zagreb to Budapest, leaving after 2:15 pm'}
  - {shard_id: 4, shard: 'For the first search, allow at most 1 change'}
  - {shard_id: 5, shard: 'The second one has to be direct, and it''s the only one where I need a bicycle space'}
  reference_answer:
  - {rail.find_trains: {origin: [Vienna], destination: [Ljubljana], depart_after: ['07:30', '7:30'], max_changes: [
        1], bicycle_space: [false, '']}}
  - {rail.find_trains: {origin: [Zagreb], destination: [Budapest], depart_after: ['14:15'], max_changes: [0], bicycle_space: [
        true]}}
  changes:
  - requirement: the earliest departure in the second search
    old: 2:15 pm
    new: 4:45 pm
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Find trains from Vienna to Ljubljana leaving after 7:30 am with at most 1 change, and direct
            trains from Zagreb to Budapest leaving after 4:45 pm. Only the second journey needs a bicycle space.
      reference_answer:
      - {rail.find_trains: {origin: [Vienna], destination: [Ljubljana], depart_after: ['07:30', '7:30'], max_changes: [
            1], bicycle_space: [false, '']}}
      - {rail.find_trains: {origin: [Zagreb], destination: [Budapest], depart_after: ['16:45'], max_changes: [0],
          bicycle_space: [true]}}
  - requirement: the limit on changes of train in the first search
    old: 1 change
    new: 2 changes
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: Find trains from Vienna to Ljubljana leaving after 7:30 am with at most 2 changes, and direct
            trains from Zagreb to Budapest leaving after 2:15 pm. Only the second journey needs a bicycle space.
      reference_answer:
      - {rail.find_trains: {origin: [Vienna], destination: [Ljubljana], depart_after: ['07:30', '7:30'], max_changes: [
            2], bicycle_space: [false, '']}}
      - {rail.find_trains: {origin: [Zagreb], destination: [Budapest], depart_after: ['14:15'], max_changes: [0],
          bicycle_space: [true]}}
  - requirement: the destination in the first search
    old: Ljubljana
    new: Trieste
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: Find trains from Vienna to Trieste leaving after 7:30 am with at most 1 change, and direct trains
            from Zagreb to Budapest leaving after 2:15 pm. Only the second journey needs a bicycle space.
      reference_answer:
      - {rail.find_trains: {origin: [Vienna], destination: [Trieste], depart_after: ['07:30', '7:30'], max_changes: [
            1], bicycle_space: [false, '']}}
      - {rail.find_trains: {origin: [Zagreb], destination: [Budapest], depart_after: ['14:15'], max_changes: [0],
          bicycle_space: [true]}}
  - requirement: the origin in the second search
    old: Zagreb
    new: Bratislava
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Find trains from Vienna to Ljubljana leaving after 7:30 am with at most 1 change, and direct
            trains from Bratislava to Budapest leaving after 2:15 pm. Only the second journey needs a bicycle space.
      reference_answer:
      - {rail.find_trains: {origin: [Vienna], destination: [Ljubljana], depart_after: ['07:30', '7:30'], max_changes: [
            1], bicycle_space: [false, '']}}
      - {rail.find_trains: {origin: [Bratislava], destination: [Budapest], depart_after: ['14:15'], max_changes: [
            0], bicycle_space: [true]}}

- task_id: actions/camper-hire
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: camper.quote
    description: Quote the hire of a camper van.
    parameters:
      type: dict
      properties:
        depot: {type: string, description: 'City of the pick-up depot, without the country.'}
        days: {type: integer, description: Length of the hire.}
        berths: {type: integer, description: Number of people it must sleep.}
        extras: {type: array, description: The extras to include., items: {type: string, enum: [bedding, awning,
              child_seat, snow_chains, bike_rack]}}
        driver:
          type: dict
          description: The main driver.
          properties:
            age: {type: integer, description: Age in years.}
            licence_years: {type: integer, description: Years for which the licence has been held.}
          required: [age, licence_years]
      required: [depot, days, berths, extras, driver]
  fully_specified_question:
  - - role: user
      content: 'Quote two camper vans that each sleep 4: one from the Christchurch depot for two weeks with bedding
        and snow chains, and one from the Auckland depot for 10 days with bedding. The driver of both is 34 and
        has held a licence for 12 years.'
  shards:
  - {shard_id: 1, shard: I want to compare camper van prices}
  - {shard_id: 2, shard: Get one quote from the Christchurch depot and one from the Auckland depot}
  - {shard_id: 3, shard: 'The South Island hire, from Christchurch, is for two weeks'}
  - {shard_id: 4, shard: The North Island hire is for 10 days}
  - {shard_id: 5, shard: Both vans need to sleep 4}
  - {shard_id: 6, shard: Add bedding to both}
  - {shard_id: 7, shard: The South Island van also needs snow chains}
  - {shard_id: 8, shard: 'I''m the driver for both, and I''m 34'}
  - {shard_id: 9, shard: I've had my licence for 12 years}
  reference_answer:
  - {camper.quote: {depot: [Christchurch], days: [14], berths: [4], extras: [[bedding, snow_chains], [snow_chains,
          bedding]], driver: [{age: [34], licence_years: [12]}]}}
  - {camper.quote: {depot: [Auckland], days: [10], berths: [4], extras: [[bedding]], driver: [{age: [34], licence_years: [
            12]}]}}
  changes:
  - requirement: the additional extra on the South Island van
    old: snow chains
    new: a bike rack
    after_shard: 7
    revised:
      fully_specified_question:
      - - role: user
          content: 'Quote two camper vans that each sleep 4: one from the Christchurch depot for two weeks with
            bedding and a bike rack, and one from the Auckland depot for 10 days with bedding. The driver of both
            is 34 and has held a licence for 12 years.'
      reference_answer:
      - {camper.quote: {depot: [Christchurch], days: [14], berths: [4], extras: [[bedding, bike_rack], [bike_rack,
              bedding]], driver: [{age: [34], licence_years: [12]}]}}
      - {camper.quote: {depot: [Auckland], days: [10], berths: [4], extras: [[bedding]], driver: [{age: [34], licence_years: [
                12]}]}}
  - requirement: the length of the North Island hire
    old: 10 days
    new: 8 days
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: 'Quote two camper vans that each sleep 4: one from the Christchurch depot for two weeks with
            bedding and snow chains, and one from the Auckland depot for 8 days with bedding. The driver of both
            is 34 and has held a licence for 12 years.'
      reference_answer:
      - {camper.quote: {depot: [Christchurch], days: [14], berths: [4], extras: [[bedding, snow_chains], [snow_chains,
              bedding]], driver: [{age: [34], licence_years: [12]}]}}
      - {camper.quote: {depot: [Auckland], days: [8], berths: [4], extras: [[bedding]], driver: [{age: [34], licence_years: [
                12]}]}}
  - requirement: the number of people that each van must sleep
    old: '4'
    new: '6'
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: 'Quote two camper vans that each sleep 6: one from the Christchurch depot for two weeks with
            bedding and snow chains, and one from the Auckland depot for 10 days with bedding. The driver of both
            is 34 and has held a licence for 12 years.'
      reference_answer:
      - {camper.quote: {depot: [Christchurch], days: [14], berths: [6], extras: [[bedding, snow_chains], [snow_chains,
              bedding]], driver: [{age: [34], licence_years: [12]}]}}
      - {camper.quote: {depot: [Auckland], days: [10], berths: [6], extras: [[bedding]], driver: [{age: [34], licence_years: [
                12]}]}}
  - requirement: the length of the South Island hire
    old: two weeks
    new: three weeks
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: 'Quote two camper vans that each sleep 4: one from the Christchurch depot for three weeks with
            bedding and snow chains, and one from the Auckland depot for 10 days with bedding. The driver of both
            is 34 and has held a licence for 12 years.'
      reference_answer:
      - {camper.quote: {depot: [Christchurch], days: [21], berths: [4], extras: [[bedding, snow_chains], [snow_chains,
              bedding]], driver: [{age: [34], licence_years: [12]}]}}
      - {camper.quote: {depot: [Auckland], days: [10], berths: [4], extras: [[bedding]], driver: [{age: [34], licence_years: [
                12]}]}}

- task_id: actions/visa-rules
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: visa.requirements
    description: Look up the entry rules for one traveller and one country.
    parameters:
      type: dict
      properties:
        passport: {type: string, description: Two-letter ISO code of the country that issued the passport.}
        destination: {type: string, description: Two-letter ISO code of the country visited.}
        stay_days: {type: integer, description: Length of the stay.}
        purpose: {type: string, description: Reason for the visit., enum: [tourism, business, study, transit]}
      required: [passport, destination, stay_days, purpose]
  fully_specified_question:
  - - role: user
      content: Check the entry rules for Priya, who has an Indian passport, and Tomas, who has a Chilean one. Both
        will visit Japan for 12 days for business, and then Vietnam for 5 days for tourism.
  shards:
  - {shard_id: 1, shard: I need to check visa rules for two colleagues}
  - {shard_id: 2, shard: Priya has an Indian passport and Tomas has a Chilean one}
  - {shard_id: 3, shard: 'Each of them is going to Japan, for 12 days'}
  - {shard_id: 4, shard: 'After that they both visit Vietnam, so check that too'}
  - {shard_id: 5, shard: The second stop lasts 5 days}
  - {shard_id: 6, shard: The first stop is for business}
  - {shard_id: 7, shard: The second stop is for tourism}
  reference_answer:
  - {visa.requirements: {passport: [IN], destination: [JP], stay_days: [12], purpose: [business]}}
  - {visa.requirements: {passport: [CL], destination: [JP], stay_days: [12], purpose: [business]}}
  - {visa.requirements: {passport: [IN], destination: [VN], stay_days: [5], purpose: [tourism]}}
  - {visa.requirements: {passport: [CL], destination: [VN], stay_days: [5], purpose: [tourism]}}
  changes:
  - requirement: the length of the second stop
    old: 5 days
    new: 8 days
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: Check the entry rules for Priya, who has an Indian passport, and Tomas, who has a Chilean one.
            Both will visit Japan for 12 days for business, and then Vietnam for 8 days for tourism.
      reference_answer:
      - {visa.requirements: {passport: [IN], destination: [JP], stay_days: [12], purpose: [business]}}
      - {visa.requirements: {passport: [CL], destination: [JP], stay_days: [12], purpose: [business]}}
      - {visa.requirements: {passport: [IN], destination: [VN], stay_days: [8], purpose: [tourism]}}
      - {visa.requirements: {passport: [CL], destination: [VN], stay_days: [8], purpose: [tourism]}}
  - requirement: the country of the second stop
    old: Vietnam
    new: Thailand
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: Check the entry rules for Priya, who has an Indian passport, and Tomas, who has a Chilean one.
            Both will visit Japan for 12 days for business, and then Thailand for 5 days for tourism.
      reference_answer:
      - {visa.requirements: {passport: [IN], destination: [JP], stay_days: [12], purpose: [business]}}
      - {visa.requirements: {passport: [CL], destination: [JP], stay_days: [12], purpose: [business]}}
      - {visa.requirements: {passport: [IN], destination: [TH], stay_days: [5], purpose: [tourism]}}
      - {visa.requirements: {passport: [CL], destination: [TH], stay_days: [5], purpose: [tourism]}}
  - requirement: the purpose of the first stop
    old: business
    new: study
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: Check the entry rules for Priya, who has an Indian passport, and Tomas, who has a Chilean one.
            Both will visit Japan for 12 days for study, and then Vietnam for 5 days for tourism.
      reference_answer:
      - {visa.requirements: {passport: [IN], destination: [JP], stay_days: [12], purpose: [study]}}
      - {visa.requirements: {passport: [CL], destination: [JP], stay_days: [12], purpose: [study]}}
      - {visa.requirements: {passport: [IN], destination: [VN], stay_days: [5], purpose: [tourism]}}
      - {visa.requirements: {passport: [CL], destination: [VN], stay_days: [5], purpose: [tourism]}}
  - requirement: the length of the stay in Japan
    old: 12 days
    new: 20 days
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Check the entry rules for Priya, who has an Indian passport, and Tomas, who has a Chilean one.
            Both will visit Japan for 20 days for business, and then Vietnam for 5 days for tourism.
      reference_answer:
      - {visa.requirements: {passport: [IN], destination: [JP], stay_days: [20], purpose: [business]}}
      - {visa.requirements: {passport: [CL], destination: [JP], stay_days: [20], purpose: [business]}}
      - {visa.requirements: {passport: [IN], destination: [VN], stay_days: [5], purpose: [tourism]}}
      - {visa.requirements: {passport: [CL], destination: [VN], stay_days: [5], purpose: [tourism]}}

- task_id: actions/charging-stops
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: ev.find_chargers
    description: Find charging stations near a town.
    parameters:
      type: dict
      properties:
        town: {type: string, description: Name of the town only.}
        radius_km: {type: integer, description: Search radius.}
        min_power_kw: {type: integer, description: Lowest acceptable charging power.}
        connector: {type: string, description: Plug type., enum: [ccs, chademo, type2, nacs]}
      required: [town, radius_km, min_power_kw, connector]
  fully_specified_question:
  - - role: user
      content: Find charging stations within 15 km of Dijon and within 25 km of Valence. In both places I need a
        CCS plug and at least 150 kW.
  shards:
  - {shard_id: 1, shard: Find me places to charge the car on a road trip}
  - {shard_id: 2, shard: Search within 15 km of Dijon and within 25 km of Valence}
  - {shard_id: 3, shard: In both places I need a CCS plug and at least 150 kW}
  reference_answer:
  - {ev.find_chargers: {town: [Dijon], radius_km: [15], min_power_kw: [150], connector: [ccs]}}
  - {ev.find_chargers: {town: [Valence], radius_km: [25], min_power_kw: [150], connector: [ccs]}}
  changes:
  - requirement: the search radius around Valence
    old: 25 km
    new: 40 km
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: Find charging stations within 15 km of Dijon and within 40 km of Valence. In both places I need
            a CCS plug and at least 150 kW.
      reference_answer:
      - {ev.find_chargers: {town: [Dijon], radius_km: [15], min_power_kw: [150], connector: [ccs]}}
      - {ev.find_chargers: {town: [Valence], radius_km: [40], min_power_kw: [150], connector: [ccs]}}
  - requirement: the minimum power in both places
    old: 150 kW
    new: 100 kW
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Find charging stations within 15 km of Dijon and within 25 km of Valence. In both places I need
            a CCS plug and at least 100 kW.
      reference_answer:
      - {ev.find_chargers: {town: [Dijon], radius_km: [15], min_power_kw: [100], connector: [ccs]}}
      - {ev.find_chargers: {town: [Valence], radius_km: [25], min_power_kw: [100], connector: [ccs]}}
  - requirement: the plug type in both places
    old: CCS
    new: CHAdeMO
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Find charging stations within 15 km of Dijon and within 25 km of Valence. In both places I need
            a CHAdeMO plug and at least 150 kW.
      reference_answer:
      - {ev.find_chargers: {town: [Dijon], radius_km: [15], min_power_kw: [150], connector: [chademo]}}
      - {ev.find_chargers: {town: [Valence], radius_km: [25], min_power_kw: [150], connector: [chademo]}}
  - requirement: the first town
    old: Dijon
    new: Beaune
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: Find charging stations within 15 km of Beaune and within 25 km of Valence. In both places I need
            a CCS plug and at least 150 kW.
      reference_answer:
      - {ev.find_chargers: {town: [Beaune], radius_km: [15], min_power_kw: [150], connector: [ccs]}}
      - {ev.find_chargers: {town: [Valence], radius_km: [25], min_power_kw: [150], connector: [ccs]}}

- task_id: actions/flight-extras
  task: actions
  language: Python
  test_category: parallel_multiple
  function:
  - name: booking.add_bag
    description: Add one checked bag to a flight booking.
    parameters:
      type: dict
      properties:
        reference: {type: string, description: The booking reference.}
        passenger: {type: string, description: First name of the passenger.}
        weight_kg: {type: integer, description: Weight allowance of the bag.}
      required: [reference, passenger, weight_kg]
  - name: booking.choose_seat
    description: Choose a seat for a passenger.
    parameters:
      type: dict
      properties:
        reference: {type: string, description: The booking reference.}
        passenger: {type: string, description: First name of the passenger.}
        seat: {type: string, description: 'Row and letter, such as 9C.'}
      required: [reference, passenger, seat]
  - name: booking.order_meal
    description: Order a special meal for a passenger.
    parameters:
      type: dict
      properties:
        reference: {type: string, description: The booking reference.}
        passenger: {type: string, description: First name of the passenger.}
        meal: {type: string, description: The kind of meal., enum: [vegan, halal, kosher, gluten_free, child]}
      required: [reference, passenger, meal]
  fully_specified_question:
  - - role: user
      content: On flight booking QX7L2M, add a 23 kg bag for Noor and a 15 kg bag for Elias, put Noor in seat 14A,
        and order a vegan meal for Elias.
  shards:
  - {shard_id: 1, shard: I have a few things to add to our flight booking}
  - {shard_id: 2, shard: The reference is QX7L2M}
  - {shard_id: 3, shard: Add a 23 kg bag for Noor}
  - {shard_id: 4, shard: 'Elias needs a bag too, 15 kg'}
  - {shard_id: 5, shard: Put Noor in seat 14A}
  - {shard_id: 6, shard: And order a vegan meal for Elias}
  reference_answer:
  - {booking.add_bag: {reference: [QX7L2M], passenger: [Noor], weight_kg: [23]}}
  - {booking.add_bag: {reference: [QX7L2M], passenger: [Elias], weight_kg: [15]}}
  - {booking.choose_seat: {reference: [QX7L2M], passenger: [Noor], seat: [14A]}}
  - {booking.order_meal: {reference: [QX7L2M], passenger: [Elias], meal: [vegan]}}
  changes:
  - requirement: the seat for Noor
    old: 14A
    new: 21F
    after_shard: 5
    revised:
      fully_specified_question:
      - - role: user
          content: On flight booking QX7L2M, add a 23 kg bag for Noor and a 15 kg bag for Elias, put Noor in seat
            21F, and order a vegan meal for Elias.
      reference_answer:
      - {booking.add_bag: {reference: [QX7L2M], passenger: [Noor], weight_kg: [23]}}
      - {booking.add_bag: {reference: [QX7L2M], passenger: [Elias], weight_kg: [15]}}
      - {booking.choose_seat: {reference: [QX7L2M], passenger: [Noor], seat: [21F]}}
      - {booking.order_meal: {reference: [QX7L2M], passenger: [Elias], meal: [vegan]}}
  - requirement: the weight of Elias's bag
    old: 15 kg
    new: 20 kg
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: On flight booking QX7L2M, add a 23 kg bag for Noor and a 20 kg bag for Elias, put Noor in seat
            14A, and order a vegan meal for Elias.
      reference_answer:
      - {booking.add_bag: {reference: [QX7L2M], passenger: [Noor], weight_kg: [23]}}
      - {booking.add_bag: {reference: [QX7L2M], passenger: [Elias], weight_kg: [20]}}
      - {booking.choose_seat: {reference: [QX7L2M], passenger: [Noor], seat: [14A]}}
      - {booking.order_meal: {reference: [QX7L2M], passenger: [Elias], meal: [vegan]}}
  - requirement: the meal for Elias
    old: vegan
    new: gluten-free
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: On flight booking QX7L2M, add a 23 kg bag for Noor and a 15 kg bag for Elias, put Noor in seat
            14A, and order a gluten-free meal for Elias.
      reference_answer:
      - {booking.add_bag: {reference: [QX7L2M], passenger: [Noor], weight_kg: [23]}}
      - {booking.add_bag: {reference: [QX7L2M], passenger: [Elias], weight_kg: [15]}}
      - {booking.choose_seat: {reference: [QX7L2M], passenger: [Noor], seat: [14A]}}
      - {booking.order_meal: {reference: [QX7L2M], passenger: [Elias], meal: [gluten_free]}}
  - requirement: the weight of Noor's bag
    old: 23 kg
    new: 32 kg
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: On flight booking QX7L2M, add a 32 kg bag for Noor and a 15 kg bag for Elias, put Noor in seat
            14A, and order a vegan meal for Elias.
      reference_answer:
      - {booking.add_bag: {reference: [QX7L2M], passenger: [Noor], weight_kg: [32]}}
      - {booking.add_bag: {reference: [QX7L2M], passenger: [Elias], weight_kg: [15]}}
      - {booking.choose_seat: {reference: [QX7L2M], passenger: [Noor], seat: [14A]}}
      - {booking.order_meal: {reference: [QX7L2M], passenger: [Elias], meal: [vegan]}}

- task_id: actions/tide-tables
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: tides.table
    description: Get tide times for a harbour.
    parameters:
      type: dict
      properties:
        harbour: {type: string, description: Name of the harbour only.}
        start_date: {type: string, description: 'First day, as YYYY-MM-DD.'}
        days: {type: integer, description: Number of days covered., default: 1}
        height_unit: {type: string, description: Unit of the tide heights., enum: [metres, feet], default: metres}
      required: [harbour, start_date]
  fully_specified_question:
  - - role: user
      content: Get the tide table for Falmouth covering 3 days from 8 May 2027, and the one for Dartmouth for the
        single day of 14 May 2027, both with heights in feet.
  shards:
  - {shard_id: 1, shard: I need tide times for a sailing trip}
  - {shard_id: 2, shard: 'Get Falmouth, starting 8 May 2027 and covering 3 days'}
  - {shard_id: 3, shard: 'Also get Dartmouth, just for the single day of 14 May 2027'}
  - {shard_id: 4, shard: Show the heights in feet in both tables}
  reference_answer:
  - {tides.table: {harbour: [Falmouth], start_date: ['2027-05-08'], days: [3], height_unit: [feet]}}
  - {tides.table: {harbour: [Dartmouth], start_date: ['2027-05-14'], days: [1, ''], height_unit: [feet]}}
  changes:
  - requirement: the span of the Falmouth table
    old: 3 days
    new: 5 days
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: Get the tide table for Falmouth covering 5 days from 8 May 2027, and the one for Dartmouth for
            the single day of 14 May 2027, both with heights in feet.
      reference_answer:
      - {tides.table: {harbour: [Falmouth], start_date: ['2027-05-08'], days: [5], height_unit: [feet]}}
      - {tides.table: {harbour: [Dartmouth], start_date: ['2027-05-14'], days: [1, ''], height_unit: [feet]}}
  - requirement: the day of the Dartmouth table
    old: 14 May 2027
    new: 16 May 2027
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Get the tide table for Falmouth covering 3 days from 8 May 2027, and the one for Dartmouth for
            the single day of 16 May 2027, both with heights in feet.
      reference_answer:
      - {tides.table: {harbour: [Falmouth], start_date: ['2027-05-08'], days: [3], height_unit: [feet]}}
      - {tides.table: {harbour: [Dartmouth], start_date: ['2027-05-16'], days: [1, ''], height_unit: [feet]}}
  - requirement: the unit of height in both tables
    old: feet
    new: metres
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: Get the tide table for Falmouth covering 3 days from 8 May 2027, and the one for Dartmouth for
            the single day of 14 May 2027, both with heights in metres.
      reference_answer:
      - {tides.table: {harbour: [Falmouth], start_date: ['2027-05-08'], days: [3], height_unit: [metres, '']}}
      - {tides.table: {harbour: [Dartmouth], start_date: ['2027-05-14'], days: [1, ''], height_unit: [metres, '']}}
  - requirement: the second harbour
    old: Dartmouth
    new: Salcombe
    after_shard: 3
    revised:
      fully_specified_question:
      - - role: user
          content: Get the tide table for Falmouth covering 3 days from 8 May 2027, and the one for Salcombe for
            the single day of 14 May 2027, both with heights in feet.
      reference_answer:
      - {tides.table: {harbour: [Falmouth], start_date: ['2027-05-08'], days: [3], height_unit: [feet]}}
      - {tides.table: {harbour: [Salcombe], start_date: ['2027-05-14'], days: [1, ''], height_unit: [feet]}}

- task_id: actions/guided-tours
  task: actions
  language: Python
  test_category: parallel
  function:
  - name: tours.search
    description: Search for guided tours in a city.
    parameters:
      type: dict
      properties:
        city: {type: string, description: 'Name of the city only, in English.'}
        theme: {type: string, description: Subject of the tour., enum: [food, history, architecture, street_art,
            nature]}
        language: {type: string, description: Two-letter ISO code of the language spoken by the guide.}
        limits:
          type: dict
          description: Upper limits on the tour.
          properties:
            price_eur: {type: integer, description: Most to pay per person.}
            minutes: {type: integer, description: Longest duration.}
          required: [price_eur, minutes]
        step_free: {type: boolean, description: Whether the route must suit a wheelchair., default: false}
      required: [city, theme, language, limits]
  fully_specified_question:
  - - role: user
      content: Find a food tour in Porto for up to €60 a person and an architecture tour in Seville for up to €35
        a person. Both must be guided in German, last no more than 2.5 hours and suit a wheelchair.
  shards:
  - {shard_id: 1, shard: I'm looking for guided tours for my parents}
  - {shard_id: 2, shard: In Porto they'd like a food tour}
  - {shard_id: 3, shard: In Seville they'd like an architecture tour}
  - {shard_id: 4, shard: The guide has to speak German on both}
  - {shard_id: 5, shard: The Porto one can cost up to €60 each}
  - {shard_id: 6, shard: The Seville one can cost up to €35 each}
  - {shard_id: 7, shard: Neither should last more than 2.5 hours}
  - {shard_id: 8, shard: 'Dad uses a wheelchair, so both routes must suit that'}
  reference_answer:
  - {tours.search: {city: [Porto], theme: [food], language: [de], limits: [{price_eur: [60], minutes: [150]}], step_free: [
        true]}}
  - {tours.search: {city: [Seville], theme: [architecture], language: [de], limits: [{price_eur: [35], minutes: [
            150]}], step_free: [true]}}
  changes:
  - requirement: the price limit in Seville
    old: €35
    new: €45
    after_shard: 6
    revised:
      fully_specified_question:
      - - role: user
          content: Find a food tour in Porto for up to €60 a person and an architecture tour in Seville for up to
            €45 a person. Both must be guided in German, last no more than 2.5 hours and suit a wheelchair.
      reference_answer:
      - {tours.search: {city: [Porto], theme: [food], language: [de], limits: [{price_eur: [60], minutes: [150]}],
          step_free: [true]}}
      - {tours.search: {city: [Seville], theme: [architecture], language: [de], limits: [{price_eur: [45], minutes: [
                150]}], step_free: [true]}}
  - requirement: the longest duration of both tours
    old: 2.5 hours
    new: 1.5 hours
    after_shard: 7
    revised:
      fully_specified_question:
      - - role: user
          content: Find a food tour in Porto for up to €60 a person and an architecture tour in Seville for up to
            €35 a person. Both must be guided in German, last no more than 1.5 hours and suit a wheelchair.
      reference_answer:
      - {tours.search: {city: [Porto], theme: [food], language: [de], limits: [{price_eur: [60], minutes: [90]}],
          step_free: [true]}}
      - {tours.search: {city: [Seville], theme: [architecture], language: [de], limits: [{price_eur: [35], minutes: [
                90]}], step_free: [true]}}
  - requirement: the language of both tours
    old: German
    new: Dutch
    after_shard: 4
    revised:
      fully_specified_question:
      - - role: user
          content: Find a food tour in Porto for up to €60 a person and an architecture tour in Seville for up to
            €35 a person. Both must be guided in Dutch, last no more than 2.5 hours and suit a wheelchair.
      reference_answer:
      - {tours.search: {city: [Porto], theme: [food], language: [nl], limits: [{price_eur: [60], minutes: [150]}],
          step_free: [true]}}
      - {tours.search: {city: [Seville], theme: [architecture], language: [nl], limits: [{price_eur: [35], minutes: [
                150]}], step_free: [true]}}
  - requirement: the theme of the Porto tour
    old: food
    new: history
    after_shard: 2
    revised:
      fully_specified_question:
      - - role: user
          content: Find a history tour in Porto for up to €60 a person and an architecture tour in Seville for up
            to €35 a person. Both must be guided in German, last no more than 2.5 hours and suit a wheelchair.
      reference_answer:
      - {tours.search: {city: [Porto], theme: [history], language: [de], limits: [{price_eur: [60], minutes: [150]}],
          step_free: [true]}}
      - {tours.search: {city: [Seville], theme: [architecture], language: [de], limits: [{price_eur: [35], minutes: [
                150]}], step_free: [true]}}
