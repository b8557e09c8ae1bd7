"""Small pictures of the real PDFs, for the download page."""

import io

WIDTH = 640  # pixels, twice what the page shows


def load_for_previews() -> None:
    """Import what `preview` needs. Pillow would otherwise import all its formats to find WebP."""
    import PIL.WebPImagePlugin  # noqa: F401
    import pypdfium2  # noqa: F401


def preview(pdf: bytes, number: int) -> bytes:
    """Make a WebP of the page with this index, or of the last page if there are fewer."""
    load_for_previews()
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        page = document[min(number, len(document) - 1)]
        picture = page.render(scale=WIDTH / max(page.get_size())).to_pil()
        output = io.BytesIO()
        # The usual method takes over twice as long, for a file that is 3% smaller.
        picture.save(output, "WEBP", quality=70, method=2)
    return output.getvalue()
