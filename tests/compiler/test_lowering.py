"""Even code that the compiler would never write cannot harm the process."""

import ast
import gc
from itertools import product

import pytest
from ruleplay.compiler.kernel.memory import SIZE, STATUS, TOO_DEEP
from ruleplay.compiler.kernel_source import kernel
from ruleplay.compiler.llvm_ir import HOST, SIGNS, STOPPED, TESTS, Source, lower
from ruleplay.runtime.workspace import Workspace

machine_code = pytest.importorskip("ruleplay.compiler.llvm_jit", exc_type=ImportError).machine_code

LOWEST, HIGHEST = -(2**63), 2**63 - 1


@pytest.fixture(params=[False, True], ids=["quick", "optimised"])
def compiled(request):
    """`run` finds its arguments in the words from 100 on."""

    def compile_text(text):
        trees = {tree.name: tree for tree in ast.parse(text).body}
        code = machine_code(lower("run", lambda name: Source(trees[name]), {}), request.param)
        workspace = Workspace()

        def run(*arguments):
            workspace.put(100, arguments)
            return code(workspace.address)

        return run, workspace.m

    return compile_text


@pytest.mark.parametrize("expression", ["a // b", "a % b", "min(a, b)", "abs(a) - b", "a * b", "a >> 1", "a < b"])
def test_arithmetic_is_pythons(compiled, expression):
    run, _ = compiled(f"def run(m):\n a = m[100]\n b = m[101]\n return {expression}")
    for a, b in product([-(10**9), -7, -6, 0, 1, 7, 10**9], [-3, -1, 1, 2, 10**9]):
        assert run(a, b) == eval(expression, {"a": a, "b": b})


@pytest.mark.parametrize(
    "body",
    [
        "while b:\n  a, b = b, a % b",
        "a = b = a + b\n a += b",
        "for each in range(b):\n  a += each",
        "for each in range(a, b, -2):\n  a += each",
    ],
)
def test_statements_are_pythons(compiled, body):
    text, names = f"def run(m):\n a = m[100]\n b = m[101]\n {body}\n return a", {}
    run, _ = compiled(text)
    exec(text, names)
    assert run(84, 18) == names["run"]({100: 84, 101: 18})


def test_the_kernel_keeps_to_what_machine_code_can_do():
    statements = "FunctionDef Assign AugAssign Expr Return If While For Break Continue Pass Try ExceptHandler"
    values = "Name Constant Attribute Subscript Slice Tuple Call BinOp UnaryOp BoolOp Compare IfExp Load Store"
    signs = [*SIGNS, *TESTS, ast.FloorDiv, ast.Mod, ast.USub, ast.Not, ast.And, ast.Or]
    known = {"arguments", "arg", *statements.split(), *values.split(), *(each.__name__ for each in signs)}
    assert [
        f"{name}, line {getattr(node, 'lineno', tree.lineno)}: {type(node).__name__}"
        for name, tree in kernel().trees.items()
        for node in ast.walk(tree)
        if type(node).__name__ not in known or (isinstance(node, ast.For | ast.While) and node.orelse)
    ] == []


def test_code_that_is_no_longer_needed_is_freed_safely(compiled):
    for number in range(3):
        circle = [compiled(f"def run(m):\n return {number}")[0]]
        circle.append(circle)
        assert circle[0]() == number
        del circle
        gc.collect()


def test_no_division_traps(compiled):
    run, _ = compiled("def run(m):\n return m[100] // m[101]")
    assert [run(1, 0), run(LOWEST, -1)] == [0, LOWEST]


@pytest.mark.parametrize("address", [-1, HOST, LOWEST + 500, HIGHEST, 2**40 + 500])
def test_an_address_stays_in_the_block(compiled, address):
    run, m = compiled("def run(m):\n m[m[100]] = 77\n return m[m[100]]")
    host = m[HOST]
    assert (run(address), m[address % SIZE], m[HOST]) == (77, 77, host)


def test_copying_and_clearing_stay_in_the_block(compiled):
    run, m = compiled("def run(m):\n copy(m, m[100], 100, m[101])\n clear(m, m[100], m[101])\n return 1")
    host, m[SIZE - 1] = m[HOST], 5
    for at, count in [(SIZE - 1, 2), (-1, 1), (HOST, 1), (0, -1), (HIGHEST, HIGHEST), (2**61, 1)]:
        assert (run(at, count), m[SIZE - 1], m[HOST]) == (1, 5, host)


def test_deep_recursion_stops_before_the_stack_ends(compiled):
    down = "def run(m):\n m[100] -= 1\n if m[100]:\n  m[101] = other(m) * 3\n return m[102]\n"
    run, m = compiled(down + "def other(m):\n return run(m) - m[101]")
    assert run(100) == 0
    assert (run(10**9), m[STATUS]) == (STOPPED, TOO_DEEP)
