% What the damage of a fall brings with it: prone, and harm to a creature beneath (Player Core, p. 421).
%
% Reads    happens(took_damage(Who, Serial, Amount)), happens(is_fallen_on(Who, Amount))
%          hangs_on(Serial), fell_on(Serial, Other)        see falling.lp
% Derives  prone, and the Reflex save and damage of what is fallen upon

then(10, gains(Who, "prone", 0, nobody, forever)) :-
    happens(took_damage(Who, fall_harm(Step), Amount)), Amount > 0, not hangs_on(fall_harm(Step)), not dead(Who).
then(20, is_fallen_on(Other, Amount)) :- happens(took_damage(_, Serial, Amount)), fell_on(Serial, Other), Amount > 0.

tells(10, is_fallen_on(Who)) :- happens(is_fallen_on(Who, _)).
then(10, check(Who, "reflex", dc(15), dodged_fall(Who, Amount, Step))) :-
    happens(is_fallen_on(Who, Amount)), step_number(Step).
% The share of the damage, in quarters.
share_of_fall("success", 1; "failure", 2; "critical-failure", 4) :- happens(dodged_fall(_, _, _)).
crushed_for(Amount * Quarters / 4) :-
    happens(dodged_fall(Who, Amount, Step)), degree(dodged_fall(Who, Amount, Step), Degree),
    share_of_fall(Degree, Quarters).
marks(damage_dice(crush(Step), "bludgeoning", 0, 0, Share)) :-
    happens(dodged_fall(_, _, Step)), crushed_for(Amount), Share = #max { Any : Any = (1; Amount) }.
then(10, plain_roll(crush(Step)); 20, deals(crush(Step), Who, full)) :-
    happens(dodged_fall(Who, _, Step)), crushed_for(_).
