//! The buttons of a solo run's result: one gold one, and a line of small ones.

use bevy::ecs::system::SystemParam;
use bevy_egui::egui::Rect;

use crate::{
    flow::{PlayAgain, Race, ReplayBuilder, WatchLastRun},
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

/// The level of a new world, to which the map should take the snake as it opens.
#[derive(Resource)]
pub(in crate::ui::screens) struct GoingOnTo(pub(in crate::ui::screens) usize);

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
    Race,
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
            if menu.icon_button(menu.label(icon, id), false).is_some() {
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
        let [here, there] = [&levels[index - 1], next].map(|it| JourneyWorld::of_level(&it.level));
        if here == there {
            let game = GameChoice::on_level(next.rules.clone(), &next.level);
            let start = StartGame::new(game, SessionKind::Solo).at_speed(&self.speed);
            self.commands.trigger(start);
        } else {
            self.commands.insert_resource(GoingOnTo(index));
            self.commands.trigger(GoBack);
        }
    }

    fn take(&mut self, choice: Choice, status: &RunStatus) {
        match choice {
            Choice::Again => self.commands.trigger(PlayAgain),
            Choice::Replay => self.commands.trigger(WatchLastRun),
            Choice::Leave => self.commands.trigger(GoBack),
            Choice::Race => {
                if let Some(replay) = self.builder.replay() {
                    self.commands.trigger(Race(replay));
                }
            }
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
        label.width().max(SHORTEST_LABEL) + GAP
    };
    let shares: Vec<_> = buttons.iter().map(share).collect();
    menu.put_next_rows(split(line, &shares, GAP), true);
}

/// The place in the Journey after the level that has been won.
fn next_level(status: &RunStatus) -> Option<usize> {
    let (index, _) = JourneyLevel::find(&status.session.game.rules)?;
    (status.session.sets_records() && status.summary().is_win()).then_some(index + 1)
}

fn small_choices(status: &RunStatus, has_next_level: bool) -> Vec<Choice> {
    let has_replay = status.run.steps > 0;
    // A ghost keeps to the clock, and a puzzle has none.
    let can_race = has_replay && status.session.policy().can_race && !status.is_puzzle();
    let all = [
        (Choice::Again, has_next_level),
        (Choice::Replay, has_replay),
        (Choice::Race, can_race),
        (Choice::Share, has_replay),
        (Choice::Leave, true),
    ];
    let offered = all.into_iter().filter(|&(_, is_offered)| is_offered);
    offered.map(|(choice, _)| choice).collect()
}

/// Its icon and its message.
fn label_of(choice: Choice, status: &RunStatus) -> (&'static str, &'static str) {
    match choice {
        Choice::Again => ("restart", "again"),
        Choice::Replay => ("film", "replay"),
        Choice::Race => ("ghost", "race-it"),
        Choice::Share => ("share", "share"),
        Choice::Leave if status.exit_label() == "journey" => ("map", "journey"),
        Choice::Leave => ("door", status.exit_label()),
    }
}
