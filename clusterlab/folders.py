"""Where `app.py`, `datasets/` and `.streamlit/` are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries them inside the package. In a checkout they stand beside it.
ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
