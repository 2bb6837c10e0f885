"""Rule sets. Each is imported only when a campaign uses it."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from kitgen.packs.pack import Pack


def pack_code(pack_id: str) -> "Pack":
    """A pack's behaviour. A pack of tables and prose alone has none."""
    from kitgen.packs.pack import Pack  # `status` uses one small module of a pack, and not this

    package = _package(pack_id)
    if find_spec(package) is None:
        return Pack(pack_id)
    pack: Pack = import_module(f"{package}.pack").PACK
    return pack


def _package(pack_id: str) -> str:
    return f"{__name__}.{pack_id.replace('-', '_')}"


def declared_by(pack_id: str, module: str, name: str) -> Any:
    """A name in one of a pack's optional modules, without the rest of the pack. Or else None."""
    package = _package(pack_id)
    if not (find_spec(package) and find_spec(f"{package}.{module}")):
        return None
    return getattr(import_module(f"{package}.{module}"), name, None)
