% A card from a Pathfinder creature: the appendix on converting, whole.
%
% Reads    ruling(Part, Value, Rule), rests_on(Part, Premise), left_out(Premise)
% Derives  what the files below derive
%
% A Part is a part of the card. A Premise is another Part, or source(Name) for a figure of the original.

#include "stats.lp".
#include "movement.lp".
#include "skills.lp".
#include "alignment.lp".
#include "damage.lp".
#include "spells.lp".
#include "actions.lp".
#include "conditions.lp".

#show ruling/3.
#show rests_on/2.
#show left_out/1.
