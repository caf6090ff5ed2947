% Hooks: what passes between the rules of combat and the features, which are in features/.
%
% Reads    happens(scene_opens), happens(turn_starts(Who)), happens(turn_ends(Who)), id(Who, Number)
% Derives  then(Order, occurs(Trigger))

% ---- The state
%
% id(Who, Number)                 from 1, for all that the scene lists
% noun(Who, Noun)                 "creature", "object", "structure" or "point in space"; creature(Who) for the first
% side(Who, Side), at(Who, Square), hp(Who, Points), max_hp(Who, Most), dead(Who)
% attribute(Who, "NAME", Value)   given or changed: an integer, fraction(Above, Below) or a string. One that is absent
%                                 follows its default. HP, MAXHP and ALIVE are never here, but in the line above
% condition(Who, "PRONE", Id)     each source, with the conditions that others bring. attribute/3 has one of the ids
%
% ROLL.* and SPELL.* are on everyone while the roll or the spell lasts. ATTACK.* stay on the attacker, and DAMAGE.* on
% the target. Abilities, skills and damage types are strings in lower case: "dex", "sleight-of-hand", "fire".
%
% ---- The moments, each played as occurs(Trigger). Other and By are "" when there is nobody.
%
% passive(Who), turnstart(Who), turnend(Who), touches(By, Other), targetspell(By, Target), rests(Who, "long-rest")
% moves(Who)                      after the move
% attacks(By, Target), checkagainst(By, Other), forcesave(By, Saver)     before the d20
% rolls(Who, Faces)               before the dice: a d20 comes after the three above
% failsave(By, Saver)             after a save has failed, while ROLL.* still hold
% hits(By, Target)                before damage is rolled. ATTACK.ADVANTAGE and .DISADVANTAGE are as they cancelled
% incoming(Who)                   for each type of damage in a blow; DAMAGE.AMOUNT is before reductions and resistance
% damaged(Who)                    for each type that got through, once all the HP are lost. A creature at 0 HP falls or
%                                 dies only after this, so a feature that tests HP can still act, or give it HP
%
% ---- What a feature may start, as a whole fluent. The next roll or blow uses it up. A roll or an attack that comes
% inside another by the same creature leaves alone what was given for the outer one.
%
% edge(Roller, advantage | disadvantage, Label)
% forced_success(Saver, Label)    turns a failed save
% forced_critical(Roller, Label), extra_weapon_dice(Roller, Count, Label), magical_damage(Roller)
% extra_damage(Roller, Count, Faces, Type, Label), reduction(Who, Amount, Label)
%
% ---- What a feature may play
%
% assigns(Who, "NAME", Value)     for a condition, Value is a source to add, and 0 ends every source
% lifts(Who, "PRONE", Id)         ends one source
% inflicts(By, Target, Count, Faces, Type, none | halves(Difficulty, Ability))
% regains_hp(Who, Amount), destroyed(Who), approaches(Who, Feet, Toward), free_attack(By, Target, Slug | any)
% saving_throw(Saver, By, Ability, Difficulty, threat(Class, Magical))     leaves latest_save(Saver, success | failure)
% checks(Who, AbilityOrSkill)                 leaves latest_roll(Who, Total)
% pays(Who, action | bonus | reaction)        `free` costs nothing, but needs a creature that can act
%
% The rules of combat apply what conditions do, from kb/dnd5e/scenes/conditions.lp, so features need not.
% They ask the question attribute(Who, "NAME"). relations.lp answers the features' questions.

then((50, Number), occurs(passive(Who))) :- happens(scene_opens), id(Who, Number).
then(30, occurs(turnstart(Who))) :- happens(turn_starts(Who)).
then(30, occurs(turnend(Who))) :- happens(turn_ends(Who)).
