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
