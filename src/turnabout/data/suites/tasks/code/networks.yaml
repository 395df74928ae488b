- task_id: code/thin-cover
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I need a Python function that checks our daily on-call rota"}
    - {shard_id: 2, shard: "the arguments are a list of [name, start, end] shifts and the number of people we need at all times"}
    - {shard_id: 3, shard: "start and end are whole hours from 0 to 23, and a shift covers its start hour but not its end hour"}
    - {shard_id: 4, shard: "the rota repeats every day, so an end before the start runs past midnight, and an end equal to the start means all 24 hours"}
    - {shard_id: 5, shard: "someone with overlapping shifts still counts as only one person"}
    - {shard_id: 6, shard: "return the stretches with too few people as [start, end] pairs, each as long as possible and sorted by start"}
    - {shard_id: 7, shard: "call the function `thin_cover`"}
    - {shard_id: 8, shard: "write them just like shifts, so a stretch across midnight is one pair, and one ending at midnight has end 0"}
    - {shard_id: 9, shard: "if we're short the whole day, return [[0, 0]]"}
  prompt: |
    def thin_cover(shifts, need):
        """Return the stretches of a daily rota that have fewer than need people, as [start, end] pairs,
        each as long as possible, sorted by start. A shift is [name, start, end] in whole hours from 0
        to 23, and covers its start hour but not its end hour. An end before the start runs past
        midnight, and an end equal to the start means all 24 hours. A person with overlapping shifts
        counts once. Write stretches like shifts: one across midnight is a single pair, and one ending
        at midnight has end 0. If the whole day is short, return [[0, 0]].

        >>> thin_cover([['ana', 6, 14], ['bo', 15, 22]], 1)
        [[14, 15], [22, 6]]
        """
  entry_name: thin_cover
  metadata: {func_name: thin_cover}
  solution: |
    def thin_cover(shifts, need):
        present = [set() for _ in range(24)]
        for name, start, end in shifts:
            for offset in range((end - start) % 24 or 24):
                present[(start + offset) % 24].add(name)
        short = [len(people) < need for people in present]
        if all(short):
            return [[0, 0]]
        stretches = []
        for start in range(24):
            if short[start] and not short[start - 1]:
                end = start
                while short[end]:
                    end = (end + 1) % 24
                stretches.append([start, end])
        return stretches
  public_test_cases:
    - {input: "[[\"ana\", 6, 14], [\"bo\", 15, 22]]\n1", output: '[[14, 15], [22, 6]]', testtype: functional}
    - {input: "[]\n1", output: '[[0, 0]]', testtype: functional}
    - {input: "[[\"ana\", 9, 9]]\n1", output: '[]', testtype: functional}
    - {input: "[[\"ana\", 0, 18]]\n1", output: '[[18, 0]]', testtype: functional}
    - {input: "[[\"ana\", 5, 0]]\n1", output: '[[0, 5]]', testtype: functional}
    - {input: "[[\"ana\", 8, 12], [\"cy\", 14, 20], [\"di\", 0, 0], [\"di\", 6, 10]]\n2", output: '[[12, 14], [20, 8]]', testtype: functional}
    - {input: "[[\"di\", 16, 1], [\"cy\", 5, 17], [\"cy\", 0, 12], [\"bo\", 1, 5], [\"di\", 10, 22]]\n2", output: '[[5, 10], [17, 0]]', testtype: functional}
    - {input: "[[\"cy\", 8, 14], [\"di\", 1, 5]]\n3", output: '[[0, 0]]', testtype: functional}
    - {input: "[[\"di\", 17, 23], [\"cy\", 5, 20], [\"bo\", 20, 20], [\"di\", 4, 12], [\"bo\", 13, 19]]\n3", output: '[[12, 17], [20, 5]]', testtype: functional}
    - {input: "[[\"cy\", 21, 3], [\"di\", 0, 15]]\n2", output: '[[3, 0]]', testtype: functional}
    - {input: "[[\"cy\", 18, 0], [\"cy\", 20, 0], [\"ana\", 17, 1], [\"di\", 8, 17], [\"di\", 18, 22]]\n3", output: '[[22, 18]]', testtype: functional}
    - {input: "[[\"bo\", 0, 9], [\"ana\", 19, 1], [\"ana\", 13, 19]]\n2", output: '[[1, 0]]', testtype: functional}
    - {input: "[[\"ana\", 0, 15], [\"bo\", 17, 21], [\"di\", 9, 9], [\"ana\", 9, 21], [\"di\", 17, 2]]\n2", output: '[[21, 0]]', testtype: functional}
    - {input: "[[\"cy\", 23, 7], [\"cy\", 8, 8], [\"bo\", 7, 13], [\"di\", 14, 5], [\"cy\", 22, 4]]\n2", output: '[[5, 7], [13, 14]]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`thin_cover`"
      new: "`rota_holes`"
      after_shard: 7
      revised:
        entry_name: rota_holes
        metadata: {func_name: rota_holes}
        prompt: |
          def rota_holes(shifts, need):
              """Return the stretches of a daily rota that have fewer than need people, as [start, end] pairs,
              each as long as possible, sorted by start. A shift is [name, start, end] in whole hours from 0
              to 23, and covers its start hour but not its end hour. An end before the start runs past
              midnight, and an end equal to the start means all 24 hours. A person with overlapping shifts
              counts once. Write stretches like shifts: one across midnight is a single pair, and one ending
              at midnight has end 0. If the whole day is short, return [[0, 0]].

              >>> rota_holes([['ana', 6, 14], ['bo', 15, 22]], 1)
              [[14, 15], [22, 6]]
              """
    - requirement: the function's name
      old: "`thin_cover`"
      new: "`short_staffed`"
      after_shard: 7
      revised:
        entry_name: short_staffed
        metadata: {func_name: short_staffed}
        prompt: |
          def short_staffed(shifts, need):
              """Return the stretches of a daily rota that have fewer than need people, as [start, end] pairs,
              each as long as possible, sorted by start. A shift is [name, start, end] in whole hours from 0
              to 23, and covers its start hour but not its end hour. An end before the start runs past
              midnight, and an end equal to the start means all 24 hours. A person with overlapping shifts
              counts once. Write stretches like shifts: one across midnight is a single pair, and one ending
              at midnight has end 0. If the whole day is short, return [[0, 0]].

              >>> short_staffed([['ana', 6, 14], ['bo', 15, 22]], 1)
              [[14, 15], [22, 6]]
              """
    - requirement: the function's name
      old: "`thin_cover`"
      new: "`find_lapses`"
      after_shard: 7
      revised:
        entry_name: find_lapses
        metadata: {func_name: find_lapses}
        prompt: |
          def find_lapses(shifts, need):
              """Return the stretches of a daily rota that have fewer than need people, as [start, end] pairs,
              each as long as possible, sorted by start. A shift is [name, start, end] in whole hours from 0
              to 23, and covers its start hour but not its end hour. An end before the start runs past
              midnight, and an end equal to the start means all 24 hours. A person with overlapping shifts
              counts once. Write stretches like shifts: one across midnight is a single pair, and one ending
              at midnight has end 0. If the whole day is short, return [[0, 0]].

              >>> find_lapses([['ana', 6, 14], ['bo', 15, 22]], 1)
              [[14, 15], [22, 6]]
              """
    - requirement: the function's name
      old: "`thin_cover`"
      new: "`uncovered_hours`"
      after_shard: 7
      revised:
        entry_name: uncovered_hours
        metadata: {func_name: uncovered_hours}
        prompt: |
          def uncovered_hours(shifts, need):
              """Return the stretches of a daily rota that have fewer than need people, as [start, end] pairs,
              each as long as possible, sorted by start. A shift is [name, start, end] in whole hours from 0
              to 23, and covers its start hour but not its end hour. An end before the start runs past
              midnight, and an end equal to the start means all 24 hours. A person with overlapping shifts
              counts once. Write stretches like shifts: one across midnight is a single pair, and one ending
              at midnight has end 0. If the whole day is short, return [[0, 0]].

              >>> uncovered_hours([['ana', 6, 14], ['bo', 15, 22]], 1)
              [[14, 15], [22, 6]]
              """

- task_id: code/parking-total
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "write me a Python function that bills a car for using our car park"}
    - {shard_id: 2, shard: "it should be called `parking_total`"}
    - {shard_id: 3, shard: "it takes a list of [enter, leave] stays in whole minutes, then a rate and then a cap, and returns the total to pay"}
    - {shard_id: 4, shard: "the cameras are unreliable, so stays come in any order and can overlap or lie inside one another"}
    - {shard_id: 5, shard: "stays that overlap, or have 20 minutes or less between them, form one visit, from its first entry to its last exit with the gaps included"}
    - {shard_id: 6, shard: "a visit of 15 minutes or less is free"}
    - {shard_id: 7, shard: "a longer one costs the rate for every half hour started, counting from its very beginning"}
    - {shard_id: 8, shard: "no visit costs more than the cap, though the total can"}
    - {shard_id: 9, shard: "with three or more paid visits, the cheapest paid one is waived"}
  prompt: |
    def parking_total(stays, rate, cap):
        """Return a car's total parking bill. stays holds [enter, leave] in whole minutes, in any order;
        they can overlap or lie inside one another. Stays that overlap or are at most 20 minutes apart
        form one visit, from its first entry to its last exit, gaps included. A visit of at most 15
        minutes is free. A longer one costs rate for every half hour started, counted from its
        beginning, up to cap for that visit. With three or more paid visits, the cheapest paid one is
        waived.

        >>> parking_total([[50, 70], [0, 30], [200, 215]], 2, 10)
        6
        """
  entry_name: parking_total
  metadata: {func_name: parking_total}
  solution: |
    def parking_total(stays, rate, cap):
        visits = []
        for enter, leave in sorted(stays):
            if visits and enter - visits[-1][1] <= 20:
                visits[-1][1] = max(visits[-1][1], leave)
            else:
                visits.append([enter, leave])
        fees = [min(cap, (leave - enter + 29) // 30 * rate) for enter, leave in visits if leave - enter > 15]
        return sum(fees) - (min(fees) if len(fees) >= 3 else 0)
  public_test_cases:
    - {input: "[[50, 70], [0, 30], [200, 215]]\n2\n10", output: '6', testtype: functional}
    - {input: "[]\n2\n10", output: '0', testtype: functional}
    - {input: "[[0, 16]]\n3\n10", output: '3', testtype: functional}
    - {input: "[[0, 300], [10, 20], [100, 130]]\n1\n40", output: '10', testtype: functional}
    - {input: "[[251, 311], [40, 100], [397, 402], [332, 377], [110, 230]]\n2\n8", output: '14', testtype: functional}
    - {input: "[[242, 287], [429, 459], [42, 242], [5, 21], [347, 408]]\n3\n8", output: '19', testtype: functional}
    - {input: "[[186, 201], [56, 71], [31, 36], [31, 61], [121, 126]]\n5\n10", output: '10', testtype: functional}
    - {input: "[[0, 61], [1, 6]]\n2\n40", output: '6', testtype: functional}
    - {input: "[[113, 123], [183, 193], [32, 92]]\n2\n15", output: '4', testtype: functional}
    - {input: "[[96, 216], [357, 417], [236, 297], [16, 136]]\n3\n10", output: '16', testtype: functional}
    - {input: "[[369, 429], [169, 369], [29, 149]]\n2\n40", output: '28', testtype: functional}
    - {input: "[[22, 27], [87, 287], [323, 384], [374, 390], [297, 302]]\n5\n40", output: '55', testtype: functional}
    - {input: "[[33, 63], [170, 185], [88, 149], [83, 128]]\n2\n40", output: '8', testtype: functional}
    - {input: "[[1, 11], [16, 61], [82, 112], [133, 148], [11, 26]]\n3\n8", output: '9', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`parking_total`"
      new: "`garage_fee`"
      after_shard: 2
      revised:
        entry_name: garage_fee
        metadata: {func_name: garage_fee}
        prompt: |
          def garage_fee(stays, rate, cap):
              """Return a car's total parking bill. stays holds [enter, leave] in whole minutes, in any order;
              they can overlap or lie inside one another. Stays that overlap or are at most 20 minutes apart
              form one visit, from its first entry to its last exit, gaps included. A visit of at most 15
              minutes is free. A longer one costs rate for every half hour started, counted from its
              beginning, up to cap for that visit. With three or more paid visits, the cheapest paid one is
              waived.

              >>> garage_fee([[50, 70], [0, 30], [200, 215]], 2, 10)
              6
              """
    - requirement: the function's name
      old: "`parking_total`"
      new: "`bill_visits`"
      after_shard: 2
      revised:
        entry_name: bill_visits
        metadata: {func_name: bill_visits}
        prompt: |
          def bill_visits(stays, rate, cap):
              """Return a car's total parking bill. stays holds [enter, leave] in whole minutes, in any order;
              they can overlap or lie inside one another. Stays that overlap or are at most 20 minutes apart
              form one visit, from its first entry to its last exit, gaps included. A visit of at most 15
              minutes is free. A longer one costs rate for every half hour started, counted from its
              beginning, up to cap for that visit. With three or more paid visits, the cheapest paid one is
              waived.

              >>> bill_visits([[50, 70], [0, 30], [200, 215]], 2, 10)
              6
              """
    - requirement: the function's name
      old: "`parking_total`"
      new: "`cost_of_stays`"
      after_shard: 2
      revised:
        entry_name: cost_of_stays
        metadata: {func_name: cost_of_stays}
        prompt: |
          def cost_of_stays(stays, rate, cap):
              """Return a car's total parking bill. stays holds [enter, leave] in whole minutes, in any order;
              they can overlap or lie inside one another. Stays that overlap or are at most 20 minutes apart
              form one visit, from its first entry to its last exit, gaps included. A visit of at most 15
              minutes is free. A longer one costs rate for every half hour started, counted from its
              beginning, up to cap for that visit. With three or more paid visits, the cheapest paid one is
              waived.

              >>> cost_of_stays([[50, 70], [0, 30], [200, 215]], 2, 10)
              6
              """
    - requirement: the function's name
      old: "`parking_total`"
      new: "`car_park_due`"
      after_shard: 2
      revised:
        entry_name: car_park_due
        metadata: {func_name: car_park_due}
        prompt: |
          def car_park_due(stays, rate, cap):
              """Return a car's total parking bill. stays holds [enter, leave] in whole minutes, in any order;
              they can overlap or lie inside one another. Stays that overlap or are at most 20 minutes apart
              form one visit, from its first entry to its last exit, gaps included. A visit of at most 15
              minutes is free. A longer one costs rate for every half hour started, counted from its
              beginning, up to cap for that visit. With three or more paid visits, the cheapest paid one is
              waived.

              >>> car_park_due([[50, 70], [0, 30], [200, 215]], 2, 10)
              6
              """

- task_id: code/expand-list
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I need a Python function, `expand_list`, that works out who receives an email"}
    - {shard_id: 2, shard: "its arguments are a dict from group name to a list of entries, the address written to, and the sender"}
    - {shard_id: 3, shard: "any name that's a key of the dict is a group and any other is a person, and the address can be either"}
    - {shard_id: 4, shard: "expand a group's entries in order, with each nested group expanded in its place"}
    - {shard_id: 5, shard: "an entry like '-bo' removes that person from this group's result, wherever in the list it stands and even if they came in through a nested group, but they can still arrive by another route"}
    - {shard_id: 6, shard: "groups can contain each other, so skip a group if you're already in the middle of expanding it"}
    - {shard_id: 7, shard: "return a list with each person once, in the order they first appear"}
    - {shard_id: 8, shard: "leave the sender out, unless they'd be the only recipient"}
  prompt: |
    def expand_list(groups, address, sender):
        """Return the people who receive mail sent to address, each once, in the order they first
        appear. groups maps a group's name to its entries; any other name is a person, and address can
        be either. Expand a group's entries in order, each nested group in its place, skipping a group
        that is already in the middle of being expanded. An entry such as '-bo' removes that person from
        this group's result, wherever in the list it stands and even if they came through a nested
        group, but they can still arrive by another route. Leave sender out, unless they would be the
        only recipient.

        >>> expand_list({'all': ['dev', 'ana', 'bo'], 'dev': ['-bo', 'web', 'cy'], 'web': ['bo', 'di']}, 'all', 'cy')
        ['di', 'ana', 'bo']
        """
  entry_name: expand_list
  metadata: {func_name: expand_list}
  solution: |
    def expand_list(groups, address, sender):
        def expand(name, path):
            if name not in groups:
                return [name]
            if name in path:
                return []
            entries = groups[name]
            found = [p for entry in entries if not entry.startswith("-") for p in expand(entry, path | {name})]
            return [person for person in found if "-" + person not in entries]

        people = list(dict.fromkeys(expand(address, set())))
        return people if len(people) == 1 else [person for person in people if person != sender]
  public_test_cases:
    - {input: "{\"all\": [\"dev\", \"ana\", \"bo\"], \"dev\": [\"-bo\", \"web\", \"cy\"], \"web\": [\"bo\", \"di\"]}\n\"all\"\n\"cy\"", output: '["di", "ana", "bo"]', testtype: functional}
    - {input: "{}\n\"bo\"\n\"bo\"", output: '["bo"]', testtype: functional}
    - {input: "{\"dev\": []}\n\"dev\"\n\"ana\"", output: '[]', testtype: functional}
    - {input: "{\"all\": [\"dev\", \"web\"], \"dev\": [\"web\", \"-bo\"], \"web\": [\"bo\", \"cy\"]}\n\"all\"\n\"ana\"", output: '["cy", "bo"]', testtype: functional}
    - {input: "{\"all\": [\"ana\", \"all\", \"ana\"]}\n\"all\"\n\"ana\"", output: '["ana"]', testtype: functional}
    - {input: "{\"all\": [\"mary-jo\", \"bo\"]}\n\"all\"\n\"cy\"", output: '["mary-jo", "bo"]', testtype: functional}
    - {input: "{\"all\": [\"di\", \"dev\"], \"dev\": [\"all\", \"cy\"]}\n\"dev\"\n\"cy\"", output: '["di"]', testtype: functional}
    - {input: "{\"all\": [\"cy\", \"-ana\", \"web\"], \"dev\": [\"all\", \"cy\", \"web\", \"-bo\"], \"ops\": [\"dev\", \"-ana\", \"all\", \"-di\"], \"web\": [\"all\", \"dev\", \"ana\", \"-di\"]}\n\"dev\"\n\"bo\"", output: '["cy", "ana"]', testtype: functional}
    - {input: "{\"all\": [\"-bo\", \"web\"], \"dev\": [\"-cy\", \"all\", \"ops\", \"-bo\"], \"ops\": [\"cy\", \"all\"], \"web\": [\"bo\", \"all\", \"ops\"]}\n\"ops\"\n\"cy\"", output: '["cy"]', testtype: functional}
    - {input: "{\"all\": [\"web\", \"ops\", \"dev\"], \"dev\": [\"bo\", \"ana\", \"-cy\"], \"ops\": [\"di\", \"all\", \"bo\", \"-ana\"], \"web\": [\"dev\", \"ops\"]}\n\"web\"\n\"di\"", output: '["bo", "ana"]', testtype: functional}
    - {input: "{\"all\": [\"-di\", \"-cy\", \"dev\", \"cy\"], \"dev\": [\"cy\", \"bo\"], \"ops\": [\"bo\", \"dev\", \"ana\"]}\n\"ops\"\n\"ana\"", output: '["bo", "cy"]', testtype: functional}
    - {input: "{\"all\": [\"di\", \"ops\"], \"dev\": [\"ops\", \"-cy\"], \"ops\": [\"all\", \"bo\", \"-ana\", \"dev\"]}\n\"ops\"\n\"ed\"", output: '["di", "bo"]', testtype: functional}
    - {input: "{\"all\": [\"dev\", \"di\"], \"dev\": [\"-ana\", \"all\", \"di\", \"cy\"]}\n\"all\"\n\"ana\"", output: '["di", "cy"]', testtype: functional}
    - {input: "{\"all\": [\"cy\", \"-bo\", \"di\"], \"dev\": [\"cy\", \"bo\", \"ana\"]}\n\"dev\"\n\"di\"", output: '["cy", "bo", "ana"]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`expand_list`"
      new: "`final_recipients`"
      after_shard: 1
      revised:
        entry_name: final_recipients
        metadata: {func_name: final_recipients}
        prompt: |
          def final_recipients(groups, address, sender):
              """Return the people who receive mail sent to address, each once, in the order they first
              appear. groups maps a group's name to its entries; any other name is a person, and address can
              be either. Expand a group's entries in order, each nested group in its place, skipping a group
              that is already in the middle of being expanded. An entry such as '-bo' removes that person from
              this group's result, wherever in the list it stands and even if they came through a nested
              group, but they can still arrive by another route. Leave sender out, unless they would be the
              only recipient.

              >>> final_recipients({'all': ['dev', 'ana', 'bo'], 'dev': ['-bo', 'web', 'cy'], 'web': ['bo', 'di']}, 'all', 'cy')
              ['di', 'ana', 'bo']
              """
    - requirement: the function's name
      old: "`expand_list`"
      new: "`who_gets_mail`"
      after_shard: 1
      revised:
        entry_name: who_gets_mail
        metadata: {func_name: who_gets_mail}
        prompt: |
          def who_gets_mail(groups, address, sender):
              """Return the people who receive mail sent to address, each once, in the order they first
              appear. groups maps a group's name to its entries; any other name is a person, and address can
              be either. Expand a group's entries in order, each nested group in its place, skipping a group
              that is already in the middle of being expanded. An entry such as '-bo' removes that person from
              this group's result, wherever in the list it stands and even if they came through a nested
              group, but they can still arrive by another route. Leave sender out, unless they would be the
              only recipient.

              >>> who_gets_mail({'all': ['dev', 'ana', 'bo'], 'dev': ['-bo', 'web', 'cy'], 'web': ['bo', 'di']}, 'all', 'cy')
              ['di', 'ana', 'bo']
              """
    - requirement: the function's name
      old: "`expand_list`"
      new: "`flatten_alias`"
      after_shard: 1
      revised:
        entry_name: flatten_alias
        metadata: {func_name: flatten_alias}
        prompt: |
          def flatten_alias(groups, address, sender):
              """Return the people who receive mail sent to address, each once, in the order they first
              appear. groups maps a group's name to its entries; any other name is a person, and address can
              be either. Expand a group's entries in order, each nested group in its place, skipping a group
              that is already in the middle of being expanded. An entry such as '-bo' removes that person from
              this group's result, wherever in the list it stands and even if they came through a nested
              group, but they can still arrive by another route. Leave sender out, unless they would be the
              only recipient.

              >>> flatten_alias({'all': ['dev', 'ana', 'bo'], 'dev': ['-bo', 'web', 'cy'], 'web': ['bo', 'di']}, 'all', 'cy')
              ['di', 'ana', 'bo']
              """
    - requirement: the function's name
      old: "`expand_list`"
      new: "`delivery_names`"
      after_shard: 1
      revised:
        entry_name: delivery_names
        metadata: {func_name: delivery_names}
        prompt: |
          def delivery_names(groups, address, sender):
              """Return the people who receive mail sent to address, each once, in the order they first
              appear. groups maps a group's name to its entries; any other name is a person, and address can
              be either. Expand a group's entries in order, each nested group in its place, skipping a group
              that is already in the middle of being expanded. An entry such as '-bo' removes that person from
              this group's result, wherever in the list it stands and even if they came through a nested
              group, but they can still arrive by another route. Leave sender out, unless they would be the
              only recipient.

              >>> delivery_names({'all': ['dev', 'ana', 'bo'], 'dev': ['-bo', 'web', 'cy'], 'web': ['bo', 'di']}, 'all', 'cy')
              ['di', 'ana', 'bo']
              """

- task_id: code/find-approver
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "help me write a Python function that decides who signs off an expense claim"}
    - {shard_id: 2, shard: "the arguments, in order, are staff, away, the claimant's name and the amount"}
    - {shard_id: 3, shard: "staff maps each name to [manager, limit], with None as the top person's manager and no loops"}
    - {shard_id: 4, shard: "go up the chain from the claimant's manager, and return the first one whose limit is at least the amount"}
    - {shard_id: 5, shard: "away maps each absent person to their stand-in, or to None; if the manager you found is away, the stand-in signs instead, whatever their own limit"}
    - {shard_id: 6, shard: "if the stand-in is away as well, follow on to their stand-in, and so on"}
    - {shard_id: 7, shard: "if that ends in None, goes round in a circle or reaches the claimant at any point, carry on up the chain from the absent manager to the next one with a high enough limit"}
    - {shard_id: 8, shard: "the name of the function is `find_approver`"}
    - {shard_id: 9, shard: "return None if nobody can sign"}
  prompt: |
    def find_approver(staff, away, claimant, amount):
        """Return who signs off a claim, or None if nobody can. staff maps each name to [manager,
        limit], with None as the top person's manager and no loops. Go up the chain from the claimant's
        manager to the first whose limit is at least amount. away maps each absent person to their
        stand-in, or to None. If the manager found is away, the stand-in signs instead, whatever their
        own limit; if they are away too, their stand-in, and so on. If that ends in None, goes round in
        a circle or reaches the claimant at any point, carry on up the chain from the absent manager to
        the next with a high enough limit.

        >>> find_approver({'ana': [None, 900], 'bo': ['ana', 100], 'cy': ['bo', 0], 'di': ['ana', 0]}, {'ana': 'di'}, 'cy', 250)
        'di'
        """
  entry_name: find_approver
  metadata: {func_name: find_approver}
  solution: |
    def find_approver(staff, away, claimant, amount):
        manager = staff[claimant][0]
        while manager is not None:
            if staff[manager][1] >= amount:
                signer, seen = manager, {claimant}
                while signer in away and signer not in seen:
                    seen.add(signer)
                    signer = away[signer]
                if signer is not None and signer not in seen:
                    return signer
            manager = staff[manager][0]
        return None
  public_test_cases:
    - {input: "{\"ana\": [null, 900], \"bo\": [\"ana\", 100], \"cy\": [\"bo\", 0], \"di\": [\"ana\", 0]}\n{\"ana\": \"di\"}\n\"cy\"\n250", output: '"di"', testtype: functional}
    - {input: "{\"ana\": [null, 900]}\n{}\n\"ana\"\n5", output: 'null', testtype: functional}
    - {input: "{\"ana\": [null, 900], \"bo\": [\"ana\", 300], \"cy\": [\"bo\", 0], \"di\": [\"bo\", 0]}\n{\"bo\": \"di\", \"di\": \"bo\"}\n\"cy\"\n300", output: '"ana"', testtype: functional}
    - {input: "{\"ana\": [null, 900], \"bo\": [\"ana\", 300], \"cy\": [\"bo\", 0], \"di\": [\"bo\", 0]}\n{\"bo\": \"cy\", \"cy\": \"di\"}\n\"cy\"\n50", output: '"ana"', testtype: functional}
    - {input: "{\"ana\": [null, 100], \"bo\": [\"ana\", 100], \"cy\": [\"ana\", 200], \"di\": [\"ed\", 500], \"ed\": [\"cy\", 100], \"flo\": [\"bo\", 100]}\n{\"cy\": null, \"ed\": \"cy\"}\n\"di\"\n100", output: '"ana"', testtype: functional}
    - {input: "{\"ana\": [\"cy\", 500], \"bo\": [null, 100], \"cy\": [\"di\", 100], \"di\": [\"bo\", 500]}\n{\"bo\": \"ana\", \"di\": null, \"cy\": \"ana\"}\n\"cy\"\n100", output: '"ana"', testtype: functional}
    - {input: "{\"ana\": [\"di\", 500], \"bo\": [\"di\", 200], \"cy\": [\"ana\", 0], \"di\": [\"ed\", 0], \"ed\": [null, 200], \"flo\": [\"ed\", 100]}\n{\"ed\": \"bo\", \"flo\": \"cy\", \"di\": \"flo\", \"ana\": \"ed\"}\n\"bo\"\n150", output: 'null', testtype: functional}
    - {input: "{\"ana\": [\"bo\", 1000], \"bo\": [null, 0], \"cy\": [\"ana\", 0]}\n{\"bo\": \"cy\"}\n\"ana\"\n100", output: 'null', testtype: functional}
    - {input: "{\"ana\": [\"bo\", 100], \"bo\": [null, 1000], \"cy\": [\"ana\", 0]}\n{\"bo\": \"ana\"}\n\"cy\"\n150", output: '"ana"', testtype: functional}
    - {input: "{\"ana\": [null, 100], \"bo\": [\"ed\", 1000], \"cy\": [\"di\", 0], \"di\": [\"bo\", 200], \"ed\": [\"flo\", 500], \"flo\": [\"ana\", 200]}\n{\"ana\": null, \"ed\": \"bo\", \"bo\": \"di\", \"cy\": \"di\"}\n\"di\"\n200", output: '"flo"', testtype: functional}
    - {input: "{\"ana\": [\"cy\", 200], \"bo\": [\"di\", 100], \"cy\": [\"di\", 200], \"di\": [null, 500]}\n{\"bo\": \"di\"}\n\"ana\"\n200", output: '"cy"', testtype: functional}
    - {input: "{\"ana\": [\"di\", 0], \"bo\": [\"ed\", 500], \"cy\": [\"bo\", 0], \"di\": [\"flo\", 100], \"ed\": [null, 1000], \"flo\": [\"cy\", 200]}\n{\"bo\": \"ed\", \"cy\": null, \"flo\": \"ana\", \"di\": \"cy\", \"ana\": \"ed\"}\n\"ana\"\n100", output: '"ed"', testtype: functional}
    - {input: "{\"ana\": [null, 100], \"bo\": [\"ed\", 100], \"cy\": [\"bo\", 1000], \"di\": [\"ed\", 1000], \"ed\": [\"ana\", 100]}\n{\"ana\": \"cy\", \"ed\": \"ana\", \"cy\": \"bo\"}\n\"di\"\n100", output: '"bo"', testtype: functional}
    - {input: "{\"ana\": [\"bo\", 1000], \"bo\": [null, 500], \"cy\": [\"di\", 200], \"di\": [\"ana\", 500]}\n{\"di\": \"cy\"}\n\"cy\"\n500", output: '"ana"', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`find_approver`"
      new: "`route_claim`"
      after_shard: 8
      revised:
        entry_name: route_claim
        metadata: {func_name: route_claim}
        prompt: |
          def route_claim(staff, away, claimant, amount):
              """Return who signs off a claim, or None if nobody can. staff maps each name to [manager,
              limit], with None as the top person's manager and no loops. Go up the chain from the claimant's
              manager to the first whose limit is at least amount. away maps each absent person to their
              stand-in, or to None. If the manager found is away, the stand-in signs instead, whatever their
              own limit; if they are away too, their stand-in, and so on. If that ends in None, goes round in
              a circle or reaches the claimant at any point, carry on up the chain from the absent manager to
              the next with a high enough limit.

              >>> route_claim({'ana': [None, 900], 'bo': ['ana', 100], 'cy': ['bo', 0], 'di': ['ana', 0]}, {'ana': 'di'}, 'cy', 250)
              'di'
              """
    - requirement: the function's name
      old: "`find_approver`"
      new: "`who_signs`"
      after_shard: 8
      revised:
        entry_name: who_signs
        metadata: {func_name: who_signs}
        prompt: |
          def who_signs(staff, away, claimant, amount):
              """Return who signs off a claim, or None if nobody can. staff maps each name to [manager,
              limit], with None as the top person's manager and no loops. Go up the chain from the claimant's
              manager to the first whose limit is at least amount. away maps each absent person to their
              stand-in, or to None. If the manager found is away, the stand-in signs instead, whatever their
              own limit; if they are away too, their stand-in, and so on. If that ends in None, goes round in
              a circle or reaches the claimant at any point, carry on up the chain from the absent manager to
              the next with a high enough limit.

              >>> who_signs({'ana': [None, 900], 'bo': ['ana', 100], 'cy': ['bo', 0], 'di': ['ana', 0]}, {'ana': 'di'}, 'cy', 250)
              'di'
              """
    - requirement: the function's name
      old: "`find_approver`"
      new: "`escalate_expense`"
      after_shard: 8
      revised:
        entry_name: escalate_expense
        metadata: {func_name: escalate_expense}
        prompt: |
          def escalate_expense(staff, away, claimant, amount):
              """Return who signs off a claim, or None if nobody can. staff maps each name to [manager,
              limit], with None as the top person's manager and no loops. Go up the chain from the claimant's
              manager to the first whose limit is at least amount. away maps each absent person to their
              stand-in, or to None. If the manager found is away, the stand-in signs instead, whatever their
              own limit; if they are away too, their stand-in, and so on. If that ends in None, goes round in
              a circle or reaches the claimant at any point, carry on up the chain from the absent manager to
              the next with a high enough limit.

              >>> escalate_expense({'ana': [None, 900], 'bo': ['ana', 100], 'cy': ['bo', 0], 'di': ['ana', 0]}, {'ana': 'di'}, 'cy', 250)
              'di'
              """
    - requirement: the function's name
      old: "`find_approver`"
      new: "`pick_signatory`"
      after_shard: 8
      revised:
        entry_name: pick_signatory
        metadata: {func_name: pick_signatory}
        prompt: |
          def pick_signatory(staff, away, claimant, amount):
              """Return who signs off a claim, or None if nobody can. staff maps each name to [manager,
              limit], with None as the top person's manager and no loops. Go up the chain from the claimant's
              manager to the first whose limit is at least amount. away maps each absent person to their
              stand-in, or to None. If the manager found is away, the stand-in signs instead, whatever their
              own limit; if they are away too, their stand-in, and so on. If that ends in None, goes round in
              a circle or reaches the claimant at any point, carry on up the chain from the absent manager to
              the next with a high enough limit.

              >>> pick_signatory({'ana': [None, 900], 'bo': ['ana', 100], 'cy': ['bo', 0], 'di': ['ana', 0]}, {'ana': 'di'}, 'cy', 250)
              'di'
              """

- task_id: code/bus-journey
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I want a Python function that plans a trip on our country buses"}
    - {shard_id: 2, shard: "the first argument is a list of buses, each a list of [stop, minute] calls in strictly increasing time; a bus arrives and leaves in the same minute"}
    - {shard_id: 3, shard: "after that come the stop I start at, a different stop I want to reach, the minute I'm ready, and the change time"}
    - {shard_id: 4, shard: "I can get on or off at any call, and my first bus can be one that calls at the very minute I'm ready"}
    - {shard_id: 5, shard: "name it `bus_journey` please"}
    - {shard_id: 6, shard: "to switch buses at a stop, the next must call at least the change time after I got off; staying on needs no such wait"}
    - {shard_id: 7, shard: "I want the earliest arrival, and among those the fewest buses"}
    - {shard_id: 8, shard: "return [arrival minute, number of buses], or None if I can't get there"}
  prompt: |
    def bus_journey(buses, origin, goal, ready, change):
        """Return [arrival minute, number of buses] for the trip from origin to a different stop goal
        that arrives earliest, with the fewest buses among those, or None if there is none. Each bus is
        a list of [stop, minute] calls in strictly increasing time, arriving and leaving in the same
        minute. One can get on or off at any call. The first bus must call at minute ready or later. To
        switch buses at a stop, the next must call at least change minutes after getting off; staying on
        needs no such wait.

        >>> bus_journey([[['A', 0], ['B', 10], ['C', 40]], [['B', 15], ['C', 25]]], 'A', 'C', 0, 5)
        [25, 2]
        """
  entry_name: bus_journey
  metadata: {func_name: bus_journey}
  solution: |
    def bus_journey(buses, origin, goal, ready, change):
        board_from = {origin: ready}
        best = None
        for rides in range(1, len(buses) + 1):
            reached = dict(board_from)
            for bus in buses:
                aboard = False
                for stop, minute in bus:
                    if aboard:
                        reached[stop] = min(reached.get(stop, minute + change), minute + change)
                        if stop == goal and (best is None or minute < best[0]):
                            best = [minute, rides]
                    elif stop in board_from and board_from[stop] <= minute:
                        aboard = True
            board_from = reached
        return best
  public_test_cases:
    - {input: "[[[\"A\", 0], [\"B\", 10], [\"C\", 40]], [[\"B\", 15], [\"C\", 25]]]\n\"A\"\n\"C\"\n0\n5", output: '[25, 2]', testtype: functional}
    - {input: "[]\n\"A\"\n\"B\"\n0\n5", output: 'null', testtype: functional}
    - {input: "[[[\"B\", 0], [\"A\", 9]]]\n\"A\"\n\"B\"\n0\n0", output: 'null', testtype: functional}
    - {input: "[[[\"C\", 30], [\"D\", 35]], [[\"B\", 15], [\"C\", 25]], [[\"A\", 0], [\"B\", 10]], [[\"A\", 5], [\"D\", 36]]]\n\"A\"\n\"D\"\n0\n5", output: '[35, 3]', testtype: functional}
    - {input: "[[[\"A\", 0], [\"B\", 5]], [[\"B\", 10], [\"C\", 15]], [[\"A\", 2], [\"C\", 18]], [[\"C\", 30], [\"D\", 40]]]\n\"A\"\n\"D\"\n0\n3", output: '[40, 2]', testtype: functional}
    - {input: "[[[\"A\", 20], [\"B\", 25], [\"D\", 30]], [[\"C\", 10], [\"B\", 30], [\"A\", 35]], [[\"A\", 0], [\"B\", 5]], [[\"B\", 30], [\"C\", 35], [\"D\", 40]]]\n\"A\"\n\"C\"\n10\n10", output: 'null', testtype: functional}
    - {input: "[[[\"A\", 0], [\"B\", 5], [\"D\", 15]], [[\"D\", 30], [\"C\", 35]]]\n\"A\"\n\"C\"\n5\n0", output: 'null', testtype: functional}
    - {input: "[[[\"A\", 15], [\"B\", 20], [\"C\", 25]], [[\"A\", 0], [\"C\", 5]], [[\"C\", 5], [\"D\", 25]]]\n\"A\"\n\"D\"\n0\n5", output: 'null', testtype: functional}
    - {input: "[[[\"A\", 20], [\"C\", 30], [\"D\", 50]], [[\"A\", 0], [\"C\", 5]], [[\"C\", 15], [\"D\", 25]], [[\"B\", 15], [\"C\", 35], [\"D\", 40]]]\n\"A\"\n\"D\"\n0\n10", output: '[25, 2]', testtype: functional}
    - {input: "[[[\"A\", 5], [\"B\", 10], [\"C\", 15]], [[\"B\", 10], [\"D\", 15]], [[\"A\", 10], [\"B\", 15], [\"D\", 20]], [[\"A\", 30], [\"B\", 35], [\"C\", 40]]]\n\"A\"\n\"D\"\n10\n5", output: '[20, 1]', testtype: functional}
    - {input: "[[[\"A\", 20], [\"B\", 40], [\"C\", 50]], [[\"B\", 30], [\"C\", 35], [\"D\", 55]]]\n\"A\"\n\"C\"\n5\n10", output: '[50, 1]', testtype: functional}
    - {input: "[[[\"A\", 0], [\"D\", 5]], [[\"C\", 30], [\"D\", 35]], [[\"A\", 10], [\"B\", 30], [\"C\", 35]], [[\"A\", 30], [\"B\", 35], [\"D\", 45]]]\n\"A\"\n\"D\"\n0\n5", output: '[5, 1]', testtype: functional}
    - {input: "[[[\"A\", 0], [\"B\", 5], [\"D\", 25]], [[\"C\", 30], [\"D\", 35]], [[\"A\", 5], [\"B\", 10], [\"C\", 15]]]\n\"A\"\n\"D\"\n5\n5", output: '[35, 2]', testtype: functional}
    - {input: "[[[\"A\", 25], [\"D\", 45]], [[\"A\", 10], [\"B\", 30], [\"D\", 35]], [[\"C\", 25], [\"D\", 30]], [[\"B\", 15], [\"D\", 20]]]\n\"A\"\n\"D\"\n0\n5", output: '[35, 1]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`bus_journey`"
      new: "`plan_trip`"
      after_shard: 5
      revised:
        entry_name: plan_trip
        metadata: {func_name: plan_trip}
        prompt: |
          def plan_trip(buses, origin, goal, ready, change):
              """Return [arrival minute, number of buses] for the trip from origin to a different stop goal
              that arrives earliest, with the fewest buses among those, or None if there is none. Each bus is
              a list of [stop, minute] calls in strictly increasing time, arriving and leaving in the same
              minute. One can get on or off at any call. The first bus must call at minute ready or later. To
              switch buses at a stop, the next must call at least change minutes after getting off; staying on
              needs no such wait.

              >>> plan_trip([[['A', 0], ['B', 10], ['C', 40]], [['B', 15], ['C', 25]]], 'A', 'C', 0, 5)
              [25, 2]
              """
    - requirement: the function's name
      old: "`bus_journey`"
      new: "`soonest_arrival`"
      after_shard: 5
      revised:
        entry_name: soonest_arrival
        metadata: {func_name: soonest_arrival}
        prompt: |
          def soonest_arrival(buses, origin, goal, ready, change):
              """Return [arrival minute, number of buses] for the trip from origin to a different stop goal
              that arrives earliest, with the fewest buses among those, or None if there is none. Each bus is
              a list of [stop, minute] calls in strictly increasing time, arriving and leaving in the same
              minute. One can get on or off at any call. The first bus must call at minute ready or later. To
              switch buses at a stop, the next must call at least change minutes after getting off; staying on
              needs no such wait.

              >>> soonest_arrival([[['A', 0], ['B', 10], ['C', 40]], [['B', 15], ['C', 25]]], 'A', 'C', 0, 5)
              [25, 2]
              """
    - requirement: the function's name
      old: "`bus_journey`"
      new: "`ride_timetable`"
      after_shard: 5
      revised:
        entry_name: ride_timetable
        metadata: {func_name: ride_timetable}
        prompt: |
          def ride_timetable(buses, origin, goal, ready, change):
              """Return [arrival minute, number of buses] for the trip from origin to a different stop goal
              that arrives earliest, with the fewest buses among those, or None if there is none. Each bus is
              a list of [stop, minute] calls in strictly increasing time, arriving and leaving in the same
              minute. One can get on or off at any call. The first bus must call at minute ready or later. To
              switch buses at a stop, the next must call at least change minutes after getting off; staying on
              needs no such wait.

              >>> ride_timetable([[['A', 0], ['B', 10], ['C', 40]], [['B', 15], ['C', 25]]], 'A', 'C', 0, 5)
              [25, 2]
              """
    - requirement: the function's name
      old: "`bus_journey`"
      new: "`quickest_way`"
      after_shard: 5
      revised:
        entry_name: quickest_way
        metadata: {func_name: quickest_way}
        prompt: |
          def quickest_way(buses, origin, goal, ready, change):
              """Return [arrival minute, number of buses] for the trip from origin to a different stop goal
              that arrives earliest, with the fewest buses among those, or None if there is none. Each bus is
              a list of [stop, minute] calls in strictly increasing time, arriving and leaving in the same
              minute. One can get on or off at any call. The first bus must call at minute ready or later. To
              switch buses at a stop, the next must call at least change minutes after getting off; staying on
              needs no such wait.

              >>> quickest_way([[['A', 0], ['B', 10], ['C', 40]], [['B', 15], ['C', 25]]], 'A', 'C', 0, 5)
              [25, 2]
              """

- task_id: code/screen-schedule
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I need a Python function that decides what the screen in our lobby shows"}
    - {shard_id: 2, shard: "it takes one list of [text, start, end, priority] notices, each active from start up to but not including end, in whole minutes"}
    - {shard_id: 3, shard: "at any moment the active notice with the highest priority is shown"}
    - {shard_id: 4, shard: "on equal priority the one that started later wins, and if that's equal too, the one earlier in the list"}
    - {shard_id: 5, shard: "a notice that was covered up comes back if it's still active"}
    - {shard_id: 6, shard: "return what's shown as [text, start, end] pieces in time order, leaving out times when nothing is active"}
    - {shard_id: 7, shard: "pieces that touch and have the same text become one, even if they come from different notices"}
    - {shard_id: 8, shard: "times can go up to a billion, so don't step through every minute"}
    - {shard_id: 9, shard: "and call it `screen_schedule`"}
  prompt: |
    def screen_schedule(notices):
        """Return what a screen shows as [text, start, end] pieces in time order, leaving out times when
        nothing is active. A notice is [text, start, end, priority], active from start up to but not
        including end, in whole minutes up to a billion. At any moment the active notice with the
        highest priority is shown; on a tie the one that started later, then the one earlier in the
        list. A covered notice comes back if it is still active. Pieces that touch and have the same
        text become one, even if they come from different notices.

        >>> screen_schedule([['menu', 0, 60, 1], ['drill', 20, 30, 5], ['menu', 60, 70, 2]])
        [['menu', 0, 20], ['drill', 20, 30], ['menu', 30, 70]]
        """
  entry_name: screen_schedule
  metadata: {func_name: screen_schedule}
  solution: |
    def screen_schedule(notices):
        times = sorted({time for notice in notices for time in notice[1:3]})
        pieces = []
        for start, end in zip(times, times[1:]):
            active = [notice for notice in notices if notice[1] <= start < notice[2]]
            if not active:
                continue
            text = max(active, key=lambda notice: (notice[3], notice[1]))[0]
            if pieces and pieces[-1][0] == text and pieces[-1][2] == start:
                pieces[-1][2] = end
            else:
                pieces.append([text, start, end])
        return pieces
  public_test_cases:
    - {input: "[[\"menu\", 0, 60, 1], [\"drill\", 20, 30, 5], [\"menu\", 60, 70, 2]]", output: '[["menu", 0, 20], ["drill", 20, 30], ["menu", 30, 70]]', testtype: functional}
    - {input: "[]", output: '[]', testtype: functional}
    - {input: "[[\"menu\", 0, 1000000000, 0], [\"sale\", 500, 900000000, 0]]", output: '[["menu", 0, 500], ["sale", 500, 900000000], ["menu", 900000000, 1000000000]]', testtype: functional}
    - {input: "[[\"menu\", 0, 5, 1], [\"menu\", 6, 9, 1]]", output: '[["menu", 0, 5], ["menu", 6, 9]]', testtype: functional}
    - {input: "[[\"menu\", 20, 45, 3], [\"news\", 10, 30, 1], [\"news\", 20, 45, 1], [\"news\", 25, 35, 3], [\"news\", 25, 40, 1]]", output: '[["news", 10, 20], ["menu", 20, 25], ["news", 25, 35], ["menu", 35, 45]]', testtype: functional}
    - {input: "[[\"menu\", 25, 45, 3], [\"menu\", 0, 20, 3], [\"sale\", 25, 45, 3], [\"drill\", 0, 15, 2], [\"sale\", 30, 50, 1]]", output: '[["menu", 0, 20], ["menu", 25, 45], ["sale", 45, 50]]', testtype: functional}
    - {input: "[[\"menu\", 0, 10, 2], [\"sale\", 0, 5, 2]]", output: '[["menu", 0, 10]]', testtype: functional}
    - {input: "[[\"news\", 15, 30, 2], [\"news\", 20, 40, 3], [\"menu\", 10, 30, 3], [\"sale\", 0, 5, 3]]", output: '[["sale", 0, 5], ["menu", 10, 20], ["news", 20, 40]]', testtype: functional}
    - {input: "[[\"menu\", 10, 25, 2], [\"menu\", 25, 45, 1], [\"menu\", 0, 20, 2], [\"news\", 20, 30, 1], [\"sale\", 0, 5, 3]]", output: '[["sale", 0, 5], ["menu", 5, 45]]', testtype: functional}
    - {input: "[[\"news\", 10, 15, 1], [\"menu\", 0, 25, 3], [\"menu\", 5, 10, 3], [\"news\", 30, 55, 2], [\"menu\", 0, 15, 2]]", output: '[["menu", 0, 25], ["news", 30, 55]]', testtype: functional}
    - {input: "[[\"sale\", 10, 20, 1], [\"menu\", 20, 35, 3], [\"news\", 25, 35, 1], [\"menu\", 20, 45, 2], [\"drill\", 0, 10, 3]]", output: '[["drill", 0, 10], ["sale", 10, 20], ["menu", 20, 45]]', testtype: functional}
    - {input: "[[\"drill\", 5, 30, 1], [\"sale\", 5, 30, 2], [\"news\", 15, 30, 2], [\"news\", 0, 20, 1]]", output: '[["news", 0, 5], ["sale", 5, 15], ["news", 15, 30]]', testtype: functional}
    - {input: "[[\"menu\", 25, 50, 3], [\"news\", 30, 55, 2], [\"news\", 0, 25, 2], [\"news\", 20, 45, 1]]", output: '[["news", 0, 25], ["menu", 25, 50], ["news", 50, 55]]', testtype: functional}
    - {input: "[[\"sale\", 15, 35, 2], [\"news\", 0, 20, 3], [\"drill\", 25, 40, 1], [\"sale\", 0, 10, 2]]", output: '[["news", 0, 20], ["sale", 20, 35], ["drill", 35, 40]]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`screen_schedule`"
      new: "`flatten_slots`"
      after_shard: 9
      revised:
        entry_name: flatten_slots
        metadata: {func_name: flatten_slots}
        prompt: |
          def flatten_slots(notices):
              """Return what a screen shows as [text, start, end] pieces in time order, leaving out times when
              nothing is active. A notice is [text, start, end, priority], active from start up to but not
              including end, in whole minutes up to a billion. At any moment the active notice with the
              highest priority is shown; on a tie the one that started later, then the one earlier in the
              list. A covered notice comes back if it is still active. Pieces that touch and have the same
              text become one, even if they come from different notices.

              >>> flatten_slots([['menu', 0, 60, 1], ['drill', 20, 30, 5], ['menu', 60, 70, 2]])
              [['menu', 0, 20], ['drill', 20, 30], ['menu', 30, 70]]
              """
    - requirement: the function's name
      old: "`screen_schedule`"
      new: "`what_is_showing`"
      after_shard: 9
      revised:
        entry_name: what_is_showing
        metadata: {func_name: what_is_showing}
        prompt: |
          def what_is_showing(notices):
              """Return what a screen shows as [text, start, end] pieces in time order, leaving out times when
              nothing is active. A notice is [text, start, end, priority], active from start up to but not
              including end, in whole minutes up to a billion. At any moment the active notice with the
              highest priority is shown; on a tie the one that started later, then the one earlier in the
              list. A covered notice comes back if it is still active. Pieces that touch and have the same
              text become one, even if they come from different notices.

              >>> what_is_showing([['menu', 0, 60, 1], ['drill', 20, 30, 5], ['menu', 60, 70, 2]])
              [['menu', 0, 20], ['drill', 20, 30], ['menu', 30, 70]]
              """
    - requirement: the function's name
      old: "`screen_schedule`"
      new: "`winning_notices`"
      after_shard: 9
      revised:
        entry_name: winning_notices
        metadata: {func_name: winning_notices}
        prompt: |
          def winning_notices(notices):
              """Return what a screen shows as [text, start, end] pieces in time order, leaving out times when
              nothing is active. A notice is [text, start, end, priority], active from start up to but not
              including end, in whole minutes up to a billion. At any moment the active notice with the
              highest priority is shown; on a tie the one that started later, then the one earlier in the
              list. A covered notice comes back if it is still active. Pieces that touch and have the same
              text become one, even if they come from different notices.

              >>> winning_notices([['menu', 0, 60, 1], ['drill', 20, 30, 5], ['menu', 60, 70, 2]])
              [['menu', 0, 20], ['drill', 20, 30], ['menu', 30, 70]]
              """
    - requirement: the function's name
      old: "`screen_schedule`"
      new: "`signage_plan`"
      after_shard: 9
      revised:
        entry_name: signage_plan
        metadata: {func_name: signage_plan}
        prompt: |
          def signage_plan(notices):
              """Return what a screen shows as [text, start, end] pieces in time order, leaving out times when
              nothing is active. A notice is [text, start, end, priority], active from start up to but not
              including end, in whole minutes up to a billion. At any moment the active notice with the
              highest priority is shown; on a tie the one that started later, then the one earlier in the
              list. A covered notice comes back if it is still active. Pieces that touch and have the same
              text become one, even if they come from different notices.

              >>> signage_plan([['menu', 0, 60, 1], ['drill', 20, 30, 5], ['menu', 60, 70, 2]])
              [['menu', 0, 20], ['drill', 20, 30], ['menu', 30, 70]]
              """

- task_id: code/outage-waves
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "write a Python function that predicts how an outage spreads between our services"}
    - {shard_id: 2, shard: "I want it called `outage_waves`"}
    - {shard_id: 3, shard: "the first argument maps a service to its list of needs, and each need is a non-empty list of interchangeable services"}
    - {shard_id: 4, shard: "a service that isn't a key has no needs, and services can depend on each other in circles"}
    - {shard_id: 5, shard: "the second argument lists the services that break at minute 0"}
    - {shard_id: 6, shard: "any other service fails one minute after one of its needs has lost all of its services, going by whichever need is lost first"}
    - {shard_id: 7, shard: "the third argument lists services with a buffer: they take three minutes instead of one, though a buffer doesn't help those that break at minute 0"}
    - {shard_id: 8, shard: "return a list of [minute, service] for everything that goes down, including the first ones, sorted by minute and then by name"}
  prompt: |
    def outage_waves(needs, broken, buffered):
        """Return [minute, service] for every service that goes down, the broken ones included, sorted
        by minute and then name. needs maps a service to its list of needs, each a non-empty list of
        interchangeable services. A service that is not a key has no needs, and dependencies can be
        circular. The services in broken go down at minute 0, buffered or not. Any other fails one
        minute after the first of its needs has lost all of its services, or three minutes after if it
        is in buffered.

        >>> outage_waves({'api': [['db']], 'web': [['api', 'cdn'], ['dns']], 'cdn': [['db']]}, ['db'], ['cdn'])
        [[0, 'db'], [1, 'api'], [3, 'cdn'], [4, 'web']]
        """
  entry_name: outage_waves
  metadata: {func_name: outage_waves}
  solution: |
    def outage_waves(needs, broken, buffered):
        down = dict.fromkeys(broken, 0)
        while True:
            coming = [
                (max(down[option] for option in need) + (3 if service in buffered else 1), service)
                for service in needs
                for need in needs[service]
                if service not in down and all(option in down for option in need)
            ]
            if not coming:
                return sorted([minute, service] for service, minute in down.items())
            minute, service = min(coming)
            down[service] = minute
  public_test_cases:
    - {input: "{\"api\": [[\"db\"]], \"web\": [[\"api\", \"cdn\"], [\"dns\"]], \"cdn\": [[\"db\"]]}\n[\"db\"]\n[\"cdn\"]", output: '[[0, "db"], [1, "api"], [3, "cdn"], [4, "web"]]', testtype: functional}
    - {input: "{\"api\": [[\"db\"]], \"db\": [[\"api\"]]}\n[]\n[]", output: '[]', testtype: functional}
    - {input: "{}\n[\"web\", \"db\"]\n[\"db\"]", output: '[[0, "db"], [0, "web"]]', testtype: functional}
    - {input: "{\"api\": [[\"db\"]], \"web\": [[\"api\"], [\"log\"]], \"log\": [[\"cdn\"]], \"cdn\": [[\"db\"]]}\n[\"db\"]\n[\"api\"]", output: '[[0, "db"], [1, "cdn"], [2, "log"], [3, "api"], [3, "web"]]', testtype: functional}
    - {input: "{\"api\": [[\"db\", \"cdn\"], [\"cdn\"]], \"db\": [[\"log\", \"cdn\"]], \"dns\": [], \"log\": [[\"dns\"], [\"db\"]]}\n[\"dns\", \"cdn\"]\n[\"dns\", \"api\"]", output: '[[0, "cdn"], [0, "dns"], [1, "log"], [2, "db"], [3, "api"]]', testtype: functional}
    - {input: "{\"db\": [[\"api\"]], \"dns\": [[\"web\"], [\"api\"]], \"web\": [[\"db\"], [\"dns\"]]}\n[\"api\", \"dns\"]\n[\"dns\"]", output: '[[0, "api"], [0, "dns"], [1, "db"], [1, "web"]]', testtype: functional}
    - {input: "{\"api\": [[\"db\"]], \"db\": [[\"log\", \"dns\"], [\"dns\", \"log\"]], \"dns\": [[\"log\", \"db\"], [\"log\"]], \"web\": [[\"dns\"]], \"log\": [[\"cdn\", \"db\"], [\"web\", \"dns\"]], \"cdn\": [[\"api\", \"log\"], [\"dns\"]]}\n[\"web\", \"dns\"]\n[\"api\"]", output: '[[0, "dns"], [0, "web"], [1, "cdn"], [1, "log"], [2, "db"], [5, "api"]]', testtype: functional}
    - {input: "{\"api\": [[\"web\"]], \"dns\": [[\"web\"], [\"web\"]], \"web\": [], \"log\": [[\"cdn\", \"api\"]], \"cdn\": [[\"dns\", \"web\"]]}\n[\"web\", \"db\"]\n[\"web\", \"dns\"]", output: '[[0, "db"], [0, "web"], [1, "api"], [3, "dns"], [4, "cdn"], [5, "log"]]', testtype: functional}
    - {input: "{\"api\": [[\"db\"], [\"web\"]], \"db\": [], \"dns\": [[\"db\", \"api\"], [\"web\"]], \"web\": [[\"db\", \"api\"], [\"dns\"]]}\n[\"db\"]\n[\"db\", \"dns\"]", output: '[[0, "db"], [1, "api"], [2, "web"], [4, "dns"]]', testtype: functional}
    - {input: "{\"api\": [[\"web\"]], \"db\": [[\"web\"], [\"dns\", \"api\"]], \"dns\": [[\"web\"], [\"api\"]], \"web\": [[\"api\"]]}\n[\"api\"]\n[\"web\"]", output: '[[0, "api"], [1, "dns"], [2, "db"], [3, "web"]]', testtype: functional}
    - {input: "{\"api\": [[\"web\"], [\"log\", \"db\"]], \"db\": [[\"log\"], [\"api\", \"dns\"]], \"dns\": [[\"db\"], [\"db\"]], \"web\": [[\"db\", \"log\"], [\"api\"]], \"log\": [[\"db\", \"web\"], [\"db\"]]}\n[\"db\", \"dns\"]\n[\"web\"]", output: '[[0, "db"], [0, "dns"], [1, "log"], [2, "api"], [4, "web"]]', testtype: functional}
    - {input: "{\"dns\": [[\"db\"]], \"log\": [[\"api\"], [\"db\"]]}\n[\"api\", \"db\"]\n[\"log\", \"api\"]", output: '[[0, "api"], [0, "db"], [1, "dns"], [3, "log"]]', testtype: functional}
    - {input: "{\"api\": [[\"db\"]], \"db\": [[\"api\", \"dns\"]], \"dns\": [[\"api\", \"web\"]], \"web\": []}\n[\"db\", \"web\"]\n[\"db\", \"dns\"]", output: '[[0, "db"], [0, "web"], [1, "api"], [4, "dns"]]', testtype: functional}
    - {input: "{\"api\": [[\"db\", \"web\"]], \"db\": [[\"web\", \"api\"], [\"api\"]], \"dns\": [[\"api\", \"web\"]], \"web\": [[\"db\"]]}\n[\"dns\", \"db\"]\n[\"web\"]", output: '[[0, "db"], [0, "dns"], [3, "web"], [4, "api"]]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`outage_waves`"
      new: "`failure_times`"
      after_shard: 2
      revised:
        entry_name: failure_times
        metadata: {func_name: failure_times}
        prompt: |
          def failure_times(needs, broken, buffered):
              """Return [minute, service] for every service that goes down, the broken ones included, sorted
              by minute and then name. needs maps a service to its list of needs, each a non-empty list of
              interchangeable services. A service that is not a key has no needs, and dependencies can be
              circular. The services in broken go down at minute 0, buffered or not. Any other fails one
              minute after the first of its needs has lost all of its services, or three minutes after if it
              is in buffered.

              >>> failure_times({'api': [['db']], 'web': [['api', 'cdn'], ['dns']], 'cdn': [['db']]}, ['db'], ['cdn'])
              [[0, 'db'], [1, 'api'], [3, 'cdn'], [4, 'web']]
              """
    - requirement: the function's name
      old: "`outage_waves`"
      new: "`spread_outage`"
      after_shard: 2
      revised:
        entry_name: spread_outage
        metadata: {func_name: spread_outage}
        prompt: |
          def spread_outage(needs, broken, buffered):
              """Return [minute, service] for every service that goes down, the broken ones included, sorted
              by minute and then name. needs maps a service to its list of needs, each a non-empty list of
              interchangeable services. A service that is not a key has no needs, and dependencies can be
              circular. The services in broken go down at minute 0, buffered or not. Any other fails one
              minute after the first of its needs has lost all of its services, or three minutes after if it
              is in buffered.

              >>> spread_outage({'api': [['db']], 'web': [['api', 'cdn'], ['dns']], 'cdn': [['db']]}, ['db'], ['cdn'])
              [[0, 'db'], [1, 'api'], [3, 'cdn'], [4, 'web']]
              """
    - requirement: the function's name
      old: "`outage_waves`"
      new: "`cascade_report`"
      after_shard: 2
      revised:
        entry_name: cascade_report
        metadata: {func_name: cascade_report}
        prompt: |
          def cascade_report(needs, broken, buffered):
              """Return [minute, service] for every service that goes down, the broken ones included, sorted
              by minute and then name. needs maps a service to its list of needs, each a non-empty list of
              interchangeable services. A service that is not a key has no needs, and dependencies can be
              circular. The services in broken go down at minute 0, buffered or not. Any other fails one
              minute after the first of its needs has lost all of its services, or three minutes after if it
              is in buffered.

              >>> cascade_report({'api': [['db']], 'web': [['api', 'cdn'], ['dns']], 'cdn': [['db']]}, ['db'], ['cdn'])
              [[0, 'db'], [1, 'api'], [3, 'cdn'], [4, 'web']]
              """
    - requirement: the function's name
      old: "`outage_waves`"
      new: "`knock_on_effects`"
      after_shard: 2
      revised:
        entry_name: knock_on_effects
        metadata: {func_name: knock_on_effects}
        prompt: |
          def knock_on_effects(needs, broken, buffered):
              """Return [minute, service] for every service that goes down, the broken ones included, sorted
              by minute and then name. needs maps a service to its list of needs, each a non-empty list of
              interchangeable services. A service that is not a key has no needs, and dependencies can be
              circular. The services in broken go down at minute 0, buffered or not. Any other fails one
              minute after the first of its needs has lost all of its services, or three minutes after if it
              is in buffered.

              >>> knock_on_effects({'api': [['db']], 'web': [['api', 'cdn'], ['dns']], 'cdn': [['db']]}, ['db'], ['cdn'])
              [[0, 'db'], [1, 'api'], [3, 'cdn'], [4, 'web']]
              """

- task_id: code/finish-time
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I need a Python function that tells me when I'll finish a job if I work on it between meetings"}
    - {shard_id: 2, shard: "the arguments are a list of [start, end] meetings, the minutes of work needed (at least 1), a warm-up time and a shortest useful session, all whole minutes"}
    - {shard_id: 3, shard: "I start at minute 0, the meetings are unsorted and may overlap, and after the last one I'm free for good"}
    - {shard_id: 4, shard: "each time I sit down to it, including the first, the warm-up passes before any work gets done"}
    - {shard_id: 5, shard: "`finish_time` should be the function's name"}
    - {shard_id: 6, shard: "I skip a free gap if it would give me less actual work, after the warm-up, than the shortest useful session"}
    - {shard_id: 7, shard: "but I do use such a gap if it's enough to finish the job"}
    - {shard_id: 8, shard: "return the minute at which the work is finished"}
  prompt: |
    def finish_time(meetings, work, warmup, shortest):
        """Return the minute at which a job of work minutes (at least 1) is finished, starting at minute
        0 and working between meetings. These are [start, end] in whole minutes, unsorted, and may
        overlap; all time after the last is free. Each sitting, the first included, begins with warmup
        minutes in which no work is done. Skip a free gap that would give less than shortest minutes of
        actual work after the warm-up, unless it is enough to finish the job.

        >>> finish_time([[70, 90], [30, 50]], 60, 5, 20)
        130
        """
  entry_name: finish_time
  metadata: {func_name: finish_time}
  solution: |
    def finish_time(meetings, work, warmup, shortest):
        now = 0
        for start, end in sorted(meetings):
            useful = start - now - warmup
            if useful >= work:
                break
            if useful >= shortest:
                work -= useful
            now = max(now, end)
        return now + warmup + work
  public_test_cases:
    - {input: "[[70, 90], [30, 50]]\n60\n5\n20", output: '130', testtype: functional}
    - {input: "[]\n10\n3\n30", output: '13', testtype: functional}
    - {input: "[[15, 60]]\n10\n5\n30", output: '15', testtype: functional}
    - {input: "[[0, 100], [10, 20], [40, 50]]\n5\n0\n1", output: '105', testtype: functional}
    - {input: "[[35, 40], [140, 155], [60, 90], [30, 45], [110, 140]]\n70\n5\n15", output: '190', testtype: functional}
    - {input: "[[25, 85]]\n15\n10\n25", output: '25', testtype: functional}
    - {input: "[[15, 20]]\n50\n5\n10", output: '65', testtype: functional}
    - {input: "[[80, 140], [15, 20], [40, 45], [80, 140], [40, 55]]\n15\n10\n25", output: '80', testtype: functional}
    - {input: "[[50, 55], [70, 130], [135, 150], [50, 55], [15, 30]]\n30\n10\n10", output: '180', testtype: functional}
    - {input: "[[50, 110], [30, 45], [95, 110], [135, 140], [60, 90]]\n30\n5\n10", output: '120', testtype: functional}
    - {input: "[[110, 120], [50, 60], [95, 125], [70, 85], [10, 25]]\n40\n5\n15", output: '150', testtype: functional}
    - {input: "[[60, 65], [115, 120], [50, 55]]\n70\n5\n5", output: '95', testtype: functional}
    - {input: "[[60, 120], [130, 135], [95, 100], [15, 30]]\n50\n10\n15", output: '175', testtype: functional}
    - {input: "[[50, 55], [25, 55], [105, 110], [80, 85], [90, 150]]\n65\n5\n25", output: '220', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`finish_time`"
      new: "`fit_in_work`"
      after_shard: 5
      revised:
        entry_name: fit_in_work
        metadata: {func_name: fit_in_work}
        prompt: |
          def fit_in_work(meetings, work, warmup, shortest):
              """Return the minute at which a job of work minutes (at least 1) is finished, starting at minute
              0 and working between meetings. These are [start, end] in whole minutes, unsorted, and may
              overlap; all time after the last is free. Each sitting, the first included, begins with warmup
              minutes in which no work is done. Skip a free gap that would give less than shortest minutes of
              actual work after the warm-up, unless it is enough to finish the job.

              >>> fit_in_work([[70, 90], [30, 50]], 60, 5, 20)
              130
              """
    - requirement: the function's name
      old: "`finish_time`"
      new: "`done_by`"
      after_shard: 5
      revised:
        entry_name: done_by
        metadata: {func_name: done_by}
        prompt: |
          def done_by(meetings, work, warmup, shortest):
              """Return the minute at which a job of work minutes (at least 1) is finished, starting at minute
              0 and working between meetings. These are [start, end] in whole minutes, unsorted, and may
              overlap; all time after the last is free. Each sitting, the first included, begins with warmup
              minutes in which no work is done. Skip a free gap that would give less than shortest minutes of
              actual work after the warm-up, unless it is enough to finish the job.

              >>> done_by([[70, 90], [30, 50]], 60, 5, 20)
              130
              """
    - requirement: the function's name
      old: "`finish_time`"
      new: "`schedule_chore`"
      after_shard: 5
      revised:
        entry_name: schedule_chore
        metadata: {func_name: schedule_chore}
        prompt: |
          def schedule_chore(meetings, work, warmup, shortest):
              """Return the minute at which a job of work minutes (at least 1) is finished, starting at minute
              0 and working between meetings. These are [start, end] in whole minutes, unsorted, and may
              overlap; all time after the last is free. Each sitting, the first included, begins with warmup
              minutes in which no work is done. Skip a free gap that would give less than shortest minutes of
              actual work after the warm-up, unless it is enough to finish the job.

              >>> schedule_chore([[70, 90], [30, 50]], 60, 5, 20)
              130
              """
    - requirement: the function's name
      old: "`finish_time`"
      new: "`completion_minute`"
      after_shard: 5
      revised:
        entry_name: completion_minute
        metadata: {func_name: completion_minute}
        prompt: |
          def completion_minute(meetings, work, warmup, shortest):
              """Return the minute at which a job of work minutes (at least 1) is finished, starting at minute
              0 and working between meetings. These are [start, end] in whole minutes, unsorted, and may
              overlap; all time after the last is free. Each sitting, the first included, begins with warmup
              minutes in which no work is done. Skip a free gap that would give less than shortest minutes of
              actual work after the warm-up, unless it is enough to finish the job.

              >>> completion_minute([[70, 90], [30, 50]], 60, 5, 20)
              130
              """

- task_id: code/road-to-clear
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "we've had a blizzard and I need a Python function to tell me where to send our one snowplough"}
    - {shard_id: 2, shard: "it takes a list of village populations, a list of roads and the hours available; villages are numbered by their position, and the depot is in village 0"}
    - {shard_id: 3, shard: "a road is [a, b, snow] and runs both ways; snow is the hours needed to clear it, and 0 means it's open"}
    - {shard_id: 4, shard: "we can clear exactly one blocked road, and only if that takes no more than the hours available"}
    - {shard_id: 5, shard: "pick the one that newly connects the most people to the depot, counting every village they can then reach over open roads"}
    - {shard_id: 6, shard: "break ties by less snow, then by earlier position in the list"}
    - {shard_id: 7, shard: "let's name the function `road_to_clear`"}
    - {shard_id: 8, shard: "return [index of the road, people newly connected], or None if no road we could clear connects anyone new"}
  prompt: |
    def road_to_clear(people, roads, hours):
        """Choose one blocked road to clear and return [its index, people newly connected to the depot],
        or None if no road that could be cleared connects anyone new. people lists village populations
        by number; the depot is in village 0. A road is [a, b, snow] and runs both ways; snow is the
        hours needed to clear it, 0 if it is open, and must not exceed hours. Pick the road that newly
        connects the most people, counting every village then reachable over open roads. Break ties by
        less snow, then by earlier position in the list.

        >>> road_to_clear([5, 30, 20, 20], [[0, 1, 2], [2, 0, 3], [2, 3, 0]], 4)
        [1, 40]
        """
  entry_name: road_to_clear
  metadata: {func_name: road_to_clear}
  solution: |
    def road_to_clear(people, roads, hours):
        def served(cleared):
            links = [(a, b) for i, (a, b, snow) in enumerate(roads) if snow == 0 or i == cleared]
            reached = {0}
            for _ in people:
                for a, b in links:
                    if a in reached or b in reached:
                        reached |= {a, b}
            return sum(people[village] for village in reached)

        options = [(served(None) - served(i), road[2], i) for i, road in enumerate(roads) if 0 < road[2] <= hours]
        if not options or min(options)[0] == 0:
            return None
        loss, _, index = min(options)
        return [index, -loss]
  public_test_cases:
    - {input: "[5, 30, 20, 20]\n[[0, 1, 2], [2, 0, 3], [2, 3, 0]]\n4", output: '[1, 40]', testtype: functional}
    - {input: "[9]\n[]\n5", output: 'null', testtype: functional}
    - {input: "[5, 0, 40]\n[[0, 1, 1], [1, 2, 1]]\n8", output: 'null', testtype: functional}
    - {input: "[1, 8, 8, 8]\n[[0, 1, 3], [0, 2, 2], [3, 0, 2]]\n3", output: '[1, 8]', testtype: functional}
    - {input: "[30, 10, 50, 20]\n[[1, 0, 0], [1, 3, 2], [3, 2, 2], [0, 2, 7], [3, 0, 2]]\n2", output: '[1, 20]', testtype: functional}
    - {input: "[10, 20, 0, 20, 10]\n[[3, 1, 2], [1, 4, 0], [0, 1, 0]]\n2", output: '[0, 20]', testtype: functional}
    - {input: "[10, 10, 20, 0, 50, 10]\n[[5, 0, 7], [1, 4, 2], [3, 5, 4]]\n4", output: 'null', testtype: functional}
    - {input: "[50, 0, 10, 10]\n[[0, 2, 4], [3, 2, 2], [3, 1, 2], [1, 2, 7], [0, 1, 0]]\n9", output: '[2, 10]', testtype: functional}
    - {input: "[10, 50, 30, 50, 30, 50]\n[[2, 0, 2], [3, 5, 7], [3, 2, 2], [3, 0, 0], [4, 2, 2], [3, 4, 7]]\n2", output: '[0, 30]', testtype: functional}
    - {input: "[10, 50, 0, 10, 50, 10]\n[[2, 5, 0], [2, 0, 7], [1, 4, 0], [3, 1, 2], [1, 2, 4], [5, 0, 4], [4, 2, 0], [2, 3, 7]]\n4", output: '[5, 110]', testtype: functional}
    - {input: "[0, 20, 0, 50, 50, 0]\n[[2, 0, 2], [0, 4, 0], [3, 1, 0], [5, 4, 0], [2, 1, 0], [4, 1, 2]]\n2", output: '[0, 70]', testtype: functional}
    - {input: "[50, 0, 20, 30, 20, 10, 10]\n[[2, 0, 0], [1, 3, 0], [4, 3, 2], [5, 0, 0], [1, 5, 4]]\n4", output: '[4, 30]', testtype: functional}
    - {input: "[0, 0, 30, 30, 30, 10]\n[[3, 4, 0], [0, 1, 0], [2, 1, 0], [3, 2, 4], [3, 5, 2], [0, 2, 2], [4, 1, 7]]\n4", output: '[3, 60]', testtype: functional}
    - {input: "[10, 20, 30, 30, 50]\n[[1, 3, 4], [4, 3, 2], [1, 0, 2], [4, 0, 0]]\n2", output: '[1, 30]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`road_to_clear`"
      new: "`dispatch_plough`"
      after_shard: 7
      revised:
        entry_name: dispatch_plough
        metadata: {func_name: dispatch_plough}
        prompt: |
          def dispatch_plough(people, roads, hours):
              """Choose one blocked road to clear and return [its index, people newly connected to the depot],
              or None if no road that could be cleared connects anyone new. people lists village populations
              by number; the depot is in village 0. A road is [a, b, snow] and runs both ways; snow is the
              hours needed to clear it, 0 if it is open, and must not exceed hours. Pick the road that newly
              connects the most people, counting every village then reachable over open roads. Break ties by
              less snow, then by earlier position in the list.

              >>> dispatch_plough([5, 30, 20, 20], [[0, 1, 2], [2, 0, 3], [2, 3, 0]], 4)
              [1, 40]
              """
    - requirement: the function's name
      old: "`road_to_clear`"
      new: "`best_reopening`"
      after_shard: 7
      revised:
        entry_name: best_reopening
        metadata: {func_name: best_reopening}
        prompt: |
          def best_reopening(people, roads, hours):
              """Choose one blocked road to clear and return [its index, people newly connected to the depot],
              or None if no road that could be cleared connects anyone new. people lists village populations
              by number; the depot is in village 0. A road is [a, b, snow] and runs both ways; snow is the
              hours needed to clear it, 0 if it is open, and must not exceed hours. Pick the road that newly
              connects the most people, counting every village then reachable over open roads. Break ties by
              less snow, then by earlier position in the list.

              >>> best_reopening([5, 30, 20, 20], [[0, 1, 2], [2, 0, 3], [2, 3, 0]], 4)
              [1, 40]
              """
    - requirement: the function's name
      old: "`road_to_clear`"
      new: "`choose_route`"
      after_shard: 7
      revised:
        entry_name: choose_route
        metadata: {func_name: choose_route}
        prompt: |
          def choose_route(people, roads, hours):
              """Choose one blocked road to clear and return [its index, people newly connected to the depot],
              or None if no road that could be cleared connects anyone new. people lists village populations
              by number; the depot is in village 0. A road is [a, b, snow] and runs both ways; snow is the
              hours needed to clear it, 0 if it is open, and must not exceed hours. Pick the road that newly
              connects the most people, counting every village then reachable over open roads. Break ties by
              less snow, then by earlier position in the list.

              >>> choose_route([5, 30, 20, 20], [[0, 1, 2], [2, 0, 3], [2, 3, 0]], 4)
              [1, 40]
              """
    - requirement: the function's name
      old: "`road_to_clear`"
      new: "`snow_priority`"
      after_shard: 7
      revised:
        entry_name: snow_priority
        metadata: {func_name: snow_priority}
        prompt: |
          def snow_priority(people, roads, hours):
              """Choose one blocked road to clear and return [its index, people newly connected to the depot],
              or None if no road that could be cleared connects anyone new. people lists village populations
              by number; the depot is in village 0. A road is [a, b, snow] and runs both ways; snow is the
              hours needed to clear it, 0 if it is open, and must not exceed hours. Pick the road that newly
              connects the most people, counting every village then reachable over open roads. Break ties by
              less snow, then by earlier position in the list.

              >>> snow_priority([5, 30, 20, 20], [[0, 1, 2], [2, 0, 3], [2, 3, 0]], 4)
              [1, 40]
              """

- task_id: code/recut-captions
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I edited a video and need a Python function called `recut_captions` to fix its subtitles"}
    - {shard_id: 2, shard: "it gets a list of [start, end, text] captions in time order and a list of [start, end] parts that I cut out, all in whole seconds of the original video, with start before end"}
    - {shard_id: 3, shard: "the cuts are in no particular order and may overlap, and no second is removed twice"}
    - {shard_id: 4, shard: "everything after a cut moves earlier to close the gap"}
    - {shard_id: 5, shard: "a caption just loses the seconds that were cut from it, and stays one caption even if the cut was in its middle"}
    - {shard_id: 6, shard: "drop a caption if less than half of its original length is left"}
    - {shard_id: 7, shard: "return the remaining captions in the same form and order, with their new times"}
  prompt: |
    def recut_captions(captions, cuts):
        """Return the captions that remain after cutting a video, in the same form and order, with their
        new times. captions holds [start, end, text] in time order and cuts holds the [start, end] parts
        removed, all in whole seconds of the original, with start before end. Cuts are in any order and
        may overlap; no second is removed twice. Everything after a cut moves earlier to close the gap.
        A caption loses the seconds cut from it and stays one caption even if cut in the middle. Drop it
        if less than half of its original length is left.

        >>> recut_captions([[0, 4, 'hi'], [5, 9, 'wait'], [10, 16, 'bye']], [[12, 14], [3, 8]])
        [[0, 3, 'hi'], [5, 9, 'bye']]
        """
  entry_name: recut_captions
  metadata: {func_name: recut_captions}
  solution: |
    def recut_captions(captions, cuts):
        def moved(time):
            removed = done = 0
            for start, end in sorted(cuts):
                removed += max(0, min(end, time) - max(start, done))
                done = max(done, end)
            return time - removed

        return [
            [moved(start), moved(end), text]
            for start, end, text in captions
            if 2 * (moved(end) - moved(start)) >= end - start
        ]
  public_test_cases:
    - {input: "[[0, 4, \"hi\"], [5, 9, \"wait\"], [10, 16, \"bye\"]]\n[[12, 14], [3, 8]]", output: '[[0, 3, "hi"], [5, 9, "bye"]]', testtype: functional}
    - {input: "[]\n[[0, 5]]", output: '[]', testtype: functional}
    - {input: "[[2, 6, \"hi\"]]\n[]", output: '[[2, 6, "hi"]]', testtype: functional}
    - {input: "[[0, 5, \"no\"], [20, 24, \"yes\"]]\n[[2, 15], [6, 8], [10, 12]]", output: '[[7, 11, "yes"]]', testtype: functional}
    - {input: "[[4, 5, \"hi\"], [10, 11, \"no\"], [13, 17, \"bye\"], [21, 29, \"look\"]]\n[[3, 5], [10, 15], [0, 4]]", output: '[[5, 7, "bye"], [11, 19, "look"]]', testtype: functional}
    - {input: "[[0, 4, \"wait\"]]\n[[2, 5]]", output: '[[0, 2, "wait"]]', testtype: functional}
    - {input: "[[5, 8, \"no\"], [12, 21, \"hi\"], [22, 30, \"yes\"]]\n[[19, 25], [18, 23], [28, 33]]", output: '[[5, 8, "no"], [12, 18, "hi"]]', testtype: functional}
    - {input: "[[1, 7, \"no\"], [12, 18, \"look\"], [18, 24, \"yes\"]]\n[[24, 29], [2, 7], [6, 7]]", output: '[[7, 13, "look"], [13, 19, "yes"]]', testtype: functional}
    - {input: "[[4, 8, \"hi\"], [12, 21, \"bye\"]]\n[[16, 23]]", output: '[[4, 8, "hi"]]', testtype: functional}
    - {input: "[[5, 11, \"bye\"], [15, 21, \"yes\"], [26, 31, \"hi\"], [31, 36, \"look\"]]\n[[24, 26], [26, 30], [29, 34]]", output: '[[5, 11, "bye"], [15, 21, "yes"]]', testtype: functional}
    - {input: "[[2, 10, \"yes\"], [11, 17, \"bye\"]]\n[[11, 12], [4, 9]]", output: '[[6, 11, "bye"]]', testtype: functional}
    - {input: "[[0, 9, \"look\"], [13, 15, \"yes\"], [19, 21, \"hi\"]]\n[[21, 28], [19, 20], [10, 14]]", output: '[[0, 9, "look"], [10, 11, "yes"], [15, 16, "hi"]]', testtype: functional}
    - {input: "[[0, 9, \"no\"], [9, 18, \"wait\"], [18, 23, \"look\"], [23, 27, \"hi\"]]\n[[18, 24], [12, 15], [27, 33]]", output: '[[0, 9, "no"], [9, 15, "wait"], [15, 18, "hi"]]', testtype: functional}
    - {input: "[[1, 4, \"hi\"], [7, 13, \"bye\"], [13, 17, \"look\"]]\n[[6, 11]]", output: '[[1, 4, "hi"], [8, 12, "look"]]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`recut_captions`"
      new: "`shift_subtitles`"
      after_shard: 1
      revised:
        entry_name: shift_subtitles
        metadata: {func_name: shift_subtitles}
        prompt: |
          def shift_subtitles(captions, cuts):
              """Return the captions that remain after cutting a video, in the same form and order, with their
              new times. captions holds [start, end, text] in time order and cuts holds the [start, end] parts
              removed, all in whole seconds of the original, with start before end. Cuts are in any order and
              may overlap; no second is removed twice. Everything after a cut moves earlier to close the gap.
              A caption loses the seconds cut from it and stays one caption even if cut in the middle. Drop it
              if less than half of its original length is left.

              >>> shift_subtitles([[0, 4, 'hi'], [5, 9, 'wait'], [10, 16, 'bye']], [[12, 14], [3, 8]])
              [[0, 3, 'hi'], [5, 9, 'bye']]
              """
    - requirement: the function's name
      old: "`recut_captions`"
      new: "`follow_edits`"
      after_shard: 1
      revised:
        entry_name: follow_edits
        metadata: {func_name: follow_edits}
        prompt: |
          def follow_edits(captions, cuts):
              """Return the captions that remain after cutting a video, in the same form and order, with their
              new times. captions holds [start, end, text] in time order and cuts holds the [start, end] parts
              removed, all in whole seconds of the original, with start before end. Cuts are in any order and
              may overlap; no second is removed twice. Everything after a cut moves earlier to close the gap.
              A caption loses the seconds cut from it and stays one caption even if cut in the middle. Drop it
              if less than half of its original length is left.

              >>> follow_edits([[0, 4, 'hi'], [5, 9, 'wait'], [10, 16, 'bye']], [[12, 14], [3, 8]])
              [[0, 3, 'hi'], [5, 9, 'bye']]
              """
    - requirement: the function's name
      old: "`recut_captions`"
      new: "`retime_lines`"
      after_shard: 1
      revised:
        entry_name: retime_lines
        metadata: {func_name: retime_lines}
        prompt: |
          def retime_lines(captions, cuts):
              """Return the captions that remain after cutting a video, in the same form and order, with their
              new times. captions holds [start, end, text] in time order and cuts holds the [start, end] parts
              removed, all in whole seconds of the original, with start before end. Cuts are in any order and
              may overlap; no second is removed twice. Everything after a cut moves earlier to close the gap.
              A caption loses the seconds cut from it and stays one caption even if cut in the middle. Drop it
              if less than half of its original length is left.

              >>> retime_lines([[0, 4, 'hi'], [5, 9, 'wait'], [10, 16, 'bye']], [[12, 14], [3, 8]])
              [[0, 3, 'hi'], [5, 9, 'bye']]
              """
    - requirement: the function's name
      old: "`recut_captions`"
      new: "`sync_after_trim`"
      after_shard: 1
      revised:
        entry_name: sync_after_trim
        metadata: {func_name: sync_after_trim}
        prompt: |
          def sync_after_trim(captions, cuts):
              """Return the captions that remain after cutting a video, in the same form and order, with their
              new times. captions holds [start, end, text] in time order and cuts holds the [start, end] parts
              removed, all in whole seconds of the original, with start before end. Cuts are in any order and
              may overlap; no second is removed twice. Everything after a cut moves earlier to close the gap.
              A caption loses the seconds cut from it and stays one caption even if cut in the middle. Drop it
              if less than half of its original length is left.

              >>> sync_after_trim([[0, 4, 'hi'], [5, 9, 'wait'], [10, 16, 'bye']], [[12, 14], [3, 8]])
              [[0, 3, 'hi'], [5, 9, 'bye']]
              """
