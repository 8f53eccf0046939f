//! The host's list of who is in the party, and who gets which snake.

use super::{
    link::PeerKey,
    protocol::{Driver, Hello, MOST_SPECTATORS, Member, MemberId, OnlineSeat, Person, Reason},
};
use crate::{game::Seat, progress::free_colour};

pub(super) struct Members {
    /// The host comes first.
    pub(super) list: Vec<Member>,
    /// The machines that may come back without asking.
    keys: Vec<(MemberId, PeerKey)>,
    /// Those who asked only to watch. Any other spectator gets a snake once one is free.
    only_watch: Vec<MemberId>,
    last_id: u32,
}

impl Members {
    pub(super) fn new(people: Vec<Person>) -> Self {
        let host = Member {
            id: MemberId::HOST,
            people,
            is_watching: false,
            ping_ms: Some(0),
        };
        Self {
            list: vec![host],
            keys: Vec::new(),
            only_watch: Vec::new(),
            last_id: 0,
        }
    }

    pub(super) fn with_key(&self, key: PeerKey) -> Option<MemberId> {
        self.keys.iter().find(|it| it.1 == key).map(|it| it.0)
    }

    pub(super) fn is_present(&self, id: MemberId) -> bool {
        let mut members = self.list.iter();
        members.any(|member| member.id == id && member.ping_ms.is_some())
    }

    /// With `None`, the member has dropped out.
    pub(super) fn set_ping(&mut self, id: MemberId, ping_ms: Option<u32>) {
        if let Some(member) = self.list.iter_mut().find(|member| member.id == id) {
            member.ping_ms = ping_ms;
        }
        self.share_snakes();
    }

    /// The snakes of the next match go to those who are here, in the order of joining.
    fn share_snakes(&mut self) {
        let mut free = Seat::MOST;
        for member in &mut self.list {
            member.is_watching = self.only_watch.contains(&member.id) || member.people.len() > free;
            if !member.is_watching && member.ping_ms.is_some() {
                free -= member.people.len();
            }
        }
    }

    /// A game that was started again has a new key, so it gets its snakes back by their names.
    /// Anyone else for whom there is no snake watches.
    pub(super) fn add(&mut self, hello: Hello, key: PeerKey) -> Result<MemberId, Reason> {
        let names = |people: &[Person]| Vec::from_iter(people.iter().map(|it| it.name.clone()));
        let is_back = |member: &&Member| {
            member.ping_ms.is_none()
                && self.only_watch.contains(&member.id) == hello.is_watching
                && names(&member.people) == names(&hello.people)
        };
        let id = match self.list.iter().find(is_back) {
            Some(member) => member.id,
            None => self.add_new(hello)?,
        };
        self.forget_key(id);
        self.keys.push((id, key));
        Ok(id)
    }

    fn add_new(&mut self, mut hello: Hello) -> Result<MemberId, Reason> {
        let is_watching =
            hello.is_watching || self.players().count() + hello.people.len() > Seat::MOST;
        let is_full = |list: &[Member]| {
            let spectators = list.iter().filter(|it| it.is_watching).count();
            list.len() >= Seat::MOST + MOST_SPECTATORS
                || is_watching && spectators >= MOST_SPECTATORS
        };
        if is_full(&self.list) {
            self.retain(|member| !member.is_watching || member.ping_ms.is_some());
        }
        if is_full(&self.list) {
            return Err(Reason::Full);
        }
        for person in &mut hello.people {
            person.colour = free_colour(person.colour, |colour| {
                self.players().any(|(_, it)| it.colour == colour)
            });
        }
        self.last_id += 1;
        self.only_watch
            .extend(hello.is_watching.then_some(MemberId(self.last_id)));
        self.list.push(Member {
            id: MemberId(self.last_id),
            people: hello.people,
            is_watching,
            ping_ms: Some(0),
        });
        Ok(MemberId(self.last_id))
    }

    pub(super) fn forget_key(&mut self, id: MemberId) {
        self.keys.retain(|it| it.0 != id);
    }

    pub(super) fn retain(&mut self, keeps: impl Fn(&Member) -> bool) {
        self.list.retain(keeps);
        let is_listed = |id| self.list.iter().any(|member| member.id == id);
        self.keys.retain(|it| is_listed(it.0));
        self.only_watch.retain(|&it| is_listed(it));
    }

    /// Everyone who is here to play, in the order of joining.
    pub(super) fn players(&self) -> impl Iterator<Item = (Driver, &Person)> {
        let is_playing = |member: &&Member| !member.is_watching && member.ping_ms.is_some();
        self.list.iter().filter(is_playing).flat_map(|member| {
            let people = member.people.iter().enumerate();
            people.map(|(index, person)| (Driver::Person(member.id, index), person))
        })
    }

    /// People come first and rivals after them.
    pub(super) fn seats(&self, snakes: usize) -> Vec<OnlineSeat> {
        let people = self.players().map(|(driver, it)| (driver, it.clone()));
        let rivals = std::iter::repeat((Driver::Rival, Person::default()));
        let mut seats = Vec::<OnlineSeat>::new();
        for (driver, mut person) in people.chain(rivals).take(snakes) {
            person.colour = free_colour(person.colour, |colour| {
                seats.iter().any(|it| it.person.colour == colour)
            });
            seats.push(OnlineSeat {
                driver,
                person,
                wins: 0,
                steps_alive: 0,
            });
        }
        seats
    }
}
