//! Shows the games of `snake arena --watch`, a step at a time as the referee's thread sends the moves.

use std::{
    sync::mpsc::{Receiver, TryRecvError},
    time::Duration,
};

use bevy::{platform::cell::SyncCell, prelude::*};

use crate::{
    activity::Activity,
    battlesnake::{Answer, Broadcast, Remote},
    flow::{
        navigation::{Phase, Screen},
        session::{
            CurrentMatch, HandOver, LoadBoard, Match, MatchKind, Participant, PlaybackRate,
            SeatLooks, SessionKind, StartRound,
        },
        sets::ModeSet,
    },
    game::{AllMovesAreIn, Heading, Outcome, Run, Seat, Steering},
    standings::{MatchLength, MatchSeat, Standings},
};

/// With nobody playing, a result is shown for this long before the next game.
const RESULT_TIME: Duration = Duration::from_secs(3);
/// A name or a shout is cut off after this many characters.
const LONGEST_LINE: usize = 256;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_for_next_game);
    app.add_systems(PreUpdate, start_game_when_ready.in_set(ModeSet::Bots));
    app.add_systems(FixedFirst, hand_in_moves.run_if(is_on_board));
    app.add_systems(
        FixedLast,
        report_step.run_if(is_on_board.and_then(resource_equals(AllMovesAreIn(true)))),
    );
    app.add_systems(
        Update,
        move_on
            .run_if(in_state(Phase::Ended).and_then(is_on_board))
            .in_set(ModeSet::Bots),
    );
    // This window has no title screen to go back to.
    let to_title_from = |exited| OnTransition {
        exited,
        entered: Screen::Title,
    };
    app.add_systems(
        to_title_from(Screen::Play),
        close_window.run_if(resource_exists::<BotSeries>),
    );
    app.add_systems(
        to_title_from(Screen::Replay),
        start_next_game.run_if(resource_exists::<BotSeries>),
    );
}

/// The window's end of a series of Battlesnake games. The wins are in the [`Match`].
#[derive(Resource)]
pub(crate) struct BotSeries {
    broadcasts: SyncCell<Receiver<Broadcast>>,
    /// This is `None` between two games.
    game: Option<SyncCell<Broadcast>>,
    length: MatchLength,
    /// The time until the next game starts by itself.
    result_timer: Option<Timer>,
    /// Each seat's latest answer.
    pub(crate) answers: [Option<Answer>; Seat::MOST],
}

impl BotSeries {
    pub(crate) fn new(broadcasts: Receiver<Broadcast>, games: u64) -> Self {
        Self {
            broadcasts: SyncCell::new(broadcasts),
            game: None,
            length: MatchLength::Rounds(games),
            result_timer: None,
            answers: default(),
        }
    }
}

fn is_on_board(current: CurrentMatch) -> bool {
    current.get().is_some_and(|it| it.kind == MatchKind::Bots)
}

/// Dropping a game's channels tells the referee to go on to the next.
fn ask_for_next_game(_: On<StartRound>, mut series: If<ResMut<BotSeries>>) {
    series.game = None;
}

fn start_next_game(mut commands: Commands) {
    commands.trigger(StartRound);
}

/// The referee may still be saying goodbye to a slow bot, so the game is asked for on every frame.
fn start_game_when_ready(
    mut commands: Commands,
    mut series: If<ResMut<BotSeries>>,
    mut activity: ResMut<Activity>,
    so_far: Option<Res<Match>>,
    rate: Res<PlaybackRate>,
) {
    if series.game.is_some() {
        return;
    }
    activity.keep_animating();
    let game = match series.broadcasts.get().try_recv() {
        Ok(game) => game,
        Err(TryRecvError::Empty) => return,
        Err(TryRecvError::Disconnected) => return commands.run_system_cached(close_window),
    };
    let mut standings = match &so_far {
        Some(so_far) => so_far.standings.clone(),
        None => Standings::new(seats(&game), series.length),
    };
    lay_out(&mut commands, &game, &standings);
    commands.insert_resource(SeatLooks::of_match(&standings));
    if so_far.is_some() {
        // A file that was dropped on the window may have cut the last game short.
        standings.end_round(Outcome::Quit, []);
        standings.begin_round();
        commands.insert_resource(*rate);
    }
    let moves_on_by_itself = game.human.is_none() && standings.has_next_round();
    series.result_timer = moves_on_by_itself.then(|| Timer::new(RESULT_TIME, TimerMode::Once));
    commands.insert_resource(Match::new(
        MatchKind::Bots,
        game.rules.clone().into(),
        standings,
    ));
    series.answers = default();
    series.game = Some(SyncCell::new(game));
}

fn seats(game: &Broadcast) -> Vec<MatchSeat<Participant>> {
    let seat = |(index, name): (usize, &String)| {
        let participant = if game.human == Some(Seat(index)) {
            Participant::OnlyPerson
        } else {
            Participant::Bot
        };
        MatchSeat::new(Seat(index), participant, one_line(name))
    };
    game.names.iter().enumerate().map(seat).collect()
}

fn lay_out(commands: &mut Commands, game: &Broadcast, standings: &Standings<Participant>) {
    let steering = |seat: &MatchSeat<Participant>| match seat.participant {
        Participant::Bot => Steering::new(Remote::default()),
        _ => Steering::default(),
    };
    commands.trigger(LoadBoard {
        game: game.rules.clone().into(),
        seed: game.seed,
        steering: standings.seats.iter().map(steering).collect(),
    });
    commands.trigger(HandOver::playing(match game.human {
        Some(_) => SessionKind::AgainstBots,
        None => SessionKind::WatchingBots,
    }));
}

/// A name or a shout may hold line breaks and other controls, and be of any length.
fn one_line(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_LINE).collect();
    start.replace(char::is_control, " ")
}

fn hand_in_moves(
    mut commands: Commands,
    mut series: ResMut<BotSeries>,
    mut snakes: Query<(&Seat, &mut Steering)>,
    run: Res<Run>,
) {
    if run.outcome.is_some() {
        return;
    }
    let Some(game) = &mut series.game else {
        return;
    };
    let turn = match game.get().turns.try_recv() {
        Ok(turn) => turn,
        Err(TryRecvError::Empty) => return,
        // A referee that has failed says why once the window has closed.
        Err(TryRecvError::Disconnected) => return commands.run_system_cached(close_window),
    };
    for (&Seat(seat), mut steering) in &mut snakes {
        if let Some(remote) = steering.get_mut::<Remote>()
            && let Some(answer) = &turn[seat]
        {
            remote.0 = Some(answer.way);
            series.answers[seat] = Some(Answer {
                shout: one_line(&answer.shout),
                ..answer.clone()
            });
        }
    }
}

fn report_step(mut series: ResMut<BotSeries>, snakes: Query<(&Seat, &Heading)>) {
    let ways = snakes.iter().sort::<&Seat>().map(|(_, heading)| heading.0);
    if let Some(game) = &mut series.game {
        // If the referee has gone, the next step finds that out.
        let _ = game.get().played.send(ways.collect());
    }
}

fn move_on(
    mut commands: Commands,
    mut series: ResMut<BotSeries>,
    mut activity: ResMut<Activity>,
    time: Res<Time>,
) {
    if let Some(timer) = &mut series.result_timer {
        activity.keep_animating();
        if timer.tick(time.delta()).just_finished() {
            commands.trigger(StartRound);
        }
    }
}

/// The series is all that this window was opened for.
fn close_window(mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}
