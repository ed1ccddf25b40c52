"""`hard` and `expert` against a player that they were not trained on, and what the totals are worth to `hard`."""

import argparse
import json
import subprocess
import sys

SEED = 19
"""No setting was chosen on this seed's deals."""
DEALS = {("expert", "partners"): 100, ("expert", "classic"): 50, ("hard", "partners"): 750, ("hard", "classic"): 250}


def arena(*arguments):
    command = [sys.executable, "-m", "gongzhu", "arena", *map(str, arguments), "--seed", str(SEED), "--json"]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def report(what, found):
    margin = f"{found['margin']:+.1f} ± {found['error']:.1f} a deal over {found['deals']} deals"
    print(f"{what}: {margin}; {found['ms_per_move']:.1f} ms a move, {found['slowest_ms']:.0f} at most", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--opponent", default="normal", help="a level, a character or a bot's command line")
    parser.add_argument("--scale", type=int, default=1, help="play this many times as many deals; 0 for none")
    parser.add_argument("--matches", type=int, default=400, help="each is played from all four seats; 0 for none")
    arguments = parser.parse_args()
    for (level, preset), deals in DEALS.items() if arguments.scale else ():
        found = arena(level, arguments.opponent, "--rules", preset, "--deals", deals * arguments.scale)
        report(f"{level} over the opponent, {preset}", found)
    if arguments.matches:
        found = arena("hard", "hard", "--matches", arguments.matches, "--length", "to-minus-1000", "--hide-totals")
        report(f"hard told the totals wins {found['wins']:.1%} ± {100 * found['wins_error']:.1f} of matches", found)


if __name__ == "__main__":
    main()
