% Targeting what cannot be seen well, and staying unseen (Player Core, p. 434, and the feats named).
%
% Reads    nothing
% Derives  targeting_dc(State, Number), eases_targeting(Slug, State, Number), on_guard_despite(Slug, State)
%          feels_adjacent(Slug), stealthy_action(Action), surprising_action(Action)
%          seek_feet(Feet)

targeting_dc("concealed", 5; ("hidden"; "undetected"; "unnoticed"), 11).

% A DC of 0 needs no check.
eases_targeting("keen-eyes", "concealed", 3; "keen-eyes", "hidden", 9).
eases_targeting("blind-fight", "concealed", 0; "blind-fight", "hidden", 5).
on_guard_despite("blind-fight", "hidden").
% An adjacent undetected creature of its level or lower is only hidden from it.
feels_adjacent("blind-fight").

% These give no one away. The last three are not done in the world, so there is nothing to notice.
stealthy_action("hide"; "sneak"; "step"; "create-a-diversion"; "delay"; "ready"; "leave-cover").
% These give a creature away once its Strike is made. Any other action does so before it takes place.
surprising_action("strike"; "reactive-strike").

% How far Seek reaches when no area is named.
seek_feet(30).
