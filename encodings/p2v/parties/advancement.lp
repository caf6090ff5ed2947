% A campaign creature's level and stats.
%
% Reads    level(Level), first_level(Level), has_stat(Stat, Value)
%          first_stat(Stat, Value), origin(Kind)       from its own first "card", or from its "class"
%          advances(Level, Stat), hp_gain(Level, Points), highest_level(Level)
%          feat_bonus(Stat, Cause, Amount), injured(Injury), lowers(Injury, Stat)
%          played(Scenario), logged(Scenario), scenarios_per_level(Number)
% Derives  problem(Code, Subject, Found, Expected), expected(Stat, Value), gained(Level)

#defined injured/1.

gained(Level) :- first_level(First), level(Now), highest_level(Highest), Level = First + 1..Highest, Level <= Now.
problem("level-out-of-range", First, Now, Highest) :-
    first_level(First), level(Now), highest_level(Highest), not First <= Now <= Highest.

% The class table gives damage for the first level alone.
is_damage("melee-damage"; "ranged-damage").
unstated(Stat) :- is_damage(Stat), gained(_).
expected(Stat, First + Change) :-
    first_stat(Stat, First), not unstated(Stat),
    Change = #sum { 1, Level : gained(Level), advances(Level, Stat);
                    Points, Level : gained(Level), hp_gain(Level, Points), Stat = "hp";
                    Amount, Cause : feat_bonus(Stat, Cause, Amount);
                    -1, Injury : injured(Injury), lowers(Injury, Stat) }.

% Cards round their HP to the nearest 5.
accepted(Stat, Value) :- expected(Stat, Value).
accepted("hp", (Value + 2) / 5 * 5) :- expected("hp", Value).
differs(Stat, Found, Value) :- has_stat(Stat, Found), expected(Stat, Value), not accepted(Stat, Found).
problem("wrong-stat", Stat, Found, Value) :- differs(Stat, Found, Value), origin("card").
% The rules let a converted creature differ from the class table.
problem("unlike-class", Stat, Found, Value) :- differs(Stat, Found, Value), origin("class").

earned(Count, First + Count / Each) :-
    logged(_), first_level(First), scenarios_per_level(Each), Count = #count { Scenario : played(Scenario) }.
problem("level-unearned", Count, Now, Level) :- earned(Count, Level), level(Now), Now > Level.
problem("level-due", Count, Now, Level) :- earned(Count, Level), level(Now), Now < Level, not highest_level(Now).
