% Damage taken: what immunities, weaknesses, resistances and Hardness make of rolled damage. It is grounded alone.
%
% Reads    damage_rolled(Amount, Instance, Total)           an instance may come with any number of amounts
%          damage_part(Amount, Part, Size)                  Part is "doubling", "precision" or "splash"
%          dealt_later(Instance)                            persistent damage that is not yet rolled
%          damage_guise(Instance, Guise)                    0 is its own type; another is a type that it may count as
%          defense(Defense, Kind, Part)                     Part is one of those above, "whole" or "once"
%          defense_meets(Defense, Instance, Guise, Value)   its predicate passes; Value is already doubled
%          resistance_ignored(Instance)
%          bypass_cause(Instance, Way, Cause)               words for why it has a "guise", or resistance is "ignored"
%          defense_excepts(Defense, Instance, Cause)        it would meet the instance, but for an exception
%          target_hardness(Hardness), halves_hardness(Most)
% Derives  defense_adjusts(Amount, Defense, Adjustment)
%          damage_taken(Amount, Taken)
%          instance_stopped(Instance, Defense)
%          weakness_once(Defense, Value)
%          defense_bypassed(Instance, Defense, Cause)
%          hardness_absorbs(Most)

#defined damage_rolled/3.
#defined damage_part/3.
#defined dealt_later/1.
#defined damage_guise/2.
#defined defense/3.
#defined defense_meets/4.
#defined resistance_ignored/1.
#defined bypass_cause/3.
#defined defense_excepts/3.
#defined target_hardness/1.
#defined halves_hardness/1.

met_by(Instance, Guise, Kind, Part, Defense, Value) :-
    defense(Defense, Kind, Part), defense_meets(Defense, Instance, Guise, Value).

%% Immunity to a whole instance

barred_by(Instance, Guise, Defense) :-
    met_by(Instance, Guise, ("unaffected"; "immunity"; "no-effect"), "whole", Defense, _).
open_guise(Instance, Guise) :- damage_guise(Instance, Guise), not barred_by(Instance, Guise, _).
instance_stopped(Instance, First) :-
    damage_guise(Instance, 0), not open_guise(Instance, _), First = #min { Defense : barred_by(Instance, 0, Defense) }.

defense_adjusts(Amount, Defense, -Total) :- damage_rolled(Amount, Instance, Total), instance_stopped(Instance, Defense).
damage_taken(Amount, 0) :- damage_rolled(Amount, Instance, Total), instance_stopped(Instance, Defense).

%% Immunity to a part

immune_part(Instance, Part, First) :-
    open_guise(Instance, _), met_by(Instance, 0, "immunity", Part, _, _), Part != "whole",
    First = #min { Defense : met_by(Instance, 0, "immunity", Part, Defense, _) }.
part_lost(Amount, Part, Defense) :-
    damage_rolled(Amount, Instance, _), immune_part(Instance, Part, Defense), damage_part(Amount, Part, Size), Size > 0.

% Undoing the doubling has already taken away half of the precision damage.
part_halved(Amount, "precision") :- part_lost(Amount, "doubling", _).
part_size(Amount, Part, Size / 2) :- damage_part(Amount, Part, Size), part_halved(Amount, Part).
part_size(Amount, Part, Size) :- damage_part(Amount, Part, Size), not part_halved(Amount, Part).

immunity_takes(Amount, Defense, Size) :- part_lost(Amount, Part, Defense), part_size(Amount, Part, Size).
defense_adjusts(Amount, Defense, -Size) :- immunity_takes(Amount, Defense, Size).

past_immunities(Amount, Instance, Total - Lost) :-
    damage_rolled(Amount, Instance, Total), open_guise(Instance, _),
    Lost = #sum { Size, Defense : immunity_takes(Amount, Defense, Size) }.
damage_taken(Amount, 0) :- past_immunities(Amount, Instance, Left), Left <= 0.
still_dealt(Amount, Instance, Left) :- past_immunities(Amount, Instance, Left), Left > 0.
part_left(Amount, Part, Size) :- part_size(Amount, Part, Size), Size > 0, not part_lost(Amount, Part, _).

%% The highest weakness, and of equals the first

weakness_offers(Amount, Defense, Value) :-
    still_dealt(Amount, Instance, _), met_by(Instance, 0, "weakness", "whole", Defense, Value).
weakness_offers(Amount, Defense, Value) :-
    still_dealt(Amount, Instance, _), met_by(Instance, 0, "weakness", Part, Defense, Value), part_left(Amount, Part, _).
