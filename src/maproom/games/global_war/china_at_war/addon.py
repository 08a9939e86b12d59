"""The expansion, and where it is offered."""

from pathlib import Path

from maproom.engine.game import Expansion
from maproom.games.global_war.addons import Addon

ADDON = Addon(
    lambda setup: (Path(__file__).parent / "data" / "china-at-war.toml",),
    expansion=Expansion(
        "china-at-war", "China at War", "Elite armies, the Long March, foreign help and opium"
    ),
    offered_in={"global-war-1936": False, "china-1936": True},
)
