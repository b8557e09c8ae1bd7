"""Pictures and fonts for the tests of a book's look."""

import io

from PIL import Image

from support import REPO

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M2 2h5v5H2z"/></svg>'


def picture(colour, size, kind="PNG"):
    Image.new("RGB", size, colour).save(file := io.BytesIO(), kind)
    return file.getvalue()


def padded(colour, size, margin):
    canvas = Image.new("RGBA", (size[0] + 2 * margin, size[1] + 2 * margin))
    canvas.paste(Image.new("RGBA", size, colour), (margin, margin))
    canvas.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def font(name):
    return (REPO / "templates/fonts" / name).read_bytes()
