% Blows: one with several types of damage sets a subfeature off once, with the part of it that the subfeature is about.
%
% Reads    happens(occurs(Trigger)), happens(shows_damage(Blow, Type, Amount)), gets_through(Blow, Place, Type, Amount)
%          type_arrives(Type, Place, Amount), listens(Subfeature, Name, FirstNoun, SecondNoun)
%          heeds_types(Subfeature), names_type(Subfeature, Type), feature_name(Holder, Slug, Name)
%          stands_for(Subfeature, Effect, Moment, Noun)
% Derives  struck(Who, Blow), dealer(Who), hitter(Who), is_later_part, seen_as(Subfeature, Type, Amount)
%          the state blow_shown(Who, (Blow, Type)), the marks dealt_by(Serial, Who, Manner), arriving(Blow, Place, Type, Amount)

marks(dealt_by(Serial, Who, hit)) :- happens(weapon_harms(roll(_, Who, _, _))), step_number(Serial).
marks(dealt_by(Serial, Who, other)) :- happens(inflicts(Who, _, _, _, _, _)), step_number(Serial).
marks(dealt_by(spell, Who, other)) :- happens(spell_takes_hold(Who, _, _, _)), not dealt_by(spell, _, _).
marks(arriving(Blow, Place, Type, Amount)) :- happens(blow_falls(Blow)), type_arrives(Type, Place, Amount).
sets(blow_shown(Who), (Blow, Type)) :- happens(shows_damage(Blow, Type, _)), Blow = blow(_, Who, _, _).

struck(Who, Blow) :- happens(occurs(incoming(Who))), blow_shown(Who, (Blow, _)).
struck(Who, Blow) :- happens(occurs(damaged(Who))), blow_shown(Who, (Blow, _)).
dealer(Who) :- struck(Victim, blow(Serial, _, _, _)), dealt_by(Serial, Who, _), id(Who, _), Who != Victim.
hitter(Who) :- struck(_, blow(Serial, _, _, _)), dealt_by(Serial, Who, hit).

portion(Place, Type, Amount) :- happens(occurs(incoming(_))), struck(_, Blow), arriving(Blow, Place, Type, Amount).
portion(Place, Type, Amount) :-
    happens(occurs(damaged(_))), struck(_, Blow), gets_through(Blow, Place, Type, Amount), Amount > 0.
this_portion(Place, Type, Amount) :- struck(Who, Blow), blow_shown(Who, (Blow, Type)), portion(Place, Type, Amount).
is_later_part :- this_portion(Place, _, _), portion(Earlier, _, _), Earlier < Place.

% ---- What `DAMAGE` is. A subfeature that names types sees those, if the blow has any, and otherwise the whole blow.
% One that reads the type without naming any, or that reduces damage by its type, sees each type in turn.

watcher(Sub) :- struck(_, _), listens(Sub, _, _, _).
watcher(Sub) :- struck(_, _), stands_for(Sub, _, "incoming", _).
by_type(Sub) :- watcher(Sub), heeds_types(Sub), happens(occurs(incoming(_))).
by_type(Sub) :- watcher(Sub), heeds_types(Sub), not names_type(Sub, _).
seen_as(Sub, Type, Amount) :- by_type(Sub), this_portion(_, Type, Amount).

named_portion(Sub, Place, Amount) :- watcher(Sub), names_type(Sub, Type), portion(Place, Type, Amount).
counted(Sub, Place, Amount) :- named_portion(Sub, Place, Amount), not by_type(Sub).
counted(Sub, Place, Amount) :- watcher(Sub), portion(Place, _, Amount), not named_portion(Sub, _, _), not by_type(Sub).
seen_as(Sub, Type, Total) :-
    counted(Sub, Place, _), this_portion(Place, Type, _), Place <= Other : counted(Sub, Other, _);
    Total = #sum { Amount, Each : counted(Sub, Each, Amount) }.

% Afterwards, the latest damage is the whole blow.
then((1, last, 0), shows_damage(Blow, Type, Total)) :-
    happens(blow_tells(Blow)), gets_through(Blow, Place, Type, First), First > 0,
    Place <= Other : gets_through(Blow, Other, _, Amount), Amount > 0;
    Total = #sum { Amount, Each : gets_through(Blow, Each, _, Amount) }, Total > First.

% ---- What is left of a reduction of the whole blow goes on to its next type.

whole_reduction(Who, Less, Label) :-
    happens(meets_defenses(Blow, Place, _, _)), Blow = blow(_, Who, _, _), arriving(Blow, Later, _, _), Later > Place,
    reduction(Who, Less, Label), not heeds_types(sub(Holder, Slug, _)) : feature_name(Holder, Slug, Label).
reduction_over(Who, Label, All - Amount, Whole) :-
    happens(meets_defenses(_, _, _, Amount)), whole_reduction(Who, _, Label), Label <= Other : whole_reduction(Who, _, Other);
    All = #sum { Less, Each : reduction(Who, Less, Each) }, Whole = #sum { Less, Each : whole_reduction(Who, Less, Each) }.
starts(reduction(Who, (Over + Whole - |Over - Whole|) / 2, Label)) :- reduction_over(Who, Label, Over, Whole), Over > 0.
