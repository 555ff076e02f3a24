"""How much input the reference takes on. Past a limit it gives no verdict; below them all, its cost is linear."""

MAX_FILE_BYTES = 128 * 1024 * 1024
MAX_LINES = 3_000_000
MAX_LINE_LENGTH = 65_536
MAX_DIGITS = 1_000  # Python converts longer numbers slowly, or not at all
MAX_JSON_MINUTES = 100_000_000  # in a time with decimals, which a floating-point number must hold exactly
MAX_VARIATION_DEPTH = 100
MAX_COPIED_CHOICES = 1_000
MAX_KNOWN_POSITIONS = 1_000  # in one library


class LimitError(Exception):
    def __init__(self, line: int, what: str, limit: int) -> None:
        super().__init__(f"refused: {what} is over the limit of {limit:,}")
        self.line = line


def enforce(amount: int, limit: int, line: int, what: str) -> None:
    if amount > limit:
        raise LimitError(line, what, limit)
