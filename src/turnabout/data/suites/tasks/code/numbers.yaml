- task_id: code/share-tips
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I need a Python function to share out the tip jar at my cafe"}
    - {shard_id: 2, shard: "it takes the total in cents, a list of each person's whole hours, and a cap on the hours that count for any one person"}
    - {shard_id: 3, shard: "everyone first gets their share in proportion to counted hours, rounded down to a whole cent"}
    - {shard_id: 4, shard: "leftover cents go one each to the people with the fewest counted hours, earlier in the list first on a tie"}
    - {shard_id: 5, shard: "use `share_tips` as the function name"}
    - {shard_id: 6, shard: "someone with zero counted hours never gets anything, not even a leftover cent"}
    - {shard_id: 7, shard: "return the list of amounts in the same order, all zeros if no hours count"}
  prompt: |
    def share_tips(cents, hours, cap):
        """Share cents among people and return their amounts in order. Each person's whole hours count
        up to cap. Everyone first gets a share in proportion to counted hours, rounded down. Leftover
        cents go one each to those with the fewest counted hours, earlier first on a tie. Anyone with
        zero counted hours gets nothing, so if no hours count, every amount is 0.

        >>> share_tips(100, [12, 0, 3, 3], 8)
        [57, 0, 22, 21]
        """
  entry_name: share_tips
  metadata: {func_name: share_tips}
  solution: |
    def share_tips(cents, hours, cap):
        counted = [min(worked, cap) for worked in hours]
        total = sum(counted)
        if total == 0:
            return [0] * len(hours)
        shares = [cents * worked // total for worked in counted]
        queue = sorted((worked, i) for i, worked in enumerate(counted) if worked > 0)
        for _, i in queue[: cents - sum(shares)]:
            shares[i] += 1
        return shares
  public_test_cases:
    - {input: "100\n[12, 0, 3, 3]\n8", output: '[57, 0, 22, 21]', testtype: functional}
    - {input: "50\n[]\n8", output: '[]', testtype: functional}
    - {input: "50\n[0, 0]\n8", output: '[0, 0]', testtype: functional}
    - {input: "0\n[1, 2]\n8", output: '[0, 0]', testtype: functional}
    - {input: "1782\n[5, 9, 0, 12]\n9", output: '[388, 697, 0, 697]', testtype: functional}
    - {input: "1822\n[10, 7, 7, 8, 0]\n4", output: '[456, 456, 455, 455, 0]', testtype: functional}
    - {input: "1205\n[0, 0, 7, 4]\n4", output: '[0, 0, 603, 602]', testtype: functional}
    - {input: "1469\n[0, 14, 11, 8, 0, 0]\n4", output: '[0, 490, 490, 489, 0, 0]', testtype: functional}
    - {input: "1067\n[8, 0, 10, 0]\n4", output: '[534, 0, 533, 0]', testtype: functional}
    - {input: "152\n[9, 7, 12, 6, 5]\n4", output: '[31, 31, 30, 30, 30]', testtype: functional}
    - {input: "27\n[10, 0, 7, 12]\n4", output: '[9, 0, 9, 9]', testtype: functional}
    - {input: "3328\n[10, 0, 10, 0, 14, 0]\n10", output: '[1110, 0, 1109, 0, 1109, 0]', testtype: functional}
    - {input: "1794\n[9, 0, 10, 0, 11, 12]\n7", output: '[449, 0, 449, 0, 448, 448]', testtype: functional}
    - {input: "2408\n[12, 5, 0]\n6", output: '[1313, 1095, 0]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`share_tips`"
      new: "`divide_pool`"
      after_shard: 5
      revised:
        entry_name: divide_pool
        metadata: {func_name: divide_pool}
        prompt: |
          def divide_pool(cents, hours, cap):
              """Share cents among people and return their amounts in order. Each person's whole hours count
              up to cap. Everyone first gets a share in proportion to counted hours, rounded down. Leftover
              cents go one each to those with the fewest counted hours, earlier first on a tie. Anyone with
              zero counted hours gets nothing, so if no hours count, every amount is 0.

              >>> divide_pool(100, [12, 0, 3, 3], 8)
              [57, 0, 22, 21]
              """
    - requirement: the function's name
      old: "`share_tips`"
      new: "`allot_gratuity`"
      after_shard: 5
      revised:
        entry_name: allot_gratuity
        metadata: {func_name: allot_gratuity}
        prompt: |
          def allot_gratuity(cents, hours, cap):
              """Share cents among people and return their amounts in order. Each person's whole hours count
              up to cap. Everyone first gets a share in proportion to counted hours, rounded down. Leftover
              cents go one each to those with the fewest counted hours, earlier first on a tie. Anyone with
              zero counted hours gets nothing, so if no hours count, every amount is 0.

              >>> allot_gratuity(100, [12, 0, 3, 3], 8)
              [57, 0, 22, 21]
              """
    - requirement: the function's name
      old: "`share_tips`"
      new: "`split_takings`"
      after_shard: 5
      revised:
        entry_name: split_takings
        metadata: {func_name: split_takings}
        prompt: |
          def split_takings(cents, hours, cap):
              """Share cents among people and return their amounts in order. Each person's whole hours count
              up to cap. Everyone first gets a share in proportion to counted hours, rounded down. Leftover
              cents go one each to those with the fewest counted hours, earlier first on a tie. Anyone with
              zero counted hours gets nothing, so if no hours count, every amount is 0.

              >>> split_takings(100, [12, 0, 3, 3], 8)
              [57, 0, 22, 21]
              """
    - requirement: the function's name
      old: "`share_tips`"
      new: "`pay_out_jar`"
      after_shard: 5
      revised:
        entry_name: pay_out_jar
        metadata: {func_name: pay_out_jar}
        prompt: |
          def pay_out_jar(cents, hours, cap):
              """Share cents among people and return their amounts in order. Each person's whole hours count
              up to cap. Everyone first gets a share in proportion to counted hours, rounded down. Leftover
              cents go one each to those with the fewest counted hours, earlier first on a tie. Anyone with
              zero counted hours gets nothing, so if no hours count, every amount is 0.

              >>> pay_out_jar(100, [12, 0, 3, 3], 8)
              [57, 0, 22, 21]
              """

- task_id: code/tiered-charge
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "write a Python function that calculates my electricity bill"}
    - {shard_id: 2, shard: "the arguments are units used, units exported and a list of price bands, and it returns whole cents"}
    - {shard_id: 3, shard: "each band is [size, rate], covering the next size units, and the last band's size is None for unlimited"}
    - {shard_id: 4, shard: "each unit is charged at the rate of the band it falls in"}
    - {shard_id: 5, shard: "rates are integers in tenths of a cent per unit"}
    - {shard_id: 6, shard: "take the exported units off the used ones before pricing"}
    - {shard_id: 7, shard: "the function should be named `tiered_charge`"}
    - {shard_id: 8, shard: "if I exported more than I used, the bill is negative: each surplus unit earns half the lowest rate of any band"}
    - {shard_id: 9, shard: "round only once, at the end, to the nearest cent, with halves going away from zero"}
  prompt: |
    def tiered_charge(used, exported, bands):
        """Return an electricity bill in whole cents. Subtract exported from used, then charge each unit
        at the rate of the band it falls in. Each band is [size, rate] and covers the next size units;
        the last size is None, for unlimited. Rates are integers in tenths of a cent per unit. If
        exported exceeds used, the bill is negative, each surplus unit earning half the lowest rate of
        any band. Round once, at the end, to the nearest cent, halves away from zero.

        >>> tiered_charge(20, 5, [[10, 100], [None, 125]])
        163
        """
  entry_name: tiered_charge
  metadata: {func_name: tiered_charge}
  solution: |
    def tiered_charge(used, exported, bands):
        net = used - exported
        if net < 0:
            return -((-net * min(rate for _, rate in bands) + 10) // 20)
        tenths = 0
        for size, rate in bands:
            units = net if size is None else min(net, size)
            tenths += units * rate
            net -= units
        return (tenths + 5) // 10
  public_test_cases:
    - {input: "20\n5\n[[10, 100], [null, 125]]", output: '163', testtype: functional}
    - {input: "7\n7\n[[null, 90]]", output: '0', testtype: functional}
    - {input: "0\n1\n[[null, 50]]", output: '-3', testtype: functional}
    - {input: "74\n65\n[[50, 185], [30, 60], [null, 130]]", output: '167', testtype: functional}
    - {input: "3\n69\n[[50, 195], [null, 60]]", output: '-198', testtype: functional}
    - {input: "85\n122\n[[10, 140], [30, 120], [null, 85]]", output: '-157', testtype: functional}
    - {input: "17\n58\n[[10, 185], [null, 110]]", output: '-226', testtype: functional}
    - {input: "42\n0\n[[10, 125], [40, 140], [10, 180], [null, 125]]", output: '573', testtype: functional}
    - {input: "0\n0\n[[10, 165], [50, 95], [null, 85]]", output: '0', testtype: functional}
    - {input: "91\n113\n[[50, 160], [30, 120], [null, 85]]", output: '-94', testtype: functional}
    - {input: "26\n0\n[[20, 195], [30, 135], [50, 225], [null, 70]]", output: '471', testtype: functional}
    - {input: "81\n0\n[[10, 65], [10, 70], [40, 155], [null, 85]]", output: '934', testtype: functional}
    - {input: "54\n4\n[[40, 240], [null, 185]]", output: '1145', testtype: functional}
    - {input: "72\n0\n[[10, 225], [40, 175], [50, 130], [null, 85]]", output: '1211', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`tiered_charge`"
      new: "`power_bill`"
      after_shard: 7
      revised:
        entry_name: power_bill
        metadata: {func_name: power_bill}
        prompt: |
          def power_bill(used, exported, bands):
              """Return an electricity bill in whole cents. Subtract exported from used, then charge each unit
              at the rate of the band it falls in. Each band is [size, rate] and covers the next size units;
              the last size is None, for unlimited. Rates are integers in tenths of a cent per unit. If
              exported exceeds used, the bill is negative, each surplus unit earning half the lowest rate of
              any band. Round once, at the end, to the nearest cent, halves away from zero.

              >>> power_bill(20, 5, [[10, 100], [None, 125]])
              163
              """
    - requirement: the function's name
      old: "`tiered_charge`"
      new: "`price_usage`"
      after_shard: 7
      revised:
        entry_name: price_usage
        metadata: {func_name: price_usage}
        prompt: |
          def price_usage(used, exported, bands):
              """Return an electricity bill in whole cents. Subtract exported from used, then charge each unit
              at the rate of the band it falls in. Each band is [size, rate] and covers the next size units;
              the last size is None, for unlimited. Rates are integers in tenths of a cent per unit. If
              exported exceeds used, the bill is negative, each surplus unit earning half the lowest rate of
              any band. Round once, at the end, to the nearest cent, halves away from zero.

              >>> price_usage(20, 5, [[10, 100], [None, 125]])
              163
              """
    - requirement: the function's name
      old: "`tiered_charge`"
      new: "`banded_cost`"
      after_shard: 7
      revised:
        entry_name: banded_cost
        metadata: {func_name: banded_cost}
        prompt: |
          def banded_cost(used, exported, bands):
              """Return an electricity bill in whole cents. Subtract exported from used, then charge each unit
              at the rate of the band it falls in. Each band is [size, rate] and covers the next size units;
              the last size is None, for unlimited. Rates are integers in tenths of a cent per unit. If
              exported exceeds used, the bill is negative, each surplus unit earning half the lowest rate of
              any band. Round once, at the end, to the nearest cent, halves away from zero.

              >>> banded_cost(20, 5, [[10, 100], [None, 125]])
              163
              """
    - requirement: the function's name
      old: "`tiered_charge`"
      new: "`energy_total`"
      after_shard: 7
      revised:
        entry_name: energy_total
        metadata: {func_name: energy_total}
        prompt: |
          def energy_total(used, exported, bands):
              """Return an electricity bill in whole cents. Subtract exported from used, then charge each unit
              at the rate of the band it falls in. Each band is [size, rate] and covers the next size units;
              the last size is None, for unlimited. Rates are integers in tenths of a cent per unit. If
              exported exceeds used, the bill is negative, each surplus unit earning half the lowest rate of
              any band. Round once, at the end, to the nearest cent, halves away from zero.

              >>> energy_total(20, 5, [[10, 100], [None, 125]])
              163
              """

- task_id: code/snap-price
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I want a Python function that makes shop prices look nicer"}
    - {shard_id: 2, shard: "it takes a price in cents, a non-empty list of allowed endings from 0 to 99 for the cents part, and a floor in cents that's at least 0"}
    - {shard_id: 3, shard: "use `snap_price` as the function name"}
    - {shard_id: 4, shard: "return the price in cents with an allowed ending that's closest to the original, up or down, and the higher one on a tie"}
    - {shard_id: 5, shard: "the result can equal the floor but never be under it, even if the floor is way above the original price"}
  prompt: |
    def snap_price(cents, endings, floor):
        """Return the price in cents closest to cents, up or down, whose cents part (0 to 99) is in the
        non-empty list endings and which is at least floor (floor >= 0). On a tie return the higher. The
        floor may be far above the original price.

        >>> snap_price(510, [49, 99], 0)
        499
        """
  entry_name: snap_price
  metadata: {func_name: snap_price}
  solution: |
    def snap_price(cents, endings, floor):
        dollars = max(cents, floor) // 100
        prices = [100 * whole + ending for whole in (dollars - 1, dollars, dollars + 1) for ending in endings]
        return min((price for price in prices if price >= floor), key=lambda price: (abs(price - cents), -price))
  public_test_cases:
    - {input: "510\n[49, 99]\n0", output: '499', testtype: functional}
    - {input: "525\n[0, 50]\n0", output: '550', testtype: functional}
    - {input: "3\n[99]\n0", output: '99', testtype: functional}
    - {input: "510\n[49, 99]\n499", output: '499', testtype: functional}
    - {input: "100\n[95, 5]\n0", output: '105', testtype: functional}
    - {input: "150\n[50, 49]\n150", output: '150', testtype: functional}
    - {input: "206\n[25, 50]\n546", output: '550', testtype: functional}
    - {input: "380\n[50]\n720", output: '750', testtype: functional}
    - {input: "713\n[25]\n1053", output: '1125', testtype: functional}
    - {input: "712\n[99]\n712", output: '799', testtype: functional}
    - {input: "750\n[49, 50, 0]\n0", output: '750', testtype: functional}
    - {input: "48\n[0, 95, 99]\n48", output: '95', testtype: functional}
    - {input: "260\n[95, 99, 0]\n250", output: '295', testtype: functional}
    - {input: "35\n[0, 99, 95]\n0", output: '0', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`snap_price`"
      new: "`charm_amount`"
      after_shard: 3
      revised:
        entry_name: charm_amount
        metadata: {func_name: charm_amount}
        prompt: |
          def charm_amount(cents, endings, floor):
              """Return the price in cents closest to cents, up or down, whose cents part (0 to 99) is in the
              non-empty list endings and which is at least floor (floor >= 0). On a tie return the higher. The
              floor may be far above the original price.

              >>> charm_amount(510, [49, 99], 0)
              499
              """
    - requirement: the function's name
      old: "`snap_price`"
      new: "`nearest_ending`"
      after_shard: 3
      revised:
        entry_name: nearest_ending
        metadata: {func_name: nearest_ending}
        prompt: |
          def nearest_ending(cents, endings, floor):
              """Return the price in cents closest to cents, up or down, whose cents part (0 to 99) is in the
              non-empty list endings and which is at least floor (floor >= 0). On a tie return the higher. The
              floor may be far above the original price.

              >>> nearest_ending(510, [49, 99], 0)
              499
              """
    - requirement: the function's name
      old: "`snap_price`"
      new: "`tidy_price_tag`"
      after_shard: 3
      revised:
        entry_name: tidy_price_tag
        metadata: {func_name: tidy_price_tag}
        prompt: |
          def tidy_price_tag(cents, endings, floor):
              """Return the price in cents closest to cents, up or down, whose cents part (0 to 99) is in the
              non-empty list endings and which is at least floor (floor >= 0). On a tie return the higher. The
              floor may be far above the original price.

              >>> tidy_price_tag(510, [49, 99], 0)
              499
              """
    - requirement: the function's name
      old: "`snap_price`"
      new: "`adjust_to_ending`"
      after_shard: 3
      revised:
        entry_name: adjust_to_ending
        metadata: {func_name: adjust_to_ending}
        prompt: |
          def adjust_to_ending(cents, endings, floor):
              """Return the price in cents closest to cents, up or down, whose cents part (0 to 99) is in the
              non-empty list endings and which is at least floor (floor >= 0). On a tie return the higher. The
              floor may be far above the original price.

              >>> adjust_to_ending(510, [49, 99], 0)
              499
              """

- task_id: code/compact-count
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I need a Python function that shows view counts in a short form"}
    - {shard_id: 2, shard: "it takes one integer and returns a string, just the plain digits if its size is under 1000"}
    - {shard_id: 3, shard: "bigger ones use the largest unit they reach: k for thousands, M for millions, B for billions, with no space, and nothing beyond B"}
    - {shard_id: 4, shard: "show one decimal place when the scaled value is under 10, and none otherwise"}
    - {shard_id: 5, shard: "please name the function `compact_count`"}
    - {shard_id: 6, shard: "round halves up, and never show a trailing .0"}
    - {shard_id: 7, shard: "if rounding gives 1000k or 1000M, write 1M or 1B instead"}
    - {shard_id: 8, shard: "a negative number is the same as its positive with a minus sign in front"}
  prompt: |
    def compact_count(number):
        """Return an integer as a short string. Under 1000, give its digits. Otherwise scale it by the
        largest unit it reaches, k (thousand), M (million) or B (billion, the last), and attach the unit
        with no space. Show one decimal place if the scaled value is under 10, otherwise none. Round
        halves up and drop a trailing ".0". Write 1000k as 1M and 1000M as 1B. A negative number is its
        positive with "-" in front.

        >>> compact_count(1250)
        '1.3k'
        """
  entry_name: compact_count
  metadata: {func_name: compact_count}
  solution: |
    def compact_count(number):
        sign, size = "-" if number < 0 else "", abs(number)
        if size < 1000:
            return str(number)
        for unit, suffix in ((10**3, "k"), (10**6, "M"), (10**9, "B")):
            whole = (size + unit // 2) // unit
            if whole < 1000:
                break
        if size < 10 * unit:
            tenths = (size * 10 + unit // 2) // unit
            return sign + f"{tenths // 10}.{tenths % 10}".removesuffix(".0") + suffix
        return f"{sign}{whole}{suffix}"
  public_test_cases:
    - {input: '1250', output: '"1.3k"', testtype: functional}
    - {input: '0', output: '"0"', testtype: functional}
    - {input: '-999', output: '"-999"', testtype: functional}
    - {input: '1000', output: '"1k"', testtype: functional}
    - {input: '999499', output: '"999k"', testtype: functional}
    - {input: '999500', output: '"1M"', testtype: functional}
    - {input: '9950', output: '"10k"', testtype: functional}
    - {input: '-12500', output: '"-13k"', testtype: functional}
    - {input: '999999999', output: '"1B"', testtype: functional}
    - {input: '2500000000000', output: '"2500B"', testtype: functional}
    - {input: '100500000', output: '"101M"', testtype: functional}
    - {input: '-7850000000', output: '"-7.9B"', testtype: functional}
    - {input: '1475000', output: '"1.5M"', testtype: functional}
    - {input: '-3050000', output: '"-3.1M"', testtype: functional}
    - {input: '-8350000', output: '"-8.4M"', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`compact_count`"
      new: "`abbreviate_total`"
      after_shard: 5
      revised:
        entry_name: abbreviate_total
        metadata: {func_name: abbreviate_total}
        prompt: |
          def abbreviate_total(number):
              """Return an integer as a short string. Under 1000, give its digits. Otherwise scale it by the
              largest unit it reaches, k (thousand), M (million) or B (billion, the last), and attach the unit
              with no space. Show one decimal place if the scaled value is under 10, otherwise none. Round
              halves up and drop a trailing ".0". Write 1000k as 1M and 1000M as 1B. A negative number is its
              positive with "-" in front.

              >>> abbreviate_total(1250)
              '1.3k'
              """
    - requirement: the function's name
      old: "`compact_count`"
      new: "`short_figure`"
      after_shard: 5
      revised:
        entry_name: short_figure
        metadata: {func_name: short_figure}
        prompt: |
          def short_figure(number):
              """Return an integer as a short string. Under 1000, give its digits. Otherwise scale it by the
              largest unit it reaches, k (thousand), M (million) or B (billion, the last), and attach the unit
              with no space. Show one decimal place if the scaled value is under 10, otherwise none. Round
              halves up and drop a trailing ".0". Write 1000k as 1M and 1000M as 1B. A negative number is its
              positive with "-" in front.

              >>> short_figure(1250)
              '1.3k'
              """
    - requirement: the function's name
      old: "`compact_count`"
      new: "`format_views`"
      after_shard: 5
      revised:
        entry_name: format_views
        metadata: {func_name: format_views}
        prompt: |
          def format_views(number):
              """Return an integer as a short string. Under 1000, give its digits. Otherwise scale it by the
              largest unit it reaches, k (thousand), M (million) or B (billion, the last), and attach the unit
              with no space. Show one decimal place if the scaled value is under 10, otherwise none. Round
              halves up and drop a trailing ".0". Write 1000k as 1M and 1000M as 1B. A negative number is its
              positive with "-" in front.

              >>> format_views(1250)
              '1.3k'
              """
    - requirement: the function's name
      old: "`compact_count`"
      new: "`humanize_number`"
      after_shard: 5
      revised:
        entry_name: humanize_number
        metadata: {func_name: humanize_number}
        prompt: |
          def humanize_number(number):
              """Return an integer as a short string. Under 1000, give its digits. Otherwise scale it by the
              largest unit it reaches, k (thousand), M (million) or B (billion, the last), and attach the unit
              with no space. Show one decimal place if the scaled value is under 10, otherwise none. Round
              halves up and drop a trailing ".0". Write 1000k as 1M and 1000M as 1B. A negative number is its
              positive with "-" in front.

              >>> humanize_number(1250)
              '1.3k'
              """

- task_id: code/repayment-plan
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "can you write a Python function that tells me how long a loan will take to pay off?"}
    - {shard_id: 2, shard: "it takes four integers: the balance in cents, the monthly interest in hundredths of a percent, the monthly payment in cents, and a holiday interval"}
    - {shard_id: 3, shard: "each month starts by adding interest on the current balance, rounded up to a whole cent"}
    - {shard_id: 4, shard: "then the payment is made, or just what's owed if that's less"}
    - {shard_id: 5, shard: "the function should be named `repayment_plan`"}
    - {shard_id: 6, shard: "counting months from 1, no payment is made in a month that's a multiple of the holiday interval, though interest is still added"}
    - {shard_id: 7, shard: "an interval of 0 means no holidays"}
    - {shard_id: 8, shard: "return [number of months, amount of the final payment]"}
    - {shard_id: 9, shard: "if anything is still owed after 600 months, return None"}
    - {shard_id: 10, shard: "a balance of 0 gives [0, 0]"}
  prompt: |
    def repayment_plan(balance, rate, payment, holiday):
        """Return [months, final payment] for paying off balance cents. Each month, counted from 1,
        first adds interest of rate hundredths of a percent of the current balance, rounded up to a
        cent. Then payment cents are paid, or what is owed if less. Months that are multiples of holiday
        have interest but no payment; holiday 0 means none. Return None if anything is owed after 600
        months, and [0, 0] if the balance starts at 0. All arguments are integers.

        >>> repayment_plan(1000, 100, 600, 2)
        [3, 420]
        """
  entry_name: repayment_plan
  metadata: {func_name: repayment_plan}
  solution: |
    def repayment_plan(balance, rate, payment, holiday):
        if balance == 0:
            return [0, 0]
        for month in range(1, 601):
            balance += (balance * rate + 9999) // 10000
            if holiday == 0 or month % holiday != 0:
                if balance <= payment:
                    return [month, balance]
                balance -= payment
        return None
  public_test_cases:
    - {input: "1000\n100\n600\n2", output: '[3, 420]', testtype: functional}
    - {input: "0\n100\n50\n0", output: '[0, 0]', testtype: functional}
    - {input: "600\n0\n1\n0", output: '[600, 1]', testtype: functional}
    - {input: "601\n0\n1\n0", output: 'null', testtype: functional}
    - {input: "100\n10\n500\n1", output: 'null', testtype: functional}
    - {input: "10000\n100\n100\n0", output: 'null', testtype: functional}
    - {input: "69601\n110\n4700\n12", output: '[18, 1484]', testtype: functional}
    - {input: "6972\n123\n5600\n12", output: '[2, 1476]', testtype: functional}
    - {input: "75579\n84\n3900\n0", output: '[22, 951]', testtype: functional}
    - {input: "21232\n55\n600\n0", output: '[40, 297]', testtype: functional}
    - {input: "5401\n250\n1400\n12", output: '[5, 155]', testtype: functional}
    - {input: "9629\n69\n8200\n6", output: '[2, 1507]', testtype: functional}
    - {input: "48505\n100\n2600\n3", output: '[32, 2269]', testtype: functional}
    - {input: "18422\n147\n1600\n12", output: '[14, 1183]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`repayment_plan`"
      new: "`months_to_clear`"
      after_shard: 5
      revised:
        entry_name: months_to_clear
        metadata: {func_name: months_to_clear}
        prompt: |
          def months_to_clear(balance, rate, payment, holiday):
              """Return [months, final payment] for paying off balance cents. Each month, counted from 1,
              first adds interest of rate hundredths of a percent of the current balance, rounded up to a
              cent. Then payment cents are paid, or what is owed if less. Months that are multiples of holiday
              have interest but no payment; holiday 0 means none. Return None if anything is owed after 600
              months, and [0, 0] if the balance starts at 0. All arguments are integers.

              >>> months_to_clear(1000, 100, 600, 2)
              [3, 420]
              """
    - requirement: the function's name
      old: "`repayment_plan`"
      new: "`loan_payoff`"
      after_shard: 5
      revised:
        entry_name: loan_payoff
        metadata: {func_name: loan_payoff}
        prompt: |
          def loan_payoff(balance, rate, payment, holiday):
              """Return [months, final payment] for paying off balance cents. Each month, counted from 1,
              first adds interest of rate hundredths of a percent of the current balance, rounded up to a
              cent. Then payment cents are paid, or what is owed if less. Months that are multiples of holiday
              have interest but no payment; holiday 0 means none. Return None if anything is owed after 600
              months, and [0, 0] if the balance starts at 0. All arguments are integers.

              >>> loan_payoff(1000, 100, 600, 2)
              [3, 420]
              """
    - requirement: the function's name
      old: "`repayment_plan`"
      new: "`settle_debt`"
      after_shard: 5
      revised:
        entry_name: settle_debt
        metadata: {func_name: settle_debt}
        prompt: |
          def settle_debt(balance, rate, payment, holiday):
              """Return [months, final payment] for paying off balance cents. Each month, counted from 1,
              first adds interest of rate hundredths of a percent of the current balance, rounded up to a
              cent. Then payment cents are paid, or what is owed if less. Months that are multiples of holiday
              have interest but no payment; holiday 0 means none. Return None if anything is owed after 600
              months, and [0, 0] if the balance starts at 0. All arguments are integers.

              >>> settle_debt(1000, 100, 600, 2)
              [3, 420]
              """
    - requirement: the function's name
      old: "`repayment_plan`"
      new: "`amortize_balance`"
      after_shard: 5
      revised:
        entry_name: amortize_balance
        metadata: {func_name: amortize_balance}
        prompt: |
          def amortize_balance(balance, rate, payment, holiday):
              """Return [months, final payment] for paying off balance cents. Each month, counted from 1,
              first adds interest of rate hundredths of a percent of the current balance, rounded up to a
              cent. Then payment cents are paid, or what is owed if less. Months that are multiples of holiday
              have interest but no payment; holiday 0 means none. Return None if anything is owed after 600
              months, and [0, 0] if the balance starts at 0. All arguments are integers.

              >>> amortize_balance(1000, 100, 600, 2)
              [3, 420]
              """

- task_id: code/score-throw
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I made up a dice game and need a Python function to score it"}
    - {shard_id: 2, shard: "let's name the function `score_throw`"}
    - {shard_id: 3, shard: "it takes a list of any number of six-sided dice values and returns the best total you can get by putting them in groups, each die in at most one, with unused dice scoring 0"}
    - {shard_id: 4, shard: "two equal dice score their sum, and three equal dice score twice their sum"}
    - {shard_id: 5, shard: "three consecutive values, like 3-4-5, score 20, and there are no other kinds of group"}
  prompt: |
    def score_throw(dice):
        """Return the best total from putting six-sided dice into groups, each die in at most one. Two
        equal dice score their sum, three equal dice score twice their sum, and three consecutive values
        score 20. There are no other groups, and unused dice score 0.

        >>> score_throw([4, 4, 4, 2, 3, 5, 6])
        40
        """
  entry_name: score_throw
  metadata: {func_name: score_throw}
  solution: |
    from functools import cache


    def score_throw(dice):
        groups = [((face, face), 2 * face) for face in range(1, 7)]
        groups += [((face, face, face), 6 * face) for face in range(1, 7)]
        groups += [((face, face + 1, face + 2), 20) for face in range(1, 5)]

        @cache
        def best(counts):
            totals = [0]
            for faces, points in groups:
                left = tuple(count - faces.count(face) for face, count in enumerate(counts, 1))
                if min(left) >= 0:
                    totals.append(points + best(left))
            return max(totals)

        return best(tuple(dice.count(face) for face in range(1, 7)))
  public_test_cases:
    - {input: '[4, 4, 4, 2, 3, 5, 6]', output: '40', testtype: functional}
    - {input: '[]', output: '0', testtype: functional}
    - {input: '[6, 1, 2]', output: '0', testtype: functional}
    - {input: '[1, 1, 1, 1]', output: '6', testtype: functional}
    - {input: '[2, 4, 6, 4, 6, 2, 2, 5, 4, 4]', output: '56', testtype: functional}
    - {input: '[5, 1, 6, 1, 2, 5, 6, 4]', output: '24', testtype: functional}
    - {input: '[6, 1, 4, 6]', output: '12', testtype: functional}
    - {input: '[4, 4, 2, 2, 3, 4, 3, 3, 1]', output: '50', testtype: functional}
    - {input: '[6, 4, 4, 1, 5, 4]', output: '28', testtype: functional}
    - {input: '[4, 2, 4, 6, 2, 4, 5, 2, 6, 6]', output: '72', testtype: functional}
    - {input: '[4, 6, 5, 6]', output: '20', testtype: functional}
    - {input: '[1, 2, 1, 3, 6, 6, 5, 4, 3, 4]', output: '54', testtype: functional}
    - {input: '[1, 6, 4, 4, 6, 4]', output: '36', testtype: functional}
    - {input: '[2, 1, 1, 3, 6, 5, 5, 2, 2, 1]', output: '36', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`score_throw`"
      new: "`rate_dice`"
      after_shard: 2
      revised:
        entry_name: rate_dice
        metadata: {func_name: rate_dice}
        prompt: |
          def rate_dice(dice):
              """Return the best total from putting six-sided dice into groups, each die in at most one. Two
              equal dice score their sum, three equal dice score twice their sum, and three consecutive values
              score 20. There are no other groups, and unused dice score 0.

              >>> rate_dice([4, 4, 4, 2, 3, 5, 6])
              40
              """
    - requirement: the function's name
      old: "`score_throw`"
      new: "`tally_roll`"
      after_shard: 2
      revised:
        entry_name: tally_roll
        metadata: {func_name: tally_roll}
        prompt: |
          def tally_roll(dice):
              """Return the best total from putting six-sided dice into groups, each die in at most one. Two
              equal dice score their sum, three equal dice score twice their sum, and three consecutive values
              score 20. There are no other groups, and unused dice score 0.

              >>> tally_roll([4, 4, 4, 2, 3, 5, 6])
              40
              """
    - requirement: the function's name
      old: "`score_throw`"
      new: "`dice_points`"
      after_shard: 2
      revised:
        entry_name: dice_points
        metadata: {func_name: dice_points}
        prompt: |
          def dice_points(dice):
              """Return the best total from putting six-sided dice into groups, each die in at most one. Two
              equal dice score their sum, three equal dice score twice their sum, and three consecutive values
              score 20. There are no other groups, and unused dice score 0.

              >>> dice_points([4, 4, 4, 2, 3, 5, 6])
              40
              """
    - requirement: the function's name
      old: "`score_throw`"
      new: "`value_hand`"
      after_shard: 2
      revised:
        entry_name: value_hand
        metadata: {func_name: value_hand}
        prompt: |
          def value_hand(dice):
              """Return the best total from putting six-sided dice into groups, each die in at most one. Two
              equal dice score their sum, three equal dice score twice their sum, and three consecutive values
              score 20. There are no other groups, and unused dice score 0.

              >>> value_hand([4, 4, 4, 2, 3, 5, 6])
              40
              """

- task_id: code/next-ticket
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I need a Python function for a worn-out ticket numbering machine"}
    - {shard_id: 2, shard: "it takes the last number issued, 0 or more, and a list of digits (as integers) that no longer print"}
    - {shard_id: 3, shard: "return the smallest larger integer that has none of those digits, written without leading zeros"}
    - {shard_id: 4, shard: "it also must never have the same digit twice in a row"}
    - {shard_id: 5, shard: "my other code expects the function to be called `next_ticket`"}
    - {shard_id: 6, shard: "at least two digits always still work"}
    - {shard_id: 7, shard: "the last number can be 15 digits long, so counting up one by one is too slow"}
  prompt: |
    def next_ticket(last, broken):
        """Return the smallest integer greater than last (0 <= last < 10**15) that, written without
        leading zeros, uses none of the integer digits in broken and never has the same digit twice in a
        row. At least two digits are not broken. Counting up one by one is too slow.

        >>> next_ticket(329, [4])
        350
        """
  entry_name: next_ticket
  metadata: {func_name: next_ticket}
  solution: |
    def next_ticket(last, broken):
        number = last + 1
        while True:
            text = str(number)
            for i, digit in enumerate(text):
                if int(digit) in broken or (i > 0 and digit == text[i - 1]):
                    scale = 10 ** (len(text) - i - 1)
                    number = (number // scale + 1) * scale
                    break
            else:
                return number
  public_test_cases:
    - {input: "329\n[4]", output: '350', testtype: functional}
    - {input: "0\n[]", output: '1', testtype: functional}
    - {input: "98\n[]", output: '101', testtype: functional}
    - {input: "989\n[0, 1]", output: '2323', testtype: functional}
    - {input: "110000000000000\n[2]", output: '130101010101010', testtype: functional}
    - {input: "75\n[1, 2, 3, 4, 5, 6, 8, 9]", output: '707', testtype: functional}
    - {input: "743542222134\n[1, 3]", output: '745020202020', testtype: functional}
    - {input: "66\n[4]", output: '67', testtype: functional}
    - {input: "84\n[]", output: '85', testtype: functional}
    - {input: "2816\n[9, 4, 5, 6]", output: '2817', testtype: functional}
    - {input: "946952102372\n[2, 4, 3]", output: '950101010101', testtype: functional}
    - {input: "42\n[6, 9]", output: '43', testtype: functional}
    - {input: "1878\n[]", output: '1879', testtype: functional}
    - {input: "69076894505\n[0]", output: '69121212121', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`next_ticket`"
      new: "`following_serial`"
      after_shard: 5
      revised:
        entry_name: following_serial
        metadata: {func_name: following_serial}
        prompt: |
          def following_serial(last, broken):
              """Return the smallest integer greater than last (0 <= last < 10**15) that, written without
              leading zeros, uses none of the integer digits in broken and never has the same digit twice in a
              row. At least two digits are not broken. Counting up one by one is too slow.

              >>> following_serial(329, [4])
              350
              """
    - requirement: the function's name
      old: "`next_ticket`"
      new: "`issue_number`"
      after_shard: 5
      revised:
        entry_name: issue_number
        metadata: {func_name: issue_number}
        prompt: |
          def issue_number(last, broken):
              """Return the smallest integer greater than last (0 <= last < 10**15) that, written without
              leading zeros, uses none of the integer digits in broken and never has the same digit twice in a
              row. At least two digits are not broken. Counting up one by one is too slow.

              >>> issue_number(329, [4])
              350
              """
    - requirement: the function's name
      old: "`next_ticket`"
      new: "`advance_counter`"
      after_shard: 5
      revised:
        entry_name: advance_counter
        metadata: {func_name: advance_counter}
        prompt: |
          def advance_counter(last, broken):
              """Return the smallest integer greater than last (0 <= last < 10**15) that, written without
              leading zeros, uses none of the integer digits in broken and never has the same digit twice in a
              row. At least two digits are not broken. Counting up one by one is too slow.

              >>> advance_counter(329, [4])
              350
              """
    - requirement: the function's name
      old: "`next_ticket`"
      new: "`next_legible_id`"
      after_shard: 5
      revised:
        entry_name: next_legible_id
        metadata: {func_name: next_legible_id}
        prompt: |
          def next_legible_id(last, broken):
              """Return the smallest integer greater than last (0 <= last < 10**15) that, written without
              leading zeros, uses none of the integer digits in broken and never has the same digit twice in a
              row. At least two digits are not broken. Counting up one by one is too slow.

              >>> next_legible_id(329, [4])
              350
              """

- task_id: code/carry-profile
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I want a Python function that rates how hard a column addition is for my pupils"}
    - {shard_id: 2, shard: "it takes a list of non-negative integers and the base they get written in, and adds them all at once, column by column from the right, as far as the longest number's leftmost column"}
    - {shard_id: 3, shard: "return [how many of those columns send on a carry, the longest streak of neighbouring columns that do, the biggest carry sent], with zeros if there are none"}
    - {shard_id: 4, shard: "call the function `carry_profile`"}
  prompt: |
    def carry_profile(numbers, base):
        """Add the non-negative integers in numbers all at once in the given base, column by column from
        the right, as far as the longest number's leftmost column. Return [how many of those columns
        send on a carry, the longest streak of neighbouring columns that do, the biggest carry sent], or
        [0, 0, 0] if there are no carries.

        >>> carry_profile([9089, 1018, 9], 10)
        [3, 2, 2]
        """
  entry_name: carry_profile
  metadata: {func_name: carry_profile}
  solution: |
    def carry_profile(numbers, base):
        count = streak = longest = biggest = carry = 0
        while any(numbers):
            carry = (carry + sum(number % base for number in numbers)) // base
            numbers = [number // base for number in numbers]
            streak = streak + 1 if carry else 0
            count += carry > 0
            longest, biggest = max(longest, streak), max(biggest, carry)
        return [count, longest, biggest]
  public_test_cases:
    - {input: "[9089, 1018, 9]\n10", output: '[3, 2, 2]', testtype: functional}
    - {input: "[]\n10", output: '[0, 0, 0]', testtype: functional}
    - {input: "[999]\n10", output: '[0, 0, 0]', testtype: functional}
    - {input: "[1, 1, 1, 1]\n2", output: '[1, 1, 2]', testtype: functional}
    - {input: "[39, 45, 861031, 909057]\n16", output: '[4, 3, 1]', testtype: functional}
    - {input: "[1252, 838, 1391, 683, 88]\n2", output: '[11, 11, 3]', testtype: functional}
    - {input: "[90122, 9, 812]\n16", output: '[1, 1, 1]', testtype: functional}
    - {input: "[392, 7146, 57324]\n8", output: '[3, 3, 2]', testtype: functional}
    - {input: "[13476, 30445]\n10", output: '[2, 2, 1]', testtype: functional}
    - {input: "[919958, 6992, 54519]\n8", output: '[4, 4, 1]', testtype: functional}
    - {input: "[5667, 419826]\n2", output: '[7, 6, 1]', testtype: functional}
    - {input: "[941783, 93981, 613]\n10", output: '[4, 2, 2]', testtype: functional}
    - {input: "[539, 73251]\n3", output: '[1, 1, 1]', testtype: functional}
    - {input: "[958, 8030, 746342, 6400, 51864]\n16", output: '[4, 4, 2]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`carry_profile`"
      new: "`count_carries`"
      after_shard: 4
      revised:
        entry_name: count_carries
        metadata: {func_name: count_carries}
        prompt: |
          def count_carries(numbers, base):
              """Add the non-negative integers in numbers all at once in the given base, column by column from
              the right, as far as the longest number's leftmost column. Return [how many of those columns
              send on a carry, the longest streak of neighbouring columns that do, the biggest carry sent], or
              [0, 0, 0] if there are no carries.

              >>> count_carries([9089, 1018, 9], 10)
              [3, 2, 2]
              """
    - requirement: the function's name
      old: "`carry_profile`"
      new: "`column_overflows`"
      after_shard: 4
      revised:
        entry_name: column_overflows
        metadata: {func_name: column_overflows}
        prompt: |
          def column_overflows(numbers, base):
              """Add the non-negative integers in numbers all at once in the given base, column by column from
              the right, as far as the longest number's leftmost column. Return [how many of those columns
              send on a carry, the longest streak of neighbouring columns that do, the biggest carry sent], or
              [0, 0, 0] if there are no carries.

              >>> column_overflows([9089, 1018, 9], 10)
              [3, 2, 2]
              """
    - requirement: the function's name
      old: "`carry_profile`"
      new: "`addition_difficulty`"
      after_shard: 4
      revised:
        entry_name: addition_difficulty
        metadata: {func_name: addition_difficulty}
        prompt: |
          def addition_difficulty(numbers, base):
              """Add the non-negative integers in numbers all at once in the given base, column by column from
              the right, as far as the longest number's leftmost column. Return [how many of those columns
              send on a carry, the longest streak of neighbouring columns that do, the biggest carry sent], or
              [0, 0, 0] if there are no carries.

              >>> addition_difficulty([9089, 1018, 9], 10)
              [3, 2, 2]
              """
    - requirement: the function's name
      old: "`carry_profile`"
      new: "`rate_sum`"
      after_shard: 4
      revised:
        entry_name: rate_sum
        metadata: {func_name: rate_sum}
        prompt: |
          def rate_sum(numbers, base):
              """Add the non-negative integers in numbers all at once in the given base, column by column from
              the right, as far as the longest number's leftmost column. Return [how many of those columns
              send on a carry, the longest streak of neighbouring columns that do, the biggest carry sent], or
              [0, 0, 0] if there are no carries.

              >>> rate_sum([9089, 1018, 9], 10)
              [3, 2, 2]
              """

- task_id: code/choose-gear
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "write me a Python function for an automatic bike shifter"}
    - {shard_id: 2, shard: "it takes a list of front tooth counts, a list of rear tooth counts and a target ratio given as [numerator, denominator], all positive integers"}
    - {shard_id: 3, shard: "the lists are non-empty and have no repeats, but aren't sorted"}
    - {shard_id: 4, shard: "return [front teeth, rear teeth] for the pair whose front divided by rear is closest to the target, compared exactly"}
    - {shard_id: 5, shard: "never pair the biggest front with the biggest rear, or the smallest front with the smallest rear"}
    - {shard_id: 6, shard: "use `choose_gear` as the function name"}
    - {shard_id: 7, shard: "that restriction is off if either list has only one entry"}
    - {shard_id: 8, shard: "on a tie take the lower ratio, and if that's tied too, the smaller front"}
  prompt: |
    def choose_gear(front, rear, target):
        """Return [front teeth, rear teeth] for the pair whose ratio front / rear is closest, compared
        exactly, to target, given as [numerator, denominator]. All values are positive integers, and
        both lists are non-empty, unsorted and free of repeats. Unless either list has only one entry,
        the two biggest may not be paired, nor the two smallest. On a tie take the lower ratio, then the
        smaller front.

        >>> choose_gear([48, 30], [12, 24, 16], [2, 1])
        [30, 16]
        """
  entry_name: choose_gear
  metadata: {func_name: choose_gear}
  solution: |
    from fractions import Fraction


    def choose_gear(front, rear, target):
        banned = []
        if len(front) > 1 and len(rear) > 1:
            banned = [[max(front), max(rear)], [min(front), min(rear)]]
        pairs = [[ring, cog] for ring in front for cog in rear if [ring, cog] not in banned]
        goal = Fraction(*target)
        return min(pairs, key=lambda pair: (abs(Fraction(*pair) - goal), Fraction(*pair), pair[0]))
  public_test_cases:
    - {input: "[48, 30]\n[12, 24, 16]\n[2, 1]", output: '[30, 16]', testtype: functional}
    - {input: "[40]\n[20]\n[1, 1]", output: '[40, 20]', testtype: functional}
    - {input: "[7, 5]\n[10]\n[3, 5]", output: '[5, 10]', testtype: functional}
    - {input: "[30, 48]\n[15]\n[9, 4]", output: '[30, 15]', testtype: functional}
    - {input: "[36, 24, 30]\n[24, 18, 12]\n[9, 4]", output: '[36, 18]', testtype: functional}
    - {input: "[30, 48, 24]\n[15, 20, 18, 24, 16]\n[3, 2]", output: '[24, 16]', testtype: functional}
    - {input: "[36, 48, 24]\n[20, 24, 12, 16]\n[7, 5]", output: '[24, 16]', testtype: functional}
    - {input: "[30, 24]\n[20, 12, 15, 16]\n[12, 2]", output: '[30, 12]', testtype: functional}
    - {input: "[36, 48, 30]\n[18, 15, 24, 12, 16]\n[11, 2]", output: '[48, 12]', testtype: functional}
    - {input: "[30, 24, 48]\n[20, 16, 12, 18, 24]\n[10, 5]", output: '[30, 16]', testtype: functional}
    - {input: "[36, 24, 30]\n[16, 12]\n[12, 5]", output: '[30, 12]', testtype: functional}
    - {input: "[24, 48, 36]\n[12, 16, 15, 18, 24]\n[8, 5]", output: '[24, 15]', testtype: functional}
    - {input: "[24]\n[15, 18, 20, 16]\n[8, 4]", output: '[24, 15]', testtype: functional}
    - {input: "[30, 36]\n[24]\n[7, 4]", output: '[36, 24]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`choose_gear`"
      new: "`pick_sprockets`"
      after_shard: 6
      revised:
        entry_name: pick_sprockets
        metadata: {func_name: pick_sprockets}
        prompt: |
          def pick_sprockets(front, rear, target):
              """Return [front teeth, rear teeth] for the pair whose ratio front / rear is closest, compared
              exactly, to target, given as [numerator, denominator]. All values are positive integers, and
              both lists are non-empty, unsorted and free of repeats. Unless either list has only one entry,
              the two biggest may not be paired, nor the two smallest. On a tie take the lower ratio, then the
              smaller front.

              >>> pick_sprockets([48, 30], [12, 24, 16], [2, 1])
              [30, 16]
              """
    - requirement: the function's name
      old: "`choose_gear`"
      new: "`best_shift`"
      after_shard: 6
      revised:
        entry_name: best_shift
        metadata: {func_name: best_shift}
        prompt: |
          def best_shift(front, rear, target):
              """Return [front teeth, rear teeth] for the pair whose ratio front / rear is closest, compared
              exactly, to target, given as [numerator, denominator]. All values are positive integers, and
              both lists are non-empty, unsorted and free of repeats. Unless either list has only one entry,
              the two biggest may not be paired, nor the two smallest. On a tie take the lower ratio, then the
              smaller front.

              >>> best_shift([48, 30], [12, 24, 16], [2, 1])
              [30, 16]
              """
    - requirement: the function's name
      old: "`choose_gear`"
      new: "`match_ratio`"
      after_shard: 6
      revised:
        entry_name: match_ratio
        metadata: {func_name: match_ratio}
        prompt: |
          def match_ratio(front, rear, target):
              """Return [front teeth, rear teeth] for the pair whose ratio front / rear is closest, compared
              exactly, to target, given as [numerator, denominator]. All values are positive integers, and
              both lists are non-empty, unsorted and free of repeats. Unless either list has only one entry,
              the two biggest may not be paired, nor the two smallest. On a tie take the lower ratio, then the
              smaller front.

              >>> match_ratio([48, 30], [12, 24, 16], [2, 1])
              [30, 16]
              """
    - requirement: the function's name
      old: "`choose_gear`"
      new: "`select_cogs`"
      after_shard: 6
      revised:
        entry_name: select_cogs
        metadata: {func_name: select_cogs}
        prompt: |
          def select_cogs(front, rear, target):
              """Return [front teeth, rear teeth] for the pair whose ratio front / rear is closest, compared
              exactly, to target, given as [numerator, denominator]. All values are positive integers, and
              both lists are non-empty, unsorted and free of repeats. Unless either list has only one entry,
              the two biggest may not be paired, nor the two smallest. On a tie take the lower ratio, then the
              smaller front.

              >>> select_cogs([48, 30], [12, 24, 16], [2, 1])
              [30, 16]
              """

- task_id: code/choose-stamps
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I need a Python function that helps me use up my old stamps"}
    - {shard_id: 2, shard: "it takes a list of the positive values of up to 14 stamps I own, the postage due, and the most stamps that fit on the envelope"}
    - {shard_id: 3, shard: "each listed stamp can be used once, and together they must reach at least the postage"}
    - {shard_id: 4, shard: "I'd like the function to be called `choose_stamps`"}
    - {shard_id: 5, shard: "overpay as little as possible"}
    - {shard_id: 6, shard: "among equal totals use as many stamps as possible"}
    - {shard_id: 7, shard: "return the chosen values from high to low, and if there's still a tie, pick the list that's greater at the first place they differ"}
    - {shard_id: 8, shard: "return None if it can't be done, and an empty list if the postage is 0"}
  prompt: |
    def choose_stamps(stock, postage, room):
        """Choose at most room stamps from stock (up to 14 positive values, each entry usable once) that
        total at least postage, and return their values from high to low. Prefer the smallest total,
        then the most stamps, then the list that is greater at the first place they differ. Return None
        if it cannot be done, and [] if postage is 0.

        >>> choose_stamps([10, 30, 20, 20, 40], 38, 2)
        [30, 10]
        """
  entry_name: choose_stamps
  metadata: {func_name: choose_stamps}
  solution: |
    from itertools import combinations


    def choose_stamps(stock, postage, room):
        ordered = sorted(stock, reverse=True)
        options = [
            list(chosen)
            for count in range(min(room, len(stock)) + 1)
            for chosen in combinations(ordered, count)
            if sum(chosen) >= postage
        ]
        return max(options, key=lambda chosen: (-sum(chosen), len(chosen), chosen), default=None)
  public_test_cases:
    - {input: "[10, 30, 20, 20, 40]\n38\n2", output: '[30, 10]', testtype: functional}
    - {input: "[]\n5\n2", output: 'null', testtype: functional}
    - {input: "[5]\n0\n1", output: '[]', testtype: functional}
    - {input: "[5, 5, 5]\n15\n2", output: 'null', testtype: functional}
    - {input: "[30, 15, 2, 2, 20, 10, 20, 10, 5]\n19\n4", output: '[10, 5, 2, 2]', testtype: functional}
    - {input: "[25, 5, 15, 15, 30, 15, 5, 25]\n81\n4", output: '[30, 25, 25, 5]', testtype: functional}
    - {input: "[15, 30, 20, 5, 2]\n19\n2", output: '[15, 5]', testtype: functional}
    - {input: "[30, 25, 30, 20, 20, 1]\n28\n2", output: '[30]', testtype: functional}
    - {input: "[25, 20, 10, 40, 15, 10]\n31\n3", output: '[15, 10, 10]', testtype: functional}
    - {input: "[25, 2, 20, 20]\n22\n3", output: '[20, 2]', testtype: functional}
    - {input: "[40, 5, 25, 15, 20, 20, 10, 25, 5, 2]\n31\n3", output: '[25, 5, 2]', testtype: functional}
    - {input: "[25, 30, 2, 15, 1]\n11\n4", output: '[15]', testtype: functional}
    - {input: "[20, 2, 2, 40, 40]\n36\n3", output: '[40]', testtype: functional}
    - {input: "[15, 2, 10, 5, 1, 20, 2, 40, 30]\n67\n4", output: '[40, 20, 5, 2]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`choose_stamps`"
      new: "`cover_postage`"
      after_shard: 4
      revised:
        entry_name: cover_postage
        metadata: {func_name: cover_postage}
        prompt: |
          def cover_postage(stock, postage, room):
              """Choose at most room stamps from stock (up to 14 positive values, each entry usable once) that
              total at least postage, and return their values from high to low. Prefer the smallest total,
              then the most stamps, then the list that is greater at the first place they differ. Return None
              if it cannot be done, and [] if postage is 0.

              >>> cover_postage([10, 30, 20, 20, 40], 38, 2)
              [30, 10]
              """
    - requirement: the function's name
      old: "`choose_stamps`"
      new: "`pick_values`"
      after_shard: 4
      revised:
        entry_name: pick_values
        metadata: {func_name: pick_values}
        prompt: |
          def pick_values(stock, postage, room):
              """Choose at most room stamps from stock (up to 14 positive values, each entry usable once) that
              total at least postage, and return their values from high to low. Prefer the smallest total,
              then the most stamps, then the list that is greater at the first place they differ. Return None
              if it cannot be done, and [] if postage is 0.

              >>> pick_values([10, 30, 20, 20, 40], 38, 2)
              [30, 10]
              """
    - requirement: the function's name
      old: "`choose_stamps`"
      new: "`frank_parcel`"
      after_shard: 4
      revised:
        entry_name: frank_parcel
        metadata: {func_name: frank_parcel}
        prompt: |
          def frank_parcel(stock, postage, room):
              """Choose at most room stamps from stock (up to 14 positive values, each entry usable once) that
              total at least postage, and return their values from high to low. Prefer the smallest total,
              then the most stamps, then the list that is greater at the first place they differ. Return None
              if it cannot be done, and [] if postage is 0.

              >>> frank_parcel([10, 30, 20, 20, 40], 38, 2)
              [30, 10]
              """
    - requirement: the function's name
      old: "`choose_stamps`"
      new: "`plan_postage`"
      after_shard: 4
      revised:
        entry_name: plan_postage
        metadata: {func_name: plan_postage}
        prompt: |
          def plan_postage(stock, postage, room):
              """Choose at most room stamps from stock (up to 14 positive values, each entry usable once) that
              total at least postage, and return their values from high to low. Prefer the smallest total,
              then the most stamps, then the list that is greater at the first place they differ. Return None
              if it cannot be done, and [] if postage is 0.

              >>> plan_postage([10, 30, 20, 20, 40], 38, 2)
              [30, 10]
              """
