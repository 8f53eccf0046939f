//! The pause menu, and the question before ending a run.

use bevy::ecs::system::SystemParam;

use super::{
    run_prompts::key_hints,
    run_status::RunStatus,
    standings::{Snakes, list_standings},
};
use crate::{
    flow::{CurrentMatch, History, Match, PhaseRequest, PlayAgain, Rewind, Saves, ToggleHelp},
    game::{Expedition, Outcome, Speed, end_run, expedition::Gift},
    player::assists::Buttons,
    ui::{prelude::*, widgets::ROOMY_HEIGHT},
};

/// Resume, Settings, End run and Leave. Most games have Restart too.
const FEWEST_BUTTONS: u8 = 4;
const MOST_BUTTONS: u8 = FEWEST_BUTTONS + 1;
/// A puzzle also has a line of tools.
const PUZZLE_LINES: u8 = MOST_BUTTONS + 1;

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

/// A card with the run as it stands, above some choices.
#[derive(SystemParam)]
struct PausePanel<'w, 's> {
    overlay: Overlay<'w, 's>,
    status: RunStatus<'w, 's>,
    current: CurrentMatch<'w>,
    snakes: Snakes<'w, 's>,
}

impl PausePanel<'_, '_> {
    fn show(&mut self, headline: &str, offer: impl FnOnce(&mut Menu, &RunStatus)) {
        self.overlay.panel(|menu| {
            menu.card(menu.room(), |menu| {
                menu.space((menu.room() - ROOMY_HEIGHT) * 0.3);
                menu.centred(menu.brush.words.get(headline), 32.0, menu.brush.look.text);
                match self.current.get() {
                    Some(current) => show_match(menu, current, &self.snakes, self.status.run.steps),
                    None if self.status.is_puzzle() => show_puzzle(menu, &self.status),
                    None => show_run(menu, &self.status),
                }
                offer(menu, &self.status);
            });
        });
    }
}

fn show_pause(
    mut pause: PausePanel,
    mut commands: Commands,
    speed: Res<Speed>,
    settings: Res<Settings>,
    history: Res<History>,
) {
    pause.show("paused", |menu, status| {
        let can_restart = status.session.policy().again.is_some();
        let rows = if status.is_puzzle() {
            PUZZLE_LINES
        } else if can_restart {
            MOST_BUTTONS
        } else {
            FEWEST_BUTTONS
        };
        if let Some(expedition) = &status.expedition
            && !expedition.cards.is_empty()
        {
            list_cards(menu, expedition, menu.height_of(rows));
        } else if can_restart && !status.is_puzzle() {
            let mut hints = key_hints(status, &speed);
            if settings.assists.steering == Buttons::FourWays {
                hints.insert(0, ("steer", &Action::STEERING));
            }
            menu.space(10.0);
            menu.key_lines(&hints, menu.height_of(rows) + 6.0);
        }
        menu.rows_at_bottom(rows.into());
        let resume = menu.label("play", "resume");
        if menu.button_with_key(resume, Action::Pause) || menu.pressed(Action::Back) {
            commands.trigger(PhaseRequest::Play);
        }
        if status.is_puzzle() {
            puzzle_tools(menu, &mut commands, &history);
        }
        if menu.button(menu.label("cog", "settings")) {
            commands.trigger(OpenPage(Page::Settings));
        }
        if menu.button_with_key(menu.label("flag", "action-end_run"), Action::EndRun) {
            commands.trigger(PhaseRequest::AskToEnd);
        }
        let is_saved = match status.session.policy().saves {
            Saves::Progress => status.run.steps > 0,
            Saves::Match => true,
            Saves::Nothing | Saves::Replay => false,
        };
        let leave = if is_saved {
            "save-and-leave"
        } else {
            status.exit_label()
        };
        if menu.button(menu.label("door", leave)) {
            commands.trigger(GoBack);
        }
        let restart = menu.label("restart", "action-restart");
        if can_restart && menu.button_with_key(restart, Action::Restart) {
            if status.is_puzzle() {
                commands.trigger(Rewind::Restart);
                commands.trigger(PhaseRequest::Play);
            } else {
                commands.trigger(PlayAgain);
            }
        }
    });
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

/// Names the gifts and the prices that are held, as far as there is room above `reserve`.
fn list_cards(menu: &mut Menu, expedition: &Expedition, reserve: f32) {
    let words = menu.brush.words;
    let cards = expedition.cards.iter();
    let gifts = Vec::from_iter(cards.clone().map(|it| words.get(&it.gift.id())));
    let prices = Vec::from_iter(cards.map(|it| words.get(&Gift::Twist(it.price).id())));
    let prices = words.named("price", prices.join(", "));
    let area = menu.strip(menu.room() - reserve).shrink2(vec2(0.0, 3.0));
    if area.height() > 26.0 {
        menu.brush.outline(area, 2.0, menu.brush.look.button);
        let text = format!("{}\n{prices}", gifts.join(", "));
        menu.brush
            .text(text)
            .size(14.0)
            .within(area.shrink2(vec2(8.0, 2.0)));
    }
}

fn show_question(mut pause: PausePanel, mut commands: Commands) {
    pause.show("end-question", |menu, _| {
        let words = menu.brush.words;
        menu.rows_at_bottom(2);
        if menu.yes(words.get("end-yes")) {
            commands.queue(end_run(Outcome::Quit));
            commands.trigger(PhaseRequest::ShowResult);
        }
        if menu.no(words.get("end-no")) || menu.pressed(Action::Pause) {
            commands.trigger(PhaseRequest::Play);
        }
    });
}

fn show_match(menu: &mut Menu, current: &Match, snakes: &Snakes, step: u64) {
    let words = menu.brush.words;
    menu.centred(
        words.place_in_match(current, step),
        17.0,
        menu.brush.look.muted,
    );
    if let Some(seat) = current.unplugged() {
        menu.note(words.named("rejoin", &current.seats[seat.0].name), 64.0);
    }
    let room = menu.room() - menu.height_of(FEWEST_BUTTONS) - 30.0;
    if room > 48.0 * current.seats.len() as f32 {
        list_standings(menu, room, current, snakes, &current.ranking());
    }
}

fn show_puzzle(menu: &mut Menu, status: &RunStatus) {
    let words = menu.brush.words;
    let look = menu.brush.look;
    menu.centred(words.counted("moves", status.run.steps), 44.0, look.text);
    let fewest = status.fewest_moves();
    let fewest = fewest.map(|it| words.counted("fewest-moves", it));
    for line in fewest.into_iter().chain(status.mark(words)) {
        if menu.room() > menu.height_of(PUZZLE_LINES) + 24.0 {
            menu.centred(line, 17.0, look.muted);
        }
    }
}

fn show_run(menu: &mut Menu, status: &RunStatus) {
    let words = menu.brush.words;
    let look = menu.brush.look;
    menu.centred(status.score().to_string(), 64.0, look.text);
    let mut lines = Vec::from_iter(status.mark(words));
    match status.expedition.as_deref() {
        // The cards need the room.
        Some(expedition) => {
            let hearts = words.counted("hearts", expedition.hearts);
            lines.push(format!("{} · {hearts}", words.stage(expedition)));
        }
        None => lines.extend([status.game(words), status.length_and_time(words)]),
    }
    if let Some((goal, [reached, needed])) = status.goal() {
        let goal = words.goal(goal, &status.session.game.rules);
        lines.push(format!("{goal} · {reached} / {needed}"));
    }
    for line in lines {
        if menu.room() > menu.height_of(MOST_BUTTONS) + 60.0 {
            menu.centred(line, 17.0, look.muted);
        }
    }
}
