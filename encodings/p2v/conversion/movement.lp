% Speed, and the one movement mode that a card keeps.
%
% Reads    speed(Kind, Source, Feet)
%          mode(Kind, Mode, Place)                     the lower the place, the more useful
% Derives  ruling(Part, Value, Rule), rests_on(Part, Premise), left_out(Premise)

#defined speed/3.

fastest(Best) :- Best = #max { Feet : speed(_, _, Feet) }, speed(_, _, _).
ruling(stat("speed"), Feet / 5, fastest) :- fastest(Feet).
rests_on(stat("speed"), source(Source)) :- fastest(Feet), speed(_, Source, Feet).
ruling(stat("speed"), 0, no_speed) :- not speed(_, _, _).

% The appendix drops a mode that is "much less" than another, which is read as under half.
worthwhile(Kind, Place) :- speed(Kind, _, Feet), mode(Kind, _, Place), fastest(Best), Feet * 2 >= Best.
kept_mode(Kind) :- worthwhile(Kind, Place), Place = #min { Other : worthwhile(_, Other) }.
ruling(mode, Mode, most_useful_mode) :- kept_mode(Kind), mode(Kind, Mode, _).
rests_on(mode, source(Source)) :- kept_mode(_), speed(_, Source, _).
left_out(source(Source)) :- speed(Kind, Source, _), mode(Kind, _, _), not kept_mode(Kind).

walks :- speed("land", _, Feet), Feet > 10.
ruling(aquatic_only, "yes", aquatic_only) :- kept_mode(Kind), mode(Kind, "aquatic", _), not walks.
rests_on(aquatic_only, source(Source)) :- ruling(aquatic_only, _, _), speed(_, Source, _).
