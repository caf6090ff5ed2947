% The numbers and names behind Strikes, damage and dying.
%
% Reads    nothing
% Derives  reach_trait_adds, range_increments, lethality_penalty, waives_lethality_penalty, splash_reaches,
%          splashes_on_a_miss, specialization_splash, specialization_gives

% Beyond the wielder's own reach.
reach_trait_adds(5).
range_increments(6).
% For an attack that is nonlethal with a lethal weapon, or the other way about.
lethality_penalty(-2).
% An ability, the trait that the weapon needs, and the choice that it frees of that penalty.
waives_lethality_penalty("powerful-fist", "unarmed", lethal).

% By a trait of the weapon: how far from the target its splash reaches.
splash_reaches("splash", 5).
splash_reaches("splash-10", 10).
splash_reaches("scatter-5", 5).
splash_reaches("scatter-10", 10).
splash_reaches("scatter-15", 15).
splash_reaches("scatter-20", 20).
% These also splash the target of a failed attack.
splashes_on_a_miss("splash"; "splash-10").
specialization_splash("bomb", 10).

% Critical specialization by weapon group: the save against the class DC or none, a condition, its value and its end.
specialization_gives("sword", none, "off-guard", 0, next_turn_starts).
specialization_gives("spear", none, "clumsy", 1, next_turn_starts).
specialization_gives("brawling", "fortitude", "slowed", 1, next_turn_ends).
specialization_gives(("firearm"; "sling"), "fortitude", "stunned", 1, forever).
specialization_gives("hammer", "fortitude", "prone", 0, forever).
specialization_gives("flail", "reflex", "prone", 0, forever).
