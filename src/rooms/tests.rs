use super::built_in::{BuiltInRoom, bundled};
use super::dice::Dice;
use super::edit::{Edit, History};
use super::files::{save_text, write_atomically};
use crate::rules::{Cell, Heading};
use std::{fs, io};

#[test]
fn resizing_moves_the_wall_and_pushes_the_robot() {
    let room = bundled("4 5\n2 3 1\n11111\n10101\n10001\n11111\n");
    let resized = |rows, cols| Edit::Resize { rows, cols }.applied_to(&room);
    assert_eq!(resized(5, 6), bundled("5 6\n2 3 1\n111111\n101001\n100001\n100001\n111111\n"));
    assert_eq!(resized(0, 4), bundled("3 4\n1 2 1\n1111\n1001\n1111\n"));
    assert_eq!(resized(5000, 5).rows(), 1000);
}

#[test]
fn no_edit_makes_a_legal_room_illegal_and_every_stroke_undoes() {
    let mut dice = Dice::new(1);
    let first = BuiltInRoom::SAMPLE_2.room();
    let mut history = History::new(first.clone().into());
    for _ in 0..2000 {
        // Some of these cells are outside the room.
        let mut any_cell = || Cell::new(dice.below(14) as i32 - 1, dice.below(14) as i32 - 1);
        let from = any_cell();
        let to = any_cell();
        let edits = [
            Edit::Paint { from, to, wall: dice.chance(0.5) },
            Edit::PlaceRobot(from),
            Edit::Face(dice.pick(&Heading::ALL)),
            Edit::Resize { rows: dice.below(14), cols: dice.below(14) },
            Edit::Clear,
            Edit::Scatter { seed: dice.below(99) as u64 },
        ];
        history.apply(dice.pick(&edits));
        if dice.chance(0.5) {
            history.end_stroke();
        }
        assert!(history.room().is_walled() && history.room().has_original_size());
    }
    let last = history.room().clone();
    while history.can_undo() {
        history.undo();
    }
    assert_eq!(**history.room(), first);
    while history.can_redo() {
        history.redo();
    }
    assert_eq!(*history.room(), last);
}

#[test]
fn a_failed_write_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("room.txt");
    save_text(&path, "old").unwrap();
    let failed =
        write_atomically(&path, |file| file.write_all(&[b'x'; 99_999]).and(Err(io::ErrorKind::StorageFull.into())));
    assert_eq!(failed.unwrap_err().kind(), io::ErrorKind::StorageFull);
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn saving_through_a_symbolic_link_keeps_the_link_and_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("file");
    let link = folder.path().join("link");
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    save_text(&link, "new").unwrap();
    assert!(link.is_symlink() && fs::read_to_string(&file).unwrap() == "new");
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}
