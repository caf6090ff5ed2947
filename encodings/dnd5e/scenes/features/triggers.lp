% Triggers: which subfeatures a moment sets off, and which durations it ends.
%
% Reads    happens(occurs(Trigger)), listens(Subfeature, Name, FirstNoun, SecondNoun)
%          lasts_until(Lasting, Holder, Name, FirstNoun, SecondNoun), trigger_number(Part, Number)
%          noun(Who, Noun), answers_to(Who, Slug), rolling_for(Part), stands_for(Subfeature, Effect, Moment, Noun)
% Derives  then(Order, stirs(Subfeature, Cause, Other, Any)), then(Order, lapses(Lasting))
%
% A subfeature is sub(Holder, Slug, Index). Other is whoever its formulas call `creature`, and Any whoever its
% trigger calls `any`.

#include "blows.lp".

moment("passive", Who, "", on_opening) :- happens(occurs(passive(Who))).
moment("turnstart", Who, "", on_turn_start(Who)) :- happens(occurs(turnstart(Who))).
moment("turnend", Who, "", on_turn_end(Who)) :- happens(occurs(turnend(Who))).
moment("moves", Who, "", on_move(Who)) :- happens(occurs(moves(Who))).
moment("incoming", Who, "", on_incoming(Who)) :- happens(occurs(incoming(Who))).
moment("damaged", Who, "", on_damage(Who)) :- happens(occurs(damaged(Who))).
moment("hit-incoming", Who, Other, on_incoming(Other)) :- happens(occurs(incoming(Other))), hitter(Who).
moment("hit-damaged", Who, Other, on_damage(Other)) :- happens(occurs(damaged(Other))), hitter(Who).
moment("rolls", Who, Faces, on_roll(Who, Faces)) :- happens(occurs(rolls(Who, Faces))).
moment("attacks", Who, Other, on_attack(Who, Other)) :- happens(occurs(attacks(Who, Other))).
moment("hits", Who, Other, on_hit(Who, Other)) :- happens(occurs(hits(Who, Other))).
moment("checkagainst", Who, Other, on_check(Who)) :- happens(occurs(checkagainst(Who, Other))).
moment("forcesave", Who, Saver, on_save(Saver)) :- happens(occurs(forcesave(Who, Saver))).
moment("failsave", Who, Saver, on_failed_save(Saver)) :- happens(occurs(failsave(Who, Saver))).
moment("targetspell", Who, Other, on_spell(Who, Other)) :- happens(occurs(targetspell(Who, Other))).
moment("touches", Who, Other, on_touch(Who, Other)) :- happens(occurs(touches(Who, Other))).

% ---- Nouns

watching(Sub, Holder, (First, Who), (Second, Other), Cause) :-
    moment(Name, Who, Other, Cause), listens(Sub, Name, First, Second), Sub = sub(Holder, _, _).
watching(Lasting, Holder, (First, Who), (Second, Other), Cause) :-
    moment(Name, Who, Other, Cause), lasts_until(Lasting, Holder, Name, First, Second), not is_later_part.

tested(Holder, Noun, Who) :- watching(_, Holder, (Noun, Who), _, _).
tested(Holder, Noun, Who) :- watching(_, Holder, _, (Noun, Who), _).

noun_fits(Holder, "self", Holder) :- tested(Holder, "self", Holder).
noun_fits(Holder, "any", Who) :- tested(Holder, "any", Who).
noun_fits(Holder, Noun, Who) :- tested(Holder, Noun, Who), noun(Who, Noun), Who != Holder.
noun_fits(Holder, named(Slug), Who) :- tested(Holder, named(Slug), Who), answers_to(Who, Slug).
noun_fits(Holder, exactly(Who), Who) :- tested(Holder, exactly(Who), Who).
noun_fits(Holder, faces(Part), Faces) :- tested(Holder, faces(Part), Faces), trigger_number(Part, Faces).
% A check or a save need not be against anyone, and then the default noun `creature` must not rule it out.
noun_fits(Holder, Noun, "") :- tested(Holder, Noun, ""), Noun = (""; "creature"; "terrain").

