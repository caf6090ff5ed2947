% Damage: it is rolled once, meets each target's defenses, then a shield and Hardness, and comes off Hit Points.
%
% Reads    happens(damage_roll(Roll, Dealer, Statistic)), happens(plain_roll(Roll)), happens(deals(Roll, Target, Scale))
%          happens(damage_given(Target))           the event; its facts describe the roll `given`
%          damage_dice(Roll, Type, Number, Faces, Flat)    Type may be precision(Type), splash(Type) or persistent(Type)
%          damage_is(Roll, What)       nonlethal, lethal, death, critical, attack, trait(Trait), material(Material)…
%          damage_against(Roll, Target), circumstance(Roll, What)    what the dealer's statistic is evaluated with
%          answer(damage_taken(Roll, Target, Scale), What)         from `encodings/pf2e/damage_taken.lp`
%          damage_cannot_be(Type)      at most one type that is left out of a dealer's roll
%          shield_blocks(Who, Hardness)
% Derives  marks(damage_has(Roll, What))             part(Place, Share) for each part of the roll, and total(Sum)
%          marks(blow_has(Blow, What))             what one target made of it
%          then(Order, loses_hp(Target, Amount, Blow)), then(Order, took_damage(Target, Roll, Amount))

%% The event

then(10, plain_roll(given)) :- happens(damage_given(_)).
then(20, deals(given, Target, full)) :- happens(damage_given(Target)).

%% Rolling

rolls(rolled_damage(Roll, Dealer, Statistic, Type)) :-
    happens(damage_roll(Roll, Dealer, Statistic)), damage_cannot_be(Type).
rolls(rolled_damage(Roll, Dealer, Statistic, nothing)) :-
    happens(damage_roll(Roll, Dealer, Statistic)), not damage_cannot_be(_).
marks(damage_source(Roll, Dealer, Statistic)) :- happens(damage_roll(Roll, Dealer, Statistic)).
marks(damage_has(Roll, What)) :- happens(damage_roll(Roll, _, _)), answer(rolled_damage(Roll, _, _, _), What).
tells(1, damage_comes_to(Formula, Amounts)) :- happens(damage_roll(_, _, _)), answer(_, words(Formula, Amounts)).
cites(damage_comes_to(Formula, Amounts), Question) :-
    happens(damage_roll(_, _, _)), answer(Question, words(Formula, Amounts)).
tells(2, damage_note(Label, Text)) :- happens(damage_roll(_, _, _)), answer(_, note(Label, Text)).

rolls(rolled_dice(Roll)) :- happens(plain_roll(Roll)).
marks(damage_has(Roll, What)) :- happens(plain_roll(Roll)), answer(rolled_dice(Roll), What).
tells(1, damage_comes_to(Formula, Amounts)) :-
    happens(plain_roll(_)), answer(_, words(Formula, Amounts)), answer(_, has_dice).
cites(damage_comes_to(Formula, Amounts), Question) :- happens(plain_roll(_)), answer(Question, words(Formula, Amounts)).

%% Immunities, weaknesses and resistances

target_is_past_harm(Target) :- happens(deals(_, Target, _)), dead(Target).
target_is_past_harm(Target) :- happens(deals(_, Target, _)), max_hp(Target, 0).
target_is_past_harm(Target) :- happens(deals(_, Target, _)), not hp(Target, _).
tells(1, damage_to_the_dead(Target)) :- happens(deals(_, Target, _)), dead(Target).
tells(1, damage_without_hp(Target)) :- happens(deals(_, Target, _)), target_is_past_harm(Target), not dead(Target).
then(30, took_damage(Target, Roll, 0)) :- happens(deals(Roll, Target, _)), target_is_past_harm(Target).

rolls(damage_taken(Roll, Target, Scale)) :- happens(deals(Roll, Target, Scale)), not target_is_past_harm(Target).
blow_is(What) :- happens(deals(_, _, _)), answer(damage_taken(_, _, _), What).
blow_is(critical) :- happens(deals(_, _, double)).
blow_is(critical) :- happens(deals(Roll, _, full)), damage_is(Roll, already_doubled).
marks(blow_has(blow(Number), What)) :- happens(deals(_, _, _)), step_number(Number), blow_is(What).

