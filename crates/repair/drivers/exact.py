"""Put before a program whose divisions call it. It says where a float first loses a whole number."""

import sys as banrye_sys
import typing as banrye_typing


class BanryeExact:
    has_spoken = False

    @classmethod
    def divide(cls, line: int, a: banrye_typing.Any, b: banrye_typing.Any) -> banrye_typing.Any:
        kept = a / b
        # The program may have given the usual names to its own variables.
        is_whole = a.__class__ is b.__class__ is line.__class__
        if is_whole and not cls.has_spoken and not -(2**53) < kept < 2**53 and kept != a // b:
            cls.has_spoken = True
            banrye_sys.stderr.write(f"\nbanrye_lost {line} float {a} / {b} {a // b} {kept:.0f}\n")
        return kept

    @classmethod
    def divideBy(cls, line: int, a: banrye_typing.Any, b: banrye_typing.Any) -> banrye_typing.Any:  # noqa: N802
        cls.divide(line, a, b)
        return b
