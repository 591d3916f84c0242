"""Colour distance as four kinds of eye see it. Only validation and tabulate.py import this."""

import sys
import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray

# On import, colour warns of optional packages that nothing here uses, and changes how numpy prints.
with warnings.catch_warnings(action="ignore"), np.printoptions():
    import colour

# It also leaves stand-ins for those packages, which would fool any other code in this process that imports them.
for _name in [name for name, module in sys.modules.items() if type(module).__name__ == "MagicMock"]:
    del sys.modules[_name]

SIGHTS = ("normal", "protan", "deutan", "tritan")
_DICHROMATS = [colour.CVD_MATRICES_MACHADO2010[name][1.0] for name in ("Protanomaly", "Deuteranomaly", "Tritanomaly")]
_MATRICES = np.array([np.eye(3), *_DICHROMATS])


def seen(rgb: NDArray[np.uint8]) -> NDArray[Any]:
    """CIELAB for each sight, as [sight, colour, 3], of sRGB colours as [colour, 3]."""
    simulated = np.einsum("sij,cj->sci", _MATRICES, colour.models.eotf_sRGB(rgb / 255)).clip(0, 1)
    return np.asarray(colour.XYZ_to_Lab(colour.sRGB_to_XYZ(simulated, apply_cctf_decoding=False)))


def distance(one: NDArray[Any], other: NDArray[Any]) -> NDArray[Any]:
    return np.asarray(colour.delta_E(one, other, method="CIE 2000"))
