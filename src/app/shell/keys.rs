//! Adds the keys that belong to no one mode. Their order here is their order in the F1 list.

use super::board_view::SwitchView;
use super::dialog::{Close, Open, Overlay, TakeDefault, Toggle};
use super::export::ExportPicture;
use super::gif_part::ChoosePart;
use super::help::KeyList;
use super::links::CopyLink;
use super::menus::{FILE_KEYS, ToggleFullScreen};
use super::opening::{ChooseRoom, PasteRoom};
use super::problem::ProblemDialog;
use super::quitting::AskToQuit;
use super::rooms::{RoomPicker, TurnBuiltIn};
use super::saving::{CopyRoom, SaveRoom};
use super::{mode, worksheets};
use crate::app::board::view::ViewAction;
use crate::app::state::Way::{Back, Forward};
use crate::app::state::action::Action;
use crate::app::state::keys::{ARROWS, AddKeys, Chord, Menu, Reach, control, shift};
use crate::app::state::settings::Preference;
use crate::app::state::transport::{Speed, Transport};
use crate::app::widgets::focus::Focus;
use crate::app::widgets::scale::ResizeText;
use crate::app::widgets::scroller::ScrollKey;
use crate::picture::export::Format;
use crate::system::{IS_BROWSER, Os};
use bevy::prelude::KeyCode::*;
use bevy::prelude::{App, World};

pub(super) fn plugin(app: &mut App) {
    playback(app);
    board(app);
    anywhere(app);
    files(app);
    buttons(app);
}

fn playback(app: &mut App) {
    let mut keys = app.keys("keys-playback", Reach::Screen);
    keys.add("key-play", [(Space, Transport::Toggle)]).chief();
    let ticks = [
        (ArrowRight, Transport::Tick(Forward)),
        (ArrowLeft, Transport::Tick(Back)),
        (PageDown, Transport::Tick(Forward)),
        (PageUp, Transport::Tick(Back)),
    ];
    keys.add("key-tick", ticks).repeating().chief();
    let moves = [(shift(ArrowRight), Transport::Move(Forward)), (shift(ArrowLeft), Transport::Move(Back))];
    keys.add("key-move", moves).repeating();
    keys.add("key-ends", [(Home, Transport::Seek(0)), (End, Transport::Seek(u64::MAX))]).chief();
    let landmarks = [(BracketRight, Transport::Landmark(Forward)), (BracketLeft, Transport::Landmark(Back))];
    keys.add("key-reversal", landmarks).repeating();
    app.keys("keys-playback", Reach::PastMenus).add("key-speed", [(Equal, Speed::Faster), (Minus, Speed::Slower)]);
}

fn board(app: &mut App) {
    let mut keys = app.keys("keys-board", Reach::Everywhere);
    let zooms = [(KeyZ, ViewAction::ZoomIn(None)), (KeyX, ViewAction::ZoomOut), (Digit0, ViewAction::Fit)];
    keys.add("key-zoom", zooms).repeating();
    keys.add("key-pan", ARROWS.map(|(key, side)| (control(key), ViewAction::Pan(side)))).repeating();
    keys.add("key-view", [(KeyV, SwitchView)]).chief();
    keys.add("key-follow", [(KeyF, ViewAction::ToggleFollow)]);
    keys.add("key-overlays", [(KeyO, ViewAction::ToggleOrder), (KeyT, ViewAction::ToggleTrail)]);
}

fn anywhere(app: &mut App) {
    let mut keys = app.keys("keys-anywhere", Reach::PastMenus);
    keys.add("key-rooms", [(KeyR, Open(RoomPicker))]).chief();
    keys.add("key-next-room", [(Chord::from(KeyN), TurnBuiltIn(Forward)), (shift(KeyN), TurnBuiltIn(Back))]);

    let mut keys = app.keys("keys-anywhere", Reach::Everywhere);
    keys.add("key-wording-language", [(KeyW, Preference::OtherWording), (KeyL, Preference::OtherLanguage)]);
    keys.add("key-theme-motion", [(KeyD, Preference::OtherTheme), (KeyM, Preference::ToggleMotion)]);
    keys.add("key-text-size", [(control(Equal), ResizeText(Forward)), (control(Minus), ResizeText(Back))]);
    // macOS keeps F11 for itself. Its own Ctrl+Cmd+F arrives as Cmd+F.
    let full_screen = if Os::CURRENT == Os::Mac { control(KeyF) } else { F11.into() };
    app.keys("keys-anywhere", Reach::Always).add("full-screen", [(full_screen, ToggleFullScreen)]);
    let mut keys = app.keys("keys-anywhere", Reach::Everywhere);
    keys.add("key-help", [(F1, Toggle(KeyList)), (Slash, Toggle(KeyList))])
        .add("key-help", [(F2, Toggle(ProblemDialog))]);
}

fn files(app: &mut App) {
    let mut keys = app.keys(FILE_KEYS, Reach::PastMenus);
    keys.when(|world| mode::current(world).subject().is_none());
    keys.add("open", [(control(KeyO), ChooseRoom)]).in_menu(Menu::File);
    keys.add("paste", [(control(KeyV), PasteRoom)]).in_menu(Menu::File);
    keys.add("copy", [(control(KeyC), CopyRoom)]).in_menu(Menu::File);
    keys.add("copy-link", [(KeyK, CopyLink)]).in_menu(Menu::File);
    keys.add("save", [(control(KeyS), SaveRoom::default())]).in_menu(Menu::File);
    keys.add("export-png", [(control(KeyE), ExportPicture(Format::Png))]).in_menu(Menu::File);
    keys.add("export-gif", [(control(shift(KeyE)), ExportPicture(Format::Gif))]).in_menu(Menu::File);
    keys.only_in_menu(Menu::File, "export-gif-part", ChoosePart);
    app.keys(FILE_KEYS, Reach::PastMenus).only_in_menu(Menu::File, "worksheets", worksheets::open_dialog());
    if !IS_BROWSER {
        app.keys(FILE_KEYS, Reach::PastMenus).add("quit", [(control(KeyQ), AskToQuit)]).in_menu(Menu::File);
    }
}

fn buttons(app: &mut App) {
    let next = Focus::Move(Forward);
    let previous = Focus::Move(Back);
    let mut keys = app.keys("keys-buttons", Reach::Everywhere);
    keys.add("key-pick", [(Chord::from(Tab), next), (shift(Tab), previous)]).repeating();
    keys.add("key-press", [(Enter, Action::from(Focus::Press)), (Enter, TakeDefault.into())]);
    keys.add("close", [(Escape, Action::from(Close)), (Escape, Focus::Clear.into())]);

    keys.when(has_dialog);
    let arrows = [(ArrowLeft, previous), (ArrowUp, previous), (ArrowDown, next), (ArrowRight, next)];
    keys.add("key-in-dialog", arrows).repeating();
    // Space presses a button only in a dialog, since elsewhere it belongs to the mode.
    keys.add("key-in-dialog", [(Space, Focus::Press)]);
    keys.add("key-scroll", [(PageUp, ScrollKey::Step(Back)), (PageDown, ScrollKey::Step(Forward))]).repeating();
}

fn has_dialog(world: &World) -> bool {
    world.resource::<Overlay>().is_open()
}
