import subprocess
import sys

import pytest

from gongzhu.qt.locks import try_lock

HOLDER = """
import pathlib, sys
from gongzhu.qt.locks import try_lock
lock = try_lock(pathlib.Path(sys.argv[1]))
print(lock.isLocked(), flush=True)
input()
"""


@pytest.mark.parametrize("left", [b"", bytes(64), b"\xff\xfe junk", b"12", b"1\nanother game\nanother machine\n"])
def test_a_lock_file_left_by_a_power_cut_is_taken_over(tmp_path, left):
    (tmp_path / "lock").write_bytes(left)
    assert try_lock(tmp_path / "lock").isLocked()


def test_a_lock_is_refused_until_it_is_unlocked(tmp_path):
    path = tmp_path / "locks" / "lock"
    first = try_lock(path)
    assert try_lock(path) is None
    first.unlock()
    assert try_lock(path).isLocked()


def test_the_lock_of_another_program_holds_until_it_is_killed(tmp_path):
    path = tmp_path / "lock"
    with subprocess.Popen(
        [sys.executable, "-c", HOLDER, path], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as holder:
        assert holder.stdout.readline().strip() == b"True"
        assert try_lock(path) is None
        holder.kill()
    assert try_lock(path).isLocked()


def test_a_lock_is_taken_in_a_home_that_does_not_exist_yet(tmp_path):
    assert try_lock(tmp_path / "home" / "locks" / "lock").isLocked()


def test_a_folder_that_takes_no_lock_file_does_not_block_the_work(tmp_path):
    (tmp_path / "locks").write_text("a file in the folder's place")
    assert not try_lock(tmp_path / "locks" / "lock").isLocked()
