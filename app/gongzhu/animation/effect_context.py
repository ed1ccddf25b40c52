"""What an effect needs to know about the place where it plays."""

from msgspec import Struct
from PySide6.QtCore import QRectF

FLOOR_Z = -0.01
FLIGHT_Z = 410
TOP_Z = 490
"""Over every card, and under the table's labels."""
CELEBRATION_Z = 940


class EffectContext(Struct, frozen=True):
    table: QRectF
    pixel_ratio: float = 1
    seed: int = 0
    sparse: bool = False
    """Show half of the particles."""
