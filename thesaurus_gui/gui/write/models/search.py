"""What a search does for a writer, who has no use for counts, stop lists or subcorpora."""

from .... import Thesaurus, UnknownWord
from ...base.commands import Offer
from ...shell.state.search import Query, SearchRules, look_up


def no_other_words(text: str) -> str:
    return f"No other words are known for “{text}”."


class WritersSearch(SearchRules):
    uses_subcorpus = shows_counts = False

    def look_up(
        self, thesaurus: Thesaurus, text: str, reference: str | None
    ) -> Query | UnknownWord:
        """Also finds a word that the texts lack, if the reference has it."""
        found = look_up(thesaurus, text)
        if isinstance(found, Query) and found.sentences is None:
            return found
        try:
            thesaurus.choices(text, reference=reference)
        except UnknownWord as unknown:
            return unknown
        return found if isinstance(found, Query) else Query.outside_corpus(text)

    def about_miss(
        self, thesaurus: Thesaurus, typed: str, unknown: UnknownWord
    ) -> tuple[str, list[Offer]]:
        return no_other_words(typed), []

    def caveat(self, query: Query) -> str:
        return ""
