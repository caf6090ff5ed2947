"""Plays one event out. This only carries out what `encodings/scenes/outputs.lp` lets a step conclude."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.scenes.contract import Reply, Scene, Table
from ruleslawyer.games.scenes.dice import Dice, WrongDieError
from ruleslawyer.games.scenes.file import SceneFile
from ruleslawyer.model.scene import Compound, Event, Term
from ruleslawyer.questions.answers import Reason
from ruleslawyer.questions.scenes.grounds import doubts_about, reasons_for
from ruleslawyer.questions.scenes.wording import Wording
from ruleslawyer.solver.step_rules import StepRules, rules_for
from ruleslawyer.solver.stepping import step

_DEEPEST = 80
_MOST_STEPS = 20_000
Outputs = Mapping[str, list[Compound]]


@dataclass
class Account:
    """What came of one event."""

    event: Event
    dice: Dice
    facts: list[Compound]
    told: list[Reason] = field(default_factory=list)
    broken: list[Reason] = field(default_factory=list)
    details: dict[str, Term] = field(default_factory=dict)
    doubts: list[str] = field(default_factory=list)


class _IllegalError(Exception):
    def __init__(self, *rules: Reason) -> None:
        self.rules = rules


class _EndlessError(_IllegalError):
    """It undoes the whole event, even from inside a response."""


class Referee:
    def __init__(self, game: str, scene: Scene, file: SceneFile, seed: int) -> None:
        self._game, self._scene, self._file, self._seed = game, scene, file, seed
        self.wording = Wording(game)
        self.state = dict(scene.start)
        self._step_numbers = count(1)
        self._steps_left = _MOST_STEPS
        self._pending: dict[int, Event] = {}
        self._accounts: dict[int, Account] = {}

    def play(self, number: int, event: Event, responses: Mapping[int, Event]) -> dict[int, Account]:
        """The accounts of an event, and of those of its responses whose triggers occurred."""
        self._pending, self._accounts, self._steps_left = dict(responses), {}, _MOST_STEPS
        self._attempt(number, event, [], ())
        return self._accounts

    def _attempt(self, number: int, event: Event, facts: list[Compound], chain: tuple[str, ...]) -> None:
        account = Account(event, Dice(event.dice, self._seed, number), [*event.facts, *facts])
        before = dict(self.state), dict(self._pending), dict(self._accounts)
        try:
            self._happen(event.happening, account, chain)
        except WrongDieError as error:
            raise self._file.error(["events", number, "dice"], str(error)) from None
        except _IllegalError as error:
            if chain and isinstance(error, _EndlessError):
                raise
            self.state, self._pending, self._accounts = before
            account = Account(event, Dice((), self._seed, number), [], broken=list(error.rules))
        self._accounts[number] = account

    def _happen(self, happening: Compound, account: Account, chain: tuple[str, ...]) -> None:
        name = happening[0]
        if name == "response":
            if event := self._pending.pop(happening[1], None):
                self._attempt(happening[1], event, [("triggered_by", happening[2])], chain)
            return
        rules = rules_for(self._game, name)
        if rules is None or (name == "window" and not self._pending):
            return
        self._steps_left -= 1
        if len(chain) > _DEEPEST or self._steps_left < 0:
            loop = ("", *[(each,) for each in dict.fromkeys(chain[len(chain) // 2 :])])
            raise _EndlessError(self.wording.reason(("feeds_itself", loop)))
        replies: dict[Term, Reply] = {}
        outputs = self._decide(rules, happening, account, replies)
        if outputs["breaks"]:
            raise _IllegalError(*[self._reason(rule, outputs, replies) for (rule,) in outputs["breaks"]])
        self._record(outputs, replies, account)
        self._change(outputs)
        for _, following in outputs["then"]:
            self._happen(following, account, (*chain, name))

    def _decide(self, rules: StepRules, happening: Compound, account: Account, replies: dict[Term, Reply]) -> Outputs:
        """Solve a step again until it has no question left. What it concludes before then counts for nothing."""
        facts = [("happens", happening), ("step_number", next(self._step_numbers)), *self._facts(rules, account)]
        while True:
            outputs = step(rules, facts)
            questions = [question for (question,) in outputs["asks"] if question not in replies]
            if not questions and not outputs["breaks"]:
                questions = [question for (question,) in outputs["rolls"] if question not in replies][:1]
            if not questions:
                return outputs
            for question in questions:
                replies[question] = reply = self._reply(question, account)
                facts += [("answered", question), *(("answer", question, value) for value in reply.values)]

    def _facts(self, rules: StepRules, account: Account) -> Iterator[Compound]:
        for fluent, value in self.state.items():
            if fluent[0] in rules.names:
                yield fluent if value is None else (*fluent, value)
        yield from account.facts
        for number, event in self._pending.items():
            yield "pending", number, event.happening
            yield from (("pending_fact", number, fact) for fact in event.facts)

    def _reply(self, question: Compound, account: Account) -> Reply:
        if question[0] != "dice":
            return self._scene.reply(question, Table(self.state, account.facts, account.dice))
        _, _, number, faces = question
        shown = [account.dice.roll(faces) for _ in range(number)]
        return Reply([sum(shown)], [self.wording.words(("dice_rolled", number, faces, ("", *shown)))])

    def _reason(self, sentence: Compound, outputs: Outputs, replies: Mapping[Term, Reply]) -> Reason:
        because: list[Reason] = []
        for ground in (ground for cited, ground in outputs["cites"] if cited == sentence):
            because += reasons_for(replies[ground]) if ground in replies else [self._reason(ground, outputs, replies)]
        return self.wording.reason(sentence, tuple(because))

    def _record(self, outputs: Outputs, replies: Mapping[Term, Reply], account: Account) -> None:
        account.told += [self._reason(sentence, outputs, replies) for _, sentence in outputs["tells"]]
        account.facts += [fact for (fact,) in outputs["marks"]]
        account.doubts += [self.wording.words(sentence) for (sentence,) in outputs["doubts"]]
        account.doubts += [doubt for reply in replies.values() for doubt in doubts_about(reply)]
        for (name,), value in outputs["reports"]:
            account.details.setdefault(name, value)

    def _change(self, outputs: Outputs) -> None:
        values: dict[Compound, Term] = dict(outputs["sets"])
        if len(values) < len(outputs["sets"]):
            raise RulesLawyerError(f"this is a bug in ruleslawyer, whose rules set two values: {outputs['sets']}")
        for (fluent,) in outputs["ends"]:
            self.state.pop(fluent, None)
        self.state |= {fluent: None for (fluent,) in outputs["starts"]} | values
