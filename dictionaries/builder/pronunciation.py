"""Reads PocketSphinx's American pronunciations, and guesses how a British speaker would say them.

The source marks no stress, and merges vowels that British speech keeps apart, so the spelling decides those.
"""

import re
from collections import defaultdict
from pathlib import Path

SOURCE = Path("/usr/share/pocketsphinx/model/en-us/cmudict-en-us.dict")

# The source's phones with spaces between them, and four more: O (cot), EA (air), IA (ear) and @ (unstressed).
Sound = str

_NO_VOWEL_NEXT = r"(?! [AEIOU@])"
_WEAK_VOWELS = ("AH", "ER", "IH")

# In order: a pattern that the spelling must hold, a pattern in the sound, and what that becomes.
_RULES = (
    ("", r"^HH W", "W"),
    ("a[uw]|ought|al[lkt]", r"AA(?! R)", "AO"),
    ("^(?!.*(a[uw]|ought|al|oa|wa))", r"AO(?! R)", "O"),
    ("o|(wh?|qu)a", r"AA(?! R)", "O"),
    ("orr", r"A[AO] R(?= [AEIOU])", "O R"),
    ("arr[^e]", r"EH R(?= [AEIOU])", "AE R"),
    ("air|ar[eiy]|ear", r"EH R(?= [AEIOU])", "EA R"),
    ("al[mf]", r"AA L M", "AA M"),
    ("^(?!.*o[ou]).*[dnt](ew|eu|u)", r"\b([DNT]) UW", r"\1 Y UW"),
    ("", rf"\b(AO|OW|UH|UW) R{_NO_VOWEL_NEXT}", "AO"),
    ("", rf"\bAA R{_NO_VOWEL_NEXT}", "AA"),
    ("", rf"\b(EH|EY) R{_NO_VOWEL_NEXT}", "EA"),
    ("", rf"\b(IH|IY) R{_NO_VOWEL_NEXT}", "IA"),
    ("", rf"\b(AW|AY|OY) R{_NO_VOWEL_NEXT}", r"\1 ER"),
    ("", r"\bER(?= [AEIOU])", "ER R"),
    ("", r"^(AH|IH)(?= .*\b(AA|AE|AO|AW|AY|EA|EH|EY|IA|O|OY|UW)\b)", "@"),
)

# Where the rules cannot reach the British sound.
_BRITISH = {
    "ant": "AE N T", "aren't": "AA N T", "aunt": "AA N T", "aunts": "AA N T S", "calve": "K AA V",
    "calved": "K AA V D", "calves": "K AA V Z", "calving": "K AA V @ NG", "route": "R UW T",
    "routes": "R UW T S", "routed": "R UW T IH D", "buoy": "B OY", "buoys": "B OY Z", "z": "Z EH D",
    "herb": "HH ER B", "leaver": "L IY V @", "lever": "L IY V @", "been": "B IY N", "clerk": "K L AA K",
    "for": "F AO", "or": "AO", "are": "AA", "will": "W IH L", "we'll": "W IY L", "to": "T UW", "err": "ER",
    "eh": "EY", "says": "S EH Z", "our": "AW @", "ours": "AW @ Z", "iron": "AY @ N", "midst": "M IH D S T",
}


def british(spelling: str, american: Sound) -> Sound:
    """Return "K AO T" for both "caught" and "court"."""
    sound = american
    for letters, phones, replacement in _RULES:
        if re.search(letters, spelling):
            sound = re.sub(phones, replacement, sound)
    sound = " ".join(_unstressed(sound.split()))
    # "Boxes" are not "boxers".
    return re.sub(r"@ ([DZ])$", r"IH \1", sound) if re.search("[^r]e[ds]$", spelling) else sound


def _unstressed(phones: list[str]) -> list[str]:
    """Blur the weak vowels after the first vowel. If that is weak too, the stress may well come later."""
    vowels = [at for at, phone in enumerate(phones) if phone[0] in "AEIOU@"]
    later = vowels[1:]
    blurred = later[-1:] if later and phones[vowels[0]] in ("AH", "IH") else later
    return ["@" if at in blurred and phone in _WEAK_VOWELS else phone for at, phone in enumerate(phones)]


def read() -> dict[str, list[Sound]]:
    """Map each lower-case word to its sounds, the usual one first."""
    sounds: dict[str, list[Sound]] = defaultdict(list)
    for line in SOURCE.read_text(encoding="utf-8").splitlines():
        numbered, _, american = line.partition(" ")
        word = numbered.partition("(")[0]
        if (sound := _BRITISH.get(word) or british(word, american)) not in sounds[word]:
            sounds[word].append(sound)
    return dict(sounds)
