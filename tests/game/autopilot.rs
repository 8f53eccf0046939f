//! The autopilot's wins, and its place in the game.

use bevy::prelude::KeyCode::*;
use snake::{
    Ending, Launch, Phase, Screen,
    game::{Edges, Mode, Outcome, Rules, TailRule},
};

use crate::{steering::under_way, support::*};

fn assert_wins(rules: &Rules, seed: u64) {
    let mut game = piloted(rules, seed);
    game.limit_steps(rules.size.area().pow(2) as u64);
    assert_eq!(
        game.finish().outcome,
        Ending::Finished(Outcome::Won),
        "seed {seed} of {rules:?}"
    );
}

#[test]
fn it_fills_small_boards_of_every_shape() {
    for (width, height) in (4..=9).flat_map(|width| (4..=9).map(move |height| (width, height))) {
        for edges in [Edges::Walls, Edges::Wrap] {
            for tail in [TailRule::Free, TailRule::Solid] {
                // Such a board has no cycle through every cell, so a win there takes luck.
                let cannot_be_forced =
                    width * height % 2 == 1 && edges == Edges::Walls && tail == TailRule::Solid;
                if cannot_be_forced {
                    continue;
                }
                for length in [1, 2, width / 2 + 1] {
                    let mut rules = small_board(width, height, length);
                    rules.edges = edges;
                    rules.tail = tail;
                    assert_wins(&rules, (width * 100 + height * 10 + length) as u64);
                }
            }
        }
    }
}

#[test]
fn shortcuts_stay_safe_among_several_foods() {
    for seed in 0..60 {
        let mut rules = small_board(8, 6 + seed as i32 % 3, 1);
        rules.foods = 2 + seed as usize % 4;
        rules.tail = TailRule::Solid;
        assert_wins(&rules, seed);
    }
}

#[test]
fn shortcuts_fill_ten_by_ten_in_fewer_steps_than_the_lanes_alone() {
    let mut rules = small_board(10, 10, 1);
    rules.tail = TailRule::Solid;
    let steps: u64 = (0..40)
        .map(|seed| piloted(&rules, seed).finish().steps)
        .sum();
    // With no shortcuts the mean is 1,010, and the mean of 40 games varies by about 10.
    assert!(steps / 40 < 980, "{}", steps / 40);
}

#[test]
fn it_fills_the_walled_base_modes() {
    for mode in [Mode::Classic, Mode::Relaxed, Mode::Garden, Mode::Rush] {
        assert_wins(&mode.rules(), 1);
    }
}

#[test]
fn it_takes_over_a_persons_run_and_gives_it_back() {
    let mut player = under_way();
    player.play("DDLLU");
    player.press(&[KeyT, KeyT]);
    player.assert_sees("Take the controls");
    player.wait_until(|player| player.board().score.meals == 2);
    player.press(&[KeyT]);
    assert_eq!(player.phase(), Some(Phase::Countdown));
    player.wait_for_result();
    player.assert_sees("Helped: no record");

    let folder = player.close();
    assert!(stored_scores(&folder).is_empty());
    assert_eq!(
        read_json(folder.join("scores.json"))["latest"][0]["entry"]["assisted"],
        true
    );
}

#[test]
fn a_hint_does_not_steer_but_marks_the_run() {
    let mut player = under_way();
    player.press(&[KeyH, KeyH]);
    player.wait_for_result();
    assert_eq!(
        (player.outcome(), player.run().steps),
        (Some(Outcome::Wall), 12)
    );
    player.assert_sees("Helped: no record");
    player.press(&[KeyY]);
    assert!(
        !player.sees("Helped"),
        "the next run is the player's own again"
    );
}

#[test]
fn watching_at_top_speed_plays_the_same_game_and_stores_nothing() {
    let rules = small_board(8, 7, 3);
    let mut player = Player::open(
        &Folder::new(),
        Launch::Watch(snake::GameChoice::from(rules.clone()).seeded(5)),
    );
    player.press(&[KeyH]);
    player.tap(&[F3; 9]);
    player.assert_sees("1000×");
    player.wait_for_result();
    let mut expected = piloted(&rules, 5);
    expected.finish();
    assert_eq!(player.board(), BoardState::of(expected.world_mut()));
    assert!(files_in(&*player.close()).is_empty());
}

#[test]
fn the_demo_plays_only_while_someone_may_be_looking() {
    let moves = |player: &mut Player| {
        player.frames(2);
        let before = player.run().steps;
        player.wait_ms(500);
        player.run().steps > before
    };
    let mut player = Player::at_menu();
    player.set_frame_length(std::time::Duration::from_millis(100));
    assert!(!moves(&mut player), "on the title");
    player.choose(&["Party"]);
    assert!(moves(&mut player));
    player.wait_ms(30_000);
    assert!(!moves(&mut player), "after 30 idle seconds");
    player.press(&[ArrowDown]);
    assert!(moves(&mut player));
    player.set_focus(false);
    assert!(!moves(&mut player), "in the background");
    assert_eq!(player.screen(), Screen::Title);

    let calm = Folder::new().with("settings.toml", "reduced_motion = true");
    let mut player = Player::open(&calm, Launch::Menu);
    player.choose(&["Party"]);
    assert!(!moves(&mut player));
}
