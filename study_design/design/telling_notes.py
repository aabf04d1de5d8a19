"""Whether the notes that are shown tell something of the people that they are about.

It goes by how words fall among all test-takers' notes, and so needs to know no language.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise
from statistics import fmean

from study_design.experiment.traits import Value
from study_design.tables.parsing import fold

# A number's sign, a number, one character of a script that has no spaces, or a word.
TOKEN = re.compile(r"[-+\u2212](?= ?\d)|\d+|[\u0e00-\u0e7f\u3040-\u9fff]|[^\W\d_]+")
# Levels whose names any note may hold without meaning the level.
COMMON = {"yes", "no", "other", "none", "high", "low", "true", "false"}
# The chance below which a word's keeping to one group is no accident, even among many words.
NO_ACCIDENT = 1e-7
STRAYS = 0.1  # of the share that other groups would have of a word's uses by chance


def _tokens(text: str) -> list[str]:
    return TOKEN.findall(fold(text))


def _numbers(note: str) -> set[str]:
    return set(filter(str.isdigit, _tokens(note)))


def _words(note: str) -> set[str]:
    """A bare number is left out, since an assistant that uses a trait may show one that follows it.

    A word with the sign after it is kept, as in "Height: -3", and so is a note of one token.
    """
    tokens = _tokens(note)
    signed = {f"{a} {b}" for a, b in pairwise(tokens) if a.isalpha() and not b.isalnum()}
    return set(tokens if len(tokens) == 1 else filter(str.isalpha, tokens)) | signed


class Notes:
    def __init__(self, everyones: Sequence[str], shown: Sequence[str]) -> None:
        self.everyones, self.shown = everyones, list(filter(None, shown))

    def mostly_quote(self, values: Sequence[Value]) -> bool:
        """Whether most hold their person's number, as it is or in other units."""
        if not self.shown:
            return False
        numbers, values = cache(_numbers), [str(value) for value in values]

        def share_holding(whose: Sequence[Value]) -> float:
            pairs = zip(self.everyones, whose, strict=True)
            return fmean(value in numbers(note) for note, value in pairs if note)

        # Where someone else's number is there nearly as often, as a 0 may be, it is no quote.
        if share_holding(values) - share_holding([*values[1:], values[0]]) > 0.5:
            return True
        telling = {
            token
            for token, _, is_only, chance in self._uses(values, numbers)
            if is_only and chance < NO_ACCIDENT
        }
        return fmean(not telling.isdisjoint(numbers(note)) for note in self.shown) > 0.5

    def settling_word(self, groups: Sequence[Value]) -> str:
        """One that most of a group have, and nobody else. A word that merely predicts is fair."""
        words = cache(_words)
        for word, group, is_only, chance in self._uses(groups, words):
            if is_only and chance < NO_ACCIDENT:
                own = (note for note, of in zip(self.everyones, groups, strict=True) if of == group)
                if fmean(word in words(note) for note in own) > 0.5:
                    return word
        return ""

    def telling_words(
        self, groups: Sequence[str], names: Mapping[str, Sequence[str]]
    ) -> tuple[str, str] | None:
        """A group, and a word that keeps to it. One of its own `names` need occur only once."""
        phrases = {
            phrase: group
            for group in names
            for phrase in (" ".join(_tokens(name)) for name in names[group])
            if len(phrase) > 2 and phrase not in COMMON and not phrase.isdigit()
        }

        @cache
        def words(note: str) -> set[str]:
            text = f" {' '.join(_tokens(note))} "
            return _words(note) | {phrase for phrase in phrases if f" {phrase} " in text}

        for word, group, is_only, chance in self._uses(groups, words):
            if chance < NO_ACCIDENT or (is_only and phrases.get(word) == group):
                return str(group), word
        return None

    def _uses(
        self, groups: Sequence[Value], tokens_of: Callable[[str], set[str]]
    ) -> Iterator[tuple[str, Value, bool, float]]:
        """Each token on show that keeps to a group, whether wholly, and the chance of that."""
        on_show, sizes = set().union(*map(tokens_of, self.shown)), Counter(groups)
        users: dict[str, Counter[Value]] = defaultdict(Counter)
        for (note, group), count in Counter(zip(self.everyones, groups, strict=True)).items():
            for token in tokens_of(note) & on_show:
                users[token][group] += count
        for token in sorted(users):
            [(group, inside)] = users[token].most_common(1)
            strays, share = users[token].total() - inside, sizes[group] / len(groups)
            if share < 1 and strays <= STRAYS * (1 - share) * (inside + strays):
                ways = math.log(len(sizes) * math.comb(inside + strays, strays))
                logarithm = ways + inside * math.log(share) + strays * math.log(1 - share)
                yield token, group, not strays, math.exp(logarithm)
