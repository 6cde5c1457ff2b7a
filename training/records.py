"""Dataclasses of numbers as numpy records, which compiled code reads by the same names."""

from dataclasses import fields, is_dataclass
from typing import Any

import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

Array = NDArray[Any]


def dtype_of(example: object) -> np.dtype[Any]:
    if is_dataclass(example):
        return np.dtype(
            [(each.name, dtype_of(getattr(example, each.name))) for each in fields(example)], align=True
        )
    if isinstance(example, list):
        return np.dtype((dtype_of(example[0]), len(example)))
    return np.dtype(np.int32)


def record_of(value: object) -> object:
    """What numpy takes as a record of `dtype_of(value)`."""
    if is_dataclass(value):
        return tuple(record_of(getattr(value, each.name)) for each in fields(value))
    return [record_of(each) for each in value] if isinstance(value, list) else value


@intrinsic  # type: ignore[untyped-decorator]
def copy_record(_: Any, source: Any, target: Any) -> Any:
    """Copy a record in compiled code, where assigning one takes an instruction for each byte."""

    def build(context: Any, builder: Any, _: Any, pointers: Any) -> None:
        cgutils.raw_memcpy(
            builder, pointers[1], pointers[0], context.get_constant(types.intp, source.size), 1
        )

    return (types.void(source, target), build) if source == target else None


@intrinsic  # type: ignore[untyped-decorator]
def copy_row(_: Any, source: Any, row: Any, target: Any, target_row: Any) -> Any:
    """Copy a row in compiled code, between two tables of one type and width."""

    def build(context: Any, builder: Any, _: Any, values: Any) -> None:
        out_of, into = (context.make_array(source)(context, builder, values[n]) for n in (0, 2))
        width = builder.extract_value(out_of.shape, 1)
        start = builder.gep(out_of.data, [builder.mul(values[1], width)])
        end = builder.gep(into.data, [builder.mul(values[3], width)])
        cgutils.raw_memcpy(builder, end, start, width, out_of.itemsize)

    return (types.void(source, types.intp, target, types.intp), build) if source == target else None
