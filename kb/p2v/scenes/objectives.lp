% The standard objectives (Path 2 Victory, "Standard objectives").
%
% Reads    nothing
% Derives  standard_objective(Kind, Column, Skill), objective_roll_column(Roll, Column), objective_roll_power(Roll, Power)
%          usual_objective_power(Power), usual_objective_terrain(Trait), objective_worth(Points)

standard_objective("book", 1, "arcana"; "book", 2, "lore"; "book", 3, "occultism"; "book", 4, "religion").
standard_objective("device", 1, "arcana"; "device", 2, "crafting"; "device", 3, "thievery"; "device", 4, "medicine").
standard_objective("exotic-flower", 1, "medicine"; "exotic-flower", 2, "nature").
standard_objective("exotic-flower", 3, "survival"; "exotic-flower", 4, "thievery").
standard_objective("golems-eye", 1, "acrobatics"; "golems-eye", 2, "crafting").
standard_objective("golems-eye", 3, "stealth"; "golems-eye", 4, "thievery").
standard_objective("notable", 1, "deception"; "notable", 2, "diplomacy").
standard_objective("notable", 3, "intimidation"; "notable", 4, "society").
standard_objective("savage-beast", 1, "athletics"; "savage-beast", 2, "intimidation").
standard_objective("savage-beast", 3, "nature"; "savage-beast", 4, "performance").
standard_objective("spectral-haunt", 1, "diplomacy"; "spectral-haunt", 2, "occultism").
standard_objective("spectral-haunt", 3, "performance"; "spectral-haunt", 4, "religion").
standard_objective("willful-sprite", 1, "deception"; "willful-sprite", 2, "society").
standard_objective("willful-sprite", 3, "lore"; "willful-sprite", 4, "survival").

% The d6 that is rolled when one is placed.
objective_roll_column(1, (1; 2); 2, (2; 3); 3, (3; 4); 4, (1; 4); 5..6, 1..4).
objective_roll_power(1..5, 15; 6, 20).

usual_objective_power(15).
usual_objective_terrain("difficult"; "obstructing").
objective_worth(1).
