//! A party match: who steers which snake, and the rounds that each has won.

use bevy::{input::gamepad::GamepadConnectionEvent, prelude::*, window::ExitSystems};

use super::{
    Game, Phase, PlaybackRate, Session, SessionKind, random_seed,
    session::{HandOver, LoadBoard},
};
use crate::{
    autopilot::{Rival, Strength},
    controls::{PlayerInput, PressQueue, ReadControls, TakePresses},
    game::{Crash, Outcome, Run, RunEnded, Seat, Steering},
    settings::Settings,
};

/// Once only rivals are left, nobody should have to wait long for them.
const RIVALS_ONLY: PlaybackRate = PlaybackRate(6.0);

pub(super) fn plugin(app: &mut App) {
    let is_in_round =
        |session: Res<Session>, run: Res<Run>| session.is_match() && run.outcome.is_none();
    app.add_observer(start_round);
    app.add_systems(
        PreUpdate,
        (
            keep_seats.after(ReadControls).before(TakePresses),
            fast_forward_rivals.run_if(is_in_round),
        )
            .run_if(resource_exists::<Match>),
    );
    app.add_systems(
        Last,
        count_win.run_if(on_message::<RunEnded>).after(ExitSystems),
    );
}

/// Who steers one snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Participant {
    Person(PlayerInput),
    /// A person whose gamepad, this entity, has gone.
    Unplugged(Entity),
    Computer(Strength),
}

#[derive(Resource, Clone, Debug)]
pub(crate) struct Match {
    pub(crate) game: Game,
    /// These are in the order of the seats, like `wins`.
    pub(crate) participants: Vec<Participant>,
    pub(crate) wins: Vec<u8>,
    pub(crate) round: u32,
    /// Who won the round that ended last, unless it was a draw.
    pub(crate) last_winner: Option<Seat>,
}

impl Match {
    pub(crate) const WINS_NEEDED: u8 = 5;

    pub(crate) fn new(game: Game, participants: Vec<Participant>) -> Self {
        Self {
            game,
            wins: vec![0; participants.len()],
            participants,
            round: 0,
            last_winner: None,
        }
    }

    pub(crate) fn is_decided(&self) -> bool {
        self.wins.contains(&Self::WINS_NEEDED)
    }

    pub(crate) fn unplugged(&self) -> Option<Seat> {
        self.participants
            .iter()
            .position(|participant| matches!(participant, Participant::Unplugged(_)))
            .map(Seat)
    }

    /// Someone alone at the keyboard may use either side of it.
    pub(super) fn seat_of(&self, input: PlayerInput) -> Option<Seat> {
        let find = |wanted: &dyn Fn(PlayerInput) -> bool| {
            self.participants.iter().position(
                |&participant| matches!(participant, Participant::Person(own) if wanted(own)),
            )
        };
        let on_keyboard = |input| matches!(input, PlayerInput::Keys(_));
        find(&|own| own == input)
            .or_else(|| find(&|own| on_keyboard(own) && on_keyboard(input)))
            .map(Seat)
    }
}

/// Starts the next round of the [`Match`], or the first of a rematch if it is decided.
#[derive(Event)]
pub(crate) struct StartRound;

fn start_round(_: On<StartRound>, mut commands: Commands, mut current: If<ResMut<Match>>) {
    if current.is_decided() {
        **current = Match::new(current.game.clone(), current.participants.clone());
    }
    current.round += 1;
    let seed = random_seed();
    let steering = |(seat, participant): (usize, &Participant)| match *participant {
        Participant::Computer(strength) => Steering::new(Rival::new(strength, seed, Seat(seat))),
        _ => Steering::default(),
    };
    commands.trigger(LoadBoard {
        game: current.game.clone(),
        seed,
        steering: current
            .participants
            .iter()
            .enumerate()
            .map(steering)
            .collect(),
    });
    commands.trigger(HandOver {
        kind: SessionKind::Party,
        phase: current
            .unplugged()
            .map_or(Phase::Countdown, |_| Phase::Paused),
        notch: None,
    });
}

/// Holds an unplugged player's seat, for that gamepad or for the first free one that is pressed.
fn keep_seats(
    mut connections: MessageReader<GamepadConnectionEvent>,
    mut current: ResMut<Match>,
    mut presses: ResMut<PressQueue>,
    phase: Option<Res<State<Phase>>>,
    mut next_phase: ResMut<NextState<Phase>>,
    settings: Res<Settings>,
    session: Res<Session>,
    run: Res<Run>,
) {
    let is_in_match = session.is_match() && phase.is_some();
    let is_under_way =
        is_in_match && run.outcome.is_none() && phase.is_some_and(|phase| phase.is_live());
    for change in connections.read() {
        let seated = Participant::Person(PlayerInput::Gamepad(change.gamepad));
        let unplugged = Participant::Unplugged(change.gamepad);
        let (from, to) = if change.disconnected() {
            (seated, unplugged)
        } else {
            (unplugged, seated)
        };
        if let Some(participant) = current.participants.iter_mut().find(|it| **it == from) {
            *participant = to;
            if is_under_way && change.disconnected() {
                next_phase.set(Phase::Paused);
            }
        }
    }
    // A match that has been left keeps its seats, but has no claim on anyone's presses.
    if !is_in_match {
        return;
    }
    presses.retain(
        |press| match (press.input(&settings), current.unplugged()) {
            (Some(input @ PlayerInput::Gamepad(_)), Some(Seat(seat)))
                if current.seat_of(input).is_none() =>
            {
                current.participants[seat] = Participant::Person(input);
                false
            }
            _ => true,
        },
    );
}

fn fast_forward_rivals(
    living: Query<&Steering, Without<Crash>>,
    mut playback: ResMut<PlaybackRate>,
) {
    if living.iter().all(Steering::is::<Rival>) {
        playback.set_if_neq(RIVALS_ONLY);
    }
}

fn count_win(
    mut current: If<ResMut<Match>>,
    living: Query<&Seat, Without<Crash>>,
    session: Res<Session>,
    run: Res<Run>,
) {
    if session.is_match() {
        let survivor = living.single().ok().copied();
        current.last_winner = survivor.filter(|_| run.outcome != Some(Outcome::Quit));
        if let Some(Seat(seat)) = current.last_winner {
            current.wins[seat] += 1;
        }
    }
}
