% What is wrong with the numbers and the words of creature cards.
%
% Reads    number(Card, Field, Value)
%          bounds(Field, Least, Most)
%          level_cost(Level, Points)
%          counts_level(Field)
%          usual_total(Base, PerTwoLevels, Margin)
%          word(Card, Place, Kind, Word)
%          known(Kind, Word)
%          unlisted(Kind, Word)
% Derives  wrong_cost(Card, Printed, Points)
%          out_of_range(Card, Field, Value, Least, Most)
%          level_not_subtracted(Card, Total, Usual)
%          unknown_word(Card, Place, Kind, Word)
%          unlisted_word(Card, Place, Kind, Word)

#defined number/3. #defined word/4.

wrong_cost(Card, Printed, Points) :-
    number(Card, "points", Printed), number(Card, "level", Level), level_cost(Level, Points), Printed != Points.

out_of_range(Card, Field, Value, Least, Most) :-
    number(Card, Field, Value), bounds(Field, Least, Most), not Least <= Value <= Most.

% One stat out of range is a misprint of its own, and would explain a high total. Otherwise the total is far too high,
% and nearer the usual without the level.
level_not_subtracted(Card, Total, Usual) :-
    number(Card, "level", Level), Level > 0, usual_total(Base, PerTwoLevels, Margin),
    Usual = Base + PerTwoLevels * Level / 2, Count = #count { Field : counts_level(Field) },
    Total = #sum { Value, Field : number(Card, Field, Value), counts_level(Field) },
    Total - Usual >= Margin, 2 * (Total - Usual) > Count * Level,
    not out_of_range(Card, Field, _, _, _) : counts_level(Field).

unlisted_word(Card, Place, Kind, Word) :- word(Card, Place, Kind, Word), unlisted(Kind, Word).
unknown_word(Card, Place, Kind, Word) :- word(Card, Place, Kind, Word), not known(Kind, Word), not unlisted(Kind, Word).

#show wrong_cost/3.
#show out_of_range/5.
#show level_not_subtracted/3.
#show unknown_word/4.
#show unlisted_word/4.
