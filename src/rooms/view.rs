//! The two ways to draw a room.

/// How a board is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BoardView {
    /// A home, with dust, bricks and furniture.
    #[default]
    Home,
    /// The array that a program works on: 0 is dirty, 1 is wall and 2 is cleaned.
    Array,
}

impl BoardView {
    pub const ALL: [Self; 2] = [Self::Home, Self::Array];

    pub fn id(self) -> &'static str {
        match self {
            Self::Home => "home",
            Self::Array => "array",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|view| view.id() == id)
    }

    pub fn other(self) -> Self {
        match self {
            Self::Home => Self::Array,
            Self::Array => Self::Home,
        }
    }
}
