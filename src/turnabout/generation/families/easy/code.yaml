add-constant:
  slots: {k: 1..900}
  names: [add_amount, add_bonus, increase, raise_value, plus_offset]
  arguments: {n: 0..50}
  shards: |
    {I need|Write|Please write} a Python function that takes a number n.
    {Return n plus <k>|Add <k> to n and return the result|Return n + <k>}.
  body: return n + <k>

scale:
  slots: {k: 2..900}
  names: [multiply, scale_up, scaled_value, times_factor, apply_factor]
  arguments: {x: 0..50}
  shards: |
    {I need|Write|Please write} a Python function that takes a number x.
    {Return x times <k>|Multiply x by <k> and return the result|Return x multiplied by <k>}.
  body: return x * <k>

remainder:
  slots: {k: 2..600}
  names: [remainder, left_over, wrap_around, modulo, mod_value]
  arguments: {n: 0..2000}
  edges: [[{slot: k}]]
  shards: |
    {I need|Write|Please write} a Python function that takes a whole number n.
    {Return the remainder when n is divided by <k>|Return n modulo <k>}.
  body: return n % <k>

above-limit:
  slots: {k: 1..600, test: [greater than = >, less than = <]}
  names: [is_past_limit, is_flagged, needs_alert, is_beyond, limit_crossed]
  arguments: {n: {near: k}}
  shards: |
    {I need|Write|Please write} a Python function that takes a number n.
    Return True if n is <test> <k>, {and False otherwise|or else False}.
  body: return n <test.2> <k>

clamp:
  slots: {k: 1..600, side: [smaller = min, larger = max]}
  names: [limit_value, bounded, clamp, apply_limit, keep_in_bounds]
  arguments: {n: {near: k}}
  shards: |
    {I need|Write|Please write} a Python function that takes a number n.
    Return the <side> of n and <k>.
  body: return <side.2>(n, <k>)

attach-text:
  slots: {word: words, mark: marks}
  names: [add_prefix, prefixed, with_prefix, tag_text, put_prefix]
  arguments: {text: words}
  shards: |
    {I need|Write|Please write} a Python function that takes a string called text.
    Return {text with the prefix "<word><mark>" added|"<word><mark>" followed by text}.
  body: return "<word><mark>" + text

swap-letter:
  slots: {old: letters, new: letters}
  names: [replace_letter, swap_letter, respell, substitute, change_letter]
  arguments: {text: {text: words}}
  shards: |
    {I need|Write|Please write} a Python function that takes a string called text.
    {Return text with every "<old>" replaced by "<new>"|Replace every "<old>" in text with "<new>" and return the result}.
  body: return text.replace("<old>", "<new>")

has-word:
  slots: {word: words}
  names: [has_keyword, is_match, mentions_word, keyword_found, contains_keyword]
  arguments: {text: {text: words}}
  shards: |
    {I need|Write|Please write} a Python function that takes a string called text.
    Return True if text contains "<word>", {and False otherwise|or else False}.
  body: return "<word>" in text

first-items:
  slots: {k: 2..12}
  names: [take_items, first_few, head_of, leading_items, take_front]
  arguments: {items: {list: 0..20, size: 1..15}}
  shards: |
    {I need|Write|Please write} a Python function that takes a list called items.
    Return {a list of the first <k> elements of items|the first <k> elements of items}.
  body: return items[:<k>]

count-value:
  slots: {k: 0..600}
  names: [count_matches, occurrences, tally, count_hits, count_value]
  arguments: {numbers: {list: {near: k}}}
  shards: |
    {I need|Write|Please write} a Python function that takes a list called numbers.
    Return {how many times|the number of times that} <k> {appears|occurs} in numbers.
  body: return numbers.count(<k>)

total-with-fee:
  slots: {k: 1..600}
  names: [total_due, sum_with_fee, grand_total, bill_total, sum_plus_fee]
  arguments: {prices: {list: 1..40}}
  shards: |
    {I need|Write|Please write} a Python function that takes a list of numbers called prices.
    Return the sum of prices, plus {a single fee of <k>|<k> added once}.
  body: return sum(prices) + <k>

join-words:
  slots: {mark: marks}
  names: [join_words, joined, glue_words, make_label, link_words]
  arguments: {words: {list: words}}
  shards: |
    {I need|Write|Please write} a Python function that takes a list of strings called words.
    {Join words with "<mark>" between them and return the string|Return words joined into one string, separated by "<mark>"}.
  body: return "<mark>".join(words)

append-item:
  slots: {k: 0..600}
  names: [append_value, extended, with_marker, add_to_end, put_last]
  arguments: {items: {list: 0..20}}
  shards: |
    {I need|Write|Please write} a Python function that takes a list called items.
    Return {items with the number <k> added at the end|a list that is items followed by the number <k>}.
  body: return items + [<k>]
