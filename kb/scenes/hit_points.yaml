# The words for Hit Points, in every game.

hp_fall: "{0} loses {1:Hit Point}, and is at {2} of {3}"
hp_rise: "{0} regains {1:Hit Point}, and is at {2} of {3}"
hp_none_regained: "{0} regains no Hit Points"
hp_past_healing: "{0} is dead, and gains nothing"
temp_hp_absorb: "{0} loses {1:temporary Hit Point}, and has {2} left"
temp_hp_gained: "{0} gains {1:temporary Hit Point}"
temp_hp_replaced: "{0} takes {1:temporary Hit Point} in place of the {2} it had"
temp_hp_kept: "{0} keeps its {1:temporary Hit Point} rather than take {2}: they never add up"
temp_hp_ended: "{0} loses its last {1:temporary Hit Point}, which came to an end"
