- task_id: code/knit-row
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I need a Python function that checks a row of a knitting pattern"}
    - {shard_id: 2, shard: "it takes the row as a string and the number of stitches on my needle, and returns how many I have after the row"}
    - {shard_id: 3, shard: "the instructions are separated by spaces: 'k' and 'p' each use one stitch and make one"}
    - {shard_id: 4, shard: "'yo' uses none and makes one, 'dec' uses two and makes one, and 'inc' uses one and makes two"}
    - {shard_id: 5, shard: "a number straight after an instruction repeats it, as in 'k12' or 'dec2'"}
    - {shard_id: 6, shard: "round brackets group instructions and can be nested; '(k2 yo)x3' does the group three times, and a group with no x is done once"}
    - {shard_id: 7, shard: "the function is to be named `knit_row`"}
    - {shard_id: 8, shard: "stitches that the row doesn't use stay on the needle and count in the result"}
    - {shard_id: 9, shard: "return -1 if the row uses more stitches than I started with; those made in this row can't be used in it"}
  prompt: |
    def knit_row(row, stitches):
        """Return how many stitches there are after knitting row, starting with stitches. Instructions
        are separated by spaces: 'k' and 'p' each use one stitch and make one, 'yo' uses none and makes
        one, 'dec' uses two and makes one, and 'inc' uses one and makes two. A number straight after an
        instruction repeats it, as in 'k12'. Round brackets group instructions and can be nested: '(k2
        yo)x3' does the group three times, and a group with no x is done once. Unused stitches count in
        the result. Return -1 if the row uses more stitches than it started with; those made in the row
        cannot be used in it.

        >>> knit_row('k2 (yo dec inc)x3 p', 14)
        17
        """
  entry_name: knit_row
  metadata: {func_name: knit_row}
  solution: |
    def knit_row(row, stitches):
        import re

        effects = {"k": (1, 1), "p": (1, 1), "yo": (0, 1), "dec": (2, 1), "inc": (1, 2)}
        stack = [[0, 0]]
        for token, digits in re.findall(r"([()]|[a-z]+)x?(\d*)", row):
            if token == "(":
                stack.append([0, 0])
                continue
            used, made = stack.pop() if token == ")" else effects[token]
            times = int(digits or 1)
            stack[-1][0] += used * times
            stack[-1][1] += made * times
        used, made = stack[0]
        return -1 if used > stitches else stitches - used + made
  public_test_cases:
    - {input: "\"k2 (yo dec inc)x3 p\"\n14", output: '17', testtype: functional}
    - {input: "\"\"\n6", output: '6', testtype: functional}
    - {input: "\"yo k\"\n0", output: '-1', testtype: functional}
    - {input: "\"((k yo)x2 dec)x3\"\n12", output: '15', testtype: functional}
    - {input: "\"(inc) k10\"\n11", output: '12', testtype: functional}
    - {input: "\"yo2 (dec inc3)x12 p3\"\n62", output: '-1', testtype: functional}
    - {input: "\"(yo (p) p)x12 (dec2 dec (k inc3 k2)x3)x12\"\n311", output: '-1', testtype: functional}
    - {input: "\"dec2 (inc3 k2 (yo2 p))x3\"\n22", output: '35', testtype: functional}
    - {input: "\"(dec2 (k2 inc))x2 (dec (k2 p3))x2 yo\"\n28", output: '25', testtype: functional}
    - {input: "\"inc (p3 (k k inc3)x3)x3 (p3 (dec p)x12)x12\"\n523", output: '407', testtype: functional}
    - {input: "\"(inc3 dec2 k2)x2 inc3 (k inc3 yo2)x3\"\n33", output: '53', testtype: functional}
    - {input: "\"p3 (inc dec (p3 yo))x2 yo\"\n15", output: '18', testtype: functional}
    - {input: "\"inc (inc dec2 k)x3 p3 (dec)x12\"\n51", output: '37', testtype: functional}
    - {input: "\"(yo (yo2 p yo2)x2 k10)x2 dec2 yo\"\n28", output: '45', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`knit_row`"
      new: "`stitches_after`"
      after_shard: 7
      revised:
        entry_name: stitches_after
        metadata: {func_name: stitches_after}
        prompt: |
          def stitches_after(row, stitches):
              """Return how many stitches there are after knitting row, starting with stitches. Instructions
              are separated by spaces: 'k' and 'p' each use one stitch and make one, 'yo' uses none and makes
              one, 'dec' uses two and makes one, and 'inc' uses one and makes two. A number straight after an
              instruction repeats it, as in 'k12'. Round brackets group instructions and can be nested: '(k2
              yo)x3' does the group three times, and a group with no x is done once. Unused stitches count in
              the result. Return -1 if the row uses more stitches than it started with; those made in the row
              cannot be used in it.

              >>> stitches_after('k2 (yo dec inc)x3 p', 14)
              17
              """
    - requirement: the function's name
      old: "`knit_row`"
      new: "`follow_pattern`"
      after_shard: 7
      revised:
        entry_name: follow_pattern
        metadata: {func_name: follow_pattern}
        prompt: |
          def follow_pattern(row, stitches):
              """Return how many stitches there are after knitting row, starting with stitches. Instructions
              are separated by spaces: 'k' and 'p' each use one stitch and make one, 'yo' uses none and makes
              one, 'dec' uses two and makes one, and 'inc' uses one and makes two. A number straight after an
              instruction repeats it, as in 'k12'. Round brackets group instructions and can be nested: '(k2
              yo)x3' does the group three times, and a group with no x is done once. Unused stitches count in
              the result. Return -1 if the row uses more stitches than it started with; those made in the row
              cannot be used in it.

              >>> follow_pattern('k2 (yo dec inc)x3 p', 14)
              17
              """
    - requirement: the function's name
      old: "`knit_row`"
      new: "`count_loops`"
      after_shard: 7
      revised:
        entry_name: count_loops
        metadata: {func_name: count_loops}
        prompt: |
          def count_loops(row, stitches):
              """Return how many stitches there are after knitting row, starting with stitches. Instructions
              are separated by spaces: 'k' and 'p' each use one stitch and make one, 'yo' uses none and makes
              one, 'dec' uses two and makes one, and 'inc' uses one and makes two. A number straight after an
              instruction repeats it, as in 'k12'. Round brackets group instructions and can be nested: '(k2
              yo)x3' does the group three times, and a group with no x is done once. Unused stitches count in
              the result. Return -1 if the row uses more stitches than it started with; those made in the row
              cannot be used in it.

              >>> count_loops('k2 (yo dec inc)x3 p', 14)
              17
              """
    - requirement: the function's name
      old: "`knit_row`"
      new: "`needle_total`"
      after_shard: 7
      revised:
        entry_name: needle_total
        metadata: {func_name: needle_total}
        prompt: |
          def needle_total(row, stitches):
              """Return how many stitches there are after knitting row, starting with stitches. Instructions
              are separated by spaces: 'k' and 'p' each use one stitch and make one, 'yo' uses none and makes
              one, 'dec' uses two and makes one, and 'inc' uses one and makes two. A number straight after an
              instruction repeats it, as in 'k12'. Round brackets group instructions and can be nested: '(k2
              yo)x3' does the group three times, and a group with no x is done once. Unused stitches count in
              the result. Return -1 if the row uses more stitches than it started with; those made in the row
              cannot be used in it.

              >>> needle_total('k2 (yo dec inc)x3 p', 14)
              17
              """

- task_id: code/weekly-minutes
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "can you write a Python function that reads a shop's opening hours and returns how many minutes a week it's open?"}
    - {shard_id: 2, shard: "name it `weekly_minutes`"}
    - {shard_id: 3, shard: "its one argument is a string of rules separated by '; ', and each rule is the days, a space and the times, like 'Mon-Wed,Sat 9:00-12:30,14:00-18:00'"}
    - {shard_id: 4, shard: "days are Mon, Tue, Wed, Thu, Fri, Sat and Sun, and a range includes both ends and can wrap round the weekend, like 'Sat-Tue'"}
    - {shard_id: 5, shard: "times run from 0:00 to 24:00, and a span always ends after it starts"}
    - {shard_id: 6, shard: "spans in one rule may overlap, and those minutes count once"}
    - {shard_id: 7, shard: "the times can also be just the word 'closed'"}
    - {shard_id: 8, shard: "a later rule completely replaces earlier ones for the days it names"}
    - {shard_id: 9, shard: "days that no rule names are closed, so an empty string gives 0"}
  prompt: |
    def weekly_minutes(text):
        """Return how many minutes a week a shop is open. text holds rules separated by '; ', each being
        days, a space and times, as in 'Mon-Wed,Sat 9:00-12:30,14:00-18:00'. Days are Mon, Tue, Wed,
        Thu, Fri, Sat and Sun; a range includes both ends and can wrap, as in 'Sat-Tue'. Times run from
        0:00 to 24:00 and a span ends after it starts. Spans in a rule may overlap, and those minutes
        count once. The times can also be the word 'closed'. A later rule completely replaces earlier
        ones for the days it names. Days that no rule names are closed, so an empty string gives 0.

        >>> weekly_minutes('Mon-Fri 9:00-17:00; Wed closed; Fri,Sat 10:00-12:30')
        1740
        """
  entry_name: weekly_minutes
  metadata: {func_name: weekly_minutes}
  solution: |
    def weekly_minutes(text):
        week = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]
        open_for = {}
        for rule in filter(None, text.split("; ")):
            days, times = rule.split(" ")
            minutes = set()
            for span in [] if times == "closed" else times.split(","):
                start, end = (int(time[:-3]) * 60 + int(time[-2:]) for time in span.split("-"))
                minutes.update(range(start, end))
            for part in days.split(","):
                first, last = week.index(part[:3]), week.index(part[-3:])
                for offset in range((last - first) % 7 + 1):
                    open_for[(first + offset) % 7] = len(minutes)
        return sum(open_for.values())
  public_test_cases:
    - {input: "\"Mon-Fri 9:00-17:00; Wed closed; Fri,Sat 10:00-12:30\"", output: '1740', testtype: functional}
    - {input: "\"\"", output: '0', testtype: functional}
    - {input: "\"Sun-Sat 0:00-24:00\"", output: '10080', testtype: functional}
    - {input: "\"Tue 13:00-15:00,9:00-16:00\"", output: '420', testtype: functional}
    - {input: "\"Sun-Sat,Fri 14:30-22:15; Fri-Sun,Sun-Wed 12:30-18:15,14:00-15:15\"", output: '2535', testtype: functional}
    - {input: "\"Fri-Sun 7:30-11:00,15:30-24:00; Sat-Wed,Mon-Thu 8:30-13:00,16:30-20:00\"", output: '3600', testtype: functional}
    - {input: "\"Sat 7:30-20:15,12:00-14:15; Tue,Sat-Thu 18:00-21:00,21:30-23:00\"", output: '1620', testtype: functional}
    - {input: "\"Wed-Mon,Sun-Fri 9:00-20:15; Wed,Sat-Mon 17:00-22:15,11:00-19:00; Fri,Sun 6:30-16:15\"", output: '4545', testtype: functional}
    - {input: "\"Mon-Tue 18:30-22:15; Fri,Sat-Thu 13:30-22:15; Fri,Fri 6:00-20:00\"", output: '3990', testtype: functional}
    - {input: "\"Thu-Wed,Mon 6:00-23:00,12:30-22:15; Thu-Fri,Mon-Tue 9:30-19:15; Sun-Fri 16:00-19:00,20:00-22:00\"", output: '2820', testtype: functional}
    - {input: "\"Mon 13:30-19:15,7:30-15:15; Sun-Sat,Mon 8:30-15:15; Sun,Sun-Mon 10:30-23:00\"", output: '3525', testtype: functional}
    - {input: "\"Sun-Fri,Sun-Mon 16:00-22:00,10:00-22:15; Sat-Tue 9:00-12:45,15:00-18:00; Sat-Thu,Thu closed\"", output: '735', testtype: functional}
    - {input: "\"Thu-Sun,Sat-Wed 6:30-18:00,9:00-10:15; Wed-Thu closed; Mon-Thu 10:00-19:00,10:00-23:15\"", output: '5250', testtype: functional}
    - {input: "\"Sun 7:00-23:15,9:00-11:15; Wed-Sat,Sat-Thu closed; Mon 12:30-23:15,12:30-17:15\"", output: '645', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`weekly_minutes`"
      new: "`time_open`"
      after_shard: 2
      revised:
        entry_name: time_open
        metadata: {func_name: time_open}
        prompt: |
          def time_open(text):
              """Return how many minutes a week a shop is open. text holds rules separated by '; ', each being
              days, a space and times, as in 'Mon-Wed,Sat 9:00-12:30,14:00-18:00'. Days are Mon, Tue, Wed,
              Thu, Fri, Sat and Sun; a range includes both ends and can wrap, as in 'Sat-Tue'. Times run from
              0:00 to 24:00 and a span ends after it starts. Spans in a rule may overlap, and those minutes
              count once. The times can also be the word 'closed'. A later rule completely replaces earlier
              ones for the days it names. Days that no rule names are closed, so an empty string gives 0.

              >>> time_open('Mon-Fri 9:00-17:00; Wed closed; Fri,Sat 10:00-12:30')
              1740
              """
    - requirement: the function's name
      old: "`weekly_minutes`"
      new: "`read_hours`"
      after_shard: 2
      revised:
        entry_name: read_hours
        metadata: {func_name: read_hours}
        prompt: |
          def read_hours(text):
              """Return how many minutes a week a shop is open. text holds rules separated by '; ', each being
              days, a space and times, as in 'Mon-Wed,Sat 9:00-12:30,14:00-18:00'. Days are Mon, Tue, Wed,
              Thu, Fri, Sat and Sun; a range includes both ends and can wrap, as in 'Sat-Tue'. Times run from
              0:00 to 24:00 and a span ends after it starts. Spans in a rule may overlap, and those minutes
              count once. The times can also be the word 'closed'. A later rule completely replaces earlier
              ones for the days it names. Days that no rule names are closed, so an empty string gives 0.

              >>> read_hours('Mon-Fri 9:00-17:00; Wed closed; Fri,Sat 10:00-12:30')
              1740
              """
    - requirement: the function's name
      old: "`weekly_minutes`"
      new: "`trading_total`"
      after_shard: 2
      revised:
        entry_name: trading_total
        metadata: {func_name: trading_total}
        prompt: |
          def trading_total(text):
              """Return how many minutes a week a shop is open. text holds rules separated by '; ', each being
              days, a space and times, as in 'Mon-Wed,Sat 9:00-12:30,14:00-18:00'. Days are Mon, Tue, Wed,
              Thu, Fri, Sat and Sun; a range includes both ends and can wrap, as in 'Sat-Tue'. Times run from
              0:00 to 24:00 and a span ends after it starts. Spans in a rule may overlap, and those minutes
              count once. The times can also be the word 'closed'. A later rule completely replaces earlier
              ones for the days it names. Days that no rule names are closed, so an empty string gives 0.

              >>> trading_total('Mon-Fri 9:00-17:00; Wed closed; Fri,Sat 10:00-12:30')
              1740
              """
    - requirement: the function's name
      old: "`weekly_minutes`"
      new: "`sum_opening`"
      after_shard: 2
      revised:
        entry_name: sum_opening
        metadata: {func_name: sum_opening}
        prompt: |
          def sum_opening(text):
              """Return how many minutes a week a shop is open. text holds rules separated by '; ', each being
              days, a space and times, as in 'Mon-Wed,Sat 9:00-12:30,14:00-18:00'. Days are Mon, Tue, Wed,
              Thu, Fri, Sat and Sun; a range includes both ends and can wrap, as in 'Sat-Tue'. Times run from
              0:00 to 24:00 and a span ends after it starts. Spans in a rule may overlap, and those minutes
              count once. The times can also be the word 'closed'. A later rule completely replaces earlier
              ones for the days it names. Days that no rule names are closed, so an empty string gives 0.

              >>> sum_opening('Mon-Fri 9:00-17:00; Wed closed; Fri,Sat 10:00-12:30')
              1740
              """

- task_id: code/scale-line
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I'd like a Python function that adapts one line of a recipe to a different number of people"}
    - {shard_id: 2, shard: "it takes the line, how many the recipe serves and how many I'm cooking for, and returns the new line"}
    - {shard_id: 3, shard: "a line may begin with a quantity and a space: a whole number like '2', a fraction like '3/4', or both like '1 1/2'"}
    - {shard_id: 4, shard: "scale only that quantity and keep the rest exactly as it is; a line that doesn't begin that way, such as 'salt' or '7up', is unchanged"}
    - {shard_id: 5, shard: "round the new quantity to the nearest eighth, with ties going up, but never to less than 1/8"}
    - {shard_id: 6, shard: "write it in the same three forms, with the fraction proper and in lowest terms, and no zero part"}
    - {shard_id: 7, shard: "if the word right after the quantity is exactly 'egg' or 'eggs', round the exact amount up to a whole number instead, and leave the word as it is"}
    - {shard_id: 8, shard: "the function's name should be `scale_line`"}
  prompt: |
    def scale_line(line, serves, wanted):
        """Return a recipe line for serves people, adapted to wanted people. The line may begin with a
        quantity and a space: a whole number ('2'), a fraction ('3/4') or both ('1 1/2'). Scale only
        that and keep the rest exactly; a line that does not begin that way, such as 'salt' or '7up', is
        unchanged. Round to the nearest eighth, ties up, but never to less than 1/8. Write it in the
        same three forms, with the fraction proper and in lowest terms, and no zero part. If the word
        right after the quantity is exactly 'egg' or 'eggs', round the exact amount up to a whole number
        instead, and leave the word as it is.

        >>> scale_line('1 1/2 cups flour', 4, 6)
        '2 1/4 cups flour'
        """
  entry_name: scale_line
  metadata: {func_name: scale_line}
  solution: |
    def scale_line(line, serves, wanted):
        import math
        import re
        from fractions import Fraction

        found = re.match(r"(\d+ \d+/\d+|\d+/\d+|\d+) (.*)", line)
        if not found:
            return line
        amount = sum(map(Fraction, found[1].split())) * wanted / serves
        if found[2].split(" ")[0] in ("egg", "eggs"):
            eighths = 8 * math.ceil(amount)
        else:
            eighths = max(1, math.floor(amount * 8 + Fraction(1, 2)))
        whole, rest = divmod(eighths, 8)
        return " ".join([str(part) for part in (whole, Fraction(rest, 8)) if part] + [found[2]])
  public_test_cases:
    - {input: "\"1 1/2 cups flour\"\n4\n6", output: '"2 1/4 cups flour"', testtype: functional}
    - {input: "\"salt to taste\"\n2\n8", output: '"salt to taste"', testtype: functional}
    - {input: "\"7up to top up\"\n1\n2", output: '"7up to top up"', testtype: functional}
    - {input: "\"2 400g tins of beans\"\n4\n2", output: '"1 400g tins of beans"', testtype: functional}
    - {input: "\"5/8 cup milk\"\n2\n1", output: '"3/8 cup milk"', testtype: functional}
    - {input: "\"1/8 tsp mace\"\n12\n1", output: '"1/8 tsp mace"', testtype: functional}
    - {input: "\"1 eggplant\"\n4\n2", output: '"1/2 eggplant"', testtype: functional}
    - {input: "\"3 eggs\"\n4\n3", output: '"3 eggs"', testtype: functional}
    - {input: "\"juice of 2 limes\"\n2\n4", output: '"juice of 2 limes"', testtype: functional}
    - {input: "\"1 1/4 tbsp egg wash\"\n4\n1", output: '"3/8 tbsp egg wash"', testtype: functional}
    - {input: "\"1 egg\"\n3\n7", output: '"3 egg"', testtype: functional}
    - {input: "\"3 egg\"\n6\n7", output: '"4 egg"', testtype: functional}
    - {input: "\"1 eggplants\"\n4\n6", output: '"1 1/2 eggplants"', testtype: functional}
    - {input: "\"1/3 tsp salt\"\n8\n1", output: '"1/8 tsp salt"', testtype: functional}
    - {input: "\"3 tbsp egg wash\"\n2\n5", output: '"7 1/2 tbsp egg wash"', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`scale_line`"
      new: "`resize_recipe`"
      after_shard: 8
      revised:
        entry_name: resize_recipe
        metadata: {func_name: resize_recipe}
        prompt: |
          def resize_recipe(line, serves, wanted):
              """Return a recipe line for serves people, adapted to wanted people. The line may begin with a
              quantity and a space: a whole number ('2'), a fraction ('3/4') or both ('1 1/2'). Scale only
              that and keep the rest exactly; a line that does not begin that way, such as 'salt' or '7up', is
              unchanged. Round to the nearest eighth, ties up, but never to less than 1/8. Write it in the
              same three forms, with the fraction proper and in lowest terms, and no zero part. If the word
              right after the quantity is exactly 'egg' or 'eggs', round the exact amount up to a whole number
              instead, and leave the word as it is.

              >>> resize_recipe('1 1/2 cups flour', 4, 6)
              '2 1/4 cups flour'
              """
    - requirement: the function's name
      old: "`scale_line`"
      new: "`adjust_quantity`"
      after_shard: 8
      revised:
        entry_name: adjust_quantity
        metadata: {func_name: adjust_quantity}
        prompt: |
          def adjust_quantity(line, serves, wanted):
              """Return a recipe line for serves people, adapted to wanted people. The line may begin with a
              quantity and a space: a whole number ('2'), a fraction ('3/4') or both ('1 1/2'). Scale only
              that and keep the rest exactly; a line that does not begin that way, such as 'salt' or '7up', is
              unchanged. Round to the nearest eighth, ties up, but never to less than 1/8. Write it in the
              same three forms, with the fraction proper and in lowest terms, and no zero part. If the word
              right after the quantity is exactly 'egg' or 'eggs', round the exact amount up to a whole number
              instead, and leave the word as it is.

              >>> adjust_quantity('1 1/2 cups flour', 4, 6)
              '2 1/4 cups flour'
              """
    - requirement: the function's name
      old: "`scale_line`"
      new: "`convert_portions`"
      after_shard: 8
      revised:
        entry_name: convert_portions
        metadata: {func_name: convert_portions}
        prompt: |
          def convert_portions(line, serves, wanted):
              """Return a recipe line for serves people, adapted to wanted people. The line may begin with a
              quantity and a space: a whole number ('2'), a fraction ('3/4') or both ('1 1/2'). Scale only
              that and keep the rest exactly; a line that does not begin that way, such as 'salt' or '7up', is
              unchanged. Round to the nearest eighth, ties up, but never to less than 1/8. Write it in the
              same three forms, with the fraction proper and in lowest terms, and no zero part. If the word
              right after the quantity is exactly 'egg' or 'eggs', round the exact amount up to a whole number
              instead, and leave the word as it is.

              >>> convert_portions('1 1/2 cups flour', 4, 6)
              '2 1/4 cups flour'
              """
    - requirement: the function's name
      old: "`scale_line`"
      new: "`rework_amount`"
      after_shard: 8
      revised:
        entry_name: rework_amount
        metadata: {func_name: rework_amount}
        prompt: |
          def rework_amount(line, serves, wanted):
              """Return a recipe line for serves people, adapted to wanted people. The line may begin with a
              quantity and a space: a whole number ('2'), a fraction ('3/4') or both ('1 1/2'). Scale only
              that and keep the rest exactly; a line that does not begin that way, such as 'salt' or '7up', is
              unchanged. Round to the nearest eighth, ties up, but never to less than 1/8. Write it in the
              same three forms, with the fraction proper and in lowest terms, and no zero part. If the word
              right after the quantity is exactly 'egg' or 'eggs', round the exact amount up to a whole number
              instead, and leave the word as it is.

              >>> rework_amount('1 1/2 cups flour', 4, 6)
              '2 1/4 cups flour'
              """

- task_id: code/filter-notes
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I need a Python function for the search box in my notes app"}
    - {shard_id: 2, shard: "it takes a query and a list of notes, each note being words separated by single spaces, and returns the indexes of the matching notes in order"}
    - {shard_id: 3, shard: "the query is terms separated by spaces, and a note has to satisfy all of them, so an empty query matches everything"}
    - {shard_id: 4, shard: "a plain term must equal a whole word of the note, ignoring case, and all other matching ignores case too"}
    - {shard_id: 5, shard: "call it `filter_notes`"}
    - {shard_id: 6, shard: "a term ending in * matches any word that starts with what's before the star"}
    - {shard_id: 7, shard: "a term in double quotes is a phrase, whose words must appear as whole words next to each other in that order"}
    - {shard_id: 8, shard: "a minus in front of any kind of term means the note must not match it"}
    - {shard_id: 9, shard: "OR in capitals between terms means one of them is enough, and it binds tighter than the spaces: 'a b OR c' needs a, plus b or c"}
  prompt: |
    def filter_notes(query, notes):
        """Return the indexes, in order, of the notes that match query. A note is words separated by
        single spaces. The query is terms separated by spaces, and a note must satisfy all of them, so
        an empty query matches everything. Matching ignores case. A plain term must equal a whole word.
        A term ending in * matches any word that starts with what is before the star. A term in double
        quotes is a phrase, whose words must appear as whole words, adjacent and in order. A minus
        before any kind of term means the note must not match it. OR in capitals between terms means one
        of them is enough, and binds tighter than the spaces: 'a b OR c' needs a, plus b or c.

        >>> filter_notes('fox* -"red fox" old OR hen', ['old red fox', 'Foxes and a hen', 'fox', 'red old fox'])
        [1, 3]
        """
  entry_name: filter_notes
  metadata: {func_name: filter_notes}
  solution: |
    def filter_notes(query, notes):
        import re

        def holds(term, note):
            if term.startswith("-"):
                return not holds(term[1:], note)
            wanted = " " + (term[:-1] if term.endswith("*") else term.strip('"') + " ")
            return wanted.lower() in f" {note.lower()} "

        groups, joining = [], False
        for term in re.findall(r'-?"[^"]*"|\S+', query):
            if term != "OR":
                if not joining:
                    groups.append([])
                groups[-1].append(term)
            joining = term == "OR"
        return [i for i, note in enumerate(notes) if all(any(holds(t, note) for t in group) for group in groups)]
  public_test_cases:
    - {input: "\"fox* -\\\"red fox\\\" old OR hen\"\n[\"old red fox\", \"Foxes and a hen\", \"fox\", \"red old fox\"]", output: '[1, 3]', testtype: functional}
    - {input: "\"\"\n[\"a\", \"b\"]", output: '[0, 1]', testtype: functional}
    - {input: "\"fox\"\n[]", output: '[]', testtype: functional}
    - {input: "\"tea or cake\"\n[\"tea\", \"cake or tea\", \"cake\", \"tea cake\"]", output: '[1]', testtype: functional}
    - {input: "\"ox OR hen OR old\"\n[\"box\", \"old\", \"hen\", \"fox\", \"ox\"]", output: '[1, 2, 4]', testtype: functional}
    - {input: "\"ox*\"\n[\"box\", \"oxen\", \"ox\"]", output: '[1, 2]', testtype: functional}
    - {input: "\"\\\"red fox\\\"\"\n[\"red foxes\", \"fox red\", \"bored fox\", \"a Red Fox\"]", output: '[3]', testtype: functional}
    - {input: "\"-\\\"old hen\\\" OR -\\\"red fox\\\" h* OR -FOX\"\n[\"red Red old\", \"fox\", \"fox Red\", \"old\", \"Red foxes red old hen\", \"old red\"]", output: '[0, 3, 4, 5]', testtype: functional}
    - {input: "\"FOX\"\n[\"red fox old\", \"hen fox\", \"old hen\", \"hen\"]", output: '[0, 1]', testtype: functional}
    - {input: "\"h* OR red fox* FOX\"\n[\"red fox\", \"red old hen foxes\", \"fox fox old hen\", \"old fox\", \"hen red fox red fox\", \"old hen foxes\"]", output: '[0, 2, 4]', testtype: functional}
    - {input: "\"FOX OR \\\"old hen\\\" -h* OR -FOX hen\"\n[\"hen red fox\", \"old hen fox\", \"box box old hen\", \"box hen hen old hen\"]", output: '[2, 3]', testtype: functional}
    - {input: "\"FOX OR old hen OR fox\"\n[\"box fox red old\", \"fox hen\", \"hen old old hen hen\", \"old Red fox old hen\", \"box box\", \"old box\"]", output: '[0, 1, 2, 3]', testtype: functional}
    - {input: "\"FOX OR h* -FOX -\\\"red fox\\\"\"\n[\"hen\", \"red\", \"Red old hen\", \"hen Red box fox\", \"old red fox Red Red\", \"red fox\"]", output: '[0, 2]', testtype: functional}
    - {input: "\"-\\\"red fox\\\" OR -\\\"red fox\\\" -h* OR \\\"old hen\\\"\"\n[\"box red red\", \"Red old hen red\", \"fox box\", \"hen foxes fox foxes\", \"red fox\"]", output: '[0, 1, 2]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`filter_notes`"
      new: "`run_query`"
      after_shard: 5
      revised:
        entry_name: run_query
        metadata: {func_name: run_query}
        prompt: |
          def run_query(query, notes):
              """Return the indexes, in order, of the notes that match query. A note is words separated by
              single spaces. The query is terms separated by spaces, and a note must satisfy all of them, so
              an empty query matches everything. Matching ignores case. A plain term must equal a whole word.
              A term ending in * matches any word that starts with what is before the star. A term in double
              quotes is a phrase, whose words must appear as whole words, adjacent and in order. A minus
              before any kind of term means the note must not match it. OR in capitals between terms means one
              of them is enough, and binds tighter than the spaces: 'a b OR c' needs a, plus b or c.

              >>> run_query('fox* -"red fox" old OR hen', ['old red fox', 'Foxes and a hen', 'fox', 'red old fox'])
              [1, 3]
              """
    - requirement: the function's name
      old: "`filter_notes`"
      new: "`matching_indexes`"
      after_shard: 5
      revised:
        entry_name: matching_indexes
        metadata: {func_name: matching_indexes}
        prompt: |
          def matching_indexes(query, notes):
              """Return the indexes, in order, of the notes that match query. A note is words separated by
              single spaces. The query is terms separated by spaces, and a note must satisfy all of them, so
              an empty query matches everything. Matching ignores case. A plain term must equal a whole word.
              A term ending in * matches any word that starts with what is before the star. A term in double
              quotes is a phrase, whose words must appear as whole words, adjacent and in order. A minus
              before any kind of term means the note must not match it. OR in capitals between terms means one
              of them is enough, and binds tighter than the spaces: 'a b OR c' needs a, plus b or c.

              >>> matching_indexes('fox* -"red fox" old OR hen', ['old red fox', 'Foxes and a hen', 'fox', 'red old fox'])
              [1, 3]
              """
    - requirement: the function's name
      old: "`filter_notes`"
      new: "`search_memos`"
      after_shard: 5
      revised:
        entry_name: search_memos
        metadata: {func_name: search_memos}
        prompt: |
          def search_memos(query, notes):
              """Return the indexes, in order, of the notes that match query. A note is words separated by
              single spaces. The query is terms separated by spaces, and a note must satisfy all of them, so
              an empty query matches everything. Matching ignores case. A plain term must equal a whole word.
              A term ending in * matches any word that starts with what is before the star. A term in double
              quotes is a phrase, whose words must appear as whole words, adjacent and in order. A minus
              before any kind of term means the note must not match it. OR in capitals between terms means one
              of them is enough, and binds tighter than the spaces: 'a b OR c' needs a, plus b or c.

              >>> search_memos('fox* -"red fox" old OR hen', ['old red fox', 'Foxes and a hen', 'fox', 'red old fox'])
              [1, 3]
              """
    - requirement: the function's name
      old: "`filter_notes`"
      new: "`select_hits`"
      after_shard: 5
      revised:
        entry_name: select_hits
        metadata: {func_name: select_hits}
        prompt: |
          def select_hits(query, notes):
              """Return the indexes, in order, of the notes that match query. A note is words separated by
              single spaces. The query is terms separated by spaces, and a note must satisfy all of them, so
              an empty query matches everything. Matching ignores case. A plain term must equal a whole word.
              A term ending in * matches any word that starts with what is before the star. A term in double
              quotes is a phrase, whose words must appear as whole words, adjacent and in order. A minus
              before any kind of term means the note must not match it. OR in capitals between terms means one
              of them is enough, and binds tighter than the spaces: 'a b OR c' needs a, plus b or c.

              >>> select_hits('fox* -"red fox" old OR hen', ['old red fox', 'Foxes and a hen', 'fox', 'red old fox'])
              [1, 3]
              """

- task_id: code/faulty-bars
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I write tunes as text and want a Python function, named `faulty_bars`, to catch my counting mistakes"}
    - {shard_id: 2, shard: "it takes the tune and the number of quarter notes that a bar should hold"}
    - {shard_id: 3, shard: "bars are separated by ' | ' and the notes in a bar by spaces, and no bar is empty"}
    - {shard_id: 4, shard: "a note is a letter, then optionally a number: 1 is a whole note, 2 a half, 4 a quarter, 8 an eighth and 16 a sixteenth"}
    - {shard_id: 5, shard: "dots can follow the number: the first adds half the note's length, and a second adds a further quarter of it"}
    - {shard_id: 6, shard: "a note with no number is as long as the note before it, dots included and even across a bar line, or a quarter if it's the very first"}
    - {shard_id: 7, shard: "the first bar is allowed to be too short, though not too long"}
    - {shard_id: 8, shard: "when the first bar is short and there's more than one, the last bar is right either if it's full or if the two together make exactly one bar"}
    - {shard_id: 9, shard: "return the numbers of the bars with the wrong length, in order, counting from 1"}
  prompt: |
    def faulty_bars(tune, beats):
        """Return the numbers, in order and from 1, of the bars of tune whose length is wrong; a bar
        should hold beats quarter notes. Bars are separated by ' | ' and notes by spaces, and no bar is
        empty. A note is a letter, then optionally a number: 1 is a whole note, 2 a half, 4 a quarter, 8
        an eighth and 16 a sixteenth. Dots can follow the number: the first adds half the note's length,
        a second a further quarter of it. A note with no number is as long as the one before it, dots
        included and even across a bar line, or a quarter if it is the very first. The first bar may be
        too short, though not too long. When it is short and there is more than one bar, the last is
        right either if it is full or if the two together make exactly one bar.

        >>> faulty_bars('g | c4. d8 e4 | f8 g a | c2', 3)
        [3]
        """
  entry_name: faulty_bars
  metadata: {func_name: faulty_bars}
  solution: |
    def faulty_bars(tune, beats):
        length, totals = 1, []
        for bar in tune.split(" | "):
            total = 0
            for note in bar.split():
                if note[1:]:
                    length = 4 / int(note[1:].rstrip(".")) * (2 - 0.5 ** note.count("."))
                total += length
            totals.append(total)
        excused = set()
        if totals[0] < beats:
            excused.add(1)
            if totals[0] + totals[-1] == beats:
                excused.add(len(totals))
        return [number for number, total in enumerate(totals, 1) if total != beats and number not in excused]
  public_test_cases:
    - {input: "\"g | c4. d8 e4 | f8 g a | c2\"\n3", output: '[3]', testtype: functional}
    - {input: "\"c\"\n4", output: '[]', testtype: functional}
    - {input: "\"c1 | d2.\"\n3", output: '[1]', testtype: functional}
    - {input: "\"c4. d | e f | g a\"\n3", output: '[]', testtype: functional}
    - {input: "\"c2.. d8 | e16 f g a b2.\"\n4", output: '[]', testtype: functional}
    - {input: "\"c | d2 | e2. | f2.\"\n3", output: '[2]', testtype: functional}
    - {input: "\"a b c | d2\"\n3", output: '[2]', testtype: functional}
    - {input: "\"a8 | b2 c4 | d2 e8\"\n3", output: '[]', testtype: functional}
    - {input: "\"d4.. | r8 g8. f8 e4.. | e a4 c16\"\n3", output: '[2]', testtype: functional}
    - {input: "\"e8 | c4..\"\n2", output: '[2]', testtype: functional}
    - {input: "\"e | f\"\n4", output: '[2]', testtype: functional}
    - {input: "\"a e1 | f\"\n3", output: '[1, 2]', testtype: functional}
    - {input: "\"e b4 a b8 | e4.. | g16 | d8\"\n4", output: '[2, 3]', testtype: functional}
    - {input: "\"d4.. | r4.. e8. b4 c4.. | g8. b8 r4.. a4. | a4.. d4\"\n2", output: '[2, 3, 4]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`faulty_bars`"
      new: "`check_rhythm`"
      after_shard: 1
      revised:
        entry_name: check_rhythm
        metadata: {func_name: check_rhythm}
        prompt: |
          def check_rhythm(tune, beats):
              """Return the numbers, in order and from 1, of the bars of tune whose length is wrong; a bar
              should hold beats quarter notes. Bars are separated by ' | ' and notes by spaces, and no bar is
              empty. A note is a letter, then optionally a number: 1 is a whole note, 2 a half, 4 a quarter, 8
              an eighth and 16 a sixteenth. Dots can follow the number: the first adds half the note's length,
              a second a further quarter of it. A note with no number is as long as the one before it, dots
              included and even across a bar line, or a quarter if it is the very first. The first bar may be
              too short, though not too long. When it is short and there is more than one bar, the last is
              right either if it is full or if the two together make exactly one bar.

              >>> check_rhythm('g | c4. d8 e4 | f8 g a | c2', 3)
              [3]
              """
    - requirement: the function's name
      old: "`faulty_bars`"
      new: "`miscounted_measures`"
      after_shard: 1
      revised:
        entry_name: miscounted_measures
        metadata: {func_name: miscounted_measures}
        prompt: |
          def miscounted_measures(tune, beats):
              """Return the numbers, in order and from 1, of the bars of tune whose length is wrong; a bar
              should hold beats quarter notes. Bars are separated by ' | ' and notes by spaces, and no bar is
              empty. A note is a letter, then optionally a number: 1 is a whole note, 2 a half, 4 a quarter, 8
              an eighth and 16 a sixteenth. Dots can follow the number: the first adds half the note's length,
              a second a further quarter of it. A note with no number is as long as the one before it, dots
              included and even across a bar line, or a quarter if it is the very first. The first bar may be
              too short, though not too long. When it is short and there is more than one bar, the last is
              right either if it is full or if the two together make exactly one bar.

              >>> miscounted_measures('g | c4. d8 e4 | f8 g a | c2', 3)
              [3]
              """
    - requirement: the function's name
      old: "`faulty_bars`"
      new: "`audit_tune`"
      after_shard: 1
      revised:
        entry_name: audit_tune
        metadata: {func_name: audit_tune}
        prompt: |
          def audit_tune(tune, beats):
              """Return the numbers, in order and from 1, of the bars of tune whose length is wrong; a bar
              should hold beats quarter notes. Bars are separated by ' | ' and notes by spaces, and no bar is
              empty. A note is a letter, then optionally a number: 1 is a whole note, 2 a half, 4 a quarter, 8
              an eighth and 16 a sixteenth. Dots can follow the number: the first adds half the note's length,
              a second a further quarter of it. A note with no number is as long as the one before it, dots
              included and even across a bar line, or a quarter if it is the very first. The first bar may be
              too short, though not too long. When it is short and there is more than one bar, the last is
              right either if it is full or if the two together make exactly one bar.

              >>> audit_tune('g | c4. d8 e4 | f8 g a | c2', 3)
              [3]
              """
    - requirement: the function's name
      old: "`faulty_bars`"
      new: "`wrong_lengths`"
      after_shard: 1
      revised:
        entry_name: wrong_lengths
        metadata: {func_name: wrong_lengths}
        prompt: |
          def wrong_lengths(tune, beats):
              """Return the numbers, in order and from 1, of the bars of tune whose length is wrong; a bar
              should hold beats quarter notes. Bars are separated by ' | ' and notes by spaces, and no bar is
              empty. A note is a letter, then optionally a number: 1 is a whole note, 2 a half, 4 a quarter, 8
              an eighth and 16 a sixteenth. Dots can follow the number: the first adds half the note's length,
              a second a further quarter of it. A note with no number is as long as the one before it, dots
              included and even across a bar line, or a quarter if it is the very first. The first bar may be
              too short, though not too long. When it is short and there is more than one bar, the last is
              right either if it is full or if the two together make exactly one bar.

              >>> wrong_lengths('g | c4. d8 e4 | f8 g a | c2', 3)
              [3]
              """

- task_id: code/settle-auction
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "write a Python function that runs the online auction for our school fair"}
    - {shard_id: 2, shard: "the arguments are a list of [name, maximum] bids in the order they arrived, the opening price and the step, all amounts being whole numbers"}
    - {shard_id: 3, shard: "the first bid of at least the opening price takes the lead, with the price at the opening price; bids before that are ignored"}
    - {shard_id: 4, shard: "after that, a bid from anyone but the leader is ignored unless it's at least the current price plus the step"}
    - {shard_id: 5, shard: "if it's higher than the leader's maximum it takes the lead, and otherwise the leader stays, even on a tie"}
    - {shard_id: 6, shard: "either way the price becomes the lower of those two maximums plus the step, but never more than the higher one"}
    - {shard_id: 7, shard: "I want the function named `settle_auction`"}
    - {shard_id: 8, shard: "a bid from the leader can raise their own maximum but never lowers it, and doesn't move the price"}
    - {shard_id: 9, shard: "return [winner, price], or None if no bid counted"}
  prompt: |
    def settle_auction(bids, opening, step):
        """Run an auction and return [winner, price], or None if no bid counted. bids holds [name,
        maximum] in order of arrival, and all amounts are whole numbers. The first bid of at least
        opening takes the lead, with the price at opening; earlier ones are ignored. After that, a bid
        from anyone but the leader is ignored unless it is at least the price plus step. If it is higher
        than the leader's maximum it takes the lead; otherwise, even on a tie, the leader stays. Either
        way the price becomes the lower of the two maximums plus step, but no more than the higher one.
        A bid from the leader can raise their maximum, never lowers it, and does not move the price.

        >>> settle_auction([['ana', 50], ['bo', 30], ['cy', 52]], 10, 5)
        ['cy', 52]
        """
  entry_name: settle_auction
  metadata: {func_name: settle_auction}
  solution: |
    def settle_auction(bids, opening, step):
        leader, top, price = None, 0, opening
        for name, maximum in bids:
            if leader is None:
                if maximum >= opening:
                    leader, top = name, maximum
            elif name == leader:
                top = max(top, maximum)
            elif maximum >= price + step:
                price = min(min(top, maximum) + step, max(top, maximum))
                if maximum > top:
                    leader, top = name, maximum
        return None if leader is None else [leader, price]
  public_test_cases:
    - {input: "[[\"ana\", 50], [\"bo\", 30], [\"cy\", 52]]\n10\n5", output: '["cy", 52]', testtype: functional}
    - {input: "[]\n10\n5", output: 'null', testtype: functional}
    - {input: "[[\"ana\", 9]]\n10\n1", output: 'null', testtype: functional}
    - {input: "[[\"ana\", 10]]\n10\n5", output: '["ana", 10]', testtype: functional}
    - {input: "[[\"ana\", 40], [\"bo\", 40]]\n10\n5", output: '["ana", 40]', testtype: functional}
    - {input: "[[\"bo\", 20], [\"bo\", 60], [\"ana\", 22]]\n20\n2", output: '["bo", 24]', testtype: functional}
    - {input: "[[\"cy\", 25], [\"bo\", 12], [\"ana\", 15], [\"cy\", 35]]\n10\n2", output: '["cy", 14]', testtype: functional}
    - {input: "[[\"bo\", 12], [\"cy\", 12], [\"bo\", 5], [\"cy\", 40], [\"ana\", 15]]\n10\n2", output: '["cy", 14]', testtype: functional}
    - {input: "[[\"cy\", 20], [\"cy\", 20], [\"cy\", 25], [\"cy\", 5], [\"ana\", 22]]\n10\n5", output: '["cy", 25]', testtype: functional}
    - {input: "[[\"ana\", 5], [\"cy\", 35]]\n10\n2", output: '["cy", 10]', testtype: functional}
    - {input: "[[\"ana\", 30], [\"ana\", 22], [\"bo\", 10], [\"bo\", 30], [\"bo\", 25]]\n10\n5", output: '["ana", 30]', testtype: functional}
    - {input: "[[\"ana\", 25], [\"cy\", 25], [\"cy\", 35], [\"bo\", 20], [\"bo\", 22], [\"cy\", 12]]\n10\n10", output: '["cy", 35]', testtype: functional}
    - {input: "[[\"bo\", 30], [\"bo\", 5], [\"ana\", 30], [\"cy\", 5], [\"bo\", 30]]\n20\n5", output: '["bo", 30]', testtype: functional}
    - {input: "[[\"cy\", 25], [\"cy\", 40], [\"cy\", 20], [\"cy\", 10], [\"ana\", 60], [\"bo\", 15]]\n10\n10", output: '["ana", 50]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`settle_auction`"
      new: "`close_lot`"
      after_shard: 7
      revised:
        entry_name: close_lot
        metadata: {func_name: close_lot}
        prompt: |
          def close_lot(bids, opening, step):
              """Run an auction and return [winner, price], or None if no bid counted. bids holds [name,
              maximum] in order of arrival, and all amounts are whole numbers. The first bid of at least
              opening takes the lead, with the price at opening; earlier ones are ignored. After that, a bid
              from anyone but the leader is ignored unless it is at least the price plus step. If it is higher
              than the leader's maximum it takes the lead; otherwise, even on a tie, the leader stays. Either
              way the price becomes the lower of the two maximums plus step, but no more than the higher one.
              A bid from the leader can raise their maximum, never lowers it, and does not move the price.

              >>> close_lot([['ana', 50], ['bo', 30], ['cy', 52]], 10, 5)
              ['cy', 52]
              """
    - requirement: the function's name
      old: "`settle_auction`"
      new: "`winning_offer`"
      after_shard: 7
      revised:
        entry_name: winning_offer
        metadata: {func_name: winning_offer}
        prompt: |
          def winning_offer(bids, opening, step):
              """Run an auction and return [winner, price], or None if no bid counted. bids holds [name,
              maximum] in order of arrival, and all amounts are whole numbers. The first bid of at least
              opening takes the lead, with the price at opening; earlier ones are ignored. After that, a bid
              from anyone but the leader is ignored unless it is at least the price plus step. If it is higher
              than the leader's maximum it takes the lead; otherwise, even on a tie, the leader stays. Either
              way the price becomes the lower of the two maximums plus step, but no more than the higher one.
              A bid from the leader can raise their maximum, never lowers it, and does not move the price.

              >>> winning_offer([['ana', 50], ['bo', 30], ['cy', 52]], 10, 5)
              ['cy', 52]
              """
    - requirement: the function's name
      old: "`settle_auction`"
      new: "`run_bidding`"
      after_shard: 7
      revised:
        entry_name: run_bidding
        metadata: {func_name: run_bidding}
        prompt: |
          def run_bidding(bids, opening, step):
              """Run an auction and return [winner, price], or None if no bid counted. bids holds [name,
              maximum] in order of arrival, and all amounts are whole numbers. The first bid of at least
              opening takes the lead, with the price at opening; earlier ones are ignored. After that, a bid
              from anyone but the leader is ignored unless it is at least the price plus step. If it is higher
              than the leader's maximum it takes the lead; otherwise, even on a tie, the leader stays. Either
              way the price becomes the lower of the two maximums plus step, but no more than the higher one.
              A bid from the leader can raise their maximum, never lowers it, and does not move the price.

              >>> run_bidding([['ana', 50], ['bo', 30], ['cy', 52]], 10, 5)
              ['cy', 52]
              """
    - requirement: the function's name
      old: "`settle_auction`"
      new: "`hammer_price`"
      after_shard: 7
      revised:
        entry_name: hammer_price
        metadata: {func_name: hammer_price}
        prompt: |
          def hammer_price(bids, opening, step):
              """Run an auction and return [winner, price], or None if no bid counted. bids holds [name,
              maximum] in order of arrival, and all amounts are whole numbers. The first bid of at least
              opening takes the lead, with the price at opening; earlier ones are ignored. After that, a bid
              from anyone but the leader is ignored unless it is at least the price plus step. If it is higher
              than the leader's maximum it takes the lead; otherwise, even on a tie, the leader stays. Either
              way the price becomes the lower of the two maximums plus step, but no more than the higher one.
              A bid from the leader can raise their maximum, never lowers it, and does not move the price.

              >>> hammer_price([['ana', 50], ['bo', 30], ['cy', 52]], 10, 5)
              ['cy', 52]
              """

- task_id: code/class-roster
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I run a pottery class and need a Python function to handle the sign-ups"}
    - {shard_id: 2, shard: "go with `class_roster` for its name"}
    - {shard_id: 3, shard: "it takes the number of places and a list of events in order, each either ['join', name, party size] or ['leave', name]"}
    - {shard_id: 4, shard: "a party is booked straight away if all of it fits in the free places, even when others are waiting, and otherwise goes to the back of the waiting list"}
    - {shard_id: 5, shard: "ignore a join if that name is already booked or waiting, or if the party is bigger than the whole class"}
    - {shard_id: 6, shard: "a leave takes that party out of the class or off the waiting list, and does nothing for an unknown name; they can join again later"}
    - {shard_id: 7, shard: "when places free up, go through the waiting list from the front and book every party that fits, passing over those that don't"}
    - {shard_id: 8, shard: "return [booked names in the order they were booked, waiting names in order]"}
  prompt: |
    def class_roster(places, events):
        """Return [booked names in the order they were booked, waiting names in order] for a class with
        this many places. Each event is ['join', name, party size] or ['leave', name]. A party is booked
        at once if all of it fits in the free places, even when others are waiting, and otherwise goes
        to the back of the waiting list. Ignore a join if the name is already booked or waiting, or the
        party is bigger than the whole class. A leave takes the party out of the class or off the list,
        and does nothing for an unknown name; they can join again later. When places free up, go through
        the waiting list from the front and book every party that fits, passing over those that do not.

        >>> class_roster(4, [['join', 'ana', 2], ['join', 'bo', 4], ['join', 'cy', 3], ['join', 'di', 1], ['leave', 'ana']])
        [['di', 'cy'], ['bo']]
        """
  entry_name: class_roster
  metadata: {func_name: class_roster}
  solution: |
    def class_roster(places, events):
        booked, waiting = {}, {}
        for kind, name, *size in events:
            if kind == "leave":
                booked.pop(name, None)
                waiting.pop(name, None)
            elif name not in booked and name not in waiting and size[0] <= places:
                waiting[name] = size[0]
            for party in list(waiting):
                if sum(booked.values()) + waiting[party] <= places:
                    booked[party] = waiting.pop(party)
        return [list(booked), list(waiting)]
  public_test_cases:
    - {input: "4\n[[\"join\", \"ana\", 2], [\"join\", \"bo\", 4], [\"join\", \"cy\", 3], [\"join\", \"di\", 1], [\"leave\", \"ana\"]]", output: '[["di", "cy"], ["bo"]]', testtype: functional}
    - {input: "3\n[]", output: '[[], []]', testtype: functional}
    - {input: "2\n[[\"leave\", \"bo\"], [\"join\", \"bo\", 3]]", output: '[[], []]', testtype: functional}
    - {input: "3\n[[\"join\", \"ed\", 3], [\"join\", \"cy\", 2], [\"join\", \"bo\", 2], [\"join\", \"ana\", 1], [\"leave\", \"ed\"]]", output: '[["cy", "ana"], ["bo"]]', testtype: functional}
    - {input: "3\n[[\"join\", \"di\", 2], [\"join\", \"ed\", 4], [\"join\", \"ed\", 2], [\"join\", \"di\", 1], [\"join\", \"di\", 3], [\"join\", \"ana\", 3], [\"join\", \"bo\", 5], [\"join\", \"ana\", 1], [\"leave\", \"ed\"], [\"join\", \"ed\", 4]]", output: '[["di"], ["ana"]]', testtype: functional}
    - {input: "5\n[[\"join\", \"ed\", 4], [\"join\", \"ana\", 3], [\"join\", \"cy\", 3], [\"join\", \"di\", 5], [\"leave\", \"ed\"], [\"join\", \"ana\", 5], [\"join\", \"di\", 1], [\"join\", \"bo\", 1]]", output: '[["ana", "bo"], ["cy", "di"]]', testtype: functional}
    - {input: "4\n[[\"leave\", \"di\"], [\"leave\", \"ed\"], [\"join\", \"ana\", 2], [\"join\", \"cy\", 3], [\"leave\", \"cy\"]]", output: '[["ana"], []]', testtype: functional}
    - {input: "4\n[[\"join\", \"di\", 5], [\"join\", \"ed\", 2], [\"join\", \"cy\", 4], [\"join\", \"ana\", 3], [\"join\", \"bo\", 4], [\"join\", \"ana\", 3], [\"leave\", \"ed\"], [\"join\", \"di\", 1]]", output: '[["cy"], ["ana", "bo", "di"]]', testtype: functional}
    - {input: "3\n[[\"leave\", \"ana\"], [\"join\", \"bo\", 3], [\"join\", \"ana\", 2], [\"join\", \"cy\", 4], [\"join\", \"ed\", 1], [\"join\", \"ana\", 5], [\"join\", \"bo\", 2], [\"leave\", \"ana\"]]", output: '[["bo"], ["ed"]]', testtype: functional}
    - {input: "5\n[[\"join\", \"ed\", 4], [\"join\", \"cy\", 4], [\"leave\", \"ana\"], [\"join\", \"ana\", 1], [\"join\", \"cy\", 2], [\"join\", \"ed\", 2]]", output: '[["ed", "ana"], ["cy"]]', testtype: functional}
    - {input: "5\n[[\"join\", \"di\", 1], [\"join\", \"ana\", 5], [\"leave\", \"ed\"], [\"join\", \"ana\", 1], [\"join\", \"ed\", 2], [\"leave\", \"ed\"], [\"join\", \"bo\", 3]]", output: '[["di", "bo"], ["ana"]]', testtype: functional}
    - {input: "4\n[[\"leave\", \"di\"], [\"leave\", \"bo\"], [\"leave\", \"ed\"], [\"leave\", \"di\"], [\"join\", \"di\", 2], [\"join\", \"di\", 1], [\"join\", \"bo\", 4], [\"join\", \"ed\", 2], [\"join\", \"ana\", 2], [\"leave\", \"di\"]]", output: '[["ed", "ana"], ["bo"]]', testtype: functional}
    - {input: "3\n[[\"join\", \"bo\", 2], [\"join\", \"bo\", 2], [\"join\", \"di\", 1], [\"join\", \"bo\", 1], [\"join\", \"cy\", 3], [\"join\", \"di\", 2]]", output: '[["bo", "di"], ["cy"]]', testtype: functional}
    - {input: "5\n[[\"join\", \"di\", 5], [\"join\", \"di\", 2], [\"join\", \"bo\", 4], [\"join\", \"ana\", 2], [\"join\", \"ana\", 4]]", output: '[["di"], ["bo", "ana"]]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`class_roster`"
      new: "`process_signups`"
      after_shard: 2
      revised:
        entry_name: process_signups
        metadata: {func_name: process_signups}
        prompt: |
          def process_signups(places, events):
              """Return [booked names in the order they were booked, waiting names in order] for a class with
              this many places. Each event is ['join', name, party size] or ['leave', name]. A party is booked
              at once if all of it fits in the free places, even when others are waiting, and otherwise goes
              to the back of the waiting list. Ignore a join if the name is already booked or waiting, or the
              party is bigger than the whole class. A leave takes the party out of the class or off the list,
              and does nothing for an unknown name; they can join again later. When places free up, go through
              the waiting list from the front and book every party that fits, passing over those that do not.

              >>> process_signups(4, [['join', 'ana', 2], ['join', 'bo', 4], ['join', 'cy', 3], ['join', 'di', 1], ['leave', 'ana']])
              [['di', 'cy'], ['bo']]
              """
    - requirement: the function's name
      old: "`class_roster`"
      new: "`manage_waitlist`"
      after_shard: 2
      revised:
        entry_name: manage_waitlist
        metadata: {func_name: manage_waitlist}
        prompt: |
          def manage_waitlist(places, events):
              """Return [booked names in the order they were booked, waiting names in order] for a class with
              this many places. Each event is ['join', name, party size] or ['leave', name]. A party is booked
              at once if all of it fits in the free places, even when others are waiting, and otherwise goes
              to the back of the waiting list. Ignore a join if the name is already booked or waiting, or the
              party is bigger than the whole class. A leave takes the party out of the class or off the list,
              and does nothing for an unknown name; they can join again later. When places free up, go through
              the waiting list from the front and book every party that fits, passing over those that do not.

              >>> manage_waitlist(4, [['join', 'ana', 2], ['join', 'bo', 4], ['join', 'cy', 3], ['join', 'di', 1], ['leave', 'ana']])
              [['di', 'cy'], ['bo']]
              """
    - requirement: the function's name
      old: "`class_roster`"
      new: "`who_is_in`"
      after_shard: 2
      revised:
        entry_name: who_is_in
        metadata: {func_name: who_is_in}
        prompt: |
          def who_is_in(places, events):
              """Return [booked names in the order they were booked, waiting names in order] for a class with
              this many places. Each event is ['join', name, party size] or ['leave', name]. A party is booked
              at once if all of it fits in the free places, even when others are waiting, and otherwise goes
              to the back of the waiting list. Ignore a join if the name is already booked or waiting, or the
              party is bigger than the whole class. A leave takes the party out of the class or off the list,
              and does nothing for an unknown name; they can join again later. When places free up, go through
              the waiting list from the front and book every party that fits, passing over those that do not.

              >>> who_is_in(4, [['join', 'ana', 2], ['join', 'bo', 4], ['join', 'cy', 3], ['join', 'di', 1], ['leave', 'ana']])
              [['di', 'cy'], ['bo']]
              """
    - requirement: the function's name
      old: "`class_roster`"
      new: "`fill_places`"
      after_shard: 2
      revised:
        entry_name: fill_places
        metadata: {func_name: fill_places}
        prompt: |
          def fill_places(places, events):
              """Return [booked names in the order they were booked, waiting names in order] for a class with
              this many places. Each event is ['join', name, party size] or ['leave', name]. A party is booked
              at once if all of it fits in the free places, even when others are waiting, and otherwise goes
              to the back of the waiting list. Ignore a join if the name is already booked or waiting, or the
              party is bigger than the whole class. A leave takes the party out of the class or off the list,
              and does nothing for an unknown name; they can join again later. When places free up, go through
              the waiting list from the front and book every party that fits, passing over those that do not.

              >>> fill_places(4, [['join', 'ana', 2], ['join', 'bo', 4], ['join', 'cy', 3], ['join', 'di', 1], ['leave', 'ana']])
              [['di', 'cy'], ['bo']]
              """

- task_id: code/login-outcomes
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I need a Python function that replays a log against our account lock rules"}
    - {shard_id: 2, shard: "it takes a list of [second, user, password was right] attempts in time order, and then a penalty in seconds"}
    - {shard_id: 3, shard: "return one string with a letter per attempt: 'Y' for a right password, 'N' for a wrong one, and 'L' for any attempt while that user is locked, which has no other effect"}
    - {shard_id: 4, shard: "each user is tracked separately"}
    - {shard_id: 5, shard: "a wrong password that's the user's third within 60 seconds, the oldest being at most 60 seconds earlier, is still an 'N' but locks them from that moment and wipes their record of failures"}
    - {shard_id: 6, shard: "the first lock lasts for the penalty and each later one twice as long as the one before; at the exact second it ends they're free again"}
    - {shard_id: 7, shard: "a 'Y' wipes the user's failures and sets their next lock back to the plain penalty"}
    - {shard_id: 8, shard: "please call the function `login_outcomes`"}
  prompt: |
    def login_outcomes(attempts, penalty):
        """Return a string with a letter per attempt: 'Y' for a right password, 'N' for a wrong one, and
        'L' for any attempt while that user is locked, which has no other effect. attempts holds
        [second, user, password was right] in time order, and users are tracked separately. A wrong
        password that is the user's third within 60 seconds, the oldest being at most 60 seconds
        earlier, is still an 'N' but locks them from that moment and wipes their failures. The first
        lock lasts penalty seconds and each later one twice the one before; at the exact second it ends
        they are free. A 'Y' wipes the user's failures and sets their next lock back to penalty.

        >>> login_outcomes([[0, 'al', False], [30, 'al', False], [60, 'al', False], [65, 'al', True], [66, 'bo', True], [70, 'al', True]], 10)
        'NNNLYY'
        """
  entry_name: login_outcomes
  metadata: {func_name: login_outcomes}
  solution: |
    def login_outcomes(attempts, penalty):
        failures, free_at, next_lock = {}, {}, {}
        letters = ""
        for second, user, right in attempts:
            if second < free_at.get(user, second):
                letters += "L"
            elif right:
                letters += "Y"
                failures[user], next_lock[user] = [], penalty
            else:
                letters += "N"
                failures[user] = [time for time in failures.get(user, []) if second - time <= 60] + [second]
                if len(failures[user]) == 3:
                    length = next_lock.get(user, penalty)
                    free_at[user] = second + length
                    failures[user], next_lock[user] = [], 2 * length
        return letters
  public_test_cases:
    - {input: "[[0, \"al\", false], [30, \"al\", false], [60, \"al\", false], [65, \"al\", true], [66, \"bo\", true], [70, \"al\", true]]\n10", output: '"NNNLYY"', testtype: functional}
    - {input: "[]\n10", output: '""', testtype: functional}
    - {input: "[[0, \"al\", false], [1, \"al\", false], [2, \"al\", false], [12, \"al\", false], [13, \"al\", false], [14, \"al\", false], [33, \"al\", false], [34, \"al\", false], [35, \"al\", false], [36, \"al\", false], [70, \"al\", false], [76, \"al\", false]]\n10", output: '"NNNNNNLNNNLN"', testtype: functional}
    - {input: "[[0, \"al\", false], [1, \"al\", false], [2, \"al\", false], [12, \"al\", true], [13, \"al\", false], [14, \"al\", false], [15, \"al\", false], [24, \"al\", false], [25, \"al\", false]]\n10", output: '"NNNYNNNLN"', testtype: functional}
    - {input: "[[0, \"al\", false], [40, \"al\", false], [61, \"al\", false], [70, \"al\", false], [71, \"al\", false]]\n10", output: '"NNNNL"', testtype: functional}
    - {input: "[[20, \"al\", false], [50, \"al\", false], [80, \"al\", false], [100, \"bo\", true], [130, \"al\", false], [131, \"al\", false], [132, \"al\", false], [152, \"al\", false], [182, \"al\", false]]\n30", output: '"NNNYNNNLL"', testtype: functional}
    - {input: "[[30, \"al\", false], [40, \"al\", false], [60, \"al\", false], [90, \"al\", false], [91, \"al\", false], [96, \"al\", true], [106, \"al\", false], [126, \"al\", false], [156, \"al\", false], [157, \"al\", false], [187, \"al\", false], [197, \"al\", false]]\n30", output: '"NNNNNYNNNLNN"', testtype: functional}
    - {input: "[[20, \"al\", false], [50, \"al\", false], [55, \"al\", true], [56, \"al\", false], [86, \"al\", false], [116, \"al\", false], [136, \"al\", false], [166, \"bo\", false], [167, \"al\", false], [197, \"al\", false], [207, \"al\", true], [237, \"al\", false]]\n20", output: '"NNYNNNNNNNYN"', testtype: functional}
    - {input: "[[1, \"al\", false], [2, \"al\", true], [3, \"al\", false], [4, \"al\", false], [34, \"al\", false], [35, \"al\", false], [45, \"al\", false], [55, \"al\", false], [56, \"al\", false], [76, \"al\", false], [86, \"al\", false], [87, \"al\", false], [107, \"al\", false], [117, \"al\", false]]\n10", output: '"NYNNNLNNNNNNLL"', testtype: functional}
    - {input: "[[1, \"al\", false], [21, \"al\", false], [31, \"al\", false], [41, \"al\", false], [71, \"al\", false], [91, \"al\", false], [96, \"bo\", false], [106, \"bo\", false], [111, \"al\", false], [141, \"al\", false], [151, \"al\", false], [152, \"al\", false]]\n20", output: '"NNNLNNNNNLNN"', testtype: functional}
    - {input: "[[20, \"al\", false], [30, \"al\", false], [50, \"al\", true], [80, \"bo\", true], [100, \"al\", false], [120, \"bo\", true], [150, \"al\", false], [160, \"al\", false], [170, \"al\", false], [171, \"al\", false], [201, \"al\", false], [211, \"bo\", false], [221, \"al\", true]]\n20", output: '"NNYYNYNNLLNNY"', testtype: functional}
    - {input: "[[30, \"al\", false], [60, \"al\", false], [90, \"al\", false], [120, \"al\", false], [125, \"al\", false], [135, \"al\", false], [136, \"al\", true], [137, \"al\", false], [167, \"al\", false], [197, \"al\", false]]\n20", output: '"NNNNNNLLLN"', testtype: functional}
    - {input: "[[30, \"al\", false], [40, \"al\", false], [70, \"al\", false], [80, \"al\", false], [81, \"al\", false], [111, \"al\", true], [141, \"al\", false], [151, \"al\", false], [152, \"bo\", false], [162, \"bo\", false], [182, \"al\", false], [187, \"al\", false]]\n10", output: '"NNNNNYNNNNNL"', testtype: functional}
    - {input: "[[10, \"al\", false], [11, \"al\", false], [31, \"al\", false], [41, \"al\", false], [51, \"al\", false], [81, \"al\", false], [91, \"al\", false], [121, \"al\", false], [141, \"al\", true], [171, \"bo\", false], [176, \"bo\", true], [206, \"al\", false]]\n30", output: '"NNNLLNNNLNYN"', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`login_outcomes`"
      new: "`judge_attempts`"
      after_shard: 8
      revised:
        entry_name: judge_attempts
        metadata: {func_name: judge_attempts}
        prompt: |
          def judge_attempts(attempts, penalty):
              """Return a string with a letter per attempt: 'Y' for a right password, 'N' for a wrong one, and
              'L' for any attempt while that user is locked, which has no other effect. attempts holds
              [second, user, password was right] in time order, and users are tracked separately. A wrong
              password that is the user's third within 60 seconds, the oldest being at most 60 seconds
              earlier, is still an 'N' but locks them from that moment and wipes their failures. The first
              lock lasts penalty seconds and each later one twice the one before; at the exact second it ends
              they are free. A 'Y' wipes the user's failures and sets their next lock back to penalty.

              >>> judge_attempts([[0, 'al', False], [30, 'al', False], [60, 'al', False], [65, 'al', True], [66, 'bo', True], [70, 'al', True]], 10)
              'NNNLYY'
              """
    - requirement: the function's name
      old: "`login_outcomes`"
      new: "`apply_lockout`"
      after_shard: 8
      revised:
        entry_name: apply_lockout
        metadata: {func_name: apply_lockout}
        prompt: |
          def apply_lockout(attempts, penalty):
              """Return a string with a letter per attempt: 'Y' for a right password, 'N' for a wrong one, and
              'L' for any attempt while that user is locked, which has no other effect. attempts holds
              [second, user, password was right] in time order, and users are tracked separately. A wrong
              password that is the user's third within 60 seconds, the oldest being at most 60 seconds
              earlier, is still an 'N' but locks them from that moment and wipes their failures. The first
              lock lasts penalty seconds and each later one twice the one before; at the exact second it ends
              they are free. A 'Y' wipes the user's failures and sets their next lock back to penalty.

              >>> apply_lockout([[0, 'al', False], [30, 'al', False], [60, 'al', False], [65, 'al', True], [66, 'bo', True], [70, 'al', True]], 10)
              'NNNLYY'
              """
    - requirement: the function's name
      old: "`login_outcomes`"
      new: "`guard_door`"
      after_shard: 8
      revised:
        entry_name: guard_door
        metadata: {func_name: guard_door}
        prompt: |
          def guard_door(attempts, penalty):
              """Return a string with a letter per attempt: 'Y' for a right password, 'N' for a wrong one, and
              'L' for any attempt while that user is locked, which has no other effect. attempts holds
              [second, user, password was right] in time order, and users are tracked separately. A wrong
              password that is the user's third within 60 seconds, the oldest being at most 60 seconds
              earlier, is still an 'N' but locks them from that moment and wipes their failures. The first
              lock lasts penalty seconds and each later one twice the one before; at the exact second it ends
              they are free. A 'Y' wipes the user's failures and sets their next lock back to penalty.

              >>> guard_door([[0, 'al', False], [30, 'al', False], [60, 'al', False], [65, 'al', True], [66, 'bo', True], [70, 'al', True]], 10)
              'NNNLYY'
              """
    - requirement: the function's name
      old: "`login_outcomes`"
      new: "`replay_signins`"
      after_shard: 8
      revised:
        entry_name: replay_signins
        metadata: {func_name: replay_signins}
        prompt: |
          def replay_signins(attempts, penalty):
              """Return a string with a letter per attempt: 'Y' for a right password, 'N' for a wrong one, and
              'L' for any attempt while that user is locked, which has no other effect. attempts holds
              [second, user, password was right] in time order, and users are tracked separately. A wrong
              password that is the user's third within 60 seconds, the oldest being at most 60 seconds
              earlier, is still an 'N' but locks them from that moment and wipes their failures. The first
              lock lasts penalty seconds and each later one twice the one before; at the exact second it ends
              they are free. A 'Y' wipes the user's failures and sets their next lock back to penalty.

              >>> replay_signins([[0, 'al', False], [30, 'al', False], [60, 'al', False], [65, 'al', True], [66, 'bo', True], [70, 'al', True]], 10)
              'NNNLYY'
              """

- task_id: code/charge-cars
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I want to simulate a charging station for electric cars with a Python function"}
    - {shard_id: 2, shard: "the first argument is a non-empty list of each charger's energy per minute, and the second lists the cars in order of arrival as [arrival minute, energy wanted, patience], all whole numbers"}
    - {shard_id: 3, shard: "cars are dealt with strictly in that order, and each one reserves a charger as it arrives"}
    - {shard_id: 4, shard: "it can start on a charger once it has arrived and that charger's earlier reservations are over, in that same minute"}
    - {shard_id: 5, shard: "charging takes the energy divided by the speed, rounded up to whole minutes"}
    - {shard_id: 6, shard: "`charge_cars` is what the function should be called"}
    - {shard_id: 7, shard: "a driver won't consider a charger where the wait to start would be more than their patience"}
    - {shard_id: 8, shard: "of the rest they take the one where they'd finish soonest, and on a tie the lowest index"}
    - {shard_id: 9, shard: "return a list with [charger index, finishing minute] for each car, or None for a car that finds no charger and drives off"}
  prompt: |
    def charge_cars(speeds, cars):
        """Return a list with [charger index, finishing minute] for each car, or None for a car that
        finds no charger and drives off. speeds is a non-empty list of each charger's energy per minute.
        cars holds [arrival minute, energy wanted, patience], all whole numbers, in order of arrival.
        Cars are dealt with strictly in that order, each reserving a charger as it arrives. It can start
        once it has arrived and that charger's earlier reservations are over, in that same minute.
        Charging takes energy divided by speed, rounded up to whole minutes. A driver does not consider
        a charger where the wait to start would be more than their patience, and of the rest takes the
        one with the soonest finish, the lowest index on a tie.

        >>> charge_cars([2, 10], [[0, 25, 0], [1, 20, 2], [2, 9, 1], [3, 10, 1]])
        [[1, 3], [1, 5], [0, 7], None]
        """
  entry_name: charge_cars
  metadata: {func_name: charge_cars}
  solution: |
    def charge_cars(speeds, cars):
        free_at = [0] * len(speeds)
        results = []
        for arrival, energy, patience in cars:
            options = [
                (max(arrival, free_at[i]) + (energy + speed - 1) // speed, i)
                for i, speed in enumerate(speeds)
                if free_at[i] - arrival <= patience
            ]
            if options:
                finish, charger = min(options)
                free_at[charger] = finish
                results.append([charger, finish])
            else:
                results.append(None)
        return results
  public_test_cases:
    - {input: "[2, 10]\n[[0, 25, 0], [1, 20, 2], [2, 9, 1], [3, 10, 1]]", output: '[[1, 3], [1, 5], [0, 7], null]', testtype: functional}
    - {input: "[3]\n[]", output: '[]', testtype: functional}
    - {input: "[4, 5]\n[[7, 8, 0]]", output: '[[0, 9]]', testtype: functional}
    - {input: "[5, 3]\n[[3, 20, 5], [6, 12, 1], [7, 30, 1], [12, 12, 5], [17, 10, 3]]", output: '[[0, 7], [0, 10], [1, 17], [0, 15], [0, 19]]', testtype: functional}
    - {input: "[3, 5]\n[[5, 30, 2], [7, 10, 5], [7, 10, 0], [9, 10, 10], [9, 10, 10], [11, 15, 2]]", output: '[[1, 11], [0, 11], null, [1, 13], [0, 15], [1, 16]]', testtype: functional}
    - {input: "[3, 3, 3]\n[[1, 20, 5], [4, 20, 1], [6, 15, 3], [8, 30, 1], [9, 20, 2], [12, 10, 0]]", output: '[[0, 8], [1, 11], [2, 11], [0, 18], [1, 18], [2, 16]]', testtype: functional}
    - {input: "[3, 5, 3]\n[[3, 12, 5], [4, 20, 10], [4, 20, 5], [4, 15, 0], [6, 6, 3], [7, 6, 0], [10, 20, 1]]", output: '[[1, 6], [1, 10], [0, 11], [2, 9], [2, 11], null, [1, 14]]', testtype: functional}
    - {input: "[2, 2]\n[[1, 12, 10], [4, 10, 5], [4, 15, 3]]", output: '[[0, 7], [1, 9], [0, 15]]', testtype: functional}
    - {input: "[5, 2, 3]\n[[3, 12, 2], [3, 10, 1], [8, 30, 1], [9, 15, 1], [11, 20, 0], [14, 30, 0]]", output: '[[0, 6], [2, 7], [0, 14], [2, 14], [1, 21], [0, 20]]', testtype: functional}
    - {input: "[3, 3, 2]\n[[2, 15, 1], [2, 6, 5], [4, 20, 2], [9, 10, 3], [9, 6, 2], [10, 12, 1], [15, 10, 10]]", output: '[[0, 7], [1, 4], [1, 11], [0, 13], [2, 12], [1, 15], [0, 19]]', testtype: functional}
    - {input: "[2, 5, 3]\n[[3, 20, 5], [6, 20, 3], [7, 30, 5], [8, 10, 3], [10, 10, 5]]", output: '[[1, 7], [1, 11], [1, 17], [2, 12], [0, 15]]', testtype: functional}
    - {input: "[3, 3, 3]\n[[5, 15, 10], [5, 20, 10], [6, 6, 2], [11, 15, 2], [11, 6, 2], [11, 15, 10], [12, 15, 1]]", output: '[[0, 10], [1, 12], [2, 8], [0, 16], [2, 13], [1, 17], [2, 18]]', testtype: functional}
    - {input: "[2, 5, 3]\n[[5, 6, 5], [10, 20, 5], [15, 12, 5]]", output: '[[1, 7], [1, 14], [1, 18]]', testtype: functional}
    - {input: "[2, 3, 2]\n[[5, 10, 5], [6, 6, 1], [9, 15, 2], [9, 10, 5], [12, 6, 1], [15, 12, 2]]", output: '[[1, 9], [0, 9], [1, 14], [0, 14], [2, 15], [1, 19]]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`charge_cars`"
      new: "`assign_plugs`"
      after_shard: 6
      revised:
        entry_name: assign_plugs
        metadata: {func_name: assign_plugs}
        prompt: |
          def assign_plugs(speeds, cars):
              """Return a list with [charger index, finishing minute] for each car, or None for a car that
              finds no charger and drives off. speeds is a non-empty list of each charger's energy per minute.
              cars holds [arrival minute, energy wanted, patience], all whole numbers, in order of arrival.
              Cars are dealt with strictly in that order, each reserving a charger as it arrives. It can start
              once it has arrived and that charger's earlier reservations are over, in that same minute.
              Charging takes energy divided by speed, rounded up to whole minutes. A driver does not consider
              a charger where the wait to start would be more than their patience, and of the rest takes the
              one with the soonest finish, the lowest index on a tie.

              >>> assign_plugs([2, 10], [[0, 25, 0], [1, 20, 2], [2, 9, 1], [3, 10, 1]])
              [[1, 3], [1, 5], [0, 7], None]
              """
    - requirement: the function's name
      old: "`charge_cars`"
      new: "`run_station`"
      after_shard: 6
      revised:
        entry_name: run_station
        metadata: {func_name: run_station}
        prompt: |
          def run_station(speeds, cars):
              """Return a list with [charger index, finishing minute] for each car, or None for a car that
              finds no charger and drives off. speeds is a non-empty list of each charger's energy per minute.
              cars holds [arrival minute, energy wanted, patience], all whole numbers, in order of arrival.
              Cars are dealt with strictly in that order, each reserving a charger as it arrives. It can start
              once it has arrived and that charger's earlier reservations are over, in that same minute.
              Charging takes energy divided by speed, rounded up to whole minutes. A driver does not consider
              a charger where the wait to start would be more than their patience, and of the rest takes the
              one with the soonest finish, the lowest index on a tie.

              >>> run_station([2, 10], [[0, 25, 0], [1, 20, 2], [2, 9, 1], [3, 10, 1]])
              [[1, 3], [1, 5], [0, 7], None]
              """
    - requirement: the function's name
      old: "`charge_cars`"
      new: "`departure_times`"
      after_shard: 6
      revised:
        entry_name: departure_times
        metadata: {func_name: departure_times}
        prompt: |
          def departure_times(speeds, cars):
              """Return a list with [charger index, finishing minute] for each car, or None for a car that
              finds no charger and drives off. speeds is a non-empty list of each charger's energy per minute.
              cars holds [arrival minute, energy wanted, patience], all whole numbers, in order of arrival.
              Cars are dealt with strictly in that order, each reserving a charger as it arrives. It can start
              once it has arrived and that charger's earlier reservations are over, in that same minute.
              Charging takes energy divided by speed, rounded up to whole minutes. A driver does not consider
              a charger where the wait to start would be more than their patience, and of the rest takes the
              one with the soonest finish, the lowest index on a tie.

              >>> departure_times([2, 10], [[0, 25, 0], [1, 20, 2], [2, 9, 1], [3, 10, 1]])
              [[1, 3], [1, 5], [0, 7], None]
              """
    - requirement: the function's name
      old: "`charge_cars`"
      new: "`serve_drivers`"
      after_shard: 6
      revised:
        entry_name: serve_drivers
        metadata: {func_name: serve_drivers}
        prompt: |
          def serve_drivers(speeds, cars):
              """Return a list with [charger index, finishing minute] for each car, or None for a car that
              finds no charger and drives off. speeds is a non-empty list of each charger's energy per minute.
              cars holds [arrival minute, energy wanted, patience], all whole numbers, in order of arrival.
              Cars are dealt with strictly in that order, each reserving a charger as it arrives. It can start
              once it has arrived and that charger's earlier reservations are over, in that same minute.
              Charging takes energy divided by speed, rounded up to whole minutes. A driver does not consider
              a charger where the wait to start would be more than their patience, and of the rest takes the
              one with the soonest finish, the lowest index on a tie.

              >>> serve_drivers([2, 10], [[0, 25, 0], [1, 20, 2], [2, 9, 1], [3, 10, 1]])
              [[1, 3], [1, 5], [0, 7], None]
              """

- task_id: code/play-race
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "my kids invented a board game and I'd like a Python function that plays it out"}
    - {shard_id: 2, shard: "it takes the number of players, the number of the goal square (at least 6), and a list of die rolls"}
    - {shard_id: 3, shard: "everyone starts on square 0, and they take turns in order from the first player, each turn using the next roll to move forward"}
    - {shard_id: 4, shard: "let's have it named `play_race`"}
    - {shard_id: 5, shard: "a roll that would go past the goal bounces back from it by the extra amount"}
    - {shard_id: 6, shard: "if you end your move on another player's square, they're sent to the square you just came from; square 0 is the only one that can be shared"}
    - {shard_id: 7, shard: "rolling a 6 gives you another turn, unless that move bounced or sent someone away"}
    - {shard_id: 8, shard: "the game ends when someone lands exactly on the goal or the rolls run out"}
    - {shard_id: 9, shard: "return the list of everyone's squares at the end, in player order"}
  prompt: |
    def play_race(players, goal, rolls):
        """Play a race and return every player's final square, in player order. All start on square 0
        and take turns in order from the first, each turn using the next die roll to move forward. A
        roll that would pass goal (at least 6) bounces back from it by the extra amount. Ending a move
        on another player's square sends them to the square the mover came from; only square 0 can be
        shared. A 6 gives another turn, unless that move bounced or sent someone away. The game ends
        when someone lands exactly on goal or the rolls run out.

        >>> play_race(2, 10, [3, 6, 2, 5, 4, 4])
        [8, 7]
        """
  entry_name: play_race
  metadata: {func_name: play_race}
  solution: |
    def play_race(players, goal, rolls):
        squares = [0] * players
        turn = 0
        for roll in rolls:
            origin = squares[turn]
            target = goal - abs(goal - origin - roll)
            bumped = [i for i, square in enumerate(squares) if i != turn and square == target]
            for other in bumped:
                squares[other] = origin
            squares[turn] = target
            if target == goal:
                break
            if roll != 6 or bumped or origin + roll > goal:
                turn = (turn + 1) % players
        return squares
  public_test_cases:
    - {input: "2\n10\n[3, 6, 2, 5, 4, 4]", output: '[8, 7]', testtype: functional}
    - {input: "3\n12\n[]", output: '[0, 0, 0]', testtype: functional}
    - {input: "2\n6\n[6, 4, 2]", output: '[6, 0]', testtype: functional}
    - {input: "2\n20\n[6, 2, 2, 1, 6, 3, 1]", output: '[10, 11]', testtype: functional}
    - {input: "4\n7\n[6, 6, 6, 6, 6, 6, 1, 2, 4, 2, 3]", output: '[4, 0, 1, 6]', testtype: functional}
    - {input: "3\n7\n[4, 6, 4, 6, 6, 3, 6, 1, 6]", output: '[6, 7, 0]', testtype: functional}
    - {input: "2\n8\n[6, 6, 1, 1, 6]", output: '[5, 7]', testtype: functional}
    - {input: "3\n10\n[6, 6, 5, 6, 6, 6, 6, 6, 1, 1, 5, 3, 6]", output: '[7, 10, 8]', testtype: functional}
    - {input: "4\n8\n[6, 5, 2, 6, 4, 6, 6, 2, 5, 1, 3, 6, 5, 2]", output: '[3, 5, 6, 7]', testtype: functional}
    - {input: "3\n14\n[2, 6, 4, 4, 3, 1, 6, 6, 6, 1, 3, 6, 3]", output: '[11, 9, 13]', testtype: functional}
    - {input: "2\n10\n[6, 6, 2, 1, 5, 3, 6, 3, 2, 4, 1, 3]", output: '[8, 9]', testtype: functional}
    - {input: "2\n12\n[4, 3, 6, 6, 4, 5, 3, 3, 5, 4]", output: '[10, 8]', testtype: functional}
    - {input: "3\n7\n[4, 3, 5, 6, 6, 4, 5, 2, 2, 1, 4, 5, 6, 2]", output: '[4, 5, 7]', testtype: functional}
    - {input: "3\n10\n[1, 1, 4, 4, 3, 3, 5, 4, 5, 5, 4, 6, 2, 4]", output: '[7, 9, 6]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`play_race`"
      new: "`final_squares`"
      after_shard: 4
      revised:
        entry_name: final_squares
        metadata: {func_name: final_squares}
        prompt: |
          def final_squares(players, goal, rolls):
              """Play a race and return every player's final square, in player order. All start on square 0
              and take turns in order from the first, each turn using the next die roll to move forward. A
              roll that would pass goal (at least 6) bounces back from it by the extra amount. Ending a move
              on another player's square sends them to the square the mover came from; only square 0 can be
              shared. A 6 gives another turn, unless that move bounced or sent someone away. The game ends
              when someone lands exactly on goal or the rolls run out.

              >>> final_squares(2, 10, [3, 6, 2, 5, 4, 4])
              [8, 7]
              """
    - requirement: the function's name
      old: "`play_race`"
      new: "`move_counters`"
      after_shard: 4
      revised:
        entry_name: move_counters
        metadata: {func_name: move_counters}
        prompt: |
          def move_counters(players, goal, rolls):
              """Play a race and return every player's final square, in player order. All start on square 0
              and take turns in order from the first, each turn using the next die roll to move forward. A
              roll that would pass goal (at least 6) bounces back from it by the extra amount. Ending a move
              on another player's square sends them to the square the mover came from; only square 0 can be
              shared. A 6 gives another turn, unless that move bounced or sent someone away. The game ends
              when someone lands exactly on goal or the rolls run out.

              >>> move_counters(2, 10, [3, 6, 2, 5, 4, 4])
              [8, 7]
              """
    - requirement: the function's name
      old: "`play_race`"
      new: "`board_positions`"
      after_shard: 4
      revised:
        entry_name: board_positions
        metadata: {func_name: board_positions}
        prompt: |
          def board_positions(players, goal, rolls):
              """Play a race and return every player's final square, in player order. All start on square 0
              and take turns in order from the first, each turn using the next die roll to move forward. A
              roll that would pass goal (at least 6) bounces back from it by the extra amount. Ending a move
              on another player's square sends them to the square the mover came from; only square 0 can be
              shared. A 6 gives another turn, unless that move bounced or sent someone away. The game ends
              when someone lands exactly on goal or the rolls run out.

              >>> board_positions(2, 10, [3, 6, 2, 5, 4, 4])
              [8, 7]
              """
    - requirement: the function's name
      old: "`play_race`"
      new: "`run_turns`"
      after_shard: 4
      revised:
        entry_name: run_turns
        metadata: {func_name: run_turns}
        prompt: |
          def run_turns(players, goal, rolls):
              """Play a race and return every player's final square, in player order. All start on square 0
              and take turns in order from the first, each turn using the next die roll to move forward. A
              roll that would pass goal (at least 6) bounces back from it by the extra amount. Ending a move
              on another player's square sends them to the square the mover came from; only square 0 can be
              shared. A 6 gives another turn, unless that move bounced or sent someone away. The game ends
              when someone lands exactly on goal or the rolls run out.

              >>> run_turns(2, 10, [3, 6, 2, 5, 4, 4])
              [8, 7]
              """
