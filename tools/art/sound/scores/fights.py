"""The tunes of the brawl, the party battle and the skirmish."""

from functools import partial

from art.sound.band import Backing, Drone, Drums, Lead, Passage, Second
from art.sound.instruments import bass, fiddle, hurdy_gurdy, lute, squeezebox, viol, whistle
from art.sound.notation import JIG_TIME, MARCH_TIME, REEL_TIME, Strain

# A jig in E Dorian: AABBCCAB.
SCUFFLE = Strain(
    "^F ^C",
    JIG_TIME,
    "B2E EFG | BAB e2B | A2D DEF | AGA d2c | B2E EFG | BAB gfe | dBd AGF | GEE E2A",
    "Em Em  Em Em  D D  D D  Em Em  G G  Bm D  Em Em",
)
UPROAR = Strain(
    "^F ^C",
    JIG_TIME,
    "e2e geB | efg b2g | f2f afd | Adf a2f | gag fgf | ece dcB | GBd AGF | GEE EBd",
    "Em Em  Em G  D D  D D  G D  A Bm  G D  Em Em",
)
STAGGER = Strain(
    "^F ^C",
    JIG_TIME,
    "G2B dBG | A2c ecA | B2d fdB | e2f g3 | gfe dBG | fed AFD | EFG ABc | d2B AGF",
    "G G  A A  Bm Bm  Em Em  Em G  D D  Em A  G D",
)
# Eight bars of drum each, ending in a fill.
STEADY = Drums("O-to-t" * 7 + "OttTtT", -7)
DRIVING = Drums("OttT-tOttTtt" * 3 + "OttTtt" + "OTTOTT", -6)
RATTLE = Drums("X.xX.xX.xr.x", -14, seat=0.5)
BOUNCE = Backing(bass, "1-.5-.", -6)
THRASH = Backing(lute, "V-^V-^")
OFFBEAT = Backing(squeezebox, "..v", -10)

_jig = partial(Passage, 0.175)
BRAWL = (
    _jig(SCUFFLE, (Lead(fiddle), Backing(lute, "V-^v-^"), BOUNCE, STEADY)),
    _jig(SCUFFLE.ending("GEE EBd"), (Lead(fiddle, -2), Lead(whistle, -4), THRASH, BOUNCE, DRIVING)),
    _jig(UPROAR, (Lead(fiddle), Second(squeezebox), THRASH, BOUNCE, STEADY)),
    _jig(
        UPROAR.ending("GEE EDF"),
        (Lead(fiddle, -1), Lead(whistle, -6), OFFBEAT, THRASH, BOUNCE, DRIVING),
    ),
    _jig(STAGGER, (Lead(squeezebox, -1), Backing(bass, "1-.", -6), RATTLE, Drums("O-----"))),
    _jig(
        STAGGER.ending("B3 B2A", "B B"),
        (Lead(whistle, -1), Second(fiddle), OFFBEAT, BOUNCE, RATTLE, STEADY),
    ),
    _jig(
        SCUFFLE.ending("dfd AFD | EGB e2d"),
        (Lead(hurdy_gurdy, -1), Lead(lute, -5), Drone(40, "X.xX.."), BOUNCE, DRIVING),
    ),
    _jig(
        UPROAR.ending("GEE E2A"),
        (Lead(fiddle, -1), Lead(squeezebox, -5), Second(viol), THRASH, BOUNCE, DRIVING, RATTLE),
    ),
)

# A reel in B minor: AABCBDDC.
CHASE = Strain(
    "^F ^C",
    REEL_TIME,
    "B2FB dBFB | B2FB dcBA | G2DG BGDG | A2EA cBAc |"
    "B2FB dBFB | d2Bd fedB | GBdg Acea | f2ec ^AF^Ac",
    "Bm Bm  Bm Bm  G G  A A  Bm Bm  Bm Bm  G A  F# F#",
)
RALLY = Strain(
    "^F ^C",
    REEL_TIME,
    "f3 b3 a2 | f3 d3 B2 | g3 b3 g2 | a3 e3 c2 | d3 f3 a2 | g3 e3 B2 | gfed edcB | ^A2c2 f4",
    "Bm Bm  Bm Bm  G G  A A  D D  Em Em  G Em  F# F#",
)
STANDOFF = Strain(
    "^F ^C",
    REEL_TIME,
    "BBzB BzAB | BBzB Bzdc | GGzG GzFG | GGzG GzBA |"
    "EEzE EzFG | EEzE EFGB | FFzF ^A^Az^A | F^Ac^A cdef",
    "Bm Bm  Bm Bm  G G  G G  Em Em  Em Em  F# F#  F# F#",
)
RESPITE = Strain(
    "^F ^C",
    REEL_TIME,
    "d6 cd | e4 A4 | f6 ef | d4 B4 | B6 cd | A4 F2A2 | G2B2 e2d2 | c4 A4",
    "G G  A A  D D  Bm Bm  G G  D D  Em Em  A A",
)
# Eighths grouped three, three and two push against the beat.
PUSH = Backing(lute, "V-^V-^V^")
DRIVE = Backing(bass, "1--1--5-", -6)
GALLOP = Drums("O-ttO-Tt" * 7 + "OtTtOTTT", -7)
WAR_DRUM = Drums("OttOttTt" * 7 + "OTOTOTTT", -6)
SHIMMER = Drums("j.Jj", -18, seat=-0.5)

