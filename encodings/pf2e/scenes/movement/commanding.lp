% Command an Animal, be it a mount or not.
%
% Reads    happens(command_animal(Who, Animal, Actions))
% Derives  the state commanded(Animal)
%          concerns/1

#include "../../../../kb/pf2e/scenes/mobility.lp".
#include "abilities.lp".

concerns(Who) :- happens(gives_command(Who, _, _)).
marks(action_trait(Who, "command-an-animal", ("auditory"; "concentrate"))) :- happens(command_animal(Who, _, _)).
then(10, acts(Who, "command-an-animal", actions(Actions), gives_command(Who, Animal, Actions))) :-
    happens(command_animal(Who, Animal, Actions)).
breaks(not_an_animal(Animal)) :-
    happens(command_animal(Who, Animal, _)), not trait(Animal, "animal"), not rides(Who, Animal).
breaks(deed_on_the_dead(Animal)) :- happens(command_animal(_, Animal, _)), dead(Animal).

is_hostile_animal :-
    happens(gives_command(Who, Animal, _)), side(Who, Side), side(Animal, Other), Side != Other, not rides(Who, Animal).
obeys_at_once(Slug) :-
    happens(gives_command(Who, Animal, _)), rides(Who, Animal), able(Who, feat(Slug)),
    commands_mount_freely(feat(Slug)).
tells(10, animal_is_hostile(Animal)) :- happens(gives_command(_, Animal, _)), is_hostile_animal.
tells(10, commands_without_check(Who, Slug)) :- happens(gives_command(Who, _, _)), obeys_at_once(Slug).
then(10, obeys(Who, Animal, Actions)) :- happens(gives_command(Who, Animal, Actions)), obeys_at_once(_).
command_check(command_heard(Who, Animal, Actions, Step)) :-
    happens(gives_command(Who, Animal, Actions)), not obeys_at_once(_), not is_hostile_animal, step_number(Step).
marks(circumstance(Outcome, option("action:command-an-animal"))) :-
    happens(gives_command(_, _, _)), command_check(Outcome).
then(10, check(Who, "nature", dc_of(Animal, "will-dc"), Outcome)) :-
    happens(gives_command(Who, Animal, _)), command_check(Outcome).

command_came_to(Degree) :-
    happens(command_heard(Who, Animal, Actions, Step)), degree(command_heard(Who, Animal, Actions, Step), Degree).
then(10, obeys(Who, Animal, Actions)) :-
    happens(command_heard(Who, Animal, Actions, _)), command_came_to("success"; "critical-success").
tells(10, animal_hesitates(Animal)) :- happens(command_heard(_, Animal, _, _)), command_came_to("failure").
tells(10, animal_misbehaves(Animal)) :- happens(command_heard(_, Animal, _, _)), command_came_to("critical-failure").

% A mount acts at once, on its rider's turn. Another animal waits for its own.
mount_has(Mount, Actions + Left) :-
    happens(obeys(Who, Mount, Actions)), rides(Who, Mount),
    Left = #sum { Each : uses(Mount, action, Each), commanded(Mount) }.
starts(commanded(Mount)) :- happens(obeys(_, _, _)), mount_has(Mount, _), in_encounter.
sets(uses(Mount, action), Actions) :- happens(obeys(_, _, _)), mount_has(Mount, Actions), in_encounter.
tells(10, mount_obeys(Mount, Actions)) :- happens(obeys(_, _, _)), mount_has(Mount, Actions).
tells(10, animal_will_obey(Animal, Actions)) :- happens(obeys(_, Animal, Actions)), not mount_has(_, _).
