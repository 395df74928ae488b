filtered-total:
  slots: {low: 3..30, high: 50..90, divisor: 3..7, weight: 2..5, fallback: [-1, 0, -99]}
  names: [weighted_total, band_sum, score_readings, sum_in_band, total_in_range]
  arguments: {numbers: {list: {any: [0..100, {near: low}, {near: high}]}}}
  edges: [[[]], [[0, 200]]]
  shards: |
    {I need|Write|Please write} a Python function that adds up some of the numbers in a list.
    The only argument is a list of integers.
    {Ignore|Skip} every number below <low>.
    {Ignore|Skip} every number above <high>.
    A multiple of <divisor> that isn't left out counts <weight> times in the sum.
    Return the sum, or <fallback> if there was nothing to add.
  body: |
    kept = [n for n in numbers if <low> <= n <= <high>]
    if not kept:
        return <fallback>
    return sum(n * <weight> if n % <divisor> == 0 else n for n in kept)

longest-run:
  slots: {limit: 10..80, side: [greater than = >, less than = <], least: 2..3, fallback: [-1, 0], skip: 91..99}
  names: [longest_streak, best_run, streak_length, longest_stretch, peak_streak]
  arguments: {readings: {list: {any: [{near: limit}, {near: limit}, 0..90, {near: skip}]}, size: 3..14}}
  edges: [[[]]]
  shards: |
    {I need|Write|Please write} a Python function that measures a streak in some readings.
    The only argument is a list of integer readings.
    A streak is a run of consecutive readings that are each <side> <limit>.
    The value <skip> is an error code, so remove it from the list before looking for streaks.
    Return the length of the longest streak.
    + If no streak has at least <least> readings, return <fallback> instead.
  body: |
    best = run = 0
    for reading in readings:
        if reading != <skip>:
            run = run + 1 if reading <side.2> <limit> else 0
            best = max(best, run)
    return best if best >= <least> else <fallback>

bounded-balance:
  slots: {start: 10..60 by 5, cap: 70..150 by 10, fee: 1..6}
  names: [final_balance, card_balance, settle_card, apply_moves, closing_balance]
  arguments: {amounts: {list: -70..80, size: 1..8}}
  edges: [[[]], [[500]], [[-500]]]
  shards: |
    {I need|Write|Please write} a Python function that works out the balance of a prepaid card.
    The only argument is a list of integer amounts, which are applied in order.
    The balance starts at <start>.
    A positive amount is added, but the balance is capped at <cap> and any excess is lost.
    A negative amount is a payment, which takes its size plus a fee of <fee> off the balance.
    + If that would bring the balance below zero, skip the payment and its fee.
    Return the final balance.
  body: |
    balance = <start>
    for amount in amounts:
        if amount >= 0:
            balance = min(balance + amount, <cap>)
        elif balance + amount - <fee> >= 0:
            balance += amount - <fee>
    return balance

window-sums:
  slots: {size: 2..5, step: 1..4, limit: 10..45, cap: 50..80}
  names: [window_totals, busy_windows, rolling_sums, sliding_totals, window_report]
  arguments: {values: {list: {any: [0..12, 0..45]}, size: 4..14}}
  edges: [[[]], [[99]]]
  shards: |
    {I need|Write|Please write} a Python function that sums windows of a list.
    The only argument is a list of integers.
    A window is <size> consecutive items, and an incomplete window doesn't count.
    The first window starts at index 0, and the start index goes up by <step> for each later window.
    {Drop|Leave out} any window whose sum is less than <limit>.
    Report any sum above <cap> as <cap>.
    Return the list of sums, from left to right.
  body: |
    sums = [sum(values[i : i + <size>]) for i in range(0, len(values) - <size> + 1, <step>)]
    return [min(total, <cap>) for total in sums if total >= <limit>]

frequent-words:
  slots: {shortest: 3..6, top: 2..4, longest: 7..9, banned: words}
  names: [top_words, common_words, frequent_terms, main_keywords, leading_words]
  arguments: {text: {text: {any: [words, words, {form: <banned>}, [oak, Oak, tide, TIDE, River]]}, size: 3..14}}
  edges: [['']]
  shards: |
    {I need|Write|Please write} a Python function that finds the most frequent words in a text.
    The only argument is a string of words separated by spaces.
    Convert the text to lower case before anything else.
    {Ignore|Skip} words with fewer than <shortest> or more than <longest> letters.
    Never count the word "<banned>".
    Return a list of at most <top> different words, the most frequent first.
    + Break ties in alphabetical order.
  body: |
    words = [w for w in text.lower().split() if <shortest> <= len(w) <= <longest> and w != "<banned>"]
    return sorted(set(words), key=lambda word: (-words.count(word), word))[:<top>]

