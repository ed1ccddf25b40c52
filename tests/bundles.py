"""A small skin with a part of its own in every kind of slot, and ways to tamper with its bundle."""

import io
import json
import math
import wave
import zipfile

from PIL import Image, ImageDraw

from gongzhu.skins.exchange import bundles
from gongzhu.skins.library.resolved_skin import ResolvedSkin, named_by_content
from gongzhu.skins.parts.effect import Effect
from gongzhu.skins.parts.layers import FillLayer, PictureLayer
from gongzhu.skins.parts.mix import Mix, Skin
from gongzhu.skins.parts.paint import Box
from gongzhu.skins.parts.scenery import Backdrop, Background


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{body}</svg>'.encode()


DOT = svg('<circle cx="5" cy="5" r="4" fill="currentColor"/>')


def png(colour, size=(30, 40)):
    stream = io.BytesIO()
    Image.new("RGB", size, colour).save(stream, "PNG")
    return stream.getvalue()


def ring(colour):
    """On white."""
    picture, stream = Image.new("RGB", (200, 200), "white"), io.BytesIO()
    ImageDraw.Draw(picture).ellipse((20, 20, 180, 180), outline=colour, width=30)
    picture.save(stream, "PNG")
    return stream.getvalue()


def wav(seconds, rate=44_100, channels=2, loudness=9000, silence=0):
    """A tone of 440 Hz, with some seconds of silence at each end."""
    quiet = [0] * round(silence * rate)
    tone = [round(loudness * math.sin(step * 440 * math.tau / rate)) for step in range(round(seconds * rate))]
    with wave.open(stream := io.BytesIO(), "wb") as file:
        file.setparams((channels, 2, rate, 0, "NONE", ""))
        file.writeframes(b"".join(each.to_bytes(2, "little", signed=True) * channels for each in quiet + tone + quiet))
    return stream.getvalue()


def own_skin(catalogue, skin_id="ours", name="Ours 我們", colour="#2080c0", photo_size=(30, 40)):
    resolved = ResolvedSkin.of(Skin(id=skin_id, name=name, author="Mei", licence="CC0", mix=Mix()), catalogue)
    dot, photo = named_by_content(DOT, ".svg"), named_by_content(png(colour, photo_size), ".png")
    layers = (
        FillLayer(on=("back",), paint="#403060"),
        PictureLayer(on=("HQ",), picture=photo, box=Box.around(375, 525, 300, 400)),
    )
    for part in (
        resolved.design.but(id="own", name=name, origin="classic", layers=layers),
        resolved.suits.but(id="own", shapes=(dot,) * 4),
        Background(id="own", name=name, layers=(Backdrop(paint="#204030"),)),
        Effect(id="own", name=name, moment="land", duration=80, emitters=[{"sprites": [dot], "count": 5}]),
    ):
        resolved = resolved.wearing(part)
    return resolved.without_effect("hover")


def files_of(resolved, catalogue):
    return dict(bundles.members(resolved, catalogue, "high", rendered=False))


def zipped(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


def unzipped(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def with_json(files, member, **changes):
    return files | {member: json.dumps(json.loads(files[member]) | changes).encode()}


def with_picture(files, suffix, content):
    return files | {next(name for name in files if name.startswith("pictures/") and name.endswith(suffix)): content}
