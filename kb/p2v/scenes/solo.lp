% The tables of the solo mode (Path 2 Victory, "Game mode: Solo adventuring").
%
% Reads    nothing
% Derives  solo_phase(Place, Role, Timing), adventurer_points(Timing, Number), movement_action(Action, Gait)
%          target_criterion(Place, Criterion)

solo_phase(1, monster, "super-early"; 2, adventurer, "early"; 3, monster, "early").
solo_phase(4, adventurer, "late"; 5, monster, "late").

adventurer_points("early", 2; "late", 3).

movement_action("shift", "step"; ("charge"; "reposition"; "retreat"; "stride"), "stride").

target_criterion(1, by_range; 2, by_numbers; 3, by_preference; 4, by_nearness).
target_criterion(5, by_activation; 6, by_hit_points; 7, by_armor).
