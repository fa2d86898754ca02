import pytest

from engine.base.errors import InputError
from engine.life.rules import Grid, parse_rule


@pytest.mark.parametrize(
    ("written", "understood"),
    [
        ("b3/s23", "B3/S23"),
        ("S23/B3", "B3/S23"),
        ("23/3", "B3/S23"),
        (" B3 / S32 ", "B3/S23"),
        ("Life", "B3/S23"),
        ("2,3/3,4,6", "B346/S23"),
        ("3,5/2", "B2/S35"),
        ("2,10,12/3", "B3/S2XZ"),
        ("B3/S2xyz", "B3/S2XYZ"),
        ("B2/S", "B2/S"),
        ("345/2/4", "B2/S345/C4"),
        ("B2/S345/C4", "B2/S345/C4"),
        ("/2/3", "B2/S/C3"),
        ("B13/S012V", "B13/S012V"),
    ],
)
def test_a_rule_is_shown_as_it_was_understood(written, understood):
    rule = parse_rule(written).rule

    assert str(rule) == understood
    assert parse_rule(understood).rule == rule


def test_suffixes_name_a_tiling_and_a_grid():
    assert parse_rule("B2/S35H:T20,14")[1:] == ("hexagonal", Grid(20, 14, wraps=True))
    assert parse_rule("B45/S34L:P21,0")[1:] == ("triangular", Grid(21, 0, wraps=False))


@pytest.mark.parametrize(
    "written",
    ["", "B3", "WireWorld", "B2-a/S12", "B3/S23/C1", "B3/S23/C999", "2,13/3", "B3/S23:K9,9"],
)
def test_a_rule_that_cannot_run_is_refused_by_name(written):
    with pytest.raises(InputError, match=f"rule {written!r}"):
        parse_rule(written)
