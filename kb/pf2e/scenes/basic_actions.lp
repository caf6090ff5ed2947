% The numbers of Aid, Escape, hands and Hero Points (Player Core, pp. 413-417).
%
% Reads    nothing
% Derives  aid_usual_dc, aid_gives, aid_excludes, escapable, escape_statistic, escape_usual_defense, escape_stride,
%          usual_hands, leaves_hand_free, most_hero_points

aid_usual_dc(15).
% aid_gives(Degree, Rank, Modifier)
aid_gives("critical-success", 0..2, 2; "critical-success", 3, 3; "critical-success", 4, 4).
aid_gives("success", 0..4, 1; "critical-failure", 0..4, -1).
aid_excludes("flat"; "fortitude"; "reflex"; "will").

escapable("grabbed"; "immobilized"; "restrained").
escape_statistic("acrobatics"; "athletics"; "attack:unarmed-attack").
escape_usual_defense("athletics-dc").
escape_stride(5).

usual_hands(2).
leaves_hand_free(trait("free-hand"); base("buckler")).

most_hero_points(3).
