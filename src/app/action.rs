//! Everything that a user can ask for. Keys, buttons and tests all go through here.

use super::board::view::ViewAction;
use super::document::{Document, Load};
use super::drafts::DraftAction;
use super::files::FileAction;
use super::modes::SwitchMode;
use super::modes::check::CheckAction;
use super::modes::compare::Rival;
use super::modes::edit::EditAction;
use super::modes::predict::PredictAction;
use super::playback::Transport;
use super::settings::Preference;
use super::sharing::ExportAction;
use super::ui::dialog::{Dialog, Overlay};
use super::ui::status::Status;
use bevy::prelude::*;

macro_rules! actions {
    ($($variant:ident($event:ty),)*) => {
        #[derive(Clone, Debug)]
        pub enum Action {
            $($variant($event),)*
            Open(Dialog),
            Close,
            /// Asks first, if an export is running or there are unsaved edits.
            AskToQuit,
            Quit,
            All(Vec<Action>),
            /// Asks first, if there are unsaved edits.
            Guarded(Box<Action>),
        }

        $(impl From<$event> for Action {
            fn from(event: $event) -> Self {
                Self::$variant(event)
            }
        })*

        impl Action {
            /// Takes effect at once, so that the next action sees its result.
            pub fn perform(self, world: &mut World) {
                match self {
                    $(Self::$variant(event) => world.trigger(event),)*
                    Self::Open(dialog) => world.resource_mut::<Overlay>().open(dialog),
                    Self::Close => world.resource_mut::<Overlay>().close(),
                    Self::AskToQuit if !world.resource::<Status>().exports.is_empty() => {
                        Self::Open(Dialog::Exporting).perform(world);
                    }
                    Self::AskToQuit => Self::guarded(Self::Quit).perform(world),
                    Self::Quit => {
                        // The user has given up any edits, so their draft goes too.
                        let mut document = world.resource_mut::<Document>();
                        document.saved = Some(document.room().clone());
                        world.write_message(AppExit::Success);
                    }
                    Self::All(actions) => actions.into_iter().for_each(|action| action.perform(world)),
                    Self::Guarded(action) if world.resource::<Document>().has_unsaved_edits() => {
                        Self::Open(Dialog::Unsaved(action)).perform(world);
                    }
                    Self::Guarded(action) => action.perform(world),
                }
                world.flush();
            }
        }
    };
}

actions! {
    Mode(SwitchMode),
    Transport(Transport),
    View(ViewAction),
    Prefer(Preference),
    Load(Load),
    Draft(DraftAction),
    File(FileAction),
    Export(ExportAction),
    Edit(EditAction),
    Predict(PredictAction),
    Compare(Rival),
    Check(CheckAction),
}

impl From<Dialog> for Action {
    fn from(dialog: Dialog) -> Self {
        Self::Open(dialog)
    }
}

impl Action {
    pub fn guarded(action: impl Into<Self>) -> Self {
        Self::Guarded(Box::new(action.into()))
    }

    pub fn then(self, next: impl Into<Self>) -> Self {
        Self::All(vec![self, next.into()])
    }
}

impl Command for Action {
    type Out = ();

    fn apply(self, world: &mut World) {
        self.perform(world);
    }
}
