% The levels of cover (Player Core, p. 424).
%
% Reads    nothing
% Derives  cover_bonus(Level, Bonus), cover_label(Level, Label), screen_gives(Kind, Level)
%          cover_option(Level, Option)

cover_bonus("none", 0; "lesser", 1; "standard", 2; "greater", 4).
cover_label("lesser", "Lesser Cover"; "standard", "Cover"; "greater", "Greater Cover").

% What is in a square, and the cover that it gives.
screen_gives("lesser-cover", "lesser"; "cover", "standard"; "greater-cover", "greater").

% What feats can test.
cover_option("lesser", "self:cover-level:lesser").
cover_option("standard", "self:cover-level:standard").
cover_option("greater", "self:cover-level:greater").
