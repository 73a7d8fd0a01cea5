"""Reading a student's photo: upright, at most a megapixel, and 8 bits a band."""

import math
from contextlib import suppress
from io import BytesIO

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from clusterlab.labs.satellite.picture import Picture

FORMATS = ("JPEG", "PNG", "WebP", "GIF")
MAX_MEGABYTES = 25
MAX_MEGAPIXELS = 25
MAX_JPEG_MEGAPIXELS = 65  # a JPEG can be decoded straight to a smaller size
KEPT_PIXELS = 1_000_000
KEPT_SIDE = 4000  # browsers refuse a very long canvas

_TOO_LARGE = (
    f"The limit is {MAX_JPEG_MEGAPIXELS} million pixels for a JPEG, and {MAX_MEGAPIXELS} million "
    "for the other formats. Save a smaller copy, and try that."
)
_QUICK_PIXELS = 20_000


class Refused(ValueError):
    """Why a file cannot be used, in words for the student."""


def read_photo(content: bytes) -> tuple[Picture, list[str]]:
    """Return the picture, and a sentence on each change that was made to it."""
    if len(content) > MAX_MEGABYTES * 2**20:
        raise Refused(f"It is larger than {MAX_MEGABYTES} MB. Save a smaller copy, and try that.")
    try:
        with Image.open(BytesIO(content), formats=FORMATS) as image:
            _check_size(image)
            return _decode(image)
    except Refused:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise Refused(f"It has too many pixels. {_TOO_LARGE}") from None
    except UnidentifiedImageError:
        kinds = f"{', '.join(FORMATS[:-1])} or {FORMATS[-1]}"
        raise Refused(f"It is not a {kinds} picture. Save it as a JPEG, and try that.") from None
    except Exception as error:  # Pillow's decoders raise many kinds
        raise Refused("The file is damaged or cut short. Try another copy.") from error


def is_large(content: bytes) -> bool:
    """Whether the header promises many pixels, but not so many that it is refused."""
    with suppress(Exception), Image.open(BytesIO(content), formats=FORMATS) as image:
        _check_size(image)
        return image.width * image.height > _QUICK_PIXELS
    return False  # `read_photo` says what is wrong


def _check_size(image: Image.Image) -> None:
    """From the header alone, before any pixel is decoded."""
    most = MAX_JPEG_MEGAPIXELS if image.format in ("JPEG", "MPO") else MAX_MEGAPIXELS
    if image.width * image.height > most * 10**6:
        raise Refused(f"It is {image.width:,} × {image.height:,} pixels. {_TOO_LARGE}")


def _decode(image: Image.Image) -> tuple[Picture, list[str]]:
    notes, pixels = [], image.width * image.height
    # A phone's JPEG may carry a depth map as a second frame, which is no animation.
    if image.format != "MPO" and getattr(image, "is_animated", False):
        notes.append("Only its first frame is used.")
    image.draft(None, _kept_size(image))
    image.load()
    with suppress(Exception):  # a damaged note of which way is up need not cost the photo
        ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.mode != (mode := "RGBA" if image.has_transparency_data else "RGB"):
        image = image.convert(mode)  # which would copy it, even to the same mode
    image = image.resize(_kept_size(image), reducing_gap=3)
    if image.width * image.height < pixels:
        notes.append(f"It was scaled down to {image.width:,} × {image.height:,} pixels.")
    if image.mode == "RGBA" and np.asarray(image)[..., 3].min() < 255:
        notes.append("Its see-through parts count as white.")
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)

    values = np.asarray(image.convert("RGB"))
    if (values == values[..., :1]).all():
        return Picture(values[..., :1].copy(), ("grey",), (0, 0, 0)), notes
    return Picture(values, ("red", "green", "blue"), (0, 1, 2)), notes


def _kept_size(image: Image.Image) -> tuple[int, int]:
    width, height = image.size
    scale = min(1, math.sqrt(KEPT_PIXELS / (width * height)), KEPT_SIDE / max(width, height))
    return max(1, int(width * scale)), max(1, int(height * scale))
