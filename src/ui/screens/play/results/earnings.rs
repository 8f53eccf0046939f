//! The rewards that a run has unlocked, one at a time on the player's snake.

use bevy::ecs::system::SystemParam;
use bevy_egui::egui::Rect;

use super::{Announcement, Win, prize::Prize};
use crate::{
    audio::Soundtrack,
    flow::{Phase, ProgressBefore, Session},
    game::Expedition,
    moment::{Beat, Moment},
    player::progress::Reward,
    ui::{
        prelude::*,
        show::{LeadsOn, Show, Showing},
        widgets::{Brush, Mood, Portrait, Pose, split},
    },
};

/// The snake crouches, springs up in its new thing, and shows it off.
const CROUCH: Beat = Beat::lasting(0.5).eased(EaseFunction::QuadraticOut);
const SPRING: Beat = CROUCH.then(0.4).eased(EaseFunction::BackOut);
const SHOW_OFF: Beat = SPRING.then(1.3);
const CROUCHED: egui::Vec2 = vec2(1.08, 0.86);
/// The room that a button takes beside its label, and beside its key or its count.
const BESIDE_LABEL: f32 = 74.0;
const BESIDE_ASIDE: f32 = 24.0;
const GAP: f32 = 10.0;

/// Some are found on another thread, so the list may grow while the result is showing.
#[derive(Resource, Default)]
pub(super) struct NewRewards {
    all: Vec<Prize>,
    /// The index of the one that the snake has on.
    shown: Option<usize>,
    /// How many of them have been on the screen.
    seen: usize,
}

/// Marks the show of a reward.
#[derive(Component)]
#[require(Show, DespawnOnExit::<Phase>(Phase::Ended))]
struct Reveal;

fn show_of_reward() -> impl Bundle {
    let sounds = Soundtrack(vec![(0.0, Sound::Fanfare("reward"))]);
    (Reveal, Moment::lasting(SHOW_OFF.end()), sounds)
}

/// A reward that the player left too soon to see waits for the next result.
pub(super) fn forget_seen(mut new: ResMut<NewRewards>) {
    *new = NewRewards {
        all: new.all[new.seen..].to_vec(),
        ..default()
    };
}

pub(super) fn collect(
    mut new: ResMut<NewRewards>,
    before: Res<ProgressBefore>,
    now: Res<Progress>,
    session: Res<Session>,
) {
    if !session.sets_records() {
        return;
    }
    for prize in Prize::all() {
        let is_new = prize.is_unlocked(&now) && !prize.is_unlocked(&before.0);
        if is_new && !new.all.contains(&prize) {
            new.all.push(prize);
        }
    }
}

