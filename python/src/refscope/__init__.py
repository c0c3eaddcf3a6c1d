"""RefScope, the workbench for referential form selection, from Python.

>>> project = refscope.Project.create("study", refscope.fetch("webnlg"))
>>> project.train("lexical").predictions("test")

All the work is done by the program refscope-cli, which is found through $REFSCOPE_CLI or else on PATH.
"""

from ._commands import call, fetch, stats
from ._errors import RefScopeError, RefScopeWarning
from ._project import Project
from ._results import Figure, Result, Vectors
from ._review import Review
from ._run import Run

__version__ = "0.2.0"

__all__ = [
    "Figure",
    "Project",
    "RefScopeError",
    "RefScopeWarning",
    "Result",
    "Review",
    "Run",
    "Vectors",
    "call",
    "fetch",
    "stats",
]
