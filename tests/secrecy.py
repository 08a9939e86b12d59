"""Everything that a seat can learn of a position, as bytes to compare."""

import msgspec

from maproom.engine.decisions import Move
from maproom.engine.view import View


def all_that_reaches(table, seat):
    view = View(table, seat)
    scene = view.scene()
    decisions = [*view.required, *view.optional()]
    routes = [
        view.routes(decision.id, origin, {item.id: item.most for item in items})
        for decision in decisions
        if isinstance(decision.form, Move)
        for origin, items in decision.form.sources.items()
    ]
    pages = [view.page(link.id) for link in scene.pages]
    overlays = [view.overlay(link.id) for link in scene.overlays]
    return msgspec.json.encode(
        [view.state, scene, view.waiting_for, decisions, routes, pages, overlays, view.forecasts()]
    )
