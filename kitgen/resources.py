"""Which kitgen this is, and where its templates and data are."""

from pathlib import Path

# Not read from the package's metadata, since the starters run kitgen without installing it.
VERSION = "0.1.0"

_PACKAGE = Path(__file__).parent
# A wheel holds both folders inside the package; a checkout holds them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DATA = _ROOT / "data"
TEMPLATES = _ROOT / "templates"
