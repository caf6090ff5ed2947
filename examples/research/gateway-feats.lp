% Which feats open the most others, directly or through a chain?
%
% A feat leads to another if a prerequisite of that one mentions the option that it sets.

#const least = 25.

leads_to(Feat, Next) :-
    prerequisite(Next, Condition, _), mentions(Condition, Option), sets(Feat, "option", Option),
    item(Feat, ("feat"; "talent"), _), Feat != Next.
opens(Feat, Next) :- leads_to(Feat, Next).
opens(Feat, Later) :- opens(Feat, Next), leads_to(Next, Later).

gateway(Opened, Name) :- leads_to(Feat, _), item(Feat, _, Name), Opened = #count { Next : opens(Feat, Next) }, Opened >= least.

#show gateway/2.
