//! Brings Bevy's UI entities into line with a description, touching only what differs.

use super::colour;
use super::element::{Content, Element, Paint, Role};
use super::gallery::Gallery;
use super::targets::{Focus, Targets};
use crate::app::input::pointer::Pointer;
use crate::app::pacing::Pacing;
use crate::app::settings::Settings;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::LineHeight;
use std::mem::discriminant;

pub(super) struct Mounted {
    entity: Entity,
    node: Option<Node>,
    colours: Option<(Color, Color, bool)>,
    content: Content,
    unit: f32,
    children: Vec<Mounted>,
}

#[derive(SystemParam)]
pub(super) struct Mounter<'w, 's> {
    commands: Commands<'w, 's>,
    gallery: Gallery<'w>,
    targets: ResMut<'w, Targets>,
    pacing: ResMut<'w, Pacing>,
    pointer: Res<'w, Pointer>,
    focus: Res<'w, Focus>,
    settings: Res<'w, Settings>,
    scale: Res<'w, UiScale>,
    window: Single<'w, 's, &'static Window>,
}

pub(super) fn mount(In(screen): In<Element>, mut root: Local<Option<Mounted>>, mut mounter: Mounter) {
    mounter.targets.0.clear();
    let root = root.get_or_insert_with(|| mounter.spawn(None));
    mounter.update(root, screen);
}

impl Mounter<'_, '_> {
    fn spawn(&mut self, parent: Option<Entity>) -> Mounted {
        let mut entity = self.commands.spawn(Node::default());
        if let Some(parent) = parent {
            entity.insert(ChildOf(parent));
        }
        Mounted {
            entity: entity.id(),
            node: None,
            colours: None,
            content: Content::None,
            unit: 0.0,
            children: Vec::new(),
        }
    }

    fn update(&mut self, mounted: &mut Mounted, element: Element) {
        let Element { node, paint, content, role, children } = element;
        let entity = mounted.entity;
        if mounted.node.as_ref() != Some(&node) {
            self.commands.entity(entity).insert(mounted.node.insert(node).clone());
            self.pacing.keep_drawing();
        }
        self.repaint(mounted, paint, role.as_ref());
        let unit = self.scale.0 * self.window.scale_factor();
        if mounted.content != content || mounted.unit != unit {
            self.fill(entity, &content, unit);
            (mounted.content, mounted.unit) = (content, unit);
            self.pacing.keep_drawing();
        }
        self.targets.0.extend(role.map(|role| (entity, role)));

        // An entity cannot change between text and picture, so the rest are made anew from the first that would.
        let same_kind = |(old, new): &(&Mounted, &Element)| discriminant(&old.content) == discriminant(&new.content);
        let kept = mounted.children.iter().zip(&children).take_while(same_kind).count();
        for old in mounted.children.drain(kept..) {
            self.commands.entity(old.entity).despawn();
        }
        for (index, child) in children.into_iter().enumerate() {
            if index >= kept {
                mounted.children.push(self.spawn(Some(entity)));
            }
            self.update(&mut mounted.children[index], child);
        }
    }

    fn repaint(&mut self, mounted: &mut Mounted, paint: Paint, role: Option<&Role>) {
        let palette = self.settings.theme.palette();
        let is = |marked: Option<Entity>| matches!(role, Some(Role::Button { .. })) && marked == Some(mounted.entity);
        let fill = match role {
            Some(Role::Backdrop) => Color::BLACK.with_alpha(0.6),
            _ if is(self.pointer.hovered) => {
                colour(paint.fill.map_or(palette.raised, |fill| fill.towards(palette.text, 0.08)))
            }
            _ => paint.fill.map_or(Color::NONE, colour),
        };
        let colours = (fill, paint.border.map_or(Color::NONE, colour), is(self.focus.0));
        if mounted.colours.replace(colours) != Some(colours) {
            let mut entity = self.commands.entity(mounted.entity);
            entity.insert((BackgroundColor(colours.0), BorderColor::all(colours.1)));
            if colours.2 {
                entity.insert(Outline::new(px(2), px(0), colour(palette.text)));
            } else {
                entity.remove::<Outline>();
            }
        }
    }

    fn fill(&mut self, entity: Entity, content: &Content, unit: f32) {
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
                    LineHeight::RelativeToFont(if *wraps { 1.35 } else { 1.2 }),
                ));
            }
            Content::Picture { art, size, tint } => {
                let image = self.gallery.image(*art, (size * unit).round() as u32);
                entity.insert(ImageNode::new(image).with_color(colour(*tint)));
            }
        }
    }
}
