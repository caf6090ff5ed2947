# The words for what the scenes of every game can tell. `{0}` is the first argument of the sentence, `{0:+}` a number
# with its sign, `{0:action}` a number with that noun, `{0:words}` a slug without its hyphens, and `{0:lower}` a name
# in small letters.
# An entry {text, rule} names the section that it comes from.

untriggered: its trigger did not occur
passed_over: its trigger did not occur, so it is passed over
feeds_itself: "it sets off a chain that feeds itself, through {0}, so it is stopped"
dice_rolled: "{0}d{1} showed {2}"
dice_seeded: "the seed supplied {0}"
dice_unused: "the dice {0} were not needed"
