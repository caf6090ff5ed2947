% Best stack: the items of a pool that give a statistic its highest total.
%
% Reads    what the files below read
% Derives  what they derive
%
% Conditions and values are those of evaluation. Only the total that is searched for
% has an encoding of its own, since a fold would ground every sum that it could be.

#include "../core/values.lp".
#include "../core/numbers.lp".
#include "../core/arithmetic.lp".
#include "../core/conditions.lp".
#include "../core/writes.lp".
#include "../core/gates.lp".
#include "../core/stacking.lp".
#include "pool.lp".
#include "straying.lp".
#include "score.lp".
