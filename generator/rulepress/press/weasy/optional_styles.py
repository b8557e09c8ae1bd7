"""Spare a document those of our stylesheets that can match nothing in it.

WeasyPrint tries a rule such as `mfrac > *` on every element, which is much of a short page's work.
"""

from xml.etree.ElementTree import Element

from rulepress.press.resources import BUILT_IN

# Each rule in one of these files needs an element with this in its tag or its class.
ONLY_FOR = {
    "math.css": "math",
    "run-in.css": "rp-run-in",
    "maps.css": "rp-map",
    "read-aloud.css": "read-aloud",
    "playbook.css": "any-",
}


def unneeded_by(root: Element) -> set[str]:
    """List the paths of the stylesheets that the document can do without."""
    names = " ".join(f"{each.tag} {each.get('class', '')}" for each in root.iter())
    files = (file for file, name in ONLY_FOR.items() if name not in names)
    return {f"{BUILT_IN}print/{file}" for file in files}
