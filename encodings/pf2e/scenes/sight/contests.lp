% One roll against the DCs of several creatures, each with its own circumstances, as Hide, Sneak and Seek need.
%
% Reads    happens(contest(Action, Who, Statistic, Defense))
%          contender(Action, Who, Other)   marked, with the circumstances of contested(Action, Who, Other)
% Derives  marks(contest_degree(Action, Who, Other, Degree)), and then the happening contest_ends(Action, Who)

leads_contest(First) :-
    happens(contest(Action, Who, _, _)), contender(Action, Who, First), First <= Other : contender(Action, Who, Other).

then(10, check(Who, Statistic, dc_of(First, Defense), contested(Action, Who, First))) :-
    happens(contest(Action, Who, Statistic, Defense)), leads_contest(First).
then(20, contest_spreads(Action, Who, Statistic, Defense, First)) :-
    happens(contest(Action, Who, Statistic, Defense)), leads_contest(First).

% The others are met with the die that stood, which a roll is given in the same way as a die that was rerolled.
meets_same_die(Other) :-
    happens(contest_spreads(Action, Who, _, _, First)), contender(Action, Who, Other), Other != First.
marks(rerolled(contested(Action, Who, Other), Natural)) :-
    happens(contest_spreads(Action, Who, _, _, First)), meets_same_die(Other),
    natural(contested(Action, Who, First), Natural).
then(10, check_rolls(Who, Statistic, dc_of(Other, Defense), contested(Action, Who, Other), 2)) :-
    happens(contest_spreads(Action, Who, Statistic, Defense, _)), meets_same_die(Other).
then(20, contest_is_read(Action, Who)) :- happens(contest_spreads(Action, Who, _, _, _)).

marks(contest_degree(Action, Who, Other, Degree)) :-
    happens(contest_is_read(Action, Who)), degree(contested(Action, Who, Other), Degree).
marks(contest_degree(Action, Who, Other, Degree)) :-
    happens(contest_is_read(Action, Who)), check_came_to(contested(Action, Who, Other), 2, _, _, Degree).
then(10, contest_ends(Action, Who)) :- happens(contest_is_read(Action, Who)).
