//! Says where the snake is, in a notice, which a screen reader speaks.

use bevy::prelude::*;

use super::{Panel, UiSet, notices::Notices};
use crate::{
    flow::{DescribePosition, SessionStarted},
    game::{Board, Cell, PlayerOne, Score},
    player::bindings::Action,
    text::language::Words,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastSaid>().add_observer(describe);
    // A position is no longer true once the run has stopped or another has begun.
    app.add_systems(
        Update,
        withdraw
            .run_if(state_changed::<Panel>)
            .after(UiSet::Screens)
            .before(UiSet::Notices),
    );
    app.add_observer(|_: On<SessionStarted>, mut commands: Commands| {
        commands.run_system_cached(withdraw)
    });
}

#[derive(Resource, Default)]
struct LastSaid(String);

fn withdraw(mut notices: ResMut<Notices>, said: Res<LastSaid>) {
    notices.withdraw(&said.0);
}

fn describe(
    _: On<DescribePosition>,
    mut notices: ResMut<Notices>,
    score: Single<&Score, With<PlayerOne>>,
    board: Board,
    words: Res<Words>,
    mut said: ResMut<LastSaid>,
) {
    let Some(view) = board.seen_by_player_one() else {
        return;
    };
    let head = view.head();
    let way = view.last_move();
    let position = words.with(
        "position",
        [
            ("column", (head.x + 1).into()),
            ("row", (head.y + 1).into()),
            ("way", words.variant("action", Action::towards(way)).into()),
            ("free", view.room(way).into()),
            ("score", score.points.into()),
        ],
    );
    let text = match view.nearest_aim() {
        Some(food) => format!("{} {position}", way_to_food(head, food, &words)),
        None => position,
    };
    notices.withdraw(&said.0);
    notices.say_now(text.clone());
    said.0 = text;
}

/// How many cells across, and how many up or down, the food is from the head.
fn way_to_food(head: Cell, food: Cell, words: &Words) -> String {
    let right = food.x - head.x;
    let down = food.y - head.y;
    let mut legs = Vec::new();
    for (way, count) in [
        ("left", -right),
        ("right", right),
        ("up", -down),
        ("down", down),
    ] {
        if count > 0 {
            legs.push(words.with(&format!("cells-{way}"), [("count", count.into())]));
        }
    }
    words.with("position-of-food", [("where", legs.join(", ").into())])
}
