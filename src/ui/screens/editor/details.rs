//! The editor's page for all that is not drawn: the name, the size and the goal.

use crate::{
    game::Size,
    levels::Draft,
    ui::{prelude::*, typing::Typing},
};

pub(super) fn show(
    menu: &mut Menu,
    commands: &mut Commands,
    draft: &mut Draft,
    typing: Option<&Typing>,
) {
    if menu.text_field(
        menu.label("pencil", "level-name"),
        &draft.level().name,
        typing,
    ) {
        draft.begin_edit();
        Typing::start(commands);
    }
    let (words, level) = (menu.brush.words, draft.level());
    let (old_size, old_goal) = (level.maze.size(), level.goal.unwrap_or(0));
    let size = Size::new(
        old_size.width + menu.stepper(menu.label("width", "width"), old_size.width.to_string()),
        old_size.height + menu.stepper(menu.label("height", "height"), old_size.height.to_string()),
    );
    let shown = level
        .goal
        .map_or_else(|| words.get("no-goal"), |goal| goal.to_string());
    let goal = old_goal.saturating_add_signed(menu.stepper(menu.label("flag", "goal"), shown));
    if size != old_size && Rules::allows(size) {
        draft.begin_edit();
        draft.resize(size);
    } else if goal != old_goal {
        draft.begin_edit();
        draft.edit(|level| level.goal = (goal > 0).then_some(goal));
    }
}
