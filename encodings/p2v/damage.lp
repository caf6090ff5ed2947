% The damage that one target takes, for each degree of success and each result of its resistance dice.
%
% Reads    blow(Blow, Delivery, Amount)             Delivery is "strike", "negates", "half" or "automatic"
%          blow_type(Blow, Type)
%          blow_covers_area(Blow)
%          grouped(Group, Type)
%          immune(Name)
%          resist(Name, Dice)
%          resist_except(Type)
%          passing_resist(Name, Dice)               not from its card, so without the card's exceptions
%          weak(Name, Amount)
%          target_trait(Trait)
%          target_feature(Feature)
%          strike_deals(Degree, Scale), save_leaves(OnSave, Degree, Scale), healed_by(Feature, Type)
% Derives  taken(Blow, Degree, Successes, Amount)   Successes counts the resistance dice that show 4 or more
%          resistance_dice(Blow, Dice)
%          defense(Blow, Kind, Name, Value)         those that count; Kind is "healed", "immune", "resist" or "weak"

#defined healed_by/2. #defined target_feature/1. #defined passing_resist/2.
#defined blow_type/2. #defined blow_covers_area/1. #defined target_trait/1.
#defined immune/1. #defined resist/2. #defined resist_except/1. #defined weak/2.

scale(Blow, Degree, Scale) :- blow(Blow, "strike", _), strike_deals(Degree, Scale).
scale(Blow, Degree, Scale) :- blow(Blow, OnSave, _), save_leaves(OnSave, Degree, Scale).
scale(Blow, "success", "full") :- blow(Blow, "automatic", _).
may_end_in(Blow, ("critical-success"; "success"; "failure"; "critical-failure")) :-
    blow(Blow, Delivery, _), Delivery != "automatic".

dealt(Blow, Degree, 0) :- may_end_in(Blow, Degree), not scale(Blow, Degree, _).
dealt(Blow, Degree, Amount) :- blow(Blow, _, Amount), scale(Blow, Degree, "full").
dealt(Blow, Degree, Amount * 2) :- blow(Blow, _, Amount), scale(Blow, Degree, "double").
dealt(Blow, Degree, Amount / 2) :- blow(Blow, _, Amount), scale(Blow, Degree, "half"), Amount / 2 < 10.
dealt(Blow, Degree, Amount / 10 * 5) :- blow(Blow, _, Amount), scale(Blow, Degree, "half"), Amount / 2 >= 10.

% Damage of several types meets a defense against any one of them.
meets(Blow, Type) :- blow_type(Blow, Type).
meets(Blow, Group) :- blow_type(Blow, Type), grouped(Group, Type).
meets(Blow, "area") :- blow_covers_area(Blow).
meets(Blow, "all") :- blow_type(Blow, Type), not resist_except(Type).
meets(Blow, "all") :- blow(Blow, _, _), not blow_type(Blow, _).

unharmed_by(Name) :- immune(Name).
unharmed_by("vitality") :- not target_trait("undead").
unharmed_by("void") :- target_trait(("undead"; "construct")).
heals_with(Blow, Type) :- blow_type(Blow, Type), target_feature(Feature), healed_by(Feature, Type).
defense(Blow, "healed", Type, 0) :- heals_with(Blow, Type).
defense(Blow, "immune", Name, 0) :- meets(Blow, Name), unharmed_by(Name), not heals_with(Blow, _).
stopped(Blow) :- heals_with(Blow, _).
stopped(Blow) :- meets(Blow, Name), unharmed_by(Name).

resisted(Blow, Name, Dice) :- meets(Blow, Name), resist(Name, Dice).
resisted(Blow, Name, Dice) :- meets(Blow, Name), passing_resist(Name, Dice).
resisted(Blow, "all", Dice) :- blow(Blow, _, _), passing_resist("all", Dice).
resistance_dice(Blow, Most) :-
    blow(Blow, _, _), Most = #max { 0; Dice : resisted(Blow, _, Dice), not stopped(Blow) }.
weakness(Blow, Most) :-
    blow(Blow, _, _), Most = #max { 0; Extra : meets(Blow, Name), weak(Name, Extra), not stopped(Blow) }.
defense(Blow, "resist", Name, Dice) :- resistance_dice(Blow, Dice), resisted(Blow, Name, Dice).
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
