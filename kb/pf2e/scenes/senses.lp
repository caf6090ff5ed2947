% Light, senses and the states of detection (Player Core, pp. 432-434).
%
% Reads    nothing
% Derives  obscurity(State, Rank), acuity_allows(Acuity, Rank), gloom(Light, Depth), gloom_gives(Light, Rank)
%          sees_despite(Sense, Obstacle), sense_misses(Sense, Trait), sense_needs(Sense, Need)

% From plainest to faintest. A concealed creature is still observed.
obscurity("observed", 0; "concealed", 1; "hidden", 2; "undetected", 3; "unnoticed", 4).
acuity_allows("precise", 0; "imprecise", 2; "vague", 3).

gloom("bright", 0; "dim", 1; "darkness", 2; "magical-darkness", 3; "greater-darkness", 4).
% The best that ordinary sight can do in such light.
gloom_gives("dim", 1; ("darkness"; "magical-darkness"; "greater-darkness"), 4).

% These senses are kinds of sight. All others work without it.
sees_despite("low-light-vision", "dim").
sees_despite(("darkvision"; "greater-darkvision"; "infrared-vision"), ("dim"; "darkness"; "magical-darkness")).
sees_despite("greater-darkvision", "greater-darkness").
sees_despite(("see-invisibility"; "truesight"), "invisible").

sense_misses(("lifesense"; "bloodsense"), "construct"; "thoughtsense", "mindless").
sense_misses(("scent"; "tremorsense"; "wavesense"; "bloodsense"; "echolocation"), "incorporeal").
sense_needs("tremorsense", ground; "wavesense", water; "echolocation", hearing).
