% Validation: a character's feats, each as of the level at which it was taken, and its slots and other choices.
%
% Reads    slot(Kind, Level), occupies(Feat, Kind, Level)
%          allowance(Allowance, Level, Due), chose(Allowance, Place, Name)
% Derives  fault(Code, Name, Level, Number)

#include "verdicts.lp".
#include "history.lp".

#defined slot/2.
#defined occupies/3.
#defined allowance/3.
#defined chose/3.

fault("no-such-slot", Kind, Level, Feat) :- occupies(Feat, Kind, Level), not slot(Kind, Level).
fault("crowded-slot", Kind, Level, Feat) :- occupies(Feat, Kind, Level), occupies(Other, Kind, Level), Other < Feat.
fault("empty-slot", Kind, Level, 0) :- slot(Kind, Level), not occupies(_, Kind, Level).

used(Allowance, Count) :- allowance(Allowance, Level, Due), Count = #count { Place : chose(Allowance, Place, Name) }.
fault("unspent-choice", Allowance, Level, Due - Count) :- allowance(Allowance, Level, Due), used(Allowance, Count), Count < Due.
fault("extra-choice", Allowance, Level, Count - Due) :- allowance(Allowance, Level, Due), used(Allowance, Count), Count > Due.
fault("repeated-choice", Allowance, Level, Place) :-
    allowance(Allowance, Level, Due), chose(Allowance, Place, Name), chose(Allowance, Earlier, Name), Earlier < Place.
