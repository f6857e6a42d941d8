"""From files to one document: YAML with positions, then includes and variants, then the schema."""

from .comparing import Difference, differences
from .document import Document, from_data, lookup, read, read_leniently
from .editing import Change
from .files import schema_path, shipped
from .findings import Finding, Place, RulebookError, Source, UnknownBook, render, suggestion
from .nodes import Items, Node, Scalar, Table
from .stacking import Variant
from .writing import dump

__all__ = [
    "Change",
    "Difference",
    "Document",
    "Finding",
    "Items",
    "Node",
    "Place",
    "RulebookError",
    "Scalar",
    "Source",
    "Table",
    "UnknownBook",
    "Variant",
    "differences",
    "dump",
    "from_data",
    "lookup",
    "read",
    "read_leniently",
    "render",
    "schema_path",
    "shipped",
    "suggestion",
]
