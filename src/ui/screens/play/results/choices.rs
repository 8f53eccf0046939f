//! The buttons of a solo run's result: one gold one, and up to three small ones.

use bevy::ecs::system::SystemParam;
use bevy_egui::egui::Rect;

use crate::{
    flow::{Exit, PlayAgain, ReplayBuilder, WatchLastRun},
    game::Speed,
    levels::{JourneyLevel, JourneyWorld, journey_levels},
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
    Replay,
    Share,
    Leave,
}

impl Choices<'_, '_> {
    /// The gold button plays again, unless there is a next level to go on to.
    pub(super) fn show(&mut self, menu: &mut Menu, [gold, line]: [Rect; 2], status: &RunStatus) {
        let words = menu.brush.words;
        let next = next_level(status);
        let label = match next {
            Some(index) if index < journey_levels().len() => "next-level",
            Some(_) => "the-end",
            None => "again",
        };
        menu.put_next_rows(vec![gold], true);
        if menu.gold_button(words.get(label), String::new(), gold.height()) {
            match next {
                Some(index) => self.go_on_to(index),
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

    /// The way to a new world leads over the map, and the last level leads to the ending.
    fn go_on_to(&mut self, index: usize) {
        let levels = journey_levels();
        let Some(next) = levels.get(index) else {
            self.commands.trigger(OpenPage(Page::Ending));
            return;
        };
        let world = JourneyWorld::of_level(&levels[index - 1].level);
        if JourneyWorld::of_level(&next.level) == world {
            let game = GameChoice::on_level(next.rules.clone(), &next.level);
            let start = StartGame::new(game, SessionKind::Solo).at_speed(&self.speed);
            self.commands.trigger(start);
        } else {
            self.commands.trigger(GoToMap(index));
        }
    }

    fn take(&mut self, choice: Choice, status: &RunStatus) {
        match choice {
            Choice::Again => self.commands.trigger(PlayAgain),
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

/// The place in the Journey after the level that has been won.
fn next_level(status: &RunStatus) -> Option<usize> {
    let index = JourneyLevel::find(&status.session.game.rules)?;
    (status.session.sets_records() && status.summary().is_win()).then_some(index + 1)
}

/// The replay has Race it, and Share too where there is no room for it here.
fn small_choices(status: &RunStatus, has_next_level: bool) -> Vec<Choice> {
    let has_replay = status.run.steps > 0;
    let is_worth_sharing = has_replay && (status.score() > 0 || status.summary().is_win());
    let all = [
        (Choice::Again, has_next_level),
        (Choice::Replay, has_replay),
        (Choice::Share, is_worth_sharing && !has_next_level),
        (Choice::Leave, true),
    ];
    let offered = all.into_iter().filter(|&(_, is_offered)| is_offered);
    offered.map(|(choice, _)| choice).collect()
}

/// Its icon and its message.
fn label_of(choice: Choice, status: &RunStatus) -> (&'static str, &'static str) {
    let leads_to_map = matches!(status.session.policy().exit, Exit::Menu)
        && JourneyLevel::find(&status.session.game.rules).is_some();
    match choice {
        Choice::Again => ("restart", "again"),
        Choice::Replay => ("film", "replay"),
        Choice::Share => ("share", "share"),
        Choice::Leave if leads_to_map => ("map", "journey"),
        Choice::Leave => ("door", status.exit_label()),
    }
}
