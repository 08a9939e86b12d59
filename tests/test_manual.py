"""The manual's examples run, its commands exist, and its links lead somewhere."""

import doctest
import re

import pytest
import typer

from maproom.cli.main import app
from maproom.engine.house_rules import VARIABLE
from tests.pages import PAGES, ROOT, blocks, file_name, write_files

PYTHON = "python", "py", "pycon"


class Checker(doctest.OutputChecker):
    def check_output(self, want, got, optionflags):
        """A page gives an error's name without its module."""
        return super().check_output(want, got.removeprefix("maproom.engine.errors."), optionflags)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, *PYTHON)], ids=lambda p: p.name)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(VARIABLE, "")
    write_files(page, tmp_path)
    names = {}
    runner = doctest.DocTestRunner(Checker(), verbose=False, optionflags=doctest.ELLIPSIS)
    for _, code in blocks(page, *PYTHON):
        if code.startswith(">>>"):
            test = doctest.DocTestParser().get_doctest(code, names, page.name, str(page), 0)
            assert runner.run(test, clear_globs=False).failed == 0
            names = test.globs
        elif not file_name(code):
            exec(compile(code, page.name, "exec"), names)


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


def links(page):
    """Each link within the project, as its file and its anchor."""
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        file, _, anchor = target.partition("#")
        yield (page.parent / file).resolve() if file else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links(page):
    for file, anchor in links(page):
        assert file.exists()
        assert not anchor or anchor in anchors(file), file.name


def test_the_readme_leads_to_every_page():
    assert set(PAGES[1:]) <= {file for file, _ in links(PAGES[0])}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_and_their_options_exist(page):
    program, text = typer.main.get_command(app), page.read_text(encoding="utf-8")
    lines = re.findall(r"(?:^ *|`)maproom ((?:[^`#\n\\]|\\\n)+)", text, re.M)
    for line in lines:
        command, options = program, {"--help"}
        for word in ["", *re.findall(r"[\w.-]+", line)]:
            named = getattr(command, "commands", {})
            assert word in named or not (named and word.isalpha() and word.islower()), line
            command = named.get(word, command)
            options |= {name for each in command.params for name in each.opts}
            assert word in options or not word.startswith("--"), line
