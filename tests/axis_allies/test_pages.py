"""What a nation's page says."""

from tests.axis_allies.bench import world


def test_an_objective_that_pays_for_each_territory_does_not_ask_for_them_all():
    _, objectives = world().view("germans").page("nation:germans").sections
    needs = {row.cells[0]: row.cells[1] for row in objectives.rows}
    assert needs["Control Novgorod or Volgograd or Russia"] == (
        "Germans hold any of Novgorod, Volgograd and Russia (each one counts)"
    )
