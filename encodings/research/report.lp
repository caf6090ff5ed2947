% Report: what an exported program shows, under the names that `why` and `sheet` use.
%
% Reads    named_statistic(Node, Exists, Name)         Exists is a condition
%          named_line(Line, Statistic, Name)
%          has_total(Statistic), has_average(Statistic)
%          damage_flat(Line, Amount), damage_dice(Line, Dice, Faces)
%          damage_dealt(Line, Category, Times)         Times is what a hit multiplies it by
%          value(Node, Value), holds(Condition), verdict(Line, Verdict), beaten_by(Line, Winner)
%          undecided(Node)
% Derives  nothing

#defined named_statistic/3.
#defined named_line/3.
#defined has_total/1.
#defined has_average/1.
#defined damage_flat/2.
#defined damage_dice/3.
#defined damage_dealt/3.

reported(Statistic, Name) :- named_statistic(Statistic, Exists, Name), holds(Exists).
reported_line(Line, Name, Verdict) :-
    named_line(Line, Statistic, Name), reported(Statistic, _), verdict(Line, Verdict), Verdict != "irrelevant".

%% The average damage of a hit, in tenths. Persistent damage is not dealt at once

dealt_at_once(Statistic, Line, Times) :-
    named_line(Line, Statistic, _), verdict(Line, "applies"), damage_dealt(Line, Category, Multiplier),
    value(Multiplier, Times), Times > 0, value(Category, Kind), Kind != text("persistent").

% Means are counted in 840ths, which every usual denominator divides. Numbers sort before all other values.
mean_share(Line, flat, 840 * Number) :- damage_flat(Line, Amount), value(Amount, Number), Number < absent.
mean_share(Line, flat, 840 * Numerator / Denominator) :-
    damage_flat(Line, Amount), value(Amount, fraction(Numerator, Denominator)).
mean_share(Line, dice, 420 * Number * (Sides + 1)) :-
    damage_dice(Line, Dice, Faces), value(Dice, Number), Number < absent, value(Faces, Sides), 0 < Sides < absent.

average_bound(Statistic, Sum / 84) :- has_average(Statistic),
    Sum = #sum { Times * Share, Line, Part : dealt_at_once(Statistic, Line, Times), mean_share(Line, Part, Share) }.
% Penalties never take a hit below 1 damage.
average_bound(Statistic, 10) :- dealt_at_once(Statistic, Line, Times), mean_share(Line, Part, Share), Share > 0.
average_tenths(Statistic, Tenths) :-
    has_average(Statistic), Tenths = #max { 0; Bound : average_bound(Statistic, Bound) }.

#show.
#show total(Name, Value) : reported(Statistic, Name), has_total(Statistic), value(Statistic, Value).
#show average(Name, Tenths) : reported(Statistic, Name), average_tenths(Statistic, Tenths).
#show verdict(Name, Verdict) : reported_line(Line, Name, Verdict).
#show beaten_by(Name, Other) : beaten_by(Line, Winner), reported_line(Line, Name, _), reported_line(Winner, Other, _).
#show undecided/1.
