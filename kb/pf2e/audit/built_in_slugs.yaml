# The slugs of the modifiers that no item's rule gives, with a selector for each kind of statistic that has them.
# Attributes, armor and the rules of kb/pf2e/rules/ are added to these.
base: [all, damage, healing, hp, all-speeds]
proficiency: [all]
battle-form: [all, damage, all-speeds]
weapon-potency: [attack]
bonus: [attack, damage]
modifier: [damage]
splash: [damage]
persistent: [damage]
weapon-specialization: [damage]
multiple-attack-penalty: [check]
range-penalty: [attack]
nonlethal: [attack]
raised-shield: [ac]
# The system's actions bring these.
no-compass: [survival]
no-crowbar: [athletics]
# The system's pack of general effects, which a copy of the compendium often lacks, has these.
aquatic-combat: [attack]
cover: [ac, reflex, stealth]
aid: [check]
