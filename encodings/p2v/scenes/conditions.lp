% Conditions and combat statuses. A condition ends with its holder's turn; a status stays until something ends it.
%
% Reads    happens(refresh(Who))            play it after any change to `imposed`
%          effect(Who, Slug, Instance, Value), imposed(Who, Slug, Cause)    a cause that lasts, such as a load
%          starts_with(Who, Slug), immune_to(Who, Slug), status(Slug), brings(Slug, Other), card_mode(Who, Mode),
%          loses_mode(Slug, Mode), is_defined(Slug)
%          happens(gives_condition(Who, Slug)), happens(removes_condition(Who, Slug))
% Derives  the state condition(Who, Slug, Value), speed(Who, Squares), mode(Who, Mode)
%          is_immune(Who, Slug), usual_duration(Duration)

is_immune(Who, Slug) :- happens(gains(Who, Slug, _, _, _)), immune_to(Who, Slug).
usual_duration(until(turn_ends(Who), 1)) :- happens(gains(Who, Slug, _, _, usual)), not status(Slug).
doubts(special_condition(Slug)) :- happens(gains(_, Slug, _, _, _)), not is_defined(Slug).

then(20, gains(Who, Slug, 0, nobody, usual)) :- happens(scene_opens), starts_with(Who, Slug).
ends(starts_with(Who, Slug)) :- happens(scene_opens), starts_with(Who, Slug).

then(10, gains(Who, Slug, 0, nobody, usual)) :- happens(gives_condition(Who, Slug)).
breaks(is_eliminated(Who)) :- happens(gives_condition(Who, _)), dead(Who).
then(10, loses(Who, Slug)) :- happens(removes_condition(Who, Slug)).
breaks(lacks_condition(Who, Slug)) :- happens(removes_condition(Who, Slug)), not effect(Who, Slug, _, _).
breaks(has_a_lasting_cause(Who, "helpless")) :- happens(removes_condition(Who, "helpless")), hp(Who, 0), not dead(Who).

% ---- What is in force

in_force(Slug) :- happens(refresh(Who)), effect(Who, Slug, _, _).
in_force(Slug) :- happens(refresh(Who)), imposed(Who, Slug, _), not immune_to(Who, Slug).
in_force(Other) :- happens(refresh(Who)), in_force(Slug), brings(Slug, Other), not immune_to(Who, Other).
sets(condition(Who, Slug), 0) :- happens(refresh(Who)), in_force(Slug).
ends(condition(Who, Slug)) :- happens(refresh(Who)), condition(Who, Slug, _), not in_force(Slug).

mode_is_lost(Mode) :- happens(refresh(_)), in_force(Slug), loses_mode(Slug, Mode).
starts(mode(Who, Mode)) :- happens(refresh(Who)), card_mode(Who, Mode), not mode_is_lost(Mode).
ends(mode(Who, Mode)) :- happens(refresh(Who)), mode_is_lost(Mode).

then(10, refreshes_speed(Who)) :- happens(refresh(Who)).
asks(own_number(Who, "speed", none)) :- happens(refreshes_speed(Who)).
sets(speed(Who), Squares) :- happens(refreshes_speed(Who)), answer(own_number(Who, "speed", none), Squares).
