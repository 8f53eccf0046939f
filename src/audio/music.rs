//! A slow loop of chords with a sparse melody. It plays during runs and fades out when they stop.

use bevy::{audio::Volume, prelude::*};

use super::{
    gain,
    synth::{Note, Tune, Voice},
};
use crate::{
    activity::Activity,
    flow::{Page, Phase, Screen},
    settings::Settings,
};

const BEAT_SECONDS: f32 = 0.42;
const BEATS_IN_A_BAR: usize = 8;
const REST: u8 = 0;
/// Each bar's chord, and its melody with a note or a rest on every beat.
const BARS: [([u8; 3], [u8; BEATS_IN_A_BAR]); 12] = [
    ([48, 55, 64], [72, REST, 67, REST, 76, REST, REST, 74]),
    ([45, 52, 60], [72, REST, REST, 69, REST, REST, 64, REST]),
    ([41, 53, 57], [69, REST, 72, REST, 77, REST, 76, REST]),
    ([43, 50, 59], [74, REST, REST, REST, 67, REST, REST, REST]),
    ([48, 55, 64], [76, REST, 79, REST, 76, 74, REST, 72]),
    ([40, 52, 59], [71, REST, REST, 67, REST, 71, REST, REST]),
    ([41, 53, 60], [69, REST, 72, 74, REST, REST, 69, REST]),
    ([43, 55, 62], [67, REST, REST, REST, REST, REST, 62, 64]),
    ([45, 52, 60], [69, REST, REST, 76, REST, REST, 72, REST]),
    ([38, 53, 57], [74, REST, 69, REST, 65, REST, REST, 69]),
    ([41, 48, 57], [72, REST, REST, REST, 69, REST, 72, REST]),
    ([43, 50, 59], [74, REST, 71, REST, 67, REST, REST, REST]),
];
/// Per second. A jump in volume would click.
const FADE_RATE: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, start_music);
    app.add_systems(Update, fade_music);
}

#[derive(Component)]
struct Music;

pub(super) fn tune() -> Tune {
    let bar_seconds = BEAT_SECONDS * BEATS_IN_A_BAR as f32;
    let mut notes = Vec::new();
    for (bar, (chord, melody)) in BARS.into_iter().enumerate() {
        let start = bar as f32 * bar_seconds;
        let overlap = if bar + 1 < BARS.len() { 1.25 } else { 1.0 };
        let length = bar_seconds * overlap;
        notes.extend(chord.map(|pitch| Note {
            voice: Voice::Pad,
            pitch,
            start,
            length,
            level: 0.04,
        }));
        for (beat, pitch) in melody
            .into_iter()
            .enumerate()
            .filter(|&(_, pitch)| pitch != REST)
        {
            let start = start + beat as f32 * BEAT_SECONDS;
            notes.push(Note {
                voice: Voice::Mallet,
                pitch,
                start,
                length: 1.5,
                level: 0.075,
            });
        }
    }
    notes.into_iter().collect()
}

fn start_music(mut commands: Commands, mut tunes: ResMut<Assets<Tune>>) {
    let playback = PlaybackSettings::LOOP.paused().with_volume(Volume::SILENT);
    commands.spawn((
        Name::new("Music"),
        Music,
        AudioPlayer(tunes.add(tune())),
        playback,
    ));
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
    // In the settings it plays so that its volume can be set by ear.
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
