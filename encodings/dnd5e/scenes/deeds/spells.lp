% Spells. There is no list of them: the event says what the spell is, and what it does to each target.
%
% Reads    happens(casts(Who, Spell, School, Level)), happens(spell_is_ended(Who, Spell))
%          spell_target(Place, Target), spell_cost(Cost), spell_range(Feet), spell_lasts(Seconds), spell_is_slotless
%          spell_save(Ability, Success), spell_difficulty(Number), spell_dice(Place, Count, Faces, Added, Type)
%          spell_condition(Name, Class), roll_result(Roll, Result), blow_part(Blow, Place, Type, Amount)
%          happens(regains_slots(Who)), concentrating(Who, Spell)
% Derives  the attributes SPELL.* and SPELLSLOTS, the state under_spell(Who, Spell, School), spell_from(Who, Spell, Caster),
%          spell_gave(Who, Spell, Name, Source), slots_spent(Who, Count), cast_this_turn(Who, Sort)
%          needs_gap/2, needs_line/2, needs_number/2

#include "../field/spacing.lp".
#include "../../../scenes/grid/barriers.lp".
#include "../numbers.lp".

% ---- Casting

aims_spell(Who, Target) :- happens(casts(Who, _, _, _)), spell_target(_, Target), Target != Who.
needs_gap(Who, Target) :- aims_spell(Who, Target), spell_range(_).
needs_line(Who, Target) :- aims_spell(Who, Target).
breaks(beyond_spell(Target, Feet, Range)) :- aims_spell(Who, Target), gap(Who, Target, Feet), spell_range(Range), Feet > Range.
breaks(total_cover(Target)) :- aims_spell(Who, Target), walled_off(Who, Target).
spell_is_harmful :- happens(casts(_, _, _, _)), spell_dice(_, _, _, _, _).
spell_is_harmful :- happens(casts(_, _, _, _)), spell_condition(Name, _), Name != "INVISIBLE".
breaks(charmed_by(Who, Target)) :- aims_spell(Who, Target), spell_is_harmful, condition(Who, "CHARMED", Source), id(Target, Source).

% A turn with a spell as a bonus action has room for no other but a cantrip that takes an action.
spell_sort(Who, quick) :- happens(casts(Who, _, _, _)), turn_of(Who), spell_cost(bonus).
spell_sort(Who, weighty) :- happens(casts(Who, _, _, _)), turn_of(Who), spell_cost(reaction).
spell_sort(Who, weighty) :- happens(casts(Who, _, _, Level)), turn_of(Who), spell_cost(action), Level > 0.
breaks(one_spell_too_many(Who)) :- spell_sort(Who, Sort), cast_this_turn(Who, Other), Other != Sort.
starts(cast_this_turn(Who, Sort)) :- spell_sort(Who, Sort).
ends(cast_this_turn(Who, (quick; weighty))) :- happens(turn_is_over(Who)).

% Slots are counted only for a creature whose SPELLSLOTS is given.
slots_before(Who, Slots) :-
    happens(casts(Who, _, _, Level)), Level > 0, not spell_is_slotless, attribute(Who, "SPELLSLOTS", Slots), Slots < a_word.
breaks(no_spell_slot(Who)) :- slots_before(Who, Slots), Slots < 1.
then(15, spends_slot(Who, Slots - 1)) :- slots_before(Who, Slots).
sets(attribute(Who, "SPELLSLOTS"), Left) :- happens(spends_slot(Who, Left)).
tells(0, slots_left(Who, Left)) :- happens(spends_slot(Who, Left)).
doubts(slots_are_pooled(Who)) :- happens(spends_slot(Who, _)).
sets(slots_spent(Who), Count + 1) :- happens(spends_slot(Who, _)), Count = #sum { Each : slots_spent(Who, Each) }.
slots_after_rest(Who, Left + Spent) :- happens(regains_slots(Who)), slots_spent(Who, Spent), attribute(Who, "SPELLSLOTS", Left).
sets(attribute(Who, "SPELLSLOTS"), Slots) :- slots_after_rest(Who, Slots).
tells(0, slots_left(Who, Slots)) :- slots_after_rest(Who, Slots).
ends(slots_spent(Who)) :- happens(regains_slots(Who)).

needs_number(Who, "SPELLDC") :- happens(casts(Who, _, _, _)), spell_save(_, _), not spell_difficulty(_).
breaks(no_spell_dc(Who)) :- happens(casts(Who, _, _, _)), number(Who, "SPELLDC", 0).
marks(spell_difficulty(Number)) :- happens(casts(Who, _, _, _)), number(Who, "SPELLDC", Number).

