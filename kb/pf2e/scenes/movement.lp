% The ways to move, and what terrain does to them (Player Core, pp. 416-423).
%
% Reads    nothing
% Derives  gait/2, terrain_surcharge/2, ignores_terrain/2, steps_into_difficult_terrain/1, passes_through_matter/1

% gait(Gait, Medium). `shift` is a move that another action allows, and `forced` one that the creature does not choose.
gait((stride; step; crawl; shift), land).
gait((fly; climb), air).
gait(swim, water).
gait(burrow, earth).
gait((leap; forced), level).

% terrain_surcharge(Kind, Feet)
terrain_surcharge("difficult", 5).
terrain_surcharge("greater-difficult", 10).

% ignores_terrain(Ability, Kind): an ability is feat(Slug) or trait(Trait). One that holds only in some terrain is
% stated by the event instead.
ignores_terrain(feat("unimpeded-journey"), "difficult").
ignores_terrain(trait("incorporeal"), "greater-difficult").
steps_into_difficult_terrain(feat("feather-step")).

% passes_through_matter(Trait): walls and solid creatures are not in its way, nor it in theirs.
passes_through_matter("incorporeal").
