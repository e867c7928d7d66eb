//! Error messages for content files.

use ron::Error;
use ron::error::{Position, SpannedError};

/// Characters of an unknown name that are compared and shown.
const MAX_NAME_LENGTH: usize = 80;

/// Reports that `name` is not a known `kind`, and suggests the nearest of `valid_names`.
pub fn describe_unknown_name(
    kind: &str,
    name: &str,
    valid_names: impl IntoIterator<Item = impl AsRef<str>>,
) -> String {
    let name = String::from_iter(name.chars().take(MAX_NAME_LENGTH));
    match valid_names.into_iter().min_by_key(|valid| strsim::osa_distance(&name, valid.as_ref())) {
        Some(nearest) => format!("unknown {kind} `{name}`; did you mean `{}`?", nearest.as_ref()),
        None => format!("unknown {kind} `{name}`"),
    }
}

/// Describes an `error` that came from parsing `text`. The caller adds the file and the line.
pub(crate) fn describe_ron_error(text: &str, error: &SpannedError) -> String {
    match &error.code {
        Error::NoSuchStructField { expected, found, .. } => {
            describe_unknown_name("field", found, *expected)
        }
        Error::NoSuchEnumVariant { expected, found, .. } => {
            describe_unknown_name("name", found, *expected)
        }
        // The parser takes the digits after a decimal comma for a field, a key or a tuple element.
        Error::SuggestRawIdentifier(_)
        | Error::ExpectedIdentifier
        | Error::ExpectedMapColon
        | Error::ExpectedStructLikeEnd
            if let Some(number) = find_decimal_comma(text, error.span.end) =>
        {
            format!("`{number}` has a decimal comma; write `{}`", number.replace(',', "."))
        }
        other => other.to_string(),
    }
}

/// Returns the last number of the form `2,5` that starts before `position`, in the same brackets
/// and on the same line.
fn find_decimal_comma(text: &str, position: Position) -> Option<&str> {
    let is_numeric = |character: char| character.is_ascii_digit() || ",.-".contains(character);
    let is_integer = |digits: &str| digits.parse::<i64>().is_ok();

    let line = text.lines().nth(position.line.checked_sub(1)?)?;
    let (before_error, after_error) =
        line.split_at(line.char_indices().nth(position.col - 1).map_or(line.len(), |it| it.0));
    let start = before_error.rfind(['(', ')', '[', ']', '{', '}', '"']).map_or(0, |it| it + 1);
    let end = line.len() - after_error.trim_start_matches(is_numeric).len();
    let tokens = line[start..end].rsplit(|character| !is_numeric(character));
    tokens.map(|token| token.trim_matches(',')).find(|token| {
        token
            .split_once(',')
            .is_some_and(|(whole, fraction)| is_integer(whole) && is_integer(fraction))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn describe_failure<T: serde::de::DeserializeOwned>(text: &str) -> String {
        describe_ron_error(text, &ron::from_str::<T>(text).err().expect("the text is invalid"))
    }

    #[test]
    fn decimal_comma_in_a_struct_or_map_is_named() {
        for (text, expected) in [
            ("(mass: 2,2, price: 1)", "`2,2` has a decimal comma; write `2.2`"),
            ("(name: \"меч\",\r\nmass:-0,25)", "`-0,25` has a decimal comma; write `-0.25`"),
            ("(dice: (1,6), mass: 3,5,price: 1)", "`3,5` has a decimal comma; write `3.5`"),
            ("{\"axe\": 1,5, \"bow\": 2}", "`1,5` has a decimal comma; write `1.5`"),
        ] {
            assert_eq!(describe_failure::<serde::de::IgnoredAny>(text), expected, "{text}");
        }
    }

    #[test]
    fn decimal_comma_in_a_tuple_is_named() {
        for text in ["(0,25, 1, 0)", "(0, 0,25, 0)", "(0, 1, 0,25)"] {
            let message = describe_failure::<(f32, f32, f32)>(text);
            assert_eq!(message, "`0,25` has a decimal comma; write `0.25`", "{text}");
        }
    }

    #[test]
    fn compact_tuple_is_not_reported_as_a_decimal_comma() {
        for text in ["(dice: (1,6), 7: 1)", "(note: \"1,6\", 7: 1)"] {
            let message = describe_failure::<serde::de::IgnoredAny>(text);
            assert!(!message.contains("decimal"), "{text}: {message}");
        }
        assert!(!describe_failure::<(u8, u8)>("(1,2,3)").contains("decimal"));
    }
}
