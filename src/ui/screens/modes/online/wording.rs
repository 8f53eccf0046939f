//! An online party's people and endings, in the player's language.

use crate::{
    online::Reason,
    seating::Person,
    text::{cause::Cause, language::Words},
};

impl Words {
    pub(super) fn name_or_none(&self, name: &str) -> String {
        match name {
            "" => self.get("no-name"),
            name => name.to_owned(),
        }
    }

    pub(super) fn people(&self, people: &[Person]) -> String {
        let names: Vec<_> = people
            .iter()
            .map(|it| self.name_or_none(&it.name))
            .collect();
        names.join(", ")
    }

    pub(super) fn asks_to_join(&self, people: &[Person]) -> String {
        self.named("asks-to-join", self.people(people))
    }

    pub(super) fn reason(&self, reason: &Reason) -> String {
        let notice = reason.notice();
        match reason {
            // Only the window keeps replays by itself, so a terminal does not say this.
            Reason::HostLeft | Reason::Finished | Reason::Lost => {
                Cause::new("replays-kept").because(notice).shown(self)
            }
            _ => notice.shown(self),
        }
    }
}
