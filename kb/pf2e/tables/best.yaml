# What `best` may draw on, and how much of it one creature can have at once.

# How many invested items, hands, apex items, and effects of each sort below.
limits: {invested: 10, hands: 2, apex: 1, stance: 1, polymorph: 1, lozenge: 1, whetstone: 1}
# An effect has the traits of what gives it.
limits_on_effects: {stance: [stance], polymorph: [mutagen, polymorph], lozenge: [lozenge], whetstone: [whetstone]}
# Each host takes one. An effect's name or its giver's usage says which it needs; one that says neither takes them all.
affixed: {traits: [spellheart, talisman], hosts: [armor, shield, weapon]}
# The effects of one spell, consumable or affixed item are its alternatives, whatever its grade.
one_effect_of: [spell, consumable]
wielded_types: [shield, weapon]
# Of each usage that starts with `worn` and names a place.
per_slot: 1
trait_by_prefix: {stance-: stance}

kinds:
  gear: gear that is worn or held
  consumable: the effects of elixirs, potions and other consumables
  activation: the effects of lasting gear
  spell: the effects of spells
  ability: the effects of the creature's own feats and actions, and of those that anyone has
  other: effects that nothing known gives

rarities: [common, uncommon, rare, unique]
gear_types: [armor, backpack, equipment, shield, weapon]
# Gear for another creature, or for mounting on another item.
not_worn_traits: [companion, eidolon, cursed, consumable, adjustment]
not_worn_usages: [affixed-to, applied-to, attached-to, etched-onto, mounted-on, wornhorseshoes, wornsaddle, wornbarding]
not_worn_categories: [light-barding, heavy-barding]

# Effects that need no feat, spell or item.
open_to_all: [effect-raise-a-shield]
# Patterns for a spell's target. A spell that fits neither, or that has a defense, helps only whoever casts it.
spell_targets:
  never_the_creature: '^(?!.*\bor a creature)(your (companion|eidolon|familiar)|.*\bminion\b|.*\bundead creature with)'
  from_an_ally: '^(?!.*\byou (hold|wield|are wielding)).*\b(all(y|ies)|armor|creatures?|shield|weapons?)\b'
# A spell that includes its caster's Strike helps only that Strike.
caster_strikes: '\b([Mm]ake an? [\w ]{0,30}Strike|You Strike)\b'
spell_effect_prefix: spell-effect-
levels_per_rank: 2
highest_rank: 10
# A choice of a number whose name or prompt ends in one of these words goes no higher than the pool does.
bounded_choices: {level: level, rank: rank}

# What is quoted from the text of an item in the answer, since no rule checks it.
provisos:
  headings: [Requirement, Trigger]
  passed_over: [Craft Requirements, Critical Failure, Drawback, Frequency, Heightened]
  on_gear: '\b(invest|wear|wield|use)\b[^.]*\bonly (if|by)\b|\bonly [^.]* can (invest|wear|wield|use)\b'
  # A sentence about an effect is quoted if it has one of these words and speaks of a benefit.
  on_effects: '\b(against|as long as|if|next|only|per|unless|when(?! you (activate|attack))|whenever|while)\b(?![^(]*\))|\bonly\b'
  benefit: '\b(bonus|damage|Speed)'

# What an item can reach: `selector:NAME`, `option:NAME`, `path:PATH` or `strike:SLUG`, where * stands for any text.
# Rules that name a selector, an option, a path or a grant reach that too. A key that is not here changes no total.
reach:
  by_selector: [AdjustModifier, BaseSpeed, DamageAlteration, DamageDice, EphemeralEffect, FixedProficiency, FlatModifier,
                MultipleAttackPenalty, Striking, WeaponPotency]
  by_key:
    ActorTraits: ["option:self:trait", "option:self:mode"]
    AdjustStrike: ["selector:attack-roll", "selector:strike-damage"]
    BattleForm: ["selector:ac", "selector:*-speed"]
    CreatureSize: ["option:self:size", "path:system.traits.size", "path:system.attributes.reach"]
    DexterityModifierCap: ["selector:ac"]
    LoseHitPoints: ["option:hp-percent", "option:hp-remaining"]
    MartialProficiency: ["selector:attack-roll", "selector:ac"]
    SpecialStatistic: ["selector:spell-attack-roll", "selector:spell-dc"]
    TokenMark: ["option:target:mark", "option:origin:mark"]
  by_altered_type:
    armor: ["selector:ac", "selector:saving-throw", "selector:skill-check", "selector:all-speeds", "option:armor"]
    condition: ["option:self:condition", "selector:*"]
    shield: ["selector:ac", "selector:all-speeds"]
    spell: ["selector:spell-damage", "selector:spell-attack-roll"]
    weapon: ["selector:attack-roll", "selector:strike-damage"]
  inert_properties: [badge-max, bulk, description, frequency-max, frequency-per, hardness, hp-max, name, pd-recovery-dc,
                     persistent-damage, rarity]
  by_type:
    armor: ["selector:ac", "option:armor", "option:self:armored"]
    shield: ["selector:ac", "option:self:shield"]
  by_trait:
    bulwark: ["selector:reflex"]
  resilient: ["selector:saving-throw"]
  handwraps: ["selector:unarmed-attack-roll", "selector:unarmed-damage"]

# What changes the creature too much to be switched on and off within one program, and the words for that.
tried_singly:
  types: {armor: armor, shield: shields}
  keys: {Aura: auras, BattleForm: battle forms, MartialProficiency: new proficiencies, SpecialStatistic: new statistics}
  # These do nothing alone, so each item of the sort is tried together with them.
  partners: {effect-raise-a-shield: shields}
  handwraps: handwraps
  actor_flags: items whose choice is kept on the creature
  namesakes: items that give an attack of this name
  other_types: feats and other parts of a build
