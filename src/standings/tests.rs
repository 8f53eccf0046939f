use super::*;

fn first_to_two(sides: &[usize]) -> Standings<()> {
    let seat = |(index, &side)| MatchSeat {
        side: Side(side),
        ..MatchSeat::new(Seat(index), (), String::new())
    };
    let seats = sides.iter().enumerate().map(seat).collect();
    Standings::new(seats, MatchLength::FirstTo(2))
}

fn play(standings: &mut Standings<()>, outcome: Outcome, living: &[usize]) -> RoundResult {
    standings.begin_round();
    standings.end_round(outcome, living.iter().copied().map(Seat));
    standings.result().expect("the round has ended")
}

fn wins(standings: &Standings<()>) -> Vec<u64> {
    let seats = standings.seats.iter();
    seats.map(|seat| standings.wins_of(seat)).collect()
}

#[test]
fn a_win_belongs_to_every_seat_of_the_side() {
    let mut teams = first_to_two(&[0, 1, 0, 1]);
    assert_eq!(
        play(&mut teams, Outcome::Won, &[1, 3]),
        RoundResult::Won(Side(1))
    );
    assert_eq!(
        play(&mut teams, Outcome::Time, &[0, 1, 2]),
        RoundResult::Drawn
    );
    assert_eq!(
        play(&mut teams, Outcome::Quit, &[1]),
        RoundResult::Abandoned
    );
    assert_eq!(teams.champion(), None);
    play(&mut teams, Outcome::Won, &[3]);
    assert_eq!(wins(&teams), [0, 2, 0, 2]);
    assert_eq!(teams.champion(), Some(Side(1)));
    assert_eq!(teams.round_number(), 4);
}

#[test]
fn a_side_that_plays_alone_loses_and_never_draws() {
    let mut together = first_to_two(&[0, 0]);
    assert_eq!(play(&mut together, Outcome::Wall, &[]), RoundResult::Lost);
}

#[test]
fn a_round_counts_once_and_a_rematch_starts_from_nothing() {
    let mut duel = first_to_two(&[0, 1]);
    play(&mut duel, Outcome::Won, &[1]);
    duel.end_round(Outcome::Won, [Seat(1)]);
    assert_eq!(wins(&duel), [0, 1]);
    play(&mut duel, Outcome::Won, &[1]);
    duel.begin_round();
    assert_eq!(wins(&duel), [0, 0]);
    assert_eq!(duel.round_number(), 1);
}

#[test]
fn the_longer_life_decides_between_equal_wins() {
    let mut trio = first_to_two(&[0, 1, 2]);
    trio.count_step([Seat(1)]);
    trio.end_round(Outcome::Won, [Seat(2)]);
    assert_eq!(trio.ranking(), [Seat(2), Seat(1), Seat(0)]);
}
