# Checks, fortune and Hero Points.

dc_plain: "DC {0}"
dc_of_creature: "{0}’s {1} {2}"
check_sum: "{0}: {1} {2:+} = {3}"
check_flat_sum: "a flat check: {0}"
check_told: "{0} rolls {1} against {2}, a {3:words}"
check_told_total: "{0} rolls {1}"
check_degrees:
  text: reaching the DC succeeds, and beating or missing it by 10 is critical
  rule: Player Core, Determine the Degree of Success (p. 401)
check_natural_shifts:
  text: "the total alone is a {1:words}, which the natural {0} moves one degree"
  rule: Player Core, Natural 1 and Natural 20 (p. 401)
check_adjusted: "it would have been a {0:words}, but for {1}"
check_keeps:
  text: "{0} rolls twice, {1} and {2}, and keeps the {3}"
  rule: Player Core, Fortune and Misfortune (p. 401)
check_substitutes: "{0} takes {1} in place of the die"
check_luck_cancels:
  text: fortune and misfortune cancel out
  rule: Player Core, Fortune and Misfortune (p. 401)
