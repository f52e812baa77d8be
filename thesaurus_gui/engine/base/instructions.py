"""Instructions of the processor that numba does not offer. Only kernels can call them."""

from typing import Any

from .kernels import instruction


@instruction
def prefetch(typing_context: Any, array: Any, index: Any) -> Any:
    """Asks the processor for an item that is needed soon. An index out of range is harmless."""
    from llvmlite import ir
    from numba.core import cgutils, types

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        data = context.make_array(array)(context, builder, arguments[0]).data
        address = builder.bitcast(builder.gep(data, [arguments[1]]), ir.IntType(8).as_pointer())
        flag = ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [address.type, flag, flag, flag])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [address, flag(0), flag(3), flag(1)])  # read, keep, data

    return types.void(array, index), generate


@instruction
def trailing_zeros(typing_context: Any, number: Any) -> Any:
    from numba.core import cgutils

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], cgutils.false_bit)

    return number(number), generate
