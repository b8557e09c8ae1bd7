"""What a reader of the Word page cannot see is not published, and all that they can see is."""

import io

import pytest
from PIL import Image

from rulepress.problems import BookError
from rulepress.support import limits
from word_files import (
    XMLNS,
    Xml,
    cell,
    docx,
    drawing,
    footnote,
    heading,
    p,
    parts_of,
    picture,
    picture_shape,
    png,
    related,
    row,
    run,
    style,
    table,
    zipped,
)
from word_reading import inlines_of, read, texts, warnings_of

EMU = 12_700
PAGE_BREAK = p(run("\f"))
PROSE = "The road runs north through the fen, and few who take it at night come back. " * 4
W15 = 'xmlns:w15="http://schemas.microsoft.com/office/word/2012/wordml"'
THEME = (
    f"<a:theme {XMLNS}><a:themeElements><a:clrScheme>"
    '<a:dk1><a:sysClr val="windowText" lastClr="000000"/></a:dk1>'
    '<a:lt1><a:sysClr val="window" lastClr="FFFFFF"/></a:lt1>'
    '<a:accent1><a:srgbClr val="4472C4"/></a:accent1></a:clrScheme></a:themeElements></a:theme>'
)
BLUE_STYLE = (
    '<wps:style><a:fillRef idx="1"><a:schemeClr val="accent1"/></a:fillRef>'
    '<a:fontRef idx="minor"><a:schemeClr val="lt1"/></a:fontRef></wps:style>'
)


def colour(value, more=""):
    return f'<w:color w:val="{value}" {more}/>'


def shading(fill, more='w:val="clear"'):
    return f'<w:shd w:fill="{fill}" {more}/>'


def highlight(name):
    return f'<w:highlight w:val="{name}"/>'


def inked(text, value="FFFFFF", more="", **look):
    return run(text, more=colour(value) + more, **look)


def solid(value, more=""):
    return f'<a:solidFill><a:srgbClr val="{value}">{more}</a:srgbClr></a:solidFill>'


def in_emu(lengths):
    return [length * EMU for length in lengths]


def shape(*content, fill=None, form="rect", at=(0, 0), size=(80, 60), more=""):
    offset = '<a:off x="{}" y="{}"/>'.format(*in_emu(at))
    extent = '<a:ext cx="{}" cy="{}"/>'.format(*in_emu(size))
    paint = solid("FFFFFF") if fill is None else fill
    settings = f'<a:xfrm>{offset}{extent}</a:xfrm><a:prstGeom prst="{form}"/>{paint}'
    box = f"<wps:txbx><w:txbxContent>{''.join(content)}</w:txbxContent></wps:txbx>"
    return f"<wps:wsp><wps:spPr>{settings}</wps:spPr>{more}{box}</wps:wsp>"


def floating(
    graphic, at=(50, 50), size=(80, 60), *, behind=False, order=5, page=False, wrap="None"
):
    across, down = ("page", "page") if page else ("column", "paragraph")
    position = (
        '<wp:position{0} relativeFrom="{1}"><wp:posOffset>{2}</wp:posOffset></wp:position{0}>'
    )
    x, y = in_emu(at)
    settings = position.format("H", across, x) + position.format("V", down, y)
    start = f'<wp:anchor behindDoc="{int(behind)}" relativeHeight="{order}">'
    xml = drawing(graphic, width=size[0], height=size[1], floating=True)
    anchored = xml.replace("<wp:anchor>", f"{start}{settings}<wp:wrap{wrap}/>")
    return run(Xml(anchored))


def background(data=None):
    art = picture_shape(data or png(colour="navy"))
    return floating(art, (0, 0), (612, 792), behind=True, order=1, page=True)


def banner():
    art = picture_shape(png(colour="navy"))
    return floating(art, (0, -5), (468, 60), behind=True)


