//! The rows under the cards. A way to play shows only the choices that it has.

use super::{
    plan::{LEAST_FOR_TEAMS, Plan},
    seats::Lobby,
    ways::show_tip,
};
use crate::{
    game::{PartyKind, Strength, Teams},
    player::settings::PartySetUp,
    ui::prelude::*,
};

const MATCH_LENGTHS: [u8; 5] = [1, 2, 3, 5, 7];

pub(in crate::ui) fn choose_set_up(
    menu: &mut Menu,
    commands: &mut Commands,
    lobby: &Lobby,
    plan: &Plan,
    set_up: &mut PartySetUp,
) {
    let way = set_up.rule;
    if way != PartyKind::Together {
        choose_level(menu, lobby, set_up);
    }
    let wins = match way {
        PartyKind::LastSnake => Some(&mut set_up.wins),
        PartyKind::FruitRace => Some(&mut set_up.race_wins),
        PartyKind::Together => None,
    };
    if let Some(wins) = wins {
        let label = menu.label("crown", "match-length");
        menu.choice(label, wins, &MATCH_LENGTHS, |wins| wins.to_string());
    }
    menu.changing("strength", |menu| {
        if plan.has_rivals() {
            menu.variants("gauge", "strength", &mut set_up.strength, &Strength::ALL);
        }
    });
    if way == PartyKind::LastSnake {
        menu.columns(1 + usize::from(plan.admits_twists), menu.row_height);
        choose_teams(menu, plan, set_up);
    }
    if plan.admits_twists
        && let Some(game) = &plan.game
    {
        let chosen = menu.brush.words.twists(&game.rules.twists);
        if menu.button(Button::new(menu.label("dice", "twists")).aside(chosen)) {
            commands.trigger(OpenPage(Page::PartyTwists));
        }
    }
    show_tip(menu, way);
}

fn choose_level(menu: &mut Menu, lobby: &Lobby, set_up: &mut PartySetUp) {
    let words = menu.brush.words;
    let levels = &lobby.planner.levels;
    let name =
        |index: usize| words.level(&levels[index].level.maze, Some(&levels[index].level.name));
    let before = lobby.planner.level_index(set_up);
    let mut chosen = before;
    let indices = Vec::from_iter(0..levels.len());
    menu.choice(
        menu.label("wall", "party-level"),
        &mut chosen,
        &indices,
        name,
    );
    if chosen != before {
        set_up.arena.clone_from(&levels[chosen].id);
    }
}

fn choose_teams(menu: &mut Menu, plan: &Plan, set_up: &mut PartySetUp) {
    let words = menu.brush.words;
    let is_too_small = plan.room < LEAST_FOR_TEAMS;
    let state = if is_too_small {
        words.get("teams-need-starts")
    } else {
        words.variant("teams", plan.seating.teams)
    };
    let button = Button::new(menu.label("teams", "teams")).aside(state);
    if menu.button(button.disabled_if(is_too_small)) {
        set_up.teams = match set_up.teams {
            Teams::None => Teams::Two,
            Teams::Two => Teams::None,
        };
    }
}
