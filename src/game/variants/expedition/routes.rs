//! Makes a world's map from the seed.

use std::ops::Range;

use crate::game::{
    board::expedition::{Route, Stop},
    random::RandomStream,
    rules::expedition::{Land, StopKind, Terms},
};

pub(super) fn draw(land: &Land, terms: &Terms, random: &mut RandomStream) -> Route {
    let mut kinds: Vec<Vec<StopKind>> = Vec::new();
    for row in &land.route {
        let mut pile = row.of.clone();
        kinds.push(Vec::from_iter(
            (0..row.stops).filter_map(|_| random.draw(&mut pile)),
        ));
    }
    kinds.push(vec![StopKind::Boss]);

    let mut route = Route::default();
    for (index, row) in kinds.iter().enumerate() {
        let next_stops = kinds.get(index + 1).map_or(0, Vec::len);
        let leans_back = random.below(2) == 0;
        let stops = row.iter().enumerate().map(|(place, &kind)| Stop {
            kind,
            twist: match kind {
                StopKind::Odd => random.pick(&terms.odd_twists).copied(),
                _ => None,
            },
            leads_to: ways_from(place, row.len(), next_stops, leans_back),
        });
        route.rows.push(stops.collect());
    }
    route
}

/// Both rows are spread over one width, and a stop leads to those that it overlaps. Between rows
/// that are alike there would be no fork, so each stop also leads to one side.
fn ways_from(place: usize, stops: usize, next_stops: usize, leans_back: bool) -> Range<usize> {
    if stops != next_stops {
        place * next_stops / stops..((place + 1) * next_stops).div_ceil(stops)
    } else if leans_back {
        place.saturating_sub(1)..place + 1
    } else {
        place..(place + 2).min(next_stops)
    }
}
