"""A picture inside its own address, so that the server has no file to hand out."""

from base64 import b64encode
from io import BytesIO

from PIL import Image


def data_address(content: bytes, kind: str) -> str:
    return f"data:image/{kind};base64,{b64encode(content).decode()}"


def image_address(image: Image.Image, kind: str, **options: int) -> str:
    """`options` are Pillow's for that kind of file."""
    image.save(file := BytesIO(), kind, **options)
    return data_address(file.getvalue(), kind)
