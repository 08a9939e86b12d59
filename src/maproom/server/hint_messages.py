"""What the hint's route answers."""

from maproom.bots.hints.hint import Hint

OTHER_BODIES = (Hint,)
