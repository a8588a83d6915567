//! Brings Bevy's UI entities into line with a description, touching only what differs.

use super::button::Hint;
use super::element::{About, Content, Element, Paint, Role, colour};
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

/// An entity, and what it was last given.
pub struct Mounted {
    entity: Entity,
    role: Option<Box<dyn Role>>,
    node: Option<Node>,
    colours: Option<Colours>,
    content: Content,
    unit: f32,
    about: About,
    children: Vec<Mounted>,
}

#[derive(Clone, Copy, PartialEq)]
struct Colours {
    fill: Color,
    border: Color,
    outline: Option<Color>,
}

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

pub fn mount(In(mut screen): In<Element>, mut root: Local<Option<Mounted>>, mut mounter: Mounter) {
    let root = root.get_or_insert_with(|| mounter.spawn(&mut screen));
    mounter.update(root, screen);
}

/// Bevy tells a screen reader of a new text only when its label changes.
pub fn read_out_changes(mut labels: Query<&mut Label, Changed<Text>>) {
    labels.iter_mut().for_each(|mut label| label.set_changed());
}

impl Mounted {
    fn can_become(&self, element: &Element) -> bool {
        let has_same_role = match (&self.role, &element.role) {
            (Some(old), Some(new)) => (**old).is(&**new),
            (old, new) => old.is_none() && new.is_none(),
        };
        has_same_role && discriminant(&self.content) == discriminant(&element.content)
    }
}

/// An element with a role is found wherever it is among its siblings, and any other only in its own place.
fn take_match(old: &mut [Option<Mounted>], place: usize, element: &Element) -> Option<Mounted> {
    let is_match = |slot: &Option<Mounted>| slot.as_ref().is_some_and(|mounted| mounted.can_become(element));
    if old.get(place).is_some_and(is_match) {
        return old[place].take();
    }
    element.role.as_ref()?;
    old.iter_mut().find(|slot| is_match(slot))?.take()
}

impl Mounter<'_, '_> {
    fn spawn(&mut self, element: &mut Element) -> Mounted {
        let mut entity = self.commands.spawn(Node::default());
        if let Some(role) = &element.role {
            role.put_on(&mut entity);
        }
        Mounted {
            entity: entity.id(),
            role: element.role.take(),
            node: None,
            colours: None,
            content: Content::None,
            unit: 0.0,
            about: About::default(),
            children: Vec::new(),
        }
    }

    fn update(&mut self, mounted: &mut Mounted, element: Element) {
        let Element { node, paint, content, about, children, .. } = element;
        if mounted.node.as_ref() != Some(&node) {
            self.commands.entity(mounted.entity).insert(node.clone());
            mounted.node = Some(node);
            self.pacing.keep_drawing();
        }
        self.repaint(mounted, paint);
        if mounted.content != content || mounted.unit != self.screen.unit {
            self.fill(mounted.entity, &content, &about);
            mounted.content = content;
            mounted.unit = self.screen.unit;
            self.pacing.keep_drawing();
        }
        if mounted.about != about {
            self.annotate(mounted, about);
        }
        self.update_children(mounted, children);
    }

