//! A Fruit race between two machines.

use std::time::Duration;

use snake::Language;

use super::windows::{hosting, joining, let_in, run_until};
use crate::sounds::heard;

#[test]
fn fallen_snakes_come_back_and_a_guest_hears_it_once_for_each() {
    let settings = "[party]\nrule = \"fruit-race\"\nrivals = 0";
    let mut host = hosting(Language::English, settings);
    let mut guest = joining(&host, Language::English, settings, false);
    let_in(Language::English, &mut host, &mut guest);
    for player in [&mut host, &mut guest] {
        player.set_frame_length(Duration::from_millis(135));
    }
    host.choose(&["Start a match"]);
    run_until([&mut host, &mut guest], |[_, guest]| guest.sees("2:00"));
    // Nobody steers, so each has hit a wall and come back by then, and is still in the second bubble.
    let sounds = heard(&mut guest, |guest| {
        run_until([&mut host, guest], |[_, guest]| guest.sees("1:49"));
    });
    let returns = sounds.iter().filter(|it| it.contains("respawn"));
    assert!((1..=2).contains(&returns.count()), "{sounds:?}");
    assert_eq!(guest.outcome(), None);
}
