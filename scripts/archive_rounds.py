"""Move old rounds to archive/<quarter>/. The same as `tcx archive`, under the older flag names."""

import argparse

from tcx.cli.main import main

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tcx-root", metavar="DIR", help="default: .tcx")
    parser.add_argument("--retain-days", metavar="N", help="default: 90")
    parser.add_argument("--dry-run", action="store_true", help="only say what would move")
    given = parser.parse_args()
    flags = {"--root": given.tcx_root, "--retain-days": given.retain_days}
    passed = [f"{flag}={value}" for flag, value in flags.items() if value is not None]
    main(["archive", *passed, *["--dry-run"] * given.dry_run])
