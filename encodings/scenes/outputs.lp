% Outputs: all that one step of a scene can conclude. Every step loads this file.
%
% Reads    asks(Question)                  the step is solved again with answer(Question, Value) and answered(Question)
%          rolls(Question)                 the same, for one that takes dice: it waits until nothing is broken
%          breaks(Rule)                    the event is illegal, and nothing of it stands
%          sets(Fluent, Value)             sets(hp(Who), 5) makes hp(Who, 5) a fact, in place of any other value
%          starts(Fluent), ends(Fluent)    starts(dead(Who)) makes dead(Who) a fact; either kind of fluent can end
%          marks(Fact)                     a fact until the event is over
%          then(Order, Happening)          what follows; each is played out in full before the next
%          tells(Order, Sentence)          a line of the log, worded by its name
%          cites(Sentence, Ground)         what that line, or a broken rule, rests on: a question or a sentence
%          doubts(Sentence)                what could not be evaluated
%          reports(Field, Value)           a field of the event's JSON; the first value stands
% Derives  nothing
%
% A step also sees happens(Happening), the state, its event's facts, and step_number(Number), which never repeats.

#show asks/1.
#show rolls/1.
#show breaks/1.
#show sets/2.
#show starts/1.
#show ends/1.
#show marks/1.
#show then/2.
#show tells/2.
#show cites/2.
#show doubts/1.
#show reports/2.
