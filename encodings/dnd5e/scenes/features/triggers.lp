% Triggers: which subfeatures a moment sets off, and which durations it ends.
%
% Reads    happens(occurs(Trigger)), listens(Subfeature, Name, FirstNoun, SecondNoun)
%          lasts_until(Lasting, Holder, Name, FirstNoun, SecondNoun), trigger_number(Part, Number)
%          noun(Who, Noun), answers_to(Who, Slug), rolling_for(Part)
% Derives  then(Order, stirs(Subfeature, Cause, Other)), then(Order, lapses(Lasting))
%
% A subfeature is sub(Holder, Slug, Index). Other is whoever its formulas call `creature`.

moment("passive", Who, "", on_opening) :- happens(occurs(passive(Who))).
moment("turnstart", Who, "", on_turn_start(Who)) :- happens(occurs(turnstart(Who))).
moment("turnend", Who, "", on_turn_end(Who)) :- happens(occurs(turnend(Who))).
moment("moves", Who, "", on_move(Who)) :- happens(occurs(moves(Who))).
moment("incoming", Who, "", on_incoming(Who)) :- happens(occurs(incoming(Who))).
moment("damaged", Who, "", on_damage(Who)) :- happens(occurs(damaged(Who))).
moment("rolls", Who, Faces, on_roll(Who, Faces)) :- happens(occurs(rolls(Who, Faces))).
moment("attacks", Who, Other, on_attack(Who, Other)) :- happens(occurs(attacks(Who, Other))).
moment("hits", Who, Other, on_hit(Who, Other)) :- happens(occurs(hits(Who, Other))).
moment("checkagainst", Who, Other, on_check(Who)) :- happens(occurs(checkagainst(Who, Other))).
moment("forcesave", Who, Saver, on_save(Saver)) :- happens(occurs(forcesave(Who, Saver))).
moment("failsave", Who, Saver, on_failed_save(Saver)) :- happens(occurs(failsave(Who, Saver))).
moment("targetspell", Who, Other, on_spell(Who, Other)) :- happens(occurs(targetspell(Who, Other))).
moment("touches", Who, Other, on_touch(Who, Other)) :- happens(occurs(touches(Who, Other))).

% ---- Nouns

watching(Sub, Holder, First, Second) :-
    moment(Name, _, _, _), listens(Sub, Name, First, Second), Sub = sub(Holder, _, _).
watching(Lasting, Holder, First, Second) :- moment(Name, _, _, _), lasts_until(Lasting, Holder, Name, First, Second).

tested(Holder, Noun, Who) :- watching(_, Holder, Noun, _), moment(_, Who, _, _).
tested(Holder, Noun, Who) :- watching(_, Holder, _, Noun), moment(_, _, Who, _).

noun_fits(Holder, "self", Holder) :- tested(Holder, "self", Holder).
noun_fits(Holder, "any", Who) :- tested(Holder, "any", Who).
noun_fits(Holder, Noun, Who) :- tested(Holder, Noun, Who), noun(Who, Noun), Who != Holder.
noun_fits(Holder, named(Slug), Who) :- tested(Holder, named(Slug), Who), answers_to(Who, Slug).
noun_fits(Holder, exactly(Who), Who) :- tested(Holder, exactly(Who), Who).
noun_fits(Holder, faces(Part), Faces) :- tested(Holder, faces(Part), Faces), trigger_number(Part, Faces).
% A check or a save need not be against anyone, and then the default noun `creature` must not rule it out.
noun_fits(Holder, Noun, "") :- tested(Holder, Noun, ""), Noun = (""; "creature"; "terrain").

matched(Watcher) :-
    watching(Watcher, Holder, First, Second), moment(_, Who, Other, _), noun_fits(Holder, First, Who),
    noun_fits(Holder, Second, Other).

binds(Sub, 1, Who) :- matched(Sub), watching(Sub, _, "creature", _), moment(_, Who, _, _).
binds(Sub, 2, Who) :- matched(Sub), watching(Sub, _, _, "creature"), moment(_, _, Who, _).
binds(Sub, 3, Who) :- matched(Sub), watching(Sub, _, Noun, _), Noun != "self", moment(_, Who, _, _).
binds(Sub, 4, Who) :- matched(Sub), watching(Sub, _, _, Noun), Noun != "self", moment(_, _, Who, _), id(Who, _).
binds(Sub, 5, "") :- matched(Sub).

% ---- What follows. An effect that lasts until a roll still counts for that roll; other durations end first.

of_a_roll :- moment(("attacks"; "hits"; "checkagainst"; "forcesave"; "rolls"), _, _, _).
then((10, Lasting), lapses(Lasting)) :- matched(Lasting), lasts_until(Lasting, _, _, _, _), not of_a_roll.
then((30, Lasting), lapses(Lasting)) :- matched(Lasting), lasts_until(Lasting, _, _, _, _), of_a_roll.

% The dead have no features, but one that is dropped by a blow is not dead until that blow's triggers are over.
then((20, (Number, Place, Index)), stirs(Sub, Cause, Other)) :-
    matched(Sub), Sub = sub(Holder, Slug, Index), id(Holder, Number), feature_place(Holder, Slug, Place),
    moment(_, _, _, Cause), not dead(Holder), not rolling_for(conditions_of(Sub)), binds(Sub, Rank, Other),
    Rank <= Later : binds(Sub, Later, _).
