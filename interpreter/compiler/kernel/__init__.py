"""The built-ins and the machinery of play, in the integer-only Python that rules are compiled to.

A function here takes the memory `m` and whole numbers, and gives a whole number or nothing. It may use `if`, `while`,
`for` over a `range` or a slice of `m`, `try` with `except Stop`, `min`, `max` and `abs`, constants, the fields of `L`,
and other such functions. Arithmetic is Python's, without `/` and `**`, as long as it fits 64 bits and no divisor is 0.
CPython runs it as it stands, and llvm_ir.py turns it into machine code.
"""
