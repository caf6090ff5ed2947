% Aid: an action to prepare, then a reaction and a check of one's own just before the ally's.
%
% Reads    happens(prepares_aid(Who, Ally)), happens(window(will_roll(Ally, Outcome)))
%          happens(aids(Who, Ally, Statistic)), stated_dc(Difficulty), stated_circumstance(What)
% Derives  the state aid_prepared(Who, Ally), and late_circumstance(Outcome, What) for the ally's check
%          meets(Response, Who)

#include "../../../../kb/pf2e/scenes/basic_actions.lp".

breaks(cannot_aid_itself(Who)) :- happens(prepares_aid(Who, Who)).
then(1, acts(Who, "prepare-aid", actions(1), aid_is_prepared(Who, Ally))) :- happens(prepares_aid(Who, Ally)).
starts(aid_prepared(Who, Ally)) :- happens(aid_is_prepared(Who, Ally)).
tells(1, aid_ready(Who, Ally)) :- happens(aid_is_prepared(Who, Ally)).
ends(aid_prepared(Who, Ally)) :- happens(turn_starts(Who)), aid_prepared(Who, Ally).

meets(Response, Who) :-
    happens(window(will_roll(Ally, Outcome))), pending(Response, aids(Who, Ally, _)),
    check_made(Outcome, Ally, Statistic, _), not aid_excludes(Statistic).

breaks(aid_unprepared(Who, Ally)) :- happens(aids(Who, Ally, _)), not aid_prepared(Who, Ally).
ends(aid_prepared(Who, Ally)) :- happens(aids(Who, Ally, _)).
then(1, acts(Who, "aid", reaction, aid_is_tried(aid_rolled(Who, Ally, Statistic, Step)))) :-
    happens(aids(Who, Ally, Statistic)), step_number(Step).

aid_dc(Difficulty) :- happens(aid_is_tried(_)), stated_dc(Difficulty).
aid_dc(Difficulty) :- happens(aid_is_tried(_)), aid_usual_dc(Difficulty), not stated_dc(_).
marks(circumstance(Outcome, option("action:aid"))) :- happens(aid_is_tried(Outcome)).
marks(circumstance(Outcome, What)) :- happens(aid_is_tried(Outcome)), stated_circumstance(What).
then(1, check(Who, Statistic, dc(Difficulty), Outcome)) :-
    happens(aid_is_tried(Outcome)), Outcome = aid_rolled(Who, _, Statistic, _), aid_dc(Difficulty).

asks(rank_of(Who, Statistic)) :- happens(aid_rolled(Who, _, Statistic, _)).
aid_worth(Modifier) :-
    happens(aid_rolled(Who, Ally, Statistic, Step)), degree(aid_rolled(Who, Ally, Statistic, Step), Degree),
    answer(rank_of(Who, Statistic), Rank), aid_gives(Degree, Rank, Modifier).
starts(late_circumstance(Outcome, modifier("Aid", "circumstance", Modifier))) :-
    happens(aid_rolled(_, _, _, _)), aid_worth(Modifier), triggered_by(will_roll(_, Outcome)).
tells(1, aid_given(Ally, Modifier)) :- happens(aid_rolled(_, Ally, _, _)), aid_worth(Modifier).
cites(aid_given(Ally, Modifier), rank_of(Who, Statistic)) :-
    happens(aid_rolled(Who, Ally, Statistic, _)), aid_worth(Modifier).
tells(1, aid_wasted(Ally)) :- happens(aid_rolled(_, Ally, _, _)), not aid_worth(_).
