use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::json;
use tempfile::TempDir;

use super::autosave::RING_SIZE;
use super::directory::delete_save;
use super::file::SaveFile;
use super::*;

fn create_directory() -> Result<(TempDir, SaveDirectory)> {
    let root = tempfile::tempdir()?;
    let directory = SaveDirectory::new(Some(root.path()));
    Ok((root, directory))
}

/// Uses `number` as both the state and the timestamp.
fn create_save(slot: Slot, number: i64) -> Save {
    Save { saved_at: number, ..Save::new(slot, "duel", &json!(number)) }
}

fn write_autosaves(
    lineage: &mut Lineage,
    directory: &SaveDirectory,
    numbers: impl IntoIterator<Item = i64>,
) -> Result<Vec<PathBuf>> {
    let saves = numbers.into_iter().map(|number| create_save(Slot::Auto, number));
    saves.map(|save| lineage.write_autosave(directory, save)).collect()
}

fn read_lineage(path: &Path) -> Result<Lineage> {
    Ok(Save::read(path)?.save.campaign.expect("an autosave should have a lineage"))
}

/// Returns the states, oldest first.
fn list_states(directory: &SaveDirectory) -> Vec<i64> {
    let entries = directory.read_entries("");
    entries.iter().rev().filter_map(|entry| entry.get_save()?.state.get().parse().ok()).collect()
}

#[test]
fn truncated_save_falls_back_on_its_backup() -> Result<()> {
    let (_root, directory) = create_directory()?;
    let mut writer = SlotWriter::new(directory);
    writer.write(&create_save(Slot::Quick, 1))?;
    let path = writer.write(&create_save(Slot::Quick, 2))?;
    drop(writer);
    let bytes = fs::read(&path)?;
    assert!(
        matches!(Save::read(&path)?, SaveFile { save, recovered_error: None } if save.state.get() == "2")
    );
    for length in 0..bytes.len() {
        fs::write(&path, &bytes[..length])?;
        assert!(
            matches!(Save::read(&path)?, SaveFile { save, recovered_error: Some(_) } if save.state.get() == "1")
        );
    }
    Ok(())
}

#[test]
fn corrupt_or_newer_file_is_named_in_error_and_never_overwritten() -> Result<()> {
    let cases =
        [("{\"version\": 2, \"sl", "is not a whole save"), ("{\"version\": 3}", "version 3")];
    for (contents, expected_cause) in cases {
        let (_root, directory) = create_directory()?;
        let path = directory.get_file_path("quick")?;
        black_eye_content::write_file(&path, contents.as_bytes())?;
        let message = Save::read(&path).err().map(|it| format!("{it:#}")).unwrap_or_default();
        assert!(message.contains("quick.json") && message.contains(expected_cause), "{message}");

        let mut writer = SlotWriter::new(directory);
        let new_path = writer.write(&create_save(Slot::Quick, 2))?;
        assert_eq!(fs::read_to_string(&path)?, contents);
        assert_eq!(writer.find_quick_save(), Some(new_path));
    }
    Ok(())
}

#[test]
fn byte_order_mark_and_hidden_files_are_ignored() -> Result<()> {
    let (_root, directory) = create_directory()?;
    let path = SlotWriter::new(directory.clone()).write(&create_save(Slot::Quick, 1))?;
    fs::write(&path, format!("\u{feff}{}\r\n", fs::read_to_string(&path)?))?;
    fs::write(path.with_file_name("._quick.json"), [0, 5, 22, 7])?;
    assert_eq!((list_states(&directory), directory.read_entries("").len()), (vec![1], 1));
    Ok(())
}

#[test]
fn each_name_has_one_slot_and_deleting_removes_its_backup() -> Result<()> {
    let (root, directory) = create_directory()?;
    let mut writer = SlotWriter::new(directory.clone());
    for (number, name) in (1..).zip(["../a: b?", "Ночь", "../a: b?"]) {
        writer.write(&create_save(Slot::Named(name.to_owned()), number))?;
    }
    assert_eq!(list_states(&directory), [2, 3]);
    delete_save(&directory.read_entries("")[0].path)?;
    assert_eq!(fs::read_dir(root.path().join("saves"))?.count(), 1);
    Ok(())
}

