//! Shows a changed file in `assets` without a restart. A wrong one is logged, and the old one stays.

use std::{
    collections::BTreeSet,
    sync::mpsc::{self, Receiver},
};

use bevy::{platform::cell::SyncCell, prelude::*};
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use crate::{
    activity::{Activity, Waker},
    assets::on_disk,
    audio, autopilot,
    controls::ReadControls,
    flow::{GameChoice, Screen, Session, SessionKind, StartGame},
    graphics,
    levels::{self, journey_levels},
    text::language::Words,
    theme::{Theme, Themes, art},
    ui,
};

pub(super) fn plugin(app: &mut App) {
    // With no window, there is nobody to show a change to.
    let Some(waker) = Waker::of(app) else {
        return;
    };
    match Changes::watch(waker) {
        Ok(changes) => {
            app.insert_resource(changes);
            app.add_systems(PreUpdate, reload_changed_files.before(ReadControls));
        }
        Err(error) => warn!("the assets will not be reloaded: {error}"),
    }
}

#[derive(Resource)]
struct Changes {
    paths: SyncCell<Receiver<String>>,
    _watcher: SyncCell<RecommendedWatcher>,
}

impl Changes {
    fn watch(waker: Waker) -> notify::Result<Self> {
        let (sender, paths) = mpsc::channel();
        let report = move |event: notify::Result<notify::Event>| {
            if let Ok(event) = event
                && matches!(event.kind, EventKind::Create(_) | EventKind::Modify(_))
            {
                for path in event.paths.iter().filter_map(|it| on_disk::path_of(it)) {
                    let _ = sender.send(path);
                }
                waker.wake();
            }
        };
        let mut watcher = notify::recommended_watcher(report)?;
        watcher.watch(&on_disk::folder(), RecursiveMode::Recursive)?;
        Ok(Self {
            paths: SyncCell::new(paths),
            _watcher: SyncCell::new(watcher),
        })
    }
}

fn reload_changed_files(world: &mut World) {
    let mut changes = world.resource_mut::<Changes>();
    let paths: BTreeSet<_> = changes.paths.get().try_iter().collect();
    for path in paths {
        let Some(load) = loader_of(&path) else {
            continue;
        };
        // An editor's own files come and go, and a file that is being saved is empty for a moment.
        let metadata = on_disk::folder().join(&path).metadata();
        if metadata.is_ok_and(|file| file.len() > 0)
            && let Err(error) = on_disk::reload(&path, || load(world, name_of(&path)))
        {
            warn!("assets/{path} was not reloaded: {error}");
        }
        world.resource_mut::<Activity>().keep_animating();
    }
}

/// The function that reloads the file at `path`. It takes the file's name, from [`name_of`].
fn loader_of(path: &str) -> Option<fn(&mut World, &str) -> Result> {
    let folder = path.split_once('/').map_or("", |(folder, _)| folder);
    let (_, extension) = path.rsplit_once('.')?;
    match (folder, extension) {
        ("art", "svg") => Some(reload_picture),
        ("art", "toml") if path.starts_with("art/map/") => Some(|world, _| ui::reload_map(world)),
        ("art", "toml") => Some(reload_places),
        // A sound is read each time that it is played, so it only has to be checked.
        ("sounds", "toml") => Some(|_, name| audio::check_sound(name)),
        ("music", "toml") => Some(audio::reload_music),
        // A species is read whenever a level is, so it only has to be checked.
        ("creatures", "toml") => {
            Some(|_, name| levels::read_species(&format!("creatures/{name}.toml")).map(drop))
        }
        // A rival is read at the start of each round.
        ("rivals", "toml") => Some(|_, _| autopilot::check_rivals()),
        ("charms" | "expedition", "toml") => Some(|_, _| levels::reload_catalogue()),
        ("languages", "ftl") => Some(|world, tag| world.resource_mut::<Words>().reload(tag)),
        ("themes", "toml") => Some(|world, _| world.resource_mut::<Themes>().reload()),
        ("levels" | "arenas", "txt") | ("" | "bosses", "toml") => Some(reload_levels),
        _ => None,
    }
}

/// The path without its first folder and its extension.
fn name_of(path: &str) -> &str {
    let file = path.split_once('/').map_or(path, |(_, file)| file);
    file.rsplit_once('.').map_or(file, |(name, _)| name)
}

/// Every picture is rendered again when the theme changes.
fn reload_picture(world: &mut World, name: &str) -> Result {
    art::render(name, UVec2::ONE, world.resource())?;
    world.resource_mut::<Theme>().set_changed();
    Ok(())
}

fn reload_places(world: &mut World, _: &str) -> Result {
    graphics::check_places()?;
    world.resource_mut::<Theme>().set_changed();
    Ok(())
}

/// If the level on the board has changed, it starts again.
fn reload_levels(world: &mut World, _: &str) -> Result {
    let maze = world.resource::<Session>().game.rules.maze();
    let mut before = journey_levels().iter();
    let played = before.find(|it| Some(&it.level.maze) == maze);
    levels::reload(|| ui::reload_map(world))?;
    world.resource_mut::<Theme>().set_changed();
    if *world.resource::<State<Screen>>() == Screen::Play
        && let Some(old) = played
        && let Some(new) = journey_levels().iter().find(|it| it.id == old.id)
        && new.level != old.level
    {
        let game = GameChoice::on_level(new.rules.clone(), &new.level);
        world.trigger(StartGame::new(game, SessionKind::Solo));
    }
    Ok(())
}
