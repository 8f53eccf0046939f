//! The result: what ended the run, how it ranks, what it earned, and what to do next.

use super::{earnings, run_status::RunStatus, verdict};
use crate::{
    flow::{PlayAgain, ProgressBefore, Race, ReplayBuilder, Scoring, WatchLastRun},
    game::Speed,
    levels::{JourneyLevel, journey_levels},
    player::scores::Ranking,
    ui::{prelude::*, screens::menus::Share},
};

const EARNINGS_HEIGHT: f32 = 78.0;

pub(super) fn plugin(app: &mut App) {
    add_panel(
        app,
        Panel::Result,
        show.run_if(if_policy(|it| it.scoring == Scoring::Points)),
    );
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    status: RunStatus,
    ranking: Res<Ranking>,
    before: Res<ProgressBefore>,
    builder: ReplayBuilder,
    folder: Res<DataDir>,
    speed: Res<Speed>,
) {
    let sets_records = status.session.sets_records();
    let cleared = if sets_records && status.summary().is_win() {
        JourneyLevel::find(&status.session.game.rules)
    } else {
        None
    };
    overlay.panel(|menu| {
        menu.card(menu.room(), |menu| {
            menu.row_height = (50.0 * menu.squeeze).max(32.0);
            let tools_height = (64.0 * menu.squeeze).max(48.0);
            let buttons_height = menu.height_of(2) + tools_height + 10.0;
            let has_earnings = sets_records && menu.room() > buttons_height + 230.0;
            let earnings_height = if has_earnings { EARNINGS_HEIGHT } else { 0.0 };
            let area = menu.strip(menu.room() - buttons_height - earnings_height);
            menu.within(area, |menu| {
                let limits = cleared.map(|(_, limits)| limits);
                verdict::show(menu, &status, *ranking, limits, &before.0);
                figure(menu, &status);
            });
            if has_earnings {
                earnings::show(menu, EARNINGS_HEIGHT, &before.0, &status.progress);
            }

            // The first button is Play again, unless there is a next level to go on to.
            let again = Button::new(menu.label("restart", "play-again"));
            let mut plays_again = menu.pressed(Action::Yes) || menu.pressed(Action::Restart);
            match cleared {
                Some((index, _)) => next_level_button(menu, &mut commands, index + 1, &speed),
                None => plays_again |= menu.button(again.clone().key(&menu.yes_key())),
            }
            menu.columns(3, tools_height);
            replay_tools(menu, &mut commands, &status, &builder, &folder);
            if cleared.is_some() {
                menu.columns(2, menu.row_height);
                plays_again |= menu.button(again.key(menu.brush.keys.first(Action::Yes)));
            }
            if plays_again {
                commands.trigger(PlayAgain);
            }
            if menu.no(menu.label("door", status.exit_label())) {
                commands.trigger(GoBack);
            }
        });
    });
}

/// After the Journey's last level, the button leads to the ending.
fn next_level_button(menu: &mut Menu, commands: &mut Commands, index: usize, speed: &Speed) {
    if let Some(next) = journey_levels().get(index) {
        if menu.button(menu.label("play", "next-level")) {
            let game = GameChoice::on_level(next.rules.clone(), &next.level);
            commands.trigger(StartGame::new(game, SessionKind::Solo).at_speed(speed));
        }
    } else if menu.button(menu.label("crown", "the-end")) {
        commands.trigger(OpenPage(Page::Ending));
    }
}

/// The buttons to watch, race and share the run.
fn replay_tools(
    menu: &mut Menu,
    commands: &mut Commands,
    status: &RunStatus,
    builder: &ReplayBuilder,
    folder: &DataDir,
) {
    let has_replay = status.run.steps > 0;
    let mut tool = |icon, id, works: bool| {
        let button = Button::new(menu.label(icon, id)).disabled_if(!works);
        menu.icon_button(button, false).is_some()
    };
    if tool("film", "replay", has_replay) {
        commands.trigger(WatchLastRun);
    }
    if tool(
        "ghost",
        "race-it",
        // A ghost keeps to the clock, and a puzzle has none.
        has_replay && status.session.policy().can_race && !status.is_puzzle(),
    ) && let Some(replay) = builder.replay()
    {
        commands.trigger(Race(replay));
    }
    if tool("share", "share", has_replay)
        && let Some(replay) = builder.replay()
    {
        commands.trigger(Share::run(replay, &status.scores, folder));
    }
}

/// Fills the room that is left with a picture.
fn figure(menu: &mut Menu, status: &RunStatus) {
    let words = menu.brush.words;
    let height = menu.room() - 28.0;
    if height >= 0.0 {
        let area = menu.strip(height).shrink(4.0);
        let game = &status.session.game;
        let picture = egui::Rect::from_center_size(
            area.center(),
            area.size().min(vec2(1.5, 1.0) * area.height()),
        );
        if height >= 60.0 {
            menu.brush
                .game_picture(picture, &game.rules, game.daily, game.world);
        }
        let caption = if status.is_puzzle() {
            status.game(words)
        } else {
            status.length_and_time(words)
        };
        menu.centred(caption, 14.5, menu.brush.look.muted);
    }
}
