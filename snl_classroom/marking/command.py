"""`snl mark`."""

import argparse
import json
import sys
from datetime import date
from pathlib import Path

from snl_core.basics.disk import first_unused, write_whole
from snl_core.basics.errors import GameError
from snl_core.basics.text import count, listed, printable

REPORT, GRADEBOOK = "report.html", "marks.csv"


def add_arguments(mark: argparse.ArgumentParser) -> None:
    add = mark.add_argument
    add("folder", type=Path, metavar="FOLDER", help="hand-ins, a zip of them, or lesson folders")
    add("--names", type=Path, metavar="FILE", help="a class list, to see who has not handed in")
    add("--only", action="append", default=[], metavar="NN", help="mark only this lesson")
    add("--sittings", type=int, metavar="N", help="how many were set; default: those reached")
    add("--out", type=Path, metavar="DIR", help="where to write; default: a new marks-DATE")
    add("--json", action="store_true", help="print the marks, and write only if --out is given")
    add("--run-code", action="store_true", help="run students' code, with all your permissions")


def mark(options: argparse.Namespace) -> int:
    from ..course import course
    from ..faults import faults
    from ..key import read_names
    from ..outline import outline
    from .findings import findings
    from .page import page
    from .register import Register
    from .running import runner
    from .tables import as_data, gradebook

    folder, out, own = options.folder.expanduser(), options.out, options.lessons
    for name in (REPORT, GRADEBOOK) if out else ():
        if (out / name).exists():
            raise GameError(f"{out / name} already exists. Choose another folder with --out.")
    earlier = [path for name in (REPORT, GRADEBOOK) for path in folder.glob(f"marks-*/{name}")]
    for fault in faults(own) if own else ():
        print(f"snl: {printable(fault)}", file=sys.stderr)
    register = Register(
        folder.resolve(),
        {key: outline(lesson) for key, lesson in course(own).items()},
        class_list=read_names(options.names) if options.names else (),
        only=[key.zfill(2) if key.isdecimal() else key for key in options.only],
        sittings=options.sittings,
        run=runner(own) if options.run_code else None,
        ignored=[*earlier, *filter(None, [options.names])],
        own=own,
    )
    said = [*(f"{path}: {why}" for path, why in register.unread.items()), *register.notes]
    said += [f"Not handed in: {listed(register.missing)}."] if register.missing else []
    for line in said:
        print(f"snl: {printable(line)}", file=sys.stderr)
    if options.json:
        print(json.dumps(as_data(register), indent=1))
        if not out:
            return 0
    if not register.students:
        raise GameError(f"No hand-in was found in {folder}.")
    if not register.lessons and options.only:
        raise GameError(f"No hand-in has work on lesson {listed(options.only, 'or')}.")
    lessons = findings(register)
    for found in lessons:
        if found.cut_short and not options.json:
            print(f"Lesson {found.key} is counted {found.cut_short}. --sittings N changes that.")
    out = out or first_unused(Path(), f"marks-{date.today()}")
    out.mkdir(parents=True, exist_ok=True)
    write_whole(out / REPORT, page(register, lessons).encode(errors="replace"))
    write_whole(out / GRADEBOOK, gradebook(register, lessons))
    print(
        f"Marked {count(len(register.students), 'student')}. Open {out / REPORT} in a browser. "
        f"{out / GRADEBOOK} is for your gradebook.",
        file=sys.stderr if options.json else sys.stdout,
    )
    return 0
