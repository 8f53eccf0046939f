//! The host's list of who is in the party, and who gets which snake.

use super::{
    link::PeerKey,
    protocol::{Driver, Hello, MOST_SPECTATORS, Member, MemberId, OnlineSeat, Person, Reason},
};
use crate::game::Seat;

pub(super) struct Members {
    /// The host comes first.
    pub(super) list: Vec<Member>,
    /// The machines that may come back without asking.
    keys: Vec<(MemberId, PeerKey)>,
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
    }

    /// A game that was started again has a new key, so it gets its snakes back by their names.
    /// Anyone else for whom there is no snake watches.
    pub(super) fn add(&mut self, hello: Hello, key: PeerKey) -> Result<MemberId, Reason> {
        let names = |people: &[Person]| Vec::from_iter(people.iter().map(|it| it.name.clone()));
        let is_back = |member: &&Member| {
            member.ping_ms.is_none()
                && member.is_watching == hello.is_watching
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

    fn add_new(&mut self, hello: Hello) -> Result<MemberId, Reason> {
        let playing = self.list.iter().filter(|member| !member.is_watching);
        let snakes: usize = playing.map(|member| member.people.len()).sum();
        let is_watching = hello.is_watching || snakes + hello.people.len() > Seat::MOST;
        let spectators = |list: &[Member]| list.iter().filter(|it| it.is_watching).count();
        if is_watching && spectators(&self.list) >= MOST_SPECTATORS {
            self.retain(|member| !member.is_watching || member.ping_ms.is_some());
        }
        if is_watching && spectators(&self.list) >= MOST_SPECTATORS {
            return Err(Reason::Full);
        }
        self.last_id += 1;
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
    }

    /// Everyone who is here to play, in the order of joining.
    pub(super) fn players(&self) -> impl Iterator<Item = (Driver, &Person)> {
        let is_playing = |member: &&Member| !member.is_watching && member.ping_ms.is_some();
        self.list.iter().filter(is_playing).flat_map(|member| {
            let people = member.people.iter().enumerate();
            people.map(|(index, person)| (Driver::Person(member.id, index), person))
        })
    }

    /// People come first and rivals after them. Each has the colour that it chose, or else the next that is free.
    pub(super) fn seats(&self, snakes: usize) -> Vec<OnlineSeat> {
        let people = self.players().map(|(driver, it)| (driver, it.clone()));
        let rivals = std::iter::repeat((Driver::Rival, Person::default()));
        let mut seats = Vec::<OnlineSeat>::new();
        for (driver, mut person) in people.chain(rivals).take(snakes) {
            while seats.iter().any(|it| it.person.colour == person.colour) {
                person.colour = (person.colour + 1) % Seat::MOST;
            }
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
