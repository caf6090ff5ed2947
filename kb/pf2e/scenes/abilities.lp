% What some abilities and effects say only in their text.
%
% Reads    nothing
% Derives  includes, is_only_its_parts, shares_one_penalty, counts_as_attacks, quickens_for, strikes_in_reaction,
%          provokes_nothing, extra_reaction

% includes(Activity, Action, Number): the most subordinate actions of each kind.
includes("sudden-charge", "stride", 2).
includes("sudden-charge", "strike", 1).
includes(("flurry-of-blows"; "double-slice"; "twin-takedown"; "hunted-shot"; "twin-feint"; "double-shot"), "strike", 2).
includes(("vicious-swing"; "power-attack"; "intimidating-strike"; "snagging-strike"; "exacting-strike"), "strike", 1).
includes(("combat-grab"; "brutish-shove"; "lunge"), "strike", 1).
includes("quick-draw", ("interact"; "strike"), 1).
includes("skirmish-strike", ("step"; "strike"), 1).
includes("slam-down", ("strike"; "trip"), 1).
includes("draconic-frenzy", "strike", 3).
includes("goblin-scuttle", "step", 1).

% Activities that change nothing about their parts.
is_only_its_parts("sudden-charge"; "quick-draw"; "skirmish-strike"; "draconic-frenzy"; "goblin-scuttle").
% The multiple attack penalty grows only after all their attacks.
shares_one_penalty("double-slice"; "double-shot"; "slam-down").
% counts_as_attacks(Activity, Number): what its one Strike adds to the multiple attack penalty.
counts_as_attacks(("vicious-swing"; "power-attack"), 2).

% quickens_for(Effect, Action): what its extra action may be.
quickens_for("spell-effect-haste", ("stride"; "strike")).

% strikes_in_reaction(Ability): it is Reactive Strike, under this name.
strikes_in_reaction("reactive-strike"; "attack-of-opportunity").

% Actions that trigger no reaction by moving or manipulating.
provokes_nothing("step"; "release").

% extra_reaction(Ability, Action): each turn brings one more reaction, for that action alone.
extra_reaction(("tactical-reflexes"; "combat-reflexes"), "reactive-strike").
extra_reaction("quick-shield-block", "shield-block").
