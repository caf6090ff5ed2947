# These let `--with` adjust an NPC. The tag picks the rules, which are in rules/adjustments.yaml.

- name: Elite
  type: effect
  system:
    description: {value: "A stronger version of an NPC, in place of any adjustment that its file has."}
    traits: {otherTags: ["adjustment:elite"]}

- name: Weak
  type: effect
  system:
    description: {value: "A weaker version of an NPC, in place of any adjustment that its file has."}
    traits: {otherTags: ["adjustment:weak"]}

- name: Unadjusted
  type: effect
  system:
    description: {value: "An NPC as its stat block lists it, though its file is elite or weak."}
    traits: {otherTags: ["adjustment:none"]}
