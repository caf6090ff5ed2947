"""The fields that set a scene up, by topic.

A module may have the schemas `SceneFields` and `CreatureFields`, and the functions `scene_state(fields, file)`,
`creature_state(who, fields, monster)`, `cast_state(cast)` and `standing(who, state)`.
"""
