//! Turns one snake's entities into a path, a body and a face.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    appetite::Appetite,
    body::BodyStyle,
    body_motion::BodyMotion,
    body_path::BodyPath,
    expression::Mood,
    face::{BLOCK_UNIT, Face, SMOOTH_UNIT},
    hat::{knocked_off, on_head},
    look::SnakeLookItem,
    pending_body::{add_pending_body, least_stub},
    skins::skin_of,
    twist_marks::paint_twist_marks,
    unrolling::RolledUp,
    wrapping::WrappingEdges,
};
use crate::{
    activity::Activity,
    flow::{SeatLooks, StepProgress},
    game::{Cell, Direction, Edges, Food, Grid, Rules, Run, Seat, Segment},
    graphics::{
        IdleTime, centre,
        effects::{
            coils::ClosedLoop,
            crash::{CrashPose, Crashing},
            loop_floor::LoopFloor,
        },
        floor_rect,
        tools::canvas::Canvas,
        unit,
    },
    moment::Moment,
    player::settings::Settings,
    theme::{SnakeStyle, Theme},
};

/// How far the head leans into a turn that is queued, as a share of the way there.
const LEAN: f32 = 0.25;
/// A head and its stars may be drawn this many cells beyond the floor.
const OVERHANG: f32 = 9.0;
/// A crash flattens a head by this share, and then throws it back by this many cells.
const CRASH_SQUASH: f32 = 0.3;
const REBOUND: f32 = 0.15;
/// A snake that is out has shrunk by this share when it pops.
const MOST_SHRUNK: f32 = 0.7;
/// Each snake's clock is this far ahead of the last one's, so that they do not blink together.
const SECONDS_BETWEEN_SEATS: f32 = 0.7;

/// What is needed to paint any one snake.
#[derive(SystemParam)]
pub(super) struct SnakeArtist<'w, 's> {
    segments: Query<'w, 's, (&'static Cell, &'static Segment)>,
    food: Query<'w, 's, &'static Cell, With<Food>>,
    loops: Query<'w, 's, (&'static ClosedLoop, &'static Moment)>,
    crashes: Query<'w, 's, (&'static Crashing, &'static Moment)>,
    appetite: Appetite<'w, 's>,
    rules: Res<'w, Rules>,
    grid: Res<'w, Grid>,
    run: Res<'w, Run>,
    theme: Res<'w, Theme>,
    pub(super) looks: Res<'w, SeatLooks>,
    progress: Res<'w, StepProgress>,
    idle_time: Res<'w, IdleTime>,
    activity: Res<'w, Activity>,
    settings: Res<'w, Settings>,
}

impl SnakeArtist<'_, '_> {
    fn body_style(&self, look: &SnakeLookItem, is_one_of_several: bool) -> BodyStyle {
        let seat = *look.snake.seat;
        let colour = self.looks.colour(seat);
        let (skin, own_pattern) = skin_of(seat, &self.looks, &self.theme);
        // Among several snakes the markings tell who is who, whatever is worn.
        // The first colour's are diamonds, so it may keep its gold ones.
        let keeps_gold = colour == 0 && own_pattern.is_none() && !self.theme.is_plain();
        let pattern = if is_one_of_several && !keeps_gold {
            Some(colour)
        } else {
            own_pattern
        };
        BodyStyle::new(&self.theme, skin, pattern)
    }

    pub(super) fn has_popped(&self, look: &SnakeLookItem) -> bool {
        look.is_eliminated() && CrashPose::of(*look.snake.seat, &self.crashes).shrivel >= 1.0
    }

    fn clip(&self) -> Rect {
        let floor = floor_rect(&self.rules);
        match self.rules.edges {
            Edges::Wrap => floor,
            Edges::Walls => floor.inflate(OVERHANG),
        }
    }

