//! Mounting: makes Bevy's UI entities match a tree of elements, and touches only what differs.

use super::button::Hint;
use super::element::{Annotations, Content, Element, Paint, Role, StandsForCell, colour};
use super::gallery::Gallery;
use super::scale::Screen;
use super::text::LINE_SPACING;
use crate::app::platform::pacing::Pacing;
use crate::app::state::settings::Settings;
use crate::picture::font::Weight;
use crate::picture::palette::Rgb;
use bevy::ecs::system::SystemParam;
use bevy::input_focus::InputFocus;
use bevy::picking::hover::HoverMap;
use bevy::prelude::*;
use bevy::text::{FontFeatureTag, FontFeatures, LineHeight};
use bevy::ui::InteractionDisabled;
use std::mem::discriminant;

/// The height of a label's one line, in font sizes.
const LABEL_LINE_HEIGHT: f32 = 1.2;
/// Text with less luminance than this counts as dark.
const DARK_LUMINANCE: f32 = 0.2;

/// An entity and what it was last given, to compare with the next frame's element.
pub struct Mounted {
    entity: Entity,
    role: Option<Box<dyn Role>>,
    node: Option<Node>,
    colours: Option<MountedColours>,
    content: Content,
    /// The physical pixels to a unit when the content was set. A picture is drawn again when this changes.
    unit: f32,
    annotations: Annotations,
    children: Vec<Mounted>,
}

/// An entity's colours, once the pointer and the focus are allowed for.
#[derive(Clone, Copy, PartialEq)]
struct MountedColours {
    fill: Color,
    border: Color,
    outline: Option<Color>,
}

/// Spawns and updates the entities.
#[derive(SystemParam)]
pub struct Mounter<'w, 's> {
    commands: Commands<'w, 's>,
    gallery: Gallery<'w>,
    pacing: ResMut<'w, Pacing>,
    hovered: Res<'w, HoverMap>,
    focus: Res<'w, InputFocus>,
    settings: Res<'w, Settings>,
    screen: Res<'w, Screen>,
}

/// Mounts this frame's description of the whole screen.
pub fn mount(In(mut screen): In<Element>, mut root: Local<Option<Mounted>>, mut mounter: Mounter) {
    let root = root.get_or_insert_with(|| mounter.spawn(&mut screen));
    mounter.update(root, screen);
}

/// Marks the `Label` of each changed text as changed, since only then does Bevy tell a screen reader of the new text.
pub fn read_out_changes(mut labels: Query<&mut Label, Changed<Text>>) {
    for mut label in &mut labels {
        label.set_changed();
    }
}

impl Mounted {
    /// Tests whether this entity can be reused for the element: it must have an equal role and the same kind of
    /// content.
    fn can_become(&self, element: &Element) -> bool {
        let has_same_role = match (&self.role, &element.role) {
            (Some(old), Some(new)) => (**old).dyn_eq(&**new),
            (None, None) => true,
            _ => false,
        };
        has_same_role && discriminant(&self.content) == discriminant(&element.content)
    }
}

/// Takes from `old` the child whose entity the element at `index` can reuse.
///
/// An element with a role matches wherever its entity is among its siblings. Any other matches only at its own index.
fn take_match(old: &mut [Option<Mounted>], index: usize, element: &Element) -> Option<Mounted> {
    let is_match = |slot: &Option<Mounted>| slot.as_ref().is_some_and(|mounted| mounted.can_become(element));
    if old.get(index).is_some_and(is_match) {
        old[index].take()
    } else if element.role.is_some() {
        old.iter_mut().find(|slot| is_match(slot))?.take()
    } else {
        None
    }
}

impl Mounter<'_, '_> {
    /// Spawns an entity with the element's role, which it takes. [`Self::update`] gives the entity all the rest.
    fn spawn(&mut self, element: &mut Element) -> Mounted {
        let mut entity = self.commands.spawn(Node::default());
        if let Some(role) = &element.role {
            role.insert_into(&mut entity);
        }
        Mounted {
            entity: entity.id(),
            role: element.role.take(),
            node: None,
            colours: None,
            content: Content::None,
            unit: 0.0,
            annotations: Annotations::default(),
            children: Vec::new(),
        }
    }

    /// Changes whatever differs between the entity and the element, and does the same for their children.
    fn update(&mut self, mounted: &mut Mounted, element: Element) {
        let Element { node, paint, content, annotations, children, .. } = element;
        if mounted.node.as_ref() != Some(&node) {
            self.commands.entity(mounted.entity).insert(node.clone());
            mounted.node = Some(node);
            self.pacing.keep_drawing();
        }
        self.repaint(mounted, paint);
        if mounted.content != content || mounted.unit != self.screen.unit {
            self.set_content(mounted.entity, &content, &annotations);
            mounted.content = content;
            mounted.unit = self.screen.unit;
            self.pacing.keep_drawing();
        }
        if mounted.annotations != annotations {
            self.annotate(mounted, annotations);
        }
        self.update_children(mounted, children);
    }

    /// Reuses the children that match, spawns the new ones, and despawns the rest.
    fn update_children(&mut self, parent: &mut Mounted, elements: Vec<Element>) {
        let entities = |children: &[Mounted]| children.iter().map(|child| child.entity).collect::<Vec<_>>();
        let before = entities(&parent.children);
        let mut old: Vec<_> = parent.children.drain(..).map(Some).collect();
        for (index, mut element) in elements.into_iter().enumerate() {
            let mut child = take_match(&mut old, index, &element).unwrap_or_else(|| self.spawn(&mut element));
            self.update(&mut child, element);
            parent.children.push(child);
        }
        for gone in old.into_iter().flatten() {
            self.commands.entity(gone.entity).despawn();
        }
        let after = entities(&parent.children);
        if after != before {
            self.commands.entity(parent.entity).replace_children(&after);
            self.pacing.keep_drawing();
        }
    }

