"""Runs a learner's Python file: `banrye_driver.py check|once|serve STYLE main|thread [ARGUMENT...]`.

STYLE is `program`, or a function's parameter types as in `solution(int[],string)`. `thread` is for
systems whose main thread has a small stack. `check` compiles the file, and says which of the modules
in the arguments are outside the standard library.

`serve` runs case after case in this interpreter. Each gets a new module and new standard streams, and
banrye_sharing.py sees to the rest.
"""

from __future__ import annotations

import gc
import os
import sys
from types import CodeType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MODE, STYLE, STACK, *ARGUMENTS = sys.argv[1:]
SOURCE = os.path.join(os.path.dirname(os.path.abspath(__file__)), "banrye_source.py")
HOME = os.getcwd()
INPUT, OUTPUT, ERRORS, ANSWER = (os.path.abspath(f"../{name}") for name in ("input", "output", "errors", "answer"))
IS_FUNCTION = STYLE != "program"
PARAMETERS = STYLE[len("solution(") : -1].split(",")
RECURSION_LIMIT = sys.getrecursionlimit()
STREAMS = [(stream.encoding, stream.errors) for stream in (sys.stdin, sys.stdout, sys.stderr)]
THREAD_STACK_BYTES = 64 << 20
DRIVERS = ("banrye_driver.py", "banrye_sharing.py")

# Programmers accepts programs that turn a number of any length into text.
if IS_FUNCTION and hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)


def report(error: BaseException) -> int:
    """Prints the traceback without the driver's frames, and gives the exit code."""
    import traceback

    summary = traceback.TracebackException.from_exception(error)
    link: traceback.TracebackException | None = summary
    while link:
        link.stack[:] = [frame for frame in link.stack if not frame.filename.endswith(DRIVERS)]
        link = link.__cause__ or link.__context__
    text = "".join(summary.format())
    os.write(2, text.replace(SOURCE, "banrye_source.py").encode(errors="replace"))
    return 1


def to_floats(value: Any) -> Any:
    return [to_floats(element) for element in value] if isinstance(value, list) else float(value)


def to_plain(value: Any) -> Any:
    """A deque, an array or one of numpy's values, as what JSON can hold."""
    from collections import deque

    if isinstance(value, deque):
        return list(value)
    return value.tolist()


def call_solution(code: CodeType, module: ModuleType) -> None:
    import json

    values = zip(json.loads(sys.stdin.read()), PARAMETERS)
    arguments = [to_floats(value) if kind.startswith("double") else value for value, kind in values]
    try:
        exec(code, vars(module))
    except SystemExit:
        if "solution" not in vars(module):
            raise
    answer = module.solution(*arguments)
    try:
        text = json.dumps(answer, ensure_ascii=False, separators=(",", ":"), default=to_plain)
    except (AttributeError, TypeError, ValueError):
        text = repr(answer)
    with open(ANSWER, "ab") as file:
        file.write(text.encode(errors="backslashreplace"))


def depth(levels: int = 1) -> int:
    """How many calls fit on top of the caller's."""
    try:
        return depth(levels + 1)
    except RecursionError:
        return levels


def hide_own_frames(code: CodeType) -> None:
    """Keeps the driver's frames from counting against the learner's recursion.

    A new thread has none of them under it, and PyPy does not count frames.
    """
    if "threading" in code.co_names or sys.implementation.name != "cpython":
        return
    # This is called from as deep as `run` is, and the learner's module is one frame more.
    frames = RECURSION_LIMIT - eval("depth()") - 1
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    vars(sys)["getrecursionlimit"] = lambda: get_limit() - frames
    vars(sys)["setrecursionlimit"] = lambda limit: set_limit(limit + frames if 0 < limit < 1 << 30 else limit)