    /// Paints a body, and returns what is needed to paint its head.
    pub(super) fn paint_body(
        &self,
        canvas: &mut Canvas,
        look: &SnakeLookItem,
        is_one_of_several: bool,
    ) -> (Face, BodyPath) {
        canvas.clip = self.clip();
        let style = self.body_style(look, is_one_of_several);
        let (cells, vacated) = self.cells_of(look);
        let (head, _) = cells[0];
        let mut face = self.resting_face(look, head, &style);
        let rolled_up = look.rolled_up(cells.len());
        if self.theme.snake.style != SnakeStyle::Smooth {
            if let Some(coil) = RolledUp::under_last(&cells, rolled_up) {
                style.paint_rolled_up(canvas, &coil);
            }
            style.paint_cell_by_cell(canvas, &cells, self.theme.snake.style, &self.grid);
            return (face, BodyPath::new(cells, None, 0.0));
        }
        let stub = least_stub(canvas, cells[cells.len() - 1].0, rolled_up, &self.rules);
        let mut path = BodyPath::new(cells, vacated, self.progress.lag(look.planned));
        path.keep_a_stub(stub);
        path.pinch_at(|cell| self.grid.is_crossing(cell));
        let crash = CrashPose::of(*look.snake.seat, &self.crashes);
        let motion = BodyMotion {
            bulges: look.meals.bulges(&self.run),
            dance: look.expression.dance(),
            correction: look.correction.map_or(Vec2::ZERO, |it| it.0),
            coil: self.coil_of(*look.snake.seat),
            ripple: BodyMotion::ripple_at(crash.ripple, &path),
            shrunk: if look.is_eliminated() {
                MOST_SHRUNK * crash.shrivel
            } else {
                0.0
            },
            bluntness: RolledUp::bluntness(rolled_up),
        };
        face.unit = SMOOTH_UNIT * canvas.head_boldness() * (1.0 - motion.shrunk);
        face.outline = style.outline();
        self.follow_path(&mut face, look, head, &path, &motion);
        if look.expression.mood == Mood::Dazed {
            face.squash = CRASH_SQUASH * (1.0 - crash.rebound);
            face.position -= face.facing * REBOUND * crash.rebound;
        }
        if canvas.boldness() > 1.0 && self.theme.has_dark_floor() && !self.theme.is_plain() {
            style.paint_glow(canvas, &path);
        }
        style.paint_smooth(canvas, &path, &motion);
        if let Some(coil) = RolledUp::at_end(&path, rolled_up) {
            style.paint_rolled_up(canvas, &coil);
        }
        (face, path)
    }

    pub(super) fn paint_head(
        &self,
        canvas: &mut Canvas,
        look: &SnakeLookItem,
        face: Face,
        path: &BodyPath,
    ) {
        canvas.clip = self.clip();
        if self.looks.get(*look.snake.seat).character().is_none() {
            self.paint_face(canvas, look, face);
        }
        paint_twist_marks(canvas, path, &face, &self.rules, &self.theme);
        if look.expression.mood == Mood::Dazed && !look.is_eliminated() {
            canvas.clip = floor_rect(&self.rules).inflate(OVERHANG);
            face.paint_stars(canvas, &self.theme);
        }
    }

    fn coil_of(&self, seat: Seat) -> Option<(&LoopFloor, f32)> {
        let (closed, moment) = self.loops.iter().find(|(it, _)| it.seats.contains(&seat))?;
        (!self.settings.reduced_motion).then(|| (&closed.floor, closed.tightness(moment)))
    }

    /// Each cell to be drawn and the way that it was entered, head first, and the cell that the tail is leaving.
    fn cells_of(&self, look: &SnakeLookItem) -> (Vec<(Cell, Direction)>, Option<Cell>) {
        let segments = self.segments.iter_many(look.snake.body.segments());
        let mut cells: Vec<_> = segments.map(|(&cell, it)| (cell, it.entered)).collect();
        let left_by_pending =
            add_pending_body(&mut cells, look.snake.pending.0, &self.rules, &self.grid);
        let is_unrolling = look.planned.target.is_some() && !look.meals.is_biting(&self.run);
        match look.planned.vacated {
            None if is_unrolling => (cells, left_by_pending),
            Some(vacated) if self.rules.has_verbs() => {
                // After a snip, the cell that the old tail left is nowhere near the new one.
                let (tail, entered) = cells[cells.len() - 1];
                let is_near = self.rules.neighbours(tail).contains(&vacated);
                let behind = self.rules.neighbour(tail, entered.opposite());
                (cells, Some(if is_near { vacated } else { behind }))
            }
            vacated => (cells, vacated),
        }
    }

