def test_the_filters(cli, sample):
    filters = "--where", "year<1900", "--no-names", "--pos", "n", "--min-documents", 20, "-k", 5
    part = sample.within("year<1900")
    for terms in (False, True):
        found = cli("keywords", sample.path, *filters, "--json", *["--terms"] * terms).json
        expected = part.keywords(k=5, terms=terms, names=False, pos="n", min_documents=20)
        assert found == [*map(vars, expected)] and len(found) == 5
