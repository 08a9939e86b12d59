import re

from maproom.games.global_war.addons import FOLDER, addons


def base_modules_with(pattern):
    base = (p for p in FOLDER.rglob("*.py") if p.relative_to(FOLDER).parts[0] not in addons())
    return {p.name for p in base if re.search(pattern, p.read_text(encoding="utf-8"))}


def test_the_base_game_names_no_addon():
    assert base_modules_with("|".join(name.replace("_", "[_-]") for name in addons())) == set()


def test_only_the_loaders_of_rules_ask_what_is_on():
    assert base_modules_with(r"setup\.(expansions|options)") == {"addons.py", "game.py"}
