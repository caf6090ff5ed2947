% What is wrong with the numbers and the words of creature cards.
%
% Reads    number(Card, Field, Value)
%          bounds(Field, Least, Most)
%          level_cost(Level, Points)
%          word(Card, Place, Kind, Word)
%          known(Kind, Word)
%          unlisted(Kind, Word)
% Derives  wrong_cost(Card, Printed, Points)
%          out_of_range(Card, Field, Value, Least, Most)
%          unknown_word(Card, Place, Kind, Word)
%          unlisted_word(Card, Place, Kind, Word)

#defined number/3. #defined word/4.

wrong_cost(Card, Printed, Points) :-
    number(Card, "points", Printed), number(Card, "level", Level), level_cost(Level, Points), Printed != Points.

out_of_range(Card, Field, Value, Least, Most) :-
    number(Card, Field, Value), bounds(Field, Least, Most), not Least <= Value <= Most.

unlisted_word(Card, Place, Kind, Word) :- word(Card, Place, Kind, Word), unlisted(Kind, Word).
unknown_word(Card, Place, Kind, Word) :- word(Card, Place, Kind, Word), not known(Kind, Word), not unlisted(Kind, Word).

#show wrong_cost/3.
#show out_of_range/5.
#show unknown_word/4.
#show unlisted_word/4.
