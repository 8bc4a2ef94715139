"""False claims in varied notation, among varied words: none is verified, and none goes without a judgement."""

import random
from decimal import ROUND_HALF_UP, Decimal, localcontext

import pytest

import srmdeck
from srmdeck.checks import record as records
from srmdeck.checks.arithmetic import matching
from srmdeck.checks.record import failure
from tests.audit.test_properties import LEAF, formula
from tests.support import compiled

BEFORE = [
    *("", "So", "Thus the total is", "Since", "The false positive rate is", "It would be", "Using the full data,"),
    *("Half of", "The root is", "In base rates,", "Year 2:", "If", "Let", "Solve", "The wrong answers number"),
    *("Rounded, we get", "The mean square is", "For a two-sided test,", "Modulo the details,", "**Step 3.**", "- "),
]
AFTER = [
    *("", ".", ", so statement II is false.", " incorrect predictions", " (a)", " in all", " km", " buses"),
    *(" to 2 decimal places", ", which contradicts the claim.", ", which is impossible.", "?", " left over", " hours"),
]
FRONTS = ["Question", "Use the natural log.", "How many are there?", "Work in radians, modulo 7.", "Give a percentage."]
DELIMITERS = ["$%s$", "$$%s$$", r"\(%s\)", r"\[\begin{aligned}%s\end{aligned}\]"]


def false_claim(rng):
    tex = rng.random() < 0.6
    with localcontext(prec=80):
        (text, binding), value = formula(rng, rng.randint(1, 3), tex)
        if binding == LEAF or abs(value) > 10**9:
            return None
        unit = Decimal(1).scaleb(-rng.randint(0, 4))
        shown = value.quantize(unit, ROUND_HALF_UP) + unit * rng.choice([-1, 1]) * rng.randint(3, 9)
    if not shown % 10:
        return None  # its zeros may be a rounding
    if rng.random() < 0.2:
        claim = f"{text} {'>' if shown > value else '<'} {shown:f}"
    else:
        result = rng.choice(["%s", r"\boxed{%s}", r"\mathbf{%s}"] if tex else ["%s", "**%s**"]) % f"{shown:f}"
        claim = f"{text} {rng.choice(['=', '=', chr(92) + 'approx'] if tex else '==≈')} {result}"
    return rng.choice(DELIMITERS) % claim if tex else claim


@pytest.mark.parametrize("seed", range(4))
def test_a_false_claim_is_never_verified_and_always_judged(seed):
    rng = random.Random(seed)
    for claim in filter(None, (false_claim(rng) for _ in range(300))):
        lead_in = rng.choice(BEFORE)
        back = f"{lead_in} {claim}{rng.choice(AFTER)}"
        (note,) = compiled(front=rng.choice(FRONTS), back=back, judgements=True).notes
        relation = len(lead_in) + 1 + max(claim.rfind(sign) for sign in ("=", "≈", "<", ">", r"\approx"))
        on_it = [each for each in note.judgements if each.path == ("back",) and each.start <= relation < each.end]
        assert on_it and all(each.verdict != "verified" and each.reason for each in on_it), back


def test_every_relation_and_number_is_listed_with_its_place_and_reason(workspace):
    workspace.deck("- id: a\n  front: With $n=25$, share 10.\n  back: $10/\\sqrt n=2$, or $y=2x$, or 77.")
    listed = [(each.verdict, each.reading, each.span.line) for each in srmdeck.check(show_claims=True).judgements]
    assert listed == [
        ("stated", "n = 25", 5),
        ("stated", "10", 5),
        ("verified", "10 / √n = 2", 6),
        ("stated", "y = 2x", 6),
        ("unchecked", "77", 6),
    ]
    assert srmdeck.check().judgements is None
    printed = workspace.run("check", "--show-claims").stdout
    assert "verified      cards/deck.yaml:6:12 (a): 10 / √n = 2  [it holds at the digits shown]" in printed
    assert '"verdict": "unchecked"' in workspace.run("check", "--show-claims", "--format", "json").stdout


def test_a_failure_inside_one_claim_leaves_it_unchecked_and_names_the_card(workspace, monkeypatch):
    def broken_for_sevenths(formula, number):
        return 1 / (formula.arguments[1].value - 7) > 99

    monkeypatch.setattr(records, "failure", failure)
    monkeypatch.setattr(matching, "_clearly_holds", broken_for_sevenths)
    workspace.deck("- {id: a, front: Q, back: $1/7=0.143$ and $1/8=0.125$}")
    report = srmdeck.check(cache=False)
    assert [(each.rule, each.severity, each.card) for each in report.diagnostics] == [("unchecked", "warning", "a")]
    assert (report.claims.verified, report.claims.unchecked) == (1, 1)


@pytest.mark.parametrize(
    ("notation", "claim", "rules"),
    [
        ("{log: 10}", r"\log 100=4.605", ["wrong-number"]),
        ("{log: e}", r"\log 100=2", ["wrong-number"]),
        ("{log: 2}", r"\log 8=3", []),
        ("{angles: radians}", r"\sin 30=0.5", ["wrong-number"]),
        ("{angles: radians}", r"\sin 30^\circ=0.5", []),
        ("{tail: lower}", r"z_{0.025}=1.96", ["wrong-number"]),
        ("{tail: lower}", r"z_{0.975}=1.96", []),
    ],
)
def test_notation_pins_a_reading(workspace, notation, claim, rules):
    workspace.deck(f"- id: a\n  front: Q\n  back: ${claim}$", settings=f"notation: {notation}")
    assert [each.rule for each in srmdeck.check(strict=True).diagnostics] == rules


@pytest.mark.parametrize(
    ("back", "second"),
    [("3 + 4 = 8. Again, 3 + 4 = 8", "wrong"), ("3 + 4 = 8. Then 8 × 2 = 14.", "stated")],
)
def test_a_wrong_result_vouches_for_no_later_claim(back, second):
    assert [each.verdict for each in compiled(back=back, judgements=True).notes[0].judgements] == ["wrong", second]


REWRITINGS = [
    (r"\sqrt{%s}", lambda value: value * value),
    (r"e^{%s}", Decimal.ln),
    (r"\ln(%s)", Decimal.exp),
    (r"\frac{%s}{7}", lambda value: 7 * value),
    (r"\frac{1}{%s}", lambda value: 1 / value),
    (r"3+%s", lambda value: value - 3),
]


@pytest.mark.parametrize("seed", range(2))
def test_a_false_claim_between_two_formulas_is_never_verified(seed):
    rng, tried = random.Random(seed), 0
    for _ in range(600):
        with localcontext(prec=80):
            (text, binding), value = formula(rng, rng.randint(1, 2), True)
            if binding == LEAF or not Decimal("0.1") < value < 20:
                continue
            shape, inside = rng.choice(REWRITINGS)
            unit = Decimal(1).scaleb(-rng.randint(1, 3))
            shown = inside(value).quantize(unit, ROUND_HALF_UP) + unit * rng.randint(3, 9)
        back = f"${text} = {shape % f'{shown:f}'}$"
        tried += 1
        (note,) = compiled(back=back, judgements=True).notes
        assert "verified" not in [each.verdict for each in note.judgements], back
    assert tried > 100
