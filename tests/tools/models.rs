//! Tests that every model is within its budget, and has the parts that `docs/models.md` specifies.

use std::path::Path;
use std::sync::Arc;

use black_eye_core::body::{RagdollDefinition, SegmentVariant, SegmentedModel};
use black_eye_core::model::{Lod, Model, PartMask};
use black_eye_core::physics::ConvexHull;
use black_eye_core::scene::Lighting;

use crate::catalog::{is_variant, list_files, list_models, load_model, read_ron};
use crate::support::project_path;

/// For each directory of `assets/models`: the minimum model count, then each model's maximum
/// visible triangles and kilobytes.
const BUDGETS: [(&str, usize, usize, u64); 7] = [
    ("", 3, 55_000, 4_000),
    ("people", 12, 11_000, 1_400),
    ("creatures", 8, 7_000, 800),
    ("props", 6, 1_000, 150),
    ("gear", 14, 1_000, 150),
    ("hexes", 7, 700, 500),
    ("places", 6, 30_000, 2_500),
];

pub(crate) fn get_intact_parts(model: &Model) -> PartMask {
    model
        .part_names()
        .enumerate()
        .filter(|(_, name)| !is_variant(name))
        .map(|(part, _)| part)
        .collect()
}

fn compute_disk_size(path: &Path) -> u64 {
    if path.is_dir() {
        list_files(path).iter().map(|path| compute_disk_size(path)).sum()
    } else {
        path.metadata().expect("the file should exist").len()
    }
}

#[test]
fn every_model_loads_within_its_budget() {
    let directories =
        list_files(&project_path("assets/models")).into_iter().filter(|path| path.is_dir());
    assert_eq!(directories.count() + 1, BUDGETS.len(), "a directory has no budget");
    for (directory, min_model_count, max_triangles, max_kilobytes) in BUDGETS {
        let files = list_models(&[directory]);
        assert!(files.len() >= min_model_count, "{directory} has {}", files.len());
        for path in files {
            let model = load_model(&path);
            let triangles = model.count_triangles(get_intact_parts(&model), Lod::Full);
            assert!(triangles <= max_triangles, "{path:?} has {triangles} triangles");
            assert!(compute_disk_size(&path) <= max_kilobytes * 1000, "{path:?} is too large");
        }
    }
    assert!(compute_disk_size(&project_path("assets")) < 50_000_000);
}

#[test]
fn each_lod_has_fewer_triangles() {
    for path in list_models(&["people", "creatures"]) {
        let model = load_model(&path);
        let [full, reduced, rough, remote] = [Lod::Full, Lod::Reduced, Lod::Rough, Lod::Remote]
            .map(|detail| model.count_triangles(get_intact_parts(&model), detail));
        assert!(
            (rough..full).contains(&reduced) && rough * 2 < full && (50..rough).contains(&remote),
            "{path:?}: {full}, {reduced}, {rough}, {remote}"
        );
    }
}

#[test]
fn every_character_has_damage_variants() {
    for path in list_models(&["people"]) {
        assert_has_damage_variants(&path);
    }
}

pub(crate) fn assert_has_damage_variants(path: &Path) {
    let definition: RagdollDefinition = read_ron("assets/bodies/humanoid.ron");
    let anatomy = SegmentedModel::new(Arc::new(load_model(path)), &definition)
        .expect("the model should have every segment");
    let has_part = |parts: PartMask, name: &str| {
        anatomy.model().find_part(&format!("segment.{name}")).is_ok_and(|part| parts.contains(part))
    };
    let battered = anatomy.select_parts(|_| SegmentVariant::Battered);
    for (segment, name) in definition.segment_names().enumerate() {
        let is_extremity = name.starts_with("hand") || name.starts_with("foot");
        assert!(
            is_extremity || has_part(battered, &format!("{name}.battered")),
            "{path:?}: {name}"
        );
        if !["belly", "chest"].contains(&name) {
            let variant = |other| {
                if other == segment { SegmentVariant::Severed } else { SegmentVariant::Whole }
            };
            let (body, piece) =
                (anatomy.select_parts(variant), anatomy.select_severed_parts(segment, variant));
            assert!(
                has_part(body, &format!("{name}.stump")) && !has_part(body, name),
                "{path:?}: {name}"
            );
            assert!(
                has_part(piece, &format!("{name}.cap")) && has_part(piece, name),
                "{path:?}: {name}"
            );
            if name == "upper_arm.L" {
                assert!(
                    has_part(piece, "hand.L")
                        && !has_part(body, "hand.L")
                        && has_part(body, "hand.R")
                );
            }
        }
    }
}

#[test]
fn prop_pieces_are_solid_and_within_bounds() {
    for name in ["bottle", "mug", "plate", "stool", "chair", "table"] {
        let model = load_model(&project_path(&format!("assets/models/props/{name}.glb")));
        let (min_corner, max_corner) = model.compute_part_bounds(
            model.find_part("whole").expect("the model should have a `whole` part"),
        );
        let pieces: Vec<_> =
            model.part_names().enumerate().filter(|(_, part)| part.starts_with("piece.")).collect();
        assert!(pieces.len() >= 4, "{name}");
        for (piece, _) in pieces {
            assert!(
                ConvexHull::from_points(model.part_positions(piece)).is_some(),
                "{name} has a flat piece"
            );
            assert!(
                model
                    .part_positions(piece)
                    .all(|point| point.clamp(min_corner, max_corner).distance(point) < 0.03),
                "{name}"
            );
        }
    }
}

#[test]
fn every_environment_has_known_lamps() {
    let lighting: Lighting = read_ron("assets/lighting.ron");
    for path in list_models(&["places"]) {
        let lamps =
            lighting.collect_lamps(&load_model(&path)).expect("the lamps should be defined");
        assert!((1..=8).contains(&lamps.len()), "{path:?}");
    }
}
