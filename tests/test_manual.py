"""Every Python example in the manual runs, and prints what its page says."""

import doctest

import pytest

from maproom.engine.house_rules import VARIABLE
from tests.pages import PAGES, blocks, file_name, write_files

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
