"""The dialogs that build a thesaurus and look after it."""
