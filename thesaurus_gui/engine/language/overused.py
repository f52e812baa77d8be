"""English stop words that writers overuse, and want other words for. See `Settings.keep`."""

_ADVERBS = "also besides even ever hence however just only still then therefore thus too very"
OVERUSED_ADVERBS = tuple(f"{adverb}/r" for adverb in _ADVERBS.split())
