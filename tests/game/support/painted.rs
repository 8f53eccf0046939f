//! What the last frame showed: its painted text, and its widgets as a screen reader gets them.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet, egui};

use super::Player;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastFrame>();
    app.add_systems(
        PostUpdate,
        read_texts
            .after(EguiPostUpdateSet::EndPass)
            .before(EguiPostUpdateSet::ProcessOutput),
    );
    // A real window does this for screen readers.
    app.add_systems(PreUpdate, |mut egui: Single<&mut EguiContext>| {
        egui.get_mut().enable_accesskit()
    });
}

/// A piece of text that egui painted, in points.
#[derive(Clone, Debug)]
pub struct Painted {
    pub text: String,
    pub rect: egui::Rect,
    pub clip: egui::Rect,
    pub size: f32,
    pub galley: Arc<egui::Galley>,
}

/// A widget as a screen reader would get it.
#[derive(Clone, Debug)]
pub struct Widget {
    pub role: egui::accesskit::Role,
    pub label: String,
    pub value: String,
    pub corner: Vec2,
    pub is_focused: bool,
}

#[derive(Resource, Default)]
struct LastFrame {
    texts: Vec<Painted>,
    pixels_per_point: f32,
    widgets: Vec<Widget>,
    nodes: Vec<egui::accesskit::Node>,
    /// The latest text that was copied, which never reaches the real clipboard.
    copied: String,
}

impl Player {
    pub fn painted(&self) -> &[Painted] {
        &self.app.world().resource::<LastFrame>().texts
    }

    pub fn widgets(&self) -> &[Widget] {
        &self.app.world().resource::<LastFrame>().widgets
    }

    /// All that a screen reader would get, and not only the widgets.
    pub fn nodes(&self) -> &[egui::accesskit::Node] {
        &self.app.world().resource::<LastFrame>().nodes
    }

    pub fn copied(&self) -> String {
        self.app.world().resource::<LastFrame>().copied.clone()
    }

    pub fn pixels_per_point(&self) -> f32 {
        self.app.world().resource::<LastFrame>().pixels_per_point
    }

    pub fn texts(&self) -> Vec<&str> {
        self.painted()
            .iter()
            .map(|painted| painted.text.as_str())
            .collect()
    }

    pub fn sees(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| has_whole(shown, text))
    }

    #[track_caller]
    pub fn assert_sees(&self, text: &str) {
        assert!(self.sees(text), "no {text:?} in {:?}", self.texts());
    }
}

/// Whether `shown` has `text` without cutting through a number, as "0%" would through "100%".
fn has_whole(shown: &str, text: &str) -> bool {
    let cuts_a_number = |before: &str, after: &str| {
        before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric)
    };
    shown.match_indices(text).any(|(at, _)| {
        !cuts_a_number(&shown[..at], text) && !cuts_a_number(text, &shown[at + text.len()..])
    })
}

#[test]
fn a_part_of_a_number_is_not_seen() {
    assert!(has_whole("Music 0%", "0%") && has_whole("Best 10 of 100", "10"));
    assert!(!has_whole("Music 100%", "0%") && !has_whole("Best 100", "Best 10"));
}

fn read_texts(mut output: Single<&mut EguiFullOutput>, mut frame: ResMut<LastFrame>) {
    let Some(output) = &mut output.0 else { return };
    for command in output.platform_output.commands.drain(..) {
        if let egui::OutputCommand::CopyText(text) = command {
            frame.copied = text;
        }
    }
    let text = |clipped: &egui::epaint::ClippedShape| match &clipped.shape {
        egui::Shape::Text(shape) if !shape.galley.text().is_empty() => Some(Painted {
            text: shape.galley.text().to_owned(),
            rect: shape.visual_bounding_rect(),
            clip: clipped.clip_rect,
            size: shape.galley.job.sections[0].format.font_id.size,
            galley: shape.galley.clone(),
        }),
        _ => None,
    };
    let widgets = output
        .platform_output
        .accesskit_update
        .iter()
        .flat_map(|tree| {
            tree.nodes.iter().filter_map(|(id, node)| {
                let bounds = node.bounds()?;
                Some(Widget {
                    role: node.role(),
                    label: node.label()?.to_owned(),
                    value: node.value().unwrap_or_default().to_owned(),
                    corner: Vec2::new(bounds.x0 as f32, bounds.y0 as f32),
                    is_focused: *id == tree.focus,
                })
            })
        });
    let trees = output.platform_output.accesskit_update.iter();
    let nodes = trees.flat_map(|tree| &tree.nodes);
    *frame = LastFrame {
        nodes: nodes.map(|(_, node)| node.clone()).collect(),
        copied: frame.copied.clone(),
        widgets: widgets.collect(),
        texts: output.shapes.iter().filter_map(text).collect(),
        pixels_per_point: output.pixels_per_point,
    };
}
