//! Sound cues, for playing without sight. After each step, ticks tell what is in the way, and then a note where the food is.

use bevy::prelude::*;

use super::{
    Sound,
    synth::{Note, Tune, Voice},
};
use crate::{
    flow::{Phase, Session, is_solo_and_live},
    game::{Board, BoardView, Direction},
    player::settings::Settings,
};

const TICK_SECONDS: f32 = 0.06;
/// What lies ahead is heard from this many cells away.
const WARNING_CELLS: usize = 3;
/// The food's pitch when it is above, on the same row, and below.
const FOOD_PITCHES: [u8; 3] = [79, 72, 65];

pub(super) fn plugin(app: &mut App) {
    let are_on = |settings: Res<Settings>| settings.sound_cues;
    app.add_systems(
        Update,
        cue_step
            .run_if(are_on.and_then(is_solo_and_live))
            .before(super::play_sounds),
    );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    /// The food is this many cells to the right, and down.
    Food(i32, i32),
    /// There are only this many free cells that way.
    Danger(Direction, usize),
}

fn cue_step(
    mut sounds: MessageWriter<Sound>,
    board: Board,
    session: Res<Session>,
    phase: Res<State<Phase>>,
    mut last: Local<Option<(u64, u64, bool)>>,
) {
    // A run that is resumed is heard again during its countdown.
    let now = (session.id, board.run.steps, *phase == Phase::Countdown);
    let is_news = |(id, steps, _)| (id, steps) != (now.0, now.1) || now.2;
    let before = last.replace(now);
    if before != Some(now)
        && before.is_none_or(is_news)
        && let Some(view) = board.seen_by_player_one()
    {
        sounds.write_batch(cues(&view).into_iter().map(Sound::Cue));
    }
}

fn cues(view: &BoardView) -> Vec<Cue> {
    let (head, ahead) = (view.head(), view.last_move());
    let danger = |way| {
        let (room, reach) = (view.room(way), if way == ahead { WARNING_CELLS } else { 1 });
        (room < reach).then_some(Cue::Danger(way, room))
    };
    let food = view.nearest_aim();
    let food = food.map(|it| Cue::Food(it.x - head.x, it.y - head.y));
    ahead.ways_on().filter_map(danger).chain(food).collect()
}

/// Each way has its own pitch as well as its side, so that one ear can tell them apart.
fn tick_pitch_and_pan(way: Direction) -> (u8, f32) {
    match way {
        Direction::Up => (96, 0.0),
        Direction::Down => (55, 0.0),
        Direction::Left => (77, -1.0),
        Direction::Right => (81, 1.0),
    }
}

impl Cue {
    pub(super) fn tune(self) -> Tune {
        let tick = Note {
            voice: Voice::Bell,
            pitch: 0,
            start: 0.0,
            length: TICK_SECONDS,
            level: 0.0,
            layer: 0,
        };
        let (note, pan) = match self {
            Self::Danger(way, room) => {
                let ((pitch, pan), level) = (tick_pitch_and_pan(way), 0.2 / (1 << room) as f32);
                (
                    Note {
                        pitch,
                        level,
                        ..tick
                    },
                    pan,
                )
            }
            Self::Food(right, down) => {
                let place = |offset: i32| (offset.signum() + 1) as usize;
                let note = Note {
                    voice: [Voice::Pluck, Voice::Mallet, Voice::Bell][place(right)],
                    pitch: FOOD_PITCHES[place(down)],
                    start: TICK_SECONDS,
                    length: 0.14,
                    level: 0.2,
                    layer: 0,
                };
                let far = right.clamp(-8, 8) as f32 / 8.0;
                (note, 0.6 * right.signum() as f32 + 0.4 * far)
            }
        };
        let mut tune = Tune::from_iter([note]);
        tune.pan = Some(pan);
        tune
    }
}

#[cfg(test)]
mod tests {
    use std::{f32::consts::TAU, num::NonZero};

    use bevy::audio::Decodable;

    use super::*;
    use crate::{
        audio::synth::{RATE, hertz},
        game::{Controller, Mode, Move, Score, Seat},
        replay::{Pilot, Simulation},
    };

    /// A pilot that gets only the mixed samples of the cues, and remembers which way it is going.
    #[derive(Clone)]
    struct Listener(Direction);

