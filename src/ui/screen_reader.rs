//! Tells a screen reader what is on the screen.
//!
//! Each widget declares its own name, value and state through its `Row`. The panel's other text is its lines.

use std::{fmt::Debug, hash::Hash};

use bevy::{a11y::AccessibilityRequested, prelude::*};
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass,
    egui::{
        self, Id,
        accesskit::{Live, Role},
    },
};

use super::{Panel, UiLayer, focus::MenuFocus};
use crate::{
    flow::{Phase, is_solo_and_live},
    third_party::accesskit_text_values::add_value_to_name,
};

pub(super) fn plugin(app: &mut App) {
    let has_reader = |requested: Res<AccessibilityRequested>| requested.get();
    app.add_systems(
        EguiPrimaryContextPass,
        (
            listen_for_lines
                .after(UiLayer::Marks)
                .before(UiLayer::Panel),
            is_solo_and_live
                .pipe(describe_screen)
                .after(UiLayer::Panel)
                .before(UiLayer::Notices),
        )
            .run_if(has_reader),
    );
}

/// Has `text` spoken when it first appears under this `name`, and whenever it changes.
pub(super) fn announce(egui: &egui::Context, name: impl Hash + Debug, text: &str) {
    egui.accesskit_node_builder(Id::new(("announcement", name)), |node| {
        node.set_role(Role::Label);
        node.set_live(Live::Polite);
        node.set_value(text);
    });
}

/// The panel's lines so far. egui holds this only while a panel is being drawn for a screen reader.
#[derive(Clone, Default)]
struct Lines(Vec<String>);

/// Declares some text of the panel that belongs to no widget.
pub(super) fn add_line(egui: &egui::Context, line: String) {
    egui.data_mut(|data| {
        if let Some(mut lines) = data.remove_temp::<Lines>(Id::NULL) {
            lines.0.push(line);
            data.insert_temp(Id::NULL, lines);
        }
    });
}

fn listen_for_lines(mut egui: Single<&mut EguiContext>) {
    let egui = egui.get_mut();
    egui.data_mut(|data| data.insert_temp(Id::NULL, Lines::default()));
}

/// What has been said of the panel that is showing.
#[derive(Default)]
struct Announcements {
    panel: Option<Panel>,
    widget: usize,
    lines: Vec<String>,
    latest: String,
}

fn describe_screen(
    In(is_in_solo_run): In<bool>,
    mut egui: Single<&mut EguiContext>,
    focus: Res<MenuFocus>,
    panel: Res<State<Panel>>,
    phase: Option<Res<State<Phase>>>,
    mut said: Local<Announcements>,
) {
    let egui = &*egui.get_mut();
    let lines = egui.data_mut(|data| data.remove_temp::<Lines>(Id::NULL));
    let Lines(mut lines) = lines.unwrap_or_default();
    lines.retain(|line| !line.trim().is_empty());
    for place in focus.places.iter().filter(|place| place.is_laid_out) {
        egui.accesskit_node_builder(place.id, add_value_to_name);
    }
    egui.accesskit_node_builder(egui::accesskit_root_id(), |node| node.set_label("Snake"));
    for (index, line) in lines.iter().enumerate() {
        egui.accesskit_node_builder(Id::new(("line", index)), |node| {
            node.set_role(Role::Label);
            node.set_value(line.as_str());
        });
    }
    // Speech would drown the sound cues.
    let is_steering = is_in_solo_run && phase.is_some_and(|it| *it != Phase::Waiting);
    said.update(*panel.get(), focus.widget, lines, is_steering);
    if !said.latest.is_empty() {
        announce(egui, "screen", &said.latest);
    }
}

impl Announcements {
    /// A new panel is read whole. After that only new lines are, and a figure that changes by itself is not new.
    fn update(&mut self, panel: Panel, widget: usize, lines: Vec<String>, stays_quiet: bool) {
        if self.panel != Some(panel) {
            self.panel = Some(panel);
            self.lines.clear();
            self.latest.clear();
        }
        let has_focus_moved = self.widget != widget;
        self.widget = widget;
        let gist = |line: &str| {
            if has_focus_moved {
                line.to_owned()
            } else {
                line.replace(char::is_numeric, "")
            }
        };
        let old: Vec<_> = self.lines.iter().map(|line| gist(line)).collect();
        let mut news = lines.clone();
        news.retain(|line| !old.contains(&gist(line)));
        if !news.is_empty() && !stays_quiet {
            self.latest = news.join(". ");
        }
        self.lines = lines;
    }
}
