//! A guest's part in the lobby: who the host says is there, and what the guest says of its own people.

use super::Guest;
use crate::{
    game::Seat,
    online::{
        people::{MOST_MEMBERS, Member, MemberId, are_valid},
        protocol::ToHost,
        reason::{Reason, require},
    },
    player::settings::RivalColours,
    seating::Person,
};

impl Guest {
    pub(super) fn take_members(
        &mut self,
        you: MemberId,
        members: Vec<Member>,
        rival_colours: RivalColours,
    ) -> Result<(), Reason> {
        require(you != MemberId::HOST && members.len() <= MOST_MEMBERS)?;
        require(members.iter().all(|member| are_valid(&member.people)))?;
        require(rival_colours.iter().all(|&colour| colour < Seat::MOST))?;
        self.id = Some(you);
        self.members = members;
        self.rival_colours = rival_colours;
        Ok(())
    }

    /// Renames or dresses this machine's people, who are as many as before.
    pub(crate) fn change_people(&mut self, people: Vec<Person>) {
        self.hello.people.clone_from(&people);
        self.tell_host(&ToHost::People(people.clone()), |own| own.people = people);
    }

    pub(crate) fn set_ready(&mut self, is_ready: bool) {
        self.tell_host(&ToHost::Ready(is_ready), |own| own.is_ready = is_ready);
    }

    /// The `change` shows here at once, and the host's next list has the last word.
    fn tell_host(&mut self, message: &ToHost, change: impl FnOnce(&mut Member)) {
        let own = self.members.iter_mut().find(|it| Some(it.id) == self.id);
        if let (Some(host), Some(own)) = (&self.host, own) {
            self.outbox.send(host.peer, message);
            change(own);
        }
    }
}
