% What a feature does to one creature: the saving throw, and then damage, healing, conditions and forced movement.
%
% Reads    happens(affects(Who, Feature, Target))
%          happens(resists_part(Who, Feature, Target, Part))     Part is main or rider
%          happens(inflicts(Who, Feature, Target, Part, Scale, Roll))   Scale is half, full or double
%          the card's facts, from setup/features.py; save_leaves(OnSave, Degree, Scale)
%          hit_was(Who, Feature, Target, Degree), see hits.lp
% Derives  the marks of a blow, and the happening suffers(Target, Amount, Blow)

is_spared_by_size :-
    happens(affects(Who, Feature, Target)), feature_largest(Who, Feature, Largest), size(Target, Size), Size > Largest.
tells(0, too_large_to_affect(Target)) :- happens(affects(_, _, Target)), is_spared_by_size.
then(10, resists_part(Who, Feature, Target, main); 20, resists_part(Who, Feature, Target, rider)) :-
    happens(affects(Who, Feature, Target)), not is_spared_by_size, not swallowed_by(Target, _),
    not is_strike(Who, Feature).
% A strike that covers an area takes a Fight roll for each creature in it.
then(10, counts_attack(Who, Roll); 20, is_in_sights(Who, Feature, Target, Roll)) :-
    happens(affects(Who, Feature, Target)), not is_spared_by_size, not swallowed_by(Target, _), is_strike(Who, Feature),
    step_number(Step), Roll = strike_lands(Who, Feature, Step).

% ---- The saving throw

part_is_due :- happens(resists_part(Who, Feature, Target, Part)), feature_part(Who, Feature, Part), not dead(Target).
then(10, inflicts(Who, Feature, Target, Part, full, none)) :-
    happens(resists_part(Who, Feature, Target, Part)), part_is_due, not part_save(Who, Feature, Part, _, _).
save_is_due(Save, has_saved(Who, Feature, Target, Part, Step)) :-
    happens(resists_part(Who, Feature, Target, Part)), part_is_due, part_save(Who, Feature, Part, Save, _),
    step_number(Step).
marks(circumstance(Roll, area(area(Feature)))) :-
    happens(resists_part(Who, Feature, _, main)), save_is_due(_, Roll), feature_area(Who, Feature, _, _).
then(10, check(Target, Save, dc_of(Who, "power"), Roll)) :-
    happens(resists_part(Who, _, Target, _)), save_is_due(Save, Roll).

scale_after_save(Roll, Scale) :-
    happens(has_saved(Who, Feature, Target, Part, Step)), Roll = has_saved(Who, Feature, Target, Part, Step),
    degree(Roll, Degree), part_save(Who, Feature, Part, _, OnSave), save_leaves(OnSave, Degree, Scale).
tells(0, is_unaffected(Target)) :- happens(has_saved(_, _, Target, _, _)), not scale_after_save(_, _).
then(10, inflicts(Who, Feature, Target, Part, Scale, Roll)) :-
    happens(has_saved(Who, Feature, Target, Part, _)), scale_after_save(Roll, Scale).

% ---- Damage

asks(amount_of(Who, Feature, Target, Roll)) :-
    happens(inflicts(Who, Feature, Target, main, _, Roll)), part_damage(Who, Feature, main, _).
damage_listed(Amount) :- happens(inflicts(_, _, _, main, _, _)), answer(amount_of(_, _, _, _), Amount).
damage_listed(Amount) :-
    happens(inflicts(Who, Feature, Target, rider, _, _)), part_damage(Who, Feature, rider, Amount),
    not hit_was(Who, Feature, Target, _).
% If a strike has no other damage, a critical hit doubles its rider's.
asks(dealt_on("strike", Degree, Amount)) :-
    happens(inflicts(Who, Feature, Target, rider, _, _)), part_damage(Who, Feature, rider, Amount),
    hit_was(Who, Feature, Target, Degree).
damage_listed(Amount) :- happens(inflicts(_, _, _, rider, _, _)), answer(dealt_on("strike", _, _), Amount).

asks(dealt_on("half", Degree, Amount)) :-
    happens(inflicts(_, _, _, _, Scale, _)), Scale != full, save_leaves("half", Degree, Scale), damage_listed(Amount).
