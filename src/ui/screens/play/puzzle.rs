//! What is shown round the board in a puzzle: the moves, the tools and the hint.

use super::{
    gauges::Gauge,
    meters,
    pops::HudPops,
    run_name::show_run_name,
    run_prompts::start_prompt,
    run_status::RunStatus,
    strip::{Strip, Tool},
};
use crate::{
    flow::{ContinueOffer, History, Phase, PuzzleHint, Rewind, if_puzzle},
    game::{Board, Direction},
    puzzle::Advice,
    ui::{
        prelude::*,
        screen_reader::announce,
        screens::add_prompt,
        spots::Spots,
        widgets::{Placing, Prompt},
    },
};

/// A narrower strip leaves the moves to the feats, which count them too.
const NARROWEST_FOR_ALL: f32 = 1000.0;
const TOOLS: [Tool; 5] = [
    Tool::new("undo", "action-undo", Action::Undo),
    Tool::new("redo", "action-redo", Action::Redo),
    Tool::new("restart", "action-restart", Action::Restart),
    Tool::new("bulb", "puzzle-hint", Action::Hint),
    Tool::PAUSE,
];

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Hud, show_hud.run_if(if_puzzle));
    add_prompt(app, show_prompt.run_if(if_puzzle));
}

fn show_hud(
    mut overlay: Overlay,
    mut presses: ResMut<PressQueue>,
    mut pops: HudPops,
    status: RunStatus,
    history: Res<History>,
) {
    overlay.panel(|menu| {
        let words = menu.brush.words;
        let mut strip = Strip::of(menu);
        let tools = TOOLS.map(|tool| Tool {
            is_enabled: Rewind::of(tool.action).is_none_or(|it| history.allows(it)),
            ..tool
        });
        presses.extend(strip.tools(menu, &tools));
        let mut gauges = Vec::from_iter(meters::goal(&status, &menu.brush));
        gauges.extend(meters::length(&status, words));
        let feats = Vec::from_iter(status.feats(words).map(Gauge::LiveFeats));
        if feats.is_empty() || menu.ui.max_rect().width() >= NARROWEST_FOR_ALL {
            gauges.push(meters::moves(&status, words));
        }
        strip.gauges(menu, &mut pops, gauges, feats);
        let caption = status
            .mark(words)
            .or_else(|| meters::fewest_steps(&status, words));
        show_run_name(&menu.brush, strip.middle(), status.name(words), caption);
    });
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
    mut spots: Spots,
) {
    let is_stuck = status.run.outcome.is_none()
        && board
            .seen_by_player_one()
            .is_some_and(|view| Direction::ALL.into_iter().all(|way| view.refuses(way)));
    overlay.panel(|menu| {
        let words = menu.brush.words;
        let mut prompt = Prompt::default();
        let mut placing = Placing::Aside;
        if let Some(advice) = hint.advice() {
            prompt = give_advice(advice, words);
        } else if hint.is_thinking() {
            prompt.headline = words.get("puzzle-thinking");
        } else if is_stuck {
            prompt.headline = words.get("puzzle-stuck");
        } else if *phase == Phase::Waiting {
            prompt = start_prompt(&menu.brush, &status, &settings, &offer);
            placing = Placing::Start;
        }
        // Other text is not spoken during a run. Here there is time for it, and the board changes on undo.
        if *phase != Phase::Waiting {
            let moves = words.counted("moves", status.run.steps);
            let length = words.counted("puzzle-length", status.length());
            let mut news = vec![&*prompt.headline, &prompt.note, &length, &moves];
            news.retain(|it| !it.is_empty());
            announce(menu.ui.ctx(), "puzzle", &news.join(". "));
        }
        if status.is_on_autopilot() {
            prompt
                .keys
                .push(("take-the-controls", &[Action::Autopilot]));
        } else if is_stuck {
            prompt.keys.push(("undo", &[Action::Undo]));
        }
        presses.extend(menu.prompt(prompt, &mut spots, placing));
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
