% The names behind raising a shield and blocking with it.
%
% Reads    nothing
% Derives  raised_shield_effect, grants_shield_block, conjured_shield, shield_blocks_type

raised_shield_effect("effect-raise-a-shield").
grants_shield_block("shield-block").
% Effects that are shields themselves. Each lets its bearer block, and ends when it does.
conjured_shield("spell-effect-shield").
shield_blocks_type("bludgeoning"; "piercing"; "slashing").
