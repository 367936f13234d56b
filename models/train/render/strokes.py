"""The ways in which people form digits, as pen paths."""

import numpy as np

# Each form is strokes parted by "|", and a stroke is the points that a smooth curve passes through: pairs of
# x and y from 0 to 9, with y downwards. A sharp turn starts a new stroke.
FORMS = {
    1: [
        "50 55 59", "60 54 49", "50 55 59", "32 50|50 59", "14 42 60|60 65 69", "06 33 60|60 65 69",
        "22 50|50 59|19 89", "13 50|50 59|19 59 99", "50 59|20 80|19 89", "31 50|50 49|29 79",
        "70 54 39", "40 54 59 69", "07 34 60|60 64 69", "08 44 70|70 75 69", "15 33 70|70 54 49",
        "05 24 42 60|60 59", "07 26 53 70|70 65 69|39 99", "09 35 50|50 65 79", "16 34 50|50 55 59 78",
    ],
    2: [
        "12 30 60 82 65 19|19 58 99", "11 40 71 73 46 09|09 99", "12 40 71 74 48 19 07 26 58 99",
        "10 50 80|80 44 19|19 99", "23 21 50 72 56 28 19|19 37 69 98", "11 50 72 46 18 29 68 98",
        "21 50 62 46 29|29 58 87", "13 31 60 72 57 29 18 27 58 89",
    ],
    3: [
        "11 40 71 63 34|34 75 87 59 18", "10 80|80 34|34 74 87 59 08", "20 60 72 44|44 75 77 49 19",
        "12 30 61 63 44|44 74 96 78 49 17", "21 50 71 53 34|34 65 77 48 09", "20 51 42 34 55 67 49 28",
    ],
    4: [
        "60 06|06 96|60 69", "20 13 05|05 45 95|71 75 79", "30 14 16 46 96|63 66 59", "50 23 06|06 96|64 69",
        "10 13 25 55 73|70 75 79", "10 15|15 85|80 89", "70 15|15 95|70 65 59", "40 14 07 37 96|54 59",
        "50 33 15|15 74|60 55 49", "59 54 50|50 23 05|05 95", "20 13 14 44 63|61 65 59", "60 24 06 35 94|62 69",
    ],
    5: [
        "80 20|20 14|14 43 75 87 59 18", "20 24|24 54 76 68 39 08|20 90", "90 50 21 23 65 77 49 18",
        "30 14|14 64 86 68 19|31 60 90", "20 13|13 53 85 88 49 17|20 80", "90 31|31 33 55 67 49 18",
    ],
    6: [
        "70 31 15 28 59 87 75 45 17", "60 33 16 29 68 86 55 26", "81 50 22 16 39 78 76 55 37 39",
        "40 23 17 39 78 85 56 48", "70 42 15 18 49 77 65 15", "60 34 27 39 68 66 47 38",
    ],
    7: [
        "00 90|90 54 39", "10 80|80 64 49|25 95", "12 10|10 80|80 55 49", "01 40 80|80 65 59|24 84",
        "11 31 80|80 54 39|15 55 84", "10 50 71 74 69", "13 11|11 80|80 65 59|35 85", "21 70|70 55 39|06 94",
        "10 41 70|70 55 49|25 85", "02 20 51 70|70 64 59|15 94", "20 70|70 65 69|35 95", "11 60|60 55 49|05 45 94",
    ],
    8: [
        "71 40 11 33 66 78 49 18 36 63 71", "50 21 23 54 73 71 50|54 16 28 59 88 86 54",
        "70 30 12 45 77 59 28 36 63 90", "61 40 22 44 67 49 17 44 81", "40 21 33 54 72 40|44 16 39 78 76 44",
        "60 31 33 56 58 39 17 45 72 81", "80 53 26 29 58 66 43 31 50 70",
    ],
    9: [
        "81 50 11 13 44 82|81 85 79", "81 40 12 24 64 81|81 85 78 49 18", "71 40 12 34 63 71|71 55 39",
        "70 30 02 24 54 81|80 84 77 59 29", "82 60 21 13 45 83 82|82 76 49", "71 50 22 24 53 71|71 76 69 38 27",
        "70 41 23 33 61 70|70 65 49", "81 50 21 13 34 73|80 85 89", "60 41 32 43 62 60|60 65 58 39 18",
        "61 40 32 43 61|61 55 49", "70 41 33 53 71|70 66 58 39 28", "71 50 31 33 53 71|71 65 47 19",
    ],
}  # fmt: skip

STEPS = 6  # Straight pieces between two points of a stroke.
_T = np.linspace(0, 1, STEPS, endpoint=False)[:, None] ** np.arange(4)
_CATMULL_ROM = _T @ np.array([[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2


def _curve(points: np.ndarray) -> np.ndarray:
    padded = np.vstack([points[:1], points, points[-1:]])
    return np.vstack([*(_CATMULL_ROM @ padded[i : i + 4] for i in range(len(points) - 1)), points[-1:]])


def _hurried(path: np.ndarray, haste: float) -> np.ndarray:
    """A quick hand cuts corners and flattens bends, so each point moves towards its neighbours."""
    reach = np.arange(-2 * STEPS, 2 * STEPS + 1)
    weights = np.exp(-((reach / (haste * STEPS)) ** 2) / 2)
    padded = np.pad(path, ((reach[-1],) * 2, (0, 0)), "reflect", reflect_type="odd")
    return np.column_stack([np.convolve(along, weights / weights.sum(), "valid") for along in padded.T])


def pen_paths(form: str, nudges: np.ndarray, haste: float) -> list[np.ndarray]:
    """Paths within ±0.5 each way. `nudges` is 10×10×2, by position, so that strokes that meet stay joined."""
    paths: list[np.ndarray] = []
    for stroke in form.split("|"):
        points = np.array([(int(point[0]), int(point[1])) for point in stroke.split()])
        path = _curve(points / 9 - 0.5 + nudges[points[:, 0], points[:, 1]])
        paths.append(np.vstack([paths.pop(), path]) if paths and np.allclose(paths[-1][-1], path[0]) else path)
    if not haste:
        return paths
    paths = [_hurried(path, haste) for path in paths]
    low, high = np.vstack(paths).min(0), np.vstack(paths).max(0)
    return [(path - (low + high) / 2) / (high - low)[1] for path in paths]
