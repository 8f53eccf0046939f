//! The card that a run starts with, and the keys of someone who is watching.

use super::{
    meters::{LANTERN_PICTURE, creature_picture, goal_picture},
    run_status::RunStatus,
    stage_hud::introduce_stage,
};
use crate::{
    flow::{ContinueOffer, Hud, Phase, if_puzzle},
    game::{Expedition, Mode, Speed, expedition::Waves},
    levels::journey_levels,
    player::friends::Mark,
    theme::art,
    ui::{
        prelude::*,
        screens::{add_prompt, menus::how_switches_steer},
        spots::Spots,
        widgets::{Brush, NamedStar, Placing, Prompt},
    },
};

pub(super) fn plugin(app: &mut App) {
    add_prompt(
        app,
        show_prompt.run_if(if_policy(|it| it.hud == Hud::Solo).and_then(not(if_puzzle))),
    );
}

fn show_prompt(
    mut overlay: Overlay,
    mut presses: ResMut<PressQueue>,
    status: RunStatus,
    speed: Res<Speed>,
    phase: Res<State<Phase>>,
    settings: Res<Settings>,
    offer: ContinueOffer,
    expedition: Option<Res<Expedition>>,
    waves: Query<&Waves>,
    mut spots: Spots,
) {
    overlay.panel(|menu| {
        let speed_keys = ("faster-slower", &[Action::Faster, Action::Slower][..]);
        if *phase == Phase::Waiting {
            let mut prompt = start_prompt(&menu.brush, &status, &settings, &offer);
            if let Some((expedition, waves)) = expedition.as_deref().zip(waves.iter().next()) {
                introduce_stage(&mut prompt, expedition, waves, menu.brush.words);
            }
            let is_base_mode = Mode::with_rules(&status.session.game.rules).is_some();
            // Someone with a switch has a note in place of keys.
            if is_base_mode && speed.has_keys() && prompt.note.is_empty() {
                prompt.keys.insert(1, speed_keys);
            }
            presses.extend(menu.prompt(prompt, &mut spots, Placing::Start));
        } else if status.is_on_autopilot() {
            let mut prompt = Prompt::default();
            if status.is_watching() {
                prompt.keys.push(speed_keys);
            }
            prompt
                .keys
                .push(("take-the-controls", &[Action::Autopilot]));
            presses.extend(menu.prompt(prompt, &mut spots, Placing::Aside));
        }
    });
}

/// One line about the run, and how to steer.
pub(super) fn start_prompt(
    brush: &Brush,
    status: &RunStatus,
    settings: &Settings,
    offer: &ContinueOffer,
) -> Prompt<'static> {
    let mut prompt = Prompt {
        picture: status.goal().map(|(goal, _)| goal_picture(goal, brush)),
        headline: opening_line(status, brush.words),
        stars: stars(status, brush.words),
        ..default()
    };
    if let Some((_, kind)) = status.boss() {
        prompt.picture = Some(art::boss_portrait(&kind.name));
    } else if level_hint(status, brush.words).is_empty()
        && let Some((picture, lesson)) = loop_lesson(status, brush.words)
    {
        prompt.picture = Some(picture);
        prompt.note = std::mem::replace(&mut prompt.headline, lesson);
    }
    if let Some((friend, run)) = status.session.game.challenger() {
        let words = brush.words;
        let name = ("name", words.friend_in_sentence(friend).into());
        let result = ("result", words.mark(Mark::of(run.end), &run.rules).into());
        prompt.note = words.with("to-beat", [name, result]);
    }
    match how_switches_steer(brush, settings.assists.steering) {
        Some(how) => prompt.note = how,
        None => {
            prompt.keys.push(("steer-to-start", &Action::STEERING));
            if offer.saved_run().is_some() {
                prompt.keys.push(("continue-saved-run", &[Action::Confirm]));
            }
        }
    }
    prompt
}

/// The stars that this run can earn.
fn stars(status: &RunStatus, words: &Words) -> Vec<NamedStar> {
    let Some(level) = status.level_for_stars() else {
        return Vec::new();
    };
    let named = words
        .feats(level)
        .into_iter()
        .zip(status.progress.feats_of(level));
    let mut stars = Vec::from_iter(named.map(|(name, is_earned)| NamedStar { name, is_earned }));
    if !level.offers_feats(&status.session.game.rules) {
        stars.truncate(1);
    }
    stars
}

/// The picture of something in a level that only a loop gets the better of, and a line that says so.
fn loop_lesson(status: &RunStatus, words: &Words) -> Option<(String, String)> {
    if status.session.game.rules.maze().is_none() || status.card_expedition.is_some() {
        return None;
    }
    if let Some(species) = status.creatures.iter().find(|it| it.guards_all_round()) {
        let lesson = words.named("loop-round-creature", words.creature(&species.name));
        return Some((creature_picture(species), lesson));
    }
    let has_lantern = status.to_clear.iter().any(|(_, is_lantern)| is_lantern);
    has_lantern.then(|| (LANTERN_PICTURE.into(), words.get("loop-round-lantern")))
}

/// The goal, or the game's idea. The HUD shows the goal too, so a hint takes its place until the level is won.
fn opening_line(status: &RunStatus, words: &Words) -> String {
    let game = &status.session.game;
    let rules = &game.rules;
    if let Some((boss, kind)) = status.boss()
        && rules.skips_a_phase()
    {
        return words.boss_advice(kind, boss.phase);
    }
    if let Some(boss) = status.card_expedition.as_ref().and_then(|it| it.boss()) {
        return words.get(&format!("about-{}", boss.name()));
    }
    let has_won = |index: usize| status.progress.has_won(&journey_levels()[index]);
    let hint = level_hint(status, words);
    if !hint.is_empty() && !game.journey_index().is_some_and(has_won) {
        hint
    } else if let Some((goal, _)) = status.goal() {
        words.goal(goal, rules)
    } else if let Some(mode) = Mode::with_rules(rules) {
        words.variant("about", mode)
    } else {
        match rules.twists.len() {
            0 => words.get("goal-kind-none"),
            1 => words.about_twists(&rules.twists),
            _ => words.twists(&rules.twists),
        }
    }
}

/// It is empty if the level has none.
pub(super) fn level_hint(status: &RunStatus, words: &Words) -> String {
    let game = &status.session.game;
    match game.journey_index() {
        Some(index) => words.hint(&journey_levels()[index]),
        None => game.hint.clone(),
    }
}
