% The best that one creature's senses can make of another, before stealth (Player Core, pp. 432-434). A library.
%
% Reads    regards(Observer, Target)
%          sense(Who, Sense, Acuity, Range), sightless(Who), condition(Who, Slug, Value), trait(Who, Trait)
%          screen(Square, Kind), lit(Square, Light), elevation(Who, Feet), ground(Square, Feet), underwater(Who)
% Derives  senses_allow(Observer, Target, Rank)     a rank of obscurity
%          senses_explain(Observer, Target, Sentence)
%          sees_through(Observer, Target, Obstacle), sense_gives(Observer, Target, Sense, Rank)
%          for its libraries, blocker(Thing, Kind), measures(One, Other), needs_light(Who), needs_line(One, Other),
%          traces(One, Other, Kind)

#include "lighting.lp".

needs_light(Target) :- regards(_, Target).
needs_line(Observer, Target) :- regards(Observer, Target).
measures(Observer, Target) :- regards(Observer, Target), sense(Observer, _, _, Range), Range > 0.

% Without positions, a sense is taken to reach.
beyond_sense(Observer, Target, Sense) :-
    regards(Observer, Target), sense(Observer, Sense, _, Range), Range > 0, distance(Observer, Target, Feet),
    Feet > Range.
sense_reaches(Observer, Target, Sense, Acuity) :-
    regards(Observer, Target), sense(Observer, Sense, Acuity, _), not beyond_sense(Observer, Target, Sense).

%%% Sight

sees_through(Observer, Target, Obstacle) :- sense_reaches(Observer, Target, Sense, _), sees_despite(Sense, Obstacle).

traces(Observer, Target, veil) :- regards(Observer, Target), blocker(_, veil).
blocker(Square, veil) :- screen(Square, "concealment").
blocker(Square, veil) :- lit(Square, ("magical-darkness"; "greater-darkness")).
looks_across(Observer, Target, Square) :- line_crosses(Observer, Target, veil, Square).

sight_marred(Observer, Target, 4, sight_blinded(Observer)) :-
    regards(Observer, Target), condition(Observer, "blinded", _).
sight_marred(Observer, Target, 4, sight_lacking(Observer)) :- regards(Observer, Target), sightless(Observer).
sight_marred(Observer, Target, 4, sight_walled) :- regards(Observer, Target), walled_off(Observer, Target).
sight_marred(Observer, Target, 4, sight_invisible(Target)) :-
    regards(Observer, Target), condition(Target, "invisible", _), not sees_through(Observer, Target, "invisible").
sight_marred(Observer, Target, Rank, sight_ill_lit(Target, Light)) :-
    regards(Observer, Target), light_on(Target, Light), gloom_gives(Light, Rank),
    not sees_through(Observer, Target, Light).
sight_marred(Observer, Target, 4, sight_darkness_between) :-
    looks_across(Observer, Target, Square), not occupies(Target, Square), lit(Square, Light),
    Light = ("magical-darkness"; "greater-darkness"), not sees_through(Observer, Target, Light).
sight_marred(Observer, Target, 1, sight_dazzled(Observer)) :-
    regards(Observer, Target), condition(Observer, "dazzled", _).
sight_marred(Observer, Target, 1, sight_condition(Target, "concealed")) :-
    regards(Observer, Target), condition(Target, "concealed", _).
sight_marred(Observer, Target, 1, sight_veiled) :-
    looks_across(Observer, Target, Square), screen(Square, "concealment"), not occupies(Observer, Square).

sense_gives(Observer, Target, sight, Rank) :-
    regards(Observer, Target), Rank = #max { 0; Each : sight_marred(Observer, Target, Each, _) }.

%%% The other senses

sense_gives(Observer, Target, "hearing", 2) :- regards(Observer, Target), not condition(Observer, "deafened", _).

is_aloft(Who) :- elevation(Who, Feet), at(Who, Square), Feet > Floor, Floor = #sum { Level : ground(Square, Level) }.
is_aloft(Who) :- elevation(Who, Feet), not at(Who, _), Feet > 0.
sense_fails(Observer, Target, Sense) :-
    sense_reaches(Observer, Target, Sense, _), sense_misses(Sense, Trait), trait(Target, Trait).
sense_fails(Observer, Target, Sense) :-
    regards(Observer, Target), sense_needs(Sense, ground), is_aloft(Observer; Target).
sense_fails(Observer, Target, Sense) :-
    regards(Observer, Target), sense_needs(Sense, water), not underwater(Observer; Target).
sense_fails(Observer, Target, Sense) :-
    regards(Observer, Target), sense_needs(Sense, hearing), condition(Observer, "deafened", _).
sense_fails(Observer, Target, Sense) :-
    sense_reaches(Observer, Target, Sense, "precise"), walled_off(Observer, Target), not sense_needs(Sense, ground).

sense_gives(Observer, Target, Sense, Rank) :-
    sense_reaches(Observer, Target, Sense, Acuity), acuity_allows(Acuity, Rank),
    not sees_despite(Sense, _), not sense_fails(Observer, Target, Sense).

%%% The keenest sense counts. A creature that no sense picks up is undetected.

senses_allow(Observer, Target, Rank) :-
    regards(Observer, Target), Rank = #min { 3; Each : sense_gives(Observer, Target, _, Each) }.

senses_explain(Observer, Target, Sentence) :-
    sense_gives(Observer, Target, sight, Rank), sight_marred(Observer, Target, Rank, Sentence).
senses_explain(Observer, Target, sensed_by(Observer, Sense)) :-
    senses_allow(Observer, Target, Rank), sense_gives(Observer, Target, Sense, Rank), Sense != sight,
    sense_gives(Observer, Target, sight, Worse), Worse > Rank.
