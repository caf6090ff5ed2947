"""The files of Path 2 Victory that are ours."""
