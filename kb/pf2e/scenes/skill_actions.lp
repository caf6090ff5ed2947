% Actions that roll a check against another creature (Player Core, p. 417). Each costs one action.
%
% Reads    nothing
% Derives  deed, deed_trait, deed_needs, deed_uses_hold, deed_repeats_after, deed_in_words, deed_by_sight,
%          deed_fails_on, deed_needs_a_body, deed_widens

% deed(Action, Statistic, Defense)
deed("grapple", "athletics", "fortitude-dc").
deed("trip", "athletics", "reflex-dc").
deed("shove", "athletics", "fortitude-dc").
deed("reposition", "athletics", "fortitude-dc").
deed("disarm", "athletics", "reflex-dc").
deed("tumble-through", "acrobatics", "reflex-dc").
deed("demoralize", "intimidation", "will-dc").
deed("feint", "deception", "perception-dc").
deed("sense-motive", "perception", "deception-dc").

deed_trait(("grapple"; "trip"; "shove"; "reposition"; "disarm"), "attack").
deed_trait("demoralize", ("auditory"; "concentrate"; "emotion"; "fear"; "mental")).
deed_trait("tumble-through", "move").
deed_trait("feint", "mental").
deed_trait("sense-motive", ("concentrate"; "secret")).

deed_needs(("grapple"; "trip"; "shove"; "reposition"; "disarm"), (free_hand; reach; at_most_larger(1))).
deed_needs(("disarm"; "feint"), training).
deed_needs("feint", reach).
deed_needs("demoralize", within(30)).

% A creature that is held already needs no further hand for these.
deed_uses_hold("grapple"; "reposition").

% deed_repeats_after(Action, Seconds): until then the target is immune to this creature's attempts.
deed_repeats_after("demoralize", 600).
% deed_in_words(Action, Penalty): for a target that does not understand them.
deed_in_words("demoralize", -4).
% deed_by_sight(Action, Feat): with the feat it needs no words, and is visual in place of auditory.
deed_by_sight("demoralize", "intimidating-glare").
% deed_fails_on(ActionTrait, CreatureTrait)
deed_fails_on("mental", "mindless").
% deed_needs_a_body(Statistic, Trait): a creature with the trait and one without cannot try this on each other.
deed_needs_a_body("athletics", "incorporeal").

% deed_widens(Feat, Action, Rank, Sizes): the target may be so many sizes larger, from this rank on.
deed_widens("titan-wrestler", ("grapple"; "trip"; "shove"; "reposition"; "disarm"), 0, 2).
deed_widens("titan-wrestler", ("grapple"; "trip"; "shove"; "reposition"; "disarm"), 4, 3).