sets(attribute(Each, "SPELL.NAME"), Spell; attribute(Each, "SPELL.SCHOOL"), School; attribute(Each, "SPELL.LEVEL"), Level) :-
    happens(casts(_, Spell, School, Level)), id(Each, _).
ends(attribute(Each, ("SPELL.NAME"; "SPELL.SCHOOL"; "SPELL.LEVEL"))) :- happens(spell_is_cast), id(Each, _).

% The damage is rolled once for all the targets, after every save.
then(10, pays(Who, Cost)) :- happens(casts(Who, _, _, _)), spell_cost(Cost).
then((1, Place, 0), occurs(targetspell(Who, Target)); (1, Place, 1), spell_is_resisted(Who, Target);
     (3, Place, 0), spell_takes_hold(Who, Spell, School, Target)) :-
    happens(casts(Who, Spell, School, _)), spell_target(Place, Target).
marks(blow_dice(spell, Place, Count, Faces, Added, Type, "")) :-
    happens(casts(_, _, _, _)), spell_dice(Place, Count, Faces, Added, Type).
then((2, 0, 0), rolls_damage(Who, spell)) :- happens(casts(Who, _, _, _)), spell_dice(_, _, _, _, _).
then((4, 0, 0), spell_is_cast) :- happens(casts(_, _, _, _)).

% ---- Each target

spell_roll(roll(spell, Target, "save", Who)) :-
    happens(spell_is_resisted(Who, Target)), spell_save(_, _), creature(Target), not dead(Target).
marks(roll_uses(Roll, Ability); roll_against(Roll, dc(Goal)); roll_trait(Roll, "ROLL.MAGICAL", 1)) :-
    spell_roll(Roll), spell_save(Ability, _), spell_difficulty(Goal).
marks(roll_trait(Roll, "ROLL.CLASS", Class)) :- spell_roll(Roll), spell_condition(_, Class).
then(10, d20(Roll)) :- spell_roll(Roll).

spell_blow(blow(spell, Target, 0, 1), roll(spell, Target, "save", Who)) :- happens(spell_takes_hold(Who, _, _, Target)).
marks(blow_part(Blow, Place, Type, Amount)) :- spell_blow(Blow, _), blow_part(spell, Place, Type, Amount).
marks(save_against(Blow, Roll, Success)) :- spell_blow(Blow, Roll), spell_save(_, Success).
then(10, blow_falls(Blow)) :- spell_blow(Blow, _).

is_bespelled(Target, Spell, School, Who) :-
    happens(spell_takes_hold(Who, Spell, School, Target)), spell_blow(_, Roll), not roll_result(Roll, success), not dead(Target).
then(20, assigns(Target, Name, Source)) :- is_bespelled(Target, _, _, Who), spell_condition(Name, _), id(Who, Source).
lingers(Target, Spell, School, Who) :- is_bespelled(Target, Spell, School, Who), spell_lasts(_).
starts(under_spell(Target, Spell, School)) :- lingers(Target, Spell, School, _).
starts(spell_gave(Target, Spell, Name, Source)) :- lingers(Target, Spell, _, Who), spell_condition(Name, _), id(Who, Source).
tells(0, is_under_spell(Target, Spell)) :- lingers(Target, Spell, _, _).
starts(spell_from(Target, Spell, Who)) :- lingers(Target, Spell, _, Who).
then(30, lasts(spell_on(Target, Spell, Who), Who, seconds(Seconds))) :- lingers(Target, Spell, _, Who), spell_lasts(Seconds).

% ---- Its end. Each caster's runs by itself.

breaks(not_under_spell(Who, Spell)) :-
    happens(spell_is_ended(Who, Spell)), not under_spell(Who, Spell, _), not concentrating(Who, Spell).
then(10, runs_out(spell_on(Who, Spell, Caster))) :- happens(spell_is_ended(Who, Spell)), spell_from(Who, Spell, Caster).

fading(Who, Spell, Caster, Source) :- happens(expires(spell_on(Who, Spell, Caster))), id(Caster, Source).
ends(spell_from(Who, Spell, Caster)) :- fading(Who, Spell, Caster, _).
has_faded(Who, Spell) :- fading(Who, Spell, Caster, _), Other = Caster : spell_from(Who, Spell, Other).
ends(under_spell(Who, Spell, School)) :- has_faded(Who, Spell), under_spell(Who, Spell, School).
tells(0, spell_wears_off(Who, Spell)) :- has_faded(Who, Spell).
ends(spell_gave(Who, Spell, Name, Source)) :- fading(Who, Spell, _, Source), spell_gave(Who, Spell, Name, Source).
then(10, lifts(Who, Name, Source)) :-
    fading(Who, Spell, _, Source), spell_gave(Who, Spell, Name, Source), Other = Spell : spell_gave(Who, Other, Name, Source).
