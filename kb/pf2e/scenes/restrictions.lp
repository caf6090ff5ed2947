% What conditions, effects and abilities do to a creature's actions (Player Core, Conditions).
% A kind of action is any, reaction, trait(Trait) or named(Action).
%
% Reads    nothing
% Derives  forbids, spares, hinders, directs

% forbids(Slug, Kind)
forbids(("unconscious"; "petrified"; "stunned"; "paralyzed"), any).
forbids("restrained", trait("attack"; "manipulate")).
forbids("immobilized", trait("move")).
forbids("prone", trait("move")).
forbids(("confused"; "fleeing"), named("delay"; "ready")).
forbids("confused", reaction).
% The ability of zombies and their like.
forbids("slow", reaction).
forbids("effect-rage", trait("concentrate")).

% spares(Slug, Kind): an exception to what it forbids.
spares("paralyzed", named("recall-knowledge")).
spares("restrained", named("escape"; "force-open")).
spares("prone", named("crawl"; "stand")).
spares("effect-rage", (named("seek"); trait("rage"))).

% hinders(Slug, Kind, DC): the action is lost on a failed flat check.
hinders("grabbed", trait("manipulate"), 5).
hinders("deafened", trait("auditory"), 5).

% directs(Slug, Kind, Unless): whether the action is allowed depends on its purpose, which the GM judges.
directs("fascinated", trait("concentrate"), none).
directs("fleeing", any, trait("move")).
directs("confused", any, trait("attack")).
directs("controlled", any, none).
