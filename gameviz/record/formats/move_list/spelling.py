"""One spelling for all that keyboards, word processors and chats make of the same signs."""

import re
from functools import lru_cache

from gameviz.record.names import unaccented, visible

# A hyphen may be part of a name. This longer dash never is.
DASH = "–"
_SIGNS = {
    " ": "\xa0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B))),
    "-": "‐‑−﹣",
    DASH: "‒—―→⇒",
    '"': "“”„‟«»″",
    "'": "‘’‚‛‹›´`′",
    # Word's bullets come as letters of its Symbol and Wingdings fonts.
    "•": "·∙●○◦▪▫■□‣⁃►▶➢➤✓✔\uf0b7\uf0a7\uf0d8\uf076\uf0fc",
}
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_PLAIN = _FULL_WIDTH | {ord(odd): ord(sign) for sign, odds in _SIGNS.items() for odd in odds}
_EDGE_MARKS = re.compile(r"""(?<![^\s(])["'*_]{1,4}|["'*_]{1,4}(?![^\s.,;:!)])""")
BRACKETED = re.compile(r" ?[(\[]([^()\[\]]*)[)\]]$")


def plain(text: str) -> str:
    """The text with plain signs. Each keeps its place, so that a note can be taken as typed."""
    return text.translate(_PLAIN)


def plain_move(text: str) -> str:
    """A move without the quotes, emphasis and full stop round it."""
    return _EDGE_MARKS.sub("", visible(plain(text)).replace(DASH, "-")).strip(" ;,.!|")


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """What `Zoë`, `zoe`, `**Zoë**` and `Zoë (red)` have in common."""
    whole = unaccented(plain(name))
    return BRACKETED.sub("", whole.strip("\"'*_<>@")).strip(" \"'*_<>[]()") or whole.strip("[]()")


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", unaccented(text))
