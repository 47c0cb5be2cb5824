"""Does this guess mean this card, and in which forms might someone say it."""

from voicehost.judge.sentences import closeness, denies, mentioned_as, mentions
from voicehost.judge.strictness import Strictness
from voicehost.judge.targets import target
from voicehost.judge.verdicts import LONGEST_TEXT, Verdict, judge
from voicehost.judge.whole import judge_whole

__all__ = [
    "LONGEST_TEXT",
    "Strictness",
    "Verdict",
    "closeness",
    "denies",
    "judge",
    "judge_whole",
    "mentioned_as",
    "mentions",
    "target",
]
