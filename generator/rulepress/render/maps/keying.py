"""Put the markers on every map of an edition. A picture is one map, on however many pages."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from rulepress.book.files import Source
from rulepress.book.gate.maps import authors_file, with_data
from rulepress.book.maps.drawing import with_switchable_numbers
from rulepress.book.maps.labels import Drawing
from rulepress.book.model import Book
from rulepress.markup import tree
from rulepress.problems import Place, Problems
from rulepress.render.maps.figures import FigureWriter
from rulepress.render.maps.model import Keyed, KeyedRoom, MapKeys, Placed, ShownMap
from rulepress.render.maps.page_keys import PageKey
from rulepress.render.maps.pictures import UNKNOWN, drawing_of, refuse_if_unchecked
from rulepress.render.maps.spots import part_twins, place_as_original, place_by_labels
from rulepress.render.model import Page
from rulepress.support import cache


def key_maps(pages: Sequence[Page], book: Book, original: MapKeys, problems: Problems) -> Keyed:
    """Key the maps of these linked pages. A translation is given the `original`'s keys."""
    keys = []
    drawings: dict[str, Drawing] = {}
    for page in pages:
        originals = original.get(page.path, ())
        key = PageKey(page, book, [path for path, _ in originals], problems)
        keys.append(key)
        for number, shown in enumerate(key.maps):
            if shown.path not in drawings:
                drawings[shown.path] = _drawing(shown.path, key, book, problems)
            place_by_labels(shown.rooms, drawings[shown.path].labels)
            if number < len(originals):
                _place_as_original(shown, originals[number][1], book)
            part_twins(shown.rooms)
            if not book.translation:
                problems.extend(key.notes(shown))

    placed: dict[str, list[KeyedRoom]] = defaultdict(list)
    for shown in (shown for key in keys for shown in key.maps):
        placed[shown.path] += (each for each in shown.rooms if each.spots)
    remembered = {key.page.path: list(map(_remembered, key.maps)) for key in keys if key.maps}
    finished = {}
    for key in keys:
        writer = FigureWriter(key.page.url, key.page.anchors, book.labels)
        for shown in key.maps:
            writer.write(shown, _rooms_on(shown, placed[shown.path]), drawings[shown.path])
        page = key.page.with_html(tree.inner_html(key.root))
        finished[key.page.path] = replace(page, key=cache.digest(page.key, page.markup.key))
    return Keyed(finished, _files(placed, book), remembered)


def _drawing(path: str, key: PageKey, book: Book, problems: Problems) -> Drawing:
    if source := book.assets.get(path):
        with problems.collect(Place(source.name)):
            if key.source:
                refuse_if_unchecked(path, key.source, book)
            return drawing_of(path, source)
    return UNKNOWN


def _place_as_original(shown: ShownMap, rooms: Sequence[Placed], book: Book) -> None:
    """A translation's own drawing has its own labels, so the original's are not hidden in it."""
    original = book.translation.original.assets.get(shown.path) if book.translation else None
    own = book.assets.get(shown.path)
    is_same = own and original and authors_file(own).name == authors_file(original).name
    if not (is_same and own and original and own.size() == original.size()):
        rooms = [
            each._replace(spots=[spot._replace(replaces=()) for spot in each.spots])
            for each in rooms
        ]
    place_as_original(shown.rooms, rooms)


def _remembered(shown: ShownMap) -> tuple[str, list[Placed]]:
    return shown.path, [Placed(each.anchor, each.room.key, each.spots) for each in shown.rooms]


def _rooms_on(shown: ShownMap, everywhere: Sequence[KeyedRoom]) -> list[KeyedRoom]:
    """A room that is keyed twice leads to the heading under this map, or else to a public one."""
    rooms = [each for each in shown.rooms if each.spots]
    taken = {each.room.key or each.room.plain_name for each in rooms}
    for each in sorted(everywhere, key=lambda each: each.is_secret):
        name = each.room.key or each.room.plain_name
        if name not in taken:
            taken.add(name)
            rooms.append(each)
    return rooms


def _files(placed: Mapping[str, Sequence[KeyedRoom]], book: Book) -> dict[str, Source]:
    files: dict[str, Source] = {}
    for path, rooms in placed.items():
        spots = (spot for each in rooms for spot in each.spots)
        if indexes := sorted({index for spot in spots for index in spot.replaces}):
            source = book.assets[path]
            data = with_switchable_numbers(source.read_bytes(), indexes)
            files[path] = with_data(authors_file(source), data)
    return files
