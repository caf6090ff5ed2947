% The action, the bonus action and the reaction. Outside an encounter they are not counted.
%
% Reads    happens(pays(Who, Cost))        action, bonus, reaction, free, or attack for one attack of the Attack action
%          happens(turn_starts(Who)), happens(turn_ends(Who)), happens(encounter_starts), happens(encounter_ends)
%          readied, has_readied(Who)       the event is the action that Who has readied
% Derives  the state uses(Who, Use, Left), attacks_left(Who, Count), and the attributes TURNS and SURPRISED
%          spending/3, needs_number/2

#include "../../../scenes/uses.lp".
#include "../numbers.lp".

% ---- Who can act at all

is_surprised(Who) :- happens(pays(Who, _)), in_encounter, attribute(Who, "SURPRISED", Value), Value != 0.
breaks(not_a_creature(Who)) :- happens(pays(Who, _)), not creature(Who).
breaks(is_dead(Who)) :- happens(pays(Who, _)), dead(Who).
breaks(cannot_act(Who)) :- happens(pays(Who, _)), not dead(Who), condition(Who, "INCAPACITATED", _).
breaks(caught_by_surprise(Who)) :- is_surprised(Who).
breaks(not_its_turn(Who)) :-
    price(Who, (action; bonus; attack)), in_encounter, creature(Who), not dead(Who), not turn_of(Who).

% ---- Paying

is_readied(Who) :- happens(pays(Who, (action; attack))), readied.
breaks(nothing_readied(Who)) :- is_readied(Who), not has_readied(Who).
breaks(readies_only_actions) :- happens(pays(_, (bonus; reaction))), readied.
ends(has_readied(Who)) :- is_readied(Who).
price(Who, reaction) :- is_readied(Who).
price(Who, Cost) :- happens(pays(Who, Cost)), not is_readied(Who).

owes(Who, Cost) :- price(Who, Cost), Cost = (action; bonus), turn_of(Who).
owes(Who, reaction) :- price(Who, reaction), in_encounter.
has_attacks_left(Who, Left) :- price(Who, attack), turn_of(Who), attacks_left(Who, Left), Left > 0.
owes(Who, action) :- price(Who, attack), turn_of(Who), not has_attacks_left(Who, _).

spending(Who, Cost, 1) :- owes(Who, Cost), uses(Who, Cost, Left), Left > 0.
breaks(already_spent(Who, Cost)) :- owes(Who, Cost), not spending(Who, Cost, 1).
tells(0, spends_its(Who, Cost)) :- owes(Who, Cost).

sets(attacks_left(Who), Left - 1) :- has_attacks_left(Who, Left).
sets(attacks_left(Who), Count - 1) :- price(Who, attack), owes(Who, action), attacks_per_action(Who, Count).
tells(1, attack_of_several(Who, 1, Count)) :-
    price(Who, attack), owes(Who, action), attacks_per_action(Who, Count), Count > 1.
tells(1, attack_of_several(Who, Count - Left + 1, Count)) :- has_attacks_left(Who, Left), attacks_per_action(Who, Count).

% ---- Regaining

regains_reactions(Who) :- happens(turn_starts(Who)).
regains_reactions(Who) :- happens(encounter_starts), creature(Who).
needs_number(Who, "REACTIONS") :- regains_reactions(Who), attribute(Who, "REACTIONS", _).
sets(uses(Who, reaction), Count) :- regains_reactions(Who), number(Who, "REACTIONS", Count).
sets(uses(Who, reaction), 1) :- regains_reactions(Who), not attribute(Who, "REACTIONS", _).
sets(uses(Who, (action; bonus)), 1) :- happens(turn_starts(Who)).
breaks(not_a_creature(Who)) :- happens(turn_starts(Who)), not creature(Who).
tells(5, starts_surprised(Who)) :- happens(turn_starts(Who)), attribute(Who, "SURPRISED", Value), Value != 0.

ends(uses(Who, (action; bonus)); attacks_left(Who)) :- happens(turn_ends(Who)).
ends(uses(Who, reaction); attribute(Who, "TURNS")) :- happens(encounter_ends), creature(Who).

% ---- A turn is complete once the features of its end have acted

then(40, completes_turn(Who)) :- happens(turn_ends(Who)).
sets(attribute(Who, "TURNS"), Turns + 1) :-
    happens(completes_turn(Who)), Turns = #sum { Count : attribute(Who, "TURNS", Count), Count < a_word }.
ends(attribute(Who, "SURPRISED")) :- happens(completes_turn(Who)).
