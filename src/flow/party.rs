//! A party match: who steers which snake, and the rounds that each has won.

use bevy::{input::gamepad::GamepadConnectionEvent, prelude::*, window::ExitSystems};

use super::{
    GameChoice, Phase, PlaybackRate, Session, SessionKind, is_online, random_seed,
    session::{HandOver, LoadBoard, random_id},
};
use crate::{
    autopilot::Rival,
    controls::{PlayerInput, PressQueue, ReadControls, TakePresses},
    game::{AfterStep, Crash, Outcome, RIVALS_ONLY_RATE, Run, RunEnded, Seat, Steering, Strength},
    player::{progress::Skin, settings::Settings},
    storage::StoreChanges,
};

pub(super) fn plugin(app: &mut App) {
    let is_in_round =
        |session: Res<Session>, run: Res<Run>| session.is_match() && run.outcome.is_none();
    app.init_resource::<SeatColours>();
    app.add_observer(start_round).add_observer(skip_round);
    app.add_systems(
        PreUpdate,
        (
            keep_seats.after(ReadControls).before(TakePresses),
            fast_forward_rivals.run_if(is_in_round.and_then(not(is_online))),
        )
            .run_if(resource_exists::<Match>),
    );
    app.add_systems(
        FixedUpdate,
        count_steps_alive
            .run_if(not(is_online))
            .in_set(AfterStep)
            .ambiguous_with(AfterStep),
    );
    app.add_systems(
        Last,
        count_win
            .run_if(on_message::<RunEnded>.and_then(not(is_online)))
            .after(ExitSystems)
            .before(StoreChanges),
    );
}

/// Who steers one snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Participant {
    Person(PlayerInput),
    /// A person whose gamepad, this entity, has gone.
    Unplugged(Entity),
    Computer(Strength),
    /// A person at another machine, with the ping in milliseconds. Without one, a rival stands in.
    Remote(Option<u32>),
}

/// Where a match is played, which decides who starts its rounds and counts its wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MatchKind {
    Local,
    Hosted,
    Joined,
    /// It was online, and the party is over.
    Disconnected,
}

/// One snake of a match.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MatchSeat {
    pub(crate) participant: Participant,
    pub(crate) name: String,
    /// Which of the theme's snakes it is.
    pub(crate) colour: usize,
    /// Online, any but the plain one takes the place of the colour.
    pub(crate) skin: Skin,
    pub(crate) wins: u8,
    /// The steps for which it has stayed alive, over all rounds. They decide between equal wins.
    pub(crate) steps_alive: u64,
}

impl MatchSeat {
    pub(crate) fn is_person(&self) -> bool {
        !matches!(self.participant, Participant::Computer(_))
    }

    /// Whether a person at this machine steers it.
    pub(crate) fn is_here(&self) -> bool {
        matches!(
            self.participant,
            Participant::Person(_) | Participant::Unplugged(_)
        )
    }
}

/// Which of the theme's snakes each seat has, and its skin. A seat that is not listed has its own number's.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct SeatColours(Vec<(usize, Skin)>);

impl SeatColours {
    pub(crate) fn of(&self, Seat(seat): Seat) -> usize {
        self.0.get(seat).map_or(seat, |it| it.0)
    }

    pub(crate) fn skin(&self, Seat(seat): Seat) -> Option<Skin> {
        self.0.get(seat).map(|it| it.1)
    }

    pub(super) fn of_match(current: &Match) -> Self {
        Self(
            current
                .seats
                .iter()
                .map(|it| (it.colour, it.skin))
                .collect(),
        )
    }
}

#[derive(Resource, Clone, Debug)]
pub(crate) struct Match {
    /// This stays the same when the match is saved and continued.
    pub(super) id: u64,
    pub(crate) game: GameChoice,
    pub(crate) kind: MatchKind,
    pub(crate) seats: Vec<MatchSeat>,
    pub(crate) wins_needed: u8,
    /// The rounds that have been played to their end.
    pub(super) rounds_played: u32,
    pub(crate) round: u32,
    /// Who won the round that ended last, unless it was a draw.
    pub(crate) last_winner: Option<Seat>,
}

impl Match {
    pub(crate) fn new(game: GameChoice, mut seats: Vec<MatchSeat>, wins_needed: u8) -> Self {
        seats
            .iter_mut()
            .for_each(|seat| (seat.wins, seat.steps_alive) = (0, 0));
        Self {
            id: random_id(),
            game,
            kind: MatchKind::Local,
            seats,
            wins_needed,
            rounds_played: 0,
            round: 0,
            last_winner: None,
        }
    }

    pub(crate) fn champion(&self) -> Option<&MatchSeat> {
        self.seats.iter().find(|seat| seat.wins >= self.wins_needed)
    }

