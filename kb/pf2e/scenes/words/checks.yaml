# Checks, fortune and Hero Points.

dc_plain: "DC {0}"
dc_of_creature: "{0}’s {1} {2}"
check_sum: "{0}: {1} {2:+} = {3}"
check_flat_sum: "a flat check: {0}"
check_told: "{0} rolls {1} against {2}, a {3:words}"
check_told_total: "{0} rolls {1}"
check_degrees:
  text: reaching the DC succeeds, and beating or missing it by 10 is critical
  rule: Player Core, Degree of Success (p. 401)
check_natural_shifts:
  text: "the total alone is a {1:words}, which the natural {0} moves one degree"
  rule: Player Core, Natural 1 and Natural 20 (p. 401)
check_adjusted: "it would have been a {0:words}, but for {1}"
check_keeps:
  text: "{0} rolls twice, {1} and {2}, and keeps the {3}"
  rule: Player Core, Fortune and Misfortune
check_again: a Hero Point replaces that roll
check_substitutes: "{0} takes {1} in place of the die"
check_luck_cancels:
  text: fortune and misfortune cancel out
  rule: Player Core, Fortune and Misfortune
check_is_secret:
  text: the GM rolls this check in secret
  rule: Player Core, Secret Checks

calls_for_check: "the GM calls for {1:words} from {0}"
calls_for_flat_check: "{0} attempts a DC {1} flat check"
flat_check_certain:
  text: "a flat check of DC {0} is a {1} without a roll"
  rule: Player Core, Flat Checks

awards_hero_points: "{0} is awarded {1:Hero Point}"
hero_points_now: "{0} has {1:Hero Point}"
hero_points_capped:
  text: "{0} cannot hold more than {1}"
  rule: &hero Player Core, Hero Points (p. 413)
session_ends: the session ends
hero_points_lapse: {text: "{0} loses {1:Hero Point}", rule: *hero}
spends_on_reroll: "{0} spends a Hero Point on a reroll"
hero_point_rerolls: {text: "{0} rerolls, must keep the {1}, and has {2:Hero Point} left", rule: *hero}
hero_point_cancels:
  text: "the Hero Point cancels the misfortune, so the first die, {1}, stands; {0} has {2:Hero Point} left"
  rule: Player Core, Fortune and Misfortune
no_hero_point: {text: "{0} has no Hero Point", rule: *hero}
not_a_companion: {text: "{0} is no familiar or animal companion, and must spend its own Hero Points", rule: *hero}
second_fortune_effect:
  text: this check has had a fortune effect, and a reroll would be a second
  rule: Player Core, Fortune and Misfortune
