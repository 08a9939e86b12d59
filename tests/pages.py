"""The code in the manual's pages."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, *languages):
    fenced = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)
    return [(language, code) for language, code in fenced if language in languages]


def file_name(code):
    """A block that begins `# name.py` is a file that the page goes on to use."""
    named = re.match(r"# (\w+\.py)\n", code)
    return named and named[1]


def write_files(page, folder):
    for _, code in blocks(page, "python"):
        if name := file_name(code):
            (folder / name).write_text(code, encoding="utf-8")
