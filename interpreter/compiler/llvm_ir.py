"""Turns the kernel's Python into LLVM IR.

Nothing above this file can make the machine code misbehave. Every address is masked to the block, division and shifts
are defined for all numbers, a function that may recurse checks the stack, and the only way out is `call_host`.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from .kernel.memory import SIZE, STATUS, TOO_DEEP, TRACE, TRACE_LENGTH, VERSIONS

STOPPED = -(1 << 63)  # what a function gives in place of raising Stop
HOST, STACK_LIMIT, TOTAL_WORDS = SIZE, SIZE + 1, SIZE + 2  # beyond the reach of the code
STACK_BYTES = 1 << 20
SMALL_FUNCTION, LARGEST_FUNCTION = 100, 10_000  # in lines; the stack is checked after a frame has been made

SIGNS: dict[type, str] = {ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.BitAnd: "and", ast.BitOr: "or"}
SIGNS |= {ast.BitXor: "xor", ast.LShift: "shl", ast.RShift: "ashr"}
TESTS: dict[type, str] = {ast.Eq: "eq", ast.NotEq: "ne", ast.Lt: "slt", ast.LtE: "sle", ast.Gt: "sgt", ast.GtE: "sge"}
FOLDS: dict[type, Callable[[int, int], int]] = {ast.Add: int.__add__, ast.Sub: int.__sub__, ast.BitAnd: int.__and__}

INTRINSICS = f"""
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare i64 @llvm.fshr.i64(i64, i64, i64)
declare ptr @llvm.stacksave.p0()

define internal i1 @.fits(i64 %at, i64 %count) alwaysinline {{
  %starts = icmp ule i64 %at, {SIZE}
  %room = sub i64 {SIZE}, %at
  %ends = icmp ule i64 %count, %room
  %fits = and i1 %starts, %ends
  ret i1 %fits
}}
define internal i64 @copy(ptr %m, i64 %to, i64 %source, i64 %count) {{
  %one = call i1 @.fits(i64 %to, i64 %count)
  %other = call i1 @.fits(i64 %source, i64 %count)
  %both = and i1 %one, %other
  br i1 %both, label %go, label %end
go:
  %target = getelementptr i64, ptr %m, i64 %to
  %origin = getelementptr i64, ptr %m, i64 %source
  %bytes = shl i64 %count, 3
  call void @llvm.memmove.p0.p0.i64(ptr %target, ptr %origin, i64 %bytes, i1 false)
  br label %end
end:
  ret i64 0
}}
define internal i64 @clear(ptr %m, i64 %at, i64 %count) {{
  %fits = call i1 @.fits(i64 %at, i64 %count)
  br i1 %fits, label %go, label %end
go:
  %target = getelementptr i64, ptr %m, i64 %at
  %bytes = shl i64 %count, 3
  call void @llvm.memset.p0.i64(ptr %target, i8 0, i64 %bytes, i1 false)
  br label %end
end:
  ret i64 0
}}
define internal i64 @call_host(ptr %m, i64 %request) {{
  %slot = getelementptr i64, ptr %m, i64 {HOST}
  %host = load ptr, ptr %slot
  %answer = call i64 %host(i64 %request)
  ret i64 %answer
}}
define internal i64 @.divide(i64 %left, i64 %right) {{
  %odd = add i64 %right, 1
  %is_odd = icmp ule i64 %odd, 1
  br i1 %is_odd, label %by_minus_one_or_zero, label %usual
by_minus_one_or_zero:
  %product = mul i64 %left, %right
  ret i64 %product
usual:
  %whole = sdiv i64 %left, %right
  %signs = xor i64 %left, %right
  %is_negative = icmp slt i64 %signs, 0
  br i1 %is_negative, label %negative, label %positive
positive:
  ret i64 %whole
negative:
  %back = mul i64 %whole, %right
  %has_rest = icmp ne i64 %back, %left
  %lower = sext i1 %has_rest to i64
  %floor = add i64 %whole, %lower
  ret i64 %floor
}}
define internal void @.trace(ptr %m, i64 %line) noinline cold {{
  %length_at = getelementptr i64, ptr %m, i64 {TRACE_LENGTH}
  %length = load i64, ptr %length_at
  %has_room = icmp ult i64 %length, {VERSIONS - TRACE}
  br i1 %has_room, label %go, label %end
go:
  %index = add i64 %length, {TRACE}
  %at = getelementptr i64, ptr %m, i64 %index
  store i64 %line, ptr %at
  %longer = add i64 %length, 1
  store i64 %longer, ptr %length_at
  br label %end
end:
  ret void
}}
"""
NEVER_STOP = ("copy", "clear", "call_host")


class TooLarge(Exception):
    """A function's frame might overflow the stack."""


