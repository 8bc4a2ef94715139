import ast
import pkgutil
import re
import warnings
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import pytest

import srmdeck
from srmdeck.patterns import lazy_regex

LAZY = type(lazy_regex("")).__base__
"""Of a pattern before its first use, and after."""


def is_broken_before_3_11_5(pattern, flags=0):
    parsed = repr(re._parser.parse(pattern, flags))
    return "POSSESSIVE_REPEAT" in parsed or "ATOMIC_GROUP" in parsed


def patterns_in(value):
    if isinstance(value, re.Pattern | LAZY):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from patterns_in(item)


def test_a_lazy_pattern_is_compiled_at_its_first_use():
    broken = lazy_regex("(")
    assert broken.pattern == "("
    with pytest.raises(re.error):
        broken.match("")
    assert lazy_regex("a+", re.IGNORECASE).sub("-", "bAab") == "b-b"


@pytest.mark.parametrize(("pattern", "broken"), [("a*+", True), ("(b|a{2}+)", True), ("(?>a)", True), (r"\++", False)])
def test_what_older_pythons_get_wrong_is_recognised(pattern, broken):
    assert is_broken_before_3_11_5(pattern) is broken


def test_every_constant_pattern_compiles_and_works_on_python_3_11_2():
    names = [module.name for module in pkgutil.walk_packages(srmdeck.__path__, "srmdeck.")]
    constants = [value for name in names for key, value in vars(import_module(name)).items() if key[:2] != "__"]
    patterns = set(patterns_in(constants))
    assert len(patterns) > 100
    assert [each.pattern for each in patterns if is_broken_before_3_11_5(each.pattern, each.flags)] == []


def test_no_function_holds_a_pattern_that_python_3_11_2_gets_wrong():
    broken = []
    for path in Path(srmdeck.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Constant) and re.search(r"\(\?>|[*+?}]\+", text := str(node.value)):
                with suppress(re.error), warnings.catch_warnings(action="ignore"):
                    broken += [(path.name, text)] * is_broken_before_3_11_5(text)
    assert broken == []
