"""How a spreadsheet was read: each guess, what the GM said instead, and what was left out."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from kitgen.model.errors import Code, Problem, refuse_if_any
from kitgen.model.messages import Argument, Message
from kitgen.model.wording import listed

KEEP, SKIP = "keep", "skip"
_MOST_SPELT_OUT = 4


class Correction(NamedTuple):
    """The GM's answer: for the `column` `Revenue`, `income`; or for the `dates`, `dmy`."""

    flag: str
    subject: str
    answer: str

    @property
    def argument(self) -> Argument:
        words = f"{self.subject}={self.answer}" if self.subject else self.answer
        is_one_word = re.fullmatch(r"[\w=./-]+", words)
        return Argument(self.flag, words if is_one_word else f'"{words}"')


@dataclass
class Question:
    """Something about the sheet that can be read in more than one way."""

    flag: str
    subject: str
    label: str
    options: Mapping[str, str]  # each answer, with its wording
    guess: str | None = None
    given: str | None = None
    alias: str = ""  # a handier name for the subject
    example: str = ""
    doubt: str = ""  # why the guess will not do
    line: int | None = None
    likely: Sequence[str] = ()  # the answers that settle that doubt, if not all do
    is_remarkable: bool = False  # the guess is one that the GM would not take for granted

    @property
    def answer(self) -> str | None:
        return self.given or self.guess

    @property
    def is_open(self) -> bool:
        return bool(self.doubt) and not self.given

    @property
    def wording(self) -> str:
        return "unclear" if self.is_open or not self.answer else self.options[self.answer]

    @property
    def is_noteworthy(self) -> bool:
        return bool(self.given or (self.guess and self.is_remarkable and not self.doubt))

    def insist(self, line: int | None, doubt: str, *likely: str) -> None:
        """A wrong guess here would change a sum or the roster, so the GM has to say."""
        if not self.doubt:
            self.line, self.doubt = line, doubt
            self.likely = [answer for answer in likely if answer in self.options]

    @property
    def fix(self) -> str:
        subject = self.alias or self.subject
        is_about_keeping = self.options.keys() >= {KEEP, SKIP}
        answers = self.likely or ([KEEP, SKIP] if is_about_keeping else list(self.options))
        if len(answers) > _MOST_SPELT_OUT:
            way = Correction(self.flag, subject, "ANSWER").argument
            return Message("Say which with {}. The answers are {}.", way, listed(answers))
        ways = (
            Message("{}", Correction(self.flag, subject, answer).argument)
            + f" ({self.options[answer]})" * (self.options[answer] != answer)
            for answer in answers
        )
        return Message("Add {}.", listed(ways, "or"))


@dataclass
class RowReading:
    line: int
    text: str
    taken_as: str = ""
    is_left_out: bool = False
    is_partly_left_out: bool = False
    questions: list[Question] = field(default_factory=list)

    @property
    def is_noteworthy(self) -> bool:
        return self.is_left_out or self.is_partly_left_out


