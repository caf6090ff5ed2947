# The codes that are about files and settings, and not about any game's rules.

unreadable-file:
  severity: error
  summary: A file cannot be read, in whole or in part.
  why: >-
    Nothing in the unread part is checked, and whatever links to it looks broken. A pack that is built from the file
    lacks it too, or is not built at all.
  bad: |
    {"name": "Lucky Coin", "type": "equipment", "system": {"rules": [],}}
  good: |
    {"name": "Lucky Coin", "type": "equipment", "system": {"rules": []}}
  fix: Correct the file at the place that the message names. If it is not content, suppress the code for that file.
  limits: Only the first problem of a file is given. A file that can be read, and holds no item or actor, is passed over.

unused-suppression:
  severity: warning
  summary: A suppression excuses no finding, or is not valid.
  why: >-
    The fault that it was written for is gone or has moved to another rule. Left in place, it would hide the next one.
  bad:
    name: Lucky Coin
    type: equipment
    flags:
      ruleslawyer:
        suppress: [{code: unknown-key, reason: Another module adds this element.}]
    system:
      rules: [{key: FlatModifier, selector: will, type: item, value: 1}]
  good:
    name: Lucky Coin
    type: equipment
    system:
      rules: [{key: FlatModifier, selector: will, type: item, value: 1}]
  fix: Remove the suppression, or correct its code, item or rule.
  limits: >-
    Only suppressions of codes that were looked for are judged. One in a settings file is judged when the item that it
    names is checked, or the whole folder of the settings is.
