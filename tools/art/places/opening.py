"""How the evening opens: where the player and the talkers stand, and where loose things lie.

Every other spot belongs to a piece of furniture, which marks it.
"""

from art.places.bar import COUNTER_HEIGHT as _COUNTER
from art.places.furniture import TABLE_HEIGHT as _TABLE
from art.places.furniture import TALL_TABLE_HEIGHT as _TALL
from art.places.kit import Kit
from art.places.minstrels import STAND_HEIGHT as _STAND

# Places are (x, z, turn).
_PLAYER = (-0.2, 4.4, 184)
# The first patron has turned to the door, and nobody stands between him and the player.
_FIRST_PAIR = ((1.12, 1.7, 335), (2.12, 2.53, 230))
# Each ring is (x, z, turn) of its middle, and how many stand round it.
_RINGS = ((-0.35, -1.1, 175, 3), (-4.0, -3.7, 200, 3), (5.5, -0.3, 50, 2), (-5.3, 0.3, 160, 2))
_RING_RADII = {2: 0.65, 3: 0.75}  # neighbours stand 1.3 m apart

# Places are (x, y, z, turn); each stands on a collider's top.
_PROPS = {
    "bottle": (
        (0.0, _COUNTER, -3.9, 0),
        (-2.65, _TALL, 1.65, 40),
        (2.65, _TALL, -1.6, 0),
        (6.93, _TALL, 1.72, 70),
        (-6.15, _STAND, 5.72, 0),
    ),
    "wine": (
        (-1.4, _COUNTER, -3.92, 0),
        (2.45, _COUNTER, -3.9, 30),
        (-7.24, _TALL, -0.58, 80),
        (-2.85, _TALL, -1.15, 0),
    ),
    "spirits": (
        (-0.45, _COUNTER, -3.9, 15),
        (3.95, _COUNTER, -3.9, -20),
        (6.4, _TABLE, -2.42, -70),
    ),
    "mug": (
        (-0.95, _COUNTER, -3.9, 20),
        (0.45, _COUNTER, -3.88, -40),
        (2.95, _COUNTER, -3.88, 10),
        (-2.62, _TALL, 1.25, 60),
        (-3.36, _TALL, 1.45, 200),
        (2.62, _TALL, -1.2, 150),
        (3.36, _TALL, -1.5, -30),
        (-3.3, _TALL, -1.35, 170),
        (7.34, _TALL, 0.97, 40),
        (5.26, _TABLE, 3.33, -90),
    ),
    "plate": (
        (-0.7, _COUNTER, -4.2, 0),
        (-2.72, _TALL, 0.8, 0),
        (2.75, _TALL, -0.8, 0),
        (-7.0, _TALL, -0.82, 0),
        (3.5, _COUNTER, -3.93, 0),
        (7.02, _TALL, 1.1, 0),
    ),
    "loaf": ((-3.27, _TALL, 0.75, 20), (7.26, _TALL, 1.76, 10), (-0.1, _COUNTER, -4.22, -10)),
    "drumstick": ((3.3, _TALL, -1.1, 50), (-6.98, _TALL, -0.4, 90), (-3.38, _TALL, 1.1, -10)),
    "stool": (
        (-5.1, 0, -5.2, 10),
        (-2.2, 0, -3.8, 50),
        (4.6, 0, -3.85, 0),
        (6.72, 0, -1.3, 30),
        (-7.7, 0, 2.7, 70),
        (3.15, 0, 2.6, 20),
        (-2.8, 0, 2.6, 40),
    ),
    "table": ((-3.7, 0, 5.65, 0), (4.3, 0, 5.65, 0)),
    "chair": (
        (-4.62, 0, 5.6, 95),
        (-2.78, 0, 5.55, 255),
        (3.38, 0, 5.55, 100),
        (5.22, 0, 5.6, 265),
    ),
}

# Gear lies on its side, its grip raised by half its thickness. At no turn a blade points west,
# and a muzzle south.
_GEAR_HALF_THICKNESS = {"knife": 0.03, "cleaver": 0.03, "cudgel": 0.118, "pistol": 0.046}
_GEAR_CLEARANCE = 0.01
_GEAR = {
    "knife": ((3.45, _TALL, -0.7, -8), (7.0, _TALL, 1.42, 180), (-6.92, _TALL, -1.16, 0)),
    "cleaver": ((2.9, _COUNTER, -4.28, 0),),
    "cudgel": ((2.45, 0, 5.4, 85), (-7.25, _STAND, 4.65, -45)),
    "pistol": ((1.05, _COUNTER, -3.9, 80),),
}


def place(room: Kit) -> None:
    for spot, places in (("player", (_PLAYER,)), ("patron", _FIRST_PAIR)):
        for x, z, turn in places:
            room.at(x, 0, z, turn).mark("spot", spot)
    for x, z, turn, count in _RINGS:
        for index in range(count):
            spoke = room.at(x, 0, z, turn + 360 * index / count)
            spoke.at(z=_RING_RADII[count], turn=180).mark("spot", "patron")
    for prop, stands in _PROPS.items():
        for stand in stands:
            room.at(*stand).mark("prop", prop)
    for gear, rests in _GEAR.items():
        lift = _GEAR_HALF_THICKNESS[gear] + _GEAR_CLEARANCE
        for rest in rests:
            room.at(*rest).at(y=lift, roll=90).mark("prop", gear)
