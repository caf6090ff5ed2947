% Abilities that change the rules of jumps, falls, mounts, water and air. An ability is feat(Slug) or trait(Trait).
%
% Reads    nothing
% Derives  lengthens_leap/3, shortens_fall/4, commands_mount_freely/1, keeps_guard/2, swings_freely/2, breathes_in/2,
%          multiplies_air/2

% lengthens_leap(Ability, Across, Up)
lengthens_leap(feat("powerful-leap"), 5, 2).
% shortens_fall(Ability, Skill, Rank, Feet)
shortens_fall(feat("cat-fall"), "acrobatics", 1, 10).
shortens_fall(feat("cat-fall"), "acrobatics", 2, 25).
shortens_fall(feat("cat-fall"), "acrobatics", 3, 50).
shortens_fall(feat("cat-fall"), "acrobatics", 4, 1500).

commands_mount_freely(feat("ride")).

% keeps_guard(Ability, Footing)
keeps_guard(feat("underwater-marauder"), in_water).
keeps_guard(feat("combat-climber"), climbing).
keeps_guard(feat("steady-balance"), (on_terrain("narrow"); on_terrain("uneven"))).
% swings_freely(Ability, Weapons): no penalty for slashing or bludgeoning in water.
swings_freely(feat("underwater-marauder"), any).
swings_freely(trait("aquatic"; "amphibious"), unarmed).

% breathes_in(Ability, Surroundings)
breathes_in(trait("aquatic"; "amphibious"), "underwater").
breathes_in(effect("spell-effect-water-breathing"), "underwater").
breathes_in((trait("construct"; "elemental"; "undead"); effect("spell-effect-air-bubble")), ("underwater"; "airless")).
% multiplies_air(Ability, Times)
multiplies_air(feat("breath-control"), 25).
