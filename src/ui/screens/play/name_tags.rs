//! The names over the snakes' heads, by which players find their own at the start of a round.

use bevy_egui::egui::Order;

use crate::{
    autopilot::Rival,
    flow::{CurrentMatch, Phase},
    game::{Body, Cell, Crash, Direction, Food, Heading, Seat, Steering},
    graphics::centre,
    ui::prelude::*,
};

const TAG_GAP: f32 = 4.0;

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

/// Every snake is tagged in the countdown. After it, a tag stays only while a rival stands in for someone here.
fn tag_snakes(
    mut overlay: Overlay,
    phase: Res<State<Phase>>,
    current: CurrentMatch,
    snakes: Query<(&Seat, &Body, &Heading, &Steering), Without<Crash>>,
    cells: Query<&Cell>,
    food: Query<&Cell, With<Food>>,
) {
    let Some(current) = current.get() else {
        return;
    };
    let layout = *overlay.layout;
    let locate = |cell: &Cell| layout.locate(centre(*cell)).map(|at| pos2(at.x, at.y));
    let hides_food = |tag: egui::Rect| {
        let around = tag.expand(layout.cell / 3.0);
        food.iter().filter_map(locate).any(|at| around.contains(at))
    };
    let brush = overlay.brush(Order::Background);
    let mut tags = Vec::new();
    for (&Seat(index), body, heading, steering) in &snakes {
        let Some(seat) = current.seats.get(index) else {
            continue;
        };
        let is_here = seat.participant.is_here();
        let has_stand_in = is_here && steering.is::<Rival>();
        if *phase != Phase::Countdown && !has_stand_in {
            continue;
        }
        let Some(head) = cells.get(body.head()).ok().and_then(locate) else {
            continue;
        };
        let name = if is_here {
            brush.text(brush.participant(seat)).size(16.0)
        } else {
            brush.text(&seat.name).size(13.0)
        };
        let name = name.bold().fit(240.0);
        // The tag goes on the side of the head that the body is not on, unless food is there.
        let distance = layout.cell * 0.6 + 18.0;
        let offset = if heading.0 == Direction::Down {
            distance
        } else {
            -distance
        };
        let places = [offset, -offset].map(|y| tag_at(head + vec2(0.0, y), name.width()));
        let tag = best_place(places, &tags, hides_food);
        tags.push(tag);
        let outline = if is_here { 3.0 } else { 1.0 };
        brush.plate(tag, brush.look.panel);
        brush.outline(tag, outline, brush.theme.snake.colours(seat.colour)[0]);
        name.at(tag.center(), Align2::CENTER_CENTER);
    }
}

/// The first of two places that is clear of the other `tags`, and of food if it can be.
/// If neither is clear, the tag moves further out.
fn best_place(
    [usual, other]: [egui::Rect; 2],
    tags: &[egui::Rect],
    hides_food: impl Fn(egui::Rect) -> bool,
) -> egui::Rect {
    let is_clear = |place: &egui::Rect| !tags.iter().any(|tag| tag.intersects(*place));
    let outwards = vec2(
        0.0,
        (usual.height() + TAG_GAP).copysign(usual.top() - other.top()),
    );
    let mut further = (1..=Seat::MOST).map(|lines| usual.translate(outwards * lines as f32));
    let near = [usual, other].into_iter().filter(is_clear);
    near.min_by_key(|&place| hides_food(place))
        .or_else(|| further.find(is_clear))
        .unwrap_or(usual)
}

/// The tag keeps clear of the window's left edge.
fn tag_at(middle: egui::Pos2, name_width: f32) -> egui::Rect {
    let x = middle.x.max(name_width / 2.0 + 12.0);
    egui::Rect::from_center_size(pos2(x, middle.y), vec2(name_width + 18.0, 26.0))
}
