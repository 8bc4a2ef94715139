"""How units are spelt on cards. What they are worth is left to pint, which most decks never need to load."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from srmdeck.maths.notation.tokens import Token
from srmdeck.patterns import lazy_regex

SCALES = {"hundred": 2, "thousand": 3, "million": 6, "mn": 6, "billion": 9, "bn": 9, "trillion": 12}
SCALES |= dict.fromkeys(("basis", "bp", "bps"), -4)
"""Powers of ten."""

_PREFIXES = {
    "p": "pico", "n": "nano", "µ": "micro", "μ": "micro", "u": "micro", "mc": "micro", "m": "milli", "c": "centi",
    "d": "deci", "h": "hecto", "k": "kilo", "M": "mega", "G": "giga", "T": "tera",
}  # fmt: skip
_SMALL, _LARGE = "p n µ μ u m", "k M G"
_METRIC = {
    "meter": ("m", f"{_SMALL} c d k", "metre"),
    "gram": ("g", f"{_SMALL} mc k", "gramme"),
    "second": ("s", _SMALL, "sec"),
    "liter": ("L l", "µ μ u mc m c d k", "litre"),
    "mole": ("mol", f"{_SMALL} k", ""),
    "molar": ("M", "n µ μ m", ""),
    "newton": ("N", f"m {_LARGE}", ""),
    "joule": ("J", f"µ μ m {_LARGE}", ""),
    "watt": ("W", f"µ μ m {_LARGE} T", ""),
    "watt_hour": ("Wh", f"{_LARGE} T", ""),
    "electron_volt": ("eV", f"m {_LARGE} T", ""),
    "calorie": ("cal", "k", ""),
    "pascal": ("Pa", f"h {_LARGE}", ""),
    "hertz": ("Hz", f"{_LARGE} T", ""),
    "volt": ("V", "µ μ m k M", ""),
    "ampere": ("A", f"{_SMALL} k", "amp"),
    "ohm": ("Ω Ω", "m k M", ""),
    "coulomb": ("C", "n µ μ m", ""),
    "farad": ("F", "p n µ μ m", ""),
    "tesla": ("T", "µ μ m", ""),
    "kelvin": ("K", "", ""),
    "byte": ("", "", ""),
}
_OTHER_SYMBOLS = (
    "hour: h hr hrs; minute: min mins; week: wk wks; month: mo; year: yr yrs; foot: ft; yard: yd yds; mile: mi; "
    "pound: lb lbs; ounce: oz; mile_per_hour: mph; kilometer_per_hour: kph kmh; degC: °C ℃; degF: °F ℉; degree: ° deg; "
    "radian: rad; angstrom: Å Å; atmosphere: atm; millimeter_Hg: mmHg; psi: psi; cubic_centimeter: cc; hectare: ha; "
    "teaspoon: tsp; tablespoon: tbsp; gallon: gal; quart: qt; kilobyte: kB KB; megabyte: MB; gigabyte: GB; "
    "terabyte: TB; kibibyte: KiB; mebibyte: MiB; gibibyte: GiB; astronomical_unit: AU; parsec: pc; kilogram: Kg kgs; "
    "milliliter: ML; cent: ¢; stone: st; bar: bar; millibar: mbar"
)
_OTHER_NAMES = (
    "minute; hour; day; week; month; year; decade; century centuries; inch inches; foot feet; yard; mile; acre; "
    "hectare; ounce; pound; ton; tonne; kilogram kilo; teaspoon; tablespoon; cup; pint; quart; gallon; degree; radian; "
    "turn revolution; angstrom; atmosphere; parsec; bit; dollar; cent penny pennies; nickel; dime; degC celsius; "
    "degF fahrenheit"
)
_SYMBOLS = {
    prefix + symbol: _PREFIXES.get(prefix, "") + name
    for name, (symbols, prefixes, _) in _METRIC.items()
    for symbol in symbols.split()
    for prefix in ("", *prefixes.split())
} | {
    symbol: name.strip()
    for name, symbols in (entry.split(":") for entry in _OTHER_SYMBOLS.split(";"))
    for symbol in symbols.split()
}
_NAMES = {
    prefix + spelling: prefix + name
    for name, (_, _, other) in _METRIC.items()
    for spelling in filter(None, (name, other))
    for prefix in ("", "nano", "micro", "milli", "centi", "deci", "kilo", "mega", "giga")
} | {spelling.lower(): entry.split()[0] for entry in _OTHER_NAMES.split(";") for spelling in entry.split()}
_SHAPES = {"square": 2, "sq": 2, "cubic": 3, "cu": 3}
_POWERS = {"squared": 2, "cubed": 3}
_PART = lazy_regex(r"\^-?\d|/|[^\s/^·.]+")
_TEX_SPELLINGS = {"mu": "µ", "Omega": "Ω", "circ": "°", "AA": "Å"}
_TEX_MARKUP = lazy_regex(
    r"\^?\{?\\(circ)\}?\s*|\\(mu)\s*|\\(Omega|AA)|\\(?:mathrm|text|rm|cdot)|\\[,;! ]|~|([{}])|[()]"
)


class Unit(NamedTuple):
    name: str
    """pint's."""
    spelling: str
    power: int


class Measure(NamedTuple):
    units: tuple[Unit, ...]
    counts: bool
    """Whether it also counts things, as `pages per hour` does."""


def unit_named(word: str) -> str | None:
    if name := _SYMBOLS.get(word):
        return name
    lowered = word.lower().rstrip(".")
    return _NAMES.get(lowered) or (_NAMES.get(lowered[:-1]) if lowered.endswith("s") else None)


def is_unit(word: str) -> bool:
    """Also of several units, which a lexer has already joined into one word."""
    return bool(unit_named(word) or (not word.isalpha() and measure_of(word)))


@lru_cache(maxsize=4096)
def measure_of(phrase: str) -> Measure | None:
    """The units in what follows a number, as in `km/h`, `square feet` or `hours of work per day`."""
    units: list[Unit] = []
    sign, shape, counts, expects_unit = 1, 1, False, True
    for index, part in enumerate(_PART.findall(phrase.replace("degrees C", "°C").replace("degrees F", "°F"))):
        lowered = part.lower()
        name = unit_named("°" + part[1] if part.startswith(("°Celsius", "°Fahrenheit")) else part)
        if part == "/" or (index and lowered in ("per", "a", "an", "each", "every")) or lowered == "per":
            sign, expects_unit = -1, True
        elif units and (part[0] == "^" or lowered in _POWERS):
            units[-1] = units[-1]._replace(power=units[-1].power * (_POWERS.get(lowered) or int(part[1:])))
        elif lowered in _SHAPES:
            shape = _SHAPES[lowered]
        elif name and expects_unit:
            units.append(Unit(name, part, sign * shape))
            shape = 1
        elif lowered not in SCALES:
            counts |= not index or sign < 0
            expects_unit = False
    return Measure(tuple(units), counts) if units else None


def unit_in_tex(source: str) -> str | None:
    """`m\\,s^{-1}` as `m s^-1`, if units are all that it holds."""
    phrase = _TEX_MARKUP.sub(
        lambda mark: _TEX_SPELLINGS.get(mark[1] or mark[2] or mark[3], "" if mark[4] else " "), source
    )
    parts = [part for part in _PART.findall(phrase) if part[0] not in "/^"]
    is_whole = not _PART.sub("", phrase).strip(" ·.")
    return " ".join(phrase.split()) if parts and is_whole and all(map(unit_named, parts)) else None


def measures_of(marks: Sequence[Token]) -> set[Measure]:
    return {measure for token in marks if (measure := measure_of(token.text))}
