% Points, Fight, Armor, Power, saves and HP.
%
% Reads    level(Level), level_included(Level)         how much of it the original's numbers include
%          level_cost(Level, Points)
%          defense(Stat, Source, Total), attack(Source, Total), difficulty(Source, Total), hit_points(Total)
%          override(Part, Value)
% Derives  ruling(Part, Value, Rule), rests_on(Part, Premise)

#defined attack/2.
#defined difficulty/2.
#defined override/2.

ruling(Part, Value, overridden) :- override(Part, Value).

ruling(stat("points"), Points, points) :- level(Level), level_cost(Level, Points).
rests_on(stat("points"), source("level")).

taken_off(Level) :- level_included(Level), Level > 0.
taken_off(0) :- level_included(Level), Level <= 0.
ruling(proficiency, Level, level_off) :- taken_off(Level), Level > 0.
ruling(proficiency, 0, no_level_off) :- taken_off(0).

ruling(stat(Stat), Total - Level, without_level) :- defense(Stat, _, Total), taken_off(Level).
rests_on(stat(Stat), (source(Source); proficiency)) :- defense(Stat, Source, _).

best_attack(Best) :- Best = #max { Total : attack(_, Total) }, attack(_, _), not override(stat("fight"), _).
ruling(stat("fight"), Best - Level, highest_attack) :- best_attack(Best), taken_off(Level).
rests_on(stat("fight"), (source(Source); proficiency)) :- best_attack(Best), attack(Source, Best).
ruling(stat("fight"), 0, no_attack) :- not attack(_, _), not override(stat("fight"), _).

best_difficulty(Best) :-
    Best = #max { Total : difficulty(_, Total) }, difficulty(_, _), not override(stat("power"), _).
ruling(stat("power"), Best - Level, highest_dc) :- best_difficulty(Best), taken_off(Level).
rests_on(stat("power"), (source(Source); proficiency)) :- best_difficulty(Best), difficulty(Source, Best).

power_from_fight :- not difficulty(_, _), not override(stat("power"), _).
ruling(stat("power"), Fight + 9, no_dc) :- power_from_fight, ruling(stat("fight"), Fight, _).
rests_on(stat("power"), stat("fight")) :- power_from_fight.

ruling(stat("hp"), (Total + 2) / 5 * 5, hp_rounded) :- hit_points(Total), Total > 10.
ruling(stat("hp"), Total, hp_kept) :- hit_points(Total), Total <= 10.
rests_on(stat("hp"), source("hp")).
