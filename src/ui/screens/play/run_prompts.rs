//! What is said beside the board during a run: how to start, and the keys.

use super::run_status::RunStatus;
use crate::{
    flow::{ContinueOffer, Hud, Phase, Splits},
    game::Speed,
    levels::journey_levels,
    text::language::clock,
    ui::{
        prelude::*,
        screens::{add_prompt, menus::how_switches_steer},
        widgets::{KeyHint, Prompt, to_egui},
    },
};

pub(super) fn plugin(app: &mut App) {
    add_prompt(app, show_prompt.run_if(if_policy(|it| it.hud == Hud::Solo)));
}

/// The keys that work during this run, the most needed first.
pub(super) fn key_hints(status: &RunStatus, speed: &Speed) -> Vec<KeyHint<'static>> {
    let has_speed_keys = speed.has_keys() || status.is_watching();
    vec![
        (
            "faster-slower",
            if has_speed_keys {
                &[Action::Faster, Action::Slower]
            } else {
                &[]
            },
        ),
        match status.is_on_autopilot() {
            true => ("take-the-controls", &[Action::Autopilot]),
            false => ("action-autopilot", &[Action::Autopilot]),
        },
        ("action-hint", &[Action::Hint]),
    ]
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
        let prompt = match phase.get() {
            Phase::Waiting
                if let Some(how) = how_switches_steer(&menu.brush, settings.assists.steering) =>
            {
                Prompt {
                    headline: words.get("steer-to-start"),
                    note: format!("{}\n{how}", introduction(&status, words))
                        .trim()
                        .into(),
                    ..default()
                }
            }
            Phase::Waiting => Prompt {
                headline: words.get("steer-to-start"),
                actions: &Action::STEERING,
                note: introduction(&status, words),
                keys,
            },
            _ if status.is_watching() => Prompt { keys, ..default() },
            _ if status.is_on_autopilot() => Prompt {
                keys: vec![("take-the-controls", &[Action::Autopilot])],
                ..default()
            },
            // Someone who is steering has no time to read.
            _ => Prompt {
                note: latest_split(&status, &splits, words).unwrap_or_default(),
                ..default()
            },
        };
        presses.extend(menu.prompt(area, prompt));
    });
}

/// A level's goal, with its hint. The Journey gives each hint once.
fn introduction(status: &RunStatus, words: &Words) -> String {
    if let Some(expedition) = &status.expedition {
        let mut goal = words.with("goal-foods", [("count", expedition.goal().into())]);
        if expedition.eaten > 0 {
            goal = format!("{goal} · {} / {}", expedition.eaten, expedition.goal());
        }
        let news = match (expedition.boss(), expedition.cards.last()) {
            (Some(boss), _) => words.get(&format!("about-{}", boss.name())),
            _ if !expedition.is_unhurt() => {
                words.with("hearts", [("count", expedition.hearts.into())])
            }
            (None, Some(card)) => words.variant("about-twist", card.price),
            (None, None) => words.get("first-stage"),
        };
        return format!("{goal}\n{news}");
    }
    let GameChoice { rules, hint, .. } = &status.session.game;
    let hint = match status
        .session
        .game
        .journey_index()
        .map(|index| &journey_levels()[index])
    {
        Some(stage) if status.progress.has_played(stage) => String::new(),
        Some(stage) => words.hint(stage),
        None => hint.clone(),
    };
    let about = if hint.is_empty() {
        words.about_twists(&rules.twists)
    } else {
        hint
    };
    let goal = rules.goal().map(|goal| words.goal(goal, rules));
    goal.into_iter()
        .chain(Some(about).filter(|it| !it.is_empty()))
        .collect::<Vec<_>>()
        .join("\n")
}

/// The last split reached, against the best run that also reached it.
fn latest_split(status: &RunStatus, splits: &Splits, words: &Words) -> Option<String> {
    let latest = splits.0.iter().enumerate().next_back();
    let (index, &time) = latest.filter(|_| status.session.sets_records())?;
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
