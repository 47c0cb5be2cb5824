"""Does this guess mean this card, and in which forms might someone say it."""

from voicehost.judge.strictness import Strictness
from voicehost.judge.verdicts import Verdict, closeness, denies, judge, judge_whole, mentions, target

__all__ = ["Strictness", "Verdict", "closeness", "denies", "judge", "judge_whole", "mentions", "target"]
