"""The runs of a paragraph are read into a line, without what is hidden or deleted."""

from collections.abc import Iterable
from contextlib import suppress
from xml.etree.ElementTree import Element

from rulepress.manuscripts.document import Break
from rulepress.manuscripts.word import drawings, drawn, notices, refusals, shapes
from rulepress.manuscripts.word.controls import content_of
from rulepress.manuscripts.word.equations import equation_text
from rulepress.manuscripts.word.fields import Field, outside_fields, with_bookmark
from rulepress.manuscripts.word.inks import Backdrop
from rulepress.manuscripts.word.lines import Boxed, Content, Line, NoteMark
from rulepress.manuscripts.word.markup import DELETED, INSERTED, MC, M, R, W, chosen, is_true
from rulepress.manuscripts.word.run_formats import RunFormat
from rulepress.manuscripts.word.source import OpaqueShape, Source, Surroundings
from rulepress.manuscripts.word.styles import NO_STYLE
from rulepress.manuscripts.word.symbols import SYMBOL_FONTS, symbol

_RUN = W + "r"
_RUN_PROPERTIES = W + "rPr"
_TEXT = W + "t"
_FIELD_MARK = W + "fldChar"
_INSTRUCTION = W + "instrText"
_PASSED_OVER = {W + name for name in ("pPr", "proofErr", "bookmarkEnd")}
_WRAPPERS = {W + name for name in ("smartTag", "customXml", "dir", "bdo")}
_CHARACTERS = {W + "tab": "\t", W + "ptab": "\t", W + "noBreakHyphen": "-"}
_NOTES = {W + "footnoteReference": "footnote", W + "endnoteReference": "endnote"}
_BREAKS = {"page": Break("page"), "column": Break("column")}
_EAST_ASIAN = "\u2e80"  # where those scripts start in Unicode


