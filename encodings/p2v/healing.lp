% What healing does to one creature.
%
% Reads    immune(Name)
%          target_feature(Feature)
%          healed_by(Feature, Type)
% Derives  healing_does(Result)     Result is "heals", "harms" or "nothing"

#defined immune/1. #defined target_feature/1.

is_reversed :- target_feature(Feature), healed_by(Feature, _).
healing_does("harms") :- is_reversed.
healing_does("nothing") :- immune("healing"), not is_reversed.
healing_does("heals") :- not immune("healing"), not is_reversed.

#show healing_does/1.
