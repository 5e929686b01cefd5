"""Writes firmware/ui/art/font-*.txt from misc-fixed, the public domain font in Debian's xfonts-base."""

import argparse
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

ART = Path(__file__).parent.parent / "firmware" / "ui" / "art"
FACES = {"big": ("8x13B", 8, 13), "small": ("5x8", 5, 8)}
_ACUTE, _DOT = b"\x0c\x18", b"\x18\x00"  # the two top rows
POLISH_CAPITALS = {"Ż": ("Z", _DOT)} | {
    marked: (plain, _ACUTE) for marked, plain in zip("ĆŃÓŚŹ", "CNOSZ", strict=True)
}
CODE_POINTS = range(32, 384)  # ASCII, Latin-1 and Latin Extended-A


def glyph_rows(face: ImageFont.FreeTypeFont, code: int, height: int) -> str:
    if height > 8 and chr(code) in POLISH_CAPITALS:  # the originals read as small letters
        letter, accent = POLISH_CAPITALS[chr(code)]
        rows = bytes.fromhex(glyph_rows(face, ord(letter), height))
        return (accent + rows[1:3] + rows[4:]).hex()
    image = Image.new("1", (8, height))
    if (chr(code), height) == (".", 8):  # the original is a small cross, which reads as a plus
        image.paste(1, (1, 5, 3, 7))
    elif chr(code).isprintable():
        ImageDraw.Draw(image).text((0, 0), chr(code), font=face, fill=1)
    return image.tobytes().hex()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fonts", type=Path, default=Path("/usr/share/fonts/X11/misc"))
    folder = parser.parse_args().fonts
    for size, (name, width, height) in FACES.items():
        face = ImageFont.truetype(folder / f"{name}.pcf.gz", height, layout_engine=ImageFont.Layout.BASIC)
        lines = [
            f"# misc-fixed {name}, public domain. Written by tools/make_fonts.py.",
            f"size {width:02x}{height:02x}",
        ]
        lines += [f"{code:04x} {glyph_rows(face, code, height)}" for code in CODE_POINTS]
        (ART / f"font-{size}.txt").write_text("\n".join(lines) + "\n", encoding="ascii")


if __name__ == "__main__":
    main()
