//! The arena: the taproom's model and the meaning of its markers.

use std::sync::Arc;

use black_eye_content::{Assets, LoadErrors};
use black_eye_core::Transform;
use black_eye_core::model::{MarkerNode, Model};
use glam::Vec3;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{PropKind, props};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum MarkerKind {
    Collider(IgnoredAny),
    Light(IgnoredAny),
    Spot(SpotKind),
    Prop(String),
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Deserialize,
    strum::Display,
    strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
pub enum SpotKind {
    Player,
    Exit,
    Dartboard,
    /// Standing and talking.
    Patron,
    Table,
    Bar,
    Serve,
    Dice,
    Darts,
    Dance,
    Seat,
    Doze,
    UnderTable,
    BehindBar,
}

impl SpotKind {
    /// The kinds that patrons walk to.
    pub(crate) const ACTIVITY_SPOTS: [Self; 11] = [
        Self::Patron,
        Self::Table,
        Self::Bar,
        Self::Serve,
        Self::Dice,
        Self::Darts,
        Self::Dance,
        Self::Seat,
        Self::Doze,
        Self::UnderTable,
        Self::BehindBar,
    ];

    pub(crate) fn is_seat(self) -> bool {
        matches!(self, Self::Seat | Self::Doze)
    }

    pub(crate) fn is_hiding_spot(self) -> bool {
        matches!(self, Self::UnderTable | Self::BehindBar)
    }
}

pub struct Arena {
    pub model: Arc<Model>,
    /// Box colliders, with their half extents.
    pub colliders: Vec<(Transform, Vec3)>,
    /// Each with its kind index.
    pub props: Vec<(Transform, usize)>,
    /// Kind indices of the props whose requested markers were all taken by other props.
    pub unplaced_props: Vec<usize>,
    pub activity_spots: Vec<(Transform, SpotKind)>,
    pub player_spot: Transform,
    pub exit: Transform,
    pub dartboard: Transform,
}

impl Arena {
    pub(super) fn load(assets: &Assets, prop_kinds: &[Arc<PropKind>]) -> Result<Self, LoadErrors> {
        let model = Model::load(assets, "models/taproom.glb")?;
        let (mut colliders, mut props, mut spots) = (Vec::new(), Vec::new(), Vec::new());
        for MarkerNode { transform, scale, extras } in model.parse_markers()? {
            match extras {
                MarkerKind::Collider(_) => colliders.push((transform, scale)),
                MarkerKind::Spot(kind) => spots.push((transform, kind)),
                MarkerKind::Light(_) => {}
                MarkerKind::Prop(id) => {
                    props.push((transform, PropKind::find(prop_kinds, &id)?.index))
                }
            }
        }
        let find_spot = |spot_kind: SpotKind| {
            let transform_found = spots.iter().find(|spot| spot.1 == spot_kind).map(|spot| spot.0);
            transform_found.ok_or_else(|| model.create_error(format!("has no {spot_kind} spot")))
        };
        let player_spot = find_spot(SpotKind::Player)?;
        let unplaced_props =
            assign_markers(assets, prop_kinds, &mut props, player_spot.translation)?;
        Ok(Self {
            player_spot,
            exit: find_spot(SpotKind::Exit)?,
            dartboard: find_spot(SpotKind::Dartboard)?,
            activity_spots: spots
                .into_iter()
                .filter(|spot| SpotKind::ACTIVITY_SPOTS.contains(&spot.1))
                .collect(),
            model,
            colliders,
            props,
            unplaced_props,
        })
    }
}

/// Reassigns to each kind the markers in `placed` that its `replaced_prop_ids` names, nearest to `player`
/// first, so that a mod's props are easy to find. Returns the kind index of each unsatisfied
/// request.
fn assign_markers(
    assets: &Assets,
    kinds: &[Arc<PropKind>],
    placed: &mut [(Transform, usize)],
    player: Vec3,
) -> Result<Vec<usize>, LoadErrors> {
    for kind in kinds {
        let requests = &kind.config.replaced_prop_ids;
        for id in requests {
            let request_count = requests.iter().filter(|&other| other == id).count();
            let marker_count = placed.iter().filter(|prop| kinds[prop.1].id == *id).count();
            if request_count > marker_count {
                let message = format!(
                    "the room has no `{id}` left: it has {marker_count}, and `instead_of` asks for \
                     {request_count}"
                );
                let entries = assets.load_document(props::FILE)?;
                return Err(entries.error_at(&[&kind.id, "instead_of"], message).into());
            }
        }
    }

    let (mut free, mut unplaced) = (Vec::from_iter(placed), Vec::new());
    free.sort_by(|a, b| {
        a.0.translation.distance(player).total_cmp(&b.0.translation.distance(player))
    });
    for kind in kinds {
        for id in &kind.config.replaced_prop_ids {
            match free.iter().position(|prop| kinds[prop.1].id == *id) {
                Some(index) => free.remove(index).1 = kind.index,
                None => unplaced.push(kind.index),
            }
        }
    }
    Ok(unplaced)
}
