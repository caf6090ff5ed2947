% Falling, and what is fallen upon (Player Core, p. 421).
%
% Reads    happens(falls(Who, Feet)), happens(plummets(Who))      the latter is from wherever it is to the ground
%          happens(object_falls(Name, Feet))
%          soft_landing(Depth), dives, falls_onto(Other)       the event; otherwise the map says
%          fall_arrested(Who), edge_held(Who, Fallen, Shorter) see catching.lp
% Derives  the window falling(Who, Feet), and the damage
%          column/1, concerns/1, mover/2

#include "../../../scenes/grid/footing.lp".
#include "../../../../kb/pf2e/scenes/mobility.lp".
#include "abilities.lp".

then(10, falls(Who, Feet)) :- happens(plummets(Who)), drop_beneath(Who, Feet).
breaks(nowhere_to_fall(Who)) :- happens(fall(Who)), not drop_beneath(Who, _).
then(10, plummets(Who)) :- happens(fall(Who)).

ends(aloft(Who); drop_beneath(Who)) :- happens(falls(Who, _)).
tells(10, begins_to_fall(Who, Feet)) :- happens(falls(Who, Feet)).
% About 500 feet in the first round, and 1,500 in each later one.
doubts(long_fall(Who, 2 + (Feet - 501) / 1500)) :- happens(falls(Who, Feet)), Feet > 500.
then(10, window(falling(Who, Feet)); 20, lands(Who, Feet)) :- happens(falls(Who, Feet)).
% Riders go down with their mount.
then(5, leaves_saddle(Who)) :- happens(falls(Who, _)), rides(Who, _).
then(30, is_thrown(Rider, Feet)) :- happens(falls(Who, Feet)), rides(Rider, Who).
then(10, leaves_saddle(Rider); 20, falls(Rider, Feet)) :- happens(is_thrown(Rider, Feet)).

% ---- Landing

concerns(Who) :- happens(lands(Who, _)).
mover(Who, land) :- happens(lands(Who, _)).
column(Square) :- happens(lands(Who, _)), at(Who, Square).
ends(edge_held(Who, Fallen, Shorter)) :- happens(lands(Who, _)), edge_held(Who, Fallen, Shorter).
ends(fall_arrested(Who)) :- happens(lands(Who, _)).
is_caught :- happens(lands(Who, _)), edge_held(Who, _, _).

fallen(Feet) :- happens(lands(_, Feet)), not is_caught.
fallen(Feet) :- happens(lands(Who, _)), edge_held(Who, Feet, _).
fallen(Feet) :- happens(object_falls(_, Feet)).

cushion(Depth) :- happens(lands(_, _)), not is_caught, soft_landing(Depth).
cushion(Depth) :-
    not is_caught, not soft_landing(_), underfoot(_, Square), terrain_depth(Square, ("water"; "soft"), Depth).
fall_eased(soft_landing, Feet) :-
    cushion(_), Deepest = #max { Depth : cushion(Depth) }, Most = #max { 20; 30 : dives },
    Feet = #min { Any : Any = (Deepest; Most) }.
fall_eased(held_edge, Shorter) :- happens(lands(Who, _)), edge_held(Who, _, Shorter).
asks(rank_of(Who, Skill)) :- happens(lands(Who, _)), able(Who, Ability), shortens_fall(Ability, Skill, _, _).
fall_eased(own_ability(Slug), Feet) :-
    able(Who, feat(Slug)), answer(rank_of(Who, Skill), Rank), shortens_fall(feat(Slug), Skill, Rank, Feet).

counts_as(Counted - Eased) :-
    fallen(Feet), Counted = #min { Any : Any = (Feet; 1500) },
    Eased = #sum { Shorter, Cause : fall_eased(Cause, Shorter) }.
is_unhurt :- happens(lands(Who, _)), fall_arrested(Who).
fall_damage(Feet / 2) :- counts_as(Feet), Feet > 5, not is_unhurt.

tells(10, fall_shortened(Cause, Feet)) :- happens(lands(_, _)), fall_eased(Cause, Feet), not is_unhurt.
tells(20, lands_hard(Who, Feet, Amount)) :- happens(lands(Who, _)), fall_damage(Amount), counts_as(Feet).
tells(20, lands_unhurt(Who)) :- happens(lands(Who, _)), not fall_damage(_), not is_caught.
marks(damage_dice(fall_harm(Step), "bludgeoning", 0, 0, Amount)) :-
    happens(lands(_, _)), fall_damage(Amount), step_number(Step).
marks(hangs_on(fall_harm(Step)); came_by(Who, edge)) :- happens(lands(Who, _)), is_caught, step_number(Step).
then(10, plain_roll(fall_harm(Step)); 20, deals(fall_harm(Step), Who, full)) :-
    happens(lands(Who, _)), fall_damage(_), step_number(Step).

ground_level(Floor) :- happens(lands(_, _)), floor(_, Floor).
ground_level(0) :- happens(lands(Who, _)), not at(Who, _), elevation(Who, _).
sets(elevation(Who), Floor) :- happens(lands(Who, _)), ground_level(Floor), not is_caught.
sets(elevation(Who), Height) :-
    happens(lands(Who, _)), is_caught, ground_level(Floor), fallen(Feet), elevation(Who, Before),
    Height = #max { Any : Any = (Floor; Before - Feet) }.
then(30, arrives(Who)) :- happens(lands(Who, _)).

% ---- Falling on a creature

is_beneath(Other) :- happens(lands(_, _)), not is_caught, falls_onto(Other).
is_beneath(Other) :-
    happens(lands(Who, _)), not is_caught, not falls_onto(_), underfoot(_, Square), occupies(Other, Square),
    Other != Who,
    not dead(Other), ground_level(Floor), Floor = #sum { Feet : elevation(Other, Feet) }, elevation(Who, Before),
    Before > Floor,
    not thrown_from(Who, Other), not rides(Other, Who).
marks(fell_on(fall_harm(Step), Other)) :- happens(lands(Who, _)), is_beneath(Other), Other != Who, step_number(Step).
doubts(space_shared_by_accident(Who, Other)) :- happens(lands(Who, _)), is_beneath(Other), at(Who, _).

tells(10, object_lands(Name, Amount)) :- happens(object_falls(Name, _)), Amount = #max { 0; Each : fall_damage(Each) }.
then(10, is_fallen_on(Other, Amount)) :- happens(object_falls(_, _)), falls_onto(Other), fall_damage(Amount).
