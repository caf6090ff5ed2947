# The grammar of prerequisite text.
#
# Each kind of phrase under `rules` maps patterns to meanings, and reading starts at `requirement`. A pattern is a
# regular expression for the whole of a text in lower case, in which <NAME> is one of a list of words. The first rule
# whose meaning can be read wins. Failing that, the text is read as a list of phrases of the same kind.
#
# A meaning has the forms of phrases.yaml, with $0 for the text and $1 for a capture, or is one of these:
#   TEXT                          the text, read as the same kind of phrase
#   {KIND: TEXT}                  the text, read as another kind; those that end in -name are names in the packs
#   {first: [...]}                the first that can be read
#   {raise: M, to: N}             M with N as each threshold; `to-score` takes an attribute score
#   {count: N, of: M}             N of the list M
#   {count: N, feats-with: T}     N feats with a trait
#   {subclass: NAME, kind: WORD}  a class feature that is chosen from several
#   {feat: NAME, chosen: TEXT}    a feat and the answer to its choice
# `unless: M` makes a rule fail where M can be read, `if-trait: T` where no item has that trait, and
# `if-uncapitalised: TEXT` where it is written as a title.

words:
  # In these three, a word's place is its value.
  ranks: [untrained, trained, expert, master, legendary]
  sizes: [tiny, small, medium, large, huge, gargantuan]
  numbers: [zero, one, two, three, four, five, six, seven, eight, nine, ten]

  count: [one, two, three, four, five, six, seven, eight, nine, ten, '\d\d?']
  a: [a, an, any, the, another, any other, at least one, one or more, one]
  you-have: [you have, you've got, you possess, you must have, must have, have, has]
  you-are: [you are, you're, you must be, must be]
  can: [ability to, the ability to, able to, can, you can, be able to]
  worship: ['(?:you |you must |must )?(?:worships?|follows?)', '(?:worshipp?er|follower|devotee) of', '(?:your )?deity is']
  subclass-kinds:
    [muse, racket, cause, doctrine, order, mystery, instinct, bloodline, patron, methodology, hybrid study, style, way,
     innovation, research field, field, conscious mind, subconscious mind, practice, implement, eidolon, school,
     arcane school, thesis, arcane thesis, hunter's edge, edge, epithet, ikon, apparition, lesson]
  spell-kinds: [focus, order, warden, devotion, bloodline, sorcerer bloodline, domain, revelation, school, composition,
                hex, qi, ki, conflux, link, innate]
  weapon-groups: [axe, bomb, bow, brawling, club, crossbow, dart, firearm, flail, hammer, knife, pick, polearm, shield,
                  sling, spear, sword]
  body-parts: [antler, beak, claw, fang, fist, foot, hoof, horn, jaw, pincer, quill, spine, stinger, tail, talon,
               tongue, tusk, vine, wing, venomous spit]
  companions: [animal companion, construct companion, undead companion, dragon companion, united companion, companion]
  alignments: [good, evil, lawful, chaotic, neutral]
  creature-traits: [holy, unholy, undead, construct, fey, plant, aquatic, amphibious, humanoid, beast, spirit, fungus]
  happened: [been, attempted, befriended, broken, deactivated, defeated, died, earned, encountered, helped, killed,
             made, met, partied, seen, slain, studied, succeeded, survived, sworn, taken the last name, trained with,
             visited, witnessed]

rules:
  requirement:
    'familiar|animal companion': {if-uncapitalised: $0, companion: $0}
    '(?:<a> )?versatile heritage': {if-uncapitalised: versatile, versatile-heritage-name: $0}
    # Where else text could be a name or a description, the name wins.
    '.+': {feat-name: $0}

    # Ranks and numbers
    '(?:an? )?(<ranks>) in either (.+) or (.+) and (<ranks>) in the other':
      any: [{all: [$1 in $2, $4 in $3]}, {all: [$1 in $3, $4 in $2]}]
    'proficien(?:t|cy) (?:in|with) (.+)': trained in $1
    'untrained (?:in|with) (.+)': {not: trained in $1}
    '(?:an? )?(<ranks>)(?: proficiency| rank| or better| or higher)*(?: in| with| at)? (.+)':
      {raise: {proficiency: $2}, to: $1}
    '(.+?) (?:modifier )?(?:of )?([+-]\d\d?)(?: or (?:higher|more|greater|better))?': {raise: {attribute: $1}, to: $2}
    '(.+?) (?:score )?(?:of )?([12]\d)(?: or (?:higher|more|greater|better))?': {raise: {attribute: $1}, to-score: $2}
    '(.+?) (\d)': {raise: {attribute: $1}, to: $2}
    '(?:character )?level (\d\d?)(?: or higher)?': {quantity: "self:level", at-least: $1}
    '(\d\d?)(?:st|nd|rd|th)[- ]level(?: or higher)?': level $1
    'class granting no more hit points per level than (\d\d?) ?\+ ?your constitution modifier':
      not: {quantity: "class:hp", at-least: $1, plus: 1}
    '(<sizes>)(?: size)? or (?:larger|greater)': {quantity: "self:size", at-least: $1}
    '(<sizes>)(?: size)? or smaller': {not: {quantity: "self:size", at-least: $1, plus: 1}}
    '(?:size )?(<sizes>)(?: size)?': {all: [$1 or larger, $1 or smaller]}

    # The body
    '(?:precise or imprecise )?(<senses>)': {option: "sense:$1"}
    '(<speeds>) speed': {option: "speed:$1"}
    '(<speeds>) speed of (.+ feet.*)': {all: [$1 speed, {story: that Speed is $2}]}
    '(?:permanent )?(.+) unarmed (?:attack|strike)s?': {strike: $1}
    '(?:permanent )?unarmed (.+) attack(?: \(such as .+\))?': {strike: $1}
    'unarmed attack with your (.+)': {strike: $1}
    '(?:sanctified (?:with |as )?)?(?:the )?(<creature-traits>)(?: trait)?': {option: "self:trait:$1"}
    'sanctified with (.+)': $1
    '(holy|unholy) sanctification': $1
    '([a-z-]+) trait': {if-trait: $1, option: "self:trait:$1"}
    'speaks? at least (<count>) languages': {quantity: "languages:count", at-least: $1}
    'speaks? (.+)': {language: $1}
    '(.+) languages?': {language: $1}

    # Magic
    '<can> cast (.+)': {casting: $1}
    '(.+) in your (?:spellbook or )?(?:spell )?repertoire': {casting: $1}
    'bloodline (?:that|the) grants (<traditions>) spells': $1 bloodline
    'bloodline (?:that|the) grants (<traditions>) or (<traditions>) spells': {any: [$1 bloodline, $2 bloodline]}
    '(?:sorcerer )?bloodline': {first: [{tag-name: sorcerer bloodline}, sorcerer or sorcerer dedication]}
    '(?:<a> )?bloodline ((?:based on|that corresponds with) .+)': {all: [bloodline, {story: that bloodline is one $1}]}
    '(<traditions>) (bloodline|patron|eidolon)': {all: [{first: [{tag-name: $2}, $2]}, {option: "subclass-tradition:$2:$1"}]}
    'spellcasting class feature with the (.+) tradition': {all: [spellcasting class feature, {casting: $1 spells}]}
    '(?:devotion|focus|domain|order) spell \((.+)\)': {casting: $1}

    '(?:healing|positive) font': {font: heal}
    '(?:harmful|negative) font': {font: harm}

    # Deities
    '<worship> (?:a|a specific|any) (?:patron )?(?:deity|religion|god)|a patron deity': {option: has-deity}
    '<worship> (?:a|a specific) (?:deity|religion) or philosophy':
      any: [{option: has-deity}, {story: follows a philosophy}]
    '(?:<worship> )?(?:a )?deity with (an? .+ favou?red weapon)': {all: [{option: has-deity}, {story: the deity has $1}]}
    '(?:<worship> )?(?:a )?deity (?:who|that|with a divine font that) grants (?:the )?(heal|harm)(?: divine font| font)?':
      {option: "deity:font:$1"}
    '(?:<worship> )?(?:a )?deity (?:who grants|that grants|with) the (.+) domain': {domain: $1}
    '<worship> a deity that lists (holy|unholy) or (holy|unholy) in their sanctification':
      any: [{option: "deity:sanctification:$1"}, {option: "deity:sanctification:$2"}]
    '(?:<worship> an? )?(<alignments>)(?:-aligned)? deity': {all: [{option: has-deity}, {story: the deity is $1}]}
    '<worship> (.+)': {deity: $1}

    # Companions, whose own statistics are not in the character's file
    '(?:a|an|any) (familiar|animal companion)': {companion: $1}
    '(?:<a> )?(<companions>) ((?:with|that''s|that is|that has) .+)':
      all: [{companion: $1}, {story: $0}]

    # Counts
    '(?:at least |any )?(<count>)(?: or more)? of (?:the following(?: [a-z]+)?: ?)?(.+)': {count: $1, of: $2}
    '(?:at least |any )?(<count>)(?: or more)? of the [a-z ]+ \((.+)\)': {count: $1, of: $2}
    '(?:at least |any )?(<count>)(?: or more)? (?:other )?([a-z-]+?)(?: feats?|s)': {count: $1, feats-with: $2}
    '<a> feat with the ([a-z-]+) trait': {count: 1, feats-with: $1}
    '<a> ([a-z-]+) feat': {count: 1, feats-with: $1}
    '<a> ([a-z-]+) (lineage|stance)(?: feat)?': {all: [a $2 feat, a $1 feat]}
    '<a> lineage (?:feat )?((?:associated with|from) .+)': {all: [a lineage feat, {story: a lineage $1}]}

    # Names with a word that says what they are
    '(.+?) (?:(?:ancestry|archetype|class|general|skill|lineage) )?(?:feat|feature)':
      first: [{feat-name: $1}, {former-feat-name: $1}]
    '(.+) (?:action|reaction|activity)': {first: [{action-name: $1}, {feat-name: $1}]}
    '<can> use (?:the )?(.+?)(?: action| reaction)?': $1 action
    'any heritage (?:except|but|other than) (.+)': {not: {heritage: $1}}
    '(.+) heritage': {heritage: $1}
    '(.+) ancestry': {ancestry-name: $1}
    '(.+) background': {background-name: $1}
    '(.+) class': {class-name: $1}
    '(.+) archetype': {feat-name: $1 dedication}
    '(.+?) (<subclass-kinds>)': {subclass: $1, kind: $2}
    '([a-z]+) of (.+)': {subclass: $2, kind: $1}
    '[^,]+ \(including the (.+) (<subclass-kinds>)s\)': {count: 1, of: $1 $2}
    '(.+?) \((.+)\)': {feat: $1, chosen: $2}
    '(assurance) in (<skills>)': {feat: $1, chosen: $2}
    '(.+) (?:spells?|cantrips?)(?: .+)?': {casting: $0}
    '(.+)':
      first:
        - heritage-name: $0
        - class-name: $0
        - ancestry-name: $0
        - feat-name: $0 dedication
        - subclass-name: $0
        - tag-name: $0
        - spell-name: $0
        - former-feat-name: $0
        - action-name: $0
        - background-name: $0
        - companion: $0

    # Answers to the choice that an archetype's dedication asks for
    'were(?:bat|bear|boar|crocodile|moose|rat|shark|tiger|wolf)': {option: "werecreature:$0"}
    'your animal shape (?:grants|has) an? (.+?)(?: unarmed attack| speed)': {animal-shape: $1}
    '(.+) is in your elemental philosophy':
      any: [{philosophy: $1}, {all: [{not: {philosophy: air or metal}}, {story: $0}]}]

    # Denial, and words that add nothing
    '(?:you )?(?:don''t|do not|can''t|cannot|must not) (?:already )?have (.+)': {not: $1}
    '(?:you )?(?:can''t|cannot) (?:already )?((?:use|cast) .+)': {not: can $1}
    '(?:you aren''t|<you-are> not|is not|not|no|neither)(?: of)? (.+)': {not: $1}
    '(?:<you-have>|<you-are>|either|both) (.+)': $1
    '<a> (.+)': $1
    'you (speak .+)': $1

    # What a character's file does not hold
    'your entity is .+': {story: $0}
    'access: .+': {story: $0}
    '(?:[a-z]+ mark )?member(?:ship)? (?:of|in) .+': {story: $0}
    '.+ (?:affiliation|ethnicity|origin|nationality|citizenship)': {story: $0}
    '(?:from|attended|exposure to|passed the|completed|initiated (?:by|into)) .+': {story: $0}
    '(?:at least )?\d+ years old': {story: $0}
    '(?:non-)?(?:<alignments> ){1,2}alignment|(?:tenets of )?<alignments>|alignment .+': {story: $0}
    '(?:you have|you''ve|must have) <happened>\b.*': {story: $0}
    'you (?:were|died|helped|made|survived|swore) .+': {story: $0}

  attribute:
    'str(?:ength)?': {quantity: "attribute:str:mod"}
    'dex(?:terity)?': {quantity: "attribute:dex:mod"}
    'con(?:stitution)?': {quantity: "attribute:con:mod"}
    'int(?:elligence)?': {quantity: "attribute:int:mod"}
    'wis(?:dom)?': {quantity: "attribute:wis:mod"}
    'cha(?:risma)?': {quantity: "attribute:cha:mod"}

  # What one can have a rank in. The rule that leads here sets the rank.
  proficiency:
    '(?:the )?(<skills>)(?: skill)?': {quantity: "skill:$1:rank"}
    'perception': {quantity: "perception:rank"}
    '(<saves>)(?: saves?| saving throws?)?': {quantity: "save:$1:rank"}
    '<a> (?:save|saving throw)': fortitude, reflex, or will
    '(?:<a> )?lore(?: skill| subcategory)?': {quantity: "skill:lore:rank"}
    '(?:<a> )?lore(?: skill)? ((?:about|related to) .+)': {all: [lore, {story: that Lore is $1}]}
    '(?:\(at the gm''s discretion\) )?a related lore(?: skill)?': {all: [lore, {story: that Lore is related}]}
    '<a> skill': >-
      acrobatics, arcana, athletics, crafting, deception, diplomacy, intimidation, medicine, nature, occultism,
      performance, religion, society, stealth, survival, thievery, or lore
    '<a> (?:recall knowledge skill|skill (?:used to|to|with the) recall knowledge(?: action)?)':
      arcana, crafting, medicine, nature, occultism, religion, society, or lore
    '<a> (?:decipher writing skill|skill (?:used to|to|with the) decipher writing(?: action)?)':
      arcana, occultism, religion, or society
    'the skill associated with your ([a-z]+)''s tradition':
      any:
        - all: [arcana, {casting: arcane spells}]
        - all: [nature, {casting: primal spells}]
        - all: [occultism, {casting: occult spells}]
        - all: [religion, {casting: divine spells}]
    'your deity''s (?:divine )?skill': {all: [any skill, {option: has-deity}, {story: that is the deity's skill}]}
    '(.+?),? depending on .+': $1
    '(?:either|both|one of) (.+)': $1
    # This follows a line that asks for one skill.
    'another(?: skill)?': {count: 2, of: any skill}
    '(?:at least |any )?(<count>)(?: or more)? of (?:the following(?: skills)?: ?)?(.+)': {count: $1, of: $2}
    '(?:at least |any )?(<count>)(?: or more)? skills': {count: $1, of: any skill}
    '(?:all )?(light|medium|heavy) armou?rs?': {quantity: "defense:$1:rank"}
    'unarmored(?: defense)?': {quantity: "defense:unarmored:rank"}
    '(?:<a> )?(?:types? of )?armou?r': light, medium, or heavy armor
    '(?:all )?(simple|martial|advanced) weapons': {quantity: "attack:$1:rank"}
    '(?:<a> )?unarmed (?:attack|strike)s?': {quantity: "attack:unarmed:rank"}
    '<a> (?:(?:kind|type) of )?weapon': {quantity: "attack:any:rank"}
    'spell (?:attack rolls|attacks|attack modifiers?|dcs?)|spellcasting': {quantity: "spellcasting:rank"}
    '(?:your )?(?:[a-z]+ )?class dc': {quantity: "class-dc:rank"}
    '(?:<a> )?(?:type of )?(?:(?:one|two)-handed )?(?:<weapon-groups>s?|(?:melee|ranged|simple|martial) weapon)':
      &some-weapon {all: [any weapon, {story: that proficiency is with $0}]}
    '<a> (?:type of )?weapon (?:in|from) the .+ groups?': *some-weapon
    'your [a-z]+''s favou?red weapon|your staff|the weapon you chose for .+': *some-weapon
    'at least one of the following weapons: .+': *some-weapon
    '(?:<a> )?(.+)': {weapon-name: $1}
    '(.*)sabres?': $1saber
    'lore ?[:(] ?([^()]+)\)?': $1 lore
    '((?:(?!(?:or|and|in|lore|<a>) )[\w''-]+ ){1,4})lore(?: skill)?': {unless: $1, quantity: "skill:$1-lore:rank"}

  # What one can cast.
  casting:
    '.+': {spell-name: $0}
    'spells?|cantrips?': {option: "self:caster"}
    '(.+) (?:from|using|with) (?:a )?(?:spell )?slots?': {all: [$1, {option: "self:caster:slots"}]}
    '(<traditions>) spells?': {option: "self:caster:tradition:$1"}
    '(prepared|spontaneous|innate|focus) spells?': {option: "self:caster:category:$1"}
    '(<traditions>) (innate|focus) spells?': {all: [$1 spells, $2 spells]}
    '(innate|focus) (<traditions>) spells?': $2 $1 spells
    '(.*innate spells?) (?:gained )?(from .+)': {all: [$1, {story: that spell is $2}]}
    # Slots of a rank come no earlier than this level, and an archetype gains them later.
    '(\d)(?:st|nd|rd|th)[- ](?:rank|level)(?: or higher)? spells?': {spell-rank: $1}
    'spells? with the (.+) trait': {spell-trait: $1}
    '(?:the )?(.+?)(?: <spell-kinds>)? (?:spell|cantrip)': {spell-name: $1}
    '([a-z]+) (?:spell|cantrip)s?': {spell-trait: $1}
    '<a> (.+)': $1

  spell-rank:
    '1': {option: "self:caster"}
    '2': {all: ['1', {requirement: level 3}, {story: spells of 2nd rank}]}
    '3': {all: ['1', {requirement: level 5}, {story: spells of 3rd rank}]}
    '4': {all: ['1', {requirement: level 7}, {story: spells of 4th rank}]}
    '5': {all: ['1', {requirement: level 9}, {story: spells of 5th rank}]}
    '6': {all: ['1', {requirement: level 11}, {story: spells of 6th rank}]}
    '7': {all: ['1', {requirement: level 13}, {story: spells of 7th rank}]}
    '8': {all: ['1', {requirement: level 15}, {story: spells of 8th rank}]}
    '9': {all: ['1', {requirement: level 17}, {story: spells of 9th rank}]}

  spell-trait:
    '[a-z-]+': {if-trait: $0, option: "has-spell-trait:$0"}

  heritage:
    '.+': {heritage-name: $0}
    '(.+) heritage': $1
    # The packs leave the ancestry out of some names.
    '(.+) ([a-z]+)': {if-trait: $2, heritage-name: $1}

  deity:
    '.+': {deity-name: $0}
    'the (.+)': {deity-name: $1}

  domain:
    '[a-z]+': {option: "deity:domain:$0"}

  # A cleric whose deity grants one font has had nothing to choose.
  font:
    'heal': {any: [{option: "divine-font:heal"}, {all: [{requirement: divine font}, only heal]}]}
    'harm': {any: [{option: "divine-font:harm"}, {all: [{requirement: divine font}, only harm]}]}
    'only heal': {all: [{option: "deity:font:heal"}, {not: {option: "deity:font:harm"}}]}
    'only harm': {all: [{option: "deity:font:harm"}, {not: {option: "deity:font:heal"}}]}

  animal-shape:
    'antler': {requirement: weremoose}
    'claw': {requirement: "werebear, wererat, or weretiger"}
    'fangs|fly': {requirement: werebat}
    'tusk': {requirement: wereboar}
    'antler, horn, or tusk': antler or tusk
    'jaws': {requirement: "werebear, werecrocodile, wererat, wereshark, weretiger, or werewolf"}
    'swim': {requirement: werecrocodile or wereshark}

  philosophy:
    'air': {option: "elementalist:inner-sea-elementalism"}
    'metal|wood': {option: "elementalist:elemental-cycle"}
    'earth|fire|water': air or metal

  language:
    '(?!(?:or|and|you|speak|with|to|<a>|<count>) )[a-z''-]+(?: (?!or\b|and\b)[a-z''-]+)?': {option: "language:$0"}

  # Items spell these in the singular or in the plural.
  strike:
    '(?:<a> )?(?:nagaji )?(<body-parts>)s?': {any: [{option: "strike:$1"}, {option: "strike:$1s"}]}

  companion:
    'familiar': {option: "self:has-familiar"}
    'animal companion|companion': {option: has-companion}
    '<companions>|(?:mature|nimble|savage|specialized|advanced) <companions>':
      all: [{option: has-companion}, {story: "the companion is of this kind: $0"}]
