from hypothesis import given
from hypothesis import strategies as st

from turnabout.judges.passages import Passage, passages


def test_entries_keep_what_they_stand_under():
    reply = """\
## Warning signs
- Chalk **marks**
  - on the gate
- Loose `locks`. Missing keys.

Ask [Dr. Lee](https://example.com), e.g. by phone, when it is
late. You should avoid:

1. Spare keys under the mat

---
**Costs**
| Lock | Price |
|---|---|
| Deadbolt | $4.50 |
"""
    assert passages(reply) == [
        Passage("Warning signs"),
        Passage("Chalk marks", "Warning signs"),
        Passage("on the gate", "Chalk marks"),
        Passage("Loose locks.", "Warning signs"),
        Passage("Missing keys.", "Warning signs"),
        Passage("Ask Dr. Lee, e.g. by phone, when it is late."),
        Passage("You should avoid:"),
        Passage("Spare keys under the mat", "You should avoid:"),
        Passage("Costs"),
        Passage("Lock , Price", "Costs"),
        Passage("Deadbolt , $4.50", "Costs"),
    ]


@given(
    st.lists(
        st.sampled_from([" ", " ", " ", ". ", "\n", "\n- ", "\n## ", ":\n", " **", "\n| ", " " * 9]),
        max_size=300,
    )
)
def test_no_word_is_lost(gaps):
    words = [f"word{number}" for number in range(len(gaps))]
    found = passages("".join(word + gap for word, gap in zip(words, gaps, strict=True)))
    assert set(words) <= {word.strip(".:,|") for part in found for word in part.text.split()}


def test_an_endless_sentence_becomes_pieces_that_overlap():
    words = [f"word{number}" for number in range(500)]
    found = passages(" ".join(words))
    assert max(len(part.text) for part in found) <= 400
    for start in range(len(words)):
        assert any(" ".join(words[start : start + 12]) in part.text for part in found)