damage_scaled(Amount) :- happens(inflicts(_, _, _, _, full, _)), damage_listed(Amount).
damage_scaled(Amount) :- happens(inflicts(_, _, _, _, _, _)), answer(dealt_on("half", _, _), Amount).

damage_told(feature_deals(Feature, Target, Amount, Words)) :-
    happens(inflicts(_, Feature, Target, _, Scale, _)), damage_scaled(Amount), scale_words(Scale, Words).
scale_words(full, ""; double, when_doubled; half, when_halved).
tells(0, Sentence) :- happens(inflicts(_, _, _, _, _, _)), damage_told(Sentence).
cites(Sentence, Question) :- happens(inflicts(_, _, _, _, _, _)), damage_told(Sentence), asks(Question).

blow_dealt(blow(Step)) :- happens(inflicts(_, _, _, _, _, _)), damage_listed(_), step_number(Step).
marks(blow_from(Blow, Who)) :- happens(inflicts(Who, _, _, _, _, _)), blow_dealt(Blow).
marks(blow_type(Blow, Type)) :-
    happens(inflicts(Who, Feature, _, Part, _, _)), blow_dealt(Blow), part_type(Who, Feature, Part, Type).
marks(blow_covers_area(Blow)) :-
    happens(inflicts(Who, Feature, _, _, _, _)), blow_dealt(Blow), feature_area(Who, Feature, _, _).
marks(blow_is(Blow, strike)) :-
    happens(inflicts(Who, Feature, _, main, _, _)), blow_dealt(Blow), is_strike(Who, Feature).
marks(blow_is(Blow, strike)) :-
    happens(inflicts(Who, Feature, _, rider, _, _)), blow_dealt(Blow), rider_is_its_damage(Who, Feature).
then(10, suffers(Target, Amount, Blow)) :-
    happens(inflicts(_, _, Target, _, _, _)), damage_scaled(Amount), blow_dealt(Blow).

% ---- The rest, which a save for half avoids. The damage may have eliminated the target.

then(20, leaves_its_mark(Who, Feature, Target, Part)) :-
    happens(inflicts(Who, Feature, Target, Part, (full; double), _)).

mark_is_left :- happens(leaves_its_mark(_, _, Target, _)), not dead(Target).
asks(amount_of(Who, Feature, Target, none)) :-
    happens(leaves_its_mark(Who, Feature, Target, main)), part_healing(Who, Feature, main, _),
    not part_damage(Who, Feature, main, _).
healing_given(Amount) :- happens(leaves_its_mark(_, _, _, _)), answer(amount_of(_, _, _, _), Amount).
healing_given(Amount) :-
    happens(leaves_its_mark(Who, Feature, _, Part)), part_healing(Who, Feature, Part, Amount),
    not answered(amount_of(_, _, _, _)).
tells(0, feature_heals(Feature, Amount)) :-
    happens(leaves_its_mark(_, Feature, _, _)), mark_is_left, healing_given(Amount).
cites(feature_heals(Feature, Amount), Question) :-
    happens(leaves_its_mark(_, Feature, _, _)), healing_given(Amount), answered(Question).
then(10, mends(Target, Amount)) :- happens(leaves_its_mark(_, _, Target, _)), mark_is_left, healing_given(Amount).
then(20, afflicted(Target, Type, Amount)) :-
    happens(leaves_its_mark(Who, Feature, Target, Part)), mark_is_left,
    part_persistent(Who, Feature, Part, Type, Amount).
then(30, gains(Target, Slug, 0, Who, usual)) :-
    happens(leaves_its_mark(Who, Feature, Target, Part)), mark_is_left, part_condition(Who, Feature, Part, Slug).
then(40, pushed(Target, Who, Squares)) :-
    happens(leaves_its_mark(Who, Feature, Target, Part)), mark_is_left, part_push(Who, Feature, Part, Squares).
then(40, pulled(Target, Who, Squares)) :-
    happens(leaves_its_mark(Who, Feature, Target, Part)), mark_is_left, part_pull(Who, Feature, Part, Squares).
