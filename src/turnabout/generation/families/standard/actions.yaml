# Each family has a shape of its own: how many calls, to how many tools, and which values they share.
pizza-order:
  tools:
    order_pizza: {about: Order pizzas of one kind., size: [size, The size.],
      toppings: [list of first, The toppings.], quantity: [integer, How many pizzas.],
      sliced: [boolean, Whether to slice them., true]}
    cancel_order: {about: Cancel an order., order_id: [integer, The order's number.]}
  slots: {size: &sizes [small, medium, large], other_size: *sizes, count: 2..9, other_count: 2..9,
    first: &toppings [olives, mushrooms, peppers, onions, spinach, ham, anchovies], second: *toppings,
    third: *toppings, fourth: *toppings}
  shards: |
    {I'd like to order|Please order} pizzas for the office and for the workshop, as separate orders.
    The office {wants|needs} <count> pizzas.
    + Make those <size>.
    The office's toppings are <first> and <second>.
    The workshop {wants|needs} <other_count> <other_size> pizzas.
    The workshop's toppings are <third> and <fourth>.
  calls: [order_pizza size first+second count, order_pizza other_size third+fourth other_count]
  changes: {count: the number of pizzas for the office, size: the size of the office's pizzas,
    second: one of the office's toppings, other_count: the number of pizzas for the workshop,
    third: one of the workshop's toppings}

clinic-visits:
  tools:
    book_vet_visit: {about: Book a visit to the vet for one animal., pet: [string, The animal's name.],
      reason: [reason, Why it is coming.], date: [string, 'The day, as YYYY-MM-DD.'],
      time: [string, 'The start, as HH:MM on the 24-hour clock.']}
  slots: {pet: &pets [Biscuit, Pickle, Mochi, Pepper, Waffles, Juno, Ziggy], other: *pets, day: dates,
    reason: &reasons [vaccination, checkup, grooming, microchipping], other_reason: *reasons, time: times,
    other_time: times}
  shards: |
    {I need|Please book} vet visits for my dogs, <pet> and <other>.
    Both visits {are|should be} on <day>.
    The reason for <pet>'s visit is "<reason>".
    <pet> should be seen at <time>.
    The reason for <other>'s visit is "<other_reason>".
    {Book|Put} <other> in for <other_time>.
  calls: [book_vet_visit pet reason day time, book_vet_visit other other_reason day other_time]
  changes: {day: the date of both visits, reason: the reason for <pet>'s visit = "#",
    time: the time of <pet>'s visit, other_reason: the reason for <other>'s visit = "#",
    other_time: the time of <other>'s visit}

forecasts:
  tools:
    get_forecast: {about: Get the weather forecast for a city., city: [string, The city's name alone.],
      days: [integer, How many days ahead.], unit: [unit, The temperature scale.]}
    get_air_quality: {about: Get today's air quality in a city., city: [string, The city's name alone.]}
  slots: {first: places, second: places, third: places, days: 2..14, longer: 2..14,
    unit: [Celsius = celsius, Fahrenheit = fahrenheit, Kelvin = kelvin]}
  shards: |
    {I'd like|Please fetch} weather forecasts for a few cities.
    {Get|I need} forecasts for <first> and for <second>.
    + Those should each cover <days> days.
    For <third>, I want a forecast that covers <longer> days.
    {Give|Report} every temperature in <unit>.
  calls: [get_forecast first days unit, get_forecast second days unit, get_forecast third longer unit]
  changes: {unit: the temperature scale, days: 'the length of the <first> and <second> forecasts = # days',
    longer: 'the length of the <third> forecast = # days', second: one of the cities}

new-colleague:
  tools:
    create_account: {about: Create a staff account., name: [string, The person's first name.],
      team: [team, The team to join.], admin: [boolean, Whether it has admin rights., false]}
    order_laptop: {about: Order a laptop for someone., name: [string, The person's first name.],
      memory_gb: [integer, Memory in GB.], screen_inches: [integer, Screen size in inches.]}
    issue_badge: {about: Issue a door badge., name: [string, The person's first name.],
      floor: [integer, The floor that it opens.]}
  slots: {who: people, team: [design, sales, legal, support, research], memory: [8, 16, 24, 32, 64],
    screen: [13, 14, 15, 17], floor: 2..12}
  shards: |
    {Please get|Help me get} everything ready for our new colleague, <who>.
    Create an account in the <team> team.
    Order a laptop with <memory> GB of memory.
    + Its screen should {be|measure} <screen> inches.
    Issue a door badge for floor <floor>.
  calls: [create_account who team, order_laptop who memory screen, issue_badge who floor]
  changes: {team: the team, memory: 'the memory = # GB', screen: 'the screen size = # inches',
    floor: the badge's floor}

flat-search:
  tools:
    search_flats: {about: Search for flats to rent., city: [string, The city's name alone.],
      min_bedrooms: [integer, The fewest bedrooms.], max_rent: [integer, The highest monthly rent in euros.],
      features: [list of feature, What a flat must have.], furnished: [boolean, Whether it is furnished.],
      sort_by: [order, What to sort the results by.], page: [integer, The page of results., 1]}
    search_houses: {about: Search for houses to buy., city: [string, The city's name alone.],
      max_price: [integer, The highest price in euros.]}
  slots: {city: [Lyon, Porto, Graz, Cork, Seville, Ghent, Turin], rooms: 2..5, rent: 900..3000 by 50,
    furnished: [furnished = yes, unfurnished = no],
    feature: &features [balcony, lift, garage, dishwasher, garden, cellar], other: *features,
    order: [distance, size, rating]}
  shards: |
    {I'm looking for|Help me find} a flat to rent.
    The flat {has to|must} be in <city>.
    I need at least <rooms> bedrooms.
    I can pay up to <rent> euros a month.
    The flat must have a <feature> and a <other>.
    The place {should|has to} be <furnished>.
    {Sort|Order} the results by <order>.
  calls: [search_flats city rooms rent feature+other furnished order]
  changes: {city: the city, rooms: the minimum number of bedrooms, rent: 'the highest rent = # euros',
    other: one of the required features, furnished: the kind of flat, order: the sort order}

tyre-pressures:
  tools:
    inflate_tyres: {about: Inflate both tyres on one axle of a van., van: [integer, The van's number.],
      axle: [front, Which axle.], bar: [float, The pressure in bar.]}
    log_mileage: {about: Record a van's odometer reading., van: [integer, The van's number.],
      km: [integer, The reading in kilometres.]}
  slots: {van: 11..99, front: &axles [front, rear], back: *axles, km: 20000..90000 by 137,
    soft: &bars [2.1, 2.2, 2.3, 2.4, 2.5, 2.6, 2.7, 2.8, 2.9, 3.1, 3.2], hard: *bars}
  shards: |
    One of our vans is in for {a service|its weekly check}, and I have a few jobs for you.
    The van's number is <van>.
    {Inflate|Pump} the <front> tyres to <soft> bar.
    The <back> tyres {need|should be at} <hard> bar.
    {Record|Log} the odometer reading, which is <km> km.
  calls: [inflate_tyres van front soft, inflate_tyres van back hard, log_mileage van km]
  changes: {van: the van's number, soft: 'the <front> pressure = # bar', hard: 'the <back> pressure = # bar',
    km: 'the odometer reading = # km'}

sign-grid:
  tools:
    engrave_sign: {about: Engrave one sign., text: [string, The words on it.],
      material: [material, What it is made of.], width_cm: [integer, Its width in centimetres.]}
  slots: {text: &signs [Reception, Exit, Library, Staff Only, Quiet Please, Kitchen, Deliveries], other: *signs,
    material: &materials [brass, oak, slate, acrylic, steel], second: *materials, width: 15..60,
    other_width: 15..60}
  shards: |
    {I need|Please engrave} some signs, with each wording made once in each material.
    One wording is "<text>".
    + The other is "<other>".
    One material is <material>, and those signs should be <width> cm wide.
    + The other material is <second>, and those should be <other_width> cm wide.
  calls: [engrave_sign text material width, engrave_sign other material width,
    engrave_sign text second other_width, engrave_sign other second other_width]
  changes: {text: one wording = "#", other: one wording = "#", width: 'the width of the <material> signs = # cm',
    other_width: 'the width of the <second> signs = # cm'}

courier-legs:
  tools:
    book_courier: {about: Book a courier for one leg of a journey., origin: [string, The city to collect from.],
      destination: [string, The city to deliver to.], weight_kg: [integer, The load in kilograms.],
      speed: [speed, The level of service.], insured: [boolean, Whether to add insurance., false]}
  slots: {start: places, stop: places, end: places, weight: 5..80, load: [painting, cello, telescope, statue],
    speed: &speeds [economy, standard, express, overnight], onward: *speeds}
  shards: |
    {I need|Please book} couriers to move a crated <load> in two legs.
    The first leg goes from <start> to <stop>.
    + The second leg carries on from there to <end>.
    The crate weighs <weight> kg on both legs.
    Use the <speed> service for the first leg.
    The second leg should go by the <onward> service.
  calls: [book_courier start stop weight speed, book_courier stop end weight onward]
  changes: {start: the starting city, end: the final destination, weight: 'the weight = # kg',
    speed: the service for the first leg, onward: the service for the second leg}

playlist-edits:
  tools:
    add_tracks: {about: Add tracks to a playlist., playlist: [string, The playlist's name.],
      track_ids: [list of integer, The tracks to add.]}
    remove_track: {about: Remove a track from a playlist., playlist: [string, The playlist's name.],
      track_id: [integer, The track to remove.]}
    set_crossfade: {about: Set the overlap between a playlist's tracks., playlist: [string, The playlist's name.],
      seconds: [integer, The overlap in seconds.]}
    delete_playlist: {about: Delete a playlist., playlist: [string, The playlist's name.]}
  slots: {name: [Road Trip, Focus, Sunday Morning, Workout, Rainy Day, Dinner], first: &ids 100..999,
    second: *ids, third: *ids, gone: *ids, fade: 2..12}
  shards: |
    {I want to|Help me} tidy up a playlist.
    The playlist is {called|named} "<name>".
    Add tracks <first>, <second> and <third>, all in one go.
    {Take out|Remove} track <gone>.
    Set the crossfade to <fade> seconds.
  calls: [add_tracks name first+second+third, remove_track name gone, set_crossfade name fade]
  changes: {name: the playlist to edit = "#", second: one of the tracks to add, gone: the track to remove,
    fade: 'the crossfade = # seconds'}

chart-pair:
  tools:
    draw_chart: {about: Draw a chart of one metric., metric: [metric, What to plot.], kind: [kind, The style.],
      first_year: [integer, The first year shown.], last_year: [integer, The last year shown.],
      log_scale: [boolean, Whether the vertical axis is logarithmic.]}
    export_table: {about: Export a metric as a spreadsheet., metric: [metric, What to export.]}
  slots: {metric: &metrics [revenue, profit, headcount, visitors, refunds], other: *metrics,
    kind: &kinds [line, bar, area, scatter], other_kind: *kinds, first: 2005..2016, last: 2019..2026,
    scale: [logarithmic = yes, linear = no]}
  shards: |
    {Please draw|I need} a couple of charts for our annual report.
    Show <metric> as a <kind> chart.
    {Plot|Show} <other> as a <other_kind> chart.
    Both charts {start|begin} in <first>.
    The last year on both charts is <last>.
    Use a <scale> vertical axis on both charts.
  calls: [draw_chart metric kind first last scale, draw_chart other other_kind first last scale]
  changes: {kind: the style of the <metric> chart, other_kind: the style of the <other> chart,
    first: the first year, last: the last year, scale: the vertical axis}

swim-lessons:
  tools:
    enrol_swimmer: {about: Enrol one child in weekly swimming lessons., child: [string, The child's first name.],
      age: [integer, Age in years.], weekday: [day, The day of the lesson.],
      weeks: [integer, How many weeks to book.]}
  slots: {first: people, second: people, third: people, young: 4..6, middle: 7..10, old: 11..15, day: weekdays,
    other_day: weekdays, weeks: 6..20 by 2}
  shards: |
    {Please enrol|I want to enrol} <first>, <second> and <third> in swimming lessons.
    <first> is <young> years old.
    <second> is <middle>, and <third> is <old>.
    <first> and <second> both {swim|go} on <day>.
    <third>'s lesson {is|should be} on <other_day>.
    Book <weeks> weeks for each child.
  calls: [enrol_swimmer first young day weeks, enrol_swimmer second middle day weeks,
    enrol_swimmer third old other_day weeks]
  changes: {day: the day for <first> and <second>, other_day: the day of <third>'s lesson,
    weeks: the number of weeks for each child, young: <first>'s age}

away-notice:
  tools:
    set_auto_reply: {about: Turn on an automatic email reply., text: [string, The reply's exact words.],
      last_day: [string, 'The last day that it is on, as YYYY-MM-DD.']}
    forward_mail: {about: Forward emails that have a given word in the subject.,
      keyword: [string, The word to look for.], to: [string, The address to forward to.],
      keep_copy: [boolean, Whether to keep a copy in the inbox.]}
    block_sender: {about: Block an email address., address: [string, The address to block.]}
  slots: {text: [Back soon, Away on leave, Out of the office, Travelling for work], day: dates,
    keyword: [invoice, urgent, contract, renewal, complaint],
    address: [mia@example.com, omar@example.org, desk@example.net, team@example.com, ravi@example.org],
    copy: [keep a copy = yes, keep no copy = no]}
  shards: |
    {I'm going away, so please|Before I leave, please} set up my mailbox.
    Turn on an automatic reply that says "<text>".
    + Its last day should be <day>.
    Forward any email with "<keyword>" in the subject.
    + Those should go to <address>.
    + When forwarding, <copy> in my inbox.
  calls: [set_auto_reply text day, forward_mail keyword address copy]
  changes: {text: the automatic reply = "#", day: the reply's last day, keyword: the word to look for = "#",
    address: the forwarding address, copy: the rule for forwarded emails = "#"}

solid-volumes:
  tools:
    cylinder_volume: {about: Work out a cylinder's volume., radius: [float, The radius.],
      height: [float, The height.], unit: [unit, The unit of both lengths.],
      decimals: [integer, Decimal places in the result.]}
    cone_volume: {about: Work out a cone's volume., radius: [float, The radius of the base.],
      height: [float, The height.], unit: [unit, The unit of both lengths.],
      decimals: [integer, Decimal places in the result.]}
    sphere_volume: {about: Work out a sphere's volume., radius: [float, The radius.],
      unit: [unit, The unit of the radius.], decimals: [integer, Decimal places in the result.]}
  slots: {radius: [1.5, 2.5, 3.5, 4.5, 6.5, 7.5, 8.5], tall: 10..40, cone: 6..30, decimals: 2..5,
    unit: [centimetres, inches, feet, metres]}
  shards: |
    {I need|Please work out} the volumes of a cylinder and of a cone.
    The cylinder and the cone both have a radius of <radius>.
    The cylinder's height is <tall>.
    The cone's height is <cone>.
    All the lengths are in <unit>.
    {Round|Give} both results to <decimals> decimal places.
  calls: [cylinder_volume radius tall unit decimals, cone_volume radius cone unit decimals]
  changes: {radius: the radius of both solids, tall: the cylinder's height, cone: the cone's height,
    unit: the unit of length, decimals: the number of decimal places}
