"""The European Aggression Index: how near war feels. It is worked out afresh each turn."""

from maproom.games.gathering_storm.europe import Europe
from maproom.games.gathering_storm.state import Term, Terms, nonzero

RULE = "GS-index"


def index_terms(play: Europe) -> Terms:
    state, values = play.state, play.values
    terms = [
        Term(values.aggressions[target].name, values.aggressions[target].index, RULE)
        for target in state.attacked
    ]
    if state.pact != "unsigned":
        terms.append(Term("the Nazi-Soviet Pact", values.index.pact, RULE))
    if abs(state.climate) == values.income.extreme_climate:
        slump = state.climate < 0
        change = values.index.extreme_climate * (1 if slump else -1)
        terms.append(Term("depression" if slump else "prosperity", change, RULE))
    if state.civil_wars:
        terms.append(Term("civil war", values.index.civil_war, RULE))
    news = play.game.cards[state.news].general
    if news.kind == "index":
        terms.append(Term("this season's news", news.amount, RULE))
    return nonzero(terms)
