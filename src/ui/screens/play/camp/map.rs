//! The world's map: its stops from left to right, the way that has been taken, and the ways on.

use bevy_egui::egui::{Pos2, Rect, Shape};

use super::{
    offer::{stop_name, stop_picture},
    places::MAP,
};
use crate::{
    game::{
        Expedition,
        expedition::{Choice, Route, StopKind},
    },
    levels::JourneyWorld,
    ui::{
        prelude::*,
        widgets::{Brush, Mood, Portrait},
    },
};

// These are in the map's units.
const TENT: Pos2 = pos2(52.0, 296.0);
const FIRST_ROW: Pos2 = pos2(128.0, 284.0);
const BOSS: Pos2 = pos2(460.0, 226.0);
/// The boss is this many rows further on than it would be, since it is so large.
const BOSS_GAP: f32 = 0.3;
const STOP_PITCH: f32 = 108.0;
const STOP_SIDE: f32 = 54.0;
const BOSS_SIDE: f32 = 112.0;
const LABEL_WIDTH: f32 = 74.0;
const WAY_POINTS: u8 = 14;
/// On a smaller map, the names would run into each other.
const LEAST_SCALE_FOR_NAMES: f32 = 0.9;
const PASSED_OPACITY: f32 = 0.35;

#[derive(Clone, Copy)]
struct Map<'a> {
    area: Rect,
    route: &'a Route,
}

/// A way from the tent or from a stop, to the stop with this `place` in this `row`.
struct Way {
    from: Pos2,
    /// The snake has been where it starts, or is about to choose that stop.
    starts_on_trail: bool,
    starts_open: bool,
    row: usize,
    place: usize,
}

/// Where the stop with this `place` in the next row is, on a map in `area`.
pub(super) fn next_stop(area: Rect, route: &Route, place: usize) -> Rect {
    Map { area, route }.stop(route.taken.len(), place)
}

/// `choice` is the option that the player is looking at.
pub(super) fn paint_map(
    brush: &Brush,
    area: Rect,
    expedition: &Expedition,
    choice: Option<Choice>,
) {
    let world = JourneyWorld::nth(expedition.world);
    let map = Map {
        area,
        route: &expedition.route,
    };
    brush.say(brush.words.place_on_route(expedition));
    let brush = &brush.silent();
    if brush.theme.is_plain() {
        brush.plate(area.shrink(4.0), brush.look.panel);
    } else {
        brush.picture(area, &format!("camp/map-{}", world.name()), 0.0);
    }
    let banner = Rect::from_min_size(map.point(pos2(26.0, 4.0)), vec2(300.0, 52.0) * map.scale());
    brush.banner(
        banner,
        brush.words.nth_world(expedition.world),
        Align2::LEFT_CENTER,
    );

    let wanted = match choice {
        Some(Choice::Go(place)) => Some(place),
        _ => None,
    };
    map.paint_ways(brush, wanted);
    brush.picture(map.square(TENT, 64.0), "camp/tent", 0.0);
    map.paint_stops(brush, expedition, wanted);
    let portrait = Portrait::new(brush.theme.outfit, Mood::Happy);
    brush.portrait_head(map.here(), 52.0 * map.scale(), portrait);
}

