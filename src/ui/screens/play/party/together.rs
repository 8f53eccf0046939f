//! The HUD of Together: the shared hearts, the wave or the boss, and who is an egg.

use bevy::ecs::system::SystemParam;
use bevy_egui::egui::{Order, Rect};

use crate::{
    flow::{CurrentMatch, Match, Participant, Phase},
    game::{Boss, Egg, Run, Seat, Together, Waves, party::Team},
    graphics::{Eggs, centre},
    levels::JourneyWorld,
    standings::MatchSeat,
    ui::{
        prelude::*,
        rectangles::locate,
        screen_reader::announce,
        screens::play::{
            boss_bar::BossBar, gauges::Gauge, pops::HudPops, run_name::show_run_name,
            seat_plate::seat_plate, stage_hud::show_new_wave, strip::Strip,
        },
        widgets::Brush,
    },
};

/// The hearts and the seats take no more than these shares of the strip, which leaves the rest to the boss.
const HEARTS_SHARE: f32 = 0.2;
const SEATS_SHARE: f32 = 0.36;
const WIDEST_SEAT: f32 = 150.0;
const EGG_PICTURE: f32 = 26.0;
/// The time that is left is shown once it is no more than this.
const WARNING_SECONDS: u64 = 45;
/// An egg's name is this many cells under it.
const TAG_DROP: f32 = 0.95;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        tag_eggs
            .run_if(in_state(Phase::Moving).and_then(any_with_component::<Egg>))
            .in_set(UiLayer::Marks)
            // No other mark is on an egg.
            .ambiguous_with(UiLayer::Marks),
    );
}

#[derive(SystemParam)]
pub(in crate::ui::screens::play) struct TeamHud<'w, 's> {
    teams: Query<'w, 's, &'static Team>,
    waves: Query<'w, 's, &'static Waves>,
    bosses: Query<'w, 's, &'static Boss>,
    eggs: Eggs<'w, 's>,
    rules: Res<'w, Rules>,
    run: Res<'w, Run>,
}

impl TeamHud<'_, '_> {
    pub(in crate::ui::screens::play) fn is_shown(&self) -> bool {
        self.rules.together().is_some()
    }

    /// `show_state` fills the line under the name of a snake that is no egg.
    pub(in crate::ui::screens::play) fn show(
        &self,
        menu: &Menu,
        pops: &mut HudPops,
        strip: &mut Strip,
        current: &Match,
        show_state: impl Fn(&mut HudPops, Rect, Seat),
    ) {
        let Some(together) = self.rules.together() else {
            return;
        };
        let brush = &menu.brush;
        self.show_hearts(menu, pops, strip, together);
        let each = strip.width() * SEATS_SHARE / current.seats.len() as f32;
        for (index, seat) in current.seats.iter().enumerate().rev() {
            let place = strip.take_right(each.min(WIDEST_SEAT).floor());
            let line = seat_plate(brush, place, current, seat);
            match self.eggs.shown().find(|it| it.0.seat == Seat(index)) {
                Some((egg, ..)) => self.show_egg(brush, line, seat, egg),
                None => show_state(pops, line, Seat(index)),
            }
        }
        self.show_foes(menu, pops, strip.middle(), together);
    }

    fn show_hearts(&self, menu: &Menu, pops: &mut HudPops, strip: &mut Strip, together: &Together) {
        let brush = &menu.brush;
        // Online, a heart breaks only once the fall is certain.
        let counted: i32 = self.teams.iter().map(|team| team.hearts).sum();
        let left = u32::try_from(counted + self.eggs.unconfirmed() as i32).unwrap_or(0);
        let most = together.hearts.into();
        let hearts = Gauge::Hearts { left, most };
        let width = hearts.width(brush).min(strip.width() * HEARTS_SHARE);
        let face = brush.slab(strip.take_left(width.round()), brush.look.panel);
        hearts.show(menu, pops, face);
        let spoken = brush.words.counted("hearts", left);
        announce(brush.painter.ctx(), "hearts", &spoken);
    }

    /// An egg, and the seconds that it has left.
    fn show_egg(&self, brush: &Brush, line: Rect, seat: &MatchSeat<Participant>, egg: &Egg) {
        let spoken = brush.words.named("is-an-egg", &seat.name);
        announce(brush.painter.ctx(), ("egg", egg.seat.0), &spoken);
        let size = egui::Vec2::splat(EGG_PICTURE);
        let picture = Align2::RIGHT_CENTER.anchor_size(line.right_center(), size);
        brush.picture_in_colour(picture, "items/egg", seat.colour);
        if line.width() >= 2.0 * EGG_PICTURE {
            let seconds = self.seconds_in(egg.steps_left.into());
            let figure = brush.silent().text(seconds.to_string()).size(16.0).bold();
            figure.at(picture.left_center(), Align2::RIGHT_CENTER);
        }
    }

    fn show_foes(&self, menu: &Menu, pops: &mut HudPops, room: Rect, together: &Together) {
        let brush = &menu.brush;
        let words = brush.words;
        let steps_left = u64::from(together.most_steps).saturating_sub(self.run.steps);
        let seconds = self.seconds_in(steps_left);
        let warning =
            (seconds <= WARNING_SECONDS).then(|| words.counted("seconds-to-win", seconds));
        if let Some((boss, kind)) = self.bosses.iter().next().zip(self.rules.boss()) {
            let bar = BossBar::of_fight(boss, kind, words);
            bar.marked(warning).show(menu, pops, room);
        } else if let Some(waves) = self.waves.iter().next() {
            let number = ("number", (waves.in_all - waves.left()).into());
            let wave = words.with("wave-of", [number, ("all", waves.in_all.into())]);
            announce(brush.painter.ctx(), "wave", &wave);
            if !show_new_wave(brush, pops, room, waves) {
                let world = words.variant("world", JourneyWorld::nth(together.world.into()));
                show_run_name(brush, room, world, warning.or(Some(wave)));
            }
        }
    }

    fn seconds_in(&self, steps: u64) -> u64 {
        (steps * u64::from(self.rules.pace.start_ms)).div_ceil(1000)
    }
}

/// An egg's spots tell whose it is only by their colour, so it has its name too.
fn tag_eggs(mut overlay: Overlay, current: CurrentMatch, eggs: Eggs) {
    let Some(current) = current.get().filter(|it| it.seats.len() > 1) else {
        return;
    };
    let layout = *overlay.layout;
    let brush = overlay.brush(Order::Background);
    for (egg, &cell, _) in eggs.shown() {
        let place = locate(&layout, centre(cell) + Vec2::Y * TAG_DROP);
        if let Some((at, seat)) = place.zip(current.seats.get(egg.seat.0)) {
            let size = (layout.cell * 0.45).clamp(13.0, 24.0).round();
            let name = brush.headline(&seat.name, size).colour(brush.theme.pale());
            name.at(at, Align2::CENTER_CENTER);
        }
    }
}
