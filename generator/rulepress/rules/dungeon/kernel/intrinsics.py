"""Two machine instructions that Python has no way to ask for, each beside its plain meaning."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending, types

_Decorator = Callable[..., Callable[[Any], Any]]
_lower: _Decorator = extending.lower_builtin
_type: _Decorator = extending.type_callable
_WORD = (1 << 64) - 1


def choose(condition: Any, chosen: int, otherwise: int) -> int:
    """A conditional move. Left to itself, LLVM makes a branch of it, mispredicted at every roll."""
    return chosen if condition else otherwise


@_type(choose)
def _type_choose(context: Any) -> Any:
    wanted = types.int64(types.boolean, types.int64, types.int64)
    return lambda condition, chosen, otherwise: wanted


@_lower(choose, types.boolean, types.int64, types.int64)
def _lower_choose(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    select = builder.select(*arguments)
    select.set_metadata("unpredictable", builder.module.add_metadata([]))
    return select


def folded_product(first: int, second: int) -> int:
    """The two halves of an unsigned 128-bit product, combined by exclusive or, as a signed word."""
    product = (int(first) & _WORD) * (int(second) & _WORD)
    return int.from_bytes(((product >> 64) ^ (product & _WORD)).to_bytes(8), signed=True)


@_type(folded_product)
def _type_folded_product(context: Any) -> Any:
    return lambda first, second: types.int64(types.uint64, types.uint64)


@_lower(folded_product, types.uint64, types.uint64)
def _lower_folded_product(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    wide, word = ir.IntType(128), ir.IntType(64)
    product = builder.mul(*(builder.zext(argument, wide) for argument in arguments))
    high = builder.lshr(product, wide(64))
    return builder.xor(builder.trunc(high, word), builder.trunc(product, word))
