% Path 2 Victory's numbers for a turn.
%
% Reads    nothing
% Derives  points_in_a_turn(Role, Number), changes_points(Slug, Change), leaves_no_points(Slug), stops_reactions(Slug)

points_in_a_turn(usual, 2; minion, 1).
changes_points("quickened", 1; "slowed", -1).
leaves_no_points("stunned"; "helpless").
stops_reactions("slowed"; "stunned").
