"""Why the work stopped, in words for the person at the terminal."""

RUN_IT_AGAIN = "Check the cable, and run it again to finish."


class FlashingError(Exception):
    def __init__(self, cause: str, *advice: str) -> None:
        super().__init__("\n".join((cause, *advice)))
