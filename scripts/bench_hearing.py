"""The party benchmark for voicehost and the hotwords peer, side by side, as a Markdown table.

Needs the `research` extra, and the benchmark's folder beside the checkout.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path

from voicehost.models import store

BENCH = Path(__file__).resolve().parents[2] / "shared" / "bench"


def run(command: list[str], scenes: int, args: argparse.Namespace) -> dict[str, dict]:
    options = [f"--{name}={getattr(args, name)}" for name in ("audio", "seed", "only") if getattr(args, name)]
    party = [sys.executable, str(BENCH / "party.py"), f"--scenes={scenes}", *options, "--", sys.executable, *command]
    rows = {}
    with subprocess.Popen(party, stdout=subprocess.PIPE, text=True) as process:
        for line in process.stdout:
            print(line, end="", file=sys.stderr)
            rows[json.loads(line)["condition"]] = json.loads(line)
    if process.returncode:
        sys.exit(process.returncode)
    return rows


def cells(row: dict) -> list[str]:
    false = f"{row['false_per_hour']} an hour" if row["condition"] == "talk" else f"{row['scenes_with_false']:.2f}"
    return ["" if row["caught"] is None else f"{row['caught']:.2f}", false, f"{row['cpu_per_audio_second']:.2f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenes", type=int, default=100, help="for each condition")
    parser.add_argument("--peer-scenes", type=int, help="fewer for the peer, which is slow; 0 leaves it out")
    parser.add_argument("--audio", help="other recordings, such as those of hearing/hold_back.py")
    parser.add_argument("--seed")
    parser.add_argument("--engine", default="whisper")
    parser.add_argument("--only", help="conditions, with commas between")
    parser.add_argument("--light", action="store_true", help="voicehost's setting for slow machines")
    args = parser.parse_args()
    if not BENCH.exists():
        sys.exit(f"The benchmark is not at {BENCH}. Put the shared folder beside the checkout.")
    own = run(["-m", "voicehost", "hear", f"--engine={args.engine}", *["--light"] * args.light], args.scenes, args)
    peer_scenes = args.scenes if args.peer_scenes is None else args.peer_scenes
    theirs = {}
    if peer_scenes:
        theirs = run([str(BENCH / "peers.py"), f"hotwords:{store.ensure('whisper-base')}"], peer_scenes, args)
    header = ["condition", "caught", "false", "CPU", "delay, median and p95"]
    header += ["peer caught", "peer false", "peer CPU"] * bool(theirs)
    table = [header, ["---"] * len(header)]
    for name, row in own.items():
        delay = "" if row["delay_p50"] is None else f"{row['delay_p50']:.2f}, {row['delay_p95']:.2f} s"
        table.append([f"`{name}`", *cells(row), delay, *(cells(theirs[name]) if theirs else [])])
    print("\n".join(f"| {' | '.join(row)} |" for row in table))


if __name__ == "__main__":
    main()
