//! What is shown round the board in a puzzle: the moves, the tools and the hint.

use bevy_egui::egui::{WidgetInfo, WidgetType};

use super::{
    gauges::game_name, hud::bar_slab, meters::goal_meter, run_prompts::introduction,
    run_status::RunStatus,
};
use crate::{
    controls::Press,
    flow::{ContinueOffer, History, Phase, PuzzleHint, Rewind, if_puzzle},
    game::{Board, Direction},
    puzzle::Advice,
    ui::{
        prelude::*,
        screen_reader::announce,
        screens::{add_prompt, menus::how_switches_steer},
        widgets::{Brush, KeyHint, Prompt, split, to_egui},
    },
};

/// Each tool's icon, its message and its action.
const TOOLS: [(&str, &str, Action); 5] = [
    ("undo", "action-undo", Action::Undo),
    ("redo", "action-redo", Action::Redo),
    ("restart", "action-restart", Action::Restart),
    ("bulb", "puzzle-hint", Action::Hint),
    ("pause", "action-pause", Action::Pause),
];
const DISABLED_OPACITY: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Hud, show_bar.run_if(if_puzzle));
    add_prompt(app, show_prompt.run_if(if_puzzle));
}

fn show_bar(
    mut overlay: Overlay,
    mut presses: ResMut<PressQueue>,
    status: RunStatus,
    history: Res<History>,
) {
    overlay.panel(|menu| {
        let places = split(menu.ui.max_rect(), &[1.15, 0.9, 0.95, 1.5], 10.0);
        let [name, goal, moves, tools] = [0, 1, 2, 3].map(|it| bar_slab(&menu.brush, places[it]));
        game_name(&menu.brush, name, &status);
        if let Some((kind, counts)) = status.goal() {
            goal_meter(&menu.brush, goal, kind, counts);
        }
        count_moves(&menu.brush, moves, &status);
        for (place, (icon, label, action)) in split(tools, &[1.0; 5], 4.0).into_iter().zip(TOOLS) {
            let is_enabled = Rewind::of(action).is_none_or(|it| history.allows(it));
            if tool_button(menu, place, icon, label, is_enabled) {
                presses.push_back(Press::click(action));
            }
        }
    });
}

fn count_moves(brush: &Brush, inside: egui::Rect, status: &RunStatus) {
    let moves = brush.words.counted("moves", status.run.steps);
    let moves = brush.text(moves).size(22.0).bold().fit(inside.width());
    let Some(fewest) = status.fewest_moves() else {
        moves.at(inside.left_center(), Align2::LEFT_CENTER);
        return;
    };
    moves.at(inside.left_center() + vec2(0.0, 4.0), Align2::LEFT_BOTTOM);
    let fewest = brush.text(brush.words.counted("fewest-moves", fewest));
    let fewest = fewest.size(14.5).bold().colour(brush.look.muted);
    fewest
        .fit(inside.width())
        .at(inside.left_center() + vec2(0.0, 3.0), Align2::LEFT_TOP);
}

/// A button for the mouse and for screen readers. It takes no focus, since the arrow keys steer.
fn tool_button(menu: &Menu, place: egui::Rect, icon: &str, label: &str, is_enabled: bool) -> bool {
    let brush = &menu.brush;
    let response = menu
        .ui
        .interact(place, menu.ui.id().with(icon), Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Button, is_enabled, brush.words.get(label))
    });
    if response.hovered() && is_enabled {
        brush.plate(place, brush.look.button);
    }
    let side = (place.size().min_elem() - 4.0).floor();
    let opacity = if is_enabled { 1.0 } else { DISABLED_OPACITY };
    let left = place.center() - vec2(side / 2.0, 0.0);
    brush.faded(opacity).icon(left, side, icon);
    response.clicked()
}

fn show_prompt(
    mut overlay: Overlay,
    mut presses: ResMut<PressQueue>,
    status: RunStatus,
    hint: Res<PuzzleHint>,
    board: Board,
    phase: Res<State<Phase>>,
    settings: Res<Settings>,
    offer: ContinueOffer,
) {
    let area = to_egui(overlay.layout.prompts);
    let is_stuck = status.run.outcome.is_none()
        && board
            .seen_by_player_one()
            .is_some_and(|view| Direction::ALL.into_iter().all(|way| view.refuses(way)));
    overlay.panel(|menu| {
        let words = menu.brush.words;
        let mut prompt = Prompt::default();
        if let Some(advice) = hint.advice() {
            prompt = give_advice(advice, words);
        } else if hint.is_thinking() {
            prompt.headline = words.get("puzzle-thinking");
        } else if is_stuck {
            prompt.headline = words.get("puzzle-stuck");
        } else if *phase == Phase::Waiting {
            let switches = how_switches_steer(&menu.brush, settings.assists.steering);
            prompt.headline = words.get("steer-to-start");
            // Only the head is on the board yet.
            let length = words.counted("puzzle-length", status.length());
            prompt.note = format!("{length}  ·  {}", introduction(&status, words));
            match switches {
                Some(how) => prompt.note += &format!("\n{how}"),
                None => prompt.actions = &Action::STEERING,
            }
        }
        // Other text is not spoken during a run. Here there is time for it, and the board changes on undo.
        if *phase != Phase::Waiting {
            let moves = words.counted("moves", status.run.steps);
            let mut news = vec![&*prompt.headline, &prompt.note, &moves];
            news.retain(|it| !it.is_empty());
            announce(menu.ui.ctx(), "puzzle", &news.join(". "));
        }
        if prompt.headline.is_empty() && prompt.note.is_empty() {
            prompt.note = introduction(&status, words);
        }
        prompt.keys = keys(&status, offer.saved_run().is_some());
        presses.extend(menu.prompt(area, prompt));
    });
}

fn give_advice(advice: &Advice, words: &Words) -> Prompt<'static> {
    let (headline, note) = match advice {
        Advice::Play(moves) => {
            let way = moves.first().map(|&way| Action::towards(way));
            let way = way.map(|it| words.variant("action", it));
            (
                words.named("puzzle-next-move", way.unwrap_or_default()),
                words.counted("puzzle-moves-to-go", moves.len()),
            )
        }
        Advice::Undo(moves) => (
            words.counted("puzzle-undo-moves", *moves),
            words.get("puzzle-lost"),
        ),
        Advice::None(reason) => (words.get("puzzle-no-hint"), words.no_solution(*reason)),
    };
    Prompt {
        headline,
        note,
        ..default()
    }
}

fn keys(status: &RunStatus, offers_saved_run: bool) -> Vec<KeyHint<'static>> {
    let mut keys: Vec<KeyHint> = Vec::new();
    if offers_saved_run {
        keys.push(("continue-saved-run", &[Action::Confirm]));
    }
    if status.is_on_autopilot() {
        keys.push(("take-the-controls", &[Action::Autopilot]));
    }
    keys.push(("undo-redo", &[Action::Undo, Action::Redo]));
    keys.push(("puzzle-hint", &[Action::Hint]));
    keys.push(("action-restart", &[Action::Restart]));
    keys.push(("action-pause", &[Action::Pause]));
    keys
}