@dataclass(frozen=True)
class Source:
    """`before` is the number of the line before it in the listing; the kernel's lines are not traced."""

    tree: ast.FunctionDef
    before: int | None = None


def lower(entry: str, find: Callable[[str], Source], constants: Mapping[str, int]) -> str:
    """A module with all that the entry calls. It exports `main`, which takes the memory."""
    module = _Module(find, constants)
    module.may_stop(entry)
    return "\n".join(
        [
            INTRINSICS,
            *module.functions,
            "define i64 @main(ptr %m) {",
            "%top = call ptr @llvm.stacksave.p0()",
            f"%limit = getelementptr i8, ptr %top, i64 -{STACK_BYTES}",
            f"%slot = getelementptr i64, ptr %m, i64 {STACK_LIMIT}",
            "store ptr %limit, ptr %slot",
            f"%result = call i64 @{entry}(ptr %m)",
            "ret i64 %result\n}",
        ]
    )


def _parts(node: ast.expr) -> list[ast.expr]:
    return node.elts if isinstance(node, ast.Tuple) else [node]


class _Module:
    def __init__(self, find: Callable[[str], Source], constants: Mapping[str, int]) -> None:
        self.find, self.constants = find, constants
        self.functions: list[str] = []
        self.recursive: set[str] = set()
        self._stops: dict[str, bool | None] = dict.fromkeys(NEVER_STOP, False)  # None while it is being lowered
        self._waiting: list[str] = []
        self._depth = 0

    def may_stop(self, name: str) -> bool:
        """Lowers the function, if that has not been done. Every circle of calls gets a check of the stack."""
        if name not in self._stops:
            self._stops[name] = None
            self._depth += 1
            if self._depth > 20:  # or CPython's own stack might not last
                self._waiting.append(name)
            else:
                self._lower(name)
            while self._depth == 1 and self._waiting:
                self.recursive.add(self._waiting[-1])
                self._lower(self._waiting.pop())
            self._depth -= 1
        if self._stops[name] is None:
            self.recursive.add(name)
        return self._stops[name] is not False

    def _lower(self, name: str) -> None:
        function = _Function(self, self.find(name))
        self.functions.append(function.text())
        self._stops[name] = function.may_stop


