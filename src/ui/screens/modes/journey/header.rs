//! What lies along the top of the map: its heading, the way to other worlds, the stars, and the next reward.

use bevy_egui::egui::Rect;

use super::standing::MapStanding;
use crate::{
    levels::JourneyWorld,
    player::progress::{Reward, Unlock},
    theme::ThemeColour,
    ui::{
        names::{star_counts, stars_of_all},
        prelude::*,
        widgets::Brush,
    },
};

const HEIGHT: f32 = 54.0;
const LEAST_HEIGHT: f32 = 42.0;
const WIDEST_HEADING: f32 = 240.0;
const NARROWEST_HEADING: f32 = 180.0;
const NARROWEST_WORLDS: f32 = 200.0;
const WIDEST_WORLDS: f32 = 300.0;
const STARS_WIDTH: f32 = 164.0;
const REWARD_HEIGHT: f32 = 48.0;
const GAP: f32 = 10.0;
/// The keys that change the world are shown on a button of at least this width.
const LEAST_WIDTH_FOR_KEYS: f32 = 260.0;

pub(super) struct Header {
    pub(super) line: Rect,
    heading: Rect,
    worlds: Rect,
    stars: Rect,
    /// The next thing that stars unlock, and how many more it takes.
    reward: Option<(Reward, u32)>,
}

impl Header {
    pub(super) fn new(menu: &Menu, progress: &Progress) -> Self {
        let whole = menu.ui.max_rect();
        let line = whole.with_max_y(whole.top() + (HEIGHT * menu.squeeze).max(LEAST_HEIGHT));
        let width = (line.width() - 2.0 * (STARS_WIDTH + 2.0 * GAP)).min(WIDEST_WORLDS);
        let mut worlds = Rect::from_center_size(line.center(), vec2(width, line.height()));
        // The worlds move aside for the next reward, if that leaves them and the heading enough room.
        let right = line.right() - 2.0 * (STARS_WIDTH + GAP);
        let left = (right - width).max(line.left() + NARROWEST_HEADING + GAP);
        if worlds.right() > right && right - left >= NARROWEST_WORLDS {
            worlds = line.with_min_x(left).with_max_x(right);
        }
        Self {
            line,
            heading: line.with_max_x((line.left() + WIDEST_HEADING).min(worlds.left() - GAP)),
            worlds,
            stars: line.with_min_x(line.right() - STARS_WIDTH),
            reward: next_reward(progress),
        }
    }

    pub(super) fn covers(&self) -> Vec<Rect> {
        let mut covers = vec![self.heading, self.worlds, self.stars];
        covers.extend(self.reward.map(|_| self.reward_plate()));
        covers
    }

    pub(super) fn paint(&self, menu: &mut Menu, progress: &Progress) {
        let heading = menu.brush.words.get("journey");
        if menu.brush.theme.is_plain() {
            // A plain heading has no ribbon to hide the stops that pass under it.
            let plate = self.heading.with_min_x(self.heading.left() - GAP);
            menu.brush.plate(plate, menu.brush.look.panel);
        }
        menu.within(self.heading, |menu| menu.heading(heading));
        let total = star_counts(progress);
        menu.brush.silent().star_count(self.stars, total);
        menu.brush.say(stars_of_all(total));
        if let Some((reward, stars_needed)) = self.reward {
            paint_reward(&menu.brush, self.reward_plate(), reward, stars_needed);
        }
    }

