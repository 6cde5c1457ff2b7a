"""A feature is one of a few values, and picks a row of weights. These turn numbers into features."""

Feature = tuple[int, int]  # its value, and how many values it can have
Features = tuple[Feature, ...]


def upto(number: int, most: int) -> Feature:
    return max(0, min(number, most)), most + 1


def flag(true: bool) -> Feature:
    return (1 if true else 0), 2


def both(one: Feature, other: Feature) -> Feature:
    """A value for each pair of theirs."""
    return one[0] * other[1] + other[0], one[1] * other[1]


def roughly(number: int) -> Feature:
    """Exact below 8, and coarser from there."""
    if number < 16:
        return upto(number if number < 8 else 4 + number // 2, 19)
    return upto(8 + number // 4 if number < 32 else 12 + number // 8, 19)


def doublings(number: int, most: int) -> Feature:
    """0, 1, 2 to 3, 4 to 7, and so on."""
    value = 0
    while value < most and number >> value > 0:
        value += 1
    return value, most + 1


def write_rows(features: Features, first_row: int, rows: list[int], at: int) -> int:
    """Put each feature's row of weights in `rows`, from index `at`. Return the row after their last."""
    for value, count in features:
        rows[at] = first_row + value
        first_row += count
        at += 1
    return first_row
