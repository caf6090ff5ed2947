% The figures and the named features of the battlefield (Path 2 Victory, Movement and positioning; Terrain).
%
% Reads    nothing
% Derives  feature_waives(Feature, Type, Trait)   its bearer ignores this trait of this type of terrain
%          feature_sees(Feature, What)     What is invisible, concealed, or adjacent for what it can smell
%          load_imposes(Weight, Condition), hazard_damage(Amount), drift_squares(Squares), uneven_power(Power)
%          fall_harm(Squares, Amount), long_jump_divisor(Divisor), narrow_cone(Squares), narrow_fall_roll(Most)

feature_waives("forest-stride", ("undergrowth"; "vegetation"; "vines"), "difficult").
feature_waives("snow-stride", ("ice"; "snow"), "difficult").
feature_waives("smoke-vision", "smoke", "concealing").
feature_waives("snow-vision", "snowfall", "concealing").

feature_sees(("truesight"; "true-seeing"; "see-invisibility"), (invisible; concealed)).
feature_sees("blindsight", invisible).
feature_sees("scent", adjacent).

load_imposes(("light"; "heavy"), "encumbered").
load_imposes("heavy", "slowed").

hazard_damage(5).
drift_squares(2).
uneven_power(15).
fall_harm(2, 5).
long_jump_divisor(4).
narrow_fall_roll(3).
% A short cone starts from one square, and a longer one from two.
narrow_cone(3).
