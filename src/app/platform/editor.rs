//! A code editor that lies over the window, and the Python that comes with it. A page has one, in `assets/web/editing.js`.

use serde::{Deserialize, Serialize};

pub trait CodeEditor: Send + Sync {
    fn listen(&self, listener: Box<dyn Fn(News) + Send + Sync>);
    /// Fetches whichever of the editor and Python has neither arrived nor is on its way.
    fn fetch(&self, code_font: &'static [u8], other_font: &'static [u8]);
    /// The user can undo it.
    fn replace(&self, text: &str);
    /// Without a view, it is hidden.
    fn show(&self, view: Option<&View>);
    fn focus(&self);
    fn undo(&self);
    fn redo(&self);
    /// To a screen reader, which sees the editor and nothing of the canvas.
    fn announce(&self, text: &str);
    /// In another tab.
    fn open_page(&self, address: &str);
    /// WebKit deletes what a site has stored after a week with no visit, and cannot end a worker within one long operation.
    fn is_in_webkit(&self) -> bool;
}

#[derive(Clone, Debug, Deserialize)]
pub enum News {
    /// With the whole text.
    Typed(String),
    /// Ctrl with Enter, O and S.
    Run,
    Open,
    Download,
    /// A line's number was pressed.
    Line(usize),
    Editor(Arrival),
    Python(Arrival),
    /// A run would not stop, so its worker was told to end.
    PythonWasEnded,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
pub enum Arrival {
    #[default]
    Unwanted,
    /// With the share that has come.
    OnItsWay(f32),
    Failed,
    Ready,
}

/// Colours are red, green and blue, and lengths are in logical pixels.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// Left, top, width and height.
    pub area: [f32; 4],
    pub font_size: f32,
    pub colours: Colours,
    /// Its name for a screen reader.
    pub label: String,
    /// The text whose lines the marks count. The user may have typed since.
    pub text: String,
    pub marks: Vec<Mark>,
    /// The lines to bring into view, whenever they are others.
    pub followed: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Colours {
    pub background: [u8; 3],
    pub raised: [u8; 3],
    pub text: [u8; 3],
    pub muted: [u8; 3],
    pub accent: [u8; 3],
    pub good: [u8; 3],
    pub keyword: [u8; 3],
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Mark {
    pub line: usize,
    pub fill: Option<[u8; 3]>,
    pub bar: Option<[u8; 3]>,
    pub note: String,
    pub ink: [u8; 3],
}
