//! Continues a saved run by playing its moves again, which also brings back the food to come.
//!
//! A long run takes several frames. Until it is whole, its save is left as it is.

use bevy::prelude::*;

use super::{
    Demo, Game, Glide, Page, Phase, Role, RunBegan, Session, demo::show_classic, session::lay_out,
    show_run,
};
use crate::{
    controls::TakePresses,
    game::{self, Run, Speed},
    replay::{Recording, Script, play_for_a_frame, player_one},
    storage::SavedRuns,
    window::Wakefulness,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        catch_up
            .after(TakePresses)
            .run_if(resource_exists::<Resuming>),
    );
}

/// The latest saved run is being played up to where it was left.
#[derive(Resource)]
pub(crate) struct Resuming {
    pub(crate) last_step: u64,
}

pub(crate) fn continue_saved_run(world: &mut World) {
    let Some(saved) = world.resource::<SavedRuns>().0.last().cloned() else {
        return;
    };
    let replay = &saved.replay;
    let game = Game {
        seed: saved.keeps_seed.then_some(replay.seed),
        ..Game::of_replay(replay)
    };
    // Nothing stores a spectator's run, so closing the game now cannot save a part over the whole.
    lay_out(world, game, Role::Spectator, replay.seed);
    world.resource_mut::<Session>().id = saved.id();
    replay.hand_out_scripts(world);
    player_one(world).insert(Recording::default());
    world.insert_resource(Resuming {
        last_step: replay.end.steps,
    });
    world.resource_mut::<Demo>().is_playing = false;
    world.resource_mut::<NextState<Page>>().set(Page::Resuming);
    catch_up(world);
}

pub(crate) fn cancel_resuming(world: &mut World) {
    let _ = world.run_system_cached(show_classic);
    world.resource_mut::<NextState<Page>>().set(Page::Closed);
}

fn catch_up(world: &mut World) {
    let has_arrived = play_for_a_frame(world, world.resource::<Resuming>().last_step);
    if world.resource::<Run>().outcome.is_none() {
        game::forget_messages(world);
    }
    Glide::come_to_rest(world);
    world.resource_mut::<Wakefulness>().keep_animating();
    if !has_arrived {
        return;
    }
    world.remove_resource::<Resuming>();
    let Some(saved) = world.resource_mut::<SavedRuns>().0.pop() else {
        return;
    };
    world.resource_mut::<Session>().role = match saved.replay.assisted {
        true => Role::Assisted,
        false => Role::Solo,
    };
    player_one(world).remove::<Script>();
    world.resource_mut::<Speed>().set_keyed_notch(saved.notch);
    show_run(world, Phase::Paused);
    world.trigger(RunBegan);
}
