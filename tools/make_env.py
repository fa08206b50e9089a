"""Builds a conda environment with nothing but Python: make_env.py PREFIX LIST [PACKAGE...]."""

import shlex
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BOOTSTRAP = ROOT / "build" / "bootstrap"
INSTALL_MICROMAMBA = """
import asyncio, sys
from rattler import VirtualPackage, install, solve

async def main():
    records = await solve(["conda-forge"], ["micromamba"], virtual_packages=VirtualPackage.detect())
    await install(records, sys.argv[1], show_progress=False)

asyncio.run(main())
"""


def micromamba() -> str:
    """The one on the PATH, or else conda-forge's, fetched by py-rattler from PyPI."""
    if found := shutil.which("micromamba"):
        return found
    program = BOOTSTRAP / "micromamba" / "bin" / "micromamba"
    if not program.exists():
        print("Fetching micromamba", flush=True)
        venv.create(BOOTSTRAP / "venv", with_pip=True)
        python = BOOTSTRAP / "venv" / "bin" / "python"
        subprocess.run([python, "-m", "pip", "install", "--quiet", "py-rattler"], check=True)
        # Judged by its result: py-rattler can abort while Python exits, after the work is done.
        subprocess.run([python, "-c", INSTALL_MICROMAMBA, program.parents[1]], check=False)
        if not program.exists():
            sys.exit("micromamba could not be fetched: install it, and run make again.")
    return str(program)


def main(prefix: Path, package_list: Path, *others: str) -> None:
    action = "install" if (prefix / "conda-meta").is_dir() else "create"
    packages = [*others, *package_list.read_text(encoding="utf-8").split()]
    print(f"Installing {packages[0]} and more into {prefix}: a minute or two", flush=True)
    command = [micromamba(), action, "--yes", "--quiet", "--prefix", str(prefix)]
    command += ["--override-channels", "--channel", "conda-forge", *packages]
    if subprocess.run(command, check=False).returncode:
        sys.exit(f"That failed. To see why, run without --quiet:\n{shlex.join(command)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute(), Path(sys.argv[2]), *sys.argv[3:])