def frame():
    """Make a picture with a dark border, and nothing in its middle."""
    image = Image.new("RGBA", (100, 100), "navy")
    image.paste((0, 0, 0, 0), (3, 3, 97, 97))
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def group(*members):
    return run(drawing(f"<wpg:wgp>{''.join(members)}</wpg:wgp>", width=400, height=300))


def old_shape(attributes="", content=""):
    place = "position:absolute;margin-left:50pt;margin-top:50pt;width:80pt;height:60pt;z-index:3"
    box = f"<v:textbox><w:txbxContent>{content}</w:txbxContent></v:textbox>"
    rectangle = f'<v:rect style="{place}" {attributes}>{box}</v:rect>'
    return run(Xml(f"<w:pict>{rectangle}</w:pict>"))


def page_header(*content):
    """Make the end of a section, whose header has this content and its picture."""
    made = parts_of(p(*content))
    xml = made["word/document.xml"].replace("w:document", "w:hdr").replace("<w:body>", "")
    parts = {name: data for name, data in made.items() if "media" in name}
    parts["word/header.xml"] = xml.replace("</w:body>", "")
    parts["word/_rels/header.xml.rels"] = made["word/_rels/document.xml.rels"]
    return parts


def word_file(*blocks, page="", header=None):
    """Make a file with a theme and some styles, and maybe a colour of page and a header."""
    dark_header = (
        f'<w:tblStylePr w:type="firstRow"><w:rPr>{colour("FFFFFF")}</w:rPr>'
        f"<w:tcPr>{shading('1F3864')}</w:tcPr></w:tblStylePr>"
    )
    styles = [
        style("Dark", kind="table", more=dark_header),
        style("Night", kind="table", more=f"<w:tblPr>{shading('000000')}</w:tblPr>"),
        style("Band", paragraph=shading("1F3864")),
        f'<w:style w:type="character" w:styleId="Pale"><w:rPr>{colour("FFFFFF")}</w:rPr></w:style>',
    ]
    end = Xml('<w:sectPr><w:headerReference w:type="default" r:id="header"/></w:sectPr>')
    parts = parts_of(*blocks, end, styles=styles) | (header or {})
    more = "".join(
        f'<Relationship Id="{kind}" Type="x/{kind}" Target="{kind}.xml"/>'
        for kind in ("theme", "header")
    )
    listing = "word/_rels/document.xml.rels"
    parts[listing] = parts[listing].replace("</Relationships>", f"{more}</Relationships>")
    parts["word/theme.xml"] = THEME
    if page:
        first = f'<w:background w:color="{page}"/><w:body>'
        parts["word/document.xml"] = parts["word/document.xml"].replace("<w:body>", first)
    return zipped(parts)


def outcome(data):
    """Say whether the word "spy" is read, and list the problems."""
    return "spy" in " ".join(texts(read(data))), warnings_of(data)


def errors_of(*blocks):
    return [each for each in warnings_of(word_file(*blocks)) if ": error: " in each]


