# Objectives, deployment, scoring and the wargaming mode.

rolls_for_objectives: The players roll for the number of objectives
places_objective: "{0} places the {2:words} at ({3})"
claims: "{0} tries to claim the {1:words} with {2}"
objectives_in_play: "{0:objective} will be placed"
objective_needs: "the {0:words} is claimed with {1}, against Power {2}"
either: "{0} or {1}"
claim_is_contested: "{0} claimed the {1:words} this round, so its Power is that result, {2}"
objective_is_claimed: "{0} holds the {1:words}"
objectives_already_counted: {text: the number of objectives is already rolled, rule: "Path 2 Victory, Standard objectives"}
objective_name_taken: {text: "there is already an objective called {0}", rule: "Path 2 Victory, Standard objectives"}
objective_kind_taken: {text: "a {0:words} is already placed", rule: "Path 2 Victory, Standard objectives"}
enough_objectives: {text: "the roll allows only {0:objective}", rule: "Path 2 Victory, Standard objectives"}
other_side_places: {text: "{0} places the next objective", rule: "Path 2 Victory, Standard objectives"}
objectives_missing: {text: "only {0} of {1} objectives are placed", rule: "Path 2 Victory, Standard objectives"}
not_a_standard_objective:
  text: "“{0}” is not a standard objective, so it needs `skills` of its own"
  rule: Path 2 Victory, Standard objectives
no_room_for_objective: {text: "({1}) is not a free square for the {0:words}", rule: "Path 2 Victory, Objectives"}
no_such_objective: {text: "no objective is called {0}", rule: "Path 2 Victory, Objectives"}
claims_for_no_side: {text: "{0} has no side to claim it for", rule: "Path 2 Victory, Objectives"}
wrong_skill_for_objective: {text: "{1} does not claim the {0:words}", rule: "Path 2 Victory, Objectives"}
not_beside_objective: {text: "{0} is not adjacent to the {1:words}", rule: "Path 2 Victory, Objectives"}

rolls_for_zones: The players roll for the choice of deployment zones
chooses_zone: "{0} takes the {1} zone"
deploys: "{0} is deployed at ({1})"
rolls_for_zone: "{0} rolls {1}"
chooses_zone_first: "{0} chooses first"
set_up_is_over: {text: the game has already begun, rule: "Path 2 Victory, Setting up a standard game"}
zones_already_rolled_for: {text: who chooses first is already settled, rule: "Path 2 Victory, Deployment"}
zones_need_points: {text: "the scene needs `points`, which decide the zones", rule: "Path 2 Victory, Deployment"}
zone_not_on_offer: {text: "this game has no zone called {0}; it has {1}", rule: "Path 2 Victory, Deployment"}
has_a_zone: {text: "{0} already has the {1} zone", rule: "Path 2 Victory, Deployment"}
zone_is_taken: {text: "{1} has the {0} zone", rule: "Path 2 Victory, Deployment"}
zone_not_opposite: {text: "two parties deploy opposite each other, which leaves {0}", rule: "Path 2 Victory, Deployment"}
other_side_chooses: {text: "{0} chooses next", rule: "Path 2 Victory, Deployment"}
deploys_first: {text: "{0} is deployed before the next zone is chosen", rule: "Path 2 Victory, Deployment"}
already_deployed: {text: "{0} is already on the battlefield", rule: "Path 2 Victory, Deployment"}
has_no_zone: {text: "the side of {0} has not chosen a zone", rule: "Path 2 Victory, Deployment"}
not_deployed: {text: "{0} has not been deployed", rule: "Path 2 Victory, Deployment"}
outside_its_zone: {text: "{0} would not be wholly in the {1} zone", rule: "Path 2 Victory, Deployment"}
no_room_to_deploy: {text: "({0}) is not free", rule: "Path 2 Victory, Deployment"}
other_side_deploys: {text: "{0} deploys the next creature", rule: "Path 2 Victory, Deployment zones"}

finishes_round: The round ends
end_game: The game ends
awards: "{0} is awarded {1:Victory Point}"
side_scores: "{0} scores {1:Victory Point}, and has {2}"
holds_objective: "{0} holds the {1:words}"
limit_is_reached: "round limit: {0} on the die and {1:round} reach {2}, so the game ends"
limit_is_missed: "round limit: {0} on the die and {1:round} fall short of {2}, so the game goes on"
has_points_left: "{0} has {1:point} of creatures in play"
wins_bonus: "{0} has the most left, for {1:Victory Point}"
wins_sole_bonus: "{0} has no opponent left, for {1:Victory Point}"
side_wins: "{0} wins, by {1} to {2}"
game_is_drawn: nobody wins
kind_of_victory: "it is a {0} victory"
no_round_to_end: {text: nobody has activated in this round, rule: "Path 2 Victory, Rounds and turns"}
still_to_activate: {text: "{0} has yet to activate", rule: "Path 2 Victory, Rounds and turns"}
game_has_ended: {text: the game is over, rule: "Path 2 Victory, Victory condition"}
game_ends_with_the_round:
  text: the game ends with the round before this; put `end-round` here
  rule: Path 2 Victory, Round limit

party_is_broken: "{0} is Broken, with {1} of its {2} points helpless or eliminated"
party_rallies: "{0} is no longer Broken"
outside_its_faction: {text: "the card of {0} is not in the faction {1}", rule: "Path 2 Victory, Game mode: Wargaming"}
