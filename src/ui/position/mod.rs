//! Says where the snake is, in a notice, which a screen reader speaks.

mod boss;
mod sentences;

use bevy::prelude::*;

use self::sentences::Narrator;
use super::{Panel, UiSet, notices::Notices};
use crate::{
    flow::{DescribePosition, Session, SessionStarted},
    game::{Arrival, Board, PlayerOne, Score, creatures::LeftToClear},
    text::language::Words,
};

/// A notice names this many creatures and lanterns. Another press before the next step names more.
const THINGS_AT_A_TIME: usize = 3;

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
struct LastSaid {
    text: String,
    /// The session and the step that it was about.
    moment: (u64, u64),
    /// How many things have been named, if there are more.
    named: usize,
}

fn withdraw(mut notices: ResMut<Notices>, said: Res<LastSaid>) {
    notices.withdraw(&said.text);
}

fn describe(
    _: On<DescribePosition>,
    mut notices: ResMut<Notices>,
    score: Single<&Score, With<PlayerOne>>,
    board: Board,
    left: LeftToClear,
    arrivals: Query<&Arrival>,
    session: Res<Session>,
    words: Res<Words>,
    mut said: ResMut<LastSaid>,
) {
    let Some(view) = board.seen_by_player_one() else {
        return;
    };
    let narrator = Narrator {
        view: &view,
        words: &words,
    };
    let moment = (session.id, board.run.steps);
    let mut named = if said.moment == moment { said.named } else { 0 };
    let mut sentences = Vec::new();
    if named == 0 {
        // What may end the run comes first.
        sentences.extend(narrator.sights());
        sentences.extend(narrator.boss());
        sentences.extend(narrator.food());
        sentences.push(narrator.snake(score.points));
        sentences.extend(narrator.left_to_clear(&left));
    }
    let things = narrator.things(&left, arrivals.iter());
    sentences.extend(things.iter().skip(named).take(THINGS_AT_A_TIME).cloned());
    named += THINGS_AT_A_TIME;
    if named < things.len() {
        sentences.push(words.counted("position-more", things.len() - named));
    } else {
        named = 0;
    }
    let text = sentences.join(" ");
    notices.withdraw(&said.text);
    notices.say_now(text.clone());
    *said = LastSaid {
        text,
        moment,
        named,
    };
}
