"""What is remembered for a shape must be what each text of that shape would have been given afresh."""

import random
import re
from pathlib import Path

import pytest

from srmdeck.checks.origins.mentions import amounts
from srmdeck.claims.passages import all_passages, passages
from srmdeck.claims.shapes import remembered_chains
from srmdeck.text.field import Field
from srmdeck.text.rewrite import Rewritten
from srmdeck.text.shapes import Memo
from tests.labelled import cases_in
from tests.support import compiled

PIECES = r"""
    5 5 5 55 55 555 5.5 5.55 .5 5,555 55,555.5 5,5 5{,}555 5\,555 5.555.555 5e5 5.5e-5 5.\overline{5} 5/5/5555
    = = = = < \approx ≈ + - - * / ^ ^5 ^{5} ^{-5} ^{55} ** _ _5 _{5.55} _{5,5.55} ( ) ( ) { } , . ; : ! % \% \$ | $ $ $
    x e z t F Z P( C( \chi^5 \frac \frac55 \frac{5}{5} \sqrt \sin \log \ln \times × \pm \sum_{i=5}^{55} \int_5^5 dx
    \hat \text{m} \text{cm5} \mathrm{m/s^5} \Omega m km cm5 H5O s h min hours of is million Step 5th 5C5 ² ½ ° in ٣
    5555/5/55 \|x\|
""".split()
TWINS = [
    (r"$3\text{m}^5 = 4\text{m}^5$", r"$3\text{m}^2 = 4\text{m}^2$"),
    (r"$1234/5/67 = 3$", r"$2025/6/30 = 3$"),
    (r"$0.234.567 + 1 = 2$", r"$1.234.567 + 1 = 2$"),
    (r"$3\times{20}^3\ J = 5$", r"$3\times{10}^3\ J = 5$"),
    (r"$2\frac{3}{2} = 3$", r"$2\frac{1}{2} = 3$"),
    (r"$\sin^{-2}(1) = 3$", r"$\sin^{-1}(1) = 3$"),
    (r"$z_{5.025} = 1.96$", r"$z_{0.025} = 1.96$"),
    (r"$x_1 + 2 = 3$", r"$x_2 + 5 = 3$"),
    ("So 0,200 + 1 = 1,201.", "So 1,200 + 1 = 1,201."),
]


def reading_of(text):
    def of_side(side):
        symbol, (tree, notes) = side.symbol, side.parsed
        noted = notes.ambiguities, notes.doubtful, notes.has_names, notes.degree_signs
        return side.tokens, side.start, side.end, side.cut, side.digits, side.units, symbol, repr(tree), noted

    field = Field(("back",), Rewritten(text))
    chains = [chain for passage in passages(field) for chain in remembered_chains(field, passage)]
    chains += [chain for passage in all_passages(field) for chain in remembered_chains(field, passage, lone_ones=True)]
    return (
        field.regions,
        [(chain.lead, chain.relations, [*map(of_side, chain.sides)], bool(chain.modulus)) for chain in chains],
        [(mention.start, mention.end, mention.size, mention.number) for mention in amounts(field)],
    )


def afresh(work, *arguments):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Memo, "LONGEST", -1)
        return work(*arguments)


def with_other_digits(text, rng):
    """Mostly those that a rule might go by."""
    return re.sub("[0-9]", lambda digit: rng.choice([digit[0], digit[0], *"001125"]), text)


@pytest.mark.parametrize("twins", TWINS)
@pytest.mark.parametrize("step", [1, -1])
def test_digits_that_decide_a_reading_are_not_taken_from_another_text(twins, step):
    first, second = twins[::step]
    for text in (first, first, first, second, second, second, first):
        assert reading_of(text) == afresh(reading_of, text), text


@pytest.mark.parametrize("seed", range(4))
def test_random_text_is_read_the_same_whatever_was_read_before(seed):
    rng = random.Random(seed)
    for _ in range(250):
        text = "".join(rng.choice(PIECES) + rng.choice(["", "", " "]) for _ in range(rng.randint(1, 9)))
        text = rng.choice(["%s", "$%s$", "$%s=5$", "$5.5=%s$", "So 5 = %s"]) % text
        for _ in range(8):
            other = with_other_digits(text, rng)
            assert reading_of(other) == afresh(reading_of, other), other


@pytest.mark.parametrize("path", sorted(Path(__file__).with_name("cases").glob("*.txt")), ids=lambda path: path.stem)
def test_a_card_is_judged_the_same_whatever_was_judged_before(path):
    def judged(front, back):
        card = compiled(front=front or "Question", back=back)
        return card.findings, card.claims

    rng = random.Random(0)
    for _, front, back in cases_in(path):
        for _ in range(3):
            judged(with_other_digits(front, rng), with_other_digits(back, rng))
        assert judged(front, back) == afresh(judged, front, back), back


def test_a_variant_is_not_split_or_parsed_again(monkeypatch):
    for shown in ("1.25", "3.75", "2.50"):
        compiled(back=rf"So $\sqrt{{4}}\times {shown}+100.5=103$.")
    monkeypatch.setattr("srmdeck.claims.shapes.chains_in", None)
    monkeypatch.setattr("srmdeck.claims.sides.parse", None)
    assert compiled(back=r"So $\sqrt{9}\times 7.50+200.5=223$.").claims.verified == 1
