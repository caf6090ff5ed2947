% The GM's word on cover and flanking, which holds until either creature moves.
%
% Reads    happens(Happening)
% Derives  the state ruled_cover(Who, Against, Level) and ruled_flanking(Who, Target, Verdict)

sets(ruled_cover(Who, Against), Level) :- happens(cover_is_ruled(Who, Against, Level)), Level != "usual".
ends(ruled_cover(Who, Against)) :- happens(cover_is_ruled(Who, Against, "usual")).
ends(ruled_cover(Who, Other)) :- happens(cover_is_ruled(Who, anyone, _)), ruled_cover(Who, Other, _).
then(50, looks_around(judged)) :- happens(cover_is_ruled(_, _, _)), detection(_, _, _).
ends(ruled_cover(Who, Against)) :- happens(arrives(Mover)), ruled_cover(Who, Against, _), Mover = (Who; Against).

sets(ruled_flanking(Who, Target), yes) :- happens(flanking_is_ruled(Who, Target)).
sets(ruled_flanking(Who, Target), no) :- happens(flanking_is_denied(Who, Target)).
ends(ruled_flanking(Who, Target)) :- happens(arrives(Mover)), ruled_flanking(Who, Target, _), Mover = (Who; Target).
