"""The fields that set a scene up, by topic.

A module may have the schemas `SceneFields` and `CreatureFields`, and the functions `scene_state(fields, file)`,
`creature_state(who, fields, card)`, `standing(who, state)` and `details(state)`.
"""
