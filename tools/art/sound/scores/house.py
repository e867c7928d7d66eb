"""The tunes of the house at peace: the title's hornpipe, the taproom's air and the last waltz."""

from functools import partial

from art.sound.band import Backing, Drums, Lead, Passage, Second
from art.sound.instruments import bass, fiddle, lute, squeezebox, viol, whistle
from art.sound.notation import HORNPIPE_TIME, JIG_TIME, WALTZ_TIME, Strain

# A hornpipe in G: AABBA.
SWAGGER = Strain(
    "^F",
    HORNPIPE_TIME,
    "G2BG D2GB | d2Bd g2fg | e2ce d2Bd | cBAG A2D2 | G2BG D2GB | d2Bd g2fg | edcB cAFA | G2B2 G2D2",
    "G G  G G  C G  Am D  G G  G Em  C D  G G",
)
BOAST = Strain(
    "^F",
    HORNPIPE_TIME,
    "g2dg b2ag | f2df a2gf | e2Be g2fe | dBGB A2Bd | e2ce g2e2 | d2Bd g2d2 | edcB cAFA | G2B2 G2Bd",
    "G G  D D  Em Em  G D  C C  G G  C D  G G",
)
OOM = Backing(bass, "1-..5-..", -6)
WALK = Backing(bass, "1-3-5-3-", -6)
PAH = Backing(squeezebox, "..v.", -9)
CHOP = Backing(lute, "V-v^")
CLACK = Drums("..X...Xx" * 7 + "r.XxX.X.", -14, seat=0.5)
STOMP = Drums("O-t-o-tt" * 7 + "O-T-O---", -9)

_hornpipe = partial(Passage, 0.19)
TITLE = (
    _hornpipe(SWAGGER, (Lead(squeezebox), CHOP, OOM)),
    _hornpipe(SWAGGER.ending("G2B2 GABd"), (Lead(fiddle), PAH, CHOP, OOM, CLACK)),
    _hornpipe(BOAST, (Lead(whistle, -1), Second(fiddle), CHOP, WALK, STOMP)),
    _hornpipe(
        BOAST.ending("egfa fedc | BdAc BAFD", "C D  G D"),
        (Lead(fiddle), Second(squeezebox), Backing(lute, "acbd"), WALK, STOMP, CLACK),
    ),
    _hornpipe(
        SWAGGER.ending("ecAF DEFA | G2G2 G2z2"),
        (Lead(fiddle, -1), Lead(whistle, -5), PAH, CHOP, WALK, STOMP, CLACK),
    ),
)

# An air in D: AABCAB.
VERSE = Strain(
    "^F ^C",
    JIG_TIME,
    "F2A d2A | B2d A2F | G2B A2F | EFG E3 | F2A d2e | f2d B2d | A2F GFE | D3 D2E",
    "D D  G D  G D  Em A  D D  Bm G  D A  D D",
)
REFRAIN = Strain(
    "^F ^C",
    JIG_TIME,
    "f2f e2d | B2d A3 | B2c d2f | e2d cBA | f2f gfe | d2B A2F | GAB A2c | d3 d2c",
    "D D  G D  G Bm  Em A  D Em  G D  G A  D D",
)
MUSING = Strain(
    "^F ^C",
    JIG_TIME,
    "B2c d2B | c2A F3 | G2A B2d | A2F D3 | G2A B2G | F2A d2f | e2d B2d | c3 A2G",
    "Bm Bm  F#m F#m  G G  D D  G G  D D  Em G  A A",
)
AMBLE = Backing(bass, "1--", -8)
TAP = Drums("o--t--", -13)

_air = partial(Passage, 2 / 9)
"""At 90 beats a minute, so that the clip `dance` hops twice to a beat."""
TAVERN = (
    _air(VERSE, (Lead(lute), Backing(lute, "V--v-^"), AMBLE, Drums("o-----", -14))),
    _air(VERSE.ending("D3 FAd"), (Lead(whistle, -2), Backing(lute, "abc", -6), AMBLE, TAP)),
    _air(REFRAIN, (Lead(fiddle, -1), Second(viol, -8), Backing(lute, "V-^v-^"), AMBLE, TAP)),
    _air(MUSING, (Lead(squeezebox, -2), Backing(lute, "acd", -6), AMBLE, Drums("o-----", -14))),
    _air(
        VERSE.ending("AdF EAC | DFA dcd"),
        (Lead(lute), Backing(squeezebox, "v--", -11), AMBLE, TAP),
    ),
    _air(
        REFRAIN.ending("d3 A2G"),
        (Lead(whistle, -2), Second(fiddle, -7), Backing(lute, "V-^v-^"), AMBLE, TAP),
    ),
)

# The hornpipe's theme again, as a slow waltz: AABCA.
FAREWELL = Strain(
    "^F",
    WALTZ_TIME,
    "G3 A B2 | D4 G2 | d3 B d2 | g4 f2 | e3 c e2 | d3 B G2 | c2 B2 G2 | A4 D2",
    "G G G Em C G C D",
)
HOMEWARD = FAREWELL.ending("e3 d c2 | B3 A G2 | A3 G F2 | G6", "Bm Em C G D G")
TOAST = Strain(
    "^F",
    WALTZ_TIME,
    "g3 a b2 | f4 d2 | e3 f g2 | d4 B2 | c3 d e2 | d2 B2 G2 | A2 B2 ^c2 | d4 z2",
    "G D Em Bm C G A D",
)
EMBERS = Strain(
    "^F",
    WALTZ_TIME,
    "e3 f g2 | b4 a2 | g3 f e2 | d4 B2 | c3 d e2 | _e3 d c2 | B2 d2 G2 | A4 D2",
    "C G Em Bm C Cm G D",
)
SWAY = Backing(bass, "1-----", -7)
RIPPLE = Backing(lute, "abcdcb", -6)
LILT = Backing(lute, "..v-v-")

_waltz = partial(Passage, 0.24)
ENDING = (
    _waltz(FAREWELL, (Lead(whistle, -3), RIPPLE, SWAY)),
    _waltz(HOMEWARD, (Lead(fiddle, -1), Second(viol, -8), RIPPLE, SWAY)),
    _waltz(TOAST, (Lead(squeezebox, -1), Second(fiddle, -7), LILT, SWAY, Drums("o-----", -14))),
    _waltz(
        EMBERS,
        (Lead(fiddle), Second(squeezebox), RIPPLE, SWAY, Drums("o-t-t-", -13)),
    ),
    _waltz(HOMEWARD, (Lead(fiddle, -2), Lead(whistle, -6), Second(viol, -8), LILT, SWAY)),
)
