% The fixed numbers of combat (SRD 5.1).
%
% Reads    nothing
% Derives  square_feet/1, diagonal_feet/2, cover_bonus/2, rest_seconds/2, light_rank/2, bonus_action_with/2,
%          death_save_difficulty/1, first_aid_check/2, least_concentration_difficulty/1, seconds_between_long_rests/1,
%          sense_in_play/1, fall_dice/3, contest_skills/2

square_feet(5).
diagonal_feet(5, 5).

cover_bonus("half", 2; "three-quarters", 5).
rest_seconds("short-rest", 3600; "long-rest", 28800).
light_rank("darkness", 0; "dim-light", 1; "bright-light", 2; "sunlight", 3; "magical-darkness", 4).
sense_in_play("blindsight"; "darkvision"; "truesight").
death_save_difficulty(10).
first_aid_check("medicine", 10).
least_concentration_difficulty(10).
seconds_between_long_rests(86400).

% bonus_action_with(Action, Attribute)
bonus_action_with("dash", "DASH"; "disengage", "DISENGAGE"; "hide", "HIDE").

% fall_dice(Faces, Feet, Most): one die for so many feet.
fall_dice(6, 10, 20).

% contest_skills(Role, Skill): a creature uses the best that its role allows.
contest_skills(wrestler, "athletics"; defender, ("athletics"; "acrobatics")).
