% Change modes: how ActiveEffectLike and its relatives combine an old value with a new one.
%
% Reads    needs(Call)                                 the operator is mode(Mode)
%          kind(Value, Kind)
%          result(Call, Value)
% Derives  needs(Call)
%          result(Call, Value)

#include "../core/kinds.lp".

change((mode(Mode), Old, New), Mode, OldKind, NewKind) :-
    needs((mode(Mode), Old, New)), kind(Old, OldKind), kind(New, NewKind), New != absent.

result((mode(Mode), Old, absent), error(missing)) :- needs((mode(Mode), Old, absent)).
result((mode(Mode), Old, error(Code)), error(Code)) :- needs((mode(Mode), Old, error(Code))).

%% What each mode does to each pair of kinds. Any other pair breaks the rule.

kinds(number; boolean; nothing; text; list; object).

does(add, (number; nothing), number, calculate(add)).
does((subtract; remove), (number; nothing), number, calculate(subtract)).
does(upgrade, (number; nothing), number, calculate(maximum)).
does(downgrade, (number; nothing), number, calculate(minimum)).
does(multiply, (number; nothing), number, scale).

does(add, list, Kind, edit(with)) :- kinds(Kind).
does((subtract; remove), list, Kind, edit(without)) :- kinds(Kind).

does(override, (Kind; nothing), Kind, replace) :- kinds(Kind).
does(override, Kind, nothing, replace) :- kinds(Kind).
does(override, (number; boolean), (number; boolean), replace).

allowed(Mode, OldKind, NewKind) :- does(Mode, OldKind, NewKind, Action).
acts(Call, Action) :- change(Call, Mode, OldKind, NewKind), does(Mode, OldKind, NewKind, Action).
result(Call, error(wrong_kind)) :-
    change(Call, Mode, OldKind, NewKind), NewKind != error, not allowed(Mode, OldKind, NewKind).

%% The actions

result((Mode, Old, New), New) :- acts((Mode, Old, New), replace).

% A list carries its history of edits, which is played out when the value is read back.
result((Mode, Old, New), list((Edit, Old, New))) :- acts((Mode, Old, New), edit(Edit)).

% Arithmetic takes null for zero already; here an absent value is zero as well.
starts_from((Mode, absent, New), Action, 0, New) :- acts((Mode, absent, New), Action).
starts_from((Mode, Old, New), Action, Old, New) :- acts((Mode, Old, New), Action), Old != absent.

delegates(Call, (Operator, Old, New)) :- starts_from(Call, calculate(Operator), Old, New).
needs((multiply, Old, New)) :- starts_from(Call, scale, Old, New).
delegates(Call, (truncate, Product, null)) :- starts_from(Call, scale, Old, New), result((multiply, Old, New), Product).

needs(Inner) :- delegates(Call, Inner).
result(Call, Value) :- delegates(Call, Inner), result(Inner, Value).
