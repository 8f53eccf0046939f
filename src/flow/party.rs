//! A party match: who steers which snake, and the rounds that each has won.

use bevy::{input::gamepad::GamepadConnectionEvent, prelude::*, window::ExitSystems};

use super::{
    Game, Handled, Phase, Playback, Role, RunBegan, Session, random_seed, session::lay_out,
    show_run,
};
use crate::{
    autopilot::{Rival, Strength},
    controls::{Action, Context, Hand, Presses, ReadControls, TakePresses},
    game::{Crash, Heading, Outcome, Run, RunEnded, Seat, TurnQueue},
    replay::{Recording, snakes},
    settings::Settings,
};

/// Once only rivals are left, nobody should have to wait long for them.
const RIVALS_ONLY: Playback = Playback(6.0);

pub(super) fn plugin(app: &mut App) {
    let is_in_round =
        |session: Res<Session>, run: Res<Run>| session.role == Role::Party && run.outcome.is_none();
    app.add_systems(
        PreUpdate,
        (
            keep_seats.after(ReadControls).before(TakePresses),
            (obey_players.in_set(TakePresses), hurry_rivals).run_if(is_in_round),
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
pub(crate) enum Contestant {
    Person(Hand),
    /// A person whose gamepad, this entity, has gone.
    Unplugged(Entity),
    Computer(Strength),
}

#[derive(Resource, Clone, Debug)]
pub(crate) struct Match {
    pub(crate) game: Game,
    /// By seat, like `wins`.
    pub(crate) contestants: Vec<Contestant>,
    pub(crate) wins: Vec<u8>,
    pub(crate) round: u32,
    /// Who won the round that ended last, unless it was a draw.
    pub(crate) last_winner: Option<Seat>,
}

impl Match {
    pub(crate) const WINS_NEEDED: u8 = 5;

    pub(crate) fn new(game: Game, contestants: Vec<Contestant>) -> Self {
        Self {
            game,
            wins: vec![0; contestants.len()],
            contestants,
            round: 0,
            last_winner: None,
        }
    }

    pub(crate) fn is_decided(&self) -> bool {
        self.wins.contains(&Self::WINS_NEEDED)
    }

    pub(crate) fn unplugged(&self) -> Option<Seat> {
        self.contestants
            .iter()
            .position(|contestant| matches!(contestant, Contestant::Unplugged(_)))
            .map(Seat)
    }

    /// Someone alone at the keyboard may use either side of it.
    fn seat_of(&self, hand: Hand) -> Option<Seat> {
        let find = |wanted: &dyn Fn(Hand) -> bool| {
            self.contestants.iter().position(
                |&contestant| matches!(contestant, Contestant::Person(own) if wanted(own)),
            )
        };
        let on_keyboard = |hand| matches!(hand, Hand::Keys(_));
        find(&|own| own == hand)
            .or_else(|| find(&|own| on_keyboard(own) && on_keyboard(hand)))
            .map(Seat)
    }
}

/// Starts the next round of the [`Match`], or the first of a rematch if it is decided.
pub(crate) fn start_round(world: &mut World) {
    let Some(mut current) = world.get_resource_mut::<Match>() else {
        return;
    };
    if current.is_decided() {
        *current = Match::new(current.game.clone(), current.contestants.clone());
    }
    current.round += 1;
    let (current, seed) = (current.clone(), random_seed());
    let phase = if current.unplugged().is_some() {
        Phase::Paused
    } else {
        Phase::Countdown
    };
    lay_out(world, current.game, Role::Party, seed);
    for ((seat, snake), contestant) in snakes(world).into_iter().zip(current.contestants) {
        let mut snake = world.entity_mut(snake);
        snake.insert(Recording::default());
        if let Contestant::Computer(strength) = contestant {
            snake.insert(Rival::new(strength, seed, seat));
        }
    }
    show_run(world, phase);
    world.trigger(RunBegan);
}

fn obey_players(
    mut presses: ResMut<Presses>,
    (phase, mut next_phase): (If<Res<State<Phase>>>, ResMut<NextState<Phase>>),
    mut snakes: Query<(&Seat, &Heading, &mut TurnQueue), Without<Crash>>,
    (current, settings): (Res<Match>, Res<Settings>),
    mut handled: MessageWriter<Handled>,
) {
    while phase.is_live()
        && let Some(press) = presses.pop_front()
    {
        let turn = match press.action(&settings, Context::Play) {
            Some(Action::Pause) => return next_phase.set(Phase::Paused),
            Some(Action::EndRun) => return next_phase.set(Phase::AskingToEnd),
            action => action.and_then(Action::direction),
        };
        let seat = press.hand(&settings).and_then(|hand| current.seat_of(hand));
        if let Some((turn, (_, &heading, mut turns))) =
            turn.zip(snakes.iter_mut().find(|(own, ..)| Some(**own) == seat))
            && turns.push(heading, turn)
        {
            handled.write(Handled::Turn);
        }
    }
}

/// Holds an unplugged player's seat, for that gamepad or for the first free one that is pressed.
fn keep_seats(
    mut connections: MessageReader<GamepadConnectionEvent>,
    mut current: ResMut<Match>,
    mut presses: ResMut<Presses>,
    (phase, mut next_phase): (Option<Res<State<Phase>>>, ResMut<NextState<Phase>>),
    (settings, session, run): (Res<Settings>, Res<Session>, Res<Run>),
) {
    let is_in_match = session.role == Role::Party && phase.is_some();
    let is_under_way =
        is_in_match && run.outcome.is_none() && phase.is_some_and(|phase| phase.is_live());
    for change in connections.read() {
        let (seated, unplugged) = (
            Contestant::Person(Hand::Gamepad(change.gamepad)),
            Contestant::Unplugged(change.gamepad),
        );
        let (from, to) = if change.disconnected() {
            (seated, unplugged)
        } else {
            (unplugged, seated)
        };
        if let Some(contestant) = current
            .contestants
            .iter_mut()
            .find(|contestant| **contestant == from)
        {
            *contestant = to;
            if is_under_way && change.disconnected() {
                next_phase.set(Phase::Paused);
            }
        }
    }
    // A match that has been left keeps its seats, but has no claim on anyone's presses.
    if !is_in_match {
        return;
    }
    presses.retain(|press| match (press.hand(&settings), current.unplugged()) {
        (Some(hand @ Hand::Gamepad(_)), Some(Seat(seat))) if current.seat_of(hand).is_none() => {
            current.contestants[seat] = Contestant::Person(hand);
            false
        }
        _ => true,
    });
}

fn hurry_rivals(
    people: Query<(), (With<Seat>, Without<Rival>, Without<Crash>)>,
    mut playback: ResMut<Playback>,
) {
    if people.is_empty() {
        playback.set_if_neq(RIVALS_ONLY);
    }
}

fn count_win(
    mut current: If<ResMut<Match>>,
    living: Query<&Seat, Without<Crash>>,
    session: Res<Session>,
    run: Res<Run>,
) {
    if session.role == Role::Party {
        current.last_winner = living
            .single()
            .ok()
            .copied()
            .filter(|_| run.outcome != Some(Outcome::Quit));
        if let Some(Seat(seat)) = current.last_winner {
            current.wins[seat] += 1;
        }
    }
}
