"""A message reads as the terminal's words, and keeps its remedies as data."""

import copy
import pickle

import pytest

from kitgen.model.errors import Problem
from kitgen.model.messages import Argument, Command, Drop, Message, drop, remedies_in, sentences

SET_TONS = Command("unit.set", "wasp", tons="N")


@pytest.mark.parametrize(
    ("message", "text", "remedies"),
    [
        (Message("Add {second_role}."), "Add --second-role.", [Argument("second_role")]),
        (Message("Add {audience=gm}."), "Add --for gm.", [Argument("audience", "gm")]),
        (Message("See {loan.list}."), "See 'kitgen loan list'.", [Command("loan.list")]),
        (Message("Use {}.", SET_TONS), "Use 'kitgen unit set wasp --tons N'.", [SET_TONS]),
        (drop("to", "by", "xp"), "Drop --to, --by and --xp.", [Drop(("to", "by", "xp"))]),
        ("So. " + Message("{tech}") + ".", "So. --tech.", [Argument("tech")]),
        (sentences("", "So.", "", Message("{tech}")), "So. --tech", [Argument("tech")]),
        (Message("{}: {}", 3, Message("{tech}")), "3: --tech", [Argument("tech")]),
    ],
)
def test_a_message_is_text_with_remedies(message, text, remedies):
    for each in (message, copy.deepcopy(message), pickle.loads(pickle.dumps(message))):
        assert (each, remedies_in(each)) == (text, remedies)


def test_what_a_user_typed_is_never_a_remedy():
    typed = "{tech} {} --unit 'kitgen undo'"
    message = Message("There is no {}.", typed)
    assert (message, remedies_in(message)) == (f"There is no {typed}.", [])


@pytest.mark.parametrize(
    ("words", "command"),
    [
        ("unit set wasp --tons N", SET_TONS),
        ("print briefing b1 --for gm", Command("print", "briefing", "b1", audience="gm")),
        ("person free li --refuse", Command("person.free", "li", refuse=True, unit=None)),
        ("advance --days 3", Command("advance", days=3)),
    ],
)
def test_a_stored_command_reads_back(words, command):
    assert (str(command), Command.stored(words)) == (words, command)


@pytest.mark.parametrize(
    ("text", "commands"),
    [
        ("The best go, unless 'kitgen battle pick' names others.", ["battle pick"]),
        ("On sale: a Wasp (kitgen market buy m-3).", ["market buy m-3"]),
        ("It may walk away: kitgen battle decline b1 It waits.", ["battle decline b1"]),
        ("A guess, since kitgen does not know the Wasp's tons.", []),
    ],
)
def test_stored_text_gives_back_its_commands(text, commands):
    message = Message.stored(text)
    assert (message, [str(each) for each in remedies_in(message)]) == (text, commands)


@pytest.mark.parametrize(
    ("problem", "field"),
    [
        (Problem("No.", Message("Add {tech}."), at=("damage", "A1")), "damage"),
        (Problem("No.", Message("Add {tech}.")), "tech"),
        (Problem("No.", drop("weapon")), "weapon"),
        (Problem("No.", Message("Add {pilot} or {lance}.")), None),
    ],
)
def test_a_problem_knows_its_field(problem, field):
    assert problem.field == field
