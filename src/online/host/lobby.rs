//! What changes between matches: the host's choices, the people's names and looks, and who is ready.

use super::state::Host;
use crate::{
    online::{
        match_options::MatchOptions,
        names::{give_names, is_blank},
        people::{MemberId, are_valid},
        protocol::ToGuest,
        reason::{Reason, require},
    },
    player::settings::RivalColours,
    seating::Person,
};

impl Host {
    /// Chooses what the next match will be. The rules must be valid.
    pub(crate) fn set_up(&mut self, options: MatchOptions) {
        let former = self.match_options.as_ref();
        if former == Some(&options) {
            return;
        }
        // A guest who was ready for one game has not agreed to another.
        if former.is_some_and(|former| !former.is_same_game_as(&options)) {
            self.members.clear_ready_marks();
            self.has_lobby_changed = true;
        }
        self.broadcast(&ToGuest::MatchOptions(Box::new(options.clone())));
        self.match_options = Some(options);
    }

    pub(crate) fn choose_rivals(&mut self, colours: RivalColours) {
        self.has_lobby_changed |= self.rival_colours != colours;
        self.rival_colours = colours;
    }

    /// Renames or dresses this machine's people, who are as many as before.
    pub(crate) fn change_people(&mut self, people: Vec<Person>) {
        self.replace_people(MemberId::HOST, people);
    }

    /// A guest cannot add anyone this way, since the host has not let them in.
    pub(super) fn take_people(
        &mut self,
        member: MemberId,
        people: Vec<Person>,
    ) -> Result<(), Reason> {
        let count = self.members.get(member).map(|it| it.people.len());
        require(are_valid(&people) && count == Some(people.len()))?;
        self.replace_people(member, people);
        Ok(())
    }

    fn replace_people(&mut self, member: MemberId, mut people: Vec<Person>) {
        self.name_people(&mut people, Some(member));
        self.members.change(member, |it| it.people = people);
        self.has_lobby_changed = true;
    }

    pub(super) fn set_ready(&mut self, member: MemberId, is_ready: bool) {
        self.members.change(member, |it| it.is_ready = is_ready);
        self.has_lobby_changed = true;
    }

    /// Gives each of `people` a name of their own. One who has none keeps the name that they had as a `member`.
    pub(super) fn name_people(&self, people: &mut [Person], member: Option<MemberId>) {
        if let Some(member) = member.and_then(|id| self.members.get(id)) {
            for (person, former) in people.iter_mut().zip(&member.people) {
                if is_blank(&person.name) {
                    person.name.clone_from(&former.name);
                }
            }
        }
        give_names(people, self.names_except(member));
    }

    /// The names that the lobby or the standings show, but for those of one member.
    fn names_except(&self, left_out: Option<MemberId>) -> Vec<String> {
        let mut names = Vec::new();
        for member in &self.members.list {
            if Some(member.id) != left_out {
                names.extend(member.people.iter().map(|person| person.name.clone()));
            }
        }
        for (_, hello) in self.newcomers() {
            names.extend(hello.people.iter().map(|person| person.name.clone()));
        }
        if let Some(round) = &self.round {
            for seat in &round.standings.seats {
                if Some(seat.participant.member()) != left_out {
                    names.push(seat.name.clone());
                }
            }
        }
        names
    }
}
