"""A whole game of Treetop Trouble with cardboard tiles, round by round.

Three play on the breadboard and the HAT, and four on the bonnet. Presses come late, early, doubled,
mashed or out of order, tiles are misdialled, two seats are held at once, questions are met with
BACK, help is switched off and on, and undo, the menu or the plug interrupts.

The slips have limits. Presses are doubled within 0.9 s, and an undo within 0.31 s, since two slower
BACKs are two undos. A late answer to "Who calls?" comes within 0.5 s of the question's going, since
a later tap is a swap. On a joystick, a brush comes within 0.1 s, and a meant direction after 0.2 s.
"""

from collections import Counter
from random import Random

from tools.clumsy import referee
from tools.clumsy.hands import DOUBLES
from tools.clumsy.person import Relative
from tools.clumsy.referee import NOTHING, FoulError
from tools.clumsy.turn import Turns, tries
from tools.player.eyes import Topic
from treetop.games.seats import SEATS
from treetop.games.treetop.house import ANIMALS, FLOORS
from treetop.games.treetop.setup import ENDINGS
from treetop.mock import MockBox

FORGETTING_RATE = 0.2  # of the swaps
HELP_OFF_RATE = 0.03  # for each person and round
MOST_ROUNDS = 300
#: Each build's settings, and how many play on it. The family goes by LEDs, so boards have some.
BUILDS = {
    "breadboard": ("", 3),
    "bonnet": (
        """board = "adafruit-oled-bonnet"
        pins.floors = true
        seats = { red.led = 7, yellow.led = 8 }""",
        4,
    ),
    "HAT": (
        """board = "waveshare-oled-hat"
        pins.floors = true
        seats = { red.led = 4, yellow.led = 18, green.led = 7 }""",
        3,
    ),
}


def play(seed: int) -> tuple[Counter[str], str | None]:
    """What happened in one game, and the foul that cut it short, if any."""
    build = [*BUILDS][seed % len(BUILDS)]
    board, people = BUILDS[build]
    counts = Counter({"games": 1, f"games on the {build}": 1, "games on a joystick": bool(board)})
    with MockBox(board, seed=seed) as box:
        try:
            Family(box, seed, counts, people).play()
        except FoulError as foul:
            return counts, f"game {seed}: {foul}"
        return counts, f"game {seed}: crashed: {box.crashes[0]!r}" if box.crashes else None


