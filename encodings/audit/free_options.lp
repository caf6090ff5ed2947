% Free options: any of them may be present, as far as the laws of the world allow.
%
% Reads    asks(Condition, Option)                     the condition holds if the option is present
%          gives(Side, Option, Number)                 a number that one side of a comparison has if the option is
%          forbids(Law, Option)
%          brings(Law, Option, Other)
%          rival(Law, Group, Option)                   at most one of a group is present
%          needs_one(Law, Group, Option)               at least one of a group is
%          waived(Law)
% Derives  present(Option)

#defined asks/2.
#defined gives/3.
#defined forbids/2.
#defined brings/3.
#defined rival/3.
#defined needs_one/3.
#defined waived/1.

option(Option) :- asks(Condition, Option).
option(Option) :- gives(Side, Option, Number).
option(Option) :- needs_one(Law, Group, Option).
option(Other) :- brings(Law, Option, Other).

{ present(Option) } :- option(Option).

group(Law, Group) :- rival(Law, Group, Option).
demand(Law, Group) :- needs_one(Law, Group, Option).

:- forbids(Law, Option), present(Option), not waived(Law).
:- brings(Law, Option, Other), present(Option), not present(Other), not waived(Law).
:- group(Law, Group), #count { Option : rival(Law, Group, Option), present(Option) } > 1, not waived(Law).
:- demand(Law, Group), not present(Option) : needs_one(Law, Group, Option); not waived(Law).
