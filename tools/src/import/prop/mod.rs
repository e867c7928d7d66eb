//! Converts any model into a prop that can be picked up, thrown and broken.

mod pieces;

use anyhow::{Context, Result, ensure};
use black_eye_core::model::GltfScene;
use glam::Vec3;

use super::Options;
use super::glb::ImportedModel;
use super::merge::collect_triangles;
use super::report::ImportReport;
use super::substance::{MaterialTable, Substance};
use super::surface::{
    Part, Triangle, compute_bounds, compute_signed_volume, compute_total_area, iter_corners,
    iter_corners_mut,
};
use super::topology::clear_two_sided_on_closed_shells;

const MAX_TRIANGLES: usize = 5_000;
/// Longest side, in metres. A size in this range is kept, and any other is scaled to
/// `DEFAULT_SIZE`.
const PLAUSIBLE_SIZES: std::ops::RangeInclusive<f32> = 0.05..=1.5;
const DEFAULT_SIZE: f32 = 0.9;
/// In metres. A collider needs a nonzero volume.
const MIN_THICKNESS: f32 = 0.008;
/// In kilograms: heavy enough to cause damage, and light enough to throw.
const MASS_RANGE: (f32, f32) = (0.2, 12.0);

pub(super) struct Prop {
    pub model: ImportedModel,
    pub substance: Substance,
    /// In kilograms.
    pub mass: f32,
    /// Impact speed in metres per second at which the prop breaks, if it has pieces.
    pub break_speed: Option<f32>,
    /// The grip position, and Euler angles in degrees that point the far end towards the thumb's
    /// side.
    pub grip: (Vec3, Vec3),
}

pub(super) fn create_prop(
    source: GltfScene,
    name: &str,
    options: &Options,
    report: &mut ImportReport,
) -> Result<Prop> {
    let mut intact_triangles = collect_triangles(&source, &[], MAX_TRIANGLES, report)?;
    report.print_progress("making a prop");
    resize(&mut intact_triangles, options.size, report)?;
    clear_two_sided_on_closed_shells(&mut intact_triangles);
    if thicken_if_flat(&mut intact_triangles) {
        report.add_result("gave it a back, as it was flat");
    }
    let size = center_on_base(&mut intact_triangles);

    let material_table = MaterialTable::load()?;
    let main_material =
        &source.materials[find_main_material(&intact_triangles, source.materials.len())];
    let by_metalness = if main_material.metalness > 0.5 && main_material.roughness < 0.7 {
        Substance::Metal
    } else {
        Substance::Wood
    };
    let by_name = || {
        material_table
            .find_substance(&main_material.name)
            .or_else(|| material_table.find_substance(name))
    };
    let substance = options.material.or_else(by_name).unwrap_or(by_metalness);
    let properties =
        material_table.find_properties(substance).context("materials.ron lacks a substance")?;
    // Treats bulky objects as hollow.
    let solid_volume = compute_signed_volume(&intact_triangles)
        .abs()
        .min(compute_total_area(&intact_triangles) * properties.wall_thickness);
    let mass = options
        .mass
        .unwrap_or((solid_volume * properties.density).clamp(MASS_RANGE.0, MASS_RANGE.1));
    report.add_result(format!(
        "made it of {substance}, weighing {mass:.1} kg, with its convex hull as its collider"
    ));

    let mut pieces = options
        .pieces
        .map_or_else(Vec::new, |count| pieces::fracture(&intact_triangles, count.into()));
    let break_speed = (!pieces.is_empty()).then_some(properties.break_speed);
    if break_speed.is_some() {
        pieces.iter_mut().for_each(|piece| _ = thicken_if_flat(piece));
        report.add_result(format!("broke it into {} pieces", pieces.len()));
    }
    let pieces = (0..)
        .zip(pieces)
        .map(|(index, triangles)| Part { name: format!("piece.{index}"), triangles });
    let parts = [Part { name: "whole".into(), triangles: intact_triangles }]
        .into_iter()
        .chain(pieces)
        .collect();
    let model = ImportedModel {
        parts,
        materials: source.materials,
        textures: source.textures,
        joints: None,
    };
    Ok(Prop { model, substance, mass, break_speed, grip: compute_grip(size) })
}

fn resize(triangles: &mut [Triangle], size: Option<f32>, report: &mut ImportReport) -> Result<()> {
    let (min_corner, max_corner) = compute_bounds(iter_corners(triangles));
    let source_size = (max_corner - min_corner).max_element();
    let size = size.unwrap_or(if PLAUSIBLE_SIZES.contains(&source_size) {
        source_size
    } else {
        DEFAULT_SIZE
    });
    ensure!((size / source_size).is_normal(), "is too small to measure");
    for corner in iter_corners_mut(triangles) {
        corner.position = (corner.position - min_corner) * (size / source_size);
    }
    report.add_result(if size == source_size {
        format!("kept its size, {size:.2} m at its longest")
    } else {
        format!("scaled it from {source_size:.2} m to {size:.2} m at its longest")
    });
    Ok(())
}

/// Moves the origin to the center of the base, and returns the size.
fn center_on_base(triangles: &mut [Triangle]) -> Vec3 {
    let (min_corner, max_corner) = compute_bounds(iter_corners(triangles));
    for corner in iter_corners_mut(triangles) {
        corner.position -= min_corner.midpoint(max_corner).with_y(min_corner.y);
    }
    max_corner - min_corner
}

/// Adds an offset back face to a flat mesh. Returns whether the mesh was flat.
fn thicken_if_flat(triangles: &mut Vec<Triangle>) -> bool {
    let largest =
        triangles.iter().map(Triangle::area_vector).max_by_key(|area| area.length().to_bits());
    let normal = largest.unwrap_or_default().normalize_or(Vec3::Y);
    let heights = iter_corners(triangles).map(|corner| corner.position.dot(normal));
    let is_flat = heights.clone().fold(f32::MIN, f32::max) - heights.fold(f32::MAX, f32::min)
        < MIN_THICKNESS / 4.0;
    if is_flat {
        let mut backs: Vec<_> = triangles.iter().map(|triangle| triangle.flipped()).collect();
        for corner in iter_corners_mut(&mut backs) {
            corner.position -= normal * MIN_THICKNESS;
        }
        triangles.append(&mut backs);
    }
    is_flat
}

/// Returns the index of the material with the largest area.
fn find_main_material(triangles: &[Triangle], count: usize) -> usize {
    let mut areas = vec![0.0_f32; count];
    for triangle in triangles.iter() {
        areas[triangle.material] += triangle.area_vector().length();
    }
    (0..count).max_by_key(|&material| areas[material].to_bits()).unwrap_or(0)
}

/// A long object is held near one end, and any other by its side.
fn compute_grip(size: Vec3) -> (Vec3, Vec3) {
    /// Distance from a long object's center to the grip, as a fraction of its length.
    const HANDLE_OFFSET_FRACTION: f32 = 0.38;
    const GRIP_ROTATIONS: [Vec3; 3] =
        [Vec3::new(0.0, 0.0, 90.0), Vec3::ZERO, Vec3::new(-90.0, 0.0, 0.0)];

    let (center, longest_axis) = (Vec3::Y * size.y / 2.0, size.max_position());
    if size.max_element() > size.element_sum() - size.max_element() {
        (
            center - Vec3::AXES[longest_axis] * size * HANDLE_OFFSET_FRACTION,
            GRIP_ROTATIONS[longest_axis],
        )
    } else {
        (Vec3::new(size.x / 2.0, size.y / 4.0, 0.0), Vec3::ZERO)
    }
}
