"""English words from Festival's Czech, Finnish, Italian and Catalan voices, respelt as their speakers would say them.

Nothing is trained on them. Needs Debian's festvox-czech-*, festvox-suopuhe-lj, festvox-suopuhe-mv, festvox-italp16k,
festvox-itapc16k and festvox-ca-ona-hts.
"""

import subprocess
import tempfile
from pathlib import Path

import soundfile
import soxr
from texts import dictionary
from voices import trimmed

from voicehost.audio.samples import RATE, Samples


def _letters(pairs: str) -> dict[str, str]:
    return dict(pair.split("=") for pair in pairs.split())


# Any other phone is spelt by its first letter.
SHARED = _letters("AE=a AH=a AO=o AW=au AY=ai EY=ei OW=ou OY=oi ER=er NG=ng W=u Y=i")
CZECH = SHARED | _letters("AE=e AA=á AO=ó AY=aj EY=ej OY=oj IH=y IY=ý UW=ú CH=č JH=dž SH=š ZH=ž W=v Y=j")
FINNISH = SHARED | _letters("AE=ä AA=aa AO=oo IY=ii UW=uu CH=ts JH=ts Z=s ZH=s W=v Y=j")
ROMANCE = SHARED | _letters("K=k CH=ch JH=g Z=s ZH=s")
# By part: a voice, its spelling, and its text's encoding.
VOICES = {
    "fit": {
        "czech_ph": (CZECH, "iso-8859-2"),
        "czech_dita": (CZECH, "iso-8859-2"),
        "hy_fi_mv_diphone": (FINNISH, "latin-1"),
        "lp_diphone": (ROMANCE, "latin-1"),
    },
    "test": {
        "czech_krb": (CZECH, "iso-8859-2"),
        "czech_machac": (CZECH, "iso-8859-2"),
        "suo_fi_lj_diphone": (FINNISH, "latin-1"),
        "pc_diphone": (ROMANCE, "latin-1"),
        "upc_ca_ona_hts": (ROMANCE, "latin-1"),
    },
}


def speak(part: str, voice: str, word: str) -> Samples:
    spelling, encoding = VOICES[part][voice]
    text = "".join(spelling.get(phone, phone[0].lower()) for phone in dictionary()[word][0]) + "."
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder) / "said.wav"
        subprocess.run(["text2wave", "-eval", f"(voice_{voice})", "-o", out], input=text.encode(encoding), check=True)
        audio, rate = soundfile.read(out, dtype="float32")
    return trimmed(soxr.resample(audio, rate, RATE))