matched(Watcher, Cause) :-
    watching(Watcher, Holder, (First, Who), (Second, Other), Cause), noun_fits(Holder, First, Who),
    noun_fits(Holder, Second, Other).

part_played(Sub, 1, Noun, Who) :- matched(Sub, _), watching(Sub, _, (Noun, Who), _, _).
part_played(Sub, 2, Noun, Who) :- matched(Sub, _), watching(Sub, _, _, (Noun, Who), _).
binds(Sub, Place, Who) :- part_played(Sub, Place, "creature", Who).
binds(Sub, 2 + Place, Who) :- part_played(Sub, Place, Noun, Who), Noun != "self", id(Who, _).
binds(Sub, 5, Who) :- matched(Sub, _), dealer(Who).
binds(Sub, 6, "") :- matched(Sub, _).
as_any(Sub, Place, Who) :- part_played(Sub, Place, "any", Who).
as_any(Sub, 3, "") :- matched(Sub, _).

% ---- A passive effect on rolls or blows that has conditions is tried at each, for whoever rolls or is struck.

concerned(Name, Who, Other, Cause) :- moment(Name, Who, Other, Cause), Name = ("attacks"; "hits"; "checkagainst").
concerned("forcesave", Saver, Who, Cause) :- moment("forcesave", Who, Saver, Cause).
concerned("incoming", Who, Other, Cause) :- moment("incoming", Who, _, Cause), dealer(Other).
concerned("incoming", Who, "", Cause) :- moment("incoming", Who, _, Cause), not dealer(_).
bears_on(Sub, Holder, Noun, Who, Other, Cause) :-
    concerned(Name, Who, Other, Cause), stands_for(Sub, _, Name, Noun), Sub = sub(Holder, _, _).
upheld(Sub, Cause, Other) :- bears_on(Sub, Holder, ("self"; "any"), Holder, Other, Cause).
upheld(Sub, Cause, Who) :- bears_on(Sub, Holder, "creature", Who, Holder, Cause).
upheld(Sub, Cause, Who) :- bears_on(Sub, Holder, ("creatures"; "any"), Who, _, Cause), creature(Who), Who != Holder.
upheld(Sub, Cause, Who) :- bears_on(Sub, _, Noun, Who, _, Cause), noun(Who, Noun), Noun != "creature".
upheld(Sub, Cause, Who) :- bears_on(Sub, _, named(Slug), Who, _, Cause), answers_to(Who, Slug).

% ---- What follows. An effect that lasts until a roll still counts for that roll; other durations end first.

of_a_roll :- moment(("attacks"; "hits"; "checkagainst"; "forcesave"; "rolls"), _, _, _).
then((10, Lasting), lapses(Lasting)) :- matched(Lasting, _), lasts_until(Lasting, _, _, _, _), not of_a_roll.
then((30, Lasting), lapses(Lasting)) :- matched(Lasting, _), lasts_until(Lasting, _, _, _, _), of_a_roll.

roused(Sub, Cause, Other, Any) :-
    matched(Sub, Cause), binds(Sub, Rank, Other), as_any(Sub, Place, Any), Rank <= Later : binds(Sub, Later, _);
    Place <= Later : as_any(Sub, Later, _).
roused(Sub, Cause, Other, "") :- upheld(Sub, Cause, Other).

% The dead have no features, but one that is dropped by a blow is not dead until that blow's triggers are over.
is_seen(Sub) :- seen_as(Sub, _, _).
turn_to_stir(Sub, (Number, Place, Index)) :-
    roused(Sub, _, _, _), Sub = sub(Holder, Slug, Index), id(Holder, Number), feature_place(Holder, Slug, Place),
    not dead(Holder), not rolling_for(conditions_of(Sub)), is_seen(Sub) : struck(_, _).
then((20, (Order, 1)), shows_damage(Blow, Type, Amount)) :-
    turn_to_stir(Sub, Order), struck(_, Blow), seen_as(Sub, Type, Amount).
then((20, (Order, 2)), stirs(Sub, Cause, Other, Any)) :- turn_to_stir(Sub, Order), roused(Sub, Cause, Other, Any).
