//! What a run has earned: each reward in turn on the player's snake, and a stamp for each achievement.

use bevy::ecs::system::SystemParam;
use bevy_egui::egui::{Pos2, Rect};

use crate::{
    audio::Soundtrack,
    flow::{Phase, ProgressBefore, Session},
    moment::{Beat, Moment},
    player::progress::{Achievement, Reward},
    ui::{
        prelude::*,
        show::{Show, Showing},
        widgets::{Brush, Mood, Portrait, Pose, split},
    },
};

/// The snake crouches, springs up in its new thing, and shows it off before the next one comes.
const CROUCH: Beat = Beat::lasting(0.5).eased(EaseFunction::QuadraticOut);
const SPRING: Beat = CROUCH.then(0.4).eased(EaseFunction::BackOut);
const SHOW_OFF: Beat = SPRING.then(1.3);
const CROUCHED: egui::Vec2 = vec2(1.08, 0.86);
const STAMP: Beat = Beat::lasting(0.2).eased(EaseFunction::QuadraticIn);
const RIBBON: egui::Vec2 = vec2(440.0, 66.0);

/// Achievements are found on another thread, so these lists may grow while the result is showing.
#[derive(Resource, Default)]
pub(super) struct EarnedSoFar {
    rewards: Vec<Reward>,
    achievements: Vec<Achievement>,
    /// How many of the rewards have had their show.
    revealed: usize,
    /// The index of the reward that the snake has on.
    shown: usize,
}

/// Marks the show of a reward.
#[derive(Component)]
#[require(Show, DespawnOnExit::<Phase>(Phase::Ended))]
struct Reveal;

pub(super) fn forget(mut earned: ResMut<EarnedSoFar>) {
    *earned = default();
}

pub(super) fn collect(
    mut earned: ResMut<EarnedSoFar>,
    before: Res<ProgressBefore>,
    now: Res<Progress>,
    session: Res<Session>,
) {
    if !session.sets_records() {
        return;
    }
    for reward in Reward::all() {
        let is_new = now.has_unlocked(reward) && !before.0.has_unlocked(reward);
        if is_new && !earned.rewards.contains(&reward) {
            earned.rewards.push(reward);
        }
    }
    for &achievement in Achievement::VARIANTS {
        let is_new = now.has_earned(achievement) && !before.0.has_earned(achievement);
        if is_new && !earned.achievements.contains(&achievement) {
            earned.achievements.push(achievement);
        }
    }
}

/// Each reward waits for the show before it.
pub(super) fn reveal(
    mut commands: Commands,
    mut earned: ResMut<EarnedSoFar>,
    shows: Query<(), With<Show>>,
) {
    if shows.is_empty() && earned.revealed < earned.rewards.len() {
        earned.shown = earned.revealed;
        earned.revealed += 1;
        let sounds = Soundtrack(vec![(0.0, Sound::Moment("reward"))]);
        commands.spawn((Reveal, Moment::lasting(SHOW_OFF.end()), sounds));
    }
}

#[derive(SystemParam)]
pub(super) struct Earned<'w, 's> {
    so_far: ResMut<'w, EarnedSoFar>,
    settings: ResMut<'w, Settings>,
    reveal: Showing<'w, 's, Reveal>,
}

impl Earned<'_, '_> {
    pub(super) fn has_rewards(&self) -> bool {
        !self.so_far.rewards.is_empty()
    }

    pub(super) fn achievements(&self) -> &[Achievement] {
        &self.so_far.achievements
    }

    fn shown(&self) -> Option<Reward> {
        let so_far = &self.so_far;
        so_far.rewards[..so_far.revealed].get(so_far.shown).copied()
    }

    pub(super) fn say(&self, brush: &Brush) {
        let words = brush.words;
        for &reward in &self.so_far.rewards {
            brush.say(words.named("unlocked", words.reward(reward)));
        }
        for &achievement in self.achievements() {
            brush.say(achievement_line(achievement, words));
        }
    }

    /// The player's snake in `area`. Once it has a reward on, it cheers whatever its `mood` was.
    pub(super) fn paint_snake(&self, brush: &Brush, area: Rect, mood: Mood) {
        let mut portrait = Portrait::new(brush.theme.outfit, mood);
        let Some(reward) = self.shown() else {
            brush.portrait(area, portrait);
            return;
        };
        let moment = self.reveal.moment();
        if !brush.theme.is_plain() {
            let rays = Rect::from_center_size(area.center(), egui::Vec2::splat(area.height()));
            let turn = 40.0 * moment.movement(Beat::lasting(SHOW_OFF.end()));
            let pose = Pose::default().turned(turn, rays.center());
            let glow = brush.popping(&moment, SPRING, rays.center());
            glow.posed(pose.scaled(1.3, rays.center()))
                .picture(rays, "results/rays", 0.0);
        }
        if moment.fade(SPRING) > 0.0 {
            portrait = Portrait::new(portrait.outfit.with(reward), Mood::Cheering);
        }
        let crouch = moment.movement(CROUCH) - moment.movement(SPRING);
        let squash = egui::Vec2::ONE + (CROUCHED - egui::Vec2::ONE) * crouch;
        let pose = Pose::default().stretched(squash, area.center_bottom());
        brush.posed(pose).portrait(area, portrait);
        if let Reward::Fruit(_) = reward {
            let side = area.height() * 0.3;
            let middle = portrait.places(area).tail_tip - vec2(0.0, side * 0.4);
            let place = Rect::from_center_size(middle, egui::Vec2::splat(side));
            brush.popping(&moment, SPRING, middle).reward(place, reward);
        }
    }