_reel = partial(Passage, 0.125)
BATTLE = (
    _reel(CHASE, (Lead(viol, -1), Lead(lute, -4), PUSH, DRIVE, GALLOP)),
    _reel(CHASE.ending("f2ec ^Acde"), (Lead(fiddle, -1), Lead(viol, -5), PUSH, DRIVE, WAR_DRUM)),
    _reel(RALLY, (Lead(fiddle), Lead(viol, -5), Backing(lute, "V-v^"), DRIVE, GALLOP, SHIMMER)),
    _reel(STANDOFF, (Lead(viol, -1), Lead(lute, -4), Backing(lute, "V--V--v-"), DRIVE, WAR_DRUM)),
    _reel(
        RALLY.ending("^Acfe dcBc"),
        (Lead(whistle, -2), Lead(viol, -4), Backing(squeezebox, "v-.v-.v.", -9), DRIVE, WAR_DRUM),
    ),
    _reel(
        RESPITE,
        (Lead(whistle, -2), Backing(lute, "abcd"), Backing(bass, "1-------"), Drums("O-----t-")),
    ),
    _reel(
        RESPITE.ending("c4 ^A4", "F# F#"),
        (Lead(fiddle), Second(squeezebox), Backing(lute, "acbd"), DRIVE, GALLOP),
    ),
    _reel(
        STANDOFF.ending("fedc ^AF^Ac"),
        (Lead(squeezebox, -2), Lead(viol, -4), PUSH, DRIVE, WAR_DRUM, SHIMMER),
    ),
)

# A march in A Mixolydian, over a drone as pipers play it: AABBC.
MUSTER = Strain(
    "^F ^C",
    MARCH_TIME,
    "A3B c2A2 | e3f e2c2 | d3c B2G2 | B2d2 B2G2 | A3B c2A2 | e3f g2e2 | f2d2 B2G2 | A4 A2E2",
    "A A  A A  G G  G G  A A  A Em  D G  A A",
)
COLOURS = Strain(
    "^F ^C",
    MARCH_TIME,
    "a3g e2a2 | g2e2 d2B2 | g3f g2d2 | B2G2 B2d2 | f3e d2f2 | e3d c2e2 | d2B2 G2B2 | A4 c2e2",
    "A A  Em G  G G  G G  D D  A A  G G  A A",
)
SCOUTING = Strain(
    "^F ^C",
    MARCH_TIME,
    "F2z2 F2A2 | d4 c2B2 | E2z2 E2A2 | c4 B2A2 | D2z2 D2G2 | B4 A2G2 | E2G2 B2d2 | e4 d2B2",
    "D D  D D  A A  A A  G G  G G  Em Em  Em Em",
)
TRAMP = Backing(bass, "1-..5-..", -6)
TATTOO = Drums("O-TtO-T-" * 3 + "O-TtTtT-", -8)

_march = partial(Passage, 0.2)
SKIRMISH = (
    _march(MUSTER, (Lead(whistle, -1), Drone(45, "X..."), TRAMP, TATTOO)),
    _march(
        MUSTER.ending("fgfd BdBG | A4 ABce"),
        (Lead(hurdy_gurdy), Drone(45, "X.xx"), Backing(lute, "V-v-"), TRAMP, TATTOO),
    ),
    _march(COLOURS, (Lead(fiddle), Second(squeezebox), Backing(lute, "V-v^"), TRAMP, TATTOO)),
    _march(
        COLOURS.ending("dcBA GABG | A4 A2G2"),
        (Lead(hurdy_gurdy, -2), Lead(whistle, -4), Second(viol), Drone(45, "X.x."), TRAMP, TATTOO),
    ),
    _march(SCOUTING, (Lead(lute, -1), Backing(squeezebox, "v---", -11), TRAMP, Drums("o---t-tt"))),
)
