% What each condition does in a fight (SRD 5.1, Appendix PH-A).
%
% Reads    nothing
% Derives  brings/2, fells/1, roots/1, numbs/1, own_edge/3, edge_against/3, fails_saves/2, fails_sense/2, invites_criticals/1,
%          resists_everything/1, wards_off/2, exhaustion_hinders/2, exhaustion_level/2

% brings(Condition, Other): the other lasts as long as the first. After one that fells it, a creature stays prone.
brings(("PARALYZED"; "PETRIFIED"; "STUNNED"; "UNCONSCIOUS"), "INCAPACITATED").
fells("UNCONSCIOUS").

% Its speed is 0.
roots("GRAPPLED"; "RESTRAINED"; "PARALYZED"; "PETRIFIED"; "STUNNED"; "UNCONSCIOUS").

% It is unaware of its surroundings.
numbs("PETRIFIED"; "UNCONSCIOUS").

% own_edge(Condition, Roll, Edge): Roll is a kind of roll, or save(Ability). What turns on sight is in edges.lp.
own_edge(("POISONED"; "PRONE"; "RESTRAINED"), "attack", disadvantage).
own_edge("POISONED", "check", disadvantage).
own_edge("RESTRAINED", save("dex"), disadvantage).

% edge_against(Condition, From, Edge): on attacks against it from within 5 feet (near), or from further (far).
edge_against(("PARALYZED"; "PETRIFIED"; "RESTRAINED"; "STUNNED"; "UNCONSCIOUS"), (near; far), advantage).
edge_against("PRONE", near, advantage).
edge_against("PRONE", far, disadvantage).

fails_saves(("PARALYZED"; "PETRIFIED"; "STUNNED"; "UNCONSCIOUS"), ("str"; "dex")).
fails_sense("BLINDED", "sight"; "DEAFENED", "hearing").
invites_criticals("PARALYZED"; "UNCONSCIOUS").
resists_everything("PETRIFIED").
wards_off("PETRIFIED", "poison").

% The level of exhaustion from which each effect holds.
exhaustion_hinders("check", 1; "attack", 3; "save", 3).
exhaustion_level(half_speed, 2; half_hit_points, 4; no_speed, 5; death, 6).
