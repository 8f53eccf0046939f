//! Draws the board. Everything here only reads the game.

mod backdrop;
mod board_picture;
mod body;
mod body_path;
mod canvas;
mod correction;
mod decals;
mod effects;
mod expression;
mod face;
mod floor_marks;
mod fog;
mod food;
mod ghost;
mod hat;
mod hint;
mod layers;
mod layout;
mod markings;
mod scenery;
mod shape_material;
mod slide;
mod snake;
mod sprites;
mod twist_marks;

use bevy::{camera::CameraOutputMode, core_pipeline::tonemapping::Tonemapping, prelude::*};
use bevy_egui::PrimaryEguiContext;

pub(crate) use self::{
    board_picture::BoardPlan,
    effects::{FloatingPoints, Lifetime},
    fog::Fog,
    layout::Layout,
    slide::Slide,
};
use crate::{
    activity::Activity,
    flow::Phase,
    game::{Cell, Direction, Mode, Rules},
    player::settings::Settings,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<IdleTime>().init_resource::<Layout>();
    app.insert_resource(BoardPlan::of(&Mode::Classic.rules()));
    app.configure_sets(
        Update,
        (DrawSet::Arrange, DrawSet::Animate, DrawSet::Paint).chain(),
    );
    app.add_systems(Startup, spawn_camera);
    app.add_systems(Update, advance_idle_time.in_set(DrawSet::Animate));
    app.add_plugins((
        shape_material::plugin,
        layers::plugin,
        backdrop::plugin,
        expression::plugin,
        hint::plugin,
        floor_marks::plugin,
        sprites::plugin,
        food::plugin,
        fog::plugin,
        snake::plugin,
        effects::plugin,
        slide::plugin,
        ghost::plugin,
        hat::plugin,
        decals::plugin,
    ));
    app.add_plugins((correction::plugin, scenery::plugin));
}

/// The stages of making a picture.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum DrawSet {
    /// Decides where the board and the panel go.
    Arrange,
    /// Moves the things that exist only to be seen.
    Animate,
    /// Builds the meshes.
    Paint,
}

/// The clock of idle decoration, in seconds. It stands still when the picture should.
#[derive(Resource, Default)]
struct IdleTime(f32);

fn spawn_camera(mut commands: Commands) {
    // The picture covers the whole window, which therefore needs no clearing first.
    let output_mode = CameraOutputMode::Write {
        blend_state: None,
        clear_color: ClearColorConfig::None,
    };
    commands.spawn((
        Name::new("Camera"),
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

fn advance_idle_time(
    mut idle_time: ResMut<IdleTime>,
    mut activity: ResMut<Activity>,
    time: Res<Time>,
    settings: Res<Settings>,
    phase: Option<Res<State<Phase>>>,
) {
    if settings.reduced_motion {
        return;
    }
    if phase.is_some_and(|phase| *phase == Phase::Waiting) && activity.is_player_present() {
        activity.keep_animating();
    }
    if activity.is_animating() {
        idle_time.0 = (idle_time.0 + time.delta_secs()) % 3600.0;
    }
}

/// The middle of a cell. The board is drawn in cells, from the floor's top left corner.
pub(crate) fn centre(cell: Cell) -> Vec2 {
    Vec2::new(cell.x as f32 + 0.5, cell.y as f32 + 0.5)
}

fn floor_rect(rules: &Rules) -> Rect {
    Rect::new(0.0, 0.0, rules.size.width as f32, rules.size.height as f32)
}

pub(crate) fn unit(direction: Direction) -> Vec2 {
    centre(Cell::new(0, 0).towards(direction)) - 0.5
}
