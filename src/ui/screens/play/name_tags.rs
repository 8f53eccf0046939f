//! Chooses who gets an arrow or a name, by which players find their own snake or beetle.

use bevy::ecs::{query::QueryData, system::SystemParam};
use bevy_egui::egui::Order;

use super::tag::{Marking, Tag, point_at};
use crate::{
    autopilot::Rival,
    flow::{CurrentMatch, Match, Participant, Phase},
    game::{
        Cell, Direction, Food, Run, Seat, SnakeData, Speed, Steering,
        party::{Bubble, Rider},
    },
    graphics::{BeetlePlaces, HeadPlaces, centre},
    standings::MatchSeat,
    theme::art,
    ui::{
        prelude::*,
        rectangles,
        widgets::{Brush, Text},
    },
};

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
    let locate = |place: Vec2| rectangles::locate(&layout, place);
    let food = Vec::from_iter(food.iter().filter_map(|&cell| locate(centre(cell))));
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
            point_at(
                &brush,
                target,
                flank(it.snake.heading.0),
                seat.colour,
                &layout,
            );
            continue;
        }
        let has_badge = rules.has_teams() && marking != Marking::SmallName;
        let tag = Tag {
            seat,
            marking,
            name: name_of(&brush, current, seat, marking),
            badge: has_badge.then(|| art::team_badge(seat.side.0)),
        };
        // A moving tag that dodged the food would hop about, and a player's own might hide their snake.
        let dodges_food = *finder.phase == Phase::Countdown && !seat.participant.is_here();
        let food = if dodges_food { &food[..] } else { &[] };
        let area = tag.best_area(target, finder.prefers_below(&it), &layout, &taken, food);
        taken.push(area);
        tag.paint(&brush, area, target, &layout);
    }
}

/// From this side of a head, an arrow hides neither the body nor the cells ahead.
fn flank(heading: Direction) -> egui::Vec2 {
    match heading {
        Direction::Up | Direction::Down => egui::Vec2::LEFT,
        Direction::Left | Direction::Right => egui::Vec2::UP,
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
