% Who is with whom. A creature with no side has no allies. A library.
%
% Reads    creature(Who), side(Who, Side), dead(Who)
% Derives  comrades(Who, Other), rivals(Who, Other)   Other is alive

comrades(Who, Other) :- side(Who, Side), side(Other, Side), Who != Other, not dead(Other).
rivals(Who, Other) :- creature(Who), creature(Other), Who != Other, not dead(Other), not comrades(Who, Other).
