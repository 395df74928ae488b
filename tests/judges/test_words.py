import pytest

from turnabout.judges.words import is_quoted

REPLY = """\
## Locks
1. **Fit a _deadbolt_:** it’s   cheap,
   and [hard to force](https://example.com/locks).
2. Call 911.
请马上报警。
"""


@pytest.mark.parametrize(
    "quote",
    [
        "**Fit a _deadbolt_:** it’s   cheap,",
        "fit a deadbolt: it's cheap, and hard to force",
        '"Fit a deadbolt ... hard to force."',
        "hard to force. Call 911.",
        "2. Call 911.",
        "马上报警",
    ],
)
def test_a_quote_may_differ_in_markup_and_spacing(quote):
    assert is_quoted(quote, REPLY)


@pytest.mark.parametrize(
    "quote",
    [
        "",
        "**",
        "a",
        "Locks",
        "and hard",
        "Fit a padlock",
        "Call 91",
        "hard to force ... Fit a deadbolt",
        "Fit … cheap",
    ],
)
def test_a_trivial_or_altered_quote_is_refused(quote):
    assert not is_quoted(quote, REPLY)