lesser_weakness(Amount, Defense) :-
    weakness_offers(Amount, Defense, Value), weakness_offers(Amount, Other, Higher),
    (Higher, -Other) > (Value, -Defense).
weakness_adds(Amount, Defense, Value) :- weakness_offers(Amount, Defense, Value), not lesser_weakness(Amount, Defense).
defense_adjusts(Amount, Defense, Value) :- weakness_adds(Amount, Defense, Value).

past_weaknesses(Amount, Left + Value) :- still_dealt(Amount, _, Left), weakness_adds(Amount, _, Value).
past_weaknesses(Amount, Left) :- still_dealt(Amount, _, Left), not weakness_adds(Amount, _, _).

%% The highest resistance, in the guise where that is lowest

resisted_as(Amount, Instance, Guise) :-
    still_dealt(Amount, Instance, _), open_guise(Instance, Guise), not resistance_ignored(Instance).
resistance_offers(Amount, Guise, Defense, Value) :-
    resisted_as(Amount, Instance, Guise), met_by(Instance, Guise, "resistance", "whole", Defense, Value).
% Resistance to a part takes no more than that part. The lesser of two numbers is half their sum less their distance.
resistance_offers(Amount, Guise, Defense, (Value + Size - |Value - Size|) / 2) :-
    resisted_as(Amount, Instance, Guise), met_by(Instance, Guise, "resistance", Part, Defense, Value),
    part_left(Amount, Part, Size).

lesser_resistance(Amount, Guise, Defense) :-
    resistance_offers(Amount, Guise, Defense, Value), resistance_offers(Amount, Guise, Other, Higher),
    (Higher, -Other) > (Value, -Defense).
guise_resists(Amount, Guise, Defense, Value) :-
    resistance_offers(Amount, Guise, Defense, Value), not lesser_resistance(Amount, Guise, Defense).

worse_guise(Amount, Guise) :-
    guise_resists(Amount, Guise, _, Value), guise_resists(Amount, Other, _, Lower), (Lower, Other) < (Value, Guise).
worse_guise(Amount, Guise) :-
    guise_resists(Amount, Guise, _, _), resisted_as(Amount, _, Other), not guise_resists(Amount, Other, _, _).

chosen_resistance(Amount, Defense, Value) :-
    guise_resists(Amount, Guise, Defense, Value), not worse_guise(Amount, Guise).
resistance_takes(Amount, Defense, Value) :-
    chosen_resistance(Amount, Defense, Value), past_weaknesses(Amount, Left), Value <= Left.
resistance_takes(Amount, Defense, Left) :-
    chosen_resistance(Amount, Defense, Value), past_weaknesses(Amount, Left), Value > Left.
defense_adjusts(Amount, Defense, -Value) :- resistance_takes(Amount, Defense, Value).

damage_taken(Amount, Left - Value) :- past_weaknesses(Amount, Left), resistance_takes(Amount, _, Value).
damage_taken(Amount, Left) :- past_weaknesses(Amount, Left), not resistance_takes(Amount, _, _).

%% Defenses that the damage gets past

defense_bypassed(Instance, Defense, Cause) :- defense_excepts(Defense, Instance, Cause), open_guise(Instance, _).
defense_bypassed(Instance, Defense, Cause) :-
    met_by(Instance, 0, "resistance", "whole", Defense, _), open_guise(Instance, _),
    bypass_cause(Instance, "ignored", Cause).
defense_bypassed(Instance, Defense, Cause) :-
    barred_by(Instance, 0, Defense), open_guise(Instance, _), bypass_cause(Instance, "guise", Cause).
defense_bypassed(Instance, Defense, Cause) :-
    guise_resists(Amount, 0, Defense, _), worse_guise(Amount, 0), still_dealt(Amount, Instance, _),
    bypass_cause(Instance, "guise", Cause).

%% What applies to the roll as a whole

effect_barred :- met_by(_, 0, "no-effect", _, _, _).
weakness_once(Defense, Value) :-
    met_by(Instance, 0, "weakness", "once", Defense, Value), not dealt_later(Instance), not effect_barred.

hardness_halved :- target_hardness(Hardness), halves_hardness(Most), Hardness <= Most.
hardness_absorbs(Hardness / 2) :- target_hardness(Hardness), hardness_halved.
hardness_absorbs(Hardness) :- target_hardness(Hardness), not hardness_halved.

#show defense_adjusts/3.
#show damage_taken/2.
#show instance_stopped/2.
#show weakness_once/2.
#show defense_bypassed/3.
#show hardness_absorbs/1.