@dataclass
class SheetReading:
    """The GM's corrections go in, and the reader fills in the rest, even if it then refuses."""

    corrections: Sequence[Correction] = ()
    is_strict: bool = True  # a correction that fits nothing is refused
    file: str = ""
    questions: list[Question] = field(default_factory=list)  # apart from the rows' own
    rows: dict[int, RowReading] = field(default_factory=dict)
    totals: list[str] = field(default_factory=list)
    _used: set[Correction] = field(default_factory=set)
    _given: dict[tuple[str, str], list[Correction]] = field(default_factory=dict)

    def begin(self, file: str) -> None:
        self.file, self.questions, self.rows, self.totals = file, [], {}, []
        self._used, self._given = set(), {}
        for each in self.corrections:
            self._given.setdefault((each.flag, folded(each.subject)), []).append(each)

    def ask(
        self,
        flag: str,
        label: str,
        options: Mapping[str, str],
        guess: str | None = None,
        *,
        subjects: Sequence[str] = ("",),
    ) -> Question:
        """`subjects` are the names that a correction may use. Messages give the last."""
        question = Question(flag, subjects[0], label, options, guess, alias=subjects[-1])
        self._answer(question, subjects)
        self.questions.append(question)
        return question

    def ask_of_row(self, line: int, options: Mapping[str, str], guess: str | None) -> Question:
        question = Question("row", str(line), f"Line {line}", options, guess)
        self._answer(question, [str(line)])
        self.rows[line].questions.append(question)
        return question

    def take(self, line: int, taken_as: str) -> None:
        self.rows[line].taken_as, self.rows[line].is_left_out = taken_as, False

    def leave_out(self, line: int, why: str) -> None:
        self.rows[line].taken_as, self.rows[line].is_left_out = why, True

    def asked(self, flag: str) -> list[Question]:
        return [question for question in self.questions if question.flag == flag]

    @property
    def settings(self) -> list[Question]:
        """Those about the sheet as a whole that have come up."""
        whole = (each for each in self.questions if not each.subject)
        return [each for each in whole if each.answer or each.doubt]

    def given(self) -> list[Correction]:
        return [Correction(q.flag, q.subject, q.given) for q in self._every_question() if q.given]

    def unanswered(self) -> list[Problem]:
        return [
            Problem(each.doubt, each.fix, file=self.file, line=each.line, code=Code.UNCLEAR)
            for each in self._every_question()
            if each.is_open
        ]

    def misfits(self, *flags: str) -> list[Problem]:
        """Corrections that answered nothing: of these flags, or else of any."""
        spare = (each for each in self.corrections if each not in self._used and self.is_strict)
        spare = (each for each in spare if not self._is_moot(each))
        return [self._misfit(each) for each in spare if each.flag in flags or not flags]

    def require_answers(self) -> None:
        """The last step of a reading."""
        refuse_if_any([*self.misfits(), *self.unanswered()])

    def _is_moot(self, correction: Correction) -> bool:
        """Its word stands only in rows that another answer has left out."""
        word = folded(correction.subject)
        return (
            correction.flag == "word"
            and all(folded(each.subject) != word for each in self.asked("word"))
            and any(row.is_left_out and word in folded(row.text) for row in self.rows.values())
        )

    def _every_question(self) -> Iterator[Question]:
        yield from self.questions
        for row in self.rows.values():
            yield from row.questions

    def _answer(self, question: Question, subjects: Sequence[str]) -> None:
        for subject in subjects:
            for each in self._given.get((question.flag, folded(subject)), ()):
                typed = _squeezed(each.answer)
                answer = next((key for key in question.options if _squeezed(key) == typed), None)
                if answer and question.given in (None, answer):
                    question.given = answer
                    self._used.add(each)

    def _misfit(self, correction: Correction) -> Problem:
        about = [each for each in self._every_question() if each.flag == correction.flag]
        same = [
            each
            for each in about
            if folded(correction.subject) in (folded(each.subject), folded(each.alias))
        ]
        if same:
            answers = dict.fromkeys(answer for each in same for answer in each.options)
            fix = f"Give one answer, from: {', '.join(answers)}."
        elif about and correction.flag != "row":
            fix = f"Name one of: {', '.join(each.alias for each in about)}."
        else:
            fix = "Check it against the reading, or drop it."
        cause = Message("{} does not fit this file.", correction.argument)
        return Problem(cause, fix, file=self.file)


def corrected(flags: Mapping[str, object] | None) -> SheetReading:
    """From the flags as a mapping: `{"row": {7: "skip"}, "dates": "dmy"}`."""
    corrections = []
    for flag, given in (flags or {}).items():
        answers = given if isinstance(given, Mapping) else {"": given}
        corrections += [Correction(flag, str(key), str(answer)) for key, answer in answers.items()]
    return SheetReading(corrections)


def folded(text: str) -> str:
    return " ".join(text.casefold().split())


def _squeezed(answer: str) -> str:
    return re.sub(r"[ -]", "", answer.casefold())
