"""The one error that reaches users without a traceback."""


class UserError(Exception):
    """Something that the user can mend. The message names the cause and the cure."""
