//! The twists to mix into a custom game, a party or a level. One that cannot join says why.

use std::collections::BTreeSet;

use super::lobby::Lobby;
use crate::{
    flow::{EditedLevel, random_seed},
    game::{Goal, InvalidRules, Twist},
    levels::{Level, arenas},
    text::cause::Cause,
    ui::prelude::*,
};

const NARROWEST_TILE: f32 = 140.0;
/// With less room for each line than this, the list scrolls.
const LOWEST_LINE: f32 = 104.0;
const GOLD_WIDTH: f32 = 260.0;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Twists), show_for_custom_game);
    add_panel(app, Panel::Page(Page::PartyTwists), show_for_party);
    add_panel(app, Panel::Page(Page::LevelTwists), show_for_level);
}

fn show_for_custom_game(
    overlay: Overlay,
    commands: Commands,
    mut settings: ResMut<Settings>,
    saved_runs: Res<SavedRuns>,
) {
    let toggled = settings
        .custom
        .rules()
        .ok()
        .and_then(|rules| show(overlay, commands, rules, Some(&saved_runs)));
    if let Some(twists) = toggled {
        settings.custom.twists = twists;
    }
}

fn show_for_party(
    overlay: Overlay,
    mut commands: Commands,
    mut lobby: ResMut<Lobby>,
    mut settings: ResMut<Settings>,
) {
    let Some(game) = lobby.game(&settings.party) else {
        return commands.trigger(GoBack);
    };
    if let Some(twists) = show(overlay, commands, game.rules, None) {
        settings.party.twists = twists;
    }
}

fn show_for_level(overlay: Overlay, commands: Commands, mut edited: If<ResMut<EditedLevel>>) {
    // While the drawing is not playable, a built-in party level stands in for it.
    let level = edited.draft.level();
    let snakes = if matches!(level.goal, Some(Goal::Outlast(_))) {
        2
    } else {
        1
    };
    let stand_in = arenas()[0].rules(snakes).ok();
    let without_twists = Level {
        twists: default(),
        ..level.clone()
    };
    let rules = without_twists
        .rules(1)
        .ok()
        .or(stand_in)
        .map(|rules| Rules {
            twists: level.twists.clone(),
            ..rules
        });
    if let Some(twists) = rules.and_then(|rules| show(overlay, commands, rules, None)) {
        edited.draft.begin_edit();
        edited.draft.edit(|level| level.twists = twists);
    }
}

/// Returns the new mix, if it changed. With `saved_runs`, the page can also start the game.
fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    mut rules: Rules,
    saved_runs: Option<&SavedRuns>,
) -> Option<BTreeSet<Twist>> {
    let before = rules.twists.clone();
    overlay.panel(|menu| {
        let words = menu.brush.words;
        let tile = |&twist: &Twist| (twist, twist_tile(twist, &rules, words));
        let tiles: Vec<_> = Twist::all().iter().map(tile).collect();
        // Some of those that are on may have scrolled out of view.
        menu.heading(if before.is_empty() {
            words.get("twists")
        } else {
            format!("{} · {}", words.get("twists"), words.twists(&before))
        });
        menu.row_height = (54.0 * menu.squeeze).max(38.0).round();
        let foot = Menu::CAPTION_HEIGHT + menu.height_of(1);
        let columns = ((menu.ui.max_rect().width() / NARROWEST_TILE) as usize).clamp(4, 7);
        let lines = tiles.len().div_ceil(columns) as f32;
        let room = (menu.room() - foot).max(lines * LOWEST_LINE);
        menu.list(foot, |menu| {
            if let Some(twist) = menu.tiles(&tiles, columns, room)
                && !rules.twists.remove(&twist)
            {
                rules.twists.insert(twist);
            }
        });
        menu.tile_caption();

        let widths = [Menu::SMALL, Menu::SMALL, GOLD_WIDTH];
        menu.page_foot(&widths[..if saved_runs.is_some() { 3 } else { 2 }]);
        if menu.back() {
            commands.trigger(GoBack);
        }
        if menu.button(menu.label("dice", "shuffle")) {
            shuffle(&mut rules);
        }
        if let Some(saved_runs) = saved_runs {
            let is_unfinished = saved_runs.of(&rules, None).is_some();
            let label = words.get(if is_unfinished { "continue" } else { "play" });
            if menu.gold_button(label, String::new(), menu.row_height) {
                commands.trigger(PlayOrContinue(rules.clone().into()));
            }
        }
    });
    (rules.twists != before).then_some(rules.twists)
}

fn twist_tile(twist: Twist, rules: &Rules, words: &Words) -> PictureTile {
    let is_on = rules.twists.contains(&twist);
    // A twist that is on can always be switched off.
    let refusal = if is_on {
        None
    } else {
        rules.admits(twist).err()
    };
    let about = match &refusal {
        Some(refusal) => reason(words, refusal),
        None => words.variant("about-twist", twist),
    };
    let picture = format!("twist-{}", twist.name());
    PictureTile {
        is_on,
        is_disabled: refusal.is_some(),
        ..PictureTile::new(picture, words.variant("twist", twist), about)
    }
}

/// Picks two twists that go together.
fn shuffle(rules: &mut Rules) {
    rules.twists.clear();
    for _ in 0..2 {
        let fits = |twist: &&Twist| !rules.twists.contains(twist) && rules.admits(**twist).is_ok();
        let fitting: Vec<_> = Twist::all().iter().filter(fits).collect();
        if !fitting.is_empty() {
            rules
                .twists
                .insert(*fitting[random_seed() as usize % fitting.len()]);
        }
    }
}

/// The tile names its own twist, so these are shorter than the errors for a file.
fn reason(words: &Words, refusal: &InvalidRules) -> String {
    match *refusal {
        InvalidRules::Clash { twist, other } => {
            let why = Cause::of_clash(twist, other).shown(words);
            words.with(
                "not-with",
                [
                    ("twist", words.variant("twist", other).into()),
                    ("reason", why.into()),
                ],
            )
        }
        InvalidRules::SoloOnly(twist) => {
            let why = Cause::of_solo_only(twist).shown(words);
            words.with("not-in-party", [("reason", why.into())])
        }
        InvalidRules::NoMirrorImage => words.get("no-mirror-image"),
        other => Cause::from(other).shown(words),
    }
}
