//! Matches each object of a frame to one in the previous frame, by match key and position.

use std::collections::HashMap;

use super::frame::{RecordedFrame, RecordedObject};

/// An object that moves further than this in one frame, in metres, is treated as teleported.
const MAX_MATCH_DISTANCE: f32 = 1.5;

pub(super) fn match_objects(frame: &mut RecordedFrame, previous_frame: &RecordedFrame) {
    // Most objects have not moved and need no search.
    let exact_key =
        |object: &RecordedObject| (object.match_key, object.position.to_array().map(f32::to_bits));
    let mut stationary: HashMap<_, _> =
        previous_frame.objects.iter().map(exact_key).zip(0_usize..).collect();
    let mut is_matched = vec![false; previous_frame.objects.len()];
    for object in &mut frame.objects {
        object.previous_index = stationary.remove(&exact_key(object));
        if let Some(previous_index) = object.previous_index {
            is_matched[previous_index] = true;
        }
    }

    let mut candidates_by_key: HashMap<_, Vec<_>> = HashMap::new();
    for (previous_index, object) in
        previous_frame.objects.iter().enumerate().filter(|&(it, _)| !is_matched[it])
    {
        candidates_by_key.entry(object.match_key).or_default().push(previous_index);
    }
    let mut pairs = Vec::new();
    for (index, object) in
        frame.objects.iter().enumerate().filter(|(_, it)| it.previous_index.is_none())
    {
        let candidates = candidates_by_key.get(&object.match_key).into_iter().flatten();
        let to_pair = |&candidate: &usize| {
            (previous_frame.objects[candidate].position.distance(object.position), candidate, index)
        };
        pairs.extend(
            candidates.map(to_pair).filter(|&(distance, ..)| distance < MAX_MATCH_DISTANCE),
        );
    }
    pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
    for (_, previous_index, index) in pairs {
        if frame.objects[index].previous_index.is_none() && !is_matched[previous_index] {
            (frame.objects[index].previous_index, is_matched[previous_index]) =
                (Some(previous_index), true);
        }
    }
}
