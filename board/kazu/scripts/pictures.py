"""Pictures of the bare board, drawn by gerbv from the very files that go to the maker."""

import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageOps

from errors import BoardError

MM_PER_INCH = 25.4
PIXELS_PER_MM = 8
OVERSAMPLING = 3
MARGIN_MM = 1
COLOURS = 48  # enough for smooth edges, and keeps the file small

MASK = (16, 62, 44)
COPPER_UNDER_MASK = (24, 88, 60)
PAD = (214, 190, 128)
SILK = (244, 244, 238)


def _shape(gerbers: Path, pattern: str, size_mm: tuple[float, float]) -> Image.Image:
    """White wherever the files that match have something."""
    files = sorted(map(str, gerbers.glob(pattern)))
    width, height = ((side + 2 * MARGIN_MM) / MM_PER_INCH for side in size_mm)
    corner = -MARGIN_MM / MM_PER_INCH
    with tempfile.NamedTemporaryFile(suffix=".png") as png:
        command = [
            *("gerbv", "--export=png", "--border=0", "--background=#000000"),
            *["--foreground=#FFFFFFFF"] * len(files),
            f"--dpi={PIXELS_PER_MM * OVERSAMPLING * MM_PER_INCH:.0f}",
            f"--origin={corner:.5f}x{corner:.5f}",
            f"--window_inch={width:.5f}x{height:.5f}",
            f"--output={png.name}",
        ]
        result = subprocess.run(command + files, capture_output=True, text=True, check=False)
        if result.returncode != 0 or not files:
            raise BoardError(f"gerbv cannot draw {gerbers / pattern}: {result.stderr}")
        return Image.open(png.name).convert("L")


def draw(gerbers: Path, side: str, size_mm: tuple[float, float], png: Path) -> None:
    """Draws side 'F' or 'B'. The files' origin must be the board's bottom left corner."""
    outside = _shape(gerbers, "*-Edge_Cuts.*", size_mm)
    ImageDraw.floodfill(outside, (0, 0), 255)
    picture = Image.new("RGB", outside.size, MASK)
    copper = _shape(gerbers, f"*-{side}_Cu.*", size_mm)
    picture.paste(COPPER_UNDER_MASK, mask=copper)
    picture.paste(SILK, mask=_shape(gerbers, f"*-{side}_Silkscreen.*", size_mm))
    picture.paste(PAD, mask=ImageChops.darker(copper, _shape(gerbers, f"*-{side}_Mask.*", size_mm)))
    picture.putalpha(
        ImageOps.invert(ImageChops.lighter(outside, _shape(gerbers, "*.drl", size_mm)))
    )
    if side == "B":
        picture = ImageOps.mirror(picture)
    picture.reduce(OVERSAMPLING).quantize(COLOURS).save(png, optimize=True)
