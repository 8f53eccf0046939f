//! The arrows and the names by which players find their own snake, or their own beetle.

use bevy::ecs::{query::QueryData, system::SystemParam};
use bevy_egui::egui::{Order, Pos2, Rect};

use crate::{
    autopilot::Rival,
    flow::{CurrentMatch, Match, Participant, Phase},
    game::{
        Cell, Direction, Food, Run, Seat, SnakeData, Speed, Steering,
        party::{Bubble, Rider},
    },
    graphics::{BeetlePlaces, HeadPlaces, Layout, centre},
    standings::MatchSeat,
    theme::art,
    ui::{
        prelude::*,
        widgets::{Brush, Pose, Text},
    },
};

const TAG_GAP: f32 = 4.0;
const TAG_HEIGHT: f32 = 26.0;
const SMALL_TAG_HEIGHT: f32 = 18.0;
const BADGE: f32 = 22.0;
/// An arrow is a little wider than a cell, within these limits.
const ARROW_SIDES: [f32; 2] = [22.0, 40.0];
/// What points at a head keeps this many cells from its middle.
const HEAD_ROOM: f32 = 0.95;
/// A beetle is pointed out for this many steps after it has come.
const STEPS_OF_NEW_BEETLE: u64 = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        tag_snakes
            .run_if(in_state(Phase::Countdown).or_else(in_state(Phase::Moving)))
            .in_set(UiLayer::Marks)
            // The editor's marks are never over a round.
            .ambiguous_with(UiLayer::Marks),
    );
}

/// How a snake or a beetle is pointed out.
#[derive(Clone, Copy, PartialEq)]
enum Marking {
    /// This is for someone who is not at this machine.
    Name,
    /// A beetle's colour is not enough to tell it by.
    SmallName,
    Arrow,
    ArrowNameAndKeys,
}

#[derive(QueryData)]
struct Tagged {
    snake: SnakeData,
    steering: &'static Steering,
    rider: Option<&'static Rider>,
    has_bubble: Has<Bubble>,
}

/// All that says who is pointed out, and where.
#[derive(SystemParam)]
struct Finder<'w> {
    phase: Res<'w, State<Phase>>,
    heads: Res<'w, HeadPlaces>,
    beetles: Res<'w, BeetlePlaces>,
    run: Res<'w, Run>,
    speed: Res<'w, Speed>,
}

impl Finder<'_> {
    fn marking(&self, it: &TaggedItem, participant: Participant) -> Option<Marking> {
        let is_counting_down = *self.phase == Phase::Countdown;
        if !participant.is_here() {
            return match it.rider {
                Some(_) => participant.is_person().then_some(Marking::SmallName),
                None => is_counting_down.then_some(Marking::Name),
            };
        }
        let has_just_landed = |step: u64| self.run.steps < step + STEPS_OF_NEW_BEETLE;
        let is_first_bubble = self.run.steps <= Bubble::new(&self.speed).steps_left.into();
        if is_counting_down || it.steering.is::<Rival>() {
            Some(Marking::ArrowNameAndKeys)
        } else if let Some(rider) = it.rider {
            let is_new = rider.landed_in.is_some_and(has_just_landed);
            Some(if is_new {
                Marking::ArrowNameAndKeys
            } else {
                Marking::SmallName
            })
        } else if it.has_bubble && is_first_bubble {
            // The names were up for the whole countdown, and would now only hide the floor.
            Some(Marking::Arrow)
        } else {
            it.has_bubble.then_some(Marking::ArrowNameAndKeys)
        }
    }

    /// Where its head or its beetle is drawn, in cells.
    fn place(&self, it: &TaggedItem) -> Option<Vec2> {
        if it.snake.has_crashed {
            self.beetles.of(*it.snake.seat)
        } else {
            self.heads.position_of(it.snake.entity)
        }
    }

    /// Whether its mark is best below it: off the body before the start, and after it off the cells ahead.
    fn prefers_below(&self, it: &TaggedItem) -> bool {
        match it.snake.heading.0 {
            _ if it.rider.is_some() => false,
            way if *self.phase == Phase::Countdown => way == Direction::Down,
            way => way == Direction::Up,
        }
    }
}

fn tag_snakes(
    mut overlay: Overlay,
    current: CurrentMatch,
    snakes: Query<Tagged>,
    food: Query<&Cell, With<Food>>,
    finder: Finder,
    rules: Res<Rules>,
) {
    let Some(current) = current.get() else {
        return;
    };
    let layout = *overlay.layout;
    let locate = |place: Vec2| layout.locate(place).map(|at| pos2(at.x, at.y));
    // Among moving snakes, a tag that dodged the food would hop about.
    let is_still = *finder.phase == Phase::Countdown;
    let food = food.iter().filter_map(|&cell| locate(centre(cell)));
    let food: Vec<_> = if is_still { food.collect() } else { Vec::new() };
    let brush = overlay.brush(Order::Background);
    let mut taken = Vec::new();
    for it in snakes.iter().sort::<&Seat>() {
        let Some(seat) = current.seats.get(it.snake.seat.0) else {
            continue;
        };
        let marking = finder.marking(&it, seat.participant);
        let Some((marking, target)) = marking.zip(finder.place(&it).and_then(locate)) else {
            continue;
        };
        if marking == Marking::Arrow {
            // From one side it hides neither the body nor the cells ahead.
            let is_upright = matches!(it.snake.heading.0, Direction::Up | Direction::Down);
            let from = if is_upright {
                vec2(-1.0, 0.0)
            } else {
                vec2(0.0, -1.0)
            };
            point_at(&brush, target, from, seat.colour, &layout);
            continue;
        }
        let has_badge = rules.has_teams() && marking != Marking::SmallName;
        let tag = Tag {
            seat,
            marking,
            name: name_of(&brush, current, seat, marking),
            badge: has_badge.then(|| art::team_badge(seat.side.0)),
        };
        // A player's own tag would rather hide a food than their snake.
        let food = if seat.participant.is_here() {
            &[][..]
        } else {
            &food
        };
        let area = tag.best_area(target, finder.prefers_below(&it), &layout, &taken, food);
        taken.push(area);
        tag.paint(&brush, area, target, &layout);
    }
}

