"""Checks a page for barriers to disabled users, with axe-core."""

from playwright.sync_api import Page

from beatkeeper_tools.web.runtime import Package, files_of

_AXE = Package(
    "axe-core",
    "4.14.1",
    "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)


def axe_faults(tab: Page) -> list[str]:
    """By all of its rules that are on by default."""
    tab.evaluate(files_of(_AXE)["axe.min.js"].decode() + ";0")
    violations = tab.evaluate("async () => (await axe.run({preload: false})).violations")
    return [f"{each['id']}: {node['html'][:120]}" for each in violations for node in each["nodes"]]
