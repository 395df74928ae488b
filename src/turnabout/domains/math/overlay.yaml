# Model-written formulas and changes for Lost in Conversation's math records, by task id.
#   fits     the hash of the record that the entry was written for
#   premise  which of `premises` changes, and `to` its new value
#   shard    the last shard that states it
#   at       which statements of its number in the question are its own, from 0; the first if left out
#   unit     how the value is worded, with # for the number

sharded-GSM8K/584:
  fits: 'b7678a99ae4fcfae'
  formula: (price - price * off / 100) * boxes / (lenses * boxes / 2)
  premises: {lenses: 90, price: 100, 'off': 10, boxes: 2}
  changes:
  - {premise: 'off', to: 55, shard: 5, unit: '#%', requirement: the discount}
  - {premise: price, to: 200, shard: 4, unit: $#, requirement: the price of a box}
  - {premise: lenses, to: 60, shard: 2, requirement: the number of lenses in a box}
  - {premise: lenses, to: 36, shard: 2, requirement: the number of lenses in a box}

sharded-GSM8K/991:
  fits: 'a642849b9014ae59'
  formula: dad * times - orbit
  premises: {dad: 30, orbit: 75, times: 3}
  changes:
  - {premise: dad, to: 35, shard: 3, unit: '# years', requirement: his dad's age on seeing the comet}
  - {premise: orbit, to: 80, shard: 2, unit: '# years', requirement: the comet's orbital period}
  - {premise: dad, to: 40, shard: 3, unit: '# years', requirement: his dad's age on seeing the comet}
  - {premise: orbit, to: 70, shard: 2, unit: '# years', requirement: the comet's orbital period}

sharded-GSM8K/435:
  fits: '8cf40c83239dd006'
  formula: (start - kept) / friends
  premises: {start: 25, kept: 5, friends: 4}
  changes:
  - {premise: kept, to: 9, shard: 3, requirement: the number of lollipops he kept}
  - {premise: friends, to: 2, shard: 4, requirement: the number of friends}
  - {premise: start, to: 29, shard: 2, requirement: the number of lollipops Ray started with}
  - {premise: start, to: 33, shard: 2, requirement: the number of lollipops Ray started with}

sharded-GSM8K/752:
  fits: 'ab1165db816da1a4'
  formula: bill * 12 / (mates + 1)
  premises: {mates: 4, bill: 100}
  changes:
  - {premise: bill, to: 125, shard: 3, unit: $#, requirement: the monthly electricity bill}
  - {premise: mates, to: 5, shard: 2, requirement: the number of roommates Jenna has}
  - {premise: mates, to: 2, shard: 2, requirement: the number of roommates Jenna has}
  - {premise: bill, to: 75, shard: 3, unit: $#, requirement: the monthly electricity bill}

sharded-GSM8K/543:
  fits: 'caeaf64864d54284'
  formula: (jairus - jenny) * tasks
  premises: {jairus: 0.8, jenny: 0.5, tasks: 20}
  changes:
  - {premise: jenny, to: '0.6', shard: 3, unit: $#, requirement: Jenny's pay for a task}
  - {premise: jairus, to: '0.9', shard: 2, unit: $#, requirement: Jairus's pay for a task}
  - {premise: tasks, to: 30, shard: 4, requirement: the number of tasks each of them finished}
  - {premise: tasks, to: 10, shard: 4, requirement: the number of tasks each of them finished}

sharded-GSM8K/1068:
  fits: 'daec4802bacc0f20'
  formula: per_sub * (base - fewer - eaten + more)
  premises: {per_sub: 4, eaten: 4, more: 3, base: 10, fewer: 3}
  changes:
  - {premise: per_sub, to: 5, shard: 2, requirement: the number of meatballs in a sub}
  - {premise: eaten, to: 5, shard: 4, at: [1], requirement: the number of subs Mark ate}
  - {premise: more, to: 5, shard: 5, at: [1], requirement: the number of subs in Sidney's second order}
  - {premise: per_sub, to: 7, shard: 2, requirement: the number of meatballs in a sub}

sharded-GSM8K/598:
  fits: 'da571c0c245ac5c9'
  formula: (quarters * 25 + dimes * 10 + nickels * 5 + pennies) / 5
  premises: {quarters: 8, dimes: 6, nickels: 14, pennies: 15}
  changes:
  - {premise: dimes, to: 7, shard: 4, requirement: the number of dimes he has}
  - {premise: quarters, to: 9, shard: 3, requirement: the number of quarters he has}
  - {premise: nickels, to: 15, shard: 5, requirement: the number of nickels he has}
  - {premise: pennies, to: 10, shard: 6, requirement: the number of pennies he has}

sharded-GSM8K/40:
  fits: 'faab4f76bc87c73a'
  formula: brandon * 2 * suzy
  premises: {brandon: 4, suzy: 1}
  changes:
  - {premise: brandon, to: 5, shard: 2, unit: '# times', requirement: the age of Brandon's iPhone as a multiple of Ben's}
  - {premise: brandon, to: 3, shard: 2, unit: '# times', requirement: the age of Brandon's iPhone as a multiple of Ben's}
  - {premise: brandon, to: 6, shard: 2, unit: '# times', requirement: the age of Brandon's iPhone as a multiple of Ben's}
  - {premise: brandon, to: 2, shard: 2, unit: '# times', requirement: the age of Brandon's iPhone as a multiple of Ben's}

sharded-GSM8K/1187:
  fits: 'c7dc095235247c35'
  formula: goal / (built - melted * 60 / interval)
  premises: {built: 20, melted: 2, interval: 15, goal: 60}
  changes:
  - {premise: built, to: 10, shard: 3, requirement: the number of snowballs he builds an hour}
  - {premise: melted, to: 4, shard: 4, requirement: the number of snowballs that melt each time}
  - {premise: interval, to: 12, shard: 4, unit: '# minutes', requirement: the time between melts}
  - {premise: goal, to: 120, shard: 1, requirement: the number of snowballs he wants}

sharded-GSM8K/1027:
  fits: 'c282084ab919e752'
  formula: 3 / 2 * large
  premises: {large: 8}
  changes:
  - {premise: large, to: 10, shard: 5, at: [0, 1], requirement: the number of sandwiches in the large package}
  - {premise: large, to: 6, shard: 5, at: [0, 1], requirement: the number of sandwiches in the large package}
  - {premise: large, to: 12, shard: 5, at: [0, 1], requirement: the number of sandwiches in the large package}
  - {premise: large, to: 16, shard: 5, at: [0, 1], requirement: the number of sandwiches in the large package}

sharded-GSM8K/1131:
  fits: 'e77886866bddfa31'
  formula: height * usable / 100 / log * planks * price
  premises: {usable: 80, log: 4, planks: 5, price: 1.2, height: 80}
  changes:
  - {premise: planks, to: 10, shard: 5, requirement: the number of planks from each log}
  - {premise: usable, to: 90, shard: 3, at: [1], unit: '#%', requirement: the share of the tree that he can use}
  - {premise: log, to: 8, shard: 5, unit: '# feet', requirement: the length of each log}
  - {premise: price, to: '1.3', shard: 6, unit: $#, requirement: the price of a plank}

sharded-GSM8K/1059:
  fits: '26ae306f85412f8b'
  formula: food / (cats * meals * portion)
  premises: {cats: 3, portion: 60, food: 720, meals: 2}
  changes:
  - {premise: cats, to: 2, shard: 2, requirement: the number of cats}
  - {premise: portion, to: 30, shard: 4, unit: '# grams', requirement: each cat's portion at a feeding}
  - {premise: food, to: 1800, shard: 1, unit: '# grams', requirement: the amount of cat food}
  - {premise: portion, to: 20, shard: 4, unit: '# grams', requirement: each cat's portion at a feeding}

sharded-GSM8K/477:
  fits: '477b77fffc00c728'
  formula: pupils - (dairy + peanuts - both)
  premises: {dairy: 9, peanuts: 6, both: 3, pupils: 32}
  changes:
  - {premise: both, to: 5, shard: 4, requirement: the number of kids with both allergies}
  - {premise: peanuts, to: 5, shard: 3, requirement: the number of kids with a peanut allergy}
  - {premise: dairy, to: 10, shard: 2, requirement: the number of kids with a dairy allergy}
  - {premise: pupils, to: 30, shard: 5, unit: '# kids', requirement: the size of the class}

sharded-GSM8K/576:
  fits: '62de74e8d6690309'
  formula: length * width * (carpet + padding + removal + fitting)
  premises: {length: 18, carpet: 12, removal: 4, fitting: 34, width: 12, padding: 2}
  changes:
  - {premise: length, to: 19, shard: 3, unit: '# feet', requirement: the length of the bedroom's longer side}
  - {premise: carpet, to: 13, shard: 4, unit: $# per square foot, requirement: the price of the new carpet itself}
  - {premise: removal, to: 3, shard: 6, unit: $# per square foot, requirement: the charge for taking out the old carpet}
  - {premise: fitting, to: 30, shard: 7, unit: $# per square foot, requirement: the installation charge}

sharded-GSM8K/201:
  fits: 'd89fccb23822e2a2'
  formula: weekly * 52 + weekly * 52 * rise / 100 + reward
  premises: {reward: 5000, rise: 5, weekly: 2000}
  changes:
  - {premise: weekly, to: 2500, shard: 5, unit: $#, requirement: his weekly salary before the raise}
  - {premise: reward, to: 6000, shard: 3, unit: $#, requirement: the size of the reward}
  - {premise: rise, to: 6, shard: 4, unit: '#%', requirement: the salary increase}
  - {premise: rise, to: 4, shard: 4, unit: '#%', requirement: the salary increase}

sharded-GSM8K/1190:
  fits: '91898c31a238efef'
  formula: left + used + (used - fewer) + pack / 2 - 3 * pack
  premises: {pack: 50, used: 38, fewer: 10, left: 78}
  changes:
  - {premise: pack, to: 40, shard: 2, requirement: the number of bandages in a bulk pack}
  - {premise: left, to: 79, shard: 8, requirement: the number of bandages left at the end}
  - {premise: used, to: 39, shard: 3, requirement: the number of bandages used on the first day}
  - {premise: fewer, to: 11, shard: 5, requirement: the drop in bandages used on the second day}

sharded-GSM8K/855:
  fits: 'dab6140a3403481e'
  formula: (total - younger + older - (3 * younger - 1)) / 6
  premises: {younger: 3, older: 2, total: 87}
  changes:
  - {premise: older, to: 8, shard: 3, unit: '# years', requirement: the age gap between me and my sister}
  - {premise: younger, to: 6, shard: 2, unit: '# years', requirement: the age gap between me and my brother}
  - {premise: total, to: 99, shard: 5, requirement: the total of all our ages}
  - {premise: total, to: 105, shard: 5, requirement: the total of all our ages}

sharded-GSM8K/927:
  fits: '5464783870776a91'
  formula: rolls * (roll_calories / 3) + muffins * (muffin_calories / 3)
  premises: {rolls: 200, muffins: 300, roll_calories: 600, muffin_calories: 450}
  changes:
  - {premise: muffins, to: 350, shard: 3, requirement: the number of mini blueberry muffins}
  - {premise: roll_calories, to: 900, shard: 4, requirement: the calories in a regular cinnamon roll}
  - {premise: muffin_calories, to: 600, shard: 5, requirement: the calories in a regular blueberry muffin}
  - {premise: rolls, to: 250, shard: 2, requirement: the number of mini cinnamon rolls}

sharded-GSM8K/1180:
  fits: 'f700c8bbf7facb0a'
  formula: gallons * expired * price
  premises: {gallons: 4000, price: 3.5, expired: 0.4}
  changes:
  - {premise: gallons, to: 5000, shard: 2, unit: '# gallons', requirement: the amount of milk he bought}
  - {premise: price, to: 4, shard: 3, unit: $#, requirement: the price of a gallon}
  - {premise: expired, to: 3/5, shard: 4, requirement: the share of the milk that had expired}
  - {premise: price, to: 3, shard: 3, unit: $#, requirement: the price of a gallon}

sharded-GSM8K/144:
  fits: 'ae20b38a7439f0a2'
  formula: income - (clients + prospects) * (bottles * bleach + cloths)
  premises: {prospects: 5, bottles: 2, cloths: 5, income: 92, clients: 3, bleach: 2}
  changes:
  - {premise: cloths, to: 6, shard: 10, at: [1], unit: $#, requirement: the price of a pack of cloths}
  - {premise: bottles, to: 3, shard: 7, requirement: the number of bottles of bleach for each house}
  - {premise: income, to: 93, shard: 11, unit: $#, requirement: his weekly income}
  - {premise: prospects, to: 6, shard: 5, requirement: the number of potential new clients}

sharded-GSM8K/562:
  fits: 'b6c70d32cce4075c'
  formula: angle + speed * hours
  premises: {angle: 32, speed: 5, hours: 10}
  changes:
  - {premise: angle, to: 33, shard: 2, unit: '# degrees', requirement: the angle of the pyramids}
  - {premise: speed, to: 4, shard: 4, unit: '# degrees an hour', requirement: the speed of the sun}
  - {premise: hours, to: 9, shard: 7, unit: '# hours', requirement: the time the sun moves for}
  - {premise: angle, to: 31, shard: 2, unit: '# degrees', requirement: the angle of the pyramids}

sharded-GSM8K/427:
  fits: '3a8a269ac23d86ac'
  formula: (ticket + cash) / price / (1 - kept)
  premises: {ticket: 100, price: 1.5, kept: 0.3333333333333333, cash: 50}
  changes:
  - {premise: price, to: '1.25', shard: 4, unit: $#, requirement: the selling price of a card}
  - {premise: ticket, to: 175, shard: 3, unit: $#, requirement: the price of the ticket}
  - {premise: kept, to: 1/5, shard: 5, requirement: the share of his cards that he keeps}
  - {premise: cash, to: 65, shard: 6, unit: $#, requirement: his spending cash}

sharded-GSM8K/929:
  fits: '45d7db599bd87dd6'
  formula: bus_speed * bus_hours - car_speed * car_hours
  premises: {bus_speed: 60, bus_hours: 5, car_speed: 30, car_hours: 8}
  changes:
  - {premise: bus_speed, to: 70, shard: 2, unit: '# miles per hour', requirement: the speed of the bus}
  - {premise: bus_hours, to: 6, shard: 3, unit: '# hours', requirement: the bus's travel time}
  - {premise: car_speed, to: 35, shard: 4, unit: '# miles per hour', requirement: the speed of the car}
  - {premise: car_hours, to: 9, shard: 5, unit: '# hours', requirement: the car's travel time}

sharded-GSM8K/829:
  fits: '8ca17bbbb9d9439e'
  formula: month - (first + first * second + first * third)
  premises: {month: 50000, first: 8000, second: 0.5, third: 3}
  changes:
  - {premise: first, to: 9000, shard: 4, unit: '# bars', requirement: the first week's production}
  - {premise: second, to: 1/4, shard: 5, requirement: the second week's production as a share of the first week's}
  - {premise: month, to: 60000, shard: 3, unit: '# bars', requirement: his monthly production}
  - {premise: third, to: 4, shard: 6, unit: '# times', requirement: the third week's production as a multiple of the first week's}

sharded-GSM8K/1166:
  fits: 'cbf5a24ee656a07b'
  formula: first + first * sixth + first * seventh + (first * tenth - fewer) + first * tenth
  premises: {first: 50, sixth: 3, fewer: 200, tenth: 20, seventh: 7}
  changes:
  - {premise: tenth, to: 25, shard: 7, unit: '# times', requirement: the multiple of the initial crop at age ten}
  - {premise: sixth, to: 4, shard: 3, unit: '# times', requirement: the multiple of the initial crop at age six}
  - {premise: first, to: 60, shard: 2, unit: '# fruits', requirement: the crop of the tree at age five}
  - {premise: fewer, to: 250, shard: 5, unit: '# fruits', requirement: the shortfall at age eight}

sharded-GSM8K/14:
  fits: '0ea16caea9dc2a4d'
  formula: (size - size * contemporary / 100 - (size - size * contemporary / 100) * jazz / 100) * 100 / size
  premises: {contemporary: 20, jazz: 25, size: 20}
  changes:
  - {premise: jazz, to: 50, shard: 4, unit: '#%', requirement: the share of the remaining students in jazz dance}
  - {premise: contemporary, to: 40, shard: 3, at: [1], unit: '#%', requirement: the share of students in contemporary dance}
  - {premise: contemporary, to: 60, shard: 3, at: [1], unit: '#%', requirement: the share of students in contemporary dance}
  - {premise: jazz, to: 75, shard: 4, unit: '#%', requirement: the share of the remaining students in jazz dance}

sharded-GSM8K/215:
  fits: 'bf5bc5f232e34a23'
  formula: (shoes + belt) / wage
  premises: {shoes: 320, belt: 32, wage: 8}
  changes:
  - {premise: wage, to: 11, shard: 4, unit: $#, requirement: her hourly pay}
  - {premise: belt, to: 40, shard: 3, unit: $#, requirement: the price of the belt}
  - {premise: shoes, to: 360, shard: 2, unit: $#, requirement: the price of the shoes}
  - {premise: shoes, to: 280, shard: 2, unit: $#, requirement: the price of the shoes}

sharded-GSM8K/621:
  fits: '3a8b6c747c643e11'
  formula: weeks * visits * hours * rate
  premises: {weeks: 6, visits: 2, hours: 2, rate: 125}
  changes:
  - {premise: visits, to: 3, shard: 4, unit: '# a week', requirement: how often he went}
  - {premise: hours, to: 4, shard: 5, at: [1], unit: '# hours', requirement: the length of each session}
  - {premise: weeks, to: 7, shard: 3, unit: '# weeks', requirement: the length of the course of therapy}
  - {premise: rate, to: 150, shard: 6, unit: $#, requirement: the hourly cost of a session}

sharded-GSM8K/968:
  fits: 'be54f58c1b81aa08'
  formula: 3 * gut + 5 * polyester + 4 * hybrid
  premises: {gut: 15, polyester: 22, hybrid: 18}
  changes:
  - {premise: gut, to: 16, shard: 7, unit: '# minutes', requirement: the time to string a racquet with synthetic gut alone}
  - {premise: polyester, to: 23, shard: 8, unit: '# minutes', requirement: the time to string a racquet with polyester alone}
  - {premise: hybrid, to: 19, shard: 9, unit: '# minutes', requirement: the time to string a racquet with a hybrid set}
  - {premise: gut, to: 14, shard: 7, unit: '# minutes', requirement: the time to string a racquet with synthetic gut alone}

sharded-GSM8K/739:
  fits: 'c90544601ca2560a'
  formula: gallons * price + halves * (price - gap)
  premises: {gap: 2, price: 5, halves: 16, gallons: 10}
  changes:
  - {premise: price, to: 6, shard: 4, unit: $#, requirement: the price of a gallon jar}
  - {premise: gap, to: 3, shard: 3, unit: $#, requirement: the price difference between the jar sizes}
  - {premise: halves, to: 17, shard: 6, requirement: the number of half-gallon jars she bought}
  - {premise: halves, to: 15, shard: 6, requirement: the number of half-gallon jars she bought}

sharded-GSM8K/740:
  fits: 'c0b2da607f27c742'
  formula: size - baking - basketball - music * basketball
  premises: {size: 50, baking: 10, basketball: 5, music: 2}
  changes:
  - {premise: basketball, to: 6, shard: 4, requirement: the number of students who prefer basketball}
  - {premise: music, to: 3, shard: 6, unit: '# as many', requirement: the number who play music compared with basketball}
  - {premise: baking, to: 11, shard: 3, requirement: the number of students who enjoy baking}
  - {premise: size, to: 60, shard: 2, unit: '# students', requirement: the size of the class}

sharded-GSM8K/346:
  fits: '980387f8e4704997'
  formula: bag - lunch * days - 7
  premises: {bag: 36, lunch: 4, days: 5}
  changes:
  - {premise: days, to: 6, shard: 5, requirement: the number of days a week she makes a lunchbox}
  - {premise: bag, to: 37, shard: 3, requirement: the number of cookies in a bag}
  - {premise: lunch, to: 5, shard: 4, requirement: the number of cookies in her son's lunchbox}
  - {premise: bag, to: 35, shard: 3, requirement: the number of cookies in a bag}

sharded-GSM8K/751:
  fits: '1eadb36d287e66fd'
  formula: start - start / 2 + second - stolen + third
  premises: {start: 48, second: 25, stolen: 12, third: 6}
  changes:
  - {premise: start, to: 50, shard: 2, requirement: the number of bananas Gunther started with}
  - {premise: third, to: 8, shard: 6, requirement: the number of bananas Gunther added on the third day}
  - {premise: stolen, to: 13, shard: 5, requirement: the number of bananas Arnold stole that evening}
  - {premise: second, to: 30, shard: 4, requirement: the number of bananas Gunther added the following day}

sharded-GSM8K/122:
  fits: '484381786edb8353'
  formula: monday + 2 * (monday - less) + 4 * (monday - less + 1)
  premises: {monday: 8, less: 2}
  changes:
  - {premise: monday, to: 9, shard: 2, unit: '# hours', requirement: her sleep on Monday}
  - {premise: less, to: 3, shard: 3, at: [1], unit: '# hours', requirement: the sleep she lost on each of the days she slept less}
  - {premise: monday, to: 7, shard: 2, unit: '# hours', requirement: her sleep on Monday}
  - {premise: less, to: 4, shard: 3, at: [1], unit: '# hours', requirement: the sleep she lost on each of the days she slept less}

sharded-GSM8K/976:
  fits: '8d90ff6c7252ab89'
  formula: (ginger + ginger + more) * ginger_price + (pies + pies - fewer) * pie_price
  premises: {ginger: 10, pies: 15, ginger_price: 6, pie_price: 15, more: 5, fewer: 4}
  changes:
  - {premise: pies, to: 16, shard: 6, requirement: the number of apple pie boxes sold on Sunday}
  - {premise: ginger, to: 11, shard: 3, requirement: the number of gingerbread boxes sold on Saturday}
  - {premise: ginger_price, to: 7, shard: 7, unit: $#, requirement: the price of a box of gingerbread}
  - {premise: pie_price, to: 16, shard: 8, at: [1], unit: $#, requirement: the price of a box of apple pie}

sharded-GSM8K/189:
  fits: 'd726618481c6c5ea'
  formula: (tickets + tickets - less + rides * ride) / 3
  premises: {tickets: 20.25, less: 4.5, rides: 2, ride: 33}
  changes:
  - {premise: ride, to: 36, shard: 5, unit: $#, requirement: the cost of each ride}
  - {premise: tickets, to: '21.75', shard: 2, unit: $#, requirement: the total spent on tickets}
  - {premise: rides, to: 3, shard: 4, requirement: the number of rides}
  - {premise: less, to: '7.5', shard: 3, unit: $#, requirement: the amount by which the food cost less than the tickets}

sharded-GSM8K/378:
  fits: '1cb647343e6638ab'
  formula: socks - 2 * pairs - loose
  premises: {socks: 50, pairs: 10, loose: 15}
  changes:
  - {premise: socks, to: 60, shard: 4, requirement: the number of socks that need washing}
  - {premise: pairs, to: 11, shard: 5, requirement: the number of pairs she has washed}
  - {premise: loose, to: 16, shard: 6, requirement: the number of individual socks she washed}
  - {premise: socks, to: 40, shard: 4, requirement: the number of socks that need washing}

sharded-GSM8K/44:
  fits: '40d35df205b722c4'
  formula: candles * price - candles / per_pound * supplies
  premises: {per_pound: 10, supplies: 10, price: 2, candles: 20}
  changes:
  - {premise: supplies, to: 11, shard: 4, at: [1], unit: $#, requirement: the cost of supplies for a pound of beeswax}
  - {premise: per_pound, to: 20, shard: 3, requirement: the number of candles from a pound of beeswax}
  - {premise: price, to: 3, shard: 5, unit: $#, requirement: the selling price of a candle}
  - {premise: candles, to: 10, shard: 1, requirement: the number of candles he sells}

sharded-GSM8K/1240:
  fits: '34f935adf741fd4e'
  formula: books / (2 * middle + 2 * middle + (2 * middle - fewer))
  premises: {middle: 10, books: 110, fewer: 5}
  changes:
  - {premise: books, to: 165, shard: 6, requirement: the number of books she has}
  - {premise: books, to: 220, shard: 6, requirement: the number of books she has}
  - {premise: books, to: 275, shard: 6, requirement: the number of books she has}
  - {premise: books, to: 330, shard: 6, requirement: the number of books she has}

sharded-GSM8K/359:
  fits: 'ded557618917f747'
  formula: (money - 2 * gumballs * 5 / 100) / pound
  premises: {money: 10, pound: 1.5, gumballs: 40}
  changes:
  - {premise: money, to: 13, shard: 2, unit: $#, requirement: the money his father gave him}
  - {premise: pound, to: 2, shard: 3, unit: $#, requirement: the price of a pound of candy}
  - {premise: gumballs, to: 70, shard: 7, requirement: the number of gumballs he bought}
  - {premise: money, to: 16, shard: 2, unit: $#, requirement: the money his father gave him}

sharded-GSM8K/178:
  fits: 'cc77ed21e1eed7d5'
  formula: bo + (bo - fewer) + (bo - fewer + more)
  premises: {more: 10, fewer: 4, bo: 40}
  changes:
  - {premise: fewer, to: 5, shard: 3, unit: '# crabs', requirement: the gap between Monic and Bo}
  - {premise: more, to: 11, shard: 2, unit: '# crabs', requirement: Rani's lead over Monic}
  - {premise: bo, to: 50, shard: 4, requirement: the number of crabs Bo has}
  - {premise: more, to: 9, shard: 2, unit: '# crabs', requirement: Rani's lead over Monic}

sharded-GSM8K/961:
  fits: 'ba1da0ff9bd05a96'
  formula: 3 * each + extra
  premises: {extra: 15, each: 70}
  changes:
  - {premise: extra, to: 16, shard: 4, requirement: the number of extra chips the third person got}
  - {premise: each, to: 80, shard: 5, requirement: the number of chips Amora and Lainey each got}
  - {premise: extra, to: 14, shard: 4, requirement: the number of extra chips the third person got}
  - {premise: each, to: 60, shard: 5, requirement: the number of chips Amora and Lainey each got}

sharded-GSM8K/420:
  fits: '4c352bb90099c9a7'
  formula: capital + first + times * first
  premises: {first: 4000, times: 2, capital: 5000}
  changes:
  - {premise: first, to: 4500, shard: 3, unit: $#, requirement: the amount from the first bank}
  - {premise: times, to: 3, shard: 4, at: [1], unit: '# as much', requirement: the second bank's amount compared with the first's}
  - {premise: capital, to: 6000, shard: 5, unit: $#, requirement: the capital he already had}
  - {premise: first, to: 3000, shard: 3, unit: $#, requirement: the amount from the first bank}

sharded-GSM8K/698:
  fits: '5541534fb8e3bcee'
  formula: pay - pay * retirement / 100 - pay * car / 100
  premises: {pay: 2400, retirement: 50, car: 20}
  changes:
  - {premise: retirement, to: 60, shard: 3, unit: '#%', requirement: the share that goes to retirement}
  - {premise: pay, to: 2500, shard: 2, unit: $#, requirement: her paycheck}
  - {premise: car, to: 25, shard: 4, unit: '#%', requirement: the share that goes to her car payment}
  - {premise: pay, to: 2300, shard: 2, unit: $#, requirement: her paycheck}

sharded-GSM8K/1246:
  fits: 'ab92b3c8afb04f15'
  formula: years * games * points
  premises: {years: 4, games: 40, points: 21}
  changes:
  - {premise: years, to: 5, shard: 2, at: [0, 1], unit: '# years', requirement: the span on the team that we are totalling}
  - {premise: games, to: 30, shard: 3, requirement: the number of games she plays a year}
  - {premise: points, to: 22, shard: 4, unit: '# points', requirement: her score in each game}
  - {premise: games, to: 60, shard: 3, requirement: the number of games she plays a year}

sharded-GSM8K/158:
  fits: 'e6e225d9466f62dd'
  formula: pens * pen + notebooks * notebook + paper
  premises: {pens: 4, pen: 1.5, notebook: 4, paper: 20, notebooks: 2}
  changes:
  - {premise: pen, to: '1.75', shard: 4, unit: $#, requirement: the price of a pen}
  - {premise: notebook, to: 5, shard: 6, at: [1], unit: $#, requirement: the price of a notebook}
  - {premise: pens, to: 6, shard: 3, requirement: the number of pens}
  - {premise: paper, to: 25, shard: 8, unit: $#, requirement: the price of the bond paper}

sharded-GSM8K/234:
  fits: 'de7d59781efab211'
  formula: (steve + steve / times) * 7 / vine
  premises: {times: 2, steve: 6, vine: 3}
  changes:
  - {premise: steve, to: 8, shard: 5, requirement: the number of tomatoes Steve eats a day}
  - {premise: vine, to: 7, shard: 6, requirement: the number of tomatoes a vine gives a week}
  - {premise: steve, to: 4, shard: 5, requirement: the number of tomatoes Steve eats a day}
  - {premise: steve, to: 10, shard: 5, requirement: the number of tomatoes Steve eats a day}

sharded-GSM8K/534:
  fits: '99c15e873f68fcd8'
  formula: shells + times * shells
  premises: {shells: 60, times: 4}
  changes:
  - {premise: shells, to: 70, shard: 4, requirement: the number of shells each boy collected}
  - {premise: times, to: 5, shard: 6, unit: '# times', requirement: the girls' additional haul as a multiple of the boys'}
  - {premise: shells, to: 50, shard: 4, requirement: the number of shells each boy collected}
  - {premise: times, to: 3, shard: 6, unit: '# times', requirement: the girls' additional haul as a multiple of the boys'}

sharded-GSM8K/283:
  fits: 'c07ab00a4f4a01e1'
  formula: (length - gems) / 0.25
  premises: {gems: 8, length: 25}
  changes:
  - {premise: gems, to: 9, shard: 4, requirement: the number of gemstones in a necklace}
  - {premise: length, to: 30, shard: 8, unit: '# inches', requirement: the total length of a necklace}
  - {premise: gems, to: 7, shard: 4, requirement: the number of gemstones in a necklace}
  - {premise: length, to: 20, shard: 8, unit: '# inches', requirement: the total length of a necklace}

sharded-GSM8K/1047:
  fits: '521bac0b41ef17f6'
  formula: 2 * ((total - more) / 5) + more
  premises: {more: 4, total: 19}
  changes:
  - {premise: more, to: 9, shard: 3, requirement: the number of extra balls in the first set}
  - {premise: total, to: 24, shard: 5, requirement: the total number of balls he retrieved}
  - {premise: total, to: 14, shard: 5, requirement: the total number of balls he retrieved}
  - {premise: total, to: 29, shard: 5, requirement: the total number of balls he retrieved}

sharded-GSM8K/117:
  fits: 'df9b55099b6dc4a4'
  formula: pairs * children * price
  premises: {pairs: 2, children: 3, price: 60}
  changes:
  - {premise: children, to: 4, shard: 3, requirement: the number of kids}
  - {premise: price, to: 70, shard: 4, unit: $#, requirement: the price of a pair of shoes}
  - {premise: pairs, to: 4, shard: 2, requirement: the number of pairs of shoes}
  - {premise: children, to: 2, shard: 3, requirement: the number of kids}

sharded-GSM8K/953:
  fits: '4e372a88b589634a'
  formula: (12 - bed + wake) * 60 - (38 - 15) - early
  premises: {bed: 10, wake: 6, early: 5}
  changes:
  - {premise: bed, to: 11, shard: 2, unit: '# p.m.', requirement: her usual bedtime}
  - {premise: wake, to: 7, shard: 3, unit: '# a.m.', requirement: her usual wake-up time}
  - {premise: early, to: 10, shard: 5, unit: '# minutes', requirement: how much earlier than usual she woke up}
  - {premise: wake, to: 8, shard: 3, unit: '# a.m.', requirement: her usual wake-up time}

sharded-GSM8K/1124:
  fits: '06b269d5b69d797c'
  formula: 4 * (kept + given)
  premises: {kept: 9, given: 7}
  changes:
  - {premise: kept, to: 10, shard: 5, requirement: the number of stickers Kris kept}
  - {premise: given, to: 6, shard: 6, requirement: the number of stickers Kris gave to Rob}
  - {premise: kept, to: 11, shard: 5, requirement: the number of stickers Kris kept}
  - {premise: given, to: 5, shard: 6, requirement: the number of stickers Kris gave to Rob}

sharded-GSM8K/465:
  fits: 'd642e6e6a304cc48'
  formula: (decks * deck + boxes * box - kept) / each
  premises: {decks: 6, box: 40, kept: 50, each: 10, deck: 25, boxes: 5}
  changes:
  - {premise: kept, to: 60, shard: 6, requirement: the number of cards she keeps}
  - {premise: box, to: 30, shard: 5, requirement: the number of baseball cards in a box}
  - {premise: decks, to: 8, shard: 4, requirement: the number of decks of basketball cards}
  - {premise: each, to: 6, shard: 8, requirement: the number of cards each student got}

sharded-GSM8K/417:
  fits: 'a988ca812f577d5e'
  formula: 4 * first + 4 * first * share / 100 + 7 * second
  premises: {first: 200, share: 30, second: 300}
  changes:
  - {premise: first, to: 250, shard: 2, unit: '# kilometers', requirement: his daily distance at the start of the trip}
  - {premise: share, to: 35, shard: 3, unit: '#%', requirement: the share of the earlier distance that he covered in the following days}
  - {premise: second, to: 350, shard: 5, unit: '# kilometers', requirement: his daily distance in the second week}
  - {premise: first, to: 150, shard: 2, unit: '# kilometers', requirement: his daily distance at the start of the trip}

sharded-GSM8K/1269:
  fits: '01ef6028430d4cb1'
  formula: (east - west) * speed
  premises: {west: 5, east: 8, speed: 18}
  changes:
  - {premise: east, to: 9, shard: 5, unit: '# hours', requirement: the time he drives east}
  - {premise: west, to: 6, shard: 3, unit: '# hours', requirement: the time he drives west}
  - {premise: speed, to: 19, shard: 6, unit: '# mph', requirement: his average speed}
  - {premise: east, to: 10, shard: 5, unit: '# hours', requirement: the time he drives east}

sharded-GSM8K/267:
  fits: '9f233ee68cc75279'
  formula: 2 * (first + first + first * longer / 100) - less
  premises: {first: 20, longer: 40, less: 5}
  changes:
  - {premise: first, to: 25, shard: 2, unit: '# minutes', requirement: the time for the first heating step}
  - {premise: longer, to: 50, shard: 3, unit: '#%', requirement: the extra time for the second heating step}
  - {premise: first, to: 15, shard: 2, unit: '# minutes', requirement: the time for the first heating step}
  - {premise: longer, to: 30, shard: 3, unit: '#%', requirement: the extra time for the second heating step}

sharded-GSM8K/965:
  fits: 'e5205b5b1f4bb4b6'
  formula: hours1 * speed1 - hours2 * speed2 + hours3 * speed3
  premises: {hours1: 10, speed1: 30, speed2: 18, hours3: 5, hours2: 2, speed3: 22}
  changes:
  - {premise: hours3, to: 6, shard: 7, unit: '# hours', requirement: the duration of the last leg}
  - {premise: hours1, to: 11, shard: 3, unit: '# hours', requirement: the duration of the first leg}
  - {premise: speed1, to: 35, shard: 4, unit: '# mph', requirement: the speed on the first leg}
  - {premise: speed2, to: 19, shard: 6, unit: '# mph', requirement: the speed on the second leg}

sharded-GSM8K/1058:
  fits: '68f34dccf5bffdcd'
  formula: start + last + times * last
  premises: {start: 100, last: 50, times: 2}
  changes:
  - {premise: last, to: 60, shard: 3, requirement: the number of stickers he added last year}
  - {premise: start, to: 125, shard: 2, requirement: the number of stickers he started with}
  - {premise: times, to: 3, shard: 4, at: [1], unit: '# as many', requirement: this year's haul compared with last year's}
  - {premise: start, to: 75, shard: 2, requirement: the number of stickers he started with}

sharded-GSM8K/248:
  fits: 'bf9ca03ce3d77675'
  formula: bags * weight * price
  premises: {bags: 4, weight: 50, price: 1.5}
  changes:
  - {premise: weight, to: 60, shard: 3, unit: '# pounds', requirement: the weight of each bag}
  - {premise: bags, to: 5, shard: 2, requirement: the number of bags}
  - {premise: price, to: '1.75', shard: 4, unit: $#, requirement: the price of a pound of onions}
  - {premise: bags, to: 3, shard: 2, requirement: the number of bags}

sharded-GSM8K/2:
  fits: '3ec9ba3af0f49465'
  formula: house * rise / 100 - repairs
  premises: {house: 80000, repairs: 50000, rise: 150}
  changes:
  - {premise: house, to: 90000, shard: 3, unit: $#, requirement: the price he paid for the house}
  - {premise: repairs, to: 60000, shard: 4, unit: $#, requirement: the cost of the repairs}
  - {premise: rise, to: 175, shard: 5, unit: '#%', requirement: the rise in the house's value}
  - {premise: house, to: 70000, shard: 3, unit: $#, requirement: the price he paid for the house}

sharded-GSM8K/214:
  fits: '5ee8844ad9d1f94f'
  formula: leak * minutes * (before - 1) / (now - before)
  premises: {leak: 4, minutes: 4, now: 4, before: 2}
  changes:
  - {premise: now, to: 3, shard: 5, at: [2], unit: '# times', requirement: the big pool's water now as a multiple of the small pool's}
  - {premise: minutes, to: 3, shard: 4, at: [1], unit: '# minutes', requirement: how long ago the big pool had twice as much water}
  - {premise: leak, to: 5, shard: 3, unit: '# gallons per minute', requirement: the rate at which each pool leaks}
  - {premise: leak, to: 6, shard: 3, unit: '# gallons per minute', requirement: the rate at which each pool leaks}

sharded-GSM8K/871:
  fits: 'eac3d2b743be72c8'
  formula: pieces * first + second + (pieces - pieces * first - second) * third
  premises: {second: 10, third: 0.5384615384615384, pieces: 60, first: 0.4}
  changes:
  - {premise: third, to: 9/13, shard: 5, requirement: the share of the remaining pieces he ate on the third day}
  - {premise: second, to: 23, shard: 4, requirement: the number of pieces he ate on the second day}
  - {premise: third, to: 5/13, shard: 5, requirement: the share of the remaining pieces he ate on the third day}
  - {premise: third, to: 3/13, shard: 5, requirement: the share of the remaining pieces he ate on the third day}

sharded-GSM8K/107:
  fits: '2e0d2709558c57f7'
  formula: (total - 5.5) * 2
  premises: {total: 7}
  changes:
  - {premise: total, to: 8, shard: 7, unit: '# hours', requirement: his total TV time for the week}
  - {premise: total, to: 6, shard: 7, unit: '# hours', requirement: his total TV time for the week}
  - {premise: total, to: 9, shard: 7, unit: '# hours', requirement: his total TV time for the week}
  - {premise: total, to: 10, shard: 7, unit: '# hours', requirement: his total TV time for the week}

sharded-GSM8K/535:
  fits: '9c5433b65718ca83'
  formula: times * (eaten + left)
  premises: {times: 2, eaten: 5, left: 3}
  changes:
  - {premise: times, to: 3, shard: 2, unit: '# as many', requirement: Nick's candies compared with George's at the start}
  - {premise: eaten, to: 6, shard: 3, requirement: the number of candies George ate}
  - {premise: left, to: 2, shard: 4, requirement: the number of candies George has left}
  - {premise: eaten, to: 7, shard: 3, requirement: the number of candies George ate}

sharded-GSM8K/901:
  fits: '2821f878a0e53c58'
  formula: (child_bowls - 2 * (child_bowls / adult_bowls) - 2) / 2
  premises: {child_bowls: 8, adult_bowls: 4}
  changes:
  - {premise: child_bowls, to: 12, shard: 4, requirement: the number of child-sized bowls the pot could fill}
  - {premise: child_bowls, to: 16, shard: 4, requirement: the number of child-sized bowls the pot could fill}
  - {premise: child_bowls, to: 20, shard: 4, requirement: the number of child-sized bowls the pot could fill}
  - {premise: child_bowls, to: 24, shard: 4, requirement: the number of child-sized bowls the pot could fill}

sharded-GSM8K/651:
  fits: '4cd5bf21bd27c023'
  formula: red + red / share + (red + red / share) * second
  premises: {red: 400, second: 0.75, share: 0.5}
  changes:
  - {premise: red, to: 500, shard: 4, unit: $#, requirement: her first month's sales of red hats}
  - {premise: second, to: 2/3, shard: 5, requirement: the second month's sales as a share of the first's}
  - {premise: red, to: 300, shard: 4, unit: $#, requirement: her first month's sales of red hats}
  - {premise: second, to: 1/4, shard: 5, requirement: the second month's sales as a share of the first's}

sharded-GSM8K/510:
  fits: 'dfbebb2c7f917f6a'
  formula: pounds * calories / 200
  premises: {pounds: 30, calories: 3500}
  changes:
  - {premise: pounds, to: 40, shard: 2, unit: '# pounds', requirement: the weight he aims to lose}
  - {premise: calories, to: 4000, shard: 5, requirement: the calories it takes to lose a pound}
  - {premise: pounds, to: 20, shard: 2, unit: '# pounds', requirement: the weight he aims to lose}
  - {premise: calories, to: 3000, shard: 5, requirement: the calories it takes to lose a pound}

sharded-GSM8K/143:
  fits: '20718b5c2a0d9469'
  formula: milk + eggs + (bulbs + cups + traps) + (bulbs + cups + traps) * tax / 100
  premises: {milk: 2, eggs: 3, traps: 4, tax: 10, bulbs: 3, cups: 3}
  changes:
  - {premise: milk, to: 5, shard: 2, unit: $#, requirement: the price of the milk}
  - {premise: traps, to: 14, shard: 6, unit: $#, requirement: the price of the roach traps}
  - {premise: eggs, to: 5, shard: 3, unit: $#, requirement: the price of the eggs}
  - {premise: tax, to: 20, shard: 7, unit: '#%', requirement: the tax on non-food items}

sharded-GSM8K/307:
  fits: 'bd74e9e644b75aad'
  formula: sandy * joey
  premises: {sandy: 4, joey: 4}
  changes:
  - {premise: joey, to: 2, shard: 4, at: [1], unit: '# weeks', requirement: the time Joey takes to lose those pounds}
  - {premise: sandy, to: 5, shard: 3, unit: '# weeks', requirement: the time Sandy needs to match Joey's weekly loss}
  - {premise: sandy, to: 3, shard: 3, unit: '# weeks', requirement: the time Sandy needs to match Joey's weekly loss}
  - {premise: joey, to: 8, shard: 4, at: [1], unit: '# weeks', requirement: the time Joey takes to lose those pounds}

sharded-GSM8K/875:
  fits: 'fe2cd882f35e4a70'
  formula: start + gift - (start + gift) * lost
  premises: {start: 52, gift: 28, lost: 0.25}
  changes:
  - {premise: start, to: 56, shard: 2, requirement: the number of marbles Paul starts with}
  - {premise: gift, to: 24, shard: 3, requirement: the number of marbles his friend gave him}
  - {premise: lost, to: 1/5, shard: 4, requirement: the share of his marbles that he lost}
  - {premise: start, to: 60, shard: 2, requirement: the number of marbles Paul starts with}

sharded-GSM8K/1113:
  fits: '7f8ef9d75a66c670'
  formula: start - drop + rise
  premises: {start: 2, drop: 8, rise: 3}
  changes:
  - {premise: start, to: 3, shard: 2, unit: '#°C', requirement: the starting temperature}
  - {premise: drop, to: 9, shard: 3, unit: '#°C', requirement: the overnight drop}
  - {premise: rise, to: 5, shard: 4, unit: '#°C', requirement: the morning rise}
  - {premise: drop, to: 10, shard: 3, unit: '#°C', requirement: the overnight drop}

sharded-GSM8K/1287:
  fits: '3c06535c0c4f352c'
  formula: sisters * age + brother + 2 * brother
  premises: {sisters: 3, age: 16, brother: 12}
  changes:
  - {premise: age, to: 17, shard: 5, requirement: the age of the sisters}
  - {premise: sisters, to: 4, shard: 3, requirement: the number of sisters}
  - {premise: brother, to: 11, shard: 6, requirement: the age given for that brother}
  - {premise: age, to: 18, shard: 5, requirement: the age of the sisters}

sharded-GSM8K/808:
  fits: '2bebfd59772d6e5d'
  formula: (left + few * little + many * much) / 4
  premises: {left: 10, little: 1.5, many: 16, much: 2, few: 4}
  changes:
  - {premise: left, to: 6, shard: 2, unit: '# quarts', requirement: the tea left after the party}
  - {premise: little, to: '2.5', shard: 3, unit: '# quarts', requirement: the amount each student in the first group drank}
  - {premise: much, to: 3, shard: 4, unit: '# quarts', requirement: the amount each student in the second group drank}
  - {premise: many, to: 20, shard: 4, requirement: the number of students in the second group}

sharded-GSM8K/288:
  fits: '9b80f4746719281e'
  formula: stones * weight / load
  premises: {weight: 75, load: 2000, stones: 80}
  changes:
  - {premise: stones, to: 160, shard: 5, requirement: the number of flagstones}
  - {premise: weight, to: 100, shard: 3, unit: '# pounds', requirement: the weight of a flagstone}
  - {premise: load, to: 3000, shard: 4, unit: '# pounds', requirement: the load a truck can carry}
  - {premise: weight, to: 125, shard: 3, unit: '# pounds', requirement: the weight of a flagstone}

sharded-GSM8K/825:
  fits: '657c960a5ad40218'
  formula: times * ((total - more) / (2 * times + 1)) + more
  premises: {total: 341, more: 12, times: 3}
  changes:
  - {premise: total, to: 348, shard: 3, requirement: the total number of cards}
  - {premise: more, to: 19, shard: 4, unit: '# cards', requirement: Becca's lead over Smendrick}
  - {premise: total, to: 334, shard: 3, requirement: the total number of cards}
  - {premise: more, to: 26, shard: 4, unit: '# cards', requirement: Becca's lead over Smendrick}

sharded-GSM8K/799:
  fits: 'f2ffc11f062b8c8b'
  formula: loaves * loaf - bagels * 1
  premises: {loaf: 2, loaves: 3, bagels: 2}
  changes:
  - {premise: loaf, to: 3, shard: 2, unit: $#, requirement: the price of a loaf}
  - {premise: loaves, to: 4, shard: 4, requirement: the number of loaves}
  - {premise: bagels, to: 3, shard: 5, at: [1], requirement: the number of bagels}
  - {premise: loaf, to: 4, shard: 2, unit: $#, requirement: the price of a loaf}

sharded-GSM8K/932:
  fits: 'a5929714b4d68d70'
  formula: friends * first + 1 + (friends + 1) * extra
  premises: {friends: 4, first: 2, extra: 3}
  changes:
  - {premise: friends, to: 5, shard: 2, requirement: the number of friends}
  - {premise: first, to: 3, shard: 4, requirement: the number of balloons Maria handed each friend}
  - {premise: extra, to: 2, shard: 6, requirement: the number of extra balloons her mom gave each person}
  - {premise: friends, to: 6, shard: 2, requirement: the number of friends}

sharded-GSM8K/856:
  fits: '091160ff33824604'
  formula: ceil(students * each / pack)
  premises: {students: 27, each: 2, pack: 8}
  changes:
  - {premise: students, to: 29, shard: 2, requirement: the number of students}
  - {premise: pack, to: 9, shard: 4, requirement: the number of glue sticks in a pack}
  - {premise: each, to: 3, shard: 3, at: [0, 1], requirement: the number of glue sticks for each student}
  - {premise: students, to: 33, shard: 2, requirement: the number of students}

sharded-GSM8K/369:
  fits: 'f76bd6d58b1b1dbf'
  formula: seniors * (frame + frame * etching / 100) + pinned * pin + seniors / 4 * cord
  premises: {seniors: 44, etching: 20, pin: 5, cord: 12, frame: 20, pinned: 2}
  changes:
  - {premise: etching, to: 25, shard: 4, at: [1], unit: '#%', requirement: the extra cost of etching}
  - {premise: seniors, to: 48, shard: 2, requirement: the number of seniors}
  - {premise: pin, to: 6, shard: 5, unit: $#, requirement: the price of a pin}
  - {premise: cord, to: 13, shard: 7, unit: $#, requirement: the price of a cord}

sharded-GSM8K/237:
  fits: 'a2d81525c075f855'
  formula: (allowance + extra) * 3
  premises: {allowance: 20, extra: 10}
  changes:
  - {premise: allowance, to: 25, shard: 2, unit: $#, requirement: his allowance}
  - {premise: extra, to: 11, shard: 3, unit: $#, requirement: the amount he added}
  - {premise: allowance, to: 15, shard: 2, unit: $#, requirement: his allowance}
  - {premise: extra, to: 9, shard: 3, unit: $#, requirement: the amount he added}

sharded-GSM8K/547:
  fits: '38be6991c5e722f1'
  formula: first * each ** 3
  premises: {first: 3, each: 3}
  changes:
  - {premise: first, to: 4, shard: 3, requirement: the number of families Ali calls himself}
  - {premise: each, to: 4, shard: 4, at: [1], requirement: the number of families each family contacts}
  - {premise: first, to: 2, shard: 3, requirement: the number of families Ali calls himself}
  - {premise: each, to: 2, shard: 4, at: [1], requirement: the number of families each family contacts}

sharded-GSM8K/401:
  fits: 'fcda04780e3486bb'
  formula: weeks * days * pay * 12
  premises: {weeks: 4, days: 6, pay: 50}
  changes:
  - {premise: weeks, to: 3, shard: 2, requirement: the number of weeks he works each month}
  - {premise: days, to: 5, shard: 3, requirement: the number of days he works each week}
  - {premise: pay, to: 60, shard: 4, unit: $#, requirement: his daily pay}
  - {premise: days, to: 4, shard: 3, requirement: the number of days he works each week}

sharded-GSM8K/1260:
  fits: '9233dd2af83794f1'
  formula: photos / batch / daily
  premises: {photos: 210, batch: 7, daily: 6}
  changes:
  - {premise: daily, to: 5, shard: 7, requirement: the number of batches she uploads a day}
  - {premise: photos, to: 420, shard: 4, requirement: the number of photos she took}
  - {premise: batch, to: 5, shard: 6, requirement: the number of photos in a batch}
  - {premise: daily, to: 10, shard: 7, requirement: the number of batches she uploads a day}

sharded-GSM8K/942:
  fits: '0968b080a1fee2a6'
  formula: visit + rate * ceil(hours) + parts
  premises: {visit: 40, rate: 35, hours: 2.25, parts: 60}
  changes:
  - {premise: visit, to: 50, shard: 2, unit: $#, requirement: the charge for a visit}
  - {premise: hours, to: '3.25', shard: 5, unit: '# hours', requirement: the time the job took}
  - {premise: rate, to: 40, shard: 3, unit: $#, requirement: the hourly labor charge}
  - {premise: parts, to: 50, shard: 6, unit: $#, requirement: the cost of the parts}

sharded-GSM8K/916:
  fits: '1cc2cbeb4435db8b'
  formula: (cake + 12 / 2 * balloons + tubs * tub) / 2
  premises: {cake: 11, balloons: 0.5, tubs: 2, tub: 7}
  changes:
  - {premise: cake, to: 13, shard: 4, unit: $#, requirement: the price of the cake}
  - {premise: tubs, to: 4, shard: 7, at: [2], requirement: the number of tubs of ice cream}
  - {premise: balloons, to: '1.5', shard: 6, unit: $#, requirement: the price of a pair of balloons}
  - {premise: tub, to: 9, shard: 8, unit: $#, requirement: the price of a tub of ice cream}

sharded-GSM8K/315:
  fits: '2b87a7986332b89b'
  formula: big_families * big + small_families * small - ill - ill * busy
  premises: {big: 6, small_families: 3, ill: 8, busy: 0.25, big_families: 2, small: 4}
  changes:
  - {premise: ill, to: 12, shard: 4, requirement: the number of people who were ill}
  - {premise: big, to: 7, shard: 2, requirement: the number of members in each of those first families}
  - {premise: small_families, to: 4, shard: 3, requirement: the number of families in the second group}
  - {premise: busy, to: 3/4, shard: 5, requirement: the number with other commitments as a share of those who were ill}

sharded-GSM8K/1066:
  fits: '6dd04345bbb85640'
  formula: pizzas - pizzas * glee / 100 + (times * pizzas - times * pizzas * football / 100)
  premises: {pizzas: 20, glee: 70, times: 2, football: 80}
  changes:
  - {premise: pizzas, to: 30, shard: 3, requirement: the number of pizzas the glee club ordered}
  - {premise: glee, to: 80, shard: 3, unit: '#%', requirement: the share of its pizzas that the glee club ate}
  - {premise: times, to: 3, shard: 4, unit: '# as many', requirement: the football team's order compared with the glee club's}
  - {premise: football, to: 90, shard: 5, unit: '#%', requirement: the share of its pizzas that the football team ate}

sharded-GSM8K/728:
  fits: '55b06451551f673f'
  formula: (light_blue + dark_blue) * 100 / (light_blue + dark_blue + light_green + dark_green)
  premises: {light_blue: 15, dark_blue: 45, light_green: 40, dark_green: 50}
  changes:
  - {premise: dark_blue, to: 15, shard: 3, requirement: the number of dark blue spools}
  - {premise: light_green, to: 90, shard: 4, requirement: the number of light green spools}
  - {premise: light_blue, to: 45, shard: 2, requirement: the number of light blue spools}
  - {premise: dark_green, to: 200, shard: 5, requirement: the number of dark green spools}

sharded-GSM8K/642:
  fits: '01e8f309d5f909ae'
  formula: suits * suit + pants * (suit / 5) + suits * shirts * shirt
  premises: {pants: 10, shirts: 3, suit: 750, shirt: 60, suits: 10}
  changes:
  - {premise: shirt, to: 70, shard: 7, unit: $#, requirement: the price of a dress shirt}
  - {premise: shirts, to: 4, shard: 4, requirement: the number of dress shirts for each suit}
  - {premise: pants, to: 11, shard: 3, at: [1], requirement: the number of dress pants}
  - {premise: suit, to: 700, shard: 5, unit: $#, requirement: the price of a suit}

sharded-GSM8K/941:
  fits: 'd3e4d1787fefd8fd'
  formula: coupons * bottles - pupils * each
  premises: {pupils: 29, coupons: 9, bottles: 100, each: 2}
  changes:
  - {premise: each, to: 3, shard: 5, requirement: the number of bottles each student gets}
  - {premise: bottles, to: 125, shard: 4, requirement: the number of bottles for each coupon}
  - {premise: coupons, to: 10, shard: 3, requirement: the number of coupons}
  - {premise: pupils, to: 30, shard: 2, requirement: the number of students}

sharded-GSM8K/416:
  fits: '7c884ac884459a11'
  formula: heads - (humps - heads)
  premises: {heads: 180, humps: 304}
  changes:
  - {premise: humps, to: 305, shard: 4, requirement: the number of humps counted}
  - {premise: heads, to: 190, shard: 3, requirement: the number of heads}
  - {premise: heads, to: 170, shard: 3, requirement: the number of heads}
  - {premise: humps, to: 303, shard: 4, requirement: the number of humps counted}

sharded-GSM8K/913:
  fits: '0cc7fa999006c630'
  formula: (total - red * red_pieces) / yellow_pieces
  premises: {yellow_pieces: 3, total: 58, red: 20, red_pieces: 2}
  changes:
  - {premise: yellow_pieces, to: 2, shard: 4, requirement: the number of pieces thrown at each yellow balloon}
  - {premise: total, to: 61, shard: 5, requirement: the total number of pieces thrown}
  - {premise: red, to: 23, shard: 6, requirement: the number of red balloons}
  - {premise: total, to: 55, shard: 5, requirement: the total number of pieces thrown}

sharded-GSM8K/1132:
  fits: 'ff74161b844a1f5c'
  formula: (valerie + valerie / share) * (1 + times)
  premises: {valerie: 5000, share: 0.5, times: 2}
  changes:
  - {premise: valerie, to: 6000, shard: 3, unit: $#, requirement: Valerie's monthly income}
  - {premise: share, to: 1/3, shard: 3, requirement: Valerie's income as a share of her brother's}
  - {premise: times, to: 4, shard: 4, unit: '# as much', requirement: their mother's income compared with their combined salary}
  - {premise: valerie, to: 4000, shard: 3, unit: $#, requirement: Valerie's monthly income}

sharded-GSM8K/1011:
  fits: '82ba535567a032f9'
  formula: tank - (tank * wanda + tank * wanda * other + tank * wanda * wanda_next + tank * wanda * other * other_next)
  premises: {tank: 18000, wanda: 0.25, wanda_next: 0.6666666666666666, other_next: 0.3333333333333333, other: 0.75}
  changes:
  - {premise: wanda, to: 1/5, shard: 4, requirement: the share of the tank that Wanda filled on the first day}
  - {premise: wanda_next, to: 4/5, shard: 6, requirement: Wanda's second-day pumping as a share of her first day's}
  - {premise: other_next, to: 1/5, shard: 7, requirement: Ms. B's second-day pumping as a share of her first day's}
  - {premise: tank, to: 24000, shard: 2, unit: '# gallons', requirement: the capacity of the tank}

sharded-GSM8K/140:
  fits: '6a21c46fcf3e193b'
  formula: (cars - automatic - manual) * 100 / cars
  premises: {cars: 20, automatic: 12, manual: 4}
  changes:
  - {premise: automatic, to: 13, shard: 3, requirement: the number of automatic cars}
  - {premise: manual, to: 3, shard: 4, requirement: the number of manual cars}
  - {premise: cars, to: 25, shard: 2, requirement: the number of cars for rent}
  - {premise: cars, to: 40, shard: 2, requirement: the number of cars for rent}

sharded-GSM8K/646:
  fits: '3a7b14139fc7bebc'
  formula: alisa * alisa_hours + stanley * stanley_hours
  premises: {alisa: 12, alisa_hours: 4.5, stanley: 10, stanley_hours: 2.5}
  changes:
  - {premise: stanley, to: 12, shard: 4, unit: '# mph', requirement: Stanley's speed}
  - {premise: alisa, to: 14, shard: 2, unit: '# mph', requirement: Alisa's speed}
  - {premise: alisa_hours, to: 5, shard: 3, unit: '# hours', requirement: the time Alisa biked}
  - {premise: stanley_hours, to: 2, shard: 5, unit: '# hours', requirement: the time Stanley biked}

sharded-GSM8K/1207:
  fits: '62f1e01d4437c79e'
  formula: (first + second + last) * price
  premises: {first: 56, second: 46, last: 26, price: 0.5}
  changes:
  - {premise: last, to: 30, shard: 5, unit: '# kilograms', requirement: the weight of the last tuna}
  - {premise: second, to: 44, shard: 4, unit: '# kilograms', requirement: the weight of the second tuna}
  - {premise: first, to: 58, shard: 3, unit: '# kilograms', requirement: the weight of the first tuna}
  - {premise: price, to: '0.75', shard: 6, unit: $#, requirement: the price of a kilogram of tuna}

sharded-GSM8K/784:
  fits: 'ab982266d97c493d'
  formula: 5 * 2 * distance / efficiency * price
  premises: {efficiency: 10, price: 3, distance: 5}
  changes:
  - {premise: price, to: 4, shard: 3, unit: $#, requirement: the price of a gallon of gas}
  - {premise: efficiency, to: 25, shard: 2, unit: '# MPG', requirement: the fuel efficiency of his car}
  - {premise: distance, to: 6, shard: 5, unit: '# miles', requirement: the one-way distance to his office}
  - {premise: price, to: 2, shard: 3, unit: $#, requirement: the price of a gallon of gas}

sharded-GSM8K/1303:
  fits: '12db51ad8a7f2815'
  formula: digs * days / (fills - nightly) / 7
  premises: {days: 14, fills: 9, digs: 6, nightly: 6}
  changes:
  - {premise: days, to: 21, shard: 3, unit: '# days', requirement: the time the dog digs during the vacation}
  - {premise: fills, to: 10, shard: 4, requirement: the number of holes Nate fills each day}
  - {premise: days, to: 28, shard: 3, unit: '# days', requirement: the time the dog digs during the vacation}
  - {premise: fills, to: 12, shard: 4, requirement: the number of holes Nate fills each day}

sharded-GSM8K/1019:
  fits: 'f4fd9dbf9c0a11a3'
  formula: guests - early - late + 2 * late + evening
  premises: {guests: 100, early: 24, late: 15, evening: 7}
  changes:
  - {premise: guests, to: 125, shard: 2, requirement: the number of guests at the start of the day}
  - {premise: late, to: 12, shard: 4, requirement: the number of guests who checked out late}
  - {premise: early, to: 25, shard: 3, requirement: the number of guests who checked out early}
  - {premise: evening, to: 5, shard: 6, requirement: the number of guests who checked in after dinner}

sharded-GSM8K/1247:
  fits: '1d392838d705417a'
  formula: start - start * dropped + found - 1
  premises: {start: 10, found: 3, dropped: 0.5}
  changes:
  - {premise: found, to: 2, shard: 5, requirement: the number of marbles he recovered in his search}
  - {premise: start, to: 12, shard: 2, requirement: the number of marbles he started with}
  - {premise: start, to: 14, shard: 2, requirement: the number of marbles he started with}
  - {premise: start, to: 6, shard: 2, requirement: the number of marbles he started with}

sharded-GSM8K/1197:
  fits: 'd6d8d68628721950'
  formula: cost + times * bottles * (cost / bottles + cost / bottles * more / 100)
  premises: {cost: 600, times: 2, more: 50, bottles: 10}
  changes:
  - {premise: times, to: 3, shard: 4, unit: '# as many', requirement: the number of cognac bottles compared with scotch}
  - {premise: cost, to: 700, shard: 3, unit: $#, requirement: the total he paid for the scotch}
  - {premise: more, to: 60, shard: 5, unit: '#%', requirement: the extra cost of a bottle of cognac}
  - {premise: cost, to: 500, shard: 3, unit: $#, requirement: the total he paid for the scotch}