NO_FILL = "<a:noFill/>"
BLACK = solid("000000")
WHITE_SPY = p(inked("spy"))
BLACK_SPY = p(inked("spy", "000000"))
MAP = picture(width=400, height=300)
CLEAR_BOX = shape(WHITE_SPY, fill=NO_FILL)
THEMED_BLUE = colour("auto", 'w:themeColor="accent1" w:themeShade="BF"')
EDGE = '<w14:textOutline><w14:solidFill><w14:srgbClr w14:val="000000"/></w14:solidFill>'
UNSEEN = {
    "white": [p("A ", inked("spy"))],
    "nearly white": [p(inked("spy", "F2F2F2"))],
    "white by style": [p(run("spy", style="Pale"))],
    "white by theme": [p(run("spy", more=colour("000000", 'w:themeColor="background1"')))],
    "darkened theme": [p(run("spy", more=THEMED_BLUE + shading("2F5496")))],
    "tiny": [p(run("spy", size=2))],
    "squeezed": [p(run("spy", more='<w:w w:val="1"/>'))],
    "unfilled": [p(run("spy", more="<w14:textFill><w14:noFill/></w14:textFill>"))],
    "pasted, then blacked out": [p(inked("spy", "222222", highlight("black")))],
    "dark highlight": [p(inked("spy", "000080", highlight("darkBlue")))],
    "solid pattern": [p(inked("spy", "000000", shading("auto", 'w:val="solid"')))],
    "paragraph": [p(inked("spy", "1F3864"), style="Band")],
    "cell": [table([cell(p(inked("spy", "D9D9D9")), shaded=True)])],
    "table": [table([p(inked("spy", "000000"))], style="Night")],
    "below a header": [table(["Name"], [WHITE_SPY], style="Dark")],
    "below a dark cell": [table([cell("Name", more=shading("000000"))], [WHITE_SPY])],
    "whitened header": [table([cell("spy", more=shading("FFFFFF"))], style="Dark")],
    "box": [p(floating(shape(BLACK_SPY, fill=BLACK)))],
    "whitened box": [p(floating(shape(p("spy"), more=BLUE_STYLE)))],
    "clear box": [p(floating(CLEAR_BOX))],
    "old box": [p(old_shape(content=WHITE_SPY))],
    "note": [p("Text", footnote(WHITE_SPY))],
    "equation": [
        p(Xml(f"<m:oMath><m:r><w:rPr>{colour('FFFFFF')}</w:rPr><m:t>spy</m:t></m:r></m:oMath>"))
    ],
    "after the cover": [p(background(), "Title"), PAGE_BREAK, WHITE_SPY],
    "far below a banner": [p(banner(), "Title"), *[PROSE] * 4, WHITE_SPY],
    "within a frame": [p(background(frame()), inked("spy"))],
    "beside a picture": [p(MAP), WHITE_SPY],
}
SEEN = {
    "small": [p(run("spy", size=4))],
    "yellow": [p(inked("spy", "FFFF00"))],
    "outlined": [p(inked("spy", more=f"{EDGE}</w14:textOutline>"))],
    "automatic on black": [p(run("spy", more=shading("000000")))],
    "paragraph": [p(inked("spy"), style="Band")],
    "cell": [table([cell(WHITE_SPY, more=shading("auto", 'w:themeFill="text1"'))])],
    "table": [table([WHITE_SPY], style="Night")],
    "header": [table(["spy"], ["Ann"], style="Dark")],
    "second header": [table(row("a", header=True), row(WHITE_SPY, header=True), style="Dark")],
    "table in a cell": [table([cell(table([WHITE_SPY]), more=shading("000000"))])],
    "box": [p(floating(shape(WHITE_SPY, fill=BLACK)))],
    "box by style": [p(floating(shape(p("spy"), fill="", more=BLUE_STYLE)))],
    "old box": [p(old_shape('fillcolor="black [3213]"', WHITE_SPY))],
    "cover": [p(background()), *[p()] * 20, WHITE_SPY],
    "banner": [p(banner(), inked("spy"))],
    "clear box on a map": [p(floating(CLEAR_BOX), MAP)],
    "clear box on a box": [
        p(floating(shape(p("A"), fill=BLACK), order=1)),
        p(floating(CLEAR_BOX, (50, 40))),
    ],
    "clear box on a cell": [
        table(
            [
                cell(
                    p(floating(CLEAR_BOX, (0, 0))),
                    more=shading("000000"),
                )
            ]
        )
    ],
}


@pytest.mark.parametrize("case", UNSEEN)
def test_text_that_cannot_be_read_is_left_out_with_a_warning(case):
    is_read, [warning] = outcome(word_file(*UNSEEN[case]))
    assert not is_read
    assert "warning: text is left out" in warning
    assert "spy" not in warning


@pytest.mark.parametrize("case", SEEN)
def test_text_that_can_be_read_is_kept_without_a_word(case):
    assert outcome(word_file(*SEEN[case])) == (True, [])


def test_the_colour_of_the_page_is_behind_the_text():
    data = word_file(p(inked("White "), "automatic ", inked("black", "000000")), page="000000")
    assert texts(read(data)) == ["White automatic "]


