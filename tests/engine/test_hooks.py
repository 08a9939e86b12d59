from maproom.engine.hooks import Hook, HookSet


class Hooks(HookSet):
    price: Hook


def test_amendments_stack_and_keep_the_rules_place():
    base, doubling, holiday = Hooks(), Hooks(), Hooks()
    first = base.price(lambda day: [1])
    base.price(lambda day: [10])
    doubling.amends(first)(lambda usual, day: [2 * each for each in usual(day)])
    holiday.suspend(first, lambda day: day == "sunday", [])
    whole = Hooks.combine([base, doubling, holiday])
    assert (whole.price.gather("monday"), whole.price.gather("sunday")) == ([2, 10], [10])
    assert whole.price.first("sunday") == [10]
    assert Hooks.combine([base]).price.gather("sunday") == [1, 10]


def test_a_dropped_rule_stays_off_however_it_is_amended():
    base, other = Hooks(), Hooks()
    rule = base.price(lambda day: [1])
    other.amends(rule)(lambda usual, day: [2])
    other.drop(rule)
    assert Hooks.combine([base, other]).price.first("monday") is None