def run(code: CodeType, module: ModuleType, arguments: list[str]) -> int:
    """Runs the learner's code once, and gives its exit code."""
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.argv = [SOURCE, *arguments]
    sys.modules[module.__name__] = module
    try:
        if IS_FUNCTION:
            call_solution(code, module)
        else:
            exec(code, vars(module))
    except SystemExit as stop:
        return stop.code if isinstance(stop.code, int) else int(stop.code is not None)
    except BaseException as error:
        return report(error)
    return 0


def new_module() -> ModuleType:
    module = ModuleType("solution" if IS_FUNCTION else "__main__")
    module.__file__ = SOURCE
    return module


def open_streams() -> None:
    writing = os.O_WRONLY | os.O_CREAT
    for number, path in enumerate((INPUT, OUTPUT, ERRORS)):
        flags = (writing if number else os.O_RDONLY) | getattr(os, "O_BINARY", 0)
        opened = os.open(path, flags, 0o644)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        # As the interpreter opens them: only Windows translates line ends.
        (encoding, errors), newline = STREAMS[number], None if os.name == "nt" else "\n"
        stream = open(number, "w" if number else "r", -1, encoding, errors, newline, closefd=False)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def flush_streams() -> list[int]:
    """Gives the lengths of all that has been printed."""
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        if stream and not getattr(stream, "closed", False):
            stream.flush()
    return [os.stat(OUTPUT).st_size, os.stat(ERRORS).st_size]


def shut_down(module: ModuleType) -> bool:
    """Ends a case as the interpreter ends a program, and says whether that was enough like it."""
    if threading := sys.modules.get("threading"):
        ours = (threading.main_thread(), threading.current_thread())
        while running := [thread for thread in threading.enumerate() if thread not in ours]:
            if running[0].daemon:
                return False
            running[0].join()
    printed = flush_streams()
    for name in ("stdin", "stdout", "stderr"):
        setattr(sys, name, getattr(sys, f"__{name}__"))
    vars(module).clear()
    # A file object left from this case would close the next case's descriptor.
    gc.collect()
    # What objects print as they go depends on the order in which a real end takes them.
    return flush_streams() == printed


def parse_arguments(request: bytes) -> list[str]:
    if request == b"[]\n":
        return []
    import json

    return list(json.loads(request))


def serve(code: CodeType) -> int:
    from banrye_sharing import Sharing

    requests, replies = open(os.dup(0), "rb"), os.dup(1)
    hide_own_frames(code)
    sharing = Sharing(code, THREAD_STACK_BYTES if STACK == "thread" else 0)
    # Then a collection looks only at what a case made. PyPy has no such thing.
    getattr(gc, "freeze", gc.collect)()
    os.write(replies, b"ready\n")
    for request in requests:
        os.chdir(HOME)
        open_streams()
        module = new_module()
        exit_code = run(code, module, parse_arguments(request))
        if not shut_down(module):
            break
        sharing.restore()
        os.write(replies, b"exit %d\n" % exit_code)
    return 0


def is_standard(name: str) -> bool:
    if hasattr(sys, "stdlib_module_names"):
        return name in sys.stdlib_module_names
    from importlib.util import find_spec

    spec = find_spec(name)
    return name in sys.builtin_module_names or "-packages" not in (spec and spec.origin or "-packages")


def main() -> int:
    try:
        with open(SOURCE, encoding="utf-8") as file:
            code = compile(file.read(), SOURCE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        return report(error)
    if MODE == "serve":
        return serve(code)
    if MODE == "once":
        hide_own_frames(code)
        return run(code, new_module(), ARGUMENTS)
    print("interpreter", sys.executable)
    for name in ARGUMENTS:
        if not is_standard(name):
            print("outside", name)
    return 0


def main_on_deep_stack() -> int:
    import threading

    exit_codes = [1]
    threading.stack_size(THREAD_STACK_BYTES)
    thread = threading.Thread(target=lambda: exit_codes.append(main()))
    thread.start()
    thread.join()
    return exit_codes[-1]


if __name__ == "__main__":
    sys.exit(main_on_deep_stack() if STACK == "thread" else main())
