# How to say an option aloud: [when present, when absent]. A `*` stands for one part of the option.

options:
  "feat:*": ["{self} has the feat {names[0]}", "{self} lacks the feat {names[0]}"]
  "feat:*:*": ["{self} has {names[0]} once more", "{self} does not get {names[0]} once more"]
  "talent:*": ["{self} has the talent {names[0]}", "{self} lacks the talent {names[0]}"]
  "talent:*:*": ["{self} has {names[0]} once more", "{self} does not get {names[0]} once more"]
  "trained:*": ["{self} is trained in {names[0]}", "{self} is not trained in {names[0]}"]
  "skill:trained": ["{self} is trained in this skill", "{self} is not trained in this skill"]
  "species:*": ["{self} is a {names[0]}", "{self} is not a {names[0]}"]
  "restricted:*": ["{names[0]} is barred to {self}", "{names[0]} is not barred to {self}"]
  "context:*": ["the situation involves {0}", "the situation does not involve {0} (give `--option context:{0}`)"]
  "armor:worn": ["{self} wears armor", "{self} wears no armor"]
  "armor:protective": ["{self} wears armor, whose bonus takes its place", "{self} has no armor bonus"]
  "armor:proficient": ["{self} is proficient with the armor", "{self} is not wearing armor that they are proficient with"]
  "armor:*": ["{self} wears {0} armor", "{self} does not wear {0} armor"]
  "weapon:proficient": ["{self} is proficient with {weapon}", "{self} is not proficient with {weapon}"]
  "weapon:is:*": ["{weapon} counts as {names[0]}", "{weapon} does not count as {names[0]}"]
  "weapon:*": ["{weapon} is {0}", "{weapon} is not {0}"]
  "rage:active": ["{self} is raging", "{self} is not raging"]
  "condition:helpless": ["{self} is helpless", "{self} is not helpless"]
  "ignore:*": ["{self} ignores the {0}", "nothing waives the {0}"]

quantities:
  level: "{self}’s level"
  hp-percent: the percentage of hit points left
