"""The words and phrases that a writer has told the review of one manuscript to leave alone."""


class IgnoreLists:
    """To be written."""
