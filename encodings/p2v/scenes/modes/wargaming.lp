% The wargaming mode: armies from one faction, and Broken parties.
%
% Reads    game_mode(Mode), faction(Side, Name), faction_has(Side, Type), of_type(Who, Type), ends_when_broken
%          points(Who, Points), condition(Who, Slug, Value), broken_share(Parts, Whole)
% Derives  the state broken(Side), and then(Order, game_ends)

#include "../../../../kb/p2v/scenes/victory.lp".

breaks(outside_its_faction(Who, Name)) :-
    happens(scene_opens), side(Who, Side), faction(Side, Name), of_type(Who, Type), not faction_has(Side, Type).

then(95, counts_losses) :- happens(scene_opens), game_mode("wargaming").
then(95, counts_losses) :- happens(died(_)), game_mode("wargaming").
then(95, counts_losses) :- happens(gained(_, "helpless")), game_mode("wargaming").
then(95, counts_losses) :- happens(lost(_, "helpless")), game_mode("wargaming").

is_a_loss(Who) :- happens(counts_losses), dead(Who).
is_a_loss(Who) :- happens(counts_losses), condition(Who, "helpless", _).
is_broken(Side, Lost, Total) :-
    happens(counts_losses), side(_, Side), broken_share(Parts, Whole),
    Total = #sum { Points, Who : side(Who, Side), points(Who, Points) }, Total > 0,
    Lost = #sum { Points, Who : side(Who, Side), points(Who, Points), is_a_loss(Who) }, Lost * Whole >= Total * Parts.

starts(broken(Side)) :- happens(counts_losses), is_broken(Side, _, _).
tells(0, party_is_broken(Side, Lost, Total)) :- happens(counts_losses), is_broken(Side, Lost, Total), not broken(Side).
ends(broken(Side)) :- happens(counts_losses), broken(Side), not is_broken(Side, _, _).
tells(0, party_rallies(Side)) :- happens(counts_losses), broken(Side), not is_broken(Side, _, _).

then(75, game_ends) :- happens(round_ends(_)), ends_when_broken, broken(_).