shift-cipher:
  slots: {shift: 1..25, spared: letters, mark: marks}
  names: [encode_note, shift_letters, scramble_text, to_cipher, mask_message]
  arguments: {text: {text: {any: [words, words, [Zoo, 42, quiz, Way]]}, size: 1..4}}
  edges: [[''], ['xyz ABC 7!']]
  shards: |
    {I need|Write|Please write} a Python function that encodes a message with a simple cipher.
    The function takes one string and returns the encoded string.
    Move each lower-case letter forward in the alphabet by <shift>, wrapping from z to a.
    + The exception is "<spared>" in the input, which stays as it is.
    Replace each space with "<mark>".
    Capital letters, digits and punctuation stay unchanged.
  body: |
    encoded = ""
    for char in text:
        if "a" <= char <= "z" and char != "<spared>":
            char = chr((ord(char) - 97 + <shift>) % 26 + 97)
        encoded += "<mark>" if char == " " else char
    return encoded

check-digit:
  slots: {odd: 1..9, even: 1..9, modulus: 11..23, letter: [X, K, Q, Z], mark: ['-', '/', ':', '#']}
  names: [with_check_digit, add_checksum, seal_code, stamp_code, append_check]
  arguments: {digits: {text: 0..9, by: '', size: 3..9}}
  edges: [['0']]
  shards: |
    {I need|Write|Please write} a Python function that adds a check character to a code.
    The only argument is a non-empty string of digits.
    Multiply the first, third, fifth and so on of the digits, counting from the left, by <odd>.
    + Multiply the other digits by <even>.
    + The check value is the sum of all those products, modulo <modulus>.
    + The check character is that value's digit, or "<letter>" if the value is 10 or more.
    Return the original string, then "<mark>", then the check character.
  body: |
    total = sum(int(d) * (<even> if i % 2 else <odd>) for i, d in enumerate(digits))
    value = total % <modulus>
    return digits + "<mark>" + (str(value) if value < 10 else "<letter>")

rule-checker:
  slots: {shortest: 4..7, longest: 9..14, digits: 1..3, mark: ['-', '_', '+', '#', '.']}
  names: [first_problem, check_username, login_fault, review_name, vet_username]
  arguments: {name: {text: {any: [letters, letters, letters, letters, 0..9, 0..9, {form: <mark>}]}, by: '',
    size: 3..15}}
  edges: [['']]
  shards: |
    {I need|Write|Please write} a Python function that says what is wrong with a user name.
    The only argument is the name, as a string.
    Return "length" if the name has fewer than <shortest> or more than <longest> characters.
    Return "digits" if the name's count of digits is below <digits>.
    Return "ending" if the name ends with "<mark>".
    If several problems apply, "length" comes first, then "digits", then "ending".
    If nothing is wrong, return "ok".
  body: |
    if not <shortest> <= len(name) <= <longest>:
        return "length"
    if sum(char.isdigit() for char in name) < <digits>:
        return "digits"
    return "ending" if name.endswith("<mark>") else "ok"

merge-spans:
  slots: {gap: 1..6, shortest: 2..9, end: 30..50}
  names: [merge_bookings, join_spans, busy_periods, combine_ranges, busy_blocks]
  arguments: {spans: {list: {pair: [0..45, 1..9]}, size: 1..6}}
  edges: [[[]], [[[3, 20], [5, 2]]]]
  shards: |
    {I need|Write|Please write} a Python function that merges bookings into busy periods.
    The only argument is an unsorted list of [start, length] pairs of integers.
    + Each booking ends at start + length.
    Discard any booking that starts after <end>, before doing anything else.
    Merge bookings that overlap, or whose gap from end to start is at most <gap>.
    + After merging, drop any period whose end minus start is less than <shortest>.
    Return the periods as a list of [start, end] lists, earliest first.
  body: |
    periods = []
    for start, length in sorted(span for span in spans if span[0] <= <end>):
        if periods and start - periods[-1][1] <= <gap>:
            periods[-1][1] = max(periods[-1][1], start + length)
        else:
            periods.append([start, start + length])
    return [period for period in periods if period[1] - period[0] >= <shortest>]

grouped-totals:
  slots: {cap: 20..45, least: 5..19, bonus: 2..9, entries: 2..3}
  names: [player_totals, tally_scores, league_points, points_by_player, score_table]
  arguments: {results: {list: {pair: [[Ada, Kofi, Mia, Ravi], {any: [0..20, 0..50]}]}, size: 1..8}}
  edges: [[[]]]
  shards: |
    {I need|Write|Please write} a Python function that totals the points of each player.
    The only argument is a list of [name, points] pairs, in which a name may repeat.
    A single pair counts for at most <cap> points.
    A player with at least <entries> pairs gets a single bonus of <bonus>.
    Return a dictionary from each name to that player's total.
    + Leave out players whose total, with any bonus, is below <least>.
  body: |
    scores = {}
    for name, points in results:
        scores.setdefault(name, []).append(min(points, <cap>))
    totals = {name: sum(own) + (<bonus> if len(own) >= <entries> else 0) for name, own in scores.items()}
    return {name: total for name, total in totals.items() if total >= <least>}

