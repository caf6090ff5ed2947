% Damage rolls: what a hit, a feature or a fall deals, gathered into a blow(Serial, Target, Critical, Magical).
%
% Reads    happens(weapon_harms(Roll)), happens(inflicts(Who, Target, Count, Faces, Type, Save))
%          happens(takes_damage(Target, Critical, Magical)), stated_damage(Place, Type, Amount)
%          happens(rolls_damage(Who, Blow)), with the marks blow_dice(Blow, Place, Count, Faces, Added, Type, Source)
%          roll_result(Roll, Result), strikes_home(Roll, Condition), and what hooks.lp lets features start
% Derives  the marks blow_part(Blow, Place, Type, Amount), then(Order, blow_falls(Blow))

% ---- A hit. A critical one doubles every die, and nothing else.

harming(Roll, Who, Target, Slug) :- happens(weapon_harms(Roll)), Roll = roll(swing(_, Slug, _), Who, _, Target), not dead(Target).
made_critical(from_feature(Label)) :- harming(Roll, Who, _, _), forced_critical(Who, Label), roll_result(Roll, success).
made_critical(has_condition(Target, Name)) :- harming(Roll, _, Target, _), strikes_home(Roll, Name), roll_result(Roll, success).
tells(0, becomes_critical(Reason)) :- made_critical(Reason).
is_critical_hit :- made_critical(_).
is_critical_hit :- harming(Roll, _, _, _), roll_result(Roll, critical).
is_magical_hit :- harming(_, Who, _, _), magical_damage(Who).
is_magical_hit :- harming(_, Who, _, Slug), spell_attack(Who, Slug).
hit_blow(blow(Serial, Target, Critical, Magical), 1 + Critical) :-
    harming(_, _, Target, _), step_number(Serial), Critical = #count { 1 : is_critical_hit },
    Magical = #count { 1 : is_magical_hit }.

hit_dice((0, Place), Count, Faces, Added, Type, Name) :-
    harming(_, Who, _, Slug), attack_damage(Who, Slug, Place, Count, Faces, Added, Type), attack(Who, Slug, _, Name, _).
hit_dice((1, Label), Count, Faces, 0, Type, Label) :-
    harming(_, Who, _, Slug), extra_weapon_dice(Who, Count, Label), attack_damage(Who, Slug, 0, _, Faces, _, Type), Faces > 0.
hit_dice((2, (Label, Type, Count, Faces)), Count, Faces, 0, Type, Label) :-
    harming(_, Who, _, _), extra_damage(Who, Count, Faces, Type, Label).
marks(blow_dice(Blow, Place, Count * Times, Faces, Added, Type, Source)) :-
    hit_blow(Blow, Times), hit_dice(Place, Count, Faces, Added, Type, Source).
marks(is_melee_blow(Blow)) :- hit_blow(Blow, _), harming(roll(swing(_, _, melee), _, _, _), _, _, _).
then(10, rolls_damage(Who, Blow); 20, blow_falls(Blow)) :- hit_blow(Blow, _), harming(_, Who, _, _).

% ---- A feature's damage: the save comes first, and then the dice

inflicted_blow(blow(Serial, Target, 0, Magical)) :-
    happens(inflicts(Who, Target, _, _, _, _)), not dead(Target), step_number(Serial),
    Magical = #count { 1 : magical_damage(Who) }.
marks(blow_dice(Blow, 0, Count, Faces, 0, Type, "")) :-
    happens(inflicts(_, _, Count, Faces, Type, _)), inflicted_blow(Blow), Count < a_word.
marks(is_no_attack(Blow)) :- inflicted_blow(Blow).
inflicted_save(roll(Blow, Target, "save", Who), Ability, Goal) :-
    happens(inflicts(Who, Target, _, _, _, halves(Goal, Ability))), inflicted_blow(Blow), creature(Target).
breaks(no_such_roll(Ability)) :- inflicted_save(_, Ability, _), not ability_of(Ability, Ability).
marks(roll_uses(Roll, Ability); roll_against(Roll, dc(Goal)); roll_trait(Roll, "ROLL.MAGICAL", Magical)) :-
    inflicted_save(Roll, Ability, Goal), inflicted_blow(blow(_, _, _, Magical)).
