//! Seeded mutations of valid files. Each returns a description, so that a failure can become a
//! regression test.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use serde_json::{Value, json};

const EDGE_CASE_NUMBERS: [&str; 17] = [
    "0",
    "1",
    "2",
    "7",
    "-1",
    "-1000",
    "255",
    "256",
    "9999",
    "65535",
    "1000000",
    "2147483647",
    "4294967295",
    "18446744073709551615",
    "0.00000001",
    "1e30",
    "-1e30",
];

fn choose_random<'a, T>(choices: &'a [T], rng: &mut Pcg32) -> &'a T {
    choices.choose(rng).expect("choices should not be empty")
}

/// Mutates one JSON value. Descends randomly level by level, so that long arrays do not dominate
/// the selection.
pub(super) fn mutate_json(root: &mut Value, rng: &mut Pcg32) -> String {
    let (mut pointer, mut node, mut siblings) = (String::new(), root, Vec::new());
    loop {
        let keys: Vec<String> = match &*node {
            Value::Array(items) => (0..items.len()).map(|index| index.to_string()).collect(),
            Value::Object(fields) => fields.keys().cloned().collect(),
            _ => Vec::new(),
        };
        // Weights each child by the square root of its serialized length.
        let child = |key: &String| node.pointer(&format!("/{key}"));
        let weight =
            |key: &String| child(key).map_or(0.0, |it| (it.to_string().len() as f32).sqrt());
        let Ok(key) = keys.choose_weighted(rng, weight).cloned() else { break };
        if !pointer.is_empty() && rng.random_bool(0.06) {
            break;
        }
        siblings = keys.iter().filter_map(child).cloned().collect();
        pointer += &format!("/{key}");
        node = node.pointer_mut(&format!("/{key}")).expect("the key should exist");
    }
    *node = match (node.take(), rng.random_range(0..8)) {
        (_, 0) => choose_random(&siblings, rng).clone(),
        (Value::Number(_) | Value::Null, _) => {
            choose_random(&EDGE_CASE_NUMBERS, rng).parse().unwrap_or_default()
        }
        (Value::Bool(flag), _) => json!(!flag),
        (Value::Array(items), 1..3) => json!([&items[..], &items[..]].concat()),
        (Value::Array(items), 3..6) => json!(items[..items.len() / 2]),
        (Value::Array(_), _) => json!([]),
        (Value::Object(mut fields), 1..6) => {
            let removed_key = fields.keys().nth(rng.random_range(0..=fields.len())).cloned();
            removed_key.and_then(|key| fields.remove(&key));
            fields.into()
        }
        _ => choose_random(&[json!(null), json!(""), json!({}), json!("hero")], rng).clone(),
    };
    format!("{pointer} = {:.80}", node.to_string())
}

fn split_words(line: &str) -> Vec<&str> {
    let is_in_word = |it: char| it.is_alphanumeric() || "_.-".contains(it);
    line.split(|it| !is_in_word(it)).filter(|it| !it.is_empty()).collect()
}

/// Replaces one word or number, or deletes or duplicates one line, in RON or Fluent text.
pub(super) fn mutate_text(text: &str, rng: &mut Pcg32) -> (String, String) {
    let is_content_line =
        |line: &&str| !line.trim_start().starts_with(['/', '#']) && !split_words(line).is_empty();
    let lines = Vec::from_iter(text.lines().filter(is_content_line));
    let line = *choose_random(&lines, rng);
    let numbers =
        Vec::from_iter(split_words(line).into_iter().filter(|it| it.parse::<f64>().is_ok()));
    let list =
        line.find('[').and_then(|start| Some(&line[start..=start + line[start..].find(']')?]));
    let duplicated_line = format!("{line}\n{line}");
    let (old, new) = match (rng.random_range(0..10), list) {
        (0, _) => (line, ""),
        (1, _) => (line, duplicated_line.as_str()),
        (2, Some(list)) => (list, "[]"),
        (3.., _) if !numbers.is_empty() => (
            *choose_random(&numbers, rng),
            *choose_random(&[&EDGE_CASE_NUMBERS[..], &["NaN", "inf"]].concat(), rng),
        ),
        _ => {
            let other_line = *choose_random(&lines, rng);
            (*choose_random(&split_words(line), rng), *choose_random(&split_words(other_line), rng))
        }
    };
    let start = old.as_ptr().addr() - text.as_ptr().addr();
    let mutated = [&text[..start], new, &text[start + old.len()..]].concat();
    (mutated, format!("replaced `{old:.40}` with `{new:.40}` in `{:.160}`", line.trim()))
}

pub(super) fn mutate_bytes(bytes: &mut [u8], rng: &mut Pcg32) -> String {
    // Half of the cases target the header, which holds the counts and names.
    let prefix_length = if rng.random() { bytes.len().min(600) } else { bytes.len() };
    let offsets =
        Vec::from_iter((0..rng.random_range(1..4)).map(|_| rng.random_range(0..prefix_length)));
    for &index in &offsets {
        bytes[index] = *choose_random(&[0, 1, 0x7f, 0xff, bytes[index] ^ 1, rng.random()], rng);
    }
    format!("bytes {offsets:?}")
}
