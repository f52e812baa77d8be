def test_choices_have_examples_counts_and_opposites_last(sample, build):
    manuscript = build("It was an excellent day and an excellent dinner.", min_count=2)
    choices = [c for group in sample.choices("good/a", manuscript, "none") for c in group.choices]
    for choice in choices:
        start, end = choice.example.keyword
        assert choice.word in sample.readings(choice.example.text[start:end])
        assert choice.manuscript_count == 2 * (choice.word.word == "excellent")
    assert "excellent" in {choice.word.word for choice in choices}
    assert "bad" in {choice.word.word for choice in choices if choice.is_opposite}
    for group in sample.choices("good/a", reference="none"):
        marks = [choice.is_opposite for choice in group.choices]
        assert marks == sorted(marks) and "bad" not in group.label
        assert group.choices[0].manuscript_count is None


def test_without_text_there_are_no_examples(from_counts):
    table = from_counts(["purr", "bark", "fly"], cat=(9, 1, 0), dog=(5, 2, 0), hen=(0, 0, 90))
    (group,) = table.choices("cat", reference="none")
    assert [(choice.word.word, choice.example) for choice in group.choices] == [("dog", None)]
