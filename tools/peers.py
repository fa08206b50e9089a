"""Runs the programs that the benchmarks compare with, which have an environment of their own."""

import os
import subprocess
from pathlib import Path

PREFIX = Path(os.environ.get("PEERS_ENV", ".conda-peers")).absolute()


def run(program: str, *arguments: object, tries: int = 1) -> str:
    """Returns what it printed. It sees nothing of QGIS's environment."""
    variables = {
        "PATH": f"{PREFIX / 'bin'}{os.pathsep}{os.defpath}",
        "HOME": str(Path.cwd()),
        "PROJ_DATA": str(PREFIX / "share" / "proj"),
        "PROJ_NETWORK": "OFF",
    }
    command = [str(PREFIX / "bin" / program), *map(str, arguments)]
    for _ in range(tries):
        done = subprocess.run(command, env=variables, capture_output=True, text=True, check=False)
        if not done.returncode:
            return done.stdout
    raise RuntimeError(f"{program} failed: {done.stdout[-500:]}{done.stderr[-500:]}")
