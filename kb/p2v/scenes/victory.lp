% The numbers that end a game and decide it (Path 2 Victory, "Victory condition", "Round limit", "Victory conditions").
%
% Reads    nothing
% Derives  first_limit_round(Round), limit_total(Total), survivors_bonus(Opposition, Points)
%          broken_share(Parts, Whole), major_margin(Points)

first_limit_round(6).
limit_total(12).
survivors_bonus(opposed, 2; unopposed, 4).
broken_share(3, 4).
major_margin(5).
