"""Splits the `d` of an SVG path into subpaths that each stand alone."""

import re

_NUMBER = r"[\s,]*([-+]?+(?>\d+\.?\d*|\.\d+)(?>[eE][-+]?\d+)?+)"
_FLAG = r"[\s,]*([01])"
_COUNTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2}
_ARGUMENTS = {letter: re.compile(_NUMBER * count) for letter, count in _COUNTS.items()}
_ARGUMENTS["a"] = re.compile(_NUMBER * 3 + _FLAG * 2 + _NUMBER * 2)
_COMMAND = re.compile(r"(?i)([mlhvcsqtaz])([^mlhvcsqtaz]*)")


def subpaths(data: str) -> list[str]:
    """Each begins with an absolute move, so any of them may be left out."""
    pieces: list[list[str]] = []
    start = point = 0j
    for command in _COMMAND.finditer(data):
        letter, arguments, text = command[1], command[2], command[0]
        if letter in "zZ":
            point = start
        place = 0
        while letter not in "zZ" and (step := _ARGUMENTS[letter.lower()].match(arguments, place)):
            point = _end_of(letter, [float(number) for number in step.groups()], point)
            if letter in "mM" and not place:
                start, rest = point, arguments[step.end() :].strip(", \t\r\n")
                pieces.append([])
                text = f"M{point.real:.12g} {point.imag:.12g}" + (rest and {"m": "l", "M": "L"}[letter] + rest)
            place = step.end()
        if not pieces:
            return [data]
        pieces[-1].append(text)
    return ["".join(piece) for piece in pieces]


def _end_of(letter: str, numbers: list[float], point: complex) -> complex:
    origin = point if letter.islower() else 0j
    if letter in "hH":
        return complex(origin.real + numbers[0], point.imag)
    if letter in "vV":
        return complex(point.real, origin.imag + numbers[0])
    return origin + complex(*numbers[-2:])