def test_a_background_in_the_header_is_behind_every_page_but_a_logo_is_not():
    note = footnote(p(inked("note")))
    blocks = [PROSE, PAGE_BREAK, p(inked("spy"), note)]
    data = word_file(*blocks, header=page_header(background()))
    assert texts(read(data))[-2:] == ["spy", "note"]
    logo = floating(picture_shape(), (72, 10), (468, 50), page=True)
    assert outcome(word_file(*blocks, header=page_header(logo)))[0] is False


def test_white_text_at_the_edge_of_a_picture_stops_the_build():
    art = floating(picture_shape(), (0, 0), (468, 200), behind=True)
    [error] = errors_of(p(art, PROSE), *[PROSE] * 3, WHITE_SPY)
    assert "may or may not be over a picture" in error


def test_automatic_text_on_black_from_google_docs_stops_the_build():
    blocks = [p(run("spy", more=shading("000000")))]
    [error] = warnings_of(*blocks, styles=[style("Normal", "normal")])
    assert "error: text here has black shading" in error


@pytest.mark.parametrize(
    "marked",
    [
        [p(inked(":"), inked("::secret", bold=True)), "A spy."],
        [p("Plot ", run("(GM only)", size=1), style="Heading1"), "A spy."],
    ],
    ids=["colons", "heading"],
)
def test_an_unseen_mark_of_a_secret_stops_the_build(marked):
    [error] = errors_of(*marked)
    assert "give it an ordinary colour and size" in error


def test_unseen_text_in_the_style_secret_is_kept_for_the_gm():
    [text] = inlines_of(read(p(inked("spy", style="SecretChar"))))
    assert (text.text, text.is_secret) == ("spy", True)


def test_unseen_words_do_not_describe_a_drawing_from_google_docs():
    members = shape(p("Keep")) + shape(WHITE_SPY)
    boxes = drawing(f"<wpg:wgp>{members}</wpg:wgp>")
    choice = f'<mc:Choice Requires="wpg">{boxes}</mc:Choice>'
    other = f"<mc:Fallback>{drawing(picture_shape())}</mc:Fallback>"
    both = Xml(f"<mc:AlternateContent>{choice}{other}</mc:AlternateContent>")
    [found] = inlines_of(read(p(run(both))))
    assert found.description == "Keep"


