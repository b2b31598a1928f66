"""Why the work stopped, in words for the person at the terminal."""


class FlashingError(Exception):
    def __init__(self, cause: str, *advice: str) -> None:
        super().__init__("\n".join((cause, *advice)))
