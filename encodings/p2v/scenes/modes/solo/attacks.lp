% Which of a step's actions a monster takes, and at whom: a melee attack, else a ranged one, else any other,
% else a move.
%
% Reads    happens(weighs_attacks(Who, Place))
%          to_do(Who, Place, Action), would_catch(Who, Action, Shape, Enemy), movement_action(Action, Gait)
% Derives  the state ordered(Who, Action), ordered_at(Who, Action, Target), ordered_catch(Who, Action, Count)
%          for its libraries, monster(Who), contender(Action, Enemy), takes_in(Action, Enemy, Count),
%          sights(One, Other, Aim), in_the_way(Piece), heeds(Who)

#include "../../field/sightlines.lp".
#include "preference.lp".
#include "weapons.lp".

monster(Who) :- happens(weighs_attacks(Who, _)).
on_offer(Action) :- happens(weighs_attacks(Who, Place)), to_do(Who, Place, Action).

% ---- Whom it could attack from where it stands

could_reach(Action, Enemy) :-
    on_offer(Action), attack_range(Action, melee, Reach), monster(Who), foe(Enemy), reach_apart(Who, Enemy, Apart),
    Apart <= Reach.
could_reach(Action, Enemy) :-
    on_offer(Action), attack_range(Action, (ranged; far), Range), monster(Who), foe(Enemy),
    squares_apart(Who, Enemy, Apart), Apart <= Range.
heeds(Who) :- happens(weighs_attacks(Who, _)).
in_the_way(Piece) :- happens(weighs_attacks(Who, _)), felt_trait(Who, Piece, ("solid"; "opaque")).
sights(Who, Enemy, top) :- monster(Who), could_reach(_, Enemy).
is_in_view(Enemy) :-
    happens(weighs_attacks(_, _)), sightline(Line), Line = line(_, Enemy, _, _, _), not crosses(Line, _, _),
    not condition(Enemy, "invisible", _).

takes_in(Action, Enemy, Count) :-
    on_offer(Action), monster(Who), would_catch(Who, Action, Shape, Enemy),
    Count = #count { Each : would_catch(Who, Action, Shape, Each) }.
can_attack(Action, Enemy) :- could_reach(Action, Enemy), is_in_view(Enemy).
can_attack(Action, Enemy) :- takes_in(Action, Enemy, _).
% Off the map, nobody is out of range.
can_attack(Action, Enemy) :-
    on_offer(Action), attack_range(Action, _, _), monster(Who), foe(Enemy), not squares_apart(Who, Enemy, _).

% ---- The choice

option_rank(Action, 1) :- can_attack(Action, _), attack_range(Action, melee, _).
option_rank(Action, 2) :- can_attack(Action, _), not attack_range(Action, melee, _).
option_rank(Action, 3) :- on_offer(Action), not attack_range(Action, _, _), not movement_action(Action, _).
chosen(Action) :- happens(weighs_attacks(_, _)), option_rank(Action, Rank), Rank <= Other : option_rank(_, Other).
contender(Action, Enemy) :- chosen(Action), can_attack(Action, Enemy).
most_caught(Action, Count) :- chosen(Action), takes_in(Action, _, Count), Count >= Other : takes_in(Action, _, Other).

starts(ordered(Who, Action)) :- happens(weighs_attacks(Who, _)), chosen(Action).
starts(ordered_at(Who, Action, Enemy)) :- happens(weighs_attacks(Who, _)), preferred(Action, Enemy).
sets(ordered_catch(Who, Action), Count) :- happens(weighs_attacks(Who, _)), most_caught(Action, Count).

% Of equal choices the first is a "must", and the others are the player's alternatives.
order_words(Action, Enemy, attack_on(Action, Enemy)) :- preferred(Action, Enemy), not most_caught(Action, _).
order_words(Action, Enemy, area_on(Action, Enemy, Count)) :- preferred(Action, Enemy), most_caught(Action, Count).
order_words(Action, nobody, use_of(Action)) :- chosen(Action), not contender(Action, _).
order_told(Words, 0, must_do(Who, Words)) :-
    monster(Who), order_words(_, _, Words), Words <= Other : order_words(_, _, Other).
order_told(Words, 1, may_instead(Words)) :- order_words(_, _, Words), order_words(_, _, Other), Other < Words.
tells(Order, Sentence) :- happens(weighs_attacks(_, _)), order_told(_, Order, Sentence).
cites(Sentence, Ground) :-
    happens(weighs_attacks(_, _)), order_told(Words, _, Sentence), order_words(Action, Enemy, Words),
    preferred_for(Action, Enemy, Ground).

move_on_offer(Action) :- on_offer(Action), movement_action(Action, _), not chosen(_).
then(5, roams(Who, Gait); 10, weighs_move(Who, Place, First)) :-
    happens(weighs_attacks(Who, Place)), move_on_offer(First), movement_action(First, Gait),
    First <= Other : move_on_offer(Other).
has_no_option :- happens(weighs_attacks(_, _)), not chosen(_), not move_on_offer(_).
tells(0, nobody_in_range(Who, Action)) :- happens(weighs_attacks(Who, _)), has_no_option, on_offer(Action).
then(10, passes_step(Who, Place)) :- happens(weighs_attacks(Who, Place)), has_no_option.
