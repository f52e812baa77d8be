"""Adds up rows of weights and finds the highest sum, in the processor's vector registers.

This is most of a tagger's work. From a plain loop, numba makes code that is several times slower.
"""

from typing import Any

import numpy as np

from ..base.kernels import instruction

LANES = 32  # How many weights fill a cache line. A row takes one line or two.


def zero_rows(rows: int, columns: int) -> np.ndarray:
    """A table for `best_column`, whose rows are padded to whole lines of the cache."""
    if columns > 2 * LANES:
        raise ValueError(f"A tagger may have {2 * LANES} tags at most.")
    width = LANES if columns <= LANES else 2 * LANES
    block = np.zeros(rows * width + LANES, np.int16)
    return block[-block.ctypes.data // 2 % LANES :][: rows * width].reshape(rows, width)


def _best_of(builder: Any, width: int, weights: Any, rows: Any) -> Any:
    from llvmlite import ir
    from numba.core import cgutils

    row_type = ir.VectorType(ir.IntType(16), width)
    kind, name = ir.FunctionType(row_type.element, [row_type]), "llvm.vector.reduce.smax"
    highest = cgutils.get_or_insert_function(builder.module, kind, f"{name}.v{width}i16")
    zeros = ir.Constant(row_type, None)
    table = builder.bitcast(weights.data, row_type.as_pointer())
    total = cgutils.alloca_once_value(builder, zeros)
    with cgutils.for_range(builder, rows.nitems) as loop:
        row = builder.load(builder.gep(rows.data, [loop.index]))
        added = builder.load(builder.gep(table, [row]), align=2)
        builder.store(builder.add(builder.load(total), added), total)
    sums = builder.load(total)
    top = builder.insert_element(zeros, builder.call(highest, [sums]), ir.IntType(32)(0))
    tops = builder.shuffle_vector(top, top, ir.Constant(ir.VectorType(ir.IntType(32), width), None))
    columns = ir.Constant(row_type, list(range(width)))
    best = builder.select(builder.icmp_signed("==", sums, tops), columns, zeros)
    return builder.call(highest, [best])


@instruction
def best_column(typing_context: Any, weights: Any, rows: Any) -> Any:
    """The column in which those rows have the highest sum. A tie goes to the later one."""
    from llvmlite import ir
    from numba.core import cgutils, types

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        table = context.make_array(weights)(context, builder, arguments[0])
        chosen = context.make_array(rows)(context, builder, arguments[1])
        width = builder.extract_value(table.shape, 1)
        best = cgutils.alloca_once(builder, ir.IntType(16))
        with builder.if_else(builder.icmp_signed("==", width, width.type(LANES))) as branches:
            for branch, lanes in zip(branches, (LANES, 2 * LANES), strict=True):
                with branch:
                    builder.store(_best_of(builder, lanes, table, chosen), best)
        return builder.load(best)

    is_usable = weights == types.int16[:, ::1] and rows == types.int32[::1]
    return (types.int16(weights, rows), generate) if is_usable else None
