//! The host's list of who is in the party, and who gets which snake.

use std::collections::BTreeMap;

use crate::{
    game::Seat,
    online::{
        link::PeerKey,
        people::{Driver, GuestKey, MOST_SPECTATORS, Member, MemberId, players},
        protocol::Hello,
        reason::Reason,
    },
    seating::{Person, Team, dress_apart},
    standings::MatchSeat,
};

/// What the host knows a guest by.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Identity {
    Kept(GuestKey),
    /// A game that cannot keep a key is known only until it leaves.
    Passing(PeerKey),
}

pub(super) struct Members {
    /// The host comes first. Someone who is away is listed only while a snake is kept for them.
    pub(super) list: Vec<Member>,
    identities: BTreeMap<Identity, MemberId>,
    /// Those who asked only to watch. Any other spectator gets a snake once one is free.
    only_watch: Vec<MemberId>,
    last_id: u32,
}

impl Members {
    pub(super) fn new(mut people: Vec<Person>) -> Self {
        dress_apart(&mut people);
        let host = Member {
            id: MemberId::HOST,
            people,
            is_watching: false,
            is_ready: false,
            ping_ms: Some(0),
        };
        Self {
            list: vec![host],
            identities: BTreeMap::new(),
            only_watch: Vec::new(),
            last_id: 0,
        }
    }

    pub(super) fn get(&self, id: MemberId) -> Option<&Member> {
        self.list.iter().find(|member| member.id == id)
    }

    pub(super) fn known_by(&self, identity: Identity) -> Option<&Member> {
        self.get(*self.identities.get(&identity)?)
    }

    pub(super) fn is_present(&self, id: MemberId) -> bool {
        self.get(id).is_some_and(Member::is_present)
    }

    pub(super) fn change(&mut self, id: MemberId, change: impl FnOnce(&mut Member)) {
        if let Some(member) = self.list.iter_mut().find(|member| member.id == id) {
            change(member);
        }
        self.share_snakes();
    }

    /// A ping of `None` marks the member as away.
    pub(super) fn set_ping(&mut self, id: MemberId, ping_ms: Option<u32>) {
        self.change(id, |member| member.ping_ms = ping_ms);
    }

    pub(super) fn clear_ready_marks(&mut self) {
        for member in &mut self.list {
            member.is_ready = false;
        }
    }

    /// The snakes of the next match go to those who are here, in the order of joining.
    fn share_snakes(&mut self) {
        let mut free = Seat::MOST;
        for member in &mut self.list {
            member.is_watching = self.only_watch.contains(&member.id) || member.people.len() > free;
            if member.is_playing() {
                free -= member.people.len();
            }
        }
        let playing = self.list.iter_mut().filter(|member| member.is_playing());
        dress_apart(playing.flat_map(|member| &mut member.people));
    }

    /// Puts each of the `people` of a member who is arriving on the smaller team.
    fn share_teams(&self, id: MemberId, people: &mut [Person]) {
        let others = self.players().filter(|(driver, _)| driver.member() != id);
        let mut teams = Vec::from_iter(others.map(|(_, person)| person.team));
        for person in people {
            person.team = Team::smaller(&teams);
            teams.push(person.team);
        }
    }

    /// Lists a guest. A member who comes back has its old id, and with that its snakes.
    pub(super) fn enter(&mut self, hello: Hello, identity: Identity) -> Result<MemberId, Reason> {
        let id = match self.known_by(identity) {
            Some(member) => member.id,
            None if self.has_room_for(&hello) => {
                self.last_id += 1;
                MemberId(self.last_id)
            }
            None => return Err(Reason::Full),
        };
        let mut people = hello.people;
        self.share_teams(id, &mut people);
        let member = Member {
            id,
            people,
            is_watching: hello.is_watching,
            is_ready: false,
            ping_ms: Some(0),
        };
        match self.list.iter_mut().find(|member| member.id == id) {
            Some(former) => *former = member,
            None => self.list.push(member),
        }
        self.identities.insert(identity, id);
        self.only_watch.retain(|&other| other != id);
        if hello.is_watching {
            self.only_watch.push(id);
        }
        self.share_snakes();
        Ok(id)
    }

    /// Those who are away take no room.
    fn has_room_for(&self, hello: &Hello) -> bool {
        let present = self.list.iter().filter(|member| member.is_present());
        let spectators = present.clone().filter(|member| member.is_watching).count();
        let plays = !hello.is_watching && self.players().count() + hello.people.len() <= Seat::MOST;
        present.count() < Seat::MOST + MOST_SPECTATORS && (plays || spectators < MOST_SPECTATORS)
    }

    /// Takes a guest off the list, and returns what it was known by.
    pub(super) fn remove(&mut self, id: MemberId) -> Option<Identity> {
        let (&identity, _) = self.identities.iter().find(|&(_, &known)| known == id)?;
        self.retain(|member| member.id != id);
        Some(identity)
    }

    /// Forgets those who are away and have none of the `seats`.
    pub(super) fn forget_absent(&mut self, seats: &[MatchSeat<Driver>]) {
        let is_seated = |id| seats.iter().any(|seat| seat.participant.member() == id);
        self.retain(|member| member.is_present() || is_seated(member.id));
    }

    fn retain(&mut self, keeps: impl Fn(&Member) -> bool) {
        self.list.retain(keeps);
        let is_listed = |id| self.list.iter().any(|member| member.id == id);
        self.identities.retain(|_, &mut id| is_listed(id));
        self.only_watch.retain(|&id| is_listed(id));
        self.share_snakes();
    }

    pub(super) fn players(&self) -> impl Iterator<Item = (Driver, &Person)> {
        players(&self.list)
    }

    /// Gives the seats of those who are away to those who are waiting for a snake.
    pub(super) fn fill_vacant(&self, seats: &mut Vec<MatchSeat<Driver>>) {
        let is_vacant = |seat: &MatchSeat<Driver>| {
            seat.participant != Driver::Rival
                && self.players().all(|(driver, _)| driver != seat.participant)
        };
        for (driver, person) in self.players() {
            if seats.iter().all(|seat| seat.participant != driver)
                && let Some(vacant) = seats.iter().position(is_vacant)
            {
                let side = seats.remove(vacant).side;
                let mut person = person.clone();
                person.dress_apart_from(&Vec::from_iter(seats.iter().map(|seat| seat.colour)));
                let seat = person.into_seat(Seat(vacant), driver);
                seats.insert(vacant, MatchSeat { side, ..seat });
            }
        }
    }

    /// Copies the names and hats to the seats. A colour stays for the whole match, so that nobody loses their snake.
    pub(super) fn update_names_and_hats(&self, seats: &mut [MatchSeat<Driver>]) {
        for (driver, person) in self.players() {
            if let Some(seat) = seats.iter_mut().find(|seat| seat.participant == driver) {
                seat.name.clone_from(&person.name);
                seat.hat = person.hat;
            }
        }
    }
}
