"""The calculator's bodies."""

from maproom.odds.questions import Question, Report, System

OTHER_BODIES = (Question, Report, System)
