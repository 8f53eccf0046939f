//! What is said beside the board during a run: how to start, and the keys.

use super::run_status::RunStatus;
use crate::{
    flow::{ContinueOffer, Hud, Phase, Splits, if_puzzle},
    game::{Expedition, Speed},
    levels::journey_levels,
    text::language::clock,
    ui::{
        prelude::*,
        screens::{add_prompt, menus::how_switches_steer},
        widgets::{KeyHint, Prompt, to_egui},
    },
};

pub(super) fn plugin(app: &mut App) {
    add_prompt(
        app,
        show_prompt.run_if(if_policy(|it| it.hud == Hud::Solo).and_then(not(if_puzzle))),
    );
}

/// The keys that work during this run, the most needed first.
pub(super) fn key_hints(status: &RunStatus, speed: &Speed) -> Vec<KeyHint<'static>> {
    let mut hints: Vec<KeyHint> = Vec::new();
    if speed.has_keys() || status.is_watching() {
        hints.push(("faster-slower", &[Action::Faster, Action::Slower]));
    }
    let autopilot = if status.is_on_autopilot() {
        "take-the-controls"
    } else {
        "action-autopilot"
    };
    hints.push((autopilot, &[Action::Autopilot]));
    hints.push(("action-hint", &[Action::Hint]));
    hints
}

fn show_prompt(
    mut overlay: Overlay,
    mut presses: ResMut<PressQueue>,
    status: RunStatus,
    speed: Res<Speed>,
    splits: Res<Splits>,
    phase: Res<State<Phase>>,
    settings: Res<Settings>,
    offer: ContinueOffer,
) {
    let area = to_egui(overlay.layout.prompts);
    overlay.panel(|menu| {
        let words = menu.brush.words;
        let mut keys: Vec<KeyHint> = vec![
            ("action-pause", &[Action::Pause]),
            ("action-end_run", &[Action::EndRun]),
            ("action-restart", &[Action::Restart]),
        ];
        keys.extend(key_hints(&status, &speed));
        if offer.saved_run().is_some() {
            keys.insert(0, ("continue-saved-run", &[Action::Confirm]));
        }
        let prompt = if *phase == Phase::Waiting {
            let headline = words.get("steer-to-start");
            let note = introduction(&status, words);
            match how_switches_steer(&menu.brush, settings.assists.steering) {
                Some(how) => Prompt {
                    headline,
                    note: format!("{note}\n{how}").trim().into(),
                    ..default()
                },
                None => Prompt {
                    headline,
                    actions: &Action::STEERING,
                    note,
                    keys,
                },
            }
        } else if status.is_watching() {
            Prompt { keys, ..default() }
        } else if status.is_on_autopilot() {
            Prompt {
                keys: vec![("take-the-controls", &[Action::Autopilot])],
                ..default()
            }
        } else {
            // Someone who is steering has no time to read.
            Prompt {
                note: latest_split(&status, &splits, words).unwrap_or_default(),
                ..default()
            }
        };
        presses.extend(menu.prompt(area, prompt));
    });
}

/// A level's goal, with its hint. The Journey gives each hint once.
pub(super) fn introduction(status: &RunStatus, words: &Words) -> String {
    if let Some(expedition) = &status.expedition {
        return introduce_stage(expedition, words);
    }
    let game = &status.session.game;
    let hint = match game.journey_index().map(|index| &journey_levels()[index]) {
        Some(level) if status.progress.has_played(level) => String::new(),
        Some(level) => words.hint(level),
        None => game.hint.clone(),
    };
    let about = if hint.is_empty() {
        words.about_twists(&game.rules.twists)
    } else {
        hint
    };
    match game.rules.goal().map(|goal| words.goal(goal, &game.rules)) {
        Some(goal) if about.is_empty() => goal,
        Some(goal) => format!("{goal}\n{about}"),
        None => about,
    }
}

/// A stage's goal, with what is new on it.
fn introduce_stage(expedition: &Expedition, words: &Words) -> String {
    let mut goal = words.counted("goal-foods", expedition.goal());
    if expedition.eaten > 0 {
        goal = format!("{goal} · {} / {}", expedition.eaten, expedition.goal());
    }
    let news = if let Some(boss) = expedition.boss() {
        words.get(&format!("about-{}", boss.name()))
    } else if !expedition.is_unhurt() {
        words.counted("hearts", expedition.hearts)
    } else if let Some(card) = expedition.cards.last() {
        words.variant("about-twist", card.price)
    } else {
        words.get("first-stage")
    };
    format!("{goal}\n{news}")
}

/// The last split reached, against the best run that also reached it.
fn latest_split(status: &RunStatus, splits: &Splits, words: &Words) -> Option<String> {
    if !status.session.sets_records() {
        return None;
    }
    let (index, &time) = splits.0.iter().enumerate().next_back()?;
    let best = status
        .scores
        .best(&status.session.game.rules, status.session.with_assists);
    let lead = match best
        .iter()
        .find_map(|entry| entry.details.splits_ms.get(index))
    {
        Some(&record) => {
            let seconds = words.decimal(format!("{:.1}", time.abs_diff(record) as f64 / 1000.0));
            let side = if time <= record { "ahead" } else { "behind" };
            words.with(&format!("split-{side}"), [("seconds", seconds.into())])
        }
        None => clock(time),
    };
    Some(words.with(
        "split",
        [
            ("foods", Splits::MEALS[index].into()),
            ("lead", lead.into()),
        ],
    ))
}