#[test]
fn concurrent_processes_keep_their_own_slots() -> Result<()> {
    for slot in [Slot::Quick, Slot::Named("Night 1".to_owned())] {
        let (_root, directory) = create_directory()?;
        let [mut first, mut second] = [(); 2].map(|()| SlotWriter::new(directory.clone()));
        let first_path = first.write(&create_save(slot.clone(), 1))?;
        second.write(&create_save(slot.clone(), 2))?;
        second.write(&create_save(slot.clone(), 3))?;
        assert_eq!(list_states(&directory), [1, 3]);
        assert_eq!(first.find_quick_save(), (slot == Slot::Quick).then_some(first_path));
    }
    Ok(())
}

#[test]
fn idle_process_keeps_quick_save_of_exited_process() -> Result<()> {
    let (_root, directory) = create_directory()?;
    let mut idle = SlotWriter::new(directory.clone());
    std::thread::sleep(std::time::Duration::from_millis(2));
    SlotWriter::new(directory.clone()).write(&Save::new(Slot::Quick, "duel", &json!(9)))?;
    idle.write(&create_save(Slot::Quick, 1))?;
    assert_eq!(list_states(&directory), [1, 9]);
    Ok(())
}

#[test]
fn later_run_reuses_the_quick_slot() -> Result<()> {
    let (_root, directory) = create_directory()?;
    for number in 1..=3 {
        SlotWriter::new(directory.clone()).write(&create_save(Slot::Quick, number))?;
    }
    assert_eq!(list_states(&directory), [3]);
    Ok(())
}

#[test]
fn ring_keeps_the_latest_autosaves_across_runs() -> Result<()> {
    let (_root, directory) = create_directory()?;
    let paths = write_autosaves(&mut Lineage::start_campaign(), &directory, 1..=12)?;
    write_autosaves(&mut read_lineage(&paths[11])?, &directory, 13..=15)?;
    assert_eq!(list_states(&directory), Vec::from_iter(16 - i64::from(RING_SIZE)..=15));
    Ok(())
}

#[test]
fn older_autosave_starts_a_branch_that_deletes_nothing() -> Result<()> {
    let (_root, directory) = create_directory()?;
    let mut original = Lineage::start_campaign();
    let paths = write_autosaves(&mut original, &directory, 1..=4)?;
    let mut branch = read_lineage(&paths[1])?;
    write_autosaves(&mut branch, &directory, 101..=130)?;
    assert!(branch.id == original.id && branch.branch != original.branch);
    assert_eq!(list_states(&directory), Vec::from_iter((1..=4).chain(121..=130)));
    Ok(())
}

#[test]
fn two_processes_that_continue_one_autosave_diverge() -> Result<()> {
    let (_root, directory) = create_directory()?;
    let paths = write_autosaves(&mut Lineage::start_campaign(), &directory, [1])?;
    let (mut active, mut idle) = (read_lineage(&paths[0])?, read_lineage(&paths[0])?);
    write_autosaves(&mut active, &directory, 2..=30)?;
    write_autosaves(&mut idle, &directory, 101..=120)?;
    assert_eq!(list_states(&directory), Vec::from_iter((21..=30).chain(111..=120)));
    Ok(())
}

#[test]
fn ring_keeps_an_unreadable_autosave() -> Result<()> {
    let (_root, directory) = create_directory()?;
    let mut lineage = Lineage::start_campaign();
    let paths = write_autosaves(&mut lineage, &directory, [1, 2])?;
    fs::write(&paths[0], "{\"version\": 3}")?;
    write_autosaves(&mut lineage, &directory, 3..=30)?;
    assert!(paths[0].exists() && !paths[1].exists());
    Ok(())
}
