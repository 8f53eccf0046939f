//! Opens the window as it was left but inside its screen, and remembers where the player puts it.

use std::time::Duration;

use bevy::{
    diagnostic::FrameCount,
    ecs::system::NonSendMarker,
    prelude::*,
    window::{Monitor, OnMonitor, PrimaryMonitor, PrimaryWindow, WindowMode, WindowResized},
    winit::WINIT_WINDOWS,
};

use crate::player::settings::Settings;

/// A window that is too large gets this share of the screen, which leaves room for a task bar.
const SHARE_OF_SCREEN: f32 = 0.85;

/// For this long after the start, it is the desktop that moves the window and not the player.
const OPENING: Duration = Duration::from_secs(1);

/// A window manager may change the size first, and say why a moment later.
const SETTLING: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FittedSize>();
    // A window that is created in full screen has no normal size to go back to, so that comes later.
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
            .chain(),
    );
    // Bevy despawns a monitor's windows with it, and the game would quit when the lid is closed.
    app.add_observer(|link: On<Insert, OnMonitor>, mut commands: Commands| {
        commands.entity(link.entity).try_remove::<OnMonitor>();
    });
}

/// The size that a small screen has forced on the window. It is not saved as the player's choice.
#[derive(Resource, Default)]
struct FittedSize(Option<Vec2>);

fn saved_size(settings: &Settings) -> Vec2 {
    UVec2::from(settings.window_size).as_vec2()
}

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
    let corner_on =
        |monitor: &Monitor| saved_corner.filter(|&corner| area_of(monitor).contains(corner));
    let Some((entity, monitor, _)) = monitors
        .iter()
        // A virtual display may report no size.
        .filter(|(_, monitor, _)| !area_of(monitor).is_empty())
        .max_by_key(|&(_, monitor, is_primary)| (corner_on(monitor).is_some(), is_primary))
    else {
        return;
    };
    let (area, scale) = (area_of(monitor), monitor.scale_factor as f32);
    let (screen, wanted) = (area.size().as_vec2() / scale, saved_size(&settings));
    let frame = frame_of(window_entity) / scale;
    let fits = (wanted + frame).cmple(screen);
    let size = Vec2::select(fits, wanted, (screen * SHARE_OF_SCREEN).floor());
    fitted.0 = (size != wanted).then_some(size);

    let smallest = UVec2::from(Settings::SMALLEST_WINDOW).as_vec2().min(size);
    window.resize_constraints.min_width = smallest.x;
    window.resize_constraints.min_height = smallest.y;
    let is_maximised = matches!(
        WindowState::of(window_entity, &window),
        WindowState::Maximised
    );
    if is_maximised || window.mode != WindowMode::Windowed {
        return;
    }
    window.resolution.set(size.x, size.y);
    let extent = ((size + frame) * scale).as_ivec2();
    let stays_put = corner_on(monitor).is_some_and(|corner| area.contains(corner + extent));
    if !fits.all() || (saved_corner.is_some() && !stays_put) {
        window.position.center(MonitorSelection::Entity(entity));
    }
}

/// What the title bar and borders add, in physical pixels. X11 does not tell until the window is
/// shown, but there the window manager makes room for them.
fn frame_of(window: Entity) -> Vec2 {
    WINIT_WINDOWS.with_borrow(|all| {
        all.get_window(window).map_or(Vec2::ZERO, |real| {
            let [outer, inner] = [real.outer_size(), real.inner_size()]
                .map(|size| UVec2::new(size.width, size.height));
            outer.saturating_sub(inner).as_vec2()
        })
    })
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

/// X11 ignores this until the window has been shown, so it waits for the second frame.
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
    if time.elapsed() >= *settles_at || settings.full_screen || window.mode != WindowMode::Windowed
    {
        return;
    }
    let mut placed = settings.clone();
    match WindowState::of(entity, window) {
        WindowState::Temporary => {}
        WindowState::Maximised => placed.maximised = true,
        WindowState::Normal { corner } => {
            placed.maximised = false;
            fitted.0.take_if(|size| size.distance(window.size()) > 2.0);
            if fitted.0.is_none() {
                // Tiling window managers ignore the smallest size, but the settings must not.
                let longest = UVec2::splat(Settings::LONGEST_WINDOW_SIDE);
                let size = window.size().round().as_uvec2();
                placed.window_size = size.clamp(Settings::SMALLEST_WINDOW.into(), longest).into();
                placed.window_position = corner
                    .filter(|_| time.elapsed() > OPENING)
                    .or(placed.window_position);
            }
        }
    }
    settings.set_if_neq(placed);
}

enum WindowState {
    /// Wayland does not tell where the corner is.
    Normal {
        corner: Option<[i32; 2]>,
    },
    Maximised,
    /// Minimised, or in full screen.
    Temporary,
}

impl WindowState {
    fn of(entity: Entity, window: &Window) -> Self {
        // Windows reports a minimised window as having no size.
        if window.physical_size().min_element() <= 1 {
            return Self::Temporary;
        }
        WINIT_WINDOWS.with_borrow(|all| {
            let Some(real) = all.get_window(entity) else {
                return Self::Normal { corner: None };
            };
            // winit does not know of a full screen that the window manager's own key has asked for.
            let covers_screen = real
                .current_monitor()
                .is_some_and(|monitor| monitor.size() == real.inner_size());
            if real.fullscreen().is_some() || real.is_minimized() == Some(true) {
                Self::Temporary
            } else if real.is_maximized() {
                Self::Maximised
            } else if covers_screen {
                Self::Temporary
            } else {
                // A resize that also moves the window sends no message of the move.
                Self::Normal {
                    corner: real.outer_position().ok().map(Into::into),
                }
            }
        })
    }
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
