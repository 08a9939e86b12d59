"""A bot of ours against TripleA's AI on 1942 second edition. Run it again to resume.

python -m benchmarks.triplea.match FOLDER [--bot strong] [--seed 1] [--games 20] [--jobs 2]
python -m benchmarks.triplea.match FOLDER --status | --show SEED | --position SEED ROUND NATION

docs/arena.md gives the method and its limits.
"""

import argparse
import hashlib
import os
import subprocess
import tempfile
import threading
import time
import traceback
from collections import Counter
from multiprocessing.pool import ThreadPool
from pathlib import Path
from statistics import mean

import msgspec

from benchmarks.triplea import telling
from benchmarks.triplea.bridge import Bridge, Position
from benchmarks.triplea.driver import DRIVER, SHARED, FailedTurnError, TripleA, build_agent
from benchmarks.triplea.record import Record, Terms, Turn, share
from maproom.bots.choices import checked_choice, chosen_bot
from maproom.bots.players import Players
from maproom.bots.roster import bots_for
from maproom.bots.statistics import rate_of
from maproom.bots.weights import weights_for
from maproom.engine.errors import InputError

MAP = SHARED / "triplea-maps/world_war_ii_v5_1942/map/games/WW2v5_1942_2nd.xml"
TRIES = 3
_our_engine = threading.Lock()


def open_record(folder, seed, xml=MAP):
    """For a prompt: `open_record("match", 7).table(3, "germans")` is that turn, to play again."""
    return Record(Bridge(xml.read_bytes()), Path(folder, f"game-{seed}"))


def build_of(bot):
    describe = "git", "-C", Path(__file__).parent, "describe", "--always", "--dirty"
    commit = subprocess.run(describe, capture_output=True, text=True).stdout.strip()
    weights = msgspec.json.encode([weights_for("axis_allies"), Players.of({"": bot})])
    return f"{bot} at {commit or 'no commit'}, weights {hashlib.sha256(weights).hexdigest()[:8]}"


def our_turn(record, build):
    """`quick` makes the defender's choices for TripleA's nations."""
    bridge, terms, (round, nation) = record.bridge, record.terms, record.next_turn()
    before, seed = record.before(round, nation), record.seed(round, nation)
    with _our_engine:
        started = time.thread_time()
        bots = {
            seat: chosen_bot(terms.bot if side == terms.side else "quick", bridge.game, seed)
            for seat, side in bridge.side.items()
        }
        after, events = bridge.play(before, round, nation, bots, seed)
        seconds = time.thread_time() - started
    story, log = telling.our_story(events), [event.text for event in events]
    doubts = bridge.doubts(before, after, nation)
    return Turn(round, nation, build, seconds, story, log, doubts, [], after)


def their_turn(record, triplea):
    bridge, (round, nation) = record.bridge, record.next_turn()
    before, failures = record.before(round, nation), []
    while len(failures) < TRIES:
        try:
            answer = triplea.turn(before, bridge.nation_names[nation])
            after = msgspec.convert(answer["position"], Position)
            doubts = bridge.doubts(before, after, nation)
        except FailedTurnError as failure:
            failures.append(str(failure))
            continue
        player = f"TripleA {triplea.ai}, {'one JVM kept alive' if triplea.agent else 'a new JVM'}"
        story, log = telling.their_story(answer["log"]), answer["log"]
        return Turn(round, nation, player, answer["seconds"], story, log, doubts, failures, after)
    raise FailedTurnError(f"round {round}, {nation}: {'; '.join(failures)}")


def play(record, rounds, triplea, build):
    while not record.verdict(rounds):
        ours = record.bridge.side[record.next_turn()[1]] == record.terms.side
        record.add(our_turn(record, build) if ours else their_turn(record, triplea))


def outcome(record, rounds):
    if not (verdict := record.verdict(rounds)):
        return "unfinished"
    return {record.terms.side: "won", None: "drawn"}.get(verdict.winner, "lost")


def line_of(record, rounds):
    bridge, terms, verdict = record.bridge, record.terms, record.verdict(rounds)
    turns = record.turns[: verdict.round * len(bridge.order)] if verdict else record.turns
    ends = [bridge.opening, *(t.position for t in turns if t.nation == bridge.order[-1])]
    shares = " ".join(f"{100 * float(share(bridge, end, terms.side)):.0f}" for end in ends)
    how = f" in round {verdict.round} by {verdict.reason}" if verdict else ""
    return f"game {terms.seed}, {terms.side}: {outcome(record, rounds)}{how}; our share {shares}"


