//! Leaving a run and coming back to it.

use std::time::Duration;

use bevy::prelude::KeyCode::*;
use proptest::prelude::*;
use snake::{Launch, Phase, game::Mode};

use crate::{scores::feast, steering::under_way, support::*};

fn is_saved(folder: &Folder) -> bool {
    !files_in(folder.join("saved")).is_empty()
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_run_closed_at_any_step_and_continued_equals_the_uninterrupted_run(
        (rules, seed, script) in any_run(8),
        cut in any::<prop::sample::Index>(),
    ) {
        let script = format!("R{script}.");
        let (before, after) = script.split_at(1 + cut.index(script.len() - 1));
        let mut expected = scripted(&rules, seed, &script);
        expected.finish();

        let mut player = Player::playing(&rules, seed);
        player.set_frame_length(Duration::from_millis(200));
        player.play(before);
        prop_assume!(player.outcome().is_none());
        // With no time passing, closing the window cannot let another step in.
        player.set_frame_length(Duration::ZERO);
        player.frames(1);
        let left = player.board();

        let mut player = Player::open(&player.close(), Launch::Menu);
        player.press(&[Enter]);
        prop_assert_eq!((player.phase(), player.board()), (Some(Phase::Paused), left));
        player.press(&[Space]);
        player.set_frame_length(Duration::from_millis(200));
        player.play(after);
        prop_assert_eq!(player.board(), BoardState::of(expected.world_mut()));
    }
}

#[test]
fn pausing_saves_and_so_does_playing_on() {
    let folder = Folder::new();
    let mut player = Player::playing_in(&folder, &Mode::Wrap.rules(), 1);
    player.play("RR");
    player.press(&[Space]);
    // Dropping the game without closing it is a crash, once the writing is done.
    drop(player);
    assert!(is_saved(&folder));

    let folder = Folder::new();
    let mut player = Player::playing_in(&folder, &Mode::Wrap.rules(), 1);
    player.play("R");
    player.wait_ms(3500);
    drop(player);
    assert!(is_saved(&folder));
}

#[test]
fn leaving_for_the_menu_offers_the_run_and_its_end_clears_the_save() {
    let mut player = under_way();
    player.press(&[Space]);
    let left = player.board();
    player.choose(&["Save and leave"]);
    player.assert_sees("Continue");
    player.press(&[Enter]);
    assert_eq!(player.board(), left);
    player.press(&[Space]);
    player.wait_for_result();
    player.press(&[KeyN]);
    assert!(!player.sees("Continue"));
    let folder = player.close();
    assert_eq!(
        (is_saved(&folder), stored_scores(&folder).len()),
        (false, 1)
    );
}

#[test]
fn neither_watching_nor_another_run_ends_the_saved_one() {
    let mut player = Player::playing(&feast(), 1);
    player.play("RRR");
    let folder = player.close();

    let mut watcher = Player::open(&folder, Launch::Watch(feast().into()));
    watcher.steps(5);
    watcher.close();
    let mut player = Player::playing_in(&folder, &Mode::Rush.rules(), 1);
    player.play("U");
    assert_eq!(stored_scores(&player.close()).len(), 0);
    assert_eq!(files_in(folder.join("saved")).len(), 2);
}

#[test]
fn a_save_that_outlived_its_runs_end_is_not_offered() {
    let folder = under_way().close();
    let save = files_in(folder.join("saved")).remove(0);
    let contents = std::fs::read(&save).unwrap();
    let mut player = Player::open(&folder, Launch::Menu);
    player.press(&[Enter, Space]);
    player.wait_for_result();
    player.close();

    std::fs::write(&save, contents).unwrap();
    let player = Player::open(&folder, Launch::Menu);
    assert!(!player.sees("Continue"));
    assert!(!is_saved(&player.close()));
}

#[test]
fn help_from_the_autopilot_is_remembered() {
    let mut player = under_way();
    player.press(&[KeyH, KeyH]);
    let mut player = Player::open(&player.close(), Launch::Menu);
    player.press(&[Enter, Space]);
    player.assert_sees("Helped");
}

#[test]
fn a_replay_dropped_on_a_run_in_progress_does_not_lose_it() {
    let mut player = under_way();
    let path_buf = crate::golden::golden("classic.replay");
    player.drop_file(path_buf);
    player.assert_sees("Take over from here");
    player.press(&[Escape, Enter]);
    assert_eq!(
        (player.phase(), player.board().head()),
        (Some(Phase::Paused), [16, 4].into())
    );
}

#[test]
fn a_second_copy_leaves_the_first_copys_run_alone() {
    let folder = under_way().close();
    let mut first = Player::open(&folder, Launch::Menu);
    assert!(!Player::open(&folder, Launch::Menu).sees("Continue"));
    Player::playing_in(&folder, &Mode::Rush.rules(), 1).close();
    first.press(&[Enter, Space]);
    first.wait_for_result();
    first.press(&[KeyY]);
    assert_eq!(first.run().seed, 7, "a seed that was asked for is kept");
    let scores = stored_scores(&first.close());
    assert_eq!((scores.len(), &scores[0]["outcome"]), (1, &"wall".into()));
}

#[test]
fn a_run_whose_filing_was_cut_short_is_filed_at_the_next_start() {
    let folder = crate::golden::stored_by_version_1();
    // With a folder in the lock's place, the scores cannot be written.
    std::fs::create_dir(folder.join("scores.lock")).unwrap();
    let mut player = Player::open(&folder, Launch::Menu);
    player.press(&[Enter]);
    player.quit_run();
    player.close();
    assert_eq!(stored_scores(&folder).len(), 5);

    std::fs::remove_dir(folder.join("scores.lock")).unwrap();
    let player = Player::open(&folder, Launch::Menu);
    assert!(!player.sees("Continue"));
    player.close();
    assert_eq!(
        (stored_scores(&folder).len(), is_saved(&folder)),
        (6, false)
    );
}

#[test]
fn after_leaving_a_level_the_focus_is_on_continue_and_then_on_resume() {
    let mut player = Player::at_menu();
    player.choose(&["Journey"]);
    player.press(&[Enter]);
    player.play("RR");
    player.press(&[Space]);
    player.choose(&["Save and leave"]);
    player.press(&[Escape, Enter]);
    assert_eq!(
        (player.phase(), player.run().steps),
        (Some(Phase::Paused), 2)
    );
    player.press(&[Enter]);
    assert_eq!(player.phase(), Some(Phase::Countdown));
}

#[test]
fn a_continued_run_offers_to_resume_whatever_was_chosen_last() {
    let mut player = under_way();
    player.press(&[Space]);
    player.choose(&["Save and leave"]);
    player.press(&[Enter, Enter]);
    assert_eq!(player.phase(), Some(Phase::Countdown));
}

#[test]
fn a_saved_run_outlasts_a_board_that_is_only_looked_at() {
    let mut player = Player::playing(&Mode::Classic.rules(), 7);
    player.play("RD");
    let mut player = Player::playing_in(&player.close(), &Mode::Wrap.rules(), 1);
    player.press(&[Escape]);
    player.choose(&["Continue"]);
    assert_eq!(
        (player.phase(), player.run().steps),
        (Some(Phase::Paused), 2)
    );
}
