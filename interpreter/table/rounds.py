"""While onlookers may not know who is asked, a shared keyboard goes round everyone, so that its way tells nothing."""

from ..runtime import Game
from ..runtime.events import SPECTATOR, Hush, since
from ..runtime.perspective import Perspective
from .session import Session


class Rounds:
    """Call `follow` after each change to the game. During a round, onlookers are shown the game as it was `before`."""

    def __init__(self, session: Session) -> None:
        self._session, self.before = session, session
        self._left: list[int] = []
        self._game = session.game
        self._has_gone_round = False  # for the private block that the game is in
        self._start = 0  # of the latest round
        self._moves = _latest_unheard(session) if session.people[1:] else range(0)  # of the latest that is over
        self.is_choosing = self.is_bluffing = False  # what the holder does, once the curtain is lifted

    @property
    def holder(self) -> int:
        """SPECTATOR outside a round."""
        return self._left[0] if self._left else SPECTATOR

    @property
    def _is_unheard(self) -> bool:
        return bool(self._session.asked) and not self._session.game.is_heard_by(SPECTATOR)

    @property
    def holds_the_game(self) -> bool:
        """Whether play must wait for the keyboard to come back."""
        return bool(self._left) and not self._has_gone_round

    def as_onlookers_know(self, last_move: int | None) -> int | None:
        """Whether a person moved in the latest round, and when, is a secret."""
        return self._moves.start if (last_move or 0) < self._moves.stop else last_move

    def bars_undo(self, last_move: int | None) -> bool:
        """Whether a move could be taken back past a round would tell if anyone else had acted in it."""
        return bool(self._left) or (last_move is not None and last_move < self._moves.stop)

    def follow(self) -> None:
        session, played = self._session, len(self._session.recording.moves)
        if not session.asked:
            self._left, self._moves, self.is_choosing = [], range(0), False
        is_same_block = self._is_unheard and not _is_new_block(self._game, session.game)
        self._game, self._has_gone_round = session.game, self._has_gone_round and is_same_block
        if self.is_choosing and not (self._has_gone_round and (session.is_automatic or session.asked == self.holder)):
            self._pass_on()
        if not self._left and self._is_unheard and not (self._has_gone_round and session.is_automatic):
            is_out = Perspective(session.game, SPECTATOR).is_out
            self._left = [each for each in session.people if each == session.asked or not is_out(each)]
            self.before, self._start, self._has_gone_round = session.fork(), played, True

    def lift_curtain(self) -> None:
        """Someone who is not asked lifts it twice: to learn that, and to pass the keyboard on."""
        if self.is_bluffing:
            self._pass_on()
        else:
            self.is_choosing = self._has_gone_round and self._session.asked == self.holder
            self.is_bluffing = not self.is_choosing

    def _pass_on(self) -> None:
        self._left, self.is_choosing, self.is_bluffing = self._left[1:], False, False
        if not self._left:
            self._moves = range(self._start, len(self._session.recording.moves))


def _is_new_block(before: Game, now: Game) -> bool:
    """Each has a round of its own, or the number of rounds would tell in what order its seats sit.

    A question that goes round the table, straight into private attributes or under `together`, is one block.
    """
    if before is now or not before.decision or not now.decision or before.is_heard_by(SPECTATOR):
        return False
    hushes = [event for event in since(now.past, before.past) if isinstance(event, Hush)]
    if all(each.deaf for each in hushes) or (before.snapshot.is_together and now.snapshot.is_together):
        return False
    return not hushes[-1].slot or before.decision.prompt is not now.decision.prompt


def _latest_unheard(session: Session) -> range:
    """Of a game that is resumed: the last run of moves that onlookers did not hear."""
    are_heard = [game.is_heard_by(SPECTATOR) for game in session.recording.states[: len(session.recording.moves)]]
    stop = max((index + 1 for index, is_heard in enumerate(are_heard) if not is_heard), default=0)
    return range(max((index + 1 for index in range(stop) if are_heard[index]), default=0), stop)
