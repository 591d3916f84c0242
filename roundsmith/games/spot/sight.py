"""Colour distance as four kinds of eye see it. It needs numpy, so making and drawing a round do not import it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

SIGHTS = ("normal", "protan", "deutan", "tritan")
# On linear RGB. The last three are those of Machado, Oliveira and Fernandes (2009) at full severity.
SIMULATIONS = np.array(
    [
        np.eye(3),
        [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
        [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
        [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
    ]
)
RGB_TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
D65_WHITE = np.array([0.3127, 0.329, 0.3583]) / 0.329


def seen(rgb: NDArray[np.uint8]) -> NDArray[Any]:
    """CIELAB for each sight, as [sight, colour, 3], of sRGB colours as [colour, 3]."""
    coded = rgb / 255
    linear = np.where(coded <= 0.04045, coded / 12.92, ((coded + 0.055) / 1.055) ** 2.4)
    xyz = np.einsum("sij,cj->sci", SIMULATIONS, linear).clip(0, 1) @ RGB_TO_XYZ.T / D65_WHITE
    x, y, z = np.unstack(np.where(xyz > (6 / 29) ** 3, np.cbrt(xyz), xyz * 841 / 108 + 4 / 29), axis=-1)
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=-1)


def distance(one: NDArray[Any], other: NDArray[Any]) -> NDArray[Any]:
    """CIEDE2000 between CIELAB colours. G, T and R_T are the terms of those names in the standard."""
    lightness, a, b = np.unstack(np.stack([one, other]), axis=-1)
    a = a * (1.5 - _chroma_weight(np.hypot(a, b).mean(axis=0)) / 2)  # 1 + G
    chroma, hue = np.hypot(a, b), np.degrees(np.arctan2(b, a)) % 360
    turn = hue[1] - hue[0]
    turn -= 360 * np.sign(turn) * (abs(turn) > 180)
    mean_hue, mean_chroma, off_grey = (hue[0] + turn / 2) % 360, chroma.mean(axis=0), lightness.mean(axis=0) - 50
    waves = ((-0.17, 1, -30), (0.24, 2, 0), (0.32, 3, 6), (-0.2, 4, -63))
    t = 1 + sum(weight * np.cos(np.radians(times * mean_hue + shift)) for weight, times, shift in waves)
    by_lightness = (lightness[1] - lightness[0]) / (1 + 0.015 * off_grey**2 / np.sqrt(20 + off_grey**2))
    by_chroma = (chroma[1] - chroma[0]) / (1 + 0.045 * mean_chroma)
    by_hue = 2 * np.sqrt(chroma[0] * chroma[1]) * np.sin(np.radians(turn / 2)) / (1 + 0.015 * mean_chroma * t)
    r_t = -2 * _chroma_weight(mean_chroma) * np.sin(np.radians(60 * np.exp(-(((mean_hue - 275) / 25) ** 2))))
    return np.asarray(np.sqrt(by_lightness**2 + by_chroma**2 + by_hue**2 + r_t * by_chroma * by_hue))


def _chroma_weight(chroma: NDArray[Any]) -> NDArray[Any]:
    return np.asarray(np.sqrt(chroma**7 / (chroma**7 + 25.0**7)))
