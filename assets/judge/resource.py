"""Stands in for the module of this name, which Windows lacks. Programs use it to ask for a larger stack."""

from __future__ import annotations

RLIMIT_STACK = 3
RLIMIT_AS = 9
RLIM_INFINITY = -1


def getrlimit(_resource: int) -> tuple[int, int]:
    return RLIM_INFINITY, RLIM_INFINITY


def setrlimit(_resource: int, _limits: tuple[int, int]) -> None:
    pass
