"""Frozen dataclasses to JSON values and back, checked against their annotations."""

import math
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")


def encode(value: Any) -> Any:
    """Fields that hold their default are left out, so a stored default must never change."""
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, tuple | list):
        return [encode(item) for item in value]
    if isinstance(value, Mapping):
        return {key: encode(item) for key, item in value.items()}
    if is_dataclass(value):
        held = ((field, getattr(value, field.name)) for field in fields(value))
        return {field.name: encode(item) for field, item in held if field.default is MISSING or item != field.default}
    return value


def decode(kind: type[T], data: Any) -> T:
    """Raises ValueError, TypeError or LookupError when the data does not fit."""
    value: T = _decode(kind, data)
    return value


def _decode(kind: Any, data: Any) -> Any:
    origin, arguments, annotations = _shape(kind)
    if type(data) is kind and (kind is not float or math.isfinite(data)):
        return data
    if annotations is not None and isinstance(data, dict):
        return kind(**{name: _decode(annotations[name], item) for name, item in data.items()})
    if origin is tuple and isinstance(data, list):
        kinds = arguments[:1] * len(data) if arguments[-1] is Ellipsis else arguments
        return tuple(_decode(item_kind, item) for item_kind, item in zip(kinds, data, strict=True))
    if origin in (Mapping, dict) and isinstance(data, dict):
        return {key: _decode(arguments[1], item) for key, item in data.items()}
    if origin in (Union, UnionType):
        return _first_that_fits(arguments, data)
    if kind is Any or (origin is Literal and data in arguments):
        return data
    if (kind is float and type(data) is int) or (origin is None and issubclass(kind, Enum)):
        return kind(data)
    raise ValueError(f"{data!r} is no {kind}")


def _first_that_fits(kinds: tuple[Any, ...], data: Any) -> Any:
    for kind in kinds[:-1]:
        try:
            return _decode(kind, data)
        except (ValueError, TypeError, LookupError):
            continue
    return _decode(kinds[-1], data)


@cache
def _shape(kind: Any) -> tuple[Any, tuple[Any, ...], dict[str, Any] | None]:
    return get_origin(kind), get_args(kind), get_type_hints(kind) if is_dataclass(kind) else None
