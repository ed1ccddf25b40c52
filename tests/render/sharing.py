"""What the tests of an export's privacy share."""

import numpy as np

from gongzhu.qt.pillow_images import to_pillow
from gongzhu.render.visible.skin import visible_only
from tests.bundles import own_skin


def skin_with(layers, catalogue):
    resolved = own_skin(catalogue)
    return resolved.wearing(resolved.design.but(layers=layers))


def exported(resolved, catalogue, *, low=False):
    return visible_only(resolved, catalogue, None, low_resolution=low)


def difference(one, other):
    return np.abs(np.asarray(to_pillow(one), int) - np.asarray(to_pillow(other), int))
