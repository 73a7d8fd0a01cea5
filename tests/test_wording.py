from decimal import ROUND_HALF_UP, Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clusterlab.wording import equals, fixed, mean_of, number, read_number


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (4.5, "4.5"),
        (3.69036, "3.690"),
        (1.0005, "1.001"),
        (0.00123456, "0.00123"),
        (-1e6, "−1,000,000"),
        (0.1 + 0.2, "0.3"),
    ],
)
def test_numbers_are_rounded_as_by_hand(value, text):
    assert number(value) == text


@pytest.mark.parametrize(
    ("terms", "halved", "written"),
    [
        ([1, -1, 4], False, "(1 − 1 + 4) ÷ 3 ≈ 1.333"),
        ([1, 2, 3, 4], False, "10 (in all) ÷ 4 = 2.5"),
        ([3, 5], True, "(3 + 5) ÷ 2 ÷ 2 = 2"),
        ([3], True, "3 ÷ 2 = 1.5"),
    ],
)
def test_a_mean_is_written_term_by_term_or_from_its_sum(terms, halved, written):
    assert mean_of(terms, 3, summed="{} (in all)", halved=halved) == written


def test_only_exact_values_get_an_equals_sign():
    assert (equals(2.5), equals(1 / 3)) == ("= 2.5", "≈ 0.333")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2,5", 2.5),
        ("100,000", 1e5),
        ("1,234,567.5", 1234567.5),
        ("0,125", 0.125),
        ("−3", -3),
        ("1 000", 1e3),
    ],
)
def test_numbers_are_read_as_people_type_them(text, value):
    assert read_number(text) == value


@pytest.mark.parametrize("text", ["4 5", "170\t65", "1.5 2.5"])
def test_two_numbers_are_not_run_together(text):
    with pytest.raises(ValueError, match="looks like two numbers"):
        read_number(text)


@given(st.floats(0.1, 1e12) | st.integers(100, 10**9).map(lambda n: n / 2000), st.integers(0, 6))
def test_the_quick_rounding_is_rounding_half_up(value, decimals):
    by_hand = Decimal(f"{value:.14g}").quantize(Decimal(10) ** -decimals, ROUND_HALF_UP)
    assert fixed(value, decimals) == f"{by_hand:,f}"