class _Function:
    """An operand is an `int` if it is known, and otherwise a register's name."""

    def __init__(self, module: _Module, source: Source) -> None:
        self._module, self._tree, self._before = module, source.tree, source.before
        self._lines = (source.tree.end_lineno or 0) - source.tree.lineno
        if self._lines > LARGEST_FUNCTION:
            raise TooLarge
        self._out: list[str] = []
        self._count, self._label = 0, "body"
        self._parameters = [each.arg for each in source.tree.args.args[1:]]
        self._locals = set(self._parameters)
        self._loops: list[tuple[str, str]] = []  # where `continue` and `break` go
        self._handler = ""
        self._stops: list[str] = []  # the line and block of each way to `stopped`
        self.may_stop = False
        self._block(source.tree.body)

    def text(self) -> str:
        name = self._tree.name
        head = [
            f"define internal i64 @{name}({', '.join(['ptr %m', *(f'i64 %.{each}' for each in self._parameters)])}) {{"
        ]
        head += (f"%_{each} = alloca i64" for each in sorted(self._locals))
        head += (f"store i64 %.{each}, ptr %_{each}" for each in self._parameters)
        tail = ["ret i64 0"]
        if name in self._module.recursive or self._lines > SMALL_FUNCTION:
            self.may_stop = True
            head += [
                f"%here = call ptr @llvm.stacksave.p0()\n%slot = getelementptr i64, ptr %m, i64 {STACK_LIMIT}",
                "%limit = load ptr, ptr %slot\n%is_deep = icmp ult ptr %here, %limit",
                f"br i1 %is_deep, label %deep, label %body\ndeep:\n%status = getelementptr i64, ptr %m, i64 {STATUS}",
                f"store i64 {TOO_DEEP}, ptr %status\nret i64 {STOPPED}",
            ]
        else:
            head.append("br label %body")
        if self._stops:
            tail.append("stopped:")
            if self._before is not None:
                tail.append(f"%line = phi i64 {', '.join(self._stops)}\ncall void @.trace(ptr %m, i64 %line)")
            tail.append(f"ret i64 {STOPPED}")
        return "\n".join([*head, "body:", *self._out, *tail, "}"])

    def _name(self) -> str:
        self._count += 1
        return f"n{self._count}"

    def _op(self, text: str) -> str:
        self._count += 1
        self._out.append(f"%n{self._count} = {text}")
        return f"%n{self._count}"

    def _end(self, terminator: str, following: str = "") -> None:
        self._label = following or self._name()
        self._out.append(f"{terminator}\n{self._label}:")

    def _stopping(self, node: ast.expr) -> str:
        """The label to which a stop goes from the present block."""
        if self._handler:
            return self._handler
        self.may_stop = True
        self._stops.append(f"[{(self._before or 0) + node.lineno}, %{self._label}]")
        return "stopped"

    def _word(self, index: int | str) -> str:
        masked = index & SIZE - 1 if isinstance(index, int) else self._op(f"and i64 {index}, {SIZE - 1}")
        return self._op(f"getelementptr inbounds i64, ptr %m, i64 {masked}")

    def _address(self, node: ast.expr) -> str:
        if isinstance(node, ast.Subscript):
            return self._word(self._value(node.slice))
        assert isinstance(node, ast.Name)
        self._locals.add(node.id)
        return f"%_{node.id}"

    def _value(self, node: ast.expr) -> int | str:
        if isinstance(node, ast.Name):
            known = self._module.constants.get(node.id)
            return self._op(f"load i64, ptr {self._address(node)}") if known is None else known
        if isinstance(node, ast.Constant):
            assert isinstance(node.value, int)
            return (node.value - STOPPED) % (1 << 64) + STOPPED
        if isinstance(node, ast.Subscript):
            return self._op(f"load i64, ptr {self._address(node)}")
        if isinstance(node, ast.BinOp):
            return self._binary(node.op, self._value(node.left), self._value(node.right))
        if isinstance(node, ast.Call):
            return self._call(node)
        if isinstance(node, ast.Attribute):
            return self._module.constants[f"L.{node.attr}"]
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
            return self._binary(ast.Sub(), 0, self._value(node.operand))
        if isinstance(node, ast.IfExp | ast.BoolOp):
            return self._choice(node)
        if isinstance(node, ast.Compare) and len(node.ops) == 1:
            return self._op(f"zext i1 {self._comparison(node)} to i64")
        assert isinstance(node, ast.Compare | ast.UnaryOp), ast.dump(node)
        return self._choice(ast.IfExp(node, ast.Constant(1), ast.Constant(0)))

    def _binary(self, sign: ast.operator, left: int | str, right: int | str) -> int | str:
        kind = type(sign)
        if isinstance(left, int) and isinstance(right, int) and kind in FOLDS:
            return FOLDS[kind](left, right)
        if right == 0 and kind in FOLDS:
            return 0 if kind is ast.BitAnd else left
        if kind in (ast.FloorDiv, ast.Mod):
            whole = self._op(f"call i64 @.divide(i64 {left}, i64 {right})")
            return (
                whole if kind is ast.FloorDiv else self._binary(ast.Sub(), left, self._binary(ast.Mult(), whole, right))
            )
        if kind in (ast.LShift, ast.RShift):
            right = self._binary(ast.BitAnd(), right, 63)
        return self._op(f"{SIGNS[kind]} i64 {left}, {right}")

    def _choice(self, node: ast.IfExp | ast.BoolOp) -> str:
        end, arrivals = self._name(), []
        if isinstance(node, ast.IfExp):
            yes, no = self._name(), self._name()
            self._branch(node.test, yes, no, yes)
            for arm, following in ((node.body, no), (node.orelse, end)):
                arrivals.append(f"[{self._value(arm)}, %{self._label}]")
                self._end(f"br label %{end}", following)
        else:
            for part in node.values[:-1]:
                value, on = self._value(part), self._name()
                decides = self._op(f"icmp {'eq' if isinstance(node.op, ast.And) else 'ne'} i64 {value}, 0")
                arrivals.append(f"[{value}, %{self._label}]")
                self._end(f"br i1 {decides}, label %{end}, label %{on}", on)
            arrivals.append(f"[{self._value(node.values[-1])}, %{self._label}]")
            self._end(f"br label %{end}", end)
        return self._op(f"phi i64 {', '.join(arrivals)}")

    def _call(self, node: ast.Call) -> int | str:
        assert isinstance(node.func, ast.Name)
        name = node.func.id
        if name in ("min", "max", "abs", "wrapped", "rotated"):
            return self._calculation(name, *map(self._value, node.args))
        arguments = [self._value(each) for each in node.args[1:]]
        if name == "stop":
            self._out.append(f"store i64 {arguments[0]}, ptr {self._word(STATUS)}")
            self._end(f"br label %{self._stopping(node)}")
            return 0
        result = self._op(f"call i64 @{name}({', '.join(['ptr %m', *(f'i64 {each}' for each in arguments)])})")
        if self._module.may_stop(name):
            has_stopped, on = self._op(f"icmp eq i64 {result}, {STOPPED}"), self._name()
            self._end(f"br i1 {has_stopped}, label %{self._stopping(node)}, label %{on}", on)
        return result

    def _calculation(self, name: str, result: int | str, *others: int | str) -> int | str:
        if name == "rotated":
            return self._op(f"call i64 @llvm.fshr.i64(i64 {result}, i64 {result}, i64 {others[0]})")
        for other in [self._binary(ast.Sub(), 0, result)] if name == "abs" else others:
            is_kept = self._op(f"icmp {'slt' if name == 'min' else 'sgt'} i64 {result}, {other}")
            result = self._op(f"select i1 {is_kept}, i64 {result}, i64 {other}")
        return result

    def _comparison(self, node: ast.Compare) -> str:
        left, right = self._value(node.left), self._value(node.comparators[0])
        return self._op(f"icmp {TESTS[type(node.ops[0])]} i64 {left}, {right}")

    def _branch(self, node: ast.expr, yes: str, no: str, following: str) -> bool:
        """Gives False if the test is known never to hold."""
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            self._branch(node.operand, no, yes, following)
        elif isinstance(node, ast.BoolOp):
            may_hold = True
            for part in node.values[:-1]:
                on = self._name()
                may_hold &= self._branch(part, *((on, no) if isinstance(node.op, ast.And) else (yes, on)), on)
            self._branch(node.values[-1], yes, no, following)
            return may_hold or isinstance(node.op, ast.Or)
        elif isinstance(node, ast.Compare) and len(node.ops) > 1:  # Its middle is always cheap, and changes nothing.
            sides = zip([node.left, *node.comparators], node.ops, node.comparators, strict=False)
            self._branch(
                ast.BoolOp(ast.And(), [ast.Compare(a, [sign], [b]) for a, sign, b in sides]), yes, no, following
            )
        elif isinstance(node, ast.Compare):
            self._end(f"br i1 {self._comparison(node)}, label %{yes}, label %{no}", following)
        elif isinstance(value := self._value(node), int):
            self._end(f"br label %{yes if value else no}", following)
            return bool(value)
        else:
            self._end(f"br i1 {self._op(f'icmp ne i64 {value}, 0')}, label %{yes}, label %{no}", following)
        return True

    def _block(self, body: list[ast.stmt]) -> None:
        for node in body:
            if isinstance(node, ast.Assign):
                values = [self._value(each) for each in _parts(node.value)]
                for target in node.targets:
                    for place, value in zip(_parts(target), values, strict=True):
                        self._out.append(f"store i64 {value}, ptr {self._address(place)}")
            elif isinstance(node, ast.If):
                self._if(node)
            elif isinstance(node, ast.AugAssign):
                address = self._address(node.target)
                value = self._binary(node.op, self._op(f"load i64, ptr {address}"), self._value(node.value))
                self._out.append(f"store i64 {value}, ptr {address}")
            elif isinstance(node, ast.Expr):
                if not isinstance(node.value, ast.Constant):  # a docstring
                    self._value(node.value)
            elif isinstance(node, ast.Return):
                self._end(f"ret i64 {self._value(node.value) if node.value else 0}")
            elif isinstance(node, ast.Break | ast.Continue):
                self._end(f"br label %{self._loops[-1][isinstance(node, ast.Break)]}")
            elif isinstance(node, ast.While | ast.For):
                self._loop(node)
            elif isinstance(node, ast.Try):
                self._try(node)
            else:
                assert isinstance(node, ast.Pass), ast.dump(node)

    def _if(self, node: ast.If) -> None:
        yes, no, end = self._name(), self._name(), self._name()
        if self._branch(node.test, yes, no if node.orelse else end, yes):
            self._block(node.body)
        if node.orelse:
            self._end(f"br label %{end}", no)
            self._block(node.orelse)
        self._end(f"br label %{end}", end)

    def _try(self, node: ast.Try) -> None:
        outer, self._handler, end = self._handler, self._name(), self._name()
        self._block(node.body)
        self._end(f"br label %{end}", self._handler)
        self._handler = outer
        self._block(node.handlers[0].body)
        self._end(f"br label %{end}", end)

    def _loop(self, node: ast.While | ast.For) -> None:
        head, body, end = self._name(), self._name(), self._name()
        if isinstance(node, ast.While):
            self._end(f"br label %{head}", head)
            self._branch(node.test, body, end, body)
        else:
            if isinstance(node.iter, ast.Subscript):
                assert isinstance(node.iter.slice, ast.Slice)
                bounds = [each for each in (node.iter.slice.lower, node.iter.slice.upper) if each]
            else:
                assert isinstance(node.iter, ast.Call)
                bounds = node.iter.args if len(node.iter.args) > 1 else [ast.Constant(0), *node.iter.args]
            first, last, step, *_ = [*map(self._value, bounds), 1]
            counter = self._address(ast.Name(f".{head}"))
            self._out.append(f"store i64 {first}, ptr {counter}")
            self._end(f"br label %{head}", head)
            index = self._op(f"load i64, ptr {counter}")
            goes_on = self._op(f"icmp {'sgt' if int(step) < 0 else 'slt'} i64 {index}, {last}")
            self._end(f"br i1 {goes_on}, label %{body}, label %{end}", body)
            self._out.append(f"store i64 {self._binary(ast.Add(), index, step)}, ptr {counter}")
            item = self._op(f"load i64, ptr {self._word(index)}") if isinstance(node.iter, ast.Subscript) else index
            self._out.append(f"store i64 {item}, ptr {self._address(node.target)}")
        self._loops.append((head, end))
        self._block(node.body)
        self._loops.pop()
        self._end(f"br label %{head}", end)
