% Arrest a Fall and Grab an Edge (Player Core, pp. 418-419).
%
% Reads    happens(arrest_a_fall(Who, Statistic, DC)), happens(grab_an_edge(Who, Statistic, DC, Fallen))
%          triggered_by(falling(Who, Feet)), holds(Who, Item, Hands), free_hand_stated(0 or 1)
% Derives  the state fall_arrested(Who) and edge_held(Who, Fallen, Shorter), which falling.lp reads and ends
%          meets/2

meets(Response, Who) :- happens(window(falling(Who, _))), pending(Response, arrest_a_fall(Who, _, _)).
meets(Response, Who) :- happens(window(falling(Who, _))), pending(Response, grab_an_edge(Who, _, _, _)).

can_fly(Who) :- happens(arrest_a_fall(Who, _, _)), speed(Who, "fly", Feet), Feet > 0.
breaks(no_such_speed(Who, "fly")) :- happens(arrest_a_fall(Who, _, _)), not can_fly(Who).
then(10, acts(Who, "arrest-a-fall", reaction, check(Who, Statistic, dc(Difficulty), fall_slowed(Who, Step)))) :-
    happens(arrest_a_fall(Who, Statistic, Difficulty)), step_number(Step).
marks(circumstance(fall_slowed(Who, Step), option("action:arrest-a-fall"))) :-
    happens(arrest_a_fall(Who, _, _)), step_number(Step).
slows_in_time(Who) :- happens(fall_slowed(Who, Step)), degree(fall_slowed(Who, Step), ("success"; "critical-success")).
starts(fall_arrested(Who)) :- happens(fall_slowed(_, _)), slows_in_time(Who).
tells(10, fall_is_arrested(Who)) :- happens(fall_slowed(_, _)), slows_in_time(Who).

breaks(edge_below_the_ground(Fallen, Feet)) :-
    happens(grab_an_edge(_, _, _, Fallen)), triggered_by(falling(_, Feet)), Fallen > Feet.
marks(action_trait(Who, "grab-an-edge", "manipulate")) :- happens(grab_an_edge(Who, _, _, _)).
then(10, acts(Who, "grab-an-edge", reaction, check(Who, Statistic, dc(Difficulty), edge_tried(Who, Fallen, Step)))) :-
    happens(grab_an_edge(Who, Statistic, Difficulty, Fallen)), step_number(Step).
marks(circumstance(edge_tried(Who, Fallen, Step), option("action:grab-an-edge"))) :-
    happens(grab_an_edge(Who, _, _, Fallen)), step_number(Step).

grab_came_to(Degree) :- happens(edge_tried(Who, Fallen, Step)), degree(edge_tried(Who, Fallen, Step), Degree).
hands_are_full :- happens(edge_tried(_, _, _)), free_hand_stated(0).
hands_are_full :-
    happens(edge_tried(Who, _, _)), not free_hand_stated(_), 2 <= #sum { Hands, Item : holds(Who, Item, Hands) }.
grab_shortens(30) :- happens(edge_tried(_, _, _)), grab_came_to("critical-success").
grab_shortens(20) :- happens(edge_tried(_, _, _)), grab_came_to("success"), not hands_are_full.
starts(edge_held(Who, Fallen, Shorter)) :- happens(edge_tried(Who, Fallen, _)), grab_shortens(Shorter).
tells(10, holds_the_edge(Who, Fallen)) :- happens(edge_tried(Who, Fallen, _)), grab_shortens(_).
tells(10, misses_the_edge(Who)) :- happens(edge_tried(Who, _, _)), not grab_shortens(_).

edge_impact(Fallen / 20 * 10) :- happens(edge_tried(_, Fallen, _)), grab_came_to("critical-failure"), Fallen >= 20.
marks(damage_dice(edge_harm(Step), "bludgeoning", 0, 0, Amount)) :-
    happens(edge_tried(_, _, Step)), edge_impact(Amount).
then(10, plain_roll(edge_harm(Step)); 20, deals(edge_harm(Step), Who, full)) :-
    happens(edge_tried(Who, _, Step)), edge_impact(_).
