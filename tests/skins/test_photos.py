import io
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageCms, ImageOps, PngImagePlugin

from gongzhu.base.messages import UserError
from gongzhu.skins.exchange.photos import open_photo, photo_asset, read_photo

ORIENTATION, GPS = 0x0112, 0x8825


def saved(image, file_format, **options):
    stream = io.BytesIO()
    image.save(stream, file_format, **options)
    return stream.getvalue()


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">{body}</svg>'.encode()


def colour_of(content):
    return read_photo(content, "picture", 64).convert("RGBA").getpixel((3, 3))


@pytest.mark.parametrize("file_format", ["PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF"])
def test_each_format_is_known_by_its_content(file_format):
    assert colour_of(saved(Image.new("RGB", (16, 16), (200, 40, 40)), file_format)) == pytest.approx(
        (200, 40, 40, 255), abs=6
    )


def test_cmyk_sixteen_bits_and_palette_transparency_keep_their_colours():
    assert colour_of(saved(Image.new("CMYK", (8, 8), (255, 0, 0, 0)), "JPEG")) == pytest.approx(
        (0, 255, 255, 255), abs=3
    )
    assert colour_of(saved(Image.new("I;16", (8, 8), 32896), "PNG")) == (128, 128, 128, 255)
    assert colour_of(saved(Image.new("P", (8, 8), 0), "PNG", transparency=0))[3] == 0


def test_a_colour_profile_is_applied():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    assert colour_of(saved(Image.new("RGB", (8, 8), "red"), "PNG", icc_profile=swapped)) == pytest.approx(
        (0, 0, 255, 255), abs=3
    )


def test_a_phone_photo_comes_out_upright_and_without_its_location():
    sideways, exif = Image.new("RGB", (40, 20), "blue"), Image.Exif()
    sideways.paste("red", (0, 0, 20, 20))
    exif[ORIENTATION], exif[GPS] = 6, {1: "N", 2: (25.0, 2.0, 0.0)}
    with Image.open(
        io.BytesIO(photo_asset(read_photo(saved(sideways, "JPEG", exif=exif), "photo", 64)).read())
    ) as kept:
        assert kept.size == (20, 40)
        assert kept.getpixel((10, 5))[0] > 240
        assert not kept.getexif()


@pytest.mark.parametrize("file_format", ["JPEG", "TIFF", "WEBP", "PNG", "AVIF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_is_turned_as_pillow_turns_it(file_format, orientation):
    exif = Image.Exif()
    exif[ORIENTATION] = orientation
    content = saved(Image.effect_noise((12, 8), 90), file_format, exif=exif)
    wanted = ImageOps.exif_transpose(Image.open(io.BytesIO(content))).convert("RGB")
    assert read_photo(content, "picture", 64).tobytes() == wanted.tobytes()


def test_a_tag_of_the_wrong_type_does_not_spoil_a_photo():
    resolution_as_text = struct.pack(">HHI4s", 0x011A, 2, 3, b"72")
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHH", 8, 2, ORIENTATION, 3, 1, 6, 0) + resolution_as_text + bytes(4)
    assert read_photo(saved(Image.new("RGB", (12, 8)), "JPEG", exif=exif), "picture", 64).size == (8, 12)


def test_a_heic_photo_is_turned_once_and_loses_its_location(tmp_path):
    """The fixture is stored red beside blue, with a quarter turn and a location, as an iPhone writes them."""
    (misnamed := tmp_path / "IMG_1.JPG").write_bytes(
        (Path(__file__).parents[1] / "fixtures/sideways.heic").read_bytes()
    )
    with Image.open(io.BytesIO(photo_asset(open_photo(misnamed, 48)).read())) as kept:
        assert kept.size == (32, 48)
        assert kept.getpixel((16, 5)) == pytest.approx((255, 0, 0), abs=8)
        assert kept.getpixel((16, 42)) == pytest.approx((0, 0, 255), abs=8)
        assert not kept.getexif()


def test_a_phone_photo_of_200_megapixels_opens():
    photo = read_photo(saved(Image.new("L", (12240, 16320), 90), "JPEG"), "photo", 2000)
    assert (photo.size, photo.getpixel((1499, 1999))) == ((1500, 2000), (90, 90, 90))


def test_a_png_with_a_long_editing_history_opens():
    notes = PngImagePlugin.PngInfo()
    notes.add_itxt("XML:com.adobe.xmp", "<rdf:li>ancestor</rdf:li>" * 200_000, zip=True)
    assert colour_of(saved(Image.new("RGB", (8, 8), "lime"), "PNG", pnginfo=notes)) == (0, 255, 0, 255)


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "LA", "P", "1"])
def test_reducing_band_by_band_leaves_no_seams(mode):
    source = Image.effect_noise((301, 1000), 90).convert(mode)
    wanted = source.convert("RGBA").reduce(4)
    assert read_photo(saved(source, "PNG"), "scan", 250).convert("RGBA").tobytes() == wanted.tobytes()


def test_a_tiff_of_floats_or_of_big_endian_words_keeps_its_grey():
    assert colour_of(saved(Image.new("F", (8, 8), 0.5), "TIFF")) == (128, 128, 128, 255)
    assert colour_of(saved(Image.frombytes("I;16B", (8, 8), b"\x80\x00" * 64), "TIFF")) == (128, 128, 128, 255)


def test_an_svg_is_drawn_without_the_files_that_it_names(tmp_path):
    Image.new("RGB", (4, 4), "red").save(private := tmp_path / "private.png")
    drawing = svg(f'<rect width="20" height="10" fill="#00f"/><image href="{private}" width="10" height="10"/>')
    photo = read_photo(drawing, "drawing", 64)
    assert (photo.size, photo.getpixel((9, 9))) == ((64, 32), (0, 0, 255, 255))


def huge_png():
    header = b"IHDR" + struct.pack(">IIBBBBB", 15000, 15000, 8, 2, 0, 0, 0)
    small = saved(Image.new("RGB", (1, 1)), "PNG")
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a PNG"),
        (b"\0\0\0\x18ftypheic" + bytes(40), "damaged"),
        (b"%PDF-1.7", "PDF cannot be read; save or export"),
        (svg(""), "nothing on its page"),
        (saved(Image.effect_noise((64, 64), 90), "JPEG")[:900], "damaged"),
        (huge_png(), "210 megapixels"),
        (svg("<g>"), "SVG is damaged"),
        (
            svg(
                '<g id="n0"/>' + "".join(f'<g id="n{n + 1}">' + f'<use href="#n{n}"/>' * 10 + "</g>" for n in range(7))
            ),
            "million",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_used_is_refused_by_name(content, cause):
    with pytest.raises(UserError, match=f"^holiday.jpg: .*{cause}"):
        read_photo(content, "holiday.jpg", 64)
