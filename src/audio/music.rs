//! A slow loop of chords with a sparse melody. It plays during runs and fades out when they stop.

use bevy::{audio::Volume, prelude::*};

use super::{gain, synth::Tune};
use crate::{
    activity::Activity,
    flow::{Page, Phase, Screen},
    settings::Settings,
};

/// The share of the way that the volume moves in a second. A jump in volume would click.
const FADE_RATE: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, start_music);
    app.add_systems(Update, fade_music);
}

#[derive(Component)]
struct Music;

fn start_music(mut commands: Commands, mut tunes: ResMut<Assets<Tune>>) -> Result {
    let tune = tunes.add(Tune::load("music")?);
    let playback = PlaybackSettings::LOOP.paused().with_volume(Volume::SILENT);
    commands.spawn((Name::new("Music"), Music, AudioPlayer(tune), playback));
    Ok(())
}

fn fade_music(
    mut sink: Single<&mut AudioSink, With<Music>>,
    mut activity: ResMut<Activity>,
    screen: Res<State<Screen>>,
    phase: Option<Res<State<Phase>>>,
    page: Res<State<Page>>,
    settings: Res<Settings>,
    time: Res<Time>,
) {
    let is_in_play =
        phase.is_some_and(|phase| matches!(phase.get(), Phase::Moving | Phase::Countdown));
    // In the settings the music plays so that its volume can be set by ear.
    let may_play = *screen != Screen::Title || *page == Page::Settings;
    let should_play = is_in_play || (may_play && activity.is_player_present());
    let target = if should_play {
        gain(settings.music_volume, &settings)
    } else {
        0.0
    };

    let now = sink.volume().to_linear();
    if now != target {
        let eased = now.lerp(target, FADE_RATE * time.delta_secs().min(0.03));
        sink.set_volume(Volume::Linear(if (eased - target).abs() < 0.002 {
            target
        } else {
            eased
        }));
        sink.play();
        activity.keep_animating();
    } else if now == 0.0 {
        sink.pause();
    }
}
