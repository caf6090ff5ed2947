% The length of a round, which all the games so far share.
%
% Reads    nothing
% Derives  round_length(Seconds)

round_length(6).
