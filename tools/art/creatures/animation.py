"""Acts out each of a creature's scripts, and turns the poses into glTF animations."""

from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation

from art import glb
from art.cast import tables
from art.cast.fields import X, Y, mix
from art.creatures import gait
from art.creatures.export import Model
from art.creatures.face import lid_frame
from art.creatures.pose import Pose
from art.creatures.script import Script
from art.creatures.sheet import Leg, Sheet, Tail
from art.creatures.skeleton import TAIL, leg_joints, tail_knots
from art.mesh import Floats, unit
from art.skeleton import SIDES

_CLIPS = ("idle", "walk", "attack", "flinch", "die")
_SCRIPTS = Path(__file__).parent / "clips"

_SKULL = ("head", "jaw", "nose", "brow.L", "brow.R")
_TAIL_DELAY = 1.8  # frames, from each link to the next
_TAIL_CURL = 17.0  # degrees a link, as it lies on the floor
_TAIL_CLEARANCE = 0.018  # a link is curved, so it sags below its ends
_RIGHT_EAR_DELAY = 1.0
_HEAD_SAG = np.radians(38.0)
_NAPE = 0.125  # the room that a head needs beneath its joint, in head space
_LEVELLING_STEPS = 3
_LEVELLING_SPAN = 0.45  # roughly from haunch to shoulder
_TOE_DROP = 0.6  # how far the toes of a lifted foot hang, as a share of its height
_STEEPEST_FOOT = 0.75  # as a sine


def clips(sheet: Sheet, model: Model, joints: Mapping[str, glb.Node]) -> list[glb.Animation]:
    animations = []
    for name in _CLIPS:
        script = tables.read(_SCRIPTS / f"{getattr(sheet.motion, name)}.toml", Script)
        animations.append(_animation(name, sheet, script, _act(sheet, script, model), joints))
    return animations


def _act(sheet: Sheet, script: Script, model: Model) -> Pose:
    pose = Pose(model, len(script.frames))
    fallen = script.sample(script.fallen)[:, 0]
    if script.walks:
        pose.shifts["root"] = gait.travel(sheet.motion, script.frames / script.length)
    _pose_trunk(pose, script, sheet, fallen)
    _pose_face(pose, script, sheet)
    pose.keep_off_floor("head", _SKULL, _HEAD_SAG * fallen)
    for side in SIDES:
        for leg in sheet.body.legs:
            _pose_leg(pose, script, sheet, leg, side)
        if sheet.head.ears:
            _pose_ear(pose, script, side)
    if sheet.body.tail:
        _pose_tail(pose, script, sheet.body.tail)
    return pose


def _pose_trunk(pose: Pose, script: Script, sheet: Sheet, fallen: Floats) -> None:
    pose.shifts["hips"] = script.sample(script.shift)
    pose.shifts["chest"] = script.sample(script.breath)
    pose.turns["hips"] = _turn(script.sample(script.hips))
    pose.turns["chest"] = _turn(script.sample(script.chest))

    def clearance(girdle: str) -> Floats:
        haunches = [
            pose.position(leg_joints(leg, side)[0])[:, 1] - leg.path[0][3]
            for leg in sheet.body.legs
            for side in SIDES
            if leg.girdle == girdle
        ]
        nape = pose.position("head")[:, 1] - _NAPE * sheet.head.scale
        bulges = [*haunches, nape] if girdle == "chest" else haunches
        return np.asarray(np.column_stack([pose.flesh([girdle])[..., 1], *bulges]).min(axis=1))

    # Fallen, it tips until both ends bear on the floor, whichever is the bulkier.
    for _ in range(_LEVELLING_STEPS):
        spine = unit(pose.position("head") - pose.position("hips"))
        tilt = fallen * (clearance("hips") - clearance("chest")) / _LEVELLING_SPAN
        pose.turns["hips"] = (
            Rotation.from_rotvec(tilt[:, None] * np.cross(spine, Y)) * pose.turns["hips"]
        )
    gap = np.minimum(clearance("hips"), clearance("chest"))
    pose.shifts["hips"] -= np.outer(np.minimum(gap, fallen * gap), Y)


def _pose_face(pose: Pose, script: Script, sheet: Sheet) -> None:
    pose.turns["head"] = _turn(script.sample(script.head))
    pose.turns["jaw"] = _turn(sheet.motion.gape * script.sample(script.jaw))
    pose.turns["tongue"] = _turn(script.sample(script.tongue))
    pose.shifts["nose"] = script.sample(script.nose)
    hinge = lid_frame(sheet.head.eyes).apply(X)
    shut = np.radians(script.sample(script.lids)[:, 0])
    for side, sign in SIDES.items():
        pose.turns[f"eye.{side}"] = _turn(script.sample(script.eyes))
        pose.turns[f"lid.{side}"] = Rotation.from_rotvec(np.outer(shut, hinge * (1, sign, sign)))
        pose.turns[f"brow.{side}"] = _turn(script.sample(script.brows), side)


