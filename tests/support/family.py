"""Players who know only what the pins and pixels tell them, and their cardboard tiles."""

import random

from treetop.games.treetop.house import ANIMALS

HOME = list(ANIMALS)
NEARLY_HOME = ["fox", "marten", *HOME[2:]]
MIXED = ["dove", "mouse", "fox", "cricket", "marten", "squirrel"]


def peek(box, seat):
    """The seat's log as its secret view shows it, elevator first."""
    with box.holding(seat):
        return [box.screen.cabin, *box.screen.rooms]


def floor(box):
    (lit,) = box.floors_lit
    return lit


class Family:
    def __init__(self, box, seats, *, real, seed=0):
        self.box = box
        self.random = random.Random(seed)
        self.cardboard = {seat: self.random.sample(HOME, 6) for seat in seats} if real else None
        self.seats = seats
        self.rounds = self.notes = 0
        self.logs = {seat: self.look(seat) for seat in seats}

    def look(self, seat):
        log = peek(self.box, seat)
        if self.cardboard and log[0] is None:
            self.box.note(seat, self.cardboard[seat][0])
            self.notes += 1
            log = peek(self.box, seat)
        if self.cardboard:
            assert all(a in (None, b) for a, b in zip(log, self.cardboard[seat], strict=True))
        return log

    def move_elevator(self):
        box = self.box
        box.roll()
        if box.screen.says("then"):
            box.tap(*self.random.choices(["up", "down"], k=4))
            box.roll()
        elif box.screen.says("or"):
            box.tap(self.random.choice(["up", "down"]))
        box.settle()

    def swap(self, seat):
        at = floor(self.box)
        self.box.tap(seat)
        if self.cardboard:
            tiles = self.cardboard[seat]
            tiles[0], tiles[at] = tiles[at], tiles[0]
        self.logs[seat] = self.look(seat)

    def play_until_home(self):
        """Returns the seats whose animals are all home, in a round that is still open."""
        while not (home := [seat for seat in self.seats if self.logs[seat] == HOME]):
            self.rounds += 1
            assert self.rounds < 300
            self.move_elevator()
            for seat in self.seats:
                if self.logs[seat][floor(self.box)] != HOME[floor(self.box)]:
                    self.swap(seat)
        return home

    def play_to_the_end(self):
        callers = self.play_until_home()
        for seat in callers:
            self.box.call(seat)
        self.box.roll()
        while self.box.screen.says("Yes No"):
            self.box.tap("up")
            self.box.settle()
        return callers
