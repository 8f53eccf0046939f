//! The buttons of a solo run's result: one gold one, and up to four small ones.

use bevy::ecs::system::SystemParam;
use bevy_egui::egui::Rect;

use crate::{
    flow::{Exit, PlayAgain, ReplayBuilder, WatchLastRun},
    game::Speed,
    levels::{JourneyLevel, PathKind, journey_levels},
    ui::{
        prelude::*,
        screens::{menus::Share, play::run_status::RunStatus},
        widgets::split,
    },
};

const GAP: f32 = 10.0;
/// A small button is at least as wide as one with a label of this width.
const SHORTEST_LABEL: f32 = 40.0;
/// In a line that is this many times as wide as it is high, each icon is beside its label.
const WIDE_LINE: f32 = 7.0;

/// Leaves the board for the Journey's map, at the level with this index.
#[derive(Event)]
pub(in crate::ui::screens) struct GoToMap(pub(in crate::ui::screens) usize);

#[derive(SystemParam)]
pub(super) struct Choices<'w, 's> {
    commands: Commands<'w, 's>,
    builder: ReplayBuilder<'w, 's>,
    folder: Res<'w, DataDir>,
    speed: Res<'w, Speed>,
}

#[derive(Clone, Copy)]
enum Choice {
    Again,
    Deeds,
    FromStart,
    Replay,
    Share,
    Leave,
}

/// Where a win leads. An index is a level's place in the Journey.
#[derive(Clone, Copy)]
enum Onwards {
    Level(usize),
    OverMap(usize),
    Ending,
    /// The run has beaten a friend's, and goes back to them.
    SendBack,
}

impl Choices<'_, '_> {
    /// The gold button plays again, unless there is a next level to go on to, or a friend to answer.
    pub(super) fn show(&mut self, menu: &mut Menu, [gold, line]: [Rect; 2], status: &RunStatus) {
        let words = menu.brush.words;
        let next = way_onwards(status);
        let label = match (next, status.phase_to_retry()) {
            (Some(Onwards::Level(_) | Onwards::OverMap(_)), _) => words.get("next-level"),
            (Some(Onwards::Ending), _) => words.get("the-end"),
            (Some(Onwards::SendBack), _) => words.get("send-it-back"),
            (None, Some(phase)) => words.counted("try-phase-again", phase + 1),
            (None, None) => words.get("again"),
        };
        let mut price = String::new();
        if status.phase_to_retry().is_some() && status.level_for_stars().is_some() {
            price = words.get("first-star-only");
        }
        let icon = match next {
            Some(Onwards::SendBack) => "share",
            _ => "play",
        };
        menu.put_next_rows(vec![gold], true);
        if menu.gold_button(Label::new(icon, label), price, gold.height()) {
            match next {
                Some(onwards) => self.go(onwards, status),
                None => self.take(Choice::Again, status),
            }
        }

        let offered = small_choices(status, next.is_some());
        let labels = offered.iter().map(|&it| label_of(it, status));
        let buttons: Vec<_> = labels.collect();
        small_buttons(menu, line, &buttons);
        for (choice, (icon, id)) in offered.into_iter().zip(buttons) {
            let label = menu.label(icon, id);
            let is_chosen = if line.aspect_ratio() > WIDE_LINE {
                menu.button(label)
            } else {
                menu.icon_button(label, false).is_some()
            };
            if is_chosen {
                self.take(choice, status);
            }
        }
        if menu.pressed(Action::Yes) || menu.pressed(Action::Restart) {
            self.take(Choice::Again, status);
        } else if menu.pressed(Action::No) || menu.pressed(Action::Back) {
            self.take(Choice::Leave, status);
        }
    }

    fn go(&mut self, onwards: Onwards, status: &RunStatus) {
        match onwards {
            Onwards::Level(index) => {
                let game = GameChoice::journey(index);
                let start = StartGame::new(game, SessionKind::Solo).at_speed(&self.speed);
                self.commands.trigger(start);
            }
            Onwards::OverMap(index) => self.commands.trigger(GoToMap(index)),
            Onwards::Ending => self.commands.trigger(OpenPage(Page::Ending)),
            Onwards::SendBack => self.take(Choice::Share, status),
        }
    }

