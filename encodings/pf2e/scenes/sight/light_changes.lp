% Changes of light: of the whole scene, of a region, or of a source.
%
% Reads    happens(Happening), relit(Square), detection(Observer, Target, State)
% Derives  the state scene_light(Light), lit(Square, Light) and sheds(Source, Feet)

sets(scene_light, Light) :- happens(light_is_set(Light)), Light != "bright".
ends(scene_light) :- happens(light_is_set("bright")).

sets(lit(Square), Light) :- happens(region_is_lit(Light)), relit(Square), Light != "usual".
ends(lit(Square)) :- happens(region_is_lit("usual")), relit(Square).

sets(sheds(Source), Feet) :- happens(light_is_kindled(Source, Feet)).
ends(sheds(Source)) :- happens(light_is_doused(Source)).
breaks(no_light_to_douse(Source)) :- happens(light_is_doused(Source)), not sheds(Source, _).

then(50, looks_around(judged)) :- happens(light_is_set(_)), detection(_, _, _).
then(50, looks_around(judged)) :- happens(region_is_lit(_)), detection(_, _, _).
then(50, looks_around(judged)) :- happens(light_is_kindled(_, _)), detection(_, _, _).
