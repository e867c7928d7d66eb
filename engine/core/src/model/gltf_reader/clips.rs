//! Reads animations and converts them to linear keyframes for a skeleton with no bind rotations.

use std::collections::BTreeMap;

use glam::{Quat, Vec3};
use gltf::animation::{Channel, Interpolation, Property};
use serde::Deserialize;

use super::accessors::BufferData;
use super::nodes::{Node, NodeTree};
use super::{Warnings, parse_extras};
use crate::TICK;
use crate::anim::{Clip, JointTracks, Track};

/// Maximum number of linear segments per span of a cubic spline.
const MAX_SPLINE_SUBDIVISIONS: f32 = 8.0;

#[derive(Default, Deserialize)]
#[serde(default)]
struct ClipExtras {
    #[serde(rename = "loop")]
    is_looping: bool,
    #[serde(rename = "marks")]
    markers: BTreeMap<String, f32>,
}

pub(super) fn read_clips(
    document: &gltf::Document,
    nodes: &NodeTree,
    data: &BufferData,
    warnings: &mut Warnings,
) -> Result<Vec<Clip>, String> {
    let joint_count = nodes.joint_count();
    let read_clip = |animation: gltf::Animation| {
        let name = animation.name().map_or_else(|| animation.index().to_string(), str::to_owned);
        let add_context = |error| format!("clip `{name}` {error}");
        let ClipExtras { is_looping, markers } =
            parse_extras(animation.extras()).map_err(add_context)?;
        let mut tracks = vec![JointTracks::default(); joint_count];
        for channel in animation.channels() {
            let Some(node) = nodes.find(&channel.target().node()) else { continue };
            let Some(joint) = node.joint else { continue };
            read_channel(&channel, node, &mut tracks[joint], data, warnings)
                .map_err(add_context)?;
        }
        Ok(Clip::new(&name, tracks, is_looping, markers))
    };
    document.animations().map(read_clip).collect()
}

fn read_channel(
    channel: &Channel,
    node: &Node,
    tracks: &mut JointTracks,
    data: &BufferData,
    warnings: &mut Warnings,
) -> Result<(), String> {
    let (_, rest_rotation, rest_scale) = node.source.transform().decomposed();
    match channel.target().property() {
        Property::Rotation => {
            let (scale, parent_rotation, _) = node.parent_world.to_scale_rotation_translation();
            let from_rest = Quat::from_array(rest_rotation).conjugate();
            let rotation_key = |(time, key)| {
                let [x, y, z, w] = (Quat::from_array(key) * from_rest).to_array();
                // glam decomposes mirroring onto X, and mirroring reverses rotations about the
                // other axes.
                let sign = scale.x.signum();
                let rotation_key = (parent_rotation
                    * Quat::from_xyzw(x, sign * y, sign * z, w)
                    * parent_rotation.conjugate())
                .normalize();
                (time, if rotation_key.is_finite() { rotation_key } else { Quat::IDENTITY })
            };
            tracks.rotation =
                Track::new(read_keyframes(channel, data)?.into_iter().map(rotation_key));
        }
        Property::Translation => {
            let rest_position = node.world.w_axis.truncate();
            let translation_key = |(time, key)| {
                (time, node.parent_world.transform_point3(Vec3::from_array(key)) - rest_position)
            };
            tracks.translation =
                Track::new(read_keyframes(channel, data)?.into_iter().map(translation_key));
        }
        Property::Scale => {
            let is_at_rest =
                |&(_, key): &(f32, [f32; 3])| Vec3::from(key).abs_diff_eq(rest_scale.into(), 0.01);
            if !read_keyframes(channel, data)?.iter().all(is_at_rest) {
                warnings.insert("changes of scale in clips are dropped".into());
            }
        }
        // The mesh reader already warns that morph targets are fixed.
        Property::MorphTargetWeights => {}
    }
    Ok(())
}

/// Returns keyframes for linear interpolation.
fn read_keyframes<const N: usize>(
    channel: &Channel,
    data: &BufferData,
) -> Result<Vec<(f32, [f32; N])>, String> {
    let sampler = channel.sampler();
    let is_cubic = sampler.interpolation() == Interpolation::CubicSpline;
    let times = data.read_floats::<1>(&sampler.input())?.into_flattened();
    if sampler.output().count() != times.len() * if is_cubic { 3 } else { 1 } {
        return Err("does not have one key for each time".into());
    }
    if !times.is_sorted() {
        return Err("has keys that are out of order".into());
    }
    let values = data.read_floats::<N>(&sampler.output())?;
    Ok(match sampler.interpolation() {
        Interpolation::Linear => times.into_iter().zip(values).collect(),
        Interpolation::Step => {
            let to_step_keys = |(key, &time): (usize, &f32)| {
                [(time, values[key.saturating_sub(1)]), (time, values[key])]
            };
            times.iter().enumerate().flat_map(to_step_keys).collect()
        }
        Interpolation::CubicSpline => sample_spline(&times, values.as_chunks().0),
    })
}

/// Each knot is `[in_tangent, value, out_tangent]`.
fn sample_spline<const N: usize>(times: &[f32], knots: &[[[f32; N]; 3]]) -> Vec<(f32, [f32; N])> {
    let mut keys = Vec::new();
    for (span, ends) in times.windows(2).zip(knots.windows(2)) {
        let ([_, from, out_tangent], [in_tangent, to, _]) = (ends[0], ends[1]);
        let seconds = span[1] - span[0];
        let subdivision_count = (seconds / TICK).round().clamp(1.0, MAX_SPLINE_SUBDIVISIONS);
        for t in
            (0..subdivision_count as u32).map(|subdivision| subdivision as f32 / subdivision_count)
        {
            let (s, eased) = (1.0 - t, t * t * (3.0 - 2.0 * t));
            let hermite = |i: usize| {
                from[i]
                    + (to[i] - from[i]) * eased
                    + seconds * s * t * (out_tangent[i] * s - in_tangent[i] * t)
            };
            keys.push((span[0] + t * seconds, std::array::from_fn(hermite)));
        }
    }
    keys.extend(times.last().zip(knots.last()).map(|(&time, knot)| (time, knot[1])));
    keys
}
