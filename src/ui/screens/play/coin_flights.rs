//! Each coin that the snake takes flies on to the HUD.

use bevy::ecs::system::SystemParam;
use bevy_egui::egui::{Pos2, Rect};

use crate::{
    flow::{Arrived, Screen},
    game::{Body, Cell, PlayerOne, expedition::CoinCollected},
    graphics::{Fleeting, Layout, centre},
    moment::{Beat, Moment},
    ui::{prelude::*, widgets::Brush},
};

pub(super) const COIN_PICTURE: &str = "items/coin";
const FLIGHT: Beat = Beat::lasting(0.4).eased(EaseFunction::QuadraticOut);
const MOST_FLYING: usize = 3;
const SIDE: f32 = 24.0;
/// A coin is not seen until it is this many cells from the head.
const HEAD_ROOM: f32 = 1.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        begin_flights
            .run_if(in_state(Screen::Play))
            .in_set(UiSet::Screens),
    );
}

/// A coin that set off from this cell. Its entity also has a [`Moment`].
#[derive(Component)]
#[require(Fleeting)]
struct Flight(Cell);

/// A coin on its way, in the window's points.
pub(super) struct FlyingCoin {
    from: Pos2,
    /// From 0 to 1.
    flown: f32,
    head_room: f32,
}

fn begin_flights(
    mut commands: Commands,
    mut coins: MessageReader<Arrived<CoinCollected>>,
    flights: Query<(), With<Flight>>,
    body: Single<&Body, With<PlayerOne>>,
    cells: Query<&Cell>,
) {
    if coins.read().count() > 0
        && flights.count() < MOST_FLYING
        && let Ok(&head) = cells.get(body.head())
    {
        commands.spawn((Flight(head), Moment::lasting(FLIGHT.end())));
    }
}

#[derive(SystemParam)]
pub(super) struct Flights<'w, 's> {
    all: Query<'w, 's, (&'static Flight, &'static Moment), With<Fleeting>>,
    layout: Res<'w, Layout>,
}

impl Flights<'_, '_> {
    pub(super) fn coins(&self) -> Vec<FlyingCoin> {
        let coin = |(flight, moment): (&Flight, &Moment)| {
            let from = self.layout.locate(centre(flight.0))?;
            Some(FlyingCoin {
                from: pos2(from.x, from.y),
                flown: moment.movement(FLIGHT),
                head_room: HEAD_ROOM * self.layout.cell,
            })
        };
        self.all.iter().filter_map(coin).collect()
    }
}

impl FlyingCoin {
    pub(super) fn paint(&self, brush: &Brush, to: Pos2) {
        let at = self.from.lerp(to, self.flown);
        if self.flown < 1.0 && at.distance(self.from) > self.head_room {
            let square = Rect::from_center_size(at, egui::Vec2::splat(SIDE));
            brush.silent().picture(square, COIN_PICTURE, 0.0);
        }
    }
}
