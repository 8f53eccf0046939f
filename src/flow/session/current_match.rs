//! The match that is being played in this window: on the couch, online or between bots.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    current::{Session, if_policy, random_id},
    game_choice::GameChoice,
    policy::{Scoring, SessionPolicy},
};
use crate::{
    controls::PlayerInput,
    flow::sets::FlowSet,
    game::{
        AfterStep, Crash, Run, RunEnded, Seat, Strength,
        party::{Exploits, Winners},
    },
    standings::{MatchSeat, Standings},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        count_step
            .run_if(if_policy(is_counted_here))
            .in_set(AfterStep)
            .ambiguous_with(AfterStep),
    );
    app.add_systems(
        Last,
        count_round
            .run_if(on_message::<RunEnded>.and_then(if_policy(is_counted_here)))
            .in_set(FlowSet::CountRound),
    );
}

/// Who steers one snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Participant {
    Person(PlayerInput),
    /// The only person among bots, who may use any keys or gamepad.
    OnlyPerson,
    /// A person whose gamepad, this entity, has gone.
    Unplugged(Entity),
    /// A person at another machine, with the ping in milliseconds. Without one, a rival stands in.
    Remote(Option<u32>),
    Rival(Strength),
    /// A snake whose moves the referee of `snake arena` sends.
    Bot,
}

impl Participant {
    pub(crate) fn is_person(self) -> bool {
        !matches!(self, Self::Rival(_) | Self::Bot)
    }

    /// Whether it is a person at this machine.
    pub(crate) fn is_here(self) -> bool {
        matches!(
            self,
            Self::Person(_) | Self::OnlyPerson | Self::Unplugged(_)
        )
    }

    fn is_at_keyboard(self) -> bool {
        matches!(self, Self::Person(PlayerInput::Keys(_)))
    }
}

/// Where a match is played, which decides who starts its rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MatchKind {
    Local,
    Bots,
    Hosted,
    Joined,
    /// It was online, and the party is over.
    Disconnected,
}

/// The latest match. It stays after it has been left, so [`CurrentMatch`] is the way to ask whether one is being played.
#[derive(Resource, Clone, Debug, Deref, DerefMut)]
pub(crate) struct Match {
    /// The id stays the same when the match is saved and continued.
    pub(super) id: u64,
    pub(crate) game: GameChoice,
    pub(crate) kind: MatchKind,
    #[deref]
    pub(crate) standings: Standings<Participant>,
}

impl Match {
    pub(crate) fn new(
        kind: MatchKind,
        game: GameChoice,
        standings: Standings<Participant>,
    ) -> Self {
        Self {
            id: random_id(),
            game,
            kind,
            standings,
        }
    }

    pub(crate) fn has_champion_here(&self) -> bool {
        self.champion()
            .is_some_and(|side| self.seats_of(side).any(|seat| seat.participant.is_here()))
    }

    /// Whether to mark `seat` as the player's own. In a local match, every person would be marked.
    pub(crate) fn marks_as_own(&self, seat: &MatchSeat<Participant>) -> bool {
        self.kind != MatchKind::Local && seat.participant.is_here()
    }

    /// The first seat of a person at this machine.
    pub(crate) fn first_seat_here(&self) -> Option<Seat> {
        self.find(Participant::is_here)
    }

    pub(crate) fn unplugged(&self) -> Option<Seat> {
        self.find(|it| matches!(it, Participant::Unplugged(_)))
    }

    /// The seat that a press of `input` steers. With `None`, the press is nobody's in particular.
    pub(crate) fn seat_of(&self, input: Option<PlayerInput>) -> Option<Seat> {
        if let Some(seat) = self.find(|it| it == Participant::OnlyPerson) {
            return Some(seat);
        }
        let person = Participant::Person(input?);
        match self.find(|it| it == person) {
            // Someone alone at the keyboard may use either side of it.
            None if person.is_at_keyboard() => self.find(Participant::is_at_keyboard),
            seat => seat,
        }
    }

    pub(crate) fn find(&self, is_wanted: impl Fn(Participant) -> bool) -> Option<Seat> {
        let mut seats = self.seats.iter();
        seats.position(|seat| is_wanted(seat.participant)).map(Seat)
    }
}

/// The match that the run on the board is a round of.
#[derive(SystemParam)]
pub(crate) struct CurrentMatch<'w> {
    session: Res<'w, Session>,
    latest: Option<Res<'w, Match>>,
}

impl CurrentMatch<'_> {
    pub(crate) fn get(&self) -> Option<&Match> {
        match self.session.policy().scoring {
            Scoring::Wins => self.latest.as_deref(),
            Scoring::Points => None,
        }
    }
}

/// Starts the next round of the [`Match`], or the first of a rematch. Each kind of match observes this for itself.
#[derive(Event)]
pub(crate) struct StartRound;

/// Online, the board that is seen may be taken back, so the counting is done on the one that is certain.
fn is_counted_here(policy: SessionPolicy) -> bool {
    policy.scoring == Scoring::Wins && !policy.follows_host
}

fn count_step(mut current: If<ResMut<Match>>, living: Query<&Seat, Without<Crash>>) {
    current.count_step(living.iter().copied());
}

fn count_round(
    mut current: If<ResMut<Match>>,
    winners: Winners,
    exploits: Query<(&Seat, &Exploits)>,
    run: Res<Run>,
) {
    if let Some(outcome) = run.outcome {
        current.count_exploits(exploits);
        current.end_round(outcome, winners.seats());
    }
}
