//! Draws the board. Everything here only reads the game.

mod adornments;
mod canvas;
mod coat;
mod effects;
mod face;
mod floor;
mod fog;
mod food;
mod ink;
mod items;
mod layers;
mod layout;
mod pattern;
mod route;
mod snake;
mod spine;
mod walls;

use bevy::{camera::CameraOutputMode, core_pipeline::tonemapping::Tonemapping, prelude::*};
use bevy_egui::PrimaryEguiContext;

pub(crate) use self::{
    effects::{FloatingPoints, Lifetime},
    layout::Layout,
    pattern::{Marking, markings},
};
use crate::{
    flow::Phase,
    game::{Cell, Direction},
    settings::Settings,
    theme::Theme,
    window::Wakefulness,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Ambience>();
    app.configure_sets(Update, (Draw::Arrange, Draw::Animate, Draw::Paint).chain());
    app.add_systems(Startup, spawn_camera);
    app.add_systems(
        Update,
        (
            advance_ambience,
            colour_ground.run_if(resource_changed::<Theme>),
        )
            .in_set(Draw::Animate),
    );
    app.add_plugins((
        layout::plugin,
        ink::plugin,
        layers::plugin,
        floor::plugin,
        walls::plugin,
        route::plugin,
        items::plugin,
        food::plugin,
        fog::plugin,
        snake::plugin,
        effects::plugin,
    ));
}

/// The stages of making a picture.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Draw {
    /// Decides where the board and the panel go.
    Arrange,
    /// Moves the things that exist only to be seen.
    Animate,
    /// Builds the meshes.
    Paint,
}

/// The clock of idle decoration, in seconds. It stands still when the picture should.
#[derive(Resource, Default)]
struct Ambience(f32);

fn spawn_camera(mut commands: Commands) {
    // The picture covers the whole window, which therefore needs no clearing first.
    let output_mode = CameraOutputMode::Write {
        blend_state: None,
        clear_color: ClearColorConfig::None,
    };
    commands.spawn((
        Camera2d,
        Camera {
            output_mode,
            ..default()
        },
        // The canvas softens its own edges, which costs far less than multisampling.
        Msaa::Off,
        Tonemapping::None,
        PrimaryEguiContext,
    ));
}

fn colour_ground(theme: Res<Theme>, mut clear: ResMut<ClearColor>) {
    clear.0 = theme.menus.ground.0.into();
}

fn advance_ambience(
    mut ambience: ResMut<Ambience>,
    mut wakefulness: ResMut<Wakefulness>,
    (time, settings): (Res<Time>, Res<Settings>),
    phase: Option<Res<State<Phase>>>,
) {
    if settings.reduced_motion {
        return;
    }
    if phase.is_some_and(|phase| *phase == Phase::Waiting) && wakefulness.is_attended() {
        wakefulness.keep_animating();
    }
    if wakefulness.is_animating() {
        ambience.0 = (ambience.0 + time.delta_secs()) % 3600.0;
    }
}

/// The middle of a cell. The board is drawn in cells, from the floor's top left corner.
pub(crate) fn centre(cell: Cell) -> Vec2 {
    Vec2::new(cell.x as f32 + 0.5, cell.y as f32 + 0.5)
}

fn unit(direction: Direction) -> Vec2 {
    centre(Cell::new(0, 0).towards(direction)) - 0.5
}
