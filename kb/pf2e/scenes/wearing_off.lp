% How conditions wear off (Player Core, Conditions).
%
% Reads    nothing
% Derives  fades_each_turn, fades_each_round, has_value_or_time

% Its value goes down by 1 at the end of each of the creature's turns.
fades_each_turn("frightened").

% fades_each_round(Slug, Amount): outside an encounter, where no turns are taken.
fades_each_round("frightened", 1; "stunned", 3).

% It has either a value or a duration.
has_value_or_time("stunned").
