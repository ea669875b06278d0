"""Seeded patterns, cut from real words so that each has a match."""

import random
from collections.abc import Callable, Iterable

Shape = Callable[[str, random.Random], str]


def fixed(word: str, chance: random.Random) -> str:
    """A slot with from one letter to half of them known."""
    known = chance.sample(range(len(word)), chance.randint(1, len(word) // 2))
    return "".join(letter if place in known else "?" for place, letter in enumerate(word))


def prefix(word: str, chance: random.Random) -> str:
    return word[:chance.randint(2, 4)] + "*"


def suffix(word: str, chance: random.Random) -> str:
    return "*" + word[-chance.randint(2, 4):]


def infix(word: str, chance: random.Random) -> str:
    length = chance.randint(2, 4)
    start = chance.randint(0, len(word) - length)
    return f"*{word[start:start + length]}*"


def both_ends(word: str, chance: random.Random) -> str:
    return f"{word[:chance.randint(1, 2)]}*{word[-chance.randint(1, 2):]}"


def sample(shape: Shape, words: Iterable[str], count: int) -> list[str]:
    chance = random.Random(1)
    usable = [word for word in words if 4 <= len(word) <= 15]
    return [shape(word, chance) for word in chance.sample(usable, count)]