    /// The reward's name on a ribbon as wide as `ribbon`, and the buttons for it in `line`.
    pub(super) fn offer(&mut self, menu: &mut Menu, ribbon: Rect, line: Rect) {
        let Some(reward) = self.shown() else {
            return;
        };
        let words = menu.brush.words;
        let moment = self.reveal.moment();
        let name = words.named("unlocked", words.reward(reward));
        let brush = menu.brush.silent();
        let popping = brush.popping(&moment, SPRING, ribbon.center());
        paint_ribbon(&popping, ribbon, name);

        let count = self.so_far.revealed;
        let places = if count > 1 {
            split(line, &[3.0, 2.0], 10.0)
        } else {
            vec![line.scale_from_center2(vec2(0.64, 1.0))]
        };
        menu.put_next_rows(places, true);
        let outfit = self.settings.outfit;
        let label = if outfit.with(reward) == outfit {
            menu.label("tick", "worn")
        } else {
            menu.label("hanger", "put-it-on")
        };
        let opacity = if count > 1 { 1.0 } else { moment.fade(SPRING) };
        menu.faded(opacity, |menu| {
            if menu.button(label) {
                menu.sound_if(true, Sound::Moment("wear"));
                self.settings.outfit = outfit.with(reward);
            }
            let place = format!("{} / {count}", self.so_far.shown + 1);
            if count > 1 && menu.button(Label::new("redo", place)) {
                self.so_far.shown = (self.so_far.shown + 1) % count;
            }
        });
    }

    /// A small plate for each achievement, one under another.
    pub(super) fn stamp_achievements(&self, brush: &Brush, stamps: Stamps, moment: &Moment) {
        for (index, &achievement) in self.achievements().iter().enumerate() {
            let height = stamps.size.y;
            let line = achievement_line(achievement, brush.words);
            let beat = STAMP.delayed(stamps.start);
            let brush = brush.silent().faded(moment.fade(beat));
            let text = brush.text(line).size(height * 0.42).bold();
            let text = text.fit(stamps.size.x - height - 16.0);
            let top = stamps.top + vec2(0.0, index as f32 * (height + Stamps::GAP));
            let size = vec2(text.width() + height + 16.0, height);
            let plate = stamps.anchor.anchor_size(top, size);
            let scale = 1.6.lerp(1.0, moment.movement(beat));
            brush.as_one_piece(Pose::default().scaled(scale, plate.center()), |brush| {
                brush.plate(plate, brush.look.button);
                let square = plate.with_max_x(plate.left() + height);
                let picture = format!("achievements/{}", achievement.name());
                brush.picture(square.shrink(3.0), &picture, 0.0);
                text.at(square.right_center() + vec2(4.0, 0.0), Align2::LEFT_CENTER);
            });
        }
    }
}

/// Where and when the achievements are stamped.
#[derive(Clone, Copy)]
pub(super) struct Stamps {
    pub(super) top: Pos2,
    pub(super) anchor: Align2,
    /// The room for one.
    pub(super) size: egui::Vec2,
    pub(super) start: f32,
}

impl Stamps {
    pub(super) const GAP: f32 = 3.0;
}

fn achievement_line(achievement: Achievement, words: &Words) -> String {
    let [name, _] = words.achievement(achievement);
    words.named("earned", name)
}

fn paint_ribbon(brush: &Brush, area: Rect, name: String) {
    let place = Rect::from_center_size(area.center(), RIBBON * area.width() / RIBBON.x);
    let size = place.height() * 0.48;
    if brush.theme.is_plain() {
        brush.plate(area, brush.look.button);
        let name = brush.text(name).size(size).bold().fit(area.width() - 12.0);
        name.at(area.center(), Align2::CENTER_CENTER);
        return;
    }
    let brush = brush.posed(Pose::default().turned(-2.0, place.center()));
    brush.picture(place, "results/ribbon", 0.0);
    let middle = place.lerp_inside(vec2(0.5, 0.43));
    brush
        .headline(name, size)
        .fit(place.width() * 0.87)
        .at(middle, Align2::CENTER_CENTER);
}