grid-walk:
  slots: {width: 3..9, height: 3..9, stride: 2..4, column: 0..2, row: 0..2}
  names: [final_position, steer_robot, follow_moves, end_square, walk_grid]
  arguments: {moves: {text: [N, N, E, E, S, W, n, e, s, w, x], by: '', size: 1..12}}
  edges: [[''], [SSWW]]
  shards: |
    {I need|Write|Please write} a Python function that tracks a robot on a grid.
    The function takes one string of moves and returns the final position as a list [x, y].
    The robot starts at x = <column>, y = <row>.
    The move n adds 1 to y, s takes 1 from y, e adds 1 to x, and w takes 1 from x.
    + The capitals N, S, E and W move the same ways, but by <stride>.
    + Any other character is ignored.
    After every move, clamp x to the range 0 to <width> and y to the range 0 to <height>, inclusive.
  body: |
    x, y = <column>, <row>
    ways = dict(n=(0, 1), s=(0, -1), e=(1, 0), w=(-1, 0))
    for move in moves:
        dx, dy = ways.get(move.lower(), (0, 0))
        step = <stride> if move.isupper() else 1
        x = min(max(x + dx * step, 0), <width>)
        y = min(max(y + dy * step, 0), <height>)
    return [x, y]

steps-to-floor:
  slots: {divisor: 2..5, minus: 1..9, floor: 6..25, most: 4..8, fallback: [-1, -2, 999]}
  names: [steps_needed, count_steps, rounds_to_shrink, shrink_steps, steps_to_limit]
  arguments: {n: {any: [{near: floor}, 20..150, 20..150, 100..9000]}}
  edges: [[0], [999999999]]
  shards: |
    {I need|Write|Please write} a Python function that counts the steps it takes to shrink a number.
    The only argument is an integer n that is zero or more.
    In one step, divide n by <divisor> if it is a multiple of <divisor>.
    + Otherwise the step subtracts <minus> from n and then halves it, rounding down.
    Stop as soon as n is <floor> or less, which may be before any step, and return the number of steps taken.
    If more than <most> steps would be needed, return <fallback> instead.
  body: |
    steps = 0
    while n > <floor>:
        n = n // <divisor> if n % <divisor> == 0 else (n - <minus>) // 2
        steps += 1
    return steps if steps <= <most> else <fallback>

parse-settings:
  slots: {mark: [';', ',', '&', '/'], sign: ['=', ':'], default: 1..20, cap: 40..90,
    which: [first = reversed, last = list]}
  names: [parse_settings, read_options, to_settings, load_levels, decode_options]
  arguments: {text: {text: {any: [&keys [bass, gain, echo, Tone, tone],
    &entry {join: [*keys, {form: <sign>}, 0..99]}, *entry]}, by: <mark>, size: 1..6}}
  edges: [['']]
  shards: |
    {I need|Write|Please write} a Python function that reads settings from a string.
    The function takes one string of entries separated by "<mark>" and returns a dictionary.
    An entry is a key, then "<sign>", then a whole number, which becomes that key's integer value.
    + An entry may also be a bare key, whose value is then <default>.
    Store any value above <cap> as <cap>.
    Convert the keys to lower case, and if a key repeats, keep its <which> value.
    An empty string gives an empty dictionary.
  body: |
    settings = {}
    for entry in <which.2>(text.split("<mark>")):
        key, _, value = entry.lower().partition("<sign>")
        if key:
            settings[key] = min(int(value or <default>), <cap>)
    return settings

grid-peaks:
  slots: {margin: 1..9, least: 10..40, base: [0, 1], top: 2..4}
  names: [find_peaks, high_points, peak_cells, locate_summits, list_peaks]
  arguments: {grid: {list: {list: 0..50, size: 4..4}, size: 1..4}}
  edges: [[[[60]]], [[[60, 60], [60, 60]]]]
  shards: |
    {I need|Write|Please write} a Python function that finds the peaks on a height map.
    The only argument is a non-empty rectangular grid of integers, given as a list of rows.
    A peak is a cell that exceeds each of its neighbours by at least <margin>.
    + Neighbours are the cells directly above, below, left and right that lie inside the grid.
    A cell whose value is below <least> is never a peak.
    Return the peaks as a list of [row, column] lists, numbering both from <base>.
    + List them row by row from left to right, and keep only the first <top>.
  body: |
    cells = {(r, c): value for r, row in enumerate(grid) for c, value in enumerate(row)}
    peaks = []
    for (r, c), value in cells.items():
        around = [cells[p] for p in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if p in cells]
        if value >= <least> and all(value - other >= <margin> for other in around):
            peaks.append([r + <base>, c + <base>])
    return peaks[:<top>]
