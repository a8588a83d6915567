//! A code editor that lies over the window, and the Python that comes with it. Only a web page has them, through
//! `assets/web/editing.js`. The types here cross to the page as JSON, so their names must match its scripts.

use serde::{Deserialize, Serialize};

pub trait CodeEditor: Send + Sync {
    /// Sets the function that receives the editor's events.
    fn listen(&self, listener: Box<dyn Fn(EditorEvent) + Send + Sync>);
    /// Starts to download the editor and Python, except for either that has arrived or is on its way.
    fn fetch(&self, code_font: &'static [u8], other_font: &'static [u8]);
    /// Replaces the whole text, in a way that the user can undo.
    fn replace(&self, text: &str);
    /// Shows the editor as `view` describes it, or with `None`, hides it.
    fn show(&self, view: Option<&EditorView>);
    fn focus(&self);
    fn undo(&self);
    fn redo(&self);
    /// Tells the text to a screen reader, which sees the editor and nothing of the canvas.
    fn announce(&self, text: &str);
    /// Opens the address in another tab.
    fn open_page(&self, address: &str);
    /// Tests whether the browser is WebKit, which deletes a site's storage after a week with no visit, and cannot end a
    /// worker in the middle of one long operation.
    fn is_in_webkit(&self) -> bool;
}

/// An event from the editor or from Python.
#[derive(Clone, Debug, Deserialize)]
pub enum EditorEvent {
    /// The text has changed. This is the whole of the new text.
    Typed(String),
    /// The user pressed Ctrl+Enter.
    Run,
    /// The user pressed Ctrl+O.
    Open,
    /// The user pressed Ctrl+S.
    Download,
    /// The user clicked this line's number.
    Line(usize),
    /// The editor's download has reached this stage.
    Editor(DownloadStage),
    /// Python's download has reached this stage.
    Python(DownloadStage),
    /// A run would not stop, so its worker was told to end.
    PythonWasEnded,
}

/// The stage of a download.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
pub enum DownloadStage {
    /// The download has not been asked for.
    #[default]
    Unwanted,
    /// This share has arrived, from 0 to 1.
    OnItsWay(f32),
    Failed,
    Ready,
}

/// How the editor is to look. Colours are red, green and blue, and lengths are in logical pixels.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct EditorView {
    /// The editor's left, top, width and height.
    pub area: [f32; 4],
    pub font_size: f32,
    pub colours: EditorColours,
    /// The editor's name for a screen reader.
    pub label: String,
    /// The text that the marks' line numbers refer to. The user may have typed since.
    pub text: String,
    pub marks: Vec<LineMark>,
    /// The lines to scroll into view whenever this list changes.
    pub followed: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct EditorColours {
    pub background: [u8; 3],
    pub raised: [u8; 3],
    pub text: [u8; 3],
    pub muted: [u8; 3],
    pub accent: [u8; 3],
    pub good: [u8; 3],
    pub keyword: [u8; 3],
}

/// A highlighted line, with a note beside it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LineMark {
    pub line: usize,
    /// The colour behind the line.
    pub fill: Option<[u8; 3]>,
    /// The colour of the bar at the line's left.
    pub bar: Option<[u8; 3]>,
    pub note: String,
    /// The colour of the note.
    pub ink: [u8; 3],
}
