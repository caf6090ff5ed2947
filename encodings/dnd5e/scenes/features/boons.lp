% Boons: effects on a roll or a blow. With a duration, or from a passive feature, one is given again for each.
%
% Reads    happens(performs(Shot, Any)), happens(occurs(Trigger)), attribute(Who, "ROLL.KIND", Kind)
%          inflicts_magic(Subfeature)
% Derives  the state upholds(Span, boon(Who, Boon, Label)), and what hooks.lp lets a feature start

#include "blows.lp".
#include "shots.lp".

roll_kind("attack-rolls", "attack"; "ability-checks", "check"; "saving-throws", "save").
roll_kind(Kind, Kind) :- Kind = ("attack"; "check"; "save").

boon(Target, edge(advantage, "any")) :- happens(performs(_, _)), does("advantage", _, Target).
boon(Target, edge(disadvantage, "any")) :- does("disadvantage", _, Target).
boon(Target, edge(disadvantage, Kind)) :- does("disadvantage-on", Type, Target), roll_kind(Type, Kind).
boon(Target, critical) :- does("critical-hit", _, Target).
boon(Target, weapon_dice(Count)) :- does("weapon-dice", Count, Target), Count > 0.
boon(Target, magical) :- does("magical-damage", _, Target).
boon(Target, reduced_by(Amount)) :- does("reduce-damage", Amount, Target), Amount > 0.
doubts(rolls_unknown(Holder, Name, Type)) :-
    does("disadvantage-on", Type, _), not roll_kind(Type, _), done_by(Holder, Name).

% ---- The roll or the blow that is under way

in_progress(Who, "attack") :- shot_is(shot(_, on_attack(Who, _), _, _, _, _)).
in_progress(Who, "hit") :- shot_is(shot(_, on_hit(Who, _), _, _, _, _)).
in_progress(Who, "check") :- shot_is(shot(_, on_check(Who), _, _, _, _)).
in_progress(Who, "save") :- shot_is(shot(_, on_save(Who), _, _, _, _)).
in_progress(Who, "blow") :- shot_is(shot(_, on_incoming(Who), _, _, _, _)).
in_progress(Who, Kind) :- shot_is(shot(_, on_roll(Who, 20), _, _, _, _)), attribute(Who, "ROLL.KIND", Kind).

in_progress(Who, "attack") :- happens(occurs(attacks(Who, _))).
in_progress(Who, "check") :- happens(occurs(checkagainst(Who, _))).
in_progress(Who, "save") :- happens(occurs(forcesave(_, Who))).
in_progress(Who, "blow") :- happens(occurs(incoming(Who))).

% Without a duration, an effect on either party is about the roll that set it off.
is_of_a_party :-
    span(once), shot_is(shot(_, _, Sub, Effect, Other, Target)), Sub = sub(Holder, _, _), Target = (Holder; Other),
    not outcome(Sub, Effect, "creatures"), not does("disadvantage-on", _, _).
redirected(Who, Boon) :- is_of_a_party, boon(_, Boon), in_progress(Who, Kind), suits(Boon, Kind), Kind != "blow".
at_hand(Who, Boon, Name, now) :- redirected(Who, Boon), done_by(_, Name).
at_hand(Who, Boon, Name, now) :- boon(Who, Boon), done_by(_, Name), not redirected(_, Boon).
at_hand(Who, Boon, Name, Span) :- happens(occurs(_)), upholds(Span, boon(Who, Boon, Name)), not is_later_part.
known_boon(Boon) :- boon(_, Boon).
known_boon(Boon) :- happens(occurs(_)), upholds(_, boon(_, Boon, _)).

suits(edge(Side, Kind), Kind) :- known_boon(edge(Side, Kind)).
suits(edge(Side, "any"), ("attack"; "check"; "save")) :- known_boon(edge(Side, "any")).
suits((critical; magical), ("attack"; "hit")) :- known_boon(_).
suits(weapon_dice(Count), ("attack"; "hit")) :- known_boon(weapon_dice(Count)).
suits(reduced_by(Amount), "blow") :- known_boon(reduced_by(Amount)).
given(Who, Boon, Name, Span) :- at_hand(Who, Boon, Name, Span), in_progress(Who, Kind), suits(Boon, Kind).

starts(edge(Who, Side, Name)) :- given(Who, edge(Side, _), Name, _).
starts(forced_critical(Who, Name)) :- given(Who, critical, Name, _).
starts(magical_damage(Who)) :- given(Who, magical, _, _).

% Two effects of one feature add up, though as fluents they may be alike.
added(Who, dice, Count, Name, Span) :- given(Who, weapon_dice(Count), Name, Span).
added(Who, less, Amount, Name, Span) :- given(Who, reduced_by(Amount), Name, Span).
so_far(Who, dice, Count, Name) :- added(Who, dice, _, Name, now), extra_weapon_dice(Who, Count, Name).
so_far(Who, less, Amount, Name) :- added(Who, less, _, Name, now), reduction(Who, Amount, Name).
comes_to_all(Who, What, More + Before, Name) :-
    added(Who, What, More, Name, _), Before = #sum { Each : so_far(Who, What, Each, Name) }.
ends(extra_weapon_dice(Who, Count, Name)) :- so_far(Who, dice, Count, Name).
ends(reduction(Who, Amount, Name)) :- so_far(Who, less, Amount, Name).
starts(extra_weapon_dice(Who, Count, Name)) :- comes_to_all(Who, dice, Count, Name).
starts(reduction(Who, Amount, Name)) :- comes_to_all(Who, less, Amount, Name).

% ---- Later ones. A boon without a duration waits for the next that suits it, unless it was meant for this one.

starts(upholds(Span, boon(Who, Boon, Name))) :- at_hand(Who, Boon, Name, now), span(Span), Span != once.
waiting(Who, Boon, Name) :-
    at_hand(Who, Boon, Name, now), span(once), not given(Who, Boon, Name, now), not meant_for_this(Who).
starts(upholds(once, boon(Who, Boon, Name))) :- waiting(Who, Boon, Name).
tells(2, boon_waits(Name, Who)) :- waiting(Who, _, Name).
meant_for_this(Who) :- boon(Who, magical), shot_is(shot(_, _, Sub, _, _, _)), inflicts_magic(Sub).
meant_for_this(Who) :- boon(Who, edge(_, _)), in_progress(Who, ("attack"; "check"; "save")).
ends(upholds(once, boon(Who, Boon, Name))) :- given(Who, Boon, Name, once).
