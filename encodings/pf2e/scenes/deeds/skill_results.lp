% What comes of a skill action. `kb/pf2e/scenes/skill_results.lp` lists the results of each degree.
%
% Reads    happens(deed_begins(Check)), happens(deed_is_futile(Why)), happens(deed_rolled(Who, Action, Target, Step))
%          stated_choice(Word), stated_item(Slug, Attack), deed_wait(Seconds)
% Derives  conditions, holds, forced movement and damage; the state deed_spent_on(Who, Action, Target) and
%          loose_grip(Who, Slug, by(Amount, Attack))

#include "../../../../kb/pf2e/scenes/skill_results.lp".

tells(1, Why) :- happens(deed_is_futile(Why)).
then(1, attacks(Who, Outcome)) :-
    happens(deed_begins(check(Who, _, _, Outcome))), Outcome = deed_rolled(_, Action, _, _),
    action_trait(Who, Action, "attack").
deed_is_a_move :-
    happens(deed_begins(check(Who, _, _, deed_rolled(_, Action, _, _)))), action_trait(Who, Action, "move").
then(2, Check) :- happens(deed_begins(Check)), deed_is_a_move.
then(2, targets(Who, Target, Check)) :-
    happens(deed_begins(Check)), Check = check(_, _, _, deed_rolled(Who, _, Target, _)), not deed_is_a_move.

deed_role(actor, Who; target, Target) :- happens(deed_rolled(Who, _, Target, _)).
deed_does(Result) :-
    happens(deed_rolled(Who, Action, Target, Step)), degree(deed_rolled(Who, Action, Target, Step), Degree),
    deed_result(Action, Degree, Result).
deed_does(Result) :- deed_does(choice(Word, Result)), stated_choice(Word).

then(1, hold_breaks(Who, Target)) :-
    happens(deed_rolled(Who, _, Target, _)), deed_does(hold_ends), grapples(Who, Target, _).
then(2, takes_hold(Holder, Held, Slug)) :-
    deed_does(hold(One, Other, Slug)), deed_role(One, Holder), deed_role(Other, Held).
then(2, gains(Whom, Slug, Value, Who, forever)) :-
    deed_does(gain(Role, Slug, Value)), deed_role(Role, Whom), deed_role(actor, Who).
then(2, gains(Whom, Slug, 0, Whom, until(turn_starts(Whom), 1))) :-
    deed_does(gain_until_turn(Role, Slug)), deed_role(Role, Whom).
then(2, pushed(Target, Who, Feet)) :- happens(deed_rolled(Who, _, Target, _)), deed_does(push(Feet)).
then(2, opens_guard(Whom, Attacker, Extent)) :-
    deed_does(opening(One, Other, Extent)), deed_role(One, Whom), deed_role(Other, Attacker).
tells(1, deed_learns(Who, Target, What)) :- happens(deed_rolled(Who, _, Target, _)), deed_does(learns(What)).

then(2, shoves_along(Target, Feet)) :- happens(deed_rolled(_, _, Target, _)), deed_does(shift(Feet)).
marks(kept_from_danger(Target)) :- happens(deed_rolled(_, _, Target, _)), deed_does(shift(_)).
tells(1, deed_shifted_back(Target, Who, Feet)) :-
    happens(deed_rolled(Who, _, Target, _)), deed_does(shifted_back(Feet)).

% The other's space is difficult terrain, and the way is taken to lead straight across it.
marks(lets_through(Target)) :- happens(deed_rolled(_, _, Target, _)), deed_does(passage(_)).
deed_passage(Who, Target, Squares * Side, Speed) :-
    happens(deed_rolled(Who, _, Target, _)), deed_does(passage(Side)), space(Target, Squares),
    speed(Who, "land", Speed).
tells(1, deed_passes(Who, Target, Extra)) :- deed_passage(Who, Target, Extra, _).
then(2, moves_up_to(Who, Speed - Extra)) :- deed_passage(Who, _, Extra, Speed).
tells(1, deed_is_blocked(Who, Target)) :- happens(deed_rolled(Who, _, Target, _)), deed_does(blocked).
then(2, window(leaves_square(Who, Square))) :- happens(deed_rolled(Who, _, _, _)), deed_does(blocked), at(Who, Square).

marks(damage_dice(deed_damage(Step), Type, Number, Faces, 0)) :-
    happens(deed_rolled(_, _, _, Step)), deed_does(damage(Number, Faces, Type)).
then(3, plain_roll(deed_damage(Step)); 4, deals(deed_damage(Step), Target, full)) :-
    happens(deed_rolled(_, _, Target, Step)), deed_does(damage(_, _, _)).

then(2, drops(Target, Slug)) :- happens(deed_rolled(_, _, Target, _)), deed_does(item_falls), stated_item(Slug, _).
sets(loose_grip(Target, Slug), by(Amount, Attack)) :-
    happens(deed_rolled(_, _, Target, _)), deed_does(grip_loosens(Amount)), stated_item(Slug, Attack).
tells(1, grip_loosened(Target, Slug, Amount)) :-
    happens(deed_rolled(_, _, Target, _)), deed_does(grip_loosens(Amount)), stated_item(Slug, _).

starts(deed_spent_on(Who, Action, Target)) :- happens(deed_rolled(Who, Action, Target, _)), deed_wait(_).
then(5, lasts(deed_spent_on(Who, Action, Target), Who, seconds(Seconds))) :-
    happens(deed_rolled(Who, Action, Target, _)), deed_wait(Seconds).
