//! Converts a rigged humanoid into a fighter.

mod atlas;
mod battered;
mod by_name;
mod by_shape;
mod charts;
mod corrections;
mod cut_caps;
mod figure;
mod landmarks;
mod rebind;
mod rig;
mod segments;
mod skeleton_analysis;

use anyhow::Result;
use black_eye_core::model::{GltfScene, Material, Mesh, Model};
use glam::Vec3;

use super::glb::ImportedModel;
use super::joints::{Bone, Joint, PerJoint};
use super::merge::collect_triangles;
use super::report::{ImportReport, format_name_list};
use super::substance::MaterialTable;
use super::surface::{Part, compute_signed_volume, subdivide};
use super::topology::clear_two_sided_on_closed_shells;
use battered::BatteredConfig;
use figure::SkinnedFigure;

pub(super) use corrections::BoneCorrections;
pub(super) use rig::Rig;

/// About the triangle count of the built-in characters.
const MAX_TRIANGLES: usize = 9_000;
/// In metres. A longer edge would not bend with the spine.
const MAX_EDGE_LENGTH: f32 = 0.18;
/// The minimum that the brawl accepts, in kilograms.
pub(super) const MIN_MASS: f32 = 5.0;

pub(super) struct Fighter {
    pub model: ImportedModel,
    /// In kilograms.
    pub mass: f32,
    /// The contents of a [`BoneCorrections`] file that reproduces the current mapping.
    pub corrections_template: String,
}

pub(super) fn create_fighter(
    mut source: GltfScene,
    rig: &Rig,
    height: Option<f32>,
    report: &mut ImportReport,
) -> Result<Fighter> {
    let mapped_bone_count = rig.mapping.0.iter().flatten().count();
    report.add_result(format!("found {mapped_bone_count} of its bones {}", rig.method));
    remove_held_meshes(&mut source, rig, report);
    let triangles = collect_triangles(&source, &rig.owners, MAX_TRIANGLES, report)?;

    report.print_progress("fitting it to the game's skeleton");
    let figure = fit_to_skeleton(SkinnedFigure::from_rig(triangles, rig, height, report)?, report)?;

    report.print_progress("cutting segments");
    let mut segments = segments::cut_into_segments(&figure, report);
    report.print_progress("making the wound atlas");
    let used_fraction = atlas::generate_wound_uvs(&mut segments);
    report.print_progress("making stumps and battered variants");
    let materials = prepare_materials(source.materials)?;
    let battered_config = BatteredConfig::load()?;
    let battered: Vec<_> = segments
        .iter()
        .filter_map(|segment| battered_config.create_battered_part(segment, &segments))
        .collect();
    let detachable = segments.iter().filter(|segment| segment.is_detachable());
    let cut_caps: Vec<_> = detachable
        .flat_map(|segment| {
            cut_caps::create_stump_and_cap(&figure, &segments, segment, materials.len() - 1)
        })
        .collect();
    let triangle_count: usize = segments.iter().map(|segment| segment.triangles.len()).sum();
    report.add_result(format!(
        "cut {} segments of {triangle_count} triangles in all, with {} battered variants and {} stumps and caps",
        segments.len(), battered.len(), cut_caps.len()
    ));
    report.add_result(format!(
        "made a wound atlas, {:.0}% full, and kept its own colours and textures",
        used_fraction * 100.0
    ));

    let intact_parts = segments
        .into_iter()
        .map(|segment| Part { name: segment.node_name(), triangles: segment.triangles });
    let parts = intact_parts.chain(battered).chain(cut_caps).collect();
    Ok(Fighter {
        model: ImportedModel {
            parts,
            materials,
            textures: source.textures,
            joints: Some(figure.joints),
        },
        mass: estimate_mass(&figure),
        corrections_template: corrections::format_template(&rig.mapping, &source.skeleton),
    })
}

/// Asset packs attach every weapon to the hands at once, and a brawler needs empty hands.
fn remove_held_meshes(source: &mut GltfScene, rig: &Rig, report: &mut ImportReport) {
    let is_in_hand = |mesh: &Mesh| {
        let vertex = mesh.primitives.first().and_then(|primitive| primitive.vertices.first());
        let owner = vertex.map(|vertex| rig.owners[usize::from(vertex.joints[0])]);
        !mesh.is_skinned
            && owner.is_some_and(|owner| owner.is_within(Bone::Hand.on_side(owner.side)))
    };
    // In a model made only of rigid parts, the hands are indistinguishable from held items.
    if source.meshes.iter().any(|mesh| mesh.is_skinned) {
        let held: Vec<_> =
            source.meshes.extract_if(.., |mesh| is_in_hand(mesh)).map(|mesh| mesh.name).collect();
        if !held.is_empty() {
            report.warn(format!("what it held is dropped: {}", format_name_list(&held)));
        }
    }
}

fn fit_to_skeleton(mut figure: SkinnedFigure, report: &mut ImportReport) -> Result<SkinnedFigure> {
    let clips = Model::load(&black_eye::open_built_in_assets()?, "models/clips.glb")?;
    let mut reference = PerJoint::default();
    for joint in Joint::all() {
        reference[joint] = clips.skeleton().bind_position(clips.find_joint(&joint.to_string())?);
    }
    clear_two_sided_on_closed_shells(&mut figure.triangles);
    figure.triangles = subdivide(figure.triangles, MAX_TRIANGLES, |a, b| {
        a.position.distance(b.position) > MAX_EDGE_LENGTH
    });
    let synthesized = figure.complete_limbs();
    if !synthesized.is_empty() {
        report.add_result(format!(
            "made up the joints that it lacks: {}",
            format_name_list(&synthesized)
        ));
    }
    rebind::rebind(&mut figure, &reference);
    figure.complete_trunk(&reference);
    landmarks::place_landmarks(&mut figure, &reference);
    report.add_result("put it in the game's bind pose, so that the game's clips play on it");
    Ok(figure)
}

/// Sets each material's bruising, and appends the material for stumps.
fn prepare_materials(mut materials: Vec<Material>) -> Result<Vec<Material>> {
    let material_table = MaterialTable::load()?;
    for material in &mut materials {
        material.bruising.get_or_insert_with(|| material_table.find_bruising(&material.name));
    }
    materials.push(Material {
        name: "flesh".into(),
        texture: None,
        roughness: 0.45,
        metalness: 0.0,
        emission: Vec3::ZERO,
        bruising: Some(0.0),
        dye: 0,
        is_two_sided: false,
    });
    Ok(materials)
}

/// Returns kilograms, clamped to the range that the brawl is tuned for, because cartoon models are
/// far bulkier than people.
fn estimate_mass(figure: &SkinnedFigure) -> f32 {
    const DENSITY: f32 = 1000.0;

    (compute_signed_volume(&figure.triangles).abs() * DENSITY).clamp(55.0, 100.0).round()
}
