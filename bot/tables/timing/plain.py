"""Typed text made plain, so that the readers of times need know only one spelling of a dash or a number."""

import re
import unicodedata

_ONES = {
    word: number
    for words in (
        "one two three four five six seven eight nine ten eleven twelve "
        "thirteen fourteen fifteen sixteen seventeen eighteen nineteen",
        "ett två tre fyra fem sex sju åtta nio tio elva tolv "
        "tretton fjorton femton sexton sjutton arton nitton",
        "en",
    )
    for number, word in enumerate(words.split(), 1)
}
_TENS = {
    word: 10 * number
    for words in (
        "twenty thirty forty fifty sixty seventy eighty ninety",
        "tjugo trettio fyrtio femtio sextio sjuttio åttio nittio",
    )
    for number, word in enumerate(words.split(), 2)
}
_DIGITS = "|".join(word for word, number in _ONES.items() if number < 10)
_NUMBER = re.compile(
    rf"(?<![a-zåäö])(?:({'|'.join(_TENS)})(?:[- ]?({_DIGITS}))?|({'|'.join(_ONES)}))(?![a-zåäö])"
)
_ODD_MARKS = {"Pd": "-", "Cf": ""}  # any dash, and marks that cannot be seen


def plain(typed: str) -> str:
    """In lower case with single spaces, and with the English and Swedish numbers to 99 in digits."""
    text = unicodedata.normalize("NFKC", typed).casefold().replace("−", "-")
    text = "".join(_ODD_MARKS.get(unicodedata.category(each), each) for each in text)
    text = " ".join(text.strip().strip('`"“”').split())
    return _NUMBER.sub(lambda match: str(_TENS.get(match[1], 0) + _ONES.get(match[2] or match[3], 0)), text)
