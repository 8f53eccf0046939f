//! The pause menu, and the question before ending a run.

use super::{
    pause_card::PauseCard,
    pause_notes::RunNotes,
    pops::HudPops,
    run_status::RunStatus,
    standings::{LOWEST_LINE, Snakes, list_standings},
    worn_charms::show_worn_charms,
};
use crate::{
    flow::{CurrentMatch, History, Match, PhaseRequest, PlayAgain, Rewind, Saves, ToggleHelp},
    game::{Outcome, Speed, end_run},
    ui::{prelude::*, spots::Spots},
};

/// The picture buttons under Resume are on this many lines.
const GRID_LINES: u8 = 2;
const GRID_HEIGHT: f32 = 66.0;
const LOWEST_GRID_HEIGHT: f32 = 56.0;
/// Resume is this many times as tall as a row.
const RESUME_HEIGHT: f32 = 1.4;
const TALLEST_ROW: f32 = 40.0;
/// The room for a match's round, and for each of its seats.
const ROUND_HEIGHT: f32 = 36.0;
const SEAT_HEIGHT: f32 = 60.0;
const REJOIN_HEIGHT: f32 = 64.0;

pub(super) fn plugin(app: &mut App) {
    add_panel(
        app,
        Panel::Pause,
        show_pause.run_if(if_policy(|it| it.can_pause)),
    );
    add_panel(
        app,
        Panel::Question,
        show_question.run_if(if_policy(|it| it.can_pause)),
    );
}

fn show_pause(
    mut overlay: Overlay,
    mut commands: Commands,
    mut pops: HudPops,
    status: RunStatus,
    current: CurrentMatch,
    snakes: Snakes,
    mut spots: Spots,
    speed: Res<Speed>,
    history: Res<History>,
) {
    overlay.panel(|menu| {
        menu.row_height = menu.row_height.min(TALLEST_ROW);
        let buttons_height = buttons_height(menu, &status);
        let notes = RunNotes::new(&menu.brush, &status, &speed);
        let notes_height = match current.get() {
            Some(current) => {
                ROUND_HEIGHT + SEAT_HEIGHT * current.seats.len() as f32 + rejoin_height(current)
            }
            None => notes.height(menu, PauseCard::WIDTH),
        };
        let inside = PauseCard::new("paused", buttons_height + notes_height).lay(menu, &mut spots);
        menu.within(inside, |menu| {
            offer_choices(menu, &mut commands, &status, &history);
            match current.get() {
                Some(current) => show_match(menu, current, &snakes, status.run.steps),
                None => notes.show(menu, &mut pops),
            }
        });
        if let Some(expedition) = &status.charm_expedition {
            show_worn_charms(&menu.brush, menu.ui.max_rect(), inside, expedition);
        }
    });
}

fn buttons_height(menu: &Menu, status: &RunStatus) -> f32 {
    let rows = 1 + GRID_LINES + u8::from(status.is_puzzle()) + u8::from(offers_whole_fight(status));
    let more_for_resume = menu.row_height * (RESUME_HEIGHT - 1.0);
    let more_for_grid = (grid_height(menu) - menu.row_height) * f32::from(GRID_LINES);
    menu.height_of(rows) + more_for_resume + more_for_grid
}

fn offer_choices(menu: &mut Menu, commands: &mut Commands, status: &RunStatus, history: &History) {
    let resume = menu.brush.words.get("resume");
    // Between two boards, the key that ends a run is the one that opened this menu, so it closes it again.
    let closes = status.is_between_boards() && menu.pressed(Action::EndRun);
    if menu.gold_button(resume, String::new(), menu.row_height * RESUME_HEIGHT)
        || menu.pressed(Action::Pause)
        || menu.pressed(Action::Back)
        || closes
    {
        commands.trigger(PhaseRequest::Play);
    }
    if status.is_puzzle() {
        puzzle_tools(menu, commands, history);
    }
    if offers_whole_fight(status) && menu.button(menu.label("restart", "from-the-start")) {
        commands.trigger(PlayAgain::FromStart);
    }
    offer_pictures(menu, commands, status);
}