def _pose_ear(pose: Pose, script: Script, side: str) -> None:
    ear = f"ear.{side}"
    if side == "L":
        pose.turns[ear] = _turn(script.sample(script.ears) + script.sample(script.flick))
    else:
        pose.turns[ear] = _turn(script.sample(script.ears, _RIGHT_EAR_DELAY), side)
    pose.keep_off_floor(ear, [ear], np.zeros_like(script.frames))


def _pose_tail(pose: Pose, script: Script, tail: Tail) -> None:
    knots = tail_knots(tail)
    for index, link in enumerate(TAIL):
        pose.turns[link] = _turn(script.sample(script.tail, index * _TAIL_DELAY))
        curl = Rotation.from_euler("y", index * _TAIL_CURL, degrees=True)
        sprawl = curl.apply(script.sample(script.sprawl, index * _TAIL_DELAY / 2))
        girth = knots[index : index + 2, 3].max()
        pose.drape(link, knots[index + 1, :3], girth + _TAIL_CLEARANCE, sprawl)


def _pose_leg(pose: Pose, script: Script, sheet: Sheet, leg: Leg, side: str) -> None:
    joints = leg_joints(leg, side)
    track, column = (script.fore, 0) if leg.girdle == "chest" else (script.hind, 1)
    carried = script.sample(script.carried)[:, column]
    if not leg.bears_weight:
        track, carried = script.arms, np.ones_like(carried)
    lag = 0.5 if script.walks and not script.hops and side == "R" else 0.0  # of a stride
    offset = script.sample(track, lag * script.length)
    if script.walks and leg.bears_weight:
        offset += gait.footfall(sheet.motion, script.frames / script.length, leg.phase + lag)
    if (leg.girdle, side) == ("hips", "L"):
        offset += script.sample(script.kick)

    ankle = np.array(leg.path[-1][:3])
    place = (ankle + offset) * (SIDES[side], 1, 1)
    target = mix(place, pose.carry(leg.girdle, place), carried)
    if leg.bears_weight:
        target[:, 1] = np.maximum(target[:, 1], ankle[1] * (1 + carried))  # room to tilt
    pose.reach(joints, target)
    *knee, girth = leg.path[1]
    pose.drape(joints[0], np.multiply(knee, (SIDES[side], 1, 1)), girth, np.zeros_like(target))

    if leg.paw:
        drop = _TOE_DROP * offset[:, 1] / (leg.paw.length + leg.paw.claw)
        hanging = Rotation.from_rotvec(np.outer(np.arcsin(drop.clip(0, _STEEPEST_FOOT)), X))
        following = Rotation.from_rotvec(
            carried[:, None] * pose.orientation(leg.girdle).as_rotvec()
        )
        pose.orient(joints[-1], following * hanging)


def _turn(degrees: Floats, side: str = "L") -> Rotation:
    """From pitch, yaw and roll. Roll is innermost, so it spins a body about its spine."""
    pitch, yaw, roll = (degrees * (1, SIDES[side], SIDES[side])).T
    return Rotation.from_euler("YXZ", np.column_stack([yaw, pitch, roll]), degrees=True)


def _animation(
    name: str, sheet: Sheet, script: Script, pose: Pose, joints: Mapping[str, glb.Node]
) -> glb.Animation:
    frame_rate = script.frame_rate * sheet.motion.pace
    times = script.frames / frame_rate
    channels = []
    for joint, node in joints.items():
        if joint in ("root", "hips") or pose.shifts[joint].any():
            places = np.add(node.translation, sheet.scale * pose.shifts[joint])
            channels.append(glb.Channel(node, "translation", times, places))
        if pose.turns[joint].magnitude().any():
            channels.append(glb.Channel(node, "rotation", times, _quaternions(pose.turns[joint])))
    extras: glb.Json = {"loop": script.loop}
    if script.marks:
        marks = asdict(script.marks).items()
        extras["marks"] = {mark: round(frame / frame_rate, 4) for mark, frame in marks}
    return glb.Animation(name, channels, extras)


def _quaternions(rotations: Rotation) -> Floats:
    """Each has the sign that is nearer the one before, so interpolation takes the short way."""
    quaternions = rotations.as_quat(canonical=True)
    flips = np.where((quaternions[1:] * quaternions[:-1]).sum(axis=1) < 0, -1, 1)
    quaternions[1:] *= np.cumprod(flips)[:, None]
    return np.asarray(quaternions)