    fn take(&mut self, choice: Choice, status: &RunStatus) {
        match choice {
            Choice::Again => self.commands.trigger(PlayAgain::AsUsual),
            Choice::Deeds => self.commands.trigger(OpenPage(Page::Deeds)),
            Choice::FromStart => self.commands.trigger(PlayAgain::FromStart),
            Choice::Replay => self.commands.trigger(WatchLastRun),
            Choice::Leave => self.commands.trigger(GoBack),
            Choice::Share => {
                if let Some(replay) = self.builder.replay() {
                    let share = Share::run(replay, &status.scores, &self.folder);
                    self.commands.trigger(share);
                }
            }
        }
    }
}

/// Sets `line` aside for buttons with these icons and messages, each as wide as its words need.
pub(super) fn small_buttons(menu: &mut Menu, line: Rect, buttons: &[(&str, &str)]) {
    let share = |(_, id): &(&str, &str)| {
        let label = menu.brush.text(menu.brush.words.get(id)).size(13.5).bold();
        label.width().max(SHORTEST_LABEL) + line.height()
    };
    let shares: Vec<_> = buttons.iter().map(share).collect();
    menu.put_next_rows(split(line, &shares, GAP), true);
}

/// The way to a new world leads over the map, and so does the way back from the end of a side path.
fn way_onwards(status: &RunStatus) -> Option<Onwards> {
    if status.session.game.challenger().is_some() {
        return status.has_beaten_friend().then_some(Onwards::SendBack);
    }
    if !status.session.sets_records() || !status.summary().is_win() {
        return None;
    }
    let index = status.session.journey_stop?;
    let won = &journey_levels()[index];
    Some(match JourneyLevel::next_on_path(index) {
        Some(next) if won.ends_world => Onwards::OverMap(next),
        Some(next) => Onwards::Level(next),
        None if won.path == PathKind::Main => Onwards::Ending,
        None => Onwards::OverMap(status.progress.level_to_win_from(index)),
    })
}

/// The replay has Race it, and Share too where there is no room for it here.
fn small_choices(status: &RunStatus, leads_onwards: bool) -> Vec<Choice> {
    let has_replay = status.run.steps > 0;
    let is_worth_sharing = has_replay && (status.score() > 0 || status.summary().is_win());
    let offers_phase = status.phase_to_retry().is_some();
    let all = [
        (Choice::FromStart, offers_phase),
        (Choice::Again, leads_onwards),
        (
            Choice::Deeds,
            has_replay && status.charm_expedition.is_some(),
        ),
        (Choice::Replay, has_replay),
        (
            Choice::Share,
            is_worth_sharing && !status.has_beaten_friend() && !offers_phase,
        ),
        (Choice::Leave, true),
    ];
    let offered = all.into_iter().filter(|&(_, is_offered)| is_offered);
    offered.map(|(choice, _)| choice).collect()
}

/// Its icon and its message.
fn label_of(choice: Choice, status: &RunStatus) -> (&'static str, &'static str) {
    let leads_to_map =
        matches!(status.session.policy().exit, Exit::Menu) && status.session.journey_stop.is_some();
    let is_challenge = status.session.game.challenger().is_some();
    match choice {
        Choice::Share if is_challenge => ("share", "send-back"),
        Choice::Leave if is_challenge => ("back", "back"),
        Choice::Again => ("restart", "again"),
        Choice::Deeds => ("chart", "charms"),
        Choice::FromStart => ("restart", "from-the-start"),
        Choice::Replay => ("film", "replay"),
        Choice::Share => ("share", "share"),
        Choice::Leave if leads_to_map => ("map", "journey"),
        Choice::Leave => ("door", status.exit_label()),
    }
}