/// The picture buttons under Resume.
fn offer_pictures(menu: &mut Menu, commands: &mut Commands, status: &RunStatus) {
    let can_restart = status.session.policy().again.is_some();
    let height = grid_height(menu);
    // The two buttons that show a key have the wider places.
    menu.columns(if can_restart { 3 } else { 2 }, height);
    for (icon, id, page) in [
        ("cog", "settings", Page::Settings),
        ("book", "help", Page::Help),
    ] {
        if menu.icon_button(menu.label(icon, id), false).is_some() {
            commands.trigger(OpenPage(page));
        }
    }
    if !can_restart {
        menu.columns(2, height);
    }
    let leave = menu.label("door", leave_label(status));
    if menu.icon_button(leave, false).is_some() {
        commands.trigger(GoBack);
    }
    if can_restart {
        menu.columns(2, height);
    }
    let end = menu.label("flag", "action-end_run");
    let wants_to_end = if status.is_between_boards() {
        menu.icon_button(end, false).is_some()
    } else {
        menu.icon_button_with_key(end, Action::EndRun)
    };
    if wants_to_end {
        commands.trigger(PhaseRequest::AskToEnd);
    }
    let restart = menu.label("restart", "action-restart");
    if can_restart && menu.icon_button_with_key(restart, Action::Restart) {
        if status.is_puzzle() {
            commands.trigger(Rewind::Restart);
            commands.trigger(PhaseRequest::Play);
        } else {
            commands.trigger(PlayAgain::AsUsual);
        }
    }
}

/// Restart stays in a phase that is being tried again, and only a whole fight earns the feats.
fn offers_whole_fight(status: &RunStatus) -> bool {
    let game = &status.session.game;
    game.rules.skips_a_phase() && game.ghost.is_none() && status.session.policy().again.is_some()
}

/// The height of a picture button.
fn grid_height(menu: &Menu) -> f32 {
    (GRID_HEIGHT * menu.squeeze).max(LOWEST_GRID_HEIGHT)
}

fn leave_label(status: &RunStatus) -> &'static str {
    let is_saved = match status.session.policy().saves {
        Saves::Progress => status.run.steps > 0,
        Saves::Match => true,
        Saves::Nothing | Saves::Replay => false,
    };
    if is_saved {
        "save-and-leave"
    } else {
        status.exit_label()
    }
}

/// This is how someone with a switch, and so with no key for them, reaches these.
fn puzzle_tools(menu: &mut Menu, commands: &mut Commands, history: &History) {
    menu.columns(3, menu.row_height);
    for (name, rewind) in [("undo", Rewind::Undo), ("redo", Rewind::Redo)] {
        let button = Button::new(menu.label(name, name)).disabled_if(!history.allows(rewind));
        if menu.icon_button(button, false).is_some() {
            commands.trigger(rewind);
        }
    }
    let hint = menu.label("bulb", "puzzle-hint");
    if menu.icon_button(hint, false).is_some() {
        commands.trigger(ToggleHelp::Hint);
        commands.trigger(PhaseRequest::Play);
    }
}

fn show_question(mut overlay: Overlay, mut commands: Commands, mut spots: Spots) {
    overlay.panel(|menu| {
        let inside = PauseCard::question(menu, "end-question", 0.0).lay(menu, &mut spots);
        menu.within(inside, |menu| {
            // The first answer has the focus, so a hasty Enter loses no run.
            if menu.no(menu.label("play", "end-no")) || menu.pressed(Action::Pause) {
                commands.trigger(PhaseRequest::Play);
            }
            if menu.yes(menu.label("flag", "end-yes")) {
                commands.queue(end_run(Outcome::Quit));
                commands.trigger(PhaseRequest::ShowResult);
            }
        });
    });
}

fn rejoin_height(current: &Match) -> f32 {
    current.unplugged().map_or(0.0, |_| REJOIN_HEIGHT)
}

fn show_match(menu: &mut Menu, current: &Match, snakes: &Snakes, step: u64) {
    let words = menu.brush.words;
    let line = menu.strip(ROUND_HEIGHT);
    let round = menu.brush.text(words.place_in_match(current, step));
    round
        .size(20.0)
        .bold()
        .fit(line.width())
        .at(line.center(), Align2::CENTER_CENTER);
    if let Some(seat) = current.unplugged() {
        menu.note(
            words.named("rejoin", &current.seats[seat.0].name),
            REJOIN_HEIGHT,
        );
    }
    if menu.room() > LOWEST_LINE * current.seats.len().div_ceil(2) as f32 {
        list_standings(menu, menu.room(), current, snakes, &current.ranking());
    }
}
