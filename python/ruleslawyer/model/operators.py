"""The operators that `encodings/core/arithmetic.lp` defines for every game."""

from ruleslawyer.model.expression import Operator

ADD = Operator("add", "{0} + {1}")
SUBTRACT = Operator("subtract", "{0} − {1}")
MULTIPLY = Operator("multiply", "{0} × {1}")
DIVIDE = Operator("divide", "{0} ÷ {1}")
MINIMUM = Operator("minimum", "min({0}, {1})")
MAXIMUM = Operator("maximum", "max({0}, {1})")

NEGATE = Operator("negate", "−{0}")
ABSOLUTE = Operator("absolute", "abs({0})")
SIGN = Operator("sign", "sign({0})")
FLOOR = Operator("floor", "floor({0})")
CEILING = Operator("ceiling", "ceil({0})")
ROUND = Operator("round", "round({0})")
TRUNCATE = Operator("truncate", "trunc({0})")

LESS = Operator("lt", "{0} < {1}")
AT_MOST = Operator("lte", "{0} ≤ {1}")
GREATER = Operator("gt", "{0} > {1}")
AT_LEAST = Operator("gte", "{0} ≥ {1}")
EQUAL = Operator("equal", "{0} = {1}")
UNEQUAL = Operator("unequal", "{0} ≠ {1}")

REMAINDER = Operator("remainder", "{0} mod {1}", "core/powers")
POWER = Operator("power", "{0} ^ {1}", "core/powers")

# These take values of any kind.
GREATEST = Operator("greatest", "max({0}, {1})", "core/selection")
"""The larger number, passing over whatever is not one."""
LEAST = Operator("least", "min({0}, {1})", "core/selection")
OTHERWISE = Operator("otherwise", "{0}, or else {1}", "core/selection")
"""The first operand, unless it is null or absent."""
NUMBER_OR = Operator("number_or", "{0}", "core/selection")
"""The first operand if it is a number, else the second. Failures and absent values stay failures."""
PROVIDED = Operator("provided", "{0}", "core/selection")
"""The first operand, provided that the second has a value."""
