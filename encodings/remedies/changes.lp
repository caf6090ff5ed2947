% Changes: any of them may be made, as far as the laws of the world allow. Few are better, then easy ones.
%
% Reads    change(Change, Effort, Distance)            Distance is how far it moves a number
%          topic(Change, Topic)                        changes of one topic differ only in degree
%          takes_side(Change, Law, Group, Side)        a group has one side at a time
%          forged(Change, Law)                         no table allows it; it serves only to find the reason
% Derives  made(Change)
%          touched(Topic)
%          waived(Law)

#defined change/3.
#defined topic/2.
#defined takes_side/4.
#defined forged/2.

{ made(Change) } :- change(Change, Effort, Distance).
touched(Topic) :- made(Change), topic(Change, Topic).

% A search assumes that no law is waived. Those that it cannot do without are the reason why there is no remedy.
{ waived(Law) } :- takes_side(Change, Law, Group, Side).
{ waived(Law) } :- forged(Change, Law).
{ made(Change) } :- forged(Change, Law), waived(Law).

contended(Law, Group) :- takes_side(Change, Law, Group, Side).
:- contended(Law, Group), not waived(Law), #count { Side : made(Change), takes_side(Change, Law, Group, Side) } > 1.

#minimize { 1@3, Change : made(Change), change(Change, Effort, Distance) }.
#minimize { Effort@2, Change : made(Change), change(Change, Effort, Distance) }.
#minimize { Distance@1, Change : made(Change), change(Change, Effort, Distance) }.
