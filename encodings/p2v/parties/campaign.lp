% Whether a campaign creature is what its history makes it.
%
% Reads    problem(Code, Subject, Found, Expected), expected(Stat, Value), carried(Injury, Term),
%          out_of_action(Scenario)
% Derives  what the files below derive

#include "advancement.lp".
#include "feats.lp".
#include "injuries.lp".
#include "learning.lp".

#show problem/4.
#show expected/2.
#show carried/2.
#show out_of_action/1.
