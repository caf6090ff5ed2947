% Recharge: when spent uses and legendary actions come back.
%
% Reads    happens(occurs(Trigger)), recharges(Subfeature, Use, When), most_uses(Holder, Use, Most)
%          uses(Holder, Use, Left), feature_name(Holder, Slug, Name), legendary_taken(Who)
% Derives  the state uses(Holder, Use, Left)

short_of(Holder, Use, When, Name) :-
    happens(occurs(_)), recharges(sub(Holder, Slug, _), Use, When), uses(Holder, Use, Left),
    most_uses(Holder, Use, Most), Left < Most, feature_name(Holder, Slug, Name), not dead(Holder).

% "Once per turn" means anyone's turn.
recharged(Holder, Use) :- happens(occurs(turnstart(_))), short_of(Holder, Use, "turn", _).
rested(Holder, Use, Name) :- happens(occurs(rests(Holder, "long-rest"))), short_of(Holder, Use, _, Name).
rested(Holder, Use, Name) :- happens(occurs(rests(Holder, _))), short_of(Holder, Use, When, Name), When != "long-rest".
recharged(Holder, Use) :- rested(Holder, Use, _).
tells(1, feature_rested(Holder, Name)) :- rested(Holder, _, Name).

die_for(Holder, Use, Name, Low, High) :-
    happens(occurs(turnstart(Holder))), short_of(Holder, Use, faces(Low, High), Name).
rolls(dice(recharge(Use), 1, 6)) :- die_for(_, Use, _, _, _).
die_shows(Use, Face) :- answer(dice(recharge(Use), 1, 6), Face).
recharged(Holder, Use) :- die_for(Holder, Use, _, Low, High), die_shows(Use, Face), Low <= Face, Face <= High.
tells(1, feature_recharges(Holder, Name, Face)) :-
    die_for(Holder, Use, Name, _, _), die_shows(Use, Face), recharged(Holder, Use).
tells(1, feature_stays_spent(Holder, Name, Face, Low, High)) :-
    die_for(Holder, Use, Name, Low, High), die_shows(Use, Face), not recharged(Holder, Use).

recharged(Who, legendary) :- happens(occurs(turnstart(Who))), most_uses(Who, legendary, _).
recharged(Who, legendary) :- happens(occurs(rests(Who, _))), most_uses(Who, legendary, _).
ends(legendary_taken(Who)) :- happens(occurs(turnstart(_))), legendary_taken(Who).

sets(uses(Holder, Use), Most) :- recharged(Holder, Use), most_uses(Holder, Use, Most).
