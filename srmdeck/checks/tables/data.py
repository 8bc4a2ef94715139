"""Sums and means on the back, over the variables of a table on the front."""

from collections.abc import Mapping

from srmdeck import limits
from srmdeck.checks.arithmetic.judge import ruling_on
from srmdeck.checks.arithmetic.wording import described
from srmdeck.checks.record import Record, Ruling, unchecked
from srmdeck.checks.tables.grid import Grid
from srmdeck.claims.card import ReadCard
from srmdeck.claims.model import Claim, Role
from srmdeck.claims.sides import side_of
from srmdeck.judgements import Verdict
from srmdeck.maths.budget import Budget
from srmdeck.maths.errors import ExhaustedError
from srmdeck.maths.tree import Call, Constant, Loop, Name, Node, Number, call, called, implied, parts

_Data = Mapping[str, list[Number]]
_STEPS_FOR_A_NODE = 10


class _NotInTheTableError(Exception):
    pass


def check(grid: Grid, card: ReadCard, record: Record) -> None:
    variables = max(_variables(grid, card), _variables(grid.transposed, card), key=len)
    for claim in card.claims if variables else ():
        is_open = not claim.sources and claim.role in (Role.ASSERTED, Role.GIVEN) and claim.relation.text in "=≈"
        if not is_open or claim.field is card.front or not claim.right.closed or not claim.left.tokens:
            continue
        tree = claim.left.tree
        if tree is None or not any(type(part) is Loop or called(part, "bar") for part in parts(tree)):
            continue
        source = side_of(claim.left.tokens)
        try:
            source.close(worked := _with_data(tree, variables, None, record.subject.budget))
        except ExhaustedError as error:
            record.rule(claim, unchecked(claim.span, str(error)))
            continue
        except _NotInTheTableError:
            continue
        over_data = Claim(claim.chain, claim.index, source, claim.relation, claim.right, (source,), claim.approximate)
        if (ruling := ruling_on(over_data, card, record)).verdict is not Verdict.UNCHECKED:
            record.rule(claim, _in_symbols(ruling, worked, tree))


def _in_symbols(ruling: Ruling, worked: Node, typed: Node) -> Ruling:
    """The author wrote a sum, and would not know it again as its many terms."""
    if not ruling.finding:
        return ruling
    message = ruling.finding.message.replace(described(worked), f"from the table, {described(typed)}", 1)
    return Ruling(ruling.verdict, message, ruling.finding._replace(message=message))


def _variables(grid: Grid, card: ReadCard) -> _Data:
    """The rows that are a symbol and then only numbers."""
    found = {}
    for label, *cells in grid.rows:
        numbers = [cell.number for cell in cells if cell.number]
        if 1 < len(numbers) == len(cells) <= limits.DATA_ROWS and len(label.text) < 20 and not label.number:
            chains = card.formulas_in(grid.field, label.span)
            symbol = chains[0].sides[0].symbol if len(chains) == 1 and not chains[0].relations else None
            if symbol:
                found[symbol.removesuffix("_i").removesuffix("_t")] = numbers
    return found


def _with_data(node: Node, variables: _Data, row: int | None, budget: Budget) -> Node:
    """`row` is the observation that the enclosing sum has reached."""
    budget.spend(_STEPS_FOR_A_NODE)
    size = len(next(iter(variables.values())))

    def total(body: Node) -> Node:
        return Call(
            "add", tuple(_with_data(body, variables, each, budget) for each in range(size)), node.start, node.end
        )

    if (summed := called(node, "sum")) and type(loop := summed[0]) is Loop and loop.kind == "each":
        first, stop = called(loop.over, "range")
        node = loop._replace(kind="sum", over=call("list", first, (called(stop, "add") or (stop,))[0]))
    if type(node) is Call:
        return node._replace(arguments=tuple(_with_data(each, variables, row, budget) for each in node.arguments))
    if type(node) is Number or type(node) is Constant:
        return node
    inside = node.structure if type(node) is Name else node
    if type(inside) is Loop:
        if inside.kind != "sum" or row is not None or not _covers_all(inside, size):
            raise _NotInTheTableError
        return total(inside.body)
    assert type(node) is Name
    if mean_of := called(inside, "bar"):
        return Call("divide", (total(mean_of[0]), implied(size, node)), node.start, node.end)
    if row is not None and (name := node.name.removesuffix("_i").removesuffix("_t")) in variables:
        return variables[name][row]._replace(start=node.start, end=node.end)
    if node.name == "n":
        return implied(size, node)
    if node.otherwise is None:
        raise _NotInTheTableError
    return _with_data(node.otherwise, variables, row, budget)


def _covers_all(loop: Loop, size: int) -> bool:
    bounds = [getattr(bound, "name", None) or getattr(bound, "value", None) for bound in called(loop.over, "list")]
    return bounds in ([], [1, "n"], [1, size])
