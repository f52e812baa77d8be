"""Whose books are read, and how much of each author.

Poets, and those who wrote before 1800, are not listed: their words would crowd out today's.
"""

# Where copyright lasts 70 years, the books of those who died later may still be protected.
LAST_DEATH = 1955
MODERN_DEATH = 1910  # Those who lived until this year get the larger share.
MODERN_WORDS, OLDER_WORDS = 1_500_000, 400_000

# By their names in the Gutenberg collection, with the year of death.
GUTENBERG_AUTHORS = {
    "Ambrose Bierce": 1914,
    "Anthony Trollope": 1882,
    "Baronness Orczy": 1947,
    "Beatrix Potter": 1943,
    "Bram Stoker": 1912,
    "Bret Harte": 1902,
    "Charles Darwin": 1882,
    "Charles Dickens": 1870,
    "Charlotte Bronte": 1855,
    "D H Lawrence": 1930,
    "Edgar Allan Poe": 1849,
    "Edgar Rice Burroughs": 1950,
    "Edward Phillips Oppenheim": 1946,
    "Edward Stratemeyer": 1930,
    "Emily Bronte": 1848,
    "Eugene O_Neill": 1953,
    "Frank Richard Stockton": 1902,
    "G K Chesterton": 1936,
    "George Bernard Shaw": 1950,
    "George Eliot": 1880,
    "Grant Allen": 1899,
    "Hamlin Garland": 1940,
    "Harold Bindloss": 1945,
    "Hector Hugh Munro": 1916,
    "Henry David Thoreau": 1862,
    "Henry James": 1916,
    "Henry Rider Haggard": 1925,
    "Herbert George Wells": 1946,
    "Herman Melville": 1891,
    "Jack London": 1916,
    "James Joyce": 1941,
    "James Matthew Barrie": 1937,
    "James Otis": 1912,
    "Jane Austen": 1817,
    "Jerome Klapka Jerome": 1927,
    "John Galsworthy": 1933,
    "John Maynard Keynes": 1946,
    "John Stuart Mill": 1873,
    "Joseph Conrad": 1924,
    "Lewis Carroll": 1898,
    "Louisa May Alcott": 1888,
    "Lucy Maud Montgomery": 1942,
    "Lyman Frank Baum": 1919,
    "Mark Twain": 1910,
    "Mary Stewart Daggett": 1922,
    "Nathaniel Hawthorne": 1864,
    "O Henry": 1910,
    "Oscar Wilde": 1900,
    "Rafael Sabatini": 1950,
    "Robert Louis Stevenson": 1894,
    "Rudyard Kipling": 1936,
    "Sinclair Lewis": 1951,
    "Sir Arthur Conan Doyle": 1930,
    "Stephen Leacock": 1944,
    "Thomas Hardy": 1928,
    "Thomas Henry Huxley": 1895,
    "Virginia Woolf": 1941,
    "Wilkie Collins": 1889,
    "William Dean Howells": 1920,
    "William Henry Hudson": 1922,
    "William J Long": 1952,
    "William Wymark Jacobs": 1943,
    "Winston Churchill": 1947,  # The American novelist, not the statesman.
    "Zane Grey": 1939,
}


def words_allowed(death: int) -> int:
    """How many words may come from an author who died in this year."""
    if death > LAST_DEATH:
        return 0
    return MODERN_WORDS if death >= MODERN_DEATH else OLDER_WORDS
