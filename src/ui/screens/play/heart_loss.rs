//! Says what cost the player a heart, for as long as the snake rests.

use bevy_egui::egui::Order;

use super::{
    boss_calls::TOP_OR_BOTTOM,
    culprit::{Culprit, name_the_cause},
};
use crate::{
    flow::{Hud, Screen},
    game::{HeartLost, PlayerOne, Resting},
    moment::{Beat, Moment},
    ui::{prelude::*, screen_reader::announce, screens::add_prompt, spots::Spots, widgets::Pose},
};

const ARRIVE: Beat = Beat::lasting(0.2).eased(EaseFunction::BackOut);
/// A rest is too short to read in, so the words stay for at least this long.
const LEAST_SECONDS: f32 = 2.2;
const HEIGHT: f32 = 54.0;
const PICTURE: f32 = 38.0;
const PADDING: f32 = 12.0;
const WORDS_SIZE: f32 = 23.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (forget, note.run_if(if_policy(|it| it.hud == Hud::Solo)))
            .chain()
            .run_if(in_state(Screen::Play))
            .in_set(UiSet::Screens),
    );
    add_prompt(app, show);
}

#[derive(Component)]
#[require(Name::new("Cause of a lost heart"), DespawnOnExit::<Screen>(Screen::Play))]
struct HeartLoss {
    snake: Entity,
    cause: String,
}

fn note(
    mut commands: Commands,
    mut losses: MessageReader<HeartLost>,
    earlier: Query<Entity, With<HeartLoss>>,
    player: Query<(), With<PlayerOne>>,
    culprit: Culprit,
    words: Res<Words>,
) {
    let own = losses.read().filter(|it| player.contains(it.snake));
    let Some(&HeartLost { snake, crash }) = own.last() else {
        return;
    };
    for entity in &earlier {
        commands.entity(entity).despawn();
    }
    let cause = name_the_cause(&words, crash.cause, culprit.species_in(&crash));
    commands.spawn((HeartLoss { snake, cause }, Moment::lasting(LEAST_SECONDS)));
}

fn forget(
    mut commands: Commands,
    losses: Query<(Entity, &HeartLoss, &Moment)>,
    resting: Query<&Resting>,
) {
    for (entity, loss, moment) in &losses {
        // The snake is gone when another run has begun.
        let rest = resting.get(loss.snake);
        if !rest.is_ok_and(|steps| steps.0 > 0 || !moment.is_over()) {
            commands.entity(entity).despawn();
        }
    }
}

fn show(mut overlay: Overlay, mut spots: Spots, loss: Single<(&HeartLoss, &Moment)>) {
    let (loss, moment) = *loss;
    let room = spots.under_strip();
    let brush = overlay.brush(Order::Middle);
    announce(brush.painter.ctx(), "heart", &loss.cause);
    let brush = brush.silent().faded(moment.presence(ARRIVE));
    let round_words = PICTURE + 3.0 * PADDING;
    let words = brush.text(&loss.cause).size(WORDS_SIZE).bold();
    let words = words.fit(room.width() - round_words);
    let size = vec2(words.width() + round_words, HEIGHT);
    let plate = spots.off_the_heads(size, room, &TOP_OR_BOTTOM);
    let pose = Pose::default().scaled(moment.movement(ARRIVE), plate.center());
    brush.as_one_piece(pose, |brush| {
        let face = brush.slab(plate, brush.look.panel);
        let gap = vec2(PADDING, 0.0);
        let heart = brush.icon(face.left_center() + gap, PICTURE, "heart-broken");
        words.at(heart.right_center() + gap, Align2::LEFT_CENTER);
    });
}
