//! Says where the snake is, in a notice, which a screen reader speaks.

use bevy::prelude::*;

use super::{Panel, notices::Notices};
use crate::{
    flow::{DescribePosition, SessionStarted},
    game::{Board, PlayerOne, Score},
    player::bindings::Action,
    text::language::Words,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastSaid>().add_observer(describe);
    // It is no longer true once the run has stopped or another has begun.
    app.add_systems(Update, withdraw.run_if(state_changed::<Panel>));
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
    let (head, way) = (view.head(), view.last_move());
    let food = view.nearest_aim().map(|food| {
        let (right, down) = (food.x - head.x, food.y - head.y);
        let legs = [
            ("left", -right),
            ("right", right),
            ("up", -down),
            ("down", down),
        ];
        let legs = legs.into_iter().filter(|leg| leg.1 > 0);
        let leg =
            |(way, count): (_, i32)| words.with(&format!("cells-{way}"), [("count", count.into())]);
        let legs: Vec<_> = legs.map(leg).collect();
        words.with("position-of-food", [("where", legs.join(", ").into())])
    });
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
    let text = Vec::from_iter(food.into_iter().chain([position])).join(" ");
    notices.withdraw(&std::mem::replace(&mut said.0, text.clone()));
    notices.say_now(text);
}
