"""sympy, the evaluator and the quick path agree on every function in the table."""

import random

import numpy
import pytest

from srmdeck.diagnostics import TextError
from srmdeck.maths.errors import EvaluationError, Failure, NoValueError
from srmdeck.maths.estimate import estimate
from srmdeck.maths.evaluator import Budget, Evaluator
from srmdeck.maths.expressions import parse_expression
from srmdeck.maths.functions import OPERATIONS
from srmdeck.maths.quick import compile_quick, to_quick
from srmdeck.maths.symbolic.confirming import confirm
from srmdeck.maths.tree import Call
from srmdeck.maths.values import Matrix, Rational, settle
from tests.maths.evaluating import quick, value

KINDS = {
    "real": lambda rng: str(rng.choice([rng.randint(-400, 400) / 100, rng.randint(-3, 9), rng.randint(1, 99) / 100])),
    "positive": lambda rng: str(rng.randint(20, 900) / 100),
    "chance": lambda rng: str(rng.randint(1, 999) / 1000),
    "count": lambda rng: str(rng.randint(1, 9)),
    "index": lambda rng: str(rng.randint(-3, 2)),
    "flag": lambda rng: rng.choice(["true", "false"]),
    "flags": lambda rng: str([rng.random() < 0.7 for _ in range(3)]),
    "list": lambda rng: str([rng.randint(-90, 90) / 10 for _ in range(3)]),
    "flows": lambda rng: str([-100, *(rng.randint(10, 90) for _ in range(3))]),
    "matrix": lambda rng: f"matrix({[[rng.randint(-5, 5) for _ in range(3)] for _ in range(3)]})",
    "complex": lambda rng: f"complex({rng.randint(-200, 200) / 100}, {rng.randint(1, 200) / 100})",
    "3": lambda rng: "3",
    "1": lambda rng: "1",
}
BY_PARAMETER = {
    "chance": "p prob i rate",
    "positive": "df df1 df2 sd sdlog shape shape1 shape2 scale lambda base max",
    "count": "n m k size digits",
    "flag": "lower upper",
}
SIGNATURES = {
    "matrix": "transpose inverse det rank trace norm eigenvalues diag nrow ncol",
    "matrix matrix": "matmul",
    "matrix list": "cbind rbind",
    "list list": "dot cov cor matrix list",
    "list": "sum prod min max argmin argmax mean median var sd sorted cumsum diff len",
    "count count": "gcd lcm range",
    "flags": "all any",
    "flag": "not",
    "list flags": "filter",
    "list index": "item",
    "list index index": "slice",
    "real list": "in c",
    "real real real": "add multiply",
    "chance flows": "npv",
    "flows": "irr",
    "list 3 1 flag": "filled_matrix",
}
ON_COMPLEX = "abs sqrt exp ln sin cos tan asin atan sinh tanh asinh acosh re im conjugate arg gamma erf"
OTHER_SIGNATURES = [
    *((name, "complex") for name in ON_COMPLEX.split()),
    *((name, "complex complex") for name in ("add", "multiply", "divide", "power", "==")),
    *((name, "matrix matrix") for name in ("add", "multiply", "==")),
    ("power", "matrix index"), ("matmul", "list matrix"), ("multiply", "real matrix list"), ("divide", "matrix real"),
    ("exp", "list"), ("<", "list real"), ("dnorm", "list"), ("sum", "flags"), ("round", "matrix count"),
]  # fmt: skip


def looked_up(table, word):
    return next((key for key, words in table.items() if word.replace(" ", "_") in words.split()), None)


def signature(name):
    parameters = (each.partition("?")[0] for each in OPERATIONS[name].parameters.split())
    return looked_up(SIGNATURES, name) or " ".join(looked_up(BY_PARAMETER, each) or "real" for each in parameters)


def numbers(result):
    return numpy.array(result.rows if isinstance(result, Matrix) else result, dtype=complex)


