% Claiming an objective, and contesting another party's claim.
%
% Reads    happens(claims(Who, Name, Skill))
%          objective(Name), objective_at(Name, Square), objective_skill(Name, Skill), objective_power(Name, Power)
%          degree(Outcome, Degree), check_total(Outcome, Total)
% Derives  the state claimed_by(Name, Side), and claim_result(Name, Total), which lasts until the end of the round
%          for its library, measures(One, Other)

#include "../field/measuring.lp".

measures(Who, Square) :- happens(claims(Who, Name, _)), objective_at(Name, Square).

breaks(no_such_objective(Name)) :- happens(claims(_, Name, _)), not objective(Name).
breaks(claims_for_no_side(Who)) :- happens(claims(Who, _, _)), not side(Who, _).
breaks(wrong_skill_for_objective(Name, Skill)) :-
    happens(claims(_, Name, Skill)), objective(Name), not objective_skill(Name, Skill).
breaks(not_beside_objective(Who, Name)) :-
    happens(claims(Who, Name, _)), objective_at(Name, Square), at(Who, _), not adjacent(Who, Square).
then(10, acts(Who, "interact", points(1), tries_claim(Who, Name, Skill))) :- happens(claims(Who, Name, Skill)).

contests(Holder, Total) :-
    happens(tries_claim(Who, Name, _)), claim_result(Name, Total), claimed_by(Name, Holder), not side(Who, Holder).
power_to_claim(Total) :- happens(tries_claim(_, _, _)), contests(_, Total).
power_to_claim(Power) :- happens(tries_claim(_, Name, _)), not contests(_, _), objective_power(Name, Power).
tells(0, claim_is_contested(Holder, Name, Total)) :- happens(tries_claim(_, Name, _)), contests(Holder, Total).
then(10, check(Who, Skill, dc(Power), settles_claim(Who, Name))) :-
    happens(tries_claim(Who, Name, Skill)), power_to_claim(Power).
marks(circumstance(settles_claim(Who, Name), voluntary)) :- happens(tries_claim(Who, Name, _)).

wins_claim(Side, Total) :-
    happens(settles_claim(Who, Name)), degree(settles_claim(Who, Name), ("success"; "critical-success")),
    check_total(settles_claim(Who, Name), Total), side(Who, Side).
sets(claimed_by(Name), Side; claim_result(Name), Total) :- happens(settles_claim(_, Name)), wins_claim(Side, Total).
tells(0, objective_is_claimed(Side, Name)) :- happens(settles_claim(_, Name)), wins_claim(Side, _).

ends(claim_result(Name)) :- happens(round_ends(_)), claim_result(Name, _).
