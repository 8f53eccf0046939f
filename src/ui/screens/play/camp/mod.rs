//! An expedition's camp: the map, the cards on offer, and the snake that wears them.

mod buttons;
mod changeover;
mod faces;
mod focus;
mod input;
mod map;
mod offer;
mod places;
mod scene;
mod snake;
mod taking;
mod tips;

use bevy_egui::egui::{Order, Rect};

use self::{
    changeover::Changeover, focus::CampFocus, input::Widgets, offer::Offering, scene::Scene,
};
use super::run_status::RunStatus;
use crate::{
    autopilot::Autopilot,
    flow::{ChooseOption, ToggleHelp, Viewer},
    game::{Expedition, Run},
    moment::Moment,
    player::assists::Buttons,
    ui::{
        prelude::*,
        rectangles::whole_window,
        widgets::{Pose, to_egui},
    },
};

/// Beside the viewer's controls, a camp with less room than this is shrunk.
const LEAST_ROOM: egui::Vec2 = vec2(640.0, 360.0);
const VIEWER_GAP: f32 = 22.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(changeover::plugin);
    add_panel(app, Panel::Choosing, show);
    app.add_systems(
        EguiPrimaryContextPass,
        show_in_replay
            .run_if(in_state(Panel::Viewer))
            .in_set(UiLayer::Marks)
            .ambiguous_with(UiLayer::Marks),
    );
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    status: RunStatus,
    expedition: If<Res<Expedition>>,
    settings: Res<Settings>,
    changeovers: Query<(&Changeover, &Moment)>,
    mut focus: Local<CampFocus>,
) {
    let Some(offering) = Offering::of(&expedition) else {
        return;
    };
    let window = whole_window(&overlay.layout);
    let is_piloted = status.is_on_autopilot();
    let can_change_hands = status.session.policy().with_help.is_some();
    let has_switches = matches!(settings.assists.steering, Buttons::One | Buttons::Two);
    overlay.panel(|menu| {
        let aim = focus.follow(offering, (status.session.id, status.run.steps), is_piloted);
        let mut scene = Scene::new(&menu.brush, offering, window, changeovers.iter().next());
        scene.marked = focus.marked;
        scene.paint_backdrop(&menu.brush, window);
        let mut changes_hands = can_change_hands && menu.pressed(Action::Autopilot);
        if is_piloted {
            scene.point_at(Autopilot::choice(&expedition));
            changes_hands |= input::watch_pilot(menu, &mut commands, &scene, can_change_hands);
        } else if let Some(number) =
            Widgets::new(aim, has_switches).show(menu, &mut commands, &mut scene)
        {
            focus.note_answer(offering, number);
            commands.trigger(ChooseOption(number));
        }
        focus.marked = scene.marked;
        scene.paint(&menu.brush);
        if changes_hands {
            commands.trigger(ToggleHelp::Autopilot);
        }
    });
}

/// The camp takes the board's place, with a ring round what the player is about to choose.
fn show_in_replay(
    mut overlay: Overlay,
    expedition: If<Res<Expedition>>,
    viewer: If<Res<Viewer>>,
    run: Res<Run>,
    changeovers: Query<(&Changeover, &Moment)>,
) {
    let changeover = changeovers.iter().next();
    let is_board_in_view =
        changeover.is_some_and(|(changeover, moment)| changeover.is_waiting(moment));
    let Some(offering) = Offering::of(&expedition) else {
        return;
    };
    if is_board_in_view || viewer.seek.is_some() {
        return;
    }
    let window = whole_window(&overlay.layout);
    let controls = to_egui(overlay.layout.panel).expand(VIEWER_GAP);
    let room = if controls.left() > window.width() * 0.45 {
        window.with_max_x(controls.left())
    } else {
        window.with_max_y(controls.top())
    };
    let scale = (room.size() / LEAST_ROOM).min_elem().min(1.0);
    let unshrunk = Rect::from_min_size(room.min, room.size() / scale);
    let brush = overlay.brush(Order::Background);
    let mut scene = Scene::new(&brush, offering, unshrunk, changeover);
    if let Some(number) = viewer.replay.choice_after(run.steps) {
        scene.point_at(number);
    }
    scene.paint_backdrop(&brush, window);
    brush.as_one_piece(Pose::default().scaled(scale, room.min), |brush| {
        let [left, gold, right] = scene.buttons();
        let inwards = vec2(gold.width() / 2.0, 0.0);
        let places = [left.translate(inwards), right.translate(-inwards)];
        buttons::paint_watched(brush, &scene, places);
        scene.paint(brush);
    });
}
