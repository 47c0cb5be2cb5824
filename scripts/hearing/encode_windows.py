"""Step 2: mix short windows of a party and keep what Whisper's encoder makes of them.

Usage: encode_windows.py WORK_FOLDER FIRST_SHARD LAST_SHARD
"""

import pickle
import sys
from pathlib import Path

import numpy as np
from corpus import Clip, prompts, recorded, synthetic
from mixing import Party
from texts import dictionary

from voicehost.hearing.ears import RATE
from voicehost.hearing.whisper_model import Whisper
from voicehost.models.store import ensure

WINDOWS_A_SHARD = 1000
# The more natural a voice, the more often it is drawn.
WEIGHTS = {
    "ljspeech": 20,
    "john": 20,
    "slt": 11,
    "rms": 11,
    "kal16": 7,
    "espeak": 10,
    "allison": 8,
    "words": 6,
    "sentences": 3,
}


def window(party: Party, pools: dict[str, list[Clip]]) -> dict:
    """Audio, the words in it, when they are spoken, and the stretch that holds no word cut off by an edge."""
    rng = party.rng
    shares = np.array([WEIGHTS[name] for name in pools], float)

    def draw():
        clip = party.pick(pools[rng.choice(list(pools), p=shares / shares.sum())])
        return clip.text, party.voice(clip) * 10 ** (rng.normal(0, 2) / 20)

    if rng.random() < 0.05:
        seconds = rng.uniform(0.8, 1.8)
        loud = [(rng.uniform(0, 0.5), party.looped(party.pick(party.noises).audio, RATE))] * int(rng.random() < 0.6)
        return {"audio": party.mix(loud, seconds, 15), "text": "", "spans": [], "whole": (0, seconds)}
    voices, texts, spans, at, whole_from = [], [], [], rng.uniform(0.1, 0.45), 0.0
    if rng.random() < 0.2:
        voices.append((0.0, draw()[1][-round(rng.uniform(0.1, 0.4) * RATE) :]))
        whole_from = len(voices[0][1]) / RATE
        at = whole_from + rng.uniform(0.05, 0.4)
    while True:
        text, audio = draw()
        voices.append((at, audio))
        texts.append(text)
        spans.append((at, at + len(audio) / RATE))
        end = max(last for _, last in spans)
        if end > 1.3 or rng.random() < 0.55:
            break
        at = end - rng.uniform(0, 0.55) * min(0.7, end - at) if rng.random() < 0.5 else end + rng.uniform(0, 0.5)
    seconds = whole_to = end + rng.uniform(0.05, 0.4)
    if rng.random() < 0.15:
        voices.append((whole_to, draw()[1]))
        seconds += rng.uniform(0.1, 0.35)
    noise_db = rng.uniform(5, 15) if rng.random() < 0.6 else rng.uniform(15, 40)
    audio = party.mix(voices, seconds, noise_db)
    return {"audio": audio, "text": " ".join(texts), "spans": spans, "whole": (whole_from, whole_to)}


def main() -> None:
    work = Path(sys.argv[1])
    talk = recorded("sentences", "train")
    readable = [c for c in talk if len(c.audio) < 4 * RATE and all(word in dictionary() for word in c.text.split())]
    pools = {"allison": prompts(work), "words": recorded("words", "train"), "sentences": readable}
    pools["words"] = [clip for clip in pools["words"] if clip.text in dictionary()]
    for clip in synthetic(work, "train"):
        pools.setdefault(clip.voice, []).append(clip)
    print({name: len(clips) for name, clips in pools.items()}, flush=True)
    # Synthetic voices chatter too, or the head would learn that only real voices are background.
    talk += [
        clip for name in ("john", "ljspeech", "rms") for clip in pools.get(name, [])[:30] if len(clip.audio) > RATE
    ]
    whisper = Whisper(ensure("whisper-base"))
    (work / "windows").mkdir(exist_ok=True)
    for shard in range(int(sys.argv[2]), int(sys.argv[3]) + 1):
        party = Party(shard, talk, recorded("noise", "train"), [])
        windows = [window(party, pools) for _ in range(WINDOWS_A_SHARD)]
        for each in windows:
            each["encoded"] = whisper.encode(each.pop("audio")).astype(np.float16)
        (work / "windows" / f"{shard}.pickle").write_bytes(pickle.dumps(windows))
        print("shard", shard, flush=True)


if __name__ == "__main__":
    main()