class InlineReader:
    """One reader reads all the paragraphs of a text, since a field may run across them."""

    def __init__(self, source: Source) -> None:
        self.line = Line()
        self.paragraph_style = NO_STYLE
        self._source = source
        self._fields = [outside_fields()]
        self._hides_text = False
        self._last_run = Element("")

    @property
    def field(self) -> Field:
        """This is the innermost field that has begun and not ended."""
        return self._fields[-1]

    def check_fields_ended(self) -> None:
        """A field that never ends would take all the text after it out of the book."""
        if self.field.hides_text or self.field.generated:
            raise refusals.damaged()

    def read(self, elements: Iterable[Element], around: Surroundings) -> None:
        for element in elements:
            tag = element.tag
            if tag == _RUN:
                self._last_run = element
                self._run_content(element, self._format(element, around), around)
            elif tag in _PASSED_OVER:
                continue
            elif tag == W + "bookmarkStart":
                self.add_bookmark(element)
            elif tag in DELETED:
                self._deleted(element)
            elif tag in (M + "oMath", M + "oMathPara"):
                self._equation(element, around)
            elif tag == W + "subDoc":
                self.line.warnings.append(notices.OTHER_FILE)
            else:
                self._wrapper(element, around)

    def add_bookmark(self, element: Element) -> None:
        name = element.get(W + "name")
        if name and name != "_GoBack":
            self.line.bookmarks.append(name)

    def _wrapper(self, element: Element, around: Surroundings) -> None:
        tag = element.tag
        if tag == W + "hyperlink":
            address = self._address(element.get(R + "id"), around)
            link = with_bookmark(address, element.get(W + "anchor"))
            self.read(element, around._replace(link=link))
        elif tag in INSERTED:
            self.line.warnings.append(notices.TRACKED)
            self.read(element, around)
        elif tag == W + "sdt":
            for content, inside in content_of(element, around, self._source.styles):
                self.read(content, inside)
        elif tag == W + "fldSimple":
            self._simple_field(element, around)
        elif tag == MC + "AlternateContent":
            self.read(chosen(element), around)
        elif tag in _WRAPPERS:
            self.read(element, around)

    def _address(self, relationship: str | None, around: Surroundings) -> str:
        found = self._source.package.relationships(around.part).get(relationship or "")
        return found.target if found and found.is_external else ""

    def _deleted(self, element: Element) -> None:
        self.line.warnings.append(notices.TRACKED)
        # Half of a field may be deleted, and the other half must still find its end.
        for mark in element.iterfind(f"{W}r/{W}fldChar"):
            self._field_mark(mark)

    def _format(self, run: Element, around: Surroundings) -> RunFormat:
        direct = run.find(_RUN_PROPERTIES)
        formats = self._source.run_formats
        style = formats.find(direct, self.paragraph_style, around.table_style, around.backdrop)
        if style.is_tracked:
            self.line.warnings.append(notices.TRACKED)
        return style

    def _run_content(
        self, elements: Iterable[Element], style: RunFormat, around: Surroundings
    ) -> None:
        for element in elements:
            tag = element.tag
            if tag == _RUN_PROPERTIES:
                continue
            if tag == _FIELD_MARK:
                if ended := self._field_mark(element):
                    self._end_field(ended, style, around)
            elif tag == _INSTRUCTION:
                self.field.instruction += element.text or ""
            elif style.is_hidden or self._hides_text:
                continue
            elif tag == _TEXT:
                self._text(element.text or "", style, around)
            elif tag in _NOTES:
                mark = NoteMark(_NOTES[tag], element.get(W + "id", ""))
                self._add(mark, style, around)
                # The rest of the run is a mark of the author's own, such as a dagger.
                if is_true(element.get(W + "customMarkFollows", "0")):
                    return
            else:
                self._special(element, style, around)

    def _special(self, element: Element, style: RunFormat, around: Surroundings) -> None:
        tag = element.tag
        if tag in _CHARACTERS:
            self._add(_CHARACTERS[tag], style, around)
        elif tag in (W + "br", W + "cr"):
            kind = element.get(W + "type", "")
            self._add(_BREAKS.get(kind, Break()), style, around)
        elif tag.endswith(("}sym", "}symEx")):
            self._symbol(element, style, around)
        elif tag in drawings.TAGS:
            self._drawing(element, style, around)
        elif tag == MC + "AlternateContent":
            diagram = drawings.picture_of_diagram(element, self._shows_in_shape)
            if diagram and not self._source.pictures.is_blank(diagram, around.part):
                self._picture(diagram, style, around)
            else:
                self._run_content(chosen(element), style, around)
        elif tag == W + "ruby":
            self._ruby(element, style, around)

    def _symbol(self, element: Element, style: RunFormat, around: Surroundings) -> None:
        namespace = element.tag.partition("}")[0] + "}"
        font = element.get(namespace + "font", "")
        with suppress(ValueError):
            code = int(element.get(namespace + "char", ""), 16)
            self._add(symbol(font, code), style, around)

    def _ruby(self, ruby: Element, style: RunFormat, around: Surroundings) -> None:
        """The reading that is set above a word follows it, in brackets."""
        inside = around._replace(is_secret=around.is_secret or style.look.is_secret)
        self.read(ruby.iterfind(f"{W}rubyBase/*"), inside)
        self._add("(", style, around)
        self.read(ruby.iterfind(f"{W}rt/*"), inside)
        self._add(")", style, around)

    def _text(self, text: str, style: RunFormat, around: Surroundings) -> None:
        if style.font in SYMBOL_FONTS:
            for character in text:
                self._add(symbol(style.font, ord(character)), style, around)
        elif text:
            language = style.east_asian_language if text >= _EAST_ASIAN else style.language
            self._source.letters_by_language[language] += len(text)
            self._add(text, style, around)

    def _add(self, content: Content, style: RunFormat, around: Surroundings) -> None:
        if style.faded and isinstance(content, str):
            if content.isspace():
                self.line.unseen.append(content)
            elif self._is_unseen(self._last_run, style, around):
                self.line.unseen.append(content)
                return
        if style.has_other_style and (warning := notices.near_secret(style.style)):
            self.line.warnings.append(warning)
        look = style.look
        field = self._fields[-1]
        link = around.link or field.link
        generated = around.generated or field.generated
        if link or generated or around.is_secret:
            is_secret = around.is_secret or look.is_secret
            look = look._replace(link=link, generated=generated, is_secret=is_secret)
        self.line.add(content, look, style.has_other_style)

    def _is_unseen(self, run: Element, style: RunFormat, around: Surroundings) -> bool:
        """A secret is kept for the GM, however it was made to look."""
        faded = style.faded
        if faded is None or style.look.is_secret or around.is_secret:
            return False
        if faded.depends_on_program:
            self.line.warnings.append(notices.MAYBE_BLACKED_OUT)
            return False
        if faded.ink is None:
            return True
        key = around.story.key(run)
        verdict = self._source.overlaps.verdict(around.story, key, faded.ink, style.look.size)
        if verdict == "in doubt":
            self.line.warnings.append(notices.MAYBE_UNSEEN)
        return verdict == "unseen"

    def _backdrop_in(self, shape: Element) -> Backdrop:
        palette = self._source.palette
        backdrop = self._source.page.painted(shapes.fill_of(shape, palette))
        return backdrop._replace(box_ink=shapes.ink_of(shape, palette))

    def _shows_in_shape(self, run: Element, shape: Element) -> bool:
        direct = run.find(_RUN_PROPERTIES)
        style = self._source.run_formats.find(direct, NO_STYLE, NO_STYLE, self._backdrop_in(shape))
        return style.faded is None

    def _equation(self, equation: Element, around: Surroundings) -> None:
        def shows(run: Element) -> bool:
            style = self._format(run, around)
            if style.is_hidden:
                return False
            if is_unseen := self._is_unseen(run, style, around):
                self.line.warnings.append(notices.UNSEEN)
            return not is_unseen

        if {each.tag for each in equation.iter()} & (DELETED | INSERTED):
            self.line.warnings.append(notices.TRACKED)
        text = equation_text(equation, shows)
        # A tracked run keeps its properties one level down.
        holders = [each for each in equation.iter() if each.find(_RUN_PROPERTIES) is not None]
        is_secret = any(self._format(each, around).look.is_secret for each in holders)
        if text and not self._hides_text:
            style = self._format(equation, around)._replace(has_other_style=True, faded=None)
            self._add(text, style, around._replace(is_secret=around.is_secret or is_secret))

    def _drawing(self, drawing: Element, style: RunFormat, around: Surroundings) -> None:
        for figure in drawings.figures_of(drawing):
            self._figure(figure, style, around)

    def _figure(self, figure: drawn.Figure, style: RunFormat, around: Surroundings) -> None:
        kinds = set(map(type, figure.contents))
        may_cover = figure.may_overlap and drawn.Placed not in kinds
        if may_cover and shapes.blocks_view(figure.element, self._source.palette):
            key = around.story.key(figure.element)
            self.line.opaque_shapes.append(OpaqueShape(around.story, key, drawn.TextBox in kinds))
        for found in figure.contents:
            if isinstance(found, drawn.Placed):
                self._picture(found, style, around)
            elif isinstance(found, drawn.WordArt):
                self._add(found.text, style._replace(faded=None), around)
            elif isinstance(found, drawn.TextBox):
                self._add(Boxed(found.content, self._backdrop_in(figure.element)), style, around)
            else:
                self.line.warnings.append(found.warning)

    def _picture(self, placed: drawn.Placed, style: RunFormat, around: Surroundings) -> None:
        picture = self._source.pictures.find(placed, around.part)
        if isinstance(picture, str):
            self.line.warnings.append(picture)
            return
        link = self._address(placed.link_relationship, around) or around.link
        self._add(picture, style, around._replace(link=link))

    def _simple_field(self, element: Element, around: Surroundings) -> None:
        depth = len(self._fields)
        field = self.field.within(element, element.get(W + "instr", ""))
        field.begin_result()
        self._fields.append(field)
        self._hides_text = field.hides_text
        self.read(element, around)
        del self._fields[depth:]
        self._hides_text = self.field.hides_text
        field.has_result = len(element) > 0
        self._end_field(field, self._format(element, around), around)

    def _field_mark(self, mark: Element) -> Field | None:
        """Begin a field, begin its result or end it. Give the field that has ended, if one has."""
        kind = mark.get(W + "fldCharType")
        ended = None
        if kind == "begin":
            self._fields.append(self.field.within(mark))
        elif len(self._fields) > 1 and kind == "separate":
            self.field.begin_result()
        elif len(self._fields) > 1 and kind == "end":
            ended = self._fields.pop()
        self._hides_text = self.field.hides_text
        return ended

    def _end_field(self, field: Field, style: RunFormat, around: Surroundings) -> None:
        if style.is_hidden or self._hides_text:
            return
        name = field.name
        if name in ("INCLUDETEXT", "LINK", "DATABASE"):
            self.line.warnings.append(notices.INCLUDED if field.has_result else notices.OTHER_FILE)
        elif name == "RD" or (name == "INCLUDEPICTURE" and not field.has_result):
            self.line.warnings.append(notices.OTHER_FILE)
        elif name == "SYMBOL" and not field.has_result:
            with suppress(ValueError, IndexError):
                code = int(field.arguments[1], 0)
                font = field.option("\\f") or style.font
                self._add(symbol(font, code), style, around)
        elif text := field.drawn_text():
            self._add(text, style, around)