/// The first reward follows the announcement. The others wait until the player asks for them.
pub(super) fn reveal(
    mut commands: Commands,
    mut new: ResMut<NewRewards>,
    announcement: Query<(Entity, Has<Win>), With<Announcement>>,
) {
    if new.all.is_empty() || new.shown.is_some() {
        return;
    }
    match announcement.iter().next() {
        Some((win, true)) => {
            commands.entity(win).try_insert(LeadsOn);
        }
        Some((_, false)) => {}
        None => {
            new.shown = Some(0);
            commands.spawn(show_of_reward());
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Earned<'w, 's> {
    commands: Commands<'w, 's>,
    new: ResMut<'w, NewRewards>,
    settings: ResMut<'w, Settings>,
    expedition: Option<Res<'w, Expedition>>,
    reveal: Showing<'w, 's, Reveal>,
}

impl Earned<'_, '_> {
    pub(super) fn has_rewards(&self) -> bool {
        !self.new.all.is_empty()
    }

    fn shown(&self) -> Option<Prize> {
        self.new.shown.map(|index| self.new.all[index])
    }

    pub(super) fn say(&self, brush: &Brush) {
        let words = brush.words;
        for prize in &self.new.all {
            brush.say(prize.news(words));
        }
    }

    /// The player's snake in `area`. Once it has a reward on, it cheers whatever its `mood` was.
    pub(super) fn paint_snake(&self, brush: &Brush, area: Rect, mood: Mood) {
        let mut portrait = Portrait::new(brush.theme.outfit, mood);
        let expedition = self.expedition.as_deref();
        let Some(prize) = self.shown() else {
            brush.portrait_with_beads(area, portrait, expedition);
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
        if moment.has_begun(SPRING) {
            let Prize::Reward(reward) = prize else {
                let pivot = area.center_bottom();
                return brush.pop_piece(&moment, SPRING, pivot, |brush| prize.paint(brush, area));
            };
            portrait = Portrait::new(portrait.outfit.with(reward), Mood::Cheering);
        }
        let crouch = moment.movement(CROUCH) - moment.movement(SPRING);
        let squash = egui::Vec2::ONE + (CROUCHED - egui::Vec2::ONE) * crouch;
        let pose = Pose::default().stretched(squash, area.center_bottom());
        brush
            .posed(pose)
            .portrait_with_beads(area, portrait, expedition);
        if let Prize::Reward(reward @ Reward::Fruit(_)) = prize {
            let side = area.height() * 0.3;
            let middle = portrait.places(area).tail_tip - vec2(0.0, side * 0.4);
            let place = Rect::from_center_size(middle, egui::Vec2::splat(side));
            brush.popping(&moment, SPRING, middle).reward(place, reward);
        }
    }

    /// The reward's name on a ribbon in `ribbon`, and the buttons for it in the middle of `line`.
    pub(super) fn offer(&mut self, menu: &mut Menu, ribbon: Rect, line: Rect) {
        let Some(index) = self.new.shown else {
            return;
        };
        let words = menu.brush.words;
        let moment = self.reveal.moment();
        let name = self.new.all[index].news(words);
        menu.brush
            .silent()
            .pop_piece(&moment, SPRING, ribbon.center(), |brush| {
                // A plain theme's banner is only words, and these would lie on the snake.
                if brush.theme.is_plain() {
                    brush.plate(ribbon, brush.look.button);
                }
                brush.banner(ribbon, name, Align2::CENTER_CENTER);
            });
        if moment.has_begun(SPRING) {
            self.new.seen = self.new.seen.max(index + 1);
        }
        if self.new.seen > 0 {
            self.buttons(menu, line, index);
        }
    }

    fn buttons(&mut self, menu: &mut Menu, line: Rect, index: usize) {
        let count = self.new.all.len();
        let dressed = match self.new.all[index] {
            Prize::Reward(reward) => Some(self.settings.outfit.with(reward)),
            Prize::Charm(_) | Prize::Snake(_) => None,
        };
        let (icon, id, key) = if dressed.is_none() {
            ("map", "for-expedition", "")
        } else if dressed == Some(self.settings.outfit) {
            ("tick", "worn", "")
        } else {
            ("hanger", "put-it-on", menu.brush.keys.first(Action::Hint))
        };
        let place = format!("{} / {count}", index + 1);
        let mut widths = vec![button_width(&menu.brush, id, key)];
        if count > 1 {
            widths.push(button_width(&menu.brush, "another-reward", &place));
        }
        let size = vec2(line.width().min(widths.iter().sum()), line.height());
        let line = Rect::from_center_size(line.center(), size);
        menu.put_next_rows(split(line, &widths, GAP), true);

        let wear = Button::new(menu.label(icon, id)).key(key);
        let is_chosen = menu.button(wear.disabled_if(dressed.is_none()));
        if let Some(dressed) = dressed
            && (is_chosen || menu.pressed(Action::Hint))
        {
            menu.sound_if(true, Sound::Moment("wear"));
            self.settings.outfit = dressed;
        }
        if count > 1 && menu.button(Button::new(menu.label("redo", "another-reward")).aside(place))
        {
            let next = (index + 1) % count;
            self.new.shown = Some(next);
            if next >= self.new.seen {
                self.commands.spawn(show_of_reward());
            }
        }
    }
}

/// The width that a button fills, with the message `id` and an `aside` that may be empty.
fn button_width(brush: &Brush, id: &str, aside: &str) -> f32 {
    let label = brush.text(brush.words.get(id)).size(20.0).bold();
    let mut width = label.width() + BESIDE_LABEL;
    if !aside.is_empty() {
        width += brush.text(aside).size(14.0).width() + BESIDE_ASIDE;
    }
    width
}