    /// The seats, the best first.
    pub(crate) fn standings(&self) -> Vec<Seat> {
        let mut seats: Vec<_> = (0..self.seats.len()).map(Seat).collect();
        seats.sort_by_key(|&Seat(seat)| {
            std::cmp::Reverse((self.seats[seat].wins, self.seats[seat].steps_alive))
        });
        seats
    }

    pub(crate) fn has_human_champion(&self) -> bool {
        self.champion().is_some_and(MatchSeat::is_here)
    }

    /// Whether to mark `seat` as the player's own. In a local match, every person would be.
    pub(crate) fn marks_as_own(&self, seat: &MatchSeat) -> bool {
        self.kind != MatchKind::Local && seat.is_here()
    }

    /// The first seat of a person at this machine.
    pub(super) fn first_seat_here(&self) -> Option<Seat> {
        self.find(|it| matches!(it, Participant::Person(_) | Participant::Unplugged(_)))
    }

    /// What steers `seat` in a local round with this seed.
    pub(super) fn steering(&self, seat: Seat, seed: u64) -> Steering {
        match self.seats[seat.0].participant {
            Participant::Computer(strength) => Steering::new(Rival::new(strength, seed, seat)),
            _ => Steering::default(),
        }
    }

    pub(crate) fn unplugged(&self) -> Option<Seat> {
        self.find(|participant| matches!(participant, Participant::Unplugged(_)))
    }

    /// Someone alone at the keyboard may use either side of it.
    pub(crate) fn seat_of(&self, input: PlayerInput) -> Option<Seat> {
        let at_keyboard = |it| matches!(it, Participant::Person(PlayerInput::Keys(_)));
        let own = Participant::Person(input);
        self.find(|it| it == own)
            .or_else(|| self.find(|it| at_keyboard(it) && at_keyboard(own)))
    }

    fn find(&self, is_wanted: impl Fn(Participant) -> bool) -> Option<Seat> {
        self.seats
            .iter()
            .position(|seat| is_wanted(seat.participant))
            .map(Seat)
    }
}

/// Plays the rest of a round in which only rivals are left, as fast as it can be played.
#[derive(Event)]
pub(crate) struct SkipRound;

/// Starts the next round of the [`Match`], or the first of a rematch if it is decided.
#[derive(Event)]
pub(crate) struct StartRound;

fn start_round(_: On<StartRound>, mut commands: Commands, mut current: If<ResMut<Match>>) {
    if current.kind != MatchKind::Local {
        return;
    }
    if current.champion().is_some() {
        **current = Match::new(
            current.game.clone(),
            current.seats.clone(),
            current.wins_needed,
        );
    }
    current.round = current.rounds_played + 1;
    let seed = random_seed();
    let seats = (0..current.seats.len()).map(Seat);
    commands.trigger(LoadBoard {
        game: current.game.clone(),
        seed,
        steering: seats.map(|seat| current.steering(seat, seed)).collect(),
    });
    commands.insert_resource(SeatColours::of_match(&current));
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
        if let Some(Seat(seat)) = current.find(|it| it == from) {
            current.seats[seat].participant = to;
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
                current.seats[seat].participant = Participant::Person(input);
                false
            }
            _ => true,
        },
    );
}

fn fast_forward_rivals(living: Query<&Steering, Without<Crash>>, mut rate: ResMut<PlaybackRate>) {
    if living.iter().all(Steering::is::<Rival>) && *rate == PlaybackRate::default() {
        *rate = PlaybackRate(RIVALS_ONLY_RATE);
    }
}

fn skip_round(
    _: On<SkipRound>,
    living: Query<&Steering, Without<Crash>>,
    mut rate: ResMut<PlaybackRate>,
) {
    if living.iter().all(Steering::is::<Rival>) {
        *rate = PlaybackRate(1000.0);
    }
}

fn count_steps_alive(
    mut current: If<ResMut<Match>>,
    living: Query<&Seat, Without<Crash>>,
    session: Res<Session>,
) {
    for &Seat(seat) in living.iter().filter(|_| session.is_match()) {
        let steps = &mut current.seats[seat].steps_alive;
        *steps = steps.saturating_add(1);
    }
}

fn count_win(
    mut current: If<ResMut<Match>>,
    living: Query<&Seat, Without<Crash>>,
    session: Res<Session>,
    run: Res<Run>,
) {
    if session.is_match() {
        current.rounds_played += 1;
        let survivor = living.single().ok().copied();
        current.last_winner = survivor.filter(|_| run.outcome != Some(Outcome::Quit));
        if let Some(Seat(seat)) = current.last_winner {
            current.seats[seat].wins += 1;
        }
    }
}