    impl Controller for Listener {
        fn next_move(&mut self, board: &BoardView) -> Option<Move> {
            let mut ears = [0, 1].map(|_| vec![0.0; RATE as usize / 4]);
            for cue in cues(board) {
                for (index, sample) in cue.tune().decoder().enumerate() {
                    ears[index % 2][index / 2] += sample;
                }
            }
            self.listen(&ears);
            Some(Move::Steer(self.0))
        }
    }

    impl Listener {
        fn listen(&mut self, ears: &[Vec<f32>; 2]) {
            let [(left_ticks, left), (right_ticks, right)] = ears
                .each_ref()
                .map(|ear| ear.split_at((TICK_SECONDS * RATE) as usize));
            let is_blocked = |way| {
                let pitch = tick_pitch_and_pan(way).0;
                loudness(left_ticks, pitch).max(loudness(right_ticks, pitch)) > 40.0
            };
            let heard = FOOD_PITCHES.map(|it| [loudness(left, it), loudness(right, it)]);
            let loudest = (0..3).max_by_key(|&it| (heard[it][0] + heard[it][1]) as u32);
            let height = loudest.expect("three pitches");
            let leads_to_food = |way| match way {
                Direction::Up => height == 0,
                Direction::Down => height == 2,
                Direction::Left => heard[height][0] > 1.5 * heard[height][1],
                Direction::Right => heard[height][1] > 1.5 * heard[height][0],
            };
            let worth = |&way: &Direction| (!is_blocked(way), leads_to_food(way), way == self.0);
            self.0 = self.0.ways_on().max_by_key(worth).expect("three ways");
        }
    }

    /// How much of `pitch` there is in `samples`.
    fn loudness(samples: &[f32], pitch: u8) -> f32 {
        let turn = Vec2::from_angle(TAU * hertz(pitch) / RATE);
        let add = |sum: Vec2, &sample: &f32| turn.rotate(sum) + Vec2::X * sample;
        samples.iter().fold(Vec2::ZERO, add).length()
    }

    /// The loudest sample in each ear, when `cue` is played as Bevy plays it.
    /// The device may take some samples before the sound has been handed over.
    fn peaks_from_the_mixer(cue: Cue, rate: u32, head_start: usize) -> [f32; 2] {
        let stereo = NonZero::new(2).expect("not zero");
        let (mixer, mut output) = rodio::mixer::mixer(stereo, NonZero::new(rate).expect("a rate"));
        let player = rodio::Player::connect_new(&mixer);
        output.by_ref().take(2 * head_start).for_each(drop);
        player.append(cue.tune().decoder());
        let mut peaks = [0.0_f32; 2];
        for (index, sample) in output.take(rate as usize).enumerate() {
            peaks[index % 2] = peaks[index % 2].max(sample.abs());
        }
        peaks
    }

    #[test]
    fn a_side_is_heard_only_on_its_side_in_the_output_of_the_mixer() {
        for (cue, side) in [
            (Cue::Danger(Direction::Left, 0), 0),
            (Cue::Danger(Direction::Right, 0), 1),
            (Cue::Food(-8, 0), 0),
            (Cue::Food(8, 0), 1),
        ] {
            for rate in [44_100, 48_000, 96_000] {
                for head_start in [0, 1, 511, 512, 700] {
                    let peaks = peaks_from_the_mixer(cue, rate, head_start);
                    assert!(
                        peaks[side] > 0.1 && peaks[1 - side] < 0.001,
                        "{cue:?} at {rate} after {head_start}: {peaks:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn a_pilot_that_only_listens_eats_twenty_foods() {
        let eats_twenty = |&seed: &u64| {
            let rules = Mode::Classic.rules();
            let listener = Listener(rules.heading);
            let mut game = Simulation::new(rules, seed, [Pilot::Autopilot]).expect("valid");
            game.set_controller(Seat(0), listener);
            game.limit_steps(2000);
            let mut scores = game.world_mut().query::<&Score>();
            while game.step() {
                if scores.iter(game.world_mut()).any(|it| it.meals >= 20) {
                    return true;
                }
            }
            false
        };
        let successes = (0..10).filter(eats_twenty).count();
        assert!(successes >= 7, "only {successes} of 10");
    }
}
