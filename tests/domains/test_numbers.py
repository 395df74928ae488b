from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from turnabout.domains.numbers import number_text, numbers_in

SPELLINGS = {
    "It is 42.": "42",
    "$1,200.50 and 35%": "1200.5 35",
    r"1,\!200,\!000 or 12{,}500 or 12\,500 or 12 500": "1200000 12500 12500 12500",
    "1, 2,3 and 4,5678": "1 2 3 4 5678",
    "about .5 kg, then...7": "0.5 7",
    "−7, -8, –9, -$5 and $-4": "-7 -8 -9 -5 -4",
    "negative seven; it is minus 3; 15 minus 9": "-7 -3 15 9",
    "15-9, 15 - 9, 15 -9, (3)-2, 10–12": "15 9 15 9 15 9 3 2 10 12",
    "- 5 jars\nleft - 6, left—6, a 3-day trip, day-4": "5 6 6 3 4",
    "x = - 7": "-7",
    r"3/4, \frac{1}{2}, \dfrac34, -\frac{1}{3}, ¾": "3/4 1/2 3/4 -1/3 3/4",
    r"2 1/2, 2½, 2 ½, 2\frac{1}{2}, 2 and a half, two and a half": "5/2 5/2 5/2 5/2 5/2 5/2",
    r"180 / 60, 1/0, \frac{1}{0}, 12/3/2020": "180 60 1 0 1 0 12 3 2020",
    r"\frac{3 + 5}{2}": "3 5 2",
    "half, a half, one-third, two thirds of it, a quarter of it": "1/2 1/2 1/3 2/3 1/4",
    "three quarters and a dime, a third friend": "3",
    "Zero, nineteen, forty-eight, ninety nine": "0 19 48 99",
    "a hundred and five; twelve hundred; twelve thousand five hundred": "105 1200 12500",
    "one million two hundred thousand and six": "1200006",
    "two point five; five six": "2.5 5 6",
    "a dozen, half a dozen, 3 dozen": "12 6 3",
    r"$1.2 million, 3 hundred thousand, half a million, 2\text{ billion}": "1200000 300000 500000 2000000000",
    "$1.2M, 12k, 5m, 5km, 5kg": "1200000 12000 5 5 5",
    r"1.2e6, 3 \times 10^{4}, 5 x 10^-1": "1200000 30000 0.5",
    "48 m^2, 48 m^{2}, 48 m², x_1, a_{2}, CO2": "48 48 48",
    "3x4, _5_, __6__": "3 4 5 6",
    "someone often weighs a tent": "",
}


@pytest.mark.parametrize(("text", "values"), SPELLINGS.items())
def test_values(text, values):
    assert [number.value for number in numbers_in(text)] == [Fraction(value) for value in values.split()]


def test_a_span_leaves_out_signs_and_units():
    text = "Pay $1,200 for twenty-one days, or 15% of 2 1/2 kg at -3°."
    spans = [text[number.start : number.end] for number in numbers_in(text)]
    assert spans == ["1,200", "twenty-one", "15", "2 1/2", "-3"]


@given(st.fractions(min_value=-(10**12), max_value=10**12, max_denominator=10**6))
def test_a_spelled_value_reads_back(value):
    assert [number.value for number in numbers_in(number_text(value))] == [value]


def test_decimals_are_spelled_where_they_end():
    assert [number_text(Fraction(text)) for text in ("1200", "5/2", "-1/3")] == ["1200", "2.5", "-1/3"]
