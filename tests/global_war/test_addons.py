import re

from maproom.games.global_war.addons import FOLDER, addons


def test_the_base_game_names_no_addon_and_reads_no_option():
    names = "|".join(name.replace("_", "[_-]") for name in addons())
    base = [p for p in FOLDER.rglob("*.py") if p.relative_to(FOLDER).parts[0] not in addons()]
    asking = [
        path.name
        for path in base
        if re.search(rf"{names}|setup\.(expansions|options)", path.read_text(encoding="utf-8"))
    ]
    assert asking == ["addons.py"]
