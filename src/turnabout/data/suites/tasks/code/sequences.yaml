- task_id: code/repair-dropouts
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I need a Python function that tidies up data from a flaky sensor"}
    - {shard_id: 2, shard: "it takes a list of integer readings, with None where one was missed, and then a maximum gap length; it returns a list of the same length"}
    - {shard_id: 3, shard: "each None takes the value of the nearest real reading by position"}
    - {shard_id: 4, shard: "let's name the function `repair_dropouts`"}
    - {shard_id: 5, shard: "if the real readings on both sides are equally near, use the smaller value"}
    - {shard_id: 6, shard: "a run of Nones longer than the maximum gap stays entirely None"}
    - {shard_id: 7, shard: "so does a run that touches either end of the list"}
  prompt: |
    def repair_dropouts(readings, max_gap):
        """Return the list of integer readings with its short gaps filled. A run of None that has a real
        reading on both sides and is at most max_gap long is filled: each None takes the value of the
        real reading nearest by position, or the smaller value if both are equally near. All other runs
        stay None.

        >>> repair_dropouts([None, 8, None, None, None, 2], 3)
        [None, 8, 8, 2, 2, 2]
        """
  entry_name: repair_dropouts
  metadata: {func_name: repair_dropouts}
  solution: |
    def repair_dropouts(readings, max_gap):
        result = list(readings)
        known = [i for i, value in enumerate(readings) if value is not None]
        for left, right in zip(known, known[1:]):
            if right - left - 1 <= max_gap:
                for i in range(left + 1, right):
                    result[i] = min((i - left, readings[left]), (right - i, readings[right]))[1]
        return result
  public_test_cases:
    - {input: "[null, 8, null, null, null, 2]\n3", output: '[null, 8, 8, 2, 2, 2]', testtype: functional}
    - {input: "[]\n2", output: '[]', testtype: functional}
    - {input: "[null, null]\n5", output: '[null, null]', testtype: functional}
    - {input: "[1, null, 2]\n0", output: '[1, null, 2]', testtype: functional}
    - {input: "[null, null, 14, 8, 0, 7, null]\n1", output: '[null, null, 14, 8, 0, 7, null]', testtype: functional}
    - {input: "[16, 4, 5, null, 0, null]\n3", output: '[16, 4, 5, 0, 0, null]', testtype: functional}
    - {input: "[9, null, 9, 0, null, null, 0, null, null, null, 0, 5]\n3", output: '[9, 9, 9, 0, 0, 0, 0, 0, 0, 0, 0, 5]', testtype: functional}
    - {input: "[2, null, null, 17, null, 0, null, 4]\n1", output: '[2, null, null, 17, 0, 0, 0, 4]', testtype: functional}
    - {input: "[0, null, null, null, null, null, null, null, 1, null]\n1", output: '[0, null, null, null, null, null, null, null, 1, null]', testtype: functional}
    - {input: "[17, null, null, null, null, 7]\n1", output: '[17, null, null, null, null, 7]', testtype: functional}
    - {input: "[null, 0, null, 0, 3, null]\n2", output: '[null, 0, 0, 0, 3, null]', testtype: functional}
    - {input: "[null, null, 0, null, 20, null, -3, 3, 0, null, 20, 0]\n2", output: '[null, null, 0, 0, 20, -3, -3, 3, 0, 0, 20, 0]', testtype: functional}
    - {input: "[null, null, null, -5, -4, 5, 0]\n1", output: '[null, null, null, -5, -4, 5, 0]', testtype: functional}
    - {input: "[0, 9, 2, null, null, 1, null, 4, null]\n2", output: '[0, 9, 2, 2, 1, 1, 1, 4, null]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`repair_dropouts`"
      new: "`fill_short_gaps`"
      after_shard: 4
      revised:
        entry_name: fill_short_gaps
        metadata: {func_name: fill_short_gaps}
        prompt: |
          def fill_short_gaps(readings, max_gap):
              """Return the list of integer readings with its short gaps filled. A run of None that has a real
              reading on both sides and is at most max_gap long is filled: each None takes the value of the
              real reading nearest by position, or the smaller value if both are equally near. All other runs
              stay None.

              >>> fill_short_gaps([None, 8, None, None, None, 2], 3)
              [None, 8, 8, 2, 2, 2]
              """
    - requirement: the function's name
      old: "`repair_dropouts`"
      new: "`patch_readings`"
      after_shard: 4
      revised:
        entry_name: patch_readings
        metadata: {func_name: patch_readings}
        prompt: |
          def patch_readings(readings, max_gap):
              """Return the list of integer readings with its short gaps filled. A run of None that has a real
              reading on both sides and is at most max_gap long is filled: each None takes the value of the
              real reading nearest by position, or the smaller value if both are equally near. All other runs
              stay None.

              >>> patch_readings([None, 8, None, None, None, 2], 3)
              [None, 8, 8, 2, 2, 2]
              """
    - requirement: the function's name
      old: "`repair_dropouts`"
      new: "`mend_series`"
      after_shard: 4
      revised:
        entry_name: mend_series
        metadata: {func_name: mend_series}
        prompt: |
          def mend_series(readings, max_gap):
              """Return the list of integer readings with its short gaps filled. A run of None that has a real
              reading on both sides and is at most max_gap long is filled: each None takes the value of the
              real reading nearest by position, or the smaller value if both are equally near. All other runs
              stay None.

              >>> mend_series([None, 8, None, None, None, 2], 3)
              [None, 8, 8, 2, 2, 2]
              """
    - requirement: the function's name
      old: "`repair_dropouts`"
      new: "`bridge_blanks`"
      after_shard: 4
      revised:
        entry_name: bridge_blanks
        metadata: {func_name: bridge_blanks}
        prompt: |
          def bridge_blanks(readings, max_gap):
              """Return the list of integer readings with its short gaps filled. A run of None that has a real
              reading on both sides and is at most max_gap long is filled: each None takes the value of the
              real reading nearest by position, or the smaller value if both are equally near. All other runs
              stay None.

              >>> bridge_blanks([None, 8, None, None, None, 2], 3)
              [None, 8, 8, 2, 2, 2]
              """

- task_id: code/debounce-signal
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "my dial's position flickers and I want a Python function to steady it"}
    - {shard_id: 2, shard: "it takes a list of integer samples and a hold count of at least 1, and returns the reported position for every sample"}
    - {shard_id: 3, shard: "the function should be named `debounce_signal`"}
    - {shard_id: 4, shard: "the report starts as the first sample, and switches to another value only once that value has been sampled hold times in a row, on the sample that completes the count"}
    - {shard_id: 5, shard: "a sample of -1 is a failed read: it neither counts nor breaks a streak, it just repeats the current report, and it's never the first sample"}
  prompt: |
    def debounce_signal(samples, hold):
        """Return the reported position of a dial at each of its integer samples. The report starts as
        the first sample. It switches to another value on the sample at which that value has been seen
        hold times in a row (hold >= 1). A sample of -1 is a failed read, which neither counts towards
        nor breaks a streak and repeats the current report. The first sample is never -1.

        >>> debounce_signal([0, 1, 0, 2, -1, 2, 1], 2)
        [0, 0, 0, 0, 0, 2, 2]
        """
  entry_name: debounce_signal
  metadata: {func_name: debounce_signal}
  solution: |
    def debounce_signal(samples, hold):
        reports, last, streak = [], None, 0
        for sample in samples:
            report = reports[-1] if reports else sample
            if sample != -1:
                streak = streak + 1 if sample == last else 1
                last = sample
                if streak >= hold:
                    report = sample
            reports.append(report)
        return reports
  public_test_cases:
    - {input: "[0, 1, 0, 2, -1, 2, 1]\n2", output: '[0, 0, 0, 0, 0, 2, 2]', testtype: functional}
    - {input: "[]\n2", output: '[]', testtype: functional}
    - {input: "[4, -1, 5, 6]\n1", output: '[4, 4, 5, 6]', testtype: functional}
    - {input: "[2, -1, -1, 0, 0, 2, 2, -1, -1, 0, 1, -1, -1, 0]\n2", output: '[2, 2, 2, 2, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2]', testtype: functional}
    - {input: "[0, 0, 0, 1, 1, 2, -1, 2, 2, 2, -1, -1, -1, -1]\n3", output: '[0, 0, 0, 0, 0, 0, 0, 0, 2, 2, 2, 2, 2, 2]', testtype: functional}
    - {input: "[0, -1, -1, -1, 1, 1, 2, 0, 0, 2, -1]\n2", output: '[0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0]', testtype: functional}
    - {input: "[1, 1, 0, 0, 1, 1, 1, 1, 2, -1, 0, 1, 1]\n2", output: '[1, 1, 1, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1]', testtype: functional}
    - {input: "[1, 1, -1, -1, 1, 2, 1, 1, 2, 2, 1, 1, -1]\n3", output: '[1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]', testtype: functional}
    - {input: "[0, -1, -1, 2, -1, 2, 1, 1]\n3", output: '[0, 0, 0, 0, 0, 0, 0, 0]', testtype: functional}
    - {input: "[1, 2, 0, -1, 1, 1, 2, 2, 2, -1, -1]\n3", output: '[1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2]', testtype: functional}
    - {input: "[2, 1, 0, 0, -1, -1, 1, 2, 2, 0, -1]\n2", output: '[2, 2, 2, 0, 0, 0, 0, 0, 2, 2, 2]', testtype: functional}
    - {input: "[0, 0, 2, 0, -1, -1, 0, 0, 1]\n2", output: '[0, 0, 0, 0, 0, 0, 0, 0, 0]', testtype: functional}
    - {input: "[0, -1, -1, -1, 1, 2, 0, 0]\n2", output: '[0, 0, 0, 0, 0, 0, 0, 0]', testtype: functional}
    - {input: "[2, 2, 2, 1, 1, -1, -1, 0, 0]\n3", output: '[2, 2, 2, 2, 2, 2, 2, 2, 2]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`debounce_signal`"
      new: "`steady_states`"
      after_shard: 3
      revised:
        entry_name: steady_states
        metadata: {func_name: steady_states}
        prompt: |
          def steady_states(samples, hold):
              """Return the reported position of a dial at each of its integer samples. The report starts as
              the first sample. It switches to another value on the sample at which that value has been seen
              hold times in a row (hold >= 1). A sample of -1 is a failed read, which neither counts towards
              nor breaks a streak and repeats the current report. The first sample is never -1.

              >>> steady_states([0, 1, 0, 2, -1, 2, 1], 2)
              [0, 0, 0, 0, 0, 2, 2]
              """
    - requirement: the function's name
      old: "`debounce_signal`"
      new: "`smooth_switch`"
      after_shard: 3
      revised:
        entry_name: smooth_switch
        metadata: {func_name: smooth_switch}
        prompt: |
          def smooth_switch(samples, hold):
              """Return the reported position of a dial at each of its integer samples. The report starts as
              the first sample. It switches to another value on the sample at which that value has been seen
              hold times in a row (hold >= 1). A sample of -1 is a failed read, which neither counts towards
              nor breaks a streak and repeats the current report. The first sample is never -1.

              >>> smooth_switch([0, 1, 0, 2, -1, 2, 1], 2)
              [0, 0, 0, 0, 0, 2, 2]
              """
    - requirement: the function's name
      old: "`debounce_signal`"
      new: "`settle_samples`"
      after_shard: 3
      revised:
        entry_name: settle_samples
        metadata: {func_name: settle_samples}
        prompt: |
          def settle_samples(samples, hold):
              """Return the reported position of a dial at each of its integer samples. The report starts as
              the first sample. It switches to another value on the sample at which that value has been seen
              hold times in a row (hold >= 1). A sample of -1 is a failed read, which neither counts towards
              nor breaks a streak and repeats the current report. The first sample is never -1.

              >>> settle_samples([0, 1, 0, 2, -1, 2, 1], 2)
              [0, 0, 0, 0, 0, 2, 2]
              """
    - requirement: the function's name
      old: "`debounce_signal`"
      new: "`filter_flicker`"
      after_shard: 3
      revised:
        entry_name: filter_flicker
        metadata: {func_name: filter_flicker}
        prompt: |
          def filter_flicker(samples, hold):
              """Return the reported position of a dial at each of its integer samples. The report starts as
              the first sample. It switches to another value on the sample at which that value has been seen
              hold times in a row (hold >= 1). A sample of -1 is a failed read, which neither counts towards
              nor breaks a streak and repeats the current report. The first sample is never -1.

              >>> filter_flicker([0, 1, 0, 2, -1, 2, 1], 2)
              [0, 0, 0, 0, 0, 2, 2]
              """

- task_id: code/pack-crates
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "write me a Python function for the packing station at the end of a conveyor"}
    - {shard_id: 2, shard: "the arguments are a list of positive item weights, a crate's weight limit, and the most items a crate holds (at least 1)"}
    - {shard_id: 3, shard: "items are handled in order, and only one crate is open at a time"}
    - {shard_id: 4, shard: "when the next item would take the open crate over either limit, close it for good and start a new one"}
    - {shard_id: 5, shard: "reaching a limit exactly is fine"}
    - {shard_id: 6, shard: "an item that's over the weight limit all by itself is set aside"}
    - {shard_id: 7, shard: "I'd like the function to be called `pack_crates`"}
    - {shard_id: 8, shard: "setting something aside doesn't close the open crate"}
    - {shard_id: 9, shard: "return a dict with \"crates\", a list of non-empty lists of weights, and \"aside\", the original zero-based indexes of the items set aside, all in order"}
  prompt: |
    def pack_crates(weights, max_weight, max_items):
        """Pack items with positive weights, in order, with one crate open at a time. When the next item
        would take the open crate over max_weight or over max_items (>= 1), close it for good and start
        another; reaching a limit exactly is allowed. An item heavier than max_weight is set aside and
        does not close the open crate. Return a dict with "crates", the non-empty lists of weights, and
        "aside", the zero-based indexes of the items set aside, all in order.

        >>> pack_crates([4, 12, 6, 1, 1, 1], 10, 2)
        {'crates': [[4, 6], [1, 1], [1]], 'aside': [1]}
        """
  entry_name: pack_crates
  metadata: {func_name: pack_crates}
  solution: |
    def pack_crates(weights, max_weight, max_items):
        crates, aside = [], []
        for index, weight in enumerate(weights):
            if weight > max_weight:
                aside.append(index)
            elif crates and len(crates[-1]) < max_items and sum(crates[-1]) + weight <= max_weight:
                crates[-1].append(weight)
            else:
                crates.append([weight])
        return {"crates": crates, "aside": aside}
  public_test_cases:
    - {input: "[4, 12, 6, 1, 1, 1]\n10\n2", output: '{"crates": [[4, 6], [1, 1], [1]], "aside": [1]}', testtype: functional}
    - {input: "[]\n5\n2", output: '{"crates": [], "aside": []}', testtype: functional}
    - {input: "[9, 9]\n5\n2", output: '{"crates": [], "aside": [0, 1]}', testtype: functional}
    - {input: "[11, 2, 3, 3, 7, 1, 2, 3]\n8\n4", output: '{"crates": [[2, 3, 3], [7, 1], [2, 3]], "aside": [0]}', testtype: functional}
    - {input: "[3, 11, 3, 10, 2]\n9\n2", output: '{"crates": [[3, 3], [2]], "aside": [1, 3]}', testtype: functional}
    - {input: "[13, 11, 9, 8, 7, 4, 2, 14, 1, 6]\n7\n1", output: '{"crates": [[7], [4], [2], [1], [6]], "aside": [0, 1, 2, 3, 7]}', testtype: functional}
    - {input: "[3, 11, 1, 14, 11, 4, 2, 2]\n11\n4", output: '{"crates": [[3], [11], [1], [11], [4, 2, 2]], "aside": [3]}', testtype: functional}
    - {input: "[4, 4, 3, 13, 2, 2, 3]\n10\n2", output: '{"crates": [[4, 4], [3, 2], [2, 3]], "aside": [3]}', testtype: functional}
    - {input: "[2, 6, 4, 4, 3, 11, 3, 6, 9, 4]\n8\n2", output: '{"crates": [[2, 6], [4, 4], [3, 3], [6], [4]], "aside": [5, 8]}', testtype: functional}
    - {input: "[14, 1, 13, 2, 10, 6, 4, 2]\n8\n4", output: '{"crates": [[1, 2], [6], [4, 2]], "aside": [0, 2, 4]}', testtype: functional}
    - {input: "[2, 14, 1, 3, 6, 4, 11, 9, 11]\n11\n1", output: '{"crates": [[2], [1], [3], [6], [4], [11], [9], [11]], "aside": [1]}', testtype: functional}
    - {input: "[4, 1, 4, 9, 5]\n7\n2", output: '{"crates": [[4, 1], [4], [5]], "aside": [3]}', testtype: functional}
    - {input: "[4, 3, 3, 4, 7, 8, 1, 8]\n9\n1", output: '{"crates": [[4], [3], [3], [4], [7], [8], [1], [8]], "aside": []}', testtype: functional}
    - {input: "[2, 11, 4, 9, 9]\n10\n3", output: '{"crates": [[2, 4], [9], [9]], "aside": [1]}', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`pack_crates`"
      new: "`load_boxes`"
      after_shard: 7
      revised:
        entry_name: load_boxes
        metadata: {func_name: load_boxes}
        prompt: |
          def load_boxes(weights, max_weight, max_items):
              """Pack items with positive weights, in order, with one crate open at a time. When the next item
              would take the open crate over max_weight or over max_items (>= 1), close it for good and start
              another; reaching a limit exactly is allowed. An item heavier than max_weight is set aside and
              does not close the open crate. Return a dict with "crates", the non-empty lists of weights, and
              "aside", the zero-based indexes of the items set aside, all in order.

              >>> load_boxes([4, 12, 6, 1, 1, 1], 10, 2)
              {'crates': [[4, 6], [1, 1], [1]], 'aside': [1]}
              """
    - requirement: the function's name
      old: "`pack_crates`"
      new: "`fill_cartons`"
      after_shard: 7
      revised:
        entry_name: fill_cartons
        metadata: {func_name: fill_cartons}
        prompt: |
          def fill_cartons(weights, max_weight, max_items):
              """Pack items with positive weights, in order, with one crate open at a time. When the next item
              would take the open crate over max_weight or over max_items (>= 1), close it for good and start
              another; reaching a limit exactly is allowed. An item heavier than max_weight is set aside and
              does not close the open crate. Return a dict with "crates", the non-empty lists of weights, and
              "aside", the zero-based indexes of the items set aside, all in order.

              >>> fill_cartons([4, 12, 6, 1, 1, 1], 10, 2)
              {'crates': [[4, 6], [1, 1], [1]], 'aside': [1]}
              """
    - requirement: the function's name
      old: "`pack_crates`"
      new: "`batch_parcels`"
      after_shard: 7
      revised:
        entry_name: batch_parcels
        metadata: {func_name: batch_parcels}
        prompt: |
          def batch_parcels(weights, max_weight, max_items):
              """Pack items with positive weights, in order, with one crate open at a time. When the next item
              would take the open crate over max_weight or over max_items (>= 1), close it for good and start
              another; reaching a limit exactly is allowed. An item heavier than max_weight is set aside and
              does not close the open crate. Return a dict with "crates", the non-empty lists of weights, and
              "aside", the zero-based indexes of the items set aside, all in order.

              >>> batch_parcels([4, 12, 6, 1, 1, 1], 10, 2)
              {'crates': [[4, 6], [1, 1], [1]], 'aside': [1]}
              """
    - requirement: the function's name
      old: "`pack_crates`"
      new: "`box_up_items`"
      after_shard: 7
      revised:
        entry_name: box_up_items
        metadata: {func_name: box_up_items}
        prompt: |
          def box_up_items(weights, max_weight, max_items):
              """Pack items with positive weights, in order, with one crate open at a time. When the next item
              would take the open crate over max_weight or over max_items (>= 1), close it for good and start
              another; reaching a limit exactly is allowed. An item heavier than max_weight is set aside and
              does not close the open crate. Return a dict with "crates", the non-empty lists of weights, and
              "aside", the zero-based indexes of the items set aside, all in order.

              >>> box_up_items([4, 12, 6, 1, 1, 1], 10, 2)
              {'crates': [[4, 6], [1, 1], [1]], 'aside': [1]}
              """

- task_id: code/weave-feeds
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I want to combine several news feeds into one with a Python function"}
    - {shard_id: 2, shard: "the function should be named `weave_feeds`"}
    - {shard_id: 3, shard: "it takes a list of feeds, each a list of integer story ids, and a matching list of quotas, and returns one list of ids"}
    - {shard_id: 4, shard: "go round the feeds in order again and again, each adding up to its quota of stories from its front, until nothing more can be added"}
    - {shard_id: 5, shard: "a story that's already in the result is thrown away without using up any quota"}
    - {shard_id: 6, shard: "a quota can be 0, which mutes that feed completely"}
  prompt: |
    def weave_feeds(feeds, quotas):
        """Combine feeds, each a list of integer story ids, into one list. Visit the feeds in order,
        round after round, until nothing more can be added. On each visit feed i adds up to quotas[i]
        stories from its front. A story already in the result is discarded and uses no quota. A feed
        whose quota is 0 adds nothing.

        >>> weave_feeds([[1, 2, 3, 4], [2, 5, 6], [9]], [2, 1, 0])
        [1, 2, 5, 3, 4, 6]
        """
  entry_name: weave_feeds
  metadata: {func_name: weave_feeds}
  solution: |
    def weave_feeds(feeds, quotas):
        queues = [(list(feed), quota) for feed, quota in zip(feeds, quotas) if quota > 0]
        result = []
        while any(queue for queue, _ in queues):
            for queue, quota in queues:
                while queue and quota > 0:
                    story = queue.pop(0)
                    if story not in result:
                        result.append(story)
                        quota -= 1
        return result
  public_test_cases:
    - {input: "[[1, 2, 3, 4], [2, 5, 6], [9]]\n[2, 1, 0]", output: '[1, 2, 5, 3, 4, 6]', testtype: functional}
    - {input: "[]\n[]", output: '[]', testtype: functional}
    - {input: "[[1]]\n[0]", output: '[]', testtype: functional}
    - {input: "[[], [3, 3, 4]]\n[1, 1]", output: '[3, 4]', testtype: functional}
    - {input: "[[], [10, 1, 6, 10], [1, 8, 1, 7, 9], [12, 8, 4, 2]]\n[0, 1, 2, 2]", output: '[10, 1, 8, 12, 4, 6, 7, 9, 2]', testtype: functional}
    - {input: "[[1, 11, 6, 10, 12], [6, 8, 4, 4], [6, 8, 11, 10, 9, 12]]\n[1, 2, 0]", output: '[1, 6, 8, 11, 4, 10, 12]', testtype: functional}
    - {input: "[[], [7, 6, 2, 10, 11, 8], [4], []]\n[3, 1, 1, 1]", output: '[7, 4, 6, 2, 10, 11, 8]', testtype: functional}
    - {input: "[[5, 1, 7], [3, 10, 8, 4]]\n[0, 2]", output: '[3, 10, 8, 4]', testtype: functional}
    - {input: "[[2, 3, 1, 6, 8, 8], [2, 11], [3, 3, 9, 12, 11, 2]]\n[3, 2, 2]", output: '[2, 3, 1, 11, 9, 12, 6, 8]', testtype: functional}
    - {input: "[[7], [5, 11]]\n[3, 1]", output: '[7, 5, 11]', testtype: functional}
    - {input: "[[], [1, 10, 9], [1]]\n[0, 0, 2]", output: '[1]', testtype: functional}
    - {input: "[[7], [6]]\n[2, 3]", output: '[7, 6]', testtype: functional}
    - {input: "[[12, 12, 4, 12], [3, 9, 12, 8, 5], []]\n[1, 1, 2]", output: '[12, 3, 4, 9, 8, 5]', testtype: functional}
    - {input: "[[5, 10, 10, 12, 9], [12, 2, 3, 5, 7, 11], [10, 2, 12], [1, 2, 7, 2]]\n[3, 1, 1, 1]", output: '[5, 10, 12, 2, 1, 9, 3, 7, 11]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`weave_feeds`"
      new: "`blend_sources`"
      after_shard: 2
      revised:
        entry_name: blend_sources
        metadata: {func_name: blend_sources}
        prompt: |
          def blend_sources(feeds, quotas):
              """Combine feeds, each a list of integer story ids, into one list. Visit the feeds in order,
              round after round, until nothing more can be added. On each visit feed i adds up to quotas[i]
              stories from its front. A story already in the result is discarded and uses no quota. A feed
              whose quota is 0 adds nothing.

              >>> blend_sources([[1, 2, 3, 4], [2, 5, 6], [9]], [2, 1, 0])
              [1, 2, 5, 3, 4, 6]
              """
    - requirement: the function's name
      old: "`weave_feeds`"
      new: "`mix_streams`"
      after_shard: 2
      revised:
        entry_name: mix_streams
        metadata: {func_name: mix_streams}
        prompt: |
          def mix_streams(feeds, quotas):
              """Combine feeds, each a list of integer story ids, into one list. Visit the feeds in order,
              round after round, until nothing more can be added. On each visit feed i adds up to quotas[i]
              stories from its front. A story already in the result is discarded and uses no quota. A feed
              whose quota is 0 adds nothing.

              >>> mix_streams([[1, 2, 3, 4], [2, 5, 6], [9]], [2, 1, 0])
              [1, 2, 5, 3, 4, 6]
              """
    - requirement: the function's name
      old: "`weave_feeds`"
      new: "`build_timeline`"
      after_shard: 2
      revised:
        entry_name: build_timeline
        metadata: {func_name: build_timeline}
        prompt: |
          def build_timeline(feeds, quotas):
              """Combine feeds, each a list of integer story ids, into one list. Visit the feeds in order,
              round after round, until nothing more can be added. On each visit feed i adds up to quotas[i]
              stories from its front. A story already in the result is discarded and uses no quota. A feed
              whose quota is 0 adds nothing.

              >>> build_timeline([[1, 2, 3, 4], [2, 5, 6], [9]], [2, 1, 0])
              [1, 2, 5, 3, 4, 6]
              """
    - requirement: the function's name
      old: "`weave_feeds`"
      new: "`combine_channels`"
      after_shard: 2
      revised:
        entry_name: combine_channels
        metadata: {func_name: combine_channels}
        prompt: |
          def combine_channels(feeds, quotas):
              """Combine feeds, each a list of integer story ids, into one list. Visit the feeds in order,
              round after round, until nothing more can be added. On each visit feed i adds up to quotas[i]
              stories from its front. A story already in the result is discarded and uses no quota. A feed
              whose quota is 0 adds nothing.

              >>> combine_channels([[1, 2, 3, 4], [2, 5, 6], [9]], [2, 1, 0])
              [1, 2, 5, 3, 4, 6]
              """

- task_id: code/sort-around-pins
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "can you write a Python function that reorders a list but leaves some of it alone?"}
    - {shard_id: 2, shard: "it takes a list of integers, a list of pinned indexes and a target number, and returns the reordered list"}
    - {shard_id: 3, shard: "values at pinned indexes stay exactly where they are"}
    - {shard_id: 4, shard: "the rest fill the remaining places from left to right, closest to the target first"}
    - {shard_id: 5, shard: "use `sort_around_pins` as the function name"}
    - {shard_id: 6, shard: "of two that are equally close, the larger goes first"}
    - {shard_id: 7, shard: "negative pins count from the end, like normal Python indexes"}
    - {shard_id: 8, shard: "pins may repeat, and any that are out of range should be ignored"}
  prompt: |
    def sort_around_pins(values, pins, target):
        """Return the integers in values reordered. Those at the indexes in pins stay in place. The
        others fill the remaining places from left to right, closest to target first, and the larger
        first on a tie. Negative pins count from the end as in Python. Pins may repeat; those out of
        range are ignored.

        >>> sort_around_pins([9, 1, 4, 6, 0], [1, -1, 7], 5)
        [6, 1, 4, 9, 0]
        """
  entry_name: sort_around_pins
  metadata: {func_name: sort_around_pins}
  solution: |
    def sort_around_pins(values, pins, target):
        size = len(values)
        fixed = {pin % size for pin in pins if -size <= pin < size}
        loose = [value for i, value in enumerate(values) if i not in fixed]
        ordered = iter(sorted(loose, key=lambda value: (abs(value - target), -value)))
        return [value if i in fixed else next(ordered) for i, value in enumerate(values)]
  public_test_cases:
    - {input: "[9, 1, 4, 6, 0]\n[1, -1, 7]\n5", output: '[6, 1, 4, 9, 0]', testtype: functional}
    - {input: "[]\n[0]\n3", output: '[]', testtype: functional}
    - {input: "[3, 1, 2]\n[0, 1, 2, 2]\n0", output: '[3, 1, 2]', testtype: functional}
    - {input: "[6, 1, 7, 3]\n[-8, 3, 5]\n6", output: '[6, 7, 1, 3]', testtype: functional}
    - {input: "[9, 6, 2, 8, 1, 4]\n[8, -5, -4, -9]\n0", output: '[1, 6, 2, 4, 8, 9]', testtype: functional}
    - {input: "[-2, -3, -2, 5, 4, 9]\n[-5, -4, -4]\n6", output: '[5, -3, -2, 4, 9, -2]', testtype: functional}
    - {input: "[1, 1, -3, -3, 2, 3]\n[2]\n2", output: '[2, 3, -3, 1, 1, -3]', testtype: functional}
    - {input: "[-3, -2, -3, 6, 2]\n[6, 2, 8, -5]\n6", output: '[-3, 6, -3, 2, -2]', testtype: functional}
    - {input: "[7, 1, 3, 0]\n[6, -8, -4]\n2", output: '[7, 3, 1, 0]', testtype: functional}
    - {input: "[5, -3, 4, 3, 1, 8, 3, 5]\n[7, -3, -5, 5]\n1", output: '[1, 3, 4, 3, 5, 8, -3, 5]', testtype: functional}
    - {input: "[0, 6, -1, 9, 2]\n[9, 6]\n5", output: '[6, 2, 9, 0, -1]', testtype: functional}
    - {input: "[-2, 0, 6, 3, 9, 0, -1, 6]\n[]\n3", output: '[3, 6, 6, 0, 0, -1, -2, 9]', testtype: functional}
    - {input: "[9, 3, 4, 2, 6]\n[2, -4]\n2", output: '[2, 3, 4, 6, 9]', testtype: functional}
    - {input: "[5, 3, 4, 5, -2, -1, 9, 5]\n[-7, 5, -3]\n4", output: '[4, 3, 5, 5, 5, -1, 9, -2]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`sort_around_pins`"
      new: "`reorder_unpinned`"
      after_shard: 5
      revised:
        entry_name: reorder_unpinned
        metadata: {func_name: reorder_unpinned}
        prompt: |
          def reorder_unpinned(values, pins, target):
              """Return the integers in values reordered. Those at the indexes in pins stay in place. The
              others fill the remaining places from left to right, closest to target first, and the larger
              first on a tie. Negative pins count from the end as in Python. Pins may repeat; those out of
              range are ignored.

              >>> reorder_unpinned([9, 1, 4, 6, 0], [1, -1, 7], 5)
              [6, 1, 4, 9, 0]
              """
    - requirement: the function's name
      old: "`sort_around_pins`"
      new: "`arrange_by_closeness`"
      after_shard: 5
      revised:
        entry_name: arrange_by_closeness
        metadata: {func_name: arrange_by_closeness}
        prompt: |
          def arrange_by_closeness(values, pins, target):
              """Return the integers in values reordered. Those at the indexes in pins stay in place. The
              others fill the remaining places from left to right, closest to target first, and the larger
              first on a tie. Negative pins count from the end as in Python. Pins may repeat; those out of
              range are ignored.

              >>> arrange_by_closeness([9, 1, 4, 6, 0], [1, -1, 7], 5)
              [6, 1, 4, 9, 0]
              """
    - requirement: the function's name
      old: "`sort_around_pins`"
      new: "`rank_loose_items`"
      after_shard: 5
      revised:
        entry_name: rank_loose_items
        metadata: {func_name: rank_loose_items}
        prompt: |
          def rank_loose_items(values, pins, target):
              """Return the integers in values reordered. Those at the indexes in pins stay in place. The
              others fill the remaining places from left to right, closest to target first, and the larger
              first on a tie. Negative pins count from the end as in Python. Pins may repeat; those out of
              range are ignored.

              >>> rank_loose_items([9, 1, 4, 6, 0], [1, -1, 7], 5)
              [6, 1, 4, 9, 0]
              """
    - requirement: the function's name
      old: "`sort_around_pins`"
      new: "`order_free_slots`"
      after_shard: 5
      revised:
        entry_name: order_free_slots
        metadata: {func_name: order_free_slots}
        prompt: |
          def order_free_slots(values, pins, target):
              """Return the integers in values reordered. Those at the indexes in pins stay in place. The
              others fill the remaining places from left to right, closest to target first, and the larger
              first on a tie. Negative pins count from the end as in Python. Pins may repeat; those out of
              range are ignored.

              >>> order_free_slots([9, 1, 4, 6, 0], [1, -1, 7], 5)
              [6, 1, 4, 9, 0]
              """

- task_id: code/alarm-spans
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I need a Python function that tells me when a freezer was too warm"}
    - {shard_id: 2, shard: "it takes a list of temperatures, a high threshold, a low threshold that's below it, and a minimum length"}
    - {shard_id: 3, shard: "an alarm starts at a reading strictly above the high threshold"}
    - {shard_id: 4, shard: "it then stays on until a reading at or below the low threshold, and that reading isn't part of it"}
    - {shard_id: 5, shard: "return a list with [first index, last index, peak temperature] for each alarm, in order, counting from 0"}
    - {shard_id: 6, shard: "use `alarm_spans` as the function name"}
    - {shard_id: 7, shard: "an alarm still on when the data ends runs through the last reading"}
    - {shard_id: 8, shard: "leave out alarms with fewer readings than the minimum length"}
    - {shard_id: 9, shard: "but always keep one that's still on at the end, however short"}
  prompt: |
    def alarm_spans(temps, high, low, min_length):
        """Return [first index, last index, peak temperature] for each alarm in temps, in order, with
        zero-based indexes. An alarm starts at a reading strictly above high and stays on until a
        reading at or below low (low < high), which is not part of it. Leave out alarms with fewer than
        min_length readings. An alarm still on at the end runs through the last reading and is kept
        however short it is.

        >>> alarm_spans([1, 6, 4, 2, 7, 0, 9], 5, 2, 2)
        [[1, 2, 6], [6, 6, 9]]
        """
  entry_name: alarm_spans
  metadata: {func_name: alarm_spans}
  solution: |
    def alarm_spans(temps, high, low, min_length):
        spans, start = [], None
        for i, temp in enumerate(temps):
            if start is None and temp > high:
                start = i
            elif start is not None and temp <= low:
                if i - start >= min_length:
                    spans.append([start, i - 1, max(temps[start:i])])
                start = None
        if start is not None:
            spans.append([start, len(temps) - 1, max(temps[start:])])
        return spans
  public_test_cases:
    - {input: "[1, 6, 4, 2, 7, 0, 9]\n5\n2\n2", output: '[[1, 2, 6], [6, 6, 9]]', testtype: functional}
    - {input: "[]\n5\n2\n1", output: '[]', testtype: functional}
    - {input: "[5, 5, 3]\n5\n2\n1", output: '[]', testtype: functional}
    - {input: "[-8, -4, 1, -8, -5, 0, -7, -2]\n-4\n-5\n1", output: '[[2, 2, 1], [5, 5, 0], [7, 7, -2]]', testtype: functional}
    - {input: "[-7, -7, 0, 2, 0, -1, 1, -6, -3, -1, -3]\n-2\n-6\n2", output: '[[2, 6, 2], [9, 10, -1]]', testtype: functional}
    - {input: "[-3, -7, 2, -4, -1, -6, 0, 1, -8, -1, -3]\n-3\n-6\n3", output: '[[2, 4, 2], [9, 10, -1]]', testtype: functional}
    - {input: "[-1, -2, -8, -8, -9, 1, -6, -8, 2, 1, -3]\n-2\n-5\n2", output: '[[0, 1, -1], [8, 10, 2]]', testtype: functional}
    - {input: "[0, 2, -9, -1, -9, -2, -4]\n-4\n-6\n1", output: '[[0, 1, 2], [3, 3, -1], [5, 6, -2]]', testtype: functional}
    - {input: "[-1, -3, -5, -7, -5, -8, 0, 0, -2, -6, -8, 2]\n-2\n-6\n1", output: '[[0, 2, -1], [6, 8, 0], [11, 11, 2]]', testtype: functional}
    - {input: "[-4, -8, -3, -3, -1, 2, -6, 0, -4, -7]\n-3\n-7\n2", output: '[[4, 8, 2]]', testtype: functional}
    - {input: "[0, -1, -1, -2, -2, 0, 0, -6, -3]\n-4\n-6\n3", output: '[[0, 6, 0], [8, 8, -3]]', testtype: functional}
    - {input: "[-1, -6, -4, -1, -6, -4, -7, 0, -5, -9]\n-3\n-5\n1", output: '[[0, 0, -1], [3, 3, -1], [7, 7, 0]]', testtype: functional}
    - {input: "[-1, -2, -2, -4, 0, -4, -3, -6, -7, -3, 1]\n-2\n-7\n1", output: '[[0, 7, 0], [10, 10, 1]]', testtype: functional}
    - {input: "[-3, -9, -1, -5, 0, -7, -9, -3, -7, -4, 0, -7, -1, -1]\n-4\n-6\n2", output: '[[2, 4, 0], [12, 13, -1]]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`alarm_spans`"
      new: "`overheat_periods`"
      after_shard: 6
      revised:
        entry_name: overheat_periods
        metadata: {func_name: overheat_periods}
        prompt: |
          def overheat_periods(temps, high, low, min_length):
              """Return [first index, last index, peak temperature] for each alarm in temps, in order, with
              zero-based indexes. An alarm starts at a reading strictly above high and stays on until a
              reading at or below low (low < high), which is not part of it. Leave out alarms with fewer than
              min_length readings. An alarm still on at the end runs through the last reading and is kept
              however short it is.

              >>> overheat_periods([1, 6, 4, 2, 7, 0, 9], 5, 2, 2)
              [[1, 2, 6], [6, 6, 9]]
              """
    - requirement: the function's name
      old: "`alarm_spans`"
      new: "`find_hot_spells`"
      after_shard: 6
      revised:
        entry_name: find_hot_spells
        metadata: {func_name: find_hot_spells}
        prompt: |
          def find_hot_spells(temps, high, low, min_length):
              """Return [first index, last index, peak temperature] for each alarm in temps, in order, with
              zero-based indexes. An alarm starts at a reading strictly above high and stays on until a
              reading at or below low (low < high), which is not part of it. Leave out alarms with fewer than
              min_length readings. An alarm still on at the end runs through the last reading and is kept
              however short it is.

              >>> find_hot_spells([1, 6, 4, 2, 7, 0, 9], 5, 2, 2)
              [[1, 2, 6], [6, 6, 9]]
              """
    - requirement: the function's name
      old: "`alarm_spans`"
      new: "`list_incidents`"
      after_shard: 6
      revised:
        entry_name: list_incidents
        metadata: {func_name: list_incidents}
        prompt: |
          def list_incidents(temps, high, low, min_length):
              """Return [first index, last index, peak temperature] for each alarm in temps, in order, with
              zero-based indexes. An alarm starts at a reading strictly above high and stays on until a
              reading at or below low (low < high), which is not part of it. Leave out alarms with fewer than
              min_length readings. An alarm still on at the end runs through the last reading and is kept
              however short it is.

              >>> list_incidents([1, 6, 4, 2, 7, 0, 9], 5, 2, 2)
              [[1, 2, 6], [6, 6, 9]]
              """
    - requirement: the function's name
      old: "`alarm_spans`"
      new: "`warning_ranges`"
      after_shard: 6
      revised:
        entry_name: warning_ranges
        metadata: {func_name: warning_ranges}
        prompt: |
          def warning_ranges(temps, high, low, min_length):
              """Return [first index, last index, peak temperature] for each alarm in temps, in order, with
              zero-based indexes. An alarm starts at a reading strictly above high and stays on until a
              reading at or below low (low < high), which is not part of it. Leave out alarms with fewer than
              min_length readings. An alarm still on at the end runs through the last reading and is kept
              however short it is.

              >>> warning_ranges([1, 6, 4, 2, 7, 0, 9], 5, 2, 2)
              [[1, 2, 6], [6, 6, 9]]
              """

- task_id: code/meter-usage
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I'd like a Python function that works out water use from meter readings"}
    - {shard_id: 2, shard: "it gets the list of integer readings in time order, the number of digits on the meter and the largest believable step, and returns the sum of the steps"}
    - {shard_id: 3, shard: "the meter rolls over to 0 after all nines, so a reading lower than the one it's compared with means it wrapped once"}
    - {shard_id: 4, shard: "a reading whose step is more than the believable one is a misread: skip it, and compare the next with the last accepted reading"}
    - {shard_id: 5, shard: "the first reading is always accepted, and with no readings the answer is 0"}
    - {shard_id: 6, shard: "use `meter_usage` as the function name"}
  prompt: |
    def meter_usage(readings, digits, max_step):
        """Return the sum of the steps between accepted readings of a meter with the given number of
        digits, which rolls over to 0 after all nines. The first reading is accepted. Each later one is
        compared with the last accepted reading; if it is lower, the meter wrapped once. A reading whose
        step exceeds max_step is skipped. With no readings, return 0.

        >>> meter_usage([90, 97, 50, 4, 4], 2, 10)
        14
        """
  entry_name: meter_usage
  metadata: {func_name: meter_usage}
  solution: |
    def meter_usage(readings, digits, max_step):
        if not readings:
            return 0
        total, last = 0, readings[0]
        for reading in readings[1:]:
            step = (reading - last) % 10**digits
            if step <= max_step:
                total += step
                last = reading
        return total
  public_test_cases:
    - {input: "[90, 97, 50, 4, 4]\n2\n10", output: '14', testtype: functional}
    - {input: "[]\n3\n5", output: '0', testtype: functional}
    - {input: "[7]\n1\n5", output: '0', testtype: functional}
    - {input: "[9, 0, 9]\n1\n9", output: '10', testtype: functional}
    - {input: "[9970, 9980, 35, 0, 9, 18, 27]\n4\n25", output: '57', testtype: functional}
    - {input: "[9971, 9980, 35, 0]\n4\n9", output: '9', testtype: functional}
    - {input: "[9971, 9982, 9989, 44, 9, 16, 27, 36, 89]\n4\n25", output: '65', testtype: functional}
    - {input: "[973, 980, 991, 0, 9, 18, 25, 36, 42]\n3\n12", output: '69', testtype: functional}
    - {input: "[73, 82, 91, 0, 7, 16, 25]\n2\n25", output: '52', testtype: functional}
    - {input: "[73, 80, 35, 97, 9, 62, 27]\n2\n25", output: '54', testtype: functional}
    - {input: "[9970, 9979, 9988, 0, 9]\n4\n18", output: '39', testtype: functional}
    - {input: "[973, 982, 988, 0, 9]\n3\n9", output: '15', testtype: functional}
    - {input: "[73, 80, 89, 97, 53, 18]\n2\n12", output: '24', testtype: functional}
    - {input: "[17, 9979, 9991, 0, 9, 18]\n4\n18", output: '1', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`meter_usage`"
      new: "`total_consumption`"
      after_shard: 6
      revised:
        entry_name: total_consumption
        metadata: {func_name: total_consumption}
        prompt: |
          def total_consumption(readings, digits, max_step):
              """Return the sum of the steps between accepted readings of a meter with the given number of
              digits, which rolls over to 0 after all nines. The first reading is accepted. Each later one is
              compared with the last accepted reading; if it is lower, the meter wrapped once. A reading whose
              step exceeds max_step is skipped. With no readings, return 0.

              >>> total_consumption([90, 97, 50, 4, 4], 2, 10)
              14
              """
    - requirement: the function's name
      old: "`meter_usage`"
      new: "`counter_advance`"
      after_shard: 6
      revised:
        entry_name: counter_advance
        metadata: {func_name: counter_advance}
        prompt: |
          def counter_advance(readings, digits, max_step):
              """Return the sum of the steps between accepted readings of a meter with the given number of
              digits, which rolls over to 0 after all nines. The first reading is accepted. Each later one is
              compared with the last accepted reading; if it is lower, the meter wrapped once. A reading whose
              step exceeds max_step is skipped. With no readings, return 0.

              >>> counter_advance([90, 97, 50, 4, 4], 2, 10)
              14
              """
    - requirement: the function's name
      old: "`meter_usage`"
      new: "`sum_meter_steps`"
      after_shard: 6
      revised:
        entry_name: sum_meter_steps
        metadata: {func_name: sum_meter_steps}
        prompt: |
          def sum_meter_steps(readings, digits, max_step):
              """Return the sum of the steps between accepted readings of a meter with the given number of
              digits, which rolls over to 0 after all nines. The first reading is accepted. Each later one is
              compared with the last accepted reading; if it is lower, the meter wrapped once. A reading whose
              step exceeds max_step is skipped. With no readings, return 0.

              >>> sum_meter_steps([90, 97, 50, 4, 4], 2, 10)
              14
              """
    - requirement: the function's name
      old: "`meter_usage`"
      new: "`units_used`"
      after_shard: 6
      revised:
        entry_name: units_used
        metadata: {func_name: units_used}
        prompt: |
          def units_used(readings, digits, max_step):
              """Return the sum of the steps between accepted readings of a meter with the given number of
              digits, which rolls over to 0 after all nines. The first reading is accepted. Each later one is
              compared with the last accepted reading; if it is lower, the meter wrapped once. A reading whose
              step exceeds max_step is skipped. With no readings, return 0.

              >>> units_used([90, 97, 50, 4, 4], 2, 10)
              14
              """

- task_id: code/space-out-tracks
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "my playlist keeps repeating the same artists and I want a Python function to fix that"}
    - {shard_id: 2, shard: "it takes a list with each track's artist and a number gap (0 or more), and returns the tracks' zero-based indexes in their new order"}
    - {shard_id: 3, shard: "at each step, play the earliest unplayed track whose artist isn't among the last gap tracks played"}
    - {shard_id: 4, shard: "my other code expects the function to be called `space_out_tracks`"}
    - {shard_id: 5, shard: "if there's no such track, take the earliest unplayed track of the artist whose latest play was longest ago, out of those with tracks left"}
  prompt: |
    def space_out_tracks(artists, gap):
        """Given each track's artist, return the tracks' zero-based indexes in a new order. At each step
        play the earliest unplayed track whose artist is not among the last gap tracks played (gap >=
        0). If there is none, play the earliest unplayed track of the artist whose latest play was
        longest ago, among artists with tracks left.

        >>> space_out_tracks(['Ivo', 'Ivo', 'Ivo', 'Lark', 'Lark'], 2)
        [0, 3, 1, 4, 2]
        """
  entry_name: space_out_tracks
  metadata: {func_name: space_out_tracks}
  solution: |
    def space_out_tracks(artists, gap):
        waiting, order, latest = list(range(len(artists))), [], {}
        while waiting:
            rested = [i for i in waiting if artists[i] not in latest or len(order) - latest[artists[i]] > gap]
            track = rested[0] if rested else min(waiting, key=lambda i: latest[artists[i]])
            latest[artists[track]] = len(order)
            order.append(track)
            waiting.remove(track)
        return order
  public_test_cases:
    - {input: "[\"Ivo\", \"Ivo\", \"Ivo\", \"Lark\", \"Lark\"]\n2", output: '[0, 3, 1, 4, 2]', testtype: functional}
    - {input: "[]\n1", output: '[]', testtype: functional}
    - {input: "[\"Ivo\", \"Ivo\", \"Lark\"]\n0", output: '[0, 1, 2]', testtype: functional}
    - {input: "[\"Ivo\", \"Lark\", \"Ivo\", \"Nell\", \"Lark\", \"Lark\", \"Ivo\"]\n2", output: '[0, 1, 3, 2, 4, 6, 5]', testtype: functional}
    - {input: "[\"Ivo\", \"Lark\", \"Ivo\", \"Nell\", \"Moss\", \"Lark\", \"Nell\", \"Moss\"]\n2", output: '[0, 1, 3, 2, 4, 5, 6, 7]', testtype: functional}
    - {input: "[\"Lark\", \"Moss\", \"Ivo\", \"Nell\", \"Ivo\", \"Lark\", \"Lark\", \"Ivo\", \"Moss\"]\n1", output: '[0, 1, 2, 3, 4, 5, 7, 6, 8]', testtype: functional}
    - {input: "[\"Ivo\", \"Nell\", \"Nell\", \"Ivo\", \"Ivo\", \"Ivo\", \"Ivo\", \"Ivo\"]\n1", output: '[0, 1, 3, 2, 4, 5, 6, 7]', testtype: functional}
    - {input: "[\"Lark\", \"Moss\", \"Lark\", \"Ivo\", \"Moss\"]\n3", output: '[0, 1, 3, 2, 4]', testtype: functional}
    - {input: "[\"Moss\", \"Moss\", \"Ivo\", \"Lark\", \"Lark\", \"Lark\", \"Ivo\"]\n2", output: '[0, 2, 3, 1, 6, 4, 5]', testtype: functional}
    - {input: "[\"Nell\", \"Ivo\", \"Ivo\", \"Moss\", \"Moss\", \"Lark\", \"Ivo\"]\n2", output: '[0, 1, 3, 5, 2, 4, 6]', testtype: functional}
    - {input: "[\"Nell\", \"Moss\", \"Lark\", \"Ivo\", \"Lark\", \"Ivo\", \"Moss\", \"Moss\", \"Ivo\"]\n2", output: '[0, 1, 2, 3, 6, 4, 5, 7, 8]', testtype: functional}
    - {input: "[\"Nell\", \"Moss\", \"Moss\", \"Moss\", \"Ivo\"]\n3", output: '[0, 1, 4, 2, 3]', testtype: functional}
    - {input: "[\"Ivo\", \"Nell\", \"Moss\", \"Ivo\", \"Ivo\", \"Ivo\", \"Ivo\", \"Moss\", \"Ivo\"]\n2", output: '[0, 1, 2, 3, 7, 4, 5, 6, 8]', testtype: functional}
    - {input: "[\"Lark\", \"Ivo\", \"Lark\", \"Ivo\", \"Ivo\"]\n3", output: '[0, 1, 2, 3, 4]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`space_out_tracks`"
      new: "`spread_artists`"
      after_shard: 4
      revised:
        entry_name: spread_artists
        metadata: {func_name: spread_artists}
        prompt: |
          def spread_artists(artists, gap):
              """Given each track's artist, return the tracks' zero-based indexes in a new order. At each step
              play the earliest unplayed track whose artist is not among the last gap tracks played (gap >=
              0). If there is none, play the earliest unplayed track of the artist whose latest play was
              longest ago, among artists with tracks left.

              >>> spread_artists(['Ivo', 'Ivo', 'Ivo', 'Lark', 'Lark'], 2)
              [0, 3, 1, 4, 2]
              """
    - requirement: the function's name
      old: "`space_out_tracks`"
      new: "`reorder_playlist`"
      after_shard: 4
      revised:
        entry_name: reorder_playlist
        metadata: {func_name: reorder_playlist}
        prompt: |
          def reorder_playlist(artists, gap):
              """Given each track's artist, return the tracks' zero-based indexes in a new order. At each step
              play the earliest unplayed track whose artist is not among the last gap tracks played (gap >=
              0). If there is none, play the earliest unplayed track of the artist whose latest play was
              longest ago, among artists with tracks left.

              >>> reorder_playlist(['Ivo', 'Ivo', 'Ivo', 'Lark', 'Lark'], 2)
              [0, 3, 1, 4, 2]
              """
    - requirement: the function's name
      old: "`space_out_tracks`"
      new: "`avoid_repeats`"
      after_shard: 4
      revised:
        entry_name: avoid_repeats
        metadata: {func_name: avoid_repeats}
        prompt: |
          def avoid_repeats(artists, gap):
              """Given each track's artist, return the tracks' zero-based indexes in a new order. At each step
              play the earliest unplayed track whose artist is not among the last gap tracks played (gap >=
              0). If there is none, play the earliest unplayed track of the artist whose latest play was
              longest ago, among artists with tracks left.

              >>> avoid_repeats(['Ivo', 'Ivo', 'Ivo', 'Lark', 'Lark'], 2)
              [0, 3, 1, 4, 2]
              """
    - requirement: the function's name
      old: "`space_out_tracks`"
      new: "`plan_play_order`"
      after_shard: 4
      revised:
        entry_name: plan_play_order
        metadata: {func_name: plan_play_order}
        prompt: |
          def plan_play_order(artists, gap):
              """Given each track's artist, return the tracks' zero-based indexes in a new order. At each step
              play the earliest unplayed track whose artist is not among the last gap tracks played (gap >=
              0). If there is none, play the earliest unplayed track of the artist whose latest play was
              longest ago, among artists with tracks left.

              >>> plan_play_order(['Ivo', 'Ivo', 'Ivo', 'Lark', 'Lark'], 2)
              [0, 3, 1, 4, 2]
              """

- task_id: code/prune-backups
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "help me write a Python function that clears out old backups"}
    - {shard_id: 2, shard: "it takes a list of distinct backup ages in whole days, in any order, then a count called recent and a maximum age"}
    - {shard_id: 3, shard: "it returns the ages of the backups to delete"}
    - {shard_id: 4, shard: "the youngest ones, as many as recent says (maybe 0), are always kept no matter what"}
    - {shard_id: 5, shard: "use `prune_backups` as the function name"}
    - {shard_id: 6, shard: "of the rest, anything older than the maximum age goes"}
    - {shard_id: 7, shard: "what's left after that is grouped into weeks by age, 0-6, 7-13 and so on"}
    - {shard_id: 8, shard: "keep only the oldest in each of those groups"}
    - {shard_id: 9, shard: "the always-kept ones play no part in the grouping"}
    - {shard_id: 10, shard: "list the result oldest first"}
  prompt: |
    def prune_backups(ages, recent, max_age):
        """Given distinct backup ages in whole days, in any order, return the ages to delete, oldest
        first. The recent youngest backups (recent >= 0) are always kept and play no further part. Of
        the rest, delete those older than max_age. Group the remainder into weeks by age (0-6, 7-13,
        ...) and keep only the oldest of each group.

        >>> prune_backups([9, 0, 3, 1, 6, 7, 12, 30], 2, 10)
        [30, 12, 7, 3]
        """
  entry_name: prune_backups
  metadata: {func_name: prune_backups}
  solution: |
    def prune_backups(ages, recent, max_age):
        rest = sorted(ages)[recent:]
        oldest = {age // 7: age for age in rest if age <= max_age}
        return sorted(set(rest) - set(oldest.values()), reverse=True)
  public_test_cases:
    - {input: "[9, 0, 3, 1, 6, 7, 12, 30]\n2\n10", output: '[30, 12, 7, 3]', testtype: functional}
    - {input: "[]\n1\n5", output: '[]', testtype: functional}
    - {input: "[50, 40]\n3\n10", output: '[]', testtype: functional}
    - {input: "[24, 11, 2, 7, 4, 3, 14, 21]\n1\n23", output: '[24, 7, 3]', testtype: functional}
    - {input: "[27, 13, 24, 12, 26, 21, 3, 4]\n1\n12", output: '[27, 26, 24, 21, 13]', testtype: functional}
    - {input: "[6, 20, 11, 27, 28, 16, 15, 2, 7]\n3\n27", output: '[28, 16, 15]', testtype: functional}
    - {input: "[8, 28, 15, 7, 27, 9, 29]\n0\n15", output: '[29, 28, 27, 8, 7]', testtype: functional}
    - {input: "[13, 6, 5, 26, 11, 18, 23, 0]\n3\n20", output: '[26, 23, 11]', testtype: functional}
    - {input: "[20, 3, 23, 21, 24]\n3\n20", output: '[24, 23]', testtype: functional}
    - {input: "[14, 18, 16, 8, 22, 3, 28, 7]\n0\n23", output: '[28, 16, 14, 7]', testtype: functional}
    - {input: "[0, 26, 14, 11, 13]\n0\n14", output: '[26, 11]', testtype: functional}
    - {input: "[10, 6, 28, 3, 17, 23, 29]\n1\n22", output: '[29, 28, 23]', testtype: functional}
    - {input: "[2, 8, 26, 11, 1, 12]\n0\n18", output: '[26, 11, 8, 1]', testtype: functional}
    - {input: "[19, 3, 17, 20, 2]\n0\n13", output: '[20, 19, 17, 2]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`prune_backups`"
      new: "`pick_deletions`"
      after_shard: 5
      revised:
        entry_name: pick_deletions
        metadata: {func_name: pick_deletions}
        prompt: |
          def pick_deletions(ages, recent, max_age):
              """Given distinct backup ages in whole days, in any order, return the ages to delete, oldest
              first. The recent youngest backups (recent >= 0) are always kept and play no further part. Of
              the rest, delete those older than max_age. Group the remainder into weeks by age (0-6, 7-13,
              ...) and keep only the oldest of each group.

              >>> pick_deletions([9, 0, 3, 1, 6, 7, 12, 30], 2, 10)
              [30, 12, 7, 3]
              """
    - requirement: the function's name
      old: "`prune_backups`"
      new: "`expire_snapshots`"
      after_shard: 5
      revised:
        entry_name: expire_snapshots
        metadata: {func_name: expire_snapshots}
        prompt: |
          def expire_snapshots(ages, recent, max_age):
              """Given distinct backup ages in whole days, in any order, return the ages to delete, oldest
              first. The recent youngest backups (recent >= 0) are always kept and play no further part. Of
              the rest, delete those older than max_age. Group the remainder into weeks by age (0-6, 7-13,
              ...) and keep only the oldest of each group.

              >>> expire_snapshots([9, 0, 3, 1, 6, 7, 12, 30], 2, 10)
              [30, 12, 7, 3]
              """
    - requirement: the function's name
      old: "`prune_backups`"
      new: "`thin_archives`"
      after_shard: 5
      revised:
        entry_name: thin_archives
        metadata: {func_name: thin_archives}
        prompt: |
          def thin_archives(ages, recent, max_age):
              """Given distinct backup ages in whole days, in any order, return the ages to delete, oldest
              first. The recent youngest backups (recent >= 0) are always kept and play no further part. Of
              the rest, delete those older than max_age. Group the remainder into weeks by age (0-6, 7-13,
              ...) and keep only the oldest of each group.

              >>> thin_archives([9, 0, 3, 1, 6, 7, 12, 30], 2, 10)
              [30, 12, 7, 3]
              """
    - requirement: the function's name
      old: "`prune_backups`"
      new: "`stale_copies`"
      after_shard: 5
      revised:
        entry_name: stale_copies
        metadata: {func_name: stale_copies}
        prompt: |
          def stale_copies(ages, recent, max_age):
              """Given distinct backup ages in whole days, in any order, return the ages to delete, oldest
              first. The recent youngest backups (recent >= 0) are always kept and play no further part. Of
              the rest, delete those older than max_age. Group the remainder into weeks by age (0-6, 7-13,
              ...) and keep only the oldest of each group.

              >>> stale_copies([9, 0, 3, 1, 6, 7, 12, 30], 2, 10)
              [30, 12, 7, 3]
              """

- task_id: code/count-overtakes
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I want a Python function for some race statistics"}
    - {shard_id: 2, shard: "its one argument is a non-empty list of checkpoints, each a list of runners' names with the leader first"}
    - {shard_id: 3, shard: "a runner scores one for every rival who was ahead of them at one checkpoint and is behind them at the very next; being passed costs nothing"}
    - {shard_id: 4, shard: "call the function `count_overtakes`"}
    - {shard_id: 5, shard: "names can be missing from any checkpoint and come back later, and a pair only counts if both are listed at both of the two checkpoints"}
    - {shard_id: 6, shard: "return a dict from name to total score, leaving out anyone on zero"}
  prompt: |
    def count_overtakes(checkpoints):
        """Each checkpoint in the non-empty list is a list of runners' names, leader first. A runner
        scores one for each rival who was ahead at one checkpoint and is behind at the very next,
        provided both are listed at both. Names may be missing from any checkpoint and return later.
        Being passed costs nothing. Return a dict from name to total score, without those who scored
        zero.

        >>> count_overtakes([['Ada', 'Bo', 'Cy'], ['Cy', 'Bo', 'Ada'], ['Ada', 'Cy']])
        {'Cy': 2, 'Bo': 1, 'Ada': 1}
        """
  entry_name: count_overtakes
  metadata: {func_name: count_overtakes}
  solution: |
    def count_overtakes(checkpoints):
        scores = {}
        for before, after in zip(checkpoints, checkpoints[1:]):
            for place, name in enumerate(after):
                if name in before:
                    passed = len(set(before[: before.index(name)]) & set(after[place + 1 :]))
                    if passed:
                        scores[name] = scores.get(name, 0) + passed
        return scores
  public_test_cases:
    - {input: '[["Ada", "Bo", "Cy"], ["Cy", "Bo", "Ada"], ["Ada", "Cy"]]', output: '{"Cy": 2, "Bo": 1, "Ada": 1}', testtype: functional}
    - {input: '[["Ada"]]', output: '{}', testtype: functional}
    - {input: '[["Ada", "Bo"], [], ["Bo", "Ada"]]', output: '{}', testtype: functional}
    - {input: '[["Cy", "Ada", "Bo", "Ed", "Di"], ["Cy", "Bo", "Ada"], ["Di", "Ed", "Ada", "Bo"], ["Ed", "Ada", "Cy"]]', output: '{"Bo": 1, "Ada": 1}', testtype: functional}
    - {input: '[["Ed", "Bo", "Cy", "Ada"], ["Di", "Ada", "Bo"], ["Ed", "Di", "Cy", "Bo", "Ada"], ["Ada", "Di", "Cy", "Ed", "Bo"]]', output: '{"Ada": 5, "Bo": 1, "Di": 1, "Cy": 1}', testtype: functional}
    - {input: '[["Cy", "Bo", "Ada", "Di"], ["Bo", "Ed", "Cy", "Di"], ["Ada", "Bo", "Ed"], ["Ed", "Di", "Cy", "Bo", "Ada"]]', output: '{"Bo": 2, "Ed": 2}', testtype: functional}
    - {input: '[["Ed", "Cy", "Di", "Bo", "Ada"], ["Cy", "Ada", "Ed", "Bo"]]', output: '{"Cy": 1, "Ada": 2}', testtype: functional}
    - {input: '[["Di", "Bo", "Ada", "Cy", "Ed"], ["Ada", "Cy", "Di", "Ed"], ["Di", "Bo", "Ed"]]', output: '{"Ada": 1, "Cy": 1}', testtype: functional}
    - {input: '[["Di", "Cy", "Bo", "Ed", "Ada"], ["Cy", "Ed", "Bo", "Di", "Ada"], ["Cy", "Ada", "Di", "Bo"]]', output: '{"Cy": 1, "Ed": 2, "Bo": 1, "Ada": 2, "Di": 1}', testtype: functional}
    - {input: '[["Ada", "Bo", "Cy", "Di"], ["Cy", "Bo", "Di", "Ed", "Ada"], ["Di", "Bo", "Ed", "Cy"], ["Di", "Cy", "Ed", "Bo"]]', output: '{"Cy": 4, "Bo": 2, "Di": 3, "Ed": 2}', testtype: functional}
    - {input: '[["Cy", "Bo", "Di", "Ada"], ["Ada", "Ed", "Bo", "Cy"], ["Di", "Bo", "Ada", "Ed", "Cy"]]', output: '{"Ada": 2, "Bo": 3}', testtype: functional}
    - {input: '[["Ada", "Ed", "Bo", "Cy", "Di"], ["Di", "Bo", "Ed", "Ada", "Cy"], ["Di", "Bo", "Ada", "Cy", "Ed"]]', output: '{"Di": 4, "Bo": 2, "Ed": 1, "Ada": 1, "Cy": 1}', testtype: functional}
    - {input: '[["Cy", "Ed", "Bo", "Ada"], ["Bo", "Di", "Ed", "Cy", "Ada"], ["Di", "Ed", "Bo"]]', output: '{"Bo": 2, "Ed": 2, "Di": 1}', testtype: functional}
    - {input: '[["Ed", "Di", "Ada"], ["Ed", "Di", "Bo", "Ada"], ["Bo", "Cy", "Di", "Ed", "Ada"]]', output: '{"Bo": 2, "Di": 1}', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`count_overtakes`"
      new: "`tally_passes`"
      after_shard: 4
      revised:
        entry_name: tally_passes
        metadata: {func_name: tally_passes}
        prompt: |
          def tally_passes(checkpoints):
              """Each checkpoint in the non-empty list is a list of runners' names, leader first. A runner
              scores one for each rival who was ahead at one checkpoint and is behind at the very next,
              provided both are listed at both. Names may be missing from any checkpoint and return later.
              Being passed costs nothing. Return a dict from name to total score, without those who scored
              zero.

              >>> tally_passes([['Ada', 'Bo', 'Cy'], ['Cy', 'Bo', 'Ada'], ['Ada', 'Cy']])
              {'Cy': 2, 'Bo': 1, 'Ada': 1}
              """
    - requirement: the function's name
      old: "`count_overtakes`"
      new: "`race_moves`"
      after_shard: 4
      revised:
        entry_name: race_moves
        metadata: {func_name: race_moves}
        prompt: |
          def race_moves(checkpoints):
              """Each checkpoint in the non-empty list is a list of runners' names, leader first. A runner
              scores one for each rival who was ahead at one checkpoint and is behind at the very next,
              provided both are listed at both. Names may be missing from any checkpoint and return later.
              Being passed costs nothing. Return a dict from name to total score, without those who scored
              zero.

              >>> race_moves([['Ada', 'Bo', 'Cy'], ['Cy', 'Bo', 'Ada'], ['Ada', 'Cy']])
              {'Cy': 2, 'Bo': 1, 'Ada': 1}
              """
    - requirement: the function's name
      old: "`count_overtakes`"
      new: "`places_gained`"
      after_shard: 4
      revised:
        entry_name: places_gained
        metadata: {func_name: places_gained}
        prompt: |
          def places_gained(checkpoints):
              """Each checkpoint in the non-empty list is a list of runners' names, leader first. A runner
              scores one for each rival who was ahead at one checkpoint and is behind at the very next,
              provided both are listed at both. Names may be missing from any checkpoint and return later.
              Being passed costs nothing. Return a dict from name to total score, without those who scored
              zero.

              >>> places_gained([['Ada', 'Bo', 'Cy'], ['Cy', 'Bo', 'Ada'], ['Ada', 'Cy']])
              {'Cy': 2, 'Bo': 1, 'Ada': 1}
              """
    - requirement: the function's name
      old: "`count_overtakes`"
      new: "`passing_totals`"
      after_shard: 4
      revised:
        entry_name: passing_totals
        metadata: {func_name: passing_totals}
        prompt: |
          def passing_totals(checkpoints):
              """Each checkpoint in the non-empty list is a list of runners' names, leader first. A runner
              scores one for each rival who was ahead at one checkpoint and is behind at the very next,
              provided both are listed at both. Names may be missing from any checkpoint and return later.
              Being passed costs nothing. Return a dict from name to total score, without those who scored
              zero.

              >>> passing_totals([['Ada', 'Bo', 'Cy'], ['Cy', 'Bo', 'Ada'], ['Ada', 'Cy']])
              {'Cy': 2, 'Bo': 1, 'Ada': 1}
              """
