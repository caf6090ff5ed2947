% Contests: grappling, shoving and escaping. A tie leaves things as they were.
%
% Reads    happens(grapples(Who, Target)), happens(shoves(Who, Target, How)), happens(escapes(Who, Difficulty))
%          happens(arrives(Who)), roll_total(Roll, Total), roll_result(Roll, Result)
% Derives  then(Order, Happening)
%          needs_gap/2, needs_line/2, needs_number/2

#include "../field/spacing.lp".
#include "../../../scenes/grid/barriers.lp".
#include "../numbers.lp".

% ---- A grapple or a shove takes the place of one attack

lays_hands(Who, Target, "grapple", seizes(Who, Target)) :- happens(grapples(Who, Target)).
lays_hands(Who, Target, "shove", topples(Who, Target, How)) :- happens(shoves(Who, Target, How)).
within_arms(Who, Target) :- lays_hands(Who, Target, _, _).
prize_is(seizes(Who, Target), "GRAPPLED"; topples(Who, Target, "prone"), "PRONE") :- lays_hands(Who, Target, _, _).
needs_line(Who, Target) :- lays_hands(Who, Target, _, _).
needs_gap(Who, Target) :- within_arms(Who, Target).
too_far_apart(Who, Target, Feet, Reach) :-
    within_arms(Who, Target), gap(Who, Target, Feet), square_feet(Side),
    Reach = #max { Side; Each : attack_reach(Who, _, Each) }, Feet > Reach.

breaks(beyond_its_grasp(Target, Feet, Reach)) :- lays_hands(Who, Target, _, _), too_far_apart(Who, Target, Feet, Reach).
breaks(too_large(Target, Who)) :- lays_hands(Who, Target, _, _), size_rank(Who, Own), size_rank(Target, Its), Its > Own + 1.
breaks(total_cover(Target)) :- lays_hands(Who, Target, _, _), walled_off(Who, Target).
breaks(cannot_be_so(Target, Name)) :- lays_hands(_, Target, _, Prize), prize_is(Prize, Name), condition_immunity(Target, Name).
breaks(targets_itself(Who)) :- lays_hands(Who, Who, _, _).
breaks(is_dead(Target)) :- lays_hands(_, Target, _, _), dead(Target).
breaks(only_creatures_wrestle(Target)) :- lays_hands(_, Target, _, _), not creature(Target).
breaks(charmed_by(Who, Target)) :- lays_hands(Who, Target, _, _), condition(Who, "CHARMED", Source), id(Target, Source).
then(5, pays(Who, attack)) :- lays_hands(Who, _, _, _).
then(40, gives_itself_away(Who)) :- lays_hands(Who, _, _, _), hidden_from(Who, _).
contest(Who, wrestler, Target, defender, Class, Prize) :- lays_hands(Who, Target, Class, Prize).

then(10, assigns(Target, "GRAPPLED", Source)) :- happens(seizes(Who, Target)), id(Who, Source).
then(10, assigns(Target, "PRONE", Source)) :- happens(topples(Who, Target, "prone")), id(Who, Source).
then(10, pushed(Target, Who, Side)) :- happens(topples(Who, Target, "away")), square_feet(Side).

% ---- Escaping, from one grappler at a time

gripped_by(Who, Source) :-
    happens(escapes(Who, _)), afflicted(Who, "GRAPPLED", Source), Source <= Later : afflicted(Who, "GRAPPLED", Later).
grappler(Other) :- gripped_by(Who, Source), id(Other, Source), Other != Who.
breaks(not_grappled(Who)) :- happens(escapes(Who, _)), not gripped_by(Who, _).
breaks(escape_needs_dc(Who)) :- happens(escapes(Who, none)), gripped_by(Who, _), not grappler(_).
then(5, pays(Who, action)) :- happens(escapes(Who, _)).
contest(Who, defender, Other, wrestler, "escape-grapple", lifts(Who, "GRAPPLED", Source)) :-
    happens(escapes(Who, none)), gripped_by(Who, Source), grappler(Other).

lone_escape(Who, Other, Goal) :- happens(escapes(Who, Goal)), Goal != none, grappler(Other).
lone_escape(Who, "", Goal) :- happens(escapes(Who, Goal)), Goal != none, not grappler(_).
contender(1, Who, defender, Other, "escape-grapple") :- lone_escape(Who, Other, _).
marks(roll_against(Roll, dc(Goal))) :- lone_escape(_, _, Goal), contest_roll(1, Roll).
then(30, escape_is_judged(Roll, Source)) :- lone_escape(Who, _, _), contest_roll(1, Roll), gripped_by(Who, Source).
then(10, lifts(Who, "GRAPPLED", Source)) :-
    happens(escape_is_judged(Roll, Source)), Roll = roll(_, Who, _, _), roll_result(Roll, success).

% A grapple ends when the two are parted.
holds_apart(Who, Held, Source) :-
    happens(arrives(Moved)), afflicted(Held, "GRAPPLED", Source), id(Who, Source), Moved = (Who; Held).
within_arms(Who, Held) :- holds_apart(Who, Held, _).
then(5, lifts(Held, "GRAPPLED", Source)) :- holds_apart(Who, Held, Source), too_far_apart(Who, Held, _, _).

% ---- The contest. One who cannot act loses it without a roll.

is_walkover :- contest(_, _, Other, _, _, _), condition(Other, "INCAPACITATED", _).
then(10, wins_unopposed(Who, Other, Prize)) :- contest(Who, _, Other, _, _, Prize), is_walkover.
contender(1, Who, Role, Other, Class; 2, Other, Its, Who, Class) :- contest(Who, Role, Other, Its, Class, _), not is_walkover.

needs_number(Who, Name) :- contender(_, Who, Role, _, _), contest_skills(Role, Skill), attribute_of(Skill, Name).
skill_offers(Place, Skill, Bonus) :-
    contender(Place, Who, Role, _, _), contest_skills(Role, Skill), attribute_of(Skill, Name), number(Who, Name, Bonus).
contest_roll(Place, roll((Serial, Place), Who, "check", Other)) :- contender(Place, Who, _, Other, _), step_number(Serial).
marks(roll_uses(Roll, Skill); roll_trait(Roll, "ROLL.CLASS", Class)) :-
    contest_roll(Place, Roll), contender(Place, _, _, _, Class), skill_offers(Place, Skill, Bonus),
    (Bonus, Skill) >= (Lower, Other) : skill_offers(Place, Other, Lower).
then(10 + Place, d20(Roll)) :- contest_roll(Place, Roll).
then(30, contest_is_judged(First, Second, Prize)) :-
    contest(_, _, _, _, _, Prize), contest_roll(1, First), contest_roll(2, Second).

contest_totals(Who, Own, Other, Its, Prize) :-
    happens(contest_is_judged(First, Second, Prize)), First = roll(_, Who, _, Other), roll_total(First, Own),
    roll_total(Second, Its).
tells(0, wins_contest(Who, Own, Its)) :- contest_totals(Who, Own, _, Its, _), Own > Its.
tells(0, holds_its_ground(Other, Its, Own)) :- contest_totals(_, Own, Other, Its, _), Own <= Its.
tells(0, cannot_resist(Other)) :- happens(wins_unopposed(_, Other, _)).
prize_won(Prize) :- contest_totals(_, Own, _, Its, Prize), Own > Its.
prize_won(Prize) :- happens(wins_unopposed(_, _, Prize)).
then(10, Prize) :- prize_won(Prize).
reports(degree, "success") :- prize_won(_).
reports(degree, "failure") :- contest_totals(_, _, _, _, _), not prize_won(_).
