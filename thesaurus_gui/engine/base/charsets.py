"""The encoding that is meant when a message or a file names one."""

import codecs

import webencodings

# These keep Python's meaning: the standard has no decoder for some, and "ascii" often only means
# that the program that wrote the file did not know its encoding.
_AS_NAMED = {"ascii", "utf-16", "iso2022_kr", "hz"}


def codec_for(label: str) -> str:
    """As the WHATWG Encoding standard reads the label: "iso-8859-1" means Windows-1252.

    Programs often label such a superset with the old name. An unknown label raises `LookupError`.
    """
    standard = webencodings.lookup(label)
    try:
        own = codecs.lookup(label).name
    except LookupError:
        if not standard or standard.name in ("replacement", "x-user-defined"):
            raise
    else:
        standard = standard or webencodings.lookup(own)
        if not standard or own in _AS_NAMED:
            return own
    return "gb18030" if standard.name == "gbk" else str(standard.codec_info.name)
