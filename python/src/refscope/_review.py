"""Finding and correcting wrong labels."""

from collections.abc import Mapping
from typing import TypeAlias

import pandas as pd

from . import _tables
from ._arguments import Names, PathLike, Where, absolute
from ._client import Client, result_of
from ._errors import RefScopeError, warn
from ._frames import frame
from ._process import Reply
from ._results import Result

Mentions: TypeAlias = Names | pd.DataFrame


def _ids(mentions: Mentions) -> list[str]:
    if isinstance(mentions, str):
        return [mentions]
    if isinstance(mentions, pd.DataFrame):
        ids = list(mentions["id"] if "id" in mentions.columns else mentions.index)
    elif isinstance(mentions, pd.Series) and "id" in mentions.index:  # It is one row of a table.
        ids = [mentions["id"]]
    else:
        ids = list(mentions)
    if not all(isinstance(one, str) for one in ids):
        remedy = "Pass an id, several ids, or rows of a DataFrame with the column id, as in mentions[mask]."
        raise RefScopeError("These are not the ids of mentions.", remedy, "usage")
    return ids


class Review:
    """The review of a project's labels, as `project.review`.

    `mentions` is an id, several ids, or a DataFrame with the column id. One call is one decision, which `undo` takes
    back as a whole. The default `author` is $REFSCOPE_AUTHOR, or the login name.
    """

    def __init__(self, client: Client) -> None:
        self._client = client

    def suspects(self, queue: str = "likely", *, where: Where | None = None, limit: int | None = None) -> pd.DataFrame:
        """Lists a queue such as "likely", "guideline", "model" or "flagged", with the most suspect mention first."""
        reply = self._client.execute("suspects", {"queue": queue, "where": where, "limit": limit})
        return frame(reply.lines, _tables.SUSPECTS)

    def relabel(self, mentions: Mentions, form: str, *, reason: str | None = None, author: str | None = None) -> Result:
        """Gives the mentions a form."""
        return self._decide("relabel", mentions, {"form": form, "reason": reason, "author": author})

    def accept(
        self, mentions: Mentions, queue: str = "likely", *, reason: str | None = None, author: str | None = None
    ) -> Result:
        """Gives suspects the forms or repairs that the queue suggests."""
        return self._decide("accept", mentions, {"queue": queue, "reason": reason, "author": author})

    def reject(
        self, mentions: Mentions, queue: str = "likely", *, reason: str | None = None, author: str | None = None
    ) -> Result:
        """Confirms suspects as right, so that they leave the queue."""
        return self._decide("reject", mentions, {"queue": queue, "reason": reason, "author": author})

    def flag(
        self, mentions: Mentions, *, clear: bool = False, reason: str | None = None, author: str | None = None
    ) -> Result:
        """Marks mentions for another look, or takes the mark off."""
        return self._decide("flag", mentions, {"clear": clear, "reason": reason, "author": author})

    def comment(self, mentions: Mentions, text: str, *, author: str | None = None) -> None:
        """Adds a comment on the mentions."""
        if ids := _ids(mentions):
            self._client.execute("comment", {"mention": ids, "text": text, "author": author})

    def comments(self) -> pd.DataFrame:
        """Lists all comments."""
        return frame(self._client.execute("comment", {}).value["comments"], _tables.COMMENTS)

    def undo(self, *, author: str | None = None) -> Result:
        """Takes back the last decision."""
        return result_of(self._client.execute("undo", {"author": author}), _tables.outcome)

    def redo(self, *, author: str | None = None) -> Result:
        """Makes the last undone decision again."""
        return result_of(self._client.execute("redo", {"author": author}), _tables.outcome)

    def export(self, folder: PathLike, *, format: str | None = None, changes: PathLike | None = None) -> Result:
        """Writes the corrected corpus to a new or empty folder, and the list of changes to the CSV file `changes`."""
        options = {"format": format, "changes": None if changes is None else absolute(changes)}
        reply = self._client.execute("export", options, absolute(folder))
        if reply.value["lost"]:
            reply.warn(f"This format cannot hold: {'; '.join(reply.value['lost'])}.")
        return result_of(reply, _tables.export)

    def _decide(self, command: str, mentions: Mentions, options: Mapping[str, object]) -> Result:
        ids = _ids(mentions)
        if not ids:
            return result_of(Reply([{"changed": 0, "mentions": 0}]), _tables.outcome)
        # The notes of a decision tell of mentions that it has passed over.
        return result_of(self._client.execute(command, {**options, "mention": ids}, on_note=warn), _tables.outcome)
