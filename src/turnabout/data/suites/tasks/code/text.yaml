- task_id: code/shorten-title
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I need a Python function that makes long titles fit in a small space"}
    - {shard_id: 2, shard: "it takes the title and then a character limit, which is at least 3"}
    - {shard_id: 3, shard: "first drop spaces at both ends and squeeze runs of spaces to one; if that's within the limit, return it"}
    - {shard_id: 4, shard: "otherwise keep as many whole words from the start as you can and put \"...\" straight after them"}
    - {shard_id: 5, shard: "the dots count towards the limit"}
    - {shard_id: 6, shard: "commas at the end of the kept text get removed before the dots go on, so they don't count towards the length"}
    - {shard_id: 7, shard: "if not even one word fits, return just the dots"}
    - {shard_id: 8, shard: "my other code expects the function to be called `shorten_title`"}
  prompt: |
    def shorten_title(title, limit):
        """Shorten a title to at most limit characters (limit >= 3). First drop outer spaces and squeeze
        each run of spaces to one. If that fits, return it. Otherwise keep as many whole leading words
        as fit with "..." attached directly after them, the dots counting towards the limit. Commas at
        the end of the kept text are removed before the dots are attached and do not count. If no word
        fits, return "...".

        >>> shorten_title('Salt,  pepper, and more thyme', 15)
        'Salt, pepper...'
        """
  entry_name: shorten_title
  metadata: {func_name: shorten_title}
  solution: |
    def shorten_title(title, limit):
        words = title.split()
        if len(" ".join(words)) <= limit:
            return " ".join(words)
        for count in range(len(words), 0, -1):
            short = " ".join(words[:count]).rstrip(",") + "..."
            if len(short) <= limit:
                return short
        return "..."
  public_test_cases:
    - {input: "\"Salt,  pepper, and more thyme\"\n15", output: '"Salt, pepper..."', testtype: functional}
    - {input: "\"  ab   cd \"\n5", output: '"ab cd"', testtype: functional}
    - {input: "\"enormous\"\n7", output: '"..."', testtype: functional}
    - {input: "\"\"\n3", output: '""', testtype: functional}
    - {input: "\"a  lantern jumps red \"\n7", output: '"a..."', testtype: functional}
    - {input: "\" jumps red lantern\"\n18", output: '"jumps red lantern"', testtype: functional}
    - {input: "\"lantern lantern on, on, jumps on, jumps\"\n18", output: '"lantern lantern..."', testtype: functional}
    - {input: "\"jumps a a lantern\"\n19", output: '"jumps a a lantern"', testtype: functional}
    - {input: "\" lantern lantern on, jumps\"\n17", output: '"lantern..."', testtype: functional}
    - {input: "\" red jumps on, a fox, fox,\"\n19", output: '"red jumps on, a..."', testtype: functional}
    - {input: "\"a lantern lantern lantern jumps fox,\"\n22", output: '"a lantern lantern..."', testtype: functional}
    - {input: "\"fox, fox, lantern a lantern\"\n11", output: '"fox, fox..."', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`shorten_title`"
      new: "`clip_heading`"
      after_shard: 8
      revised:
        entry_name: clip_heading
        metadata: {func_name: clip_heading}
        prompt: |
          def clip_heading(title, limit):
              """Shorten a title to at most limit characters (limit >= 3). First drop outer spaces and squeeze
              each run of spaces to one. If that fits, return it. Otherwise keep as many whole leading words
              as fit with "..." attached directly after them, the dots counting towards the limit. Commas at
              the end of the kept text are removed before the dots are attached and do not count. If no word
              fits, return "...".

              >>> clip_heading('Salt,  pepper, and more thyme', 15)
              'Salt, pepper...'
              """
    - requirement: the function's name
      old: "`shorten_title`"
      new: "`fit_headline`"
      after_shard: 8
      revised:
        entry_name: fit_headline
        metadata: {func_name: fit_headline}
        prompt: |
          def fit_headline(title, limit):
              """Shorten a title to at most limit characters (limit >= 3). First drop outer spaces and squeeze
              each run of spaces to one. If that fits, return it. Otherwise keep as many whole leading words
              as fit with "..." attached directly after them, the dots counting towards the limit. Commas at
              the end of the kept text are removed before the dots are attached and do not count. If no word
              fits, return "...".

              >>> fit_headline('Salt,  pepper, and more thyme', 15)
              'Salt, pepper...'
              """
    - requirement: the function's name
      old: "`shorten_title`"
      new: "`trim_caption`"
      after_shard: 8
      revised:
        entry_name: trim_caption
        metadata: {func_name: trim_caption}
        prompt: |
          def trim_caption(title, limit):
              """Shorten a title to at most limit characters (limit >= 3). First drop outer spaces and squeeze
              each run of spaces to one. If that fits, return it. Otherwise keep as many whole leading words
              as fit with "..." attached directly after them, the dots counting towards the limit. Commas at
              the end of the kept text are removed before the dots are attached and do not count. If no word
              fits, return "...".

              >>> trim_caption('Salt,  pepper, and more thyme', 15)
              'Salt, pepper...'
              """
    - requirement: the function's name
      old: "`shorten_title`"
      new: "`abridge_label`"
      after_shard: 8
      revised:
        entry_name: abridge_label
        metadata: {func_name: abridge_label}
        prompt: |
          def abridge_label(title, limit):
              """Shorten a title to at most limit characters (limit >= 3). First drop outer spaces and squeeze
              each run of spaces to one. If that fits, return it. Otherwise keep as many whole leading words
              as fit with "..." attached directly after them, the dots counting towards the limit. Commas at
              the end of the kept text are removed before the dots are attached and do not count. If no word
              fits, return "...".

              >>> abridge_label('Salt,  pepper, and more thyme', 15)
              'Salt, pepper...'
              """

- task_id: code/assign-handles
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "help me write a Python function that gives new staff their logins"}
    - {shard_id: 2, shard: "its one argument is a list of full names, words separated by single spaces and each starting with a letter; return the logins in the same order"}
    - {shard_id: 3, shard: "a login is the first letter of the first word plus the whole last word"}
    - {shard_id: 4, shard: "someone with a one-word name just gets that word"}
    - {shard_id: 5, shard: "use `assign_handles` as the function name"}
    - {shard_id: 6, shard: "make it lower case and strip out anything that isn't a letter"}
    - {shard_id: 7, shard: "after that, cut it to 6 characters at most"}
    - {shard_id: 8, shard: "if it's already taken, append the smallest number from 2 up that makes it unused, even if that goes past 6 characters"}
  prompt: |
    def assign_handles(names):
        """Return a login for each full name, in order. A name is one or more words separated by single
        spaces. The base is the first letter of the first word plus the whole last word, or just the
        word if there is only one. Lower-case it, remove everything but letters, then cut it to 6
        characters. If the base is already taken, append the smallest number from 2 up that makes it
        unused; the number may take it past 6 characters. Every word starts with a letter.

        >>> assign_handles(["Ann O'Neill", 'Al Bo Oneil', 'Cher'])
        ['aoneil', 'aoneil2', 'cher']
        """
  entry_name: assign_handles
  metadata: {func_name: assign_handles}
  solution: |
    def assign_handles(names):
        logins = []
        for name in names:
            words = name.lower().split()
            raw = words[0][0] + words[-1] if len(words) > 1 else words[0]
            base = "".join((c for c in raw if c.isalpha()))[:6]
            login, number = (base, 2)
            while login in logins:
                login = base + str(number)
                number += 1
            logins.append(login)
        return logins
  public_test_cases:
    - {input: '["Ann O''Neill", "Al Bo Oneil", "Cher"]', output: '["aoneil", "aoneil2", "cher"]', testtype: functional}
    - {input: '[]', output: '[]', testtype: functional}
    - {input: '["A Li", "Ali", "Al Li"]', output: '["ali", "ali2", "ali3"]', testtype: functional}
    - {input: '["Li", "Ann Marie Li", "Ann Marie Smithers", "Ann Marie Smith-Ray", "Jo Smithers", "Ann Marie Smithers"]', output: '["li", "ali", "asmith", "asmith2", "jsmith", "asmith3"]', testtype: functional}
    - {input: '["Ali", "Smith-Ray", "Ann Marie Li", "Al Ali", "Li", "O''Neil", "Ann Marie O''Neil"]', output: '["ali", "smithr", "ali2", "aali", "li", "oneil", "aoneil"]', testtype: functional}
    - {input: '["O''Neil", "Smith-Ray", "Smithers", "Jo Li", "Jo Ali", "Jo Smithers", "Ali"]', output: '["oneil", "smithr", "smithe", "jli", "jali", "jsmith", "ali"]', testtype: functional}
    - {input: '["Jo Li", "Ann Marie Smith-Ray", "O''Neil", "Al Ali", "Al Smith-Ray", "Ann Marie Smith-Ray"]', output: '["jli", "asmith", "oneil", "aali", "asmith2", "asmith3"]', testtype: functional}
    - {input: '["Jo Smith-Ray", "Ann Marie Li", "O''Neil", "Al Li", "Jo O''Neil", "Ann Marie Smith-Ray", "Ali"]', output: '["jsmith", "ali", "oneil", "ali2", "joneil", "asmith", "ali3"]', testtype: functional}
    - {input: '["Al Smith-Ray", "Jo Ali", "Al Li", "Al Smith-Ray", "Jo Smith-Ray", "Ann Marie Smithers"]', output: '["asmith", "jali", "ali", "asmith2", "jsmith", "asmith3"]', testtype: functional}
    - {input: '["Ann Marie O''Neil", "Ali", "Ann Marie Smith-Ray", "Jo Smith-Ray", "Li", "Ann Marie Smith-Ray"]', output: '["aoneil", "ali", "asmith", "jsmith", "li", "asmith2"]', testtype: functional}
    - {input: '["Li", "Ann Marie Li", "Al Ali", "Li", "Ali", "Ann Marie O''Neil", "O''Neil"]', output: '["li", "ali", "aali", "li2", "ali2", "aoneil", "oneil"]', testtype: functional}
    - {input: '["Ann Marie Smith-Ray", "O''Neil", "Al Smith-Ray", "Smith-Ray", "Jo O''Neil"]', output: '["asmith", "oneil", "asmith2", "smithr", "joneil"]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`assign_handles`"
      new: "`make_usernames`"
      after_shard: 5
      revised:
        entry_name: make_usernames
        metadata: {func_name: make_usernames}
        prompt: |
          def make_usernames(names):
              """Return a login for each full name, in order. A name is one or more words separated by single
              spaces. The base is the first letter of the first word plus the whole last word, or just the
              word if there is only one. Lower-case it, remove everything but letters, then cut it to 6
              characters. If the base is already taken, append the smallest number from 2 up that makes it
              unused; the number may take it past 6 characters. Every word starts with a letter.

              >>> make_usernames(["Ann O'Neill", 'Al Bo Oneil', 'Cher'])
              ['aoneil', 'aoneil2', 'cher']
              """
    - requirement: the function's name
      old: "`assign_handles`"
      new: "`create_logins`"
      after_shard: 5
      revised:
        entry_name: create_logins
        metadata: {func_name: create_logins}
        prompt: |
          def create_logins(names):
              """Return a login for each full name, in order. A name is one or more words separated by single
              spaces. The base is the first letter of the first word plus the whole last word, or just the
              word if there is only one. Lower-case it, remove everything but letters, then cut it to 6
              characters. If the base is already taken, append the smallest number from 2 up that makes it
              unused; the number may take it past 6 characters. Every word starts with a letter.

              >>> create_logins(["Ann O'Neill", 'Al Bo Oneil', 'Cher'])
              ['aoneil', 'aoneil2', 'cher']
              """
    - requirement: the function's name
      old: "`assign_handles`"
      new: "`build_account_ids`"
      after_shard: 5
      revised:
        entry_name: build_account_ids
        metadata: {func_name: build_account_ids}
        prompt: |
          def build_account_ids(names):
              """Return a login for each full name, in order. A name is one or more words separated by single
              spaces. The base is the first letter of the first word plus the whole last word, or just the
              word if there is only one. Lower-case it, remove everything but letters, then cut it to 6
              characters. If the base is already taken, append the smallest number from 2 up that makes it
              unused; the number may take it past 6 characters. Every word starts with a letter.

              >>> build_account_ids(["Ann O'Neill", 'Al Bo Oneil', 'Cher'])
              ['aoneil', 'aoneil2', 'cher']
              """
    - requirement: the function's name
      old: "`assign_handles`"
      new: "`pick_nicknames`"
      after_shard: 5
      revised:
        entry_name: pick_nicknames
        metadata: {func_name: pick_nicknames}
        prompt: |
          def pick_nicknames(names):
              """Return a login for each full name, in order. A name is one or more words separated by single
              spaces. The base is the first letter of the first word plus the whole last word, or just the
              word if there is only one. Lower-case it, remove everything but letters, then cut it to 6
              characters. If the base is already taken, append the smallest number from 2 up that makes it
              unused; the number may take it past 6 characters. Every word starts with a letter.

              >>> pick_nicknames(["Ann O'Neill", 'Al Bo Oneil', 'Cher'])
              ['aoneil', 'aoneil2', 'cher']
              """

- task_id: code/replay-keys
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I want a Python function that works out what someone ended up typing"}
    - {shard_id: 2, shard: "it gets one string of keystrokes and returns the final text of an editor that starts empty"}
    - {shard_id: 3, shard: "lower-case letters and digits are inserted at the cursor, which ends up just after them"}
    - {shard_id: 4, shard: "\"<\" and \">\" move the cursor one place left or right, and do nothing at the edges"}
    - {shard_id: 5, shard: "\"#\" deletes the character before the cursor, if there is one"}
    - {shard_id: 6, shard: "let's name the function `replay_keys`"}
    - {shard_id: 7, shard: "\"^\" toggles caps lock, which starts off and makes letters go in as capitals"}
  prompt: |
    def replay_keys(keys):
        """Return the text in a one-line editor, which starts empty, after the keystrokes in the string
        keys. "<" and ">" move the cursor one place left or right, and do nothing at the edges. "#"
        deletes the character before the cursor, if any. "^" toggles caps lock, which starts off. Any
        other key is a lower-case letter or a digit, inserted at the cursor with the cursor ending up
        after it; letters go in as capitals while caps lock is on.

        >>> replay_keys('ac<^b^>d#e')
        'aBce'
        """
  entry_name: replay_keys
  metadata: {func_name: replay_keys}
  solution: |
    def replay_keys(keys):
        left, right, caps = ([], [], False)
        for key in keys:
            if key == "<":
                if left:
                    right.append(left.pop())
            elif key == ">":
                if right:
                    left.append(right.pop())
            elif key == "#":
                if left:
                    left.pop()
            elif key == "^":
                caps = not caps
            else:
                left.append(key.upper() if caps else key)
        return "".join(left + right[::-1])
  public_test_cases:
    - {input: '"ac<^b^>d#e"', output: '"aBce"', testtype: functional}
    - {input: '""', output: '""', testtype: functional}
    - {input: '"#<>a<#b"', output: '"ba"', testtype: functional}
    - {input: '"d>dc^a<^db#b1<#a"', output: '"ddcda1A"', testtype: functional}
    - {input: '"^b<1<ad>da<><^#"', output: '"AD1AB"', testtype: functional}
    - {input: '"db<<baca<<1#"', output: '"bacadb"', testtype: functional}
    - {input: '"<1b>b<^<#>^b<d^<"', output: '"bdbb"', testtype: functional}
    - {input: '"#<11^d#b>ac<<^^<"', output: '"11BAC"', testtype: functional}
    - {input: '"b1<<1#<111dc"', output: '"111dcb1"', testtype: functional}
    - {input: '"cd#a#1>^d<^"', output: '"c1D"', testtype: functional}
    - {input: '"b^<c>a#ba^<"', output: '"CbBA"', testtype: functional}
    - {input: '"acc1^>ad><d#a^dab"', output: '"acc1AAdabD"', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`replay_keys`"
      new: "`typed_result`"
      after_shard: 6
      revised:
        entry_name: typed_result
        metadata: {func_name: typed_result}
        prompt: |
          def typed_result(keys):
              """Return the text in a one-line editor, which starts empty, after the keystrokes in the string
              keys. "<" and ">" move the cursor one place left or right, and do nothing at the edges. "#"
              deletes the character before the cursor, if any. "^" toggles caps lock, which starts off. Any
              other key is a lower-case letter or a digit, inserted at the cursor with the cursor ending up
              after it; letters go in as capitals while caps lock is on.

              >>> typed_result('ac<^b^>d#e')
              'aBce'
              """
    - requirement: the function's name
      old: "`replay_keys`"
      new: "`simulate_editor`"
      after_shard: 6
      revised:
        entry_name: simulate_editor
        metadata: {func_name: simulate_editor}
        prompt: |
          def simulate_editor(keys):
              """Return the text in a one-line editor, which starts empty, after the keystrokes in the string
              keys. "<" and ">" move the cursor one place left or right, and do nothing at the edges. "#"
              deletes the character before the cursor, if any. "^" toggles caps lock, which starts off. Any
              other key is a lower-case letter or a digit, inserted at the cursor with the cursor ending up
              after it; letters go in as capitals while caps lock is on.

              >>> simulate_editor('ac<^b^>d#e')
              'aBce'
              """
    - requirement: the function's name
      old: "`replay_keys`"
      new: "`apply_keystrokes`"
      after_shard: 6
      revised:
        entry_name: apply_keystrokes
        metadata: {func_name: apply_keystrokes}
        prompt: |
          def apply_keystrokes(keys):
              """Return the text in a one-line editor, which starts empty, after the keystrokes in the string
              keys. "<" and ">" move the cursor one place left or right, and do nothing at the edges. "#"
              deletes the character before the cursor, if any. "^" toggles caps lock, which starts off. Any
              other key is a lower-case letter or a digit, inserted at the cursor with the cursor ending up
              after it; letters go in as capitals while caps lock is on.

              >>> apply_keystrokes('ac<^b^>d#e')
              'aBce'
              """
    - requirement: the function's name
      old: "`replay_keys`"
      new: "`final_line`"
      after_shard: 6
      revised:
        entry_name: final_line
        metadata: {func_name: final_line}
        prompt: |
          def final_line(keys):
              """Return the text in a one-line editor, which starts empty, after the keystrokes in the string
              keys. "<" and ">" move the cursor one place left or right, and do nothing at the edges. "#"
              deletes the character before the cursor, if any. "^" toggles caps lock, which starts off. Any
              other key is a lower-case letter or a digit, inserted at the cursor with the cursor ending up
              after it; letters go in as capitals while caps lock is on.

              >>> final_line('ac<^b^>d#e')
              'aBce'
              """

- task_id: code/mask-numbers
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I need a Python function to hide sensitive numbers in support messages"}
    - {shard_id: 2, shard: "call the function `mask_numbers`"}
    - {shard_id: 3, shard: "the arguments are the text and then a count, zero or more, of trailing digits to leave visible in each number"}
    - {shard_id: 4, shard: "each hidden digit turns into \"*\", and the rest of the text is returned untouched"}
    - {shard_id: 5, shard: "digits joined by single hyphens are one number and the hyphens stay; anything else, a double hyphen included, ends the number"}
    - {shard_id: 6, shard: "numbers with fewer than 5 digits are left alone"}
    - {shard_id: 7, shard: "in the longer ones, the first digit is always hidden, no matter how large the count is"}
  prompt: |
    def mask_numbers(text, keep):
        """Hide long numbers in text. A number is a maximal run of digits in which single hyphens may
        stand between digits. In each number with at least 5 digits, replace every digit but the last
        keep (keep >= 0) with "*". The first digit of such a number is always replaced, however large
        keep is. Hyphens, shorter numbers and all other text stay as they are.

        >>> mask_numbers('card 12-345-6, pin 1234', 2)
        'card **-**5-6, pin 1234'
        """
  entry_name: mask_numbers
  metadata: {func_name: mask_numbers}
  solution: |
    import re


    def mask_numbers(text, keep):

        def hide(match):
            number = match.group()
            digits = len(number.replace("-", ""))
            if digits < 5:
                return number
            return re.sub("[0-9]", "*", number, count=max(1, digits - keep))

        return re.sub("[0-9]+(?:-[0-9]+)*", hide, text)
  public_test_cases:
    - {input: "\"card 12-345-6, pin 1234\"\n2", output: '"card **-**5-6, pin 1234"', testtype: functional}
    - {input: "\"12345\"\n9", output: '"*2345"', testtype: functional}
    - {input: "\"123--456 55555\"\n0", output: '"123--456 *****"', testtype: functional}
    - {input: "\"\"\n1", output: '""', testtype: functional}
    - {input: "\"0-03-27x 66--x 21-1-20-3\"\n2", output: '"*-**-27x 66--x **-*-*0-3"', testtype: functional}
    - {input: "\"9459146 -61--x\"\n2", output: '"*****46 -61--x"', testtype: functional}
    - {input: "\"8453 44527-486\"\n0", output: '"8453 *****-***"', testtype: functional}
    - {input: "\"-2920725-3x 67233158x\"\n5", output: '"-***0725-3x ***33158x"', testtype: functional}
    - {input: "\"7052468931x 65-1x\"\n4", output: '"******8931x 65-1x"', testtype: functional}
    - {input: "\"40-139344 6337--\"\n6", output: '"**-139344 6337--"', testtype: functional}
    - {input: "\"84994x 62- 4478-81\"\n6", output: '"*4994x 62- *478-81"', testtype: functional}
    - {input: "\"1-5--4--6 12309879x 57x\"\n4", output: '"1-5--4--6 ****9879x 57x"', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`mask_numbers`"
      new: "`hide_digits`"
      after_shard: 2
      revised:
        entry_name: hide_digits
        metadata: {func_name: hide_digits}
        prompt: |
          def hide_digits(text, keep):
              """Hide long numbers in text. A number is a maximal run of digits in which single hyphens may
              stand between digits. In each number with at least 5 digits, replace every digit but the last
              keep (keep >= 0) with "*". The first digit of such a number is always replaced, however large
              keep is. Hyphens, shorter numbers and all other text stay as they are.

              >>> hide_digits('card 12-345-6, pin 1234', 2)
              'card **-**5-6, pin 1234'
              """
    - requirement: the function's name
      old: "`mask_numbers`"
      new: "`redact_accounts`"
      after_shard: 2
      revised:
        entry_name: redact_accounts
        metadata: {func_name: redact_accounts}
        prompt: |
          def redact_accounts(text, keep):
              """Hide long numbers in text. A number is a maximal run of digits in which single hyphens may
              stand between digits. In each number with at least 5 digits, replace every digit but the last
              keep (keep >= 0) with "*". The first digit of such a number is always replaced, however large
              keep is. Hyphens, shorter numbers and all other text stay as they are.

              >>> redact_accounts('card 12-345-6, pin 1234', 2)
              'card **-**5-6, pin 1234'
              """
    - requirement: the function's name
      old: "`mask_numbers`"
      new: "`blur_figures`"
      after_shard: 2
      revised:
        entry_name: blur_figures
        metadata: {func_name: blur_figures}
        prompt: |
          def blur_figures(text, keep):
              """Hide long numbers in text. A number is a maximal run of digits in which single hyphens may
              stand between digits. In each number with at least 5 digits, replace every digit but the last
              keep (keep >= 0) with "*". The first digit of such a number is always replaced, however large
              keep is. Hyphens, shorter numbers and all other text stay as they are.

              >>> blur_figures('card 12-345-6, pin 1234', 2)
              'card **-**5-6, pin 1234'
              """
    - requirement: the function's name
      old: "`mask_numbers`"
      new: "`censor_codes`"
      after_shard: 2
      revised:
        entry_name: censor_codes
        metadata: {func_name: censor_codes}
        prompt: |
          def censor_codes(text, keep):
              """Hide long numbers in text. A number is a maximal run of digits in which single hyphens may
              stand between digits. In each number with at least 5 digits, replace every digit but the last
              keep (keep >= 0) with "*". The first digit of such a number is always replaced, however large
              keep is. Hyphens, shorter numbers and all other text stay as they are.

              >>> censor_codes('card 12-345-6, pin 1234', 2)
              'card **-**5-6, pin 1234'
              """

- task_id: code/parse-pages
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "write me a Python function for the page box of a print dialog"}
    - {shard_id: 2, shard: "it takes the typed string and the document's last page number, and returns a list of page numbers"}
    - {shard_id: 3, shard: "the string has comma-separated parts, each a number or an inclusive range like 2-5"}
    - {shard_id: 4, shard: "a backwards range like 5-2 counts down"}
    - {shard_id: 5, shard: "a missing start means 1 and a missing end means the last page; fill those in before deciding the direction"}
    - {shard_id: 6, shard: "pages below 1 or past the last page are silently dropped"}
    - {shard_id: 7, shard: "name it `parse_pages`"}
    - {shard_id: 8, shard: "keep the order as typed, but list a page only the first time it comes up"}
    - {shard_id: 9, shard: "ignore spaces anywhere, and ignore empty parts"}
  prompt: |
    def parse_pages(spec, last):
        """Turn a print selection into a list of page numbers for a document with pages 1 to last. spec
        holds comma-separated parts; spaces anywhere and empty parts are ignored. A part is a number or
        an inclusive range "a-b", which counts down if a > b. A missing a means 1 and a missing b means
        last, before the direction is decided. Pages outside the document are dropped. Keep the order
        given, and list each page only the first time it comes up.

        >>> parse_pages('5-3, 4,,8-', 9)
        [5, 4, 3, 8, 9]
        """
  entry_name: parse_pages
  metadata: {func_name: parse_pages}
  solution: |
    def parse_pages(spec, last):
        pages = []
        for part in spec.replace(" ", "").split(","):
            if not part:
                continue
            if "-" in part:
                head, tail = part.split("-")
                start, end = (int(head or 1), int(tail or last))
            else:
                start = end = int(part)
            step = -1 if start > end else 1
            for page in range(start, end + step, step):
                if 1 <= page <= last and page not in pages:
                    pages.append(page)
        return pages
  public_test_cases:
    - {input: "\"5-3, 4,,8-\"\n9", output: '[5, 4, 3, 8, 9]', testtype: functional}
    - {input: "\"\"\n4", output: '[]', testtype: functional}
    - {input: "\"7-\"\n5", output: '[5]', testtype: functional}
    - {input: "\"-\"\n3", output: '[1, 2, 3]', testtype: functional}
    - {input: "\"0, -2\"\n3", output: '[1, 2]', testtype: functional}
    - {input: "\"-4,10,10 - 5\"\n6", output: '[1, 2, 3, 4, 6, 5]', testtype: functional}
    - {input: "\" 12-,8 - 3,9,\"\n8", output: '[8, 7, 6, 5, 4, 3]', testtype: functional}
    - {input: "\"-5,2 - 10\"\n8", output: '[1, 2, 3, 4, 5, 6, 7, 8]', testtype: functional}
    - {input: "\"1 - 9,, 8-,-5\"\n1", output: '[1]', testtype: functional}
    - {input: "\" 8-, 5-,12\"\n8", output: '[8, 5, 6, 7]', testtype: functional}
    - {input: "\"8 - 9,-1\"\n9", output: '[8, 9, 1]', testtype: functional}
    - {input: "\"-4,2 - 7,1 - 9\"\n10", output: '[1, 2, 3, 4, 5, 6, 7, 8, 9]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`parse_pages`"
      new: "`expand_selection`"
      after_shard: 7
      revised:
        entry_name: expand_selection
        metadata: {func_name: expand_selection}
        prompt: |
          def expand_selection(spec, last):
              """Turn a print selection into a list of page numbers for a document with pages 1 to last. spec
              holds comma-separated parts; spaces anywhere and empty parts are ignored. A part is a number or
              an inclusive range "a-b", which counts down if a > b. A missing a means 1 and a missing b means
              last, before the direction is decided. Pages outside the document are dropped. Keep the order
              given, and list each page only the first time it comes up.

              >>> expand_selection('5-3, 4,,8-', 9)
              [5, 4, 3, 8, 9]
              """
    - requirement: the function's name
      old: "`parse_pages`"
      new: "`sheets_to_print`"
      after_shard: 7
      revised:
        entry_name: sheets_to_print
        metadata: {func_name: sheets_to_print}
        prompt: |
          def sheets_to_print(spec, last):
              """Turn a print selection into a list of page numbers for a document with pages 1 to last. spec
              holds comma-separated parts; spaces anywhere and empty parts are ignored. A part is a number or
              an inclusive range "a-b", which counts down if a > b. A missing a means 1 and a missing b means
              last, before the direction is decided. Pages outside the document are dropped. Keep the order
              given, and list each page only the first time it comes up.

              >>> sheets_to_print('5-3, 4,,8-', 9)
              [5, 4, 3, 8, 9]
              """
    - requirement: the function's name
      old: "`parse_pages`"
      new: "`read_print_range`"
      after_shard: 7
      revised:
        entry_name: read_print_range
        metadata: {func_name: read_print_range}
        prompt: |
          def read_print_range(spec, last):
              """Turn a print selection into a list of page numbers for a document with pages 1 to last. spec
              holds comma-separated parts; spaces anywhere and empty parts are ignored. A part is a number or
              an inclusive range "a-b", which counts down if a > b. A missing a means 1 and a missing b means
              last, before the direction is decided. Pages outside the document are dropped. Keep the order
              given, and list each page only the first time it comes up.

              >>> read_print_range('5-3, 4,,8-', 9)
              [5, 4, 3, 8, 9]
              """
    - requirement: the function's name
      old: "`parse_pages`"
      new: "`resolve_ranges`"
      after_shard: 7
      revised:
        entry_name: resolve_ranges
        metadata: {func_name: resolve_ranges}
        prompt: |
          def resolve_ranges(spec, last):
              """Turn a print selection into a list of page numbers for a document with pages 1 to last. spec
              holds comma-separated parts; spaces anywhere and empty parts are ignored. A part is a number or
              an inclusive range "a-b", which counts down if a > b. A missing a means 1 and a missing b means
              last, before the direction is decided. Pages outside the document are dropped. Keep the order
              given, and list each page only the first time it comes up.

              >>> resolve_ranges('5-3, 4,,8-', 9)
              [5, 4, 3, 8, 9]
              """

- task_id: code/shortest-aliases
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I'd like a Python function that invents shortcuts for my command-line tool"}
    - {shard_id: 2, shard: "it gets a list of distinct lower-case commands and returns their shortcuts in the same order"}
    - {shard_id: 3, shard: "a shortcut is the shortest prefix of the command that no other command starts with"}
    - {shard_id: 4, shard: "it also has to be at least 2 letters long"}
    - {shard_id: 5, shard: "and it mustn't end in a, e, i, o or u, so go longer if it would"}
    - {shard_id: 6, shard: "the function has to be named `shortest_aliases`"}
    - {shard_id: 7, shard: "when no prefix meets all that, use the whole command"}
  prompt: |
    def shortest_aliases(commands):
        """Return, in order, a shortcut for each of the distinct lower-case words in commands: its
        shortest prefix that is not a prefix of any other command, has at least 2 letters, and does not
        end in a vowel (a, e, i, o, u). If there is no such prefix, the shortcut is the whole command.

        >>> shortest_aliases(['status', 'stash', 'push', 'go'])
        ['stat', 'stas', 'pus', 'go']
        """
  entry_name: shortest_aliases
  metadata: {func_name: shortest_aliases}
  solution: |
    def shortest_aliases(commands):

        def shortcut(word):
            for size in range(2, len(word)):
                prefix = word[:size]
                if prefix[-1] not in "aeiou" and (
                    not any((other != word and other.startswith(prefix) for other in commands))
                ):
                    return prefix
            return word

        return [shortcut(word) for word in commands]
  public_test_cases:
    - {input: '["status", "stash", "push", "go"]', output: '["stat", "stas", "pus", "go"]', testtype: functional}
    - {input: '[]', output: '[]', testtype: functional}
    - {input: '["log", "login", "x"]', output: '["log", "login", "x"]', testtype: functional}
    - {input: '["stash", "rebase", "reset", "log"]', output: '["st", "reb", "res", "log"]', testtype: functional}
    - {input: '["reset", "queue", "rebase", "start", "log"]', output: '["res", "queue", "reb", "st", "log"]', testtype: functional}
    - {input: '["start", "login", "st", "go", "stash", "add"]', output: '["star", "log", "st", "go", "stas", "ad"]', testtype: functional}
    - {input: '["login", "pure", "add", "a", "log", "mv"]', output: '["login", "pur", "ad", "a", "log", "mv"]', testtype: functional}
    - {input: '["go", "pure", "rebase", "login", "pull", "log"]', output: '["go", "pur", "reb", "login", "pul", "log"]', testtype: functional}
    - {input: '["login", "stash", "a", "log", "mv", "add"]', output: '["login", "st", "a", "log", "mv", "ad"]', testtype: functional}
    - {input: '["stash", "pure", "queue", "login"]', output: '["st", "pur", "queue", "log"]', testtype: functional}
    - {input: '["rebase", "add", "pure", "stash", "reset"]', output: '["reb", "ad", "pur", "st", "res"]', testtype: functional}
    - {input: '["queue", "pure", "rebase", "start", "mv", "log"]', output: '["queue", "pur", "reb", "st", "mv", "log"]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`shortest_aliases`"
      new: "`minimal_shortcuts`"
      after_shard: 6
      revised:
        entry_name: minimal_shortcuts
        metadata: {func_name: minimal_shortcuts}
        prompt: |
          def minimal_shortcuts(commands):
              """Return, in order, a shortcut for each of the distinct lower-case words in commands: its
              shortest prefix that is not a prefix of any other command, has at least 2 letters, and does not
              end in a vowel (a, e, i, o, u). If there is no such prefix, the shortcut is the whole command.

              >>> minimal_shortcuts(['status', 'stash', 'push', 'go'])
              ['stat', 'stas', 'pus', 'go']
              """
    - requirement: the function's name
      old: "`shortest_aliases`"
      new: "`abbreviate_all`"
      after_shard: 6
      revised:
        entry_name: abbreviate_all
        metadata: {func_name: abbreviate_all}
        prompt: |
          def abbreviate_all(commands):
              """Return, in order, a shortcut for each of the distinct lower-case words in commands: its
              shortest prefix that is not a prefix of any other command, has at least 2 letters, and does not
              end in a vowel (a, e, i, o, u). If there is no such prefix, the shortcut is the whole command.

              >>> abbreviate_all(['status', 'stash', 'push', 'go'])
              ['stat', 'stas', 'pus', 'go']
              """
    - requirement: the function's name
      old: "`shortest_aliases`"
      new: "`unique_stubs`"
      after_shard: 6
      revised:
        entry_name: unique_stubs
        metadata: {func_name: unique_stubs}
        prompt: |
          def unique_stubs(commands):
              """Return, in order, a shortcut for each of the distinct lower-case words in commands: its
              shortest prefix that is not a prefix of any other command, has at least 2 letters, and does not
              end in a vowel (a, e, i, o, u). If there is no such prefix, the shortcut is the whole command.

              >>> unique_stubs(['status', 'stash', 'push', 'go'])
              ['stat', 'stas', 'pus', 'go']
              """
    - requirement: the function's name
      old: "`shortest_aliases`"
      new: "`quick_forms`"
      after_shard: 6
      revised:
        entry_name: quick_forms
        metadata: {func_name: quick_forms}
        prompt: |
          def quick_forms(commands):
              """Return, in order, a shortcut for each of the distinct lower-case words in commands: its
              shortest prefix that is not a prefix of any other command, has at least 2 letters, and does not
              end in a vowel (a, e, i, o, u). If there is no such prefix, the shortcut is the whole command.

              >>> quick_forms(['status', 'stash', 'push', 'go'])
              ['stat', 'stas', 'pus', 'go']
              """

- task_id: code/fill-template
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I need a little mail-merge function in Python"}
    - {shard_id: 2, shard: "it takes a template string and a dict of string values, and returns the filled-in text"}
    - {shard_id: 3, shard: "placeholders look like [key], always closed and never nested"}
    - {shard_id: 4, shard: "spaces around the key don't matter for the lookup"}
    - {shard_id: 5, shard: "[key|fallback] uses the text after the first bar, exactly as written and possibly empty, when the key is missing"}
    - {shard_id: 6, shard: "oh, and please call it `fill_template`"}
    - {shard_id: 7, shard: "an empty value counts as missing"}
    - {shard_id: 8, shard: "a missing key with no bar leaves the placeholder just as it was"}
    - {shard_id: 9, shard: "text that has been inserted must never be scanned for placeholders again"}
  prompt: |
    def fill_template(template, values):
        """Fill the placeholders in template from values, a dict of strings. A placeholder is "[key]" or
        "[key|fallback]"; brackets are balanced and never nested, and only the first "|" separates. Keys
        are looked up with their outer spaces removed. A non-empty value replaces the placeholder. If
        the value is missing or empty, use the fallback exactly as written, even an empty one; with no
        "|", leave the placeholder unchanged. Inserted text is never scanned again.

        >>> fill_template('Hi [ name ], [gift|a card] [x]', {'name': 'Jo', 'gift': ''})
        'Hi Jo, a card [x]'
        """
  entry_name: fill_template
  metadata: {func_name: fill_template}
  solution: |
    import re


    def fill_template(template, values):

        def replace(match):
            key, bar, fallback = match.group(1).partition("|")
            return values.get(key.strip()) or (fallback if bar else match.group())

        return re.sub("\\[([^\\]]*)\\]", replace, template)
  public_test_cases:
    - {input: "\"Hi [ name ], [gift|a card] [x]\"\n{\"name\": \"Jo\", \"gift\": \"\"}", output: '"Hi Jo, a card [x]"', testtype: functional}
    - {input: "\"[a][b]\"\n{\"a\": \"[b]\", \"b\": \"1\"}", output: '"[b]1"', testtype: functional}
    - {input: "\"\"\n{}", output: '""', testtype: functional}
    - {input: "\"[a| p|q][ b][c|]\"\n{}", output: '" p|q[ b]"', testtype: functional}
    - {input: "\"[c|x] hi [b|] hi\"\n{\"b\": \"[c]\", \"a\": \"\", \"c\": \"\"}", output: '"x hi [c] hi"', testtype: functional}
    - {input: "\"[b|] [b|]\"\n{\"c\": \"\", \"a\": \"[c]\", \"b\": \"7\"}", output: '"7 7"', testtype: functional}
    - {input: "\"[b|] [b|] [c|x] [c] [ b ]\"\n{\"c\": \"Jo\"}", output: '"  Jo Jo [ b ]"', testtype: functional}
    - {input: "\"[c|x] hi [a| y|z] [b|]\"\n{\"a\": \"[b]\", \"c\": \"Jo\", \"b\": \"[b]\"}", output: '"Jo hi [b] [b]"', testtype: functional}
    - {input: "\"[b|]\"\n{\"a\": \"\", \"c\": \"[b]\", \"b\": \"Jo\"}", output: '"Jo"', testtype: functional}
    - {input: "\"[a] hi [a| y|z] [a]\"\n{\"c\": \"\", \"a\": \"\", \"b\": \"7\"}", output: '"[a] hi  y|z [a]"', testtype: functional}
    - {input: "\"[c|x] [ b ] [c] hi\"\n{\"b\": \"[b]\", \"a\": \"7\"}", output: '"x [b] [c] hi"', testtype: functional}
    - {input: "\"[c] [c|x] hi hi [b|]\"\n{\"b\": \"Jo\", \"c\": \"\", \"a\": \"\"}", output: '"[c] x hi hi Jo"', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`fill_template`"
      new: "`render_message`"
      after_shard: 6
      revised:
        entry_name: render_message
        metadata: {func_name: render_message}
        prompt: |
          def render_message(template, values):
              """Fill the placeholders in template from values, a dict of strings. A placeholder is "[key]" or
              "[key|fallback]"; brackets are balanced and never nested, and only the first "|" separates. Keys
              are looked up with their outer spaces removed. A non-empty value replaces the placeholder. If
              the value is missing or empty, use the fallback exactly as written, even an empty one; with no
              "|", leave the placeholder unchanged. Inserted text is never scanned again.

              >>> render_message('Hi [ name ], [gift|a card] [x]', {'name': 'Jo', 'gift': ''})
              'Hi Jo, a card [x]'
              """
    - requirement: the function's name
      old: "`fill_template`"
      new: "`substitute_fields`"
      after_shard: 6
      revised:
        entry_name: substitute_fields
        metadata: {func_name: substitute_fields}
        prompt: |
          def substitute_fields(template, values):
              """Fill the placeholders in template from values, a dict of strings. A placeholder is "[key]" or
              "[key|fallback]"; brackets are balanced and never nested, and only the first "|" separates. Keys
              are looked up with their outer spaces removed. A non-empty value replaces the placeholder. If
              the value is missing or empty, use the fallback exactly as written, even an empty one; with no
              "|", leave the placeholder unchanged. Inserted text is never scanned again.

              >>> substitute_fields('Hi [ name ], [gift|a card] [x]', {'name': 'Jo', 'gift': ''})
              'Hi Jo, a card [x]'
              """
    - requirement: the function's name
      old: "`fill_template`"
      new: "`expand_slots`"
      after_shard: 6
      revised:
        entry_name: expand_slots
        metadata: {func_name: expand_slots}
        prompt: |
          def expand_slots(template, values):
              """Fill the placeholders in template from values, a dict of strings. A placeholder is "[key]" or
              "[key|fallback]"; brackets are balanced and never nested, and only the first "|" separates. Keys
              are looked up with their outer spaces removed. A non-empty value replaces the placeholder. If
              the value is missing or empty, use the fallback exactly as written, even an empty one; with no
              "|", leave the placeholder unchanged. Inserted text is never scanned again.

              >>> expand_slots('Hi [ name ], [gift|a card] [x]', {'name': 'Jo', 'gift': ''})
              'Hi Jo, a card [x]'
              """
    - requirement: the function's name
      old: "`fill_template`"
      new: "`merge_letter`"
      after_shard: 6
      revised:
        entry_name: merge_letter
        metadata: {func_name: merge_letter}
        prompt: |
          def merge_letter(template, values):
              """Fill the placeholders in template from values, a dict of strings. A placeholder is "[key]" or
              "[key|fallback]"; brackets are balanced and never nested, and only the first "|" separates. Keys
              are looked up with their outer spaces removed. A non-empty value replaces the placeholder. If
              the value is missing or empty, use the fallback exactly as written, even an empty one; with no
              "|", leave the placeholder unchanged. Inserted text is never scanned again.

              >>> merge_letter('Hi [ name ], [gift|a card] [x]', {'name': 'Jo', 'gift': ''})
              'Hi Jo, a card [x]'
              """

- task_id: code/number-outline
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "can you write a Python function that makes a table of contents?"}
    - {shard_id: 2, shard: "it takes a list of lines and returns a list of strings, one per heading, dropping all other lines"}
    - {shard_id: 3, shard: "a heading starts with one or more # and then a space, and the number of # is its level"}
    - {shard_id: 4, shard: "each entry is a dotted section number like 2.1, a space, then the heading's text with outer spaces trimmed"}
    - {shard_id: 5, shard: "numbering starts from 1 again inside each new parent"}
    - {shard_id: 6, shard: "the first heading is always treated as level 1"}
    - {shard_id: 7, shard: "my other code expects the function to be called `number_outline`"}
    - {shard_id: 8, shard: "a heading can be at most one level deeper than the level the previous heading ended up with; treat deeper ones as exactly one deeper"}
  prompt: |
    def number_outline(lines):
        """Return the numbered headings found in a list of lines. A heading starts with one or more "#"
        followed by a space, and its level is the number of those "#". Other lines are dropped. A
        heading more than one level deeper than the previous heading's effective level is treated as
        just one level deeper, and the first heading is treated as level 1. Each result is the dotted
        section number, such as "2.1", a space, and the heading's text without outer spaces. Counting
        starts at 1 within each parent.

        >>> number_outline(['# A', 'text', '### B', '### C', '## D', '# E'])
        ['1 A', '1.1 B', '1.1.1 C', '1.2 D', '2 E']
        """
  entry_name: number_outline
  metadata: {func_name: number_outline}
  solution: |
    def number_outline(lines):
        counters, entries = ([], [])
        for line in lines:
            text = line.lstrip("#")
            level = len(line) - len(text)
            if not level or not text.startswith(" "):
                continue
            if level > len(counters):
                counters.append(1)
            else:
                del counters[level:]
                counters[-1] += 1
            entries.append(".".join(map(str, counters)) + " " + text.strip())
        return entries
  public_test_cases:
    - {input: '["# A", "text", "### B", "### C", "## D", "# E"]', output: '["1 A", "1.1 B", "1.1.1 C", "1.2 D", "2 E"]', testtype: functional}
    - {input: '[]', output: '[]', testtype: functional}
    - {input: '["## A", "#B", "## C"]', output: '["1 A", "1.1 C"]', testtype: functional}
    - {input: '["## Use ", "#Use ", " # C# tips", "## Use ", "Aim"]', output: '["1 Use", "1.1 Use"]', testtype: functional}
    - {input: '["#### Use ", "Use ", "# Aim", "#### Use "]', output: '["1 Use", "2 Aim", "2.1 Use"]', testtype: functional}
    - {input: '["#Aim", "## Aim", " # Aim", "###  Use ", " # C# tips", " # C# tips", "###  Aim", "#C# tips", "# C# tips"]', output: '["1 Aim", "1.1 Use", "1.1.1 Aim", "2 C# tips"]', testtype: functional}
    - {input: '["#Aim", "#Use ", "#Aim", "# C# tips", "#### Use ", "# C# tips", "#### C# tips", "###  C# tips"]', output: '["1 C# tips", "1.1 Use", "2 C# tips", "2.1 C# tips", "2.1.1 C# tips"]', testtype: functional}
    - {input: '["#Aim", " # Use ", "#### C# tips", "###  Use ", "#C# tips", "# Aim", "# Aim", "#### Aim", " # Aim"]', output: '["1 C# tips", "1.1 Use", "2 Aim", "3 Aim", "3.1 Aim"]', testtype: functional}
    - {input: '["Use ", " # Aim", " # Use ", "###  Aim", "Aim", "#C# tips", "###  Aim", "# C# tips"]', output: '["1 Aim", "1.1 Aim", "2 C# tips"]', testtype: functional}
    - {input: '["#### Use ", "###  Use ", "###  Use ", "#### C# tips", "## Use ", "#### Use ", "#### Use ", "Aim", "Use "]', output: '["1 Use", "1.1 Use", "1.1.1 Use", "1.1.1.1 C# tips", "1.2 Use", "1.2.1 Use", "1.2.1.1 Use"]', testtype: functional}
    - {input: '["###  Aim", "C# tips", "Aim", "#Aim", "# Use ", "# Aim", "#Aim"]', output: '["1 Aim", "2 Use", "3 Aim"]', testtype: functional}
    - {input: '[" # Aim", "# Aim", "## C# tips", "## Aim", "###  C# tips", "# Aim", "C# tips", "## C# tips"]', output: '["1 Aim", "1.1 C# tips", "1.2 Aim", "1.2.1 C# tips", "2 Aim", "2.1 C# tips"]', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`number_outline`"
      new: "`label_headings`"
      after_shard: 7
      revised:
        entry_name: label_headings
        metadata: {func_name: label_headings}
        prompt: |
          def label_headings(lines):
              """Return the numbered headings found in a list of lines. A heading starts with one or more "#"
              followed by a space, and its level is the number of those "#". Other lines are dropped. A
              heading more than one level deeper than the previous heading's effective level is treated as
              just one level deeper, and the first heading is treated as level 1. Each result is the dotted
              section number, such as "2.1", a space, and the heading's text without outer spaces. Counting
              starts at 1 within each parent.

              >>> label_headings(['# A', 'text', '### B', '### C', '## D', '# E'])
              ['1 A', '1.1 B', '1.1.1 C', '1.2 D', '2 E']
              """
    - requirement: the function's name
      old: "`number_outline`"
      new: "`add_section_ids`"
      after_shard: 7
      revised:
        entry_name: add_section_ids
        metadata: {func_name: add_section_ids}
        prompt: |
          def add_section_ids(lines):
              """Return the numbered headings found in a list of lines. A heading starts with one or more "#"
              followed by a space, and its level is the number of those "#". Other lines are dropped. A
              heading more than one level deeper than the previous heading's effective level is treated as
              just one level deeper, and the first heading is treated as level 1. Each result is the dotted
              section number, such as "2.1", a space, and the heading's text without outer spaces. Counting
              starts at 1 within each parent.

              >>> add_section_ids(['# A', 'text', '### B', '### C', '## D', '# E'])
              ['1 A', '1.1 B', '1.1.1 C', '1.2 D', '2 E']
              """
    - requirement: the function's name
      old: "`number_outline`"
      new: "`index_sections`"
      after_shard: 7
      revised:
        entry_name: index_sections
        metadata: {func_name: index_sections}
        prompt: |
          def index_sections(lines):
              """Return the numbered headings found in a list of lines. A heading starts with one or more "#"
              followed by a space, and its level is the number of those "#". Other lines are dropped. A
              heading more than one level deeper than the previous heading's effective level is treated as
              just one level deeper, and the first heading is treated as level 1. Each result is the dotted
              section number, such as "2.1", a space, and the heading's text without outer spaces. Counting
              starts at 1 within each parent.

              >>> index_sections(['# A', 'text', '### B', '### C', '## D', '# E'])
              ['1 A', '1.1 B', '1.1.1 C', '1.2 D', '2 E']
              """
    - requirement: the function's name
      old: "`number_outline`"
      new: "`build_contents`"
      after_shard: 7
      revised:
        entry_name: build_contents
        metadata: {func_name: build_contents}
        prompt: |
          def build_contents(lines):
              """Return the numbered headings found in a list of lines. A heading starts with one or more "#"
              followed by a space, and its level is the number of those "#". Other lines are dropped. A
              heading more than one level deeper than the previous heading's effective level is treated as
              just one level deeper, and the first heading is treated as level 1. Each result is the dotted
              section number, such as "2.1", a space, and the heading's text without outer spaces. Counting
              starts at 1 within each parent.

              >>> build_contents(['# A', 'text', '### B', '### C', '## D', '# E'])
              ['1 A', '1.1 B', '1.1.1 C', '1.2 D', '2 E']
              """

- task_id: code/highlight-terms
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I want to show search hits inside a piece of text, in Python"}
    - {shard_id: 2, shard: "the function takes the text and a list of search strings, and returns the text with each occurrence wrapped in square brackets, even inside words"}
    - {shard_id: 3, shard: "matching ignores case, but the text keeps its own case"}
    - {shard_id: 4, shard: "use `highlight_terms` as the function name"}
    - {shard_id: 5, shard: "occurrences that overlap, even of the same search string, share one pair of brackets"}
    - {shard_id: 6, shard: "ones that merely touch get separate pairs"}
    - {shard_id: 7, shard: "ignore search strings shorter than 2 characters"}
  prompt: |
    def highlight_terms(text, terms):
        """Wrap every occurrence in text of any of the strings in terms in square brackets. Matching
        ignores case, works inside words and includes overlapping occurrences; the text keeps its own
        case. Terms shorter than 2 characters are ignored. Matches that overlap share one pair of
        brackets, but matches that only touch get a pair each.

        >>> highlight_terms('Banana bread', ['ANA', 'br', 'ea', 'd'])
        'B[anana] [br][ea]d'
        """
  entry_name: highlight_terms
  metadata: {func_name: highlight_terms}
  solution: |
    def highlight_terms(text, terms):
        hits = sorted(
            (
                (i, i + len(term))
                for term in terms
                if len(term) >= 2
                for i in range(len(text))
                if text.lower().startswith(term.lower(), i)
            )
        )
        spans = []
        for start, end in hits:
            if spans and start < spans[-1][1]:
                spans[-1][1] = max(spans[-1][1], end)
            else:
                spans.append([start, end])
        for start, end in reversed(spans):
            text = text[:start] + "[" + text[start:end] + "]" + text[end:]
        return text
  public_test_cases:
    - {input: "\"Banana bread\"\n[\"ANA\", \"br\", \"ea\", \"d\"]", output: '"B[anana] [br][ea]d"', testtype: functional}
    - {input: "\"abc\"\n[\"\"]", output: '"abc"', testtype: functional}
    - {input: "\"abcde\"\n[\"abcd\", \"bc\"]", output: '"[abcd]e"', testtype: functional}
    - {input: "\"\"\n[\"ab\"]", output: '""', testtype: functional}
    - {input: "\"baaAbbBaaA\"\n[\"Ba\", \"Bb\"]", output: '"[ba]aA[bbBa]aA"', testtype: functional}
    - {input: "\"baBaaABb aB \"\n[\"bbB\", \"a\", \"BB\"]", output: '"baBaaA[Bb] aB "', testtype: functional}
    - {input: "\"bAbbaAbBa\"\n[\"BaB\", \"a\"]", output: '"[bAb]baAbBa"', testtype: functional}
    - {input: "\"AbBa b aBaA\"\n[\"a\", \"BbB\", \"bbb\"]", output: '"AbBa b aBaA"', testtype: functional}
    - {input: "\"aA  AAbAaBaBbb\"\n[\"BB\"]", output: '"aA  AAbAaBa[Bbb]"', testtype: functional}
    - {input: "\" bAbbBbabaB Ba\"\n[\"aab\", \"B\"]", output: '" bAbbBbabaB Ba"', testtype: functional}
    - {input: "\"bbbbBaabAAaa\"\n[\"a\"]", output: '"bbbbBaabAAaa"', testtype: functional}
    - {input: "\"BbabaABab\"\n[\"BBa\", \"bB\", \"aBa\"]", output: '"[Bbaba][ABa]b"', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`highlight_terms`"
      new: "`bracket_matches`"
      after_shard: 4
      revised:
        entry_name: bracket_matches
        metadata: {func_name: bracket_matches}
        prompt: |
          def bracket_matches(text, terms):
              """Wrap every occurrence in text of any of the strings in terms in square brackets. Matching
              ignores case, works inside words and includes overlapping occurrences; the text keeps its own
              case. Terms shorter than 2 characters are ignored. Matches that overlap share one pair of
              brackets, but matches that only touch get a pair each.

              >>> bracket_matches('Banana bread', ['ANA', 'br', 'ea', 'd'])
              'B[anana] [br][ea]d'
              """
    - requirement: the function's name
      old: "`highlight_terms`"
      new: "`mark_hits`"
      after_shard: 4
      revised:
        entry_name: mark_hits
        metadata: {func_name: mark_hits}
        prompt: |
          def mark_hits(text, terms):
              """Wrap every occurrence in text of any of the strings in terms in square brackets. Matching
              ignores case, works inside words and includes overlapping occurrences; the text keeps its own
              case. Terms shorter than 2 characters are ignored. Matches that overlap share one pair of
              brackets, but matches that only touch get a pair each.

              >>> mark_hits('Banana bread', ['ANA', 'br', 'ea', 'd'])
              'B[anana] [br][ea]d'
              """
    - requirement: the function's name
      old: "`highlight_terms`"
      new: "`wrap_keywords`"
      after_shard: 4
      revised:
        entry_name: wrap_keywords
        metadata: {func_name: wrap_keywords}
        prompt: |
          def wrap_keywords(text, terms):
              """Wrap every occurrence in text of any of the strings in terms in square brackets. Matching
              ignores case, works inside words and includes overlapping occurrences; the text keeps its own
              case. Terms shorter than 2 characters are ignored. Matches that overlap share one pair of
              brackets, but matches that only touch get a pair each.

              >>> wrap_keywords('Banana bread', ['ANA', 'br', 'ea', 'd'])
              'B[anana] [br][ea]d'
              """
    - requirement: the function's name
      old: "`highlight_terms`"
      new: "`flag_phrases`"
      after_shard: 4
      revised:
        entry_name: flag_phrases
        metadata: {func_name: flag_phrases}
        prompt: |
          def flag_phrases(text, terms):
              """Wrap every occurrence in text of any of the strings in terms in square brackets. Matching
              ignores case, works inside words and includes overlapping occurrences; the text keeps its own
              case. Terms shorter than 2 characters are ignored. Matches that overlap share one pair of
              brackets, but matches that only touch get a pair each.

              >>> flag_phrases('Banana bread', ['ANA', 'br', 'ea', 'd'])
              'B[anana] [br][ea]d'
              """

- task_id: code/tame-stretching
  task: code
  source: bundled
  shards:
    - {shard_id: 1, shard: "I need a Python function that takes one over-excited chat message and returns it toned down"}
    - {shard_id: 2, shard: "a run of the same letter, ignoring case, is cut to its first two characters; digits, spaces and the rest stay as they are"}
    - {shard_id: 3, shard: "let's name the function `tame_stretching`"}
    - {shard_id: 4, shard: "and any run made of ! and ? becomes a single character: ? if it had one, otherwise !"}
  prompt: |
    def tame_stretching(message):
        """Tidy a chat message. Cut each run of the same letter, ignoring case, to its first two
        characters. Replace each run of "!" and "?" characters by one character: "?" if the run holds
        any, otherwise "!". Everything else, digits and spaces included, is unchanged.

        >>> tame_stretching('SoOoo good!!?! 1000!!')
        'SoO good? 1000!'
        """
  entry_name: tame_stretching
  metadata: {func_name: tame_stretching}
  solution: |
    import re


    def tame_stretching(message):
        message = re.sub("([a-z])\\1+", lambda run: run.group()[:2], message, flags=re.IGNORECASE)
        return re.sub("[!?]+", lambda run: "?" if "?" in run.group() else "!", message)
  public_test_cases:
    - {input: '"SoOoo good!!?! 1000!!"', output: '"SoO good? 1000!"', testtype: functional}
    - {input: '""', output: '""', testtype: functional}
    - {input: '"a...   bbb"', output: '"a...   bb"', testtype: functional}
    - {input: '"OOOO.yyy!!!?!!"', output: '"OO.yy?"', testtype: functional}
    - {input: '"oooOooOOoo.."', output: '"oo.."', testtype: functional}
    - {input: '"SSsSs0.!!!"', output: '"SS0.!"', testtype: functional}
    - {input: '"    yy!!!!!!"', output: '"    yy!"', testtype: functional}
    - {input: '"yyyy!oooOO"', output: '"yy!oo"', testtype: functional}
    - {input: '"!!?!?oOooo"', output: '"?oO"', testtype: functional}
    - {input: '"ooo.....00oOOoOsSS"', output: '"oo.....00oOsS"', testtype: functional}
    - {input: '"     !???!"', output: '"     ?"', testtype: functional}
    - {input: '"ss?!??yyyyy0.."', output: '"ss?yy0.."', testtype: functional}
  changes:
    - requirement: the function's name
      old: "`tame_stretching`"
      new: "`calm_letters`"
      after_shard: 3
      revised:
        entry_name: calm_letters
        metadata: {func_name: calm_letters}
        prompt: |
          def calm_letters(message):
              """Tidy a chat message. Cut each run of the same letter, ignoring case, to its first two
              characters. Replace each run of "!" and "?" characters by one character: "?" if the run holds
              any, otherwise "!". Everything else, digits and spaces included, is unchanged.

              >>> calm_letters('SoOoo good!!?! 1000!!')
              'SoO good? 1000!'
              """
    - requirement: the function's name
      old: "`tame_stretching`"
      new: "`squash_repeats`"
      after_shard: 3
      revised:
        entry_name: squash_repeats
        metadata: {func_name: squash_repeats}
        prompt: |
          def squash_repeats(message):
              """Tidy a chat message. Cut each run of the same letter, ignoring case, to its first two
              characters. Replace each run of "!" and "?" characters by one character: "?" if the run holds
              any, otherwise "!". Everything else, digits and spaces included, is unchanged.

              >>> squash_repeats('SoOoo good!!?! 1000!!')
              'SoO good? 1000!'
              """
    - requirement: the function's name
      old: "`tame_stretching`"
      new: "`trim_elongation`"
      after_shard: 3
      revised:
        entry_name: trim_elongation
        metadata: {func_name: trim_elongation}
        prompt: |
          def trim_elongation(message):
              """Tidy a chat message. Cut each run of the same letter, ignoring case, to its first two
              characters. Replace each run of "!" and "?" characters by one character: "?" if the run holds
              any, otherwise "!". Everything else, digits and spaces included, is unchanged.

              >>> trim_elongation('SoOoo good!!?! 1000!!')
              'SoO good? 1000!'
              """
    - requirement: the function's name
      old: "`tame_stretching`"
      new: "`tidy_chat`"
      after_shard: 3
      revised:
        entry_name: tidy_chat
        metadata: {func_name: tidy_chat}
        prompt: |
          def tidy_chat(message):
              """Tidy a chat message. Cut each run of the same letter, ignoring case, to its first two
              characters. Replace each run of "!" and "?" characters by one character: "?" if the run holds
              any, otherwise "!". Everything else, digits and spaces included, is unchanged.

              >>> tidy_chat('SoOoo good!!?! 1000!!')
              'SoO good? 1000!'
              """
