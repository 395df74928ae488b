import pytest

from turnabout.dialogue.fidelity import infidelity

LINE = "book 3 rooms in Lisbon, but not at the `Grand`"
LATER = ["the budget is 450 euros", "breakfast must be vegetarian"]


@pytest.mark.parametrize(
    ("message", "fault"),
    [
        ("Please book three rooms in Lisbon, just not at the Grand.", None),
        ("", "empty message"),
        (f"<message_c2f>\n{LINE}", "not a plain message"),
        (f"{LINE}\n\n**Assistant:** Of course.", "not a plain message"),
        ("Book some rooms in Lisbon, not at the Grand.", "dropped a value"),
        ("Book 3 rooms in Porto, not at the Grand.", "dropped a value"),
        ("Book 3 rooms in Lisbon at the Grand.", "dropped a negation"),
        ("Book 3 rooms in Lisbon, not at the Grand, for 450.", "leaked other content"),
        ("Book 3 rooms in Lisbon, not at the Grand. Vegetarian breakfast is a must.", "leaked other content"),
        ("Book 3 rooms in Lisbon, not at the Grand, for 2 nights.", "added a value"),
        (f"{LINE} {'and so on ' * 40}", "too long"),
    ],
)
def test_a_message_must_say_what_its_line_says_and_no_more(message, fault):
    assert infidelity(message, LINE, said="I need a hotel", unsaid=LATER) == fault
