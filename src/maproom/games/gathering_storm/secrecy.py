"""What a seat may not know. Partners share all their secrets."""

from msgspec.structs import replace

from maproom.games.gathering_storm.state import Alliance, Orders, Placement, Power, Storm

DRAFTING, SEALED = Orders(), Orders(sealed=True)


def mask(state: Storm, alliance: str | None, side: dict[str, str]) -> Storm:
    """Steps hold nothing secret. What is not changed is shared with `state`, to be read only."""
    decrypts = state.alliances[alliance].decrypts if alliance else ()
    return replace(
        state,
        deck=(),
        pool=(),
        excess_steps=state.excess_steps if alliance == "russia" else (),
        powers={
            name: power
            if side[name] == alliance
            else _rival(power, (name, state.round) in decrypts)
            for name, power in state.powers.items()
        },
        alliances={
            name: each if name == alliance else _rival_alliance(each)
            for name, each in state.alliances.items()
        },
        placements=tuple(
            each if side[each.power] == alliance else _rival_counter(each)
            for each in state.placements
            if side[each.power] == alliance or each.face != "sealed"
        ),
    )


def _rival(power: Power, cards_read: bool) -> Power:
    return replace(
        power,
        tiles=0,
        ready=(),
        unpaid=0,
        income=(),
        pointing="",
        hand=power.hand if cards_read else (0,) * len(power.hand),
        orders=SEALED if power.orders.sealed else DRAFTING,
    )


def _rival_alliance(alliance: Alliance) -> Alliance:
    return Alliance(results=alliance.results, spent=alliance.spent, conceded=alliance.conceded)


def _rival_counter(counter: Placement) -> Placement:
    return counter if counter.face == "up" else replace(counter, value=0)
