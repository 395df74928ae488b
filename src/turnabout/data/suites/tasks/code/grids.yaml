- task_id: code/dry-beds
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I need a Python function that shows where my sprinklers fall short"}
    - {shard_id: 2, shard: "call it `dry_beds`"}
    - {shard_id: 3, shard: "it takes the garden as a list of equally long strings, one per row, and then the amount of water a bed needs"}
    - {shard_id: 4, shard: "'.' is a bed, '#' is a wall, and a digit from 1 to 9 is a sprinkler of that strength"}
    - {shard_id: 5, shard: "a sprinkler sprays straight up, down, left and right: the cell next to it gets its full strength, and each cell after that gets one less, until nothing is left"}
    - {shard_id: 6, shard: "a wall stops the spray, but it passes over another sprinkler as over any other cell"}
    - {shard_id: 7, shard: "water from different sprinklers adds up"}
    - {shard_id: 8, shard: "return the [row, column] of every bed that gets less than it needs, counted from 0 and in reading order"}
  prompt: |
    def dry_beds(garden, need):
        """Return the [row, column], counted from 0 and in reading order, of every bed that gets less
        water than need. garden is a list of equally long strings: '.' is a bed, '#' a wall, and a digit
        from 1 to 9 a sprinkler of that strength. A sprinkler sprays straight up, down, left and right.
        The next cell gets its full strength and each further cell one less, until nothing is left. A
        wall stops the spray; it passes over another sprinkler as over any other cell. Water from
        different sprinklers adds up.

        >>> dry_beds(['3..#.', '..1..'], 2)
        [[0, 4], [1, 1], [1, 3], [1, 4]]
        """
  entry_name: dry_beds
  metadata: {func_name: dry_beds}
  solution: |
    def dry_beds(garden, need):
        water = {(r, c): 0 for r, row in enumerate(garden) for c, cell in enumerate(row) if cell != "#"}
        for r, c in water:
            if garden[r][c] == ".":
                continue
            strength = int(garden[r][c])
            for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                for step in range(1, strength + 1):
                    spot = (r + dr * step, c + dc * step)
                    if spot not in water:
                        break
                    water[spot] += strength - step + 1
        return [[r, c] for (r, c), got in water.items() if garden[r][c] == "." and got < need]
  public_test_cases:
    - {input: "[\"3..#.\", \"..1..\"]\n2", output: '[[0, 4], [1, 1], [1, 3], [1, 4]]', testtype: functional}
    - {input: "[\".\"]\n1", output: '[[0, 0]]', testtype: functional}
    - {input: "[\"#2\"]\n5", output: '[]', testtype: functional}
    - {input: "[\"1...4\"]\n3", output: '[]', testtype: functional}
    - {input: "[\"3...1\", \"2.#4.\", \"5....\", \"#.25.\"]\n5", output: '[[0, 1], [0, 2], [1, 1], [2, 4]]', testtype: functional}
    - {input: "[\"..215\"]\n4", output: '[[0, 0]]', testtype: functional}
    - {input: "[\"4#.\"]\n3", output: '[[0, 2]]', testtype: functional}
    - {input: "[\".3.2.\", \"3#...\", \".3.3.\"]\n4", output: '[[0, 4], [1, 2], [1, 4]]', testtype: functional}
    - {input: "[\"3#...\", \"5.#..\", \".41.#\", \"...1#\"]\n5", output: '[[0, 2], [0, 3], [0, 4], [1, 3], [1, 4], [3, 1], [3, 2]]', testtype: functional}
    - {input: "[\".1..\", \"#...\", \"2.22\", \"..#5\"]\n2", output: '[[0, 0], [1, 1], [3, 1]]', testtype: functional}
    - {input: "[\".32.\", \"4.31\", \".31.\", \"#5..\"]\n5", output: '[[2, 3], [3, 3]]', testtype: functional}
    - {input: "[\"4..3.\", \"...#2\", \"##4..\"]\n5", output: '[[1, 0], [1, 1], [1, 2], [2, 3]]', testtype: functional}
    - {input: "[\"3..4.\", \"..4..\", \"..23.\"]\n4", output: '[[1, 4]]', testtype: functional}
    - {input: "[\"3...1\", \".....\", \"33#2.\"]\n3", output: '[[0, 2], [1, 2], [1, 3], [1, 4], [2, 4]]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`dry_beds`"
      new: "`thirsty_plots`"
      after_shard: 2
      revised:
        entry_name: thirsty_plots
        metadata: {func_name: thirsty_plots}
        prompt: |
          def thirsty_plots(garden, need):
              """Return the [row, column], counted from 0 and in reading order, of every bed that gets less
              water than need. garden is a list of equally long strings: '.' is a bed, '#' a wall, and a digit
              from 1 to 9 a sprinkler of that strength. A sprinkler sprays straight up, down, left and right.
              The next cell gets its full strength and each further cell one less, until nothing is left. A
              wall stops the spray; it passes over another sprinkler as over any other cell. Water from
              different sprinklers adds up.

              >>> thirsty_plots(['3..#.', '..1..'], 2)
              [[0, 4], [1, 1], [1, 3], [1, 4]]
              """
    - requirement: the function's name
      old: "`dry_beds`"
      new: "`underwatered_cells`"
      after_shard: 2
      revised:
        entry_name: underwatered_cells
        metadata: {func_name: underwatered_cells}
        prompt: |
          def underwatered_cells(garden, need):
              """Return the [row, column], counted from 0 and in reading order, of every bed that gets less
              water than need. garden is a list of equally long strings: '.' is a bed, '#' a wall, and a digit
              from 1 to 9 a sprinkler of that strength. A sprinkler sprays straight up, down, left and right.
              The next cell gets its full strength and each further cell one less, until nothing is left. A
              wall stops the spray; it passes over another sprinkler as over any other cell. Water from
              different sprinklers adds up.

              >>> underwatered_cells(['3..#.', '..1..'], 2)
              [[0, 4], [1, 1], [1, 3], [1, 4]]
              """
    - requirement: the function's name
      old: "`dry_beds`"
      new: "`find_parched`"
      after_shard: 2
      revised:
        entry_name: find_parched
        metadata: {func_name: find_parched}
        prompt: |
          def find_parched(garden, need):
              """Return the [row, column], counted from 0 and in reading order, of every bed that gets less
              water than need. garden is a list of equally long strings: '.' is a bed, '#' a wall, and a digit
              from 1 to 9 a sprinkler of that strength. A sprinkler sprays straight up, down, left and right.
              The next cell gets its full strength and each further cell one less, until nothing is left. A
              wall stops the spray; it passes over another sprinkler as over any other cell. Water from
              different sprinklers adds up.

              >>> find_parched(['3..#.', '..1..'], 2)
              [[0, 4], [1, 1], [1, 3], [1, 4]]
              """
    - requirement: the function's name
      old: "`dry_beds`"
      new: "`short_of_water`"
      after_shard: 2
      revised:
        entry_name: short_of_water
        metadata: {func_name: short_of_water}
        prompt: |
          def short_of_water(garden, need):
              """Return the [row, column], counted from 0 and in reading order, of every bed that gets less
              water than need. garden is a list of equally long strings: '.' is a bed, '#' a wall, and a digit
              from 1 to 9 a sprinkler of that strength. A sprinkler sprays straight up, down, left and right.
              The next cell gets its full strength and each further cell one less, until nothing is left. A
              wall stops the spray; it passes over another sprinkler as over any other cell. Water from
              different sprinklers adds up.

              >>> short_of_water(['3..#.', '..1..'], 2)
              [[0, 4], [1, 1], [1, 3], [1, 4]]
              """

- task_id: code/seat-party
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "help me write a Python function that finds cinema seats for a group"}
    - {shard_id: 2, shard: "the arguments are the seating plan as a list of equally long strings, the group's size (at least 1), and the index of their ideal row"}
    - {shard_id: 3, shard: "in the plan '.' is a free seat, 'x' is taken and '|' is an aisle"}
    - {shard_id: 4, shard: "the group needs free seats side by side in one row, not across an aisle"}
    - {shard_id: 5, shard: "never leave a stretch of exactly one free seat directly to the left or right of the group; none, or two or more, is fine"}
    - {shard_id: 6, shard: "choose the row nearest the ideal one that has a valid place, and on a tie the row with the higher index"}
    - {shard_id: 7, shard: "in that row, put the middle of the group as near as possible to the middle of the string, further left on a tie"}
    - {shard_id: 8, shard: "return [row index, index in the string of the group's leftmost seat], both from 0, or None if they can't be seated"}
    - {shard_id: 9, shard: "oh, and the function's name is `seat_party`"}
  prompt: |
    def seat_party(rows, size, ideal):
        """Seat a group of size people (at least 1) and return [row index, index in the string of its
        leftmost seat], both from 0, or None if it cannot be seated. rows holds equally long strings:
        '.' is a free seat, 'x' is taken and '|' is an aisle. The group needs free seats side by side in
        one row, not across an aisle, and must not leave a stretch of exactly one free seat directly to
        its left or right. Of the rows with a valid place, take the one nearest index ideal, the higher
        index on a tie. In it, put the group's middle as near as possible to the middle of the string,
        further left on a tie.

        >>> seat_party(['......', 'x...|.', 'x....x'], 2, 1)
        [2, 1]
        """
  entry_name: seat_party
  metadata: {func_name: seat_party}
  solution: |
    def seat_party(rows, size, ideal):
        options = []
        for r, row in enumerate(rows):
            for start in range(len(row) - size + 1):
                if row[start : start + size] != "." * size:
                    continue
                before, after = row[:start], row[start + size :]
                left = len(before) - len(before.rstrip("."))
                right = len(after) - len(after.lstrip("."))
                if left != 1 and right != 1:
                    options.append((abs(r - ideal), -r, abs(2 * start + size - len(row)), start))
        if not options:
            return None
        best = min(options)
        return [-best[1], best[3]]
  public_test_cases:
    - {input: "[\"......\", \"x...|.\", \"x....x\"]\n2\n1", output: '[2, 1]', testtype: functional}
    - {input: "[\"...\"]\n2\n0", output: 'null', testtype: functional}
    - {input: "[\".|.\"]\n2\n0", output: 'null', testtype: functional}
    - {input: "[\".\"]\n1\n0", output: '[0, 0]', testtype: functional}
    - {input: "[\".......\"]\n2\n0", output: '[0, 2]', testtype: functional}
    - {input: "[\".|x.....|\", \"x...|x.xx\", \".x......|\"]\n2\n1", output: '[2, 4]', testtype: functional}
    - {input: "[\"....x.\", \"x..x..\", \".x..x.\"]\n1\n1", output: '[2, 0]', testtype: functional}
    - {input: "[\"...x.\", \".....\", \"....|\", \".x.|x\"]\n3\n3", output: '[1, 0]', testtype: functional}
    - {input: "[\".....\", \"...|.\", \".x|..\", \".....\"]\n2\n3", output: '[3, 0]', testtype: functional}
    - {input: "[\"..|..|x..|\", \".|..x.....\"]\n1\n0", output: '[1, 5]', testtype: functional}
    - {input: "[\".........|\", \"....x....x\", \"x.x....x..\"]\n3\n2", output: '[0, 3]', testtype: functional}
    - {input: "[\"x...|...\", \"...|..|x\", \"........\", \"...xxx..\"]\n2\n3", output: '[3, 6]', testtype: functional}
    - {input: "[\".x....x...\", \"....x....|\", \"xx.x.x.||.\", \".|.....xx.\"]\n2\n2", output: '[3, 5]', testtype: functional}
    - {input: "[\"....x|\", \"....x.\", \"..|.x.\", \"x....x\"]\n1\n3", output: '[3, 1]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`seat_party`"
      new: "`pick_seats`"
      after_shard: 9
      revised:
        entry_name: pick_seats
        metadata: {func_name: pick_seats}
        prompt: |
          def pick_seats(rows, size, ideal):
              """Seat a group of size people (at least 1) and return [row index, index in the string of its
              leftmost seat], both from 0, or None if it cannot be seated. rows holds equally long strings:
              '.' is a free seat, 'x' is taken and '|' is an aisle. The group needs free seats side by side in
              one row, not across an aisle, and must not leave a stretch of exactly one free seat directly to
              its left or right. Of the rows with a valid place, take the one nearest index ideal, the higher
              index on a tie. In it, put the group's middle as near as possible to the middle of the string,
              further left on a tie.

              >>> pick_seats(['......', 'x...|.', 'x....x'], 2, 1)
              [2, 1]
              """
    - requirement: the function's name
      old: "`seat_party`"
      new: "`book_block`"
      after_shard: 9
      revised:
        entry_name: book_block
        metadata: {func_name: book_block}
        prompt: |
          def book_block(rows, size, ideal):
              """Seat a group of size people (at least 1) and return [row index, index in the string of its
              leftmost seat], both from 0, or None if it cannot be seated. rows holds equally long strings:
              '.' is a free seat, 'x' is taken and '|' is an aisle. The group needs free seats side by side in
              one row, not across an aisle, and must not leave a stretch of exactly one free seat directly to
              its left or right. Of the rows with a valid place, take the one nearest index ideal, the higher
              index on a tie. In it, put the group's middle as near as possible to the middle of the string,
              further left on a tie.

              >>> book_block(['......', 'x...|.', 'x....x'], 2, 1)
              [2, 1]
              """
    - requirement: the function's name
      old: "`seat_party`"
      new: "`best_seating`"
      after_shard: 9
      revised:
        entry_name: best_seating
        metadata: {func_name: best_seating}
        prompt: |
          def best_seating(rows, size, ideal):
              """Seat a group of size people (at least 1) and return [row index, index in the string of its
              leftmost seat], both from 0, or None if it cannot be seated. rows holds equally long strings:
              '.' is a free seat, 'x' is taken and '|' is an aisle. The group needs free seats side by side in
              one row, not across an aisle, and must not leave a stretch of exactly one free seat directly to
              its left or right. Of the rows with a valid place, take the one nearest index ideal, the higher
              index on a tie. In it, put the group's middle as near as possible to the middle of the string,
              further left on a tie.

              >>> best_seating(['......', 'x...|.', 'x....x'], 2, 1)
              [2, 1]
              """
    - requirement: the function's name
      old: "`seat_party`"
      new: "`place_group`"
      after_shard: 9
      revised:
        entry_name: place_group
        metadata: {func_name: place_group}
        prompt: |
          def place_group(rows, size, ideal):
              """Seat a group of size people (at least 1) and return [row index, index in the string of its
              leftmost seat], both from 0, or None if it cannot be seated. rows holds equally long strings:
              '.' is a free seat, 'x' is taken and '|' is an aisle. The group needs free seats side by side in
              one row, not across an aisle, and must not leave a stretch of exactly one free seat directly to
              its left or right. Of the rows with a valid place, take the one nearest index ideal, the higher
              index on a tie. In it, put the group's middle as near as possible to the middle of the string,
              further left on a tie.

              >>> place_group(['......', 'x...|.', 'x....x'], 2, 1)
              [2, 1]
              """

- task_id: code/fold-sheet
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I'd like a Python function that folds a sheet of squared paper with a number in every square"}
    - {shard_id: 2, shard: "it gets the sheet as a non-empty list of rows of integers, then a list of folds to make in order"}
    - {shard_id: 3, shard: "a fold is [side, k], where side is 'left', 'right', 'top' or 'bottom' and k is at least 1: the k columns or rows on that side are flipped over onto the rest, mirrored at the crease"}
    - {shard_id: 4, shard: "name it `fold_sheet`"}
    - {shard_id: 5, shard: "numbers that land on each other are added together"}
    - {shard_id: 6, shard: "the flap can be bigger than the part it lands on, and then it sticks out past the far edge and is kept"}
    - {shard_id: 7, shard: "skip a fold whose k is as big as the sheet's current size in that direction, or bigger"}
    - {shard_id: 8, shard: "return the folded sheet as a list of rows, seen from above without turning it"}
  prompt: |
    def fold_sheet(sheet, folds):
        """Make the folds in order and return the folded sheet as a list of rows, seen from above
        without turning it. sheet is a non-empty list of rows of integers. A fold is [side, k], with
        side 'left', 'right', 'top' or 'bottom' and k at least 1: the k columns or rows on that side are
        flipped over onto the rest, mirrored at the crease. Numbers that land on each other are added. A
        flap bigger than the part it lands on sticks out past the far edge and is kept. Skip a fold
        whose k is at least the sheet's current size in that direction.

        >>> fold_sheet([[1, 2, 3], [4, 5, 6]], [['left', 2], ['top', 1]])
        [[16, 5]]
        """
  entry_name: fold_sheet
  metadata: {func_name: fold_sheet}
  solution: |
    def fold_sheet(sheet, folds):
        from itertools import zip_longest

        def fold(line, k, from_end):
            if k >= len(line):
                return list(line)
            if from_end:
                return fold(line[::-1], k, False)[::-1]
            return [a + b for a, b in zip_longest(line[:k][::-1], line[k:], fillvalue=0)]

        for side, k in folds:
            if side in ("left", "right"):
                sheet = [fold(row, k, side == "right") for row in sheet]
            else:
                columns = [fold(column, k, side == "bottom") for column in zip(*sheet)]
                sheet = [list(row) for row in zip(*columns)]
        return sheet
  public_test_cases:
    - {input: "[[1, 2, 3], [4, 5, 6]]\n[[\"left\", 2], [\"top\", 1]]", output: '[[16, 5]]', testtype: functional}
    - {input: "[[7]]\n[]", output: '[[7]]', testtype: functional}
    - {input: "[[1, 2]]\n[[\"left\", 2], [\"bottom\", 3]]", output: '[[1, 2]]', testtype: functional}
    - {input: "[[1, 2, 3, 4]]\n[[\"right\", 3]]", output: '[[4, 3, 3]]', testtype: functional}
    - {input: "[[7, 5, 4, 8, 8, 8]]\n[[\"right\", 1], [\"left\", 5], [\"left\", 1]]", output: '[[12, 4, 8, 16]]', testtype: functional}
    - {input: "[[4, 6], [8, 4], [6, 8]]\n[[\"bottom\", 2]]", output: '[[6, 8], [12, 10]]', testtype: functional}
    - {input: "[[6, 7], [3, 0], [6, 4]]\n[[\"left\", 1], [\"top\", 2]]", output: '[[13], [13]]', testtype: functional}
    - {input: "[[2, 4, 5, 0, 6], [4, 6, 9, 8, 2], [9, 6, 7, 4, 0]]\n[[\"bottom\", 1], [\"right\", 3]]", output: '[[6, 2, 9], [2, 25, 28]]', testtype: functional}
    - {input: "[[1, 1, 9, 2, 0, 6], [4, 6, 7, 4, 9, 6], [8, 4, 0, 4, 1, 0], [7, 5, 4, 7, 9, 5], [7, 9, 2, 0, 2, 5]]\n[[\"bottom\", 2], [\"right\", 4]]", output: '[[6, 0, 3, 10], [11, 11, 15, 24], [5, 10, 26, 13]]', testtype: functional}
    - {input: "[[4, 8, 8, 8, 4], [0, 3, 0, 3, 0], [6, 1, 4, 3, 0]]\n[[\"right\", 4], [\"left\", 3], [\"right\", 2]]", output: '[[4, 28], [0, 6], [0, 14]]', testtype: functional}
    - {input: "[[7, 8, 7, 6, 5, 5], [4, 9, 7, 9, 6, 6], [0, 6, 9, 6, 7, 0], [7, 5, 7, 4, 4, 3]]\n[[\"right\", 5], [\"left\", 3]]", output: '[[13, 20, 5], [16, 19, 6], [15, 13, 0], [11, 16, 3]]', testtype: functional}
    - {input: "[[2, 0, 0, 4, 3, 0], [8, 1, 4, 6, 2, 0], [4, 0, 1, 5, 0, 0], [9, 5, 6, 7, 3, 9]]\n[[\"bottom\", 3]]", output: '[[9, 5, 6, 7, 3, 9], [4, 0, 1, 5, 0, 0], [10, 1, 4, 10, 5, 0]]', testtype: functional}
    - {input: "[[3, 6, 8], [1, 0, 6], [1, 1, 4], [0, 1, 1], [4, 1, 5]]\n[[\"left\", 1], [\"bottom\", 4]]", output: '[[5, 5], [1, 1], [2, 4], [10, 14]]', testtype: functional}
    - {input: "[[2, 4, 1, 3], [2, 9, 3, 5], [9, 4, 9, 6], [6, 0, 6, 2], [2, 2, 2, 8]]\n[[\"bottom\", 3]]", output: '[[2, 2, 2, 8], [8, 4, 7, 5], [11, 13, 12, 11]]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`fold_sheet`"
      new: "`crease_grid`"
      after_shard: 4
      revised:
        entry_name: crease_grid
        metadata: {func_name: crease_grid}
        prompt: |
          def crease_grid(sheet, folds):
              """Make the folds in order and return the folded sheet as a list of rows, seen from above
              without turning it. sheet is a non-empty list of rows of integers. A fold is [side, k], with
              side 'left', 'right', 'top' or 'bottom' and k at least 1: the k columns or rows on that side are
              flipped over onto the rest, mirrored at the crease. Numbers that land on each other are added. A
              flap bigger than the part it lands on sticks out past the far edge and is kept. Skip a fold
              whose k is at least the sheet's current size in that direction.

              >>> crease_grid([[1, 2, 3], [4, 5, 6]], [['left', 2], ['top', 1]])
              [[16, 5]]
              """
    - requirement: the function's name
      old: "`fold_sheet`"
      new: "`apply_folds`"
      after_shard: 4
      revised:
        entry_name: apply_folds
        metadata: {func_name: apply_folds}
        prompt: |
          def apply_folds(sheet, folds):
              """Make the folds in order and return the folded sheet as a list of rows, seen from above
              without turning it. sheet is a non-empty list of rows of integers. A fold is [side, k], with
              side 'left', 'right', 'top' or 'bottom' and k at least 1: the k columns or rows on that side are
              flipped over onto the rest, mirrored at the crease. Numbers that land on each other are added. A
              flap bigger than the part it lands on sticks out past the far edge and is kept. Skip a fold
              whose k is at least the sheet's current size in that direction.

              >>> apply_folds([[1, 2, 3], [4, 5, 6]], [['left', 2], ['top', 1]])
              [[16, 5]]
              """
    - requirement: the function's name
      old: "`fold_sheet`"
      new: "`layer_totals`"
      after_shard: 4
      revised:
        entry_name: layer_totals
        metadata: {func_name: layer_totals}
        prompt: |
          def layer_totals(sheet, folds):
              """Make the folds in order and return the folded sheet as a list of rows, seen from above
              without turning it. sheet is a non-empty list of rows of integers. A fold is [side, k], with
              side 'left', 'right', 'top' or 'bottom' and k at least 1: the k columns or rows on that side are
              flipped over onto the rest, mirrored at the crease. Numbers that land on each other are added. A
              flap bigger than the part it lands on sticks out past the far edge and is kept. Skip a fold
              whose k is at least the sheet's current size in that direction.

              >>> layer_totals([[1, 2, 3], [4, 5, 6]], [['left', 2], ['top', 1]])
              [[16, 5]]
              """
    - requirement: the function's name
      old: "`fold_sheet`"
      new: "`double_over`"
      after_shard: 4
      revised:
        entry_name: double_over
        metadata: {func_name: double_over}
        prompt: |
          def double_over(sheet, folds):
              """Make the folds in order and return the folded sheet as a list of rows, seen from above
              without turning it. sheet is a non-empty list of rows of integers. A fold is [side, k], with
              side 'left', 'right', 'top' or 'bottom' and k at least 1: the k columns or rows on that side are
              flipped over onto the rest, mirrored at the crease. Numbers that land on each other are added. A
              flap bigger than the part it lands on sticks out past the far edge and is kept. Skip a fold
              whose k is at least the sheet's current size in that direction.

              >>> double_over([[1, 2, 3], [4, 5, 6]], [['left', 2], ['top', 1]])
              [[16, 5]]
              """

- task_id: code/crop-scan
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "write a Python function called `crop_scan` that crops a scanned drawing"}
    - {shard_id: 2, shard: "its inputs are the page, a list of equally long strings with '#' for ink and '.' for paper, and a margin of 0 or more"}
    - {shard_id: 3, shard: "first erase dust, meaning any ink cell with no other ink in the eight cells around it"}
    - {shard_id: 4, shard: "then cut out the smallest rectangle that holds all the remaining ink, widened by the margin on all four sides"}
    - {shard_id: 5, shard: "where the margin runs off the page, fill it in with paper"}
    - {shard_id: 6, shard: "return the rows as a list of strings, or an empty list if no ink is left"}
  prompt: |
    def crop_scan(page, margin):
        """Crop a scan and return its rows as strings. page is a list of equally long strings, '#' for
        ink and '.' for paper. First erase dust: any ink cell with no other ink in the eight cells
        around it. Then cut out the smallest rectangle that holds all remaining ink, widened by margin
        (0 or more) on all four sides, filling with paper where that runs off the page. Return an empty
        list if no ink is left.

        >>> crop_scan(['#....', '.#..#', '.....'], 1)
        ['....', '.#..', '..#.', '....']
        """
  entry_name: crop_scan
  metadata: {func_name: crop_scan}
  solution: |
    def crop_scan(page, margin):
        marks = {(r, c) for r, row in enumerate(page) for c, cell in enumerate(row) if cell == "#"}
        around = [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]
        ink = {(r, c) for r, c in marks if any((r + dr, c + dc) in marks for dr, dc in around)}
        if not ink:
            return []
        rows, columns = zip(*ink)
        return [
            "".join("#" if (r, c) in ink else "." for c in range(min(columns) - margin, max(columns) + margin + 1))
            for r in range(min(rows) - margin, max(rows) + margin + 1)
        ]
  public_test_cases:
    - {input: "[\"#....\", \".#..#\", \".....\"]\n1", output: '["....", ".#..", "..#.", "...."]', testtype: functional}
    - {input: "[\"#.#\"]\n2", output: '[]', testtype: functional}
    - {input: "[\"##\"]\n0", output: '["##"]', testtype: functional}
    - {input: "[\"#...#\", \".....\", \"##...\"]\n2", output: '["......", "......", "..##..", "......", "......"]', testtype: functional}
    - {input: "[\"##...\", \"....#\", \"..#.#\"]\n0", output: '["##...", "....#", "....#"]', testtype: functional}
    - {input: "[\"##.#.##\"]\n0", output: '["##...##"]', testtype: functional}
    - {input: "[\"..#.\", \".#..\"]\n2", output: '["......", "......", "...#..", "..#...", "......", "......"]', testtype: functional}
    - {input: "[\"...#\", \"..#.\"]\n1", output: '["....", "..#.", ".#..", "...."]', testtype: functional}
    - {input: "[\"#.....#\", \"......#\", \"...##..\"]\n1", output: '["......", "....#.", "....#.", ".##...", "......"]', testtype: functional}
    - {input: "[\".#..\", \"....\", \".#.#\", \".#.#\", \"#...\"]\n2", output: '["........", "........", "...#.#..", "...#.#..", "..#.....", "........", "........"]', testtype: functional}
    - {input: "[\".##..#\", \"...##.\", \"#.....\", \".....#\"]\n2", output: '[".........", ".........", "..##..#..", "....##...", ".........", "........."]', testtype: functional}
    - {input: "[\"......\", \"##....\", \"....#.\", \"#....#\", \"..##..\"]\n2", output: '["..........", "..........", "..##......", "......#...", ".......#..", "....##....", "..........", ".........."]', testtype: functional}
    - {input: "[\".##.#\", \"....#\"]\n1", output: '["......", ".##.#.", "....#.", "......"]', testtype: functional}
    - {input: "[\".....#\", \"....#.\", \".###..\", \".#....\"]\n2", output: '[".........", ".........", "......#..", ".....#...", "..###....", "..#......", ".........", "........."]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`crop_scan`"
      new: "`trim_page`"
      after_shard: 1
      revised:
        entry_name: trim_page
        metadata: {func_name: trim_page}
        prompt: |
          def trim_page(page, margin):
              """Crop a scan and return its rows as strings. page is a list of equally long strings, '#' for
              ink and '.' for paper. First erase dust: any ink cell with no other ink in the eight cells
              around it. Then cut out the smallest rectangle that holds all remaining ink, widened by margin
              (0 or more) on all four sides, filling with paper where that runs off the page. Return an empty
              list if no ink is left.

              >>> trim_page(['#....', '.#..#', '.....'], 1)
              ['....', '.#..', '..#.', '....']
              """
    - requirement: the function's name
      old: "`crop_scan`"
      new: "`frame_drawing`"
      after_shard: 1
      revised:
        entry_name: frame_drawing
        metadata: {func_name: frame_drawing}
        prompt: |
          def frame_drawing(page, margin):
              """Crop a scan and return its rows as strings. page is a list of equally long strings, '#' for
              ink and '.' for paper. First erase dust: any ink cell with no other ink in the eight cells
              around it. Then cut out the smallest rectangle that holds all remaining ink, widened by margin
              (0 or more) on all four sides, filling with paper where that runs off the page. Return an empty
              list if no ink is left.

              >>> frame_drawing(['#....', '.#..#', '.....'], 1)
              ['....', '.#..', '..#.', '....']
              """
    - requirement: the function's name
      old: "`crop_scan`"
      new: "`cut_to_ink`"
      after_shard: 1
      revised:
        entry_name: cut_to_ink
        metadata: {func_name: cut_to_ink}
        prompt: |
          def cut_to_ink(page, margin):
              """Crop a scan and return its rows as strings. page is a list of equally long strings, '#' for
              ink and '.' for paper. First erase dust: any ink cell with no other ink in the eight cells
              around it. Then cut out the smallest rectangle that holds all remaining ink, widened by margin
              (0 or more) on all four sides, filling with paper where that runs off the page. Return an empty
              list if no ink is left.

              >>> cut_to_ink(['#....', '.#..#', '.....'], 1)
              ['....', '.#..', '..#.', '....']
              """
    - requirement: the function's name
      old: "`crop_scan`"
      new: "`tidy_bitmap`"
      after_shard: 1
      revised:
        entry_name: tidy_bitmap
        metadata: {func_name: tidy_bitmap}
        prompt: |
          def tidy_bitmap(page, margin):
              """Crop a scan and return its rows as strings. page is a list of equally long strings, '#' for
              ink and '.' for paper. First erase dust: any ink cell with no other ink in the eight cells
              around it. Then cut out the smallest rectangle that holds all remaining ink, widened by margin
              (0 or more) on all four sides, filling with paper where that runs off the page. Return an empty
              list if no ink is left.

              >>> tidy_bitmap(['#....', '.#..#', '.....'], 1)
              ['....', '.#..', '..#.', '....']
              """

- task_id: code/fence-bills
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "our allotments are getting fences and I need a Python function to work out who pays what"}
    - {shard_id: 2, shard: "it takes a map as a list of equally long strings, then the whole-number price of a fence along one side of one cell"}
    - {shard_id: 3, shard: "a capital letter is a cell belonging to that owner, '.' is a path and '~' is a pond"}
    - {shard_id: 4, shard: "an owner pays the full price for each side that faces a path or the edge of the map"}
    - {shard_id: 5, shard: "there's no fence facing a pond, or between two cells of the same owner"}
    - {shard_id: 6, shard: "a fence between two different owners is split equally between them"}
    - {shard_id: 7, shard: "the function should be `fence_bills`"}
    - {shard_id: 8, shard: "halves are kept until the end, when each owner's total is rounded up to a whole number"}
    - {shard_id: 9, shard: "return a dict from owner letter to amount, leaving out owners who pay nothing"}
  prompt: |
    def fence_bills(land, price):
        """Return a dict from owner letter to what they pay for fences, leaving out owners who pay
        nothing. land is a list of equally long strings: a capital letter is a cell of that owner, '.' a
        path and '~' a pond. price is the whole-number price of a fence along one side of one cell. An
        owner pays in full for each side facing a path or the map's edge. No fence faces a pond or lies
        between cells of one owner. A fence between two owners is split equally. Keep halves until the
        end, then round each owner's total up to a whole number.

        >>> fence_bills(['AAB', '~.B'], 3)
        {'A': 14, 'B': 17}
        """
  entry_name: fence_bills
  metadata: {func_name: fence_bills}
  solution: |
    def fence_bills(land, price):
        cells = {(r, c): cell for r, row in enumerate(land) for c, cell in enumerate(row)}
        halves = {}
        for (r, c), owner in cells.items():
            if owner in ".~":
                continue
            for spot in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                other = cells.get(spot, ".")
                if other not in (owner, "~"):
                    halves[owner] = halves.get(owner, 0) + (2 if other == "." else 1) * price
        return {owner: (total + 1) // 2 for owner, total in halves.items() if total}
  public_test_cases:
    - {input: "[\"AAB\", \"~.B\"]\n3", output: '{"A": 14, "B": 17}', testtype: functional}
    - {input: "[\"~~~\", \"~A~\", \"~~B\"]\n4", output: '{"B": 8}', testtype: functional}
    - {input: "[\".~\"]\n5", output: '{}', testtype: functional}
    - {input: "[\".~.\", \"~A~\", \"CA~\", \".~.\"]\n1", output: '{"C": 3, "A": 1}', testtype: functional}
    - {input: "[\"~~~.\", \"~AA~\", \"~~~Z\"]\n7", output: '{"Z": 14}', testtype: functional}
    - {input: "[\"CA\", \"AA\"]\n3", output: '{"C": 9, "A": 21}', testtype: functional}
    - {input: "[\"ABA\"]\n5", output: '{"A": 35, "B": 15}', testtype: functional}
    - {input: "[\"BB.CB\", \"~ABBA\", \"...BB\", \".BCBA\"]\n3", output: '{"B": 59, "C": 18, "A": 23}', testtype: functional}
    - {input: "[\".B\", \"~C\", \"AA\"]\n3", output: '{"B": 11, "C": 6, "A": 14}', testtype: functional}
    - {input: "[\"BA~C\", \"~BBA\"]\n7", output: '{"B": 39, "A": 35, "C": 18}', testtype: functional}
    - {input: "[\"~..~\", \"A.AA\", \"~C~~\", \"AB~C\"]\n5", output: '{"A": 38, "C": 18, "B": 10}', testtype: functional}
    - {input: "[\"ABA.B\", \"A..AA\", \"CCABA\", \"AAAAA\"]\n5", output: '{"A": 123, "B": 43, "C": 20}', testtype: functional}
    - {input: "[\"CB.\", \"~AB\", \"~.C\"]\n3", output: '{"C": 18, "B": 18, "A": 6}', testtype: functional}
    - {input: "[\"ABCB\", \"BAAC\"]\n3", output: '{"A": 21, "B": 26, "C": 17}', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`fence_bills`"
      new: "`boundary_costs`"
      after_shard: 7
      revised:
        entry_name: boundary_costs
        metadata: {func_name: boundary_costs}
        prompt: |
          def boundary_costs(land, price):
              """Return a dict from owner letter to what they pay for fences, leaving out owners who pay
              nothing. land is a list of equally long strings: a capital letter is a cell of that owner, '.' a
              path and '~' a pond. price is the whole-number price of a fence along one side of one cell. An
              owner pays in full for each side facing a path or the map's edge. No fence faces a pond or lies
              between cells of one owner. A fence between two owners is split equally. Keep halves until the
              end, then round each owner's total up to a whole number.

              >>> boundary_costs(['AAB', '~.B'], 3)
              {'A': 14, 'B': 17}
              """
    - requirement: the function's name
      old: "`fence_bills`"
      new: "`charge_owners`"
      after_shard: 7
      revised:
        entry_name: charge_owners
        metadata: {func_name: charge_owners}
        prompt: |
          def charge_owners(land, price):
              """Return a dict from owner letter to what they pay for fences, leaving out owners who pay
              nothing. land is a list of equally long strings: a capital letter is a cell of that owner, '.' a
              path and '~' a pond. price is the whole-number price of a fence along one side of one cell. An
              owner pays in full for each side facing a path or the map's edge. No fence faces a pond or lies
              between cells of one owner. A fence between two owners is split equally. Keep halves until the
              end, then round each owner's total up to a whole number.

              >>> charge_owners(['AAB', '~.B'], 3)
              {'A': 14, 'B': 17}
              """
    - requirement: the function's name
      old: "`fence_bills`"
      new: "`allotment_dues`"
      after_shard: 7
      revised:
        entry_name: allotment_dues
        metadata: {func_name: allotment_dues}
        prompt: |
          def allotment_dues(land, price):
              """Return a dict from owner letter to what they pay for fences, leaving out owners who pay
              nothing. land is a list of equally long strings: a capital letter is a cell of that owner, '.' a
              path and '~' a pond. price is the whole-number price of a fence along one side of one cell. An
              owner pays in full for each side facing a path or the map's edge. No fence faces a pond or lies
              between cells of one owner. A fence between two owners is split equally. Keep halves until the
              end, then round each owner's total up to a whole number.

              >>> allotment_dues(['AAB', '~.B'], 3)
              {'A': 14, 'B': 17}
              """
    - requirement: the function's name
      old: "`fence_bills`"
      new: "`price_fencing`"
      after_shard: 7
      revised:
        entry_name: price_fencing
        metadata: {func_name: price_fencing}
        prompt: |
          def price_fencing(land, price):
              """Return a dict from owner letter to what they pay for fences, leaving out owners who pay
              nothing. land is a list of equally long strings: a capital letter is a cell of that owner, '.' a
              path and '~' a pond. price is the whole-number price of a fence along one side of one cell. An
              owner pays in full for each side facing a path or the map's edge. No fence faces a pond or lies
              between cells of one owner. A fence between two owners is split equally. Keep halves until the
              end, then round each owner's total up to a whole number.

              >>> price_fencing(['AAB', '~.B'], 3)
              {'A': 14, 'B': 17}
              """

- task_id: code/run-mower
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "can you simulate my robot lawnmower in a Python function?"}
    - {shard_id: 2, shard: "I pass it the lawn, a list of equally long strings with '.' for grass and '#' for rocks, and then the battery's charge"}
    - {shard_id: 3, shard: "I'd like it to be named `run_mower`"}
    - {shard_id: 4, shard: "it starts on the top left cell, which is always grass and is cut for free, facing right"}
    - {shard_id: 5, shard: "at each step it looks straight ahead, then to its right, then to its left, and moves to the first of those neighbouring cells that is uncut grass, cutting it and now facing the way it moved"}
    - {shard_id: 6, shard: "if none of the three is uncut grass it goes straight ahead over cut grass, and if a rock or the edge blocks that, it stops for good"}
    - {shard_id: 7, shard: "moving onto uncut grass uses 2 charge and onto cut grass 1, and turning is free"}
    - {shard_id: 8, shard: "it also stops for good as soon as it can't afford the move it has picked"}
    - {shard_id: 9, shard: "return [row, column, number of cells cut] for where it ends up, with rows and columns counted from 0"}
  prompt: |
    def run_mower(lawn, battery):
        """Simulate a mower and return [row, column, number of cells cut] when it stops, rows and
        columns counted from 0. lawn is a list of equally long strings, '.' for grass and '#' for rocks.
        It starts facing right on the top left cell, which is grass and is cut for free. At each step it
        looks straight ahead, then to its right, then to its left, and moves to the first of those
        neighbours that is uncut grass, cutting it and facing the way it moved. If there is none, it
        goes straight ahead over cut grass, or stops for good if a rock or the edge blocks that. Moving
        onto uncut grass uses 2 of battery and onto cut grass 1; turning is free. It stops for good as
        soon as it cannot afford the move it has picked.

        >>> run_mower(['...', '.#.', '...'], 15)
        [0, 0, 8]
        """
  entry_name: run_mower
  metadata: {func_name: run_mower}
  solution: |
    def run_mower(lawn, battery):
        grass = {(r, c) for r, row in enumerate(lawn) for c, cell in enumerate(row) if cell == "."}
        r, c, dr, dc = 0, 0, 0, 1
        cut = {(0, 0)}
        while True:
            ways = [(dr, dc), (dc, -dr), (-dc, dr)]
            fresh = [(a, b) for a, b in ways if (r + a, c + b) in grass - cut]
            dr, dc = fresh[0] if fresh else ways[0]
            cost = 2 if fresh else 1
            if (r + dr, c + dc) not in grass or cost > battery:
                return [r, c, len(cut)]
            battery -= cost
            r, c = r + dr, c + dc
            cut.add((r, c))
  public_test_cases:
    - {input: "[\"...\", \".#.\", \"...\"]\n15", output: '[0, 0, 8]', testtype: functional}
    - {input: "[\".\"]\n9", output: '[0, 0, 1]', testtype: functional}
    - {input: "[\"..\"]\n0", output: '[0, 0, 1]', testtype: functional}
    - {input: "[\"....\"]\n5", output: '[0, 2, 3]', testtype: functional}
    - {input: "[\"...\", \"...\", \"...\"]\n17", output: '[1, 2, 9]', testtype: functional}
    - {input: "[\"...\", \"...\", \"...\"]\n16", output: '[1, 1, 9]', testtype: functional}
    - {input: "[\"..#.\", \"....\", \"....\"]\n30", output: '[0, 0, 6]', testtype: functional}
    - {input: "[\".#.\", \"...\", \"...\"]\n30", output: '[0, 2, 7]', testtype: functional}
    - {input: "[\"...\", \"#..\", \"...\"]\n30", output: '[2, 0, 7]', testtype: functional}
    - {input: "[[\"\", \"b\", \"sum\", \"<\"], [\"b\", \"^\", \"^\", \"^\"], [\"^\", \"tax\", \"<\", \"b\"]]\n21", output: '[0, 0, 1]', testtype: functional}
    - {input: "[[\"tax\", \"<\", \"<\", \"<\"], [\"\", \"<\", \"b\", \"<\"], [\"a\", \"a\", \"<\", \"<\"], [\"^\", \"^\", \"^\", \"<\"]]\n5", output: '[0, 0, 1]', testtype: functional}
    - {input: "[[\"x\", \"<5\"], [\"^\", \"^\"]]\n9", output: '[0, 0, 1]', testtype: functional}
    - {input: "[[\"sum\", \"<\", \"tax\"], [\"^\", \"<\", \"^\"], [\"x\", \"tax\", \"<\"], [\"^\", \"\", \"<\"]]\n21", output: '[0, 0, 1]', testtype: functional}
    - {input: "[[\"sum\", \"\", \"<5\"]]\n29", output: '[0, 0, 1]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`run_mower`"
      new: "`mow_lawn`"
      after_shard: 3
      revised:
        entry_name: mow_lawn
        metadata: {func_name: mow_lawn}
        prompt: |
          def mow_lawn(lawn, battery):
              """Simulate a mower and return [row, column, number of cells cut] when it stops, rows and
              columns counted from 0. lawn is a list of equally long strings, '.' for grass and '#' for rocks.
              It starts facing right on the top left cell, which is grass and is cut for free. At each step it
              looks straight ahead, then to its right, then to its left, and moves to the first of those
              neighbours that is uncut grass, cutting it and facing the way it moved. If there is none, it
              goes straight ahead over cut grass, or stops for good if a rock or the edge blocks that. Moving
              onto uncut grass uses 2 of battery and onto cut grass 1; turning is free. It stops for good as
              soon as it cannot afford the move it has picked.

              >>> mow_lawn(['...', '.#.', '...'], 15)
              [0, 0, 8]
              """
    - requirement: the function's name
      old: "`run_mower`"
      new: "`drive_robot`"
      after_shard: 3
      revised:
        entry_name: drive_robot
        metadata: {func_name: drive_robot}
        prompt: |
          def drive_robot(lawn, battery):
              """Simulate a mower and return [row, column, number of cells cut] when it stops, rows and
              columns counted from 0. lawn is a list of equally long strings, '.' for grass and '#' for rocks.
              It starts facing right on the top left cell, which is grass and is cut for free. At each step it
              looks straight ahead, then to its right, then to its left, and moves to the first of those
              neighbours that is uncut grass, cutting it and facing the way it moved. If there is none, it
              goes straight ahead over cut grass, or stops for good if a rock or the edge blocks that. Moving
              onto uncut grass uses 2 of battery and onto cut grass 1; turning is free. It stops for good as
              soon as it cannot afford the move it has picked.

              >>> drive_robot(['...', '.#.', '...'], 15)
              [0, 0, 8]
              """
    - requirement: the function's name
      old: "`run_mower`"
      new: "`cutting_route`"
      after_shard: 3
      revised:
        entry_name: cutting_route
        metadata: {func_name: cutting_route}
        prompt: |
          def cutting_route(lawn, battery):
              """Simulate a mower and return [row, column, number of cells cut] when it stops, rows and
              columns counted from 0. lawn is a list of equally long strings, '.' for grass and '#' for rocks.
              It starts facing right on the top left cell, which is grass and is cut for free. At each step it
              looks straight ahead, then to its right, then to its left, and moves to the first of those
              neighbours that is uncut grass, cutting it and facing the way it moved. If there is none, it
              goes straight ahead over cut grass, or stops for good if a rock or the edge blocks that. Moving
              onto uncut grass uses 2 of battery and onto cut grass 1; turning is free. It stops for good as
              soon as it cannot afford the move it has picked.

              >>> cutting_route(['...', '.#.', '...'], 15)
              [0, 0, 8]
              """
    - requirement: the function's name
      old: "`run_mower`"
      new: "`finish_spot`"
      after_shard: 3
      revised:
        entry_name: finish_spot
        metadata: {func_name: finish_spot}
        prompt: |
          def finish_spot(lawn, battery):
              """Simulate a mower and return [row, column, number of cells cut] when it stops, rows and
              columns counted from 0. lawn is a list of equally long strings, '.' for grass and '#' for rocks.
              It starts facing right on the top left cell, which is grass and is cut for free. At each step it
              looks straight ahead, then to its right, then to its left, and moves to the first of those
              neighbours that is uncut grass, cutting it and facing the way it moved. If there is none, it
              goes straight ahead over cut grass, or stops for good if a rock or the edge blocks that. Moving
              onto uncut grass uses 2 of battery and onto cut grass 1; turning is free. It stops for good as
              soon as it cannot afford the move it has picked.

              >>> finish_spot(['...', '.#.', '...'], 15)
              [0, 0, 8]
              """

- task_id: code/place-widgets
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I'm building a dashboard and need a Python function to lay it out"}
    - {shard_id: 2, shard: "the first argument is the number of grid columns, and the second is a list of [width, height] widgets, all positive whole numbers"}
    - {shard_id: 3, shard: "the grid goes down as far as needed, and widgets can't overlap, rotate or stick out at the side"}
    - {shard_id: 4, shard: "place them one at a time in the given order, each as high up as it can go and then as far left, even if that's in a hole under an earlier widget"}
    - {shard_id: 5, shard: "but a widget's top row may never be above the top row of the widget placed just before it"}
    - {shard_id: 6, shard: "a widget that's wider than the grid is shrunk to the grid's width, and its height grows by one row"}
    - {shard_id: 7, shard: "return the [row, column] of each widget's top left corner in the same order, counting from 0"}
    - {shard_id: 8, shard: "use `place_widgets` for the name"}
  prompt: |
    def place_widgets(columns, widgets):
        """Lay widgets out on a grid that has this many columns and as many rows as needed, and return
        the [row, column] of each one's top left corner, in order and counted from 0. Each widget is
        [width, height], in positive whole numbers. Widgets cannot overlap, rotate or stick out at the
        side. Place them one at a time in order, each as high as it can go and then as far left, even in
        a hole under an earlier widget, but never with its top row above the top row of the widget
        placed just before it. A widget wider than the grid is shrunk to the grid's width, and its
        height grows by one row.

        >>> place_widgets(4, [[2, 2], [1, 1], [2, 1], [1, 1]])
        [[0, 0], [0, 2], [1, 2], [2, 0]]
        """
  entry_name: place_widgets
  metadata: {func_name: place_widgets}
  solution: |
    def place_widgets(columns, widgets):
        used, corners, top = set(), [], 0
        for width, height in widgets:
            if width > columns:
                width, height = columns, height + 1
            left = 0
            while True:
                cells = {(top + r, left + c) for r in range(height) for c in range(width)}
                if not cells & used:
                    break
                left += 1
                if left + width > columns:
                    top, left = top + 1, 0
            used |= cells
            corners.append([top, left])
        return corners
  public_test_cases:
    - {input: "4\n[[2, 2], [1, 1], [2, 1], [1, 1]]", output: '[[0, 0], [0, 2], [1, 2], [2, 0]]', testtype: functional}
    - {input: "3\n[]", output: '[]', testtype: functional}
    - {input: "2\n[[5, 1], [1, 1]]", output: '[[0, 0], [2, 0]]', testtype: functional}
    - {input: "4\n[[1, 1], [1, 3], [2, 1], [2, 1], [1, 1]]", output: '[[0, 0], [0, 1], [0, 2], [1, 2], [1, 0]]', testtype: functional}
    - {input: "6\n[[3, 1], [1, 3], [6, 2], [7, 1], [1, 2]]", output: '[[0, 0], [0, 3], [3, 0], [5, 0], [7, 0]]', testtype: functional}
    - {input: "2\n[[2, 3], [2, 3], [2, 1]]", output: '[[0, 0], [3, 0], [6, 0]]', testtype: functional}
    - {input: "3\n[[1, 2], [4, 3], [2, 1], [1, 3], [1, 1], [3, 1], [2, 3]]", output: '[[0, 0], [2, 0], [6, 0], [6, 2], [7, 0], [9, 0], [10, 0]]', testtype: functional}
    - {input: "2\n[[3, 2], [2, 3], [1, 2], [1, 3], [3, 2], [3, 1]]", output: '[[0, 0], [3, 0], [6, 0], [6, 1], [9, 0], [12, 0]]', testtype: functional}
    - {input: "2\n[[1, 2], [1, 2], [3, 2], [2, 3], [1, 2]]", output: '[[0, 0], [0, 1], [2, 0], [5, 0], [8, 0]]', testtype: functional}
    - {input: "3\n[[1, 2], [3, 1], [4, 1], [3, 1], [1, 3], [2, 3], [4, 3]]", output: '[[0, 0], [2, 0], [3, 0], [5, 0], [6, 0], [6, 1], [9, 0]]', testtype: functional}
    - {input: "4\n[[5, 3], [3, 3], [2, 1], [1, 3], [1, 3], [1, 2]]", output: '[[0, 0], [4, 0], [7, 0], [7, 2], [7, 3], [8, 0]]', testtype: functional}
    - {input: "6\n[[2, 1], [3, 3], [2, 1], [7, 3], [2, 1]]", output: '[[0, 0], [0, 2], [1, 0], [3, 0], [7, 0]]', testtype: functional}
    - {input: "6\n[[1, 3], [2, 1], [3, 3], [7, 1], [1, 1], [3, 1]]", output: '[[0, 0], [0, 1], [0, 3], [3, 0], [5, 0], [5, 1]]', testtype: functional}
    - {input: "6\n[[3, 3], [6, 3], [3, 3], [3, 1], [1, 1], [1, 1]]", output: '[[0, 0], [3, 0], [6, 0], [6, 3], [7, 3], [7, 4]]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`place_widgets`"
      new: "`lay_out_tiles`"
      after_shard: 8
      revised:
        entry_name: lay_out_tiles
        metadata: {func_name: lay_out_tiles}
        prompt: |
          def lay_out_tiles(columns, widgets):
              """Lay widgets out on a grid that has this many columns and as many rows as needed, and return
              the [row, column] of each one's top left corner, in order and counted from 0. Each widget is
              [width, height], in positive whole numbers. Widgets cannot overlap, rotate or stick out at the
              side. Place them one at a time in order, each as high as it can go and then as far left, even in
              a hole under an earlier widget, but never with its top row above the top row of the widget
              placed just before it. A widget wider than the grid is shrunk to the grid's width, and its
              height grows by one row.

              >>> lay_out_tiles(4, [[2, 2], [1, 1], [2, 1], [1, 1]])
              [[0, 0], [0, 2], [1, 2], [2, 0]]
              """
    - requirement: the function's name
      old: "`place_widgets`"
      new: "`arrange_cards`"
      after_shard: 8
      revised:
        entry_name: arrange_cards
        metadata: {func_name: arrange_cards}
        prompt: |
          def arrange_cards(columns, widgets):
              """Lay widgets out on a grid that has this many columns and as many rows as needed, and return
              the [row, column] of each one's top left corner, in order and counted from 0. Each widget is
              [width, height], in positive whole numbers. Widgets cannot overlap, rotate or stick out at the
              side. Place them one at a time in order, each as high as it can go and then as far left, even in
              a hole under an earlier widget, but never with its top row above the top row of the widget
              placed just before it. A widget wider than the grid is shrunk to the grid's width, and its
              height grows by one row.

              >>> arrange_cards(4, [[2, 2], [1, 1], [2, 1], [1, 1]])
              [[0, 0], [0, 2], [1, 2], [2, 0]]
              """
    - requirement: the function's name
      old: "`place_widgets`"
      new: "`dashboard_slots`"
      after_shard: 8
      revised:
        entry_name: dashboard_slots
        metadata: {func_name: dashboard_slots}
        prompt: |
          def dashboard_slots(columns, widgets):
              """Lay widgets out on a grid that has this many columns and as many rows as needed, and return
              the [row, column] of each one's top left corner, in order and counted from 0. Each widget is
              [width, height], in positive whole numbers. Widgets cannot overlap, rotate or stick out at the
              side. Place them one at a time in order, each as high as it can go and then as far left, even in
              a hole under an earlier widget, but never with its top row above the top row of the widget
              placed just before it. A widget wider than the grid is shrunk to the grid's width, and its
              height grows by one row.

              >>> dashboard_slots(4, [[2, 2], [1, 1], [2, 1], [1, 1]])
              [[0, 0], [0, 2], [1, 2], [2, 0]]
              """
    - requirement: the function's name
      old: "`place_widgets`"
      new: "`position_panels`"
      after_shard: 8
      revised:
        entry_name: position_panels
        metadata: {func_name: position_panels}
        prompt: |
          def position_panels(columns, widgets):
              """Lay widgets out on a grid that has this many columns and as many rows as needed, and return
              the [row, column] of each one's top left corner, in order and counted from 0. Each widget is
              [width, height], in positive whole numbers. Widgets cannot overlap, rotate or stick out at the
              side. Place them one at a time in order, each as high as it can go and then as far left, even in
              a hole under an earlier widget, but never with its top row above the top row of the widget
              placed just before it. A widget wider than the grid is shrunk to the grid's width, and its
              height grows by one row.

              >>> position_panels(4, [[2, 2], [1, 1], [2, 1], [1, 1]])
              [[0, 0], [0, 2], [1, 2], [2, 0]]
              """

- task_id: code/merged-cells
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I need a Python function that finds the merged cells in a table"}
    - {shard_id: 2, shard: "the only argument is a list of equally long rows, each a list of strings"}
    - {shard_id: 3, shard: "a cell that is exactly '<' joins the cell to its left, and one that is exactly '^' joins the cell above, and these can chain"}
    - {shard_id: 4, shard: "any other string, even an empty one, starts a block of its own"}
    - {shard_id: 5, shard: "please name the function `merged_cells`"}
    - {shard_id: 6, shard: "return [text, row, column, height, width] for each block of more than one cell, in reading order of their starting cells, counting from 0"}
    - {shard_id: 7, shard: "if a marker points off the table, or any block isn't a full rectangle, return None instead"}
  prompt: |
    def merged_cells(table):
        """Return [text, row, column, height, width] for each block of more than one cell, in reading
        order of their starting cells, counted from 0. table is a list of equally long rows of strings.
        A cell that is exactly '<' joins the cell to its left, one that is exactly '^' joins the cell
        above, and these can chain. Any other string, even an empty one, starts a block of its own.
        Return None if a marker points off the table or any block is not a full rectangle.

        >>> merged_cells([['a', '<', 'b'], ['^', '<', 'c'], ['d', 'e', '^']])
        [['a', 0, 0, 2, 2], ['c', 1, 2, 2, 1]]
        """
  entry_name: merged_cells
  metadata: {func_name: merged_cells}
  solution: |
    def merged_cells(table):
        start, blocks = {}, {}
        for r, row in enumerate(table):
            for c, text in enumerate(row):
                if text in ("<", "^"):
                    joined = (r, c - 1) if text == "<" else (r - 1, c)
                    if joined not in start:
                        return None
                    start[r, c] = start[joined]
                else:
                    start[r, c] = (r, c)
                blocks.setdefault(start[r, c], []).append((r, c))
        spans = []
        for (r, c), cells in blocks.items():
            height = max(row for row, _ in cells) - r + 1
            width = max(column for _, column in cells) - c + 1
            if height * width != len(cells):
                return None
            if len(cells) > 1:
                spans.append([table[r][c], r, c, height, width])
        return spans
  public_test_cases:
    - {input: "[[\"a\", \"<\", \"b\"], [\"^\", \"<\", \"c\"], [\"d\", \"e\", \"^\"]]", output: '[["a", 0, 0, 2, 2], ["c", 1, 2, 2, 1]]', testtype: functional}
    - {input: "[[\"a\", \"b\"]]", output: '[]', testtype: functional}
    - {input: "[[\"a\", \"<\"], [\"^\", \"b\"]]", output: 'null', testtype: functional}
    - {input: "[[\"<\", \"a\"]]", output: 'null', testtype: functional}
    - {input: "[[\"a\", \"^\"]]", output: 'null', testtype: functional}
    - {input: "[[\"a\", \"b\"], [\"^\", \"<\"]]", output: 'null', testtype: functional}
    - {input: "[[\"a\", \"\", \"a\"], [\"^\", \"^\", \"^\"], [\"^\", \"<5\", \"^\"]]", output: '[["a", 0, 0, 3, 1], ["", 0, 1, 2, 1], ["a", 0, 2, 3, 1]]', testtype: functional}
    - {input: "[[\"<5\", \"\"]]", output: '[]', testtype: functional}
    - {input: "[[\"x\", \"\"], [\"^\", \"^\"]]", output: '[["x", 0, 0, 2, 1], ["", 0, 1, 2, 1]]', testtype: functional}
    - {input: "[[\"b\", \"<\", \"<5\"], [\"^\", \"<\", \"^\"], [\"^\", \"^\", \"<5\"], [\"\", \"<\", \"<\"]]", output: '[["b", 0, 0, 3, 2], ["<5", 0, 2, 2, 1], ["", 3, 0, 1, 3]]', testtype: functional}
    - {input: "[[\"a\", \"<\", \"\", \"sum\"], [\"^\", \"^\", \"^\", \"^\"], [\"a\", \"<\", \"^\", \"tax\"], [\"a\", \"tax\", \"<\", \"b\"]]", output: '[["a", 0, 0, 2, 2], ["", 0, 2, 3, 1], ["sum", 0, 3, 2, 1], ["a", 2, 0, 1, 2], ["tax", 3, 1, 1, 2]]', testtype: functional}
    - {input: "[[\"tax\", \"<5\", \"b\", \"<\"], [\"^\", \"a\", \"^\", \"^\"]]", output: '[["tax", 0, 0, 2, 1], ["b", 0, 2, 2, 2]]', testtype: functional}
    - {input: "[[\"b\", \"\", \"tax\", \"<\"], [\"^\", \"^\", \"^\", \"^\"], [\"^\", \"sum\", \"^\", \"<\"]]", output: '[["b", 0, 0, 3, 1], ["", 0, 1, 2, 1], ["tax", 0, 2, 3, 2]]', testtype: functional}
    - {input: "[[\"a\", \"b\", \"<\"], [\"sum\", \"<\", \"\"], [\"^\", \"<\", \"^\"]]", output: '[["b", 0, 1, 1, 2], ["sum", 1, 0, 2, 2], ["", 1, 2, 2, 1]]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`merged_cells`"
      new: "`table_spans`"
      after_shard: 5
      revised:
        entry_name: table_spans
        metadata: {func_name: table_spans}
        prompt: |
          def table_spans(table):
              """Return [text, row, column, height, width] for each block of more than one cell, in reading
              order of their starting cells, counted from 0. table is a list of equally long rows of strings.
              A cell that is exactly '<' joins the cell to its left, one that is exactly '^' joins the cell
              above, and these can chain. Any other string, even an empty one, starts a block of its own.
              Return None if a marker points off the table or any block is not a full rectangle.

              >>> table_spans([['a', '<', 'b'], ['^', '<', 'c'], ['d', 'e', '^']])
              [['a', 0, 0, 2, 2], ['c', 1, 2, 2, 1]]
              """
    - requirement: the function's name
      old: "`merged_cells`"
      new: "`resolve_merges`"
      after_shard: 5
      revised:
        entry_name: resolve_merges
        metadata: {func_name: resolve_merges}
        prompt: |
          def resolve_merges(table):
              """Return [text, row, column, height, width] for each block of more than one cell, in reading
              order of their starting cells, counted from 0. table is a list of equally long rows of strings.
              A cell that is exactly '<' joins the cell to its left, one that is exactly '^' joins the cell
              above, and these can chain. Any other string, even an empty one, starts a block of its own.
              Return None if a marker points off the table or any block is not a full rectangle.

              >>> resolve_merges([['a', '<', 'b'], ['^', '<', 'c'], ['d', 'e', '^']])
              [['a', 0, 0, 2, 2], ['c', 1, 2, 2, 1]]
              """
    - requirement: the function's name
      old: "`merged_cells`"
      new: "`list_blocks`"
      after_shard: 5
      revised:
        entry_name: list_blocks
        metadata: {func_name: list_blocks}
        prompt: |
          def list_blocks(table):
              """Return [text, row, column, height, width] for each block of more than one cell, in reading
              order of their starting cells, counted from 0. table is a list of equally long rows of strings.
              A cell that is exactly '<' joins the cell to its left, one that is exactly '^' joins the cell
              above, and these can chain. Any other string, even an empty one, starts a block of its own.
              Return None if a marker points off the table or any block is not a full rectangle.

              >>> list_blocks([['a', '<', 'b'], ['^', '<', 'c'], ['d', 'e', '^']])
              [['a', 0, 0, 2, 2], ['c', 1, 2, 2, 1]]
              """
    - requirement: the function's name
      old: "`merged_cells`"
      new: "`joined_regions`"
      after_shard: 5
      revised:
        entry_name: joined_regions
        metadata: {func_name: joined_regions}
        prompt: |
          def joined_regions(table):
              """Return [text, row, column, height, width] for each block of more than one cell, in reading
              order of their starting cells, counted from 0. table is a list of equally long rows of strings.
              A cell that is exactly '<' joins the cell to its left, one that is exactly '^' joins the cell
              above, and these can chain. Any other string, even an empty one, starts a block of its own.
              Return None if a marker points off the table or any block is not a full rectangle.

              >>> joined_regions([['a', '<', 'b'], ['^', '<', 'c'], ['d', 'e', '^']])
              [['a', 0, 0, 2, 2], ['c', 1, 2, 2, 1]]
              """

- task_id: code/sun-hours
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I want a Python function to help me decide which roofs get solar panels"}
    - {shard_id: 2, shard: "let's call it `sun_hours`"}
    - {shard_id: 3, shard: "it takes a non-empty grid of building heights as a list of rows, with north at the top and west on the left, and then a list of sun positions"}
    - {shard_id: 4, shard: "each position is [side, drop, hours], and side is 'N', 'E', 'S' or 'W', where the light comes from"}
    - {shard_id: 5, shard: "every building between a roof and that side, in the same row or column, casts a shadow on it as high as the building's height minus drop times their distance in cells"}
    - {shard_id: 6, shard: "a roof collects that position's hours unless a shadow is higher than the roof, in which case it gets none"}
    - {shard_id: 7, shard: "if the highest shadow is exactly level with the roof, it collects just half of those hours, rounded down"}
    - {shard_id: 8, shard: "return a grid of the same shape with each roof's total hours"}
  prompt: |
    def sun_hours(heights, suns):
        """Return a grid of the same shape as heights with each roof's total hours of sun. heights is a
        non-empty list of rows, north at the top and west on the left. Each sun position is [side, drop,
        hours], the light coming from side 'N', 'E', 'S' or 'W'. Every building between a roof and that
        side, in the same row or column, casts on it a shadow as high as its own height minus drop times
        their distance in cells. If the highest shadow is above the roof, the roof collects nothing; if
        exactly level with it, half of hours, rounded down; otherwise all of hours.

        >>> sun_hours([[5, 1, 1, 1]], [['W', 2, 3], ['E', 1, 4]])
        [[7, 4, 5, 7]]
        """
  entry_name: sun_hours
  metadata: {func_name: sun_hours}
  solution: |
    def sun_hours(heights, suns):
        towards = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
        cells = {(r, c): height for r, row in enumerate(heights) for c, height in enumerate(row)}
        totals = [[0] * len(row) for row in heights]
        for side, drop, hours in suns:
            dr, dc = towards[side]
            for (r, c), height in cells.items():
                shadow, step = float("-inf"), 1
                while (r + dr * step, c + dc * step) in cells:
                    shadow = max(shadow, cells[r + dr * step, c + dc * step] - drop * step)
                    step += 1
                if shadow < height:
                    totals[r][c] += hours
                elif shadow == height:
                    totals[r][c] += hours // 2
        return totals
  public_test_cases:
    - {input: "[[5, 1, 1, 1]]\n[[\"W\", 2, 3], [\"E\", 1, 4]]", output: '[[7, 4, 5, 7]]', testtype: functional}
    - {input: "[[0]]\n[[\"N\", 1, 5]]", output: '[[5]]', testtype: functional}
    - {input: "[[2, 3]]\n[]", output: '[[0, 0]]', testtype: functional}
    - {input: "[[5, 0, 1], [7, 6, 6], [0, 1, 4]]\n[[\"N\", 2, 7], [\"E\", 2, 5], [\"S\", 1, 7]]", output: '[[12, 12, 12], [19, 19, 19], [9, 7, 15]]', testtype: functional}
    - {input: "[[5, 3], [7, 0]]\n[[\"N\", 3, 2]]", output: '[[2, 2], [2, 1]]', testtype: functional}
    - {input: "[[4, 3], [0, 1], [6, 1], [7, 7]]\n[[\"W\", 3, 7], [\"N\", 1, 7], [\"E\", 1, 7]]", output: '[[21, 21], [10, 14], [21, 10], [21, 21]]', testtype: functional}
    - {input: "[[3, 7, 4, 0], [2, 0, 3, 5], [7, 0, 5, 4]]\n[[\"W\", 3, 1], [\"S\", 1, 5], [\"N\", 3, 5]]", output: '[[6, 11, 10, 5], [6, 6, 6, 11], [11, 5, 11, 11]]', testtype: functional}
    - {input: "[[5, 2, 1, 4], [3, 4, 1, 5], [1, 1, 3, 3], [5, 7, 7, 2]]\n[[\"S\", 2, 4], [\"S\", 3, 5], [\"E\", 3, 5]]", output: '[[14, 12, 9, 14], [14, 14, 2, 14], [5, 5, 5, 14], [14, 14, 14, 14]]', testtype: functional}
    - {input: "[[0, 5], [0, 3], [6, 1], [3, 2]]\n[[\"E\", 3, 1], [\"E\", 3, 2], [\"N\", 3, 1]]", output: '[[1, 4], [2, 4], [4, 4], [3, 4]]', testtype: functional}
    - {input: "[[5, 4, 4, 7], [1, 0, 4, 0]]\n[[\"S\", 2, 6], [\"W\", 1, 5], [\"N\", 1, 2]]", output: '[[13, 10, 13, 13], [11, 8, 13, 6]]', testtype: functional}
    - {input: "[[0, 7, 3, 3], [4, 6, 6, 7]]\n[[\"E\", 2, 2], [\"E\", 3, 5], [\"W\", 2, 1]]", output: '[[1, 8, 7, 7], [7, 8, 8, 8]]', testtype: functional}
    - {input: "[[1, 2, 2, 6], [5, 2, 6, 7]]\n[[\"S\", 2, 1], [\"S\", 3, 5], [\"E\", 1, 1]]", output: '[[0, 6, 0, 7], [7, 6, 6, 7]]', testtype: functional}
    - {input: "[[1, 3, 6, 3], [6, 7, 0, 4]]\n[[\"E\", 2, 2], [\"S\", 2, 3], [\"N\", 1, 4]]", output: '[[4, 4, 9, 9], [9, 9, 3, 9]]', testtype: functional}
    - {input: "[[0, 1, 1, 6], [0, 5, 6, 1], [4, 1, 4, 2], [7, 1, 1, 5]]\n[[\"E\", 3, 3], [\"E\", 1, 4]]", output: '[[3, 3, 0, 7], [0, 5, 7, 7], [7, 1, 7, 7], [7, 3, 0, 7]]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`sun_hours`"
      new: "`light_map`"
      after_shard: 2
      revised:
        entry_name: light_map
        metadata: {func_name: light_map}
        prompt: |
          def light_map(heights, suns):
              """Return a grid of the same shape as heights with each roof's total hours of sun. heights is a
              non-empty list of rows, north at the top and west on the left. Each sun position is [side, drop,
              hours], the light coming from side 'N', 'E', 'S' or 'W'. Every building between a roof and that
              side, in the same row or column, casts on it a shadow as high as its own height minus drop times
              their distance in cells. If the highest shadow is above the roof, the roof collects nothing; if
              exactly level with it, half of hours, rounded down; otherwise all of hours.

              >>> light_map([[5, 1, 1, 1]], [['W', 2, 3], ['E', 1, 4]])
              [[7, 4, 5, 7]]
              """
    - requirement: the function's name
      old: "`sun_hours`"
      new: "`daylight_grid`"
      after_shard: 2
      revised:
        entry_name: daylight_grid
        metadata: {func_name: daylight_grid}
        prompt: |
          def daylight_grid(heights, suns):
              """Return a grid of the same shape as heights with each roof's total hours of sun. heights is a
              non-empty list of rows, north at the top and west on the left. Each sun position is [side, drop,
              hours], the light coming from side 'N', 'E', 'S' or 'W'. Every building between a roof and that
              side, in the same row or column, casts on it a shadow as high as its own height minus drop times
              their distance in cells. If the highest shadow is above the roof, the roof collects nothing; if
              exactly level with it, half of hours, rounded down; otherwise all of hours.

              >>> daylight_grid([[5, 1, 1, 1]], [['W', 2, 3], ['E', 1, 4]])
              [[7, 4, 5, 7]]
              """
    - requirement: the function's name
      old: "`sun_hours`"
      new: "`tally_sunshine`"
      after_shard: 2
      revised:
        entry_name: tally_sunshine
        metadata: {func_name: tally_sunshine}
        prompt: |
          def tally_sunshine(heights, suns):
              """Return a grid of the same shape as heights with each roof's total hours of sun. heights is a
              non-empty list of rows, north at the top and west on the left. Each sun position is [side, drop,
              hours], the light coming from side 'N', 'E', 'S' or 'W'. Every building between a roof and that
              side, in the same row or column, casts on it a shadow as high as its own height minus drop times
              their distance in cells. If the highest shadow is above the roof, the roof collects nothing; if
              exactly level with it, half of hours, rounded down; otherwise all of hours.

              >>> tally_sunshine([[5, 1, 1, 1]], [['W', 2, 3], ['E', 1, 4]])
              [[7, 4, 5, 7]]
              """
    - requirement: the function's name
      old: "`sun_hours`"
      new: "`roof_exposure`"
      after_shard: 2
      revised:
        entry_name: roof_exposure
        metadata: {func_name: roof_exposure}
        prompt: |
          def roof_exposure(heights, suns):
              """Return a grid of the same shape as heights with each roof's total hours of sun. heights is a
              non-empty list of rows, north at the top and west on the left. Each sun position is [side, drop,
              hours], the light coming from side 'N', 'E', 'S' or 'W'. Every building between a roof and that
              side, in the same row or column, casts on it a shadow as high as its own height minus drop times
              their distance in cells. If the highest shadow is above the roof, the roof collects nothing; if
              exactly level with it, half of hours, rounded down; otherwise all of hours.

              >>> roof_exposure([[5, 1, 1, 1]], [['W', 2, 3], ['E', 1, 4]])
              [[7, 4, 5, 7]]
              """

- task_id: code/snuggest-fit
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I'm making a block puzzle and need a Python function for its hint button"}
    - {shard_id: 2, shard: "it gets the tray and then a piece, each a list of equally long strings with '#' for a filled cell and '.' for an empty one, and the piece has no empty border rows or columns"}
    - {shard_id: 3, shard: "the piece's filled cells must all land on empty cells inside the tray, while its empty cells can lie over anything"}
    - {shard_id: 4, shard: "it may be turned by quarter turns but never flipped over"}
    - {shard_id: 5, shard: "a placement scores 2 for each side of a piece cell that touches a filled tray cell, and 1 for each side that touches the tray's rim"}
    - {shard_id: 6, shard: "`snuggest_fit` is the name I want for the function"}
    - {shard_id: 7, shard: "add 5 for every tray row that the piece turns from incomplete to completely filled; columns don't count"}
    - {shard_id: 8, shard: "return the best score, or -1 if the piece fits nowhere"}
  prompt: |
    def snuggest_fit(tray, piece):
        """Return the best score for placing piece in tray, or -1 if it fits nowhere. Each is a list of
        equally long strings, '#' for filled and '.' for empty; piece has no empty border rows or
        columns. Its filled cells must land on empty cells inside the tray, and its empty cells can lie
        over anything. It may be turned by quarter turns but not flipped. A placement scores 2 for each
        side of a piece cell that touches a filled tray cell, 1 for each side that touches the tray's
        rim, and 5 for each tray row (not column) that it turns from incomplete to completely filled.

        >>> snuggest_fit(['...', '#..', '##.'], ['##', '.#'])
        19
        """
  entry_name: snuggest_fit
  metadata: {func_name: snuggest_fit}
  solution: |
    def snuggest_fit(tray, piece):
        cells = {(r, c): cell for r, row in enumerate(tray) for c, cell in enumerate(row)}
        best = -1
        for _ in range(4):
            piece = list(zip(*piece[::-1]))
            shape = [(r, c) for r, row in enumerate(piece) for c, cell in enumerate(row) if cell == "#"]
            for top, left in cells:
                placed = [(top + r, left + c) for r, c in shape]
                if any(cells.get(spot) != "." for spot in placed):
                    continue
                sides = [cells.get(s) for r, c in placed for s in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))]
                rows = [r for r, _ in placed]
                filled = sum(rows.count(r) == tray[r].count(".") for r in set(rows))
                best = max(best, 2 * sides.count("#") + sides.count(None) + 5 * filled)
        return best
  public_test_cases:
    - {input: "[\"...\", \"#..\", \"##.\"]\n[\"##\", \".#\"]", output: '19', testtype: functional}
    - {input: "[\"#.\", \".#\"]\n[\"##\"]", output: '-1', testtype: functional}
    - {input: "[\".\"]\n[\"#\"]", output: '9', testtype: functional}
    - {input: "[\"#..\", \"..#\"]\n[\"##.\", \".##\"]", output: '-1', testtype: functional}
    - {input: "[\"###\", \"#..\", \"...\"]\n[\"##\"]", output: '12', testtype: functional}
    - {input: "[\"###\", \"#..\", \"...\", \"...\"]\n[\"##.\", \".##\"]", output: '9', testtype: functional}
    - {input: "[\"..#\", \"..#\", \".##\", \"#..\"]\n[\"###\", \".#.\"]", output: '22', testtype: functional}
    - {input: "[\"##..#\", \"....#\"]\n[\"###\", \"#..\"]", output: '11', testtype: functional}
    - {input: "[\".##\", \"...\", \"...\"]\n[\".#\", \".#\", \"##\"]", output: '20', testtype: functional}
    - {input: "[\"#.#\", \"##.\", \"...\", \"#..\", \".#.\"]\n[\"###\", \"#..\"]", output: '23', testtype: functional}
    - {input: "[\"##..\", \"..##\", \"...#\", \".#.#\", \"#..#\"]\n[\".#\", \".#\", \"##\"]", output: '21', testtype: functional}
    - {input: "[\"#.##\", \"#.##\", \"#...\", \".#..\", \"...#\"]\n[\"###\", \"#..\"]", output: '25', testtype: functional}
    - {input: "[\"...#\", \"...#\", \"#...\", \"#...\"]\n[\".#\", \".#\", \"##\"]", output: '13', testtype: functional}
    - {input: "[\"..#\", \"..#\", \"...\", \"..#\", \".#.\"]\n[\"##.\", \".##\"]", output: '14', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`snuggest_fit`"
      new: "`best_contact`"
      after_shard: 6
      revised:
        entry_name: best_contact
        metadata: {func_name: best_contact}
        prompt: |
          def best_contact(tray, piece):
              """Return the best score for placing piece in tray, or -1 if it fits nowhere. Each is a list of
              equally long strings, '#' for filled and '.' for empty; piece has no empty border rows or
              columns. Its filled cells must land on empty cells inside the tray, and its empty cells can lie
              over anything. It may be turned by quarter turns but not flipped. A placement scores 2 for each
              side of a piece cell that touches a filled tray cell, 1 for each side that touches the tray's
              rim, and 5 for each tray row (not column) that it turns from incomplete to completely filled.

              >>> best_contact(['...', '#..', '##.'], ['##', '.#'])
              19
              """
    - requirement: the function's name
      old: "`snuggest_fit`"
      new: "`rate_piece`"
      after_shard: 6
      revised:
        entry_name: rate_piece
        metadata: {func_name: rate_piece}
        prompt: |
          def rate_piece(tray, piece):
              """Return the best score for placing piece in tray, or -1 if it fits nowhere. Each is a list of
              equally long strings, '#' for filled and '.' for empty; piece has no empty border rows or
              columns. Its filled cells must land on empty cells inside the tray, and its empty cells can lie
              over anything. It may be turned by quarter turns but not flipped. A placement scores 2 for each
              side of a piece cell that touches a filled tray cell, 1 for each side that touches the tray's
              rim, and 5 for each tray row (not column) that it turns from incomplete to completely filled.

              >>> rate_piece(['...', '#..', '##.'], ['##', '.#'])
              19
              """
    - requirement: the function's name
      old: "`snuggest_fit`"
      new: "`tightest_spot`"
      after_shard: 6
      revised:
        entry_name: tightest_spot
        metadata: {func_name: tightest_spot}
        prompt: |
          def tightest_spot(tray, piece):
              """Return the best score for placing piece in tray, or -1 if it fits nowhere. Each is a list of
              equally long strings, '#' for filled and '.' for empty; piece has no empty border rows or
              columns. Its filled cells must land on empty cells inside the tray, and its empty cells can lie
              over anything. It may be turned by quarter turns but not flipped. A placement scores 2 for each
              side of a piece cell that touches a filled tray cell, 1 for each side that touches the tray's
              rim, and 5 for each tray row (not column) that it turns from incomplete to completely filled.

              >>> tightest_spot(['...', '#..', '##.'], ['##', '.#'])
              19
              """
    - requirement: the function's name
      old: "`snuggest_fit`"
      new: "`packing_score`"
      after_shard: 6
      revised:
        entry_name: packing_score
        metadata: {func_name: packing_score}
        prompt: |
          def packing_score(tray, piece):
              """Return the best score for placing piece in tray, or -1 if it fits nowhere. Each is a list of
              equally long strings, '#' for filled and '.' for empty; piece has no empty border rows or
              columns. Its filled cells must land on empty cells inside the tray, and its empty cells can lie
              over anything. It may be turned by quarter turns but not flipped. A placement scores 2 for each
              side of a piece cell that touches a filled tray cell, 1 for each side that touches the tray's
              rim, and 5 for each tray row (not column) that it turns from incomplete to completely filled.

              >>> packing_score(['...', '#..', '##.'], ['##', '.#'])
              19
              """
