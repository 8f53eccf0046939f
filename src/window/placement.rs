//! Opens the window as it was left but inside its screen, and remembers where the player puts it.

use std::time::Duration;

use bevy::{
    diagnostic::FrameCount,
    ecs::system::NonSendMarker,
    prelude::*,
    window::{Monitor, PrimaryMonitor, PrimaryWindow, WindowMode, WindowResized},
};

use super::ManageWindow;
use crate::{
    player::settings::Settings,
    third_party::bevy_window_state::{WindowState, frame_size},
};

/// A window that is too large gets this share of the screen, which leaves room for a task bar.
const SHARE_OF_SCREEN: f32 = 0.85;

/// For this long after the start, it is the desktop that moves the window and not the player.
const OPENING: Duration = Duration::from_secs(1);

/// A window manager may change the size first, and say why a moment later.
const SETTLING: Duration = Duration::from_millis(200);

/// The desktop may round a size by this many logical pixels. A larger change is the player's.
const ROUNDING: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FittedSize>();
    // The window is created before `Startup`, so its size is set now. An app with no window skips this.
    let _ = app.world_mut().run_system_cached(create_as_saved);
    app.add_systems(Startup, (fit_to_screen, show_window).chain());
    app.add_systems(
        Update,
        (
            fit_to_screen.run_if(any_component_removed::<Monitor>),
            restore_maximised,
            remember_placement,
            follow_full_screen.run_if(resource_changed::<Settings>),
        )
            .chain()
            .in_set(ManageWindow),
    );
}

/// The size that a small screen has forced on the window. It is not saved as the player's choice.
#[derive(Resource, Default)]
struct FittedSize(Option<Vec2>);

fn saved_size(settings: &Settings) -> Vec2 {
    UVec2::from(settings.window_size).as_vec2()
}

/// Full screen comes later, since a window that is created in it has no normal size to go back to.
fn create_as_saved(mut window: Single<&mut Window, With<PrimaryWindow>>, settings: Res<Settings>) {
    let size = saved_size(&settings);
    window.resolution.set(size.x, size.y);
    if let Some(corner) = settings.window_position {
        window.position.set(corner.into());
    }
}

/// The marker keeps this on the main thread, which alone has the windows.
fn fit_to_screen(
    window: Single<(Entity, &mut Window), With<PrimaryWindow>>,
    monitors: Query<(Entity, &Monitor, Has<PrimaryMonitor>)>,
    settings: Res<Settings>,
    mut fitted: ResMut<FittedSize>,
    _: NonSendMarker,
) {
    let (window_entity, mut window) = window.into_inner();
    let saved_corner = settings.window_position.map(IVec2::from);
    let has_saved_corner =
        |monitor: &Monitor| saved_corner.is_some_and(|corner| area_of(monitor).contains(corner));
    let Some((monitor_entity, monitor, _)) = monitors
        .iter()
        // A virtual display may report no size.
        .filter(|(_, monitor, _)| !area_of(monitor).is_empty())
        .max_by_key(|&(_, monitor, is_primary)| (has_saved_corner(monitor), is_primary))
    else {
        return;
    };
    let area = area_of(monitor);
    let scale = monitor.scale_factor as f32;
    let screen = area.size().as_vec2() / scale;
    let wanted = saved_size(&settings);
    let frame = frame_size(window_entity) / scale;
    let fits = (wanted + frame).cmple(screen);
    let size = Vec2::select(fits, wanted, (screen * SHARE_OF_SCREEN).floor());
    fitted.0 = (size != wanted).then_some(size);

    let smallest = UVec2::from(Settings::SMALLEST_WINDOW).as_vec2().min(size);
    window.resize_constraints.min_width = smallest.x;
    window.resize_constraints.min_height = smallest.y;
    let is_maximised = WindowState::of(window_entity, &window) == WindowState::Maximised;
    if is_maximised || window.mode != WindowMode::Windowed {
        return;
    }
    window.resolution.set(size.x, size.y);
    let extent = ((size + frame) * scale).as_ivec2();
    let is_off_screen = saved_corner
        .is_some_and(|corner| !area.contains(corner) || !area.contains(corner + extent));
    if !fits.all() || is_off_screen {
        window
            .position
            .center(MonitorSelection::Entity(monitor_entity));
    }
}

/// The area is in physical pixels, as a window's position is.
fn area_of(monitor: &Monitor) -> IRect {
    let corner = monitor.physical_position;
    IRect::from_corners(corner, corner + monitor.physical_size().as_ivec2())
}

/// The window is created hidden, so that nobody sees it jump into place.
fn show_window(mut window: Single<&mut Window, With<PrimaryWindow>>) {
    window.visible = true;
}

/// X11 does not maximise a window that is hidden, so this waits for the second frame.
fn restore_maximised(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
    frames: Res<FrameCount>,
) {
    if frames.0 == 1 && settings.maximised {
        window.set_maximized(true);
    }
}

fn remember_placement(
    mut resizes: MessageReader<WindowResized>,
    mut moves: MessageReader<WindowMoved>,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut settings: ResMut<Settings>,
    mut fitted: ResMut<FittedSize>,
    time: Res<Time<Real>>,
    mut settles_at: Local<Duration>,
    _: NonSendMarker,
) {
    let (entity, window) = *window;
    if resizes.read().count() + moves.read().count() > 0 {
        *settles_at = time.elapsed() + SETTLING;
    }
    let is_settling = time.elapsed() < *settles_at;
    let is_full_screen = settings.full_screen || window.mode != WindowMode::Windowed;
    if !is_settling || is_full_screen {
        return;
    }
    let mut placed = settings.clone();
    match WindowState::of(entity, window) {
        WindowState::Temporary => {}
        WindowState::Maximised => placed.maximised = true,
        WindowState::Normal { corner } => {
            placed.maximised = false;
            if fitted
                .0
                .is_some_and(|size| size.distance(window.size()) > ROUNDING)
            {
                fitted.0 = None;
            }
            if fitted.0.is_none() {
                placed.window_size = size_to_save(window).into();
                if corner.is_some() && time.elapsed() > OPENING {
                    placed.window_position = corner;
                }
            }
        }
    }
    settings.set_if_neq(placed);
}

/// Tiling window managers ignore the smallest size, but the settings must keep to it.
fn size_to_save(window: &Window) -> UVec2 {
    let largest = UVec2::splat(Settings::LONGEST_WINDOW_SIDE);
    let size = window.size().round().as_uvec2();
    size.clamp(Settings::SMALLEST_WINDOW.into(), largest)
}

fn follow_full_screen(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
    fitted: Res<FittedSize>,
) {
    if settings.full_screen == (window.mode != WindowMode::Windowed) {
        return;
    }
    if settings.full_screen {
        window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    } else {
        window.mode = WindowMode::Windowed;
        if !settings.maximised {
            let size = fitted.0.unwrap_or(saved_size(&settings));
            window.resolution.set(size.x, size.y);
        }
    }
}