marks(save_against(Blow, Roll, half)) :- inflicted_save(Roll, _, _), inflicted_blow(Blow).
then(5, d20(Roll)) :- inflicted_save(Roll, _, _).
then(10, rolls_damage(Who, Blow)) :- happens(inflicts(Who, _, Count, _, _, _)), inflicted_blow(Blow), Count < a_word.
then(20, blow_falls(Blow)) :- inflicted_blow(Blow).

% A Count of shared(Key, Count) is rolled once for all the targets that have its Key.
unrolled(Key, Count) :- happens(inflicts(_, _, shared(Key, Count), _, _, _)), inflicted_blow(_), not blow_part(Key, _, _, _).
marks(blow_dice(Key, 0, Count, Faces, 0, Type, "")) :- happens(inflicts(_, _, _, Faces, Type, _)), unrolled(Key, Count).
then(10, rolls_damage(Who, Key)) :- happens(inflicts(Who, _, _, _, _, _)), unrolled(Key, _).
then(15, shares_damage(Key, Blow)) :- happens(inflicts(_, _, shared(Key, _), _, _, _)), inflicted_blow(Blow).
marks(blow_part(Blow, Place, Type, Amount)) :- happens(shares_damage(Key, Blow)), blow_part(Key, Place, Type, Amount).
ends(magical_damage(Who)) :- happens(inflicts(Who, _, _, _, _, _)), not is_attacking(Who, _).

% ---- The scene's own

breaks(is_dead(Target)) :- happens(takes_damage(Target, _, _)), dead(Target).
stated_blow(blow(Serial, Target, Critical, Magical)) :- happens(takes_damage(Target, Critical, Magical)), step_number(Serial).
marks(blow_part(Blow, Place, Type, Amount)) :- stated_blow(Blow), stated_damage(Place, Type, Amount).
then(20, blow_falls(Blow)) :- stated_blow(Blow).

% ---- The dice

then((1, Faces), occurs(rolls(Who, Faces))) :-
    happens(rolls_damage(Who, Blow)), Who != "", blow_dice(Blow, _, Count, Faces, _, _, _), Count > 0, Faces > 1.
then((2, 0), damage_dice_fall(Blow)) :- happens(rolls_damage(_, Blow)).

thrown(Place, Count, Faces, Added, Type, Source) :-
    happens(damage_dice_fall(Blow)), blow_dice(Blow, Place, Count, Faces, Added, Type, Source).
breaks(too_many_dice(Count)) :- thrown(_, Count, _, _, _, _), Count > 2000.
needs_dice(Place, Count, Faces) :- thrown(Place, Count, Faces, _, _, _), Count > 0, Faces > 1.
rolls(dice(Place, Count, Faces)) :- needs_dice(Place, Count, Faces).
dice_show(Place, Shown + Added) :- thrown(Place, Count, Faces, Added, _, _), answer(dice(Place, Count, Faces), Shown).
dice_show(Place, Count * Faces + Added) :- thrown(Place, Count, Faces, Added, _, _), not needs_dice(Place, _, _).
part_amount(Place, (Sum + |Sum|) / 2) :- dice_show(Place, Sum).
marks(blow_part(Blow, Place, Type, Amount)) :-
    happens(damage_dice_fall(Blow)), thrown(Place, _, _, _, Type, _), part_amount(Place, Amount).

dice_words(Place, dice_plus(Count, Faces, Added)) :-
    needs_dice(Place, Count, Faces), thrown(Place, _, _, Added, _, _), Added != 0.
dice_words(Place, plain_dice(Count, Faces)) :- needs_dice(Place, Count, Faces), thrown(Place, _, _, 0, _, _).
dice_words(Place, Sum) :- dice_show(Place, Sum), not needs_dice(Place, _, _).
damage_line(Place, damage_from(Source, Words, Amount, Type)) :-
    thrown(Place, _, _, _, Type, Source), Source != "", dice_words(Place, Words), part_amount(Place, Amount).
damage_line(Place, damage_comes_to(Words, Amount, Type)) :-
    thrown(Place, _, _, _, Type, ""), dice_words(Place, Words), part_amount(Place, Amount).
tells(Place, Line) :- damage_line(Place, Line).
cites(Line, dice(Place, Count, Faces)) :- damage_line(Place, Line), needs_dice(Place, Count, Faces).
