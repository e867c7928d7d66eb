"""The tunes of the cellar and of its masters."""

from functools import partial

from art.sound.band import Backing, Drone, Drums, Lead, Passage, Second
from art.sound.instruments import bass, fiddle, hurdy_gurdy, lute, ribs, squeezebox, viol, whistle
from art.sound.notation import JIG_TIME, LIMPING_TIME, Strain

# On tiptoe in D minor, seven eighths to the bar: AABACB.
PROWL = Strain(
    "_B",
    LIMPING_TIME,
    "D2 F2 AGF | ^G2 A2 z3 | D2 F2 AGF | E2 ^C2 z3 | D2 F2 Adc | B2 G2 BAG | A2 E2 GE^C | D2 z5",
    "Dm Dm Dm A Dm Gm A Dm",
)
FEINT = Strain(
    "_B",
    LIMPING_TIME,
    "d2 d2 cBA | B2 G2 G3 | c2 c2 BAG | A2 F2 F3 | B2 B2 AGF | G2 D2 EFG | A2 ^c2 e^cA | A2 z2 GFE",
    "Dm Gm C F Bb Gm A A",
)
STARE = Strain(
    "_B",
    LIMPING_TIME,
    "f4 fed | A4 A3 | g4 g_eB | G4 G3 | f4 fdB | d4 dBG | ^c2 A2 BAG | E2 G2 AB^c",
    "Dm Dm Eb Eb Bb Gm A A",
)
CREEP = Backing(bass, "1.5.1.5", -5)
PULSE = Drums("O-t-o-t" * 7 + "O-T-TtT", -9)
TICK = Drums("..X...x..X.r.x", -13, seat=0.5)
WHEEZE = Backing(squeezebox, "..v..v.", -10)

_limp = partial(Passage, 0.18)
DUEL = (
    _limp(PROWL, (Lead(lute, -1), CREEP, TICK, Drums("o------", -11))),
    _limp(PROWL.ending("D2 z2 DFA"), (Lead(viol, -1), Lead(lute, -5), WHEEZE, CREEP, TICK, PULSE)),
    _limp(FEINT, (Lead(squeezebox, -1), Backing(lute, "V-v-V^v"), CREEP, PULSE)),
    _limp(
        PROWL.ending("AB AG FE^C | D2 F2 Ade"),
        (Lead(whistle, -3), Lead(lute, -5), WHEEZE, CREEP, TICK, PULSE),
    ),
    _limp(STARE, (Lead(fiddle), Second(viol), Backing(lute, "acbdabc"), CREEP, PULSE)),
    _limp(
        FEINT.ending("A2 z2 FE^C"),
        (Lead(fiddle, -1), Second(squeezebox), Backing(lute, "V-v-V^v"), CREEP, TICK, PULSE),
    ),
)

# A dance of death in G minor, as fast as a tarantella: AABBCCAAB.
RECKONING = Strain(
    "_B _E",
    JIG_TIME,
    "G2G BAG | d2d d^cd | e2e edc | d2d d3 | c2c cBA | B2B BAG | A2A ^FGA | D2^F A2^F",
    "Gm Gm  Gm Gm  Cm Cm  Gm Gm  Cm Cm  Gm Gm  D D  D D",
)
SETTLED = RECKONING.ending("ABA ^FD^F | G3 GBd", "Gm Gm")
FRENZY = Strain(
    "_B _E",
    JIG_TIME,
    "g2d g2d | _a2e _a2e | g2d gab | a2^f d3 | gfe dcB | edc BAG | ^FGA Bc^c | d3 d2^f",
    "Gm Gm  Ab Ab  Gm Gm  D D  Eb Gm  Cm Gm  D D  D D",
)
DOOM = Strain(
    "_B _E",
    JIG_TIME,
    "G3 B3 | ^c3 d3 | e3 c3 | d6 | G3 B3 | e3 d3 | c3 e3 | d3 ^F3",
    "Gm Gm  A D  Cm Cm  Gm Gm  Gm Gm  Eb Gm  Cm Cm  D D",
)
POUND = Backing(bass, "1-18-1", -5)
THUNDER = Drums("O-oO-tO-oOtT" * 3 + "OttOtt" + "OTTOTT", -5)
CLATTER = Drums("XxxX.xr.xX.x", -13, seat=0.5)
GRIND = Drone(43, "X.xX.x", -9)
SLASH = Backing(lute, "V-^V-^")

_dance = partial(Passage, 0.135)
BOSS = (
    _dance(RECKONING, (Lead(hurdy_gurdy), GRIND, POUND, THUNDER)),
    _dance(SETTLED, (Lead(hurdy_gurdy, -1), Lead(ribs, -4), GRIND, POUND, THUNDER, CLATTER)),
    _dance(FRENZY, (Lead(fiddle), Lead(viol, -5), SLASH, POUND, THUNDER)),
    _dance(
        FRENZY.ending("d3 D3"),
        (Lead(fiddle, -1), Lead(ribs, -5), Second(squeezebox), SLASH, POUND, THUNDER, CLATTER),
    ),
    _dance(DOOM, (Lead(viol), Backing(ribs, "bcd"), Backing(bass, "1--", -5), Drums("O-----", -6))),
    _dance(
        DOOM,
        (Lead(squeezebox, -2), Lead(viol, -3), Backing(lute, "abcdcb"), POUND, THUNDER),
    ),
    _dance(RECKONING, (Lead(ribs, -1), Backing(squeezebox, "v-.", -8), POUND, CLATTER, THUNDER)),
    _dance(SETTLED, (Lead(fiddle, -1), Lead(hurdy_gurdy, -4), Second(viol), GRIND, POUND, THUNDER)),
    _dance(
        FRENZY.ending("dcB AG^F"),
        (Lead(fiddle, -1), Lead(whistle, -6), Lead(viol, -5), SLASH, POUND, THUNDER, CLATTER),
    ),
)
