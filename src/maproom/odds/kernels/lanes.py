"""Adding eight numbers at a time. Left to itself, LLVM tunes such loops for far longer rows."""

from typing import Any

import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending, types

from maproom.odds.kernels.layout import Floats

LANES = 8


def aligned_zeros(sheets: int, rows: int, columns: int) -> Floats:
    """Its rows are padded to whole blocks of `LANES`, each within one cache line."""
    columns += -columns % LANES
    cells = np.zeros(sheets * rows * columns + LANES)
    skipped = -cells.__array_interface__["data"][0] // cells.itemsize % LANES
    return cells[skipped : skipped - LANES].reshape(sheets, rows, columns)


def _add_block(_: Any, target: Any, at: Any, source: Any, start: Any, weight: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        block = ir.VectorType(ir.DoubleType(), LANES)
        first = ir.Constant(ir.IntType(32), 0)

        def pointer(place: int) -> Any:
            array = context.make_array(signature.args[place])(context, builder, values[place])
            return builder.bitcast(builder.gep(array.data, [values[place + 1]]), block.as_pointer())

        weights = builder.insert_element(ir.Constant(block, None), values[4], first)
        everywhere = ir.Constant(ir.VectorType(first.type, LANES), None)
        weights = builder.shuffle_vector(weights, weights, everywhere)
        added = builder.fmul(builder.load(pointer(2), align=8), weights, flags=["contract"])
        total = builder.fadd(builder.load(pointer(0), align=8), added, flags=["contract"])
        builder.store(total, pointer(0), align=8)

    return types.void(target, types.int64, source, types.int64, types.float64), generate


add_block: Any = extending.intrinsic(_add_block)
"""(target, at, source, start, weight): adds a weighted block of `source` to one of `target`.

Both arrays are contiguous, and the places count cells from their beginnings.
"""