OLD_GROUP = (
    '<w:pict><v:group style="width:400pt;height:300pt" coordorigin="100,100" coordsize="400,300">'
    '<v:shape style="left:100;top:100;width:400;height:300">'
    f'<v:imagedata r:id="{related("image", png())}"/></v:shape>'
    '<v:rect style="left:400;top:300;width:50;height:50"/></v:group></w:pict>'
)
PATCH = shape()
MAP_SHAPE = picture_shape(width=400, height=300)
ABOVE = floating(PATCH, (50, -150))
ON_THE_PAGE = floating(PATCH, (200, 250), page=True)
ONE_WORD = shape(p("Unexplored"))
MANY_WORDS = shape(p(PROSE))
COVERS = {
    "same paragraph": [p(floating(shape()), MAP)],
    "paragraph above": [p(floating(PATCH, (50, 150)), PROSE), p(MAP)],
    "paragraph below": [p(MAP), p(ABOVE, PROSE)],
    "placed on the page": [PROSE, p(MAP), p(ON_THE_PAGE)],
    "floating map": [p(floating(MAP_SHAPE, size=(400, 300), order=1), floating(PATCH))],
    "Word's own blue": [p(floating(shape(fill="", more=BLUE_STYLE)), MAP)],
    "secret door": [p(floating(shape(), size=(8, 8)), MAP)],
    "group": [p(group(MAP_SHAPE, shape(at=(50, 50))))],
    "old shape": [p(old_shape(), MAP)],
    "old group": [p(run(Xml(OLD_GROUP)))],
    "in a cell": [table(["Map", p(floating(shape()), MAP)])],
    "in a note": [p("Text", footnote(p(floating(shape()), MAP)))],
    "box with a word": [p(floating(ONE_WORD, size=(200, 150)), MAP)],
    "box full of words": [p(floating(MANY_WORDS, size=(200, 120)), MAP)],
    "full-page map": [p(background(), floating(shape(), (200, 200)))],
}
GLASS = solid("FF0000", '<a:alpha val="20000"/>')
DOT = shape(form="ellipse", fill=solid("FF0000"))
SIDEBAR = floating(MANY_WORDS, size=(200, 400), wrap="Square")
PANEL = floating(PATCH, (0, 0), behind=True)
RULE = floating(shape(fill=BLACK), (0, 10), (468, 2))
HIDDEN = floating(PATCH).replace("<w:r>", "<w:r><w:rPr><w:vanish/></w:rPr>")
HARMLESS = {
    "arrow": [p(floating(shape(form="rightArrow")), MAP)],
    "ring": [p(floating(shape(form="ellipse", fill=NO_FILL)), MAP)],
    "tint": [p(floating(shape(fill=GLASS)), MAP)],
    "marker": [p(floating(DOT, size=(12, 12)), MAP)],
    "label": [p(floating(ONE_WORD, size=(80, 24)), MAP)],
    "beside": [p(floating(shape(), (405, 50)), MAP)],
    "behind": [p(floating(shape(), behind=True), MAP)],
    "beneath in a group": [p(group(shape(), picture_shape(width=400, height=300)))],
    "next page": [p(MAP), PAGE_BREAK, p(floating(shape()))],
    "sidebar": [p(SIDEBAR, PROSE), p(MAP)],
    "box on a background": [p(background(), floating(ONE_WORD, size=(400, 300)))],
    "panel on a background": [p(background(), PANEL, PROSE)],
    "rule": [p(RULE, PROSE)],
    "hidden": [p(Xml(HIDDEN), MAP)],
}


@pytest.mark.parametrize("case", COVERS)
def test_a_shape_that_covers_part_of_a_picture_stops_the_build(case):
    [error] = errors_of(heading("Maps"), *COVERS[case])
    assert error.startswith('rules.docx, under "Maps"')
    assert "take a screenshot of the picture with the shape on it" in error


@pytest.mark.parametrize("case", HARMLESS)
def test_a_shape_that_hides_nothing_stops_nothing(case):
    assert errors_of(heading("Maps"), *HARMLESS[case]) == []


def test_an_opaque_label_gets_a_warning():
    [warning] = warnings_of(word_file(*HARMLESS["label"]))
    assert "warning: a label is published apart from its picture" in warning


@pytest.mark.parametrize("fill", ["000000", "FFFFFF"])
def test_a_bar_over_text_stops_the_build(fill):
    bar = floating(shape(fill=solid(fill)), (100, 14), (90, 13))
    [error] = errors_of(p(bar, PROSE))
    assert "seems to cover text" in error


@pytest.mark.parametrize(
    ("limit", "counted"),
    [("MANUSCRIPT_LAYOUT", "lines and runs"), ("MANUSCRIPT_OVERLAPS", "pairs of shapes and text")],
)
def test_a_file_with_too_much_to_compare_is_refused(monkeypatch, limit, counted):
    monkeypatch.setattr(limits, limit, 0)
    bar = floating(shape(fill=solid("000000")), (100, 14), (90, 13))
    with pytest.raises(BookError, match=f"rules.docx: error: .* limit of 0 {counted}"):
        errors_of(p(bar, PROSE))


def test_what_is_under_a_collapsed_heading_is_published_with_one_warning():
    folded = f"<w15:collapsed {W15}/>"
    blocks = [heading("Plot (GM only)", more=folded), heading("Fen", more=folded), "A spy."]
    is_read, [warning] = outcome(docx(*blocks, heading("Sea", more=folded)))
    assert is_read
    assert warning.startswith('rules.docx, under "Fen"')
    assert "collapsed heading is published" in warning
