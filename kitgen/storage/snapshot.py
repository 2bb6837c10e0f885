"""A campaign's files, gathered from its folder for an archive and put back in a new one."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath

from kitgen.model.archive import over_the_limit, too_large
from kitgen.model.errors import KitgenError, refuse_file
from kitgen.model.names import portable
from kitgen.storage.atomic import refusing_disk_errors, write_atomically
from kitgen.storage.folder import CampaignFolder, Loaded
from kitgen.storage.layout import CAMPAIGN, PAST_RULES, Layout
from kitgen.storage.pack_files import HOUSE
from kitgen.storage.past_rules import read_rule_set

_FOLDERS = ("months", "journal", "megamek", PAST_RULES, HOUSE)


def gather(folder: CampaignFolder, loaded: Loaded) -> dict[str, bytes]:
    """The campaign at the revision that was loaded, without what undone commands left behind."""
    layout, history = Layout(folder.path), folder.history(loaded.revision)
    for month in history.months():
        history.require_file(month)
    paths = [
        *(path for path, stamp in layout.months().items() if stamp <= loaded.revision),
        *(path for stamp, path in layout.entries().items() if stamp <= loaded.revision),
        *(path for path in folder.house.rglob("*") if path.is_file()),
    ]
    kept = [path for stamp, path in layout.past_rules().items() if stamp <= loaded.revision]
    paths += [path for rules in kept for path in rules.rglob("*") if path.is_file()]
    indexes = {loaded.campaign.megamek, *(read_rule_set(layout, rules).megamek for rules in kept)}
    paths += [path for index in indexes if index and (path := layout.megamek(index)).is_file()]
    names = sorted(filter(belongs, map(layout.name, paths)))
    try:
        sizes = [len(loaded.content), *((folder.path / name).stat().st_size for name in names)]
        if excess := over_the_limit(sizes):
            raise too_large(excess)
        return {CAMPAIGN: loaded.content} | {n: (folder.path / n).read_bytes() for n in names}
    except OSError as error:
        cause, fix = (
            f"The file cannot be read ({error.strerror}).",
            "No archive is whole without it.",
        )
        refuse_file(error.filename, cause, fix)


def belongs(name: str) -> bool:
    """Whether it is a path that a campaign keeps. No such path leads out of the folder."""
    top, *rest = name.split("/")
    # The last test is for Windows, where a backslash or a drive starts a path of its own.
    is_plain = all(p and p[0] != "." and "\0" not in p and PurePath(p).name == p for p in rest)
    return is_plain and top in (_FOLDERS if rest else [CAMPAIGN])


@contextmanager
def unpacked(files: Mapping[str, bytes], path: Path) -> Iterator[None]:
    """Fill a folder that has no campaign, and leave it as it was if that or the block fails."""
    assert all(map(belongs, files))
    wanted = {path / _for_windows(name): data for name, data in files.items()}
    with refusing_disk_errors(path):
        _require_room(wanted, path)
        new = [file for file in wanted if not file.exists()]
        homes = {path / HOUSE, *(home for file in new for home in file.parents)}
        homes = {home for home in homes if not home.exists()}
        try:
            for home in sorted(homes):
                home.mkdir()
            for file in (file for file in new if file != path / CAMPAIGN):
                with file.open("xb") as stream:  # some disks take A.yaml for a.yaml
                    stream.write(wanted[file])
            write_atomically(path / CAMPAIGN, files[CAMPAIGN])  # until now, it is no campaign
            yield
        except BaseException:
            for made in (*new, *sorted(homes, reverse=True)):
                with suppress(OSError):
                    made.rmdir() if made.is_dir() else made.unlink()
            raise


def _require_room(wanted: Mapping[Path, bytes], path: Path) -> None:
    """Other files may be there, such as the archive itself, but no part of another campaign."""
    if not path.absolute().parent.is_dir():
        raise KitgenError(f"There is no folder {path.parent}.", "Make it, or name another.")
    there = (f for folder in _FOLDERS for f in (path / folder).rglob("[!.]*") if f.is_file())
    in_the_way = [
        *([path] if path.is_file() else []),
        *([path / CAMPAIGN] if CampaignFolder(path).exists else []),
        *(file for file in there if wanted.get(file) != file.read_bytes()),
    ]
    if in_the_way:
        raise KitgenError(
            f"{path.absolute()} is in use already, and {in_the_way[0]} is in the way.",
            "Name a new folder, or one that holds no campaign.",
        )


def _for_windows(name: str) -> str:
    """A table or chapter is found by what it holds. A picture is found by name, and keeps it."""
    is_rules = name.lower().endswith((".yaml", ".yml", ".md"))
    return "/".join(map(portable, name.split("/"))) if is_rules else name
