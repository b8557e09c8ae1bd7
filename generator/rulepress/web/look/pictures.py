"""The logo, icons and cover as a site publishes them."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from rulepress.book.look.model import Look
from rulepress.book.model import Book
from rulepress.problems import BookError, Place, Problem, Problems
from rulepress.support import bundled, cache
from rulepress.web.look.names import published_path
from rulepress.web.look.theme import header_colours

if TYPE_CHECKING:
    from PIL.Image import Image

T = TypeVar("T")
# From an SVG, and a width and height, to a PNG. It may raise `BookError`.
DrawSvg = Callable[[bytes, int, int], bytes]

ICONS = "assets/icons/"
_OUR_ICONS = bundled.TEMPLATES / "web" / "icons"
_LONGEST = {"logo": 512, "icon": 512, "cover": 1200}  # pixels


class Published(NamedTuple):
    """A picture's path in the site, and its size."""

    path: str
    width: int
    height: int


class SitePictures:
    """`files` has them all by their path in the site. A picture that the book lacks is `None`."""

    def __init__(self, book: Book, draw_svg: DrawSvg, problems: Problems) -> None:
        self._book = book
        self._look = book.look
        self._draw_svg = draw_svg
        self._problems = problems
        self._sources = {
            key: book.files[picture.path].read_bytes()
            for key, picture in book.look.pictures.items()
        }
        self.files = {ICONS + name: content for name, content in self._icons().items()}
        self.logo = self._shown("logo", "PNG")
        self.cover = self._shown("cover", "JPEG")
        # Chats do not show SVG.
        self.preview = self._bitmap("cover", "JPEG") if book.settings.url else None
        # By day and by night, whether the logo would be lost on the header.
        self.logo_is_lost = self._cached("logo", "lost", self._lost_on_header) or (False, False)

    def _icons(self) -> dict[str, bytes]:
        key = "icon" if "icon" in self._sources else "logo"

        def own(picture: "Image") -> dict[str, bytes]:
            from rulepress.web.look.bitmaps import icon_files

            return icon_files(picture, self._look.colours, is_logo=key == "logo")

        icons = self._cached(key, "icons", own) or _our_icons(self._look)
        if key == "icon" and self._look.pictures[key].is_svg:
            return icons | {"icon.svg": self._sources[key]}
        return icons

    def _lost_on_header(self, picture: "Image") -> tuple[bool, bool]:
        from rulepress.web.look.bitmaps import shows_on

        day, night = header_colours(self._look)
        return not shows_on(picture, day), not shows_on(picture, night)

    def _shown(self, key: str, kind: str) -> Published | None:
        if key in self._sources and self._look.pictures[key].is_svg:
            return self._publish(key, ".svg", self._sources[key])
        return self._bitmap(key, kind)

    def _bitmap(self, key: str, kind: str) -> Published | None:
        def encode(picture: "Image") -> bytes:
            from rulepress.web.look.bitmaps import encoded

            return encoded(picture, kind)

        content = self._cached(key, kind, encode)
        return self._publish(key, ".png" if kind == "PNG" else ".jpg", content) if content else None

    def _publish(self, key: str, suffix: str, content: bytes) -> Published:
        self.files[path := published_path(key + suffix, content)] = content
        return Published(path, *self._size(key))

    def _size(self, key: str) -> tuple[int, int]:
        picture = self._look.pictures[key]
        scale = _LONGEST[key] / max(picture.width, picture.height)
        scale = scale if picture.is_svg else min(scale, 1)
        return max(1, round(picture.width * scale)), max(1, round(picture.height * scale))

    def _cached(self, key: str, purpose: str, make: Callable[["Image"], T]) -> T | None:
        """What `make` gives for one of the pictures; `None` if there is none, or no drawing it."""
        if not (data := self._sources.get(key)):
            return None

        def made() -> T:
            from rulepress.web.look.bitmaps import opened

            is_svg = self._look.pictures[key].is_svg
            pixels = self._draw_svg(data, *self._size(key)) if is_svg else data
            return make(opened(pixels, _LONGEST[key]))

        known = cache.digest(key, purpose, data, self._look.name, self._look.accent)
        try:
            return cache.cached("pictures", known, made)
        except BookError as error:
            message = (
                f"left out of the app's icons and of link previews, as {error.problems[0].message};"
                " a PNG would serve"
            )
            place = Place(self._book.files[self._look.pictures[key].path].name)
            self._problems.extend([Problem(message, place, "note")])
            return None


def _our_icons(look: Look) -> dict[str, bytes]:
    """The open book, in the look's colours."""
    icons = {path.name: path.read_bytes() for path in sorted(_OUR_ICONS.iterdir())}
    usual, wanted = Look().colours.light, look.colours.light
    if wanted == usual:
        return icons

    def made() -> dict[str, bytes]:
        from rulepress.web.look.bitmaps import icon_files, opened, recoloured

        picture = recoloured(opened(icons["icon-512.png"], 512), wanted.accent, wanted.paper)
        return icon_files(picture, look.colours, is_logo=False)

    drawing = icons["icon.svg"].decode().replace(usual.accent, wanted.accent)
    drawing = drawing.replace(usual.paper, wanted.paper)
    return cache.cached("pictures", cache.digest(wanted), made) | {"icon.svg": drawing.encode()}
