"""For a photo with no key: gathering the taps and texts of all tables into proposed details."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from facilitator.decks.model import MAX_STATEMENT, Detail, Region, Spot
from facilitator.decks.proposals import USUAL_SHAPE, propose_box, propose_category
from facilitator.decks.words import likeness, plain, words_of
from facilitator.language import N_, _

if TYPE_CHECKING:
    from facilitator.decks.sentence_model.encoder import Encoder

_Matrix = NDArray[np.floating[Any]]

# Where two mentions are as likely to be about one thing as about two, by the tuning set.
_NEAR = 0.08  # of the photo's longer side
_SAME_WORDS = 0.2
_SAME_MEANING = 0.40

_LEAD_IN = re.compile(
    r"^((i think|i saw|i remember|there (is|are|was|were)|there['’]s"
    r"|es gab|da (war|waren|lag|stand)|hab[ií]a|hay|il y (a|avait)) )+",
    re.I,
)
_PLACES = (
    (N_("Top left"), N_("Top middle"), N_("Top right")),
    (N_("Middle left"), N_("Middle"), N_("Middle right")),
    (N_("Bottom left"), N_("Bottom middle"), N_("Bottom right")),
)


class Mention(NamedTuple):
    """What was noted of one statement: a few words, a tap on the photo, or both."""

    text: str = ""
    spot: Spot | None = None


class Group(NamedTuple):
    """Mentions that seem to be about one thing. All of it is a proposal."""

    members: tuple[int, ...]  # places in the list of mentions
    name: str
    region: Region | None  # None if nobody tapped
    category: str
    unnamed: bool  # nobody typed, so the name only says where it is


def group_mentions(
    mentions: Sequence[Mention],
    model: "Encoder | None",
    *,
    shape: float = USUAL_SHAPE,
    known: Sequence[Detail] = (),
) -> list[Group]:
    """Groups for one photo, largest first. A mention with neither text nor spot is in none.

    `model` is `sentence_model.load()`, or None for words alone. `shape` is the photo's width over
    its height. `known` are the deck's details, whose categories are proposed again.
    """
    usable = [at for at, mention in enumerate(mentions) if mention.text.strip() or mention.spot]
    evidence, compared = _evidence([mentions[at] for at in usable], model, shape)
    clusters = [sorted(usable[at] for at in each) for each in _clusters(evidence, compared)]
    clusters.sort(key=lambda members: (-len(members), members[0]))
    groups, names = [], Counter[str]()
    for members in clusters:
        group = describe_group(mentions, members, shape=shape, known=known)
        names[group.name] += 1
        if names[group.name] > 1:
            name = _("{name} ({number})", name=group.name, number=names[group.name])
            group = group._replace(name=name)
        groups.append(group)
    return groups


def describe_group(
    mentions: Sequence[Mention],
    members: Sequence[int],
    *,
    shape: float = USUAL_SHAPE,
    known: Sequence[Detail] = (),
) -> Group:
    """A name, box and category for these members, as after merging or splitting groups."""
    texts = [" ".join(text) for at in members if (text := mentions[at].text.split())]
    spots = [spot for at in members if (spot := mentions[at].spot)]
    region = propose_box(spots, shape) if spots else None
    name = _typical(texts) if texts else _place(region)
    category = propose_category(name if texts else "", known)
    return Group(tuple(members), name, region, category, unnamed=not texts)


def _typical(texts: list[str]) -> str:
    """The text that has most of the words that the others use, and fewest of its own."""
    said = {text: {word.english.lower() for word in words_of(text)} for text in texts}
    uses = Counter(word for text in texts for word in said[text])

    def fit(text: str) -> tuple[float, int]:
        shares = (uses[word] / len(texts) if uses[word] > 1 else 0.3 for word in said[text])
        return sum(share - 0.4 for share in shares), -len(text)

    name = _LEAD_IN.sub("", max(said, key=fit)).rstrip(".") or texts[0]
    return (name[0].upper() + name[1:])[: MAX_STATEMENT - 10]


def _place(region: Region | None) -> str:
    if region is None:
        return _("Something with no name")
    x, y, width, height = region
    return _(_PLACES[int(3 * (y + height / 2))][int(3 * (x + width / 2))])


def _evidence(
    mentions: Sequence[Mention], model: "Encoder | None", shape: float
) -> tuple[_Matrix, _Matrix]:
    """For each pair: above 0 if it seems to be about one thing; and 1 if it can be compared."""
    evidence = np.zeros((len(mentions), len(mentions)), np.float32)
    compared = np.zeros_like(evidence)
    if typed := [at for at, mention in enumerate(mentions) if mention.text.strip()]:
        evidence[np.ix_(typed, typed)] += _by_text([mentions[at].text for at in typed], model)
        compared[np.ix_(typed, typed)] = 1
    if tapped := [at for at, mention in enumerate(mentions) if mention.spot]:
        x, y = np.array([mentions[at].spot for at in tapped], np.float32).T
        x, y = x * min(1, shape), y * min(1, 1 / shape)
        apart = np.hypot(x[:, None] - x, y[:, None] - y)
        evidence[np.ix_(tapped, tapped)] += np.maximum(1 - apart / _NEAR, -1)
        compared[np.ix_(tapped, tapped)] = 1
    return evidence, compared


def _by_text(texts: list[str], model: "Encoder | None") -> _Matrix:
    alike, enough = _shared_words(texts), _SAME_WORDS
    if model:
        vectors = model.meanings(texts)
        alike, enough = 0.7 * vectors @ vectors.T + 0.3 * alike, _SAME_MEANING
    _, wording = np.unique([plain(text).strip() for text in texts], return_inverse=True)
    alike[wording[:, None] == wording] = 1
    evidence: _Matrix = np.clip(4 * (alike - enough), -1, 1.5)
    return evidence


def _shared_words(texts: list[str]) -> _Matrix:
    """For each pair of texts, the share of their things that both name."""
    things = [[word for word in words_of(text) if word.kind == "thing"] for text in texts]
    words = list(dict.fromkeys(word for each in things for word in each))
    place = {word: at for at, word in enumerate(words)}
    alike = np.eye(len(words), dtype=np.float32)
    for at, word in enumerate(words):
        alike[at, :at] = alike[:at, at] = [likeness(word, other) for other in words[:at]]
    has = np.zeros((len(texts), len(words)), np.float32)
    share = np.zeros_like(has)
    for row, each in enumerate(things):
        if places := [place[word] for word in each]:
            has[row] = alike[places].max(axis=0)
            share[row, places] = 1 / len(places)
    covered = has @ share.T
    both_ways: _Matrix = (covered + covered.T) / 2
    return both_ways


def _clusters(evidence: _Matrix, compared: _Matrix) -> list[list[int]]:
    """Average linkage over the pairs that can be compared, until no average is above 0.

    A bare tap and a bare text cannot be compared, but a mention that has both can join them.
    """
    members = {at: [at] for at in range(len(evidence))}
    if not members:
        return []
    np.fill_diagonal(evidence, -np.inf)

    def averages(rows: NDArray[np.intp]) -> _Matrix:
        return evidence[rows] / np.maximum(compared[rows], 1)

    best = np.zeros(len(evidence), np.float32)
    partner = np.zeros(len(evidence), np.intp)
    stale = np.arange(len(evidence))
    while True:
        fresh = averages(stale)
        best[stale], partner[stale] = fresh.max(axis=1), fresh.argmax(axis=1)
        if best.max() <= 0:
            return list(members.values())
        kept = int(best.argmax())
        gone = int(partner[kept])
        members[kept] += members.pop(gone)
        for matrix in (evidence, compared):
            matrix[:, kept] = matrix[kept] = matrix[kept] + matrix[gone]
        evidence[:, gone] = evidence[gone] = best[gone] = -np.inf
        stale = np.flatnonzero(((partner == kept) | (partner == gone)) & (best > 0))
