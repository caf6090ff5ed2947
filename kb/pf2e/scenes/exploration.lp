% Exploration and rest in figures.
%
% Reads    nothing
% Derives  activity_pace(Activity, Halves), terrain_divides(Terrain, Divisor), travel_day(Seconds)
%          careful_pace(Activity, Ahead, Thorough), hustle_minutes(Minutes), scout_bonus(Value), expert_rank(Rank)
%          night_length(Seconds), day_length(Seconds), waking_limit(Seconds), preparing_time(Seconds), refocus_time(Seconds)
%          fades_overnight(Condition), ends_overnight(Condition)

% In halves of the travel Speed.
activity_pace(("avoid-notice"; "defend"; "detect-magic"; "investigate"; "repeat-a-spell"; "scout"; "search"), 1).
activity_pace("hustle", 4).
terrain_divides("normal", 1; "difficult", 2; "greater-difficult", 3).
travel_day(28800).

% In feet per minute: the most at which things are found before the party is upon them, and at which none is missed.
careful_pace(("detect-magic"; "search"), 150, 300).
% For each point of the Constitution modifier.
hustle_minutes(10).
scout_bonus(1).
expert_rank(2).

night_length(28800).
day_length(86400).
waking_limit(57600).
preparing_time(3600).
refocus_time(600).
fades_overnight("doomed"; "drained").
ends_overnight("fatigued").
