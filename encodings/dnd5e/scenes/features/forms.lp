% Polymorph: a creature takes the body of one of the scene's forms, if its challenge rating is low enough.
%
% Reads    happens(performs(Shot, Any)), happens(takes_form(Who, Form, Lasting)), happens(lapses(Lasting))
%          form_chosen(Form), usual_form(Who, Form), form_rating(Form, Rating), form_feature(Form, Name)
%          form_attribute(Form, Name, Value), body_fact(Form, Who, Fluent), body_value(Form, Who, Fluent, Value)
% Derives  the state form_of(Who, (Form, Lasting)), and the attacks, speeds, senses and defenses of the body
%
% The form `own` is the creature's true one.

#include "shots.lp".

shifter(Who, Limit) :- happens(performs(_, _)), does("polymorph", (Who, Limit), _), id(Who, _).
is_used :- shifter(_, _), shot_is(shot(_, on_use, _, _, _, _)).
new_form(Form) :- shifter(_, _), form_chosen(Form).
new_form(Form) :- shifter(Who, _), usual_form(Who, Form), not form_chosen(_).
breaks(form_not_chosen(Name)) :- is_used, not new_form(_), done_by(_, Name).
doubts(no_form_chosen(Holder, Name)) :- shifter(_, _), not new_form(_), done_by(Holder, Name).
tells(2, effect_finds_nobody("polymorph")) :- does("polymorph", ("", _), _).

rating(Value) :- shifter(_, Value).
rating(Value) :- new_form(Form), form_rating(Form, Value).
as_ratio(fraction(Above, Below), Above, Below) :- rating(fraction(Above, Below)).
as_ratio(Value, Value, 1) :- rating(Value), Value < a_word.
too_strong(form_too_strong(Name, Form, Rating, Limit)) :-
    shifter(_, Limit), new_form(Form), form_rating(Form, Rating), as_ratio(Rating, Above, Below),
    as_ratio(Limit, Most, Parts), Above * Parts > Most * Below, done_by(_, Name).
breaks(form_too_strong(Name, Form, Rating, Limit)) :- too_strong(form_too_strong(Name, Form, Rating, Limit)), is_used.
tells(2, Sentence) :- too_strong(Sentence).

shifts(Who, Form) :- shifter(Who, _), new_form(Form), not too_strong(_).
then((10, 1), lapses(Former)) :- shifts(Who, _), form_of(Who, (_, Former)).
then((10, 2), takes_form(Who, Form, Lasting)) :- shifts(Who, Form), Form != own, step_number(Lasting).

sets(form_of(Who), (Form, Lasting)) :- happens(takes_form(Who, Form, Lasting)).
tells(1, takes_form_of(Who, Form)) :- happens(takes_form(Who, Form, _)).
doubts(form_feature_left_out(Form, Name)) :- happens(takes_form(_, Form, _)), form_feature(Form, Name).
then((10, Name), changes(attribute(Who, Name), Value, Value, Lasting)) :-
    happens(takes_form(Who, Form, Lasting)), form_attribute(Form, Name, Value).

swap(Who, own, Form) :- happens(takes_form(Who, Form, _)).
swap(Who, Form, own) :- happens(lapses(Lasting)), form_of(Who, (Form, Lasting)).
ends(form_of(Who)) :- swap(Who, _, own).
tells(2, leaves_form(Who)) :- swap(Who, _, own).
ends(Fluent) :- swap(Who, Former, _), body_fact(Former, Who, Fluent).
starts(Fluent) :- swap(Who, _, Form), body_fact(Form, Who, Fluent).
sets(Fluent, Value) :- swap(Who, _, Form), body_value(Form, Who, Fluent, Value).