fn name_of(
    brush: &Brush,
    current: &Match,
    seat: &MatchSeat<Participant>,
    marking: Marking,
) -> Text {
    let name = match marking {
        Marking::Name | Marking::Arrow => brush.text(&seat.name).size(13.0),
        Marking::SmallName => brush.text(&seat.name).size(12.0),
        Marking::ArrowNameAndKeys if current.marks_as_own(seat) => {
            let own = brush.words.named("your-snake", brush.participant(seat));
            brush.text(own).size(16.0)
        }
        Marking::ArrowNameAndKeys => brush.text(brush.participant(seat)).size(16.0),
    };
    name.bold().fit(240.0)
}

struct Tag<'a> {
    seat: &'a MatchSeat<Participant>,
    marking: Marking,
    name: Text,
    badge: Option<&'static str>,
}

impl Tag<'_> {
    fn has_arrow(&self) -> bool {
        self.marking == Marking::ArrowNameAndKeys
    }

    fn plate_size(&self) -> egui::Vec2 {
        let badge = if self.badge.is_some() { BADGE } else { 0.0 };
        match self.marking {
            Marking::SmallName => vec2(self.name.width() + 10.0, SMALL_TAG_HEIGHT),
            _ => vec2(self.name.width() + badge + 18.0, TAG_HEIGHT),
        }
    }

    /// The room for the arrow and the plate, above or below `target`. It is clear of the HUD and of the
    /// tags that have `taken` room, and of `food` if it can be. If neither side is, it moves further out.
    fn best_area(
        &self,
        target: Pos2,
        prefers_below: bool,
        layout: &Layout,
        taken: &[Rect],
        food: &[Pos2],
    ) -> Rect {
        let arrow = if self.has_arrow() {
            arrow_side(layout)
        } else {
            0.0
        };
        let size = self.plate_size() + vec2(0.0, arrow);
        let margin = size.x / 2.0 + TAG_GAP;
        let x = target.x.min(layout.window.x - margin).max(margin);
        let usual = if prefers_below { 1.0 } else { -1.0 };
        let area = |side: f32, lines_out: usize| {
            let further = lines_out as f32 * (TAG_HEIGHT + TAG_GAP);
            let distance = HEAD_ROOM * layout.cell + size.y / 2.0 + further;
            Rect::from_center_size(pos2(x, target.y + side * distance), size)
        };
        let is_clear = |area: &Rect| {
            let is_in_view = area.top() >= layout.panel.max.y && area.bottom() <= layout.window.y;
            is_in_view && !taken.iter().any(|it| it.intersects(*area))
        };
        let hides_food = |area: &Rect| {
            let around = area.expand(layout.cell / 3.0);
            food.iter().any(|&at| around.contains(at))
        };
        let near = [area(usual, 0), area(-usual, 0)]
            .into_iter()
            .filter(is_clear);
        let mut further = (1..=Seat::MOST).map(|lines| area(usual, lines));
        near.min_by_key(hides_food)
            .or_else(|| further.find(is_clear))
            .unwrap_or(area(usual, 0))
    }

    fn paint(self, brush: &Brush, area: Rect, target: Pos2, layout: &Layout) {
        let (from, far_side) = if area.center().y > target.y {
            (vec2(0.0, 1.0), Align2::CENTER_BOTTOM)
        } else {
            (vec2(0.0, -1.0), Align2::CENTER_TOP)
        };
        if self.has_arrow() {
            point_at(brush, target, from, self.seat.colour, layout);
        }
        let plate = far_side.align_size_within_rect(self.plate_size(), area);
        let outline = if self.has_arrow() { 3.0 } else { 1.0 };
        let [colour, _] = brush.theme.snake.colours(self.seat.colour);
        brush.plate(plate, brush.look.panel);
        brush.outline(plate, outline, colour);
        let mut middle = plate.center();
        if let Some(badge) = self.badge {
            let left = plate.left_center() + vec2(5.0, 0.0);
            brush.picture(
                Align2::LEFT_CENTER.anchor_size(left, vec2(BADGE, BADGE)),
                badge,
                0.0,
            );
            middle.x += BADGE / 2.0;
        }
        self.name.at(middle, Align2::CENTER_CENTER);
    }
}

fn arrow_side(layout: &Layout) -> f32 {
    (1.4 * layout.cell).clamp(ARROW_SIDES[0], ARROW_SIDES[1])
}

/// Paints an arrow in a snake's `colour`, on the side of `target` that the unit vector `from` leads to.
fn point_at(brush: &Brush, target: Pos2, from: egui::Vec2, colour: usize, layout: &Layout) {
    let side = arrow_side(layout);
    let middle = target + from * (HEAD_ROOM * layout.cell + side / 2.0);
    // The picture points down.
    let pose = Pose::default().turned(from.angle().to_degrees() + 90.0, middle);
    let arrow = Rect::from_center_size(middle, vec2(side, side));
    brush
        .posed(pose)
        .picture_in_colour(arrow, "party/you", colour);
}
