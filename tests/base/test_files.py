import os
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest

from gongzhu.base import files, paths
from gongzhu.base.files import FileError, decode_text, read_bytes, whole_file, write_whole


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path):
    path = tmp_path / "kept.txt"
    write_whole(path, b"old")
    with pytest.raises(ZeroDivisionError), whole_file(path) as stream:
        stream.write(b"half")
        raise ZeroDivisionError
    assert path.read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [path]


def test_a_folder_is_refused_as_a_file_to_write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(FileError):
        write_whole(Path(), b"")
    assert list(tmp_path.iterdir()) == []


def test_errors_name_the_file(tmp_path):
    path = tmp_path / "plain file"
    path.write_bytes(b"12345")
    with pytest.raises(FileError, match="plain file"):
        write_whole(path / "below", b"")
    with pytest.raises(FileError, match="plain file: it is larger"):
        read_bytes(path, 4)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_text_is_read_in_any_unicode_encoding(encoding):
    assert decode_text('{"豬": 1}'.encode(encoding), "name") == '{"豬": 1}'


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("[KDE Backdeck]\nName=Deck\nAuthor=陳\nSVG=a.svg\n", "utf-8"),
        ("作者：王小明，版權所有", "big5"),
        ("作者：王小明，版权所有", "gbk"),
        ("© Jürgen Größe, Äpfel & café", "cp1252"),
        ("Copyright © 1997 François Lefèvre", "cp1252"),
        ("Copyright © 1997 François Lefèvre", "utf-8"),
        ("Атласные", "utf-8-sig"),
    ],
)
def test_text_is_read_in_the_code_pages_that_our_players_use(text, encoding):
    assert decode_text(text.encode(encoding), "name") == text


@pytest.mark.parametrize(
    ("name", "portable"),
    [
        ("拱豬 2.gzskin", "拱豬 2.gzskin"),
        ("Con.gzprofile", "_Con.gzprofile"),
        ("nul", "_nul"),
        ("COM1 .tar.gz", "_COM1 .tar.gz"),
        ("Conrad.json", "Conrad.json"),
        ('a/b\\c:"d"?\n.json', "a_b_c__d___.json"),
        ("The end. ", "The end"),
        ("..", "_"),
    ],
)
def test_names_are_made_fit_for_windows(name, portable):
    assert files.portable_name(name) == portable


@pytest.mark.parametrize(("refusals", "left"), [(2, b"new"), (3, b"old")])
def test_a_file_that_is_open_elsewhere_is_waited_for_a_little(tmp_path, monkeypatch, refusals, left):
    """Only Windows refuses, so the refusal is acted."""
    (target := tmp_path / "skin").write_bytes(b"old")
    replace, tries = Path.replace, iter(range(9))

    def refuse_at_first(source, to):
        if next(tries) < refusals:
            raise PermissionError(13, "Access is denied")
        replace(source, to)

    monkeypatch.setattr(Path, "replace", refuse_at_first)
    monkeypatch.setattr(files, "_PAUSES_FOR_OPEN_FILES", (0, 0))
    with pytest.raises(files.FileError, match="denied") if left == b"old" else nullcontext():
        files.write_whole(target, b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [left]


@pytest.mark.skipif(sys.platform == "win32", reason="its pipes are not in folders")
def test_a_pipe_or_a_device_is_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(FileError, match="pipe: it is not an ordinary file"):
        write_whole(pipe, b"")
    assert pipe.is_fifo()


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such modes, and only an administrator may make a link")
def test_a_replaced_file_stays_private_and_linked(tmp_path):
    (real := tmp_path / "real").touch(0o600)
    (link := tmp_path / "link").symlink_to(real)
    write_whole(link, b"new")
    assert (real.read_bytes(), real.stat().st_mode & 0o777, link.is_symlink()) == (b"new", 0o600, True)


def test_a_tilde_that_is_no_users_is_part_of_the_homes_name(monkeypatch):
    monkeypatch.setenv("GONGZHU_HOME", "~nobody-here/games")
    assert paths.home().name == "games"
