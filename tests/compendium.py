"""A small book of spells, classes and foes, for the tests of entries."""

from support import write_book

FILES = {
    "data/spells.csv": """\
        Name,Level,Classes,Cost,Text
        Glow,1,"Bard, Wizard",5 gp,"A *soft* light.

        - It lasts.
        - It is [quiet](rules.md#noise)."
        Stone Skin,3,Wizard,30 gp,Your skin turns as hard as a quarry's face.
        Hush,2,Bard,1 gp,- 2 to hear anything at all nearby
        """,
    "data/classes.csv": "Name,Die\nBard,d8\nWizard,d4\nMonk,d8\n",
    "data/foes.yml": """\
        - name: Wolf
          hp: 2d6
          speed: {walk: 40 ft, swim: 10 ft}
          actions:
            - {name: Bite, bonus: 4, text: "It bites at +4 to hit, and holds on."}
            - {name: Howl, uses: 2}
        """,
    "tables.yml": """\
        spells:
          pages: true
          filters: [level, classes]
          columns:
            classes: {list: true, refers_to: classes}
            text: {markdown: true}
        classes: {pages: true}
        foes: {pages: true, address: world/foes}
        """,
    "pages/rules.md": "# Rules\n\nPlay.\n\n## Noise\n\nSound carries far.\n\n## Rest\n\nSleep.",
}


def compendium(folder, files=None):
    return write_book(folder, FILES | (files or {}))


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
