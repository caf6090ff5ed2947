% A strike that hits or misses, and the action point that may follow up a hit.
%
% Reads    happens(strike_lands(Who, Feature, Step)), happens(follows_up(Who)), struck_at(Roll, Target)
%          strike_deals(Degree, Scale)
% Derives  the happening inflicts(Who, Feature, Target, Part, Scale, Roll), the hook was_hit(Target, Who, Degree),
%          the mark hit_was(Who, Feature, Target, Degree), and the state last_hit(Who, Hit)

hit_scale(Roll, Target, Degree, Scale) :-
    happens(strike_lands(Who, Feature, Step)), Roll = strike_lands(Who, Feature, Step), degree(Roll, Degree),
    struck_at(Roll, Target), strike_deals(Degree, Scale).
tells(0, strike_misses(Who, Target)) :-
    happens(strike_lands(Who, Feature, Step)), struck_at(strike_lands(Who, Feature, Step), Target),
    not hit_scale(_, _, _, _).
then(10, inflicts(Who, Feature, Target, main, Scale, Roll); 20, resists_part(Who, Feature, Target, rider)) :-
    happens(strike_lands(Who, Feature, _)), hit_scale(Roll, Target, _, Scale).
marks(hit_was(Who, Feature, Target, Degree)) :-
    happens(strike_lands(Who, Feature, _)), hit_scale(_, Target, Degree, _), rider_is_its_damage(Who, Feature).
then(30, was_hit(Target, Who, Degree)) :- happens(strike_lands(Who, _, _)), hit_scale(_, Target, Degree, _).
sets(last_hit(Who), hit(Target, Feature)) :-
    happens(strike_lands(Who, Feature, _)), hit_scale(_, Target, _, _), follows_with(Who, Feature, _).

breaks(nothing_to_follow_up(Who)) :- happens(follows_up(Who)), not last_hit(Who, _).
then(10, acts(Who, "follow-up", points(1), is_followed_up(Who, Feature, Target))) :-
    happens(follows_up(Who)), last_hit(Who, hit(Target, Feature)).
then(10, gains(Target, Slug, 0, Who, usual)) :-
    happens(is_followed_up(Who, Feature, Target)), follows_with(Who, Feature, Slug), not dead(Target).
ends(last_hit(Who)) :- happens(acts(Who, _, _, _)).
ends(last_hit(Who)) :- happens(turn_is_over(_)), last_hit(Who, _).
