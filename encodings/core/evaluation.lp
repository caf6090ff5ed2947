% Evaluation: the encodings that every question about a creature needs.
%
% Reads    what the files below read
% Derives  what they derive
%
% Value, condition, modifier and total depend on each other by name, though never
% atom by atom. Everything on that loop is positive recursion, with both outcomes
% derived (holds and fails, wrote and skipped), so one grounding leaves only facts.
% `not` and aggregates apply to inputs, or downstream of the loop.

#include "values.lp".
#include "numbers.lp".
#include "arithmetic.lp".
#include "conditions.lp".
#include "writes.lp".
#include "gates.lp".
#include "stacking.lp".
#include "verdicts.lp".
#include "undecided.lp".
#include "answers.lp".
