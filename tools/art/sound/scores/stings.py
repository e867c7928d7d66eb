"""A few bars each, played once."""

from functools import partial

from art.sound.band import Backing, Drums, Lead, Passage, Second
from art.sound.instruments import bass, fiddle, lute, ribs, squeezebox, viol, whistle
from art.sound.notation import JIG_TIME, Strain

_phrase = partial(Strain, "^F ^C", JIG_TIME)

WON = (
    Passage(
        0.175,
        _phrase("EGB GBd | Adf e3", "Em G D E"),
        (
            Lead(fiddle),
            Lead(whistle, -3),
            Backing(lute, "V-^V-^Vv^V--"),
            Backing(bass, "1--"),
            Drums("OttOttOTTO--"),
        ),
    ),
    Passage(
        0.175,
        _phrase("e6", "E E"),
        (Lead(fiddle), Lead(whistle, -3), Backing(lute, "V-----"), Backing(bass, "1-----")),
    ),
)
LOST = (
    Passage(
        0.175,
        _phrase("B2z _B2z | A2z F2_E | E6", "Em Gm Am B Em Em"),
        (
            Lead(fiddle),
            Backing(lute, "V--V--V--V--V-----"),
            Backing(bass, "1--1--1--1--1-----"),
            Drums("o--o--o--o--O-----"),
        ),
    ),
)
LEVEL_UP = (
    Passage(
        0.11,
        _phrase("DFA dAd | f6", "D D D D"),
        (Lead(fiddle), Lead(whistle, -1), Backing(lute, "V--v-^V-----"), Drums("o-to-tO-----")),
    ),
)
RECRUIT = (
    Passage(
        0.105,
        _phrase("G2B d2B | Adf g3", "G G D G"),
        (
            Lead(squeezebox),
            Lead(whistle, -3),
            Backing(lute, "V-^V-^V--V--"),
            Backing(bass, "1--"),
            Drums("j.jj.jjjjJ--", -12, seat=-0.4),
        ),
    ),
)
# Three heavy steps, a skitter of ribs, and a chord that does not resolve.
COLLECTOR = (
    Passage(
        0.16,
        _phrase("G2z _B2z | ^c3 z3", "Gm Gm A A"),
        (
            Lead(viol),
            Backing(bass, "1-.1-.1--...", -3),
            Drums("O--O--O-----", -5),
            Drums("..r..r..rrrr", -8, seat=0.4),
        ),
    ),
    Passage(0.07, _phrase("gd_B G_ED", "Gm Gm"), (Lead(ribs, -3),)),
    Passage(
        0.2,
        _phrase("D6", "D D"),
        (
            Lead(viol, -2),
            Second(squeezebox, -5),
            Backing(bass, "1-----", -4),
            Drums("O-----", -6),
            Drums("r...xX", -10, seat=0.4),
        ),
    ),
)
MORNING = (
    Passage(
        0.15,
        _phrase("DGB d2B | g6", "G G G G"),
        (Lead(whistle), Backing(lute, "abcbcdV-----", -3)),
    ),
)
