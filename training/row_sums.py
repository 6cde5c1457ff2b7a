"""Sums of a table's rows, with their gradient. PyTorch's `embedding_bag` would be most of training's time."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numba
import numpy as np
import torch
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from torch import Tensor

from training.records import Array

Kernel = Callable[..., None]


def _row_adder(width: int) -> Any:
    """`add(target, row, source, rows, scatter)`, with each row one machine vector, which numba cannot say.

    It adds the source's `rows` to the target's `row`; or with `scatter`, the source's `row` to each of the
    target's `rows`.
    """
    vector = ir.VectorType(ir.FloatType(), width)

    @intrinsic  # type: ignore[untyped-decorator]
    def add(_: Any, target: Any, row: Any, source: Any, rows: Any, scatter: Any) -> Any:
        def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
            into, out_of, indexes = (
                context.make_array(signature.args[n])(context, builder, values[n]) for n in (0, 2, 3)
            )

            def at(array: Any, index: Any) -> Any:
                return builder.gep(builder.bitcast(array.data, vector.as_pointer()), [index])

            def load(pointer: Any) -> Any:
                return builder.load(pointer, align=4)

            one = at(out_of if scatter.literal_value else into, values[1])
            held = cgutils.alloca_once_value(builder, load(one))
            with cgutils.for_range(builder, indexes.nitems) as loop:
                index = builder.load(builder.gep(indexes.data, [loop.index]))
                other = at(into if scatter.literal_value else out_of, index)
                total = builder.fadd(load(held), load(other))
                builder.store(total, other if scatter.literal_value else held, align=4)
            if not scatter.literal_value:
                builder.store(load(held), one, align=4)

        known = isinstance(scatter, types.BooleanLiteral)
        return (types.void(target, types.intp, source, rows, scatter), build) if known else None

    return add


@cache
def _kernels(width: int) -> tuple[Kernel, Kernel, Kernel, Kernel]:
    add = _row_adder(width)

    def total(table: Array, rows: Array, sums: Array) -> None:
        for bag in range(len(rows)):
            add(sums, bag, table, rows[bag], False)

    def spread(_: Array, rows: Array, gradients: Array, onto: Array) -> None:
        for bag in range(len(rows)):
            add(onto, bag, gradients, rows[bag], True)

    def pool(table: Array, rows: Array, sums: Array) -> None:
        part = np.zeros((1, width), np.float32)
        for bag in range(len(rows)):
            for index in range(rows.shape[1]):
                add(part, 0, table, rows[bag, index], False)
                for column in range(width):
                    sums[bag, column] += max(part[0, column], np.float32(0))
                    part[0, column] = 0

    def spread_pooled(table: Array, rows: Array, gradients: Array, onto: Array) -> None:
        part = np.zeros((1, width), np.float32)
        for bag in range(len(rows)):
            for index in range(rows.shape[1]):
                part[:] = 0
                add(part, 0, table, rows[bag, index], False)
                for column in range(width):
                    part[0, column] = gradients[bag, column] * np.float32(part[0, column] > 0)
                add(onto, 0, part, rows[bag, index], True)

    compiled = numba.njit(fastmath=True)
    return compiled(total), compiled(spread), compiled(pool), compiled(spread_pooled)


class _RowSums(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, table: Tensor, rows: Array) -> Tensor:
        context.table, context.rows = table.detach().numpy(), rows
        total, _, pool, _ = _kernels(table.shape[1])
        sums = torch.zeros(len(rows), table.shape[1])
        (total if rows.ndim == 2 else pool)(context.table, rows, sums.numpy())
        return sums

    @staticmethod
    def backward(context: Any, gradients: Tensor) -> tuple[Tensor, None]:
        table, rows = context.table, context.rows
        _, spread, _, spread_pooled = _kernels(table.shape[1])
        onto = torch.zeros(table.shape)
        (spread if rows.ndim == 2 else spread_pooled)(
            table, rows, gradients.contiguous().numpy(), onto.numpy()
        )
        return onto, None


def row_sums(table: Tensor, rows: Array) -> Tensor:
    """A sum for each line of `rows`. Where a line has several parts, each part's sum is rectified first."""
    sums: Tensor = _RowSums.apply(table, np.ascontiguousarray(rows))  # type: ignore[no-untyped-call]
    return sums
