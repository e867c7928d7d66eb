//! Names of the files in a mod that are not assets: those that operating systems and editors
//! create, and the author's notes.

/// Hidden files, and editors' autosave and lock files.
const IGNORED_PREFIXES: [&str; 3] = [".", "#", "~$"];
/// Backups, temporary files, shortcuts and download markers, in lower case.
const IGNORED_SUFFIXES: [&str; 11] = [
    "~",
    ".bak",
    ".old",
    ".orig",
    ".rej",
    ".tmp",
    ".swp",
    ".blend1",
    ".lnk",
    ".autosave",
    "zone.identifier",
];
/// In lower case.
const SYSTEM_NAMES: [&str; 8] = [
    "thumbs.db",
    "ehthumbs.db",
    "desktop.ini",
    "$recycle.bin",
    "system volume information",
    "__macosx",
    "icon\r",
    "lost+found",
];
/// A name that starts with one of these in upper case is a note. In any other case it also needs
/// one of `NOTE_EXTENSIONS`, so that `credits.ogg` is an asset.
const NOTE_PREFIXES: [&str; 5] = ["README", "LICENSE", "LICENCE", "CREDITS", "CHANGELOG"];
const NOTE_EXTENSIONS: [&str; 6] = ["", "TXT", "MD", "RTF", "PDF", "HTML"];
/// The word that Explorer, Finder and GNOME Files add to a duplicate's name, in lower case.
const COPY_WORDS: [&str; 9] =
    ["copy", "копия", "копія", "kopie", "kopia", "copie", "copia", "副本", "コピー"];

/// Whether a file or directory with this `name` is ignored, at any depth of a mod.
pub fn is_ignored_name(name: &str) -> bool {
    let lower_case = name.to_lowercase();
    IGNORED_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
        || IGNORED_SUFFIXES.iter().any(|suffix| lower_case.ends_with(suffix))
        || SYSTEM_NAMES.contains(&lower_case.as_str())
        || is_note(name)
}

fn is_note(name: &str) -> bool {
    let upper_case = name.to_uppercase();
    let (stem, extension) = upper_case.rsplit_once('.').unwrap_or((&upper_case, ""));
    NOTE_PREFIXES.iter().any(|&prefix| {
        // With no extension, a longer name may be a directory of assets, such as `license_plates`.
        let has_prefix =
            if extension.is_empty() { stem == prefix } else { stem.starts_with(prefix) };
        name.starts_with(prefix) || has_prefix && NOTE_EXTENSIONS.contains(&extension)
    })
}

/// If a file manager gives `name` to a duplicate, returns the name of the original: `a.ftl` for
/// `a - Copy (2).ftl`, `a copy 2.ftl` or `a (copy).ftl`.
pub(super) fn get_original_name(name: &str) -> Option<String> {
    let is_separator = |character: char| " -—()".contains(character);
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let without_counter = stem.trim_end_matches(|it: char| it.is_ascii_digit() || is_separator(it));
    let (original_stem, last_word) = without_counter.rsplit_once([' ', '('])?;
    COPY_WORDS
        .contains(&last_word.to_lowercase().as_str())
        .then(|| format!("{}{extension}", original_stem.trim_end_matches(is_separator)))
}
