# The solo mode.

plans_round: The round is planned
adventurer_acts: "{0} acts {1}, with {2:action point}"
rolls_gambit: "{0} rolls {1}, and acts {2}: {3}"
only_solo_is_planned: {text: "only `mode: solo` has early and late turns", rule: "Path 2 Victory, Early and late turns"}
round_already_planned: {text: this round is already planned, rule: "Path 2 Victory, Early and late turns"}
round_not_planned: {text: "a new round begins with `plan-round`", rule: "Path 2 Victory, Early and late turns"}
not_an_adventurer: {text: "{0} is not on the player’s side", rule: "Path 2 Victory, Early and late turns"}
earlier_phase_first: {text: "{0} acts {1}, in a phase before that of {2}", rule: "Path 2 Victory, Early and late turns"}

gambit_gives_resistance: "{0} has resist {1} {2}d6 until the end of the round"
step_is_lost: "{0} has no action points to lose, and gives up {1:words} ({2})"
must_do: "{0} must {1}"
may_instead: "or, at the player’s choice, {0}"
attack_on: "use {0:words} on {1}"
area_on: "use {0:words} so that it catches {2}, {1} among them"
use_of: "use {0:words}"
anything: whatever its opponent chooses
nobody_in_range: "{0} has nobody in range of {1:words}, and passes it over"
must_move: "{0} must {1} {2}: to ({3}), or a square as good"
must_move_unmapped: "{0} must {1} {2}"
must_stand: "{0} is prone, and must stand in place of its {1}"
toward_enemy: "toward {0}"
away_from_enemies: away from its enemies
stays_put: "{0} does not {1}: {2}"
is_immobilized: it is immobilized
is_riding: it goes where its mount goes
has_no_enemy: it has no enemy to go for
is_engaged: it already has an enemy in reach
is_where_it_wants: no square that it can get to is better
monster_move_unjudged: "where {0} moves is not judged without a grid and positions"

comes_before: "{0} comes before {1}: {2}"
by_range: it can be attacked
by_numbers: more enemies are caught with it
by_preference: it is the kind that the monster prefers
by_nearness: it is nearer
by_activation: it has yet to act
by_hit_points: it has fewer HP
by_armor: it has lower Armor

gambit_is_done: {text: "the gambit of {0} has no action left", rule: "Path 2 Victory, Gambits"}
against_its_gambit: {text: "the gambit of {0} calls for {2:words}, not {1:words}", rule: "Path 2 Victory, Gambits"}
gambit_unfinished: {text: "the gambit of {0} still calls for {1:words}", rule: "Path 2 Victory, Gambits"}
not_the_preferred_target: {text: "{0} goes for {2}, not {1}", rule: "Path 2 Victory, Targeting (solo)"}
catches_too_few: {text: "{0} catches {1} of its enemies, and could catch {2}", rule: "Path 2 Victory, Targeting (solo)"}
misses_the_preferred_target: {text: "{0} lays its area over {1}", rule: "Path 2 Victory, Targeting (solo)"}
not_the_best_square:
  text: "({1}) serves {0} less well than ({2})"
  rule: Path 2 Victory, Interpreting movement actions
