"""These warnings tell an author what of a document is left out or read in a certain way."""

from rulepress.manuscripts.word.style_names import may_mean_secret
from rulepress.manuscripts.word.styles import Style


class General(str):
    """A warning that is true of the whole document is given once, where it first applies."""


class Refusal(General):
    """A refusal stops the build, since to go on might give a secret away."""


_PASTE_AS_PICTURE = "in Word, cut it, and put it back with Paste Special as a PNG picture"

TRACKED = General(
    "this document has tracked changes, which are read as if all were accepted;"
    " to be sure of what is published, accept or reject them under Review in Word"
)
OTHER_FILE = (
    "another file is joined to the document here, and is left out;"
    " copy what it holds into the document itself"
)
NOT_TAKEN_IN = (
    "text that was put in from another file is left out, as Word has not taken it in yet;"
    " open the document in Word, and save it again"
)
INCLUDED = (
    "this text comes from another file, and is read as Word last saved it here;"
    " to make it the document's own, select it in Word and press Ctrl+Shift+F9"
)
UNSEEN = (
    "text is left out, as it is too small to read or in the colour of what is behind it;"
    " to publish it, change its colour or size, or to keep it for the GM, give it the style Secret"
)
UNSEEN_MARK = Refusal(
    'a mark such as ":::secret" or "GM only" here is too small to read, or in the colour of what is'
    " behind it; give it an ordinary colour and size, so that it is plain what is secret"
)
MAYBE_UNSEEN = Refusal(
    "text here is in the colour of the page, and may or may not be over a picture or shape that"
    " makes it show; to publish it, change its colour or give it shading, or else delete it"
)
MAYBE_BLACKED_OUT = Refusal(
    "text here has black shading and no colour of its own, so Google Docs hides it and Word shows"
    " it; to publish it, make it white, or to keep it for the GM, mark it with :::secret and :::"
)
COLLAPSED = General(
    "what is under a collapsed heading is published, as any reader can open it in Word;"
    ' to keep it for the GM, end the heading with "(GM only)"'
)
COVERED_PICTURE = Refusal(
    "a shape or text box here covers part of a picture, which would be published whole;"
    " take a screenshot of the picture with the shape on it, and put that in place of both;"
    " if the shape hides nothing, set its fill to No Fill"
)
COVERED_TEXT = Refusal(
    "a shape here seems to cover text, which would be published; delete the shape, and delete"
    " that text or give it the style Secret; if the shape hides nothing, set its fill to No Fill"
)
LABEL = (
    "a label is published apart from its picture, so what it covers will show;"
    " to keep it in place, take a screenshot of the two, and put that in place of both"
)
LINKED_PICTURE = (
    "a picture is left out, as the document only links to its file;"
    " put it in with Insert > Pictures, without Link to File"
)
UNREADABLE_PICTURE = (
    "a picture is left out, as it is damaged or of a kind that browsers cannot show;"
    " put it in again as a PNG or JPEG"
)
SHAPED_PICTURE = (
    "a picture is left out, as it is cropped to a shape and the rest of it would show;"
    f" {_PASTE_AS_PICTURE}"
)
METAFILE = (
    "a picture or embedded object is left out, as it is in a format of Windows (EMF or WMF)"
    f" that browsers cannot show; {_PASTE_AS_PICTURE}"
)
SHAPE = (
    "a drawn shape is left out, so anything that it covers will show;"
    f" to keep it, group it with what it belongs to, and then, {_PASTE_AS_PICTURE}"
)
ATTACHMENT = "an attached file is left out; copy what readers need of it into the document"
CHART = f"a chart is left out, as only Word can draw it; {_PASTE_AS_PICTURE}"
SMART_ART = f"a SmartArt diagram is left out, as only Word can draw it; {_PASTE_AS_PICTURE}"
INK = f"a drawing in ink is left out, as only Word can draw it; {_PASTE_AS_PICTURE}"


def near_secret(style: Style) -> str | None:
    """Ask the author to choose, if a style's name suggests a secret and does not say so."""
    if style.is_secret or not may_mean_secret(style.name):
        return None
    return Refusal(
        f'the style "{style.name}" may be meant for the GM alone; if it is, rename it Secret, or'
        " base it on a style of that name; if players may read it, add the word Public to its name"
    )
