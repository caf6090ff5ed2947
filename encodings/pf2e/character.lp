% A character's formulas: attribute boosts and the proficiency bonus.
%
% Reads    integers(Call, Left, Right)
%          fractions(Call, Numerator, Denominator, OtherNumerator, OtherDenominator)
% Derives  on_numbers(Operator), on_integers(Operator)
%          exact(Call, Numerator, Denominator)

%% Attributes

on_numbers(boost; apex).

modifier_before((Operator, Modifier, Ignored), Operator, Numerator, Denominator) :-
    fractions((Operator, Modifier, Ignored), Numerator, Denominator, OtherNumerator, OtherDenominator),
    Operator = (boost; apex).

% From +4 up, a boost is partial: it takes two to gain a point.
exact(Call, Numerator + Denominator, Denominator) :-
    modifier_before(Call, boost, Numerator, Denominator), Numerator < 4 * Denominator.
exact(Call, 2 * Numerator + Denominator, 2 * Denominator) :-
    modifier_before(Call, boost, Numerator, Denominator), Numerator >= 4 * Denominator.

% An apex item adds 1, or sets the modifier to +4 if that is better.
exact(Call, 4, 1) :- modifier_before(Call, apex, Numerator, Denominator), Numerator < 3 * Denominator.
exact(Call, Numerator + Denominator, Denominator) :-
    modifier_before(Call, apex, Numerator, Denominator), Numerator >= 3 * Denominator.

%% Proficiency

on_integers(proficiency).

proficiency((proficiency, Left, Right), Rank, Level) :- integers((proficiency, Left, Right), Rank, Level).

exact(Call, 0, 1) :- proficiency(Call, Rank, Level), Rank < 1.
exact(Call, Level + 2 * Rank, 1) :- proficiency(Call, Rank, Level), 1 <= Rank <= 4.
exact(Call, Level + 8, 1) :- proficiency(Call, Rank, Level), Rank > 4.
