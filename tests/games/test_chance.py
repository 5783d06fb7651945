from collections import Counter
from itertools import pairwise, permutations

from treetop.chance import Chance
from treetop.games.treetop.house import ANIMALS, DEFAULT_DIE

# The chi-square values that a fair source exceeds once in a thousand, by degrees of freedom.
CRITICAL = {3: 16.27, 5: 20.52, 35: 66.62, 719: 841.9}


def fair(counts, shares):
    total = sum(counts.values())
    statistic = sum((counts[key] - total * p) ** 2 / (total * p) for key, p in shares.items())
    return statistic < CRITICAL[len(shares) - 1]


def games(count):
    return (Chance(number.to_bytes(32)) for number in range(count))


def test_600_000_rolls_are_fair_and_owe_nothing_to_the_roll_before():
    rolls = [chance.roll(number, range(6)) for chance in games(6000) for number in range(100)]
    assert fair(Counter(rolls), dict.fromkeys(range(6), 1 / 6))
    symbols = Counter(DEFAULT_DIE[roll] for roll in rolls)
    assert fair(symbols, {"one": 1 / 3, "two": 1 / 3, "stop": 1 / 6, "star": 1 / 6})
    pairs = Counter(list(pairwise(rolls))[::2])
    assert fair(pairs, {(a, b): 1 / 36 for a in range(6) for b in range(6)})


def test_all_720_deals_are_equally_likely():
    deals = Counter(
        chance.deal(seat, number, ANIMALS)
        for chance in games(6000)
        for seat in ("red", "blue")
        for number in range(6)
    )
    assert fair(deals, dict.fromkeys(permutations(ANIMALS), 1 / 720))


def test_the_measure_of_fairness_catches_a_plain_modulo():
    biased = Counter(byte % 6 for byte in list(range(256)) * 2344)
    assert not fair(biased, dict.fromkeys(range(6), 1 / 6))


def test_a_saved_secret_keeps_its_rolls_and_deals():
    chance = Chance(bytes(range(32)))
    assert [chance.roll(number, range(1, 7)) for number in range(8)] == [2, 3, 6, 2, 4, 2, 3, 3]
    assert chance.deal("red", 0, "abcdef") == tuple("cafdbe")