    fn update_children(&mut self, parent: &mut Mounted, elements: Vec<Element>) {
        let entities = |children: &[Mounted]| children.iter().map(|child| child.entity).collect::<Vec<_>>();
        let before = entities(&parent.children);
        let mut old: Vec<_> = parent.children.drain(..).map(Some).collect();
        for (place, mut element) in elements.into_iter().enumerate() {
            let mut child = take_match(&mut old, place, &element).unwrap_or_else(|| self.spawn(&mut element));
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

    fn repaint(&mut self, mounted: &mut Mounted, paint: Paint) {
        let hover = paint.hover.filter(|_| self.hovered.values().any(|hits| hits.contains_key(&mounted.entity)));
        let has_focus = self.focus.get() == Some(mounted.entity);
        let colours = Colours {
            fill: hover.or(paint.fill).unwrap_or(Color::NONE),
            border: paint.border.unwrap_or(Color::NONE),
            outline: has_focus.then(|| colour(self.settings.theme.palette().text)),
        };
        if mounted.colours.replace(colours) == Some(colours) {
            return;
        }
        let mut entity = self.commands.entity(mounted.entity);
        entity.insert((BackgroundColor(colours.fill), BorderColor::all(colours.border)));
        match colours.outline {
            Some(outline) => entity.insert(Outline::new(px(2), px(0), outline)),
            None => entity.remove::<Outline>(),
        };
    }

    fn fill(&mut self, entity: Entity, content: &Content, about: &About) {
        let mut entity = self.commands.entity(entity);
        match content {
            Content::None => {}
            Content::Text { text, size, weight, colour: ink, wraps } => {
                let linebreak = if *wraps { LineBreak::WordOrCharacter } else { LineBreak::NoWrap };
                entity.insert((
                    Text::new(text),
                    TextFont { font: self.gallery.font(*weight).into(), font_size: FontSize::Px(*size), ..default() },
                    TextColor(colour(*ink)),
                    TextLayout { linebreak, ..default() },
                    LineHeight::RelativeToFont(if *wraps { LINE_SPACING } else { 1.2 }),
                ));
                ink_twice_if_dark(&mut entity, *ink);
                entity.insert_if(Label, || about.spoken.is_some());
            }
            Content::Code { pieces, size, wraps } => {
                let linebreak = if *wraps { LineBreak::WordOrCharacter } else { LineBreak::NoWrap };
                let root =
                    (Text::default(), code_font(&self.gallery, *size, true), TextLayout { linebreak, ..default() });
                entity.insert(root).despawn_children();
                ink_twice_if_dark(&mut entity, self.settings.theme.palette().muted);
                for (text, ink) in pieces {
                    // The code font has no Hangul, which learners' comments do.
                    let letters: Vec<_> = text.chars().collect();
                    for run in letters.chunk_by(|a, b| is_in_code_font(*a) == is_in_code_font(*b)) {
                        let font = code_font(&self.gallery, *size, is_in_code_font(run[0]));
                        let height = LineHeight::RelativeToFont(LINE_SPACING);
                        entity.with_child((
                            TextSpan::new(String::from_iter(run)),
                            font,
                            TextColor(colour(*ink)),
                            height,
                        ));
                    }
                }
            }
            Content::Picture { art, size, tint } => {
                let image = self.gallery.image(*art, (size * self.screen.unit).round() as u32);
                entity.insert(ImageNode::new(image).with_color(colour(*tint)));
            }
        }
    }

    fn annotate(&mut self, mounted: &mut Mounted, about: About) {
        let mut entity = self.commands.entity(mounted.entity);
        match &about.spoken {
            Some(name) => entity.insert(AccessibleLabel::new(name)),
            None => entity.remove::<(AccessibleLabel, Label, bevy::a11y::AccessibilityNode)>(),
        };
        match about.hint {
            Some(id) => entity.insert(Hint(id)),
            None => entity.remove::<Hint>(),
        };
        // It stays in the order of tabs, so that Tab goes on from a button that has just turned grey.
        if about.is_disabled {
            entity.insert(InteractionDisabled);
        } else {
            entity.remove::<InteractionDisabled>();
        }
        mounted.about = about;
    }
}

/// Bevy blends in linear light, which makes dark letters thin and pale. A second coat under them makes up for it.
fn ink_twice_if_dark(text: &mut EntityCommands, ink: Rgb) {
    if colour(ink).luminance() < 0.2 {
        text.insert(TextShadow { offset: Vec2::ZERO, color: colour(ink) });
    } else {
        text.remove::<TextShadow>();
    }
}

fn is_in_code_font(letter: char) -> bool {
    letter.is_ascii() || letter == '\u{a0}'
}

fn code_font(gallery: &Gallery, size: f32, is_code: bool) -> TextFont {
    let font = if is_code { gallery.code_font() } else { gallery.font(Weight::Regular) };
    // Without ligatures, since `!=` must look as it is typed.
    let font_features = FontFeatures::builder().set(FontFeatureTag::CONTEXTUAL_ALTERNATES, 0).build();
    TextFont { font: font.into(), font_size: FontSize::Px(size), font_features, ..default() }
}