    /// The face in the middle of the head's cell. It looks the way of a queued turn, or else at the food.
    fn resting_face(&self, look: &SnakeLookItem, head: Cell, style: &BodyStyle) -> Face {
        let facing = unit(look.snake.heading.0);
        let nearest = self
            .food
            .iter()
            .min_by_key(|food| (food.distance(head), **food));
        let to_food = nearest.map(|&food| (centre(food) - centre(head)).normalize_or_zero());
        let is_lively = self.activity.is_animating() && !self.settings.reduced_motion;
        let seconds = self.idle_time.0 + look.snake.seat.0 as f32 * SECONDS_BETWEEN_SEATS;
        Face {
            position: centre(head),
            facing,
            gaze: look.queued_turn().map(unit).or(to_food).unwrap_or(facing),
            unit: BLOCK_UNIT,
            squash: 0.0,
            mouth_open: 0.0,
            expression: *look.expression,
            skin: style.head,
            outline: None,
            seconds: is_lively.then_some(seconds),
        }
    }

    /// Moves the face to the front of a gliding body, and opens its mouth for food.
    fn follow_path(
        &self,
        face: &mut Face,
        look: &SnakeLookItem,
        head: Cell,
        path: &BodyPath,
        motion: &BodyMotion,
    ) {
        let lag = self.progress.lag(look.planned);
        if look.meals.is_biting(&self.run) {
            face.facing = path.facing();
            face.mouth_open = (lag * 4.0 - 1.0).clamp(0.0, 1.0);
        } else if look.planned.target.is_some() && !self.run.is_board_over() {
            face.facing = path.facing();
            face.mouth_open = self.appetite.mouth_opening(head, look.snake.heading.0, lag);
        }
        // It is about to bite what it faces, and not to crash into it.
        if face.mouth_open > 0.0 && face.expression.mood == Mood::Alarmed {
            face.expression.mood = Mood::Calm;
        }
        if let Some(turn) = look.queued_turn() {
            face.facing = face.facing.lerp(unit(turn), LEAN).normalize_or(face.facing);
        }
        face.position = path.at(path.head).position + motion.correction;
        face.set_back();
        if let Some(dance) = motion.dance {
            face.position += face.facing.perp() * dance.sway_at(path.head);
        }
    }

    pub(super) fn wrapping_edges(&self, look: &SnakeLookItem) -> Option<WrappingEdges> {
        // Blocks and beads jump from cell to cell, so no edge ever cuts them.
        let is_smooth = self.theme.snake.style == SnakeStyle::Smooth;
        (is_smooth && self.rules.edges == Edges::Wrap).then(|| WrappingEdges {
            floor: floor_rect(&self.rules),
            axis: unit(look.snake.last_move.0).abs(),
        })
    }

    /// The face, and its copy on the other side if it is on a wrapping edge.
    pub(super) fn copies(
        &self,
        look: &SnakeLookItem,
        face: Face,
    ) -> impl Iterator<Item = Face> + use<> {
        let copy = self.wrapping_edges(look).and_then(|it| it.copy(face));
        [face].into_iter().chain(copy)
    }

    fn paint_face(&self, canvas: &mut Canvas, look: &SnakeLookItem, face: Face) {
        if self.theme.snake.style != SnakeStyle::Smooth {
            face.paint_eyes(canvas, &self.theme);
            return;
        }
        if let Some(edges) = self.wrapping_edges(look) {
            canvas.clip = edges.clip();
        }
        for copy in self.copies(look, face) {
            copy.paint(canvas, &self.theme);
        }
    }

    pub(super) fn hat_places(&self, look: &SnakeLookItem, face: Face) -> Vec<Transform> {
        if look.expression.mood == Mood::Dazed {
            let fall = CrashPose::of(*look.snake.seat, &self.crashes).hat_fall;
            return vec![knocked_off(face, fall, floor_rect(&self.rules).center())];
        }
        let edges = self.wrapping_edges(look);
        self.copies(look, face)
            .map(|it| on_head(it, edges))
            .collect()
    }
}