class Family:
    def __init__(self, box: MockBox, seed: int, counts: Counter[str], people: int) -> None:
        seats = SEATS[:people]
        box.start_treetop(*seats, tiles="real", ending=ENDINGS[seed % len(ENDINGS)])
        self._box, self._random, self._counts = box, Random(seed), counts
        self._turns = Turns(box, self._random, counts, seats)
        self._hands, self._people = self._turns.hands, self._turns.people
        self._floor = min(box.floors_lit)
        self._round_is_open = False

    def play(self) -> None:
        for _ in range(MOST_ROUNDS):
            topic = self._turns.attend()
            if topic == "won":
                self._hands.referee.expect(NOTHING)
                self._counts["games ended"] += 1
                return
            if topic == "verdict":
                self._turn_tiles_over()
            elif topic == "check":
                self._own_up()
                self._hands.answer("roll", referee.CHECK)
                self._close_the_round()
            else:
                self._round()
        raise FoulError("stuck: the game did not end")

    def _round(self) -> None:
        self._counts["rounds"] += 1
        self._hands.slips_this_round = 0
        for person in self._turns.keyed:
            self._change_the_help(person)
            if person.helped and not person.shown and not self._hands.slip("no first look"):
                self._turns.look(person)
                self._turns.attend()
        self._roll()
        order = self._random.sample([*self._people.values()], len(self._people))
        for person in order:
            if person.wants(self._floor):
                self._swap(person)
            elif person.helped and not person.six_ticks and self._hands.slip("tap with no swap"):
                self._turns.mistaken.add(person.seat)
                self._turns.tap_to_swap(person)
            self._turns.attend()
        for seat in sorted(self._turns.mistaken):
            self._turns.take_back_swap(self._people[seat])
            self._turns.attend()
        self._hands.interrupt()
        self._call([person for person in order if person.six_ticks])

    def _change_the_help(self, person: Relative) -> None:
        """Without help they swap without a word, and the old log must not come back."""
        if not person.helped and self._random.random() < 0.5:
            self._hands.set_help(person.seat, "Full log")
            person.helped, person.untold, person.shown = True, bool(person.put_down), set()
        elif person.helped and self._random.random() < HELP_OFF_RATE:
            self._counts["help switched off"] += 1
            self._hands.set_help(person.seat, "No help")
            person.helped = person.untold = False

    def _swap(self, person: Relative) -> None:
        self._counts["swaps"] += 1
        if not person.helped:
            person.swap(self._floor)
        elif self._random.random() < FORGETTING_RATE:
            self._counts["forgotten taps"] += 1
            person.swap(self._floor)
        elif self._random.random() < 0.5:
            self._turns.swap_in_view(person, self._floor)
        else:
            person.swap(self._floor)
            if not self._turns.mistaken and self._hands.slip("a roll before the swap is told"):
                self._roll_and_undo(person)
            self._turns.tell_of_a_swap(person)

    def _roll_and_undo(self, person: Relative) -> None:
        """They miss the question, and may even note their new tile before they remember."""
        floor = self._floor
        self._own_up(absent=person)
        steered = self._throw()
        if self._random.random() < 0.5:
            self._turns.note(person)
            self._turns.attend()
            self._hands.pause(5)  # until BACK no longer means that note
        for kinds in [("move ",)] * steered + [("close", "roll ", "move ")]:
            # A slow double of BACK is two undos, as it must be.
            self._hands.tap("back", referee.undo(kinds), self._hands.slip("twice"))
            self._hands.pause(1.6)
        self._floor = floor
        self._turns.attend()

    def _own_up(self, absent: Relative | None = None) -> None:
        """All that comes before the ROLL that closes a round. The box must ask about every swap
        that it has not been told of, and only then do those who forgot remember."""
        hands, helped = self._hands, [each for each in self._turns.keyed if each.helped]
        for _ in tries("closing the round"):
            asking = self._turns.attend() == "did you swap"
            hands.pause(1.6)
            silent = [each for each in helped if each.untold or not each.put_down]
            owing = [each for each in silent if each.untold and each is not absent]
            if self._round_is_open and silent and not asking:
                hands.tap("roll", NOTHING, hands.slip(*DOUBLES, "mashed"))
                hands.pause(0.2)
                self._counts["asked: did you swap"] += 1
                asked = self._turns.attend() == "did you swap" and self._box.seats_lit
                if asked != {each.seat for each in silent}:
                    raise FoulError(f"not asked: {[each.seat for each in silent]}")
            elif asking and hands.slip("BACK at Did you swap?"):
                hands.answer("back")
            elif owing:
                self._turns.tap_to_swap(owing[0], hands.slip(*DOUBLES))
            else:
                return

    def _close_the_round(self) -> None:
        self._round_is_open = False
        for person in self._people.values():
            person.begin_a_round()

    def _roll(self) -> None:
        self._own_up()
        self._close_the_round()
        self._throw()

    def _throw(self) -> bool:
        """Returns whether the elevator had to be steered."""
        slip = self._hands.slip(*DOUBLES, "tap while the die tumbles", "HOME too early")
        self._hands.tap("roll", referee.ROLL, slip)
        if slip == "tap while the die tumbles":  # It was meant for the last floor.
            self._hands.pause(0, 0.8)
            self._hands.tap(self._random.choice(self._turns.keyed).seat, NOTHING)
        elif slip == "HOME too early":
            if self._counts["games on a joystick"]:
                self._hands.pause(0.2)  # Anything quicker cannot be told from a brush.
            self._hands.tap("home", NOTHING)
            self._hands.pause(0.2, 1)
            self._hands.tap(self._random.choice(self._turns.keyed).seat, NOTHING)
        self._hands.pause(1.6)
        steered = False
        for _ in tries("moving the elevator"):
            if (topic := self._turns.attend()) in ("swap", "check"):
                break
            steered, roller = True, self._people[self._hands.glance().seat]
            if self._hands.slip("an arrow during another's look"):
                others = [person for person in self._turns.keyed if person is not roller]
                self._turns.look_while_another_steers(self._random.choice(others))
            else:
                self._steer(roller, topic)
        self._floor, self._round_is_open = min(self._box.floors_lit), True
        return steered

    def _steer(self, roller: Relative, topic: Topic) -> None:
        if topic == "up or down":
            goal = roller.favourite(self._blinking())
            self._hands.answer("up" if goal > self._floor else "down", referee.only(f"move {goal}"))
            return
        goal, cursor = roller.favourite(set(FLOORS)), min(self._blinking())
        for _ in range(abs(goal - cursor)):
            self._hands.step("up" if goal > cursor else "down")
        self._hands.pause(1.2)
        if self._blinking() == {goal}:
            self._hands.answer("roll", referee.only(f"move {goal}"))

    def _blinking(self) -> set[int]:
        before = self._box.floors_lit
        for _ in tries("watching the lights"):
            self._hands.pause(0.4)
            if self._box.floors_lit != before:
                break
        return before ^ self._box.floors_lit

    def _call(self, callers: list[Relative]) -> None:
        if not callers:
            return
        if self._turns.attend() != "check" and self._random.random() < 0.5:
            return  # They notice only in the next round.
        for _ in tries("calling"):
            self._turns.attend()
            if not (callers := [each for each in callers if each.seat in self._turns.may_call]):
                return
            self._turns.call(callers[0])

    def _turn_tiles_over(self) -> None:
        person = self._people[self._hands.glance().seat]
        right = person.tiles == ANIMALS
        if not person.has_called:
            person.has_called = True
            self._counts["first calls"] += 1
            self._counts["wrong first calls"] += not right
        finding = f"verdict {person.seat} {'right' if right else 'wrong'}"
        self._hands.answer("up" if right else "down", referee.only(finding))
        if not right:
            person.shuffle(self._random)
