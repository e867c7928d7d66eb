"""Reads TOML into nested dataclasses, and rejects what does not fit them."""

import dataclasses
import tomllib
from pathlib import Path
from types import UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

Table = TypeVar("Table")


def read(path: Path, kind: type[Table]) -> Table:
    return cast(Table, _convert(tomllib.loads(path.read_text(encoding="utf-8")), kind, path.name))


def _convert(value: Any, kind: Any, where: str) -> object:  # noqa: ANN401 (`kind` is any annotation)
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):  # TOML has no null, so `X | None` can only be an X
        return _convert(value, arguments[0], where)
    if origin is Literal and value in arguments:
        return value
    if origin is tuple and isinstance(value, list):
        kinds = arguments[:1] * len(value) if arguments[-1] is ... else arguments
        if len(kinds) == len(value):
            return tuple(_convert(item, kinds[i], f"{where}[{i}]") for i, item in enumerate(value))
    if isinstance(kind, type) and dataclasses.is_dataclass(kind) and isinstance(value, dict):
        hints = get_type_hints(kind)
        if unknown := value.keys() - hints.keys():
            raise ValueError(f"{where} has unknown keys: {', '.join(sorted(unknown))}")
        return kind(**{key: _convert(value[key], hints[key], f"{where} {key}") for key in value})
    if type(value) is kind or (kind is float and type(value) is int):
        return kind(value)
    raise ValueError(f"{where} should be {kind}, not {value!r}")