    /// Sets the fill, the border, and the outline that shows the focus.
    fn repaint(&mut self, mounted: &mut Mounted, paint: Paint) {
        let is_hovered = || self.hovered.values().any(|hits| hits.contains_key(&mounted.entity));
        let fill = if paint.hover.is_some() && is_hovered() { paint.hover } else { paint.fill };
        let has_focus = self.focus.get() == Some(mounted.entity);
        let colours = MountedColours {
            fill: fill.unwrap_or(Color::NONE),
            border: paint.border.unwrap_or(Color::NONE),
            outline: has_focus.then(|| colour(self.settings.theme.palette().text)),
        };
        if mounted.colours == Some(colours) {
            return;
        }
        mounted.colours = Some(colours);
        let mut entity = self.commands.entity(mounted.entity);
        entity.insert((BackgroundColor(colours.fill), BorderColor::all(colours.border)));
        match colours.outline {
            Some(outline) => entity.insert(Outline::new(px(2), px(0), outline)),
            None => entity.remove::<Outline>(),
        };
    }

    fn set_content(&mut self, entity: Entity, content: &Content, annotations: &Annotations) {
        let mut entity = self.commands.entity(entity);
        match content {
            Content::None => {}
            Content::Text { text, size, weight, colour: ink, wraps } => {
                entity.insert((
                    Text::new(text),
                    TextFont { font: self.gallery.font(*weight).into(), font_size: FontSize::Px(*size), ..default() },
                    TextColor(colour(*ink)),
                    text_layout(*wraps),
                    LineHeight::RelativeToFont(if *wraps { LINE_SPACING } else { LABEL_LINE_HEIGHT }),
                ));
                thicken_if_dark(&mut entity, *ink);
                entity.insert_if(Label, || annotations.spoken.is_some());
            }
            Content::Code { pieces, size, wraps } => {
                let font = code_font(self.gallery.code_font(), *size);
                entity.insert((Text::default(), font, text_layout(*wraps))).despawn_children();
                thicken_if_dark(&mut entity, self.settings.theme.palette().muted);
                for (text, ink) in pieces {
                    spawn_code_spans(&mut entity, &self.gallery, text, *size, *ink);
                }
            }
            Content::Picture { art, size, tint } => {
                let image = self.gallery.image(*art, (size * self.screen.unit).round() as u32);
                entity.insert(ImageNode::new(image).with_color(colour(*tint)));
            }
        }
    }

    fn annotate(&mut self, mounted: &mut Mounted, annotations: Annotations) {
        let mut entity = self.commands.entity(mounted.entity);
        match &annotations.spoken {
            Some(name) => entity.insert(AccessibleLabel::new(name)),
            None => entity.remove::<(AccessibleLabel, Label, bevy::a11y::AccessibilityNode)>(),
        };
        match annotations.hint {
            Some(id) => entity.insert(Hint(id)),
            None => entity.remove::<Hint>(),
        };
        match annotations.cell {
            Some(cell) => entity.insert(StandsForCell(cell)),
            None => entity.remove::<StandsForCell>(),
        };
        // A disabled button stays in the tab order, so that Tab goes on from a button that has just turned grey.
        if annotations.is_disabled {
            entity.insert(InteractionDisabled);
        } else {
            entity.remove::<InteractionDisabled>();
        }
        mounted.annotations = annotations;
    }
}

/// Draws dark text twice, with a shadow right under it. Bevy blends in linear light, which makes dark letters thin and
/// pale.
fn thicken_if_dark(text: &mut EntityCommands, ink: Rgb) {
    if colour(ink).luminance() < DARK_LUMINANCE {
        text.insert(TextShadow { offset: Vec2::ZERO, color: colour(ink) });
    } else {
        text.remove::<TextShadow>();
    }
}

fn text_layout(wraps: bool) -> TextLayout {
    let linebreak = if wraps { LineBreak::WordOrCharacter } else { LineBreak::NoWrap };
    TextLayout { linebreak, ..default() }
}

/// Adds a piece of code to a text. Letters that the code font lacks, such as the Hangul of learners' comments, get
/// spans of their own in the usual font.
fn spawn_code_spans(parent: &mut EntityCommands, gallery: &Gallery, text: &str, size: f32, ink: Rgb) {
    let letters: Vec<_> = text.chars().collect();
    for span in letters.chunk_by(|a, b| is_in_code_font(*a) == is_in_code_font(*b)) {
        let font = if is_in_code_font(span[0]) { gallery.code_font() } else { gallery.font(Weight::Regular) };
        parent.with_child((
            TextSpan::new(String::from_iter(span)),
            code_font(font, size),
            TextColor(colour(ink)),
            LineHeight::RelativeToFont(LINE_SPACING),
        ));
    }
}

fn is_in_code_font(letter: char) -> bool {
    letter.is_ascii() || letter == '\u{a0}'
}

/// Returns a font as code is set in it: without ligatures, since `!=` must look as it is typed.
fn code_font(font: Handle<Font>, size: f32) -> TextFont {
    let font_features = FontFeatures::builder().set(FontFeatureTag::CONTEXTUAL_ALTERNATES, 0).build();
    TextFont { font: font.into(), font_size: FontSize::Px(size), font_features, ..default() }
}
