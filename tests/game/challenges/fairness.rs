//! A challenge spoils no daily and no puzzle, opens no locked level, and brings no tame rivals.

use bevy::prelude::KeyCode::*;
use snake::{Ending, Phase, Pilot, Simulation, SnakePlugin, game::Outcome, levels::journey_levels};

use super::*;
use crate::{journey::stored_runs, levels::level};

/// Ana's run of today's daily, which does not say that it is one.
fn daily_by_ana() -> Value {
    let mut player = open(&Folder::new());
    player.choose(&["Daily", "Play"]);
    let rules = player.app.world().resource::<Rules>();
    let seed = player.run().seed;
    run_by("Ana", rules, seed, &script_to_eat(rules, seed, 2))
}

/// Whether the ghost's hat is on the board.
fn has_ghost(player: &mut Player) -> bool {
    player.frames(3);
    player.has_entity("Decal")
}

#[test]
fn the_first_try_at_a_daily_counts_and_has_no_ghost_to_follow() {
    let run = daily_by_ana();
    let mut player = open(&Folder::new());
    player.receive(&run);
    player.assert_sees("Daily, 31 Dec");
    assert!(!player.has_button("Watch"));
    player.press(&[Escape]);
    player.choose(&["Daily", "Friends"]);
    player.wait_for_shows();
    player.choose(&["Beat it"]);
    assert!(!has_ghost(&mut player));
    player.play(&run[2][0].as_str().unwrap()[..2]);
    player.quit_run();
    player.assert_sees("Ana wins by");

    player.choose(&["Back"]);
    player.wait_for_shows();
    assert!(player.has_button("Watch"));
    player.choose(&["Beat it"]);
    assert!(has_ghost(&mut player));
    let scores = read_json(player.close().join("scores.json"));
    assert!(scores["days"].get(TODAY.to_string()).is_some());
}

#[test]
fn a_dropped_daily_with_no_sender_is_shown_only_to_someone_who_has_played_it() {
    let mut ana = open(&Folder::new());
    ana.choose(&["Daily", "Play"]);
    let rules = ana.app.world().resource::<Rules>().clone();
    ana.play(&script_to_eat(&rules, ana.run().seed, 1));
    ana.quit_run();
    let anas_folder = ana.close();
    let file = files_of_type(anas_folder.join("replays"), "replay").remove(0);

    let mut friend = open(&Folder::new());
    friend.drop_file(file.clone());
    friend.wait_for_check();
    friend.assert_sees("A friend challenges you!");
    assert!(!friend.has_button("Watch"));

    let mut ana = open(&anas_folder);
    ana.drop_file(file);
    ana.assert_sees("Take over from here");
}

#[test]
fn another_days_daily_waits_for_its_day_or_earns_no_medal() {
    let run = daily_by_ana();
    let receive_on = |day, folder: &Folder| {
        let mut game = SnakePlugin::new(folder.to_path_buf());
        game.language = Some(snake::Language::English);
        game.today = Some(day);
        let mut player = Player::of_game(game);
        player.receive(&run);
        player
    };
    let folder = Folder::new();
    let mut early = receive_on(TODAY.yesterday().unwrap(), &folder);
    early.assert_sees(KEPT);
    early.choose(&["Opens on 31 Dec"]);
    assert!(early.phase().is_none() && !early.has_button("Watch"));
    early.close();

    let mut late = receive_on(TODAY.tomorrow().unwrap(), &folder);
    late.assert_sees("not for a medal");
    late.choose(&["Beat it"]);
    late.play(&run[2][0].as_str().unwrap()[..2]);
    late.quit_run();
    late.close();
    assert_eq!(read_json(folder.join("scores.json"))["days"], json!({}));
}

#[test]
fn a_puzzles_solution_is_shown_only_to_someone_who_has_solved_it() {
    let puzzle = level("pace: turns\nlength: 2\n\n#######\n#.>..*#\n#.....#\n#######");
    let mut player = open(&Folder::new());
    player.receive(&run_by("Ana", &puzzle.rules(1).unwrap(), 0, "DRRRU"));
    player.assert_sees("5 moves");
    player.assert_sees("(home-made)");
    assert!(!player.has_button("Watch"));
    player.choose(&["Beat it"]);
    assert!(!has_ghost(&mut player));
    player.press(&[ArrowRight; 3]);
    player.wait_for_result();
    player.assert_sees("You beat Ana by 2 moves");
    player.choose(&["Back"]);
    assert!(player.has_button("Watch"));
}

#[test]
fn a_locked_level_can_be_tried_but_stays_locked() {
    let level = &journey_levels()[3];
    let mut player = open(&Folder::new());
    let script = &stored_runs(level)[0];
    player.receive(&run_by("Ana", &level.rules, 0, script));
    player.assert_sees("You have not opened this yet");
    player.choose(&["Beat it"]);
    for _ in 0..2 {
        assert_eq!(player.phase(), Some(Phase::Waiting));
        player.play(&script[..2]);
        player.quit_run();
        player.assert_sees("Preview: no record");
        player.choose(&["Again"]);
    }
    assert!(!player.close().join("scores.json").exists());
}

#[test]
fn a_win_over_rivals_that_were_steered_can_be_watched_but_is_not_kept() {
    let mut levels = journey_levels().iter();
    let level = levels.find(|it| it.id.to_string() == "28").unwrap();
    // The rival plays by itself unless there is a second script.
    let win_by = |scripts: &[&str]| {
        let pilots = scripts.iter().map(|it| Pilot::Script(it.parse().unwrap()));
        let mut game = Simulation::new(level.rules.clone(), 0, pilots).unwrap();
        game.record();
        let end = game.finish();
        assert_eq!(end.outcome, Ending::Finished(Outcome::Won));
        let replay = json!(game.replay());
        json!([
            level.rules,
            0,
            replay["moves"],
            end,
            false,
            null,
            ["Ana", "tiger", "cap"]
        ])
    };
    let folder = Folder::new();
    let mut player = open(&folder);
    player.receive(&win_by(&["RRRRR", "UUUUU"]));
    player.assert_sees("it was played by other rules");
    assert!(player.has_button("Watch"));
    player.receive(&win_by(&[&stored_runs(level)[0]]));
    player.assert_sees(KEPT);
    player.close();
    assert_eq!(friend_files(&folder), 1);
}
