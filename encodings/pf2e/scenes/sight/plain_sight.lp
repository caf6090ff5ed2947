% The usual case, in which one creature plainly sees another, told apart with as few rules as can be. A library.
%
% Reads    glances(Observer, Target), and the state that perceiving.lp reads
% Derives  sight_is_in_doubt

sight_is_in_doubt :-
    glances(_, _), 1 <= #count { 1 : wall(_); 1 : scene_light(_); 1 : lit(_, _); 1 : screen(_, "concealment") }.
sight_is_in_doubt :-
    glances(Observer, Target),
    1 <= #count { 1 : detection(Observer, Target, _); 1 : sightless(Observer);
                  1 : condition(Observer, ("blinded"; "dazzled"), _);
                  1 : condition(Target, ("invisible"; "concealed"; "hidden"; "undetected"; "unnoticed"), _) }.
