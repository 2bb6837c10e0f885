from copy import deepcopy

from tests.playing import Table


def changeable_parts(value):
    if isinstance(value, dict | list | set):
        yield value
        members = value.values() if isinstance(value, dict) else value
    elif hasattr(value, "model_fields_set"):
        yield from (value, value.model_fields_set)
        members = vars(value).values()
    else:
        members = ()
    for member in members:
        yield from changeable_parts(member)


def test_a_deep_copy_is_equal_and_shares_nothing_that_can_change():
    table = Table(cash=5_000_000)
    table.lance("alpha")
    table.contract()
    table.campaign.ext["ours"] = {"lists": [[], [{"seen": {"vega"}}]]}
    parts = [*changeable_parts(table.campaign)]

    for copy in (deepcopy(table.campaign), table.campaign.model_copy(deep=True)):
        copied = [*changeable_parts(copy)]
        assert copied == parts
        assert {*map(id, copied)}.isdisjoint(map(id, parts))
    assert len(parts) > 50
