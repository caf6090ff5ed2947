% A party's legality, with its total of one measure.
%
% Reads    listed_worth(Value)
% Derives  what the files below derive

#include "party.lp".
#include "worth.lp".

#show listed_worth/1.
