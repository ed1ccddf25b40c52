"""Peak memory and processor time to read the largest pictures as a background: `python benchmarks/pictures.py [FILE…]`.

With no files it makes a 200-megapixel JPEG and PNG. Each is read in a fresh process. Linux only.
"""

import multiprocessing
import re
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

from gongzhu.skins.exchange.own_pictures import BACKGROUND_SIDE
from gongzhu.skins.exchange.photos import open_photo, photo_asset


def measure(path: Path) -> None:
    photo_asset(open_photo(path, BACKGROUND_SIDE))
    [kilobytes] = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text("ascii"))
    print(f"{path.name}: {int(kilobytes) * 1024 / 1e6:.0f} MB, {time.process_time():.1f} s")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(name) for name in sys.argv[1:]]
        if not files:
            files = [Path(folder, "phone.jpg"), Path(folder, "phone.png")]
            for path in files:
                Image.new("RGB", (12240, 16320), "teal").save(path, compress_level=1)
        for path in files:
            reader = multiprocessing.get_context("spawn").Process(target=measure, args=(path,))
            reader.start()
            reader.join()


if __name__ == "__main__":
    main()
