# The features of the dwarf.

- name: Clan Dagger
  type: feat
  system:
    category: ancestryfeature
    level: {value: 0}
    rules:
    - {key: ChoiceSet, flag: clanWeapon, choices: [{label: Clan Dagger, value: clan-dagger}]}
    - {key: GrantItem, uuid: Compendium.pf2e.equipment-srd.Item.Clan Dagger}
