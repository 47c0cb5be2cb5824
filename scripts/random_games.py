"""Have the seeded bot finish many random games: `python scripts/random_games.py [--games 1000] [--first SEED]`."""

import argparse
import sys
import time
import traceback
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.support.bot import Bot


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    args = parser.parse_args()
    played: Counter[str] = Counter()
    failed, lines = [], 0
    for seed in range(args.first, args.first + args.games):
        try:
            bot = Bot(seed).play()
        except AssertionError:
            print(f"seed {seed}: {traceback.format_exc(limit=-2)}", file=sys.stderr)
            failed.append(seed)
            continue
        setup = bot.table.setup
        played.update(f"{setup.game} {part}".strip() for part in ("", *setup.variants, f"--secrets {setup.secrets}"))
        lines += len(bot.typed)
    for name, count in sorted(played.items()):
        print(f"{count:6} {name}")
    print(f"{args.games - len(failed)} of {args.games} finished: {lines} lines in {time.process_time():.0f} s of CPU.")
    if failed:
        print(f"Failed seeds: {failed}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
