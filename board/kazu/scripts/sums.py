"""The electrical sums, from the resistors in pins.h. docs/circuit.md gives the figures' sources."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import tables
from pin_map import PinMap

SUPPLIES_V = (5.5, 4.5, 3.0)
FRESH_CELLS_V = 4.5
TOLERANCE = 0.05

SLOTS = 10
DEFAULT_LIT = 0.60  # of a slot
NIM_OPENING_LEDS = 28 + 15  # `12345 P1` and every coin
AWAKE = 0.06

LED_V, LED_LOW_V, LED_HIGH_V = 1.75, 1.6, 2.0
LED_WORST_V = 2.25  # the display's highest, 2.35 V at 10 mA, less its curve's fall to 1 mA
LED_DARK_V = 1.2  # across a LED that carries only leakage
BASE_V, BASE_HIGH_V = 0.7, 0.95
SOURCE_OHMS = 50  # a 74HC595's output and a LED's slope
SINK_OHMS, FET_OHMS, CELLS_OHMS = 3.25, 4, 3  # the most, shared by all lit LEDs
SINK_INPUT_OHMS = 25_000
KEY_PULL_UP_LOW_OHMS = 20_000
PIEZO_FARADS, PIEZO_HZ = 10e-9, 4000

# Typical, at 3 V and at 5 V. With two timers, the SPI, the ADC and the brown-out detector.
CHIP_ACTIVE_MA = (4.0, 6.4)
CHIP_IDLE_MA = (1.2, 2.4)
ASLEEP_UA = {
    "U1 in power-down": (0.1, 0.25),
    "D17 in reverse": (0.15, 0.2),
    "C1-C5": (0.03, 0.05),
    "U2, U3 and the dark LEDs": (0.02, 0.05),
}


@dataclass(frozen=True)
class Sum:
    what: str
    at: Callable[[float], float]  # the value at a supply voltage
    most: float = math.inf
    least: float = -math.inf
    limit_is: str = ""
    holds_at: tuple[float, ...] = SUPPLIES_V


def _typical(figures: tuple[float, float]) -> Callable[[float], float]:
    return lambda volts: figures[0] + (figures[1] - figures[0]) * (volts - 3) / 2


@dataclass(frozen=True)
class Currents:
    """In milliamperes, at a supply voltage."""

    pins: PinMap

    def led(self, volts: float, lit: int = 1, drop: float = LED_V) -> float:
        shared = lit * (SINK_OHMS + FET_OHMS + CELLS_OHMS)
        return 1000 * (volts - drop) / (self.pins.ohms("SEGMENT") + SOURCE_OHMS + shared)

    def most(self, resistor: str, volts: float) -> float:
        """With nothing in the way but the resistor, at the low end of its tolerance."""
        return 1000 * volts / (self.pins.ohms(resistor) * (1 - TOLERANCE))

    def most_led(self, volts: float) -> float:
        return self.most("SEGMENT", volts - LED_LOW_V)

    def most_base(self, volts: float) -> float:
        return self.most("BANK_BASE", volts - BASE_V)

    def least_base(self, volts: float) -> float:
        return 1000 * (volts - BASE_HIGH_V) / (self.pins.ohms("BANK_BASE") * (1 + TOLERANCE))

    def most_from_chip(self, volts: float) -> float:
        columns = 4 * 1000 * volts / KEY_PULL_UP_LOW_OHMS
        pins = self.most("PIEZO", volts) + self.most_base(volts) + columns
        return pins + _typical(CHIP_ACTIVE_MA)(volts)

    def most_in_all(self, volts: float) -> float:
        return 8 * self.most_led(volts) + self.most_from_chip(volts)

    def playing(self, volts: float) -> float:
        leds = NIM_OPENING_LEDS * self.led(volts, lit=5) * DEFAULT_LIT / SLOTS
        drivers = (8 * 1000 * volts / SINK_INPUT_OHMS + 2 * self.most_base(volts)) / SLOTS
        chip = AWAKE * _typical(CHIP_ACTIVE_MA)(volts) + (1 - AWAKE) * _typical(CHIP_IDLE_MA)(volts)
        return leds + drivers + chip + DEFAULT_LIT * self.most("BLANK_PULL_UP", volts)


def _light(ma: Currents) -> list[Sum]:
    def mean_ua(volts: float) -> float:
        return 1000 * ma.led(volts) * DEFAULT_LIT / SLOTS

    def dimming(volts: float) -> float:
        return 100 * (1 - ma.led(volts, lit=8) / ma.led(volts, lit=2))

    return [
        Sum("One LED while lit, typical (mA)", ma.led),
        Sum("Its mean at the default brightness (µA)", mean_ua),
        Sum("One LED of 2.0 V while lit, least (mA)", lambda v: ma.led(v, 8, LED_HIGH_V), least=1),
        Sum("The same at 2.25 V, the display's highest (mA)", lambda v: ma.led(v, 8, LED_WORST_V)),
        Sum("One LED while lit, most (mA)", ma.most_led, 30, limit_is="continuous rating"),
        Sum("Reverse voltage on a dark LED (V)", lambda v: v - LED_DARK_V, 5, limit_is="rating"),
        Sum("`8.` dimmer than `1`, most (%)", dimming, 10),
    ]


def _pins_and_packages(ma: Currents) -> list[Sum]:
    def eight(volts: float) -> float:
        return 8 * ma.most_led(volts)

    def gain(volts: float) -> float:
        return eight(volts) / ma.least_base(volts)

    def resistor_mw(volts: float) -> float:
        return ma.most_led(volts) * (volts - LED_LOW_V)

    def piezo_pin(volts: float) -> float:
        return ma.most("PIEZO", volts)

    return [
        Sum("U2, one pin (mA)", ma.most_led, 6, limit_is="specified drive"),
        Sum("U2, the package (mA)", eight, 70, limit_is="rating"),
        Sum("U3, its one high pin (mA)", lambda v: 1000 * v / SINK_INPUT_OHMS, 6),
        Sum("U4, one pin and so the package (mA)", eight, 500, limit_is="rating"),
        Sum("Q1 or Q2, collector (mA)", eight, 200, limit_is="rating"),
        Sum("Q1 or Q2, gain needed", gain, 60, limit_is="least gain at 50 mA"),
        Sum("R1-R8, each (mW)", resistor_mw, 250, limit_is="rating"),
        Sum("U1, a bank's pin (mA)", ma.most_base, 10, limit_is="specified drive at 3 V"),
        Sum("U1, the piezo's pin at an edge (mA)", piezo_pin, 10),
        Sum("U1, the package (mA)", ma.most_from_chip, 100, limit_is="rating of one port group"),
        Sum("Q3 or D17, the whole toy's peak (mA)", ma.most_in_all, 200, limit_is="D17's rating"),
    ]


def _drops(ma: Currents) -> list[Sum]:
    def after_fet(volts: float) -> float:
        return volts - ma.most_in_all(volts) * FET_OHMS / 1000

    def sink_input(volts: float) -> float:
        return after_fet(volts) * SINK_INPUT_OHMS / (SINK_INPUT_OHMS + SOURCE_OHMS)

    def piezo_swing(volts: float) -> float:
        time_constant_s = ma.pins.ohms("PIEZO") * PIEZO_FARADS
        return volts * math.tanh(1 / (4 * PIEZO_HZ * time_constant_s))

    return [
        Sum("Across U4, most (mV)", lambda v: 8 * ma.most_led(v) * SINK_OHMS),
        Sum("Across Q3, most (mV)", lambda v: ma.most_in_all(v) * FET_OHMS),
        Sum(
            "Left for U1 at the peak (V)", after_fet, least=2.9, limit_is="highest brown-out level"
        ),
        Sum("At U4's input (V)", sink_input, least=2.5, limit_is="sure to turn on"),
        Sum("Swing on the piezo at 4 kHz (V)", piezo_swing, 30, limit_is="rating"),
        Sum("A 4 kHz tone, mean (mA)", lambda v: 1000 * piezo_swing(v) * PIEZO_FARADS * PIEZO_HZ),
    ]


def _budget(ma: Currents) -> list[Sum]:
    leaks = [Sum(f"Asleep: {part} (µA)", _typical(ua)) for part, ua in ASLEEP_UA.items()]
    return [
        *leaks,
        Sum("Asleep, in all (µA)", lambda v: sum(leak.at(v) for leak in leaks), 1),
        Sum(
            "Nim's opening screen (mA)",
            ma.playing,
            12,
            limit_is="at 4.5 V",
            holds_at=(FRESH_CELLS_V,),
        ),
    ]


def _groups(pins: PinMap) -> dict[str, list[Sum]]:
    ma = Currents(pins)
    return {
        "Light": _light(ma),
        "Pins and packages, at worst": _pins_and_packages(ma),
        "Voltage drops and the piezo": _drops(ma),
        "The cells' load, typical": _budget(ma),
    }


def _limit(item: Sum) -> str:
    if item.most == math.inf and item.least == -math.inf:
        return ""
    bound = f"at most {item.most:g}" if item.most < math.inf else f"at least {item.least:g}"
    return f"{bound} ({item.limit_is})" if item.limit_is else bound


def faults(pins: PinMap) -> list[str]:
    return [
        f"{item.what} is {item.at(volts):.3g} at {volts} V, but must be {_limit(item)}"
        for group in _groups(pins).values()
        for item in group
        for volts in item.holds_at
        if not item.least <= item.at(volts) <= item.most
    ]


def _rounded(value: float) -> str:
    return f"{value:.{0 if value >= 20 else 1 if value >= 10 else 2}f}"


def markdown(pins: PinMap) -> str:
    return "\n".join(
        tables.table(
            (title, *(f"{volts} V" for volts in SUPPLIES_V), "Limit"),
            ((s.what, *(_rounded(s.at(v)) for v in SUPPLIES_V), _limit(s)) for s in group),
        )
        for title, group in _groups(pins).items()
    )
