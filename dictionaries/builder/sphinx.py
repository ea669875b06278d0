"""Reads word and phrase frequencies from PocketSphinx's binary trigram model."""

import math
import struct
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

MODEL = Path("/usr/share/pocketsphinx/model/en-us/en-us.lm.bin")

_TO_LOG10 = math.log10(1.0001)
_INDEX_BITS = 16
_TABLE_SIZE = 1 << _INDEX_BITS


class _PackedRecords:
    """Records of unsigned bit fields, packed from the low bit. The first field is a word id."""

    def __init__(self, data: bytes, start: int, count: int, widths: Sequence[int]) -> None:
        self._data = data
        self._start = start
        self._count = count
        self._widths = widths
        self._bits = sum(widths)
        self.end = start + ((1 + count) * self._bits + 7) // 8 + 8

    def field(self, record: int, field: int) -> int:
        byte, shift = divmod(record * self._bits + sum(self._widths[:field]), 8)
        window = self._data[self._start + byte:self._start + byte + 5]
        return (int.from_bytes(window, "little") >> shift) & ((1 << self._widths[field]) - 1)

    def column(self, field: int) -> NDArray[np.int64]:
        """Return one field of every record, and of the sentinel after them."""
        bits = np.arange(self._count + 1, dtype=np.int64) * self._bits + sum(self._widths[:field])
        data = np.frombuffer(self._data, np.uint8, offset=self._start)
        windows = np.zeros_like(bits)
        for byte in range(5):
            windows |= data[(bits >> 3) + byte].astype(np.int64) << 8 * byte
        values: NDArray[np.int64] = (windows >> (bits & 7)) & ((1 << self._widths[field]) - 1)
        return values

    def find(self, word: int, first: int, end: int) -> int | None:
        record = bisect_left(range(end), word, first, key=lambda at: self.field(at, 0))
        return record if record < end and self.field(record, 0) == word else None


class LanguageModel:
    """The model is a reversed trie: a word's children are the words that come before it."""

    def __init__(self) -> None:
        data = MODEL.read_bytes()
        words, pairs, triples = struct.unpack_from("<3I", data, 20)
        tables = struct.unpack_from(f"<{3 * _TABLE_SIZE}f", data, 36)
        self._pair_logs = tables[:_TABLE_SIZE]
        self._triple_logs = tables[2 * _TABLE_SIZE:]
        start = 36 + 4 * len(tables)
        end = start + 12 * (words + 1)
        unigrams = list(struct.iter_unpack("<ffI", data[start:end]))
        self._word_logs: list[float] = [record[0] for record in unigrams]
        self._first_pair: list[int] = [record[2] for record in unigrams]
        id_bits = words.bit_length()
        pair_fields = (id_bits, _INDEX_BITS, _INDEX_BITS, triples.bit_length())
        self._pairs = _PackedRecords(data, end, pairs, pair_fields)
        self._triples = _PackedRecords(data, self._pairs.end, triples, (id_bits, _INDEX_BITS))
        self.vocabulary = data[self._triples.end + 4:].decode().split("\0")[:words]
        self._ids = {word: number for number, word in enumerate(self.vocabulary)}

    def zipf(self, words: Sequence[str]) -> float:
        """Return log10 of an n-gram's uses per billion words, or 0 if the model has not seen it."""
        ids = [self._ids[word] for word in words if word in self._ids]
        if len(ids) < len(words):
            return 0.0
        total = 0.0
        for end in range(1, len(ids) + 1):
            step = self._last_word_log(ids[max(0, end - 3):end])
            if step is None:
                return 0.0
            total += step
        return max(0.0, 9 + total * _TO_LOG10)

    def runs(self) -> Iterator[tuple[tuple[str, ...], float]]:
        """Yield each bigram and trigram with its zipf(). "<s>" and "</s>" bound a sentence."""
        word_logs = np.array(self._word_logs)
        words = np.array(self.vocabulary, dtype=object)
        last = _parents(np.array(self._first_pair))
        middle = self._pairs.column(0)[:len(last)]
        pair_logs = word_logs[middle] + np.array(self._pair_logs)[self._pairs.column(2)[:len(last)]]
        yield from zip(zip(words[middle], words[last]), (9 + pair_logs * _TO_LOG10).tolist())

        ending = _parents(self._pairs.column(3)[:len(last) + 1])
        first = self._triples.column(0)[:len(ending)]
        pair_keys = last * len(words) + middle
        order = np.argsort(pair_keys, kind="stable")
        opening = order[np.searchsorted(pair_keys[order], middle[ending] * len(words) + first)]
        logs = pair_logs[opening] + np.array(self._triple_logs)[self._triples.column(1)[:len(ending)]]
        triples = zip(words[first], words[middle[ending]], words[last[ending]])
        yield from zip(triples, (9 + logs * _TO_LOG10).tolist())

    def _last_word_log(self, ids: Sequence[int]) -> float | None:
        """Return the log probability of the last of up to three words, given the others."""
        last = ids[-1]
        if len(ids) == 1:
            return self._word_logs[last]
        pair = self._pairs.find(ids[-2], self._first_pair[last], self._first_pair[last + 1])
        if pair is None:
            return None
        if len(ids) == 2:
            return float(self._pair_logs[self._pairs.field(pair, 2)])
        triple = self._triples.find(ids[0], self._pairs.field(pair, 3), self._pairs.field(pair + 1, 3))
        return None if triple is None else float(self._triple_logs[self._triples.field(triple, 1)])


def _parents(first_children: NDArray[np.int64]) -> NDArray[np.int64]:
    """Given the position of each node's first child, return each child's parent."""
    return np.repeat(np.arange(len(first_children) - 1), np.diff(first_children))
