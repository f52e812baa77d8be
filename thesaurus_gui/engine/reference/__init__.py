"""Thesauri that people wrote: WordNet, and the MyThes files of LibreOffice."""
