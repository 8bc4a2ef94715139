"""Random formulas in varied notation, with their values from the `decimal` module."""

import random
from decimal import ROUND_HALF_UP, Decimal, localcontext

import pytest

from tests.support import compiled, rules

LEAF, POWER, PRODUCT, SUM = range(4)


def bracketed(rng, printed, loosest, tex):
    text, binding = printed
    if binding <= loosest:
        return text
    return rng.choice(["(%s)", r"\left(%s\right)", "[%s]", r"\bigl(%s\bigr)"] if tex else ["(%s)"]) % text


def formula(rng, depth, tex):
    """The text, how loosely it binds, and its value. Inputs have two digits, so none can pass for a rounded one."""
    if not depth or rng.random() < 0.2:
        number = Decimal(rng.randint(1, 99)).scaleb(-rng.randint(0, 2))
        return (f"{number:f}", LEAF), number
    (a, x), (b, y) = formula(rng, depth - 1, tex), formula(rng, depth - 1, tex)
    space = rng.choice(["", " "])

    def part(printed, loosest):
        return bracketed(rng, printed, loosest, tex)

    match rng.choice(["+", "-", "*", "/", "square", "root", "ln", "exp"]):
        case "-":
            return (f"{a[0]}{space}{'-' if tex else rng.choice('-−')}{space}{part(b, PRODUCT)}", SUM), x - y
        case "*":
            sign = rng.choice([r"\times ", r"\cdot ", "*"] if tex else ["*", "×", "·"])
            return (f"{part(a, POWER)}{space}{sign}{space}{part(b, POWER)}", PRODUCT), x * y
        case "/" if abs(y) > Decimal("1e-6"):
            if tex and rng.random() < 0.6:
                return (rf"\{rng.choice(['', 'd', 't'])}frac{{{a[0]}}}{{{b[0]}}}", POWER), x / y
            sign = rng.choice(["/", r"\div "] if tex else "/÷")
            return (f"{part(a, POWER)}{space}{sign}{space}{part(b, POWER)}", PRODUCT), x / y
        case "square":
            return (part(a, LEAF) + rng.choice(["^2", "^{2}"] if tex else ["^2", "²"]), POWER), x * x
        case "root" if x > Decimal("1e-6"):
            return (rng.choice([r"\sqrt{%s}"] if tex else ["sqrt(%s)", "√(%s)"]) % a[0], POWER), x.sqrt()
        case "ln" if x > Decimal("1e-6"):
            return ((r"\ln(%s)" if tex else "ln(%s)") % a[0], POWER), x.ln()
        case "exp" if abs(x) < 9:
            return (rng.choice(["e^{%s}", r"\exp(%s)"] if tex else ["exp(%s)", "e^(%s)"]) % a[0], POWER), x.exp()
    return (f"{a[0]}{space}+{space}{b[0]}", SUM), x + y


@pytest.mark.parametrize("tex", [True, False], ids=["latex", "plain"])
@pytest.mark.parametrize("seed", range(4))
def test_the_true_value_is_never_flagged_and_one_off_by_three_always_is(seed, tex):
    rng = random.Random(seed)
    for _ in range(150):
        with localcontext(prec=80):
            (text, binding), value = formula(rng, rng.randint(1, 3), tex)
            if binding == LEAF or abs(value) > 10**12:
                continue
            unit = Decimal(1).scaleb(-rng.randint(1, 5))
            right = value.quantize(unit, ROUND_HALF_UP) + 0
        if len(right.normalize().as_tuple().digits) < 2 and right != value:
            continue  # after `=`, one digit is no rounding
        wrong = right + unit * rng.choice([-1, 1]) * rng.randint(3, 9)
        relation = rng.choice(["=", r"\approx "] if tex else ["=", "≈"])
        sentence = rng.choice(["We get $%s$.", "$$%s$$", r"Then \(%s\) holds."] if tex else ["So we get %s.", "%s"])

        good = compiled(back=sentence % f"{text} {relation} {right:f}")
        assert (rules(good), good.claims.verified) == ([], 1), good.notes[0].back
        bad = compiled(back=sentence % f"{text} {relation} {wrong:f}")
        assert rules(bad) == ["wrong-number"], bad.notes[0].back


PIECES = r"""
    1 2 0 10 3.14 .5 1,200 0{,}5 1e5 99999999999 0.\overline{3} + - * / ^ _ = = = < > \approx \le ( ) ( ) [ ] { } {
    } | , ; : ! % \% . ... $ $ $$ \( \) \[ \] & \\ ` ** x e i n P Z t z F a s \pi \chi \Phi \frac \sqrt \binom \sum
    \prod \int d \infty \ln \log \sin \max \pm \mp \times \div \over \choose \left \right \text{ \text{m} \overline
    \ddot \hat \boxed{ \begin{aligned} \end{aligned} \begin{array}{c} \end{array} \quad \circ \lfloor \rfloor \ldots
    of times hours million and half ² ⁻ ½ √ × ≈ ° {{c1:: }} :: << >> ![]( ٣ \rceil percent dozen mod base
""".split()


@pytest.mark.parametrize("seed", range(4))
def test_no_text_crashes_the_compiler(seed):
    rng = random.Random(seed)
    for _ in range(700):
        text = "".join(rng.choice(PIECES) + rng.choice(["", "", " ", "\n"]) for _ in range(rng.randint(1, 16)))
        text = rng.choice(["%s", "$%s$", "$%s=2$", "$x=2$ $1+%s$", "3 = %s"]) % text
        keys = rng.choice([{"back": text}, {"back": text}, {"cloze": text}, {"answer": text}, {"compute": {"y": text}}])
        card = compiled(**keys)
        assert card.notes or card.findings, text
