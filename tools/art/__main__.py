"""Rebuild the game's art and sound."""

import argparse
import importlib
from collections.abc import Callable
from pathlib import Path

from tqdm import tqdm

DEPARTMENTS = ("cast", "creatures", "places", "things", "stages", "motion", "sound", "icon")
ASSETS = Path(__file__).resolve().parents[2] / "assets"

Job = Callable[[Path], None]


def jobs_of(department: str) -> dict[str, Job]:
    """A department's jobs by name. It is imported only now, because Blender is slow to load."""
    jobs: dict[str, Job] = importlib.import_module(f"art.{department}").jobs()
    return jobs


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m art", description=__doc__)
    parser.add_argument("department", nargs="?", choices=DEPARTMENTS, help="default: all of them")
    parser.add_argument("names", nargs="*", metavar="NAME", help="default: all of its jobs")
    parser.add_argument(
        "--assets", type=Path, default=ASSETS, metavar="DIR", help="default: the game's assets"
    )
    arguments = parser.parse_args()

    chosen: dict[str, Job] = {}
    for department in [arguments.department] if arguments.department else DEPARTMENTS:
        jobs = jobs_of(department)
        for name in arguments.names or jobs:
            if name not in jobs:
                parser.error(f"{department} has no job {name!r} (choose from {', '.join(jobs)})")
            chosen[f"{department} {name}"] = jobs[name]

    with tqdm(chosen.items(), unit="job", disable=None) as progress:
        for label, job in progress:
            progress.set_description(label)
            job(arguments.assets)


if __name__ == "__main__":
    main()
