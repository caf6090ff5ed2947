import pytest

from ruleslawyer.sources import folders


@pytest.mark.parametrize(
    ("root", "file", "pack"),
    [
        ("system", "packs/feats/class/a.json", "feats"),
        ("system", "packs/pf2e/feats/a.json", "feats"),
        ("system", "packs/feats.json", "feats"),
        ("packs", "feats/a.json", "feats"),
        ("homebrew", "items/new/a.json", "items"),
        ("homebrew", "a.json", "homebrew"),
    ],
)
def test_the_pack_of_a_file(root, file, pack):
    assert folders.pack_name([root, *file.split("/")]) == pack


def test_a_scan_finds_content_once_and_nothing_else(tmp_path):
    for name in (
        "a.json",
        "b/c.YAML",
        "package.json",
        "b/_folders.json",
        ".git/d.json",
        "node_modules/e.json",
        "f.txt",
    ):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "b/up").symlink_to(tmp_path)
    assert list(folders.scan(tmp_path).units) == [str(tmp_path / "a.json"), str(tmp_path / "b/c.YAML")]
