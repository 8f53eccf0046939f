//! Tells a screen reader what is on the screen, and passes its requests on to the widgets.
//!
//! Each widget declares its own name, value and state through its `Row`. The panel's other text is its lines.

use bevy::{
    a11y::{AccessibilityRequested, ActionRequest},
    prelude::*,
};
use bevy_egui::{
    EguiContext, EguiInput, EguiPreUpdateSet, EguiPrimaryContextPass,
    egui::{
        self, Id,
        accesskit::{Live, Node, Role},
    },
};

use super::{Panel, UiLayer, focus::MenuFocus};
use crate::flow::{Phase, is_solo_and_live};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>();
    let has_reader = |requested: Res<AccessibilityRequested>| requested.get();
    app.add_systems(
        PreUpdate,
        forward_requests
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (
            listen_for_lines.before(UiLayer::Panel),
            is_solo_and_live.pipe(describe_screen).after(UiLayer::Panel),
        )
            .run_if(has_reader),
    );
}

/// Has `text` spoken when it first appears under this `name`, and whenever it changes.
pub(super) fn announce(
    egui: &egui::Context,
    name: impl std::hash::Hash + std::fmt::Debug,
    text: &str,
) {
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

fn forward_requests(mut requests: MessageReader<ActionRequest>, mut input: Single<&mut EguiInput>) {
    for ActionRequest(request) in requests.read() {
        let event = egui::Event::AccessKitActionRequest(request.clone());
        input.events.push(event);
    }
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

/// AT-SPI has no place for a value that is text, so it joins the name. A check box has its state instead.
fn add_value_to_name(node: &mut Node) {
    if let (Some(label), Some(value)) = (node.label(), node.value())
        && node.role() != Role::CheckBox
    {
        node.set_label(format!("{label}: {value}"));
    }
}

impl Announcements {
    /// A new panel is read whole. After that only new lines are, and a figure that changes by itself is not new.
    fn update(&mut self, panel: Panel, widget: usize, lines: Vec<String>, stays_quiet: bool) {
        if self.panel.replace(panel) != Some(panel) {
            (self.lines, self.latest) = default();
        }
        let has_moved = std::mem::replace(&mut self.widget, widget) != widget;
        let gist = |line: &str| line.replace(|it: char| it.is_numeric() && !has_moved, "");
        let old: Vec<_> = self.lines.iter().map(|line| gist(line)).collect();
        let news = lines.iter().filter(|line| !old.contains(&gist(line)));
        let news: Vec<_> = news.map(String::as_str).collect();
        if !news.is_empty() && !stays_quiet {
            self.latest = news.join(". ");
        }
        self.lines = lines;
    }
}
