"""The fitter alone, on forces of plain numbers."""

from kitgen.packs.base.fitting.levers import Fitter, Lever, Numbers, cross_section, in_proportion


def fitter(wanted):
    return Fitter(float, wanted, slack=0.1)


def any_of(*strengths):
    return Lever(lambda force, place: strengths, slack=0.05)


def test_the_first_few_of_a_cross_section_are_typical():
    assert cross_section([7, 1, 5, 3, 2, 6, 4], float)[:3] == [4, 2, 6]


def test_groups_fill_at_the_same_rate_after_those_that_are_kept():
    assert "".join(in_proportion(["AAAA", "bb", "c"], [1, 0, 1])) == "AcAbAAb"


def test_the_nearest_number_of_units_is_taken_within_the_limits():
    queue = [10] * 8
    assert len(fitter(42).choose(queue, Numbers(1, 2, 8), [])) == 4
    assert len(fitter(42).choose(queue, Numbers(1, 2, 3), [])) == 3


def test_a_later_lever_is_left_alone_once_the_force_is_near_enough():
    assert fitter(40).tune([10, 10, 10], [any_of(12, 19), any_of(20)]) == [19, 10, 10]


def test_a_force_is_smaller_than_usual_only_when_nothing_else_is_fair():
    queue, numbers = [30] * 4, Numbers(1, 2, 4)
    assert fitter(30).choose(queue, numbers, [any_of(15)]) == [15, 15]
    assert fitter(30).choose(queue, numbers, [any_of(25)]) == [30]
