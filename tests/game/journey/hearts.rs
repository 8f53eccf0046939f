//! A level with hearts.

use snake::Phase;

use super::is_said;
use crate::{levels::level, sounds::heard, support::*};

#[test]
fn a_crash_that_costs_a_heart_is_seen_and_heard_and_the_run_goes_on() {
    let text = "hearts: 2\nlength: 3\ngoal: 9\n\n######\n#>...#\n#....#\n#....#\n######";
    let mut player = Player::playing(&level(text).rules(1).unwrap(), 0);
    assert!(is_said(&player, "Hearts left: 2"));
    let sounds = heard(&mut player, |player| player.play("RRRR"));
    assert!(
        sounds.iter().any(|it| it.contains("heart-lost")),
        "{sounds:?}"
    );
    assert!(player.has_entity("Lost heart") && player.has_entity("Body drawing in"));
    assert!(is_said(&player, "Hearts left: 1"));
    assert_eq!(player.phase(), Some(Phase::Moving));
    player.wait_ms(800);
    player.assert_sees("You hit the wall");
}

#[test]
fn rivals_show_their_hearts() {
    let text = "hearts: 2\ngoal: outlast easy\n\n########\n#>.....#\n#......#\n#.....<#\n########";
    let player = Player::playing(&level(text).rules(1).unwrap(), 0);
    assert!(is_said(&player, "Rivals' hearts 2"));
}
