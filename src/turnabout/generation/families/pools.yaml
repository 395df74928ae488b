# Lists that the families draw from. ` = ` parts two forms of one value.
people: [Mia, Omar, Lena, Ravi, Tess, Hugo, Nora, Ivan, Zara, Theo, Ada, Kofi, Rosa, Emil, Yuki, Sam, Ines, Leo]
things: [marble = marbles, sticker = stickers, shell = shells, button = buttons, stamp = stamps, bead = beads,
  pencil = pencils, coin = coins, acorn = acorns, badge = badges, balloon = balloons, crayon = crayons]
goods: [mug = mugs, notebook = notebooks, candle = candles, kite = kites, scarf = scarves, puzzle = puzzles,
  umbrella = umbrellas, basket = baskets, poster = posters, torch = torches]
holders: [box = boxes, bag = bags, jar = jars, tin = tins, tray = trays]
words: [oak, sun, river, cloud, stone, amber, tiger, melon, piano, lemon, maple, fog, ink, harbour, velvet, up,
  at, lantern, comet, meadow, pepper, walnut, engine, island, copper, blossom, kettle, ribbon, saddle, thunder,
  elephant, notebook, chocolate, adventure, lighthouse, watermelon]
letters: [a, b, c, d, e, g, h, i, k, l, m, n, o, p, r, s, t, u]
marks: ['-', '_', '+', '/', ':', ';', '*', '#', '~', '.']
cities: [Lyon, Porto, Graz, Leeds]
places: [Lyon, Porto, Graz, Leeds, Osaka, Quito, Perth, Tunis, Bergen, Denver, Cork, Gdansk, Seville, Accra]
statuses: [paid, unpaid, refunded]
titles: [Alder, Aster, Aurora, Basil, Birch, Breeze, Cedar, Clover, Coral, Dawn, Delta, Drift, Ember, Echo, Elm,
  Fern, Fable, Flint, Harbour, Hazel, Heron, Maple, Mist, Marble, Sable, Sage, Storm, Willow, Wren, Winter]
weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
times: ['10 am = 10:00', '10:30 am = 10:30', '11 am = 11:00', '11:15 am = 11:15', 'noon = 12:00', '1 pm = 13:00',
  '2:30 pm = 14:30', '3 pm = 15:00', '3:45 pm = 15:45', '4 pm = 16:00', '5:20 pm = 17:20', '6 pm = 18:00']
past_dates: [2 March 2025 = 2025-03-02, 17 March 2025 = 2025-03-17, 1 April 2025 = 2025-04-01,
  16 April 2025 = 2025-04-16, 1 May 2025 = 2025-05-01, 16 May 2025 = 2025-05-16,
  31 May 2025 = 2025-05-31, 15 June 2025 = 2025-06-15, 30 June 2025 = 2025-06-30,
  15 July 2025 = 2025-07-15, 30 July 2025 = 2025-07-30, 14 August 2025 = 2025-08-14,
  29 August 2025 = 2025-08-29, 13 September 2025 = 2025-09-13, 28 September 2025 = 2025-09-28]
dates: [3 February 2028 = 2028-02-03, 26 February 2028 = 2028-02-26, 20 March 2028 = 2028-03-20,
  12 April 2028 = 2028-04-12, 5 May 2028 = 2028-05-05, 28 May 2028 = 2028-05-28,
  20 June 2028 = 2028-06-20, 13 July 2028 = 2028-07-13, 5 August 2028 = 2028-08-05,
  28 August 2028 = 2028-08-28, 20 September 2028 = 2028-09-20, 13 October 2028 = 2028-10-13]
businesses:
  - {person: paddler, persons: paddlers, item: boat, items: boats, event: rental, events: rentals,
    units: hours, group: material, groups: [wood, plastic, carbon, canvas], size: weight,
    measures: [price, weight], fields: [price, weight, material], columns: [name, id, price, weight]}
  - {person: gardener, persons: gardeners, item: plant, items: plants, event: purchase, events: purchases,
    units: pots, group: habitat, groups: [woodland, meadow, marsh, desert], size: height,
    measures: [price, height], fields: [price, height, habitat], columns: [name, id, price, height]}
  - {person: guest, persons: guests, item: cabin, items: cabins, event: stay, events: stays,
    units: nights, group: setting, groups: [lake, forest, hill, beach], size: area,
    measures: [price, area], fields: [price, area, setting], columns: [name, id, price, area]}
  - {person: musician, persons: musicians, item: studio, items: studios, event: session, events: sessions,
    units: hours, group: speciality, groups: [jazz, rock, folk, choral], size: capacity,
    measures: [price, capacity], fields: [price, capacity, speciality], columns: [name, id, price, capacity]}
  - {person: client, persons: clients, item: poster, items: posters, event: job, events: jobs,
    units: copies, group: finish, groups: [matte, gloss, satin, foil], size: width,
    measures: [price, width], fields: [price, width, finish], columns: [name, id, price, width]}
  - {person: actor, persons: actors, item: costume, items: costumes, event: loan, events: loans,
    units: days, group: era, groups: [roman, tudor, victorian, modern], size: length,
    measures: [price, length], fields: [price, length, era], columns: [name, id, price, length]}
  - {person: student, persons: students, item: workshop, items: workshops, event: booking, events: bookings,
    units: seats, group: craft, groups: [weaving, carving, printing, felting], size: duration,
    measures: [price, duration], fields: [price, duration, craft], columns: [name, id, price, duration]}
  - {person: decorator, persons: decorators, item: rug, items: rugs, event: sale, events: sales,
    units: pieces, group: fibre, groups: [wool, jute, cotton, silk], size: width,
    measures: [price, width], fields: [price, width, fibre], columns: [name, id, price, width]}
