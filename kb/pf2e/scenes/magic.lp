% Spells and saves in figures.
%
% Reads    nothing
% Derives  basic_share(Degree, Scale), spell_attack_share(Degree, Scale), longest_sustained(Seconds)
%          stupefied_flat_dc(Base), energy_heals(Type, Answer), form_suits(Variant, Answer), spell_stabilizes(Spell)

basic_share("success", half; "failure", full; "critical-failure", double).
spell_attack_share("success", full; "critical-success", double).
longest_sustained(600).
stupefied_flat_dc(5).

% Whom each energy heals, by whether the creature has void healing. It harms the others.
energy_heals("vitality", no; "void", yes).
% The variants that are for one kind of target, by whether it has void healing.
form_suits("vs-living", no; "vs-undead", yes).

spell_stabilizes("stabilize").