@pytest.mark.parametrize(("name", "kinds"), [*((name, signature(name)) for name in OPERATIONS), *OTHER_SIGNATURES])
def test_the_three_forms_of_a_function_agree(name, kinds):
    rng, compared = random.Random(name), 0
    for _ in range(60):
        arguments = [KINDS[kind](rng) for kind in kinds.split()]
        tree, budget = Call(name, tuple(map(parse_expression, arguments)), 0, 0), Budget()
        in_floats = compile_quick(tree, Budget())
        try:
            precise = Evaluator(budget).value(tree)
        except EvaluationError:
            with pytest.raises(NoValueError):
                in_floats({})
            continue
        assert confirm(tree, precise, {}, budget), arguments
        assert numpy.allclose(numbers(in_floats({})), numbers(to_quick(precise)), rtol=1e-10, atol=1e-13), arguments
        if (compared := compared + 1) == 6:
            return
    pytest.fail("too few of the arguments tried have a value")


def test_sympy_refuses_a_value_that_is_not_its_own():
    tree = parse_expression("1 / (1 + exp(-x))")
    with pytest.raises(TextError, match=r"0\.6457 and 0\.645656"):
        confirm(tree, Rational("0.6457"), {"x": Rational("0.6")}, Budget())


@pytest.mark.parametrize(
    "text",
    [
        "1 - pnorm(20)",
        "sqrt(2)^2 - 2",
        "floor(log(1000) / log(10))",
        '"yes" if exp(log(3)) - 3 == 0 and sin(pi) == 0 else "no"',
        "round(sqrt(1.5625) * exp(0), 1)",
        "1.0001^100000",
        "(-8)^(sqrt(2)^2)",
        "sum(k^2 for k in range(1, 5) if k != 2)",
        "solve(40 * annuity(60, i) + 1000 / (1 + i)^60 = 950, i)",
        "integrate(x * exp(-x / 600), x, 0, inf)",
    ],
)
def test_noise_does_not_set_sympy_against_the_evaluator(text):
    tree, budget = parse_expression(text), Budget()
    assert confirm(tree, Evaluator(budget).value(tree), {}, budget)


def test_a_string_stays_text_inside_sympy(tmp_path):
    text = f"""exp("open({str(tmp_path / "made")!r}, 'w')")"""
    assert not confirm(parse_expression(text), Rational(1), {}, Budget())
    assert not (tmp_path / "made").exists()


def formula(rng, depth):
    if not depth:
        return str(rng.choice([rng.randint(1, 9), rng.randint(1, 9999) / 1000, 1.0000001]))
    shape = rng.choice(
        [
            "({} + {})",
            "({} - {})",
            "({} * {})",
            "({} / {})",
            "({})^({})",
            "exp(-{})",
            "ln({})",
            "sqrt({})",
            "pnorm(-{})",
        ]
    )
    return shape.format(formula(rng, depth - 1), formula(rng, rng.randrange(depth)))


def test_an_estimate_always_holds_the_precise_value():
    rng, estimated = random.Random(3), 0
    for _ in range(1500):
        text = formula(rng, rng.randint(1, 4))
        if bounds := estimate(parse_expression(text)):
            assert bounds[0] <= settle(value(text)) <= bounds[1], text
            estimated += 1
    assert estimated > 1000


@pytest.mark.parametrize(
    ("text", "kind"),
    [("1 / (x - 2)", "UNDEFINED"), ("sqrt(-x)", "COMPLEX"), ("exp(1000 * x)", "TOO_LARGE"), ("y", "UNKNOWN_NAME")],
)
def test_the_quick_path_says_what_kind_of_failure_it_met(text, kind):
    with pytest.raises(NoValueError) as caught:
        quick(text, x=2.0)
    assert caught.value.kind is Failure[kind]


def test_complex_results_come_only_when_asked_for():
    assert quick("sqrt(x)", complex_values=True, x=-4.0) == 2j
    assert to_quick(value("ln(-1)", complex_values=True)) == pytest.approx(numpy.pi * 1j)
