"""Hands a scene's file to its game."""

from importlib import import_module

from ruleslawyer.games.registry import proper_name, spelling_advice
from ruleslawyer.games.scenes.contract import Scene
from ruleslawyer.games.scenes.file import SceneFile
from ruleslawyer.resources import ENCODINGS
from ruleslawyer.sources.entries import stated_game
from ruleslawyer.sources.library import Library


def game_of(file: SceneFile) -> str:
    games = sorted(folder.parent.name for folder in ENCODINGS.glob("*/scenes"))
    game = stated_game(file.document) or ""
    if game not in games:
        given = f", not “{file.document['game']}”" if "game" in file.document else ""
        advice = spelling_advice(file.document) * (proper_name(game) in games)
        raise file.error(["game"], f"a scene names its game, which is {' or '.join(games)}{given}{advice}")
    return game


def open_scene(file: SceneFile, library: Library) -> Scene:
    scene: Scene = import_module(f"ruleslawyer.games.{game_of(file)}.scenes.scene").read(file, library)
    return scene
