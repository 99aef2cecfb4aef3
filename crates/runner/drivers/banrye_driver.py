"""Runs a learner's Python file: `banrye_driver.py program|function check|once|serve`.

`serve` runs case after case in this interpreter. Each gets a new module, new standard streams,
and `sys` and `builtins` as they were at the start.
"""

from __future__ import annotations

import atexit
import builtins
import gc
import os
import sys
from types import CodeType, ModuleType

SOURCE = os.path.join(os.path.dirname(os.path.abspath(__file__)), "banrye_source.py")
WORKER = os.path.abspath("..")
IS_FUNCTION = sys.argv[1] == "function"
# The driver's own frames must not count against the learner's recursion.
RECURSION_LIMIT = sys.getrecursionlimit() + 5


def report(error: BaseException) -> int:
    """Prints the traceback without the driver's frames, and gives the exit code."""
    import traceback

    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename == __file__:
        frames = frames.tb_next
    text = "".join(traceback.format_exception(type(error), error, frames))
    os.write(2, text.replace(SOURCE, "banrye_source.py").encode(errors="replace"))
    return 1


def call_solution(code: CodeType, module: ModuleType) -> None:
    # The input holds only integers, commas and brackets, so it is a Python literal.
    arguments = eval(sys.stdin.read())
    try:
        exec(code, vars(module))
    except SystemExit:
        if "solution" not in vars(module):
            raise
    answer = vars(module)["solution"](*arguments)
    if isinstance(answer, float) and answer.is_integer():
        answer = int(answer)
    with open(os.path.join(WORKER, "answer"), "w", encoding="utf-8") as file:
        file.write(repr(answer) if isinstance(answer, str) else str(answer))


def run(code: CodeType, module: ModuleType) -> int:
    """Runs the learner's code once, and gives its exit code."""
    sys.setrecursionlimit(RECURSION_LIMIT)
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
    writing = os.O_WRONLY | os.O_CREAT | os.O_TRUNC
    for number, name in enumerate(("input", "output", "errors")):
        flags = (writing if number else os.O_RDONLY) | getattr(os, "O_BINARY", 0)
        opened = os.open(os.path.join(WORKER, name), flags)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        stream = open(number, "w" if number else "r", encoding="utf-8", closefd=False)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def shut_down(module: ModuleType) -> None:
    """Does what the interpreter does when a program ends."""
    threading = sys.modules.get("threading")
    while threading and (
        running := [t for t in threading.enumerate() if not t.daemon and t is not threading.main_thread()]
    ):
        running[0].join()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        if stream and not getattr(stream, "closed", True):
            stream.flush()
    vars(module).clear()


def serve(code: CodeType) -> None:
    requests, replies, server = os.dup(0), os.dup(1), os.getpid()
    snapshots = [(vars(shared), dict(vars(shared))) for shared in (sys, builtins)]
    gc.freeze()
    os.write(replies, b"ready\n")
    while os.read(requests, 1):
        open_streams()
        module = new_module()
        exit_code = run(code, module)
        shut_down(module)
        if os.getpid() != server:
            # The learner's code forked, and this is the copy.
            os._exit(exit_code)
        for current, original in snapshots:
            current.update(original)
            for name in current.keys() - original.keys():
                del current[name]
        # A file object left from this case would close the next case's descriptor.
        gc.collect()
        os.write(replies, b"exit %d\n" % exit_code)


def main() -> int:
    mode = sys.argv[2]
    sys.argv = [SOURCE]
    try:
        with open(SOURCE, encoding="utf-8") as file:
            code = compile(file.read(), SOURCE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        return report(error)
    if mode == "check":
        print(sys.executable)
    elif mode == "serve":
        serve(code)
    else:
        return run(code, new_module())
    return 0


if __name__ == "__main__":
    sys.exit(main())
