//! While an expedition's snake waits on its next board, its card flies to it and a new world is named.

use bevy::ecs::system::SystemParam;
use bevy_egui::egui::{Order, Pos2, Rect};

use super::face::paint_face;
use crate::{
    audio::Soundtrack,
    flow::Phase,
    game::{CardExpedition, Cell, PlayerOne, SnakeData, card_expedition::Card},
    graphics::{Layout, centre, unit},
    levels::JourneyWorld,
    moment::{Beat, Moment},
    ui::{
        prelude::*,
        screens::staging::Postcard,
        show::{Show, once_per_step},
        widgets::{Pose, to_egui},
    },
};

const FLY: Beat = Beat::lasting(0.5).eased(EaseFunction::SineInOut);
const SHRINK: Beat = FLY.eased(EaseFunction::QuadraticOut);
const SINK: Beat = FLY.then(0.4).eased(EaseFunction::CubicOut);
/// The card lands this many segments behind the head.
const SEGMENT: f32 = 2.0;
/// Nearer to the head than this many cells, the card starts to fade.
const HEAD_ROOM: f32 = 1.5;
const POSTCARD: egui::Vec2 = vec2(560.0, 240.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Phase::Waiting),
        name_new_world.run_if(once_per_step),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (show_postcard, fly)
            .chain()
            .run_if(in_state(Phase::Waiting))
            .after(UiLayer::Labels)
            .before(UiLayer::Marks),
    );
}

#[derive(Component)]
#[require(Show, DespawnOnExit::<Phase>(Phase::Waiting))]
struct Flight {
    card: Card,
    from: Rect,
}

/// The show in which `card` flies to the snake from its place among the three.
pub(super) fn flight(card: Card, from: Rect) -> impl Bundle {
    (
        Flight { card, from },
        Moment::lasting(SINK.end()),
        Soundtrack(vec![(0.0, Sound::Moment("take"))]),
    )
}

fn name_new_world(mut commands: Commands, expedition: Option<Res<CardExpedition>>) {
    if let Some(expedition) = expedition
        && expedition.has_just_entered_world()
    {
        let postcard = Postcard(JourneyWorld::nth(expedition.world()));
        commands.spawn((
            postcard,
            Show::default(),
            Moment::lasting(Postcard::LEAVE.end()),
            Soundtrack(vec![(0.0, postcard.fanfare())]),
            DespawnOnExit(Phase::Waiting),
        ));
    }
}

#[derive(SystemParam)]
struct WaitingSnake<'w, 's> {
    snake: Single<'w, 's, SnakeData, With<PlayerOne>>,
    cells: Query<'w, 's, &'static Cell>,
}

impl WaitingSnake<'_, '_> {
    /// The place in the window that is `cells` behind its head. It is drawn straight until it moves.
    fn behind_head(&self, cells: f32, layout: &Layout) -> Option<Pos2> {
        let head = centre(*self.cells.get(self.snake.body.head()).ok()?);
        let at = layout.locate(head - unit(self.snake.heading.0) * cells)?;
        Some(pos2(at.x, at.y))
    }
}

/// The postcard is above the head or below it, wherever there is more room.
fn show_postcard(mut overlay: Overlay, show: Single<(&Postcard, &Moment)>, snake: WaitingSnake) {
    let layout = *overlay.layout;
    let Some((head, floor)) = snake.behind_head(0.0, &layout).zip(layout.floor) else {
        return;
    };
    let floor = to_egui(floor);
    let clear = HEAD_ROOM * layout.cell;
    let room = if head.y > floor.center().y {
        floor.with_max_y(head.y - clear)
    } else {
        floor.with_min_y(head.y + clear)
    };
    let area = Rect::from_center_size(room.center(), room.size().min(POSTCARD));
    let (postcard, moment) = *show;
    postcard.paint(&overlay.brush(Order::Middle), area, moment);
}

fn fly(mut overlay: Overlay, show: Single<(&Flight, &Moment)>, snake: WaitingSnake) {
    let layout = *overlay.layout;
    let head = snake.behind_head(0.0, &layout);
    let target = snake.behind_head(SEGMENT, &layout);
    let Some((head, target)) = head.zip(target) else {
        return;
    };
    let (&Flight { card, from }, moment) = *show;
    let brush = overlay.brush(Order::Middle);
    // The card swings round behind the snake, so that its way does not lead over the head.
    let bend = target + (target - head).normalized() * from.width();
    let flown = moment.movement(FLY);
    let middle = from
        .center()
        .lerp(bend, flown)
        .lerp(bend.lerp(target, flown), flown);
    let landed_scale = 1.3 * layout.cell / from.height();
    let scale = 0.8.lerp(landed_scale, moment.movement(SHRINK));
    let seen = Rect::from_center_size(middle, from.size() * scale);
    let cells_from_head = seen.distance_to_pos(head) / layout.cell;
    let clearance = (cells_from_head - (HEAD_ROOM - 1.0)).clamp(0.0, 1.0);
    let left = 1.0 - moment.fade(SINK);
    let pose = Pose::default()
        .scaled(scale, from.center())
        .moved(middle - from.center());
    brush
        .faded(clearance * left)
        .as_one_piece(pose, |brush| paint_face(brush, from, card, false));
    if moment.fade(SINK) > 0.0 {
        let radius = layout.cell * 0.5.lerp(1.2, moment.movement(SINK));
        let ring = (layout.cell * 0.2, brush.theme.coil());
        brush
            .faded(left)
            .painter
            .circle_stroke(target, radius, ring);
    }
}
