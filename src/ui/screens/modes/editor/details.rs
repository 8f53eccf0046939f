//! The editor's page for all that is not drawn: the size, and each key of the level's file.

use crate::{
    game::{Goal, Size, Strength, Tempo},
    levels::{Draft, JourneyWorld, Level, boss_names, read_boss},
    ui::{names::goal_kind, prelude::*, typing::Typing},
};

/// Each kind of goal, with the amount that it starts at.
const GOALS: [Option<Goal>; 6] = [
    None,
    Some(Goal::Foods(10)),
    Some(Goal::Length(20)),
    Some(Goal::Survive(30)),
    Some(Goal::Outlast(Strength::Easy)),
    Some(Goal::Clear),
];

/// A line of the level that is typed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Field {
    Name,
    Hint,
}

impl Field {
    /// The field's text, and the most characters that it takes.
    pub(super) fn of(self, level: &mut Level) -> (&mut String, usize) {
        match self {
            Self::Name => (&mut level.name, Level::LONGEST_NAME),
            Self::Hint => (&mut level.hint, Level::LONGEST_HINT),
        }
    }
}

/// `typed` is the field that `typing` goes to.
pub(super) fn show(
    menu: &mut Menu,
    commands: &mut Commands,
    draft: &mut Draft,
    typed: &mut Field,
    typing: Option<&Typing>,
) {
    let words = menu.brush.words;
    let mut level = draft.level().clone();
    let mut text_field = |menu: &mut Menu, field: Field, label: Label, text: &str| {
        let typing_here = if *typed == field { typing } else { None };
        if menu.text_field(label, text, typing_here) {
            *typed = field;
            draft.begin_edit();
            Typing::start(commands);
        }
    };
    text_field(
        menu,
        Field::Name,
        menu.label("pencil", "level-name"),
        &level.name,
    );
    let old_size = level.maze.size();
    let size = Size::new(
        old_size.width + menu.stepper(menu.label("width", "width"), old_size.width.to_string()),
        old_size.height + menu.stepper(menu.label("height", "height"), old_size.height.to_string()),
    );
    choose_goal(menu, &mut level.goal);
    choose_boss(menu, &mut level);
    choose_tempo(menu, &mut level);
    choose_length(menu, &mut level.length);
    let mut world = JourneyWorld::of_level(&level);
    menu.variants("globe", "world", &mut world, JourneyWorld::VARIANTS);
    if world != JourneyWorld::of_level(&level) {
        level.world = Some(world);
    }
    let wants_twists =
        menu.button(Button::new(menu.label("dice", "twists")).aside(words.twists(&level.twists)));
    choose_seed(menu, &mut level.seed);
    text_field(
        menu,
        Field::Hint,
        menu.label("book", "level-hint"),
        &level.hint,
    );

    if wants_twists {
        commands.trigger(OpenPage(Page::LevelTwists));
    } else if size != old_size && Rules::allows(size) {
        draft.begin_edit();
        draft.resize(size);
    } else if level != *draft.level() {
        draft.begin_edit();
        draft.edit(|own| *own = level);
    }
}

fn choose_goal(menu: &mut Menu, goal: &mut Option<Goal>) {
    let words = menu.brush.words;
    let kinds = GOALS.map(goal_kind);
    let mut kind = goal_kind(*goal);
    menu.choice(menu.label("flag", "goal"), &mut kind, &kinds, |kind| {
        words.get(&format!("goal-kind-{kind}"))
    });
    if kind != goal_kind(*goal) {
        *goal = GOALS
            .into_iter()
            .find(|&it| goal_kind(it) == kind)
            .flatten();
    }
    let (amount, step) = match goal {
        Some(Goal::Foods(amount) | Goal::Length(amount)) => (amount, 1),
        Some(Goal::Survive(seconds)) => (seconds, 5),
        Some(Goal::Outlast(strength)) => {
            return menu.variants("robot", "strength", strength, &Strength::ALL);
        }
        Some(Goal::Clear) | None => return,
    };
    let nudge = menu.stepper(
        menu.label("sliders", &format!("goal-amount-{kind}")),
        amount.to_string(),
    );
    let nudged = amount.saturating_add_signed(nudge * step);
    if nudged > 0 {
        *amount = nudged;
    }
}

fn choose_boss(menu: &mut Menu, level: &mut Level) {
    let words = menu.brush.words;
    let names = boss_names();
    let options = Vec::from_iter([None].into_iter().chain(names.iter().map(Some)));
    let old = level.boss.as_ref().map(|it| it.name.clone());
    let mut chosen = old.as_ref();
    menu.choice(
        menu.label("crown", "thing-boss"),
        &mut chosen,
        &options,
        |name| name.map_or_else(|| words.get("no-boss"), |it| words.boss(it)),
    );
    if chosen != old.as_ref() {
        level.set_boss(chosen.and_then(|name| read_boss(name).ok()));
    }
}

/// A puzzle gets no food but what is placed, so a new one starts with the goal that suits that.
fn choose_tempo(menu: &mut Menu, level: &mut Level) {
    let mut is_puzzle = level.tempo == Tempo::Turns;
    menu.switch(menu.label("bulb", "level-puzzle"), &mut is_puzzle);
    if !is_puzzle {
        level.tempo = Tempo::Steady;
    } else if level.tempo == Tempo::Steady {
        level.tempo = Tempo::Turns;
        level.goal = Some(Goal::Clear);
    }
}

/// Below 1 comes the usual length.
fn choose_length(menu: &mut Menu, length: &mut Option<usize>) {
    let shown = match length {
        Some(length) => length.to_string(),
        None => menu.brush.words.get("level-length-usual"),
    };
    let nudge = menu.stepper(menu.label("start", "level-length"), shown);
    if nudge != 0 {
        let nudged = length.unwrap_or(0).saturating_add_signed(nudge as isize);
        *length = (nudged > 0).then_some(nudged);
    }
}

/// Below 1 comes no seed at all.
fn choose_seed(menu: &mut Menu, seed: &mut Option<u64>) {
    let shown = match seed {
        Some(seed) => seed.to_string(),
        None => menu.brush.words.get("seed-none"),
    };
    let nudge = menu.stepper(menu.label("plus", "seed"), shown);
    if nudge != 0 {
        let nudged = seed.unwrap_or(0).checked_add_signed(nudge.into());
        *seed = nudged.filter(|&seed| seed > 0);
    }
}
