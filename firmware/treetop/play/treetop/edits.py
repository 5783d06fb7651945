"""Which lines of a record go when something is taken back. Each function gives their positions."""

from collections.abc import Sequence

from treetop.games.base import Action, Join, SeatAction
from treetop.games.seats import Seat
from treetop.games.treetop.actions import (
    TABLE_CHANGES,
    Call,
    Close,
    Doubt,
    Forget,
    Kept,
    Look,
    Move,
    Peek,
    Retract,
    Saw,
    Swap,
    Unsure,
    Verdict,
)

Actions = Sequence[Action]


def in_the_open_round(actions: Actions, seat: Seat, *kinds: type[SeatAction]) -> list[int]:
    """The seat's actions of these kinds, since the elevator stopped for it."""
    found: list[int] = []
    for at in reversed(range(len(actions))):
        action = actions[at]
        own = isinstance(action, SeatAction) and action.seat == seat
        if isinstance(action, Close):
            break
        if isinstance(action, Move):
            return found
        if own and isinstance(action, Join):
            return found if _round_is_open(actions[:at]) else []
        found[:0] = [at] * (own and isinstance(action, kinds))
    return []


def _round_is_open(actions: Actions) -> bool:
    turns = (action for action in reversed(actions) if isinstance(action, Move | Close))
    return isinstance(next(turns, None), Move)


def last_note(actions: Actions, seat: Seat) -> list[int]:
    """With the line that retracts the note which it corrects."""
    notes = [at for at, one in enumerate(actions) if isinstance(one, Saw) and one.seat == seat]
    if not notes:
        return []
    return [notes[-1] - 1, notes[-1]] if actions[notes[-1] - 1] == Retract(seat) else notes[-1:]


def noted_in_an_earlier_round(actions: Actions, seat: Seat) -> bool:
    """Whether the tile that the seat last took had a note before the last round closed."""
    notes = _notes_of_the_last_tile(actions, seat)
    return bool(notes) and Close() in actions[notes[0] :]


def _notes_of_the_last_tile(actions: Actions, seat: Seat) -> list[int]:
    notes: list[int] = []
    for at in reversed(range(len(actions))):
        match actions[at]:
            case Saw(owner) if owner == seat:
                notes.insert(0, at)
            case Swap(owner) | Doubt(owner) | Forget(owner) | Verdict(owner) | Join(owner):
                if owner == seat:
                    break
    return notes


def swap_and_what_followed(actions: Actions, seat: Seat) -> list[int]:
    (swap,) = in_the_open_round(actions, seat, Swap)
    following = in_the_open_round(actions, seat, Saw, Retract, Doubt, Peek, Unsure)
    return [swap, *(at for at in following if at > swap)]


def notes_in_question(actions: Actions, seat: Seat) -> list[int]:
    """The seat's notes that may have come after a swap in the open round, had that been told."""
    if swaps := in_the_open_round(actions, seat, Swap):
        actions = actions[: swaps[0]]
    *_, earlier, stop = -1, -1, *(at for at, one in enumerate(actions) if isinstance(one, Move))
    notes = [at for at in _notes_of_the_last_tile(actions, seat) if at > earlier]
    kept = notes and Kept(seat) in actions[notes[0] : stop]  # It keeps only the notes before it.
    return notes if kept else [at for at in notes if at > stop]


def own_deed_to_take_back(actions: Actions, seat: Seat) -> list[int]:
    """The seat's last call or swap of the open round, or else its note, and nobody else's."""
    deeds = in_the_open_round(actions, seat, Swap, Call)
    if not deeds:
        return last_note(actions, seat) if in_the_open_round(actions, seat, Saw) else []
    return deeds[-1:] if actions[deeds[-1]] == Call(seat) else swap_and_what_followed(actions, seat)


def call_to_withdraw(actions: Actions, callers: Sequence[Seat]) -> list[int]:
    """The latest waiting call of these seats, unless the table has changed since."""
    calls = [at for seat in callers for at in in_the_open_round(actions, seat, Call)]
    if not calls or any(isinstance(one, TABLE_CHANGES) for one in actions[max(calls) :]):
        return []
    return [max(calls)]


def outlasts(action: Action, undone: Actions) -> bool:
    """Whether an action stays when the `undone` ones before it are taken back."""
    if not isinstance(action, Saw | Retract | Doubt | Kept | Peek | Look | Forget):
        return False
    reshuffled = Verdict(action.seat, "wrong") in undone
    if isinstance(action, Look | Forget):
        return isinstance(action, Forget) or not reshuffled
    # A note stays for as long as its tile stays in the elevator.
    return Swap(action.seat) not in undone and not reshuffled
