"""axe-core's audit of what is on a screen, in both themes."""

from tests.browser.server import ROOT

SOURCE = ROOT / "web/node_modules/axe-core/axe.min.js"

# Only contrast differs between the themes.
_AUDIT = """async (part) => {
    const root = document.documentElement;
    const [chosen, faults] = [root.dataset.theme, []];
    for (const [theme, only] of [['light', {}], ['dark', {runOnly: ['color-contrast']}]]) {
        root.dataset.theme = theme;
        const {violations} = await axe.run(part, {resultTypes: ['violations'], ...only});
        for (const {id, impact, nodes} of violations)
            if (impact === 'serious' || impact === 'critical')
                faults.push(`${theme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    }
    root.dataset.theme = chosen;
    return faults;
}"""


def audit(screen, part="html"):
    """Fails on any serious or critical fault."""
    page = screen.page
    page.locator(part).first.wait_for(state="attached")
    if not page.evaluate("'axe' in window"):
        page.evaluate(SOURCE.read_text(encoding="utf-8"))
    faults = page.evaluate(_AUDIT, part)
    assert not faults, "\n".join(faults)
