//! An expedition's camp: the map, the cards on offer, and the snake that wears them.

mod input;
mod map;
mod offer;
mod places;
mod scene;
mod snake;
mod turn;

use bevy_egui::egui::{Order, Rect};

use self::{offer::Table, scene::Scene, turn::Turn};
use super::run_status::RunStatus;
use crate::{
    autopilot::Autopilot,
    flow::{ChooseOption, Viewer},
    game::{Expedition, Run},
    moment::Moment,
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
    app.add_plugins(turn::plugin);
    add_panel(app, Panel::Cards, show);
    app.add_systems(
        EguiPrimaryContextPass,
        show_in_replay
            .run_if(in_state(Panel::Viewer))
            .after(UiLayer::Marks)
            .before(UiLayer::Panel),
    );
}

/// The card or the bead that the gold button stands for, since the focus was last on it.
#[derive(Default)]
struct Marked {
    /// The session and the step of the offer.
    offer: Option<(u64, u64)>,
    option: Option<u8>,
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    status: RunStatus,
    expedition: If<Res<Expedition>>,
    turns: Query<(&Turn, &Moment)>,
    mut marked: Local<Marked>,
) {
    let Some(table) = Table::of(&expedition) else {
        return;
    };
    let window = whole_window(&overlay.layout);
    let offer = Some((status.session.id, status.run.steps));
    overlay.panel(|menu| {
        if marked.offer != offer {
            let option = table.first_to_mark();
            *marked = Marked { offer, option };
            menu.focus_on(0);
        }
        let mut scene = Scene::new(table, window, turns.iter().next());
        scene.marked = marked.option;
        scene.paint_backdrop(&menu.brush, window);
        let pilots_choice = status
            .is_on_autopilot()
            .then(|| Autopilot::choice(&expedition));
        let chosen = input::take(menu, &mut commands, &mut scene, pilots_choice);
        marked.option = scene.marked;
        scene.paint(&menu.brush);
        if let Some(number) = chosen {
            commands.trigger(ChooseOption(number));
        }
    });
}

/// The camp takes the board's place, with a ring round what the player is about to choose.
fn show_in_replay(
    mut overlay: Overlay,
    expedition: If<Res<Expedition>>,
    viewer: If<Res<Viewer>>,
    run: Res<Run>,
    turns: Query<(&Turn, &Moment)>,
) {
    let turn = turns.iter().next();
    let is_board_in_view = turn.is_some_and(|(turn, moment)| turn.is_waiting(moment));
    let Some(table) = Table::of(&expedition) else {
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
    let mut scene = Scene::new(table, unshrunk, turn);
    if let Some(number) = viewer.replay.choice_after(run.steps) {
        scene.point_at(number);
    }
    let brush = overlay.brush(Order::Background);
    scene.paint_backdrop(&brush, window);
    brush.as_one_piece(Pose::default().scaled(scale, room.min), |brush| {
        input::paint_watched_buttons(brush, &scene);
        scene.paint(brush);
    });
}
