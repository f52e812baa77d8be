"""Locks around libraries that are not safe in several threads at once."""

from threading import Lock

# Hold it to import or call scikit-learn. Its input checks replace the process's warning filters
# and put them back, so two threads in it at once would leave the wrong filters in place.
SCIKIT_LEARN = Lock()
