//! What the cues sound like.

use std::{f32::consts::TAU, num::NonZero};

use bevy::{audio::Decodable, math::Vec2};

use super::*;
use crate::{
    audio::{synth::RATE, voice::hertz},
    game::{Controller, Mode, Move, Score, Seat},
    replay::{Pilot, Simulation},
};

/// A pilot that gets only the mixed samples of the cues, and remembers which way it is going.
#[derive(Clone)]
struct Listener(Direction);

impl Controller for Listener {
    fn next_move(&mut self, board: &BoardView) -> Option<Move> {
        let mut ears = [0, 1].map(|_| vec![0.0; RATE as usize / 4]);
        for cue in Cue::all_for(board) {
            for (index, sample) in cue.tune().expect("a tune").decoder().enumerate() {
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
        let in_each_ear = |pitch| [loudness(left, pitch), loudness(right, pitch)];
        let pitch = [FOOD_ABOVE, FOOD_LEVEL, FOOD_BELOW]
            .into_iter()
            .max_by_key(|&pitch| in_each_ear(pitch).iter().sum::<f32>() as u32)
            .expect("three pitches");
        let [in_left, in_right] = in_each_ear(pitch);
        let leads_to_food = |way| match way {
            Direction::Up => pitch == FOOD_ABOVE,
            Direction::Down => pitch == FOOD_BELOW,
            Direction::Left => in_left > 1.5 * in_right,
            Direction::Right => in_right > 1.5 * in_left,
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
    player.append(cue.tune().expect("a tune").decoder());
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
