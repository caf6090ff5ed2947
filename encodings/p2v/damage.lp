% The damage that one target takes, for each degree of success and each result of its resistance dice.
%
% Reads    blow(Blow, Delivery, Amount)             Delivery is "strike", "negates", "half" or "automatic"
%          blow_type(Blow, Type)
%          blow_covers_area(Blow)
%          grouped(Group, Type)
%          immune(Name)
%          resist(Name, Dice)
%          resist_except(Type)
%          weak(Name, Amount)
%          target_trait(Trait)
% Derives  taken(Blow, Degree, Successes, Amount)   Successes counts the resistance dice that show 4 or more
%          resistance_dice(Blow, Dice)
%          defense(Blow, Kind, Name, Value)         those that count

#defined blow_type/2. #defined blow_covers_area/1. #defined target_trait/1.
#defined immune/1. #defined resist/2. #defined resist_except/1. #defined weak/2.

multiple(("strike"; "automatic"), "success", 1).
multiple("strike", "critical-success", 2).
multiple("strike", ("failure"; "critical-failure"), 0).
multiple(("negates"; "half"), "critical-failure", 2).
multiple(("negates"; "half"), "failure", 1).
multiple(("negates"; "half"), "critical-success", 0).
multiple("negates", "success", 0).

dealt(Blow, Degree, Amount * Times) :- blow(Blow, Delivery, Amount), multiple(Delivery, Degree, Times).
dealt(Blow, "success", Amount / 2) :- blow(Blow, "half", Amount), Amount / 2 < 10.
dealt(Blow, "success", Amount / 10 * 5) :- blow(Blow, "half", Amount), Amount / 2 >= 10.

% Damage of several types meets a defense against any one of them.
meets(Blow, Type) :- blow_type(Blow, Type).
meets(Blow, Group) :- blow_type(Blow, Type), grouped(Group, Type).
meets(Blow, "area") :- blow_covers_area(Blow).
meets(Blow, "all") :- blow_type(Blow, Type), not resist_except(Type).
meets(Blow, "all") :- blow(Blow, _, _), not blow_type(Blow, _).

unharmed_by(Name) :- immune(Name).
unharmed_by("vitality") :- not target_trait("undead").
unharmed_by("void") :- target_trait(("undead"; "construct"; "void-healing")).
defense(Blow, "immune", Name, 0) :- meets(Blow, Name), unharmed_by(Name).
stopped(Blow) :- meets(Blow, Name), unharmed_by(Name).

resistance_dice(Blow, Most) :-
    blow(Blow, _, _), Most = #max { 0; Dice : meets(Blow, Name), resist(Name, Dice), not stopped(Blow) }.
weakness(Blow, Most) :-
    blow(Blow, _, _), Most = #max { 0; Extra : meets(Blow, Name), weak(Name, Extra), not stopped(Blow) }.
defense(Blow, "resist", Name, Dice) :- resistance_dice(Blow, Dice), meets(Blow, Name), resist(Name, Dice).
defense(Blow, "weak", Name, Extra) :- weakness(Blow, Extra), Extra > 0, meets(Blow, Name), weak(Name, Extra).

% Resistance comes first, and a weakness adds only to damage that is left.
left(Blow, Degree, Successes, Amount - 5 * Successes) :-
    dealt(Blow, Degree, Amount), resistance_dice(Blow, Dice), Successes = 0..Dice.
taken(Blow, Degree, Successes, Left + Extra) :-
    left(Blow, Degree, Successes, Left), Left > 0, weakness(Blow, Extra), not stopped(Blow).
taken(Blow, Degree, Successes, 0) :- left(Blow, Degree, Successes, Left), Left <= 0.
taken(Blow, Degree, Successes, 0) :- left(Blow, Degree, Successes, _), stopped(Blow).

#show taken/4.
#show resistance_dice/2.
#show defense/4.