tells(1, damage_halved(Amounts)) :- happens(deals(_, _, half)), blow_is(words(Amounts)).
tells(1, damage_doubled(Amounts)) :-
    happens(deals(Roll, _, double)), blow_is(words(Amounts)), not damage_is(Roll, critical).
tells(2, damage_ignored(Target, Words, -Change)) :-
    happens(deals(_, Target, _)), blow_is(adjusted(_, ("immunity"; "no-effect"), Words, Change)).
tells(2, damage_unfelt(Target, Words, -Change)) :-
    happens(deals(_, Target, _)), blow_is(adjusted(_, "unaffected", Words, Change)).
tells(2, persistent_repelled(Target, Type)) :- happens(deals(_, Target, _)), blow_is(repelled(Type, _)).
tells(3, damage_weakness(Target, Words, Change)) :-
    happens(deals(_, Target, _)), blow_is(adjusted(_, "weakness", Words, Change)).
tells(4, damage_resisted(Target, Words, -Change, Type)) :-
    happens(deals(_, Target, _)), blow_is(adjusted(Type, "resistance", Words, Change)).
tells(5, damage_bypasses(Type, Kind, Words, Cause)) :-
    happens(deals(_, _, _)), blow_is(bypassed(Type, Kind, Words, Cause)).

marks(damage_threatens(Roll, Target, Type)) :-
    happens(deals(Roll, Target, _)), blow_is(dealt(Type, Taken)), Taken > 0, blow_is(attack).
then(10, window(would_take_damage(Target, Roll))) :- happens(deals(Roll, Target, _)), blow_is(total(Total)), Total > 0.
then(20, damage_lands(blow(Number), Roll, Target, Total)) :-
    happens(deals(Roll, Target, _)), step_number(Number), blow_is(total(Total)).

%% A shield, then Hardness

shield_stops(Stopped) :-
    happens(damage_lands(_, _, Target, Total)), shield_blocks(Target, Hardness),
    Stopped = #min { Any : Any = (Total; Hardness) }.
past_the_shield(Total - Stopped) :-
    happens(damage_lands(_, _, _, Total)), Stopped = #sum { Amount : shield_stops(Amount) }.
hardness_stops(Stopped) :-
    happens(damage_lands(Blow, _, _, _)), past_the_shield(Left), blow_has(Blow, hardness(Hardness)),
    Stopped = #min { Any : Any = (Left; Hardness) }.
damage_felt(Left - Stopped) :- happens(damage_lands(_, _, _, _)), past_the_shield(Left), hardness_stops(Stopped).

ends(shield_blocks(Target)) :- happens(damage_lands(_, _, Target, _)).
tells(1, shield_absorbs(Target, Stopped)) :- happens(damage_lands(_, _, Target, _)), shield_stops(Stopped).
tells(2, hardness_absorbs(Target, Stopped)) :-
    happens(damage_lands(_, _, Target, _)), hardness_stops(Stopped), Stopped > 0.
tells(3, damage_is_taken(Target, Amount)) :- happens(damage_lands(_, _, Target, _)), damage_felt(Amount), Amount > 0.
tells(3, damage_is_nothing(Target)) :-
    happens(damage_lands(Blow, _, Target, _)), damage_felt(0), blow_has(Blow, dealt(_, _)).
reports(damage, Amount) :- happens(damage_lands(_, _, _, _)), damage_felt(Amount).

then(10, shield_takes(Target, Left)) :- happens(damage_lands(_, _, Target, _)), shield_stops(_), past_the_shield(Left).
then(20, loses_hp(Target, Amount, Blow)) :- happens(damage_lands(Blow, _, Target, _)), damage_felt(Amount), Amount > 0.
then(30, persists(Target, Type, Lasting)) :-
    happens(damage_lands(Blow, _, Target, _)), blow_has(Blow, lingers(Type, Lasting)).
then(40, took_damage(Target, Roll, Amount)) :- happens(damage_lands(_, Roll, Target, _)), damage_felt(Amount).
