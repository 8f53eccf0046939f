//! Tests of the line down the middle of a snake.

use super::*;
use crate::game::Direction::{Down, Right};

fn path(cells: &[([i32; 2], Direction)], vacated: [i32; 2], lag: f32) -> BodyPath {
    let cells = cells
        .iter()
        .map(|&(cell, entered)| (cell.into(), entered))
        .collect();
    BodyPath::new(cells, Some(vacated.into()), lag)
}

#[test]
fn neither_end_jumps_when_a_step_turns_a_corner() {
    let before = path(
        &[([3, 0], Right), ([2, 0], Right), ([1, 0], Right)],
        [0, 0],
        0.0,
    );
    let after = path(
        &[([3, 1], Down), ([3, 0], Right), ([2, 0], Right)],
        [1, 0],
        1.0,
    );
    assert!(
        before
            .at(before.head)
            .position
            .distance(after.at(after.head).position)
            < 0.01
    );
    assert!(
        before
            .at(before.tail)
            .position
            .distance(after.at(after.tail).position)
            < 0.01
    );
    assert_eq!(before.facing(), after.facing());
}

#[test]
fn a_wrapping_snake_is_cut_exactly_at_both_edges() {
    let across = path(
        &[([0, 2], Right), ([7, 2], Right), ([6, 2], Right)],
        [5, 2],
        0.25,
    );
    let span = |stretch: &Stretch| match stretch {
        Stretch::Polyline(points) => (points[0].position.x, points[points.len() - 1].position.x),
        Stretch::Bend(_) => panic!("it goes straight"),
    };
    let spans: Vec<_> = across.stretches(4, |_| false).iter().map(span).collect();
    assert_eq!(spans, [(0.25, 0.0), (8.0, 6.25)]);
}
