//! Tells a screen reader what is on the screen, and passes its requests on to the widgets.
//!
//! Widgets describe themselves to egui. All other text is only painted, so it is read back from the painting.

use bevy::{
    a11y::{AccessibilityRequested, ActionRequest},
    prelude::*,
};
use bevy_egui::{
    EguiContext, EguiInput, EguiPreUpdateSet, EguiPrimaryContextPass,
    egui::{
        self, Id, LayerId, Shape,
        accesskit::{Live, Node, Role},
    },
};

use super::{Panel, UiLayer, focus::MenuFocus};
use crate::{
    flow::{Phase, is_solo_and_live},
    language::Words,
};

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
        is_solo_and_live
            .pipe(describe_screen)
            .after(UiLayer::Panel)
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
    words: Res<Words>,
    mut said: Local<Announcements>,
) {
    let (egui, mut texts) = (&*egui.get_mut(), Vec::new());
    egui.graphics(|layers| {
        let shapes = layers.get(LayerId::background()).into_iter();
        for clipped in shapes.flat_map(|it| it.all_entries()) {
            if let Shape::Text(shape) = &clipped.shape {
                texts.push((shape.visual_bounding_rect(), shape.galley.text().to_owned()));
            }
        }
    });
    // Outlined text is painted several times over.
    texts.dedup_by(|one, other| one.1 == other.1);
    texts.retain(|(_, text)| !text.trim().is_empty());
    for place in focus.places.iter().filter(|place| place.is_laid_out) {
        let own = texts.extract_if(.., |(area, _)| place.area.contains(area.center()));
        let own: Vec<_> = own.map(|(_, text)| text).collect();
        egui.accesskit_node_builder(place.id, |node| label_node(node, own, &words));
    }
    egui.accesskit_node_builder(egui::accesskit_root_id(), |node| node.set_label("Snake"));
    let lines: Vec<_> = texts.into_iter().map(|(_, text)| text).collect();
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

/// AT-SPI has no place for a value that is text, so it joins the name. The widget's other `texts` describe it.
fn label_node(node: &mut Node, mut texts: Vec<String>, words: &Words) {
    let [label, value] = [node.label(), node.value()].map(|it| it.unwrap_or_default().to_owned());
    if node.role() == Role::CheckBox {
        node.set_toggled((value == words.on_or_off(true)).into());
    } else if !value.is_empty() {
        node.set_label(format!("{label}: {value}"));
    }
    texts.retain(|text| !label.contains(text) && !value.contains(text));
    if !texts.is_empty() {
        node.set_description(texts.join(". "));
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