def summarise(records, rounds):
    """An unfinished game counts as not won."""
    for record in records:
        print(line_of(record, rounds))
    for side in (*sorted({record.terms.side for record in records}), "both"):
        games = [record for record in records if side in (record.terms.side, "both")]
        ends = [outcome(record, rounds) for record in games]
        rate, low, high = rate_of(ends.count("won"), len(ends))
        tally = ", ".join(f"{count} {end}" for end, count in Counter(ends).most_common())
        print(f"{side}: {tally}; {rate:.0%} won (95% interval {low:.0%} to {high:.0%})")
    turns = [turn for record in records for turn in record.turns]
    for player in sorted({turn.player for turn in turns}):
        seconds = [turn.seconds for turn in turns if turn.player == player]
        times = f"mean {mean(seconds):.2f} s, slowest {max(seconds):.2f} s"
        print(f"{player}: {len(seconds)} turns, {times}")
    doubts, failures = sum(len(t.doubts) for t in turns), sum(len(t.failures) for t in turns)
    print(f"{doubts} doubts about positions; {failures} failed TripleA turns were played again")


def play_all(records, asked):
    local, opened, build = threading.local(), [], build_of(asked.bot)

    def play_one(record):
        if not hasattr(local, "triplea"):
            local.triplea = TripleA(asked.driver, asked.map, asked.ai, agent)
            opened.append(local.triplea)
        try:
            play(record, asked.rounds, local.triplea, build)
        except Exception:
            traceback.print_exc()
        print(time.strftime("%X"), line_of(record, asked.rounds), flush=True)

    with tempfile.TemporaryDirectory() as folder, ThreadPool(asked.jobs) as pool:
        agent = None if asked.cold else build_agent(Path(folder))
        try:
            pool.map(play_one, [r for r in records if not r.verdict(asked.rounds)], chunksize=1)
        except KeyboardInterrupt:
            for triplea in opened:
                triplea.kill()
            raise SystemExit("Stopped. Run it again to resume.") from None
        for triplea in opened:
            triplea.close()
    print(f"CPU: TripleA {sum(os.times()[2:4]):.0f} s, Maproom {time.process_time():.0f} s\n")


def arguments():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--bot", default="strong", help="as for maproom simulate --bots")
    parser.add_argument("--ai", default="hard", choices=("hard", "fast", "easy"))
    parser.add_argument("--seed", type=int, default=1, help="the first game's")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--side", choices=("allies", "axis"), help="else Allies on odd seeds")
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--cold", action="store_true", help="a new JVM for each turn")
    parser.add_argument("--driver", type=Path, default=DRIVER)
    parser.add_argument("--map", type=Path, default=MAP)
    parser.add_argument("--status", action="store_true", help="sum up the folder; play nothing")
    parser.add_argument("--show", type=int, metavar="SEED", help="tell a game, turn by turn")
    parser.add_argument("--log", action="store_true", help="with --show: every move and die")
    parser.add_argument("--position", nargs=3, metavar=("SEED", "ROUND", "NATION"))
    return parser.parse_args()


def main():
    asked = arguments()
    if asked.show is not None:
        telling.show_game(open_record(asked.folder, asked.show, asked.map), asked.log)
        return
    if asked.position:
        seed, round, nation = asked.position
        record = open_record(asked.folder, seed, asked.map)
        telling.show_position(record, int(round), nation.lower())
        return
    bridge = Bridge(asked.map.read_bytes())
    if asked.status:
        records = [Record(bridge, path) for path in asked.folder.glob("game-*")]
        records.sort(key=lambda record: record.terms.seed)
    else:
        asked.bot = checked_choice(asked.bot, bots_for("europe-1941"))
        records = [
            Record(bridge, asked.folder / f"game-{seed}", Terms(seed, side, asked.bot, asked.ai))
            for seed in range(asked.seed, asked.seed + asked.games)
            for side in [asked.side or ("axis", "allies")[seed % 2]]
        ]
        play_all(records, asked)
    if not records:
        raise SystemExit(f"There are no games in {asked.folder}.")
    summarise(records, asked.rounds)
    raise SystemExit(not all(record.verdict(asked.rounds) for record in records))


if __name__ == "__main__":
    try:
        main()
    except InputError as error:
        raise SystemExit(str(error)) from None
