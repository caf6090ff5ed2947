% How one creature detects another: by its senses, stealth and the GM's word (Player Core, p. 434). A library.
%
% Reads    regards(Observer, Target)
%          detection(Observer, Target, State)       what stealth, Seeking or the GM has settled for the pair
%          detection_basis(Observer, Target, Basis) stealth, told (by Point Out), word or lasting (the GM's)
%          condition(Who, Slug, Value)              hidden and the like, which hold against everyone else
% Derives  perceives(Observer, Target, State), perceives_because(Observer, Target, Sentence)
%          for its libraries, measures(One, Other)

#include "sensing.lp".
#include "../../../../kb/pf2e/scenes/stealth.lp".

% Stealth can only make a creature harder to sense. What one is told holds whatever one's senses are.
is_settled(Observer, Target) :- regards(Observer, Target), detection_basis(Observer, Target, (told; word; lasting)).
obscured_to(Observer, Target, Rank) :- senses_allow(Observer, Target, Rank), not is_settled(Observer, Target).
obscured_to(Observer, Target, Rank) :-
    regards(Observer, Target), detection(Observer, Target, State), obscurity(State, Rank).
obscured_to(Observer, Target, Rank) :- obscured_by_condition(Observer, Target, State), obscurity(State, Rank).
obscured_by_condition(Observer, Target, State) :-
    regards(Observer, Target), condition(Target, State, _), obscurity(State, Rank), Rank >= 2,
    not detection(Observer, Target, _).

measures(Observer, Target) :- regards(Observer, Target), has(Observer, Slug), feels_adjacent(Slug).
obscured_at_most(Observer, Target, 2) :-
    regards(Observer, Target), has(Observer, Slug), feels_adjacent(Slug), distance(Observer, Target, Feet), Feet <= 5,
    level(Observer, Level), level(Target, Lower), Lower <= Level.
% Even a vague sense tells that something is there.
obscured_at_most(Observer, Target, 3) :- sense_gives(Observer, Target, _, 3), not is_settled(Observer, Target).

perceives(Observer, Target, State) :-
    regards(Observer, Target), obscurity(State, Rank), Worst = #max { Each : obscured_to(Observer, Target, Each) },
    Rank = #min { Each : Each = Worst; Each : obscured_at_most(Observer, Target, Each) }.

perceives_because(Observer, Target, Sentence) :-
    senses_explain(Observer, Target, Sentence), not is_settled(Observer, Target).
perceives_because(Observer, Target, sight_condition(Target, State)) :- obscured_by_condition(Observer, Target, State).
perceives_because(Observer, Target, Sentence) :-
    regards(Observer, Target), detection_basis(Observer, Target, Basis), not detection(Observer, Target, "observed"),
    (Basis, Sentence) = (stealth, settled_by_stealth; told, settled_by_telling; (word; lasting), settled_by_word).
