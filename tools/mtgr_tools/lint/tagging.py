"""A case's place, title and tags agree with each other and with its bytes."""

import re
import unicodedata
from collections.abc import Iterator

from mtgr_conformance.corpus import Case, Corpus
from mtgr_conformance.corpus.catalogue import FORMAT
from mtgr_conformance.errors import FileError

MAX_TITLE = 90
PLACEHOLDER = "TODO"
SLUG = re.compile("[a-z0-9]+(-[a-z0-9]+)*")

_INVISIBLE = {
    "bom": re.compile("^\ufeff"),
    "crlf": re.compile("\r\n"),
    "not-utf8": re.compile("[\udc80-\udcff]"),
    "control": re.compile("[\x00-\x09\x0b\x0c\x0e-\x1f\x7f]|\r(?!\n)"),
    "trailing-space": re.compile(" \r?\n"),
    "no-break-space": re.compile("\xa0"),
    "line-separator": re.compile("[\x85\u2028\u2029]"),
}


def invisible_in(data: bytes) -> list[str]:
    text = data.decode("utf-8", "surrogateescape")
    found = [name for name, pattern in _INVISIBLE.items() if pattern.search(text)]
    if not unicodedata.is_normalized("NFC", text):
        found.append("not-nfc")
    if text and not text.endswith("\n"):
        found.append("no-final-newline")
    return sorted(found)


def check_case(corpus: Corpus, case: Case) -> Iterator[FileError]:
    for key, cause in (*_place_and_words(case), *_tags(corpus, case)):
        yield case.file.error((key,), cause)


def _place_and_words(case: Case) -> Iterator[tuple[str, str]]:
    folder, _, slug = case.id.rpartition("/")
    if folder != f"{case.item.folder}/{case.expect}":
        yield (
            "requirements",
            f"by its first requirement and its verdict, it belongs in {case.item.folder}/{case.expect}",
        )
    if not SLUG.fullmatch(slug):
        yield "title", "name the files in lowercase words joined by hyphens"
    if len(case.title) > MAX_TITLE or case.title.endswith(".") or "\n" in case.title:
        yield "title", f"a title is one line of at most {MAX_TITLE} characters, with no final period"
    for key, text in (("title", case.title), ("why", case.why), ("question", case.question or "")):
        if PLACEHOLDER in text:
            yield key, f"write the case's {key} in place of {PLACEHOLDER}"


def _tags(corpus: Corpus, case: Case) -> Iterator[tuple[str, str]]:
    if case.item.decision != FORMAT:
        if not case.rules:
            yield "rules", "a case on a decision names the CR rules that it exercises"
        if case.expect == "valid" and not (case.replay or case.ruling):
            yield "expect", "a valid case on a decision states what a replay must show"
    if case.expect == "invalid" and len(case.requirements) > 1:
        yield "requirements", "an invalid case has one requirement: the one that it breaks"
    if case.cards and (absent := set(case.cards).difference(corpus.cards.named_in(case.data))):
        yield "cards", f"the .mtgr file does not name {', '.join(sorted(absent))}"
    if sorted(case.invisible) != (found := invisible_in(case.data)):
        yield "invisible", f"invisible says [{', '.join(case.invisible)}], but the file has [{', '.join(found)}]"