impl Map<'_> {
    fn scale(self) -> f32 {
        self.area.width() / MAP.x
    }

    fn point(self, on_map: Pos2) -> Pos2 {
        self.area.min + on_map.to_vec2() * self.scale()
    }

    fn square(self, on_map: Pos2, side: f32) -> Rect {
        square(self.point(on_map), (side * self.scale()).round())
    }

    fn stop(self, row: usize, place: usize) -> Rect {
        let stops = &self.route.rows[row];
        if stops[place].kind == StopKind::Boss {
            return self.square(BOSS, BOSS_SIDE);
        }
        let along = row as f32 / (self.route.rows.len() as f32 - 1.0 + BOSS_GAP);
        let down = place as f32 - (stops.len() as f32 - 1.0) / 2.0;
        let at = FIRST_ROW.lerp(BOSS, along) + vec2(0.0, down * STOP_PITCH);
        self.square(at, STOP_SIDE)
    }

    /// Where the snake is.
    fn here(self) -> Pos2 {
        match self.route.taken.last() {
            Some(_) if self.route.is_at(StopKind::Boss) => {
                self.point(BOSS + vec2(0.0, BOSS_SIDE * 0.7))
            }
            Some(&place) => self.stop(self.route.taken.len() - 1, place).center(),
            None => self.point(TENT + vec2(30.0, 12.0)),
        }
    }

    /// For each row, the stop that was taken or those that can still be reached.
    fn still_open(self) -> Vec<Vec<usize>> {
        let route = self.route;
        let mut open = Vec::from_iter(route.taken.iter().map(|&place| vec![place]));
        let mut next = Vec::from_iter(route.ways_on());
        for stops in &route.rows[route.taken.len()..] {
            let onwards = next
                .iter()
                .flat_map(|&it| stops[it].leads_to.clone())
                .collect();
            open.push(std::mem::replace(&mut next, onwards));
        }
        open
    }

    fn ways(self, taken: &[usize], open: &[Vec<usize>]) -> Vec<Way> {
        let rows = &self.route.rows;
        let from_tent = |place| Way {
            from: self.point(TENT),
            starts_on_trail: true,
            starts_open: true,
            row: 0,
            place,
        };
        let mut ways = Vec::from_iter((0..rows.first().map_or(0, Vec::len)).map(from_tent));
        for (row, stops) in rows.iter().enumerate() {
            for (place, stop) in stops.iter().enumerate() {
                ways.extend(stop.leads_to.clone().map(|to| Way {
                    from: self.stop(row, place).center(),
                    starts_on_trail: taken.get(row) == Some(&place),
                    starts_open: open[row].contains(&place),
                    row: row + 1,
                    place: to,
                }));
            }
        }
        ways
    }

    fn paint_ways(self, brush: &Brush, wanted: Option<usize>) {
        let route = self.route;
        let open = self.still_open();
        let taken = Vec::from_iter(route.taken.iter().copied().chain(wanted));
        let look = brush.look;
        let skin = brush.theme.skin(brush.theme.outfit.skin).0[0];
        let scale = self.scale().max(0.6);
        for way in self.ways(&taken, &open) {
            let Way {
                from, row, place, ..
            } = way;
            let curve = curve(from, self.stop(row, place).center());
            if way.starts_on_trail && taken.get(row) == Some(&place) {
                let colour = if row < route.taken.len() {
                    skin
                } else {
                    look.accent
                };
                brush
                    .painter
                    .add(Shape::line(curve.clone(), (11.0 * scale, look.text)));
                brush.painter.add(Shape::line(curve, (7.0 * scale, colour)));
            } else if way.starts_open && open[row].contains(&place) {
                brush
                    .painter
                    .add(Shape::line(curve.clone(), (8.0 * scale, look.panel)));
                let ink = (3.0 * scale, look.text.shaded(0.6));
                brush
                    .painter
                    .extend(Shape::dashed_line(&curve, ink, 6.0, 6.0));
            } else {
                brush
                    .painter
                    .extend(Shape::dotted_line(&curve, look.muted, 9.0, scale));
            }
        }
    }

    fn paint_stops(self, brush: &Brush, expedition: &Expedition, wanted: Option<usize>) {
        let open = self.still_open();
        for (row, stops) in self.route.rows.iter().enumerate() {
            for (place, stop) in stops.iter().enumerate() {
                let rect = self.stop(row, place);
                if row == self.route.taken.len() && wanted == Some(place) {
                    let edge = (2.5, brush.look.text);
                    let radius = rect.width() / 2.0 + 7.0 * self.scale();
                    brush
                        .painter
                        .circle(rect.center(), radius, brush.look.accent, edge);
                }
                let is_open = open[row].contains(&place);
                let faded = brush.faded(if is_open { 1.0 } else { PASSED_OPACITY });
                faded.picture(rect, &stop_picture(stop.kind, expedition), 0.0);
                if is_open && row >= self.route.taken.len() && self.scale() >= LEAST_SCALE_FOR_NAMES
                {
                    self.write_name(brush, rect, stop_name(stop.kind, expedition, brush.words));
                }
            }
        }
    }

    fn write_name(self, brush: &Brush, stop: Rect, name: String) {
        let width = stop.width().max(LABEL_WIDTH * self.scale());
        let name = brush.text(name).size(12.0 * self.scale()).bold();
        let lines = name
            .colour(brush.look.panel)
            .fit(1.3 * width)
            .wrapped_centred(width);
        let top = stop.center_bottom() - vec2(0.0, 3.0);
        let plate = Align2::CENTER_TOP.anchor_size(top, lines.size() + vec2(12.0, 4.0));
        brush
            .painter
            .rect_filled(plate, brush.radius(plate), brush.look.text);
        lines.around(plate.center());
    }
}

/// A way that leaves and arrives nearly level.
fn curve(from: Pos2, to: Pos2) -> Vec<Pos2> {
    let point = |index: u8| {
        let share = f32::from(index) / f32::from(WAY_POINTS);
        let eased = share.lerp(EaseFunction::SineInOut.sample_clamped(share), 0.7);
        pos2(from.x.lerp(to.x, share), from.y.lerp(to.y, eased))
    };
    (0..=WAY_POINTS).map(point).collect()
}
