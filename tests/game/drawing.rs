//! What the board's meshes hide and show.

use bevy::{mesh::VertexAttributeValues, prelude::*};
use snake::{
    Phase,
    game::{Cell, Twist},
};

use crate::{
    card_expedition::{continued, first_rank},
    levels::level,
    support::*,
};

/// How opaque a layer of the board is in the middle of `cell`, from 0 to 1.
pub fn opacity(player: &mut Player, layer: &str, cell: Cell) -> f32 {
    let world = player.app.world_mut();
    let mut layers = world.query::<(&Name, &Mesh2d)>();
    let is_wanted = |(name, _): &(&Name, _)| name.starts_with(layer);
    let (_, handle) = layers.iter(world).find(is_wanted).unwrap();
    let mesh = world.resource::<Assets<Mesh>>().get(handle).unwrap();
    let places = mesh.attribute(Mesh::ATTRIBUTE_POSITION).unwrap();
    let places = places.as_float3().unwrap();
    let Some(VertexAttributeValues::Float32x4(colours)) = mesh.attribute(Mesh::ATTRIBUTE_COLOR)
    else {
        panic!("the mesh has no colours");
    };
    // The exact middle lies on the edges of several triangles.
    let point = Vec2::new(cell.x as f32 + 0.51, cell.y as f32 + 0.53);
    let indices: Vec<_> = mesh.indices().unwrap().iter().collect();
    let mut opacity = 0.0_f32;
    for triangle in indices.as_chunks::<3>().0 {
        let [a, b, c] = triangle.map(|index| Vec2::from_slice(&places[index]) - point);
        // Each corner's share of the point is the area of the triangle that lies opposite it.
        let areas = Vec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
        let shares = areas / areas.element_sum();
        if shares.is_finite() && shares.min_element() >= 0.0 {
            let alphas = Vec3::from(triangle.map(|index| colours[index][3]));
            opacity = opacity.max(shares.dot(alphas));
        }
    }
    opacity
}

/// A foggy level of 20 by 20 with its start in the top left corner, and these holes in its outer wall.
fn in_fog(holes: &[[usize; 2]]) -> Player {
    let mut rows = [['#'; 20]; 20];
    for row in &mut rows[1..19] {
        row[1..19].fill('.');
    }
    rows[2][1] = '>';
    for &[x, y] in holes {
        rows[y][x] = '.';
    }
    let grid = rows.map(String::from_iter).join("\n");
    let mut rules = level(&grid).rules(1).unwrap();
    rules.twists.insert(Twist::Fog);
    let mut player = Player::playing(&rules, 1);
    player.frames(2);
    player
}

#[test]
fn light_crosses_an_edge_only_through_a_gap() {
    let cases: [(&[_], _); 5] = [
        (&[], [false, false]),
        (&[[0, 2], [19, 2]], [true, false]),
        (&[[1, 0], [1, 19]], [false, true]),
        // A hole on one side leads into the wall on the other.
        (&[[0, 2], [1, 19]], [false, false]),
        (&[[0, 12], [19, 12]], [false, false]),
    ];
    for (holes, expected) in cases {
        let mut player = in_fog(holes);
        let mut is_lit = |x, y| opacity(&mut player, "Fog", Cell::new(x, y)) < 0.9;
        assert!(is_lit(4, 4) && !is_lit(18, 18), "{holes:?}");
        assert_eq!([is_lit(18, 2), is_lit(1, 18)], expected, "{holes:?}");
    }
}

#[track_caller]
fn assert_no_food_is_hidden(player: &mut Player) {
    player.frames(2);
    let board = player.board();
    assert!(opacity(player, "Snakes", board.head()) > 0.9);
    for food in board.food {
        assert!(opacity(player, "Snakes", food) < 0.5, "{food:?}");
    }
}

#[test]
fn a_snake_that_has_still_to_unroll_lies_on_no_food() {
    let mut rules = level(".......\n.......\n....>..\n.......")
        .rules(1)
        .unwrap();
    rules.foods = 6;
    rules.twists.insert(Twist::Order);
    for seed in 0..6 {
        assert_no_food_is_hidden(&mut Player::playing(&rules, seed));
    }
}

#[test]
fn the_new_snake_after_a_lost_heart_lies_on_no_food() {
    let rules = first_rank();
    let has_food_behind = |&seed: &u64| {
        let (_, board) = after(&rules, seed, "DDA");
        board.food[0] == Cell::new(board.head().x - 2, board.head().y)
    };
    let mut player = continued((0..5000).find(has_food_behind).unwrap());
    player.play("DD");
    player.wait_until(|player| player.phase() == Some(Phase::Waiting));
    assert_no_food_is_hidden(&mut player);
}