    /// A widget whose value is the world. Returns another world, if the player has asked for one.
    pub(super) fn choose_world(
        &self,
        menu: &mut Menu,
        world: JourneyWorld,
        standing: &MapStanding,
    ) -> Option<JourneyWorld> {
        let row = menu.widget(self.worlds, Sense::CLICK, true);
        let brush = menu.brush.silent();
        let name = brush.words.variant("world", world);
        let stars = stars_of_all(standing.world_stars(world));
        let label = brush.words.get("map-world");
        let value = format!("{name} · {stars}");
        row.describe(egui::WidgetType::Slider, &label, &value, true);

        let colours = brush.button_colours(row.is_focused);
        let face = brush.button_slab(&row, colours.fill);
        let mut room = face.shrink2(vec2(30.0, 0.0));
        for (way, action) in [(-1.0, Action::Slower), (1.0, Action::Faster)] {
            let end = face.center() + vec2(way * (face.width() / 2.0 - 17.0), 0.0);
            brush.arrow(end, way, colours.ink);
            // Of the usual keys, the last two lie side by side in the right order.
            if let Some(key) = brush.keys.all(action).last()
                && face.width() >= LEAST_WIDTH_FOR_KEYS
            {
                let width = brush.keycaps_width(&[key]);
                let middle = end - vec2(way * (12.0 + width / 2.0), 0.0);
                brush.keycaps(middle + vec2(width / 2.0, 0.0), &[key]);
                room = face.shrink2(vec2(34.0 + width, 0.0));
            }
        }
        write_two_lines(&brush, room, [name, stars], colours.ink);

        let mut step = row.nudge() + i32::from(row.wants_next_value());
        if let Some(x) = row.click {
            step = if x < face.center().x { -1 } else { 1 };
        }
        step += i32::from(menu.pressed(Action::Faster)) - i32::from(menu.pressed(Action::Slower));
        let index = (world as i32 + step).rem_euclid(JourneyWorld::VARIANTS.len() as i32);
        (step != 0).then(|| JourneyWorld::nth(index as usize))
    }

    /// It is beside the stars if there is room, where it hides no stop.
    fn reward_plate(&self) -> Rect {
        let beside = self.stars.translate(vec2(-STARS_WIDTH - GAP, 0.0));
        if beside.left() > self.worlds.right() {
            return beside;
        }
        let corner = self.stars.left_bottom() + vec2(0.0, GAP * 0.8);
        Rect::from_min_size(corner, vec2(STARS_WIDTH, REWARD_HEIGHT))
    }
}

impl Brush<'_> {
    /// A slab with a star, and numbers such as "3 / 30".
    pub(super) fn star_count(&self, slab: Rect, [earned, all]: [usize; 2]) {
        let face = self.slab(slab, self.look.panel);
        let left = face.left_center() + vec2(7.0, 0.0);
        let star = self.icon(left, (face.height() * 0.82).round(), "star");
        let room = face.with_min_x(star.right()).shrink2(vec2(6.0, 0.0));
        let numbers = self.text(format!("{earned} / {all}"));
        let numbers = numbers.size(face.height() * 0.48).bold().fit(room.width());
        numbers.at(room.center(), Align2::CENTER_CENTER);
    }
}

fn next_reward(progress: &Progress) -> Option<(Reward, u32)> {
    let total = progress.total_stars();
    let ahead = Reward::all().filter_map(|reward| match reward.unlock() {
        Unlock::Stars(stars) if stars > total => Some((reward, stars - total)),
        _ => None,
    });
    ahead.min_by_key(|&(_, needed)| needed)
}

fn paint_reward(brush: &Brush, plate: Rect, reward: Reward, stars_needed: u32) {
    let name = brush.words.reward(reward);
    let needed = brush.words.counted("stars-to-go", stars_needed);
    let next = brush.words.named("next-reward", name.clone());
    brush.say(format!("{next} · {needed}"));
    let face = brush.slab(plate, brush.look.panel).shrink2(vec2(6.0, 0.0));
    let (picture, room) = face.split_left_right_at_x(face.left() + 42.0);
    brush.reward(picture.shrink(2.0), reward);
    write_two_lines(&brush.silent(), room, [name, needed], brush.look.text);
}

fn write_two_lines(brush: &Brush, room: Rect, [upper, lower]: [String; 2], ink: ThemeColour) {
    let between = room.lerp_inside(vec2(0.5, 0.57));
    let line = |text, share: f32| brush.text(text).size(room.height() * share).colour(ink);
    let upper = line(upper, 0.38).bold().fit(room.width());
    upper.at(between, Align2::CENTER_BOTTOM);
    let lower = line(lower, 0.28).fit(room.width());
    lower.at(between - vec2(0.0, 1.0), Align2::CENTER_TOP);
}
