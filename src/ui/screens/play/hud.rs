//! The plates that float over the scenery during a solo run.

use super::{
    boss_bar::BossBar,
    feats::sound_changes,
    gauges::Gauge,
    level_hearts, meters,
    pops::HudPops,
    run_name::{show_run_name, write_upper_name},
    run_status::RunStatus,
    speed_pips::SpeedPips,
    stage_hud::StageHud,
    strip::{Strip, Tool},
};
use crate::{
    flow::{Ghost, Hud, PlaybackRate, Screen, Splits, if_puzzle},
    game::Speed,
    player::progress::Medal,
    text::language::clock,
    ui::{notices::Notices, prelude::*, widgets::Brush},
};

pub(super) fn plugin(app: &mut App) {
    add_panel(
        app,
        Panel::Hud,
        show.run_if(if_policy(|it| it.hud == Hud::Solo).and_then(not(if_puzzle))),
    );
    app.add_systems(
        Update,
        cheer_medal
            .after(sound_changes)
            .run_if(in_state(Screen::Play))
            .in_set(UiSet::Screens),
    );
}

fn show(
    mut overlay: Overlay,
    mut presses: ResMut<PressQueue>,
    mut pops: HudPops,
    status: RunStatus,
    stage: StageHud,
    speed: Res<Speed>,
    splits: Res<Splits>,
    playback: Res<PlaybackRate>,
    ghost: Option<Res<Ghost>>,
) {
    overlay.panel(|menu| {
        let words = menu.brush.words;
        let mut strip = Strip::of(menu);
        presses.extend(strip.tools(menu, &[Tool::PAUSE]));
        let hearts = meters::hearts(&status).or_else(|| level_hearts::only_one(&status));
        let mut right = right_gauges(&status, ghost.as_deref(), *playback, words);
        let left = if stage.is_shown() {
            // An expedition's hearts and coins take the place of the score, and its beads that of the hearts.
            right.extend(stage.beads(words));
            hearts.into_iter().chain(stage.coins()).collect()
        } else {
            right.extend(hearts);
            left_gauges(&status, &menu.brush)
        };
        strip.gauges(menu, &mut pops, left, right);

        let middle = strip.middle();
        let pips = SpeedPips::after_change(&mut pops, &speed);
        if let Some((boss, kind)) = status.boss() {
            BossBar::of_fight(boss, kind, words)
                .marked(status.mark(words))
                .show(menu, &mut pops, middle);
        } else if let Some(boss) = status.card_expedition.as_ref().and_then(|it| it.boss())
            && let Some((_, counts)) = status.goal()
        {
            BossBar::of_card_expedition(boss, counts, words)
                .marked(status.mark(words))
                .show(menu, &mut pops, middle);
        } else if stage.is_shown() && pips.is_none() {
            stage.show(&menu.brush, &mut pops, middle, status.mark(words));
        } else if pips.is_some() {
            write_upper_name(&menu.brush, middle, status.name(words));
        } else {
            let caption = status
                .mark(words)
                .or_else(|| latest_split(&status, &splits, words))
                .or_else(|| meters::fewest_steps(&status, words));
            show_run_name(&menu.brush, middle, status.name(words), caption);
        }
        if let Some(pips) = pips {
            pips.show(&menu.brush, middle);
        }
    });
}

/// What the player is after. The Journey is not about points.
fn left_gauges(status: &RunStatus, brush: &Brush) -> Vec<Gauge> {
    let mut gauges = Vec::from_iter(meters::goal(status, brush));
    gauges.extend(level_hearts::of_rivals(status, brush.words));
    if status.journey_level().is_none() {
        gauges.push(meters::score(status, brush.words));
    }
    gauges.extend(meters::medal(status));
    gauges
}

/// What the player has left, and how well it is going.
fn right_gauges(
    status: &RunStatus,
    ghost: Option<&Ghost>,
    playback: PlaybackRate,
    words: &Words,
) -> Vec<Gauge> {
    // A race's lead is in points.
    let has_points = status.journey_level().is_none();
    let race = ghost.map(|ghost| meters::race(status, ghost, words));
    let gauges = [
        status.is_watching().then(|| meters::rate(playback, words)),
        if has_points { race } else { None },
        status.combo().map(meters::combo),
        status.time_left().map(meters::time_left),
        status.feats(words).map(Gauge::LiveFeats),
    ];
    gauges.into_iter().flatten().collect()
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

/// Says so when the score passes the target that the HUD was showing.
fn cheer_medal(
    status: RunStatus,
    words: Res<Words>,
    mut notices: ResMut<Notices>,
    mut sounds: MessageWriter<Sound>,
    mut aimed_at: Local<Option<(Medal, u64)>>,
) {
    if let Some((medal, target)) = std::mem::replace(&mut *aimed_at, status.next_medal())
        && status.score() >= target
        && status.run.outcome.is_none()
    {
        notices.say(words.variant("medal", medal));
        sounds.write(Sound::NewBest);
    }
}
